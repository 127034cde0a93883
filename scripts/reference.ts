// Writes shipboard.schema.json and the table of keys in docs/configuration.md. Run it after changing the schema.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getChildKeys, getConfigJsonSchema, type KeySchema } from "../src/config/json-schema.ts";

const root = join(import.meta.dirname, "..");
const table = /(?<=<!-- keys: written by scripts\/reference\.ts -->\n).*?(?=<!-- end of keys -->)/s;

/** Sections whose keys share one schema. The reference lists each once, with this placeholder as the key. */
const placeholders: Record<string, string> = {
  columns: "COLUMN",
  profiles: "PROFILE",
  roles: "ROLE",
  prices: "MODEL",
  "mcp-servers": "NAME",
};

function formatDefault(schema: KeySchema): string {
  const values = [schema.default ?? []].flat().filter((value) => typeof value !== "object");
  return values.map((value) => `\`${value}\``).join(", ");
}

/** `forms` holds one schema, or one for each key that a placeholder represents. */
function renderRows(path: string, forms: Record<string, KeySchema>, isRequired: boolean): string[] {
  const [schema = {}] = Object.values(forms);
  const defaults = Object.entries(forms).map(([name, form]) => [name, formatDefault(form)]);
  const differ = new Set(defaults.map(([, value]) => value)).size > 1;
  const each = path.startsWith("columns.") ? "our name" : defaults.map((pair) => pair.join(" ")).join(", ");
  const row = `| \`${path}\` | ${isRequired ? "required" : differ ? each : formatDefault(schema)} | ${schema.description} |`;

  const keys = getChildKeys(schema);
  const placeholder = placeholders[path];
  if (placeholder) {
    const named = Object.keys(keys).length > 0 ? keys : { any: schema.additionalProperties as KeySchema };
    return [row, ...renderRows(`${path}.${placeholder}`, named, false)];
  }
  const inner = Object.keys(keys).flatMap((key) => {
    const innerForms = Object.entries(forms).map(([name, form]) => [name, getChildKeys(form)[key] ?? {}]);
    return renderRows(path ? `${path}.${key}` : key, Object.fromEntries(innerForms), !!schema.required?.includes(key));
  });
  const isOnlyAName = path === "" || (/[A-Z]$/.test(path) && inner.length > 0);
  return isOnlyAName ? inner : [row, ...inner];
}

/** Maps each generated file's repository-relative path to its expected content. */
export function generateReferenceFiles(): Record<string, string> {
  const schema = getConfigJsonSchema();
  const rows = ["| Key | Default | Meaning |", "|---|---|---|", ...renderRows("", { schema }, false), "", ""].join(
    "\n",
  );
  return {
    "shipboard.schema.json": `${JSON.stringify({ title: "Shipboard's config", ...schema }, null, 2)}\n`,
    "docs/configuration.md": readFileSync(join(root, "docs/configuration.md"), "utf8").replace(table, () => rows),
  };
}

if (import.meta.main) {
  const files = generateReferenceFiles();
  for (const [path, content] of Object.entries(files)) writeFileSync(join(root, path), content);
  execFileSync("npx", ["biome", "format", "--write", ...Object.keys(files)], { cwd: root, stdio: "inherit" });
}
