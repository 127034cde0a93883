// Distinguishes text about the pipeline, such as "retry CI", from an instruction about the code, such as "retry on a 503".
import { distance } from "fastest-levenshtein";
import { isCourtesy, splitClauses } from "./courtesy.ts";

const bareKinds = ["go", "approve", "resume", "cancel", "revert", "pass", "help", "status"] as const;
export type BareKind = (typeof bareKinds)[number];

export const commandWords = new Map<string, BareKind>([
  ...bareKinds.map((kind) => [kind, kind] as const),
  ["stop", "cancel"],
]);

const toWordMap = (words: Partial<Record<BareKind, string>>) =>
  new Map(bareKinds.flatMap((kind) => (words[kind]?.split(" ") ?? []).map((word) => [word, kind] as const)));

/** What people write for a command. These are suggested, never acted on. */
const synonyms = toWordMap({
  go: "start begin run og goo",
  approve: "merge ship shipit deploy release land confirm accepted",
  resume: "retry rerun re restart continue proceed try unblock",
  cancel: "abort halt pause kill quit close reject unapprove",
  revert: "undo rollback roll",
  pass: "passed tested",
  help: "commands usage",
  status: "state progress info",
});

/** These also introduce an instruction, as in "ok, now rename it", so they suggest a command only by themselves. */
const interjections = toWordMap({ approve: "lgtm looks ok okay yes", cancel: "no wait hold" });

/** Words that refer to the card or its pipeline, and to nothing in the code. */
const PIPELINE_WORDS = new Set(
  `it this that the my me one all everything for to on off back ahead again now right here immediately when once is good
  green work working card issue ticket task pr pull request run job agent step build ci checks deploy deployment merge
  merging approval main master production prod update`.split(/\s+/),
);

export function isTypo(word: string, expected: string): boolean {
  if (expected.length < 4 || word.length > 10) return false;
  // Two edits are a typo only if they move or repeat letters: "rename" is not "resume".
  const hasSameLetters = [...word].every((letter) => expected.includes(letter));
  return distance(word, expected) <= (hasSameLetters && word.length >= expected.length ? 2 : 1);
}

/** Returns the first word of `clause` if the others add nothing to it, as in "stop working on this". */
function findLoneVerb(clause: string): string | null {
  const [verb = "", ...rest] = clause.replaceAll("?", "").trim().split(" ");
  return rest.every((word) => word === verb || PIPELINE_WORDS.has(word)) ? verb : null;
}

/** "stop logging the token" is an instruction, but "stop it now" and "stop, wrong approach" must stop the card. */
export function isStopRequest(line: string): boolean {
  const [clause = ""] = splitClauses(line);
  return !clause.includes("?") && commandWords.get(findLoneVerb(clause) ?? "") === "cancel";
}

function findVerbCommand(verb: string): BareKind | undefined {
  return commandWords.get(verb) ?? synonyms.get(verb) ?? [...commandWords].find(([word]) => isTypo(verb, word))?.[1];
}

/** `hasMoreLines`: further text follows `line`, which a verb with no object may introduce. */
export function findSimilarCommand(line: string, hasMoreLines: boolean): BareKind | undefined {
  const clauses = splitClauses(line);
  const [first = ""] = clauses;
  if (/^(?:do not|don t|dont|never) /.test(first)) {
    const verb = findLoneVerb(first.replace(/^(?:do not|don t|dont|never) /, ""));
    return verb !== null && findVerbCommand(verb) === "approve" ? "cancel" : undefined;
  }
  const verbs = clauses.map(findLoneVerb);
  const [verb] = verbs;
  const isInterjection = interjections.has(verb ?? "");
  if (hasMoreLines) return verb && !isInterjection && !synonyms.has(verb) ? findVerbCommand(verb) : undefined;
  if (first === "?") return "help";
  if (isCourtesy(line)) return "approve";
  if (!isInterjection) return verb ? findVerbCommand(verb) : undefined;
  const kinds = verbs.map((word) => (word ? (interjections.get(word) ?? findVerbCommand(word)) : undefined));
  return kinds.includes(undefined) ? undefined : kinds.at(-1);
}
