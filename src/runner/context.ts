import { z } from "zod";
import type { Login } from "../domain/resources.ts";
import { SetupError } from "../util/errors.ts";
import { type Environment, Id, Sha } from "../util/values.ts";

export type RunContext = {
  /** For example `acme/app`. */
  repository: string;
  runId: number;
  runAttempt: number;
  event: string;
  /** The actor of the first attempt. `RunsApi.getRun` returns the actor of the latest one. */
  actor: Login;
  ref: string;
  sha: Sha;
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  /** Emptied by the runner after the job. */
  tempDirectory: string;
};

const NonEmptyString = z.string().min(1);
const Counter = z.string().transform(Number).pipe(Id);
const BaseUrl = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/$/, ""));

const Variables = z.object({
  GITHUB_REPOSITORY: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  GITHUB_RUN_ID: Counter,
  GITHUB_RUN_ATTEMPT: Counter,
  GITHUB_EVENT_NAME: NonEmptyString,
  GITHUB_ACTOR: NonEmptyString,
  GITHUB_REF: NonEmptyString,
  GITHUB_SHA: Sha,
  GITHUB_API_URL: BaseUrl,
  GITHUB_GRAPHQL_URL: BaseUrl,
  GITHUB_SERVER_URL: BaseUrl,
  RUNNER_TEMP: NonEmptyString,
});

export function parseRunContext(env: Environment): RunContext {
  const { data, error } = Variables.safeParse(env);
  if (error) {
    const names = new Set(error.issues.map((issue) => issue.path[0]));
    throw new SetupError(
      `These variables of GitHub's runner are missing or malformed: ${[...names].join(", ")}. ` +
        "Run this action as a step of a GitHub Actions job.",
    );
  }
  return {
    repository: data.GITHUB_REPOSITORY,
    runId: data.GITHUB_RUN_ID,
    runAttempt: data.GITHUB_RUN_ATTEMPT,
    event: data.GITHUB_EVENT_NAME,
    actor: data.GITHUB_ACTOR,
    ref: data.GITHUB_REF,
    sha: data.GITHUB_SHA,
    apiUrl: data.GITHUB_API_URL,
    graphqlUrl: data.GITHUB_GRAPHQL_URL,
    serverUrl: data.GITHUB_SERVER_URL,
    tempDirectory: data.RUNNER_TEMP,
  };
}

/** The web URL of `run`, which defaults to the current run. */
export const getRunUrl = (
  context: Pick<RunContext, "serverUrl" | "repository" | "runId">,
  run = context.runId,
): string => `${context.serverUrl}/${context.repository}/actions/runs/${run}`;
