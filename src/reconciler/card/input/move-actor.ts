import type { BoardPosition, Issue, Login } from "../../../domain/resources.ts";
import { SECOND, type Time } from "../../../util/values.ts";

export type MoveActor =
  { kind: "person"; login: Login; eventKey: string } | { kind: "automation" } | { kind: "unknown" };

/** The most by which an event's time may differ from its move's. */
const MAX_EVENT_SKEW_MS = 2 * SECOND;

/** How long after a move its event may still appear. */
const MOVE_EVENT_DELAY_MS = 3 * SECOND;

export const getMoveEventDeadline = ({ movedAt, unrecordedAt = movedAt }: BoardPosition): Time =>
  unrecordedAt + MOVE_EVENT_DELAY_MS;

/** GitHub writes an event for only some moves, so the newest event can belong to an older move. */
export function getMoveActor({ position, moves }: Issue, usedEventKey: string | null): MoveActor {
  if (position?.statusSync === "confirmed") return { kind: "automation" };
  const move = moves.at(-1);
  if (!position || !move || move.to !== position.column || Math.abs(move.at - position.movedAt) > MAX_EVENT_SKEW_MS)
    return { kind: "unknown" };
  if (move.automated) return { kind: "automation" };
  const eventKey = `${move.at} ${move.by} ${move.to}`;
  return move.by === null || eventKey === usedEventKey
    ? { kind: "unknown" }
    : { kind: "person", login: move.by, eventKey };
}
