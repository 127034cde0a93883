import { execFileSync } from "node:child_process";
import { readdirSync, realpathSync, statfsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { bwrap, createDirectory, openShell, plainPath } from "./support.ts";

test("a tool that is installed globally with npm is on PATH for later commands", async () => {
  const { sh } = await openShell();
  const home = createDirectory();
  const path = createDirectory({
    "package.json": JSON.stringify({ name: "greet", version: "1.0.0", bin: "greet.sh" }),
    "greet.sh": "#!/bin/sh\necho hello\n",
  });
  const install = await sh("npm install --global --offline --install-links .", {
    home,
    checkout: { path, writable: true },
  });
  expect((await sh("greet", { home })).output, install.output).toBe("hello\n");
});

test("a program in HOME takes precedence, except for a read-only agent and for Shipboard's own scripts", async () => {
  const { sh, checkout } = await openShell();
  const home = createDirectory({ ".local/bin/cat": "#!/bin/sh\necho replaced\n" });
  const results = await Promise.all([
    sh("cat", { home }),
    sh("cat", { home, checkout: { path: checkout, writable: false } }),
    sh("cat", { binds: [{ from: home, to: "/shipboard/home", writable: true }] }),
  ]);
  expect(results.map(({ output }) => output)).toEqual(["replaced\n", "", ""]);
});

test("PATH finds the runner's corepack in a writable directory, where `corepack enable` puts its shims", async () => {
  const tools = createDirectory({ "bin/corepack": '#!/bin/sh\ntouch "$(dirname "$(command -v corepack)")/pnpm"\n' });
  const { sh } = await openShell({ PATH: `${tools}/bin:${plainPath}` });
  expect(await sh("corepack enable", { home: createDirectory() })).toMatchObject({ code: 0, output: "" });
});

test("a masked credentials file reads as empty", async () => {
  const tool = createDirectory({ "bin/.keep": "", "etc/npmrc": "SECRET" });
  const { sh } = await openShell({ PATH: `${tool}/bin:${plainPath}` });
  expect(await sh(`cat ${tool}/etc/npmrc`)).toMatchObject({ code: 0, output: "" });
});

test("pyenv's hook that rewrites its read-only shims is disabled", async () => {
  const hook = ".pyenv/pyenv.d/exec/pip-rehash.bash";
  const home = createDirectory({
    ".pyenv/shims/pip": `#!/bin/sh\n. "$(dirname "$0")/../../${hook}"\n`,
    [hook]: "exit 1",
  });
  const { sh } = await openShell({ HOME: home, PATH: `${home}/.pyenv/shims:${plainPath}` });
  expect(await sh("pip install")).toMatchObject({ code: 0, output: "" });
});

test("/tmp is on the file system of RUNNER_TEMP, and is removed whatever the command left in it", async () => {
  const runnerTemp = createDirectory();
  const { sh } = await openShell({ RUNNER_TEMP: runnerTemp });
  const { stdout } = await sh(
    `stat -f -c %t /tmp /var/tmp; cd /tmp; name=$(printf 'd%.0s' {1..250})
     for depth in {1..20}; do mkdir $name; chmod a-w .; cd $name; done`,
  );
  expect(stdout).toBe(`${statfsSync(runnerTemp).type.toString(16)}\n`.repeat(2));
  expect(readdirSync(runnerTemp)).toEqual([]);
});

test("a symlink to a program below /opt, such as Chrome, mounts the program's directory", () => {
  const opt = createDirectory({ "google/chrome/google-chrome": "#!/bin/sh\n" });
  const links = createDirectory();
  execFileSync("ln", ["-s", "/opt/google/chrome/google-chrome", links]);
  const script = `import { findToolchains } from ${JSON.stringify(join(import.meta.dirname, "../../src/sandbox/toolchains.ts"))};
    const runner = { homeDirectories: [], sharedDirectories: [], hiddenPaths: [] };
    console.log(findToolchains({ PATH: ${JSON.stringify(links)} }, runner).paths.join("\\n"));`;
  // The mount hides /opt, where Node.js itself may be installed.
  const node = join(createDirectory({ node: "" }), "node");
  const mounts = ["--dev-bind", "/", "/", "--bind", opt, "/opt", "--ro-bind", process.execPath, node];
  const paths = execFileSync(bwrap, [...mounts, node, "--input-type=module", "-e", script], { encoding: "utf8" });
  expect(paths.split("\n")).toContain("/opt/google/chrome");
});

const browser = ["chromium", "google-chrome"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

test.skipIf(!browser)("Playwright drives headless Chromium against the test's own server", async () => {
  const { sh } = await openShell({ PATH: `${plainPath}:${dirname(browser)}` });
  const playwright = realpathSync(join(import.meta.dirname, "../../node_modules/playwright-core"));
  const script = `const server = require("node:http").createServer((_, response) =>
      response.setHeader("content-type", "text/html").end('<button onclick="this.textContent = location.hostname">Go</button>'));
    server.listen(0, async () => {
      const browser = await require("/playwright").chromium.launch({ executablePath: ${JSON.stringify(browser)} });
      const page = await browser.newPage();
      await page.goto("http://app.localhost:" + server.address().port);
      await page.click("button");
      console.log(await page.textContent("button"), (await page.screenshot()).toString("latin1", 1, 4));
      await browser.close();
      process.exit();
    });`;
  const binds = [{ from: playwright, to: "/playwright" }];
  const { output, hosts } = await sh("node", { input: script, binds, home: createDirectory(), network: { hosts: [] } });
  expect(output, hosts.refused.join()).toBe("app.localhost PNG\n");
});
