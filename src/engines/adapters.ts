import type { EngineName } from "../domain/agents.ts";
import type { EngineAdapter } from "./adapter.ts";
import { claude } from "./claude/cli.ts";
import { codex } from "./codex/cli.ts";

export const CLI_ADAPTERS: { [Name in EngineName]: EngineAdapter<Name> } = { claude, codex };
