import { z } from "zod";
import type { MergeMethod } from "../../domain/config.ts";
import { Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { GraphqlError, hasStatus } from "../api/errors.ts";
import { readPull } from "./pulls.ts";

type MergeResult = { kind: "merged"; sha: Sha } | { kind: "moved" } | { kind: "refused"; reason: string };

export type MergesApi = {
  mergePull(
    pull: number,
    merge: { sha: Sha; method: MergeMethod; title: string; message: string },
  ): Promise<MergeResult>;
  /** Adds it to GitHub's own merge queue. Returns the reason if GitHub rejects it. */
  enqueuePull(pull: number, sha: Sha): Promise<string | null>;
  dequeuePull(pull: number): Promise<void>;
};

const Merge = z.object({ sha: Sha, merged: z.literal(true) });

const ENQUEUE = `mutation enqueue($id: ID!, $sha: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $sha }) { clientMutationId }
}`;
const DEQUEUE = "mutation dequeue($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }";

/** Returns the message of an UNPROCESSABLE error, and rethrows any other error. */
function getRejectionReason(error: unknown): string {
  if (error instanceof GraphqlError && error.errors.every(({ type }) => type === "UNPROCESSABLE")) return error.message;
  throw error;
}

export function createMergesApi(context: ApiContext): MergesApi {
  const { pipeline } = context;
  return {
    async mergePull(pull_number, { sha, method, title, message }) {
      // With `sha`, GitHub returns 409 if the head has moved since it was verified.
      const parameters = { pull_number, sha, merge_method: method, commit_title: title, commit_message: message };
      try {
        const merge = await pipeline.writeOnce(
          "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge",
          parameters,
          Merge,
        );
        return { kind: "merged", sha: merge.sha };
      } catch (error) {
        if (!hasStatus(error, 403, 405, 409, 422)) throw error;
        const hasMoved = error.status === 409 || /branch was modified/i.test(error.message);
        return hasMoved ? { kind: "moved" } : { kind: "refused", reason: error.message };
      }
    },

    async enqueuePull(pull, sha) {
      const { node_id: id } = await readPull(context, pull);
      const reason = await pipeline.graphql(ENQUEUE, { id, sha }, z.unknown()).then(() => null, getRejectionReason);
      return reason && /already (in the|queued)/i.test(reason) ? null : reason;
    },

    async dequeuePull(pull) {
      const { node_id: id } = await readPull(context, pull);
      // GitHub rejects this for a pull request that has already left the queue.
      await pipeline.graphql(DEQUEUE, { id }, z.unknown()).catch(getRejectionReason);
    },
  };
}
