import { parseSecretVariables } from "../runner/secret-variables.ts";
import { redactSecrets } from "../text/logs.ts";
import type { Environment } from "../util/values.ts";

export type Secrets = {
  /** The user's deploy secrets, for the deploy, smoke and health commands. */
  variables: Environment;
  /** Masks `value` in the log and in the reports. */
  hide(value: string): void;
  /** The runner masks logs, but not artifacts, and anyone who can read the repository can download those. */
  redact(text: string): string;
};

/** The inputs contain the token, the runtime token can upload artifacts, and the files set this step's outputs. */
const INTERNAL_VARIABLE = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(OUTPUT|STATE|ENV|PATH)$)/;
const SECRET_NAME = /TOKEN|SECRET|PASS(WORD|WD|PHRASE)|CREDENTIAL|WEBHOOK|APIKEY|(^|_)(KEY|PASS|PAT|AUTH|DSN)(_|$)/i;

/** Masking `1`, `eu` or `true` would garble the log and protect nothing. */
const shouldMask = (value: string): boolean => value.length >= 4 && !/^(true|false)$/.test(value);

export const omitInternalVariables = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !INTERNAL_VARIABLE.test(name)));

/** An action cannot list the job's secrets, so those that are not in `lines` are identified by `SECRET_NAME`. */
export function collectSecrets(lines: string, env: Environment, mask: (value: string) => void): Secrets {
  const variables = parseSecretVariables(lines, 'The deploy secrets (SHIPBOARD_DEPLOY_ENV, or the input "secret-env")');
  const secretValues = Object.entries(env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && shouldMask(value) ? [value] : [],
  );
  const registerSecret = (value = "") => {
    if (!shouldMask(value)) return;
    secretValues.push(value);
    mask(value);
  };
  // The runner masks only whole lines of the secret, and would print a value that appears without its name.
  for (const value of Object.values(variables)) registerSecret(value);
  return { variables, hide: registerSecret, redact: (text) => redactSecrets(text, secretValues) };
}
