import { execFileSync } from "node:child_process";
import { cp, mkdtempDisposable, realpath, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "../src/cli/package.ts";
import type { rehearse } from "../test/support/rehearse.ts";

export const BASELINE_COMMIT = "1800474";

/** What a job runs. The rehearsal itself is today's, so that both commits get the same GitHub and model. */
const PRODUCT_PATHS = ["action.yml", "actions", ".github/workflows", "workflows-templates", "prompts", "dist"];

/** It runs the package that contains it. */
const REHEARSE_HELPER = "test/support/rehearse.ts";

/** Creates a package with the workflows, bundle and prompts of `BASELINE_COMMIT`. It needs this repository's history. */
export async function extractBaseline() {
  await using stack = new AsyncDisposableStack();
  const { path } = stack.use(await mkdtempDisposable(join(tmpdir(), "shipboard-baseline-")));
  const archive = join(path, "baseline.tar");
  execFileSync("git", ["archive", "--output", archive, BASELINE_COMMIT, ...PRODUCT_PATHS], { cwd: packageRoot });
  execFileSync("tar", ["--extract", "--file", archive], { cwd: path });
  for (const name of ["src", "package.json", REHEARSE_HELPER])
    await cp(join(packageRoot, name), join(path, name), { recursive: true });
  await symlink(await realpath(join(packageRoot, "node_modules")), join(path, "node_modules"));
  const helper: { rehearse: typeof rehearse } = await import(join(path, REHEARSE_HELPER));
  const resources = stack.move();
  return { rehearse: helper.rehearse, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
