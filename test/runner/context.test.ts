import { expect, test } from "vitest";
import { getRunUrl, parseRunContext } from "../../src/runner/context.ts";
import { SetupError } from "../../src/util/errors.ts";

const env = {
  GITHUB_REPOSITORY: "acme/app",
  GITHUB_RUN_ID: "12345678901",
  GITHUB_RUN_ATTEMPT: "2",
  GITHUB_EVENT_NAME: "schedule",
  GITHUB_ACTOR: "maintainer",
  GITHUB_REF: "refs/heads/main",
  GITHUB_SHA: "a".repeat(40),
  GITHUB_API_URL: "https://git.example.com/api/v3",
  GITHUB_GRAPHQL_URL: "https://git.example.com/api/graphql",
  GITHUB_SERVER_URL: "https://git.example.com/",
  RUNNER_TEMP: "/tmp/runner",
};

test("getRunUrl returns the URL of the current run or of another one", () => {
  expect(getRunUrl(parseRunContext(env))).toBe("https://git.example.com/acme/app/actions/runs/12345678901");
  expect(getRunUrl(parseRunContext(env), 7)).toBe("https://git.example.com/acme/app/actions/runs/7");
});

test("outside a job, the error names what is missing", () => {
  const parseInvalidEnv = () => parseRunContext({ ...env, GITHUB_RUN_ID: "", GITHUB_SHA: undefined });
  expect(parseInvalidEnv).toThrow(SetupError);
  expect(parseInvalidEnv).toThrow("GITHUB_RUN_ID, GITHUB_SHA.");
});
