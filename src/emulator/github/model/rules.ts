import { hasRole } from "./access.ts";
import { getCheckOutcomes } from "./checks.ts";
import { isAncestor } from "./commits.ts";
import { listPullCommits } from "./pulls.ts";
import type { MergeMethod, Pull, Repo, Review, Rule } from "./state.ts";

type RuleOf<Type> = Type extends Extract<Rule, { parameters: object }>["type"] ? Extract<Rule, { type: Type }> : Rule;

export const findRule = <Type extends Rule["type"]>(repo: Repo, branch: string, type: Type) =>
  repo.rules.get(branch)?.find((rule) => rule.type === type) as RuleOf<Type> | undefined;

/** Combines rulesets and classic protection. */
export function getRequiredChecks(repo: Repo, branch: string): { contexts: string[]; strict: boolean } {
  const rule = findRule(repo, branch, "required_status_checks")?.parameters;
  const classic = repo.protections.get(branch);
  return {
    contexts: [...(rule?.required_status_checks.map(({ context }) => context) ?? []), ...(classic?.contexts ?? [])],
    strict: Boolean(rule?.strict_required_status_checks_policy || classic?.strict),
  };
}

export function findUnmetCheck(repo: Repo, branch: string, sha: string): string | null {
  const known = getCheckOutcomes(repo, sha);
  const name = getRequiredChecks(repo, branch).contexts.find((context) => known.get(context) !== "passed");
  if (name === undefined) return null;
  const outcome = known.get(name);
  return `Required status check "${name}" is ${outcome === "failed" ? "failing" : outcome ? "in progress" : "expected"}.`;
}

/** Lists each reviewer's latest review. A comment review does not replace an approval or a request for changes. */
export const listEffectiveReviews = ({ pull }: Pull): Review[] =>
  [
    ...new Map(pull.reviews.filter(({ state }) => state !== "COMMENTED").map((each) => [each.author, each])).values(),
  ].filter(({ state }) => state !== "DISMISSED");

/** Null if no rule requires a review, even after an approval. */
export function getReviewDecision(issue: Pull): "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED" | null {
  const rule = findRule(issue.repo, issue.pull.base, "pull_request");
  const counted = listEffectiveReviews(issue).filter(({ author }) => hasRole(issue.repo, author, "write"));
  if (rule && counted.some(({ state }) => state === "CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  const required = rule?.parameters.required_approving_review_count;
  if (!required) return null;
  return counted.length >= required ? "APPROVED" : "REVIEW_REQUIRED";
}

const isBehind = ({ repo, pull }: Pull) =>
  getRequiredChecks(repo, pull.base).strict &&
  !findRule(repo, pull.base, "merge_queue") &&
  !isAncestor(repo, pull.baseSha, pull.headSha);

/** Lists the rules that block this pull request under every merge method. */
export function listViolations(issue: Pull): string[] {
  const { repo, pull } = issue;
  const reviews = findRule(repo, pull.base, "pull_request")?.parameters;
  const decision = getReviewDecision(issue);
  return [
    decision === "REVIEW_REQUIRED" &&
      `At least ${reviews?.required_approving_review_count} approving review is required by reviewers with write access.`,
    decision === "CHANGES_REQUESTED" && "1 review requesting changes by reviewers with write access.",
    reviews?.required_review_thread_resolution &&
      pull.threads.some(({ resolved }) => !resolved) &&
      "A conversation must be resolved before this pull request can be merged.",
    findUnmetCheck(repo, pull.base, pull.headSha),
    // GitHub reports an out-of-date branch as an expected check.
    isBehind(issue) && `Required status check "${getRequiredChecks(repo, pull.base).contexts[0]}" is expected.`,
    findRule(repo, pull.base, "required_signatures") &&
      listPullCommits(issue).some((sha) => !repo.signed.has(sha)) &&
      "Commits must have verified signatures.",
  ].filter((each) => typeof each === "string");
}

export function findMethodViolation({ repo, pull }: Pull, method: MergeMethod): string | null {
  const allowed = findRule(repo, pull.base, "pull_request")?.parameters.allowed_merge_methods ?? repo.mergeMethods;
  const linear = findRule(repo, pull.base, "required_linear_history");
  if (!allowed.includes(method) || !repo.mergeMethods.includes(method) || (linear && method === "merge")) {
    const name = { merge: "Merge commits", squash: "Squash merges", rebase: "Rebase merges" }[method];
    return `${name} are not allowed on this repository.`;
  }
  if (method === "rebase" && findRule(repo, pull.base, "required_signatures")) {
    return "Base branch requires signed commits. Rebase merges cannot be automatically signed by GitHub.";
  }
  return null;
}

export function getMergeState(issue: Pull): "UNKNOWN" | "DIRTY" | "BEHIND" | "BLOCKED" | "UNSTABLE" | "CLEAN" {
  const { repo, pull } = issue;
  if (issue.state === "closed" || !pull.mergeabilityKnown) return "UNKNOWN";
  if (!pull.trialMerge) return "DIRTY";
  if (isBehind(issue)) return "BEHIND";
  if (listViolations(issue).length > 0) return "BLOCKED";
  return [...getCheckOutcomes(repo, pull.headSha).values()].every((outcome) => outcome === "passed")
    ? "CLEAN"
    : "UNSTABLE";
}
