import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync } from "node:fs";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { stringify } from "yaml";
import type { ModelRequest } from "../../src/emulator/llm/index.ts";
import type { Report } from "../../src/rehearsal/output/report.ts";
import type { ScenarioInput } from "../../src/rehearsal/scenario/scenario.ts";

export type { Report, ScenarioInput };

export const cli = join(import.meta.dirname, "..", "..", "src", "cli", "main.ts");

export type RehearseOptions = {
  flags?: string[];
  /** Merged over this process's environment. */
  env?: NodeJS.ProcessEnv;
  /** Returns the outcome of a failed rehearsal instead of throwing its output. */
  mayFail?: boolean;
  /** Called with each line of progress, and a function that signals the CLI. */
  onLine?: (line: string, signal: (name: NodeJS.Signals) => void) => void;
  /** Stops the rehearsal; pass the test's own. */
  signal?: AbortSignal;
};

/** Runs a scenario through the CLI. Its directory is removed when the outcome is disposed of. */
export async function rehearse(scenario: ScenarioInput, options: RehearseOptions = {}) {
  await using cleanup = new AsyncDisposableStack();
  const { path: folder } = cleanup.use(await mkdtempDisposable(join(tmpdir(), "shipboard-test-")));
  const [file, out] = [join(folder, "scenario.yml"), join(folder, "out")];
  await writeFile(file, stringify(scenario));

  const child = spawn(process.execPath, [cli, "rehearse", file, "--out", out, ...(options.flags ?? [])], {
    env: { ...process.env, FORCE_COLOR: undefined, ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
    signal: options.signal,
  });
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    createInterface(stream).on("line", (line) => {
      lines.push(line);
      options.onLine?.(line, (name) => child.kill(name));
    });
  }
  const [code] = (await once(child, "close")) as [number | null];
  const printed = lines.join("\n");
  const read = (path: string) => (existsSync(join(out, path)) ? readFileSync(join(out, path), "utf8") : null);
  const report = read("report.json");
  if (!report || (code !== 0 && !options.mayFail)) throw new Error(`The rehearsal exited ${code}:\n${printed}`);

  const git = (...args: string[]): string | null => {
    const done = spawnSync("git", ["--git-dir", join(out, "repo.git"), ...args], { encoding: "utf8" });
    return done.status === 0 ? done.stdout : null;
  };
  const requests = (read("model.jsonl") ?? "").split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  const kept = cleanup.move();
  return {
    code,
    printed,
    out,
    report: JSON.parse(report) as Report,
    requests: requests as ModelRequest[],
    /** Null where git fails. */
    git,
    /** A file on the default branch, or null. */
    mainFile: (path: string) => git("show", `HEAD:${path}`),
    siteFile: (path: string) => read(join("site", path)),
    /** Every job's log and summary, joined. */
    logs: () => globSync("logs/*", { cwd: out }).sort().map(read).join("\n"),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
export type Outcome = Awaited<ReturnType<typeof rehearse>>;
