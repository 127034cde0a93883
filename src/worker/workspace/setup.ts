// Runs `setup` on the default branch, and packs its output into an archive that every later checkout extracts.
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Log } from "../../runner/log.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Checkout } from "./checkout.ts";
import { type CommandContext, formatFailedRun, runCommand } from "./commands.ts";
import type { SetupCache } from "./setup-cache.ts";
import { SETUP_OUTPUT_FUNCTIONS } from "./untracked.ts";

export type SetupOutput = { archive: string; hosts: readonly string[] };

const getCachePaths = ({ directory }: SetupCache) => ({
  archive: join(directory, "setup.tar"),
  hosts: join(directory, "hosts.json"),
});

const OUTPUT_DIRECTORY = "/shipboard/out";
const formatTarCommand = (mode: string) =>
  `tar --${mode} --file ${OUTPUT_DIRECTORY}/setup.tar --format=posix -C /shipboard --null -T -`;

// Tracked files are left out: the archive serves every commit with the same dependencies.
const PACK_SCRIPT = `${SETUP_OUTPUT_FUNCTIONS}
export_filters
{ list_untracked | sed -z 's|^|work/|'; printf 'home\\0'; } | ${formatTarCommand("create")}`;

const LIST_MISSING_SCRIPT = `for path; do [ -e "$path" ] || echo "$path"; done`;
const APPEND_SCRIPT = `git --literal-pathspecs ls-files -z --others -- "$@" | sed -z 's|^|work/|' | ${formatTarCommand("append")}`;

export async function clearSetup({ directory }: SetupCache): Promise<void> {
  await rm(directory, { recursive: true, force: true });
}

export async function restoreSetup(cache: SetupCache, key: string, log: Log): Promise<SetupOutput | null> {
  const { archive, hosts } = getCachePaths(cache);
  try {
    await clearSetup(cache);
    if (!(await cache.restore(key))) return null;
    await stat(archive);
    return { archive, hosts: z.array(z.string()).parse(JSON.parse(await readFile(hosts, "utf8"))) };
  } catch (error) {
    log.warning(`The cached output of setup cannot be used: ${getErrorMessage(error)}`);
    return null;
  }
}

/** `checkout` must be an unused checkout of the default branch. */
export async function runSetup(cache: SetupCache, context: CommandContext, checkout: Checkout): Promise<SetupOutput> {
  const { setup, prepare, checks, cachePaths, allow } = context.settings;
  const setupResult = setup ? await runCommand({ ...context, hosts: "open" }, checkout, setup, "setup") : null;
  if (setupResult && !setupResult.run.passed)
    throw new Error(`\`setup\` fails on the default branch.\n${formatFailedRun(setupResult.run)}`);
  const hosts = setupResult?.hosts ?? [];

  await clearSetup(cache);
  await mkdir(cache.directory, { recursive: true });
  const files = getCachePaths(cache);
  // Created here and mounted as a single file, so that the sandbox cannot replace it with a symbolic link.
  await writeFile(files.archive, "");
  await writeFile(files.hosts, JSON.stringify(hosts));
  const binds = [checkout.writableHome, { from: files.archive, to: `${OUTPUT_DIRECTORY}/setup.tar`, writable: true }];
  await checkout.git(PACK_SCRIPT, { binds });

  if (cachePaths.length > 0 && (await checkout.git(LIST_MISSING_SCRIPT, { args: cachePaths, binds })) !== "") {
    // Exit codes are ignored, because a failed check has usually built most of `cachePaths`.
    for (const command of [...(prepare ? [prepare] : []), ...checks]) {
      await runCommand({ ...context, hosts: [...hosts, ...allow] }, checkout, command, "cache.paths");
    }
    await checkout.git(APPEND_SCRIPT, { args: cachePaths, binds });
  }
  return { archive: files.archive, hosts };
}
