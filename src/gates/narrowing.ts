// A criterion may replace a path in a check by paths inside it, as `go test ./pkg/a` does with `go test ./...`.
import picomatch from "picomatch";

const unquote = (word: string): string => word.replace(/^(["'])(.*)\1$/s, "$2");
const isOption = (word: string): boolean => /^["']*-/.test(word);

/** Unlike a bare `tests`, these cannot be a subcommand or a script. */
const isExplicitDirectory = (word: string): boolean => !isOption(word) && /^\.$|\/$|\/\.\.\.$|\*/.test(unquote(word));

/** Returns the directory that `word` covers, with a trailing slash, or "" for the root. */
function getDirectory(word: string): string {
  const path = unquote(word).replace(/\/\.\.\.$/, "");
  const base = path.includes("*") ? picomatch.scan(path).base : path;
  return `${base}/`.replace(/\/+$/, "/").replace(/^\.?\//, "");
}

function isInside(word: string, checkWord: string): boolean {
  const path = word.replace(/["']/g, "").replace(/^\.\//, "");
  if (isOption(word) || isOption(checkWord) || /^\/|(^|\/)\.\.(\/|$)/.test(path)) return false;
  // `::` selects a test of a file in pytest, and `:` a line in RSpec and ExUnit.
  return path.startsWith(getDirectory(checkWord)) || path.startsWith(`${unquote(checkWord).replace(/^\.\//, "")}:`);
}

const startsWith = (words: readonly string[], prefix: readonly string[]): boolean =>
  prefix.every((word, index) => words[index] === word);

/** Returns what `words` has besides `checkWords`, if it narrows the path at `index`. */
function listAddedWords(words: readonly string[], checkWords: readonly string[], index: number): string[] | null {
  const path = checkWords[index] ?? "";
  // The check's neighbouring paths may be left out.
  const leading = checkWords.slice(0, index);
  const prefix = leading.slice(0, leading.findLastIndex((word) => !isExplicitDirectory(word)) + 1);
  const trailing = checkWords.slice(index + 1);
  const suffix = trailing.some(isOption) ? trailing.slice(trailing.findIndex(isOption)) : [];
  if (prefix.length === 0 || !startsWith(words, prefix)) return null;

  const rest = words.slice(prefix.length);
  const suffixIndex =
    suffix.length === 0 ? rest.length : rest.findIndex((_, start) => startsWith(rest.slice(start), suffix));
  const replacement = rest.slice(0, Math.max(suffixIndex, 0));
  const [first = ""] = replacement;
  // `go test` takes its options before the packages.
  const isNarrowed =
    isOption(first) && isExplicitDirectory(path)
      ? replacement.some((word) => isInside(word, path))
      : first !== "" && isInside(first, path);
  return isNarrowed ? rest.toSpliced(suffixIndex, suffix.length) : null;
}

/** Returns, for each way in which `words` narrows the last command of `checkWords`, the words that it adds. */
export function listNarrowings(words: readonly string[], checkWords: readonly string[]): string[][] {
  // Only arguments after the program's name, and after every operator and redirection.
  const programIndex = checkWords.findLastIndex((word) => /[;&|<>()`]/.test(word.replace(/(["']).*?\1/g, ""))) + 1;
  return checkWords.flatMap((_, index) => {
    const added = index > programIndex ? listAddedWords(words, checkWords, index) : null;
    return added ? [added] : [];
  });
}
