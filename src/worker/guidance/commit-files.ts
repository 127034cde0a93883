import { posix } from "node:path";
import type { Sha } from "../../util/values.ts";
import type { BareRepository, TrackedFile } from "../workspace/bare-repository.ts";
import type { MountedFile } from "./types.ts";

const MAX_FILE_BYTES = 5_000_000;
const MAX_TOTAL_BYTES = 50_000_000;
const MAX_FILE_COUNT = 5_000;
const MAX_LINK_COUNT = 8;
const MAX_LINK_BYTES = 4_096;

const isLink = ({ mode }: TrackedFile) => mode === "120000";
const isRegular = ({ mode }: TrackedFile) => mode.startsWith("100");

/** Reads the files of one commit within fixed limits. Symbolic links resolve within that commit. */
export class CommitFiles {
  /** Each file that was read, by the path that it was requested with. */
  readonly files = new Map<string, MountedFile>();
  readonly omittedPaths = new Set<string>();
  readonly paths: readonly string[];
  readonly #repository: BareRepository;
  readonly #entries: ReadonlyMap<string, TrackedFile>;
  #linkTargets: Promise<Map<string, Buffer>> | undefined;
  #remainingBytes = MAX_TOTAL_BYTES;

  private constructor(repository: BareRepository, entries: readonly TrackedFile[]) {
    this.#repository = repository;
    this.#entries = new Map(entries.map((entry) => [entry.path, entry]));
    this.paths = [...this.#entries.keys()];
  }

  static async open(repository: BareRepository, commit: Sha): Promise<CommitFiles> {
    return new CommitFiles(repository, await repository.listFiles(commit));
  }

  /** Returns `path` without symbolic links, or null for a cycle or a target outside the repository. */
  async resolvePath(path: string, linkCount = 0): Promise<string | null> {
    const segments = posix.normalize(path).replace(/\/$/, "").split("/");
    if (segments[0] === ".." || segments[0] === "" || linkCount > MAX_LINK_COUNT) return null;
    let parent = "";
    for (const [index, segment] of segments.entries()) {
      const entry = this.#entries.get(parent + segment);
      if (entry && isLink(entry)) {
        const target = (await this.#readLinkTargets()).get(entry.id)?.toString();
        if (!target || target.startsWith("/")) return null;
        return this.resolvePath(posix.join(parent, target, ...segments.slice(index + 1)), linkCount + 1);
      }
      parent += `${segment}/`;
    }
    return segments.join("/");
  }

  /** Like `resolvePath`, but also null unless the result is a regular file. */
  async resolveFile(path: string): Promise<string | null> {
    const entry = this.#entries.get((await this.resolvePath(path)) ?? "");
    return entry && isRegular(entry) ? entry.path : null;
  }

  /** The paths below `directory`, relative to it. */
  listDirectory(directory: string): string[] {
    const prefix = `${directory}/`;
    return this.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  }

  /** Adds each of `paths` that resolves to a file to `files`, or past a limit to `omittedPaths`. */
  async readFiles(paths: readonly string[]): Promise<void> {
    const entries = new Map<string, TrackedFile>();
    for (const path of new Set(paths)) {
      const entry = this.files.has(path) ? undefined : this.#entries.get((await this.resolveFile(path)) ?? "");
      if (!entry) continue;
      if (this.files.size + entries.size < MAX_FILE_COUNT) entries.set(path, entry);
      else this.omittedPaths.add(path);
    }
    const ids = Array.from(entries.values(), ({ id }) => id);
    const limits = { maxBlobBytes: MAX_FILE_BYTES, maxTotalBytes: this.#remainingBytes };
    const blobs = await this.#repository.readBlobs(ids, limits);
    for (const [path, { id, mode, path: realPath }] of entries) {
      const content = blobs.get(id);
      if (content && content.length <= this.#remainingBytes) {
        this.#remainingBytes -= content.length;
        this.files.set(path, { realPath, content, isExecutable: mode === "100755" });
      } else this.omittedPaths.add(path);
    }
  }

  #readLinkTargets(): Promise<Map<string, Buffer>> {
    this.#linkTargets ??= this.#repository.readBlobs(
      Array.from(this.#entries.values().filter(isLink), ({ id }) => id),
      { maxBlobBytes: MAX_LINK_BYTES, maxTotalBytes: MAX_TOTAL_BYTES },
    );
    return this.#linkTargets;
  }
}
