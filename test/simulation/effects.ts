// The writes of one seed, as lines that a change of wording leaves the same, so that two runs can be compared with diff.
import type { Call } from "./calls.ts";
import type { SimulatorCore } from "./simulator-core.ts";

/** A move's request names its item (on a field board, its issue) and its column only by their ids. */
function describeMove({ github: { board } }: SimulatorCore, request: string): string {
  const item = board.items.find(
    ({ nodeId, content }) =>
      request.includes(`"${nodeId}"`) || (content.type === "Issue" && request.includes(`"${content.nodeId}"`)),
  );
  const column = board.field.columns.find(({ id }) => request.includes(`"${id}"`));
  return `${item?.content.type === "Issue" ? `#${item.content.number}` : "an item"} to ${column?.name}`;
}

function describeTarget(simulator: SimulatorCore, { write, text, request = "" }: Call): string {
  if (write === "move") return describeMove(simulator, request);
  // A commit id depends on the commit's message.
  return text.replace("/repos/acme/app", "").replace(/\b[0-9a-f]{40}\b/g, "<commit>");
}

export const listEffects = (simulator: SimulatorCore, seed: number): string[] =>
  simulator.writes.map((call) =>
    [seed, new Date(call.at).toISOString(), call.job, call.write, describeTarget(simulator, call)].join(" "),
  );
