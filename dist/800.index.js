export const id = 800;
export const ids = [800];
export const modules = {

/***/ 66916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vk: () => (/* binding */ findPrice),
  L0: () => (/* binding */ findTablePrice),
  qA: () => (/* binding */ getBaseModelName),
  uz: () => (/* binding */ modelAliases),
  YK: () => (/* binding */ unknownPrice)
});

// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
;// CONCATENATED MODULE: ./build/compiled/domain/price-table.js
/** US dollars per million tokens. */
const listPrices = {
    "claude-fable-5": { input: 10, output: 50, cacheRead: 1, cacheWrite: 12.5 },
    "claude-fable-5-1": { input: 10, output: 50, cacheRead: 0.25, cacheWrite: 12.5 },
    "claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2, cacheWrite: 10 },
    "claude-haiku-4-5": { input: 1, output: 5, cacheRead: 0.1, cacheWrite: 1.25 },
    "claude-haiku-4-5-20251001": { input: 1, output: 5, cacheRead: 0.1, cacheWrite: 1.25 },
    "claude-haiku-5-5": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 100000, input: 0.5, output: 2.5, cacheRead: 0.05, cacheWrite: 0.625 }],
    },
    "claude-opus-4-5": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-5-20251101": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-6": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-7": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-8": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-5": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-5-5": { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 },
    "claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 },
    "claude-sonnet-4-6": { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 },
    "claude-sonnet-5": { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 },
    "claude-sonnet-5-5": { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 },
    "claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 },
    "chat-latest": { input: 5, output: 30, cacheRead: 0.5, cacheWrite: 0 },
    "gpt-4.1": { input: 2, output: 8, cacheRead: 0.5, cacheWrite: 0 },
    "gpt-4.1-mini": { input: 0.4, output: 1.6, cacheRead: 0.1, cacheWrite: 0 },
    "gpt-4o": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-2024-08-06": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-2024-11-20": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-mini": { input: 0.15, output: 0.6, cacheRead: 0.075, cacheWrite: 0 },
    "gpt-5.1": { input: 1.25, output: 10, cacheRead: 0.125, cacheWrite: 0 },
    "gpt-5.2": { input: 1.75, output: 14, cacheRead: 0.175, cacheWrite: 0 },
    "gpt-5.2-pro": { input: 21, output: 168, cacheRead: 0, cacheWrite: 0 },
    "gpt-5.3-codex": { input: 1.75, output: 14, cacheRead: 0.175, cacheWrite: 0 },
    "gpt-5.4": {
        input: 2.5,
        output: 15,
        cacheRead: 0.25,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 5, output: 22.5, cacheRead: 0.5, cacheWrite: 0 }],
    },
    "gpt-5.4-mini": { input: 0.75, output: 4.5, cacheRead: 0.075, cacheWrite: 0 },
    "gpt-5.4-nano": { input: 0.2, output: 1.25, cacheRead: 0.02, cacheWrite: 0 },
    "gpt-5.4-pro": {
        input: 30,
        output: 180,
        cacheRead: 0,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 60, output: 270, cacheRead: 0, cacheWrite: 0 }],
    },
    "gpt-5.5": {
        input: 5,
        output: 30,
        cacheRead: 0.5,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 10, output: 45, cacheRead: 1, cacheWrite: 0 }],
    },
    "gpt-5.5-pro": {
        input: 30,
        output: 180,
        cacheRead: 0,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 60, output: 270, cacheRead: 0, cacheWrite: 0 }],
    },
    "gpt-5.6-cyber": { input: 12.5, output: 75, cacheRead: 1.25, cacheWrite: 15.625 },
    "gpt-5.6-luna": {
        input: 0.2,
        output: 1.2,
        cacheRead: 0.02,
        cacheWrite: 0.25,
        tiers: [{ inputTokensAbove: 272000, input: 0.4, output: 1.8, cacheRead: 0.04, cacheWrite: 0.5 }],
    },
    "gpt-5.6-sol": {
        input: 4,
        output: 20,
        cacheRead: 0.4,
        cacheWrite: 5,
        tiers: [{ inputTokensAbove: 272000, input: 8, output: 30, cacheRead: 0.8, cacheWrite: 10 }],
    },
    "gpt-5.6-terra": {
        input: 2,
        output: 12,
        cacheRead: 0.2,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 18, cacheRead: 0.4, cacheWrite: 5 }],
    },
    "gpt-6-astra": {
        input: 10,
        output: 50,
        cacheRead: 1,
        cacheWrite: 12.5,
        tiers: [{ inputTokensAbove: 272000, input: 20, output: 75, cacheRead: 2, cacheWrite: 25 }],
    },
    "gpt-6-astra-healthcare": {
        input: 10,
        output: 50,
        cacheRead: 1,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 20, output: 75, cacheRead: 2, cacheWrite: 0 }],
    },
    "gpt-6-cyber": {
        input: 20,
        output: 100,
        cacheRead: 2,
        cacheWrite: 25,
        tiers: [{ inputTokensAbove: 272000, input: 40, output: 150, cacheRead: 4, cacheWrite: 50 }],
    },
    "gpt-6-luna": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 272000, input: 0.2, output: 0.75, cacheRead: 0.02, cacheWrite: 0.25 }],
    },
    "gpt-6-luna-healthcare": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 272000, input: 0.2, output: 0.75, cacheRead: 0.02, cacheWrite: 0.25 }],
    },
    "gpt-6-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.2,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.4, cacheWrite: 5 }],
    },
    "gpt-6.1-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.1-sol-healthcare": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 0 }],
    },
    "gpt-6.1-terra": {
        input: 1,
        output: 5,
        cacheRead: 0.05,
        cacheWrite: 1.25,
        tiers: [{ inputTokensAbove: 272000, input: 2, output: 7.5, cacheRead: 0.1, cacheWrite: 2.5 }],
    },
    "gpt-6.1-terra-healthcare": {
        input: 1,
        output: 5,
        cacheRead: 0.05,
        cacheWrite: 1.25,
        tiers: [{ inputTokensAbove: 272000, input: 2, output: 7.5, cacheRead: 0.1, cacheWrite: 2.5 }],
    },
    "gpt-6.2-astra": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.2-astra-healthcare": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.2-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.2-sol-healthcare": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.3-astra": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.3-astra-healthcare": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-daybreak-blue-latest": {
        input: 5,
        output: 30,
        cacheRead: 0.5,
        cacheWrite: 6.25,
        tiers: [{ inputTokensAbove: 272000, input: 10, output: 45, cacheRead: 1, cacheWrite: 12.5 }],
    },
    "gpt-daybreak-red-latest": { input: 12.5, output: 75, cacheRead: 1.25, cacheWrite: 15.625 },
};

;// CONCATENATED MODULE: ./build/compiled/domain/model-prices.js


/** Names that Claude Code resolves to a current model before it sends a request. */
const modelAliases = ["fable", "opus", "sonnet", "haiku"];
/** Higher than any default model's price, so that an unpriced model reaches a limit early rather than late. */
const unknownPrice = { input: 15, output: 75, cacheRead: 1.5, cacheWrite: 18.75 };
const VENDOR_PREFIX = new RegExp(`^(${Object.values(engines/* ENGINES */.ug)
    .map(({ vendor }) => vendor)
    .join("|")})/`);
/** Removes a gateway's vendor prefix, a snapshot's date and Claude Code's context suffix. */
const getBaseModelName = (model) => model.replace(VENDOR_PREFIX, "").replace(/(-\d{4}-?\d\d-?\d\d)?(\[1m\])?$/, "");
function findTablePrice(model, table) {
    const name = [model, getBaseModelName(model)].find((candidate) => Object.hasOwn(table, candidate));
    return name === undefined ? undefined : table[name];
}
const findPrice = (model, configured = {}) => findTablePrice(model, configured) ?? findTablePrice(model, listPrices);


/***/ }),

/***/ 70710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ selectLfsPaths),
/* harmony export */   P1: () => (/* binding */ runLfs),
/* harmony export */   WM: () => (/* binding */ usesLfs),
/* harmony export */   Zn: () => (/* binding */ LFS_FILTER),
/* harmony export */   _q: () => (/* binding */ listLfsPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gates_external_content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);
/* harmony import */ var _related_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78777);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7704);





const LFS_ATTRIBUTE = /^[^#\n]*\sfilter=lfs(\s|$)/m;
/** Whether any .gitattributes file among `files` assigns the LFS filter. */
async function usesLfs(git, files) {
    const ids = files
        .filter(({ path, mode }) => path.endsWith(".gitattributes") && mode !== _gates_external_content_js__WEBPACK_IMPORTED_MODULE_2__/* .GITLINK_MODE */ .B)
        .filter(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === ".gitattributes")
        .map(({ id }) => id);
    return ids.length > 0 && LFS_ATTRIBUTE.test((await git(["cat-file", "--batch"], { input: (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .joinLines */ .cT)(ids) })).text);
}
/** Selects the LFS paths from the fields of `git check-attr -z filter`, which are triples of path, name and value. */
const selectLfsPaths = (fields) => fields.filter((_, index) => index % 3 === 0 && fields[index + 2] === "lfs");
/** Those of `paths` that the .gitattributes files in the index assign to LFS. The paths need not exist. */
async function listLfsPaths(git, paths) {
    const input = (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .joinWithNul */ .Ss)(paths);
    return selectLfsPaths((0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .splitFields */ .Kp)(await git(["check-attr", "--cached", "-z", "--stdin", "filter"], { input })));
}
/** Runs `git lfs` against the endpoint that `lfsconfig` names, or else the default endpoint of `remote`. */
async function runLfs(source, args) {
    const { directory, remote, origin, lfsconfig, env } = source;
    const configuredUrl = lfsconfig.get("lfs.url") ?? lfsconfig.get("remote.origin.lfsurl");
    const endpoint = configuredUrl ? (0,_related_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveRelatedRemote */ ._)(configuredUrl, remote.url, origin) : getDefaultEndpoint(remote);
    if (!endpoint)
        throw new _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS("The LFS URL in .lfsconfig is not an HTTPS URL.");
    // These values override .lfsconfig, so git-lfs contacts no host but `endpoint` and the download URLs that it returns.
    const config = {
        "lfs.url": endpoint.url,
        "lfs.fetchinclude": lfsconfig.get("lfs.fetchinclude") ?? "",
        "lfs.fetchexclude": lfsconfig.get("lfs.fetchexclude") ?? "",
        "lfs.skipdownloaderrors": "false",
        "lfs.transfer.maxretries": "3",
        ...LFS_FILTER,
    };
    // Newer releases of git-lfs select files with an `:(attr:filter=lfs)` pathspec.
    const options = { online: true, config, env: { GIT_LITERAL_PATHSPECS: "0" } };
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .createGit */ .lD)(directory, endpoint, env)(["lfs", ...args], options);
}
/** What `git lfs install` configures. */
const LFS_FILTER = {
    "filter.lfs.clean": "git-lfs clean -- %f",
    "filter.lfs.smudge": "git-lfs smudge -- %f",
    "filter.lfs.process": "git-lfs filter-process",
    "filter.lfs.required": "true",
};
const getDefaultEndpoint = (remote) => remote.url.startsWith("file:") ? remote : { ...remote, url: `${remote.url.replace(/\.git$/, "")}.git/info/lfs` };


/***/ }),

/***/ 78777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ resolveRelatedRemote)
/* harmony export */ });
/** `git@example.com:acme/lib.git` */
const SCP_SYNTAX = /^(?:[^@/:]+@)?([^@/:]+):(?!\/\/|:)\/?(.+)$/;
const SSH_OR_GIT_PROTOCOL = /^(ssh|git|git\+ssh|ssh\+git):$/;
/**
 * Resolves a URL of .gitmodules or .lfsconfig in the repository at `parentUrl`. SSH, git and HTTP URLs become HTTPS.
 * The result has the token only if it is on the server of `origin`. Null for a local path or any other transport.
 */
function resolveRelatedRemote(text, parentUrl, origin) {
    const server = new URL(origin.url);
    const isRelative = /^\.\.?\//.test(text);
    let url = isRelative ? URL.parse(text, `${parentUrl}/`) : URL.parse(text.replace(SCP_SYNTAX, "ssh://$1/$2"));
    if (!url)
        return null;
    if (SSH_OR_GIT_PROTOCOL.test(url.protocol)) {
        const host = url.hostname.toLowerCase();
        url = URL.parse(`${host === server.hostname ? server.origin : `https://${host}`}${url.pathname}`);
    }
    else if (url.protocol === "http:" && url.origin !== server.origin) {
        url.protocol = "https:";
    }
    if (!url)
        return null;
    const path = url.pathname.replace(/\/+$/, "");
    if (url.protocol === "file:")
        return isRelative ? { url: `file://${path}` } : null;
    if (!/^https?:$/.test(url.protocol))
        return null;
    if (url.origin === server.origin)
        return { url: `${server.origin}${path}`, token: origin.token };
    return { url: url.href.replace(/\/+$/, "") };
}


/***/ }),

/***/ 33386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CR: () => (/* binding */ MAX_SUBMODULE_DEPTH),
/* harmony export */   e5: () => (/* binding */ listSubmodules),
/* harmony export */   fq: () => (/* binding */ formatEmptySubmodule),
/* harmony export */   p6: () => (/* binding */ SUBMODULE_CONCURRENCY),
/* harmony export */   sh: () => (/* binding */ fetchPinnedCommit)
/* harmony export */ });
/* harmony import */ var _gates_external_content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13118);
/* harmony import */ var _related_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78777);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22109);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7704);




/** Deeper submodules stay empty. */
const MAX_SUBMODULE_DEPTH = 8;
const SUBMODULE_CONCURRENCY = 4;
/** The submodules among `files`, except those with `update = none`. `gitmodules` is the parsed .gitmodules file. */
function listSubmodules(files, gitmodules, parentUrl, origin) {
    const namesByPath = new Map([...gitmodules].flatMap(([key, path]) => {
        const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
        return name ? [[path.replace(/\/+$/, ""), name]] : [];
    }));
    return files
        .filter(({ mode }) => mode === _gates_external_content_js__WEBPACK_IMPORTED_MODULE_2__/* .GITLINK_MODE */ .B)
        .map(({ path, id }) => {
        const name = namesByPath.get(path) ?? path;
        const url = gitmodules.get(`submodule.${name}.url`);
        return { name, path, commit: id, remote: url ? (0,_related_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveRelatedRemote */ ._)(url, parentUrl, origin) : null };
    })
        .filter(({ name }) => gitmodules.get(`submodule.${name}.update`) !== "none");
}
/** A host that never accepts a connection, such as one in a private network, will not do so on a later run either. */
const UNREACHABLE_HOST = /Failed to connect|Couldn't connect/i;
/**
 * Fetches the pinned `commit` without its history. Returns git's error if the repository is not readable. A transient
 * error is thrown, so that an outage never yields a checkout with an empty submodule.
 */
async function fetchPinnedCommit(git, commit) {
    try {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .retryTransient */ .jh)(() => (0,_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchRefspecs */ .Ev)(git, [commit], { depth: 1 }));
        return null;
    }
    catch (error) {
        if (error instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && (!(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error) || UNREACHABLE_HOST.test(error.message)))
            return error;
        throw error;
    }
}
const formatEmptySubmodule = (path, error) => `The submodule ${JSON.stringify(path)} is left empty. ` +
    (error
        ? `The job's token reads only this repository and public ones. ${error.message}`
        : ".gitmodules on the default branch has no HTTPS, SSH or relative URL for it.");


/***/ }),

/***/ 82936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ TAG_REFSPECS)
/* harmony export */ });
/* harmony import */ var _domain_deploy_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46197);

/** All tags but the pipeline's own, after which `git describe --tags` would otherwise name every commit. */
const TAG_REFSPECS = ["+refs/tags/*:refs/tags/*", `^refs/tags/${_domain_deploy_order_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_GOOD_TAG */ .S4}`];


/***/ }),

/***/ 41373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseSecretVariables),
/* harmony export */   l: () => (/* binding */ parseCardSecrets)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73284);


/** Parses `NAME=value` lines. `description` names their source in the error, which never quotes `text`. */
function parseSecretVariables(text, description) {
    const variables = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseEnv)(text.trim());
    const names = Object.keys(variables);
    if ((text.trim() !== "" && names.length === 0) || names.some((name) => !/^[A-Za-z_]\w*$/.test(name))) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${description} are not NAME=value lines. ` +
            "Put one variable on each line, and quotes around a value that has a # or several lines.");
    }
    return variables;
}
/** The runner masks only whole lines of a secret, so each value is passed to `mask` separately. */
function parseCardSecrets(text, mask) {
    const secrets = parseSecretVariables(text, 'The card secrets (SHIPBOARD_CARD_SECRETS, or the input "card-secrets")');
    for (const value of Object.values(secrets))
        if (value)
            mask(value);
    return secrets;
}


/***/ }),

/***/ 3329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ NPM_GLOBAL_CONFIG),
/* harmony export */   b: () => (/* binding */ configureHomeTools)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11189);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76527);
// The runner's toolchains are read-only in the sandbox, so global installs go to HOME.



const PNPM_HOME = ".local/share/pnpm";
const GEM_HOME = ".gem";
const COREPACK_DIRECTORY = ".corepack/bin";
/** Relative to HOME, in order of precedence. */
const BIN_DIRECTORIES = [
    ...[".local/bin", "bin", COREPACK_DIRECTORY, `${PNPM_HOME}/bin`, PNPM_HOME, ".yarn/bin", ".bun/bin", ".deno/bin"],
    ...[".volta/bin", ".local/share/mise/shims", ".asdf/shims", ".pixi/bin", ".cargo/bin", "go/bin", `${GEM_HOME}/bin`],
    ...[".dotnet/tools", ".config/composer/vendor/bin", ".composer/vendor/bin", ".mix/escripts", ".pub-cache/bin"],
];
/** A file instead of NPM_CONFIG_PREFIX, which makes nvm exit and overrides `npm config set prefix`. */
const NPM_GLOBAL_CONFIG = { path: "/etc/shipboard/npmrc", content: `prefix=${_types_js__WEBPACK_IMPORTED_MODULE_2__/* .SANDBOX_PATHS */ .B.home}/.local\n` };
const resolveInHome = (path) => `${_types_js__WEBPACK_IMPORTED_MODULE_2__/* .SANDBOX_PATHS */ .B.home}/${path}`;
function configureHomeTools(toolchainPath) {
    const corepack = which__WEBPACK_IMPORTED_MODULE_1__.sync("corepack", { path: toolchainPath, nothrow: true });
    const corepackDirectory = resolveInHome(COREPACK_DIRECTORY);
    return {
        env: {
            PATH: [...BIN_DIRECTORIES.map(resolveInHome), toolchainPath].join(":"),
            NPM_CONFIG_GLOBALCONFIG: NPM_GLOBAL_CONFIG.path,
            PNPM_HOME: resolveInHome(PNPM_HOME),
            GEM_HOME: resolveInHome(GEM_HOME),
        },
        // `corepack enable` writes its shims to the directory in which PATH finds `corepack`.
        initScript: corepack
            ? `/bin/mkdir -p ${corepackDirectory} && /bin/ln -sf ${(0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.quote)([corepack])} ${corepackDirectory}/`
            : "",
    };
}


/***/ }),

/***/ 11753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   Ly: () => (/* binding */ hasMoreValuesThan),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** `undefined` for text that is not JSON. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Stops counting at `limit`, and uses no recursion. */
function hasMoreValuesThan(root, limit) {
    const pending = [root];
    let valueCount = 1;
    while (pending.length > 0) {
        const value = pending.pop();
        if (typeof value !== "object" || value === null)
            continue;
        const children = Object.values(value);
        valueCount += children.length;
        if (valueCount > limit)
            return true;
        for (const child of children)
            pending.push(child);
    }
    return false;
}


/***/ }),

/***/ 64799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Redactor)
/* harmony export */ });
/* harmony import */ var _domain_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53381);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9078);
/* harmony import */ var _text_logs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82053);



const MIN_FRAGMENT_LENGTH = 8;
/** A gateway's key can be a word such as "test" or "ollama". Redacting that would corrupt the code that a model writes. */
const MIN_SECRET_LENGTH_IN_OUTPUT = 12;
/** Removes every secret that a run has used from the responses of a provider or gateway. */
class Redactor {
    #encodings = new Set();
    addSecret(secret) {
        const escaped = JSON.stringify(secret).slice(1, -1);
        for (const encoding of [secret, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(secret)]) {
            this.#encodings.add(encoding);
        }
    }
    redactSecrets(text, minLength = 1) {
        return this.#encodings
            .values()
            .filter(({ length }) => length >= minLength)
            .reduce((rest, encoding) => rest.replaceAll(encoding, "[key]"), text);
    }
    /** For a successful response that reports no error. */
    redactModelOutput(text) {
        return this.redactSecrets(text, MIN_SECRET_LENGTH_IN_OUTPUT);
    }
    /** For text on a card. Also removes fragments, because providers quote a key's prefix and suffix. */
    redactMessage(message) {
        const text = (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(this.redactSecrets(message), 2 * _domain_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_PROVIDER_MESSAGE_LENGTH */ .sh);
        const withoutFragments = text.replace(/[^\s"'`,:;()]+/g, (word) => (this.#hasFragment(word) ? "[key]" : word));
        return (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_text_logs_js__WEBPACK_IMPORTED_MODULE_2__/* .redactSecrets */ .fp)(withoutFragments, []), _domain_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_PROVIDER_MESSAGE_LENGTH */ .sh).toWellFormed();
    }
    #hasFragment(word) {
        if (/\w\*{3}|\*{3}\w|^sk-.*\.{3}/.test(word))
            return true;
        const length = Math.max(0, word.length - MIN_FRAGMENT_LENGTH + 1);
        return Array.from({ length }, (_, index) => word.slice(index, index + MIN_FRAGMENT_LENGTH)).some((fragment) => this.#encodings.values().some((encoding) => encoding.includes(fragment)));
    }
}


/***/ }),

/***/ 84946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

var node_https__WEBPACK_IMPORTED_MODULE_2___namespace_cache;
var node_http__WEBPACK_IMPORTED_MODULE_1___namespace_cache;
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ BodyTooLargeError),
/* harmony export */   UT: () => (/* binding */ openUpstream),
/* harmony export */   VV: () => (/* binding */ readBodyChunks),
/* harmony export */   mf: () => (/* binding */ readBodyText)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44708);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73284);




/** Neither vendor accepts a larger request, and responses are far smaller. */
const MAX_BODY_BYTES = 32 * 1024 * 1024;
const ignoreError = () => { };
class BodyTooLargeError extends Error {
}
/** Yields the body as UTF-8 chunks. Throws `BodyTooLargeError` above `MAX_BODY_BYTES`. */
async function* readBodyChunks(message) {
    let length = 0;
    for await (const chunk of message.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
        length += chunk.length;
        if (length > MAX_BODY_BYTES)
            throw new BodyTooLargeError(`The body is larger than ${MAX_BODY_BYTES} bytes.`);
        yield chunk;
    }
}
const readBodyText = async (message) => (await Array.fromAsync(readBodyChunks(message))).join("");
function openUpstream(baseUrl, path, runnerEnv, signal) {
    const base = URL.parse(baseUrl);
    if (!base || !["http:", "https:"].includes(base.protocol)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w("The model's base URL must begin with https:// or http://. Correct the SHIPBOARD_*_URL variable.");
    }
    const { Agent, request } = base.protocol === "https:" ? /*#__PURE__*/ (node_https__WEBPACK_IMPORTED_MODULE_2___namespace_cache || (node_https__WEBPACK_IMPORTED_MODULE_2___namespace_cache = __webpack_require__.t(node_https__WEBPACK_IMPORTED_MODULE_2__, 2))) : /*#__PURE__*/ (node_http__WEBPACK_IMPORTED_MODULE_1___namespace_cache || (node_http__WEBPACK_IMPORTED_MODULE_1___namespace_cache = __webpack_require__.t(node_http__WEBPACK_IMPORTED_MODULE_1__, 2)));
    const agent = new Agent({ keepAlive: true, proxyEnv: { ...runnerEnv } });
    return {
        host: base.host,
        async post(query, headers, body) {
            const url = new URL(base);
            url.pathname = base.pathname.replace(/\/+$/, "") + path;
            url.search = [base.search.slice(1), query].filter(Boolean).join("&");
            const clientRequest = request(url, { method: "POST", agent, headers, signal });
            // After the response begins, errors are emitted on it. After an early response, Node.js 24 emits them on the
            // socket.
            clientRequest.on("socket", (socket) => socket.off("error", ignoreError).on("error", ignoreError));
            clientRequest.on("error", ignoreError).end(body);
            const [response] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(clientRequest, "response");
            return response;
        },
        [Symbol.dispose]: () => agent.destroy(),
    };
}


/***/ }),

/***/ 28221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ LOCAL_HOST_PATTERN),
/* harmony export */   l: () => (/* binding */ resolveLocalName)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var _system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53269);


const IPV6_NAMES = ["ip6-localhost", "ip6-loopback"];
const IPV4_NAMES = ["localhost.localdomain", _system_js__WEBPACK_IMPORTED_MODULE_1__/* .SANDBOX_USER */ .k4.name];
/** With their subdomains. Public DNS resolves the last two to 127.0.0.1, and test suites use them for that. */
const IPV4_DOMAINS = ["localhost", "lvh.me", "localtest.me"];
const toAlternation = (names) => names.map((name) => name.replaceAll(".", "\\.")).join("|");
/** Matches the `hostname` of a URL that leads to the sandbox's own loopback interface. */
const LOCAL_HOST_PATTERN = new RegExp(`^((.+\\.)?(${toAlternation(IPV4_DOMAINS)})|${toAlternation([...IPV4_NAMES, ...IPV6_NAMES])}` +
    "|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1?\\]|\\[::ffff:7f[\\da-f]{2}:[\\da-f]+\\])\\.?$", "i");
/** Undefined unless `name` is a local name. Names resolve to IPv4, where `sandbox.ports` listens. */
function resolveLocalName(name) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(name) || !LOCAL_HOST_PATTERN.test(name))
        return undefined;
    return IPV6_NAMES.includes(name.toLowerCase()) ? "::1" : "127.0.0.1";
}


/***/ }),

/***/ 78184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ parseIpAddress),
/* harmony export */   P4: () => (/* binding */ formatTarget),
/* harmony export */   cS: () => (/* binding */ normalizeHost),
/* harmony export */   fv: () => (/* binding */ findUpstreamProxy),
/* harmony export */   ho: () => (/* binding */ formatAllowEntry),
/* harmony export */   iT: () => (/* binding */ parseRule),
/* harmony export */   iu: () => (/* binding */ isInternal),
/* harmony export */   mv: () => (/* binding */ isInternalAccessAllowed),
/* harmony export */   yy: () => (/* binding */ isListed)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73284);


const WEB_PORTS = [80, 443];
/** Cloud metadata services that lie outside the link-local ranges: Azure's, Alibaba's, Oracle's, AWS's and Google's. */
const METADATA_ADDRESSES = [
    "168.63.129.16",
    "100.100.100.200",
    "192.0.0.192",
    "fd00:ec2::254",
    "fd00:ec2::23",
    "fd20:ce::254",
];
/** Canonicalizes `host`, so that forms such as `0x7f.1` and `EXAMPLE.com.` cannot bypass a rule. */
const normalizeHost = (host) => URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "");
const parseIpAddress = (host) => {
    const bare = host.replace(/^\[(.*)\]$/, "$1");
    return ipaddr_js__WEBPACK_IMPORTED_MODULE_0__.isValid(bare) ? bare : undefined;
};
const formatTarget = ({ host, port }) => `${host}:${port}`;
function parseRule(entry) {
    const [, wildcard, name, port] = entry.trim().match(/^(\*\.)?([^\s*/:@?#\\[\]]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i) ?? [];
    const host = name && normalizeHost(name);
    if (!host) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${JSON.stringify(entry)} in sandbox.allow is not a host. Write example.com, *.example.com or example.com:8443.`);
    }
    return { host, subdomains: wildcard !== undefined, port: port === undefined ? undefined : Number(port) };
}
const matchesRule = (rule, { host, port }) => (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host) &&
    (rule.port === undefined ? WEB_PORTS.includes(port) : rule.port === port);
const isListed = (rules, target) => rules.some((rule) => matchesRule(rule, target));
const normalizeAddress = (address) => ipaddr_js__WEBPACK_IMPORTED_MODULE_0__.process(address).toNormalizedString();
/** Whether `address` is the runner itself, one of `runnerAddresses` or a cloud metadata service. */
const isInternal = (address, runnerAddresses) => ["loopback", "linkLocal", "unspecified", "multicast", "broadcast"].includes(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__.process(address).range()) ||
    [...METADATA_ADDRESSES, ...runnerAddresses].some((other) => normalizeAddress(other) === normalizeAddress(address));
/**
 * DNS can resolve any listed name to an internal address, so that requires a rule with an IP address or an explicit
 * port.
 */
const isInternalAccessAllowed = (rules, target) => rules.some((rule) => matchesRule(rule, target) && !rule.subdomains && (rule.port !== undefined || parseIpAddress(rule.host)));
/**
 * The narrowest entry that allows `target`. A public host gets no port, so it may not resolve to an internal address
 * later.
 */
const formatAllowEntry = (target, isInternalTarget) => isInternalTarget || !WEB_PORTS.includes(target.port) ? formatTarget(target) : target.host;
/** The runner's proxy URL for `target`, from the proxy variables in `runnerEnv`. */
function findUpstreamProxy(target, scheme, runnerEnv) {
    const getVariable = (name) => runnerEnv[name] || runnerEnv[name.toUpperCase()];
    const isBypassed = (getVariable("no_proxy") ?? "")
        .toLowerCase()
        .split(/[\s,]+/)
        .map((entry) => entry.replace(/^\*?\./, ""))
        .some((entry) => entry === "*" || [target.host, formatTarget(target)].some((name) => `.${name}`.endsWith(`.${entry}`)));
    const proxy = getVariable(`${scheme}_proxy`);
    if (!proxy || isBypassed)
        return undefined;
    return proxy.includes("://") ? proxy : `http://${proxy}`;
}


/***/ }),

/***/ 6934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   aA: () => (/* binding */ listDirectoryEntries),
/* harmony export */   dx: () => (/* binding */ createTemporaryDirectory),
/* harmony export */   wW: () => (/* binding */ resolveExistingPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9646);




const isWithin = (path, directory) => directory === "/" || path === directory || path.startsWith(`${directory}/`);
/** Returns the real paths of those `paths` that are absolute and exist. */
const resolveExistingPaths = (paths) => [
    ...new Set(paths.flatMap((path) => (path && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path) : []))),
];
/** Empty if `directory` is a file or is unreadable. */
function listDirectoryEntries(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** A private directory. The default `parent` ignores TMPDIR, because a socket's path may have only 107 bytes. */
async function createTemporaryDirectory(parent = "/tmp") {
    const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, "shipboard-")));
    // `rm` fails on read-only directories, which Go creates, and on paths longer than PATH_MAX.
    const removeWithShell = () => (0,_util_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcessOrThrow */ .Yu)("/bin/sh", ["-c", 'chmod -R u+rwX "$0"; rm -rf "$0"', path]);
    const removeDirectory = async () => void (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true }).catch(removeWithShell));
    return { path, [Symbol.asyncDispose]: removeDirectory };
}


/***/ }),

/***/ 79712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ listSecretPaths),
/* harmony export */   an: () => (/* binding */ canMount),
/* harmony export */   be: () => (/* binding */ findRunnerFiles)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6934);



function getAccountHome() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir;
    }
    catch {
        // A container can run with a user ID that has no passwd entry.
        return undefined;
    }
}
function findRunnerFiles(runnerEnv) {
    const homeDirectories = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([runnerEnv.HOME, getAccountHome()]);
    const getParentDirectory = (file) => file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    // The runner keeps its registration beside `_work`, and every job's actions beside `_temp`.
    const workDirectory = runnerEnv.RUNNER_TEMP && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(runnerEnv.RUNNER_TEMP) === "_temp" ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(runnerEnv.RUNNER_TEMP) : undefined;
    return {
        home: (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([runnerEnv.HOME])[0],
        homeDirectories,
        sharedDirectories: (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([
            ...[
                ...homeDirectories,
                runnerEnv.RUNNER_TEMP,
                runnerEnv.TMPDIR,
                getParentDirectory(workDirectory),
                "/tmp",
                "/var/tmp",
                "/home",
                "/etc",
            ],
            ...[runnerEnv.GITHUB_ENV, runnerEnv.GITHUB_OUTPUT, runnerEnv.GITHUB_EVENT_PATH].map(getParentDirectory),
        ]),
        hiddenPaths: (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([
            ...[runnerEnv.GITHUB_WORKSPACE, runnerEnv.GITHUB_ACTION_PATH, workDirectory && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workDirectory, "_actions")],
            ...[runnerEnv.DOCKER_HOST?.replace("unix://", ""), runnerEnv.SSH_AUTH_SOCK, "/run", "/proc", "/sys", "/dev"],
        ]),
    };
}
function canMount(path, runner) {
    const containsRunnerPath = [...runner.sharedDirectories, ...runner.hiddenPaths].some((runnerPath) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(runnerPath, path));
    return !containsRunnerPath && !runner.hiddenPaths.some((runnerPath) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, runnerPath));
}
const CREDENTIAL_FILE = /^(\.?credentials.*|\.?(npmrc|netrc|pypirc|condarc)|pip\.conf|auth\.json|\.env|\.git(-credentials)?)$/;
/**
 * Credential files and sockets in the installation `directory`. A read-only mount does not prevent connecting to a
 * socket.
 */
const listSecretPaths = (directory) => [directory, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, "etc")].flatMap((parent) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .listDirectoryEntries */ .aA)(parent)
    .filter((entry) => entry.isSocket() || (CREDENTIAL_FILE.test(entry.name) && !entry.isSymbolicLink()))
    .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, entry.name)));


/***/ }),

/***/ 53269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   id: () => (/* binding */ GENERATED_FILES),
/* harmony export */   k4: () => (/* binding */ SANDBOX_USER),
/* harmony export */   tY: () => (/* binding */ findSystemPaths),
/* harmony export */   uA: () => (/* binding */ SYSTEM_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _home_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3329);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76527);



const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** The allowlist of /etc. A denylist would miss the next tool that stores a token there. */
const MOUNTED_ETC_PATTERNS = [
    "{alternatives,ld.so.cache,ld-musl-*,localtime,timezone,os-release,debian_version,protocols,services,mime.types}",
    "{ssl/certs,ssl/cert.pem,ssl/openssl.cnf,ca-certificates,crypto-policies,pki/ca-trust,pki/tls/certs,pki/tls/cert.pem}",
    "{fonts,java,java-*,maven/m2.conf,maven/logging,mono,perl,php,python3*,R,ImageMagick-*}",
    "{chromium.d,chromium/master_preferences,firefox/syspref.js,firefox-esr}",
];
const SANDBOX_USER = { id: "1000", name: "shipboard" };
/** Replacements for the runner's files, which list its users and hosts. */
const GENERATED_FILES = {
    "/etc/passwd": `${SANDBOX_USER.name}:x:${SANDBOX_USER.id}:${SANDBOX_USER.id}::${_types_js__WEBPACK_IMPORTED_MODULE_2__/* .SANDBOX_PATHS */ .B.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
    "/etc/group": `${SANDBOX_USER.name}:x:${SANDBOX_USER.id}:\nnogroup:x:65534:\n`,
    "/etc/hosts": `127.0.0.1 localhost ${SANDBOX_USER.name}\n::1 ip6-localhost ip6-loopback\n`,
    // With `myhostname` listed, Go resolves *.localhost through glibc. The module itself need not be installed.
    "/etc/nsswitch.conf": "hosts: files myhostname dns\n",
    [_home_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .NPM_GLOBAL_CONFIG */ .X.path]: _home_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .NPM_GLOBAL_CONFIG */ .X.content,
};
function findSystemPaths() {
    const present = SYSTEM_DIRECTORIES.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const links = present.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isSymbolicLink());
    const settings = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.globSync)(MOUNTED_ETC_PATTERNS, { cwd: "/etc" }).map((name) => `/etc/${name}`);
    return {
        mountedPaths: [...present.filter((path) => !links.includes(path)), ...settings.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))],
        links: links.map((path) => ({ path, target: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path) })),
    };
}


/***/ }),

/***/ 9340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oz: () => (/* binding */ findToolchains),
/* harmony export */   oI: () => (/* binding */ CA_FILE_VARIABLES),
/* harmony export */   ri: () => (/* binding */ listInstallationPaths)
/* harmony export */ });
/* unused harmony export TOOLCHAIN_VARIABLES */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6934);
/* harmony import */ var _runner_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79712);
/* harmony import */ var _system_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53269);





const PROGRAM_DIRECTORIES = ["bin", "sbin", "shims"];
/** A directory such as ~/.cargo or ~/.local also holds credentials, so only these entries of it are mounted. */
const MOUNTED_HOME_ENTRIES = [
    ...[
        ...PROGRAM_DIRECTORIES,
        "lib",
        "lib64",
        "libexec",
        "include",
        "tools",
        "versions",
        "version",
        "installs",
        "plugins",
    ],
    ...["pyenv.d", "rbenv.d", "nodenv.d", "toolchains", "update-hashes", "settings.toml", "pyvenv.cfg"],
];
const CA_FILE_VARIABLES = [
    ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT"],
    ...["GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO"],
];
/** Variables that name a toolchain's directory, a browser, or the certificates that the runner trusts. */
const PATH_VARIABLES = [
    ...["RUSTUP_HOME", "PYENV_ROOT", "RBENV_ROOT", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR", "VIRTUAL_ENV"],
    ...["JAVA_HOME", "GOROOT", "DOTNET_ROOT", "ANDROID_HOME"],
    ...["CHROME_BIN", "CHROMEWEBDRIVER", "EDGEWEBDRIVER", "GECKOWEBDRIVER"],
    ...["SSL_CERT_DIR", ...CA_FILE_VARIABLES],
];
const VERSION_VARIABLES = ["RUSTUP_TOOLCHAIN", "PYENV_VERSION", "RBENV_VERSION", "GOTOOLCHAIN"];
const TOOLCHAIN_VARIABLES = [...PATH_VARIABLES, ...VERSION_VARIABLES];
function listMountableParts(installation, runner) {
    const mayHoldCredentials = runner.homeDirectories.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(installation)) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(installation).startsWith(".");
    const parts = mayHoldCredentials && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .listDirectoryEntries */ .aA)(installation).length > 0 ? MOUNTED_HOME_ENTRIES : [""];
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)(parts.map((part) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installation, part))).filter((path) => (0,_runner_files_js__WEBPACK_IMPORTED_MODULE_3__/* .canMount */ .an)(path, runner));
}
/** The paths of the installation that the programs in `directory` belong to. */
function findEnclosingInstallation(directory, runner) {
    const packages = directory.match(/^.*?\/node_modules(?=\/|$)/)?.[0];
    const installation = packages ?? (PROGRAM_DIRECTORIES.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory) : undefined);
    return installation && (0,_runner_files_js__WEBPACK_IMPORTED_MODULE_3__/* .canMount */ .an)(installation, runner) ? listMountableParts(installation, runner) : [];
}
function listInstallationPaths(program, runner) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program);
    // A package below /opt, such as Chrome, keeps its libraries and resources in the program's directory.
    const isOptPackage = directory.startsWith("/opt/") && !runner.homeDirectories.some((home) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(directory, home));
    return [
        isOptPackage && (0,_runner_files_js__WEBPACK_IMPORTED_MODULE_3__/* .canMount */ .an)(directory, runner) ? directory : program,
        ...findEnclosingInstallation(directory, runner),
    ];
}
/** Installers such as pipx put only links on PATH. On GitHub's runners, /usr/bin/go leads to the tool cache. */
function listLinkedPrograms(directory) {
    const mountedDirectories = /^(\/usr)?\/s?bin$/.test(directory) ? _system_js__WEBPACK_IMPORTED_MODULE_4__/* .SYSTEM_DIRECTORIES */ .uA : [directory];
    const links = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .listDirectoryEntries */ .aA)(directory).filter((entry) => entry.isSymbolicLink());
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)(links.map((link) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, link.name))).filter((target) => !mountedDirectories.some((isMountable) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(target, isMountable)) && isProgram(target));
}
function isProgram(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return stats.isFile() && (stats.mode & 0o111) !== 0;
}
function findToolchains(runnerEnv, runner) {
    const isMountable = (path) => (0,_runner_files_js__WEBPACK_IMPORTED_MODULE_3__/* .canMount */ .an)(path, runner);
    const directories = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([
        ...(runnerEnv.PATH ?? "").split(":"),
        "/usr/local/bin",
        "/usr/bin",
        "/bin",
    ]).filter(isMountable);
    // Cargo's programs are rustup's shims, which look for their toolchains in HOME.
    const hasRustup = runner.home && directories.some((directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, "rustup")));
    const settings = { ...(hasRustup && { RUSTUP_HOME: `${runner.home}/.rustup` }), ...runnerEnv };
    const variablePaths = PATH_VARIABLES.flatMap((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)([settings[name]])
        .filter(isMountable)
        .map((path) => [name, path]));
    const paths = [
        ...directories.flatMap((directory) => [directory, ...findEnclosingInstallation(directory, runner)]),
        ...directories
            .flatMap(listLinkedPrograms)
            .filter(isMountable)
            .flatMap((program) => listInstallationPaths(program, runner)),
        ...variablePaths.flatMap(([, path]) => listMountableParts(path, runner)),
    ];
    const libraries = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveExistingPaths */ .wW)((runnerEnv.LD_LIBRARY_PATH ?? "").split(":")).filter((directory) => [..._system_js__WEBPACK_IMPORTED_MODULE_4__/* .SYSTEM_DIRECTORIES */ .uA, ...paths].some((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(directory, path)));
    return {
        paths: [...new Set(paths)],
        env: {
            ...Object.fromEntries(variablePaths),
            ...Object.fromEntries(VERSION_VARIABLES.flatMap((name) => (runnerEnv[name] ? [[name, runnerEnv[name]]] : []))),
            ...(libraries.length > 0 && { LD_LIBRARY_PATH: libraries.join(":") }),
            PATH: directories.join(":"),
        },
    };
}


/***/ }),

/***/ 76527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ SANDBOX_PATHS)
/* harmony export */ });
/** The same on every runner, so that sessions and cached build directories stay valid. */
const SANDBOX_PATHS = { checkout: "/shipboard/work", home: "/shipboard/home" };


/***/ }),

/***/ 17800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
// EXTERNAL MODULE: ./build/compiled/sandbox/types.js
var types = __webpack_require__(76527);
;// CONCATENATED MODULE: ./build/compiled/engines/adapter.js
/** The value that the CLI gets instead of the API key. */
const PLACEHOLDER_KEY = "placeholder";
/**
 * A CLI's idle timeout. It exceeds `runIdleTimeoutMs`, so that the run's timer fires first and no request is resent.
 */
const getIdleTimeoutMs = (runIdleTimeoutMs) => Math.round(runIdleTimeoutMs * 1.5);

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./build/compiled/engines/claude/events.js

const Line = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("system"), subtype: schemas/* enum */.k5n(["init", "compact_boundary"]), session_id: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("assistant"), message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(schemas/* unknown */.L5J()) }) }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("result"),
        subtype: schemas/* string */.YjP(),
        is_error: schemas/* boolean */.zMY(),
        result: schemas/* string */.YjP().optional(),
        errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
        structured_output: schemas/* unknown */.L5J().optional(),
    }),
]);
const OptionalString = schemas/* string */.YjP().optional();
const ToolUse = schemas/* object */.Ikc({
    type: schemas/* literal */.euz("tool_use"),
    name: schemas/* string */.YjP(),
    input: schemas/* object */.Ikc({ command: OptionalString, file_path: OptionalString }),
});
function parseToolEvents(block) {
    const toolUse = ToolUse.safeParse(block).data;
    if (!toolUse || toolUse.name === "StructuredOutput")
        return [];
    const { command, file_path } = toolUse.input;
    return [{ kind: "tool", name: toolUse.name, subject: command ?? file_path ?? "" }];
}
function parseEvents(json) {
    const line = Line.safeParse(json).data;
    if (!line)
        return [];
    if (line.type === "system")
        return [line.subtype === "init" ? { kind: "session", id: line.session_id } : { kind: "compacted" }];
    if (line.type === "assistant")
        return line.message.content.flatMap(parseToolEvents);
    const detail = line.result || line.errors?.join("\n") || line.subtype;
    if (line.subtype === "error_max_structured_output_retries")
        return [{ kind: "no-answer", detail }];
    // The subtype is also "success" after an API error, and after a run without structured output.
    if (line.is_error)
        return [{ kind: "failure", detail }];
    return [
        line.structured_output == null ? { kind: "no-answer", detail } : { kind: "answer", answer: line.structured_output },
    ];
}

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/sandbox/network/local-names.js
var local_names = __webpack_require__(28221);
;// CONCATENATED MODULE: ./build/compiled/sandbox/network/bridge.js

/** Each socket in this directory is named after the loopback port that forwards to it. */
const SOCKET_DIRECTORY = "/run/shipboard";
/** Ports on the sandbox's loopback interface, below the ephemeral range. */
const RESERVED_PORTS = { model: 28_411, web: 28_412, mcp: 28_413 };
/**
 * Inline source, so that it needs no file in the bundle. It signals readiness by closing stdout.
 *
 * No value of NO_PROXY covers all local hosts in all clients (Node.js needs `[::1]`, on which httpx fails), so
 * `routeProxyRequest` sends a proxy request for a local host to the server in the sandbox.
 */
const BRIDGE_SOURCE = String.raw `
const fs = require("node:fs"), net = require("node:net"), { once } = require("node:events");
const allowedHosts = JSON.parse(process.argv[1]);
process.title = "shipboard-bridge";

function joinSockets(client, server) {
  client.on("error", () => server.destroy()).pipe(server);
  server.on("error", () => client.destroy()).pipe(client);
}

const forwardConnection = (client, port) =>
  joinSockets(client, net.connect({ path: "${SOCKET_DIRECTORY}/" + port, allowHalfOpen: true }));

// The next request on a proxy connection could be for another host, hence "Connection: close".
function toOriginRequest(request) {
  const head = request.split("\r\n\r\n", 1)[0];
  const [requestLine, ...headers] = head.replace(/ http:\/\/[^/? ]*\/?/, " /").split("\r\n");
  const isUpgrade = headers.some((header) => /^upgrade:/i.test(header));
  const kept = isUpgrade ? headers : ["Connection: close", ...headers.filter((header) => !/^(proxy-)?connection:/i.test(header))];
  return [requestLine, ...kept].join("\r\n") + request.slice(head.length);
}

function routeProxyRequest(client, chunk) {
  client.pause();
  const request = chunk.toString("latin1");
  const [, tunnelAuthority, authority] = request.match(/^(?:CONNECT (\S+)|[A-Z-]+ http:\/\/([^/? ]+))/) ?? [];
  const url = URL.parse("http://" + (tunnelAuthority ?? authority ?? ""));
  const forwardToProxy = () => (client.unshift(chunk), forwardConnection(client, ${RESERVED_PORTS.web}));
  if (!url || !${local_names/* LOCAL_HOST_PATTERN */.S}.test(url.hostname)) return forwardToProxy();

  const address = url.hostname.replace(/^\[|\]$/g, "");
  const host = net.isIP(address) ? address : address.startsWith("ip6-") ? "::1" : "127.0.0.1";
  const port = Number(url.port || 80);
  const server = net.connect({ host, port, allowHalfOpen: true, noDelay: true });
  once(server, "connect").then(
    () => {
      if (client.destroyed) return server.destroy();
      if (tunnelAuthority) client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      else server.write(toOriginRequest(request), "latin1");
      joinSockets(client, server);
    },
    () => {
      // The client means the runner's loopback if it ignores NO_PROXY, or if no server in here could have that port.
      const meansRunner = ["localhost", "127.0.0.1"].includes(address) || port < 1024;
      const isAllowed = allowedHosts === "open" || allowedHosts.includes(url.hostname + ":" + port);
      if (meansRunner || isAllowed) forwardToProxy();
      // A client that polls for its server would take any response to a plain request for the server's.
      else if (tunnelAuthority) client.resume().end("HTTP/1.1 502 Connection Refused\r\n\r\n");
      else client.resetAndDestroy();
    },
  );
}

Promise.all(fs.readdirSync("${SOCKET_DIRECTORY}").map(Number).map((port) => once(
  net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    if (port !== ${RESERVED_PORTS.web}) return forwardConnection(client, port);
    const close = () => client.destroy();
    client.on("error", close).once("end", close).once("data", (chunk) => routeProxyRequest(client.off("end", close), chunk));
  }).listen(port, "127.0.0.1"),
  "listening",
))).then(() => { fs.writeSync(1, "ready"); fs.closeSync(1); fs.openSync("/dev/null", "w"); });
`;
// `env -i` hides the command's NODE_OPTIONS from the bridge, and its process title protects it from `pkill node`.
const START_SCRIPT = '[ "$(/usr/bin/env -i "$1" -e "$2" "$3" </dev/null &)" = ready ] || exit 125; shift 3; exec "$@"';
/** Wraps `argv` so that it starts after the bridge listens on all loopback ports. */
const wrapWithBridge = (argv, hosts = []) => [
    ...["/bin/sh", "-c", START_SCRIPT, "sandbox", process.execPath, BRIDGE_SOURCE, JSON.stringify(hosts)],
    ...argv,
];

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/compiled/sandbox/paths.js
var sandbox_paths = __webpack_require__(6934);
;// CONCATENATED MODULE: ./build/compiled/sandbox/network/listen.js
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



/** Listens on a unix socket that only this user can access. Disposal also destroys all connections. */
async function listenOnPrivateSocket(server) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const stack = __addDisposableResource(env_1, new AsyncDisposableStack(), true);
        const socket = (0,external_node_path_.join)(stack.use(await (0,sandbox_paths/* createTemporaryDirectory */.dx)()).path, "socket");
        const connections = new Set();
        // Sandboxed code must not exhaust the worker's file descriptors.
        server.maxConnections = 1024;
        server.on("connection", (connection) => {
            connections.add(connection.on("close", () => connections.delete(connection)));
        });
        await (0,external_node_events_.once)(server.listen(socket), "listening");
        stack.defer(() => {
            server.close();
            for (const connection of connections)
                connection.destroy();
        });
        const resources = stack.move();
        return { socket, [Symbol.asyncDispose]: () => resources.disposeAsync() };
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

;// CONCATENATED MODULE: ./build/compiled/sandbox/network/name-service.js
// /etc/hosts has no wildcards, and nothing in the sandbox may listen on port 53. But glibc first asks nscd, over a unix
// socket, so this server resolves names such as `tenant.localhost`. It performs no DNS lookup.


const NAME_SERVICE_SOCKET = "/var/run/nscd/socket";
const PROTOCOL_VERSION = 2;
const REQUEST_HEADER_BYTES = 12;
const MAX_KEY_BYTES = 1024;
const HOST_NOT_FOUND = 1;
const REQUEST_TYPES = { hostByName: 4, hostByNameV6: 5, hostByAddress: 6, hostByAddressV6: 7, addressInfo: 14 };
const ADDRESSES = {
    "127.0.0.1": { family: 2, bytes: Buffer.of(127, 0, 0, 1) },
    "::1": { family: 10, bytes: Buffer.of(...Array(15).fill(0), 1) },
};
/** The protocol uses the machine's byte order. */
const encodeHeader = (...fields) => Buffer.from(Int32Array.of(PROTOCOL_VERSION, ...fields).buffer);
/** glibc's `hst_response_header`: found, name length, alias count, family, address length, address count, error. */
function encodeHostEntry(name, address) {
    if (!address)
        return encodeHeader(0, 0, 0, -1, -1, 0, HOST_NOT_FOUND);
    const header = encodeHeader(1, name.length, 0, address.family, address.bytes.length, 1, 0);
    return Buffer.concat([header, name, address.bytes]);
}
/** glibc's `ai_response_header`: found, address count, length of all addresses, name length, error. */
function encodeAddressInfo(name, address) {
    if (!address)
        return encodeHeader(0, 0, 0, 0, HOST_NOT_FOUND);
    const header = encodeHeader(1, 1, address.bytes.length, name.length, 0);
    return Buffer.concat([header, address.bytes, Buffer.of(address.family), name]);
}
/** `key` is an address or a NUL-terminated name. After an empty response, glibc reads the files in /etc instead. */
function createResponse(type, key) {
    const resolved = (0,local_names/* resolveLocalName */.l)(key.toString("latin1", 0, key.length - 1));
    const address = resolved && ADDRESSES[resolved];
    switch (type) {
        case REQUEST_TYPES.addressInfo:
            return encodeAddressInfo(key, address);
        case REQUEST_TYPES.hostByName:
            return encodeHostEntry(key, resolved === "127.0.0.1" && address);
        case REQUEST_TYPES.hostByNameV6:
            return encodeHostEntry(key, resolved === "::1" && address);
        case REQUEST_TYPES.hostByAddress:
            return encodeHostEntry(Buffer.from("localhost\0"), key.equals(ADDRESSES["127.0.0.1"].bytes) && ADDRESSES["127.0.0.1"]);
        case REQUEST_TYPES.hostByAddressV6:
            return encodeHostEntry(Buffer.from("ip6-localhost\0"), key.equals(ADDRESSES["::1"].bytes) && ADDRESSES["::1"]);
        default:
            return Buffer.alloc(0);
    }
}
const createNameService = () => (0,external_node_net_.createServer)((socket) => {
    let request = Buffer.alloc(0);
    socket.on("error", () => socket.destroy());
    socket.on("data", (chunk) => {
        if (socket.writableEnded)
            return;
        request = Buffer.concat([request, chunk]);
        if (request.length < REQUEST_HEADER_BYTES)
            return;
        const [, type, keyLength = 0] = new Int32Array(Uint8Array.from(request.subarray(0, REQUEST_HEADER_BYTES)).buffer);
        const end = REQUEST_HEADER_BYTES + keyLength;
        if (keyLength < 1 || keyLength > MAX_KEY_BYTES)
            socket.destroy();
        else if (request.length >= end)
            socket.end(createResponse(type, request.subarray(REQUEST_HEADER_BYTES, end)));
    });
});

// EXTERNAL MODULE: ./build/compiled/sandbox/network/rules.js
var network_rules = __webpack_require__(78184);
;// CONCATENATED MODULE: ./build/compiled/sandbox/network/network.js
var network_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var network_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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








const WEB_PROXY_URL = `http://127.0.0.1:${RESERVED_PORTS.web}`;
const NO_PROXY_HOSTS = "localhost,127.0.0.1,::1,0.0.0.0";
const PROXY_ENVIRONMENT = {
    http_proxy: WEB_PROXY_URL,
    https_proxy: WEB_PROXY_URL,
    no_proxy: NO_PROXY_HOSTS,
    HTTP_PROXY: WEB_PROXY_URL,
    HTTPS_PROXY: WEB_PROXY_URL,
    NO_PROXY: NO_PROXY_HOSTS,
    // By default, Node's fetch and Yarn ignore the variables above.
    NODE_USE_ENV_PROXY: "1",
    YARN_HTTP_PROXY: WEB_PROXY_URL,
    YARN_HTTPS_PROXY: WEB_PROXY_URL,
};
/** Java reads its proxy only from system properties, and Maven uses those only with `useSystemProperties`. */
const JAVA_PROXY_OPTIONS = [
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${RESERVED_PORTS.web}`),
    "-Daether.connector.http.useSystemProperties=true -Daether.transport.apache.useSystemProperties=true",
].join(" ");
const addProxyVariables = (env, registries) => ({
    ...registries?.placeholders,
    ...env,
    ...PROXY_ENVIRONMENT,
    ...registries?.trustStore.env,
    JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS, JAVA_PROXY_OPTIONS, registries?.trustStore.javaOptions]
        .filter(Boolean)
        .join(" "),
});
function validatePort(port, configKey) {
    const reserved = Object.values(RESERVED_PORTS);
    if (Number.isInteger(port) && port >= 1024 && port <= 65_535 && !reserved.includes(port))
        return;
    throw new errors/* SetupError */.w(`The sandbox cannot offer port ${port} of ${configKey}. ` +
        `Publish the service on a port from 1024 to 65535, other than ${reserved.join(", ")}.`);
}
const createPortForwarder = (port) => (0,external_node_net_.createServer)({ allowHalfOpen: true }, (client) => {
    const upstream = (0,external_node_net_.connect)({ host: "localhost", port, allowHalfOpen: true, noDelay: true });
    client.on("error", () => upstream.destroy()).pipe(upstream);
    client.on("close", () => upstream.destroySoon());
    upstream.on("error", () => client.destroy()).pipe(client);
});
/** Starts the servers, outside the sandbox, through which one command's network namespace is connected. */
async function openNetwork(network, { runnerEnv, secrets = {} }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const stack = network_addDisposableResource(env_1, new AsyncDisposableStack(), true);
        const sockets = { ...network.sockets };
        for (const port of new Set(network.ports)) {
            validatePort(port, "sandbox.ports");
            sockets[port] = stack.use(await listenOnPrivateSocket(createPortForwarder(port))).socket;
        }
        if (network.mcp?.servers.length) {
            const proxy = (await __webpack_require__.e(/* import() */ 410).then(__webpack_require__.bind(__webpack_require__, 37410))).createMcpProxy({ ...network.mcp, secrets, runnerEnv });
            sockets[RESERVED_PORTS.mcp] = stack.use(await listenOnPrivateSocket(proxy)).socket;
        }
        const rules = network.hosts === "open" ? "open" : network.hosts?.map(network_rules/* parseRule */.iT);
        const webProxy = rules && (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(472), __webpack_require__.e(632)]).then(__webpack_require__.bind(__webpack_require__, 20632))).createWebProxy(rules, runnerEnv, network.onRefused);
        const binds = [];
        let registries;
        if (webProxy) {
            sockets[RESERVED_PORTS.web] = stack.use(await listenOnPrivateSocket(webProxy.server)).socket;
            binds.push({ from: stack.use(await listenOnPrivateSocket(createNameService())).socket, to: NAME_SERVICE_SOCKET });
        }
        if (webProxy && network.registries?.length) {
            const { openRegistryProxy } = await Promise.all(/* import() */[__webpack_require__.e(758), __webpack_require__.e(430)]).then(__webpack_require__.bind(__webpack_require__, 66430));
            const options = { settings: network.registries, secrets, runnerEnv, admitTarget: webProxy.admitTarget };
            registries = stack.use(await openRegistryProxy(options));
            binds.push(...registries.trustStore.binds);
            for (const { target, server } of registries.endpoints) {
                webProxy.interceptTarget(target, server);
                if (!local_names/* LOCAL_HOST_PATTERN */.S.test(target.host))
                    continue;
                // A client connects to a local host directly.
                validatePort(target.port, "registries");
                sockets[target.port] = stack.use(await listenOnPrivateSocket(server)).socket;
            }
        }
        const resources = stack.move();
        return {
            binds: [...binds, ...Object.entries(sockets).map(([port, from]) => ({ from, to: `${SOCKET_DIRECTORY}/${port}` }))],
            addProxyEnv: (commandEnv) => (webProxy ? addProxyVariables(commandEnv, registries) : commandEnv),
            listDiagnostics: () => registries?.listDiagnostics() ?? [],
            getHosts: () => webProxy?.getHosts() ?? { used: [], refused: [] },
            [Symbol.asyncDispose]: () => resources.disposeAsync(),
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = network_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/compiled/engines/home.js
var home_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var home_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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



const MAX_SESSION_BYTES = 16 * 1024 * 1024;
async function writeHomeFiles(directory, files) {
    for (const [name, content] of Object.entries(files)) {
        const path = (0,external_node_path_.join)(directory, name);
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, content);
    }
}
/**
 * The agent can replace the file with a symlink to a secret of the runner, so symlinks are rejected. All sandbox
 * processes have exited, so the file cannot change between the check and the read.
 */
async function readSessionFile(directory, pattern) {
    try {
        for await (const name of (0,promises_.glob)(pattern, { cwd: directory })) {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const path = (0,external_node_path_.join)(directory, name);
                if ((await (0,promises_.realpath)(path)) !== path)
                    return undefined;
                // Without O_NONBLOCK, opening a FIFO would block.
                const file = home_addDisposableResource(env_1, await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK), true);
                const stats = await file.stat();
                return stats.isFile() && stats.size <= MAX_SESSION_BYTES ? await file.readFile() : undefined;
            }
            catch (e_1) {
                env_1.error = e_1;
                env_1.hasError = true;
            }
            finally {
                const result_1 = home_disposeResources(env_1);
                if (result_1)
                    await result_1;
            }
        }
    }
    catch {
        // The agent made the file unreadable. The next run starts a new session.
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/compiled/engines/mcp.js
// How any CLI reaches the servers of `mcp-servers`.





/** Allows for `npx` or `uvx` to download the server. */
const MCP_STARTUP_TIMEOUT_MS = 60_000;
/** Relative to HOME. */
const getScriptPath = (name) => `.shipboard-mcp/${name}.sh`;
const getFailurePath = (name) => `${getScriptPath(name)}.failure`;
/**
 * Codex passes a server only a few variables, so the script restores the sandbox's from PID 1. Neither CLI reports why
 * a server exited, so the end of its stderr goes to a file. An exit code above 128 is the CLI's own signal.
 */
const formatLaunchScript = (argv) => `
mapfile -d '' -t variables < /proc/1/environ
start_server() { env -- "\${variables[@]}" ${(0,shell_quote.quote)(argv)}; }
{ stderr=$(set -o pipefail; start_server 2>&1 >&3 | tail -c 500); } 3>&1
code=$?
if ((code > 0 && code <= 128)); then echo "$code. $stderr" > "$0.failure"; fi
`;
/** A command gets `commandVariables`, as the agent's commands do. It is in a file, because a CLI would expand it. */
function writeMcpScripts(home, { mcpServers = [] }, commandVariables) {
    const assignments = Object.entries(commandVariables).map(([name, value]) => `${name}=${value}`);
    const scripts = mcpServers
        .filter((server) => server.kind === "command")
        .map(({ name, command }) => [getScriptPath(name), formatLaunchScript([...assignments, "bash", "-c", command])]);
    return writeHomeFiles(home, Object.fromEntries(scripts));
}
const getMcpEndpoint = ({ kind, name }) => kind === "remote"
    ? { url: `http://127.0.0.1:${RESERVED_PORTS.mcp}/${name}` }
    : { command: "bash", args: [`${types/* SANDBOX_PATHS */.B.home}/${getScriptPath(name)}`] };
const getMcpNetwork = ({ mcpServers = [], onWarning }) => ({
    mcp: { servers: mcpServers.filter((server) => server.kind === "remote"), onWarning },
});
/** Call it after the sandbox has exited. `home` is the run's HOME. */
async function reportMcpFailures(home, { mcpServers = [], onWarning }) {
    for (const { name } of mcpServers) {
        const file = await readSessionFile(home, getFailurePath(name));
        if (!file)
            continue;
        const detail = (0,characters/* toSingleLine */.OX)(new TextDecoder().decode(file.subarray(0, 600)));
        onWarning?.(`The command of the MCP server ${name} exited with code ${detail}`);
    }
}
/** A command can run the card's code, which would then write tool descriptions into the prompt of its own reviewer. */
const selectMcpServers = (servers, isReviewer) => servers.filter(({ kind }) => kind === "remote" || !isReviewer);

;// CONCATENATED MODULE: ./build/compiled/engines/claude/mcp.js

function getMcpArguments({ mcpServers = [] }) {
    if (mcpServers.length === 0)
        return [];
    // With `alwaysLoad`, the first request waits for the server, so that each request has the same tools.
    const entries = mcpServers.map((server) => [
        server.name,
        { type: server.kind === "remote" ? "http" : "stdio", alwaysLoad: true, ...getMcpEndpoint(server) },
    ]);
    return [
        ...["--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(entries) })],
        ...["--allowedTools", mcpServers.map(({ name }) => `mcp__${name}`).join(",")],
    ];
}
function getMcpVariables(call) {
    if (!call.mcpServers?.length)
        return {};
    return {
        MCP_TIMEOUT: `${MCP_STARTUP_TIMEOUT_MS}`,
        MCP_CONNECT_TIMEOUT_MS: `${MCP_STARTUP_TIMEOUT_MS}`,
        MCP_TOOL_TIMEOUT: `${call.limits.commandTimeoutMs}`,
        // Tool search needs a beta that the key proxy does not forward.
        ENABLE_TOOL_SEARCH: "false",
    };
}

;// CONCATENATED MODULE: ./build/compiled/engines/claude/request.js
// The allowlist of a Messages request: what the pinned Claude Code sends. Nothing here runs a tool at the provider,
// fetches a URL, reads stored state or changes the price.

const CacheControl = schemas/* strictObject */.rej({ type: schemas/* literal */.euz("ephemeral"), ttl: schemas/* enum */.k5n(["5m", "1h"]).optional() })
    .nullable()
    .optional();
const createBlockSchema = (type, shape) => schemas/* strictObject */.rej({ type: schemas/* literal */.euz(type), ...shape, cache_control: CacheControl });
const InlineSource = schemas/* strictObject */.rej({ type: schemas/* enum */.k5n(["base64", "text"]), media_type: schemas/* string */.YjP(), data: schemas/* string */.YjP() });
const Text = createBlockSchema("text", { text: schemas/* string */.YjP() });
const Image = createBlockSchema("image", { source: InlineSource });
const Document = createBlockSchema("document", { source: InlineSource, title: schemas/* string */.YjP().optional() });
const ToolResult = createBlockSchema("tool_result", {
    tool_use_id: schemas/* string */.YjP(),
    content: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt("type", [Text, Image, Document]))]).optional(),
    is_error: schemas/* boolean */.zMY().optional(),
});
// The CLI echoes these from earlier responses. Unknown fields are stripped, so that an API addition fails no run.
const AssistantBlock = schemas/* discriminatedUnion */.gMt("type", [
    Text.strip(),
    createBlockSchema("tool_use", { id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), input: schemas/* unknown */.L5J() }).strip(),
    createBlockSchema("thinking", { thinking: schemas/* string */.YjP(), signature: schemas/* string */.YjP().optional() }).strip(),
    createBlockSchema("redacted_thinking", { data: schemas/* string */.YjP() }).strip(),
]);
const OutputConfig = schemas/* strictObject */.rej({ effort: schemas/* enum */.k5n(["low", "medium", "high", "xhigh", "max"]).optional() })
    .optional();
const createContentSchema = (block) => schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(block)]);
const Message = schemas/* discriminatedUnion */.gMt("role", [
    schemas/* strictObject */.rej({
        role: schemas/* literal */.euz("user"),
        content: createContentSchema(schemas/* discriminatedUnion */.gMt("type", [Text, Image, Document, ToolResult])),
    }),
    schemas/* strictObject */.rej({ role: schemas/* literal */.euz("assistant"), content: createContentSchema(AssistantBlock) }),
    schemas/* strictObject */.rej({ role: schemas/* literal */.euz("system"), content: createContentSchema(Text), output_config: OutputConfig }),
]);
const ClientTool = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().optional(),
    input_schema: schemas/* unknown */.L5J(),
    cache_control: CacheControl,
});
const MessagesRequest = schemas/* strictObject */.rej({
    model: schemas/* string */.YjP(),
    messages: schemas/* array */.YOg(Message).optional(),
    system: createContentSchema(Text).optional(),
    tools: schemas/* array */.YOg(ClientTool).optional(),
    metadata: schemas/* strictObject */.rej({ user_id: schemas/* string */.YjP() }).optional(),
    max_tokens: schemas/* int */.Whr().positive().optional(),
    thinking: schemas/* strictObject */.rej({
        type: schemas/* enum */.k5n(["adaptive", "enabled", "disabled"]),
        budget_tokens: schemas/* int */.Whr().optional(),
        display: schemas/* string */.YjP().optional(),
    })
        .optional(),
    temperature: schemas/* number */.aig().optional(),
    context_management: schemas/* strictObject */.rej({
        edits: schemas/* array */.YOg(schemas/* strictObject */.rej({ type: schemas/* literal */.euz("clear_thinking_20251015"), keep: schemas/* literal */.euz("all") })),
    })
        .optional(),
    output_config: OutputConfig,
    // Issued with a refusal. The fallback model then reads the same prompt at the cache price.
    fallback_credit_token: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* strictObject */.rej({ token: schemas/* string */.YjP(), mode: schemas/* string */.YjP().optional() })])
        .optional(),
    stream: schemas/* boolean */.zMY().optional(),
});
const STAINLESS_HEADERS = [
    "arch",
    "lang",
    "os",
    "package-version",
    "retry-count",
    "runtime",
    "runtime-version",
    "timeout",
];
const OAUTH_BETA = "oauth-2025-04-20";
const REQUEST_HEADERS = {
    "anthropic-beta": [
        "claude-code-20250219",
        "context-1m-2025-08-07",
        "context-management-2025-06-27",
        "effort-2025-11-24",
        "extended-cache-ttl-2025-04-11",
        "fallback-credit-2026-06-01",
        "interleaved-thinking-2025-05-14",
        OAUTH_BETA,
        "per-turn-control-2026-07-01",
        "thinking-display-updates-2026-08-18",
        "thinking-token-count-2026-05-13",
    ],
    "anthropic-version": ["2023-06-01"],
    "anthropic-dangerous-direct-browser-access": ["true"],
    "x-app": ["cli"],
    "x-claude-code-session-id": "any",
    ...Object.fromEntries(STAINLESS_HEADERS.map((name) => [`x-stainless-${name}`, "any"])),
};

;// CONCATENATED MODULE: ./build/compiled/engines/claude/provider.js


const TokenCount = schemas/* int */.Whr().nonnegative().max(1e12).nullish();
const WireTokens = schemas/* object */.Ikc({
    input_tokens: TokenCount,
    output_tokens: TokenCount,
    cache_read_input_tokens: TokenCount,
    cache_creation_input_tokens: TokenCount,
    cache_creation: schemas/* object */.Ikc({ ephemeral_1h_input_tokens: TokenCount }).nullish(),
});
const WireUsage = WireTokens.extend({
    iterations: schemas/* array */.YOg(WireTokens.extend({ type: schemas/* string */.YjP(), model: schemas/* string */.YjP().nullish() })).nullish(),
    server_tool_use: schemas/* object */.Ikc({ web_search_requests: TokenCount }).nullish(),
    speed: schemas/* string */.YjP().nullish(),
    inference_geo: schemas/* string */.YjP().nullish(),
});
const WireMessage = schemas/* object */.Ikc({ model: schemas/* string */.YjP().optional(), usage: WireUsage });
const UsageEvent = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("message_start"), message: WireMessage }),
    WireMessage.extend({ type: schemas/* enum */.k5n(["message_delta", "message"]) }),
]);
const ErrorBody = schemas/* object */.Ikc({
    error: schemas/* object */.Ikc({
        type: schemas/* string */.YjP().default(""),
        message: schemas/* string */.YjP().default(""),
        details: schemas/* object */.Ikc({ error_code: schemas/* string */.YjP().optional() }).optional().catch(undefined),
    }),
});
const Refusal = schemas/* object */.Ikc({
    stop_reason: schemas/* literal */.euz("refusal"),
    stop_details: schemas/* object */.Ikc({ category: schemas/* string */.YjP().nullish(), explanation: schemas/* string */.YjP().nullish() }).nullish(),
});
const RefusalEvent = schemas/* union */.KCZ([Refusal, schemas/* object */.Ikc({ delta: Refusal }).transform(({ delta }) => delta)]);
const WEB_SEARCH_USD = 0.01;
const FAST_MULTIPLIER = 2;
const US_INFERENCE_MULTIPLIER = 1.1;
const getTokens = (usage) => ({
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
    hourCacheWrite: usage.cache_creation?.ephemeral_1h_input_tokens,
});
/** The top-level fields repeat the `message` iterations and omit the others. */
function getIterations(usage) {
    const { iterations } = usage;
    if (!iterations?.some(({ type }) => type !== "message"))
        return undefined;
    const reportedIterations = iterations.map((iteration) => ({
        model: iteration.model ?? undefined,
        tokens: getTokens(iteration),
    }));
    const includesAnswer = iterations.some(({ type }) => type === "message" || type === "fallback_message");
    return includesAnswer ? reportedIterations : [...reportedIterations, { model: undefined, tokens: getTokens(usage) }];
}
function parseError({ status, headers, body }) {
    const refusal = RefusalEvent.safeParse(body).data;
    if (refusal) {
        const { category, explanation } = refusal.stop_details ?? {};
        return { cause: "safety-refusal", message: [category, explanation].filter(Boolean).join(": ") || "refusal" };
    }
    const error = ErrorBody.safeParse(body).data?.error;
    const message = error?.message ?? "";
    if (status === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected") {
        return { cause: "usage-limit", message, resetsAt: Number(headers["anthropic-ratelimit-unified-reset"]) * 1000 };
    }
    if (!error)
        return undefined;
    // Matched only at the start, because the rest of `message` can quote the request.
    if (error.type === "billing_error" || message.startsWith("Your credit balance is too low")) {
        return { cause: "no-credit", message };
    }
    if (/^You have reached your (specified )?(workspace )?API usage limits/.test(message)) {
        const [, day, time] = message.match(/(\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/) ?? [];
        return { cause: "usage-limit", message, resetsAt: day ? Date.parse(`${day}T${time}Z`) : undefined };
    }
    if (error.details?.error_code === "claude_code_version_too_old")
        return { cause: "cli-too-old", message };
    const isTransient = ["overloaded_error", "api_error", "rate_limit_error", "timeout_error"].includes(error.type);
    return { cause: status === 200 && isTransient ? "overloaded" : undefined, message };
}
/** Anthropic's Messages API. */
const anthropic = {
    baseUrl: "https://api.anthropic.com",
    path: "/v1/messages",
    requestSchema: MessagesRequest,
    requestHeaders: REQUEST_HEADERS,
    responseHeaders: /^x-claude-code-/,
    finalStatus: 402,
    keepAliveEvent: 'event: ping\ndata: {"type":"ping"}',
    parseError,
    authenticate({ "anthropic-beta": betaList, ...headers }, credentialName, secret) {
        const isBearer = credentialName !== "ANTHROPIC_API_KEY";
        // The API answers 401 to a bearer token without this beta.
        const betas = new Set(betaList?.split(","));
        if (isBearer)
            betas.add(OAUTH_BETA);
        else
            betas.delete(OAUTH_BETA);
        return {
            ...headers,
            "anthropic-version": "2023-06-01",
            ...(betas.size > 0 && { "anthropic-beta": [...betas].join(",") }),
            ...(isBearer ? { authorization: `Bearer ${secret}` } : { "x-api-key": secret }),
        };
    },
    parseUsage(event) {
        const usageEvent = UsageEvent.safeParse(event).data;
        if (!usageEvent)
            return undefined;
        const { model, usage } = usageEvent.type === "message_start" ? usageEvent.message : usageEvent;
        const multiplier = (usage.speed === "fast" ? FAST_MULTIPLIER : 1) * (usage.inference_geo === "us" ? US_INFERENCE_MULTIPLIER : 1);
        return {
            isFinal: usageEvent.type !== "message_start",
            model,
            tokens: getTokens(usage),
            iterations: getIterations(usage),
            priceMultiplier: multiplier === 1 ? undefined : multiplier,
            feesUsd: (usage.server_tool_use?.web_search_requests ?? 0) * WEB_SEARCH_USD || undefined,
        };
    },
};

;// CONCATENATED MODULE: ./build/compiled/engines/claude/oidc.js

const createTokenSource = async ({ audience, ...ids }, options) => {
    const [{ oidcFederationProvider }, { TokenCache }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(147), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 34028)),
        Promise.all(/* import() */[__webpack_require__.e(147), __webpack_require__.e(163)]).then(__webpack_require__.bind(__webpack_require__, 35163)),
    ]);
    const cache = new TokenCache(oidcFederationProvider({
        ...ids,
        identityTokenProvider: () => options.getIdToken(audience),
        baseURL: (options.baseUrl || anthropic.baseUrl).replace(/\/+$/, ""),
        fetch: options.fetch,
    }));
    return { getToken: () => cache.getToken(), invalidateToken: () => cache.invalidate() };
};

;// CONCATENATED MODULE: ./build/compiled/engines/claude/cli.js







const VERSION = "2.1.361";
const CONFIG_DIRECTORY = engines/* ENGINES */.ug.claude.configDirectory;
const NATIVE_PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
/**
 * All roles have the same tools, because they begin the cached prefix; the sandbox's mounts decide what a role can
 * change. Searching with Bash saves the 4 KB of tool definitions for Grep and Glob.
 */
const TOOLS = "Bash,Read,Edit,Write";
/** Either of the first two flags prevents loading the repository's hooks, MCP servers, skills and instructions. */
const IGNORE_REPOSITORY_FLAGS = [
    "--restricted",
    "--setting-sources",
    "",
    "--strict-mcp-config",
    "--disable-slash-commands",
];
const CLI_ENV = {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // A background command would keep the CLI alive after its answer.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    // Otherwise `@path` in a card's text attaches that file.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    // The key proxy retries HTTP errors. These retries are for interrupted streams.
    CLAUDE_CODE_MAX_RETRIES: "2",
};
/** The run's timeouts expire before the CLI's. Otherwise the CLI would resend a request that is still billed. */
const getTimeouts = ({ idleTimeoutMs, timeoutMs, commandTimeoutMs }) => ({
    API_TIMEOUT_MS: `${timeoutMs}`,
    CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS: `${timeoutMs}`,
    CLAUDE_STREAM_IDLE_TIMEOUT_MS: `${getIdleTimeoutMs(idleTimeoutMs)}`,
    CLAUDE_BYTE_STREAM_IDLE_TIMEOUT_MS: `${getIdleTimeoutMs(idleTimeoutMs)}`,
    BASH_DEFAULT_TIMEOUT_MS: `${commandTimeoutMs}`,
    BASH_MAX_TIMEOUT_MS: `${commandTimeoutMs}`,
});
const quoteForShell = (text) => `'${text.replaceAll("'", "'\\''")}'`;
/** The script in CLAUDE_ENV_FILE, which the CLI sources before each command. */
const formatCommandPrelude = (cliVariables, projectVariables) => [
    `unset ${cliVariables.join(" ")}`,
    ...Object.entries(projectVariables).map(([name, value]) => `export ${quoteForShell(`${name}=${value}`)}`),
].join("\n");
// Even with Bash allowed, the CLI requests approval for commands such as `rm -rf "$dir"/*` or `echo … > .npmrc`. The
// sandbox confines them, so a hook approves all, and the file tools likewise. Any other permission request is denied.
const APPROVAL_OUTPUT = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };
const APPROVAL_HOOK = { type: "command", command: `echo '${JSON.stringify(APPROVAL_OUTPUT)}'` };
const SETTINGS = {
    attribution: { commit: "", pr: "" },
    hooks: { PermissionRequest: [{ matcher: TOOLS.replaceAll(",", "|"), hooks: [APPROVAL_HOOK] }] },
};
function formatUserMessage({ message, images = [] }) {
    // The CLI parses a leading slash as a slash command.
    const text = /^\s*\//.test(message) ? `Message:\n${message}` : message;
    const imageBlocks = images.map(({ mediaType, data }) => ({
        type: "image",
        source: { type: "base64", media_type: mediaType, data: Buffer.from(data).toString("base64") },
    }));
    const content = imageBlocks.length > 0 ? [...imageBlocks, { type: "text", text }] : text;
    return `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`;
}
const claude = {
    provider: anthropic,
    createTokenSource: createTokenSource,
    models: { strong: "claude-opus-5-6", fast: "claude-sonnet-5-6" },
    release: { version: VERSION, spec: `${NATIVE_PACKAGE}@${VERSION}`, executable: `${NATIVE_PACKAGE}/claude` },
    parseEvents: parseEvents,
    createLaunchSpec(call, modelUrl, commandVariables) {
        // The CLI's headers and betas depend on the credential type, so the placeholder uses the real credential's
        // variable.
        const keyVariable = call.credential.name === "oidc" ? "ANTHROPIC_API_KEY" : call.credential.name;
        const env = {
            ...getMcpVariables(call),
            ...CLI_ENV,
            ...getTimeouts(call.limits),
            ...(call.needsLongCache && { CLAUDE_CODE_PROMPT_CACHE_TTL: "1h" }),
            ANTHROPIC_BASE_URL: modelUrl,
            [keyVariable]: PLACEHOLDER_KEY,
            CLAUDE_ENV_FILE: `${types/* SANDBOX_PATHS */.B.home}/${CONFIG_DIRECTORY}/env.sh`,
        };
        return {
            args: [
                ...["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
                ...IGNORE_REPOSITORY_FLAGS,
                ...["--tools", TOOLS, "--allowedTools", TOOLS],
                // The file tools reject paths outside the checkout by default. The sandbox confines them instead.
                "--add-dir=/",
                ...["--permission-mode", "manual", "--permission-prompts", "none", "--settings", JSON.stringify(SETTINGS)],
                ...[`--model=${call.model}`, "--system-prompt-file", `${types/* SANDBOX_PATHS */.B.home}/${CONFIG_DIRECTORY}/role.md`],
                ...getMcpArguments(call),
                ...(call.effort ? ["--effort", call.effort] : []),
                // The CLI rejects the `$schema` that zod generates.
                ...["--json-schema", JSON.stringify({ ...call.schema, $schema: undefined })],
                ...(call.resume ? ["--resume", call.resume.id] : []),
            ],
            env,
            files: { "role.md": call.system, "env.sh": formatCommandPrelude(Object.keys(env), commandVariables) },
            input: formatUserMessage(call),
        };
    },
    getSessionPaths(id) {
        const path = `projects/${types/* SANDBOX_PATHS */.B.checkout.replaceAll("/", "-")}/${id}.jsonl`;
        return { restoreAt: path, pattern: path };
    },
};

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/json.js
var key_proxy_json = __webpack_require__(11753);
;// CONCATENATED MODULE: ./build/compiled/engines/codex/events.js


const events_Line = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("thread.started"), thread_id: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("turn.failed"), error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("item.started"),
        item: schemas/* discriminatedUnion */.gMt("type", [
            schemas/* object */.Ikc({ type: schemas/* literal */.euz("command_execution"), command: schemas/* string */.YjP() }),
            schemas/* object */.Ikc({ type: schemas/* literal */.euz("mcp_tool_call"), server: schemas/* string */.YjP(), tool: schemas/* string */.YjP() }),
        ]),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("item.completed"),
        item: schemas/* discriminatedUnion */.gMt("type", [
            schemas/* object */.Ikc({ type: schemas/* literal */.euz("agent_message"), text: schemas/* string */.YjP() }),
            schemas/* object */.Ikc({ type: schemas/* literal */.euz("file_change"), changes: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP() })) }),
        ]),
    }),
]);
function events_parseEvents(json) {
    const line = events_Line.safeParse(json).data;
    if (!line)
        return [];
    switch (line.type) {
        case "thread.started":
            return [{ kind: "session", id: line.thread_id }];
        case "turn.failed":
            return [{ kind: "failure", detail: line.error.message }];
        case "item.started":
            if (line.item.type === "mcp_tool_call") {
                return [{ kind: "tool", name: `mcp__${line.item.server}__${line.item.tool}`, subject: "" }];
            }
            return [{ kind: "tool", name: "Bash", subject: line.item.command.replace(/^\S+ -c (['"]?)(.*)\1$/s, "$2") }];
        case "item.completed": {
            const { item } = line;
            if (item.type === "file_change") {
                return [{ kind: "tool", name: "Edit", subject: item.changes.map(({ path }) => path).join(", ") }];
            }
            // The last message is the answer. The CLI does not validate it against the schema.
            const answer = (0,key_proxy_json/* tryParseJson */.Bl)(item.text);
            return [answer === undefined ? { kind: "no-answer", detail: item.text } : { kind: "answer", answer }];
        }
    }
}

;// CONCATENATED MODULE: ./build/compiled/engines/codex/mcp.js

/** Keys of config.toml. */
function getMcpConfig(call) {
    if (!call.mcpServers?.length)
        return {};
    const settings = {
        startup_timeout_ms: MCP_STARTUP_TIMEOUT_MS,
        tool_timeout_sec: Math.ceil(call.limits.commandTimeoutMs / 1_000),
        default_tools_approval_mode: "approve",
        // A deferred tool is not in the request, so the model would not know of it.
        omit_tools_from: ["deferred"],
    };
    return {
        // By default, the first request omits the tools of a server that takes over a second to start.
        mcp_optional_startup_grace_ms: 0,
        mcp_servers: Object.fromEntries(call.mcpServers.map((server) => [server.name, { ...getMcpEndpoint(server), ...settings }])),
    };
}

;// CONCATENATED MODULE: ./build/compiled/engines/codex/oidc.js
const oidc_createTokenSource = async ({ audience, ...ids }, options) => {
    const { WorkloadIdentityAuth } = await __webpack_require__.e(/* import() */ 538).then(__webpack_require__.bind(__webpack_require__, 5538));
    const provider = { tokenType: "jwt", getToken: () => options.getIdToken(audience) };
    return new WorkloadIdentityAuth({ ...ids, provider }, options.fetch);
};

;// CONCATENATED MODULE: ./build/compiled/engines/codex/request.js
// The allowlist of a Responses request: what the pinned Codex sends. Nothing here runs a tool at the provider,
// fetches a URL, reads stored state or changes the price.

const request_OptionalString = schemas/* string */.YjP().nullish();
const createSchema = (type, shape) => schemas/* strictObject */.rej({ type: schemas/* literal */.euz(type), ...shape });
const toolFields = { name: schemas/* string */.YjP(), description: request_OptionalString, defer_loading: schemas/* boolean */.zMY().optional() };
const FunctionTool = createSchema("function", {
    ...toolFields,
    strict: schemas/* boolean */.zMY().optional(),
    parameters: schemas/* unknown */.L5J(),
});
const CustomTool = createSchema("custom", {
    ...toolFields,
    format: createSchema("grammar", { syntax: schemas/* string */.YjP(), definition: schemas/* string */.YjP() }).optional(),
});
const ClientTools = schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt("type", [
    FunctionTool,
    CustomTool,
    createSchema("namespace", {
        ...toolFields,
        tools: schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt("type", [FunctionTool, CustomTool])),
    }),
    createSchema("tool_search", {
        execution: schemas/* literal */.euz("client"),
        description: request_OptionalString,
        parameters: schemas/* unknown */.L5J(),
    }),
]));
const Content = schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt("type", [
    createSchema("input_text", { text: schemas/* string */.YjP() }),
    createSchema("input_image", { image_url: schemas/* string */.YjP().startsWith("data:"), detail: request_OptionalString }),
    // Codex echoes these two lists from the response. Without server tools and `include`, both are empty.
    createSchema("output_text", {
        text: schemas/* string */.YjP(),
        annotations: schemas/* tuple */.PVZ([]).catch([]).optional(),
        logprobs: schemas/* tuple */.PVZ([]).catch([]).optional(),
    }),
]));
const ReasoningText = schemas/* array */.YOg(schemas/* strictObject */.rej({ type: schemas/* enum */.k5n(["summary_text", "reasoning_text", "text"]), text: schemas/* string */.YjP() }));
/** Every item has a type and content of its own: an `id` alone would be a reference to stored state. */
const itemFields = { id: request_OptionalString, status: request_OptionalString, encrypted_content: request_OptionalString };
const callFields = { ...itemFields, call_id: request_OptionalString, name: request_OptionalString, namespace: request_OptionalString };
const Output = schemas/* union */.KCZ([schemas/* string */.YjP(), Content]);
const effort = schemas/* enum */.k5n(["none", "minimal", "low", "medium", "high", "xhigh"]).nullish();
const Item = schemas/* discriminatedUnion */.gMt("type", [
    createSchema("message", { ...itemFields, role: schemas/* string */.YjP(), content: Content, phase: request_OptionalString }),
    createSchema("additional_tools", { ...itemFields, role: schemas/* string */.YjP(), tools: ClientTools }),
    createSchema("reasoning", { ...itemFields, summary: ReasoningText, content: ReasoningText.nullish() }),
    createSchema("function_call", {
        ...callFields,
        arguments: schemas/* string */.YjP(),
        encrypted_function_args: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    }),
    createSchema("function_call_output", { ...callFields, output: Output }),
    createSchema("custom_tool_call", { ...callFields, input: schemas/* string */.YjP() }),
    createSchema("custom_tool_call_output", { ...callFields, output: Output }),
    createSchema("tool_search_call", { ...callFields, execution: schemas/* literal */.euz("client"), arguments: schemas/* unknown */.L5J() }),
    createSchema("tool_search_output", { ...callFields, execution: schemas/* literal */.euz("client"), tools: ClientTools }),
    createSchema("configuration_update", { reasoning: schemas/* strictObject */.rej({ effort }) }),
]);
const ResponsesRequest = schemas/* strictObject */.rej({
    model: schemas/* string */.YjP(),
    stream: schemas/* boolean */.zMY().optional(),
    input: schemas/* array */.YOg(Item).optional(),
    tools: ClientTools.optional(),
    tool_choice: schemas/* enum */.k5n(["auto", "none"]).optional(),
    parallel_tool_calls: schemas/* boolean */.zMY().optional(),
    reasoning: schemas/* strictObject */.rej({ effort, summary: request_OptionalString, context: request_OptionalString }).nullish(),
    // The API's default is true.
    store: schemas/* literal */.euz(false).default(false),
    include: schemas/* array */.YOg(schemas/* literal */.euz("reasoning.encrypted_content")).optional(),
    prompt_cache_key: schemas/* string */.YjP().optional(),
    text: schemas/* strictObject */.rej({
        verbosity: schemas/* string */.YjP().optional(),
        format: createSchema("json_schema", { strict: schemas/* boolean */.zMY(), schema: schemas/* unknown */.L5J(), name: schemas/* string */.YjP() }).optional(),
    })
        .optional(),
    client_metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
});
const request_REQUEST_HEADERS = {
    originator: ["codex_exec"],
    "session-id": "any",
    "thread-id": "any",
    "x-client-request-id": "any",
    "x-codex-beta-features": ["remote_compaction_v2"],
    "x-codex-exclude": ["tools", "usage.attribution"],
    "x-codex-exclude-stream-fields": ["delta.sequence_number", "reasoning.added.encrypted_content"],
    "x-codex-turn-metadata": "any",
    "x-codex-turn-state": "any",
    "x-codex-window-id": "any",
    "x-openai-internal-codex-responses-lite": ["true"],
};

;// CONCATENATED MODULE: ./build/compiled/engines/codex/provider.js



const provider_TokenCount = schemas/* int */.Whr().nonnegative().max(1e12);
const provider_UsageEvent = schemas/* object */.Ikc({
    model: schemas/* string */.YjP().nullish(),
    service_tier: schemas/* string */.YjP().nullish(),
    usage: schemas/* object */.Ikc({
        input_tokens: provider_TokenCount,
        output_tokens: provider_TokenCount,
        input_tokens_details: schemas/* object */.Ikc({
            cached_tokens: provider_TokenCount.nullish(),
            cache_write_tokens: provider_TokenCount.nullish(),
            cache_write_tokens_details: schemas/* object */.Ikc({ ttl_12h_tokens: provider_TokenCount.nullish() }).nullish(),
        })
            .nullish(),
    })
        .nullish(),
});
const CompactionMetadata = schemas/* object */.Ikc({ request_kind: schemas/* literal */.euz("compaction") });
const WireError = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().nullish(),
    code: schemas/* unknown */.L5J().optional(),
    message: schemas/* string */.YjP().nullish(),
    resets_at: schemas/* number */.aig().nullish(),
});
const provider_Refusal = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("response.refusal.done"), refusal: schemas/* string */.YjP() }).transform(({ refusal }) => refusal),
    schemas/* object */.Ikc({ response: schemas/* object */.Ikc({ incomplete_details: schemas/* object */.Ikc({ reason: schemas/* literal */.euz("content_filter") }) }) })
        .transform(() => "content_filter"),
]);
/** A stream event nests in `response` the fields that a non-streaming response has at its root. */
const unwrapResponse = (event) => ((0,key_proxy_json/* isRecord */.u4)(event) && (0,key_proxy_json/* isRecord */.u4)(event.response) ? event.response : event);
function parseWireError(body) {
    const response = unwrapResponse(body);
    if (!(0,key_proxy_json/* isRecord */.u4)(response))
        return undefined;
    return WireError.safeParse(response.error ?? (response.type === "error" ? response : undefined)).data;
}
/** Matched against an error's `type` and `code`. The status is ambiguous: no credit and a rate limit are both 429. */
const CAUSES_BY_CODE = [
    ["usage-limit", ["usage_limit_reached"]],
    [
        "no-credit",
        [
            ...["insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached", "billing_not_active"],
            ...["organization_spend_limit_exceeded", "project_spend_limit_exceeded", "organization_usage_limit_exceeded"],
        ],
    ],
    ["model-not-allowed", ["model_not_found"]],
    ["request-too-large", ["context_length_exceeded"]],
    ["safety-refusal", ["cyber_policy", "bio_policy", "misalignment_policy_violation", "invalid_prompt"]],
];
const TRANSIENT_CODES = ["server_is_overloaded", "server_error", "slow_down", "rate_limit_exceeded"];
/** A project can have a default service tier, which then applies although the request names none. */
const TIER_MULTIPLIERS = new Map(Object.entries({ priority: 2, fast: 2, flex: 0.5 }));
function provider_parseError({ status, body }) {
    const refusal = provider_Refusal.safeParse(body).data;
    if (refusal !== undefined)
        return { cause: "safety-refusal", message: refusal };
    const error = parseWireError(body);
    if (!error)
        return undefined;
    const message = error.message ?? String(error.code ?? error.type ?? "");
    const hasCode = (codes) => codes.includes(error.type) || codes.includes(error.code);
    const [cause] = CAUSES_BY_CODE.find(([, codes]) => hasCode(codes)) ?? [];
    if (cause)
        return { cause, message, resetsAt: error.resets_at ? error.resets_at * 1000 : undefined };
    // A request above the account's tokens per minute has the code of a rate limit, but never succeeds.
    if (message.startsWith("Request too large"))
        return { cause: "request-too-large", message };
    return { cause: status === 200 && hasCode(TRANSIENT_CODES) ? "overloaded" : undefined, message };
}
/** OpenAI's Responses API. */
const openai = {
    baseUrl: "https://api.openai.com/v1",
    path: "/responses",
    requestSchema: ResponsesRequest,
    requestHeaders: request_REQUEST_HEADERS,
    isCompactionRequest: (headers) => CompactionMetadata.safeParse((0,key_proxy_json/* tryParseJson */.Bl)(headers["x-codex-turn-metadata"] ?? "")).success,
    responseHeaders: /^(x-codex-.*|x-reasoning-included)$/,
    finalStatus: 400,
    keepAliveEvent: 'event: keepalive\ndata: {"type":"keepalive"}',
    parseError: provider_parseError,
    authenticate: (headers, _, secret) => ({ ...headers, authorization: `Bearer ${secret}` }),
    parseUsage(event) {
        const usageEvent = provider_UsageEvent.safeParse(unwrapResponse(event)).data;
        if (!usageEvent)
            return undefined;
        const { usage, model, service_tier } = usageEvent;
        if (!usage)
            return { isFinal: false, tokens: {}, model: model ?? undefined };
        const details = usage.input_tokens_details;
        const cacheRead = details?.cached_tokens ?? 0;
        const cacheWrite = details?.cache_write_tokens ?? 0;
        const input = Math.max(0, usage.input_tokens - cacheRead - cacheWrite);
        const hourCacheWrite = details?.cache_write_tokens_details?.ttl_12h_tokens;
        return {
            isFinal: true,
            model: model ?? undefined,
            tokens: { input, output: usage.output_tokens, cacheRead, cacheWrite, hourCacheWrite },
            priceMultiplier: TIER_MULTIPLIERS.get(service_tier ?? ""),
        };
    },
};

;// CONCATENATED MODULE: ./build/compiled/engines/codex/schema.js

const ObjectSchema = schemas/* looseObject */._H3({
    properties: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* looseObject */._H3({ anyOf: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional() })).default({}),
    required: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const NullSchema = schemas/* object */.Ikc({ type: schemas/* literal */.euz("null") });
/** OpenAI's strict mode requires every property, so the optional properties of `schema` become nullable. */
function toStrictSchema(schema) {
    const { properties, required } = ObjectSchema.parse(schema);
    const strictProperties = Object.entries(properties).map(([name, property]) => {
        if (required.includes(name))
            return [name, property];
        const variants = (property.anyOf ?? [property]).filter((variant) => !NullSchema.safeParse(variant).success);
        return [name, { anyOf: [...variants, { type: "null" }] }];
    });
    return {
        ...schema,
        $schema: undefined,
        properties: Object.fromEntries(strictProperties),
        required: Object.keys(properties),
    };
}

;// CONCATENATED MODULE: ./build/compiled/engines/codex/cli.js









const cli_VERSION = "0.182.0";
const TARGET_TRIPLE = `${process.arch === "arm64" ? "aarch64" : "x86_64"}-unknown-linux-musl`;
const cli_CONFIG_DIRECTORY = engines/* ENGINES */.ug.codex.configDirectory;
/** The CLI's own prompt describes this format, and `model_instructions_file` replaces that prompt. */
const PATCH_INSTRUCTIONS = `Edit files with the apply_patch tool. Its input is not a unified diff, but has this format:

*** Begin Patch
*** Add File: path/new.txt
+every line of the new file, after a plus sign
*** Update File: path/old.txt
*** Move to: path/renamed.txt
@@ a line above the change, such as a function's signature
 an unchanged line, after one space
-a removed line
+an added line
*** Delete File: path/unused.txt
*** End Patch

Paths are relative to the working directory. "Move to" is optional. Begin each hunk with @@, write no line numbers, and give about three unchanged lines on each side of a change.`;
const DISABLED_FEATURES = [
    ...["plugins", "apps", "goals", "hooks", "image_generation", "sleep_tool", "shell_snapshot"],
    ...["unbounded_connection_retries", "enable_request_compression"],
];
const createConfig = ({ model, effort, profile, limits }, modelUrl, commandVariables) => ({
    model,
    // Most Codex models default to "low".
    model_reasoning_effort: effort ?? (profile === "strong" ? "medium" : undefined),
    model_provider: "proxy",
    // Replaces the CLI's own prompt of 26 KB.
    model_instructions_file: `${types/* SANDBOX_PATHS */.B.home}/${cli_CONFIG_DIRECTORY}/role.md`,
    approval_policy: "never",
    // bubblewrap confines it. Codex's own sandbox would make .git read-only and block the job's services.
    sandbox_mode: "danger-full-access",
    // A login shell resets PATH, which removes the toolchains.
    allow_login_shell: false,
    // By default it hides every variable with KEY or TOKEN in its name, which the repository's tests may need.
    shell_environment_policy: { ignore_default_excludes: true, set: commandVariables },
    web_search: "disabled",
    include_permissions_instructions: false,
    project_doc_max_bytes: 0,
    analytics: { enabled: false },
    agents: { enabled: false },
    skills: { include_instructions: false },
    features: Object.fromEntries(DISABLED_FEATURES.map((feature) => [feature, false])),
    // Prevents loading the repository's .codex directory, with its hooks and MCP servers.
    projects: { [types/* SANDBOX_PATHS */.B.checkout]: { trust_level: "untrusted" } },
    model_providers: {
        proxy: {
            name: "proxy",
            base_url: modelUrl,
            wire_api: "responses",
            // The key proxy retries HTTP errors. Only interrupted streams are retried here.
            request_max_retries: 0,
            stream_max_retries: 2,
            stream_idle_timeout_ms: getIdleTimeoutMs(limits.idleTimeoutMs),
        },
    },
});
const codex = {
    provider: openai,
    createTokenSource: oidc_createTokenSource,
    models: { strong: "gpt-6.3-astra", fast: "gpt-6.2-sol" },
    release: {
        version: cli_VERSION,
        spec: `@openai/codex@${cli_VERSION}-linux-${process.arch}`,
        executable: `@openai/codex/vendor/${TARGET_TRIPLE}/bin/codex`,
    },
    parseEvents: events_parseEvents,
    createLaunchSpec(call, modelUrl, commandVariables) {
        const images = (call.images ?? []).map(({ mediaType, data }, index) => [`image-${index + 1}.${mediaType.replace("image/", "")}`, data]);
        return {
            args: [
                ...["exec", ...(call.resume ? ["resume", call.resume.id] : [])],
                // Without this flag, a resumed session ignores the model in config.toml.
                `--model=${call.model}`,
                ...images.map(([name]) => `--image=${types/* SANDBOX_PATHS */.B.home}/${cli_CONFIG_DIRECTORY}/${name}`),
                ...[
                    "--json",
                    "--strict-config",
                    "--skip-git-repo-check",
                    "--output-schema",
                    `${types/* SANDBOX_PATHS */.B.home}/${cli_CONFIG_DIRECTORY}/schema.json`,
                    "-",
                ],
            ],
            env: {},
            files: {
                "role.md": `${call.system}\n\n${PATCH_INSTRUCTIONS}`,
                "schema.json": JSON.stringify(toStrictSchema(call.schema)),
                "config.toml": (0,dist/* stringify */.As)({ ...createConfig(call, modelUrl, commandVariables), ...getMcpConfig(call) }),
                ...Object.fromEntries(images),
            },
            input: call.message,
        };
    },
    getSessionPaths: (id) => ({
        // The CLI looks a session up by the id in its file name, and ignores the date.
        restoreAt: `sessions/2000/01/01/rollout-2000-01-01T00-00-00-${id}.jsonl`,
        pattern: `sessions/*/*/*/rollout-*-${id}.jsonl`,
    }),
};

;// CONCATENATED MODULE: ./build/compiled/engines/adapters.js


const CLI_ADAPTERS = { claude: claude, codex: codex };

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
// EXTERNAL MODULE: ./build/compiled/util/process.js
var util_process = __webpack_require__(9646);
;// CONCATENATED MODULE: ./build/compiled/engines/install.js








async function resolveInstalledCli(executable, { name, runnerEnv }) {
    const path = await lib(executable, { path: runnerEnv.PATH || "/usr/bin", nothrow: true });
    if (path)
        return (0,promises_.realpath)(path);
    throw new errors/* SetupError */.w(`${(0,engines/* getEngineVariableName */.oW)(name, "PATH")} is ${executable}, which is not an executable on this runner. ` +
        "Correct the variable, or remove it to use the pinned version.");
}
/** Installs into a staging directory and renames it, so that `directory` never holds a partial installation. */
async function installFromNpm(spec, directory, { name, runnerEnv }) {
    const stagingDirectory = await (0,promises_.mkdtemp)(`${directory}-`);
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-save", "--prefix", stagingDirectory];
    // INPUT_* and ACTIONS_* hold the keys and the runner's tokens, which npm does not need.
    const env = Object.fromEntries(Object.entries(runnerEnv).filter(([variable]) => !/^(INPUT|ACTIONS)_/.test(variable)));
    try {
        await (0,util_process/* runProcessOrThrow */.Yu)("npm", ["install", spec, ...flags], { cwd: stagingDirectory, env, timeoutMs: 600_000 });
        await (0,promises_.rename)(stagingDirectory, directory);
    }
    catch (error) {
        await (0,promises_.rm)(stagingDirectory, { recursive: true, force: true });
        // A concurrent job on this machine may have installed it.
        if ((0,external_node_fs_.existsSync)(directory))
            return;
        throw new errors/* SetupError */.w(`npm could not install ${spec}. Put npm on PATH and let it reach its registry, or set ${(0,engines/* getEngineVariableName */.oW)(name, "PATH")} ` +
            `to an installed CLI. ${(0,errors/* getErrorMessage */.u)(error).slice(-1_000)}`);
    }
}
/** Returns the executable's real path. Its directory is only mounted read-only, so no agent can poison the cache. */
async function findCli({ release }, options, 
// Imported lazily: it takes 100 ms to load, and an installed CLI does not need it.
loadCache = () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(504), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 60142))) {
    const { name, runnerEnv, log } = options;
    if (options.executable)
        return resolveInstalledCli(options.executable, options);
    const key = `shipboard-${name}-${release.version}-linux-${process.arch}`;
    const directory = (0,external_node_path_.join)(runnerEnv.RUNNER_TOOL_CACHE || runnerEnv.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), key);
    const executable = (0,external_node_path_.join)(directory, "node_modules", release.executable);
    if ((0,external_node_fs_.existsSync)(executable))
        return (0,promises_.realpath)(executable);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(directory), { recursive: true });
    const cache = await loadCache().then((loaded) => (loaded.isFeatureAvailable() ? loaded : undefined));
    const logCacheError = (error) => log?.(`Continuing without the cache: ${(0,errors/* getErrorMessage */.u)(error)}`);
    const restored = await cache?.restoreCache([directory], key).catch(logCacheError);
    if (!restored || !(0,external_node_fs_.existsSync)(executable)) {
        log?.(`Installing ${release.spec}`);
        await (0,promises_.rm)(directory, { recursive: true, force: true });
        await installFromNpm(release.spec, directory, options);
        await cache?.saveCache([directory], key).catch(logCacheError);
    }
    return (0,promises_.realpath)(executable);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/compiled/domain/model-prices.js + 1 modules
var model_prices = __webpack_require__(66916);
;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/admission.js

/** Validation allocates an issue for each invalid value. A session of 1,000 turns has about 30,000 values. */
const MAX_JSON_VALUES = 200_000;
/** A union reports one list of issues for each member. The deepest issue is that of the member that nearly matched. */
function findDeepestIssue(issues) {
    return issues
        .slice(0, 20)
        .map((issue) => {
        const inner = issue.code === "invalid_union" ? findDeepestIssue(issue.errors.flat()) : undefined;
        return { path: [...issue.path, ...(inner?.path ?? [])], message: inner?.message ?? issue.message };
    })
        .toSorted((a, b) => b.path.length - a.path.length)[0];
}
function admitRequest(provider, text) {
    const json = (0,key_proxy_json/* tryParseJson */.Bl)(text);
    if ((0,key_proxy_json/* hasMoreValuesThan */.Ly)(json, MAX_JSON_VALUES)) {
        return { kind: "rejected", reason: `the request has more than ${MAX_JSON_VALUES} JSON values.` };
    }
    const { data: request, error } = provider.requestSchema.safeParse(json);
    if (error) {
        const issue = findDeepestIssue(error.issues);
        const reason = `the request is not allowlisted at ${["body", ...(issue?.path ?? [])].join(".")}: ${issue?.message}`;
        return { kind: "rejected", reason: reason.slice(0, 500) };
    }
    // Serialized from the parsed value, so that the provider reads what was checked even where `text` has a key twice.
    return { kind: "admitted", model: request.model, body: JSON.stringify(request), maxOutputTokens: request.max_tokens };
}
const COMMON_HEADERS = { accept: "any", "user-agent": "any" };
/** The proxy sets these headers itself, so they are not reported as dropped. */
const REPLACED_HEADER = /^(host|connection|content-(length|type)|transfer-encoding|accept-encoding|authorization|x-api-key)$/;
/** `dropped` names each header, and each item of a list header, that is not allowlisted. */
function filterRequestHeaders(provider, incoming) {
    const rules = new Map(Object.entries({ ...COMMON_HEADERS, ...provider.requestHeaders }));
    const headers = {};
    const dropped = [];
    for (const [name, value] of Object.entries(incoming)) {
        const rule = rules.get(name);
        if (rule === "any")
            headers[name] = String(value);
        else if (rule) {
            const items = String(value)
                .split(",")
                .map((item) => item.trim());
            const allowed = items.filter((item) => rule.includes(item));
            if (allowed.length > 0)
                headers[name] = allowed.join(",");
            dropped.push(...items.filter((item) => !rule.includes(item)).map((item) => `${name}: ${item}`));
        }
        else if (!REPLACED_HEADER.test(name))
            dropped.push(name);
    }
    return { headers, dropped };
}

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/classify-error.js

/** A longer delay would waste runner time, so it pauses the card instead. */
const MAX_RETRY_DELAY_MS = values/* MINUTE */.pY;
const DEFAULT_PAUSE_MS = 30 * values/* MINUTE */.pY;
const MAX_PAUSE_MS = 32 * values/* DAY */.d_;
function parseRetryAfterMs({ headers }, now) {
    const isNumber = (value) => /^\d+(\.\d+)?$/.test(value);
    const milliseconds = String(headers["retry-after-ms"]);
    if (isNumber(milliseconds))
        return Number(milliseconds);
    const value = headers["retry-after"] ?? "";
    const delayMs = isNumber(value) ? Number(value) * values/* SECOND */.Z2 : Date.parse(value) - now;
    return Number.isNaN(delayMs) ? undefined : Math.max(0, delayMs);
}
const clampPauseEnd = (until, now) => Math.round(Math.min(Math.max(until, now + values/* SECOND */.Z2), now + MAX_PAUSE_MS));
/** Neither vendor has a code for all of these. A message can quote the request, so none of them halts a credential. */
const MESSAGE_PATTERNS = [
    ["cli-too-old", /or (newer|later) is required|older than the minimum version|requires a newer version/i],
    ["retention-required", /\bdata retention\b|\bretention (enabled|setting|period)/i],
    ["request-too-large", /^(prompt is too long|request too large|request exceeds the maximum)|exceeds the context/i],
];
function getCause({ status, headers }, message) {
    const isClientError = status >= 400 && status < 500;
    const matched = isClientError && MESSAGE_PATTERNS.find(([, pattern]) => pattern.test(message));
    if (matched)
        return matched[0];
    if (status === 413)
        return "request-too-large";
    if (status === 402)
        return "no-credit";
    if ([401, 403, 404].includes(status) && /\bmodel\b/i.test(message))
        return "model-not-allowed";
    if (status === 401 || status === 403)
        return "invalid-credential";
    const isTransient = [408, 409, 429].includes(status) || status >= 500;
    return isTransient && headers["x-should-retry"] !== "false" ? "overloaded" : "other";
}
/** Returns undefined for an event that reports no error. A `body` that is not JSON is passed as its text. */
function classifyResponse(provider, response, now, redactMessage) {
    const { status, body } = response;
    const reported = provider.parseError(response);
    if (!reported && status === 200)
        return undefined;
    const message = redactMessage(reported?.message ?? (typeof body === "string" ? body : JSON.stringify(body ?? "")));
    const cause = reported?.cause ?? getCause(response, message);
    const waitMs = parseRetryAfterMs(response, now);
    const isLongWait = (waitMs ?? 0) > MAX_RETRY_DELAY_MS;
    const retryAt = clampPauseEnd(reported?.resetsAt || now + (waitMs ?? DEFAULT_PAUSE_MS), now);
    const isRateLimit = status === 429 && (cause === "overloaded" || cause === "other");
    if (cause === "usage-limit" || (isRateLimit && isLongWait))
        return { kind: "usage-limit", until: retryAt };
    const error = { cause, status, message };
    if (cause === "overloaded")
        return { kind: "overloaded", error, ...(isLongWait && { retryAt }) };
    return { kind: cause === "invalid-credential" || cause === "no-credit" ? "unauthorized" : "rejected", error };
}
const getBackoffMs = (response, attempt, now) => Math.min(parseRetryAfterMs(response, now) ?? 500 * 2 ** (attempt - 1), MAX_RETRY_DELAY_MS);

;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/prices.js

const getPrice = (model, configured = {}) => (0,model_prices/* findPrice */.vk)(model, configured) ?? model_prices/* unknownPrice */.YK;
function calculateUsage({ hourCacheWrite, ...tokens }, price) {
    const promptTokens = tokens.input + tokens.cacheRead + tokens.cacheWrite;
    const rates = price.tiers?.findLast(({ inputTokensAbove }) => promptTokens > inputTokensAbove) ?? price;
    const hourSurcharge = rates.cacheWrite > 0 ? Math.max(0, 2 * rates.input - rates.cacheWrite) : 0;
    const microDollars = tokens.input * rates.input +
        tokens.output * rates.output +
        tokens.cacheRead * rates.cacheRead +
        tokens.cacheWrite * rates.cacheWrite +
        hourCacheWrite * hourSurcharge;
    return { ...tokens, usd: microDollars / 1e6 };
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/meter.js




const CHARACTERS_PER_TOKEN = 4;
/** An image costs about as many tokens as this many characters, regardless of its encoded size. */
const CHARACTERS_PER_IMAGE = 6_000;
const estimateTokenCount = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
function measureTextLength(request) {
    const words = request.split(/[^\w+/=-]+/);
    return words.reduce((length, word) => length - Math.max(0, word.length - CHARACTERS_PER_IMAGE), request.length);
}
/** Both vendors stream model output in a field named `delta`. */
function countOutputCharacters(event) {
    const delta = (0,key_proxy_json/* isRecord */.u4)(event) ? event.delta : undefined;
    const parts = (0,key_proxy_json/* isRecord */.u4)(delta) ? Object.values({ ...delta, type: "" }) : [delta];
    return parts.reduce((length, part) => length + (typeof part === "string" ? part.length : 0), 0);
}
const omitNullish = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));
const fillMissingTokens = ({ input, output, cacheRead, cacheWrite, hourCacheWrite }) => ({
    input: input ?? 0,
    output: output ?? 0,
    cacheRead: cacheRead ?? 0,
    cacheWrite: cacheWrite ?? 0,
    hourCacheWrite: hourCacheWrite ?? 0,
});
/** 400 tokens a second, hidden reasoning included, which is several times the speed of the default models. */
const OUTPUT_ESTIMATE = { intervalMs: 20_000, tokensPerInterval: 8_000 };
const DEFAULT_MAX_OUTPUT_TOKENS = 128_000;
/** Meters one request. The provider also bills an interrupted response, so unreported usage is estimated. */
class Meter {
    #request;
    #prices;
    #estimatedPromptTokens;
    #usageReport = { tokens: {}, isFinal: false };
    #outputLength = 0;
    #hasError = false;
    constructor(request, prices = {}) {
        this.#request = request;
        this.#prices = prices;
        this.#estimatedPromptTokens = estimateTokenCount(measureTextLength(request.body));
    }
    addEvent(event, usageReport) {
        this.#outputLength += countOutputCharacters(event);
        if (!usageReport)
            return;
        const tokens = { ...this.#usageReport.tokens, ...omitNullish(usageReport.tokens) };
        this.#usageReport = {
            ...this.#usageReport,
            ...omitNullish(usageReport),
            tokens,
            isFinal: this.#usageReport.isFinal || usageReport.isFinal,
        };
    }
    recordError() {
        this.#hasError = true;
    }
    /** Whether the stream reported an error before the model wrote anything. Only reported usage is then charged. */
    get isRejected() {
        return this.#hasError && this.#outputLength === 0 && !this.#usageReport.isFinal;
    }
    /** A pessimistic cost of the request if it runs for `intervalCount` intervals: nothing cached, and dense text. */
    estimateMaxUsd(intervalCount) {
        const { model, maxOutputTokens = DEFAULT_MAX_OUTPUT_TOKENS } = this.#request;
        const output = Math.min(intervalCount * OUTPUT_ESTIMATE.tokensPerInterval, maxOutputTokens);
        const cacheWrite = Math.ceil(this.#estimatedPromptTokens * 1.5);
        const price = getPrice(model, this.#prices);
        const costs = [{ input: cacheWrite }, { cacheWrite, hourCacheWrite: cacheWrite }].map((prompt) => calculateUsage(fillMissingTokens({ ...prompt, output }), price).usd);
        return Math.max(...costs);
    }
    getCharge() {
        const { tokens, isFinal, iterations, model, priceMultiplier = 1, feesUsd = 0 } = this.#usageReport;
        const input = tokens.input ?? (this.isRejected ? 0 : this.#estimatedPromptTokens);
        const output = Math.max(tokens.output ?? 0, isFinal ? 0 : estimateTokenCount(this.#outputLength));
        const parts = (iterations ?? [{ model, tokens: { ...tokens, input, output } }]).map((part) => {
            const name = part.model ?? model ?? this.#request.model;
            const price = this.#findPrice(name, name === (model ?? this.#request.model));
            return {
                name,
                isPriced: price !== undefined,
                usage: calculateUsage(fillMissingTokens(part.tokens), price ?? model_prices/* unknownPrice */.YK),
            };
        });
        const usage = parts.reduce((sum, part) => (0,agents/* addUsage */.vk)(sum, part.usage), agents/* ZERO_USAGE */.fI);
        return {
            usage: { ...usage, usd: usage.usd * priceMultiplier + feesUsd },
            models: this.isRejected ? [] : parts.map(({ name, isPriced }) => ({ name, isPriced })),
        };
    }
    /** A gateway may answer under another name than the requested one, for which the config or the table has a price. */
    #findPrice(answeringModel, isMainModel) {
        if (!isMainModel)
            return (0,model_prices/* findPrice */.vk)(answeringModel, this.#prices);
        const { model } = this.#request;
        return (0,model_prices/* findTablePrice */.L0)(model, this.#prices) ?? (0,model_prices/* findPrice */.vk)(answeringModel, this.#prices) ?? (0,model_prices/* findPrice */.vk)(model);
    }
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/provider.js
/** A token exchange that failed. `status` is undefined if the endpoint did not answer. */
class TokenExchangeError extends Error {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/upstream.js
var key_proxy_upstream = __webpack_require__(84946);
;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/exchange.js
var exchange_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var exchange_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
// One admitted request's exchange with the provider: authentication, retries and metering.








const MAX_RETRIES = 4;
class RetryableError extends Error {
    result;
    constructor(result) {
        super(result.failure.kind);
        this.result = result;
    }
}
function classifyTokenError(error, redactor) {
    const message = redactor.redactMessage((0,errors/* getErrorMessage */.u)(error));
    const status = error instanceof TokenExchangeError ? error.status : undefined;
    if (status === undefined) {
        const failure = { kind: "crashed", detail: `The OIDC token exchange failed: ${message}` };
        throw new RetryableError({ kind: "failed", failure });
    }
    if (status === 429 || status >= 500) {
        const failure = { kind: "overloaded", error: { cause: "overloaded", status, message } };
        throw new RetryableError({ kind: "failed", failure });
    }
    return { kind: "failed", failure: { kind: "unauthorized", error: { cause: "oidc-rejected", status, message } } };
}
async function sendOnce(context, request, relay, secret) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { provider, upstream, redactor, signal } = context;
        const meter = new Meter(request, context.prices);
        const reservation = exchange_addDisposableResource(env_1, context.budget?.reserve(), false);
        let intervalCount = 1;
        try {
            await reservation?.setEstimate(meter.estimateMaxUsd(intervalCount));
        }
        catch (error) {
            return { kind: "failed", failure: { kind: "crashed", detail: (0,errors/* getErrorMessage */.u)(error) } };
        }
        signal.throwIfAborted();
        // A failed update is retried before the next request, which is not sent if it fails again.
        const raiseEstimate = () => reservation?.setEstimate(meter.estimateMaxUsd(++intervalCount)).catch(() => { });
        const _timer = exchange_addDisposableResource(env_1, setInterval(raiseEstimate, OUTPUT_ESTIMATE.intervalMs), false);
        redactor.addSecret(secret);
        const headers = {
            ...provider.authenticate(request.headers, context.credential.name, secret),
            // Metering and redaction need an uncompressed body.
            "accept-encoding": "identity",
            "content-type": "application/json",
        };
        const response = await upstream.post(request.query, headers, request.body).catch((error) => {
            // The provider may already have processed the request, and then bills it.
            if (signal.aborted)
                context.onCharge({ ...meter.getCharge(), models: [] }, request);
            const detail = `Cannot reach ${upstream.host}: ${error.code ?? "no reply"}.`;
            throw new RetryableError({ kind: "failed", failure: { kind: "crashed", detail } });
        });
        context.onActivity();
        const status = response.statusCode ?? 502;
        const classifyBody = (body) => classifyResponse(provider, { status, headers: response.headers, body }, Date.now(), (text) => redactor.redactMessage(text));
        if (status !== 200) {
            const text = await (0,key_proxy_upstream/* readBodyText */.mf)(response);
            const failure = classifyBody((0,key_proxy_json/* tryParseJson */.Bl)(text) ?? text);
            const result = { kind: "failed", failure, response: { status, headers: response.headers, text } };
            if (failure.kind === "overloaded" && failure.retryAt === undefined)
                throw new RetryableError(result);
            return result;
        }
        let streamFailure;
        try {
            const onEvent = (event) => {
                context.onActivity();
                meter.addEvent(event, provider.parseUsage(event));
                streamFailure ??= classifyBody(event);
                if (streamFailure)
                    meter.recordError();
            };
            await relay.relayResponse(response, onEvent, context.onActivity);
        }
        catch (error) {
            // Providers close the connection after an error event.
            if (!streamFailure)
                throw error;
        }
        finally {
            response.destroy();
            context.onCharge(meter.getCharge(), request);
        }
        return { kind: "relayed", streamFailure };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        exchange_disposeResources(env_1);
    }
}
async function authenticateAndSend(context, request, relay, mayRenewToken = true) {
    const { credential } = context;
    if (credential.name !== "oidc")
        return sendOnce(context, request, relay, credential.secret);
    let token;
    try {
        token = await credential.tokens.getToken();
    }
    catch (error) {
        return classifyTokenError(error, context.redactor);
    }
    const result = await sendOnce(context, request, relay, token);
    if (result.kind !== "failed" || result.response?.status !== 401 || !mayRenewToken)
        return result;
    // An access token can be revoked before it expires.
    credential.tokens.invalidateToken();
    return authenticateAndSend(context, request, relay, false);
}
/** Rejects if the response is interrupted, or if `context.signal` aborts. */
async function exchangeRequest(context, request, relay) {
    const { signal } = context;
    try {
        return await (0,p_retry/* default */.Ay)(() => authenticateAndSend(context, request, relay), {
            retries: MAX_RETRIES,
            minTimeout: 0,
            shouldRetry: async ({ error, attemptNumber }) => error instanceof RetryableError &&
                (await (0,external_node_timers_promises_.setTimeout)(getBackoffMs(error.result.response ?? { headers: {} }, attemptNumber, Date.now()), true, {
                    signal,
                })),
        });
    }
    catch (error) {
        if (error instanceof RetryableError && !signal.aborted)
            return error.result;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/compiled/sandbox/key-proxy/redactor.js
var key_proxy_redactor = __webpack_require__(64799);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/parse.js + 1 modules
var parse = __webpack_require__(46085);
;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/relay.js



const COMMON_RESPONSE_HEADER = /^(content-type|(x-)?request-id|x-should-retry)$/;
const isEventStream = ({ headers }) => headers["content-type"]?.includes("text/event-stream");
/** Writes responses to the client in the sandbox. All are redacted, because a gateway can echo the key. */
class Relay {
    #response;
    #provider;
    #redactor;
    constructor(response, provider, redactor) {
        this.#response = response;
        this.#provider = provider;
        this.#redactor = redactor;
    }
    #redact(text) {
        return this.#redactor.redactSecrets(text);
    }
    #redactEvent(text, event) {
        const isError = this.#provider.parseError({ status: 200, headers: {}, body: event }) !== undefined;
        return isError ? this.#redact(text) : this.#redactor.redactModelOutput(text);
    }
    #writeHead(status, headers) {
        const relayed = Object.entries(headers)
            .filter(([name]) => COMMON_RESPONSE_HEADER.test(name) || this.#provider.responseHeaders.test(name))
            .map(([name, value]) => [name, this.#redact(String(value))]);
        this.#response.writeHead(status, Object.fromEntries(relayed)).flushHeaders();
    }
    sendResponse(status, headers, text) {
        this.#writeHead(status, headers);
        this.#response.end(this.#redact(text));
    }
    sendError(status, message) {
        const body = { type: "error", error: { type: "invalid_request_error", message: `Shipboard: ${message}` } };
        if (this.#response.headersSent)
            this.#response.destroy();
        else
            this.sendResponse(status, { "content-type": "application/json" }, JSON.stringify(body));
    }
    /**
     * Relays a successful response, and calls `onEvent` before each event is written. Events are buffered until complete,
     * so that a key split across chunks is redacted. It reads on after the client disconnects, because the last event
     * holds the usage.
     */
    async relayResponse(upstreamResponse, onEvent, onKeepAlive) {
        if (!isEventStream(upstreamResponse)) {
            const text = await (0,key_proxy_upstream/* readBodyText */.mf)(upstreamResponse);
            const json = (0,key_proxy_json/* tryParseJson */.Bl)(text);
            onEvent(json);
            this.#writeHead(200, upstreamResponse.headers);
            this.#response.end(this.#redactEvent(text, json));
            return;
        }
        this.#writeHead(200, upstreamResponse.headers);
        const parser = (0,parse/* createParser */.C)({
            // The comment's text is left out, because the key could be split across two comments.
            onComment: () => {
                onKeepAlive();
                this.#response.write(`: keep-alive\n\n${this.#provider.keepAliveEvent}\n\n`);
            },
            onEvent: ({ event, data }) => {
                const json = (0,key_proxy_json/* tryParseJson */.Bl)(data);
                onEvent(json);
                const name = event === undefined ? "" : `event: ${event}\n`;
                this.#response.write(this.#redactEvent(`${name}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`, json));
            },
        });
        for await (const chunk of (0,key_proxy_upstream/* readBodyChunks */.VV)(upstreamResponse))
            parser.feed(chunk);
        this.#response.end();
    }
}
/** Consumes a response that has no client, so that it is metered. */
const discardingRelay = {
    async relayResponse(upstreamResponse, onEvent) {
        if (!isEventStream(upstreamResponse))
            return onEvent((0,key_proxy_json/* tryParseJson */.Bl)(await (0,key_proxy_upstream/* readBodyText */.mf)(upstreamResponse)));
        const parser = (0,parse/* createParser */.C)({ onEvent: ({ data }) => onEvent((0,key_proxy_json/* tryParseJson */.Bl)(data)) });
        for await (const chunk of (0,key_proxy_upstream/* readBodyChunks */.VV)(upstreamResponse))
            parser.feed(chunk);
    },
};

;// CONCATENATED MODULE: ./build/compiled/sandbox/key-proxy/key-proxy.js











const MAX_DROPPED_HEADERS = 20;
/** Serves one agent run: adds the credential, meters usage and enforces `limits`. */
async function openKeyProxy(options) {
    const { provider, credential, limits, budget, prices } = options;
    const abortController = new AbortController();
    const { signal } = abortController;
    const upstream = (0,key_proxy_upstream/* openUpstream */.UT)(options.baseUrl || provider.baseUrl, provider.path, options.runnerEnv, signal);
    const redactor = new key_proxy_redactor/* Redactor */.p();
    const report = {
        usage: agents/* ZERO_USAGE */.fI,
        turns: 0,
        stopReason: undefined,
        lastError: undefined,
        droppedHeaders: new Set(),
    };
    /** Sent before any repository code runs, so by the CLI. Its model differs from `options.model` for an alias. */
    let firstRequest;
    let hasSafetyRefusal = false;
    const isOrderedModel = (model) => model === options.model || model === (firstRequest?.model ?? model);
    const context = {
        ...{ provider, credential, upstream, redactor, prices, budget, signal },
        onActivity: () => options.onActivity?.(),
        onCharge({ usage, models }, request) {
            report.usage = (0,agents/* addUsage */.vk)(report.usage, usage);
            if (models.length > 0)
                report.turns += 1;
            const isFallback = !isOrderedModel(request.model);
            budget?.charge(usage, models.map((model) => ({ ...model, name: redactor.redactSecrets(model.name), isFallback })));
        },
    };
    function stopForwarding(reason) {
        if (report.stopReason)
            return;
        report.stopReason = reason;
        options.onStop?.();
    }
    function recordRejection(error) {
        hasSafetyRefusal ||= error.cause === "safety-refusal";
        report.lastError = { kind: "rejected", error };
    }
    function rejectRequest(relay, status, message) {
        recordRejection({ cause: status === 413 ? "request-too-large" : "not-allowlisted", status, message });
        relay.sendError(status, message);
    }
    /** Sandboxed code may have provoked `failure`, so the credential is verified by resending `firstRequest`. */
    async function verifyCredential(failure, request) {
        if (!firstRequest || request === firstRequest)
            return stopForwarding(failure);
        const result = await exchangeRequest(context, firstRequest, discardingRelay);
        const repeatedFailure = result.kind === "failed" ? result.failure : result.streamFailure;
        if (repeatedFailure && repeatedFailure.kind !== "rejected")
            stopForwarding(repeatedFailure);
        else
            recordRejection({ ...failure.error, cause: "other" });
    }
    async function forwardRequest(request, relay) {
        report.lastError = undefined;
        const result = await exchangeRequest(context, request, relay);
        const failure = result.kind === "failed" ? result.failure : result.streamFailure;
        if (!failure) {
            if (provider.isCompactionRequest?.(request.headers))
                options.onCompaction?.();
            return;
        }
        if (failure.kind === "unauthorized") {
            await verifyCredential(failure, request);
            // The provider's error body can quote a fragment of the key, so it is not relayed.
            if (result.kind === "failed" && !report.stopReason)
                relay.sendError(400, failure.error.message);
        }
        else if (failure.kind === "rejected") {
            recordRejection(failure.error);
            if (result.kind === "failed" && result.response)
                relay.sendResponse(result.response.status, result.response.headers, result.response.text);
        }
        else if (failure.kind === "overloaded" && result.kind === "relayed")
            report.lastError = failure;
        else
            stopForwarding(failure);
    }
    async function handleRequest(incoming, relay) {
        const [path, query] = (incoming.url ?? "").split("?");
        if (incoming.method !== "POST" || path !== provider.path)
            return relay.sendError(404, "only model calls pass.");
        const admission = admitRequest(provider, await (0,key_proxy_upstream/* readBodyText */.mf)(incoming));
        if (admission.kind === "rejected")
            return rejectRequest(relay, 400, admission.reason);
        // After a safety refusal, Claude Code continues on another model.
        if (!isOrderedModel(admission.model) && !(hasSafetyRefusal && (0,model_prices/* findPrice */.vk)(admission.model, prices))) {
            return rejectRequest(relay, 400, `this run uses only ${options.model}.`);
        }
        const { headers, dropped } = filterRequestHeaders(provider, incoming.headers);
        for (const name of dropped)
            if (report.droppedHeaders.size < MAX_DROPPED_HEADERS)
                report.droppedHeaders.add(name);
        const request = { ...admission, headers, query: query === "beta=true" ? query : "" };
        firstRequest ??= request;
        options.onRequest?.();
        await options.precondition?.catch((error) => stopForwarding({ kind: "crashed", detail: (0,errors/* getErrorMessage */.u)(error) }));
        if (report.usage.usd >= limits.usd)
            stopForwarding({ kind: "capped", cap: "spend" });
        if (report.turns >= limits.turns)
            stopForwarding({ kind: "capped", cap: "turns" });
        if (budget?.isExhausted())
            stopForwarding({ kind: "budget-exhausted" });
        if (!report.stopReason)
            await forwardRequest(request, relay);
    }
    async function serveRequest(request, response) {
        if (signal.aborted || response.destroyed)
            return;
        const relay = new Relay(response, provider, redactor);
        try {
            await handleRequest(request, relay);
        }
        catch (error) {
            if (signal.aborted)
                return;
            if (error instanceof key_proxy_upstream/* BodyTooLargeError */.Au)
                rejectRequest(relay, 413, error.message);
            else
                relay.sendError(502, (0,errors/* getErrorMessage */.u)(error));
        }
        request.resume();
        if (report.stopReason && !response.writableEnded)
            relay.sendError(provider.finalStatus, "this run is over.");
        // A stream that was interrupted after an error event is still open.
        if (!response.writableEnded)
            response.end();
    }
    // Requests are serialized, so that each limit check includes the full cost of all earlier requests.
    const serialize = (0,p_limit/* default */.A)(1);
    const server = (0,external_node_http_.createServer)({ requestTimeout: 0 }, (request, response) => serialize(serveRequest, request, response));
    const listener = await listenOnPrivateSocket(server);
    async function close() {
        abortController.abort();
        await listener[Symbol.asyncDispose]();
        await serialize(() => upstream[Symbol.dispose]());
        return report;
    }
    return { socket: listener.socket, stopForwarding, close, [Symbol.asyncDispose]: async () => void (await close()) };
}

// EXTERNAL MODULE: ./build/compiled/text/logs.js
var logs = __webpack_require__(82053);
;// CONCATENATED MODULE: ./build/compiled/engines/environment.js
// Splits the config's `env`, because some variables that a project's commands need would also configure an agent CLI.

const isCliVariable = (name) => Object.values(engines/* ENGINES */.ug).some(({ variablePattern }) => variablePattern.test(name));
/** `shared` is set for the CLI, whose commands inherit it. The adapter passes `commandsOnly` to the commands alone. */
function splitEnvironment(env = {}) {
    const { shared = [], commandsOnly = [] } = Object.groupBy(Object.entries(env), ([name]) => isCliVariable(name) ? "commandsOnly" : "shared");
    return { shared: Object.fromEntries(shared), commandsOnly: Object.fromEntries(commandsOnly) };
}

;// CONCATENATED MODULE: ./build/compiled/engines/exit-reason.js
/** The content of a resumed session can cause these. */
const SESSION_ERROR_CAUSES = ["request-too-large", "not-allowlisted", "other"];
/** A shell reports a process killed by signal N with this exit code plus N. */
const SIGNAL_EXIT_CODE_BASE = 128;
const getTail = (text) => text.trim().slice(-2_000);
/** Limits and credential errors are taken only from `report`, because the agent can forge the CLI's output. */
function getExitReason({ report, processResult, finalEvent, isCancelled: cancelled, isIdle: silent, isResumed: resumed, }) {
    const hasExited = processResult.exitReason === "exited";
    if (cancelled && !hasExited)
        return { kind: "cancelled" };
    const answered = finalEvent?.kind === "answer" &&
        processResult.code === 0 &&
        { kind: "answered", answer: finalEvent.answer };
    // A background command can exhaust the budget while the CLI's last request succeeds.
    if (answered && report.stopReason?.kind === "budget-exhausted")
        return answered;
    // Sandboxed code can edit a session file, so only a request without a session proves that the credential is invalid.
    if (resumed && report.turns === 0 && report.stopReason?.kind === "unauthorized")
        return { kind: "cannot-resume" };
    if (report.stopReason)
        return report.stopReason;
    if (processResult.exitReason === "timed-out")
        return { kind: "timed-out" };
    if (silent && !hasExited)
        return { kind: "idle" };
    if (answered)
        return answered;
    // Codex emits commentary during a run, so the last event of a killed process is not its answer.
    if (processResult.code > SIGNAL_EXIT_CODE_BASE) {
        return { kind: "crashed", detail: `The agent's CLI was killed. ${getTail(processResult.stderr)}`.trim() };
    }
    const { lastError } = report;
    const isSessionError = !lastError || SESSION_ERROR_CAUSES.includes(lastError.error.cause);
    if (resumed && report.turns === 0 && isSessionError)
        return { kind: "cannot-resume" };
    // "no-answer" means that the CLI's request succeeded, so any other error belongs to a request by one of its commands.
    if (lastError && (finalEvent?.kind !== "no-answer" || lastError.error.cause === "safety-refusal"))
        return lastError;
    if (finalEvent?.kind === "no-answer")
        return { kind: "no-answer", detail: getTail(finalEvent.detail) };
    if (processResult.code === 0 && report.turns > 0 && finalEvent?.kind !== "failure") {
        return { kind: "no-answer", detail: "The agent exited without output." };
    }
    const errorOutput = finalEvent?.kind === "failure" ? finalEvent.detail : processResult.stderr;
    return {
        kind: "crashed",
        detail: `The agent's CLI exited with code ${processResult.code}. ${getTail(errorOutput)}`.trim(),
    };
}

;// CONCATENATED MODULE: ./build/compiled/engines/idle-timer.js
const MAX_TIMER_MS = 2 ** 31 - 1;
/** A CLI emits nothing while a command runs, so `commandTimeoutMs` is added to the idle timeout during one. */
class IdleTimer {
    #timeouts;
    #onIdle;
    #timer;
    constructor(timeouts, onIdle) {
        this.#timeouts = timeouts;
        this.#onIdle = onIdle;
        this.setCommandRunning(false);
    }
    refresh() {
        this.#timer?.refresh();
    }
    setCommandRunning(isRunning) {
        const { idleTimeoutMs, commandTimeoutMs } = this.#timeouts;
        clearTimeout(this.#timer);
        this.#timer = setTimeout(this.#onIdle, Math.min(idleTimeoutMs + (isRunning ? commandTimeoutMs : 0), MAX_TIMER_MS));
    }
    [Symbol.dispose]() {
        clearTimeout(this.#timer);
    }
}

;// CONCATENATED MODULE: ./build/compiled/engines/run.js
var run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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

















/** After the key proxy stops, the CLI has this long to write its session file and exit. */
const EXIT_GRACE_PERIOD_MS = 5_000;
/** `id` comes from the sandbox or an artifact, and is used in an argument and a path. */
const isSessionId = (id) => schemas/* guid */.OsD().safeParse(id).success;
const formatProgressLine = ({ name, subject }) => (0,external_node_util_.stripVTControlCharacters)((0,logs/* redactSecrets */.fp)(`${name} ${subject}`, []).slice(0, 1_000))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 160);
function validateCredential(credential, engine) {
    if (credential.name === "oidc")
        return credential;
    const { name, secret } = credential;
    const { credentials } = engines/* ENGINES */.ug[engine];
    if (!credentials.includes(name)) {
        throw new errors/* SetupError */.w(`The engine ${engine} cannot authenticate with ${name}. Use ${credentials.join(" or ")}.`);
    }
    if (!/^[!-~]+$/.test(secret.trim())) {
        throw new errors/* SetupError */.w(`The secret ${name} is empty, or has a space or a line break in it. Set it to the key alone.`);
    }
    return { name, secret: secret.trim() };
}
async function runAgent(cli, executable, options, call) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { limits, resume } = call;
        const model = call.model ?? cli.models[call.profile];
        const credential = validateCredential(call.credential, options.name);
        if (resume && !isSessionId(resume.id)) {
            return {
                exitReason: { kind: "cannot-resume" },
                model,
                usage: agents/* ZERO_USAGE */.fI,
                turns: 0,
                session: undefined,
                refusedHosts: [],
                droppedHeaders: [],
            };
        }
        const stack = run_addDisposableResource(env_1, new AsyncDisposableStack(), true);
        const home = stack.use(await (0,sandbox_paths/* createTemporaryDirectory */.dx)()).path;
        const { configDirectory } = engines/* ENGINES */.ug[options.name];
        const directory = (0,external_node_path_.join)(home, configDirectory);
        const { shared, commandsOnly } = splitEnvironment(call.env);
        const launch = cli.createLaunchSpec({ ...call, model }, `http://127.0.0.1:${RESERVED_PORTS.model}`, commandsOnly);
        await writeMcpScripts(home, call, commandsOnly);
        await writeHomeFiles(directory, {
            ...launch.files,
            ...(resume && { [cli.getSessionPaths(resume.id).restoreAt]: resume.file }),
        });
        const abortController = new AbortController();
        const idleTimer = stack.use(new IdleTimer(limits, () => abortController.abort("idle")));
        const handleCompaction = () => {
            if (call.stopsAfterCompaction)
                proxy.stopForwarding({ kind: "compacted" });
        };
        const proxy = stack.use(await openKeyProxy({
            provider: cli.provider,
            credential,
            model,
            limits,
            budget: call.budget,
            runnerEnv: options.runnerEnv,
            baseUrl: options.baseUrl,
            prices: options.prices,
            precondition: call.precondition,
            onRequest: () => idleTimer.setCommandRunning(false),
            onActivity() {
                idleTimer.refresh();
                call.onProviderActivity?.();
            },
            onCompaction: handleCompaction,
            onStop: () => setTimeout(() => abortController.abort(), EXIT_GRACE_PERIOD_MS).unref(),
        }));
        let id = resume?.id;
        let finalEvent;
        const processResult = await options.sandbox.run({
            argv: [executable, ...launch.args],
            programs: [executable],
            checkout: call.checkout,
            home,
            // Binds come from a HOME that repository code could write to, so they must not cover the CLI's settings.
            binds: (call.binds ?? []).filter(({ to }) => !to.startsWith(`${types/* SANDBOX_PATHS */.B.home}/${configDirectory}`)),
            env: { ...shared, ...launch.env },
            network: {
                ...call.network,
                ...getMcpNetwork(call),
                sockets: { ...call.network?.sockets, [RESERVED_PORTS.model]: proxy.socket },
            },
            input: launch.input,
            timeoutMs: limits.timeoutMs,
            signal: AbortSignal.any([abortController.signal, ...(call.signal ? [call.signal] : [])]),
            maxOutputBytes: 4_000_000,
            onLine(line, stream) {
                if (stream !== "stdout")
                    return;
                for (const event of cli.parseEvents((0,key_proxy_json/* tryParseJson */.Bl)(line))) {
                    idleTimer.refresh();
                    if (event.kind === "session")
                        id ??= event.id;
                    else if (event.kind === "compacted")
                        handleCompaction();
                    else if (event.kind === "tool") {
                        idleTimer.setCommandRunning(true);
                        call.onProgress?.(formatProgressLine(event));
                    }
                    else
                        finalEvent = event;
                }
            },
        });
        const report = await proxy.close();
        await reportMcpFailures(home, call);
        const exitReason = getExitReason({
            report,
            processResult,
            finalEvent,
            isResumed: resume !== undefined,
            isCancelled: call.signal?.aborted ?? false,
            isIdle: abortController.signal.reason === "idle",
        });
        const sessionId = exitReason.kind !== "cannot-resume" && isSessionId(id) ? id : undefined;
        const file = sessionId && (await readSessionFile(directory, cli.getSessionPaths(sessionId).pattern));
        const session = sessionId && file ? { id: sessionId, file } : undefined;
        return {
            exitReason,
            model,
            usage: report.usage,
            turns: report.turns,
            session,
            refusedHosts: processResult.hosts.refused,
            droppedHeaders: [...report.droppedHeaders],
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./build/compiled/engines/engine.js



/** Finds or installs the CLI. An engine is stateless, so `run` can be called concurrently. */
async function openEngine(options) {
    const cli = CLI_ADAPTERS[options.name];
    const executable = await findCli(cli, options);
    return { name: options.name, run: (call) => runAgent(cli, executable, options, call) };
}

;// CONCATENATED MODULE: ./build/compiled/engines/oidc.js
// Exchanges the job's GitHub OIDC token for a provider's access token. Each SDK is loaded only when it is configured.
var oidc_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var oidc_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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







const EXCHANGE_TIMEOUT_MS = 30 * values/* SECOND */.Z2;
/** A POST-only `fetch` that uses the runner's HTTPS_PROXY, as model requests do. The global one ignores it. */
const createProxiedFetch = (runnerEnv) => async (url, init) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const upstream = oidc_addDisposableResource(env_1, (0,key_proxy_upstream/* openUpstream */.UT)(String(url), "", runnerEnv, AbortSignal.timeout(EXCHANGE_TIMEOUT_MS)), false);
        const reply = await upstream.post("", Object.fromEntries(new Headers(init?.headers)), String(init?.body));
        return new Response(await (0,key_proxy_upstream/* readBodyText */.mf)(reply), { status: reply.statusCode ?? 502 });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        oidc_disposeResources(env_1);
    }
};
/** Returns undefined if `engine` uses a stored key. No token is requested before the first `getToken`. */
async function openTokenSource(engine, providers, options) {
    const settings = providers[engine];
    const { createTokenSource } = CLI_ADAPTERS[engine];
    if (!settings || !createTokenSource)
        return undefined;
    if (!options.runnerEnv.ACTIONS_ID_TOKEN_REQUEST_URL || !options.runnerEnv.ACTIONS_ID_TOKEN_REQUEST_TOKEN) {
        throw new errors/* SetupError */.w(`providers.${engine} has type oidc, but the card run may not request an OIDC token. ` +
            "Add `id-token: write` to the job's permissions in .github/workflows/shipboard-card.yml.");
    }
    const redactor = new key_proxy_redactor/* Redactor */.p();
    const tokens = await createTokenSource(settings, {
        baseUrl: options.baseUrl,
        fetch: options.fetch ?? createProxiedFetch(options.runnerEnv),
        async getIdToken(audience) {
            const idToken = await options.getIdToken(audience);
            redactor.addSecret(idToken);
            return idToken;
        },
    });
    return {
        invalidateToken: () => tokens.invalidateToken(),
        getToken: () => tokens.getToken().catch((error) => {
            // Anthropic's errors have `statusCode`, and OpenAI's have `status`.
            const status = (0,key_proxy_json/* isRecord */.u4)(error) ? (error.statusCode ?? error.status) : undefined;
            const message = redactor.redactMessage((0,errors/* getErrorMessage */.u)(error));
            throw new TokenExchangeError(message, typeof status === "number" ? status : undefined);
        }),
    };
}

// EXTERNAL MODULE: ./build/compiled/github/actions/upload.js
var upload = __webpack_require__(60983);
// EXTERNAL MODULE: ./build/compiled/github/connect.js + 38 modules
var connect = __webpack_require__(99541);
// EXTERNAL MODULE: ./build/compiled/runner/context.js
var runner_context = __webpack_require__(87542);
// EXTERNAL MODULE: ./build/compiled/runner/log.js
var log = __webpack_require__(61823);
// EXTERNAL MODULE: ./build/compiled/runner/secret-variables.js
var secret_variables = __webpack_require__(41373);
// EXTERNAL MODULE: ./build/compiled/runner/summary.js
var summary = __webpack_require__(3377);
// EXTERNAL MODULE: ./build/compiled/sandbox/system.js
var sandbox_system = __webpack_require__(53269);
;// CONCATENATED MODULE: ./build/compiled/sandbox/arguments.js



const ISOLATION_ARGUMENTS = [
    ...[
        "--unshare-all",
        "--unshare-user",
        "--uid",
        sandbox_system/* SANDBOX_USER */.k4.id,
        "--gid",
        sandbox_system/* SANDBOX_USER */.k4.id,
        "--hostname",
        sandbox_system/* SANDBOX_USER */.k4.name,
    ],
    // With the command as PID 1, bubblewrap exits only after the kernel has killed all other processes.
    ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--as-pid-1"],
    ...["--proc", "/proc", "--dev", "/dev"],
];
const BASE_ENVIRONMENT = {
    HOME: types/* SANDBOX_PATHS */.B.home,
    USER: sandbox_system/* SANDBOX_USER */.k4.name,
    LANG: "C.UTF-8",
    TERM: "dumb",
    CI: "true",
    // GitHub's runners set this in /etc/pip.conf, which is not mounted. The system is read-only, so pip installs into
    // HOME.
    PIP_BREAK_SYSTEM_PACKAGES: "1",
};
const formatBindArguments = ({ from, to, writable }) => [writable ? "--bind" : "--ro-bind", from, to];
function buildBwrapArguments(mountPlan, temporary, { checkout, home, binds = [], env }) {
    const args = [
        ...ISOLATION_ARGUMENTS,
        ...formatBindArguments({ from: temporary.tmp, to: "/tmp", writable: true }),
        ...formatBindArguments({ from: temporary.varTmp, to: "/var/tmp", writable: true }),
        ...mountPlan.mounts,
        // Not /dev/null: the mount is `nodev`, so opening that fails with EACCES, which crashes Yarn 1.
        ...mountPlan.maskedFiles.flatMap((to) => formatBindArguments({ from: temporary.emptyFile, to })),
        ...formatBindArguments({ from: checkout.path, to: types/* SANDBOX_PATHS */.B.checkout, writable: checkout.writable }),
        ...formatBindArguments({ from: home ?? temporary.home, to: types/* SANDBOX_PATHS */.B.home, writable: true }),
        ...binds.flatMap(formatBindArguments),
        ...Object.entries({ ...BASE_ENVIRONMENT, ...env }).flatMap(([name, value]) => ["--setenv", name, value]),
        ...["--chdir", types/* SANDBOX_PATHS */.B.checkout],
    ];
    // bubblewrap's --args are NUL-separated, so text after a NUL would be parsed as an option.
    if (args.some((arg) => arg.includes("\0"))) {
        throw new errors/* SetupError */.w("A variable or a path for the sandbox holds a NUL character. Remove it from the settings.");
    }
    return args;
}

// EXTERNAL MODULE: ./build/compiled/sandbox/home-tools.js
var home_tools = __webpack_require__(3329);
// EXTERNAL MODULE: ./build/compiled/sandbox/runner-files.js
var runner_files = __webpack_require__(79712);
;// CONCATENATED MODULE: ./build/compiled/sandbox/mount-plan.js



const selectOutermost = (paths) => [...new Set(paths)].filter((path, _, all) => !all.some((other) => other !== path && (0,sandbox_paths/* isWithin */.UO)(path, other)));
const formatReadOnlyBind = (path) => ["--ro-bind", path, path];
const isDirectory = (path) => (0,external_node_fs_.statSync)(path).isDirectory();
const maskDirectories = (paths) => paths.filter(isDirectory).flatMap((path) => ["--tmpfs", path]);
/** The runner's paths that the sandbox can read: `system` and `toolchains`. */
function planMounts(system, toolchains, runner) {
    // A runner can be installed below /usr. Its directories are then masked, and toolchains within them remounted.
    const maskedPaths = selectOutermost([...runner.sharedDirectories, ...runner.hiddenPaths].filter((runnerPath) => system.mountedPaths.some((mountedPath) => (0,sandbox_paths/* isWithin */.UO)(runnerPath, mountedPath))));
    const isMasked = (path) => maskedPaths.some((runnerPath) => (0,sandbox_paths/* isWithin */.UO)(path, runnerPath));
    const secrets = selectOutermost(toolchains.filter((path) => !/^\/usr\/s?bin$/.test(path)).flatMap(runner_files/* listSecretPaths */.$8));
    const mounts = [
        ...system.links.flatMap(({ path, target }) => ["--symlink", target, path]),
        ...selectOutermost([...system.mountedPaths, ...toolchains.filter((path) => !isMasked(path))]).flatMap(formatReadOnlyBind),
        ...maskDirectories(maskedPaths),
        ...selectOutermost(toolchains.filter(isMasked)).flatMap(formatReadOnlyBind),
        ...maskDirectories(secrets),
    ];
    // After each install, this hook makes `pip` rewrite pyenv's shims, and fail because they are read-only.
    const pyenvHooks = (0,sandbox_paths/* resolveExistingPaths */.wW)(toolchains.filter((path) => path.endsWith("/pyenv.d")).map((path) => `${path}/exec/pip-rehash.bash`));
    return { mounts, maskedFiles: [...maskedPaths, ...secrets, ...pyenvHooks].filter((path) => !isDirectory(path)) };
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/probe.js



const APT_GET = "apt-get -qq -o DPkg::Lock::Timeout=120";
const INSTALL_COMMAND = `${APT_GET} install -y --no-install-recommends bubblewrap`;
const REPAIRS = {
    // The image's package lists are usually fresh enough, and updating them takes longer than installing.
    missing: {
        logMessage: "Installing bubblewrap",
        script: `${INSTALL_COMMAND} || { ${APT_GET} update && ${INSTALL_COMMAND}; }`,
    },
    refused: {
        logMessage: "Allowing user namespaces, which AppArmor restricts on this runner",
        script: "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
    },
};
const REMEDIES = {
    missing: "bubblewrap (bwrap) is not on PATH. Use a Linux runner, and install it in an earlier step or in the " +
        "runner's image: sudo apt-get install bubblewrap",
    refused: "bubblewrap needs unprivileged user namespaces. On Ubuntu, run: sudo sysctl -w " +
        "kernel.apparmor_restrict_unprivileged_userns=0. Most containers, and so ubuntu-slim, refuse them: run the " +
        "card's job on a virtual machine such as ubuntu-latest.",
};
/**
 * Returns the path of a bubblewrap for which `findStartupError` finds no error, or throws. Only GitHub-hosted runners
 * are repaired, because they are discarded after the job.
 */
async function ensureWorkingBwrap({ runnerEnv, log }, findStartupError) {
    const path = runnerEnv.PATH || "/usr/bin";
    const probeBwrap = async () => {
        const bwrap = await lib("bwrap", { path, nothrow: true });
        if (!bwrap)
            return { kind: "missing" };
        const stderr = await findStartupError(bwrap);
        return stderr === undefined ? { kind: "working", bwrap } : { kind: "refused", stderr };
    };
    let result = await probeBwrap();
    for (const failureKind of runnerEnv.RUNNER_ENVIRONMENT === "github-hosted" ? ["missing", "refused"] : []) {
        if (result.kind !== failureKind)
            continue;
        log?.(REPAIRS[failureKind].logMessage);
        await (0,util_process/* runProcessOrThrow */.Yu)("sudo", ["-n", "sh", "-c", REPAIRS[failureKind].script], {
            env: { PATH: path },
            timeoutMs: 300_000,
        }).catch((error) => log?.(`The repair failed: ${(0,errors/* getErrorMessage */.u)(error)}`));
        result = await probeBwrap();
    }
    if (result.kind === "working")
        return result.bwrap;
    const cause = result.kind === "refused" ? ` (${result.stderr})` : "";
    throw new errors/* SetupError */.w(`The sandbox cannot start${cause}, and nothing runs without it. ${REMEDIES[result.kind]}`);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./build/compiled/sandbox/output.js
/** Keeps the last `maxBytes` of a stream. */
class TailBuffer {
    #maxBytes;
    #chunks = [];
    #bufferedBytes = 0;
    #totalBytes = 0;
    constructor(maxBytes) {
        this.#maxBytes = maxBytes;
    }
    add(chunk) {
        this.#chunks.push(chunk);
        this.#bufferedBytes += chunk.length;
        this.#totalBytes += chunk.length;
        if (this.#bufferedBytes > 2 * this.#maxBytes) {
            this.#chunks = [this.#getBytes()];
            this.#bufferedBytes = this.#maxBytes;
        }
    }
    #getBytes() {
        return Buffer.concat(this.#chunks).subarray(Math.max(0, this.#bufferedBytes - this.#maxBytes));
    }
    get truncated() {
        return this.#totalBytes > this.#maxBytes;
    }
    get text() {
        return this.#getBytes().toString();
    }
}
/** Splits a stream into lines, each truncated to `maxBytes`. `readline` would buffer a line of any length. */
class LineSplitter {
    #maxBytes;
    #onLine;
    #parts = [];
    #bufferedBytes = 0;
    constructor(maxBytes, onLine) {
        this.#maxBytes = maxBytes;
        this.#onLine = onLine;
    }
    add(chunk) {
        let start = 0;
        for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
            this.#buffer(chunk.subarray(start, end));
            this.#emit();
            start = end + 1;
        }
        this.#buffer(chunk.subarray(start));
    }
    end() {
        if (this.#bufferedBytes > 0)
            this.#emit();
    }
    #buffer(part) {
        const retained = part.subarray(0, this.#maxBytes - this.#bufferedBytes);
        if (retained.length > 0)
            this.#parts.push(retained);
        this.#bufferedBytes += retained.length;
    }
    #emit() {
        const line = Buffer.concat(this.#parts).toString().replace(/\r$/, "");
        this.#parts = [];
        this.#bufferedBytes = 0;
        this.#onLine(line);
    }
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/resource-limits.js
// An unprivileged user cannot create a cgroup, and RLIMIT_AS breaks V8, the JVM, Go and Chromium, which reserve far
// more address space than they use. So usage is sampled from the sandbox's own procfs.




const MIB = 2 ** 20;
const SAMPLE_INTERVAL_MS = 200;
function getDefaultLimits(totalBytes = Math.min((0,external_node_os_.totalmem)(), process.constrainedMemory() || Number.POSITIVE_INFINITY), cpuCount = (0,external_node_os_.availableParallelism)()) {
    // For the worker, the runner's agent and the kernel.
    const reservedBytes = Math.min(Math.max(768 * MIB, totalBytes / 10), totalBytes / 2);
    return { memoryBytes: Math.floor(totalBytes - reservedBytes), taskCount: Math.max(4096, 512 * cpuCount) };
}
/**
 * Sets RLIMIT_NPROC, which bounds the growth between two samples for every user but root. It is above `taskCount`, so
 * that a sample detects the violation. dash names the option `-p`.
 */
function getTaskLimitScript({ taskCount }) {
    const hardLimit = Math.ceil(taskCount * 1.25);
    return `{ ulimit -u ${hardLimit} || ulimit -p ${hardLimit}; } 2>/dev/null`;
}
/** Empty if the process has exited. */
function readProcFile(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, "latin1");
    }
    catch {
        return "";
    }
}
const parseField = (text, name) => Number(text.match(`\n${name}:?\\s+(\\d+)`)?.[1] ?? 0);
const sumField = (texts, name) => texts.reduce((total, text) => total + parseField(text, name), 0);
/** The number of processes that the kernel's OOM killer has killed since boot. */
const readOomKillCount = () => parseField(readProcFile("/proc/vmstat"), "oom_kill");
/** Each of `texts` is the `status` or the `smaps_rollup` of one process. */
function sumMemoryBytes(texts, tmpfsBytes) {
    const sumBytes = (...names) => 1024 * names.reduce((total, name) => total + sumField(texts, name), 0);
    // A mapped file in /dev/shm is in both terms of the maximum.
    return sumBytes("RssAnon", "VmSwap", "Pss_Anon", "SwapPss") + Math.max(sumBytes("RssShmem", "Pss_Shmem"), tmpfsBytes);
}
async function findLimitViolation(root, limits) {
    // Until bubblewrap has changed its root, this is the runner's procfs.
    if ((0,external_node_fs_.statSync)(`${root}/proc`).dev === (0,external_node_fs_.statSync)("/proc").dev)
        return undefined;
    const directories = (0,external_node_fs_.readdirSync)(`${root}/proc`)
        .filter((name) => /^\d+$/.test(name))
        .map((pid) => `${root}/proc/${pid}`);
    const statuses = directories.slice(0, limits.taskCount).map((directory) => readProcFile(`${directory}/status`));
    if (Math.max(directories.length, sumField(statuses, "Threads")) > limits.taskCount) {
        return (`The sandbox killed the command: it exceeded the limit of ${limits.taskCount} processes and threads. ` +
            "Look for unbounded process creation, or reduce its parallelism.");
    }
    const { blocks, bfree, bsize } = (0,external_node_fs_.statfsSync)(`${root}/dev`);
    const tmpfsBytes = (blocks - bfree) * bsize;
    if (sumMemoryBytes(statuses, tmpfsBytes) <= limits.memoryBytes)
        return undefined;
    // RSS counts a page once for each forked process that shares it. PSS does not, but is slow to read.
    const rollups = [];
    for (const directory of directories) {
        rollups.push(await (0,promises_.readFile)(`${directory}/smaps_rollup`, "latin1").catch(() => readProcFile(`${directory}/status`)));
    }
    if (sumMemoryBytes(rollups, tmpfsBytes) <= limits.memoryBytes)
        return undefined;
    return (`The sandbox killed the command: it exceeded the memory limit of ${Math.round(limits.memoryBytes / MIB)} MiB. ` +
        "Look for a memory leak, reduce its parallelism, or use a larger runner.");
}
/** Returns the message for the first limit that the sandbox of `initPid` exceeds, or undefined once `signal` aborts. */
async function waitForLimitViolation(initPid, limits, signal) {
    while (await (0,external_node_timers_promises_.setTimeout)(SAMPLE_INTERVAL_MS, true, { signal }).catch(() => false)) {
        // A sample fails while the sandbox starts or exits.
        const message = await findLimitViolation(`/proc/${initPid}/root`, limits).catch(() => undefined);
        if (message)
            return message;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/process.js






const FILE_DESCRIPTORS = { options: 3, info: 4, firstFile: 5 };
const files = Object.entries(sandbox_system/* GENERATED_FILES */.id);
const SIGKILL_EXIT_CODE = 137;
const OOM_KILL_MESSAGE = "The runner ran out of memory during this command, and the kernel killed a process. " +
    "Reduce the command's memory use, or use a larger runner.";
/**
 * Closes inherited file descriptors, which bubblewrap would pass into the sandbox. It also converts Node's
 * sockets into pipes, because a script cannot open /dev/stdout or /dev/stderr on a socket.
 * `oom_score_adj` makes the kernel kill the command before the worker if the runner is out of memory.
 */
const LAUNCHER_SCRIPT = `
closeFrom() { for n in /proc/self/fd/*; do n=\${n##*/}; ((n < $1)) || exec {n}>&-; done; }
relay() { closeFrom 3; exec /bin/cat; }
exec 2> >(relay >&2) > >(relay) < <(relay)
closeFrom ${FILE_DESCRIPTORS.firstFile + files.length}
echo 1000 2>/dev/null >/proc/self/oom_score_adj
exec -c "$@"
`;
function writeAndClose(stream, data) {
    // A command may exit without reading its input.
    stream.on("error", () => { }).end(data);
}
/**
 * Runs bubblewrap and collects its output until all of its processes have exited. If the command fails, the lines of
 * `listDiagnostics` are appended to its stderr.
 */
async function runBwrap(bwrap, options, command, limits, listDiagnostics) {
    if (command.signal?.aborted) {
        return { exitReason: "cancelled", code: SIGKILL_EXIT_CODE, stdout: "", stderr: "", output: "", truncated: false };
    }
    const initialOomKillCount = readOomKillCount();
    const argv = [
        bwrap,
        "--args",
        `${FILE_DESCRIPTORS.options}`,
        "--info-fd",
        `${FILE_DESCRIPTORS.info}`,
        "--",
        ...command.argv,
    ];
    const child = (0,external_node_child_process_.spawn)("/bin/bash", ["--norc", "-c", LAUNCHER_SCRIPT, "sandbox", ...argv], {
        // bubblewrap's environment is readable in the sandbox.
        env: {},
        stdio: Array(FILE_DESCRIPTORS.firstFile + files.length).fill("pipe"),
    });
    await (0,external_node_events_.once)(child, "spawn");
    const closed = (0,external_node_events_.once)(child, "close");
    const getPipe = (index) => child.stdio[index];
    const fileOptions = files.flatMap(([path], index) => ["--file", `${FILE_DESCRIPTORS.firstFile + index}`, path]);
    writeAndClose(getPipe(FILE_DESCRIPTORS.options), `${[...options, ...fileOptions, "--remount-ro", "/"].join("\0")}\0`);
    for (const [index, [, content]] of files.entries())
        writeAndClose(getPipe(FILE_DESCRIPTORS.firstFile + index), content);
    writeAndClose(getPipe(0), command.input ?? "");
    const maxBytes = command.maxOutputBytes ?? 1_000_000;
    const tails = {
        stdout: new TailBuffer(maxBytes),
        stderr: new TailBuffer(maxBytes),
        output: new TailBuffer(maxBytes),
    };
    for (const name of ["stdout", "stderr"]) {
        const { onLine } = command;
        const lines = onLine && new LineSplitter(maxBytes, (line) => onLine(line, name));
        child[name]?.on("end", () => lines?.end());
        child[name]?.on("data", (chunk) => {
            for (const sink of [tails[name], tails.output, lines])
                sink?.add(chunk);
        });
    }
    const initPid = (0,consumers_.text)(getPipe(FILE_DESCRIPTORS.info))
        .catch(() => "")
        .then((info) => info.match(/"child-pid": (\d+)/)?.[1]);
    let exitReason = "exited";
    const killSandbox = async (reason) => {
        const pid = await initPid;
        if (!pid || exitReason !== "exited" || child.exitCode !== null)
            return;
        try {
            // Killing bubblewrap instead would return while processes in the sandbox are still exiting.
            process.kill(Number(pid), "SIGKILL");
            exitReason = reason;
        }
        catch {
            // ESRCH: the process has just exited.
        }
    };
    const timer = setTimeout(killSandbox, Math.min(command.timeoutMs, 2 ** 31 - 1), "timed-out");
    const onAbort = () => killSandbox("cancelled");
    command.signal?.addEventListener("abort", onAbort);
    if (command.signal?.aborted)
        onAbort();
    const monitorController = new AbortController();
    const violation = initPid.then(async (pid) => {
        const message = pid && (await waitForLimitViolation(Number(pid), limits, monitorController.signal));
        if (message)
            await killSandbox("resource-limit");
        return message;
    });
    await closed;
    monitorController.abort();
    clearTimeout(timer);
    command.signal?.removeEventListener("abort", onAbort);
    const code = exitReason === "exited" ? (child.exitCode ?? SIGKILL_EXIT_CODE) : SIGKILL_EXIT_CODE;
    if (code !== 0) {
        const oomKill = readOomKillCount() > initialOomKillCount && OOM_KILL_MESSAGE;
        for (const line of [...listDiagnostics(), oomKill, exitReason === "resource-limit" && (await violation)]) {
            if (!line)
                continue;
            for (const tail of [tails.stderr, tails.output])
                tail.add(Buffer.from(`\n${line}\n`));
            command.onLine?.(line, "stderr");
        }
    }
    return {
        exitReason,
        code,
        stdout: tails.stdout.text,
        stderr: tails.stderr.text,
        output: tails.output.text,
        truncated: tails.output.truncated,
    };
}

;// CONCATENATED MODULE: ./build/compiled/sandbox/temporary-storage.js
var temporary_storage_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var temporary_storage_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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



async function createTemporaryStorage(runnerEnv) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const stack = temporary_storage_addDisposableResource(env_1, new AsyncDisposableStack(), true);
        // The runner's /tmp is the last choice, because many distributions mount a tmpfs there.
        const { path } = stack.use(await (0,sandbox_paths/* createTemporaryDirectory */.dx)((0,sandbox_paths/* resolveExistingPaths */.wW)([runnerEnv.RUNNER_TEMP, "/var/tmp"])[0]));
        const directories = { tmp: (0,external_node_path_.join)(path, "tmp"), varTmp: (0,external_node_path_.join)(path, "var-tmp"), home: (0,external_node_path_.join)(path, "home") };
        const emptyFile = (0,external_node_path_.join)(path, "empty");
        await Promise.all([...Object.values(directories).map((directory) => (0,promises_.mkdir)(directory)), (0,promises_.writeFile)(emptyFile, "")]);
        const resources = stack.move();
        return { ...directories, emptyFile, [Symbol.asyncDispose]: () => resources.disposeAsync() };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = temporary_storage_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./build/compiled/sandbox/toolchains.js
var sandbox_toolchains = __webpack_require__(9340);
;// CONCATENATED MODULE: ./build/compiled/sandbox/sandbox.js
var sandbox_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var sandbox_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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













/** The shell remains PID 1: it reaps orphans, and the command keeps the default signal handling that PID 1 lacks. */
const wrapWithInit = (initScript, argv) => ["/bin/sh", "-c", `${initScript}\n(exec "$@"); exit $?`, "sandbox", ...argv];
/** Verifies that bubblewrap works on this runner, or throws a `SetupError` with the remedy. */
async function openSandbox(options) {
    const system = (0,sandbox_system/* findSystemPaths */.tY)();
    const runner = (0,runner_files/* findRunnerFiles */.be)(options.runnerEnv);
    const toolchains = (0,sandbox_toolchains/* findToolchains */.Oz)(options.runnerEnv, runner);
    const planMountsWith = (programs) => planMounts(system, [
        ...toolchains.paths,
        ...(0,sandbox_paths/* resolveExistingPaths */.wW)(programs).flatMap((program) => (0,sandbox_toolchains/* listInstallationPaths */.ri)(program, runner)),
    ], runner);
    const defaultMountPlan = planMountsWith([]);
    const homeTools = (0,home_tools/* configureHomeTools */.b)(toolchains.env.PATH ?? "");
    const limits = options.limits ?? getDefaultLimits();
    async function runCommand(bwrap, command) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const network = sandbox_addDisposableResource(env_1, await openNetwork(command.network ?? {}, options), true);
            const temporary = sandbox_addDisposableResource(env_1, await createTemporaryStorage(options.runnerEnv), true);
            // Repository code writes to HOME, so its programs must not replace `git` for Shipboard's scripts or for a reviewer.
            const tools = command.home && command.checkout.writable ? homeTools : { env: {}, initScript: "" };
            const needsBridge = network.binds.length > 0;
            const programs = [...(command.programs ?? []), ...(needsBridge ? [process.execPath] : [])];
            const args = buildBwrapArguments(programs.length > 0 ? planMountsWith(programs) : defaultMountPlan, temporary, {
                ...command,
                binds: [...(command.binds ?? []), ...network.binds],
                env: network.addProxyEnv({ ...toolchains.env, ...tools.env, ...command.env }),
            });
            const argv = wrapWithInit(`${getTaskLimitScript(limits)}\n${tools.initScript}`, needsBridge ? wrapWithBridge(command.argv, command.network?.hosts) : command.argv);
            return {
                ...(await runBwrap(bwrap, args, { ...command, argv }, limits, network.listDiagnostics)),
                hosts: network.getHosts(),
            };
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = sandbox_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    const bwrap = await ensureWorkingBwrap(options, async (candidate) => {
        const checkout = { path: "/usr/bin", writable: false };
        const { code, output } = await runCommand(candidate, { argv: ["true"], checkout, timeoutMs: 30_000 });
        return code === 0 ? undefined : output.trim() || `exit code ${code}`;
    });
    return { run: (command) => runCommand(bwrap, command) };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/compiled/domain/names.js
var names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/formats/index.js + 21 modules
var formats = __webpack_require__(77068);
;// CONCATENATED MODULE: ./build/compiled/worker/orders.js






/** Most orders follow within seconds. A later one waits for CI or a user, so the interval grows with `elapsedMs`. */
const getPollIntervalMs = (elapsedMs) => Math.min(Math.max(elapsedMs < 5 * values/* SECOND */.Z2 ? 200 : 400, elapsedMs / 25), 3 * values/* SECOND */.Z2);
/** Long enough for the dispatcher's next order. */
const MIN_IDLE_TIMEOUT_MS = 15 * values/* SECOND */.Z2;
/** The time from the end of the wait to the end of the job. */
const SHUTDOWN_DURATION_MS = 5 * values/* SECOND */.Z2;
/** Shortens `warmWaitMs` so that the job exits before its next billed minute. */
function orders_getIdleTimeoutMs(jobAgeMs, warmWaitMs) {
    const billedWaitMs = warmWaitMs - ((jobAgeMs + warmWaitMs + SHUTDOWN_DURATION_MS) % values/* MINUTE */.pY);
    return billedWaitMs >= MIN_IDLE_TIMEOUT_MS ? billedWaitMs : Math.min(warmWaitMs, billedWaitMs + values/* MINUTE */.pY);
}
/** Checks the uploader's workflow, because any run, including a fork's, can upload an artifact of any name. */
async function findArtifactFrom({ client, artifacts }, workflow, name) {
    for (const artifact of await artifacts.list({ name })) {
        if ((await client.getRun(artifact.run))?.workflow === workflow)
            return artifact;
    }
    return null;
}
const isClaimed = async (source, number) => (await findArtifactFrom(source, "card", names/* artifactNames */.jh.claim(source.card, number))) !== null;
function parseOrder(data, card, number) {
    const createParseError = (reason) => new errors/* SetupError */.w(`Order ${number} cannot be read: ${reason.slice(0, 2_000)}\n` +
        "Use the same version of Shipboard in the dispatch and the card workflow.");
    let json;
    try {
        json = JSON.parse(new TextDecoder().decode(data));
    }
    catch (error) {
        throw createParseError((0,errors/* getErrorMessage */.u)(error));
    }
    const { data: order, error } = formats/* StoredOrder */.sG.safeParse(json);
    if (error)
        throw createParseError(core_errors/* prettifyError */.S1(error));
    if (order.card !== card || order.number !== number) {
        throw createParseError(`it holds order ${order.number} of card ${order.card}.`);
    }
    return order;
}
/** Returns null after `timeoutMs` or on cancellation. Throws a `SetupError` if the order cannot be parsed. */
async function waitForOrder(source, number, timeoutMs) {
    const { card, artifacts, log, signal } = source;
    const downloadOrder = async () => {
        const artifact = await findArtifactFrom(source, "dispatch", names/* artifactNames */.jh.order(card, number));
        return artifact && artifacts.download(artifact.id);
    };
    const startedAt = performance.now();
    while (!signal.aborted) {
        const files = await downloadOrder().catch((error) => log.info(`Could not look for order ${number}: ${(0,errors/* getErrorMessage */.u)(error)}`));
        if (files)
            return { order: parseOrder(files[names/* artifactFiles */.uN.data], card, number), files };
        const elapsedMs = performance.now() - startedAt;
        if (elapsedMs >= timeoutMs)
            break;
        await (0,external_node_timers_promises_.setTimeout)(Math.min(getPollIntervalMs(elapsedMs), timeoutMs - elapsedMs), null, { signal }).catch(() => null);
    }
    return null;
}

// EXTERNAL MODULE: ./build/compiled/domain/format-version.js
var format_version = __webpack_require__(41913);
// EXTERNAL MODULE: ./build/compiled/domain/result.js
var domain_result = __webpack_require__(84754);
// EXTERNAL MODULE: ./build/compiled/domain/spend-marker.js
var spend_marker = __webpack_require__(35566);
// EXTERNAL MODULE: ./build/compiled/steps/registry.js
var registry = __webpack_require__(54219);
// EXTERNAL MODULE: ./build/compiled/util/cache.js
var cache = __webpack_require__(37989);
;// CONCATENATED MODULE: ./build/compiled/worker/result-store.js
// Uploads claims, spend bounds and results as artifacts, and downloads earlier results.










/** The dispatcher deletes obsolete results. This retention applies to one that it never reads. */
const RESULT_RETENTION_DAYS = 90;
const CLAIM_RETENTION_DAYS = 3;
const createFailure = (reason, permanent = false) => ({ kind: "failed", reason, permanent });
const toFailure = (error) => createFailure((0,errors/* getErrorMessage */.u)(error), error instanceof errors/* SetupError */.w);
const encodeJson = (value) => new TextEncoder().encode(JSON.stringify(value));
class ResultStore {
    #worker;
    /** This run's own results and those that it downloaded, by artifact id. */
    #filesByArtifact = new cache/* AsyncCache */.B();
    constructor(worker) {
        this.#worker = worker;
    }
    async claimOrder(order) {
        const { card, run, artifacts } = this.#worker;
        const files = { [names/* artifactFiles */.uN.data]: encodeJson({ version: format_version/* FORMAT_VERSION */.H, card, order, run }) };
        await artifacts.upload(names/* artifactNames */.jh.claim(card, order), files, CLAIM_RETENTION_DAYS);
    }
    async publishSpendBound(order, boundUsd) {
        const { card, artifacts } = this.#worker;
        const files = { [names/* artifactFiles */.uN.data]: encodeJson({ version: format_version/* FORMAT_VERSION */.H, card, order }) };
        await artifacts.upload((0,spend_marker/* getSpendMarkerName */.Wi)(card, order, boundUsd), files, CLAIM_RETENTION_DAYS);
    }
    async publishResult(order, outcome, accumulator) {
        try {
            return await this.#uploadResult(order, outcome, accumulator);
        }
        catch (error) {
            // The usage must be reported even if the sessions or the bundle cannot be stored.
            const reason = `The step's result could not be stored: ${(0,errors/* getErrorMessage */.u)(error)}`;
            const { startedAt, usage, models, reviews } = accumulator;
            const injectionReports = new Set([...accumulator.injectionReports].map((text) => (0,characters/* truncate */.xv)(text, 2_000)));
            return await this.#uploadResult(order, createFailure(reason), {
                startedAt,
                usage,
                models,
                reviews,
                injectionReports,
                sessions: new Map(),
                areSessionsWithheld: false,
                work: null,
            });
        }
    }
    async loadSession({ role, resume }) {
        const file = resume &&
            (await this.#fetchFiles(resume.from))?.[names/* artifactFiles */.uN.session(resume.inheritedFrom ?? (0,registry/* getRole */.Lw)(role).session)];
        return resume && file ? { id: resume.session, file } : undefined;
    }
    async loadWork(resultRef) {
        const files = await this.#fetchFiles(resultRef);
        try {
            const { work } = formats/* StoredResult */.$O.parse(JSON.parse(new TextDecoder().decode(files?.[names/* artifactFiles */.uN.data])));
            const bundle = files?.[names/* artifactFiles */.uN.bundle];
            return work && (bundle ? { commit: work, bundle } : "gone");
        }
        catch {
            return "gone";
        }
    }
    #fetchFiles({ order, artifact }) {
        const { artifacts, log } = this.#worker;
        return this.#filesByArtifact
            .get(artifact, () => artifacts.download(artifact))
            .catch((error) => {
            log.warning(`The result of order ${order} cannot be downloaded: ${(0,errors/* getErrorMessage */.u)(error)}`);
            return null;
        });
    }
    async #uploadResult(order, outcome, accumulator) {
        const { card, artifacts, credentials } = this.#worker;
        const { work, usage, reviews } = accumulator;
        const sessions = accumulator.areSessionsWithheld ? [] : [...accumulator.sessions];
        const result = domain_result/* Result */.Q7.parse({
            version: format_version/* FORMAT_VERSION */.H,
            card,
            order,
            // An error from outside the sandbox can quote a request, and artifacts are not masked.
            outcome: outcome.kind === "failed"
                ? { ...outcome, reason: (0,characters/* truncate */.xv)((0,logs/* redactSecrets */.fp)(outcome.reason, Object.values(credentials)), 20_000) }
                : outcome,
            work: work?.commit ?? null,
            ...(outcome.kind !== "verified" && reviews.length > 0 && { finishedReviews: reviews }),
            sessions: sessions.map(([role, { id }]) => ({ role, id })),
            planted: [...accumulator.injectionReports].slice(0, 30),
            usage,
            models: [...accumulator.models.values()],
            milliseconds: Math.round(performance.now() - accumulator.startedAt),
        });
        const files = {
            [names/* artifactFiles */.uN.data]: encodeJson(result),
            ...(work && { [names/* artifactFiles */.uN.bundle]: work.bundle }),
            ...Object.fromEntries(sessions.map(([role, { file }]) => [names/* artifactFiles */.uN.session(role), file])),
        };
        const artifact = await artifacts.upload(names/* artifactNames */.jh.result(card, order), files, RESULT_RETENTION_DAYS);
        await this.#filesByArtifact.get(artifact, async () => files);
        return result;
    }
}

// EXTERNAL MODULE: ./build/compiled/domain/providers.js
var providers = __webpack_require__(53381);
;// CONCATENATED MODULE: ./build/compiled/worker/step-accumulator.js



/** A step's usage and outputs so far. They are part of the result regardless of the outcome. */
class StepAccumulator {
    startedAt = performance.now();
    /** Keyed by the role that owns the session. */
    sessions = new Map();
    injectionReports = new Set();
    /** Keyed by name, in the order of their first response. */
    models = new Map();
    reviews = [];
    usage = agents/* ZERO_USAGE */.fI;
    work = null;
    /** `sessions` may contain a secret, and are not uploaded. */
    areSessionsWithheld = false;
    recordUsage(usage, models = []) {
        this.usage = (0,agents/* addUsage */.vk)(this.usage, usage);
        for (const model of models) {
            const name = (0,characters/* truncate */.xv)(model.name, providers/* MAX_MODEL_NAME_LENGTH */.MJ);
            if (!this.models.has(name) && this.models.size < providers/* MAX_MODELS_PER_RESULT */.C0)
                this.models.set(name, { ...model, name });
        }
    }
}

// EXTERNAL MODULE: ./build/compiled/gates/files.js
var gates_files = __webpack_require__(68802);
;// CONCATENATED MODULE: ./build/compiled/worker/guidance/types.js
/** The read-only mount of the default branch's guides, imports and skills, each at its path in the repository. */
const GUIDANCE_MOUNT_POINT = "/shipboard/guidance";

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/format.js
// Formats guidance for a prompt.



const MAX_ROOT_LENGTH = 80_000;
const MAX_NESTED_LENGTH = 40_000;
const MAX_SKILL_LIST_LENGTH = 16_000;
const MAX_PATH_LIST_LENGTH = 4_000;
const isRootScope = ({ scope }) => scope.directory === "" && scope.patterns.length === 0;
const formatMountedPath = (path) => (0,characters/* toSingleLine */.OX)(`${GUIDANCE_MOUNT_POINT}/${path}`);
const joinParagraphs = (parts) => parts.filter(Boolean).join("\n\n") || null;
/** `entry` is a planned file, or a planned directory with a trailing slash. */
function isInScope(entry, { directory, patterns }) {
    const isDirectory = entry.endsWith("/");
    if (isDirectory && directory.startsWith(entry))
        return true;
    if (!entry.startsWith(directory))
        return false;
    if (patterns.length === 0)
        return true;
    const relativePath = entry.slice(directory.length);
    if (!isDirectory)
        return (0,gates_files/* createPathMatcher */.ao)(patterns.map(normalizePattern))(relativePath);
    const literalPrefixes = patterns.map((pattern) => normalizePattern(pattern).replace(/[*?[{].*/s, ""));
    return literalPrefixes.some((prefix) => prefix.startsWith(relativePath) || relativePath.startsWith(prefix));
}
/** As in .gitignore, a pattern without a slash matches in any directory. */
const normalizePattern = (pattern) => (pattern.includes("/") ? pattern.replace(/^\.?\//, "") : `**/${pattern}`);
/** Breadth first, so that a long import cannot displace a guide. Each text occurs once, and none of `known`. */
function listSections({ documents }, guides, known = []) {
    const texts = new Set(known.map(({ text }) => text));
    const paths = new Set(guides.map(({ path }) => path));
    const sections = [];
    for (const path of paths) {
        const { text = "", imports = [] } = documents.get(path) ?? {};
        for (const importedPath of imports)
            paths.add(importedPath);
        if (text === null || (text !== "" && !texts.has(text)))
            sections.push({ path, text });
        texts.add(text);
    }
    return sections;
}
const listRootSections = (guidance) => listSections(guidance, guidance.guides.filter(isRootScope));
function formatList(title, items, maxLength) {
    let length = 0;
    const lines = items
        .map((item) => `- ${item}`)
        .filter((line) => {
        length += line.length + 1;
        return length <= maxLength;
    });
    const overflow = lines.length < items.length ? [`- ${items.length - lines.length} more in ${GUIDANCE_MOUNT_POINT}`] : [];
    return items.length > 0 ? [title, ...lines, ...overflow].join("\n") : null;
}
/** Past `maxLength`, the agent gets the paths from which it can read the rest. */
function formatSections(sections, maxLength) {
    let remainingLength = maxLength;
    const parts = [];
    const incompletePaths = [];
    for (const { path, text } of sections) {
        if (text === null)
            incompletePaths.push(`${(0,characters/* toSingleLine */.OX)(path)} in the checkout`);
        else if (text.length > remainingLength)
            incompletePaths.push(formatMountedPath(path));
        if (text === null || remainingLength <= 0)
            continue;
        const heading = `The repository's own guidance, from ${(0,characters/* toSingleLine */.OX)(path)}:`;
        parts.push(`${heading}\n\n${text.slice(0, remainingLength).toWellFormed()}`);
        remainingLength -= heading.length + text.length;
    }
    const title = "This guidance is truncated or omitted for length. Read the parts that concern the task:";
    return [...parts, formatList(title, incompletePaths, MAX_PATH_LIST_LENGTH)];
}
const formatSkills = (skills) => formatList("The repository's skills. If one fits the task, read its file first and follow it. Its other files are beside it:", skills.map(({ name, description, path }) => `${name} (${formatMountedPath(path)}): ${description}`), MAX_SKILL_LIST_LENGTH);
/** Depends on neither the card nor the role, so that it can be part of a cached prefix. */
function formatRootGuidance(guidance) {
    const nestedGuides = guidance.guides.filter((guide) => !isRootScope(guide) && !isDuplicate(guidance, guide));
    return joinParagraphs([
        ...formatSections(listRootSections(guidance), MAX_ROOT_LENGTH),
        formatList(`These guides in ${GUIDANCE_MOUNT_POINT} apply to parts of the repository. Those for a plan's files come with ` +
            "the plan. Before you plan a change in such a part, read its guide:", nestedGuides.map(({ path, scope }) => (0,characters/* toSingleLine */.OX)([path, ...scope.patterns].join(" "))), MAX_PATH_LIST_LENGTH),
        formatSkills(guidance.skills.filter(isRootScope)),
    ]);
}
/** Whether `guide` is a CLAUDE.md that repeats or only imports the AGENTS.md beside it. */
function isDuplicate({ documents }, { path, scope }) {
    const siblingPath = `${scope.directory}AGENTS.md`;
    const [document, sibling] = [documents.get(path), documents.get(siblingPath)];
    if (!document || !sibling || path === siblingPath)
        return false;
    return document.text === sibling.text || (document.text === "" && document.imports.join() === siblingPath);
}
/** The guides and skills that apply to `plannedPaths`, without what `formatRootGuidance` contains. */
function formatNestedGuidance(guidance, plannedPaths) {
    const isPlanned = (guide) => !isRootScope(guide) && plannedPaths.some((path) => isInScope(path, guide.scope));
    const sections = listSections(guidance, guidance.guides.filter(isPlanned), listRootSections(guidance));
    return joinParagraphs([
        sections.length > 0 ? "Guides for the planned files follow. In a conflict, the one nearest to a file wins." : null,
        ...formatSections(sections, MAX_NESTED_LENGTH),
        formatSkills(guidance.skills.filter(isPlanned)),
    ]);
}
const measureRootGuides = (guidance) => listRootSections(guidance).reduce((sum, { text }) => sum + (text?.length ?? 0), 0);

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/commit-files.js

const MAX_FILE_BYTES = 5_000_000;
const MAX_TOTAL_BYTES = 50_000_000;
const MAX_FILE_COUNT = 5_000;
const MAX_LINK_COUNT = 8;
const MAX_LINK_BYTES = 4_096;
const isLink = ({ mode }) => mode === "120000";
const isRegular = ({ mode }) => mode.startsWith("100");
/** Reads the files of one commit within fixed limits. Symbolic links resolve within that commit. */
class CommitFiles {
    /** Each file that was read, by the path that it was requested with. */
    files = new Map();
    omittedPaths = new Set();
    paths;
    #repository;
    #entries;
    #linkTargets;
    #remainingBytes = MAX_TOTAL_BYTES;
    constructor(repository, entries) {
        this.#repository = repository;
        this.#entries = new Map(entries.map((entry) => [entry.path, entry]));
        this.paths = [...this.#entries.keys()];
    }
    static async open(repository, commit) {
        return new CommitFiles(repository, await repository.listFiles(commit));
    }
    /** Returns `path` without symbolic links, or null for a cycle or a target outside the repository. */
    async resolvePath(path, linkCount = 0) {
        const segments = external_node_path_.posix.normalize(path).replace(/\/$/, "").split("/");
        if (segments[0] === ".." || segments[0] === "" || linkCount > MAX_LINK_COUNT)
            return null;
        let parent = "";
        for (const [index, segment] of segments.entries()) {
            const entry = this.#entries.get(parent + segment);
            if (entry && isLink(entry)) {
                const target = (await this.#readLinkTargets()).get(entry.id)?.toString();
                if (!target || target.startsWith("/"))
                    return null;
                return this.resolvePath(external_node_path_.posix.join(parent, target, ...segments.slice(index + 1)), linkCount + 1);
            }
            parent += `${segment}/`;
        }
        return segments.join("/");
    }
    /** Like `resolvePath`, but also null unless the result is a regular file. */
    async resolveFile(path) {
        const entry = this.#entries.get((await this.resolvePath(path)) ?? "");
        return entry && isRegular(entry) ? entry.path : null;
    }
    /** The paths below `directory`, relative to it. */
    listDirectory(directory) {
        const prefix = `${directory}/`;
        return this.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
    }
    /** Adds each of `paths` that resolves to a file to `files`, or past a limit to `omittedPaths`. */
    async readFiles(paths) {
        const entries = new Map();
        for (const path of new Set(paths)) {
            const entry = this.files.has(path) ? undefined : this.#entries.get((await this.resolveFile(path)) ?? "");
            if (!entry)
                continue;
            if (this.files.size + entries.size < MAX_FILE_COUNT)
                entries.set(path, entry);
            else
                this.omittedPaths.add(path);
        }
        const ids = Array.from(entries.values(), ({ id }) => id);
        const limits = { maxBlobBytes: MAX_FILE_BYTES, maxTotalBytes: this.#remainingBytes };
        const blobs = await this.#repository.readBlobs(ids, limits);
        for (const [path, { id, mode, path: realPath }] of entries) {
            const content = blobs.get(id);
            if (content && content.length <= this.#remainingBytes) {
                this.#remainingBytes -= content.length;
                this.files.set(path, { realPath, content, isExecutable: mode === "100755" });
            }
            else
                this.omittedPaths.add(path);
        }
    }
    #readLinkTargets() {
        this.#linkTargets ??= this.#repository.readBlobs(Array.from(this.#entries.values().filter(isLink), ({ id }) => id), { maxBlobBytes: MAX_LINK_BYTES, maxTotalBytes: MAX_TOTAL_BYTES });
        return this.#linkTargets;
    }
}

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 7 modules
var markdown_it = __webpack_require__(9702);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/compiled/worker/guidance/parse.js
// Parses the Markdown of a guide or a skill.



const markdown = (0,markdown_it/* default */.A)({ html: true });
/** A space in a path is escaped with a backslash. */
const IMPORT_PATTERN = /(?<![^\s(])@((?:\\ |\S){1,500})/g;
/** Returns "" for a binary file. Windows editors and shells write UTF-16 with a byte order mark. */
function decodeText(content) {
    const encoding = content[0] === 0xff && content[1] === 0xfe ? "utf-16le" : "utf-8";
    const text = new TextDecoder(encoding).decode(content);
    return text.includes("\0") ? "" : text.replace(/\r\n?/g, "\n").trim();
}
/** The paths that follow an `@` outside of code and comments. Most are only candidates, such as `@octocat`. */
function listImportCandidates(text) {
    if (!text.includes("@"))
        return [];
    const candidates = markdown
        .parse(text, {})
        .flatMap(({ children }) => children ?? [])
        .filter(({ type }) => type === "text")
        .flatMap(({ content }) => Array.from(content.matchAll(IMPORT_PATTERN), ([, path = ""]) => path))
        .map((path) => path.replaceAll("\\ ", " ").replace(/#.*|[.,;:!?)]+$/, ""));
    return [...new Set(candidates)].filter((path) => !/^([~/]|$)/.test(path));
}
const hasOnlyImports = (text) => text.replace(IMPORT_PATTERN, "").trim() === "";
const OptionalText = schemas/* string */.YjP().trim().min(1).optional().catch(undefined);
const Frontmatter = schemas/* object */.Ikc({
    name: OptionalText,
    description: OptionalText,
    // A comma inside braces belongs to the glob.
    paths: schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP().transform((text) => text.split(/,(?![^{}]*\})/))]).catch([]),
    "disable-model-invocation": schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* stringbool */.uEf()]).catch(false),
});
const MAX_FRONTMATTER_LENGTH = 20_000;
/** The agent CLIs accept `description: Use when: …` and `paths: *.ts`, which are not valid YAML. */
function parseFields(source) {
    try {
        return (0,yaml_dist/* parse */.qg)(source, { logLevel: "error" });
    }
    catch {
        const lines = source.matchAll(/^([\w-]+): *(["']?)(.*)\2$/gm);
        return Object.fromEntries(Array.from(lines, ([, key, , value]) => [key, value]));
    }
}
function parseFrontmatter(text) {
    const [block = "", source = ""] = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s.exec(text) ?? [];
    const fields = Frontmatter.safeParse(parseFields(source.slice(0, MAX_FRONTMATTER_LENGTH))).data;
    return { ...(fields ?? Frontmatter.parse({})), body: text.slice(block.length).trim() };
}

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/guides.js
// Finds a commit's guides, and the files that they import.


const MAX_IMPORT_DEPTH = 5;
/** Twice the longest text that a prompt takes. Imports past it are not followed. */
const MAX_PARSED_LENGTH = 200_000;
/** The first group is the directory that the guide applies to. */
const GUIDE_PATTERN = /^(|.*?\/)(?:AGENTS(?:\.override)?\.md|(?:\.claude\/)?CLAUDE\.md|\.claude\/rules\/(.+\.md))$/s;
/** A skill can ship an AGENTS.md, and a committed dependency its own setup. */
const FOREIGN_PATH_PATTERN = /(^|\/)(node_modules|\.(agents|claude|codex)\/skills\/.+)\/./s;
/** Includes the rules in a directory that is a symbolic link. */
async function listGuidePaths(commit) {
    const paths = commit.paths.filter((path) => GUIDE_PATTERN.test(path));
    for (const link of commit.paths.filter((path) => /(^|\/)\.claude(\/rules(\/[^.]+)?)?$/.test(path))) {
        const target = await commit.resolvePath(link);
        if (target)
            paths.push(...commit.listDirectory(target).map((name) => `${link}/${name}`));
    }
    const allPaths = new Set(paths);
    const isOverridden = (path) => path.endsWith("AGENTS.md") && allPaths.has(`${path.slice(0, -2)}override.md`);
    return paths.filter((path) => GUIDE_PATTERN.test(path) && !FOREIGN_PATH_PATTERN.test(path) && !isOverridden(path));
}
function readText(commit, path) {
    const file = commit.files.get(path);
    return file ? decodeText(file.content) : null;
}
/** An import is relative to the file. Behind a symbolic link, authors mean either the link or its target. */
async function readDocument(commit, path, text) {
    const directories = new Set([path, (await commit.resolveFile(path)) ?? path].map(external_node_path_.posix.dirname));
    const candidates = listImportCandidates(text?.slice(0, MAX_PARSED_LENGTH) ?? "");
    const imports = [];
    for (const candidate of candidates) {
        const targets = await Promise.all([...directories].map((each) => commit.resolveFile(external_node_path_.posix.join(each, candidate))));
        const target = targets.find((each) => each !== null);
        if (target)
            imports.push(target);
    }
    return { text: text && imports.length > 0 && hasOnlyImports(text) ? "" : text, imports };
}
async function readGuides(commit) {
    const candidates = (await listGuidePaths(commit)).map((path) => {
        const [, directory = "", ruleName] = GUIDE_PATTERN.exec(path) ?? [];
        return { path, directory, isRule: ruleName !== undefined, depth: directory.split("/").length };
    });
    candidates.sort((a, b) => a.depth - b.depth || Number(a.isRule) - Number(b.isRule));
    await commit.readFiles(candidates.map(({ path }) => path));
    const guides = [];
    const documents = new Map();
    for (const { path, directory, isRule } of candidates) {
        if (!(await commit.resolveFile(path)))
            continue;
        const text = readText(commit, path);
        const rule = isRule && text ? parseFrontmatter(text) : null;
        guides.push({ path, scope: { directory, patterns: rule?.paths.flatMap((glob) => glob.trim() || []) ?? [] } });
        documents.set(path, await readDocument(commit, path, rule?.body ?? text));
    }
    for (let depth = 1; depth <= MAX_IMPORT_DEPTH; depth++) {
        const paths = new Set(documents.values().flatMap(({ imports }) => imports)).difference(documents);
        await commit.readFiles([...paths]);
        for (const path of paths)
            documents.set(path, await readDocument(commit, path, readText(commit, path)));
    }
    return { guides, documents };
}

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/skills.js
// Finds a commit's skills.



const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1_024;
const MAX_SEARCH_DEPTH = 3;
const SKILL_FILE = "SKILL.md";
/** The first group is the directory that the skills apply to. */
const CONFIG_DIRECTORY_PATTERN = /^(|.*?\/)\.(?:agents|claude|codex)(?=\/|$)/s;
/** `visited` holds real paths, so that a skill that is linked into several directories is found once. */
async function findSkillDirectories(commit, path, visited, depth = 0) {
    const realPath = await commit.resolvePath(path);
    if (!realPath || visited.has(realPath) || depth > MAX_SEARCH_DEPTH)
        return [];
    visited.add(realPath);
    const names = commit.listDirectory(realPath);
    if (names.includes(SKILL_FILE))
        return [{ path, names }];
    const directories = [];
    for (const child of new Set(names.map((name) => name.split("/", 1)[0]))) {
        directories.push(...(await findSkillDirectories(commit, `${path}/${child}`, visited, depth + 1)));
    }
    return directories;
}
/** Also reads each skill's other files, such as its scripts and references. */
async function readSkills(commit) {
    const matches = commit.paths.flatMap((path) => {
        const [configDirectory, directory = ""] = CONFIG_DIRECTORY_PATTERN.exec(path) ?? [];
        return configDirectory && !directory.includes("node_modules/") ? [[configDirectory, directory]] : [];
    });
    const found = [];
    for (const [directory, group] of Map.groupBy(new Map(matches), ([, directory]) => directory)) {
        const visited = new Set();
        for (const [configDirectory] of group) {
            const skillDirectories = await findSkillDirectories(commit, `${configDirectory}/skills`, visited);
            found.push(...skillDirectories.map((each) => ({ ...each, directory })));
        }
    }
    await commit.readFiles([
        ...found.map(({ path }) => `${path}/${SKILL_FILE}`),
        ...found.flatMap(({ path, names }) => names.map((name) => `${path}/${name}`)),
    ]);
    const skills = new Map();
    for (const { path: skillDirectory, directory } of found) {
        const path = `${skillDirectory}/${SKILL_FILE}`;
        const file = commit.files.get(path);
        const fields = file && parseFrontmatter(decodeText(file.content));
        if (!fields || fields["disable-model-invocation"])
            continue;
        const name = (0,characters/* truncate */.xv)((0,characters/* toSingleLine */.OX)(fields.name ?? external_node_path_.posix.basename(skillDirectory)), MAX_NAME_LENGTH);
        const [firstParagraph = ""] = fields.body.split("\n\n", 1);
        const description = (0,characters/* truncate */.xv)((0,characters/* toSingleLine */.OX)(fields.description ?? firstParagraph), MAX_DESCRIPTION_LENGTH);
        // Teams keep a copy of each skill for each CLI.
        const key = JSON.stringify([directory, name]);
        if (!skills.has(key))
            skills.set(key, { path, name, description, scope: { directory, patterns: [] } });
    }
    return [...skills.values()];
}

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/load.js




const load_cache = new cache/* AsyncCache */.B({ maxEntryCount: 1 });
/** Reads from `trusted`, the default branch's commit, so that a card cannot instruct its own agents. */
const loadGuidance = (repository, trusted) => load_cache.get(trusted, async () => {
    const commit = await CommitFiles.open(repository, trusted);
    const { guides, documents } = await readGuides(commit);
    const skills = await readSkills(commit);
    return { guides, documents, skills, files: commit.files, omittedPaths: [...commit.omittedPaths] };
});
/** The paths whose content instructs agents at `trusted`: guides, their imports, skills, and the targets of links. */
async function listGuidancePaths(repository, trusted) {
    const { files, omittedPaths } = await loadGuidance(repository, trusted);
    return new Set([...files.entries().flatMap(([path, { realPath }]) => [path, realPath]), ...omittedPaths]);
}

;// CONCATENATED MODULE: ./build/compiled/worker/settle-all.js
/** Like `Promise.all`, but rejects only after all have settled, so that no agent or command outlives its step. */
async function settleAll(promises) {
    await Promise.allSettled(promises);
    return Promise.all(promises);
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/prompts.js








const OVERRIDES_DIRECTORY = ".github/shipboard/prompts";
const MAX_PROMPT_LENGTH = 64_000;
/** Searches upwards, because the bundle and the source are at different depths below the package's root. */
function findPromptsDirectory(directory = import.meta.dirname) {
    const candidate = (0,external_node_path_.join)(directory, "prompts");
    const parent = (0,external_node_path_.dirname)(directory);
    return (0,external_node_fs_.existsSync)(candidate) || parent === directory ? candidate : findPromptsDirectory(parent);
}
const readBuiltInPrompt = (name) => (0,promises_.readFile)((0,external_node_path_.join)(findPromptsDirectory(), `${name}.md`), "utf8");
const prompts_joinParagraphs = (parts) => parts.flatMap((part) => part?.trim() || []).join("\n\n");
/** Reads from `trusted`, the default branch's commit, so that a card cannot change its own reviewer's prompt. */
async function readPrompts(repository, { trusted, plan }, role) {
    const { session, answer } = (0,registry/* getRole */.Lw)(role);
    const overrides = [...new Set([session, role])].flatMap((name) => [`${name}.md`, `${name}.extra.md`]);
    const [texts, guidance] = await settleAll([
        repository.readTexts(trusted, overrides.map((name) => `${OVERRIDES_DIRECTORY}/${name}`)),
        loadGuidance(repository, trusted),
    ]);
    const getOverride = (name) => {
        const text = texts.get(`${OVERRIDES_DIRECTORY}/${name}`) ?? null;
        if (text && text.length > MAX_PROMPT_LENGTH) {
            throw new errors/* SetupError */.w(`${OVERRIDES_DIRECTORY}/${name} has more than ${MAX_PROMPT_LENGTH} characters. Shorten it.`);
        }
        return text;
    };
    const readRolePrompt = async (name) => {
        const text = getOverride(`${name}.md`);
        if ((0,registry/* isBuiltIn */.qi)(name))
            return text ?? (await readBuiltInPrompt(name));
        if (text?.trim())
            return prompts_joinParagraphs([await readBuiltInPrompt("shared/added-reviewer"), text]);
        throw new errors/* SetupError */.w(`The reviewer "${name}" has no prompt. Write what it should look for in ${OVERRIDES_DIRECTORY}/${name}.md ` +
            "on the default branch, or take it out of `reviewers`.");
    };
    return {
        // An override does not replace the shared prompts: they explain the trust tags and the answer, which code relies
        // on.
        system: prompts_joinParagraphs([await readBuiltInPrompt("shared/conduct"), formatRootGuidance(guidance)]),
        instructions: prompts_joinParagraphs([
            await readRolePrompt(session),
            answer === "review" ? await readBuiltInPrompt("shared/review") : null,
            getOverride(`${session}.extra.md`),
        ]),
        nestedGuidance: formatNestedGuidance(guidance, plan?.files ?? []),
        preamble: role === session ? null : prompts_joinParagraphs([await readRolePrompt(role), getOverride(`${role}.extra.md`)]),
    };
}

;// CONCATENATED MODULE: ./build/compiled/worker/order-budget.js
// Tracks one order's spend across its agents. It enforces the limit, and publishes an upper bound in case the runner
// dies.


/** Keeps the published bound at or above the metered spend plus the estimates of all requests in flight. */
class OrderBudget {
    #limitUsd;
    #accumulator;
    #publishBound;
    #inFlight = new Set();
    #serialize = (0,p_limit/* default */.A)(1);
    /** The order's claim implies the first bound. */
    #boundUsd = spend_marker/* SPEND_BOUND_STEP_USD */.En;
    constructor(limitUsd, accumulator, publishBound) {
        this.#limitUsd = limitUsd ?? Number.POSITIVE_INFINITY;
        this.#accumulator = accumulator;
        this.#publishBound = publishBound;
    }
    isExhausted() {
        return this.#accumulator.usage.usd >= this.#limitUsd;
    }
    reserve() {
        const request = { estimateUsd: 0 };
        this.#inFlight.add(request);
        return {
            setEstimate: (estimateUsd) => {
                request.estimateUsd = estimateUsd;
                return this.#raiseBound();
            },
            [Symbol.dispose]: () => {
                this.#inFlight.delete(request);
                // For a request that cost more than its estimate. A failed upload is repeated before the next request.
                this.#raiseBound().catch(() => { });
            },
        };
    }
    charge(usage, models) {
        this.#accumulator.recordUsage(usage, models);
    }
    #raiseBound() {
        return this.#serialize(async () => {
            const exposureUsd = this.#inFlight
                .values()
                .reduce((sum, { estimateUsd }) => sum + estimateUsd, this.#accumulator.usage.usd);
            if (exposureUsd <= this.#boundUsd)
                return;
            // Markers hold whole cents and round up, so this rounds down to stay within one step of `exposureUsd`.
            const boundUsd = Math.floor((exposureUsd + spend_marker/* SPEND_BOUND_STEP_USD */.En) * 100) / 100;
            await this.#publishBound(boundUsd);
            this.#boundUsd = boundUsd;
        });
    }
}

// EXTERNAL MODULE: ./build/compiled/domain/answers.js
var answers = __webpack_require__(57920);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/citations.js
// Resolves the file and line that an agent cites to a line of a commit.


/** An empty file can be cited by its line 1. */
const countLines = (text) => text.replace(/\n$/, "").split("\n").length;
/** The paths that `file` can mean, most literal first. */
function listPathCandidates(file) {
    const unquoted = file.trim().replace(/^([`"'])(.*)\1$/, "$2");
    const withoutLine = unquoted.replace(/(:\d+([:-]\d+)?|#L\d+(-L?\d+)?)$/, "").replace(/^file:\/\//, "");
    const path = external_node_path_.posix.normalize(withoutLine.replaceAll("\\", "/"));
    const prefix = `${types/* SANDBOX_PATHS */.B.checkout}/`;
    const relativePath = path.startsWith(prefix) ? path.slice(prefix.length) : path.replace(/^\//, "");
    // A diff prefixes its paths with `a/` and `b/`.
    return [file, relativePath, relativePath.replace(/^[ab]\//, "")];
}
async function createResolver(repository, commit, citations, mergeBase) {
    const paths = citations.flatMap(({ file }) => listPathCandidates(file));
    const [texts, baseTexts] = await Promise.all([
        repository.readTexts(commit, paths),
        mergeBase && repository.readTexts(mergeBase.commit, paths),
    ]);
    return ({ file, line }) => {
        const path = listPathCandidates(file).find((candidate) => texts.has(candidate) || baseTexts?.has(candidate));
        if (path === undefined)
            return {
                error: `${JSON.stringify(file)}, line ${line}, does not exist. Write paths from the repository's root.`,
            };
        const baseLineCount = countLines(baseTexts?.get(path) ?? "");
        const text = texts.get(path);
        const lineCount = text === undefined ? baseLineCount : countLines(text);
        if (line < 0 || line > Math.max(lineCount, baseLineCount))
            return { error: `${JSON.stringify(path)} has no line ${line}; its last is ${lineCount}.` };
        // Line 0 means the whole file, and a line past the end was deleted.
        return { file: path, line: Math.min(Math.max(line, 1), lineCount) };
    };
}
/** Maps each citation that `normalizeCitations` cannot resolve to an error message for the agent. */
async function validateCitations(repository, commit, citations, mergeBase) {
    const resolveCitation = await createResolver(repository, commit, citations, mergeBase);
    return new Map(citations.flatMap((citation) => {
        const resolved = resolveCitation(citation);
        return "error" in resolved ? [[citation, resolved.error]] : [];
    }));
}
/** Rewrites each citation to git's path and an existing line. Omits those that `validateCitations` rejects. */
async function normalizeCitations(repository, commit, citations, mergeBase) {
    const resolveCitation = await createResolver(repository, commit, citations, mergeBase);
    return citations.flatMap((citation) => {
        const resolved = resolveCitation(citation);
        return "error" in resolved ? [] : [{ ...citation, ...resolved }];
    });
}

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js
var pretty_ms = __webpack_require__(64506);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/answer-schema.js
// The answer schema is part of a provider's cached prefix, so the roles are given one: the union of their fields.




/** Ordinary answers stay far below these. The role's own schema still enforces them. */
const UNSTATED_BOUNDS = { maxLength: 10_000, maxItems: 200 };
/** A milestone is split rarely, so its large schema is not worth its tokens in every other role's prompt. */
const { split: _split, ...sharedSchemas } = registry/* answerSchemas */.T1;
function getProperties(schema) {
    const { properties = {} } = json_schema_processors/* toJSONSchema */.bl(schema, {
        override({ jsonSchema }) {
            // zod gives every integer these bounds, which only cost tokens.
            if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER)
                delete jsonSchema.minimum;
            if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
                delete jsonSchema.maximum;
            if (Number(jsonSchema.maxLength) >= UNSTATED_BOUNDS.maxLength)
                delete jsonSchema.maxLength;
            if (Number(jsonSchema.maxItems) >= UNSTATED_BOUNDS.maxItems)
                delete jsonSchema.maxItems;
        },
    });
    return properties;
}
const listAnswerFields = (schema) => Object.keys(getProperties(schema));
/** Requires only the fields that every role has. The result is the same for each of `sharedSchemas`. */
function createSharedSchema(roleSchema) {
    const propertySets = [...Object.values(sharedSchemas), roleSchema].map(getProperties);
    const entries = propertySets.flatMap(Object.entries);
    const properties = Map.groupBy(entries, ([name]) => name)
        .entries()
        .map(([name, group]) => {
        const variants = group
            .map(([, variant]) => variant)
            .filter((variant, index, all) => all.findIndex((other) => (0,external_node_util_.isDeepStrictEqual)(other, variant)) === index);
        return [name, variants.length === 1 ? variants[0] : { anyOf: variants }];
    });
    const required = Object.keys(propertySets[0] ?? {}).filter((name) => propertySets.every((set) => name in set));
    return { type: "object", properties: Object.fromEntries(properties), required, additionalProperties: false };
}
/** Drops the other roles' fields. A missing field is read as null, which `roleSchema` rejects unless it is nullable. */
const selectAnswerFields = (roleSchema, answer) => (0,key_proxy_json/* isRecord */.u4)(answer)
    ? Object.fromEntries(listAnswerFields(roleSchema).map((name) => [name, answer[name] ?? null]))
    : answer;

;// CONCATENATED MODULE: ./build/compiled/worker/agent/cache-warmup.js

const MAX_WAIT_MS = 5_000;
/**
 * A provider's cache entry exists only once the response that writes it has begun. So concurrent agents on one model
 * wait for the first one's response, and read the shared prefix instead of each paying to write it.
 */
class CacheWarmup {
    #firstResponses = new Map();
    /** `ready` resolves at once for the first caller with `modelKey`. Any caller's `markWarm` releases the others. */
    register(modelKey) {
        const isFirst = !this.#firstResponses.has(modelKey);
        const firstResponse = this.#firstResponses.get(modelKey) ?? Promise.withResolvers();
        this.#firstResponses.set(modelKey, firstResponse);
        const { promise, resolve } = firstResponse;
        const ready = isFirst ? Promise.resolve() : Promise.race([promise, (0,external_node_timers_promises_.setTimeout)(MAX_WAIT_MS, null, { ref: false })]);
        return { ready, markWarm: resolve };
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/limits.js
// An agent's limits: what it is told, and the reserve for its last turn.


/** More than one, because a CLI asks the model again for an answer that does not match the schema. */
const MAX_LAST_TURN_REQUESTS = 3;
const RESERVED_SHARE = 0.1;
const RESERVED_TIME = { share: 0.2, maxMs: 3 * values/* MINUTE */.pY };
/** Returns the part of `remaining` that the agent may use before its last turn. */
const subtractReserve = (remaining, total) => ({
    turns: remaining.turns - Math.min(MAX_LAST_TURN_REQUESTS, Math.ceil((total.turns - 1) * RESERVED_SHARE)),
    usd: remaining.usd - total.usd * RESERVED_SHARE,
    timeoutMs: remaining.timeoutMs - Math.min(RESERVED_TIME.maxMs, Math.floor(total.timeoutMs * RESERVED_TIME.share)),
});
function findExceededLimit({ turns, usd, timeoutMs }) {
    if (turns <= 0)
        return { kind: "capped", cap: "turns" };
    if (usd <= 0)
        return { kind: "capped", cap: "spend" };
    return timeoutMs <= 0 ? { kind: "timed-out" } : null;
}
const formatDuration = (milliseconds) => (0,pretty_ms/* default */.A)(milliseconds, { verbose: true, unitCount: 2 });
const formatLimits = ({ turns, usd, timeoutMs }, commandTimeoutMs) => `Your limits for this task: $${usd.toFixed(2)} of model usage, ${formatDuration(timeoutMs)} and ${turns} turns. ` +
    (commandTimeoutMs < timeoutMs ? `One command may take ${formatDuration(commandTimeoutMs)}. ` : "") +
    "Near a limit you are interrupted, and can only answer.";
function formatLastTurnNotice(limit) {
    const resource = limit.kind === "timed-out" ? "time" : limit.cap === "spend" ? "money" : "turns";
    return (`You are almost out of ${resource}, so this is your last turn. Run nothing more, and give your structured answer ` +
        "now. State in it what is unfinished or unchecked, and claim nothing that you have not confirmed.");
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/untrusted-text.js

/** The tag name has a random suffix, so `text` cannot contain the closing tag. */
function wrapUntrusted(kind, trustLevel, text, author) {
    const tag = `${kind}-${(0,external_node_crypto_.randomBytes)(5).toString("hex")}`;
    const authorAttribute = author ? ` author="${author.replace(/[^\w.[\]-]/g, "").slice(0, 60)}"` : "";
    return `<${tag} standing="${trustLevel}"${authorAttribute}>\n${text.trim()}\n</${tag}>`;
}
const MAX_PATH_COUNT = 200;
/** Paths are untrusted, because any contributor can name a file. */
function wrapPaths(paths) {
    const overflowLines = paths.length > MAX_PATH_COUNT ? [`and ${paths.length - MAX_PATH_COUNT} more`] : [];
    return wrapUntrusted("paths", "output", [...paths.slice(0, MAX_PATH_COUNT), ...overflowLines].join("\n"));
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/message.js
// Builds the card's part of an agent's message. A resumed session gets only what changed since its last run.

const FULL_CONTEXT = { card: true, plan: true, afterComment: 0 };
const MAX_THREAD_LENGTH = 120_000;
const MILESTONE_INTRODUCTION = "The card is one part of this milestone. Its spec and comments bind the card, but what the card does not ask for " +
    "is left to other cards:";
const formatBulletList = (title, items) => items.length > 0 ? `${title}\n${items.map((item) => `- ${item}`).join("\n")}` : null;
function formatPlan(plan) {
    const criteria = plan.criteria.map(({ text, command }, index) => `Criterion ${index + 1}: ${text}${command ? `\n  Command: ${command}` : ""}`);
    const parts = [
        `Goal: ${plan.goal}`,
        formatBulletList("Steps:", plan.steps),
        formatBulletList("Files:", plan.files),
        ...criteria,
    ];
    return [...parts, `Risk: ${plan.risk}. Migrations: ${plan.migrations ? "yes" : "no"}.`].filter(Boolean).join("\n");
}
function formatSpec({ problem, facts, requirements, outOfScope }) {
    const citations = facts.map(({ file, line, text }) => `${file}:${line} ${text}`);
    const lists = [
        formatBulletList("The code today:", citations),
        formatBulletList("Requirements:", requirements),
        formatBulletList("Out of scope:", outOfScope),
    ];
    return [`Problem: ${problem}`, ...lists].filter(Boolean).join("\n");
}
const DEFAULT_TITLES = { card: "The card:", spec: "What the enricher found:", plan: "The plan:" };
const TRUST_LEVELS = {
    check: "output",
    "base-check": "output",
    criterion: "output",
    "weakened-test": "output",
    record: "output",
    ci: "output",
    deploy: "output",
    reviewer: "agent",
    person: "maintainer",
};
function formatFinding({ id, source, origin, file, line, text }, label = "Finding") {
    const location = file ? `At: ${file}${line ? `:${line}` : ""}\n` : "";
    return `${label} ${id} (${source}):\n${wrapUntrusted("finding", TRUST_LEVELS[source], `From: ${origin}\n${location}${text}`)}`;
}
/**
 * Selects the newest blocks within `MAX_THREAD_LENGTH`. Outsiders' blocks come last, so that they cannot displace
 * others.
 */
function selectWithinLimit(thread) {
    const isOutsider = ({ trustLevel }) => Number(trustLevel === "outsider");
    const selected = new Set();
    let remainingLength = MAX_THREAD_LENGTH;
    for (const block of thread.toReversed().sort((a, b) => isOutsider(a) - isOutsider(b))) {
        const size = block.text.length + 100;
        if (size > remainingLength)
            continue;
        remainingLength -= size;
        selected.add(block);
    }
    return thread.filter((block) => selected.has(block));
}
const MEDIA_TYPES = { png: "image/png", jpg: "image/jpeg", gif: "image/gif", webp: "image/webp" };
function buildCardMessage({ order, files }, changes, preamble, titles = {}) {
    const { title, body, spec, plan, reason, findings } = order;
    const milestone = changes.card ? order.milestone : null;
    const milestoneThread = selectWithinLimit(milestone?.thread ?? []);
    const newComments = order.thread.filter(({ id }) => changes.afterComment === 0 || id > changes.afterComment);
    const thread = selectWithinLimit(newComments);
    const imageNames = [
        ...(changes.card ? [body] : []),
        ...thread,
        ...(milestone ? [milestone.spec] : []),
        ...milestoneThread,
    ].flatMap((block) => 
    // An image cannot be wrapped as untrusted, so an outsider's images are omitted.
    block.trustLevel === "outsider" ? [] : block.images.filter((name) => files[name]));
    const formatTextBlock = (kind, { trustLevel, author, images }, text) => {
        const numbers = images.flatMap((name) => imageNames.indexOf(name) + 1 || []);
        const attached = numbers.length > 0 ? `\nIts images, among those attached: ${numbers.join(", ")}.` : "";
        return wrapUntrusted(kind, trustLevel, text, author) + attached;
    };
    const formatComments = (kind, included, all) => [
        included.length < all.length ? `${all.length - included.length} comments are left out for length.` : null,
        ...included.map((comment) => formatTextBlock(kind, comment, comment.text)),
    ];
    const sectionTitles = { ...DEFAULT_TITLES, ...titles };
    return {
        parts: [
            preamble,
            ...findings.map((finding) => formatFinding(finding)),
            changes.card ? `${sectionTitles.card}\n${formatTextBlock("card", body, `${title}\n\n${body.text}`)}` : null,
            ...formatComments("comment", thread, newComments),
            milestone &&
                `${MILESTONE_INTRODUCTION}\n${formatTextBlock("milestone", milestone.spec, `${milestone.title}\n\n${milestone.spec.text}`)}`,
            ...formatComments("milestone-comment", milestoneThread, milestone?.thread ?? []),
            spec && changes.plan ? `${sectionTitles.spec}\n${wrapUntrusted("spec", "plan", formatSpec(spec))}` : null,
            plan && changes.plan && sectionTitles.plan
                ? `${sectionTitles.plan}\n${wrapUntrusted("plan", "plan", formatPlan(plan))}`
                : null,
            reason && `Why this step runs again:\n${wrapUntrusted("reason", "output", reason)}`,
        ],
        images: imageNames.map((name) => ({
            mediaType: MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1)],
            data: files[name] ?? new Uint8Array(),
        })),
    };
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/task-message.js



const COMPACTION_NOTICE = "Your conversation was summarized, so here is your task again, verbatim. Continue from where you were.";
const formatRoleChangeNotice = (predecessor) => `Your work as the ${predecessor} is over, and the instructions below replace that role's. This is a new checkout: ` +
    "nothing that you changed before is in it. What you read still holds, so do not read it again, unless the commit " +
    "has changed: then `git diff --stat` between the two commits shows which files to read again.";
function buildTaskMessage(context, agent, { schema, notes, rules, titles }, knowledge) {
    if (knowledge === "this-task")
        return { parts: [], images: [] };
    const { head, base, settings } = context.order;
    const resume = knowledge === "earlier-task" ? agent.resume : null;
    const needsInstructions = !resume || resume.inheritedFrom !== undefined;
    const changes = resume?.changedSinceResume ?? FULL_CONTEXT;
    const { parts, images } = buildCardMessage(context, changes, agent.prompts.preamble, titles);
    const fields = listAnswerFields(schema).map((name) => `\`${name}\``);
    const facts = [
        ...(needsInstructions ? rules : []),
        `The checkout starts from commit ${(head ?? base).slice(0, 12)}.`,
        formatLimits({ ...agent, timeoutMs: agent.timeout }, settings.commandTimeout),
        `Your answer has all of these fields, empty where you have nothing to say: ${fields.join(", ")}.`,
    ];
    return {
        parts: [
            knowledge === "summary" ? COMPACTION_NOTICE : null,
            resume?.inheritedFrom ? formatRoleChangeNotice(resume.inheritedFrom) : null,
            needsInstructions ? agent.prompts.instructions : null,
            ...parts,
            changes.plan ? agent.prompts.nestedGuidance : null,
            ...notes,
            facts.filter(Boolean).join("\n"),
        ],
        images,
    };
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/run-agent.js
// Runs one agent of a step: its prompt, its corrections and its last turn, within one set of limits.













/** Exceeds the prompt count of one pass, so that each heading is unique. */
const PROMPTS_PER_PASS = 10;
/** Ordered by how long the outcome stops the card, longest first. */
const OUTCOMES_BY_SEVERITY = [
    "refused",
    "provider-rejected",
    "limited",
    "asked",
    "budget-exhausted",
    "overloaded",
    "failed",
];
const getMostSevereOutcome = (results) => results
    .flatMap((result) => ("outcome" in result ? result.outcome : []))
    .sort((a, b) => OUTCOMES_BY_SEVERITY.indexOf(a.kind) - OUTCOMES_BY_SEVERITY.indexOf(b.kind))[0];
const AnswerWithQuestions = schemas/* object */.Ikc({ questions: answers/* BuildAnswer */.Pz.shape.questions.min(1) });
const AnswerWithInjectionReports = schemas/* object */.Ikc({ planted: answers/* BuildAnswer */.Pz.shape.planted });
function toOutcome(exitReason, agent, idleTimeoutMs, model = "") {
    const { role, credential } = agent;
    const createRejection = (error) => ({
        kind: "provider-rejected",
        role,
        model: (0,characters/* truncate */.xv)(model, providers/* MAX_MODEL_NAME_LENGTH */.MJ),
        error,
    });
    switch (exitReason.kind) {
        case "usage-limit":
            return { kind: "limited", credential, until: exitReason.until };
        case "unauthorized": {
            const { error } = exitReason;
            if (!agent.tokens)
                return { kind: "refused", credential, error };
            // With OIDC there is no secret to replace.
            return createRejection(error.cause === "invalid-credential" ? { ...error, cause: "oidc-rejected" } : error);
        }
        case "rejected":
            return createRejection(exitReason.error);
        case "overloaded":
        case "budget-exhausted":
            return exitReason;
        case "capped":
            return createFailure(`The ${role} reached its cap of ${exitReason.cap === "turns" ? `${agent.turns} turns` : `$${agent.usd}`}.`);
        case "timed-out":
            return createFailure(`The ${role} ran out of time after ${(0,pretty_ms/* default */.A)(agent.timeout)}.`);
        case "idle":
            return createFailure(`The ${role} was stopped after ${(0,pretty_ms/* default */.A)(idleTimeoutMs)} of silence.`);
        case "cancelled":
            return createFailure(`The ${role} was cancelled.`);
        case "cannot-resume":
            return createFailure(`The session of the ${role} would not resume.`);
        case "crashed":
            return createFailure(`The ${role} failed. ${exitReason.detail}`);
    }
}
async function validateAnswer(context, { role }, request, raw) {
    for (const report of AnswerWithInjectionReports.safeParse(raw).data?.planted ?? [])
        context.accumulator.injectionReports.add(report);
    const questions = AnswerWithQuestions.safeParse(raw).data?.questions;
    if (questions && request.passIndex === undefined) {
        const maxQuestionCount = context.order.settings.questions;
        if (questions.length <= maxQuestionCount)
            return { outcome: { kind: "asked", role, questions } };
        return { errors: [`You may ask at most ${maxQuestionCount} questions. Decide the rest yourself.`] };
    }
    const { data: answer, error } = request.schema.safeParse(selectAnswerFields(request.schema, raw));
    if (error)
        return { errors: [core_errors/* prettifyError */.S1(error)] };
    const errors = await request.validate(answer);
    return errors.length > 0 ? { errors } : { answer };
}
const formatErrors = (errors) => errors.slice(0, 30).join("\n").slice(0, 8_000).toWellFormed();
const formatAnswerCorrection = (errors) => `Your last answer could not be used:\n${wrapUntrusted("errors", "output", formatErrors(errors))}\nFix that, and give the whole answer again.`;
const formatWorkCorrection = (errors) => `Code checked your work, and would reject it:\n${wrapUntrusted("errors", "output", formatErrors(errors))}\nCorrect the files, then give the whole answer again. You are told only once.`;
const cacheWarmups = new WeakMap();
/** Returns a function that sends one message to `agent`, and records the session. */
function createMessageSender(context, agent, request) {
    const { accumulator, budget, log, signal } = context;
    const { role } = agent;
    const schema = createSharedSchema(request.schema);
    const cacheWarmup = cacheWarmups.get(context) ?? new CacheWarmup();
    cacheWarmups.set(context, cacheWarmup);
    const { ready, markWarm } = cacheWarmup.register(`${agent.engine} ${agent.model ?? agent.profile}`);
    const precondition = ready.then(() => context.claim);
    // The step's executor reports a failed claim.
    precondition.catch(() => null);
    return async (call) => {
        log.info(`${role}: ${call.resume ? "resumes its session" : "starts"} on ${agent.engine}`);
        const run = await agent.runner.run({
            ...request.sandboxSpec,
            ...call,
            system: agent.prompts.system,
            schema,
            profile: agent.profile,
            model: agent.model ?? undefined,
            effort: agent.effort ?? undefined,
            credential: agent.tokens
                ? { name: "oidc", tokens: agent.tokens }
                : { name: agent.credential, secret: agent.secret },
            mcpServers: selectMcpServers(context.order.settings.mcpServers, (0,registry/* getRole */.Lw)(role).answer === "review"),
            onWarning: (message) => log.warning(`${role}: ${message}`),
            budget,
            needsLongCache: (0,registry/* getRole */.Lw)(role).needsLongCache,
            stopsAfterCompaction: true,
            precondition,
            onProgress: (line) => log.info(`${role} > ${line}`),
            onProviderActivity: markWarm,
            signal,
        });
        if (run.droppedHeaders.length > 0)
            log.info(`${role}: headers not forwarded: ${run.droppedHeaders.join("; ")}`);
        // An empty session must not replace the one that was set aside to verify the credential.
        const isEmptySession = run.exitReason.kind === "unauthorized" && run.turns === 0;
        // A later order would resume a summary as if it still contained the card and the plan.
        const isReusable = !isEmptySession && run.exitReason.kind !== "compacted";
        if (run.session && request.passIndex === undefined && isReusable)
            accumulator.sessions.set((0,registry/* getRole */.Lw)(role).session, run.session);
        return run;
    };
}
async function runAgentWithRetry(context, agent, request) {
    const { order, budget, log, signal } = context;
    const { role } = agent;
    const { silence: idleTimeoutMs, commandTimeout: commandTimeoutMs } = order.settings;
    const sendMessage = createMessageSender(context, agent, request);
    const total = { turns: agent.turns, usd: agent.usd, timeoutMs: agent.timeout };
    const deadline = performance.now() + agent.timeout;
    const remaining = { turns: agent.turns, usd: agent.usd };
    const getAllowance = () => ({ ...remaining, timeoutMs: Math.round(deadline - performance.now()) });
    let session = agent.session;
    let knowledge = "earlier-task";
    let promptNumber = (request.passIndex ?? 0) * PROMPTS_PER_PASS + 1;
    /** Sent with the next message. */
    let correction = null;
    let answeredCount = 0;
    let hasCorrectedAnswer = false;
    let hasCorrectedWork = false;
    /** The limit that the agent is near. Once it is set, the agent is on its last turn. */
    let nearLimit = null;
    for (;;) {
        signal.throwIfAborted();
        nearLimit ??= findExceededLimit(subtractReserve(getAllowance(), total));
        if (nearLimit)
            remaining.turns = Math.min(remaining.turns, MAX_LAST_TURN_REQUESTS);
        const allowance = nearLimit ? getAllowance() : subtractReserve(getAllowance(), total);
        if (nearLimit && (!session || answeredCount === 0 || findExceededLimit(allowance)))
            return { outcome: toOutcome(nearLimit, agent, idleTimeoutMs) };
        if (budget.isExhausted())
            return { outcome: { kind: "budget-exhausted" } };
        const resume = session;
        const { parts, images } = buildTaskMessage(context, agent, request, resume ? knowledge : "nothing");
        // A last turn without a correction continues the prompt that was interrupted.
        const heading = parts.length > 0 || correction ? (0,registry/* formatPromptHeading */.WN)(order.card, order.number, promptNumber, role) : null;
        const run = await sendMessage({
            message: [heading, ...parts, correction, nearLimit && formatLastTurnNotice(nearLimit)]
                .filter(Boolean)
                .join("\n\n"),
            images,
            limits: { ...allowance, idleTimeoutMs, commandTimeoutMs },
            resume,
        });
        answeredCount += run.turns;
        remaining.turns -= run.turns;
        remaining.usd -= run.usage.usd;
        session = run.session;
        const { exitReason } = run;
        if (exitReason.kind === "cannot-resume" && resume) {
            promptNumber += 1;
            continue;
        }
        if (exitReason.kind === "compacted") {
            log.info(`${role}: compacted its session, and is sent its task again.`);
            knowledge = "summary";
            continue;
        }
        knowledge = "this-task";
        correction = null;
        if (exitReason.kind === "capped" || exitReason.kind === "timed-out") {
            if (nearLimit)
                return { outcome: toOutcome(nearLimit, agent, idleTimeoutMs) };
            log.info(`${role}: is near a limit, and gets a last turn if enough remains.`);
            nearLimit = exitReason;
            continue;
        }
        if (exitReason.kind !== "answered" && exitReason.kind !== "no-answer")
            return { outcome: toOutcome(exitReason, agent, idleTimeoutMs, run.model) };
        promptNumber += 1;
        const validation = exitReason.kind === "answered"
            ? await validateAnswer(context, agent, request, exitReason.answer)
            : { errors: ["You ended without the structured answer. Nothing else is read."] };
        if ("errors" in validation) {
            const details = formatErrors(validation.errors);
            if (hasCorrectedAnswer)
                return { outcome: createFailure(`The ${role} gave no usable answer, twice.\n${details}`) };
            hasCorrectedAnswer = true;
            correction = formatAnswerCorrection(validation.errors);
            log.info(`${role}: is asked to correct its answer.\n${details}`);
            continue;
        }
        const canContinue = !nearLimit && !findExceededLimit(subtractReserve(getAllowance(), total)) && !budget.isExhausted();
        if ("outcome" in validation || hasCorrectedWork || !canContinue)
            return validation;
        const errors = (await request.listCorrections?.(validation.answer)) ?? [];
        if (errors.length === 0)
            return validation;
        hasCorrectedWork = true;
        correction = formatWorkCorrection(errors);
        log.info(`${role}: is asked to correct its work.\n${formatErrors(errors)}`);
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/outcome-description.js
const formatFindingLine = ({ file, line, blocking, text }) => `${file}:${line}${blocking ? " (blocking)" : ""} ${text}`;
const describeError = ({ cause, status, message }) => `${cause}, status ${status}: ${message}`;
/** Describes the outcomes that any step can have. `StepDefinition.describe` handles the others. */
function describeCommonOutcome(outcome) {
    switch (outcome.kind) {
        case "asked":
            return { status: `the ${outcome.role} asks`, detail: outcome.questions.map(({ text }) => text).join("\n") };
        case "limited":
            return { status: `${outcome.credential} is at its usage limit until ${new Date(outcome.until).toISOString()}` };
        case "refused":
            return {
                status: `the secret ${outcome.credential} is empty or was refused`,
                ...(outcome.error && { detail: describeError(outcome.error) }),
            };
        case "provider-rejected":
            return { status: "rejected by the provider", detail: describeError(outcome.error) };
        case "overloaded":
            return { status: "the model is overloaded" };
        case "budget-exhausted":
            return { status: "paused by the daily budget" };
        case "failed":
            return { status: "failed", detail: outcome.reason };
        default:
            return { status: outcome.kind };
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/areas.js
// Partitions a tree into the areas of an audit.
/** The minimum file count that justifies a separate pass. */
const FILES_PER_AREA = 40;
/** Returns the parts sorted by name. A subdirectory of more than `maxCount` files is partitioned recursively. */
function partitionDirectory(directory, paths, maxCount) {
    const pathsByChild = Map.groupBy(paths, (path) => path.slice(0, path.indexOf("/", directory.length) + 1) || `${directory}*`);
    return [...pathsByChild.keys()].sort().flatMap((name) => {
        const files = pathsByChild.get(name) ?? [];
        const parts = name.endsWith("/") && files.length > maxCount ? partitionDirectory(name, files, maxCount) : [];
        return parts.length > 1 ? parts : { name, fileCount: files.length };
    });
}
/** Every path is in exactly one area. Adjacent paths stay together, and the areas have similar file counts. */
function partitionIntoAreas(paths, maxCount) {
    const areaCount = Math.min(maxCount, Math.ceil(paths.length / FILES_PER_AREA));
    const filesPerArea = paths.length / areaCount;
    const areas = Array.from({ length: areaCount }, () => []);
    let assignedFileCount = 0;
    for (const { name, fileCount } of partitionDirectory("", paths, areaCount > 1 ? filesPerArea / 2 : paths.length)) {
        areas[Math.floor((assignedFileCount + fileCount / 2) / filesPerArea)]?.push(name);
        assignedFileCount += fileCount;
    }
    return areas.filter((area) => area.length > 0);
}

// EXTERNAL MODULE: ./build/compiled/git/output.js
var output = __webpack_require__(4104);
;// CONCATENATED MODULE: ./build/compiled/git/blobs.js

/** Reads `ids` with two processes. Omits each blob that exceeds `maxBlobBytes` or the rest of `maxTotalBytes`. */
async function readBlobs(git, ids, limits) {
    const blobs = new Map();
    if (ids.length === 0)
        return blobs;
    const listing = await git(["cat-file", "--batch-check=%(objectname) %(objectsize)"], {
        input: (0,output/* joinLines */.cT)([...new Set(ids)]),
    });
    let remainingBytes = limits.maxTotalBytes;
    const sizes = new Map();
    for (const [, id = "", digits] of listing.text.matchAll(/^(\w+) (\d+)$/gm)) {
        const size = Number(digits);
        if (size > Math.min(limits.maxBlobBytes, remainingBytes))
            continue;
        remainingBytes -= size;
        sizes.set(id, size);
    }
    if (sizes.size === 0)
        return blobs;
    // With an empty format, each blob stands between two line feeds.
    const { stdout } = await git(["cat-file", "--batch="], { input: (0,output/* joinLines */.cT)([...sizes.keys()]) });
    let offset = 1;
    for (const [id, size] of sizes) {
        blobs.set(id, stdout.subarray(offset, offset + size));
        offset += size + 2;
    }
    return blobs;
}

// EXTERNAL MODULE: ./build/compiled/git/commits.js
var commits = __webpack_require__(43531);
// EXTERNAL MODULE: ./build/compiled/git/diff.js + 1 modules
var diff = __webpack_require__(3923);
// EXTERNAL MODULE: ./build/compiled/git/lfs.js
var lfs = __webpack_require__(70710);
// EXTERNAL MODULE: ./build/compiled/git/merge.js
var merge = __webpack_require__(14653);
// EXTERNAL MODULE: ./build/compiled/git/pack.js
var git_pack = __webpack_require__(90936);
// EXTERNAL MODULE: ./build/compiled/git/repository.js
var git_repository = __webpack_require__(22109);
// EXTERNAL MODULE: ./build/compiled/git/run.js
var run = __webpack_require__(7704);
// EXTERNAL MODULE: ./build/compiled/git/tree.js
var git_tree = __webpack_require__(9513);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/entries.js

const isDeleted = ({ after }) => after.startsWith("000000");
/** Parses the fields of `git diff --raw -z --no-renames`. */
const parseRawChanges = (fields) => (0,output/* parseRawDiff */.LP)(fields).map(({ path, oldMode, newMode, newId }) => ({ path, oldMode, after: `${newMode} ${newId}` }));
const formatIndexInfo = ({ path, after }) => `${after}\t${path}`;

// EXTERNAL MODULE: ./build/compiled/git/store.js
var store = __webpack_require__(20240);
// EXTERNAL MODULE: ./build/compiled/git/tags.js
var git_tags = __webpack_require__(82936);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/shallow-history.js
// Fetches the few commits whose files an order needs. `FullHistory` has the other commits.







/** Enough to reach the merge base of most branches with the first request. */
const BRANCH_DEPTH = 8;
/** The last value is git's depth for the complete history. */
const DEPTHS = [BRANCH_DEPTH, 64, 1024, 2_147_483_647];
async function readShallowCommits(gitDirectory) {
    const text = await (0,promises_.readFile)((0,external_node_path_.join)(gitDirectory, "shallow"), "utf8").catch(() => "");
    return text.split("\n").flatMap((line) => values/* Sha */.$R.safeParse(line).data ?? []);
}
class ShallowHistory {
    #directory;
    #git;
    #fetchedCommits = new Set();
    /** Git locks its list of shallow commits while it fetches. */
    #serialize = (0,p_limit/* default */.A)(1);
    #initialization = null;
    constructor(directory, git) {
        this.#directory = directory;
        this.#git = git;
    }
    ensureCommits(commits, depth) {
        return this.#serialize(() => this.#fetch(commits.filter((commit) => !this.#fetchedCommits.has(commit)), depth));
    }
    /** The commits whose parents are missing. */
    listShallowCommits() {
        return readShallowCommits(this.#directory);
    }
    findMergeBase(base, head) {
        return this.#serialize(async () => {
            for (const depth of DEPTHS) {
                if (await this.#hasCompleteRange(base, head))
                    break;
                await this.#fetch([base, head], depth);
            }
            const { text } = await this.#git(["merge-base", base, head], { allowedExitCodes: [1] });
            if (!text)
                throw new Error("The card's branch shares no history with the default branch.");
            return values/* Sha */.$R.parse(text);
        });
    }
    /** If `base...head` contains a shallow commit, a better merge base may be among its missing ancestors. */
    async #hasCompleteRange(base, head) {
        const shallowCommits = new Set(await this.listShallowCommits());
        return !(0,output/* splitOutputLines */.vh)(await this.#git(["rev-list", `${base}...${head}`])).some((commit) => shallowCommits.has(commit));
    }
    async #fetch(commits, depth) {
        if (commits.length === 0)
            return;
        this.#initialization ??= (0,git_repository/* initRepository */.zY)(this.#git, this.#directory, { isBare: true });
        await this.#initialization;
        const refspecs = [...new Set(commits)].map(git_repository/* formatCommitRefspec */.R5);
        await (0,p_retry/* default */.Ay)(() => (0,git_repository/* fetchRefspecs */.Ev)(this.#git, refspecs, { depth }), { retries: 2, minTimeout: 300 });
        for (const commit of commits)
            this.#fetchedCommits.add(commit);
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/full-history.js
// Every commit and tag of the order's branches, for git in the sandbox. Old trees and blobs are fetched on demand.









// Git requests missing objects one commit at a time. These limits turn a walk through history into a few requests.
const RECENT_COMMIT_COUNT = 1_000;
const BLOB_REQUESTS_BEFORE_PATH_PREFETCH = 2;
/** A full fetch costs more the longer the history is, so it takes one request per 100 commits to trigger it. */
const MIN_BLOB_REQUESTS_BEFORE_FULL_FETCH = 40;
const COMMITS_PER_BLOB_REQUEST = 100;
const PATH_SEARCH_TIMEOUT_MS = 20 * values/* SECOND */.Z2;
class FullHistory {
    #store;
    #commits = new Set();
    #serialize = (0,p_limit/* default */.A)(1);
    #refs = null;
    #tagsFetchedAt = null;
    #treeRequestCount = 0;
    #blobRequestCount = 0;
    #fullFetchRequestCount = null;
    constructor(directory, remote, env) {
        this.#store = (0,store/* openStore */.Ch)(directory, remote, env);
    }
    /** Starts the fetch in the background. `getRefs` waits for it and throws its error. */
    startFetch(defaultBranch, tip, commits) {
        this.#refs = this.#serialize(async () => {
            await this.#fetchCommits([tip, ...commits], this.#tagsFetchedAt === tip ? [] : git_tags/* TAG_REFSPECS */.$);
            this.#tagsFetchedAt = tip;
            const listing = await this.#store.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
            const tags = (0,output/* splitOutputLines */.vh)(listing).map((line) => ({ id: line.slice(0, 40), name: line.slice(41) }));
            return { defaultBranch, tip, tags, shallowCommits: await readShallowCommits(this.#store.directory) };
        });
        this.#refs.catch(() => null);
    }
    getRefs() {
        return this.#refs ?? Promise.reject(new Error("getRefs was called before startFetch."));
    }
    addCommits(commits) {
        return this.#serialize(() => this.#fetchCommits(commits, []));
    }
    /** Fetches the objects `ids`, and those that the same git command is likely to request next. */
    fetchObjects(ids) {
        return this.#serialize(async () => {
            const missingIds = (await this.#store.inspectObjects(ids))
                .filter(({ type }) => type === "missing")
                .map(({ id }) => id);
            const [firstId] = missingIds;
            if (!firstId)
                return;
            await this.#store.ensureBlobs(missingIds);
            const [object] = await this.#store.inspectObjects([firstId]);
            try {
                if (object?.type === "tree")
                    await this.#prefetchTrees();
                if (object?.type === "blob")
                    await this.#prefetchBlobs(missingIds);
            }
            catch (error) {
                // The requested objects are present. Without the prefetch, git only needs more requests.
                if (!(error instanceof run/* GitError */.XS))
                    throw error;
            }
        });
    }
    async #fetchCommits(commits, otherRefspecs) {
        const newCommits = [...new Set(commits).difference(this.#commits)];
        await this.#store.fetchRefs([...newCommits.map(git_repository/* formatCommitRefspec */.R5), ...otherRefspecs]);
        for (const commit of newCommits)
            this.#commits.add(commit);
    }
    async #prefetchTrees() {
        this.#treeRequestCount += 1;
        if (this.#treeRequestCount === 2)
            return this.#refetch("blob:none");
        const args = ["rev-list", `--max-count=${RECENT_COMMIT_COUNT}`, "--no-commit-header", "--format=%T"];
        await this.#store.ensureBlobs((0,output/* splitOutputLines */.vh)(await this.#store.git([...args, ...this.#commits])));
    }
    async #prefetchBlobs([id, ...otherIds]) {
        this.#blobRequestCount += 1;
        if (this.#blobRequestCount === MIN_BLOB_REQUESTS_BEFORE_FULL_FETCH) {
            const commitCount = Number((await this.#store.git(["rev-list", "--count", ...this.#commits])).text);
            this.#fullFetchRequestCount = Math.max(this.#blobRequestCount, Math.ceil(commitCount / COMMITS_PER_BLOB_REQUEST));
        }
        if (this.#blobRequestCount === this.#fullFetchRequestCount)
            return this.#refetch("blob:limit=1m");
        if (this.#blobRequestCount <= BLOB_REQUESTS_BEFORE_PATH_PREFETCH || otherIds.length > 0)
            return;
        // Single blobs are what `git blame` requests: one revision of a file after the other.
        const change = (await this.#listChanges(["--max-count=1", `--find-object=${id}`])).at(0);
        if (!change)
            return;
        const revisions = await this.#listChanges(["--diff-filter=AM", "--", change.path]);
        await this.#store.ensureBlobs(revisions.filter(({ after }) => after.startsWith("100")).map(({ after }) => after.slice(-40)));
    }
    /** Git exits with 128 at the first missing tree. What it printed until then is enough for a prefetch. */
    async #listChanges(args) {
        const log = ["log", "--format=", "--raw", "-z", "--no-abbrev", "--no-renames", ...this.#commits, ...args];
        return parseRawChanges((0,output/* splitFields */.Kp)(await this.#store.git(log, { allowedExitCodes: [128], timeoutMs: PATH_SEARCH_TIMEOUT_MS })));
    }
    #refetch(filter) {
        return this.#store.refetch([...this.#commits, ...git_tags/* TAG_REFSPECS */.$], filter);
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/bare-repository.js
















/** The name of the repository of `FullHistory` in `BareRepository.relatedDirectory`. */
const HISTORY_REPOSITORY = "history";
/**
 * The worker's bare clone. The sandbox has only read-only mounts of it, so git is safe to run here. It has no working
 * tree, so no .gitattributes file affects a diff or a merge.
 */
class BareRepository {
    directory;
    /** Holds the bare repositories of the full history and of submodules. */
    relatedDirectory;
    remote;
    history;
    fullHistory;
    #git;
    #listings = new cache/* AsyncCache */.B();
    constructor(directory, remote, runnerEnv) {
        this.directory = directory;
        this.relatedDirectory = (0,external_node_path_.join)(directory, "related");
        this.remote = remote;
        this.#git = (0,run/* createGit */.lD)(directory, remote, runnerEnv);
        this.history = new ShallowHistory(directory, this.#git);
        this.fullHistory = new FullHistory((0,external_node_path_.join)(this.relatedDirectory, HISTORY_REPOSITORY), remote, runnerEnv);
    }
    fetch({ trusted, base, head, defaultBranch }) {
        this.#listings.clear();
        this.fullHistory.startFetch(defaultBranch, trusted, head ? [base, head] : [base]);
        return head
            ? this.history.ensureCommits([trusted, base, head], BRANCH_DEPTH)
            : this.history.ensureCommits([trusted, base], 1);
    }
    listFiles(tree) {
        return this.#listings.get(tree, () => (0,git_tree/* listFiles */.CS)(this.#git, tree));
    }
    /** Those of `paths` that the .gitattributes files of `tree` assign to LFS. */
    async listLfsPaths(tree, paths) {
        if (!(await (0,lfs/* usesLfs */.WM)(this.#git, await this.listFiles(tree))))
            return [];
        return (0,git_repository/* withTemporaryIndex */._8)(this.#git, this.directory, tree, (git) => (0,lfs/* listLfsPaths */._q)(git, paths));
    }
    /** Omits missing paths. A symbolic link is resolved within `commit`, and a dangling one reads as "". */
    async readTexts(commit, paths) {
        const requestedPaths = new Set(paths);
        const files = requestedPaths.size > 0 ? (await this.listFiles(commit)).filter(({ path }) => requestedPaths.has(path)) : [];
        const texts = new Map();
        for (const { path } of files) {
            const input = (0,output/* joinWithNul */.Ss)([`${commit}:${path}`]);
            const { stdout } = await this.#git(["cat-file", "--batch=%(objecttype)", "--follow-symlinks", "-z"], { input });
            texts.set(path, /^blob\n(.*)\n$/s.exec(stdout.toString())?.[1] ?? "");
        }
        return texts;
    }
    readBlobs(ids, limits) {
        return readBlobs(this.#git, ids, limits);
    }
    async listChanges(from, to) {
        return parseRawChanges((0,output/* splitFields */.Kp)(await this.#git(["diff-tree", "-r", "--raw", "-z", "--no-renames", from, to])));
    }
    /** The changed lines, as the gates read them. */
    computeDiff(from, to) {
        return (0,diff/* computeLocalDiff */.a)(this.#git, from, to);
    }
    /** In `excludedPatterns`, `*` does not match `/`. */
    async diff(from, to, excludedPatterns) {
        const config = { "core.quotePath": "false" };
        const paths = excludedPatterns.map((pattern) => `:(glob,exclude)${pattern}`);
        const args = ["diff-tree", "--patch", "--find-renames", from, to, "--", ...paths];
        return (await this.#git(args, { config, env: { GIT_LITERAL_PATHSPECS: "0" } })).stdout.toString();
    }
    /** Returns `tree` with `entries` added, replaced or deleted. */
    async withEntries(tree, entries) {
        if (entries.length === 0)
            return tree;
        return (0,git_repository/* withTemporaryIndex */._8)(this.#git, this.directory, tree, async (git) => {
            await git(["update-index", "-z", "--index-info"], { input: (0,output/* joinWithNul */.Ss)(entries.map(formatIndexInfo)) });
            return values/* Sha */.$R.parse((await git(["write-tree"])).text);
        });
    }
    /** The history back to the merge base must have been fetched. */
    async merge(ours, theirs) {
        const { tree, conflicts } = await (0,merge/* runMergeTree */.Kb)(this.#git, ours, theirs);
        return { tree, conflicts };
    }
    /** Applies the change from the tree `before` to the tree `after` on top of `onto`. */
    async applyChange(onto, before, after) {
        if (onto === before)
            return { tree: after, conflicts: [] };
        return this.merge(...(await (0,merge/* writeMergeSides */.QD)(this.#git, before, onto, after)));
    }
    /** Imports the bundle of an earlier result, and returns its commit's parents. */
    async unbundle({ commit, bundle }) {
        const pack = (0,git_pack/* extractPack */.F)(bundle);
        (0,git_pack/* measurePack */.I)(pack);
        const header = new TextDecoder().decode(bundle.subarray(0, bundle.length - pack.length));
        const prerequisites = Array.from(header.matchAll(/^-([0-9a-f]{40})/gm), ([, id]) => values/* Sha */.$R.parse(id));
        await this.history.ensureCommits(prerequisites.slice(0, 2), 1);
        await this.#git(["index-pack", "--stdin", "--fix-thin", "--fsck-objects"], { input: pack });
        const [first, second] = (await (0,commits/* readCommit */.kN)(this.#git, commit)).parents;
        if (!first)
            throw new Error(`The bundled commit ${commit} has no parent.`);
        const parents = second ? [first, second] : [first];
        await Promise.all([this.history.ensureCommits(parents, 1), this.fullHistory.addCommits(parents)]);
        return parents;
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/private-git.js
// The worker's git commands in a checkout. They run in the sandbox, because the checkout is untrusted, with a git
// directory, a HOME and an environment that repository code cannot modify.


const MOUNT_POINTS = {
    objects: "/shipboard/objects",
    /** git-lfs looks for objects beside each alternate object directory. */
    lfs: "/shipboard/lfs",
    relatedRepositories: "/shipboard/repositories",
    historySocket: "/shipboard/history.sock",
    git: "/shipboard/git",
};
/** The subdirectories of a checkout. Repository code can access `work` and `home`. */
const getCheckoutPaths = (directory) => ({
    work: (0,external_node_path_.join)(directory, "work"),
    home: (0,external_node_path_.join)(directory, "home"),
    git: (0,external_node_path_.join)(directory, "git"),
});
/** Git rejected the state of the checkout, for example a file that its encoding or filter cannot convert. */
class FatalGitError extends Error {
    name = "FatalGitError";
}
const GIT_FATAL_EXIT_CODE = 128;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** In a UTF-8 locale, bash's `read` takes the NUL after a name that is not UTF-8 as part of a character. */
const BYTE_LOCALE = "LC_ALL=C";
const PRIVATE_ENV = {
    GIT_DIR: MOUNT_POINTS.git,
    GIT_WORK_TREE: ".",
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
};
function createPrivateGit(sandbox, directory, repositoryBinds) {
    const paths = getCheckoutPaths(directory);
    return async (script, { args = [], input = "", binds = [], writes = false } = {}) => {
        const { code, stdout, stderr, truncated } = await sandbox.run({
            argv: ["bash", "-euo", "pipefail", "-c", `${BYTE_LOCALE}\n${script}`, "shipboard", ...args],
            checkout: { path: paths.work, writable: writes },
            binds: [...repositoryBinds, { from: paths.git, to: MOUNT_POINTS.git, writable: true }, ...binds],
            env: PRIVATE_ENV,
            input,
            timeoutMs: 15 * values/* MINUTE */.pY,
            maxOutputBytes: MAX_OUTPUT_BYTES,
        });
        if (code !== 0) {
            const message = `Git could not work on the checkout: ${stderr.trim().slice(-2_000)}`;
            throw code === GIT_FATAL_EXIT_CODE ? new FatalGitError(message) : new Error(message);
        }
        if (truncated)
            throw new Error("The checkout holds too many new files. Add build output to .gitignore.");
        return stdout;
    };
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/remote-helper.js
// The remote `origin` of a checkout, as a read-only git remote helper (gitremote-helpers(7)) on a unix socket.
// The worker fetches requested objects into a directory that the checkout borrows, so the sandbox needs neither the
// token nor a network nor a writable .git.





/** About 190,000 objects in one request. */
const MAX_REQUEST_BYTES = 16 * 2 ** 20;
const MAX_CONNECTION_COUNT = 32;
const CLIENT_SCRIPT = `const socket = require("node:net").connect("${MOUNT_POINTS.historySocket}");` +
    'process.stdin.pipe(socket).on("close", () => process.exit()).pipe(process.stdout)';
/** Git runs `git remote-<vcs>`, which an alias can define. `env -i` removes the command's NODE_OPTIONS. */
const REMOTE_HELPER_CONFIG = {
    "remote.origin.vcs": "shipboard",
    "alias.remote-shipboard": `!/usr/bin/env -i '${process.execPath.replaceAll("'", "'\\''")}' -e '${CLIENT_SCRIPT}'`,
    "remote.origin.promisor": "true",
    "remote.origin.partialCloneFilter": "blob:none",
};
async function serveRemoteHelper(history, log) {
    const server = (0,external_node_net_.createServer)((socket) => {
        socket.on("error", () => socket.destroy());
        handleCommands(socket, history)
            .catch((error) => log.info(`A fetch for git in the sandbox failed: ${(0,errors/* getErrorMessage */.u)(error)}`))
            .finally(() => socket.destroySoon());
    });
    const listener = await listenOnPrivateSocket(server);
    server.maxConnections = MAX_CONNECTION_COUNT;
    server.unref();
    return listener;
}
async function handleCommands(socket, history) {
    const lines = (0,external_node_readline_.createInterface)({ input: socket });
    socket.on("close", () => lines.close());
    socket.on("data", () => socket.bytesRead > MAX_REQUEST_BYTES && socket.destroy());
    const requestedIds = [];
    let isListed = false;
    for await (const line of lines) {
        const id = /^fetch ([0-9a-f]{40}) /.exec(line)?.[1];
        if (id) {
            requestedIds.push(id);
        }
        else if (line === "" && requestedIds.length > 0) {
            await history.fetchObjects(requestedIds.splice(0));
            socket.write("\n");
        }
        else if (line === "capabilities") {
            socket.write("fetch\noption\n\n");
        }
        else if (line.startsWith("option ")) {
            // The history is complete, so `--depth` and `--filter` have nothing to change.
            socket.write("ok\n");
        }
        else if (line === "list" && !isListed) {
            isListed = true;
            socket.write(await formatRefs(history));
        }
        else {
            return;
        }
    }
}
async function formatRefs(history) {
    const { defaultBranch, tip, tags } = await history.getRefs();
    const branch = `refs/heads/${defaultBranch}`;
    return [`@${branch} HEAD`, `${tip} ${branch}`, ...tags.map(({ id, name }) => `${id} ${name}`), "", ""].join("\n");
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/git-directory.js
// The files of a checkout's .git directory, as text.


/** git-lfs copies objects from beside the alternates into `lfs.storage`, which must be writable in any checkout. */
const SANDBOX_LFS_CONFIG = {
    ...lfs/* LFS_FILTER */.Zn,
    "lfs.storage": "/tmp/shipboard-lfs",
    "lfs.skipDownloadErrors": "true",
    "lfs.transfer.maxRetries": "1",
};
const quoteConfigValue = (text) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
const formatConfig = (config) => Object.entries(config)
    .map(([key, value]) => {
    const [section, ...rest] = key.split(".");
    const name = rest.pop();
    const subsection = rest.length > 0 ? ` ${quoteConfigValue(rest.join("."))}` : "";
    return `[${section}${subsection}]\n\t${name} = ${quoteConfigValue(value)}\n`;
})
    .join("");
/** For every repository in a checkout, the private one included. */
const getBaseConfig = (hasLfs) => ({
    "core.repositoryFormatVersion": "0",
    "user.name": "Shipboard",
    "user.email": "shipboard@localhost",
    ...(hasLfs && SANDBOX_LFS_CONFIG),
});
const getOriginConfig = (url, defaultBranch) => ({
    "remote.origin.url": url,
    "remote.origin.fetch": "+refs/heads/*:refs/remotes/origin/*",
    [`branch.${defaultBranch}.remote`]: "origin",
    [`branch.${defaultBranch}.merge`]: `refs/heads/${defaultBranch}`,
    ...REMOTE_HELPER_CONFIG,
});
/** The default branch is also a local branch, because `nx affected`, `turbo` and `changeset` compare with `main`. */
const formatPackedRefs = ({ defaultBranch, tip, tags }) => [{ id: tip, name: `refs/heads/${defaultBranch}` }, { id: tip, name: `refs/remotes/origin/${defaultBranch}` }, ...tags]
    .map(({ id, name }) => `${id} ${name}\n`)
    .join("");

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/untracked.js
/**
 * Shell functions for `Checkout.git` that describe what `setup` left outside the tracked files.
 *
 * `list_untracked` prints NUL-separated paths, those inside submodules included. `export_filters` copies the filter
 * drivers of the checkout's .git/config to ~/.gitconfig, so that they are archived with HOME.
 */
const SETUP_OUTPUT_FUNCTIONS = `
list_untracked() {
  git ls-files -z --others --directory
  git ls-files -z --stage | sed -zn 's/^160000 [^\\t]*\\t//p' | while IFS= read -rd '' path; do
    [ -e "$path/.git" ] || continue
    (cd "./$path"; unset GIT_DIR GIT_WORK_TREE; list_untracked) |
      while IFS= read -rd '' inner; do printf '%s/%s\\0' "$path" "$inner"; done
  done
}
list_filters() {
  { git config -z --file "$1" --get-regexp '^filter\\.' || true; } | sed -z '/^filter\\.lfs\\./d'
}
copy_filters() {
  list_filters "$1" | while IFS= read -rd '' entry; do
    git config --file "$2" --replace-all "\${entry%%$'\\n'*}" "\${entry#*$'\\n'}"
  done
}
export_filters() { copy_filters .git/config ~/.gitconfig; }`;

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/checkout.js









const createCheckoutStart = (commit) => ({ tree: commit, parents: [commit] });
const SETUP_ARCHIVE = "/shipboard/setup.tar";
/** Inside the checkout, because an agent's file tools can access nothing else. */
const DIFF_FILE = ".git/shipboard.diff";
// Tracked files are written after the output of `setup`, so that their modification times mark that output as stale.
const POPULATE_SCRIPT = `
mkdir -p "$GIT_DIR/objects/info" "$GIT_DIR/refs"
echo ${MOUNT_POINTS.objects} > "$GIT_DIR/objects/info/alternates"
echo "ref: refs/heads/work" > "$GIT_DIR/HEAD"
printf %s "$2" > "$GIT_DIR/config"
if [ -f ${SETUP_ARCHIVE} ]; then tar -xf ${SETUP_ARCHIVE} -C /shipboard --no-same-owner; fi
git read-tree --reset -u "$1"`;
// The checkout gets a .git of its own, with the full history. Without the index, read-tree writes every file again,
// which changed attributes require.
const SWITCH_SCRIPT = `
tree=$1 head=$2 merge_head=$3 default_branch=$4 private_config=$5 config=$6 private_shallow=$7 shallow=$8
printf %s "$private_config" > "$GIT_DIR/config"
changed_attributes=$(git diff-index --cached --name-only "$tree" -- ':(glob)**/.gitattributes')
git read-tree --reset -u "$tree"
if [ -n "$changed_attributes" ]; then rm "$GIT_DIR/index"; git read-tree --reset -u "$tree"; fi
cp -a "$GIT_DIR" .git
if [ -n "$private_shallow" ]; then echo "$private_shallow" > "$GIT_DIR/shallow"; fi
if [ -n "$shallow" ]; then echo "$shallow" > .git/shallow; fi
mkdir -p .git/refs/heads .git/refs/remotes/origin .git/hooks .git/info
echo ${MOUNT_POINTS.relatedRepositories}/${HISTORY_REPOSITORY}/objects >> .git/objects/info/alternates
cat > .git/packed-refs
echo "ref: refs/remotes/origin/$default_branch" > .git/refs/remotes/origin/HEAD
echo "$head" > .git/refs/heads/work
if [ -n "$merge_head" ]; then echo "$merge_head" > .git/MERGE_HEAD; fi
printf %s "$config" > .git/config`;
const POPULATE_SUBMODULES_SCRIPT = `
unset GIT_DIR GIT_WORK_TREE
read_fields() { for name; do IFS= read -rd '' "$name" || return; done; }
while read_fields path parent_path repository commit config parent_config; do
  git_directory="./$path/.git"
  mkdir -p "$git_directory/objects/info" "$git_directory/refs"
  echo "$repository/objects" > "$git_directory/objects/info/alternates"
  if [ -f "$repository/shallow" ]; then cp "$repository/shallow" "$git_directory"; fi
  echo "$commit" > "$git_directory/HEAD"
  printf %s "$config" > "$git_directory/config"
  printf %s "$parent_config" >> "./$parent_path/.git/config"
  git -C "./$path" read-tree --reset -u "$commit" < /dev/null
done`;
const ADOPT_FILTERS_SCRIPT = `${SETUP_OUTPUT_FUNCTIONS}
copy_filters ~/.gitconfig "$GIT_DIR/config"
copy_filters .git/config "$GIT_DIR/config"
list_filters "$GIT_DIR/config"`;
/** With HOME mounted, git would otherwise read the ignore and attributes files in ~/.config/git. */
const formatPrivateConfig = (hasLfs) => formatConfig({ ...getBaseConfig(hasLfs), "core.excludesFile": "/dev/null", "core.attributesFile": "/dev/null" });
const listSubmoduleFields = (submodule) => {
    const { name, path, parentPath, url, commit, repositoryName, hasLfs } = submodule;
    return [
        ...[path, parentPath, `${MOUNT_POINTS.relatedRepositories}/${repositoryName}`, commit],
        formatConfig({ ...getBaseConfig(hasLfs), "remote.origin.url": url }),
        formatConfig({ [`submodule.${name}.url`]: url, [`submodule.${name}.active`]: "true" }),
    ];
};
/** A working tree and a HOME. After `switchTo`, nothing outside the sandbox may read either. */
class Checkout {
    paths;
    git;
    /** The read-only mounts that git needs in this checkout. */
    binds;
    #sandbox;
    #directory;
    #hasCustomFilters = false;
    constructor(sandbox, directory, binds) {
        this.#sandbox = sandbox;
        this.#directory = directory;
        this.paths = getCheckoutPaths(directory);
        this.binds = binds;
        this.git = createPrivateGit(sandbox, directory, binds);
    }
    /** The additional mounts of a private git command that runs filter drivers, which can be installed in HOME. */
    get filterBinds() {
        return this.#hasCustomFilters ? [this.writableHome] : [];
    }
    get writableHome() {
        return { from: this.paths.home, to: types/* SANDBOX_PATHS */.B.home, writable: true };
    }
    /** Writes the files. It is the slow path, and can run in advance for a similar `tree`. */
    async populate(tree, setupArchive, hasLfs) {
        await Promise.all(Object.values(this.paths).map((path) => (0,promises_.mkdir)(path, { recursive: true })));
        const binds = setupArchive ? [{ from: setupArchive, to: SETUP_ARCHIVE }, this.writableHome] : [];
        await this.git(POPULATE_SCRIPT, { args: [tree, formatPrivateConfig(hasLfs)], binds, writes: true });
    }
    async switchTo({ tree, parents: [head, mergeHead] }, metadata) {
        const { url, refs, hasLfs, submodules, privateShallowCommits } = metadata;
        // The index was written in another mount, where inode numbers and owners can differ.
        const config = {
            ...getBaseConfig(hasLfs),
            "core.checkStat": "minimal",
            ...getOriginConfig(url, refs.defaultBranch),
        };
        const args = [
            ...[tree, head, mergeHead ?? "", refs.defaultBranch, formatPrivateConfig(hasLfs), formatConfig(config)],
            ...[privateShallowCommits.join("\n"), refs.shallowCommits.join("\n")],
        ];
        await this.git(SWITCH_SCRIPT, { args, input: formatPackedRefs(refs), writes: true });
        if (submodules.length === 0)
            return;
        await this.git(POPULATE_SUBMODULES_SCRIPT, {
            input: (0,output/* joinWithNul */.Ss)(submodules.flatMap(listSubmoduleFields)),
            writes: true,
        });
    }
    /** Makes the private git use the filter drivers that `setup` and `prepare` configured. Call it before an agent runs. */
    async adoptFilters() {
        this.#hasCustomFilters = (await this.git(ADOPT_FILTERS_SCRIPT, { binds: [this.writableHome] })) !== "";
    }
    async addDiff(diff) {
        await this.git(`cat > ${DIFF_FILE}`, { input: diff, writes: true });
    }
    /** An engine has its own HOME, so each entry of this one is mounted into it. Symbolic links are omitted, because a mount follows them. */
    async listHomeBinds(writable) {
        const entries = await (0,promises_.readdir)(this.paths.home, { withFileTypes: true });
        return entries
            .filter((entry) => (entry.isDirectory() || entry.isFile()) && !(0,engines/* isEngineHomeEntry */.Oc)(entry.name))
            .map(({ name }) => ({ from: (0,external_node_path_.join)(this.paths.home, name), to: `${types/* SANDBOX_PATHS */.B.home}/${name}`, writable }));
    }
    /** Runs in the sandbox, so that no symbolic link can lead outside. Some tools create read-only directories. */
    async removeFiles() {
        await this.#sandbox.run({
            argv: ["sh", "-c", "chmod -R u+rwX .; rm -rf work home git"],
            checkout: { path: this.#directory, writable: true },
            timeoutMs: 600_000,
        });
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/commands.js
// The repository's own commands: `setup`, `prepare`, checks and criteria.



const MAX_LOG_LINE_COUNT = 5_000;
const getNetwork = ({ hosts, settings, log }) => ({
    hosts,
    ports: settings.ports,
    registries: settings.registries,
    onRefused: (host) => log.warning(`The sandbox refused ${host}. If it is needed, add it to sandbox.allow.`),
});
/** `label` prefixes each log line, to distinguish concurrent commands. */
async function runCommand(context, checkout, command, label, { env, binds = [] } = {}) {
    const { sandbox, settings, log, signal } = context;
    signal.throwIfAborted();
    log.info(`${label} $ ${command}`);
    const startedAt = performance.now();
    let lineCount = 0;
    const result = await sandbox.run({
        argv: ["bash", "-eo", "pipefail", "-c", command],
        checkout: { path: checkout.paths.work, writable: true },
        home: checkout.paths.home,
        binds: [...checkout.binds, ...binds.map(({ from, to }) => ({ from, to }))],
        env: { ...settings.env, ...env },
        network: getNetwork(context),
        timeoutMs: settings.commandTimeout,
        signal,
        onLine(line) {
            lineCount += 1;
            if (lineCount <= MAX_LOG_LINE_COUNT)
                log.info(`${label} | ${(0,characters/* truncate */.xv)(line, 2_000)}`);
        },
    });
    signal.throwIfAborted();
    const milliseconds = Math.round(performance.now() - startedAt);
    const passed = result.code === 0;
    const exitMessage = result.exitReason === "timed-out"
        ? `Stopped after ${(0,pretty_ms/* default */.A)(settings.commandTimeout)}, the limit for one command.`
        : `Exit code ${result.code}.`;
    const { refused, used } = result.hosts;
    const rejectedHostsMessage = refused.length > 0 ? `\nThe sandbox refused: ${(0,characters/* truncate */.xv)(refused.join(", "), 1_000)}.` : "";
    const output = passed ? "" : `${(0,logs/* getLogTail */.BY)(result.output)}\n${exitMessage}${rejectedHostsMessage}`.trimStart();
    if (lineCount > MAX_LOG_LINE_COUNT)
        log.info(`${label}: ${lineCount - MAX_LOG_LINE_COUNT} more lines are left out.\n${output}`);
    log.info(`${label}: ${passed ? "passed" : "failed"} in ${(0,pretty_ms/* default */.A)(milliseconds)}`);
    const run = { command: (0,characters/* truncate */.xv)(command, 10_000), passed, milliseconds, output };
    return { run, hosts: used };
}
const formatFailedRun = ({ command, output }) => `$ ${command}\n${output}`;

;// CONCATENATED MODULE: ./build/compiled/worker/steps/prepare-checkout.js




async function runForFailure({ commandContext }, checkout, command, label) {
    const { run } = await runCommand(commandContext, checkout, command, label);
    return run.passed ? null : run;
}
/** Reruns `setup` if the dependencies of `tree` differ from the default branch's. Returns the run if it failed. */
async function installDependencies(context, checkout, tree) {
    const { setup } = context.order.settings;
    return setup && (await context.workspace.isStale(tree, setup))
        ? runForFailure(context, checkout, setup, "setup")
        : null;
}
/** Returns the run if it failed. */
async function runPrepareCommand(context, checkout) {
    const command = context.order.settings.prepare;
    return command ? runForFailure(context, checkout, command, "prepare") : null;
}
async function createSandboxSpec({ order, commandContext }, checkout, writable) {
    return {
        checkout: { path: checkout.paths.work, writable },
        binds: [...checkout.binds, ...(await checkout.listHomeBinds(writable))],
        env: order.settings.env,
        // Read-only agents can run concurrently, as in an audit, so they must not reach a shared database.
        ...(writable && { network: getNetwork(commandContext) }),
    };
}
const formatPreparationFailure = (run) => `Preparing the checkout failed:\n${wrapUntrusted("log", "output", formatFailedRun(run))}`;
/** For a step with one agent. If the card's changes break `setup` or `prepare`, `note` tells the agent the error. */
async function prepareAgent(context, start) {
    const prepareCheckout = async () => {
        const checkout = await context.workspace.createCheckout(start);
        const failedRun = (await installDependencies(context, checkout, start.tree)) ?? (await runPrepareCommand(context, checkout));
        if (failedRun && start.tree === context.order.base) {
            throw new Error(`This fails before the card has changed anything.\n${formatFailedRun(failedRun)}`);
        }
        return { checkout, note: failedRun && formatPreparationFailure(failedRun) };
    };
    const [[agent], prepared] = await settleAll([context.getAgents(), prepareCheckout()]);
    if (!agent)
        throw new Error("The order names no agent.");
    context.workspace.fillSpare(context.order);
    return { agent, ...prepared };
}
/** For a step with one read-only agent. It checks out the order's `head`, or else its `base`. */
async function prepareReadOnlyAgent(context) {
    const commit = context.order.head ?? context.order.base;
    const { agent, checkout, note } = await prepareAgent(context, createCheckoutStart(commit));
    return { agent, commit, sandboxSpec: await createSandboxSpec(context, checkout, false), note };
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/audit.js












const AuditAnswer = answers/* ReviewAnswer */.N7.pick({ findings: true, notReviewed: true, planted: true });
const MAX_GAP_COUNT = 30;
function formatAreaNote({ index, area }, areaCount) {
    const rest = area.length > MAX_PATH_COUNT ? [`and so on, in the order of their names, up to ${area.at(-1)}`] : [];
    const parts = wrapUntrusted("area", "output", [...area.slice(0, MAX_PATH_COUNT), ...rest].join("\n"));
    return `Audit area ${index + 1} of ${areaCount}. A final / covers a directory, and * the files directly in one:\n${parts}`;
}
/** Keeps the valid findings of the last well-formed answer, so that one invalid citation does not fail the pass. */
async function runPass(context, sandboxSpec, pass, areaCount) {
    const validAnswers = [];
    const validate = async ({ findings, notReviewed }) => {
        const invalidCitations = await validateCitations(context.repository, context.order.base, findings);
        const locations = [...invalidCitations.keys()].map(({ file, line }) => `${file}:${line}`).join(", ");
        const dropped = invalidCitations.size > 0 ? [(0,characters/* truncate */.xv)(`Findings were dropped for citing no real line: ${locations}`, 1_000)] : [];
        validAnswers.push({
            findings: await normalizeCitations(context.repository, context.order.base, findings),
            notReviewed: [...dropped, ...notReviewed].slice(0, MAX_GAP_COUNT),
        });
        return [...invalidCitations.values()];
    };
    const request = {
        schema: AuditAnswer,
        validate,
        rules: [],
        titles: { card: "The milestone that asks for the audit:", plan: null },
        sandboxSpec,
        notes: [formatAreaNote(pass, areaCount)],
        passIndex: pass.index,
    };
    const result = await runAgentWithRetry(context, pass.agent, request).catch((error) => ({
        outcome: toFailure(error),
    }));
    const answer = validAnswers.at(-1);
    return answer ? { answer } : result;
}
function toPassEntry({ agent, area }, result) {
    const scope = { role: agent.role, area: (0,characters/* truncate */.xv)(area.join(", "), 400) };
    if ("answer" in result)
        return { ...scope, ...result.answer, cutShort: null };
    const { status, detail = status } = describeCommonOutcome(result.outcome);
    return { ...scope, findings: [], notReviewed: [], cutShort: (0,characters/* truncate */.xv)((0,logs/* redactSecrets */.fp)(detail, [agent.secret]), 1_000) };
}
async function runAuditStep(context) {
    const { order, repository, workspace, signal } = context;
    const [agents, files, source, preamble] = await settleAll([
        context.getAgents(),
        repository.listFiles(order.base),
        workspace.createSourceCheckout(order.base),
        readBuiltInPrompt("shared/audit"),
    ]);
    const byRole = [...Map.groupBy(agents, ({ role }) => role).values()];
    const paths = files.map(({ path }) => path);
    const areas = partitionIntoAreas(paths, Math.min(...byRole.map((roleAgents) => roleAgents.length)));
    const passes = areas.flatMap((area, index) => byRole
        .flatMap((roleAgents) => roleAgents[index] ?? [])
        .map((agent) => ({
        index,
        area,
        agent: { ...agent, session: undefined, prompts: { ...agent.prompts, preamble } },
    })));
    const sandboxSpec = await createSandboxSpec(context, source, false);
    const passResults = await settleAll(passes.map(async (pass) => ({ pass, result: await runPass(context, sandboxSpec, pass, areas.length) })));
    signal.throwIfAborted();
    if (passResults.some(({ result }) => "answer" in result))
        return {
            kind: "audited",
            audit: { passes: passResults.map(({ pass, result }) => toPassEntry(pass, result)) },
        };
    return (getMostSevereOutcome(passResults.map(({ result }) => result)) ??
        createFailure("The repository has no files to audit.", true));
}
const auditStep = {
    run: runAuditStep,
    describe(outcome) {
        if (outcome.kind !== "audited")
            return undefined;
        const { passes } = outcome.audit;
        const findings = passes.flatMap((pass) => pass.findings.map(formatFindingLine));
        const gaps = passes.flatMap(({ role, area, cutShort }) => (cutShort ? `${role}, ${area}: ${cutShort}` : []));
        return { status: `audited, findings: ${findings.length}`, detail: [...gaps, ...findings].join("\n") };
    },
};

// EXTERNAL MODULE: ./build/compiled/gates/work.js
var work = __webpack_require__(17136);
// EXTERNAL MODULE: ./build/compiled/text/format.js
var format = __webpack_require__(73961);
// EXTERNAL MODULE: ./build/compiled/gates/changelog-files.js
var changelog_files = __webpack_require__(27577);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/changelog-notes.js
// Prompt text about the records that a repository maintains: changelog, decisions, docs and progress.


const REQUIRED_WHEN = {
    changelog: "if users of the project will notice the change",
    decision: "if it makes a lasting choice between real alternatives",
    docs: "if it makes a page untrue or incomplete; list those pages in `files`",
    progress: "if it finishes work that is listed there, or leaves work for later",
};
async function readMaintainedRecords({ order, repository }) {
    const commit = order.head ?? order.base;
    const [files, texts] = await Promise.all([repository.listFiles(commit), repository.readTexts(commit, [changelog_files/* CHANGELOG */.L5])]);
    return (0,changelog_files/* listKeptRecords */["do"])(files.map(({ path }) => path), texts.get(changelog_files/* CHANGELOG */.L5) ?? "", order.settings);
}
const formatMaintainedRecordsNote = (maintainedKinds) => formatBulletList("This repository keeps records. Name in `records` those that the change owes, and no others: code checks that " +
    "each is written. Only docs need an entry in `files`.", maintainedKinds.map((kind) => `\`${kind}\`: ${changelog_files/* records */.V0[kind].description}, ${REQUIRED_WHEN[kind]}`));
function formatRequiredRecordsNote({ card, plan }) {
    const instructions = {
        changelog: "Add it among the unreleased changes, and leave the other entries as they are.",
        decision: "Give the context, the choice, the alternatives and what follows from it. Name the file " +
            `${card}-<subject>.md, by this card's number: another card may take the next number of a series.`,
        docs: "Change the pages that the plan lists.",
        progress: "Add what is done and what is left, and leave the other entries as they are.",
    };
    return formatBulletList("The plan owes these records, in the form that the repository already uses. You may write them whether or not " +
        "`files` lists them, docs aside, and code checks that each is there:", (plan?.records ?? []).map((kind) => `${changelog_files/* records */.V0[kind].description}. ${instructions[kind]}`));
}

;// CONCATENATED MODULE: ./build/compiled/worker/agent/rules.js

const formatInlineList = (title, items) => items.length > 0 ? `${title} ${items.join(", ")}` : null;
const formatPathRules = (settings) => [
    formatInlineList("Protected paths, which no card may change:", settings.protected),
    formatInlineList("Generated paths:", (0,changelog_files/* listGeneratedPaths */.ar)(settings)),
];
const formatQuestionRule = ({ questions }) => questions === 0 ? "Ask no questions." : `Ask at most ${questions} question${questions === 1 ? "" : "s"}.`;

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/build-start.js
// The initial tree of a build step: the card's branch, merged with its base and with unpushed work, as the order specifies.


async function mergeParents(repository, [first, second]) {
    if (!second)
        return { tree: first, conflicts: [] };
    await repository.history.findMergeBase(second, first);
    return repository.merge(first, second);
}
async function applyUnpushedWork(repository, order, start, work) {
    // The changes of `work` are relative to its own parents, which can differ from the branch's current head.
    const originalStart = await mergeParents(repository, await repository.unbundle(work));
    const changes = await repository.listChanges(originalStart.tree, work.commit);
    const paths = changes.map(({ path }) => path);
    const { generated, protected: protectedPatterns } = order.settings;
    const allowed = [...(order.plan?.files ?? []), ...originalStart.conflicts];
    const dropped = new Set([
        ...(0,gates_files/* listUnplannedPaths */.Su)(paths, allowed, generated),
        ...(0,gates_files/* listProtectedPaths */.HO)(paths, protectedPatterns),
    ]);
    const allowedChanges = changes.filter(({ path }) => !dropped.has(path));
    const { tree, conflicts } = await repository.applyChange(start.tree, originalStart.tree, await repository.withEntries(originalStart.tree, allowedChanges));
    const rewrittenPaths = new Set(allowedChanges.map(({ path }) => path));
    const unresolvedConflicts = [...start.conflicts.filter((path) => !rewrittenPaths.has(path)), ...conflicts];
    return {
        ...start,
        tree,
        conflicts: unresolvedConflicts,
        carried: allowedChanges.length > 0 ? "taken" : "nothing",
        dropped: [...dropped],
    };
}
/** `unpushedWork` is "gone" if its artifact was deleted. */
async function prepareBuildStart(repository, order, unpushedWork, log) {
    const { head, base } = order;
    const parents = head && order.merge ? [head, base] : [head ?? base];
    const { tree, conflicts } = await mergeParents(repository, parents);
    const start = {
        parents,
        tree,
        conflicts,
        parentTree: tree,
        parentConflicts: conflicts,
        carried: "nothing",
        dropped: [],
    };
    if (unpushedWork === null)
        return start;
    if (unpushedWork === "gone")
        return { ...start, carried: "lost" };
    try {
        return await applyUnpushedWork(repository, order, start, unpushedWork);
    }
    catch (error) {
        log.warning(`The unpushed work cannot be used: ${(0,errors/* getErrorMessage */.u)(error)}`);
        return { ...start, carried: "lost" };
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/setup-outputs.js
// Separates the agent's changes from the output of `setup` and `prepare`.

/** `before` was read just before the agent ran, and `current` after it. */
function excludeSetupOutputs(before, current, { files, generated }) {
    const plannedPaths = new Set(files);
    const setupCreatedPaths = new Set(before.created);
    const setupChanges = new Map(before.changed.map(({ path, after }) => [path, after]));
    const isPlanned = (path, entries) => (0,gates_files/* listUnplannedPaths */.Su)([path], entries, []).length === 0;
    // An agent that installs or builds again adds more output to a directory that `setup` created.
    const isInSetupDirectory = (path) => before.untrackedDirectories.some((directory) => {
        if (!path.startsWith(directory))
            return false;
        const nestedEntries = files.filter((entry) => entry.startsWith(directory));
        return nestedEntries.length === 0 || !isPlanned(path, nestedEntries);
    });
    // A file that `setup` regenerated cannot be distinguished from one that the agent regenerated.
    const isExpectedChange = (path) => plannedPaths.has(path) || (!(0,gates_files/* isLockfile */.em)(path) && (0,gates_files/* listUnplannedPaths */.Su)([path], [], generated).length === 0);
    const isNewWork = (path) => plannedPaths.has(path) || !(setupCreatedPaths.has(path) || isInSetupDirectory(path));
    return {
        changed: [
            ...current.changed.filter(({ path, after }) => setupChanges.get(path) !== after || isExpectedChange(path)),
            ...current.staged.filter(({ path }) => isNewWork(path)),
        ],
        created: current.created.filter(isNewWork),
    };
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/selection.js
// Decides which of an agent's changes are committed.



const quotePath = (path) => JSON.stringify(path.toWellFormed());
/** `before` was read just before the agent ran, and `after` after it. */
function selectChanges(before, after, scope) {
    const work = excludeSetupOutputs(before, after, scope);
    const submodules = new Set(after.submodules);
    // The pipeline cannot upload an LFS object. Deleting a pointer needs none.
    const writtenPaths = [...work.changed.filter((entry) => !isDeleted(entry)).map(({ path }) => path), ...work.created];
    const lfsPaths = new Set(writtenPaths).intersection(new Set(after.lfsPaths));
    const isSupported = (path) => !submodules.has(path) && !lfsPaths.has(path);
    const changed = work.changed.filter(({ path }) => isSupported(path));
    const created = work.created.filter(isSupported);
    const committedPaths = [...changed.map(({ path }) => path), ...created];
    const skippedPaths = [...new Set(after.skipped).difference(new Set(before.skipped))];
    const isOmitted = (entry) => {
        const isCovered = (0,gates_files/* createPlanMatcher */.ae)([entry, `${entry}/`]);
        return skippedPaths.some(isCovered) && !committedPaths.some(isCovered);
    };
    const isPlanned = (0,gates_files/* createPlanMatcher */.ae)(scope.files);
    const nestedRepositories = [
        ...new Set(after.nestedRepositories).difference(new Set(before.nestedRepositories)),
    ].filter((directory) => isPlanned(directory) || scope.files.some((entry) => entry.startsWith(directory)));
    return {
        changed,
        created,
        unsupported: [
            ...[...submodules.difference(new Set(before.submodules))].map((path) => `You changed the submodule ${quotePath(path)}, and a card cannot do that. Undo that change.`),
            ...[...lfsPaths].map((path) => `${quotePath(path)} is stored in Git LFS, and a card cannot change LFS files. Undo that change.`),
        ],
        omitted: [...new Set([...scope.files.filter(isOmitted), ...nestedRepositories])],
    };
}

// EXTERNAL MODULE: ./build/compiled/gates/external-content.js
var external_content = __webpack_require__(13118);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/path-encoding.js
// A file name is any sequence of bytes. In a name that is not UTF-8, each byte above 127 becomes a lone surrogate, as in
// Python's `surrogateescape`, so that the name returns to git unchanged.

const SURROGATE_OFFSET = 0xdc00;
const shiftCharacters = (text, pattern, offset) => text.replace(pattern, (character) => String.fromCharCode(character.charCodeAt(0) + offset));
/** Splits NUL-terminated fields. */
const decodePaths = (bytes) => bytes
    .toString("latin1")
    .split("\0")
    .slice(0, -1)
    .map((field) => {
    const raw = Buffer.from(field, "latin1");
    return (0,external_node_buffer_.isUtf8)(raw) ? raw.toString() : shiftCharacters(field, /[\x80-\xff]/g, SURROGATE_OFFSET);
});
const encodePaths = (fields) => Buffer.concat(fields.map((field) => field.isWellFormed()
    ? Buffer.from(`${field}\0`)
    : Buffer.from(`${shiftCharacters(field, /[\udc80-\udcff]/g, -SURROGATE_OFFSET)}\0`, "latin1")));

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/working-tree-status.js
// Computes what `git add --all` would stage in a checkout, without trusting the checkout's own git configuration.




const CLEAN_STATUS = {
    ...{ changed: [], staged: [], created: [], untrackedDirectories: [] },
    ...{ submodules: [], lfsPaths: [], skipped: [], nestedRepositories: [] },
};
/** A staged blob is only in the checkout's own object directory. The dispatcher verifies every object's hash. */
const READ_STAGED_OBJECTS = `
if [ -d .git/objects ]; then export GIT_ALTERNATE_OBJECT_DIRECTORIES="$PWD/.git/objects"; fi`;
// Arguments: the start tree, then the plan's entries. The copy of the index keeps its modification time, by which git
// decides which files it must read again. No path is empty, so an empty field ends each list.
//
// `restore_unedited INDEX TREE PATHSPEC...` handles blobs that were committed without normalization, such as CRLF under
// `text`. Cleaning such a file yields another blob although nobody edited it, so it keeps its blob of TREE if its bytes
// equal what INDEX checks out. Staging a planned file normalizes it, except that it never moves a file into LFS.
const STATUS_SCRIPT = `${READ_STAGED_OBJECTS}
start=$1; shift
planned=("\${@/#/:(literal)}") unplanned=("\${@/#/:(literal,exclude)}")
scratch=$(mktemp -d)
export GIT_INDEX_FILE="$GIT_DIR/status-index"
list_changes() { git diff-index --cached --raw -z --no-renames --ignore-submodules=none "$@"; }

restore_unedited() {
  local index=$1 tree=$2 pristine; shift 2
  list_changes --diff-filter=M "$tree" -- "$@" > "$scratch/modified"
  [ -s "$scratch/modified" ] || return 0
  pristine=$(mktemp -d)
  sed -zn '2~2p' "$scratch/modified" | GIT_INDEX_FILE=$index git checkout-index -z --stdin --prefix="$pristine/" || true
  while IFS=' ' read -rd '' old_mode new_mode old_id _ && IFS= read -rd '' path; do
    if [[ $old_mode == ":$new_mode" && $new_mode == 100* ]] && cmp -s "$pristine/$path" "./$path"; then
      printf '%s %s\\t%s\\0' "$new_mode" "$old_id" "$path"
    fi
  done < "$scratch/modified" > "$scratch/unedited"
  if [ -s "$scratch/unedited" ]; then git update-index -z --index-info < "$scratch/unedited"; fi
}

cp -p "$GIT_DIR/index" "$GIT_INDEX_FILE"
: > "$scratch/staged"
if [ $# -gt 0 ] && [ -f .git/index ]; then
  GIT_INDEX_FILE="$PWD/.git/index" list_changes --diff-filter=AMDT "$start" -- "\${planned[@]}" > "$scratch/staged" ||
    : > "$scratch/staged"
fi
if [ -s "$scratch/staged" ]; then
  while IFS=' ' read -rd '' _ mode _ id _ && IFS= read -rd '' path; do
    [ "$mode" = ${external_content/* GITLINK_MODE */.B} ] || printf '%s %s\\t%s\\0' "$mode" "$id" "$path"
  done < "$scratch/staged" | git update-index -z --index-info
  staged_tree=$(git write-tree --missing-ok)
  cp "$GIT_INDEX_FILE" "$scratch/index"
  git add --update
  restore_unedited "$scratch/index" "$staged_tree" "\${planned[@]}"
  restore_unedited "$GIT_DIR/index" "$start" . "\${unplanned[@]}"
  restore_unedited "$GIT_DIR/index" "$start" ':(attr:filter=lfs)'
else
  git add --update
  restore_unedited "$GIT_DIR/index" "$start"
fi

list_changes "$start" > "$scratch/changed"
git ls-files -z --others --exclude-standard > "$scratch/created"
: > "$scratch/planned"
if [ $# -gt 0 ]; then git ls-files -z --others -- "\${planned[@]}" > "$scratch/planned"; fi
{
  for list in changed created planned staged; do cat "$scratch/$list"; printf '\\0'; done
  git ls-files -z --others --exclude-standard --directory --no-empty-directory
  printf '\\0'
  if [ -f .gitmodules ]; then git diff-files --raw -z --ignore-submodules=untracked; fi
  printf '\\0'
  { sed -zn '2~2p' "$scratch/changed"; cat "$scratch/created"; [ $# = 0 ] || printf '%s\\0' "$@"; } |
    git check-attr -z --stdin filter
} | base64 -w0`;
function splitLists(fields) {
    const lists = [[]];
    for (const field of fields) {
        if (field === "")
            lists.push([]);
        else
            lists.at(-1)?.push(field);
    }
    return lists;
}
/** `planEntries` are exact paths, or directories with a trailing `/`. */
async function readWorkingTreeStatus(checkout, start, planEntries) {
    const output = await checkout.git(STATUS_SCRIPT, { args: [start.tree, ...planEntries], binds: checkout.filterBinds });
    const [changed = [], untracked = [], planned = [], staged = [], outermost = [], dirty = [], attributes = []] = splitLists(decodePaths(Buffer.from(output, "base64")));
    const entries = parseRawChanges(changed);
    // Git lists a nested repository as a directory. It could only be committed as a broken submodule.
    const isFile = (path) => !path.endsWith("/");
    // A file that is untracked although it has a staged change was removed with `git rm --cached`.
    const untrackedOnPurpose = new Set(parseRawChanges(staged).map(({ path }) => path));
    const candidates = new Set(planned).difference(untrackedOnPurpose);
    const created = new Set([...untracked, ...candidates.intersection(new Set(planEntries))].filter(isFile));
    return {
        changed: entries.filter(({ oldMode }) => oldMode !== "000000"),
        staged: entries.filter(({ oldMode }) => oldMode === "000000"),
        created: [...created],
        untrackedDirectories: outermost.filter((path) => !isFile(path)),
        submodules: [...entries, ...parseRawChanges(dirty)]
            .filter(({ oldMode, after }) => oldMode === external_content/* GITLINK_MODE */.B || after.startsWith(external_content/* GITLINK_MODE */.B))
            .map(({ path }) => path),
        lfsPaths: (0,lfs/* selectLfsPaths */.EZ)(attributes),
        skipped: [...candidates.difference(created)],
        nestedRepositories: untracked.filter((path) => !isFile(path)),
    };
}

// EXTERNAL MODULE: ./build/compiled/gates/conflicts.js
var gates_conflicts = __webpack_require__(86398);
// EXTERNAL MODULE: ./build/compiled/gates/tests.js + 3 modules
var gates_tests = __webpack_require__(95282);
;// CONCATENATED MODULE: ./build/compiled/worker/steps/work-gates.js




/** Per gate, so that a directory of build output does not displace a secret from the correction. */
const MAX_LISTED_COUNT = 6;
async function readChanges(repository, from, to) {
    const diff = await repository.computeDiff(from, to);
    return diff.kind === "changes" ? diff.changes : null;
}
async function inspectWork(repository, start, work) {
    if (!work)
        return { changes: [], secrets: [] };
    const [{ matchSecrets }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(387), __webpack_require__.e(83)]).then(__webpack_require__.bind(__webpack_require__, 68112)), repository.unbundle(work)]);
    const changes = await readChanges(repository, start.parentTree, work.commit);
    return { changes, secrets: await matchSecrets(changes ?? []) };
}
/** The test gate reads the card's whole diff, because a test that the card added earlier is still a new test. */
async function readCardChanges({ order: { base, head, merge }, repository }, commit) {
    return readChanges(repository, head === null || merge ? base : await repository.history.findMergeBase(base, head), commit);
}
/** Omits those that a person accepted or that the agent was given as findings. Each finding covers one. */
function listNewWeakenedTests({ plan, accepted, findings }, cardChanges) {
    const known = new Set([...accepted, ...findings].filter(({ source }) => source === "weakened-test"));
    return (0,gates_tests/* listWeakenedTests */.gj)(cardChanges, plan?.files).filter(({ file, text }) => {
        const finding = known.values().find((candidate) => candidate.file === file && candidate.text === text);
        return !(finding && known.delete(finding));
    });
}
function formatCorrection(problem, locations, remedy) {
    if (locations.length === 0)
        return [];
    const omittedCount = locations.length - MAX_LISTED_COUNT;
    const lines = [...locations.slice(0, MAX_LISTED_COUNT), ...(omittedCount > 0 ? [`and ${omittedCount} more`] : [])];
    return [[problem, ...lines.map((line) => `- ${line}`), remedy].join("\n")];
}
/** Returns one message to the agent for each gate that `commit` fails. No message contains a secret's value. */
async function listGateCorrections(context, start, commit, { changes, secrets }) {
    const { order, repository } = context;
    const paths = (changes ?? (await repository.listChanges(start.parentTree, commit))).map(({ path }) => path);
    const protectedPaths = (0,gates_files/* listProtectedPaths */.HO)(paths, order.settings.protected);
    const plannedPaths = [...(order.plan?.files ?? []), ...start.parentConflicts, ...protectedPaths];
    const cardChanges = order.head === null ? changes : await readCardChanges(context, commit);
    const conflicts = new Set([...start.parentConflicts, ...start.conflicts]);
    return [
        ...formatCorrection("These lines add what looks like a secret:", secrets.map(({ path, line, kind }) => `${path}:${line} (${kind})`), "Remove it, and do not repeat it in your answer. Read a real one from the environment. In a test, generate it at run time, or use a placeholder such as user:password@example.com."),
        ...formatCorrection("These paths are protected, and no card may change them:", protectedPaths, "Undo those changes. If the card needs one, say so in `summary`, so that a person makes it."),
        ...formatCorrection("These files were changed, and the plan does not list them:", (0,gates_files/* listUnplannedPaths */.Su)(paths, plannedPaths, (0,changelog_files/* listSharedPaths */.Ej)(order.settings)), "Undo those changes, and keep scratch files in /tmp. If the card needs them, keep them and answer `replan`."),
        ...formatCorrection("These changes weaken the tests:", listNewWeakenedTests(order, cardChanges ?? []).map(({ file, line, text }) => `${file}${line === null ? "" : `:${line}`}: ${text}`), "Undo them. If a deletion is intended, answer `replan`, so that the plan names the file. If a skip is what the card asks for, keep it and say why in `summary`: a person decides."),
        ...formatCorrection("Conflict markers are left in these files:", (0,gates_conflicts/* listConflictMarkerPaths */.J)(cardChanges ?? []).filter((path) => conflicts.has(path)), "Resolve the conflicts."),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/commit-work.js
var commit_work_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var commit_work_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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







const MAX_BUNDLE_BYTES = 25 * 1024 * 1024;
const COMMIT_SCRIPT = `${READ_STAGED_OBJECTS}
entries=$1; shift
export GIT_INDEX_FILE="$GIT_DIR/commit-index"
cp -p "$GIT_DIR/index" "$GIT_INDEX_FILE"
cat > "$GIT_DIR/changes"
head -z -n "$entries" "$GIT_DIR/changes" | git update-index -z --index-info
tail -z -n "+$((entries + 1))" "$GIT_DIR/changes" | git update-index -z --add --replace --stdin
tree=$(git write-tree)
if [ $# = 1 ] && [ "$tree" = "$(git rev-parse "$1^{tree}")" ]; then exit; fi
commit=$(git commit-tree -m Work "\${@/#/-p}" "$tree")
git update-ref refs/heads/work "$commit"
git bundle create --quiet "$GIT_DIR/work.bundle" refs/heads/work --not "$@"
echo "$commit"`;
/** Creates one commit on `start.parents`, or returns null if it would be empty. It can be called again after a failure. */
async function commitWork(checkout, start, { changed, created }) {
    const input = encodePaths([...changed.map(formatIndexInfo), ...created]);
    const args = [String(changed.length), ...start.parents];
    const stdout = await checkout.git(COMMIT_SCRIPT, { args, input, binds: checkout.filterBinds });
    if (stdout === "")
        return null;
    return { commit: values/* Sha */.$R.parse(stdout.trim()), bundle: await readBundle((0,external_node_path_.join)(checkout.paths.git, "work.bundle")) };
}
/** The sandbox wrote `path`, so its type and size are validated. */
async function readBundle(path) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const file = commit_work_addDisposableResource(env_1, await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK), true);
        const stats = await file.stat();
        if (!stats.isFile())
            throw new Error("The bundle of the work is not a regular file.");
        if (stats.size > MAX_BUNDLE_BYTES) {
            throw new Error(`The work is larger than ${MAX_BUNDLE_BYTES / 1024 / 1024} MB. Leave out build output and data.`);
        }
        return await file.readFile();
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = commit_work_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/work-recorder.js



class WorkRecorder {
    #context;
    #checkout;
    #start;
    /** Includes those that the agent has since removed, because its session still contains them. */
    #secretValues = new Set();
    constructor(context, checkout, start) {
        this.#context = context;
        this.#checkout = checkout;
        this.#start = start;
        // A cancelled run uploads `accumulator` as it is, possibly before `store` has run.
        context.accumulator.areSessionsWithheld = true;
    }
    async commit(selection) {
        const work = await commitWork(this.#checkout, this.#start, selection);
        const inspection = await inspectWork(this.#context.repository, this.#start, work);
        for (const { value } of inspection.secrets)
            this.#secretValues.add(value);
        return { ...inspection, selection, work };
    }
    /** Adds `inspected` to the result, without the files that contain a secret. */
    async store(inspected, isFinished) {
        const { accumulator, log } = this.#context;
        const { selection } = inspected;
        const secretPaths = new Set(inspected.secrets.map(({ path }) => path));
        const { work, changes, secrets } = secretPaths.size === 0
            ? inspected
            : await this.commit({
                ...selection,
                changed: selection.changed.filter(({ path }) => !secretPaths.has(path)),
                created: selection.created.filter((path) => !secretPaths.has(path)),
            });
        // The dispatcher rejects and deletes finished work that is too large to scan, and tells the card why.
        accumulator.work = secrets.length === 0 && (changes !== null || isFinished) ? work : null;
        accumulator.areSessionsWithheld = this.#secretValues.size > 0 || changes === null;
        if (this.#secretValues.size > 0)
            log.info("The work contained a secret, so the agent's session is not stored.");
    }
    /** The agent's summary or question can quote a secret that it wrote. */
    redactOutcome(outcome) {
        if (this.#secretValues.size === 0)
            return outcome;
        const redactText = (_key, value) => typeof value === "string" ? (0,logs/* redactSecrets */.fp)(value, [...this.#secretValues]) : value;
        return JSON.parse(JSON.stringify(outcome), redactText);
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/build.js
// The build and fix steps, which differ only in their role's prompt.


















const UNPUSHED_WORK_NOTES = {
    nothing: null,
    taken: "The unpushed work of an earlier attempt is in the checkout. See `git status`, and go on from there.",
    lost: "The unpushed work of an earlier attempt is lost. See what the checkout holds, and do the rest again.",
};
const CONFLICT_INSTRUCTIONS = "Resolve the conflicts in these files so that the intent of both sides survives. Never drop what people committed. " +
    "Regenerate lockfiles and generated files with their tools. Leave no conflict marker.";
const formatStartNotes = ({ parents, conflicts, carried, dropped }) => [
    parents.length > 1
        ? "The branch that the card builds on has moved, and is merged into the checkout. Make the card's change work on it."
        : null,
    UNPUSHED_WORK_NOTES[carried],
    dropped.length > 0
        ? `Earlier changes to these files were dropped, since the plan does not allow them:\n${wrapPaths(dropped)}`
        : null,
    conflicts.length > 0 ? `${CONFLICT_INSTRUCTIONS}\n${wrapPaths(conflicts)}` : null,
];
const formatBranchNote = ({ step, head, merge, defaultBranch }) => step === "build" && head !== null && !merge
    ? `Earlier work on this card is committed already. See \`git log origin/${defaultBranch}..\`, and go on from there.`
    : null;
const formatRules = (settings) => [
    formatBulletList("The checks:", settings.checks),
    settings.setup && `Dependencies are installed by: ${settings.setup}`,
    settings.prepare && `Before you and before the checks, this is run: ${settings.prepare}`,
    ...formatPathRules(settings),
    "Keep scratch files in /tmp, never in the checkout.",
    formatQuestionRule(settings),
];
const MAX_SUMMARY_LENGTH = answers/* BuildAnswer */.Pz.shape.summary.maxLength ?? Number.POSITIVE_INFINITY;
const MAX_OMISSION_LENGTH = 1_000;
const MAX_PATH_LENGTH = 500;
function addOmissions(summary, omitted) {
    if (omitted.length === 0)
        return summary;
    const paths = (0,characters/* truncate */.xv)((0,format/* formatCodeList */.bE)(omitted), MAX_OMISSION_LENGTH);
    const notice = `The plan lists these, but they are not part of the change, because git ignores them or they are repositories of their own: ${paths}`;
    return `${(0,characters/* truncate */.xv)(summary, MAX_SUMMARY_LENGTH - notice.length - 2)}\n\n${notice}`;
}
async function runBuildStep(context) {
    const { order, repository, unpushedWork, log } = context;
    const { setup, prepare, cachePaths, generated } = order.settings;
    const start = await prepareBuildStart(repository, order, unpushedWork, log);
    const { agent, checkout, note } = await prepareAgent(context, start);
    const scope = { files: [...(order.plan?.files ?? []), ...start.conflicts], generated };
    const hasRunCommands = setup || prepare || cachePaths.length > 0;
    if (hasRunCommands)
        await checkout.adoptFilters();
    const initialStatus = hasRunCommands ? await readWorkingTreeStatus(checkout, start, scope.files) : CLEAN_STATUS;
    const selectCurrentChanges = async () => selectChanges(initialStatus, await readWorkingTreeStatus(checkout, start, scope.files), scope);
    const recorder = new WorkRecorder(context, checkout, start);
    // Set only while the agent has not run since the commit was made.
    let latest;
    const request = {
        schema: answers/* BuildAnswer */.Pz,
        async validate() {
            try {
                const selection = await selectCurrentChanges();
                if (selection.unsupported.length > 0)
                    return selection.unsupported;
                latest = await recorder.commit(selection);
                return [];
            }
            catch (error) {
                if (!(error instanceof FatalGitError))
                    throw error;
                return [`Your work cannot be committed. Fix the file that git names. ${error.message}`];
            }
        },
        async listCorrections(answer) {
            if (!latest?.work || !(0,work/* isFinished */.$g)(answer, order.unpushedWork !== null))
                return [];
            const corrections = await listGateCorrections(context, start, latest.work.commit, latest);
            if (corrections.length > 0)
                latest = undefined;
            return corrections;
        },
        sandboxSpec: await createSandboxSpec(context, checkout, true),
        rules: formatRules(order.settings),
        notes: [formatBranchNote(order), ...formatStartNotes(start), formatRequiredRecordsNote(order), note],
    };
    const result = await runAgentWithRetry(context, agent, request).catch((error) => ({ outcome: toFailure(error) }));
    const inspected = latest ?? (await recorder.commit(await selectCurrentChanges()));
    const hasFinished = "answer" in result && (0,work/* isFinished */.$g)(result.answer, order.unpushedWork !== null);
    await recorder.store(inspected, hasFinished);
    if ("outcome" in result)
        return recorder.redactOutcome(result.outcome);
    const { outcome, summary, decisions, replies } = result.answer;
    const secrets = inspected.secrets
        .slice(0, domain_result/* MAX_SECRET_COUNT */.K5)
        .map(({ path, line, kind }) => ({ path: (0,characters/* truncate */.xv)(path, MAX_PATH_LENGTH), line, kind }));
    return recorder.redactOutcome({
        kind: "built",
        report: { outcome, summary: addOmissions(summary, inspected.selection.omitted), decisions, replies },
        ...(start.carried === "lost" && { isCarryLost: true }),
        ...(hasFinished && secrets.length > 0 && { secrets }),
    });
}
const buildStep = {
    run: runBuildStep,
    describe(outcome) {
        return outcome.kind === "built" ? { status: outcome.report.outcome, detail: outcome.report.summary } : undefined;
    },
};

;// CONCATENATED MODULE: ./build/compiled/worker/steps/enrich.js






const NO_SPEC = "Give a `spec`, or `questions`.";
async function runEnrichStep(context) {
    const { settings } = context.order;
    const { agent, commit, sandboxSpec, note } = await prepareReadOnlyAgent(context);
    const result = await runAgentWithRetry(context, agent, {
        schema: answers/* SpecAnswer */.sr,
        validate: async ({ spec }) => spec ? [...(await validateCitations(context.repository, commit, spec.facts)).values()] : [NO_SPEC],
        sandboxSpec,
        rules: [...formatPathRules(settings), formatQuestionRule(settings)],
        titles: { spec: "The earlier spec, which yours replaces:", plan: "The plan that did not work out:" },
        notes: [note],
    });
    if ("outcome" in result)
        return result.outcome;
    const { spec } = result.answer;
    if (!spec)
        return createFailure(NO_SPEC);
    return {
        kind: "enriched",
        spec: { ...spec, facts: await normalizeCitations(context.repository, commit, spec.facts) },
    };
}
const enrichStep = {
    run: runEnrichStep,
    describe(outcome) {
        if (outcome.kind !== "enriched")
            return undefined;
        return { status: "enriched", detail: [outcome.spec.problem, "", ...outcome.spec.requirements].join("\n") };
    },
};

// EXTERNAL MODULE: ./build/compiled/gates/plan.js
var gates_plan = __webpack_require__(69774);
// EXTERNAL MODULE: ./build/compiled/gates/split.js
var split = __webpack_require__(70993);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/validate-answers.js



function validatePlanAnswer({ plan, noChange }, settings, maintainedKinds) {
    if (!plan)
        return noChange?.trim() ? [] : ["Give a `plan`, or `questions`, or the reason in `noChange`."];
    return [
        ...(0,gates_plan/* listPlanErrors */.J)(plan, settings),
        ...(maintainedKinds.length > 0 ? validatePlanRecords(plan, maintainedKinds) : []),
    ];
}
function validatePlanRecords(plan, maintainedKinds) {
    // Unlike the other records, docs can change only where the plan says so.
    const listsDocs = plan.files.some((path) => path.endsWith("/") || changelog_files/* records */.V0.docs.matchesPath(path));
    return plan.records.flatMap((kind) => {
        if (!maintainedKinds.includes(kind))
            return `The repository does not keep \`${kind}\`. Take it out of \`records\`.`;
        return kind === "docs" && !listsDocs ? "The plan owes `docs`, so list in `files` the pages that will change." : [];
    });
}
function validateCriteriaVerdicts({ criteria }, criterionCount) {
    const criterionNumbers = criteria.map(({ criterion }) => criterion).sort((a, b) => a - b);
    const isComplete = criterionNumbers.length === criterionCount && criterionNumbers.every((number, index) => number === index + 1);
    return isComplete ? [] : [`Give exactly one entry in \`criteria\` for each number from 1 to ${criterionCount}.`];
}
function validateSplitAnswer({ issues }, existing) {
    if (issues.length === 0)
        return ["Give at least one issue, or `questions`."];
    const knownIds = existing.flatMap(({ id }) => id ?? []);
    return [
        ...(0,split/* listSplitErrors */.e)(issues, knownIds),
        ...issues.flatMap(({ id, criteria }) => (criteria.length > 0 ? [] : `Give the issue "${id}" its \`criteria\`.`)),
    ];
}
function validateTriageAnswer({ verdicts }, findings) {
    const ids = findings.map(({ id }) => id);
    const verdictsByFinding = Map.groupBy(verdicts, ({ finding }) => finding);
    return [
        ...ids
            .filter((id) => verdictsByFinding.get(id)?.length !== 1)
            .map((id) => `Give exactly one verdict on finding ${id}.`),
        ...[...verdictsByFinding.keys()].filter((id) => !ids.includes(id)).map((id) => `There is no finding ${id}.`),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/plan.js












const plan_formatRules = (settings) => [
    formatBulletList("The checks. A criterion's command is one of them, with or without further plain arguments. A path in it may be replaced by paths inside that one:", settings.checks),
    formatBulletList("It may also have one of these shapes, where * stands for a word:", settings.criteria),
    "It may add no pipe, redirection, variable, wildcard or second command.",
    settings.commitConvention === "none"
        ? "This repository does not use Conventional Commits. Write `subject` in the style of its own history."
        : null,
    ...formatPathRules(settings),
    formatQuestionRule(settings),
];
async function plan_formatBranchNote({ order: { base, head }, repository }) {
    const changes = head ? await repository.listChanges(await repository.history.findMergeBase(base, head), head) : [];
    if (changes.length === 0)
        return null;
    const paths = wrapPaths(changes.map(({ path }) => path));
    return `The checkout is the card's branch, which already changes these files. Plan the whole card, with them.\n${paths}`;
}
const formatSubmoduleNote = (submodules) => submodules.length > 0
    ? `These are submodules. No card may change them or their files.\n${wrapPaths(submodules)}`
    : null;
async function checkExternalContent({ order, repository }, entries, submodules) {
    const commit = order.head ?? order.base;
    const coveredPaths = (await repository.listFiles(commit)).map(({ path }) => path).filter((0,gates_files/* createPlanMatcher */.ae)(entries));
    const lfsPaths = await repository.listLfsPaths(commit, [
        ...entries.filter((entry) => !(0,gates_files/* findPlanEntryError */.FD)(entry)),
        ...coveredPaths,
    ]);
    return (0,external_content/* listExternalContentErrors */.O)(entries, { submodules, coveredPaths, lfsPaths: new Set(lfsPaths) });
}
async function runPlanStep(context) {
    const { head, base, settings } = context.order;
    const [{ agent, checkout, note }, branch, files] = await settleAll([
        prepareAgent(context, createCheckoutStart(head ?? base)),
        plan_formatBranchNote(context),
        context.repository.listFiles(head ?? base),
    ]);
    const maintainedKinds = await readMaintainedRecords(context);
    const submodules = files.filter(({ mode }) => mode === external_content/* GITLINK_MODE */.B).map(({ path }) => path);
    const result = await runAgentWithRetry(context, agent, {
        schema: answers/* PlanAnswer */.Uv,
        validate: async (answer) => [
            ...validatePlanAnswer(answer, settings, maintainedKinds),
            ...(await checkExternalContent(context, answer.plan?.files ?? [], submodules)),
        ],
        // This step commits nothing, and its checkout is deleted afterwards.
        sandboxSpec: await createSandboxSpec(context, checkout, true),
        rules: plan_formatRules(settings),
        titles: { plan: "The earlier plan, which yours replaces:" },
        notes: [branch, formatMaintainedRecordsNote(maintainedKinds), formatSubmoduleNote(submodules), note],
    });
    if ("outcome" in result)
        return result.outcome;
    const { plan, noChange } = result.answer;
    if (!plan)
        return { kind: "not-needed", reason: noChange ?? "" };
    // The planner is not told about records if the repository has none, so invalid kinds are dropped without a
    // correction.
    return {
        kind: "planned",
        plan: { ...plan, records: maintainedKinds.filter((kind) => plan.records.includes(kind)) },
    };
}
const planStep = {
    run: runPlanStep,
    describe(outcome) {
        if (outcome.kind === "not-needed")
            return { status: "no change is needed", detail: outcome.reason };
        if (outcome.kind !== "planned")
            return undefined;
        return { status: "planned", detail: [outcome.plan.goal, "", ...outcome.plan.files].join("\n") };
    },
};

;// CONCATENATED MODULE: ./build/compiled/worker/steps/split.js








const MAX_LISTED_ISSUE_COUNT = 300;
const MAX_TOTAL_TEXT_LENGTH = 150_000;
function formatIssueNotes(issues) {
    if (issues.length === 0)
        return ["The milestone has no issues yet."];
    // The planner's own issues come first, because a draft that it does not list again is withdrawn.
    const listed = issues
        .toSorted((a, b) => Number(a.id === null) - Number(b.id === null))
        .slice(0, MAX_LISTED_ISSUE_COUNT);
    const maxTextLength = Math.floor(MAX_TOTAL_TEXT_LENGTH / listed.length);
    const described = listed.map(({ id, title, text, state }) => {
        const header = `Id: ${id ?? "none, a person wrote it"}\nState: ${state}\nTitle: ${title}`;
        return wrapUntrusted("issue", id === null ? "output" : "agent", `${header}\n\n${(0,characters/* truncate */.xv)(text, maxTextLength)}`);
    });
    const more = issues.length > listed.length ? [`${issues.length - listed.length} more are left out for length.`] : [];
    return ["The issues that the milestone has now:", ...described, ...more];
}
async function runSplitStep(context) {
    const { issues, settings } = context.order;
    const { agent, sandboxSpec, note } = await prepareReadOnlyAgent(context);
    let invalidAnswerCount = 0;
    const result = await runAgentWithRetry(context, agent, {
        schema: answers/* SplitAnswer */.DR,
        validate(answer) {
            const errors = validateSplitAnswer(answer, issues);
            if (errors.length > 0)
                invalidAnswerCount += 1;
            return errors;
        },
        sandboxSpec,
        rules: [
            formatBulletList("The checks:", settings.checks),
            ...formatPathRules(settings),
            formatQuestionRule(settings),
        ],
        titles: { card: "The milestone and its spec:", plan: null },
        notes: [...formatIssueNotes(issues), note],
    });
    if ("answer" in result)
        return { kind: "split", issues: result.answer.issues };
    // A split that is still invalid after its correction indicates an error in the spec, which only a user can fix.
    return result.outcome.kind === "failed" && invalidAnswerCount > 1
        ? { ...result.outcome, permanent: true }
        : result.outcome;
}
const splitStep = {
    run: runSplitStep,
    describe(outcome) {
        if (outcome.kind !== "split")
            return undefined;
        const lines = outcome.issues.map(({ id, title }) => `${id}: ${title}`);
        return { status: `split, issues: ${lines.length}`, detail: lines.join("\n") };
    },
};

;// CONCATENATED MODULE: ./build/compiled/worker/steps/review-checkout.js
// The checkouts and diffs that reviewers work with.





/**
 * Generated by the dispatcher, and excluded from the diff. Other files in these directories could be code, so they
 * remain.
 */
const TICKET_DOC_PATTERNS = ["docs/tickets/[0-9]*/*.md", "docs/tickets/[0-9]*/*.json"];
/** The mount point of `ReviewInput.source` in a reviewer's sandbox. */
const SOURCE_MOUNT_POINT = "/shipboard/commit";
/** `--refresh` hashes the files whose metadata differ, so that unchanged files keep their modification times. */
const RESTORE_SCRIPT = `git update-index -q --refresh || true; git read-tree --reset -u "$1"`;
const COPY_NOTE = "The working directory is your own disposable copy of the commit, with its dependencies installed. Nothing that you " +
    `write is kept. Code that you run can alter the copy, but not ${SOURCE_MOUNT_POINT}, which holds the commit's files ` +
    "read-only.";
/**
 * Creates `source`, a checkout in which none of the card's code runs, because that code could alter what reviewers
 * read. `pushed` is the newest commit of `head` that GitHub has.
 */
async function prepareReviewCheckout({ repository, workspace, order }, head, pushed = head) {
    const commit = await repository.history.findMergeBase(order.base, pushed);
    const [changes, diff, source] = await settleAll([
        repository.listChanges(commit, head),
        repository.diff(commit, head, TICKET_DOC_PATTERNS),
        workspace.createSourceCheckout(head),
    ]);
    await source.addDiff(diff);
    return { head, mergeBase: { commit, changes }, diff, source };
}
/** Creates a writable checkout for one reviewer. It runs `prepare`, which resets the job's services. */
async function createReviewerCopy(context, { head, diff, source }) {
    const checkout = await context.workspace.createCheckout(createCheckoutStart(head));
    const failedRun = (await installDependencies(context, checkout, head)) ?? (await runPrepareCommand(context, checkout));
    // `setup` and `prepare` can run the card's code, which may have changed tracked files.
    const { setup, prepare } = context.order.settings;
    if (setup ?? prepare)
        await checkout.git(RESTORE_SCRIPT, { args: [head], writes: true });
    await checkout.addDiff(diff);
    const spec = await createSandboxSpec(context, checkout, true);
    return {
        sandboxSpec: { ...spec, binds: [...(spec.binds ?? []), { from: source.paths.work, to: SOURCE_MOUNT_POINT }] },
        notes: [COPY_NOTE, failedRun && formatPreparationFailure(failedRun)],
    };
}
/** Returns null for a first review, or if the reviewed commit cannot be fetched, as after a force push. */
async function readIncrementalDiff({ order, repository, log }, { head, mergeBase }) {
    const { reviewedHead } = order.review;
    if (reviewedHead === null)
        return null;
    if (reviewedHead === head)
        return { from: head, diff: "" };
    try {
        await repository.history.ensureCommits([reviewedHead], BRANCH_DEPTH);
        const previousMergeBase = await repository.history.findMergeBase(mergeBase.commit, reviewedHead);
        // If the base was merged in meanwhile, its changes are applied to `reviewedHead` too, and so cancel out.
        const from = previousMergeBase === mergeBase.commit
            ? reviewedHead
            : (await repository.merge(reviewedHead, mergeBase.commit)).tree;
        return { from, diff: await repository.diff(from, head, TICKET_DOC_PATTERNS) };
    }
    catch (error) {
        log.info(`The diff since the review of ${reviewedHead} is unavailable: ${(0,errors/* getErrorMessage */.u)(error)}`);
        return null;
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/review-notes.js



const MAX_DIFF_LENGTH = 80_000;
const MAX_INCREMENTAL_DIFF_LENGTH = 30_000;
/** Includes whole files, smallest first, so that one lockfile does not displace the code. `remedy` locates the rest. */
function formatDiff(title, diff, maxLength, remedy) {
    const sections = diff.split(/^(?=diff --git )/m);
    const shown = new Set();
    let remainingLength = maxLength;
    for (const section of sections.toSorted((a, b) => a.length - b.length)) {
        remainingLength -= section.length;
        if (remainingLength >= 0)
            shown.add(section);
    }
    const wrappedDiff = wrapUntrusted("diff", "output", sections.filter((section) => shown.has(section)).join(""));
    const missing = sections.filter((section) => !shown.has(section)).map((section) => section.split("\n", 1).join(""));
    if (missing.length === 0)
        return `${title}:\n${wrappedDiff}`;
    return `${title}, cut for length:\n${wrappedDiff}\n${remedy}:\n${wrapPaths(missing)}`;
}
const formatDiffNote = (diff) => formatDiff("The diff", diff, MAX_DIFF_LENGTH, `Read these parts of it in ${DIFF_FILE}, which holds all of it`);
const formatIncrementalDiffNote = ({ from, diff }) => diff === ""
    ? "The change is the same as at the last review."
    : formatDiff("What has changed since the last review", diff, MAX_INCREMENTAL_DIFF_LENGTH, `Read these parts of it with \`git diff ${from} HEAD -- PATH\``);
function formatCriterionResults({ plan }, { criteria }) {
    const lines = (plan?.criteria ?? []).map((_, index) => {
        const run = criteria.find(({ criterion }) => criterion === index + 1);
        const compared = run?.before
            ? "passes, but passed before the change too"
            : "failed before the change, and passes now";
        const shown = run?.before === null ? "passes, and could not be run before the change" : compared;
        return `Criterion ${index + 1}: ${run ? `its command ${run.after.passed ? shown : "fails, as it does without the change"}` : "it has no command"}.`;
    });
    return lines.join("\n");
}
const formatReviewNotes = (order, evidence, diff) => [
    formatBulletList("These checks pass:", evidence.checks.filter(({ passed }) => passed).map(({ command }) => command)),
    formatCriterionResults(order, evidence),
    ...order.accepted.map((finding) => formatFinding(finding, "A person has accepted finding")),
    formatDiffNote(diff),
];

;// CONCATENATED MODULE: ./build/compiled/worker/steps/triage.js









async function runTriageStep(context) {
    const { head, findings, settings } = context.order;
    if (!head)
        return createFailure("The order to triage names no commit.", true);
    const [[agent], { diff, source }] = await settleAll([context.getAgents(), prepareReviewCheckout(context, head)]);
    if (!agent)
        throw new Error("The order names no agent.");
    context.workspace.fillSpare(context.order);
    const result = await runAgentWithRetry(context, agent, {
        schema: answers/* TriageAnswer */.V$,
        validate: (answer) => validateTriageAnswer(answer, findings),
        sandboxSpec: await createSandboxSpec(context, source, false),
        rules: [...formatPathRules(settings), formatQuestionRule(settings)],
        notes: [formatDiffNote(diff)],
    });
    return "outcome" in result ? result.outcome : { kind: "triaged", verdicts: result.answer.verdicts };
}
const triageStep = {
    run: runTriageStep,
    describe(outcome) {
        if (outcome.kind !== "triaged")
            return undefined;
        const lines = outcome.verdicts.map(({ finding, action, note }) => `Finding ${finding}, ${action}: ${note}`);
        return { status: "triaged", detail: lines.join("\n") };
    },
};

// EXTERNAL MODULE: ./build/compiled/gates/checks.js
var gates_checks = __webpack_require__(14436);
;// CONCATENATED MODULE: ./build/compiled/worker/agent/test-notes.js


const LABELS = {
    "deleted-file": "test file deleted, as planned",
    "removed-test": "test removed or renamed",
    "skipped-new-test": "new test that may be skipped",
    "changed-skip": "existing skip edited",
};
/** Lists for a reviewer the changes to tests that the test gate lets through. */
async function formatTestChangesNote({ repository, order }, mergeBase, head) {
    const diff = await repository.computeDiff(mergeBase, head);
    const notes = diff.kind === "changes" ? (0,gates_tests/* listTestNotes */._f)(diff.changes, order.plan?.files ?? []) : [];
    if (notes.length === 0)
        return null;
    const lines = notes.map(({ kind, file, name }) => `${file}: ${LABELS[kind]}${name === null ? "" : `: ${name.slice(0, 200).toWellFormed()}`}`);
    return `The change removes or skips these tests. Each is a blocking finding unless the card calls for it or another test covers the behaviour:\n${wrapPaths(lines)}`;
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/checks.js
var checks_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var checks_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
// Runs the config's checks on the card's commit, and classifies a failure as the card's, flaky or the base's.










const CHANGED_PATHS_FILE = "/shipboard/changed-paths";
/** Every check may fail on the base, and all of their output must fit in one result. */
const MAX_BASE_FAILURE_LENGTH = 2_000;
/** Runs `command` with `SHIPBOARD_BASE_SHA` and `SHIPBOARD_CHANGED_PATHS`. */
async function runCheck(context, checkout, mergeBase, command, label) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const directory = checks_addDisposableResource(env_1, await (0,promises_.mkdtempDisposable)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "shipboard-check-")), true);
        const file = (0,external_node_path_.join)(directory.path, "changed-paths");
        // A path with a line break is quoted, so that it stays one line.
        const lines = mergeBase.changes.map(({ path }) => `${/[\r\n]/.test(path) ? JSON.stringify(path) : path}\n`);
        await (0,promises_.writeFile)(file, lines.join(""), { mode: 0o644 });
        const env = { SHIPBOARD_BASE_SHA: mergeBase.commit, SHIPBOARD_CHANGED_PATHS: CHANGED_PATHS_FILE };
        const binds = [{ from: file, to: CHANGED_PATHS_FILE }];
        return (await runCommand(context.commandContext, checkout, command, label, { env, binds })).run;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = checks_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Repeats a failed `command` once, after `prepare`, because the first run may have left data in a service. */
async function runCheckWithRetry(context, checkout, mergeBase, command, label) {
    const first = await runCheck(context, checkout, mergeBase, command, label);
    if (first.passed || (await runPrepareCommand(context, checkout)))
        return first;
    const second = await runCheck(context, checkout, mergeBase, command, `${label}, repeated`);
    return second.passed ? { ...second, flaky: true } : first;
}
async function checkOutBase(context, head, mergeBase) {
    const [checkout, reverseChanges] = await settleAll([
        context.workspace.createCheckout(createCheckoutStart(mergeBase.commit)),
        context.repository.listChanges(head, mergeBase.commit),
    ]);
    // A path that the card adds does not exist on the base, and would fail a check that is given it.
    const changes = reverseChanges.filter((change) => !isDeleted(change));
    return {
        checkout,
        mergeBase: { ...mergeBase, changes },
        setupFailure: await installDependencies(context, checkout, mergeBase.commit),
    };
}
/** Returns a function that tells whether `commands[index]` fails on the merge base. `index` must not decrease. */
function createBaseProbe(context, head, mergeBase, commands) {
    let base = null;
    let nextIndex = 0;
    return async (index) => {
        const command = commands[index] ?? "";
        base ??= await checkOutBase(context, head, mergeBase);
        // Given other paths than on the card's commit, its result on the base says nothing.
        if (command.includes("SHIPBOARD_CHANGED_PATHS") && base.mergeBase.changes.length < mergeBase.changes.length)
            return false;
        if (base.setupFailure ?? (await runPrepareCommand(context, base.checkout)))
            return false;
        // A check may need what an earlier one built.
        for (const earlier of commands.slice(nextIndex, index))
            await runCheck(context, base.checkout, base.mergeBase, earlier, "base");
        nextIndex = index + 1;
        return !(await runCheckWithRetry(context, base.checkout, base.mergeBase, command, "base")).passed;
    };
}
/** Marks a failure of `setup` or `prepare` if the same command fails on the merge base. */
async function attributeSetupFailure(context, head, mergeBase, failure) {
    const base = await checkOutBase(context, head, mergeBase);
    const baseFailure = base.setupFailure ?? (await runPrepareCommand(context, base.checkout));
    return baseFailure?.command === failure.command ? { ...failure, failsOnBase: true } : failure;
}
/** Stops at the first failure that the base does not have. */
async function runChecks(context, head, pendingMergeBase) {
    const { settings } = context.order;
    const checkout = await context.workspace.createCheckout(createCheckoutStart(head));
    context.workspace.fillSpare(context.order);
    const failedRun = (await installDependencies(context, checkout, head)) ?? (await runPrepareCommand(context, checkout));
    const mergeBase = await pendingMergeBase;
    if (failedRun)
        return { checkout, checks: [await attributeSetupFailure(context, head, mergeBase, failedRun)], isComplete: false };
    const changedPaths = mergeBase.changes.map(({ path }) => path);
    const commands = (0,gates_checks/* selectChecks */.oL)(settings, changedPaths);
    const failsOnBase = createBaseProbe(context, head, mergeBase, commands);
    const checks = [];
    for (const [index, command] of commands.entries()) {
        const run = await runCheckWithRetry(context, checkout, mergeBase, command, "check");
        if (run.passed) {
            checks.push(run);
            continue;
        }
        if (!(await failsOnBase(index)))
            return { checkout, checks: [...checks, run], isComplete: false };
        checks.push({ ...run, output: (0,logs/* getLogTail */.BY)(run.output, MAX_BASE_FAILURE_LENGTH), failsOnBase: true });
        // Both checkouts share the job's services, which now hold the base's data.
        const failure = settings.ports.length > 0 ? await runPrepareCommand(context, checkout) : null;
        if (failure)
            return { checkout, checks: [...checks, failure], isComplete: false };
    }
    return { checkout, checks, isComplete: true };
}

// EXTERNAL MODULE: ./build/compiled/gates/criteria.js + 1 modules
var gates_criteria = __webpack_require__(96258);
;// CONCATENATED MODULE: ./build/compiled/worker/steps/criteria.js
// Runs each criterion's command on the card's commit, and on its base under the card's tests.






/** Runs `prepare` before each command, so that none depends on data that an earlier one left in a service. */
async function runCommands(context, checkout, commands, run) {
    const runs = new Map();
    for (const command of commands) {
        runs.set(command, (await runPrepareCommand(context, checkout)) ?? (await run(command)));
    }
    return runs;
}
async function runOnBase(context, mergeBase, commands) {
    if (commands.length === 0)
        return null;
    const { commit, changes } = mergeBase;
    const tests = changes.filter((change) => !isDeleted(change) && (0,gates_tests/* isTestAsset */.rO)(change.path));
    const tree = await context.repository.withEntries(commit, tests);
    const checkout = await context.workspace.createCheckout({ tree, parents: [commit] });
    return (await installDependencies(context, checkout, tree))
        ? null
        : runCommands(context, checkout, commands, (command) => runCheck(context, checkout, mergeBase, command, "base"));
}
/** `checks` have run in `checkout`. */
async function runCriteria(context, checkout, checks, mergeBase) {
    const { plan, settings } = context.order;
    const criteria = (plan?.criteria ?? []).flatMap(({ command }, index) => {
        if (command === null)
            return [];
        // The config may have changed since the plan was checked.
        const error = (0,gates_criteria/* findCriterionError */.D)(command, settings.checks, settings.criteria);
        return { criterion: index + 1, command: command.trim(), error };
    });
    const commands = [...new Set(criteria.filter(({ error }) => !error).map(({ command }) => command))];
    const runsByCommand = new Map(checks.map((run) => [run.command.trim(), run]));
    const unchecked = commands.filter((command) => !runsByCommand.has(command));
    const onHead = runCommands(context, checkout, unchecked, (command) => runCheckWithRetry(context, checkout, mergeBase, command, "criterion"));
    // Both checkouts share the job's services, so they run sequentially if there are any.
    const servicesAvailable = settings.ports.length > 0 ? onHead : Promise.resolve();
    const [after, before] = await settleAll([
        onHead,
        servicesAvailable.then(() => runOnBase(context, mergeBase, commands)),
    ]);
    const getBaseResult = (command) => {
        const run = before?.get(command);
        // If `prepare` failed, `run` is that of `prepare`.
        return run?.command === command ? run.passed : null;
    };
    return criteria.map(({ criterion, command, error }) => ({
        criterion,
        before: getBaseResult(command),
        after: runsByCommand.get(command) ??
            after.get(command) ?? { command, passed: false, milliseconds: 0, output: `Not run. ${error}` },
    }));
}

// EXTERNAL MODULE: ./build/compiled/domain/review.js
var review = __webpack_require__(52667);
// EXTERNAL MODULE: ./build/compiled/gates/documentation.js
var documentation = __webpack_require__(62071);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/excerpts.js
var excerpts = __webpack_require__(5175);
;// CONCATENATED MODULE: ./build/compiled/worker/steps/review-history-notes.js
// The part of a reviewer's message that comes from earlier rounds.





const MAX_OTHER_RECORD_COUNT = 30;
const review_history_notes_MAX_SUMMARY_LENGTH = 400;
const REMARK_LABELS = {
    fixed: "The fixer says that it is fixed",
    "not-fixed": "The fixer disputes it",
    "needs-person": "The fixer asked for a person",
    "needs-plan": "The fixer asked for a new plan",
    open: "A later review found it still open",
    resolved: "A later review found it resolved",
    withdrawn: "A later review withdrew it",
};
const formatPendingRecord = ({ finding, remarks }) => [
    formatFinding(finding, "Earlier finding"),
    ...remarks.map(({ status, note }) => `${REMARK_LABELS[status]}:\n${wrapUntrusted("remark", "agent", note)}`),
].join("\n");
function summarizeRecord(record) {
    const { finding, remarks } = record;
    const subject = (0,excerpts/* hasLog */.Xu)(finding) ? `${finding.origin} failed.` : `${finding.file ?? finding.origin}: ${finding.text}`;
    return [
        `- ${(0,characters/* truncate */.xv)(subject, review_history_notes_MAX_SUMMARY_LENGTH)}`,
        ...remarks.slice(-2).map(({ status, note }) => `  ${REMARK_LABELS[status]}: ${(0,characters/* truncate */.xv)(note, review_history_notes_MAX_SUMMARY_LENGTH)}`),
        ...((0,review/* needsRuling */.BJ)(record) ? ["  Another reviewer rules on it now."] : []),
    ].join("\n");
}
const formatNit = ({ id, file, line, text }) => `Nit ${id}, at ${file}:${line}: ${text}`;
const formatSection = (title, kind, lines) => lines.length > 0 ? `${title}\n${wrapUntrusted(kind, "agent", lines.join("\n"))}` : null;
/** `pendingRecords` are the findings on which `role` must rule. */
function formatHistoryNotes({ findings, nits, decisions }, role, pendingRecords) {
    const otherRecords = findings.filter((record) => !pendingRecords.includes(record)).slice(-MAX_OTHER_RECORD_COUNT);
    return [
        formatSection("Decisions that the change's author made where the card was silent. The person who approves sees them, so one is a finding only if it is a defect:", "decisions", decisions.map((decision) => `- ${decision}`)),
        pendingRecords.length > 0
            ? "Give one entry in `rulings` for each earlier finding below. Its line number is that of the commit it was raised on."
            : null,
        ...pendingRecords.map(formatPendingRecord),
        formatSection("Other findings of earlier rounds, which need no ruling from you. Raise a closed one again only if the defect has come back:", "findings", otherRecords.map(summarizeRecord)),
        formatSection("Your earlier nits. List in `resolvedNits` those that no longer apply, and do not repeat the others:", "nits", nits.filter((nit) => nit.role === role).map(formatNit)),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/reviews.js
// Runs the reviewers of a commit whose checks pass.













function validateRulings({ rulings }, records) {
    return records.flatMap(({ finding: { id } }) => {
        const [ruling, duplicate] = rulings.filter(({ finding }) => finding === id);
        if (!ruling || duplicate)
            return `Give exactly one entry in \`rulings\` for earlier finding ${id}.`;
        return ruling.status === "open" && !ruling.note.trim() ? `Say in \`note\` why finding ${id} is still open.` : [];
    });
}
const validateProofs = ({ findings }) => findings
    .filter(({ blocking, proof }) => blocking && !proof.trim())
    .map(({ file, line }) => `The blocking finding at ${JSON.stringify(file)}, line ${line}, has no \`proof\`. Give a reproduction or a traced path, or set \`blocking\` to false.`);
/** The security reviewer still runs if it has to rule on a finding, or if an agent guide imports a changed document. */
async function selectReviewers(context, { mergeBase }) {
    const { order, repository } = context;
    const [agents, guidancePaths] = await settleAll([context.getAgents(), listGuidancePaths(repository, order.trusted)]);
    const files = mergeBase.changes.map((change) => ({
        path: change.path,
        mode: isDeleted(change) ? null : change.after.slice(0, change.after.indexOf(" ")),
    }));
    if (files.some(({ path }) => guidancePaths.has(path)))
        return agents;
    const pendingOrigins = order.review.findings.filter(review/* needsRuling */.BJ).map(({ finding }) => finding.origin);
    return agents.filter(({ role }) => !(0,documentation/* isReviewOptional */.L)(role, files) || pendingOrigins.includes(role));
}
async function runReviewer(context, input, agent, roles, notes) {
    const { order, repository, accumulator } = context;
    const { head, mergeBase } = input;
    const { role } = agent;
    const pendingRecords = order.review.findings.filter((record) => (0,review/* needsRuling */.BJ)(record) && (0,review/* listRulingRoles */.t0)(record.finding, roles).includes(role));
    const copy = await createReviewerCopy(context, input);
    context.workspace.fillSpare(order);
    const result = await runAgentWithRetry(context, agent, {
        schema: answers/* ReviewAnswer */.N7,
        validate: async (answer) => [
            ...(await validateCitations(repository, head, answer.findings, mergeBase)).values(),
            ...validateProofs(answer),
            ...validateCriteriaVerdicts(answer, order.plan?.criteria.length ?? 0),
            ...validateRulings(answer, pendingRecords),
        ],
        rules: [formatQuestionRule(order.settings)],
        sandboxSpec: copy.sandboxSpec,
        notes: [...formatHistoryNotes(order.review, role, pendingRecords), ...notes, ...copy.notes],
    });
    if ("answer" in result) {
        const { criteria, notReviewed, rulings, resolvedNits } = result.answer;
        const findings = await normalizeCitations(repository, head, result.answer.findings, mergeBase);
        accumulator.reviews.push({ role, review: { findings, criteria, notReviewed }, rulings, resolvedNits });
    }
    return result;
}
/** Each finished review is added to `accumulator.reviews`, so that it is kept if another reviewer stops. */
async function runReviews(context, input, notes) {
    const { order, accumulator } = context;
    const agents = await selectReviewers(context, input);
    const roles = agents.map(({ role }) => role);
    const findReview = (role) => accumulator.reviews.find((review) => review.role === role);
    accumulator.reviews.push(...order.review.finishedReviews.filter(({ role }) => roles.includes(role)));
    // All copies share the services behind `settings.ports`, and each reviewer's `prepare` resets them.
    const limit = (0,p_limit/* default */.A)(order.settings.ports.length > 0 ? 1 : Number.POSITIVE_INFINITY);
    const results = await settleAll(agents
        .filter(({ role }) => !findReview(role))
        .map((agent) => limit(() => runReviewer(context, input, agent, roles, notes))));
    const outcome = getMostSevereOutcome(results);
    return outcome ? { outcome } : { reviews: roles.flatMap((role) => findReview(role) ?? []) };
}

;// CONCATENATED MODULE: ./build/compiled/worker/steps/verify.js










/** The newest commit of `head` that GitHub has. In a dry run `head` itself is only in the builder's bundle. */
async function findPushedCommit({ order, unpushedWork, repository }, head) {
    if (!order.unpushedWork)
        return head;
    return unpushedWork !== "gone" && unpushedWork?.commit === head ? (await repository.unbundle(unpushedWork))[0] : null;
}
async function runVerifyStep(context) {
    const { order } = context;
    const { head } = order;
    if (!head)
        return createFailure("The order to verify names no commit.", true);
    const pushed = await findPushedCommit(context, head);
    if (!pushed)
        return createFailure("The unpushed commit to verify is no longer stored. Start the dry run again.", true);
    const createOutcome = (evidence) => ({
        kind: "verified",
        evidence: { checks: [], criteria: [], reviews: [], ...evidence },
    });
    const pendingInput = prepareReviewCheckout(context, head, pushed);
    const pendingMergeBase = pendingInput.then(({ mergeBase }) => mergeBase);
    const [{ checkout, checks, isComplete }, input, mergeBase, incrementalDiff] = await settleAll([
        runChecks(context, head, pendingMergeBase),
        pendingInput,
        pendingMergeBase,
        pendingInput.then((reviewInput) => readIncrementalDiff(context, reviewInput)),
    ]);
    if (!isComplete)
        return createOutcome({ checks });
    const criteria = await runCriteria(context, checkout, checks, mergeBase);
    // Reviews are skipped for a commit that will be fixed, or merged with a newer base and verified again.
    const runs = [...checks, ...criteria.map(({ after }) => after)];
    if (runs.some((run) => !run.passed && !(0,gates_checks/* isWaived */.$y)(run, order.accepted)))
        return createOutcome({ checks, criteria });
    const result = await runReviews(context, input, [
        await formatTestChangesNote(context, mergeBase.commit, head),
        ...formatReviewNotes(order, { checks, criteria }, input.diff),
        incrementalDiff && formatIncrementalDiffNote(incrementalDiff),
    ]);
    return "outcome" in result ? result.outcome : createOutcome({ checks, criteria, reviews: result.reviews });
}
const listCommandRuns = ({ checks, criteria }) => [
    ...new Map([...checks, ...criteria.map(({ after }) => after)].map((run) => [run.command, run])).values(),
];
const verifyStep = {
    run: runVerifyStep,
    describe(outcome) {
        if (outcome.kind !== "verified")
            return undefined;
        const commandRuns = listCommandRuns(outcome.evidence);
        const failedRun = commandRuns.find(({ passed }) => !passed);
        if (failedRun)
            return { status: "a command failed", detail: failedRun.output, commandRuns };
        const lines = outcome.evidence.reviews.flatMap(({ review }) => review.findings.map(formatFindingLine));
        const rulingLines = outcome.evidence.reviews.flatMap(({ rulings = [] }) => rulings.map(({ finding, status, note }) => `Finding ${finding} is ${status}. ${note}`));
        return {
            status: `reviewed, findings: ${lines.length}`,
            detail: [...lines, ...rulingLines].join("\n"),
            commandRuns,
        };
    },
    isHeadUnpushed: (order) => order.unpushedWork !== null,
};

;// CONCATENATED MODULE: ./build/compiled/worker/steps/registry.js







const STEP_DEFINITIONS = {
    enrich: enrichStep,
    plan: planStep,
    build: buildStep,
    verify: verifyStep,
    triage: triageStep,
    fix: buildStep,
    split: splitStep,
    audit: auditStep,
};

;// CONCATENATED MODULE: ./build/compiled/worker/guidance/mount.js





/** Replaces the contents of `directory`, which stays in place because existing checkouts mount it. */
async function writeGuidanceFiles(directory, { files }) {
    await (0,promises_.mkdir)(directory, { recursive: true });
    for (const name of await (0,promises_.readdir)(directory))
        await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { recursive: true });
    for (const [name, { content, isExecutable }] of files) {
        const path = (0,external_node_path_.join)(directory, name);
        // Git can store a tree entry that is named "..".
        if (!(0,sandbox_paths/* isWithin */.UO)(path, directory))
            continue;
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, content, { mode: isExecutable ? 0o755 : 0o644 });
    }
}
function logExceededLimits(guidance, log) {
    const length = measureRootGuides(guidance);
    if (length > MAX_ROOT_LENGTH) {
        log.warning(`The root guides and their imports have ${(0,format/* formatCount */.B4)(length)} characters. The prompt takes the first ` +
            `${(0,format/* formatCount */.B4)(MAX_ROOT_LENGTH)} and the paths of the rest. Move details to nested guides or skills.`);
    }
    if (guidance.omittedPaths.length > 0) {
        log.warning(`Guides and skills exceed a size limit, so agents do not get ${(0,format/* formatCodeList */.bE)(guidance.omittedPaths)}. ` +
            "See docs/guidance.md for the limits.");
    }
}

// EXTERNAL MODULE: ./build/compiled/git/submodules.js
var git_submodules = __webpack_require__(33386);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/external-content.js
// Fetches what a tree references but does not contain: submodule commits and LFS objects.












const MAX_CACHE_SIZE = 1_000;
/** The URLs of the root repository come from the commit `trusted`, so an agent cannot choose a host to contact. */
function createContentFetcher(repository, env, log) {
    const origin = repository.remote;
    const limitConcurrency = (0,p_limit/* default */.A)(git_submodules/* SUBMODULE_CONCURRENCY */.p6);
    async function fetchLfs({ directory, git, remote, tree, configCommit }, files) {
        if (!(await (0,lfs/* usesLfs */.WM)(git, files)))
            return false;
        if (!(await lib("git-lfs", { path: env.PATH || "/usr/bin", nothrow: true }))) {
            log.warning("The repository uses Git LFS, and git-lfs is not installed. Install it on the runner.");
            return false;
        }
        // git-lfs takes a commit, and `tree` can be the tree of an uncommitted merge.
        const commit = await (0,commits/* writeTemporaryCommit */.sw)(git, tree);
        const lfsconfig = await (0,git_tree/* readConfigFile */.RG)(git, configCommit, ".lfsconfig");
        try {
            await (0,lfs/* runLfs */.P1)({ directory, remote, origin, lfsconfig, env }, ["fetch", "origin", commit]);
        }
        catch (error) {
            if (!(error instanceof run/* GitError */.XS))
                throw error;
            log.warning(`Some Git LFS files remain pointer files in the checkout. ${error.message}`);
        }
        return true;
    }
    async function fetchContent(source, files, depth) {
        const hasLfs = await fetchLfs(source, files);
        if (depth >= git_submodules/* MAX_SUBMODULE_DEPTH */.CR || !files.some(({ mode }) => mode === external_content/* GITLINK_MODE */.B)) {
            return { hasLfs, submodules: [] };
        }
        const gitmodules = await (0,git_tree/* readConfigFile */.RG)(source.git, source.configCommit, ".gitmodules");
        const fetches = (0,git_submodules/* listSubmodules */.e5)(files, gitmodules, source.remote.url, origin).map(async ({ name, path, commit, remote }) => {
            const fetched = remote && (await fetchSubmodule(remote, commit, depth + 1));
            if (!fetched || fetched instanceof run/* GitError */.XS) {
                log.warning((0,git_submodules/* formatEmptySubmodule */.fq)(path, fetched));
                return [];
            }
            const { repositoryName, hasLfs, submodules } = fetched;
            return [
                { name, path, parentPath: ".", url: remote.url, commit, repositoryName, hasLfs },
                ...submodules.map((child) => ({
                    ...child,
                    path: external_node_path_.posix.join(path, child.path),
                    parentPath: external_node_path_.posix.join(path, child.parentPath),
                })),
            ];
        });
        return { hasLfs, submodules: (await Promise.all(fetches)).flat() };
    }
    const fetchSubmodule = (0,cache/* memoize */.U)(MAX_CACHE_SIZE, async (remote, commit, depth) => {
        const repositoryName = (0,external_node_crypto_.hash)("sha1", JSON.stringify([remote.url, commit, depth]));
        const directory = (0,external_node_path_.join)(repository.relatedDirectory, repositoryName);
        const git = (0,run/* createGit */.lD)(directory, remote, env);
        const error = await limitConcurrency(async () => {
            await (0,git_repository/* initRepository */.zY)(git, directory, { isBare: true });
            return (0,git_submodules/* fetchPinnedCommit */.sh)(git, commit);
        });
        if (error)
            return error;
        const source = { directory, git, remote, tree: commit, configCommit: commit };
        return { repositoryName, ...(await fetchContent(source, await (0,git_tree/* listFiles */.CS)(git, commit), depth)) };
    });
    return (0,cache/* memoize */.U)(MAX_CACHE_SIZE, async (tree, trusted) => {
        const git = (0,run/* createGit */.lD)(repository.directory, origin, env);
        const source = { directory: repository.directory, git, remote: origin, tree, configCommit: trusted };
        return fetchContent(source, await repository.listFiles(tree), 0);
    });
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/setup.js
// Runs `setup` on the default branch, and packs its output into an archive that every later checkout extracts.






const getCachePaths = ({ directory }) => ({
    archive: (0,external_node_path_.join)(directory, "setup.tar"),
    hosts: (0,external_node_path_.join)(directory, "hosts.json"),
});
const OUTPUT_DIRECTORY = "/shipboard/out";
const formatTarCommand = (mode) => `tar --${mode} --file ${OUTPUT_DIRECTORY}/setup.tar --format=posix -C /shipboard --null -T -`;
// Tracked files are left out: the archive serves every commit with the same dependencies.
const PACK_SCRIPT = `${SETUP_OUTPUT_FUNCTIONS}
export_filters
{ list_untracked | sed -z 's|^|work/|'; printf 'home\\0'; } | ${formatTarCommand("create")}`;
const LIST_MISSING_SCRIPT = `for path; do [ -e "$path" ] || echo "$path"; done`;
const APPEND_SCRIPT = `git --literal-pathspecs ls-files -z --others -- "$@" | sed -z 's|^|work/|' | ${formatTarCommand("append")}`;
async function clearSetup({ directory }) {
    await (0,promises_.rm)(directory, { recursive: true, force: true });
}
async function restoreSetup(cache, key, log) {
    const { archive, hosts } = getCachePaths(cache);
    try {
        await clearSetup(cache);
        if (!(await cache.restore(key)))
            return null;
        await (0,promises_.stat)(archive);
        return { archive, hosts: schemas/* array */.YOg(schemas/* string */.YjP()).parse(JSON.parse(await (0,promises_.readFile)(hosts, "utf8"))) };
    }
    catch (error) {
        log.warning(`The cached output of setup cannot be used: ${(0,errors/* getErrorMessage */.u)(error)}`);
        return null;
    }
}
/** `checkout` must be an unused checkout of the default branch. */
async function runSetup(cache, context, checkout) {
    const { setup, prepare, checks, cachePaths, allow } = context.settings;
    const setupResult = setup ? await runCommand({ ...context, hosts: "open" }, checkout, setup, "setup") : null;
    if (setupResult && !setupResult.run.passed)
        throw new Error(`\`setup\` fails on the default branch.\n${formatFailedRun(setupResult.run)}`);
    const hosts = setupResult?.hosts ?? [];
    await clearSetup(cache);
    await (0,promises_.mkdir)(cache.directory, { recursive: true });
    const files = getCachePaths(cache);
    // Created here and mounted as a single file, so that the sandbox cannot replace it with a symbolic link.
    await (0,promises_.writeFile)(files.archive, "");
    await (0,promises_.writeFile)(files.hosts, JSON.stringify(hosts));
    const binds = [checkout.writableHome, { from: files.archive, to: `${OUTPUT_DIRECTORY}/setup.tar`, writable: true }];
    await checkout.git(PACK_SCRIPT, { binds });
    if (cachePaths.length > 0 && (await checkout.git(LIST_MISSING_SCRIPT, { args: cachePaths, binds })) !== "") {
        // Exit codes are ignored, because a failed check has usually built most of `cachePaths`.
        for (const command of [...(prepare ? [prepare] : []), ...checks]) {
            await runCommand({ ...context, hosts: [...hosts, ...allow] }, checkout, command, "cache.paths");
        }
        await checkout.git(APPEND_SCRIPT, { args: cachePaths, binds });
    }
    return { archive: files.archive, hosts };
}

// EXTERNAL MODULE: ./build/compiled/gates/sensitive.js
var sensitive = __webpack_require__(82989);
;// CONCATENATED MODULE: ./build/compiled/worker/workspace/setup-key.js





const hashJson = (value) => (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(value)).digest("hex");
/** Package managers apply these while they install. */
const PATCH_FILE = /(^|\/)patches\/.+\.patch$/;
/** Differs between two trees if `setup` would install something else. */
async function hashDependencies(repository, tree, setup) {
    const files = await repository.listFiles(tree);
    // `setup` depends on the same kinds of files as a deploy command, such as the scripts that it references.
    const sensitiveChanges = (0,sensitive/* listSensitiveChanges */.a)(files.map(({ path }) => path), { checks: [], deploy: setup ? [setup] : [] });
    const paths = new Set(sensitiveChanges.filter(({ category }) => category !== "checks").map(({ path }) => path));
    // `setup` can build a submodule or install from it, so each pin counts as a dependency.
    return hashJson(files.filter(({ path, mode }) => paths.has(path) || PATCH_FILE.test(path) || mode === external_content/* GITLINK_MODE */.B));
}
const TOOLCHAIN_PROGRAMS = "node bun deno npm pnpm yarn python3 python uv ruby go cargo rustc java dotnet php elixir cc".split(" ");
/** Hashes each program's path and size, because running them all for their versions would take seconds. */
async function hashToolchain(runnerEnv) {
    const programs = TOOLCHAIN_PROGRAMS.map(async (program) => {
        const path = await lib(program, { path: runnerEnv.PATH || "/usr/bin", nothrow: true });
        return path && [await (0,promises_.realpath)(path), (await (0,promises_.stat)(path)).size];
    });
    const osRelease = (0,promises_.readFile)("/etc/os-release", "utf8").catch(() => "");
    return hashJson([runnerEnv.ImageOS, await osRelease, await Promise.all(programs)]);
}
function getSetupCacheKey(settings, toolchain, dependencies) {
    const { setup, env, cachePaths, prepare, checks } = settings;
    const builds = cachePaths.length > 0 ? [cachePaths, prepare, checks] : [];
    // The hosts that `setup` used are cached with its output, and they exclude the registries.
    const inputs = [setup, env, builds, toolchain, dependencies, settings.registries];
    return `shipboard-setup-1-${process.platform}-${process.arch}-${hashJson(inputs)}`;
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/workspace.js












/** Creates single-use checkouts. It exists for the duration of the job. */
class Workspace {
    #options;
    #activeCheckouts = [];
    #removals = [];
    #checkoutCount = 0;
    #cachedSetup = null;
    /** Populated while an agent runs, so that the next step does not wait for it. */
    #spare = null;
    /** Once a card's code has run, it may have changed the job's services, which `setup` can read. */
    #hasRunCardCode = false;
    #fetchContent;
    #remoteHelper = null;
    /** The default branch's commit and the mounts of the current order. */
    #orderContext = null;
    constructor(options) {
        this.#options = options;
        this.#fetchContent = createContentFetcher(options.repository, options.runnerEnv, options.log);
    }
    /** Restores or runs `setup` for the order's default branch. Returns the context for the step's commands. */
    async setUp({ trusted, settings }, signal) {
        const { repository, sandbox, runnerEnv, log } = this.#options;
        this.#orderContext = { trusted, binds: [...(await this.#openMounts()), await this.#mountGuidance(trusted)] };
        const context = { sandbox, settings, hosts: settings.allow, log, signal };
        if (settings.setup === null && settings.cachePaths.length === 0) {
            if (this.#cachedSetup)
                await this.#invalidateSetup();
            return context;
        }
        const [toolchain, dependencies] = await Promise.all([
            hashToolchain(runnerEnv),
            hashDependencies(repository, trusted, settings.setup),
        ]);
        const key = getSetupCacheKey(settings, toolchain, dependencies);
        if (this.#cachedSetup?.key !== key) {
            await this.#invalidateSetup();
            this.#cachedSetup = { key, dependencies, ...(await this.#loadSetupOutput(key, trusted, context)) };
        }
        return { ...context, hosts: [...this.#cachedSetup.hosts, ...settings.allow] };
    }
    /** Whether the dependencies of `tree` differ from those of the cached output of `setup`. */
    async isStale(tree, setup) {
        return (await hashDependencies(this.#options.repository, tree, setup)) !== this.#cachedSetup?.dependencies;
    }
    /** The checkout includes the output of `setup`. */
    async createCheckout(start) {
        this.#hasRunCardCode = true;
        const spare = this.#spare;
        this.#spare = null;
        const spareCheckout = await spare;
        if (spareCheckout)
            this.#activeCheckouts.push(spareCheckout);
        return this.#switchCheckout(spareCheckout ?? (await this.#createPopulated(start.tree, this.#cachedSetup?.archive ?? null)), start);
    }
    /** The checkout has only the files of `commit`. */
    async createSourceCheckout(commit) {
        return this.#switchCheckout(await this.#createPopulated(commit, null), createCheckoutStart(commit));
    }
    fillSpare({ trusted, settings }) {
        if (this.#spare || settings.warmWait === 0)
            return;
        const spare = this.#allocateCheckout();
        this.#spare = this.#populate(spare, trusted, this.#cachedSetup?.archive ?? null).then(() => spare, () => this.#discard(spare));
    }
    /** Removes the finished step's checkouts in the background. */
    release() {
        for (const checkout of this.#activeCheckouts.splice(0))
            this.#discard(checkout);
    }
    async close() {
        await this.#invalidateSetup();
        this.release();
        await Promise.all([...this.#removals, this.#remoteHelper?.[Symbol.asyncDispose]()]);
    }
    async #loadSetupOutput(key, trusted, context) {
        const { cache, log } = this.#options;
        const restored = await restoreSetup(cache, key, log);
        if (restored) {
            log.info("The output of setup came from the cache.");
            return restored;
        }
        const output = await runSetup(cache, context, await this.createSourceCheckout(trusted));
        if (!this.#hasRunCardCode) {
            await cache
                .save(key)
                .catch((error) => log.warning(`The output of setup was not cached: ${(0,errors/* getErrorMessage */.u)(error)}`));
        }
        return output;
    }
    async #invalidateSetup() {
        const spare = await this.#spare;
        if (spare)
            this.#discard(spare);
        if (this.#cachedSetup)
            await clearSetup(this.#options.cache);
        this.#spare = null;
        this.#cachedSetup = null;
    }
    async #openMounts() {
        const { repository, log } = this.#options;
        const directories = [
            { from: (0,external_node_path_.join)(repository.directory, "objects"), to: MOUNT_POINTS.objects },
            { from: (0,external_node_path_.join)(repository.directory, "lfs"), to: MOUNT_POINTS.lfs },
            { from: repository.relatedDirectory, to: MOUNT_POINTS.relatedRepositories },
        ];
        await Promise.all(directories.map(({ from }) => (0,promises_.mkdir)(from, { recursive: true })));
        this.#remoteHelper ??= await serveRemoteHelper(repository.fullHistory, log);
        return [...directories, { from: this.#remoteHelper.socket, to: MOUNT_POINTS.historySocket }];
    }
    async #mountGuidance(trusted) {
        const { directory, repository, log } = this.#options;
        const from = (0,external_node_path_.join)(directory, "guidance");
        if (this.#orderContext?.trusted !== trusted) {
            const guidance = await loadGuidance(repository, trusted);
            logExceededLimits(guidance, log);
            await writeGuidanceFiles(from, guidance);
        }
        return { from, to: GUIDANCE_MOUNT_POINT };
    }
    #getOrderContext() {
        if (!this.#orderContext)
            throw new Error("A checkout was requested before Workspace.setUp.");
        return this.#orderContext;
    }
    #allocateCheckout() {
        const { sandbox, directory } = this.#options;
        this.#checkoutCount += 1;
        return new Checkout(sandbox, (0,external_node_path_.join)(directory, `checkout-${this.#checkoutCount}`), this.#getOrderContext().binds);
    }
    async #createPopulated(tree, archive) {
        const checkout = this.#allocateCheckout();
        this.#activeCheckouts.push(checkout);
        await this.#populate(checkout, tree, archive);
        return checkout;
    }
    async #populate(checkout, tree, archive) {
        const { hasLfs } = await this.#fetchContent(tree, this.#getOrderContext().trusted);
        await checkout.populate(tree, archive, hasLfs);
    }
    async #switchCheckout(checkout, start) {
        const { repository } = this.#options;
        const [content, refs, privateShallowCommits] = await Promise.all([
            this.#fetchContent(start.tree, this.#getOrderContext().trusted),
            repository.fullHistory.getRefs(),
            repository.history.listShallowCommits(),
        ]);
        await checkout.switchTo(start, { ...content, url: repository.remote.url, refs, privateShallowCommits });
        return checkout;
    }
    #discard(checkout) {
        const { log } = this.#options;
        this.#removals.push(checkout.removeFiles().catch((error) => log.info(`A checkout could not be removed: ${(0,errors/* getErrorMessage */.u)(error)}`)));
        return null;
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/step-executor.js






/** Executes orders, and keeps the sandbox, the engines and the workspace between them. */
class StepExecutor {
    #worker;
    #results;
    #resources;
    #engines = new cache/* AsyncCache */.B();
    #tokenSources = new cache/* AsyncCache */.B();
    constructor(worker, results) {
        this.#worker = worker;
        this.#results = results;
        // Opened during the lookup of the first order. A failure becomes that order's result.
        this.#resources = worker
            .openSandbox()
            .then((sandbox) => ({ sandbox, workspace: new Workspace({ ...worker, sandbox }) }));
        this.#resources.catch(() => null);
    }
    async executeOrder({ order, files }, accumulator) {
        const { repository, credentials, log, signal } = this.#worker;
        const claim = this.#results.claimOrder(order.number);
        const agentWithoutKey = order.agents.find(({ engine, credential }) => !order.settings.providers[engine] && credentials[credential].trim() === "");
        if (agentWithoutKey)
            return claim.then(() => ({ kind: "refused", credential: agentWithoutKey.credential }));
        const step = STEP_DEFINITIONS[order.step];
        const fetched = repository.fetch(step.isHeadUnpushed?.(order) ? { ...order, head: null } : order);
        const agents = settleAll(order.agents.map((agent) => this.#loadAgent(agent, order, fetched)));
        const runStep = async () => {
            const [{ workspace }, unpushedWork] = await settleAll([
                this.#resources,
                order.unpushedWork && this.#results.loadWork(order.unpushedWork),
                fetched,
            ]);
            const commandContext = await workspace.setUp(order, signal);
            const context = {
                order,
                files,
                unpushedWork,
                repository,
                workspace,
                commandContext,
                getAgents: () => agents,
                claim,
                budget: new OrderBudget(order.budgetUsd, accumulator, (usd) => this.#results.publishSpendBound(order.number, usd)),
                accumulator,
                log,
                signal,
            };
            return step.run(context);
        };
        const outcome = runStep();
        await Promise.allSettled([outcome, claim, agents]);
        // A failed claim is the root cause of any other error, so it is thrown first.
        await claim;
        return outcome;
    }
    async releaseCheckouts() {
        (await this.#getWorkspaceToClean())?.release();
    }
    async [Symbol.asyncDispose]() {
        await (await this.#getWorkspaceToClean())?.close();
    }
    /** A cancelled run has no time to clean up, and the runner deletes its temporary directory anyway. */
    async #getWorkspaceToClean() {
        return this.#worker.signal.aborted ? undefined : (await this.#resources.catch(() => null))?.workspace;
    }
    async #loadAgent(agent, order, fetched) {
        const { repository, credentials } = this.#worker;
        const [engine, tokens, session, prompts] = await settleAll([
            this.#getEngine(agent, order),
            this.#getTokenSource(agent, order),
            this.#results.loadSession(agent),
            fetched.then(() => readPrompts(repository, order, agent.role)),
        ]);
        return { ...agent, runner: engine, session, prompts, tokens, secret: tokens ? "" : credentials[agent.credential] };
    }
    /** Shared by all agents and orders of the run, so that they share one access token. */
    #getTokenSource({ engine }, { settings: { providers } }) {
        const key = JSON.stringify([engine, providers[engine]]);
        return this.#tokenSources.get(key, async () => this.#worker.openTokenSource?.(engine, providers));
    }
    #getEngine({ engine: name }, { settings: { prices } }) {
        const key = JSON.stringify([name, prices]);
        return this.#engines.get(key, async () => this.#worker.openEngine(name, (await this.#resources).sandbox, prices));
    }
}

// EXTERNAL MODULE: ./build/compiled/text/escape.js
var text_escape = __webpack_require__(94917);
;// CONCATENATED MODULE: ./build/compiled/worker/summary.js
// Formats a result for the job's log and summary.






const describeOutcome = (step, outcome) => STEP_DEFINITIONS[step].describe(outcome) ?? describeCommonOutcome(outcome);
const formatCost = ({ usage, milliseconds }) => `${(0,pretty_ms/* default */.A)(milliseconds)}, ${(0,agents/* countBudgetTokens */.Lk)(usage).toLocaleString("en-US")} tokens, $${usage.usd.toFixed(2)}`;
function formatHeadline(step, result) {
    const { status, detail } = describeOutcome(step, result.outcome);
    return `Order ${result.order}, ${step}: ${status} (${formatCost(result)})${detail ? `\n${(0,characters/* truncate */.xv)(detail, 10_000)}` : ""}`;
}
function formatSummary(step, result) {
    const { status, detail, commandRuns = [] } = describeOutcome(step, result.outcome);
    const rows = commandRuns.map(({ command, passed, milliseconds }) => `| ${(0,text_escape/* formatCode */.P_)((0,characters/* truncate */.xv)(command, 200))} | ${passed ? "passed" : "**failed**"} | ${(0,pretty_ms/* default */.A)(milliseconds)} |`);
    const parts = [
        `### Order ${result.order}, ${step}: ${status}`,
        formatCost(result),
        rows.length > 0 && ["| Command | Result | Time |", "|---|---|---|", ...rows].join("\n"),
        detail && (0,text_escape/* formatCodeBlock */.mU)((0,characters/* truncate */.xv)(detail, 10_000)),
    ];
    return `${parts.filter(Boolean).join("\n\n")}\n`;
}

;// CONCATENATED MODULE: ./build/compiled/worker/serve.js
var serve_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var serve_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
// The loop of a card run: receives an order, runs its step, uploads the result, and waits for the next order.









/** The order is uploaded before the run is dispatched, but the artifact listing is eventually consistent. */
const FIRST_ORDER_TIMEOUT_MS = values/* MINUTE */.pY;
/**
 * The runner kills a cancelled run after 10 s. This part is for saving the session and the work, the rest for the
 * upload.
 */
const CANCEL_GRACE_PERIOD_MS = 2.5 * values/* SECOND */.Z2;
/** Settles as `step` does, or with a failure if `signal` aborts and `step` exceeds the grace period. */
async function raceCancellation(step, signal) {
    const abortController = new AbortController();
    const waitForGracePeriod = async () => {
        if (!signal.aborted)
            await (0,external_node_events_.once)(signal, "abort", { signal: abortController.signal });
        return (0,external_node_timers_promises_.setTimeout)(CANCEL_GRACE_PERIOD_MS, null, { signal: abortController.signal });
    };
    const outcome = await Promise.race([step, waitForGracePeriod()]).finally(() => abortController.abort());
    const wasCancelled = outcome === null || (signal.aborted && outcome.kind === "failed");
    return wasCancelled ? createFailure("The run was cancelled.") : outcome;
}
async function serveOrders(worker) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { card, firstOrder, log, signal } = worker;
        const results = new ResultStore(worker);
        const executor = serve_addDisposableResource(env_1, new StepExecutor(worker, results), true);
        async function receiveOrder(number, timeoutMs) {
            try {
                return await waitForOrder(worker, number, timeoutMs);
            }
            catch (error) {
                await results.publishResult(number, toFailure(error), new StepAccumulator());
                throw error;
            }
        }
        async function executeOrder(received) {
            const { number, step } = received.order;
            const accumulator = new StepAccumulator();
            const outcome = await log.group(`Order ${number}: ${step}`, () => raceCancellation(executor.executeOrder(received, accumulator).catch(toFailure), signal));
            const result = await results.publishResult(number, outcome, accumulator);
            log.info(formatHeadline(step, result));
            await worker
                .summarize(formatSummary(step, result))
                .catch((error) => log.warning(`No summary: ${(0,errors/* getErrorMessage */.u)(error)}`));
            await executor.releaseCheckouts();
        }
        const [availableOrder, wasClaimed] = await Promise.all([receiveOrder(firstOrder, 0), isClaimed(worker, firstOrder)]);
        if (wasClaimed)
            return log.info(`Order ${firstOrder} of card #${card} was taken before.`);
        const first = availableOrder ?? (await receiveOrder(firstOrder, FIRST_ORDER_TIMEOUT_MS));
        if (signal.aborted)
            return;
        if (!first) {
            throw new errors/* SetupError */.w(`The dispatcher has no order ${firstOrder} for card #${card}. ` +
                "This workflow is not for starting by hand: move the card to To-Do instead.");
        }
        const startedAt = worker.startedAt?.().catch(() => null);
        for (let received = first; received;) {
            await executeOrder(received);
            const { number, settings } = received.order;
            const jobStartedAt = (await startedAt) ?? null;
            const timeoutMs = jobStartedAt === null ? settings.warmWait : orders_getIdleTimeoutMs(Date.now() - jobStartedAt, settings.warmWait);
            received = timeoutMs > 0 ? await receiveOrder(number + 1, timeoutMs) : null;
            if (received && received.order.run !== worker.run)
                return log.info(`Order ${number + 1} is for another run.`);
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = serve_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./build/compiled/worker/workspace/setup-cache.js

// A cache entry matches only the path that it was saved with. A path relative to the workspace is equal on all runners.
const CACHE_DIRECTORY = ".shipboard-setup";
/** Imported lazily, because that takes 100 ms and a repository without `setup` does not need it. */
async function loadCacheService() {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(504), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 60142));
    return cache.isFeatureAvailable() ? cache : null;
}
const createActionsCache = () => ({
    directory: (0,external_node_path_.resolve)(CACHE_DIRECTORY),
    restore: async (key) => (await (await loadCacheService())?.restoreCache([CACHE_DIRECTORY], key)) === key,
    save: async (key) => void (await (await loadCacheService())?.saveCache([CACHE_DIRECTORY], key)),
});

;// CONCATENATED MODULE: ./build/compiled/worker/main.js
// Entry point of the card action: reads the inputs, and serves the card's orders.



















/** Loading the uploader blocks the event loop, so git and the first requests are started before it. */
const UPLOADER_LOAD_DELAY_MS = 40;
function getNumberInput(name) {
    const text = core/* getInput */.V4(name);
    const number = values.Id.safeParse(/^\d+$/.test(text) && Number(text)).data;
    if (!number)
        throw new errors/* SetupError */.w(`The input "${name}" is "${text}". Pass on the number that the dispatcher gave.`);
    return number;
}
/** The runner masks only what comes from `secrets`, and a key may come from a vault's action. */
function getSecretInput(name) {
    const secret = core/* getInput */.V4(name);
    if (secret)
        core/* setSecret */.Pq(secret);
    return secret;
}
async function main() {
    const runnerEnv = process.env;
    const context = (0,runner_context/* parseRunContext */.W)(runnerEnv);
    const [card, firstOrder] = [getNumberInput("card"), getNumberInput("order")];
    const githubToken = getSecretInput("github-token");
    if (!githubToken)
        throw new errors/* SetupError */.w('The input "github-token" is empty. Leave it out to use the job\'s own token.');
    const { client, artifacts, getGitToken: gitToken } = (0,connect/* connectToGitHub */.t)({ ...context, githubToken, credential: null });
    const abortController = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, () => abortController.abort());
    const directory = await (0,promises_.mkdtemp)((0,external_node_path_.join)(context.tempDirectory, "shipboard-card-"));
    const remote = { url: `${context.serverUrl}/${context.repository}.git`, token: gitToken };
    const repository = new BareRepository((0,external_node_path_.join)(directory, "copy.git"), remote, runnerEnv);
    // Prefetches during the order lookup: the order's base is usually `context.sha`. Errors recur on first use.
    Promise.allSettled([
        repository.history.ensureCommits([context.sha], 1),
        client.getRepository(),
        (0,external_node_timers_promises_.setTimeout)(UPLOADER_LOAD_DELAY_MS).then(upload/* loadUploader */.bE),
    ]);
    await serveOrders({
        card,
        firstOrder,
        client,
        artifacts,
        directory,
        runnerEnv,
        log: log/* actionsLog */._,
        repository,
        run: context.runId,
        startedAt: () => client.getJobStartTime(context.runId),
        cache: createActionsCache(),
        credentials: (0,engines/* mapCredentials */.Pr)((name) => getSecretInput((0,engines/* getCredentialInputName */.LX)(name))),
        // Asynchronous, so that invalid secrets become the order's result and the card shows the cause.
        openSandbox: async () => openSandbox({
            runnerEnv,
            secrets: (0,secret_variables/* parseCardSecrets */.l)(core/* getInput */.V4("card-secrets"), core/* setSecret */.Pq),
            log: log/* actionsLog */._.info,
        }),
        openEngine: (name, sandbox, prices) => openEngine({
            name,
            sandbox,
            runnerEnv,
            prices,
            executable: core/* getInput */.V4(`${name}-path`) || undefined,
            baseUrl: core/* getInput */.V4(`${name}-url`) || undefined,
            log: log/* actionsLog */._.info,
        }),
        openTokenSource: (name, providers) => openTokenSource(name, providers, {
            runnerEnv,
            getIdToken: core/* getIDToken */.V9,
            baseUrl: core/* getInput */.V4(`${name}-url`),
        }),
        summarize: summary/* writeSummary */.S,
        signal: abortController.signal,
    });
}


/***/ })

};
