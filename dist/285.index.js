export const id = 285;
export const ids = [285];
export const modules = {

/***/ 84140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ findSingleItemError),
/* harmony export */   RT: () => (/* binding */ findSplitCommandError),
/* harmony export */   SB: () => (/* binding */ findFoldedScalarError),
/* harmony export */   bc: () => (/* binding */ hasSeveralPaths),
/* harmony export */   "if": () => (/* binding */ wrapQuotedItem)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// Lists as people write them. A value that may be several items is rejected: splitting it would be a guess.

const PHRASE_LIST_KEYS = ["checks", "criteria", "ignore"];
/** Formatters wrap at about 80 columns. A line that had room for the next word was ended on purpose. */
const MIN_WRAP_COLUMN = 72;
const GROUPED_TEXT = /"[^"]*"|'[^']*'|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/g;
/** In a command, a comma separates if a space or the command's own program follows it. */
const SEPARATORS = { word: /[,;\s]/, name: /[,\n]/, command: /,\s|^(\S+ ).*,\1/ };
const QUOTABLE_LIST_KEYS = ["protected", "generated", "paths", "ignore"];
const LIST_REMEDY = 'Put each item on its own line after "- ", even if there is only one.';
/** Returns the remedy if `value`, which stands alone where a list is expected, may hold several items. */
function findSingleItemError(value, kind) {
    if (typeof value !== "string")
        return null;
    const text = value.trim();
    if (/^(?:-(?!-)|[•–—]|\* )/.test(text))
        return `This is not a YAML list. ${LIST_REMEDY}`;
    // A block scalar is one script.
    if (kind === "command" && text.includes("\n"))
        return null;
    return SEPARATORS[kind].test(text.replace(GROUPED_TEXT, "")) ? `It may be one item or several. ${LIST_REMEDY}` : null;
}
const hasSeveralPaths = (text) => /[,;\n]/.test(text.replace(GROUPED_TEXT, ""));
/** Quotes around a path or a name with spaces say that it is one item. */
function wrapQuotedItem(pair) {
    const { key, value } = pair;
    const isQuoted = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && value.type?.startsWith("QUOTE") && /\S \S/.test(String(value.value));
    if (isQuoted && QUOTABLE_LIST_KEYS.includes(String(key)))
        pair.value = Object.assign(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLSeq */ .Rw(), { items: [value] });
}
function isContinuation(line, nextLine, isWrappable) {
    const [nextWord = ""] = nextLine.trim().split(" ", 1);
    if (nextWord === "-")
        return false;
    // An option, an operator or a relative path such as `tests/unit` starts no command.
    if (/(?:&&|\||;)$/.test(line.trimEnd()) || /^(?:-|&&|\||(?!bin\/|scripts?\/)\w+\/[\w/]*$)/.test(nextWord))
        return true;
    const isIndented = /^[ -]*/.exec(nextLine)?.[0].length !== /^[ -]*/.exec(line)?.[0].length && !line.includes(":");
    return isIndented || (isWrappable && line.length + nextWord.length >= MIN_WRAP_COLUMN);
}
/** YAML joins the lines of a plain scalar with spaces, which turns two commands into one. */
function findFoldedScalarError(yaml, node, key) {
    const [start = 0, end = 0] = node.range ?? [];
    if (node.type !== "PLAIN" || !yaml.slice(start, end).includes("\n"))
        return null;
    const lineStart = yaml.lastIndexOf("\n", start) + 1;
    const lines = yaml
        .slice(lineStart, end)
        .split("\n")
        .filter((line) => line.trim() !== "");
    const isListBody = PHRASE_LIST_KEYS.includes(key ?? "") && yaml.slice(lineStart, start).trim() === "";
    if (lines.slice(1).every((nextLine, index) => isContinuation(lines[index] ?? "", nextLine, !isListBody)))
        return null;
    return 'YAML joins these lines into one value. In a list, start each item with "- ". For a script of several lines, write | after the key; for one long line, >-.';
}
/** In brackets every comma ends an item, also the one in `eslint --ext .js,.ts`. */
function findSplitCommandError(yaml, node, key) {
    if (!node.flow || !PHRASE_LIST_KEYS.includes(key ?? ""))
        return null;
    const items = node.items.filter((item) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item) && item.type === "PLAIN");
    const isSplit = items.slice(1).some(({ range, value }, index) => {
        const previous = String(items[index]?.value);
        const isUnclosed = /(?:^|[ =])["']|\(/.test(previous.replace(GROUPED_TEXT, ""));
        const isFragment = yaml[(range?.[0] ?? 0) - 1] === "," &&
            previous.includes(" ") &&
            (/^\S+$/.test(String(value)) || / -\S+(?: \S+)?$/.test(previous));
        return isUnclosed || isFragment;
    });
    return isSplit ? `In brackets, YAML splits an item at each comma. ${LIST_REMEDY}` : null;
}


/***/ }),

/***/ 37285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ loadConfig)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73284);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);


/** `read` returns a file of the default branch, or null if it does not exist. */
async function loadConfig(read) {
    const [primaryPath, other] = _parse_js__WEBPACK_IMPORTED_MODULE_0__/* .configPaths */ .h;
    const [first, second] = await Promise.all([read(primaryPath), read(other)]);
    if (first && second)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`Both ${primaryPath} and ${other} exist. Keep one, and delete the other.`);
    if (first)
        return (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)(first, primaryPath);
    if (second)
        return (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)(second, other);
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`The default branch has no ${primaryPath}. Add it, with the keys board and checks.`);
}


/***/ }),

/***/ 84772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ mcpServersSection),
/* harmony export */   Pi: () => (/* binding */ getMcpServers),
/* harmony export */   l0: () => (/* binding */ listCardSecretNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97063);
// The section `mcp-servers`.


const MAX_SERVER_COUNT = 20;
const urlRemedy = "Write the server's URL, such as https://mcp.example.com/mcp, with no credentials. Only localhost may use http://.";
const toolRemedy = "Write a tool's exact name, such as get_issue.";
const headerRemedy = "Write a header's name alone, such as X-API-Key.";
function isAllowedUrl(text) {
    const url = URL.parse(text);
    if (!url || url.username || url.password)
        return false;
    return (url.protocol === "https:" || (url.protocol === "http:" && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname)));
}
const server = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createSectionSchema */ .JN)({
    command: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .command */ .G5.optional().describe("Starts a stdio server in the agent's sandbox."),
    url: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createStringSchema */ .Zv)(urlRemedy)
        .refine(isAllowedUrl, urlRemedy)
        .optional()
        .describe("The Streamable HTTP endpoint of a remote server, in place of `command`."),
    tools: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createListSchema */ ._V)((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createStringSchema */ .Zv)(toolRemedy).regex(/^[\w./:-]{1,128}$/, toolRemedy))
        .optional()
        .describe("Required with `url`: the only tools that agents can see and call."),
    secret: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .secretName */ .Gf.optional().describe("With `url`: the token's name in the secret `SHIPBOARD_CARD_SECRETS`."),
    header: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createStringSchema */ .Zv)(headerRemedy)
        .regex(/^[A-Za-z][\w-]*$/, headerRemedy)
        .optional()
        .describe("The header that carries `secret`. Without it, `Authorization`."),
}).superRefine((entry, context) => {
    const addIssue = (path, message) => context.addIssue({ code: "custom", path, message });
    if ((entry.command === undefined) === (entry.url === undefined))
        return addIssue([], "Write either command or url.");
    if (entry.command !== undefined) {
        for (const key of ["tools", "secret", "header"].filter((key) => entry[key] !== undefined)) {
            addIssue([key], "Only a server with a url takes this key: a command runs in the sandbox, where agents control it.");
        }
        return;
    }
    if (!entry.tools?.length)
        addIssue(["tools"], "List the tools that agents may call, such as [get_issue].");
    if (entry.header && !entry.secret)
        addIssue(["secret"], "Name the token that the header carries.");
});
// The CLIs join the name and a tool's with "__", and Codex replaces a hyphen with an underscore.
const nameRemedy = "Name a server with at most 24 letters, digits and single hyphens or underscores, such as docs.";
const serverName = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?=.{1,24}$)[A-Za-z][A-Za-z0-9]*([_-][A-Za-z0-9]+)*$/, nameRemedy);
const mcpServersSection = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(serverName, server, "Write a server's name under it, such as docs: { command: npx docs-server }.")
    .refine((servers) => Object.keys(servers).length <= MAX_SERVER_COUNT, `List at most ${MAX_SERVER_COUNT} servers.`)
    .prefault({})
    .describe("[MCP servers](guidance.md#mcp-servers) for agents, by name.");
const getMcpServers = (section) => Object.entries(section).map(([name, { command, url = "", secret = null, header = null, tools = [] }]) => command === undefined ? { kind: "remote", name, url, secret, header, tools } : { kind: "command", name, command });
/** The names that `SHIPBOARD_CARD_SECRETS` must have. */
const listCardSecretNames = ({ registries, mcpServers }) => [
    ...new Set([...registries, ...mcpServers].flatMap((entry) => ("secret" in entry && entry.secret) || [])),
];


/***/ }),

/***/ 43714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ configPaths),
  o: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/domain/columns.js
var columns = __webpack_require__(14320);
// EXTERNAL MODULE: ./build/compiled/gates/files.js
var files = __webpack_require__(68802);
// EXTERNAL MODULE: ./build/compiled/steps/registry.js
var registry = __webpack_require__(54219);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/config/lists.js
var lists = __webpack_require__(84140);
;// CONCATENATED MODULE: ./build/compiled/config/document.js



const MAX_CONFIG_BYTES = 64 * 1024;
const MAX_ALIAS_COUNT = 100;
const syntaxRemedies = {
    TAB_AS_INDENT: "Indent with spaces.",
    DUPLICATE_KEY: "Keep one of the two, and write numbers without commas.",
    MULTIPLE_DOCS: "Remove the --- between them.",
    RESOURCE_EXHAUSTION: "Nest less deeply.",
};
const syntaxRemedy = 'Check the indentation, and put a value in quotes if it contains ": " or starts with a symbol.';
/** Copy-and-paste artifacts for which the YAML parser reports a misleading error. */
const PASTE_ARTIFACTS = [
    [/[\0\uFFFD]/, "The file is not in UTF-8. Save it as UTF-8."],
    [/^(?: *[\w-]+:| *-| *)\u00a0/m, "This line has a no-break space. Use ordinary spaces."],
    [/^```/m, "This line is a Markdown fence. Remove it, and the one at the end."],
];
/** Finds valid YAML that parses differently from what the author most likely intended. */
function findYamlPitfalls(document, yaml) {
    const found = [];
    const anchors = new Set();
    (0,dist/* visit */.YR)(document, {
        Pair: (_key, pair) => (0,lists/* wrapQuotedItem */["if"])(pair),
        Node(key, node, ancestors) {
            const addPitfall = (text) => found.push({ at: node.range?.[0] ?? 0, text });
            if (node.anchor)
                anchors.add(node.anchor);
            if (node.tag)
                addPitfall("YAML drops the ! at the start of this value. Put the value in quotes.");
            if (key === "key" && !(0,dist/* isScalar */.jn)(node))
                addPitfall("This key is not a plain name. Put values with braces in quotes.");
            const parent = ancestors.at(-1);
            const parentKey = (0,dist/* isPair */.tO)(parent) ? String(parent.key) : null;
            const listError = (0,dist/* isSeq */.oP)(node)
                ? (0,lists/* findSplitCommandError */.RT)(yaml, node, parentKey)
                : (0,dist/* isScalar */.jn)(node) && (0,lists/* findFoldedScalarError */.SB)(yaml, node, parentKey);
            if (listError)
                addPitfall(listError);
            if (!(0,dist/* isScalar */.jn)(node) || node.source === undefined)
                return;
            const section = key === "value" && (0,dist/* isPair */.tO)(ancestors[2]) ? String(ancestors[2].key) : null;
            // As a number, `PYTHON: 3.10` would lose its trailing zero.
            if (section === "env" && ancestors.length === 5)
                node.value = node.source;
            if (section === "limits" && /^[1-9]\d{0,2}\.\d{3}$/.test(node.source)) {
                addPitfall(`${node.source} could be a fraction or thousands. Write it without a separator, or with two decimals.`);
            }
        },
        Alias(_key, alias) {
            if (anchors.has(alias.source))
                return;
            found.push({
                at: alias.range?.[0] ?? 0,
                text: "YAML reads a value that starts with * as an alias. Put it in quotes.",
            });
        },
    });
    return found;
}
/** Returns the offset of the key at the given path, or of its nearest existing ancestor. */
function findKeyOffset(node, [name, ...rest]) {
    if (name === undefined)
        return undefined;
    const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => String(key) === name) : undefined;
    const item = (0,dist/* isSeq */.oP)(node) && typeof name === "number" ? node.items[name] : undefined;
    const keyNode = pair?.key ?? item;
    return findKeyOffset(pair?.value ?? item, rest) ?? ((0,dist/* isNode */.Ll)(keyNode) ? keyNode.range?.[0] : undefined);
}
/** Parses `bytes` as YAML. Returns validation errors on failure. */
function readSource(bytes) {
    if (Buffer.byteLength(bytes) > MAX_CONFIG_BYTES) {
        return [
            { line: null, text: `The file is larger than ${MAX_CONFIG_BYTES / 1024} KiB. Move long commands into scripts.` },
        ];
    }
    const text = typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes);
    for (const [pattern, remedy] of PASTE_ARTIFACTS) {
        const at = text.search(pattern);
        if (at >= 0)
            return [{ line: text.slice(0, at).split("\n").length, text: remedy }];
    }
    const lineCounter = new dist/* LineCounter */.HN();
    const getLineAt = (offset) => lineCounter.linePos(offset).line;
    const yaml = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const document = (0,dist/* parseDocument */.Tp)(yaml, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" });
    // One syntax error causes follow-on errors, so only the first is reported.
    const [error] = document.errors;
    if (error) {
        const cause = error.code === "MULTIPLE_DOCS" ? "The file contains several documents" : error.message.slice(0, 200);
        return [{ line: getLineAt(error.pos[0]), text: `${cause}. ${syntaxRemedies[error.code] ?? syntaxRemedy}` }];
    }
    const found = findYamlPitfalls(document, yaml);
    if (found.length > 0)
        return found.map(({ at, text }) => ({ line: getLineAt(at), text }));
    try {
        return {
            data: document.toJS({ maxAliasCount: MAX_ALIAS_COUNT }) ?? {},
            getLine(path) {
                const offset = findKeyOffset(document.contents, path);
                return offset === undefined ? null : getLineAt(offset);
            },
        };
    }
    catch (error) {
        return [{ line: null, text: `Its aliases cannot be expanded (${(0,errors/* getErrorMessage */.u)(error)}). Write the values out.` }];
    }
}

// EXTERNAL MODULE: ./build/compiled/config/mcp-servers.js
var mcp_servers = __webpack_require__(84772);
// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
// EXTERNAL MODULE: ./build/compiled/domain/providers.js
var providers = __webpack_require__(53381);
// EXTERNAL MODULE: ./build/compiled/config/values.js
var values = __webpack_require__(97063);
;// CONCATENATED MODULE: ./build/compiled/config/providers.js



const idRemedy = "Copy the id from the provider's console.";
const id = (0,values/* createStringSchema */.Zv)(idRemedy)
    .regex(/^[\w-]{1,200}$/, idRemedy)
    .optional();
const type = (0,values/* createEnumSchema */.ns)(["key", "oidc"])
    .prefault("key")
    .describe("`key` uses a stored secret. `oidc` exchanges the card run's GitHub identity for a short-lived token.");
const createAudienceSchema = (defaultAudience) => (0,values/* createStringSchema */.Zv)("Write the audience that the provider's federation rule expects.")
    .prefault(defaultAudience)
    .describe("The audience of GitHub's OIDC token.");
/** Ids without `type: oidc` are rejected too: the stored key would silently stay in use. */
const requireIds = (...keys) => (settings, context) => {
    if (settings.type !== "oidc") {
        if (!keys.some((key) => settings[key]))
            return;
        context.addIssue({ code: "custom", path: ["type"], message: "Write oidc to use these ids, or remove them." });
        return;
    }
    for (const key of keys.filter((name) => !settings[name])) {
        context.addIssue({ code: "custom", path: [key], message: `OIDC needs it. ${idRemedy}` });
    }
};
const toConfigKey = (id) => id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
function createEngineSection(name) {
    const { title, oidc } = engines/* ENGINES */.ug[name];
    const ids = Object.entries(oidc?.ids ?? {}).map(([key, definition]) => ({ key: toConfigKey(key), ...definition }));
    const idSchemas = ids.map(({ key, isRequired, description }) => [
        key,
        id.describe(isRequired ? `${description} Required with \`oidc\`.` : description),
    ]);
    const shape = oidc
        ? { type, ...Object.fromEntries(idSchemas), audience: createAudienceSchema(oidc.defaultAudience) }
        : { type: (0,values/* createEnumSchema */.ns)(["key"]).prefault("key").describe("`key` uses a stored secret.") };
    return (0,values/* createSectionSchema */.JN)(shape)
        .superRefine(requireIds(...ids.filter(({ isRequired }) => isRequired).map(({ key }) => key)))
        .prefault({})
        .describe(`How ${title}'s requests are authenticated.`);
}
const providersSection = (0,values/* createSectionSchema */.JN)((0,engines/* mapEngines */.aI)(createEngineSection))
    .prefault({})
    .describe("Sign-in to the model providers. With `oidc`, the engine's `credentials` are not read.");
const getProviders = (sections) => providers/* Providers */.bb.parse((0,engines/* mapEngines */.aI)((name) => {
    const settings = sections[name];
    if (settings.type !== "oidc")
        return null;
    const ids = Object.keys(engines/* ENGINES */.ug[name].oidc?.ids ?? {}).map((key) => [key, settings[toConfigKey(key)]]);
    return { ...Object.fromEntries(ids), audience: settings.audience };
}));

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js
var pretty_ms = __webpack_require__(64506);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/domain/settings.js
var settings = __webpack_require__(52646);
// EXTERNAL MODULE: ./build/compiled/domain/step-names.js
var step_names = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/compiled/gates/migrations.js
var migrations = __webpack_require__(98644);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var util_values = __webpack_require__(85577);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
;// CONCATENATED MODULE: ./build/compiled/config/awake-hours.js


const remedy = "Write days, hours and a time zone, such as Mon-Fri 09:00-18:00 Europe/Berlin.";
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const AWAKE_HOURS_PATTERN = /^(?:([a-z][a-z, -]*) )?(\d\d?):([0-5]\d)-(\d\d?):([0-5]\d)(?: (\S+))?$/i;
/** Parses a `list` such as `Mon-Wed, Sat`. A range may wrap around the end of the week. */
function parseDays(list) {
    const days = new Set();
    for (const range of list.toLowerCase().split(/[, ]+/).filter(Boolean)) {
        const ends = range.split("-").map((name) => WEEKDAYS.findIndex((day) => name.length > 2 && day.startsWith(name)));
        const [first = -1, last = first] = ends;
        if (ends.length > 2 || ends.includes(-1))
            return null;
        for (let step = 0; step <= (last - first + 7) % 7; step++)
            days.add((first + step) % 7);
    }
    return [...days].sort();
}
function resolveTimeZone(name) {
    try {
        return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
    }
    catch {
        return null;
    }
}
const awakeHours = (0,values/* createStringSchema */.Zv)(remedy)
    .max(200, remedy)
    .transform((text, context) => {
    const match = AWAKE_HOURS_PATTERN.exec(text.replace(/\s+/g, " ").replace(/ ?\p{Pd} ?(?=\S)/gu, "-"));
    const [, list = "Sun-Sat", fromHour, fromMinute, toHour, toMinute, zone = "UTC"] = match ?? [];
    const from = Number(fromHour) * 60 + Number(fromMinute);
    const to = Number(toHour) * 60 + Number(toMinute);
    const days = parseDays(list);
    const timeZone = resolveTimeZone(zone);
    if (!match || !days)
        context.addIssue(remedy);
    else if (!timeZone)
        context.addIssue("Name the time zone as the tz database does, such as Europe/Berlin or UTC.");
    else if (from === to || from >= 24 * 60 || to > 24 * 60)
        context.addIssue("Write two different times from 00:00 to 24:00.");
    else
        return { from, to, days, timeZone };
    return core/* NEVER */.tm;
});

;// CONCATENATED MODULE: ./build/compiled/config/schema.js
// The schema of `.github/shipboard.yml`. The descriptions become the reference page and editor hints.















const mapNames = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));
const createNonEmptyListSchema = (item, remedy, kind) => (0,values/* createListSchema */._V)(item, kind).refine((items) => items.length > 0, remedy);
const engine = schemas/* enum */.k5n(agents/* EngineName */.Qz.options, `Write ${agents/* EngineName */.Qz.options.join(" or ")}.`);
const model = (0,values/* createStringSchema */.Zv)("Write the model's name as its provider does.").regex(/^\w\S*$/, "Write the model's name alone.");
const effort = (0,values/* createEnumSchema */.ns)([settings/* Effort */.Pg.enum.low, settings/* Effort */.Pg.enum.medium, settings/* Effort */.Pg.enum.high]);
const people = createNonEmptyListSchema(values/* login */.iD, "List someone, or remove the key to allow everyone with write access.").optional();
// GitHub ends a job after six hours.
const runTime = (0,values/* createDurationSchema */.cG)(util_values/* SECOND */.Z2, 5 * util_values/* HOUR */.dp);
const profile = (0,values/* createSectionSchema */.JN)({
    engine: engine.optional().describe("The profile's engine. Without it, `engine`."),
    model: model.optional().describe("The profile's model. Without it, the engine's own choice for the profile."),
    effort: effort.optional().describe("How hard the model reasons: `low`, `medium` or `high`."),
});
const createRoleSchema = (name) => (0,values/* createSectionSchema */.JN)({
    engine: engine.optional().describe("The role's engine, whatever its profile."),
    model: model.optional().describe("The role's model, whatever its profile."),
    effort: effort.optional().describe("The role's effort, whatever its profile."),
    turns: (0,values/* createIntegerSchema */.Yu)(1, 1_000)
        .prefault((0,registry/* getRole */.Lw)(name).turns)
        .describe("The maximum number of turns in one run."),
    timeout: runTime.prefault((0,pretty_ms/* default */.A)((0,registry/* getRole */.Lw)(name).timeout)).describe("The timeout of one run."),
    usd: values/* budget */.gd.prefault((0,registry/* getRole */.Lw)(name).usd).describe("The maximum spend of one run, in US dollars."),
});
const reviewerRemedy = "Write a name of lower-case letters, digits and hyphens, such as qa.";
const reviewer = (0,values/* createStringSchema */.Zv)(reviewerRemedy)
    .refine((name) => step_names/* RoleName */.wy.safeParse(name).success, reviewerRemedy)
    .refine((name) => !(0,registry/* isBuiltIn */.qi)(name), "That role is built in. Give the added reviewer another name.");
/** A result holds ten reviews, and two reviewers are built in. */
const MAX_REVIEWER_COUNT = 8;
const createCredentialsSchema = (names, engineName) => createNonEmptyListSchema((0,values/* createEnumSchema */.ns)(names), "List a secret's name, or remove the key.")
    .prefault([names[0]])
    .describe(`The secrets that sign ${engineName} in, tried in this order: ${names.map((name) => `\`${name}\``).join(", ")}.`);
const limits = (0,values/* createSectionSchema */.JN)({
    parallel: (0,values/* createIntegerSchema */.Yu)(1, 100)
        .prefault(2)
        .describe("How many cards work at once. A waiting card does not count."),
    "fix-attempts": (0,values/* createIntegerSchema */.Yu)(0, 20)
        .prefault(2)
        .describe("How often the fixer may try before the card is Blocked."),
    "daily-usd": values/* budget */.gd
        .prefault(10)
        .describe("US dollars in one UTC day, for all agents together. Work that reaches it is paused."),
    "card-tokens": (0,values/* createIntegerSchema */.Yu)(1, 1e12)
        .prefault(2_000_000)
        .describe("Input, output and cache-write tokens of one card, after which it is Blocked."),
    "milestone-tokens": (0,values/* createIntegerSchema */.Yu)(1, 1e12)
        .prefault(12_000_000)
        .describe("The same for a milestone and all of its cards together, after which they wait."),
    breaker: (0,values/* createIntegerSchema */.Yu)(1, 1_000)
        .prefault(3)
        .describe("How many cards may fail in a row before new work pauses."),
    "hold-files": (0,values/* createDurationSchema */.cG)(0, 30 * util_values/* DAY */.d_)
        .prefault("1h")
        .describe("How long a card that waits for approval, for its merge or for a red base keeps other cards from its files."),
    questions: (0,values/* createIntegerSchema */.Yu)(0, 20)
        .prefault(3)
        .describe("The maximum number of questions that an agent may ask in one round. A step has at most three rounds."),
    silence: runTime.prefault("10m").describe("How long an agent may do nothing before it is stopped."),
    "monthly-minutes": (0,values/* createIntegerSchema */.Yu)(1, 1e7)
        .optional()
        .describe("The pipeline's runner minutes in one month. New work stops early enough to leave a deploy and a rollback."),
    "diff-lines": (0,values/* createIntegerSchema */.Yu)(1, 1e6)
        .prefault(10_000)
        .describe("The maximum number of changed lines in one card."),
    "diff-files": (0,values/* createIntegerSchema */.Yu)(1, 3_000)
        .prefault(300)
        .describe("The maximum number of changed files in one card."),
});
const allowedSecretRemedy = "Write a secret's name, such as CODECOV_TOKEN, or id-token or self-hosted.";
const ci = (0,values/* createSectionSchema */.JN)({
    ignore: (0,values/* createListSchema */._V)((0,values/* createStringSchema */.Zv)("Write the check's name as the pull request shows it."), "name")
        .prefault([])
        .describe("Checks whose result does not count: names, patterns, or workflow files such as `preview.yml`."),
    "start-within": (0,values/* createDurationSchema */.cG)(util_values/* SECOND */.Z2, util_values/* DAY */.d_)
        .prefault("10m")
        .describe("How long to wait for the first check to appear."),
    "finish-within": (0,values/* createDurationSchema */.cG)(util_values/* SECOND */.Z2, 7 * util_values/* DAY */.d_)
        .prefault("2h")
        .describe("How long to wait for all checks to finish."),
    "allowed-secrets": (0,values/* createListSchema */._V)((0,values/* createStringSchema */.Zv)(allowedSecretRemedy).regex(/^([A-Za-z_]\w*|id-token|self-hosted)$/, allowedSecretRemedy))
        .prefault([])
        .describe("What CI may give an agent's code before approval: names of secrets, `GITHUB_TOKEN` for a write token, `id-token` or `self-hosted`."),
});
const deploy = (0,values/* createSectionSchema */.JN)({
    command: values/* command */.G5
        .optional()
        .describe("Deploys the checkout. Leave it out where the deploy workflow has its own steps."),
    smoke: values/* command */.G5.optional().describe("Runs once after the deploy. If it fails, the deploy is rolled back."),
    health: values/* command */.G5.optional().describe("Runs repeatedly after the smoke test. If it fails, the deploy is rolled back."),
    url: values/* httpUrl */.q3.optional().describe("Where production can be seen."),
    watch: (0,values/* createSectionSchema */.JN)({
        checks: (0,values/* createIntegerSchema */.Yu)(1, 1_000).prefault(20).describe("How often `deploy.health` runs."),
        over: (0,values/* createDurationSchema */.cG)(0, 5 * util_values/* HOUR */.dp)
            .prefault("10m")
            .describe("The time over which those runs are spread."),
    })
        .prefault({})
        .describe("How production is watched after a deploy."),
});
const variableName = "Name a variable with letters, digits and underscores, such as DATABASE_URL.";
const env = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, variableName), schemas/* union */.KCZ([schemas/* string */.YjP("Write the value as text."), schemas/* number */.aig(), schemas/* boolean */.zMY()])
    .transform(String)
    .refine((text) => !text.includes("\0"), "Remove the NUL character.")
    .refine((text) => !text.includes("${{"), "Workflow expressions are not filled in here, and agents get no secrets."), "Write one NAME: value on each line under it.");
const prices = schemas/* record */.g1P(schemas/* string */.YjP(), (0,values/* createSectionSchema */.JN)({
    input: values/* price */.q9.describe("US dollars for a million input tokens."),
    output: values/* price */.q9.describe("US dollars for a million output tokens."),
    "cache-read": values/* price */.q9.optional().describe("For a million tokens read from the cache. Without it, as `input`."),
    "cache-write": values/* price */.q9.optional().describe("For a million tokens written to the cache. Without it, as `input`."),
}), "Write a model's name under it, such as my-model: { input: 3, output: 15 }.");
const scopedCheck = (0,values/* createSectionSchema */.JN)({
    run: values/* command */.G5.describe("The check's command."),
    paths: createNonEmptyListSchema(values/* glob */.TI, "List a path, or remove the key to run the check on every card.")
        .optional()
        .describe("The check runs only when the card changes one of these paths or patterns."),
});
/** YAML reads `echo a: b` as a mapping, which is a command that lacks its quotes. */
const check = schemas/* union */.KCZ([
    values/* command */.G5,
    schemas/* preprocess */.vkY((value, context) => {
        const keys = typeof value === "object" ? Object.keys(value ?? {}) : [];
        if (keys.length > 0 && !keys.includes("run") && !keys.includes("paths"))
            context.addIssue('Put a command in quotes if it contains ": ", or write { run: COMMAND, paths: [PATH] }.');
        return value;
    }, scopedCheck),
]);
const registryUrlRemedy = "Write the registry's URL, such as https://npm.pkg.github.com, with no credentials or query.";
const schema_registry = (0,values/* createSectionSchema */.JN)({
    url: schemas/* url */.OZ5({ protocol: /^https$/, error: registryUrlRemedy, abort: true })
        .refine((text) => !/^[^/]*\/\/[^/]*@|[?#]/.test(text), registryUrlRemedy)
        .describe("Read-only requests to this URL, and below it, get the credential."),
    secret: values/* secretName */.Gf.describe("The credential's name in the secret `SHIPBOARD_CARD_SECRETS`."),
});
const ConfigFile = (0,values/* createSectionSchema */.JN)({
    board: values/* board */.no.describe("The URL of the GitHub Projects board."),
    checks: createNonEmptyListSchema(check, "List at least one command, such as npm test.", "command")
        .nonoptional()
        .describe("Commands that must pass on a card's commit. One written as `{ run, paths }` runs only for cards that change those paths."),
    setup: values/* command */.G5.optional().describe("Installs dependencies. Its output is cached."),
    prepare: values/* command */.G5.optional().describe("Runs before each agent and each run of the checks. It is never cached."),
    criteria: (0,values/* createListSchema */._V)(values/* command */.G5.refine((text) => !/^\S*\*/.test(text), "Start with a program's name, not with a wildcard."), "command")
        .prefault([])
        .describe("Additional patterns that a criterion's command may match, such as `pnpm --filter * test`."),
    "command-timeout": runTime
        .prefault("20m")
        .describe("The timeout of `setup`, `prepare`, each check, each criterion and each command of an agent."),
    env: env.prefault({}).describe("Variables for commands and agents in the sandbox. Never put a secret here."),
    approve: (0,values/* createEnumSchema */.ns)(["before-merge", "before-deploy"])
        .prefault("before-merge")
        .describe("Where a person approves: `before-merge`, or `before-deploy`, which needs `deploy`."),
    commanders: people.describe("Narrows who may hand over and command, among those with write access."),
    approvers: people.describe("Narrows who may approve, among those with write access."),
    "unknown-mover": (0,values/* createEnumSchema */.ns)(["check", "trust"])
        .prefault("check")
        .describe("When GitHub has no record of who moved a card: `check` the card's authors, or `trust` the move."),
    pipeline: schemas/* enum */.k5n(step_names/* PipelineName */.Kg.options, `Write ${step_names/* PipelineName */.Kg.options.join(" or ")}.`)
        .prefault("standard")
        .describe("The steps that a card takes: `standard`, or `thorough`, which also investigates and writes ticket docs."),
    reviewers: (0,values/* createListSchema */._V)(reviewer)
        .refine((names) => names.length <= MAX_REVIEWER_COUNT, `List at most ${MAX_REVIEWER_COUNT}.`)
        .prefault([])
        .describe("Names of further reviewers. The prompt of each is `.github/shipboard/prompts/NAME.md`."),
    "column-field": (0,values/* createStringSchema */.Zv)("Write the name of a single-select issue field, such as Stage.")
        .optional()
        .describe("The single-select issue field that holds a card's column. Without it, the board's Status does."),
    columns: (0,values/* createSectionSchema */.JN)(mapNames(columns/* Column */.VP.options, (column) => (0,values/* createStringSchema */.Zv)("Write the column's name on the board, in quotes if it is a number.")
        .prefault(column)
        .describe("The board's name for that column. Case, spaces and hyphens do not matter.")))
        .prefault({})
        .describe("Maps each Shipboard column to the board's name for it."),
    engine: engine
        .prefault(engines/* DEFAULT_ENGINE */.T3)
        .describe(`The agent CLI: ${agents/* EngineName */.Qz.options.map((name) => `\`${name}\``).join(" or ")}.`),
    profiles: (0,values/* createSectionSchema */.JN)(mapNames(agents/* ProfileName */.$l.options, (name) => profile.prefault({}).describe(`The ${name} profile.`)))
        .prefault({})
        .describe("The planner runs on strong, reviewers on fast; the planner picks one for building and fixing."),
    roles: (0,values/* createSectionSchema */.JN)(mapNames(Object.keys(registry/* builtInRoles */.xU), (name) => createRoleSchema(name).prefault({}).describe(`Settings of the ${name}.`)))
        .catchall(createRoleSchema("added-reviewer").describe("Settings of a reviewer that `reviewers` names."))
        .prefault({})
        .describe("Settings for single roles, added reviewers too. They override the profiles."),
    credentials: (0,values/* createSectionSchema */.JN)((0,engines/* mapEngines */.aI)((name) => createCredentialsSchema(engines/* ENGINES */.ug[name].credentials, engines/* ENGINES */.ug[name].title)))
        .prefault({})
        .describe("Names of secrets, never their values."),
    providers: providersSection,
    prices: prices.prefault({}).describe("Prices by model, for a gateway or a model that this release does not know."),
    limits: limits.prefault({}).describe("Limits on work and spend."),
    generated: (0,values/* createListSchema */._V)(values/* glob */.TI)
        .prefault([])
        .describe("Patterns of paths that need no entry in a plan and make no card wait."),
    protected: (0,values/* createListSchema */._V)(values/* glob */.TI)
        .prefault([])
        .describe("Patterns of paths that no agent may change, besides the defaults."),
    unprotected: (0,values/* createListSchema */._V)(schemas/* enum */.k5n(files/* defaultProtected */.wv, `Name one of the defaults exactly, in quotes: ${files/* defaultProtected */.wv.join(", ")}.`))
        .prefault([])
        .describe("Default protected patterns to remove. Workflows and this file always stay protected."),
    sandbox: (0,values/* createSectionSchema */.JN)({
        allow: (0,values/* createListSchema */._V)(values/* host */.Hc).prefault([]).describe("Allowed hosts, besides those that `setup` used."),
        ports: (0,values/* createListSchema */._V)((0,values/* createIntegerSchema */.Yu)(1024, 65_535))
            .prefault([])
            .describe("Ports of the job's services that appear in the sandbox."),
    })
        .prefault({})
        .describe("The network access of agents and commands."),
    registries: (0,values/* createListSchema */._V)(schema_registry)
        .prefault([])
        .describe("Private package registries, each as `{ url, secret }`. The credential stays outside the sandbox."),
    "mcp-servers": mcp_servers/* mcpServersSection */.IP,
    commit: (0,values/* createSectionSchema */.JN)({
        "sign-off": schemas/* boolean */.zMY("Write true or false.").prefault(false).describe("Adds a `Signed-off-by` line to commits."),
        convention: (0,values/* createEnumSchema */.ns)([settings/* CommitConvention */.vo.enum.conventional, settings/* CommitConvention */.vo.enum.none])
            .prefault("conventional")
            .describe("`conventional` requires a Conventional Commit subject; `none` accepts any."),
    })
        .prefault({})
        .describe("How commit messages are written."),
    migrations: (0,values/* createSectionSchema */.JN)({
        paths: (0,values/* createListSchema */._V)(values/* glob */.TI)
            .prefault(migrations/* defaultMigrationPaths */.Y)
            .describe("Patterns of migration files. A list replaces the defaults."),
    })
        .prefault({})
        .describe("A card that changes a migration waits for the `approved` label."),
    cache: (0,values/* createSectionSchema */.JN)({
        paths: (0,values/* createListSchema */._V)(values/* directory */.yy)
            .prefault([])
            .describe("Build directories to keep between runs, built from the default branch."),
    })
        .prefault({})
        .describe("What is kept between runs."),
    ci: schemas/* union */.KCZ([
        schemas/* literal */.euz([false, "none"], "Write false for a repository without CI, or keys such as ignore under it."),
        ci,
    ])
        .prefault({})
        .describe("How the pull request's CI is read. `false` or `none` says that the repository has no CI."),
    deploy: deploy.optional().describe("How a merged card goes live. Without it, a card is Done once merged."),
    linger: (0,values/* createDurationSchema */.cG)(0, util_values/* DAY */.d_)
        .prefault("5m")
        .describe("On a Status board, how long the dispatcher stays awake after the last activity."),
    "warm-wait": (0,values/* createDurationSchema */.cG)(0, util_values/* HOUR */.dp)
        .prefault("60s")
        .describe("The longest that a card's runner waits for its next step. After 15 s it stops where it would begin another billed minute."),
    "awake-hours": awakeHours
        .optional()
        .describe("On a Status board, when the dispatcher stays awake, such as `Mon-Fri 09:00-18:00 Europe/Berlin`."),
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: ./build/compiled/text/logs.js
var logs = __webpack_require__(82053);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/compiled/config/json-schema.js
// The config's keys as a JSON Schema: for editors, the reference, and suggestions in errors.


const getConfigJsonSchema = () => json_schema_processors/* toJSONSchema */.bl(ConfigFile, { io: "input", target: "draft-7" });
const listForms = (schema) => schema.anyOf?.flatMap(listForms) ?? [schema];
/** Returns the properties of `schema` or of its list items, from the first variant that has any. */
const getChildKeys = (schema) => (listForms(schema).find((form) => form.properties)?.properties ?? {});

;// CONCATENATED MODULE: ./build/compiled/config/validation-errors.js
// Formats schema issues as messages with the key, its line, its value and a remedy.






const MAX_REPORTED_ERRORS = 20;
/** Users paste a key in place of its secret's name, and this message is posted in a comment. */
const redactValue = (text) => (0,characters/* truncate */.xv)((0,characters/* toSingleLine */.OX)((0,logs/* redactSecrets */.fp)(text, [])), 80);
const formatKeyPath = (path) => redactValue(path
    .map((key) => (typeof key === "number" ? ` item ${key + 1}` : `.${String(key)}`))
    .join("")
    .slice(1));
function describeValue(value) {
    if (value === undefined)
        return "is missing";
    if (value === null || value === "")
        return "has no value";
    if (Array.isArray(value))
        return value.length > 0 ? "is a list" : "is an empty list";
    if (typeof value === "object")
        return "has keys under it";
    return `is ${typeof value === "string" ? JSON.stringify(redactValue(value)) : value}`;
}
const getValueAt = (data, path) => path.reduce((value, key) => value?.[key], data);
/** For a union, returns the issues of the variant that the value most resembles. */
function unwrapUnionIssue(issue) {
    if (issue.code === "invalid_key")
        return issue.issues.map((getChildSchema) => ({ ...getChildSchema, path: issue.path }));
    if (issue.code !== "invalid_union")
        return [issue];
    const isOtherKind = ([first]) => first?.path.length === 0 && (first.code === "invalid_type" || first.code === "invalid_value");
    const isList = ([first]) => first?.code === "invalid_type" && first.expected === "array";
    const closestVariant = issue.errors.find((form) => !isOtherKind(form)) ?? issue.errors.find((form) => !isList(form)) ?? [];
    return closestVariant.flatMap((getChildSchema) => unwrapUnionIssue({ ...getChildSchema, path: [...issue.path, ...getChildSchema.path] }));
}
const listKeyPaths = (schema) => Object.entries(getChildKeys(schema)).flatMap(([key, getChildSchema]) => [
    key,
    ...listKeyPaths(getChildSchema).map((path) => `${key}.${path}`),
]);
function findKeySuggestion(root, parent, key) {
    const getChildSchema = (schema, name) => typeof name === "number"
        ? schema
        : (getChildKeys(schema)[String(name)] ?? schema.additionalProperties);
    const known = Object.keys(getChildKeys(parent.reduce(getChildSchema, root)));
    const typed = (0,columns/* normalizeColumnName */.lI)(key.slice(0, 100));
    const getEditDistance = (name) => (0,mod/* distance */.Io)(typed, (0,columns/* normalizeColumnName */.lI)(name));
    const [nearest = ""] = known.toSorted((a, b) => getEditDistance(a) - getEditDistance(b));
    const pathsWithKey = listKeyPaths(root).filter((path) => `.${path}`.endsWith(`.${key}`));
    if (getEditDistance(nearest) > 1 && pathsWithKey.length > 0) {
        const [shortestPath = ""] = pathsWithKey.toSorted((a, b) => a.length - b.length);
        const sections = shortestPath.split(".").slice(0, -1);
        return `Did you mean ${shortestPath}? Put it ${sections.length > 0 ? `under ${sections.join(", then ")}` : "at the top level"}.`;
    }
    if (getEditDistance(nearest) <= Math.max(2, typed.length / 3))
        return `Did you mean ${nearest}?`;
    return `The keys here are ${known.join(", ")}.`;
}
const createValueError = (source, path, remedy) => ({
    line: source.getLine(path),
    text: `${path.length > 0 ? formatKeyPath(path) : "The file"} ${describeValue(getValueAt(source.data, path))}. ${remedy}`,
});
const createUnknownKeyError = (source, parent, key, root = getConfigJsonSchema()) => ({
    line: source.getLine([...parent, key]),
    text: `${formatKeyPath([...parent, key])} is not a key. ${findKeySuggestion(root, parent, key)}`,
});
function toValidationErrors(issues, source) {
    const root = getConfigJsonSchema();
    return issues.flatMap(unwrapUnionIssue).flatMap((issue) => {
        if (issue.code !== "unrecognized_keys")
            return createValueError(source, issue.path, issue.message);
        return issue.keys
            .slice(0, MAX_REPORTED_ERRORS + 1)
            .map((key) => createUnknownKeyError(source, issue.path, key, root));
    });
}
function createConfigError(fileName, validationErrors) {
    const lines = validationErrors
        .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
        .map(({ line, text }) => `- ${line === null ? "" : `line ${line}: `}${text}`);
    const distinct = [...new Set(lines)];
    const more = distinct.length > MAX_REPORTED_ERRORS ? ["- There are more errors. Fix these first."] : [];
    return new errors/* SetupError */.w([`${fileName} cannot be used:`, ...distinct.slice(0, MAX_REPORTED_ERRORS), ...more].join("\n"));
}

;// CONCATENATED MODULE: ./build/compiled/config/parse.js









const configPaths = [".github/shipboard.yml", ".github/shipboard.yaml"];
/** Changing these paths gives access to the secrets or the rules, so `unprotected` cannot remove them. */
const alwaysProtected = [".github/workflows/**", ".github/actions/**", ".github/shipboard/**", ...configPaths];
function getProtectedPaths(file) {
    const defaults = files/* defaultProtected */.wv.filter((pattern) => !file.unprotected.includes(pattern));
    return [...new Set([...defaults, ...(defaults.includes(".github/**") ? [] : alwaysProtected), ...file.protected])];
}
/** A command that is listed more than once runs once, wherever any of its entries applies. */
function getCheckSettings(file) {
    const entries = file.checks.map((check) => (typeof check === "string" ? { run: check, paths: undefined } : check));
    const byCommand = Map.groupBy(entries, ({ run }) => run);
    return {
        checks: [...byCommand.keys()],
        scopedChecks: [...byCommand]
            .filter(([, same]) => same.every(({ paths }) => paths))
            .map(([command, same]) => ({ command, paths: same.flatMap(({ paths }) => paths ?? []) })),
    };
}
const getWorkSettings = (file) => ({
    setup: file.setup ?? null,
    prepare: file.prepare ?? null,
    ...getCheckSettings(file),
    criteria: file.criteria,
    commandTimeout: file["command-timeout"],
    env: file.env,
    allow: file.sandbox.allow,
    ports: [...new Set(file.sandbox.ports)],
    registries: file.registries,
    mcpServers: (0,mcp_servers/* getMcpServers */.Pi)(file["mcp-servers"]),
    commitConvention: file.commit.convention,
    cachePaths: file.cache.paths,
    generated: file.generated,
    protected: getProtectedPaths(file),
    questions: file.limits.questions,
    silence: file.limits.silence,
    prices: Object.fromEntries(Object.entries(file.prices).map(([model, { input, output, ...cache }]) => [
        model,
        { input, output, cacheRead: cache["cache-read"] ?? input, cacheWrite: cache["cache-write"] ?? input },
    ])),
    providers: getProviders(file.providers),
    warmWait: file["warm-wait"],
});
function getRoleSettings(file, name) {
    const { turns, timeout, usd } = (0,registry/* getRole */.Lw)(name);
    return { engine: null, model: null, effort: null, turns, timeout, usd, ...file.roles[name] };
}
function toConfig(file) {
    const reviewers = [...new Set(file.reviewers)];
    const { limits, ci, deploy } = file;
    return {
        board: file.board,
        columns: file.columns,
        columnField: file["column-field"] ?? null,
        approve: file.approve,
        unknownMover: file["unknown-mover"],
        commanders: file.commanders ?? null,
        approvers: file.approvers ?? null,
        linger: file.linger,
        awakeHours: file["awake-hours"] ?? null,
        work: getWorkSettings(file),
        profiles: mapNames(agents/* ProfileName */.$l.options, (name) => ({
            engine: file.engine,
            model: null,
            effort: null,
            ...file.profiles[name],
        })),
        pipeline: file.pipeline,
        reviewers,
        roles: mapNames([...Object.keys(registry/* builtInRoles */.xU), ...reviewers], (name) => getRoleSettings(file, name)),
        credentials: file.credentials,
        limits: {
            parallel: limits.parallel,
            fixAttempts: limits["fix-attempts"],
            dailyUsd: limits["daily-usd"],
            cardTokens: limits["card-tokens"],
            milestoneTokens: limits["milestone-tokens"],
            breaker: limits.breaker,
            holdFiles: limits["hold-files"],
            monthlyMinutes: limits["monthly-minutes"] ?? null,
            diffLines: limits["diff-lines"],
            diffFiles: limits["diff-files"],
        },
        ci: typeof ci === "object"
            ? {
                ignore: ci.ignore,
                startWithin: ci["start-within"],
                finishWithin: ci["finish-within"],
                allowedSecrets: ci["allowed-secrets"],
            }
            : null,
        commit: { signOff: file.commit["sign-off"], convention: file.commit.convention },
        migrationPaths: file.migrations.paths,
        deploy: deploy ? { command: null, smoke: null, health: null, url: null, ...deploy } : null,
    };
}
/** Finds values that are valid individually but conflict with each other. */
function findContradictions(file, source) {
    const validationErrors = [];
    if (file.approve === "before-deploy" && !file.deploy) {
        validationErrors.push(createValueError(source, ["approve"], "That needs a deploy section. Add one, or write before-merge."));
    }
    const unknownRoles = Object.keys(file.roles).filter((name) => !(0,registry/* isBuiltIn */.qi)(name) && !file.reviewers.includes(name));
    for (const name of unknownRoles.slice(0, MAX_REPORTED_ERRORS + 1)) {
        const { line, text } = createUnknownKeyError(source, ["roles"], name);
        validationErrors.push({ line, text: `${text} To add a reviewer, list its name under reviewers.` });
    }
    for (const sameNameColumns of Map.groupBy(columns/* Column */.VP.options, (column) => (0,columns/* normalizeColumnName */.lI)(file.columns[column])).values()) {
        const mapped = sameNameColumns.findLast((column) => file.columns[column] !== column);
        if (sameNameColumns.length < 2 || !mapped)
            continue;
        const remedy = `${sameNameColumns.join(" and ")} would be one column on the board. Give each its own.`;
        validationErrors.push(createValueError(source, ["columns", mapped], remedy));
    }
    return validationErrors;
}
// Commenting out all lines under a key makes it null, which these keys treat as unset. For `deploy` and `approvers`,
// that would silently remove a safeguard.
const NULLABLE_KEY_PATTERN = /^(columns|profiles|roles|reviewers|credentials|providers|prices|limits|sandbox|registries|mcp-servers|commit|migrations|cache|env|criteria|generated|protected|unprotected)$/;
const withoutEmptySections = (data) => typeof data === "object" && data !== null && !Array.isArray(data)
    ? Object.fromEntries(Object.entries(data).filter(([key, value]) => value !== null || !NULLABLE_KEY_PATTERN.test(key)))
    : data;
/** Throws a `SetupError` that lists each error with its key, line and remedy. */
function parseConfig(bytes, fileName) {
    const source = readSource(bytes);
    if (Array.isArray(source))
        throw createConfigError(fileName, source);
    const parsed = ConfigFile.safeParse(withoutEmptySections(source.data));
    if (!parsed.success)
        throw createConfigError(fileName, toValidationErrors(parsed.error.issues, source));
    const validationErrors = findContradictions(parsed.data, source);
    if (validationErrors.length > 0)
        throw createConfigError(fileName, validationErrors);
    return toConfig(parsed.data);
}


/***/ }),

/***/ 97063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   Gf: () => (/* binding */ secretName),
/* harmony export */   Hc: () => (/* binding */ host),
/* harmony export */   JN: () => (/* binding */ createSectionSchema),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   Yu: () => (/* binding */ createIntegerSchema),
/* harmony export */   Zv: () => (/* binding */ createStringSchema),
/* harmony export */   _V: () => (/* binding */ createListSchema),
/* harmony export */   cG: () => (/* binding */ createDurationSchema),
/* harmony export */   gd: () => (/* binding */ budget),
/* harmony export */   iD: () => (/* binding */ login),
/* harmony export */   no: () => (/* binding */ board),
/* harmony export */   ns: () => (/* binding */ createEnumSchema),
/* harmony export */   q3: () => (/* binding */ httpUrl),
/* harmony export */   q9: () => (/* binding */ price),
/* harmony export */   yy: () => (/* binding */ directory)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97595);
/* harmony import */ var pretty_ms__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64506);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88532);
/* harmony import */ var _domain_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52646);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84140);
// Schemas of config values. Each message is a remedy; validation-errors.ts prepends the key, line and value.





const createSectionSchema = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, `Write keys under it, such as ${Object.keys(shape)[0]}.`);
const createStringSchema = (remedy) => zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(remedy).trim().min(1, remedy);
/** Accepts a single item in place of a list. */
function createListSchema(item, kind = "word") {
    const singleItem = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value, context) => {
        const error = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .findSingleItemError */ .F0)(value, kind);
        if (error !== null)
            context.addIssue(error);
        return value;
    }, item);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item).max(_domain_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LIST_LENGTH */ .x$, `List at most ${_domain_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LIST_LENGTH */ .x$}.`),
        singleItem.transform((one) => [one]),
    ]);
}
const createEnumSchema = (values) => zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(values, `Write ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values)}.`);
function createIntegerSchema(min, max) {
    const remedy = `Write an integer from ${min} to ${max}, with digits only.`;
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(remedy).min(min, remedy).max(max, remedy);
}
const amount = "Write an amount of US dollars as a plain number, such as 10 or 2.5.";
const price = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(amount).min(0, amount);
const budget = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(amount).positive("Write an amount above 0. To stop all work, use the pause override.");
const command = createStringSchema('Write a shell command, such as npm test. Put it in quotes if it contains ": " or reads as a number or as true.')
    .refine((text) => !/^[“”‘’„]/.test(text), "Replace the curly quotes with straight ones.")
    .refine((text) => !text.includes("\u00a0"), "Replace its no-break space with an ordinary one.")
    .refine((text) => !text.includes("${{"), "Workflow expressions are not filled in here. Write the value itself.");
// parse-duration ignores unknown characters, and would parse "1,5h" as 15 hours.
const DURATION_PATTERN = /^(?:\d+(?:\.\d+)?\s?(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)\s?){1,3}$/i;
function createDurationSchema(min, max) {
    const remedy = `Write a time with its unit, such as 90s, 5m or 1h 30m, from ${min ? (0,pretty_ms__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(min) : "0s"} to ${(0,pretty_ms__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(max)}.`;
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(remedy), zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(0, remedy)]).transform((text, context) => {
        const time = text === 0 ? 0 : DURATION_PATTERN.test(text) ? (0,parse_duration__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text) : null;
        if (time !== null && time >= min && time <= max)
            return Math.round(time);
        context.addIssue(remedy);
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .NEVER */ .tm;
    });
}
const httpUrl = zod__WEBPACK_IMPORTED_MODULE_2__/* .url */ .OZ5({ protocol: /^https?$/, error: "Write a URL that starts with https://." });
const secretNameRemedy = "Write the name that the token has in SHIPBOARD_CARD_SECRETS, such as NPM_TOKEN.";
const secretName = createStringSchema(secretNameRemedy).regex(/^[A-Za-z_]\w*$/, secretNameRemedy);
const boardRemedy = "Copy the board's URL from the browser, such as https://github.com/orgs/acme/projects/7.";
const boardPath = /^\/(orgs|users)\/([\w-]+)\/projects\/([1-9]\d{0,8})(?:\/|$)/;
const board = createStringSchema(boardRemedy).transform((text, context) => {
    const url = URL.parse(text.includes("://") ? text : `https://${text}`);
    const [, kind, owner, number] = boardPath.exec(url?.pathname ?? "") ?? [];
    if (!url || !owner || !/^https?:$/.test(url.protocol)) {
        context.addIssue(boardRemedy);
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .NEVER */ .tm;
    }
    return {
        url: `${url.origin}/${kind}/${owner}/projects/${number}`,
        ownerKind: kind === "orgs" ? "organization" : "user",
        owner,
        number: Number(number),
    };
});
const loginRemedy = "Write a person's GitHub login, such as octocat. Teams cannot be listed.";
const login = createStringSchema(loginRemedy)
    .regex(/^@?[A-Za-z0-9][\w-]{0,38}$/, loginRemedy)
    .transform((text) => text.replace("@", "").toLowerCase());
const hostRemedy = "Write a host alone, such as example.com, *.example.com or example.com:8443.";
const host = createStringSchema(hostRemedy)
    .regex(/^(\*\.)?[A-Za-z0-9][\w-]*(\.[\w-]+)*(:[1-9]\d{0,4})?$/, hostRemedy)
    .toLowerCase();
const pathRemedy = "Write a path from the repository's root, with forward slashes and without ..";
const createRepositoryPathSchema = (remedy) => createStringSchema(remedy)
    .max(300, "Write at most 300 characters.")
    .refine((text) => !(0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSeveralPaths */ .bc)(text), 'Put each path on its own line after "- ".')
    .overwrite((text) => text.replace(/^\.\//, ""))
    .refine((text) => !/^(\/|~|[a-z]:|$)|(^|\/)\.\.?(\/|$)|\/\/|\\\w/i.test(text), pathRemedy);
const glob = createRepositoryPathSchema('Write a pattern in quotes, such as "src/generated/**".')
    .refine((text) => !text.startsWith("!"), "A pattern can only add paths. List those that it should cover.")
    .refine((text) => (text.match(/\*+/g) ?? []).length <= 5, "Use at most five wildcards in one pattern.");
const directory = createRepositoryPathSchema("Write a directory path, such as target.")
    .refine((text) => !/\*|^\.git(\/|$)/.test(text), "Name a build directory, such as target. Patterns and .git are not allowed.")
    .overwrite((text) => text.replace(/\/$/, ""));


/***/ }),

/***/ 98644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ listMigrationPaths),
/* harmony export */   Y: () => (/* binding */ defaultMigrationPaths)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68802);
// Recognizes database migrations by path, whatever the planner declares.

/** Where the common frameworks keep migrations. */
const defaultMigrationPaths = [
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
function listMigrationPaths(paths, patterns) {
    if (patterns.length === 0)
        return [];
    const isMatch = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .createPathMatcher */ .ao)(patterns);
    return paths.filter((path) => !DOCUMENTATION.test(path) && isMatch(path.replace(/\/$/, "")));
}


/***/ })

};
