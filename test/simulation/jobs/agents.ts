// Converts a `StepBehavior` to an outcome and, for a building step, a commit.
import type { Plan, PlannedIssue } from "../../../src/domain/answers.ts";
import type { WorkOrder } from "../../../src/domain/order.ts";
import type { Evidence, Outcome } from "../../../src/domain/result.ts";
import { needsRuling } from "../../../src/domain/review.ts";
import type { Files } from "../../../src/emulator/github/git/store.ts";
import { Sha } from "../../../src/util/values.ts";
import { writeCommit } from "../git/mirror.ts";
import type { MemoryGit } from "../git/objects.ts";
import { type CardScript, containsText, failureMarkers, type StepBehavior } from "../script.ts";

const getCardFile = ({ card }: WorkOrder) => `src/card-${card}.ts`;
const getFirstPlannedFile = (order: WorkOrder) =>
  order.plan?.files.find((path) => !path.endsWith("/")) ?? getCardFile(order);

function createPlan(order: WorkOrder, script: CardScript, { plan }: StepBehavior): Plan {
  const edits = [script.build, script.fix].flatMap((behaviors) =>
    typeof behaviors === "function" ? [] : (behaviors ?? []),
  );
  const files = [...new Set(edits.flatMap(({ files }) => Object.keys(files ?? {})))];
  return {
    goal: order.title,
    steps: ["Make the change."],
    files: files.length > 0 ? files : [getCardFile(order)],
    criteria: [{ text: "It works.", command: null }],
    manualTests: [],
    risk: "low",
    migrations: false,
    records: [],
    subject: `feat: card ${order.card}`,
    profile: "fast",
    ...plan,
  };
}

export function createEvidence(git: MemoryGit, order: WorkOrder, behavior: StepBehavior): Evidence {
  const run = (command: string, output = "") => ({ command, passed: output === "", milliseconds: 10, output });
  const markerFailure = containsText(git.readFiles(order.head ?? order.base), failureMarkers.checks)
    ? "1 test failed"
    : undefined;
  const output = behavior.failingCheck ?? markerFailure;
  if (output) return { checks: [run(order.settings.checks[0] ?? "", output)], criteria: [], reviews: [] };
  const criteria = order.plan?.criteria ?? [];
  const findings = (behavior.findings ?? []).map((finding) => ({
    ...{ role: "bug-reviewer", file: getFirstPlannedFile(order), line: 1, blocking: true, text: "This is wrong." },
    ...finding,
  }));
  return {
    checks: order.settings.checks.map((command) => run(command)),
    criteria: criteria.flatMap(({ command }, index) =>
      command === null ? [] : { criterion: index + 1, before: false, after: run(command) },
    ),
    reviews: order.agents.map(({ role }) => ({
      role,
      review: {
        findings: findings.flatMap(({ role: by, ...finding }) => (by === role ? finding : [])),
        criteria: criteria.map((_, index) => ({ criterion: index + 1, met: true, evidence: "The diff shows it." })),
        notReviewed: [],
      },
      // A behavior keeps an earlier finding open by repeating it.
      rulings: order.review.findings.filter(needsRuling).map(({ finding, remarks }) => {
        const isRepeated = findings.some(({ file, text }) => file === finding.file && text === finding.text);
        const closedStatus = remarks.at(-1)?.status === "not-fixed" ? "withdrawn" : "resolved";
        return { finding: finding.id, status: isRepeated ? "open" : closedStatus, note: "Checked again." };
      }),
    })),
  };
}

/** Returns the outcome that ends the step early, or null if the step completes. */
export function getInterruption({ agents: [agent] }: WorkOrder, behavior: StepBehavior, now: number): Outcome | null {
  if (behavior.outcome || !agent) return behavior.outcome ?? null;
  if (behavior.fails) return { kind: "failed", reason: behavior.fails, permanent: false };
  if (behavior.limitedFor) return { kind: "limited", credential: agent.credential, until: now + behavior.limitedFor };
  if (!behavior.asks) return null;
  const questions =
    typeof behavior.asks === "string" ? [{ text: behavior.asks, default: "The usual way." }] : behavior.asks;
  return { kind: "asked", role: agent.role, questions };
}

const createPlannedIssue = (issue: Partial<PlannedIssue>, index: number): PlannedIssue => ({
  ...{ id: `part-${index + 1}`, title: `Part ${index + 1}`, spec: "One part of it.", profile: "fast" },
  ...{ steps: ["Make it."], criteria: ["It works."], tests: [], dependsOn: [], questions: [] },
  ...issue,
});

export function createOutcome(git: MemoryGit, order: WorkOrder, script: CardScript, behavior: StepBehavior): Outcome {
  const answers = order.findings.map(({ id }) => ({ finding: id, note: "As asked." }));
  switch (order.step) {
    case "enrich":
      return {
        kind: "enriched",
        spec: { problem: order.title, facts: [], requirements: ["It works."], outOfScope: [], ...behavior.spec },
      };
    case "plan":
      return { kind: "planned", plan: createPlan(order, script, behavior) };
    case "build":
    case "fix": {
      const replies = answers.map((answer) => ({ ...answer, status: "fixed" as const }));
      const report = { outcome: "done" as const, summary: "Made the change.", decisions: [], replies };
      return { kind: "built", report: { ...report, ...behavior.report } };
    }
    case "verify":
      return { kind: "verified", evidence: { ...createEvidence(git, order, behavior), ...behavior.evidence } };
    case "triage":
      return {
        kind: "triaged",
        verdicts: behavior.verdicts ?? answers.map((answer) => ({ ...answer, action: "fix" })),
      };
    case "split":
      return { kind: "split", issues: (behavior.issues ?? [{}, { dependsOn: ["part-1"] }]).map(createPlannedIssue) };
    case "audit": {
      const clean = { area: "everything", findings: [], notReviewed: [], cutShort: null };
      return {
        kind: "audited",
        audit: behavior.audit ?? { passes: order.agents.map(({ role }) => ({ role, ...clean })) },
      };
    }
  }
}

/** Keeps both sides of each conflict, removes the lines with `failureMarkers`, and appends a line. */
function createDefaultEdits(order: WorkOrder, files: Record<string, string>, conflicts: readonly string[]): Files {
  const failurePattern = new RegExp(`^([<=>]{7}|.*(${Object.values(failureMarkers).join("|")})).*\n?`, "gm");
  const paths = [...conflicts, ...(order.plan?.files ?? []).filter((path) => path in files)];
  const edits = Object.fromEntries(paths.map((path) => [path, (files[path] ?? "").replace(failurePattern, "")]));
  const path = getFirstPlannedFile(order);
  return { ...edits, [path]: `${edits[path] ?? ""}// Card ${order.card}, order ${order.number}\n` };
}

/** Commits the builder's edits; returns null if nothing changed. `carried` is an earlier result's commit. */
export function commitWork(git: MemoryGit, order: WorkOrder, edits: Files | "usual", carried: Sha | null, at: number) {
  const getStartTree = ([first = "", second]: readonly string[]) =>
    second ? git.merge(first, second) : { tree: git.writeTree(first, []), conflicts: [] };
  const parents = order.head && order.merge ? [order.head, order.base] : [order.head ?? order.base];
  const start = getStartTree(parents);
  let { tree, conflicts } = start;
  if (carried) {
    const startTree = getStartTree(git.getCommit(carried)?.parents ?? []).tree;
    const isPlanned = (path: string) =>
      order.plan?.files.some((file) => file === path || (file.endsWith("/") && path.startsWith(file)));
    const kept = git.listChanges(startTree, carried).filter(({ path }) => isPlanned(path));
    const files = kept.map(({ path }) => [path, git.read(carried, path)?.toString() ?? null]);
    const applied = git.merge(tree, git.writeFiles(startTree, Object.fromEntries(files)), startTree);
    [tree, conflicts] = [applied.tree, [...conflicts, ...applied.conflicts]];
  }
  tree = git.writeFiles(tree, edits === "usual" ? createDefaultEdits(order, git.readFiles(tree), conflicts) : edits);
  if (tree === start.tree && !order.merge) return null;
  return writeCommit(git, { tree: Sha.parse(tree), parents, message: `Order ${order.number}`, at });
}
