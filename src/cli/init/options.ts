import type { EngineName } from "../../domain/agents.ts";
import type { DatabaseKind } from "./detect/databases.ts";
import type { PollingRate } from "./workflows.ts";

/** Flags that are written to the config, and so are ignored if a config exists. */
export type ConfigOptions = {
  board?: string;
  column?: string[];
  /** False for `--no-column-field`. */
  columnField?: string | false;
  unknownMover?: "check" | "trust";
  setup?: string;
  check?: string[];
  prepare?: string;
  database?: (DatabaseKind | "none")[];
  allowSecret?: string[];
  engine?: EngineName;
  deploy?: string;
  smoke?: string;
  health?: string;
};

export const configFlags: Record<keyof ConfigOptions, string> = {
  board: "--board",
  column: "--column",
  columnField: "--column-field",
  unknownMover: "--unknown-mover",
  setup: "--setup",
  check: "--check",
  prepare: "--prepare",
  database: "--database",
  allowSecret: "--allow-secret",
  engine: "--engine",
  deploy: "--deploy",
  smoke: "--smoke",
  health: "--health",
};

export type Options = ConfigOptions & {
  yes?: boolean;
  dryRun?: boolean;
  filesOnly?: boolean;
  repo?: string;
  removeAutomations?: boolean;
  schedule?: PollingRate;
  live?: string;
  appClientId?: string;
  appKey?: string;
  secretsFromEnv?: boolean;
  from?: string;
  ref?: string;
};
