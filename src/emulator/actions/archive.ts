import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { unzipSync } from "fflate";
import { getErrorMessage } from "../../util/errors.ts";
import type { Job, Run } from "./run.ts";
import type { Artifact } from "./storage/artifacts.ts";

const MAX_UNPACKED_BYTES = 512 * 1024 * 1024;
const MAX_UNPACKED_FILE_COUNT = 10_000;

const sanitizeFileName = (text: string) => text.replace(/[^\w.-]+/g, "-").slice(0, 150);
const formatRunName = (run: Run) => `${run.id}-${parse(run.path).name}`;
const formatJobName = (job: Job) =>
  sanitizeFileName(`${formatRunName(job.run)}-${job.key}${job.attempt > 1 ? `-attempt-${job.attempt}` : ""}`);

/** Writes only regular files inside `directory`, regardless of the names and sizes that `zip` declares. */
function unpackZip(zip: Uint8Array, directory: string): void {
  let bytes = 0;
  let count = 0;
  const files = unzipSync(zip, {
    filter({ name, size, originalSize }) {
      bytes += Math.max(size, originalSize);
      if (bytes > MAX_UNPACKED_BYTES || ++count > MAX_UNPACKED_FILE_COUNT) throw new Error("it is too large");
      if (name.startsWith("/") || name.split("/").includes("..")) throw new Error(`the path ${name} leads out of it`);
      return !name.endsWith("/");
    },
  });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
}

/** Writes logs, summaries and artifacts to disk for inspection. A kind without a directory is discarded. */
export class Archive {
  readonly #logs: string | undefined;
  readonly #artifacts: string | undefined;

  constructor(logs: string | undefined, artifacts: string | undefined) {
    this.#logs = logs;
    this.#artifacts = artifacts;
    for (const directory of [logs, artifacts]) if (directory) mkdirSync(directory, { recursive: true });
  }

  appendLog(job: Job, text: string): void {
    this.#append(`${formatJobName(job)}.log`, text);
  }

  appendSummary(job: Job, markdown: string): void {
    this.#append(`${formatJobName(job)}.summary.md`, markdown);
  }

  saveStartupFailure(run: Run): void {
    this.#append(`${sanitizeFileName(formatRunName(run))}.log`, `${run.error}\n`);
  }

  saveArtifact({ id, name, job, content }: Artifact): void {
    if (!this.#artifacts) return;
    const directory = join(this.#artifacts, sanitizeFileName(`${job.run.id}-${id}-${name}`));
    mkdirSync(directory);
    try {
      if (content.type === "application/zip") unpackZip(content.bytes, directory);
      else writeFileSync(join(directory, `file-${sanitizeFileName(name)}`), content.bytes);
    } catch (error) {
      writeFileSync(`${directory}.not-unpacked.txt`, `This artifact was not unpacked: ${getErrorMessage(error)}\n`);
    }
  }

  #append(name: string, text: string): void {
    if (this.#logs) appendFileSync(join(this.#logs, name), text);
  }
}
