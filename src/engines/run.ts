import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { type EngineName, ZERO_USAGE } from "../domain/agents.ts";
import { ENGINES } from "../domain/engines.ts";
import { tryParseJson } from "../sandbox/key-proxy/json.ts";
import { type KeyProxy, openKeyProxy } from "../sandbox/key-proxy/key-proxy.ts";
import type { Credential } from "../sandbox/key-proxy/provider.ts";
import { RESERVED_PORTS } from "../sandbox/network/network.ts";
import { createTemporaryDirectory } from "../sandbox/paths.ts";
import { SANDBOX_PATHS } from "../sandbox/types.ts";
import { redactSecrets } from "../text/logs.ts";
import { SetupError } from "../util/errors.ts";
import type { CliAdapter, CliEvent } from "./adapter.ts";
import { splitEnvironment } from "./environment.ts";
import { type FinalEvent, getExitReason } from "./exit-reason.ts";
import { readSessionFile, writeHomeFiles } from "./home.ts";
import { IdleTimer } from "./idle-timer.ts";
import { getMcpNetwork, reportMcpFailures, writeMcpScripts } from "./mcp.ts";
import type { AgentInvocation, AgentRunResult, EngineOptions } from "./types.ts";

/** After the key proxy stops, the CLI has this long to write its session file and exit. */
const EXIT_GRACE_PERIOD_MS = 5_000;

/** `id` comes from the sandbox or an artifact, and is used in an argument and a path. */
const isSessionId = (id: string | undefined): id is string => z.guid().safeParse(id).success;

const formatProgressLine = ({ name, subject }: Extract<CliEvent, { kind: "tool" }>) =>
  stripVTControlCharacters(redactSecrets(`${name} ${subject}`, []).slice(0, 1_000))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 160);

function validateCredential(credential: Credential, engine: EngineName): Credential {
  if (credential.name === "oidc") return credential;
  const { name, secret } = credential;
  const { credentials } = ENGINES[engine];
  if (!credentials.includes(name)) {
    throw new SetupError(`The engine ${engine} cannot authenticate with ${name}. Use ${credentials.join(" or ")}.`);
  }
  if (!/^[!-~]+$/.test(secret.trim())) {
    throw new SetupError(`The secret ${name} is empty, or has a space or a line break in it. Set it to the key alone.`);
  }
  return { name, secret: secret.trim() };
}

export async function runAgent(
  cli: CliAdapter,
  executable: string,
  options: EngineOptions,
  call: AgentInvocation,
): Promise<AgentRunResult> {
  const { limits, resume } = call;
  const model = call.model ?? cli.models[call.profile];
  const credential = validateCredential(call.credential, options.name);
  if (resume && !isSessionId(resume.id)) {
    return {
      exitReason: { kind: "cannot-resume" },
      model,
      usage: ZERO_USAGE,
      turns: 0,
      session: undefined,
      refusedHosts: [],
      droppedHeaders: [],
    };
  }

  await using stack = new AsyncDisposableStack();
  const home = stack.use(await createTemporaryDirectory()).path;
  const { configDirectory } = ENGINES[options.name];
  const directory = join(home, configDirectory);
  const { shared, commandsOnly } = splitEnvironment(call.env);
  const launch = cli.createLaunchSpec({ ...call, model }, `http://127.0.0.1:${RESERVED_PORTS.model}`, commandsOnly);
  await writeMcpScripts(home, call, commandsOnly);
  await writeHomeFiles(directory, {
    ...launch.files,
    ...(resume && { [cli.getSessionPaths(resume.id).restoreAt]: resume.file }),
  });

  const abortController = new AbortController();
  const idleTimer = stack.use(new IdleTimer(limits, () => abortController.abort("idle")));
  const handleCompaction = () => {
    if (call.stopsAfterCompaction) proxy.stopForwarding({ kind: "compacted" });
  };
  const proxy: KeyProxy = stack.use(
    await openKeyProxy({
      provider: cli.provider,
      credential,
      model,
      limits,
      budget: call.budget,
      runnerEnv: options.runnerEnv,
      baseUrl: options.baseUrl,
      prices: options.prices,
      precondition: call.precondition,
      onRequest: () => idleTimer.setCommandRunning(false),
      onActivity() {
        idleTimer.refresh();
        call.onProviderActivity?.();
      },
      onCompaction: handleCompaction,
      onStop: () => setTimeout(() => abortController.abort(), EXIT_GRACE_PERIOD_MS).unref(),
    }),
  );

  let id = resume?.id;
  let finalEvent: FinalEvent | undefined;
  const processResult = await options.sandbox.run({
    argv: [executable, ...launch.args],
    programs: [executable],
    checkout: call.checkout,
    home,
    // Binds come from a HOME that repository code could write to, so they must not cover the CLI's settings.
    binds: (call.binds ?? []).filter(({ to }) => !to.startsWith(`${SANDBOX_PATHS.home}/${configDirectory}`)),
    env: { ...shared, ...launch.env },
    network: {
      ...call.network,
      ...getMcpNetwork(call),
      sockets: { ...call.network?.sockets, [RESERVED_PORTS.model]: proxy.socket },
    },
    input: launch.input,
    timeoutMs: limits.timeoutMs,
    signal: AbortSignal.any([abortController.signal, ...(call.signal ? [call.signal] : [])]),
    maxOutputBytes: 4_000_000,
    onLine(line, stream) {
      if (stream !== "stdout") return;
      for (const event of cli.parseEvents(tryParseJson(line))) {
        idleTimer.refresh();
        if (event.kind === "session") id ??= event.id;
        else if (event.kind === "compacted") handleCompaction();
        else if (event.kind === "tool") {
          idleTimer.setCommandRunning(true);
          call.onProgress?.(formatProgressLine(event));
        } else finalEvent = event;
      }
    },
  });

  const report = await proxy.close();
  await reportMcpFailures(home, call);
  const exitReason = getExitReason({
    report,
    processResult,
    finalEvent,
    isResumed: resume !== undefined,
    isCancelled: call.signal?.aborted ?? false,
    isIdle: abortController.signal.reason === "idle",
  });
  const sessionId = exitReason.kind !== "cannot-resume" && isSessionId(id) ? id : undefined;
  const file = sessionId && (await readSessionFile(directory, cli.getSessionPaths(sessionId).pattern));
  const session = sessionId && file ? { id: sessionId, file } : undefined;
  return {
    exitReason,
    model,
    usage: report.usage,
    turns: report.turns,
    session,
    refusedHosts: processResult.hosts.refused,
    droppedHeaders: [...report.droppedHeaders],
  };
}
