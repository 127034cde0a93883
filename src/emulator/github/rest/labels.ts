import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, getPage, parseBody, REPO } from "../http/context.ts";
import { toLabelJson } from "../json/issues.ts";
import { requireFound } from "../model/errors.ts";
import { addLabels, createLabel, findLabel, removeLabel, setLabels } from "../model/labels.ts";
import { getIssue, getRepoForComments } from "./lookup.ts";

const LABELS = `${REPO}/issues/:number{[0-9]+}/labels`;
const Names = z.union([
  z.array(z.string()),
  z.object({ labels: z.array(z.string()) }).transform(({ labels }) => labels),
]);
const NewLabel = z.object({
  name: z.string().min(1),
  color: z
    .string()
    .regex(/^[0-9a-f]{6}$/i)
    .optional(),
  description: z.string().max(100).optional(),
});

export const labelRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/labels`, (c) => c.json(getPage(c, getRepoForComments(c, "read").labels).map(toLabelJson)))
  .get(`${REPO}/labels/:name`, (c) =>
    c.json(toLabelJson(requireFound(findLabel(getRepoForComments(c, "read").labels, c.req.param("name"))))),
  )
  .post(`${REPO}/labels`, async (c) =>
    c.json(toLabelJson(createLabel(getRepoForComments(c, "write"), c.var.caller, await parseBody(c, NewLabel))), 201),
  )
  .get(LABELS, (c) => c.json(getPage(c, getIssue(c, "read").labels).map(toLabelJson)))
  .on(["POST", "PUT"], LABELS, async (c) => {
    const issue = getIssue(c, "write", "triage");
    (c.req.method === "PUT" ? setLabels : addLabels)(issue, c.var.caller, await parseBody(c, Names));
    return c.json(issue.labels.map(toLabelJson));
  })
  .delete(`${LABELS}/:name`, (c) => {
    const issue = getIssue(c, "write", "triage");
    removeLabel(issue, c.var.caller, c.req.param("name"));
    return c.json(issue.labels.map(toLabelJson));
  });
