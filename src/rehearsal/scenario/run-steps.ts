import { setTimeout } from "node:timers/promises";
import { normalizeColumnName } from "../../domain/columns.ts";
import { workflowFiles } from "../../domain/names.ts";
import { ApiError, type Person } from "../../emulator/github/index.ts";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import { SECOND } from "../../util/values.ts";
import { renderForTerminal } from "../view/markdown.ts";
import { getColumn, getIssue, getPull } from "./card.ts";
import { getWorkflowName, type RehearsalEnvironment } from "./environment.ts";
import { ScenarioMilestone } from "./milestone.ts";
import { type Fields, type PersonName, people, type Step, type StepKind } from "./steps.ts";
import { waitUntil } from "./wait-until.ts";

const getPerson = ({ github }: RehearsalEnvironment, name: PersonName): Person => github.as(people[name].login);

/** `name` may be the board's column name or Shipboard's. */
function resolveColumn({ github, settings }: RehearsalEnvironment, name: string): string {
  const names = github.board.field.columns.map((column) => column.name);
  const findColumn = (requested = "") =>
    names.find((each) => normalizeColumnName(each) === normalizeColumnName(requested));
  const column = findColumn(name) ?? findColumn(settings.columns[name]);
  if (!column) throw new SetupError(`The board has no column "${name}"; it has ${names.join(", ")}.`);
  return column;
}

function getCommentTarget(
  { registry }: RehearsalEnvironment,
  { card, where }: { card: string; where: "issue" | "pr" },
) {
  return where === "pr" ? getPull(registry.getCard(card)) : getIssue(registry.getCard(card));
}

function createStalledError({ registry, scenario }: RehearsalEnvironment, id: string): SetupError {
  const idleCause = scenario.github.schedule ? "a further tick changed nothing" : "there is no schedule";
  const card = registry.cards.get(id);
  if (!card) {
    const ids = [...registry.cards.keys()].join(", ") || "none";
    return new SetupError(`Nothing runs, and ${idleCause}. There is no card "${id}"; the board has ${ids}.`);
  }
  const ledger = registry.findLedgerComment(card);
  const ledgerText = ledger ? `Its ledger says:\n${renderForTerminal(ledger.body)}` : "It has no ledger.";
  return new SetupError(
    `Nothing runs, and ${idleCause}. The card "${card.id}" is in ${getColumn(card)}. ${ledgerText}`,
  );
}

const reviewStates = { approve: "APPROVED", "request-changes": "CHANGES_REQUESTED", comment: "COMMENTED" } as const;

// User actions are synchronous, so no job observes a partial one.
const stepHandlers: { [Kind in StepKind]: (environment: RehearsalEnvironment, fields: Fields<Kind>) => unknown } = {
  card(environment, { id, title, body, labels, column, by, model, milestone, "blocked-by": blockers }) {
    const [author, name] = [getPerson(environment, by), resolveColumn(environment, column)];
    const issue = author.createIssue({
      title,
      body,
      labels,
      milestone: environment.registry.milestones.get(milestone ?? "")?.milestone,
    });
    for (const blocker of blockers) author.blockBy(issue, getIssue(environment.registry.getCard(blocker)));
    environment.registry.cards.set(id, { id, title, script: model, item: author.addToBoard(issue, name) });
  },

  draft(environment, { id, title, body, column, by, model }) {
    const item = getPerson(environment, by).createDraft({ title, body }, resolveColumn(environment, column));
    environment.registry.cards.set(id, { id, title, script: model, item });
  },

  move: (environment, { card, to, by }) =>
    getPerson(environment, by).move(environment.registry.getCard(card).item, resolveColumn(environment, to)),

  comment: (environment, step) =>
    environment.registry.userTexts.add(
      getPerson(environment, step.by).comment(getCommentTarget(environment, step), step.body),
    ),

  label: (environment, { card, name, by }) =>
    getPerson(environment, by).label(getIssue(environment.registry.getCard(card)), name),

  assign: (environment, { card, by }) =>
    getPerson(environment, by).assign(getIssue(environment.registry.getCard(card))),

  edit: (environment, { card, by, ...changes }) =>
    getPerson(environment, by).edit(getIssue(environment.registry.getCard(card)), changes),

  close: (environment, step) => getPerson(environment, step.by).close(getCommentTarget(environment, step)),

  merge: (environment, { card, by }) =>
    getPerson(environment, by).merge(
      getPull(environment.registry.getCard(card)),
      environment.scenario.github["merge-methods"]?.[0],
    ),

  review(environment, { card, by, state, body, comments }) {
    const pull = getPull(environment.registry.getCard(card));
    const inline = comments.map(({ file, ...comment }) => ({ path: file, ...comment }));
    const review = getPerson(environment, by).review(pull, { state: reviewStates[state], body, comments: inline });
    const written = pull.pull.threads.flatMap((thread) => thread.comments).filter((each) => each.review === review);
    for (const post of [review, ...written]) environment.registry.userTexts.add(post);
  },

  push: (environment, { files, card, by }) =>
    getPerson(environment, by).push(
      files,
      card ? { branch: getPull(environment.registry.getCard(card)).pull.head } : {},
    ),

  milestone(environment, { id, by, model, cards, ...changes }) {
    const author = getPerson(environment, by);
    const known = environment.registry.milestones.get(id);
    const scenarioMilestone = known ?? new ScenarioMilestone(id, author.createMilestone({ title: id, ...changes }));
    if (known || changes.state === "closed") author.editMilestone(scenarioMilestone.milestone, changes);
    scenarioMilestone.addScripts(model, cards);
    environment.registry.milestones.set(id, scenarioMilestone);
  },

  override(environment, { by, card, ...others }) {
    if (people[by].role !== "write")
      throw new SetupError("GitHub lets only people with write access start a workflow.");
    const inputs = { ...others, ...(card && { card: getIssue(environment.registry.getCard(card)).number }) };
    const typed = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
    return environment.actions.dispatch({
      workflow: workflowFiles.dispatch,
      by: getPerson(environment, by).caller,
      inputs: typed,
    });
  },

  async cancel(environment, { card, workflow = "card" as const }) {
    const title = card ? `Card #${getIssue(environment.registry.getCard(card)).number},` : "";
    const findRunningRun = () =>
      environment.actions.runs.find(
        (run) => getWorkflowName(run) === workflow && run.title.startsWith(title) && run.status === "in_progress",
      );
    await waitUntil(environment, () => findRunningRun() !== undefined);
    const run = findRunningRun();
    if (!run) throw new SetupError(`No ${workflow} run is in progress, and none will start.`);
    environment.actions.cancel(run);
  },

  tamper(environment, { card, by, replace }) {
    const ledger = environment.registry.findLedgerComment(environment.registry.getCard(card));
    if (!ledger) throw new SetupError(`The card "${card}" has no ledger yet. Wait for a column first.`);
    if (replace) getPerson(environment, by).editComment(ledger, ledger.body.split(replace[0]).join(replace[1]));
    else getPerson(environment, by).deleteComment(ledger);
  },

  expire: ({ actions }) => actions.expireStorage(),

  async wait(environment, { card: id, column, role }) {
    const getColumnPath = () => environment.registry.cards.get(id)?.item.path ?? [];
    const name = column && resolveColumn(environment, column);
    // Searches from the current column onwards, so that a transient column counts too.
    const now = Math.max(getColumnPath().length - 1, 0);
    const met = name
      ? () => getColumnPath().includes(name, now)
      : () => environment.model.runs.some((run) => run.card === id && run.role === role);
    if ((await waitUntil(environment, met)) === "quiet") throw createStalledError(environment, id);
  },

  settle: (environment) => waitUntil(environment, () => false),
};

const runStep = <Kind extends StepKind>(environment: RehearsalEnvironment, step: Step<Kind>) =>
  stepHandlers[step.kind](environment, step.fields);

export function describeStep({ kind, fields }: Step): string {
  const shown = Object.entries(fields).filter(
    ([name, value]) =>
      typeof value === "string" && value && !["maintainer", "issue"].includes(value) && name !== "description",
  );
  const formatValue = (value: unknown) =>
    String(value)
      .replace(/\s+/g, " ")
      .replace(/(?<=^.{50}).{2,}/u, "…");
  return [kind, shown.map(([name, value]) => `${name}: ${formatValue(value)}`).join(", ")].join(" ").trim();
}

/**
 * GitHub's timestamps have second precision, and Shipboard treats text from the same second as later than the intake.
 */
const needsDistinctTimestamp = ({ kind, fields }: Step) =>
  kind === "edit" || (kind === "comment" && people[fields.by].role !== "write");

/** Runs the steps in sequence, and then waits until the pipeline is idle. */
export async function runSteps(environment: RehearsalEnvironment, reportStep: (step: Step) => void): Promise<void> {
  const story: Step[] = [...environment.scenario.story];
  if (story.at(-1)?.kind !== "settle") story.push({ kind: "settle", fields: {} });
  let nextAct = 0;
  for (const [index, step] of story.entries()) {
    // A wait step starts immediately, or it could miss a transient column.
    while (step.kind !== "wait" && Date.now() < nextAct) await setTimeout(nextAct - Date.now());
    environment.stop.throwIfAborted();
    reportStep(step);
    try {
      await runStep(environment, step);
      if (needsDistinctTimestamp(step)) nextAct = (Math.floor(Date.now() / SECOND) + 1) * SECOND;
    } catch (error) {
      if (!(error instanceof SetupError || error instanceof ApiError)) throw error;
      throw new SetupError(`The story stopped at step ${index + 1} (${describeStep(step)}). ${getErrorMessage(error)}`);
    }
  }
}
