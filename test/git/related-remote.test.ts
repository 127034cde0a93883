import { expect, test } from "vitest";
import { resolveRelatedRemote } from "../../src/git/related-remote.ts";

const origin = { url: "https://github.example/acme/app.git", token: async () => "token" };
const resolve = (text: string, parentUrl = origin.url) => resolveRelatedRemote(text, parentUrl, origin);

test.each([
  "../lib.git",
  "../../acme/lib.git/",
  "https://github.example/acme/lib.git",
  "https://someone@GitHub.example:443/acme/lib.git",
  "http://github.example/acme/lib.git",
  "git@github.example:acme/lib.git",
  "ssh://git@github.example:22/acme/lib.git",
  "git://github.example/acme/lib.git",
])("%s is on the repository's own server and gets the token", (text) => {
  expect(resolve(text)).toEqual({ url: "https://github.example/acme/lib.git", token: origin.token });
});

test.each([
  ["git@other.example:acme/lib.git", "https://other.example/acme/lib.git"],
  ["https://github.example.other.example/lib", "https://github.example.other.example/lib"],
  ["https://github.example@other.example/lib", "https://github.example@other.example/lib"],
  ["https://github.example:8443/lib", "https://github.example:8443/lib"],
])("%s is on another server and gets no token", (text, url) => {
  expect(resolve(text)).toEqual({ url });
});

test("a relative URL in a submodule of another server gets no token", () => {
  expect(resolve("../nested", "https://other.example/acme/lib")).toEqual({ url: "https://other.example/acme/nested" });
});

test.each(["/srv/lib.git", "file:///srv/lib.git", "ext::true", "ftp://other.example/lib", "--option", ""])(
  "%j is not fetched",
  (text) => expect(resolve(text)).toBeNull(),
);
