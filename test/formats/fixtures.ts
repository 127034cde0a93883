import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as formats from "../../src/formats/index.ts";

export const FIXTURE_DIRECTORY = join(import.meta.dirname, "..", "fixtures", "formats");

export const readFixture = (path: string): string => readFileSync(join(FIXTURE_DIRECTORY, path), "utf8");

export const STORED_SCHEMAS = {
  ledger: formats.StoredCardState,
  control: formats.StoredRepositoryState,
  order: formats.StoredOrder,
  result: formats.StoredResult,
  override: formats.StoredOverride,
  "deploy-order": formats.StoredDeployOrder,
  "deploy-result": formats.StoredDeployResult,
};
