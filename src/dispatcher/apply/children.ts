// Writes a milestone's issues. Each write checks for its own effect first, so a crash creates no duplicate.
import type { CardState } from "../../domain/card-state.ts";
import type { Issue } from "../../domain/resources.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { Board } from "../../github/client.ts";
import {
  type ChildUpdate,
  getIssueNumbers,
  getPendingIssues,
  getProfileLabel,
  listChildUpdates,
  listDroppedChildren,
  planLinkChanges,
  shouldMoveToDraft,
} from "../../reconciler/milestone/child-issues.ts";
import {
  computeIssueDigest,
  renderPlannedIssue,
  renderPlannedQuestions,
} from "../../reconciler/milestone/issue-text.ts";
import { computeDigest } from "../../util/digest.ts";
import { type DispatcherContext, logWrite } from "../context.ts";
import { postCommentOnce } from "./outbox.ts";

async function readIssues(board: Board, numbers: Iterable<number>): Promise<Map<number, Issue>> {
  const cards = await board.readCards([...numbers].map((issue) => ({ issue, pull: null })));
  return new Map(cards.map(({ issue }) => [issue.number, issue]));
}

async function syncChildIssue(
  dispatcher: DispatcherContext,
  { repository }: Snapshot,
  { issue, planned, child, previous }: ChildUpdate,
): Promise<void> {
  const { github } = dispatcher;
  const { number } = issue;
  if (previous && computeIssueDigest(issue) !== child.text)
    await github.updateIssue(number, renderPlannedIssue(planned));
  if (
    previous &&
    previous.profile !== child.profile &&
    issue.labels.some(({ name }) => name === getProfileLabel(previous))
  ) {
    await github.setLabel(number, getProfileLabel(child), true);
    await github.setLabel(number, getProfileLabel(previous), false);
  }
  if (planned.questions.length === 0) return;
  await postCommentOnce(
    dispatcher,
    { id: `${number}-${computeDigest(planned.questions)}`, text: renderPlannedQuestions(planned), isQuestion: true },
    { issue: number, repository, listComments: async () => issue.comments },
  );
}

async function addToDraftColumn({ github }: DispatcherContext, board: Board, issues: readonly Issue[]): Promise<void> {
  for (const { number, open, position } of issues) {
    if (!open) await github.setIssueOpen(number, true);
    if (!position) await board.addIssue(number);
  }
  for (const issue of (
    await readIssues(
      board,
      issues.map(({ number }) => number),
    )
  ).values())
    if (issue.position && shouldMoveToDraft(issue)) await board.moveItem(issue.position, "Draft");
}

/** Returns true if the card had issues to write. */
export async function writeChildren(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  board: Board,
  observed: CardSnapshot,
  cardState: CardState,
): Promise<boolean> {
  const { github, writeLog } = dispatcher;
  const parent = cardState.card;
  const { milestone, pending } = getPendingIssues(cardState) ?? {};
  if (!milestone || !pending || writeLog.writtenChildren.get(parent)?.key === pending.key) return false;

  const numbers = getIssueNumbers(milestone, observed.milestone?.issues ?? [], snapshot.identity);
  for (const planned of pending.issues) {
    if (numbers.has(planned.id)) continue;
    const key = `${parent} ${planned.id}`;
    const issue = {
      ...renderPlannedIssue(planned),
      labels: [getProfileLabel(planned)],
      milestone: milestone.number,
      parent,
    };
    const number = writeLog.createdIssues.get(key) ?? (await github.createIssue(issue));
    writeLog.createdIssues.set(key, number);
    numbers.set(planned.id, number);
    logWrite(dispatcher, `#${parent}: wrote #${number}`);
  }

  const issues = await readIssues(board, numbers.values());
  const updates = listChildUpdates(milestone, pending, numbers, issues);
  for (const update of updates) await syncChildIssue(dispatcher, snapshot, update);
  const links = planLinkChanges(updates, issues);
  for (const { card, blocker, isPresent } of links.changes) await github.setBlockedBy(card, blocker, isPresent);
  const newIssues = updates.filter(({ previous }) => !previous || previous.withdrawn).map(({ issue }) => issue);
  await addToDraftColumn(dispatcher, board, newIssues);

  const children = new Map([...milestone.children, ...links.children].map((child) => [child.id, child]));
  for (const child of listDroppedChildren(milestone, pending, issues)) {
    await github.closeIssueAsNotPlanned(child.card);
    children.set(child.id, { ...child, withdrawn: true });
    logWrite(dispatcher, `#${parent}: withdrew #${child.card}`);
  }
  writeLog.writtenChildren.set(parent, {
    key: pending.key,
    children: [...children.values()],
    planned: pending.issues.flatMap(({ id }) => numbers.get(id) ?? []),
  });
  return true;
}
