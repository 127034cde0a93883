import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { type Token, TokenType } from "@actions/expressions/lexer";
import { truthy } from "@actions/expressions/result";
import { LRUCache } from "lru-cache";

export type Contexts = Readonly<Record<string, unknown>>;

/** The values that the status functions return in a job's condition. */
export interface Status {
  success: boolean;
  failure: boolean;
  cancelled: boolean;
}

// A closing `}}` inside a quoted string does not end the expression.
const embedded = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const statusFunctions = ["success", "failure", "cancelled", "always"] as const;

const lexed = new LRUCache<string, Token[]>({ max: 1_000, memoMethod: (text) => new Lexer(text).lex().tokens });
const tokenizeExpression = (expression: string) => lexed.memo(expression);
const trees = new LRUCache<string, ReturnType<Parser["parse"]>>({ max: 1_000 });

/** Converts a member only on access, because an event's payload is large. */
class LazyDictionary extends data.Dictionary {
  readonly #source: Contexts;

  constructor(source: object) {
    super();
    this.#source = source as Contexts;
  }

  override get(name: string) {
    const source = this.#source;
    const key = Object.hasOwn(source, name)
      ? name
      : Object.keys(source).find((own) => own.toLowerCase() === name.toLowerCase());
    const value = key === undefined ? undefined : source[key];
    return value === undefined ? undefined : toExpressionData(value);
  }

  override pairs() {
    return Object.entries(this.#source).flatMap(([key, value]) =>
      value === undefined ? [] : { key, value: toExpressionData(value) },
    );
  }

  override values() {
    return this.pairs().map(({ value }) => value);
  }
}

function toExpressionData(value: unknown): data.ExpressionData {
  if (Array.isArray(value)) return new data.Array(...value.map(toExpressionData));
  return value && typeof value === "object" ? new LazyDictionary(value) : data.reviver("", value ?? null);
}

function evaluateExpression(expression: string, contexts: Contexts, status?: Status): data.ExpressionData {
  const functions = (status ? statusFunctions : []).map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 0,
    call: () => new data.BooleanData(name === "always" || status?.[name] === true),
  }));
  const names = Object.keys(contexts);
  const key = `${names} ${functions.length} ${expression}`;
  const tree = trees.get(key) ?? new Parser(tokenizeExpression(expression), names, functions).parse();
  trees.set(key, tree);
  const dictionary = toExpressionData(contexts) as data.Dictionary;
  return new Evaluator(tree, dictionary, new Map(functions.map((each) => [each.name, each]))).evaluate();
}

/** Returns the expression if `text` contains nothing else. Only then does its value keep its type. */
function extractSoleExpression(text: string): string | undefined {
  const [first] = text.matchAll(embedded);
  return first?.[0] === text ? first[1] : undefined;
}

export const evaluateTemplate = (template: string, contexts: Contexts): string =>
  template.replace(embedded, (_, expression: string) => evaluateExpression(expression, contexts).coerceString());

export function evaluateValue(template: string | number | boolean, contexts: Contexts): unknown {
  if (typeof template !== "string") return template;
  const expression = extractSoleExpression(template.trim());
  if (expression === undefined) return evaluateTemplate(template, contexts);
  return JSON.parse(JSON.stringify(evaluateExpression(expression, contexts), data.replacer));
}

export function evaluateCondition(condition: string | undefined, contexts: Contexts, status: Status): boolean {
  if (!condition) return status.success;
  const expression = extractSoleExpression(condition) ?? condition;
  // Any text around `${{ }}`, even a final newline, makes the condition a string, which is true.
  if (expression.search(embedded) >= 0) return status.success;
  const asksForStatus = tokenizeExpression(expression).some(
    (token, index, tokens) =>
      statusFunctions.some((name) => name === token.lexeme.toLowerCase()) &&
      tokens[index + 1]?.type === TokenType.LEFT_PAREN,
  );
  return (asksForStatus || status.success) && truthy(evaluateExpression(expression, contexts, status));
}

/** Replaces references such as `needs` or `github.workflow_ref` in one expression, leaving its strings alone. */
export function replaceReferences(expression: string, replacements: ReadonlyMap<string, string>): string {
  return expression.replace(/'[^']*'|[\w.-]+/g, (word) => {
    for (const [reference, replacement] of replacements) {
      if (`${word}.`.startsWith(`${reference}.`)) return replacement + word.slice(reference.length);
    }
    return word;
  });
}

export const mapExpressions = (template: string, change: (expression: string) => string): string =>
  template.replace(embedded, (_, expression: string) => `\${{${change(expression)}}}`);

export const mapCondition = (condition: string, change: (expression: string) => string): string =>
  condition.search(embedded) >= 0 ? mapExpressions(condition, change) : change(condition);
