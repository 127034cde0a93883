import { basename } from "node:path/posix";
import { Hono } from "hono";
import { type ApiEnv, getPage, getRepo, REPO } from "../http/context.ts";
import { toCommitJson, toFileJson } from "../json/git.ts";
import { toSimplePullJson } from "../json/pulls.ts";
import type { ResponseBody } from "../json/repository.ts";
import { resolveRef } from "../model/commits.ts";
import { requireFound } from "../model/errors.ts";
import { listPulls } from "../model/issues.ts";
import { listPullCommits } from "../model/pulls.ts";
import { getCommit } from "./lookup.ts";

const MAX_INLINE_BYTES = 1024 * 1024;

export const contentRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/contents/:path{.+}`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const ref = c.req.query("ref") ?? repo.defaultBranch;
    const commit = requireFound(resolveRef(repo, ref), `No commit found for the ref ${ref}`);
    const path = c.req.param("path");
    const bytes = repo.git.read(commit, path);
    if (!bytes) {
      const inside = repo.git.list(commit, path).map((each) => each.slice(path.length + 1).split("/"));
      requireFound(inside[0]);
      const types = new Map(inside.map(([name = "", deeper]) => [name, deeper ? "dir" : "file"] as const));
      return c.json(
        [...types].map(([name, type]) => ({
          name,
          type,
          path: `${path}/${name}`,
        })) satisfies ResponseBody<"content-directory">,
      );
    }
    if (/vnd\.github(\.v3)?\.raw/.test(c.req.header("accept") ?? "")) {
      return c.body(new Uint8Array(bytes), 200, { "content-type": "application/vnd.github.raw; charset=utf-8" });
    }
    const inline = bytes.length <= MAX_INLINE_BYTES;
    return c.json({
      type: "file",
      name: basename(path),
      path,
      size: bytes.length,
      encoding: inline ? "base64" : "none",
      content: inline ? bytes.toString("base64").replace(/.{1,60}/g, "$&\n") : "",
    } satisfies ResponseBody<"content-file">);
  })
  .get(`${REPO}/compare/:range{.+}`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const names = c.req.param("range").split("...");
    const resolveSide = (name = "") => requireFound(resolveRef(repo, name.replace(`${repo.owner.login}:`, "")));
    const [base, head] = [resolveSide(names[0]), resolveSide(names[1])];
    const fork = requireFound(repo.git.findMergeBase(base, head), `No common ancestor between ${names.join(" and ")}.`);
    const ahead = repo.git.listCommitsBetween(base, head);
    const behind = repo.git.listCommitsBetween(head, base).length;
    const shown = c.req.query("per_page") ? getPage(c, ahead) : ahead.slice(-250);
    return c.json({
      status: ahead.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      base_commit: toCommitJson(repo, base),
      merge_base_commit: toCommitJson(repo, fork),
      commits: shown.map((sha) => toCommitJson(repo, sha)),
      files:
        Number(c.req.query("page")) > 1 ? undefined : repo.git.listChanges(fork, head).slice(0, 300).map(toFileJson),
    } satisfies ResponseBody<"commit-comparison">);
  })
  .get(`${REPO}/commits`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const history = repo.git
      .listCommitsBetween(null, requireFound(resolveRef(repo, c.req.query("sha") ?? "HEAD")))
      .reverse();
    return c.json(getPage(c, history).map((sha) => toCommitJson(repo, sha)));
  })
  .get(`${REPO}/commits/:ref/pulls`, (c) => {
    const repo = getRepo(c, "pull_requests", "read");
    const sha = getCommit(c, repo);
    const pulls = listPulls(repo).filter(
      (issue) => issue.pull.merged?.sha === sha || (issue.state === "open" && listPullCommits(issue).includes(sha)),
    );
    return c.json(getPage(c, pulls).map(toSimplePullJson));
  })
  .get(`${REPO}/commits/:ref`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const commit = toCommitJson(repo, getCommit(c, repo));
    const [parent] = commit.parents;
    const files = parent
      ? repo.git.listChanges(parent.sha, commit.sha)
      : repo.git.list(commit.sha).map((path) => ({ path, status: "added" as const }));
    return c.json({ ...commit, files: files.slice(0, 300).map(toFileJson) } satisfies ResponseBody<"commit">);
  });
