import { getRemaining } from "../http/meter.ts";
import { canSee, requirePermission } from "../model/access.ts";
import { toTimestamp } from "../model/database.ts";
import { requireFound } from "../model/errors.ts";
import { isAccountOwner } from "../model/issue-fields.ts";
import { requireIssuePermission } from "../model/issues.ts";
import type { Account, Board, Comment, Entity, Issue, Item, Repo, Review } from "../model/state.ts";
import { boardOwnerFields, openBoard } from "./boards.ts";
import { entityFields, type Fields, getEntity, type Request, type Resolvers } from "./resolver.ts";

/** A node id grants no access: each node type requires the same permission as the path to it. */
function getReadableNode(id: string, { db, caller }: Request): Entity {
  const node = getEntity<Board | Item | Repo | Issue | Comment | Review>(db, id);
  if (node.type === "ProjectV2") openBoard(caller, node, "read");
  else if (node.type === "ProjectV2Item") openBoard(caller, node.board, "read");
  else if (node.type === "Issue" || node.type === "PullRequest") requireIssuePermission(caller, node, "read");
  else if (node.type === "Repository") requirePermission(caller, node, "metadata", "read");
  else if ("issue" in node) requireIssuePermission(caller, node.issue, "read");
  else throw new Error(`The local GitHub does not model node(id:) for a ${(node as Entity).type}.`);
  return node;
}

const createAccountResolver =
  (type: Account["type"]) =>
  (_: unknown, { login }: { login: string }, { db }: Request) => {
    const account = db.accounts.get(login.toLowerCase());
    const name = type === "User" ? "a User" : "an Organization";
    return requireFound(
      account?.type === type ? account : null,
      `Could not resolve to ${name} with the login of '${login}'.`,
    );
  };

const account = {
  ...entityFields,
  login: ({ login }) => login.replace(/\[bot\]$/, ""),
  url: ({ login }, _, { db }) => `${db.serverUrl}/${login}`,
} satisfies Fields<Account>;

export const rootResolvers: Resolvers = {
  Query: {
    viewer: (_, __, { caller }) => caller.account,
    organization: createAccountResolver("Organization"),
    user: createAccountResolver("User"),
    repositoryOwner: (_, { login }: { login: string }, { db }) => db.accounts.get(login.toLowerCase()) ?? null,
    repository(_, { owner, name }: { owner: string; name: string }, { db, caller }) {
      const repo = db.repos.get(`${owner}/${name}`.toLowerCase());
      return requireFound(
        repo && canSee(caller, repo) ? repo : null,
        `Could not resolve to a Repository with the name '${owner}/${name}'.`,
      );
    },
    node: (_, { id }: { id: string }, request) => getReadableNode(id, request),
    nodes: (_, { ids }: { ids: string[] }, request) =>
      ids.map((id) => {
        try {
          return getReadableNode(id, request);
        } catch (error) {
          // An error in a list replaces only that entry.
          return error;
        }
      }),
    rateLimit: (_, __, { cost, quota }) => ({
      ...quota,
      cost,
      remaining: getRemaining(quota),
      resetAt: toTimestamp(quota.reset * 1000),
    }),
  },
  // `viewer` is always a User, so there alone a bot keeps its suffix.
  User: { ...account, ...boardOwnerFields, login: ({ login }: Account) => login },
  Organization: {
    ...account,
    ...boardOwnerFields,
    viewerCanAdminister: (organization: Account, _: unknown, { caller }: Request) =>
      isAccountOwner(caller, organization),
  },
  Bot: account,
};
