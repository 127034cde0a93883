// The secrets and variables that the repository's workflows can read.
import { z } from "zod";
import type { ApiContext } from "../api/context.ts";
import { recoverFromStatus } from "../api/errors.ts";

const ACTIONS = "/repos/{owner}/{repo}/actions";

const Secrets = z
  .object({ secrets: z.array(z.object({ name: z.string() })) })
  .transform(({ secrets }) => secrets.map(({ name }) => name));
const Variables = z.object({
  total_count: z.int(),
  variables: z.array(z.object({ name: z.string(), value: z.string() })),
});
const PublicKey = z.object({ key_id: z.string(), key: z.string() });

/** GitHub's maximum `per_page` for variables. */
const VARIABLES_PAGE_SIZE = 30;

/** The organization endpoints return these statuses for a repository that a user owns. */
const ignoreMissingOrganization = recoverFromStatus<never[]>([404, 422], []);

export function createSecretsApi({ pipeline }: ApiContext) {
  async function readVariables(resource: "variables" | "organization-variables"): Promise<[string, string][]> {
    const entries: [string, string][] = [];
    for (let page = 1; ; page++) {
      const parameters = { per_page: VARIABLES_PAGE_SIZE, page };
      const response = await pipeline.get(`GET ${ACTIONS}/${resource}`, parameters, Variables);
      for (const { name, value } of response.variables) entries.push([name, value]);
      if (page * VARIABLES_PAGE_SIZE >= response.total_count) return entries;
    }
  }

  return {
    /** The repository's secrets and those that its organization shares with it, without environment secrets. */
    async listSecretNames(): Promise<string[]> {
      const lists = await Promise.all([
        pipeline.listAll(`GET ${ACTIONS}/secrets`, {}, Secrets),
        pipeline.listAll(`GET ${ACTIONS}/organization-secrets`, {}, Secrets).catch(ignoreMissingOrganization),
      ]);
      return lists.flat();
    },

    async listVariables(): Promise<Map<string, string>> {
      const lists = await Promise.all([
        readVariables("organization-variables").catch(ignoreMissingOrganization),
        readVariables("variables"),
      ]);
      return new Map(lists.flat());
    },

    /** `encrypt` encrypts the value with the repository's public key. Its argument and its result are base64. */
    async storeSecret(secret_name: string, encrypt: (publicKey: string) => Promise<string>): Promise<void> {
      const { key, key_id } = await pipeline.get(`GET ${ACTIONS}/secrets/public-key`, {}, PublicKey);
      const parameters = { secret_name, key_id, encrypted_value: await encrypt(key) };
      await pipeline.writeIdempotent(`PUT ${ACTIONS}/secrets/{secret_name}`, parameters);
    },

    createVariable: async (name: string, value: string) =>
      void (await pipeline.writeOnce(`POST ${ACTIONS}/variables`, { name, value }, z.unknown())),
  };
}
