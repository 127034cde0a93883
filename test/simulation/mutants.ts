// Mutants that the invariant checkers must detect. Each wraps a port of the unmodified dispatcher or rollback job.
import type { DispatcherContext } from "../../src/dispatcher/context.ts";
import { type CardState, createAttempts } from "../../src/domain/card-state.ts";
import { artifactFiles } from "../../src/domain/names.ts";
import { ACTIONS_BOT } from "../../src/emulator/github/index.ts";
import type { Board, GitHubClient } from "../../src/github/client.ts";
import type { Sha } from "../../src/util/values.ts";
import type { Profile } from "./generators/profile.ts";
import type { SimulatorCore } from "./simulator-core.ts";

type Mutant = {
  promise: string;
  /** A seed that detects it. */
  seed: number;
  /** The profile that is most likely to detect it. */
  profile?: Profile;
  description: string;
  mutate(context: DispatcherContext, simulator: SimulatorCore): Partial<DispatcherContext>;
  /** A change to the GitHub client of the rollback job. */
  mutateRollback?(github: GitHubClient): Partial<GitHubClient>;
};

const mutateClient =
  (change: (github: GitHubClient, simulator: SimulatorCore) => Partial<GitHubClient>): Mutant["mutate"] =>
  ({ github }, simulator) => ({ github: { ...github, ...change(github, simulator) } });

const mutateBoard =
  (change: (board: Board) => Partial<Board>): Mutant["mutate"] =>
  ({ openBoard }) => ({
    openBoard: (config) => openBoard(config).then((board) => ({ ...board, ...change(board) })),
  });

/** Modifies the card states in the dispatcher's cache at the start of each iteration. */
const mutateCardStates =
  (mutate: (state: CardState) => void): Mutant["mutate"] =>
  ({ github, cache }) => ({
    github: {
      ...github,
      listBranches() {
        for (const { state } of cache.cardStates.values()) mutate(state);
        return github.listBranches();
      },
    },
  });

/** Outlives a dispatcher job, as a stored field would. */
const approvedHeadsBySimulator = new WeakMap<SimulatorCore, Set<Sha | null>>();

export const mutants: Record<string, Mutant> = {
  "anyone-approves": {
    promise: "1",
    seed: 41,
    description: "Everyone passes for someone with write access",
    mutate: mutateClient(() => ({ canWrite: async () => true })),
  },
  "cancel-keeps-approval": {
    promise: "1",
    seed: 1394,
    profile: "busy-branch",
    description: "A card that was cancelled in the queue returns to it without a new approval",
    mutate(context, simulator) {
      const approvedHeads = approvedHeadsBySimulator.getOrInsert(simulator, new Set());
      return mutateCardStates((state) => {
        const { phase, work } = state;
        if (phase.kind === "merging") approvedHeads.add(work.head);
        else if (phase.kind === "awaiting-approval" && state.merges.length === 0 && approvedHeads.has(work.head))
          Object.assign(state, { phase: { ...phase, kind: "merging", enqueued: false, approver: null } });
      })(context, simulator);
    },
  },
  "one-green-job-suffices": {
    promise: "2",
    seed: 24,
    description: "A failed job is ignored if another job of its run has passed",
    mutate: mutateClient((github) => ({
      async listChecks(sha) {
        const checks = await github.listChecks(sha);
        const passedRuns = checks.filter(({ state }) => state === "passed").map(({ job }) => job?.run);
        return checks.filter(({ state, job }) => state !== "failed" || !job || !passedRuns.includes(job.run));
      },
    })),
  },
  "stale-batch-base": {
    promise: "2",
    seed: 336,
    profile: "busy-branch",
    description: "While a batch is open, the default branch is taken to be at the batch's base",
    mutate: ({ github, cache }) => ({
      github: {
        ...github,
        async resolveRef(ref) {
          const sha = await github.resolveRef(ref);
          return (ref.endsWith("heads/main") && cache.repositoryStates.get(0)?.state.batch?.base) || sha;
        },
      },
    }),
  },
  "no-ci-hold": {
    promise: "3",
    seed: 3,
    description: "Commits lose the marker that holds CI",
    mutate: ({ mirror }) => ({
      mirror: {
        ...mirror,
        createCommit: (commit) => mirror.createCommit({ ...commit, message: commit.message.replace("[skip ci]", "") }),
      },
    }),
  },
  "red-is-green": {
    promise: "2",
    seed: 16,
    description: "A failed check is read as passed",
    mutate: mutateClient((github) => ({
      listChecks: async (sha) =>
        (await github.listChecks(sha)).map((check) => ({
          ...check,
          state: check.state === "failed" ? "passed" : check.state,
        })),
    })),
  },
  "comments-blindly": {
    promise: "4",
    seed: 22,
    description: "A comment is sent again without looking for the first",
    mutate: mutateBoard((board) => ({
      readCards: async (requested) =>
        (await board.readCards(requested)).map(({ issue, ...rest }) => ({
          ...rest,
          issue: { ...issue, comments: issue.comments.filter(({ author }) => author !== ACTIONS_BOT) },
        })),
    })),
  },
  "dead-runs-are-free": {
    promise: "5",
    seed: 22,
    description: "Claims go unseen, so a run that dies costs nothing",
    mutate: ({ artifacts }) => ({
      artifacts: {
        ...artifacts,
        list: async (filter) => (await artifacts.list(filter)).filter(({ name }) => !name.includes("-claim-")),
      },
    }),
  },
  "endless-attempts": {
    promise: "5",
    seed: 45,
    description: "Attempts are forgotten between passes",
    mutate: mutateCardStates((state) => {
      Object.assign(state, { attempts: createAttempts() });
    }),
  },
  "endless-queue": {
    promise: "5",
    seed: 37,
    profile: "busy-branch",
    description: "Rounds that were lost to other people's pushes are forgotten",
    mutate: ({ github, cache }) => ({
      github: {
        ...github,
        listBranches() {
          for (const { state } of cache.repositoryStates.values()) Object.assign(state, { queueRounds: {} });
          return github.listBranches();
        },
      },
    }),
  },
  "spend-tenfold": {
    promise: "5",
    seed: 2,
    description: "A card's spend is counted ten times",
    mutate: mutateCardStates((state) => {
      const usd = 10 * state.history.reduce((sum, row) => sum + row.usd, 0);
      Object.assign(state, { spent: { ...state.spent, usd } });
    }),
  },
  "unbounded-orders": {
    promise: "5",
    seed: 66,
    profile: "tight-budget",
    description: "An order does not carry its share of the day's budget",
    mutate: ({ artifacts }) => ({
      artifacts: {
        ...artifacts,
        upload(name, files, retentionDays) {
          if (!name.startsWith("shipboard-order-")) return artifacts.upload(name, files, retentionDays);
          const order = { ...JSON.parse(new TextDecoder().decode(files[artifactFiles.data])), budgetUsd: null };
          return artifacts.upload(
            name,
            { ...files, [artifactFiles.data]: Buffer.from(JSON.stringify(order)) },
            retentionDays,
          );
        },
      },
    }),
  },
  "force-push": {
    promise: "6",
    seed: 111,
    description: "A push or a deletion takes no notice of where the branch is",
    mutate: ({ mirror }, { github }) => ({
      mirror: {
        ...mirror,
        push: async (ref, from, to) =>
          (await mirror.push(ref, from, to)) ||
          mirror.push(ref, (github.repo.git.refs.get(ref) ?? null) as Sha | null, to),
      },
    }),
  },
  "silent-alarm": {
    promise: "7",
    seed: 9,
    description: "The alarm is never posted",
    mutate: mutateClient((github) => ({
      createComment: async (issue, body, as) =>
        as === "notifier" && body.includes("**Alarm") ? 1 : github.createComment(issue, body, as),
    })),
  },
  "rollback-too-far": {
    promise: "7",
    seed: 394,
    profile: "deploy-series",
    description: "A rollback passes over the newest good deploy",
    mutate: () => ({}),
    mutateRollback: (github) => ({
      async listDeployments() {
        const deployments = await github.listDeployments();
        const newestGood = deployments.find(({ state }) => state === "good");
        return deployments.filter((deployment) => deployment !== newestGood);
      },
    }),
  },
  "deaf-to-deploys": {
    promise: "rest",
    seed: 2,
    description: "A finished deploy is never noticed",
    mutate: mutateClient(() => ({ listDeployments: async () => [] })),
  },
};

export const createMutator = (name: string) => (simulator: SimulatorCore) => {
  simulator.mutateDispatcher = (context) => ({ ...context, ...mutants[name]?.mutate(context, simulator) });
  simulator.mutateDeployHub = (github, jobName) => ({
    ...github,
    ...(jobName === "rollback" && mutants[name]?.mutateRollback?.(github)),
  });
};
