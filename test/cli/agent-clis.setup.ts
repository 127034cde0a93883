import { EngineName } from "../../src/domain/agents.ts";
import { ensureCli } from "../../src/rehearsal/tools/agent-clis.ts";

// The CLIs are not devDependencies, because npm installs those when it installs this package from git.
export async function setup(): Promise<void> {
  await Promise.all(EngineName.options.map((name) => ensureCli(name, process.env)));
}
