import { type Contexts, evaluateTemplate, evaluateValue } from "./expressions.ts";
import type { CallingJob, Input, Trigger } from "./schema.ts";

const MAX_INPUT_COUNT = 25;
const MAX_INPUTS_LENGTH = 65_535;

/** Returns the message of GitHub's 422 response if these `workflow_dispatch` inputs are invalid. */
export function findDispatchError(trigger: Trigger, given: Readonly<Record<string, string>>): string | undefined {
  const names = Object.keys(given);
  if (names.length > MAX_INPUT_COUNT)
    return `No more than ${MAX_INPUT_COUNT} properties are allowed; ${names.length} were supplied.`;
  if (JSON.stringify(given).length > MAX_INPUTS_LENGTH) return "inputs are too large.";
  const unexpected = names.filter((name) => !Object.hasOwn(trigger.inputs, name));
  if (unexpected.length > 0) return `Unexpected inputs provided: ${JSON.stringify(unexpected)}`;

  for (const [name, input] of Object.entries(trigger.inputs)) {
    const value = given[name];
    if (!value && input.required && input.default === undefined) return `Required input '${name}' not provided`;
    const allowed = input.type === "boolean" ? ["true", "false"] : input.options;
    if (value && allowed && !allowed.includes(value)) {
      return `Provided value '${value}' for input '${name}' not in the list of allowed values`;
    }
  }
  return undefined;
}

/** Returns the inputs as the event has them: strings, with defaults applied. */
export function resolveDispatchInputs(
  trigger: Trigger,
  given: Readonly<Record<string, string>>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(trigger.inputs).flatMap(([name, input]) => {
      const value = given[name] || (input.default ?? (input.type === "boolean" ? false : undefined));
      return value === undefined ? [] : [[name, String(value)]];
    }),
  );
}

/** The `inputs` context keeps booleans, but leaves a dispatched number as text. */
export const createDispatchContext = (
  trigger: Trigger,
  inputs: Readonly<Record<string, string>>,
): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [
      name,
      trigger.inputs[name]?.type === "boolean" ? value === "true" : value,
    ]),
  );

/** Returns an error message if `job`'s inputs or secrets do not match `trigger`. */
export function findCallError(trigger: Trigger, job: CallingJob): string | undefined {
  const findMismatch = (kind: string, declared: Record<string, { required: boolean }>, given: object) => {
    const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
    if (unknown) return `Invalid ${kind}, ${unknown} is not defined in the referenced workflow.`;
    const missing = Object.keys(declared).find((name) => declared[name]?.required && !Object.hasOwn(given, name));
    return missing && `The ${kind} ${missing} is required, but not provided while calling.`;
  };
  return (
    findMismatch("input", trigger.inputs, job.with) ??
    (job.secrets === "inherit" ? undefined : findMismatch("secret", trigger.secrets, job.secrets))
  );
}

function resolveCallInput(
  name: string,
  input: Input,
  given: string | number | boolean | undefined,
  contexts: Contexts,
) {
  const template = given ?? input.default;
  if (input.type !== "boolean" && input.type !== "number") return evaluateTemplate(String(template ?? ""), contexts);
  const value = (template === undefined ? null : evaluateValue(template, contexts)) ?? (input.type === "number" && 0);
  if (typeof value !== input.type) {
    throw new Error(`The template is not valid. Unexpected value '${value}' for the ${input.type} input '${name}'.`);
  }
  return value;
}

export const createCallContext = (trigger: Trigger, job: CallingJob, contexts: Contexts): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(trigger.inputs).map(([name, input]) => [
      name,
      resolveCallInput(name, input, job.with[name], contexts),
    ]),
  );
