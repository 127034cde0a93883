// A change to documentation alone needs no security review.
import { ENGINES } from "../domain/engines.ts";
import type { RoleName } from "../domain/role-name.ts";
import { getFileName } from "./files.ts";

/** `mode` is git's file mode, or null if the file is deleted. */
export type ChangedFile = { path: string; mode: string | null };

const REGULAR_FILE_MODE = "100644";
const DOCUMENT_EXTENSION = /\.(md|rst|adoc)$/i;

// Agents and applications follow the instructions in these files, so a change to one is a change of behaviour.
const ENGINE_INSTRUCTION_FILES = Object.values(ENGINES).flatMap(({ instructionFiles }) => instructionFiles);
const INSTRUCTION_FILE_NAME = /^(agents?|gemini|qwen|skill)\.|prompt|[.-]instructions\.|\.(agent|chatmode)\./i;
/** A directory whose name starts with a dot configures a tool, except that `.changeset` holds release notes. */
const INSTRUCTION_DIRECTORY = /(^|\/)(\.(?!changeset\/)[^/]+|prompts?|skills?|agents?|instructions)\//i;

export function isDocumentation({ path, mode }: ChangedFile): boolean {
  const name = getFileName(path);
  const isInstruction =
    ENGINE_INSTRUCTION_FILES.some((file) => file.toLowerCase() === name.toLowerCase()) ||
    INSTRUCTION_FILE_NAME.test(name) ||
    INSTRUCTION_DIRECTORY.test(path);
  // A symbolic link or an executable is not a document, whatever its extension.
  return DOCUMENT_EXTENSION.test(name) && (mode === null || mode === REGULAR_FILE_MODE) && !isInstruction;
}

export const isReviewOptional = (role: RoleName, files: readonly ChangedFile[]): boolean =>
  role === "security-reviewer" && files.length > 0 && files.every(isDocumentation);
