import pLimit from "p-limit";
import { z } from "zod";
import { memoize } from "../../util/cache.ts";
import { computeDigest } from "../../util/digest.ts";
import { getErrorMessage } from "../../util/errors.ts";
import { Id } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { GraphqlError, hasStatus } from "../api/errors.ts";
import type { Board, CardNumbers } from "./board.ts";
import type { ColumnStore } from "./column-store.ts";
import { completeIssue, completeRevisions, ISSUE, IssueNode, readRevisions } from "./issue.ts";
import type { Layout } from "./layout.ts";
import { completePull, PULL, PullNode } from "./pull.ts";

/** Of a card with its pull request, without those of the `ColumnStore`. */
const CONNECTIONS_PER_CARD = 9;
const CONNECTIONS_PER_POINT = 149;
/** GitHub also limits the time that it spends on one token's queries. */
const BATCH_CONCURRENCY = 3;

const ResponseSchema = z.object({
  issues: z.record(z.string(), IssueNode.nullable()),
  pulls: z.record(z.string(), PullNode.nullable()).optional(),
});

function buildCardsQuery(batch: readonly CardNumbers[], store: ColumnStore): string {
  const pulls = batch.flatMap(({ pull }) => pull ?? []);
  const formatSelection = (
    alias: string,
    field: string,
    numbers: number[],
  ) => `${alias}: repository(owner: $owner, name: $name) {
    ${numbers.map((number) => `n${Id.parse(number)}: ${field}(number: ${number}) { ...${field} }`).join("\n")}
  }`;
  const issues = batch.map(({ issue }) => issue);
  return `query cards($owner: String!, $name: String!) {
    ${formatSelection("issues", "issue", issues)}
    ${pulls.length > 0 ? formatSelection("pulls", "pullRequest", pulls) : ""}
  }
  fragment issue on Issue { ${ISSUE} ${store.issueSelection} }
  ${pulls.length > 0 ? `fragment pullRequest on PullRequest { ${PULL} }` : ""}`;
}

/** Regardless of its cost in points, GitHub aborts a query after 10 seconds or at an undocumented resource limit. */
const isQueryTooExpensive = (error: unknown): boolean =>
  hasStatus(error, 502, 504) ||
  /Something went wrong while executing your query/.test(getErrorMessage(error)) ||
  (error instanceof GraphqlError && error.errors.some(({ type }) => type === "RESOURCE_LIMITS_EXCEEDED"));

export function createCardReader(
  { pipeline: { graphql }, owner, name }: ApiContext,
  layout: Layout,
  store: ColumnStore,
): Board["readCards"] {
  const batchSize = Math.floor(CONNECTIONS_PER_POINT / (CONNECTIONS_PER_CARD + store.connectionCount));
  // The body is part of the key, because two edits can share a second.
  const readCachedRevisions = memoize(200, (id: string, editedAt: number, _body: string) =>
    readRevisions(graphql, id, editedAt),
  );

  async function completeCard(issue: IssueNode, pull: PullNode | null | undefined) {
    const [details, edits, completedPull] = await Promise.all([
      completeIssue(graphql, layout, store, issue),
      issue.lastEditedAt === null ? [] : readCachedRevisions(issue.id, issue.lastEditedAt, computeDigest(issue.body)),
      pull ? completePull(graphql, pull) : null,
    ]);
    return { issue: { ...details, revisions: completeRevisions(issue, edits) }, pull: completedPull };
  }

  async function queryBatch(batch: readonly CardNumbers[]): Promise<z.infer<typeof ResponseSchema>> {
    try {
      return await graphql(buildCardsQuery(batch, store), { owner, name }, ResponseSchema, (path) => path.length === 2);
    } catch (error) {
      if (batch.length === 1 || !isQueryTooExpensive(error)) throw error;
      const half = Math.ceil(batch.length / 2);
      const [first, second] = [await queryBatch(batch.slice(0, half)), await queryBatch(batch.slice(half))];
      return { issues: { ...first.issues, ...second.issues }, pulls: { ...first.pulls, ...second.pulls } };
    }
  }

  async function readBatch(batch: readonly CardNumbers[]) {
    const { issues, pulls } = await queryBatch(batch);
    return Promise.all(
      batch.flatMap(({ issue, pull }) => {
        const node = issues[`n${issue}`];
        return node ? completeCard(node, pulls?.[`n${pull}`]) : [];
      }),
    );
  }

  return async (requested) => {
    const batches = Map.groupBy(requested, (_, index) => Math.floor(index / batchSize)).values();
    return (await pLimit(BATCH_CONCURRENCY).map([...batches], readBatch)).flat();
  };
}
