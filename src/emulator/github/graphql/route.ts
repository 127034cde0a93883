import {
  type DocumentNode,
  executeSync,
  GraphQLError,
  type GraphQLFieldResolver,
  getNamedType,
  getOperationAST,
  parse,
  validate,
} from "graphql";
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type ApiEnv, parseBody } from "../http/context.ts";
import { getRemaining, type Meter } from "../http/meter.ts";
import { ApiError } from "../model/errors.ts";
import { boardResolvers } from "./boards.ts";
import { createConnection, pagingArguments } from "./connection.ts";
import { calculateCost, pickSizeVariables } from "./cost.ts";
import { issueResolvers } from "./issues.ts";
import { mutations } from "./mutations.ts";
import { pullResolvers } from "./pulls.ts";
import { repositoryResolvers } from "./repository.ts";
import { type Request, type Resolvers, TypedError } from "./resolver.ts";
import { rootResolvers } from "./root.ts";
import { schema } from "./schema.ts";

const resolvers: Resolvers = {
  ...rootResolvers,
  ...repositoryResolvers,
  ...issueResolvers,
  ...pullResolvers,
  ...boardResolvers,
  Mutation: mutations,
};

const Call = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

/** An unsupported field or argument fails, so that no query passes because part of it was ignored. */
const resolveField: GraphQLFieldResolver<Record<string, unknown>, Request> = (source, args, request, info) => {
  const { parentType, fieldName, fieldNodes, returnType } = info;
  const fields = resolvers[parentType.name];
  if (!fields && fieldName in source) return source[fieldName];
  const resolve = fields?.[fieldName];
  if (!resolve) throw new Error(`The local GitHub does not model ${parentType.name}.${fieldName}.`);
  const isConnection = getNamedType(returnType).name.endsWith("Connection");
  if (!isConnection && !fieldNodes[0]?.arguments?.length) return resolve(source as never, args as never, request);
  const read = new Set<string | symbol>(isConnection ? pagingArguments : []);
  const watched = new Proxy(args, {
    get(target, name) {
      read.add(name);
      return target[name];
    },
  });
  const value = resolve(source as never, watched as never, request);
  const ignored = fieldNodes[0]?.arguments?.find(({ name }) => !read.has(name.value))?.name.value;
  if (ignored) throw new Error(`The local GitHub does not model ${parentType.name}.${fieldName}(${ignored}:).`);
  return isConnection && Array.isArray(value) ? createConnection(fieldName, value, args) : value;
};

// Validating takes far longer than executing, and clients repeat their queries.
const valid = new LRUCache<string, { document: DocumentNode; costs: Map<string, number> }>({ max: 2_000 });

export function createGraphqlRoute(meter: Meter, faults: string[]): Hono<ApiEnv> {
  function formatGraphqlError(error: GraphQLError) {
    const cause = error.originalError;
    if (cause instanceof TypedError) return { ...error.toJSON(), type: cause.type };
    if (cause instanceof ApiError) {
      const type = cause.status === 404 ? "NOT_FOUND" : cause.status === 403 ? "FORBIDDEN" : "UNPROCESSABLE";
      return { ...error.toJSON(), type };
    }
    if (error.path) faults.push(`GraphQL ${error.path.join(".")}: ${error.message}`);
    return error.toJSON();
  }

  return new Hono<ApiEnv>().post("/graphql", async (c) => {
    const { db, caller } = c.var;
    if (caller.kind === "anonymous" || caller.kind === "app")
      throw new ApiError(401, "This endpoint requires you to be authenticated.");
    const { query, variables, operationName } = await parseBody(c, Call);
    meter.counters.graphqlCalls++;
    try {
      const known = valid.get(query);
      const { document, costs } = known ?? { document: parse(query), costs: new Map<string, number>() };
      const problems = known ? [] : validate(schema, document);
      if (problems.length > 0) return c.json({ errors: problems.map(formatGraphqlError) });
      if (!known) valid.set(query, { document, costs });
      const operation = getOperationAST(document, operationName);
      if (!operation) throw new GraphQLError("An operation name is required");
      const key = JSON.stringify([operationName, pickSizeVariables(variables ?? {})]);
      const cost = costs.get(key) ?? calculateCost(document, operation, variables ?? {});
      costs.set(key, cost);
      const quota = meter.getQuota(caller, "graphql");
      if (getRemaining(quota) === 0)
        throw new TypedError("RATE_LIMIT", `API rate limit already exceeded for ${caller.account.login}.`);
      quota.used += cost;
      meter.counters.graphqlPoints += cost;
      c.set("graphql", { operation: operation.name?.value ?? "", points: cost });
      const request: Request = { db, caller, cost, quota, afterResponse: [] };
      const { data, errors } = executeSync({
        schema,
        document,
        operationName,
        variableValues: variables,
        rootValue: {},
        contextValue: request,
        fieldResolver: resolveField,
        typeResolver: ({ type }) => type,
      });
      for (const finish of request.afterResponse) finish();
      return c.json({ data, errors: errors?.map(formatGraphqlError) });
    } catch (error) {
      if (error instanceof TypedError) return c.json({ errors: [{ type: error.type, message: error.message }] });
      if (error instanceof GraphQLError) return c.json({ errors: [formatGraphqlError(error)] });
      throw error;
    }
  });
}
