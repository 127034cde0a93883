import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, realpathSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { ensureTool } from "../../src/rehearsal/tools/index.ts";
import { findOnPath } from "../../src/rehearsal/tools/installers.ts";
import { createTemporaryDirectory } from "../../src/sandbox/paths.ts";

const run = promisify(execFile);

async function installPostgres(): Promise<string> {
  const directory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "shipboard", "tools", "postgresql");
  // Written last, so that an interrupted installation is not treated as complete.
  const marker = join(directory, "installed");
  if (!existsSync(marker)) {
    const managers = await Promise.all(["micromamba", "mamba", "conda"].map((name) => findOnPath(name, process.env)));
    const manager = managers.find((path) => path !== null);
    if (!manager) throw new Error("This test needs PostgreSQL. Install it, or micromamba, which can.");
    await run(manager, [
      "create",
      "-y",
      "-q",
      "-p",
      directory,
      "--override-channels",
      "-c",
      "conda-forge",
      "postgresql",
    ]);
    await writeFile(marker, "");
  }
  return join(directory, "bin");
}

async function findPrograms(): Promise<string> {
  const found = [await findOnPath("postgres", process.env), ...globSync("/usr/lib/postgresql/*/bin/postgres")];
  const directories = found.flatMap((path) => (path ? dirname(realpathSync(path)) : []));
  return (
    directories.find((directory) => ["initdb", "psql"].every((name) => existsSync(join(directory, name)))) ??
    installPostgres()
  );
}

async function findFreePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** Starts a private PostgreSQL server on loopback. */
export async function startPostgres() {
  const [bin, bwrap, port, data] = await Promise.all([
    findPrograms(),
    ensureTool("bwrap", process.env),
    findFreePort(),
    createTemporaryDirectory(),
  ]);
  // PostgreSQL refuses to run as root. In a user namespace it is nobody, whoever runs the test.
  const asNobody = ["--unshare-user", "--uid", "65534", "--gid", "65534", "--die-with-parent", "--dev-bind", "/", "/"];
  const options = { env: { LC_ALL: "C" }, cwd: data.path };
  await run(
    bwrap,
    [...asNobody, join(bin, "initdb"), "-D", data.path, "-U", "app", "-A", "trust", "--no-sync"],
    options,
  );
  const flags = [
    "-D",
    data.path,
    "-h",
    "127.0.0.1",
    "-p",
    `${port}`,
    "-k",
    "",
    "-F",
    "-c",
    "dynamic_shared_memory_type=mmap",
  ];
  const server = spawn(bwrap, [...asNobody, join(bin, "postgres"), ...flags], { ...options, stdio: "ignore" });
  const ended = once(server, "close");

  const url = `postgres://app@127.0.0.1:${port}/postgres`;
  const query = async (sql: string) => (await run(join(bin, "psql"), ["-XAtc", sql, url], options)).stdout.trim();
  await vi.waitFor(() => query("select 1"), { timeout: 30_000 });
  return {
    ...{ bin, port, url, query },
    async [Symbol.asyncDispose]() {
      // PostgreSQL's immediate shutdown, which also frees its shared memory.
      const [pid] = (await readFile(join(data.path, "postmaster.pid"), "utf8")).split("\n");
      process.kill(Number(pid), "SIGINT");
      await ended;
      await data[Symbol.asyncDispose]();
    },
  };
}
