import { expect, test } from "vitest";
import { listCardSecretNames, parseConfig } from "../../src/config/index.ts";

const parseServers = (servers: string) =>
  parseConfig(`board: https://github.com/orgs/acme/projects/7\nchecks: npm test\nmcp-servers: ${servers}`, "x.yml")
    .work;

test("reads a command and a URL, and lists the secret", () => {
  const work = parseServers(`
  docs: { command: npx docs-server }
  my-tracker: { url: "https://mcp.example.com?a=1", secret: TOKEN, tools: get_issue }`);
  expect(work.mcpServers).toEqual([
    { kind: "command", name: "docs", command: "npx docs-server" },
    {
      kind: "remote",
      name: "my-tracker",
      url: "https://mcp.example.com?a=1",
      secret: "TOKEN",
      header: null,
      tools: ["get_issue"],
    },
  ]);
  expect(listCardSecretNames(work)).toEqual(["TOKEN"]);
  expect(parseServers("").mcpServers).toEqual([]);
});

test.each([
  ["{ a: {} }", "either command or url"],
  ["{ a: { command: x, url: 'https://a.example' } }", "either command or url"],
  ["{ a: { url: 'https://a.example' } }", "mcp-servers.a.tools is missing. List the tools"],
  ["{ a: { url: 'https://a.example', tools: ['*'] } }", "exact name"],
  ["{ a: { url: 'http://a.example', tools: b } }", "Only localhost"],
  ["{ a: { url: 'https://u:hunter2@a.example', tools: b } }", "no credentials"],
  ["{ a: { url: 'https://a.example', tools: b, header: X-Key } }", "secret is missing"],
  ["{ a: { command: x, secret: TOKEN } }", "Only a server with a url"],
  ["{ a: { command: npx, args: [b] } }", "args is not a key"],
  ["{ a__b: { command: x } }", "Name a server"],
  ["[{ command: x }]", "Write a server's name"],
])("rejects %s", (servers, expected) => {
  expect(() => parseServers(servers)).toThrow(expected);
});
