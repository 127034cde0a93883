import { dirname, join } from "node:path/posix";
import type { CiJob } from "./ci-jobs.ts";
import { findCiCheck, hasFile, listDefined, type Project, type Toolchain, type ToolStep } from "./toolchain.ts";
import { findManagerEntry, isPlainPath, VERSION_FILES_DIRECTORY } from "./versions.ts";

/** In the sandbox rustup's directory is read-only, so the toolchain must be installed before. */
function listRustSteps(project: Project): ToolStep[] {
  const versionFile = [project.directory, ""]
    .flatMap((directory) => ["rust-toolchain.toml", "rust-toolchain"].map((file) => join(directory, file)))
    .find((path) => isPlainPath(path) && project.readFromRoot(path) !== null);
  if (versionFile) {
    const directory = join(VERSION_FILES_DIRECTORY, dirname(versionFile));
    return [{ run: "rustup toolchain install", "working-directory": directory, versionFile }];
  }
  const entry = findManagerEntry(project, "rust");
  return entry ? [entry.readStep, { run: `rustup default ${entry.expression}` }] : [];
}

const isNightlyJob = ({ actions }: CiJob): boolean =>
  actions.some(
    ({ uses, inputs }) => uses.endsWith("@nightly") || inputs.toolchain?.every((name) => /nightly/.test(name)),
  );

export function detectRust(project: Project): Toolchain | null {
  const manifest = project.read("Cargo.toml");
  if (manifest === null) return null;
  const scope = /^\[workspace[\].]/m.test(manifest) ? " --workspace" : "";
  // Commands for one package, target or test are not the project's usual ones.
  const commands = project.commands.filter(
    ({ command, job }) =>
      !isNightlyJob(job) &&
      !/ (-p|-Z|--(package|target|manifest-path|no-default-features|no-run|doc|test|example|release|ignored))(?![\w-])/.test(
        command,
      ),
  );
  const findInCi = (pattern: RegExp, isTest = false) =>
    findCiCheck({ ...project, commands }, pattern, { isTest, ignoredOptions: / (--verbose|-v+)\b/g });
  const hasClippySettings = manifest.includes("lints.clippy") || hasFile(project, "clippy.toml", ".clippy.toml");
  return {
    name: "Rust",
    setup: hasFile(project, "Cargo.lock") ? "cargo fetch --locked" : "cargo fetch",
    checks: listDefined(
      findInCi(/^cargo fmt\b.* --check/),
      findInCi(/^cargo clippy\b(?!.* --fix)/) ??
        (hasClippySettings && { command: `cargo clippy${scope}`, isTest: false }),
      findInCi(/^cargo test( -|$)/, true) ?? { command: `cargo test${scope}`, isTest: true },
    ),
    cachePaths: ["target"],
    steps: listRustSteps(project),
  };
}
