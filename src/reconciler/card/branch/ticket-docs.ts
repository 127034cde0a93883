import { computeDigest } from "../../../util/digest.ts";
import { getUnwrittenTicketDocDigests } from "../../ticket-docs.ts";
import type { CardContext } from "../context.ts";
import type { RuleResult, Transition } from "../transitions.ts";
import { addEffect, markInFlight, updateBranch } from "../updates.ts";
import { createCommitMessage, formatSubject } from "./commit-message.ts";

/** The result is true once the branch contains the card's ticket docs. Until then the transition pushes them. */
export function ensureTicketDocs({ cardState, observed, snapshot }: CardContext): RuleResult<boolean> {
  const { work, card } = cardState;
  const unwritten = getUnwrittenTicketDocDigests(cardState, snapshot.config);
  if (Object.keys(unwritten).length === 0) return { result: true, transition: null };
  const toResult = (result: boolean, transition: Transition) => ({ result, transition: [markInFlight(), transition] });
  // The commit was prepared from the stored state, so it is stale if this iteration has changed a doc.
  if (
    observed.ticketDocs?.of !== computeDigest(unwritten) ||
    work.branch === null ||
    observed.branch?.head !== work.verified
  )
    return toResult(false, null);
  const { commit } = observed.ticketDocs;
  if (!commit) return toResult(true, updateBranch({ ticketDocs: { ...work.ticketDocs, ...unwritten } }));
  const message = createCommitMessage(formatSubject(snapshot.config, "docs", `add the papers of card ${card}`), card);
  return toResult(
    false,
    addEffect({ kind: "push", branch: work.branch, from: work.head, commit, message, at: snapshot.now }),
  );
}
