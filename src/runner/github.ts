import * as core from "@actions/core";
import { connectToGitHub, type GitHubConnection } from "../github/connect.ts";
import { SetupError } from "../util/errors.ts";
import type { RunContext } from "./context.ts";

/** Connects with the job's `GITHUB_TOKEN`. */
export function connectAsJob({ apiUrl, graphqlUrl, serverUrl, repository }: RunContext): GitHubConnection {
  const githubToken = core.getInput("github-token");
  if (!githubToken) throw new SetupError('The input "github-token" is empty. Leave it out to use the job\'s token.');
  return connectToGitHub({ apiUrl, graphqlUrl, serverUrl, repository, githubToken, credential: null });
}
