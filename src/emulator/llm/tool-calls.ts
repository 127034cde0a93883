import { posix } from "node:path";
import { SANDBOX_PATHS } from "../../sandbox/types.ts";
import type { Task } from "./prompts.ts";
import type { ModelAction } from "./protocol.ts";
import type { Turn } from "./script.ts";

/** Like an agent, the model does not read a file again that is already in its session. */
export const listToolCalls = ({ calls = [], run }: Turn, { readPaths }: Task): ModelAction[] =>
  [...calls, ...(run ? [{ run }] : [])].flatMap((call): ModelAction[] => {
    if ("run" in call) return [{ kind: "command", command: call.run }];
    const path = posix.resolve(SANDBOX_PATHS.checkout, call.read);
    return readPaths.includes(path) ? [] : [{ kind: "read", path }];
  });
