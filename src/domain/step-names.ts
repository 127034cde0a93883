import { z } from "zod";
import { StepOutcomes } from "./result.ts";

export { RoleName } from "./role-name.ts";

export const StepName = z.keyof(StepOutcomes);
export type StepName = z.infer<typeof StepName>;

export const PipelineName = z.enum(["standard", "thorough"]);
export type PipelineName = z.infer<typeof PipelineName>;
