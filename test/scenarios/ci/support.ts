import type { Issue } from "../../../src/emulator/github/index.ts";
import type { Simulator } from "../../support/simulator.ts";

export const CI_PATH = ".github/workflows/ci.yml";
export const LABEL_PATH = ".github/workflows/label.yml";
export const READY_TYPES = ["opened", "synchronize", "reopened", "ready_for_review"];
export const WITH_SECRET = { env: { TOKEN: `\${{ secrets.NPM_TOKEN }}` } };

/** A workflow with one job, which checks out the branch and has a read-only token. */
export function createWorkflow(on: object, jobName: string, jobSettings: object = {}, settings: object = {}): string {
  const job = { "runs-on": "ubuntu-latest", steps: [{ uses: "actions/checkout@v7" }, { run: "test" }], ...jobSettings };
  return JSON.stringify({
    name: jobName,
    on,
    permissions: { contents: "read" },
    jobs: { [jobName]: job },
    ...settings,
  });
}

export const getHeadSha = (simulator: Simulator, card: Issue): string => simulator.getPull(card).pull.headSha;

export const getTree = (simulator: Simulator, sha: string | undefined) => simulator.repo.git.getCommit(sha ?? "")?.tree;

export const listDefaultBranchMessages = (simulator: Simulator): string[] =>
  simulator.repo.git
    .listCommitsBetween(null, simulator.getBranchSha() ?? "")
    .map((sha) => simulator.repo.git.getCommit(sha)?.message ?? "");
