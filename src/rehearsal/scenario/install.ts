import { join } from "node:path";
import { configPaths } from "../../config/index.ts";
import { WORKFLOWS } from "../../domain/names.ts";
import type { LocalGitHub } from "../../emulator/github/index.ts";
import { commitFiles } from "../../emulator/github/model/commits.ts";
import { createConfig, createInitialFiles } from "./first-commit.ts";
import type { Scenario } from "./scenario.ts";

export const productRoot = join(import.meta.dirname, "..", "..", "..");

/** A check such as `prettier --check .` must not fail on the style of the YAML files that the rehearsal generates. */
const LINT_EXEMPTION = "# yamllint disable-file\n# prettier-ignore\n---\n";

/**
 * Commits Shipboard's config and workflows on top of `parent`, and moves no ref. With `inheritsConfig`, the config in
 * `parent` supplies the keys that `scenario` does not set.
 */
export function commitInstallation(
  github: LocalGitHub,
  scenario: Scenario,
  parent: string | null,
  inheritsConfig: boolean,
) {
  const { repo, db } = github;
  const ownConfigs = configPaths.flatMap((path) => {
    const bytes = parent && repo.git.read(parent, path);
    return bytes ? { path, text: bytes.toString() } : [];
  });
  const config = createConfig(scenario, github.boardUrl, (inheritsConfig && ownConfigs[0]?.text) || null);
  // A repository's own workflows need the real GitHub, and would run unconfined on this machine.
  const workflows = parent ? repo.git.list(parent, WORKFLOWS) : [];
  const deletions = Object.fromEntries(
    [...workflows, ...ownConfigs.map(({ path }) => path)].map((path) => [path, null]),
  );
  const addedFiles = Object.entries(createInitialFiles(scenario, config, productRoot)).map(([path, text]) => [
    path,
    parent && !(path in scenario.files) ? LINT_EXEMPTION + text : text,
  ]);
  const files = { ...deletions, ...Object.fromEntries(addedFiles) };
  const sha = commitFiles(
    repo,
    db.ensureAccount("maintainer"),
    parent,
    files,
    parent ? "Add Shipboard" : "First commit",
  );
  return { sha, config };
}
