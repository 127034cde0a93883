import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toGitCommitJson, toRefJson } from "../json/git.ts";
import type { ResponseBody } from "../json/repository.ts";
import { createSignature, isAncestor, writeCommit } from "../model/commits.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import { pushRef } from "../model/pushes.ts";
import type { Repo } from "../model/state.ts";

const Sha = z.string().regex(/^[0-9a-f]{40}$/);
const Person = z.object({ name: z.string(), email: z.string(), date: z.iso.datetime({ offset: true }).optional() });
const NewCommit = z.object({
  message: z.string(),
  tree: Sha,
  parents: z.array(Sha).default([]),
  author: Person.optional(),
  committer: Person.optional(),
});
const NewRef = z.object({
  ref: z.string().regex(/^refs\/[^/]+\/(?!.*(\.\.|\/\/|@\{|\.lock$|[./]$))[^\s~^:?*[\\]+$/),
  sha: Sha,
});

function requireObject(repo: Repo, sha: string): void {
  if (!repo.git.getCommit(sha)) throw new ApiError(422, "Object does not exist");
}

function getExistingRef(repo: Repo, ref: string): string {
  const sha = repo.git.refs.get(ref);
  if (!sha) throw new ApiError(422, "Reference does not exist");
  return sha;
}

export const gitDataRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/git/ref/:ref{.+}`, (c) =>
    c.json(toRefJson(getRepo(c, "contents", "read"), `refs/${c.req.param("ref")}`)),
  )
  .get(`${REPO}/git/matching-refs/:ref{.+}`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const refs = [...repo.git.refs.keys()].filter((ref) => ref.startsWith(`refs/${c.req.param("ref")}`)).sort();
    return c.json((c.req.query("per_page") ? getPage(c, refs) : refs).map((ref) => toRefJson(repo, ref)));
  })
  .post(`${REPO}/git/refs`, async (c) => {
    const repo = getRepo(c, "contents", "write");
    const { ref, sha } = await parseBody(c, NewRef);
    if (repo.git.refs.has(ref)) throw new ApiError(422, "Reference already exists");
    requireObject(repo, sha);
    pushRef(repo, c.var.caller, ref, sha);
    return c.json(toRefJson(repo, ref), 201);
  })
  .patch(`${REPO}/git/refs/:ref{.+}`, async (c) => {
    const repo = getRepo(c, "contents", "write");
    const { sha, force } = await parseBody(c, z.object({ sha: Sha, force: z.boolean().default(false) }));
    const ref = `refs/${c.req.param("ref")}`;
    const before = getExistingRef(repo, ref);
    requireObject(repo, sha);
    if (!force && !isAncestor(repo, before, sha)) throw new ApiError(422, "Update is not a fast forward");
    pushRef(repo, c.var.caller, ref, sha);
    return c.json(toRefJson(repo, ref));
  })
  .delete(`${REPO}/git/refs/:ref{.+}`, (c) => {
    const repo = getRepo(c, "contents", "write");
    const ref = `refs/${c.req.param("ref")}`;
    getExistingRef(repo, ref);
    pushRef(repo, c.var.caller, ref, null);
    return c.body(null, 204);
  })
  .get(`${REPO}/git/tags/:sha`, (c) => {
    const sha = c.req.param("sha");
    const commit = getRepo(c, "contents", "read").git.getCommit(sha)?.sha;
    return c.json({
      sha,
      object: { type: "commit", sha: requireFound(commit === sha ? null : commit) },
    } satisfies ResponseBody<"git-tag">);
  })
  .get(`${REPO}/git/commits/:sha`, (c) => c.json(toGitCommitJson(getRepo(c, "contents", "read"), c.req.param("sha"))))
  .post(`${REPO}/git/commits`, async (c) => {
    const { caller } = c.var;
    const repo = getRepo(c, "contents", "write");
    const { author: named, committer, ...content } = await parseBody(c, NewCommit);
    const author = { ...createSignature(repo, caller.account), ...named };
    // GitHub signs only for a bot, and only if the request names no author or committer.
    const signed = caller.account.type === "Bot" && !named && !committer;
    const sha = writeCommit(repo, { ...content, author, committer: signed ? undefined : { ...author, ...committer } });
    return c.json(toGitCommitJson(repo, sha), 201);
  });
