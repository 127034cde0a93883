// Parses the Markdown of a guide or a skill.
import markdownIt from "markdown-it";
import { parse } from "yaml";
import { z } from "zod";

const markdown = markdownIt({ html: true });

/** A space in a path is escaped with a backslash. */
const IMPORT_PATTERN = /(?<![^\s(])@((?:\\ |\S){1,500})/g;

/** Returns "" for a binary file. Windows editors and shells write UTF-16 with a byte order mark. */
export function decodeText(content: Uint8Array): string {
  const encoding = content[0] === 0xff && content[1] === 0xfe ? "utf-16le" : "utf-8";
  const text = new TextDecoder(encoding).decode(content);
  return text.includes("\0") ? "" : text.replace(/\r\n?/g, "\n").trim();
}

/** The paths that follow an `@` outside of code and comments. Most are only candidates, such as `@octocat`. */
export function listImportCandidates(text: string): string[] {
  if (!text.includes("@")) return [];
  const candidates = markdown
    .parse(text, {})
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === "text")
    .flatMap(({ content }) => Array.from(content.matchAll(IMPORT_PATTERN), ([, path = ""]) => path))
    .map((path) => path.replaceAll("\\ ", " ").replace(/#.*|[.,;:!?)]+$/, ""));
  return [...new Set(candidates)].filter((path) => !/^([~/]|$)/.test(path));
}

export const hasOnlyImports = (text: string): boolean => text.replace(IMPORT_PATTERN, "").trim() === "";

const OptionalText = z.string().trim().min(1).optional().catch(undefined);
const Frontmatter = z.object({
  name: OptionalText,
  description: OptionalText,
  // A comma inside braces belongs to the glob.
  paths: z.union([z.array(z.string()), z.string().transform((text) => text.split(/,(?![^{}]*\})/))]).catch([]),
  "disable-model-invocation": z.union([z.boolean(), z.stringbool()]).catch(false),
});

const MAX_FRONTMATTER_LENGTH = 20_000;

/** The agent CLIs accept `description: Use when: …` and `paths: *.ts`, which are not valid YAML. */
function parseFields(source: string): unknown {
  try {
    return parse(source, { logLevel: "error" });
  } catch {
    const lines = source.matchAll(/^([\w-]+): *(["']?)(.*)\2$/gm);
    return Object.fromEntries(Array.from(lines, ([, key, , value]) => [key, value]));
  }
}

export function parseFrontmatter(text: string): z.infer<typeof Frontmatter> & { body: string } {
  const [block = "", source = ""] = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  const fields = Frontmatter.safeParse(parseFields(source.slice(0, MAX_FRONTMATTER_LENGTH))).data;
  return { ...(fields ?? Frontmatter.parse({})), body: text.slice(block.length).trim() };
}
