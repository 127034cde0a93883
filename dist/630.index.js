export const id = 630;
export const ids = [630];
export const modules = {

/***/ 35566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ SPEND_BOUND_STEP_USD),
/* harmony export */   Wi: () => (/* binding */ getSpendMarkerName),
/* harmony export */   jp: () => (/* binding */ getSpendBoundUsd)
/* harmony export */ });
// A card run states an upper bound of its spend in artifact names, which outlive a runner that dies.
/** The bound that an order's claim stands for, and the most by which a later bound may exceed the metered spend. */
const SPEND_BOUND_STEP_USD = 1;
const getMarkerPrefix = (card, order) => `shipboard-spend-${card}-${order}-`;
/** `boundUsd` is rounded up to a cent. */
const getSpendMarkerName = (card, order, boundUsd) => `${getMarkerPrefix(card, order)}${Math.ceil(boundUsd * 100)}`;
/** Returns the highest bound that `artifactNames` state for a claimed order. */
function getSpendBoundUsd(artifactNames, card, order) {
    const prefix = getMarkerPrefix(card, order);
    const bounds = artifactNames
        .filter((name) => name.startsWith(prefix) && /^\d{1,9}$/.test(name.slice(prefix.length)))
        .map((name) => Number(name.slice(prefix.length)) / 100);
    return Math.max(SPEND_BOUND_STEP_USD, ...bounds);
}


/***/ }),

/***/ 27577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ listSharedPaths),
/* harmony export */   Gd: () => (/* binding */ PROGRESS),
/* harmony export */   KL: () => (/* binding */ hasOnlyAdditions),
/* harmony export */   L5: () => (/* binding */ CHANGELOG),
/* harmony export */   MT: () => (/* binding */ mergeBothSides),
/* harmony export */   Mh: () => (/* binding */ growingRecords),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   ar: () => (/* binding */ listGeneratedPaths),
/* harmony export */   "do": () => (/* binding */ listKeptRecords)
/* harmony export */ });
/* unused harmony export sharedRecords */
/* harmony import */ var _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57920);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68802);
// The records that some repositories keep, and in which a plan can require an entry.


const CHANGELOG = "CHANGELOG.md";
const PROGRESS = "docs/progress.md";
const DECISIONS = "docs/decisions/";
/** Every card may write to these, so they need no entry in a plan and make no card wait. */
const sharedRecords = [CHANGELOG, PROGRESS, `${DECISIONS}*`];
const listSharedPaths = ({ generated }) => [
    ...generated,
    ...sharedRecords,
];
/** Append-only files. If two cards add entries at the same line, both entries are kept. */
const growingRecords = [CHANGELOG, PROGRESS];
const isDoc = (path) => /\.(md|mdx|rst|adoc|txt)$/i.test(path) &&
    ![CHANGELOG, PROGRESS].includes(path) &&
    !/^docs\/(decisions|tickets)\//.test(path);
const records = {
    changelog: { description: `an entry in ${CHANGELOG}`, matchesPath: (path) => path === CHANGELOG },
    decision: { description: `a decision record in ${DECISIONS}`, matchesPath: (path) => path.startsWith(DECISIONS) },
    docs: { description: "the docs brought up to date", matchesPath: isDoc },
    progress: { description: `the work carried forward, in ${PROGRESS}`, matchesPath: (path) => path === PROGRESS },
};
/** Inverse of `listSharedPaths`. */
const listGeneratedPaths = ({ generated }) => generated.filter((path, index) => !sharedRecords.includes(path) || index !== generated.lastIndexOf(path));
/** Files of tools that write a changelog from commits or from fragments. */
const GENERATOR_FILE = /^(\.changeset\/|\.chglog\/|changelog\.d\/|newsfragments\/|(\.github\/)?\.?(release-please|release-plz|cliff\.toml|towncrier\.toml|changie\.|versionrc|auto-changelog|github_changelog_generator))/;
/** The notices and the headings that those tools write. */
const GENERATOR_OUTPUT = [
    /^(?![-*+] ).{0,200}\b(do not edit|(auto(matically)?[- ]?generated|generated (automatically|by|with|from))|standard-version|commit-and-tag-version|conventionalcommits\.org|towncrier)\b/im,
    /^#{1,3} \[v?\d[^\]]*\]\(\S+\/compare\/\S+\) \(\d{4}-\d\d-\d\d\)[\s\S]*\/commit\/[0-9a-f]{7}/m,
    /^### (Major|Minor|Patch) Changes\s+- (\[|[0-9a-f]{7})/m,
    /^\[compare changes\]\(/m,
];
/** Older entries may predate a change of tools. */
const MAX_SCANNED_LENGTH = 3_000;
/** `settings` is an order's, and `text` is the content of `CHANGELOG`. */
function isChangelogGenerated(paths, text, settings) {
    const newestEntries = text.slice(0, MAX_SCANNED_LENGTH);
    return ((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .createPathMatcher */ .ao)(listGeneratedPaths(settings))(CHANGELOG) ||
        paths.some((path) => GENERATOR_FILE.test(path)) ||
        GENERATOR_OUTPUT.some((pattern) => pattern.test(newestEntries)));
}
/** Returns the kinds that a plan can declare in a repository with `paths`. `docs` requires one of the other kinds. */
function listKeptRecords(paths, changelog, settings) {
    const isWritable = (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .listProtectedPaths */ .HO)([path], settings.protected).length === 0 &&
        !(path === CHANGELOG && isChangelogGenerated(paths, changelog, settings));
    const kept = _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .RecordKind */ .m1.options.filter((kind) => kind !== "docs" && paths.some((path) => records[kind].matchesPath(path) && isWritable(path)));
    return kept.length > 0 ? [...kept, "docs"] : [];
}
/** Whether `after` contains every line of `before`, in order. */
function hasOnlyAdditions(before, after) {
    const rest = after.split(/\r?\n/).values();
    return before.split(/\r?\n/).every((line) => line === "" || rest.some((other) => other === line));
}
/** Resolves each conflict in `text` by keeping both sides. Null unless its markers are balanced. */
function mergeBothSides(text) {
    const merged = text.replace(/^<{7} .*\r?\n((?:.*\r?\n)*?)={7}\r?\n((?:.*\r?\n)*?)>{7} .*\r?\n/gm, "$1$2");
    return /^(<{7}|>{7}) /m.test(merged) || merged === text ? null : merged;
}


/***/ }),

/***/ 14436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ isWaived),
/* harmony export */   dD: () => (/* binding */ getCheckOrigin),
/* harmony export */   oL: () => (/* binding */ selectChecks)
/* harmony export */ });
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9078);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68802);


function selectChecks({ checks, scopedChecks }, changedPaths) {
    return checks.filter((command) => {
        const scope = scopedChecks.find((scoped) => scoped.command === command);
        return !scope || changedPaths.some((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .createPathMatcher */ .ao)(scope.paths));
    });
}
/** The `origin` of a finding about `run`. */
const getCheckOrigin = ({ command }) => (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(command, 2_000);
/** A waiver covers a check only while the base fails it too. */
const isWaived = (run, accepted) => run.failsOnBase === true &&
    accepted.some(({ source, origin }) => source === "base-check" && origin === getCheckOrigin(run));


/***/ }),

/***/ 86398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ listConflictMarkerPaths)
/* harmony export */ });
// A line of equals signs alone also underlines a heading, so only the outer markers count.
const marker = /^(<{7}|>{7}|\|{7}) \S/;
/** The paths to which the changes add a conflict marker. */
const listConflictMarkerPaths = (changes) => changes.filter(({ added }) => added.some(({ text }) => marker.test(text))).map(({ path }) => path);


/***/ }),

/***/ 96258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ findCriterionError)
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/compiled/gates/narrowing.js
// A criterion may replace a path in a check by paths inside it, as `go test ./pkg/a` does with `go test ./...`.

const unquote = (word) => word.replace(/^(["'])(.*)\1$/s, "$2");
const isOption = (word) => /^["']*-/.test(word);
/** Unlike a bare `tests`, these cannot be a subcommand or a script. */
const isExplicitDirectory = (word) => !isOption(word) && /^\.$|\/$|\/\.\.\.$|\*/.test(unquote(word));
/** Returns the directory that `word` covers, with a trailing slash, or "" for the root. */
function getDirectory(word) {
    const path = unquote(word).replace(/\/\.\.\.$/, "");
    const base = path.includes("*") ? picomatch.scan(path).base : path;
    return `${base}/`.replace(/\/+$/, "/").replace(/^\.?\//, "");
}
function isInside(word, checkWord) {
    const path = word.replace(/["']/g, "").replace(/^\.\//, "");
    if (isOption(word) || isOption(checkWord) || /^\/|(^|\/)\.\.(\/|$)/.test(path))
        return false;
    // `::` selects a test of a file in pytest, and `:` a line in RSpec and ExUnit.
    return path.startsWith(getDirectory(checkWord)) || path.startsWith(`${unquote(checkWord).replace(/^\.\//, "")}:`);
}
const startsWith = (words, prefix) => prefix.every((word, index) => words[index] === word);
/** Returns what `words` has besides `checkWords`, if it narrows the path at `index`. */
function listAddedWords(words, checkWords, index) {
    const path = checkWords[index] ?? "";
    // The check's neighbouring paths may be left out.
    const leading = checkWords.slice(0, index);
    const prefix = leading.slice(0, leading.findLastIndex((word) => !isExplicitDirectory(word)) + 1);
    const trailing = checkWords.slice(index + 1);
    const suffix = trailing.some(isOption) ? trailing.slice(trailing.findIndex(isOption)) : [];
    if (prefix.length === 0 || !startsWith(words, prefix))
        return null;
    const rest = words.slice(prefix.length);
    const suffixIndex = suffix.length === 0 ? rest.length : rest.findIndex((_, start) => startsWith(rest.slice(start), suffix));
    const replacement = rest.slice(0, Math.max(suffixIndex, 0));
    const [first = ""] = replacement;
    // `go test` takes its options before the packages.
    const isNarrowed = isOption(first) && isExplicitDirectory(path)
        ? replacement.some((word) => isInside(word, path))
        : first !== "" && isInside(first, path);
    return isNarrowed ? rest.toSpliced(suffixIndex, suffix.length) : null;
}
/** Returns, for each way in which `words` narrows the last command of `checkWords`, the words that it adds. */
function listNarrowings(words, checkWords) {
    // Only arguments after the program's name, and after every operator and redirection.
    const programIndex = checkWords.findLastIndex((word) => /[;&|<>()`]/.test(word.replace(/(["']).*?\1/g, ""))) + 1;
    return checkWords.flatMap((_, index) => {
        const added = index > programIndex ? listAddedWords(words, checkWords, index) : null;
        return added ? [added] : [];
    });
}

;// CONCATENATED MODULE: ./build/compiled/gates/criteria.js
// A criterion's command comes from an agent and runs in a shell, so it may add nothing but plain arguments.

const MAX_COMMAND_LENGTH = 1_000;
// Narrower than any shell's grammar on purpose: any other syntax is rejected.
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}_@%+=:,./-]|'[^'\p{Cc}]*'|"(?:[^"$`\\\p{Cc}]|\\[^$`\p{Cc}]|\$(?="))*")+$/u;
const splitWords = (command) => command.match(/(?:'[^']*'|"(?:[^"\\]|\\.)*"|[^ ])+/gs) ?? [];
/** `*` stands for any part of one plain word. */
function matchesShape(word, pattern) {
    if (word === pattern && !pattern.includes("*"))
        return true;
    const [first = "", ...pieces] = pattern.split("*");
    const last = pieces.pop();
    if (last === undefined || !PLAIN_WORD.test(word) || !word.startsWith(first))
        return false;
    // In `--filter *`, the wildcard matches a value, not another option.
    if (first === "" && /^["']*-/.test(word))
        return false;
    let offset = first.length;
    for (const piece of pieces) {
        offset = word.indexOf(piece, offset);
        if (offset < 0)
            return false;
        offset += piece.length;
    }
    return word.slice(offset).endsWith(last);
}
/** Returns the message for the planner if `command` is not allowed as a criterion's command. */
function findCriterionError(command, checks, shapes) {
    const trimmedCommand = command.trim();
    if (checks.some((check) => check.trim() === trimmedCommand))
        return null;
    if (trimmedCommand.length > MAX_COMMAND_LENGTH)
        return `The command has more than ${MAX_COMMAND_LENGTH} characters. Shorten it.`;
    const words = splitWords(trimmedCommand);
    const afterShapes = shapes
        .map(splitWords)
        .filter((shape) => shape.every((pattern, index) => matchesShape(words[index] ?? "", pattern)))
        .map((shape) => words.slice(shape.length));
    const afterChecks = checks
        .map((check) => check.trim())
        // After `;`, `&` or `|`, further words would be a command of their own.
        .filter((check) => trimmedCommand.startsWith(`${check} `) && !/[;&|]$/.test(check))
        .map((check) => splitWords(trimmedCommand.slice(check.length)));
    const narrowings = checks.flatMap((check) => listNarrowings(words, splitWords(check.trim())));
    const additions = [...afterChecks, ...afterShapes, ...narrowings];
    if (additions.some((added) => added.every((word) => PLAIN_WORD.test(word))))
        return null;
    const quotedCommand = JSON.stringify(trimmedCommand);
    if (additions.length > 0) {
        return `${quotedCommand} adds shell syntax. Add only plain arguments, and put any with special characters in single quotes.`;
    }
    const allowed = [...checks, ...shapes].map((start) => JSON.stringify(start)).join(", ");
    return `${quotedCommand} is not one of this repository's commands. Start with one of ${allowed}, and add only plain arguments. A path in a check may be replaced by paths inside it.`;
}


/***/ }),

/***/ 62071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isReviewOptional)
/* harmony export */ });
/* unused harmony export isDocumentation */
/* harmony import */ var _domain_engines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8392);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68802);
// A change to documentation alone needs no security review.


const REGULAR_FILE_MODE = "100644";
const DOCUMENT_EXTENSION = /\.(md|rst|adoc)$/i;
// Agents and applications follow the instructions in these files, so a change to one is a change of behaviour.
const ENGINE_INSTRUCTION_FILES = Object.values(_domain_engines_js__WEBPACK_IMPORTED_MODULE_0__/* .ENGINES */ .ug).flatMap(({ instructionFiles }) => instructionFiles);
const INSTRUCTION_FILE_NAME = /^(agents?|gemini|qwen|skill)\.|prompt|[.-]instructions\.|\.(agent|chatmode)\./i;
/** A directory whose name starts with a dot configures a tool, except that `.changeset` holds release notes. */
const INSTRUCTION_DIRECTORY = /(^|\/)(\.(?!changeset\/)[^/]+|prompts?|skills?|agents?|instructions)\//i;
function isDocumentation({ path, mode }) {
    const name = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .getFileName */ .WP)(path);
    const isInstruction = ENGINE_INSTRUCTION_FILES.some((file) => file.toLowerCase() === name.toLowerCase()) ||
        INSTRUCTION_FILE_NAME.test(name) ||
        INSTRUCTION_DIRECTORY.test(path);
    // A symbolic link or an executable is not a document, whatever its extension.
    return DOCUMENT_EXTENSION.test(name) && (mode === null || mode === REGULAR_FILE_MODE) && !isInstruction;
}
const isReviewOptional = (role, files) => role === "security-reviewer" && files.length > 0 && files.every(isDocumentation);


/***/ }),

/***/ 69774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ listPlanErrors)
/* harmony export */ });
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96258);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68802);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39309);



const findProtectedEntryError = (entry, settings) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isProtectedEntry */ .L6)(entry, settings.protected)
    ? `${JSON.stringify(entry)} is protected, and only a person may change it. Plan without it. If the card needs it, ask a person to push that change first.`
    : null;
/** Returns the validation errors of `plan`, as messages for the planner. */
function listPlanErrors(plan, settings) {
    return [
        (0,_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .findSubjectError */ .e)(plan.subject, settings.commitConvention),
        plan.files.length > 0 ? null : "List in `files` every path that will change.",
        ...plan.files.map((entry) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .findPlanEntryError */ .FD)(entry) ?? findProtectedEntryError(entry, settings)),
        ...plan.criteria.map(({ command }, index) => {
            const fault = command === null ? null : (0,_criteria_js__WEBPACK_IMPORTED_MODULE_2__/* .findCriterionError */ .D)(command, settings.checks, settings.criteria);
            return fault && `The command of criterion ${index + 1}: ${fault}`;
        }),
    ].filter((fault) => fault !== null);
}


/***/ }),

/***/ 82989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ listSensitiveChanges)
/* harmony export */ });
/* unused harmony export isDependencyFile */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68802);
// Changes that are allowed, but that the approver should review first.


const DEPENDENCY_NAMES = [
    /^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?|bunfig\.toml|\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js)$/,
    /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|(uv|pixi)\.toml|environment\.ya?ml)$/,
    /^([\w-]{1,40}[-_])?(requirements|constraints)[\w.-]{0,40}\.(txt|in)$/,
    /^(go\.(mod|work)|Cargo\.toml|rust-toolchain(\.toml)?)$/,
    /^(pom\.xml|(build|settings)\.gradle(\.kts)?|libs\.versions\.toml|gradle-wrapper\.properties)$/,
    /^(Gemfile|composer\.json|mix\.exs|pubspec\.yaml|Podfile|Package\.swift|Directory\.Packages\.props)$/,
    /\.(gemspec|[cf]sproj)$/,
];
const isDependencyFile = (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(path) ||
    DEPENDENCY_NAMES.some((name) => name.test((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .getFileName */ .WP)(path))) ||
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
const DEPLOY_NAMES = /^((Docker|Container|Proc)file|(docker-)?compose\.ya?ml$|(fly|netlify|wrangler)\.(toml|jsonc?)$|vercel\.json$|(serverless|render)\.ya?ml$)|\.tf$/;
/** By program: the files that define its commands, although its command line does not name them. */
const SCRIPT_FILES_BY_PROGRAM = new Map([
    ...["npm", "pnpm", "yarn", "bun"].map((program) => [program, ["package.json"]]),
    ["make", ["Makefile", "makefile", "GNUmakefile"]],
    ["just", ["justfile", "Justfile"]],
    ["task", ["Taskfile.yml", "Taskfile.yaml"]],
    ["rake", ["Rakefile"]],
]);
function listCommandFiles(commands) {
    const words = commands.flatMap((command) => [
        ...command.split(/[\s"'`;&|()<>=]+/),
        ...Array.from(command.matchAll(/"([^"]*)"|'([^']*)'/g), ([, double, single]) => double ?? single ?? ""),
    ]);
    return new Set(words.flatMap((word) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(word), ...(SCRIPT_FILES_BY_PROGRAM.get(word) ?? [])]));
}
/** A path appears once for each of its categories. */
function listSensitiveChanges(paths, commands) {
    const inChecks = listCommandFiles(commands.checks);
    const inDeploy = listCommandFiles(commands.deploy);
    return paths.flatMap((path) => {
        const name = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .getFileName */ .WP)(path);
        const changes = [];
        if (inChecks.has(path) || CI_DIRECTORY.test(path) || CHECK_NAMES.some((pattern) => pattern.test(name))) {
            changes.push({ path, category: "checks" });
        }
        if (inDeploy.has(path) || DEPLOY_NAMES.test(name))
            changes.push({ path, category: "deploy" });
        if (isDependencyFile(path))
            changes.push({ path, category: "dependencies" });
        return changes;
    });
}


/***/ }),

/***/ 70993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ listSplitErrors)
/* harmony export */ });
/* harmony import */ var _util_find_cycle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68747);

/** Returns the validation errors of `issues`, as messages for the planner. `known` are the ids of earlier issues. */
function listSplitErrors(issues, knownIds) {
    const byId = new Map(issues.map((issue) => [issue.id, issue]));
    const cycle = issues.map(({ id }) => (0,_util_find_cycle_js__WEBPACK_IMPORTED_MODULE_0__/* .findCycle */ .u)(id, (issueId) => byId.get(issueId)?.dependsOn ?? [])).find(Boolean);
    const unknownIds = issues
        .flatMap(({ dependsOn }) => dependsOn)
        .filter((id) => !byId.has(id) && !knownIds.includes(id));
    return [
        ...(byId.size < issues.length ? ["Two issues have the same id."] : []),
        ...[...new Set(unknownIds)].map((id) => `An issue depends on "${id}", and no issue has that id.`),
        ...(cycle ? [`The dependencies form a circle: ${cycle.join(" → ")}.`] : []),
    ];
}


/***/ }),

/***/ 39309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ findSubjectError),
/* harmony export */   j: () => (/* binding */ isConventional)
/* harmony export */ });
const conventional = /^(build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)(\([^()\p{Cc}]+\))?!?: \S[^\p{Cc}\u2028\u2029]*$/u;
/** Whether `subject` is the first line of a Conventional Commit, such as `fix(api): handle an empty list`. */
const isConventional = (subject) => conventional.test(subject);
/** Why the planner's `subject` is invalid under `convention`. Null if it is valid. */
function findSubjectError(subject, convention) {
    if (convention === "none")
        return /^\S[^\p{Cc}\u2028\u2029]*$/u.test(subject) ? null : "The `subject` must be one line of text.";
    return isConventional(subject)
        ? null
        : 'The `subject` must be a Conventional Commit subject, such as "fix: keep the cart".';
}


/***/ }),

/***/ 95282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rO: () => (/* reexport */ isTestAsset),
  _f: () => (/* binding */ listTestNotes),
  gj: () => (/* binding */ listWeakenedTests)
});

// UNUSED EXPORTS: isTestFile

// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
;// CONCATENATED MODULE: ./build/compiled/gates/code-hunks.js
/** A hunk can start inside a string, so a delimiter counts as opening only after an operator, at the end of a line. */
const STRING_START = /(?:[(=,:[]\s*[\w.]{0,20}|\breturn |^\s*[a-z]{0,2}(?="""))(?<delimiter>`|"""|'''|(?<=r)#")\\?$/;
const HEREDOC_START = /<<[<~-]['"]?(?<tag>[A-Z_]+)\b/;
/** Returns the text that closes the string or block comment that `code` leaves open. */
function findClosingText(code, previousCode) {
    // `@test` in a doc comment declares a PHPUnit test.
    if (/^\/\*(?!\*)/.test(code))
        return code.includes("*/") ? null : "*/";
    const tail = code.slice(-200);
    const match = STRING_START.exec(tail);
    const delimiter = match?.groups?.delimiter ?? (tail === "`" ? tail : undefined);
    if (delimiter === undefined)
        return HEREDOC_START.exec(tail)?.groups?.tag ?? null;
    const isOnOwnLine = match === null || /^[a-z]{0,2}"""/.test(tail);
    if (isOnOwnLine && !/[(=,:[]$/.test(previousCode))
        return null;
    if (delimiter === '#"')
        return '"#';
    return code.split(delimiter).length % 2 === 0 ? delimiter : null;
}
/** Empties the lines of each string and comment that opens and closes within `hunk`. */
function blankMultilineText(hunk) {
    const lines = [...hunk];
    for (let index = 0; index < hunk.length; index++) {
        const closingText = findClosingText(hunk[index]?.text.trim() ?? "", hunk[index - 1]?.text.trim() ?? "");
        if (closingText === null)
            continue;
        let endIndex = index + 1;
        while (endIndex < hunk.length && !hunk[endIndex]?.text.includes(closingText))
            endIndex++;
        if (endIndex === hunk.length)
            break;
        for (const [offset, { line }] of hunk.slice(index + 1, endIndex).entries())
            lines[index + 1 + offset] = { line, text: "" };
        index = endIndex;
    }
    return lines;
}
function listCodeHunks({ added }) {
    // Consecutive lines have the same offset from their index.
    return Array.from(Map.groupBy(added, ({ line }, index) => line - index).values(), blankMultilineText);
}

// EXTERNAL MODULE: ./build/compiled/gates/files.js
var files = __webpack_require__(68802);
;// CONCATENATED MODULE: ./build/compiled/gates/test-languages.js
// How each language names its test files, declares tests and skips them.

/** Matches a call such as `test.skipIf(isWindows)("name"`, across lines. */
function createCallPattern(functionNames) {
    const modifier = String.raw `\s{0,40}\.\w{1,20}|\((?:[^()]|\([^()]{0,200}\)){0,400}\)(?=[.(])`;
    const callee = String.raw `(?<![\w.$])(?:(?:t|Deno|QUnit)\.)?[xf]?(?:${functionNames})(?:${modifier}){0,4}\)?`;
    return new RegExp(String.raw `${callee}\(\s{0,80}(?<quote>["'\x60])(?<name>.{1,300}?)(?<!\\)\k<quote>`, "g");
}
const languages = [
    {
        extension: /\.[cm]?[jt]sx?$/,
        testName: /[._-](test|spec|cy)\.\w+$|^test(-|\.\w+$)/,
        testDirectory: /(^|\/)(tests?|__tests__|specs?|e2e)\//,
        inline: false,
        marks: [
            /\b(test|it|describe|suite|context|specify|bench|t|ctx|this|QUnit)(\s?\??\.\s?\w{1,20}){0,3}?\s?(\??\.\s?|\[["'`])(skip|only|todo|fixme|fails|failing|skipIf|runIf|ignore)\b/,
            /^\.(skip|only|todo|fixme)\s?[(.]/,
            /(?<![\w.$])(xit|xtest|xdescribe|xcontext|xspecify|fdescribe)\s?[(.]/,
            /(?<![\w.$])(fit|pending)\s?\(\s?["'`]/,
            // As an option: after the test's name, or on a line of its own. Elsewhere it is the test's data.
            /\b(test|it|describe|suite)\(((?!=>|function\b).){0,300}[{,]\s?["']?(skip|only|todo)["']?\s?:\s?(?![\s\d]|false\b)/,
            /^(\{ ?)?["']?(only["']?\s?:\s?true|(skip|todo)["']?\s?:\s?(true\b|["'`!]|(is|has)[A-Z]|process\.|[\w.()]+ [!=]==? ))/,
        ],
        declaration: createCallPattern("test|it|specify|describe|suite|context"),
        testCase: createCallPattern("test|it|specify"),
    },
    {
        extension: /\.py$/,
        testName: /^(test_|tests?\.py$|conftest\.py$)|_test\.py$/,
        testDirectory: /(^|\/)tests?\//,
        inline: false,
        marks: [
            /\bmark\.(skip|skipif|xfail)\b/,
            /\bpytest\.(skip|xfail|importorskip)\b/,
            /(@|\bunittest\.)(skip|skipIf|skipUnless|expectedFailure)\b/,
            /\b(skipTest\s?\(|SkipTest\b|collect_ignore|__test__\s?=\s?False)/,
        ],
        declaration: /\b(def|class) (?<name>\w+)/g,
        testCase: /\bdef (?<name>test\w*)/g,
    },
    {
        extension: /\.go$/,
        testName: /^[^_.].*_test\.go$/s,
        testDirectory: null,
        inline: false,
        marks: [
            /(\b(t|b|f|tb|tt)|\bT\(\))\.Skip(f|Now)?\(/,
            /^\/\/\s?(go:build|\+build) ignore\b/,
            /\b[FPX](It|Describe|Context|When|Entry)\(/,
        ],
        declaration: /(\bfunc (\([^()]{1,100}\) )?|\b(t\.Run|[FPX]?(It|Describe|Context|When))\(")(?<name>(?<=")[^"\n]{1,300}|\w+)/g,
        testCase: /\bfunc (\([^()]{1,100}\) )?(?<name>(Test|Fuzz|Example)\w*)/g,
    },
    {
        extension: /\.rs$/,
        testName: /(^|_)tests?\.rs$/,
        testDirectory: /(^|\/)tests\//,
        inline: true,
        marks: [/#\s?\[\s?ignore\b/, /#\[cfg_attr\(.{0,200},\s?ignore\b/],
        declaration: /\b(fn|mod) (?<name>\w+)/g,
        testCase: /#\[(\w{1,30}::)?test\b[^{};]{0,500}?\bfn (?<name>\w+)/g,
    },
    {
        extension: /\.(java|kt)$/,
        testName: /^Test[A-Z]|(Tests?|TestCase|[a-z]IT)\.\w+$/,
        testDirectory: /(^|\/)src\/(test|\w{1,30}Test)\//,
        inline: false,
        marks: [
            /@([\w.]{1,60}\.)?(Disabled\w*|Ignore|Enabled(If|On|For)\w*)\b/,
            /@Test\s?\(.{0,200}\benabled\s?=\s?false/,
            /\b(assumeTrue\(\s?false|assumeFalse\(\s?true|new SkipException\b)/,
        ],
        declaration: /\b(void|fun|(?<!\.)class) (?<name>`[^`\n]{1,300}`|\w+)/g,
        testCase: /@\w{0,20}Test\b[^;]{0,500}?\b(void|fun) (?<name>`[^`\n]{1,300}`|\w+)/g,
    },
    {
        extension: /\.rb$/,
        testName: /_(test|spec)\.rb$|^(test|spec)_(?!helper)/,
        testDirectory: /(^|\/)(tests?|specs?)\//,
        inline: false,
        marks: [
            /(^|\b(then|do) |[{;] )(skip|pending|omit)(_if|_unless)?($|\(| (["'%]|if\b|unless\b))/,
            /^(RSpec\.)?[xf](it|specify|describe|context|scenario|example)[ (]/,
            /^(RSpec\.)?(it|specify|describe|context|scenario)\b.{0,300}, (:(skip|pending|focus)\b|(skip|pending|focus): (?!false\b))/,
        ],
        declaration: /\b(def|class) (?<name>\w+)|^ *(RSpec\.)?[xf]?(it|test|specify|should|scenario|describe|context)[ (](?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
        testCase: /\bdef (?<name>test_\w*)|^ *[xf]?(it|test|specify|should|scenario)[ (](?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
    },
    {
        extension: /\.php$/,
        testName: /Test\.php$/,
        testDirectory: /(^|\/)[Tt]ests?\//,
        inline: false,
        marks: [/\bmarkTest(Skipped|Incomplete)\(/, /^#\[Requires[A-Z]/, /^\}?\)->(skip\w*|todo|only)\(/],
        declaration: /\b(function|(?<!::)class) (?<name>\w+)|^ *(it|test|describe)\((?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
        testCase: /\bfunction (?<name>test\w*)|(@test\b|#\[Test\])[^;{]{0,500}?\bfunction (?<name>\w+)|^ *(it|test)\((?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
    },
    {
        extension: /\.cs$/,
        testName: /(Tests?|Tester|Specs?|Facts)\.cs$/,
        testDirectory: /(^|\/)([Tt]ests?|[\w.]{1,100}Tests?)\//,
        inline: false,
        marks: [
            /^\[.{0,200}\bSkip(When|Unless)? ?=/,
            /^\[(.{0,200}[ ,[])?(Ignore|Explicit)[(\],]/,
            /\bAssert\.(Ignore|Inconclusive|Skip\w*)\(/,
        ],
        declaration: /\b(void|Task|class) (?<name>\w+)/g,
        testCase: /\[\w{0,20}(Fact|Theory|Test|TestCase|TestMethod)\b[^;]{0,1000}?\b(void|Task) (?<name>\w+)/g,
    },
];
const getLanguage = (path) => languages.find(({ extension }) => extension.test(path));
const hasTestName = (path) => getLanguage(path)?.testName.test((0,files/* getFileName */.WP)(path)) ?? false;
const FIXTURE_DIRECTORY = /(^|\/)(testdata|fixtures?|__(fixtures|mocks|snapshots)__)\//i;
const isTestFile = (path) => hasTestName(path) || (!FIXTURE_DIRECTORY.test(path) && (getLanguage(path)?.testDirectory?.test(path) ?? false));
/** Test code in any language, and the fixtures and snapshots that it reads. */
const isTestAsset = (path) => isTestFile(path) ||
    /(^|\/)(tests?|specs?|e2e|testdata|fixtures?|__(tests|snapshots|fixtures|mocks)__|[\w.]+\.Tests?)\/|\.snap$/i.test(path);
const listNames = (lines, pattern) => Array.from(lines
    .filter((line) => !isComment(line.trim()))
    .join("\n")
    .matchAll(pattern), ({ groups }) => groups?.name ?? "");
const isComment = (line) => /^(\/\/(?!go:build| ?\+build)|#(?! ?\[))/.test(line);
const normalizeWhitespace = (line) => line.replace(/\s+/g, " ").trim();

;// CONCATENATED MODULE: ./build/compiled/gates/test-marks.js


const STRING_LITERAL = /(["'`])(?:\\.|(?!\1)[^\\]){0,1000}\1/g;
const TRAILING_COMMENT = / (\/\/|#) .*/;
const MAX_LINE_LENGTH = 2_000;
/** A string literal that contains a mark is data. A property name such as "skip" is kept. */
const blankStrings = (code) => code
    .slice(0, MAX_LINE_LENGTH)
    .replace(STRING_LITERAL, (literal) => (/^.\w+.$/.test(literal) ? literal : '"…"'))
    .replace(TRAILING_COMMENT, "");
const isMark = (code, { marks }) => !isComment(code) && marks.some((mark) => mark.test(code)) && marks.some((mark) => mark.test(blankStrings(code)));
/** A focus mark disables the other tests, even if its own test is new. */
const isFocusMark = (code) => /[.["'`]only\b|\bonly["']?\s?:|(:focus\b|\bfocus: )|->only\(|^(RSpec\.)?f(it|specify|describe|context|scenario|example) |\b(fit|fdescribe|F(It|Describe|Context|When|Entry))\s?[(.]/.test(blankStrings(code));
const isConditionalMark = (code) => /skip_?(if|unless)|runIf|importorskip|cfg_attr|@(Dis|En)abled[A-Z]|#\[Requires| \? |^(skip|pending|omit)\b.* (if|unless) /i.test(code) && !/\(\s?(true|false)\b/i.test(code);
const getIndentation = (line) => line?.text.search(/\S/) ?? -1;
const OPTION_LINE = /^(\{ ?)?["']?(skip|only|todo)["']?\s?:/;
const TEST_CALL = /\b(test|it|describe|suite|bench)\b((?!=>|function\b).)*[({]$/;
/** Whether the line is a property of an object that the hunk shows to be no argument of a test's declaration. */
function isDataProperty(hunk, index) {
    if (!OPTION_LINE.test(hunk[index]?.text.trim() ?? ""))
        return false;
    let indentation = getIndentation(hunk[index]);
    for (const line of hunk.slice(Math.max(0, index - 100), index).reverse()) {
        if (line.text.trim() === "" || getIndentation(line) >= indentation)
            continue;
        if (line.text.trim() !== "{")
            return /[{([]$/.test(line.text.trim()) && !TEST_CALL.test(blankStrings(line.text.trim()));
        indentation = getIndentation(line);
    }
    return false;
}
function listDeclarations(hunk, { declaration }) {
    const text = hunk.map((line) => (isComment(line.text.trim()) ? "" : line.text)).join("\n");
    const countNewlines = (part) => part.split("\n").length - 1;
    let offset = 0;
    let startIndex = 0;
    return Array.from(text.matchAll(declaration), (match) => {
        startIndex += countNewlines(text.slice(offset, match.index));
        offset = match.index;
        return { name: match.groups?.name ?? "", startIndex, endIndex: startIndex + countNewlines(match[0]) };
    });
}
function findOwner(hunk, declarations, markIndex) {
    const isAnnotation = /^\s*(@|#\s?\[|\[[A-Z])/.test(hunk[markIndex]?.text ?? "");
    // Pest chains its marks to the line that ends the test.
    const isChained = /^\s*\}\)->/.test(hunk[markIndex]?.text ?? "");
    const containsMark = ({ startIndex, endIndex }) => startIndex <= markIndex &&
        (markIndex <= endIndex || getIndentation(hunk[startIndex]) < getIndentation(hunk[markIndex]) + Number(isChained));
    const owner = isAnnotation
        ? declarations.find(({ startIndex }) => startIndex >= markIndex)
        : declarations.findLast(containsMark);
    if (!owner)
        return null;
    const indentation = getIndentation(hunk[owner.startIndex]);
    const endsBody = (line, index) => index > owner.endIndex && getIndentation(line) <= indentation && /^\s*[^\s){]|^\s*\);?\s*$/.test(line.text);
    const bodyEndIndex = hunk.findIndex(endsBody);
    const isInBody = (index) => index > owner.endIndex && (bodyEndIndex === -1 || index < bodyEndIndex);
    if (markIndex > owner.endIndex && !isInBody(markIndex) && !(isChained && markIndex === bodyEndIndex))
        return null;
    // A header without an added body is an existing test that was renamed, or a group around existing tests.
    const isOneLiner = /[)};]\s*$/.test(hunk[owner.endIndex]?.text ?? "");
    if (!isOneLiner && !(hunk.length > owner.endIndex + 1 && isInBody(owner.endIndex + 1)))
        return null;
    const nestedNames = declarations.filter(({ startIndex }) => isInBody(startIndex)).map(({ name }) => name);
    return { name: owner.name, nestedNames };
}
/** Finding an owner scans its hunk, so later marks get none, which keeps the time linear. */
const MAX_OWNED_MARKS = 200;
function listAddedMarks(change, language) {
    return listCodeHunks(change).flatMap((hunk) => {
        const marks = hunk
            .map(({ line, text }, index) => ({ line, index, code: normalizeWhitespace(text) }))
            .filter(({ code, index }) => isMark(code, language) && !isDataProperty(hunk, index));
        const declarations = marks.length > 0 ? listDeclarations(hunk, language) : [];
        return marks.map(({ line, index, code }, markCount) => ({
            line,
            code,
            owner: markCount < MAX_OWNED_MARKS ? findOwner(hunk, declarations, index) : null,
        }));
    });
}

;// CONCATENATED MODULE: ./build/compiled/gates/tests.js






const splitLines = (lines) => lines.map(normalizeWhitespace).filter((line) => /\w/.test(line));
/** Pairs each deleted test file with the added file that replaces it, if any. */
function countMovedLines(changes) {
    const addedTests = changes.filter(({ status, path, mode }) => status === "added" && mode.startsWith("100") && isTestFile(path));
    const unpairedLines = new Map(addedTests.map((change) => [change, new Set(splitLines(change.added.map(({ text }) => text)))]));
    const byBlob = Map.groupBy(addedTests, ({ blob }) => blob);
    const byStem = Map.groupBy(addedTests, ({ path }) => getFileStem(path));
    const moves = new Map();
    for (const deletedTest of changes.filter(({ status, path }) => status === "deleted" && isTestFile(path))) {
        const lines = splitLines(deletedTest.removed);
        // A move changes imports, so most of the lines are enough. The cap avoids quadratic time on a large diff.
        const candidates = [byBlob.get(deletedTest.blob), byStem.get(getFileStem(deletedTest.path)), addedTests].flatMap((group) => group?.slice(0, 50) ?? []);
        const replacement = candidates.find((candidate) => {
            const addedLines = unpairedLines.get(candidate);
            // Most runners no longer find a test that moves from `a.test.js` to `test/a.js`.
            if (!addedLines || (hasTestName(deletedTest.path) && !hasTestName(candidate.path)))
                return false;
            return candidate.blob === deletedTest.blob || containsMajority(addedLines, lines);
        });
        if (replacement)
            unpairedLines.delete(replacement);
        moves.set(deletedTest, replacement);
    }
    return moves;
}
const getFileStem = (path) => (0,files/* getFileName */.WP)(path).split(".")[0] ?? "";
function containsMajority(addedLines, lines) {
    const body = lines.filter((line) => !/^(import|from|package|use)\b|\brequire\(/.test(line));
    return body.length > 0 && body.filter((line) => addedLines.has(line)).length >= body.length * 0.8;
}
function getTestLanguage(path) {
    const language = getLanguage(path);
    return language && (language.inline || isTestFile(path)) ? language : null;
}
const getAddedText = (change) => listCodeHunks(change).flatMap((hunk) => hunk.map(({ text }) => text));
function listRemovedTests({ path, removed }) {
    const language = getTestLanguage(path);
    return language ? listNames(removed, language.testCase) : [];
}
/** Indexes what the whole diff removes and declares, because tests and their marks move between files. */
function indexChanges(changes) {
    const testChanges = changes.flatMap((change) => {
        const language = getTestLanguage(change.path);
        return language ? { change, language } : [];
    });
    const declarations = testChanges.flatMap(({ change, language }) => listNames(getAddedText(change), language.declaration).map((name) => ({ name, path: change.path })));
    return {
        removedTestNames: new Set(changes.flatMap(listRemovedTests)),
        removedLines: countLines(testChanges.flatMap(({ change }) => change.removed)),
        declarationsByName: Map.groupBy(declarations, ({ name }) => name),
    };
}
const countLines = (lines) => Map.groupBy(lines.map(normalizeWhitespace), (line) => line);
/** Each added declaration accounts for one removed test. A test that leaves a file with a test name for one without no longer runs. */
function listLostTests(change, { declarationsByName }) {
    return listRemovedTests(change).filter((name) => {
        const declarations = declarationsByName.get(name) ?? [];
        const index = declarations.findLastIndex(({ path }) => hasTestName(path) || !hasTestName(change.path));
        if (index !== -1)
            declarations.splice(index, 1);
        return index === -1;
    });
}
/** `removed` holds the lines that left this file, or the file that it replaces. */
function inspectMarks(change, removed, index) {
    const language = getTestLanguage(change.path);
    if (!language)
        return [];
    const file = change.path;
    const isNewFile = change.status === "added" && removed.length === 0;
    const removedLines = isNewFile ? index.removedLines : countLines(removed);
    const marks = listAddedMarks(change, language).filter(({ code }) => removedLines.get(code)?.pop() === undefined);
    if (marks.length === 0)
        return [];
    const removedNames = new Set(listNames(removed, language.declaration));
    const isExisting = (name) => removedNames.has(name) || index.removedTestNames.has(name);
    const getDeclaredName = (code) => listNames([code], language.declaration).join();
    const removedMarks = Map.groupBy([...(isNewFile ? [] : removedLines.values())].flat().filter((code) => isMark(code, language)), getDeclaredName);
    // A conftest.py applies to the existing tests in its directory.
    const isShared = (0,files/* getFileName */.WP)(file) === "conftest.py";
    const hasOnlyNewTests = isNewFile && !listNames(getAddedText(change), language.testCase).some(isExisting);
    const getNoteKind = ({ code, owner }) => {
        if (isFocusMark(code))
            return null;
        const isNewTest = owner ? ![owner.name, ...owner.nestedNames].some(isExisting) : hasOnlyNewTests;
        // An alias skips nothing until a test uses it, unless it shadows the framework's function.
        const isAlias = /^(const|let|var) (?!(test|it|describe|suite)\b)\w+ = /.test(code) && isConditionalMark(code);
        if ((isNewTest && !isShared) || isAlias)
            return "skipped-new-test";
        // A mark that was only reworded or reformatted replaces a removed one.
        const previous = removedMarks.get(getDeclaredName(code))?.pop();
        return previous !== undefined && (isConditionalMark(code) || !isConditionalMark(previous)) ? "changed-skip" : null;
    };
    return marks.map((mark) => {
        const kind = getNoteKind(mark);
        if (kind)
            return { note: { kind, file, name: mark.owner?.name ?? mark.code } };
        const text = `This line keeps tests from running or from failing: ${(0,characters/* truncate */.xv)(mark.code, 200)}`;
        return { weakened: { file, line: mark.line, text } };
    });
}
function inspectTests(changes, planFiles) {
    const moves = countMovedLines(changes);
    const origins = new Map(Array.from(moves, ([deleted, added]) => [added, deleted]));
    const index = indexChanges(changes);
    const namedFiles = new Set(planFiles);
    return changes.flatMap((change) => {
        const file = change.path;
        const lostTests = listLostTests(change, index);
        const notes = lostTests.map((name) => ({ note: { kind: "removed-test", file, name } }));
        const isSplit = lostTests.length === 0 && listRemovedTests(change).length > 0;
        const isDeleted = moves.has(change) && !moves.get(change) && !isSplit;
        if (isDeleted && namedFiles.has(file))
            return [{ note: { kind: "deleted-file", file, name: null } }];
        const isReplacedByLink = change.status === "modified" && !change.mode.startsWith("100") && isTestFile(file);
        if (isDeleted || isReplacedByLink) {
            const text = "This test file was deleted, or renamed so that it no longer runs.";
            return [{ weakened: { file, line: null, text } }];
        }
        return [...notes, ...inspectMarks(change, (origins.get(change) ?? change).removed, index)];
    });
}
/** Returns focus marks, skips on existing tests, and deleted test files that `planFiles` does not name exactly. */
const listWeakenedTests = (changes, planFiles = []) => inspectTests(changes, planFiles).flatMap((observation) => ("weakened" in observation ? observation.weakened : []));
/** Returns the changes to tests that do not block the card, but that the approver should see. */
const listTestNotes = (changes, planFiles) => inspectTests(changes, planFiles).flatMap((observation) => ("note" in observation ? observation.note : []));


/***/ }),

/***/ 17136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   D8: () => (/* binding */ needsNewPlan),
/* harmony export */   Ig: () => (/* binding */ checkWork),
/* harmony export */   PH: () => (/* binding */ createSecretsViolation),
/* harmony export */   Uh: () => (/* binding */ describeWorkViolation)
/* harmony export */ });
/* harmony import */ var _domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5175);
/* harmony import */ var _changelog_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27577);
/* harmony import */ var _external_content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13118);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68802);




const rejectPaths = (kind, paths) => ({
    kind: "rejected",
    violation: { kind, paths: (0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .createListExcerpt */ .Yo)(paths) },
});
const createSecretsViolation = (secrets) => ({
    kind: "secrets",
    paths: (0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .createListExcerpt */ .Yo)(secrets.map(({ path, line, kind }) => `${path}:${line} (${kind})`)),
});
const needsNewPlan = ({ outcome, replies }) => outcome === "replan" || outcome === "missing-fact" || replies.some(({ status }) => status === "needs-plan");
/** An agent that finds the work of an earlier attempt complete reports `no-change`. That work counts as finished. */
const isFinished = (report, hasEarlierWork) => !needsNewPlan(report) && (report.outcome === "done" || hasEarlierWork);
function checkWork(work, planFiles, config) {
    const { diff, conflicts, secrets, unresolved } = work;
    if (diff.kind === "too-large")
        return { kind: "rejected", violation: { kind: "too-large", detail: diff.reason } };
    const paths = diff.changes.map(({ path }) => path);
    const isOwnChange = (path) => !conflicts.includes(path);
    const protectedPaths = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listProtectedPaths */ .HO)(paths, config.work.protected);
    if (protectedPaths.length > 0)
        return rejectPaths("protected-paths", protectedPaths);
    const submodules = diff.changes.flatMap(({ path, mode }) => (mode === _external_content_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLINK_MODE */ .B && isOwnChange(path) ? path : []));
    if (submodules.length > 0)
        return rejectPaths("submodules", submodules);
    if (secrets.length > 0)
        return { kind: "rejected", violation: createSecretsViolation(secrets) };
    const unplannedPaths = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listUnplannedPaths */ .Su)(paths, planFiles, (0,_changelog_files_js__WEBPACK_IMPORTED_MODULE_1__/* .listSharedPaths */ .Ej)(config.work)).filter(isOwnChange);
    if (unplannedPaths.length > 0)
        return { kind: "outside-plan", paths: unplannedPaths };
    return unresolved.length > 0 ? { kind: "unresolved-conflicts", paths: unresolved } : { kind: "valid" };
}
/** Returns a clause about "the change". The agent is told the same as the card. */
function describeWorkViolation(violation) {
    switch (violation.kind) {
        case "too-large":
            return `it is too large. ${violation.detail} Split the card, or raise \`limits.diff-lines\` or \`limits.diff-files\``;
        case "protected-paths":
            return `it touches protected paths, which only a person may change: ${(0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatListExcerpt */ .xh)(violation.paths)}`;
        case "submodules":
            return `it changes submodules, which only a person may do: ${(0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatListExcerpt */ .xh)(violation.paths)}`;
        case "secrets":
            return `it holds what looks like a secret: ${(0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatListExcerpt */ .xh)(violation.paths)}`;
    }
}


/***/ }),

/***/ 43531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ listMergeBases),
/* harmony export */   TB: () => (/* binding */ containsCommit),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   rV: () => (/* binding */ writeCommit),
/* harmony export */   sw: () => (/* binding */ writeTemporaryCommit)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4104);


async function readCommit(git, commit) {
    const output = await git(["rev-list", "--max-count=1", "--no-commit-header", "--format=%T %P", commit]);
    const [tree, ...parents] = output.text.split(" ");
    return { tree: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.parse(tree), parents: parents.map((parent) => _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.parse(parent)) };
}
async function runCommitTree(git, tree, { parents, message, at, author }) {
    const date = `@${Math.floor(at / _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2)} +0000`;
    const output = await git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], {
        input: `${message.replaceAll("\0", "").trimEnd()}\n`,
        env: {
            GIT_AUTHOR_DATE: date,
            GIT_COMMITTER_DATE: date,
            ...(author && {
                GIT_AUTHOR_NAME: author.name,
                GIT_AUTHOR_EMAIL: author.email,
                GIT_COMMITTER_NAME: author.name,
                GIT_COMMITTER_EMAIL: author.email,
            }),
        },
    });
    return _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.parse(output.text);
}
async function writeCommit(store, commit) {
    await store.ensureCommits(commit.parents);
    await store.ensureTrees([commit.tree]);
    return runCommitTree(store.git, commit.tree, commit);
}
/** Wraps the tree of `treeish` in a commit that is never pushed, for a command that accepts only commits. */
const writeTemporaryCommit = (git, treeish, parents = []) => runCommitTree(git, `${treeish}^{tree}`, { parents, message: treeish, at: 0 });
/** The best merge base is first. */
async function listMergeBases(store, a, b) {
    await store.ensureCommits([a, b]);
    return (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .splitOutputLines */ .vh)(await store.git(["merge-base", "--all", a, b], { allowedExitCodes: [1] })).map((line) => _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.parse(line));
}
async function containsCommit(store, commit, ancestor) {
    await store.ensureCommits([commit]);
    // The store now has all ancestors of `commit`, so a missing object is not one of them.
    const [object] = await store.inspectObjects([ancestor]);
    if (object?.type !== "commit")
        return false;
    return (await store.git(["merge-base", "--is-ancestor", ancestor, commit], { allowedExitCodes: [1] })).code === 0;
}


/***/ }),

/***/ 3923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ computeDiff),
  a: () => (/* binding */ computeLocalDiff)
});

;// CONCATENATED MODULE: ./build/compiled/git/content.js
// Git treats a file with one NUL byte as binary, although a comment in any source file can contain one.
const UNREADABLE = /[^\P{Cc}\t\n\r\f]|\uFFFD/gu;
const SAMPLE_BYTES = 64 * 1024;
const getUnreadableRatio = (text) => 1 - text.replace(UNREADABLE, "").length / text.length;
const isBinary = (content) => content.includes(0) && getUnreadableRatio(content.toString("utf8", 0, SAMPLE_BYTES)) > 0.2;
/** Whether a line of a binary file is text. Shorter printable sequences occur by chance. */
const isReadable = (line) => line.length >= 8 && getUnreadableRatio(line) <= 0.1;
function hasMoreLines(content, maxLineCount) {
    let lineCount = 0;
    for (let offset = content.indexOf(10); offset !== -1 && lineCount <= maxLineCount; offset = content.indexOf(10, offset + 1))
        lineCount++;
    return lineCount > maxLineCount;
}

// EXTERNAL MODULE: ./build/compiled/git/entries.js
var git_entries = __webpack_require__(75149);
// EXTERNAL MODULE: ./build/compiled/git/output.js
var output = __webpack_require__(4104);
// EXTERNAL MODULE: ./build/compiled/git/store.js
var git_store = __webpack_require__(20240);
;// CONCATENATED MODULE: ./build/compiled/git/diff.js




const MIB = 2 ** 20;
/** `bytes` counts every changed file, before and after. */
const DIFF_LIMITS = { bytes: 32 * MIB, fileLines: 1_000_000 };
const createTooLargeDiff = (reason) => ({ kind: "too-large", reason });
async function computeDiff(store, from, to, limits) {
    const entries = await (0,git_entries/* listChangedEntries */.rn)(store, from, to);
    if (entries.length > limits.files)
        return createTooLargeDiff(`It changes ${entries.length} files; the limit is ${limits.files}.`);
    const ids = entries.flatMap(git_entries/* listBlobIds */.MB);
    await store.ensureBlobs(ids);
    const blobs = await (0,git_store/* inspectObjects */.nd)(store.git, ids);
    const bytes = blobs.reduce((sum, blob) => sum + blob.bytes, 0);
    if (bytes > DIFF_LIMITS.bytes) {
        return createTooLargeDiff(`The changed files hold ${Math.ceil(bytes / MIB)} MiB; the limit is ${DIFF_LIMITS.bytes / MIB} MiB.`);
    }
    const binaries = new Set();
    for (const [id, content] of await readBlobs(store.git, blobs)) {
        // Git's memory grows with the lines that it compares, however short they are.
        if (hasMoreLines(content, DIFF_LIMITS.fileLines)) {
            return createTooLargeDiff(`A changed file has more than ${DIFF_LIMITS.fileLines} lines.`);
        }
        if (isBinary(content))
            binaries.add(id);
    }
    const patch = await store.git([...git_entries/* DIFF_TREE */.P, "--unified=0", "--text", "--no-ext-diff", "--no-textconv", from, to], {
        maxOutputBytes: 3 * DIFF_LIMITS.bytes,
    });
    const changes = parsePatch(patch.stdout, entries, binaries, limits.lines);
    return changes ? { kind: "changes", changes } : createTooLargeDiff(`It changes more than ${limits.lines} lines.`);
}
/** For a repository that has all objects of `from` and `to`. Only `DIFF_LIMITS` apply. */
function computeLocalDiff(git, from, to) {
    const skipFetch = async () => { };
    const limits = { files: Number.POSITIVE_INFINITY, lines: Number.POSITIVE_INFINITY };
    return computeDiff({ git, ensureTrees: skipFetch, ensureBlobs: skipFetch }, from, to, limits);
}
async function readBlobs(git, blobs) {
    const { stdout } = await git(["cat-file", "--batch"], { input: (0,output/* joinLines */.cT)(blobs.map(({ id }) => id)) });
    let end = -1;
    return blobs.map(({ id, bytes }) => {
        const start = stdout.indexOf("\n", end + 1) + 1;
        end = start + bytes;
        return [id, stdout.subarray(start, end)];
    });
}
/** Returns null above `maxLineCount`. Sections are in the order of `entries`, so no quoted path has to be parsed. */
function parsePatch(patch, entries, binaries, maxLineCount) {
    const files = entries.map((entry) => ({ entry, change: createEmptyChange(entry, binaries) }));
    // A file that becomes a symbolic link is shown as a deletion and an addition.
    const sections = files.flatMap((file) => (file.entry.typeChanged ? [file, file] : [file])).values();
    let file;
    let line = null;
    let lineCount = 0;
    const isTextLine = (side, text) => !binaries.has(side?.id ?? "") || isReadable(text);
    for (const row of splitLines(patch)) {
        const text = row.slice(1);
        if (row.startsWith("diff --git ")) {
            file = sections.next().value;
            line = null;
        }
        else if (row.startsWith("@@ ")) {
            line = Number(/\+(\d+)/.exec(row)?.[1]);
        }
        else if (file && line !== null && row.startsWith("+")) {
            if (isTextLine(file.entry.after, text)) {
                file.change.added.push({ line, text });
                lineCount++;
            }
            line++;
        }
        else if (file && line !== null && row.startsWith("-") && isTextLine(file.entry.before, text)) {
            file.change.removed.push(text);
            lineCount++;
        }
        if (lineCount > maxLineCount)
            return null;
    }
    return files.map(({ change }) => change);
}
function createEmptyChange({ path, before, after }, binaries) {
    const { mode = "", id = "" } = after ?? before ?? {};
    const status = !before ? "added" : after ? "modified" : "deleted";
    const added = [];
    const removed = [];
    return { path, status, mode, blob: id, binary: binaries.has(id), added, removed };
}
function* splitLines(patch) {
    for (let start = 0, end = patch.indexOf(10); end !== -1; start = end + 1, end = patch.indexOf(10, start)) {
        yield patch.toString("utf8", start, end);
    }
}


/***/ }),

/***/ 75149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MB: () => (/* binding */ listBlobIds),
/* harmony export */   P: () => (/* binding */ DIFF_TREE),
/* harmony export */   rn: () => (/* binding */ listChangedEntries)
/* harmony export */ });
/* harmony import */ var _gates_external_content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);


const DIFF_TREE = ["diff-tree", "-r", "--no-renames", "--ignore-submodules=none"];
/** Fetches no blob. */
async function listChangedEntries(store, from, to) {
    await store.ensureTrees([from, to]);
    const fields = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .splitFields */ .Kp)(await store.git([...DIFF_TREE, "--raw", "-z", from, to]));
    return (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRawDiff */ .LP)(fields).map(({ path, status, oldMode, newMode, oldId, newId }) => ({
        path,
        before: status === "A" ? null : { mode: oldMode, id: oldId },
        after: status === "D" ? null : { mode: newMode, id: newId },
        typeChanged: status === "T",
    }));
}
/** Omits a submodule, whose id is a commit of another repository. */
const listBlobIds = ({ before, after }) => [before, after].flatMap((side) => (side && side.mode !== _gates_external_content_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLINK_MODE */ .B ? [side.id] : []));


/***/ }),

/***/ 14653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ runMergeTree),
/* harmony export */   P6: () => (/* binding */ mergeCommits),
/* harmony export */   QD: () => (/* binding */ writeMergeSides),
/* harmony export */   l$: () => (/* binding */ revertChange)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43531);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75149);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4104);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7704);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20240);






/** Merges two commits without a working tree. A directory rename conflict has no path, so only `isClean` shows it. */
async function runMergeTree(git, ours, theirs, options = {}) {
    const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
    const output = await git(args, { ...options, allowedExitCodes: [1] });
    const [tree, ...conflicts] = (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .splitFields */ .Kp)(output);
    if (!tree)
        throw new _run_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(`git merge-tree failed: ${output.stderr}`);
    return { tree: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.parse(tree), conflicts, isClean: output.code === 0 };
}
/** Returns commits for `ours` and `theirs` whose merge base is `base`, because git 2.39 has no `--merge-base`. */
async function writeMergeSides(git, base, ours, theirs) {
    const parents = [await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .writeTemporaryCommit */ .sw)(git, base)];
    return Promise.all([(0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .writeTemporaryCommit */ .sw)(git, ours, parents), (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .writeTemporaryCommit */ .sw)(git, theirs, parents)]);
}
async function mergeCommits(store, ours, theirs) {
    const bases = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .listMergeBases */ .B7)(store, ours, theirs);
    await store.ensureTrees([ours, theirs, ...bases]);
    const blobIds = await Promise.all(bases.map((base) => listBlobsChangedOnBothSides(store, base, ours, theirs)));
    await store.ensureBlobs(blobIds.flat());
    // Online, because only git knows which other blobs its rename detection needs. It fetches them in one request.
    const options = { online: true, config: _store_js__WEBPACK_IMPORTED_MODULE_3__/* .PARTIAL_CLONE_CONFIG */ .Dw };
    const { tree, conflicts, isClean } = await runMergeTree(store.git, ours, theirs, options);
    return { tree, conflicts: isClean || conflicts.length > 0 ? conflicts : ["."] };
}
async function listBlobsChangedOnBothSides(store, base, ours, theirs) {
    const sides = await Promise.all([ours, theirs].map((side) => (0,_entries_js__WEBPACK_IMPORTED_MODULE_5__/* .listChangedEntries */ .rn)(store, base, side)));
    const byPath = Map.groupBy(sides.flat(), ({ path }) => path);
    return [...byPath.values()]
        .filter((entries) => entries.length > 1)
        .flatMap((entries) => entries.flatMap(_entries_js__WEBPACK_IMPORTED_MODULE_5__/* .listBlobIds */ .MB));
}
/** A merge of `onto` and `before`, with `after` as the merge base. */
async function revertChange(store, onto, before, after) {
    await store.ensureTrees([onto, before, after]);
    return mergeCommits(store, ...(await writeMergeSides(store.git, after, onto, before)));
}


/***/ }),

/***/ 26334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ PushRejectedError),
/* harmony export */   c: () => (/* binding */ InvalidBundleError)
/* harmony export */ });
class InvalidBundleError extends Error {
    name = "InvalidBundleError";
}
/** GitHub rejected the push, for example because of a ruleset or a missing permission. The message is GitHub's. */
class PushRejectedError extends Error {
    name = "PushRejectedError";
}


/***/ }),

/***/ 90936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ extractPack),
/* harmony export */   I: () => (/* binding */ measurePack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);
/* harmony import */ var _mirror_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26334);
// Git does not limit a pack's unpackedBytes size, so it is measured before git reads it. See gitformat-pack(5).



const MIB = 2 ** 20;
const BUNDLE_LIMITS = { bytes: 50 * MIB, objects: 50_000, objectBytes: 50 * MIB, unpackedBytes: 200 * MIB };
const OFFSET_DELTA = 6;
const REF_DELTA = 7;
const ID_BYTES = 20;
/** Discards the header, so the refs that it lists have no effect. */
function extractPack(bundle) {
    if (bundle.length > BUNDLE_LIMITS.bytes) {
        throw new _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c(`The bundle is larger than ${BUNDLE_LIMITS.bytes / MIB} MiB.`);
    }
    const bytes = Buffer.from(bundle.buffer, bundle.byteOffset, bundle.length);
    const headerEnd = bytes.indexOf("\n\nPACK");
    if (!/^# v[23] git bundle\n/.test(bytes.toString("latin1", 0, 16)) || headerEnd === -1) {
        throw new _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c("The file is not a git bundle.");
    }
    return bytes.subarray(headerEnd + 2);
}
/** Throws if `pack` exceeds `BUNDLE_LIMITS`. Returns the ids of its deltas' base objects. */
function measurePack(pack) {
    try {
        return measureObjects(pack);
    }
    catch (error) {
        throw error instanceof _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c
            ? error
            : new _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c(`The bundle is damaged: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u)(error)}`);
    }
}
function measureObjects(pack) {
    const objectCount = pack.readUInt32BE(8);
    if (objectCount > BUNDLE_LIMITS.objects)
        throw new _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c(`The bundle has over ${BUNDLE_LIMITS.objects} objects.`);
    let unpackedBytes = 0;
    const addUnpackedBytes = (bytes) => {
        unpackedBytes += bytes;
        if (bytes <= BUNDLE_LIMITS.objectBytes && unpackedBytes <= BUNDLE_LIMITS.unpackedBytes)
            return;
        throw new _mirror_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidBundleError */ .c(`The bundle unpacks to more than ${BUNDLE_LIMITS.objectBytes / MIB} MiB in one file, ` +
            `or ${BUNDLE_LIMITS.unpackedBytes / MIB} MiB in all.`);
    };
    const bases = new Set();
    for (let index = 0, offset = 12; index < objectCount; index++) {
        const type = (pack.readUInt8(offset) >> 4) & 7;
        const size = readSize(pack, offset, 4);
        addUnpackedBytes(size.value);
        offset = size.end;
        if (type === OFFSET_DELTA)
            offset = readSize(pack, offset).end;
        if (type === REF_DELTA) {
            bases.add(pack.toString("hex", offset, offset + ID_BYTES));
            offset += ID_BYTES;
        }
        const { buffer, engine } = inflateObject(pack.subarray(offset), size.value);
        offset += engine.bytesWritten;
        // A delta starts with the sizes of its base and of its result.
        if (type === OFFSET_DELTA || type === REF_DELTA)
            addUnpackedBytes(readSize(buffer, readSize(buffer, 0).end).value);
    }
    return bases;
}
/** Node's types omit that `info` changes the return type. */
const inflateObject = (data, bytes) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(data, { info: true, maxOutputLength: bytes + 1 });
/** A little-endian varint: seven bits per byte, and the top bit is set if another byte follows. */
function readSize(data, start, firstBits = 7) {
    let end = start;
    let byte = data.readUInt8(end++);
    let value = byte % 2 ** firstBits;
    for (let shift = firstBits; byte >= 128; shift += 7) {
        byte = data.readUInt8(end++);
        value += (byte % 128) * 2 ** shift;
    }
    return { value, end };
}


/***/ }),

/***/ 20240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   Dw: () => (/* binding */ PARTIAL_CLONE_CONFIG),
/* harmony export */   nd: () => (/* binding */ inspectObjects)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26463);
/* harmony import */ var _util_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37989);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73284);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4104);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22109);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7704);








/**
 * Passed to single commands and never stored. Other commands therefore report a missing object, instead of fetching
 * each one with a request of its own.
 */
const PARTIAL_CLONE_CONFIG = { "remote.origin.promisor": "true", "remote.origin.partialCloneFilter": "tree:0" };
const TIP_REFSPECS = [`+HEAD:${_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .FETCHED_REFS */ .nX}/default`, `+refs/heads/${_domain_names_js__WEBPACK_IMPORTED_MODULE_1__/* .BRANCH_PREFIX */ .sM}*:${_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .FETCHED_REFS */ .nX}/branches/*`];
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
async function inspectObjects(git, ids, env) {
    if (ids.length === 0)
        return [];
    const output = await git(["cat-file", "--batch-check", "--buffer"], { input: (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .joinLines */ .cT)(ids), env });
    return (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOutputLines */ .vh)(output).map((line) => {
        const [id = "", type = "", bytes = "0"] = line.split(" ");
        return { id, type, bytes: Number(bytes) };
    });
}
function openStore(directory, remote, env) {
    const baseGit = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)(directory, remote, env);
    const ensureRepository = (0,_util_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .U)(1, async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(directory, { recursive: true, mode: 0o700 });
        const [version] = await Promise.all([baseGit(["version"]), (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .initRepository */ .zY)(baseGit, directory, { isBare: true })]);
        checkVersion(version.text);
    });
    const git = async (args, options) => {
        await ensureRepository();
        // The repository's own .gitattributes must not decide what is binary, or how a file merges.
        return baseGit(args, { ...options, config: { "attr.tree": EMPTY_TREE, ...options?.config } });
    };
    const listMissingIds = async (ids) => (await inspectObjects(git, [...new Set(ids)])).filter(({ type }) => type === "missing").map(({ id }) => id);
    const listMissingObjects = async (revisions) => {
        const output = await git(["rev-list", "--objects", "--quiet", "--missing=print", ...revisions]);
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .splitOutputLines */ .vh)(output).map((line) => line.slice(1));
    };
    function fetchPartially(refspecs, filter, negotiation, isRefetch = false) {
        const config = { ...PARTIAL_CLONE_CONFIG, "fetch.negotiationAlgorithm": negotiation };
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .retryTransient */ .jh)(() => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchRefspecs */ .Ev)(git, refspecs, { filter, isRefetch, config }));
    }
    const fetchHistory = (refspecs) => fetchPartially(refspecs, "tree:0", "consecutive");
    const fetchCommits = async (ids) => fetchHistory((await listMissingIds(ids)).map(_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCommitRefspec */ .R5));
    // No negotiation: the server would assume that the store has the trees and blobs of each commit that it offers.
    const fetchContent = (ids) => fetchPartially(ids, "blob:none", "noop");
    const refetchHistory = (refspecs, filter) => fetchPartially(refspecs, filter, "noop", true);
    // Fetches are serialized, so that concurrent callers fetch an object only once.
    const serialize = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
    const idsWithHistory = new Set();
    const idsWithTrees = new Set();
    const fetchOnce = (fetchedIds, fetchIds) => async (ids) => {
        const listPendingIds = () => ids.filter((id) => !fetchedIds.has(id));
        if (listPendingIds().length === 0)
            return;
        await serialize(async () => {
            if (listPendingIds().length > 0)
                await fetchIds(listPendingIds());
            for (const id of ids)
                fetchedIds.add(id);
        });
    };
    return {
        directory,
        git,
        inspectObjects: (ids, env) => inspectObjects(git, ids, env),
        listMissingObjects,
        ensureCommits: fetchOnce(idsWithHistory, fetchCommits),
        ensureTrees: fetchOnce(idsWithTrees, async (roots) => {
            await fetchCommits(roots.filter((id) => !idsWithHistory.has(id)));
            await fetchContent(await listMissingObjects(["--no-walk", "--filter=blob:none", ...roots]));
        }),
        ensureBlobs: (blobs) => serialize(async () => fetchContent(await listMissingIds(blobs))),
        fetchTips: () => serialize(fetchHistory, TIP_REFSPECS),
        fetchRefs: (refspecs) => serialize(() => fetchHistory(refspecs).catch((error) => {
            // With `tree:0`, the server omits a tree that a lightweight tag points to if a commit also has that tree.
            if (!(error instanceof _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS && error.message.includes("did not send all necessary objects")))
                throw error;
            return refetchHistory(refspecs, "blob:none");
        })),
        refetch: (refspecs, filter) => serialize(refetchHistory, refspecs, filter),
    };
}
function checkVersion(versionOutput) {
    const [major = 0, minor = 0] = versionOutput.match(/\d+/g)?.map(Number) ?? [];
    if (major > 2 || (major === 2 && minor >= 39))
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w(`The runner has ${versionOutput}. Install git 2.39 or newer.`);
}


/***/ }),

/***/ 68747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ findCycle)
/* harmony export */ });
/** Returns a path from `start` back to `start`, including it at both ends, or null if there is no cycle. */
function findCycle(start, getSuccessors) {
    const paths = new Map([[start, [start]]]);
    for (const [node, path] of paths) {
        for (const successor of getSuccessors(node)) {
            if (successor === start)
                return [...path, start];
            if (!paths.has(successor))
                paths.set(successor, [...path, successor]);
        }
    }
    return null;
}


/***/ })

};
