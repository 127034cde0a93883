// The files of a checkout's .git directory, as text.
import { LFS_FILTER } from "../../git/lfs.ts";
import type { OriginRefs } from "./full-history.ts";
import { REMOTE_HELPER_CONFIG } from "./remote-helper.ts";

type GitConfig = Record<string, string>;

/** git-lfs copies objects from beside the alternates into `lfs.storage`, which must be writable in any checkout. */
const SANDBOX_LFS_CONFIG = {
  ...LFS_FILTER,
  "lfs.storage": "/tmp/shipboard-lfs",
  "lfs.skipDownloadErrors": "true",
  "lfs.transfer.maxRetries": "1",
};

const quoteConfigValue = (text: string) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

export const formatConfig = (config: GitConfig): string =>
  Object.entries(config)
    .map(([key, value]) => {
      const [section, ...rest] = key.split(".");
      const name = rest.pop();
      const subsection = rest.length > 0 ? ` ${quoteConfigValue(rest.join("."))}` : "";
      return `[${section}${subsection}]\n\t${name} = ${quoteConfigValue(value)}\n`;
    })
    .join("");

/** For every repository in a checkout, the private one included. */
export const getBaseConfig = (hasLfs: boolean): GitConfig => ({
  "core.repositoryFormatVersion": "0",
  "user.name": "Shipboard",
  "user.email": "shipboard@localhost",
  ...(hasLfs && SANDBOX_LFS_CONFIG),
});

export const getOriginConfig = (url: string, defaultBranch: string): GitConfig => ({
  "remote.origin.url": url,
  "remote.origin.fetch": "+refs/heads/*:refs/remotes/origin/*",
  [`branch.${defaultBranch}.remote`]: "origin",
  [`branch.${defaultBranch}.merge`]: `refs/heads/${defaultBranch}`,
  ...REMOTE_HELPER_CONFIG,
});

/** The default branch is also a local branch, because `nx affected`, `turbo` and `changeset` compare with `main`. */
export const formatPackedRefs = ({ defaultBranch, tip, tags }: OriginRefs): string =>
  [{ id: tip, name: `refs/heads/${defaultBranch}` }, { id: tip, name: `refs/remotes/origin/${defaultBranch}` }, ...tags]
    .map(({ id, name }) => `${id} ${name}\n`)
    .join("");
