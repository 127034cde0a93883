import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_SESSION_BYTES, readSessionFile, writeHomeFiles } from "../../src/engines/home.ts";
import { createTemporaryDirectory } from "../../src/sandbox/paths.ts";
import { createDirectory } from "../sandbox/support.ts";

test("a session is read only from a regular file of bounded size, never through a symlink", async () => {
  const outside = createDirectory({ secret: "SECRET" });
  const home = createDirectory({ "in/plain": "session", huge: "" });
  symlinkSync(join(outside, "secret"), join(home, "link"));
  symlinkSync(outside, join(home, "directory"));
  execFileSync("mkfifo", [join(home, "pipe")]);
  truncateSync(join(home, "huge"), MAX_SESSION_BYTES + 1);

  expect(`${await readSessionFile(home, "*/plain")}`).toBe("session");
  for (const name of ["link", "directory/secret", "pipe", "huge", "in", "missing"]) {
    expect(await readSessionFile(home, name), name).toBeUndefined();
  }
});

test("a HOME is removed even if the agent made it unwritable", async () => {
  const home = await createTemporaryDirectory();
  await writeHomeFiles(home.path, { "locked/file": "" });
  chmodSync(join(home.path, "locked"), 0);
  await home[Symbol.asyncDispose]();
  expect(existsSync(home.path)).toBe(false);
});
