import { parseRawDiff } from "../../git/output.ts";

/** `after` is a mode and an object id, in the format of `git update-index --index-info`. The mode 0 deletes `path`. */
export type IndexEntry = { path: string; after: string };

export const isDeleted = ({ after }: IndexEntry): boolean => after.startsWith("000000");

/** Parses the fields of `git diff --raw -z --no-renames`. */
export const parseRawChanges = (fields: readonly string[]): (IndexEntry & { oldMode: string })[] =>
  parseRawDiff(fields).map(({ path, oldMode, newMode, newId }) => ({ path, oldMode, after: `${newMode} ${newId}` }));

export const formatIndexInfo = ({ path, after }: IndexEntry): string => `${after}\t${path}`;
