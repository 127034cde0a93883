import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DEPLOY_TASK, DeployKind } from "../../domain/deploy-order.ts";
import type { Deployment } from "../../domain/resources.ts";
import { ACTIONS_BOT } from "../../domain/resources.ts";
import { getPreviousGoodSha } from "../../reconciler/deployment/good-commits.ts";
import { Id, Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { ResourceId, RestUser, Timestamp } from "../api/responses.ts";
import type { RouteParameters } from "../api/rest.ts";

export type DeploymentsApi = {
  /** The pipeline's Deployments, newest first, back to the last good one before the live one. */
  listDeployments(): Promise<Deployment[]>;
  /** Returns the Deployment's id. */
  startDeployment(deployment: Pick<Deployment, "kind" | "sha" | "run"> & { logUrl: string }): Promise<number>;
  endDeployment(id: number, end: { good: boolean; text: string; logUrl: string; url: string | null }): Promise<void>;
  /** The URLs at which other tools have deployed a preview of `sha`. */
  listPreviewUrls(sha: Sha): Promise<string[]>;
};

const DEPLOYMENTS = "/repos/{owner}/{repo}/deployments";
const STATUSES = `${DEPLOYMENTS}/{deployment_id}/statuses`;

const ENVIRONMENT = "production";
const MAX_DESCRIPTION_LENGTH = 140;
const MAX_PREVIEW_COUNT = 10;

const Payload = z.object({ kind: DeployKind, run: Id });
const Deployments = z.array(
  z.object({
    id: z.int(),
    sha: Sha,
    task: z.string(),
    environment: z.string(),
    production_environment: z.boolean().optional(),
    payload: Payload.nullable().catch(null),
    creator: RestUser,
    created_at: Timestamp,
  }),
);
/** Newest first. */
const Statuses = z.array(z.object({ state: z.string(), creator: RestUser, environment_url: z.string().nullish() }));

/** Returns null if the outcome is unknown: after 90 days GitHub keeps only the last status, which may be `inactive`. */
function getDeploymentState(statuses: z.infer<typeof Statuses>): Deployment["state"] | null {
  const latest = statuses.find(({ creator, state }) => creator === ACTIONS_BOT && state !== "inactive")?.state;
  if (latest === "success") return "good";
  if (latest === "failure" || latest === "error") return "failed";
  return !latest && statuses[0]?.state === "inactive" ? null : "running";
}

export function createDeploymentsApi({ notifier }: ApiContext): DeploymentsApi {
  const listStatuses = (deployment_id: number) => notifier.listAll(`GET ${STATUSES}`, { deployment_id }, Statuses);
  const finalStates = new LRUCache<number, Deployment["state"]>({ max: 1_000 });

  async function readState(id: number): Promise<Deployment["state"] | null> {
    const state = finalStates.get(id) ?? getDeploymentState(await listStatuses(id));
    if (state && state !== "running") finalStates.set(id, state);
    return state;
  }

  async function createStatus(status: RouteParameters<`POST ${typeof STATUSES}`>): Promise<void> {
    await notifier.writeIdempotent(`POST ${STATUSES}`, status);
    finalStates.delete(status.deployment_id);
  }

  return {
    async listDeployments() {
      const deployments: Deployment[] = [];

      const filter = { task: DEPLOY_TASK, environment: ENVIRONMENT };
      for await (const page of notifier.listPages(`GET ${DEPLOYMENTS}`, filter, Deployments)) {
        for (const { id, sha, task, payload, creator, created_at } of page) {
          if (task !== DEPLOY_TASK || creator !== ACTIONS_BOT || !payload) continue;
          const state = await readState(id);
          if (state) deployments.push({ id, sha, ...payload, state, at: created_at });
          if (state === "good" && getPreviousGoodSha(deployments) !== null) return deployments;
        }
      }
      return deployments;
    },

    async startDeployment({ kind, sha, run, logUrl }) {
      const deployment = {
        ref: sha,
        task: DEPLOY_TASK,
        environment: ENVIRONMENT,
        production_environment: true,
        payload: { kind, run },
        // By default GitHub would merge the default branch in, and reject the request while any check is unfinished.
        auto_merge: false,
        required_contexts: [],
      };
      const id = await notifier.writeOnce(`POST ${DEPLOYMENTS}`, deployment, ResourceId);
      await createStatus({
        deployment_id: id,
        state: "in_progress",
        log_url: logUrl,
      });
      return id;
    },

    endDeployment: (id, { good, text, logUrl, url }) =>
      createStatus({
        deployment_id: id,
        state: good ? "success" : "failure",
        // GitHub rejects characters outside the Basic Multilingual Plane here.
        description: text.replace(/[\u{10000}-\u{10FFFF}\p{Cs}]/gu, "").slice(0, MAX_DESCRIPTION_LENGTH),
        log_url: logUrl,
        environment_url: url ?? undefined,
      }),

    async listPreviewUrls(sha) {
      const others = (await notifier.listAll(`GET ${DEPLOYMENTS}`, { sha }, Deployments)).filter(
        ({ task, production_environment }) => task !== DEPLOY_TASK && !production_environment,
      );
      const newest = [...Map.groupBy(others, ({ environment }) => environment).values()].flatMap(
        ([first]) => first ?? [],
      );
      const statuses = await Promise.all(newest.slice(0, MAX_PREVIEW_COUNT).map(({ id }) => listStatuses(id)));
      const urls = statuses.flatMap(([latest]) => (latest?.state === "success" && latest.environment_url) || []);
      return [...new Set(urls.filter((url) => /^https?:\/\//.test(url)))];
    },
  };
}
