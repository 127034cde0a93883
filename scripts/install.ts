// Runs before dependencies are installed, so it may import only Node.js built-ins.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

if (!existsSync(join(root, "node_modules", ".package-lock.json"))) {
  console.error("Installing Shipboard's packages…");
  execFileSync("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { cwd: root, stdio: ["ignore", 2, 2] });
}
