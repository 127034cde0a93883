import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { quote } from "shell-quote";

/**
 * When a step fails, act closes its terminal without draining it, which drops the error output. So steps run under a
 * wrapper that sleeps briefly after a failure.
 */
export interface Shims {
  /** Runs the command in its arguments. */
  linger: string;
  /** The directory with the `node` wrapper that act uses for actions. */
  bin: string;
}

// bash, because dash drops variables such as INPUT_GITHUB-TOKEN. The trap leaves signal handling to the step.
const createShimScript = (command: string, before = "") =>
  `#!/usr/bin/env bash\n${before}\ntrap : INT TERM\n${command} || { code=$?; sleep 0.2; exit $code; }\n`;

export async function writeShims(directory: string, node: string): Promise<Shims> {
  const shims = { linger: join(directory, "linger"), bin: join(directory, "bin") };
  await mkdir(shims.bin);
  await writeFile(shims.linger, createShimScript('"$@"'), { mode: 0o755 });
  // act first queries `process.execPath`, and would then bypass this wrapper.
  const claimToBeNode = 'if [[ "$*" == *process.execPath* ]]; then echo "$0"; exit; fi';
  await writeFile(join(shims.bin, "node"), createShimScript(`${quote([node])} "$@"`, claimToBeNode), { mode: 0o755 });
  return shims;
}

const shells: Record<string, string> = {
  "": "bash -e",
  bash: "bash --noprofile --norc -eo pipefail",
  sh: "sh -e",
};

/** Returns GitHub's command for `shell`, under the wrapper. Custom shells are returned unchanged. */
export const getWrappedShell = ({ linger }: Shims, shell = ""): string =>
  shells[shell] ? `${quote([linger])} ${shells[shell]} {0}` : shell;
