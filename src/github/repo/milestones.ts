import { z } from "zod";
import type { ListedIssue, Milestone } from "../../domain/resources.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { RestUser } from "../api/responses.ts";
import { listIssues } from "./list-issues.ts";

export type MilestonesApi = {
  /** Lists the open milestones. */
  listMilestones(): Promise<Milestone[]>;
  getMilestone(milestone: number): Promise<Milestone | null>;
  /** Open and closed issues, oldest first, without pull requests. */
  listMilestoneIssues(milestone: number): Promise<ListedIssue[]>;
  closeMilestone(milestone: number): Promise<void>;
};

const MILESTONES = "/repos/{owner}/{repo}/milestones";

const RestMilestone = z
  .object({
    number: z.int(),
    title: z.string(),
    description: z.string().nullable(),
    state: z.string(),
    creator: RestUser,
  })
  .transform(({ description, state, ...rest }) => ({
    ...rest,
    description: description ?? "",
    open: state === "open",
  }));
const Milestones = z.array(RestMilestone);

export function createMilestonesApi(context: ApiContext): MilestonesApi {
  const { pipeline } = context;
  return {
    listMilestones: () => pipeline.listAll(`GET ${MILESTONES}`, { state: "open" }, Milestones),
    getMilestone: (milestone_number) =>
      pipeline.get(`GET ${MILESTONES}/{milestone_number}`, { milestone_number }, RestMilestone).catch(ignoreNotFound),
    listMilestoneIssues: (milestone) => listIssues(context, { milestone: String(milestone) }),
    closeMilestone: (milestone_number) =>
      pipeline.writeIdempotent(`PATCH ${MILESTONES}/{milestone_number}`, { milestone_number, state: "closed" }),
  };
}
