import { join } from "node:path";
import { expect, test } from "vitest";
import { MINUTE } from "../../src/util/values.ts";
import { createHarness, createPlan } from "./harness.ts";
import { startPostgres } from "./postgres.ts";

const createManifest = (name: string, rest: object = {}) =>
  JSON.stringify({ name, version: "1.0.0", type: "module", ...rest });
const api = (...needs: string[]) =>
  createManifest("api", {
    scripts: { test: "node --test" },
    dependencies: Object.fromEntries(needs.map((name) => [name, "workspace:*"])),
  });

const emailTest = `
import assert from "node:assert/strict";
import { sql } from "db";
sql("insert into users (id, email) values (1, 'A@example.com')");
const { lower } = await import("mail");
assert.equal(lower(sql("select email from users")), "a@example.com");`;

const monorepo = {
  ".gitignore": "node_modules\n",
  "package.json": createManifest("shop", { private: true }),
  "pnpm-workspace.yaml": "packages: [packages/*]\nupdateNotifier: false\noffline: true\n",
  "packages/db/package.json": createManifest("db", { main: "index.js", scripts: { reset: "node reset.js" } }),
  "packages/db/index.js": `
    import { execFileSync } from "node:child_process";
    export const sql = (text) => execFileSync("psql", ["-XAtqc", text, process.env.DATABASE_URL]).toString().trim();`,
  "packages/db/reset.js": `
    import { globSync, readFileSync } from "node:fs";
    import { sql } from "./index.js";
    const migrations = globSync("migrations/*").sort().map((file) => readFileSync(file, "utf8"));
    sql(["drop schema public cascade", "create schema public", ...migrations].join(";"));`,
  "packages/db/migrations/1.sql": "create table users (id int primary key)",
  "packages/mail/package.json": createManifest("mail", { main: "index.js" }),
  "packages/mail/index.js": "export const lower = (text) => text.toLowerCase();",
  "packages/api/package.json": api("db"),
};

test.concurrent("a pnpm workspace gets a newly migrated database for the agent, the commit and its base", {
  timeout: 10 * MINUTE,
}, async () => {
  await using postgres = await startPostgres();
  const run = `
    psql -XAtc "insert into users values (1) returning 'ROW-' || id" "$DATABASE_URL"
    echo 'alter table users add email text' > packages/db/migrations/2.sql
    echo '${api("db", "mail")}' > packages/api/package.json
    cp email.txt packages/api/email.test.js`;
  await using harness = await createHarness({
    files: { ...monorepo, "email.txt": emailTest },
    path: [postgres.bin, join(import.meta.dirname, "../../node_modules/.bin")],
    settings: {
      setup: "pnpm install --no-frozen-lockfile",
      prepare: "pnpm --filter db reset",
      checks: ["pnpm --recursive test"],
      criteria: ["pnpm --filter * test"],
      env: { DATABASE_URL: postgres.url },
      ports: [postgres.port],
    },
    model: { implementer: [{ run }] },
  });
  const plan = createPlan({
    files: ["packages/"],
    criteria: [{ text: "Users have an email.", command: "pnpm --filter api test" }],
  });

  const work = (await harness.step("build", { plan })).commit();
  expect(harness.lastRequest()).toContain("ROW-1");
  expect(work.changes).toEqual([
    "A packages/api/email.test.js",
    "M packages/api/package.json",
    "A packages/db/migrations/2.sql",
  ]);

  // The test adds the same row each time, and imports a package that only a second install links.
  const { evidence } = (await harness.step("verify", { plan, head: work.commit })).as("verified");
  expect(evidence).toMatchObject({
    checks: [{ passed: true }],
    criteria: [{ before: false, after: { passed: true } }],
  });
  expect(harness.log).toContainEqual(
    expect.stringMatching(/^base \|.*column "email" of relation "users" does not exist/),
  );
  expect(harness.log).toContain("The output of setup came from the cache.");
  // The reviewers run after the base, and their `prepare` migrates the database to the commit again.
  expect(await postgres.query("select count(*) from information_schema.columns where table_name = 'users'")).toBe("2");
});

const builder = `
import pathlib, py_compile, sys, unittest
for source in sorted(pathlib.Path("src").glob("*.py")):
    built = pathlib.Path("build", source.stem + ".pyc")
    kept = pathlib.Path("build", source.name)
    if kept.exists() and kept.read_text() == source.read_text():
        print("reused", source.stem)
    else:
        py_compile.compile(str(source), str(built), doraise=True)
        kept.write_text(source.read_text())
        print("compiled", source.stem)
pathlib.Path("report.txt").open("a").write("x")
print("reports", len(pathlib.Path("report.txt").read_text()))
sys.path.insert(0, "build")
unittest.main(module=None, argv=["check", "discover", "tests"])`;

test.concurrent("a Python project keeps its virtual environment, and the build directory of the default branch", async () => {
  await using harness = await createHarness({
    files: { ".gitignore": "build\n.venv\n__pycache__\n", "check.py": builder, "src/money.py": "CENTS = 100\n" },
    settings: {
      setup: "python3 -m venv --without-pip .venv",
      checks: [".venv/bin/python check.py"],
      cachePaths: ["build"],
    },
  });
  const trusted = harness.repository.commit({ "tests/__init__.py": "" });
  const taxTest =
    "import unittest, tax\nclass Tax(unittest.TestCase):\n  def test_rate(self): self.assertEqual(tax.RATE, 2)\n";
  const head = harness.repository.commit({ "src/tax.py": "RATE = 1\n", "tests/test_tax.py": taxTest }, trusted);

  for (const _ of ["built here", "from the cache"]) {
    const { evidence } = (await harness.step("verify", { trusted, base: trusted, head })).as("verified");
    expect(evidence.checks[0]?.output).toMatch(/reused money\ncompiled tax\nreports 1\n/);
    expect(evidence.checks[0]?.output).toContain("1 != 2");
  }
  expect(harness.log.filter((line) => /^(setup|cache\.paths) \$/.test(line))).toHaveLength(2);
});
