import type { Grant } from "../../github/admin/grant.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCodeList, formatOverrideHint } from "../../text/format.ts";
import { SetupError } from "../../util/errors.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { APP_ID, APP_KEY, appPermissions, TOKEN, tokenScopes } from "../requirements.ts";

export const CREDENTIAL_REMEDY = `Store an App as the variable \`${APP_ID}\` and the secret \`${APP_KEY}\`, or a personal token as the secret \`${TOKEN}\`.`;

export function checkGrant(grant: Grant, isPrivate: boolean): Diagnostic | false {
  switch (grant.kind) {
    case "workflow":
      return createFault("`GITHUB_TOKEN` cannot access a board.", CREDENTIAL_REMEDY);
    case "app": {
      const missing = Object.entries(appPermissions)
        .filter(([name, level]) => ![level, "write", "admin"].includes(grant.permissions[name] ?? "none"))
        .map(([name, level]) => `${name}: ${level}`);
      const remedy = "Grant that in the App's settings, then accept the change on its installation.";
      return missing.length > 0 && createFault(`The App lacks ${formatCodeList(missing)}.`, remedy);
    }
    case "classic": {
      const scopes = !isPrivate && grant.scopes.includes("public_repo") ? [...grant.scopes, "repo"] : grant.scopes;
      const missing = tokenScopes.filter((scope) => !scopes.includes(scope));
      const remedy = "Add that to the token, under Settings, Developer settings, Personal access tokens.";
      return missing.length > 0 && createFault(`\`${TOKEN}\` lacks the scope ${formatCodeList(missing)}.`, remedy);
    }
    case "fine-grained": {
      const remedy = `Prefer an App, or a classic token with the scopes ${formatCodeList(tokenScopes)}.`;
      return isPrivate
        ? createWarning(
            "A fine-grained token cannot read checks, so watching CI uses up the hourly calls that card runs need.",
            remedy,
          )
        : createUnchecked("the permissions of a fine-grained token, which GitHub does not report", remedy);
    }
  }
}

export async function checkToken({ github, pipeline }: DoctorContext): Promise<Diagnostic[]> {
  if (!pipeline) {
    const description = "the permissions of the pipeline's App or token, which only a run can read";
    return [createUnchecked(description, `To check them, ${formatOverrideHint("doctor")}.`)];
  }
  try {
    const grant = await pipeline.admin.getGrant();
    const [identity, { isPrivate }] = await Promise.all([pipeline.client.getIdentity(), github.client.getRepository()]);
    const isPersonal = grant.kind === "classic" || grant.kind === "fine-grained";
    return withOkFallback(`The pipeline acts as ${formatCode(identity)}, with all that it needs.`, [
      checkGrant(grant, isPrivate),
      isPersonal &&
        !(await github.client.canWrite(identity)) &&
        createFault(
          `${formatCode(identity)} owns \`${TOKEN}\`, and cannot write to the repository.`,
          "Give them write access.",
        ),
    ]);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return [{ ...createFault("The pipeline cannot sign in.", "Fix this error:"), detail: error.message }];
  }
}
