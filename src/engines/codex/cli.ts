import { stringify } from "smol-toml";
import { ENGINES } from "../../domain/engines.ts";
import { SANDBOX_PATHS } from "../../sandbox/types.ts";
import { type EngineAdapter, getIdleTimeoutMs } from "../adapter.ts";
import type { AgentInvocation } from "../types.ts";
import { parseEvents } from "./events.ts";
import { getMcpConfig } from "./mcp.ts";
import { createTokenSource } from "./oidc.ts";
import { openai } from "./provider.ts";
import { toStrictSchema } from "./schema.ts";

const VERSION = "0.182.0";
const TARGET_TRIPLE = `${process.arch === "arm64" ? "aarch64" : "x86_64"}-unknown-linux-musl`;
const CONFIG_DIRECTORY = ENGINES.codex.configDirectory;

/** The CLI's own prompt describes this format, and `model_instructions_file` replaces that prompt. */
const PATCH_INSTRUCTIONS = `Edit files with the apply_patch tool. Its input is not a unified diff, but has this format:

*** Begin Patch
*** Add File: path/new.txt
+every line of the new file, after a plus sign
*** Update File: path/old.txt
*** Move to: path/renamed.txt
@@ a line above the change, such as a function's signature
 an unchanged line, after one space
-a removed line
+an added line
*** Delete File: path/unused.txt
*** End Patch

Paths are relative to the working directory. "Move to" is optional. Begin each hunk with @@, write no line numbers, and give about three unchanged lines on each side of a change.`;

const DISABLED_FEATURES = [
  ...["plugins", "apps", "goals", "hooks", "image_generation", "sleep_tool", "shell_snapshot"],
  ...["unbounded_connection_retries", "enable_request_compression"],
];

const createConfig = (
  { model, effort, profile, limits }: AgentInvocation & { model: string },
  modelUrl: string,
  commandVariables: Readonly<Record<string, string>>,
) => ({
  model,
  // Most Codex models default to "low".
  model_reasoning_effort: effort ?? (profile === "strong" ? "medium" : undefined),
  model_provider: "proxy",
  // Replaces the CLI's own prompt of 26 KB.
  model_instructions_file: `${SANDBOX_PATHS.home}/${CONFIG_DIRECTORY}/role.md`,
  approval_policy: "never",
  // bubblewrap confines it. Codex's own sandbox would make .git read-only and block the job's services.
  sandbox_mode: "danger-full-access",
  // A login shell resets PATH, which removes the toolchains.
  allow_login_shell: false,
  // By default it hides every variable with KEY or TOKEN in its name, which the repository's tests may need.
  shell_environment_policy: { ignore_default_excludes: true, set: commandVariables },
  web_search: "disabled",
  include_permissions_instructions: false,
  project_doc_max_bytes: 0,
  analytics: { enabled: false },
  agents: { enabled: false },
  skills: { include_instructions: false },
  features: Object.fromEntries(DISABLED_FEATURES.map((feature) => [feature, false])),
  // Prevents loading the repository's .codex directory, with its hooks and MCP servers.
  projects: { [SANDBOX_PATHS.checkout]: { trust_level: "untrusted" } },
  model_providers: {
    proxy: {
      name: "proxy",
      base_url: modelUrl,
      wire_api: "responses",
      // The key proxy retries HTTP errors. Only interrupted streams are retried here.
      request_max_retries: 0,
      stream_max_retries: 2,
      stream_idle_timeout_ms: getIdleTimeoutMs(limits.idleTimeoutMs),
    },
  },
});

export const codex: EngineAdapter<"codex"> = {
  provider: openai,
  createTokenSource,
  models: { strong: "gpt-6.3-astra", fast: "gpt-6.2-sol" },
  release: {
    version: VERSION,
    spec: `@openai/codex@${VERSION}-linux-${process.arch}`,
    executable: `@openai/codex/vendor/${TARGET_TRIPLE}/bin/codex`,
  },
  parseEvents,

  createLaunchSpec(call, modelUrl, commandVariables) {
    const images = (call.images ?? []).map(
      ({ mediaType, data }, index) => [`image-${index + 1}.${mediaType.replace("image/", "")}`, data] as const,
    );
    return {
      args: [
        ...["exec", ...(call.resume ? ["resume", call.resume.id] : [])],
        // Without this flag, a resumed session ignores the model in config.toml.
        `--model=${call.model}`,
        ...images.map(([name]) => `--image=${SANDBOX_PATHS.home}/${CONFIG_DIRECTORY}/${name}`),
        ...[
          "--json",
          "--strict-config",
          "--skip-git-repo-check",
          "--output-schema",
          `${SANDBOX_PATHS.home}/${CONFIG_DIRECTORY}/schema.json`,
          "-",
        ],
      ],
      env: {},
      files: {
        "role.md": `${call.system}\n\n${PATCH_INSTRUCTIONS}`,
        "schema.json": JSON.stringify(toStrictSchema(call.schema)),
        "config.toml": stringify({ ...createConfig(call, modelUrl, commandVariables), ...getMcpConfig(call) }),
        ...Object.fromEntries(images),
      },
      input: call.message,
    };
  },

  getSessionPaths: (id) => ({
    // The CLI looks a session up by the id in its file name, and ignores the date.
    restoreAt: `sessions/2000/01/01/rollout-2000-01-01T00-00-00-${id}.jsonl`,
    pattern: `sessions/*/*/*/rollout-*-${id}.jsonl`,
  }),
};
