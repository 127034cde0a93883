import type { CardState } from "../../domain/card-state.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import { StoredCardState, StoredRepositoryState } from "../../formats/index.ts";
import type { DispatcherContext } from "../context.ts";
import type { StateStore } from "./store.ts";

export const getCardStore = ({ cache }: DispatcherContext, card: number): StateStore<CardState> => ({
  card,
  schema: StoredCardState,
  cache: cache.cardStates,
});

export const getRepositoryStore = ({ cache }: DispatcherContext): StateStore<RepositoryState> => ({
  card: 0,
  schema: StoredRepositoryState,
  cache: cache.repositoryStates,
});
