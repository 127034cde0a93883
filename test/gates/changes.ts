import type { Change } from "../../src/domain/resources.ts";

export const createModification = (path: string, createAddition: string[], removed: string[] = []): Change => ({
  path,
  status: "modified",
  mode: "100644",
  blob: [...createAddition, ...removed].join("\n"),
  binary: false,
  added: createAddition.map((text, index) => ({ line: index + 1, text })),
  removed,
});

export const createAddition = (path: string, lines: string[]): Change => ({
  ...createModification(path, lines),
  status: "added",
});
export const createDeletion = (path: string, lines: string[]): Change => ({
  ...createModification(path, [], lines),
  status: "deleted",
});
