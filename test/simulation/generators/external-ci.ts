// A CI service outside Actions. It tests the head of each pull request, and its check appears only after a delay.
import { type Caller, createCheckRun, createStatus, updateCheckRun } from "../../../src/emulator/github/index.ts";
import type { EventRecorder } from "../invariants/event-recorder.ts";
import { type CiModel, EXTERNAL_CHECK } from "./ci-model.ts";

type Api = NonNullable<CiModel["external"]>["api"];

/** Posts a pending check on `sha`, and returns the function that completes it. */
function startCheck({ simulator }: EventRecorder, api: Api, sha: string): (passed: boolean) => void {
  const { repo, db } = simulator.github;
  const caller: Caller = { kind: "web", account: db.ensureAccount("external-ci[bot]") };
  if (api === "status") {
    createStatus(repo, caller, { sha, context: EXTERNAL_CHECK, state: "pending" });
    return (passed) =>
      createStatus(repo, caller, { sha, context: EXTERNAL_CHECK, state: passed ? "success" : "failure" });
  }
  const run = createCheckRun(repo, { name: EXTERNAL_CHECK, sha, suiteId: db.nextId() }, caller);
  return (passed) => updateCheckRun(run, { conclusion: passed ? "success" : "failure" }, caller);
}

/** Merges one pull request that has the check, since nothing else shows that the service exists. */
async function addPullRequestHistory(recorder: EventRecorder, api: Api): Promise<void> {
  const { simulator } = recorder;
  const { repo } = simulator.github;
  const { deliver } = simulator;
  const rules = new Map(repo.rules);
  simulator.deliver = () => {};
  repo.rules.clear();
  const maintainer = simulator.github.as("maintainer");
  const sha = maintainer.push({ "notes/earlier.md": "Earlier work\n" }, { branch: "earlier" });
  const pull = maintainer.openPull({ head: "earlier", title: "Earlier work" });
  startCheck(recorder, api, sha)(true);
  maintainer.merge(pull, repo.mergeMethods[0]);
  await simulator.run(() => false, 1);
  for (const [branch, branchRules] of rules) repo.rules.set(branch, branchRules);
  simulator.deliver = deliver;
}

export async function installExternalCi(recorder: EventRecorder): Promise<void> {
  const { simulator, ciModel, externalResults } = recorder;
  if (!ciModel.external) return;
  const { api, startDelayMs } = ciModel.external;
  await addPullRequestHistory(recorder, api);
  simulator.github.subscribe(({ name, issue }) => {
    const head = name === "pull_request" && issue?.state === "open" ? issue.pull?.headSha : undefined;
    if (!head || externalResults.has(head)) return;
    externalResults.set(head, "pending");
    const job = {
      check: EXTERNAL_CHECK,
      event: name,
      head,
      branch: "",
      attempt: 1,
      files: simulator.getGit().readFiles(head),
    };
    const { durationMs = 0, passes = true } = simulator.scripts.ci(job) ?? {};
    simulator.clock.timer(startDelayMs, () => {
      const completeCheck = startCheck(recorder, api, head);
      simulator.clock.timer(durationMs, () => {
        externalResults.set(head, passes ? "success" : "failure");
        simulator.log("external CI", `${passes ? "passes" : "fails"} on ${head.slice(0, 7)}`);
        completeCheck(passes);
      });
    });
  });
}
