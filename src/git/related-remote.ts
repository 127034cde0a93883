import type { Remote } from "./run.ts";

/** `git@example.com:acme/lib.git` */
const SCP_SYNTAX = /^(?:[^@/:]+@)?([^@/:]+):(?!\/\/|:)\/?(.+)$/;
const SSH_OR_GIT_PROTOCOL = /^(ssh|git|git\+ssh|ssh\+git):$/;

/**
 * Resolves a URL of .gitmodules or .lfsconfig in the repository at `parentUrl`. SSH, git and HTTP URLs become HTTPS.
 * The result has the token only if it is on the server of `origin`. Null for a local path or any other transport.
 */
export function resolveRelatedRemote(text: string, parentUrl: string, origin: Remote): Remote | null {
  const server = new URL(origin.url);
  const isRelative = /^\.\.?\//.test(text);
  let url = isRelative ? URL.parse(text, `${parentUrl}/`) : URL.parse(text.replace(SCP_SYNTAX, "ssh://$1/$2"));
  if (!url) return null;

  if (SSH_OR_GIT_PROTOCOL.test(url.protocol)) {
    const host = url.hostname.toLowerCase();
    url = URL.parse(`${host === server.hostname ? server.origin : `https://${host}`}${url.pathname}`);
  } else if (url.protocol === "http:" && url.origin !== server.origin) {
    url.protocol = "https:";
  }
  if (!url) return null;

  const path = url.pathname.replace(/\/+$/, "");
  if (url.protocol === "file:") return isRelative ? { url: `file://${path}` } : null;
  if (!/^https?:$/.test(url.protocol)) return null;
  if (url.origin === server.origin) return { url: `${server.origin}${path}`, token: origin.token };
  return { url: url.href.replace(/\/+$/, "") };
}
