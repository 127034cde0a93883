import type { TokenSourceFactory } from "../adapter.ts";

export const createTokenSource: TokenSourceFactory<"codex"> = async ({ audience, ...ids }, options) => {
  const { WorkloadIdentityAuth } = await import("openai/auth/workload-identity-auth");
  const provider = { tokenType: "jwt", getToken: () => options.getIdToken(audience) } as const;
  return new WorkloadIdentityAuth({ ...ids, provider }, options.fetch);
};
