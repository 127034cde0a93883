import type { Files } from "./git/store.ts";
import { requireBoardAccess, requirePermission } from "./model/access.ts";
import { addDraft, addItem, findColumn, findItem, moveItem, removeItem, setIssueFieldValue } from "./model/boards.ts";
import { addComment, deleteComment, updateComment } from "./model/comments.ts";
import { commitFiles } from "./model/commits.ts";
import { requireFound } from "./model/errors.ts";
import { listIssueFields } from "./model/issue-fields.ts";
import { findIssueStatus, setIssueStatus } from "./model/issue-statuses.ts";
import { assignIssue, createIssue, requireIssuePermission, updateIssue } from "./model/issues.ts";
import { addLabels, removeLabel } from "./model/labels.ts";
import { addBlockedBy } from "./model/links.ts";
import { mergePull } from "./model/merging.ts";
import { createMilestone, updateMilestone } from "./model/milestones.ts";
import { openPull, setOpen } from "./model/pulls.ts";
import { pushRef } from "./model/pushes.ts";
import { type ReviewInput, submitReview } from "./model/reviews.ts";
import type { Board, Caller, Comment, Issue, Item, MergeMethod, Milestone, Pull, Repo, Review } from "./model/state.ts";

/** A user in the web UI. An action that their role forbids throws an ApiError. */
export class Person {
  readonly caller: Caller;
  readonly #repo: Repo;
  readonly #board: Board;

  constructor(login: string, repo: Repo, board: Board) {
    this.caller = { kind: "web", account: repo.db.ensureAccount(login) };
    this.#repo = repo;
    this.#board = board;
  }

  /** As on GitHub, the labels and milestone of someone without write access are dropped. */
  createIssue(input: { title: string; body?: string; labels?: string[]; milestone?: Milestone }): Issue {
    requirePermission(this.caller, this.#repo, "issues", "write", "read");
    return createIssue(this.#repo, this.caller, input);
  }

  addToBoard(issue: Issue, column?: string): Item {
    requireBoardAccess(this.caller, this.#board, "write");
    const item = addItem(this.#board, this.caller, issue);
    if (column) this.move(item, column);
    return item;
  }

  createDraft(input: { title: string; body?: string }, column?: string): Item {
    requireBoardAccess(this.caller, this.#board, "write");
    const item = addDraft(this.#board, this.caller, input.title, input.body ?? "");
    if (column) this.move(item, column);
    return item;
  }

  move(card: Item | Issue, column: string): void {
    const item = this.#getItem(card);
    moveItem(item, this.caller, requireFound(findColumn(item.board, column), `The board has no column "${column}".`));
  }

  /** Sets an issue field in the issue's sidebar, which needs no access to the board. A null `value` clears it. */
  setField(issue: Issue, name: string, value: string | null): void {
    const fields = listIssueFields(issue.repo.db, issue.repo.owner);
    const field = requireFound(
      fields.find((candidate) => candidate.name === name),
      `There is no issue field "${name}".`,
    );
    const option = field.options.find((candidate) => candidate.name === value);
    setIssueFieldValue(
      issue,
      this.caller,
      field,
      value === null ? null : requireFound(option, `There is no option "${value}".`),
    );
  }

  setStatus(issue: Issue, name: string): void {
    requireIssuePermission(this.caller, issue, "write", "triage");
    setIssueStatus(
      issue,
      this.caller,
      requireFound(findIssueStatus(issue, name), `There is no issue status "${name}".`),
    );
  }

  assign(issue: Issue, login = this.caller.account.login): void {
    assignIssue(issue, this.caller, issue.repo.db.ensureAccount(login));
  }

  removeFromBoard(card: Item | Issue): void {
    removeItem(this.#getItem(card), this.caller);
  }

  comment(issue: Issue, body: string): Comment {
    requireIssuePermission(this.caller, issue, "write", "read");
    return addComment(issue, this.caller, body);
  }

  editComment(comment: Comment, body: string): void {
    updateComment(comment, this.caller, body);
  }

  deleteComment(comment: Comment): void {
    deleteComment(comment, this.caller);
  }

  label(issue: Issue, name: string): void {
    requireIssuePermission(this.caller, issue, "write", "triage");
    addLabels(issue, this.caller, [name]);
  }

  unlabel(issue: Issue, name: string): void {
    requireIssuePermission(this.caller, issue, "write", "triage");
    removeLabel(issue, this.caller, name);
  }

  edit(issue: Issue, changes: { title?: string; body?: string }): void {
    updateIssue(issue, this.caller, changes);
  }

  /** Closes an issue or a pull request. */
  close(issue: Issue, reason: "completed" | "not_planned" = "completed"): void {
    setOpen(issue, this.caller, false, reason);
  }

  reopen(issue: Issue): void {
    setOpen(issue, this.caller, true);
  }

  blockBy(issue: Issue, blocker: Issue): void {
    addBlockedBy(issue, this.caller, blocker);
  }

  /** Commits `files` to `branch`, which is created from the default branch if needed. Returns the commit's SHA. */
  push(files: Files, { branch = this.#repo.defaultBranch, message = "Update files" } = {}): string {
    const { refs } = this.#repo.git;
    const parent = refs.get(`refs/heads/${branch}`) ?? refs.get(`refs/heads/${this.#repo.defaultBranch}`) ?? null;
    const sha = commitFiles(this.#repo, this.caller.account, parent, files, message);
    pushRef(this.#repo, this.caller, `refs/heads/${branch}`, sha);
    return sha;
  }

  deleteBranch(branch: string): void {
    pushRef(this.#repo, this.caller, `refs/heads/${branch}`, null);
  }

  openPull(input: { head: string; title: string; base?: string; body?: string; draft?: boolean }): Pull {
    requirePermission(this.caller, this.#repo, "pull_requests", "write", "read");
    return openPull(this.#repo, this.caller, { base: this.#repo.defaultBranch, ...input });
  }

  review(pull: Pull, review: ReviewInput): Review {
    return submitReview(pull, this.caller, review);
  }

  /** Returns the resulting commit's SHA. Throws for a draft, or if a rule is violated. */
  merge(pull: Pull, method: MergeMethod = "squash"): string {
    return mergePull(pull, this.caller, { method });
  }

  createMilestone(input: { title: string; description?: string }): Milestone {
    return createMilestone(this.#repo, this.caller, input);
  }

  editMilestone(
    milestone: Milestone,
    changes: { title?: string; description?: string; state?: "open" | "closed" },
  ): void {
    updateMilestone(milestone, this.caller, changes);
  }

  /** Uploads an attachment, and returns its URL for use in Markdown. */
  attach(bytes: Uint8Array, contentType = "image/png"): string {
    const { db } = this.#repo;
    const id = `00000000-0000-4000-8000-${String(db.nextId()).padStart(12, "0")}`;
    db.attachments.set(id, { bytes, contentType, repo: this.#repo });
    return `${db.serverUrl}/user-attachments/assets/${id}`;
  }

  #getItem(card: Item | Issue): Item {
    const item =
      card.type === "ProjectV2Item" ? card : requireFound(findItem(this.#board, card), "It is not on the board.");
    requireBoardAccess(this.caller, item.board, "write");
    return item;
  }
}
