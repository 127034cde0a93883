// A seed's CI. The checkers take the expected checks from this model, never from the product's reading of the workflows.
import { MINUTE, SECOND } from "../../../src/util/values.ts";
import type { Profile } from "./profile.ts";
import type { Random } from "./random.ts";

export const TITLE_CHECK = "title";
export const SECRET_CHECK = "e2e";
export const EXTERNAL_CHECK = "external/build";
export const SECRET_NAME = "E2E_KEY";
const DEFAULT_BRANCH_CHECK = "package";

export type CiModel = {
  /** The jobs of ci.yml. Empty with `ci: false`. */
  jobNames: string[];
  /** Set if ci.yml skips drafts: whether marking the pull request ready starts it. */
  draftPolicy: "starts-on-ready" | "needs-push" | null;
  hasTitleCheck: boolean;
  /** A workflow whose path filter no commit matches. */
  hasFilteredWorkflow: boolean;
  hasDefaultBranchCheck: boolean;
  external: { api: "status" | "check-run"; startDelayMs: number } | null;
  secret: { event: "pull_request" | "push"; isAllowed: boolean } | null;
  /** The only check that `failureMarkers.ci` fails. */
  sensitiveCheck: string;
  durationMs: { min: number; max: number };
};

type Checks = Omit<CiModel, "sensitiveCheck" | "durationMs">;

const listIf = (condition: unknown, name: string): string[] => (condition ? [name] : []);

export const listPullRequestChecks = (model: Checks): string[] => [
  ...model.jobNames,
  ...listIf(model.hasTitleCheck, TITLE_CHECK),
  ...listIf(model.secret, SECRET_CHECK),
  ...listIf(model.external, EXTERNAL_CHECK),
];

export const listDefaultBranchChecks = (model: Checks): string[] => [
  ...model.jobNames,
  ...listIf(model.secret, SECRET_CHECK),
  ...listIf(model.hasDefaultBranchCheck, DEFAULT_BRANCH_CHECK),
];

export const exposesSecret = ({ secret }: CiModel): boolean => secret !== null && !secret.isAllowed;

function drawDuration(random: Random, profile: Profile): CiModel["durationMs"] {
  if (profile === "long-ci" || (profile === "busy-branch" && random.drawBoolean(0.04)))
    return { min: 14 * MINUTE, max: 20 * MINUTE };
  return profile === "busy-branch" ? { min: 10 * SECOND, max: 14 * SECOND } : { min: 500, max: 5 * SECOND };
}

export function drawCiModel(random: Random, profile: Profile): CiModel {
  const hasCi = profile === "long-ci" || profile === "busy-branch" || random.drawBoolean(0.9);
  const has = (probability: number) => hasCi && random.drawBoolean(probability);
  const checks: Checks = {
    jobNames: hasCi ? ["test", ...listIf(has(0.3), "lint")] : [],
    draftPolicy: has(0.12) ? random.pickOne("starts-on-ready", "needs-push") : null,
    hasTitleCheck: has(0.12),
    hasFilteredWorkflow: has(0.08),
    hasDefaultBranchCheck: has(0.1),
    external: has(0.12)
      ? { api: random.pickOne("status", "check-run"), startDelayMs: random.pickOne(200, 10 * SECOND, 30 * SECOND) }
      : null,
    secret: has(0.14)
      ? { event: random.pickOne("pull_request", "pull_request", "push"), isAllowed: random.drawBoolean(0.2) }
      : null,
  };
  const names = new Set([...listPullRequestChecks(checks), ...listDefaultBranchChecks(checks)]);
  names.delete(TITLE_CHECK);
  return { ...checks, sensitiveCheck: random.pick([...names]) ?? "", durationMs: drawDuration(random, profile) };
}

function buildWorkflow(name: string, on: object, jobNames: readonly string[], jobSettings: object = {}) {
  const job = { "runs-on": "ubuntu-latest", steps: [{ uses: "actions/checkout@v6" }, { run: "test" }], ...jobSettings };
  const jobs = Object.fromEntries(jobNames.map((jobName) => [jobName, job]));
  return { [`.github/workflows/${name}.yml`]: JSON.stringify({ name, on, permissions: { contents: "read" }, jobs }) };
}

/** Returns the workflow files by path. */
export function buildWorkflowFiles(model: CiModel): Record<string, string> {
  const { jobNames, draftPolicy, secret } = model;
  const push = { branches: ["main"] };
  const types = ["opened", "synchronize", "reopened", "ready_for_review"];
  const triggers = { pull_request: draftPolicy === "starts-on-ready" ? { types } : {}, merge_group: {}, push };
  const secretTriggers = secret?.event === "push" ? { push: {} } : { pull_request: {}, push };
  return {
    ...(jobNames.length > 0 &&
      buildWorkflow("ci", triggers, jobNames, draftPolicy ? { if: "!github.event.pull_request.draft" } : {})),
    ...(model.hasTitleCheck && buildWorkflow("title", { pull_request: {} }, [TITLE_CHECK])),
    ...(model.hasFilteredWorkflow && buildWorkflow("site", { pull_request: { paths: ["site/**"] } }, ["site"])),
    ...(model.hasDefaultBranchCheck && buildWorkflow("package", { push }, [DEFAULT_BRANCH_CHECK])),
    ...(secret &&
      buildWorkflow("e2e", secretTriggers, [SECRET_CHECK], { env: { KEY: `\${{ secrets.${SECRET_NAME} }}` } })),
  };
}
