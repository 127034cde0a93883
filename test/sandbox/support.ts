import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { ensureTool } from "../../src/rehearsal/tools/index.ts";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import type { Command, SandboxOptions } from "../../src/sandbox/types.ts";
import type { Environment } from "../../src/util/values.ts";

export const bwrap = await ensureTool("bwrap", process.env);
export const plainPath = [dirname(process.execPath), dirname(bwrap), "/usr/bin", "/bin"].join(":");

/** A directory that is deleted after the test. Files that begin with `#!` are executable. */
export function createDirectory(files: Record<string, string> = {}): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "sandbox-test-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return directory;
}

/** Runs shell scripts in a sandbox that is opened with the given runner environment. */
export async function openShell(runnerEnv: Environment = {}, options: Omit<SandboxOptions, "runnerEnv"> = {}) {
  const sandbox = await openSandbox({ ...options, runnerEnv: { PATH: plainPath, ...runnerEnv } });
  const checkout = { path: createDirectory(), writable: true };
  const sh = (script: string, overrides: Partial<Command> = {}) =>
    sandbox.run({ argv: ["bash", "-c", script], checkout, timeoutMs: 50_000, ...overrides });
  return { sh, sandbox, checkout: checkout.path };
}

export async function startServer(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}` };
}
