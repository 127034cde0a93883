import { getErrorMessage } from "../util/errors.ts";
import type { Time } from "../util/values.ts";
import { type DispatcherContext, logWrite } from "./context.ts";

/**
 * Dispatches the next run at `startAt`, whatever the loop is doing, so that a job that stalls until the runner kills it
 * still leaves one. The concurrency group holds that run until this job ends.
 */
export function scheduleSuccessor(dispatcher: DispatcherContext, startAt: Time) {
  const { clock, github, log } = dispatcher;
  let isDisposed = false;
  let request: Promise<void> | null = null;
  const dispatchRun = async () =>
    logWrite(dispatcher, `Handed over to run ${await github.dispatchWorkflow("dispatch", {})}`);

  void clock.sleep(startAt - clock.now()).then(() => {
    if (isDisposed || request) return;
    request = dispatchRun();
    request.catch((error) => log.warning(`The next run could not be started yet: ${getErrorMessage(error)}`));
  });
  return {
    /** Dispatches the run now, unless the timer has done so. */
    ensureStarted(): Promise<void> {
      request = request?.catch(dispatchRun) ?? dispatchRun();
      return request;
    },
    [Symbol.dispose]() {
      isDisposed = true;
    },
  };
}
