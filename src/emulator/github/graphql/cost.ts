import {
  type DocumentNode,
  type GraphQLNamedType,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from "graphql";
import { TypedError } from "./resolver.ts";
import { schema } from "./schema.ts";

const MAX_PAGE_SIZE = 100;
const MAX_NODE_COUNT = 500_000;

function getPageSize(name: string, first: unknown, last: unknown): number {
  if (first != null && last != null) {
    throw new TypedError(
      "INVALID_PAGINATION",
      `Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`,
    );
  }
  const size = Number(first ?? last ?? 0);
  if (size >= 0 && size <= MAX_PAGE_SIZE) return size;
  const limit = `\`${first == null ? "last" : "first"}\` limit of ${MAX_PAGE_SIZE} records`;
  throw new TypedError(
    "EXCESSIVE_PAGINATION",
    `Requesting ${size} records on the \`${name}\` connection exceeds the ${limit}.`,
  );
}

/** Selects the variables that can affect a query's cost. */
export const pickSizeVariables = (variables: Record<string, unknown>) =>
  Object.entries(variables).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.length : typeof value === "string" || value,
  ]);

/** Calculates a query's points by GitHub's published formula. Throws if it exceeds the limits. */
export function calculateCost(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown>,
): number {
  const defaults = (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const variables = { ...Object.fromEntries(defaults), ...given };
  const fragments = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  let requests = 0;
  let nodes = 0;

  function visitSelections(
    set: SelectionSetNode | undefined,
    type: GraphQLNamedType | null | undefined,
    parents: number,
  ): void {
    for (const selection of set?.selections ?? []) {
      if (selection.kind !== Kind.FIELD) {
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT
            ? selection
            : fragments.find(({ name }) => name.value === selection.name.value);
        const condition = fragment?.typeCondition?.name.value;
        visitSelections(fragment?.selectionSet, condition ? schema.getType(condition) : type, parents);
        continue;
      }
      const field = (isObjectType(type) || isInterfaceType(type)) && type.getFields()[selection.name.value];
      if (!field) continue;
      const { first, last, ids } = Object.fromEntries(
        (selection.arguments ?? []).map(({ name, value }) => [name.value, valueFromASTUntyped(value, variables)]),
      );
      const result = getNamedType(field.type);
      let size = Array.isArray(ids) ? ids.length : 1;
      if (size > MAX_PAGE_SIZE)
        throw new TypedError(
          "ARGUMENT_LIMIT",
          `You may not provide more than ${MAX_PAGE_SIZE} node ids; you provided ${size}.`,
        );
      if (result.name.endsWith("Connection")) {
        size = getPageSize(field.name, first, last);
        requests += parents;
        nodes += parents * size;
      }
      visitSelections(selection.selectionSet, result, parents * size);
    }
  }

  visitSelections(operation.selectionSet, schema.getRootType(operation.operation), 1);
  if (nodes > MAX_NODE_COUNT) {
    const message = `This query requests up to ${nodes.toLocaleString("en")} possible nodes which exceeds the maximum limit of 500,000.`;
    throw new TypedError("MAX_NODE_LIMIT_EXCEEDED", message);
  }
  return Math.max(Math.round(requests / 100), 1);
}
