// The labels and the tag that `init` creates on GitHub.
import { listMissingLabels } from "../../doctor/requirements.ts";
import { LAST_GOOD_TAG } from "../../domain/deploy-order.ts";
import { SetupError } from "../../util/errors.ts";
import { formatShortSha, Sha } from "../../util/values.ts";
import { queryGit } from "../checkout.ts";
import type { InitContext } from "./credentials.ts";
import type { Plan } from "./step.ts";

export async function planLabels({ session: { github } }: InitContext): Promise<Plan> {
  const missing = listMissingLabels(await github.admin.listLabels());
  const apply = async () => {
    for (const label of missing) await github.admin.createLabel(label);
  };
  const description = `Create the labels ${missing.map(({ name }) => name).join(", ")}`;
  return { steps: missing.length > 0 ? [{ description, apply }] : [], notes: [] };
}

/** Only if the config has `deploy`. Otherwise nothing moves the tag, and it would become stale. */
export async function planLastGood({ prompter, options, session }: InitContext, root: string): Promise<Plan> {
  const { client } = session.github;
  const branch = session.profile.defaultBranch;
  const [tag, tip] = await Promise.all([
    client.resolveRef(`tags/${LAST_GOOD_TAG}`),
    client.resolveRef(`heads/${branch}`),
  ]);
  if (tag || !tip)
    return { steps: [], notes: tag && options.live ? [`--live is ignored: ${LAST_GOOD_TAG} exists.`] : [] };

  const resolveCommit = (name: string) =>
    tip.startsWith(name) && name.length >= 7
      ? tip
      : Sha.safeParse(queryGit(root, "rev-parse", "--verify", "--end-of-options", `${name}^{commit}`)).data;
  const validateCommit = (name: string) => (resolveCommit(name) ? undefined : "This checkout has no such commit.");
  const question = `Which commit does production run now? (${formatShortSha(tip)} is the tip of ${branch})`;
  const name = options.live ?? (await prompter.text(question, formatShortSha(tip), validateCommit));
  const live = resolveCommit(name);
  if (!live || !(await client.containsCommit(tip, live))) {
    throw new SetupError(`--live: "${name}" is not a commit of ${branch}. Name the one that production runs.`);
  }
  const description = `Tag ${formatShortSha(live)} as ${LAST_GOOD_TAG}, which a failed first deploy returns to`;
  return { steps: [{ description, apply: () => client.setTag(LAST_GOOD_TAG, live) }], notes: [] };
}
