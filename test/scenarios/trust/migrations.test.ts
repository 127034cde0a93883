import { expect, test } from "vitest";
import { defaultMigrationPaths, listMigrationPaths } from "../../../src/gates/migrations.ts";
import { createSettledCard, postCommand } from "../conversation/support.ts";

test("the default patterns cover the common frameworks, and no documentation", () => {
  const migrations = [
    "db/migrate/20270101_add.rb",
    "shop/migrations/0002_drop.py",
    "prisma/migrations/",
    "api/src/main/resources/db/migration/V2__drop.sql",
    "alembic/versions/ab12_drop.py",
    "Data/Migrations/Initial.cs",
    "drizzle/0001_drop.sql",
    "sql/002_drop.up.sql",
    "sql/V2__drop.sql",
    "src/migration/1700000000-Drop.ts",
  ];
  const others = ["docs/migrations/v2.md", "src/migrate.ts", "src/db/", "test/migration.test.ts"];
  expect(listMigrationPaths([...migrations, ...others], defaultMigrationPaths)).toEqual(migrations);
});

test.for([
  ["a planned file", "db/migrate/2.sql", ["plan"]],
  ["a planned directory", "db/", ["plan", "build"]],
])("an undeclared migration in %s is not pushed before the label", async ([, entry, steps]) => {
  const build = { files: { "db/migrate/2.sql": "DROP TABLE users;\n" } };
  const { simulator, card } = await createSettledCard({
    plan: [{ plan: { files: [entry] } }],
    build: [build, build],
  });
  expect(simulator.listSteps(card)).toEqual(steps);
  expect(simulator.listPulls(card)).toEqual([]);
  expect(simulator.listComments(card)).toEqual([expect.stringContaining("has migrations")]);

  simulator.maintainer.label(card, "approved");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("`migrations.paths` replaces the defaults", async () => {
  const script = { build: [{ files: { "db/migrate/2.sql": "1\n" } }] };
  const { simulator, card } = await createSettledCard(script, { config: { migrations: { paths: ["schema"] } } });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

const undeclaredMigration = {
  plan: [{ plan: { files: ["db/"] } }],
  build: [{ files: { "db/migrate/2.sql": "DROP TABLE users;\n" } }],
};

test("unpushed work is pushed when the agent finds it complete", async () => {
  const build = [...undeclaredMigration.build, { files: {}, report: { outcome: "no-change" } }];
  const { simulator, card } = await createSettledCard({ ...undeclaredMigration, build });
  simulator.maintainer.label(card, "approved");
  await simulator.runUntilIdle();
  expect(simulator.readFiles(simulator.getPull(card).pull.headSha)).toHaveProperty(["db/migrate/2.sql"]);
});

test("an instruction replans a plan that awaits approval", async () => {
  const { simulator, card } = await createSettledCard(undeclaredMigration);
  await postCommand(simulator, card, "/agent do it without a migration");
  expect(simulator.listSteps(card).slice(0, 3)).toEqual(["plan", "build", "plan"]);
});
