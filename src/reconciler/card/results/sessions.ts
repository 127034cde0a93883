// The agent sessions that a later order of the card can resume.
import type { ActiveOrder } from "../../../domain/card-state.ts";
import type { ResultRef } from "../../../domain/order.ts";
import type { Result } from "../../../domain/result.ts";
import type { RoleName } from "../../../domain/step-names.ts";
import { getRole } from "../../../steps/registry.ts";
import { type Transition, updateState } from "../transitions.ts";

export const storeSessions =
  ({ agents, contextDigest }: ActiveOrder, result: Result, from: ResultRef): Transition =>
  ({ cardState }) => {
    const entries = agents.flatMap(({ role, engine }) => {
      const session = result.sessions.find((candidate) => candidate.role === getRole(role).session);
      return session ? [[session.role, { id: session.id, engine, from, contextDigest }] as const] : [];
    });
    return updateState({ sessions: { ...cardState.sessions, ...Object.fromEntries(entries) } });
  };

/** Also deletes the sessions of their predecessors, which `roles` would otherwise continue. */
export const deleteSessions =
  (roles: readonly RoleName[]): Transition =>
  ({ cardState: { sessions } }) => {
    const deleted = new Set(roles.flatMap((role) => [role, getRole(role).predecessor]));
    return updateState({
      sessions: Object.fromEntries(Object.entries(sessions).filter(([role]) => !deleted.has(role))),
    });
  };
