import { z } from "zod";
import { tryParseJson } from "../../sandbox/key-proxy/json.ts";
import type { CliEvent } from "../adapter.ts";

const Line = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.string() }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({
    type: z.literal("item.started"),
    item: z.discriminatedUnion("type", [
      z.object({ type: z.literal("command_execution"), command: z.string() }),
      z.object({ type: z.literal("mcp_tool_call"), server: z.string(), tool: z.string() }),
    ]),
  }),
  z.object({
    type: z.literal("item.completed"),
    item: z.discriminatedUnion("type", [
      z.object({ type: z.literal("agent_message"), text: z.string() }),
      z.object({ type: z.literal("file_change"), changes: z.array(z.object({ path: z.string() })) }),
    ]),
  }),
]);

export function parseEvents(json: unknown): CliEvent[] {
  const line = Line.safeParse(json).data;
  if (!line) return [];
  switch (line.type) {
    case "thread.started":
      return [{ kind: "session", id: line.thread_id }];
    case "turn.failed":
      return [{ kind: "failure", detail: line.error.message }];
    case "item.started":
      if (line.item.type === "mcp_tool_call") {
        return [{ kind: "tool", name: `mcp__${line.item.server}__${line.item.tool}`, subject: "" }];
      }
      return [{ kind: "tool", name: "Bash", subject: line.item.command.replace(/^\S+ -c (['"]?)(.*)\1$/s, "$2") }];
    case "item.completed": {
      const { item } = line;
      if (item.type === "file_change") {
        return [{ kind: "tool", name: "Edit", subject: item.changes.map(({ path }) => path).join(", ") }];
      }
      // The last message is the answer. The CLI does not validate it against the schema.
      const answer = tryParseJson(item.text);
      return [answer === undefined ? { kind: "no-answer", detail: item.text } : { kind: "answer", answer }];
    }
  }
}
