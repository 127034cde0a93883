import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const simulatorTests = ["test/{scenarios,dispatcher,simulation}/**/*.test.ts"];

export default defineConfig({
  plugins: [
    {
      // The parser's source maps name files that it does not ship, and Vite warns of each.
      name: "workflow-parser-without-source-maps",
      enforce: "pre",
      async load(id) {
        if (!/@actions\/workflow-parser\/.*\.js$/.test(id)) return null;
        return (await readFile(id, "utf8")).replace(/^\/\/# sourceMappingURL=.*$/m, "");
      },
    },
  ],
  test: {
    projects: [
      // These keep no state outside their simulator, and take half the time when they share modules and compiled code.
      { extends: true, test: { name: "simulator", include: simulatorTests, isolate: false } },
      { extends: true, test: { name: "rest", include: ["test/**/*.test.ts"], exclude: simulatorTests } },
    ],
    globalSetup: ["test/cli/agent-clis.setup.ts"],
    // Vitest would leave one core idle, and many tests only wait for a process.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Plain Node cannot import the parser: its JSON imports lack the attribute.
    server: { deps: { inline: ["@actions/workflow-parser"] } },
  },
});
