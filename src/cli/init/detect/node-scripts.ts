// Selects the scripts of package.json that are checks.
import { type Check, listDefined, type Project, pickMostFrequent } from "./toolchain.ts";

export type ManagerName = "npm" | "pnpm" | "yarn" | "yarn-classic" | "bun";
type Scripts = Record<string, string>;
type Package = { manager: ManagerName; scripts: Scripts; memberScripts: readonly Scripts[] };
type Kind = "lint" | "types" | "build" | "test";

/** Without CI, the first script of each kind is used, the quickest kind first. */
const conventionalScripts: Record<Kind, string[]> = {
  lint: ["lint"],
  types: ["typecheck", "type-check", "check-types", "types"],
  build: ["build"],
  test: ["test:ci", "test", "test:unit", "test-unit"],
};

/** Scripts of one kind can repeat each other, and the pull request's CI still runs them all. */
const MAX_CHECKS_PER_KIND: Record<Kind, number> = { lint: 4, types: 2, build: 1, test: 1 };

/** npm's placeholder, and scripts that never exit, rewrite files, or need Docker, a browser's download or a server. */
const unusableScript =
  /no test specified|--(watch(All)?|fix|write)(?![\w=-])|\b(docker|playwright test|cypress (run|open)|e2e)\b(?![/-])|^(oxfmt|dprint fmt)$/m;

/** Also matches the empty name of a program that CI runs directly. */
const fullTestScript = /^((test|unit|coverage|ci)([:-](ci|unit|test|cov|coverage|all|run|node))?)?$/;

const testRunner = /\b(jest|vitest|mocha|ava|tap|tape|borp|uvu|jasmine|karma|node( --\S+)* --test|bun test)(?![\w/.-])/;
const linter = /\b(eslint|oxlint|xo|biome (ci|check|lint)|standard|stylelint|prettier|oxfmt|knip|dprint)(?![\w/.-])/;
const typeChecker = /\b(tsc|tsgo|vue-tsc|tsd|tstyche|svelte-check)(?![\w/.-])/;
const recursiveRun = /\b(turbo|nx|lerna|workspaces?)\b| (-r|--recursive|--filter|--dir|--cwd|-C|-ws)\b/;

export function formatScriptCommand(manager: ManagerName, script: string): string {
  const program = manager.replace("-classic", "");
  // `bun test` is Bun's own runner, whatever the script says.
  return script === "test" && manager !== "bun" ? `${program} test` : `${program} run ${script}`;
}

/** Returns the text of the script `name` and of the scripts that it calls, one on each line. */
function expandScript(name: string, pack: Package, visited = new Set<string>()): string {
  const body = pack.scripts[name] ?? "";
  if (visited.has(name)) return "";
  visited.add(name);
  const calls = [...body.matchAll(/\b(?:npm|pnpm|yarn|bun|node --run|run-[sp]|npm-run-all)((?: [\w:.=-]+)+)/g)];
  const called = calls
    .flatMap(([, words = ""]) => words.split(" "))
    .filter((word) => Object.hasOwn(pack.scripts, word));
  // One member's browser tests do not disqualify the tests of all the others.
  const members = recursiveRun.test(body) ? pack.memberScripts.flatMap((scripts) => scripts[name] ?? []) : [];
  const unusable = members.every((member) => unusableScript.test(member)) ? members : [];
  return [body, ...called.map((each) => expandScript(each, pack, visited)), ...unusable].join("\n").trim();
}

const findRootScript = (pack: Package, names: readonly string[]): string | undefined =>
  names.find((name) => pack.scripts[name] && !unusableScript.test(expandScript(name, pack)));

function classifyScript(name: string, text: string): Kind | undefined {
  if (/^(build|compile)\b/.test(name)) return "build";
  if (/bench|size|release|publish|docs|e2e|browser|integration/.test(name)) return undefined;
  if (testRunner.test(text) || name === "test") return "test";
  if (linter.test(text) || /^lint\b/.test(name)) return "lint";
  if (typeChecker.test(text) || /^(typecheck|type-check|check-types)\b/.test(name)) return "types";
  return /^(test|unit)\b/.test(name) ? "test" : undefined;
}

function listCiChecks(project: Project, pack: Package): Check[] {
  const candidates = project.commands.flatMap(({ command, job }) => {
    const [, called = "", options = ""] =
      /^(?:(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?|node --run )([\w:.-]+)( .*)?$/.exec(command) ?? [];
    // Without a script of that name, the command runs a program, as in `pnpm vitest run` and `npx tsc`.
    const program = command.replace(/^(npx|(pnpm|yarn)( exec)?|bunx) /, "");
    const name = Object.keys(pack.scripts).find((each) => !options && pack.scripts[each] === program) ?? called;
    const isScript = Object.hasOwn(pack.scripts, name);
    const isProgram = [testRunner, linter, typeChecker].some((pattern) => pattern.exec(program)?.index === 0);
    if (!isScript && !isProgram) return [];
    const text = isScript ? `${expandScript(name, pack)}${options}` : program;
    const kind = classifyScript(isScript ? name : "", text);
    if (!kind || unusableScript.test(text) || /--shard/.test(text)) return [];
    const direct = program === command && !/^(node|bun) /.test(command) ? `npx ${command}` : command;
    const defaultCommand = isScript ? formatScriptCommand(pack.manager, name) : direct;
    return { command: defaultCommand, isTest: kind === "test", job, kind, name: isScript ? name : "", text };
  });

  const tests = candidates.filter(({ isTest }) => isTest);
  // A script such as test-leak runs a part of the tests, and is used only where no script runs them all.
  const fullTests = tests.filter(({ name }) => fullTestScript.test(name));
  const partialTest = findRootScript(pack, conventionalScripts.test) ? undefined : pickMostFrequent(tests);
  const test = tests.find(({ name }) => name === "test") ?? pickMostFrequent(fullTests) ?? partialTest;
  // The build that precedes the tests is the one that they need.
  const builds = candidates.filter(({ kind }) => kind === "build");
  const build =
    builds.find(({ job }) => job === test?.job) ??
    pickMostFrequent(builds.filter(({ job, name }) => name === "build" || tests.some((each) => each.job === job)));
  const listOfKind = (kind: Kind) =>
    [...Map.groupBy(candidates, ({ command }) => command).values()]
      .flatMap(([first]) => (first?.kind === kind && !test?.text.includes(first.text) ? first : []))
      .slice(0, MAX_CHECKS_PER_KIND[kind]);
  return listDefined(build, ...listOfKind("lint"), ...listOfKind("types"), test);
}

function formatWorkspaceCommand({ manager, memberScripts }: Package, script: string): string | undefined {
  return {
    npm: `npm run ${script} --workspaces --if-present`,
    pnpm: `pnpm --recursive run ${script}`,
    yarn: `yarn workspaces foreach --all --topological run ${script}`,
    // Yarn 1 fails on a member that lacks the script.
    "yarn-classic": memberScripts.every((scripts) => scripts[script]) ? `yarn workspaces run ${script}` : undefined,
    bun: `bun run --filter '*' ${script}`,
  }[manager];
}

function listConventionalChecks(pack: Package): Check[] {
  return Object.entries(conventionalScripts).flatMap(([kind, names]) => {
    const rootScript = findRootScript(pack, names);
    const memberScript = names.find((name) => {
      const bodies = pack.memberScripts.flatMap((scripts) => scripts[name] ?? []);
      return bodies.length > 0 && !bodies.some((body) => unusableScript.test(body));
    });
    const command = rootScript
      ? formatScriptCommand(pack.manager, rootScript)
      : memberScript && formatWorkspaceCommand(pack, memberScript);
    return command ? { command, isTest: kind === "test" } : [];
  });
}

/** Where CI shows how it runs the tests, a script that it does not run is optional: it may well fail. */
export function listScriptChecks(project: Project, pack: Package): { checks: Check[]; optionalChecks: string[] } {
  const ciChecks = listCiChecks(project, pack);
  const others = listConventionalChecks(pack).filter(({ command }) => !ciChecks.some((ci) => ci.command === command));
  if (ciChecks.length === 0) return { checks: others, optionalChecks: [] };
  const test = ciChecks.some(({ isTest }) => isTest) ? undefined : others.find(({ isTest }) => isTest);
  const checks = listDefined(...ciChecks, test);
  const testScript = checks.some(({ command }) => command === formatScriptCommand(pack.manager, "test"));
  const isPartOfTest = (command: string) => testScript && expandScript("test", pack).includes(command);
  return {
    checks,
    optionalChecks: others.flatMap(({ command, isTest }) => (isTest || isPartOfTest(command) ? [] : command)),
  };
}
