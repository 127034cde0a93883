import { describe, expect, test } from "vitest";
import { BRANCH_PREFIX, labels, MARKER } from "../../src/domain/names.ts";
import { evaluateCondition } from "../../src/emulator/actions/workflow/expressions.ts";
import { type Job, readReusableWorkflow, readTemplate } from "./shipped.ts";

const successStatus = { success: true, failure: false, cancelled: false };
const createUser = (login: string) => ({ login, type: "User" });
const bot = { login: "shipboard[bot]", type: "Bot" };
const createPost = (login: string, body: string | null) => ({ user: createUser(login), body });

type TriggerEvent = { name: string; event?: object; ref?: string; inputs?: object };

function shouldStart(
  job: Job | undefined,
  { name, event, ref = "refs/heads/trunk", inputs }: TriggerEvent,
  status = successStatus,
) {
  const payload = { sender: createUser("maintainer"), repository: { default_branch: "trunk" }, ...event };
  const github = { event_name: name, ref, repository: "acme/app", event: payload };
  return evaluateCondition(job?.if, { github, inputs: { command: "tick", "dry-run": false, ...inputs } }, status);
}

describe("the dispatcher", () => {
  const { record, dispatch } = readReusableWorkflow("dispatch").jobs;
  const afterSkip = { ...successStatus, success: false };
  const createIssueEvent = (action: string, more: object = {}) => ({
    name: "issues",
    event: { action, issue: createPost("maintainer", "Add a page"), ...more },
  });
  const createCommentEvent = (action: string, body: string, more: object = {}) => ({
    name: "issue_comment",
    event: { action, issue: createPost("maintainer", null), comment: createPost("maintainer", body), ...more },
  });
  const createRunEvent = (more: object) => {
    const run = { path: ".github/workflows/ci.yml", event: "push", head_branch: "trunk", actor: createUser("other") };
    return { name: "workflow_run", event: { sender: bot, action: "completed", workflow_run: { ...run, ...more } } };
  };
  const control = { issue: createPost("maintainer", `${MARKER}:control -->`) };
  const planned = { issue: createPost("maintainer", `${MARKER}:planned -->`) };
  const ledger = `${MARKER}:ledger --> Say /agent approve`;

  test.each<[string, TriggerEvent]>([
    ["a schedule", { name: "schedule", event: { repository: null, sender: null } }],
    ["a bot's dispatch", { name: "workflow_dispatch", event: { sender: bot } }],
    ["a repository dispatch", { name: "repository_dispatch", event: { sender: bot, action: "shipboard" } }],
    ["the end of a bot's run", createRunEvent({ path: ".github/workflows/shipboard-deploy.yml" })],
    ["the end of a card's CI", createRunEvent({ head_branch: `${BRANCH_PREFIX}7-greet`, event: "pull_request" })],
    ["the end of CI for a bot's merge", createRunEvent({ actor: bot })],
    [
      "a change of the columns' field",
      { ...createIssueEvent("field_added", { issue_field: { name: "Stage" } }), inputs: { "column-field": "stage" } },
    ],
    ["a new issue with no body", createIssueEvent("opened", { issue: createPost("maintainer", null) })],
    ["a new milestone", { name: "milestone", event: { action: "created" } }],
    ["a closed issue", createIssueEvent("closed")],
    ["the approved label", createIssueEvent("labeled", { label: { name: labels.approved } })],
    ["a profile label's removal", createIssueEvent("unlabeled", { label: { name: "profile:fast" } })],
    ["a command in any case", createCommentEvent("created", "/Agent approve")],
    ["a command on the control issue", createCommentEvent("created", "/agent resume", control)],
    ["an edited comment", createCommentEvent("edited", "On second thought")],
    ["a ledger that someone else edited", createCommentEvent("edited", ledger, { sender: createUser("other") })],
    ["a deleted ledger", createCommentEvent("deleted", ledger)],
    [
      "a control issue that someone else edited",
      createIssueEvent("edited", { ...control, sender: createUser("other") }),
    ],
    [
      "a label on an issue that the pipeline wrote",
      createIssueEvent("labeled", { ...planned, label: { name: labels.approved } }),
    ],
    ["that label's removal", createIssueEvent("unlabeled", { ...planned, label: { name: labels.approved } })],
    ["the closing of that issue", createIssueEvent("closed", planned)],
    ["its reopening", createIssueEvent("reopened", planned)],
  ])("wakes for %s", (_, situation) => {
    expect(shouldStart(dispatch, situation, afterSkip)).toBe(true);
  });

  test.each<[string, TriggerEvent]>([
    ["the end of CI for a person's push", createRunEvent({})],
    [
      "the end of CI for a bot's pull request",
      createRunEvent({ event: "pull_request", head_branch: "deps", actor: bot }),
    ],
    [
      "a change of another field",
      { ...createIssueEvent("field_added", { issue_field: { name: "Size" } }), inputs: { "column-field": "Stage" } },
    ],
    ["a new issue where drags raise events", { ...createIssueEvent("opened"), inputs: { "column-field": "Stage" } }],
    ["another branch", { name: "workflow_dispatch", ref: "refs/heads/shipboard/7-page" }],
    ["a tag named like the default branch", { name: "workflow_dispatch", ref: "refs/tags/trunk" }],
    ["a bot's milestone", { name: "milestone", event: { action: "edited", sender: bot } }],
    ["a bot's issue", createIssueEvent("closed", { sender: bot })],
    ["a bot's command", createCommentEvent("created", "/agent approve", { sender: bot })],
    ["a comment without a command", createCommentEvent("created", "Thanks!")],
    ["a ledger posted with a personal token", createCommentEvent("created", ledger)],
    ["a ledger edited with a personal token", createCommentEvent("edited", ledger)],
    ["a control issue opened with a personal token", createIssueEvent("opened", control)],
    ["a control issue edited with a personal token", createIssueEvent("edited", control)],
    ["any other label", createIssueEvent("labeled", { label: { name: labels.frozen } })],
    ["any other label's removal", createIssueEvent("unlabeled", { label: { name: "bug" } })],
  ])("starts no runner for %s", (_, situation) => {
    expect(shouldStart(dispatch, situation, afterSkip)).toBe(false);
  });

  test("records only an override or a dry run, and only on the default branch", () => {
    const name = "workflow_dispatch";
    expect(shouldStart(record, { name, inputs: { command: "approve" } })).toBe(true);
    expect(shouldStart(record, { name, inputs: { "dry-run": true } })).toBe(true);
    expect(shouldStart(record, { name })).toBe(false);
    expect(shouldStart(record, { name: "schedule" })).toBe(false);
    expect(shouldStart(record, { name, ref: "refs/heads/other", inputs: { command: "approve" } })).toBe(false);
  });
});

describe("the relay", () => {
  const { relay } = readTemplate("relay").jobs;
  const createPullPayload = (ref: string, full_name = "acme/app") => ({
    pull_request: { head: { ref, repo: { full_name } } },
  });
  const ours = createPullPayload(`${BRANCH_PREFIX}7-page`);

  test.each<[string, boolean, TriggerEvent]>([
    ["a push to the default branch, whatever its name", true, { name: "push" }],
    ["a card's pull request", true, { name: "pull_request", ref: "refs/pull/8/merge", event: ours }],
    ["its review", true, { name: "pull_request_review", ref: "refs/pull/8/merge", event: ours }],
    ["a push elsewhere", false, { name: "push", ref: "refs/heads/main" }],
    ["a bot's push", false, { name: "push", event: { sender: bot } }],
    ["a bot's change to a card", false, { name: "pull_request", event: { ...ours, sender: bot } }],
    ["any other merged pull request", false, { name: "pull_request", event: createPullPayload("feature") }],
    [
      "a fork's branch of the same name",
      false,
      { name: "pull_request", event: createPullPayload("shipboard/7-page", "fork/app") },
    ],
  ])("%s starts it: %s", (_, expected, situation) => {
    expect(shouldStart(relay, situation)).toBe(expected);
  });
});

test.each([
  ["success", "failure", true],
  ["success", "cancelled", true],
  ["success", "success", false],
  ["failure", "skipped", false],
])("after a gate's %s and a deploy's %s, the rollback job starts: %s", (gate, deploy, expected) => {
  const needs = { gate: { result: gate }, deploy: { result: deploy } };
  const status = { success: deploy === "success", failure: deploy === "failure", cancelled: deploy === "cancelled" };
  for (const { jobs } of [readReusableWorkflow("deploy"), readTemplate("deploy-custom")]) {
    expect(evaluateCondition(jobs.rollback?.if, { needs }, status)).toBe(expected);
  }
});
