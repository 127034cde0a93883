import { stripVTControlCharacters } from "node:util";
import * as core from "@actions/core";

/** Accepts untrusted text. */
export type Log = {
  info(text: string): void;
  warning(text: string): void;
  group<T>(title: string, operation: () => Promise<T>): Promise<T>;
};

/**
 * The runner executes `::command::` after leading whitespace, and `##[command]` anywhere in a line. Unlike
 * `stop-commands`, escaping both prefixes is stateless, so it also works when several tasks log concurrently.
 */
export const escapeWorkflowCommands = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    // The runner's string comparisons can ignore invisible characters.
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");

export const actionsLog: Log = {
  info: (text) => core.info(escapeWorkflowCommands(text)),
  warning: (text) => core.warning(escapeWorkflowCommands(text)),
  group: (title, operation) => core.group(escapeWorkflowCommands(title).replaceAll("\n", " "), operation),
};
