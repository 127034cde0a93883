const MAX_SLUG_LENGTH = 40;

/** The readable end of a branch's name: lower-case ASCII words, joined by hyphens. */
export function slugify(title: string): string {
  const plain = title
    .slice(0, 1_000)
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[\p{M}'’]/gu, "");
  const slug = plain.match(/[a-z0-9]+/g)?.join("-") ?? "card";
  if (slug.length <= MAX_SLUG_LENGTH) return slug;
  const lastBreak = slug.lastIndexOf("-", MAX_SLUG_LENGTH);
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_SLUG_LENGTH);
}
