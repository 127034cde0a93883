import { z } from "zod";
import type { Login } from "../../domain/resources.ts";
import { computeDigest } from "../../util/digest.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound, recoverFromStatus } from "../api/errors.ts";
import { ResourceId, RestUser, Timestamp } from "../api/responses.ts";
import { createMilestonesApi } from "./milestones.ts";

export type CommentsApi = {
  /** `author` selects the token: see `ApiContext`. Returns the comment's id. */
  createComment(issue: number, body: string, author: "pipeline" | "notifier"): Promise<number>;
  /** Returns false if the comment was deleted. */
  updateComment(id: number, body: string): Promise<boolean>;
  addReaction(comment: { id: number; inReview: boolean }, reaction: "eyes" | "+1" | "confused"): Promise<void>;
  /** All comments on issues and pull requests that were created or edited at or after `since`. */
  listRecentComments(
    since: number,
  ): Promise<{ on: number; inPull: boolean; author: Login; body: string; at: number }[]>;
  /** Changes when an issue, a pull request, a comment or a milestone changes. It sends conditional requests. */
  getActivityFingerprint(): Promise<string>;
};

const Comments = z.array(
  z
    .object({ html_url: z.string(), user: RestUser, body: z.string().default(""), updated_at: Timestamp })
    .transform(({ html_url, user, body, updated_at }) => {
      // No other field distinguishes a pull request from an issue.
      const [, kind, number] = /\/(issues|pull)\/(\d+)#/.exec(html_url) ?? [];
      return { on: Number(number), inPull: kind === "pull", author: user, body, at: updated_at };
    })
    .refine(({ on }) => on > 0, "html_url contains no issue number."),
);

/** Timestamps have a resolution of one second, so the digest covers every field of several items. */
const PageDigest = z.array(z.unknown()).transform(computeDigest);
const RECENTLY_UPDATED = { sort: "updated", direction: "desc", per_page: 5 } as const;

export function createCommentsApi(context: ApiContext): CommentsApi {
  const { pipeline, notifier } = context;
  const { listMilestones } = createMilestonesApi(context);

  return {
    createComment: (issue_number, body, author) =>
      context[author].writeOnce(
        "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
        { issue_number, body },
        ResourceId,
      ),

    updateComment: (comment_id, body) =>
      pipeline
        .writeIdempotent("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", { comment_id, body })
        .then(() => true, recoverFromStatus([404, 410], false)),

    async addReaction({ id, inReview }, content) {
      const route =
        `POST /repos/{owner}/{repo}/${inReview ? "pulls" : "issues"}/comments/{comment_id}/reactions` as const;
      await notifier.writeIdempotent(route, { comment_id: id, content }).catch(ignoreNotFound);
    },

    // Sorted by creation, so that an edit during pagination cannot move a comment to a page that was already read.
    listRecentComments: (since) =>
      pipeline.listAll(
        "GET /repos/{owner}/{repo}/issues/comments",
        { since: new Date(since).toISOString().replace(/\.\d+/, ""), sort: "created", direction: "asc" },
        Comments,
      ),

    getActivityFingerprint: async () =>
      computeDigest(
        await Promise.all([
          pipeline.get("GET /repos/{owner}/{repo}/issues", { ...RECENTLY_UPDATED, state: "all" }, PageDigest),
          pipeline.get("GET /repos/{owner}/{repo}/issues/comments", RECENTLY_UPDATED, PageDigest),
          pipeline.get("GET /repos/{owner}/{repo}/pulls/comments", RECENTLY_UPDATED, PageDigest),
          listMilestones(),
        ]),
      ),
  };
}
