import type { Environment } from "../../util/values.ts";
import { ensureTool } from "./ensure.ts";

export { ensureCli, getPinnedCli } from "./agent-clis.ts";
export { ensureTool };

/** Absolute paths. */
export interface Tools {
  act: string;
  bwrap: string;
}

/** Finds or installs both tools. May need the network, so it must run outside the network namespace. */
export async function ensureTools(env: Environment, log?: (message: string) => void): Promise<Tools> {
  return { act: await ensureTool("act", env, log), bwrap: await ensureTool("bwrap", env, log) };
}
