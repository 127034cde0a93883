import { z } from "zod";
import { ACTIONS_BOT, isBot, type Login, type Repository } from "../../domain/resources.ts";
import { memoize } from "../../util/cache.ts";
import { SetupError } from "../../util/errors.ts";
import { MINUTE } from "../../util/values.ts";
import type { AppTokenSource } from "../api/app-tokens.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { GHOST } from "../api/responses.ts";

export type RepositoryApi = {
  getRepository(): Promise<Repository>;
  /** The account that the App or personal token acts as. */
  getIdentity(): Promise<Login>;
  canWrite(login: Login): Promise<boolean>;
};

const Settings = z.object({
  id: z.int(),
  node_id: z.string(),
  full_name: z.string(),
  html_url: z.string(),
  default_branch: z.string(),
  private: z.boolean(),
  // Present only for a token that can push.
  allow_squash_merge: z.boolean().default(true),
  allow_merge_commit: z.boolean().default(true),
  allow_rebase_merge: z.boolean().default(true),
});

const Permission = z.object({ permission: z.string() });
const User = z.object({ login: z.string() });

export async function readSettings({ pipeline, owner, name }: ApiContext): Promise<z.infer<typeof Settings>> {
  const settings = await pipeline.get("GET /repos/{owner}/{repo}", {}, Settings).catch(ignoreNotFound);
  if (settings) return settings;
  throw new SetupError(
    `The token cannot see ${owner}/${name}. Give a classic token the repo scope, or add this repository to a ` +
      "fine-grained token.",
  );
}

export async function readRepository(context: ApiContext): Promise<Repository> {
  const settings = await readSettings(context);
  return {
    id: settings.id,
    fullName: settings.full_name,
    url: settings.html_url,
    defaultBranch: settings.default_branch,
    isPrivate: settings.private,
  };
}

export function createRepositoryApi(context: ApiContext, app: AppTokenSource | null): RepositoryApi {
  const { pipeline, getRepository } = context;
  const readWriteAccess = async (username: Login) => {
    const collaborator = await pipeline
      .get("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username }, Permission)
      .catch(ignoreNotFound);
    return collaborator?.permission === "admin" || collaborator?.permission === "write";
  };
  const hasWriteAccess = memoize(500, readWriteAccess, MINUTE);

  return {
    getRepository,
    getIdentity: memoize(1, async () => {
      if (app) return app.getLogin();
      return pipeline.kind === "workflow" ? ACTIONS_BOT : (await pipeline.get("GET /user", {}, User)).login;
    }),
    canWrite: async (login) => !isBot(login) && login !== GHOST && hasWriteAccess(login.toLowerCase()),
  };
}
