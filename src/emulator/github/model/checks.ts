import { toCheckRunJson } from "../json/checks.ts";
import { emitEvent } from "./events.ts";
import type { Caller, CheckRun, CommitStatus, Repo } from "./state.ts";
import { ACTIONS_BOT } from "./tokens.ts";

export type CheckRunChanges = Partial<Pick<CheckRun, "status" | "conclusion" | "detailsUrl" | "output">>;

/** Without `caller`, creates a job's check run, whose id equals the job's id. */
export function createCheckRun(
  repo: Repo,
  input: Pick<CheckRun, "name" | "sha" | "suiteId"> & CheckRunChanges,
  caller = createActionsCaller(repo),
): CheckRun {
  const run = repo.db.create<CheckRun>("CheckRun", {
    repo,
    name: input.name,
    sha: input.sha,
    suiteId: input.suiteId,
    app: caller.account.login.replace("[bot]", ""),
    status: "queued",
    conclusion: null,
    completedAt: null,
    detailsUrl: null,
    output: { title: null, summary: null, text: null },
  });
  repo.checkRuns.push(run);
  emitEvent(repo, caller, "check_run", "created", { check_run: toCheckRunJson(run) });
  updateCheckRun(run, input, caller);
  return run;
}

/** Setting `conclusion` completes the run. */
export function updateCheckRun(run: CheckRun, changes: CheckRunChanges, caller = createActionsCaller(run.repo)): void {
  run.status = changes.conclusion ? "completed" : (changes.status ?? run.status);
  run.conclusion = run.status === "completed" ? (changes.conclusion ?? run.conclusion) : null;
  run.completedAt = run.status === "completed" ? run.repo.db.now() : null;
  run.detailsUrl = changes.detailsUrl ?? run.detailsUrl;
  run.output = changes.output ?? run.output;
  if (changes.conclusion) emitEvent(run.repo, caller, "check_run", "completed", { check_run: toCheckRunJson(run) });
}

export function createStatus(
  repo: Repo,
  caller: Caller,
  input: Pick<CommitStatus, "sha" | "context" | "state"> & Partial<Pick<CommitStatus, "description" | "targetUrl">>,
): CommitStatus {
  const { sha, context, state, description = null, targetUrl = null } = input;
  const fields = { sha, context, state, description };
  const status = repo.db.create<CommitStatus>("StatusContext", {
    ...fields,
    repo,
    targetUrl,
    creator: caller.account,
  });
  repo.statuses.push(status);
  emitEvent(repo, caller, "status", null, { ...fields, id: status.id, target_url: targetUrl });
  return status;
}

const dedupeByKey = <T>(all: readonly T[], key: (each: T) => string) => [
  ...new Map(all.map((each) => [key(each), each])).values(),
];

/** A rerun hides the earlier run of its name, but only within its own check suite. */
export const listLatestCheckRuns = (repo: Repo, sha: string) =>
  dedupeByKey(
    repo.checkRuns.filter((run) => run.sha === sha),
    (run) => `${run.suiteId}/${run.name}`,
  );

export const listLatestStatuses = (repo: Repo, sha: string) =>
  dedupeByKey(
    repo.statuses.filter((status) => status.sha === sha),
    (status) => status.context.toLowerCase(),
  );

export type Outcome = "passed" | "pending" | "failed";

/** Maps the name of each check run and status of `sha` to its outcome. */
export function getCheckOutcomes(repo: Repo, sha: string): Map<string, Outcome> {
  const getRunOutcome = ({ conclusion }: CheckRun): Outcome =>
    conclusion === null ? "pending" : ["success", "neutral", "skipped"].includes(conclusion) ? "passed" : "failed";
  const getStatusOutcome = ({ state }: CommitStatus): Outcome =>
    state === "success" ? "passed" : state === "pending" ? "pending" : "failed";
  return new Map([
    ...listLatestStatuses(repo, sha).map((status) => [status.context, getStatusOutcome(status)] as const),
    ...listLatestCheckRuns(repo, sha).map((run) => [run.name, getRunOutcome(run)] as const),
  ]);
}

function createActionsCaller(repo: Repo): Caller {
  return { kind: "job", account: repo.db.ensureAccount(ACTIONS_BOT), permissions: {}, repos: [repo] };
}
