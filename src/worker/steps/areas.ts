// Partitions a tree into the areas of an audit.

/** `name` is `directory/` for a whole directory, or `directory/*` for its direct files. */
type Part = { name: string; fileCount: number };

/** The minimum file count that justifies a separate pass. */
const FILES_PER_AREA = 40;

/** Returns the parts sorted by name. A subdirectory of more than `maxCount` files is partitioned recursively. */
function partitionDirectory(directory: string, paths: readonly string[], maxCount: number): Part[] {
  const pathsByChild = Map.groupBy(
    paths,
    (path) => path.slice(0, path.indexOf("/", directory.length) + 1) || `${directory}*`,
  );
  return [...pathsByChild.keys()].sort().flatMap((name) => {
    const files = pathsByChild.get(name) ?? [];
    const parts = name.endsWith("/") && files.length > maxCount ? partitionDirectory(name, files, maxCount) : [];
    return parts.length > 1 ? parts : { name, fileCount: files.length };
  });
}

/** Every path is in exactly one area. Adjacent paths stay together, and the areas have similar file counts. */
export function partitionIntoAreas(paths: readonly string[], maxCount: number): string[][] {
  const areaCount = Math.min(maxCount, Math.ceil(paths.length / FILES_PER_AREA));
  const filesPerArea = paths.length / areaCount;
  const areas = Array.from({ length: areaCount }, (): string[] => []);
  let assignedFileCount = 0;
  for (const { name, fileCount } of partitionDirectory("", paths, areaCount > 1 ? filesPerArea / 2 : paths.length)) {
    areas[Math.floor((assignedFileCount + fileCount / 2) / filesPerArea)]?.push(name);
    assignedFileCount += fileCount;
  }
  return areas.filter((area) => area.length > 0);
}
