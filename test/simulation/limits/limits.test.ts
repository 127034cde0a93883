import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { createOrigin } from "../../git/origin.ts";

const MIB = 2 ** 20;

/** Limits the process and its git subprocesses to 10 s of CPU time and 1 GiB of memory, half of which Node reserves for code. */
async function runWithResourceLimits(...args: string[]): Promise<unknown[]> {
  const script = join(import.meta.dirname, "oversized.ts");
  const capped = 'ulimit -d 1048576 && ulimit -t 10 && exec "$@"';
  const { stdout } = await promisify(execFile)("sh", ["-c", capped, "sh", process.execPath, script, ...args]);
  return JSON.parse(stdout);
}

const matchMessage = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));

test("the cap is real: a process gets 128 MiB, and not 512", async () => {
  expect(await runWithResourceLimits("take", "128")).toEqual([128]);
  await expect(runWithResourceLimits("take", "512")).rejects.toThrow(/alloc/i);
});

test("a config of 100 MiB, of 10^30 aliases or 60,000 lists deep is rejected", async () => {
  expect(await runWithResourceLimits("config")).toEqual(
    matchMessage("larger than 64 KiB", "Write the values out", "Nest less deeply"),
  );
});

test("a card's text that asks for millions of cells is cut with a mark, and the longest plain one is whole", async () => {
  expect(await runWithResourceLimits("text")).toEqual([...matchMessage("[cut]"), 65_536]);
});

test("of 2,500 long comments an agent gets the newest, and is told of the rest", async () => {
  expect(await runWithResourceLimits("thread")).toEqual([
    "No. 0",
    "2498 comments are left out for length.",
    "No. 2499",
    "No. 2500",
  ]);
});

test("a diff with too many files, bytes or lines is rejected", async () => {
  const { root, url, access, base, push } = await createOrigin();
  const changes = [
    Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`file-${index}`, "same\n"])),
    { large: "x".repeat(33 * MIB) },
    { empty: "\n".repeat(20 * MIB) },
    { long: "x\n".repeat(900_000) },
  ];
  const heads = changes.map((files, index) => push(files, `change-${index}`));

  const answers = await runWithResourceLimits("diff", join(root, "capped"), url, access.token, base, ...heads);

  const reasons = matchMessage(
    "the limit is 300",
    "the limit is 32 MiB",
    "more than 1000000 lines",
    "more than 10000 lines",
  );
  expect(answers).toEqual(reasons.map((reason) => ({ kind: "too-large", reason })));
});

test("a bundle that is too large, or unpacks to 2 GiB despite its declared size, is rejected", async () => {
  expect(await runWithResourceLimits("bundle")).toEqual(
    matchMessage("larger than 50 MiB", "unpacks to more than", "damaged"),
  );
});

test("an artifact of 2 GiB, or one that unpacks to that despite its declared size, is rejected", async () => {
  expect(await runWithResourceLimits("artifact")).toEqual(
    matchMessage("larger than 64 MiB", "larger than 64 MiB", "damaged"),
  );
});

test("768 MiB of a CI log or of a check's output become a marked tail of 8,000 characters", async () => {
  const tail = expect.stringMatching(/^\[earlier output cut\]\n.{7000,7979}$/s);
  expect(await runWithResourceLimits("log")).toEqual([tail, tail]);
});
