import { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { createGitRoutes } from "./git/http.ts";
import { createGraphqlRoute } from "./graphql/route.ts";
import type { ApiEnv } from "./http/context.ts";
import { createGateway, toErrorResponse } from "./http/gateway.ts";
import type { Meter } from "./http/meter.ts";
import { createTraceMiddleware, type Traffic } from "./http/trace.ts";
import { ApiError } from "./model/errors.ts";
import type { GitHubDatabase } from "./model/state.ts";
import type { App, Tokens } from "./model/tokens.ts";
import { attachmentRoutes } from "./rest/attachments.ts";
import { boardRoutes } from "./rest/boards.ts";
import { checkRoutes } from "./rest/checks.ts";
import { commentRoutes } from "./rest/comments.ts";
import { contentRoutes } from "./rest/contents.ts";
import { deploymentRoutes } from "./rest/deployments.ts";
import { gitDataRoutes } from "./rest/git-data.ts";
import { createIdentityRoutes } from "./rest/identity.ts";
import { issueRoutes } from "./rest/issues.ts";
import { labelRoutes } from "./rest/labels.ts";
import { pullRoutes } from "./rest/pulls.ts";
import { repositoryRoutes } from "./rest/repository.ts";

export interface Services {
  db: GitHubDatabase;
  tokens: Tokens;
  meter: Meter;
  githubApp: App;
  faults: string[];
  traffic: Traffic;
}

export function createApp(services: Services, latencyMs: number): Hono<ApiEnv> {
  const { db, tokens, meter, githubApp, faults, traffic } = services;
  // The default router would first try, and fail, to compile these routes into one regular expression.
  const app = new Hono<ApiEnv>({ router: new TrieRouter() }).use(
    createTraceMiddleware(db.clock, traffic),
    createGateway(db, tokens, meter, latencyMs),
  );
  app.notFound((c) => toErrorResponse(new ApiError(404, "Not Found"), c));
  app.onError((error, c) => {
    if (error instanceof ApiError) return toErrorResponse(error, c);
    faults.push(`${c.req.method} ${c.req.path}: ${error.stack}`);
    return toErrorResponse(new ApiError(500, `The local GitHub failed: ${error.message}`), c);
  });
  const routes = [
    createIdentityRoutes(githubApp, tokens, meter),
    createGraphqlRoute(meter, faults),
    attachmentRoutes,
    boardRoutes,
    checkRoutes,
    commentRoutes,
    contentRoutes,
    deploymentRoutes,
    gitDataRoutes,
    issueRoutes,
    labelRoutes,
    pullRoutes,
    repositoryRoutes,
    createGitRoutes(tokens),
  ];
  for (const each of routes) app.route("/", each);
  return app;
}
