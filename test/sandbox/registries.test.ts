import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import which from "which";
import { createRunnerTrust, startHttpsServer, startRunnerProxy, startVerdaccio } from "./registry-fixtures.ts";
import { createDirectory, openShell, plainPath } from "./support.ts";

const HOST = "packages.example.test";
const TOKEN = "token-0123456789abcdef";

test("npm and pnpm install from Verdaccio with an unchanged lockfile, cannot publish, and never hold the token", async () => {
  const { port, token, sendRequest } = await startVerdaccio(HOST);
  const manifest = { name: "@acme/greeting", version: "1.0.0" };
  const source = createDirectory({
    "package/package.json": JSON.stringify(manifest),
    "package/index.js": 'console.log("hello")',
  });
  const tarball = execFileSync("tar", ["-cz", "-C", source, "package"]);
  const resolved = `https://${HOST}/@acme/greeting/-/greeting-1.0.0.tgz`;
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const publication = {
    name: manifest.name,
    "dist-tags": { latest: "1.0.0" },
    versions: { "1.0.0": { ...manifest, dist: { tarball: resolved, integrity } } },
    _attachments: { "greeting-1.0.0.tgz": { data: tarball.toString("base64"), length: tarball.length } },
  };
  expect((await sendRequest("PUT", "/@acme%2fgreeting", publication, token)).status).toBe(201);
  expect((await sendRequest("GET", "/@acme%2fgreeting")).status).toBe(401);

  const project = { name: "@acme/app", version: "1.0.0", dependencies: { "@acme/greeting": "1.0.0" } };
  const packages = { "": project, "node_modules/@acme/greeting": { version: "1.0.0", resolved, integrity } };
  const lockfile = JSON.stringify({ name: project.name, lockfileVersion: 3, packages });
  const path = createDirectory({
    "package.json": JSON.stringify(project),
    "package-lock.json": lockfile,
    ".npmrc": `registry=https://${HOST}/\n//${HOST}/:_authToken=\${NPM_TOKEN}\nupdate-notifier=false\naudit=false\n`,
  });
  const pnpm = realpathSync(join(import.meta.dirname, "../../node_modules/.bin/pnpm"));
  const runnerEnv = { ...createRunnerTrust(), ...(await startRunnerProxy({ [`${HOST}:443`]: port })) };
  const { sh } = await openShell(runnerEnv, { secrets: { NPM_TOKEN: token } });
  const home = createDirectory();

  const result = await sh(
    `set -e; npm ci; node -e 'require("@acme/greeting")'; rm -r node_modules
     ${pnpm} install; node -e 'require("@acme/greeting")'
     npm publish || echo "publish failed"; env; cat /proc/[0-9]*/{environ,cmdline} > ~/processes; cp -r /shipboard/trust ~`,
    {
      checkout: { path, writable: true },
      home,
      programs: [pnpm],
      network: { hosts: [], registries: [{ url: `https://${HOST}`, secret: "NPM_TOKEN" }] },
    },
  );

  expect(result.output.match(/^hello$/gm), result.output).toHaveLength(2);
  expect(result.output).toMatch(/read-only in the sandbox.*publish failed/s);
  expect((await sendRequest("GET", "/@acme%2fapp", undefined, token)).status).toBe(404);
  expect(readFileSync(join(path, "package-lock.json"), "utf8")).toBe(lockfile);
  expect(result.output).not.toContain(token);
  expect(() => execFileSync("grep", ["-rF", "-e", token, "-e", "PRIVATE KEY", path, home])).toThrow();
});

/** A registry at `/private/` that records each request, and quotes its Authorization header in the response. */
async function createRecordingRegistry({ isTrusted = true, secret = TOKEN } = {}) {
  const requests: string[] = [];
  const createListener = (name: string) => (request, response) => {
    const { method, url, headers } = request;
    requests.push(`${name} ${method} ${url} ${headers.authorization ?? "anonymous"}`);
    if (url.endsWith("/redirect")) return response.writeHead(302, { location: "https://cdn.example.test/file" }).end();
    const isGzipped = headers["accept-encoding"] === "gzip";
    const body = `received ${headers.authorization}\n`;
    response.writeHead(url.endsWith("/denied") ? 401 : 200, {
      "x-debug": `${headers.authorization}`,
      "set-cookie": "session=1",
      ...(isGzipped && { "content-encoding": "gzip" }),
    });
    response.end(isGzipped ? gzipSync(body) : body);
  };
  const proxy = await startRunnerProxy({
    [`${HOST}:443`]: await startHttpsServer(HOST, createListener("registry")),
    "cdn.example.test:443": await startHttpsServer("cdn.example.test", createListener("cdn")),
  });
  const runnerEnv = {
    ...proxy,
    ...(isTrusted && createRunnerTrust()),
    PATH: `${plainPath}:${dirname(java ?? "/bin/java")}`,
  };
  const { sh } = await openShell(runnerEnv, { secrets: { TOKEN: secret } });
  const registries = [{ url: `https://${HOST}/private/`, secret: "TOKEN" }];
  return { requests, run: (script: string, hosts: string[] = []) => sh(script, { network: { hosts, registries } }) };
}

const java = which.sync("javac", { nothrow: true });

test("only a read below the registry's URL gets the credential, also after a redirect", async () => {
  const { requests, run } = await createRecordingRegistry();
  const { output } = await run(
    `get() { curl -sS --path-as-is "\${@:2}" "https://${HOST}$1"; }
     get /private/package; get /private/redirect -L; get /private-other; get /private/../public
     get /public -H "Authorization: Bearer $TOKEN"; get /private/..%2fpublic; get /private/package -X DELETE`,
    [HOST, "cdn.example.test"],
  );
  expect(requests, output).toEqual([
    `registry GET /private/package Bearer ${TOKEN}`,
    `registry GET /private/redirect Bearer ${TOKEN}`,
    "cdn GET /file anonymous",
    "registry GET /private-other anonymous",
    "registry GET /public anonymous",
    "registry GET /public anonymous",
  ]);
});

test("other paths on a registry's host are unreachable unless the host is allowed", async () => {
  const { requests, run } = await createRecordingRegistry();
  const { hosts, output } = await run(`curl -sf https://${HOST}/public`);
  expect([requests, hosts.refused]).toEqual([[], [`${HOST}:443`]]);
  expect(output).toContain('not below one in "registries"');
});

test.for([TOKEN, "reader:password-0123456789"])(
  "a response that quotes the credential %s is masked",
  async (secret) => {
    const { run } = await createRecordingRegistry({ secret });
    const { stdout, code } = await run(
      `set -e; for option in -i "-i --compressed" "-I --compressed"; do curl -sS $option https://${HOST}/private/a; done`,
    );
    expect([code, stdout.match(/^received \w+ \*+$/gm)?.length, stdout.match(/^x-debug: \w+ \*+/gm)?.length]).toEqual([
      0, 2, 3,
    ]);
    expect(stdout).not.toContain("set-cookie");
  },
);

test("a command that fails on a rejected credential names the secret", async () => {
  const { run } = await createRecordingRegistry();
  expect((await run(`curl -sf https://${HOST}/private/denied`)).output).toMatch(/returned 401 for the secret TOKEN/);
});

test("the credential is not sent to a server whose certificate the runner does not trust", async () => {
  const { requests, run } = await createRecordingRegistry({ isTrusted: false });
  expect((await run(`curl -sf https://${HOST}/private/a`)).output).toContain("UNABLE_TO_VERIFY_LEAF_SIGNATURE");
  expect(requests).toEqual([]);
});

test.skipIf(!java)("Java trusts the proxy", async () => {
  const { requests, run } = await createRecordingRegistry();
  const { output } = await run(`cat > Get.java <<'END'
    class Get { public static void main(String[] a) throws Exception { new java.net.URI(a[0]).toURL().openStream().read(); } }
END
    java -XX:TieredStopAtLevel=1 Get.java https://${HOST}/private/a.jar`);
  expect(requests, output).toEqual([`registry GET /private/a.jar Bearer ${TOKEN}`]);
});

test("a registry on the runner's loopback is reachable under its own URL", async () => {
  const port = await startHttpsServer("localhost", ({ headers }, response) =>
    response.end(`${headers.authorization === `Bearer ${TOKEN}`}`),
  );
  const { sh } = await openShell(createRunnerTrust(), { secrets: { TOKEN } });
  const url = `https://localhost:${port}`;
  const { output } = await sh(`curl -sS ${url}/a`, { network: { hosts: [], registries: [{ url, secret: "TOKEN" }] } });
  expect(output).toBe("true");
});

test("a missing secret stops the command with the remedy", async () => {
  const { sh } = await openShell();
  const network = { hosts: [], registries: [{ url: `https://${HOST}`, secret: "NPM_TOKEN" }] };
  await expect(sh("true", { network })).rejects.toThrow(/Add the line NPM_TOKEN=<token> to .* SHIPBOARD_CARD_SECRETS/);
});
