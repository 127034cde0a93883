import type { Sha } from "../../util/values.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext } from "../step-context.ts";

/** The dispatcher writes these. Any other kind of file in their folders is still shown, since code could hide there. */
const TICKET_DOC_PATTERNS = ["docs/tickets/[0-9]*/*.md", "docs/tickets/[0-9]*/*.json"];

/**
 * Reviewers get a checkout in which none of the card's code has run: it could have hidden itself from them.
 * `pushed` is the newest commit of `head` that GitHub has.
 */
export async function prepareReviewCheckout(
  { copy: repository, workspace, order }: StepContext,
  head: Sha,
  pushed = head,
) {
  const commit = await repository.history.findMergeBase(order.base, pushed);
  const [changes, diff, source] = await settleAll([
    repository.listChanges(commit, head),
    repository.diff(commit, head, TICKET_DOC_PATTERNS),
    workspace.createSourceCheckout(head),
  ]);
  await source.addDiff(diff);
  return { fork: { commit, changes }, diff, source };
}
