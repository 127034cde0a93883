import { labels } from "../../domain/names.ts";
import { enqueueRepositoryWrite, type RepositoryContext, type RepositoryTransition } from "./transitions.ts";

export const setFreezeLabel = (present: boolean): RepositoryTransition =>
  enqueueRepositoryWrite({ kind: "set-label", label: labels.frozen, present });

/** The deploy gate's token cannot tell the stored state from a forged one, so the gate reads the freeze from a label. */
export function syncFreezeLabel({ repositoryState, snapshot }: RepositoryContext): RepositoryTransition {
  const isFrozen = repositoryState.freeze !== null;
  return isFrozen === (snapshot.storedState.freeze !== null) ? null : setFreezeLabel(isFrozen);
}
