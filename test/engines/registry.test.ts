// The compiler cannot check YAML, so these tests find the workflow and action files that a new engine must change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import {
  CREDENTIAL_NAMES,
  ENGINE_NAMES,
  getCredentialInputName,
  getEngineVariableName,
} from "../../src/domain/engines.ts";

const readYaml = (path: string) => parse(readFileSync(join(import.meta.dirname, "../..", path), "utf8"));
const toExpression = (text: string) => `\${{ ${text} }}`;
const listStepInputs = (steps) => steps.map((step) => step.with);

const inputValues = Object.fromEntries([
  ...CREDENTIAL_NAMES.map((name) => [getCredentialInputName(name), toExpression(`secrets.${name}`)]),
  ...ENGINE_NAMES.flatMap((name) => [
    [`${name}-path`, toExpression(`vars.${getEngineVariableName(name, "PATH")}`)],
    [`${name}-url`, toExpression(`vars.${getEngineVariableName(name, "URL")}`)],
  ]),
]);
const inputNames = Object.keys(inputValues);

test.for(["action.yml", "actions/card/action.yml"])("%s declares the inputs of every engine", (path) => {
  expect(Object.keys(readYaml(path).inputs)).toEqual(expect.arrayContaining(inputNames));
});

test("the card action forwards the inputs of every engine", () => {
  const expected = Object.fromEntries(inputNames.map((name) => [name, toExpression(`inputs.${name}`)]));
  expect(listStepInputs(readYaml("actions/card/action.yml").runs.steps)).toContainEqual(
    expect.objectContaining(expected),
  );
});

test.for([".github/workflows/card.yml", "workflows-templates/shipboard-card-custom.yml"])(
  "%s passes the secrets and variables of every engine",
  (path) => {
    const steps = Object.values(readYaml(path).jobs).flatMap((job) => job.steps);
    expect(listStepInputs(steps)).toContainEqual(expect.objectContaining(inputValues));
  },
);

test("the card template passes every credential, and the reusable workflow accepts it", () => {
  const [job] = Object.values(readYaml("workflows-templates/shipboard-card.yml").jobs);
  for (const secrets of [job.secrets, readYaml(".github/workflows/card.yml").on.workflow_call.secrets]) {
    expect(Object.keys(secrets)).toEqual(expect.arrayContaining(CREDENTIAL_NAMES));
  }
});
