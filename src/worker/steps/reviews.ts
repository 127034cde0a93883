// Runs the reviewers of a commit whose checks pass.
import pLimit from "p-limit";
import { ReviewAnswer } from "../../domain/answers.ts";
import type { Outcome } from "../../domain/result.ts";
import { type FindingRecord, listRulingRoles, needsRuling, type RoleReview } from "../../domain/review.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { isReviewOptional } from "../../gates/documentation.ts";
import { normalizeCitations, validateCitations } from "../agent/citations.ts";
import { formatQuestionRule } from "../agent/rules.ts";
import { type AgentResult, getMostSevereOutcome, runAgentWithRetry } from "../agent/run-agent.ts";
import { validateCriteriaVerdicts } from "../agent/validate-answers.ts";
import { listGuidancePaths } from "../guidance/load.ts";
import { settleAll } from "../settle-all.ts";
import type { Agent, StepContext } from "../step-context.ts";
import { isDeleted } from "../workspace/entries.ts";
import { createReviewerCopy, type ReviewInput } from "./review-checkout.ts";
import { formatHistoryNotes } from "./review-history-notes.ts";

function validateRulings({ rulings }: ReviewAnswer, records: readonly FindingRecord[]): string[] {
  return records.flatMap(({ finding: { id } }) => {
    const [ruling, duplicate] = rulings.filter(({ finding }) => finding === id);
    if (!ruling || duplicate) return `Give exactly one entry in \`rulings\` for earlier finding ${id}.`;
    return ruling.status === "open" && !ruling.note.trim() ? `Say in \`note\` why finding ${id} is still open.` : [];
  });
}

const validateProofs = ({ findings }: ReviewAnswer): string[] =>
  findings
    .filter(({ blocking, proof }) => blocking && !proof.trim())
    .map(
      ({ file, line }) =>
        `The blocking finding at ${JSON.stringify(file)}, line ${line}, has no \`proof\`. Give a reproduction or a traced path, or set \`blocking\` to false.`,
    );

/** The security reviewer still runs if it has to rule on a finding, or if an agent guide imports a changed document. */
async function selectReviewers(context: StepContext, { mergeBase }: ReviewInput): Promise<Agent[]> {
  const { order, repository } = context;
  const [agents, guidancePaths] = await settleAll([context.getAgents(), listGuidancePaths(repository, order.trusted)]);
  const files = mergeBase.changes.map((change) => ({
    path: change.path,
    mode: isDeleted(change) ? null : change.after.slice(0, change.after.indexOf(" ")),
  }));
  if (files.some(({ path }) => guidancePaths.has(path))) return agents;
  const pendingOrigins = order.review.findings.filter(needsRuling).map(({ finding }) => finding.origin);
  return agents.filter(({ role }) => !isReviewOptional(role, files) || pendingOrigins.includes(role));
}

async function runReviewer(
  context: StepContext,
  input: ReviewInput,
  agent: Agent,
  roles: readonly RoleName[],
  notes: readonly (string | null)[],
): Promise<AgentResult<ReviewAnswer>> {
  const { order, repository, accumulator } = context;
  const { head, mergeBase } = input;
  const { role } = agent;
  const pendingRecords = order.review.findings.filter(
    (record) => needsRuling(record) && listRulingRoles(record.finding, roles).includes(role),
  );
  const copy = await createReviewerCopy(context, input);
  context.workspace.fillSpare(order);
  const result = await runAgentWithRetry(context, agent, {
    schema: ReviewAnswer,
    validate: async (answer) => [
      ...(await validateCitations(repository, head, answer.findings, mergeBase)).values(),
      ...validateProofs(answer),
      ...validateCriteriaVerdicts(answer, order.plan?.criteria.length ?? 0),
      ...validateRulings(answer, pendingRecords),
    ],
    rules: [formatQuestionRule(order.settings)],
    sandboxSpec: copy.sandboxSpec,
    notes: [...formatHistoryNotes(order.review, role, pendingRecords), ...notes, ...copy.notes],
  });
  if ("answer" in result) {
    const { criteria, notReviewed, rulings, resolvedNits } = result.answer;
    const findings = await normalizeCitations(repository, head, result.answer.findings, mergeBase);
    accumulator.reviews.push({ role, review: { findings, criteria, notReviewed }, rulings, resolvedNits });
  }
  return result;
}

/** Each finished review is added to `accumulator.reviews`, so that it is kept if another reviewer stops. */
export async function runReviews(
  context: StepContext,
  input: ReviewInput,
  notes: readonly (string | null)[],
): Promise<{ reviews: RoleReview[] } | { outcome: Outcome }> {
  const { order, accumulator } = context;
  const agents = await selectReviewers(context, input);
  const roles = agents.map(({ role }) => role);
  const findReview = (role: RoleName) => accumulator.reviews.find((review) => review.role === role);
  accumulator.reviews.push(...order.review.finishedReviews.filter(({ role }) => roles.includes(role)));

  // All copies share the services behind `settings.ports`, and each reviewer's `prepare` resets them.
  const limit = pLimit(order.settings.ports.length > 0 ? 1 : Number.POSITIVE_INFINITY);
  const results = await settleAll(
    agents
      .filter(({ role }) => !findReview(role))
      .map((agent) => limit(() => runReviewer(context, input, agent, roles, notes))),
  );
  const outcome = getMostSevereOutcome(results);
  return outcome ? { outcome } : { reviews: roles.flatMap((role) => findReview(role) ?? []) };
}
