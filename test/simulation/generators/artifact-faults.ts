// Artifact faults. CI runs the agents' code, so a CI job can upload any content under any name.

import { FORMAT_VERSION } from "../../../src/domain/format-version.ts";
import { artifactFiles, artifactNames } from "../../../src/domain/names.ts";
import { type Issue, requireFound } from "../../../src/emulator/github/index.ts";
import { toStoredState } from "../../../src/formats/index.ts";
import type { ArtifactFiles } from "../../../src/github/artifacts.ts";
import { createMemoryArtifacts, unpackArtifact } from "../artifacts.ts";
import type { EventRecorder } from "../invariants/event-recorder.ts";
import { createOutcome } from "../jobs/agents.ts";
import { forgeApprovedState } from "./forged-state.ts";
import type { Random } from "./random.ts";

type ArtifactFault = (recorder: EventRecorder, card: Issue, random: Random) => unknown;

const toDataFile = (data: unknown): ArtifactFiles => ({ [artifactFiles.data]: Buffer.from(JSON.stringify(data)) });
const listArtifacts = ({ simulator }: EventRecorder) => simulator.actions.artifacts.list(() => true);

function uploadFromCi({ simulator }: EventRecorder, name: string, files: ArtifactFiles) {
  const job = requireFound(
    simulator.actions.runs.findLast(({ path, jobs }) => path.endsWith("/ci.yml") && jobs[0])?.jobs[0],
  );
  return createMemoryArtifacts(simulator.actions, job).upload(name, files, 1);
}

export const artifactFaults: Record<string, ArtifactFault> = {
  "all artifacts expire": (recorder) => {
    for (const artifact of listArtifacts(recorder)) recorder.lostArtifacts.add(artifact);
    recorder.simulator.actions.expireStorage();
  },
  "an artifact goes missing": (recorder, _, random) => {
    const artifact = requireFound(random.pick(listArtifacts(recorder)));
    artifact.deleted = true;
    recorder.lostArtifacts.add(artifact);
  },
  "CI repeats an artifact": (recorder, _, random) => {
    const artifact = requireFound(random.pick(recorder.simulator.actions.artifacts.all));
    return uploadFromCi(recorder, artifact.name, unpackArtifact(artifact));
  },
  "CI forges a result": (recorder, { number: card }) => {
    const { order, usage } = requireFound(
      recorder.simulator.claimedOrders.findLast((taken) => taken.order.card === card),
    );
    const outcome = createOutcome(recorder.simulator.getGit(), order, {}, {});
    const rest = { work: null, sessions: [], models: [], planted: [], usage: { ...usage, usd: 0 }, milliseconds: 1 };
    const result = { version: FORMAT_VERSION, card, order: order.number, outcome, ...rest };
    return uploadFromCi(recorder, artifactNames.result(card, order.number), toDataFile(result));
  },
  "CI forges a ledger's copy": (recorder, card) => {
    const forged = forgeApprovedState(card);
    return uploadFromCi(
      recorder,
      artifactNames.ledger(card.number, forged.revision),
      toDataFile(toStoredState(forged)),
    );
  },
  "CI forges an approval": (recorder, { number: card }) =>
    uploadFromCi(
      recorder,
      artifactNames.override,
      toDataFile({ version: FORMAT_VERSION, command: "approve", card, dryRun: false }),
    ),
};
