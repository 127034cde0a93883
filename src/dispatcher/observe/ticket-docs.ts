import type { CardState } from "../../domain/card-state.ts";
import type { CardSnapshot } from "../../domain/snapshot.ts";
import { PROGRESS } from "../../gates/changelog-files.ts";
import { getUnwrittenTicketDocDigests, renderTicketDocs } from "../../reconciler/ticket-docs.ts";
import { renderStepOutcome } from "../../render/reasons/index.ts";
import { computeDigest } from "../../util/digest.ts";
import type { Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import { readTree } from "./branch.ts";
import type { ReadContext } from "./read-context.ts";

export async function readTicketDocs(
  dispatcher: DispatcherContext,
  { config, repository }: ReadContext,
  cardState: CardState,
  head: Sha,
): Promise<CardSnapshot["ticketDocs"]> {
  if (cardState.work.verified === null || cardState.phase.kind === "step") return null;
  const digests = getUnwrittenTicketDocDigests(cardState, config);
  if (Object.keys(digests).length === 0) return null;
  const before = await readTree(dispatcher, head);
  const docs = renderTicketDocs(cardState, config, (outcome) => renderStepOutcome(outcome, repository));
  const files = Object.fromEntries(Object.entries(docs).filter(([path]) => path in digests));
  const entry = files[PROGRESS];
  if (entry !== undefined) {
    const record = await dispatcher.mirror.readFile(before, PROGRESS);
    // A progress file that is missing, or too large to read, is left unchanged.
    if (record === null || record.includes(entry)) return { of: computeDigest(digests), commit: null };
    files[PROGRESS] = `${record.trimEnd()}\n\n${entry}`;
  }
  const tree = await dispatcher.mirror.withFiles(before, files);
  return { of: computeDigest(digests), commit: tree === before ? null : { tree, parents: [head] } };
}
