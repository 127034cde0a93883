import type { Quota } from "../http/meter.ts";
import { ApiError } from "../model/errors.ts";
import type { Caller, Entity, GitHubDatabase, Timestamp } from "../model/state.ts";

export interface Request {
  db: GitHubDatabase;
  caller: Caller;
  cost: number;
  quota: Quota;
  /** Callbacks to run after the response is complete. */
  afterResponse: (() => void)[];
}

/**
 * A resolver declares the arguments that it supports. For a connection it returns the full list, which is then
 * paginated.
 */
export type Fields<Source> = Record<string, (source: Source, args: never, request: Request) => unknown>;

export type Resolvers = Record<string, Fields<never>>;

/** An error with one of GitHub's own types, such as `INSUFFICIENT_SCOPES`. */
export class TypedError extends Error {
  readonly type: string;

  constructor(type: string, message: string) {
    super(message);
    this.type = type;
  }
}

export const entityFields = {
  id: ({ nodeId }) => nodeId,
  databaseId: ({ id }) => id,
  fullDatabaseId: ({ id }) => String(id),
  createdAt: ({ createdAt }) => createdAt,
} satisfies Fields<Entity>;

/** Creates resolvers for fields that have the same name in GraphQL and in the model. */
export const createIdentityFields = <Source>(...names: (keyof Source & string)[]): Fields<Source> =>
  Object.fromEntries(names.map((name) => [name, (source: Source) => source[name]]));

export function getEntity<T extends Entity>(db: GitHubDatabase, id: string, ...types: T["type"][]): T {
  const entity = db.nodes.get(id);
  if (entity && (types.length === 0 || types.includes(entity.type))) return entity as T;
  throw new ApiError(404, `Could not resolve to a node with the global id of '${id}'`);
}

export type Order = { field: string; direction: "ASC" | "DESC" };

export function sortByOrder<T extends Entity & { updatedAt?: Timestamp }>(
  all: readonly T[],
  order?: Order | null,
): T[] {
  if (!order) return [...all];
  if (order.field !== "CREATED_AT" && order.field !== "UPDATED_AT")
    throw new Error(`Ordering by ${order.field} is not modelled.`);
  const getSortTime = (each: T) => (order.field === "UPDATED_AT" && each.updatedAt) || each.createdAt;
  const sorted = all.toSorted((one, other) => getSortTime(one).localeCompare(getSortTime(other)) || one.id - other.id);
  return order.direction === "DESC" ? sorted.reverse() : sorted;
}
