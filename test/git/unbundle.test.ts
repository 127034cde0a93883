import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InvalidBundleError } from "../../src/git/mirror.ts";
import { measurePack } from "../../src/git/pack.ts";
import type { Sha } from "../../src/util/values.ts";
import { createOrigin, runGit } from "./origin.ts";

const long = Array.from({ length: 500 }, (_, index) => `${hash("sha1", String(index))}\n`).join("");
const matchRejection = (pattern: RegExp) =>
  expect.objectContaining({ name: "InvalidBundleError", message: expect.stringMatching(pattern) });

test("a bundle of deltas against files that the mirror lacks is imported, creates no ref, and can be pushed", async () => {
  const { mirror, base, directory, createCheckout, readFileAt, hasObject, resolveId } = await createOrigin({
    "src/long": long,
    other: "x",
  });
  const work = createCheckout();
  const head = work.commit({ "src/long": `${long}more\n` });
  const bundle = work.bundle(base);
  expect(bundle.length).toBeLessThan(1_000);

  await mirror.unbundle(bundle, head, [base]);

  expect(runGit(directory, ["for-each-ref"]).toString()).not.toContain(head);
  expect(await mirror.push("refs/heads/card", null, head)).toBe(true);
  expect(readFileAt(head, "src/long")).toBe(`${long}more\n`);
  expect(hasObject(resolveId("main:other"))).toBe(false);
});

test("accepts a bundle whose trees reference .gitattributes and .gitmodules blobs that the mirror lacks", async () => {
  const { mirror, base, createCheckout, readFileAt } = await createOrigin({
    ".gitattributes": "* text=auto\n",
    ".gitmodules": '[submodule "lib"]\n\tpath = lib\n\turl = ../lib.git\n',
    "sü/.gitattributes": "*.png binary\n",
    template: "*.sh eol=lf\n",
  });
  const work = createCheckout();
  const head = work.commit({ "sü/a.txt": "a\n", "new/.gitattributes": "*.sh eol=lf\n" });

  await mirror.unbundle(work.bundle(base), head, [base]);

  expect(await mirror.push("refs/heads/card", null, head)).toBe(true);
  expect(readFileAt(head, "new/.gitattributes")).toBe("*.sh eol=lf\n");
});

test("rejects a bundle whose .gitmodules fails fsck", async () => {
  const { mirror, base, createCheckout } = await createOrigin();
  const work = createCheckout();
  const head = work.commit({ ".gitmodules": '[submodule "../lib"]\n\tpath = lib\n\turl = ../lib.git\n' });

  await expect(mirror.unbundle(work.bundle(base), head, [base])).rejects.toEqual(matchRejection(/gitmodulesName/));
});

test("a bundle is rejected unless it contains the complete commit with the expected parents", async () => {
  const { mirror, base, directory, createCheckout, hasObject } = await createOrigin();
  const work = createCheckout();
  const first = work.commit({ "b.txt": "b\n" });
  const second = work.commit({ "c.txt": "c\n" });
  const bundle = work.bundle(base);
  const withoutBlob = work.bundleObjects([first, work.git(["rev-parse", `${first}^{tree}`])]);

  await expect(mirror.unbundle(bundle, second, [base])).rejects.toEqual(matchRejection(/parents/));
  await expect(mirror.unbundle(bundle, base, [])).rejects.toEqual(matchRejection(/lacks the commit/));
  await expect(mirror.unbundle(withoutBlob, first, [base])).rejects.toEqual(matchRejection(/lacks the blob/));
  await expect(mirror.unbundle(bundle.subarray(0, -5), first, [base])).rejects.toThrow(InvalidBundleError);
  await expect(mirror.unbundle(Buffer.from("hello"), first, [base])).rejects.toEqual(
    matchRejection(/not a git bundle/),
  );
  await expect(mirror.unbundle(Buffer.alloc(51 * 2 ** 20), first, [base])).rejects.toEqual(matchRejection(/50 MiB/));
  expect(hasObject(first)).toBe(false);

  await mirror.unbundle(bundle, first, [base]);
  expect([hasObject(first), hasObject(second)]).toEqual([true, false]);
  expect(readdirSync(join(directory, "objects")).filter((name) => name.startsWith("incoming"))).toEqual([]);
});

test("a tree with a .git entry, an incorrect type, or a billion paths is rejected", async () => {
  const { mirror, base, createCheckout } = await createOrigin();
  const work = createCheckout();
  const blob = work.git(["hash-object", "-w", "--stdin"], "x");
  const writeTree = (entries: [string, string][]) =>
    work.git(
      ["hash-object", "-w", "--literally", "-t", "tree", "--stdin"],
      Buffer.concat(entries.flatMap(([head, id]) => [Buffer.from(`${head}\0`), Buffer.from(id, "hex")])),
    );
  const submitTrees = (trees: string[]) => {
    const commit = work.git(["commit-tree", trees.at(-1) ?? "", "-p", base, "-m", "Work"]) as Sha;
    return mirror.unbundle(work.bundleObjects([commit, ...trees, blob]), commit, [base]);
  };
  const inner = writeTree([["100644 config", blob]]);
  const nested = [inner];
  for (let depth = 0; depth < 5; depth++) {
    nested.push(writeTree(Array.from({ length: 80 }, (_, index) => [`40000 d${10 + index}`, nested.at(-1) ?? ""])));
  }

  await expect(submitTrees([inner, writeTree([["40000 .git", inner]])])).rejects.toEqual(matchRejection(/hasDotgit/));
  await expect(submitTrees([inner, writeTree([["100644 file", inner]])])).rejects.toThrow(InvalidBundleError);
  await expect(submitTrees(nested)).rejects.toEqual(matchRejection(/more than \d+ bytes/));
});

const createPackHeader = (objects: number) =>
  Buffer.from(`5041434b00000002${objects.toString(16).padStart(8, "0")}`, "hex");

test("a pack above the unpacked size limit is rejected before git reads it", () => {
  const gigabyteBlob = Buffer.from([0xb0, 0x80, 0x80, 0x80, 0x20]);
  const gigabyteDelta = deflateSync(Buffer.from([1, 0x80, 0x80, 0x80, 0x80, 0x04]));
  const understated = [Buffer.from([0x31]), deflateSync(Buffer.alloc(1_000_000))];

  expect(() => measurePack(Buffer.concat([createPackHeader(1), gigabyteBlob]))).toThrow(/unpacks to more/);
  expect(() =>
    measurePack(Buffer.concat([createPackHeader(1), Buffer.from([0x76]), Buffer.alloc(20), gigabyteDelta])),
  ).toThrow(/unpacks to more/);
  expect(() => measurePack(Buffer.concat([createPackHeader(1), ...understated]))).toThrow(/damaged/);
  expect(() => measurePack(createPackHeader(50_001))).toThrow(/objects/);
});

test("arbitrary bytes in a pack throw only InvalidBundleError", async () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), (bytes) => {
    expect(() => measurePack(Buffer.concat([createPackHeader(3), bytes]))).toThrow(InvalidBundleError);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
