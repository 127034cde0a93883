import { expect, test } from "vitest";
import { createHarness, createPlan } from "./harness.ts";

const files = { ".gitattributes": "*.bin filter=lfs\n", ".gitignore": "build/\n" };

test.concurrent("a plan that changes a submodule or an LFS file fails with the reason", async () => {
  const plan = { files: ["src/", "lib/a.c", "src/model.bin"] };
  await using harness = await createHarness({ files, model: { planner: [plan, plan] } });
  harness.repository.git("update-index", "--add", "--cacheinfo", `160000,${harness.main},lib`);
  harness.repository.git("commit", "--quiet", "--message=Add a submodule");
  const base = harness.repository.git("rev-parse", "HEAD") as typeof harness.main;

  const { outcome } = await harness.step("plan", { trusted: base, base });

  expect(JSON.stringify(outcome)).toMatch(/lib\/a.c.*would change the submodule.*model.bin.*stored in Git LFS/);
  expect(harness.prompts("planner")[0]).toContain("These are submodules");
});

test.concurrent("an implementer is told to undo an LFS file, and its report names an ignored entry of the plan", async () => {
  const implementer = [
    { run: "mkdir build; echo x | tee src/a.txt src/model.bin build/app.js" },
    { run: "rm src/model.bin" },
  ];
  await using harness = await createHarness({ files, model: { implementer } });

  const result = await harness.step("build", { plan: createPlan({ files: ["src/", "build/"] }) });

  expect(harness.prompts("implementer")[1]).toContain('"src/model.bin" is stored in Git LFS');
  expect(result.commit().changes).toEqual(["A src/a.txt"]);
  expect(result.as("built").report.summary).toMatch(/not part of the change.*`build\/`/);
});

test.concurrent("an implementer is told to fix a file that is not in its working-tree-encoding", async () => {
  const implementer = [
    { run: "echo changed > src/greet.txt; echo a > src/new.ps1" },
    { run: "printf '\\377\\376a\\0\\n\\0' > src/new.ps1" },
  ];
  const attributes = { ".gitattributes": "*.ps1 text working-tree-encoding=UTF-16\n" };
  await using harness = await createHarness({ files: attributes, model: { implementer } });

  const result = await harness.step("build", { plan: createPlan() });

  expect(harness.prompts("implementer")[1]).toContain("BOM is required in 'src/new.ps1'");
  expect(result.commit().changes).toEqual(["M src/greet.txt", "A src/new.ps1"]);
});
