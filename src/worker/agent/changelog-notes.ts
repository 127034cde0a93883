// Prompt text about the records that a repository maintains: changelog, decisions, docs and progress.

import type { RecordKind } from "../../domain/answers.ts";
import type { WorkOrder } from "../../domain/order.ts";
import { CHANGELOG, listKeptRecords, records } from "../../gates/changelog-files.ts";
import type { StepContext } from "../step-context.ts";
import { formatBulletList } from "./message.ts";

const REQUIRED_WHEN: Record<RecordKind, string> = {
  changelog: "if users of the project will notice the change",
  decision: "if it makes a lasting choice between real alternatives",
  docs: "if it makes a page untrue or incomplete; list those pages in `files`",
  progress: "if it finishes work that is listed there, or leaves work for later",
};

export async function readMaintainedRecords({ order, repository }: StepContext): Promise<RecordKind[]> {
  const commit = order.head ?? order.base;
  const [files, texts] = await Promise.all([repository.listFiles(commit), repository.readTexts(commit, [CHANGELOG])]);
  return listKeptRecords(
    files.map(({ path }) => path),
    texts.get(CHANGELOG) ?? "",
    order.settings,
  );
}

export const formatMaintainedRecordsNote = (maintainedKinds: readonly RecordKind[]): string | null =>
  formatBulletList(
    "This repository keeps records. Name in `records` those that the change owes, and no others: code checks that " +
      "each is written. Only docs need an entry in `files`.",
    maintainedKinds.map((kind) => `\`${kind}\`: ${records[kind].description}, ${REQUIRED_WHEN[kind]}`),
  );

export function formatRequiredRecordsNote({ card, plan }: WorkOrder): string | null {
  const instructions: Record<RecordKind, string> = {
    changelog: "Add it among the unreleased changes, and leave the other entries as they are.",
    decision:
      "Give the context, the choice, the alternatives and what follows from it. Name the file " +
      `${card}-<subject>.md, by this card's number: another card may take the next number of a series.`,
    docs: "Change the pages that the plan lists.",
    progress: "Add what is done and what is left, and leave the other entries as they are.",
  };
  return formatBulletList(
    "The plan owes these records, in the form that the repository already uses. You may write them whether or not " +
      "`files` lists them, docs aside, and code checks that each is there:",
    (plan?.records ?? []).map((kind) => `${records[kind].description}. ${instructions[kind]}`),
  );
}
