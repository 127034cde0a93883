export const id = 410;
export const ids = [410];
export const modules = {

/***/ 37410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createMcpProxy: () => (/* binding */ createMcpProxy)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/json.js
var key_proxy_json = __webpack_require__(11753);
// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/redactor.js
var key_proxy_redactor = __webpack_require__(64799);
// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/upstream.js
var key_proxy_upstream = __webpack_require__(84946);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/sandbox/registries/rules.js
var rules = __webpack_require__(92951);
;// CONCATENATED MODULE: ./build/compiled/sandbox/mcp/rules.js
// Decides what passes between the sandbox and a remote MCP server, in the session-based and the stateless protocol.




const ERROR_CODES = {
    invalidRequest: -32_600,
    methodNotFound: -32_601,
    invalidParams: -32_602,
    internal: -32_603,
};
const RequestId = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]);
/** Without capabilities, a server asks the sandbox for no sampling, input or roots. */
const NoCapabilities = schemas/* object */.Ikc({}).optional();
const ClientInfo = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP() }).optional();
const Params = schemas/* object */.Ikc({
    _meta: schemas/* object */.Ikc({
        "io.modelcontextprotocol/protocolVersion": schemas/* string */.YjP().optional(),
        "io.modelcontextprotocol/clientInfo": ClientInfo,
        "io.modelcontextprotocol/clientCapabilities": NoCapabilities,
    })
        .optional(),
});
/** Unknown keys are stripped, because a server that ignores case would take `Name` for `name`. */
const PARAMS_BY_METHOD = new Map([
    ["initialize", Params.extend({ protocolVersion: schemas/* string */.YjP(), capabilities: NoCapabilities, clientInfo: ClientInfo })],
    ["notifications/initialized", Params.optional()],
    ["notifications/cancelled", Params.extend({ requestId: RequestId })],
    ["ping", Params.optional()],
    ["server/discover", Params.optional()],
    ["tools/list", Params.extend({ cursor: schemas/* string */.YjP().nullish() }).optional()],
    [
        "tools/call",
        Params.extend({ name: schemas/* string */.YjP(), arguments: schemas/* unknown */.L5J().optional(), requestState: schemas/* string */.YjP().optional() }),
    ],
]);
const ClientMessage = schemas/* object */.Ikc({
    jsonrpc: schemas/* literal */.euz("2.0"),
    id: RequestId.optional(),
    method: schemas/* string */.YjP(),
    params: schemas/* unknown */.L5J().optional(),
});
function decideMessage(json, tools) {
    const message = ClientMessage.safeParse(json).data;
    const reject = (code, reason) => ({ kind: "reject", id: message?.id, code, reason });
    if (!message)
        return reject(ERROR_CODES.invalidRequest, "Expected one JSON-RPC request or notification.");
    const parsed = PARAMS_BY_METHOD.get(message.method)?.safeParse(message.params);
    if (!parsed)
        return reject(ERROR_CODES.methodNotFound, "The sandbox forwards only requests for tools.");
    if (!parsed.success)
        return reject(ERROR_CODES.invalidParams, `Invalid "params" for ${message.method}.`);
    const toolName = message.method === "tools/call" ? String(parsed.data?.name) : null;
    if (toolName !== null && !tools.includes(toolName)) {
        return reject(ERROR_CODES.invalidParams, `The tool is not in "mcp-servers". Expected one of: ${tools.join(", ")}.`);
    }
    return { kind: "forward", message: { ...message, params: parsed.data }, toolName };
}
const listToolNames = (result) => (0,key_proxy_json/* isRecord */.u4)(result) && Array.isArray(result.tools) ? result.tools.map((tool) => tool?.name) : [];
/** Hides the tools and the capabilities that `decideMessage` would reject. */
function filterResult(method, result, tools) {
    if (!(0,key_proxy_json/* isRecord */.u4)(result))
        return result;
    if (method === "initialize" || method === "server/discover")
        return { ...result, capabilities: { tools: {} } };
    if (method !== "tools/list" || !Array.isArray(result.tools))
        return result;
    return { ...result, tools: result.tools.filter((tool) => tools.includes(tool?.name)) };
}
/** Returns the header with the secret of `server`, or null if it has none. */
function resolveCredential(server, secrets) {
    if (server.secret === null)
        return null;
    const secret = Object.hasOwn(secrets, server.secret) ? secrets[server.secret]?.trim() : undefined;
    if (!secret) {
        throw new errors/* SetupError */.w(`The MCP server ${server.name} needs the secret ${server.secret}, which the card run did not receive. ` +
            `Add the line ${server.secret}=<token> to the repository secret SHIPBOARD_CARD_SECRETS, and make sure that ` +
            'shipboard-card.yml passes that secret on (in a custom job, as the input "card-secrets").');
    }
    if (!/^[ -~]+$/.test(secret)) {
        throw new errors/* SetupError */.w(`Invalid value for ${server.secret} in SHIPBOARD_CARD_SECRETS. Expected a token of ASCII characters, on one line.`);
    }
    const header = server.header?.toLowerCase() ?? "authorization";
    return { secret, header, value: header === "authorization" ? (0,rules/* createAuthorization */.iV)(secret) : secret };
}

// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/parse.js + 1 modules
var parse = __webpack_require__(46085);
// EXTERNAL MODULE: ./build/compiled/sandbox/network/local-names.js
var local_names = __webpack_require__(28221);
;// CONCATENATED MODULE: ./build/compiled/sandbox/mcp/upstream.js
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});




const FORWARDED_HEADER = /^mcp-(session-id|protocol-version|param-.+)$/;
const isResponse = (json) => (0,key_proxy_json/* isRecord */.u4)(json) && json.jsonrpc === "2.0" && ("result" in json || "error" in json);
/** Skips the notifications before the response. A server may leave the stream open after it. */
async function readEventStream(body) {
    let response;
    const parser = (0,parse/* createParser */.C)({
        onEvent({ data }) {
            response ??= [(0,key_proxy_json/* tryParseJson */.Bl)(data)].find(isResponse);
        },
    });
    for await (const chunk of (0,key_proxy_upstream/* readBodyChunks */.VV)(body)) {
        parser.feed(chunk);
        if (response)
            break;
    }
    return response;
}
async function sendMessage(request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { url, message, toolName, clientHeaders } = request;
        const proxyEnv = local_names/* LOCAL_HOST_PATTERN */.S.test(url.hostname) ? {} : request.runnerEnv;
        const upstream = __addDisposableResource(env_1, (0,key_proxy_upstream/* openUpstream */.UT)(url.origin + url.search, url.pathname, proxyEnv, request.signal), false);
        const headers = {
            ...Object.fromEntries(Object.entries(clientHeaders).filter(([name]) => FORWARDED_HEADER.test(name))),
            // A gateway routes by these two headers, so they come from the message that was checked.
            "mcp-method": message.method,
            ...(toolName !== null && { "mcp-name": toolName }),
            accept: "application/json, text/event-stream",
            "content-type": "application/json",
            "user-agent": "shipboard",
            ...request.credentialHeaders,
        };
        const response = await upstream.post("", headers, JSON.stringify(message));
        const json = response.headers["content-type"]?.startsWith("text/event-stream")
            ? await readEventStream(response)
            : (0,key_proxy_json/* tryParseJson */.Bl)(await (0,key_proxy_upstream/* readBodyText */.mf)(response));
        response.destroy();
        return {
            status: response.statusCode ?? 502,
            sessionId: response.headers["mcp-session-id"]?.toString(),
            message: isResponse(json) ? json : undefined,
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/mcp/mcp-proxy.js
// Serves each remote MCP server at `/NAME`, so that its URL and its secret stay outside the sandbox.







const MAX_CONCURRENT_REQUEST_COUNT = 8;
const MAX_WARNING_COUNT = 10;
/** A shorter secret could be a word of the protocol. */
const MIN_REDACTED_LENGTH = 8;
const createErrorResponse = (id, code, message) => ({
    status: id === undefined ? 400 : 200,
    message: { jsonrpc: "2.0", id: id ?? null, error: { code, message } },
});
function describeStatus({ name, secret }, status) {
    const prefix = `The MCP server ${name} returned status ${status}`;
    if (status === 401 || status === 403) {
        const remedy = secret ? `Check the value of ${secret} in SHIPBOARD_CARD_SECRETS` : 'Add "secret" in "mcp-servers"';
        return `${prefix}. ${remedy}.`;
    }
    if (status === 429 || status >= 500)
        return `${prefix}.`;
    return `${prefix} and no MCP response. Check that its "url" is the Streamable HTTP endpoint, without a redirect.`;
}
/** Throws a `SetupError` if a secret is missing. */
function createMcpProxy({ servers, secrets, runnerEnv, onWarning }) {
    const redactor = new key_proxy_redactor/* Redactor */.p();
    const routes = new Map(servers.map((server) => {
        const credential = resolveCredential(server, secrets);
        const values = credential ? [credential.secret, credential.value] : [];
        // The last part is the token without its scheme, or the password without its user.
        for (const value of values)
            for (const part of [value, ...value.split(/[ :]/).slice(-1)])
                redactor.addSecret(part);
        const credentialHeaders = credential ? { [credential.header]: credential.value } : {};
        return [`/${server.name}`, { server, credentialHeaders }];
    }));
    const redactText = (text) => redactor.redactSecrets(text, MIN_REDACTED_LENGTH);
    const warnings = new Set();
    function reportWarning(message) {
        if (!warnings.has(message) && warnings.size < MAX_WARNING_COUNT)
            onWarning?.(message);
        warnings.add(message);
        return message;
    }
    function reportUnknownTools({ name, tools }, params, result) {
        const isOnlyPage = (0,key_proxy_json/* isRecord */.u4)(result) && !result.nextCursor && !((0,key_proxy_json/* isRecord */.u4)(params) && params.cursor);
        const names = listToolNames(result);
        const unknownTools = isOnlyPage ? tools.filter((tool) => !names.includes(tool)) : [];
        if (unknownTools.length === 0)
            return;
        reportWarning(`The MCP server ${name} has no tool ${unknownTools.join(", ")}. Correct "tools" in "mcp-servers".`);
    }
    async function handleRequest(request, signal) {
        const route = routes.get(request.url ?? "");
        if (!route)
            return { status: 404 };
        // The protocol lets a server refuse GET, its notification stream, and DELETE, the end of a session.
        if (request.method !== "POST")
            return { status: 405 };
        const { server, credentialHeaders } = route;
        const decision = decideMessage((0,key_proxy_json/* tryParseJson */.Bl)(await (0,key_proxy_upstream/* readBodyText */.mf)(request)), server.tools);
        if (decision.kind === "reject")
            return createErrorResponse(decision.id, decision.code, decision.reason);
        const { id, method, params } = decision.message;
        const reportFailure = (message) => createErrorResponse(id, ERROR_CODES.internal, reportWarning(message));
        let response;
        try {
            const url = new URL(server.url);
            const clientHeaders = request.headers;
            response = await sendMessage({ ...decision, url, clientHeaders, credentialHeaders, runnerEnv, signal });
        }
        catch (error) {
            signal.throwIfAborted();
            // The message of a failed tunnel quotes the URL of the runner's proxy, with its password.
            const cause = (0,key_proxy_json/* isRecord */.u4)(error) && typeof error.code === "string" ? error.code : "invalid or oversized response";
            return reportFailure(`The request from the runner to the MCP server ${server.name} failed: ${cause}.`);
        }
        const { status, message } = response;
        // With these statuses a client negotiates another protocol version, or replaces an expired session.
        const isNegotiation = [400, 404, 405].includes(status) && method !== "initialize";
        const isSuccess = status < 300 && (message !== undefined || id === undefined);
        if (!isSuccess && !isNegotiation)
            return reportFailure(describeStatus(server, status));
        if (!message || !("result" in message))
            return response;
        if (method === "tools/list")
            reportUnknownTools(server, params, message.result);
        return { ...response, message: { ...message, result: filterResult(method, message.result, server.tools) } };
    }
    /** Values are redacted before they are escaped, because a tool's text is often JSON itself. */
    const serializeMessage = (message) => redactText(JSON.stringify(message, (_, value) => (typeof value === "string" ? redactText(value) : value)));
    const limitConcurrency = (0,p_limit/* default */.A)(MAX_CONCURRENT_REQUEST_COUNT);
    // The client closes idle connections. A timeout here would race with its reuse of one.
    return (0,external_node_http_.createServer)({ keepAliveTimeout: 0 }, (request, response) => {
        const abortController = new AbortController();
        response.on("close", () => abortController.abort());
        limitConcurrency(async () => {
            const { status, sessionId, message } = await handleRequest(request, abortController.signal);
            const body = message && serializeMessage(message);
            const headers = {
                ...(body && { "content-type": "application/json" }),
                ...(sessionId && { "mcp-session-id": redactText(sessionId) }),
            };
            response.writeHead(status, headers).end(body);
        }).catch(() => response.destroy());
    });
}


/***/ }),

/***/ 92951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   Lv: () => (/* binding */ listSensitiveValues),
/* harmony export */   Wc: () => (/* binding */ resolveRegistry),
/* harmony export */   iV: () => (/* binding */ createAuthorization),
/* harmony export */   ll: () => (/* binding */ SECRET_PLACEHOLDER),
/* harmony export */   mj: () => (/* binding */ decideRequest)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73284);
// Decides which requests get a registry's credential, and in which form.

/** The value of a secret's variable in the sandbox. */
const SECRET_PLACEHOLDER = "shipboard-placeholder";
function resolveRegistry({ url: text, secret: secretName }, secrets) {
    const url = URL.parse(text.replace(/\/*$/, "/"));
    if (url?.protocol !== "https:" || url.username || url.password || url.search || url.hash) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Invalid "url" for the secret ${secretName} in "registries". Expected https://host/path, without credentials or a query.`);
    }
    const secret = Object.hasOwn(secrets, secretName) ? secrets[secretName]?.trim() : undefined;
    if (!secret) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`The registry ${url.href} needs the secret ${secretName}, which the card run did not receive. ` +
            `Add the line ${secretName}=<token> to the repository secret SHIPBOARD_CARD_SECRETS, and make sure that ` +
            'shipboard-card.yml passes that secret on (in a custom job, as the input "card-secrets").');
    }
    if (!(isUserAndPassword(secret) ? /^\P{Cc}+$/u : /^(\w+ )?[!-~]+$/).test(secret)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Invalid value for ${secretName} in SHIPBOARD_CARD_SECRETS. Expected a token or user:password, on one line.`);
    }
    return { url, secretName, secret };
}
const hasScheme = (secret) => /^(Bearer|Basic|Token) /i.test(secret);
const isUserAndPassword = (secret) => !hasScheme(secret) && secret.includes(":");
/** Decodes ASCII escapes twice, as a server behind a reverse proxy may. */
function decodePath(path) {
    const decodeOnce = (text) => text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    return decodeOnce(decodeOnce(path));
}
/** `URL` has removed plain dot segments. Some servers also resolve `..%2f`, `..%5c` and `..;/`. */
const hasDotSegment = (path) => /(^|[/\\])\.\.([/\\;?#\0]|$)/.test(path);
/** GET endpoints of npm, Artifactory, Nexus, Conan and OCI registries that return a credential or issue a new one. */
const CREDENTIAL_ENDPOINT = /\/-\/npm\/v1\/(tokens|user)|\/api\/npm\/(auth\/?$|[^/]+\/auth\/)|\/service\/rest\/(internal|v1\/security)\/|\/users\/authenticate|\/v2\/(token|auth)\/?$|\/jwt\/auth\/?$/i;
/** Only near the root: deeper down, these are Maven groups or Go modules such as `com.acme.api.security`. */
const ARTIFACTORY_SECURITY_ENDPOINT = /(^(\/[^/]+)?|\/artifactory)\/(api\/security|access\/api)\//i;
function isCredentialEndpoint(decodedPath, registry) {
    const path = decodedPath.replace(/;[^/]*/g, "").replace(/[/\\]+(\.[/\\]+)*/g, "/");
    const relativePath = path.slice(decodePath(registry.url.pathname).length - 1);
    return (CREDENTIAL_ENDPOINT.test(path) || [path, relativePath].some((each) => ARTIFACTORY_SECURITY_ENDPOINT.test(each)));
}
function isReadOnly({ method, url, headers }) {
    const overridesMethod = url.searchParams.has("_method") || Object.keys(headers).some((name) => /^x-(http-)?method/.test(name));
    if (overridesMethod)
        return false;
    if (method !== "POST")
        return method === "GET" || method === "HEAD";
    // `git fetch` and `npm audit` read with POST.
    return url.pathname.endsWith("/git-upload-pack")
        ? headers["content-type"] === "application/x-git-upload-pack-request"
        : /\/-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?)$/.test(url.pathname);
}
/** npm requests the metadata of `@acme/ui` as `/@acme%2fui`, and git appends `.git` to a repository's path. */
function isBelow(url, prefix) {
    const path = `${url.pathname.replace(/\/(?:@|%40)([^/%]+)(?:%2f|\/)/i, "/@$1/")}/`;
    const isPrefix = (candidate) => candidate.startsWith(prefix.pathname);
    return url.origin === prefix.origin && [`${url.pathname}/`, path, path.replace(".git/", "/")].some(isPrefix);
}
function decideRequest(registries, request) {
    const [registry] = registries
        .filter(({ url }) => isBelow(request.url, url))
        .toSorted((a, b) => b.url.pathname.length - a.url.pathname.length);
    if (!registry)
        return { kind: "outside-registries" };
    const path = decodePath(request.url.pathname);
    if (hasDotSegment(path))
        return { kind: "reject", reason: 'its path has an encoded ".." segment' };
    if (isCredentialEndpoint(path, registry))
        return { kind: "reject", reason: "the endpoint returns credentials" };
    if (!isReadOnly(request))
        return { kind: "reject", reason: "a private registry is read-only in the sandbox" };
    return { kind: "authenticate", registry };
}
const encodeBase64 = (text) => Buffer.from(text).toString("base64");
const decodeBasic = (header) => Buffer.from(header.match(/^Basic (.+)/i)?.[1] ?? "", "base64").toString();
const hasPlaceholder = (header) => header.includes(SECRET_PLACEHOLDER) || decodeBasic(header).includes(SECRET_PLACEHOLDER);
/** A bare token takes the place of the placeholder in `clientHeader`, because the client knows the registry's scheme. */
function createAuthorization(secret, clientHeader = "") {
    if (hasScheme(secret))
        return secret;
    if (isUserAndPassword(secret))
        return `Basic ${encodeBase64(secret)}`;
    const [, scheme] = clientHeader.match(`^((?:Bearer |Basic |[Tt]oken )?)${SECRET_PLACEHOLDER}$`) ?? [];
    if (scheme !== undefined)
        return scheme + secret;
    const basic = decodeBasic(clientHeader);
    if (basic.includes(SECRET_PLACEHOLDER))
        return `Basic ${encodeBase64(basic.replace(SECRET_PLACEHOLDER, () => secret))}`;
    return `Bearer ${secret}`;
}
/** A shorter value could occur in a package by chance, and masking it would corrupt the package. */
const MIN_REDACTED_LENGTH = 12;
/** The strings that must not reach the sandbox in the response to a request with `authorization`. */
function listSensitiveValues(secret, authorization) {
    const token = secret.slice(secret.indexOf(hasScheme(secret) ? " " : ":") + 1);
    const values = [authorization.split(" ").at(-1) ?? "", secret, token, encodeURIComponent(token), authorization];
    return [...new Set(values)].filter((value) => value.length >= MIN_REDACTED_LENGTH);
}


/***/ })

};
