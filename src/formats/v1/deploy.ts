// Version 1 of the order and the result of a deploy run.
import { z } from "zod";
import { Id, Sha, text } from "./values.ts";

const DeployKind = z.enum(["deploy", "rollback"]);

export const DeployOrder = z.strictObject({
  version: z.literal(1),
  number: Id,
  kind: DeployKind,
  sha: Sha,
  endsFreeze: z.boolean(),
});

export const DeployResult = z.strictObject({
  version: z.literal(1),
  stage: z.enum(["gate", "deploy", "smoke", "watch"]),
  text: text(16_000),
});
