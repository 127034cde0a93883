import { z } from "zod";
import type { Commit, CommitAuthor } from "../../domain/history.ts";
import type { Login } from "../../domain/resources.ts";
import { memoize } from "../../util/cache.ts";
import { Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { Timestamp } from "../api/responses.ts";

export type HistoryApi = {
  /** The commits that `head` contains and `base` does not, parents first. GitHub lists the newest 250. */
  listCommits(base: Sha, head: Sha): Promise<Commit[]>;
  /** The name and no-reply address by which GitHub attributes a commit to the account `login`. */
  getCommitAuthor(login: Login): Promise<CommitAuthor>;
};

const Reference = z.object({ sha: Sha });
const ListedCommit = z
  .object({
    sha: Sha,
    parents: z.array(Reference),
    // Null, or an empty object, for an address that belongs to no account.
    author: z.object({ login: z.string().optional() }).nullable(),
    commit: z.object({
      message: z.string(),
      tree: Reference,
      author: z.object({ name: z.string(), email: z.string(), date: Timestamp }),
    }),
  })
  .transform(
    ({ sha, parents, author, commit }): Commit => ({
      sha,
      tree: commit.tree.sha,
      parents: parents.map((parent) => parent.sha),
      message: commit.message,
      author: { name: commit.author.name, email: commit.author.email },
      authoredAt: commit.author.date,
      login: author?.login ?? null,
    }),
  );
const Comparison = z.object({ commits: z.array(ListedCommit) });
const Account = z.object({ id: z.int(), login: z.string() });

export function createHistoryApi({ pipeline, serverUrl }: ApiContext): HistoryApi {
  const { hostname } = new URL(serverUrl);
  const emailDomain = `users.noreply.${hostname.endsWith(".ghe.com") ? hostname : "github.com"}`;
  return {
    listCommits: memoize(
      100,
      async (base: Sha, head: Sha) =>
        (await pipeline.get("GET /repos/{owner}/{repo}/compare/{base}...{head}", { base, head }, Comparison)).commits,
    ),
    getCommitAuthor: memoize(1, async (login: Login) => {
      const account = await pipeline.get("GET /users/{username}", { username: login }, Account);
      return { name: account.login, email: `${account.id}+${account.login}@${emailDomain}` };
    }),
  };
}
