// usage: node scripts/build.ts [directory]    Bundles src/main.ts into `directory` (default: dist/).
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const root = join(import.meta.dirname, "..");
const target = resolve(process.argv[2] ?? join(root, "dist"));
const compiled = join(root, "build", "compiled");
const bundled = join(root, "build", "bundled");

function runTool(tool: string, ...args: string[]) {
  execFileSync(join(root, "node_modules", ".bin", tool), args, { cwd: root, stdio: "inherit" });
}

rmSync(join(root, "build"), { recursive: true, force: true });
// ncc cannot parse TypeScript 7, so it bundles the compiler's output.
runTool("tsc", "-p", "tsconfig.build.json", "--outDir", compiled);
runTool("ncc", "build", join(compiled, "main.js"), "-o", bundled, "--no-cache", "--quiet", "--license", "licenses.txt");
// Chunk numbers change between builds, so stale chunks must be deleted.
rmSync(target, { recursive: true, force: true });
cpSync(bundled, target, { recursive: true });
