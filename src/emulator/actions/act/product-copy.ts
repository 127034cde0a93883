import { cp, glob, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { product, rewriteForAct } from "./rewrite.ts";

// act leaves these empty, and an action can read no `vars`.
const references = new Map([
  ["github.triggering_actor", "env.GITHUB_TRIGGERING_ACTOR"],
  ["github.workflow_ref", "env.GITHUB_WORKFLOW_REF"],
  ["github.workflow_sha", "env.GITHUB_WORKFLOW_SHA"],
]);

export interface ProductCopy {
  /** The shipped files, unchanged. */
  shipped: string;
  /** What act copies for each `uses:`. */
  actions: string;
}

/** Copies the shipped files, so that a rebuild does not affect a running rehearsal. */
export async function copyProduct(root: string, directory: string): Promise<ProductCopy> {
  const productCopy = { shipped: join(directory, "shipped"), actions: join(directory, "actions") };
  await mkdir(productCopy.actions, { recursive: true });

  const copyPath = (path: string, from: string, to: string) =>
    cp(join(from, path), join(to, path), { recursive: true, dereference: true });
  for await (const path of glob(["action.yml", "actions"], { cwd: root }))
    await copyPath(path, root, productCopy.actions);
  for await (const path of glob(".github/workflows/{dispatch,card,deploy}.yml", { cwd: root })) {
    await copyPath(path, root, productCopy.shipped);
  }
  // act copies a symlink without following it, which saves megabytes for each `uses:`.
  for await (const path of glob(["dist", "prompts", "package.json"], { cwd: root })) {
    await copyPath(path, root, productCopy.shipped);
    await symlink(join(productCopy.shipped, path), join(productCopy.actions, path));
  }

  for await (const path of glob(["action.yml", "actions/**/action.yml"], { cwd: productCopy.actions })) {
    const file = join(productCopy.actions, path);
    const action = rewriteForAct(parse(await readFile(file, "utf8")), { self: product, references });
    await writeFile(file, stringify(action, { lineWidth: 0 }));
  }
  return productCopy;
}
