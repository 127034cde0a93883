import { join } from "node:path/posix";
import { quote } from "shell-quote";
import { parse } from "smol-toml";
import { z } from "zod";
import { getErrorMessage, SetupError } from "../../../util/errors.ts";
import { createSubproject } from "./project.ts";
import { type Check, findCiCheck, hasFile, listDefined, type Project, type Toolchain } from "./toolchain.ts";
import { listLanguageSteps } from "./versions.ts";
import { listWorkspaceMembers, withDirectoryPrefix } from "./workspaces.ts";

const Table = z.record(z.string(), z.unknown()).catch({});
const Pyproject = z.object({
  project: z.looseObject({ "optional-dependencies": Table }).optional(),
  "dependency-groups": Table,
  tool: Table,
});
type Pyproject = z.infer<typeof Pyproject>;
const UvWorkspace = z.object({ workspace: z.object({ members: z.array(z.string()) }) });

const requirementsFile = /^((dev|test)[-_]requirements|requirements([-_/](dev|tests?|testing|local))?)\.txt$/;
const testGroups = ["dev", "test", "tests", "testing"];
const testFile = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/;

/** What precedes a tool's name in CI: the package manager with its options, the interpreter, or coverage. */
const launcher =
  /^((uv|poetry|pdm|pipenv) run( --(group|extra|python|with|only-group) \S+| -\S+)* )?(python3? -I?m )?(coverage run( -\S+)*? -m )?/;
const reportOptions =
  / (--(cov-report|cov-config|cov-fail-under|junit-?xml|output-format)[= ]\S+|--cov(=\S+| [^-\s]\S*)?(?![\w-])|--cov-\S+|-v+\b|--verbose)/g;
const linterCommands = [
  /^ruff check\b(?!.* --(fix|exit-zero))/,
  /^ruff format\b.* --(check|diff)/,
  /^black\b.* --check/,
  /^flake8\b(?!.* --exit-zero)/,
  /^mypy( |$)/,
  /^pyright( |$)/,
];

function parsePyproject({ read, directory }: Project): Pyproject {
  try {
    return Pyproject.parse(parse(read("pyproject.toml") ?? ""));
  } catch (error) {
    const path = join(directory, "pyproject.toml");
    throw new SetupError(`${path} is not valid TOML. Fix it, and run init again. ${getErrorMessage(error)}`);
  }
}

const containsPackageName = (text: string, name: string): boolean =>
  new RegExp(`(^|["'\\s])${name}\\b`, "m").test(text);
const getProgram = ({ command }: Check): string => command.replace(launcher, "").split(" ")[0] ?? "";
const listRequirementsFiles = ({ paths }: Project): string[] => paths.filter((path) => requirementsFile.test(path));

/** A table such as [tool.ruff] configures a tool, and does not install it. */
function isDependency(project: Project, name: string): boolean {
  const { tool, ...tables } = parsePyproject(project);
  const declared = JSON.stringify([tables, tool.poetry, Table.parse(tool.uv)["dev-dependencies"]]);
  const files = ["setup.py", "setup.cfg", ...listRequirementsFiles(project)];
  return [declared, ...files.map((file) => project.read(file) ?? "")].some((text) => containsPackageName(text, name));
}

function findTestCommand(project: Project, isInstalled: (name: string) => boolean): string | undefined {
  const { paths, read } = project;
  if (!paths.some((path) => testFile.test(path))) return undefined;
  const isConfigured =
    hasFile(project, "pytest.ini", "conftest.py", "tests/conftest.py") ||
    ["pyproject.toml", "tox.ini", "setup.cfg"].some((file) => /\bpytest\b/.test(read(file) ?? ""));
  if (isInstalled("pytest") || isConfigured) return "python -m pytest";
  if (hasFile(project, "manage.py")) return "python manage.py test";
  // unittest discovers tests only in the root and in packages.
  const isDiscovered = (path: string) =>
    /^(\w+\/)?test\w*\.py$/.test(path) && (!path.includes("/") || hasFile(project, join(path, "../__init__.py")));
  return paths.some((path) => isDiscovered(path) && read(path)?.includes("unittest"))
    ? "python -m unittest"
    : undefined;
}

/** The commands have no launcher yet. `isInstalled` says whether the project declares a package. */
function listChecks(project: Project, isInstalled: (name: string) => boolean) {
  const commands = project.commands.map((each) => ({ ...each, command: each.command.replace(launcher, "") }));
  const findInCi = (pattern: RegExp, isTest = false) =>
    findCiCheck({ ...project, commands }, pattern, { isTest, ignoredOptions: reportOptions });
  const { tool } = parsePyproject(project);
  const linters = listDefined(...linterCommands.map((pattern) => findInCi(pattern))).filter(
    (check) =>
      isInstalled(getProgram(check)) ||
      check.job?.commands.some(
        ({ command }) => /\bpip install /.test(command) && containsPackageName(command, getProgram(check)),
      ),
  );
  const isAvailable = (name: string) => isInstalled(name) && !linters.some((check) => getProgram(check) === name);

  const mypySettings = ["mypy.ini", ".mypy.ini", "setup.cfg"].map((file) => project.read(file) ?? "").join("\n");
  const hasMypyTargets =
    ["files", "packages", "modules"].some((key) => key in Table.parse(tool.mypy)) ||
    /^\[mypy][^[]*^(files|packages|modules) *=/m.test(mypySettings);
  const hasRuffSettings = tool.ruff !== undefined || hasFile(project, "ruff.toml", ".ruff.toml");
  // `fix = true` would make the check rewrite files.
  const ruff = Table.parse(tool.ruff).fix ? "ruff check --no-fix" : "ruff check";
  const configured = listDefined(
    isAvailable("ruff") && hasRuffSettings && ruff,
    isAvailable("mypy") && hasMypyTargets && "mypy",
  );

  const ciTest = findInCi(/^(pytest|unittest|python3? manage\.py test)( |$)/, true);
  const testCommand =
    ciTest?.command.replace(/^(pytest|unittest)/, "python -m $1").replace(/^python3/, "python") ??
    findTestCommand(project, isInstalled);
  return {
    checks: listDefined<Check>(
      ...linters,
      ...configured.map((command) => ({ command, isTest: false })),
      testCommand && { command: testCommand, isTest: true, job: ciTest?.job },
    ),
    optionalChecks: listDefined(
      isAvailable("ruff") && !hasRuffSettings && ruff,
      isAvailable("mypy") && !hasMypyTargets && "mypy .",
    ),
  };
}

function detectManager(project: Project, checks: readonly Check[], isWorkspace: boolean) {
  const file = parsePyproject(project);
  const programs = checks
    .map(getProgram)
    .filter((program) => /^(pytest|ruff|black|flake8|mypy|pyright)$/.test(program));
  /** The groups for tests, and for each program that those lack, the first group that has it. */
  const selectGroups = (table: Record<string, unknown> = {}) => {
    const names = Object.keys(table).filter((name) => /^[\w.-]+$/.test(name));
    const ordered = [...testGroups.filter((name) => names.includes(name)), ...names];
    const findProvider = (program: string) =>
      ordered.find((name) => containsPackageName(JSON.stringify(table[name]), program));
    return [
      ...new Set([...names.filter((name) => testGroups.includes(name)), ...listDefined(...programs.map(findProvider))]),
    ];
  };
  const extras = selectGroups(file.project?.["optional-dependencies"]);
  const groups = selectGroups(file["dependency-groups"]);
  const ciCommands = project.commands.filter(({ job }) => checks.some((check) => check.job === job));
  const findCiOptions = (pattern: RegExp) => [
    ...new Set(ciCommands.flatMap(({ command }) => command.match(pattern) ?? [])),
  ];

  if (hasFile(project, "uv.lock") || project.commands.some(({ command }) => /^uv (sync|run)\b/.test(command))) {
    const ciOptions = findCiOptions(/(?<=^uv (sync|run) .*)--all-(extras|groups)/g);
    const options = listDefined(
      hasFile(project, "uv.lock") && "--locked",
      isWorkspace && "--all-packages",
      ...ciOptions,
      ...(ciOptions.includes("--all-extras") ? [] : extras.map((name) => `--extra ${name}`)),
      ...(ciOptions.includes("--all-groups") ? [] : groups.map((name) => `--group ${name}`)),
    );
    // The checks have no network, so `uv run` must not sync again.
    return { name: "uv", setup: ["uv sync", ...options].join(" "), prefix: "uv run --no-sync ", tool: "uv" };
  }
  if (hasFile(project, "poetry.lock") || file.tool.poetry) {
    const options = findCiOptions(
      /(?<=^poetry (install|sync) .*)(--(with|extras)[= ][\w,-]+|--all-(extras|groups)|--no-root)/g,
    );
    const env = { POETRY_VIRTUALENVS_IN_PROJECT: "true" };
    return {
      name: "Poetry",
      setup: ["poetry install", ...options].join(" "),
      prefix: "poetry run ",
      tool: "poetry",
      env,
    };
  }
  if (hasFile(project, "Pipfile.lock")) {
    const env = { PIPENV_VENV_IN_PROJECT: "1" };
    return { name: "Pipenv", setup: "pipenv sync --dev", prefix: "pipenv run ", tool: "pipenv", env };
  }

  const isPackage = file.project !== undefined || hasFile(project, "setup.py");
  const declared = listDefined(
    ...listRequirementsFiles(project).map((name) => `-r ${quote([name])}`),
    isPackage && (extras.length > 0 ? `-e '.[${extras}]'` : "-e ."),
    ...groups.map((name) => `--group ${name}`),
  );
  const ciInstalls = findCiOptions(/(?<=^(python3? -m )?pip3? install ).*/g).join(" ");
  // CI, or tox, installs these by name.
  const undeclared = [...new Set(programs)].filter((program) => !isDependency(project, program));
  const findCiRequirement = (program: string) => new RegExp(`\\b${program}==[\\d.]+`).exec(ciInstalls)?.[0] ?? program;
  const plugins = ciInstalls.match(/(?<= |^)pytest-[\w-]+/g) ?? [];
  const ciFiles = (ciInstalls.match(/-r [\w./-]+/g) ?? []).filter((option) => hasFile(project, option.slice(3)));
  const requirements = [...new Set([...declared, ...ciFiles, ...undeclared.map(findCiRequirement), ...plugins])];
  const commands = listDefined(
    "python3 -m venv .venv",
    // The pip of older Python versions does not support dependency groups.
    groups.length > 0 && ".venv/bin/pip install --upgrade pip",
    requirements.length > 0 && `.venv/bin/pip install ${requirements.join(" ")}`,
  );
  return { name: "pip", setup: commands.join(" && "), prefix: ".venv/bin/" };
}

export function detectPython(project: Project): Toolchain | null {
  const hasManifest = hasFile(project, "pyproject.toml", "setup.py", "setup.cfg", "Pipfile.lock");
  if (!hasManifest && listRequirementsFiles(project).length === 0) return null;
  const patterns = UvWorkspace.safeParse(parsePyproject(project).tool.uv).data?.workspace.members ?? [];
  const members = listWorkspaceMembers(project, "pyproject.toml", patterns);
  const isInRoot = (name: string) =>
    isDependency(project, name) || containsPackageName(project.read("Pipfile") ?? "", name);

  // A member's tests are found from its own directory, with its own settings.
  const rootPaths = project.paths.filter((path) => !members.some((member) => path.startsWith(`${member}/`)));
  const root = listChecks({ ...project, paths: rootPaths }, isInRoot);
  const hasCiTest = root.checks.some(({ isTest, job }) => isTest && job);
  const memberChecks = (hasCiTest ? [] : members).flatMap((member) => {
    const subproject = createSubproject(project, member);
    const { checks } = listChecks(subproject, (name) => isInRoot(name) || isDependency(subproject, name));
    return checks.map((check) => ({ ...check, member }));
  });
  // Requirements that no check needs are usually those of the documentation.
  if (root.checks.length + memberChecks.length === 0 && !rootPaths.some((path) => path.endsWith(".py"))) return null;

  const { name, setup, prefix, tool, env } = detectManager(
    project,
    [...root.checks, ...memberChecks],
    members.length > 0,
  );
  const alembicDirectory = ["", ...members].find((directory) => hasFile(project, join(directory, "alembic.ini")));
  const migrate = `${prefix}alembic upgrade head`;
  return {
    name: `Python with ${name}`,
    setup,
    checks: [
      ...root.checks.map((check) => ({ ...check, command: prefix + check.command })),
      ...memberChecks.map(({ member, ...check }) => ({
        ...check,
        command: withDirectoryPrefix(member, prefix + check.command),
      })),
    ],
    optionalChecks: root.optionalChecks.map((command) => prefix + command),
    migrate: alembicDirectory
      ? withDirectoryPrefix(alembicDirectory, migrate)
      : alembicDirectory === ""
        ? migrate
        : undefined,
    env,
    steps: [...listLanguageSteps(project, "python"), ...(tool ? [{ run: `pipx install ${tool}` }] : [])],
  };
}
