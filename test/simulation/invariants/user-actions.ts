// 6. A person's move, comment or commit is never overwritten or lost.
import { MARKER } from "../../../src/domain/names.ts";
import { NO_COMMIT } from "../../../src/emulator/github/git/store.ts";
import type { GitHubEvent, Issue } from "../../../src/emulator/github/index.ts";
import { truncateToSecond } from "../../../src/util/values.ts";
import { exposesSecret } from "../generators/ci-model.ts";
import { getColumn, getStatus, isDeleted, isPipeline, listCardPulls, listNotifications } from "../queries.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";
import type { UserAction } from "./user-action-record.ts";

export function watchUserActions(recorder: EventRecorder): InvariantChecker {
  const { simulator, cards, userActions, listWriterActions } = recorder;
  const { board } = simulator.github;
  const git = simulator.getGit();
  const createViolation = (text: string) => new InvariantViolation("6", text);
  /** By item: when the dispatcher last read it, just before a move. */
  const rereads = new Map<string, number>();
  /** Moves that raced with the pipeline's move and left no event, or that a built-in workflow overwrote. */
  const excused = new Set<UserAction>();
  const getLastMove = (card: Issue) =>
    userActions.findLast((userAction) => userAction.card === card && userAction.column);

  /** Unless it is squashed, a held commit takes its marker to the default branch, so its descendants are recreated. */
  const mustRemoveMarkers = exposesSecret(recorder.ciModel) && !simulator.github.repo.mergeMethods.includes("squash");
  const getContentKey = (sha: string) => {
    const { tree, message, author } = git.getCommit(sha) ?? {};
    return JSON.stringify([tree, message, author]);
  };

  function checkPush({ payload }: GitHubEvent): void {
    const [ref = "", before = "", after = ""] = [payload.ref, payload.before, payload.after].map(String);
    if (before === NO_COMMIT || !ref.startsWith("refs/heads/")) return;
    const card = recorder.findCard(ref);
    const kept = [after, ...(card ? listCardPulls(card) : []).flatMap(({ pull }) => (pull.merged ? pull.headSha : []))];
    const keptCommits = kept.flatMap((tip) => [...git.getAncestors(tip)]);
    const isKept = (sha: string) =>
      keptCommits.some((other) => other === sha || (mustRemoveMarkers && getContentKey(other) === getContentKey(sha)));
    const lostCommit = git
      .listCommitsBetween(git.refs.get("refs/heads/main") ?? null, before)
      .find((sha) => recorder.userCommits.has(sha) && !isKept(sha));
    if (lostCommit && card) throw createViolation(`A person's commit ${lostCommit} was lost from ${ref}.`);
  }

  function checkMove({ issue, item, caller }: GitHubEvent): void {
    const move = issue && getLastMove(issue);
    if (!issue || !item) return;
    const unrecorded = !board.moveEvents && (move?.index ?? 0) > (rereads.get(item.nodeId) ?? 0);
    if (move && ((caller.account.type === "Bot" && !isPipeline(caller)) || (isPipeline(caller) && unrecorded)))
      excused.add(move);
    const column = getColumn(issue) ?? "";
    if (
      isPipeline(caller) &&
      ["To-Do", "Bug", "Approved"].includes(column) &&
      move?.column !== column &&
      item.path.at(-1) === column
    )
      throw createViolation(`The pipeline moved #${issue.number} to ${column}.`);
  }

  function assertDraftsStarted(milestoneCard: Issue): void {
    const stranded = cards.find(
      (card) =>
        card !== milestoneCard &&
        getColumn(card) === "Draft" &&
        !userActions.some((userAction) => userAction.card === card),
    );
    if (stranded && getColumn(milestoneCard) !== "Blocked")
      throw createViolation(
        `#${milestoneCard.number} was handed over, and its draft #${stranded.number} is still in Draft.`,
      );
  }

  function checkAtIdle(card: Issue): void {
    if (isDeleted(card)) return;
    const last = userActions.findLast((userAction) => userAction.card === card && userAction.intent !== "tampering");
    // GitHub's timestamps are whole seconds, so actions within one second have no order.
    const isUnambiguouslyLast = userActions.every(
      (userAction) =>
        userAction === last ||
        userAction.card !== card ||
        truncateToSecond(userAction.at) < truncateToSecond(last?.at ?? 0) ||
        userAction.intent === "tampering",
    );
    if (
      last?.column === "Draft" &&
      isUnambiguouslyLast &&
      !excused.has(last) &&
      getColumn(card) !== "Draft" &&
      !recorder.mayHaveForgotten(card)
    )
      throw createViolation(`A person moved #${card.number} to Draft, and it is in ${getColumn(card)}.`);

    const isLastAndValid = last && isUnambiguouslyLast && last.by !== "stranger" && !recorder.mayHaveForgotten(card);
    if (isLastAndValid && last.name === "says go" && card.state === "open" && last.comment?.reactions.length === 0)
      throw createViolation(`"/agent go" on #${card.number} did not start it.`);
    if (isLastAndValid && last.name === "drags to To-Do" && last.isRemedy && !excused.has(last))
      assertDraftsStarted(card);

    if (getStatus(card) === "" || recorder.mayHaveForgotten(card)) return;
    for (const { comment, intent, mark } of listWriterActions(card)) {
      if (comment?.reactions.length === 0) throw createViolation(`"${comment.body}" on #${card.number} got no answer.`);
      const taken = intent === "instruction" && comment?.reactions.some(({ content }) => content === "eyes");
      if (!taken || !getStatus(card).includes("Finished.")) continue;
      const passedOn = simulator.claimedOrders.some(({ order }) => JSON.stringify(order).includes(mark));
      if (!passedOn && !listNotifications(card).some(({ body }) => body.includes("merged before")))
        throw createViolation(`"${comment?.body}" on #${card.number} was taken, and reached no agent.`);
    }
  }

  return {
    call({ text, request }) {
      if (text.startsWith("POST /graphql item "))
        rereads.set(/"item":"([^"]+)"/.exec(request ?? "")?.[1] ?? "", recorder.getNextIndex());
    },
    event(event) {
      const { name, action, caller, payload } = event;
      if (name === "projects_v2_item" && action === "edited") checkMove(event);
      if (!isPipeline(caller)) return;
      if (name === "push") checkPush(event);
      const from = (payload.changes as { body?: { from: string } } | undefined)?.body?.from;
      if (name === "issue_comment" && action !== "created" && from?.startsWith("/agent") && !from.startsWith(MARKER))
        throw createViolation(`A person's comment was changed: ${from}`);
    },
    merge({ number }, card, byPipeline) {
      const last = listWriterActions(card).at(-1);
      const stands =
        (last?.intent === "stop" && last.comment) ||
        (last?.name === "closes the issue" && card.state === "closed") ||
        (last?.column === "Draft" && getColumn(card) === "Draft");
      if (byPipeline && !recorder.hasMergeQueue && last && stands && recorder.wasRead(last))
        throw createViolation(`Pull request ${number} merged after a person had stopped its card.`);
    },
    rest: () => cards.forEach(checkAtIdle),
  };
}
