import { listCardSecretNames } from "../../config/index.ts";
import { ENGINES } from "../../domain/engines.ts";
import { workflowFiles } from "../../domain/names.ts";
import { isPausedValue } from "../../reconciler/repository/pause-conditions.ts";
import { formatCodeList } from "../../text/format.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { APP_ID, APP_KEY, CARD_SECRETS, getKeyEngines, TOKEN } from "../requirements.ts";
import { findShipboardWorkflow } from "../workflow.ts";
import { withoutConfig } from "./config.ts";
import { CREDENTIAL_REMEDY } from "./token.ts";

const VERIFY_REMEDY = "This token cannot list secrets. Run `shipboard doctor` in a terminal, or `gh secret list`.";

export async function checkSecrets(context: DoctorContext): Promise<Diagnostic[]> {
  const [config, secrets, variables, workflows] = await Promise.all([
    context.config(),
    context.secrets(),
    context.variables(),
    context.workflows(),
  ]);
  const hasSecret = (name: string) =>
    context.present.includes(name) || Boolean(name === APP_ID ? variables?.has(name) : secrets?.includes(name));

  function checkCredential(): Diagnostic | false {
    if (hasSecret(TOKEN) || (hasSecret(APP_KEY) && hasSecret(APP_ID))) return false;
    if (!secrets || !variables) return createUnchecked("that an App or a token is stored", VERIFY_REMEDY);
    if (hasSecret(APP_KEY))
      return createFault(`The variable \`${APP_ID}\` is missing.`, `Run \`gh variable set ${APP_ID}\`.`);
    if (hasSecret(APP_ID))
      return createFault(`The secret \`${APP_KEY}\` is missing.`, `Run \`gh secret set ${APP_KEY} < KEY.pem\`.`);
    const remedy = `${CREDENTIAL_REMEDY} \`shipboard init\` guides you through it.`;
    return { ...createFault("The pipeline has no App or token.", remedy), code: "missing-credential" };
  }

  const card = findShipboardWorkflow(workflows, "card");
  const isPassed = (name: string) =>
    !card || new RegExp(`secrets\\.${name}|"secrets":"inherit"`).test(JSON.stringify(card));
  const keys = (config ? getKeyEngines(config) : []).map((engine) => {
    const names = config?.credentials[engine] ?? [];
    const stored = names.filter(hasSecret);
    if (stored.some(isPassed)) return false;
    if (stored.length > 0) {
      return createFault(
        `\`${workflowFiles.card}\` does not pass on ${formatCodeList(stored)}.`,
        "Pass it as the template does.",
      );
    }
    if (!secrets) return createUnchecked(`that ${formatCodeList(names)} is stored`, VERIFY_REMEDY);
    const subscription = ENGINES[engine].subscriptionCredential;
    const remedy =
      subscription && hasSecret(subscription)
        ? `To use the stored subscription, add \`credentials: { ${engine}: [${subscription}] }\` to the config.`
        : `Run \`gh secret set ${names[0]}\`.`;
    return createFault(`The engine ${engine} has no key: ${formatCodeList(names)} is not stored.`, remedy);
  });

  function checkCardSecrets(): Diagnostic | false {
    const names = config ? listCardSecretNames(config.work) : [];
    if (!config || names.length === 0) return false;
    const configKey = config.work.registries.length > 0 ? "registries" : "mcp-servers";
    if (!isPassed(CARD_SECRETS)) {
      return createFault(
        `\`${workflowFiles.card}\` does not pass on \`${CARD_SECRETS}\`, which \`${configKey}\` needs.`,
        "Pass it as the template does.",
      );
    }
    if (hasSecret(CARD_SECRETS)) return false;
    if (!secrets) return createUnchecked(`that \`${CARD_SECRETS}\` is stored`, VERIFY_REMEDY);
    return createFault(
      `The secret \`${CARD_SECRETS}\`, which \`${configKey}\` needs, is missing.`,
      `Run \`gh secret set ${CARD_SECRETS} < FILE\`, with a \`NAME=token\` line for ${formatCodeList(names)}.`,
    );
  }

  return withOkFallback("The pipeline's credential and the model's key are stored.", [
    checkCredential(),
    checkCardSecrets(),
    ...(config ? keys : [withoutConfig("the model's key")]),
    isPausedValue(variables?.get("PIPELINE_PAUSED") ?? "") &&
      createWarning("The variable `PIPELINE_PAUSED` pauses all new work.", "Run `gh variable delete PIPELINE_PAUSED`."),
  ]);
}
