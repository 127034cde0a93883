import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLI_ADAPTERS } from "../../src/engines/adapters.ts";
import { type Cache, findCli } from "../../src/engines/install.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { createDirectory } from "../sandbox/support.ts";

const { claude } = CLI_ADAPTERS;

/** A new runner with a fake npm that records its arguments. */
function createRunner(npm = `mkdir -p "$(dirname "$file")"; echo cli > "$file"`) {
  const bin = createDirectory({
    npm: `#!/bin/sh\necho "$* $INPUT_KEY" >> "$0.log"\nfile=node_modules/${claude.release.executable}\n${npm}`,
  });
  const runnerEnv = { PATH: `${bin}:/usr/bin:/bin`, RUNNER_TOOL_CACHE: createDirectory(), INPUT_KEY: "SECRET" };
  const log = join(bin, "npm.log");
  return {
    options: { name: "claude", runnerEnv } as const,
    npmCalls: () => (existsSync(log) ? readFileSync(log, "utf8") : ""),
  };
}

function createCache(): Cache {
  const store = createDirectory();
  return {
    isFeatureAvailable: () => true,
    async restoreCache([directory = ""], key) {
      if (!existsSync(join(store, key))) return undefined;
      cpSync(join(store, key), directory, { recursive: true });
      return key;
    },
    async saveCache([directory = ""], key) {
      cpSync(directory, join(store, key), { recursive: true });
      return 1;
    },
  };
}

test("the first runner installs without scripts and saves; the next one only restores", async () => {
  const [cache, first, second] = [createCache(), createRunner(), createRunner()];

  await findCli(claude, first.options, async () => cache);
  const restored = await findCli(claude, second.options, async () => cache);

  expect(first.npmCalls()).toContain(`install ${claude.release.spec} --ignore-scripts`);
  expect(first.npmCalls()).not.toContain("SECRET");
  expect([second.npmCalls(), readFileSync(restored, "utf8")]).toEqual(["", "cli\n"]);
});

test("the CLI is installed although the cache fails", async () => {
  const rejectRequest = () => Promise.reject(new Error("down"));
  const cache = { ...createCache(), restoreCache: rejectRequest, saveCache: rejectRequest };
  expect(existsSync(await findCli(claude, createRunner().options, async () => cache))).toBe(true);
});

test("an installed CLI is used without loading the cache module", async () => {
  const loadCache = vi.fn();
  const options = { ...createRunner().options, executable: getPinnedCli("claude") };
  expect(await findCli(claude, options, loadCache)).toBe(realpathSync(getPinnedCli("claude")));
  expect(loadCache).not.toHaveBeenCalled();
});

test("an invalid path and a failed npm install each name the variable to fix", async () => {
  const { options } = createRunner("echo E404 >&2; exit 1");
  await expect(findCli(claude, { ...options, executable: "/no/claude" })).rejects.toThrow(
    /SHIPBOARD_CLAUDE_PATH is \/no/,
  );
  await expect(findCli(claude, options, async () => createCache())).rejects.toThrow(/SHIPBOARD_CLAUDE_PATH.*E404/s);
});
