// The prompts whose answers become the config.

import type { Exposure } from "../../domain/ci.ts";
import { DEFAULT_ENGINE, ENGINE_NAMES, ENGINES } from "../../domain/engines.ts";
import { SetupError } from "../../util/errors.ts";
import { promptAllowedSecrets } from "./allowed-secrets.ts";
import { type Database, type DatabaseKind, databases } from "./detect/databases.ts";
import type { Detection } from "./detect/index.ts";
import type { Registry } from "./detect/registries.ts";
import { listDefined } from "./detect/toolchain.ts";
import type { ConfigOptions } from "./options.ts";
import type { Prompter } from "./prompter.ts";

export type Inspection = Detection & { hasCi: boolean; exposures: Exposure[] };

async function promptCustomChecks(prompter: Prompter): Promise<string[]> {
  if (!prompter.isInteractive) {
    throw new SetupError("No command that tests this repository was found. Name one: --check 'make test'");
  }
  const checks = [
    await prompter.text("Which command must pass on every card?", "", (text) => (text ? undefined : "Name one.")),
  ];
  for (;;) {
    const next = await prompter.text("And another? (empty: no more)");
    if (!next) return checks;
    checks.push(next);
  }
}

async function promptChecks(
  prompter: Prompter,
  { toolchains }: Inspection,
): Promise<{ checks: string[]; notes: string[] }> {
  const detected = toolchains.flatMap(({ checks }) => checks);
  const checks = detected.map(({ command }) => command);
  if (checks.length === 0 || !(await prompter.confirm(`Must these pass on every card?\n${checks.join("\n")}`, true))) {
    return { checks: await promptCustomChecks(prompter), notes: [] };
  }
  const declined: string[] = [];
  for (const command of toolchains.flatMap(({ optionalChecks = [] }) => optionalChecks)) {
    const isAccepted = await prompter.confirm(`Your CI does not seem to run \`${command}\`. Must it pass too?`, false);
    (isAccepted ? checks : declined).push(command);
  }
  const hasTest = detected.some(({ isTest }) => isTest);
  const test = hasTest ? "" : await prompter.text("Which command runs the tests? (empty: none)");
  const notes = listDefined(
    declined.length > 0 &&
      `Left out, as your CI does not seem to run them: ${declined.join("; ")}. Add to \`checks\` any that must pass.`,
    !hasTest && "No command that runs the tests was found. Add yours to `checks`.",
  );
  return { checks: listDefined(...checks, test), notes: prompter.isInteractive ? [] : notes };
}

async function promptDatabases(
  prompter: Prompter,
  flags: ConfigOptions["database"],
  inspection: Inspection["databases"],
): Promise<Database[]> {
  if (flags) {
    const kinds = [...new Set(flags)].filter((kind): kind is DatabaseKind => kind !== "none");
    return kinds.map((kind) => inspection.find((each) => each.kind === kind) ?? { kind, image: databases[kind].image });
  }
  const selected: Database[] = [];
  for (const database of inspection) {
    const question = `${database.seenIn} names ${database.kind}. Start ${database.image} for the tests?`;
    if (await prompter.confirm(question, database.isNeeded)) selected.push(database);
  }
  return selected;
}

async function promptRegistries(prompter: Prompter, inspection: readonly Registry[]): Promise<Registry[]> {
  const selected: Registry[] = [];
  for (const registry of inspection) {
    // A token for the public registry is usually there for publishing.
    const isPublic = /^registry\.(npmjs\.org|yarnpkg\.com)$/.test(new URL(registry.url).hostname);
    const question = `Does installing need the token ${registry.secret} for ${registry.url}?`;
    if (await prompter.confirm(question, !isPublic)) selected.push(registry);
  }
  return selected;
}

async function promptDeploy(prompter: Prompter, flags: ConfigOptions) {
  const command =
    flags.deploy ?? (await prompter.text("Which command deploys a checkout? (empty: a card is Done once merged)"));
  if (!command) {
    if (flags.smoke || flags.health) throw new SetupError("--smoke and --health test a deploy. Pass --deploy too.");
    return undefined;
  }
  const smoke = flags.smoke ?? (await prompter.text("Which command tests production after that? (empty: none)"));
  const health = flags.health ?? (await prompter.text("Which command tells that it stays healthy? (empty: none)"));
  return { command, smoke: smoke || undefined, health: health || undefined };
}

export async function promptWorkSettings(prompter: Prompter, flags: ConfigOptions, inspection: Inspection) {
  const { toolchains } = inspection;
  if (toolchains.length > 0) prompter.showNote(`Found ${toolchains.map(({ name }) => name).join(", ")}.`);
  const foundSetup = toolchains.flatMap(({ setup }) => setup ?? []).join(" && ");
  const setup =
    flags.setup ?? (await prompter.text("Which command installs the dependencies? (empty: none)", foundSetup));
  const registries = await promptRegistries(prompter, inspection.registries);
  const { checks, notes } = flags.check ? { checks: flags.check, notes: [] } : await promptChecks(prompter, inspection);
  const services = await promptDatabases(prompter, flags.database, inspection.databases);
  const migrate = services.length > 0 ? toolchains.find((toolchain) => toolchain.migrate)?.migrate : undefined;
  const foundPrepare = inspection.prepare.join(" && ") || migrate;
  const prepare =
    flags.prepare ??
    (foundPrepare || services.length > 0
      ? await prompter.text("Which command prepares each run of the tests? (empty: none)", foundPrepare)
      : "");
  const engines = ENGINE_NAMES.map((value) => ({ value, label: ENGINES[value].title }));
  const engine = flags.engine ?? (await prompter.choose("Which agent does the work?", engines, DEFAULT_ENGINE));
  const { allowedSecrets, notes: ciNotes } = await promptAllowedSecrets(
    prompter,
    flags.allowSecret,
    inspection.exposures,
  );
  const deploy = await promptDeploy(prompter, flags);

  const tokenLines = [...new Set(registries.map(({ secret }) => `${secret}=<a read-only token>`))];
  const remarks = listDefined(
    tokenLines.length > 0 &&
      `For your registries, store in the secret SHIPBOARD_CARD_SECRETS: ${tokenLines.join(", ")}, each on its own line.`,
    inspection.usesTestcontainers &&
      "The project uses Testcontainers, and the sandbox has no Docker. Leave such tests to CI: see docs/sandbox.md.",
  );
  return {
    setup,
    registries,
    checks,
    services,
    prepare,
    engine,
    deploy,
    allowedSecrets,
    notes: [...notes, ...remarks, ...ciNotes],
  };
}

export const promptUnknownMover = (prompter: Prompter) =>
  prompter.choose(
    "Who can edit the board? GitHub sometimes keeps no record of who moved a card.",
    [
      { value: "check", label: "Others too, or I am not sure", hint: "such a move to Approved then needs a comment" },
      { value: "trust", label: "Only people with write access to the repository", hint: "every move counts" },
    ],
    "check",
  );
