// Runs one agent of a step: its prompt, its corrections and its last turn, within one set of limits.
import prettyMs from "pretty-ms";
import { z } from "zod";
import { BuildAnswer } from "../../domain/answers.ts";
import { MAX_MODEL_NAME_LENGTH, type ProviderError } from "../../domain/providers.ts";
import type { Outcome } from "../../domain/result.ts";
import { selectMcpServers } from "../../engines/mcp.ts";
import type { AgentInvocation, ExitReason, Session } from "../../engines/types.ts";
import type { SandboxSpec } from "../../sandbox/types.ts";
import { formatPromptHeading, getRole } from "../../steps/registry.ts";
import { truncate } from "../../text/characters.ts";
import { createFailure } from "../result-store.ts";
import type { Agent, StepContext } from "../step-context.ts";
import { createSharedSchema, selectAnswerFields } from "./answer-schema.ts";
import { CacheWarmup } from "./cache-warmup.ts";
import {
  type ExceededLimit,
  findExceededLimit,
  formatLastTurnNotice,
  MAX_LAST_TURN_REQUESTS,
  subtractReserve,
} from "./limits.ts";
import { buildTaskMessage, type SessionKnowledge, type TaskDescription } from "./task-message.ts";
import { wrapUntrusted } from "./untrusted-text.ts";

export type AgentRequest<Answer> = TaskDescription & {
  schema: z.ZodType<Answer>;
  /** Returns one message to the agent for each error in `answer` that `schema` does not detect. */
  validate(answer: Answer): string[] | Promise<string[]>;
  /**
   * Returns what a later gate would reject in the work behind a valid `answer`. The agent is told once, if its limits
   * allow, and its next valid answer is accepted.
   */
  listCorrections?(answer: Answer): Promise<string[]>;
  sandboxSpec: SandboxSpec;
  /** The index among a role's concurrent runs. If set, questions are ignored and the session is not kept. */
  passIndex?: number;
};

/** Without a valid answer, `outcome` gives the reason. */
export type AgentResult<Answer> = { answer: Answer } | { outcome: Outcome };

/** Exceeds the prompt count of one pass, so that each heading is unique. */
const PROMPTS_PER_PASS = 10;

/** Ordered by how long the outcome stops the card, longest first. */
const OUTCOMES_BY_SEVERITY: readonly Outcome["kind"][] = [
  "refused",
  "provider-rejected",
  "limited",
  "asked",
  "budget-exhausted",
  "overloaded",
  "failed",
];

export const getMostSevereOutcome = (results: readonly AgentResult<unknown>[]): Outcome | undefined =>
  results
    .flatMap((result) => ("outcome" in result ? result.outcome : []))
    .sort((a, b) => OUTCOMES_BY_SEVERITY.indexOf(a.kind) - OUTCOMES_BY_SEVERITY.indexOf(b.kind))[0];

const AnswerWithQuestions = z.object({ questions: BuildAnswer.shape.questions.min(1) });
const AnswerWithInjectionReports = z.object({ planted: BuildAnswer.shape.planted });

function toOutcome(
  exitReason: Exclude<ExitReason, { kind: "answered" | "no-answer" | "compacted" }>,
  agent: Agent,
  idleTimeoutMs: number,
  model = "",
): Outcome {
  const { role, credential } = agent;
  const createRejection = (error: ProviderError): Outcome => ({
    kind: "provider-rejected",
    role,
    model: truncate(model, MAX_MODEL_NAME_LENGTH),
    error,
  });
  switch (exitReason.kind) {
    case "usage-limit":
      return { kind: "limited", credential, until: exitReason.until };
    case "unauthorized": {
      const { error } = exitReason;
      if (!agent.tokens) return { kind: "refused", credential, error };
      // With OIDC there is no secret to replace.
      return createRejection(error.cause === "invalid-credential" ? { ...error, cause: "oidc-rejected" } : error);
    }
    case "rejected":
      return createRejection(exitReason.error);
    case "overloaded":
    case "budget-exhausted":
      return exitReason;
    case "capped":
      return createFailure(
        `The ${role} reached its cap of ${exitReason.cap === "turns" ? `${agent.turns} turns` : `$${agent.usd}`}.`,
      );
    case "timed-out":
      return createFailure(`The ${role} ran out of time after ${prettyMs(agent.timeout)}.`);
    case "idle":
      return createFailure(`The ${role} was stopped after ${prettyMs(idleTimeoutMs)} of silence.`);
    case "cancelled":
      return createFailure(`The ${role} was cancelled.`);
    case "cannot-resume":
      return createFailure(`The session of the ${role} would not resume.`);
    case "crashed":
      return createFailure(`The ${role} failed. ${exitReason.detail}`);
  }
}

async function validateAnswer<Answer>(
  context: StepContext,
  { role }: Agent,
  request: AgentRequest<Answer>,
  raw: unknown,
): Promise<AgentResult<Answer> | { errors: string[] }> {
  for (const report of AnswerWithInjectionReports.safeParse(raw).data?.planted ?? [])
    context.accumulator.injectionReports.add(report);
  const questions = AnswerWithQuestions.safeParse(raw).data?.questions;
  if (questions && request.passIndex === undefined) {
    const maxQuestionCount = context.order.settings.questions;
    if (questions.length <= maxQuestionCount) return { outcome: { kind: "asked", role, questions } };
    return { errors: [`You may ask at most ${maxQuestionCount} questions. Decide the rest yourself.`] };
  }
  const { data: answer, error } = request.schema.safeParse(selectAnswerFields(request.schema, raw));
  if (error) return { errors: [z.prettifyError(error)] };
  const errors = await request.validate(answer);
  return errors.length > 0 ? { errors } : { answer };
}

const formatErrors = (errors: readonly string[]) => errors.slice(0, 30).join("\n").slice(0, 8_000).toWellFormed();

const formatAnswerCorrection = (errors: readonly string[]) =>
  `Your last answer could not be used:\n${wrapUntrusted("errors", "output", formatErrors(errors))}\nFix that, and give the whole answer again.`;

const formatWorkCorrection = (errors: readonly string[]) =>
  `Code checked your work, and would reject it:\n${wrapUntrusted("errors", "output", formatErrors(errors))}\nCorrect the files, then give the whole answer again. You are told only once.`;

const cacheWarmups = new WeakMap<StepContext, CacheWarmup>();

/** Returns a function that sends one message to `agent`, and records the session. */
function createMessageSender<Answer>(context: StepContext, agent: Agent, request: AgentRequest<Answer>) {
  const { accumulator, budget, log, signal } = context;
  const { role } = agent;
  const schema = createSharedSchema(request.schema);
  const cacheWarmup = cacheWarmups.get(context) ?? new CacheWarmup();
  cacheWarmups.set(context, cacheWarmup);
  const { ready, markWarm } = cacheWarmup.register(`${agent.engine} ${agent.model ?? agent.profile}`);
  const precondition = ready.then(() => context.claim);
  // The step's executor reports a failed claim.
  precondition.catch(() => null);

  return async (call: Pick<AgentInvocation, "message" | "images" | "limits" | "resume">) => {
    log.info(`${role}: ${call.resume ? "resumes its session" : "starts"} on ${agent.engine}`);
    const run = await agent.runner.run({
      ...request.sandboxSpec,
      ...call,
      system: agent.prompts.system,
      schema,
      profile: agent.profile,
      model: agent.model ?? undefined,
      effort: agent.effort ?? undefined,
      credential: agent.tokens
        ? { name: "oidc", tokens: agent.tokens }
        : { name: agent.credential, secret: agent.secret },
      mcpServers: selectMcpServers(context.order.settings.mcpServers, getRole(role).answer === "review"),
      onWarning: (message) => log.warning(`${role}: ${message}`),
      budget,
      needsLongCache: getRole(role).needsLongCache,
      stopsAfterCompaction: true,
      precondition,
      onProgress: (line) => log.info(`${role} > ${line}`),
      onProviderActivity: markWarm,
      signal,
    });
    if (run.droppedHeaders.length > 0) log.info(`${role}: headers not forwarded: ${run.droppedHeaders.join("; ")}`);
    // An empty session must not replace the one that was set aside to verify the credential.
    const isEmptySession = run.exitReason.kind === "unauthorized" && run.turns === 0;
    // A later order would resume a summary as if it still contained the card and the plan.
    const isReusable = !isEmptySession && run.exitReason.kind !== "compacted";
    if (run.session && request.passIndex === undefined && isReusable)
      accumulator.sessions.set(getRole(role).session, run.session);
    return run;
  };
}

export async function runAgentWithRetry<Answer>(
  context: StepContext,
  agent: Agent,
  request: AgentRequest<Answer>,
): Promise<AgentResult<Answer>> {
  const { order, budget, log, signal } = context;
  const { role } = agent;
  const { silence: idleTimeoutMs, commandTimeout: commandTimeoutMs } = order.settings;
  const sendMessage = createMessageSender(context, agent, request);
  const total = { turns: agent.turns, usd: agent.usd, timeoutMs: agent.timeout };
  const deadline = performance.now() + agent.timeout;
  const remaining = { turns: agent.turns, usd: agent.usd };
  const getAllowance = () => ({ ...remaining, timeoutMs: Math.round(deadline - performance.now()) });

  let session: Session | undefined = agent.session;
  let knowledge: SessionKnowledge = "earlier-task";
  let promptNumber = (request.passIndex ?? 0) * PROMPTS_PER_PASS + 1;
  /** Sent with the next message. */
  let correction: string | null = null;
  let answeredCount = 0;
  let hasCorrectedAnswer = false;
  let hasCorrectedWork = false;
  /** The limit that the agent is near. Once it is set, the agent is on its last turn. */
  let nearLimit: ExceededLimit | null = null;

  for (;;) {
    signal.throwIfAborted();
    nearLimit ??= findExceededLimit(subtractReserve(getAllowance(), total));
    if (nearLimit) remaining.turns = Math.min(remaining.turns, MAX_LAST_TURN_REQUESTS);
    const allowance = nearLimit ? getAllowance() : subtractReserve(getAllowance(), total);
    if (nearLimit && (!session || answeredCount === 0 || findExceededLimit(allowance)))
      return { outcome: toOutcome(nearLimit, agent, idleTimeoutMs) };
    if (budget.isExhausted()) return { outcome: { kind: "budget-exhausted" } };

    const resume = session;
    const { parts, images } = buildTaskMessage(context, agent, request, resume ? knowledge : "nothing");
    // A last turn without a correction continues the prompt that was interrupted.
    const heading =
      parts.length > 0 || correction ? formatPromptHeading(order.card, order.number, promptNumber, role) : null;
    const run = await sendMessage({
      message: [heading, ...parts, correction, nearLimit && formatLastTurnNotice(nearLimit)]
        .filter(Boolean)
        .join("\n\n"),
      images,
      limits: { ...allowance, idleTimeoutMs, commandTimeoutMs },
      resume,
    });
    answeredCount += run.turns;
    remaining.turns -= run.turns;
    remaining.usd -= run.usage.usd;
    session = run.session;

    const { exitReason } = run;
    if (exitReason.kind === "cannot-resume" && resume) {
      promptNumber += 1;
      continue;
    }
    if (exitReason.kind === "compacted") {
      log.info(`${role}: compacted its session, and is sent its task again.`);
      knowledge = "summary";
      continue;
    }
    knowledge = "this-task";
    correction = null;
    if (exitReason.kind === "capped" || exitReason.kind === "timed-out") {
      if (nearLimit) return { outcome: toOutcome(nearLimit, agent, idleTimeoutMs) };
      log.info(`${role}: is near a limit, and gets a last turn if enough remains.`);
      nearLimit = exitReason;
      continue;
    }
    if (exitReason.kind !== "answered" && exitReason.kind !== "no-answer")
      return { outcome: toOutcome(exitReason, agent, idleTimeoutMs, run.model) };

    promptNumber += 1;
    const validation =
      exitReason.kind === "answered"
        ? await validateAnswer(context, agent, request, exitReason.answer)
        : { errors: ["You ended without the structured answer. Nothing else is read."] };
    if ("errors" in validation) {
      const details = formatErrors(validation.errors);
      if (hasCorrectedAnswer)
        return { outcome: createFailure(`The ${role} gave no usable answer, twice.\n${details}`) };
      hasCorrectedAnswer = true;
      correction = formatAnswerCorrection(validation.errors);
      log.info(`${role}: is asked to correct its answer.\n${details}`);
      continue;
    }
    const canContinue =
      !nearLimit && !findExceededLimit(subtractReserve(getAllowance(), total)) && !budget.isExhausted();
    if ("outcome" in validation || hasCorrectedWork || !canContinue) return validation;
    const errors = (await request.listCorrections?.(validation.answer)) ?? [];
    if (errors.length === 0) return validation;
    hasCorrectedWork = true;
    correction = formatWorkCorrection(errors);
    log.info(`${role}: is asked to correct its work.\n${formatErrors(errors)}`);
  }
}
