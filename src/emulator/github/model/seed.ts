import { BareRepository } from "../git/bare.ts";
import type { Files, GitStore } from "../git/store.ts";
import { addItem, createBoard, createColumnId, findColumn, moveItem } from "./boards.ts";
import { commitFiles } from "./commits.ts";
import { requireFound } from "./errors.ts";
import { addFieldToBoard, createIssueField, setColumnField } from "./issue-fields.ts";
import { createIssueStatuses } from "./issue-statuses.ts";
import { createIssue, setIssueState } from "./issues.ts";
import type { Board, BoardWorkflow, Caller, GitHubDatabase, MergeMethod, Repo, Role, Rule } from "./state.ts";

export interface RepoOptions {
  /** Where to create the bare repository. */
  gitDir?: string;
  /** An empty store to use in place of one on disk. */
  git?: GitStore;
  /** The PATH used to find git. Defaults to the standard system directories. */
  searchPath?: string;
  /** The first commit; with `from`, a commit on top of that history. */
  files?: Files;
  /** An existing repository to start from. It is never written to. */
  from?: { path: string; commit?: string };
  defaultBranch?: string;
  /** Defaults to true, because a private repository has stricter access checks. */
  private?: boolean;
  /** Additional users, or different roles for `maintainer` and `stranger`. */
  roles?: Record<string, Role>;
  mergeMethods?: MergeMethod[];
  /** Ruleset rules of the default branch. */
  rules?: Rule[];
  /** Enables the preview of issue statuses. */
  issueStatuses?: boolean;
  /** The logins of the organization's owners. */
  owners?: readonly string[];
}

export interface BoardOptions {
  /** A user's board belongs to `maintainer`. */
  owner?: "organization" | "user";
  columns?: readonly string[];
  /** The name of an issue field of the board's owner, which then holds `columns`. */
  columnField?: string | undefined;
  statusSync?: Board["statusSync"];
  moveEvents?: boolean;
  /** The enabled built-in project workflows. */
  workflows?: BoardWorkflow[];
}

const defaultColumns = [
  "Draft",
  "To-Do",
  "Bug",
  "Planning",
  "Building",
  "Verifying",
  "Fixing",
  "Awaiting approval",
  "Approved",
  "Merging",
  "Deploying",
  "Blocked",
  "Done",
];

const createMaintainerCaller = (db: GitHubDatabase): Caller => ({
  kind: "web",
  account: db.ensureAccount("maintainer"),
});

export function seedRepo(db: GitHubDatabase, fullName: string, options: RepoOptions): Repo {
  const [owner = "", name = ""] = fullName.split("/");
  const { defaultBranch = "main", from, files } = options;
  const bare = options.gitDir ? new BareRepository(options.gitDir, defaultBranch, options.searchPath) : null;
  const git = requireFound(options.git ?? bare, "A repository needs the option gitDir or git.");
  const repo = db.create<Repo>("Repository", {
    db,
    owner: db.ensureAccount(owner, "Organization"),
    name,
    fullName,
    private: options.private ?? true,
    defaultBranch,
    git,
    roles: new Map(Object.entries<Role>({ maintainer: "write", stranger: "read", ...options.roles })),
    mergeMethods: options.mergeMethods ?? ["merge", "squash", "rebase"],
    deleteBranchOnMerge: false,
    issues: new Map(),
    lastIssueNumber: 0,
    comments: [],
    labels: [],
    milestones: [],
    checkRuns: [],
    statuses: [],
    deployments: [],
    rules: new Map([[defaultBranch, options.rules ?? []]]),
    protections: new Map(),
    mergeQueue: [],
    signed: new Set(),
    issueStatuses: options.issueStatuses ? createIssueStatuses(db) : null,
  });
  if (options.owners) repo.owner.owners = options.owners;
  for (const login of repo.roles.keys()) db.ensureAccount(login);
  db.repos.set(fullName.toLowerCase(), repo);
  const imported = from && bare ? bare.import(from.path, from.commit) : null;
  const message = imported ? "Add files" : "First commit";
  const tip =
    imported && !files ? imported : commitFiles(repo, db.ensureAccount("maintainer"), imported, files ?? {}, message);
  git.setRef(`refs/heads/${defaultBranch}`, tip);
  return repo;
}

export function seedBoard(db: GitHubDatabase, options: BoardOptions = {}): Board {
  const owner = options.owner === "user" ? db.ensureAccount("maintainer") : db.ensureAccount("acme", "Organization");
  const board = createBoard(db, createMaintainerCaller(db), owner, "Roadmap", options.columns ?? defaultColumns);
  if (options.columnField) {
    const issueField = createIssueField(db, owner, options.columnField, board.field.columns);
    setColumnField(board, addFieldToBoard(board, issueField));
  }
  board.statusSync = options.statusSync ?? board.statusSync;
  board.writers.add("stranger");
  board.moveEvents = options.moveEvents ?? true;
  board.workflows = options.workflows ?? [];
  return board;
}

/** Adds a column that is none of the pipeline's, with `count` open issues that each have a different author. */
export function seedBacklogCards(repo: Repo, board: Board, count: number): void {
  if (count === 0) return;
  const { db } = repo;
  const caller = createMaintainerCaller(db);
  const backlog = { id: createColumnId(db), name: "Backlog", color: "GRAY", description: "" };
  if (!findColumn(board, backlog.name)) board.field.columns.unshift(backlog);
  for (let index = 1; index <= count; index++) {
    const author: Caller = { kind: "web", account: db.ensureAccount(`reporter-${index}`) };
    const issue = createIssue(repo, author, { title: `Idea ${index}` });
    moveItem(addItem(board, caller, issue), caller, requireFound(findColumn(board, backlog.name)));
  }
}

export function seedDoneCards(repo: Repo, board: Board, count: number): void {
  const caller = createMaintainerCaller(repo.db);
  for (let index = 1; index <= count; index++) {
    const issue = createIssue(repo, caller, { title: `Finished work ${index}` });
    moveItem(
      addItem(board, caller, issue),
      caller,
      findColumn(board, "Done") ?? requireFound(board.field.columns.at(-1)),
    );
    setIssueState(issue, caller, "closed");
  }
}
