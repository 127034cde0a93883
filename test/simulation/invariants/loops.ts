// 5, first half. Every loop ends. Conversely, a card that meets no fault is never Blocked.
import { NO_COMMIT } from "../../../src/emulator/github/git/store.ts";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { getColumn, isPipeline, listCardPulls, listNotifications } from "../queries.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";
import { isOnlyUpdated } from "./history.ts";

/** Above the sum of all attempt limits, which only a user's action resets. */
const MAX_ORDER_COUNT = 60;
/** Three rounds lost to users' pushes, and the one that is under way when the card is Blocked. */
const MAX_ROUND_COUNT = 4;
/** Each other card can cost a round by merging, and one by failing a batch. */
const ROUNDS_PER_OTHER_CARD = 2;
/** One to release a hold, one to leave the draft state, and one for a run that never appeared. */
const MAX_SAME_TREE_PUSH_COUNT = 3;

export function watchLoops(recorder: EventRecorder): InvariantChecker {
  const { simulator, cards, userActions } = recorder;
  const git = simulator.getGit();
  const counts = new Map<string, number>();

  /** Counts one iteration. Only a user's action on the card, or a new order, resets the count. */
  function countIteration(card: Issue, description: string, maxCount: number): void {
    const actionCount = recorder.listWriterActions(card).filter(({ name }) => !name.endsWith("main")).length;
    const orderCount = simulator.claimedOrders.filter(({ order }) => order.card === card.number).length;
    const key = [card.number, description, actionCount, orderCount].join();
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > maxCount)
      throw new InvariantViolation("5", `#${card.number} has had ${count} ${description} in one loop.`);
  }

  function countPush(ref: string, before: string, after: string): void {
    const maxRoundCount = MAX_ROUND_COUNT + ROUNDS_PER_OTHER_CARD * (cards.length - 1);
    const listOpenPulls = (card: Issue) => listCardPulls(card).filter(({ state }) => state === "open");
    const card = recorder.findCard(ref);
    const { parents = [], tree } = git.getCommit(after) ?? {};
    if (ref.includes("/batch-") && before === NO_COMMIT) {
      recorder.reached.add("a batch");
      for (const member of cards.filter((one) =>
        listOpenPulls(one).some(({ pull }) => git.getAncestors(after).has(pull.headSha)),
      ))
        countIteration(member, "queue rounds", maxRoundCount);
    } else if (card && tree === git.getCommit(before)?.tree) {
      countIteration(card, `pushes of the tree ${tree}`, MAX_SAME_TREE_PUSH_COUNT);
    } else if (
      card &&
      parents.length > 1 &&
      listOpenPulls(card).some(({ pull }) => isOnlyUpdated(git, after, before, pull.base))
    ) {
      countIteration(card, "queue rounds", maxRoundCount);
    }
  }

  return {
    order({ order }) {
      const since = userActions.at(-1)?.at ?? 0;
      if (
        simulator.claimedOrders.filter((one) => one.order.card === order.card && one.at > since).length >
        MAX_ORDER_COUNT
      )
        throw new InvariantViolation("5", `#${order.card} has had ${MAX_ORDER_COUNT} orders in one loop.`);
    },
    event({ name, caller, payload, issue }) {
      if (!isPipeline(caller)) return;
      if (name === "push" && !payload.deleted)
        countPush(String(payload.ref), String(payload.before), String(payload.after));
      if (name === "projects_v2_item" && issue && recorder.expectsNoBlock && getColumn(issue) === "Blocked")
        throw new InvariantViolation(
          "rest",
          `#${issue.number} met no fault, and is Blocked: ${listNotifications(issue).at(-1)?.body}`,
        );
    },
  };
}
