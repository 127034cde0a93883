import type { Sha } from "../util/values.ts";
import { PushRejectedError } from "./mirror.ts";
import { splitOutputLines } from "./output.ts";
import { FETCHED_REFS } from "./repository.ts";
import { GitError } from "./run.ts";
import { type ObjectStore, PARTIAL_CLONE_CONFIG } from "./store.ts";

const STALE_LEASE = /\(stale info\)|but expected [0-9a-f]{40}|reference already exists|incorrect old value provided/;
const REJECTED = /\[remote rejected\]|returned error: 403/;
/** GitHub reports its internal errors as rejections, but a retry can succeed. */
const TRANSIENT_REJECTION =
  /\[remote rejected\] \((Internal Server Error|failure|failed|unpacker error|missing necessary objects|.* due to timeout;.*)\)/;

export async function pushRef(store: ObjectStore, ref: string, from: Sha | null, to: Sha | null): Promise<boolean> {
  if (!/^refs\/[^\s:*]+$/.test(ref)) throw new GitError(`${JSON.stringify(ref)} is not a full ref name.`);
  if (to) await fetchObjectsToPush(store, to);
  const lease = `--force-with-lease=${ref}:${from ?? ""}`;
  const runPush = (config: Record<string, string>) =>
    store.git(["push", "--porcelain", "--no-thin", lease, "origin", `${to ?? ""}:${ref}`], {
      online: true,
      allowedExitCodes: [1, 128],
      // The sparse algorithm packs the blob of a file that only moved to another directory, which the store may lack.
      config: { "pack.useSparse": "false", ...config },
    });
  // Without negotiation, git packs objects that GitHub has and the store lacks, if a branch has advanced.
  let output = await runPush({ "push.negotiate": String(to !== null) });
  if (output.code !== 0 && output.stderr.includes("push negotiation failed")) {
    // Push negotiation is not a documented feature of GitHub. The branch tips replace it, and git fetches the rest.
    await store.fetchTips();
    output = await runPush(PARTIAL_CLONE_CONFIG);
  }
  if (output.code === 0) {
    if (to) await store.git(["update-ref", `${FETCHED_REFS}/${to}`, to]);
    return true;
  }
  const message = `${output.text}\n${output.stderr}`;
  if (STALE_LEASE.test(message)) return false;
  if (REJECTED.test(message) && !TRANSIENT_REJECTION.test(message))
    throw new PushRejectedError(extractRejectionReason(message));
  throw new GitError(`git push failed: ${message.trim()}`);
}

/** A push sends every object that the parents lack, even one that GitHub has elsewhere, as in a revert. */
async function fetchObjectsToPush(store: ObjectStore, commit: Sha): Promise<void> {
  await store.ensureCommits([commit]);
  const unpushedRange = [commit, "--not", `--glob=${FETCHED_REFS}`];
  const commits = splitOutputLines(await store.git(["rev-list", "--boundary", ...unpushedRange]));
  await store.ensureTrees(commits.map((line) => line.replace("-", "")));
  await store.ensureBlobs(await store.listMissingObjects(unpushedRange));
}

function extractRejectionReason(message: string): string {
  const reasons = message.matchAll(/^remote: +(\S.*)$|\[remote rejected\] \((.*)\)$/gm);
  return [...reasons].map(([, line, summary]) => (line ?? summary)?.trim()).join("\n") || message.trim();
}
