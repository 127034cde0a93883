export const renderTable = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const renderList = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

/** Omits empty `parts`. */
export const joinParagraphs = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

export const renderSection = (title: string, body: string): string => body && `### ${title}\n\n${body}`;

export const renderDetails = (title: string, body: string, open = false): string =>
  `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${body}\n\n</details>`;

/** Keeps the items that fit in `maxLength`, and counts the rest. Cutting between items leaves no markup open. */
export function truncateList(items: readonly string[], maxLength: number): string[] {
  let remainingLength = maxLength;
  const count = items.findIndex((item) => {
    remainingLength -= item.length + 4;
    return remainingLength < 0;
  });
  return count === -1 ? [...items] : [...items.slice(0, count), `…and ${items.length - count} more`];
}
