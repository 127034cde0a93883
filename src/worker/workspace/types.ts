import type { Sha } from "../../util/values.ts";

/** The initial state of a checkout: `tree`, as uncommitted changes on top of `parents`. */
export type CheckoutStart = { tree: Sha; parents: readonly [Sha, ...Sha[]] };

/** A commit, with a git bundle of the objects that its parents lack. */
export type BundledCommit = { commit: Sha; bundle: Uint8Array };
