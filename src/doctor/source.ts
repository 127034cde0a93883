// Which repository and commit of Shipboard the workflows call.
import type { Sha } from "../util/values.ts";
import type { Release } from "./workflow.ts";

/** GitHub lets no one register this name, so a template that is copied unchanged sends its secrets nowhere. */
export const PLACEHOLDER_OWNER = "_OWNER_";

export const placeholderRelease: Release = { repository: `${PLACEHOLDER_OWNER}/shipboard`, ref: "v1" };

export const isPlaceholder = ({ repository }: Release): boolean => repository === placeholderRelease.repository;

/** The commit of the running CLI, which the user has chosen to trust. */
export type CliCommit = { sha: Sha; hasAncestor(sha: string): boolean };
