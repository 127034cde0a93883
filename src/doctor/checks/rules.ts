import { BRANCH_PREFIX } from "../../domain/names.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCodeList } from "../../text/format.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { APP_KEY, TOKEN } from "../requirements.ts";
import { CARD_BRANCH, listCiWorkflows } from "../workflow.ts";

/** Rule types that prevent the pipeline from creating, updating or rebuilding a card's branch. */
const PUSH_BLOCKING_RULES = ["creation", "update", "pull_request", "required_status_checks", "non_fast_forward"];

const BRANCH_NAMESPACE = BRANCH_PREFIX.slice(0, -1);

export async function checkRules(context: DoctorContext): Promise<Diagnostic[]> {
  const { client, admin } = context.github;
  const { defaultBranch } = await client.getRepository();
  const [rules, onDefault, onCards, config, workflows, secrets, clashingBranch] = await Promise.all([
    client.getBranchRules(defaultBranch),
    admin.listRules(defaultBranch),
    admin.listRules(CARD_BRANCH),
    context.config(),
    context.workflows(),
    context.secrets(),
    client.resolveRef(`heads/${BRANCH_NAMESPACE}`),
  ]);
  const grant = await context.pipeline?.admin.getGrant().catch(() => undefined);
  const isPersonal = grant ? grant.kind !== "app" : secrets?.includes(TOKEN) && !secrets.includes(APP_KEY);
  const ci = listCiWorkflows(workflows, defaultBranch);
  const blockingRules = onCards.map(({ type }) => type).filter((type) => PUSH_BLOCKING_RULES.includes(type));
  const ignored = rules.requiredChecks.filter((name) => config?.ci?.ignore.includes(name));
  const branch = formatCode(defaultBranch);

  return withOkFallback(`They let the pipeline push its branches and merge into ${branch}.`, [
    clashingBranch &&
      createFault(
        `A branch is named \`${BRANCH_NAMESPACE}\`, so git cannot create the cards' branches under \`${BRANCH_PREFIX}\`.`,
        "Rename that branch, or delete it once it is merged.",
      ),
    rules.methods.length === 0 &&
      createFault(
        `No merge method is allowed by both the repository's settings and the rules of ${branch}.`,
        "Allow squash merging in both.",
      ),
    blockingRules.length > 0 &&
      createWarning(
        `A ruleset puts ${formatCodeList(blockingRules)} on the pipeline's branches, so its pushes fail unless it may bypass that.`,
        "Exclude `shipboard/**` from that ruleset.",
      ),
    isPersonal &&
      rules.signedCommits &&
      createFault(
        `${branch} takes only signed commits, and GitHub signs none for a personal token.`,
        "Use a GitHub App.",
      ),
    isPersonal &&
      onDefault.some(({ parameters }) => parameters?.required_approving_review_count) &&
      createWarning(
        `${branch} requires a review, and the owner of \`${TOKEN}\` cannot review the pipeline's pull requests.`,
        "Have someone else review them, or use a GitHub App.",
      ),
    rules.mergeQueue &&
      ci.length > 0 &&
      !workflows.some(({ on }) => on.merge_group) &&
      createFault(
        `${branch} has a merge queue, and no workflow runs in it.`,
        `Add \`merge_group:\` under \`on:\` in ${formatCodeList(ci.map(({ file }) => file))}.`,
      ),
    config?.ci === null &&
      rules.requiredChecks.length > 0 &&
      createFault(
        `${branch} requires ${formatCodeList(rules.requiredChecks)}, and the config says that there is no CI.`,
        "Remove `ci: false`.",
      ),
    ignored.length > 0 &&
      createWarning(
        `The config ignores ${formatCodeList(ignored)}, without which GitHub rejects the merge.`,
        "Take that out of `ci.ignore`, or out of the required checks.",
      ),
  ]);
}
