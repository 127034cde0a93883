// Terminates the sandbox's TLS connections to private registries, so that their credentials stay outside the sandbox.
import type { IncomingMessage, ServerResponse } from "node:http";
import { Agent, createServer, type Server } from "node:https";
import { createSecureContext } from "node:tls";
import { truncate } from "../../text/characters.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import type { Target } from "../network/rules.ts";
import { createTemporaryDirectory } from "../paths.ts";
import type { RegistrySetting } from "../types.ts";
import { createCertificateAuthority } from "./certificates.ts";
import { forwardAnonymously, forwardWithSecret } from "./forward.ts";
import { decideRequest, resolveRegistry, SECRET_PLACEHOLDER } from "./rules.ts";
import { listTrustedCertificates, type TrustStore, writeTrustStore } from "./trust-store.ts";

const MAX_DIAGNOSTIC_COUNT = 5;

export interface RegistryProxyOptions {
  settings: readonly RegistrySetting[];
  secrets: Environment;
  runnerEnv: Environment;
  /** Applies the sandbox's host rules to a request that is for a registry's host, but outside of its URL. */
  admitTarget(target: Target): boolean;
}

export interface RegistryProxy extends AsyncDisposable {
  /** One TLS server for each origin. None is listening. */
  endpoints: { target: Target; server: Server }[];
  trustStore: TrustStore;
  /** Each secret's name with a placeholder, for configuration files that refer to the variable. */
  placeholders: Record<string, string>;
  /** Why requests failed. No line holds a credential. */
  listDiagnostics(): string[];
}

export async function openRegistryProxy(options: RegistryProxyOptions): Promise<RegistryProxy> {
  await using stack = new AsyncDisposableStack();
  const registries = options.settings.map((setting) => resolveRegistry(setting, options.secrets));
  const [authority, trusted] = await Promise.all([
    createCertificateAuthority(),
    listTrustedCertificates(options.runnerEnv),
  ]);
  const diagnostics = new Set<string>();
  const addDiagnostic = (line: string) => diagnostics.size < MAX_DIAGNOSTIC_COUNT && diagnostics.add(line);

  // Created on first use, because parsing the certificates takes tens of milliseconds.
  let sharedAgent: Agent | undefined;
  const getAgent = () => {
    const proxyEnv = { ...options.runnerEnv };
    sharedAgent ??= new Agent({ keepAlive: true, proxyEnv, secureContext: createSecureContext({ ca: trusted }) });
    return sharedAgent;
  };
  stack.defer(() => sharedAgent?.destroy());

  function sendError(response: ServerResponse, statusCode: number, message: string): void {
    addDiagnostic(message);
    response.writeHead(statusCode, { "content-type": "application/json" }).end(JSON.stringify({ error: message }));
  }

  async function handleRequest(origin: string, target: Target, request: IncomingMessage, response: ServerResponse) {
    // The origin is the tunnel's. Neither the Host header nor an absolute request target can change it.
    const url = request.url?.startsWith("/") ? URL.parse(origin + request.url) : null;
    if (!url) return sendError(response, 400, `Invalid request target for ${origin}. Expected an absolute path.`);
    const decision = decideRequest(registries, { method: request.method ?? "", url, headers: request.headers });
    const rejectRequest = (reason: string) =>
      sendError(
        response,
        403,
        `The sandbox rejected ${request.method} ${truncate(origin + url.pathname, 200)}: ${reason}.`,
      );
    switch (decision.kind) {
      case "reject":
        return rejectRequest(decision.reason);
      case "outside-registries":
        return options.admitTarget(target)
          ? forwardAnonymously({ request, response, url, agent: getAgent() })
          : rejectRequest('the URL is not below one in "registries", and its host is not in sandbox.allow');
      case "authenticate": {
        const { secret, secretName, url: registryUrl } = decision.registry;
        return forwardWithSecret({ request, response, url, agent: getAgent() }, secret, (statusCode) => {
          if (statusCode !== 401 && statusCode !== 403) return;
          addDiagnostic(
            `The registry ${registryUrl.href} returned ${statusCode} for the secret ${secretName}. Check in ` +
              "SHIPBOARD_CARD_SECRETS that it is valid and may read the package. For Basic authentication, write user:token.",
          );
        });
      }
    }
  }

  async function createEndpoint(origin: string) {
    const { hostname, port } = new URL(origin);
    const target = { host: hostname.replace(/\.$/, ""), port: Number(port || 443) };
    // The client closes idle connections. A timeout here would race with its reuse of one.
    const serverOptions = { ...(await authority.issueCertificate(hostname)), keepAliveTimeout: 0 };
    const server = createServer(serverOptions, (request, response) => {
      handleRequest(origin, target, request, response).catch((error) => {
        if (response.headersSent || response.destroyed) return void response.destroy();
        // The message of a failed tunnel quotes the URL of the runner's proxy, with its password.
        const cause = typeof error?.code === "string" ? error.code : getErrorMessage(error);
        sendError(response, 502, `The request from the runner to the registry ${origin} failed: ${cause}.`);
      });
    });
    return { target, server };
  }

  const endpoints = await Promise.all([...new Set(registries.map(({ url }) => url.origin))].map(createEndpoint));
  const directory = stack.use(await createTemporaryDirectory()).path;
  const trustStore = await writeTrustStore(directory, [authority.certificatePem, ...trusted]);
  const resources = stack.move();
  return {
    endpoints,
    trustStore,
    placeholders: Object.fromEntries(registries.map(({ secretName }) => [secretName, SECRET_PLACEHOLDER])),
    listDiagnostics: () => [...diagnostics],
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
