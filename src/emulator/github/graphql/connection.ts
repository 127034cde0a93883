import { TypedError } from "./resolver.ts";

export type Paging = { first?: number | null; last?: number | null; after?: string | null; before?: string | null };

export const pagingArguments = ["first", "last", "after", "before"];

const encodeCursor = (index: number) => btoa(`cursor:${index}`);

function decodeCursor(cursor: string): number {
  const index = Buffer.from(cursor, "base64")
    .toString()
    .match(/^cursor:(\d+)$/)?.[1];
  if (index) return Number(index);
  throw new TypedError("INVALID_CURSOR_ARGUMENTS", `\`${cursor}\` does not appear to be a valid cursor.`);
}

export function createConnection(name: string, all: readonly unknown[], { first, last, after, before }: Paging) {
  const from = after ? decodeCursor(after) + 1 : 0;
  const to = before ? Math.min(decodeCursor(before), all.length) : all.length;
  const start = last == null ? from : Math.max(from, to - last);
  const end = first == null ? to : Math.min(to, from + first);
  function getPage() {
    if (first != null || last != null) return all.slice(start, end);
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    throw new TypedError("MISSING_PAGINATION_BOUNDARIES", message);
  }
  return {
    totalCount: all.length,
    get nodes() {
      return getPage();
    },
    get edges() {
      return getPage().map((node, index) => ({ node, cursor: encodeCursor(start + index) }));
    },
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      startCursor: start < end ? encodeCursor(start) : null,
      endCursor: start < end ? encodeCursor(end - 1) : null,
    },
  };
}
