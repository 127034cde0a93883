// Turns the answers of the milestone-planner and the auditors into issues.
import { MAX_ISSUE_COUNT, type PlannedIssue } from "../../domain/answers.ts";
import { getMilestone } from "../../domain/card-queries.ts";
import type { AuditGap } from "../../domain/reasons/milestone.ts";
import type { Audit } from "../../domain/result.ts";
import { listSplitErrors } from "../../gates/split.ts";
import { truncate } from "../../text/characters.ts";
import { formatCode } from "../../text/escape.ts";
import { computeDigest } from "../../util/digest.ts";
import { type CardContext, getOwner } from "../card/context.ts";
import { setLastStepOutcome } from "../card/results/history.ts";
import { failAttempt } from "../card/results/retries.ts";
import { enterPhase, type Transition } from "../card/transitions.ts";
import { notifyCard, updateAttempts, updateMilestone } from "../card/updates.ts";
import { parsePlannedId } from "./issue-text.ts";

const MAX_GAP_COUNT = 40;

/** `isWholeSpec`: `issues` replace the pending ones, and drafts that are not among them are withdrawn. */
function requestIssues(
  { cardState, snapshot }: CardContext,
  issues: readonly PlannedIssue[],
  isWholeSpec: boolean,
): Transition {
  const milestone = getMilestone(cardState);
  if (!milestone) return null;
  const earlierIssues = isWholeSpec ? [] : (milestone.pending?.issues ?? []);
  const key = computeDigest([snapshot.now, cardState.card, issues]);
  return [
    updateMilestone({ pending: { key, issues: [...earlierIssues, ...issues], whole: isWholeSpec }, complete: false }),
    updateAttempts({ failures: 0 }),
    enterPhase({ kind: "awaiting-children" }),
  ];
}

export function handleSplitResult(context: CardContext, issues: readonly PlannedIssue[]): Transition {
  const { observed, snapshot } = context;
  const existingIds = (observed.milestone?.issues ?? []).flatMap(
    (issue) => parsePlannedId(issue, snapshot.identity) ?? [],
  );
  const errors = listSplitErrors(issues, existingIds);
  if (errors.length > 0) return failAttempt(context, "split", errors.join("\n"));
  return [setLastStepOutcome({ kind: "split", issueCount: issues.length }), requestIssues(context, issues, true)];
}

const createPlannedIssue = (id: string, title: string, spec: string, criterion: string): PlannedIssue => ({
  id,
  title: truncate(title.replace(/\s+/g, " "), 100),
  spec: truncate(spec, 9_000),
  criteria: [criterion],
  steps: [],
  tests: [],
  profile: "strong",
  dependsOn: [],
  questions: [],
});

/** The same `location` gives the same id, so a second audit writes no second issue for it. */
function createAuditIssue(location: string, texts: readonly string[]): PlannedIssue {
  const id = `audit-${computeDigest(location).replace(/\W/g, "_")}`;
  const spec = `An audit found this at ${formatCode(location)}:\n\n${texts.join("\n\n")}`;
  return createPlannedIssue(id, texts[0] ?? location, spec, "The fault is mended, and a test shows it.");
}

const createAuditGap = ({ role, area }: Audit["passes"][number], text: string): AuditGap => ({
  role,
  area: truncate(area, 200),
  text: truncate(text, 400),
});

export function handleAuditResult(context: CardContext, { passes }: Audit): Transition {
  const findings = passes.flatMap((pass) => pass.findings).toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
  const findingsByLocation = Map.groupBy(findings, ({ file, line }) => `${file}:${line}`);
  const selected = [...findingsByLocation]
    .slice(0, MAX_ISSUE_COUNT)
    .map(([location, group]) => ({ location, texts: [...new Set(group.map(({ text }) => text))] }));
  const gaps = passes.flatMap((pass) => pass.notReviewed.map((text) => createAuditGap(pass, text)));
  const issues = selected.map(({ location, texts }) => createAuditIssue(location, texts));
  return [
    notifyCard({
      kind: "audit-finished",
      owner: getOwner(context),
      passCount: passes.length,
      findings: selected.map(({ location, texts: [text = ""] }) => ({
        location: truncate(location, 200),
        text: truncate(text, 200),
      })),
      omittedFindingCount: findingsByLocation.size - selected.length,
      abortedPasses: passes.flatMap((pass) => (pass.cutShort === null ? [] : createAuditGap(pass, pass.cutShort))),
      gaps: gaps.slice(0, MAX_GAP_COUNT),
      omittedGapCount: Math.max(0, gaps.length - MAX_GAP_COUNT),
    }),
    setLastStepOutcome({ kind: "audited", findingCount: findingsByLocation.size }),
    requestIssues(context, issues, false),
  ];
}

/** A failed manual test of the milestone's pull request becomes one more card, which starts at once. */
export function requestFixIssue(context: CardContext, description: string): Transition {
  const milestone = getMilestone(context.cardState);
  if (!milestone) return null;
  const { children, pending, starts } = milestone;
  const fixCount = [...children, ...(pending?.issues ?? [])].filter(({ id }) => /^fix-\d+$/.test(id)).length;
  const id = `fix-${fixCount + 1}`;
  const spec = `A person tested the milestone by hand, and this failed:\n\n${description}`;
  return [
    requestIssues(context, [createPlannedIssue(id, `Mend: ${description}`, spec, "What failed now works.")], false),
    starts === "all" ? null : updateMilestone({ starts: [...starts, id] }),
  ];
}
