// usage: node scripts/zizmor.ts [zizmor]    Audits every workflow and action. .github/zizmor.yml explains what it ignores.
import { spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const root = join(import.meta.dirname, "..");
const audited = [
  "action.yml",
  "actions/*/action.yml",
  ".github/workflows/*.yml",
  "workflows-templates/*.yml",
  ".github/dependabot.yml",
];

using copies = mkdtempDisposableSync(join(tmpdir(), "shipboard-zizmor-"));
for (const path of globSync(audited, { cwd: root })) {
  const copy = join(copies.path, path.replace("workflows-templates", ".github/workflows"));
  mkdirSync(dirname(copy), { recursive: true });
  // zizmor cannot parse `$/` yet. Like `./`, it refers to the caller's commit.
  writeFileSync(copy, readFileSync(join(root, path), "utf8").replaceAll("uses: $/", "uses: ./"));
}

const flags = ["--offline", "--strict-collection", "--no-progress", "--config", join(root, ".github/zizmor.yml")];
const { status, error } = spawnSync(process.argv[2] ?? "zizmor", [...flags, "."], {
  cwd: copies.path,
  stdio: "inherit",
});
if (error) console.error(`zizmor did not start: ${error.message}`);
process.exitCode = status ?? 1;
