import { LAST_GOOD_TAG } from "../../domain/deploy-order.ts";
import { getLastGoodSha } from "../../reconciler/deployment/good-commits.ts";
import { formatCodeList } from "../../text/format.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { listMissingLabels } from "../requirements.ts";

export async function checkRepository({ github: { client, admin }, config }: DoctorContext): Promise<Diagnostic[]> {
  const [profile, labels, settings] = await Promise.all([admin.getProfile(), admin.listLabels(), config()]);
  const missing = listMissingLabels(labels).map(({ name }) => name);
  return withOkFallback(`It has the labels${settings?.deploy ? ", and a commit to roll back to" : ""}.`, [
    profile?.hasIssues === false && createFault("Issues are switched off.", "Switch them on under Settings, General."),
    missing.length > 0 &&
      createWarning(`It lacks the labels ${formatCodeList(missing)}.`, "`shipboard init` makes them."),
    settings?.deploy &&
      !getLastGoodSha(await client.listDeployments(), await client.resolveRef(`tags/${LAST_GOOD_TAG}`)) &&
      createWarning(
        "If the first deploy fails, there is no commit to roll back to.",
        `Run \`git push origin COMMIT:refs/tags/${LAST_GOOD_TAG}\` with the commit that is live.`,
      ),
  ]);
}
