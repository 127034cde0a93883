import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toIssueJson, toMilestoneJson } from "../json/issues.ts";
import { createValidationError, requireFound } from "../model/errors.ts";
import { createIssue, requireIssuePermission, setMilestone, updateIssue } from "../model/issues.ts";
import { findLabel, setLabels } from "../model/labels.ts";
import { addBlockedBy, addSubIssue, listBlockedIssues, listSubIssues, removeBlockedBy } from "../model/links.ts";
import { createMilestone, updateMilestone } from "../model/milestones.ts";
import { setOpen } from "../model/pulls.ts";
import type { Repo } from "../model/state.ts";
import {
  applyListParameters,
  applyMediaType,
  createStateFilter,
  findById,
  getIssue,
  getRepoForComments,
} from "./lookup.ts";

const ISSUE = `${REPO}/issues/:number{[0-9]+}`;
const State = z.enum(["open", "closed"]);
const NewIssue = z.object({
  title: z.string(),
  body: z.string().optional(),
  labels: z.array(z.string()).optional(),
  milestone: z.coerce.number().nullish(),
  parent_issue_id: z.int().optional(),
});
const IssueChange = NewIssue.partial().extend({
  state: State.optional(),
  state_reason: z.enum(["completed", "not_planned", "duplicate", "reopened"]).nullish(),
});
const NewMilestone = z.object({ title: z.string(), description: z.string().optional(), state: State.optional() });

function getMilestone(repo: Repo, number: number | null | undefined) {
  const milestone = number ? repo.milestones[number - 1] : null;
  if (milestone === undefined) throw createValidationError("Issue", "milestone", "No such milestone", "invalid");
  return milestone;
}

export const issueRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/issues`, (c) => {
    const { labels, creator, milestone } = c.req.query();
    // Pull requests are listed too.
    const issues = [...getRepo(c, "issues", "read").issues.values()]
      .filter(createStateFilter(c))
      .filter((issue) => !labels || labels.split(",").every((name) => findLabel(issue.labels, name.trim())))
      .filter((issue) => !creator || issue.author.login === creator)
      .filter(
        (issue) => !milestone || (issue.milestone ? ["*", `${issue.milestone.number}`] : ["none"]).includes(milestone),
      );
    return c.json(getPage(c, applyListParameters(c, issues, "desc")).map(toIssueJson));
  })
  .post(`${REPO}/issues`, async (c) => {
    const repo = getRepo(c, "issues", "write", "read");
    const input = await parseBody(c, NewIssue);
    const parent = input.parent_issue_id && findById(repo.issues.values(), input.parent_issue_id);
    const issue = createIssue(repo, c.var.caller, { ...input, milestone: getMilestone(repo, input.milestone) });
    if (parent) addSubIssue(parent, c.var.caller, issue);
    return c.json(toIssueJson(issue), 201);
  })
  .get(ISSUE, (c) => c.json(applyMediaType(c, toIssueJson(getIssue(c, "read")))))
  .patch(ISSUE, async (c) => {
    const { caller } = c.var;
    const issue = getIssue(c, "write", "read");
    const { title, body, labels, milestone, state, state_reason } = await parseBody(c, IssueChange);
    if (labels || milestone !== undefined) requireIssuePermission(caller, issue, "write", "triage");
    updateIssue(issue, caller, { title, body });
    if (labels) setLabels(issue, caller, labels);
    if (milestone !== undefined) setMilestone(issue, caller, getMilestone(issue.repo, milestone));
    if (state) setOpen(issue, caller, state === "open", state_reason);
    return c.json(toIssueJson(issue));
  })
  .get(`${ISSUE}/dependencies/blocked_by`, (c) => c.json(getPage(c, getIssue(c, "read").blockedBy).map(toIssueJson)))
  .get(`${ISSUE}/dependencies/blocking`, (c) =>
    c.json(getPage(c, listBlockedIssues(getIssue(c, "read"))).map(toIssueJson)),
  )
  .post(`${ISSUE}/dependencies/blocked_by`, async (c) => {
    const issue = getIssue(c, "read");
    const { issue_id } = await parseBody(c, z.object({ issue_id: z.int() }));
    addBlockedBy(issue, c.var.caller, findById(issue.repo.issues.values(), issue_id));
    return c.json(toIssueJson(issue), 201);
  })
  .delete(`${ISSUE}/dependencies/blocked_by/:id`, (c) => {
    const issue = getIssue(c, "read");
    removeBlockedBy(issue, c.var.caller, findById(issue.blockedBy, c.req.param("id")));
    return c.json(toIssueJson(issue));
  })
  .get(`${ISSUE}/parent`, (c) => c.json(toIssueJson(requireFound(getIssue(c, "read").parent, "No parent issue found"))))
  .get(`${ISSUE}/sub_issues`, (c) => c.json(getPage(c, listSubIssues(getIssue(c, "read"))).map(toIssueJson)))
  .post(`${ISSUE}/sub_issues`, async (c) => {
    const issue = getIssue(c, "read");
    const input = await parseBody(c, z.object({ sub_issue_id: z.int(), replace_parent: z.boolean().optional() }));
    addSubIssue(issue, c.var.caller, findById(issue.repo.issues.values(), input.sub_issue_id), input.replace_parent);
    return c.json(toIssueJson(issue), 201);
  })
  .get(`${REPO}/milestones`, (c) =>
    c.json(getPage(c, getRepoForComments(c, "read").milestones.filter(createStateFilter(c))).map(toMilestoneJson)),
  )
  .post(`${REPO}/milestones`, async (c) => {
    const milestone = createMilestone(getRepoForComments(c, "write"), c.var.caller, await parseBody(c, NewMilestone));
    return c.json(toMilestoneJson(milestone), 201);
  })
  .on(["GET", "PATCH"], `${REPO}/milestones/:number`, async (c) => {
    const milestone = requireFound(getRepoForComments(c, "read").milestones[Number(c.req.param("number")) - 1]);
    if (c.req.method === "PATCH") updateMilestone(milestone, c.var.caller, await parseBody(c, NewMilestone.partial()));
    return c.json(toMilestoneJson(milestone));
  });
