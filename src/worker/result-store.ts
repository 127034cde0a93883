// Uploads claims, spend bounds and results as artifacts, and downloads earlier results.

import { FORMAT_VERSION } from "../domain/format-version.ts";
import { artifactFiles, artifactNames } from "../domain/names.ts";
import type { AgentOrder, ResultRef } from "../domain/order.ts";
import { type Outcome, Result } from "../domain/result.ts";
import { getSpendMarkerName } from "../domain/spend-marker.ts";
import type { Session } from "../engines/types.ts";
import { StoredResult } from "../formats/index.ts";
import type { ArtifactFiles } from "../github/artifacts.ts";
import { getRole } from "../steps/registry.ts";
import { truncate } from "../text/characters.ts";
import { redactSecrets } from "../text/logs.ts";
import { AsyncCache } from "../util/cache.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import type { StepAccumulator } from "./step-accumulator.ts";
import type { WorkerContext } from "./worker-context.ts";
import type { BundledCommit } from "./workspace/commit-work.ts";

/** The dispatcher deletes obsolete results. This retention applies to one that it never reads. */
const RESULT_RETENTION_DAYS = 90;
const CLAIM_RETENTION_DAYS = 3;

export const createFailure = (reason: string, permanent = false): Outcome => ({ kind: "failed", reason, permanent });

export const toFailure = (error: unknown): Outcome =>
  createFailure(getErrorMessage(error), error instanceof SetupError);

const encodeJson = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

export class ResultStore {
  readonly #worker: Pick<WorkerContext, "card" | "run" | "artifacts" | "credentials" | "log">;
  /** This run's own results and those that it downloaded, by artifact id. */
  readonly #filesByArtifact = new AsyncCache<number, ArtifactFiles | null>();

  constructor(worker: Pick<WorkerContext, "card" | "run" | "artifacts" | "credentials" | "log">) {
    this.#worker = worker;
  }

  async claimOrder(order: number): Promise<void> {
    const { card, run, artifacts } = this.#worker;
    const files = { [artifactFiles.data]: encodeJson({ version: FORMAT_VERSION, card, order, run }) };
    await artifacts.upload(artifactNames.claim(card, order), files, CLAIM_RETENTION_DAYS);
  }

  async publishSpendBound(order: number, boundUsd: number): Promise<void> {
    const { card, artifacts } = this.#worker;
    const files = { [artifactFiles.data]: encodeJson({ version: FORMAT_VERSION, card, order }) };
    await artifacts.upload(getSpendMarkerName(card, order, boundUsd), files, CLAIM_RETENTION_DAYS);
  }

  async publishResult(order: number, outcome: Outcome, accumulator: StepAccumulator): Promise<Result> {
    try {
      return await this.#uploadResult(order, outcome, accumulator);
    } catch (error) {
      // The usage must be reported even if the sessions or the bundle cannot be stored.
      const reason = `The step's result could not be stored: ${getErrorMessage(error)}`;
      const { startedAt, usage, models, reviews } = accumulator;
      const injectionReports = new Set([...accumulator.injectionReports].map((text) => truncate(text, 2_000)));
      return await this.#uploadResult(order, createFailure(reason), {
        startedAt,
        usage,
        models,
        reviews,
        injectionReports,
        sessions: new Map(),
        areSessionsWithheld: false,
        work: null,
      });
    }
  }

  async loadSession({ role, resume }: AgentOrder): Promise<Session | undefined> {
    const file =
      resume &&
      (await this.#fetchFiles(resume.from))?.[artifactFiles.session(resume.inheritedFrom ?? getRole(role).session)];
    return resume && file ? { id: resume.session, file } : undefined;
  }

  async loadWork(resultRef: ResultRef): Promise<BundledCommit | "gone" | null> {
    const files = await this.#fetchFiles(resultRef);
    try {
      const { work } = StoredResult.parse(JSON.parse(new TextDecoder().decode(files?.[artifactFiles.data])));
      const bundle = files?.[artifactFiles.bundle];
      return work && (bundle ? { commit: work, bundle } : "gone");
    } catch {
      return "gone";
    }
  }

  #fetchFiles({ order, artifact }: ResultRef): Promise<ArtifactFiles | null> {
    const { artifacts, log } = this.#worker;
    return this.#filesByArtifact
      .get(artifact, () => artifacts.download(artifact))
      .catch((error) => {
        log.warning(`The result of order ${order} cannot be downloaded: ${getErrorMessage(error)}`);
        return null;
      });
  }

  async #uploadResult(
    order: number,
    outcome: Outcome,
    accumulator: Omit<StepAccumulator, "recordUsage">,
  ): Promise<Result> {
    const { card, artifacts, credentials } = this.#worker;
    const { work, usage, reviews } = accumulator;
    const sessions = accumulator.areSessionsWithheld ? [] : [...accumulator.sessions];
    const result = Result.parse({
      version: FORMAT_VERSION,
      card,
      order,
      // An error from outside the sandbox can quote a request, and artifacts are not masked.
      outcome:
        outcome.kind === "failed"
          ? { ...outcome, reason: truncate(redactSecrets(outcome.reason, Object.values(credentials)), 20_000) }
          : outcome,
      work: work?.commit ?? null,
      ...(outcome.kind !== "verified" && reviews.length > 0 && { finishedReviews: reviews }),
      sessions: sessions.map(([role, { id }]) => ({ role, id })),
      planted: [...accumulator.injectionReports].slice(0, 30),
      usage,
      models: [...accumulator.models.values()],
      milliseconds: Math.round(performance.now() - accumulator.startedAt),
    });
    const files: ArtifactFiles = {
      [artifactFiles.data]: encodeJson(result),
      ...(work && { [artifactFiles.bundle]: work.bundle }),
      ...Object.fromEntries(sessions.map(([role, { file }]) => [artifactFiles.session(role), file])),
    };
    const artifact = await artifacts.upload(artifactNames.result(card, order), files, RESULT_RETENTION_DAYS);
    await this.#filesByArtifact.get(artifact, async () => files);
    return result;
  }
}
