// Evaluates workflow expressions when only some of their inputs are known.
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { type Expr, Grouping, Logical, Unary } from "@actions/expressions/ast";
import { truthy } from "@actions/expressions/result";

/** A key that is absent or undefined has an unknown value. Keys are in lower case. */
export type KnownValues = { readonly [key: string]: unknown };

const CONTEXT_NAMES = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
const EMBEDDED_EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;

function throwUnknown(): never {
  throw new Error("Expression value is unknown until the workflow runs.");
}

const RUNTIME_FUNCTIONS = ["success", "failure", "cancelled", "always", "hashfiles"].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
  call: throwUnknown,
}));

/** Converts `value` for `KnownValues`, such that a key that it lacks is null and not unknown. */
export const toCompleteValue = (value: object): data.ExpressionData => JSON.parse(JSON.stringify(value), data.reviver);

class PartialDictionary extends data.Dictionary {
  readonly #known: KnownValues;

  constructor(known: KnownValues) {
    super();
    this.#known = known;
  }

  override get(key: string): data.ExpressionData {
    const name = key.toLowerCase();
    const value = Object.hasOwn(this.#known, name) ? this.#known[name] : undefined;
    if (value === undefined) throwUnknown();
    if (value === null || typeof value !== "object") return data.reviver("", value);
    if (value instanceof data.Dictionary) return value;
    return Array.isArray(value) ? toCompleteValue(value) : new PartialDictionary(value as KnownValues);
  }

  override pairs = throwUnknown;
  override values = throwUnknown;
}

/** `value` is null where it is unknown; its truthiness can be known even then, as for `unknown && false`. */
type Outcome = { value: data.ExpressionData | null; isTruthy: boolean };
const UNKNOWN: Outcome[] = [true, false].map((isTruthy) => ({ value: null, isTruthy }));

function listOutcomes(node: Expr, context: PartialDictionary): Outcome[] {
  if (node instanceof Grouping) return listOutcomes(node.group, context);
  if (node instanceof Unary) {
    const results = new Set(listOutcomes(node.expr, context).map(({ isTruthy }) => !isTruthy));
    return [...results].map((isTruthy) => ({ value: new data.BooleanData(isTruthy), isTruthy }));
  }
  if (node instanceof Logical) {
    const shortCircuitsOn = node.operator.lexeme === "||";
    const results: Outcome[] = [];
    for (const operand of node.args) {
      const outcomes = listOutcomes(operand, context);
      const final = outcomes.filter(({ isTruthy }) => isTruthy === shortCircuitsOn || operand === node.args.at(-1));
      results.push(...final);
      if (final.length === outcomes.length) break;
    }
    return results;
  }
  try {
    const functions = new Map(RUNTIME_FUNCTIONS.map((definition) => [definition.name, definition]));
    const value = new Evaluator(node, context, functions).evaluate();
    return [{ value, isTruthy: truthy(value) }];
  } catch {
    return UNKNOWN;
  }
}

function evaluateExpression(expression: string, known: KnownValues): Outcome[] {
  try {
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXT_NAMES, RUNTIME_FUNCTIONS).parse();
    return listOutcomes(tree, new PartialDictionary(known));
  } catch {
    return UNKNOWN;
  }
}

function getSoleExpression(text: string): string | undefined {
  const [first] = text.matchAll(EMBEDDED_EXPRESSION);
  return first?.[0] === text ? first[1] : undefined;
}

/** False only if the `if` condition fails whatever the unknown values are. */
export function canBeTrue(condition: string | undefined, known: KnownValues): boolean {
  if (!condition?.trim()) return true;
  const expression = getSoleExpression(condition) ?? condition;
  // Any text around `${{ }}`, even a final newline, can make the condition a non-empty string.
  if (expression.includes("${{")) return true;
  return evaluateExpression(expression, known).some(({ isTruthy }) => isTruthy);
}

/** Returns the values that `template` can take. An unknown part of a longer text becomes `*`, a whole one undefined. */
export function listPossibleValues(template: unknown, known: KnownValues): unknown[] {
  if (typeof template !== "string") return [template];
  const expression = getSoleExpression(template.trim());
  if (expression !== undefined) {
    return evaluateExpression(expression, known).map(({ value }) =>
      value === null || value instanceof PartialDictionary
        ? undefined
        : JSON.parse(JSON.stringify(value, data.replacer)),
    );
  }
  const text = template.replace(EMBEDDED_EXPRESSION, (_, part: string) => {
    const [outcome, ...others] = evaluateExpression(part, known);
    return outcome?.value && others.length === 0 ? outcome.value.coerceString() : "*";
  });
  return [text];
}

/** Returns the source of every `${{ }}` expression in the strings of `value`, at any depth. */
export function listExpressions(value: unknown): string[] {
  if (typeof value === "string") return [...value.matchAll(EMBEDDED_EXPRESSION)].map(([, source = ""]) => source);
  return value !== null && typeof value === "object" ? Object.values(value).flatMap(listExpressions) : [];
}
