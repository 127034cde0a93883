import { z } from "zod";

/** A built-in role, or a reviewer that a repository has added. */
export const RoleName = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);
export type RoleName = z.infer<typeof RoleName>;
