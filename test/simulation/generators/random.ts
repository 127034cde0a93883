import seedrandom from "seedrandom";

/** Each `subject` has its own random stream, so that changing one generator leaves the others' values unchanged. */
export class Random {
  readonly #next: () => number;

  constructor(seed: number, subject: string) {
    this.#next = seedrandom.alea(`${subject} ${seed}`);
  }

  drawBoolean = (probability: number): boolean => this.#next() < probability;
  /** Both bounds are inclusive. */
  drawInteger = (min: number, timeoutMs: number): number => min + Math.floor(this.#next() * (timeoutMs - min + 1));
  /** Returns undefined if `options` is empty. */
  pick = <T>(options: readonly T[]): T | undefined => options[this.drawInteger(0, options.length - 1)];
  pickOne = <const T>(first: T, ...others: T[]): T => this.pick([first, ...others]) as T;
  sample = <T>(options: readonly T[], probability: number): T[] => options.filter(() => this.drawBoolean(probability));
}
