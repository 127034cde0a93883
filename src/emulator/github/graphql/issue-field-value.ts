import type { Column, IssueField } from "../model/state.ts";

export const toIssueFieldValue = ([field, { id, name, color }]: readonly [IssueField, Column]) => ({
  type: "IssueFieldSingleSelectValue",
  field,
  optionId: id,
  name,
  value: name,
  color,
});
