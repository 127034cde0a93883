import { schema as published } from "@octokit/graphql-schema";
import { buildClientSchema, GraphQLFloat, type IntrospectionQuery, isInterfaceType, isObjectType } from "graphql";

function buildGitHubSchema() {
  // GitHub's schema violates the library's deprecation rules.
  const built = buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true });
  for (const type of Object.values(built.getTypeMap())) {
    // GitHub declares these as Int but returns values beyond 32 bits, which the library would reject.
    const field = (isObjectType(type) || isInterfaceType(type)) && type.getFields().databaseId;
    if (field) field.type = GraphQLFloat;
  }
  return built;
}

export const schema = buildGitHubSchema();
