// Formats schema issues as messages with the key, its line, its value and a remedy.
import { distance } from "fastest-levenshtein";
import type { z } from "zod";
import { normalizeColumnName } from "../domain/columns.ts";
import { toSingleLine, truncate } from "../text/characters.ts";
import { redactSecrets } from "../text/logs.ts";
import { SetupError } from "../util/errors.ts";
import type { KeyPath, Source, ValidationError } from "./document.ts";
import { getChildKeys, getConfigJsonSchema, type KeySchema } from "./json-schema.ts";

export const MAX_REPORTED_ERRORS = 20;

type Issue = z.core.$ZodIssue;

/** Users paste a key in place of its secret's name, and this message is posted in a comment. */
const redactValue = (text: string): string => truncate(toSingleLine(redactSecrets(text, [])), 80);

const formatKeyPath = (path: KeyPath): string =>
  redactValue(
    path
      .map((key) => (typeof key === "number" ? ` item ${key + 1}` : `.${String(key)}`))
      .join("")
      .slice(1),
  );

function describeValue(value: unknown): string {
  if (value === undefined) return "is missing";
  if (value === null || value === "") return "has no value";
  if (Array.isArray(value)) return value.length > 0 ? "is a list" : "is an empty list";
  if (typeof value === "object") return "has keys under it";
  return `is ${typeof value === "string" ? JSON.stringify(redactValue(value)) : value}`;
}

const getValueAt = (data: unknown, path: KeyPath): unknown =>
  path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown> | null)?.[key], data);

/** For a union, returns the issues of the variant that the value most resembles. */
function unwrapUnionIssue(issue: Issue): Issue[] {
  if (issue.code === "invalid_key")
    return issue.issues.map((getChildSchema) => ({ ...getChildSchema, path: issue.path }));
  if (issue.code !== "invalid_union") return [issue];
  const isOtherKind = ([first]: Issue[]) =>
    first?.path.length === 0 && (first.code === "invalid_type" || first.code === "invalid_value");
  const isList = ([first]: Issue[]) => first?.code === "invalid_type" && first.expected === "array";
  const closestVariant =
    issue.errors.find((form) => !isOtherKind(form)) ?? issue.errors.find((form) => !isList(form)) ?? [];
  return closestVariant.flatMap((getChildSchema) =>
    unwrapUnionIssue({ ...getChildSchema, path: [...issue.path, ...getChildSchema.path] }),
  );
}

const listKeyPaths = (schema: KeySchema): string[] =>
  Object.entries(getChildKeys(schema)).flatMap(([key, getChildSchema]) => [
    key,
    ...listKeyPaths(getChildSchema).map((path) => `${key}.${path}`),
  ]);

function findKeySuggestion(root: KeySchema, parent: KeyPath, key: string): string {
  const getChildSchema = (schema: KeySchema, name: PropertyKey) =>
    typeof name === "number"
      ? schema
      : (getChildKeys(schema)[String(name)] ?? (schema.additionalProperties as KeySchema));
  const known = Object.keys(getChildKeys(parent.reduce(getChildSchema, root)));
  const typed = normalizeColumnName(key.slice(0, 100));
  const getEditDistance = (name: string) => distance(typed, normalizeColumnName(name));
  const [nearest = ""] = known.toSorted((a, b) => getEditDistance(a) - getEditDistance(b));
  const pathsWithKey = listKeyPaths(root).filter((path) => `.${path}`.endsWith(`.${key}`));
  if (getEditDistance(nearest) > 1 && pathsWithKey.length > 0) {
    const [shortestPath = ""] = pathsWithKey.toSorted((a, b) => a.length - b.length);
    const sections = shortestPath.split(".").slice(0, -1);
    return `Did you mean ${shortestPath}? Put it ${sections.length > 0 ? `under ${sections.join(", then ")}` : "at the top level"}.`;
  }
  if (getEditDistance(nearest) <= Math.max(2, typed.length / 3)) return `Did you mean ${nearest}?`;
  return `The keys here are ${known.join(", ")}.`;
}

export const createValueError = (source: Source, path: KeyPath, remedy: string): ValidationError => ({
  line: source.getLine(path),
  text: `${path.length > 0 ? formatKeyPath(path) : "The file"} ${describeValue(getValueAt(source.data, path))}. ${remedy}`,
});

export const createUnknownKeyError = (
  source: Source,
  parent: KeyPath,
  key: string,
  root = getConfigJsonSchema(),
): ValidationError => ({
  line: source.getLine([...parent, key]),
  text: `${formatKeyPath([...parent, key])} is not a key. ${findKeySuggestion(root, parent, key)}`,
});

export function toValidationErrors(issues: readonly Issue[], source: Source): ValidationError[] {
  const root = getConfigJsonSchema();
  return issues.flatMap(unwrapUnionIssue).flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return createValueError(source, issue.path, issue.message);
    return issue.keys
      .slice(0, MAX_REPORTED_ERRORS + 1)
      .map((key) => createUnknownKeyError(source, issue.path, key, root));
  });
}

export function createConfigError(fileName: string, validationErrors: readonly ValidationError[]): SetupError {
  const lines = validationErrors
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ line, text }) => `- ${line === null ? "" : `line ${line}: `}${text}`);
  const distinct = [...new Set(lines)];
  const more = distinct.length > MAX_REPORTED_ERRORS ? ["- There are more errors. Fix these first."] : [];
  return new SetupError([`${fileName} cannot be used:`, ...distinct.slice(0, MAX_REPORTED_ERRORS), ...more].join("\n"));
}
