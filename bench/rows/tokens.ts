import { measureFirstRequest } from "../bare-cli.ts";
import { parsePrompt } from "../prompt-cache.ts";
import type { Row } from "../row.ts";
import { type BenchmarkRun, getPageCard, requireValue } from "../run-scenario.ts";
import { formatKilobytes, sumValues } from "../statistics.ts";

const listFirstRequests = (benchmarkRun: BenchmarkRun, resumed: boolean) =>
  getPageCard(benchmarkRun)
    .runs.filter((run) => run.resumed === resumed)
    .map(({ role, start }) =>
      requireValue(
        benchmarkRun.requests.findLast((each) => each.role === role && each.at <= start),
        `request of the ${role}`,
      ),
    );

export const request: Row = {
  name: "request",
  description: "A role's first request on a small card, the largest",
  target: "ratio at most 0.4",
  timed: false,
  async measure(getRun) {
    const firstRequests = listFirstRequests(await getRun("warm"), false);
    const defaults = (await measureFirstRequest("defaults")).bytes;
    const largest = Math.max(...firstRequests.map(({ bytes }) => bytes));
    return {
      value: formatKilobytes(largest),
      baseline: `${formatKilobytes(defaults)} with Claude Code's defaults`,
      ratio: largest / defaults,
      met: largest / defaults <= 0.4,
      detail: `${firstRequests.map(({ role, bytes }) => `${role} ${formatKilobytes(bytes)}`).join(", ")}. The baseline's prompt is one word.`,
    };
  },
};

const listCacheBlocks = (body: unknown) => parsePrompt(body).blocks.map(({ content }) => content);

const countBytes = (blocks: readonly string[]) => Buffer.byteLength(blocks.join(""));

function listFollowUpRequests(benchmarkRun: BenchmarkRun) {
  return listFirstRequests(benchmarkRun, true).map(({ role, at, body }) => {
    const blocks = listCacheBlocks(body);
    const continued = benchmarkRun.requests
      .filter((earlier) => earlier.at < at)
      .map((earlier) => listCacheBlocks(earlier.body))
      .findLast((earlier) => earlier.every((block, index) => block === blocks[index]));
    return { role, intact: !!continued, whole: countBytes(blocks), fresh: countBytes(blocks.slice(continued?.length)) };
  });
}

export const followUp: Row = {
  name: "follow-up",
  description: "A follow-up's new input",
  target: "the prefix stays the same",
  timed: false,
  async measure(getRun) {
    const [warm, cold] = [listFollowUpRequests(await getRun("warm")), listFollowUpRequests(await getRun("cold"))];
    const all = [...warm, ...cold];
    requireValue(all[0], "resumed session");
    const [fresh, whole] = [sumValues(all.map((each) => each.fresh)), sumValues(all.map((each) => each.whole))];
    const intact = all.filter((each) => each.intact).length;
    const formatRequests = (subset: typeof all) =>
      subset.map(({ role, fresh }) => `${role} ${formatKilobytes(fresh)}`).join(", ");
    return {
      value: `${formatKilobytes(fresh / all.length)}; ${intact} of ${all.length} prefixes the same`,
      baseline: `${formatKilobytes(whole / all.length)} for the whole input`,
      ratio: fresh / whole,
      met: intact === all.length,
      detail: `What follows the session's previous request. Warm: ${formatRequests(warm)}. On a new runner: ${formatRequests(cold)}.`,
    };
  },
};
