import { ProfileName } from "../domain/agents.ts";
import { Column, normalizeColumnName } from "../domain/columns.ts";
import type { Config } from "../domain/config.ts";
import type { WorkSettings } from "../domain/order.ts";
import type { RoleName } from "../domain/step-names.ts";
import { defaultProtected } from "../gates/files.ts";
import { builtInRoles, getRole, isBuiltIn } from "../steps/registry.ts";
import { readSource, type Source, type ValidationError } from "./document.ts";
import { getMcpServers } from "./mcp-servers.ts";
import { getProviders } from "./providers.ts";
import { ConfigFile, mapNames } from "./schema.ts";
import {
  createConfigError,
  createUnknownKeyError,
  createValueError,
  MAX_REPORTED_ERRORS,
  toValidationErrors,
} from "./validation-errors.ts";

export const configPaths = [".github/shipboard.yml", ".github/shipboard.yaml"] as const;

/** Changing these paths gives access to the secrets or the rules, so `unprotected` cannot remove them. */
const alwaysProtected = [".github/workflows/**", ".github/actions/**", ".github/shipboard/**", ...configPaths];

function getProtectedPaths(file: ConfigFile): string[] {
  const defaults = defaultProtected.filter((pattern) => !file.unprotected.includes(pattern));
  return [...new Set([...defaults, ...(defaults.includes(".github/**") ? [] : alwaysProtected), ...file.protected])];
}

/** A command that is listed more than once runs once, wherever any of its entries applies. */
function getCheckSettings(file: ConfigFile): Pick<WorkSettings, "checks" | "scopedChecks"> {
  const entries = file.checks.map((check) => (typeof check === "string" ? { run: check, paths: undefined } : check));
  const byCommand = Map.groupBy(entries, ({ run }) => run);
  return {
    checks: [...byCommand.keys()],
    scopedChecks: [...byCommand]
      .filter(([, same]) => same.every(({ paths }) => paths))
      .map(([command, same]) => ({ command, paths: same.flatMap(({ paths }) => paths ?? []) })),
  };
}

const getWorkSettings = (file: ConfigFile): WorkSettings => ({
  setup: file.setup ?? null,
  prepare: file.prepare ?? null,
  ...getCheckSettings(file),
  criteria: file.criteria,
  commandTimeout: file["command-timeout"],
  env: file.env,
  allow: file.sandbox.allow,
  ports: [...new Set(file.sandbox.ports)],
  registries: file.registries,
  mcpServers: getMcpServers(file["mcp-servers"]),
  commitConvention: file.commit.convention,
  cachePaths: file.cache.paths,
  generated: file.generated,
  protected: getProtectedPaths(file),
  questions: file.limits.questions,
  silence: file.limits.silence,
  prices: Object.fromEntries(
    Object.entries(file.prices).map(([model, { input, output, ...cache }]) => [
      model,
      { input, output, cacheRead: cache["cache-read"] ?? input, cacheWrite: cache["cache-write"] ?? input },
    ]),
  ),
  providers: getProviders(file.providers),
  warmWait: file["warm-wait"],
});

function getRoleSettings(file: ConfigFile, name: RoleName): Config["roles"][RoleName] {
  const { turns, timeout, usd } = getRole(name);
  return { engine: null, model: null, effort: null, turns, timeout, usd, ...file.roles[name] };
}

function toConfig(file: ConfigFile): Config {
  const reviewers = [...new Set(file.reviewers)];
  const { limits, ci, deploy } = file;
  return {
    board: file.board,
    columns: file.columns,
    columnField: file["column-field"] ?? null,
    approve: file.approve,
    unknownMover: file["unknown-mover"],
    commanders: file.commanders ?? null,
    approvers: file.approvers ?? null,
    linger: file.linger,
    awakeHours: file["awake-hours"] ?? null,
    work: getWorkSettings(file),
    profiles: mapNames(ProfileName.options, (name) => ({
      engine: file.engine,
      model: null,
      effort: null,
      ...file.profiles[name],
    })),
    pipeline: file.pipeline,
    reviewers,
    roles: mapNames([...Object.keys(builtInRoles), ...reviewers], (name) => getRoleSettings(file, name)),
    credentials: file.credentials,
    limits: {
      parallel: limits.parallel,
      fixAttempts: limits["fix-attempts"],
      dailyUsd: limits["daily-usd"],
      cardTokens: limits["card-tokens"],
      milestoneTokens: limits["milestone-tokens"],
      breaker: limits.breaker,
      holdFiles: limits["hold-files"],
      monthlyMinutes: limits["monthly-minutes"] ?? null,
      diffLines: limits["diff-lines"],
      diffFiles: limits["diff-files"],
    },
    ci:
      typeof ci === "object"
        ? {
            ignore: ci.ignore,
            startWithin: ci["start-within"],
            finishWithin: ci["finish-within"],
            allowedSecrets: ci["allowed-secrets"],
          }
        : null,
    commit: { signOff: file.commit["sign-off"], convention: file.commit.convention },
    migrationPaths: file.migrations.paths,
    deploy: deploy ? { command: null, smoke: null, health: null, url: null, ...deploy } : null,
  };
}

/** Finds values that are valid individually but conflict with each other. */
function findContradictions(file: ConfigFile, source: Source): ValidationError[] {
  const validationErrors: ValidationError[] = [];
  if (file.approve === "before-deploy" && !file.deploy) {
    validationErrors.push(
      createValueError(source, ["approve"], "That needs a deploy section. Add one, or write before-merge."),
    );
  }
  const unknownRoles = Object.keys(file.roles).filter((name) => !isBuiltIn(name) && !file.reviewers.includes(name));
  for (const name of unknownRoles.slice(0, MAX_REPORTED_ERRORS + 1)) {
    const { line, text } = createUnknownKeyError(source, ["roles"], name);
    validationErrors.push({ line, text: `${text} To add a reviewer, list its name under reviewers.` });
  }
  for (const sameNameColumns of Map.groupBy(Column.options, (column) =>
    normalizeColumnName(file.columns[column]),
  ).values()) {
    const mapped = sameNameColumns.findLast((column) => file.columns[column] !== column);
    if (sameNameColumns.length < 2 || !mapped) continue;
    const remedy = `${sameNameColumns.join(" and ")} would be one column on the board. Give each its own.`;
    validationErrors.push(createValueError(source, ["columns", mapped], remedy));
  }
  return validationErrors;
}

// Commenting out all lines under a key makes it null, which these keys treat as unset. For `deploy` and `approvers`,
// that would silently remove a safeguard.
const NULLABLE_KEY_PATTERN =
  /^(columns|profiles|roles|reviewers|credentials|providers|prices|limits|sandbox|registries|mcp-servers|commit|migrations|cache|env|criteria|generated|protected|unprotected)$/;

const withoutEmptySections = (data: unknown): unknown =>
  typeof data === "object" && data !== null && !Array.isArray(data)
    ? Object.fromEntries(
        Object.entries(data).filter(([key, value]) => value !== null || !NULLABLE_KEY_PATTERN.test(key)),
      )
    : data;

/** Throws a `SetupError` that lists each error with its key, line and remedy. */
export function parseConfig(bytes: Uint8Array | string, fileName: string): Config {
  const source = readSource(bytes);
  if (Array.isArray(source)) throw createConfigError(fileName, source);
  const parsed = ConfigFile.safeParse(withoutEmptySections(source.data));
  if (!parsed.success) throw createConfigError(fileName, toValidationErrors(parsed.error.issues, source));
  const validationErrors = findContradictions(parsed.data, source);
  if (validationErrors.length > 0) throw createConfigError(fileName, validationErrors);
  return toConfig(parsed.data);
}
