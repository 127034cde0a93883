import { hash } from "node:crypto";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import type { GitHubDatabase } from "./state.ts";

const LINK_LIFETIME_MS = 5 * 60_000;

const signGrant = (id: string, expiresAt: number) =>
  `${expiresAt}.${hash("sha256", `${id}/${expiresAt}`, "base64url")}`;

export function isGranted(db: GitHubDatabase, id: string, jwt: string): boolean {
  const expiresAt = Number.parseInt(jwt, 10);
  return jwt === signGrant(id, expiresAt) && expiresAt > db.clock.now();
}

/** Renders `markdown`, with a signed URL for each attached image that expires after `LINK_LIFETIME_MS`. */
export function renderBodyHtml(db: GitHubDatabase, markdown: string): string {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  return html.replace(/src="[^"]*\/user-attachments\/assets\/([\w-]+)"/g, (source, id: string) => {
    const extension = db.attachments.get(id)?.contentType.split("/")[1];
    const jwt = signGrant(id, db.clock.now() + LINK_LIFETIME_MS);
    return extension ? `src="${db.apiUrl}/private-user-images/1-${id}.${extension}?jwt=${jwt}"` : source;
  });
}
