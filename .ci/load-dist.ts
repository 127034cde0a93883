// usage: node .ci/load-dist.ts DIRECTORY    Loads every chunk of the bundle and starts every entry point, on Node.js 24.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";

assert.match(process.version, /^v24\./);
const dist = resolve(process.argv[2] ?? "dist");

const chunks = readdirSync(dist).filter((name) => /^\d+\.index\.js$/.test(name));
assert.notEqual(chunks.length, 0, `${dist} has no chunks`);
for (const chunk of chunks) await import(join(dist, chunk));

/** Outside a job, an entry point that has loaded fails at once, with a message and no stack. Returns its stdout. */
function expectSetupError(entryPoint: string): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(dist, "index.js")], {
    env: { INPUT_RUN: entryPoint },
    encoding: "utf8",
    timeout: 60_000,
  });
  const message = `The entry point "${entryPoint}" printed: ${stdout}${stderr}`;
  assert.equal(status, 1, message);
  assert.match(stdout, /^::error::/m, message);
  assert.doesNotMatch(stdout, /%0A\s+at /, message);
  return stdout;
}

const entryPoints = /one of: (.+)\./.exec(expectSetupError("none"))?.[1]?.split(", ");
assert.ok(entryPoints, "The action did not list its entry points");
for (const entryPoint of entryPoints) expectSetupError(entryPoint);
console.log(`${chunks.length} chunks and ${entryPoints.length} entry points load on Node.js ${process.version}.`);
