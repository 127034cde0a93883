import { expect, test } from "vitest";
import { renderConfig } from "../../src/cli/init/config.ts";
import { nonInteractivePrompter } from "../../src/cli/init/prompter.ts";
import { promptWorkSettings } from "../../src/cli/init/questions.ts";
import { parseConfig } from "../../src/config/index.ts";
import { createCi, createJob, detectIn } from "./detection.ts";

const createExposure = (name: string, stage = "branch") => ({
  name,
  workflow: "ci.yml",
  job: "test",
  event: "push",
  stage,
});

const found = {
  ...detectIn({
    "package.json": JSON.stringify({ scripts: { test: "jest", lint: "eslint ." } }),
    ".npmrc": `//npm.example.com/:_authToken=\${TEAM_TOKEN}\n//registry.npmjs.org/:_authToken=\${NPM_TOKEN}\n`,
    ...createCi({ test: createJob(["npm test"]) }),
  }),
  hasCi: true,
  exposures: [
    ...["CODECOV_TOKEN", "SHIPBOARD_TOKEN", "*"].map((name) => createExposure(name)),
    createExposure("LABELS", "unholdable"),
  ],
};

async function createConfig(ask: typeof nonInteractivePrompter, flags = {}) {
  const work = await promptWorkSettings(ask, flags, found);
  const text = renderConfig(
    "https://github.com/orgs/acme/projects/1",
    { ...work, columns: {}, unknownMover: "check" },
    found,
  );
  return { ...parseConfig(text, "shipboard.yml"), notes: work.notes.join("\n") };
}

test("non-interactive init allows no secret, adds no optional check, and reports both", async () => {
  const config = await createConfig(nonInteractivePrompter);
  expect(config).toMatchObject({
    ci: { allowedSecrets: [] },
    work: { checks: ["npm test"], registries: [{ url: "https://npm.example.com/", secret: "TEAM_TOKEN" }] },
  });
  expect(config.notes).toMatch(/npm run lint.*TEAM_TOKEN=.*CI will wait.*CODECOV_TOKEN/s);
});

test("accepting every prompt never allows Shipboard's keys, all secrets, or an event that cannot be deferred", async () => {
  const config = await createConfig({ ...nonInteractivePrompter, isInteractive: true, confirm: async () => true });
  expect(config).toMatchObject({
    ci: { allowedSecrets: ["CODECOV_TOKEN"] },
    work: { checks: ["npm test", "npm run lint"] },
  });
});

test("--allow-secret replaces the questions, and rejects Shipboard's keys", async () => {
  expect((await createConfig(nonInteractivePrompter, { allowSecret: ["CODECOV_TOKEN"] })).ci?.allowedSecrets).toEqual([
    "CODECOV_TOKEN",
  ]);
  await expect(createConfig(nonInteractivePrompter, { allowSecret: ["anthropic_api_key"] })).rejects.toThrow(
    /must never get/,
  );
});
