import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseRemote, queryGit } from "../../src/cli/checkout.ts";
import { withRequiredColumns } from "../../src/cli/init/columns.ts";
import { readOwnSource } from "../../src/cli/init/own-source.ts";
import { estimateIdleMinutes, renderWorkflow } from "../../src/cli/init/workflows.ts";
import { resolveHost } from "../../src/cli/session.ts";
import { stripControlCharacters } from "../../src/cli/terminal.ts";
import { listMissingColumns } from "../../src/doctor/requirements.ts";
import { Column } from "../../src/domain/columns.ts";
import type { Config } from "../../src/domain/config.ts";
import { type WorkflowName, workflowFiles } from "../../src/domain/names.ts";
import { listWorkflowErrors } from "../yaml/parser.ts";
import { detectIn } from "./detection.ts";

test.each(Object.keys(workflowFiles) as WorkflowName[])(
  "GitHub's parser accepts a generated %s workflow",
  async (name) => {
    const detection = detectIn({
      "package.json": JSON.stringify({ packageManager: "pnpm@12.1.0" }),
      ".nvmrc": "26",
      "go.mod": "module a",
      "mise.toml": '[tools]\ngo = "1.26"',
      "compose.yml": "image: postgres\nimage: mysql",
    });
    const text = renderWorkflow(name, {
      release: { repository: "acme/fork", ref: "v1.2.3" },
      pollingRate: "frugal",
      ...detection,
    });
    expect(await listWorkflowErrors(text)).toEqual([]);
    expect(text).toMatch(/uses: acme\/fork\S*@v1\.2\.3$/m);
    expect(text).not.toMatch(/_OWNER_|aws|^[^#\n]*id-token|Copy to/m);
    expect(text.includes("shipboard-versions/.nvmrc")).toBe(name === "card" || name === "deploy");
  },
);

test("the frugal schedule idles under 250 minutes in the longest month", () => {
  const text = renderWorkflow("dispatch", {
    release: { repository: "a/b", ref: "v1" },
    pollingRate: "frugal",
    steps: [],
    databases: [],
  });
  const hours = Number(/cron: "\d+ \*\/(\d+) \* \* \*"/.exec(text)?.[1]);
  expect(estimateIdleMinutes("frugal")).toBe((24 / hours) * 31);
  expect(estimateIdleMinutes("frugal")).toBeLessThan(250);
});

test("adding the required columns keeps every existing column, with its id and order", async () => {
  const names = Object.fromEntries(Column.options.map((name) => [name, name])) as Config["columns"];
  const name = fc.oneof(fc.constantFrom(...Column.options, "Todo", "done"), fc.string());
  await fc.assert(
    fc.property(fc.uniqueArray(name), (has) => {
      const present = has.map((name, index) => ({ id: `id${index}`, name, color: "PINK", description: "Ours" }));
      const all = withRequiredColumns(present, names);
      expect(all.filter(({ id }) => id)).toEqual(present);
      expect(listMissingColumns(all, names)).toEqual([]);
      expect(withRequiredColumns(all, names)).toEqual(all);
    }),
    { seed: 8 },
  );
});

test.each([
  "https://github.com/acme/app.js",
  "https://user:token@github.com:8443/acme/app.js.git/",
  "git@github.com:acme/app.js.git",
  "git+ssh://git@github.com/acme/app.js.git#0123abc",
])("the remote %s is parsed", (address) => {
  expect(parseRemote(address)).toMatchObject({ host: "github.com", repository: "acme/app.js" });
});

test.each(["/srv/git/app", "../acme/app", "file:///srv/acme/app", "git+file:///srv/app#abc"])(
  "%s is rejected as a GitHub host",
  (address) => {
    expect(parseRemote(address)).toBeNull();
  },
);

test.each([
  [{}, "https://api.github.com", "https://api.github.com/graphql"],
  [{ GH_HOST: "acme.ghe.com" }, "https://api.acme.ghe.com", "https://api.acme.ghe.com/graphql"],
  [{ GH_HOST: "git.example.com" }, "https://git.example.com/api/v3", "https://git.example.com/api/graphql"],
])("with %j the API is at %s", (env, apiUrl, graphqlUrl) => {
  expect(resolveHost(env)).toMatchObject({ apiUrl, graphqlUrl });
});

test("the CLI reads its source from npm's lockfile or its own remote, never from the enclosing project", () => {
  using project = mkdtempDisposableSync(join(tmpdir(), "shipboard-source-"));
  const copy = join(project.path, "node_modules", "shipboard");
  mkdirSync(copy, { recursive: true });
  queryGit(project.path, "init");
  queryGit(project.path, "remote", "add", "origin", "git@github.com:acme/clone.git");
  expect([readOwnSource(project.path).repository, readOwnSource(copy)]).toEqual(["acme/clone", {}]);

  const packages = { "node_modules/shipboard": { resolved: "git+ssh://git@github.com/acme/fork.git#0123abc" } };
  writeFileSync(join(copy, "..", ".package-lock.json"), JSON.stringify({ packages }));
  expect(readOwnSource(copy)).toMatchObject({ repository: "acme/fork", commit: "0123abc" });
});

test("control characters never reach the terminal", async () => {
  const text = fc.string({ unit: fc.constantFrom("\u001b", "\u009b", "[", "]", "2", "J", "\r", "\u0007", "\u202e") });
  await fc.assert(
    fc.property(text, (each) => !/[\p{Cc}\p{Bidi_Control}]/u.test(stripControlCharacters(each))),
    { seed: 8 },
  );
});
