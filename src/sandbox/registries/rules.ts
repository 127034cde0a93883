// Decides which requests get a registry's credential, and in which form.
import { SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import type { RegistrySetting } from "../types.ts";

/** The value of a secret's variable in the sandbox. */
export const SECRET_PLACEHOLDER = "shipboard-placeholder";

export interface Registry {
  /** Its path ends with a slash. */
  url: URL;
  secretName: string;
  secret: string;
}

export interface RegistryRequest {
  method: string;
  url: URL;
  headers: Readonly<Record<string, string | string[] | undefined>>;
}

export type RequestDecision =
  { kind: "authenticate"; registry: Registry } | { kind: "reject"; reason: string } | { kind: "outside-registries" };

export function resolveRegistry({ url: text, secret: secretName }: RegistrySetting, secrets: Environment): Registry {
  const url = URL.parse(text.replace(/\/*$/, "/"));
  if (url?.protocol !== "https:" || url.username || url.password || url.search || url.hash) {
    throw new SetupError(
      `Invalid "url" for the secret ${secretName} in "registries". Expected https://host/path, without credentials or a query.`,
    );
  }
  const secret = Object.hasOwn(secrets, secretName) ? secrets[secretName]?.trim() : undefined;
  if (!secret) {
    throw new SetupError(
      `The registry ${url.href} needs the secret ${secretName}, which the card run did not receive. ` +
        `Add the line ${secretName}=<token> to the repository secret SHIPBOARD_CARD_SECRETS, and make sure that ` +
        'shipboard-card.yml passes that secret on (in a custom job, as the input "card-secrets").',
    );
  }
  if (!(isUserAndPassword(secret) ? /^\P{Cc}+$/u : /^(\w+ )?[!-~]+$/).test(secret)) {
    throw new SetupError(
      `Invalid value for ${secretName} in SHIPBOARD_CARD_SECRETS. Expected a token or user:password, on one line.`,
    );
  }
  return { url, secretName, secret };
}

const hasScheme = (secret: string) => /^(Bearer|Basic|Token) /i.test(secret);
const isUserAndPassword = (secret: string) => !hasScheme(secret) && secret.includes(":");

/** Decodes ASCII escapes twice, as a server behind a reverse proxy may. */
function decodePath(path: string): string {
  const decodeOnce = (text: string) =>
    text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return decodeOnce(decodeOnce(path));
}

/** `URL` has removed plain dot segments. Some servers also resolve `..%2f`, `..%5c` and `..;/`. */
const hasDotSegment = (path: string) => /(^|[/\\])\.\.([/\\;?#\0]|$)/.test(path);

/** GET endpoints of npm, Artifactory, Nexus, Conan and OCI registries that return a credential or issue a new one. */
const CREDENTIAL_ENDPOINT =
  /\/-\/npm\/v1\/(tokens|user)|\/api\/npm\/(auth\/?$|[^/]+\/auth\/)|\/service\/rest\/(internal|v1\/security)\/|\/users\/authenticate|\/v2\/(token|auth)\/?$|\/jwt\/auth\/?$/i;

/** Only near the root: deeper down, these are Maven groups or Go modules such as `com.acme.api.security`. */
const ARTIFACTORY_SECURITY_ENDPOINT = /(^(\/[^/]+)?|\/artifactory)\/(api\/security|access\/api)\//i;

function isCredentialEndpoint(decodedPath: string, registry: Registry): boolean {
  const path = decodedPath.replace(/;[^/]*/g, "").replace(/[/\\]+(\.[/\\]+)*/g, "/");
  const relativePath = path.slice(decodePath(registry.url.pathname).length - 1);
  return (
    CREDENTIAL_ENDPOINT.test(path) || [path, relativePath].some((each) => ARTIFACTORY_SECURITY_ENDPOINT.test(each))
  );
}

function isReadOnly({ method, url, headers }: RegistryRequest): boolean {
  const overridesMethod =
    url.searchParams.has("_method") || Object.keys(headers).some((name) => /^x-(http-)?method/.test(name));
  if (overridesMethod) return false;
  if (method !== "POST") return method === "GET" || method === "HEAD";
  // `git fetch` and `npm audit` read with POST.
  return url.pathname.endsWith("/git-upload-pack")
    ? headers["content-type"] === "application/x-git-upload-pack-request"
    : /\/-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?)$/.test(url.pathname);
}

/** npm requests the metadata of `@acme/ui` as `/@acme%2fui`, and git appends `.git` to a repository's path. */
function isBelow(url: URL, prefix: URL): boolean {
  const path = `${url.pathname.replace(/\/(?:@|%40)([^/%]+)(?:%2f|\/)/i, "/@$1/")}/`;
  const isPrefix = (candidate: string) => candidate.startsWith(prefix.pathname);
  return url.origin === prefix.origin && [`${url.pathname}/`, path, path.replace(".git/", "/")].some(isPrefix);
}

export function decideRequest(registries: readonly Registry[], request: RegistryRequest): RequestDecision {
  const [registry] = registries
    .filter(({ url }) => isBelow(request.url, url))
    .toSorted((a, b) => b.url.pathname.length - a.url.pathname.length);
  if (!registry) return { kind: "outside-registries" };
  const path = decodePath(request.url.pathname);
  if (hasDotSegment(path)) return { kind: "reject", reason: 'its path has an encoded ".." segment' };
  if (isCredentialEndpoint(path, registry)) return { kind: "reject", reason: "the endpoint returns credentials" };
  if (!isReadOnly(request)) return { kind: "reject", reason: "a private registry is read-only in the sandbox" };
  return { kind: "authenticate", registry };
}

const encodeBase64 = (text: string) => Buffer.from(text).toString("base64");
const decodeBasic = (header: string) => Buffer.from(header.match(/^Basic (.+)/i)?.[1] ?? "", "base64").toString();

export const hasPlaceholder = (header: string): boolean =>
  header.includes(SECRET_PLACEHOLDER) || decodeBasic(header).includes(SECRET_PLACEHOLDER);

/** A bare token takes the place of the placeholder in `clientHeader`, because the client knows the registry's scheme. */
export function createAuthorization(secret: string, clientHeader = ""): string {
  if (hasScheme(secret)) return secret;
  if (isUserAndPassword(secret)) return `Basic ${encodeBase64(secret)}`;
  const [, scheme] = clientHeader.match(`^((?:Bearer |Basic |[Tt]oken )?)${SECRET_PLACEHOLDER}$`) ?? [];
  if (scheme !== undefined) return scheme + secret;
  const basic = decodeBasic(clientHeader);
  if (basic.includes(SECRET_PLACEHOLDER))
    return `Basic ${encodeBase64(basic.replace(SECRET_PLACEHOLDER, () => secret))}`;
  return `Bearer ${secret}`;
}

/** A shorter value could occur in a package by chance, and masking it would corrupt the package. */
const MIN_REDACTED_LENGTH = 12;

/** The strings that must not reach the sandbox in the response to a request with `authorization`. */
export function listSensitiveValues(secret: string, authorization: string): string[] {
  const token = secret.slice(secret.indexOf(hasScheme(secret) ? " " : ":") + 1);
  const values = [authorization.split(" ").at(-1) ?? "", secret, token, encodeURIComponent(token), authorization];
  return [...new Set(values)].filter((value) => value.length >= MIN_REDACTED_LENGTH);
}
