import { z } from "zod";
import type { ListedIssue } from "../../domain/resources.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { ResourceId, ResourceNumber } from "../api/responses.ts";
import { listIssues } from "./list-issues.ts";

export type IssuesApi = {
  /** Open and closed issues, oldest first. */
  listIssuesByLabel(label: string): Promise<ListedIssue[]>;
  /** With `parent`, the same request makes it a sub-issue of that issue. Returns its number. */
  createIssue(issue: {
    title: string;
    body: string;
    labels: readonly string[];
    milestone?: number;
    parent?: number;
  }): Promise<number>;
  updateIssue(issue: number, change: { title?: string; body?: string }): Promise<void>;
  setIssueOpen(issue: number, isOpen: boolean): Promise<void>;
  closeIssueAsNotPlanned(issue: number): Promise<void>;
  setLabel(issue: number, label: string, isPresent: boolean): Promise<void>;
  /** Does nothing if the dependency already matches `isPresent`. */
  setBlockedBy(issue: number, blocker: number, isPresent: boolean): Promise<void>;
};

const ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";

const IssueIds = z.array(ResourceId);

export function createIssuesApi(context: ApiContext): IssuesApi {
  const { pipeline, notifier } = context;
  /** Sub-issues and dependencies take an issue's id, not its number. */
  const getIssueId = (issue_number: number) => pipeline.get(`GET ${ISSUE}`, { issue_number }, ResourceId);

  return {
    listIssuesByLabel: (labels) => listIssues(context, { labels }),

    async createIssue({ title, body, labels, milestone, parent }) {
      const parent_issue_id = parent && (await getIssueId(parent));
      const parameters = { title, body, labels: [...labels], milestone, parent_issue_id };
      return pipeline.writeOnce("POST /repos/{owner}/{repo}/issues", parameters, ResourceNumber);
    },

    updateIssue: (issue_number, { title, body }) =>
      pipeline.writeIdempotent(`PATCH ${ISSUE}`, { issue_number, title, body }),

    setIssueOpen: (issue_number, isOpen) =>
      notifier.writeIdempotent(`PATCH ${ISSUE}`, { issue_number, state: isOpen ? "open" : "closed" }),

    closeIssueAsNotPlanned: (issue_number) =>
      pipeline.writeIdempotent(`PATCH ${ISSUE}`, { issue_number, state: "closed", state_reason: "not_planned" }),

    async setLabel(issue_number, name, isPresent) {
      if (isPresent) await notifier.writeIdempotent(`POST ${ISSUE}/labels`, { issue_number, labels: [name] });
      else
        await notifier.writeIdempotent(`DELETE ${ISSUE}/labels/{name}`, { issue_number, name }).catch(ignoreNotFound);
    },

    async setBlockedBy(issue_number, blocker, isPresent) {
      const path = `${ISSUE}/dependencies/blocked_by` as const;
      const [issue_id, blockerIds] = await Promise.all([
        getIssueId(blocker).catch(ignoreNotFound),
        pipeline.listAll(`GET ${path}`, { issue_number }, IssueIds),
      ]);
      // A deleted issue blocks nothing.
      if (issue_id === null || blockerIds.includes(issue_id) === isPresent) return;
      if (isPresent) await pipeline.writeOnce(`POST ${path}`, { issue_number, issue_id }, z.unknown());
      else
        await pipeline.writeIdempotent(`DELETE ${path}/{issue_id}`, { issue_number, issue_id }).catch(ignoreNotFound);
    },
  };
}
