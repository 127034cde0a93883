import type { CiJob } from "./ci-jobs.ts";
import type { Project } from "./toolchain.ts";

const retries = "--health-interval 2s --health-retries 60";

/** `images` and `drivers` identify a database. The other fields configure its service container for tests. */
export const databases = {
  postgres: {
    images: /postgres|postgis\/postgis|pgvector\/pgvector/,
    drivers:
      /"(pg|postgres)":|gem ["']pg["']|org\.postgresql|\b(psycopg|asyncpg|jackc\/pgx|lib\/pq|tokio-postgres)|"postgres(ql)?"/,
    image: "postgres:18",
    port: 5432,
    serviceEnv: { POSTGRES_PASSWORD: "test", POSTGRES_DB: "test" },
    options: `--health-cmd pg_isready ${retries}`,
    urlVariables: ["DATABASE_URL", "POSTGRES_URL"],
  },
  mysql: {
    images: /mysql/,
    drivers: /["']mysql2?["']|mysql-connector|\b(pymysql|mysqlclient|go-sql-driver\/mysql|mysql_async)/i,
    image: "mysql:8.4",
    port: 3306,
    serviceEnv: { MYSQL_ROOT_PASSWORD: "test", MYSQL_DATABASE: "test" },
    options: `--health-cmd "mysqladmin ping -h 127.0.0.1" ${retries}`,
    urlVariables: ["DATABASE_URL", "MYSQL_URL"],
  },
  redis: {
    images: /redis/,
    drivers: /"(io)?redis\b|^redis\b|go-redis/m,
    image: "redis:8",
    port: 6379,
    serviceEnv: undefined,
    options: `--health-cmd "redis-cli ping" ${retries}`,
    urlVariables: ["REDIS_URL"],
  },
  mongodb: {
    images: /mongo/,
    drivers: /"(mongodb|mongoose)"|\b(pymongo|mongo-driver)|^mongodb\b/m,
    image: "mongo:8",
    port: 27017,
    serviceEnv: undefined,
    options: `--health-cmd "mongosh --quiet --eval 1" ${retries}`,
    urlVariables: ["MONGODB_URI"],
  },
} as const;

export type DatabaseKind = keyof typeof databases;
/** `serviceEnv` and `hostPort` are those of CI's service, whose credentials the tests may expect. */
export type Database = { kind: DatabaseKind; image: string; serviceEnv?: Record<string, string>; hostPort?: number };
/** `isNeeded` is false where CI shows that the tests pass without it. */
export type DetectedDatabase = Database & { seenIn: string; isNeeded: boolean };

const composeFiles = ["compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"];
const manifests = [
  "package.json",
  "pyproject.toml",
  "requirements.txt",
  "go.mod",
  "Cargo.toml",
  "Gemfile",
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "prisma/schema.prisma",
];

export const getHostPort = ({ kind, hostPort }: Database): number => hostPort ?? databases[kind].port;

export const getServiceEnv = ({ kind, serviceEnv }: Database): Record<string, string> | undefined =>
  serviceEnv ?? databases[kind].serviceEnv;

function formatUrl(database: Database): string {
  const env = getServiceEnv(database) ?? {};
  const port = getHostPort(database);
  const formatLogin = (user: string, password?: string) =>
    [user, ...(password ? [password] : [])].map(encodeURIComponent).join(":");
  switch (database.kind) {
    case "postgres": {
      const user = env.POSTGRES_USER ?? "postgres";
      return `postgresql://${formatLogin(user, env.POSTGRES_PASSWORD)}@localhost:${port}/${env.POSTGRES_DB ?? user}`;
    }
    case "mysql":
      return `mysql://${formatLogin("root", env.MYSQL_ROOT_PASSWORD)}@127.0.0.1:${port}/${env.MYSQL_DATABASE ?? ""}`;
    case "redis":
      return `redis://localhost:${port}`;
    case "mongodb":
      return `mongodb://localhost:${port}/test`;
  }
}

/** Gives each database the first of its `urlVariables` that no earlier one has. */
export function createUrlVariables(services: readonly Database[]): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const database of services) {
    const name = databases[database.kind].urlVariables.find((each) => !(each in variables));
    if (name) variables[name] = formatUrl(database);
  }
  return variables;
}

/** `testJobs` are the CI jobs that run the tests. Their services come first, as the tests are known to pass there. */
export function detectDatabases({ read, jobs }: Project, testJobs: readonly CiJob[]): DetectedDatabase[] {
  const relevantJobs = testJobs.length > 0 ? testJobs : jobs.filter(({ commands }) => commands.length > 0);
  const isStartedByCommand = relevantJobs.some(({ commands, actions }) =>
    [...commands.map(({ command }) => command), ...actions.map(({ uses }) => uses)].some((text) =>
      /^docker.compose\b.* up\b|^sudo (service|systemctl) |(setup|action)-(postgres|mysql|redis)|(redis|mongodb)-github-action/.test(
        text,
      ),
    ),
  );
  const isNeeded = relevantJobs.length === 0 || isStartedByCommand;

  return (Object.keys(databases) as DatabaseKind[]).flatMap((kind): DetectedDatabase | [] => {
    const { images, drivers, image, port } = databases[kind];
    const imagePattern = `(?:docker\\.io/(?:library/)?)?(?:${images.source})(?::[\\w.-]+)?(?:@sha256:\\w+)?`;
    for (const job of [...relevantJobs, ...jobs]) {
      const service = job.services.find((each) => new RegExp(`^${imagePattern}$`).test(each.image));
      if (!service) continue;
      const hostPort = Number(
        service.ports.map((each) => new RegExp(`^(\\d{4,5}):${port}\\b`).exec(each)?.[1]).find(Boolean),
      );
      // Without a literal password or the setting that waives it, the container would not start.
      const hasLogin = Object.keys(service.env).some((name) => /PASSWORD|AUTH_METHOD/.test(name));
      return {
        kind,
        image: service.image,
        serviceEnv: hasLogin ? service.env : undefined,
        hostPort: hostPort || undefined,
        seenIn: job.file,
        isNeeded: relevantJobs.includes(job),
      };
    }
    const composeImage = new RegExp(`\\bimage:\\s*["']?(${imagePattern})(?=["'\\s,}]|$)`);
    for (const seenIn of composeFiles) {
      const image = composeImage.exec(read(seenIn) ?? "")?.[1];
      if (image) return { kind, image, seenIn, isNeeded };
    }
    const seenIn = manifests.find((path) => drivers.test(read(path) ?? ""));
    return seenIn ? { kind, image, seenIn, isNeeded } : [];
  });
}
