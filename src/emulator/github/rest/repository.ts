import { Hono } from "hono";
import { type ApiEnv, getPage, getRepo, REPO } from "../http/context.ts";
import { type ResponseBody, toRepoJson, toUserJson } from "../json/repository.ts";
import { hasPermission } from "../model/access.ts";
import { getBranchSha } from "../model/commits.ts";
import { requireFound } from "../model/errors.ts";
import type { Repo } from "../model/state.ts";

const legacyPermission = { read: "read", triage: "read", write: "write", maintain: "write", admin: "admin" } as const;

/** `protection` reflects classic protection only, not rulesets. */
function toBranchJson(repo: Repo, name: string) {
  const classic = repo.protections.get(name);
  const contexts = classic?.contexts ?? [];
  return {
    name,
    commit: { sha: requireFound(getBranchSha(repo, name), "Branch not found") },
    protected: Boolean(classic || repo.rules.get(name)?.length),
    protection: {
      enabled: Boolean(classic),
      required_status_checks: {
        enforcement_level: classic ? "non_admins" : "off",
        contexts,
        checks: contexts.map((context) => ({ context, app_id: null })),
      },
    },
  } satisfies ResponseBody<"branch-with-protection">;
}

export const repositoryRoutes = new Hono<ApiEnv>()
  .get(REPO, (c) => {
    const repo = getRepo(c, "metadata", "read");
    const push = hasPermission(c.var.caller, repo, "contents", "write");
    // GitHub shows the merge settings only to those who can push.
    const settings = push && {
      allow_merge_commit: repo.mergeMethods.includes("merge"),
      allow_squash_merge: repo.mergeMethods.includes("squash"),
      allow_rebase_merge: repo.mergeMethods.includes("rebase"),
      allow_auto_merge: false,
      delete_branch_on_merge: repo.deleteBranchOnMerge,
    };
    return c.json({ ...toRepoJson(repo), ...settings } satisfies ResponseBody<"full-repository">);
  })
  .get(`${REPO}/collaborators/:login/permission`, (c) => {
    const repo = getRepo(c, "metadata", "read");
    const login = c.req.param("login");
    const account = requireFound(repo.db.accounts.get(login.toLowerCase()), `${login} is not a user`);
    const role = repo.roles.get(account.login) ?? (repo.private || account.type === "Bot" ? null : "read");
    return c.json({
      permission: role ? legacyPermission[role] : "none",
      role_name: role ?? "",
      user: toUserJson(repo.db, account),
    } satisfies ResponseBody<"repository-collaborator-permission">);
  })
  // The organization shares none.
  .get(`${REPO}/actions/organization-secrets`, (c) => {
    getRepo(c, "secrets", "read");
    return c.json({ total_count: 0, secrets: [] });
  })
  .get(`${REPO}/actions/organization-variables`, (c) => {
    getRepo(c, "actions_variables", "read");
    return c.json({ total_count: 0, variables: [] });
  })
  .get(`${REPO}/branches`, (c) => {
    const repo = getRepo(c, "contents", "read");
    const names = [...repo.git.refs.keys()].flatMap((ref) => ref.match(/^refs\/heads\/(.+)/)?.[1] ?? []).sort();
    return c.json(getPage(c, names).map((name) => toBranchJson(repo, name)));
  })
  .get(`${REPO}/branches/:branch{.+}`, (c) =>
    c.json(toBranchJson(getRepo(c, "contents", "read"), c.req.param("branch"))),
  )
  .get(`${REPO}/rules/branches/:branch{.+}`, (c) => {
    const repo = getRepo(c, "metadata", "read");
    const source = { ruleset_source_type: "Repository", ruleset_source: repo.fullName, ruleset_id: 1 } as const;
    const rules = getPage(c, repo.rules.get(c.req.param("branch")) ?? []);
    return c.json(rules.map((rule) => ({ ...rule, ...source }) satisfies ResponseBody<"repository-rule-detailed">));
  });
