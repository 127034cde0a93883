import type { CredentialName } from "../domain/agents.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import type { Time } from "../util/values.ts";

export type CredentialState =
  | { kind: "free"; credential: CredentialName }
  | { kind: "limited"; credential: CredentialName; until: Time }
  | { kind: "refused"; credentials: readonly CredentialName[] };

export function selectCredential(
  listed: readonly CredentialName[],
  repositoryState: RepositoryState,
  now: Time,
): CredentialState {
  const usable = listed
    .filter((credential) => !repositoryState.rejectedCredentials.includes(credential))
    .map((credential) => ({ credential, until: repositoryState.limited[credential] ?? 0 }));
  const free = usable.find(({ until }) => until <= now);
  if (free) return { kind: "free", credential: free.credential };
  const [soonest] = usable.toSorted((a, b) => a.until - b.until);
  return soonest ? { kind: "limited", ...soonest } : { kind: "refused", credentials: listed };
}
