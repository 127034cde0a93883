import type { Config } from "../../domain/config.ts";
import { findPrice, getBaseModelName, modelAliases, unknownPrice } from "../../domain/model-prices.ts";
import { workflowFiles } from "../../domain/names.ts";
import { formatCodeList } from "../../text/format.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { listEngines } from "../requirements.ts";
import { findShipboardWorkflow, type Workflow } from "../workflow.ts";
import { withoutConfig } from "./config.ts";

function checkPrices({ profiles, roles, work }: Config): Diagnostic | false {
  const models = new Set([...Object.values(profiles), ...Object.values(roles)].flatMap(({ model }) => model ?? []));
  const unpriced = [...models].filter(
    (model) => !modelAliases.includes(getBaseModelName(model)) && !findPrice(model, work.prices),
  );
  return (
    unpriced.length > 0 &&
    createWarning(
      `No price is known for ${formatCodeList(unpriced)}. A million tokens count as $${unknownPrice.input} in and $${unknownPrice.output} out.`,
      "Check the model's name, or add its price under `prices`.",
    )
  );
}

/** The reusable card job inherits its permissions, so the caller alone decides them. */
function checkPermissions(config: Config, card: Workflow): (Diagnostic | false)[] {
  const writeScopes = Object.values(card.jobs).flatMap((job) => {
    const permissions = job.permissions ?? card.permissions ?? {};
    if (typeof permissions === "string") return permissions === "write-all" ? ["id-token", permissions] : [];
    return Object.keys(permissions).filter((scope) => permissions[scope] === "write");
  });
  const oidcEngines = listEngines(config).filter((engine) => config.work.providers[engine]);
  const excessScopes = [...new Set(writeScopes)].filter((scope) => scope !== "id-token");
  return [
    oidcEngines.length > 0 &&
      !writeScopes.includes("id-token") &&
      createFault(
        `\`providers\` uses OIDC for ${formatCodeList(oidcEngines)}, but \`${workflowFiles.card}\` may not request an OIDC token.`,
        "Add `id-token: write` to its job's permissions.",
      ),
    excessScopes.length > 0 &&
      createWarning(
        `\`${workflowFiles.card}\` grants write access that a card run does not need: ${formatCodeList(excessScopes)}.`,
        "Grant `actions: read` and `contents: read`, and `id-token: write` for OIDC.",
      ),
  ];
}

export async function checkEngines(context: DoctorContext): Promise<Diagnostic[]> {
  const [config, workflows] = await Promise.all([context.config(), context.workflows()]);
  if (!config) return [withoutConfig("the models' prices")];
  const card = findShipboardWorkflow(workflows, "card");
  return withOkFallback("Every model has a price.", [
    checkPrices(config),
    ...(card ? checkPermissions(config, card) : []),
  ]);
}
