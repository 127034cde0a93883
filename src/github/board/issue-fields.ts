import { z } from "zod";
import type { ApiContext } from "../api/context.ts";

/** An owner has at most this many issue fields. */
export const MAX_ISSUE_FIELD_COUNT = 25;

const QUERY = `query issueFields($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) {
    issueFields(first: 100) {
      nodes { ... on Node { id } ... on IssueFieldCommon { name } ... on IssueFieldSingleSelect { options { id name } } }
    }
  }
}`;

const IssueField = z.object({
  id: z.string(),
  name: z.string(),
  options: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
});
/** Only a single-select field has `options`. */
export type IssueField = z.infer<typeof IssueField>;

const ResponseSchema = z.object({
  repository: z.object({ issueFields: z.object({ nodes: z.array(IssueField.nullable()) }).nullable() }),
});

/** Reads the issue fields of the repository's owner that the token can see. */
export async function readIssueFields({ pipeline, owner, name }: ApiContext): Promise<IssueField[]> {
  const { repository } = await pipeline.graphql(QUERY, { owner, name }, ResponseSchema);
  return repository.issueFields?.nodes.filter((field) => field !== null) ?? [];
}

/** Ignores case, as a workflow's `if` does. */
export const findByName = <Field extends { name: string }>(fields: readonly Field[], name: string): Field | undefined =>
  fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
