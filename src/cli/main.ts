#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { ENGINE_NAMES } from "../domain/engines.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { manifest } from "./package.ts";
import { Cancelled, formatStyled, stripControlCharacters } from "./terminal.ts";

enableCompileCache();

const collectValues = (value: string, earlier: string[] = []) => [...earlier, value];
const createRepoOption = () =>
  new Option("-R, --repo <owner/name>", "the repository; by default that of the remote origin");
const createChoiceOption = (flags: string, description: string, ...choices: string[]) =>
  new Option(flags, description).choices(choices);

function parseCardNumber(text: string): number {
  if (!/^#?[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give the card's issue number, such as 12.");
  return Number(text.replace("#", ""));
}

function parseCommitCount(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError("Expected an integer from 1 to 999.");
  return Number(text);
}

function parseModelUrl(text: string): string {
  if (!/^https?:$/.test(URL.parse(text)?.protocol ?? ""))
    throw new InvalidArgumentError("Expected an HTTP or HTTPS URL.");
  // Each request's path starts with /v1.
  return text.replace(/(\/v1)?\/*$/, "");
}

const program = new Command("shipboard")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help for more.")
  .exitOverride()
  .addHelpText(
    "after",
    `
Environment:
  GH_TOKEN, GITHUB_TOKEN  your token; without one, that of the GitHub CLI
  GH_REPO                 as --repo
  GH_HOST                 an Enterprise host; or GITHUB_SERVER_URL, GITHUB_API_URL and GITHUB_GRAPHQL_URL
  NO_COLOR                no colours

Exit codes: 0 done, 1 failed or found a fault, 2 wrong usage, 130 cancelled`,
  );

// Commands are imported lazily, so that each loads only its own dependencies.
program
  .command("init")
  .description("set this repository up: config, workflows, board, labels and secrets")
  .option("-y, --yes", "ask nothing: take the flags, and the suggested answer for the rest")
  .option("--dry-run", "only show what would be done")
  .option("--files-only", "only write the config and the workflows; needs no GitHub account")
  .addOption(createRepoOption())
  .optionsGroup("The board:")
  .option("--board <url>", 'an existing board, or "new" (the default)')
  .option("--column <ours=yours>", "use a column of yours, such as To-Do=Ready; repeatable", collectValues)
  .option("--column-field <name>", "take the columns from this issue field; a new board's default is Stage")
  .option("--no-column-field", "take the columns from the board's Status")
  .option("--remove-automations", "delete an existing board's built-in workflows that move cards")
  .addOption(
    createChoiceOption("--unknown-mover <policy>", "trust, if only maintainers can edit the board", "check", "trust"),
  )
  .optionsGroup("The work:")
  .option("--setup <command>", 'installs dependencies; "" for none')
  .option("--check <command>", "must pass on every card; repeatable", collectValues)
  .option("--prepare <command>", "runs before each agent and each run of the checks")
  .addOption(
    createChoiceOption("--database <kinds...>", "for the tests", "postgres", "mysql", "redis", "mongodb", "none"),
  )
  .option("--allow-secret <name>", "what CI may give an agent's code before approval; repeatable", collectValues)
  .addOption(createChoiceOption("--engine <name>", "the agent CLI", ...ENGINE_NAMES))
  .addOption(
    createChoiceOption(
      "--schedule <rate>",
      "poll an idle board every 5 minutes, hour or 3 hours",
      "eager",
      "hourly",
      "frugal",
    ),
  )
  .optionsGroup("Deploying:")
  .option("--deploy <command>", "deploys a checkout; without it, a card is Done once merged")
  .option("--smoke <command>", "runs once after a deploy")
  .option("--health <command>", "runs repeatedly after the smoke test")
  .option("--live <commit>", "what production runs now; by default the default branch's tip")
  .optionsGroup("Secrets, which are stored only where missing:")
  .option("--app-client-id <id>", "the client ID of the pipeline's GitHub App")
  .option("--app-key <file>", "that App's private key")
  .option("--secrets-from-env", "take SHIPBOARD_TOKEN or SHIPBOARD_APP_KEY, and the model's key, from the environment")
  .optionsGroup("The release that the workflows call; either flag also updates existing workflows:")
  .option("--from <owner/name>", "Shipboard's repository; by default the one that this copy came from")
  .option("--ref <release>", "a tag or commit of it, which is pinned by commit; by default this copy's commit")
  .action(async (options) => {
    const { runInit } = await import("./init/init.ts");
    await runInit(options, process.env);
  });

program
  .command("doctor")
  .description("check the setup, and print a remedy for each problem")
  .addOption(createRepoOption())
  .option("--local", "examine the files of this checkout, not those of the default branch")
  .option("--strict", "also fail on a warning")
  .option("--json", "print the findings as JSON")
  .action(async (options) => {
    const { runDoctor } = await import("./doctor.ts");
    process.exitCode = await runDoctor(options, process.env);
  });

program
  .command("status")
  .description("show the board and what each card waits for, or one card's history and spend")
  .argument("[card]", "an issue number", parseCardNumber)
  .addOption(createRepoOption())
  .option("--json", "print JSON")
  .action(async (card, options) => {
    const { printStatus } = await import("./status/status.ts");
    await printStatus(card, options, process.env);
  });

program
  .command("rehearse")
  .description("run the whole pipeline on this machine, against a local GitHub and a scripted model")
  .argument("[scenario]", "a YAML file with a repository and a story; by default the demo")
  .option("--here", "carry a small card through this checkout's own setup and checks; nothing is deployed", false)
  .option("--out <directory>", "where to leave the report, logs and repository", "rehearsal-out")
  .option("--online", "let jobs reach the network, for a setup that installs packages", false)
  .option("--live", "use a real model with your own key, which costs money; implies --online", false)
  .option("--show", "draw the board as it changes, and end with each ledger and pull request", false)
  .action(async (scenario, options) => {
    const { runRehearse } = await import("./rehearse.ts");
    process.exitCode = await runRehearse(scenario, options, process.env);
  });

program
  .command("replay")
  .description("carry this repository's last commits through the rehearsal, with its own setup, checks and gates")
  .option("-n, --commits <count>", "how many first-parent commits", parseCommitCount, 5)
  .option("--ref <commit>", "the newest commit to replay", "HEAD")
  .option("--config <file>", "the config to use; by default the one in the working tree")
  .option("--out <directory>", "where to write the report and logs; by default a new temporary directory")
  .option("--live", "give real agents only each commit's message; uses your own key, which costs money", false)
  .option("--model-url <url>", "with --live, a gateway to use in place of the provider's API", parseModelUrl)
  .option("--json", "print the results as JSON", false)
  .action(async (options) => {
    const { runReplay } = await import("./replay.ts");
    process.exitCode = await runReplay(options, process.env);
  });

/** Prints `error`, with a stack trace only if it is unexpected, and returns the exit code. */
async function reportError(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode && 2;
  if (error instanceof Cancelled) return 130;
  const { GraphqlError, RateLimitError, RequestError } = await import("../github/api/errors.ts");
  const isExpected = [SetupError, RequestError, GraphqlError, RateLimitError].some((type) => error instanceof type);
  console.error(
    isExpected ? formatStyled("red", stripControlCharacters(getErrorMessage(error)), process.stderr) : error,
  );
  return 1;
}

// A consumer such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (Object(error).code !== "EPIPE") throw error;
});

await program.parseAsync().catch(async (error) => {
  process.exitCode = await reportError(error);
});
