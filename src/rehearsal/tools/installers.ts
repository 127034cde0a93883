import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import which from "which";
import { runProcessOrThrow } from "../../util/process.ts";
import { type Environment, MINUTE } from "../../util/values.ts";

export type Tool = "act" | "bwrap";

export interface Installer {
  name: string;
  /** Installs the tool on PATH, or in `directory`/bin. */
  install(directory: string): Promise<unknown>;
}

const packages: Record<Tool, string> = { act: "act", bwrap: "bubblewrap" };
const ACT_RELEASE_URL = "https://github.com/nektos/act/releases/download/v0.2.87";
const INSTALL_TIMEOUT_MS = 10 * MINUTE;

export const findOnPath = (program: string, env: Environment): Promise<string | null> =>
  env.PATH ? which(program, { path: env.PATH, nothrow: true }) : Promise.resolve(null);

const runProgram = (program: string, args: readonly string[], env: Environment) =>
  runProcessOrThrow(program, args, { env, timeoutMs: INSTALL_TIMEOUT_MS });

/** Selects conda-forge if micromamba is on PATH. Otherwise act comes from its release, and bubblewrap from apt as root. */
export async function selectInstaller(tool: Tool, env: Environment): Promise<Installer | null> {
  const micromamba = await findOnPath("micromamba", env);
  if (micromamba) {
    const source = ["--override-channels", "-c", "conda-forge", packages[tool]];
    return {
      name: "conda-forge",
      install: (directory) => runProgram(micromamba, ["create", "-y", "-q", "-p", directory, ...source], env),
    };
  }
  if (tool === "act")
    return { name: "its GitHub release", install: (directory) => downloadAct(ACT_RELEASE_URL, directory, env) };

  const apt = process.getuid?.() === 0 && (await findOnPath("apt-get", env));
  if (!apt) return null;
  return {
    name: "apt",
    async install() {
      await runProgram(apt, ["update"], env);
      await runProgram(apt, ["install", "-y", "--no-install-recommends", packages[tool]], env);
    },
  };
}

async function downloadBytes(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(INSTALL_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`GET ${url} returned ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

export const actArchive = `act_Linux_${process.arch === "x64" ? "x86_64" : process.arch}.tar.gz`;

export async function downloadAct(release: string, directory: string, env: Environment): Promise<void> {
  const checksums = (await downloadBytes(`${release}/checksums.txt`)).toString().split("\n");
  const expected = checksums.map((line) => line.trim().split(/\s+/)).find(([, name]) => name === actArchive)?.[0];
  const archive = await downloadBytes(`${release}/${actArchive}`);
  if (createHash("sha256").update(archive).digest("hex") !== expected) {
    throw new Error(`${actArchive} does not match its published checksum`);
  }
  await mkdir(join(directory, "bin"), { recursive: true });
  await writeFile(join(directory, actArchive), archive);
  await runProgram("tar", ["-xzf", join(directory, actArchive), "-C", join(directory, "bin"), "act"], env);
}
