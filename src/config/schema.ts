// The schema of `.github/shipboard.yml`. The descriptions become the reference page and editor hints.
import prettyMs from "pretty-ms";
import { z } from "zod";
import { EngineName, ProfileName } from "../domain/agents.ts";
import { Column } from "../domain/columns.ts";
import { DEFAULT_ENGINE, ENGINES, mapEngines } from "../domain/engines.ts";
import { CommitConvention, Effort } from "../domain/settings.ts";
import { PipelineName, RoleName } from "../domain/step-names.ts";
import { defaultProtected } from "../gates/files.ts";
import { defaultMigrationPaths } from "../gates/migrations.ts";
import { builtInRoles, getRole, isBuiltIn } from "../steps/registry.ts";
import { DAY, HOUR, SECOND } from "../util/values.ts";
import { awakeHours } from "./awake-hours.ts";
import type { ItemKind } from "./lists.ts";
import { mcpServersSection } from "./mcp-servers.ts";
import { providersSection } from "./providers.ts";
import {
  board,
  budget,
  command,
  createDurationSchema,
  createEnumSchema,
  createIntegerSchema,
  createListSchema,
  createSectionSchema,
  createStringSchema,
  directory,
  glob,
  host,
  httpUrl,
  login,
  price,
  secretName,
} from "./values.ts";

export const mapNames = <Name extends string, Value>(names: readonly Name[], make: (name: Name) => Value) =>
  Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;

const createNonEmptyListSchema = <Item extends z.ZodType>(item: Item, remedy: string, kind?: ItemKind) =>
  createListSchema(item, kind).refine((items) => items.length > 0, remedy);

const engine = z.enum(EngineName.options, `Write ${EngineName.options.join(" or ")}.`);
const model = createStringSchema("Write the model's name as its provider does.").regex(
  /^\w\S*$/,
  "Write the model's name alone.",
);
const effort = createEnumSchema([Effort.enum.low, Effort.enum.medium, Effort.enum.high]);
const people = createNonEmptyListSchema(
  login,
  "List someone, or remove the key to allow everyone with write access.",
).optional();
// GitHub ends a job after six hours.
const runTime = createDurationSchema(SECOND, 5 * HOUR);

const profile = createSectionSchema({
  engine: engine.optional().describe("The profile's engine. Without it, `engine`."),
  model: model.optional().describe("The profile's model. Without it, the engine's own choice for the profile."),
  effort: effort.optional().describe("How hard the model reasons: `low`, `medium` or `high`."),
});

const createRoleSchema = (name: RoleName) =>
  createSectionSchema({
    engine: engine.optional().describe("The role's engine, whatever its profile."),
    model: model.optional().describe("The role's model, whatever its profile."),
    effort: effort.optional().describe("The role's effort, whatever its profile."),
    turns: createIntegerSchema(1, 1_000)
      .prefault(getRole(name).turns)
      .describe("The maximum number of turns in one run."),
    timeout: runTime.prefault(prettyMs(getRole(name).timeout)).describe("The timeout of one run."),
    usd: budget.prefault(getRole(name).usd).describe("The maximum spend of one run, in US dollars."),
  });

const reviewerRemedy = "Write a name of lower-case letters, digits and hyphens, such as qa.";
const reviewer = createStringSchema(reviewerRemedy)
  .refine((name) => RoleName.safeParse(name).success, reviewerRemedy)
  .refine((name) => !isBuiltIn(name), "That role is built in. Give the added reviewer another name.");

/** A result holds ten reviews, and two reviewers are built in. */
const MAX_REVIEWER_COUNT = 8;

const createCredentialsSchema = <const Names extends readonly [string, ...string[]]>(
  names: Names,
  engineName: string,
) =>
  createNonEmptyListSchema(createEnumSchema(names), "List a secret's name, or remove the key.")
    .prefault([names[0]] as never)
    .describe(
      `The secrets that sign ${engineName} in, tried in this order: ${names.map((name) => `\`${name}\``).join(", ")}.`,
    );

const limits = createSectionSchema({
  parallel: createIntegerSchema(1, 100)
    .prefault(2)
    .describe("How many cards work at once. A waiting card does not count."),
  "fix-attempts": createIntegerSchema(0, 20)
    .prefault(2)
    .describe("How often the fixer may try before the card is Blocked."),
  "daily-usd": budget
    .prefault(10)
    .describe("US dollars in one UTC day, for all agents together. Work that reaches it is paused."),
  "card-tokens": createIntegerSchema(1, 1e12)
    .prefault(2_000_000)
    .describe("Input, output and cache-write tokens of one card, after which it is Blocked."),
  "milestone-tokens": createIntegerSchema(1, 1e12)
    .prefault(12_000_000)
    .describe("The same for a milestone and all of its cards together, after which they wait."),
  breaker: createIntegerSchema(1, 1_000)
    .prefault(3)
    .describe("How many cards may fail in a row before new work pauses."),
  "hold-files": createDurationSchema(0, 30 * DAY)
    .prefault("1h")
    .describe(
      "How long a card that waits for approval, for its merge or for a red base keeps other cards from its files.",
    ),
  questions: createIntegerSchema(0, 20)
    .prefault(3)
    .describe("The maximum number of questions that an agent may ask in one round. A step has at most three rounds."),
  silence: runTime.prefault("10m").describe("How long an agent may do nothing before it is stopped."),
  "monthly-minutes": createIntegerSchema(1, 1e7)
    .optional()
    .describe(
      "The pipeline's runner minutes in one month. New work stops early enough to leave a deploy and a rollback.",
    ),
  "diff-lines": createIntegerSchema(1, 1e6)
    .prefault(10_000)
    .describe("The maximum number of changed lines in one card."),
  "diff-files": createIntegerSchema(1, 3_000)
    .prefault(300)
    .describe("The maximum number of changed files in one card."),
});

const allowedSecretRemedy = "Write a secret's name, such as CODECOV_TOKEN, or id-token or self-hosted.";

const ci = createSectionSchema({
  ignore: createListSchema(createStringSchema("Write the check's name as the pull request shows it."), "name")
    .prefault([])
    .describe("Checks whose result does not count: names, patterns, or workflow files such as `preview.yml`."),
  "start-within": createDurationSchema(SECOND, DAY)
    .prefault("10m")
    .describe("How long to wait for the first check to appear."),
  "finish-within": createDurationSchema(SECOND, 7 * DAY)
    .prefault("2h")
    .describe("How long to wait for all checks to finish."),
  "allowed-secrets": createListSchema(
    createStringSchema(allowedSecretRemedy).regex(/^([A-Za-z_]\w*|id-token|self-hosted)$/, allowedSecretRemedy),
  )
    .prefault([])
    .describe(
      "What CI may give an agent's code before approval: names of secrets, `GITHUB_TOKEN` for a write token, `id-token` or `self-hosted`.",
    ),
});

const deploy = createSectionSchema({
  command: command
    .optional()
    .describe("Deploys the checkout. Leave it out where the deploy workflow has its own steps."),
  smoke: command.optional().describe("Runs once after the deploy. If it fails, the deploy is rolled back."),
  health: command.optional().describe("Runs repeatedly after the smoke test. If it fails, the deploy is rolled back."),
  url: httpUrl.optional().describe("Where production can be seen."),
  watch: createSectionSchema({
    checks: createIntegerSchema(1, 1_000).prefault(20).describe("How often `deploy.health` runs."),
    over: createDurationSchema(0, 5 * HOUR)
      .prefault("10m")
      .describe("The time over which those runs are spread."),
  })
    .prefault({})
    .describe("How production is watched after a deploy."),
});

const variableName = "Name a variable with letters, digits and underscores, such as DATABASE_URL.";
const env = z.record(
  z.string().regex(/^[A-Za-z_]\w*$/, variableName),
  z
    .union([z.string("Write the value as text."), z.number(), z.boolean()])
    .transform(String)
    .refine((text) => !text.includes("\0"), "Remove the NUL character.")
    .refine((text) => !text.includes("${{"), "Workflow expressions are not filled in here, and agents get no secrets."),
  "Write one NAME: value on each line under it.",
);

const prices = z.record(
  z.string(),
  createSectionSchema({
    input: price.describe("US dollars for a million input tokens."),
    output: price.describe("US dollars for a million output tokens."),
    "cache-read": price.optional().describe("For a million tokens read from the cache. Without it, as `input`."),
    "cache-write": price.optional().describe("For a million tokens written to the cache. Without it, as `input`."),
  }),
  "Write a model's name under it, such as my-model: { input: 3, output: 15 }.",
);

const scopedCheck = createSectionSchema({
  run: command.describe("The check's command."),
  paths: createNonEmptyListSchema(glob, "List a path, or remove the key to run the check on every card.")
    .optional()
    .describe("The check runs only when the card changes one of these paths or patterns."),
});

/** YAML reads `echo a: b` as a mapping, which is a command that lacks its quotes. */
const check = z.union([
  command,
  z.preprocess((value, context) => {
    const keys = typeof value === "object" ? Object.keys(value ?? {}) : [];
    if (keys.length > 0 && !keys.includes("run") && !keys.includes("paths"))
      context.addIssue('Put a command in quotes if it contains ": ", or write { run: COMMAND, paths: [PATH] }.');
    return value;
  }, scopedCheck),
]);

const registryUrlRemedy = "Write the registry's URL, such as https://npm.pkg.github.com, with no credentials or query.";
const registry = createSectionSchema({
  url: z
    .url({ protocol: /^https$/, error: registryUrlRemedy, abort: true })
    .refine((text) => !/^[^/]*\/\/[^/]*@|[?#]/.test(text), registryUrlRemedy)
    .describe("Read-only requests to this URL, and below it, get the credential."),
  secret: secretName.describe("The credential's name in the secret `SHIPBOARD_CARD_SECRETS`."),
});

export const ConfigFile = createSectionSchema({
  board: board.describe("The URL of the GitHub Projects board."),
  checks: createNonEmptyListSchema(check, "List at least one command, such as npm test.", "command")
    .nonoptional()
    .describe(
      "Commands that must pass on a card's commit. One written as `{ run, paths }` runs only for cards that change those paths.",
    ),
  setup: command.optional().describe("Installs dependencies. Its output is cached."),
  prepare: command.optional().describe("Runs before each agent and each run of the checks. It is never cached."),
  criteria: createListSchema(
    command.refine((text) => !/^\S*\*/.test(text), "Start with a program's name, not with a wildcard."),
    "command",
  )
    .prefault([])
    .describe("Additional patterns that a criterion's command may match, such as `pnpm --filter * test`."),
  "command-timeout": runTime
    .prefault("20m")
    .describe("The timeout of `setup`, `prepare`, each check, each criterion and each command of an agent."),
  env: env.prefault({}).describe("Variables for commands and agents in the sandbox. Never put a secret here."),
  approve: createEnumSchema(["before-merge", "before-deploy"])
    .prefault("before-merge")
    .describe("Where a person approves: `before-merge`, or `before-deploy`, which needs `deploy`."),
  commanders: people.describe("Narrows who may hand over and command, among those with write access."),
  approvers: people.describe("Narrows who may approve, among those with write access."),
  "unknown-mover": createEnumSchema(["check", "trust"])
    .prefault("check")
    .describe("When GitHub has no record of who moved a card: `check` the card's authors, or `trust` the move."),
  pipeline: z
    .enum(PipelineName.options, `Write ${PipelineName.options.join(" or ")}.`)
    .prefault("standard")
    .describe(
      "The steps that a card takes: `standard`, or `thorough`, which also investigates and writes ticket docs.",
    ),
  reviewers: createListSchema(reviewer)
    .refine((names) => names.length <= MAX_REVIEWER_COUNT, `List at most ${MAX_REVIEWER_COUNT}.`)
    .prefault([])
    .describe("Names of further reviewers. The prompt of each is `.github/shipboard/prompts/NAME.md`."),
  "column-field": createStringSchema("Write the name of a single-select issue field, such as Stage.")
    .optional()
    .describe("The single-select issue field that holds a card's column. Without it, the board's Status does."),
  columns: createSectionSchema(
    mapNames(Column.options, (column) =>
      createStringSchema("Write the column's name on the board, in quotes if it is a number.")
        .prefault(column)
        .describe("The board's name for that column. Case, spaces and hyphens do not matter."),
    ),
  )
    .prefault({})
    .describe("Maps each Shipboard column to the board's name for it."),
  engine: engine
    .prefault(DEFAULT_ENGINE)
    .describe(`The agent CLI: ${EngineName.options.map((name) => `\`${name}\``).join(" or ")}.`),
  profiles: createSectionSchema(
    mapNames(ProfileName.options, (name) => profile.prefault({}).describe(`The ${name} profile.`)),
  )
    .prefault({})
    .describe("The planner runs on strong, reviewers on fast; the planner picks one for building and fixing."),
  roles: createSectionSchema(
    mapNames(Object.keys(builtInRoles), (name) =>
      createRoleSchema(name).prefault({}).describe(`Settings of the ${name}.`),
    ),
  )
    .catchall(createRoleSchema("added-reviewer").describe("Settings of a reviewer that `reviewers` names."))
    .prefault({})
    .describe("Settings for single roles, added reviewers too. They override the profiles."),
  credentials: createSectionSchema(
    mapEngines((name) => createCredentialsSchema(ENGINES[name].credentials, ENGINES[name].title)),
  )
    .prefault({})
    .describe("Names of secrets, never their values."),
  providers: providersSection,
  prices: prices.prefault({}).describe("Prices by model, for a gateway or a model that this release does not know."),
  limits: limits.prefault({}).describe("Limits on work and spend."),
  generated: createListSchema(glob)
    .prefault([])
    .describe("Patterns of paths that need no entry in a plan and make no card wait."),
  protected: createListSchema(glob)
    .prefault([])
    .describe("Patterns of paths that no agent may change, besides the defaults."),
  unprotected: createListSchema(
    z.enum(defaultProtected, `Name one of the defaults exactly, in quotes: ${defaultProtected.join(", ")}.`),
  )
    .prefault([])
    .describe("Default protected patterns to remove. Workflows and this file always stay protected."),
  sandbox: createSectionSchema({
    allow: createListSchema(host).prefault([]).describe("Allowed hosts, besides those that `setup` used."),
    ports: createListSchema(createIntegerSchema(1024, 65_535))
      .prefault([])
      .describe("Ports of the job's services that appear in the sandbox."),
  })
    .prefault({})
    .describe("The network access of agents and commands."),
  registries: createListSchema(registry)
    .prefault([])
    .describe("Private package registries, each as `{ url, secret }`. The credential stays outside the sandbox."),
  "mcp-servers": mcpServersSection,
  commit: createSectionSchema({
    "sign-off": z.boolean("Write true or false.").prefault(false).describe("Adds a `Signed-off-by` line to commits."),
    convention: createEnumSchema([CommitConvention.enum.conventional, CommitConvention.enum.none])
      .prefault("conventional")
      .describe("`conventional` requires a Conventional Commit subject; `none` accepts any."),
  })
    .prefault({})
    .describe("How commit messages are written."),
  migrations: createSectionSchema({
    paths: createListSchema(glob)
      .prefault(defaultMigrationPaths)
      .describe("Patterns of migration files. A list replaces the defaults."),
  })
    .prefault({})
    .describe("A card that changes a migration waits for the `approved` label."),
  cache: createSectionSchema({
    paths: createListSchema(directory)
      .prefault([])
      .describe("Build directories to keep between runs, built from the default branch."),
  })
    .prefault({})
    .describe("What is kept between runs."),
  ci: z
    .union([
      z.literal([false, "none"], "Write false for a repository without CI, or keys such as ignore under it."),
      ci,
    ])
    .prefault({})
    .describe("How the pull request's CI is read. `false` or `none` says that the repository has no CI."),
  deploy: deploy.optional().describe("How a merged card goes live. Without it, a card is Done once merged."),
  linger: createDurationSchema(0, DAY)
    .prefault("5m")
    .describe("On a Status board, how long the dispatcher stays awake after the last activity."),
  "warm-wait": createDurationSchema(0, HOUR)
    .prefault("60s")
    .describe(
      "The longest that a card's runner waits for its next step. After 15 s it stops where it would begin another billed minute.",
    ),
  "awake-hours": awakeHours
    .optional()
    .describe("On a Status board, when the dispatcher stays awake, such as `Mon-Fri 09:00-18:00 Europe/Berlin`."),
});
export type ConfigFile = z.output<typeof ConfigFile>;
