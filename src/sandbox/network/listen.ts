import { once } from "node:events";
import type { Server, Socket } from "node:net";
import { join } from "node:path";
import { createTemporaryDirectory } from "../paths.ts";

export interface UnixListener extends AsyncDisposable {
  socket: string;
}

/** Listens on a unix socket that only this user can access. Disposal also destroys all connections. */
export async function listenOnPrivateSocket(server: Server): Promise<UnixListener> {
  await using stack = new AsyncDisposableStack();
  const socket = join(stack.use(await createTemporaryDirectory()).path, "socket");
  const connections = new Set<Socket>();
  // Sandboxed code must not exhaust the worker's file descriptors.
  server.maxConnections = 1024;
  server.on("connection", (connection: Socket) => {
    connections.add(connection.on("close", () => connections.delete(connection)));
  });
  await once(server.listen(socket), "listening");
  stack.defer(() => {
    server.close();
    for (const connection of connections) connection.destroy();
  });
  const resources = stack.move();
  return { socket, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
