import { z } from "zod";
import { DEPLOY_TASK, DeployKind } from "../../domain/deploy-order.ts";
import { listRunnerUsage } from "../../emulator/actions/index.ts";
import type { Deployment, Issue } from "../../emulator/github/index.ts";
import { type Card, findIssue, getColumn, listPulls } from "../scenario/card.ts";
import type { CardRegistry } from "../scenario/card-registry.ts";
import { readStatusText } from "../scenario/card-state.ts";
import { getWorkflowName, type RehearsalEnvironment } from "../scenario/environment.ts";
import { getIssueState, listComments, type Recording } from "./recording.ts";

const createCommentReports = (registry: CardRegistry, issues: readonly Issue[]) =>
  listComments(...issues).map((comment) => ({
    by: registry.getAuthor(comment),
    body: comment.body,
    on: comment.issue.number,
    reactions: comment.reactions.map((reaction) => reaction.content),
  }));

function createCardReport({ registry, model }: RehearsalEnvironment, recording: Recording, card: Card) {
  const issue = findIssue(card);
  const pulls = listPulls(card);
  const { blockReason, commentUrl } = readStatusText(registry, card) ?? {};
  return {
    number: issue?.number ?? null,
    open: issue?.state !== "closed",
    column: getColumn(card),
    blocked: blockReason ? { reason: blockReason, commentUrl } : null,
    path: card.item.path,
    moves: recording.columns
      .getSpans(card.item)
      .flatMap(({ value, from }) => (value ? { column: value, at: from } : [])),
    labels: issue?.labels.map((label) => label.name) ?? [],
    runs: model.runs.flatMap(({ card: id, ...run }) => (id === card.id ? run : [])),
    comments: createCommentReports(registry, issue ? [issue, ...pulls] : []),
    pulls: pulls.map((each) => ({
      number: each.number,
      state: getIssueState(each),
      draft: each.pull.draft,
      branch: each.pull.head,
      title: each.title,
      body: each.body,
    })),
  };
}

const Payload = z.object({ kind: DeployKind });

export const createDeployReports = (deployments: readonly Deployment[]) =>
  deployments
    .filter((deployment) => deployment.task === DEPLOY_TASK)
    .map(({ payload, sha, statuses }) => ({
      kind: Payload.safeParse(payload).data?.kind ?? "deploy",
      sha,
      // A successful deployment becomes inactive when a newer one replaces it.
      ok: statuses.findLast((status) => status.state !== "inactive")?.state === "success",
    }));

/** Builds the report from the local GitHub and the scripted model. `failure` is the error that ended the scenario. */
export function createReport(environment: RehearsalEnvironment, recording: Recording, failure: string | null) {
  const { registry, github, actions } = environment;
  const cards = [...registry.cards.values()];
  const cardIssues = new Set(cards.flatMap((card) => [findIssue(card), ...listPulls(card)]));
  // The cards that start in Done have the lowest numbers.
  const others = [...github.repo.issues.values()].slice(environment.scenario.github["done-cards"]);
  return {
    failure,
    cards: Object.fromEntries(cards.map((card) => [card.id, createCardReport(environment, recording, card)])),
    others: others
      .filter((issue) => !cardIssues.has(issue))
      .map((issue) => ({
        number: issue.number,
        kind: issue.pull ? "pull" : "issue",
        open: issue.state === "open",
        title: issue.title,
        body: issue.body,
        labels: issue.labels.map((label) => label.name),
        comments: createCommentReports(registry, [issue]),
      })),
    deploys: createDeployReports(github.repo.deployments),
    runs: actions.runs.map((run) => ({
      id: run.id,
      workflow: getWorkflowName(run),
      title: run.title,
      event: run.event,
      attempts: run.attempt,
      conclusion: run.conclusion,
      jobs: listRunnerUsage(run),
    })),
    api: github.counters,
  };
}
export type Report = ReturnType<typeof createReport>;

export const createEmptyReport = (failure: string): Report => ({
  failure,
  cards: {},
  others: [],
  deploys: [],
  runs: [],
  api: { rest: 0, notModified: 0, graphqlCalls: 0, graphqlPoints: 0 },
});
