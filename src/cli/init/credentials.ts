// Resolves and stores the pipeline's App or token, and the model's key.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { checkGrant } from "../../doctor/checks/token.ts";
import { APP_ID, APP_KEY, appPermissions, TOKEN, tokenScopes } from "../../doctor/requirements.ts";
import type { CredentialName } from "../../domain/agents.ts";
import { ENGINES } from "../../domain/engines.ts";
import { hasStatus } from "../../github/api/errors.ts";
import type { Credential } from "../../github/connect.ts";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { isToken, type Session } from "../session.ts";
import type { Options } from "./options.ts";
import type { Prompter } from "./prompter.ts";
import type { Step } from "./step.ts";

export type InitContext = { prompter: Prompter; options: Options; session: Session; env: Environment };
export type Stored = { secrets: readonly string[]; variables: ReadonlyMap<string, string>; isKnown: boolean };

/** If the token cannot list secrets, none is stored, because it could overwrite one. */
export async function readStored({ session: { github }, options }: InitContext): Promise<Stored> {
  try {
    const [secrets, variables] = await Promise.all([github.admin.listSecretNames(), github.admin.listVariables()]);
    return { secrets, variables, isKnown: true };
  } catch (error) {
    const isRefusal = error instanceof SetupError || hasStatus(error, 403, 404);
    if (!isRefusal || options.secretsFromEnv || options.appKey) throw error;
    return { secrets: [], variables: new Map(), isKnown: false };
  }
}

export function storeSecret({ github }: Session, name: string, value: string): Step {
  const encryptValue = async (publicKey: string) => {
    const { default: sodium } = await import("libsodium-wrappers");
    await sodium.ready;
    return Buffer.from(sodium.crypto_box_seal(value, Buffer.from(publicKey, "base64"))).toString("base64");
  };
  return { description: `Store the secret ${name}`, apply: () => github.admin.storeSecret(name, encryptValue) };
}

/** A key in the environment may be personal, so it is uploaded only with the user's consent. */
async function fromEnvironment({ prompter, options, env }: InitContext, name: string): Promise<string | undefined> {
  const value = env[name]?.trim();
  const isConfirmed =
    value && (options.secretsFromEnv || (await prompter.confirm(`Store ${name} from your environment?`, false)));
  return isConfirmed ? value : undefined;
}

/** Returns the URLs of GitHub's prefilled forms for creating an App and a token. */
export function getFormUrls({ serverUrl, profile }: Pick<Session, "serverUrl" | "profile">) {
  const app = new URLSearchParams({
    name: `shipboard-${profile.owner}`.slice(0, 34),
    url: `${serverUrl}/${profile.fullName}`,
    public: "false",
    webhook_active: "false",
    ...appPermissions,
  });
  return {
    app: `${serverUrl}/organizations/${profile.owner}/settings/apps/new?${app}`,
    token: `${serverUrl}/settings/tokens/new?description=Shipboard&scopes=${tokenScopes}`,
  };
}

function readKey(file: string): string {
  try {
    return readFileSync(file.replace(/^~(?=\/)/, homedir()), "utf8");
  } catch (error) {
    throw new SetupError(`The App's key cannot be read: ${getErrorMessage(error)}`);
  }
}

/** Authenticates with `credential`, so that an invalid one fails now and not in the first run. */
async function verifyCredential(session: Session, credential: Credential): Promise<Credential> {
  if (credential.kind === "token" && !isToken(credential.token))
    throw new SetupError(`The value of ${TOKEN} contains whitespace or non-ASCII characters. Copy the token again.`);
  const diagnostic = checkGrant(await session.as(credential).admin.getGrant(), session.profile.isPrivate);
  if (diagnostic && diagnostic.level === "fault") throw new SetupError(`${diagnostic.text} ${diagnostic.remedy}`);
  return credential;
}

async function readProvidedCredential(
  context: InitContext,
  stored: Stored,
  canAppAccessBoard: boolean,
): Promise<Credential | null> {
  const { options, env } = context;
  const clientId = options.appClientId ?? env[APP_ID] ?? stored.variables.get(APP_ID);
  const privateKey = options.appKey ? readKey(options.appKey) : clientId && (await fromEnvironment(context, APP_KEY));
  if (clientId && privateKey) {
    if (canAppAccessBoard) return { kind: "app", clientId, privateKey };
    throw new SetupError(`An App can access only its organization's boards. Use a personal token, as ${TOKEN}.`);
  }
  if (options.appClientId || options.appKey) throw new SetupError("An App needs both --app-client-id and --app-key.");
  const token = await fromEnvironment(context, TOKEN);
  return token ? { kind: "token", token } : null;
}

async function promptCredential(
  { prompter, session }: InitContext,
  canAppAccessBoard: boolean,
): Promise<Credential | null> {
  const choices = [
    ...(canAppAccessBoard ? [{ value: "app", label: "A GitHub App", hint: "a name and rate limit of its own" }] : []),
    { value: "token", label: "A personal token", hint: "quicker to make; the pipeline acts as you" },
    { value: "later", label: "Later" },
  ];
  const kind = await prompter.choose(
    "How does the pipeline sign in to GitHub?",
    choices,
    canAppAccessBoard ? "app" : "token",
  );
  if (kind === "token") {
    prompter.showNote(`Make a classic token here. The scopes are filled in:\n${getFormUrls(session).token}`);
    const token = await prompter.secret("The token (empty: later)");
    return token ? { kind, token } : null;
  }
  if (kind !== "app") return null;
  prompter.showNote(
    `1. Create the App here. The permissions are filled in:\n${getFormUrls(session).app}\n` +
      `2. On its page, generate a private key.\n3. Under "Install App", install it on ${session.profile.fullName}.`,
  );
  const clientId = await prompter.text("Its client ID (empty: later)");
  return clientId
    ? { kind, clientId, privateKey: readKey(await prompter.text("The path of its key's .pem file")) }
    : null;
}

/** Returns null if a credential is already stored, or if the user skips it. */
export async function resolveCredential(
  context: InitContext,
  stored: Stored,
  canAppAccessBoard: boolean,
): Promise<Credential | null> {
  const { prompter, session } = context;
  if (!stored.isKnown) return null;
  if (stored.secrets.includes(TOKEN) || (stored.secrets.includes(APP_KEY) && stored.variables.has(APP_ID))) return null;
  const credential = await readProvidedCredential(context, stored, canAppAccessBoard);
  if (credential) return verifyCredential(session, credential);
  while (prompter.isInteractive) {
    try {
      const answer = await promptCredential(context, canAppAccessBoard);
      return answer && (await verifyCredential(session, answer));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      prompter.showNote(error.message);
    }
  }
  return null;
}

export function storeCredential(session: Session, credential: Credential, stored: Stored): Step[] {
  if (credential.kind === "token") return [storeSecret(session, TOKEN, credential.token)];
  const known = stored.variables.get(APP_ID);
  if (known !== undefined && known !== credential.clientId) {
    throw new SetupError(
      `The variable ${APP_ID} names another App. To replace it, run \`gh variable delete ${APP_ID}\` first.`,
    );
  }
  const apply = () => session.github.admin.createVariable(APP_ID, credential.clientId);
  return [
    ...(known === undefined ? [{ description: `Store the variable ${APP_ID}`, apply }] : []),
    ...(stored.secrets.includes(APP_KEY) ? [] : [storeSecret(session, APP_KEY, credential.privateKey)]),
  ];
}

const SUBSCRIPTION_TOKEN_PATTERN = /^sk-ant-oat/;
const subscriptionCredentials = Object.values(ENGINES).map(({ subscriptionCredential }) => subscriptionCredential);

/** Returns the first of `names` that is stored or provided. `value` is set if it must still be stored. */
export async function resolveModelKey(context: InitContext, stored: Stored, names: readonly CredentialName[]) {
  if (!stored.isKnown) return null;
  const present = names.find((name) => stored.secrets.includes(name));
  if (present) return { name: present, value: null };
  for (const name of names) {
    const value = await fromEnvironment(context, name);
    if (value) return { name, value };
  }
  const value = await context.prompter.secret(`The model's key, for the secret ${names.join(" or ")} (empty: later)`);
  const isSubscription = SUBSCRIPTION_TOKEN_PATTERN.test(value);
  const name = names.find((each) => subscriptionCredentials.includes(each) === isSubscription);
  if (value && !name)
    context.prompter.showNote(
      `That value is not a ${names.join(" or ")}, which the config's \`credentials\` requires. It was not stored.`,
    );
  return value && name ? { name, value } : null;
}
