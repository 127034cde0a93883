import { z } from "zod";
import type { ApiContext } from "../api/context.ts";
import { createLimitedReader, downloadSignedUrl } from "../api/download.ts";
import { ignoreNotFound } from "../api/errors.ts";

export type ImagesApi = {
  /**
   * Downloads the attachment `url` of a comment, or of the issue's body if `comment` is 0. Returns null if it is not a
   * supported image or exceeds `MAX_IMAGE_BYTES`.
   */
  downloadImage(issue: number, comment: number, url: string): Promise<{ bytes: Uint8Array; extension: string } | null>;
};

const ISSUES = "/repos/{owner}/{repo}/issues";
const HTML_MEDIA_TYPE = "application/vnd.github.html+json";

const MAX_IMAGE_BYTES = 5_000_000;
/** The image formats that the models accept. */
const EXTENSIONS = ["png", "jpg", "gif", "webp"];
const IMAGE_ORIGINS = [
  "https://private-user-images.githubusercontent.com",
  "https://user-images.githubusercontent.com",
];
const ATTACHMENT = /^\/(?:user-attachments\/assets|[\w.-]+\/[\w.-]+\/assets\/\d+)\/([0-9a-f-]{36})$/;

const Rendered = z.object({ body_html: z.string().nullish() });

export function createImagesApi({ pipeline, serverUrl, apiUrl, fetch }: ApiContext): ImagesApi {
  const origins = [...IMAGE_ORIGINS, new URL(apiUrl).origin];

  return {
    async downloadImage(issue, comment, url) {
      const requestedUrl = URL.parse(url);
      const id = requestedUrl?.origin === new URL(serverUrl).origin && ATTACHMENT.exec(requestedUrl.pathname)?.[1];
      if (!id) return null;

      // `url` requires a browser session. The rendered HTML has a signed URL instead.
      const request =
        comment === 0
          ? pipeline.get(`GET ${ISSUES}/{issue_number}`, { issue_number: issue }, Rendered, HTML_MEDIA_TYPE)
          : pipeline.get(`GET ${ISSUES}/comments/{comment_id}`, { comment_id: comment }, Rendered, HTML_MEDIA_TYPE);
      const rendered = await request.catch(ignoreNotFound);
      const signedUrl = (rendered?.body_html ?? "")
        .matchAll(/\ssrc="([^"]+)"/g)
        .map(([, src = ""]) => URL.parse(src.replaceAll("&amp;", "&")))
        .find((source) => source && origins.includes(source.origin) && source.pathname.includes(id));
      const bytes = signedUrl && (await downloadSignedUrl(fetch, signedUrl.href, createLimitedReader(MAX_IMAGE_BYTES)));
      if (!bytes || bytes === "too-large") return null;

      const { fileTypeFromBuffer } = await import("file-type");
      // Only the header is passed, because file-type would otherwise decompress an archive.
      const extension = (await fileTypeFromBuffer(bytes.subarray(0, 4_100)).catch(() => undefined))?.ext ?? "";
      return EXTENSIONS.includes(extension) ? { bytes, extension } : null;
    },
  };
}
