import { parseEnv } from "node:util";
import { SetupError } from "../util/errors.ts";
import type { Environment } from "../util/values.ts";

/** Parses `NAME=value` lines. `description` names their source in the error, which never quotes `text`. */
export function parseSecretVariables(text: string, description: string): Environment {
  const variables = parseEnv(text.trim());
  const names = Object.keys(variables);
  if ((text.trim() !== "" && names.length === 0) || names.some((name) => !/^[A-Za-z_]\w*$/.test(name))) {
    throw new SetupError(
      `${description} are not NAME=value lines. ` +
        "Put one variable on each line, and quotes around a value that has a # or several lines.",
    );
  }
  return variables;
}

/** The runner masks only whole lines of a secret, so each value is passed to `mask` separately. */
export function parseCardSecrets(text: string, mask: (value: string) => void): Environment {
  const secrets = parseSecretVariables(text, 'The card secrets (SHIPBOARD_CARD_SECRETS, or the input "card-secrets")');
  for (const value of Object.values(secrets)) if (value) mask(value);
  return secrets;
}
