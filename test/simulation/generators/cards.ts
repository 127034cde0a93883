// A seed's cards, and the users who approve them and hand a milestone's drafts over.

import type { Issue } from "../../../src/emulator/github/index.ts";
import { SECOND } from "../../../src/util/values.ts";
import type { EventRecorder } from "../invariants/event-recorder.ts";
import { getColumn } from "../queries.ts";
import { type Conditions, scriptAgents } from "./agents.ts";
import type { Profile } from "./profile.ts";
import type { Random } from "./random.ts";
import { asksForHandOver } from "./remedies.ts";
import { type ActionName, performAction } from "./user-actions.ts";

const APPROVALS: ActionName[] = ["approves", "drags to Approved", "approves by override", "approves the pull request"];

function drawCardCount(profile: Profile, random: Random): number {
  if (profile === "busy-branch") return random.pickOne(1, 2, 3);
  if (profile === "tight-budget" || profile === "deploy-series") return random.pickOne(2, 2, 3);
  return profile === "long-ci" || random.drawBoolean(0.85) ? 1 : random.pickOne(2, 2, 3);
}

/** The pipeline opens the milestone's card and its issues, so each is scripted when it appears. */
function addMilestone({ simulator }: EventRecorder, random: Random, addCard: (card: Issue) => void): void {
  simulator.github.subscribe(({ name, action, issue }) => {
    if (name === "issues" && action === "opened" && issue?.milestone) addCard(issue);
  });
  const description = `${random.pickOne("/agent spec", "/agent spec together")}\nMake both parts.`;
  simulator.github.as("maintainer").createMilestone({ title: "Two parts", description });
}

/** Fails the first deploy that holds the last card's merge, so that its rollback has good deploys to choose from. */
function failLastDeploy({ simulator, cards }: EventRecorder): void {
  const scriptDeploy = simulator.scripts.deploy;
  simulator.scripts.deploy = (job) => {
    const deployCount = simulator.releases.filter(({ kind }) => kind === "deploy").length;
    return {
      ...scriptDeploy(job),
      ...(job.kind === "deploy" && deployCount === cards.length - 1 && { failsAt: "smoke" }),
    };
  };
}

export function addCards(recorder: EventRecorder, profile: Profile, random: Random, conditions: Conditions): void {
  const { simulator, cards } = recorder;
  const addCard = (card: Issue) => {
    // Cards that share a file conflict, and so never meet in a batch.
    const sharedFileChance = profile === "busy-branch" ? Number(cards.length === 0) : undefined;
    scriptAgents(simulator, card, random, conditions, sharedFileChance);
    cards.push(card);
  };
  if (profile === "milestone") {
    addMilestone(recorder, random, addCard);
    return;
  }
  const maintainer = simulator.github.as("maintainer");
  for (let count = drawCardCount(profile, random); count > 0; count--) {
    const previous = profile === "deploy-series" && cards.at(-1);
    const body = previous ? `Depends on #${previous.number}.` : "Make it so.";
    const card = maintainer.createIssue({ title: `Card ${cards.length + 1}`, body });
    maintainer.addToBoard(card, random.pickOne("To-Do", "To-Do", "Bug"));
    addCard(card);
  }
  if (profile === "deploy-series") failLastDeploy(recorder);
}

/** Approves each card shortly after it asks, sometimes as a user without write access. */
export function scheduleApprovals(
  recorder: EventRecorder,
  profile: Profile,
  random: Random,
  isActive: () => boolean,
): void {
  const { cards, simulator } = recorder;
  const isAwaiting = (card: Issue) => getColumn(card) === "Awaiting approval";
  const handedOver = new Set<Issue>();
  const approve = (card: Issue) => {
    const by = random.drawBoolean(0.2) ? "stranger" : "colleague";
    simulator.clock.timer(
      random.drawInteger(0, 2_500),
      () => isActive() && performAction(recorder, by, random.pick(APPROVALS) ?? "approves", card),
    );
  };
  simulator.github.subscribe(({ name, issue }) => {
    if (!issue) return;
    if (name === "issue_comment" && issue.milestone && !handedOver.has(issue) && asksForHandOver(issue)) {
      handedOver.add(issue);
      const handOver = () =>
        isActive() && performAction(recorder, "colleague", "drags to To-Do", issue, asksForHandOver(issue));
      simulator.clock.timer(random.drawInteger(2, 4) * SECOND, handOver);
    }
    if (name !== "projects_v2_item" || !isAwaiting(issue)) return;
    // Cards that are approved together make a batch.
    if (profile !== "busy-branch") approve(issue);
    else if (cards.every(isAwaiting))
      simulator.clock.timer(SECOND, () =>
        cards.map((card) => isActive() && performAction(recorder, "colleague", "approves", card)),
      );
  });
}
