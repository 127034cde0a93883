import { extname } from "node:path";
import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Change } from "../domain/resources.ts";
import type { SecretLocation } from "../domain/result.ts";

const RULE_PREFIX = "@secretlint/secretlint-rule-";

// Without this rule, a `secretlint-disable` comment is only text.
const CONFIG = {
  rules: rules
    .filter((rule) => rule.meta.id !== `${RULE_PREFIX}filter-comments`)
    .map((rule) => ({ id: rule.meta.id, rule })),
};

const URL_RULES = new Set(["basicauth", "database-connection-string"]);

/** Names and addresses that RFC 2606 and RFC 5737 reserve for documentation. */
const RESERVED_HOST =
  /(^|\.)example\.(com|net|org)$|\.(example|test|invalid)$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/;
/** Includes single-label names, such as a Compose service's. */
const LOCAL_HOST = /^[\w-]+$|\.(localhost|local)$|^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal)$/;
const PLACEHOLDER =
  /^(my|your|some|the|test|fake|dummy)?[-_]?(user(name)?|login|pass(word|wd)?|pwd?|secret|token|foo|bar|baz|test|[a-z]|x+)\d{0,3}$/i;

/** A generated password may be valid elsewhere too, so it is a secret on any host. */
const isGenerated = (password: string): boolean =>
  password.length >= 16 && /[a-z]\d+[a-z]/i.test(password) && !/passw|secret|example/i.test(password);

/** Such as `<password>` or `****`. */
const TEMPLATE = /^(<[a-z_ -]+>|\[[a-z_ -]+\]|\*+|\.{3})$/i;

function isPlaceholderUrl(url: string): boolean {
  const [, user = "", password = "", host] = /:\/\/([^:/]*):([^@]*)@(\[[\d:]+\]|[\w.%-]+)/.exec(url) ?? [];
  if (TEMPLATE.test(password)) return true;
  if (host === undefined || isGenerated(password)) return false;
  const isUnroutable = [RESERVED_HOST, LOCAL_HOST].some((pattern) => pattern.test(host.toLowerCase()));
  return isUnroutable || (PLACEHOLDER.test(user) && PLACEHOLDER.test(password));
}

/** `value` must never be stored or logged. */
export type SecretMatch = SecretLocation & { value: string };

const removeWhitespace = (text: string): string => text.replace(/\s+/g, "");

async function scanChange({ path, added }: Change): Promise<SecretMatch[]> {
  const content = added.map(({ text }) => text).join("\n");
  // For the extension .p12, a rule would open `path` on this machine.
  const ext = extname(path).replace(".p12", "");
  const { messages } = await lintSource({
    source: { content, filePath: path, ext, contentType: "text" },
    options: { config: CONFIG, maskSecrets: true, noPhysicFilePath: true },
  });
  // The scanner's own line numbers also count line breaks that git does not, such as U+2028.
  let lineIndex = 0;
  let lineEnd = added[0]?.text.length ?? 0;
  return messages
    .toSorted((a, b) => a.range[0] - b.range[0])
    .map(({ ruleId, messageId, range }) => {
      while (range[0] > lineEnd) lineEnd += (added[++lineIndex]?.text.length ?? 0) + 1;
      const line = added[lineIndex]?.line ?? 1;
      const kind = ruleId.replace(RULE_PREFIX, "");
      // For an AWS secret access key, `range` starts at the variable's name and ends inside the key.
      const awsKey = messageId === "AWSSecretAccessKey" ? /[A-Za-z\d/+]{40}/.exec(content.slice(range[0]))?.[0] : null;
      return { path, line, kind, value: awsKey ?? content.slice(...range) };
    })
    .filter(({ kind, value }) => !(URL_RULES.has(kind) && isPlaceholderUrl(value)));
}

/** Returns the secrets that `changes` introduce. One that they only move or reformat is in the history already. */
export async function matchSecrets(changes: readonly Change[]): Promise<SecretMatch[]> {
  // The profiler would retain an entry for every rule and file until the process exits.
  secretLintProfiler.setEnabled(false);
  const matches: SecretMatch[][] = [];
  for (const change of changes) if (change.added.length > 0) matches.push(await scanChange(change));
  if (matches.every((fileMatches) => fileMatches.length === 0)) return [];

  const existingValues = new Set<string>();
  for (const change of changes.filter(({ removed }) => removed.length > 0)) {
    const reversed = { ...change, added: change.removed.map((text) => ({ line: 1, text })) };
    for (const { value } of await scanChange(reversed)) existingValues.add(removeWhitespace(value));
  }
  return matches.flat().filter(({ value }) => !existingValues.has(removeWhitespace(value)));
}

export const findSecrets = async (changes: readonly Change[]): Promise<SecretLocation[]> =>
  (await matchSecrets(changes)).map(({ path, line, kind }) => ({ path, line, kind }));
