import { z } from "zod";
import type { CliEvent } from "../adapter.ts";

const Line = z.discriminatedUnion("type", [
  z.object({ type: z.literal("system"), subtype: z.enum(["init", "compact_boundary"]), session_id: z.string() }),
  z.object({ type: z.literal("assistant"), message: z.object({ content: z.array(z.unknown()) }) }),
  z.object({
    type: z.literal("result"),
    subtype: z.string(),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).optional(),
    structured_output: z.unknown().optional(),
  }),
]);

const OptionalString = z.string().optional();
const ToolUse = z.object({
  type: z.literal("tool_use"),
  name: z.string(),
  input: z.object({ command: OptionalString, file_path: OptionalString }),
});

function parseToolEvents(block: unknown): CliEvent[] {
  const toolUse = ToolUse.safeParse(block).data;
  if (!toolUse || toolUse.name === "StructuredOutput") return [];
  const { command, file_path } = toolUse.input;
  return [{ kind: "tool", name: toolUse.name, subject: command ?? file_path ?? "" }];
}

export function parseEvents(json: unknown): CliEvent[] {
  const line = Line.safeParse(json).data;
  if (!line) return [];
  if (line.type === "system")
    return [line.subtype === "init" ? { kind: "session", id: line.session_id } : { kind: "compacted" }];
  if (line.type === "assistant") return line.message.content.flatMap(parseToolEvents);

  const detail = line.result || line.errors?.join("\n") || line.subtype;
  if (line.subtype === "error_max_structured_output_retries") return [{ kind: "no-answer", detail }];
  // The subtype is also "success" after an API error, and after a run without structured output.
  if (line.is_error) return [{ kind: "failure", detail }];
  return [
    line.structured_output == null ? { kind: "no-answer", detail } : { kind: "answer", answer: line.structured_output },
  ];
}
