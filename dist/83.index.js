export const id = 83;
export const ids = [83];
export const modules = {

/***/ 68112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findSecrets: () => (/* binding */ findSecrets),
/* harmony export */   matchSecrets: () => (/* binding */ matchSecrets)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _secretlint_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86707);
/* harmony import */ var _secretlint_profiler__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(806);
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31577);




const RULE_PREFIX = "@secretlint/secretlint-rule-";
// Without this rule, a `secretlint-disable` comment is only text.
const CONFIG = {
    rules: _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a
        .filter((rule) => rule.meta.id !== `${RULE_PREFIX}filter-comments`)
        .map((rule) => ({ id: rule.meta.id, rule })),
};
const URL_RULES = new Set(["basicauth", "database-connection-string"]);
/** Names and addresses that RFC 2606 and RFC 5737 reserve for documentation. */
const RESERVED_HOST = /(^|\.)example\.(com|net|org)$|\.(example|test|invalid)$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/;
/** Includes single-label names, such as a Compose service's. */
const LOCAL_HOST = /^[\w-]+$|\.(localhost|local)$|^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal)$/;
const PLACEHOLDER = /^(my|your|some|the|test|fake|dummy)?[-_]?(user(name)?|login|pass(word|wd)?|pwd?|secret|token|foo|bar|baz|test|[a-z]|x+)\d{0,3}$/i;
/** A generated password may be valid elsewhere too, so it is a secret on any host. */
const isGenerated = (password) => password.length >= 16 && /[a-z]\d+[a-z]/i.test(password) && !/passw|secret|example/i.test(password);
/** Such as `<password>` or `****`. */
const TEMPLATE = /^(<[a-z_ -]+>|\[[a-z_ -]+\]|\*+|\.{3})$/i;
function isPlaceholderUrl(url) {
    const [, user = "", password = "", host] = /:\/\/([^:/]*):([^@]*)@(\[[\d:]+\]|[\w.%-]+)/.exec(url) ?? [];
    if (TEMPLATE.test(password))
        return true;
    if (host === undefined || isGenerated(password))
        return false;
    const isUnroutable = [RESERVED_HOST, LOCAL_HOST].some((pattern) => pattern.test(host.toLowerCase()));
    return isUnroutable || (PLACEHOLDER.test(user) && PLACEHOLDER.test(password));
}
const removeWhitespace = (text) => text.replace(/\s+/g, "");
async function scanChange({ path, added }) {
    const content = added.map(({ text }) => text).join("\n");
    // For the extension .p12, a rule would open `path` on this machine.
    const ext = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path).replace(".p12", "");
    const { messages } = await (0,_secretlint_core__WEBPACK_IMPORTED_MODULE_1__/* .lintSource */ .n)({
        source: { content, filePath: path, ext, contentType: "text" },
        options: { config: CONFIG, maskSecrets: true, noPhysicFilePath: true },
    });
    // The scanner's own line numbers also count line breaks that git does not, such as U+2028.
    let lineIndex = 0;
    let lineEnd = added[0]?.text.length ?? 0;
    return messages
        .toSorted((a, b) => a.range[0] - b.range[0])
        .map(({ ruleId, messageId, range }) => {
        while (range[0] > lineEnd)
            lineEnd += (added[++lineIndex]?.text.length ?? 0) + 1;
        const line = added[lineIndex]?.line ?? 1;
        const kind = ruleId.replace(RULE_PREFIX, "");
        // For an AWS secret access key, `range` starts at the variable's name and ends inside the key.
        const awsKey = messageId === "AWSSecretAccessKey" ? /[A-Za-z\d/+]{40}/.exec(content.slice(range[0]))?.[0] : null;
        return { path, line, kind, value: awsKey ?? content.slice(...range) };
    })
        .filter(({ kind, value }) => !(URL_RULES.has(kind) && isPlaceholderUrl(value)));
}
/** Returns the secrets that `changes` introduce. One that they only move or reformat is in the history already. */
async function matchSecrets(changes) {
    // The profiler would retain an entry for every rule and file until the process exits.
    _secretlint_profiler__WEBPACK_IMPORTED_MODULE_2__/* .secretLintProfiler */ .z.setEnabled(false);
    const matches = [];
    for (const change of changes)
        if (change.added.length > 0)
            matches.push(await scanChange(change));
    if (matches.every((fileMatches) => fileMatches.length === 0))
        return [];
    const existingValues = new Set();
    for (const change of changes.filter(({ removed }) => removed.length > 0)) {
        const reversed = { ...change, added: change.removed.map((text) => ({ line: 1, text })) };
        for (const { value } of await scanChange(reversed))
            existingValues.add(removeWhitespace(value));
    }
    return matches.flat().filter(({ value }) => !existingValues.has(removeWhitespace(value)));
}
const findSecrets = async (changes) => (await matchSecrets(changes)).map(({ path, line, kind }) => ({ path, line, kind }));


/***/ })

};
