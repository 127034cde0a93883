/**
 * Shell functions for `Checkout.git` that describe what `setup` left outside the tracked files.
 *
 * `list_untracked` prints NUL-separated paths, those inside submodules included. `export_filters` copies the filter
 * drivers of the checkout's .git/config to ~/.gitconfig, so that they are archived with HOME.
 */
export const SETUP_OUTPUT_FUNCTIONS = `
list_untracked() {
  git ls-files -z --others --directory
  git ls-files -z --stage | sed -zn 's/^160000 [^\\t]*\\t//p' | while IFS= read -rd '' path; do
    [ -e "$path/.git" ] || continue
    (cd "./$path"; unset GIT_DIR GIT_WORK_TREE; list_untracked) |
      while IFS= read -rd '' inner; do printf '%s/%s\\0' "$path" "$inner"; done
  done
}
list_filters() {
  { git config -z --file "$1" --get-regexp '^filter\\.' || true; } | sed -z '/^filter\\.lfs\\./d'
}
copy_filters() {
  list_filters "$1" | while IFS= read -rd '' entry; do
    git config --file "$2" --replace-all "\${entry%%$'\\n'*}" "\${entry#*$'\\n'}"
  done
}
export_filters() { copy_filters .git/config ~/.gitconfig; }`;
