import { WORKFLOWS, workflowFiles } from "../../../src/domain/names.ts";
import { writeTriggers } from "../../../src/workflows/dispatch-template.ts";
import { readShippedFile } from "../repository.ts";
import type { SimulatorOptions } from "../simulator-core.ts";
import type { Random } from "./random.ts";

/** Takes the columns from the issue field Stage, or enables issue statuses, with the triggers that `init` writes. */
export function withBoardKind(options: SimulatorOptions, kind: "field" | "synced-status"): SimulatorOptions {
  const columnField = kind === "field" ? "Stage" : null;
  const issueStatuses = kind === "synced-status";
  const template = readShippedFile(`workflows-templates/${workflowFiles.dispatch}`);
  const triggers = { workflows: [], defaultBranch: "main", columnField, hasIssueStatuses: issueStatuses };
  return {
    ...options,
    issueStatuses,
    files: { ...options.files, [`${WORKFLOWS}/${workflowFiles.dispatch}`]: writeTriggers(template, triggers) },
    // `moveEvents` concerns only project events, and an issue field records each move.
    ...(columnField && {
      board: { ...options.board, moveEvents: true },
      config: { ...options.config, "column-field": columnField },
    }),
  };
}

export function drawBoardKind(options: SimulatorOptions, random: Random): SimulatorOptions {
  const kind = random.pickOne("field", "field", "synced-status", "status", "status");
  return kind === "status" ? options : withBoardKind(options, kind);
}
