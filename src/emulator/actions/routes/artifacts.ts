import { Hono } from "hono";
import { type ApiContext, type ApiEnv, ApiError, getPage, getRepo, REPO, requireFound } from "../../github/index.ts";
import type { Run } from "../run.ts";
import type { Actions } from "../service.ts";
import type { Artifact } from "../storage/artifacts.ts";
import { toArtifactJson } from "./json.ts";
import { getRun } from "./runs.ts";

export function createArtifactRoutes(actions: Actions): Hono<ApiEnv> {
  const { artifacts, blobs } = actions;
  const routes = new Hono<ApiEnv>();
  const ARTIFACT = `${REPO}/actions/artifacts/:artifact`;
  const toJson = (artifact: Artifact) => toArtifactJson(artifact, artifacts.isExpired(artifact));

  function listArtifacts(c: ApiContext, matchesRun: (run: Run) => boolean) {
    const all = artifacts.list(matchesRun, c.req.query("name") || undefined);
    return c.json({ total_count: all.length, artifacts: getPage(c, all).map(toJson) });
  }

  function getArtifact(c: ApiContext, level: "read" | "write"): Artifact {
    const repo = getRepo(c, "actions", level);
    return requireFound(
      artifacts.list((run) => run.repo === repo).find(({ id }) => String(id) === c.req.param("artifact")),
    );
  }

  routes.get(`${REPO}/actions/artifacts`, (c) => {
    const repo = getRepo(c, "actions", "read");
    return listArtifacts(c, (run) => run.repo === repo);
  });

  routes.get(`${REPO}/actions/runs/:run/artifacts`, (c) => {
    const named = getRun(c, actions);
    return listArtifacts(c, (run) => run === named);
  });

  routes.get(ARTIFACT, (c) => c.json(toJson(getArtifact(c, "read"))));

  routes.get(`${ARTIFACT}/zip`, (c) => {
    const artifact = getArtifact(c, "read");
    if (artifacts.isExpired(artifact)) throw new ApiError(410, "Artifact has expired");
    return c.redirect(blobs.createDownloadUrl(artifact.content), 302);
  });

  routes.delete(ARTIFACT, (c) => {
    getArtifact(c, "write").deleted = true;
    return c.body(null, 204);
  });

  return routes;
}
