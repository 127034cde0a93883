// Each SDK's exchange, against a loopback server that checks the request as its vendor documents it.
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { EngineName } from "../../src/domain/agents.ts";
import { createProxiedFetch, openTokenSource } from "../../src/engines/oidc.ts";
import { startServer } from "../sandbox/support.ts";
import { answered, createAgent, done } from "./agent.ts";
import { createErrorTurn } from "./model.ts";

const parseProviders = (providers: string) =>
  parseConfig(`board: https://github.com/orgs/acme/projects/1\nchecks: [npm test]\nproviders: ${providers}`, "c.yml")
    .work.providers;

const providers = parseProviders(`
  claude: { type: oidc, organization-id: org-1, federation-rule-id: fdrl_1, service-account-id: svac_1, workspace-id: wrkspc_1 }
  codex: { type: oidc, identity-provider-id: idp_1, service-account-id: sa_1 }`);

const runnerEnv = {
  ACTIONS_ID_TOKEN_REQUEST_URL: "http://127.0.0.1/",
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: "REQUEST-TOKEN",
};

const documented = {
  claude: {
    url: "https://api.anthropic.com/v1/oauth/token",
    audience: "https://api.anthropic.com",
    tokenField: "assertion",
    fields: {
      grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
      federation_rule_id: "fdrl_1",
      organization_id: "org-1",
      service_account_id: "svac_1",
      workspace_id: "wrkspc_1",
    },
  },
  codex: {
    url: "https://auth.openai.com/oauth/token",
    audience: "https://api.openai.com/v1",
    tokenField: "subject_token",
    fields: {
      grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      identity_provider_id: "idp_1",
      service_account_id: "sa_1",
    },
  },
};

/** `failures` holds the statuses of the first exchanges. Each identity token is accepted once. */
async function startIdentityProvider(name: EngineName, failures: number[] = []) {
  const { url, audience, tokenField, fields } = documented[name];
  const unusedIdTokens = new Map<string, string>();
  const accessTokens: string[] = [];
  const server = await startServer(async (request, response) => {
    const { [tokenField]: idToken, ...rest } = await json(request);
    const isValid =
      request.method === "POST" &&
      request.url === new URL(url).pathname &&
      request.headers["content-type"] === "application/json" &&
      unusedIdTokens.get(idToken) === audience &&
      isDeepStrictEqual(rest, fields);
    unusedIdTokens.delete(idToken);
    const status = failures.shift() ?? (isValid ? 200 : 400);
    const body =
      status === 200
        ? { access_token: `ACCESS-TOKEN-${accessTokens.push("")}`, token_type: "Bearer", expires_in: 3600 }
        : { error: "invalid_grant", error_description: `No rule matches ${idToken}` };
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const tokens = await openTokenSource(name, providers, {
    runnerEnv,
    async getIdToken(requestedAudience) {
      const idToken = `ID-TOKEN-${crypto.randomUUID()}`;
      unusedIdTokens.set(idToken, requestedAudience);
      return idToken;
    },
    fetch: (target, init) => {
      expect(target).toBe(url);
      return createProxiedFetch({})(server.url + new URL(url).pathname, init);
    },
  });
  return { credential: { name: "oidc", tokens }, countExchanges: () => accessTokens.length };
}

describe.each(EngineName.options)("%s with OIDC", (name) => {
  test("parallel agents share one exchange, and no token enters the sandbox", async () => {
    const { credential, countExchanges } = await startIdentityProvider(name, [503]);
    const look = { run: "env; cat /proc/[0-9]*/environ | tr '\\0' '\\n' | sort -u" };
    const agents = [await createAgent(name, [look, done]), await createAgent(name, [done])];

    const results = await Promise.all(agents.map(({ run }) => run({ credential })));

    expect(results).toMatchObject([{ exitReason: answered }, { exitReason: answered }]);
    expect(countExchanges()).toBe(1);
    const { headers, body } = agents[0].requests[1];
    expect(headers.authorization).toBe("Bearer ACCESS-TOKEN-1");
    expect(headers).not.toHaveProperty("x-api-key");
    expect(String(headers["anthropic-beta"]).includes("oauth-2025-04-20")).toBe(name === "claude");
    expect(body).toContain("PATH=");
    expect(body).not.toMatch(/(ACCESS|ID|REQUEST)-TOKEN/);
  });

  test("an access token that the API rejects is exchanged again", async () => {
    const { credential } = await startIdentityProvider(name);
    const { run, requests } = await createAgent(name, [createErrorTurn(401), done]);
    expect((await run({ credential })).exitReason).toEqual(answered);
    expect(requests[1]?.headers.authorization).toBe("Bearer ACCESS-TOKEN-2");
  });

  test("a rejected exchange is reported with its status, and without the identity token", async () => {
    const { credential } = await startIdentityProvider(name, [401]);
    const { run, requests } = await createAgent(name, [done]);
    const { exitReason } = await run({ credential });
    const message = expect.stringMatching(/No rule matches \[key\]/);
    expect(exitReason).toEqual({ kind: "unauthorized", error: { cause: "oidc-rejected", status: 401, message } });
    expect(requests).toEqual([]);
  });

  test("is rejected with the remedy if the job lacks the permission, which a stored key does not need", async () => {
    const options = { runnerEnv: {}, getIdToken: async () => "" };
    await expect(openTokenSource(name, providers, options)).rejects.toThrow("Add `id-token: write`");
    expect(await openTokenSource(name, parseProviders(""), options)).toBeUndefined();
  });
});

test.each([
  ["{ claude: { type: oidc, organization-id: o } }", "providers.claude.federation-rule-id is missing. OIDC needs it."],
  ["{ codex: { identity-provider-id: i, service-account-id: s } }", "providers.codex.type is missing. Write oidc"],
])("providers: %s is rejected", (text, message) => expect(() => parseProviders(text)).toThrow(message));
