import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../domain/config.ts";
import type { Artifact, Login, Repository, Run } from "../../domain/resources.ts";
import type { Board } from "../../github/client.ts";
import { memoize } from "../../util/cache.ts";
import { SetupError } from "../../util/errors.ts";
import { MINUTE, type Sha, type Time } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";

/** The reads that one iteration shares. */
export type ReadContext = {
  now: Time;
  repository: Repository;
  identity: Login;
  tip: Sha;
  config: Config;
  board: Board;
  branches: ReadonlyMap<string, Sha>;
  artifacts: readonly Artifact[];
  /** Read at most once in an iteration. */
  listCardRuns(): Promise<Run[]>;
};

/** Users can rename and add columns while a job runs. */
const BOARD_LAYOUT_TTL_MS = 5 * MINUTE;

export async function readTip({ github, cache }: DispatcherContext): Promise<Sha> {
  const { defaultBranch } = await github.getRepository();
  const tip = await github.resolveRef(`heads/${defaultBranch}`);
  // `defaultBranch` is cached for a minute, which the retries of a failed iteration outlast.
  if (tip === null && cache.setup) throw new Error(`The default branch ${defaultBranch} was deleted or renamed.`);
  if (tip === null) throw new SetupError(`The default branch ${defaultBranch} has no commit. Push one first.`);
  return tip;
}

async function readSetup(dispatcher: DispatcherContext) {
  const { cache, github, clock } = dispatcher;
  const tip = await readTip(dispatcher);
  const last = cache.setup;
  const config = last?.tip === tip ? last.config : await loadConfig((path) => github.readFile(path, tip));
  const serializeLayout = ({ board, columns }: Config) => JSON.stringify([board, columns]);
  const isCacheValid =
    last !== null &&
    serializeLayout(last.config) === serializeLayout(config) &&
    clock.now() < last.at + BOARD_LAYOUT_TTL_MS;
  cache.setup = isCacheValid
    ? { ...last, tip, config }
    : { tip, config, board: await dispatcher.openBoard(config), at: clock.now() };
  return cache.setup;
}

export async function createReadContext(dispatcher: DispatcherContext): Promise<ReadContext> {
  const { github, artifacts, clock, writeLog } = dispatcher;
  const [repository, identity, { tip, config, board }, branches, listed] = await Promise.all([
    github.getRepository(),
    github.getIdentity(),
    readSetup(dispatcher),
    github.listBranches(),
    artifacts.list(),
  ]);
  const present = listed.filter(({ id }) => !writeLog.deletedArtifacts.has(id));

  return {
    listCardRuns: memoize(1, () => github.listRuns("card")),
    now: clock.now(),
    repository,
    identity,
    tip,
    config,
    board,
    branches,
    artifacts: present,
  };
}
