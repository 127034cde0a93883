import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_ADAPTERS } from "../../../src/engines/adapters.ts";
import { ensureTool, getPinnedCli } from "../../../src/rehearsal/tools/index.ts";
import { actArchive, downloadAct } from "../../../src/rehearsal/tools/installers.ts";

const ignoreLog = () => {};
const installs = 'echo "$@" >> "$HOME/calls"; /bin/mkdir -p "$5/bin"; : > "$5/bin/bwrap"';

/** A machine whose PATH contains only these shell scripts. */
function createMachine(programs: Record<string, string>) {
  const home = mkdtempDisposableSync(join(tmpdir(), "tools-"));
  const bin = join(home.path, "bin");
  mkdirSync(bin);
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return { ...home, bin, env: { HOME: home.path, PATH: bin } };
}

test("a tool on PATH is used without an installation", async () => {
  using machine = createMachine({ bwrap: "", micromamba: installs });
  expect(await ensureTool("bwrap", machine.env, ignoreLog)).toBe(join(machine.bin, "bwrap"));
});

test("concurrent callers install a tool once, from conda-forge only", async () => {
  using machine = createMachine({ micromamba: installs });
  const paths = await Promise.all([1, 2, 3].map(() => ensureTool("bwrap", machine.env, ignoreLog)));

  expect(new Set(paths)).toEqual(new Set([join(machine.path, ".cache/shipboard/tools/bwrap/bin/bwrap")]));
  expect(readFileSync(join(machine.path, "calls"), "utf8")).toMatch(
    /^.* --override-channels -c conda-forge bubblewrap\n$/,
  );
});

test("a failed installation is not used, and the error gives cause and remedy", async () => {
  using machine = createMachine({ micromamba: `${installs}; echo "no network" >&2; exit 1` });
  for (const _ of ["first", "again"]) {
    await expect(ensureTool("bwrap", machine.env, ignoreLog)).rejects.toThrow(
      /apt-get install bubblewrap.*no network/s,
    );
  }
});

test("act's release is unpacked only if its checksum matches", async () => {
  using machine = createMachine({ act: "" });
  const archive = execFileSync("tar", ["-cz", "-C", machine.bin, "act"]);
  await using server = createServer(({ url = "" }, response) => {
    const sum = hash("sha256", url.startsWith("/good") ? archive : "something else");
    response.end(url.endsWith("checksums.txt") ? `${sum}  ${actArchive}\n` : archive);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const downloadRelease = (release: string) =>
    downloadAct(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/${release}`,
      join(machine.path, release),
      process.env,
    );

  await downloadRelease("good");
  await expect(downloadRelease("bad")).rejects.toThrow("checksum");
  expect(["good", "bad"].map((release) => existsSync(join(machine.path, release, "bin/act")))).toEqual([true, false]);
});

test.each(["claude", "codex"] as const)("the %s executable is the version that users get", (engine) => {
  using machine = createMachine({});
  const version = execFileSync(getPinnedCli(engine), ["--version"], { env: machine.env, stdio: "pipe" });
  expect(String(version)).toContain(CLI_ADAPTERS[engine].release.version);
});

test("without an installer for bubblewrap, the error names the package", async () => {
  using machine = createMachine({});
  await expect(ensureTool("bwrap", machine.env, ignoreLog)).rejects.toThrow(/^bwrap is not on PATH\. .*bubblewrap/);
});
