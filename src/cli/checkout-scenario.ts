import { stringify } from "yaml";
import { configPaths, listCardSecretNames, loadConfig } from "../config/index.ts";
import { mapCredentials } from "../domain/engines.ts";
import type { ScenarioInput } from "../rehearsal/scenario/scenario.ts";
import { SetupError } from "../util/errors.ts";
import { queryGit } from "./checkout.ts";
import { getCardSecrets } from "./job-environment.ts";

const NOTE = "REHEARSAL.md";

/** Returns a scenario with one small card that runs the committed `setup` and `checks` of `root`. */
export async function createCheckoutScenario(root: string, env: NodeJS.ProcessEnv): Promise<string> {
  const readCommittedFile = (path: string) => queryGit(root, "show", `HEAD:${path}`);
  if (configPaths.every((path) => readCommittedFile(path) === null)) {
    throw new SetupError(
      `The last commit has no ${configPaths[0]}. Run \`shipboard init\`, and commit what it writes.`,
    );
  }
  const { deploy, work } = await loadConfig(async (path) => {
    const text = readCommittedFile(path);
    return text === null ? null : Buffer.from(text);
  });
  // The real commands would deploy to production.
  const stubDeploy = { command: "true", smoke: "true", health: "true", watch: { checks: 1, over: "1s" } };
  const model = {
    planner: [{ files: [NOTE] }],
    implementer: [{ run: `printf '# Rehearsal\\n\\nShipboard was rehearsed here.\\n' > ${NOTE}` }],
  };
  const cardSecrets = getCardSecrets(listCardSecretNames(work), env);
  return stringify({
    repo: root,
    config: { ci: false, commanders: ["maintainer"], approvers: ["maintainer"], ...(deploy && { deploy: stubDeploy }) },
    github: { secrets: { ...mapCredentials(() => true as const), SHIPBOARD_CARD_SECRETS: cardSecrets } },
    story: [
      { card: { id: "note", title: "Add a note on the rehearsal", model } },
      { wait: { card: "note", column: "Awaiting approval" } },
      { settle: {} },
      { move: { card: "note", to: "Approved" } },
      { wait: { card: "note", column: "Done" } },
    ],
  } satisfies ScenarioInput);
}
