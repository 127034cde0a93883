import { getRunUrl, parseRunContext } from "./context.ts";
import { connectAsJob } from "./github.ts";
import { actionsLog } from "./log.ts";

/** Forwards no event data, because the dispatcher reads the current state itself. */
export async function main(): Promise<void> {
  const context = parseRunContext(process.env);
  const run = await connectAsJob(context).client.dispatchWorkflow("dispatch", {});
  actionsLog.info(`Woke the dispatcher: ${getRunUrl(context, run)}`);
}
