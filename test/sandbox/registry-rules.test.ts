import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseCardSecrets } from "../../src/runner/secret-variables.ts";
import { redactStream } from "../../src/sandbox/registries/redact.ts";
import {
  createAuthorization,
  decideRequest,
  resolveRegistry,
  SECRET_PLACEHOLDER,
} from "../../src/sandbox/registries/rules.ts";

const ORIGIN = "https://packages.example.test";
const registries = Object.entries({ NPM: "/npm", SCOPE: "/npm/@acme/", GIT: "/acme/library" }).map(([secret, path]) =>
  resolveRegistry({ url: ORIGIN + path, secret }, { [secret]: "token" }),
);

function describeDecision(method: string, path: string, headers = {}) {
  const decision = decideRequest(registries, { method, url: new URL(path, ORIGIN), headers });
  return decision.kind === "authenticate" ? decision.registry.secretName : decision.kind;
}

test.for([
  ["GET", "/npm", "NPM"],
  ["HEAD", "/npm/left-pad/-/left-pad-1.0.0.tgz", "NPM"],
  ["GET", "/npm/tokens", "NPM"],
  ["GET", "/npm/@other%2fui", "NPM"],
  ["GET", "/npm/@acme%2Fui", "SCOPE"],
  ["GET", "/npm/@acme/auth/-/auth-1.0.0.tgz", "SCOPE"],
  ["GET", "/acme/library.git/info/refs?service=git-upload-pack", "GIT"],
  ["POST", "/npm/-/npm/v1/security/advisories/bulk", "NPM"],
  ["GET", "/npm/com/acme/api/security/1.0/security-1.0.jar", "NPM"],
  ["GET", "/npm/example.com/acme/access/api/@v/list", "NPM"],
  ["GET", "/npm/api/security/apiKey", "reject"],
  ["GET", "/npm/tools/artifactory/api//security/encryptedPassword", "reject"],
  ["GET", "/acme/library/access/api/v1/tokens", "reject"],
  ["GET", "/npm-other/a", "outside-registries"],
  ["GET", "/npm/%2e%2e/other", "outside-registries"],
  ["GET", "/acme/library-2.git/info/refs", "outside-registries"],
  ["GET", `${ORIGIN}:8443/npm/a`, "outside-registries"],
  ["GET", "/npm/..%2fother", "reject"],
  ["GET", "/npm/%252e%252e%255cother", "reject"],
  ["GET", "/npm/..;/other", "reject"],
  ["GET", "/npm/-/npm/v1/tokens", "reject"],
  ["GET", "/npm/api//npm/%61uth", "reject"],
  ["GET", "/npm/a?_method=DELETE", "reject"],
  ["PUT", "/npm/a", "reject"],
  ["DELETE", "/npm/a", "reject"],
  ["POST", "/npm/upload/git-upload-pack", "reject"],
  ["POST", "/acme/library.git/git-receive-pack", "reject"],
])("%s %s is decided as %s", ([method, path, expected]) => {
  expect(describeDecision(method, path)).toBe(expected);
});

test("headers distinguish a git fetch from a write, and a method override from a read", () => {
  const headers = { "content-type": "application/x-git-upload-pack-request" };
  expect(describeDecision("POST", "/acme/library.git/git-upload-pack", headers)).toBe("GIT");
  expect(describeDecision("GET", "/npm/a", { "x-http-method-override": "DELETE" })).toBe("reject");
});

test("no path that gets the credential leaves the prefix on a server that decodes it", () => {
  const part = fc.constantFrom("/", "..", ".", "a", "npm", "%2e", "%2F", "%5c", "\\", "%252f");
  const property = fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
    const { pathname } = new URL(`${ORIGIN}/npm/${parts.join("")}`);
    fc.pre(describeDecision("GET", ORIGIN + pathname) === "NPM");
    expect(new URL(ORIGIN + decodeURIComponent(decodeURIComponent(pathname))).pathname).toMatch(/^\/npm(\/|$)/);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

test.for([
  ["abc", undefined, "Bearer abc"],
  ["abc", "Bearer something-else", "Bearer abc"],
  ["abc", SECRET_PLACEHOLDER, "abc"],
  ["abc", `Basic ${SECRET_PLACEHOLDER}`, "Basic abc"],
  ["a$&c", `Basic ${btoa(`aws:${SECRET_PLACEHOLDER}`)}`, `Basic ${btoa("aws:a$&c")}`],
  ["user:pass word", `Bearer ${SECRET_PLACEHOLDER}`, `Basic ${btoa("user:pass word")}`],
  ["Token a:b", undefined, "Token a:b"],
])("the secret %s with the client's header %s is sent as %s", ([secret, clientHeader, expected]) => {
  expect(createAuthorization(secret, clientHeader)).toBe(expected);
});

test.for([
  ["http://packages.example.test", "token", /Expected https:/],
  ["https://user:hunter2@packages.example.test", "token", /without credentials/],
  [ORIGIN, "hunter2\nmore", /on one line/],
  [ORIGIN, " ", /did not receive/],
])("the URL %s with the secret %j is rejected without quoting a credential", ([url, value, expected]) => {
  const resolve = () => resolveRegistry({ url, secret: "TOKEN" }, { TOKEN: value });
  expect(resolve).toThrow(expected);
  expect(resolve).not.toThrow(/hunter2/);
});

test("redaction does not depend on chunk boundaries", async () => {
  const parts = fc.array(fc.constantFrom("secret", "sec", "ret", "x"), { maxLength: 10 });
  const property = fc.asyncProperty(parts, fc.integer({ min: 1, max: 9 }), async (list, chunkLength) => {
    const body = list.join("");
    const chunks = (body.match(new RegExp(`.{1,${chunkLength}}`, "g")) ?? []).map((chunk) => Buffer.from(chunk));
    expect(await text(redactStream(Readable.from(chunks), ["secret"]))).toBe(body.replaceAll("secret", "******"));
  });
  await fc.assert(property, { seed: 1 });
});

test("card secrets are read as people paste them, and each value is masked", () => {
  const masked: string[] = [];
  const secrets = parseCardSecrets('\uFEFF# Registries\r\nexport A = YWJj==\r\n\r\nB="user:p#ss"\r\n', (value) =>
    masked.push(value),
  );
  expect([secrets, masked]).toEqual([{ A: "YWJj==", B: "user:p#ss" }, ["YWJj==", "user:p#ss"]]);
  expect(() => parseCardSecrets("a-bare-token", () => {})).toThrow(/SHIPBOARD_CARD_SECRETS.*NAME=value/);
});
