import { z } from "zod";
import { createPermissionError, GraphqlError, GraphqlErrorEntry } from "./errors.ts";
import { parseResponse } from "./responses.ts";
import type { CredentialInfo } from "./tokens.ts";
import type { Transport } from "./transport.ts";

const Envelope = z.object({ data: z.unknown().optional(), errors: z.array(GraphqlErrorEntry).optional() });

/** `isOptionalPath` selects the NOT_FOUND errors that are expected. A mutation is never resent. */
export type Graphql = <T>(
  document: string,
  variables: Record<string, unknown>,
  schema: z.ZodType<T>,
  isOptionalPath?: (path: readonly (string | number)[]) => boolean,
) => Promise<T>;

/**
 * A list can reference a node of another board or repository, for which GitHub returns null and an error. Where no node
 * may be missing, as with comments, the response schema rejects the null.
 */
const isInaccessibleNode = ({ type, path }: GraphqlErrorEntry): boolean =>
  (type === "FORBIDDEN" || type === "NOT_FOUND") &&
  /\.nodes\.\d+(\.(content|project|repository))?$/.test(path?.join(".") ?? "");

export function createGraphql(send: Transport, url: string, credential: CredentialInfo): Graphql {
  return async (query, variables, schema, isOptionalPath = () => false) => {
    const [operation, name] = query.trim().split(/\W+/, 2);
    const subject = `the ${operation} ${name}`;
    const effect = operation === "query" ? "none" : "once";
    const response = await send({ route: `POST ${url}`, parameters: { query, variables }, effect });
    const { data, errors = [] } = parseResponse(Envelope, response.data, subject);

    const unexpectedErrors = errors.filter(
      (error) => !isInaccessibleNode(error) && !(error.type === "NOT_FOUND" && isOptionalPath(error.path ?? [])),
    );
    const denied = unexpectedErrors.find(({ type }) => type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES");
    if (denied)
      throw createPermissionError(credential, `run ${subject}`, `${denied.path?.join(".") ?? name}: ${denied.message}`);
    if (unexpectedErrors.length > 0) throw new GraphqlError(unexpectedErrors);
    return parseResponse(schema, data, subject);
  };
}

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

export type Page<T> = { nodes: T[]; next: string | null };

export const createPageSchema = <T>(node: z.ZodType<T>): z.ZodType<Page<T>> =>
  z
    .object({
      nodes: z.array(node),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    })
    .transform(({ nodes, pageInfo }) => ({ nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null }));

/** A paginated field of a node. The first page is selected with the node, and each further page has its own query. */
export type Connection<T> = {
  /** The selection for the first page. */
  selection: string;
  pageSchema: z.ZodType<Page<T>>;
  /** Also fetches the first page, unless `firstPage` is given. `owner` is the id of the node. */
  listAll(graphql: Graphql, owner: string, firstPage?: Page<T>, variables?: Record<string, unknown>): Promise<T[]>;
};

export function defineConnection<T>(spec: {
  on: string;
  field: string;
  /** Further arguments of the field, and the variables that they use. */
  filter?: string;
  variables?: string;
  select: string;
  node: z.ZodType<T>;
}): Connection<T> {
  const formatField = (after: string) =>
    `${spec.field}(first: 100 ${after} ${spec.filter ?? ""}) { ${PAGE_INFO} nodes { ${spec.select} } }`;
  const document = `query ${spec.field}($owner: ID!, $after: String ${spec.variables ?? ""}) {
    node(id: $owner) { ... on ${spec.on} { page: ${formatField("after: $after")} } }
  }`;
  const page = createPageSchema(spec.node);
  const ResponseSchema = z.object({ node: z.object({ page }) });
  return {
    selection: formatField(""),
    pageSchema: page,
    async listAll(graphql, owner, firstPage, variables) {
      const readPage = async (after: string | null) =>
        (await graphql(document, { ...variables, owner, after }, ResponseSchema)).node.page;
      let current = firstPage ?? (await readPage(null));
      const nodes = [...current.nodes];
      while (current.next !== null) {
        const cursor = current.next;
        current = await readPage(cursor);
        if (current.next === cursor) throw new Error(`GitHub returned the same cursor twice for ${spec.field}.`);
        nodes.push(...current.nodes);
      }
      return nodes;
    },
  };
}
