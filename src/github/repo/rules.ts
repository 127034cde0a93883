import { z } from "zod";
import type { MergeMethod } from "../../domain/config.ts";
import type { BranchRules } from "../../domain/resources.ts";
import { SetupError } from "../../util/errors.ts";
import type { ApiContext } from "../api/context.ts";
import { hasStatus } from "../api/errors.ts";
import { readSettings } from "./repository.ts";

export type RulesApi = {
  /** Combines rulesets, classic branch protection and the merge settings. */
  getBranchRules(branch: string): Promise<BranchRules>;
};

const Rules = z.array(
  z.object({
    type: z.string(),
    parameters: z
      .object({
        required_status_checks: z.array(z.object({ context: z.string() })).optional(),
        strict_required_status_checks_policy: z.boolean().optional(),
        allowed_merge_methods: z.array(z.string()).optional(),
      })
      .optional(),
  }),
);

const Branch = z.object({
  protection: z
    .object({
      enabled: z.boolean().optional(),
      required_status_checks: z.object({ contexts: z.array(z.string()) }).optional(),
    })
    .optional(),
});

/** The parts of classic branch protection that a non-administrator can read. */
const CLASSIC = `query classicProtection($owner: String!, $name: String!, $branch: String!) {
  repository(owner: $owner, name: $name) {
    mergeQueue(branch: $branch) { id }
    ref(qualifiedName: $branch) { refUpdateRule { requiresSignatures requiresLinearHistory } }
  }
}`;
const UpdateRule = z.object({ requiresSignatures: z.boolean(), requiresLinearHistory: z.boolean() });
const Classic = z.object({
  repository: z.object({
    mergeQueue: z.object({}).nullable(),
    ref: z.object({ refUpdateRule: UpdateRule.nullable() }).nullable(),
  }),
});

/** GitHub returns 403 for a private repository on the free plan, which cannot have rulesets. */
export function ignoreFreePlanError(error: unknown): never[] {
  if (hasStatus(error, 403) && /upgrade to/i.test(error.message)) return [];
  throw error;
}

/** GitHub documents no permission for these fields. An unreadable rule still rejects the merge, with a reason. */
function ignorePermissionError(error: unknown): null {
  if (error instanceof SetupError) return null;
  throw error;
}

export function createRulesApi(context: ApiContext): RulesApi {
  const { pipeline, owner, name } = context;
  return {
    async getBranchRules(branch) {
      const [settings, rules, { protection }] = await Promise.all([
        readSettings(context),
        pipeline
          .listAll("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch }, Rules)
          .catch(ignoreFreePlanError),
        pipeline.get("GET /repos/{owner}/{repo}/branches/{branch}", { branch }, Branch),
      ]);
      const classic = protection?.enabled
        ? await pipeline.graphql(CLASSIC, { owner, name, branch }, Classic).catch(ignorePermissionError)
        : null;
      const classicRule = classic?.repository.ref?.refUpdateRule;
      const classicChecks = protection?.required_status_checks?.contexts ?? [];

      const hasRule = (type: string) => rules.some((rule) => rule.type === type);
      const parameters = rules.flatMap((rule) => rule.parameters ?? []);
      const required = parameters.flatMap((set) => set.required_status_checks ?? []).map((check) => check.context);
      const requiresLinearHistory = hasRule("required_linear_history") || classicRule?.requiresLinearHistory;
      const enabled: Record<MergeMethod, boolean> = {
        squash: settings.allow_squash_merge,
        merge: settings.allow_merge_commit && !requiresLinearHistory,
        rebase: settings.allow_rebase_merge,
      };
      return {
        requiredChecks: [...new Set([...required, ...classicChecks])],
        // Only an administrator can read this setting of classic protection, and a false negative would block cards.
        upToDate: parameters.some((set) => set.strict_required_status_checks_policy) || classicChecks.length > 0,
        signedCommits: hasRule("required_signatures") || Boolean(classicRule?.requiresSignatures),
        mergeQueue: hasRule("merge_queue") || Boolean(classic?.repository.mergeQueue),
        methods: (["squash", "merge", "rebase"] as const).filter(
          (method) => enabled[method] && parameters.every((set) => set.allowed_merge_methods?.includes(method) ?? true),
        ),
      };
    },
  };
}
