// Applies the events of single cards to the repository's state. Each signal is applied once.
import type { CardState, Signal } from "../../domain/card-state.ts";
import {
  notifyRepository,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "./transitions.ts";

function handleSignal(
  { snapshot, repositoryState }: RepositoryContext,
  signal: Signal,
  card: number,
): RepositoryTransition {
  const { limited, rejectedCredentials, consecutiveFailedCards, isCircuitBreakerOpen } = repositoryState;
  switch (signal.kind) {
    case "limited":
      return updateRepository({ limited: { ...limited, [signal.credential]: signal.until } });
    case "credential-rejected":
      if (rejectedCredentials.includes(signal.credential)) return null;
      return [
        updateRepository({ rejectedCredentials: [...rejectedCredentials, signal.credential] }),
        notifyRepository({ kind: "credential-unusable", credential: signal.credential, error: signal.error ?? null }),
      ];
    case "credential-fixed":
      return updateRepository({
        rejectedCredentials: rejectedCredentials.filter((credential) => credential !== signal.credential),
      });
    case "deploy-again":
      return updateRepository({ blockedDeploy: null });
    case "succeeded":
      return updateRepository({ consecutiveFailedCards: [] });
    case "failed": {
      const cards = [...new Set([...consecutiveFailedCards, card])];
      const shouldOpen = !isCircuitBreakerOpen && cards.length >= snapshot.config.limits.breaker;
      return [
        updateRepository({ consecutiveFailedCards: cards }),
        shouldOpen
          ? [
              updateRepository({ isCircuitBreakerOpen: true }),
              notifyRepository({ kind: "circuit-breaker-opened", cards }),
            ]
          : null,
      ];
    }
  }
}

export const handleSignals =
  (cardStates: readonly Pick<CardState, "card" | "signals">[]): RepositoryTransition =>
  ({ snapshot }) =>
    cardStates
      .flatMap(({ signals, card }) => signals.map((signal) => ({ signal, card })))
      .filter(({ signal }) => signal.at > snapshot.storedState.signalsUntil)
      .toSorted((a, b) => a.signal.at - b.signal.at)
      .map(({ signal, card }) => (context: RepositoryContext) => [
        handleSignal(context, signal, card),
        updateRepository({ signalsUntil: Math.max(context.repositoryState.signalsUntil, signal.at) }),
      ]);

export const handleCardSignals = ({ cards }: RepositoryContext): RepositoryTransition =>
  handleSignals(cards.map(({ cardState }) => cardState));
