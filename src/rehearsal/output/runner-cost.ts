/** GitHub's list prices in a private repository, in dollars a minute. */
const runnerPrices = { "ubuntu-slim": 0.002, "ubuntu-latest": 0.006 };

export const getBilledMinutes = (seconds: number): number => Math.max(1, Math.ceil(seconds / 60));

/** Any other runner is priced as the standard one. */
export const calculateRunnerUsd = (runsOn: string, minutes: number): number =>
  minutes * runnerPrices[runsOn === "ubuntu-slim" ? runsOn : "ubuntu-latest"];
