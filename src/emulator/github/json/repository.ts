import type { components } from "@octokit/openapi-types";
import type { Account, GitHubDatabase, Repo } from "../model/state.ts";

type Modelled<T> = T extends readonly (infer Element)[]
  ? Modelled<Element>[]
  : T extends object
    ? { [Key in keyof T]?: Modelled<T[Key]> }
    : T;

/** Some of the fields of one of GitHub's published schemas, each with its published type. */
export type ResponseBody<Name extends keyof components["schemas"]> = Modelled<components["schemas"][Name]>;

export const getWebUrl = (repo: Repo, path = "") => `${repo.db.serverUrl}/${repo.fullName}${path}`;
export const getApiUrl = (repo: Repo, path = "") => `${repo.db.apiUrl}/repos/${repo.fullName}${path}`;

export const toUserJson = (db: GitHubDatabase, account: Account) =>
  ({
    login: account.login,
    id: account.id,
    node_id: account.nodeId,
    type: account.type,
    html_url: `${db.serverUrl}/${account.login}`,
    site_admin: false,
  }) satisfies ResponseBody<"simple-user">;

export const toRepoJson = (repo: Repo) =>
  ({
    id: repo.id,
    node_id: repo.nodeId,
    name: repo.name,
    full_name: repo.fullName,
    owner: toUserJson(repo.db, repo.owner),
    private: repo.private,
    visibility: repo.private ? "private" : "public",
    fork: false,
    archived: false,
    has_issues: true,
    default_branch: repo.defaultBranch,
    url: getApiUrl(repo),
    html_url: getWebUrl(repo),
    clone_url: getWebUrl(repo, ".git"),
  }) satisfies ResponseBody<"full-repository">;
