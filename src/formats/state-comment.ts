// A state as a comment: a header with a checksum, the Markdown for people, then the data as deflated JSON.
import { hash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import type { CardState } from "../domain/card-state.ts";
import { FORMAT_VERSION } from "../domain/format-version.ts";
import { MARKER } from "../domain/names.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import { truncateLines } from "../text/escape.ts";
import { toStoredState } from "./index.ts";
import { truncateCardState, truncateRepositoryState } from "./truncate-state.ts";

export const LEDGER_MARKER = `${MARKER}:ledger`;
const HEADER_PATTERN = new RegExp(`^${LEDGER_MARKER} v(\\d+) (\\w+) -->`);

/** Together below GitHub's limit of 65,536 characters. */
const MAX_MARKDOWN_LENGTH = 28_000;
const MAX_DATA_LENGTH = 36_000;
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
/** The maximum lengths of text that are tried, in order, until the data fits. */
const TRUNCATION_LENGTHS = [4_000, 600, 100];

/** Its keys are the same in every version. */
const Envelope = z.strictObject({ revision: z.int(), whole: z.boolean(), book: z.unknown() });

export type AnyState = CardState | RepositoryState;

export type Decoded<State> =
  /** Unless `isComplete`, `state` is truncated, or null if even that did not fit. The backup has all of it. */
  | { kind: "valid"; revision: number; isComplete: boolean; state: State | null }
  | { kind: "damaged" }
  | { kind: "newer"; version: number };

const computeChecksum = (text: string): string => hash("sha256", text).slice(0, 32);

const packEnvelope = (envelope: z.infer<typeof Envelope>): string =>
  deflateRawSync(JSON.stringify(envelope)).toString("base64");

const truncateState = (state: AnyState, maxLength: number): AnyState =>
  "card" in state ? truncateCardState(state, maxLength) : truncateRepositoryState(state, maxLength);

function packState(state: AnyState): { data: string; isComplete: boolean } {
  const { revision } = state;
  for (const maxLength of [null, ...TRUNCATION_LENGTHS]) {
    const isComplete = maxLength === null;
    const stored = toStoredState(isComplete ? state : truncateState(state, maxLength));
    const data = packEnvelope({ revision, whole: isComplete, book: stored });
    if (data.length <= MAX_DATA_LENGTH) return { data, isComplete };
  }
  return { data: packEnvelope({ revision, whole: false, book: null }), isComplete: false };
}

const fitMarkdown = (markdown: string): string => truncateLines(markdown, MAX_MARKDOWN_LENGTH).trim();

/** Whether the comment `body` shows exactly `markdown`. */
export const isShowingMarkdown = (body: string, markdown: string): boolean =>
  body.replace(HEADER_PATTERN, "").startsWith(`\n${fitMarkdown(markdown)}\n\n${MARKER}:data `);

/** `backupUrl` is shown if `state` had to be truncated. */
export function encodeStateComment(state: AnyState, markdown: string, backupUrl?: string): string {
  // `commentId` is unknown before the first write, and a reader of the comment has it anyway.
  const { data, isComplete } = packState({ ...state, commentId: null });
  const link =
    isComplete || !backupUrl ? "" : `\n\nLong texts are cut here. The whole ledger is [an artifact](${backupUrl}).`;
  const content = `\n${fitMarkdown(markdown)}${link}\n\n${MARKER}:data ${data} -->`;
  return `${LEDGER_MARKER} v${FORMAT_VERSION} ${computeChecksum(content)} -->${content}`;
}

export function decodeStateComment<State>(body: string, schema: z.ZodType<State>): Decoded<State> {
  const text = body.replaceAll("\r\n", "\n").trim();
  const [header = "", version = "0", checksum] = HEADER_PATTERN.exec(text) ?? [];
  const content = text.slice(header.length);
  if (checksum !== computeChecksum(content)) return { kind: "damaged" };
  if (Number(version) > FORMAT_VERSION) return { kind: "newer", version: Number(version) };
  try {
    const data = Buffer.from(content.slice(content.lastIndexOf(":data ") + ":data ".length, -" -->".length), "base64");
    const json = inflateRawSync(data, { maxOutputLength: MAX_INFLATED_BYTES }).toString();
    const { revision, whole: isComplete, book: stored } = Envelope.parse(JSON.parse(json));
    return { kind: "valid", revision, isComplete, state: stored === null ? null : schema.parse(stored) };
  } catch {
    return { kind: "damaged" };
  }
}
