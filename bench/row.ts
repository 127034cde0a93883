import type { BenchmarkRun } from "./run-scenario.ts";
import type { ScenarioName } from "./scenarios.ts";

type Measurement = {
  value: string;
  baseline: string;
  /** Null if there is no baseline. */
  ratio: number | null;
  met: boolean;
  /** The underlying measurements, in one or two sentences. */
  detail: string;
};

export type Row = {
  name: string;
  description: string;
  target: string;
  /** If true, the row measures time and runs alone. Rows that only count run concurrently. */
  timed: boolean;
  /** Each scenario runs once, and rows share its result. */
  measure(getRun: (name: ScenarioName | "baseline-card") => Promise<BenchmarkRun>): Promise<Measurement>;
};

export type Result = Pick<Row, "name" | "description" | "target"> & Measurement;
