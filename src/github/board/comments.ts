import { z } from "zod";
import type { Comment, Login } from "../../domain/resources.ts";
import { defineConnection } from "../api/graphql.ts";
import { GHOST, Timestamp } from "../api/responses.ts";

export const ACTOR = "{ __typename login }";

/** GraphQL omits the `[bot]` suffix, so only `__typename` distinguishes a bot from the user of the same name. */
export const KnownActor = z
  .object({ __typename: z.string(), login: z.string() })
  .transform(({ __typename, login }): Login => (__typename === "Bot" ? `${login.replace(/\[bot]$/, "")}[bot]` : login));

export const Actor = KnownActor.nullable().transform((login) => login ?? GHOST);

/** Comment ids exceed GraphQL's 32-bit `Int`, so they arrive as strings. */
export const BigId = z.union([z.string(), z.number()]).transform(Number).pipe(z.int());

export const COMMENT = `fullDatabaseId author ${ACTOR} body createdAt editor ${ACTOR} lastEditedAt`;

export const CommentNode = z.object({
  fullDatabaseId: BigId,
  author: Actor,
  body: z.string(),
  createdAt: Timestamp,
  editor: Actor,
  lastEditedAt: Timestamp.nullable(),
});

export const toComment = (node: z.infer<typeof CommentNode>): Comment => ({
  id: node.fullDatabaseId,
  author: node.author,
  body: node.body,
  createdAt: node.createdAt,
  edit: node.lastEditedAt === null ? null : { by: node.editor, at: node.lastEditedAt },
});

export const defineCommentsConnection = (on: "Issue" | "PullRequest") =>
  defineConnection({ on, field: "comments", select: COMMENT, node: CommentNode.transform(toComment) });
