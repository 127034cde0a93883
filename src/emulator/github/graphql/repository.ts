import { getWebUrl } from "../json/repository.ts";
import { requirePermission } from "../model/access.ts";
import { getCheckOutcomes, listLatestCheckRuns, listLatestStatuses } from "../model/checks.ts";
import { resolveRef } from "../model/commits.ts";
import { requireFound } from "../model/errors.ts";
import { listIssueFields } from "../model/issue-fields.ts";
import { listPulls, requireIssuePermission } from "../model/issues.ts";
import { findLabel } from "../model/labels.ts";
import { findRule, getRequiredChecks } from "../model/rules.ts";
import type { CheckRun, CommitStatus, Deployment, DeploymentStatus, Issue, Repo } from "../model/state.ts";
import {
  createIdentityFields,
  entityFields,
  type Fields,
  type Order,
  type Request,
  type Resolvers,
  sortByOrder,
} from "./resolver.ts";

type CommitNode = { type: "Commit"; repo: Repo; sha: string };
type Filter = { states?: string[]; labels?: string[]; orderBy?: Order };

export const createCommitNode = (repo: Repo, sha: string | null | undefined): CommitNode | null =>
  sha ? { type: "Commit", repo, sha } : null;

export const getGraphqlState = ({ pull, state }: Issue) => (pull?.merged ? "MERGED" : state.toUpperCase());

export function filterIssues<T extends Issue>(issues: readonly T[], { states, labels, orderBy }: Filter): T[] {
  const kept = issues
    .filter((issue) => states?.includes(getGraphqlState(issue)) ?? true)
    .filter((issue) => labels?.some((name) => findLabel(issue.labels, name)) ?? true);
  return sortByOrder(kept, orderBy);
}

export function createRefNode(repo: Repo, name: string) {
  const ref = [name, `refs/heads/${name}`, `refs/tags/${name}`].find((each) => repo.git.refs.has(each));
  const [, prefix, short = ""] = ref?.match(/^(refs\/[^/]+\/)(.+)$/) ?? [];
  if (!ref) return null;
  // Reflects classic protection only, not rulesets.
  const classic = prefix === "refs/heads/" && repo.protections.get(short);
  const refUpdateRule = classic
    ? { requiredStatusCheckContexts: classic.contexts, requiresSignatures: false, requiresLinearHistory: false }
    : null;
  return { prefix, name: short, target: createCommitNode(repo, resolveRef(repo, ref)), refUpdateRule };
}

const createNumberResolver =
  (described: string, ...types: Issue["type"][]) =>
  (repo: Repo, { number }: { number: number }, { caller }: Request) => {
    const candidate = repo.issues.get(number);
    const isMatch = candidate && types.includes(candidate.type);
    const issue = requireFound(
      isMatch ? candidate : null,
      `Could not resolve to ${described} with the number of ${number}.`,
    );
    requireIssuePermission(caller, issue, "read");
    return issue;
  };

const repository: Fields<Repo> = {
  ...entityFields,
  ...createIdentityFields<Repo>("name", "owner", "deleteBranchOnMerge"),
  nameWithOwner: ({ fullName }) => fullName,
  url: (repo) => getWebUrl(repo),
  issueFields: ({ db, owner }) => listIssueFields(db, owner),
  planningStatuses: ({ issueStatuses }) => issueStatuses,
  isPrivate: (repo) => repo.private,
  mergeCommitAllowed: ({ mergeMethods }) => mergeMethods.includes("merge"),
  squashMergeAllowed: ({ mergeMethods }) => mergeMethods.includes("squash"),
  rebaseMergeAllowed: ({ mergeMethods }) => mergeMethods.includes("rebase"),
  issue: createNumberResolver("an Issue", "Issue"),
  pullRequest: createNumberResolver("a PullRequest", "PullRequest"),
  issueOrPullRequest: createNumberResolver("an issue or pull request", "Issue", "PullRequest"),
  issues(repo, filter: Filter, { caller }) {
    requirePermission(caller, repo, "issues", "read");
    return filterIssues(
      [...repo.issues.values()].filter(({ pull }) => !pull),
      filter,
    );
  },
  pullRequests(repo, filter: Filter & { headRefName?: string; baseRefName?: string }, { caller }) {
    requirePermission(caller, repo, "pull_requests", "read");
    const { headRefName, baseRefName } = filter;
    return filterIssues(listPulls(repo), filter).filter(
      ({ pull }) => pull.head === (headRefName ?? pull.head) && pull.base === (baseRefName ?? pull.base),
    );
  },
  mergeQueue: (repo, { branch = repo.defaultBranch }: { branch?: string }) =>
    findRule(repo, branch, "merge_queue") && { id: `MQ_${repo.id}_${branch}` },
  labels: ({ labels }) => labels,
  label: ({ labels }, { name }: { name: string }) => findLabel(labels, name),
  milestone: ({ milestones }, { number }: { number: number }) => milestones[number - 1],
  milestones: ({ milestones }, { states, orderBy }: Filter) =>
    sortByOrder(milestones, orderBy).filter(({ state }) => states?.includes(state.toUpperCase()) ?? true),
  defaultBranchRef(repo, _, { caller }) {
    requirePermission(caller, repo, "contents", "read");
    return createRefNode(repo, repo.defaultBranch);
  },
  ref(repo, { qualifiedName }: { qualifiedName: string }, { caller }) {
    requirePermission(caller, repo, "contents", "read");
    return createRefNode(repo, qualifiedName);
  },
  object(repo, { oid, expression }: { oid?: string; expression?: string }, { caller }) {
    requirePermission(caller, repo, "contents", "read");
    if (expression?.includes(":")) throw new Error("The local GitHub models Repository.object for commits only.");
    return createCommitNode(repo, resolveRef(repo, oid ?? expression ?? ""));
  },
  deployments(repo, { environments, orderBy }: { environments?: string[]; orderBy?: Order }, { caller }) {
    requirePermission(caller, repo, "deployments", "read");
    return sortByOrder(repo.deployments, orderBy).filter(
      ({ environment }) => environments?.includes(environment) ?? true,
    );
  },
};

const getCommit = ({ repo, sha }: CommitNode) => requireFound(repo.git.getCommit(sha));

const commit: Fields<CommitNode> = {
  oid: ({ sha }) => sha,
  url: ({ repo, sha }) => getWebUrl(repo, `/commit/${sha}`),
  message: (node) => getCommit(node).message,
  messageHeadline: (node) => getCommit(node).message.split("\n")[0],
  committedDate: (node) => getCommit(node).committer.date,
  tree: (node) => ({ oid: getCommit(node).tree }),
  parents: (node) => getCommit(node).parents.map((sha) => createCommitNode(node.repo, sha)),
  signature: ({ repo, sha }) =>
    repo.signed.has(sha) ? { type: "GpgSignature", isValid: true, wasSignedByGitHub: true } : null,
  statusCheckRollup: (node) => (getCheckOutcomes(node.repo, node.sha).size > 0 ? node : null),
  deployments({ repo, sha }, { orderBy }: { orderBy?: Order }, { caller }) {
    requirePermission(caller, repo, "deployments", "read");
    return sortByOrder(repo.deployments, orderBy).filter((each) => each.sha === sha);
  },
};

const isRequired = (repo: Repo, name: string, number: number) =>
  getRequiredChecks(repo, requireFound(repo.issues.get(number)?.pull).base).contexts.includes(name);

const deploymentStatus: Fields<DeploymentStatus> = {
  ...entityFields,
  ...createIdentityFields<DeploymentStatus>("creator"),
  state: ({ state }) => state.toUpperCase(),
  description: ({ description }) => description || null,
  logUrl: ({ logUrl }) => logUrl || null,
  environmentUrl: ({ environmentUrl }) => environmentUrl || null,
  updatedAt: ({ createdAt }) => createdAt,
};

const deployment: Fields<Deployment> = {
  ...entityFields,
  ...createIdentityFields<Deployment>("task", "environment", "description", "creator"),
  commitOid: ({ sha }) => sha,
  commit: ({ repo, sha }) => createCommitNode(repo, sha),
  // GitHub stores the payload as JSON text, and GraphQL encodes that text once more.
  payload: ({ payload }) => JSON.stringify(typeof payload === "string" ? payload : JSON.stringify(payload)),
  state: ({ statuses }) => (statuses.at(-1)?.state ?? "pending").replace("success", "active").toUpperCase(),
  latestStatus: ({ statuses }) => statuses.at(-1),
  statuses: ({ statuses }) => statuses.toReversed(),
  updatedAt: ({ statuses, createdAt }) => statuses.at(-1)?.createdAt ?? createdAt,
};

export const repositoryResolvers: Resolvers = {
  Repository: repository,
  Commit: commit,
  Deployment: deployment,
  DeploymentStatus: deploymentStatus,
  StatusCheckRollup: {
    state({ repo, sha }) {
      const all = [...getCheckOutcomes(repo, sha).values()];
      return all.includes("failed") ? "FAILURE" : all.includes("pending") ? "PENDING" : "SUCCESS";
    },
    contexts({ repo, sha }, _, { caller }) {
      requirePermission(caller, repo, "checks", "read");
      requirePermission(caller, repo, "statuses", "read");
      return [...listLatestCheckRuns(repo, sha), ...listLatestStatuses(repo, sha)];
    },
  } satisfies Fields<CommitNode>,
  CheckRun: {
    ...entityFields,
    ...createIdentityFields<CheckRun>("name", "detailsUrl", "completedAt"),
    startedAt: ({ createdAt }) => createdAt,
    status: ({ status }) => status.toUpperCase(),
    conclusion: ({ conclusion }) => conclusion?.toUpperCase(),
    checkSuite: ({ suiteId, app }) => ({ databaseId: suiteId, app: { slug: app } }),
    isRequired: ({ repo, name }, args: { pullRequestNumber: number }) => isRequired(repo, name, args.pullRequestNumber),
  } satisfies Fields<CheckRun>,
  StatusContext: {
    ...entityFields,
    ...createIdentityFields<CommitStatus>("context", "description", "targetUrl", "creator"),
    state: ({ state }) => state.toUpperCase(),
    isRequired: ({ repo, context }, args: { pullRequestNumber: number }) =>
      isRequired(repo, context, args.pullRequestNumber),
  } satisfies Fields<CommitStatus>,
};
