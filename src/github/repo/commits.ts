import { z } from "zod";
import { BRANCH_PREFIX } from "../../domain/names.ts";
import { memoize } from "../../util/cache.ts";
import { SetupError } from "../../util/errors.ts";
import { Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound, recoverFromStatus } from "../api/errors.ts";
import type { RepositoryName, RestClient } from "../api/rest.ts";

export type CommitsApi = {
  readFile(path: string, commit: Sha): Promise<Uint8Array | null>;
  /** `ref` is for example `heads/main` or `tags/v1`. An annotated tag resolves to its commit. */
  resolveRef(ref: string): Promise<Sha | null>;
  /** The branches under `shipboard/`, by name. */
  listBranches(): Promise<Map<string, Sha>>;
  setTag(name: string, sha: Sha): Promise<void>;
  /** Whether `commit` is `ancestor` or descends from it. False if GitHub does not have either commit. */
  containsCommit(commit: Sha, ancestor: Sha): Promise<boolean>;
  /** `tree` must exist on GitHub. With an App's token, GitHub signs the commit. */
  createCommit(commit: { tree: Sha; parents: readonly Sha[]; message: string }): Promise<{ sha: Sha; signed: boolean }>;
};

const MAX_FILE_BYTES = 2 ** 20;

const RefTarget = z.object({ object: z.object({ type: z.string(), sha: Sha }) });
const Refs = z.array(RefTarget.extend({ ref: z.string() }));
const Comparison = z.object({ behind_by: z.int() });
const Commit = z.object({ sha: Sha, verification: z.object({ verified: z.boolean() }) });
const Content = z.union([
  z.object({ type: z.string(), size: z.int(), content: z.string().optional() }),
  z.array(z.unknown()).transform(() => null),
]);

/** Whether `head` is `base` or descends from it. Throws a 404 error for a missing commit or unrelated histories. */
export async function isDescendant(
  client: RestClient,
  range: { base: string; head: string } & Partial<RepositoryName>,
): Promise<boolean> {
  // Only the first page lists the changed files, which can be megabytes.
  const parameters = { ...range, per_page: 1, page: 2 };
  const comparison = await client.get("GET /repos/{owner}/{repo}/compare/{base}...{head}", parameters, Comparison);
  return comparison.behind_by === 0;
}

export function createCommitsApi({ pipeline }: ApiContext): CommitsApi {
  async function readRefTarget(ref: string) {
    const request = pipeline.get("GET /repos/{owner}/{repo}/git/ref/{ref}", { ref }, RefTarget);
    // 409: the repository is empty.
    return (await request.catch(recoverFromStatus([404, 409], null)))?.object;
  }
  const isCachedDescendant = memoize(1_000, (head: Sha, base: Sha) => isDescendant(pipeline, { base, head }));

  return {
    async readFile(path, commit) {
      const entry = await pipeline
        .get("GET /repos/{owner}/{repo}/contents/{path}", { path, ref: commit }, Content)
        .catch(ignoreNotFound);
      if (entry?.type !== "file") return null;
      if (entry.size > MAX_FILE_BYTES) throw new SetupError(`${path} is larger than 1 MiB. Shorten it.`);
      return Buffer.from(entry.content ?? "", "base64");
    },

    async resolveRef(ref) {
      let target = await readRefTarget(ref);
      while (target?.type === "tag") {
        const parameters = { tag_sha: target.sha };
        target = (await pipeline.get("GET /repos/{owner}/{repo}/git/tags/{tag_sha}", parameters, RefTarget)).object;
      }
      return target?.type === "commit" ? target.sha : null;
    },

    async listBranches() {
      // This endpoint is not paginated.
      const parameters = { ref: `heads/${BRANCH_PREFIX}` };
      const refs = await pipeline.get("GET /repos/{owner}/{repo}/git/matching-refs/{ref}", parameters, Refs);
      const branches = refs.map(({ ref, object }) => [ref.slice("refs/heads/".length), object.sha] as const);
      return new Map(branches.filter(([name]) => name.startsWith(BRANCH_PREFIX)));
    },

    async setTag(name, sha) {
      const ref = `tags/${name}`;
      const current = await readRefTarget(ref);
      if (current?.sha === sha) return;
      if (current)
        await pipeline.writeIdempotent("PATCH /repos/{owner}/{repo}/git/refs/{ref}", { ref, sha, force: true });
      else await pipeline.writeOnce("POST /repos/{owner}/{repo}/git/refs", { ref: `refs/${ref}`, sha }, RefTarget);
    },

    containsCommit: (commit, ancestor) => isCachedDescendant(commit, ancestor).catch(recoverFromStatus([404], false)),

    async createCommit({ tree, parents, message }) {
      const parameters = { tree, parents: [...parents], message };
      const commit = await pipeline.writeOnce("POST /repos/{owner}/{repo}/git/commits", parameters, Commit);
      return { sha: commit.sha, signed: commit.verification.verified };
    },
  };
}
