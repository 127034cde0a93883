import { z } from "zod";
import type { ListedIssue } from "../../domain/resources.ts";
import type { ApiContext } from "../api/context.ts";
import { RestUser } from "../api/responses.ts";

const Issues = z.array(
  z.object({
    number: z.int(),
    user: RestUser,
    state: z.string(),
    state_reason: z.string().nullish(),
    title: z.string(),
    body: z.string().nullish(),
    labels: z.array(z.object({ name: z.string() })),
    milestone: z.object({ number: z.int() }).nullable(),
    pull_request: z.object({}).nullish(),
  }),
);

/** Open and closed issues, oldest first. GitHub lists pull requests among them. */
export async function listIssues(
  { pipeline }: ApiContext,
  filter: { labels: string } | { milestone: string },
): Promise<ListedIssue[]> {
  const issues = await pipeline.listAll(
    "GET /repos/{owner}/{repo}/issues",
    { ...filter, state: "all", direction: "asc" },
    Issues,
  );
  return issues
    .filter((issue) => !issue.pull_request)
    .map(({ number, user, state, state_reason, title, body, labels, milestone }) => ({
      number,
      author: user,
      open: state === "open",
      dropped: state_reason === "not_planned" || state_reason === "duplicate",
      title,
      body: body ?? "",
      labels: labels.map(({ name }) => name),
      milestone: milestone?.number ?? null,
    }));
}
