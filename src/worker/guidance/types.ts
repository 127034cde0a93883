/** The read-only mount of the default branch's guides, imports and skills, each at its path in the repository. */
export const GUIDANCE_MOUNT_POINT = "/shipboard/guidance";

/** Where a guide or a skill applies. */
export type Scope = {
  /** Empty for the repository's root. Otherwise it ends with a slash. */
  directory: string;
  /** Globs relative to `directory`. Empty: all of it. */
  patterns: readonly string[];
};

export type GuideDocument = {
  /** Empty if the file has nothing but imports. Null if it exceeds a size limit. */
  text: string | null;
  /** Keys of `Guidance.documents`. */
  imports: readonly string[];
};

export type Guide = { path: string; scope: Scope };
export type Skill = Guide & { name: string; description: string };
export type MountedFile = { realPath: string; content: Uint8Array; isExecutable: boolean };

/** The agent setup of one commit. */
export type Guidance = {
  /** Outer directories come first. Each `path` is a key of `documents`. */
  guides: readonly Guide[];
  documents: ReadonlyMap<string, GuideDocument>;
  skills: readonly Skill[];
  files: ReadonlyMap<string, MountedFile>;
  /** The paths that were left out because of a limit. */
  omittedPaths: readonly string[];
};
