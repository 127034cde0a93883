// A newer run replaces a pending one and its inputs, so an override is stored as an artifact first.

import * as core from "@actions/core";
import { FORMAT_VERSION } from "../domain/format-version.ts";
import { artifactFiles, artifactNames } from "../domain/names.ts";
import { type Override, OverrideCommand } from "../domain/override.ts";
import { parseRunContext } from "../runner/context.ts";
import { connectAsJob } from "../runner/github.ts";
import { actionsLog } from "../runner/log.ts";
import { writeSummary } from "../runner/summary.ts";
import { SetupError } from "../util/errors.ts";

const CARD_COMMANDS: readonly OverrideCommand[] = ["go", "approve", "cancel", "revert"];

export function parseOverride(inputs: { command: string; card: string; dryRun: string }): Override {
  const { data: command } = OverrideCommand.safeParse(inputs.command.trim().toLowerCase() || "tick");
  if (!command)
    throw new SetupError(
      `Invalid value "${inputs.command}" for input "command". Expected one of: ${OverrideCommand.options.join(", ")}.`,
    );
  const cardInput = inputs.card.trim();
  const digits = /^(?:#|https?:\/\/\S+\/issues\/)?([1-9]\d{0,9})$/.exec(cardInput)?.[1];
  if (cardInput !== "" && !digits)
    throw new SetupError(`Invalid value "${cardInput}" for input "card". Expected an issue number, such as 12 or #12.`);
  if (!digits && CARD_COMMANDS.includes(command))
    throw new SetupError(`The command ${command} needs a card. Give its issue number.`);
  const dryRun = inputs.dryRun === "true";
  if (dryRun && (!digits || !["tick", "go"].includes(command))) {
    throw new SetupError(
      "A dry run plans, builds and verifies one card. Give its issue number, and leave the command at tick.",
    );
  }
  return { version: FORMAT_VERSION, command, card: digits ? Number(digits) : null, dryRun };
}

export async function main(): Promise<void> {
  const override = parseOverride({
    command: core.getInput("command"),
    card: core.getInput("card"),
    dryRun: core.getInput("dry-run"),
  });
  const { artifacts } = connectAsJob(parseRunContext(process.env));
  await artifacts.upload(artifactNames.override, { [artifactFiles.data]: Buffer.from(JSON.stringify(override)) }, 1);
  const text = `Recorded \`${override.command}\`${override.card ? ` for card ${override.card}` : ""}. The dispatcher that is awake, or else the next, acts on it.`;
  actionsLog.info(text);
  await writeSummary(text);
}
