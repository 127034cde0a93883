import type { ApiContext } from "../api/context.ts";
import { createBoardAdminApi } from "./boards.ts";
import type { Grant } from "./grant.ts";
import { createIssueFieldAdminApi } from "./issue-fields.ts";
import { createSecretsApi } from "./secrets.ts";
import { createSettingsApi } from "./settings.ts";

/** The calls that only `init` and `doctor` need. */
export const createAdminApi = (context: ApiContext, getGrant: () => Promise<Grant>) => ({
  getGrant,
  ...createBoardAdminApi(context),
  ...createIssueFieldAdminApi(context, getGrant),
  ...createSettingsApi(context),
  ...createSecretsApi(context),
});

export type AdminApi = ReturnType<typeof createAdminApi>;
