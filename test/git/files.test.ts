import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createOrigin } from "./origin.ts";

test("only a regular file of at most 1 MiB is read", async () => {
  const { mirror, base, createCheckout } = await createOrigin({ "docs/a b.md": " é\n", big: "x".repeat(2 ** 20 + 1) });
  const checkout = createCheckout();
  symlinkSync("big", join(checkout.path, "link"));
  const head = checkout.commit({});
  await mirror.unbundle(checkout.bundle(base), head, [base]);
  const { tree } = await mirror.readCommit(head);

  expect(await mirror.readFile(tree, "docs/a b.md")).toBe(" é\n");
  for (const path of ["big", "link", "docs", "docs/", "docs/*", "none"])
    expect(await mirror.readFile(tree, path)).toBeNull();
});

test("files are added to a tree without fetching the others, and the result can be pushed", async () => {
  const { mirror, base, hasObject, resolveId, readFileAt } = await createOrigin({
    "docs/old": "old",
    "docs/kept": "kept",
  });
  const { tree: before } = await mirror.readCommit(base);

  const tree = await mirror.withFiles(before, { "docs/old": "new\r\n", "docs/tickets/1/a,b.md": "spec" });
  const commit = await mirror.createCommit({ tree, parents: [base], message: "docs: papers", at: 0 });
  await mirror.push("refs/heads/papers", null, commit);

  const paths = ["docs/old", "docs/kept", "docs/tickets/1/a,b.md"];
  expect(paths.map((path) => readFileAt(commit, path))).toEqual(["new\r\n", "kept", "spec"]);
  expect(hasObject(resolveId("main:docs/kept"))).toBe(false);
  expect(await mirror.readFile(tree, "docs/old")).toBe("new\r\n");
  for (const path of ["docs", "docs/kept/inside", "../out", ".git/config"]) {
    await expect(mirror.withFiles(before, { [path]: "x" })).rejects.toThrow(/update-index failed/);
  }
});
