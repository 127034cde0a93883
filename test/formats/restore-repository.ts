// Loads a recording of test/fixtures/formats/1-repositories/ into a simulated GitHub. The README there has the layout.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { createSimulator, type Simulator } from "../support/simulator.ts";

const ARCHIVE = join(import.meta.dirname, "..", "fixtures", "formats", "1-repositories", "recordings.json.br");
export const RECORDINGS = JSON.parse(brotliDecompressSync(readFileSync(ARCHIVE)).toString());

function restoreGit(simulator: Simulator, { blobs, trees, commits, refs }): void {
  const git = simulator.getGit();
  for (const text of blobs) git.writeBlob(text);
  for (const entries of trees) git.writeTree(null, entries);
  for (const commit of commits) expect(git.writeCommit(commit)).toBe(commit.sha);
  for (const [name, sha] of Object.entries<string>(refs)) git.setRef(name, sha);
}

/** Returns the function that resolves the `$ref`, `$map` and `$set` tags of a recorded value. */
function restoreEntities(simulator: Simulator, entities: Record<string, Record<string, unknown>>) {
  const { db } = simulator.github;
  const objects = new Map<string, object>([["git", simulator.repo.git]]);
  for (const [nodeId, { type, login }] of Object.entries(entities)) {
    const existing = { Repository: simulator.repo, ProjectV2: simulator.github.board }[type];
    objects.set(nodeId, existing ?? (login ? db.ensureAccount(login, type) : {}));
  }
  const resolveTags = (value) => {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(resolveTags);
    if (value.$ref) return objects.get(value.$ref);
    if (value.$map) return new Map(resolveTags(value.$map));
    if (value.$set) return new Set(resolveTags(value.$set));
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, resolveTags(field)]));
  };
  // The recording's `world` is the emulator's `db`, which the repository and the board already have.
  for (const [nodeId, { world: _, ...fields }] of Object.entries(entities))
    db.nodes.set(nodeId, Object.assign(objects.get(nodeId), resolveTags(fields)));
  return resolveTags;
}

function restoreActions(simulator: Simulator, runs, artifacts): void {
  for (const run of runs) {
    const { id, workflow } = simulator.actions.files
      .listAtCommit(simulator.repo, run.sha)
      .find(({ path }) => path === run.path);
    for (const job of run.jobs) job.run = run;
    simulator.actions.runs.push(Object.assign(run, { workflowId: id, workflow, payload: {} }));
  }
  const jobs = runs.flatMap((run) => run.jobs);
  for (const { files, job, ...artifact } of artifacts) {
    const contents = Object.entries<string>(files).map(([name, text]) => [name, Buffer.from(text)]);
    simulator.actions.artifacts.all.push({
      ...artifact,
      job: jobs.find(({ id }) => id === job),
      content: { bytes: zipSync(Object.fromEntries(contents), { level: 0 }), type: "application/zip" },
      deleted: false,
    });
  }
}

export function restoreRepository(name: string): Simulator {
  const recording = RECORDINGS[name];
  const simulator = createSimulator({ ...recording.options, start: recording.now });
  while (simulator.github.db.nextId() < recording.lastId);
  restoreGit(simulator, recording.git);
  const resolveTags = restoreEntities(simulator, recording.entities);
  // The recordings predate boards with several fields: their only field is Status.
  const { board } = simulator.github;
  board.fields = [Object.assign(board.field, { name: "Status", issueField: null })];
  simulator.repo.lastIssueNumber = Math.max(...simulator.repo.issues.keys());
  restoreActions(simulator, resolveTags(recording.runs), recording.artifacts);
  return simulator;
}
