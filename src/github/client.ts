import type { ChecksApi } from "./actions/checks.ts";
import type { CiSettingsApi } from "./actions/ci-settings.ts";
import type { DeploymentsApi } from "./actions/deployments.ts";
import type { JobsApi } from "./actions/jobs.ts";
import type { RunsApi } from "./actions/runs.ts";
import type { CommentsApi } from "./repo/comments.ts";
import type { CommitsApi } from "./repo/commits.ts";
import type { HistoryApi } from "./repo/history.ts";
import type { ImagesApi } from "./repo/images.ts";
import type { IssuesApi } from "./repo/issues.ts";
import type { MergesApi } from "./repo/merges.ts";
import type { MilestonesApi } from "./repo/milestones.ts";
import type { PullsApi } from "./repo/pulls.ts";
import type { RepositoryApi } from "./repo/repository.ts";
import type { RulesApi } from "./repo/rules.ts";

export type { Board } from "./board/board.ts";

/**
 * All resource APIs of one repository. A consumer that needs only some of them depends on those types instead. Every
 * REST read is a conditional request, so an unchanged resource costs no quota.
 */
export type GitHubClient = RepositoryApi &
  CommitsApi &
  HistoryApi &
  RulesApi &
  IssuesApi &
  CommentsApi &
  MilestonesApi &
  ImagesApi &
  PullsApi &
  MergesApi &
  ChecksApi &
  CiSettingsApi &
  JobsApi &
  RunsApi &
  DeploymentsApi;
