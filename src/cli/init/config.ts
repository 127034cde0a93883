// Renders the config file that `init` writes.
import { Document, isMap, isScalar } from "yaml";
import type { CredentialName } from "../../domain/agents.ts";
import type { Column } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import { createUrlVariables, type Database, type DatabaseKind, databases, getHostPort } from "./detect/databases.ts";
import { configFlags, type Options } from "./options.ts";
import type { Inspection, promptWorkSettings } from "./questions.ts";

export type Answers = Awaited<ReturnType<typeof promptWorkSettings>> & {
  columns: Partial<Record<Column, string>>;
  columnField?: string | null;
  unknownMover: "check" | "trust";
  /** Set if it differs from the engine's default secret. */
  credential?: CredentialName;
};

const comments: Record<string, string> = {
  "column-field": "The issue field that holds each card's column. A change of it starts the pipeline.",
  setup: "Installs dependencies. Its output is cached.",
  registries: "Each token is a NAME=value line of the secret SHIPBOARD_CARD_SECRETS.",
  prepare: "Runs before each agent and each run of the checks.",
  checks: "Each must pass on every card's commit.",
  sandbox: "The services of .github/workflows/shipboard-card.yml.",
  "unknown-mover": "Only people with write access can edit the board. Remove this line if that changes.",
  limits: "New agent work waits once this much is spent in a day.",
};

export function renderConfig(board: string, answers: Answers, inspection: Inspection, schemaUrl?: string): string {
  const omitIfEmpty = <T extends object>(value: T) => (Object.keys(value).length > 0 ? value : undefined);
  const { services } = answers;
  const paths = inspection.toolchains.flatMap(({ cachePaths = [] }) => cachePaths);
  const envs = [...inspection.toolchains.map(({ env = {} }) => env), createUrlVariables(services), inspection.env];
  const document = new Document({
    board,
    "column-field": answers.columnField ?? undefined,
    columns: omitIfEmpty(answers.columns),
    setup: answers.setup || undefined,
    registries: omitIfEmpty(answers.registries),
    prepare: answers.prepare || undefined,
    checks: answers.checks,
    env: omitIfEmpty(Object.fromEntries(envs.flatMap(Object.entries))),
    sandbox: omitIfEmpty(services) && { ports: services.map(getHostPort) },
    cache: omitIfEmpty(paths) && { paths },
    engine: answers.engine,
    credentials: answers.credential && { [answers.engine]: [answers.credential] },
    "unknown-mover": answers.unknownMover === "trust" ? "trust" : undefined,
    ci: inspection.hasCi && omitIfEmpty(answers.allowedSecrets) && { "allowed-secrets": answers.allowedSecrets },
    limits: { "daily-usd": 10 },
    deploy: answers.deploy,
  });
  const ci = inspection.hasCi
    ? "Your CI gives these to an agent's code before anyone has approved it."
    : "No workflow runs on pull requests. Remove this line once one does.";
  const keyComments: Record<string, string> = { ...comments, ci };
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    const comment = isScalar(key) && keyComments[String(key.value)];
    if (comment) key.commentBefore = ` ${comment}`;
  }
  const header = schemaUrl ? `# yaml-language-server: $schema=${schemaUrl}\n` : "";
  return header + document.toString({ lineWidth: 0 });
}

/** Lists the databases whose ports an existing config opens. */
export const listConfiguredDatabases = (config: Config, inspection: Inspection): Database[] =>
  (Object.keys(databases) as DatabaseKind[])
    .map((kind) => inspection.databases.find((each) => each.kind === kind) ?? { kind, image: databases[kind].image })
    .filter((database) => config.work.ports.includes(getHostPort(database)));

export function listIgnoredFlagNotes(options: Options): string[] {
  const flags = Object.entries(configFlags).flatMap(([name, flag]) =>
    Reflect.get(options, name) === undefined ? [] : flag,
  );
  return flags.length > 0
    ? [`The config is kept as it is, whatever ${flags.join(", ")} may say. Edit it instead.`]
    : [];
}
