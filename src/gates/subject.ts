import type { CommitConvention } from "../domain/settings.ts";

const conventional =
  /^(build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)(\([^()\p{Cc}]+\))?!?: \S[^\p{Cc}\u2028\u2029]*$/u;

/** Whether `subject` is the first line of a Conventional Commit, such as `fix(api): handle an empty list`. */
export const isConventional = (subject: string): boolean => conventional.test(subject);

/** Why the planner's `subject` is invalid under `convention`. Null if it is valid. */
export function findSubjectError(subject: string, convention: CommitConvention): string | null {
  if (convention === "none")
    return /^\S[^\p{Cc}\u2028\u2029]*$/u.test(subject) ? null : "The `subject` must be one line of text.";
  return isConventional(subject)
    ? null
    : 'The `subject` must be a Conventional Commit subject, such as "fix: keep the cart".';
}
