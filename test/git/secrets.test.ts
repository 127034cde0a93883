import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { findSecrets } from "../../src/git/secrets.ts";
import { createAddition, createDeletion, createModification } from "../gates/changes.ts";

const generatedPassword = hash("sha1", "sample");

const scanUrl = (scheme: string, credentials: string, host: string) =>
  findSecrets([createAddition("a.js", [`connect("${scheme}://${credentials}@${host}/app");`])]);

test.each([
  ["https", "user:pass", "example.com"],
  ["https", "alice:wonderland", "api.example.org"],
  ["https", "alice:wonderland", "registry.test"],
  ["https", "user:pass", "e.com"],
  ["http", "admin:hunter2", "127.0.0.1:8080"],
  ["postgres", "app:s3cr3t-Pw", "localhost:5432"],
  ["mysql", "app:s3cr3t-Pw", "db"],
  ["postgres", "app:correct-horse-battery-1", "localhost"],
  ["postgres", "app:<password>", "db.acme.io"],
])("%s with %s on %s is a placeholder", async (scheme, credentials, host) => {
  expect(await scanUrl(scheme, credentials, host)).toEqual([]);
});

test.each([
  ["https", "alice:wonderland", "acme.io"],
  ["https", "alice:wonderland", "example.com.acme.io"],
  ["https", "alice:wonderland", "notexample.com"],
  ["https", `user:${generatedPassword}`, "example.com"],
  ["postgres", "app:s3cr3t-Pw", "db.acme.io"],
  ["postgres", `app:${generatedPassword}`, "localhost"],
])("%s with %s on %s is a secret", async (scheme, credentials, host) => {
  expect(await scanUrl(scheme, credentials, host)).toMatchObject([{ path: "a.js" }]);
});

const createToken = (seed: string) => `ghp_${hash("sha1", seed).slice(0, 36)}`;

test("a secret is located by git's line number, without its value", async () => {
  const added = [
    { line: 3, text: "a\u2028b" },
    { line: 40, text: createToken("a") },
    { line: 41, text: "" },
    { line: 90, text: `b = "${createToken("b")}"` },
  ];
  expect(await findSecrets([{ ...createModification("a.js", []), added }])).toEqual([
    { path: "a.js", line: 40, kind: "github" },
    { path: "a.js", line: 90, kind: "github" },
  ]);
});

test.each([
  ["token", (seed: string) => `token = "${createToken(seed)}"`],
  ["AWS key", (seed: string) => `AWS_SECRET_ACCESS_KEY="${"aB3".repeat(13)}${seed}"`],
])("a %s that only moves is not introduced, but its replacement is", async (_, formatLine) => {
  const deletion = createDeletion("old.js", [formatLine("a")]);
  expect(await findSecrets([deletion, createAddition("new.js", [`  ${formatLine("a")};`])])).toEqual([]);
  expect(await findSecrets([deletion, createAddition("new.js", [formatLine("b")])])).toHaveLength(1);
});
