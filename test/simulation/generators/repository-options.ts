// Generates a seed's repository settings and config.

import type { Rule } from "../../../src/emulator/github/index.ts";
import { boardWorkflows } from "../../../src/emulator/github/model/board-workflows.ts";
import { MINUTE, SECOND } from "../../../src/util/values.ts";
import type { SimulatorOptions } from "../simulator-core.ts";
import { buildWorkflowFiles, type CiModel, SECRET_NAME } from "./ci-model.ts";
import type { Profile } from "./profile.ts";
import type { Random } from "./random.ts";

export const SHARED_FILE = "src/shared.ts";

const requireCi = (upToDate: boolean): Rule => ({
  type: "required_status_checks",
  parameters: { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: upToDate },
});

export function drawRepositoryOptions(random: Random, profile: Profile, ciModel: CiModel): SimulatorOptions {
  const token = random.pickOne("app", "pat");
  const hasCi = ciModel.jobNames.length > 0;
  const deploys = profile === "deploy-series" || random.drawBoolean(0.5);
  const isBudgetTight = profile === "tight-budget";
  const ruleSets: Rule[][] = [
    [requireCi(true)],
    [requireCi(false), { type: "merge_queue", parameters: { merge_method: "SQUASH" } }],
    [{ type: "pull_request", parameters: { required_approving_review_count: 1 } }],
  ];
  const ci = {
    "start-within": "45s",
    "finish-within": ciModel.durationMs.max > MINUTE ? "40m" : "5m",
    ...(ciModel.secret?.isAllowed && { "allowed-secrets": [SECRET_NAME] }),
  };
  return {
    token,
    roles: { colleague: "write" },
    files: { [SHARED_FILE]: "// Shared\n// by\n// all\n", ...buildWorkflowFiles(ciModel) },
    rules: (hasCi && random.drawBoolean(0.25) && random.pick(ruleSets)) || [],
    mergeMethods: [random.pickOne("squash", "squash", "merge")],
    board: {
      moveEvents: random.drawBoolean(0.8),
      workflows: random.drawBoolean(0.3) ? random.sample(boardWorkflows, 0.7) : [],
    },
    // Some runs then span two budget days.
    ...(isBudgetTight &&
      random.drawBoolean(0.25) && { start: Date.UTC(2027, 0, 12) - random.drawInteger(5, 30) * SECOND }),
    config: {
      approve: deploys && random.drawBoolean(0.35) ? "before-deploy" : "before-merge",
      ...(deploys && { deploy: { command: "./deploy.sh" } }),
      pipeline: random.drawBoolean(0.1) ? "thorough" : "standard",
      ci: hasCi && ci,
      linger: random.pickOne("0s", "3s"),
      "warm-wait": random.pickOne("0s", "4s", "4s"),
      limits: {
        parallel: profile === "busy-branch" ? 3 : random.drawInteger(1, 3),
        breaker: random.pickOne(2, 3),
        "daily-usd": isBudgetTight ? random.pickOne(2.5, 4, 10) : 1_000,
        "hold-files": random.pickOne("0s", "1h"),
      },
    },
  };
}
