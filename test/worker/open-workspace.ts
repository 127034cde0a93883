// A worker's workspace with real git and the real sandbox, but without an agent.
import { delimiter, join } from "node:path";
import { loadConfig } from "../../src/config/index.ts";
import type { WorkOrder } from "../../src/domain/order.ts";
import type { Remote } from "../../src/git/run.ts";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { MINUTE, type Sha } from "../../src/util/values.ts";
import { BareRepository } from "../../src/worker/workspace/bare-repository.ts";
import { type Checkout, createCheckoutStart } from "../../src/worker/workspace/checkout.ts";
import { commitWork } from "../../src/worker/workspace/commit-work.ts";
import { selectChanges } from "../../src/worker/workspace/selection.ts";
import { CLEAN_STATUS, readWorkingTreeStatus } from "../../src/worker/workspace/working-tree-status.ts";
import { Workspace } from "../../src/worker/workspace/workspace.ts";
import { createDirectoryCache } from "./fakes.ts";
import { systemPath } from "./harness.ts";

type Options = { head?: Sha; defaultBranch?: string; setup?: string };

export async function openWorkspace(directory: string, remote: Remote, tip: Sha, options: Options = {}) {
  const { head = null, defaultBranch = "main", setup } = options;
  const runnerEnv = { PATH: systemPath.join(delimiter) };
  const warnings: string[] = [];
  const log = {
    info() {},
    warning: (text: string) => void warnings.push(text),
    group: <T>(_: string, work: () => T) => work(),
  };
  const configText = JSON.stringify({ board: "https://github.com/orgs/acme/projects/7", checks: ["true"], setup });
  const { work: settings } = await loadConfig(async (path) => (path.endsWith(".yml") ? Buffer.from(configText) : null));
  const order = { trusted: tip, base: tip, head, defaultBranch, settings } as WorkOrder;

  const repository = new BareRepository(join(directory, "copy.git"), remote, runnerEnv);
  const [sandbox] = await Promise.all([openSandbox({ runnerEnv }), repository.fetch(order)]);
  const cache = createDirectoryCache(join(directory, "setup"), new Map(), join(directory, "cache"));
  const workspace = new Workspace({ directory, repository, sandbox, cache, runnerEnv, log });
  await workspace.setUp(order, new AbortController().signal);
  const start = createCheckoutStart(head ?? tip);

  const select = async (checkout: Checkout, files: string[]) =>
    selectChanges(CLEAN_STATUS, await readWorkingTreeStatus(checkout, start, files), { files, generated: [] });
  return {
    order,
    warnings,
    workspace,
    select,
    checkOut: () => workspace.createCheckout(start),
    commit: async (checkout: Checkout, files: string[]) => commitWork(checkout, start, await select(checkout, files)),
    /** Runs `script` without a network, and returns its stdout. Throws if it fails. */
    async run(checkout: Checkout, script: string, { writable = true } = {}) {
      const { code, stdout, output } = await sandbox.run({
        argv: ["bash", "-eo", "pipefail", "-c", script],
        programs: [process.execPath],
        checkout: { path: checkout.paths.work, writable },
        home: checkout.paths.home,
        binds: checkout.binds,
        timeoutMs: MINUTE,
      });
      if (code !== 0) throw new Error(`The script exited with ${code}: ${output}`);
      return stdout.trim();
    },
    [Symbol.asyncDispose]: () => workspace.close(),
  };
}
