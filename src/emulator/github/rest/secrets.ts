import { Hono } from "hono";
import sodium from "libsodium-wrappers";
import { z } from "zod";
import { type ApiEnv, getRepo, parseBody, REPO } from "../http/context.ts";
import { ApiError } from "../model/errors.ts";

const KEY_ID = "3380204578043523366";
const Sealed = z.object({ key_id: z.literal(KEY_ID), encrypted_value: z.base64() });
const Variable = z.object({ name: z.string().regex(/^(?!GITHUB_)[A-Z_]\w*$/i), value: z.string().min(1) });

/** Routes that write Actions secrets and variables. A secret is encrypted with the repository's public key. */
export async function createSecretRoutes(
  stored: Record<"secrets" | "vars", Map<string, string>>,
): Promise<Hono<ApiEnv>> {
  await sodium.ready;
  const { publicKey, privateKey } = sodium.crypto_box_keypair();
  return new Hono<ApiEnv>()
    .get(`${REPO}/actions/secrets/public-key`, (c) => {
      getRepo(c, "secrets", "read");
      return c.json({ key_id: KEY_ID, key: Buffer.from(publicKey).toString("base64") });
    })
    .put(`${REPO}/actions/secrets/:name`, async (c) => {
      getRepo(c, "secrets", "write");
      const name = c.req.param("name").toUpperCase();
      const sealed = Buffer.from((await parseBody(c, Sealed)).encrypted_value, "base64");
      const isNew = !stored.secrets.has(name);
      stored.secrets.set(name, sodium.crypto_box_seal_open(sealed, publicKey, privateKey, "text"));
      return isNew ? c.json({}, 201) : c.body(null, 204);
    })
    .post(`${REPO}/actions/variables`, async (c) => {
      getRepo(c, "actions_variables", "write");
      const { name, value } = await parseBody(c, Variable);
      if (stored.vars.has(name.toUpperCase())) throw new ApiError(409, "Already exists - Variable already exists");
      stored.vars.set(name.toUpperCase(), value);
      return c.json({}, 201);
    });
}
