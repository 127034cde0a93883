export const id = 430;
export const ids = [430];
export const modules = {

/***/ 66430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openRegistryProxy: () => (/* binding */ openRegistryProxy)
});

// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/sandbox/paths.js
var sandbox_paths = __webpack_require__(6934);
// EXTERNAL MODULE: ./node_modules/reflect-metadata/Reflect.js
var Reflect = __webpack_require__(80477);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@peculiar/x509/build/index.js + 100 modules
var build = __webpack_require__(38146);
// EXTERNAL MODULE: ./build/compiled/sandbox/network/rules.js
var rules = __webpack_require__(78184);
;// CONCATENATED MODULE: ./build/compiled/sandbox/registries/certificates.js
// @peculiar/x509 requires this polyfill to be loaded first.




const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;
/** Its private key is not extractable, and exists only in this process's memory. */
async function createCertificateAuthority() {
    const validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + 7 * DAY_MS) };
    const keys = await crypto.subtle.generateKey(ALGORITHM, false, ["sign", "verify"]);
    // Python 3.13 and later reject a chain without key usages and key identifiers.
    const root = await build/* X509CertificateGenerator */.Jy.createSelfSigned({
        ...validity,
        name: `CN=Shipboard sandbox ${(0,external_node_crypto_.randomUUID)()}`,
        keys,
        signingAlgorithm: ALGORITHM,
        extensions: [
            new build/* BasicConstraintsExtension */.WA(true, 0, true),
            new build/* KeyUsagesExtension */.hy(build/* KeyUsageFlags */.Ob.keyCertSign | build/* KeyUsageFlags */.Ob.cRLSign, true),
            await build/* SubjectKeyIdentifierExtension */.QE.create(keys.publicKey),
        ],
    });
    async function issueCertificate(hostname) {
        const { publicKey, privateKey } = await crypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
        const address = (0,rules/* parseIpAddress */.D_)(hostname);
        const certificate = await build/* X509CertificateGenerator */.Jy.create({
            ...validity,
            subject: "CN=Shipboard registry proxy",
            issuer: root.subject,
            publicKey,
            signingKey: keys.privateKey,
            signingAlgorithm: ALGORITHM,
            extensions: [
                new build/* BasicConstraintsExtension */.WA(false, undefined, true),
                new build/* KeyUsagesExtension */.hy(build/* KeyUsageFlags */.Ob.digitalSignature, true),
                new build/* ExtendedKeyUsageExtension */.j6([build/* ExtendedKeyUsage */.CD.serverAuth]),
                new build/* SubjectAlternativeNameExtension */.Wx([{ type: address ? "ip" : "dns", value: address ?? hostname }]),
                await build/* SubjectKeyIdentifierExtension */.QE.create(publicKey),
                await build/* AuthorityKeyIdentifierExtension */.Z$.create(keys.publicKey),
            ],
        });
        const key = external_node_crypto_.KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" }).toString();
        return { cert: certificate.toString("pem"), key };
    }
    return { certificatePem: root.toString("pem"), issueCertificate };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/compiled/sandbox/registries/redact.js
/** Overwrites each of `values` in `data`. The length stays, so that Content-Length and ranges remain valid. */
function redactBuffer(data, values) {
    for (const value of values) {
        for (let index = data.indexOf(value); index !== -1; index = data.indexOf(value, index + 1)) {
            data.fill("*", index, index + Buffer.byteLength(value));
        }
    }
    return data;
}
/** Holds back the end of each chunk, where a value may begin that the next chunk completes. */
async function* redactStream(chunks, values) {
    const overlapLength = Math.max(0, ...values.map((value) => Buffer.byteLength(value) - 1));
    let pending = Buffer.alloc(0);
    for await (const chunk of chunks) {
        const data = redactBuffer(Buffer.concat([pending, chunk]), values);
        const safeLength = Math.max(0, data.length - overlapLength);
        pending = data.subarray(safeLength);
        if (safeLength > 0)
            yield data.subarray(0, safeLength);
    }
    if (pending.length > 0)
        yield pending;
}

// EXTERNAL MODULE: ./build/compiled/sandbox/registries/rules.js
var registries_rules = __webpack_require__(92951);
;// CONCATENATED MODULE: ./build/compiled/sandbox/registries/forward.js
// Relays one request from the sandbox to a registry's host. It follows no redirect.






const HOP_BY_HOP_HEADER = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|alt-svc)$/;
/** These could make the registry, or a load balancer before it, serve another URL than the one that was checked. */
const ROUTING_HEADER = /^(host|forwarded|x-forwarded-.*|x-(original|rewrite)-ur[il])$/;
/** A session cookie or a token that is issued for the credential is as good as the credential. */
const SESSION_HEADER = /^(set-cookie|authorization|x-auth-token|x-amz-security-token)$/;
const omitHeaders = (headers, ...patterns) => Object.fromEntries(Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))));
async function requestUpstream({ request, response, url, agent }, overrides) {
    const headers = {
        ...omitHeaders(request.headers, HOP_BY_HOP_HEADER, ROUTING_HEADER, /^authorization$/),
        ...overrides,
    };
    // Without a length or this header, Node.js would send the body of a GET unframed, where it reads as a second request.
    if (request.headers["transfer-encoding"])
        headers["transfer-encoding"] = "chunked";
    const upstreamRequest = (0,external_node_https_.request)(url, { method: request.method, headers, agent });
    // After the response has begun, an error is also emitted on the response.
    upstreamRequest.on("error", () => { });
    response.on("close", () => response.writableFinished || upstreamRequest.destroy());
    request.pipe(upstreamRequest);
    const [upstream] = await (0,external_node_events_.once)(upstreamRequest, "response");
    return upstream;
}
async function forwardAnonymously(exchange) {
    const { authorization } = exchange.request.headers;
    const upstream = await requestUpstream(exchange, authorization && !(0,registries_rules/* hasPlaceholder */.Kc)(authorization) ? { authorization } : {});
    exchange.response.writeHead(upstream.statusCode, omitHeaders(upstream.headers, HOP_BY_HOP_HEADER));
    await (0,promises_.pipeline)(upstream, exchange.response);
}
/** Masks the credential in the response, because error pages and debug headers may quote the request. */
async function forwardWithSecret(exchange, secret, onStatus) {
    const { request, response } = exchange;
    const authorization = (0,registries_rules/* createAuthorization */.iV)(secret, request.headers.authorization);
    // Only gzip is offered, and decoded here, so that the body can be searched. A range of it could not be decoded.
    const acceptsGzip = /\bgzip\b/.test(`${request.headers["accept-encoding"]}`) && !request.headers.range;
    const upstream = await requestUpstream(exchange, {
        authorization,
        "accept-encoding": acceptsGzip ? "gzip" : "identity",
    });
    onStatus(upstream.statusCode);
    const values = (0,registries_rules/* listSensitiveValues */.Lv)(secret, authorization);
    const isGzipped = acceptsGzip && upstream.headers["content-encoding"] === "gzip";
    const encodingHeaders = isGzipped ? [/^content-(encoding|length)$/] : [];
    const headers = Object.entries(omitHeaders(upstream.headers, HOP_BY_HOP_HEADER, SESSION_HEADER, ...encodingHeaders));
    const redactHeader = (value) => redactBuffer(Buffer.from(`${value}`, "latin1"), values).toString("latin1");
    response.writeHead(upstream.statusCode, Object.fromEntries(headers.map(([name, value]) => [name, redactHeader(value)])));
    const redact = (chunks) => redactStream(chunks, values);
    // Z_SYNC_FLUSH accepts the empty body of a response to HEAD, or with status 304.
    if (isGzipped)
        await (0,promises_.pipeline)(upstream, (0,external_node_zlib_.createGunzip)({ finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH }), redact, response);
    else
        await (0,promises_.pipeline)(upstream, redact, response);
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/compiled/sandbox/toolchains.js
var toolchains = __webpack_require__(9340);
;// CONCATENATED MODULE: ./build/compiled/sandbox/registries/trust-store.js
// Makes the TLS clients in the sandbox trust the registry proxy, in addition to what the runner trusts.






const MOUNT_POINT = "/shipboard/trust";
const BUNDLE_FILE = "certificates.pem";
const JAVA_FILE = "certificates.jks";
/** Java's default. It only keys the checksum of a store that holds no private key. */
const JAVA_PASSWORD = "changeit";
const SYSTEM_BUNDLE = "/etc/ssl/certs/ca-certificates.crt";
const BUNDLE_VARIABLES = [
    ...toolchains/* CA_FILE_VARIABLES */.oI,
    ...["DENO_CERT", "COMPOSER_CAFILE", "CONDA_SSL_VERIFY", "HEX_CACERTS_PATH", "AWS_CA_BUNDLE"],
];
const getBase64 = (pem) => pem.replace(/-----[A-Z ]+-----|\s/g, "");
/** In PEM format: Node's, the system's, and those in the files that the job's variables name. */
async function listTrustedCertificates(runnerEnv) {
    const paths = (0,sandbox_paths/* resolveExistingPaths */.wW)(toolchains/* CA_FILE_VARIABLES */.oI.map((name) => runnerEnv[name]));
    const files = await Promise.all(paths.map((path) => (0,external_node_fs_promises_.readFile)(path, "utf8").catch(() => "")));
    const text = [...(0,external_node_tls_.getCACertificates)("bundled"), ...(0,external_node_tls_.getCACertificates)("system"), ...files].join("\n");
    const certificates = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
    return [...new Map(certificates.map((pem) => [getBase64(pem), pem])).values()];
}
/** Java reads no PEM bundle, and `keytool` takes a JVM start for each certificate. */
function encodeJavaKeyStore(certificates) {
    const encodeInteger = (value, byteCount) => Buffer.from(value.toString(16).padStart(2 * byteCount, "0"), "hex");
    const encodeText = (text) => [encodeInteger(text.length, 2), Buffer.from(text)];
    const [magic, version, certificateTag, creationTime] = [0xfeedfeed, 2, 2, 0];
    const body = Buffer.concat([
        ...[magic, version, certificates.length].map((value) => encodeInteger(value, 4)),
        ...certificates.flatMap((pem, index) => {
            const der = Buffer.from(getBase64(pem), "base64");
            const entryHeader = [
                encodeInteger(certificateTag, 4),
                ...encodeText(`ca-${index}`),
                encodeInteger(creationTime, 8),
            ];
            return [...entryHeader, ...encodeText("X.509"), encodeInteger(der.length, 4), der];
        }),
    ]);
    // The format prescribes this salt.
    const checksum = (0,external_node_crypto_.createHash)("sha1").update(Buffer.from(JAVA_PASSWORD, "utf16le").swap16()).update("Mighty Aphrodite");
    return Buffer.concat([body, checksum.update(body).digest()]);
}
async function writeTrustStore(directory, certificates) {
    const bundle = (0,external_node_path_.join)(directory, BUNDLE_FILE);
    await (0,external_node_fs_promises_.writeFile)(bundle, `${certificates.join("\n")}\n`);
    await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(directory, JAVA_FILE), encodeJavaKeyStore(certificates));
    // For clients that read no variable. A symbolic link there may lead to a path that the sandbox lacks.
    const systemBundles = (0,sandbox_paths/* resolveExistingPaths */.wW)([SYSTEM_BUNDLE]).filter((path) => path === SYSTEM_BUNDLE);
    return {
        binds: [{ from: directory, to: MOUNT_POINT }, ...systemBundles.map((to) => ({ from: bundle, to }))],
        env: Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, `${MOUNT_POINT}/${BUNDLE_FILE}`])),
        javaOptions: `-Djavax.net.ssl.trustStore=${MOUNT_POINT}/${JAVA_FILE} -Djavax.net.ssl.trustStorePassword=${JAVA_PASSWORD}`,
    };
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/registries/registry-proxy.js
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









const MAX_DIAGNOSTIC_COUNT = 5;
async function openRegistryProxy(options) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const stack = __addDisposableResource(env_1, new AsyncDisposableStack(), true);
        const registries = options.settings.map((setting) => (0,registries_rules/* resolveRegistry */.Wc)(setting, options.secrets));
        const [authority, trusted] = await Promise.all([
            createCertificateAuthority(),
            listTrustedCertificates(options.runnerEnv),
        ]);
        const diagnostics = new Set();
        const addDiagnostic = (line) => diagnostics.size < MAX_DIAGNOSTIC_COUNT && diagnostics.add(line);
        // Created on first use, because parsing the certificates takes tens of milliseconds.
        let sharedAgent;
        const getAgent = () => {
            const proxyEnv = { ...options.runnerEnv };
            sharedAgent ??= new external_node_https_.Agent({ keepAlive: true, proxyEnv, secureContext: (0,external_node_tls_.createSecureContext)({ ca: trusted }) });
            return sharedAgent;
        };
        stack.defer(() => sharedAgent?.destroy());
        function sendError(response, statusCode, message) {
            addDiagnostic(message);
            response.writeHead(statusCode, { "content-type": "application/json" }).end(JSON.stringify({ error: message }));
        }
        async function handleRequest(origin, target, request, response) {
            // The origin is the tunnel's. Neither the Host header nor an absolute request target can change it.
            const url = request.url?.startsWith("/") ? URL.parse(origin + request.url) : null;
            if (!url)
                return sendError(response, 400, `Invalid request target for ${origin}. Expected an absolute path.`);
            const decision = (0,registries_rules/* decideRequest */.mj)(registries, { method: request.method ?? "", url, headers: request.headers });
            const rejectRequest = (reason) => sendError(response, 403, `The sandbox rejected ${request.method} ${(0,characters/* truncate */.xv)(origin + url.pathname, 200)}: ${reason}.`);
            switch (decision.kind) {
                case "reject":
                    return rejectRequest(decision.reason);
                case "outside-registries":
                    return options.admitTarget(target)
                        ? forwardAnonymously({ request, response, url, agent: getAgent() })
                        : rejectRequest('the URL is not below one in "registries", and its host is not in sandbox.allow');
                case "authenticate": {
                    const { secret, secretName, url: registryUrl } = decision.registry;
                    return forwardWithSecret({ request, response, url, agent: getAgent() }, secret, (statusCode) => {
                        if (statusCode !== 401 && statusCode !== 403)
                            return;
                        addDiagnostic(`The registry ${registryUrl.href} returned ${statusCode} for the secret ${secretName}. Check in ` +
                            "SHIPBOARD_CARD_SECRETS that it is valid and may read the package. For Basic authentication, write user:token.");
                    });
                }
            }
        }
        async function createEndpoint(origin) {
            const { hostname, port } = new URL(origin);
            const target = { host: hostname.replace(/\.$/, ""), port: Number(port || 443) };
            // The client closes idle connections. A timeout here would race with its reuse of one.
            const serverOptions = { ...(await authority.issueCertificate(hostname)), keepAliveTimeout: 0 };
            const server = (0,external_node_https_.createServer)(serverOptions, (request, response) => {
                handleRequest(origin, target, request, response).catch((error) => {
                    if (response.headersSent || response.destroyed)
                        return void response.destroy();
                    // The message of a failed tunnel quotes the URL of the runner's proxy, with its password.
                    const cause = typeof error?.code === "string" ? error.code : (0,errors/* getErrorMessage */.u)(error);
                    sendError(response, 502, `The request from the runner to the registry ${origin} failed: ${cause}.`);
                });
            });
            return { target, server };
        }
        const endpoints = await Promise.all([...new Set(registries.map(({ url }) => url.origin))].map(createEndpoint));
        const directory = stack.use(await (0,sandbox_paths/* createTemporaryDirectory */.dx)()).path;
        const trustStore = await writeTrustStore(directory, [authority.certificatePem, ...trusted]);
        const resources = stack.move();
        return {
            endpoints,
            trustStore,
            placeholders: Object.fromEntries(registries.map(({ secretName }) => [secretName, registries_rules/* SECRET_PLACEHOLDER */.ll])),
            listDiagnostics: () => [...diagnostics],
            [Symbol.asyncDispose]: () => resources.disposeAsync(),
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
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
