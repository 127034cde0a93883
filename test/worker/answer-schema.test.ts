import { expect, test } from "vitest";
import { PlanAnswer, ReviewAnswer } from "../../src/domain/answers.ts";
import { findOpenAiSchemaError } from "../../src/emulator/llm/schema-rules.ts";
import { toStrictSchema } from "../../src/engines/codex/schema.ts";
import { answerSchemas } from "../../src/steps/registry.ts";
import { createSharedSchema, listAnswerFields, selectAnswerFields } from "../../src/worker/agent/answer-schema.ts";

test.for(Object.entries(answerSchemas))("the schema for %s has its fields, and suits OpenAI", ([, roleSchema]) => {
  const schema = createSharedSchema(roleSchema);
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(listAnswerFields(roleSchema)));
  expect(findOpenAiSchemaError(toStrictSchema(schema))).toBeNull();
});

test("other roles' fields are dropped, and a nullable field may be missing", () => {
  const answer = { noChange: "It does.", questions: [], planted: [], findings: null, summary: "Stray." };
  expect(PlanAnswer.parse(selectAnswerFields(PlanAnswer, answer))).toMatchObject({ plan: null, noChange: "It does." });
});

test.for([undefined, null])("a review whose findings are %s is not a clean review", (findings) => {
  const { error } = ReviewAnswer.safeParse(selectAnswerFields(ReviewAnswer, { findings }));
  expect(error?.issues.map(({ path }) => path[0])).toContain("findings");
});
