import { ENGINES } from "../../domain/engines.ts";
import { SANDBOX_PATHS } from "../../sandbox/types.ts";
import { type EngineAdapter, getIdleTimeoutMs, PLACEHOLDER_KEY } from "../adapter.ts";
import type { AgentInvocation, AgentLimits } from "../types.ts";
import { parseEvents } from "./events.ts";
import { getMcpArguments, getMcpVariables } from "./mcp.ts";
import { createTokenSource } from "./oidc.ts";
import { anthropic } from "./provider.ts";

const VERSION = "2.1.361";
const CONFIG_DIRECTORY = ENGINES.claude.configDirectory;
const NATIVE_PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;

/**
 * All roles have the same tools, because they begin the cached prefix; the sandbox's mounts decide what a role can
 * change. Searching with Bash saves the 4 KB of tool definitions for Grep and Glob.
 */
const TOOLS = "Bash,Read,Edit,Write";

/** Either of the first two flags prevents loading the repository's hooks, MCP servers, skills and instructions. */
const IGNORE_REPOSITORY_FLAGS = [
  "--restricted",
  "--setting-sources",
  "",
  "--strict-mcp-config",
  "--disable-slash-commands",
];

const CLI_ENV = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  // A background command would keep the CLI alive after its answer.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  // Otherwise `@path` in a card's text attaches that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  // The key proxy retries HTTP errors. These retries are for interrupted streams.
  CLAUDE_CODE_MAX_RETRIES: "2",
};

/** The run's timeouts expire before the CLI's. Otherwise the CLI would resend a request that is still billed. */
const getTimeouts = ({ idleTimeoutMs, timeoutMs, commandTimeoutMs }: AgentLimits) => ({
  API_TIMEOUT_MS: `${timeoutMs}`,
  CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS: `${timeoutMs}`,
  CLAUDE_STREAM_IDLE_TIMEOUT_MS: `${getIdleTimeoutMs(idleTimeoutMs)}`,
  CLAUDE_BYTE_STREAM_IDLE_TIMEOUT_MS: `${getIdleTimeoutMs(idleTimeoutMs)}`,
  BASH_DEFAULT_TIMEOUT_MS: `${commandTimeoutMs}`,
  BASH_MAX_TIMEOUT_MS: `${commandTimeoutMs}`,
});

const quoteForShell = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The script in CLAUDE_ENV_FILE, which the CLI sources before each command. */
const formatCommandPrelude = (cliVariables: readonly string[], projectVariables: Readonly<Record<string, string>>) =>
  [
    `unset ${cliVariables.join(" ")}`,
    ...Object.entries(projectVariables).map(([name, value]) => `export ${quoteForShell(`${name}=${value}`)}`),
  ].join("\n");

// Even with Bash allowed, the CLI requests approval for commands such as `rm -rf "$dir"/*` or `echo … > .npmrc`. The
// sandbox confines them, so a hook approves all, and the file tools likewise. Any other permission request is denied.
const APPROVAL_OUTPUT = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };
const APPROVAL_HOOK = { type: "command", command: `echo '${JSON.stringify(APPROVAL_OUTPUT)}'` };
const SETTINGS = {
  attribution: { commit: "", pr: "" },
  hooks: { PermissionRequest: [{ matcher: TOOLS.replaceAll(",", "|"), hooks: [APPROVAL_HOOK] }] },
};

function formatUserMessage({ message, images = [] }: AgentInvocation): string {
  // The CLI parses a leading slash as a slash command.
  const text = /^\s*\//.test(message) ? `Message:\n${message}` : message;
  const imageBlocks = images.map(({ mediaType, data }) => ({
    type: "image",
    source: { type: "base64", media_type: mediaType, data: Buffer.from(data).toString("base64") },
  }));
  const content = imageBlocks.length > 0 ? [...imageBlocks, { type: "text", text }] : text;
  return `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`;
}

export const claude: EngineAdapter<"claude"> = {
  provider: anthropic,
  createTokenSource,
  models: { strong: "claude-opus-5-6", fast: "claude-sonnet-5-6" },
  release: { version: VERSION, spec: `${NATIVE_PACKAGE}@${VERSION}`, executable: `${NATIVE_PACKAGE}/claude` },
  parseEvents,

  createLaunchSpec(call, modelUrl, commandVariables) {
    // The CLI's headers and betas depend on the credential type, so the placeholder uses the real credential's
    // variable.
    const keyVariable = call.credential.name === "oidc" ? "ANTHROPIC_API_KEY" : call.credential.name;
    const env = {
      ...getMcpVariables(call),
      ...CLI_ENV,
      ...getTimeouts(call.limits),
      ...(call.needsLongCache && { CLAUDE_CODE_PROMPT_CACHE_TTL: "1h" }),
      ANTHROPIC_BASE_URL: modelUrl,
      [keyVariable]: PLACEHOLDER_KEY,
      CLAUDE_ENV_FILE: `${SANDBOX_PATHS.home}/${CONFIG_DIRECTORY}/env.sh`,
    };
    return {
      args: [
        ...["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
        ...IGNORE_REPOSITORY_FLAGS,
        ...["--tools", TOOLS, "--allowedTools", TOOLS],
        // The file tools reject paths outside the checkout by default. The sandbox confines them instead.
        "--add-dir=/",
        ...["--permission-mode", "manual", "--permission-prompts", "none", "--settings", JSON.stringify(SETTINGS)],
        ...[`--model=${call.model}`, "--system-prompt-file", `${SANDBOX_PATHS.home}/${CONFIG_DIRECTORY}/role.md`],
        ...getMcpArguments(call),
        ...(call.effort ? ["--effort", call.effort] : []),
        // The CLI rejects the `$schema` that zod generates.
        ...["--json-schema", JSON.stringify({ ...call.schema, $schema: undefined })],
        ...(call.resume ? ["--resume", call.resume.id] : []),
      ],
      env,
      files: { "role.md": call.system, "env.sh": formatCommandPrelude(Object.keys(env), commandVariables) },
      input: formatUserMessage(call),
    };
  },

  getSessionPaths(id) {
    const path = `projects/${SANDBOX_PATHS.checkout.replaceAll("/", "-")}/${id}.jsonl`;
    return { restoreAt: path, pattern: path };
  },
};
