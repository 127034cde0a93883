/** One change that `init` will make. `details` is printed below `description` before confirmation. */
export type Step = { description: string; details?: string; apply(): Promise<void> };

/** `notes` explain what is left unchanged. */
export type Plan = { steps: Step[]; notes: string[] };
