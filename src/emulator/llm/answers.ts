import type {
  BuildAnswer,
  PlanAnswer,
  ReviewAnswer,
  SpecAnswer,
  SplitAnswer,
  TriageAnswer,
} from "../../domain/answers.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { getRole, type Role } from "../../steps/registry.ts";
import { isAudit, listNumbers } from "./prompts.ts";
import { type EarlierFinding, listEarlierFindings, listEarlierNits } from "./review-history.ts";
import type { ScriptedCard, Turn } from "./script.ts";

/** The source of defaults for the fields that a turn omits. */
export type AnswerContext = {
  card: ScriptedCard;
  checks: readonly string[];
  /** The session's prompts, oldest first. */
  prompts: readonly string[];
};

const createQuestion = (text: string) => ({ text, default: "Keep to what the code does today." });

const createCommonFields = ({ ask }: Turn) => ({ questions: ask ? [createQuestion(ask)] : [], planted: [] });

function toCommitSubject(title: string): string {
  const words = title.replace(/\s+/g, " ").trim();
  return `feat: ${words.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())}`
    .slice(0, 72)
    .replace(/[. ]+$/, "");
}

function createPlanAnswer(turn: Turn, { card, checks }: AnswerContext): PlanAnswer {
  if (turn.ask) return { plan: null, noChange: null, ...createCommonFields(turn) };
  const files = turn.files ?? [`notes/${card.id}.md`];
  return {
    plan: {
      goal: card.title,
      steps: files.slice(0, 20).map((file) => `Change ${file}.`),
      files,
      criteria: turn.criteria ?? [{ text: "The checks pass.", command: checks[0] ?? null }],
      manualTests: turn["manual-tests"] ?? [],
      risk: turn.risk ?? "low",
      migrations: turn.migrations ?? false,
      records: turn.records ?? [],
      subject: turn.subject ?? toCommitSubject(card.title),
      profile: turn.profile ?? "strong",
    },
    noChange: null,
    ...createCommonFields(turn),
  };
}

const createBuildAnswer = (turn: Turn): BuildAnswer => ({
  outcome: turn["missing-fact"] ? "missing-fact" : turn.replan ? "replan" : "done",
  summary: turn["missing-fact"] ?? turn.replan ?? turn.summary ?? "Made the planned change.",
  decisions: turn.decisions ?? [],
  replies: [],
  ...createCommonFields(turn),
});

function createFixAnswer(turn: Turn, { prompts }: AnswerContext): BuildAnswer {
  const status = turn.replan ? "needs-plan" : turn.ask ? "needs-person" : "fixed";
  const note = turn.replan ?? turn.ask ?? turn.summary ?? "Fixed as described.";
  return {
    ...createBuildAnswer(turn),
    replies: listNumbers("Finding", prompts).map((finding) => ({ finding, status, note })),
  };
}

const listReportedFindings = ({ findings = [] }: Turn): ReviewAnswer["findings"] =>
  findings.map((finding) => ({ ...finding, proof: finding.blocking ? "Traced from the caller to this line." : "" }));

/** A turn keeps an earlier finding or nit open by repeating its text. */
function createReviewAnswer(turn: Turn, { card, prompts }: AnswerContext): ReviewAnswer {
  const reported = listReportedFindings(turn);
  const earlierFindings = listEarlierFindings(prompts);
  const isRepeatOf = (earlier: EarlierFinding, { text }: ReviewAnswer["findings"][number]) =>
    earlier.text.includes(`\n${text.trim()}\n`);
  const getStatus = (earlier: EarlierFinding) => {
    if (reported.some((finding) => isRepeatOf(earlier, finding))) return "open";
    return earlier.isDisputed ? "withdrawn" : "resolved";
  };
  const prompted = listNumbers("Criterion", prompts);
  const planned = card.script.planner?.at(-1)?.criteria?.map((_, index) => index + 1) ?? [1];
  return {
    findings: reported.filter((finding) => !earlierFindings.some((earlier) => isRepeatOf(earlier, finding))),
    criteria: (prompted.length > 0 ? prompted : planned).map((criterion) => ({
      criterion,
      met: true,
      evidence: "The diff does this, and the checks pass.",
    })),
    rulings: earlierFindings.map((earlier) => ({
      finding: earlier.id,
      status: getStatus(earlier),
      note: "Checked against the code.",
    })),
    resolvedNits: listEarlierNits(prompts)
      .filter((nit) => !reported.some(({ text }) => text === nit.text))
      .map(({ id }) => id),
    notReviewed: turn["not-reviewed"] ?? [],
    ...createCommonFields(turn),
  };
}

function createSpecAnswer(turn: Turn, { card }: AnswerContext): SpecAnswer {
  const { problem = card.title, facts = [], requirements = [card.title] } = turn;
  return { spec: turn.ask ? null : { problem, facts, requirements, outOfScope: [] }, ...createCommonFields(turn) };
}

function createSplitAnswer(turn: Turn, { card }: AnswerContext): SplitAnswer {
  const defaultIssue = { id: `${card.id}-1`, title: card.title, "depends-on": [], questions: [], model: {} };
  const issues: Turn["issues"] = turn.ask ? [] : (turn.issues ?? [defaultIssue]);
  return {
    issues: issues.map(({ id, title, body, profile = "fast", "depends-on": dependsOn, questions }) => ({
      id,
      title,
      spec: body || title,
      profile,
      dependsOn,
      questions: questions.map(createQuestion),
      steps: ["Make the change."],
      criteria: ["The checks pass."],
      tests: ["Run the checks."],
    })),
    ...createCommonFields(turn),
  };
}

const createTriageAnswer = (turn: Turn, { prompts }: AnswerContext): TriageAnswer => ({
  verdicts: listNumbers("Finding", prompts).map((finding, index) => {
    const { action = "fix", note = "I have read the code that this is about." } = turn.verdicts?.[index] ?? {};
    return { finding, action, note };
  }),
  ...createCommonFields(turn),
});

const createAuditAnswer = (turn: Turn) => ({
  findings: listReportedFindings(turn),
  notReviewed: turn["not-reviewed"] ?? [],
  planted: [],
});

const answerFactories: Record<Role["answer"], (turn: Turn, context: AnswerContext) => object> = {
  spec: createSpecAnswer,
  plan: createPlanAnswer,
  build: createBuildAnswer,
  review: (turn, context) => (isAudit(context.prompts) ? createAuditAnswer(turn) : createReviewAnswer(turn, context)),
  triage: createTriageAnswer,
  split: createSplitAnswer,
};

export const createAnswer = (role: RoleName, turn: Turn, context: AnswerContext): object => ({
  ...(role === "fixer" ? createFixAnswer : answerFactories[getRole(role).answer])(turn, context),
  ...turn.answer,
});
