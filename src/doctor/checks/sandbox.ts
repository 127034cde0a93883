// Steps of one job share a user and a file system, so unsandboxed code in any step can read all of the job's secrets.
import { truncate } from "../../text/characters.ts";
import { formatCode } from "../../text/escape.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import {
  findShipboardWorkflow,
  isShipboardWorkflow,
  parseCalledRelease,
  type Step,
  type Workflow,
} from "../workflow.ts";

const versionFile =
  /^\/([\w.-]+\/)*(\.\w+-version|\.nvmrc|\.tool-versions|\.sdkmanrc|\.?mise\.toml|rust-toolchain(\.toml)?|go\.(mod|work)|package\.json|pyproject\.toml|[\w.-]*version[\w.-]*)$/;

/** A checkout of version files only, outside the working directory, contains no code. */
const isVersionCheckout = (inputs: Step["with"]): boolean =>
  Boolean(inputs?.path) &&
  String(inputs?.["sparse-checkout-cone-mode"]) === "false" &&
  String(inputs?.["sparse-checkout"])
    .trim()
    .split("\n")
    .every((line) => versionFile.test(line.trim()));

const isCodeCheckout = ({ uses = "", run = "", with: inputs }: Step): boolean =>
  (uses.startsWith("actions/checkout@") && !inputs?.repository && !isVersionCheckout(inputs)) ||
  /\b(git (clone|fetch|pull)|gh (repo clone|pr checkout))\b.*(GITHUB_REPOSITORY|github\.repository|origin)/.test(run);

const formatStepName = ({ uses, run = "" }: Step) => formatCode(truncate(uses ?? run.trim().split("\n")[0] ?? "", 80));

function checkUnsandboxedSteps({ file, jobs }: Workflow): Diagnostic[] {
  const shipboardJobs = Object.values(jobs).filter(({ steps }) => steps.some(parseCalledRelease));
  return shipboardJobs.flatMap(({ steps }) => {
    const fetched = steps.findIndex(isCodeCheckout);
    const later = fetched === -1 ? [] : steps.slice(fetched + 1);
    const running = steps.filter((step) => step.uses?.startsWith("./") || (later.includes(step) && step.run));
    if (running.length > 0) {
      return running.map((step) =>
        createFault(
          `In \`${file}\`, ${formatStepName(step)} can run the repository's code outside the sandbox, beside the keys.`,
          "Move it to `setup` or `prepare` in the config, and remove the checkout: Shipboard makes its own.",
        ),
      );
    }
    if (fetched === -1) return [];
    return createWarning(
      `\`${file}\` checks the repository out beside the keys, where a setup action may run some of it.`,
      "Check out only the version files, as `shipboard init` does, or write the toolchain's version in the workflow.",
    );
  });
}

export async function checkSandbox({ workflows }: DoctorContext): Promise<Diagnostic[]> {
  const all = (await workflows()).filter(isShipboardWorkflow);
  const [dispatch, card, deploy] = (["dispatch", "card", "deploy"] as const).map((name) =>
    findShipboardWorkflow(all, name),
  );
  const cached = [dispatch, deploy].flatMap((workflow) => {
    const modes = Object.values(workflow?.jobs ?? {}).map((job) => job["cache-mode"] ?? workflow?.["cache-mode"]);
    if (!workflow || modes.every((mode) => mode === "none")) return [];
    return createWarning(
      `\`${workflow.file}\` can read the cache, which a card run writes.`,
      "Add `cache-mode: none` at its top.",
    );
  });
  return withOkFallback("No step runs the repository's code outside it.", [
    ...[dispatch, card].flatMap((workflow) => (workflow ? checkUnsandboxedSteps(workflow) : [])),
    ...cached,
  ]);
}
