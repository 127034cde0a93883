// Compiles the CLI into lib/. npm runs this before it packs, and when it installs from git.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const lib = join(root, "lib");

rmSync(lib, { recursive: true, force: true });
// Node strips no types under node_modules.
execFileSync(join(root, "node_modules", ".bin", "tsc"), ["-p", "tsconfig.package.json"], {
  cwd: root,
  stdio: "inherit",
});
for (const path of globSync("**/*", { cwd: join(root, "src"), exclude: ["**/*.ts"] })) {
  if (statSync(join(root, "src", path)).isFile()) cpSync(join(root, "src", path), join(lib, path));
}

const { SOURCE_FILE, readOwnSource } = await import("../src/cli/init/own-source.ts");
writeFileSync(join(root, SOURCE_FILE), `${JSON.stringify(readOwnSource(root))}\n`);
