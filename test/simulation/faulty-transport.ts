// The transport between one job and GitHub, with fault injection.

import type { LocalGitHub } from "../../src/emulator/github/index.ts";
import type { Fetch } from "../../src/github/api/send-request.ts";
import { MINUTE, SECOND } from "../../src/util/values.ts";
import { type Call, describeRequest } from "./calls.ts";
import type { VirtualClock } from "./clock.ts";

/** With `after`, the call takes effect first. A port that is not HTTP fails alike for all but `crash`. */
export type InjectedFault = {
  kind: "crash" | "error" | "time-out" | "graphql-error" | "rate-limit" | "secondary-limit" | "expired-token";
  after?: boolean;
};

export type Network = {
  clock: VirtualClock;
  github: LocalGitHub;
  /** How long the call takes to arrive. */
  getLatencyMs(call: Call): number;
  selectFault(call: Call): InjectedFault | undefined;
  /** The call has reached GitHub. */
  onArrival(call: Call): void;
  /** Replaces the response, as a lagging replica would. */
  interceptResponse?: (call: Call, getResponse: () => Promise<Response>) => Promise<Response>;
};

const TIMEOUT_MS = 30 * SECOND;
/** Nothing references the promise, so a killed job's continuations are garbage-collected. */
const waitForever = () => new Promise<never>(() => {});

function createFaultResponse({ kind }: InjectedFault, call: Call, now: number): Response {
  const graphql = call.text.startsWith("POST /graphql");
  const createErrorResponse = (status: number, message: string, headers = {}) =>
    Response.json({ message }, { status, headers });
  switch (kind) {
    case "crash":
    case "time-out":
      throw new DOMException("The operation was aborted due to timeout", "TimeoutError");
    case "error":
      return createErrorResponse(502, "Server Error");
    case "graphql-error":
      return graphql
        ? Response.json({ data: null, errors: [{ message: "Something went wrong while executing your query." }] })
        : createErrorResponse(500, "Server Error");
    case "expired-token":
      return createErrorResponse(401, "Bad credentials");
    case "secondary-limit":
      return createErrorResponse(403, "You have exceeded a secondary rate limit.", { "retry-after": "60" });
    case "rate-limit": {
      const reset = String(Math.ceil((now + 5 * MINUTE) / SECOND));
      const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
      const message = "API rate limit exceeded";
      return graphql
        ? Response.json({ errors: [{ type: "RATE_LIMITED", message }] }, { headers })
        : createErrorResponse(403, message, headers);
    }
  }
}

export class FaultyTransport {
  readonly #network: Network;
  readonly from: Pick<Call, "job" | "run">;
  readonly #death = Promise.withResolvers<void>();
  #dead = false;

  constructor(network: Network, from: Pick<Call, "job" | "run">) {
    this.#network = network;
    this.from = from;
  }

  get killed(): Promise<void> {
    return this.#death.promise;
  }

  /** Kills the job: none of its later calls arrive, and none of its pending waits resolve. */
  kill(): Promise<never> {
    this.#dead = true;
    this.#death.resolve();
    return waitForever();
  }

  readonly sleep = (milliseconds: number): Promise<void> => this.ifAlive(this.#network.clock.sleep(milliseconds));

  ifAlive<T>(work: Promise<T>): Promise<T> {
    return work.then((value) => (this.#dead ? waitForever() : value));
  }

  readonly fetch: Fetch = (url, init) => {
    const { github, clock, interceptResponse: answer } = this.#network;
    const body = String(init.body ?? "");
    const call = {
      ...this.from,
      request: url + body,
      token: (init.headers as Record<string, string> | undefined)?.authorization,
      ...describeRequest(init.method ?? "GET", url.replace(/^\w+:\/\/[^/]+|\?.*/g, ""), body),
    };
    const getResponse = async () => github.app.fetch(new Request(url, init));
    const perform = answer ? () => answer(call, getResponse) : getResponse;
    return this.#carry(call, perform, (fault) => createFaultResponse(fault, call, clock.now()));
  };

  /** Sends a call to an in-memory port. */
  send<T>(what: Pick<Call, "write" | "text">, perform: () => Promise<T>): Promise<T> {
    return this.#carry({ ...this.from, ...what }, perform, ({ kind }) => {
      throw new Error(`${what.text} failed: ${kind}`);
    });
  }

  async #carry<T>(call: Call, perform: () => Promise<T>, fail: (fault: InjectedFault) => T): Promise<T> {
    const network = this.#network;
    await this.sleep(network.getLatencyMs(call));
    const fault = network.selectFault(call);
    const arrive = () => perform().finally(() => network.onArrival(call));
    if (!fault) return this.ifAlive(arrive());
    if (fault.after) await Promise.allSettled([arrive()]);
    if (fault.kind === "crash") return this.kill();
    if (fault.kind === "time-out") await this.sleep(TIMEOUT_MS);
    return fail(fault);
  }
}
