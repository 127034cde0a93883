export const id = 562;
export const ids = [562];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 24961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* reexport safe */ _load_js__WEBPACK_IMPORTED_MODULE_0__.Z),
/* harmony export */   l0: () => (/* reexport safe */ _mcp_servers_js__WEBPACK_IMPORTED_MODULE_1__.l0)
/* harmony export */ });
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37285);
/* harmony import */ var _mcp_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84772);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43714);





/***/ }),

/***/ 29975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UI: () => (/* binding */ Attempt),
  xF: () => (/* binding */ beginAttempt),
  Tq: () => (/* binding */ finishAttempt),
  Lu: () => (/* binding */ readHistory)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/domain/deploy-order.js
var deploy_order = __webpack_require__(46197);
// EXTERNAL MODULE: ./build/compiled/reconciler/deployment/good-commits.js
var good_commits = __webpack_require__(30159);
// EXTERNAL MODULE: ./build/compiled/runner/context.js
var context = __webpack_require__(87542);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./build/compiled/git/output.js
var output = __webpack_require__(4104);
// EXTERNAL MODULE: ./build/compiled/git/repository.js
var repository = __webpack_require__(22109);
// EXTERNAL MODULE: ./build/compiled/git/run.js
var run = __webpack_require__(7704);
// EXTERNAL MODULE: ./build/compiled/git/tags.js
var tags = __webpack_require__(82936);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/compiled/git/lfs.js
var lfs = __webpack_require__(70710);
// EXTERNAL MODULE: ./build/compiled/git/submodules.js
var git_submodules = __webpack_require__(33386);
// EXTERNAL MODULE: ./build/compiled/git/tree.js
var tree = __webpack_require__(9513);
// EXTERNAL MODULE: ./build/compiled/deploy/report.js
var report = __webpack_require__(9264);
;// CONCATENATED MODULE: ./build/compiled/deploy/external-content.js
// Puts submodules and LFS content into the checkout of a deploy.










const LfsListing = schemas/* object */.Ikc({ files: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), checkout: schemas/* boolean */.zMY() })).nullable() });
/** Replaces each pointer file with its content, or fails. A file that .lfsconfig excludes is removed. */
async function checkOutLfs(job, source) {
    try {
        await (0,lfs/* runLfs */.P1)(source, ["pull", "origin"]);
        const { files } = LfsListing.parse(JSON.parse((await (0,lfs/* runLfs */.P1)(source, ["ls-files", "--json"])).text));
        const pointerPaths = (files ?? []).filter(({ checkout }) => !checkout).map(({ name }) => name);
        if (pointerPaths.length === 0)
            return;
        if (!source.lfsconfig.has("lfs.fetchexclude") && !source.lfsconfig.has("lfs.fetchinclude")) {
            throw new run/* GitError */.XS(`git lfs pull left pointer files: ${pointerPaths.join(", ")}`);
        }
        await Promise.all(pointerPaths.map((path) => (0,promises_.rm)((0,external_node_path_.join)(source.directory, path), { force: true })));
        job.log.info(`Removed ${pointerPaths.length} LFS pointer files that .lfsconfig excludes from fetching.`);
    }
    catch (error) {
        if (!(error instanceof run/* GitError */.XS))
            throw error;
        throw new report/* StageFailure */.BG("deploy", "Git LFS content could not be fetched. Production is untouched. " +
            "Check that the runner has git-lfs, that all LFS objects were pushed, and that the LFS quota is not used up.", error.message);
    }
}
async function checkOutSubmodule(job, parentDirectory, submodule, depth) {
    const { path, commit, remote } = submodule;
    if (!remote)
        return job.log.warning((0,git_submodules/* formatEmptySubmodule */.fq)(path, null));
    const directory = (0,external_node_path_.join)(parentDirectory, path);
    const git = (0,run/* createGit */.lD)(directory, remote, job.env);
    await (0,repository/* initRepository */.zY)(git, directory, { isBare: false });
    const error = await (0,git_submodules/* fetchPinnedCommit */.sh)(git, commit);
    if (error) {
        // A workflow step with its own credentials can still run `git submodule update`.
        await (0,promises_.rm)((0,external_node_path_.join)(directory, ".git"), { recursive: true });
        return job.log.warning((0,git_submodules/* formatEmptySubmodule */.fq)(path, error));
    }
    await git(["remote", "add", "origin", remote.url]);
    await git(["checkout", "--quiet", "--detach", commit]);
    await checkOutExternalContent(job, directory, remote, depth);
}
/** `directory` is a checkout of `remote`, `depth` submodules below the root. */
async function checkOutExternalContent(job, directory, remote, depth = 0) {
    const git = (0,run/* createGit */.lD)(directory, remote, job.env);
    const files = await (0,tree/* listFiles */.CS)(git, "HEAD");
    if (await (0,lfs/* usesLfs */.WM)(git, files)) {
        const lfsconfig = await (0,tree/* readConfigFile */.RG)(git, "HEAD", ".lfsconfig");
        await checkOutLfs(job, { directory, remote, origin: job.remote, lfsconfig, env: job.env });
        // Without the filter, `git status` would show every LFS file as modified.
        for (const setting of Object.entries(lfs/* LFS_FILTER */.Zn))
            await git(["config", ...setting]);
    }
    if (depth >= git_submodules/* MAX_SUBMODULE_DEPTH */.CR)
        return;
    const submodules = (0,git_submodules/* listSubmodules */.e5)(files, await (0,tree/* readConfigFile */.RG)(git, "HEAD", ".gitmodules"), remote.url, job.remote);
    for (const submodule of submodules) {
        if (submodule.remote)
            await git(["config", `submodule.${submodule.name}.url`, submodule.remote.url]);
    }
    await (0,p_limit/* default */.A)(git_submodules/* SUBMODULE_CONCURRENCY */.p6).map(submodules, (submodule) => checkOutSubmodule(job, directory, submodule, depth + 1));
}

;// CONCATENATED MODULE: ./build/compiled/deploy/checkout.js








/** A subdirectory, which preserves files that earlier steps wrote to the workspace, such as credentials. */
const getCheckoutDirectory = (job) => (0,external_node_path_.join)(job.workspace, "shipboard-checkout");
const getChangedPathsFile = (job) => (0,external_node_path_.join)(job.context.tempDirectory, "shipboard-changed-paths");
/** Deploy commands have no token for later fetches, so they get the whole history except large old blobs. */
const HISTORY_FILTER = "blob:limit=1m";
const fetchCommits = (git, refspecs) => (0,repository/* fetchRefspecs */.Ev)(git, refspecs, { filter: HISTORY_FILTER });
const listAllPaths = async (git, commit) => (0,output/* splitFields */.Kp)(await git(["ls-tree", "-r", "-z", "--name-only", commit]));
async function listChangedPaths(job, git, liveCommits, commit) {
    const otherCommits = liveCommits.filter((sha) => sha !== commit);
    try {
        await fetchCommits(git, otherCommits);
    }
    catch (error) {
        if (!(error instanceof run/* GitError */.XS))
            throw error;
        // A force push can remove a commit, which must not prevent a rollback.
        job.log.warning(`The live commit could not be fetched, so every path counts as changed. ${error.message}`);
        return listAllPaths(git, commit);
    }
    const diffs = otherCommits.map((sha) => git(["diff-tree", "-r", "-z", "--name-only", "--no-renames", sha, commit]));
    return [...new Set((await Promise.all(diffs)).flatMap(output/* splitFields */.Kp))].sort();
}
/** Checks out `commit` and writes the paths that differ from any of `liveCommits`, or all paths if that is null. */
async function checkOutCommit(job, commit, liveCommits) {
    const directory = getCheckoutDirectory(job);
    await (0,promises_.rm)(directory, { recursive: true, force: true });
    const git = (0,run/* createGit */.lD)(directory, job.remote, job.env);
    await (0,repository/* initRepository */.zY)(git, directory, { isBare: false });
    await git(["remote", "add", "origin", job.remote.url]);
    const { defaultBranch } = await job.github.getRepository();
    const trackingRef = `refs/remotes/origin/${defaultBranch}`;
    const refspecs = [commit, `+refs/heads/${defaultBranch}:${trackingRef}`, ...tags/* TAG_REFSPECS */.$];
    await (0,p_retry/* default */.Ay)(() => fetchCommits(git, refspecs), { retries: 2 });
    await git(["symbolic-ref", "refs/remotes/origin/HEAD", trackingRef]);
    await git(["update-ref", `refs/heads/${defaultBranch}`, trackingRef]);
    // Online, to fetch the commit's own files that `HISTORY_FILTER` left out.
    await (0,p_retry/* default */.Ay)(() => git(["checkout", "--quiet", "--force", "--detach", commit], { online: true }), { retries: 2 });
    await checkOutExternalContent(job, directory, job.remote);
    const paths = await (liveCommits ? listChangedPaths(job, git, liveCommits, commit) : listAllPaths(git, commit));
    // Unquoted, a name with a line break would be parsed as two paths, of which the second is arbitrary.
    const lines = paths.map((path) => `${/[\r\n]/.test(path) ? JSON.stringify(path) : path}\n`);
    await (0,promises_.writeFile)(getChangedPathsFile(job), lines.join(""));
    job.log.info(`Checked out ${commit}. Changed paths: ${paths.length}.`);
}

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js
var pretty_ms = __webpack_require__(64506);
// EXTERNAL MODULE: ./build/compiled/util/process.js
var process = __webpack_require__(9646);
;// CONCATENATED MODULE: ./build/compiled/deploy/command.js


/** Much longer than a report, so that a secret that the truncation splits is never reported. */
const MAX_OUTPUT_LENGTH = 256_000;
const MASK_COMMAND = /^\s*::add-mask::(.+)/;
function describeExit({ exitCode, exitSignal, isTimedOut }, timeoutMs) {
    if (isTimedOut && timeoutMs !== null)
        return `was stopped after ${(0,pretty_ms/* default */.A)(timeoutMs)}`;
    return exitSignal ? `was ended by ${exitSignal}` : `exited with code ${exitCode}`;
}
async function runCommand({ script, directory, env, timeoutMs }, log, maskSecret) {
    let output = "";
    const handleLine = (line) => {
        // `log` escapes workflow commands, so it would print the value that the script asks to mask.
        const secret = MASK_COMMAND.exec(line)?.[1];
        if (secret)
            return maskSecret(secret);
        log.info(line);
        output += `${line}\n`;
        if (output.length > 2 * MAX_OUTPUT_LENGTH)
            output = output.slice(-MAX_OUTPUT_LENGTH);
    };
    const exit = await (0,process/* runProcess */.R3)("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
        cwd: directory,
        env,
        onLine: handleLine,
        // A command without a timeout stays in this process group, so that it receives the signal of a cancelled job.
        ...(timeoutMs !== null && { timeoutMs, detached: true }),
    });
    const passed = exit.exitCode === 0;
    if (!passed)
        handleLine(`The command ${describeExit(exit, timeoutMs)}.`);
    return { passed, output };
}

// EXTERNAL MODULE: ./build/compiled/deploy/gate-token.js
var gate_token = __webpack_require__(79282);
// EXTERNAL MODULE: ./build/compiled/deploy/history.js
var deploy_history = __webpack_require__(65916);
;// CONCATENATED MODULE: ./build/compiled/deploy/watch.js
const MAX_CONSECUTIVE_FAILURES = 3;
/** `results` has true for each check that passed. Isolated failures are tolerated, unless the last check fails. */
function evaluateHealth(results, checkCount) {
    const consecutiveFailures = results.length - 1 - results.lastIndexOf(true);
    if (consecutiveFailures >= MAX_CONSECUTIVE_FAILURES)
        return "unhealthy";
    if (results.length < checkCount)
        return "watching";
    return consecutiveFailures > 0 ? "unhealthy" : "healthy";
}
/** Runs `checks` checks at equal intervals, the last after `over` ms. Returns true if production stayed healthy. */
async function watchHealth({ checks, over }, clock, runCheck) {
    const startedAt = clock.now();
    const results = [];
    while (evaluateHealth(results, checks) === "watching") {
        const checkNumber = results.length + 1;
        await clock.sleep(Math.max(0, startedAt + (over * checkNumber) / checks - clock.now()));
        results.push(await runCheck(checkNumber));
    }
    return evaluateHealth(results, checks) === "healthy";
}

;// CONCATENATED MODULE: ./build/compiled/deploy/attempt.js
// One attempt to deploy a commit, recorded as one Deployment. Custom workflow steps can run between `beginAttempt` and
// `finishAttempt`.











const HEALTH_TIMEOUT_MS = values/* MINUTE */.pY;
/** The environment variables of the commands. They also pass the attempt from one step of the job to the next. */
const Attempt = schemas/* object */.Ikc({
    SHIPBOARD_SHA: values/* Sha */.$R,
    SHIPBOARD_KIND: deploy_order/* DeployKind */.eA,
    SHIPBOARD_LAST_GOOD: values/* Sha */.$R.or(schemas/* literal */.euz("")),
    SHIPBOARD_CHANGED_PATHS: schemas/* string */.YjP(),
    SHIPBOARD_DEPLOYMENT: schemas/* string */.YjP().refine((id) => values.Id.safeParse(Number(id)).success),
});
async function readHistory({ github }) {
    const [deployments, tag] = await Promise.all([github.listDeployments(), github.resolveRef(`tags/${deploy_order/* LAST_GOOD_TAG */.S4}`)]);
    return { deployments, lastGood: (0,good_commits/* getLastGoodSha */.K)(deployments, tag) };
}
const runScript = (job, title, script, env, timeoutMs) => job.log.group(title, () => runCommand({ script, directory: getCheckoutDirectory(job), env: { ...job.env, ...env }, timeoutMs }, job.log, job.secrets.hide));
/** Starts the Deployment only after the checkout and `setup`, which do not affect production. */
async function beginAttempt(job, token, settings, history) {
    const { kind, sha } = token;
    const { deployments, lastGood } = history;
    await checkOutCommit(job, sha, lastGood && (0,deploy_history/* listPossiblyLiveCommits */.B)(deployments, lastGood));
    if (settings.setup) {
        // `setup` runs the install scripts of every dependency, so it receives no deploy secrets.
        const { passed, output } = await runScript(job, "Setup", settings.setup, settings.setupEnv, settings.commandTimeout);
        if (!passed && kind === "deploy")
            throw new report/* StageFailure */.BG("deploy", "Setup failed. Production is untouched.", output);
        if (!passed)
            job.log.warning("Setup failed. The rollback continues, because it may not depend on setup.");
    }
    (0,gate_token/* assertNotExpired */.Hj)(token, job.clock.now());
    const id = await job.github.startDeployment({ kind, sha, run: job.context.runId, logUrl: (0,context/* getRunUrl */.p)(job.context) });
    return {
        SHIPBOARD_SHA: sha,
        SHIPBOARD_KIND: kind,
        SHIPBOARD_LAST_GOOD: lastGood ?? "",
        SHIPBOARD_CHANGED_PATHS: getChangedPathsFile(job),
        SHIPBOARD_DEPLOYMENT: String(id),
    };
}
async function runDeployStages(job, attempt, settings) {
    const env = { ...job.secrets.variables, ...attempt };
    const stages = [
        { stage: "deploy", title: "Deploy command", script: settings.command, timeoutMs: null },
        { stage: "smoke", title: "Smoke test", script: settings.smoke, timeoutMs: settings.commandTimeout },
    ];
    for (const { stage, title, script, timeoutMs } of stages) {
        if (script === null)
            continue;
        const { passed, output } = await runScript(job, title, script, env, timeoutMs);
        if (!passed)
            throw new report/* StageFailure */.BG(stage, `The ${title.toLowerCase()} failed.`, output);
    }
    const { health } = settings;
    if (health === null || attempt.SHIPBOARD_KIND === "rollback")
        return;
    let lastFailure = { title: "", output: "" };
    const isHealthy = await watchHealth(settings.watch, job.clock, async (checkNumber) => {
        const title = `Health check ${checkNumber} of ${settings.watch.checks}`;
        const { passed, output } = await runScript(job, title, health, env, HEALTH_TIMEOUT_MS);
        if (!passed)
            lastFailure = { title, output };
        return passed;
    });
    if (!isHealthy)
        throw new report/* StageFailure */.BG("watch", `${lastFailure.title} failed the watch.`, lastFailure.output);
}
/** Runs the commands and sets the final status of the Deployment. Throws if it failed. */
async function finishAttempt(job, attempt, settings) {
    const { SHIPBOARD_SHA: sha, SHIPBOARD_KIND: kind, SHIPBOARD_DEPLOYMENT: id } = attempt;
    const endDeployment = async (good, text) => {
        await job.github.endDeployment(Number(id), { good, text, logUrl: (0,context/* getRunUrl */.p)(job.context), url: settings.url });
        job.log.info(text);
        await job.writeSummary(`### ${kind === "deploy" ? "Deploy of" : "Rollback to"} ${(0,values/* formatShortSha */.qj)(sha)}\n\n${text}`);
    };
    try {
        await runDeployStages(job, attempt, settings);
    }
    catch (error) {
        // Uploaded before the status, so that the dispatcher finds the report of every failed Deployment.
        await (0,report/* reportFailure */.xV)(job, job.name, error);
        await endDeployment(false, error instanceof report/* StageFailure */.BG ? error.message : "The commands could not be run.");
        throw error;
    }
    await endDeployment(true, `${(0,values/* formatShortSha */.qj)(sha)} is live.`);
}


/***/ }),

/***/ 57571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ createDeployContext)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/compiled/config/index.js
var config = __webpack_require__(24961);
// EXTERNAL MODULE: ./build/compiled/runner/context.js
var runner_context = __webpack_require__(87542);
// EXTERNAL MODULE: ./build/compiled/runner/github.js
var runner_github = __webpack_require__(7666);
// EXTERNAL MODULE: ./build/compiled/runner/log.js
var log = __webpack_require__(61823);
// EXTERNAL MODULE: ./build/compiled/runner/summary.js
var summary = __webpack_require__(3377);
// EXTERNAL MODULE: ./build/compiled/runner/secret-variables.js
var secret_variables = __webpack_require__(41373);
// EXTERNAL MODULE: ./build/compiled/text/logs.js
var logs = __webpack_require__(82053);
;// CONCATENATED MODULE: ./build/compiled/deploy/secrets.js


/** The inputs contain the token, the runtime token can upload artifacts, and the files set this step's outputs. */
const INTERNAL_VARIABLE = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(OUTPUT|STATE|ENV|PATH)$)/;
const SECRET_NAME = /TOKEN|SECRET|PASS(WORD|WD|PHRASE)|CREDENTIAL|WEBHOOK|APIKEY|(^|_)(KEY|PASS|PAT|AUTH|DSN)(_|$)/i;
/** Masking `1`, `eu` or `true` would garble the log and protect nothing. */
const shouldMask = (value) => value.length >= 4 && !/^(true|false)$/.test(value);
const omitInternalVariables = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !INTERNAL_VARIABLE.test(name)));
/** An action cannot list the job's secrets, so those that are not in `lines` are identified by `SECRET_NAME`. */
function collectSecrets(lines, env, mask) {
    const variables = (0,secret_variables/* parseSecretVariables */.F)(lines, 'The deploy secrets (SHIPBOARD_DEPLOY_ENV, or the input "secret-env")');
    const secretValues = Object.entries(env).flatMap(([name, value = ""]) => SECRET_NAME.test(name) && shouldMask(value) ? [value] : []);
    const registerSecret = (value = "") => {
        if (!shouldMask(value))
            return;
        secretValues.push(value);
        mask(value);
    };
    // The runner masks only whole lines of the secret, and would print a value that appears without its name.
    for (const value of Object.values(variables))
        registerSecret(value);
    return { variables, hide: registerSecret, redact: (text) => (0,logs/* redactSecrets */.fp)(text, secretValues) };
}

;// CONCATENATED MODULE: ./build/compiled/deploy/entries/context.js








function createDeployContext(name) {
    const context = (0,runner_context/* parseRunContext */.W)(process.env);
    const { client: github, artifacts, getGitToken } = (0,runner_github/* connectAsJob */.C)(context);
    return {
        name,
        context,
        github,
        artifacts,
        remote: { url: `${context.serverUrl}/${context.repository}.git`, token: getGitToken },
        loadConfig: (commit) => (0,config/* loadConfig */.Z9)((path) => github.readFile(path, commit)),
        // The runner starts an action in the workspace.
        workspace: process.cwd(),
        env: omitInternalVariables(process.env),
        secrets: collectSecrets(core/* getInput */.V4("secret-env"), process.env, core/* setSecret */.Pq),
        clock: { now: () => performance.now(), sleep: promises_.setTimeout },
        log: log/* actionsLog */._,
        writeSummary: summary/* writeSummary */.S,
    };
}


/***/ }),

/***/ 79282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AM: () => (/* binding */ formatGateToken),
/* harmony export */   Hj: () => (/* binding */ assertNotExpired),
/* harmony export */   o3: () => (/* binding */ parseGateToken)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _domain_deploy_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46197);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73284);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85577);




const Digits = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/).transform(Number);
const TokenFields = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([_domain_deploy_order_js__WEBPACK_IMPORTED_MODULE_0__/* .DeployKind */ .eA, _util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Sha */ .$R, Digits, Digits.optional()]);
const formatGateToken = ({ kind, sha, startBy }, runAttempt) => [kind, sha, runAttempt, startBy ?? []].flat().join(":");
function parseGateToken(text, runAttempt) {
    const { data } = TokenFields.safeParse(text.split(":"));
    if (!data) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`The input "ticket" is ${text === "" ? "empty" : "malformed"}, so nothing is deployed. ` +
            "Pass it the output of that name from the deploy-gate action. If you do, look in the gate job's log for " +
            '"Skip output": the runner drops an output that contains a secret, so lengthen that secret or remove it.');
    }
    const [kind, sha, attempt, startBy] = data;
    // "Re-run failed jobs" keeps the outputs of a gate that may have run days ago.
    if (attempt !== runAttempt) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w('The gate passed an earlier attempt of this run, not this one. Choose "Re-run all jobs".');
    }
    return { kind, sha, startBy };
}
/** Must directly precede the creation of the Deployment, until which an approval can be withdrawn. */
function assertNotExpired({ startBy }, now) {
    if (startBy === undefined || now <= startBy)
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`The deploy order expired at ${new Date(startBy).toISOString()}, before the deploy could begin. Production is untouched. ` +
        "The dispatcher checks that the approval still holds, and starts the deploy again.");
}


/***/ }),

/***/ 65916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ listPossiblyLiveCommits),
/* harmony export */   U: () => (/* binding */ findFailedDeploy)
/* harmony export */ });
function listSinceLastGood(deployments) {
    const goodIndex = deployments.findIndex(({ state }) => state === "good");
    return goodIndex < 0 ? deployments : deployments.slice(0, goodIndex);
}
/** An unsuccessful attempt may have stopped at any point, so any file can still be from its commit. */
const listPossiblyLiveCommits = (deployments, lastGood) => [
    ...new Set([lastGood, ...listSinceLastGood(deployments).map(({ sha }) => sha)]),
];
/** The unsuccessful deploy of `run`. Null if a later Deployment succeeded, because a rerun can start days later. */
const findFailedDeploy = (run, deployments) => listSinceLastGood(deployments).find((deployment) => deployment.run === run && deployment.kind === "deploy") ?? null;


/***/ }),

/***/ 9264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ StageFailure),
/* harmony export */   nk: () => (/* binding */ withFailureReport),
/* harmony export */   xV: () => (/* binding */ reportFailure)
/* harmony export */ });
/* harmony import */ var _domain_format_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41913);
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26463);
/* harmony import */ var _text_logs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82053);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);




const MAX_REPORT_LENGTH = 12_000;
const RETENTION_DAYS = 7;
/** A configured command failed. `message` is one sentence, and `output` is passed to the fixer. */
class StageFailure extends _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w {
    stage;
    output;
    constructor(stage, message, output) {
        super(message);
        this.stage = stage;
        this.output = output;
    }
}
/** Uploads the reason for the dispatcher. It reads the outcome from the Deployments, so a failed upload is not fatal. */
async function reportFailure(job, jobName, error) {
    const { stage, output } = error instanceof StageFailure ? error : { stage: jobName === "gate" ? "gate" : "deploy", output: "" };
    // Redacted twice, because stripping ANSI escape codes can join the parts of a secret.
    const cleaned = (0,_text_logs_js__WEBPACK_IMPORTED_MODULE_1__/* .getLogTail */ .BY)(job.secrets.redact(`${output}${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u)(error)}`), Number.POSITIVE_INFINITY);
    const result = {
        version: _domain_format_version_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .H,
        stage,
        text: (0,_text_logs_js__WEBPACK_IMPORTED_MODULE_1__/* .getLogTail */ .BY)(job.secrets.redact(cleaned), MAX_REPORT_LENGTH),
    };
    try {
        const files = { [_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .artifactFiles */ .uN.data]: Buffer.from(JSON.stringify(result)) };
        await job.artifacts.upload(_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .artifactNames */ .jh.deployResult(jobName), files, RETENTION_DAYS);
    }
    catch (uploadError) {
        job.log.warning(`The reason could not be uploaded for the card: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u)(uploadError)}`);
    }
}
async function withFailureReport(job, operation) {
    try {
        return await operation();
    }
    catch (error) {
        await reportFailure(job, job.name, error);
        throw error;
    }
}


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

/***/ 97595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ parse)
});

;// CONCATENATED MODULE: ./node_modules/parse-duration/locale/en.js
const unit = Object.create(null)
const m = 60000, h = m * 60, d = h * 24, y = d * 365.25

unit.year = unit.yr = unit.y = y
unit.month = unit.mo = unit.mth = y / 12
unit.week = unit.wk = unit.w = d * 7
unit.day = unit.d = d
unit.hour = unit.hr = unit.h = h
unit.minute = unit.min = unit.m = m
unit.second = unit.sec = unit.s = 1000
unit.millisecond = unit.millisec = unit.ms = 1
unit.microsecond = unit.microsec =  unit.us = unit.µs = 1e-3
unit.nanosecond = unit.nanosec = unit.ns = 1e-6

unit.group = ','
unit.decimal = '.'
unit.placeholder = ' _'

/* harmony default export */ const en = (unit);

;// CONCATENATED MODULE: ./node_modules/parse-duration/index.js


const durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu

parse.unit = en

// group/placeholder cleanup regex — rebuilt only when the locale strings change
let groupRE, placeholder = null, group

/**
 * look up a unit name, ignoring case and a trailing plural `s`
 *
 * @param {object} unit
 * @param {string} name
 * @return {number|undefined}
 */
const lookupUnit = (unit, name) => {
  name = String(name).toLowerCase()
  return unit[name] ?? (name.endsWith('s') ? unit[name.slice(0, -1)] : undefined)
}

/**
 * next smaller unit than `v`, eg. h -> m
 *
 * @param {object} unit
 * @param {number} v
 * @return {number|undefined}
 */
const smaller = (unit, v) => { for (const u in unit) if (unit[u] < v) return unit[u] }

/**
 * convert `str` to ms
 *
 * @param {string} str
 * @param {string} format
 * @return {number|null}
 */
function parse(str = '', format = 'ms') {
  let result = null, prev, unit = parse.unit

  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ''}${(group = unit.group) ?? ''}](?=\\d)`, 'g')

  str = String(str)
  let s = str.replace(groupRE, '$1') // clean up group separators / placeholders
  if (unit.decimal !== '.') s = s.replaceAll(unit.decimal, '.') // normalize decimal separator

  durationRE.lastIndex = 0
  for (let m; (m = durationRE.exec(s));) {
    const segs = m[1].split(':')
    // if no units: clock ends in seconds, else find next smallest units or fall back to format value
    // eg. 1:30:00 -> 1h30m0s, 1:30 -> 1m30s, 1h30 -> 1h30m
    let v = m[2] ? lookupUnit(unit, m[2])
      : segs.length > 1 ? 1000 * 60 ** (segs.length - 1)
      : prev ? smaller(unit, prev) : lookupUnit(unit, format)

    // clock segments descend through units, eg. 1:30 h -> 1h30m
    for (const seg of segs) {
      if (typeof v == 'number') result = (result || 0) + seg * v
      prev = v, v = smaller(unit, v)
    }
  }

  return result && ((result / (lookupUnit(unit, format) || 1)) * (str.trimStart()[0] === '-' ? -1 : 1))
}


/***/ })

};
