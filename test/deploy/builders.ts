import type { Deployment } from "../../src/domain/resources.ts";
import { MINUTE, Sha } from "../../src/util/values.ts";

export const createSha = (digit: string): Sha => Sha.parse(digit.repeat(40));

/** Parses "deploy a good, deploy b failed". The nth Deployment has run n and minute n. Returns the newest first. */
export const createDeployments = (description: string): Deployment[] =>
  description
    .split(", ")
    .filter(Boolean)
    .map((entry, index) => {
      const [kind, digit, state] = entry.split(" ") as [Deployment["kind"], string, Deployment["state"]];
      return { id: index + 1, run: index + 1, at: (index + 1) * MINUTE, kind, sha: createSha(digit), state };
    })
    .reverse();

/** A fake clock whose `sleep` returns immediately. */
export function createClock() {
  let now = 0;
  return {
    now: () => now,
    async sleep(milliseconds: number) {
      now += milliseconds;
    },
  };
}
