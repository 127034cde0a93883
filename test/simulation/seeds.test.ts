import { expect, test } from "vitest";
import { generateSeeds, PROFILES } from "./generators/profile.ts";
import { runSeed } from "./generators/run-seed.ts";
import { createMutator, mutants } from "./mutants.ts";

const createRange = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** Seeds that found faults: a drag after a revert, a removal after an approval, a token owner's commit on held CI. */
const REGRESSION_SEEDS = [764, 1011, 1084];
const SEEDS = new Set([
  ...createRange(1, 30),
  ...PROFILES.flatMap((profile) => [...generateSeeds(1, profile).take(2)]),
  ...REGRESSION_SEEDS,
]);

test.for([...SEEDS])("seed %i satisfies every invariant, and its cards finish", async (seed) => {
  const { violation, log } = await runSeed(seed);
  expect(violation, log).toBeNull();
});

test("a seed is deterministic", async () => {
  expect(await runSeed(7)).toEqual(await runSeed(7));
});

test.for(Object.entries(mutants))("the mutant %s is detected", { timeout: 300_000 }, async ([name, mutant]) => {
  // A change to the pipeline changes what a seed does, so the search continues after `mutant.seed`.
  for (const seed of generateSeeds(mutant.seed, mutant.profile).take(600)) {
    const { violation } = await runSeed(seed, createMutator(name));
    if (violation?.promise === mutant.promise) return expect((await runSeed(seed)).violation).toBeNull();
  }
  expect.unreachable(`No seed violates promise ${mutant.promise}.`);
});

test("a seed's effects name each write's target, and no commit id", async () => {
  const [seed = 0] = generateSeeds(1, "fault-free");
  const text = (await runSeed(seed)).effects.join("\n");
  expect(text).toMatch(/ dispatch move #\d+ to Done$/m);
  expect(text).toMatch(/ dispatch merge PUT \/pulls\/\d+\/merge$/m);
  expect(text).not.toMatch(/[0-9a-f]{40}/);
});
