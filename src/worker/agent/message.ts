// Builds the card's part of an agent's message. A resumed session gets only what changed since its last run.

import type { Plan, Spec } from "../../domain/answers.ts";
import type { Finding } from "../../domain/finding.ts";
import type { AgentOrder, TextBlock } from "../../domain/order.ts";
import type { Image } from "../../engines/types.ts";
import type { OrderWithFiles } from "../worker-context.ts";
import { wrapUntrusted } from "./untrusted-text.ts";

export type ContextChanges = NonNullable<AgentOrder["resume"]>["changedSinceResume"];
export const FULL_CONTEXT: ContextChanges = { card: true, plan: true, afterComment: 0 };

export type Message = { parts: readonly (string | null)[]; images: readonly Image[] };

const MAX_THREAD_LENGTH = 120_000;

const MILESTONE_INTRODUCTION =
  "The card is one part of this milestone. Its spec and comments bind the card, but what the card does not ask for " +
  "is left to other cards:";

export const formatBulletList = (title: string, items: readonly string[]): string | null =>
  items.length > 0 ? `${title}\n${items.map((item) => `- ${item}`).join("\n")}` : null;

function formatPlan(plan: Plan): string {
  const criteria = plan.criteria.map(
    ({ text, command }, index) => `Criterion ${index + 1}: ${text}${command ? `\n  Command: ${command}` : ""}`,
  );
  const parts = [
    `Goal: ${plan.goal}`,
    formatBulletList("Steps:", plan.steps),
    formatBulletList("Files:", plan.files),
    ...criteria,
  ];
  return [...parts, `Risk: ${plan.risk}. Migrations: ${plan.migrations ? "yes" : "no"}.`].filter(Boolean).join("\n");
}

function formatSpec({ problem, facts, requirements, outOfScope }: Spec): string {
  const citations = facts.map(({ file, line, text }) => `${file}:${line} ${text}`);
  const lists = [
    formatBulletList("The code today:", citations),
    formatBulletList("Requirements:", requirements),
    formatBulletList("Out of scope:", outOfScope),
  ];
  return [`Problem: ${problem}`, ...lists].filter(Boolean).join("\n");
}

/** The headings of the order's parts. A null `plan` omits that part. */
export type SectionTitles = { card: string; spec: string; plan: string | null };

const DEFAULT_TITLES: SectionTitles = { card: "The card:", spec: "What the enricher found:", plan: "The plan:" };

const TRUST_LEVELS = {
  check: "output",
  "base-check": "output",
  criterion: "output",
  "weakened-test": "output",
  record: "output",
  ci: "output",
  deploy: "output",
  reviewer: "agent",
  person: "maintainer",
} as const satisfies Record<Finding["source"], string>;

export function formatFinding({ id, source, origin, file, line, text }: Finding, label = "Finding"): string {
  const location = file ? `At: ${file}${line ? `:${line}` : ""}\n` : "";
  return `${label} ${id} (${source}):\n${wrapUntrusted("finding", TRUST_LEVELS[source], `From: ${origin}\n${location}${text}`)}`;
}

/**
 * Selects the newest blocks within `MAX_THREAD_LENGTH`. Outsiders' blocks come last, so that they cannot displace
 * others.
 */
function selectWithinLimit(thread: readonly TextBlock[]): TextBlock[] {
  const isOutsider = ({ trustLevel }: TextBlock) => Number(trustLevel === "outsider");
  const selected = new Set<TextBlock>();
  let remainingLength = MAX_THREAD_LENGTH;
  for (const block of thread.toReversed().sort((a, b) => isOutsider(a) - isOutsider(b))) {
    const size = block.text.length + 100;
    if (size > remainingLength) continue;
    remainingLength -= size;
    selected.add(block);
  }
  return thread.filter((block) => selected.has(block));
}

const MEDIA_TYPES = { png: "image/png", jpg: "image/jpeg", gif: "image/gif", webp: "image/webp" } as const;

export function buildCardMessage(
  { order, files }: OrderWithFiles,
  changes: ContextChanges,
  preamble: string | null,
  titles: Partial<SectionTitles> = {},
): Message {
  const { title, body, spec, plan, reason, findings } = order;
  const milestone = changes.card ? order.milestone : null;
  const milestoneThread = selectWithinLimit(milestone?.thread ?? []);
  const newComments = order.thread.filter(({ id }) => changes.afterComment === 0 || id > changes.afterComment);
  const thread = selectWithinLimit(newComments);
  const imageNames = [
    ...(changes.card ? [body] : []),
    ...thread,
    ...(milestone ? [milestone.spec] : []),
    ...milestoneThread,
  ].flatMap((block) =>
    // An image cannot be wrapped as untrusted, so an outsider's images are omitted.
    block.trustLevel === "outsider" ? [] : block.images.filter((name) => files[name]),
  );
  const formatTextBlock = (kind: string, { trustLevel, author, images }: TextBlock, text: string) => {
    const numbers = images.flatMap((name) => imageNames.indexOf(name) + 1 || []);
    const attached = numbers.length > 0 ? `\nIts images, among those attached: ${numbers.join(", ")}.` : "";
    return wrapUntrusted(kind, trustLevel, text, author) + attached;
  };
  const formatComments = (kind: string, included: readonly TextBlock[], all: readonly TextBlock[]) => [
    included.length < all.length ? `${all.length - included.length} comments are left out for length.` : null,
    ...included.map((comment) => formatTextBlock(kind, comment, comment.text)),
  ];
  const sectionTitles = { ...DEFAULT_TITLES, ...titles };

  return {
    parts: [
      preamble,
      ...findings.map((finding) => formatFinding(finding)),
      changes.card ? `${sectionTitles.card}\n${formatTextBlock("card", body, `${title}\n\n${body.text}`)}` : null,
      ...formatComments("comment", thread, newComments),
      milestone &&
        `${MILESTONE_INTRODUCTION}\n${formatTextBlock("milestone", milestone.spec, `${milestone.title}\n\n${milestone.spec.text}`)}`,
      ...formatComments("milestone-comment", milestoneThread, milestone?.thread ?? []),
      spec && changes.plan ? `${sectionTitles.spec}\n${wrapUntrusted("spec", "plan", formatSpec(spec))}` : null,
      plan && changes.plan && sectionTitles.plan
        ? `${sectionTitles.plan}\n${wrapUntrusted("plan", "plan", formatPlan(plan))}`
        : null,
      reason && `Why this step runs again:\n${wrapUntrusted("reason", "output", reason)}`,
    ],
    images: imageNames.map((name) => ({
      mediaType: MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1) as keyof typeof MEDIA_TYPES],
      data: files[name] ?? new Uint8Array(),
    })),
  };
}
