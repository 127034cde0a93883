import { formatCode } from "../../text/escape.ts";
import { formatCodeList } from "../../text/format.ts";
import { findPullRuns } from "../../workflows/expected-runs.ts";
import { CARD_BRANCH } from "../../workflows/exposure.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { withoutConfig } from "./config.ts";

/** Returns true if an app other than Actions has reported a check on the default branch. */
export async function hasOutsideCi({ client }: DoctorContext["github"]): Promise<boolean> {
  const tip = await client.resolveRef(`heads/${(await client.getRepository()).defaultBranch}`);
  return tip !== null && (await client.listChecks(tip)).some(({ job }) => job === null);
}

export async function checkCi({ github, config, workflows }: DoctorContext): Promise<Diagnostic[]> {
  const settings = await config();
  if (!settings) return [withoutConfig("that CI runs on pull requests")];
  const [repository, all] = await Promise.all([github.client.getRepository(), workflows()]);
  const head = { branch: CARD_BRANCH, baseBranch: repository.defaultBranch, headWorkflows: all, mergedWorkflows: all };
  const listRuns = (paths: readonly string[] | null) =>
    findPullRuns({ ...head, pullPaths: paths, commitPaths: paths }, { repository, ignore: settings.ci?.ignore ?? [] })
      .runs;
  const ci = listRuns(null);
  const files = formatCodeList([...new Set(ci.map(({ workflow }) => workflow))]);

  if (settings.ci === null) {
    return withOkFallback("There is none, as the config says. Only `checks` guard a merge.", [
      ci.length > 0 &&
        createWarning(`The config says that there is no CI, so nothing waits for ${files}.`, "Remove `ci: false`."),
    ]);
  }
  if (ci.length > 0) {
    return withOkFallback(`A card's pull request starts ${files}.`, [
      ...ci
        .filter(({ dependsOnDraft, runsOnReady }) => dependsOnDraft && !runsOnReady)
        .map(({ workflow }) =>
          createWarning(
            `${formatCode(workflow)} skips drafts, and does not start again when a card's pull request is marked ready, so each card needs an extra commit.`,
            "Give its `pull_request` the `types: [opened, synchronize, reopened, ready_for_review]`.",
          ),
        ),
      !listRuns([]).some(({ runsOnPush }) => runsOnPush) &&
        createWarning(
          `The filters of ${files} let some commits start no CI, and the local checks then stand in for it.`,
          "Have one workflow run on `pull_request` with no `paths` or `types`.",
        ),
    ]);
  }
  if (await hasOutsideCi(github)) {
    return [
      createUnchecked("CI that runs outside Actions", "Make sure that it reports on every pull request, drafts too."),
    ];
  }
  return [
    createFault(
      "No workflow runs on pull requests, so every card would wait for CI that never starts.",
      "Add one with `on: pull_request`, or write `ci: false` in the config.",
    ),
  ];
}
