// Gives the product input that far exceeds one of its limits, and prints the results. Runs in its own process.
import { constants, deflateRawSync } from "node:zlib";
import type { Sha } from "../../../src/util/values.ts";
import type { OrderWithFiles } from "../../../src/worker/worker-context.ts";

const MIB = 2 ** 20;
const MAX_COMMENT_LENGTH = 65_536;

const getResult = (work: () => unknown): Promise<unknown> => Promise.try(work).catch((error) => error.message);

/** Returns a deflate stream of zeros of the given size in MiB, without allocating it. */
function createZipBomb(mebibytes: number): Buffer {
  const block = deflateRawSync(Buffer.alloc(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array<Buffer>(mebibytes).fill(block), deflateRawSync("")]);
}

/** A client for which every download is this chunk, that many times. */
async function downloadArchive(chunk: Uint8Array, times: number) {
  const { connectToGitHub: connect } = await import("../../../src/github/connect.ts");
  const body = () => ReadableStream.from(Array<Uint8Array>(times).fill(chunk));
  return connect({
    ...{ apiUrl: "https://api.invalid", serverUrl: "https://web.invalid", repository: "acme/app" },
    ...{ githubToken: "token", credential: null },
    fetch: (url) => (url.includes("blob") ? new Response(body()) : Response.redirect("https://blob.invalid/")),
  });
}

const cases: Record<string, (...args: string[]) => Promise<unknown[]>> = {
  take: async (mebibytes) => [Buffer.alloc(Number(mebibytes) * MIB, 1).length / MIB],

  async config() {
    const { parseConfig } = await import("../../../src/config/parse.ts");
    const level = (depth: number) => `a${depth + 1}: &a${depth + 1} [${`*a${depth},`.repeat(10)}]\n`;
    const aliases = `a0: &a0 x\n${Array.from({ length: 30 }, (_, depth) => level(depth)).join("")}`;
    const files = [Buffer.alloc(100 * MIB, "#"), aliases, `checks: ${"[".repeat(60_000)}`];
    return Promise.all(files.map((file) => getResult(() => parseConfig(file, "shipboard.yml"))));
  },

  async text() {
    const { extractVisibleText: visibleText } = await import("../../../src/text/extract-visible-text.ts");
    const table = `${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"a\n".repeat(250)}\n`;
    const cut = visibleText(table.repeat(MAX_COMMENT_LENGTH / table.length));
    return [cut.slice(-20), visibleText("語".repeat(MAX_COMMENT_LENGTH)).length];
  },

  async thread() {
    const { buildCardMessage: cardMessage, FULL_CONTEXT: everything } = await import(
      "../../../src/worker/agent/message.ts"
    );
    const filler = "x".repeat(50_000);
    const said = (id: number) => ({
      id,
      author: "a",
      trustLevel: "maintainer",
      text: `No. ${id}. ${filler}`,
      images: [],
    });
    const thread = Array.from({ length: 2_500 }, (_, index) => said(index + 1));
    const order = { step: "plan", title: "Long", body: said(0), thread, findings: [], milestone: null };
    const { parts } = cardMessage({ order, files: {} } as unknown as OrderWithFiles, everything, null);
    return parts.flatMap((part) => /No\. \d+|.*left out.*/.exec(part ?? "") ?? []);
  },

  async diff(folder = "", url = "", token = "", base = "", ...heads) {
    const { openMirror } = await import("../../../src/git/open-mirror.ts");
    const mirror = openMirror({ directory: folder, url, token: async () => token });
    const answers = [];
    for (const head of heads) answers.push(await mirror.diff(base as Sha, head as Sha, { files: 300, lines: 10_000 }));
    return answers;
  },

  async bundle() {
    const { measurePack, extractPack: packOf } = await import("../../../src/git/pack.ts");
    const withOneBlob = (size: number[]) =>
      Buffer.concat([
        Buffer.from("# v2 git bundle\n\nPACK\0\0\0\x02\0\0\0\x01"),
        Buffer.from([...size, 0x78, 0x9c]),
        createZipBomb(2_048),
      ]);
    // The headers declare 2 GiB and 32 MiB.
    const sizes = [
      [0xb0, 0x80, 0x80, 0x80, 0x40],
      [0xb0, 0x80, 0x80, 0x80, 0x01],
    ];
    const bundles = [Buffer.alloc(51 * MIB), ...sizes.map(withOneBlob)];
    return Promise.all(bundles.map((bundle) => getResult(() => measurePack(packOf(bundle)))));
  },

  async artifact() {
    const { zipSync } = await import("fflate");
    const stating = (bytes: number) => {
      const archive = Buffer.from(zipSync({ "data.json": createZipBomb(2_048) }, { level: 0 }));
      const entry = archive.lastIndexOf("PK\x01\x02");
      archive.writeUInt16LE(8, entry + 10);
      archive.writeUInt32LE(bytes, entry + 24);
      return downloadArchive(archive, 1);
    };
    const answers = [];
    for (const github of [downloadArchive(Buffer.alloc(MIB), 2_048), stating(2 ** 31), stating(32 * MIB)])
      answers.push(await getResult(async () => (await github).artifacts.download(1)));
    return answers;
  },

  async log() {
    const { getLogTail: logTail } = await import("../../../src/text/logs.ts");
    const { TailBuffer: Tail } = await import("../../../src/sandbox/output.ts");
    const chunk = Buffer.alloc(MIB, "One more line.\n\n");
    const output = new Tail(MIB);
    for (let count = 0; count < 768; count++) output.add(Buffer.from(chunk));
    const logs = [await (await downloadArchive(chunk, 768)).client.getJobLog(1), output.text];
    return logs.map((log) => logTail(log));
  },
};

const [name = "", ...args] = process.argv.slice(2);
console.log(JSON.stringify(await cases[name]?.(...args)));
