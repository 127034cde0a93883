import { loadConfig } from "../../config/index.ts";
import { runChecks } from "../../doctor/index.ts";
import type { Credential } from "../../github/connect.ts";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { createFileReader, getCheckoutRoot, queryGit } from "../checkout.ts";
import { formatFinding } from "../doctor.ts";
import { formatHangingIndent } from "../layout.ts";
import { createSession, requiredScopes, type Session } from "../session.ts";
import { formatStyled, printLines, stripControlCharacters, withIndent } from "../terminal.ts";
import { getFormUrls } from "./credentials.ts";
import { planFilesOnly } from "./files-only.ts";
import type { Options } from "./options.ts";
import { readCliCommit } from "./own-source.ts";
import { makePlan } from "./plan.ts";
import { cancelPrompt, nonInteractivePrompter, type Prompter, terminalPrompter } from "./prompter.ts";
import type { Plan, Step } from "./step.ts";

function printPlan({ steps, notes }: Plan, repository: string): void {
  const formatStep = ({ description, details }: Step) => [
    formatHangingIndent(`  ${formatStyled("green", "+")} `, stripControlCharacters(description)),
    details && formatStyled("dim", withIndent(stripControlCharacters(details).trimEnd(), 6)),
  ];
  printLines(
    "",
    formatStyled(
      "bold",
      steps.length > 0 ? `For ${repository}, init will:` : `For ${repository}, init has nothing to change.`,
    ),
    ...steps.flatMap(formatStep),
    ...notes.map((note) => formatHangingIndent(`  ${formatStyled("yellow", "!")} `, stripControlCharacters(note))),
  );
}

async function applySteps(steps: readonly Step[]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    await step.apply().catch((error) => {
      throw new SetupError(
        `Step ${index + 1} of ${steps.length} failed: ${step.description}.\n${getErrorMessage(error)}\n` +
          "The steps before it are done. Fix the error, and run init again for the rest.",
      );
    });
  }
  printLines("", `${formatStyled("green", "✓")} Done.`);
}

async function printRemainingTasks(session: Session, root: string, credential: Credential | null): Promise<void> {
  const files = createFileReader(root);
  const findings = await runChecks(session.github, {
    files,
    pipeline: credential && session.as(credential),
    cliCommit: readCliCommit(),
  });
  const open = findings.filter(
    ({ level, topic }) => level !== "ok" && (level !== "unchecked" || topic === "Workflows"),
  );
  if (open.length > 0) printLines("", formatStyled("bold", "Left for you:"), ...open.map(formatFinding));
  if (open.some(({ code }) => code === "missing-credential")) {
    const { app, token } = getFormUrls(session);
    const mayUseApp = session.profile.ownerKind === "organization";
    printLines("", "GitHub's forms, filled in:", mayUseApp && `  An App: ${app}`, `  A personal token: ${token}`);
  }

  const { board, columns } = await loadConfig(files.read);
  const paths = [".github/shipboard.y*ml", ".github/workflows/shipboard-*"];
  const next = [
    queryGit(root, "status", "--porcelain", "--", ...paths) &&
      `Get the files onto ${session.profile.defaultBranch}:\ngit add .github && git commit -m "Add Shipboard" && git push`,
    "Run `shipboard doctor`.",
    `Open an issue, and put it in ${columns["To-Do"]} at ${board.url}`,
  ].filter((step): step is string => Boolean(step));
  printLines(
    "",
    formatStyled("bold", "Next:"),
    ...next.map((step, index) => formatHangingIndent(`  ${index + 1}. `, stripControlCharacters(step))),
  );
}

async function confirmAndApply(prompter: Prompter, options: Options, { steps }: Plan): Promise<void> {
  if (steps.length === 0) return;
  if (!options.yes && !prompter.isInteractive) {
    throw new SetupError(
      "Nothing was changed, because there is no terminal to confirm in. Pass --yes to apply these steps.",
    );
  }
  if (!(await prompter.confirm("Go ahead?", true))) cancelPrompt();
  await applySteps(steps);
}

async function initFilesOnly(prompter: Prompter, options: Options, root: string): Promise<void> {
  const plan = await planFilesOnly(prompter, options, root);
  printPlan(plan, "this checkout");
  if (options.dryRun) return;
  await confirmAndApply(prompter, options, plan);
  printLines(
    "",
    formatStyled("bold", "Next:"),
    "  1. Run `shipboard replay` to try the config on your own history.",
    "  2. Before you push the files, run `shipboard init`. It replaces their placeholders and stores the keys.",
  );
}

export async function runInit(options: Options, env: Environment): Promise<void> {
  const root = getCheckoutRoot();
  const prompter =
    !options.yes && process.stdin.isTTY && process.stdout.isTTY ? terminalPrompter : nonInteractivePrompter;
  if (options.filesOnly) return initFilesOnly(prompter, options, root);

  const session = await createSession(options.repo, requiredScopes.write, env);
  const { github, profile } = session;
  const identity = await github.client.getIdentity();
  if (!(await github.client.canWrite(identity).catch(() => false))) {
    throw new SetupError(
      `${identity} cannot write to ${profile.fullName}. Ask for access, or pass --repo with your own.`,
    );
  }

  const plan = await makePlan({ prompter, options, session, env }, root);
  printPlan(plan, profile.fullName);
  if (options.dryRun) return;
  await confirmAndApply(prompter, options, plan);
  await printRemainingTasks(session, root, plan.credential);
}
