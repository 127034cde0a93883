import type { StepName } from "../../../domain/step-names.ts";
import { steps } from "../../../steps/registry.ts";
import { enterStep, type Transition } from "../transitions.ts";

/** Enters the step that the registry names as the successor of `step`, if any. */
export function enterSuccessor(step: StepName, reason: string | null = null): Transition {
  const { successor } = steps[step];
  return successor && enterStep(successor, reason);
}
