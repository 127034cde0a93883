import { toMilestoneJson } from "../json/issues.ts";
import { requirePermission } from "./access.ts";
import { createValidationError } from "./errors.ts";
import { emitEvent } from "./events.ts";
import type { Caller, Milestone, Repo } from "./state.ts";

export function createMilestone(repo: Repo, caller: Caller, input: { title: string; description?: string }): Milestone {
  requirePermission(caller, repo, "issues", "write");
  if (repo.milestones.some(({ title }) => title === input.title)) {
    throw createValidationError("Milestone", "title", "title already exists", "already_exists");
  }
  const milestone = repo.db.create<Milestone>("Milestone", {
    repo,
    number: repo.milestones.length + 1,
    title: input.title,
    description: input.description ?? null,
    state: "open",
    creator: caller.account,
    updatedAt: repo.db.now(),
  });
  repo.milestones.push(milestone);
  emitEvent(repo, caller, "milestone", "created", { milestone: toMilestoneJson(milestone) });
  return milestone;
}

export function updateMilestone(
  milestone: Milestone,
  caller: Caller,
  changes: { title?: string; description?: string; state?: Milestone["state"] },
): void {
  const { repo } = milestone;
  requirePermission(caller, repo, "issues", "write");
  const { title = milestone.title, description = milestone.description, state = milestone.state } = changes;
  const action = state === milestone.state ? "edited" : state === "closed" ? "closed" : "opened";
  Object.assign(milestone, { title, description, state, updatedAt: repo.db.now() });
  emitEvent(repo, caller, "milestone", action, { milestone: toMilestoneJson(milestone) });
}
