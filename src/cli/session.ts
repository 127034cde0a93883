// Resolves the GitHub host, the repository and the user's token.
import { getExecOutput } from "@actions/exec";
import type { Profile } from "../github/admin/settings.ts";
import { type Credential, connectToGitHub, type GitHubConnection } from "../github/connect.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import type { Environment } from "../util/values.ts";
import { getOriginRemote } from "./checkout.ts";

export type Host = { serverUrl: string; apiUrl: string; graphqlUrl: string };

export type Session = Host & {
  github: GitHubConnection;
  profile: Profile;
  /** Returns a client for the same repository that authenticates with `credential`. */
  as(credential: Credential): GitHubConnection;
};

/** True for github.com and GitHub Enterprise Cloud, and false for Enterprise Server. */
const isHosted = (hostname: string): boolean => /(^github|\.ghe)\.com$/.test(hostname);

/** Node.js would include an invalid header value, and so the token, in its error message. */
export const isToken = (text: string): boolean => /^[!-~]+$/.test(text);

/** Never derived from a git remote: a clone must not control where the token is sent. */
export function resolveHost(env: Environment): Host {
  const provided = env.GITHUB_SERVER_URL || `https://${env.GH_HOST || "github.com"}`;
  const server = URL.parse(provided);
  if (!server || !/^https?:$/.test(server.protocol) || server.pathname !== "/") {
    throw new SetupError(
      `${provided} is not a valid GitHub URL. Set GH_HOST to a host name, or GITHUB_SERVER_URL to https://HOST.`,
    );
  }
  const defaultApiUrl = isHosted(server.hostname) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
  const apiUrl = (env.GITHUB_API_URL || defaultApiUrl).replace(/\/$/, "");
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  return { serverUrl: server.origin, apiUrl, graphqlUrl };
}

function resolveRepository(flag: string | undefined, hostname: string, env: Environment): string {
  const named = flag || env.GH_REPO;
  if (named) return named;
  const origin = getOriginRemote(process.cwd());
  if (!origin) {
    throw new SetupError(
      "This checkout has no GitHub remote named origin. Run the command in a clone of your repository, or pass --repo owner/name.",
    );
  }
  // A host without a dot, or one that extends `hostname`, is an alias from the SSH config.
  if (origin.host.includes(".") && !origin.host.includes(hostname)) {
    throw new SetupError(`The remote origin is on ${origin.host}. If that is your GitHub, set GH_HOST=${origin.host}.`);
  }
  return origin.repository;
}

/** `variableName` is null if the token comes from the GitHub CLI. */
type ResolvedToken = { token: string; variableName: string | null };

async function resolveToken(hostname: string, env: Environment): Promise<ResolvedToken> {
  const enterprise = isHosted(hostname) ? [] : ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
  for (const variableName of [...enterprise, "GH_TOKEN", "GITHUB_TOKEN"]) {
    const token = env[variableName]?.trim();
    if (token) return { token, variableName };
  }
  // It rejects if gh is not installed or not signed in.
  const output = await getExecOutput("gh", ["auth", "token", "--hostname", hostname], { silent: true }).catch(
    () => null,
  );
  const token = output?.stdout.trim();
  if (token) return { token, variableName: null };
  throw new SetupError(
    "You are not signed in to GitHub. Run `gh auth login --scopes project,workflow`, " +
      "or set GH_TOKEN to a classic token with the scopes repo, workflow and project.",
  );
}

/** `scopes` lists the scopes that a classic token needs. Each entry is a list of alternatives. */
export async function createSession(
  flag: string | undefined,
  scopes: readonly string[][],
  env: Environment,
): Promise<Session> {
  const host = resolveHost(env);
  const { hostname } = new URL(host.serverUrl);
  const repository = resolveRepository(flag, hostname, env);
  const { token, variableName } = await resolveToken(hostname, env);
  const source = variableName ?? "the GitHub CLI";
  if (!isToken(token))
    throw new SetupError(`The token from ${source} contains whitespace or non-ASCII characters. Set it again.`);
  const as = (credential: Credential) => connectToGitHub({ ...host, repository, githubToken: token, credential });
  const github = as({ kind: "token", token, name: variableName ?? "gh's token" });

  const profile = await github.admin.getProfile().catch((error) => {
    throw error instanceof SetupError
      ? error
      : new SetupError(`${host.apiUrl} did not respond: ${getErrorMessage(error)}`);
  });
  // An App's token has no user and no scopes.
  const grant = await github.admin.getGrant().catch(() => null);
  const missingScopes = scopes.filter(
    (any) => grant?.kind === "classic" && !any.some((one) => grant.scopes.includes(one)),
  );
  if (missingScopes.length > 0) {
    const names = missingScopes.map(([first]) => first).join(",");
    const remedy = variableName ? "Add the scope to the token." : `Run \`gh auth refresh --scopes ${names}\`.`;
    throw new SetupError(`The token from ${source} lacks the scope ${names}. ${remedy}`);
  }
  if (!profile) {
    throw new SetupError(`${hostname} has no repository ${repository} that the token from ${source} can read.`);
  }
  return { ...host, github, profile, as };
}

export const requiredScopes = {
  read: [["read:project", "project"]],
  write: [["repo", "public_repo"], ["project"]],
};
