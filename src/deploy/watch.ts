const MAX_CONSECUTIVE_FAILURES = 3;

/** `results` has true for each check that passed. Isolated failures are tolerated, unless the last check fails. */
function evaluateHealth(results: readonly boolean[], checkCount: number): "watching" | "healthy" | "unhealthy" {
  const consecutiveFailures = results.length - 1 - results.lastIndexOf(true);
  if (consecutiveFailures >= MAX_CONSECUTIVE_FAILURES) return "unhealthy";
  if (results.length < checkCount) return "watching";
  return consecutiveFailures > 0 ? "unhealthy" : "healthy";
}

export type Clock = { now(): number; sleep(durationMs: number): Promise<void> };

/** Runs `checks` checks at equal intervals, the last after `over` ms. Returns true if production stayed healthy. */
export async function watchHealth(
  { checks, over }: { checks: number; over: number },
  clock: Clock,
  runCheck: (checkNumber: number) => Promise<boolean>,
): Promise<boolean> {
  const startedAt = clock.now();
  const results: boolean[] = [];
  while (evaluateHealth(results, checks) === "watching") {
    const checkNumber = results.length + 1;
    await clock.sleep(Math.max(0, startedAt + (over * checkNumber) / checks - clock.now()));
    results.push(await runCheck(checkNumber));
  }
  return evaluateHealth(results, checks) === "healthy";
}
