// The engine registry: what any layer needs to know about an agent CLI. `src/engines/NAME/` describes how to run it.

export interface OidcDefinition {
  defaultAudience: string;
  /** The ids of the token exchange, by camelCase name. The config spells each name in kebab-case. */
  ids: Readonly<Record<string, { isRequired: boolean; description: string }>>;
}

export interface EngineDefinition {
  title: string;
  /** The prefix that gateways put before its model names, as in `anthropic/claude-opus-5-6`. */
  vendor: string;
  /** The secrets that can authenticate it. The first is the default. */
  credentials: readonly [string, ...string[]];
  /** The element of `credentials` that holds a subscription's token instead of an API key. */
  subscriptionCredential: string | null;
  oidc: OidcDefinition | null;
  /** Its settings directory, in HOME and in a repository. Cards may not change it, and `setup` cannot provide it. */
  configDirectory: `.${string}`;
  /** Files from which it reads a repository's instructions, in any directory. Cards may not change them. */
  instructionFiles: readonly [string, ...string[]];
  /** Other files from which it reads settings, in any directory. Cards may not change them. */
  settingsFiles: readonly string[];
  /** Matches the environment variables that configure it. A project's values for them reach only the agent's commands. */
  variablePattern: RegExp;
}

const definitions = {
  claude: {
    title: "Claude Code",
    vendor: "anthropic",
    credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
    subscriptionCredential: "CLAUDE_CODE_OAUTH_TOKEN",
    oidc: {
      defaultAudience: "https://api.anthropic.com",
      ids: {
        organizationId: { isRequired: true, description: "The Anthropic organization." },
        federationRuleId: { isRequired: true, description: "The federation rule." },
        serviceAccountId: { isRequired: false, description: "The service account that the rule targets." },
        workspaceId: { isRequired: false, description: "The workspace, if the rule covers several." },
      },
    },
    configDirectory: ".claude",
    instructionFiles: ["CLAUDE.md", "CLAUDE.local.md"],
    settingsFiles: [".mcp.json"],
    variablePattern:
      /^((ANTHROPIC|CLAUDE|BUN|MCP|DISABLE|ENABLE)_|API_TIMEOUT_MS$|BASH_\w+_(MS|LENGTH)$|MAX_\w+_(TOKENS|RETRIES)$)/,
  },
  codex: {
    title: "Codex",
    vendor: "openai",
    credentials: ["OPENAI_API_KEY"],
    subscriptionCredential: null,
    oidc: {
      defaultAudience: "https://api.openai.com/v1",
      ids: {
        identityProviderId: { isRequired: true, description: "The OpenAI workload identity provider." },
        serviceAccountId: { isRequired: true, description: "The service account that it maps to." },
      },
    },
    configDirectory: ".codex",
    instructionFiles: ["AGENTS.md", "AGENTS.override.md"],
    settingsFiles: [],
    variablePattern: /^(OPENAI|CODEX)_/,
  },
} as const satisfies Record<string, EngineDefinition>;

type EngineDefinitions = typeof definitions;
type EngineName = keyof EngineDefinitions;
type CredentialName = EngineDefinitions[EngineName]["credentials"][number];

type OidcIds<Ids> = { [Id in keyof Ids]: Ids[Id] extends { isRequired: true } ? string : string | undefined };

/** The values of an engine's `oidc.ids`, and the audience. */
export type OidcSettings<Name extends EngineName> = EngineDefinitions[Name]["oidc"] extends { ids: infer Ids }
  ? OidcIds<Ids> & { audience: string }
  : never;

export const ENGINES: Readonly<
  Record<
    EngineName,
    Omit<EngineDefinition, "credentials" | "subscriptionCredential"> & {
      credentials: readonly [CredentialName, ...CredentialName[]];
      subscriptionCredential: CredentialName | null;
    }
  >
> = definitions;

export const ENGINE_NAMES = Object.keys(ENGINES) as EngineName[];
export const DEFAULT_ENGINE: EngineName = "claude";
export const CREDENTIAL_NAMES = [...new Set(Object.values(ENGINES).flatMap(({ credentials }) => credentials))];

export const mapEngines = <Value>(getValue: (name: EngineName) => Value): Record<EngineName, Value> =>
  Object.fromEntries(ENGINE_NAMES.map((name) => [name, getValue(name)])) as Record<EngineName, Value>;

export const mapCredentials = <Value>(getValue: (name: CredentialName) => Value): Record<CredentialName, Value> =>
  Object.fromEntries(CREDENTIAL_NAMES.map((name) => [name, getValue(name)])) as Record<CredentialName, Value>;

/** The repository variable that names an installed CLI (`PATH`) or a gateway (`URL`). */
export const getEngineVariableName = (name: EngineName, setting: "PATH" | "URL"): string =>
  `SHIPBOARD_${name.toUpperCase()}_${setting}`;

/** The card action's input for the secret `name`. */
export const getCredentialInputName = (name: CredentialName): string => name.toLowerCase().replaceAll("_", "-");

/** `.agents` holds skills, and several CLIs read it. */
const CONFIG_DIRECTORIES = [".agents", ...Object.values(ENGINES).map(({ configDirectory }) => configDirectory)];

/** Whether an entry of HOME configures an agent CLI. A prefix match, because of files such as `.claude.json`. */
export const isEngineHomeEntry = (name: string): boolean =>
  CONFIG_DIRECTORIES.some((directory) => name.startsWith(directory));

/** Globs for the repository files that instruct or configure an agent CLI. */
export const ENGINE_PROTECTED_PATTERNS: readonly string[] = [
  ...Object.values(ENGINES)
    .map(({ instructionFiles }) => instructionFiles)
    .toSorted()
    .flat(),
  ...CONFIG_DIRECTORIES.map((directory) => `${directory}/**`),
  ...Object.values(ENGINES).flatMap(({ settingsFiles }) => settingsFiles),
].map((pattern) => `**/${pattern}`);
