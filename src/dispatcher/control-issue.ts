// Finds and creates the control issue. This needs neither config nor board, so it can report an error in either.

import { labels, MARKER } from "../domain/names.ts";
import { renderControlIssueBody, renderStopNotice } from "../render/control-issue.ts";
import { computeDigest } from "../util/digest.ts";
import type { SetupError } from "../util/errors.ts";
import type { DispatcherContext } from "./context.ts";

const formatStoppedMarker = (errorDigest: string) => `${MARKER}:stopped ${errorDigest}`;

export async function findControlIssue({ cache, github }: DispatcherContext): Promise<number | null> {
  if (cache.controlIssue !== null) return cache.controlIssue;
  const [issues, identity] = await Promise.all([github.listIssuesByLabel(labels.control), github.getIdentity()]);
  const found = issues.find(({ author }) => author === identity);
  cache.controlIssue = found?.number ?? null;
  cache.controlIssueBody = found?.body ?? "";
  return cache.controlIssue;
}

export async function ensureControlIssue(dispatcher: DispatcherContext): Promise<number> {
  const issue = { title: "Shipboard control", body: renderControlIssueBody(), labels: [labels.control] };
  dispatcher.cache.controlIssue = (await findControlIssue(dispatcher)) ?? (await dispatcher.github.createIssue(issue));
  return dispatcher.cache.controlIssue;
}

/** Reports each distinct `error` once. A failed run alone would notify only the user who triggered it. */
export async function reportStop(dispatcher: DispatcherContext, error: SetupError): Promise<void> {
  const { github, cache } = dispatcher;
  const issue = await ensureControlIssue(dispatcher);
  const marker = formatStoppedMarker(computeDigest(error.message));
  if (cache.controlIssueBody.includes(marker)) return;
  const text = renderStopNotice(error.message);
  await github.updateIssue(issue, { body: renderControlIssueBody(`${marker} -->\n${text}`) });
  await github.createComment(issue, `${MARKER}:note stopped -->\n${text}`, "notifier");
}

export async function clearStopNotice({ github, cache }: DispatcherContext): Promise<void> {
  if (cache.controlIssue === null || !cache.controlIssueBody.includes(formatStoppedMarker(""))) return;
  await github.updateIssue(cache.controlIssue, { body: renderControlIssueBody() });
  cache.controlIssueBody = "";
}
