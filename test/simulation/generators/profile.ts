// The kind of scenario that a seed generates. Expensive kinds are rare, which keeps the mean cost of a seed low.
import { Random } from "./random.ts";

/** Shares of 100. */
const PROFILE_WEIGHTS = {
  ordinary: 72,
  /** No fault, no failing agent and no interfering user, so a Blocked card is a defect. */
  "fault-free": 8,
  "tight-budget": 7,
  /** Several cards that are approved together, while users push to the default branch. */
  "busy-branch": 4,
  /** Several cards that deploy one after another; the last deploy fails. */
  "deploy-series": 3,
  /** CI that outlasts a dispatcher job. */
  "long-ci": 3,
  milestone: 3,
};
export type Profile = keyof typeof PROFILE_WEIGHTS;
export const PROFILES = Object.keys(PROFILE_WEIGHTS) as Profile[];

const WEIGHTED_PROFILES = PROFILES.flatMap((profile) => Array<Profile>(PROFILE_WEIGHTS[profile]).fill(profile));

export const drawProfile = (seed: number): Profile => new Random(seed, "profile").pick(WEIGHTED_PROFILES) ?? "ordinary";

/** Yields the seeds from `firstSeed` on that draw `profile`, or all of them without one. */
export function* generateSeeds(firstSeed: number, profile?: Profile): Generator<number> {
  for (let seed = firstSeed; ; seed++) if (!profile || drawProfile(seed) === profile) yield seed;
}
