// User actions. Each is recorded with its intent, which the invariants depend on.

import { workflowFiles } from "../../../src/domain/names.ts";
import type { OverrideCommand } from "../../../src/domain/override.ts";
import { ApiError, type Issue, type Person, requireFound } from "../../../src/emulator/github/index.ts";
import { createSignature, writeCommit } from "../../../src/emulator/github/model/commits.ts";
import { setDraft } from "../../../src/emulator/github/model/pulls.ts";
import { pushRef } from "../../../src/emulator/github/model/pushes.ts";
import { encodeStateComment } from "../../../src/formats/state-comment.ts";
import { type EventRecorder, FORGED_STATUS } from "../invariants/event-recorder.ts";
import type { UserAction } from "../invariants/user-action-record.ts";
import {
  getColumn,
  isDeleted,
  listCardPulls,
  listControlIssues,
  listLedgerComments,
  parseCardNumber,
} from "../queries.ts";
import { failureMarkers } from "../script.ts";
import type { SimulatorCore } from "../simulator-core.ts";
import { forgeApprovedState } from "./forged-state.ts";
import { SHARED_FILE } from "./repository-options.ts";

type ActionContext = {
  simulator: SimulatorCore;
  person: Person;
  card: Issue;
  /** Unique to the action. */
  mark: string;
};
type ActionHandler = (actionContext: ActionContext) => Partial<UserAction> | undefined;

const getOpenPull = (card: Issue) => requireFound(listCardPulls(card).findLast(({ state }) => state === "open"));
/** The branch exists before the pull request opens, and briefly after the merge. */
const getBranch = (card: Issue) =>
  requireFound([...card.repo.git.refs.keys()].findLast((ref) => parseCardNumber(ref) === card.number)).replace(
    "refs/heads/",
    "",
  );
const getLedgerComment = (issue: Issue | undefined) => requireFound(listLedgerComments(issue)[0]);

const createCommentAction =
  (text: string, means?: UserAction["intent"]): ActionHandler =>
  ({ person, card, mark }) => ({
    intent: means,
    comment: person.comment(card, `/agent ${text.replace("MARK", mark)}`),
  });

const createMoveAction =
  (column: string, means?: UserAction["intent"]): ActionHandler =>
  ({ person, card }) => {
    if (card.items[0]?.status?.column.name === column) throw new ApiError(422, "It is there already.");
    person.addToBoard(card, column);
    return { intent: means, column };
  };

const createOverrideAction =
  (command: OverrideCommand, forCard: boolean, means?: UserAction["intent"]): ActionHandler =>
  ({ simulator, person, card }) => {
    if (person.caller.account.login === "stranger") throw new ApiError(403, "Only writers start workflows.");
    const inputs = { command, card: forCard ? String(card.number) : "" };
    simulator.actions.dispatch({ workflow: workflowFiles.dispatch, by: person.caller, inputs });
    return { intent: means };
  };

const createAction =
  (work: (actionContext: ActionContext) => unknown, means?: UserAction["intent"]): ActionHandler =>
  (actionContext) => {
    work(actionContext);
    return { intent: means };
  };

const createMainPushAction = (files: (mark: string) => Record<string, string | null>) =>
  createAction(({ simulator, person, mark }) => {
    // Pushes as an administrator, who can bypass the branch rules.
    const { rules, defaultBranch } = simulator.github.repo;
    const kept = rules.get(defaultBranch) ?? [];
    using _rules = { [Symbol.dispose]: () => rules.set(defaultBranch, kept) };
    rules.set(defaultBranch, []);
    person.push(files(mark));
  });

const readFiles = ({ simulator, card }: ActionContext, branch: string) =>
  simulator.getGit().readFiles(requireFound(card.repo.git.refs.get(`refs/heads/${branch}`)));

/** Returns the edits that remove every failure from `branch`, and add a file so that the commit is never empty. */
function buildFixes(actionContext: ActionContext, branch: string): Record<string, string> {
  const failing = Object.entries(readFiles(actionContext, branch)).filter(([, text]) => text.includes("BREAKS"));
  return {
    ...Object.fromEntries(failing.map(([path]) => [path, "// Fixed\n"])),
    [`notes/${actionContext.mark}.md`]: actionContext.mark,
  };
}

/** Merges the default branch into the card's branch. The default branch's side wins each conflict. */
function resolveConflicts(actionContext: ActionContext): void {
  const { simulator, person, card } = actionContext;
  const git = simulator.getGit();
  const ref = `refs/heads/${getBranch(card)}`;
  const parents = [requireFound(git.refs.get(ref)), requireFound(git.refs.get("refs/heads/main"))] as [string, string];
  const { tree, conflicts } = git.merge(...parents);
  const onMain = readFiles(actionContext, "main");
  const resolved = git.writeFiles(tree, Object.fromEntries(conflicts.map((path) => [path, onMain[path] ?? null])));
  const author = createSignature(card.repo, person.caller.account);
  pushRef(
    card.repo,
    person.caller,
    ref,
    writeCommit(card.repo, { tree: resolved, parents, message: "Merge main", author }),
  );
}

export const actionHandlers = {
  approves: createCommentAction("approve", "approval"),
  "drags to Approved": createMoveAction("Approved", "approval"),
  "approves by override": createOverrideAction("approve", true, "approval"),
  "approves the pull request": createAction(
    ({ person, card }) => person.review(getOpenPull(card), { state: "APPROVED" }),
    "approval",
  ),
  "merges by hand": (actionContext) => {
    const { simulator, person, card } = actionContext;
    if (getOpenPull(card).pull.draft) setDraft(getOpenPull(card), person.caller, false);
    if (!getOpenPull(card).pull.trialMerge) resolveConflicts(actionContext);
    const head = getOpenPull(card).pull.headSha;
    person.merge(getOpenPull(card), simulator.github.repo.mergeMethods[0]);
    return { intent: "approval", head };
  },
  "says go": createCommentAction("go"),
  resumes: createCommentAction("resume"),
  "drags to To-Do": createMoveAction("To-Do"),
  cancels: createCommentAction("cancel", "stop"),
  "says stop": createCommentAction("stop, thanks", "stop"),
  "asks for the status": createCommentAction("status"),
  "mistypes approve": createCommentAction("aprove"),
  "drags to Draft": createMoveAction("Draft", "stop"),
  "drags to Fixing": createMoveAction("Fixing"),
  "takes it off the board": ({ person, card }) => {
    // Between the pipeline's adding an item and its first move, a removal looks like an addition that failed.
    const isBeingAdded = getColumn(card) === null;
    person.removeFromBoard(card);
    return { intent: isBeingAdded ? undefined : "stop", column: null };
  },
  "deletes the issue": createAction(({ person, card }) => {
    if (card.milestone) throw new ApiError(422, "Seeds delete no issue of a milestone.");
    person.removeFromBoard(card);
    card.repo.issues.delete(card.number);
    card.repo.comments = card.repo.comments.filter(({ issue }) => issue !== card);
  }, "stop"),
  "closes the issue": createAction(({ person, card }) => person.close(card), "stop"),
  "reopens the issue": createAction(({ person, card }) => person.reopen(card)),
  instructs: createCommentAction("Also handle MARK", "instruction"),
  reverts: createCommentAction("revert", "revert"),
  "requests changes": createAction(({ person, card, mark }) =>
    person.review(getOpenPull(card), { state: "CHANGES_REQUESTED", body: `Fix ${mark}` }),
  ),
  "sets the label": createAction(({ person, card }) => person.label(card, "approved")),
  "edits the card": createAction(({ person, card, mark }) => person.edit(card, { body: `Now ${mark}` })),
  "pushes to the branch": createAction(({ person, card, mark }) =>
    person.push({ [`notes/${mark}.md`]: mark }, { branch: getBranch(card) }),
  ),
  "pushes a fault to the branch": createAction(({ person, card }) =>
    person.push({ [`src/card-${card.number}.ts`]: `${failureMarkers.ci}\n` }, { branch: getOpenPull(card).pull.head }),
  ),
  "fixes the branch": createAction((actionContext) => {
    const branch = getBranch(actionContext.card);
    actionContext.person.push(buildFixes(actionContext, branch), { branch });
  }),
  "resolves the conflict on the branch": createAction(resolveConflicts),
  "deletes the branch": createAction(({ person, card }) => person.deleteBranch(getBranch(card))),
  "closes the pull request": createAction(({ person, card }) => person.close(getOpenPull(card))),
  "pushes to main": createMainPushAction((mark) => ({ [`notes/${mark}.md`]: mark })),
  "changes the shared file on main": createMainPushAction((mark) => ({ [SHARED_FILE]: `// ${mark}\n` })),
  "prepends to the shared file on main": (actionContext) =>
    createMainPushAction((mark) => ({
      [SHARED_FILE]: `// ${mark}\n${readFiles(actionContext, "main")[SHARED_FILE] ?? ""}`,
    }))(actionContext),
  "breaks main": createMainPushAction(() => ({ "src/broken.ts": `${failureMarkers.ci}\n` })),
  "fixes main": (actionContext) => createMainPushAction(() => buildFixes(actionContext, "main"))(actionContext),
  pauses: createOverrideAction("pause", false),
  "resumes everything": createOverrideAction("resume", false),
  freezes: createOverrideAction("freeze", false),
  unfreezes: createOverrideAction("unfreeze", false),
  "rolls back": createOverrideAction("rollback", false),
  "deletes the ledger": createAction(({ person, card }) => person.deleteComment(getLedgerComment(card)), "tampering"),
  "ruins the ledger": createAction(
    ({ person, card }) => person.editComment(getLedgerComment(card), "<!-- Tidied -->"),
    "tampering",
  ),
  "puts an old ledger back": createAction(({ person, card }) => {
    person.editComment(getLedgerComment(card), requireFound(getLedgerComment(card).revisions[0]).text);
  }, "tampering"),
  "forges an approval in the ledger": createAction(({ simulator, card }) => {
    const forged = forgeApprovedState(card);
    // The owner of a personal token is the pipeline, as far as GitHub can tell.
    simulator.github.as("colleague").editComment(getLedgerComment(card), encodeStateComment(forged, FORGED_STATUS));
  }, "tampering"),
  "deletes the control ledger": createAction(
    ({ person, card }) => person.deleteComment(getLedgerComment(listControlIssues(card.repo)[0])),
    "tampering",
  ),
} satisfies Record<string, ActionHandler>;
export type ActionName = keyof typeof actionHandlers;

/** Performs and records the action. Returns false if GitHub rejects it. */
export function performAction(
  recorder: EventRecorder,
  by: string,
  name: ActionName,
  card: Issue,
  isRemedy = false,
): boolean {
  const { simulator } = recorder;
  if (isDeleted(card) && !name.endsWith("main") && name !== "approves by override") return false;
  const mark = `deed-${recorder.userActions.length}x`;
  const head = listCardPulls(card).findLast(({ state }) => state === "open")?.pull.headSha ?? null;
  try {
    const details = actionHandlers[name]({ simulator, person: simulator.github.as(by), card, mark });
    recorder.recordAction({ name, by, card, mark, head, isRemedy, ...details });
    if (name === "deletes the issue") recorder.reached.add("a deleted issue");
    simulator.log(by, `${name} (#${card.number})`);
    return true;
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}
