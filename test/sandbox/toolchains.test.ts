import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planMounts } from "../../src/sandbox/mount-plan.ts";
import { bwrap, createDirectory, openShell, plainPath } from "./support.ts";

const formatPrintScript = (file: string) => `#!/bin/sh\ncat "${file}"\n`;
const besideIt = formatPrintScript('$(dirname "$(readlink -f "$0")")/../lib/data');

/** Creates a runner's file system, with the directories `path` on PATH. */
async function createRunner(files: Record<string, string>, path: string[], prepare?: (root: string) => unknown) {
  const root = createDirectory({
    "home/.profile": "",
    "runner/_work/_temp/.keep": "",
    "workspace/.keep": "",
    ...files,
  });
  await prepare?.(root);
  const { sh } = await openShell({
    PATH: [...path.map((directory) => join(root, directory)), "relative/bin", plainPath].join(":"),
    HOME: join(root, "home"),
    RUNNER_TEMP: join(root, "runner/_work/_temp"),
    GITHUB_WORKSPACE: join(root, "workspace"),
    SSL_CERT_FILE: join(root, "home/company.pem"),
  });
  return { sh, root, secretsInView: async () => (await sh(`grep -rl SECRET ${root}`)).stdout };
}

test("a toolchain on PATH works with what is installed beside it, and cannot be changed", async () => {
  const { sh, root } = await createRunner({ "opt/tool/bin/tool": besideIt, "opt/tool/lib/data": "works" }, [
    "opt/tool/bin",
  ]);
  expect((await sh(`tool; touch ${root}/opt/tool/lib/new || echo ' read-only'`)).stdout).toBe("works read-only\n");
});

test("shims and symlinks in the runner's home work, and the credentials beside them are hidden", async () => {
  const { sh, secretsInView } = await createRunner(
    {
      "home/.cargo/bin/rustup": formatPrintScript("$RUSTUP_HOME/toolchains/stable"),
      "home/.cargo/config.toml": "SECRET",
      "home/.rustup/toolchains/stable": "rust ",
      "home/.pyenv/shims/py": formatPrintScript("$(dirname $0)/../versions/3"),
      "home/.pyenv/versions/3": "python ",
      "home/.local/bin/.keep": "",
      "home/.local/share/keyrings/login": "SECRET",
      "home/.local/share/pipx/poet/bin/poet": besideIt,
      "home/.local/share/pipx/poet/lib/data": "poet",
      "home/.ssh/id": "SECRET",
    },
    ["home/.cargo/bin", "home/.pyenv/shims", "home/.local/bin"],
    (root) => {
      symlinkSync(join(root, "home/.local/share/pipx/poet/bin/poet"), join(root, "home/.local/bin/poet"));
      symlinkSync(join(root, "home/.ssh/id"), join(root, "home/.local/bin/id-link"));
    },
  );
  expect((await sh("rustup; py; poet")).stdout).toBe("rust python poet");
  expect(await secretsInView()).toBe("");
});

test("a symlink in /usr/bin mounts its toolchain, as for Go on GitHub's runners", () => {
  const root = createDirectory({ "cache/go/bin/go": besideIt, "links/.keep": "" });
  symlinkSync(join(root, "cache/go/bin/go"), join(root, "links/go"));
  const quoteModulePath = (name: string) => JSON.stringify(join(import.meta.dirname, "../../src/sandbox", name));
  const script = `import { findToolchains } from ${quoteModulePath("toolchains.ts")};
    console.log(findToolchains({ PATH: "/usr/bin" }, { homeDirectories: [], sharedDirectories: [], hiddenPaths: [] }).paths.join("\\n"));`;
  // Only a mount can put a link there. Node is mounted elsewhere, as it may lie in /usr/bin itself.
  const mounts = ["--dev-bind", "/", "/", "--bind", join(root, "links"), "/usr/bin"];
  const node = ["--ro-bind", process.execPath, "/usr/bin/.keep", "/usr/bin/.keep"];

  const paths = execFileSync(bwrap, [...mounts, ...node, "--input-type=module", "-e", script], { encoding: "utf8" });

  expect(paths.split("\n")).toContain(join(root, "cache/go"));
});

test("no PATH entry exposes the runner's home, temp, workspace, actions or registration", async () => {
  const { sh, secretsInView } = await createRunner(
    {
      "home/bin/mine": "#!/bin/sh\necho mine\n",
      "home/notes": "SECRET",
      "runner/bin/.keep": "",
      "runner/.runner": "SECRET",
      "runner/_work/_temp/bin/.keep": "",
      "runner/_work/_temp/event.json": "SECRET",
      "runner/_work/_actions/some/bin/action": "SECRET",
      "workspace/node_modules/.bin/tool": "SECRET",
    },
    [
      "home/bin",
      "home",
      ".",
      "runner/bin",
      "runner/_work/_temp/bin",
      "runner/_work/_actions/some/bin",
      "workspace/node_modules/.bin",
    ],
  );
  expect(await secretsInView()).toBe("");
  expect((await sh("mine; echo $PATH")).stdout).toMatch(/^mine\n(?!.*(relative|workspace))/);
});

test("credential files and sockets within an installation are masked", async () => {
  const daemon = createServer();
  onTestFinished(() => void daemon.close());
  const { sh, root, secretsInView } = await createRunner(
    {
      "tool/bin/.keep": "",
      "tool/credentials.toml": "SECRET",
      "tool/etc/npmrc": "SECRET",
      "tool/.git/config": "SECRET",
    },
    ["tool/bin"],
    (root) => once(daemon.listen(join(root, "tool/daemon.sock")), "listening"),
  );
  expect(await secretsInView()).toBe("");
  expect((await sh(`test -d ${root}/tool/bin && ! test -S ${root}/tool/daemon.sock`)).code).toBe(0);
});

test("the certificates that the runner trusts are trusted inside", async () => {
  const { sh } = await createRunner({ "home/company.pem": "company" }, []);
  expect((await sh("cat $SSL_CERT_FILE")).stdout).toBe("company");
});

test("a runner that is installed within a system directory is masked, but its toolchains are not", () => {
  const usr = createDirectory({ "runner/tools/node": "" });
  const [runner, tools] = [join(usr, "runner"), join(usr, "runner/tools")];
  const view = planMounts({ mountedPaths: [usr], links: [] }, [tools], {
    home: undefined,
    sharedDirectories: [runner],
    hiddenPaths: [],
  });
  expect(view.mounts).toEqual(["--ro-bind", usr, usr, "--tmpfs", runner, "--ro-bind", tools, tools]);
});
