import type { Rejection } from "../../../domain/reasons/input.ts";
import type { RuleResult, Transition } from "../transitions.ts";

/** What a command, a move or a review leads to. `result` is why it did not count, or null if it did. */
export type InputResult = RuleResult<Rejection | null>;

export const acceptInput = (transition: Transition): InputResult => ({ result: null, transition });

export const rejectInput = (rejection: Rejection): InputResult => ({ result: rejection, transition: null });
