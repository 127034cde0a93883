import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The checkout or the installed package. lib/ and src/ are at the same depth. */
export const packageRoot = join(import.meta.dirname, "..", "..");

export const manifest: { name: string; version: string; description: string } = JSON.parse(
  readFileSync(join(packageRoot, "package.json"), "utf8"),
);
