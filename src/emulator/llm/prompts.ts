import { RoleName } from "../../domain/step-names.ts";

/** A request's conversation, reduced to what the script depends on. */
export type Entry = { kind: "said"; text: string } | { kind: "ran" } | { kind: "read"; path: string };

export type Task = {
  heading: string;
  card: number;
  role: RoleName;
  /** Oldest first; the last is this task's own. */
  prompts: string[];
  /** The number of tool results that follow this task's prompt. */
  resultCount: number;
  /** The files that the session read before this task's prompt. */
  readPaths: string[];
};

// Matches only a first line, so that a heading quoted in a card starts no run.
const HEADING = /^Shipboard task (\d+)\.\d+\.\d+, role: ([a-z0-9-]+)(?=\r?\n|$)/;

const isPrompt = (entry: Entry): entry is Entry & { kind: "said" } => entry.kind === "said" && HEADING.test(entry.text);

/** Returns the task of the newest prompt, because a resumed session resends the older ones. */
export function findTask(entries: readonly Entry[]): Task | null {
  const prompts = entries.filter(isPrompt).map((entry) => entry.text);
  const [heading, card, name] = HEADING.exec(prompts.at(-1) ?? "") ?? [];
  const role = RoleName.safeParse(name);
  if (!heading || !role.success) return null;
  const promptIndex = entries.findLastIndex(isPrompt);
  const resultCount = entries.slice(promptIndex).filter((entry) => entry.kind === "ran").length;
  const readPaths = entries.slice(0, promptIndex).flatMap((entry) => (entry.kind === "read" ? entry.path : []));
  return { heading, card: Number(card), role: role.data, prompts, resultCount, readPaths };
}

export const isAudit = (prompts: readonly string[]): boolean => /^Audit area \d of \d\. /m.test(prompts[0] ?? "");

/** The numbers of the findings or criteria in the newest prompt that lists any. */
export function listNumbers(label: "Finding" | "Criterion", prompts: readonly string[]): number[] {
  const line = new RegExp(`^${label} (\\d+)\\b`, "gm");
  const lists = prompts.map((prompt) => [...prompt.matchAll(line)].map((match) => Number(match[1])));
  return [...new Set(lists.findLast((list) => list.length > 0))];
}
