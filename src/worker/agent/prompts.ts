import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { WorkOrder } from "../../domain/order.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { getRole, isBuiltIn } from "../../steps/registry.ts";
import { SetupError } from "../../util/errors.ts";
import { formatNestedGuidance, formatRootGuidance } from "../guidance/format.ts";
import { loadGuidance } from "../guidance/load.ts";
import { settleAll } from "../settle-all.ts";
import type { BareRepository } from "../workspace/bare-repository.ts";

export type Prompts = {
  /** The same for every role and card, so that all share one cached prefix. */
  system: string;
  /** The prompt of the role that owns the session. It begins that role's first message. */
  instructions: string;
  /** Follows `instructions`, and begins each later message, for a role that uses another role's session. */
  preamble: string | null;
  /** The guides that apply to the planned files. They are sent with the plan. */
  nestedGuidance: string | null;
};

const OVERRIDES_DIRECTORY = ".github/shipboard/prompts";
const MAX_PROMPT_LENGTH = 64_000;

/** Searches upwards, because the bundle and the source are at different depths below the package's root. */
function findPromptsDirectory(directory = import.meta.dirname): string {
  const candidate = join(directory, "prompts");
  const parent = dirname(directory);
  return existsSync(candidate) || parent === directory ? candidate : findPromptsDirectory(parent);
}

export const readBuiltInPrompt = (name: string) => readFile(join(findPromptsDirectory(), `${name}.md`), "utf8");

const joinParagraphs = (parts: readonly (string | null)[]) => parts.flatMap((part) => part?.trim() || []).join("\n\n");

/** Reads from `trusted`, the default branch's commit, so that a card cannot change its own reviewer's prompt. */
export async function readPrompts(
  repository: BareRepository,
  { trusted, plan }: Pick<WorkOrder, "trusted" | "plan">,
  role: RoleName,
): Promise<Prompts> {
  const { session, answer } = getRole(role);
  const overrides = [...new Set([session, role])].flatMap((name) => [`${name}.md`, `${name}.extra.md`]);
  const [texts, guidance] = await settleAll([
    repository.readTexts(
      trusted,
      overrides.map((name) => `${OVERRIDES_DIRECTORY}/${name}`),
    ),
    loadGuidance(repository, trusted),
  ]);

  const getOverride = (name: string) => {
    const text = texts.get(`${OVERRIDES_DIRECTORY}/${name}`) ?? null;
    if (text && text.length > MAX_PROMPT_LENGTH) {
      throw new SetupError(`${OVERRIDES_DIRECTORY}/${name} has more than ${MAX_PROMPT_LENGTH} characters. Shorten it.`);
    }
    return text;
  };
  const readRolePrompt = async (name: RoleName) => {
    const text = getOverride(`${name}.md`);
    if (isBuiltIn(name)) return text ?? (await readBuiltInPrompt(name));
    if (text?.trim()) return joinParagraphs([await readBuiltInPrompt("shared/added-reviewer"), text]);
    throw new SetupError(
      `The reviewer "${name}" has no prompt. Write what it should look for in ${OVERRIDES_DIRECTORY}/${name}.md ` +
        "on the default branch, or take it out of `reviewers`.",
    );
  };

  return {
    // An override does not replace the shared prompts: they explain the trust tags and the answer, which code relies
    // on.
    system: joinParagraphs([await readBuiltInPrompt("shared/conduct"), formatRootGuidance(guidance)]),
    instructions: joinParagraphs([
      await readRolePrompt(session),
      answer === "review" ? await readBuiltInPrompt("shared/review") : null,
      getOverride(`${session}.extra.md`),
    ]),
    nestedGuidance: formatNestedGuidance(guidance, plan?.files ?? []),
    preamble: role === session ? null : joinParagraphs([await readRolePrompt(role), getOverride(`${role}.extra.md`)]),
  };
}
