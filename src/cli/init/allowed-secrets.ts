// Asks what CI may give an agent's code before approval: the config's `ci.allowed-secrets`.
import { APP_KEY, CARD_SECRETS, TOKEN } from "../../doctor/requirements.ts";
import { CredentialName } from "../../domain/agents.ts";
import { ALL_SECRETS, type Exposure, removeAllowedExposures } from "../../domain/ci.ts";
import { describeExposures } from "../../render/exposures.ts";
import { SetupError } from "../../util/errors.ts";
import type { Prompter } from "./prompter.ts";

const ownSecrets: readonly string[] = [APP_KEY, TOKEN, CARD_SECRETS, "SHIPBOARD_DEPLOY_ENV", ...CredentialName.options];

const isAllowable = (name: string): boolean => name !== ALL_SECRETS && !ownSecrets.includes(name.toUpperCase());

const TOKEN_REMEDY = " A workflow without `permissions` counts as writing: give it `permissions: { contents: read }`.";

/** `flags` are the values of `--allow-secret`, which replace the questions. Nothing is allowed by default. */
export async function promptAllowedSecrets(
  prompter: Prompter,
  flags: readonly string[] | undefined,
  exposures: readonly Exposure[],
) {
  const rejected = flags?.find((name) => !isAllowable(name));
  if (rejected) {
    throw new SetupError(`--allow-secret: an agent's code must never get ${rejected}. Remove it from your CI instead.`);
  }
  const deferrable = exposures.filter(({ stage }) => stage !== "unholdable");
  const allowedSecrets = [...(flags ?? [])];
  const groups = flags ? [] : [...Map.groupBy(deferrable, ({ name }) => name)].filter(([name]) => isAllowable(name));
  for (const [name, group] of groups) {
    const question =
      `Your CI would run an agent's code with ${describeExposures(group)}.\n` +
      "Allow that before anyone has read the code? If not, CI waits for the card's approval.";
    if (await prompter.confirm(question, false)) allowedSecrets.push(name);
  }

  const deferred = removeAllowedExposures(deferrable, allowedSecrets);
  const note =
    `CI will wait for each card's approval, because it would run an agent's code with ${describeExposures(deferred).join("; ")}. ` +
    "List what you accept under `ci.allowed-secrets`." +
    (deferred.some(({ name }) => name === "GITHUB_TOKEN") ? TOKEN_REMEDY : "");
  return { allowedSecrets, notes: deferred.length > 0 ? [note] : [] };
}
