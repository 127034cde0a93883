export const id = 112;
export const ids = [112];
export const modules = {

/***/ 18433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ ProfileName),
/* harmony export */   Lk: () => (/* binding */ countBudgetTokens),
/* harmony export */   Np: () => (/* binding */ Prices),
/* harmony export */   Qz: () => (/* binding */ EngineName),
/* harmony export */   X: () => (/* binding */ CredentialName),
/* harmony export */   _U: () => (/* binding */ Usage),
/* harmony export */   fI: () => (/* binding */ ZERO_USAGE),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _engines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8392);



const EngineName = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_engines_js__WEBPACK_IMPORTED_MODULE_1__/* .ENGINE_NAMES */ .Gw);
const ProfileName = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["strong", "fast"]);
/** A credential is identified by its secret's name, so that a message can name the secret to replace. */
const CredentialName = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_engines_js__WEBPACK_IMPORTED_MODULE_1__/* .CREDENTIAL_NAMES */ .RZ);
const dollars = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative();
/** Dollars per million tokens, by model name. */
const Prices = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ input: dollars, output: dollars, cacheRead: dollars, cacheWrite: dollars }));
/** `input` excludes cache reads and cache writes. */
const Usage = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ input: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_, output: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_, cacheRead: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_, cacheWrite: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_, usd: dollars });
const ZERO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, usd: 0 };
const addUsage = (a, b) => ({
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    usd: a.usd + b.usd,
});
/**
 * The tokens that count against a card's budget. Cache reads are excluded: they are cheap, and would penalize resuming.
 */
const countBudgetTokens = (usage) => usage.input + usage.output + usage.cacheWrite;


/***/ }),

/***/ 57920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ MAX_ISSUE_COUNT),
/* harmony export */   DR: () => (/* binding */ SplitAnswer),
/* harmony export */   EY: () => (/* binding */ Spec),
/* harmony export */   HL: () => (/* binding */ ResolvedNits),
/* harmony export */   Lp: () => (/* binding */ Rulings),
/* harmony export */   MK: () => (/* binding */ FindingReply),
/* harmony export */   N7: () => (/* binding */ ReviewAnswer),
/* harmony export */   Pz: () => (/* binding */ BuildAnswer),
/* harmony export */   Uv: () => (/* binding */ PlanAnswer),
/* harmony export */   V$: () => (/* binding */ TriageAnswer),
/* harmony export */   Y: () => (/* binding */ Verdict),
/* harmony export */   cw: () => (/* binding */ Plan),
/* harmony export */   m1: () => (/* binding */ RecordKind),
/* harmony export */   oJ: () => (/* binding */ PlannedIssue),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   qQ: () => (/* binding */ Ruling),
/* harmony export */   sr: () => (/* binding */ SpecAnswer),
/* harmony export */   vN: () => (/* binding */ Question)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18433);
// What agents answer. OpenAI's strict schemas need every property, so what is optional is nullable or a list.



const LongText = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(20_000);
const createListSchema = (item, maxLength = 200) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item).max(maxLength);
const Question = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000).min(1), default: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000) });
const commonFields = {
    questions: createListSchema(Question, 20),
    /** Suspected prompt injections that the agent found in the card, the code or a log. */
    planted: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000), 10),
};
/** The kinds of changelog and documentation files in which a plan can require an entry. */
const RecordKind = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["changelog", "decision", "docs", "progress"]);
const Criterion = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000).min(1), command: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(1_000).nullable() });
const Plan = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    goal: LongText.min(1),
    steps: createListSchema(LongText),
    /** Every path that may change. One that ends in `/` covers a directory. */
    files: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(500).min(1), 300),
    criteria: createListSchema(Criterion, 30).min(1),
    manualTests: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000), 1_500),
    risk: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["low", "medium", "high"]),
    migrations: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** The records in which the change must add an entry. */
    records: createListSchema(RecordKind, 4),
    /** A Conventional Commit subject. */
    subject: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(100).min(1),
    profile: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .ProfileName */ .$l,
});
/** Contains a plan, or questions, or the reason why no change is needed. */
const PlanAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ plan: Plan.nullable(), noChange: LongText.nullable(), ...commonFields });
const FindingReply = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    finding: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["fixed", "not-fixed", "needs-person", "needs-plan"]),
    note: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000),
});
/** The implementer and the fixer share it, so that a fix hits the provider's cache. */
const BuildAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    /** `missing-fact` sends the card back to the enricher, or to the planner where there is none. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["done", "no-change", "replan", "missing-fact"]),
    /** What was done; otherwise why no change is needed, or what is wrong with the plan. */
    summary: LongText,
    decisions: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000), 30),
    replies: createListSchema(FindingReply),
    ...commonFields,
});
const ReportedFinding = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    file: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(500),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    blocking: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000).min(1),
    /** The reproduction or the traced path behind a blocking finding. */
    proof: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000),
});
const Review = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    /** Format version 1 has no `proof`. */
    findings: createListSchema(ReportedFinding.partial({ proof: true })),
    /** `criterion` counts from 1, in the plan's order. */
    criteria: createListSchema(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ criterion: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), met: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), evidence: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000) }), 30),
    notReviewed: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000), 30),
});
/** A reviewer's decision on a finding of an earlier review. `withdrawn`: the finding was mistaken. */
const Ruling = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    finding: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["resolved", "withdrawn", "open"]),
    note: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000),
});
const Rulings = createListSchema(Ruling, 500);
/** The numbers of the reviewer's earlier nits that no longer apply. */
const ResolvedNits = createListSchema(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr());
const ReviewAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    ...Review.shape,
    findings: createListSchema(ReportedFinding),
    rulings: Rulings,
    resolvedNits: ResolvedNits,
    ...commonFields,
});
/** What the enricher found out about a request. */
const Spec = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    problem: LongText.min(1),
    /** How the code behaves today. Each cites a line that exists. */
    facts: createListSchema(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ file: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(500), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000).min(1) }), 50),
    requirements: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000).min(1), 50).min(1),
    outOfScope: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000), 30),
});
/** Contains a spec, or questions. */
const SpecAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ spec: Spec.nullable(), ...commonFields });
const IssueId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\w.-]{1,60}$/);
const PlannedIssue = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    /** It stays the same when the spec is planned again. */
    id: IssueId,
    title: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(200).min(1),
    /** Its part of the milestone's spec. */
    spec: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(10_000).min(1),
    steps: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(1_000), 20),
    criteria: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(1_000), 20),
    tests: createListSchema((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(1_000), 20),
    profile: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .ProfileName */ .$l,
    dependsOn: createListSchema(IssueId, 30),
    /** They do not stop the milestone: they become the issue's first comment. */
    questions: createListSchema(Question, 5),
});
const MAX_ISSUE_COUNT = 50;
/** Contains all of the milestone's issues, earlier ones too, or questions. */
const SplitAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ issues: createListSchema(PlannedIssue, MAX_ISSUE_COUNT), ...commonFields });
const Verdict = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    finding: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["fix", "answer", "decline"]),
    /** For the fixer, or the reply to the person. */
    note: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_000).min(1),
});
const TriageAnswer = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ verdicts: createListSchema(Verdict), ...commonFields });


/***/ }),

/***/ 8392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gw: () => (/* binding */ ENGINE_NAMES),
/* harmony export */   LX: () => (/* binding */ getCredentialInputName),
/* harmony export */   Oc: () => (/* binding */ isEngineHomeEntry),
/* harmony export */   Pr: () => (/* binding */ mapCredentials),
/* harmony export */   RZ: () => (/* binding */ CREDENTIAL_NAMES),
/* harmony export */   T3: () => (/* binding */ DEFAULT_ENGINE),
/* harmony export */   aI: () => (/* binding */ mapEngines),
/* harmony export */   oW: () => (/* binding */ getEngineVariableName),
/* harmony export */   ug: () => (/* binding */ ENGINES),
/* harmony export */   uy: () => (/* binding */ ENGINE_PROTECTED_PATTERNS)
/* harmony export */ });
// The engine registry: what any layer needs to know about an agent CLI. `src/engines/NAME/` describes how to run it.
const definitions = {
    claude: {
        title: "Claude Code",
        vendor: "anthropic",
        credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
        subscriptionCredential: "CLAUDE_CODE_OAUTH_TOKEN",
        oidc: {
            defaultAudience: "https://api.anthropic.com",
            ids: {
                organizationId: { isRequired: true, description: "The Anthropic organization." },
                federationRuleId: { isRequired: true, description: "The federation rule." },
                serviceAccountId: { isRequired: false, description: "The service account that the rule targets." },
                workspaceId: { isRequired: false, description: "The workspace, if the rule covers several." },
            },
        },
        configDirectory: ".claude",
        instructionFiles: ["CLAUDE.md", "CLAUDE.local.md"],
        settingsFiles: [".mcp.json"],
        variablePattern: /^((ANTHROPIC|CLAUDE|BUN|MCP|DISABLE|ENABLE)_|API_TIMEOUT_MS$|BASH_\w+_(MS|LENGTH)$|MAX_\w+_(TOKENS|RETRIES)$)/,
    },
    codex: {
        title: "Codex",
        vendor: "openai",
        credentials: ["OPENAI_API_KEY"],
        subscriptionCredential: null,
        oidc: {
            defaultAudience: "https://api.openai.com/v1",
            ids: {
                identityProviderId: { isRequired: true, description: "The OpenAI workload identity provider." },
                serviceAccountId: { isRequired: true, description: "The service account that it maps to." },
            },
        },
        configDirectory: ".codex",
        instructionFiles: ["AGENTS.md", "AGENTS.override.md"],
        settingsFiles: [],
        variablePattern: /^(OPENAI|CODEX)_/,
    },
};
const ENGINES = definitions;
const ENGINE_NAMES = Object.keys(ENGINES);
const DEFAULT_ENGINE = "claude";
const CREDENTIAL_NAMES = [...new Set(Object.values(ENGINES).flatMap(({ credentials }) => credentials))];
const mapEngines = (getValue) => Object.fromEntries(ENGINE_NAMES.map((name) => [name, getValue(name)]));
const mapCredentials = (getValue) => Object.fromEntries(CREDENTIAL_NAMES.map((name) => [name, getValue(name)]));
/** The repository variable that names an installed CLI (`PATH`) or a gateway (`URL`). */
const getEngineVariableName = (name, setting) => `SHIPBOARD_${name.toUpperCase()}_${setting}`;
/** The card action's input for the secret `name`. */
const getCredentialInputName = (name) => name.toLowerCase().replaceAll("_", "-");
/** `.agents` holds skills, and several CLIs read it. */
const CONFIG_DIRECTORIES = [".agents", ...Object.values(ENGINES).map(({ configDirectory }) => configDirectory)];
/** Whether an entry of HOME configures an agent CLI. A prefix match, because of files such as `.claude.json`. */
const isEngineHomeEntry = (name) => CONFIG_DIRECTORIES.some((directory) => name.startsWith(directory));
/** Globs for the repository files that instruct or configure an agent CLI. */
const ENGINE_PROTECTED_PATTERNS = [
    ...Object.values(ENGINES)
        .map(({ instructionFiles }) => instructionFiles)
        .toSorted()
        .flat(),
    ...CONFIG_DIRECTORIES.map((directory) => `${directory}/**`),
    ...Object.values(ENGINES).flatMap(({ settingsFiles }) => settingsFiles),
].map((pattern) => `**/${pattern}`);


/***/ }),

/***/ 39758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);


/** Something for the fixer to do. */
const Finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    /** Unique on its card, so that `/agent accept` can name it. */
    id: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["check", "base-check", "criterion", "reviewer", "weakened-test", "record", "ci", "deploy", "person"]),
    /** The command, criterion, reviewer, job or person that it comes from. */
    origin: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000),
    file: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(4_096).nullable(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullable(),
    /** For a check, a job or a deploy: the cleaned tail of its log. */
    text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(70_000),
    /** The first comment of the review thread that is owed a reply. */
    thread: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id.nullable(),
});


/***/ }),

/***/ 53381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ MAX_MODELS_PER_RESULT),
/* harmony export */   MJ: () => (/* binding */ MAX_MODEL_NAME_LENGTH),
/* harmony export */   bb: () => (/* binding */ Providers),
/* harmony export */   mZ: () => (/* binding */ ProviderError),
/* harmony export */   sh: () => (/* binding */ MAX_PROVIDER_MESSAGE_LENGTH),
/* harmony export */   yd: () => (/* binding */ AnsweringModel)
/* harmony export */ });
/* unused harmony export ProviderErrorCause */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _engines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8392);
// How a run authenticates to a model provider, and what it reports about the provider's replies.



function createOidcSchema(name) {
    const { oidc } = _engines_js__WEBPACK_IMPORTED_MODULE_1__/* .ENGINES */ .ug[name];
    if (!oidc)
        return zod__WEBPACK_IMPORTED_MODULE_2__/* ["null"] */ .chJ().default(null);
    const ids = Object.entries(oidc.ids).map(([id, { isRequired }]) => [
        id,
        isRequired ? zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() : zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    ]);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ ...Object.fromEntries(ids), audience: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
        .nullable()
        .default(null);
}
const Providers = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej((0,_engines_js__WEBPACK_IMPORTED_MODULE_1__/* .mapEngines */ .aI)(createOidcSchema));
const ProviderErrorCause = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
    "invalid-credential",
    "no-credit",
    "oidc-rejected",
    "model-not-allowed",
    "retention-required",
    "cli-too-old",
    "request-too-large",
    "safety-refusal",
    /** The key proxy's own rejection, which never reached the provider. */
    "not-allowlisted",
    "overloaded",
    "other",
]);
const MAX_PROVIDER_MESSAGE_LENGTH = 1_000;
/** `status` is 200 for an error inside a stream. `message` is the provider's own, with credentials redacted. */
const ProviderError = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    cause: ProviderErrorCause,
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(100).max(999),
    message: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(MAX_PROVIDER_MESSAGE_LENGTH),
});
const MAX_MODEL_NAME_LENGTH = 200;
const MAX_MODELS_PER_RESULT = 10;
/** A model that answered during a step. `isFallback`: it replaced the ordered model after a safety refusal. */
const AnsweringModel = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    name: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(MAX_MODEL_NAME_LENGTH),
    isPriced: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isFallback: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});


/***/ }),

/***/ 84754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ StepOutcomes),
/* harmony export */   K5: () => (/* binding */ MAX_SECRET_COUNT),
/* harmony export */   Q7: () => (/* binding */ Result),
/* harmony export */   of: () => (/* binding */ Evidence)
/* harmony export */ });
/* unused harmony exports CommandRun, Report, Audit, SecretLocation, Outcome */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18433);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57920);
/* harmony import */ var _format_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41913);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53381);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52667);
/* harmony import */ var _role_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28715);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52646);
// A result is untrusted input: strict, and bounded throughout.









const CommandRun = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    command: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(10_000),
    passed: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    milliseconds: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_,
    /** The cleaned tail of its output; empty if it passed. */
    output: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(16_000),
    /** It failed once, and passed when repeated in the same checkout. */
    flaky: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(true).optional(),
    /** It failed on the merge base too. */
    failsOnBase: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(true).optional(),
});
const Evidence = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    /** In the config's order, up to the first that only the card fails. A failed `setup` or `prepare` is listed here too. */
    checks: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(CommandRun).max(_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_LIST_LENGTH */ .x$ + 1),
    /** One for each criterion that has a command, once the checks pass. `before` is the base under the new tests; null if it did not run there. */
    criteria: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ criterion: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id, before: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().nullable(), after: CommandRun })).max(30),
    /** One for each reviewer that the change needs; none unless every check and criterion passed. */
    reviews: _review_js__WEBPACK_IMPORTED_MODULE_4__/* .RoleReviews */ .qP,
});
const Report = _answers_js__WEBPACK_IMPORTED_MODULE_2__/* .BuildAnswer */ .Pz.pick({ outcome: true, summary: true, decisions: true, replies: true });
const Audit = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    passes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
        role: _role_name_js__WEBPACK_IMPORTED_MODULE_5__/* .RoleName */ .w,
        /** The directories and files that it covers, in a few words. */
        area: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(500),
        /** Only those that cite a line that exists. */
        findings: _answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Review */ .p_.shape.findings,
        notReviewed: _answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Review */ .p_.shape.notReviewed,
        /** Why it gave no answer, as when a limit cut it short. */
        cutShort: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000).nullable(),
    }))
        .max(20),
});
const MAX_SECRET_COUNT = 100;
const SecretLocation = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ path: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(500), line: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id, kind: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(100) });
const Built = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("built"),
    report: Report,
    isCarryLost: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(true).optional(),
    /** The worker found these in the finished work, and so did not upload it. */
    secrets: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(SecretLocation).min(1).max(MAX_SECRET_COUNT).optional(),
});
/** The outcome of each step's finished run. Its keys are the step names, and `steps/registry.ts` has an entry for each. */
const StepOutcomes = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    enrich: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("enriched"), spec: _answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Spec */ .EY }),
    plan: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("planned"), plan: _answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Plan */ .cw }),
    build: Built,
    verify: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("verified"), evidence: Evidence }),
    triage: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("triaged"), verdicts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Verdict */ .Y).max(200) }),
    fix: Built,
    split: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("split"), issues: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .PlannedIssue */ .oJ).min(1).max(_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ISSUE_COUNT */ .BK) }),
    audit: zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("audited"), audit: Audit }),
});
const Outcome = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("not-needed"), reason: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(20_000) }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("asked"), role: _role_name_js__WEBPACK_IMPORTED_MODULE_5__/* .RoleName */ .w, questions: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .Question */ .vN).min(1).max(20) }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("limited"), credential: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .CredentialName */ .X, until: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX }),
    /** The provider refused the credential, or its secret is empty. */
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("refused"), credential: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .CredentialName */ .X, error: _providers_js__WEBPACK_IMPORTED_MODULE_3__/* .ProviderError */ .mZ.optional() }),
    /** The provider rejected a request of `role` for a reason that does not concern other cards' credential. */
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("provider-rejected"),
        role: _role_name_js__WEBPACK_IMPORTED_MODULE_5__/* .RoleName */ .w,
        model: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(200),
        error: _providers_js__WEBPACK_IMPORTED_MODULE_3__/* .ProviderError */ .mZ,
    }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("overloaded"), error: _providers_js__WEBPACK_IMPORTED_MODULE_3__/* .ProviderError */ .mZ.optional(), retryAt: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX.optional() }),
    /** The metered spend reached the order's `budgetUsd`. Work and sessions are kept. */
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("budget-exhausted") }),
    /** `permanent`: a retry cannot help, as when the sandbox cannot be set up. */
    zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("failed"), reason: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(20_000), permanent: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() }),
    ...new Set(Object.values(StepOutcomes.shape)),
]);
const Result = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(_format_version_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_VERSION */ .H),
    card: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    order: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    outcome: Outcome,
    /**
     * The commit in the bundle: the checkout as the agent left it, whatever the outcome. Its parents are the order's
     * `head` (else `base`) and, for a merge, `base`. Null if nothing changed.
     */
    work: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.nullable(),
    /** The session files in the artifact, by the role that owns the session. */
    sessions: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ role: _role_name_js__WEBPACK_IMPORTED_MODULE_5__/* .RoleName */ .w, id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[\w-]{1,100}$/) })).max(10),
    /** The reviews that finished in a `verify` step that did not. */
    finishedReviews: _review_js__WEBPACK_IMPORTED_MODULE_4__/* .RoleReviews */ .qP.optional(),
    planted: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(2_000)).max(30),
    usage: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .Usage */ ._U,
    models: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_providers_js__WEBPACK_IMPORTED_MODULE_3__/* .AnsweringModel */ .yd).max(_providers_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_MODELS_PER_RESULT */ .C0),
    milliseconds: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_,
});


/***/ }),

/***/ 52667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ needsRuling),
/* harmony export */   Dq: () => (/* binding */ MAX_REMARK_LENGTH),
/* harmony export */   Et: () => (/* binding */ createReviewContext),
/* harmony export */   ac: () => (/* binding */ Nit),
/* harmony export */   fw: () => (/* binding */ FindingRecord),
/* harmony export */   iG: () => (/* binding */ ReviewContext),
/* harmony export */   qP: () => (/* binding */ RoleReviews),
/* harmony export */   sU: () => (/* binding */ isReviewFinding),
/* harmony export */   t0: () => (/* binding */ listRulingRoles)
/* harmony export */ });
/* unused harmony exports Remark, RoleReview */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57920);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39758);
/* harmony import */ var _role_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28715);
// What reviews of one pull request have found, and what became of each finding.





const MAX_REMARK_LENGTH = 4_000;
const note = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(MAX_REMARK_LENGTH);
/** The fixer's reply to a finding, or a later review's ruling on it. */
const Remark = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("by", [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ by: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("fixer"), status: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .FindingReply */ .MK.shape.status, note }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ by: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("reviewer"), status: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Ruling */ .qQ.shape.status, note }),
]);
/** `remarks` are ordered oldest first. */
const FindingRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ finding: _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .w, remarks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Remark) });
/** A finding that does not block. Nits are numbered separately, because no command refers to one. */
const Nit = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    id: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    role: _role_name_js__WEBPACK_IMPORTED_MODULE_3__/* .RoleName */ .w,
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
/** One reviewer's finished review. A result of format version 1 has no `rulings` or `resolvedNits`. */
const RoleReview = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    role: _role_name_js__WEBPACK_IMPORTED_MODULE_3__/* .RoleName */ .w,
    review: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Review */ .p_,
    rulings: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Rulings */ .Lp.optional(),
    resolvedNits: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .ResolvedNits */ .HL.optional(),
});
const RoleReviews = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(RoleReview).max(10);
/** The part of a `verify` order that comes from earlier steps. */
const ReviewContext = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    /** The commit of the last complete review. */
    reviewedHead: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.nullable(),
    /** Excludes the findings that a user has accepted. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FindingRecord),
    /** Only unresolved ones. */
    nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Nit),
    /** The decisions that the implementer and the fixer reported. */
    decisions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** Reviews of the order's `head` from an attempt in which another reviewer stopped. They are not repeated. */
    finishedReviews: RoleReviews,
});
const createReviewContext = () => ({
    reviewedHead: null,
    findings: [],
    nits: [],
    decisions: [],
    finishedReviews: [],
});
/** Only a model's judgement can be missed by the next verification. Code finds every other kind again. */
const isReviewFinding = ({ source }) => source === "reviewer" || source === "criterion";
/** Whether the next review must rule on the finding. */
function needsRuling({ finding, remarks }) {
    const status = remarks.at(-1)?.status;
    return isReviewFinding(finding) && status !== "resolved" && status !== "withdrawn";
}
/** Returns the one of `roles` that raised `finding`. If none did, as for a criterion, all of them rule on it. */
const listRulingRoles = ({ origin }, roles) => roles.includes(origin) ? [origin] : roles;


/***/ }),

/***/ 28715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ RoleName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** A built-in role, or a reviewer that a repository has added. */
const RoleName = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[a-z][a-z0-9-]{0,39}$/);


/***/ }),

/***/ 52646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ Registry),
/* harmony export */   Pg: () => (/* binding */ Effort),
/* harmony export */   Rt: () => (/* binding */ ScopedCheck),
/* harmony export */   vo: () => (/* binding */ CommitConvention),
/* harmony export */   x$: () => (/* binding */ MAX_LIST_LENGTH)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
// Settings that both the config and an order carry.

/** The most items of a list in the config. */
const MAX_LIST_LENGTH = 200;
const Effort = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["low", "medium", "high"]);
const CommitConvention = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["conventional", "none"]);
/** `secret` is a name in `SHIPBOARD_CARD_SECRETS`. Its value is added to read-only requests below `url`. */
const Registry = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), secret: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** A check that runs only when the card changes a path that matches one of `paths`. */
const ScopedCheck = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) });


/***/ }),

/***/ 98260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kg: () => (/* binding */ PipelineName),
/* harmony export */   mC: () => (/* binding */ StepName),
/* harmony export */   wy: () => (/* reexport safe */ _role_name_js__WEBPACK_IMPORTED_MODULE_1__.w)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84754);
/* harmony import */ var _role_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28715);



const StepName = zod__WEBPACK_IMPORTED_MODULE_2__/* .keyof */ .ZEF(_result_js__WEBPACK_IMPORTED_MODULE_0__/* .StepOutcomes */ .AY);
const PipelineName = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["standard", "thorough"]);


/***/ }),

/***/ 13118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ GITLINK_MODE),
/* harmony export */   O: () => (/* binding */ listExternalContentErrors)
/* harmony export */ });
// Submodules and LFS files have their content outside the repository, where the pipeline cannot push.
/** The mode of a submodule's tree entry. Its id is a commit of another repository. */
const GITLINK_MODE = "160000";
const REMEDY = "Plan without it. If the card needs it, ask a person to push that change first.";
/** One message to the planner for each entry that can only mean a change to a submodule or an LFS file. */
function listExternalContentErrors(entries, paths) {
    const { submodules, coveredPaths, lfsPaths } = paths;
    return entries.flatMap((entry) => {
        const quoted = JSON.stringify(entry);
        const submodule = submodules.find((path) => entry === path || entry.startsWith(`${path}/`));
        if (submodule !== undefined) {
            return `${quoted} would change the submodule ${JSON.stringify(submodule)}, and a card cannot do that. ${REMEDY}`;
        }
        const files = entry.endsWith("/") ? coveredPaths.filter((path) => path.startsWith(entry)) : [entry];
        const isLfsOnly = files.length > 0 && files.every((path) => lfsPaths.has(path));
        return isLfsOnly ? `${quoted} is stored in Git LFS, and a card cannot change LFS files. ${REMEDY}` : [];
    });
}


/***/ }),

/***/ 68802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ findPlanEntryError),
/* harmony export */   HO: () => (/* binding */ listProtectedPaths),
/* harmony export */   L6: () => (/* binding */ isProtectedEntry),
/* harmony export */   NX: () => (/* binding */ listSharedFiles),
/* harmony export */   Su: () => (/* binding */ listUnplannedPaths),
/* harmony export */   WP: () => (/* binding */ getFileName),
/* harmony export */   ae: () => (/* binding */ createPlanMatcher),
/* harmony export */   ao: () => (/* binding */ createPathMatcher),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   wv: () => (/* binding */ defaultProtected)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var _domain_engines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8392);
// Which paths a card may touch. Paths are compared exactly as git stores them, and a plan's entries are never globs.


const LOCKFILE_NAMES = new Set([
    "package-lock.json",
    "npm-shrinkwrap.json",
    "pnpm-lock.yaml",
    "yarn.lock",
    "bun.lock",
    "bun.lockb",
    "deno.lock",
    "Cargo.lock",
    "go.sum",
    "go.work.sum",
    "poetry.lock",
    "Pipfile.lock",
    "uv.lock",
    "pdm.lock",
    "pylock.toml",
    "pixi.lock",
    "Gemfile.lock",
    "composer.lock",
    "gradle.lockfile",
    "packages.lock.json",
    "mix.lock",
    "pubspec.lock",
    "Podfile.lock",
    "Package.resolved",
    "flake.lock",
    ".terraform.lock.hcl",
]);
const getFileName = (path) => path.slice(path.lastIndexOf("/") + 1);
const isLockfile = (path) => LOCKFILE_NAMES.has(getFileName(path));
/** For `a/b/c`, returns `a/` and `a/b/`. */
const listParentDirectories = (path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
// Patterns only ever add paths, so a leading `!` is an ordinary character.
const GLOB_OPTIONS = { dot: true, nonegate: true, windows: false };
/** A pattern that matches a directory also matches its contents. */
function createPathMatcher(patterns) {
    const globs = patterns.map((pattern) => pattern.replace(/\/(\*\*)?$/, "")).flatMap((glob) => [glob, `${glob}/**`]);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1__(globs, GLOB_OPTIONS);
    // Git allows a line break in a name, and no wildcard would match it.
    return (path) => matches(path.replace(/[\n\r\u2028\u2029]/g, " "));
}
/** Lockfiles and generated paths need no entry in the plan, and make no card wait. */
function createExemptionMatcher(generated) {
    const isGenerated = createPathMatcher(generated);
    return (path) => isLockfile(path) || isGenerated(path);
}
/** Whether the entries cover a path, with no exemption for lockfiles. */
function createPlanMatcher(entries) {
    const listed = new Set(entries);
    return (path) => listed.has(path) || listParentDirectories(path).some((directory) => listed.has(directory));
}
/** Returns the message for the planner if `entry` is not valid in a plan's `files`. */
function findPlanEntryError(entry) {
    const quotedEntry = JSON.stringify(entry);
    const parts = entry.replace(/\/$/, "").split("/");
    if (/^[./]*$/.test(entry.trim()))
        return `${quotedEntry} names no file. List each file, or a folder that ends in "/".`;
    if (/^(\/|~\/|[a-z]:[\\/])/i.test(entry))
        return `${quotedEntry} is absolute. Write it from the repository's root.`;
    if (/\p{Cc}/u.test(entry))
        return `${quotedEntry} holds a control character. List one path in each entry.`;
    if (parts.some((part) => part === "" || part === "." || part === "..")) {
        return `${quotedEntry} holds ".", ".." or "//". Write the path as git does, such as "src/a.js".`;
    }
    if (parts.some((part) => part.toLowerCase() === ".git"))
        return `${quotedEntry} is in git's own folder. Leave it out.`;
    if (entry.includes("*"))
        return `${quotedEntry} is a pattern. List each file, or a folder that ends in "/".`;
    return null;
}
function listUnplannedPaths(paths, planFiles, generated) {
    const isPlanned = createPlanMatcher(planFiles);
    const isExempt = createExemptionMatcher(generated);
    return paths.filter((path) => !isPlanned(path) && !isExempt(path));
}
/** Returns the overlap of two plans, as the narrower entry of each overlapping pair. */
function listSharedFiles(filesA, filesB, generated) {
    const isExempt = createExemptionMatcher(generated);
    const shared = new Set([...filesA.filter(createPlanMatcher(filesB)), ...filesB.filter(createPlanMatcher(filesA))]);
    return [...shared].filter((entry) => !isExempt(entry)).sort();
}
const defaultProtected = [
    ".github/**",
    ".gitmodules",
    "**/CODEOWNERS",
    ..._domain_engines_js__WEBPACK_IMPORTED_MODULE_0__/* .ENGINE_PROTECTED_PATTERNS */ .uy,
];
/** macOS and Windows check out `.GitHub` into `.github`, and macOS also ignores some invisible characters. */
const normalizeCase = (text) => text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
/** A directory entry is protected only if every file in it would be. */
const isProtectedEntry = (entry, patterns) => listProtectedPaths([entry.endsWith("/") ? `${entry}_` : entry], patterns).length > 0;
function listProtectedPaths(paths, patterns) {
    const globs = patterns.map(normalizeCase);
    const isProtected = createPathMatcher(globs);
    // A file or link named `infra` would determine the contents of `infra/live/**`.
    const directories = globs.flatMap(listParentDirectories).map((directory) => directory.slice(0, -1));
    const isDirectoryReplacement = picomatch__WEBPACK_IMPORTED_MODULE_1__(directories.filter((directory) => directory !== "" && !getFileName(directory).includes("*")), GLOB_OPTIONS);
    return paths.filter((path) => isProtected(normalizeCase(path)) || isDirectoryReplacement(normalizeCase(path)));
}


/***/ }),

/***/ 4104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ isRegularFileMode),
/* harmony export */   Kp: () => (/* binding */ splitFields),
/* harmony export */   LP: () => (/* binding */ parseRawDiff),
/* harmony export */   Ss: () => (/* binding */ joinWithNul),
/* harmony export */   cT: () => (/* binding */ joinLines),
/* harmony export */   vh: () => (/* binding */ splitOutputLines)
/* harmony export */ });
/** Splits the output of a command that ran with `-z`. */
const splitFields = (output) => output.stdout.toString().split("\0").slice(0, -1);
const splitOutputLines = (output) => output.text.split("\n").filter(Boolean);
const joinLines = (lines) => lines.map((line) => `${line}\n`).join("");
const joinWithNul = (fields) => fields.map((field) => `${field}\0`).join("");
/** Parses the fields of a diff that ran with `--raw -z --no-renames`. */
const parseRawDiff = (fields) => fields.flatMap((field, index) => {
    if (index % 2 === 1)
        return [];
    const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = field.slice(1).split(" ");
    return { path: fields[index + 1] ?? "", status, oldMode, newMode, oldId, newId };
});
const isRegularFileMode = (mode) => mode.startsWith("100");


/***/ }),

/***/ 22109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ fetchRefspecs),
/* harmony export */   R5: () => (/* binding */ formatCommitRefspec),
/* harmony export */   _8: () => (/* binding */ withTemporaryIndex),
/* harmony export */   nX: () => (/* binding */ FETCHED_REFS),
/* harmony export */   zY: () => (/* binding */ initRepository)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);
// Operations on a repository that the dispatcher, the worker and the deploy jobs share.




/** Every commit under these refs is on GitHub. Fetch negotiation offers them, so that they are not sent again. */
const FETCHED_REFS = "refs/fetched";
const formatCommitRefspec = (commit) => `+${commit}:${FETCHED_REFS}/${commit}`;
/** `git` runs in `directory`. The empty template leaves out the sample hooks. */
async function initRepository(git, directory, { isBare }) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(directory, { recursive: true });
    await git(["init", "--quiet", "--template=", ...(isBare ? ["--bare"] : [])]);
}
/** Fetches exactly `refspecs` from `origin`, without retries. */
async function fetchRefspecs(git, refspecs, options) {
    if (refspecs.length === 0)
        return;
    const isShallow = "depth" in options;
    const flags = isShallow
        ? [`--depth=${options.depth}`]
        : [`--filter=${options.filter}`, "--update-shallow", ...(options.isRefetch ? ["--refetch"] : [])];
    await git([
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--no-recurse-submodules",
        ...flags,
        "--stdin",
        "origin",
    ], 
    // A partial fetch always keeps its pack. `unpackLimit` makes a shallow fetch do the same.
    { online: true, input: (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .joinLines */ .cT)(refspecs), config: { "fetch.unpackLimit": "1", ...options.config } });
}
/** Calls `useIndex` with a `Git` whose index holds `tree`. `directory` is the git directory. */
async function withTemporaryIndex(git, directory, tree, useIndex) {
    const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(directory, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`) };
    const indexGit = (args, options) => git(args, { ...options, env });
    try {
        await indexGit(["read-tree", tree]);
        return await useIndex(indexGit);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(env.GIT_INDEX_FILE, { force: true });
    }
}


/***/ }),

/***/ 7704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   jh: () => (/* binding */ retryTransient),
/* harmony export */   lD: () => (/* binding */ createGit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74995);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73284);
/* harmony import */ var _util_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9646);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85577);





class GitError extends Error {
    name = "GitError";
}
const DEFAULT_TIMEOUT_MS = 10 * _util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
const MAX_STDERR_LENGTH = 8_000;
/** The variables that locate git, and configure a self-hosted runner's proxy and certificates. */
const INHERITED_VARIABLE = /^(PATH|TMPDIR|(https?|no|all)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH))$/i;
const FIXED_ENV = {
    LC_ALL: "C",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
    GIT_ATTR_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    // From Git 3 on, a new repository would use SHA-256, and could fetch nothing.
    GIT_DEFAULT_HASH: "sha1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_AUTHOR_NAME: "Shipboard",
    GIT_AUTHOR_EMAIL: "noreply@shipboard.invalid",
    GIT_COMMITTER_NAME: "Shipboard",
    GIT_COMMITTER_EMAIL: "noreply@shipboard.invalid",
};
const FIXED_CONFIG = {
    "core.hooksPath": node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
    "core.attributesFile": node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
    "core.fsmonitor": "false",
    // Git 3 would reject commands inside a bare repository.
    "safe.bareRepository": "all",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120",
};
/**
 * Returns a function that runs git in `directory`, without hooks and without user or system configuration. The token is
 * passed in the environment, so it appears in no argument and no file.
 */
function createGit(directory, remote, hostEnv = process.env) {
    const inherited = Object.fromEntries(Object.entries(hostEnv).filter(([name]) => INHERITED_VARIABLE.test(name)));
    return async (args, options = {}) => {
        const access = options.online && remote ? await getRemoteAccess(remote) : { config: {}, secrets: [] };
        const env = {
            ...inherited,
            ...FIXED_ENV,
            GIT_ALLOW_PROTOCOL: options.online ? "https:http:file" : "",
            ...toConfigEnv({ ...FIXED_CONFIG, ...access.config, ...options.config }),
            ...options.env,
        };
        const { exitCode: code, stdout, stderr: rawStderr } = await spawnGit(directory, args, env, options);
        const stderr = access.secrets
            .reduce((text, secret) => text.replaceAll(secret, "***"), rawStderr)
            .slice(-MAX_STDERR_LENGTH);
        if (code === null)
            throw new GitError(`git ${args[0]} ran out of time or was stopped. ${stderr}`.trim());
        if (code !== 0 && !options.allowedExitCodes?.includes(code))
            throw new GitError(`git ${args[0]} failed: ${stderr.trim()}`);
        return {
            code,
            stdout,
            stderr,
            get text() {
                return stdout.toString().trim();
            },
        };
    };
}
const TRANSIENT_ERROR = /returned error: (5\d\d|429)|HTTP 5\d\d|early EOF|hung up|Connection reset|Empty reply|timed out/i;
const isTransient = (error) => error instanceof GitError && TRANSIENT_ERROR.test(error.message);
const retryTransient = (request) => (0,p_retry__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .Ay)(request, { retries: 2, shouldRetry: ({ error }) => isTransient(error) });
async function getRemoteAccess({ url, token }) {
    if (!token)
        return { config: { "remote.origin.url": url }, secrets: [] };
    const secret = await token();
    const basic = Buffer.from(`x-access-token:${secret}`).toString("base64");
    const header = /^https?:/.test(url) ? { [`http.${url}.extraHeader`]: `Authorization: Basic ${basic}` } : {};
    return { config: { "remote.origin.url": url, ...header }, secrets: [basic, secret].filter(Boolean) };
}
function toConfigEnv(config) {
    const entries = Object.entries(config);
    return Object.fromEntries([
        ["GIT_CONFIG_COUNT", String(entries.length)],
        ...entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
    ]);
}
async function spawnGit(cwd, args, env, options) {
    const { input, maxOutputBytes, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    try {
        return await (0,_util_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)("git", args, { cwd, env, input, maxOutputBytes, timeoutMs });
    }
    catch (cause) {
        if (cause instanceof _util_process_js__WEBPACK_IMPORTED_MODULE_1__/* .OutputLimitError */ .XM)
            throw new GitError(cause.message, { cause });
        if (!(cause instanceof _util_process_js__WEBPACK_IMPORTED_MODULE_1__/* .SpawnError */ .G$))
            throw cause;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`git could not be started in ${cwd}. Install git 2.39 or newer on the runner.`, { cause });
    }
}


/***/ }),

/***/ 9513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   ld: () => (/* binding */ listTreeEntries)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);

const listFiles = (git, tree) => listTreeEntries(git, ["-r", tree]);
/** Runs `git ls-tree` with `args`. */
async function listTreeEntries(git, args) {
    return (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .splitFields */ .Kp)(await git(["ls-tree", "-z", ...args])).map((field) => {
        const [mode = "", , id = ""] = field.slice(0, field.indexOf("\t")).split(" ");
        return { path: field.slice(field.indexOf("\t") + 1), mode, id };
    });
}
/** Parses `path` of `tree` as a git config file. The map is empty if the file is missing or malformed. */
async function readConfigFile(git, tree, path) {
    const output = await git(["config", "--no-includes", "-z", `--blob=${tree}:${path}`, "--list"], {
        allowedExitCodes: [1, 128],
    });
    return new Map((0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .splitFields */ .Kp)(output).map((field) => {
        const [key = "", ...lines] = field.split("\n");
        return [key, lines.join("\n")];
    }));
}


/***/ }),

/***/ 3377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ writeSummary)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

/** The runner drops a step's summary above 1 MiB. The margin is for masking, which can lengthen it. */
const MAX_SUMMARY_BYTES = 900_000;
const TRUNCATION_NOTICE = "\n\n*The summary is cut here. The log has the rest.*\n";
/** Appends to the step's summary, if the runner provides one. The caller must escape untrusted text. */
async function writeSummary(markdown, file = process.env.GITHUB_STEP_SUMMARY) {
    if (!file)
        return;
    const remainingBytes = MAX_SUMMARY_BYTES - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).size;
    if (remainingBytes <= 0)
        return;
    const { read: fittingLength } = new TextEncoder().encodeInto(markdown, new Uint8Array(remainingBytes));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(file, fittingLength < markdown.length ? markdown.slice(0, fittingLength) + TRUNCATION_NOTICE : `${markdown}\n`);
}


/***/ }),

/***/ 54219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ isChangeInProgress),
/* harmony export */   Ci: () => (/* binding */ steps),
/* harmony export */   Lw: () => (/* binding */ getRole),
/* harmony export */   OH: () => (/* binding */ listRoles),
/* harmony export */   T1: () => (/* binding */ answerSchemas),
/* harmony export */   WN: () => (/* binding */ formatPromptHeading),
/* harmony export */   aW: () => (/* binding */ pipelines),
/* harmony export */   mb: () => (/* binding */ isOutcomeOfOtherStep),
/* harmony export */   qi: () => (/* binding */ isBuiltIn),
/* harmony export */   xU: () => (/* binding */ builtInRoles)
/* harmony export */ });
/* unused harmony export getOutcomeKind */
/* harmony import */ var _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57920);
/* harmony import */ var _domain_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84754);
/* harmony import */ var _domain_step_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98260);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85577);




/** The schemas of the agents' answers. */
const answerSchemas = {
    spec: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .SpecAnswer */ .sr,
    plan: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .PlanAnswer */ .Uv,
    build: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .BuildAnswer */ .Pz,
    review: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewAnswer */ .N7,
    triage: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .TriageAnswer */ .V$,
    split: _domain_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .SplitAnswer */ .DR,
};
const REVIEWER = {
    answer: "review",
    profile: "fast",
    turns: 100,
    timeout: 20 * _util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
    usd: 3,
};
const BUILDER = {
    answer: "build",
    session: "implementer",
    predecessor: "planner",
    needsLongCache: true,
    profile: "card",
};
const READER = { profile: "strong", turns: 100, timeout: 15 * _util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY, usd: 2 };
const builtInRoles = {
    planner: { ...READER, answer: "plan", session: "planner" },
    implementer: { ...BUILDER, turns: 200, timeout: 30 * _util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY, usd: 6 },
    "bug-reviewer": { ...REVIEWER, session: "bug-reviewer" },
    "security-reviewer": { ...REVIEWER, session: "security-reviewer" },
    fixer: { ...BUILDER, turns: 150, timeout: 20 * _util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY, usd: 4 },
    "milestone-planner": {
        ...READER,
        answer: "split",
        session: "milestone-planner",
        turns: 150,
        timeout: 30 * _util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
        usd: 5,
    },
    enricher: { ...READER, answer: "spec", session: "enricher" },
    "review-triager": { ...READER, answer: "triage", session: "review-triager", profile: "fast", turns: 60, usd: 1 },
};
const isBuiltIn = (name) => Object.hasOwn(builtInRoles, name);
/** Any name that is not built in is a reviewer that the repository has added. */
const getRole = (name) => isBuiltIn(name) ? builtInRoles[name] : { ...REVIEWER, session: name };
const DEFAULT_TRAITS = {
    /** The config's `reviewers` run beside `roles`. */
    includesAddedReviewers: false,
    createsCommit: false,
    /** It examines a finished change, so a change request or a conflict with the base preempts it. */
    inspectsChange: false,
    /** It needs a risky plan to be approved, and acquires the locks on the plan's files. */
    implementsPlan: false,
    /** Its order contains the pending change requests. */
    handlesRequests: false,
    /** Its order records the version of the milestone's spec that it is given. */
    readsMilestoneSpec: false,
    /** Before the card's first push, it is blocked by a user's open pull request for the same issue. */
    yieldsToCompetingPull: false,
};
const defineStep = (step) => ({
    ...DEFAULT_TRAITS,
    ...step,
});
const REVIEWERS = ["bug-reviewer", "security-reviewer"];
const steps = {
    enrich: defineStep({ column: "Planning", roles: ["enricher"], successor: "plan" }),
    plan: defineStep({
        column: "Planning",
        roles: ["planner"],
        successor: "build",
        yieldsToCompetingPull: true,
    }),
    build: defineStep({
        column: "Building",
        roles: ["implementer"],
        successor: "verify",
        createsCommit: true,
        implementsPlan: true,
        handlesRequests: true,
        yieldsToCompetingPull: true,
    }),
    verify: defineStep({
        column: "Verifying",
        roles: REVIEWERS,
        successor: null,
        includesAddedReviewers: true,
        inspectsChange: true,
    }),
    triage: defineStep({
        column: "Fixing",
        roles: ["review-triager"],
        successor: "fix",
        handlesRequests: true,
    }),
    fix: defineStep({
        column: "Fixing",
        roles: ["fixer"],
        successor: "verify",
        createsCommit: true,
        handlesRequests: true,
    }),
    split: defineStep({
        column: "Planning",
        roles: ["milestone-planner"],
        successor: null,
        readsMilestoneSpec: true,
    }),
    audit: defineStep({
        column: "Planning",
        // The nth occurrence of a role is its pass over the nth area of the code base.
        roles: [...REVIEWERS, ...REVIEWERS, ...REVIEWERS],
        successor: null,
        readsMilestoneSpec: true,
    }),
};
const listRoles = (step, addedReviewers) => [
    ...steps[step].roles,
    ...(steps[step].includesAddedReviewers ? addedReviewers : []),
];
/** Returns the kind of outcome that a finished run of `step` yields, which selects its result handler. */
const getOutcomeKind = (step) => _domain_result_js__WEBPACK_IMPORTED_MODULE_1__/* .StepOutcomes */ .AY.shape[step].shape.kind.value;
/** False for the outcomes that any step can have, such as `failed`. */
const isOutcomeOfOtherStep = (kind, step) => kind !== getOutcomeKind(step) && _domain_step_names_js__WEBPACK_IMPORTED_MODULE_2__/* .StepName */ .mC.options.some((other) => getOutcomeKind(other) === kind);
/** Whether the card is in a step that must finish before other work on its branch can start. */
const isChangeInProgress = (phase) => phase.kind === "step" && !steps[phase.step].inspectsChange;
const pipelines = {
    standard: { firstStep: "plan", reviewStep: "fix", hasTicketDocs: false, requiresManualTests: false },
    thorough: { firstStep: "enrich", reviewStep: "triage", hasTicketDocs: true, requiresManualTests: true },
};
/** The first line of every prompt. It distinguishes the prompts of one session, for the agent and in a provider's logs. */
const formatPromptHeading = (card, order, prompt, role) => `Shipboard task ${card}.${order}.${prompt}, role: ${role}`;


/***/ }),

/***/ 9078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ findGraphemeStart),
/* harmony export */   OX: () => (/* binding */ toSingleLine),
/* harmony export */   _0: () => (/* binding */ stripInvisible),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const CUT = "… [cut]";
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
/** Returns the start of the grapheme cluster that contains the code unit at `index`. */
function findGraphemeStart(text, index) {
    const from = Math.max(0, index - 256);
    const start = graphemes.segment(text.slice(from, index + 2)).containing(index - from)?.index ?? index - from;
    // A cluster that is longer than the window is split between code points.
    if (from > 0 && start < 2)
        return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
    return from + start;
}
/** Returns at most `maxLength` UTF-16 code units, including the truncation marker. Truncate before escaping. */
function truncate(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    if (maxLength < 1)
        return "";
    const mark = maxLength > 4 * CUT.length ? CUT : "…";
    return text.slice(0, findGraphemeStart(text, maxLength - mark.length)) + mark;
}
const unseen = /[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFF9-\uFFFB]--[\t\n]]/v;
// Emoji are built with joiners, selectors and tags, and Persian and the Indic scripts spell with joiners.
const joining = /[\p{sc=Arabic}\p{sc=Syriac}\u0900-\u0DFF][\u200C\u200D](?=[\p{L}\p{M}])/v;
const keptOrUnseen = new RegExp(String.raw `((?=\p{Emoji})\p{RGI_Emoji}|${joining.source})|${unseen.source}`, "gv");
/** Removes zero-width and control characters, and normalizes line endings to `\n`. */
function stripInvisible(text) {
    const lines = text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
    return unseen.test(lines) ? lines.replace(keptOrUnseen, "$1") : lines;
}
const toSingleLine = (text) => stripInvisible(text).replace(/\s+/g, " ").trim();


/***/ }),

/***/ 82053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ getLogTail),
/* harmony export */   CA: () => (/* binding */ withoutWorkflowCommands),
/* harmony export */   fp: () => (/* binding */ redactSecrets)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9078);

const REDACTED = "[redacted]";
const CUT = "[earlier output cut]\n";
const tokenShapes = [
    /\b(?:gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|npm_\w{36,}|pypi-[\w-]{50,})/g,
    /\b(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|xox[abeprs]-[\w-]{10,}|AIza[\w-]{35}|A[KS]IA[A-Z0-9]{16})/g,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----.*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/gs,
    /(?<=\bauthorization["']?: {0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{8,}/gi,
    /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,500}(?=@)/g,
    /(?<=[?&](?:sig|token|access_token|X-Amz-Signature)=)[\w%.~+/=-]{16,}/g,
];
/** The encodings in which programs print a secret: verbatim, line by line, in JSON, in a URL and in base64. */
const listEncodings = (secret) => [
    secret,
    ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret.toWellFormed()),
    Buffer.from(secret).toString("base64").replaceAll("=", ""),
];
/** Redacts the given secrets, and every string that matches a well-known token format. */
function redactSecrets(text, secrets) {
    const forms = new Set(secrets.map((secret) => secret.trim()).flatMap(listEncodings));
    forms.delete("");
    const longestFirst = [...forms].sort((a, b) => b.length - a.length).map((form) => RegExp.escape(form));
    const known = forms.size > 0 ? [new RegExp(longestFirst.join("|"), "g")] : [];
    return [...known, ...tokenShapes].reduce((rest, shape) => rest.replace(shape, REDACTED), text);
}
/** The runner executes a workflow command in any line of output. */
const withoutWorkflowCommands = (text) => text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape sequences begin with them
const terminalCodes = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these go back to the first column, as a carriage return does
const toFirstColumn = /\x1b\[[01]?G/g;
const timestamp = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z ?/;
const cleanUp = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
/** Returns the line as a terminal would show it, or null if it is only a directive for the Actions log viewer. */
function renderLogLine(raw) {
    const segments = raw.replace(timestamp, "").replace(toFirstColumn, "\r").replace(terminalCodes, "").split("\r");
    const line = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(segments.findLast((draw) => draw.trim() !== "") ?? "").trimEnd();
    if (/^(?:##\[(?:endgroup|debug)\]|::endgroup::)/.test(line))
        return null;
    return line.replace(/^(?:##\[(?:group|command)\]|::group::)/, "").replace(/^##\[(error|warning|notice)\]/, "$1: ");
}
/** Returns the cleaned and redacted end of a log, at most `maxLength` long including the truncation marker. */
function getLogTail(log, maxLength = 8_000) {
    const lines = log.split("\n").flatMap((raw) => renderLogLine(raw) ?? []);
    // The runner's clean-up follows the failure, and would push it out of the tail.
    const lastError = lines.findLastIndex((line) => line.startsWith("error: "));
    const end = lines.findIndex((line, index) => index > lastError && cleanUp.test(line));
    const relevantLines = (end < 0 ? lines : lines.slice(0, end)).filter((line, index) => line !== "" || lines[index - 1]);
    // Redaction precedes truncation, because a partial token matches no pattern.
    const text = redactSecrets(withoutWorkflowCommands(relevantLines.join("\n").trimEnd()), []);
    if (text.length <= maxLength)
        return text;
    if (maxLength <= CUT.length)
        return CUT.slice(0, maxLength);
    const earliest = text.length - (maxLength - CUT.length);
    const nextLine = text.indexOf("\n", earliest - 1) + 1;
    if (nextLine > 0 && nextLine - earliest < maxLength / 4)
        return CUT + text.slice(nextLine);
    let start = earliest;
    while (start < text.length && (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .findGraphemeStart */ .Fe)(text, start) < start)
        start++;
    return CUT + text.slice(start);
}


/***/ }),

/***/ 9646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G$: () => (/* binding */ SpawnError),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   XM: () => (/* binding */ OutputLimitError),
/* harmony export */   Yu: () => (/* binding */ runProcessOrThrow)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85577);
// Child processes that need a timeout, an abort signal or binary output, none of which @actions/exec supports.





class SpawnError extends Error {
    name = "SpawnError";
}
class OutputLimitError extends Error {
    name = "OutputLimitError";
}
const DEFAULT_MAX_OUTPUT_BYTES = 64 * 2 ** 20;
/** A descendant that outlives the process, such as a server, holds its pipes open. */
const DRAIN_TIMEOUT_MS = _values_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2;
/** Resolves for any exit code. Throws `SpawnError` if `program` cannot be started. */
async function runProcess(program, args, options = {}) {
    const { cwd, env, input, timeoutMs, signal, detached, onLine, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = options;
    signal?.throwIfAborted();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, detached, stdio: [input === undefined ? "ignore" : "pipe"] });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "spawn").catch((cause) => {
        throw new SpawnError(`${program} could not be started: ${cause.message}`, { cause });
    });
    const [exited, closed] = [(0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "exit"), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "close")];
    // EPIPE: the process exited before it read its input, and its exit code gives the reason.
    child.stdin?.on("error", () => { }).end(input);
    let isKilled = false;
    const killProcess = () => {
        if (child.exitCode !== null || child.signalCode !== null)
            return;
        isKilled = true;
        if (detached && child.pid)
            process.kill(-child.pid, "SIGKILL");
        else
            child.kill("SIGKILL");
    };
    let outputBytes = 0;
    const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
        const chunks = [];
        if (stream && onLine)
            (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input: stream, crlfDelay: Number.POSITIVE_INFINITY }).on("line", onLine);
        else {
            stream?.on("data", (chunk) => {
                outputBytes += chunk.length;
                if (outputBytes > maxOutputBytes)
                    killProcess();
                else
                    chunks.push(chunk);
            });
        }
        return chunks;
    });
    const timer = timeoutMs === undefined ? undefined : setTimeout(killProcess, timeoutMs);
    signal?.addEventListener("abort", killProcess);
    if (signal?.aborted)
        killProcess();
    const [exitCode, exitSignal] = await exited;
    clearTimeout(timer);
    signal?.removeEventListener("abort", killProcess);
    // Buffered output of a normal exit is data, so it is always read to the end.
    await (onLine || isKilled ? Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(DRAIN_TIMEOUT_MS, null, { ref: false })]) : closed);
    signal?.throwIfAborted();
    if (outputBytes > maxOutputBytes)
        throw new OutputLimitError(`${program} wrote more than ${maxOutputBytes} bytes.`);
    const isTimedOut = isKilled && exitCode === null;
    return { exitCode, exitSignal, isTimedOut, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
}
/** Returns stdout. Unless the exit code is 0, it throws an error whose message ends with stderr. */
async function runProcessOrThrow(program, args, options = {}) {
    const { exitCode, exitSignal, isTimedOut, stdout, stderr } = await runProcess(program, args, options);
    if (exitCode === 0)
        return stdout.toString();
    const reason = isTimedOut ? `timed out after ${options.timeoutMs} ms` : `exited with ${exitSignal ?? exitCode}`;
    throw new Error(`${program} ${reason}. ${stderr.trim()}`.trim());
}


/***/ })

};
