import { truncateQuote } from "../../domain/reasons/excerpts.ts";
import { getUtcDay } from "../../util/values.ts";
import { notifyRepositoryOnce, type RepositoryContext, type RepositoryTransition } from "./transitions.ts";

/** An unwritable card cannot show its block reason, so the control issue does, once a day. */
export const notifyWriteFailures = ({ snapshot: { unwritableCards, now } }: RepositoryContext): RepositoryTransition =>
  unwritableCards.map(({ card, message }) =>
    notifyRepositoryOnce(`unwritable-${card}-${getUtcDay(now)}`, {
      kind: "card-unwritable",
      card,
      message: truncateQuote(message),
    }),
  );
