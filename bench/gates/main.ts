// Measures the test gate and the secret scan on the history of git repositories:
//   node bench/gates/main.ts [--commits 150] [--skip 0] GIT_DIRECTORY...
// It only reads the repositories, and executes nothing from them.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Change } from "../../src/domain/resources.ts";
import { listTestNotes, listWeakenedTests } from "../../src/gates/tests.ts";
import { computeLocalDiff } from "../../src/git/diff.ts";
import { splitOutputLines } from "../../src/git/output.ts";
import { initRepository, withTemporaryIndex } from "../../src/git/repository.ts";
import { createGit, type Git } from "../../src/git/run.ts";
import { findSecrets } from "../../src/git/secrets.ts";
import { listFiles } from "../../src/git/tree.ts";
import { Sha } from "../../src/util/values.ts";
import { isMutable, MUTATION_KINDS, mutateTest } from "./mutations.ts";

const MUTATION_INTERVAL = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "150" }, skip: { type: "string", default: "0" } },
});

async function readChanges(git: Git, from: Sha, to: Sha): Promise<readonly Change[] | null> {
  const diff = await computeLocalDiff(git, from, to);
  return diff.kind === "changes" ? diff.changes : null;
}

/** Adds a weakening and a token to `commit`. Returns whether the gates report each, or null if no test can be mutated. */
async function checkMutation(
  git: Git,
  directory: string,
  [commit, parent]: [Sha, Sha],
  changes: readonly Change[],
  index: number,
) {
  const kind = MUTATION_KINDS[index % MUTATION_KINDS.length] ?? "skip";
  const seed = Number.parseInt(commit.slice(0, 8), 16);
  const planFiles = changes.map(({ path }) => path);
  const paths = (await listFiles(git, commit))
    .map(({ path }) => path)
    .filter((path) => isMutable(path) && !planFiles.includes(path));
  const path = paths[seed % paths.length];
  const mutation =
    path && mutateTest(path, (await git(["cat-file", "blob", `${commit}:${path}`])).stdout.toString(), kind, seed);
  if (!mutation) return null;

  const formatEntry = async (entryPath: string, input: string | null) =>
    input === null
      ? `0 ${"0".repeat(40)}\t${entryPath}\n`
      : `100644 ${(await git(["hash-object", "-w", "--stdin"], { input })).text}\t${entryPath}\n`;
  const token = `ghp_${hash("sha1", commit).slice(0, 36)}`;
  const input =
    (await formatEntry(path, mutation.content)) + (await formatEntry("planted.env", `A=1\nTOKEN=${token}\n`));
  const tree = await withTemporaryIndex(git, directory, commit, async (indexGit) => {
    await indexGit(["update-index", "--index-info"], { input });
    return Sha.parse((await indexGit(["write-tree"])).text);
  });
  const mutated = (await readChanges(git, parent, tree)) ?? [];
  const mustBlock = kind === "skip" || kind === "delete-file";
  const reports = mustBlock ? listWeakenedTests(mutated, planFiles) : listTestNotes(mutated, planFiles);
  const secrets = await findSecrets(mutated);
  const isReported = reports.some(({ file }) => file === path);
  if (!isReported) console.error(`${commit} missed ${kind} in ${path}`);
  return { isReported, isTokenFound: secrets.some((secret) => secret.path === "planted.env" && secret.line === 2) };
}

async function measureRepository(source: string) {
  await using directory = await mkdtempDisposable(join(tmpdir(), "shipboard-gates-"));
  const runInSource = (...args: string[]) => execFileSync("git", ["-C", source, ...args], { encoding: "utf8" }).trim();
  const git = createGit(directory.path, { url: source, token: async () => "" }, process.env);
  await initRepository(git, directory.path, { isBare: true });
  await writeFile(
    join(directory.path, "objects/info/alternates"),
    runInSource("rev-parse", "--path-format=absolute", "--git-path", "objects"),
  );

  const range = [`--skip=${values.skip}`, `--max-count=${values.commits}`, runInSource("rev-parse", "HEAD")];
  const rows = splitOutputLines(await git(["rev-list", "--first-parent", "--parents", "--min-parents=1", ...range]));
  const counts = { commits: 0, testGate: 0, secretScan: 0, withNotes: 0, planted: 0, reported: 0, tokensFound: 0 };
  for (const [index, row] of rows.entries()) {
    const [commit, parent] = [Sha.parse(row.slice(0, 40)), Sha.parse(row.slice(41, 81))];
    const changes = await readChanges(git, parent, commit);
    if (!changes) continue;
    const planFiles = changes.map(({ path }) => path);
    const [weakened] = listWeakenedTests(changes, planFiles);
    const [secret] = await findSecrets(changes);
    if (weakened ?? secret) console.error(`${commit} blocked: ${JSON.stringify(weakened ?? secret)}`);
    counts.commits++;
    counts.testGate += Number(weakened !== undefined);
    counts.secretScan += Number(secret !== undefined);
    counts.withNotes += Number(listTestNotes(changes, planFiles).length > 0);

    if (index % MUTATION_INTERVAL !== 0) continue;
    const result = await checkMutation(git, directory.path, [commit, parent], changes, index / MUTATION_INTERVAL);
    counts.planted += Number(result !== null);
    counts.reported += Number(result?.isReported === true);
    counts.tokensFound += Number(result?.isTokenFound === true);
  }
  return counts;
}

const table: Record<string, Record<string, number>> = {};
const total: Record<string, number> = {};
for (const source of positionals) {
  table[source] = await measureRepository(source);
  for (const [name, count] of Object.entries(table[source])) total[name] = (total[name] ?? 0) + count;
}
console.table({ ...table, total });
