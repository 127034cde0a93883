import type { Issue, Item } from "./state.ts";

const terms = /(-?)(?:([\w-]+):)?((?:"[^"]*"|[^\s"])+)/g;
const values = /"([^"]*)"|([^,"]+)/g;

function getQualifierValues(item: Item, qualifier: string): readonly (string | false | null | undefined)[] {
  const issue: Issue | null = item.content.type === "DraftIssue" ? null : item.content;
  const field = item.board.field.name.toLowerCase().replaceAll(" ", "-");
  if (qualifier === field) return [item.status?.column.name];
  const present = { status: null, [field]: item.status, label: issue?.labels[0], milestone: issue?.milestone };
  switch (qualifier) {
    case "is":
      return issue
        ? [issue.state, issue.pull ? "pr" : "issue", issue.pull?.merged && "merged", issue.pull?.draft && "draft"]
        : ["open", "issue", "draft"];
    case "repo":
      return [issue?.repo.fullName];
    case "label":
      return issue?.labels.map(({ name }) => name) ?? [];
    case "milestone":
      return [issue?.milestone?.title];
    case "title":
      return [item.content.title];
    case "has":
    case "no":
      return Object.entries(present).map(([name, value]) => Boolean(value) === (qualifier === "has") && name);
    default:
      // As on GitHub, an unknown qualifier matches nothing and causes no error.
      return [];
  }
}

/** The board's own filter syntax, such as `is:open repo:acme/app -status:Done,"Awaiting approval"`. */
export function parseBoardFilter(query: string): (item: Item) => boolean {
  const tests = [...query.toLowerCase().matchAll(terms)].map(([, negated, qualifier, list = ""]) => {
    const requested = [...list.matchAll(values)].map(([, quoted, bare]) => quoted ?? bare ?? "");
    const patterns = requested.map((value) => new RegExp(`^${value.split("*").map(RegExp.escape).join(".*")}$`));
    const matchesTerm = (item: Item) =>
      qualifier
        ? getQualifierValues(item, qualifier).some(
            (trait) => trait && patterns.some((pattern) => pattern.test(trait.toLowerCase())),
          )
        : requested.some((word) => item.content.title.toLowerCase().includes(word));
    return (item: Item) => matchesTerm(item) !== Boolean(negated);
  });
  return (item) => tests.every((test) => test(item));
}
