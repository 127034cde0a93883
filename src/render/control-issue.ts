// The body of the control issue, and the notice that the dispatcher has stopped.
import { MARKER } from "../domain/names.ts";
import { formatCodeBlock, truncate } from "../text/escape.ts";

const MAX_ERROR_LENGTH = 20_000;
const DESCRIPTION = `Shipboard keeps this repository's dashboard in a comment below, and posts alarms here. Subscribe to be told of them.

Please leave this issue, its label and that comment as they are.`;

export const renderStopNotice = (errorMessage: string): string =>
  `**Shipboard has stopped.** Nothing is lost, and every card goes on once this is fixed:\n\n${formatCodeBlock(truncate(errorMessage, MAX_ERROR_LENGTH))}`;

export const renderControlIssueBody = (notice?: string): string =>
  `${MARKER}:control -->\n${notice ? `${notice}\n\n` : ""}${DESCRIPTION}`;
