// /etc/hosts has no wildcards, and nothing in the sandbox may listen on port 53. But glibc first asks nscd, over a unix
// socket, so this server resolves names such as `tenant.localhost`. It performs no DNS lookup.
import { createServer, type Server } from "node:net";
import { resolveLocalName } from "./local-names.ts";

export const NAME_SERVICE_SOCKET = "/var/run/nscd/socket";

const PROTOCOL_VERSION = 2;
const REQUEST_HEADER_BYTES = 12;
const MAX_KEY_BYTES = 1024;
const HOST_NOT_FOUND = 1;
const REQUEST_TYPES = { hostByName: 4, hostByNameV6: 5, hostByAddress: 6, hostByAddressV6: 7, addressInfo: 14 };

const ADDRESSES = {
  "127.0.0.1": { family: 2, bytes: Buffer.of(127, 0, 0, 1) },
  "::1": { family: 10, bytes: Buffer.of(...Array(15).fill(0), 1) },
};
type Address = (typeof ADDRESSES)[keyof typeof ADDRESSES];

/** The protocol uses the machine's byte order. */
const encodeHeader = (...fields: number[]) => Buffer.from(Int32Array.of(PROTOCOL_VERSION, ...fields).buffer);

/** glibc's `hst_response_header`: found, name length, alias count, family, address length, address count, error. */
function encodeHostEntry(name: Buffer, address: Address | false | undefined): Buffer {
  if (!address) return encodeHeader(0, 0, 0, -1, -1, 0, HOST_NOT_FOUND);
  const header = encodeHeader(1, name.length, 0, address.family, address.bytes.length, 1, 0);
  return Buffer.concat([header, name, address.bytes]);
}

/** glibc's `ai_response_header`: found, address count, length of all addresses, name length, error. */
function encodeAddressInfo(name: Buffer, address: Address | undefined): Buffer {
  if (!address) return encodeHeader(0, 0, 0, 0, HOST_NOT_FOUND);
  const header = encodeHeader(1, 1, address.bytes.length, name.length, 0);
  return Buffer.concat([header, address.bytes, Buffer.of(address.family), name]);
}

/** `key` is an address or a NUL-terminated name. After an empty response, glibc reads the files in /etc instead. */
function createResponse(type: number | undefined, key: Buffer): Buffer {
  const resolved = resolveLocalName(key.toString("latin1", 0, key.length - 1));
  const address = resolved && ADDRESSES[resolved];
  switch (type) {
    case REQUEST_TYPES.addressInfo:
      return encodeAddressInfo(key, address);
    case REQUEST_TYPES.hostByName:
      return encodeHostEntry(key, resolved === "127.0.0.1" && address);
    case REQUEST_TYPES.hostByNameV6:
      return encodeHostEntry(key, resolved === "::1" && address);
    case REQUEST_TYPES.hostByAddress:
      return encodeHostEntry(
        Buffer.from("localhost\0"),
        key.equals(ADDRESSES["127.0.0.1"].bytes) && ADDRESSES["127.0.0.1"],
      );
    case REQUEST_TYPES.hostByAddressV6:
      return encodeHostEntry(Buffer.from("ip6-localhost\0"), key.equals(ADDRESSES["::1"].bytes) && ADDRESSES["::1"]);
    default:
      return Buffer.alloc(0);
  }
}

export const createNameService = (): Server =>
  createServer((socket) => {
    let request = Buffer.alloc(0);
    socket.on("error", () => socket.destroy());
    socket.on("data", (chunk: Buffer) => {
      if (socket.writableEnded) return;
      request = Buffer.concat([request, chunk]);
      if (request.length < REQUEST_HEADER_BYTES) return;
      const [, type, keyLength = 0] = new Int32Array(Uint8Array.from(request.subarray(0, REQUEST_HEADER_BYTES)).buffer);
      const end = REQUEST_HEADER_BYTES + keyLength;
      if (keyLength < 1 || keyLength > MAX_KEY_BYTES) socket.destroy();
      else if (request.length >= end) socket.end(createResponse(type, request.subarray(REQUEST_HEADER_BYTES, end)));
    });
  });
