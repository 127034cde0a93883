import type { StepName } from "../../domain/step-names.ts";
import type { StepDefinition } from "../step-context.ts";
import { auditStep } from "./audit.ts";
import { buildStep } from "./build.ts";
import { enrichStep } from "./enrich.ts";
import { planStep } from "./plan.ts";
import { splitStep } from "./split.ts";
import { triageStep } from "./triage.ts";
import { verifyStep } from "./verify.ts";

export const STEP_DEFINITIONS: Record<StepName, StepDefinition> = {
  enrich: enrichStep,
  plan: planStep,
  build: buildStep,
  verify: verifyStep,
  triage: triageStep,
  fix: buildStep,
  split: splitStep,
  audit: auditStep,
};
