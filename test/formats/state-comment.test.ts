import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCardState } from "../../src/domain/card-state.ts";
import { StoredCardState } from "../../src/formats/index.ts";
import { decodeStateComment, encodeStateComment } from "../../src/formats/state-comment.ts";

const PROPERTY_OPTIONS = { seed: 7, numRuns: 200 };
const createRandomText = (length: number, salt: unknown) =>
  createHash("shake256", { outputLength: length }).update(String(salt)).digest("base64").slice(0, length);

const createFinding = (id: number, text: string) => ({
  id,
  source: "reviewer",
  origin: "bug-reviewer",
  file: "a.ts",
  line: 1,
  text,
  thread: null,
});
const createStateWithFindings = (texts: string[]) => ({
  ...createCardState(4, 1_000),
  revision: 3,
  findings: texts.map((text, index) => createFinding(index + 1, text)),
});

test("decoding inverts encoding for any text", async () => {
  const texts = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.constant("--> <!-- shipboard:data x -->")));
  await fc.assert(
    fc.property(texts, fc.string(), (findingTexts, markdown) => {
      const state = createStateWithFindings(findingTexts);
      expect(decodeStateComment(encodeStateComment(state, markdown), StoredCardState)).toEqual({
        kind: "valid",
        revision: 3,
        isComplete: true,
        state,
      });
    }),
    PROPERTY_OPTIONS,
  );
});

test("the checksum detects any edit of the comment", async () => {
  const body = encodeStateComment(createStateWithFindings(["one"]), "### Shipboard: Fixing");
  await fc.assert(
    fc.property(fc.nat(body.length - 1), fc.constantFrom("~", "é", ""), (index, replacement) => {
      expect(decodeStateComment(body.slice(0, index) + replacement + body.slice(index + 1), StoredCardState).kind).toBe(
        "damaged",
      );
    }),
    PROPERTY_OPTIONS,
  );
});

test("a comment that a browser saved with CRLF line endings is valid", () => {
  const body = encodeStateComment(createStateWithFindings(["one"]), "a\n\nb");
  expect(decodeStateComment(`${body.replaceAll("\n", "\r\n")}\r\n`, StoredCardState).kind).toBe("valid");
});

test("oversized text is truncated, and every finding keeps its id and its file", () => {
  const body = encodeStateComment(
    createStateWithFindings(Array.from({ length: 200 }, (_, index) => createRandomText(4_000, index))),
    createRandomText(90_000, "shown"),
  );
  expect(body.length).toBeLessThan(65_536);
  const decoded = decodeStateComment(body, StoredCardState);
  expect(decoded).toMatchObject({ kind: "valid", isComplete: false });
  expect(decoded.state.findings.map(({ id, file }) => [id, file])).toEqual(
    Array.from({ length: 200 }, (_, index) => [index + 1, "a.ts"]),
  );
});

test("the comment holds no state if even the paths do not fit", () => {
  const state = createStateWithFindings([]);
  state.findings = Array.from({ length: 200 }, (_, index) => ({
    ...createFinding(index + 1, "x"),
    file: createRandomText(500, index),
  }));
  const body = encodeStateComment(state, "");
  expect(body.length).toBeLessThan(65_536);
  expect(decodeStateComment(body, StoredCardState)).toEqual({
    kind: "valid",
    revision: 3,
    isComplete: false,
    state: null,
  });
});

test("truncation covers a block's reason and its pending notification, and keeps their structure", () => {
  const questions = Array.from({ length: 20 }, (_, index) => ({
    text: createRandomText(4_000, index),
    default: "Yes",
  }));
  const reason = { kind: "agent-questions", role: "planner", questions };
  const state = {
    ...createStateWithFindings([]),
    suspension: { kind: "blocked", block: { reason, outboxId: "4-a", commentId: null } },
    outbox: [{ id: "4-a", write: { kind: "notify", notification: { kind: "card-blocked", owner: null, reason } } }],
  };
  const decoded = decodeStateComment(encodeStateComment(state, ""), StoredCardState);
  const truncated = {
    ...reason,
    questions: questions.map(({ text }) => ({ text: expect.stringContaining(text.slice(0, 100)) })),
  };
  expect(decoded).toMatchObject({
    isComplete: false,
    state: {
      suspension: { block: { reason: truncated } },
      outbox: [{ write: { notification: { reason: truncated } } }],
    },
  });
});
