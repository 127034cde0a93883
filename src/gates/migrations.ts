// Recognizes database migrations by path, whatever the planner declares.
import { createPathMatcher } from "./files.ts";

/** Where the common frameworks keep migrations. */
export const defaultMigrationPaths = [
  // Django, Prisma, Laravel, Ecto, Knex, Sequelize, Diesel, sqlx, Supabase, golang-migrate, Entity Framework
  "**/{migrations,Migrations}/**",
  // Rails, Flyway, Liquibase
  "**/db/{migrate,*_migrate,migration,changelog}/**",
  "**/liquibase/changelog/**",
  "**/{V,U}[0-9]*__*.sql",
  // TypeORM
  "**/migration/[0-9]*",
  "**/alembic/versions/**",
  "**/drizzle/*.sql",
  // SeaORM
  "**/migration/src/m[0-9]*.rs",
  // Play
  "**/conf/evolutions/**",
  "**/*.{up,down}.sql",
];

const DOCUMENTATION = /\.(md|mdx|rst|adoc)$/i;

/** Returns those of `paths` that `patterns` cover. A path that ends in `/` is a planned directory. */
export function listMigrationPaths(paths: readonly string[], patterns: readonly string[]): string[] {
  if (patterns.length === 0) return [];
  const isMatch = createPathMatcher(patterns);
  return paths.filter((path) => !DOCUMENTATION.test(path) && isMatch(path.replace(/\/$/, "")));
}
