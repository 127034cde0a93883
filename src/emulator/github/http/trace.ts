import type { EventEmitter } from "node:events";
import type { MiddlewareHandler } from "hono";
import type { Clock } from "../model/state.ts";
import type { ApiEnv } from "./context.ts";

/** One request to the local GitHub. The query string is omitted, because a signed URL's secret is in it. */
export type Exchange = {
  start: number;
  end: number;
  method: string;
  path: string;
  status: number;
  graphql?: { operation: string; points: number };
};

export type Traffic = EventEmitter<{ exchange: [Exchange] }>;

export const createTraceMiddleware =
  (clock: Clock, traffic: Traffic): MiddlewareHandler<ApiEnv> =>
  async (c, next) => {
    const start = clock.now();
    await next();
    const { method, path } = c.req;
    traffic.emit("exchange", { start, end: clock.now(), method, path, status: c.res.status, graphql: c.var.graphql });
  };
