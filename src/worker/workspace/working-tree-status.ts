// Computes what `git add --all` would stage in a checkout, without trusting the checkout's own git configuration.

import { GITLINK_MODE } from "../../gates/external-content.ts";
import { selectLfsPaths } from "../../git/lfs.ts";
import type { Checkout } from "./checkout.ts";
import { type IndexEntry, parseRawChanges } from "./entries.ts";
import { decodePaths } from "./path-encoding.ts";
import type { CheckoutStart } from "./types.ts";

/** How a working tree differs from the tree that it started as. */
export type WorkingTreeStatus = {
  /** Changes to tracked files. */
  changed: readonly IndexEntry[];
  /** New files of the plan that are staged in the checkout's own index, as by `git add --force`. */
  staged: readonly IndexEntry[];
  /** Other new files. An ignored file is among them only if the plan names it exactly. */
  created: readonly string[];
  /** The outermost directories that hold no tracked file, each with a trailing `/`. */
  untrackedDirectories: readonly string[];
  /** Submodules that were added, moved or removed, or whose tracked files were modified. */
  submodules: readonly string[];
  /** Those of the changed and new paths that .gitattributes assigns to LFS. */
  lfsPaths: readonly string[];
  /** Untracked paths of the plan that `git add` skips: ignored ones, and nested repositories. */
  skipped: readonly string[];
  /** Untracked directories with a .git of their own, each with a trailing `/`. */
  nestedRepositories: readonly string[];
};

export const CLEAN_STATUS: WorkingTreeStatus = {
  ...{ changed: [], staged: [], created: [], untrackedDirectories: [] },
  ...{ submodules: [], lfsPaths: [], skipped: [], nestedRepositories: [] },
};

/** A staged blob is only in the checkout's own object directory. The dispatcher verifies every object's hash. */
export const READ_STAGED_OBJECTS = `
if [ -d .git/objects ]; then export GIT_ALTERNATE_OBJECT_DIRECTORIES="$PWD/.git/objects"; fi`;

// Arguments: the start tree, then the plan's entries. The copy of the index keeps its modification time, by which git
// decides which files it must read again. No path is empty, so an empty field ends each list.
//
// `restore_unedited INDEX TREE PATHSPEC...` handles blobs that were committed without normalization, such as CRLF under
// `text`. Cleaning such a file yields another blob although nobody edited it, so it keeps its blob of TREE if its bytes
// equal what INDEX checks out. Staging a planned file normalizes it, except that it never moves a file into LFS.
const STATUS_SCRIPT = `${READ_STAGED_OBJECTS}
start=$1; shift
planned=("\${@/#/:(literal)}") unplanned=("\${@/#/:(literal,exclude)}")
scratch=$(mktemp -d)
export GIT_INDEX_FILE="$GIT_DIR/status-index"
list_changes() { git diff-index --cached --raw -z --no-renames --ignore-submodules=none "$@"; }

restore_unedited() {
  local index=$1 tree=$2 pristine; shift 2
  list_changes --diff-filter=M "$tree" -- "$@" > "$scratch/modified"
  [ -s "$scratch/modified" ] || return 0
  pristine=$(mktemp -d)
  sed -zn '2~2p' "$scratch/modified" | GIT_INDEX_FILE=$index git checkout-index -z --stdin --prefix="$pristine/" || true
  while IFS=' ' read -rd '' old_mode new_mode old_id _ && IFS= read -rd '' path; do
    if [[ $old_mode == ":$new_mode" && $new_mode == 100* ]] && cmp -s "$pristine/$path" "./$path"; then
      printf '%s %s\\t%s\\0' "$new_mode" "$old_id" "$path"
    fi
  done < "$scratch/modified" > "$scratch/unedited"
  if [ -s "$scratch/unedited" ]; then git update-index -z --index-info < "$scratch/unedited"; fi
}

cp -p "$GIT_DIR/index" "$GIT_INDEX_FILE"
: > "$scratch/staged"
if [ $# -gt 0 ] && [ -f .git/index ]; then
  GIT_INDEX_FILE="$PWD/.git/index" list_changes --diff-filter=AMDT "$start" -- "\${planned[@]}" > "$scratch/staged" ||
    : > "$scratch/staged"
fi
if [ -s "$scratch/staged" ]; then
  while IFS=' ' read -rd '' _ mode _ id _ && IFS= read -rd '' path; do
    [ "$mode" = ${GITLINK_MODE} ] || printf '%s %s\\t%s\\0' "$mode" "$id" "$path"
  done < "$scratch/staged" | git update-index -z --index-info
  staged_tree=$(git write-tree --missing-ok)
  cp "$GIT_INDEX_FILE" "$scratch/index"
  git add --update
  restore_unedited "$scratch/index" "$staged_tree" "\${planned[@]}"
  restore_unedited "$GIT_DIR/index" "$start" . "\${unplanned[@]}"
  restore_unedited "$GIT_DIR/index" "$start" ':(attr:filter=lfs)'
else
  git add --update
  restore_unedited "$GIT_DIR/index" "$start"
fi

list_changes "$start" > "$scratch/changed"
git ls-files -z --others --exclude-standard > "$scratch/created"
: > "$scratch/planned"
if [ $# -gt 0 ]; then git ls-files -z --others -- "\${planned[@]}" > "$scratch/planned"; fi
{
  for list in changed created planned staged; do cat "$scratch/$list"; printf '\\0'; done
  git ls-files -z --others --exclude-standard --directory --no-empty-directory
  printf '\\0'
  if [ -f .gitmodules ]; then git diff-files --raw -z --ignore-submodules=untracked; fi
  printf '\\0'
  { sed -zn '2~2p' "$scratch/changed"; cat "$scratch/created"; [ $# = 0 ] || printf '%s\\0' "$@"; } |
    git check-attr -z --stdin filter
} | base64 -w0`;

function splitLists(fields: readonly string[]): string[][] {
  const lists: string[][] = [[]];
  for (const field of fields) {
    if (field === "") lists.push([]);
    else lists.at(-1)?.push(field);
  }
  return lists;
}

/** `planEntries` are exact paths, or directories with a trailing `/`. */
export async function readWorkingTreeStatus(
  checkout: Checkout,
  start: CheckoutStart,
  planEntries: readonly string[],
): Promise<WorkingTreeStatus> {
  const output = await checkout.git(STATUS_SCRIPT, { args: [start.tree, ...planEntries], binds: checkout.filterBinds });
  const [changed = [], untracked = [], planned = [], staged = [], outermost = [], dirty = [], attributes = []] =
    splitLists(decodePaths(Buffer.from(output, "base64")));

  const entries = parseRawChanges(changed);
  // Git lists a nested repository as a directory. It could only be committed as a broken submodule.
  const isFile = (path: string) => !path.endsWith("/");
  // A file that is untracked although it has a staged change was removed with `git rm --cached`.
  const untrackedOnPurpose = new Set(parseRawChanges(staged).map(({ path }) => path));
  const candidates = new Set(planned).difference(untrackedOnPurpose);
  const created = new Set([...untracked, ...candidates.intersection(new Set(planEntries))].filter(isFile));
  return {
    changed: entries.filter(({ oldMode }) => oldMode !== "000000"),
    staged: entries.filter(({ oldMode }) => oldMode === "000000"),
    created: [...created],
    untrackedDirectories: outermost.filter((path) => !isFile(path)),
    submodules: [...entries, ...parseRawChanges(dirty)]
      .filter(({ oldMode, after }) => oldMode === GITLINK_MODE || after.startsWith(GITLINK_MODE))
      .map(({ path }) => path),
    lfsPaths: selectLfsPaths(attributes),
    skipped: [...candidates.difference(created)],
    nestedRepositories: untracked.filter((path) => !isFile(path)),
  };
}
