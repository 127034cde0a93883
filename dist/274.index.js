export const id = 274;
export const ids = [274];
export const modules = {

/***/ 56274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   parseOverride: () => (/* binding */ parseOverride)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _domain_format_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41913);
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26463);
/* harmony import */ var _domain_override_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26391);
/* harmony import */ var _runner_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87542);
/* harmony import */ var _runner_github_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7666);
/* harmony import */ var _runner_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61823);
/* harmony import */ var _runner_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3377);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73284);
// A newer run replaces a pending one and its inputs, so an override is stored as an artifact first.









const CARD_COMMANDS = ["go", "approve", "cancel", "revert"];
function parseOverride(inputs) {
    const { data: command } = _domain_override_js__WEBPACK_IMPORTED_MODULE_2__/* .OverrideCommand */ .q.safeParse(inputs.command.trim().toLowerCase() || "tick");
    if (!command)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w(`Invalid value "${inputs.command}" for input "command". Expected one of: ${_domain_override_js__WEBPACK_IMPORTED_MODULE_2__/* .OverrideCommand */ .q.options.join(", ")}.`);
    const cardInput = inputs.card.trim();
    const digits = /^(?:#|https?:\/\/\S+\/issues\/)?([1-9]\d{0,9})$/.exec(cardInput)?.[1];
    if (cardInput !== "" && !digits)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w(`Invalid value "${cardInput}" for input "card". Expected an issue number, such as 12 or #12.`);
    if (!digits && CARD_COMMANDS.includes(command))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w(`The command ${command} needs a card. Give its issue number.`);
    const dryRun = inputs.dryRun === "true";
    if (dryRun && (!digits || !["tick", "go"].includes(command))) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w("A dry run plans, builds and verifies one card. Give its issue number, and leave the command at tick.");
    }
    return { version: _domain_format_version_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_VERSION */ .H, command, card: digits ? Number(digits) : null, dryRun };
}
async function main() {
    const override = parseOverride({
        command: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("command"),
        card: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("card"),
        dryRun: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("dry-run"),
    });
    const { artifacts } = (0,_runner_github_js__WEBPACK_IMPORTED_MODULE_4__/* .connectAsJob */ .C)((0,_runner_context_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRunContext */ .W)(process.env));
    await artifacts.upload(_domain_names_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactNames */ .jh.override, { [_domain_names_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactFiles */ .uN.data]: Buffer.from(JSON.stringify(override)) }, 1);
    const text = `Recorded \`${override.command}\`${override.card ? ` for card ${override.card}` : ""}. The dispatcher that is awake, or else the next, acts on it.`;
    _runner_log_js__WEBPACK_IMPORTED_MODULE_5__/* .actionsLog */ ._.info(text);
    await (0,_runner_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .writeSummary */ .S)(text);
}


/***/ }),

/***/ 26391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ Override),
/* harmony export */   q: () => (/* binding */ OverrideCommand)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _format_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41913);



const OverrideCommand = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    "tick",
    "go",
    "approve",
    "resume",
    "cancel",
    "revert",
    "pause",
    "freeze",
    "unfreeze",
    "rollback",
    "doctor",
]);
/** The actor and the time are read from the run that uploaded it. */
const Override = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_format_version_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .H),
    command: OverrideCommand,
    card: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id.nullable(),
    dryRun: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});


/***/ }),

/***/ 7666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ connectAsJob)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99541);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);



/** Connects with the job's `GITHUB_TOKEN`. */
function connectAsJob({ apiUrl, graphqlUrl, serverUrl, repository }) {
    const githubToken = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("github-token");
    if (!githubToken)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The input "github-token" is empty. Leave it out to use the job\'s token.');
    return (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_1__/* .connectToGitHub */ .t)({ apiUrl, graphqlUrl, serverUrl, repository, githubToken, credential: null });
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


/***/ })

};
