import { ALL_SECRETS, type Exposure } from "../domain/ci.ts";
import { type ExposureSummary, summarizeExposures } from "../domain/reasons/branch.ts";
import { formatListExcerpt } from "../domain/reasons/excerpts.ts";
import { formatCode } from "../text/escape.ts";

const descriptions = new Map([
  [ALL_SECRETS, "every secret"],
  ["GITHUB_TOKEN", "a `GITHUB_TOKEN` that may write"],
  ["id-token", "an OIDC token (`id-token`)"],
  ["self-hosted", "a runner that may be `self-hosted`"],
]);

export const describeExposureName = (name: string): string =>
  descriptions.get(name) ?? `the secret ${formatCode(name)}`;

/** Returns one line of Markdown for each credential. */
export function renderExposureLines({ credentials, omittedCount }: ExposureSummary): string[] {
  const lines = credentials.map(({ name, jobs }) => `${describeExposureName(name)}, in ${formatListExcerpt(jobs)}`);
  return omittedCount > 0 ? [...lines, `and ${omittedCount} more`] : lines;
}

export const describeExposures = (exposures: readonly Exposure[]): string[] =>
  renderExposureLines(summarizeExposures(exposures));
