export { loadConfig } from "./load.ts";
export { listCardSecretNames } from "./mcp-servers.ts";
export { configPaths, parseConfig } from "./parse.ts";
