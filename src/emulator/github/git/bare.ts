import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { SetupError } from "../../../util/errors.ts";
import { toTimestamp } from "../model/database.ts";
import {
  type Commit,
  type FileChange,
  type GitStore,
  NO_COMMIT,
  type Service,
  type Signature,
  type TreeEdit,
} from "./store.ts";

const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin:/opt/homebrew/bin";
const SERVER_OPTIONS = ["-c", "uploadpack.allowFilter=true", "-c", "uploadpack.allowAnySHA1InWant=true"];

type RunOptions = { input?: string | Uint8Array; env?: Record<string, string> };

const splitLines = (text: string, separator = "\n") => text.split(separator).filter(Boolean);
const formatIdent = ({ name, email, date }: Signature) =>
  `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`;

/** A bare repository on disk. It caches refs in memory, so it must be their only writer. */
export class BareRepository implements GitStore {
  readonly path: string;
  readonly refs = new Map<string, string>();
  readonly #commits = new Map<string, Commit>();
  readonly #queryCache = new Map<string, Buffer>();
  readonly #env: Record<string, string>;

  constructor(path: string, defaultBranch: string, searchPath = DEFAULT_PATH) {
    // Not inherited, so that the caller's git config cannot affect responses.
    this.#env = {
      PATH: searchPath,
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_DEFAULT_HASH: "sha1",
    };
    this.path = resolve(path);
    mkdirSync(this.path, { recursive: true });
    this.#run(["init", "--quiet", "--bare", "--template=", `--initial-branch=${defaultBranch}`]);
  }

  /**
   * Copies the history of `commit`, its tags and all local LFS objects from `source`, which is not modified. Returns
   * the commit's SHA.
   */
  import(source: string, commit = "HEAD"): string {
    const from = resolve(source);
    const parsed = spawnSync("git", ["-C", from, "rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`], {
      env: this.#env,
      encoding: "utf8",
    });
    if (parsed.status !== 0)
      throw new SetupError(
        `Cannot read the commit ${commit} in ${source}. Check the path and the commit.\n${parsed.stderr.trim()}`,
      );
    const sha = parsed.stdout.trim();
    const readSource = (...args: string[]) =>
      spawnSync("git", ["-C", from, ...args], { env: this.#env, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout.trim();
    const tags = splitLines(
      readSource("for-each-ref", `--merged=${sha}`, "--format=%(objectname) %(refname)", "refs/tags"),
    );
    for (const tag of tags) this.refs.set(tag.slice(41), tag.slice(0, 40));
    const input = [sha, ...tags.map((tag) => tag.replace(" ", ":")), ""].join("\n");
    this.#run(["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--update-shallow", "--stdin", from], { input });
    // The server only reads LFS objects, so a link is enough.
    const lfsDirectory = resolve(from, readSource("rev-parse", "--git-common-dir"), "lfs");
    const linkPath = join(this.path, "lfs");
    if (existsSync(lfsDirectory) && !existsSync(linkPath)) symlinkSync(lfsDirectory, linkPath);
    return sha;
  }

  serve(service: Service, protocol: string, request?: Uint8Array): Promise<Buffer> {
    const args = [...SERVER_OPTIONS, service, "--stateless-rpc", ...(request ? [] : ["--advertise-refs"]), this.path];
    // Git reports its errors in the protocol output.
    const git = spawn("git", args, {
      env: { ...this.#env, GIT_PROTOCOL: protocol },
      stdio: ["pipe", "pipe", "ignore"],
    });
    git.stdin.on("error", () => git.kill()).end(request);
    return buffer(git.stdout);
  }

  unpack(pack: Uint8Array, tips: readonly string[]): boolean {
    if (pack.length > 0 && !this.#tryRun(["unpack-objects", "-q"], { input: pack })) return false;
    return this.#tryRun(["rev-list", "--objects", "--quiet", ...tips, "--not", "--all"]) !== null;
  }

  setRef(name: string, sha: string | null): void {
    this.#run(sha ? ["update-ref", name, sha] : ["update-ref", "-d", name]);
    if (sha) this.refs.set(name, sha);
    else this.refs.delete(name);
  }

  getCommit(sha: string): Commit | null {
    if (!/^[0-9a-f]{7,40}$/.test(sha)) return null;
    const known = this.#commits.get(sha);
    if (known) return known;
    const format = ["%H", "%T", "%P", "%an", "%ae", "%at", "%cn", "%ce", "%ct", "%B"].join("%x00");
    const shown = this.#tryRun(["log", "-1", `--format=${format}`, `${sha}^{commit}`, "--"]);
    if (!shown) return null;
    const [full = "", tree = "", parents = "", ...rest] = shown.toString().split("\0");
    const parseSignature = ([name = "", email = "", at]: string[]) => ({
      name,
      email,
      date: toTimestamp(Number(at) * 1000),
    });
    const commit = {
      sha: full,
      tree,
      parents: splitLines(parents, " "),
      author: parseSignature(rest),
      committer: parseSignature(rest.slice(3)),
      message: (rest[6] ?? "").trimEnd(),
    };
    this.#commits.set(sha, commit);
    return commit;
  }

  read(commit: string, path: string): Buffer | null {
    return this.#queryCached(["cat-file", "blob", `${commit}:${path}`]);
  }

  list(commit: string, directory?: string): string[] {
    const all = splitLines(String(this.#queryCached(["ls-tree", "-r", "-z", "--name-only", commit]) ?? ""), "\0");
    return directory ? all.filter((path) => path.startsWith(`${directory.replace(/\/$/, "")}/`)) : all;
  }

  listCommitsBetween(base: string | null, head: string): string[] {
    return splitLines(
      String(this.#queryCached(["rev-list", "--reverse", "--topo-order", base ? `${base}..${head}` : head]) ?? ""),
    );
  }

  findMergeBase(one: string, other: string): string | null {
    return this.#queryCached(["merge-base", one, other])?.toString().trim() ?? null;
  }

  listChanges(from: string, to: string): FileChange[] {
    const listed = String(
      this.#queryCached(["diff-tree", "-r", "-z", "--no-renames", "--name-status", from, to]) ?? "",
    );
    return [...listed.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([, letter, path = ""]) => ({
      path,
      status: letter === "A" ? "added" : letter === "D" ? "removed" : "modified",
    }));
  }

  mergeTrees(ours: string, theirs: string): string | null {
    return this.#queryCached(["merge-tree", "--write-tree", ours, theirs])?.toString().trim() ?? null;
  }

  writeBlob(content: Uint8Array | string): string {
    return this.#run(["hash-object", "-w", "--stdin"], { input: content });
  }

  writeTree(base: string | null, edits: readonly TreeEdit[]): string {
    const env = { GIT_INDEX_FILE: join(this.path, "scratch-index") };
    try {
      if (base) this.#run(["read-tree", "--end-of-options", base], { env });
      const input = edits.map(({ path, mode, sha }) => `${sha ? mode : 0} ${sha ?? NO_COMMIT}\t${path}\0`).join("");
      this.#run(["update-index", "-z", "--index-info"], { env, input });
      return this.#run(["write-tree"], { env });
    } finally {
      rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }

  writeCommit({ tree, parents, message, author, committer }: Omit<Commit, "sha">): string | null {
    if (parents.some((parent) => !this.getCommit(parent)) || !this.#queryCached(["ls-tree", tree])) return null;
    const header = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)];
    const input = [
      ...header,
      `author ${formatIdent(author)}`,
      `committer ${formatIdent(committer)}`,
      "",
      `${message.trimEnd()}\n`,
    ];
    return this.#run(["hash-object", "-t", "commit", "-w", "--stdin"], { input: input.join("\n") });
  }

  /** Objects are immutable and polling repeats the same queries, so results are cached. */
  #queryCached(args: string[]): Buffer | null {
    const key = args.join("\0");
    const answer = this.#queryCache.get(key) ?? this.#tryRun(args);
    if (answer) this.#queryCache.set(key, answer);
    return answer;
  }

  #tryRun(args: string[], options?: RunOptions): Buffer | null {
    const result = this.#spawn(args, options);
    return result.status === 0 ? result.stdout : null;
  }

  #run(args: string[], options?: RunOptions): string {
    const result = this.#spawn(args, options);
    if (result.status !== 0) throw new Error(`git ${args[0]} failed in ${this.path}: ${result.stderr}`);
    return result.stdout.toString().trim();
  }

  #spawn(args: string[], { input, env }: RunOptions = {}) {
    const result = spawnSync("git", args, {
      input,
      env: { ...this.#env, GIT_DIR: this.path, ...env },
      maxBuffer: 256 * 1024 * 1024,
    });
    if (result.status === null) throw result.error ?? new Error(`git ${args[0]} was ended by ${result.signal}`);
    return result;
  }
}
