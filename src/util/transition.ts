/** One change, none, several in order, or a rule that sees the context as the changes before it left it. */
export type TransitionOf<Context, Change> =
  Change | null | readonly TransitionOf<Context, Change>[] | ((context: Context) => TransitionOf<Context, Change>);

/** Folds `transition` into `context`, depth first. */
export function reduceTransition<Context, Change extends { kind: string }>(
  context: Context,
  transition: TransitionOf<Context, Change>,
  applyChange: (context: Context, change: Change) => Context,
): Context {
  if (transition === null) return context;
  if (typeof transition === "function") return reduceTransition(context, transition(context), applyChange);
  if ("kind" in transition) return applyChange(context, transition);
  return transition.reduce<Context>((current, next) => reduceTransition(current, next, applyChange), context);
}
