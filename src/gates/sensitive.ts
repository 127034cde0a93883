// Changes that are allowed, but that the approver should review first.
import { posix } from "node:path";
import { getFileName, isLockfile } from "./files.ts";

export type SensitiveChange = { path: string; category: "checks" | "deploy" | "dependencies" };

const DEPENDENCY_NAMES = [
  /^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?|bunfig\.toml|\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js)$/,
  /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|(uv|pixi)\.toml|environment\.ya?ml)$/,
  /^([\w-]{1,40}[-_])?(requirements|constraints)[\w.-]{0,40}\.(txt|in)$/,
  /^(go\.(mod|work)|Cargo\.toml|rust-toolchain(\.toml)?)$/,
  /^(pom\.xml|(build|settings)\.gradle(\.kts)?|libs\.versions\.toml|gradle-wrapper\.properties)$/,
  /^(Gemfile|composer\.json|mix\.exs|pubspec\.yaml|Podfile|Package\.swift|Directory\.Packages\.props)$/,
  /\.(gemspec|[cf]sproj)$/,
];

export const isDependencyFile = (path: string): boolean =>
  isLockfile(path) ||
  DEPENDENCY_NAMES.some((name) => name.test(getFileName(path))) ||
  /(^|\/)requirements\/[^/]+\.(txt|in)$/.test(path);

const CHECK_NAMES = [
  /^(vitest|vite|jest|playwright|cypress|karma|ava|eslint|prettier|stylelint|babel)\.(config|conf|workspace|setup)\./,
  /^\.(eslint|prettier|stylelint|oxlint|mocha|nyc|c8|babel|coverage|pylint)(rc|ignore)/,
  /^(biome\.jsonc?|[jt]sconfig[\w.-]*\.json|turbo\.json|nx\.json)$/,
  /^(pytest\.(ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.?mypy\.ini|\.?ruff\.toml|\.flake8|pyrightconfig\.json)$/,
  /^(\.golangci\.\w+|\.?(clippy|rustfmt|nextest)\.toml|checkstyle\.xml|testng\.xml|junit-platform\.properties)$/,
  /^(\.rspec|\.rubocop\.yml|phpunit\.xml(\.dist)?)$/,
  /^(\.?codecov\.ya?ml|\.pre-commit-config\.yaml|\.gitlab-ci\.yml|\.travis\.yml|azure-pipelines\.yml|Jenkinsfile)$/,
];
const CI_DIRECTORY = /^(\.github\/(workflows|actions)|\.circleci|\.buildkite|\.ci)\//;

const DEPLOY_NAMES =
  /^((Docker|Container|Proc)file|(docker-)?compose\.ya?ml$|(fly|netlify|wrangler)\.(toml|jsonc?)$|vercel\.json$|(serverless|render)\.ya?ml$)|\.tf$/;

/** By program: the files that define its commands, although its command line does not name them. */
const SCRIPT_FILES_BY_PROGRAM = new Map([
  ...["npm", "pnpm", "yarn", "bun"].map((program): [string, string[]] => [program, ["package.json"]]),
  ["make", ["Makefile", "makefile", "GNUmakefile"]],
  ["just", ["justfile", "Justfile"]],
  ["task", ["Taskfile.yml", "Taskfile.yaml"]],
  ["rake", ["Rakefile"]],
]);

function listCommandFiles(commands: readonly string[]): Set<string> {
  const words = commands.flatMap((command) => [
    ...command.split(/[\s"'`;&|()<>=]+/),
    ...Array.from(command.matchAll(/"([^"]*)"|'([^']*)'/g), ([, double, single]) => double ?? single ?? ""),
  ]);
  return new Set(words.flatMap((word) => [posix.normalize(word), ...(SCRIPT_FILES_BY_PROGRAM.get(word) ?? [])]));
}

/** A path appears once for each of its categories. */
export function listSensitiveChanges(
  paths: readonly string[],
  commands: { checks: readonly string[]; deploy: readonly string[] },
): SensitiveChange[] {
  const inChecks = listCommandFiles(commands.checks);
  const inDeploy = listCommandFiles(commands.deploy);
  return paths.flatMap((path) => {
    const name = getFileName(path);
    const changes: SensitiveChange[] = [];
    if (inChecks.has(path) || CI_DIRECTORY.test(path) || CHECK_NAMES.some((pattern) => pattern.test(name))) {
      changes.push({ path, category: "checks" });
    }
    if (inDeploy.has(path) || DEPLOY_NAMES.test(name)) changes.push({ path, category: "deploy" });
    if (isDependencyFile(path)) changes.push({ path, category: "dependencies" });
    return changes;
  });
}
