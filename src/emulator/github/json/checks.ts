import type { CheckRun, CommitStatus } from "../model/state.ts";
import { getWebUrl, type ResponseBody, toUserJson } from "./repository.ts";

export const toCheckRunJson = (run: CheckRun) =>
  ({
    id: run.id,
    node_id: run.nodeId,
    name: run.name,
    head_sha: run.sha,
    status: run.status,
    conclusion: run.conclusion,
    started_at: run.createdAt,
    completed_at: run.completedAt,
    details_url: run.detailsUrl,
    html_url: (run.app === "github-actions" && run.detailsUrl) || getWebUrl(run.repo, `/runs/${run.id}`),
    output: { ...run.output, annotations_count: 0 },
    check_suite: { id: run.suiteId },
    app: { slug: run.app },
  }) satisfies ResponseBody<"check-run">;

export const toStatusJson = (status: CommitStatus) =>
  ({
    id: status.id,
    node_id: status.nodeId,
    context: status.context,
    state: status.state,
    description: status.description,
    target_url: status.targetUrl,
    creator: toUserJson(status.repo.db, status.creator),
    created_at: status.createdAt,
    updated_at: status.createdAt,
  }) satisfies ResponseBody<"status">;
