import { z } from "zod";
import type { ApiContext } from "../api/context.ts";
import { hasStatus, ignoreNotFound } from "../api/errors.ts";
import { ResourceId, ResourceNumber } from "../api/responses.ts";

export type PullsApi = {
  /** The newest pull request, in any state, whose head is `branch` of this repository. */
  findPull(branch: string): Promise<{ number: number; open: boolean } | null>;
  /** The head branch, or null for a pull request from a fork. */
  getPullBranch(pull: number): Promise<string | null>;
  /** Ignores `draft` if the repository does not support drafts. Returns the number. */
  createPull(pull: { branch: string; base: string; title: string; body: string; draft: boolean }): Promise<number>;
  updatePull(pull: number, change: { title?: string; body?: string; open?: boolean }): Promise<void>;
  markReady(pull: number): Promise<void>;
  markDraft(pull: number): Promise<void>;
  /** Uses the `notifier` token. */
  replyInThread(pull: number, firstComment: number, body: string): Promise<void>;
};

const PULLS = "/repos/{owner}/{repo}/pulls";

const Pull = z.object({
  number: z.int(),
  node_id: z.string(),
  state: z.string(),
  draft: z.boolean().default(false),
  head: z.object({ ref: z.string(), repo: z.object({ id: z.int() }).nullable() }),
});
const Pulls = z.array(Pull);

const MARK_READY = `mutation markReady($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;

const MARK_DRAFT = `mutation markDraft($id: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId }
}`;

export const readPull = ({ pipeline }: ApiContext, pull_number: number) =>
  pipeline.get(`GET ${PULLS}/{pull_number}`, { pull_number }, Pull);

export function createPullsApi(context: ApiContext): PullsApi {
  const { pipeline, notifier, owner, getRepository } = context;
  return {
    async findPull(branch) {
      const [{ id }, pulls] = await Promise.all([
        getRepository(),
        pipeline.listAll(`GET ${PULLS}`, { head: `${owner}:${branch}`, state: "all" }, Pulls),
      ]);
      // An owner can have a fork of their own repository, with the same branch.
      const newest = pulls.find(({ head }) => head.ref === branch && head.repo?.id === id);
      return newest ? { number: newest.number, open: newest.state === "open" } : null;
    },

    async getPullBranch(number) {
      const [{ id }, pull] = await Promise.all([getRepository(), readPull(context, number).catch(ignoreNotFound)]);
      return pull?.head.repo?.id === id ? pull.head.ref : null;
    },

    createPull({ branch, base, title, body, draft }) {
      const postPull = (isDraft: boolean) =>
        pipeline.writeOnce(`POST ${PULLS}`, { head: branch, base, title, body, draft: isDraft }, ResourceNumber);
      return postPull(draft).catch((error) => {
        if (draft && hasStatus(error, 422) && /draft pull requests are not/i.test(error.message))
          return postPull(false);
        throw error;
      });
    },

    updatePull: (pull_number, { title, body, open }) =>
      pipeline.writeIdempotent(`PATCH ${PULLS}/{pull_number}`, {
        ...{ pull_number, title, body },
        ...(open !== undefined && { state: open ? "open" : "closed" }),
      }),

    async markReady(pull) {
      const { node_id: id, draft } = await readPull(context, pull);
      if (draft) await pipeline.graphql(MARK_READY, { id }, z.unknown());
    },

    async markDraft(pull) {
      const { node_id: id, draft } = await readPull(context, pull);
      if (!draft) await pipeline.graphql(MARK_DRAFT, { id }, z.unknown());
    },

    async replyInThread(pull_number, comment_id, body) {
      const parameters = { pull_number, comment_id, body };
      await notifier.writeOnce(`POST ${PULLS}/{pull_number}/comments/{comment_id}/replies`, parameters, ResourceId);
    },
  };
}
