import type { Job } from "../run.ts";
import type { CacheAccess } from "../workflow/permissions.ts";

export interface Holder {
  job: Job;
  cache: CacheAccess;
}

const encodeJwtPart = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

/** Issues ACTIONS_RUNTIME_TOKEN, a running job's credential for the artifact and cache services. */
export class RuntimeTokens {
  readonly #holders = new Map<string, Holder>();

  issue(holder: Holder): string {
    const { id, run } = holder.job;
    const claims = { scp: `Actions.Results:${run.id}:${id}` };
    const token = `${encodeJwtPart({ alg: "none", typ: "JWT" })}.${encodeJwtPart(claims)}.REHEARSAL-SECRET-${id}`;
    this.#holders.set(token, holder);
    return token;
  }

  revoke(token: string): void {
    this.#holders.delete(token);
  }

  findHolder(token: string): Holder | undefined {
    return this.#holders.get(token);
  }
}
