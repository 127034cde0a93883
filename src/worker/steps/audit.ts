// The audit step: each reviewer reads each area of the code base, all concurrently.
import type { z } from "zod";
import { ReviewAnswer } from "../../domain/answers.ts";
import type { Audit, Outcome } from "../../domain/result.ts";
import type { SandboxSpec } from "../../sandbox/types.ts";
import { truncate } from "../../text/characters.ts";
import { redactSecrets } from "../../text/logs.ts";
import { normalizeCitations, validateCitations } from "../agent/citations.ts";
import { readBuiltInPrompt } from "../agent/prompts.ts";
import { type AgentResult, getMostSevereOutcome, runAgentWithRetry } from "../agent/run-agent.ts";
import { MAX_PATH_COUNT, wrapUntrusted } from "../agent/untrusted-text.ts";
import { describeCommonOutcome, formatFindingLine } from "../outcome-description.ts";
import { createFailure, toFailure } from "../result-store.ts";
import { settleAll } from "../settle-all.ts";
import type { Agent, StepContext, StepDefinition } from "../step-context.ts";
import { partitionIntoAreas } from "./areas.ts";
import { createSandboxSpec } from "./prepare-checkout.ts";

const AuditAnswer = ReviewAnswer.pick({ findings: true, notReviewed: true, planted: true });
type PassFindings = Pick<z.infer<typeof AuditAnswer>, "findings" | "notReviewed">;

type Pass = { agent: Agent; index: number; area: readonly string[] };

const MAX_GAP_COUNT = 30;

function formatAreaNote({ index, area }: Pass, areaCount: number): string {
  const rest = area.length > MAX_PATH_COUNT ? [`and so on, in the order of their names, up to ${area.at(-1)}`] : [];
  const parts = wrapUntrusted("area", "output", [...area.slice(0, MAX_PATH_COUNT), ...rest].join("\n"));
  return `Audit area ${index + 1} of ${areaCount}. A final / covers a directory, and * the files directly in one:\n${parts}`;
}

/** Keeps the valid findings of the last well-formed answer, so that one invalid citation does not fail the pass. */
async function runPass(
  context: StepContext,
  sandboxSpec: SandboxSpec,
  pass: Pass,
  areaCount: number,
): Promise<AgentResult<PassFindings>> {
  const validAnswers: PassFindings[] = [];
  const validate = async ({ findings, notReviewed }: PassFindings) => {
    const invalidCitations = await validateCitations(context.repository, context.order.base, findings);
    const locations = [...invalidCitations.keys()].map(({ file, line }) => `${file}:${line}`).join(", ");
    const dropped =
      invalidCitations.size > 0 ? [truncate(`Findings were dropped for citing no real line: ${locations}`, 1_000)] : [];
    validAnswers.push({
      findings: await normalizeCitations(context.repository, context.order.base, findings),
      notReviewed: [...dropped, ...notReviewed].slice(0, MAX_GAP_COUNT),
    });
    return [...invalidCitations.values()];
  };
  const request = {
    schema: AuditAnswer,
    validate,
    rules: [],
    titles: { card: "The milestone that asks for the audit:", plan: null },
    sandboxSpec,
    notes: [formatAreaNote(pass, areaCount)],
    passIndex: pass.index,
  };
  const result = await runAgentWithRetry(context, pass.agent, request).catch((error) => ({
    outcome: toFailure(error),
  }));
  const answer = validAnswers.at(-1);
  return answer ? { answer } : result;
}

function toPassEntry({ agent, area }: Pass, result: AgentResult<PassFindings>): Audit["passes"][number] {
  const scope = { role: agent.role, area: truncate(area.join(", "), 400) };
  if ("answer" in result) return { ...scope, ...result.answer, cutShort: null };
  const { status, detail = status } = describeCommonOutcome(result.outcome);
  return { ...scope, findings: [], notReviewed: [], cutShort: truncate(redactSecrets(detail, [agent.secret]), 1_000) };
}

async function runAuditStep(context: StepContext): Promise<Outcome> {
  const { order, repository, workspace, signal } = context;
  const [agents, files, source, preamble] = await settleAll([
    context.getAgents(),
    repository.listFiles(order.base),
    workspace.createSourceCheckout(order.base),
    readBuiltInPrompt("shared/audit"),
  ]);
  const byRole = [...Map.groupBy(agents, ({ role }) => role).values()];
  const paths = files.map(({ path }) => path);
  const areas = partitionIntoAreas(paths, Math.min(...byRole.map((roleAgents) => roleAgents.length)));
  const passes = areas.flatMap((area, index) =>
    byRole
      .flatMap((roleAgents) => roleAgents[index] ?? [])
      .map((agent) => ({
        index,
        area,
        agent: { ...agent, session: undefined, prompts: { ...agent.prompts, preamble } },
      })),
  );

  const sandboxSpec = await createSandboxSpec(context, source, false);
  const passResults = await settleAll(
    passes.map(async (pass) => ({ pass, result: await runPass(context, sandboxSpec, pass, areas.length) })),
  );
  signal.throwIfAborted();
  if (passResults.some(({ result }) => "answer" in result))
    return {
      kind: "audited",
      audit: { passes: passResults.map(({ pass, result }) => toPassEntry(pass, result)) },
    };
  return (
    getMostSevereOutcome(passResults.map(({ result }) => result)) ??
    createFailure("The repository has no files to audit.", true)
  );
}

export const auditStep: StepDefinition = {
  run: runAuditStep,
  describe(outcome) {
    if (outcome.kind !== "audited") return undefined;
    const { passes } = outcome.audit;
    const findings = passes.flatMap((pass) => pass.findings.map(formatFindingLine));
    const gaps = passes.flatMap(({ role, area, cutShort }) => (cutShort ? `${role}, ${area}: ${cutShort}` : []));
    return { status: `audited, findings: ${findings.length}`, detail: [...gaps, ...findings].join("\n") };
  },
};
