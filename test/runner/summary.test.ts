import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeSummary } from "../../src/runner/summary.ts";

test("a summary stays under the runner's limit for any input, and ends with a truncation notice", async () => {
  await using directory = await mkdtempDisposable(join(tmpdir(), "summary-"));
  const file = join(directory.path, "summary.md");
  await writeFile(file, "");

  await writeSummary("# Card 7", file);
  for (let round = 0; round < 5; round++) await writeSummary("🚢".repeat(100_000), file);

  const bytes = await readFile(file);
  expect(bytes.length).toBeLessThan(1024 * 1024);
  expect(bytes.toString()).toMatch(/^# Card 7\n[🚢\n]+\*The summary is cut here[^\n]+\n$/u);
});
