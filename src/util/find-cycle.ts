/** Returns a path from `start` back to `start`, including it at both ends, or null if there is no cycle. */
export function findCycle<Node>(start: Node, getSuccessors: (node: Node) => readonly Node[]): Node[] | null {
  const paths = new Map<Node, Node[]>([[start, [start]]]);
  for (const [node, path] of paths) {
    for (const successor of getSuccessors(node)) {
      if (successor === start) return [...path, start];
      if (!paths.has(successor)) paths.set(successor, [...path, successor]);
    }
  }
  return null;
}
