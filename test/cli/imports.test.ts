import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/cli/package.ts";
import { runProcessOrThrow } from "../../src/util/process.ts";

const EMULATOR_PATTERN = /\/src\/(emulator|rehearsal)\/|\/node_modules\/(hono|graphql|@octokit\/graphql-schema)\//;

/** Lists the URLs that Node.js resolves while it imports `paths`, which are relative to src/cli/. */
async function listLoadedModules(...paths: string[]): Promise<string[]> {
  const urls = paths.map((path) => pathToFileURL(`${packageRoot}/src/cli/${path}`).href);
  const program = `
    import { registerHooks } from "node:module";
    registerHooks({
      resolve(specifier, context, next) {
        const resolved = next(specifier, context);
        console.log(resolved.url);
        return resolved;
      },
    });
    process.argv = [process.execPath, "shipboard", "--version"];
    for (const url of ${JSON.stringify(urls)}) await import(url);`;
  return (await runProcessOrThrow(process.execPath, ["--input-type=module"], { input: program })).split("\n");
}

test("init, doctor and status load no module of the emulator", async () => {
  const urls = await listLoadedModules("main.ts", "init/init.ts", "doctor.ts", "status/status.ts");
  expect(urls).toContainEqual(expect.stringContaining("/src/doctor/index.ts"));
  expect(urls.filter((url) => EMULATOR_PATTERN.test(url))).toEqual([]);
});

test("an import of the emulator is detected", async () => {
  expect(await listLoadedModules("../emulator/duration.ts")).toContainEqual(expect.stringMatching(EMULATOR_PATTERN));
});
