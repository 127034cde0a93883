import type { PermissionDenial } from "../../domain/reasons/permission.ts";

/** A clause, with no full stop. */
export const renderPermissionDenial = (denial: PermissionDenial): string =>
  denial.kind === "no-write-access"
    ? `\`${denial.login}\` has no write access to this repository`
    : `\`${denial.login}\` is not among the \`${denial.permission}\` in .github/shipboard.yml`;
