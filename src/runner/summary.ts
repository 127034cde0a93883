import { appendFile, stat } from "node:fs/promises";

/** The runner drops a step's summary above 1 MiB. The margin is for masking, which can lengthen it. */
const MAX_SUMMARY_BYTES = 900_000;
const TRUNCATION_NOTICE = "\n\n*The summary is cut here. The log has the rest.*\n";

/** Appends to the step's summary, if the runner provides one. The caller must escape untrusted text. */
export async function writeSummary(markdown: string, file = process.env.GITHUB_STEP_SUMMARY): Promise<void> {
  if (!file) return;
  const remainingBytes = MAX_SUMMARY_BYTES - (await stat(file)).size;
  if (remainingBytes <= 0) return;
  const { read: fittingLength } = new TextEncoder().encodeInto(markdown, new Uint8Array(remainingBytes));
  await appendFile(
    file,
    fittingLength < markdown.length ? markdown.slice(0, fittingLength) + TRUNCATION_NOTICE : `${markdown}\n`,
  );
}
