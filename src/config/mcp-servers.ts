// The section `mcp-servers`.
import { z } from "zod";
import type { McpServer } from "../domain/mcp.ts";
import type { WorkSettings } from "../domain/order.ts";
import { command, createListSchema, createSectionSchema, createStringSchema, secretName } from "./values.ts";

const MAX_SERVER_COUNT = 20;

const urlRemedy =
  "Write the server's URL, such as https://mcp.example.com/mcp, with no credentials. Only localhost may use http://.";
const toolRemedy = "Write a tool's exact name, such as get_issue.";
const headerRemedy = "Write a header's name alone, such as X-API-Key.";

function isAllowedUrl(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.username || url.password) return false;
  return (
    url.protocol === "https:" || (url.protocol === "http:" && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname))
  );
}

const server = createSectionSchema({
  command: command.optional().describe("Starts a stdio server in the agent's sandbox."),
  url: createStringSchema(urlRemedy)
    .refine(isAllowedUrl, urlRemedy)
    .optional()
    .describe("The Streamable HTTP endpoint of a remote server, in place of `command`."),
  tools: createListSchema(createStringSchema(toolRemedy).regex(/^[\w./:-]{1,128}$/, toolRemedy))
    .optional()
    .describe("Required with `url`: the only tools that agents can see and call."),
  secret: secretName.optional().describe("With `url`: the token's name in the secret `SHIPBOARD_CARD_SECRETS`."),
  header: createStringSchema(headerRemedy)
    .regex(/^[A-Za-z][\w-]*$/, headerRemedy)
    .optional()
    .describe("The header that carries `secret`. Without it, `Authorization`."),
}).superRefine((entry, context) => {
  const addIssue = (path: string[], message: string) => context.addIssue({ code: "custom", path, message });
  if ((entry.command === undefined) === (entry.url === undefined)) return addIssue([], "Write either command or url.");
  if (entry.command !== undefined) {
    for (const key of (["tools", "secret", "header"] as const).filter((key) => entry[key] !== undefined)) {
      addIssue(
        [key],
        "Only a server with a url takes this key: a command runs in the sandbox, where agents control it.",
      );
    }
    return;
  }
  if (!entry.tools?.length) addIssue(["tools"], "List the tools that agents may call, such as [get_issue].");
  if (entry.header && !entry.secret) addIssue(["secret"], "Name the token that the header carries.");
});

// The CLIs join the name and a tool's with "__", and Codex replaces a hyphen with an underscore.
const nameRemedy = "Name a server with at most 24 letters, digits and single hyphens or underscores, such as docs.";
const serverName = z.string().regex(/^(?=.{1,24}$)[A-Za-z][A-Za-z0-9]*([_-][A-Za-z0-9]+)*$/, nameRemedy);

export const mcpServersSection = z
  .record(serverName, server, "Write a server's name under it, such as docs: { command: npx docs-server }.")
  .refine((servers) => Object.keys(servers).length <= MAX_SERVER_COUNT, `List at most ${MAX_SERVER_COUNT} servers.`)
  .prefault({})
  .describe("[MCP servers](guidance.md#mcp-servers) for agents, by name.");

export const getMcpServers = (section: z.output<typeof mcpServersSection>): McpServer[] =>
  Object.entries(section).map(([name, { command, url = "", secret = null, header = null, tools = [] }]) =>
    command === undefined ? { kind: "remote", name, url, secret, header, tools } : { kind: "command", name, command },
  );

/** The names that `SHIPBOARD_CARD_SECRETS` must have. */
export const listCardSecretNames = ({ registries, mcpServers }: WorkSettings): string[] => [
  ...new Set([...registries, ...mcpServers].flatMap((entry) => ("secret" in entry && entry.secret) || [])),
];
