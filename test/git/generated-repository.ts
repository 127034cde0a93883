// A repository with the traits of real ones, served over HTTP by the local GitHub.
import { hash } from "node:crypto";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LocalGitHub } from "../../src/emulator/github/index.ts";
import { createTemporaryDirectory } from "../../src/sandbox/paths.ts";
import { Sha } from "../../src/util/values.ts";
import { runGit } from "./origin.ts";

export const DEFAULT_BRANCH = "trunk";
export const REVISION_COUNT = 30;
export const MODEL_CONTENT = "weights of the model\n";
export const FONT_CONTENT = "glyphs of the font\n";

function createRepository(directory: string) {
  mkdirSync(directory);
  const git = (...args: string[]) => runGit(directory, args).toString().trim();
  git("init", "--quiet", `--initial-branch=${DEFAULT_BRANCH}`);
  const write = (path: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  };
  return {
    directory,
    git,
    write,
    /** Stages the bytes as they are, whatever the attributes say. */
    stage(files: Record<string, string | Uint8Array>) {
      for (const [path, content] of Object.entries(files)) {
        write(path, content);
        git("update-index", "--add", "--cacheinfo", `100644,${git("hash-object", "-w", "--no-filters", path)},${path}`);
      }
    },
    /** Returns the pointer. */
    storeLfsObject(content: string) {
      const oid = hash("sha256", content);
      write(`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`, content);
      return `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${content.length}\n`;
    },
    pin: (path: string, commit: string) => git("update-index", "--add", "--cacheinfo", `160000,${commit},${path}`),
    commit(message: string) {
      const parents = git("for-each-ref", "--format=-p%(objectname)", "refs/heads").split("\n").filter(Boolean);
      const commit = git("commit-tree", ...parents, "-m", message, git("write-tree"));
      git("update-ref", "HEAD", commit);
      return Sha.parse(commit);
    },
  };
}

const formatGitmodules = (urls: Record<string, string>) =>
  Object.entries(urls)
    .map(([path, url]) => `[submodule "${path}"]\n\tpath = ${path}\n\turl = ${url}\n`)
    .join("");

export async function generateRepository() {
  const scratch = await createTemporaryDirectory();
  const LFS_ATTRIBUTES = "*.bin filter=lfs diff=lfs merge=lfs -text\n";

  const nested = createRepository(join(scratch.path, "nested"));
  nested.stage({ "nested.txt": "nested\n" });
  const nestedCommit = nested.commit("Add nested.txt");

  const library = createRepository(join(scratch.path, "library"));
  library.stage({
    "library.txt": "pinned\n",
    ".gitattributes": LFS_ATTRIBUTES,
    "font.bin": library.storeLfsObject(FONT_CONTENT),
    ".gitmodules": formatGitmodules({ nested: "../nested.git" }),
  });
  library.pin("nested", nestedCommit);
  const libraryCommit = library.commit("Add the library");
  library.stage({ "library.txt": "newer than the pin\n" });
  library.commit("Change the library");

  const app = createRepository(join(scratch.path, "app"));
  const revisions = Array.from({ length: REVISION_COUNT }, (_, index) => {
    const content = Array.from({ length: index + 1 }, (_, line) => `line ${line + 1}\n`).join("");
    const message = `Add line ${index + 1}`;
    return (
      `commit refs/heads/${DEFAULT_BRANCH}\ncommitter Maintainer <maintainer@example.com> ${1_700_000_000 + index} +0000\n` +
      `data ${message.length}\n${message}\nM 100644 inline docs/history.txt\ndata ${content.length}\n${content}\n`
    );
  });
  runGit(app.directory, ["fast-import", "--quiet"], revisions.join(""));
  app.git("read-tree", "HEAD");
  app.git("tag", "--annotate", "--message=Release", "v1.0.0", "HEAD~9");
  app.stage({
    ".gitattributes": `* text=auto\n*.bat text eol=crlf\n*.png binary\n*.id ident\n*.upper filter=upper\n${LFS_ATTRIBUTES}`,
    "windows/.gitattributes": "*.txt eol=crlf\n*.rc text working-tree-encoding=UTF-16LE\n",
    ".gitignore": "*.log\nbuild/\n",
    ".gitmodules": formatGitmodules({ "vendor/library": "../../public/library.git", "vendor/private": "../private" }),
    "assets/model.bin": app.storeLfsObject(MODEL_CONTENT),
    "logo.png": Buffer.from([0x89, 0x50, 0x0d, 0x0a, 0x00]),
    "not-normalized.bat": "echo off\r\n",
    "not-normalized.txt": "one\r\n",
    "tracked.log": "tracked\n",
    "src/app.js": "one\n",
    "windows/notes.txt": "one\n",
  });
  app.write("run.sh", "true\n");
  chmodSync(join(app.directory, "run.sh"), 0o755);
  symlinkSync("src/app.js", join(app.directory, "link"));
  app.git("add", "run.sh", "link");
  app.pin("vendor/library", libraryCommit);
  app.pin("vendor/private", nestedCommit);
  const tip = app.commit("Add the application");
  app.git("tag", "production-last-good");

  const getOptions = (name: string, source: string) => ({
    gitDir: join(scratch.path, `${name}.git`),
    from: { path: source },
    defaultBranch: DEFAULT_BRANCH,
  });
  const github = await new LocalGitHub(getOptions("app", app.directory)).listen();
  github.addRepo("public/library", { ...getOptions("library", library.directory), private: false });
  github.addRepo("public/nested", { ...getOptions("nested", nested.directory), private: false });
  github.addRepo("acme/private", getOptions("private", nested.directory));

  const url = `${github.apiUrl}/acme/app.git`;
  const jobToken = github.tokens.issueJobToken(github.repo, { contents: "read" });
  let directoryCount = 0;
  return {
    github,
    tip,
    jobToken,
    remote: { url, token: async () => jobToken },
    writableRemote: { url, token: async () => github.tokens.issueInstallationToken() },
    createDirectory() {
      const directory = join(scratch.path, `directory-${++directoryCount}`);
      mkdirSync(directory);
      return directory;
    },
    /** Runs git in the served repository. */
    git: (...args: string[]) => runGit(join(scratch.path, "app.git"), args),
    async [Symbol.asyncDispose]() {
      await github[Symbol.asyncDispose]();
      await scratch[Symbol.asyncDispose]();
    },
  };
}
