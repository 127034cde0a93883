// The `approved` label allows a risky plan or a finding. It never approves a merge or a deploy: see `approval.ts`.
import { labels } from "../../../domain/names.ts";
import type { Login } from "../../../domain/resources.ts";
import { type Time, truncateToSecond } from "../../../util/values.ts";
import { checkPermission } from "../../permissions.ts";
import type { CardContext } from "../context.ts";
import { enqueueWrite, type RuleResult, updateState } from "../transitions.ts";
import { notifyCard } from "../updates.ts";

/**
 * The result is the approver who set the `approved` label after `since`, and that label then counts for nothing else.
 * Any other such label is removed, so that it can be set again.
 */
export function consumeApprovedLabel(
  { cardState, observed, snapshot }: CardContext,
  since: Time,
): RuleResult<Login | null> {
  const label = observed.issue.labels.find(({ name }) => name.toLowerCase() === labels.approved);
  // The event that names who set it can lag behind the label.
  if (!label?.set || cardState.outbox.some(({ write }) => write.kind === "set-label"))
    return { result: null, transition: null };
  const { by, at } = label.set;
  const denial = checkPermission(snapshot, by, "approvers");
  if (denial === null && at >= truncateToSecond(since) && at > cardState.labelUsedAt)
    return { result: by, transition: updateState({ labelUsedAt: at }) };
  return {
    result: null,
    transition: [
      enqueueWrite({ kind: "set-label", label: label.name, present: false }),
      notifyCard({ kind: "approved-label-removed", denial }),
    ],
  };
}
