import { basename } from "node:path/posix";
import { z } from "zod";
import { SetupError } from "../../util/errors.ts";
import type { ApiContext } from "../api/context.ts";
import { hasStatus } from "../api/errors.ts";
import { listWorkflowStates } from "./workflow-run.ts";

export type CiSettingsApi = {
  /** The permission of a `GITHUB_TOKEN` without `permissions:`. Null if the token lacks Administration read. */
  getDefaultTokenPermission(): Promise<"read" | "write" | null>;
  /** Returns file names. */
  listDisabledWorkflows(): Promise<string[]>;
  /**
   * Returns the names of the checks from outside Actions on recent pull requests into `baseBranch`, and on its tip if
   * there are too few of those.
   */
  listRecentExternalChecks(baseBranch: string): Promise<string[]>;
};

const TokenSettings = z.object({ default_workflow_permissions: z.enum(["read", "write"]) });

const RECENT_PULL_COUNT = 10;
/** Dependency bots report these on their own pull requests only. */
const BOT_CHECK_NAME = /^renovate\/|dependabot/i;

const RECENT_CHECKS = `query recentChecks($owner: String!, $name: String!, $base: String!) {
  repository(owner: $owner, name: $name) {
    pullRequests(baseRefName: $base, first: ${RECENT_PULL_COUNT}, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { state commits(last: 1) { nodes { commit { ...checks } } } }
    }
    ref(qualifiedName: $base) { target { ...checks } }
  }
}
fragment checks on Commit {
  statusCheckRollup {
    contexts(first: 100) {
      nodes { ... on CheckRun { name checkSuite { app { slug } } } ... on StatusContext { context } }
    }
  }
}`;

const RollupEntry = z.union([
  z.object({ context: z.string() }).transform(({ context }) => ({ name: context, isExternal: true })),
  z
    .object({ name: z.string(), checkSuite: z.object({ app: z.object({ slug: z.string() }).nullable() }) })
    .transform(({ name, checkSuite }) => ({ name, isExternal: checkSuite.app?.slug !== "github-actions" })),
]);
const CommitChecks = z
  .object({
    statusCheckRollup: z.object({ contexts: z.object({ nodes: z.array(RollupEntry.nullable()) }) }).nullable(),
  })
  .transform(({ statusCheckRollup }) => statusCheckRollup?.contexts.nodes.filter((entry) => entry !== null) ?? []);
const PullChecks = z
  .object({ state: z.string(), commits: z.object({ nodes: z.array(z.object({ commit: CommitChecks })) }) })
  .transform(({ state, commits }) => ({ state, checks: commits.nodes.flatMap(({ commit }) => commit) }));
const RecentChecks = z.object({
  repository: z.object({
    pullRequests: z.object({ nodes: z.array(PullChecks.nullable()) }),
    ref: z.object({ target: CommitChecks }).nullable(),
  }),
});

export function createCiSettingsApi({ pipeline, checker, owner, name }: ApiContext): CiSettingsApi {
  return {
    async getDefaultTokenPermission() {
      try {
        const settings = await pipeline.get(
          "GET /repos/{owner}/{repo}/actions/permissions/workflow",
          {},
          TokenSettings,
        );
        return settings.default_workflow_permissions;
      } catch (error) {
        if (error instanceof SetupError || hasStatus(error, 403, 404)) return null;
        throw error;
      }
    },

    async listDisabledWorkflows() {
      const workflows = await listWorkflowStates(pipeline);
      return workflows.filter(({ state }) => state.startsWith("disabled")).map(({ path }) => basename(path));
    },

    async listRecentExternalChecks(base) {
      const { repository } = await checker.graphql(RECENT_CHECKS, { owner, name, base }, RecentChecks);
      const pulls = repository.pullRequests.nodes.filter((pull) => pull !== null);
      // The checks of the few open pull requests may not have appeared yet.
      const hasHistory =
        pulls.length === RECENT_PULL_COUNT || pulls.some(({ state, checks }) => state !== "OPEN" && checks.length > 0);
      const checks = [...pulls.flatMap((pull) => pull.checks), ...(hasHistory ? [] : (repository.ref?.target ?? []))];
      const names = checks.filter(({ isExternal }) => isExternal).map((check) => check.name);
      return [...new Set(names)].filter((checkName) => !BOT_CHECK_NAME.test(checkName));
    },
  };
}
