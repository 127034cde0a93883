// Fetches the few commits whose files an order needs. `FullHistory` has the other commits.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import pRetry from "p-retry";
import { splitOutputLines } from "../../git/output.ts";
import { fetchRefspecs, formatCommitRefspec, initRepository } from "../../git/repository.ts";
import type { Git } from "../../git/run.ts";
import { Sha } from "../../util/values.ts";

/** Enough to reach the merge base of most branches with the first request. */
export const BRANCH_DEPTH = 8;

/** The last value is git's depth for the complete history. */
const DEPTHS = [BRANCH_DEPTH, 64, 1024, 2_147_483_647];

export async function readShallowCommits(gitDirectory: string): Promise<Sha[]> {
  const text = await readFile(join(gitDirectory, "shallow"), "utf8").catch(() => "");
  return text.split("\n").flatMap((line) => Sha.safeParse(line).data ?? []);
}

export class ShallowHistory {
  readonly #directory: string;
  readonly #git: Git;
  readonly #fetchedCommits = new Set<Sha>();
  /** Git locks its list of shallow commits while it fetches. */
  readonly #serialize = pLimit(1);
  #initialization: Promise<unknown> | null = null;

  constructor(directory: string, git: Git) {
    this.#directory = directory;
    this.#git = git;
  }

  ensureCommits(commits: readonly Sha[], depth: number): Promise<void> {
    return this.#serialize(() =>
      this.#fetch(
        commits.filter((commit) => !this.#fetchedCommits.has(commit)),
        depth,
      ),
    );
  }

  /** The commits whose parents are missing. */
  listShallowCommits(): Promise<Sha[]> {
    return readShallowCommits(this.#directory);
  }

  findMergeBase(base: Sha, head: Sha): Promise<Sha> {
    return this.#serialize(async () => {
      for (const depth of DEPTHS) {
        if (await this.#hasCompleteRange(base, head)) break;
        await this.#fetch([base, head], depth);
      }
      const { text } = await this.#git(["merge-base", base, head], { allowedExitCodes: [1] });
      if (!text) throw new Error("The card's branch shares no history with the default branch.");
      return Sha.parse(text);
    });
  }

  /** If `base...head` contains a shallow commit, a better merge base may be among its missing ancestors. */
  async #hasCompleteRange(base: Sha, head: Sha): Promise<boolean> {
    const shallowCommits = new Set<string>(await this.listShallowCommits());
    return !splitOutputLines(await this.#git(["rev-list", `${base}...${head}`])).some((commit) =>
      shallowCommits.has(commit),
    );
  }

  async #fetch(commits: readonly Sha[], depth: number): Promise<void> {
    if (commits.length === 0) return;
    this.#initialization ??= initRepository(this.#git, this.#directory, { isBare: true });
    await this.#initialization;
    const refspecs = [...new Set(commits)].map(formatCommitRefspec);
    await pRetry(() => fetchRefspecs(this.#git, refspecs, { depth }), { retries: 2, minTimeout: 300 });
    for (const commit of commits) this.#fetchedCommits.add(commit);
  }
}
