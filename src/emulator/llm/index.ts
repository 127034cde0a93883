import assert from "node:assert";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { CredentialName, EngineName } from "../../domain/agents.ts";
import { ENGINE_NAMES, mapCredentials, mapEngines } from "../../domain/engines.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { getErrorMessage } from "../../util/errors.ts";
import { createAnswer } from "./answers.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { forwardRequest, type Live } from "./live.ts";
import { findTask, type Task } from "./prompts.ts";
import type { ModelAction, ModelError, ParsedRequest, Tokens, VendorProtocol } from "./protocol.ts";
import { omitUndeclaredFields } from "./schema-fields.ts";
import { getTurn, type ScriptedCard, type Turn } from "./script.ts";
import { listToolCalls } from "./tool-calls.ts";

export type { Live } from "./live.ts";
export { MilestoneScript, Script, type ScriptedCard } from "./script.ts";

const protocols: Record<EngineName, VendorProtocol> = { claude, codex };

/** The only keys that the model accepts. */
export const modelKeys = mapCredentials((name) => {
  const credential = Object.values(protocols)
    .flatMap(({ credentials }) => credentials)
    .find((each) => each.name === name);
  assert(credential, `No entry of \`protocols\` declares the credential ${name}.`);
  return credential.fakeKey;
});

const USAGE_LIMIT_SECONDS = 3;
const BYTES_PER_TOKEN = 4;

export type ModelRequest = {
  /** Null if the request contains no Shipboard prompt. */
  card: string | null;
  role: RoleName | null;
  at: number;
  userAgent: string;
  /** The name of the fake key that the request used. */
  credential: CredentialName | null;
  bytes: number;
  body: unknown;
};

export type AgentRun = {
  card: string;
  /** The card's issue number. */
  number: number;
  role: RoleName;
  engine: EngineName;
  model: string;
  resumed: boolean;
  start: number;
  end: number;
};

export type ModelOptions = {
  /** Returns the card with this issue number. An unknown card has no turns. */
  findCard?: (number: number) => ScriptedCard | undefined;
  /** The config's checks; the first is the command of the default criterion. */
  checks?: readonly string[];
  live?: Live;
};

/** Emulates each vendor's API on one loopback port. */
export class ScriptedModel extends EventEmitter<{
  request: [ModelRequest];
  run: [AgentRun];
  usage: [AgentRun, Tokens];
}> {
  readonly requests: ModelRequest[] = [];
  readonly #options: ModelOptions;
  readonly #runs = new Map<string, { run: AgentRun; turn: Turn }>();
  /** The size of each session's last request, which the vendor would hold in its cache. */
  readonly #cached = new Map<string, number>();
  readonly #revokedKeys = new Set<string>();
  readonly #server;

  constructor(options: ModelOptions = {}) {
    super();
    this.#options = options;
    const app = new Hono();
    for (const engine of ENGINE_NAMES) {
      const protocol = protocols[engine];
      app.post(protocol.path, (c) =>
        this.#serve(c, engine).catch((error) =>
          protocol.sendError(c, createInvalidRequestError(getErrorMessage(error))),
        ),
      );
    }
    this.#server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  }

  get runs(): AgentRun[] {
    return [...this.#runs.values()].map(({ run }) => run);
  }

  /** The base URL that each CLI expects. */
  get urls(): Record<EngineName, string> {
    const origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return mapEngines((engine) => origin + protocols[engine].basePath);
  }

  async listen(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  async #serve(c: Context, engine: EngineName): Promise<Response> {
    const protocol = protocols[engine];
    const text = await c.req.text();
    const body: unknown = JSON.parse(text);
    const parsed = protocol.read(c, body);
    const task = findTask(parsed.entries);
    const credential = protocol.credentials.find((each) => c.req.header(each.header) === each.prefix + each.fakeKey);
    const request: ModelRequest = {
      card: task && this.#getCard(task).id,
      role: task?.role ?? null,
      at: Date.now(),
      userAgent: c.req.header("user-agent") ?? "",
      credential: credential?.name ?? null,
      bytes: Buffer.byteLength(text),
      body,
    };
    this.requests.push(request);
    this.emit("request", request);

    // Once a turn revokes a key, every further request of that order with it fails.
    const keyScope = `${credential?.name} ${task?.heading.replace(/\.\d+, role: .*/, "")}`;
    if (!credential || this.#revokedKeys.has(keyScope)) return protocol.sendError(c, { kind: "unauthorized" });
    const activeRun = task && this.#getRun(task, engine, parsed);
    const recordEndTime = () => {
      if (activeRun) activeRun.run.end = Date.now();
    };
    const live = task && this.#getCard(task).isAlwaysScripted ? undefined : this.#options.live;
    if (live) return forwardRequest(c, protocol, credential, live, recordEndTime);
    if (!task || !activeRun)
      return protocol.sendError(
        c,
        createInvalidRequestError("No message begins with the heading of a Shipboard task."),
      );
    if (parsed.schemaError)
      return protocol.sendError(c, createInvalidRequestError(`Invalid schema: ${parsed.schemaError}.`));

    const outcome = await this.#executeTurn(task, activeRun.turn, parsed.answerSchema, c.req.raw.signal);
    if ("error" in outcome && outcome.error.kind === "unauthorized") this.#revokedKeys.add(keyScope);
    recordEndTime();
    if ("error" in outcome) return protocol.sendError(c, outcome.error);
    const size = estimateTokens(text);
    const cacheRead = Math.min(this.#cached.get(parsed.session) ?? 0, size - 1);
    this.#cached.set(parsed.session, size);
    // A large token count on a tool call would count as context, and make the CLI compact its session.
    const output =
      (outcome.action.kind === "command" || outcome.action.kind === "read" ? null : activeRun.turn.tokens) ??
      estimateTokens(JSON.stringify(outcome.action));
    const tokens = { input: 1, cacheRead, cacheWrite: size - cacheRead - 1, output };
    this.emit("usage", activeRun.run, tokens);
    return parsed.respond(outcome.action, tokens);
  }

  async #executeTurn(
    task: Task,
    turn: Turn,
    answerSchema: unknown,
    signal: AbortSignal,
  ): Promise<{ action: ModelAction } | { error: ModelError }> {
    const toolCall = listToolCalls(turn, task)[task.resultCount];
    if (toolCall) return { action: toolCall };
    if (turn.delay) await setTimeout(turn.delay, null, { signal });
    switch (turn.error) {
      case undefined: {
        const setting = { card: this.#getCard(task), checks: this.#options.checks ?? [], prompts: task.prompts };
        const answer = omitUndeclaredFields(createAnswer(task.role, turn, setting), answerSchema);
        return { action: { kind: "answer", answer: { ...(answer as object), ...turn.answer } } };
      }
      case "no-answer":
        return { action: { kind: "text", text: "I have looked into it." } };
      case "usage-limit":
        return { error: { kind: "usage-limit", resetsAt: Math.ceil(Date.now() / 1000) + USAGE_LIMIT_SECONDS } };
      case "overloaded":
      case "unauthorized":
        return { error: { kind: turn.error } };
      case "hang":
        if (!signal.aborted) await once(signal, "abort");
        throw signal.reason;
    }
  }

  #getCard({ card }: Task): ScriptedCard {
    return this.#options.findCard?.(card) ?? { id: String(card), title: `Card ${card}`, script: {} };
  }

  #getRun(task: Task, engine: EngineName, { model }: ParsedRequest) {
    const known = this.#runs.get(task.heading);
    if (known) return known;
    const { id, script } = this.#getCard(task);
    const { role } = task;
    const earlier = this.runs.filter((run) => run.card === id && run.role === role).length;
    const now = Date.now();
    const run = {
      card: id,
      number: task.card,
      role,
      engine,
      model,
      resumed: task.prompts.length > 1,
      start: now,
      end: now,
    };
    const entry = { run, turn: getTurn(script[role], earlier) };
    this.#runs.set(task.heading, entry);
    this.emit("run", run);
    return entry;
  }
}

const createInvalidRequestError = (message: string): ModelError => ({ kind: "invalid", message });
const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
