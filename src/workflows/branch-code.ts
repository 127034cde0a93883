// Whether a job executes code of the branch under test.
import { canBeTrue, listPossibleValues } from "./expressions.ts";
import type { JobInstance, RepositoryContext } from "./jobs.ts";
import type { Step } from "./workflow.ts";

const HEAD_REFERENCE = /head|pull\/|merge_commit|\$\{\{[^}]*\b(steps|needs|env|inputs|matrix)\./i;
const FETCH_COMMAND =
  /\bgit\b.*\b(clone|fetch|pull|checkout|switch)\b|\bgh\s+(pr\s+checkout|repo\s+clone)\b|git\+https?:|\/(tarball|zipball|archive)\/|codeload\.github|raw\.githubusercontent\.com\/\$/;
/** Commands that read their arguments as data, and shell keywords that run nothing. */
const DATA_COMMANDS = new Set(
  "[ [[ ]] cat cd cp cut date done echo else esac exit false fi for gh grep head jq ls mkdir mv printf read rm set sort tail tar test tr true unzip wc".split(
    " ",
  ),
);

const getActionName = ({ uses = "" }: Step): string => uses.replace(/@.*/, "").toLowerCase();
const isCheckoutAction = (step: Step): boolean => /checkout/.test(getActionName(step));

function isDataOnlyScript(script: string): boolean {
  const withoutText = script
    .replace(/\\\n/g, " ")
    .replace(/\$\{\{.*?\}\}/g, "x")
    .replace(/^\s*#.*$/gm, "")
    .replace(/'[^']*'|"(?:[^"\\]|\\.)*"/g, (text) => (text.startsWith('"') && /\$\(|`/.test(text) ? text : "x"));
  return withoutText.split(/[\n;|`]|&&|\$\(/).every((command) => {
    const name = /^(?:\s|(?:if|then|else|elif|do|while|!)\s|\w+=\S*)*(\S*)/.exec(command)?.[1] ?? "";
    return name === "" || DATA_COMMANDS.has(name.replace(/[)"]+$/, ""));
  });
}

function checksOutBranch(step: Step, { known }: JobInstance, options: CodeSource): boolean {
  const { repository, ref } = step.with ?? {};
  const isOtherRepository = listPossibleValues(repository, known).every(
    (name) =>
      typeof name === "string" &&
      /^[^*]+$/.test(name) &&
      name.toLowerCase() !== options.repository.fullName.toLowerCase(),
  );
  if (isOtherRepository) return false;
  if (!options.isDefaultRef) return HEAD_REFERENCE.test(String(ref ?? "").replace("refs/heads/", ""));
  const baseRef = /^\$\{\{\s*github\.(event\.pull_request\.base\.(sha|ref)|event\.repository\.default_branch)\s*\}\}$/;
  const isBase =
    baseRef.test(String(ref)) || String(ref).replace("refs/heads/", "") === options.repository.defaultBranch;
  return options.isMerged || !isBase;
}

export type CodeSource = {
  repository: RepositoryContext;
  /** The run's own ref contains the branch's code. False for `pull_request_target` and `workflow_run`. */
  isDefaultRef: boolean;
  /** The default branch contains the branch's code. */
  isMerged: boolean;
};

/** Any step after a checkout counts: linters, build actions and package managers all execute what they find. */
export function runsBranchCode(instance: JobInstance, source: CodeSource): boolean {
  const { job, known } = instance;
  // A workflow of another repository cannot be read. It gets the branch's code by default, or through its inputs.
  if (job.uses) return source.isDefaultRef || /head|pull\//i.test(JSON.stringify(job.with ?? {}));
  const steps = job.steps.filter((step) => canBeTrue(step.if, known));
  return steps.some((step, index) => {
    const action = getActionName(step);
    const laterSteps = steps.slice(index + 1);
    if (isCheckoutAction(step)) return checksOutBranch(step, instance, source) && laterSteps.length > 0;
    // Without a checkout, these take the code from the run's own ref.
    if (source.isDefaultRef && /^\$\/|^docker\/(build-push|bake)-action/.test(action)) return true;
    const script = step.run ?? "";
    if (
      FETCH_COMMAND.test(script) &&
      (source.isDefaultRef || /head|pull\/|pr\s+checkout/i.test(JSON.stringify([step, job.env])))
    )
      return true;
    // An artifact or a cache entry can hold whatever the branch's code wrote.
    const restoresFiles =
      /download-artifact/.test(action) ||
      /\bgh\s+run\s+download\b/.test(script) ||
      /downloadArtifact/.test(String(step.with?.script)) ||
      (source.isDefaultRef && /^actions\/cache/.test(action));
    return (
      restoresFiles &&
      [step, ...laterSteps].some(({ run, uses }) => (run ? !isDataOnlyScript(run) : uses?.startsWith("./")))
    );
  });
}
