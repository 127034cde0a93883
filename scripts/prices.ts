// usage: node scripts/prices.ts    Rewrites the price table from the latest release of @earendil-works/pi-ai.
// That package is not a dependency: it brings four vendors' SDKs, and only two of its data files are needed.
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const PACKAGE_NAME = "@earendil-works/pi-ai";
const TABLE_PATH = "src/domain/price-table.ts";
const root = join(import.meta.dirname, "..");

const Rates = z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() });
const Cost = Rates.extend({ tiers: z.array(z.object({ inputTokensAbove: z.int(), ...Rates.shape })).optional() });
const Catalog = z.record(z.string(), z.object({ id: z.string(), cost: Cost }));

using directory = mkdtempDisposableSync(join(tmpdir(), "shipboard-prices-"));
const runCommand = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: directory.path, encoding: "utf8" }).trim();

const version = runCommand("npm", "view", PACKAGE_NAME, "version");
const archive = runCommand("npm", "pack", "--silent", `${PACKAGE_NAME}@${version}`);
const rows = Object.entries({ anthropic: "anthropic-messages", openai: "openai-responses" }).flatMap(
  ([vendor, api]) => {
    const data = JSON.parse(runCommand("tar", "-xzOf", archive, `package/dist/providers/data/${vendor}.json`));
    return Object.values(Catalog.parse(data[api])).map(
      ({ id, cost }) => `${JSON.stringify(id)}: ${JSON.stringify(cost)},`,
    );
  },
);

writeFileSync(
  join(root, TABLE_PATH),
  `// Written by scripts/prices.ts from the model catalog of ${PACKAGE_NAME} ${version} (MIT licence). Do not edit.
import type { TieredPrice } from "./agents.ts";

/** US dollars per million tokens. */
export const listPrices: Record<string, TieredPrice> = {
${rows.join("\n")}
};
`,
);
execFileSync("npx", ["biome", "format", "--write", TABLE_PATH], { cwd: root, stdio: "inherit" });
