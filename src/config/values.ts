// Schemas of config values. Each message is a remedy; validation-errors.ts prepends the key, line and value.
import parseDuration from "parse-duration";
import prettyMs from "pretty-ms";
import { z } from "zod";
import type { Config } from "../domain/config.ts";
import { MAX_LIST_LENGTH } from "../domain/settings.ts";
import { findSingleItemError, hasSeveralPaths, type ItemKind } from "./lists.ts";

export const createSectionSchema = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, `Write keys under it, such as ${Object.keys(shape)[0]}.`);

export const createStringSchema = (remedy: string) => z.string(remedy).trim().min(1, remedy);

/** Accepts a single item in place of a list. */
export function createListSchema<Item extends z.ZodType>(item: Item, kind: ItemKind = "word") {
  const singleItem = z.preprocess((value, context) => {
    const error = findSingleItemError(value, kind);
    if (error !== null) context.addIssue(error);
    return value;
  }, item);
  return z.union([
    z.array(item).max(MAX_LIST_LENGTH, `List at most ${MAX_LIST_LENGTH}.`),
    singleItem.transform((one): z.output<Item>[] => [one]),
  ]);
}

export const createEnumSchema = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values, `Write ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values)}.`);

export function createIntegerSchema(min: number, max: number) {
  const remedy = `Write an integer from ${min} to ${max}, with digits only.`;
  return z.int(remedy).min(min, remedy).max(max, remedy);
}

const amount = "Write an amount of US dollars as a plain number, such as 10 or 2.5.";
export const price = z.number(amount).min(0, amount);
export const budget = z.number(amount).positive("Write an amount above 0. To stop all work, use the pause override.");

export const command = createStringSchema(
  'Write a shell command, such as npm test. Put it in quotes if it contains ": " or reads as a number or as true.',
)
  .refine((text) => !/^[“”‘’„]/.test(text), "Replace the curly quotes with straight ones.")
  .refine((text) => !text.includes("\u00a0"), "Replace its no-break space with an ordinary one.")
  .refine((text) => !text.includes("${{"), "Workflow expressions are not filled in here. Write the value itself.");

// parse-duration ignores unknown characters, and would parse "1,5h" as 15 hours.
const DURATION_PATTERN =
  /^(?:\d+(?:\.\d+)?\s?(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)\s?){1,3}$/i;

export function createDurationSchema(min: number, max: number) {
  const remedy = `Write a time with its unit, such as 90s, 5m or 1h 30m, from ${min ? prettyMs(min) : "0s"} to ${prettyMs(max)}.`;
  return z.union([z.string(remedy), z.literal(0, remedy)]).transform((text, context) => {
    const time = text === 0 ? 0 : DURATION_PATTERN.test(text) ? parseDuration(text) : null;
    if (time !== null && time >= min && time <= max) return Math.round(time);
    context.addIssue(remedy);
    return z.NEVER;
  });
}

export const httpUrl = z.url({ protocol: /^https?$/, error: "Write a URL that starts with https://." });

const secretNameRemedy = "Write the name that the token has in SHIPBOARD_CARD_SECRETS, such as NPM_TOKEN.";
export const secretName = createStringSchema(secretNameRemedy).regex(/^[A-Za-z_]\w*$/, secretNameRemedy);

const boardRemedy = "Copy the board's URL from the browser, such as https://github.com/orgs/acme/projects/7.";
const boardPath = /^\/(orgs|users)\/([\w-]+)\/projects\/([1-9]\d{0,8})(?:\/|$)/;

export const board = createStringSchema(boardRemedy).transform((text, context): Config["board"] => {
  const url = URL.parse(text.includes("://") ? text : `https://${text}`);
  const [, kind, owner, number] = boardPath.exec(url?.pathname ?? "") ?? [];
  if (!url || !owner || !/^https?:$/.test(url.protocol)) {
    context.addIssue(boardRemedy);
    return z.NEVER;
  }
  return {
    url: `${url.origin}/${kind}/${owner}/projects/${number}`,
    ownerKind: kind === "orgs" ? "organization" : "user",
    owner,
    number: Number(number),
  };
});

const loginRemedy = "Write a person's GitHub login, such as octocat. Teams cannot be listed.";
export const login = createStringSchema(loginRemedy)
  .regex(/^@?[A-Za-z0-9][\w-]{0,38}$/, loginRemedy)
  .transform((text) => text.replace("@", "").toLowerCase());

const hostRemedy = "Write a host alone, such as example.com, *.example.com or example.com:8443.";
export const host = createStringSchema(hostRemedy)
  .regex(/^(\*\.)?[A-Za-z0-9][\w-]*(\.[\w-]+)*(:[1-9]\d{0,4})?$/, hostRemedy)
  .toLowerCase();

const pathRemedy = "Write a path from the repository's root, with forward slashes and without ..";
const createRepositoryPathSchema = (remedy: string) =>
  createStringSchema(remedy)
    .max(300, "Write at most 300 characters.")
    .refine((text) => !hasSeveralPaths(text), 'Put each path on its own line after "- ".')
    .overwrite((text) => text.replace(/^\.\//, ""))
    .refine((text) => !/^(\/|~|[a-z]:|$)|(^|\/)\.\.?(\/|$)|\/\/|\\\w/i.test(text), pathRemedy);

export const glob = createRepositoryPathSchema('Write a pattern in quotes, such as "src/generated/**".')
  .refine((text) => !text.startsWith("!"), "A pattern can only add paths. List those that it should cover.")
  .refine((text) => (text.match(/\*+/g) ?? []).length <= 5, "Use at most five wildcards in one pattern.");

export const directory = createRepositoryPathSchema("Write a directory path, such as target.")
  .refine(
    (text) => !/\*|^\.git(\/|$)/.test(text),
    "Name a build directory, such as target. Patterns and .git are not allowed.",
  )
  .overwrite((text) => text.replace(/\/$/, ""));
