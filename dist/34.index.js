export const id = 34;
export const ids = [34];
export const modules = {

/***/ 14320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VP: () => (/* binding */ Column),
/* harmony export */   lI: () => (/* binding */ normalizeColumnName),
/* harmony export */   xn: () => (/* binding */ isIntakeColumn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const Column = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
    "Draft",
    "To-Do",
    "Bug",
    "Planning",
    "Building",
    "Verifying",
    "Fixing",
    "Awaiting approval",
    "Approved",
    "Merging",
    "Deploying",
    "Blocked",
    "Done",
]);
const isIntakeColumn = (column) => column === "To-Do" || column === "Bug";
/** Names with the same key are one column: `To-Do`, `Todo` and `to do`. */
const normalizeColumnName = (name) => name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Pd}_]/gu, "");


/***/ }),

/***/ 46197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ LAST_GOOD_TAG),
/* harmony export */   VH: () => (/* binding */ DeployResult),
/* harmony export */   eA: () => (/* binding */ DeployKind),
/* harmony export */   sG: () => (/* binding */ DeployOrder),
/* harmony export */   so: () => (/* binding */ DEPLOY_TASK)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _format_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41913);



const DEPLOY_TASK = "shipboard:deploy";
const LAST_GOOD_TAG = "production-last-good";
const DeployKind = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["deploy", "rollback"]);
/** The gate's proof that the pipeline started a run: only the dispatcher can have uploaded it. */
const DeployOrder = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_format_version_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .H),
    number: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    kind: DeployKind,
    sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R,
    /** It carries the fix or the revert that ends a freeze. */
    endsFreeze: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** After this time the deploy must not begin, because no dispatcher is polling for a withdrawal. */
    startBy: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
});
/** Why a job of a deploy run failed. Whether it did is read from the Deployments. */
const DeployResult = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_format_version_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .H),
    stage: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["gate", "deploy", "smoke", "watch"]),
    /** The gate's reason, or the cleaned tail of the command's output. */
    text: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .createTextSchema */ .Re)(16_000),
});


/***/ }),

/***/ 41913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FORMAT_VERSION)
/* harmony export */ });
/** The version of every stored format that this release writes. `formats/` also reads the earlier ones. */
const FORMAT_VERSION = 2;


/***/ }),

/***/ 26463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   KB: () => (/* binding */ findActiveCard),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   jh: () => (/* binding */ artifactNames),
/* harmony export */   mf: () => (/* binding */ listRequiredWorkflows),
/* harmony export */   p8: () => (/* binding */ runTitles),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   tl: () => (/* binding */ MARKER),
/* harmony export */   uN: () => (/* binding */ artifactFiles),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
// The names by which runs, artifacts and branches find each other.
const WORKFLOWS = ".github/workflows";
const workflowFiles = {
    dispatch: "shipboard-dispatch.yml",
    card: "shipboard-card.yml",
    deploy: "shipboard-deploy.yml",
    relay: "shipboard-relay.yml",
};
const listRequiredWorkflows = (deploys) => deploys ? ["dispatch", "card", "relay", "deploy"] : ["dispatch", "card", "relay"];
const runTitles = {
    card: (card, order) => `Card #${card}, order ${order}`,
    deploy: (sha) => `Deploy production ${sha}`,
};
const artifactNames = {
    order: (card, order) => `shipboard-order-${card}-${order}`,
    claim: (card, order) => `shipboard-claim-${card}-${order}`,
    result: (card, order) => `shipboard-result-${card}-${order}`,
    /** Card 0 is the control issue. */
    ledger: (card, revision) => `shipboard-ledger-${card}-${revision}`,
    deployOrder: (order) => `shipboard-deploy-order-${order}`,
    deployResult: (job) => `shipboard-deploy-result-${job}`,
    override: "shipboard-override",
};
/** The card that an order's or a claim's artifact belongs to. */
function findActiveCard(artifact) {
    const card = /^shipboard-(?:order|claim)-([1-9]\d{0,8})-/.exec(artifact)?.[1];
    return card ? Number(card) : null;
}
const artifactFiles = {
    /** The order, claim, result or override itself. */
    data: "data.json",
    bundle: "work.bundle",
    session: (role) => `session-${role}.jsonl`,
};
const BRANCH_PREFIX = "shipboard/";
/** Everything that the pipeline posts starts with this, so that a workflow's `if` can skip it. */
const MARKER = "<!-- shipboard";
const labels = {
    approved: "approved",
    control: "shipboard:control",
    milestone: "shipboard:milestone",
    frozen: "shipboard:frozen",
};


/***/ }),

/***/ 37582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   w: () => (/* binding */ isBot)
/* harmony export */ });
// GitHub and git resources, reduced to the fields that the rules read.
/** Whoever uses a job's `GITHUB_TOKEN`. */
const ACTIONS_BOT = "github-actions[bot]";
const isBot = (login) => login.endsWith("[bot]");


/***/ }),

/***/ 80458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ checkNames),
/* harmony export */   Qh: () => (/* binding */ extractArchive),
/* harmony export */   Wo: () => (/* binding */ ARTIFACT_LIMITS),
/* harmony export */   rU: () => (/* binding */ checkSizes),
/* harmony export */   yJ: () => (/* binding */ createTooLargeError)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73284);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4047);




const MIB = 2 ** 20;
/** `bytes` limits both the archive and the total size of its extracted files. */
const ARTIFACT_LIMITS = { bytes: 64 * MIB, files: 32 };
const FILE_NAME = /^[A-Za-z0-9][\w.-]{0,99}$/;
const createTooLargeError = () => new _artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArtifactError */ .S(`The artifact is larger than ${ARTIFACT_LIMITS.bytes / MIB} MiB.`);
/** Also called before an upload, so that no artifact is stored that a download would reject. */
function checkNames(names) {
    if (names.length > ARTIFACT_LIMITS.files) {
        throw new _artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArtifactError */ .S(`The artifact has more than ${ARTIFACT_LIMITS.files} files.`);
    }
    const invalidName = names.find((name, index) => !FILE_NAME.test(name) || names.indexOf(name) !== index);
    if (invalidName !== undefined) {
        throw new _artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArtifactError */ .S(`The artifact's file name ${JSON.stringify(invalidName.slice(0, 100))} is repeated or not plain.`);
    }
}
function checkSizes(sizes) {
    if (sizes.reduce((sum, size) => sum + size, 0) > ARTIFACT_LIMITS.bytes)
        throw createTooLargeError();
}
async function extractArchive(archive, fileNames) {
    const { fromBufferPromise } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    try {
        // `validateEntrySizes` aborts an entry as soon as it exceeds its declared size.
        const zip = await fromBufferPromise(archive, { validateEntrySizes: true, strictFileNames: true });
        const entries = [];
        for await (const entry of zip.eachEntry()) {
            entries.push(entry);
            checkNames(entries.map(({ fileName }) => fileName));
        }
        const requested = entries.filter((entry) => fileNames?.includes(entry.fileName) ?? true);
        checkSizes(requested.map((entry) => entry.uncompressedSize));
        const files = {};
        for (const entry of requested) {
            const content = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(await zip.openReadStreamPromise(entry));
            if ((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(content) !== entry.crc32)
                throw new Error(`${entry.fileName} has the wrong checksum`);
            files[entry.fileName] = content;
        }
        return files;
    }
    catch (error) {
        throw error instanceof _artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArtifactError */ .S
            ? error
            : new _artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArtifactError */ .S(`The artifact is damaged: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .getErrorMessage */ .u)(error)}`);
    }
}


/***/ }),

/***/ 60983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oy: () => (/* binding */ deleteOwnArtifact),
/* harmony export */   bE: () => (/* binding */ loadUploader),
/* harmony export */   mz: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73284);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80458);





/** The library is slow to load, so a job that will upload can call this in advance. */
const loadUploader = async () => (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(504), __webpack_require__.e(310)]).then(__webpack_require__.bind(__webpack_require__, 35310))).default;
/** Deletes an artifact that this job uploaded. Unlike the REST API, this uses no token's quota. */
async function deleteOwnArtifact(name) {
    const client = await loadUploader();
    await client.deleteArtifact(name).catch((error) => {
        if (error.name !== "ArtifactNotFoundError")
            throw error;
    });
}
async function uploadArtifact(name, files, retentionDays) {
    (0,_archive_js__WEBPACK_IMPORTED_MODULE_3__/* .checkNames */ .LN)(Object.keys(files));
    (0,_archive_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSizes */ .rU)(Object.values(files).map(({ length }) => length));
    // The library follows symbolic links, so it reads from a private directory.
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "shipboard-artifact-"));
    try {
        await Promise.all(Object.entries(files).map(([file, content]) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, file), content)));
        const paths = Object.keys(files).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, file));
        const client = await loadUploader();
        const { id } = await client.uploadArtifact(name, paths, directory, { retentionDays });
        if (id === undefined)
            throw new Error(`GitHub returned no id for the artifact ${name}.`);
        return id;
    }
    catch (error) {
        if (!/storage quota/i.test((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .getErrorMessage */ .u)(error)))
            throw error;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w("The account's storage for Actions artifacts is full. Delete old artifacts or raise its budget. " +
            "GitHub can take 12 hours to notice.");
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 84620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ ignoreNotFound),
/* harmony export */   LD: () => (/* binding */ recoverFromStatus),
/* harmony export */   OE: () => (/* binding */ RateLimitError),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   UP: () => (/* binding */ createPermissionError),
/* harmony export */   ZO: () => (/* binding */ translateError),
/* harmony export */   ao: () => (/* binding */ GraphqlError),
/* harmony export */   r1: () => (/* binding */ MAX_RATE_LIMIT_WAIT_MS),
/* harmony export */   wh: () => (/* binding */ GraphqlErrorEntry)
/* harmony export */ });
/* harmony import */ var _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31015);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73284);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);





/** A job times out after 15 minutes, so a longer rate limit throws `RateLimitError` instead of waiting. */
const MAX_RATE_LIMIT_WAIT_MS = 2 * _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** The request was not applied. */
class RateLimitError extends Error {
    name = "RateLimitError";
    until;
    constructor(until) {
        super(`GitHub's rate limit is used up until ${new Date(until).toISOString()}.`);
        this.until = until;
    }
}
const GraphqlErrorEntry = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()])).nullish(),
});
class GraphqlError extends Error {
    name = "GraphqlError";
    errors;
    constructor(errors) {
        super([...new Set(errors.map(({ message }) => message))].join(" "));
        this.errors = errors;
    }
}
const hasStatus = (error, ...statuses) => error instanceof _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .G && statuses.includes(error.status);
/** A `catch` handler that returns `fallback` for `statuses`, and rethrows any other error. */
const recoverFromStatus = (statuses, fallback) => (error) => {
    if (hasStatus(error, ...statuses))
        return fallback;
    throw error;
};
const ignoreNotFound = recoverFromStatus([404, 410], null);
const PERMISSION_REMEDIES = {
    workflow: "Add the permission under `permissions:` in the workflow file, as in Shipboard's template.",
    app: "Grant the permission in the App's settings, then accept the change on its installation.",
    personal: "Give a classic token the scopes repo, workflow and project, or a fine-grained token that permission. " +
        "Its owner needs write access to the repository and the board.",
};
const createPermissionError = ({ kind, name }, action, detail) => new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${name} may not ${action} (${detail}). ${PERMISSION_REMEDIES[kind]}`);
/** Converts a 401 or 403 that the user can fix into a `SetupError`. `action` names the request. */
function translateError(error, credential, action) {
    if (error.status === 401 && credential.kind === "personal") {
        return new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`GitHub refuses ${credential.name}: it is wrong, has expired or was revoked. Replace it.`);
    }
    if (error.status !== 403)
        return error;
    if (/SAML|forbids access/.test(error.message)) {
        return new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`The organization refuses this token. ${error.message}`);
    }
    if (!/not accessible by|scope/i.test(error.message))
        return error;
    const required = error.response?.headers["x-accepted-github-permissions"];
    return createPermissionError(credential, action, required ? `it needs ${required}` : error.message);
}


/***/ }),

/***/ 34538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ createPageSchema),
/* harmony export */   Kf: () => (/* binding */ defineConnection),
/* harmony export */   iT: () => (/* binding */ createGraphql),
/* harmony export */   nW: () => (/* binding */ PAGE_INFO)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84620);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13347);



const Envelope = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(), errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GraphqlErrorEntry */ .wh).optional() });
/**
 * A list can reference a node of another board or repository, for which GitHub returns null and an error. Where no node
 * may be missing, as with comments, the response schema rejects the null.
 */
const isInaccessibleNode = ({ type, path }) => (type === "FORBIDDEN" || type === "NOT_FOUND") &&
    /\.nodes\.\d+(\.(content|project|repository))?$/.test(path?.join(".") ?? "");
function createGraphql(send, url, credential) {
    return async (query, variables, schema, isOptionalPath = () => false) => {
        const [operation, name] = query.trim().split(/\W+/, 2);
        const subject = `the ${operation} ${name}`;
        const effect = operation === "query" ? "none" : "once";
        const response = await send({ route: `POST ${url}`, parameters: { query, variables }, effect });
        const { data, errors = [] } = (0,_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .parseResponse */ .xp)(Envelope, response.data, subject);
        const unexpectedErrors = errors.filter((error) => !isInaccessibleNode(error) && !(error.type === "NOT_FOUND" && isOptionalPath(error.path ?? [])));
        const denied = unexpectedErrors.find(({ type }) => type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES");
        if (denied)
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .createPermissionError */ .UP)(credential, `run ${subject}`, `${denied.path?.join(".") ?? name}: ${denied.message}`);
        if (unexpectedErrors.length > 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GraphqlError */ .ao(unexpectedErrors);
        return (0,_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .parseResponse */ .xp)(schema, data, subject);
    };
}
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const createPageSchema = (node) => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node),
    pageInfo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }),
})
    .transform(({ nodes, pageInfo }) => ({ nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null }));
function defineConnection(spec) {
    const formatField = (after) => `${spec.field}(first: 100 ${after} ${spec.filter ?? ""}) { ${PAGE_INFO} nodes { ${spec.select} } }`;
    const document = `query ${spec.field}($owner: ID!, $after: String ${spec.variables ?? ""}) {
    node(id: $owner) { ... on ${spec.on} { page: ${formatField("after: $after")} } }
  }`;
    const page = createPageSchema(spec.node);
    const ResponseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ page }) });
    return {
        selection: formatField(""),
        pageSchema: page,
        async listAll(graphql, owner, firstPage, variables) {
            const readPage = async (after) => (await graphql(document, { ...variables, owner, after }, ResponseSchema)).node.page;
            let current = firstPage ?? (await readPage(null));
            const nodes = [...current.nodes];
            while (current.next !== null) {
                const cursor = current.next;
                current = await readPage(cursor);
                if (current.next === cursor)
                    throw new Error(`GitHub returned the same cursor twice for ${spec.field}.`);
                nodes.push(...current.nodes);
            }
            return nodes;
        },
    };
}


/***/ }),

/***/ 13347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ Timestamp),
/* harmony export */   K6: () => (/* binding */ ResourceId),
/* harmony export */   SE: () => (/* binding */ GHOST),
/* harmony export */   g3: () => (/* binding */ ResourceNumber),
/* harmony export */   io: () => (/* binding */ RestUser),
/* harmony export */   xp: () => (/* binding */ parseResponse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64377);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);

const GHOST = "ghost";
const Timestamp = zod__WEBPACK_IMPORTED_MODULE_0__/* .datetime */ .w$({ offset: true }).transform((text) => Date.parse(text));
const RestUser = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
    .nullish()
    .transform((user) => user?.login ?? GHOST);
const ResourceId = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }).transform(({ id }) => id);
const ResourceNumber = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }).transform(({ number }) => number);
function parseResponse(schema, data, subject) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw new Error(`GitHub's response to ${subject} is not as documented. ${zod__WEBPACK_IMPORTED_MODULE_2__/* .prettifyError */ .S1(parsed.error).slice(0, 500)}`);
}


/***/ }),

/***/ 75865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ createRestClient),
/* harmony export */   m: () => (/* binding */ PAGE_SIZE)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27799);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13347);



const PAGE_SIZE = 100;
const MAX_PAGE_COUNT = 500;
const MAX_CACHE_BYTES = 16 * 2 ** 20;
/** The values of these parameters span several path segments. */
const MULTI_SEGMENT_PARAMETER = /\/\{(ref|path|branch)\}/;
/** Adds the defaults for `owner` and `repo`, and makes Octokit keep the slashes of a multi-segment value. */
function resolveRoute(route, given, repository) {
    const parameters = { ...(route.includes("{repo}") && repository), ...given };
    const name = MULTI_SEGMENT_PARAMETER.exec(route)?.[1];
    if (!name)
        return { route, parameters };
    const segments = String(parameters[name]).split("/");
    // URL normalization would resolve such a segment, and so change the route.
    if (segments.some((segment) => segment === "." || segment === "..")) {
        throw new Error(`The parameter ${name} must have no "." or ".." segment, but is "${parameters[name]}".`);
    }
    return { route: route.replace(MULTI_SEGMENT_PARAMETER, "{/$1*}"), parameters: { ...parameters, [name]: segments } };
}
function createRestClient(transport, repository) {
    const send = (route, parameters, options) => transport({ ...resolveRoute(route, parameters, repository), ...options });
    // Holds parsed values, which are much smaller than the response bodies.
    const cache = new lru_cache__WEBPACK_IMPORTED_MODULE_1__/* .LRUCache */ .q({
        maxSize: MAX_CACHE_BYTES,
        sizeCalculation: ({ value }) => 100 + (JSON.stringify(value)?.length ?? 0),
    });
    async function getCached(route, parameters, schema, accept) {
        const key = JSON.stringify([accept, route, parameters]);
        const entry = cache.get(key);
        const cached = entry?.schema === schema ? entry : undefined;
        const headers = { ...(accept && { accept }), ...(cached && { "if-none-match": cached.etag }) };
        const response = await send(route, parameters, { headers, effect: "none" });
        if (cached && response.status === 304)
            return cached.value;
        const value = (0,_responses_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResponse */ .xp)(schema, response.data, route);
        if (response.headers.etag)
            cache.set(key, { etag: response.headers.etag, schema, value });
        return value;
    }
    // `octokit.paginate` follows `Link` headers. An ETag covers only the body, so a full page that has gained a successor
    // still returns 304, without a link to it.
    async function* listPages(route, parameters, schema) {
        for (let page = 1; page <= MAX_PAGE_COUNT; page++) {
            const items = await getCached(route, { ...parameters, per_page: PAGE_SIZE, page }, schema);
            yield items;
            if (items.length < PAGE_SIZE)
                return;
        }
        throw new Error(`${route} lists more than ${MAX_PAGE_COUNT * PAGE_SIZE} items.`);
    }
    return {
        get: getCached,
        listPages,
        listAll: async (route, parameters, schema) => (await Array.fromAsync(listPages(route, parameters, schema))).flat(),
        async getRedirectUrl(route, parameters) {
            const response = await send(route, parameters, { effect: "none", redirect: "manual" });
            return (0,_responses_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResponse */ .xp)(zod__WEBPACK_IMPORTED_MODULE_2__/* .url */ .OZ5(), response.headers.location, route);
        },
        writeIdempotent: async (route, parameters) => void (await send(route, parameters, { effect: "idempotent" })),
        writeOnce: async (route, parameters, schema) => (0,_responses_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResponse */ .xp)(schema, (await send(route, parameters, { effect: "once" })).data, route),
    };
}


/***/ }),

/***/ 4047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ InvalidArtifactError)
/* harmony export */ });
class InvalidArtifactError extends Error {
    name = "InvalidArtifactError";
}


/***/ }),

/***/ 24693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ITEM),
/* harmony export */   _: () => (/* binding */ ItemNode)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _api_responses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13347);


const ITEM = `id isArchived createdAt
  status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } }`;
const ItemNode = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    isArchived: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    createdAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_0__/* .Timestamp */ .Dc,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), updatedAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_0__/* .Timestamp */ .Dc }).nullable(),
});


/***/ }),

/***/ 35329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ Actor),
/* harmony export */   Ao: () => (/* binding */ CommentNode),
/* harmony export */   IZ: () => (/* binding */ BigId),
/* harmony export */   OU: () => (/* binding */ defineCommentsConnection),
/* harmony export */   Rg: () => (/* binding */ KnownActor),
/* harmony export */   T5: () => (/* binding */ toComment),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   YK: () => (/* binding */ COMMENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _api_graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34538);
/* harmony import */ var _api_responses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13347);



const ACTOR = "{ __typename login }";
/** GraphQL omits the `[bot]` suffix, so only `__typename` distinguishes a bot from the user of the same name. */
const KnownActor = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
    .transform(({ __typename, login }) => (__typename === "Bot" ? `${login.replace(/\[bot]$/, "")}[bot]` : login));
const Actor = KnownActor.nullable().transform((login) => login ?? _api_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .GHOST */ .SE);
/** Comment ids exceed GraphQL's 32-bit `Int`, so they arrive as strings. */
const BigId = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).transform(Number).pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr());
const COMMENT = `fullDatabaseId author ${ACTOR} body createdAt editor ${ACTOR} lastEditedAt`;
const CommentNode = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    fullDatabaseId: BigId,
    author: Actor,
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    createdAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc,
    editor: Actor,
    lastEditedAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc.nullable(),
});
const toComment = (node) => ({
    id: node.fullDatabaseId,
    author: node.author,
    body: node.body,
    createdAt: node.createdAt,
    edit: node.lastEditedAt === null ? null : { by: node.editor, at: node.lastEditedAt },
});
const defineCommentsConnection = (on) => (0,_api_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .defineConnection */ .Kf)({ on, field: "comments", select: COMMENT, node: CommentNode.transform(toComment) });


/***/ }),

/***/ 79048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readIssueFields),
/* harmony export */   _U: () => (/* binding */ findByName)
/* harmony export */ });
/* unused harmony export MAX_ISSUE_FIELD_COUNT */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** An owner has at most this many issue fields. */
const MAX_ISSUE_FIELD_COUNT = 25;
const QUERY = `query issueFields($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) {
    issueFields(first: 100) {
      nodes { ... on Node { id } ... on IssueFieldCommon { name } ... on IssueFieldSingleSelect { options { id name } } }
    }
  }
}`;
const IssueField = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    options: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional(),
});
const ResponseSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ issueFields: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(IssueField.nullable()) }).nullable() }),
});
/** Reads the issue fields of the repository's owner that the token can see. */
async function readIssueFields({ pipeline, owner, name }) {
    const { repository } = await pipeline.graphql(QUERY, { owner, name }, ResponseSchema);
    return repository.issueFields?.nodes.filter((field) => field !== null) ?? [];
}
/** Ignores case, as a workflow's `if` does. */
const findByName = (fields, name) => fields.find((field) => field.name.toLowerCase() === name.toLowerCase());


/***/ }),

/***/ 15127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ listItems),
/* harmony export */   H5: () => (/* binding */ isActiveColumn),
/* harmony export */   cy: () => (/* binding */ getItemsVariables),
/* harmony export */   ld: () => (/* binding */ items),
/* harmony export */   rj: () => (/* binding */ readBoardFingerprint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _domain_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14320);
/* harmony import */ var _util_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7647);
/* harmony import */ var _api_graphql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34538);
/* harmony import */ var _api_responses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13347);
/* harmony import */ var _api_rest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75865);






const isActiveColumn = (column) => column !== null && column !== "Draft" && column !== "Done";
const Content = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt("__typename", [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("Issue"),
        number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        updatedAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_3__/* .Timestamp */ .Dc,
        repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("DraftIssue"), title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("PullRequest") }),
]);
const Value = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    updatedAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_3__/* .Timestamp */ .Dc.default(0),
    issueFieldValue: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullish(),
});
// An item has no content if the token cannot read its repository.
const ListedItem = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), isArchived: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), value: Value.nullable(), content: Content.nullable() })
    .nullable();
const items = (0,_api_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .defineConnection */ .Kf)({
    on: "ProjectV2",
    field: "items",
    filter: "query: $filter",
    variables: "$filter: String! $field: String!",
    select: `id isArchived
  value: fieldValueByName(name: $field) {
    ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt }
    ... on ProjectV2ItemIssueFieldValue { issueFieldValue { ... on IssueFieldSingleSelectValue { name } } }
  }
  content {
    __typename
    ... on Issue { number title state updatedAt repository { nameWithOwner } }
    ... on DraftIssue { title }
  }`,
    node: ListedItem,
});
/** GitHub documents no limit for a filter's length, and answers a filter that it rejects with an empty list. */
const MAX_FILTER_LENGTH = 256;
/** Returns null for a field name that a filter cannot express. */
const getQualifier = ({ field }) => /^[\w -]+$/.test(field.name) ? field.name.toLowerCase().replaceAll(" ", "-") : null;
/**
 * The filter only excludes, so a name that it cannot express costs extra pages but hides no card. It has no `repo:`
 * qualifier, which would hide drafts.
 */
function buildItemsFilter(layout) {
    const qualifier = getQualifier(layout);
    const filter = "-is:closed -is:pr";
    if (qualifier === null)
        return filter;
    const terms = layout.optionNames
        .filter((name) => !isActiveColumn(layout.findColumn(name)) && !/["\\*,]/.test(name))
        .map((name) => `-${qualifier}:"${name}"`);
    return [`-no:${qualifier}`, ...terms].reduce((joined, term) => (joined.length + term.length < MAX_FILTER_LENGTH ? `${joined} ${term}` : joined), filter);
}
const getItemsVariables = (layout) => ({ filter: buildItemsFilter(layout), field: layout.field.name });
/** Also fetches the first page, unless `firstPage` is given. */
async function listItems({ pipeline, owner, name }, layout, firstPage) {
    const listed = await items.listAll(pipeline.graphql, layout.id, firstPage, getItemsVariables(layout));
    // An item that is moved during pagination can appear on two pages.
    const distinct = new Map(listed.filter((item) => item !== null).map((item) => [item.id, item]));
    return [...distinct.values()].flatMap(({ id, isArchived, value, content }) => {
        const column = layout.findColumn(value?.issueFieldValue?.name ?? value?.name);
        const position = { item: id, column, movedAt: value?.updatedAt ?? 0 };
        if (isArchived || !isActiveColumn(column))
            return [];
        if (content?.__typename === "DraftIssue")
            return [{ ...position, kind: "draft", title: content.title }];
        if (content?.__typename !== "Issue" || content.state !== "OPEN")
            return [];
        if (content.repository.nameWithOwner.toLowerCase() !== `${owner}/${name}`.toLowerCase())
            return [];
        return [{ ...position, kind: "issue", number: content.number, title: content.title, updatedAt: content.updatedAt }];
    });
}
const FirstPage = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), updated_at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), fields: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J() }))
    .transform(_util_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeDigest */ .M);
/** Covers the first 100 items in the pipeline's active columns. Items in other columns, or in none, do not count. */
function readBoardFingerprint({ pipeline }, board, layout) {
    const activeColumns = _domain_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .Column */ .VP.options.filter(isActiveColumn);
    // Octokit sends a `+` in `q` as a space, so it becomes a wildcard, like a quote.
    const names = activeColumns.map((column) => `"${layout.options[column].name.replace(/["+]/g, "*")}"`);
    const qualifier = getQualifier(layout);
    const q = `-is:closed -is:pr${qualifier === null ? "" : ` ${qualifier}:${names.join(",")}`}`;
    const query = { project_number: board.number, q, fields: String(layout.field.databaseId), per_page: _api_rest_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_SIZE */ .m };
    return board.ownerKind === "user"
        ? pipeline.get("GET /users/{username}/projectsV2/{project_number}/items", { username: board.owner, ...query }, FirstPage)
        : pipeline.get("GET /orgs/{org}/projectsV2/{project_number}/items", { org: board.owner, ...query }, FirstPage);
}


/***/ }),

/***/ 73485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createStatusStore),
/* harmony export */   t: () => (/* binding */ normalizeStatusName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _api_responses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13347);
/* harmony import */ var _column_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24693);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35329);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15127);
// The column as the value of the board's own field Status.






const ISSUE_SELECTION = `issueStatus: status { name category { key } }
  moves: timelineItems(last: 100, itemTypes: [
    PROJECT_V2_ITEM_STATUS_CHANGED_EVENT, ASSIGNED_EVENT, REOPENED_EVENT, CLOSED_EVENT, CONNECTED_EVENT, CROSS_REFERENCED_EVENT
  ]) {
    nodes {
      __typename
      ... on ProjectV2ItemStatusChangedEvent { actor ${_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1} createdAt status wasAutomated project { id } }
      ... on AssignedEvent { createdAt }
      ... on ReopenedEvent { createdAt }
      ... on ClosedEvent { createdAt }
      ... on ConnectedEvent { createdAt }
      ... on CrossReferencedEvent { createdAt willCloseTarget }
    }
  }`;
const MoveEvent = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("ProjectV2ItemStatusChangedEvent"),
    actor: _comments_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownActor */ .Rg.nullable(),
    createdAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc,
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    wasAutomated: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    project: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
});
const OtherEvent = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["AssignedEvent", "ReopenedEvent", "ClosedEvent", "ConnectedEvent", "CrossReferencedEvent"]),
    createdAt: _api_responses_js__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc,
    willCloseTarget: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().default(true),
});
const IssueNode = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    issueStatus: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), category: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }) }).nullable(),
    moves: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt("__typename", [MoveEvent, OtherEvent]).nullable()) }),
});
const isMove = (event) => event.__typename === "ProjectV2ItemStatusChangedEvent";
/** By event: the categories of the issue statuses that GitHub sets because of it. */
const STATUS_CATEGORIES = {
    AssignedEvent: ["planned"],
    ReopenedEvent: ["backlog"],
    ClosedEvent: ["completed", "not_planned", "duplicate"],
    ConnectedEvent: ["started"],
    CrossReferencedEvent: ["started"],
};
/** How long after its cause the sync may move a card. */
const MAX_SYNC_DELAY_MS = _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
const MAX_EVENT_SKEW_MS = 2 * _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** Issue-status sync ignores case, extra spaces and emoji. Unlike `normalizeColumnName`, it keeps hyphens. */
const normalizeStatusName = (name) => name
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
/** The event of a synced move may name the person who caused it, so `wasAutomated` alone does not identify it. */
function detectStatusSync({ issueStatus }, events, { status, createdAt: addedAt }) {
    if (!issueStatus || !status?.name || normalizeStatusName(issueStatus.name) !== normalizeStatusName(status.name))
        return undefined;
    const category = issueStatus.category.key.toLowerCase();
    const causeIndex = events.findLastIndex((event) => !isMove(event) &&
        event.willCloseTarget &&
        STATUS_CATEGORIES[event.__typename].includes(category) &&
        event.createdAt <= status.updatedAt + MAX_EVENT_SKEW_MS);
    const cause = events[causeIndex];
    if (!cause)
        return "possible";
    // The sync also applies an earlier status when the issue is added to the board.
    const isRecent = status.updatedAt - Math.max(cause.createdAt, addedAt) <= MAX_SYNC_DELAY_MS;
    const isFirstMove = events.slice(causeIndex).filter(isMove).length <= 1;
    return isRecent && isFirstMove ? "confirmed" : "possible";
}
const READ_ITEM = `query item($item: ID!) { node(id: $item) { ... on ProjectV2Item { ${_column_store_js__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U} } } }`;
const MOVE = `mutation move($project: ID!, $item: ID!, $field: ID!, $option: String!) {
  updateProjectV2ItemFieldValue(
    input: { projectId: $project, itemId: $item, fieldId: $field, value: { singleSelectOptionId: $option } }
  ) { clientMutationId }
}`;
function createStatusStore(context, layout) {
    const { graphql } = context.pipeline;
    const toPosition = ({ id, status }) => ({
        item: id,
        column: layout.findColumn(status?.name),
        movedAt: status?.updatedAt ?? 0,
    });
    return {
        issueSelection: ISSUE_SELECTION,
        connectionCount: 1,
        listItems: () => (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .listItems */ .Dw)(context, layout),
        parsePlacement(node, item) {
            const issue = IssueNode.parse(node);
            const events = issue.moves.nodes
                .filter((event) => event !== null)
                .filter((event) => !isMove(event) || event.project?.id === layout.id);
            const statusSync = item && !layout.hasOtherOwner ? detectStatusSync(issue, events, item) : undefined;
            const position = item ? { ...toPosition(item), ...(statusSync && { statusSync }) } : null;
            const moves = events.filter(isMove).map(({ actor, createdAt, status, wasAutomated }, index, all) => {
                const isSynced = statusSync === "confirmed" && index === all.length - 1 && status === item?.status?.name;
                return { by: actor, at: createdAt, to: layout.findColumn(status), automated: wasAutomated || isSynced };
            });
            return { position, moves };
        },
        async readItem(item) {
            const ResponseSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ node: _column_store_js__WEBPACK_IMPORTED_MODULE_2__/* .ItemNode */ ._.nullable() });
            const { node } = await graphql(READ_ITEM, { item }, ResponseSchema, (path) => path.length === 1);
            if (!node || node.isArchived)
                return null;
            const ids = { project: layout.id, item, field: layout.field.id };
            return {
                position: toPosition(node),
                move: (to) => graphql(MOVE, { ...ids, option: layout.options[to].id }, zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()),
            };
        },
    };
}


/***/ }),

/***/ 99541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ connectToGitHub)
});

// EXTERNAL MODULE: ./build/compiled/util/cache.js
var cache = __webpack_require__(37989);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
;// CONCATENATED MODULE: ./build/compiled/github/api/download.js


/**
 * Downloads a signed URL, without a token. Returns null for 404 and 410. `readBody` is called again after a connection
 * error, so it must keep no state between calls.
 */
function downloadSignedUrl(fetch, url, readBody) {
    return (0,p_retry/* default */.Ay)(async () => {
        const response = await fetch(url, { signal: AbortSignal.timeout(2 * values/* MINUTE */.pY) });
        if (response.ok)
            return readBody(response.body ?? []);
        await response.body?.cancel();
        if (response.status === 404 || response.status === 410)
            return null;
        throw new Error(`A download from ${new URL(url).host} failed with status ${response.status}.`);
    }, { retries: 2 });
}
/** Stops reading as soon as the body exceeds `maxBytes`. */
const createLimitedReader = (maxBytes) => async (body) => {
    const chunks = [];
    let length = 0;
    for await (const chunk of body) {
        length += chunk.length;
        if (length > maxBytes)
            return "too-large";
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
};
const createTailReader = (maxBytes) => async (body) => {
    let tail = Buffer.alloc(0);
    for await (const chunk of body)
        tail = Buffer.concat([tail, chunk]).subarray(-maxBytes);
    return tail;
};

// EXTERNAL MODULE: ./build/compiled/github/api/errors.js
var api_errors = __webpack_require__(84620);
// EXTERNAL MODULE: ./build/compiled/github/api/responses.js
var responses = __webpack_require__(13347);
// EXTERNAL MODULE: ./build/compiled/github/api/rest.js
var rest = __webpack_require__(75865);
// EXTERNAL MODULE: ./build/compiled/github/actions/archive.js
var actions_archive = __webpack_require__(80458);
// EXTERNAL MODULE: ./build/compiled/github/actions/upload.js
var upload = __webpack_require__(60983);
;// CONCATENATED MODULE: ./build/compiled/github/actions/artifacts.js







const ARTIFACTS = "/repos/{owner}/{repo}/actions/artifacts";
/** The number of most recent artifacts that `list` searches if it has no filter. */
const UNFILTERED_DEPTH = 300;
const StoredArtifact = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    size_in_bytes: schemas/* int */.Whr(),
    expired: schemas/* boolean */.zMY(),
    created_at: responses/* Timestamp */.Dc.nullable(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* int */.Whr().optional() }).nullish(),
});
const Page = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(StoredArtifact) }).transform(({ artifacts }) => artifacts);
/** Uses the `pipeline` token, because all card runs share the small quota of `GITHUB_TOKEN`. */
function createArtifactsApi({ pipeline, fetch }) {
    // Every iteration waits for this list, so as many pages as it last had are requested concurrently.
    let previousPageCount = 1;
    async function listNewestArtifacts() {
        const readPage = (page) => pipeline.get(`GET ${ARTIFACTS}`, { per_page: rest/* PAGE_SIZE */.m, page }, Page);
        const pages = await Promise.all(Array.from({ length: previousPageCount }, (_, index) => readPage(index + 1)));
        while (pages.at(-1)?.length === rest/* PAGE_SIZE */.m && pages.length < UNFILTERED_DEPTH / rest/* PAGE_SIZE */.m) {
            pages.push(await readPage(pages.length + 1));
        }
        previousPageCount = Math.max(1, pages.filter(({ length }) => length > 0).length);
        return pages.flat();
    }
    async function listStoredArtifacts({ name, run, prefix }) {
        if (prefix !== undefined) {
            return (await pipeline.listAll(`GET ${ARTIFACTS}`, {}, Page)).filter((artifact) => artifact.name.startsWith(prefix));
        }
        if (run !== undefined) {
            const route = "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts";
            return (await pipeline.listAll(route, { run_id: run, name }, Page).catch(api_errors/* ignoreNotFound */.Ko)) ?? [];
        }
        if (name !== undefined)
            return pipeline.listAll(`GET ${ARTIFACTS}`, { name }, Page);
        return (await listNewestArtifacts()).filter((artifact) => artifact.name.startsWith("shipboard-"));
    }
    const uploadedNames = new Map();
    return {
        async upload(name, files, retentionDays) {
            const id = await (0,upload/* uploadArtifact */.mz)(name, files, retentionDays);
            uploadedNames.set(id, name);
            return id;
        },
        async list(filter = {}) {
            const artifactsById = new Map();
            for (const { id, name, size_in_bytes, expired, created_at, workflow_run } of await listStoredArtifacts(filter)) {
                const run = workflow_run?.id ?? filter.run;
                if (expired || run === undefined || name !== (filter.name ?? name))
                    continue;
                artifactsById.set(id, { id, name, run, bytes: size_in_bytes, createdAt: created_at ?? 0 });
            }
            return [...artifactsById.values()].sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
        },
        async download(id, fileNames) {
            const signedUrl = await pipeline
                .getRedirectUrl(`GET ${ARTIFACTS}/{artifact_id}/{archive_format}`, { artifact_id: id, archive_format: "zip" })
                .catch(api_errors/* ignoreNotFound */.Ko);
            const archive = signedUrl === null
                ? null
                : await downloadSignedUrl(fetch, signedUrl, createLimitedReader(actions_archive/* ARTIFACT_LIMITS */.Wo.bytes));
            if (archive === "too-large")
                throw (0,actions_archive/* createTooLargeError */.yJ)();
            return archive && (0,actions_archive/* extractArchive */.Qh)(archive, fileNames);
        },
        async remove(id) {
            const uploadedName = uploadedNames.get(id);
            if (uploadedName !== undefined)
                return (0,upload/* deleteOwnArtifact */.Oy)(uploadedName);
            await pipeline.writeIdempotent(`DELETE ${ARTIFACTS}/{artifact_id}`, { artifact_id: id }).catch(api_errors/* ignoreNotFound */.Ko);
        },
    };
}

// EXTERNAL MODULE: ./build/compiled/reconciler/ci/status.js
var ci_status = __webpack_require__(64810);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./build/compiled/domain/names.js
var domain_names = __webpack_require__(26463);
;// CONCATENATED MODULE: ./build/compiled/github/actions/workflow-run.js



const WorkflowRun = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP().nullish(),
    /** GitHub may add `@` and a ref. */
    path: schemas/* string */.YjP(),
    display_title: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    status: schemas/* string */.YjP().nullable(),
    conclusion: schemas/* string */.YjP().nullable(),
    run_attempt: schemas/* int */.Whr().default(1),
    head_branch: schemas/* string */.YjP().nullable(),
    repository: schemas/* object */.Ikc({ id: schemas/* int */.Whr() }).nullish(),
    head_repository: schemas/* object */.Ikc({ id: schemas/* int */.Whr() }).nullish(),
    actor: responses/* RestUser */.io,
    triggering_actor: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    html_url: schemas/* string */.YjP(),
    created_at: responses/* Timestamp */.Dc,
    updated_at: responses/* Timestamp */.Dc,
});
const WorkflowRuns = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(WorkflowRun) }).transform((page) => page.workflow_runs);
const WorkflowStates = schemas/* object */.Ikc({ workflows: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), state: schemas/* string */.YjP() })) })
    .transform(({ workflows }) => workflows);
const listWorkflowStates = (client) => client.listAll("GET /repos/{owner}/{repo}/actions/workflows", {}, WorkflowStates);
/** Identifies a pipeline workflow by `path`, because any workflow can have the same `name`. */
function findWorkflowByPath(path) {
    const file = path.replace(/@(?!.*\.ya?ml$).*/, "");
    const names = Object.keys(domain_names/* workflowFiles */.BF);
    return names.find((name) => file === `.github/workflows/${domain_names/* workflowFiles */.BF[name]}`);
}

;// CONCATENATED MODULE: ./build/compiled/github/actions/join-checks.js



const MAX_SUMMARY_LENGTH = 4_000;
const CheckRun = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    html_url: schemas/* string */.YjP().nullable(),
    details_url: schemas/* string */.YjP().nullable(),
    app: schemas/* object */.Ikc({ slug: schemas/* string */.YjP().optional() }).nullable(),
    output: schemas/* object */.Ikc({ title: schemas/* string */.YjP().nullable(), summary: schemas/* string */.YjP().nullable() })
        .transform(({ title, summary }) => [title, summary].filter(Boolean).join("\n").slice(0, MAX_SUMMARY_LENGTH)),
});
const Status = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    target_url: schemas/* string */.YjP().nullable(),
});
/**
 * Returns the id of the run of which `check` is a job. The check suite does not identify it: a check that a step creates
 * through the API is assigned to any suite of the commit, even a pipeline workflow's.
 */
function findRunId(check) {
    const [, run, createCheckJob] = /\/actions\/runs\/(\d+)\/job\/(\d+)$/.exec(check.html_url ?? "") ?? [];
    return check.app?.slug === "github-actions" && Number(createCheckJob) === check.id ? Number(run) : null;
}
function getCheckState({ status, conclusion }) {
    if (status !== "completed")
        return "pending";
    if (conclusion === "skipped" || conclusion === "neutral")
        return "skipped";
    return conclusion === "success" ? "passed" : "failed";
}
/** A run for one of these events is attached to the default branch's tip, but does not test it. */
const UNRELATED_EVENTS = new Set([
    ...["schedule", "issues", "issue_comment", "discussion", "discussion_comment", "label", "milestone"],
    ...["delete", "fork", "watch", "gollum", "public", "branch_protection_rule"],
]);
const isCi = ({ path, event }) => !findWorkflowByPath(path) && !UNRELATED_EVENTS.has(event) && !path.startsWith("dynamic/dependabot/");
/** Null for a fork's branch, which can have any name. */
const getBranch = ({ head_branch, head_repository, repository }) => !repository || head_repository?.id === repository.id ? head_branch : null;
function joinChecks(checkRuns, statuses, runs) {
    const runIds = new Set(runs.map(({ id }) => id));
    const byRun = Map.groupBy(checkRuns, (check) => {
        const run = findRunId(check);
        return run !== null && runIds.has(run) ? run : null;
    });
    const oldestFirst = runs.filter(isCi).sort((a, b) => a.id - b.id);
    const groups = Map.groupBy(oldestFirst, (run) => `${run.event} ${run.path} ${getBranch(run)}`);
    const newest = [...groups.values()].flatMap((group) => selectCurrentRun(group) ?? []);
    return [
        ...newest.flatMap((run) => listChecksOfRun(run, byRun.get(run.id) ?? [])),
        ...(byRun.get(null) ?? []).map(fromCheckRun),
        ...statuses.map(fromStatus),
    ];
}
/**
 * The newest run replaces the others, unless it has no result of its own: an event such as `labeled` can start a run
 * whose jobs are all skipped, and a concurrency group can cancel either of two runs that start together.
 */
function selectCurrentRun(oldestFirst) {
    const started = oldestFirst.filter(({ conclusion }) => conclusion !== "skipped");
    const isSuperseded = (run) => run.conclusion === "cancelled" &&
        started.some((other) => other.conclusion !== "cancelled" && other.updated_at >= run.updated_at);
    const running = started.findLast(({ status }) => status !== "completed");
    return running ?? started.findLast((run) => !isSuperseded(run)) ?? oldestFirst.at(-1);
}
function listChecksOfRun(run, jobs) {
    const state = getCheckState(run);
    const createCheckJob = (id) => ({
        id,
        run: run.id,
        attempt: run.run_attempt,
        workflow: (0,posix_.basename)(run.path.replace(/(\.ya?ml)@.*/, "$1")),
        event: run.event,
        branch: getBranch(run),
        isCancelled: run.conclusion === "cancelled",
        canRerun: run.conclusion !== "startup_failure",
        updatedAt: run.updated_at,
    });
    const checks = jobs.map((check) => {
        // While the run is pending, a failed job can belong to the previous attempt.
        const isStaleFailure = state === "pending" && getCheckState(check) === "failed";
        return {
            ...fromCheckRun(check),
            ...(isStaleFailure && { state: "pending" }),
            summary: "",
            job: createCheckJob(check.id),
        };
    });
    // Runs and jobs are not read atomically, so the failed job of a run can be missing from `jobs`.
    const lacksFailedJob = state === "failed" && checks.every((check) => check.state === "passed" || check.state === "skipped");
    if (state !== "pending" && jobs.length > 0 && !lacksFailedJob)
        return checks;
    const isActionRequired = run.conclusion === "action_required";
    return [
        ...checks,
        { name: run.name || run.path, state, isActionRequired, url: run.html_url, summary: "", job: createCheckJob(null) },
    ];
}
const fromCheckRun = (check) => ({
    name: check.name,
    state: getCheckState(check),
    isActionRequired: check.conclusion === "action_required",
    url: check.html_url ?? check.details_url,
    summary: check.output,
    job: null,
});
const fromStatus = (status) => ({
    name: status.context,
    state: status.state === "success" ? "passed" : status.state === "pending" ? "pending" : "failed",
    isActionRequired: false,
    url: status.target_url,
    summary: status.description ?? "",
    job: null,
});

;// CONCATENATED MODULE: ./build/compiled/github/actions/checks.js







const COMMIT = "/repos/{owner}/{repo}/commits/{ref}";
const RUNS = "/repos/{owner}/{repo}/actions/runs";
/** GitHub truncates a filtered list of runs at this length, regardless of `total_count`. */
const MAX_LISTED_RUN_COUNT = 1_000;
class IncompleteListError extends Error {
    name = "IncompleteListError";
}
/** Pairs each item with its page's `total_count`. */
const createCountedPageSchema = (key, entry) => schemas/* looseObject */._H3({ total_count: schemas/* int */.Whr() })
    .transform((page) => ({ total: page.total_count, entries: page[key] }))
    .pipe(schemas/* object */.Ikc({ total: schemas/* int */.Whr(), entries: schemas/* array */.YOg(entry) }))
    .transform(({ total, entries }) => entries.map((item) => ({ total, item })));
const CheckRuns = createCountedPageSchema("check_runs", CheckRun);
const Statuses = createCountedPageSchema("statuses", Status);
const Jobs = createCountedPageSchema("jobs", CheckRun.omit({ app: true, output: true, details_url: true }).transform((job) => ({ ...job, app: { slug: "github-actions" }, output: "", details_url: null })));
const Runs = createCountedPageSchema("workflow_runs", WorkflowRun);
/** An item that is added or removed between two page requests shifts the others, and can hide a failed check. */
function requireCompleteList(entries, maxCount = Infinity) {
    const distinct = new Map(entries.map(({ item }) => [item.id, item]));
    const isComplete = entries.every(({ total }) => distinct.size >= Math.min(total, maxCount));
    if (!isComplete)
        throw new IncompleteListError("GitHub's list of checks changed while it was read.");
    return [...distinct.values()];
}
function createChecksApi(context) {
    const { pipeline, checker } = context;
    /** Scheduled and issue runs accumulate on the default branch's tip, and displace its CI from the unfiltered list. */
    async function listCiRuns(sha) {
        const lists = await Promise.all([...ci_status/* CI_EVENTS */.vm].map((event) => pipeline.listAll(`GET ${RUNS}`, { head_sha: sha, event }, Runs)));
        const runs = lists.flatMap((list) => requireCompleteList(list, MAX_LISTED_RUN_COUNT));
        const jobs = await Promise.all(runs.map(({ id }) => pipeline.listAll(`GET ${RUNS}/{run_id}/jobs`, { run_id: id }, Jobs).then(requireCompleteList)));
        return { runs, jobs: jobs.flat() };
    }
    async function readChecks(sha) {
        const [checkRunEntries, statuses, firstRuns] = await Promise.all([
            checker.listAll(`GET ${COMMIT}/check-runs`, { ref: sha, filter: "latest" }, CheckRuns),
            checker.listAll(`GET ${COMMIT}/status`, { ref: sha }, Statuses).then(requireCompleteList),
            pipeline.get(`GET ${RUNS}`, { head_sha: sha, per_page: rest/* PAGE_SIZE */.m, page: 1 }, Runs),
        ]);
        if (firstRuns.some(({ total }) => total > rest/* PAGE_SIZE */.m)) {
            const { runs, jobs } = await listCiRuns(sha);
            const external = requireCompleteList(checkRunEntries, MAX_LISTED_RUN_COUNT).filter((check) => findRunId(check) === null);
            return joinChecks([...jobs, ...external], statuses, runs);
        }
        const [checkRuns, listed] = [requireCompleteList(checkRunEntries), requireCompleteList(firstRuns)];
        // The list of runs can lag behind their jobs.
        const unlistedIds = new Set(checkRuns.flatMap((check) => findRunId(check) ?? [])).difference(new Set(listed.map(({ id }) => id)));
        const unlistedRuns = await Promise.all([...unlistedIds].map((id) => pipeline.get(`GET ${RUNS}/{run_id}`, { run_id: id }, WorkflowRun).catch(api_errors/* ignoreNotFound */.Ko)));
        return joinChecks(checkRuns, statuses, [...listed, ...unlistedRuns.filter((run) => run !== null)]);
    }
    const retryOptions = {
        retries: 2,
        minTimeout: 200,
        shouldRetry: ({ error }) => error instanceof IncompleteListError,
    };
    return { listChecks: (sha) => (0,p_retry/* default */.Ay)(() => readChecks(sha), retryOptions) };
}

;// CONCATENATED MODULE: ./build/compiled/github/actions/ci-settings.js





const TokenSettings = schemas/* object */.Ikc({ default_workflow_permissions: schemas/* enum */.k5n(["read", "write"]) });
const RECENT_PULL_COUNT = 10;
/** Dependency bots report these on their own pull requests only. */
const BOT_CHECK_NAME = /^renovate\/|dependabot/i;
const RECENT_CHECKS = `query recentChecks($owner: String!, $name: String!, $base: String!) {
  repository(owner: $owner, name: $name) {
    pullRequests(baseRefName: $base, first: ${RECENT_PULL_COUNT}, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { state commits(last: 1) { nodes { commit { ...checks } } } }
    }
    ref(qualifiedName: $base) { target { ...checks } }
  }
}
fragment checks on Commit {
  statusCheckRollup {
    contexts(first: 100) {
      nodes { ... on CheckRun { name checkSuite { app { slug } } } ... on StatusContext { context } }
    }
  }
}`;
const RollupEntry = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ context: schemas/* string */.YjP() }).transform(({ context }) => ({ name: context, isExternal: true })),
    schemas/* object */.Ikc({ name: schemas/* string */.YjP(), checkSuite: schemas/* object */.Ikc({ app: schemas/* object */.Ikc({ slug: schemas/* string */.YjP() }).nullable() }) })
        .transform(({ name, checkSuite }) => ({ name, isExternal: checkSuite.app?.slug !== "github-actions" })),
]);
const CommitChecks = schemas/* object */.Ikc({
    statusCheckRollup: schemas/* object */.Ikc({ contexts: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(RollupEntry.nullable()) }) }).nullable(),
})
    .transform(({ statusCheckRollup }) => statusCheckRollup?.contexts.nodes.filter((entry) => entry !== null) ?? []);
const PullChecks = schemas/* object */.Ikc({ state: schemas/* string */.YjP(), commits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: CommitChecks })) }) })
    .transform(({ state, commits }) => ({ state, checks: commits.nodes.flatMap(({ commit }) => commit) }));
const RecentChecks = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequests: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(PullChecks.nullable()) }),
        ref: schemas/* object */.Ikc({ target: CommitChecks }).nullable(),
    }),
});
function createCiSettingsApi({ pipeline, checker, owner, name }) {
    return {
        async getDefaultTokenPermission() {
            try {
                const settings = await pipeline.get("GET /repos/{owner}/{repo}/actions/permissions/workflow", {}, TokenSettings);
                return settings.default_workflow_permissions;
            }
            catch (error) {
                if (error instanceof errors/* SetupError */.w || (0,api_errors/* hasStatus */.Ro)(error, 403, 404))
                    return null;
                throw error;
            }
        },
        async listDisabledWorkflows() {
            const workflows = await listWorkflowStates(pipeline);
            return workflows.filter(({ state }) => state.startsWith("disabled")).map(({ path }) => (0,posix_.basename)(path));
        },
        async listRecentExternalChecks(base) {
            const { repository } = await checker.graphql(RECENT_CHECKS, { owner, name, base }, RecentChecks);
            const pulls = repository.pullRequests.nodes.filter((pull) => pull !== null);
            // The checks of the few open pull requests may not have appeared yet.
            const hasHistory = pulls.length === RECENT_PULL_COUNT || pulls.some(({ state, checks }) => state !== "OPEN" && checks.length > 0);
            const checks = [...pulls.flatMap((pull) => pull.checks), ...(hasHistory ? [] : (repository.ref?.target ?? []))];
            const names = checks.filter(({ isExternal }) => isExternal).map((check) => check.name);
            return [...new Set(names)].filter((checkName) => !BOT_CHECK_NAME.test(checkName));
        },
    };
}

// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
// EXTERNAL MODULE: ./build/compiled/domain/deploy-order.js
var deploy_order = __webpack_require__(46197);
// EXTERNAL MODULE: ./build/compiled/domain/resources.js
var resources = __webpack_require__(37582);
// EXTERNAL MODULE: ./build/compiled/reconciler/deployment/good-commits.js
var good_commits = __webpack_require__(30159);
;// CONCATENATED MODULE: ./build/compiled/github/actions/deployments.js







const DEPLOYMENTS = "/repos/{owner}/{repo}/deployments";
const STATUSES = `${DEPLOYMENTS}/{deployment_id}/statuses`;
const ENVIRONMENT = "production";
const MAX_DESCRIPTION_LENGTH = 140;
const MAX_PREVIEW_COUNT = 10;
const Payload = schemas/* object */.Ikc({ kind: deploy_order/* DeployKind */.eA, run: values.Id });
const Deployments = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    sha: values/* Sha */.$R,
    task: schemas/* string */.YjP(),
    environment: schemas/* string */.YjP(),
    production_environment: schemas/* boolean */.zMY().optional(),
    payload: Payload.nullable().catch(null),
    creator: responses/* RestUser */.io,
    created_at: responses/* Timestamp */.Dc,
}));
/** Newest first. */
const deployments_Statuses = schemas/* array */.YOg(schemas/* object */.Ikc({ state: schemas/* string */.YjP(), creator: responses/* RestUser */.io, environment_url: schemas/* string */.YjP().nullish() }));
/** Returns null if the outcome is unknown: after 90 days GitHub keeps only the last status, which may be `inactive`. */
function getDeploymentState(statuses) {
    const latest = statuses.find(({ creator, state }) => creator === resources/* ACTIONS_BOT */.a && state !== "inactive")?.state;
    if (latest === "success")
        return "good";
    if (latest === "failure" || latest === "error")
        return "failed";
    return !latest && statuses[0]?.state === "inactive" ? null : "running";
}
function createDeploymentsApi({ notifier }) {
    const listStatuses = (deployment_id) => notifier.listAll(`GET ${STATUSES}`, { deployment_id }, deployments_Statuses);
    const finalStates = new index_min/* LRUCache */.q({ max: 1_000 });
    async function readState(id) {
        const state = finalStates.get(id) ?? getDeploymentState(await listStatuses(id));
        if (state && state !== "running")
            finalStates.set(id, state);
        return state;
    }
    async function createStatus(status) {
        await notifier.writeIdempotent(`POST ${STATUSES}`, status);
        finalStates.delete(status.deployment_id);
    }
    return {
        async listDeployments() {
            const deployments = [];
            const filter = { task: deploy_order/* DEPLOY_TASK */.so, environment: ENVIRONMENT };
            for await (const page of notifier.listPages(`GET ${DEPLOYMENTS}`, filter, Deployments)) {
                for (const { id, sha, task, payload, creator, created_at } of page) {
                    if (task !== deploy_order/* DEPLOY_TASK */.so || creator !== resources/* ACTIONS_BOT */.a || !payload)
                        continue;
                    const state = await readState(id);
                    if (state)
                        deployments.push({ id, sha, ...payload, state, at: created_at });
                    if (state === "good" && (0,good_commits/* getPreviousGoodSha */.R)(deployments) !== null)
                        return deployments;
                }
            }
            return deployments;
        },
        async startDeployment({ kind, sha, run, logUrl }) {
            const deployment = {
                ref: sha,
                task: deploy_order/* DEPLOY_TASK */.so,
                environment: ENVIRONMENT,
                production_environment: true,
                payload: { kind, run },
                // By default GitHub would merge the default branch in, and reject the request while any check is unfinished.
                auto_merge: false,
                required_contexts: [],
            };
            const id = await notifier.writeOnce(`POST ${DEPLOYMENTS}`, deployment, responses/* ResourceId */.K6);
            await createStatus({
                deployment_id: id,
                state: "in_progress",
                log_url: logUrl,
            });
            return id;
        },
        endDeployment: (id, { good, text, logUrl, url }) => createStatus({
            deployment_id: id,
            state: good ? "success" : "failure",
            // GitHub rejects characters outside the Basic Multilingual Plane here.
            description: text.replace(/[\u{10000}-\u{10FFFF}\p{Cs}]/gu, "").slice(0, MAX_DESCRIPTION_LENGTH),
            log_url: logUrl,
            environment_url: url ?? undefined,
        }),
        async listPreviewUrls(sha) {
            const others = (await notifier.listAll(`GET ${DEPLOYMENTS}`, { sha }, Deployments)).filter(({ task, production_environment }) => task !== deploy_order/* DEPLOY_TASK */.so && !production_environment);
            const newest = [...Map.groupBy(others, ({ environment }) => environment).values()].flatMap(([first]) => first ?? []);
            const statuses = await Promise.all(newest.slice(0, MAX_PREVIEW_COUNT).map(({ id }) => listStatuses(id)));
            const urls = statuses.flatMap(([latest]) => (latest?.state === "success" && latest.environment_url) || []);
            return [...new Set(urls.filter((url) => /^https?:\/\//.test(url)))];
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/actions/jobs.js





const RUN = "/repos/{owner}/{repo}/actions/runs/{run_id}";
const MAX_LOG_BYTES = 256 * 1024;
const Job = schemas/* object */.Ikc({
    runner_name: schemas/* string */.YjP().nullish(),
    started_at: responses/* Timestamp */.Dc.nullable(),
    completed_at: responses/* Timestamp */.Dc.nullable(),
});
const jobs_Jobs = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(Job) }).transform(({ jobs }) => jobs);
/** A job that was skipped, or cancelled while it was queued, has timestamps but no runner. */
function getBilledMinutes({ runner_name, started_at, completed_at }) {
    if (!runner_name || started_at === null)
        return 0;
    return Math.max(1, Math.ceil(((completed_at ?? Date.now()) - started_at) / values/* MINUTE */.pY));
}
function createJobsApi({ pipeline, notifier, fetch }) {
    return {
        async getJobLog(job_id) {
            const url = await notifier
                .getRedirectUrl("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { job_id })
                .catch(api_errors/* ignoreNotFound */.Ko);
            const tail = url && (await downloadSignedUrl(fetch, url, createTailReader(MAX_LOG_BYTES)));
            // The truncation may have split a multi-byte character.
            return tail ? new TextDecoder().decode(tail).replace(/^\uFFFD+/, "") : "";
        },
        async rerunFailedJobs(run_id) {
            await pipeline.writeOnce(`POST ${RUN}/rerun-failed-jobs`, { run_id }, schemas/* unknown */.L5J());
        },
        async getJobStartTime(run_id) {
            const jobs = await pipeline.listAll(`GET ${RUN}/jobs`, { run_id }, jobs_Jobs);
            return jobs.find(({ runner_name, completed_at }) => runner_name && completed_at === null)?.started_at ?? null;
        },
        async getRunMinutes(run_id) {
            const jobs = await pipeline.listAll(`GET ${RUN}/jobs`, { run_id, filter: "all" }, jobs_Jobs).catch(api_errors/* ignoreNotFound */.Ko);
            return (jobs ?? []).reduce((sum, job) => sum + getBilledMinutes(job), 0);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/commits.js






const MAX_FILE_BYTES = 2 ** 20;
const RefTarget = schemas/* object */.Ikc({ object: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), sha: values/* Sha */.$R }) });
const Refs = schemas/* array */.YOg(RefTarget.extend({ ref: schemas/* string */.YjP() }));
const Comparison = schemas/* object */.Ikc({ behind_by: schemas/* int */.Whr() });
const Commit = schemas/* object */.Ikc({ sha: values/* Sha */.$R, verification: schemas/* object */.Ikc({ verified: schemas/* boolean */.zMY() }) });
const Content = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ type: schemas/* string */.YjP(), size: schemas/* int */.Whr(), content: schemas/* string */.YjP().optional() }),
    schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(() => null),
]);
/** Whether `head` is `base` or descends from it. Throws a 404 error for a missing commit or unrelated histories. */
async function isDescendant(client, range) {
    // Only the first page lists the changed files, which can be megabytes.
    const parameters = { ...range, per_page: 1, page: 2 };
    const comparison = await client.get("GET /repos/{owner}/{repo}/compare/{base}...{head}", parameters, Comparison);
    return comparison.behind_by === 0;
}
function createCommitsApi({ pipeline }) {
    async function readRefTarget(ref) {
        const request = pipeline.get("GET /repos/{owner}/{repo}/git/ref/{ref}", { ref }, RefTarget);
        // 409: the repository is empty.
        return (await request.catch((0,api_errors/* recoverFromStatus */.LD)([404, 409], null)))?.object;
    }
    const isCachedDescendant = (0,cache/* memoize */.U)(1_000, (head, base) => isDescendant(pipeline, { base, head }));
    return {
        async readFile(path, commit) {
            const entry = await pipeline
                .get("GET /repos/{owner}/{repo}/contents/{path}", { path, ref: commit }, Content)
                .catch(api_errors/* ignoreNotFound */.Ko);
            if (entry?.type !== "file")
                return null;
            if (entry.size > MAX_FILE_BYTES)
                throw new errors/* SetupError */.w(`${path} is larger than 1 MiB. Shorten it.`);
            return Buffer.from(entry.content ?? "", "base64");
        },
        async resolveRef(ref) {
            let target = await readRefTarget(ref);
            while (target?.type === "tag") {
                const parameters = { tag_sha: target.sha };
                target = (await pipeline.get("GET /repos/{owner}/{repo}/git/tags/{tag_sha}", parameters, RefTarget)).object;
            }
            return target?.type === "commit" ? target.sha : null;
        },
        async listBranches() {
            // This endpoint is not paginated.
            const parameters = { ref: `heads/${domain_names/* BRANCH_PREFIX */.sM}` };
            const refs = await pipeline.get("GET /repos/{owner}/{repo}/git/matching-refs/{ref}", parameters, Refs);
            const branches = refs.map(({ ref, object }) => [ref.slice("refs/heads/".length), object.sha]);
            return new Map(branches.filter(([name]) => name.startsWith(domain_names/* BRANCH_PREFIX */.sM)));
        },
        async setTag(name, sha) {
            const ref = `tags/${name}`;
            const current = await readRefTarget(ref);
            if (current?.sha === sha)
                return;
            if (current)
                await pipeline.writeIdempotent("PATCH /repos/{owner}/{repo}/git/refs/{ref}", { ref, sha, force: true });
            else
                await pipeline.writeOnce("POST /repos/{owner}/{repo}/git/refs", { ref: `refs/${ref}`, sha }, RefTarget);
        },
        containsCommit: (commit, ancestor) => isCachedDescendant(commit, ancestor).catch((0,api_errors/* recoverFromStatus */.LD)([404], false)),
        async createCommit({ tree, parents, message }) {
            const parameters = { tree, parents: [...parents], message };
            const commit = await pipeline.writeOnce("POST /repos/{owner}/{repo}/git/commits", parameters, Commit);
            return { sha: commit.sha, signed: commit.verification.verified };
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/actions/runs.js









const WORKFLOW = "/repos/{owner}/{repo}/actions/workflows/{workflow_id}";
const runs_RUN = "/repos/{owner}/{repo}/actions/runs/{run_id}";
const RECENT_RUN_COUNT = 50;
const UNFINISHED_STATUSES = ["requested", "pending", "waiting", "queued", "in_progress"];
const RunWithCommit = WorkflowRun.extend({ head_sha: values/* Sha */.$R });
const Dispatched = schemas/* object */.Ikc({ workflow_run_id: schemas/* int */.Whr() });
/** Returns null unless `run` used a pipeline workflow of the default branch. A fork's branch can have the same name. */
function toPipelineRun(run, repository) {
    const workflow = findWorkflowByPath(run.path);
    const isFromDefaultBranch = run.head_branch === repository.defaultBranch && run.head_repository?.id === repository.id;
    if (!workflow || !isFromDefaultBranch || run.event.startsWith("pull_request"))
        return null;
    return {
        id: run.id,
        workflow,
        title: run.display_title,
        event: run.event,
        actor: run.triggering_actor?.login ?? run.actor,
        attempt: run.run_attempt,
        state: run.status === "completed" ? "ended" : run.status === "in_progress" ? "running" : "queued",
        conclusion: run.conclusion,
        createdAt: run.created_at,
        updatedAt: run.updated_at,
    };
}
const createWorkflowErrorHandler = (workflow) => (error) => {
    const file = `.github/workflows/${domain_names/* workflowFiles */.BF[workflow]}`;
    if ((0,api_errors/* hasStatus */.Ro)(error, 404)) {
        throw new errors/* SetupError */.w(`The default branch has no ${file}. Copy it from Shipboard's workflows-templates directory.`);
    }
    if ((0,api_errors/* hasStatus */.Ro)(error, 422)) {
        throw new errors/* SetupError */.w(`GitHub will not start ${file} (${error.message}). ` +
            "Enable it on the Actions tab, and compare it with Shipboard's template.");
    }
    throw error;
};
function createRunsApi(context) {
    const { pipeline } = context;
    const { resolveRef, containsCommit } = createCommitsApi(context);
    const readRun = (run_id) => pipeline.get(`GET ${runs_RUN}`, { run_id }, RunWithCommit).catch(api_errors/* ignoreNotFound */.Ko);
    /** Finds runs beyond the first page. `status` takes one value, so this sends several requests, and is cached. */
    const listUnfinishedRunIds = (0,cache/* memoize */.U)(500, async (workflow_id, _oldestListedId) => {
        const lists = UNFINISHED_STATUSES.map((status) => pipeline.listAll(`GET ${WORKFLOW}/runs`, { workflow_id, status }, WorkflowRuns));
        return new Set((await Promise.all(lists)).flat().map(({ id }) => id));
    }, values/* MINUTE */.pY);
    /** A run keeps its branch's old name. After a rename, `branch` resolves to nothing and `sha` is still merged. */
    const wasOnDefaultBranch = (0,cache/* memoize */.U)(500, async (branch, sha) => {
        if (branch === "")
            return false;
        const { defaultBranch } = await context.getRepository();
        const [head, tag, tip] = await Promise.all([`heads/${branch}`, `tags/${branch}`, `heads/${defaultBranch}`].map(resolveRef));
        return head === null && tag === null && !!tip && containsCommit(tip, sha);
    }, values/* MINUTE */.pY);
    return {
        async listRuns(workflow) {
            const repository = await context.getRepository();
            const workflow_id = domain_names/* workflowFiles */.BF[workflow];
            const parameters = { workflow_id, branch: repository.defaultBranch, per_page: RECENT_RUN_COUNT };
            const newest = await pipeline
                .get(`GET ${WORKFLOW}/runs`, parameters, WorkflowRuns)
                .catch(createWorkflowErrorHandler(workflow));
            const oldest = newest[RECENT_RUN_COUNT - 1];
            const olderIds = oldest
                ? (await listUnfinishedRunIds(workflow_id, oldest.id)).difference(new Set(newest.map(({ id }) => id)))
                : [];
            return [...newest, ...(await Promise.all([...olderIds].map(readRun)))]
                .flatMap((run) => (run && toPipelineRun(run, repository)) ?? [])
                .sort((a, b) => b.id - a.id);
        },
        async getRun(id) {
            const [run, repository] = await Promise.all([readRun(id), context.getRepository()]);
            if (!run)
                return null;
            const current = toPipelineRun(run, repository);
            if (current)
                return current;
            const renamed = toPipelineRun({ ...run, head_branch: repository.defaultBranch }, repository);
            return renamed && (await wasOnDefaultBranch(run.head_branch ?? "", run.head_sha)) ? renamed : null;
        },
        async getAnyRun(id) {
            const run = await readRun(id);
            return (run && {
                workflowFile: (0,posix_.basename)(run.path.replace(/@.*/, "")),
                event: run.event,
                branch: run.head_branch,
                sha: run.head_sha,
                actors: [run.actor, run.triggering_actor?.login ?? run.actor],
                hasEnded: run.status === "completed",
            });
        },
        async getQueueFingerprint(workflow) {
            const parameters = { workflow_id: domain_names/* workflowFiles */.BF[workflow], per_page: RECENT_RUN_COUNT };
            const runs = await pipeline.get(`GET ${WORKFLOW}/runs`, parameters, WorkflowRuns);
            return runs.flatMap(({ id, status }) => (status === "completed" ? [] : `${id} ${status}`)).join();
        },
        async dispatchWorkflow(workflow, inputs) {
            const ref = (await context.getRepository()).defaultBranch;
            const parameters = { workflow_id: domain_names/* workflowFiles */.BF[workflow], ref, inputs, return_run_details: true };
            const request = pipeline.writeOnce(`POST ${WORKFLOW}/dispatches`, parameters, Dispatched);
            return (await request.catch(createWorkflowErrorHandler(workflow))).workflow_run_id;
        },
        // 409: the run has already finished.
        cancelRun: (run_id) => pipeline.writeIdempotent(`POST ${runs_RUN}/cancel`, { run_id }).catch((0,api_errors/* recoverFromStatus */.LD)([404, 409], undefined)),
    };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/@octokit/request-error/dist-src/index.js
var dist_src = __webpack_require__(31015);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 14 modules
var utils = __webpack_require__(80846);
;// CONCATENATED MODULE: ./build/compiled/github/api/send-request.js
// Sends one request with Octokit. It has no retry or throttling plugin: `transport.ts` decides whether to resend.




const REQUEST_TIMEOUT_MS = 30 * values/* SECOND */.Z2;
/** @actions/github applies the runner's proxy variables to its default `baseUrl` only. */
const getDefaultFetch = (apiUrl) => apiUrl === utils/* defaults */.NT.baseUrl ? utils/* defaults */.NT.request?.fetch : globalThis.fetch;
function createRequestSender({ apiUrl, fetch }) {
    const request = new utils/* GitHub */.gq({ baseUrl: apiUrl, userAgent: "shipboard" }).request.defaults({
        headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
        request: {
            fetch,
            // No plugin registers a hook, and the empty hook chain would merge the options of each request twice.
            hook: null,
            // Octokit's parser returns "" for a truncated body, which must be retried, and its BigInt reviver is slow.
            parseSuccessResponseBody: false,
            // Its only warning is about a `Deprecation` header, and would be repeated for each poll.
            log: { warn() { } },
        },
    });
    return async (route, parameters) => {
        try {
            const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
            const { status, headers, data } = await request(route, {
                ...parameters,
                request: { ...parameters.request, signal },
            });
            const body = data ? Buffer.concat(await Array.fromAsync(data)).toString() : "";
            return { status, headers, data: body && headers["content-type"]?.includes("json") ? JSON.parse(body) : body };
        }
        catch (error) {
            if (!(error instanceof dist_src/* RequestError */.G))
                return createServerError((0,errors/* getErrorMessage */.u)(error), route);
            return error.response?.status === 304 ? error.response : normalizeMessage(error);
        }
    };
}
const createServerError = (message, route) => new dist_src/* RequestError */.G(message, 500, { request: { method: "POST", url: route, headers: {} } });
/** The message can appear on a card, so it has no documentation URL, nor the HTML page of a proxy. */
function normalizeMessage(error) {
    if (!error.response)
        return error;
    const { message, documentation_url: documentationUrl } = Object(error.response.data);
    error.message = message ? error.message.replace(` - ${documentationUrl}`, "") : `GitHub answered ${error.status}.`;
    return error;
}

;// CONCATENATED MODULE: ./build/compiled/github/api/classify-error.js





const GraphqlErrors = schemas/* object */.Ikc({ errors: schemas/* array */.YOg(api_errors/* GraphqlErrorEntry */.wh) });
/** GraphQL reports its rate limits and its internal errors with the status 200. */
const listGraphqlErrors = ({ data }) => Object.hasOwn(Object(data), "errors") ? (GraphqlErrors.safeParse(data).data?.errors ?? []) : [];
/** Reads the headers in GitHub's documented order. `x-ratelimit-reset` is rounded, so one second is added. */
function getRateLimitEnd(headers, now) {
    const retryAfterMs = Number(headers["retry-after"]) * values/* SECOND */.Z2;
    const resetAt = Number(headers["x-ratelimit-reset"]) * values/* SECOND */.Z2;
    if (retryAfterMs > 0)
        return now + retryAfterMs;
    return headers["x-ratelimit-remaining"] === "0" && resetAt > 0 ? Math.max(now, resetAt) + values/* SECOND */.Z2 : now + values/* MINUTE */.pY;
}
function classifyError(error, now) {
    const { status, message, response: { headers = {} } = {} } = error;
    const isQuotaExhausted = headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
    if (status === 429 || (status === 403 && isQuotaExhausted)) {
        return { kind: "rate-limited", until: getRateLimitEnd(headers, now) };
    }
    return { kind: status >= 500 || status === 408 ? "server-error" : "client-error", error };
}
function classifyResponse(response, route, now) {
    if (response instanceof dist_src/* RequestError */.G)
        return classifyError(response, now);
    const errors = listGraphqlErrors(response);
    // GitHub sends both RATE_LIMIT and RATE_LIMITED.
    if (errors.some(({ type, message }) => type?.startsWith("RATE_LIMIT") || /secondary rate limit/i.test(message))) {
        return { kind: "rate-limited", until: getRateLimitEnd(response.headers, now) };
    }
    const internal = errors.find(({ message }) => message.includes("Something went wrong while executing your query"));
    return internal
        ? { kind: "server-error", error: createServerError(internal.message, route) }
        : { kind: "success", response };
}

;// CONCATENATED MODULE: ./build/compiled/github/api/rate-limiter.js


const sleep = (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs));
/** The returned function resolves once `cost` fits into `maxCost` per `windowMs`. A burst is not delayed. */
function createSlidingWindow(maxCost, windowMs) {
    // One entry for each point that was spent in the window, oldest first.
    const spendTimes = [];
    return async (cost) => {
        for (;;) {
            const now = Date.now();
            while ((spendTimes[0] ?? now) <= now - windowMs)
                spendTimes.shift();
            const blockingTime = spendTimes[spendTimes.length + cost - maxCost - 1];
            if (blockingTime === undefined)
                return void spendTimes.push(...Array(cost).fill(now));
            const waitMs = blockingTime + windowMs - now;
            if (waitMs > api_errors/* MAX_RATE_LIMIT_WAIT_MS */.r1)
                throw new api_errors/* RateLimitError */.OE(now + waitMs);
            await sleep(waitMs);
        }
    };
}
/** GitHub's documented secondary rate limits for one token. 50 of the 900 REST points are left to its other users. */
function createRateLimiter() {
    const acquireRestPoints = createSlidingWindow(850, values/* MINUTE */.pY);
    const acquireGraphqlPoints = createSlidingWindow(2_000, values/* MINUTE */.pY);
    const creationWindows = [createSlidingWindow(500, values/* HOUR */.dp), createSlidingWindow(80, values/* MINUTE */.pY)];
    return async ({ isGraphql, isWrite, isCreation }) => {
        if (isCreation)
            for (const acquireCreation of creationWindows)
                await acquireCreation(1);
        await (isGraphql ? acquireGraphqlPoints : acquireRestPoints)(isWrite ? 5 : 1);
    };
}
/** GitHub allows 90 s of CPU time a minute, and suggests the summed response time as its estimate. */
const MAX_RESPONSE_TIME_PER_MINUTE_MS = 90 * values/* SECOND */.Z2;
/** GitHub ends a request after this, so the rest of a longer response time is the network's. */
const MAX_PROCESSING_TIME_MS = 10 * values/* SECOND */.Z2;
/** The returned function delays `send` while the responses of the last minute exceed the budget. */
function createResponseTimeLimiter() {
    const responses = [];
    let totalMs = 0;
    return async (send) => {
        for (let oldest = responses[0]; oldest; oldest = responses[0]) {
            const waitMs = oldest.endedAt + values/* MINUTE */.pY - Date.now();
            if (waitMs <= 0)
                totalMs -= responses.shift()?.durationMs ?? 0;
            else if (totalMs >= MAX_RESPONSE_TIME_PER_MINUTE_MS)
                await sleep(waitMs);
            else
                break;
        }
        const startedAt = Date.now();
        const response = await send();
        const durationMs = Math.min(Date.now() - startedAt, MAX_PROCESSING_TIME_MS);
        responses.push({ endedAt: Date.now(), durationMs });
        totalMs += durationMs;
        return response;
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/api/transport.js






/** GitHub allows 100. */
const MAX_CONCURRENCY = 40;
const MAX_RETRY_COUNT = 3;
const MAX_RATE_LIMIT_RETRY_COUNT = 2;
/** Each transport tracks the rate limits of one credential. */
function createTransport(endpoint, credential) {
    const sendRequest = createRequestSender(endpoint);
    const [tokens, authentication] = "hook" in credential ? [null, { hook: credential.hook }] : [credential, null];
    // REST and GraphQL have separate quotas.
    const limitedUntil = { rest: 0, graphql: 0 };
    const acquirePoints = createRateLimiter();
    const limitResponseTime = createResponseTimeLimiter();
    const limitConcurrency = (0,p_limit/* default */.A)(MAX_CONCURRENCY);
    const describeRequest = ({ request }) => `${request.method} ${request.url.replace(endpoint.apiUrl, "").replace(/\?.*/, "")}`;
    return async ({ route, parameters, headers, effect, redirect }) => {
        const isGraphql = route === `POST ${endpoint.graphqlUrl}`;
        const quota = isGraphql ? "graphql" : "rest";
        let [rateLimitCount, retryCount, unauthorizedCount] = [0, 0, 0];
        for (;;) {
            // GitHub may ban a client that sends requests while it is rate limited.
            const waitMs = limitedUntil[quota] - Date.now();
            if (waitMs > api_errors/* MAX_RATE_LIMIT_WAIT_MS */.r1 || rateLimitCount > MAX_RATE_LIMIT_RETRY_COUNT) {
                throw new api_errors/* RateLimitError */.OE(limitedUntil[quota]);
            }
            if (waitMs > 0)
                await sleep(waitMs);
            await acquirePoints({
                isGraphql,
                isWrite: effect !== "none",
                isCreation: !isGraphql && route.startsWith("POST"),
            });
            const token = await tokens?.getToken();
            const response = await limitConcurrency(limitResponseTime, () => sendRequest(route, {
                ...parameters,
                headers: { ...headers, ...(tokens && { authorization: `Bearer ${token}` }) },
                request: { redirect, ...authentication },
            }));
            const outcome = classifyResponse(response, route, Date.now());
            if (outcome.kind === "success")
                return outcome.response;
            if (outcome.kind === "rate-limited") {
                limitedUntil[quota] = Math.max(limitedUntil[quota], outcome.until);
                rateLimitCount++;
            }
            else if (outcome.kind === "server-error" && effect !== "once" && retryCount < MAX_RETRY_COUNT) {
                await sleep((++retryCount) ** 2 * values/* SECOND */.Z2);
            }
            else if (!(outcome.error.status === 401 && unauthorizedCount++ === 0 && token && tokens?.invalidateToken(token))) {
                throw (0,api_errors/* translateError */.ZO)(outcome.error, credential, describeRequest(outcome.error));
            }
        }
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/grant.js

async function readTokenGrant(endpoint, tokens) {
    if (tokens.kind === "workflow")
        return { kind: "workflow" };
    const { headers } = await createTransport(endpoint, tokens)({ route: "GET /user", effect: "none" });
    const scopes = headers["x-oauth-scopes"];
    if (scopes === undefined)
        return { kind: "fine-grained" };
    return { kind: "classic", scopes: scopes.match(/[^,\s]+/g) ?? [] };
}

// EXTERNAL MODULE: ./build/compiled/github/api/graphql.js
var api_graphql = __webpack_require__(34538);
// EXTERNAL MODULE: ./build/compiled/domain/columns.js
var domain_columns = __webpack_require__(14320);
// EXTERNAL MODULE: ./build/compiled/github/board/issue-fields.js
var issue_fields = __webpack_require__(79048);
;// CONCATENATED MODULE: ./build/compiled/github/board/layout.js




const BOARD_FIELDS = `fields(first: 100) { nodes { ... on ProjectV2FieldCommon { name databaseId isIssueField } } }`;
/** Parses `BOARD_FIELDS` to the issue fields that the board shows. */
const LinkedFields = schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), databaseId: schemas/* int */.Whr(), isIssueField: schemas/* boolean */.zMY() }).nullable()) })
    .transform(({ nodes }) => nodes.flatMap((field) => (field?.isIssueField ? field : [])));
const buildLayoutQuery = (ownerKind) => `query board($login: String!, $number: Int!) {
  owner: ${ownerKind}(login: $login) {
    projectV2(number: $number) {
      id
      title
      field(name: "Status") { ... on ProjectV2SingleSelectField { id databaseId name options { id name } } }
      ${BOARD_FIELDS}
    }
  }
}`;
const StatusField = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    databaseId: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    options: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP() })),
});
const Project = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    field: schemas/* union */.KCZ([StatusField, schemas/* strictObject */.rej({}).transform(() => null)]).nullable(),
    fields: LinkedFields,
});
const ResponseSchema = schemas/* object */.Ikc({ owner: schemas/* object */.Ikc({ projectV2: Project.nullable() }).nullable() });
async function readProject(context, board) {
    const variables = { login: board.owner, number: board.number };
    const project = (await context.pipeline.graphql(buildLayoutQuery(board.ownerKind), variables, ResponseSchema, () => true)).owner?.projectV2;
    if (project)
        return project;
    const access = context.pipeline.kind === "app"
        ? "the App has the organization permission Projects: read and write"
        : "SHIPBOARD_TOKEN has the project scope, and that its owner can write to the board";
    throw new errors/* SetupError */.w(`No board was found at ${board.url}. Check \`board\` in .github/shipboard.yml, and that ${access}.`);
}
async function readColumnField(context, { board, columnField }) {
    const [project, issueFields] = await Promise.all([
        readProject(context, board),
        columnField === null ? [] : (0,issue_fields/* readIssueFields */.N)(context),
    ]);
    const { title } = project;
    if (columnField === null) {
        if (project.field)
            return { project, field: project.field };
        throw new errors/* SetupError */.w(`The board "${title}" has no single-select field "Status". Add one, or give it that name.`);
    }
    const issueField = (0,issue_fields/* findByName */._U)(issueFields, columnField);
    if (!issueField?.options) {
        throw new errors/* SetupError */.w(`${context.owner} has no single-select issue field "${columnField}" that the token can see. ` +
            "Run `shipboard init` to create it, or correct `column-field` in .github/shipboard.yml.");
    }
    const linked = (0,issue_fields/* findByName */._U)(project.fields, columnField);
    if (!linked) {
        throw new errors/* SetupError */.w(`The board "${title}" does not show the issue field "${issueField.name}". Run \`shipboard init\` to add it.`);
    }
    return { project, field: { ...issueField, options: issueField.options, databaseId: linked.databaseId } };
}
async function readLayout(context, config) {
    const { board, columns, columnField } = config;
    assertBoardAccess(context, board);
    const hasOtherOwner = board.owner.toLowerCase() !== context.owner.toLowerCase();
    if (hasOtherOwner && columnField !== null) {
        throw new errors/* SetupError */.w(`A board shows issue fields only for its own owner's issues, and ${board.url} does not belong to ${context.owner}. ` +
            `Use a board of ${context.owner}, or remove \`column-field\` from .github/shipboard.yml.`);
    }
    const { project, field } = await readColumnField(context, config);
    const optionNames = field.options.map(({ name }) => name);
    const findOption = (column) => {
        const name = columns[column];
        const matches = field.options.filter((option) => (0,domain_columns/* normalizeColumnName */.lI)(option.name) === (0,domain_columns/* normalizeColumnName */.lI)(name));
        const option = matches.find((candidate) => candidate.name === name) ?? matches[0];
        if (option)
            return option;
        const subject = columnField === null ? `The board "${project.title}"` : `The issue field "${field.name}"`;
        throw new errors/* SetupError */.w(`${subject} has no column "${name}"; it has ${optionNames.join(", ")}. ` +
            `Add it, or map it in .github/shipboard.yml: columns: { ${column}: <your name> }`);
    };
    const options = Object.fromEntries(domain_columns/* Column */.VP.options.map((column) => [column, findOption(column)]));
    const byKey = new Map(domain_columns/* Column */.VP.options.map((column) => [(0,domain_columns/* normalizeColumnName */.lI)(columns[column]), column]));
    return {
        id: project.id,
        hasOtherOwner,
        field,
        options: options,
        optionNames,
        findColumn: (name) => (name && byKey.get((0,domain_columns/* normalizeColumnName */.lI)(name))) || null,
    };
}
/** In these cases GitHub reports only that the board does not exist. */
function assertBoardAccess({ pipeline, owner }, board) {
    if (pipeline.kind === "workflow") {
        throw new errors/* SetupError */.w("GITHUB_TOKEN cannot reach a board. Store the secret SHIPBOARD_APP_KEY with the variable " +
            "SHIPBOARD_APP_CLIENT_ID, or the secret SHIPBOARD_TOKEN.");
    }
    if (pipeline.kind === "app" && (board.ownerKind === "user" || board.owner.toLowerCase() !== owner.toLowerCase())) {
        throw new errors/* SetupError */.w(`A GitHub App can only reach boards of the organization that owns the repository, and ${board.url} is not one. ` +
            "Use a classic personal token with the scopes repo, workflow and project, as the secret SHIPBOARD_TOKEN.");
    }
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/boards.js



const BoardColumn = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), color: schemas/* string */.YjP(), description: schemas/* string */.YjP() });
const DESIGN = `id title url closed viewerCanUpdate
  field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }
  workflows(first: 100) { nodes { id name enabled } }
  ${BOARD_FIELDS}`;
const Design = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    closed: schemas/* boolean */.zMY(),
    viewerCanUpdate: schemas/* boolean */.zMY(),
    field: schemas/* union */.KCZ([schemas/* object */.Ikc({ id: schemas/* string */.YjP(), options: schemas/* array */.YOg(BoardColumn) }), schemas/* strictObject */.rej({}).transform(() => null)])
        .nullable(),
    fields: LinkedFields,
    workflows: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), enabled: schemas/* boolean */.zMY() })) }),
})
    .transform(({ field, fields, workflows, ...rest }) => ({
    ...rest,
    status: field,
    issueFields: fields,
    automations: workflows.nodes.filter(({ enabled }) => enabled),
}));
const ListedBoard = schemas/* object */.Ikc({ title: schemas/* string */.YjP(), url: schemas/* string */.YjP(), closed: schemas/* boolean */.zMY() });
const itemColumns = (0,api_graphql/* defineConnection */.Kf)({
    on: "ProjectV2",
    field: "items",
    filter: 'query: "-is:closed -is:pr"',
    select: 'status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } }',
    node: schemas/* object */.Ikc({ status: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullable() }).nullable(),
});
const CREATE = `mutation createBoard($owner: ID!, $repository: ID!, $title: String!) {
  created: createProjectV2(input: { ownerId: $owner, repositoryId: $repository, title: $title }) {
    projectV2 { ${DESIGN} }
  }
}`;
const ADD_VIEW = `mutation addView($board: ID!, $name: String!) {
  createProjectV2View(input: { projectId: $board, name: $name, layout: BOARD_LAYOUT }) { clientMutationId }
}`;
const SET_COLUMNS = `mutation setColumns($field: ID!, $options: [ProjectV2SingleSelectFieldOptionInput!]) {
  updateProjectV2Field(input: { fieldId: $field, singleSelectOptions: $options }) { clientMutationId }
}`;
const REMOVE_AUTOMATION = `mutation removeAutomation($id: ID!) {
  deleteProjectV2Workflow(input: { workflowId: $id }) { clientMutationId }
}`;
function createBoardAdminApi({ pipeline: { graphql } }) {
    return {
        /** Returns null if the board does not exist or the token cannot read it. */
        async getBoardDesign({ ownerKind, owner, number }) {
            const query = `query boardDesign($owner: String!, $number: Int!) {
        owner: ${ownerKind}(login: $owner) { projectV2(number: $number) { ${DESIGN} } }
      }`;
            const ResponseSchema = schemas/* object */.Ikc({ owner: schemas/* object */.Ikc({ projectV2: Design.nullable() }).nullable() });
            return (await graphql(query, { owner, number }, ResponseSchema, () => true)).owner?.projectV2 ?? null;
        },
        async listOpenBoards({ ownerKind, owner }) {
            const query = `query boards($owner: String!, $after: String) {
        owner: ${ownerKind}(login: $owner) {
          projectsV2(first: 100, after: $after) { ${api_graphql/* PAGE_INFO */.nW} nodes { title url closed } }
        }
      }`;
            const ResponseSchema = schemas/* object */.Ikc({ owner: schemas/* object */.Ikc({ projectsV2: (0,api_graphql/* createPageSchema */.$j)(ListedBoard.nullable()) }) });
            const boards = [];
            let after = null;
            do {
                const page = await graphql(query, { owner, after }, ResponseSchema);
                boards.push(...page.owner.projectsV2.nodes.filter((board) => board !== null));
                after = page.owner.projectsV2.next;
            } while (after !== null && boards.length < 2_000);
            return boards.filter(({ closed }) => !closed);
        },
        /** The column of each open card that has one. */
        listItemColumns: async (board) => (await itemColumns.listAll(graphql, board)).flatMap((item) => item?.status?.name ?? []),
        /** Takes node ids. The board is linked to the repository, and has GitHub's default columns and automations. */
        async createBoard(board) {
            return (await graphql(CREATE, board, schemas/* object */.Ikc({ created: schemas/* object */.Ikc({ projectV2: Design }) }))).created.projectV2;
        },
        addBoardView: async (board, name) => void (await graphql(ADD_VIEW, { board, name }, schemas/* unknown */.L5J())),
        /** Replaces all options. The items of a column that is sent without its `id` lose their status. */
        setColumns: async (field, options) => void (await graphql(SET_COLUMNS, { field, options }, schemas/* unknown */.L5J())),
        removeAutomation: async (id) => void (await graphql(REMOVE_AUTOMATION, { id }, schemas/* unknown */.L5J())),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/issue-fields.js


const issue_fields_STATUSES = `query issueStatuses($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { planningStatuses(first: 100) { nodes { name } } }
}`;
const issue_fields_Statuses = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ planningStatuses: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) }).nullable() }),
});
const IS_OWNER = `query organizationRole($owner: String!) { organization(login: $owner) { viewerCanAdminister } }`;
const IsOwner = schemas/* object */.Ikc({ organization: schemas/* object */.Ikc({ viewerCanAdminister: schemas/* boolean */.zMY() }) });
const VIEWER = "query viewer { viewer { login } }";
const Viewer = schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) });
/** A public board shows only fields with the visibility `ALL`. */
const issue_fields_CREATE = `mutation createIssueField($owner: ID!, $name: String!, $options: [IssueFieldSingleSelectOptionInput!]) {
  created: createIssueField(input: {
    ownerId: $owner, name: $name, description: "The card's column in Shipboard", dataType: SINGLE_SELECT,
    visibility: ALL, options: $options
  }) { issueField { ... on Node { id } } }
}`;
const Created = schemas/* object */.Ikc({ created: schemas/* object */.Ikc({ issueField: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }) }) });
const LINK = `mutation addIssueField($board: ID!, $field: ID!) {
  linked: createProjectV2IssueField(input: { projectId: $board, issueFieldId: $field }) {
    projectV2Field { ... on ProjectV2FieldCommon { databaseId } }
  }
}`;
const Linked = schemas/* object */.Ikc({ linked: schemas/* object */.Ikc({ projectV2Field: schemas/* object */.Ikc({ databaseId: schemas/* int */.Whr() }) }) });
function createIssueFieldAdminApi(context, getGrant) {
    const { pipeline, owner, name } = context;
    const { graphql } = pipeline;
    /** Empty outside the preview of issue statuses. */
    async function listIssueStatuses() {
        const { repository } = await graphql(issue_fields_STATUSES, { owner, name }, issue_fields_Statuses);
        return repository.planningStatuses?.nodes.map((status) => status.name) ?? [];
    }
    return {
        listIssueFields: () => (0,issue_fields/* readIssueFields */.N)(context),
        listIssueStatuses,
        hasIssueStatuses: async () => (await listIssueStatuses()).length > 0,
        async canCreateIssueFields({ ownerKind, owner: login }) {
            if (ownerKind === "user")
                return (await graphql(VIEWER, {}, Viewer)).viewer.login.toLowerCase() === login.toLowerCase();
            const grant = await getGrant();
            // GitHub does not report the permissions of a fine-grained token.
            if (grant.kind === "classic" && !grant.scopes.includes("admin:org"))
                return false;
            return (await graphql(IS_OWNER, { owner: login }, IsOwner)).organization.viewerCanAdminister;
        },
        /** `ownerId` and the result are node ids. */
        async createIssueField(ownerId, fieldName, columns) {
            const options = columns.map((column, index) => ({ ...column, priority: index + 1 }));
            return (await graphql(issue_fields_CREATE, { owner: ownerId, name: fieldName, options }, Created)).created.issueField.id;
        },
        /** Takes node ids, and returns the board's numeric id for the field. */
        addIssueFieldToBoard: async (board, field) => (await graphql(LINK, { board, field }, Linked)).linked.projectV2Field.databaseId,
        /** Uses REST, because GraphQL cannot choose a view's column field. */
        async addFieldView(board, viewName, field) {
            const view = {
                project_number: board.number,
                name: viewName,
                layout: "board",
                vertical_group_by: [field],
            };
            await (board.ownerKind === "user"
                ? pipeline.writeOnce("POST /users/{user_id}/projectsV2/{project_number}/views", { user_id: board.owner, ...view }, schemas/* unknown */.L5J())
                : pipeline.writeOnce("POST /orgs/{org}/projectsV2/{project_number}/views", { org: board.owner, ...view }, schemas/* unknown */.L5J()));
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/secrets.js
// The secrets and variables that the repository's workflows can read.


const ACTIONS = "/repos/{owner}/{repo}/actions";
const Secrets = schemas/* object */.Ikc({ secrets: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) })
    .transform(({ secrets }) => secrets.map(({ name }) => name));
const Variables = schemas/* object */.Ikc({
    total_count: schemas/* int */.Whr(),
    variables: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })),
});
const PublicKey = schemas/* object */.Ikc({ key_id: schemas/* string */.YjP(), key: schemas/* string */.YjP() });
/** GitHub's maximum `per_page` for variables. */
const VARIABLES_PAGE_SIZE = 30;
/** The organization endpoints return these statuses for a repository that a user owns. */
const ignoreMissingOrganization = (0,api_errors/* recoverFromStatus */.LD)([404, 422], []);
function createSecretsApi({ pipeline }) {
    async function readVariables(resource) {
        const entries = [];
        for (let page = 1;; page++) {
            const parameters = { per_page: VARIABLES_PAGE_SIZE, page };
            const response = await pipeline.get(`GET ${ACTIONS}/${resource}`, parameters, Variables);
            for (const { name, value } of response.variables)
                entries.push([name, value]);
            if (page * VARIABLES_PAGE_SIZE >= response.total_count)
                return entries;
        }
    }
    return {
        /** The repository's secrets and those that its organization shares with it, without environment secrets. */
        async listSecretNames() {
            const lists = await Promise.all([
                pipeline.listAll(`GET ${ACTIONS}/secrets`, {}, Secrets),
                pipeline.listAll(`GET ${ACTIONS}/organization-secrets`, {}, Secrets).catch(ignoreMissingOrganization),
            ]);
            return lists.flat();
        },
        async listVariables() {
            const lists = await Promise.all([
                readVariables("organization-variables").catch(ignoreMissingOrganization),
                readVariables("variables"),
            ]);
            return new Map(lists.flat());
        },
        /** `encrypt` encrypts the value with the repository's public key. Its argument and its result are base64. */
        async storeSecret(secret_name, encrypt) {
            const { key, key_id } = await pipeline.get(`GET ${ACTIONS}/secrets/public-key`, {}, PublicKey);
            const parameters = { secret_name, key_id, encrypted_value: await encrypt(key) };
            await pipeline.writeIdempotent(`PUT ${ACTIONS}/secrets/{secret_name}`, parameters);
        },
        createVariable: async (name, value) => void (await pipeline.writeOnce(`POST ${ACTIONS}/variables`, { name, value }, schemas/* unknown */.L5J())),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/repository.js







const Settings = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    node_id: schemas/* string */.YjP(),
    full_name: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    default_branch: schemas/* string */.YjP(),
    private: schemas/* boolean */.zMY(),
    // Present only for a token that can push.
    allow_squash_merge: schemas/* boolean */.zMY().default(true),
    allow_merge_commit: schemas/* boolean */.zMY().default(true),
    allow_rebase_merge: schemas/* boolean */.zMY().default(true),
});
const Permission = schemas/* object */.Ikc({ permission: schemas/* string */.YjP() });
const User = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
async function readSettings({ pipeline, owner, name }) {
    const settings = await pipeline.get("GET /repos/{owner}/{repo}", {}, Settings).catch(api_errors/* ignoreNotFound */.Ko);
    if (settings)
        return settings;
    throw new errors/* SetupError */.w(`The token cannot see ${owner}/${name}. Give a classic token the repo scope, or add this repository to a ` +
        "fine-grained token.");
}
async function readRepository(context) {
    const settings = await readSettings(context);
    return {
        id: settings.id,
        fullName: settings.full_name,
        url: settings.html_url,
        defaultBranch: settings.default_branch,
        isPrivate: settings.private,
    };
}
function createRepositoryApi(context, app) {
    const { pipeline, getRepository } = context;
    const readWriteAccess = async (username) => {
        const collaborator = await pipeline
            .get("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username }, Permission)
            .catch(api_errors/* ignoreNotFound */.Ko);
        return collaborator?.permission === "admin" || collaborator?.permission === "write";
    };
    const hasWriteAccess = (0,cache/* memoize */.U)(500, readWriteAccess, values/* MINUTE */.pY);
    return {
        getRepository,
        getIdentity: (0,cache/* memoize */.U)(1, async () => {
            if (app)
                return app.getLogin();
            return pipeline.kind === "workflow" ? resources/* ACTIONS_BOT */.a : (await pipeline.get("GET /user", {}, User)).login;
        }),
        canWrite: async (login) => !(0,resources/* isBot */.w)(login) && login !== responses/* GHOST */.SE && hasWriteAccess(login.toLowerCase()),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/rules.js




const Rules = schemas/* array */.YOg(schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    parameters: schemas/* object */.Ikc({
        required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })).optional(),
        strict_required_status_checks_policy: schemas/* boolean */.zMY().optional(),
        allowed_merge_methods: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    })
        .optional(),
}));
const Branch = schemas/* object */.Ikc({
    protection: schemas/* object */.Ikc({
        enabled: schemas/* boolean */.zMY().optional(),
        required_status_checks: schemas/* object */.Ikc({ contexts: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
    })
        .optional(),
});
/** The parts of classic branch protection that a non-administrator can read. */
const CLASSIC = `query classicProtection($owner: String!, $name: String!, $branch: String!) {
  repository(owner: $owner, name: $name) {
    mergeQueue(branch: $branch) { id }
    ref(qualifiedName: $branch) { refUpdateRule { requiresSignatures requiresLinearHistory } }
  }
}`;
const UpdateRule = schemas/* object */.Ikc({ requiresSignatures: schemas/* boolean */.zMY(), requiresLinearHistory: schemas/* boolean */.zMY() });
const Classic = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        mergeQueue: schemas/* object */.Ikc({}).nullable(),
        ref: schemas/* object */.Ikc({ refUpdateRule: UpdateRule.nullable() }).nullable(),
    }),
});
/** GitHub returns 403 for a private repository on the free plan, which cannot have rulesets. */
function ignoreFreePlanError(error) {
    if ((0,api_errors/* hasStatus */.Ro)(error, 403) && /upgrade to/i.test(error.message))
        return [];
    throw error;
}
/** GitHub documents no permission for these fields. An unreadable rule still rejects the merge, with a reason. */
function ignorePermissionError(error) {
    if (error instanceof errors/* SetupError */.w)
        return null;
    throw error;
}
function createRulesApi(context) {
    const { pipeline, owner, name } = context;
    return {
        async getBranchRules(branch) {
            const [settings, rules, { protection }] = await Promise.all([
                readSettings(context),
                pipeline
                    .listAll("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch }, Rules)
                    .catch(ignoreFreePlanError),
                pipeline.get("GET /repos/{owner}/{repo}/branches/{branch}", { branch }, Branch),
            ]);
            const classic = protection?.enabled
                ? await pipeline.graphql(CLASSIC, { owner, name, branch }, Classic).catch(ignorePermissionError)
                : null;
            const classicRule = classic?.repository.ref?.refUpdateRule;
            const classicChecks = protection?.required_status_checks?.contexts ?? [];
            const hasRule = (type) => rules.some((rule) => rule.type === type);
            const parameters = rules.flatMap((rule) => rule.parameters ?? []);
            const required = parameters.flatMap((set) => set.required_status_checks ?? []).map((check) => check.context);
            const requiresLinearHistory = hasRule("required_linear_history") || classicRule?.requiresLinearHistory;
            const enabled = {
                squash: settings.allow_squash_merge,
                merge: settings.allow_merge_commit && !requiresLinearHistory,
                rebase: settings.allow_rebase_merge,
            };
            return {
                requiredChecks: [...new Set([...required, ...classicChecks])],
                // Only an administrator can read this setting of classic protection, and a false negative would block cards.
                upToDate: parameters.some((set) => set.strict_required_status_checks_policy) || classicChecks.length > 0,
                signedCommits: hasRule("required_signatures") || Boolean(classicRule?.requiresSignatures),
                mergeQueue: hasRule("merge_queue") || Boolean(classic?.repository.mergeQueue),
                methods: ["squash", "merge", "rebase"].filter((method) => enabled[method] && parameters.every((set) => set.allowed_merge_methods?.includes(method) ?? true)),
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/settings.js






const Profile = schemas/* object */.Ikc({
    node_id: schemas/* string */.YjP(),
    full_name: schemas/* string */.YjP(),
    private: schemas/* boolean */.zMY(),
    default_branch: schemas/* string */.YjP(),
    has_issues: schemas/* boolean */.zMY(),
    owner: schemas/* object */.Ikc({ node_id: schemas/* string */.YjP(), login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
})
    .transform((repository) => ({
    id: repository.node_id,
    fullName: repository.full_name,
    isPrivate: repository.private,
    defaultBranch: repository.default_branch,
    hasIssues: repository.has_issues,
    ownerId: repository.owner.node_id,
    owner: repository.owner.login,
    ownerKind: repository.owner.type === "User" ? "user" : "organization",
}));
const Entries = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), path: schemas/* string */.YjP() }));
const Labels = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name));
const settings_Rules = schemas/* array */.YOg(schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    parameters: schemas/* object */.Ikc({ required_approving_review_count: schemas/* int */.Whr().optional() }).optional(),
}));
const Environment = schemas/* object */.Ikc({ deployment_branch_policy: schemas/* object */.Ikc({}).nullish() });
const REPOSITORY = "/repos/{owner}/{repo}";
const CommitSha = schemas/* object */.Ikc({ sha: values/* Sha */.$R }).transform(({ sha }) => sha);
function splitFullName(fullName) {
    const [owner = "", repo = ""] = fullName.split("/");
    return { owner, repo };
}
function createSettingsApi({ pipeline }) {
    return {
        /** `repository` defaults to this one. Returns null if it does not exist or the token cannot read it. */
        getProfile: (repository) => pipeline.get(`GET ${REPOSITORY}`, repository ? splitFullName(repository) : {}, Profile).catch(api_errors/* ignoreNotFound */.Ko),
        /** Returns the commit that the tag, branch or commit `ref` names in `repository`, or null if there is none. */
        resolveCommit(repository, ref) {
            const name = splitFullName(repository);
            // The git endpoint takes only hashes, and does not compute the commit's diff.
            const request = values/* Sha */.$R.safeParse(ref).success
                ? pipeline.get(`GET ${REPOSITORY}/git/commits/{commit_sha}`, { ...name, commit_sha: ref }, CommitSha)
                : pipeline.get(`GET ${REPOSITORY}/commits/{ref}`, { ...name, ref }, CommitSha);
            return request.catch((0,api_errors/* recoverFromStatus */.LD)([404, 409, 422], null));
        },
        isAncestor: (repository, base, head) => isDescendant(pipeline, { ...splitFullName(repository), base, head }).catch((0,api_errors/* recoverFromStatus */.LD)([404], false)),
        async listFiles(directory, commit) {
            const entries = await pipeline
                .get(`GET ${REPOSITORY}/contents/{path}`, { path: directory, ref: commit }, Entries)
                .catch(api_errors/* ignoreNotFound */.Ko);
            return (entries ?? []).filter(({ type }) => type === "file").map((entry) => entry.path);
        },
        listLabels: () => pipeline.listAll(`GET ${REPOSITORY}/labels`, {}, Labels),
        createLabel: async (label) => void (await pipeline.writeOnce(`POST ${REPOSITORY}/labels`, label, schemas/* unknown */.L5J())),
        listWorkflowStates: () => listWorkflowStates(pipeline),
        /** The ruleset rules that apply to `branch`, which need not exist. */
        listRules: (branch) => pipeline.listAll(`GET ${REPOSITORY}/rules/branches/{branch}`, { branch }, settings_Rules).catch(ignoreFreePlanError),
        /** False for a missing environment too: GitHub creates it on first use, without a branch policy. */
        async hasEnvironmentBranchPolicy(environment_name) {
            const environment = await pipeline
                .get(`GET ${REPOSITORY}/environments/{environment_name}`, { environment_name }, Environment)
                .catch(api_errors/* ignoreNotFound */.Ko);
            return Boolean(environment?.deployment_branch_policy);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/admin/index.js




/** The calls that only `init` and `doctor` need. */
const createAdminApi = (context, getGrant) => ({
    getGrant,
    ...createBoardAdminApi(context),
    ...createIssueFieldAdminApi(context, getGrant),
    ...createSettingsApi(context),
    ...createSecretsApi(context),
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@octokit/auth-app/dist-node/index.js + 9 modules
var dist_node = __webpack_require__(76479);
;// CONCATENATED MODULE: ./build/compiled/github/api/app-tokens.js










/**
 * Longer than the timeout of a push or a fetch, which cannot change its token. The token cache of @octokit/auth-app has
 * a margin of only one minute, so it is not used.
 */
const RENEWAL_MARGIN_MS = 11 * values/* MINUTE */.pY;
const APP = { kind: "app", name: "The GitHub App" };
const CREATE_TOKEN_ROUTE = "POST /app/installations/{installation_id}/access_tokens";
const Installation = schemas/* object */.Ikc({ id: schemas/* int */.Whr(), app_slug: schemas/* string */.YjP(), permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
const InstallationToken = schemas/* object */.Ikc({ token: schemas/* string */.YjP(), expires_at: responses/* Timestamp */.Dc });
/** Installation tokens that are limited to `repository` and to its owner's boards. */
function createAppTokenSource(endpoint, { clientId, privateKey }, repository, onSecret) {
    const getTransport = (0,cache/* memoize */.U)(1, async () => {
        const appId = clientId.trim();
        return createTransport(endpoint, { ...APP, hook: (0,dist_node/* createAppAuth */.K)({ appId, privateKey: parseKey(privateKey) }).hook });
    });
    const handleError = (error) => {
        throw translateAppError(error, repository);
    };
    const getInstallation = (0,cache/* memoize */.U)(1, async () => (0,rest/* createRestClient */.V)(await getTransport(), repository)
        .get("GET /repos/{owner}/{repo}/installation", {}, Installation)
        .catch(handleError));
    // Callers that invalidate the same token share one renewal, because `generation` is the cache key.
    let current;
    let generation = 0;
    const createToken = (0,cache/* memoize */.U)(1, async (_generation) => {
        const parameters = { installation_id: (await getInstallation()).id, repositories: [repository.repo] };
        const send = await getTransport();
        const { data } = await send({ route: CREATE_TOKEN_ROUTE, parameters, effect: "idempotent" }).catch(handleError);
        current = (0,responses/* parseResponse */.xp)(InstallationToken, data, CREATE_TOKEN_ROUTE);
        onSecret(current.token);
        return current.token;
    });
    const invalidateToken = (token) => {
        if (current?.token === token) {
            current = undefined;
            generation++;
        }
        return true;
    };
    return {
        ...APP,
        invalidateToken,
        getToken() {
            if (current && current.expires_at - Date.now() < RENEWAL_MARGIN_MS)
                invalidateToken(current.token);
            return createToken(generation);
        },
        getLogin: async () => `${(await getInstallation()).app_slug}[bot]`,
        getPermissions: async () => (await getInstallation()).permissions,
    };
}
/** Validates `pem`, and returns it in the PKCS #8 format that Web Crypto imports. */
function parseKey(pem) {
    try {
        return String((0,external_node_crypto_.createPrivateKey)(pem.trim().replaceAll("\\n", "\n")).export({ type: "pkcs8", format: "pem" }));
    }
    catch {
        throw new errors/* SetupError */.w("SHIPBOARD_APP_KEY is not a private key. Store the App's whole .pem file in it, with its BEGIN and END lines.");
    }
}
function translateAppError(error, { owner, repo }) {
    if ((0,api_errors/* hasStatus */.Ro)(error, 401) || ((0,api_errors/* hasStatus */.Ro)(error, 404) && /integration/i.test(error.message))) {
        return new errors/* SetupError */.w(`GitHub refuses the App's key (${error.message}). ` +
            "Check that SHIPBOARD_APP_KEY and the variable SHIPBOARD_APP_CLIENT_ID belong to the same App.");
    }
    if (!(0,api_errors/* hasStatus */.Ro)(error, 403, 404, 422))
        return error;
    return new errors/* SetupError */.w(`The GitHub App has no access to ${owner}/${repo} (${error.message}). ` +
        "Install it on this repository, from the App's settings.");
}

;// CONCATENATED MODULE: ./build/compiled/github/api/tokens.js
const createStaticTokenSource = (credential, token) => ({
    ...credential,
    getToken: async () => token,
    invalidateToken: () => false,
});

// EXTERNAL MODULE: ./build/compiled/util/digest.js
var digest = __webpack_require__(7647);
// EXTERNAL MODULE: ./build/compiled/github/board/column-store.js
var column_store = __webpack_require__(24693);
// EXTERNAL MODULE: ./build/compiled/github/board/comments.js
var comments = __webpack_require__(35329);
;// CONCATENATED MODULE: ./build/compiled/github/board/issue.js






const Named = schemas/* object */.Ikc({ name: schemas/* string */.YjP() });
const issue_Project = schemas/* object */.Ikc({ id: schemas/* string */.YjP() });
const Event = schemas/* object */.Ikc({ actor: comments/* Actor */.Ag, createdAt: responses/* Timestamp */.Dc });
const issue_comments = (0,comments/* defineCommentsConnection */.OU)("Issue");
const labels = (0,api_graphql/* defineConnection */.Kf)({ on: "Issue", field: "labels", select: "name", node: Named });
const projectItems = (0,api_graphql/* defineConnection */.Kf)({
    on: "Issue",
    field: "projectItems",
    select: `${column_store/* ITEM */.U} project { id }`,
    node: column_store/* ItemNode */._.extend({ project: issue_Project }).nullable(),
});
const issue_history = (0,api_graphql/* defineConnection */.Kf)({
    on: "Issue",
    field: "timelineItems",
    filter: "itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT]",
    select: `__typename
    ... on LabeledEvent { actor ${comments/* ACTOR */.W1} createdAt label { name } }
    ... on UnlabeledEvent { actor ${comments/* ACTOR */.W1} createdAt label { name } }
    ... on RenamedTitleEvent { actor ${comments/* ACTOR */.W1} createdAt previousTitle currentTitle }`,
    node: schemas/* discriminatedUnion */.gMt("__typename", [
        Event.extend({ __typename: schemas/* enum */.k5n(["LabeledEvent", "UnlabeledEvent"]), label: Named }),
        Event.extend({ __typename: schemas/* literal */.euz("RenamedTitleEvent"), previousTitle: schemas/* string */.YjP(), currentTitle: schemas/* string */.YjP() }),
    ]),
});
const closers = (0,api_graphql/* defineConnection */.Kf)({
    on: "Issue",
    field: "closedByPullRequestsReferences",
    select: `number state url author ${comments/* ACTOR */.W1}`,
    node: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), state: schemas/* string */.YjP(), url: schemas/* string */.YjP(), author: comments/* Actor */.Ag }).nullable(),
});
const Repository = schemas/* object */.Ikc({ id: schemas/* string */.YjP() });
const blockers = (0,api_graphql/* defineConnection */.Kf)({
    on: "Issue",
    field: "blockedBy",
    select: "number state url repository { id }",
    node: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), state: schemas/* string */.YjP(), url: schemas/* string */.YjP(), repository: Repository }).nullable(),
});
const edits = (0,api_graphql/* defineConnection */.Kf)({
    on: "Issue",
    field: "userContentEdits",
    // Despite its name, `diff` is the whole text.
    select: `editor ${comments/* ACTOR */.W1} editedAt deletedAt diff`,
    node: schemas/* object */.Ikc({ editor: comments/* Actor */.Ag, editedAt: responses/* Timestamp */.Dc, deletedAt: responses/* Timestamp */.Dc.nullable(), diff: schemas/* string */.YjP().nullable() }),
});
const ISSUE = `id number state author ${comments/* ACTOR */.W1} createdAt title body
  editor ${comments/* ACTOR */.W1} lastEditedAt includesCreatedEdit
  repository { id } milestone { number } ${blockers.selection}
  ${issue_comments.selection} ${labels.selection} ${projectItems.selection} ${issue_history.selection} ${closers.selection}`;
/** Keeps unknown keys, which are those of `ColumnStore.issueSelection`. */
const IssueNode = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP(),
    number: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    author: comments/* Actor */.Ag,
    createdAt: responses/* Timestamp */.Dc,
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    editor: comments/* Actor */.Ag,
    lastEditedAt: responses/* Timestamp */.Dc.nullable(),
    includesCreatedEdit: schemas/* boolean */.zMY(),
    repository: Repository,
    milestone: schemas/* object */.Ikc({ number: schemas/* int */.Whr() }).nullable(),
    blockedBy: blockers.pageSchema,
    comments: issue_comments.pageSchema,
    labels: labels.pageSchema,
    projectItems: projectItems.pageSchema,
    timelineItems: issue_history.pageSchema,
    closedByPullRequestsReferences: closers.pageSchema,
});
/** Omits edits after `until`, which are not in the body that was read. The two timestamps can differ by a second. */
async function readRevisions(graphql, issue, until) {
    const newestFirst = await edits.listAll(graphql, issue);
    const revisions = newestFirst
        .toReversed()
        .map(({ editor, editedAt, deletedAt, diff }) => ({
        by: editor,
        at: editedAt,
        text: deletedAt === null ? (diff ?? "") : null,
    }))
        .sort((a, b) => a.at - b.at);
    return revisions.filter(({ at }) => at <= until + values/* SECOND */.Z2);
}
/** Adds the first and the latest revision if GitHub omitted them, so that no edit is attributed to the author or missed. */
function completeRevisions(node, listed) {
    const { author, createdAt, editor, lastEditedAt, body } = node;
    if (lastEditedAt === null)
        return listed;
    const hasStart = node.includesCreatedEdit && listed.length > 0;
    const revisions = hasStart ? listed : [{ by: author, at: createdAt, text: null }, ...listed];
    const hasEnd = revisions.slice(1).some(({ by, at }) => by === editor && at >= lastEditedAt - values/* SECOND */.Z2);
    return hasEnd ? revisions : [...revisions, { by: editor, at: lastEditedAt, text: body }];
}
async function completeIssue(graphql, layout, store, node) {
    const [thread, labelNodes, items, events, pulls, blockerNodes] = await Promise.all([
        issue_comments.listAll(graphql, node.id, node.comments),
        labels.listAll(graphql, node.id, node.labels),
        projectItems.listAll(graphql, node.id, node.projectItems),
        issue_history.listAll(graphql, node.id, node.timelineItems),
        closers.listAll(graphql, node.id, node.closedByPullRequestsReferences),
        blockers.listAll(graphql, node.id, node.blockedBy),
    ]);
    const item = items.find((candidate) => candidate?.project.id === layout.id && !candidate.isArchived);
    // A `LabeledEvent` before the last removal does not identify who set the current label.
    const findLabeledEvent = (name) => {
        const last = events.findLast((event) => "label" in event && event.label.name === name);
        return last?.__typename === "LabeledEvent" ? { by: last.actor, at: last.createdAt } : null;
    };
    return {
        number: node.number,
        open: node.state === "OPEN",
        author: node.author,
        createdAt: node.createdAt,
        title: node.title,
        body: node.body,
        renames: events
            .filter((event) => event.__typename === "RenamedTitleEvent")
            .map((event) => ({ by: event.actor, at: event.createdAt, from: event.previousTitle, to: event.currentTitle })),
        labels: labelNodes.map(({ name }) => ({ name, set: findLabeledEvent(name) })),
        ...store.parsePlacement(node, item ?? undefined),
        comments: thread,
        milestone: node.milestone?.number ?? null,
        blockedBy: blockerNodes
            .filter((blocker) => blocker !== null)
            .map(({ number, state, url, repository }) => ({
            number: repository.id === node.repository.id ? number : null,
            open: state === "OPEN",
            url,
        })),
        closers: pulls.flatMap((pull) => pull?.state === "OPEN" ? { number: pull.number, author: pull.author, url: pull.url } : []),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/board/pull.js





const STATES = { OPEN: "open", CLOSED: "closed", MERGED: "merged" };
const DECISIONS = {
    APPROVED: "approved",
    CHANGES_REQUESTED: "changes-requested",
    REVIEW_REQUIRED: "required",
};
const VERDICTS = {
    APPROVED: "approved",
    CHANGES_REQUESTED: "changes-requested",
    COMMENTED: "commented",
    DISMISSED: "dismissed",
    PENDING: null,
};
const createMappedEnum = (table) => schemas/* enum */.k5n(Object.keys(table)).transform((key) => table[key]);
const pull_Commit = schemas/* object */.Ikc({ oid: values/* Sha */.$R }).nullable();
const pull_comments = (0,comments/* defineCommentsConnection */.OU)("PullRequest");
const reviews = (0,api_graphql/* defineConnection */.Kf)({
    on: "PullRequest",
    field: "reviews",
    select: `fullDatabaseId author ${comments/* ACTOR */.W1} state body commit { oid } submittedAt`,
    node: schemas/* object */.Ikc({
        fullDatabaseId: comments/* BigId */.IZ,
        author: comments/* Actor */.Ag,
        state: createMappedEnum(VERDICTS),
        body: schemas/* string */.YjP(),
        commit: pull_Commit,
        submittedAt: responses/* Timestamp */.Dc.nullable(),
    }),
});
const threadComments = (0,api_graphql/* defineConnection */.Kf)({
    on: "PullRequestReviewThread",
    field: "comments",
    select: `${comments/* COMMENT */.YK} state pullRequestReview { fullDatabaseId }`,
    node: comments/* CommentNode */.Ao.extend({ state: schemas/* string */.YjP(), pullRequestReview: schemas/* object */.Ikc({ fullDatabaseId: comments/* BigId */.IZ }).nullable() }),
});
const threads = (0,api_graphql/* defineConnection */.Kf)({
    on: "PullRequest",
    field: "reviewThreads",
    select: `id path line isResolved ${threadComments.selection}`,
    node: schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        path: schemas/* string */.YjP(),
        line: schemas/* int */.Whr().nullable(),
        isResolved: schemas/* boolean */.zMY(),
        comments: threadComments.pageSchema,
    }),
});
// Selecting the threads' comments costs a point per pull request, so they are queried only if `totalCount` is positive.
const PULL = `id number state isDraft title body baseRefName headRefOid reviewDecision isInMergeQueue
  mergeCommit { oid } mergedBy ${comments/* ACTOR */.W1} mergedAt
  ${pull_comments.selection} ${reviews.selection} reviewThreads(first: 1) { totalCount }`;
const PullNode = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    number: schemas/* int */.Whr(),
    state: createMappedEnum(STATES),
    isDraft: schemas/* boolean */.zMY(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    baseRefName: schemas/* string */.YjP(),
    headRefOid: values/* Sha */.$R,
    reviewDecision: createMappedEnum(DECISIONS).nullable(),
    isInMergeQueue: schemas/* boolean */.zMY(),
    mergeCommit: pull_Commit,
    mergedBy: comments/* Actor */.Ag,
    mergedAt: responses/* Timestamp */.Dc.nullable(),
    comments: pull_comments.pageSchema,
    reviews: reviews.pageSchema,
    reviewThreads: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr() }),
});
async function completePull(graphql, node) {
    const [conversation, verdicts, discussions] = await Promise.all([
        pull_comments.listAll(graphql, node.id, node.comments),
        reviews.listAll(graphql, node.id, node.reviews),
        node.reviewThreads.totalCount > 0 ? readThreads(graphql, node.id) : [],
    ]);
    const { mergeCommit, mergedAt } = node;
    return {
        number: node.number,
        state: node.state,
        draft: node.isDraft,
        title: node.title,
        body: node.body,
        baseBranch: node.baseRefName,
        head: node.headRefOid,
        merge: mergeCommit && mergedAt !== null ? { sha: mergeCommit.oid, by: node.mergedBy, at: mergedAt } : null,
        reviewDecision: node.reviewDecision,
        inMergeQueue: node.isInMergeQueue,
        comments: conversation,
        reviews: verdicts
            .flatMap(({ fullDatabaseId: id, author, state, body, commit, submittedAt: at }) => state && at !== null ? { id, author, state, body, commit: commit?.oid ?? null, at } : [])
            .sort((a, b) => a.at - b.at),
        threads: discussions,
    };
}
async function readThreads(graphql, pull) {
    const reviewThreads = await Promise.all((await threads.listAll(graphql, pull)).map(async (thread) => ({
        file: thread.path,
        line: thread.line,
        resolved: thread.isResolved,
        comments: (await threadComments.listAll(graphql, thread.id, thread.comments))
            // A personal token also reads its owner's unsubmitted comments.
            .filter(({ state }) => state !== "PENDING")
            .map((comment) => ({ ...(0,comments/* toComment */.T5)(comment), review: comment.pullRequestReview?.fullDatabaseId ?? null })),
    })));
    return reviewThreads.filter((thread) => thread.comments.length > 0);
}

;// CONCATENATED MODULE: ./build/compiled/github/board/cards.js









/** Of a card with its pull request, without those of the `ColumnStore`. */
const CONNECTIONS_PER_CARD = 9;
const CONNECTIONS_PER_POINT = 149;
/** GitHub also limits the time that it spends on one token's queries. */
const BATCH_CONCURRENCY = 3;
const cards_ResponseSchema = schemas/* object */.Ikc({
    issues: schemas/* record */.g1P(schemas/* string */.YjP(), IssueNode.nullable()),
    pulls: schemas/* record */.g1P(schemas/* string */.YjP(), PullNode.nullable()).optional(),
});
function buildCardsQuery(batch, store) {
    const pulls = batch.flatMap(({ pull }) => pull ?? []);
    const formatSelection = (alias, field, numbers) => `${alias}: repository(owner: $owner, name: $name) {
    ${numbers.map((number) => `n${values.Id.parse(number)}: ${field}(number: ${number}) { ...${field} }`).join("\n")}
  }`;
    const issues = batch.map(({ issue }) => issue);
    return `query cards($owner: String!, $name: String!) {
    ${formatSelection("issues", "issue", issues)}
    ${pulls.length > 0 ? formatSelection("pulls", "pullRequest", pulls) : ""}
  }
  fragment issue on Issue { ${ISSUE} ${store.issueSelection} }
  ${pulls.length > 0 ? `fragment pullRequest on PullRequest { ${PULL} }` : ""}`;
}
/** Regardless of its cost in points, GitHub aborts a query after 10 seconds or at an undocumented resource limit. */
const isQueryTooExpensive = (error) => (0,api_errors/* hasStatus */.Ro)(error, 502, 504) ||
    /Something went wrong while executing your query/.test((0,errors/* getErrorMessage */.u)(error)) ||
    (error instanceof api_errors/* GraphqlError */.ao && error.errors.some(({ type }) => type === "RESOURCE_LIMITS_EXCEEDED"));
function createCardReader({ pipeline: { graphql }, owner, name }, layout, store) {
    const batchSize = Math.floor(CONNECTIONS_PER_POINT / (CONNECTIONS_PER_CARD + store.connectionCount));
    // The body is part of the key, because two edits can share a second.
    const readCachedRevisions = (0,cache/* memoize */.U)(200, (id, editedAt, _body) => readRevisions(graphql, id, editedAt));
    async function completeCard(issue, pull) {
        const [details, edits, completedPull] = await Promise.all([
            completeIssue(graphql, layout, store, issue),
            issue.lastEditedAt === null ? [] : readCachedRevisions(issue.id, issue.lastEditedAt, (0,digest/* computeDigest */.M)(issue.body)),
            pull ? completePull(graphql, pull) : null,
        ]);
        return { issue: { ...details, revisions: completeRevisions(issue, edits) }, pull: completedPull };
    }
    async function queryBatch(batch) {
        try {
            return await graphql(buildCardsQuery(batch, store), { owner, name }, cards_ResponseSchema, (path) => path.length === 2);
        }
        catch (error) {
            if (batch.length === 1 || !isQueryTooExpensive(error))
                throw error;
            const half = Math.ceil(batch.length / 2);
            const [first, second] = [await queryBatch(batch.slice(0, half)), await queryBatch(batch.slice(half))];
            return { issues: { ...first.issues, ...second.issues }, pulls: { ...first.pulls, ...second.pulls } };
        }
    }
    async function readBatch(batch) {
        const { issues, pulls } = await queryBatch(batch);
        return Promise.all(batch.flatMap(({ issue, pull }) => {
            const node = issues[`n${issue}`];
            return node ? completeCard(node, pulls?.[`n${pull}`]) : [];
        }));
    }
    return async (requested) => {
        const batches = Map.groupBy(requested, (_, index) => Math.floor(index / batchSize)).values();
        return (await (0,p_limit/* default */.A)(BATCH_CONCURRENCY).map([...batches], readBatch)).flat();
    };
}

// EXTERNAL MODULE: ./build/compiled/github/board/items.js
var items = __webpack_require__(15127);
;// CONCATENATED MODULE: ./build/compiled/github/board/field-store.js
// The column as the value of a single-select issue field.






const FIELD = "{ ... on IssueFieldSingleSelect { id } }";
/** A field of another type has no `id` in the response. */
const Field = schemas/* object */.Ikc({ id: schemas/* string */.YjP().optional() }).nullish();
/** An owner has at most 25 fields. */
const VALUES = `updatedAt
  issueFieldValues(first: 100) { nodes { ... on IssueFieldSingleSelectValue { name field ${FIELD} } } }`;
const ValuesNode = schemas/* object */.Ikc({
    updatedAt: responses/* Timestamp */.Dc,
    issueFieldValues: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), field: Field }).nullable()) }),
});
const EVENT = `actor ${comments/* ACTOR */.W1} createdAt issueField ${FIELD}`;
const ISSUE_SELECTION = `${VALUES}
  moves: timelineItems(
    last: 100, itemTypes: [ISSUE_FIELD_ADDED_EVENT, ISSUE_FIELD_CHANGED_EVENT, ISSUE_FIELD_REMOVED_EVENT]
  ) {
    nodes {
      ... on IssueFieldAddedEvent { ${EVENT} value }
      ... on IssueFieldChangedEvent { ${EVENT} newValue }
      ... on IssueFieldRemovedEvent { ${EVENT} }
    }
  }`;
const FieldEvent = schemas/* object */.Ikc({
    actor: comments/* KnownActor */.Rg.nullable(),
    createdAt: responses/* Timestamp */.Dc,
    issueField: Field,
    value: schemas/* string */.YjP().nullish(),
    newValue: schemas/* string */.YjP().nullish(),
});
const field_store_IssueNode = ValuesNode.extend({ moves: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(FieldEvent.nullable()) }) });
const MEMBERSHIP = "projectItems(first: 100, includeArchived: false) { nodes { id project { id } } }";
const MembershipNode = schemas/* object */.Ikc({
    projectItems: schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), project: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }) }).nullable()),
    }),
});
/**
 * The board's list lags, and of several drags only the last one's run may start, because a queued run replaces the
 * pending one. So the same request also reads the most recently updated issues.
 */
const LIST = `query items($project: ID!, $owner: String!, $name: String!, $filter: String!, $field: String!) {
  node(id: $project) { ... on ProjectV2 { ${items/* items */.ld.selection} } }
  repository(owner: $owner, name: $name) {
    issues(first: 50, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { number title ${VALUES} ${MEMBERSHIP} }
    }
  }
}`;
const RecentIssue = schemas/* object */.Ikc({ number: schemas/* int */.Whr(), title: schemas/* string */.YjP(), ...ValuesNode.shape, ...MembershipNode.shape });
const List = schemas/* object */.Ikc({
    node: schemas/* object */.Ikc({ items: items/* items */.ld.pageSchema }),
    repository: schemas/* object */.Ikc({ issues: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(RecentIssue.nullable()) }) }),
});
const READ_ITEM = `query item($item: ID!) {
  node(id: $item) { ... on ProjectV2Item { ${column_store/* ITEM */.U} content { ... on Issue { id ${ISSUE_SELECTION} } } } }
}`;
const Item = schemas/* object */.Ikc({ node: column_store/* ItemNode */._.extend({ content: schemas/* looseObject */._H3({ id: schemas/* string */.YjP() }).nullable() }).nullable() });
const READ_VALUE = `query fieldValue($issue: ID!) { node(id: $issue) { ... on Issue { ${VALUES} ${MEMBERSHIP} } } }`;
const Value = schemas/* object */.Ikc({ node: ValuesNode.extend(MembershipNode.shape) });
const MOVE = `mutation move($issue: ID!, $field: ID!, $option: ID!) {
  setIssueFieldValue(input: { issueId: $issue, issueFields: [{ fieldId: $field, singleSelectOptionId: $option }] }) {
    clientMutationId
  }
}`;
const CLEAR = `mutation clearField($issue: ID!, $field: ID!) {
  deleteIssueFieldValue(input: { issueId: $issue, fieldId: $field }) { clientMutationId }
}`;
function createFieldStore(context, layout) {
    const { pipeline, owner, name } = context;
    const { graphql } = pipeline;
    const field = layout.field.id;
    const findValue = ({ issueFieldValues }) => issueFieldValues.nodes.find((value) => value?.field?.id === field)?.name;
    const findItem = ({ projectItems }) => projectItems.nodes.find((item) => item?.project.id === layout.id);
    const parsePlacement = (node, item) => {
        const issue = field_store_IssueNode.parse(node);
        const moves = issue.moves.nodes.flatMap((event) => {
            if (event?.issueField?.id !== field)
                return [];
            const to = layout.findColumn(event.value ?? event.newValue);
            // The value outlives a removal from the board. Adding the issue again must not repeat an approval, or pass the
            // pipeline's last move off as a person's. A hand-over may precede the addition.
            const isObsolete = item !== undefined && event.createdAt < item.createdAt && !(0,domain_columns/* isIntakeColumn */.xn)(to);
            return { by: isObsolete ? null : event.actor, at: event.createdAt, to, automated: false };
        });
        if (!item)
            return { position: null, moves };
        const value = findValue(issue);
        const column = layout.findColumn(value);
        const lastMove = moves.at(-1);
        const isRecorded = column === (lastMove?.to ?? null);
        // `updatedAt` cannot be `movedAt`: the pipeline's own comments change it, which would fail every compare-and-swap.
        const movedAt = value === undefined ? 0 : (lastMove?.at ?? 0);
        return {
            position: { item: item.id, column, movedAt, ...(!isRecorded && { unrecordedAt: issue.updatedAt }) },
            moves,
        };
    };
    return {
        issueSelection: ISSUE_SELECTION,
        connectionCount: 2,
        parsePlacement,
        async listItems() {
            const variables = { project: layout.id, owner, name, ...(0,items/* getItemsVariables */.cy)(layout) };
            const { node, repository } = await graphql(LIST, variables, List);
            const byId = new Map((await (0,items/* listItems */.Dw)(context, layout, node.items)).map((item) => [item.item, item]));
            for (const issue of repository.issues.nodes.toReversed()) {
                const item = issue && findItem(issue)?.id;
                if (!issue || !item)
                    continue;
                const { number, title, updatedAt } = issue;
                const column = layout.findColumn(findValue(issue));
                byId.set(item, { item, column, movedAt: 0, kind: "issue", number, title, updatedAt });
            }
            return [...byId.values()].filter(({ column }) => (0,items/* isActiveColumn */.H5)(column));
        },
        async readItem(item) {
            const { node } = await graphql(READ_ITEM, { item }, Item, (path) => path.length === 1);
            if (!node?.content || node.isArchived)
                return null;
            const { position } = parsePlacement(node.content, node);
            const ids = { issue: node.content.id, field };
            return (position && { position, move: (to) => graphql(MOVE, { ...ids, option: layout.options[to].id }, schemas/* unknown */.L5J()) });
        },
        // A value from before the card's removal would be read as a person's move.
        async prepareAddition(issue) {
            const { node } = await graphql(READ_VALUE, { issue }, Value);
            if (findValue(node) !== undefined && !findItem(node))
                await graphql(CLEAR, { issue, field }, schemas/* unknown */.L5J());
        },
    };
}

// EXTERNAL MODULE: ./build/compiled/github/board/status-store.js
var status_store = __webpack_require__(73485);
;// CONCATENATED MODULE: ./build/compiled/github/board/open-board.js









const CONVERT = `mutation convertDraft($item: ID!, $repository: ID!) {
  converted: convertProjectV2DraftIssueItemToIssue(input: { itemId: $item, repositoryId: $repository }) {
    item { content { ... on Issue { number } } }
  }
}`;
const Converted = schemas/* object */.Ikc({ converted: schemas/* object */.Ikc({ item: schemas/* object */.Ikc({ content: responses/* ResourceNumber */.g3 }) }) });
const ADD = `mutation addIssue($project: ID!, $issue: ID!) {
  addProjectV2ItemById(input: { projectId: $project, contentId: $issue }) { clientMutationId }
}`;
const IssueId = schemas/* object */.Ikc({ node_id: schemas/* string */.YjP() }).transform(({ node_id }) => node_id);
const ITEM_LINK = `query itemLink($item: ID!) {
  node(id: $item) { ... on ProjectV2Item { content { ... on Issue { projectItems(first: 100) { nodes { id } } } } } }
}`;
const IssueItems = schemas/* object */.Ikc({ projectItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP() }).nullable()) }) });
const ItemLink = schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ content: IssueItems.nullable() }).nullable() });
/** `Issue.projectItems` may omit the items of another owner's board, and every card would then count as removed. */
async function assertItemIsLinked({ pipeline, owner }, { board }, item) {
    const { node } = await pipeline.graphql(ITEM_LINK, { item }, ItemLink, (path) => path.length === 1);
    if (!node?.content || node.content.projectItems.nodes.some((linked) => linked?.id === item))
        return;
    throw new errors/* SetupError */.w(`${board.url} belongs to ${board.owner}, and GitHub does not list its cards on the issues of ${owner}, so their ` +
        `columns cannot be read. Use a board of ${owner}, and set \`board\` in .github/shipboard.yml to it.`);
}
async function openBoard(context, config) {
    const { graphql } = context.pipeline;
    const layout = await readLayout(context, config);
    const store = (config.columnField === null ? status_store/* createStatusStore */.U : createFieldStore)(context, layout);
    let isLinkVerified = !layout.hasOtherOwner;
    return {
        readCards: createCardReader(context, layout, store),
        getFingerprint: () => (0,items/* readBoardFingerprint */.rj)(context, config.board, layout),
        async listItems() {
            const items = await store.listItems();
            const sample = items.find(({ kind }) => kind === "issue");
            if (sample && !isLinkVerified) {
                await assertItemIsLinked(context, config, sample.item);
                isLinkVerified = true;
            }
            return items;
        },
        async moveItem({ item, column, movedAt }, to) {
            const current = await store.readItem(item);
            if (!current || current.position.column !== column || current.position.movedAt !== movedAt)
                return false;
            await current.move(to);
            return true;
        },
        async addIssue(number) {
            const issue = await context.pipeline.get("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: number }, IssueId);
            await store.prepareAddition?.(issue);
            await graphql(ADD, { project: layout.id, issue }, schemas/* unknown */.L5J());
        },
        async convertDraft(item) {
            const repository = (await readSettings(context)).node_id;
            return (await graphql(CONVERT, { item, repository }, Converted)).converted.item.content;
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/list-issues.js


const Issues = schemas/* array */.YOg(schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    user: responses/* RestUser */.io,
    state: schemas/* string */.YjP(),
    state_reason: schemas/* string */.YjP().nullish(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    labels: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    milestone: schemas/* object */.Ikc({ number: schemas/* int */.Whr() }).nullable(),
    pull_request: schemas/* object */.Ikc({}).nullish(),
}));
/** Open and closed issues, oldest first. GitHub lists pull requests among them. */
async function listIssues({ pipeline }, filter) {
    const issues = await pipeline.listAll("GET /repos/{owner}/{repo}/issues", { ...filter, state: "all", direction: "asc" }, Issues);
    return issues
        .filter((issue) => !issue.pull_request)
        .map(({ number, user, state, state_reason, title, body, labels, milestone }) => ({
        number,
        author: user,
        open: state === "open",
        dropped: state_reason === "not_planned" || state_reason === "duplicate",
        title,
        body: body ?? "",
        labels: labels.map(({ name }) => name),
        milestone: milestone?.number ?? null,
    }));
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/milestones.js




const MILESTONES = "/repos/{owner}/{repo}/milestones";
const RestMilestone = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    state: schemas/* string */.YjP(),
    creator: responses/* RestUser */.io,
})
    .transform(({ description, state, ...rest }) => ({
    ...rest,
    description: description ?? "",
    open: state === "open",
}));
const Milestones = schemas/* array */.YOg(RestMilestone);
function createMilestonesApi(context) {
    const { pipeline } = context;
    return {
        listMilestones: () => pipeline.listAll(`GET ${MILESTONES}`, { state: "open" }, Milestones),
        getMilestone: (milestone_number) => pipeline.get(`GET ${MILESTONES}/{milestone_number}`, { milestone_number }, RestMilestone).catch(api_errors/* ignoreNotFound */.Ko),
        listMilestoneIssues: (milestone) => listIssues(context, { milestone: String(milestone) }),
        closeMilestone: (milestone_number) => pipeline.writeIdempotent(`PATCH ${MILESTONES}/{milestone_number}`, { milestone_number, state: "closed" }),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/comments.js





const Comments = schemas/* array */.YOg(schemas/* object */.Ikc({ html_url: schemas/* string */.YjP(), user: responses/* RestUser */.io, body: schemas/* string */.YjP().default(""), updated_at: responses/* Timestamp */.Dc })
    .transform(({ html_url, user, body, updated_at }) => {
    // No other field distinguishes a pull request from an issue.
    const [, kind, number] = /\/(issues|pull)\/(\d+)#/.exec(html_url) ?? [];
    return { on: Number(number), inPull: kind === "pull", author: user, body, at: updated_at };
})
    .refine(({ on }) => on > 0, "html_url contains no issue number."));
/** Timestamps have a resolution of one second, so the digest covers every field of several items. */
const PageDigest = schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(digest/* computeDigest */.M);
const RECENTLY_UPDATED = { sort: "updated", direction: "desc", per_page: 5 };
function createCommentsApi(context) {
    const { pipeline, notifier } = context;
    const { listMilestones } = createMilestonesApi(context);
    return {
        createComment: (issue_number, body, author) => context[author].writeOnce("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", { issue_number, body }, responses/* ResourceId */.K6),
        updateComment: (comment_id, body) => pipeline
            .writeIdempotent("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", { comment_id, body })
            .then(() => true, (0,api_errors/* recoverFromStatus */.LD)([404, 410], false)),
        async addReaction({ id, inReview }, content) {
            const route = `POST /repos/{owner}/{repo}/${inReview ? "pulls" : "issues"}/comments/{comment_id}/reactions`;
            await notifier.writeIdempotent(route, { comment_id: id, content }).catch(api_errors/* ignoreNotFound */.Ko);
        },
        // Sorted by creation, so that an edit during pagination cannot move a comment to a page that was already read.
        listRecentComments: (since) => pipeline.listAll("GET /repos/{owner}/{repo}/issues/comments", { since: new Date(since).toISOString().replace(/\.\d+/, ""), sort: "created", direction: "asc" }, Comments),
        getActivityFingerprint: async () => (0,digest/* computeDigest */.M)(await Promise.all([
            pipeline.get("GET /repos/{owner}/{repo}/issues", { ...RECENTLY_UPDATED, state: "all" }, PageDigest),
            pipeline.get("GET /repos/{owner}/{repo}/issues/comments", RECENTLY_UPDATED, PageDigest),
            pipeline.get("GET /repos/{owner}/{repo}/pulls/comments", RECENTLY_UPDATED, PageDigest),
            listMilestones(),
        ])),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/history.js




const Reference = schemas/* object */.Ikc({ sha: values/* Sha */.$R });
const ListedCommit = schemas/* object */.Ikc({
    sha: values/* Sha */.$R,
    parents: schemas/* array */.YOg(Reference),
    // Null, or an empty object, for an address that belongs to no account.
    author: schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional() }).nullable(),
    commit: schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        tree: Reference,
        author: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP(), date: responses/* Timestamp */.Dc }),
    }),
})
    .transform(({ sha, parents, author, commit }) => ({
    sha,
    tree: commit.tree.sha,
    parents: parents.map((parent) => parent.sha),
    message: commit.message,
    author: { name: commit.author.name, email: commit.author.email },
    authoredAt: commit.author.date,
    login: author?.login ?? null,
}));
const history_Comparison = schemas/* object */.Ikc({ commits: schemas/* array */.YOg(ListedCommit) });
const Account = schemas/* object */.Ikc({ id: schemas/* int */.Whr(), login: schemas/* string */.YjP() });
function createHistoryApi({ pipeline, serverUrl }) {
    const { hostname } = new URL(serverUrl);
    const emailDomain = `users.noreply.${hostname.endsWith(".ghe.com") ? hostname : "github.com"}`;
    return {
        listCommits: (0,cache/* memoize */.U)(100, async (base, head) => (await pipeline.get("GET /repos/{owner}/{repo}/compare/{base}...{head}", { base, head }, history_Comparison)).commits),
        getCommitAuthor: (0,cache/* memoize */.U)(1, async (login) => {
            const account = await pipeline.get("GET /users/{username}", { username: login }, Account);
            return { name: account.login, email: `${account.id}+${account.login}@${emailDomain}` };
        }),
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/images.js



const ISSUES = "/repos/{owner}/{repo}/issues";
const HTML_MEDIA_TYPE = "application/vnd.github.html+json";
const MAX_IMAGE_BYTES = 5_000_000;
/** The image formats that the models accept. */
const EXTENSIONS = ["png", "jpg", "gif", "webp"];
const IMAGE_ORIGINS = [
    "https://private-user-images.githubusercontent.com",
    "https://user-images.githubusercontent.com",
];
const ATTACHMENT = /^\/(?:user-attachments\/assets|[\w.-]+\/[\w.-]+\/assets\/\d+)\/([0-9a-f-]{36})$/;
const Rendered = schemas/* object */.Ikc({ body_html: schemas/* string */.YjP().nullish() });
function createImagesApi({ pipeline, serverUrl, apiUrl, fetch }) {
    const origins = [...IMAGE_ORIGINS, new URL(apiUrl).origin];
    return {
        async downloadImage(issue, comment, url) {
            const requestedUrl = URL.parse(url);
            const id = requestedUrl?.origin === new URL(serverUrl).origin && ATTACHMENT.exec(requestedUrl.pathname)?.[1];
            if (!id)
                return null;
            // `url` requires a browser session. The rendered HTML has a signed URL instead.
            const request = comment === 0
                ? pipeline.get(`GET ${ISSUES}/{issue_number}`, { issue_number: issue }, Rendered, HTML_MEDIA_TYPE)
                : pipeline.get(`GET ${ISSUES}/comments/{comment_id}`, { comment_id: comment }, Rendered, HTML_MEDIA_TYPE);
            const rendered = await request.catch(api_errors/* ignoreNotFound */.Ko);
            const signedUrl = (rendered?.body_html ?? "")
                .matchAll(/\ssrc="([^"]+)"/g)
                .map(([, src = ""]) => URL.parse(src.replaceAll("&amp;", "&")))
                .find((source) => source && origins.includes(source.origin) && source.pathname.includes(id));
            const bytes = signedUrl && (await downloadSignedUrl(fetch, signedUrl.href, createLimitedReader(MAX_IMAGE_BYTES)));
            if (!bytes || bytes === "too-large")
                return null;
            const { fileTypeFromBuffer } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(475)]).then(__webpack_require__.bind(__webpack_require__, 67475));
            // Only the header is passed, because file-type would otherwise decompress an archive.
            const extension = (await fileTypeFromBuffer(bytes.subarray(0, 4_100)).catch(() => undefined))?.ext ?? "";
            return EXTENSIONS.includes(extension) ? { bytes, extension } : null;
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/issues.js




const issues_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";
const IssueIds = schemas/* array */.YOg(responses/* ResourceId */.K6);
function createIssuesApi(context) {
    const { pipeline, notifier } = context;
    /** Sub-issues and dependencies take an issue's id, not its number. */
    const getIssueId = (issue_number) => pipeline.get(`GET ${issues_ISSUE}`, { issue_number }, responses/* ResourceId */.K6);
    return {
        listIssuesByLabel: (labels) => listIssues(context, { labels }),
        async createIssue({ title, body, labels, milestone, parent }) {
            const parent_issue_id = parent && (await getIssueId(parent));
            const parameters = { title, body, labels: [...labels], milestone, parent_issue_id };
            return pipeline.writeOnce("POST /repos/{owner}/{repo}/issues", parameters, responses/* ResourceNumber */.g3);
        },
        updateIssue: (issue_number, { title, body }) => pipeline.writeIdempotent(`PATCH ${issues_ISSUE}`, { issue_number, title, body }),
        setIssueOpen: (issue_number, isOpen) => notifier.writeIdempotent(`PATCH ${issues_ISSUE}`, { issue_number, state: isOpen ? "open" : "closed" }),
        closeIssueAsNotPlanned: (issue_number) => pipeline.writeIdempotent(`PATCH ${issues_ISSUE}`, { issue_number, state: "closed", state_reason: "not_planned" }),
        async setLabel(issue_number, name, isPresent) {
            if (isPresent)
                await notifier.writeIdempotent(`POST ${issues_ISSUE}/labels`, { issue_number, labels: [name] });
            else
                await notifier.writeIdempotent(`DELETE ${issues_ISSUE}/labels/{name}`, { issue_number, name }).catch(api_errors/* ignoreNotFound */.Ko);
        },
        async setBlockedBy(issue_number, blocker, isPresent) {
            const path = `${issues_ISSUE}/dependencies/blocked_by`;
            const [issue_id, blockerIds] = await Promise.all([
                getIssueId(blocker).catch(api_errors/* ignoreNotFound */.Ko),
                pipeline.listAll(`GET ${path}`, { issue_number }, IssueIds),
            ]);
            // A deleted issue blocks nothing.
            if (issue_id === null || blockerIds.includes(issue_id) === isPresent)
                return;
            if (isPresent)
                await pipeline.writeOnce(`POST ${path}`, { issue_number, issue_id }, schemas/* unknown */.L5J());
            else
                await pipeline.writeIdempotent(`DELETE ${path}/{issue_id}`, { issue_number, issue_id }).catch(api_errors/* ignoreNotFound */.Ko);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/pulls.js



const PULLS = "/repos/{owner}/{repo}/pulls";
const Pull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    node_id: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().default(false),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* int */.Whr() }).nullable() }),
});
const Pulls = schemas/* array */.YOg(Pull);
const MARK_READY = `mutation markReady($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;
const MARK_DRAFT = `mutation markDraft($id: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId }
}`;
const readPull = ({ pipeline }, pull_number) => pipeline.get(`GET ${PULLS}/{pull_number}`, { pull_number }, Pull);
function createPullsApi(context) {
    const { pipeline, notifier, owner, getRepository } = context;
    return {
        async findPull(branch) {
            const [{ id }, pulls] = await Promise.all([
                getRepository(),
                pipeline.listAll(`GET ${PULLS}`, { head: `${owner}:${branch}`, state: "all" }, Pulls),
            ]);
            // An owner can have a fork of their own repository, with the same branch.
            const newest = pulls.find(({ head }) => head.ref === branch && head.repo?.id === id);
            return newest ? { number: newest.number, open: newest.state === "open" } : null;
        },
        async getPullBranch(number) {
            const [{ id }, pull] = await Promise.all([getRepository(), readPull(context, number).catch(api_errors/* ignoreNotFound */.Ko)]);
            return pull?.head.repo?.id === id ? pull.head.ref : null;
        },
        createPull({ branch, base, title, body, draft }) {
            const postPull = (isDraft) => pipeline.writeOnce(`POST ${PULLS}`, { head: branch, base, title, body, draft: isDraft }, responses/* ResourceNumber */.g3);
            return postPull(draft).catch((error) => {
                if (draft && (0,api_errors/* hasStatus */.Ro)(error, 422) && /draft pull requests are not/i.test(error.message))
                    return postPull(false);
                throw error;
            });
        },
        updatePull: (pull_number, { title, body, open }) => pipeline.writeIdempotent(`PATCH ${PULLS}/{pull_number}`, {
            ...{ pull_number, title, body },
            ...(open !== undefined && { state: open ? "open" : "closed" }),
        }),
        async markReady(pull) {
            const { node_id: id, draft } = await readPull(context, pull);
            if (draft)
                await pipeline.graphql(MARK_READY, { id }, schemas/* unknown */.L5J());
        },
        async markDraft(pull) {
            const { node_id: id, draft } = await readPull(context, pull);
            if (!draft)
                await pipeline.graphql(MARK_DRAFT, { id }, schemas/* unknown */.L5J());
        },
        async replyInThread(pull_number, comment_id, body) {
            const parameters = { pull_number, comment_id, body };
            await notifier.writeOnce(`POST ${PULLS}/{pull_number}/comments/{comment_id}/replies`, parameters, responses/* ResourceId */.K6);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/repo/merges.js




const Merge = schemas/* object */.Ikc({ sha: values/* Sha */.$R, merged: schemas/* literal */.euz(true) });
const ENQUEUE = `mutation enqueue($id: ID!, $sha: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $sha }) { clientMutationId }
}`;
const DEQUEUE = "mutation dequeue($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }";
/** Returns the message of an UNPROCESSABLE error, and rethrows any other error. */
function getRejectionReason(error) {
    if (error instanceof api_errors/* GraphqlError */.ao && error.errors.every(({ type }) => type === "UNPROCESSABLE"))
        return error.message;
    throw error;
}
function createMergesApi(context) {
    const { pipeline } = context;
    return {
        async mergePull(pull_number, { sha, method, title, message }) {
            // With `sha`, GitHub returns 409 if the head has moved since it was verified.
            const parameters = { pull_number, sha, merge_method: method, commit_title: title, commit_message: message };
            try {
                const merge = await pipeline.writeOnce("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", parameters, Merge);
                return { kind: "merged", sha: merge.sha };
            }
            catch (error) {
                if (!(0,api_errors/* hasStatus */.Ro)(error, 403, 405, 409, 422))
                    throw error;
                const hasMoved = error.status === 409 || /branch was modified/i.test(error.message);
                return hasMoved ? { kind: "moved" } : { kind: "refused", reason: error.message };
            }
        },
        async enqueuePull(pull, sha) {
            const { node_id: id } = await readPull(context, pull);
            const reason = await pipeline.graphql(ENQUEUE, { id, sha }, schemas/* unknown */.L5J()).then(() => null, getRejectionReason);
            return reason && /already (in the|queued)/i.test(reason) ? null : reason;
        },
        async dequeuePull(pull) {
            const { node_id: id } = await readPull(context, pull);
            // GitHub rejects this for a pull request that has already left the queue.
            await pipeline.graphql(DEQUEUE, { id }, schemas/* unknown */.L5J()).catch(getRejectionReason);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/connect.js




























/** Sends no request until a method is called. */
function connectToGitHub(options) {
    const { apiUrl, serverUrl, credential, fetch = getDefaultFetch(apiUrl), onSecret = () => { } } = options;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(options.repository) ?? [];
    if (!owner || !name)
        throw new errors/* SetupError */.w(`"${options.repository}" is not a repository. Write it as owner/name.`);
    const repository = { owner, repo: name };
    const endpoint = { apiUrl, graphqlUrl: options.graphqlUrl || `${apiUrl}/graphql`, fetch };
    const workflowTokens = createStaticTokenSource({ kind: "workflow", name: "GITHUB_TOKEN" }, options.githubToken);
    const personalTokens = credential?.kind === "token"
        ? createStaticTokenSource({ kind: "personal", name: credential.name ?? "SHIPBOARD_TOKEN" }, credential.token)
        : null;
    const app = credential?.kind === "app" ? createAppTokenSource(endpoint, credential, repository, onSecret) : null;
    const tokens = app ?? personalTokens ?? workflowTokens;
    const notifier = createApiClient(endpoint, workflowTokens, repository);
    const pipeline = credential ? createApiClient(endpoint, tokens, repository) : notifier;
    const isFineGrained = credential?.kind === "token" && credential.token.startsWith("github_pat_");
    const context = {
        ...{ pipeline, notifier, checker: isFineGrained ? notifier : pipeline },
        ...{ owner, name, apiUrl, serverUrl, fetch },
        getRepository: (0,cache/* memoize */.U)(1, () => readRepository(context), values/* MINUTE */.pY),
    };
    return {
        client: {
            ...createRepositoryApi(context, app),
            ...createCommitsApi(context),
            ...createHistoryApi(context),
            ...createRulesApi(context),
            ...createIssuesApi(context),
            ...createCommentsApi(context),
            ...createMilestonesApi(context),
            ...createImagesApi(context),
            ...createPullsApi(context),
            ...createMergesApi(context),
            ...createChecksApi(context),
            ...createCiSettingsApi(context),
            ...createJobsApi(context),
            ...createRunsApi(context),
            ...createDeploymentsApi(context),
        },
        openBoard: (config) => openBoard(context, config),
        artifacts: createArtifactsApi(context),
        admin: createAdminApi(context, (0,cache/* memoize */.U)(1, async () => app ? { kind: "app", permissions: await app.getPermissions() } : readTokenGrant(endpoint, tokens))),
        getGitToken: () => tokens.getToken(),
    };
}
function createApiClient(endpoint, tokens, repository) {
    const transport = createTransport(endpoint, tokens);
    const graphql = (0,api_graphql/* createGraphql */.iT)(transport, endpoint.graphqlUrl, tokens);
    return { ...(0,rest/* createRestClient */.V)(transport, repository), graphql, kind: tokens.kind };
}


/***/ }),

/***/ 64810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HF: () => (/* binding */ getCiStatus),
/* harmony export */   Ji: () => (/* binding */ listPendingRunIds),
/* harmony export */   MJ: () => (/* binding */ selectCiChecks),
/* harmony export */   R0: () => (/* binding */ getLastRunUpdate),
/* harmony export */   dO: () => (/* binding */ listFailedChecks),
/* harmony export */   g$: () => (/* binding */ listRunIds),
/* harmony export */   gb: () => (/* binding */ hasRun),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   kh: () => (/* binding */ listUnreportedChecks),
/* harmony export */   vm: () => (/* binding */ CI_EVENTS)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _workflows_ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77977);


const CI_EVENTS = new Set(["push", "pull_request", "pull_request_target", "merge_group"]);
/** Some external checks, such as coverage reports, appear only after the workflow runs have finished. */
const EXTERNAL_REPORT_DELAY_MS = 2 * _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
const isGreen = ({ kind }) => kind === "passed" || kind === "not-applicable";
function isCiOfBranch({ job }, branch) {
    if (job === null)
        return true;
    if (job.event === "merge_group")
        return job.branch?.startsWith(`gh-readonly-queue/${branch}/`) ?? false;
    return CI_EVENTS.has(job.event) && job.branch === branch;
}
/** Returns the external checks, and the jobs of the push, pull request and merge-group runs of `branch`. */
const selectCiChecks = (checks, branch) => checks.filter((check) => isCiOfBranch(check, branch));
const hasRun = (checks, { workflow, event }) => checks.some(({ job }) => job?.workflow === workflow && job.event === event);
const getLastRunUpdate = (checks) => Math.max(0, ...checks.map(({ job }) => job?.updatedAt ?? 0));
/** A concurrency group cancels a run in favour of another of the same workflow. A job that the other skips still counts. */
function isSuperseded({ name, job }, checks) {
    if (!job?.isCancelled)
        return false;
    const others = checks.filter((other) => other.job?.workflow === job.workflow && !other.job.isCancelled);
    // A skipped job's matrix is not expanded, so its name lacks the values in parentheses.
    const isSkipped = (other) => other.state === "skipped" && `${name} (`.startsWith(`${other.name} (`);
    return others.some(({ state }) => state !== "skipped") && !others.some(isSkipped);
}
/** A required check counts even where `ignore` names it or another event reports it, as it does for GitHub. */
function selectCountedChecks({ checks, branch, isTip }, ignore, required) {
    const isIgnored = (0,_workflows_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .createIgnoreMatcher */ .t)(ignore);
    const isWorkflowIgnored = (0,_workflows_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .createWorkflowIgnoreMatcher */ .O)(ignore);
    const own = selectCiChecks(checks, branch);
    const counted = own
        .filter((check) => !isSuperseded(check, own) && (isTip || !check.job?.isCancelled))
        .filter(({ name, job }) => required.includes(name) || !(isIgnored(name) || (job && isWorkflowIgnored(job.workflow))));
    const otherRequired = checks.filter((check) => required.includes(check.name) && !own.some(({ name }) => name === check.name));
    // Without `job`, no caller reruns or cancels the run.
    return [...counted, ...otherRequired.map((check) => ({ ...check, job: null }))];
}
/** Returns the checks of `branch` that have failed, whether or not others still run. */
const listFailedChecks = (checks, branch, ignore) => selectCountedChecks({ checks, branch, isTip: true }, ignore, []).filter(({ state }) => state === "failed");
const listRunIds = (checks) => [
    ...new Set(checks.flatMap(({ job }) => job?.run ?? [])),
];
const listPendingRunIds = ({ checks, branch }) => listRunIds(selectCiChecks(checks, branch).filter(({ state }) => state === "pending"));
/** Returns the expected external checks that have not reported and that `ignore` does not name. */
function listUnreportedChecks({ checks, expected }, ignore) {
    const isIgnored = (0,_workflows_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .createIgnoreMatcher */ .t)(ignore);
    return expected.externalChecks.filter((name) => !isIgnored(name) && !checks.some((check) => check.name === name));
}
/** After a rerun is requested, the run shows its previous attempt for a while, and can then lack the job. */
function isRerunOutstanding({ name, attempt, run, reappears }, checks) {
    const own = checks.filter((check) => (run === undefined ? check.name === name : check.job?.run === run));
    if (reappears && own.length > 0 && !own.some((check) => check.name === name))
        return true;
    return own.some(({ state, job }) => state === "failed" && job?.attempt === attempt);
}
function listMissingWorkflows(ci, runs) {
    const own = selectCiChecks(ci.checks, ci.branch);
    const present = own.filter((check) => ci.isTip || !check.job?.isCancelled || isSuperseded(check, own));
    return [...new Set(runs.filter((run) => !hasRun(present, run)).map(({ workflow }) => workflow))];
}
function getCiStatus(ci, options) {
    const { settings, required, since, now, retried, isTreeTested = false } = options;
    if (settings === null)
        return { kind: "not-applicable" };
    const checks = selectCountedChecks(ci, settings.ignore, required);
    const { runs, isPathFiltered } = ci.expected;
    const coveredWorkflows = new Set(runs.filter((run) => isTreeTested && run.isCoveredByPull).map((run) => run.workflow));
    // With a tested tree, nothing that the pull request already ran is awaited, unless it has failed here.
    const isAwaited = ({ job }) => !isTreeTested || (job !== null && (job.attempt > 1 || !coveredWorkflows.has(job.workflow)));
    const running = checks.filter((check) => check.state === "pending" && isAwaited(check));
    const pending = [...running, ...(retried ?? []).filter((entry) => isRerunOutstanding(entry, checks))];
    if (pending.length > 0)
        return { kind: "pending", names: [...new Set(pending.map(({ name }) => name))], runIds: listRunIds(running) };
    const unsuccessful = checks.filter(({ state }) => state === "failed");
    const failed = unsuccessful.filter(({ isActionRequired }) => !isActionRequired);
    if (failed.length > 0)
        return { kind: "failed", failed };
    if (unsuccessful.length > 0)
        return { kind: "action-required", checks: unsuccessful };
    const awaitedRuns = runs.filter((run) => run.runsOnPush && !coveredWorkflows.has(run.workflow));
    const missing = listMissingWorkflows(ci, awaitedRuns);
    if (missing.length > 0)
        return { kind: "missing", names: missing };
    const externalDeadline = Math.max(since + settings.startWithin, getLastRunUpdate(checks) + Math.min(settings.startWithin, EXTERNAL_REPORT_DELAY_MS));
    const unreported = [
        ...required.filter((name) => !checks.some((check) => check.name === name)),
        ...(now < externalDeadline ? listUnreportedChecks(ci, settings.ignore) : []),
    ];
    if (unreported.length > 0)
        return { kind: "pending", names: [...new Set(unreported)], runIds: [] };
    if (isTreeTested || checks.some(({ state }) => state === "passed"))
        return { kind: "passed" };
    return isPathFiltered && runs.length === 0 ? { kind: "not-applicable" } : { kind: "absent" };
}


/***/ }),

/***/ 30159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ getLastGoodSha),
/* harmony export */   R: () => (/* binding */ getPreviousGoodSha)
/* harmony export */ });
/** The target of a rollback after a failure. `tagSha` counts only until a first Deployment has succeeded. */
const getLastGoodSha = (deployments, tagSha) => deployments.find(({ state }) => state === "good")?.sha ?? tagSha;
/** Returns the good commit that was live before the current one, skipping those that have been rolled back since. */
function getPreviousGoodSha(deployments) {
    let history = [];
    for (const { kind, sha, state } of deployments.toReversed()) {
        if (state !== "good")
            continue;
        // A rollback to a commit that is not in `history` went behind all that are.
        if (kind === "rollback")
            history = history.slice(0, history.indexOf(sha) + 1);
        history = [...history.filter((earlier) => earlier !== sha), sha];
    }
    return history.at(-2) ?? null;
}


/***/ }),

/***/ 87542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseRunContext),
/* harmony export */   p: () => (/* binding */ getRunUrl)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);



const NonEmptyString = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const Counter = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform(Number).pipe(_util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id);
const BaseUrl = zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/ }).transform((url) => url.replace(/\/$/, ""));
const Variables = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    GITHUB_REPOSITORY: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\w.-]+\/[\w.-]+$/),
    GITHUB_RUN_ID: Counter,
    GITHUB_RUN_ATTEMPT: Counter,
    GITHUB_EVENT_NAME: NonEmptyString,
    GITHUB_ACTOR: NonEmptyString,
    GITHUB_REF: NonEmptyString,
    GITHUB_SHA: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R,
    GITHUB_API_URL: BaseUrl,
    GITHUB_GRAPHQL_URL: BaseUrl,
    GITHUB_SERVER_URL: BaseUrl,
    RUNNER_TEMP: NonEmptyString,
});
function parseRunContext(env) {
    const { data, error } = Variables.safeParse(env);
    if (error) {
        const names = new Set(error.issues.map((issue) => issue.path[0]));
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`These variables of GitHub's runner are missing or malformed: ${[...names].join(", ")}. ` +
            "Run this action as a step of a GitHub Actions job.");
    }
    return {
        repository: data.GITHUB_REPOSITORY,
        runId: data.GITHUB_RUN_ID,
        runAttempt: data.GITHUB_RUN_ATTEMPT,
        event: data.GITHUB_EVENT_NAME,
        actor: data.GITHUB_ACTOR,
        ref: data.GITHUB_REF,
        sha: data.GITHUB_SHA,
        apiUrl: data.GITHUB_API_URL,
        graphqlUrl: data.GITHUB_GRAPHQL_URL,
        serverUrl: data.GITHUB_SERVER_URL,
        tempDirectory: data.RUNNER_TEMP,
    };
}
/** The web URL of `run`, which defaults to the current run. */
const getRunUrl = (context, run = context.runId) => `${context.serverUrl}/${context.repository}/actions/runs/${run}`;


/***/ }),

/***/ 37989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ AsyncCache),
/* harmony export */   U: () => (/* binding */ memoize)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27799);

/** An LRU cache of promises. Callers share a load that is in flight, and a load that rejects is evicted. */
class AsyncCache {
    #entries;
    #ttlMs;
    constructor({ maxEntryCount = 500, ttlMs = Number.POSITIVE_INFINITY } = {}) {
        this.#entries = new lru_cache__WEBPACK_IMPORTED_MODULE_0__/* .LRUCache */ .q({ max: maxEntryCount });
        this.#ttlMs = ttlMs;
    }
    /** Calls `load` unless `key` was loaded less than `ttlMs` before `now`, which comes from the caller's clock. */
    get(key, load, { now = Date.now(), ttlMs = this.#ttlMs } = {}) {
        const cached = this.#entries.get(key);
        if (cached && now - cached.loadedAt < ttlMs)
            return cached.value;
        const entry = { loadedAt: now, value: load() };
        this.#entries.set(key, entry);
        entry.value.catch(() => this.#entries.peek(key) === entry && this.#entries.delete(key));
        return entry.value;
    }
    clear() {
        this.#entries.clear();
    }
}
/**
 * Caches the results of `compute` by the JSON of its arguments. With `intervalMs`, all results expire together at each
 * multiple of `intervalMs` after this call.
 */
function memoize(maxEntryCount, compute, intervalMs = Number.POSITIVE_INFINITY) {
    const cache = new AsyncCache({ maxEntryCount });
    const createdAt = Date.now();
    return (...args) => {
        const intervalIndex = Math.floor((Date.now() - createdAt) / intervalMs);
        return cache.get(`${intervalIndex} ${JSON.stringify(args)}`, () => compute(...args));
    };
}


/***/ }),

/***/ 7647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ computeDigest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Short enough for a ledger, and only for telling whether something has changed. */
const computeDigest = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);


/***/ }),

/***/ 85577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ Sha),
/* harmony export */   BP: () => (/* binding */ getUtcDay),
/* harmony export */   Id: () => (/* binding */ Id),
/* harmony export */   Re: () => (/* binding */ createTextSchema),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   _5: () => (/* binding */ truncateToSecond),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   gX: () => (/* binding */ Time),
/* harmony export */   pY: () => (/* binding */ MINUTE),
/* harmony export */   qj: () => (/* binding */ formatShortSha),
/* harmony export */   y_: () => (/* binding */ Count)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const Sha = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(/^[0-9a-f]{40}$/)
    .brand();
/** Milliseconds since the epoch. Those from GitHub are whole seconds. */
const Time = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();
const Id = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive();
const Count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();
const createTextSchema = (maxLength) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(maxLength);
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const formatShortSha = (sha) => sha.slice(0, 7);
/** A local time must be truncated before it is compared with one of GitHub's. */
const truncateToSecond = (time) => time - (time % SECOND);
/** The day in UTC, as in 2027-01-05. */
const getUtcDay = (time) => new Date(time).toISOString().slice(0, 10);


/***/ }),

/***/ 77977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ createWorkflowIgnoreMatcher),
/* harmony export */   t: () => (/* binding */ createIgnoreMatcher)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
// Matches the patterns of `ci.ignore`.


function createIgnoreMatcher(patterns) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1__([...patterns], { bash: true, dot: true });
    return (name) => patterns.includes(name) || matches(name);
}
/** Only a pattern with a YAML extension names a workflow file, so that `lint*` does not ignore every job of `lint.yml`. */
const createWorkflowIgnoreMatcher = (patterns) => createIgnoreMatcher(patterns.filter((pattern) => /\.ya?ml$/.test(pattern)).map((pattern) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(pattern)));


/***/ })

};
