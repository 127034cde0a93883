// The remote `origin` of a checkout, as a read-only git remote helper (gitremote-helpers(7)) on a unix socket.
// The worker fetches requested objects into a directory that the checkout borrows, so the sandbox needs neither the
// token nor a network nor a writable .git.
import { createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Log } from "../../runner/log.ts";
import { listenOnPrivateSocket, type UnixListener } from "../../sandbox/network/listen.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { FullHistory } from "./full-history.ts";
import { MOUNT_POINTS } from "./private-git.ts";

/** About 190,000 objects in one request. */
const MAX_REQUEST_BYTES = 16 * 2 ** 20;
const MAX_CONNECTION_COUNT = 32;

const CLIENT_SCRIPT =
  `const socket = require("node:net").connect("${MOUNT_POINTS.historySocket}");` +
  'process.stdin.pipe(socket).on("close", () => process.exit()).pipe(process.stdout)';

/** Git runs `git remote-<vcs>`, which an alias can define. `env -i` removes the command's NODE_OPTIONS. */
export const REMOTE_HELPER_CONFIG = {
  "remote.origin.vcs": "shipboard",
  "alias.remote-shipboard": `!/usr/bin/env -i '${process.execPath.replaceAll("'", "'\\''")}' -e '${CLIENT_SCRIPT}'`,
  "remote.origin.promisor": "true",
  "remote.origin.partialCloneFilter": "blob:none",
};

type History = Pick<FullHistory, "getRefs" | "fetchObjects">;

export async function serveRemoteHelper(history: History, log: Log): Promise<UnixListener> {
  const server = createServer((socket) => {
    socket.on("error", () => socket.destroy());
    handleCommands(socket, history)
      .catch((error) => log.info(`A fetch for git in the sandbox failed: ${getErrorMessage(error)}`))
      .finally(() => socket.destroySoon());
  });
  const listener = await listenOnPrivateSocket(server);
  server.maxConnections = MAX_CONNECTION_COUNT;
  server.unref();
  return listener;
}

async function handleCommands(socket: Socket, history: History): Promise<void> {
  const lines = createInterface({ input: socket });
  socket.on("close", () => lines.close());
  socket.on("data", () => socket.bytesRead > MAX_REQUEST_BYTES && socket.destroy());
  const requestedIds: string[] = [];
  let isListed = false;
  for await (const line of lines) {
    const id = /^fetch ([0-9a-f]{40}) /.exec(line)?.[1];
    if (id) {
      requestedIds.push(id);
    } else if (line === "" && requestedIds.length > 0) {
      await history.fetchObjects(requestedIds.splice(0));
      socket.write("\n");
    } else if (line === "capabilities") {
      socket.write("fetch\noption\n\n");
    } else if (line.startsWith("option ")) {
      // The history is complete, so `--depth` and `--filter` have nothing to change.
      socket.write("ok\n");
    } else if (line === "list" && !isListed) {
      isListed = true;
      socket.write(await formatRefs(history));
    } else {
      return;
    }
  }
}

async function formatRefs(history: History): Promise<string> {
  const { defaultBranch, tip, tags } = await history.getRefs();
  const branch = `refs/heads/${defaultBranch}`;
  return [`@${branch} HEAD`, `${tip} ${branch}`, ...tags.map(({ id, name }) => `${id} ${name}`), "", ""].join("\n");
}
