import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { isEngineHomeEntry } from "../../domain/engines.ts";
import { joinWithNul } from "../../git/output.ts";
import { type Bind, SANDBOX_PATHS, type Sandbox } from "../../sandbox/types.ts";
import type { Sha } from "../../util/values.ts";
import { HISTORY_REPOSITORY } from "./bare-repository.ts";
import type { ExternalContent, FetchedSubmodule } from "./external-content.ts";
import type { OriginRefs } from "./full-history.ts";
import { formatConfig, formatPackedRefs, getBaseConfig, getOriginConfig } from "./git-directory.ts";
import { createPrivateGit, getCheckoutPaths, MOUNT_POINTS, type PrivateGit } from "./private-git.ts";
import type { CheckoutStart } from "./types.ts";
import { SETUP_OUTPUT_FUNCTIONS } from "./untracked.ts";

export type { CheckoutStart };

export const createCheckoutStart = (commit: Sha): CheckoutStart => ({ tree: commit, parents: [commit] });

const SETUP_ARCHIVE = "/shipboard/setup.tar";

/** Inside the checkout, because an agent's file tools can access nothing else. */
export const DIFF_FILE = ".git/shipboard.diff";

// Tracked files are written after the output of `setup`, so that their modification times mark that output as stale.
const POPULATE_SCRIPT = `
mkdir -p "$GIT_DIR/objects/info" "$GIT_DIR/refs"
echo ${MOUNT_POINTS.objects} > "$GIT_DIR/objects/info/alternates"
echo "ref: refs/heads/work" > "$GIT_DIR/HEAD"
printf %s "$2" > "$GIT_DIR/config"
if [ -f ${SETUP_ARCHIVE} ]; then tar -xf ${SETUP_ARCHIVE} -C /shipboard --no-same-owner; fi
git read-tree --reset -u "$1"`;

// The checkout gets a .git of its own, with the full history. Without the index, read-tree writes every file again,
// which changed attributes require.
const SWITCH_SCRIPT = `
tree=$1 head=$2 merge_head=$3 default_branch=$4 private_config=$5 config=$6 private_shallow=$7 shallow=$8
printf %s "$private_config" > "$GIT_DIR/config"
changed_attributes=$(git diff-index --cached --name-only "$tree" -- ':(glob)**/.gitattributes')
git read-tree --reset -u "$tree"
if [ -n "$changed_attributes" ]; then rm "$GIT_DIR/index"; git read-tree --reset -u "$tree"; fi
cp -a "$GIT_DIR" .git
if [ -n "$private_shallow" ]; then echo "$private_shallow" > "$GIT_DIR/shallow"; fi
if [ -n "$shallow" ]; then echo "$shallow" > .git/shallow; fi
mkdir -p .git/refs/heads .git/refs/remotes/origin .git/hooks .git/info
echo ${MOUNT_POINTS.relatedRepositories}/${HISTORY_REPOSITORY}/objects >> .git/objects/info/alternates
cat > .git/packed-refs
echo "ref: refs/remotes/origin/$default_branch" > .git/refs/remotes/origin/HEAD
echo "$head" > .git/refs/heads/work
if [ -n "$merge_head" ]; then echo "$merge_head" > .git/MERGE_HEAD; fi
printf %s "$config" > .git/config`;

const POPULATE_SUBMODULES_SCRIPT = `
unset GIT_DIR GIT_WORK_TREE
read_fields() { for name; do IFS= read -rd '' "$name" || return; done; }
while read_fields path parent_path repository commit config parent_config; do
  git_directory="./$path/.git"
  mkdir -p "$git_directory/objects/info" "$git_directory/refs"
  echo "$repository/objects" > "$git_directory/objects/info/alternates"
  if [ -f "$repository/shallow" ]; then cp "$repository/shallow" "$git_directory"; fi
  echo "$commit" > "$git_directory/HEAD"
  printf %s "$config" > "$git_directory/config"
  printf %s "$parent_config" >> "./$parent_path/.git/config"
  git -C "./$path" read-tree --reset -u "$commit" < /dev/null
done`;

const ADOPT_FILTERS_SCRIPT = `${SETUP_OUTPUT_FUNCTIONS}
copy_filters ~/.gitconfig "$GIT_DIR/config"
copy_filters .git/config "$GIT_DIR/config"
list_filters "$GIT_DIR/config"`;

/** With HOME mounted, git would otherwise read the ignore and attributes files in ~/.config/git. */
const formatPrivateConfig = (hasLfs: boolean): string =>
  formatConfig({ ...getBaseConfig(hasLfs), "core.excludesFile": "/dev/null", "core.attributesFile": "/dev/null" });

const listSubmoduleFields = (submodule: FetchedSubmodule): string[] => {
  const { name, path, parentPath, url, commit, repositoryName, hasLfs } = submodule;
  return [
    ...[path, parentPath, `${MOUNT_POINTS.relatedRepositories}/${repositoryName}`, commit],
    formatConfig({ ...getBaseConfig(hasLfs), "remote.origin.url": url }),
    formatConfig({ [`submodule.${name}.url`]: url, [`submodule.${name}.active`]: "true" }),
  ];
};

/** The parts of a checkout other than its tree. `privateShallowCommits` are those of the `BareRepository`. */
export type CheckoutMetadata = ExternalContent & {
  url: string;
  refs: OriginRefs;
  privateShallowCommits: readonly Sha[];
};

/** A working tree and a HOME. After `switchTo`, nothing outside the sandbox may read either. */
export class Checkout {
  readonly paths;
  readonly git: PrivateGit;
  /** The read-only mounts that git needs in this checkout. */
  readonly binds: readonly Bind[];
  readonly #sandbox: Sandbox;
  readonly #directory: string;
  #hasCustomFilters = false;

  constructor(sandbox: Sandbox, directory: string, binds: readonly Bind[]) {
    this.#sandbox = sandbox;
    this.#directory = directory;
    this.paths = getCheckoutPaths(directory);
    this.binds = binds;
    this.git = createPrivateGit(sandbox, directory, binds);
  }

  /** The additional mounts of a private git command that runs filter drivers, which can be installed in HOME. */
  get filterBinds(): Bind[] {
    return this.#hasCustomFilters ? [this.writableHome] : [];
  }

  get writableHome(): Bind {
    return { from: this.paths.home, to: SANDBOX_PATHS.home, writable: true };
  }

  /** Writes the files. It is the slow path, and can run in advance for a similar `tree`. */
  async populate(tree: Sha, setupArchive: string | null, hasLfs: boolean): Promise<void> {
    await Promise.all(Object.values(this.paths).map((path) => mkdir(path, { recursive: true })));
    const binds = setupArchive ? [{ from: setupArchive, to: SETUP_ARCHIVE }, this.writableHome] : [];
    await this.git(POPULATE_SCRIPT, { args: [tree, formatPrivateConfig(hasLfs)], binds, writes: true });
  }

  async switchTo({ tree, parents: [head, mergeHead] }: CheckoutStart, metadata: CheckoutMetadata): Promise<void> {
    const { url, refs, hasLfs, submodules, privateShallowCommits } = metadata;
    // The index was written in another mount, where inode numbers and owners can differ.
    const config = {
      ...getBaseConfig(hasLfs),
      "core.checkStat": "minimal",
      ...getOriginConfig(url, refs.defaultBranch),
    };
    const args = [
      ...[tree, head, mergeHead ?? "", refs.defaultBranch, formatPrivateConfig(hasLfs), formatConfig(config)],
      ...[privateShallowCommits.join("\n"), refs.shallowCommits.join("\n")],
    ];
    await this.git(SWITCH_SCRIPT, { args, input: formatPackedRefs(refs), writes: true });
    if (submodules.length === 0) return;
    await this.git(POPULATE_SUBMODULES_SCRIPT, {
      input: joinWithNul(submodules.flatMap(listSubmoduleFields)),
      writes: true,
    });
  }

  /** Makes the private git use the filter drivers that `setup` and `prepare` configured. Call it before an agent runs. */
  async adoptFilters(): Promise<void> {
    this.#hasCustomFilters = (await this.git(ADOPT_FILTERS_SCRIPT, { binds: [this.writableHome] })) !== "";
  }

  async addDiff(diff: string): Promise<void> {
    await this.git(`cat > ${DIFF_FILE}`, { input: diff, writes: true });
  }

  /** An engine has its own HOME, so each entry of this one is mounted into it. Symbolic links are omitted, because a mount follows them. */
  async listHomeBinds(writable: boolean): Promise<Bind[]> {
    const entries = await readdir(this.paths.home, { withFileTypes: true });
    return entries
      .filter((entry) => (entry.isDirectory() || entry.isFile()) && !isEngineHomeEntry(entry.name))
      .map(({ name }) => ({ from: join(this.paths.home, name), to: `${SANDBOX_PATHS.home}/${name}`, writable }));
  }

  /** Runs in the sandbox, so that no symbolic link can lead outside. Some tools create read-only directories. */
  async removeFiles(): Promise<void> {
    await this.#sandbox.run({
      argv: ["sh", "-c", "chmod -R u+rwX .; rm -rf work home git"],
      checkout: { path: this.#directory, writable: true },
      timeoutMs: 600_000,
    });
  }
}
