import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { SetupError } from "../../src/util/errors.ts";
import { bwrap, createDirectory } from "./support.ts";

/** A runner whose fake sudo records its commands, and whose bubblewrap works after the sysctl command. */
function createRunner(kind: string, { installed = false, repairable = true }) {
  const restricted = `#!/bin/sh
/bin/grep -qs apparmor "\${0%/*}/asked" && exec ${bwrap} "$@"
echo "bwrap: loopback: Failed RTM_NEWADDR" >&2; exit 1`;
  const sudo = repairable ? 'echo "$*" >> "$PATH/asked"; /bin/cp "$PATH/package" "$PATH/bwrap"' : "exit 1";
  const bin = createDirectory({
    package: restricted,
    sudo: `#!/bin/sh\n${sudo}`,
    ...(installed && { bwrap: restricted }),
  });
  return { runnerEnv: { PATH: bin, RUNNER_ENVIRONMENT: kind }, sudoLog: join(bin, "asked") };
}

test("a hosted runner gets bubblewrap installed and user namespaces allowed", async () => {
  const { runnerEnv, sudoLog } = createRunner("github-hosted", {});
  await openSandbox({ runnerEnv });
  expect(readFileSync(sudoLog, "utf8")).toMatch(
    /^-n .*install.*bubblewrap.*\n-n .*apparmor_restrict_unprivileged_userns=0\n$/,
  );
});

test("a self-hosted runner is not changed: the run fails with the remedy", async () => {
  const { runnerEnv, sudoLog } = createRunner("self-hosted", {});
  await expect(openSandbox({ runnerEnv })).rejects.toThrow(/not on PATH.*apt-get install bubblewrap/);
  expect(existsSync(sudoLog)).toBe(false);
});

test("if the repair fails, nothing runs unconfined", async () => {
  const opening = openSandbox({
    runnerEnv: createRunner("github-hosted", { installed: true, repairable: false }).runnerEnv,
  });
  await expect(opening).rejects.toThrow(SetupError);
  await expect(opening).rejects.toThrow(/RTM_NEWADDR.*user namespaces/);
});
