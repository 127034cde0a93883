import { z } from "zod";
import { Sha } from "../../util/values.ts";
import { listWorkflowStates } from "../actions/workflow-run.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound, recoverFromStatus } from "../api/errors.ts";
import type { RepositoryName } from "../api/rest.ts";
import { isDescendant } from "../repo/commits.ts";
import { ignoreFreePlanError } from "../repo/rules.ts";

const Profile = z
  .object({
    node_id: z.string(),
    full_name: z.string(),
    private: z.boolean(),
    default_branch: z.string(),
    has_issues: z.boolean(),
    owner: z.object({ node_id: z.string(), login: z.string(), type: z.string() }),
  })
  .transform((repository) => ({
    id: repository.node_id,
    fullName: repository.full_name,
    isPrivate: repository.private,
    defaultBranch: repository.default_branch,
    hasIssues: repository.has_issues,
    ownerId: repository.owner.node_id,
    owner: repository.owner.login,
    ownerKind: repository.owner.type === "User" ? ("user" as const) : ("organization" as const),
  }));
export type Profile = z.infer<typeof Profile>;

const Entries = z.array(z.object({ type: z.string(), path: z.string() }));
const Labels = z.array(z.object({ name: z.string() }).transform(({ name }) => name));

const Rules = z.array(
  z.object({
    type: z.string(),
    parameters: z.object({ required_approving_review_count: z.int().optional() }).optional(),
  }),
);
const Environment = z.object({ deployment_branch_policy: z.object({}).nullish() });

export type Label = { name: string; color: string; description: string };

const REPOSITORY = "/repos/{owner}/{repo}";

const CommitSha = z.object({ sha: Sha }).transform(({ sha }) => sha);

function splitFullName(fullName: string): RepositoryName {
  const [owner = "", repo = ""] = fullName.split("/");
  return { owner, repo };
}

export function createSettingsApi({ pipeline }: ApiContext) {
  return {
    /** `repository` defaults to this one. Returns null if it does not exist or the token cannot read it. */
    getProfile: (repository?: string): Promise<Profile | null> =>
      pipeline.get(`GET ${REPOSITORY}`, repository ? splitFullName(repository) : {}, Profile).catch(ignoreNotFound),

    /** Returns the commit that the tag, branch or commit `ref` names in `repository`, or null if there is none. */
    resolveCommit(repository: string, ref: string): Promise<Sha | null> {
      const name = splitFullName(repository);
      // The git endpoint takes only hashes, and does not compute the commit's diff.
      const request = Sha.safeParse(ref).success
        ? pipeline.get(`GET ${REPOSITORY}/git/commits/{commit_sha}`, { ...name, commit_sha: ref }, CommitSha)
        : pipeline.get(`GET ${REPOSITORY}/commits/{ref}`, { ...name, ref }, CommitSha);
      return request.catch(recoverFromStatus([404, 409, 422], null));
    },

    isAncestor: (repository: string, base: string, head: string): Promise<boolean> =>
      isDescendant(pipeline, { ...splitFullName(repository), base, head }).catch(recoverFromStatus([404], false)),

    async listFiles(directory: string, commit: Sha): Promise<string[]> {
      const entries = await pipeline
        .get(`GET ${REPOSITORY}/contents/{path}`, { path: directory, ref: commit }, Entries)
        .catch(ignoreNotFound);
      return (entries ?? []).filter(({ type }) => type === "file").map((entry) => entry.path);
    },

    listLabels: (): Promise<string[]> => pipeline.listAll(`GET ${REPOSITORY}/labels`, {}, Labels),

    createLabel: async (label: Label) =>
      void (await pipeline.writeOnce(`POST ${REPOSITORY}/labels`, label, z.unknown())),

    listWorkflowStates: () => listWorkflowStates(pipeline),

    /** The ruleset rules that apply to `branch`, which need not exist. */
    listRules: (branch: string) =>
      pipeline.listAll(`GET ${REPOSITORY}/rules/branches/{branch}`, { branch }, Rules).catch(ignoreFreePlanError),

    /** False for a missing environment too: GitHub creates it on first use, without a branch policy. */
    async hasEnvironmentBranchPolicy(environment_name: string): Promise<boolean> {
      const environment = await pipeline
        .get(`GET ${REPOSITORY}/environments/{environment_name}`, { environment_name }, Environment)
        .catch(ignoreNotFound);
      return Boolean(environment?.deployment_branch_policy);
    },
  };
}
