import { z } from "zod";
import { type Caller, type GitHubEvent, type Repo, toRepoJson, toUserJson } from "../github/index.ts";
import { type Cause, type Run, toShortRef } from "./run.ts";
import { hasSkipCiMarker, type TriggerEvent } from "./workflow/triggers.ts";

const MAX_HOP_COUNT = 3;
const Side = z.object({ ref: z.string(), sha: z.string() });

const Payload = z.object({
  before: z.string().optional(),
  deleted: z.boolean().optional(),
  pull_request: z.object({ head: Side, base: Side, title: z.string() }).optional(),
  issue: z.object({ title: z.string() }).optional(),
  merge_group: z.object({ base_ref: z.string() }).optional(),
  workflow_run: z.object({ id: z.number() }).optional(),
});

/** Creates a cause that is not a webhook event, such as a schedule or a dispatch. */
export function createDirectCause(repo: Repo, caller: Caller, event: string, ref: string, payload: object): Cause {
  const target = repo.git.refs.get(ref) ?? "";
  const sha = repo.git.getCommit(target)?.sha ?? target;
  return {
    repo,
    event,
    payload: { ...payload, repository: toRepoJson(repo), sender: toUserJson(repo.db, caller.account) },
    caller,
    ref,
    sha,
    headSha: sha,
    headBranch: toShortRef(ref),
    baseBranch: null,
    inputs: {},
    hops: 0,
  };
}

const listChangedPaths = (repo: Repo, from: string | null | undefined, to: string): string[] | undefined =>
  from ? repo.git.listChanges(from, to).map(({ path }) => path) : undefined;

/** The commits that a push adds to `ref`, oldest first. For a new branch, those that no other branch has. */
function listPushedCommits(repo: Repo, ref: string, before: string | undefined, after: string): string[] {
  if (before && repo.git.getCommit(before)) return repo.git.listCommitsBetween(before, after);
  const [first = [], ...others] = [...repo.git.refs]
    .filter(([name]) => name.startsWith("refs/heads/") && name !== ref)
    .map(([, tip]) => repo.git.listCommitsBetween(tip, after));
  return first.filter((commit) => others.every((commits) => commits.includes(commit)));
}

/** A push is compared with the branch's previous head, and a new branch with the parent of its first commit. */
function listPushedPaths(repo: Repo, ref: string, before: string | undefined, after: string): string[] | undefined {
  if (before && repo.git.getCommit(before)) return listChangedPaths(repo, before, after);
  const [first] = listPushedCommits(repo, ref, before, after);
  return first ? listChangedPaths(repo, repo.git.getCommit(first)?.parents[0], after) : [];
}

/** Returns the cause and the trigger data of `event`, or undefined if it cannot start a workflow. */
export function getEventCause(
  event: GitHubEvent,
  runs: readonly Run[],
): { cause: Cause; triggerEvent: TriggerEvent } | undefined {
  const { repo, name, ref, sha } = event;
  if (!repo || !event.triggersWorkflows) return undefined;
  const { before, deleted, pull_request: pull, merge_group: group, workflow_run } = Payload.parse(event.payload);
  if (deleted || !sha) return undefined;

  const headSha = pull?.head.sha ?? sha;
  const isCi = name === "push" || name === "pull_request";
  // The marker counts in any commit of a push, but only in the head commit of a pull request.
  const inspected = name === "push" ? [headSha, ...listPushedCommits(repo, ref, before, headSha)] : [headSha];
  if (isCi && inspected.some((commit) => hasSkipCiMarker(repo.git.getCommit(commit)?.message ?? ""))) return undefined;
  const previous = workflow_run && runs.find(({ id }) => id === workflow_run.id);
  const hops = previous ? previous.hops + 1 : 0;
  if (hops > MAX_HOP_COUNT) return undefined;

  const isTag = ref.startsWith("refs/tags/");
  return {
    cause: {
      repo,
      event: name,
      payload: event.payload,
      caller: event.caller,
      ref,
      sha,
      headSha,
      headBranch: pull?.head.ref ?? toShortRef(ref),
      baseBranch: pull?.base.ref ?? null,
      inputs: {},
      hops,
    },
    triggerEvent: {
      name,
      action: event.action ?? undefined,
      branch: pull?.base.ref ?? previous?.headBranch ?? toShortRef(group?.base_ref ?? ref),
      tag: isTag ? toShortRef(ref) : undefined,
      paths: () => {
        if (pull) return listChangedPaths(repo, repo.git.findMergeBase(pull.base.sha, headSha), headSha);
        return name === "push" ? listPushedPaths(repo, ref, before, headSha) : undefined;
      },
      workflow: previous?.workflowName,
    },
  };
}

/** Returns a run's title if its workflow has no `run-name`. */
export function getDefaultTitle({ repo, event, payload, sha }: Cause, workflowName: string): string {
  if (event === "push") return repo.git.getCommit(sha)?.message.split("\n")[0] ?? workflowName;
  if (event === "repository_dispatch") return String(payload.action);
  const { pull_request: pull, issue } = Payload.parse(payload);
  return pull?.title ?? issue?.title ?? workflowName;
}
