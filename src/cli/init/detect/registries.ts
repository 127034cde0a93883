import { parse } from "yaml";
import { z } from "zod";
import type { Project } from "./toolchain.ts";

/** `secret` is the name of the variable from which the package manager reads the token. */
export type Registry = { url: string; secret: string };

const YarnRegistry = z.object({ npmRegistryServer: z.string().optional(), npmAuthToken: z.string().optional() });
const YarnRegistries = z.record(z.string(), YarnRegistry).catch({});
const Yarnrc = YarnRegistry.extend({ npmScopes: YarnRegistries, npmRegistries: YarnRegistries });

function listYarnTokens(text: string): [string | undefined, string | undefined][] {
  const settings = Yarnrc.safeParse(parse(text, { logLevel: "silent" })).data;
  if (!settings) return [];
  return [
    ...[settings, ...Object.values(settings.npmScopes)].map((entry) => [entry.npmRegistryServer, entry] as const),
    ...Object.entries(settings.npmRegistries),
  ].map(([url, { npmAuthToken }]) => [url, npmAuthToken]);
}

/** Lists the registries for which the committed .npmrc or .yarnrc.yml reads a token from a variable. */
export function detectRegistries({ read }: Project): Registry[] {
  const npmTokens = [...(read(".npmrc") ?? "").matchAll(/^(\/\/\S+):_authToken *= *(.*)/gm)].map(
    ([, url, token]) => [url, token] as const,
  );
  const registries = [...npmTokens, ...listYarnTokens(read(".yarnrc.yml") ?? "")].flatMap(([text = "", token = ""]) => {
    const secret = /^"?\$\{([A-Za-z_]\w*)/.exec(token)?.[1];
    const url = URL.parse(text.replace(/^\/\//, "https://"));
    return secret && url?.protocol === "https:" && !text.includes("$")
      ? { url: url.origin + url.pathname, secret }
      : [];
  });
  return [...new Map(registries.map((registry) => [registry.url, registry])).values()];
}
