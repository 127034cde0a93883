import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Sha } from "../../src/util/values.ts";

/** Null deletes a file. */
export type Tree = Record<string, string | null | { link: string }>;

/** A bare repository in the role of the remote on GitHub. */
export class Repository {
  readonly directory: string;
  #branches = 0;

  constructor(directory: string) {
    this.directory = directory;
    mkdirSync(directory);
    this.git("init", "-q");
  }

  git(...args: string[]): string {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
    const settings = ["user.name=Test", "user.email=test@example.com", "core.quotePath=false"].flatMap((one) => [
      "-c",
      one,
    ]);
    return execFileSync("git", [...settings, ...args], {
      cwd: this.directory,
      env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  commit(files: Tree, parent?: Sha): Sha {
    if (parent) this.git("checkout", "-q", "-b", `branch-${this.#branches++}`, parent);
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.directory, name);
      mkdirSync(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      if (typeof content === "string") writeFileSync(path, content);
      else if (content) symlinkSync(content.link, path);
    }
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", "Change");
    return Sha.parse(this.git("rev-parse", "HEAD"));
  }

  /** Unbundles a result's bundle, and describes its commit relative to the first parent. */
  receive(bundle: Uint8Array, commit: Sha) {
    const file = join(this.directory, ".git", "work.bundle");
    writeFileSync(file, bundle);
    this.git("fetch", "-q", file, `+refs/heads/work:refs/work/${commit}`);
    return {
      commit,
      parents: this.git("log", "-1", "--format=%P", commit).split(" "),
      changes: this.git("diff", "--name-status", "--no-renames", `${commit}^`, commit)
        .replaceAll("\t", " ")
        .split("\n"),
      read: (path: string) => this.git("show", `${commit}:${path}`),
    };
  }
}
