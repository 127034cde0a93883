import { mapCondition, mapExpressions, replaceReferences } from "../workflow/expressions.ts";

export interface Rewrite {
  /** Where `$/path` points. */
  self: { repository: string; ref: string };
  references: ReadonlyMap<string, string>;
}

/** The one name under which every version of actions/checkout is served. */
export const checkoutAction = "rehearsal/checkout@v1";

/** The one name under which every copy of Shipboard, at any ref, is served. */
export const product = { repository: "_OWNER_/shipboard", ref: "v1" };

export const isShipboardRepository = (repository: string): boolean => repository.endsWith("/shipboard");

function rewriteUses(uses: string, { self }: Rewrite): string {
  if (uses.startsWith("actions/checkout@")) return checkoutAction;
  // GitHub's runner rejects a bare `$/`. Left unchanged, act rejects it too.
  const target = /^\$\/./.test(uses) ? `${self.repository}/${uses.slice(2)}@${self.ref}` : uses;
  const [, repository = "", path = ""] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@/.exec(target) ?? [];
  return isShipboardRepository(repository) ? `${product.repository}${path}@${product.ref}` : target;
}

/** Rewrites a job or an action to syntax that act supports. */
export function rewriteForAct(node: unknown, rewrite: Rewrite, key?: string): unknown {
  const rewriteExpression = (expression: string) => replaceReferences(expression, rewrite.references);
  if (typeof node === "string") {
    if (key === "uses") return rewriteUses(node, rewrite);
    return key === "if" ? mapCondition(node, rewriteExpression) : mapExpressions(node, rewriteExpression);
  }
  if (Array.isArray(node)) return node.map((item) => rewriteForAct(item, rewrite));
  if (typeof node !== "object" || node === null) return node;
  return Object.fromEntries(Object.entries(node).map(([name, value]) => [name, rewriteForAct(value, rewrite, name)]));
}
