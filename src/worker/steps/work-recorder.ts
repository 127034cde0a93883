// Commits an agent's work, and keeps every secret in it out of the step's result.
import type { Outcome } from "../../domain/result.ts";
import { redactSecrets } from "../../text/logs.ts";
import type { StepContext } from "../step-context.ts";
import type { BuildStart } from "../workspace/build-start.ts";
import type { Checkout } from "../workspace/checkout.ts";
import { type BundledCommit, commitWork } from "../workspace/commit-work.ts";
import type { Selection } from "../workspace/selection.ts";
import { type Inspection, inspectWork } from "./work-gates.ts";

export type InspectedWork = Inspection & { selection: Selection; work: BundledCommit | null };

export class WorkRecorder {
  readonly #context: Pick<StepContext, "repository" | "accumulator" | "log">;
  readonly #checkout: Checkout;
  readonly #start: BuildStart;
  /** Includes those that the agent has since removed, because its session still contains them. */
  readonly #secretValues = new Set<string>();

  constructor(context: Pick<StepContext, "repository" | "accumulator" | "log">, checkout: Checkout, start: BuildStart) {
    this.#context = context;
    this.#checkout = checkout;
    this.#start = start;
    // A cancelled run uploads `accumulator` as it is, possibly before `store` has run.
    context.accumulator.areSessionsWithheld = true;
  }

  async commit(selection: Selection): Promise<InspectedWork> {
    const work = await commitWork(this.#checkout, this.#start, selection);
    const inspection = await inspectWork(this.#context.repository, this.#start, work);
    for (const { value } of inspection.secrets) this.#secretValues.add(value);
    return { ...inspection, selection, work };
  }

  /** Adds `inspected` to the result, without the files that contain a secret. */
  async store(inspected: InspectedWork, isFinished: boolean): Promise<void> {
    const { accumulator, log } = this.#context;
    const { selection } = inspected;
    const secretPaths = new Set(inspected.secrets.map(({ path }) => path));
    const { work, changes, secrets } =
      secretPaths.size === 0
        ? inspected
        : await this.commit({
            ...selection,
            changed: selection.changed.filter(({ path }) => !secretPaths.has(path)),
            created: selection.created.filter((path) => !secretPaths.has(path)),
          });
    // The dispatcher rejects and deletes finished work that is too large to scan, and tells the card why.
    accumulator.work = secrets.length === 0 && (changes !== null || isFinished) ? work : null;
    accumulator.areSessionsWithheld = this.#secretValues.size > 0 || changes === null;
    if (this.#secretValues.size > 0) log.info("The work contained a secret, so the agent's session is not stored.");
  }

  /** The agent's summary or question can quote a secret that it wrote. */
  redactOutcome(outcome: Outcome): Outcome {
    if (this.#secretValues.size === 0) return outcome;
    const redactText = (_key: string, value: unknown) =>
      typeof value === "string" ? redactSecrets(value, [...this.#secretValues]) : value;
    return JSON.parse(JSON.stringify(outcome), redactText);
  }
}
