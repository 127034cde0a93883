export const id = 193;
export const ids = [193];
export const modules = {

/***/ 89193:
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
// EXTERNAL MODULE: ./build/compiled/util/cache.js
var cache = __webpack_require__(37989);
// EXTERNAL MODULE: ./build/compiled/git/commits.js
var commits = __webpack_require__(43531);
// EXTERNAL MODULE: ./build/compiled/git/diff.js + 1 modules
var diff = __webpack_require__(3923);
// EXTERNAL MODULE: ./build/compiled/git/entries.js
var entries = __webpack_require__(75149);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/git/output.js
var output = __webpack_require__(4104);
// EXTERNAL MODULE: ./build/compiled/git/repository.js
var repository = __webpack_require__(22109);
// EXTERNAL MODULE: ./build/compiled/git/tree.js
var git_tree = __webpack_require__(9513);
;// CONCATENATED MODULE: ./build/compiled/git/files.js
// Reads and writes regular files of a tree in an `ObjectStore`.





const MAX_FILE_BYTES = 2 ** 20;
async function listRegularFiles(store, tree, pathspec) {
    await store.ensureTrees([tree]);
    return (await (0,git_tree/* listTreeEntries */.ld)(store.git, [tree, "--", pathspec])).filter(({ mode }) => (0,output/* isRegularFileMode */.EU)(mode));
}
const readBlob = async (store, id) => (await store.git(["cat-file", "blob", id])).stdout.toString();
async function readFile(store, tree, path) {
    // A `path` that ends in a slash lists the entries of a directory.
    const file = (await listRegularFiles(store, tree, path)).find((entry) => entry.path === path);
    if (!file)
        return null;
    await store.ensureBlobs([file.id]);
    const [blob] = await store.inspectObjects([file.id]);
    return blob && blob.bytes <= MAX_FILE_BYTES ? readBlob(store, file.id) : null;
}
/** Caches by blob id, because the trees of one repository mostly share these files. */
function createDirectoryReader(store) {
    const readCachedBlob = (0,cache/* memoize */.U)(500, (id) => readBlob(store, id));
    return async (tree, directory) => {
        const files = await listRegularFiles(store, tree, `${directory}/`);
        await store.ensureBlobs(files.map(({ id }) => id));
        return new Map(await Promise.all(files.map(async ({ id, path }) => [path, await readCachedBlob(id)])));
    };
}
/** Git rejects a path that is a directory of `tree`, or that has a file or a symbolic link as a parent. */
async function withFiles(store, tree, files) {
    await store.ensureTrees([tree]);
    return (0,repository/* withTemporaryIndex */._8)(store.git, store.directory, tree, async (git) => {
        const entries = await Promise.all(Object.entries(files).map(async ([path, input]) => {
            const blob = await git(["hash-object", "-w", "--stdin"], { input });
            return ["--cacheinfo", `100644,${blob.text},${path}`];
        }));
        await git(["update-index", "--add", ...entries.flat()]);
        return values/* Sha */.$R.parse((await git(["write-tree", "--missing-ok"])).text);
    });
}

// EXTERNAL MODULE: ./build/compiled/git/merge.js
var merge = __webpack_require__(14653);
// EXTERNAL MODULE: ./build/compiled/git/mirror.js
var mirror = __webpack_require__(26334);
// EXTERNAL MODULE: ./build/compiled/git/run.js
var run = __webpack_require__(7704);
// EXTERNAL MODULE: ./build/compiled/git/store.js
var git_store = __webpack_require__(20240);
;// CONCATENATED MODULE: ./build/compiled/git/push.js





const STALE_LEASE = /\(stale info\)|but expected [0-9a-f]{40}|reference already exists|incorrect old value provided/;
const REJECTED = /\[remote rejected\]|returned error: 403/;
/** GitHub reports its internal errors as rejections, but a retry can succeed. */
const TRANSIENT_REJECTION = /\[remote rejected\] \((Internal Server Error|failure|failed|unpacker error|missing necessary objects|.* due to timeout;.*)\)/;
async function pushRef(store, ref, from, to) {
    if (!/^refs\/[^\s:*]+$/.test(ref))
        throw new run/* GitError */.XS(`${JSON.stringify(ref)} is not a full ref name.`);
    if (to)
        await fetchObjectsToPush(store, to);
    const lease = `--force-with-lease=${ref}:${from ?? ""}`;
    const runPush = (config) => store.git(["push", "--porcelain", "--no-thin", lease, "origin", `${to ?? ""}:${ref}`], {
        online: true,
        allowedExitCodes: [1, 128],
        // The sparse algorithm packs the blob of a file that only moved to another directory, which the store may lack.
        config: { "pack.useSparse": "false", ...config },
    });
    // Without negotiation, git packs objects that GitHub has and the store lacks, if a branch has advanced.
    let output = await runPush({ "push.negotiate": String(to !== null) });
    if (output.code !== 0 && output.stderr.includes("push negotiation failed")) {
        // Push negotiation is not a documented feature of GitHub. The branch tips replace it, and git fetches the rest.
        await store.fetchTips();
        output = await runPush(git_store/* PARTIAL_CLONE_CONFIG */.Dw);
    }
    if (output.code === 0) {
        if (to)
            await store.git(["update-ref", `${repository/* FETCHED_REFS */.nX}/${to}`, to]);
        return true;
    }
    const message = `${output.text}\n${output.stderr}`;
    if (STALE_LEASE.test(message))
        return false;
    if (REJECTED.test(message) && !TRANSIENT_REJECTION.test(message))
        throw new mirror/* PushRejectedError */.$(extractRejectionReason(message));
    throw new run/* GitError */.XS(`git push failed: ${message.trim()}`);
}
/** A push sends every object that the parents lack, even one that GitHub has elsewhere, as in a revert. */
async function fetchObjectsToPush(store, commit) {
    await store.ensureCommits([commit]);
    const unpushedRange = [commit, "--not", `--glob=${repository/* FETCHED_REFS */.nX}`];
    const commits = (0,output/* splitOutputLines */.vh)(await store.git(["rev-list", "--boundary", ...unpushedRange]));
    await store.ensureTrees(commits.map((line) => line.replace("-", "")));
    await store.ensureBlobs(await store.listMissingObjects(unpushedRange));
}
function extractRejectionReason(message) {
    const reasons = message.matchAll(/^remote: +(\S.*)$|\[remote rejected\] \((.*)\)$/gm);
    return [...reasons].map(([, line, summary]) => (line ?? summary)?.trim()).join("\n") || message.trim();
}

// EXTERNAL MODULE: ./build/compiled/git/pack.js
var git_pack = __webpack_require__(90936);
;// CONCATENATED MODULE: ./build/compiled/git/unbundle.js








/** About 700,000 entries. A few trees that reference each other can expand to billions. */
const MAX_LISTING_BYTES = 64 * 2 ** 20;
/** `blob` or `tree`, a space, and an object id. */
const OBJECT_LENGTH = 45;
/** fsck reads the blob of every such entry in a tree of the pack, and fails if the mirror lacks it. */
const FSCK_READ_PATH = /(^|\/)\.git(attributes|modules)"?$/i;
/** Unpacks into a quarantine directory, and imports only the objects of `commit`. */
async function importBundle(store, bundle, commit, parents) {
    const pack = (0,git_pack/* extractPack */.F)(bundle);
    const deltaBases = (0,git_pack/* measurePack */.I)(pack);
    await store.ensureTrees(parents);
    const parentObjects = (await Promise.all(parents.map((parent) => listObjects(store.git, parent)))).flat();
    const inherited = new Set(parentObjects.map(({ object }) => object));
    const fetchInherited = (ids) => store.ensureBlobs(ids.filter((id) => inherited.has(`blob ${id}`)));
    await fetchInherited([...deltaBases, ...listFsckBlobs(parentObjects)]);
    await store.git(["rev-parse", "--git-dir"]);
    const objects = (0,external_node_path_.resolve)(store.directory, "objects");
    const quarantine = await (0,promises_.mkdtemp)((0,external_node_path_.join)(objects, "incoming-"));
    try {
        await (0,promises_.mkdir)((0,external_node_path_.join)(quarantine, "pack"));
        const quarantineOnlyEnv = { GIT_OBJECT_DIRECTORY: quarantine };
        const env = { ...quarantineOnlyEnv, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
        const git = (args, options) => store.git(args, { env, timeoutMs: 2 * values/* MINUTE */.pY, ...options }).catch(throwInvalidBundle);
        await git(["index-pack", "--stdin", "--fix-thin"], { input: pack });
        const requireObjects = async (requested) => {
            const present = new Set((await store.inspectObjects(requested.map(getObjectId), quarantineOnlyEnv)).map(({ type, id }) => `${type} ${id}`));
            const missing = requested.find((object) => !present.has(object));
            if (missing)
                throw new mirror/* InvalidBundleError */.c(`The bundle lacks the ${missing}.`);
        };
        await requireObjects([`commit ${commit}`]);
        const header = await (0,commits/* readCommit */.kN)(git, commit);
        if (header.parents.join() !== parents.join()) {
            throw new mirror/* InvalidBundleError */.c(`The commit's parents are [${header.parents.join(", ")}], not [${parents.join(", ")}].`);
        }
        const listing = await listObjects(git, commit);
        const newObjects = [...new Set(listing.map(({ object }) => object))].filter((object) => !inherited.has(object));
        await requireObjects(newObjects);
        // A new .gitattributes can have the content of any inherited file, so fsck runs only after the tree was listed.
        await fetchInherited(listFsckBlobs(listing));
        await git(["index-pack", "--stdin", "--fix-thin", "--fsck-objects"], { input: pack });
        const input = (0,output/* joinLines */.cT)([commit, ...newObjects.map(getObjectId)]);
        await store.git(["pack-objects", "--quiet", "--window=0", (0,external_node_path_.join)(objects, "pack", "pack")], { env, input });
    }
    finally {
        await (0,promises_.rm)(quarantine, { recursive: true, force: true });
    }
}
/** The tree of `commit` and every object in it. Submodules belong to other repositories. */
async function listObjects(git, commit) {
    const format = "--format=%(objecttype) %(objectname) %(path)";
    const [{ tree }, listing] = await Promise.all([
        (0,commits/* readCommit */.kN)(git, commit),
        git(["ls-tree", "-r", "-t", format, commit], { maxOutputBytes: MAX_LISTING_BYTES }),
    ]);
    return [`tree ${tree}`, ...(0,output/* splitOutputLines */.vh)(listing)]
        .filter((line) => !line.startsWith("commit "))
        .map((line) => ({ object: line.slice(0, OBJECT_LENGTH), path: line.slice(OBJECT_LENGTH + 1) }));
}
const listFsckBlobs = (listing) => listing.filter(({ path }) => FSCK_READ_PATH.test(path)).map(({ object }) => getObjectId(object));
const getObjectId = (object) => object.slice(-40);
function throwInvalidBundle(error) {
    throw error instanceof run/* GitError */.XS ? new mirror/* InvalidBundleError */.c(`The bundle is invalid: ${error.message}`) : error;
}

;// CONCATENATED MODULE: ./build/compiled/git/open-mirror.js









/** Accesses neither the disk nor the network until a method is called. */
function openMirror({ directory, url, token, env }) {
    const store = (0,git_store/* openStore */.Ch)(directory, { url, token }, env);
    return {
        unbundle: (bundle, commit, parents) => importBundle(store, bundle, commit, parents),
        readCommit: (0,cache/* memoize */.U)(1_000, async (commit) => {
            await store.ensureCommits([commit]);
            return (0,commits/* readCommit */.kN)(store.git, commit);
        }),
        diff: (0,cache/* memoize */.U)(4, (from, to, limits) => (0,diff/* computeDiff */.x)(store, from, to, limits)),
        listChangedPaths: (0,cache/* memoize */.U)(100, async (from, to) => (await (0,entries/* listChangedEntries */.rn)(store, from, to)).map(({ path }) => path)),
        findSecrets: async (changes) => (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(387), __webpack_require__.e(83)]).then(__webpack_require__.bind(__webpack_require__, 68112))).findSecrets(changes),
        readFile: (0,cache/* memoize */.U)(16, (tree, path) => readFile(store, tree, path)),
        readDirectory: createDirectoryReader(store),
        withFiles: (0,cache/* memoize */.U)(16, (tree, files) => withFiles(store, tree, files)),
        findMergeBase: (0,cache/* memoize */.U)(1_000, async (a, b) => (await (0,commits/* listMergeBases */.B7)(store, a, b))[0] ?? null),
        containsCommit: (0,cache/* memoize */.U)(1_000, (commit, ancestor) => (0,commits/* containsCommit */.TB)(store, commit, ancestor)),
        merge: (0,cache/* memoize */.U)(1_000, (ours, theirs) => (0,merge/* mergeCommits */.P6)(store, ours, theirs)),
        revert: (0,cache/* memoize */.U)(100, (onto, before, after) => (0,merge/* revertChange */.l$)(store, onto, before, after)),
        createCommit: (0,cache/* memoize */.U)(100, (commit) => (0,commits/* writeCommit */.rV)(store, commit)),
        push: (ref, from, to) => pushRef(store, ref, from, to),
    };
}

// EXTERNAL MODULE: ./build/compiled/github/connect.js + 38 modules
var connect = __webpack_require__(99541);
// EXTERNAL MODULE: ./build/compiled/reconciler/repository/pause-conditions.js
var pause_conditions = __webpack_require__(65691);
// EXTERNAL MODULE: ./build/compiled/text/escape.js
var text_escape = __webpack_require__(94917);
;// CONCATENATED MODULE: ./build/compiled/render/markdown.js
const renderTable = (head, rows) => [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const renderList = (items) => items.map((item) => `- ${item}`).join("\n");
/** Omits empty `parts`. */
const joinParagraphs = (...parts) => parts.filter(Boolean).join("\n\n");
const renderSection = (title, body) => body && `### ${title}\n\n${body}`;
const renderDetails = (title, body, open = false) => `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${body}\n\n</details>`;
/** Keeps the items that fit in `maxLength`, and counts the rest. Cutting between items leaves no markup open. */
function truncateList(items, maxLength) {
    let remainingLength = maxLength;
    const count = items.findIndex((item) => {
        remainingLength -= item.length + 4;
        return remainingLength < 0;
    });
    return count === -1 ? [...items] : [...items.slice(0, count), `…and ${items.length - count} more`];
}

;// CONCATENATED MODULE: ./build/compiled/render/job-summary.js


function renderJobSummary({ journal, reports }) {
    const rows = journal.map(({ at, text }) => [new Date(at).toISOString().slice(11, 19), (0,text_escape/* sanitizeInline */.nW)(text)]);
    return joinParagraphs(...reports, "## Shipboard dispatch", rows.length > 0 ? renderTable(["UTC", "What was done"], rows) : "There was nothing to do.");
}

// EXTERNAL MODULE: ./build/compiled/runner/context.js
var runner_context = __webpack_require__(87542);
// EXTERNAL MODULE: ./build/compiled/runner/log.js
var log = __webpack_require__(61823);
// EXTERNAL MODULE: ./build/compiled/runner/summary.js
var summary = __webpack_require__(3377);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/card-cache.js
// Reading every card in every iteration would make the request count quadratic in the number of cards. So the read of
// a card whose fingerprint is unchanged is reused until its TTL ends. No write is based on a reused read.


/** Up to this many cards cost one GraphQL point. */
const MAX_UNCACHED_CARDS = 14;
const MIN_TTL_MS = 10 * values/* SECOND */.Z2;
/** Keeps the full reads near 1,000 GraphQL points an hour, whatever the board's size. */
const TTL_PER_CARD_MS = 260;
/** A commit's CI costs three requests of `GITHUB_TOKEN`'s small quota. The probes detect a change sooner. */
const CI_TTL_MS = 2 * values/* MINUTE */.pY;
class CardCache {
    /** Whether there are too many cards to read each in every iteration. */
    isCachingEnabled = false;
    #ci = new Map();
    #entries = new Map();
    #fresh = new Set();
    #reused = new Set();
    /** Evicts expired entries. Returns the cards of `last`, the previous iteration, that must be refetched. */
    beginIteration(last, now) {
        this.isCachingEnabled = last.length > MAX_UNCACHED_CARDS;
        for (const [card, { at }] of this.#ci)
            if (!this.isCachingEnabled || now - at > CI_TTL_MS)
                this.#ci.delete(card);
        const maxAge = this.isCachingEnabled ? Math.max(MIN_TTL_MS, last.length * TTL_PER_CARD_MS) : -1;
        const requested = new Set(last);
        for (const [card, { at }] of this.#entries)
            if (!requested.has(card) || now - at > maxAge)
                this.#entries.delete(card);
        this.#fresh.clear();
        this.#reused.clear();
        return last.filter((card) => !this.#entries.has(card));
    }
    /** Refetches each card whose `getFingerprint`, a summary of this iteration's lists, has changed. */
    async read(board, requested, now, getFingerprint) {
        const changed = requested.filter(({ issue }) => !this.#fresh.has(issue) && this.#entries.get(issue)?.fingerprint !== getFingerprint(issue));
        await this.refetch(board, changed, now);
        for (const { issue } of requested) {
            const cached = this.#entries.get(issue);
            if (cached)
                cached.fingerprint = getFingerprint(issue);
            if (!this.#fresh.has(issue))
                this.#reused.add(issue);
        }
    }
    async refetch(board, requested, now) {
        const found = new Map((requested.length > 0 ? await board.readCards(requested) : []).map((read) => [read.issue.number, read]));
        for (const { issue } of requested) {
            this.#entries.set(issue, {
                read: found.get(issue) ?? null,
                at: now,
                fingerprint: this.#entries.get(issue)?.fingerprint ?? null,
            });
            this.#fresh.add(issue);
            this.#reused.delete(issue);
        }
    }
    async readCi(card, sha, now, read) {
        const cached = this.#ci.get(card)?.snapshot;
        if (cached?.sha === sha) {
            this.#reused.add(card);
            return cached;
        }
        const observed = await read();
        this.#ci.set(card, { snapshot: observed, at: now });
        return observed;
    }
    /** Evicts each card whose cached CI for `sha` differs from `checks`, which a probe has read. */
    invalidateChangedCi(sha, checks) {
        for (const [card, { snapshot: observed }] of this.#ci)
            if (observed.sha === sha && !(0,external_node_util_.isDeepStrictEqual)(observed.checks, checks))
                this.evict(card);
    }
    /** Null: it was deleted or transferred. */
    get(card) {
        return this.#entries.get(card)?.read ?? null;
    }
    evict(card) {
        this.#entries.delete(card);
        this.#ci.delete(card);
    }
    /** Evicts `cards` and returns true if any was served from the cache in this iteration. */
    invalidateStaleReads(cards = new Set(this.#entries.keys())) {
        if (this.#reused.isDisjointFrom(cards))
            return false;
        for (const card of cards)
            this.evict(card);
        return true;
    }
}
/** The cards whose current state `decision` depends on. A deploy requires that no pull request has merged unnoticed. */
function listDecisionInputs(snapshot, { cards, repositoryState }) {
    const isDeployOrdered = repositoryState.deploying !== null && repositoryState.deployOrders !== snapshot.storedState.deployOrders;
    const inputs = cards.filter(({ observed, cardState, effects }) => effects.length > 0 ||
        (cardState !== null && cardState.revision !== observed.storedState?.revision) ||
        (isDeployOrdered && (observed.pull?.state === "open" || cardState?.phase.kind === "deploying")));
    return new Set(inputs.map(({ observed }) => observed.issue.number));
}

// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/ci-cache.js



/** One job's cache of what it has read and computed about CI. */
class CiCache {
    /** By path and text. */
    parsedWorkflows = new index_min/* LRUCache */.q({ max: 500 });
    workflows = new cache/* AsyncCache */.B();
    /** By commit and file name. */
    singleWorkflows = new cache/* AsyncCache */.B();
    expectedRuns = new cache/* AsyncCache */.B();
    exposures = new cache/* AsyncCache */.B();
    defaultToken = new cache/* AsyncCache */.B();
    disabledWorkflows = new cache/* AsyncCache */.B({ ttlMs: 5 * values/* MINUTE */.pY });
    recentExternalChecks = new cache/* AsyncCache */.B({ ttlMs: 2 * values/* MINUTE */.pY });
    /** For cards that wait for a person, by head and ledger revision. */
    idleCards = new cache/* AsyncCache */.B();
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/job-cache.js




/** Lets consecutive iterations share one read of a resource that seldom changes. */
const SHORT_TTL = { ttlMs: 3 * values/* SECOND */.Z2 };
/** What one job has read or computed. It only saves requests: a job with an empty cache makes the same decisions. */
class JobCache {
    setup = null;
    controlIssue = null;
    controlIssueBody = "";
    /** The cards of the previous iteration. */
    lastReadCards = [];
    cards = new CardCache();
    ci = new CiCache();
    shortLived = {
        rules: new cache/* AsyncCache */.B(SHORT_TTL),
        milestones: new cache/* AsyncCache */.B(SHORT_TTL),
        comments: new cache/* AsyncCache */.B(SHORT_TTL),
    };
    commentsReadAt = 0;
    commands = [];
    /** Has one entry, with the key 0. */
    repositoryStates = new Map();
    cardStates = new Map();
    /** By artifact: its bundle is in the mirror. */
    unbundled = new cache/* AsyncCache */.B();
    /** By run: it belongs to the dispatch workflow. */
    dispatcherRuns = new cache/* AsyncCache */.B();
    /** By card. */
    results = new Map();
    /** By card. */
    branches = new Map();
    /** By commit and ancestor. */
    ancestry = new cache/* AsyncCache */.B({ maxEntryCount: 10_000 });
    jobLogs = new cache/* AsyncCache */.B();
}

// EXTERNAL MODULE: ./build/compiled/github/api/errors.js
var api_errors = __webpack_require__(84620);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/retry-tracker.js
// A failing read or write is retried with backoff. After `MAX_ATTEMPTS` the snapshot reports it, and the rules block
// the card.




/** The key, instead of a card number, for reads and writes that belong to no card. */
const REPOSITORY_KEY = 0;
const MAX_ATTEMPTS = 5;
const MAX_OUTBOX_ATTEMPTS = 4;
class RetryTracker {
    #failures = new Map();
    #outboxRejections = new Map();
    #getNow;
    #log;
    constructor(getNow, log) {
        this.#getNow = getNow;
        this.#log = log;
    }
    /** Rethrows a `RateLimitError`, which applies to every card. */
    recordFailure(card, error) {
        if (error instanceof api_errors/* RateLimitError */.OE)
            throw error;
        const previousCount = this.#failures.get(card)?.count ?? 0;
        const isPermanent = error instanceof errors/* SetupError */.w || error instanceof mirror/* PushRejectedError */.$;
        const count = Math.max(previousCount + 1, isPermanent ? MAX_ATTEMPTS : 0);
        const delayMs = count === MAX_ATTEMPTS ? 0 : Math.min(values/* SECOND */.Z2 * 2 ** previousCount, 2 * values/* MINUTE */.pY);
        const message = (0,errors/* getErrorMessage */.u)(error);
        this.#failures.set(card, { count, message, retryAt: this.#getNow() + delayMs });
        this.#log.warning(card === REPOSITORY_KEY ? message : `#${card}: ${message}`);
    }
    clearFailures(card) {
        this.#failures.delete(card);
    }
    /** Clears the failures of every card that is not in `cards`. */
    pruneFailures(cards) {
        for (const card of this.#failures.keys())
            if (card !== REPOSITORY_KEY && !cards.includes(card))
                this.clearFailures(card);
    }
    /** Runs `write`, and then restores the failure that `card` had before it, if it had one. */
    async preserveFailure(card, write) {
        const failure = this.#failures.get(card);
        const result = await write();
        if (failure)
            this.#failures.set(card, failure);
        return result;
    }
    /** Returns the last error's message once `card` has failed `MAX_ATTEMPTS` times. */
    getPersistentError(card) {
        const failure = this.#failures.get(card);
        return failure && failure.count >= MAX_ATTEMPTS ? failure.message : null;
    }
    isBackingOff(card) {
        return this.#getNow() < (this.#failures.get(card)?.retryAt ?? 0);
    }
    /** Retries beyond `MAX_ATTEMPTS` do not count, so that they do not keep the job alive. */
    getNextRetryAt() {
        const times = [...this.#failures.values()]
            .filter(({ count }) => count <= MAX_ATTEMPTS)
            .map(({ retryAt }) => retryAt);
        return times.length > 0 ? Math.min(...times) : null;
    }
    /** Counts a rejection of the outbox entry `id`. Returns true if it may be retried. */
    recordOutboxRejection(id) {
        const count = (this.#outboxRejections.get(id) ?? 0) + 1;
        this.#outboxRejections.set(id, count);
        return count < MAX_OUTBOX_ATTEMPTS;
    }
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/write-log.js
/** What one job has written. GitHub's reads can lag behind a write, and this record keeps it from being repeated. */
class WriteLog {
    /** Cards that may have a state comment whose id this job does not know. */
    untrackedStateComments = new Set();
    /** By card: the key of the last move. */
    moves = new Map();
    /** By outbox entry: the issue comment that it posted, if any. */
    completedOutboxIds = new Map();
    appliedEffects = new Map();
    /** By name. */
    uploadedArtifacts = new Set();
    deletedArtifacts = new Set();
    /** Settles when every deletion that has been started has finished. */
    garbageCollection = Promise.resolve();
    /** By the name of an order's artifact: the run that was started for it. */
    startedRuns = new Map();
    /** By branch. */
    openedPulls = new Map();
    /** By a key that names the issue's purpose. */
    createdIssues = new Map();
    /** By a milestone's card. */
    writtenChildren = new Map();
    /** One line of Markdown for each write, for the job's summary. */
    journal = [];
    /** Further sections of the job's summary. */
    reports = new Set();
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/context.js



const createDispatcherContext = (dependencies) => ({
    ...dependencies,
    cache: new JobCache(),
    writeLog: new WriteLog(),
    retries: new RetryTracker(() => dependencies.clock.now(), dependencies.log),
});
/** Adds `text`, which must be trusted Markdown, to the log and to the job's summary. */
function logWrite({ log, writeLog, clock }, text) {
    log.info(text);
    writeLog.journal.push({ at: clock.now(), text });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/event-issue.js

const IssuesPayload = schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr() }) });
/** Returns the number of the issue of an `issues` event, and undefined for any other event. */
const getEventIssue = (eventName, payload) => eventName === "issues" ? IssuesPayload.safeParse(payload).data?.issue.number : undefined;

;// CONCATENATED MODULE: ./build/compiled/reconciler/keep-alive.js


const NO_WAKE_TRIGGERS = { hasSchedule: false, announcesDrags: false, wakingRunIds: new Set() };
/** A later deadline takes effect at the next wake-up. */
const MAX_WAIT_MS = 15 * values/* MINUTE */.pY;
const MAX_UNSCHEDULED_WAIT_MS = 5 * values/* HOUR */.dp;
/** The runner's setup and the last iteration, which are billed with the job. */
const JOB_OVERHEAD_MS = 20 * values/* SECOND */.Z2;
/** A card that waits for one of these needs no drag. */
const RUN_WAIT_REASONS = new Set([
    "commit-ci",
    "base-ci",
    "batch-ci",
    "deploy-ci",
    "deploy-run",
]);
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
function isWithinAwakeHours(hours, now) {
    const format = new Intl.DateTimeFormat("en-US", {
        timeZone: hours.timeZone,
        weekday: "short",
        hour: "numeric",
        minute: "numeric",
        hourCycle: "h23",
    });
    const parts = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]));
    const day = WEEKDAYS.indexOf(parts.weekday ?? "");
    const minute = Number(parts.hour) * 60 + Number(parts.minute);
    if (hours.from < hours.to)
        return hours.days.includes(day) && minute >= hours.from && minute < hours.to;
    // A range that crosses midnight belongs to the day on which it starts.
    return ((minute >= hours.from && hours.days.includes(day)) || (minute < hours.to && hours.days.includes((day + 6) % 7)));
}
/** Returns until when `wait` needs polling. */
function getPollingDeadline(wait, triggers, now) {
    const isAnnounced = wait.runIds.some((runId) => triggers.wakingRunIds.has(runId));
    if (!isAnnounced || (wait.deadline !== null && wait.deadline < now + MAX_WAIT_MS))
        return Infinity;
    return triggers.announcesDrags ? 0 : (wait.watchesBoardUntil ?? 0);
}
/** A job's started minute is billed in any case, and a run that ends within it needs no further job. */
function getBilledMinuteEnd(startedAt, now) {
    return now - ((now - startedAt) % values/* MINUTE */.pY) + values/* MINUTE */.pY - JOB_OVERHEAD_MS;
}
/** Returns until when a person's drag is likely, on a board where it raises no event. */
function getLingerDeadline(snapshot, decision, wokenAt) {
    const { config, now } = snapshot;
    if (config.awakeHours && isWithinAwakeHours(config.awakeHours, now))
        return Infinity;
    const changeTimes = decision.cards.map(({ cardState }) => cardState && !RUN_WAIT_REASONS.has(cardState.waitReason?.kind) ? cardState.changedAt : 0);
    return Math.max(wokenAt, ...changeTimes) + config.linger;
}
/** Returns when the dispatcher may exit. */
function getKeepAliveDeadline(snapshot, decision, triggers, { startedAt, wokenAt }) {
    const { now } = snapshot;
    const { hasWorkInFlight, runWaits, requeueAt, repositoryState } = decision;
    if (hasWorkInFlight)
        return Infinity;
    const workDeadline = Math.max(runWaits.length > 0 ? getBilledMinuteEnd(startedAt, now) : 0, ...runWaits.map((wait) => getPollingDeadline(wait, triggers, now)));
    if ((0,pause_conditions/* isShortOfMinutes */.FY)({ snapshot, repositoryState }))
        return workDeadline;
    const maxWaitMs = triggers.hasSchedule ? MAX_WAIT_MS : MAX_UNSCHEDULED_WAIT_MS;
    if (requeueAt !== null && requeueAt < now + maxWaitMs)
        return Infinity;
    return Math.max(workDeadline, triggers.announcesDrags ? 0 : getLingerDeadline(snapshot, decision, wokenAt));
}

// EXTERNAL MODULE: ./build/compiled/domain/card-queries.js
var card_queries = __webpack_require__(23500);
// EXTERNAL MODULE: ./build/compiled/domain/columns.js
var columns = __webpack_require__(14320);
// EXTERNAL MODULE: ./build/compiled/steps/registry.js
var registry = __webpack_require__(54219);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/context.js
var card_context = __webpack_require__(26183);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/transitions.js
var transitions = __webpack_require__(13788);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/column.js
// The board column that follows from a card's state.





function getPhaseColumn(cardState, currentColumn) {
    const { phase, order, work } = cardState;
    switch (phase.kind) {
        case "step":
            if (order === null && (0,columns/* isIntakeColumn */.xn)(currentColumn))
                return currentColumn;
            return registry/* steps */.Ci[phase.step].implementsPlan && !work.building ? "Planning" : registry/* steps */.Ci[phase.step].column;
        case "awaiting-children": {
            const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
            return milestone?.started ? "Building" : milestone?.pending ? "Planning" : "Draft";
        }
        case "preparing-revert":
        case "awaiting-ci":
            return "Verifying";
        case "awaiting-approval":
            return "Awaiting approval";
        case "merged-to-milestone":
        case "merging":
            return "Merging";
        case "deploying":
            return "Deploying";
        case "done":
            return (0,card_queries/* isReverting */.jz)(cardState) ? "Draft" : "Done";
    }
}
function getDesiredColumn(context, currentColumn) {
    const { cardState, observed } = context;
    const { from, phase, column, suspension } = cardState;
    const isUserMoveRestored = from?.column === currentColumn && from.movedAt === observed.issue.position?.movedAt;
    if ((0,card_queries/* isRemoved */.RX)(cardState))
        return isUserMoveRestored ? column : currentColumn;
    if (phase.kind === "done")
        return observed.storedState?.phase.kind === "done" ? column : getPhaseColumn(cardState, currentColumn);
    if (!(0,card_context/* isIssueOpen */.A9)(context))
        return currentColumn;
    return suspension ? "Blocked" : getPhaseColumn(cardState, currentColumn);
}
/** The last rule for a card: it records the desired column, and the position from which the card is to be moved. */
function setDesiredColumn(context) {
    const { cardState, observed } = context;
    const { column: currentColumn = null, movedAt = 0 } = observed.issue.position ?? {};
    const column = getDesiredColumn(context, currentColumn);
    if (column !== currentColumn)
        return (0,transitions/* updateState */.$j)({ column, from: { column: currentColumn, movedAt } });
    const isMoveObsolete = column !== cardState.column || cardState.from?.column === null;
    return (0,transitions/* updateState */.$j)({ column, from: isMoveObsolete ? null : cardState.from });
}

// EXTERNAL MODULE: ./build/compiled/domain/card-state.js
var card_state = __webpack_require__(56901);
// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: ./build/compiled/reconciler/milestone/drafts.js
var drafts = __webpack_require__(53054);
// EXTERNAL MODULE: ./build/compiled/reconciler/milestone/hierarchy.js
var hierarchy = __webpack_require__(60895);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/updates.js + 1 modules
var updates = __webpack_require__(44236);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/branch/ci-hold.js
var ci_hold = __webpack_require__(91243);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/branch/commit-message.js
var commit_message = __webpack_require__(4310);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/merge-base.js




/** Pushes a merge of the base into the card's branch. The result is false if the branch is up to date or conflicts. */
function mergeBaseIntoBranch(context, options = {}) {
    const { cardState, observed, snapshot } = context;
    const { branch, head } = cardState.work;
    const commit = observed.branch?.update;
    if (!commit || commit.conflicts.length > 0 || branch === null)
        return { result: false, transition: null };
    const subject = (0,commit_message/* formatSubject */.QK)(snapshot.config, "chore", `merge ${(0,hierarchy/* getBase */.W1)(cardState, snapshot).branch}`);
    const message = (0,commit_message/* createCommitMessage */.DQ)(subject, cardState.card, options);
    const push = (0,updates/* addEffect */.f7)({ kind: "push", branch, from: head, commit, message, at: snapshot.now });
    return { result: true, transition: [push, ci_hold/* markPushesIfHeld */.a8] };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/completion.js






/** Returns the plan by which the milestone's own pull request is verified and fixed. */
function createMilestonePlan(cardState, { resource, childStates }) {
    const plans = childStates
        .filter((child) => (0,card_queries/* getParentBranch */.pj)(child)?.card === cardState.card && child.phase.kind === "merged-to-milestone")
        .flatMap(({ card, plan }) => (plan ? [{ card, plan }] : []));
    const title = (0,characters/* truncate */.xv)(resource.title.replace(/\s+/g, " "), 60);
    return {
        goal: plans.length > 0 ? `${title}, as its cards have built it.` : `Record that the milestone "${title}" is closed.`,
        steps: plans.slice(0, 200).map(({ card, plan }) => `Card ${card}: ${(0,characters/* truncate */.xv)(plan.goal, 300)}`),
        files: [...new Set(plans.flatMap(({ plan }) => plan.files))].slice(0, 300),
        criteria: [{ text: "The cards work together.", command: null }],
        manualTests: plans.flatMap(({ card, plan }) => plan.manualTests.map((test) => (0,characters/* truncate */.xv)(`Card ${card}: ${test}`, 1_900))),
        risk: "low",
        migrations: false,
        records: [],
        profile: "strong",
        subject: plans.length > 0 ? `feat: ${title}` : `docs: close the milestone ${title}`,
    };
}
/** Returns the text that is committed to the progress record. */
function createProgressEntry({ resource, issues, childStates }, now) {
    const isDone = ({ number, open }) => !open || childStates.some(({ card, phase }) => card === number && phase.kind === "merged-to-milestone");
    const formatIssues = (listed) => listed.map(({ number, title }) => `- ${(0,text_escape/* sanitizeInline */.nW)(title)} (#${number})`).join("\n");
    const unfinished = formatIssues(issues.filter((issue) => !isDone(issue)));
    const sections = [
        `## ${(0,values/* getUtcDay */.BP)(now)}: ${(0,text_escape/* sanitizeInline */.nW)(resource.title)}`,
        formatIssues(issues.filter(isDone)),
        unfinished && `Carried forward:\n\n${unfinished}`,
    ];
    return `${sections.filter(Boolean).join("\n\n")}\n`;
}
function completeMilestone({ cardState, observed, snapshot }, milestone) {
    const { branch } = observed;
    if (branch?.update)
        return null;
    const { state, issues, childStates } = milestone;
    const needsEntry = state.entry === "" && observed.milestone?.keepsProgress && issues.length > 0;
    const entry = needsEntry ? createProgressEntry(milestone, snapshot.now) : state.entry;
    const markComplete = (0,updates/* updateMilestone */.GF)({ complete: true, entry });
    const hasChanges = branch !== null && (branch.diff.kind !== "changes" || branch.diff.changes.length > 0);
    if (hasChanges) {
        // A finding that a person accepted on a child stays accepted.
        const acceptedByKey = new Map([cardState, ...childStates]
            .flatMap(({ accepted }) => accepted)
            .map((item) => [`${item.finding.file} ${item.finding.text}`, item]));
        return [markComplete, (0,transitions/* updateState */.$j)({ accepted: [...acceptedByKey.values()] }), (0,transitions/* enterStep */.Rx)("verify")];
    }
    const { branch: branchName, head } = cardState.work;
    // The branch will contain only `entry`, which no agent wrote, so it needs no review.
    if (entry !== "" && head !== null)
        return [markComplete, (0,updates/* updateBranch */.Ub)({ verified: head }), (0,transitions/* enterPhase */.aO)({ kind: "awaiting-ci" })];
    return [
        markComplete,
        branchName !== null && head !== null ? (0,transitions/* enqueueWrite */.Qt)({ kind: "delete-branch", branch: branchName, at: head }) : null,
        (0,transitions/* completeCard */.wt)(),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/deleted-branch.js
// A milestone's branch contains the work of the cards that have merged into it, so it is restored, not rebuilt.



function blockOnDeletedBranch(context) {
    const { cardState, snapshot } = context;
    // A card may have merged after the branch was last read.
    const lateMerge = snapshot.cards.findLast(({ pull, storedState }) => pull?.merge && pull.baseBranch === cardState.work.branch && storedState?.phase.kind === "merging")?.pull?.merge;
    return [
        lateMerge ? (0,updates/* updateBranch */.Ub)({ head: lateMerge.sha }) : null,
        (0,card_context/* isInactive */.gd)(context) ? null : (0,transitions/* blockCard */.E3)({ kind: "milestone-branch-deleted" }),
    ];
}
/** Recreates the branch in the iteration in which a person resumes the card. Returns null if it is not missing. */
function restoreDeletedBranch({ cardState, snapshot }) {
    const { branch, head } = cardState.work;
    if (branch === null || head === null || snapshot.branches.has(branch) || cardState.order !== null)
        return null;
    return [
        (0,updates/* addEffect */.f7)({ kind: "branch", branch, sha: head }),
        (0,updates/* markInFlight */.BE)(),
        (0,updates/* waitFor */.fm)({ kind: "milestone-branch-restore" }),
    ];
}

// EXTERNAL MODULE: ./build/compiled/reconciler/milestone/directive.js
var directive = __webpack_require__(52629);
;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/milestone-context.js


const isListedIssue = ({ observed }, card) => observed.milestone?.issues.some(({ number }) => number === card) ?? false;
/** Returns null unless the card is that of an existing milestone. */
function createMilestoneContext(context) {
    const { cardState, observed, snapshot } = context;
    const state = (0,card_queries/* getMilestone */.PQ)(cardState);
    const resource = observed.milestone?.resource;
    if (!state || !resource)
        return null;
    const childStates = snapshot.cards
        .flatMap(({ storedState }) => storedState ?? [])
        .filter((child) => child.card !== cardState.card &&
        (isListedIssue(context, child.card) || (0,card_queries/* getParentBranch */.pj)(child)?.card === cardState.card));
    return { state, resource, issues: (0,hierarchy/* listMilestoneIssues */.j9)(observed), childStates };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/reconcile-milestone.js
// The rules of a milestone's own card, while its issues are worked on.












/** How long the milestone's list of issues can lack one that was just created. */
const MAX_LIST_LAG_MS = 10 * values/* SECOND */.Z2;
const MAX_LISTED_CARD_COUNT = 30;
function reconcileMilestone(context) {
    const { cardState, observed } = context;
    if (!(0,card_queries/* getMilestone */.PQ)(cardState) || !observed.milestone || cardState.merges.length > 0 || cardState.phase.kind === "done")
        return null;
    const milestone = createMilestoneContext(context);
    if (!milestone)
        return (0,transitions/* blockCard */.E3)({ kind: "milestone-deleted" });
    const childTokens = Object.fromEntries(milestone.childStates.map(({ card, spent }) => [card, spent.tokens]));
    return [
        (0,updates/* updateMilestone */.GF)({ tokens: { ...milestone.state.tokens, ...childTokens } }),
        (next) => advanceMilestone(next, milestone),
    ];
}
function advanceMilestone(context, milestone) {
    const { order, phase } = context.cardState;
    if (order !== null)
        return null;
    // Issues that the planner was paid for are written even if the token budget is exceeded.
    const interruption = restoreDeletedBranch(context) ??
        handlePendingIssues(context, milestone.state) ??
        blockIfOverBudget(context, milestone.state);
    if (interruption)
        return interruption;
    if ((0,registry/* isChangeInProgress */.$P)(phase))
        return null;
    return replanIfSpecChanged(context, milestone) ?? syncChildren(context, milestone);
}
function handlePendingIssues(context, { pending, children, starts }) {
    if (!pending)
        return null;
    const wait = [(0,updates/* markInFlight */.BE)(), (0,updates/* waitFor */.fm)({ kind: "milestone-issue-writes" })];
    const written = context.observed.milestone?.written;
    if (written?.key !== pending.key)
        return wait;
    const withdrawnCards = written.children
        .filter(({ id, withdrawn }) => withdrawn && !children.find((child) => child.id === id)?.withdrawn)
        .map(({ card }) => card);
    return [
        wait,
        (0,updates/* updateMilestone */.GF)({ children: [...written.children], pending: null }),
        pending.whole
            ? (0,updates/* notifyCard */.ed)({
                kind: "spec-planned",
                owner: (0,card_context/* getOwner */.QQ)(context),
                cards: [...written.planned],
                withdrawnCards,
                isStarted: starts === "all",
            })
            : null,
    ];
}
function blockIfOverBudget({ cardState, snapshot }, { tokenBaseline, complete }) {
    const maxTokenCount = snapshot.config.limits.milestoneTokens;
    const tokenCount = (0,hierarchy/* countMilestoneTokens */.I5)(cardState) - tokenBaseline;
    return tokenCount < maxTokenCount || complete
        ? null
        : (0,transitions/* blockCard */.E3)({ kind: "milestone-tokens-exhausted", tokenCount, maxTokenCount });
}
function replanIfSpecChanged({ cardState }, { state, resource }) {
    const mode = (0,directive/* parseMilestoneMode */.v)(resource);
    if (!resource.open || mode === null || (0,directive/* computeSpecDigest */.F)(resource) === state.planned)
        return null;
    const reason = state.planned === null ? null : "The spec was edited, or a maintainer has commented on it.";
    return [
        (0,updates/* updateMilestone */.GF)({ mode: cardState.work.branch === null ? mode : state.mode, complete: false }),
        (0,transitions/* enterStep */.Rx)(mode === "audit" ? "audit" : "split", reason),
    ];
}
/** Returns the open issues that the milestone still waits for. */
function listRemainingCards({ cardState, snapshot }, { state, resource, issues, childStates }) {
    const isRemaining = (card) => {
        const child = childStates.find((childState) => childState.card === card);
        if (child?.phase.kind === "merged-to-milestone" || (state.complete && snapshot.unread.includes(card)))
            return false;
        // A closed milestone waits only for the cards that would otherwise merge into its branch after that has merged.
        return (resource.open || (child !== undefined && (0,card_queries/* getParentBranch */.pj)(child)?.card === cardState.card && !(0,card_queries/* isRemoved */.RX)(child)));
    };
    return issues.filter(({ number, open }) => open && isRemaining(number)).map(({ number }) => number);
}
function syncChildren(context, milestone) {
    const { cardState, observed, snapshot } = context;
    const { state, resource, issues } = milestone;
    // After `MAX_LIST_LAG_MS`, an unlisted child is one that a person removed from the milestone.
    const isListLagging = state.children.some(({ card }) => !isListedIssue(context, card)) &&
        snapshot.now < cardState.changedAt + MAX_LIST_LAG_MS;
    const remainingCards = listRemainingCards(context, milestone);
    const isAllMerged = !isListLagging && remainingCards.length === 0 && (issues.length > 0 || !resource.open);
    if (isAllMerged && state.complete)
        return null;
    const isTogether = state.mode === "together";
    const needsBranch = isTogether || (isAllMerged && issues.length > 0 && observed.milestone?.keepsProgress);
    const onBranchReady = [
        (0,transitions/* updateState */.$j)({ plan: isTogether || isAllMerged ? createMilestonePlan(cardState, milestone) : null }),
        isListLagging ? (0,updates/* markInFlight */.BE)() : null,
        (next) => isAllMerged
            ? completeMilestone(next, milestone)
            : (0,updates/* waitFor */.fm)(getMilestoneWaitReason(next, milestone, remainingCards)),
    ];
    return [
        (0,transitions/* leaveQueue */.jw)(),
        (0,transitions/* enterPhase */.aO)({ kind: "awaiting-children" }),
        (0,updates/* updateMilestone */.GF)({ complete: false }),
        isListLagging ? null : startDrafts(context, state, remainingCards),
        needsBranch
            ? [(0,updates/* ensureBranchName */.CW)(resource.title), (next) => ensureMilestoneBranch(next, onBranchReady)]
            : onBranchReady,
    ];
}
function getMilestoneWaitReason({ cardState }, { state, childStates }, remainingCards) {
    if (remainingCards.length === 0)
        return { kind: "milestone-empty" };
    const startedCards = remainingCards.filter((card) => (0,card_queries/* getMilestone */.PQ)(cardState)?.handed.includes(card) || childStates.some((childState) => childState.card === card));
    return {
        kind: "milestone-children",
        startedCards: startedCards.slice(0, MAX_LISTED_CARD_COUNT),
        isTogether: state.mode === "together",
        hasDrafts: startedCards.length < remainingCards.length,
    };
}
function startDrafts({ snapshot }, { starts, started, handed, children }, remainingCards) {
    const requestedCards = starts === "all" ? remainingCards : children.filter(({ id }) => starts.includes(id)).map(({ card }) => card);
    const isWaiting = (card) => {
        const observed = snapshot.cards.find(({ issue }) => issue.number === card);
        // No list shows a card in Draft, so `handed` must name it until it has moved or is in `trackedCards`.
        const isUnlisted = (observed?.issue.position?.column ?? "Draft") === "Draft";
        const needsNoListing = observed?.storedState && ((0,card_queries/* isRemoved */.RX)(observed.storedState) || snapshot.storedState.trackedCards.includes(card));
        return remainingCards.includes(card) && isUnlisted && !needsNoListing;
    };
    return (0,updates/* updateMilestone */.GF)({
        started: started || starts === "all",
        handed: [...new Set([...handed, ...requestedCards])].filter(isWaiting),
        starts: [],
    });
}
/** Applies `onReady` once the milestone's branch exists, and contains the default branch or conflicts with it. */
function ensureMilestoneBranch(context, onReady) {
    const { cardState, observed, snapshot } = context;
    const { branch, head } = cardState.work;
    const wait = [(0,updates/* markInFlight */.BE)(), (0,updates/* waitFor */.fm)({ kind: "milestone-branch-update" })];
    if (observed.branch?.head !== head)
        return [
            !observed.branch && branch !== null ? (0,updates/* addEffect */.f7)({ kind: "branch", branch, sha: snapshot.tip }) : null,
            wait,
        ];
    const { result: isMergePushed, transition } = mergeBaseIntoBranch(context);
    return [transition, isMergePushed ? wait : onReady];
}

// EXTERNAL MODULE: ./build/compiled/text/extract-visible-text.js + 1 modules
var extract_visible_text = __webpack_require__(97689);
// EXTERNAL MODULE: ./build/compiled/util/find-cycle.js
var find_cycle = __webpack_require__(68747);
;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/waits.js
// What a card waits for before its first step: its dependencies and its milestone.






/** The numbers can follow in a sentence, after a bold label or as a list. */
const DEPENDS_ON = /\bdepends\s+on((?:(?:[\s:,&*_+-]|and|\[[ x]\]){1,20}#\d{1,9}\b)+)/gi;
const MAX_DEPENDENCY_COUNT = 100;
/** Returns the issues of this repository that are named in `body`, or are open and linked in `blockedBy`. */
function listDependencies({ body, blockedBy }) {
    const text = /depends\s+on/i.test(body) ? (0,extract_visible_text/* extractVisibleText */.JB)(body).replace(/```[\s\S]*?```|`[^`\n]*`/g, "") : "";
    const named = [...text.matchAll(DEPENDS_ON)].flatMap(([, list = ""]) => list.match(/\d+/g) ?? []).map(Number);
    const linked = blockedBy.flatMap(({ number, open }) => (open && number) || []);
    return [...new Set([...linked, ...named])].slice(0, MAX_DEPENDENCY_COUNT);
}
/** Whether the change of `dependency` is on the branch that the card builds on. */
function isMergedIntoBase({ cardState, snapshot }, dependency) {
    const dependencyState = snapshot.cards.find(({ issue }) => issue.number === dependency)?.storedState;
    if (!dependencyState || !(0,card_queries/* isMerged */.TL)(dependencyState) || (0,card_queries/* isReverting */.jz)(dependencyState))
        return false;
    const parentBranch = (0,card_queries/* getParentBranch */.pj)(dependencyState);
    return parentBranch === null || parentBranch.card === (0,card_queries/* getParentBranch */.pj)(cardState)?.card;
}
function waitForDependencies(context) {
    const { cardState, observed, snapshot } = context;
    const listPending = (card) => (card === cardState.card
        ? listDependencies(observed.issue)
        : (snapshot.dependencies.get(card)?.needs ?? [])).filter((dependency) => !isMergedIntoBase(context, dependency) && snapshot.dependencies.get(dependency)?.open !== false);
    const cycle = (0,find_cycle/* findCycle */.u)(cardState.card, listPending);
    if (cycle)
        return {
            result: { kind: "dependency-cycle" },
            transition: (0,transitions/* blockCard */.E3)({ kind: "dependency-cycle", cycle: [...cycle] }),
        };
    const cards = listPending(cardState.card);
    const urls = observed.issue.blockedBy.filter(({ number, open }) => open && number === null).map(({ url }) => url);
    // A `Set` also iterates over the elements that are added meanwhile.
    const transitive = new Set(cards);
    for (const card of transitive)
        for (const dependency of listPending(card))
            transitive.add(dependency);
    // The dependencies of a card that a person has just resumed are read in the next iteration.
    const hasUnreadDependency = transitive.values().some((card) => !snapshot.dependencies.has(card));
    return {
        result: cards.length + urls.length > 0 ? { kind: "dependencies", cards, urls } : null,
        transition: hasUnreadDependency ? (0,updates/* markInFlight */.BE)() : null,
    };
}
/** The transition makes the card a child of its milestone, if it is to build on that milestone's branch. */
function waitForMilestone(context) {
    const { cardState, observed, snapshot } = context;
    const parent = (0,hierarchy/* findParent */.gi)(observed, snapshot);
    if (!parent) {
        const parentCard = snapshot.milestoneCards.get(observed.issue.milestone ?? 0);
        const isParentUnread = parentCard !== undefined && parentCard !== cardState.card && cardState.plan === null;
        return { result: isParentUnread ? { kind: "parent-unread", parent: parentCard } : null, transition: null };
    }
    const { card, phase, work } = parent.cardState;
    if (!parent.observed.issue.open || phase.kind === "done" || (0,card_queries/* isMerged */.TL)(parent.cardState))
        return { result: null, transition: null };
    const waitReason = findParentWaitReason(context, parent);
    if (waitReason || parent.milestone.mode !== "together" || cardState.work.branch !== null)
        return { result: waitReason, transition: null };
    const { branch } = parent.observed;
    if (work.branch === null || !branch || branch.update)
        return { result: { kind: "parent-branch-update", parent: card }, transition: null };
    return { result: null, transition: (0,transitions/* setCardKind */.xJ)({ kind: "milestone-child", parent: { card, branch: work.branch } }) };
}
function findParentWaitReason({ cardState, snapshot }, { cardState: parentState, milestone }) {
    const parent = parentState.card;
    const blockCategory = (0,card_queries/* getBlockCategory */.Gy)(parentState);
    if (blockCategory !== null && blockCategory !== "question" && !milestone.complete)
        return { kind: "parent-blocked", parent };
    const tokenCount = (0,hierarchy/* countMilestoneTokens */.I5)(parentState, [cardState]) - milestone.tokenBaseline;
    if (tokenCount >= snapshot.config.limits.milestoneTokens)
        return { kind: "parent-tokens", parent };
    return milestone.pending && cardState.counts.orders === 0 ? { kind: "parent-issue-writes", parent } : null;
}
/** A child is done when its milestone is. One that is too late for the milestone's merge goes to the default branch. */
function syncWithParent({ cardState, observed, snapshot }) {
    const parentState = (0,card_queries/* getParentBranch */.pj)(cardState) && (0,hierarchy/* findParent */.gi)(observed, snapshot)?.cardState;
    if (!parentState || cardState.phase.kind === "done")
        return null;
    if (cardState.phase.kind === "merged-to-milestone")
        return parentState.phase.kind === "done"
            ? (0,transitions/* completeCard */.wt)()
            : (0,updates/* waitFor */.fm)({ kind: "parent-release", parent: parentState.card });
    return (0,card_queries/* isMerged */.TL)(parentState) && cardState.order === null ? (0,transitions/* setCardKind */.xJ)({ kind: "ordinary" }) : null;
}

// EXTERNAL MODULE: ./build/compiled/domain/reasons/excerpts.js
var excerpts = __webpack_require__(5175);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/approval.js
var approval = __webpack_require__(12552);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/revert.js
// `/agent revert`: the request, the check that the revert applies, and its commit.








function findRevertRejection({ kind, phase, merges }) {
    switch (kind.kind) {
        case "revert":
            return { kind: phase.kind === "done" ? "already-reverted" : "revert-in-progress" };
        case "milestone-child":
            return { kind: "revert-of-milestone-child", parent: kind.parent.card };
        case "ordinary":
        case "milestone":
            return merges.length === 0 ? { kind: "nothing-to-revert" } : null;
    }
}
/** The command is also the revert's approval. */
function requestRevert({ cardState }, actor) {
    const rejection = findRevertRejection(cardState);
    return { result: rejection, transition: rejection ? null : (0,transitions/* updateState */.$j)({ revertRequestedBy: actor }) };
}
function findRevertObstacle(revert) {
    if (revert?.kind === "conflicts")
        return { kind: "conflicts", paths: (0,excerpts/* createListExcerpt */.Yo)(revert.paths) };
    return revert?.kind === "needless" ? { kind: "needless" } : null;
}
/** Runs one iteration after the request, when git has tried the revert, so that an impossible one resets no state. */
function beginRevert(context) {
    const { cardState, observed, snapshot } = context;
    const actor = cardState.revertRequestedBy;
    const { pull, revert } = observed;
    if (actor === null || revert === null)
        return null;
    const clearRequest = (0,transitions/* updateState */.$j)({ revertRequestedBy: null });
    const obstacle = findRevertObstacle(revert);
    if (obstacle)
        return [clearRequest, (0,updates/* notifyCard */.ed)({ kind: "revert-rejected", actor, obstacle })];
    return [
        clearRequest,
        (0,transitions/* cancelOrder */.N4)(),
        // A merge that is not live yet must ship only together with its revert.
        (0,approval/* hasDeployBegun */.xA)(context, snapshot.now) ? null : approval/* revokeMergeApprovals */.t9,
        pull?.state === "open" && !(0,card_queries/* isMerged */.TL)(cardState) ? (0,transitions/* enqueueWrite */.Qt)({ kind: "close-pull", pull: pull.number }) : null,
        (0,card_context/* isIssueOpen */.A9)(context) ? null : (0,transitions/* enqueueWrite */.Qt)({ kind: "set-open", open: true }),
        (0,transitions/* startRevert */.Xx)(actor),
        (0,transitions/* restoreCard */.rS)(),
        (0,transitions/* unblockCard */.Hp)(),
        (0,transitions/* updateState */.$j)({ findings: [], requests: [], attempts: (0,card_state/* createAttempts */.z_)(), work: (0,card_state/* createBranchState */.Cf)() }),
        (0,transitions/* enterPhase */.aO)({ kind: "preparing-revert" }),
        (0,updates/* ensureBranchName */.CW)("revert"),
    ];
}
/** The rule of the phase `preparing-revert`. */
const prepareRevert = () => [(0,updates/* ensureBranchName */.CW)("revert"), (0,updates/* markInFlight */.BE)(), pushRevert];
function pushRevert(context) {
    const { cardState, observed } = context;
    const { branch } = cardState.work;
    const { revert } = observed;
    if (revert === null || branch === null || observed.storedState?.phase.kind !== "preparing-revert")
        return null;
    if (revert.kind === "ready") {
        const message = (0,commit_message/* getCommitMessage */.R6)(cardState);
        return (0,updates/* addEffect */.f7)({ kind: "push", branch, from: null, commit: revert, message, at: cardState.changedAt });
    }
    const obstacle = findRevertObstacle(revert);
    if (obstacle)
        return abortRevert(context, obstacle);
    const head = observed.branch?.head ?? null;
    return [(0,updates/* updateBranch */.Ub)({ head, verified: head }), (0,transitions/* enterPhase */.aO)({ kind: "awaiting-ci" })];
}
/** Returns the card to the phase of its newest merge, and blocks it there. */
function abortRevert({ cardState, snapshot }, obstacle) {
    const newest = cardState.merges.at(-1);
    const isApproved = cardState.merges.every(({ approvedWithSha }) => approvedWithSha !== null);
    return [
        (0,transitions/* endRevert */.cl)(),
        (0,transitions/* updateState */.$j)({ work: { ...(0,card_state/* createBranchState */.Cf)(), pull: newest?.pull ?? null } }),
        newest
            ? (0,transitions/* enterPhase */.aO)(isApproved
                ? { kind: "deploying", mergeSha: newest.sha, approver: (0,card_queries/* getApprover */.uh)(cardState) }
                : { kind: "awaiting-approval", since: snapshot.now, pullNumber: newest.pull })
            : null,
        (0,transitions/* blockCard */.E3)({ kind: "revert-impossible", obstacle }),
    ];
}

// EXTERNAL MODULE: ./build/compiled/reconciler/ci/status.js
var ci_status = __webpack_require__(64810);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/branch/card-ci-status.js
var card_ci_status = __webpack_require__(28071);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/ci-outcome.js


const waitForCi = (reason, transition = null) => ({
    result: "waiting",
    transition: [transition, (0,updates/* waitFor */.fm)(reason), (0,updates/* markInFlight */.BE)()],
});
/** With no run to wait for, as for an external check, the dispatcher polls. */
const awaitRuns = (wait) => wait.runIds.length > 0 ? { kind: "await-runs", wait } : (0,updates/* markInFlight */.BE)();
const waitForCiRuns = (reason, wait) => ({
    result: "waiting",
    transition: [(0,updates/* waitFor */.fm)(reason), awaitRuns(wait)],
});
/** Evaluates `rule` on the context that `transition` produces, and returns its outcome with both transitions. */
function evaluateAfter(context, transition, rule) {
    const next = rule((0,transitions/* applyTransition */.c$)(context, transition));
    return { result: next.result, transition: [transition, next.transition] };
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/branch/draft-ci.js
var draft_ci = __webpack_require__(48611);
// EXTERNAL MODULE: ./build/compiled/text/logs.js
var logs = __webpack_require__(82053);
;// CONCATENATED MODULE: ./build/compiled/reconciler/ci/retry.js
/** Returns null if no check in `failed` is an Actions job that can be rerun. */
function planCiRetry(failed, sha) {
    const jobs = failed.flatMap(({ name, job }) => (job?.canRerun ? [{ name, ...job }] : []));
    if (jobs.length === 0)
        return null;
    const runs = [...new Map(jobs.map((job) => [job.run, job])).values()];
    return {
        retried: jobs.map(({ name, attempt, run, id, isCancelled }) => ({
            name,
            attempt,
            run,
            reappears: id !== null && !isCancelled,
        })),
        writes: runs.map(({ run, attempt }) => ({ kind: "rerun", run, attempt, sha })),
    };
}

// EXTERNAL MODULE: ./build/compiled/domain/names.js
var domain_names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/reconciler/permissions.js
var permissions = __webpack_require__(64233);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/approved-label.js
// The `approved` label allows a risky plan or a finding. It never approves a merge or a deploy: see `approval.ts`.





/**
 * The result is the approver who set the `approved` label after `since`, and that label then counts for nothing else.
 * Any other such label is removed, so that it can be set again.
 */
function consumeApprovedLabel({ cardState, observed, snapshot }, since) {
    const label = observed.issue.labels.find(({ name }) => name.toLowerCase() === domain_names/* labels */.WD.approved);
    // The event that names who set it can lag behind the label.
    if (!label?.set || cardState.outbox.some(({ write }) => write.kind === "set-label"))
        return { result: null, transition: null };
    const { by, at } = label.set;
    const denial = (0,permissions/* checkPermission */.Yj)(snapshot, by, "approvers");
    if (denial === null && at >= (0,values/* truncateToSecond */._5)(since) && at > cardState.labelUsedAt)
        return { result: by, transition: (0,transitions/* updateState */.$j)({ labelUsedAt: at }) };
    return {
        result: null,
        transition: [
            (0,transitions/* enqueueWrite */.Qt)({ kind: "set-label", label: label.name, present: false }),
            (0,updates/* notifyCard */.ed)({ kind: "approved-label-removed", denial }),
        ],
    };
}

// EXTERNAL MODULE: ./build/compiled/domain/review.js
var review = __webpack_require__(52667);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/finding-history.js





const MAX_CLOSED_RECORD_COUNT = 100;
const MAX_REMARK_COUNT = 6;
const MAX_NIT_COUNT = 100;
const MAX_NIT_LENGTH = 600;
const listUnacceptedRecords = ({ work, accepted }) => work.findingHistory.filter(({ finding }) => !accepted.some((acceptance) => acceptance.finding.id === finding.id));
/** Returns the findings that keep a commit from being verified until a review closes them. */
const listPendingRecords = (cardState) => listUnacceptedRecords(cardState).filter(review/* needsRuling */.BJ);
/** Omits logs, which nothing reads once the fixer has had them. */
const recordFindings = (findings) => ({ cardState: { work } }) => {
    const evicted = new Set(work.findingHistory.filter((record) => !(0,review/* needsRuling */.BJ)(record)).slice(0, -MAX_CLOSED_RECORD_COUNT));
    const added = findings.map((finding) => ({
        finding: (0,excerpts/* hasLog */.Xu)(finding) ? { ...finding, text: "" } : finding,
        remarks: [],
    }));
    return (0,updates/* updateBranch */.Ub)({
        findingHistory: [...work.findingHistory.filter((record) => !evicted.has(record)), ...added],
    });
};
const appendRemarks = (remarksById) => ({ cardState: { work } }) => (0,updates/* updateBranch */.Ub)({
    findingHistory: work.findingHistory.map(({ finding, remarks }) => {
        const remark = remarksById.get(finding.id);
        return { finding, remarks: remark ? [...remarks, remark].slice(-MAX_REMARK_COUNT) : remarks };
    }),
});
/** A finding without a reply counts as `fixed`. Without changes, that status is false and is not recorded. */
function recordReplies(findings, report, hasChanges) {
    const defaultReply = { status: "fixed", note: (0,characters/* truncate */.xv)(report.summary, review/* MAX_REMARK_LENGTH */.Dq) };
    const entries = findings.flatMap(({ id }) => {
        const { status, note } = report.replies.find(({ finding }) => finding === id) ?? defaultReply;
        return status === "fixed" && !hasChanges ? [] : [[id, { by: "fixer", status, note }]];
    });
    return appendRemarks(new Map(entries));
}
function mergeNits(nits, { role, review, resolvedNits = [] }) {
    const merged = nits.map((nit) => nit.role === role && resolvedNits.includes(nit.id) ? { ...nit, isResolved: true } : nit);
    for (const { file, line, blocking, text: fullText } of review.findings) {
        const text = (0,characters/* truncate */.xv)(fullText, MAX_NIT_LENGTH);
        if (blocking || merged.some((nit) => !nit.isResolved && nit.file === file && nit.text === text))
            continue;
        merged.push({ id: (merged.at(-1)?.id ?? 0) + 1, role, file, line, text, isResolved: false });
    }
    return merged;
}
const recordNits = (reviews) => ({ cardState: { work } }) => (0,updates/* updateBranch */.Ub)({ nits: reviews.reduce(mergeNits, work.nits).slice(-MAX_NIT_COUNT) });
/** Keeps the reviews that finished although their step did not. They are valid for the same commit and plan only. */
const storeFinishedReviews = ({ head, contextDigest }, reviews) => head === null || reviews.length === 0
    ? null
    : (0,updates/* updateBranch */.Ub)({ finishedReviews: { head, planDigest: contextDigest.plan, reviews } });
function getReviewContext(cardState, { step, head, contextDigest }) {
    if (!registry/* steps */.Ci[step].inspectsChange)
        return (0,review/* createReviewContext */.Et)();
    const { reviewedHead, nits, decisions, finishedReviews: finished } = cardState.work;
    const isCurrent = finished !== null && finished.head === head && finished.planDigest === contextDigest.plan;
    return {
        reviewedHead,
        findings: listUnacceptedRecords(cardState),
        nits: nits.filter(({ isResolved }) => !isResolved),
        decisions: [...decisions],
        finishedReviews: isCurrent ? [...finished.reviews] : [],
    };
}

// EXTERNAL MODULE: ./build/compiled/gates/changelog-files.js
var changelog_files = __webpack_require__(27577);
// EXTERNAL MODULE: ./build/compiled/gates/checks.js
var checks = __webpack_require__(14436);
// EXTERNAL MODULE: ./build/compiled/gates/documentation.js
var documentation = __webpack_require__(62071);
// EXTERNAL MODULE: ./build/compiled/gates/tests.js + 3 modules
var tests = __webpack_require__(95282);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/findings.js





const NO_LOCATION = { file: null, line: null };
const isSameFinding = (a, b) => a.source === b.source && a.file === b.file && (a.source === "criterion" ? a.origin === b.origin : a.text === b.text);
const toCheckFinding = (run) => ({
    source: run.failsOnBase ? "base-check" : "check",
    origin: (0,checks/* getCheckOrigin */.dD)(run),
    text: run.output,
    ...NO_LOCATION,
});
/** Each acceptance covers one finding, because two skip marks can have the same text. */
function excludeAccepted(drafts, { accepted }) {
    const unused = new Set(accepted);
    return drafts.filter((draft) => {
        const acceptance = unused.values().find(({ finding }) => isSameFinding(finding, draft));
        return !(acceptance && unused.delete(acceptance));
    });
}
/** Returns the failed checks, unmet criteria and blocking review findings. No agent's overall verdict is used. */
function listFindings(evidence, plan, cardState) {
    const { reviews } = evidence;
    const unmetCriteria = plan.criteria.flatMap(({ text: origin }, index) => {
        const run = evidence.criteria.find(({ criterion }) => criterion === index + 1)?.after;
        // A criterion that is one of the checks is reported as that check.
        if (run?.passed === false)
            return run.failsOnBase ? [] : [toCheckFinding(run)];
        const unmetReview = reviews
            .flatMap(({ review }) => review.criteria)
            .find(({ criterion, met }) => criterion === index + 1 && !met);
        return unmetReview ? [{ source: "criterion", origin, text: unmetReview.evidence, ...NO_LOCATION }] : [];
    });
    const accepted = cardState.accepted.map(({ finding }) => finding);
    const failedChecks = evidence.checks.filter((run) => !run.passed && !(0,checks/* isWaived */.$y)(run, accepted)).map(toCheckFinding);
    const reviewFindings = reviews.flatMap(({ role, review }) => review.findings
        .filter((finding) => finding.blocking)
        .map(({ file, line, text, proof }) => ({
        source: "reviewer",
        origin: role,
        file,
        line,
        text: proof ? `${text}\n\nProof: ${proof}` : text,
    })));
    return excludeAccepted([...failedChecks, ...unmetCriteria, ...reviewFindings], cardState);
}
/** The worker decides whether to skip an optional review. This repeats the rule on the dispatcher's own diff. */
function isReviewed({ observed, snapshot }, evidence) {
    const changes = observed.branch?.diff.kind === "changes" ? observed.branch.diff.changes : [];
    const files = changes.map(({ path, mode, status }) => ({ path, mode: status === "deleted" ? null : mode }));
    return (0,registry/* listRoles */.OH)("verify", snapshot.config.reviewers).every((role) => evidence?.reviews.some((review) => review.role === role) || (0,documentation/* isReviewOptional */.L)(role, files));
}
/** Returns the findings that need no run: weakened tests, and records that the plan declares and the diff lacks. */
function listDiffFindings({ observed, cardState }) {
    if (observed.branch?.diff.kind !== "changes")
        return [];
    const { changes } = observed.branch.diff;
    const weakenedTests = (0,tests/* listWeakenedTests */.gj)(changes, cardState.plan?.files).map((test) => ({ source: "weakened-test", origin: "weakened test", ...test }));
    const extendedPaths = changes
        .filter(({ added }) => added.some(({ text }) => text.trim() !== ""))
        .map(({ path }) => path);
    const missingRecords = (cardState.plan?.records ?? [])
        .filter((kind) => !extendedPaths.some(changelog_files/* records */.V0[kind].matchesPath))
        .map((kind) => ({
        source: "record",
        origin: kind,
        text: `The plan owes ${changelog_files/* records */.V0[kind].description}, and the change adds none.`,
        ...NO_LOCATION,
    }));
    return excludeAccepted([...weakenedTests, ...missingRecords], cardState);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/fix-loop.js
// Findings go to the fixer until its attempts are exhausted, or a user accepts them.









/** Each merge of a red base costs a run of the checks and of CI, and a busy base may stay red for many commits. */
const MAX_BASE_MERGES = 20;
const MAX_REASON_LENGTH = 20_000;
/**
 * Identifies the failed criterion commands and the weakened tests. A failed check has no key, because it can fail for a
 * new reason each time. Nor has a reviewer's finding: `rulings.ts` decides whether it recurs.
 */
function listLoopKeys({ cardState, snapshot }, findings) {
    const isCriterionCommand = (origin) => !snapshot.config.work.checks.some((check) => check.trim() === origin.trim()) &&
        cardState.plan?.criteria.some(({ command }) => command?.trim() === origin);
    return findings.flatMap(({ source, file, origin, text }) => {
        if (source === "weakened-test")
            return `${file}: ${text}`;
        return source === "check" && isCriterionCommand(origin) ? origin : [];
    });
}
/** Returns the reviewers' notes on those of `findings` that they ruled open, or null if there are none. */
function formatOpenRulings({ cardState }, findings) {
    const lines = listPendingRecords(cardState).flatMap(({ finding: { id }, remarks }) => {
        const remark = remarks.at(-1);
        const isRuledOpen = remark?.status === "open" && findings.some((finding) => finding.id === id);
        return isRuledOpen ? `The reviewer says that finding ${id} is still open. ${remark.note}` : [];
    });
    return lines.length > 0 ? (0,characters/* truncate */.xv)(lines.join("\n"), MAX_REASON_LENGTH) : null;
}
/** Makes `drafts` the card's open findings. Those without an `id` are numbered and recorded. */
function enterFixStep(context, drafts) {
    const earlierFindings = drafts.flatMap(({ id, ...draft }) => id === undefined ? [] : { ...draft, id, thread: null });
    const created = (0,updates/* createFindings */.NL)(context.cardState, drafts.filter(({ id }) => id === undefined));
    const findings = [...earlierFindings, ...created.result];
    return {
        result: findings,
        transition: [
            created.transition,
            recordFindings(created.result),
            (0,transitions/* updateState */.$j)({ findings, foundAt: context.snapshot.now }),
            (0,transitions/* enterStep */.Rx)("fix", formatOpenRulings(context, findings)),
        ],
    };
}
/** Counts the round in `attempts[counter]`. Blocks the card at `maxCount`, or if a key of the previous round recurs. */
function sendToFixer(context, drafts, counter, maxCount) {
    const { cardState } = context;
    const attempts = cardState.requests.length > 0 ? (0,card_state/* createAttempts */.z_)() : cardState.attempts;
    const keys = listLoopKeys(context, drafts);
    const repeatedKey = keys.find((key) => attempts.previousFindingKeys.includes(key));
    const { result: findings, transition } = enterFixStep(context, drafts);
    const enterFix = [(0,transitions/* updateState */.$j)({ attempts: { ...attempts, previousFindingKeys: keys } }), transition];
    if (repeatedKey === undefined && attempts[counter] < maxCount)
        return [enterFix, (0,updates/* updateAttempts */.AU)({ [counter]: attempts[counter] + 1 })];
    const excerpt = (0,excerpts/* createFindingsExcerpt */.E9)(findings);
    return [
        enterFix,
        repeatedKey === undefined
            ? (0,transitions/* blockCard */.E3)({ kind: "fix-attempts-exhausted", attemptCount: maxCount, findings: excerpt })
            : (0,transitions/* blockCard */.E3)({ kind: "fix-loop-detected", repeatedKey: (0,characters/* truncate */.xv)(repeatedKey, 200), findings: excerpt }),
    ];
}
const rejectAcceptance = (result) => ({ result, transition: null });
function acceptFinding({ cardState, snapshot }, findingId, actor, why) {
    const finding = cardState.findings.find(({ id }) => id === findingId);
    if (!finding)
        return rejectAcceptance({ kind: "finding-not-open", findingId, openIds: cardState.findings.map(({ id }) => id) });
    if (!(0,excerpts/* isAcceptable */.Lr)(finding))
        return rejectAcceptance({ kind: "finding-not-acceptable", findingId });
    const { setup, prepare } = snapshot.config.work;
    const isBaseCheck = finding.source === "base-check";
    if (isBaseCheck && [setup, prepare].includes(finding.origin))
        return rejectAcceptance({ kind: "finding-is-setup-failure", findingId });
    const findings = cardState.findings.filter((other) => other !== finding);
    const accepted = [...cardState.accepted, { finding, by: actor, why: (0,characters/* truncate */.xv)(why, 2_000) }];
    const resume = findings.length === 0 ? [isBaseCheck ? endBaseWait : null, skipFixer] : null;
    return { result: null, transition: [(0,transitions/* updateState */.$j)({ findings, accepted }), resume] };
}
function endBaseWait({ cardState }) {
    const isBlockedOnBase = cardState.attempts.baseMerges >= MAX_BASE_MERGES && (0,card_queries/* getBlockCategory */.Gy)(cardState) === "needs-person";
    // The evidence has no reviews, so the commit is verified again.
    return [(0,updates/* updateBranch */.Ub)({ evidence: null }), isBlockedOnBase ? (0,transitions/* unblockCard */.Hp)() : null];
}
/** Returns a card that awaits the fixer, and has no finding left, to verification. */
function skipFixer(context) {
    const { cardState } = context;
    if (!(0,card_queries/* isInStep */.QN)(cardState, "fix") || cardState.order !== null)
        return null;
    const { plan, work } = cardState;
    // `evidence` is cleared whenever `head` changes, so it describes this commit.
    const { evidence, head } = work;
    const hasNoFindings = plan !== null && evidence !== null && listFindings(evidence, plan, cardState).length === 0;
    const isVerified = hasNoFindings && listPendingRecords(cardState).length === 0 && isReviewed(context, evidence);
    return [
        (0,transitions/* unblockCard */.Hp)(),
        (0,updates/* updateBranch */.Ub)({ unpushedWork: null }),
        isVerified ? (0,updates/* updateBranch */.Ub)({ verified: head }) : null,
        (0,transitions/* enterStep */.Rx)("verify"),
    ];
}
/** The `approved` label accepts all weakened tests. */
function acceptByLabel(context) {
    const { findings, foundAt } = context.cardState;
    const weakenedTests = findings.filter(({ source }) => source === "weakened-test");
    if (weakenedTests.length === 0)
        return null;
    const { result: actor, transition } = consumeApprovedLabel(context, foundAt);
    if (actor === null)
        return transition;
    return [
        transition,
        weakenedTests.map(({ id }) => (next) => acceptFinding(next, id, actor, "Allowed by the approved label.").transition),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/ci-block.js
// Blocks that CI causes, and that a later CI status ends.






/** Null if the card has no block, or one that CI did not cause. */
function getCiBlock(cardState) {
    const reason = (0,card_queries/* getBlock */.gd)(cardState)?.reason;
    switch (reason?.kind) {
        case "ci-run-missing":
        case "ci-skipped":
        case "ci-absent":
            return { sha: reason.sha, cause: "not-started" };
        case "ci-timeout":
            return { sha: reason.sha, cause: reason.isAnyCheckRunning ? "timeout" : "not-started" };
        case "ci-action-required":
        case "revert-ci-failed":
            return { sha: reason.sha, cause: "failed" };
        case "fix-attempts-exhausted": {
            // `work.ci` still watches the commit whose checks produced the findings.
            const watch = cardState.work.ci;
            return watch && reason.findings.items.some(({ source }) => source === "ci")
                ? { sha: watch.sha, cause: "failed" }
                : null;
        }
        default:
            return null;
    }
}
function recordUnstartedSha({ cardState }) {
    const block = getCiBlock(cardState);
    return (0,updates/* updateCiState */.Dn)({ unstartedSha: block?.cause === "not-started" ? block.sha : null });
}
const blockOnCi = (reason) => ({
    result: "handled",
    transition: [(0,transitions/* blockCard */.E3)(reason), recordUnstartedSha],
});
function hasCiProgressed(context, { cause }) {
    const { ci } = context.observed;
    if (ci?.sha !== context.cardState.work.head)
        return false;
    const status = (0,card_ci_status/* getCardCiStatus */.bw)(context, ci);
    switch (status.kind) {
        case "passed":
        case "not-applicable":
            return true;
        case "failed":
        case "action-required":
            return cause !== "failed";
        case "pending":
        case "missing":
        case "absent":
            return cause === "not-started" && (0,ci_status/* selectCiChecks */.MJ)(ci.checks, ci.branch).some(({ state }) => state === "pending");
    }
}
function unblockOnCi(context) {
    const { cardState, snapshot } = context;
    const { work } = cardState;
    if ((0,card_queries/* getBlock */.gd)(cardState) === null)
        return null;
    const block = getCiBlock(cardState);
    if (block === null)
        return (0,updates/* updateCiState */.Dn)({ unstartedSha: null });
    if ((0,card_queries/* isRemoved */.RX)(cardState) || !(0,card_context/* isIssueOpen */.A9)(context))
        return null;
    const isAwaitingFixer = (0,card_queries/* isInStep */.QN)(cardState, "fix");
    const hasNewHead = work.head !== block.sha && !isAwaitingFixer;
    if (!hasNewHead && !hasCiProgressed(context, block))
        return null;
    return [
        isAwaitingFixer ? [(0,transitions/* updateState */.$j)({ findings: [] }), (0,transitions/* enterPhase */.aO)({ kind: "awaiting-ci" })] : null,
        (0,transitions/* unblockCard */.Hp)(),
        (0,updates/* updateCiState */.Dn)({ unstartedSha: null }),
        work.ci && block.cause === "not-started" ? (0,updates/* updateBranch */.Ub)({ ci: { ...work.ci, since: snapshot.now } }) : null,
        (0,updates/* notifyCard */.ed)({ kind: "ci-unblocked", hasNewHead }),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/failed-ci.js
// Failed checks are rerun once, and then go to the fixer.











const MAX_CI_FIX_COUNT = 2;
const MAX_FINDING_COUNT = 50;
const MAX_LOG_COUNT = 5;
const MAX_CHECK_NAME_LENGTH = 500;
const listNames = (checks) => checks.map(({ name }) => name);
const getBaseState = ({ onDefaultBranch }, check) => onDefaultBranch.find(({ name }) => name === check.name)?.state;
function handleActionRequired({ cardState }, checks, { sha }) {
    const names = listNames(checks);
    const isSignOffCheck = names.some((name) => /\bdco\b|sign.?off/i.test(name));
    return blockOnCi({
        kind: "ci-action-required",
        sha,
        pull: cardState.work.pull,
        checks: (0,excerpts/* createListExcerpt */.Yo)(names),
        isSignOffCheck,
    });
}
function handleFailedChecks(context, failed, ci) {
    const ownFailures = failed.filter((check) => getBaseState(ci, check) !== "failed");
    // An inherited failure is no longer on the default branch, so a merge of the base or a rerun may pass.
    const isBaseFixed = (0,card_ci_status/* getCiWatch */._L)(context, ci.sha).inherited.length > 0 && ownFailures.length > 0;
    if (isBaseFixed && context.observed.branch?.update)
        return { result: "inherited", transition: null };
    return evaluateAfter(context, (0,card_ci_status/* updateCiWatch */.f4)(ci.sha, isBaseFixed ? { inherited: [], retried: null } : {}), (next) => {
        const retry = (0,card_ci_status/* getCiWatch */._L)(next, ci.sha).retried === null && planCiRetry(failed, ci.sha);
        if (retry) {
            const record = (0,card_ci_status/* updateCiWatch */.f4)(ci.sha, { retried: retry.retried, since: next.snapshot.now });
            return waitForCi({ kind: "commit-ci-retry", sha: ci.sha }, [record, retry.writes.map(transitions/* enqueueWrite */.Qt)]);
        }
        return ownFailures.length > 0
            ? handleOwnFailures(next, ownFailures, ci)
            : { result: "inherited", transition: (0,card_ci_status/* updateCiWatch */.f4)(ci.sha, { inherited: listNames(failed) }) };
    });
}
/** `failed` are the checks that have not failed on the default branch. */
function handleOwnFailures(context, failed, ci) {
    const { now, config } = context.snapshot;
    const deadline = (0,card_ci_status/* getCiWatch */._L)(context, ci.sha).since + (config.ci?.finishWithin ?? 0);
    if (now < deadline && failed.every((check) => getBaseState(ci, check) === "pending")) {
        const baseChecks = ci.onDefaultBranch.filter(({ name }) => listNames(failed).includes(name));
        return waitForCiRuns({ kind: "base-ci" }, { runIds: (0,ci_status/* listRunIds */.g$)(baseChecks), deadline });
    }
    if ((0,card_queries/* isReverting */.jz)(context.cardState))
        return blockOnCi({ kind: "revert-ci-failed", sha: ci.sha, checks: (0,excerpts/* createListExcerpt */.Yo)(listNames(failed)) });
    const findings = failed.slice(0, MAX_FINDING_COUNT).map((check, index) => {
        const log = index < MAX_LOG_COUNT ? (ci.logs.get(check.job?.id ?? 0) ?? "") : "";
        const text = (0,logs/* getLogTail */.BY)(log || check.summary || "No log could be read.");
        return { source: "ci", origin: (0,characters/* truncate */.xv)(check.name, MAX_CHECK_NAME_LENGTH), file: null, line: null, text };
    });
    return { result: "handled", transition: sendToFixer(context, findings, "ciFixes", MAX_CI_FIX_COUNT) };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/restart-ci.js



function pushCommit({ cardState, snapshot }, branch, commit, skipCi) {
    if (cardState.work.branch === null)
        return null;
    const subject = (0,commit_message/* formatSubject */.QK)(snapshot.config, "ci", skipCi ? "prepare to start path-filtered CI" : "start CI");
    const push = {
        kind: "push",
        branch: cardState.work.branch,
        from: branch.head,
        commit,
        message: (0,commit_message/* createCommitMessage */.DQ)(subject, cardState.card, { skipCi }),
        at: snapshot.now,
    };
    return (0,updates/* addEffect */.f7)(skipCi ? push : { ...push, removeSkipMarkersSince: branch.fork });
}
/**
 * A `push` workflow's path filter sees only the files of that push, and an empty push has none. For such a workflow
 * the branch first takes its merge base's tree, without CI, and `restoreTree` then pushes the whole change at once.
 */
function restartCi(context, branch) {
    const needsWholeDiff = Boolean(context.observed.ci?.expected.wholeDiffWorkflows.length);
    const commit = { tree: needsWholeDiff ? branch.forkTree : branch.tree, parents: [branch.head] };
    return [
        (0,updates/* updateCiState */.Dn)({ restart: { from: branch.head, tree: branch.tree } }),
        pushCommit(context, branch, commit, needsWholeDiff),
    ];
}
const restoreTree = (context, branch, restoration) => [
    pushCommit(context, branch, restoration, false),
    (0,updates/* markInFlight */.BE)(),
];
/** `branch` has a new head. */
function finishRestart(context, branch) {
    const isRestarted = context.cardState.work.ciState.restart?.tree === branch.tree && !(0,ci_hold/* isCiHeld */.Qk)(context);
    return (0,updates/* updateCiState */.Dn)(isRestarted ? { restart: null, hasSkipMarkers: false } : { restart: null });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/unfinished-ci.js
// CI with no result yet: wait, trigger it again once for each tree, and block the card at its timeout.










/** GitHub creates a run within seconds of its event, so a longer wait means that the event was dropped. */
const RUN_CREATION_TIMEOUT_MS = 3 * values/* MINUTE */.pY;
const MILESTONE_CHILD_START_TIMEOUT_MS = values/* MINUTE */.pY;
const listRunningChecks = ({ checks, branch }) => (0,ci_status/* selectCiChecks */.MJ)(checks, branch).filter(({ state }) => state === "pending");
function getTimes(context, ci) {
    const { now, config } = context.snapshot;
    const { startWithin = 0, finishWithin = 0 } = config.ci ?? {};
    return { startWithin, finishWithin, elapsedMs: now - (0,card_ci_status/* getCiWatch */._L)(context, ci.sha).since };
}
const canRetrigger = ({ cardState }, { tree }) => cardState.work.ciState.retriggeredTree !== tree;
const retriggerCi = (context, branch) => waitForCi({ kind: "ci-start" }, [(0,updates/* updateCiState */.Dn)({ retriggeredTree: branch.tree }), restartCi(context, branch)]);
function handleUnfinishedCi(context, status, head) {
    const { ci } = head;
    // With no job running, the unreported checks may be waiting for the pull request to leave the draft state.
    const shouldMarkReady = !context.cardState.work.ready && listRunningChecks(ci).every(({ job }) => job === null);
    const ready = shouldMarkReady ? [(0,draft_ci/* markReady */.H2)(ci), (0,card_ci_status/* updateCiWatch */.f4)(ci.sha, { since: context.snapshot.now })] : null;
    switch (status.kind) {
        case "missing":
            return handleMissingRuns(context, status.names, head);
        case "pending":
            return evaluateAfter(context, ready, (next) => handlePendingChecks(next, status, head));
        case "absent":
            return evaluateAfter(context, ready, (next) => handleAbsentCi(next, head));
    }
}
function handleMissingRuns(context, workflows, { ci, branch, isResumed }) {
    const { startWithin, elapsedMs } = getTimes(context, ci);
    const isOverdue = elapsedMs >= Math.min(startWithin, RUN_CREATION_TIMEOUT_MS);
    if (isResumed || (isOverdue && canRetrigger(context, branch)))
        return retriggerCi(context, branch);
    if (elapsedMs < startWithin)
        return waitForCi({ kind: "commit-ci", sha: ci.sha });
    return blockOnCi({ kind: "ci-run-missing", sha: ci.sha, workflows: (0,excerpts/* createListExcerpt */.Yo)(workflows) });
}
function handlePendingChecks(context, { names, runIds }, { ci, branch, isResumed }) {
    const { now, rules } = context.snapshot;
    const { sha } = ci;
    const { startWithin, finishWithin, elapsedMs } = getTimes(context, ci);
    const running = listRunningChecks(ci);
    const isRunning = running.some(({ name }) => names.includes(name));
    const lacksRequiredCheck = !isRunning && names.some((name) => rules.requiredChecks.includes(name));
    if (lacksRequiredCheck && (0,draft_ci/* needsReadyEvent */.z0)(context, ci))
        return waitForCi({ kind: "commit-ci", sha }, (0,draft_ci/* requestDraft */.n5)());
    const idleMs = Math.min(elapsedMs, now - (0,ci_status/* getLastRunUpdate */.R0)((0,ci_status/* selectCiChecks */.MJ)(ci.checks, ci.branch)));
    const isOverdue = lacksRequiredCheck && idleMs >= startWithin;
    if ((isResumed && !isRunning) || (isOverdue && canRetrigger(context, branch)))
        return retriggerCi(context, branch);
    // `getCiStatus` has its own deadline for an external check that has not appeared.
    const hasOwnDeadline = !isRunning && !lacksRequiredCheck && (0,card_ci_status/* getCiWatch */._L)(context, sha).retried === null;
    if (elapsedMs < finishWithin || hasOwnDeadline)
        return waitForCiRuns({ kind: "commit-ci", sha }, { runIds, deadline: now - elapsedMs + finishWithin });
    return blockOnCi({
        kind: "ci-timeout",
        sha,
        timeoutMs: finishWithin,
        checks: (0,excerpts/* createListExcerpt */.Yo)(names),
        isAnyCheckRunning: running.length > 0,
        lacksRequiredCheck,
    });
}
function handleAbsentCi(context, { ci, branch, isResumed }) {
    const { sha } = ci;
    const { startWithin, elapsedMs } = getTimes(context, ci);
    if (isResumed)
        return retriggerCi(context, branch);
    // CI often runs only for the default branch. The milestone's own pull request must pass it in any case.
    if ((0,card_queries/* getParentBranch */.pj)(context.cardState) && elapsedMs >= Math.min(startWithin, MILESTONE_CHILD_START_TIMEOUT_MS))
        return { result: "green", transition: null };
    if (elapsedMs < startWithin)
        return waitForCi({ kind: "commit-ci", sha });
    const names = (0,ci_status/* selectCiChecks */.MJ)(ci.checks, ci.branch).map(({ name }) => name);
    return names.length > 0
        ? blockOnCi({ kind: "ci-skipped", sha, checks: (0,excerpts/* createListExcerpt */.Yo)(names) })
        : blockOnCi({ kind: "ci-absent", sha, timeoutMs: startWithin });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/sync-ci.js










function syncCi(context) {
    const { cardState, observed, snapshot } = context;
    const { head, ciState } = cardState.work;
    const { ci, branch } = observed;
    const isHeld = (0,ci_hold/* isCiHeld */.Qk)(context);
    if (snapshot.config.ci === null && !ciState.hasSkipMarkers && !isHeld)
        return { result: "green", transition: (0,updates/* updateBranch */.Ub)({ ready: true }) };
    if (branch?.head !== head || ci?.sha !== head)
        return waitForCi({ kind: "ci" });
    const record = (0,card_ci_status/* recordExternalChecks */.YY)(context, ci);
    if (!isHeld && ciState.hasSkipMarkers)
        return evaluateAfter(context, record, (next) => startHeldCi(next, branch));
    return evaluateAfter(context, [record, (0,card_ci_status/* updateCiWatch */.f4)(ci.sha)], (next) => isHeld ? syncHeldCi(next, ci) : syncActiveCi(next, ci, branch));
}
/** External CI, and CI that a user's push started, cannot be held. Their failures still go to the fixer. */
function syncHeldCi(context, ci) {
    // After a lost state, or a child's merge into this milestone's branch, no push has recorded the markers.
    const hasSkipMarkers = context.cardState.work.ciState.hasSkipMarkers ||
        !(0,ci_status/* selectCiChecks */.MJ)(ci.checks, ci.branch).some(({ job }) => job?.event === "push" || job?.event === "pull_request");
    const update = (0,updates/* updateCiState */.Dn)({ restart: null, hasSkipMarkers });
    const status = (0,card_ci_status/* getCardCiStatus */.bw)(context, ci);
    const failure = status.kind === "failed" ? handleFailedChecks(context, status.failed, ci) : null;
    if (failure && failure.result !== "inherited")
        return { ...failure, transition: [update, failure.transition] };
    const ready = (0,draft_ci/* canMarkReadyWhileHeld */.XU)(context, ci) ? (0,draft_ci/* markReady */.H2)(ci) : null;
    return { result: "held", transition: [update, failure?.transition ?? null, ready] };
}
/** The hold has ended, and the head still has `[skip ci]`. */
function startHeldCi(context, branch) {
    const { work } = context.cardState;
    // Merging the base first saves a round of CI. `work.ci` watches only the held head, so this happens once.
    const isFirstAttempt = work.ciState.restart === null && work.ci?.sha === branch.head;
    const merge = isFirstAttempt ? mergeBaseIntoBranch(context, { skipCi: true }) : null;
    return waitForCi({ kind: "ci-start" }, merge?.result ? merge.transition : restartCi(context, branch));
}
/** Whether a `push` workflow's path filter matches the card's files, but none of those in the last push. */
function hasUntriggeredWorkflow({ expected, checks, branch }) {
    return expected.wholeDiffWorkflows.some((workflow) => !expected.runs.some((run) => run.workflow === workflow) &&
        !(0,ci_status/* hasRun */.gb)((0,ci_status/* selectCiChecks */.MJ)(checks, branch), { workflow, event: "push" }));
}
/** Triggers the runs that the head's push did not start, and then acts on the status. */
function syncActiveCi(context, ci, branch) {
    const { needsDraft, restart } = context.cardState.work.ciState;
    if (needsDraft && !context.observed.pull?.draft)
        return waitForCi({ kind: "ci-start" });
    if (restart?.from === ci.sha)
        return waitForCi({ kind: "ci-start" }, restartCi(context, branch));
    const ready = (0,draft_ci/* shouldMarkReadyForCi */.VG)(context, ci) ? (0,draft_ci/* markReady */.H2)(ci) : null;
    if ((0,draft_ci/* needsCommitAfterDraft */.QM)(context, ci) || hasUntriggeredWorkflow(ci))
        return waitForCi({ kind: "ci-start" }, [ready, restartCi(context, branch)]);
    return evaluateAfter(context, ready, (next) => handleCiStatus(next, ci, branch));
}
function handleCiStatus(context, ci, branch) {
    const status = (0,card_ci_status/* getCardCiStatus */.bw)(context, ci);
    const isResumed = context.cardState.work.ciState.unstartedSha === ci.sha;
    const update = (0,updates/* updateCiState */.Dn)({ unstartedSha: null, usesLocalChecks: status.kind === "not-applicable" });
    return evaluateAfter(context, update, (next) => {
        switch (status.kind) {
            case "passed":
            case "not-applicable":
                return {
                    result: "green",
                    transition: [(0,card_ci_status/* updateCiWatch */.f4)(ci.sha, { inherited: [] }), (0,card_ci_status/* recordVanishedChecks */.xJ)(next, ci), (0,draft_ci/* markReady */.H2)(ci)],
                };
            case "failed": {
                const { result, transition } = handleFailedChecks(next, status.failed, ci);
                return { result, transition: [transition, result === "inherited" ? (0,draft_ci/* markReady */.H2)(ci) : null] };
            }
            case "action-required":
                return handleActionRequired(next, status.checks, ci);
            case "pending":
            case "missing":
            case "absent":
                return handleUnfinishedCi(next, status, { ci, branch, isResumed });
        }
    });
}
/** For the phase `awaiting-approval`, which only a failure ends. */
function syncLateCi(context) {
    const { cardState, observed, snapshot } = context;
    const { head, ci: watch } = cardState.work;
    const { ci } = observed;
    if (ci?.sha !== head)
        return null;
    const status = (0,card_ci_status/* getCardCiStatus */.bw)(context, ci);
    switch (status.kind) {
        case "failed":
            return handleFailedChecks(context, status.failed, ci).transition;
        case "action-required":
            return (0,ci_hold/* isCiHeld */.Qk)(context) ? null : handleActionRequired(context, status.checks, ci).transition;
        case "pending": {
            // The dispatcher waits only for a rerun that it requested.
            const deadline = watch?.retried ? watch.since + (snapshot.config.ci?.finishWithin ?? 0) : 0;
            return snapshot.now < deadline && !(0,ci_hold/* isCiHeld */.Qk)(context) ? awaitRuns({ runIds: status.runIds, deadline }) : null;
        }
        case "passed":
        case "not-applicable":
        case "missing":
        case "absent":
            return null;
    }
}

// EXTERNAL MODULE: ./build/compiled/util/digest.js
var digest = __webpack_require__(7647);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/index.js + 3 modules
var reasons = __webpack_require__(59402);
// EXTERNAL MODULE: ./build/compiled/text/format.js
var format = __webpack_require__(73961);
;// CONCATENATED MODULE: ./build/compiled/reconciler/ticket-docs.js







const ticket_docs_renderList = (items, marker = "-") => items.map((item) => `${marker} ${(0,text_escape/* sanitizeInline */.nW)(item)}`).join("\n");
const ticket_docs_renderSection = (title, body) => body && `## ${title}\n\n${body}`;
const renderPage = (title, ...parts) => `${[`# ${title}`, ...parts.filter(Boolean)].join("\n\n")}\n`;
const renderJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
const renderSpecSections = (spec) => [
    ticket_docs_renderSection("Problem", (0,text_escape/* sanitizeMarkdown */.LO)(spec.problem).trim()),
    ticket_docs_renderSection("The code today", spec.facts.map(({ file, line, text }) => `- ${(0,text_escape/* formatCode */.P_)(`${file}:${line}`)} ${(0,text_escape/* sanitizeInline */.nW)(text)}`).join("\n")),
    ticket_docs_renderSection("Requirements", ticket_docs_renderList(spec.requirements)),
    ticket_docs_renderSection("Out of scope", ticket_docs_renderList(spec.outOfScope)),
];
const RENDERERS = {
    "spec.md": ({ card, spec }, plan) => renderPage(`Card ${card}`, ...(spec ? renderSpecSections(spec) : []), ticket_docs_renderSection("Plan", `${(0,text_escape/* sanitizeInline */.nW)(plan.goal)}\n\n${ticket_docs_renderList(plan.steps, "1.")}`.trim()), ticket_docs_renderSection("Files", plan.files.map((file) => `- ${(0,text_escape/* formatCode */.P_)(file)}`).join("\n")), ticket_docs_renderSection("Records owed", ticket_docs_renderList(plan.records))),
    "ac-map.json": ({ work }, plan) => renderJson(plan.criteria.map(({ text, command }, index) => {
        const run = work.evidence?.criteria.find(({ criterion }) => criterion === index + 1);
        return {
            criterion: text,
            command,
            passedBefore: run?.before ?? null,
            passedAfter: run?.after.passed ?? null,
        };
    })),
    "changes.md": ({ card, work }) => renderPage(`Changes of card ${card}`, (0,text_escape/* sanitizeMarkdown */.LO)(work.summary).trim(), ticket_docs_renderSection("Decisions", ticket_docs_renderList(work.decisions))),
    "pull-request.json": ({ card, work }, plan) => renderJson({
        title: (0,text_escape/* sanitizePlainText */.VO)(plan.subject),
        body: [(0,text_escape/* sanitizeInline */.nW)(plan.goal), (0,text_escape/* sanitizeMarkdown */.LO)(work.summary).trim(), `Refs #${card}`]
            .filter(Boolean)
            .join("\n\n"),
    }),
    "qa-notes.md": ({ card, work }, plan) => renderPage(`Testing card ${card}`, ticket_docs_renderSection("By hand", ticket_docs_renderList(plan.manualTests, "1.") || "Nothing needs testing by hand."), ticket_docs_renderSection("Already checked", (work.evidence?.checks ?? []).map(({ command }) => `- ${(0,text_escape/* formatCode */.P_)(command)}`).join("\n")), ticket_docs_renderSection("Not reviewed", ticket_docs_renderList((work.evidence?.reviews ?? []).flatMap(({ review }) => review.notReviewed)))),
    "summary.json": ({ card, history }, _plan, formatOutcome) => renderJson({
        card,
        steps: history.map(({ step, outcome, milliseconds, tokens, usd }) => ({
            step,
            outcome: formatOutcome(outcome),
            seconds: Math.round(milliseconds / 1000),
            tokens,
            usd: Number(usd.toFixed(4)),
        })),
    }),
    "test-results.md": ({ card, manualResults }) => manualResults.length === 0
        ? null
        : renderPage(`Manual tests of card ${card}`, manualResults
            .map(({ by, at, failed }) => `- ${(0,format/* formatTime */.fU)(at)}, ${(0,text_escape/* formatCode */.P_)(by)}: ${failed === null ? "passed" : `failed: ${(0,text_escape/* sanitizeInline */.nW)(failed)}`}`)
            .join("\n")),
};
const getTicketDirectory = ({ card }) => `docs/tickets/${card}/`;
const hasTicketDocs = (cardState, config) => registry/* pipelines */.aW[config.pipeline].hasTicketDocs && !(0,card_queries/* isReverting */.jz)(cardState) && !(0,card_queries/* getMilestone */.PQ)(cardState);
/** Returns the content by path. For `PROGRESS` it is an entry to append, not the whole file. */
function renderTicketDocs(cardState, config, formatOutcome) {
    const { kind, plan } = cardState;
    if (kind.kind === "milestone" && kind.milestone.entry)
        return { [changelog_files/* PROGRESS */.Gd]: kind.milestone.entry };
    if (!plan || !hasTicketDocs(cardState, config))
        return {};
    const docs = Object.entries(RENDERERS).flatMap(([name, render]) => {
        const content = render(cardState, plan, formatOutcome);
        return content === null ? [] : [[getTicketDirectory(cardState) + name, content]];
    });
    return Object.fromEntries(docs);
}
/** An imported outcome keeps the digest that version 1 stored. `parse` gives any other a fixed key order. */
const toDigestInput = (outcome) => outcome.kind === "imported" ? outcome.text : reasons/* StepOutcome */.ts.parse(outcome);
/** Returns the digests, by path, that `work.ticketDocs` lacks. Each content is written once, so a user's edit of a doc is kept. */
const getUnwrittenTicketDocDigests = (cardState, config) => Object.fromEntries(Object.entries(renderTicketDocs(cardState, config, toDigestInput))
    .map(([path, content]) => [path, (0,digest/* computeDigest */.M)(content)])
    .filter(([path, digest]) => cardState.work.ticketDocs[path] !== digest));
function isOwnTicketDoc(path, cardState, config) {
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    if (milestone)
        return path === changelog_files/* PROGRESS */.Gd && milestone.entry !== "";
    return (hasTicketDocs(cardState, config) &&
        Object.keys(RENDERERS).some((name) => path === getTicketDirectory(cardState) + name));
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/ticket-docs.js




/** The result is true once the branch contains the card's ticket docs. Until then the transition pushes them. */
function ensureTicketDocs({ cardState, observed, snapshot }) {
    const { work, card } = cardState;
    const unwritten = getUnwrittenTicketDocDigests(cardState, snapshot.config);
    if (Object.keys(unwritten).length === 0)
        return { result: true, transition: null };
    const toResult = (result, transition) => ({ result, transition: [(0,updates/* markInFlight */.BE)(), transition] });
    // The commit was prepared from the stored state, so it is stale if this iteration has changed a doc.
    if (observed.ticketDocs?.of !== (0,digest/* computeDigest */.M)(unwritten) ||
        work.branch === null ||
        observed.branch?.head !== work.verified)
        return toResult(false, null);
    const { commit } = observed.ticketDocs;
    if (!commit)
        return toResult(true, (0,updates/* updateBranch */.Ub)({ ticketDocs: { ...work.ticketDocs, ...unwritten } }));
    const message = (0,commit_message/* createCommitMessage */.DQ)((0,commit_message/* formatSubject */.QK)(snapshot.config, "docs", `add the papers of card ${card}`), card);
    return toResult(false, (0,updates/* addEffect */.f7)({ kind: "push", branch: work.branch, from: work.head, commit, message, at: snapshot.now }));
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/manual-tests.js
var manual_tests = __webpack_require__(13529);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/advance-phase.js
// The rule of each phase that advances without an agent.













/** `markPushesIfHeld` comes last, so that it also covers the pushes of earlier rules. */
const advanceCard = (context) => [
    checkBeforeVerify(context),
    advancePhase,
    ci_hold/* markPushesIfHeld */.a8,
];
/** Skips the reviewers for a commit that is verified already, or that fails a gate. */
function checkBeforeVerify(context) {
    const { cardState, observed, snapshot } = context;
    const { work, order } = cardState;
    if (!(0,card_queries/* isInStep */.QN)(cardState, "verify") || order !== null)
        return null;
    if (work.head !== null && work.verified === work.head)
        return (0,transitions/* enterPhase */.aO)({ kind: "awaiting-ci" });
    if (observed.branch?.diff.kind === "too-large")
        return (0,transitions/* blockCard */.E3)({ kind: "branch-too-large", detail: observed.branch.diff.reason });
    const findings = observed.issue.position?.column === "Verifying" ? listDiffFindings(context) : [];
    return findings.length > 0 ? sendToFixer(context, findings, "fixes", snapshot.config.limits.fixAttempts) : null;
}
function advancePhase(context) {
    switch (context.cardState.phase.kind) {
        case "preparing-revert":
            return prepareRevert();
        case "awaiting-ci":
            return [(0,updates/* updateCiState */.Dn)({ isAwaitingRelease: false }), advanceAwaitingCi];
        case "awaiting-approval":
            return advanceAwaitingApproval(context);
        case "merging":
            return [(0,updates/* waitFor */.fm)({ kind: "merge-queue" }), advanceMerging];
        case "step":
        case "awaiting-children":
        case "merged-to-milestone":
        case "deploying":
        case "done":
            return null;
    }
}
function advanceAwaitingCi(context) {
    const docs = ensureTicketDocs(context);
    // GitHub sees a conflict where the pipeline merges by union, and runs no CI on such a pull request.
    const merge = docs.result && context.observed.branch?.update?.isUnionMerged ? mergeBaseIntoBranch(context) : null;
    if (docs.result && !merge?.result)
        return [docs.transition, awaitPullCi];
    return [docs.transition, merge?.transition ?? null, (0,updates/* waitFor */.fm)({ kind: "branch-update" }), (0,updates/* markInFlight */.BE)()];
}
function awaitPullCi(context) {
    const { pull, branch } = context.observed;
    if (pull?.state !== "open" || pull.number !== context.cardState.work.pull) {
        const isEmpty = branch?.diff.kind === "changes" && branch.diff.changes.length === 0;
        return isEmpty ? (0,transitions/* blockCard */.E3)({ kind: "branch-empty" }) : [(0,updates/* waitFor */.fm)({ kind: "pull-creation" }), (0,updates/* markInFlight */.BE)()];
    }
    const { result, transition } = syncCi(context);
    return result === "waiting" || result === "handled"
        ? transition
        : [transition, (next) => enterPhaseAfterCi(next, pull.number)];
}
function enterPhaseAfterCi(context, pullNumber) {
    const { cardState, snapshot } = context;
    const needsApproval = !(0,card_queries/* isReverting */.jz)(cardState) && !(0,card_queries/* getParentBranch */.pj)(cardState) && snapshot.config.approve === "before-merge";
    if (needsApproval)
        return (0,approval/* awaitApproval */.Us)(context);
    if ((0,ci_hold/* isMergeHeld */.sX)(context))
        return (0,ci_hold/* awaitCiRelease */.Cd)(context, pullNumber);
    return (0,transitions/* enterPhase */.aO)({
        kind: "merging",
        since: snapshot.now,
        pullNumber,
        enqueued: false,
        approver: (0,card_queries/* getApprover */.uh)(cardState),
    });
}
function advanceAwaitingApproval(context) {
    const { cardState } = context;
    const isAwaitingRelease = (0,ci_hold/* isAwaitingCiRelease */.Ml)(context);
    const wait = isAwaitingRelease
        ? (0,updates/* waitFor */.fm)({ kind: "ci-release" })
        : (0,manual_tests/* listPendingManualTests */.pj)(context).length > 0
            ? (0,updates/* waitFor */.fm)({ kind: "manual-tests" })
            : (0,updates/* waitFor */.fm)({ kind: "approval", action: (0,card_queries/* isMerged */.TL)(cardState) ? "deploy" : "merge" });
    if ((0,card_queries/* isMerged */.TL)(cardState))
        return wait;
    const hasHoldEnded = isAwaitingRelease
        ? !(0,ci_hold/* isMergeHeld */.sX)(context)
        : cardState.work.ciState.hasSkipMarkers && !(0,ci_hold/* isCiHeld */.Qk)(context);
    if (hasHoldEnded)
        return [wait, (0,transitions/* enterPhase */.aO)({ kind: "awaiting-ci" })];
    const docs = ensureTicketDocs(context);
    return [wait, docs.transition, docs.result ? syncLateCi : null];
}
/** Sets the readiness on which `reconcileMergeQueue` acts. */
function advanceMerging(context) {
    const { cardState, observed } = context;
    const { pull, branch, storedState, issue } = observed;
    // One column at a time, so that the board shows each column that the card passes.
    if (storedState?.phase.kind !== "merging" || storedState.column !== issue.position?.column)
        return (0,updates/* markInFlight */.BE)();
    // A workflow that exposes credentials can be added while the card is queued.
    if ((0,ci_hold/* isMergeHeld */.sX)(context))
        return (0,transitions/* leaveQueue */.jw)();
    const docs = ensureTicketDocs(context);
    // The pull request's head can lag behind the branch.
    if (!docs.result || !pull || pull.head !== cardState.work.verified || branch?.head !== pull.head)
        return [docs.transition, (0,updates/* setReadiness */.jF)("testing"), (0,updates/* markInFlight */.BE)()];
    const ci = syncCi(context);
    return [docs.transition, ci.transition, (next) => updateQueueReadiness(next, ci.result, pull)];
}
function updateQueueReadiness({ cardState, observed }, outcome, pull) {
    switch (outcome) {
        case "handled":
            return null;
        case "waiting":
            return (0,updates/* setReadiness */.jF)("testing");
        case "inherited":
            return observed.branch?.update
                ? (0,updates/* setReadiness */.jF)("needs-update")
                : (0,updates/* waitFor */.fm)({ kind: "base-ci-fix", checks: (0,excerpts/* createListExcerpt */.Yo)(cardState.work.ci?.inherited ?? []) });
        case "green":
        case "held":
            if (pull.draft)
                return (0,updates/* waitFor */.fm)({ kind: "pull-ready-for-review" });
            if (pull.reviewDecision === "required")
                return (0,updates/* waitFor */.fm)({ kind: "required-review" });
            return pull.reviewDecision === "changes-requested"
                ? (0,updates/* waitFor */.fm)({ kind: "review-dismissal" })
                : (0,updates/* setReadiness */.jF)("green");
    }
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/branch/sync-branch.js
// Updates a card's state from its branch, to which users can push at any time.











const MAX_REBUILD_COUNT = 3;
const MAX_EQUIVALENT_HEAD_COUNT = 5;
const syncBranch = (context) => [syncHead(context), unblockOnCi];
function syncHead(context) {
    const { cardState, observed } = context;
    const { work, phase, order } = cardState;
    const { branch } = observed;
    if (order !== null || (0,card_queries/* isMerged */.TL)(cardState) || phase.kind === "preparing-revert")
        return null;
    if (work.branch === null || work.branch !== observed.storedState?.work.branch)
        return null;
    if (!branch)
        return handleDeletedBranch(context);
    if (branch.head === work.head)
        return null;
    if (branch.restoration)
        return restoreTree(context, branch, branch.restoration);
    return [
        finishRestart(context, branch),
        // CI on the new head sees a draft, so the pull request must be marked ready again.
        observed.pull?.draft ? (0,updates/* updateBranch */.Ub)({ ready: false }) : null,
        branch.onlyUpdated && work.verified === work.head
            ? acceptEquivalentHead(context, branch.head)
            : handleChangedHead(context, branch.head),
    ];
}
function handleDeletedBranch(context) {
    const { cardState } = context;
    const { work, merges, plan } = cardState;
    // GitHub closes the pull request of a deleted branch, which `syncPull` handles.
    if (work.head === null || work.pull !== null)
        return null;
    if ((0,card_queries/* getMilestone */.PQ)(cardState) && merges.length === 0)
        return blockOnDeletedBranch(context);
    return [
        (0,transitions/* updateState */.$j)({ work: (0,card_state/* createBranchState */.Cf)() }),
        (0,card_queries/* isReverting */.jz)(cardState)
            ? (0,transitions/* enterPhase */.aO)({ kind: "preparing-revert" })
            : (0,transitions/* enterStep */.Rx)(plan ? "build" : "plan", "The card's branch was deleted, so its work starts again."),
    ];
}
/** `head` leaves the card's own change as it was, so its verification and approval remain valid. */
function acceptEquivalentHead({ cardState: { work } }, head) {
    const equivalentHeads = work.head === null ? [] : [...work.equivalentHeads, work.head].slice(-MAX_EQUIVALENT_HEAD_COUNT);
    return (0,updates/* updateBranch */.Ub)({ head, verified: head, equivalentHeads });
}
/** Voids the verification, the manual tests and the approval. */
function handleChangedHead(context, head) {
    const { phase, plan } = context.cardState;
    const reset = (0,updates/* updateBranch */.Ub)({
        head,
        equivalentHeads: [],
        verified: null,
        evidence: null,
        conflicted: false,
        hasPassedManualTests: false,
    });
    if (isFixedByUserPush(context))
        return [reset, (0,transitions/* updateState */.$j)({ findings: [] }), (0,transitions/* enterStep */.Rx)("verify")];
    if (phase.kind === "step" || phase.kind === "awaiting-children")
        return reset;
    return [
        reset,
        phase.kind === "merging" ? (0,updates/* notifyCard */.ed)({ kind: "approval-voided-by-push", sha: head }) : null,
        // A revert with a user's commit on it needs verification and approval like any other change.
        (0,transitions/* endRevert */.cl)(),
        (0,transitions/* enterStep */.Rx)(plan ? "verify" : "plan"),
    ];
}
/** A user's push may have resolved the findings. The next verification reports those that remain. */
function isFixedByUserPush({ cardState, observed }) {
    const { findings, work } = cardState;
    const isAwaitingFixer = (0,card_queries/* isInStep */.QN)(cardState, "fix") && observed.storedState?.order === null;
    const hasFixerStarted = work.unpushedWork !== null || work.hasUnfinishedWork || (0,card_queries/* getBlockCategory */.Gy)(cardState) === "question";
    // A reviewer's finding stays open until the card's own code changes.
    if (observed.branch?.onlyUpdated && findings.some(review/* isReviewFinding */.sU))
        return false;
    return (isAwaitingFixer && !hasFixerStarted && findings.every(({ source }) => source !== "person" && source !== "deploy"));
}
/** Rebuilds a conflicting card while it waits, so that the commit that a user approves can merge. */
function handleBaseConflicts({ cardState, observed }) {
    const { phase, work, order, attempts } = cardState;
    const paths = observed.branch?.update?.conflicts ?? [];
    if (order !== null || observed.branch?.head !== work.head || (0,card_queries/* isMerged */.TL)(cardState))
        return null;
    if (paths.length === 0)
        return (0,updates/* updateBranch */.Ub)({ conflicted: false });
    if ((0,registry/* isChangeInProgress */.$P)(phase))
        return null;
    const conflict = { isMilestoneBase: (0,card_queries/* getParentBranch */.pj)(cardState) !== null, paths: (0,excerpts/* createListExcerpt */.Yo)(paths) };
    if ((0,card_queries/* isReverting */.jz)(cardState))
        return (0,transitions/* blockCard */.E3)({ kind: "revert-base-conflict", conflict });
    const base = conflict.isMilestoneBase ? "The milestone's branch" : "The default branch";
    return [
        phase.kind === "merging" ? (0,updates/* notifyCard */.ed)({ kind: "approval-voided-by-conflict", conflict }) : null,
        (0,updates/* updateBranch */.Ub)({ conflicted: true }),
        (0,transitions/* enterStep */.Rx)("build", `${base} has moved, and now conflicts with this card in ${(0,format/* formatCodeList */.bE)(paths)}.`),
        (0,updates/* updateAttempts */.AU)({ rebuilds: attempts.rebuilds + 1 }),
        attempts.rebuilds >= MAX_REBUILD_COUNT
            ? (0,transitions/* blockCard */.E3)({ kind: "rebuilds-exhausted", conflict, rebuildCount: MAX_REBUILD_COUNT })
            : null,
    ];
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/branch/sync-pull.js
var sync_pull = __webpack_require__(60528);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/initial-state.js
var initial_state = __webpack_require__(31088);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/change-requests.js
var change_requests = __webpack_require__(23426);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/events.js + 5 modules
var events = __webpack_require__(15579);
// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/input-result.js
var input_result = __webpack_require__(75517);
// EXTERNAL MODULE: ./build/compiled/domain/answers.js
var answers = __webpack_require__(57920);
// EXTERNAL MODULE: ./build/compiled/gates/split.js
var split = __webpack_require__(70993);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/history.js


const MAX_HISTORY_ROW_COUNT = 40;
/** Appends a row to the card's history, and charges its cost to the card. */
const recordStep = ({ step, run }, row) => ({ cardState: { spent, tokens, history }, snapshot }) => {
    const day = (0,values/* getUtcDay */.BP)(snapshot.now);
    const usdThatDay = (spent.day === day ? spent.usdThatDay : 0) + row.usd;
    return (0,transitions/* updateState */.$j)({
        spent: { usd: spent.usd + row.usd, tokens: spent.tokens + row.tokens, day, usdThatDay },
        tokens: tokens + row.tokens,
        history: [...history, { step, run, ...row }].slice(-MAX_HISTORY_ROW_COUNT),
    });
};
/** Replaces the outcome of the newest row, once its handler has evaluated the result. */
const setLastStepOutcome = (outcome) => ({ cardState: { history } }) => {
    const last = history.at(-1);
    return last ? (0,transitions/* updateState */.$j)({ history: history.with(-1, { ...last, outcome }) }) : null;
};

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/retries.js
// Every retry of a step is counted against a limit, so every loop ends.






const MAX_REPLAN_COUNT = 2;
/** Retries `step` once, unless `isPermanent`. The agent of the retry is given `reason`. */
function failAttempt({ cardState }, step, reason, isPermanent = false) {
    if (!(0,card_queries/* isInStep */.QN)(cardState, step))
        return null;
    const failures = cardState.attempts.failures + 1;
    const message = (0,excerpts/* truncateQuote */.Zi)(reason);
    return [
        (0,updates/* updateAttempts */.AU)({ failures }),
        (0,transitions/* enterStep */.Rx)(step, `The last attempt failed: ${message}`),
        isPermanent || failures > 1 ? (0,transitions/* blockCard */.E3)({ kind: "step-failed", step, isPermanent, message }) : null,
    ];
}
function requestNewPlan({ cardState }, reason, step = "plan") {
    const replans = cardState.attempts.replans + 1;
    return [
        setLastStepOutcome({ kind: "needs-plan" }),
        (0,transitions/* enterStep */.Rx)(step, (0,characters/* truncate */.xv)(reason, 20_000)),
        // With nothing pushed, the card releases its file locks and acquires those of its new plan like any other card.
        cardState.work.head === null ? (0,updates/* updateBranch */.Ub)({ building: false }) : null,
        (0,updates/* updateAttempts */.AU)({ replans }),
        replans > MAX_REPLAN_COUNT
            ? (0,transitions/* blockCard */.E3)({ kind: "replans-exhausted", replanCount: MAX_REPLAN_COUNT, message: (0,excerpts/* truncateQuote */.Zi)(reason) })
            : null,
    ];
}
const blockAsUnneeded = (step, reason) => [
    setLastStepOutcome({ kind: "not-needed" }),
    (0,transitions/* enterStep */.Rx)(step, "You said that no change is needed. A person read that, and asks you to go on."),
    (0,transitions/* blockCard */.E3)({ kind: "no-change-needed", message: (0,excerpts/* truncateQuote */.Zi)(reason) }),
];
/** Sets the `reason` of the current step, unless it has one. */
const setDefaultStepReason = (reason) => ({ cardState: { phase } }) => phase.kind === "step" && phase.reason === null ? (0,transitions/* enterPhase */.aO)({ ...phase, reason }) : null;

// EXTERNAL MODULE: ./build/compiled/reconciler/milestone/issue-text.js
var issue_text = __webpack_require__(45271);
;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/results.js
// Turns the answers of the milestone-planner and the auditors into issues.












const MAX_GAP_COUNT = 40;
/** `isWholeSpec`: `issues` replace the pending ones, and drafts that are not among them are withdrawn. */
function requestIssues({ cardState, snapshot }, issues, isWholeSpec) {
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    if (!milestone)
        return null;
    const earlierIssues = isWholeSpec ? [] : (milestone.pending?.issues ?? []);
    const key = (0,digest/* computeDigest */.M)([snapshot.now, cardState.card, issues]);
    return [
        (0,updates/* updateMilestone */.GF)({ pending: { key, issues: [...earlierIssues, ...issues], whole: isWholeSpec }, complete: false }),
        (0,updates/* updateAttempts */.AU)({ failures: 0 }),
        (0,transitions/* enterPhase */.aO)({ kind: "awaiting-children" }),
    ];
}
function handleSplitResult(context, issues) {
    const { observed, snapshot } = context;
    const existingIds = (observed.milestone?.issues ?? []).flatMap((issue) => (0,issue_text/* parsePlannedId */.Jp)(issue, snapshot.identity) ?? []);
    const errors = (0,split/* listSplitErrors */.e)(issues, existingIds);
    if (errors.length > 0)
        return failAttempt(context, "split", errors.join("\n"));
    return [setLastStepOutcome({ kind: "split", issueCount: issues.length }), requestIssues(context, issues, true)];
}
const createPlannedIssue = (id, title, spec, criterion) => ({
    id,
    title: (0,characters/* truncate */.xv)(title.replace(/\s+/g, " "), 100),
    spec: (0,characters/* truncate */.xv)(spec, 9_000),
    criteria: [criterion],
    steps: [],
    tests: [],
    profile: "strong",
    dependsOn: [],
    questions: [],
});
/** The same `location` gives the same id, so a second audit writes no second issue for it. */
function createAuditIssue(location, texts) {
    const id = `audit-${(0,digest/* computeDigest */.M)(location).replace(/\W/g, "_")}`;
    const spec = `An audit found this at ${(0,text_escape/* formatCode */.P_)(location)}:\n\n${texts.join("\n\n")}`;
    return createPlannedIssue(id, texts[0] ?? location, spec, "The fault is mended, and a test shows it.");
}
const createAuditGap = ({ role, area }, text) => ({
    role,
    area: (0,characters/* truncate */.xv)(area, 200),
    text: (0,characters/* truncate */.xv)(text, 400),
});
function handleAuditResult(context, { passes }) {
    const findings = passes.flatMap((pass) => pass.findings).toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
    const findingsByLocation = Map.groupBy(findings, ({ file, line }) => `${file}:${line}`);
    const selected = [...findingsByLocation]
        .slice(0, answers/* MAX_ISSUE_COUNT */.BK)
        .map(([location, group]) => ({ location, texts: [...new Set(group.map(({ text }) => text))] }));
    const gaps = passes.flatMap((pass) => pass.notReviewed.map((text) => createAuditGap(pass, text)));
    const issues = selected.map(({ location, texts }) => createAuditIssue(location, texts));
    return [
        (0,updates/* notifyCard */.ed)({
            kind: "audit-finished",
            owner: (0,card_context/* getOwner */.QQ)(context),
            passCount: passes.length,
            findings: selected.map(({ location, texts: [text = ""] }) => ({
                location: (0,characters/* truncate */.xv)(location, 200),
                text: (0,characters/* truncate */.xv)(text, 200),
            })),
            omittedFindingCount: findingsByLocation.size - selected.length,
            abortedPasses: passes.flatMap((pass) => (pass.cutShort === null ? [] : createAuditGap(pass, pass.cutShort))),
            gaps: gaps.slice(0, MAX_GAP_COUNT),
            omittedGapCount: Math.max(0, gaps.length - MAX_GAP_COUNT),
        }),
        setLastStepOutcome({ kind: "audited", findingCount: findingsByLocation.size }),
        requestIssues(context, issues, false),
    ];
}
/** A failed manual test of the milestone's pull request becomes one more card, which starts at once. */
function requestFixIssue(context, description) {
    const milestone = (0,card_queries/* getMilestone */.PQ)(context.cardState);
    if (!milestone)
        return null;
    const { children, pending, starts } = milestone;
    const fixCount = [...children, ...(pending?.issues ?? [])].filter(({ id }) => /^fix-\d+$/.test(id)).length;
    const id = `fix-${fixCount + 1}`;
    const spec = `A person tested the milestone by hand, and this failed:\n\n${description}`;
    return [
        requestIssues(context, [createPlannedIssue(id, `Mend: ${description}`, spec, "What failed now works.")], false),
        starts === "all" ? null : (0,updates/* updateMilestone */.GF)({ starts: [...starts, id] }),
    ];
}

// EXTERNAL MODULE: ./build/compiled/gates/files.js
var files = __webpack_require__(68802);
// EXTERNAL MODULE: ./build/compiled/reconciler/repository/transitions.js
var repository_transitions = __webpack_require__(23166);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/red-base.js
// A check that also fails on the base is not caused by the card. The card waits for the base to move, or for a waiver.












const MAX_SHOWN_FINDING_COUNT = 5;
const isBaseFailure = ({ source }) => source === "base-check";
const getBaseKind = (cardState) => (0,card_queries/* getParentBranch */.pj)(cardState) ? "milestone-branch" : "default-branch";
const truncateCommand = ({ origin }) => (0,characters/* truncate */.xv)(origin, 100);
/**
 * Returns the `drafts` that the fixer gets. A base failure is among them only if it is a criterion,
 * since the card may be meant to fix it, and then only once.
 */
function selectFixableFindings({ attempts }, evidence, drafts) {
    const criteria = evidence.criteria.map(({ after }) => (0,checks/* getCheckOrigin */.dD)(after));
    return drafts.flatMap((draft) => {
        if (!isBaseFailure(draft))
            return [draft];
        const isFixable = criteria.includes(draft.origin) && !attempts.baseFixes.includes(draft.origin);
        return isFixable ? [{ ...draft, source: "check" }] : [];
    });
}
/** A failure that was already reported keeps its `id`, so that the `/agent accept` of an earlier comment still works. */
function reportBaseFailures(context, drafts) {
    const { cardState, snapshot } = context;
    const findReported = ({ origin }) => cardState.findings.find((finding) => isBaseFailure(finding) && finding.origin === origin);
    const newDrafts = drafts.filter((draft) => !findReported(draft));
    const { result: newFindings, transition: reserveIds } = (0,updates/* createFindings */.NL)(cardState, newDrafts);
    const findings = drafts.flatMap((draft) => findReported(draft) ?? newFindings[newDrafts.indexOf(draft)] ?? []);
    if (newFindings.length === 0)
        return (0,transitions/* updateState */.$j)({ findings });
    return [
        reserveIds,
        (0,transitions/* updateState */.$j)({ findings, foundAt: snapshot.now }),
        (0,updates/* notifyCard */.ed)({
            kind: "base-checks-failed",
            owner: (0,card_context/* getOwner */.QQ)(context),
            base: getBaseKind(cardState),
            findings: findings.slice(0, MAX_SHOWN_FINDING_COUNT).map(excerpts/* createFindingExcerpt */.T2),
        }),
    ];
}
/** `work.evidence` is cleared when the head changes, which ends the wait. */
function listPendingBaseFailures(cardState) {
    const { order, work, findings } = cardState;
    return (0,card_queries/* isInStep */.QN)(cardState, "verify") && order === null && work.evidence !== null
        ? findings.filter(isBaseFailure)
        : [];
}
/** Merges the base in once it has moved. The result is null if the card has no pending base failure. */
function waitForBaseChecks(context) {
    const { cardState, observed } = context;
    const pending = listPendingBaseFailures(cardState);
    const [first] = pending;
    if (!first)
        return { result: null, transition: null };
    const failures = {
        base: getBaseKind(cardState),
        commands: (0,excerpts/* createListExcerpt */.Yo)(pending.map(truncateCommand)),
        findingId: first.id,
    };
    const result = { kind: "base-checks", failures };
    if (observed.branch?.update && cardState.attempts.baseMerges >= MAX_BASE_MERGES)
        return { result, transition: (0,transitions/* blockCard */.E3)({ kind: "base-merges-exhausted", mergeCount: MAX_BASE_MERGES, failures }) };
    const merge = mergeBaseIntoBranch(context);
    return { result, transition: [merge.transition, merge.result ? (0,updates/* markInFlight */.BE)() : null] };
}
/** Notifies the control issue of each check that fails on the default branch, at most once a day. */
const notifyRedBase = ({ cards, snapshot }) => cards.flatMap(({ cardState, observed }) => {
    const isUpToDate = (0,card_queries/* getParentBranch */.pj)(cardState) === null && observed.branch?.update === null;
    const hasNewFindings = cardState.counts.findings !== observed.storedState?.counts.findings;
    return (isUpToDate && hasNewFindings ? listPendingBaseFailures(cardState) : []).map((finding) => (0,repository_transitions/* notifyRepositoryOnce */.NA)(`red-base-${(0,values/* getUtcDay */.BP)(snapshot.now)}-${(0,digest/* computeDigest */.M)(finding.origin)}`, {
        kind: "default-branch-check-failed",
        card: cardState.card,
        command: truncateCommand(finding),
    }));
});

;// CONCATENATED MODULE: ./build/compiled/reconciler/scheduler/build-preconditions.js











const NO_WAIT = { result: null, transition: null };
function isInScope(plan, scope) {
    const isRiskier = (plan.migrations && !scope.migrations) || (plan.risk === "high" && scope.risk !== "high");
    return !isRiskier && plan.files.every((0,files/* createPlanMatcher */.ae)(scope.files));
}
/** Null if `plan` needs no approval, or has it. */
function findUnapprovedRisk(plan, { approvedPlanScope }) {
    if (approvedPlanScope !== null && isInScope(plan, approvedPlanScope))
        return null;
    if (plan.migrations)
        return "migrations";
    if (plan.risk === "high")
        return "high-risk";
    // Otherwise a planner could widen an approved plan by declaring a low risk.
    return approvedPlanScope === null ? null : "widened";
}
function isAwaitingPlanApproval(cardState) {
    const { phase, order, plan } = cardState;
    const isBeforeBuild = phase.kind === "step" && registry/* steps */.Ci[phase.step].implementsPlan && order === null;
    return isBeforeBuild && plan !== null && findUnapprovedRisk(plan, cardState) !== null;
}
function waitForPlanApproval(context, plan) {
    const { cardState } = context;
    const risk = findUnapprovedRisk(plan, cardState);
    if (risk === null)
        return NO_WAIT;
    const { result: approver, transition } = consumeApprovedLabel(context, cardState.plannedAt);
    if (approver !== null) {
        const approvedPlanScope = { files: plan.files, risk: plan.risk, migrations: plan.migrations };
        return { result: null, transition: [transition, (0,transitions/* updateState */.$j)({ approvedPlanScope })] };
    }
    const notification = { kind: "plan-needs-approval", owner: (0,card_context/* getOwner */.QQ)(context), risk };
    return {
        result: { kind: "plan-approval", risk },
        transition: [transition, (0,updates/* notifyOnce */.bD)(`risk-${cardState.plannedAt}`, notification)],
    };
}
/** Returns when the card began to wait for users, which can take days. Infinite while it is being worked on. */
function getWaitStart(cardState) {
    const { phase } = cardState;
    if (phase.kind === "awaiting-approval" || phase.kind === "merging")
        return phase.since;
    if (listPendingBaseFailures(cardState).length > 0)
        return cardState.foundAt;
    return isAwaitingPlanApproval(cardState) ? cardState.plannedAt : Number.POSITIVE_INFINITY;
}
function hasFileLocks(context) {
    const { cardState, observed } = context;
    if ((0,card_queries/* getMilestone */.PQ)(cardState))
        return false;
    // A merge releases the locks one iteration after it was seen, when `snapshot.tip` is sure to contain it.
    const isJustMerged = Boolean(observed.storedState?.work.building) && (0,card_queries/* isMerged */.TL)(cardState);
    return isJustMerged || (cardState.work.building && !(0,card_context/* isInactive */.gd)(context));
}
/** Only a card without locks waits for any, so there is no deadlock. */
function waitForFileLocks({ cardState, snapshot: { now, config } }, plan, allCards) {
    if (cardState.work.building || (0,card_queries/* getMilestone */.PQ)(cardState))
        return NO_WAIT;
    for (const other of allCards) {
        const { card, plan: otherPlan } = other.cardState;
        const hasSameBase = (0,card_queries/* getParentBranch */.pj)(other.cardState)?.card === (0,card_queries/* getParentBranch */.pj)(cardState)?.card;
        if (card === cardState.card || !otherPlan || !hasSameBase || !hasFileLocks(other))
            continue;
        const expiresAt = getWaitStart(other.cardState) + config.limits.holdFiles;
        if (now >= expiresAt)
            continue;
        const sharedFiles = (0,files/* listSharedFiles */.NX)(plan.files, otherPlan.files, (0,changelog_files/* listSharedPaths */.Ej)(config.work));
        if (sharedFiles.length === 0)
            continue;
        return {
            result: { kind: "file-lock", card, paths: (0,excerpts/* createListExcerpt */.Yo)(sharedFiles, 3) },
            transition: expiresAt < now + values/* MINUTE */.pY ? (0,updates/* scheduleRequeue */.UB)(expiresAt) : null,
        };
    }
    return NO_WAIT;
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/intake.js
var intake = __webpack_require__(40275);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/instructions.js
// Commands that send a card on: an instruction, an answer, a failed manual test and `resume`.











/** Applies `onActive` unless the card is rejected. It trusts no outsider's text, as only `/agent go` or a move does. */
function resumeOrStartCard(context, actor, mode, onActive) {
    if (context.cardState.intake !== null)
        return [(0,intake/* resumeCard */.Sg)(context, mode), onActive];
    return (0,intake/* hasOnlyTrustedAuthors */.Ad)(context) ? [(0,intake/* admitCard */.k9)(context, actor, null), onActive] : (0,intake/* rejectUntrustedText */.Lc)(context);
}
function handleResume({ cardState, snapshot }, actor) {
    return [
        cardState.phase.kind === "deploying" ? (0,transitions/* emitSignal */.cI)({ kind: "deploy-again", at: snapshot.now }) : null,
        intake/* retryCredentials */.Pf,
        // The cause may have been outside the repository, so the same commit is verified again.
        listPendingBaseFailures(cardState).length > 0 ? (0,updates/* updateBranch */.Ub)({ evidence: null }) : null,
        (next) => resumeOrStartCard(next, actor, "take-defaults", (0,transitions/* updateState */.$j)({ tokens: 0 })),
    ];
}
function findInstructionRejection(cardState) {
    if ((0,card_queries/* isReverting */.jz)(cardState))
        return { kind: "instruction-during-revert" };
    if (cardState.phase.kind === "deploying")
        return { kind: "instruction-after-merge" };
    return cardState.phase.kind === "merged-to-milestone" ? { kind: "instruction-after-milestone-merge" } : null;
}
function routeInstruction(context, { by, thread }, text, isAnswer) {
    const { cardState } = context;
    const { work, order } = cardState;
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    // On a milestone's card it amends the spec, which is planned again.
    if (milestone && !milestone.complete)
        return isAnswer ? null : (0,updates/* updateMilestone */.GF)({ planned: "" });
    if (thread)
        return (0,change_requests/* addChangeRequest */.Fu)(by, (0,change_requests/* getThreadText */.S_)(context, thread), thread);
    if (isAnswer)
        return null;
    const replan = (0,transitions/* enterStep */.Rx)("plan", "A maintainer has commented on the plan.");
    if (isAwaitingPlanApproval(cardState))
        return replan;
    // Every agent reads the thread. Once one has built without this comment, it must become a request.
    const isBuilt = work.head !== null || (order !== null && registry/* steps */.Ci[order.step].createsCommit);
    if (isBuilt)
        return [(0,change_requests/* addChangeRequest */.Fu)(by, text), (next) => (0,change_requests/* includeCommentReviews */.Nm)(next, by)];
    return (0,card_queries/* isInStep */.QN)(cardState, "build") && !work.building ? replan : null;
}
function handleInstruction(context, event, text) {
    const rejection = findInstructionRejection(context.cardState);
    if (rejection)
        return (0,input_result/* rejectInput */.Q)(rejection);
    const isAnswer = (0,card_queries/* getBlockCategory */.Gy)(context.cardState) === "question";
    return (0,input_result/* acceptInput */.H)(resumeOrStartCard(context, event.by, "answered", (next) => routeInstruction(next, event, text, isAnswer)));
}
function handleFailedManualTest(context, event, failure) {
    const { cardState } = context;
    const isBetweenChanges = !(0,registry/* isChangeInProgress */.$P)(cardState.phase);
    // A milestone that ships as one gets a new issue for the fix.
    const needsFixIssue = (0,card_queries/* getMilestone */.PQ)(cardState)?.mode === "together" && cardState.merges.length === 0 && isBetweenChanges;
    const handled = needsFixIssue
        ? (0,input_result/* acceptInput */.H)(resumeOrStartCard(context, event.by, "answered", [(0,transitions/* cancelOrder */.N4)(), (next) => requestFixIssue(next, failure)]))
        : handleInstruction(context, event, `A manual test failed: ${failure}`);
    return handled.result
        ? handled
        : (0,input_result/* acceptInput */.H)([handled.transition, (next) => (0,manual_tests/* recordManualResult */.B1)(next, event.by, event.at, failure)]);
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/moves.js
var moves = __webpack_require__(4477);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/replies.js
// Replies to commands that change nothing. They need no model and no stored state.




function findReplyNotification({ command, by: actor }, { storedState, issue }) {
    if (command.kind === "help")
        return { kind: "help-reply", actor };
    if (command.kind === "malformed")
        return { kind: "command-malformed", actor, error: command.error };
    if (command.kind !== "status")
        return null;
    const card = storedState && {
        column: storedState.column,
        spentUsd: storedState.spent.usd,
        pull: storedState.work.pull,
        status: (0,card_queries/* getCardStatus */.vw)(storedState, issue.open),
    };
    return { kind: "status-reply", actor, card };
}
/** The entry's id derives from the command, so the reply is posted once even if the card gets a state in between. */
function findReply(event, observed, snapshot) {
    const notification = (0,permissions/* isWriter */.Ui)(snapshot, event.by) ? findReplyNotification(event, observed) : null;
    return notification && { id: `reply-${event.key}`, write: { kind: "notify", notification } };
}
/** For an issue that has no stored state. */
function listPendingReplies(observed, snapshot) {
    const processedEvents = { since: snapshot.storedState.commentCursor, keys: [] };
    const isPosted = (id) => snapshot.completedOutboxIds.has(id) ||
        observed.issue.comments.some(({ body }) => body.startsWith(`${domain_names/* MARKER */.tl}:note ${id} `));
    const outbox = (0,events/* listPendingEvents */.Tf)(observed, snapshot, { processedEvents })
        .flatMap((event) => (event.kind === "command" && findReply(event, observed, snapshot)) || [])
        .filter(({ id }) => !isPosted(id));
    return outbox.length > 0 ? [{ kind: "reply", outbox }] : [];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/reviews.js





const toProcessed = (transition) => ({ result: "processed", transition });
function handleApprovingReview(context, review) {
    const { cardState, observed, snapshot } = context;
    const { phase, work } = cardState;
    const latest = observed.pull?.reviews.findLast(({ author, state }) => author === review.author && state !== "commented");
    const isCurrent = latest === review && [work.head, ...work.equivalentHeads].includes(review.commit);
    if (!isCurrent || !(0,permissions/* hasPermission */._m)(snapshot, review.author, "approvers") || phase.kind === "merging")
        return toProcessed(null);
    // A review names its commit, so an early one counts once that commit is ready.
    if (phase.kind !== "awaiting-approval" || (0,card_queries/* isRemoved */.RX)(cardState))
        return { result: "deferred", transition: null };
    const { result: rejection, transition } = (0,approval/* grantApproval */.O7)(context, review.author, Math.max(review.at, phase.since));
    return { result: rejection ? "deferred" : "processed", transition };
}
function handleReview(context, review) {
    const { cardState, snapshot } = context;
    if ((0,card_queries/* isMerged */.TL)(cardState) || (0,card_queries/* isReverting */.jz)(cardState))
        return toProcessed(null);
    if (review.state === "approved")
        return handleApprovingReview(context, review);
    if (!(0,permissions/* hasPermission */._m)(snapshot, review.author, "commanders"))
        return toProcessed(null);
    if (review.state === "commented")
        return toProcessed((0,change_requests/* requestCommentedChanges */.RH)(context, review));
    const category = (0,card_queries/* getBlockCategory */.Gy)(cardState);
    const isResumable = category !== null && category !== "untrusted";
    return toProcessed([(0,change_requests/* requestReviewedChanges */.UL)(context, review), isResumable ? (0,intake/* resumeCard */.Sg)(context, "answered") : null]);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/commands.js
// Handles the commands and reviews of a card, each once and in order.

















const getRequiredPermission = ({ kind }) => kind === "approve" || kind === "accept" || kind === "revert" ? "approvers" : "commanders";
/** Text that only looks like a command is an instruction where the card's state gives it no other meaning. */
function resolveCommand({ cardState }, command) {
    if (!("text" in command) || command.text === null)
        return command;
    const namesOpenFinding = command.kind === "accept" && cardState.findings.some(({ id }) => id === command.finding);
    const isAnswer = (0,card_queries/* getBlockCategory */.Gy)(cardState) === "question" && !namesOpenFinding;
    // Before anything is built no manual test can fail, so "fail fast on a missing key" is an instruction.
    const isUntestable = command.kind === "fail" && cardState.work.head === null && !(0,card_queries/* getMilestone */.PQ)(cardState);
    // In "accept 404 responses as empty", the number is not a finding's.
    const isStatusCode = command.kind === "accept" && command.finding >= 100 && command.finding > cardState.counts.findings;
    return isAnswer || isUntestable || isStatusCode ? { kind: "instruction", text: command.text } : command;
}
function findClosedCardRejection(context, { kind }) {
    const { cardState } = context;
    if (kind === "revert")
        return null;
    if (cardState.phase.kind === "done" && (kind !== "go" || !(0,card_context/* isIssueOpen */.A9)(context)))
        return { kind: "card-finished" };
    // Closing the issue does not stop the deploy of a merged card, so its approval can still be given or withdrawn.
    const decidesDeploy = kind === "cancel" ? cardState.phase.kind === "deploying" : kind === "approve";
    return (0,card_context/* isIssueOpen */.A9)(context) || (decidesDeploy && (0,card_queries/* isMerged */.TL)(cardState)) ? null : { kind: "issue-closed" };
}
function handleCancel(context, { by, at }) {
    if (context.cardState.phase.kind === "merged-to-milestone")
        return (0,input_result/* rejectInput */.Q)({ kind: "nothing-to-stop" });
    const withdrawal = (0,approval/* withdrawDeployApproval */.dJ)(context, at);
    if (withdrawal.result || !(0,card_context/* isIssueOpen */.A9)(context))
        return withdrawal;
    return (0,input_result/* acceptInput */.H)([
        withdrawal.transition,
        (0,events/* discardPendingApprovals */.iq)(at),
        (0,transitions/* restoreCard */.rS)(),
        (0,transitions/* blockCard */.E3)({ kind: "cancelled", actor: by }),
    ]);
}
/** A revert begins one iteration after its command, so a cancel can still drop it, even on a finished card. */
function cancelRevertRequest(context, event) {
    const cancellation = findClosedCardRejection(context, event.command) ? null : handleCancel(context, event).transition;
    return (0,input_result/* acceptInput */.H)([
        (0,transitions/* updateState */.$j)({ revertRequestedBy: null }),
        (0,updates/* notifyCard */.ed)({ kind: "revert-cancelled" }),
        cancellation,
    ]);
}
function executeCommand(context, event) {
    const { command, by, at } = event;
    const { cardState } = context;
    if (command.kind === "cancel" && cardState.revertRequestedBy !== null)
        return cancelRevertRequest(context, event);
    const rejection = findClosedCardRejection(context, command);
    if (rejection)
        return (0,input_result/* rejectInput */.Q)(rejection);
    switch (command.kind) {
        case "go":
            if ((0,ci_hold/* isAwaitingCiRelease */.Ml)(context))
                return (0,ci_hold/* releaseCiHold */.rS)(context, by, at);
            // Taking a question's defaults trusts nothing that outsiders have written since the intake.
            return (0,input_result/* acceptInput */.H)((0,intake/* admitCard */.k9)(context, by, (0,card_queries/* getBlockCategory */.Gy)(cardState) === "question" ? null : at));
        case "approve":
            return cardState.phase.kind === "merging" || cardState.phase.kind === "deploying"
                ? (0,input_result/* acceptInput */.H)(null)
                : (0,approval/* grantApproval */.O7)(context, by, at);
        case "cancel":
            return handleCancel(context, event);
        case "revert":
            return requestRevert(context, by);
        case "accept":
            return acceptFinding(context, command.finding, by, command.why);
        case "resume":
            return (0,input_result/* acceptInput */.H)(handleResume(context, by));
        case "instruction":
            return handleInstruction(context, event, command.text);
        case "fail":
            return handleFailedManualTest(context, event, command.what);
        case "pass":
            return (0,manual_tests/* handlePassedManualTests */.A8)(context, by, at);
        case "help":
        case "status":
        case "malformed":
            return (0,input_result/* acceptInput */.H)(null);
    }
}
const addReaction = ({ comment, thread }, taken) => comment && (0,transitions/* enqueueWrite */.Qt)({ kind: "react", comment: comment.id, inReview: thread !== null, taken });
/** `removal` takes the card out again if a person did so after the command. */
function handleCommand(context, event, removal) {
    const { observed, snapshot } = context;
    const reply = findReply(event, observed, snapshot);
    if (reply)
        return [(0,transitions/* enqueueEntry */.BX)(reply), addReaction(event, event.command.kind !== "malformed")];
    const isWriter = snapshot.writers.has(event.by);
    const denial = (0,permissions/* checkPermission */.Yj)(snapshot, event.by, getRequiredPermission(event.command));
    if (denial) {
        // All outsiders share one key, so that they cannot make the pipeline flood the thread.
        const notification = (0,updates/* notifyOnce */.bD)(`no-right-${isWriter ? event.by : ""}`, { kind: "command-denied", denial });
        return [removal, notification, isWriter ? addReaction(event, false) : null];
    }
    // A revert begins one iteration later, when the removal could no longer take precedence.
    const isSuperseded = removal !== null && event.command.kind === "revert";
    const { result: rejection, transition } = isSuperseded
        ? (0,input_result/* rejectInput */.Q)({ kind: "removed-after-command" })
        : executeCommand(context, event);
    return [
        transition,
        removal,
        rejection && (0,updates/* notifyCard */.ed)({ kind: "command-rejected", actor: event.by, rejection }),
        addReaction(event, rejection === null),
    ];
}
function handleEvent(context, event) {
    const removal = (0,moves/* wasRemovedSince */.Ab)(context, event.at) ? (next) => (0,moves/* suspendCard */.tY)(next) : null;
    if (event.kind === "review") {
        const { result, transition } = handleReview(context, event.review);
        return [transition, result === "processed" ? (0,events/* markProcessed */.E9)(event) : null, removal];
    }
    const resolved = { ...event, command: resolveCommand(context, event.command) };
    return [(0,events/* markProcessed */.E9)(event), (next) => handleCommand(next, resolved, removal)];
}
const handleCommands = ({ observed, snapshot, cardState }) => (0,events/* listPendingEvents */.Tf)(observed, snapshot, cardState).map((event) => (context) => handleEvent(context, event));

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/move-actor.js
var move_actor = __webpack_require__(14874);
// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/reconciler/repository/usage-accounting.js
var usage_accounting = __webpack_require__(55643);
;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/budget.js



/** A smaller remainder is floating-point error. */
const MIN_REMAINDER_USD = 1e-6;
const sumAgentCaps = (agents) => agents.reduce((sum, agent) => sum + agent.usd, 0);
const getReservedUsd = (order) => order ? (order.budgetUsd ?? sumAgentCaps(order.agents)) : 0;
/** A card in `snapshot.unread` keeps its last known reservation, because its run may still be spending. */
function recordReservations({ cards, skippedCards, snapshot, repositoryState, }) {
    const unread = Object.entries(repositoryState.reservedUsd).filter(([card]) => snapshot.unread.includes(Number(card)));
    const active = [...cards, ...skippedCards].flatMap(({ cardState: { card, order } }) => order ? [[card, getReservedUsd(order)]] : []);
    return (0,repository_transitions/* updateRepository */.Ir)({ reservedUsd: Object.fromEntries([...unread, ...active]) });
}
/** Returns what is neither spent today nor reserved. An order that began yesterday is charged today, so it counts. */
function getUnreservedUsd({ snapshot, repositoryState }) {
    const dryRunUsd = getReservedUsd(repositoryState.dryRun?.cardState.order);
    const reservedUsd = Object.values(repositoryState.reservedUsd).reduce((sum, usd) => sum + usd, dryRunUsd);
    const remainderUsd = snapshot.config.limits.dailyUsd - (0,usage_accounting/* getDailySpend */.WQ)(repositoryState, (0,values/* getUtcDay */.BP)(snapshot.now)) - reservedUsd;
    return remainderUsd < MIN_REMAINDER_USD ? 0 : remainderUsd;
}
/** Divides `totalUsd` evenly. No share exceeds its entry of `capsUsd`, and what that leaves goes to the others. */
function splitBudget(totalUsd, capsUsd) {
    const shares = [...capsUsd];
    let remainderUsd = totalUsd;
    const ascending = [...capsUsd.entries()].toSorted(([, a], [, b]) => a - b);
    for (const [rank, [index, capUsd]] of ascending.entries()) {
        const shareUsd = Math.min(capUsd, remainderUsd / (ascending.length - rank));
        shares[index] = shareUsd;
        remainderUsd -= shareUsd;
    }
    return shares;
}

// EXTERNAL MODULE: ./build/compiled/gates/migrations.js
var gates_migrations = __webpack_require__(98644);
// EXTERNAL MODULE: ./build/compiled/gates/work.js
var gates_work = __webpack_require__(17136);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/request-replies.js



const MAX_REPLY_LENGTH = 2_000;
const MAX_REPLIES_PER_COMMENT = 20;
/** Posts each reply in its review `thread`. Replies without one share a comment on the card. */
function replyToRequests({ cardState }, replies) {
    const { pull } = cardState.work;
    const threadWrites = [];
    const distinctReplies = new Map();
    for (const { thread, status, text } of replies) {
        const reply = { status, text: (0,characters/* truncate */.xv)(text, MAX_REPLY_LENGTH) };
        if (thread === null || pull === null)
            distinctReplies.set(`${status} ${reply.text.trim()}`, reply);
        else
            threadWrites.push((0,transitions/* enqueueWrite */.Qt)({ kind: "reply", pull, thread, notification: { kind: "request-replies", replies: [reply] } }));
    }
    const cardReplies = [...distinctReplies.values()].slice(0, MAX_REPLIES_PER_COMMENT);
    return [threadWrites, cardReplies.length > 0 ? (0,updates/* notifyCard */.ed)({ kind: "request-replies", replies: cardReplies }) : null];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/successor.js


/** Enters the step that the registry names as the successor of `step`, if any. */
function enterSuccessor(step, reason = null) {
    const { successor } = registry/* steps */.Ci[step];
    return successor && (0,transitions/* enterStep */.Rx)(successor, reason);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/build-result.js














const MAX_DECISION_COUNT = 40;
const MAX_SHOWN_REPLY_COUNT = 10;
const getFinishedWork = ({ observed }, report, work) => (0,gates_work/* isFinished */.$g)(report, Boolean(observed.storedState?.work.unpushedWork)) ? work : null;
/** `evidence` is cleared whenever `head` changes, so with it the unfinished work has been reviewed after all. */
const hasUnreviewedWork = ({ observed: { storedState } }) => storedState?.work.hasUnfinishedWork === true && storedState.work.evidence === null;
function evaluateWork({ cardState: { plan }, snapshot: { config } }, work) {
    const verdict = (0,gates_work/* checkWork */.Ig)(work, plan?.files ?? [], config);
    if (verdict.kind !== "valid")
        return verdict;
    if (work.diff.kind === "changes" && plan && !plan.migrations) {
        // A planned directory or a generated path can contain migrations that the plan did not declare.
        const changedPaths = work.diff.changes.map(({ path }) => path);
        const paths = (0,gates_migrations/* listMigrationPaths */.$)(changedPaths, config.migrationPaths);
        if (paths.length > 0)
            return { kind: "undeclared-migrations", plan, paths };
    }
    return work.pushPlan.kind === "conflict" ? { kind: "push-conflict" } : verdict;
}
/**
 * Returns the push that must precede the handling of `result`. The iteration that finds the commit on the branch
 * handles it. Unfinished work is pushed only if `isBlocking`, so that a person can inspect it.
 */
function findPendingPush(context, order, { result: { outcome }, work }, isBlocking) {
    const { cardState, observed } = context;
    const { branch } = cardState.work;
    if (branch === null || !registry/* steps */.Ci[order.step].createsCommit || work?.pushPlan.kind !== "ready")
        return null;
    const isBuilt = outcome.kind === "built";
    if ((isBuilt && outcome.secrets) || evaluateWork(context, work).kind !== "valid")
        return null;
    const isComplete = isBuilt && getFinishedWork(context, outcome.report, work) !== null;
    // A pushed merge counts as resolved, and some conflicts leave no marker.
    if (!isComplete && (order.merge || !isBlocking()))
        return null;
    const from = observed.branch?.head ?? null;
    return {
        kind: "push",
        branch,
        from,
        commit: work.pushPlan,
        message: (0,commit_message/* getCommitMessage */.R6)(cardState),
        at: order.at,
    };
}
function handleBuildResult(context, order, report, work) {
    const { cardState, snapshot } = context;
    if ((0,gates_work/* needsNewPlan */.D8)(report)) {
        const notes = report.replies.filter(({ status }) => status === "needs-plan").map(({ note }) => note);
        const step = report.outcome === "missing-fact" ? registry/* pipelines */.aW[snapshot.config.pipeline].firstStep : "plan";
        return requestNewPlan(context, [report.summary, ...notes].join("\n\n"), step);
    }
    const finishedWork = getFinishedWork(context, report, work);
    if (finishedWork)
        return handleWork(context, order, report, finishedWork);
    if (hasUnreviewedWork(context) && !order.merge && work === null)
        return acceptReport(context, order, report, null);
    // From a fixer, `no-change` is a reply to the findings, and says nothing of whether the card is needed.
    const isReplyToFindings = cardState.findings.length > 0 && order.head !== null;
    if (report.outcome === "no-change" && !isReplyToFindings)
        return blockAsUnneeded(order.step, report.summary);
    return [
        setLastStepOutcome({ kind: "unchanged" }),
        order.head === null || order.merge
            ? failAttempt(context, order.step, "The agent changed nothing.")
            : acceptReport(context, order, report, null),
    ];
}
/** The worker left the files with `secrets` out of the result. The other files remain as unpushed work. */
function rejectSecrets({ step }, secrets) {
    const violation = (0,gates_work/* createSecretsViolation */.PH)(secrets);
    return [
        setLastStepOutcome({ kind: "work-rejected" }),
        (0,transitions/* enterStep */.Rx)(step, `Your last change was refused: ${(0,gates_work/* describeWorkViolation */.Uh)(violation)}. Your changes to those files were thrown away.`),
        (0,transitions/* blockCard */.E3)({ kind: "work-rejected", violation }),
    ];
}
function handleWork(context, order, report, work) {
    const { step } = order;
    const verdict = evaluateWork(context, work);
    switch (verdict.kind) {
        case "outside-plan":
            return requestNewPlan(context, `These files were changed, and the plan does not list them: ${(0,format/* formatCodeList */.bE)(verdict.paths, 100)}`);
        case "unresolved-conflicts":
            return failAttempt(context, step, `Conflict markers are left in ${(0,format/* formatCodeList */.bE)(verdict.paths)}.`);
        case "rejected":
            return [
                setLastStepOutcome({ kind: "work-rejected" }),
                (0,updates/* updateBranch */.Ub)({ unpushedWork: null }),
                (0,transitions/* enterStep */.Rx)(step, `Your last change was refused and thrown away: ${(0,gates_work/* describeWorkViolation */.Uh)(verdict.violation)}.`),
                (0,transitions/* blockCard */.E3)({ kind: "work-rejected", violation: verdict.violation }),
            ];
        case "undeclared-migrations":
            return [
                setLastStepOutcome({ kind: "has-migrations" }),
                (0,transitions/* updateState */.$j)({ plan: { ...verdict.plan, migrations: true }, plannedAt: context.snapshot.now }),
                (0,transitions/* enterStep */.Rx)("build", `Your work changes migrations (${(0,format/* formatCodeList */.bE)(verdict.paths)}), which a person has now allowed. It is still in the checkout: finish it.`),
            ];
        case "push-conflict":
            return [
                (0,updates/* updateBranch */.Ub)({ unpushedWork: null }),
                failAttempt(context, step, "A person pushed to the same lines meanwhile. Do the work again, on top of their commits."),
            ];
        case "valid":
            return acceptReport(context, order, report, work);
    }
}
/** `work` is on the branch. It is null if the agent changed nothing. */
function acceptReport(context, order, report, work) {
    const { findings, work: branchState } = context.cardState;
    // The fixer is asked to describe the whole change. An agent that resolves a conflict describes only that.
    const replacesSummary = branchState.summary === "" || ((work !== null || hasUnreviewedWork(context)) && !order.merge);
    const hasChanges = hasUnreviewedWork(context) ||
        (work !== null && (order.merge || work.diff.kind !== "changes" || work.diff.changes.length > 0));
    const requests = findings.filter(({ source }) => source === "person");
    return [
        (0,updates/* updateBranch */.Ub)({
            unpushedWork: null,
            hasUnfinishedWork: false,
            conflicted: branchState.conflicted && !order.merge,
            summary: replacesSummary ? report.summary : branchState.summary,
            decisions: [...new Set([...branchState.decisions, ...report.decisions])].slice(-MAX_DECISION_COUNT),
        }),
        (0,updates/* updateAttempts */.AU)({ failures: 0 }),
        replyToRequests(context, requests.map(({ id, thread }) => {
            const reply = report.replies.find(({ finding }) => finding === id);
            return { thread, status: reply?.status ?? "unanswered", text: reply?.note || report.summary };
        })),
        recordReplies(findings, report, hasChanges),
        resolveFindings(context, order, report, hasChanges),
    ];
}
/** Passes the findings that `report` answers on to verification, or blocks the card on those that stay open. */
function resolveFindings({ cardState }, { step }, report, hasChanges) {
    const { findings } = cardState;
    const escalatedIds = new Set(report.replies.filter(({ status }) => status === "needs-person").map(({ finding }) => finding));
    const isEscalated = ({ id }) => escalatedIds.has(id);
    const isDisputed = ({ id }) => report.replies.find(({ finding }) => finding === id)?.status === "not-fixed";
    const isOpen = (finding) => (0,review/* isReviewFinding */.sU)(finding) && (!hasChanges || isDisputed(finding));
    if (findings.some(isEscalated)) {
        const replies = report.replies
            .filter(({ finding }) => escalatedIds.has(finding))
            .slice(0, MAX_SHOWN_REPLY_COUNT)
            .map(({ finding, note }) => ({ findingId: finding, note }));
        return [
            (0,transitions/* updateState */.$j)({ findings: findings.filter((finding) => isEscalated(finding) || isOpen(finding)) }),
            (0,transitions/* enterStep */.Rx)("fix"),
            (0,transitions/* blockCard */.E3)({ kind: "fixer-needs-person", replies }),
        ];
    }
    const openFindings = findings.filter(isOpen);
    if (!openFindings.every(isDisputed)) {
        return [
            (0,transitions/* updateState */.$j)({ findings: openFindings }),
            (0,transitions/* enterStep */.Rx)("fix", "Your last run changed no file, so these findings are still open."),
            (0,transitions/* blockCard */.E3)({
                kind: "fixer-changed-nothing",
                summary: (0,excerpts/* truncateQuote */.Zi)(report.summary),
                findings: (0,excerpts/* createFindingsExcerpt */.E9)(openFindings),
            }),
        ];
    }
    return [(0,transitions/* updateState */.$j)({ findings: [] }), enterSuccessor(step)];
}

// EXTERNAL MODULE: ./build/compiled/domain/outbox.js
var outbox = __webpack_require__(61422);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/budget-pause.js



/** Leaves the card in its step, so that the scheduler orders it again once budget is free. Costs no attempt. */
function pauseForBudget(context, order) {
    const capsUsd = sumAgentCaps(order.agents);
    // If `budgetUsd` covers the agents' caps, the daily budget was not the cause, and pausing would loop.
    return (order.budgetUsd ?? capsUsd) >= capsUsd
        ? failAttempt(context, order.step, `It reached its cap of ${(0,format/* formatUsd */.UK)(capsUsd)} (\`roles.ROLE.usd\`).`)
        : setDefaultStepReason("The daily budget interrupted you. Go on from where you were.");
}

// EXTERNAL MODULE: ./build/compiled/gates/plan.js
var gates_plan = __webpack_require__(69774);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/plan-result.js








const handleSpec = ({ cardState }, { step }, spec) => [
    (0,transitions/* updateState */.$j)({ spec }),
    (0,updates/* updateAttempts */.AU)({ failures: 0 }),
    enterSuccessor(step, cardState.plan && "The builder lacked a fact, and the spec has been redone."),
];
function handlePlan(context, { step }, plan) {
    const { cardState, snapshot } = context;
    const errors = (0,gates_plan/* listPlanErrors */.J)(plan, snapshot.config.work);
    if (errors.length > 0)
        return failAttempt(context, step, errors.join("\n"));
    // A branch without a plan means that the card's state was lost. Its work is done, and only needs to be verified again.
    const isRecovered = cardState.plan === null && cardState.work.head !== null;
    const migrations = plan.migrations || (0,gates_migrations/* listMigrationPaths */.$)(plan.files, snapshot.config.migrationPaths).length > 0;
    return [
        isRecovered ? null : syncPullTitle(context, plan.subject),
        (0,transitions/* updateState */.$j)({ plan: { ...plan, migrations }, plannedAt: snapshot.now }),
        (0,updates/* updateAttempts */.AU)({ failures: 0 }),
        (0,updates/* updateBranch */.Ub)({ verified: null, evidence: null, hasPassedManualTests: false }),
        isRecovered ? (0,transitions/* enterStep */.Rx)("verify") : enterSuccessor(step),
    ];
}
/** Keeps a title that a user has edited. */
function syncPullTitle({ cardState, observed }, subject) {
    const { pull } = cardState.work;
    const isTitleEdited = observed.pull !== null && observed.pull.title !== (0,commit_message/* getCommitSubject */.mN)(cardState);
    if (pull === null || subject === cardState.plan?.subject || isTitleEdited)
        return null;
    return (0,transitions/* enqueueWrite */.Qt)({ kind: "retitle", pull, title: (0,text_escape/* sanitizePlainText */.VO)(subject) });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/credentials.js
function selectCredential(listed, repositoryState, now) {
    const usable = listed
        .filter((credential) => !repositoryState.rejectedCredentials.includes(credential))
        .map((credential) => ({ credential, until: repositoryState.limited[credential] ?? 0 }));
    const free = usable.find(({ until }) => until <= now);
    if (free)
        return { kind: "free", credential: free.credential };
    const [soonest] = usable.toSorted((a, b) => a.until - b.until);
    return soonest ? { kind: "limited", ...soonest } : { kind: "refused", credentials: listed };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/sessions.js


const storeSessions = ({ agents, contextDigest }, result, from) => ({ cardState }) => {
    const entries = agents.flatMap(({ role, engine }) => {
        const session = result.sessions.find((candidate) => candidate.role === (0,registry/* getRole */.Lw)(role).session);
        return session ? [[session.role, { id: session.id, engine, from, contextDigest }]] : [];
    });
    return (0,transitions/* updateState */.$j)({ sessions: { ...cardState.sessions, ...Object.fromEntries(entries) } });
};
/** Also deletes the sessions of their predecessors, which `roles` would otherwise continue. */
const deleteSessions = (roles) => ({ cardState: { sessions } }) => {
    const deleted = new Set(roles.flatMap((role) => [role, (0,registry/* getRole */.Lw)(role).predecessor]));
    return (0,transitions/* updateState */.$j)({
        sessions: Object.fromEntries(Object.entries(sessions).filter(([role]) => !deleted.has(role))),
    });
};

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/providers.js







/** With the delays of `getOverloadDelayMs`, these retries span 49 minutes. */
const MAX_OVERLOAD_RETRIES = 14;
/** The retry that notifies the card of the pause. The earlier ones take less than half a minute. */
const OVERLOAD_NOTICE_RETRY = 4;
const MAX_PAUSE_COUNT = 20;
function findFallbackCredential({ config, storedState, now }, limited) {
    const candidates = Object.values(config.credentials).find((credentials) => credentials.includes(limited)) ?? [];
    const others = candidates.filter((credential) => credential !== limited);
    const selection = selectCredential(others, storedState, now);
    return selection.kind === "free" ? selection.credential : null;
}
/** Consecutive orders that hit a usage limit share one key, so the card is notified once. */
function getPauseKey({ history, counts }) {
    const limitedCount = history.length - 1 - history.findLastIndex(({ outcome }) => outcome.kind !== "limited");
    return `limit-${counts.orders - limitedCount}`;
}
function pauseForUsageLimit({ cardState, snapshot }, outcome) {
    const { now } = snapshot;
    const { credential } = outcome;
    const until = Math.min(Math.max(outcome.until, now + values/* SECOND */.Z2), now + 8 * values/* DAY */.d_);
    const pauses = cardState.attempts.pauses + 1;
    const pause = [(0,transitions/* emitSignal */.cI)({ kind: "limited", at: now, credential, until }), (0,updates/* updateAttempts */.AU)({ pauses })];
    if (pauses > MAX_PAUSE_COUNT)
        return [pause, (0,transitions/* blockCard */.E3)({ kind: "usage-limit-pauses-exhausted", pauseCount: MAX_PAUSE_COUNT })];
    const fallback = findFallbackCredential(snapshot, credential);
    return [
        pause,
        setDefaultStepReason("A usage limit interrupted you. Go on from where you were."),
        (0,updates/* notifyOnce */.bD)(getPauseKey(cardState), { kind: "usage-limit-reached", credential, until, fallback }),
    ];
}
const getOverloadDelayMs = (retryCount) => Math.min(2 * values/* SECOND */.Z2 * 3 ** (retryCount - 1), 5 * values/* MINUTE */.pY);
function pauseForOverload({ cardState: { attempts, phase }, snapshot: { now } }, order, { error: providerError, retryAt = 0 }) {
    const error = providerError ?? null;
    const overloads = attempts.overloads + 1;
    if (overloads > MAX_OVERLOAD_RETRIES)
        return [
            (0,updates/* updateAttempts */.AU)({ overloads }),
            (0,transitions/* blockCard */.E3)({ kind: "overload-retries-exhausted", overloadCount: overloads, error }),
        ];
    const notBefore = Math.max(now + getOverloadDelayMs(overloads), Math.min(retryAt, now + values/* HOUR */.dp));
    return [
        (0,updates/* updateAttempts */.AU)({ overloads }),
        overloads === OVERLOAD_NOTICE_RETRY
            ? (0,updates/* notifyOnce */.bD)(`overload-${order.number}`, { kind: "provider-overloaded", error })
            : null,
        (0,transitions/* enterStep */.Rx)(order.step, phase.kind === "step" ? phase.reason : null, notBefore),
    ];
}
/** These depend on the conversation or on chance, so one more attempt with a new session can succeed. */
const RETRYABLE_CAUSES = [
    "request-too-large",
    "safety-refusal",
    "not-allowlisted",
    "other",
];
function handleProviderRejection({ cardState }, { step }, { role, model, error }) {
    const block = (0,transitions/* blockCard */.E3)({ kind: "provider-rejected", step, role, model, error });
    if (!RETRYABLE_CAUSES.includes(error.cause))
        return block;
    const failures = cardState.attempts.failures + 1;
    return [deleteSessions([(0,registry/* getRole */.Lw)(role).session]), (0,updates/* updateAttempts */.AU)({ failures }), failures > 1 ? block : null];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/question-rounds.js
const MAX_QUESTION_ROUND_COUNT = 3;
/** After one of these outcomes the same step is retried. Any other outcome ends it. */
const INTERRUPTION_KINDS = [
    "asked",
    "limited",
    "credential-rejected",
    "provider-rejected",
    "overloaded",
    "budget-exhausted",
    "failed",
    "cancelled",
    "result-rejected",
    "result-missing",
];
/** Whether the agents of `step` have asked `MAX_QUESTION_ROUND_COUNT` times since the card entered it. */
function hasUsedQuestionRounds({ history }, step) {
    const startIndex = history.findLastIndex((row) => row.step !== step || !INTERRUPTION_KINDS.includes(row.outcome.kind));
    const roundCount = history.slice(startIndex + 1).filter(({ outcome }) => outcome.kind === "asked").length;
    return roundCount >= MAX_QUESTION_ROUND_COUNT;
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/triage-result.js






function handleTriage(context, { step }, verdicts) {
    const { findings } = context.cardState;
    const triaged = findings.flatMap((finding) => {
        const verdict = verdicts.find((candidate) => candidate.finding === finding.id);
        return verdict ? { finding, verdict } : [];
    });
    if (triaged.length < findings.length)
        return failAttempt(context, step, "A comment got no verdict.");
    // A verdict can close only a user's request. Any other finding goes to the fixer.
    const { open = [], closed = [] } = Object.groupBy(triaged, ({ finding, verdict }) => finding.source === "person" && verdict.action !== "fix" ? "closed" : "open");
    const advice = open.map(({ finding, verdict }) => `On finding ${finding.id}: ${verdict.note}`);
    return [
        replyToRequests(context, closed.map(({ finding: { thread }, verdict: { action, note } }) => ({
            thread,
            status: action === "decline" ? "not-fixed" : "answered",
            text: note,
        }))),
        (0,transitions/* updateState */.$j)({ findings: open.map(({ finding }) => finding) }),
        (0,updates/* updateAttempts */.AU)({ failures: 0 }),
        open.length > 0
            ? enterSuccessor(step, (0,characters/* truncate */.xv)(`A review asks for changes.\n${advice.join("\n")}`, 20_000))
            : (0,transitions/* enterStep */.Rx)("verify"),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/rulings.js







const MAX_SHOWN_DISPUTE_COUNT = 5;
function getRuling({ finding, remarks }, reviews, drafts) {
    const roles = (0,review/* listRulingRoles */.t0)(finding, reviews.map(({ role }) => role));
    const rulings = reviews
        .flatMap(({ role, rulings = [] }) => (roles.includes(role) ? rulings : []))
        .filter((ruling) => ruling.finding === finding.id);
    // A finding that is listed again verbatim, or that nobody ruled on, is open.
    const isRepeated = drafts.some((draft) => isSameFinding(finding, draft) && draft.text === finding.text);
    const closingRuling = isRepeated ? undefined : rulings[0];
    const { status, note } = rulings.find((ruling) => ruling.status === "open") ??
        closingRuling ?? { status: "open", note: "" };
    const lastRemark = remarks.at(-1);
    return { finding, reply: lastRemark?.by === "fixer" ? lastRemark : null, remark: { by: "reviewer", status, note } };
}
/** Returns no ruling if `reviews` is empty, as after a failed check: the findings stay pending. */
const listRulings = (cardState, reviews, drafts) => reviews.length === 0 ? [] : listPendingRecords(cardState).map((record) => getRuling(record, reviews, drafts));
const recordRulings = (rulings) => appendRemarks(new Map(rulings.map(({ finding, remark }) => [finding.id, remark])));
/** Returns the findings of `openRulings`, which keep their ids, and the `drafts` that are not among them. */
const mergeOpenFindings = (openRulings, drafts) => [
    ...openRulings.map(({ finding }) => finding),
    ...drafts.filter((draft) => !openRulings.some(({ finding }) => isSameFinding(finding, draft))),
];
/**
 * Blocks the card if a finding is open after a dispute or a fix, because another round would repeat that one. Returns
 * null otherwise.
 */
function blockOnOpenFindings(context, openRulings, drafts) {
    const isUpheld = openRulings.some(({ reply }) => reply?.status === "not-fixed");
    // A pending change request gives the fixer new information, and new attempts.
    const isLoop = context.cardState.requests.length === 0 && openRulings.some(({ reply }) => reply?.status === "fixed");
    if (!isUpheld && !isLoop)
        return null;
    const { result: findings, transition } = enterFixStep(context, drafts);
    const disputes = openRulings
        .flatMap(({ finding, reply, remark }) => reply ? { findingId: finding.id, reply: reply.note, note: remark.note || null } : [])
        .slice(0, MAX_SHOWN_DISPUTE_COUNT);
    return [
        setLastStepOutcome(isUpheld ? { kind: "finding-upheld" } : { kind: "findings", findingCount: findings.length }),
        transition,
        (0,transitions/* blockCard */.E3)({
            kind: isUpheld ? "dispute-upheld" : "finding-unresolved",
            disputes,
            findings: (0,excerpts/* createFindingsExcerpt */.E9)(findings),
        }),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/verify-result.js










function handleEvidence(context, order, evidence) {
    const { cardState, observed } = context;
    const { plan } = cardState;
    if (!plan)
        return (0,transitions/* enterStep */.Rx)("plan");
    // Each commit is reviewed in new sessions, which get the finding history instead of outdated file contents.
    const endSessions = deleteSessions(order.agents.map(({ role }) => role));
    if (order.head !== observed.branch?.head)
        return [endSessions, setLastStepOutcome({ kind: "superseded" })];
    const drafts = listFindings(evidence, plan, cardState);
    if (drafts.length === 0 && !isComplete(context, evidence, plan))
        return [endSessions, failAttempt(context, order.step, "A check or a review is missing from its evidence.")];
    const { reviews } = evidence;
    const rulings = listRulings(cardState, reviews, drafts);
    const openRulings = rulings.filter(({ remark }) => remark.status === "open");
    const findings = mergeOpenFindings(openRulings, drafts);
    return [
        endSessions,
        (0,updates/* updateAttempts */.AU)({ failures: 0 }),
        (0,updates/* updateBranch */.Ub)({ evidence, ...(reviews.length > 0 && { reviewedHead: order.head, finishedReviews: null }) }),
        recordRulings(rulings),
        recordNits(reviews),
        (next) => blockOnOpenFindings(next, openRulings, findings) ?? handleFindings(next, order, evidence, findings),
    ];
}
function isComplete(context, evidence, plan) {
    const { checks, scopedChecks } = context.snapshot.config.work;
    const commandCount = plan.criteria.filter(({ command }) => command !== null).length;
    const isChecked = evidence.checks.length > 0 || scopedChecks.length === checks.length;
    return isReviewed(context, evidence) && isChecked && evidence.criteria.length >= commandCount;
}
function handleFindings(context, order, evidence, findings) {
    const { cardState, snapshot } = context;
    const { attempts } = cardState;
    if (findings.length === 0)
        return [
            (0,transitions/* updateState */.$j)({ findings: [] }),
            (0,updates/* updateAttempts */.AU)({ previousFindingKeys: [] }),
            (0,updates/* updateBranch */.Ub)({ verified: order.head }),
        ];
    const fixable = selectFixableFindings(cardState, evidence, findings);
    if (fixable.length === 0) {
        return [
            setLastStepOutcome({ kind: "base-check-failed" }),
            cardState.findings.some(isBaseFailure) ? (0,updates/* updateAttempts */.AU)({ baseMerges: attempts.baseMerges + 1 }) : null,
            reportBaseFailures(context, findings),
        ];
    }
    const baseCommands = findings.filter(isBaseFailure).map(({ origin }) => origin);
    return [
        setLastStepOutcome({ kind: "findings", findingCount: fixable.length }),
        (0,updates/* updateAttempts */.AU)({ baseFixes: [...new Set([...attempts.baseFixes, ...baseCommands])] }),
        (next) => sendToFixer(next, fixable, "fixes", snapshot.config.limits.fixAttempts),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/outcome-handlers.js











const OUTCOME_HANDLERS = {
    enriched: {
        recordedAs: "done",
        survivesCancellation: true,
        handle: (context, { spec }, order) => handleSpec(context, order, spec),
    },
    planned: {
        recordedAs: "planned",
        survivesCancellation: true,
        handle: (context, { plan }, order) => handlePlan(context, order, plan),
    },
    built: {
        recordedAs: "done",
        handle: (context, { report, isCarryLost }, order, work) => [
            isCarryLost ? (0,updates/* notifyCard */.ed)({ kind: "unpushed-work-expired" }) : null,
            handleBuildResult(context, order, report, work),
        ],
    },
    verified: {
        recordedAs: "passed",
        survivesCancellation: true,
        handle: (context, { evidence }, order) => handleEvidence(context, order, evidence),
    },
    triaged: {
        recordedAs: "done",
        handle: (context, { verdicts }, order) => handleTriage(context, order, verdicts),
    },
    split: {
        recordedAs: "planned",
        survivesCancellation: true,
        handle: (context, { issues }) => handleSplitResult(context, issues),
    },
    audited: {
        recordedAs: "done",
        survivesCancellation: true,
        handle: (context, { audit }) => handleAuditResult(context, audit),
    },
    // Any step can end with one of these.
    "not-needed": {
        recordedAs: "not-needed",
        handle: (_context, { reason }, { step }) => blockAsUnneeded(step, reason),
    },
    asked: {
        recordedAs: "asked",
        handle: ({ cardState }, { role, questions }, { step }) => (0,transitions/* blockCard */.E3)({
            kind: "agent-questions",
            role,
            questions,
            ...(hasUsedQuestionRounds(cardState, step) && { isLastRound: true }),
        }),
    },
    limited: { recordedAs: "limited", handle: pauseForUsageLimit },
    refused: {
        recordedAs: "credential-rejected",
        handle: ({ snapshot }, outcome) => (0,transitions/* emitSignal */.cI)({ ...outcome, kind: "credential-rejected", at: snapshot.now }),
    },
    "provider-rejected": {
        recordedAs: "provider-rejected",
        handle: (context, outcome, order) => handleProviderRejection(context, order, outcome),
    },
    overloaded: {
        recordedAs: "overloaded",
        handle: (context, outcome, order) => pauseForOverload(context, order, outcome),
    },
    "budget-exhausted": {
        recordedAs: "budget-exhausted",
        handle: (context, _outcome, order) => pauseForBudget(context, order),
    },
    failed: {
        recordedAs: "failed",
        handle: (context, { reason, permanent }, { step }) => failAttempt(context, step, reason, permanent),
    },
};
const getOutcomeHandler = (kind) => OUTCOME_HANDLERS[kind];

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/handle-result.js
// What applies to every result, before the handler of its outcome runs.














const MAX_INJECTION_REPORT_COUNT = 10;
function handleResult(order, read) {
    const { outcome, usage, milliseconds, models } = read.result;
    const isCancellation = order.stopped && outcome.kind === "failed";
    return [
        (0,transitions/* updateState */.$j)({ order: null, lastRun: order.stopped ? null : order.run }),
        (0,updates/* updateAttempts */.AU)(outcome.kind === "overloaded" ? { unclaimed: 0 } : { unclaimed: 0, overloads: 0 }),
        recordStep(order, {
            outcome: { kind: isCancellation ? "cancelled" : getOutcomeHandler(outcome.kind).recordedAs },
            usd: usage.usd,
            tokens: (0,agents/* countBudgetTokens */.Lk)(usage),
            milliseconds,
            models,
        }),
        // The card may have left `order.step` meanwhile, as after a user's merge.
        (context) => (0,card_queries/* isInStep */.QN)(context.cardState, order.step)
            ? [
                storeResultRefs(order, read),
                storeFinishedReviews(order, read.result.finishedReviews ?? []),
                notifyInjections(context, read.result.planted),
                (next) => handleOutcome(next, order, outcome, read),
            ]
            : null,
    ];
}
function handleOutcome(context, order, outcome, { work }) {
    const handler = getOutcomeHandler(outcome.kind);
    if (order.stopped && !handler.survivesCancellation)
        return null;
    if ((0,registry/* isOutcomeOfOtherStep */.mb)(outcome.kind, order.step))
        return failAttempt(context, order.step, "Its result belongs to another step.");
    if (outcome.kind === "built" && outcome.secrets)
        return rejectSecrets(order, outcome.secrets);
    return handler.handle(context, outcome, order, work);
}
/** An artifact that the state does not reference is deleted. */
function storeResultRefs(order, { artifact, result, work }) {
    if (work && work.secrets.length > 0)
        return null;
    const isUnscanned = work?.diff.kind === "too-large";
    const resultRef = { order: order.number, artifact };
    const sessions = isUnscanned ? null : storeSessions(order, result, resultRef);
    // Applying pushed work again would undo a person's later edits of it.
    if (work?.pushPlan.kind === "pushed")
        return [(0,updates/* updateBranch */.Ub)({ unpushedWork: null, hasUnfinishedWork: true }), sessions];
    const hasWork = registry/* steps */.Ci[order.step].createsCommit && result.work !== null;
    return [hasWork ? (0,updates/* updateBranch */.Ub)({ unpushedWork: resultRef }) : null, sessions];
}
const getInjectionKey = (report) => `planted-${(0,digest/* computeDigest */.M)(report)}`;
function notifyInjections(context, injectionReports) {
    // Every role reads the same card, and would report the same text again.
    const reports = [...new Set(injectionReports.slice(0, MAX_INJECTION_REPORT_COUNT))].filter((report) => !(0,outbox/* wasNotified */.KH)(context.cardState, getInjectionKey(report)));
    if (reports.length === 0)
        return null;
    return [
        reports.map(getInjectionKey).map(updates/* markNotified */._I),
        (0,updates/* notifyCard */.ed)({ kind: "injections-reported", owner: (0,card_context/* getOwner */.QQ)(context), reports }),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/results/sync-order.js
// Ends the active order: with its result, or when its run has ended without one.










const MAX_UNCLAIMED_COUNT = 3;
/** Exceeds a job's timeout, so only a run that never got a runner, or that GitHub lost, reaches it. */
const MAX_ORDER_AGE_MS = 7 * values/* HOUR */.dp;
/** After this, a missing claim no longer proves that nothing was spent. */
const CLAIM_RETENTION_MS = 3 * values/* DAY */.d_;
function syncOrder({ cardState, observed: { order: observedOrder } }) {
    if (!cardState.order || !observedOrder)
        return null;
    const { run } = observedOrder;
    const order = { ...cardState.order, run: run?.id ?? cardState.order.run };
    const isNewRun = run !== null && run.id !== cardState.order.run;
    return [
        (0,updates/* updateOrder */.iY)({ run: order.run }),
        isNewRun && order.stopped ? (0,transitions/* enqueueWrite */.Qt)({ kind: "cancel-run", run: run.id }) : null,
        (0,updates/* markInFlight */.BE)(),
        (context) => endOrderIfFinished(context, order, observedOrder),
    ];
}
function endOrderIfFinished(context, order, observedOrder) {
    const { run, result, claimed } = observedOrder;
    const { now } = context.snapshot;
    if (result?.kind === "read") {
        const handling = handleResult(order, result);
        const isBlocking = () => (0,card_queries/* getBlock */.gd)((0,transitions/* applyTransition */.c$)(context, handling).cardState) !== null;
        const push = order.stopped ? null : findPendingPush(context, order, result, isBlocking);
        return push ? (0,updates/* addEffect */.f7)(push) : handling;
    }
    const isOverdue = now > order.at + MAX_ORDER_AGE_MS;
    const hasRunEnded = run ? run.state === "ended" : order.run !== null || order.stopped;
    if (!result && !hasRunEnded && !isOverdue)
        return null;
    const mayHaveSpent = result !== null || claimed || (order.run !== null && now > order.at + CLAIM_RETENTION_MS);
    const reason = result ? `Its result could not be read: ${result.reason}` : "Its run ended without a result.";
    return [
        run && !hasRunEnded && isOverdue ? (0,transitions/* enqueueWrite */.Qt)({ kind: "cancel-run", run: run.id }) : null,
        (0,transitions/* updateState */.$j)({ order: null, lastRun: null }),
        mayHaveSpent
            ? [chargeFailedOrder(order, observedOrder), order.stopped ? null : failAttempt(context, order.step, reason)]
            : countUnclaimedOrder(context, order),
    ];
}
function chargeFailedOrder(order, { result, claimed, spendBoundUsd }) {
    const usage = result?.kind === "unreadable" ? result.usage : null;
    const unknown = { milliseconds: 0, models: [] };
    if (usage)
        return recordStep(order, {
            outcome: { kind: "result-rejected" },
            usd: usage.usd,
            tokens: (0,agents/* countBudgetTokens */.Lk)(usage),
            ...unknown,
        });
    // Once the run's artifacts have expired, only the reservation bounds its spend.
    const usd = claimed ? spendBoundUsd : Math.max(spendBoundUsd, getReservedUsd(order));
    return recordStep(order, { outcome: { kind: "result-missing" }, usd, tokens: 0, ...unknown });
}
function countUnclaimedOrder({ cardState }, { stopped, warm, run }) {
    if (stopped || warm)
        return null;
    const unclaimed = cardState.attempts.unclaimed + 1;
    return [
        (0,updates/* updateAttempts */.AU)({ unclaimed }),
        unclaimed >= MAX_UNCLAIMED_COUNT
            ? (0,transitions/* blockCard */.E3)({ kind: "orders-unclaimed", runCount: MAX_UNCLAIMED_COUNT, run })
            : null,
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/reconcile-card.js
// The order in which one card's rules apply in an iteration.






















const MAX_ERROR_LENGTH = 4_000;
const whileActive = (rule) => (context) => (0,card_context/* isInactive */.gd)(context) ? null : rule;
// What happened to the code comes before what people said, so that an approval never covers a newer commit.
const CARD_RULES = [
    sync_pull/* syncPull */.H,
    // Before `syncOrder`, because a result ends the findings that the label was set for.
    acceptByLabel,
    syncOrder,
    syncBranch,
    // The pipeline closes a finished card itself, and a move after that is still a person's.
    (context) => ((0,card_context/* isIssueOpen */.A9)(context) || context.cardState.phase.kind === "done" ? moves/* syncMove */.r_ : moves/* handleClosedIssue */.KD),
    beginRevert,
    intake/* syncRejectedCredentials */.QG,
    handleCommands,
    change_requests/* startRequestedChanges */.eL,
    syncWithParent,
    whileActive(reconcileMilestone),
    whileActive(handleBaseConflicts),
    whileActive(advanceCard),
    // A push for a step that a person has just stopped must not be sent.
    (context) => ((0,card_context/* isInactive */.gd)(context) ? (0,updates/* setEffects */.FL)([]) : null),
    ensureOnBoard,
];
function ensureOnBoard(context) {
    const { observed, cardState } = context;
    const belongsOnBoard = !(0,card_queries/* isRemoved */.RX)(cardState) && (0,card_context/* isIssueOpen */.A9)(context) && cardState.phase.kind !== "done";
    return !observed.issue.position && belongsOnBoard ? (0,updates/* addEffect */.f7)({ kind: "add-to-board" }) : null;
}
/** Also links the card's block to the comment that announced it. */
function dropCompletedWrites({ cardState, snapshot: { completedOutboxIds } }) {
    const block = (0,card_queries/* getBlock */.gd)(cardState);
    const commentId = completedOutboxIds.get(block?.outboxId ?? "");
    const isBlockPending = cardState.outbox.some(({ id }) => id === block?.outboxId);
    return [
        (0,transitions/* updateState */.$j)({ outbox: cardState.outbox.filter(({ id }) => !completedOutboxIds.has(id)) }),
        block && isBlockPending && commentId ? (0,transitions/* setBlock */.uO)({ ...block, commentId }) : null,
    ];
}
function applyRulesOrBlock({ observed: { persistentError }, cardState }) {
    if (persistentError === null || (0,card_queries/* getBlock */.gd)(cardState))
        return CARD_RULES;
    const kind = cardState.phase.kind === "merging" ? "github-merge-error" : "github-error";
    return (0,transitions/* blockCard */.E3)({ kind, message: (0,characters/* truncate */.xv)(persistentError, MAX_ERROR_LENGTH) });
}
/** Returns what is done instead of the card's rules, or undefined if they apply. */
function findSkipTransition(context) {
    const { observed, snapshot } = context;
    const { position } = observed.issue;
    if (!position)
        return observed.storedState ? undefined : (0,updates/* addEffect */.f7)({ kind: "add-to-board" });
    const draftStatus = (0,drafts/* classifyUnstartedDraft */.O)(observed, snapshot);
    if (draftStatus)
        return draftStatus === "moved-by-board" ? (0,updates/* addEffect */.f7)({ kind: "back-to-draft", position }) : null;
    return (0,moves/* isAwaitingMoveEvent */.Mk)(context) ? (0,updates/* scheduleRequeue */.UB)((0,move_actor/* getMoveEventDeadline */.M)(position)) : undefined;
}
/** Applies all rules that depend on one card alone. Returns null for an issue that is not in the pipeline. */
function reconcileCard(observed, snapshot) {
    const { storedState, lost } = observed;
    const initial = storedState
        ? (0,card_context/* createCardContext */.a$)(observed, snapshot, storedState)
        : (0,initial_state/* createInitialContext */.GH)(observed, snapshot);
    if (!initial) {
        const effects = listPendingReplies(observed, snapshot);
        const context = (0,card_context/* createCardContext */.a$)(observed, snapshot, (0,card_state/* createCardState */.wZ)(observed.issue.number, snapshot.now));
        return effects.length > 0 ? { context: (0,transitions/* applyTransition */.c$)(context, (0,updates/* setEffects */.FL)(effects)), isSkipped: true } : null;
    }
    const skipTransition = findSkipTransition(initial);
    if (skipTransition !== undefined)
        return { context: (0,transitions/* applyTransition */.c$)(initial, skipTransition), isSkipped: true };
    const context = (0,transitions/* applyTransition */.c$)(initial, [
        dropCompletedWrites,
        (0,updates/* waitFor */.fm)(null),
        lost ? (next) => (0,initial_state/* recoverLostState */.eF)(next, lost) : storedState ? null : initial_state/* startMilestoneCard */.hg,
        applyRulesOrBlock,
    ]);
    return { context, isSkipped: false };
}

// EXTERNAL MODULE: ./build/compiled/domain/format-version.js
var format_version = __webpack_require__(41913);
;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/deploy-wait.js


const START_TIMEOUT_MS = 25 * values/* MINUTE */.pY;
/** Covers the difference between two runners' clocks, and the request that creates the Deployment. */
const EXPIRY_MARGIN_MS = 2 * values/* MINUTE */.pY;
/**
 * On a Status board only polling sees a drag that withdraws an approval. So a first order expires, and is repeated
 * after the board has been read again. With an environment it does not, because its reviewers would approve twice.
 */
const getStartDeadline = ({ config, deploy, now }) => config.columnField === null && deploy?.usesEnvironment === false ? now + START_TIMEOUT_MS : undefined;
function awaitDeployRuns({ repositoryState: { deploying } }, { runs, deployments }) {
    const runIds = runs.filter(({ state }) => state !== "ended").map(({ id }) => id);
    if (runIds.length === 0 || deploying?.run === null)
        return (0,repository_transitions/* markRepositoryInFlight */.pg)();
    const canBeWithdrawn = deploying?.order.kind === "deploy" &&
        deploying.withdrawnAt === null &&
        !deployments.some(({ run }) => run === deploying.run);
    const watchesBoardUntil = canBeWithdrawn ? (deploying.order.startBy ?? Infinity) + EXPIRY_MARGIN_MS : 0;
    return (0,repository_transitions/* awaitRepositoryRuns */.Xu)({ runIds, deadline: null, watchesBoardUntil });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/create-order.js



/** `restarted`: the order repeats one whose run ended before it created a Deployment. */
const createDeployOrder = ({ kind, sha, endsFreeze }, restarted = false) => ({ snapshot, repositoryState }) => {
    const number = repositoryState.deployOrders + 1;
    const afterRun = Math.max(0, ...(snapshot.deploy?.runs ?? []).map(({ id }) => id));
    const startBy = kind === "deploy" && !restarted ? getStartDeadline(snapshot) : undefined;
    return (0,repository_transitions/* updateRepository */.Ir)({
        deployOrders: number,
        deploying: {
            order: { kind, sha, endsFreeze, version: format_version/* FORMAT_VERSION */.H, number, ...(startBy !== undefined && { startBy }) },
            at: snapshot.now,
            afterRun,
            run: null,
            restarted,
            withdrawnAt: null,
        },
    });
};
/** Counts rollbacks, and runs that a person started. */
const isDeployInProgress = ({ repositoryState }, { runs }) => repositoryState.deploying !== null || runs.some(({ state }) => state !== "ended");

;// CONCATENATED MODULE: ./build/compiled/domain/history.js
// Commits as GitHub lists them.
const getSubject = ({ message }) => message.split("\n", 1)[0] ?? "";
/** The first-parent chain from `head`, newest first, as far as `commits` contains it. */
function listFirstParents(commits, head) {
    const commitsBySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const chain = [];
    for (let commit = commitsBySha.get(head); commit; commit = commitsBySha.get(commit.parents[0]))
        chain.push(commit);
    return chain;
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/failure-finding.js


const STAGE_NAMES = {
    gate: "the gate",
    deploy: "the deploy command",
    smoke: "the smoke test",
    watch: "the watch",
    run: "the deploy run",
};
const MISSING_LOG = "The run was cancelled or died after it had begun to deploy, and left no log.";
/** Returns a paragraph with its trailing blank line, or an empty string if there are no `commits`. */
function formatUserCommits({ commits, commitCount }) {
    if (commits.length === 0)
        return "";
    const items = commits.map(({ sha, author, subject }) => `- ${(0,values/* formatShortSha */.qj)(sha)} by ${(0,text_escape/* formatCode */.P_)(author)}: ${(0,text_escape/* formatCode */.P_)(subject)}`);
    if (commitCount > commits.length)
        items.push(`- and ${commitCount - commits.length} more`);
    return `These commits, which belong to no card, shipped along and may be the cause:\n\n${items.join("\n")}\n\n`;
}
function createDeployFinding(failure) {
    const { stage, cards, log } = failure;
    const origin = STAGE_NAMES[stage] + (cards.length > 1 ? `, for cards ${cards.join(", ")} together` : "");
    return { source: "deploy", origin, text: formatUserCommits(failure) + log };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/pending-merges.js
// The merges that are on the default branch and not live, and which of them are approved.

const getMergeSources = ({ cards, snapshot, repositoryState }) => ({
    cardStates: cards.map(({ cardState }) => cardState),
    unreadStates: snapshot.unreadStates,
    removedCards: repositoryState.removedCards,
});
/** Whether the card's merges are on the default branch, and still wait for a deploy or for the card to complete. */
const hasDeployableMerges = (cardState) => cardState.phase.kind !== "done" && (0,card_queries/* getParentBranch */.pj)(cardState) === null;
/** Valid only for merges of a stored state, because `unshipped` was computed from those. */
const areMergesLive = ({ merges }, { unshipped }) => merges.every(({ sha }) => !unshipped.includes(sha));
/** Returns one entry for each commit, in no particular order. */
function listMerges({ cardStates, unreadStates, removedCards }) {
    const attachOwner = ({ card, merges }, owner) => merges.map((merge) => [merge.sha, { ...merge, card, owner }]);
    // `approveRemovedCard` can list another card's merge commit, with a later `at`. The last entry for a commit wins.
    const mergesBySha = new Map([
        ...removedCards
            .flatMap((removed) => attachOwner(removed, { kind: "removed" }))
            .toSorted(([, a], [, b]) => b.at - a.at),
        ...unreadStates.filter(hasDeployableMerges).flatMap((cardState) => attachOwner(cardState, { kind: "unread" })),
        ...cardStates
            .filter(hasDeployableMerges)
            .flatMap((cardState) => attachOwner(cardState, { kind: "card", cardState })),
    ]);
    return [...mergesBySha.values()];
}
/** `unshipped` gives the commits that are not live, oldest first. */
function listPendingMerges(sources, unshipped) {
    const mergesBySha = new Map(listMerges(sources).map((merge) => [merge.sha, merge]));
    return unshipped.flatMap((sha) => mergesBySha.get(sha) ?? []);
}
/**
 * Checks the approvals of a deploy. Returns the longest prefix of `merges` in which each is approved, or is accompanied
 * by the follow-up or revert that is.
 */
function listReleasable(merges) {
    const indexBySha = new Map(merges.map(({ sha }, index) => [sha, index]));
    let requiredIndex = 0;
    let length = 0;
    for (const [index, { approvedWithSha, owner }] of merges.entries()) {
        if (approvedWithSha === null || owner.kind === "unread")
            break;
        requiredIndex = Math.max(requiredIndex, indexBySha.get(approvedWithSha) ?? Number.POSITIVE_INFINITY);
        if (requiredIndex <= index)
            length = index + 1;
    }
    return merges.slice(0, length);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/failure.js
// Records a failed deploy, notifies its cards, and sends one of them to the fixer.












const MAX_LISTED_COMMIT_COUNT = 10;
const MAX_LOG_TAIL_LENGTH = 3_000;
const MAX_PLAN_FILE_COUNT = 300;
/** Whether the card's newest merge is among `mergeShas`, and no further branch has been started. */
const isUnchangedSinceMerge = (cardState, mergeShas) => (0,card_queries/* isMerged */.TL)(cardState) && mergeShas.some((sha) => sha === cardState.merges.at(-1)?.sha);
/** The highest rank makes the fix. A fix or revert in progress stays the only one, and an inactive card would make none. */
function getFixerRank(context, failedShas) {
    if ((0,card_context/* isInactive */.gd)(context))
        return 0;
    if (!isUnchangedSinceMerge(context.cardState, failedShas))
        return 3;
    return (0,card_queries/* isReverting */.jz)(context.cardState) ? 1 : 2;
}
function recordDeployFailure({ cards, repositoryState: { freeze } }, { results, failed, failedCommits }, { id, sha, run }) {
    const result = results.get(run)?.[0];
    const stage = result?.stage ?? "run";
    const owners = failed.flatMap((mergeSha) => cards.find(({ cardState }) => cardState.merges.some((merge) => merge.sha === mergeSha)) ?? []);
    // A card with several merges takes the position of its newest.
    const failedCards = [...new Set(owners.toReversed())].toReversed();
    return (0,repository_transitions/* updateRepository */.Ir)({
        failure: {
            deployment: id,
            sha,
            run,
            stage,
            log: result?.text ?? MISSING_LOG,
            cards: failedCards
                .toSorted((a, b) => getFixerRank(a, failed) - getFixerRank(b, failed))
                .map(({ cardState }) => cardState.card),
            merges: failed,
            commits: failedCommits.slice(0, MAX_LISTED_COMMIT_COUNT).map((commit) => ({
                sha: commit.sha,
                author: (0,characters/* truncate */.xv)(commit.login ?? commit.author.name, 100),
                subject: (0,characters/* truncate */.xv)(getSubject(commit), 200),
            })),
            commitCount: failedCommits.length,
            outcome: null,
        },
        // The failure causes its own rollback, and a second one would go past the last good commit.
        isRollbackRequested: false,
        freeze: freeze?.kind === "by-hand" ? freeze : { kind: "failure", reason: { kind: "deploy-failed", stage, sha } },
    });
}
/** Uses the stored failure, so that no card goes to the fixer for one that a crash then loses. */
function handleDeployFailure({ cards, snapshot }) {
    const { failure } = snapshot.storedState;
    if (!failure?.outcome)
        return null;
    const { deployment, sha, run, stage, log, commits, commitCount, outcome } = failure;
    const key = `failure-${deployment}`;
    const failedStates = cards.map(({ cardState }) => cardState).filter(({ card }) => failure.cards.includes(card));
    return failedStates
        .filter((cardState) => cardState.phase.kind !== "done" && !(0,outbox/* wasNotified */.KH)(cardState, key))
        .map((cardState) => {
        const isFixer = cardState.card === failure.cards.at(-1) && isUnchangedSinceMerge(cardState, failure.merges);
        return (0,repository_transitions/* applyToCard */.ak)(cardState.card, [
            (0,updates/* notifyOnce */.bD)(key, {
                kind: "deploy-failed",
                approver: (0,card_queries/* getApprover */.uh)(cardState),
                sha,
                run,
                stage,
                logTail: (0,logs/* getLogTail */.BY)(log, MAX_LOG_TAIL_LENGTH),
                cards: [...failure.cards],
                commits: [...commits],
                commitCount,
                outcome,
            }),
            isFixer ? sendFailureToFixer(cardState, failure, failedStates) : null,
        ]);
    });
}
function sendFailureToFixer(cardState, failure, failedStates) {
    const { plan } = cardState;
    const hasRevertFailed = (0,card_queries/* isReverting */.jz)(cardState);
    // Any card of the deploy may be the cause.
    const failedFiles = failedStates.flatMap((failedState) => failedState.plan?.files ?? []);
    const findings = (0,updates/* createFindings */.NL)(cardState, [createDeployFinding(failure)]);
    return [
        findings.transition,
        (0,transitions/* updateState */.$j)({
            plan: plan && { ...plan, files: [...new Set([...plan.files, ...failedFiles])].slice(0, MAX_PLAN_FILE_COUNT) },
            work: (0,card_state/* createBranchState */.Cf)(),
            attempts: (0,card_state/* createAttempts */.z_)(),
            tokens: 0,
            hasRevertFailed,
            findings: findings.result,
        }),
        (0,transitions/* endRevert */.cl)(),
        (0,transitions/* enterStep */.Rx)(plan ? "fix" : "plan"),
        hasRevertFailed ? (0,transitions/* blockCard */.E3)({ kind: "revert-deploy-failed" }) : null,
    ];
}
/** Completes a card that a failed deploy sent to the fixer, once a later deploy has put it live with no fix started. */
function completeIfLive({ cardState, observed }, deploy) {
    const { phase, merges, findings, work, order, requests, hasRevertFailed } = cardState;
    // `deploy.unshipped` was computed for the stored merges only.
    const isLive = merges.length > 0 && merges.length === observed.storedState?.merges.length && areMergesLive(cardState, deploy);
    const awaitsFix = phase.kind === "step" && findings.length > 0 && findings.every(({ source }) => source === "deploy");
    const hasWork = order !== null || work.head !== null || work.unpushedWork !== null || requests.length > 0;
    if (!isLive || !awaitsFix || hasWork || (0,card_queries/* isMerged */.TL)(cardState))
        return null;
    return [
        (0,transitions/* updateState */.$j)({ findings: [], work: { ...(0,card_state/* createBranchState */.Cf)(), pull: merges.at(-1)?.pull ?? null } }),
        hasRevertFailed ? (0,transitions/* startRevert */.Xx)(null) : null,
        (0,updates/* notifyCard */.ed)({ kind: "live-without-fix" }),
        (0,transitions/* completeCard */.wt)(),
    ];
}

// EXTERNAL MODULE: ./build/compiled/domain/resources.js
var resources = __webpack_require__(37582);
// EXTERNAL MODULE: ./build/compiled/reconciler/deployment/good-commits.js
var good_commits = __webpack_require__(30159);
;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/rollback.js
// Returns production to the last good commit, or raises an alarm.






const orderRollback = (sha) => createDeployOrder({ kind: "rollback", sha, endsFreeze: false });
const findRunActor = ({ runs }) => runs.find(({ actor }) => !(0,resources/* isBot */.w)(actor))?.actor ?? null;
const getUserCommits = (failure) => ({
    commits: [...(failure?.commits ?? [])],
    commitCount: failure?.commitCount ?? 0,
});
/** Covers a run that ended before its own `rollback` job could start. */
function orderMissingRollback(context, deploy) {
    const { failure, isInterrupted, deploying } = context.repositoryState;
    if (deploying !== null || (failure?.outcome !== null && !isInterrupted))
        return null;
    const sha = (0,good_commits/* getLastGoodSha */.K)(deploy.deployments, deploy.tag);
    return sha ? orderRollback(sha) : raiseAlarm(context, deploy, { kind: "no-good-commit" });
}
/** Executes the override `rollback`, once no deploy is in progress. */
function orderRequestedRollback(context, deploy) {
    if (!context.repositoryState.isRollbackRequested || isDeployInProgress(context, deploy))
        return null;
    const sha = findRollbackTarget(context.repositoryState, deploy);
    return [
        (0,repository_transitions/* updateRepository */.Ir)({ isRollbackRequested: false }),
        sha
            ? orderRollback(sha)
            : [(0,repository_transitions/* updateRepository */.Ir)({ rollbackBy: null }), (0,repository_transitions/* notifyRepository */.yK)({ kind: "no-rollback-target" })],
    ];
}
function findRollbackTarget({ initialGoodCommit: initial }, { deployments, tag }) {
    const lastGoodSha = (0,good_commits/* getLastGoodSha */.K)(deployments, tag);
    // After a failed deploy or rollback, the target is the last good commit itself.
    if (deployments[0]?.state !== "good")
        return lastGoodSha;
    // GitHub drops the statuses of old Deployments, so `initial` may lie many deploys back unless `replacedBy` is listed.
    const isInitialPrevious = initial && initial.sha !== lastGoodSha && deployments.some(({ id }) => id === initial.replacedBy);
    return (0,good_commits/* getPreviousGoodSha */.R)(deployments) ?? (isInitialPrevious ? initial.sha : null);
}
function handleRollback(context, deploy, { sha, run, state }) {
    if (state !== "good")
        return raiseAlarm(context, deploy, { kind: "rollback-failed", sha, run });
    const { failure, isInterrupted, rollbackBy, freeze: currentFreeze } = context.repositoryState;
    const pendingFailure = failure?.outcome === null ? failure : null;
    if (isInterrupted && !pendingFailure)
        return [
            (0,repository_transitions/* updateRepository */.Ir)({ isInterrupted: false }),
            (0,repository_transitions/* notifyRepository */.yK)({ kind: "withdrawn-deploy-rolled-back", sha, run }),
        ];
    const freeze = currentFreeze ?? { kind: "rollback", reason: { kind: "rolled-back", sha } };
    // `handleDeployFailure` notifies the failure's cards.
    const notifiesCardsOnly = rollbackBy === null && failure !== null && failure.cards.length > 0;
    const actor = rollbackBy ?? findRunActor(deploy);
    return [
        (0,repository_transitions/* updateRepository */.Ir)({
            isInterrupted: false,
            failure: failure && { ...failure, outcome: { kind: "rolled-back", sha } },
            freeze,
            rollbackBy: null,
        }),
        notifiesCardsOnly
            ? null
            : (0,repository_transitions/* notifyRepository */.yK)({
                kind: "rolled-back",
                actor,
                sha,
                run,
                ...getUserCommits(pendingFailure),
                freezeReason: freeze.reason,
            }),
    ];
}
function raiseAlarm({ cards, repositoryState }, deploy, cause) {
    const { failure, freeze, rollbackBy } = repositoryState;
    const approvers = cards
        .filter(({ cardState }) => failure?.cards.includes(cardState.card))
        .map((card) => (0,card_queries/* getApprover */.uh)(card.cardState) ?? (0,card_context/* getOwner */.QQ)(card));
    const actor = rollbackBy ?? (approvers.length > 0 ? null : findRunActor(deploy));
    const alarm = {
        kind: "alarm",
        recipients: [...new Set([...approvers, actor])].filter((login) => login !== null),
        cause,
        // If the failure has cards, their notifications list the commits.
        ...getUserCommits(failure?.cards.length === 0 ? failure : null),
    };
    return [
        (0,repository_transitions/* updateRepository */.Ir)({
            rollbackBy: null,
            isInterrupted: false,
            failure: failure && { ...failure, outcome: alarm },
            freeze: freeze ?? { kind: "rollback", reason: { kind: "rollback-failed" } },
        }),
        (0,repository_transitions/* notifyRepository */.yK)(alarm),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/deploy-runs.js
// Reads the results of deploy runs from their Deployments. A run that a person started counts like any other.






/** How long the run of a withdrawn order is searched for, after a crash has lost its id. */
const RUN_LOOKUP_TIMEOUT_MS = 2 * values/* MINUTE */.pY;
const findOrderedRunId = ({ run, afterRun, order }, runs) => run ?? runs.findLast(({ id, title }) => id > afterRun && title === domain_names/* runTitles */.p8.deploy(order.sha))?.id ?? null;
/** After a crash one order can have two runs, of which the gate admits only the first. */
const isFromOrder = ({ run, sha }, active) => run === active.run || (run > active.afterRun && sha === active.order.sha);
function syncDeployRuns({ snapshot, repositoryState }, deploy) {
    const { deploying, lastProcessedDeploymentId } = repositoryState;
    const active = deploying && { ...deploying, run: findOrderedRunId(deploying, deploy.runs) };
    const awaitsRun = active?.run === null && (active.withdrawnAt === null || snapshot.now < active.withdrawnAt + RUN_LOOKUP_TIMEOUT_MS);
    if (awaitsRun || deploy.runs.some(({ state }) => state !== "ended"))
        return (0,repository_transitions/* updateRepository */.Ir)({ deploying: active });
    const newDeployments = deploy.deployments.filter(({ id }) => id > lastProcessedDeploymentId).toReversed();
    const hasNotStarted = active?.withdrawnAt === null && !deploy.deployments.some((deployment) => isFromOrder(deployment, active));
    return [
        (0,repository_transitions/* updateRepository */.Ir)({ deploying: null }),
        newDeployments.map((deployment) => (current) => [
            (0,repository_transitions/* updateRepository */.Ir)({ lastProcessedDeploymentId: deployment.id }),
            handleDeployment(current, deploy, deployment, active),
        ]),
        hasNotStarted ? (current) => handleUnstartedDeploy(current, deploy, active) : null,
        (current) => orderMissingRollback(current, deploy),
    ];
}
function handleDeployment(context, deploy, deployment, active) {
    if (deployment.kind === "rollback")
        return handleRollback(context, deploy, deployment);
    const { sha, state, at } = deployment;
    const wasWithdrawn = active !== null && active.withdrawnAt !== null && isFromOrder(deployment, active);
    if (wasWithdrawn && state !== "good")
        return (0,repository_transitions/* updateRepository */.Ir)({ isInterrupted: true });
    const { redeploy, failure } = context.repositoryState;
    const reset = (0,repository_transitions/* updateRepository */.Ir)({
        isInterrupted: false,
        redeploy: redeploy && at >= (0,values/* truncateToSecond */._5)(redeploy.at) ? null : redeploy,
    });
    if (state !== "good")
        return [reset, recordDeployFailure(context, deploy, deployment)];
    return [
        reset,
        failure?.outcome === null
            ? (0,repository_transitions/* updateRepository */.Ir)({ failure: { ...failure, outcome: { kind: "superseded", sha } } })
            : null,
    ];
}
/** Restarts the order once, unless the gate rejected it. */
function handleUnstartedDeploy(context, deploy, { order, run, restarted }) {
    const gateResult = deploy.results.get(run ?? 0)?.find(({ stage }) => stage === "gate");
    if (!gateResult && !restarted)
        return createDeployOrder(order, true);
    const error = gateResult
        ? { kind: "gate-rejected", message: gateResult.text }
        : { kind: "run-ended-twice", run };
    return order.kind === "rollback"
        ? raiseAlarm(context, deploy, { kind: "rollback-not-started", sha: order.sha, error })
        : (0,repository_transitions/* updateRepository */.Ir)({ blockedDeploy: { sha: order.sha, reason: error, at: context.snapshot.now } });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/undecided-cards.js
/** The cards in the pipeline that were unread or skipped in this iteration. Nothing is merged or deployed past them. */
const listUndecidedCards = ({ snapshot, skippedCards }) => [
    ...snapshot.unread,
    ...skippedCards.flatMap(({ observed }) => observed.storedState?.card ?? []),
];

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/select-commit.js




/** How long a commit that starts no workflow is given to receive a check from outside Actions. */
const EXTERNAL_CHECK_TIMEOUT_MS = 2 * values/* MINUTE */.pY;
function getDeployCiStatus(ci, { config, now }, options = {}) {
    if (config.ci === null)
        return { kind: "not-applicable" };
    if (!ci)
        return { kind: "pending", names: [], runIds: [] };
    const checks = [...ci.checks, ...ci.inherited];
    const { isTreeTested = false, retried = null } = options;
    return (0,ci_status/* getCiStatus */.HF)({ ...ci, checks }, { settings: config.ci, required: [], since: now, now, isTreeTested, retried });
}
function getTimeoutMs({ kind }, { ci }) {
    if (ci === null)
        return 0;
    if (kind === "pending")
        return ci.finishWithin;
    return kind === "absent" || kind === "missing" ? ci.startWithin : 0;
}
const toRunWait = (status, deadline) => status.kind === "pending" && status.runIds.length > 0 ? { runIds: status.runIds, deadline } : null;
/** After `unfreeze`: the newest green commit. Only the CI of commits that predate `requestedAt` is waited for. */
function selectForRedeploy(requestedAt, snapshot, deploy) {
    for (const [index, { sha, predatesRedeploy }] of deploy.candidates.entries()) {
        const ci = deploy.checks.get(sha);
        const status = getDeployCiStatus(ci, snapshot);
        if ((0,ci_status/* isGreen */.gf)(status))
            return { kind: "commit", sha };
        // Where CI runs only on pull requests, a hotfix can never turn green, and must still ship.
        const hasNoCi = index === 0 && status.kind === "absent" && ci?.expected.runs.length === 0;
        const timeoutMs = Math.min(getTimeoutMs(status, snapshot.config), hasNoCi ? EXTERNAL_CHECK_TIMEOUT_MS : Infinity);
        if (predatesRedeploy && snapshot.now < requestedAt + timeoutMs)
            return {
                kind: "waiting",
                reason: { kind: "redeploy-ci", sha },
                runWait: toRunWait(status, requestedAt + timeoutMs),
            };
        if (hasNoCi && predatesRedeploy)
            return { kind: "commit", sha };
    }
    return null;
}
function toCiProblem(status) {
    const listNames = (checks) => (0,excerpts/* createListExcerpt */.Yo)(checks.map(({ name }) => name));
    if (status.kind === "failed")
        return { kind: "failed", checks: listNames(status.failed) };
    if (status.kind === "action-required")
        return { kind: "action-required", checks: listNames(status.checks) };
    return { kind: "not-run" };
}
/** `newest` is the newest releasable merge. */
function selectCommit({ snapshot, repositoryState }, deploy, newest) {
    const { config, now } = snapshot;
    const redeploySelection = repositoryState.redeploy && selectForRedeploy(repositoryState.redeploy.at, snapshot, deploy);
    if (redeploySelection)
        return redeploySelection;
    if (!newest)
        return { kind: "none" };
    const { sha } = newest;
    const ci = deploy.checks.get(sha);
    const rerun = repositoryState.rerun?.sha === sha ? repositoryState.rerun : null;
    const status = getDeployCiStatus(ci, snapshot, { isTreeTested: newest.tested, retried: rerun?.retried });
    if ((0,ci_status/* isGreen */.gf)(status))
        return { kind: "commit", sha };
    // A person's later commit may have fixed the failure, or superseded the merge's run.
    const getStatus = (commit) => getDeployCiStatus(deploy.checks.get(commit), snapshot);
    const greenCandidate = deploy.candidates.find((candidate) => (0,ci_status/* isGreen */.gf)(getStatus(candidate.sha)));
    if (greenCandidate)
        return { kind: "commit", sha: greenCandidate.sha };
    const isLaterPending = deploy.checks
        .keys()
        .some((commit) => commit !== sha && ["pending", "missing"].includes(getStatus(commit).kind));
    // A concurrency group would cancel a later commit's run in favour of the rerun.
    if (status.kind === "failed" && rerun === null && !isLaterPending) {
        const ownFailures = status.failed.filter((check) => !ci?.inherited.includes(check));
        const retry = planCiRetry(ownFailures, sha);
        if (retry)
            return { kind: "retry", sha, ...retry };
    }
    const timeoutMs = Math.max(getTimeoutMs(status, config), isLaterPending ? (config.ci?.finishWithin ?? 0) : 0);
    const deadline = (rerun?.at ?? newest.at) + timeoutMs;
    if (now < deadline)
        return { kind: "waiting", reason: { kind: "deploy-ci", sha, problem: null }, runWait: toRunWait(status, deadline) };
    return { kind: "stuck", sha, problem: toCiProblem(status) };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/next-deploy.js
// Decides whether the next deploy is due, and otherwise what it waits for.









const DEPLOY_RUN = { kind: "deploy-run" };
/** Whether the card's newest merge is the fix or the revert that ends the freeze. */
function isFreezeFix(cardState, { freeze, failure }) {
    const { card, phase } = cardState;
    if (phase.kind !== "deploying" || freeze === null || freeze.kind === "by-hand")
        return false;
    if (freeze.kind === "rollback")
        return (0,card_queries/* isReverting */.jz)(cardState);
    if (failure === null)
        return false;
    return failure.cards.includes(card) && !failure.merges.includes(phase.mergeSha);
}
/** `DeploySnapshot` was read for the stored merges, and a deploy must not start before its approval is stored. */
function hasUnstoredChange({ cards, snapshot, repositoryState }) {
    return (cards.some(({ cardState, observed }) => !(0,external_node_util_.isDeepStrictEqual)(cardState.merges, observed.storedState?.merges ?? [])) ||
        !(0,external_node_util_.isDeepStrictEqual)(repositoryState.removedCards, snapshot.storedState.removedCards) ||
        !(0,external_node_util_.isDeepStrictEqual)(repositoryState.redeploy, snapshot.storedState.redeploy));
}
function containsFreezeFix(releasable, deploy, repositoryState) {
    // After a rollback, the revert of any other card would put the same defect live again.
    const wasRolledBack = repositoryState.freeze?.kind === "rollback" &&
        deploy.deployments.find(({ state }) => state === "good")?.kind === "rollback";
    return releasable.some(({ owner, card, sha }) => owner.kind === "card" &&
        isFreezeFix(owner.cardState, repositoryState) &&
        owner.cardState.merges.at(-1)?.sha === sha &&
        (!wasRolledBack || releasable.some((earlier) => earlier.card === card && earlier.sha !== sha)));
}
const dropRedeploy = (notification) => [
    notification && (0,repository_transitions/* notifyRepository */.yK)(notification),
    (0,repository_transitions/* updateRepository */.Ir)({ redeploy: null }),
];
/** `merges` are oldest first. */
function deployIfDue(context, deploy, merges) {
    const { snapshot, repositoryState } = context;
    const { freeze, redeploy, batch, blockedDeploy } = repositoryState;
    const releasable = listReleasable(merges);
    const waitWith = (reason, transition = null, stuckKey = null) => ({
        result: { reason, releasableCount: releasable.length, stuckKey },
        transition,
    });
    const inFlight = (0,repository_transitions/* markRepositoryInFlight */.pg)();
    if (isDeployInProgress(context, deploy))
        return waitWith(DEPLOY_RUN, awaitDeployRuns(context, deploy));
    const hasWaitingCard = releasable.some(({ owner }) => owner.kind !== "card" || owner.cardState.phase.kind === "deploying");
    if (!hasWaitingCard && !redeploy)
        return waitWith(DEPLOY_RUN);
    // A card whose state is unknown may have an unapproved merge anywhere in the history.
    const unknownCards = listUndecidedCards(context).filter((card) => !snapshot.unreadStates.some((cardState) => cardState.card === card));
    if (unknownCards.length > 0)
        return waitWith({ kind: "deploy-unread-cards", cards: unknownCards, isEarlier: false });
    if (hasUnstoredChange(context))
        return waitWith(DEPLOY_RUN, inFlight);
    const pauseReason = (0,pause_conditions/* getPauseReason */.LU)(context);
    if (pauseReason)
        return waitWith(pauseReason);
    const endsFreeze = containsFreezeFix(releasable, deploy, repositoryState);
    if (freeze && !endsFreeze)
        return waitWith({ kind: "deploy-freeze", reason: freeze.reason });
    const isBatchMerging = batch?.members.some(({ head }) => merges.some((merge) => merge.head === head));
    if (isBatchMerging)
        return waitWith({ kind: "deploy-batch" }, inFlight);
    const selection = selectCommit(context, deploy, releasable.at(-1));
    switch (selection.kind) {
        case "waiting":
            return waitWith(selection.reason, selection.runWait ? (0,repository_transitions/* awaitRepositoryRuns */.Xu)(selection.runWait) : inFlight);
        case "retry": {
            const { sha, retried, writes } = selection;
            const rerun = [
                (0,repository_transitions/* updateRepository */.Ir)({ rerun: { sha, at: snapshot.now, retried } }),
                writes.map(repository_transitions/* enqueueRepositoryWrite */.Q7),
            ];
            return waitWith({ kind: "deploy-ci", sha, problem: null }, [rerun, inFlight]);
        }
        case "stuck":
            return waitWith({ kind: "deploy-ci", sha: selection.sha, problem: selection.problem }, null, `ci-${selection.sha}`);
        case "none":
            return waitWith(DEPLOY_RUN, dropRedeploy(deploy.candidates.length > 0 ? { kind: "redeploy-has-no-green-commit" } : null));
        case "commit": {
            const { sha } = selection;
            if (!hasWaitingCard && deploy.deployments.some((past) => past.sha === sha && past.state === "good"))
                return waitWith(DEPLOY_RUN, dropRedeploy({ kind: "redeploy-has-no-new-commit", sha }));
            if (blockedDeploy?.sha === sha)
                return waitWith({ kind: "deploy-resume", error: blockedDeploy.reason, hasCard: hasWaitingCard }, null, `stalled-${repositoryState.deployOrders}`);
            return waitWith(DEPLOY_RUN, [
                (0,repository_transitions/* updateRepository */.Ir)({ blockedDeploy: null }),
                createDeployOrder({ kind: "deploy", sha, endsFreeze }),
                inFlight,
            ]);
        }
    }
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/removed-cards.js








/** Longer than an order's artifact is retained, which would otherwise cause the card to be processed again. */
const RETENTION_MS = 31 * values/* DAY */.d_;
const hasUnapprovedMerge = ({ merges }) => merges.some(({ approvedWithSha }) => approvedWithSha === null);
const isSettled = ({ isOrderSettled, isPullSettled }) => isOrderSettled && isPullSettled;
const listMergedPulls = ({ merges }) => [...new Set(merges.map(({ pull }) => pull))];
const upsertRemovedCard = (removed) => ({ repositoryState: { removedCards } }) => {
    const index = removedCards.findIndex(({ card }) => card === removed.card);
    return (0,repository_transitions/* updateRepository */.Ir)({
        removedCards: index === -1 ? [...removedCards, removed] : removedCards.with(index, removed),
    });
};
function reconcileRemovedCards(context) {
    return [
        pruneRemovedCards(context),
        context.snapshot.removedCards.map((observed) => (current) => observed.storedState && reconcileRemovedCard(current, observed, observed.storedState)),
        ({ repositoryState }) => repositoryState.removedCards.some(({ isOrderSettled }) => !isOrderSettled) ? (0,repository_transitions/* markRepositoryInFlight */.pg)() : null,
    ];
}
/** Drops the merges that are live, and the cards that have returned or expired. */
function pruneRemovedCards({ snapshot, repositoryState }) {
    const { cards, deploy, config, now } = snapshot;
    const presentCards = new Set(cards.map(({ issue }) => issue.number));
    return (0,repository_transitions/* updateRepository */.Ir)({
        removedCards: repositoryState.removedCards
            .filter(({ card }) => !presentCards.has(card))
            .map((removed) => ({
            ...removed,
            merges: removed.merges.filter(({ sha }) => deploy?.unshipped.includes(sha) ?? config.deploy !== null),
        }))
            .filter((removed) => removed.merges.length > 0 || !isSettled(removed) || now < removed.at + RETENTION_MS),
    });
}
function reconcileRemovedCard({ snapshot, repositoryState }, observed, storedState) {
    const { card } = storedState;
    // The card's own rules compute its spend and its merges. The state that they return is not stored.
    const { cardState } = (0,transitions/* applyTransition */.c$)((0,card_context/* createCardContext */.a$)(observed, snapshot, storedState), [
        sync_pull/* syncPull */.H,
        (0,transitions/* cancelOrder */.N4)(),
        syncOrder,
    ]);
    const needsDeploy = snapshot.config.deploy !== null && hasDeployableMerges(cardState);
    const run = observed.order?.run;
    const openPull = observed.pull?.state === "open" ? observed.pull.number : null;
    const hadOrder = storedState.order !== null;
    const existing = repositoryState.removedCards.find((entry) => entry.card === card);
    const removed = existing ?? {
        card,
        at: snapshot.now,
        owner: storedState.intake?.owner ?? null,
        merges: needsDeploy ? storedState.merges : [],
        isOrderSettled: false,
        isPullSettled: false,
    };
    const hasNewMerge = !removed.isPullSettled && needsDeploy && cardState.merges.length > storedState.merges.length;
    const settleOrder = [
        run && run.state !== "ended"
            ? (0,repository_transitions/* enqueueRepositoryWriteOnce */.bb)(`removed-${card}-run-${run.id}`, { kind: "cancel-run", run: run.id })
            : null,
        cardState.order === null ? (0,usage_accounting/* countSpend */.mu)([cardState]) : null,
    ];
    return [
        !existing && (hadOrder || openPull !== null)
            ? (0,repository_transitions/* notifyRepository */.yK)({ kind: "issue-removed", card, hadOrder, openPull })
            : null,
        removed.isOrderSettled ? null : settleOrder,
        removed.isPullSettled || openPull === null
            ? null
            : (0,repository_transitions/* enqueueRepositoryWriteOnce */.bb)(`removed-${card}-pull`, { kind: "close-pull", pull: openPull }),
        upsertRemovedCard({
            ...removed,
            merges: hasNewMerge ? cardState.merges : removed.merges,
            isOrderSettled: removed.isOrderSettled || cardState.order === null,
            isPullSettled: removed.isPullSettled || openPull === null,
        }),
    ];
}
function notifyRemovedHolds({ repositoryState }, { unshipped }) {
    return repositoryState.removedCards.map((removed) => {
        const { card, owner, merges } = removed;
        const unapproved = merges.findLast(({ sha, approvedWithSha }) => approvedWithSha === null && unshipped.includes(sha));
        if (!unapproved)
            return null;
        return (0,repository_transitions/* notifyRepositoryOnce */.NA)(`removed-hold-${unapproved.sha}`, {
            kind: "removed-card-holds-deploys",
            owner,
            card,
            pulls: listMergedPulls(removed),
        });
    });
}
/** The approval covers the default branch up to `tip`, so that a revert by hand ships together with the merge. */
function approveRemovedCard({ snapshot: { tip, now } }, removed, actor) {
    const newest = removed.merges.at(-1);
    const tipMerges = newest && newest.sha !== tip ? [{ ...newest, sha: tip, head: tip, at: (0,values/* truncateToSecond */._5)(now), tested: false }] : [];
    return [
        upsertRemovedCard({
            ...removed,
            merges: [...removed.merges, ...tipMerges].map((merge) => ({ ...merge, approvedWithSha: tip })),
        }),
        (0,repository_transitions/* notifyRepository */.yK)({ kind: "removed-card-approved", actor, card: removed.card }),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/withdrawal.js
// Cancels a deploy run whose commit contains a merge that is no longer approved.




function cancelWithdrawnDeploy(context, deploy) {
    const { now, identity } = context.snapshot;
    const { deploying } = context.repositoryState;
    if (deploying?.order.kind !== "deploy")
        return null;
    const hasUnapprovedMerge = listPendingMerges(getMergeSources(context), deploy.unshipped).some(({ sha, approvedWithSha }) => approvedWithSha === null && deploy.ordered.includes(sha));
    if (!hasUnapprovedMerge && deploying.withdrawnAt === null)
        return null;
    // After a crash one order can have two runs.
    const isDuplicate = ({ id, title, actor }) => id > deploying.afterRun && title === domain_names/* runTitles */.p8.deploy(deploying.order.sha) && ((0,resources/* isBot */.w)(actor) || actor === identity);
    return [
        (0,repository_transitions/* updateRepository */.Ir)({ deploying: { ...deploying, withdrawnAt: deploying.withdrawnAt ?? now } }),
        deploy.runs
            .filter((run) => run.state !== "ended" && (run.id === deploying.run || isDuplicate(run)))
            .map(({ id }) => (0,repository_transitions/* enqueueRepositoryWriteOnce */.bb)(`cancel-run-${id}`, { kind: "cancel-run", run: id })),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/deployment/reconcile-deployments.js
// Follows the deploy runs, applies their results to the merged cards, and orders the next deploy.












const DEPLOY_RULES = [
    handleDeployFailure,
    syncLastGoodTag,
    notifyRemovedHolds,
    cancelWithdrawnDeploy,
    syncDeployRuns,
    orderRequestedRollback,
    syncLiveCards,
    completeDeployedCards,
    dropRedeployIfFrozen,
    orderNextDeploy,
];
function reconcileDeployments(context) {
    const { config, deploy } = context.snapshot;
    if (config.deploy === null)
        return [
            listDeployingCards(context).map(({ cardState }) => (0,repository_transitions/* applyToCard */.ak)(cardState.card, (0,transitions/* completeCard */.wt)())),
            (0,repository_transitions/* updateRepository */.Ir)({ isRollbackRequested: false, redeploy: null }),
        ];
    if (!deploy)
        return (0,repository_transitions/* markRepositoryInFlight */.pg)();
    return DEPLOY_RULES.map((rule) => (current) => rule(current, deploy));
}
const listDeployingCards = ({ cards }) => cards.filter(({ cardState }) => cardState.phase.kind === "deploying");
function syncLastGoodTag({ repositoryState }, { deployments, tag }) {
    const goodDeployments = deployments.filter(({ state }) => state === "good");
    const [newest, oldest] = [goodDeployments[0], goodDeployments.at(-1)];
    if (!newest || !oldest || newest.sha === tag)
        return null;
    const isInitialCommit = tag !== null && repositoryState.initialGoodCommit === null && goodDeployments.every(({ sha }) => sha !== tag);
    return [
        isInitialCommit ? (0,repository_transitions/* updateRepository */.Ir)({ initialGoodCommit: { sha: tag, replacedBy: oldest.id } }) : null,
        (0,repository_transitions/* addRepositoryEffect */.xM)({ kind: "move-tag", sha: newest.sha }),
    ];
}
/** Handles the cards whose merges went live while they were in another phase than `deploying`. */
function syncLiveCards(_, deploy) {
    return (0,repository_transitions/* applyToEachCard */.xW)([(card) => completeIfLive(card, deploy), (card) => handleLiveWithoutApproval(card, deploy)]);
}
/** A person deployed the card by hand, or its deploy finished before the withdrawal of its approval was read. */
function handleLiveWithoutApproval(context, deploy) {
    const { cardState, observed } = context;
    // `deploy.unshipped` was computed for the stored merges only.
    const isMergeStored = observed.storedState !== null && (0,card_queries/* isMerged */.TL)(observed.storedState) && (0,card_queries/* isMerged */.TL)(cardState);
    if (!isMergeStored || cardState.phase.kind !== "awaiting-approval" || !areMergesLive(cardState, deploy))
        return null;
    return [
        cardState.suspension && (0,updates/* notifyCard */.ed)({ kind: "live-without-approval" }),
        (0,approval/* approveMergesForDeploy */.rn)(context, (0,card_queries/* getApprover */.uh)(cardState)),
    ];
}
function completeDeployedCards(context, deploy) {
    const liveStates = listDeployingCards(context)
        .filter(({ cardState, observed }) => observed.storedState?.phase.kind === "deploying" && areMergesLive(cardState, deploy))
        .map(({ cardState }) => cardState);
    // The freeze ends one iteration before the card does, because only the card's state shows that it was the fix.
    if (liveStates.some((cardState) => isFreezeFix(cardState, context.repositoryState)))
        return (0,repository_transitions/* updateRepository */.Ir)({ freeze: null, failure: null });
    return liveStates.map(({ card }) => (0,repository_transitions/* applyToCard */.ak)(card, (0,transitions/* completeCard */.wt)()));
}
function dropRedeployIfFrozen({ repositoryState }) {
    return repositoryState.freeze && (0,repository_transitions/* updateRepository */.Ir)({ redeploy: null });
}
function orderNextDeploy(context, deploy) {
    const merges = listPendingMerges(getMergeSources(context), deploy.unshipped);
    const { result: status, transition } = deployIfDue(context, deploy, merges);
    const waitingCards = listDeployingCards(context);
    return [
        transition,
        waitingCards.map((card) => (0,repository_transitions/* applyToCard */.ak)(card.cardState.card, setDeployWaitReason(card, merges, status))),
        status.stuckKey !== null && waitingCards.length === 0
            ? (0,repository_transitions/* notifyRepositoryOnce */.NA)(status.stuckKey, { kind: "deploy-stuck", reason: status.reason })
            : null,
    ];
}
function setDeployWaitReason({ cardState }, merges, status) {
    const { reason, releasableCount, stuckKey } = status;
    const mergeIndex = merges.findLastIndex(({ card }) => card === cardState.card);
    const holdReason = mergeIndex >= releasableCount ? findHoldReason(merges, mergeIndex) : null;
    if (holdReason)
        return (0,updates/* waitFor */.fm)(holdReason);
    return [
        (0,updates/* waitFor */.fm)(reason),
        stuckKey === null
            ? null
            : (0,updates/* notifyOnce */.bD)(stuckKey, { kind: "card-deploy-stuck", approver: (0,card_queries/* getApprover */.uh)(cardState), reason }),
    ];
}
/** Returns null if no merge holds the one at `mergeIndex`. */
function findHoldReason(merges, mergeIndex) {
    const isHolding = ({ approvedWithSha, owner }) => approvedWithSha === null || owner.kind === "unread";
    const earlierHolds = merges.slice(0, mergeIndex).filter(isHolding);
    const isEarlier = earlierHolds.length > 0;
    const holds = isEarlier ? earlierHolds : merges.filter(isHolding);
    const [first] = holds;
    if (!first)
        return null;
    const cards = [...new Set(holds.filter(({ owner }) => owner.kind === first.owner.kind).map(({ card }) => card))];
    switch (first.owner.kind) {
        case "card":
            return { kind: "deploy-unapproved-cards", cards, isEarlier };
        case "unread":
            return { kind: "deploy-unread-cards", cards, isEarlier };
        case "removed":
            return { kind: "deploy-removed-card", card: first.card, pull: first.pull };
    }
}

// EXTERNAL MODULE: ./build/compiled/reconciler/merge-queue/batch-ci.js
var batch_ci = __webpack_require__(94653);
;// CONCATENATED MODULE: ./build/compiled/reconciler/merge-queue/merge.js





const METHODS_BY_PREFERENCE = ["squash", "merge", "rebase"];
function mergeCard(context) {
    const { cardState, observed, snapshot } = context;
    const { pull, verified } = cardState.work;
    const method = METHODS_BY_PREFERENCE.find((candidate) => snapshot.rules.methods.includes(candidate));
    if (!method)
        return (0,transitions/* blockCard */.E3)({ kind: "no-merge-method" });
    if (pull === null || verified === null || observed.pull === null)
        return null;
    const title = (0,commit_message/* getMergeSubject */.VH)(cardState, observed.pull);
    // A merge into a milestone's branch is a push to it, which must not start held CI.
    const message = (0,commit_message/* createCommitBody */.IT)(cardState.card, {
        skipCi: (0,card_queries/* getParentBranch */.pj)(cardState) !== null && (0,ci_hold/* isCiHeld */.Qk)(context),
    });
    return (0,updates/* addEffect */.f7)({ kind: "merge", pull, sha: verified, method, title, message });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/merge-queue/moved-base.js
// A round of CI is lost when other users' pushes move the base while it runs.







const MAX_LOST_ROUND_COUNT = 3;
const getLostRoundCount = ({ cardState }, { queueRounds }) => queueRounds[cardState.card]?.lostCount ?? 0;
/** Whether the card's branch was updated for a round of CI, and is behind its base again. */
function hasLostRound({ cardState, observed: { branch } }, { queueRounds }) {
    const round = queueRounds[cardState.card];
    return round !== undefined && !!branch?.update && branch.fork !== round.fork;
}
/** Null if the card's own diff is too large to list. */
function listSharedPaths({ observed: { branch } }, { paths }) {
    if (branch?.diff.kind !== "changes")
        return null;
    const pushedPaths = new Set(paths);
    return branch.diff.changes.map(({ path }) => path).filter((path) => pushedPaths.has(path));
}
/** Null if `change` cannot affect the card's files. */
function findMergeObstacle(context, change) {
    const sharedPaths = change && listSharedPaths(context, change);
    if (context.snapshot.rules.upToDate)
        return { kind: "up-to-date-required" };
    if (sharedPaths === null)
        return { kind: "diff-unavailable" };
    if (sharedPaths.length > 0)
        return { kind: "shared-paths", paths: (0,excerpts/* createListExcerpt */.Yo)(sharedPaths) };
    if (context.readiness !== "green")
        return { kind: "inherited-failure" };
    const update = context.observed.branch?.update;
    return update && (update.isUnionMerged || update.conflicts.length > 0) ? { kind: "merge-conflict" } : null;
}
/** `testedCards` are the cards whose merges the round of CI included. */
const canMergeOnMovedBase = (context, change, testedCards) => findMergeObstacle(context, change) === null && (change?.cards ?? []).every((card) => testedCards.includes(card));
const mergeOnMovedBase = ({ cardState, snapshot }) => [
    (0,updates/* notifyOnce */.bD)(`moved-base-${cardState.work.verified}`, {
        kind: "merging-on-moved-base",
        hasDeploy: snapshot.config.deploy !== null,
    }),
    mergeCard,
];
const setQueueRound = (card, round) => ({ repositoryState }) => (0,repository_transitions/* updateRepository */.Ir)({ queueRounds: { ...repositoryState.queueRounds, [card]: round } });
/** Blocks the card at `MAX_LOST_ROUND_COUNT`. A round that only other cards' merges outdated does not count. */
function recordLostRound({ repositoryState }, context, change) {
    const { cardState, observed } = context;
    if (!observed.branch)
        return null;
    const lostCount = getLostRoundCount(context, repositoryState) + (change?.commitCount === 0 ? 0 : 1);
    const record = setQueueRound(cardState.card, { fork: observed.branch.fork, lostCount });
    if (lostCount < MAX_LOST_ROUND_COUNT)
        return record;
    // A batch member with no obstacle of its own can still merge.
    const obstacle = findMergeObstacle(context, change) ?? (repositoryState.batch ? null : { kind: "other-cards-merged" });
    if (obstacle === null)
        return record;
    const isMilestoneBase = (0,card_queries/* getParentBranch */.pj)(cardState) !== null;
    return [
        record,
        (0,repository_transitions/* applyToCard */.ak)(cardState.card, (0,transitions/* blockCard */.E3)({ kind: "ci-rounds-exhausted", lostCount, isMilestoneBase, obstacle })),
    ];
}
function updateBranchForRound(repository, card) {
    const context = (0,repository_transitions/* findCardContext */.oS)(repository, card);
    if (!context?.observed.branch || (0,card_queries/* getBlock */.gd)(context.cardState))
        return null;
    const merge = mergeBaseIntoBranch(context);
    const round = {
        fork: context.observed.branch.fork,
        lostCount: getLostRoundCount(context, repository.repositoryState),
    };
    return merge.result ? [(0,repository_transitions/* applyToCard */.ak)(card, merge.transition), setQueueRound(card, round)] : null;
}
/** Merges the base into the card's branch for a round of CI, unless the card has lost too many rounds. */
const startCiRound = (repository, context) => [
    hasLostRound(context, repository.repositoryState)
        ? recordLostRound(repository, context, context.observed.baseChange ?? null)
        : null,
    (next) => updateBranchForRound(next, context.cardState.card),
];

;// CONCATENATED MODULE: ./build/compiled/reconciler/merge-queue/batch.js
// Cards that are ready at the same time share one CI run, on a branch that merges them all.











const MAX_BATCH_SIZE = 20;
const MAX_LAG_MS = 2 * values/* MINUTE */.pY;
const getBatchBranch = (batch) => `${domain_names/* BRANCH_PREFIX */.sM}batch-${batch.number}`;
const listCards = ({ members }) => members.map(({ card }) => card);
function selectBatchMembers({ snapshot, repositoryState }, queue) {
    // With `upToDate`, GitHub requires CI on each updated branch, so a batch would save no run.
    if (snapshot.rules.upToDate || snapshot.config.ci === null)
        return [];
    const { bisectCandidates } = repositoryState;
    const endIndex = queue.findIndex(({ readiness, observed }) => readiness !== "green" || observed.branch?.update?.isUnionMerged);
    const maxSize = bisectCandidates.length > 0 ? Math.ceil(bisectCandidates.length / 2) : MAX_BATCH_SIZE;
    return queue
        .slice(0, endIndex === -1 ? maxSize : Math.min(maxSize, endIndex))
        .flatMap(({ cardState: { card, work } }) => (work.head ? [{ card, head: work.head }] : []));
}
function startBatch({ snapshot, repositoryState }, members) {
    const number = repositoryState.batches + 1;
    const batch = { number, at: snapshot.now, base: snapshot.tip, members, retried: null, laggingSince: null };
    return (0,repository_transitions/* updateRepository */.Ir)({ batches: number, batch });
}
const updateBatch = (patch) => ({ repositoryState: { batch } }) => batch && (0,repository_transitions/* updateRepository */.Ir)({ batch: { ...batch, ...patch } });
/** Cancels the batch's CI, closes its pull request and deletes its branch. */
function endBatch(batch, observed) {
    const { ci, pull, pushed } = observed ?? {};
    return [
        ci ? (0,ci_status/* listPendingRunIds */.Ji)(ci).map((run) => (0,repository_transitions/* enqueueRepositoryWrite */.Q7)({ kind: "cancel-run", run })) : null,
        pull?.open ? (0,repository_transitions/* enqueueRepositoryWrite */.Q7)({ kind: "close-pull", pull: pull.number }) : null,
        pushed ? (0,repository_transitions/* enqueueRepositoryWrite */.Q7)({ kind: "delete-branch", branch: getBatchBranch(batch), at: pushed }) : null,
        (0,repository_transitions/* updateRepository */.Ir)({ batch: null }),
    ];
}
/** Ends the batch. With one bisect candidate the next batch has size 1, so the first member is tested alone. */
const abortBatch = (batch, observed) => [
    endBatch(batch, observed),
    (0,repository_transitions/* updateRepository */.Ir)({ bisectCandidates: listCards(batch).slice(0, 1) }),
];
const endLostBatch = (repository, { batch, observed, remaining }) => [
    remaining.map((context) => recordLostRound(repository, context, observed.baseChange)),
    endBatch(batch, observed),
];
function syncBatch(repository, batch) {
    const { batch: observed, persistentError } = repository.snapshot;
    const undecidedCards = listUndecidedCards(repository);
    if (observed && listCards(batch).some((card) => undecidedCards.includes(card)))
        return null;
    if (persistentError !== null)
        return abortBatch(batch, observed);
    if (!observed)
        return null;
    const members = batch.members.map(({ card, head }) => {
        const context = (0,repository_transitions/* findCardContext */.oS)(repository, card);
        const isMerged = context?.cardState.merges.some((merge) => merge.head === head) ?? false;
        const isQueued = context?.readiness != null &&
            context.cardState.phase.kind === "merging" &&
            context.cardState.work.verified === head;
        return { context, isMerged, isQueued };
    });
    if (members.every(({ isMerged }) => isMerged)) {
        // The last member's state must be stored first, because its `tested` flag is computed from the batch.
        const isStored = members.every(({ context }) => context?.observed.storedState?.phase.kind !== "merging");
        return isStored ? endBatch(batch, observed) : null;
    }
    if (members.some(({ isMerged, isQueued }) => !isMerged && !isQueued))
        return endBatch(batch, observed);
    // The members before a conflict merge first. `handleBaseConflicts` then rebuilds the conflicting one.
    const cleanCount = observed.trees.length - 1;
    if (cleanCount < members.length)
        return cleanCount < 2 ? abortBatch(batch, observed) : updateBatch({ members: batch.members.slice(0, cleanCount) });
    const nextIndex = members.findIndex(({ isMerged }) => !isMerged);
    const remaining = members.flatMap(({ context, isMerged }) => (context && !isMerged ? [context] : []));
    const hasBaseMoved = observed.tipTree !== observed.trees[nextIndex];
    return syncBatchBase(repository, { batch, observed, remaining, hasBaseMoved }, nextIndex);
}
/** Compares the default branch with the tree that the members before `nextIndex` produce. */
function syncBatchBase(repository, active, nextIndex) {
    const { snapshot, repositoryState } = repository;
    const { batch, observed, remaining, hasBaseMoved } = active;
    const { baseChange, trees, tipTree } = observed;
    const cards = listCards(batch);
    // Reads of the default branch and of the pull requests can lag behind each other.
    const isLagging = baseChange
        ? remaining.some(({ cardState }) => baseChange.cards.includes(cardState.card))
        : hasBaseMoved && [trees[nextIndex + 1], trees[nextIndex - 1]].includes(tipTree);
    if (isLagging) {
        // A user's push can produce the same tree, so the wait has a timeout.
        const laggingSince = batch.laggingSince ?? snapshot.now;
        return snapshot.now < laggingSince + MAX_LAG_MS ? updateBatch({ laggingSince }) : endLostBatch(repository, active);
    }
    if (hasBaseMoved) {
        if (baseChange?.cards.some((card) => !cards.includes(card)))
            return endBatch(batch, observed);
        // The first push restarts the batch, so that its tree is still tested. After later pushes its CI finishes.
        const isRetry = remaining.some((context) => getLostRoundCount(context, repositoryState) > 0);
        if (!isRetry && nextIndex === 0)
            return endLostBatch(repository, active);
    }
    return [
        updateBatch({ laggingSince: null }),
        remaining.map(({ cardState }) => (0,repository_transitions/* applyToCard */.ak)(cardState.card, (0,updates/* waitFor */.fm)({ kind: "batch-ci", cards }))),
        ensureBatchPull(repository, active),
    ];
}
function ensureBatchPull(repository, active) {
    const { batch, observed } = active;
    const branch = getBatchBranch(batch);
    const tree = observed.trees.at(-1) ?? observed.tipTree;
    if (observed.pushed === null) {
        const commit = { tree, parents: [batch.base, ...batch.members.map(({ head }) => head)] };
        const message = (0,commit_message/* formatSubject */.QK)(repository.snapshot.config, "chore", `test ${batch.members.length} cards together`);
        return (0,repository_transitions/* addRepositoryEffect */.xM)({ kind: "push", branch, from: null, commit, message, at: batch.at });
    }
    if (observed.pushedTree !== tree || observed.pull?.open === false)
        return abortBatch(batch, observed);
    if (observed.pull === null)
        return (0,repository_transitions/* addRepositoryEffect */.xM)({ kind: "open-batch", branch, cards: listCards(batch) });
    return handleBatchCiStatus(repository, active, observed.pushed);
}
function handleBatchCiStatus(repository, active, sha) {
    const { snapshot, repositoryState } = repository;
    const { batch, observed } = active;
    const { startWithin = 0, finishWithin = 0 } = snapshot.config.ci ?? {};
    const status = (0,batch_ci/* getBatchCiStatus */.X)(batch, observed, snapshot);
    switch (status.kind) {
        case "failed": {
            // A bisected batch repeats a failure that was already retried, so it gets no retry of its own.
            const canRetry = batch.retried === null && repositoryState.bisectCandidates.length === 0;
            const retry = canRetry && planCiRetry(status.failed, sha);
            return retry
                ? [updateBatch({ at: snapshot.now, retried: retry.retried }), retry.writes.map(repository_transitions/* enqueueRepositoryWrite */.Q7)]
                : [endBatch(batch, observed), (0,repository_transitions/* updateRepository */.Ir)({ bisectCandidates: listCards(batch) })];
        }
        // Tested alone, each card reports its own block reason.
        case "action-required":
            return abortBatch(batch, observed);
        case "absent":
        case "missing":
            return snapshot.now < batch.at + startWithin ? null : abortBatch(batch, observed);
        case "pending":
            return snapshot.now < batch.at + finishWithin ? null : abortBatch(batch, observed);
        case "not-applicable":
        case "passed":
            return mergeNextMember(repository, active);
    }
}
function mergeNextMember(repository, active) {
    const { batch, observed, remaining, hasBaseMoved } = active;
    const [next] = remaining;
    if (next?.readiness !== "green")
        return null;
    if (!hasBaseMoved)
        return (0,repository_transitions/* applyToCard */.ak)(next.cardState.card, mergeCard);
    return canMergeOnMovedBase(next, observed.baseChange, listCards(batch))
        ? (0,repository_transitions/* applyToCard */.ak)(next.cardState.card, mergeOnMovedBase)
        : endLostBatch(repository, active);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/merge-queue/queue.js
// The merge queue: one merge at a time, in the order of approval, and only onto a tree whose CI is green.











const getApprovalTime = ({ cardState: { phase } }) => (phase.kind === "merging" ? phase.since : 0);
/** Checks the approval to merge, which is the phase `merging`. */
const listMergingCards = ({ cards }) => cards.filter((context) => context.cardState.phase.kind === "merging" && !(0,card_context/* isInactive */.gd)(context));
/** Returns the cards that have a readiness, in the order of approval. */
const listQueuedCards = (repository) => listMergingCards(repository)
    .filter(({ readiness }) => readiness !== null)
    .toSorted((a, b) => getApprovalTime(a) - getApprovalTime(b) || a.cardState.card - b.cardState.card);
function reconcileMergeQueue(repository) {
    const pauseReason = (0,pause_conditions/* getPauseReason */.LU)(repository);
    if (pauseReason !== null) {
        const pauses = listMergingCards(repository).map((context) => (0,repository_transitions/* applyToCard */.ak)(context.cardState.card, pauseQueuedCard(context, pauseReason)));
        return [pruneQueueState(repository), pauses];
    }
    return [pruneQueueState(repository), markQueueWaits(repository), mergeIntoMilestoneBranches, mergeIntoDefaultBranch];
}
/** A card that is `testing` has recorded its own wait, and the cards behind it or in a batch wait for the same CI. */
function markQueueWaits(repository) {
    const { snapshot, repositoryState } = repository;
    const { batch } = repositoryState;
    const queue = listQueuedCards(repository);
    const first = queue.find(({ cardState }) => (0,card_queries/* getParentBranch */.pj)(cardState) === null);
    const batchWait = batch && (0,batch_ci/* findBatchRunWait */.k)(batch, snapshot);
    const isQueueWaiting = batch ? batchWait !== null : first?.readiness === "testing" && !snapshot.rules.mergeQueue;
    return [
        batchWait && (0,repository_transitions/* awaitRepositoryRuns */.Xu)(batchWait),
        queue
            .filter(({ cardState, readiness }) => readiness !== "testing" && ((0,card_queries/* getParentBranch */.pj)(cardState) || !isQueueWaiting))
            .map(({ cardState }) => (0,repository_transitions/* applyToCard */.ak)(cardState.card, (0,updates/* markInFlight */.BE)())),
    ];
}
/** Removes the entries of cards that have left the queue. */
function pruneQueueState(repository) {
    const { bisectCandidates, queueRounds } = repository.repositoryState;
    const merging = listMergingCards(repository).map(({ cardState }) => cardState.card);
    const retained = new Set([...merging, ...listUndecidedCards(repository)]);
    return (0,repository_transitions/* updateRepository */.Ir)({
        bisectCandidates: bisectCandidates.filter((card) => merging.includes(card)),
        queueRounds: Object.fromEntries(Object.entries(queueRounds).filter(([card]) => retained.has(Number(card)))),
    });
}
/** Also dequeues the pull request, because GitHub's merge queue would merge it during the pause. */
function pauseQueuedCard({ cardState: { phase }, observed: { pull } }, reason) {
    if (phase.kind !== "merging" || !phase.enqueued || !pull?.inMergeQueue)
        return (0,updates/* waitFor */.fm)(reason);
    return [
        (0,updates/* waitFor */.fm)(reason),
        (0,transitions/* enterPhase */.aO)({ ...phase, enqueued: false }),
        (0,transitions/* enqueueWrite */.Qt)({ kind: "dequeue", pull: pull.number }),
    ];
}
/** One child at a time for each milestone, with no batch: the milestone's own pull request tests their combination. */
function mergeIntoMilestoneBranches(repository) {
    const children = listQueuedCards(repository).filter(({ cardState, readiness }) => (0,card_queries/* getParentBranch */.pj)(cardState) && readiness !== "testing");
    return [...Map.groupBy(children, ({ cardState }) => (0,card_queries/* getParentBranch */.pj)(cardState)?.card).values()].map(([first]) => {
        if (!first)
            return null;
        const canMerge = first.readiness === "green" && !first.observed.branch?.update?.isUnionMerged;
        return canMerge ? (0,repository_transitions/* applyToCard */.ak)(first.cardState.card, mergeCard) : startCiRound(repository, first);
    });
}
function mergeIntoDefaultBranch(repository) {
    const { snapshot, repositoryState, cards } = repository;
    if (repositoryState.batch)
        return syncBatch(repository, repositoryState.batch);
    const queue = listQueuedCards(repository).filter(({ cardState }) => (0,card_queries/* getParentBranch */.pj)(cardState) === null);
    // A card that entered the phase in this iteration may have the earliest approval, or belong in the next batch.
    const hasArrivingCard = listMergingCards(repository).some(({ observed }) => observed.storedState?.phase.kind !== "merging");
    if (snapshot.rules.mergeQueue) {
        // One request at a time, because GitHub queues pull requests in the order in which requests arrive.
        const next = hasArrivingCard ? undefined : queue.find(({ observed }) => !observed.pull?.inMergeQueue);
        return queue.map((context) => syncGitHubQueue(repository, context, context === next));
    }
    const [first] = queue;
    if (!first || first.readiness === "testing" || hasArrivingCard || cards.some(card_context/* hasJustMerged */.$n))
        return null;
    const { card } = first.cardState;
    const hasLost = hasLostRound(first, repositoryState);
    if (hasLost && canMergeOnMovedBase(first, first.observed.baseChange ?? null, []))
        return (0,repository_transitions/* applyToCard */.ak)(card, mergeOnMovedBase);
    // A card with a merge obstacle is tested alone, so that its lost rounds do not count against other cards.
    const members = hasLost ? [] : selectBatchMembers(repository, queue);
    if (members.length > 1)
        return startBatch(repository, members);
    const update = first.observed.branch?.update;
    const needsUpdate = update && (snapshot.config.ci !== null || snapshot.rules.upToDate || update.isUnionMerged);
    return first.readiness === "green" && !needsUpdate ? (0,repository_transitions/* applyToCard */.ak)(card, mergeCard) : startCiRound(repository, first);
}
function syncGitHubQueue(repository, context, isNext) {
    const { cardState, observed, readiness } = context;
    if (readiness === "testing")
        return null;
    if (readiness === "needs-update" || observed.branch?.update?.isUnionMerged)
        return startCiRound(repository, context);
    return (0,repository_transitions/* applyToCard */.ak)(cardState.card, ensureEnqueued(context, isNext));
}
function ensureEnqueued({ cardState: { phase, work }, observed }, isNext) {
    if (phase.kind !== "merging" || work.pull === null || work.verified === null)
        return null;
    const wait = (0,updates/* waitFor */.fm)({ kind: "github-merge-queue" });
    if (observed.pull?.inMergeQueue)
        return [wait, (0,transitions/* enterPhase */.aO)({ ...phase, enqueued: true })];
    if (phase.enqueued)
        return [wait, (0,transitions/* blockCard */.E3)({ kind: "removed-from-github-queue", pull: work.pull })];
    return [wait, isNext ? (0,updates/* addEffect */.f7)({ kind: "enqueue", pull: work.pull, sha: work.verified }) : null];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/card-discovery.js
// Makes sure that later iterations find every card, also those that the board's list does not show.






const MAX_STORED_DRAFT_COUNT = 200;
/** Far below `MAX_STORED_DRAFT_COUNT`, so that each draft has a state before its id is evicted. */
const MAX_DRAFTS_PER_ITERATION = 20;
/** The list of comments can lag. */
const COMMENT_CURSOR_LAG_MS = 10 * values/* MINUTE */.pY;
/** A converted draft has the pipeline's token as its author, so its item id is stored first. */
function convertDrafts({ snapshot, repositoryState }) {
    const itemIds = snapshot.items
        .filter((item) => item.kind === "draft" && (0,columns/* isIntakeColumn */.xn)(item.column) && !(0,initial_state/* isStopCard */.Dy)(item.title))
        .slice(0, MAX_DRAFTS_PER_ITERATION)
        .map(({ item }) => item);
    return [
        (0,repository_transitions/* updateRepository */.Ir)({ drafts: [...new Set([...repositoryState.drafts, ...itemIds])].slice(-MAX_STORED_DRAFT_COUNT) }),
        itemIds.map((item) => (0,repository_transitions/* addRepositoryEffect */.xM)({ kind: "convert-draft", item })),
    ];
}
const openMilestoneCards = ({ snapshot }) => snapshot.withoutCard.map(({ number, title }) => (0,repository_transitions/* addRepositoryEffect */.xM)({ kind: "open-milestone-card", milestone: number, title }));
/** Whether the card must still be read when the board's list omits it. */
function needsTracking(context) {
    const { cardState, observed, snapshot } = context;
    const hasPendingWork = cardState.order !== null ||
        cardState.revertRequestedBy !== null ||
        cardState.outbox.length > 0 ||
        cardState.column !== (observed.issue.position?.column ?? null);
    const isUnshipped = cardState.merges.some(({ sha }) => snapshot.deploy?.unshipped.includes(sha) ?? snapshot.config.deploy !== null);
    const canBeMergedByHand = observed.pull?.state === "open" || cardState.phase.kind === "merged-to-milestone";
    const isActive = cardState.phase.kind !== "done" && !(0,card_context/* isInactive */.gd)(context);
    return (hasPendingWork ||
        isUnshipped ||
        canBeMergedByHand ||
        isActive ||
        !(0,external_node_util_.isDeepStrictEqual)(cardState, observed.storedState));
}
function updateTrackedCards({ cards, skippedCards, snapshot }) {
    const cardNumbers = [...cards, ...skippedCards].filter(needsTracking).map(({ cardState }) => cardState.card);
    return (0,repository_transitions/* updateRepository */.Ir)({
        trackedCards: [...new Set([...cardNumbers, ...snapshot.unread])].toSorted((a, b) => a - b),
    });
}
/** Runs last, because it prefers an iteration in which the state is written anyway. */
function advanceCommentCursor({ snapshot, repositoryState, skippedCards, }) {
    const { now, unread, lastCommandAt } = snapshot;
    if (unread.length > 0 || skippedCards.length > 0)
        return null;
    const { commentCursor, revision } = repositoryState;
    const nextCursor = now - COMMENT_CURSOR_LAG_MS;
    const passesCommand = lastCommandAt >= commentCursor && lastCommandAt < nextCursor;
    const isWrittenAnyway = commentCursor < now - values/* HOUR */.dp && !(0,external_node_util_.isDeepStrictEqual)(repositoryState, snapshot.storedState);
    const isStale = revision > 0 && commentCursor < now - 2 * values/* DAY */.d_;
    return passesCommand || isWrittenAnyway || isStale ? (0,repository_transitions/* updateRepository */.Ir)({ commentCursor: nextCursor }) : null;
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/card-content.js
var card_content = __webpack_require__(3969);
;// CONCATENATED MODULE: ./build/compiled/reconciler/scheduler/agent-config.js
// Resolves the engine, model, limits and session for a role.



function resolveAgentConfig(role, config, issue, cardState) {
    const labelProfile = agents/* ProfileName */.$l.options.find((name) => issue.labels.some((label) => label.name.toLowerCase() === `profile:${name}`));
    const defaults = (0,registry/* getRole */.Lw)(role);
    const profile = defaults.profile === "card" ? (labelProfile ?? cardState.plan?.profile ?? "strong") : defaults.profile;
    const roleConfig = config.roles[role];
    const profileConfig = config.profiles[profile];
    const { turns, timeout, usd } = roleConfig ?? defaults;
    const engine = roleConfig?.engine ?? profileConfig.engine;
    // The profile's `model` applies only to the profile's `engine`.
    const model = roleConfig?.model ?? (engine === profileConfig.engine ? profileConfig.model : null);
    return { role, profile, engine, model, effort: roleConfig?.effort ?? profileConfig.effort, turns, timeout, usd };
}
const computeContextDigest = (content, cardState) => ({
    card: (0,digest/* computeDigest */.M)([content.title, content.body.text, content.milestone]),
    plan: (0,digest/* computeDigest */.M)([cardState.plan, cardState.spec]),
    comment: content.thread.at(-1)?.id ?? 0,
});
/** A null `model` stands for the engine's default for `profile`. */
const isSameModel = (one, other) => one.engine === other.engine && one.model === other.model && (one.model !== null || one.profile === other.profile);
/** Returns the session that `agentConfig` resumes: its own, or else its predecessor's. */
function selectSession(agentConfig, config, issue, cardState, contextDigest) {
    const { session: owner, predecessor } = (0,registry/* getRole */.Lw)(agentConfig.role);
    const isInherited = predecessor !== undefined &&
        !cardState.sessions[owner] &&
        isSameModel(agentConfig, resolveAgentConfig(predecessor, config, issue, cardState));
    const session = cardState.sessions[isInherited ? predecessor : owner];
    if (session?.engine !== agentConfig.engine)
        return null;
    const changedSinceResume = {
        card: session.contextDigest.card !== contextDigest.card,
        plan: session.contextDigest.plan !== contextDigest.plan,
        afterComment: session.contextDigest.comment,
    };
    return {
        from: session.from,
        session: session.id,
        ...(isInherited && { inheritedFrom: predecessor }),
        changedSinceResume,
    };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/scheduler/create-order.js










/** Waits or blocks instead if the card's text, a credential or its branch is unavailable. */
function createOrder(context, step, repositoryState) {
    const { cardState, observed, snapshot } = context;
    const { config, now } = snapshot;
    const content = (0,card_content/* getCardContent */._)(observed, cardState, snapshot);
    if (!content)
        return (0,transitions/* blockCard */.E3)({ kind: "trusted-text-deleted" });
    const contextDigest = computeContextDigest(content, cardState);
    const agents = [];
    for (const role of (0,registry/* listRoles */.OH)(step, config.reviewers)) {
        const agentConfig = resolveAgentConfig(role, config, observed.issue, cardState);
        const selection = selectCredential(config.credentials[agentConfig.engine], repositoryState, now);
        if (selection.kind === "refused")
            return waitForCredential(context, selection.credentials);
        if (selection.kind === "limited") {
            const { credential, until } = selection;
            // The card shows whole minutes, so a smaller change must not cause a write.
            return [
                (0,updates/* scheduleRequeue */.UB)(until),
                (0,updates/* waitFor */.fm)({ kind: "usage-limit-reset", credential, until: until - (until % values/* MINUTE */.pY) }),
            ];
        }
        const resume = selectSession(agentConfig, config, observed.issue, cardState, contextDigest);
        agents.push({ ...agentConfig, credential: selection.credential, resume });
    }
    const { head } = cardState.work;
    if (head !== null && observed.branch?.head !== head)
        return [(0,updates/* markInFlight */.BE)(), (0,updates/* waitFor */.fm)({ kind: "branch-snapshot" })];
    const { createsCommit, handlesRequests, readsMilestoneSpec } = registry/* steps */.Ci[step];
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState) && observed.milestone?.resource;
    return [
        createsCommit ? [(0,updates/* ensureBranchName */.CW)(content.title), (0,updates/* updateBranch */.Ub)({ building: true })] : null,
        handlesRequests
            ? (0,transitions/* updateState */.$j)({ findings: [...cardState.findings, ...cardState.requests], requests: [], reviewed: false })
            : null,
        readsMilestoneSpec && milestone ? (0,updates/* updateMilestone */.GF)({ planned: (0,directive/* computeSpecDigest */.F)(milestone) }) : null,
        (next) => activateOrder(next, { step, agents, contextDigest }),
        (0,updates/* markInFlight */.BE)(),
    ];
}
/** `budgetUsd` is assigned once all orders of the iteration are known. */
function activateOrder({ cardState, observed, snapshot }, fields) {
    const { work, counts, lastRun } = cardState;
    const branch = work.head === null ? null : observed.branch;
    const merge = registry/* steps */.Ci[fields.step].createsCommit && work.conflicted;
    const isLastRunAlive = lastRun !== null && (observed.warm || observed.order?.run?.state === "running");
    const warm = isLastRunAlive && snapshot.config.work.warmWait > 0;
    const number = counts.orders + 1;
    return (0,transitions/* updateState */.$j)({
        counts: { ...counts, orders: number },
        order: {
            ...fields,
            number,
            at: snapshot.now,
            run: warm ? lastRun : null,
            warm,
            trusted: snapshot.tip,
            base: branch && !merge ? branch.fork : (0,hierarchy/* getBase */.W1)(cardState, snapshot).tip,
            head: work.head,
            merge,
            budgetUsd: null,
            stopped: false,
        },
    });
}
/** Blocks only the card whose run reported the rejection in this iteration. Any other card waits. */
function waitForCredential({ cardState, snapshot }, rejected) {
    const credentials = [...rejected];
    const signal = cardState.signals.at(-1);
    if (signal?.kind !== "credential-rejected" || signal.at !== snapshot.now)
        return (0,updates/* waitFor */.fm)({ kind: "credential-fix", credentials });
    const { credential, error } = signal;
    return (0,transitions/* blockCard */.E3)(error ? { kind: "credential-rejected", credential, error } : { kind: "credential-missing", credentials });
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/scheduler/schedule.js
// Decides which cards get an order in this iteration, and what the others wait for.















/** Lower goes first. A card whose order just ended keeps its warm runner; then come planned cards, each time Bug first. */
function getPriority({ cardState, observed }) {
    if (observed.storedState?.order)
        return 0;
    const isNew = (0,columns/* isIntakeColumn */.xn)(observed.issue.position?.column ?? null) || cardState.plan === null;
    return (isNew ? 3 : 1) + (cardState.intake?.urgent ? 0 : 1);
}
/** `context.skippedCards` get no order, but keep their slots and their file locks. */
function scheduleOrders(context) {
    const [pauseReason] = (0,pause_conditions/* listAgentPauseReasons */.rF)(context);
    const unreservedUsd = getUnreservedUsd(context);
    // The sort is stable, so the board's order breaks ties.
    const candidates = context.cards
        .toSorted((a, b) => getPriority(a) - getPriority(b))
        .flatMap((cardContext) => {
        const { card, phase, order, intake } = cardContext.cardState;
        return phase.kind === "step" && order === null && intake !== null && !(0,card_context/* isInactive */.gd)(cardContext)
            ? { card, phase }
            : [];
    });
    return [
        // Each card sees the slots and file locks that the cards before it have acquired.
        candidates.map(({ card, phase }) => (current) => {
            const sharedWait = pauseReason ?? findCapacityWait(current, unreservedUsd);
            return (0,repository_transitions/* applyToCard */.ak)(card, (cardContext) => scheduleCard(cardContext, phase, current, sharedWait));
        }),
        (current) => assignBudgets(current, candidates.map(({ card }) => card), unreservedUsd),
    ];
}
function countOccupiedSlots({ cards, skippedCards, snapshot }) {
    // An unread card occupies a slot only if it can have a run.
    const unreadIdleCount = snapshot.tooNew.length + snapshot.unreadStates.filter(({ order }) => order === null).length;
    const orderCount = [...cards, ...skippedCards].filter(({ cardState }) => cardState.order !== null).length;
    return orderCount + snapshot.unread.length - unreadIdleCount;
}
function findCapacityWait(context, unreservedUsd) {
    const { parallel } = context.snapshot.config.limits;
    if (countOccupiedSlots(context) >= parallel)
        return { kind: "free-slot", maxParallelCount: parallel };
    return unreservedUsd === 0 ? { kind: "reserved-budget" } : null;
}
/** Divides `totalUsd` among the orders that `cards` have just received. */
function assignBudgets(context, cards, totalUsd) {
    const orders = cards.flatMap((card) => {
        const order = (0,repository_transitions/* findCardContext */.oS)(context, card)?.cardState.order;
        return order ? { card, capUsd: sumAgentCaps(order.agents) } : [];
    });
    const sharesUsd = splitBudget(totalUsd, orders.map(({ capUsd }) => capUsd));
    return orders.map(({ card }, index) => (0,repository_transitions/* applyToCard */.ak)(card, (0,updates/* updateOrder */.iY)({ budgetUsd: sharesUsd[index] ?? null })));
}
/** `sharedWait` is what any card would wait for. A reason of the card's own takes precedence. */
function scheduleCard(context, phase, repository, sharedWait) {
    // A later iteration sends these findings to the fixer, so no reviewer is paid.
    if (registry/* steps */.Ci[phase.step].inspectsChange && listDiffFindings(context).length > 0)
        return (0,updates/* markInFlight */.BE)();
    const blockReason = findBlockReason(context, phase.step);
    if (blockReason)
        return (0,transitions/* blockCard */.E3)(blockReason);
    return applyUnlessWaiting(listWaitRules(context, phase, repository), [
        (0,updates/* waitFor */.fm)(sharedWait),
        sharedWait ? null : (next) => createOrder(next, phase.step, repository.repositoryState),
    ]);
}
function findBlockReason({ cardState, observed, snapshot }, step) {
    const { tokens, work } = cardState;
    const { cardTokens } = snapshot.config.limits;
    if (tokens >= cardTokens && !(0,card_queries/* getMilestone */.PQ)(cardState))
        return { kind: "card-tokens-exhausted", tokenCount: tokens, maxTokenCount: cardTokens };
    if (work.head !== null || !registry/* steps */.Ci[step].yieldsToCompetingPull)
        return null;
    const pull = observed.issue.closers.find(({ number, author }) => number !== work.pull && !(0,resources/* isBot */.w)(author));
    return pull ? { kind: "competing-pull", author: pull.author, url: pull.url } : null;
}
function listWaitRules({ cardState, snapshot }, { step, notBefore }, { cards, skippedCards }) {
    const isMilestone = (0,card_queries/* getMilestone */.PQ)(cardState) !== null;
    const plan = registry/* steps */.Ci[step].implementsPlan ? cardState.plan : null;
    return [
        () => snapshot.now < notBefore
            ? { result: { kind: "provider-overload" }, transition: (0,updates/* scheduleRequeue */.UB)(notBefore) }
            : NO_WAIT,
        waitForBaseChecks,
        (context) => (isMilestone ? NO_WAIT : waitForMilestone(context)),
        (context) => (isMilestone || cardState.work.branch !== null ? NO_WAIT : waitForDependencies(context)),
        (context) => (plan ? waitForPlanApproval(context, plan) : NO_WAIT),
        (context) => (plan ? waitForFileLocks(context, plan, [...cards, ...skippedCards]) : NO_WAIT),
    ];
}
/** Applies `rules` in order until one returns a wait reason. If none does, applies `transition`. */
const applyUnlessWaiting = ([rule, ...remainingRules], transition) => (context) => {
    if (!rule)
        return transition;
    const wait = rule(context);
    return [wait.transition, wait.result ? (0,updates/* waitFor */.fm)(wait.result) : applyUnlessWaiting(remainingRules, transition)];
};

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/signals.js

function handleSignal({ snapshot, repositoryState }, signal, card) {
    const { limited, rejectedCredentials, consecutiveFailedCards, isCircuitBreakerOpen } = repositoryState;
    switch (signal.kind) {
        case "limited":
            return (0,repository_transitions/* updateRepository */.Ir)({ limited: { ...limited, [signal.credential]: signal.until } });
        case "credential-rejected":
            if (rejectedCredentials.includes(signal.credential))
                return null;
            return [
                (0,repository_transitions/* updateRepository */.Ir)({ rejectedCredentials: [...rejectedCredentials, signal.credential] }),
                (0,repository_transitions/* notifyRepository */.yK)({ kind: "credential-unusable", credential: signal.credential, error: signal.error ?? null }),
            ];
        case "credential-fixed":
            return (0,repository_transitions/* updateRepository */.Ir)({
                rejectedCredentials: rejectedCredentials.filter((credential) => credential !== signal.credential),
            });
        case "deploy-again":
            return (0,repository_transitions/* updateRepository */.Ir)({ blockedDeploy: null });
        case "succeeded":
            return (0,repository_transitions/* updateRepository */.Ir)({ consecutiveFailedCards: [] });
        case "failed": {
            const cards = [...new Set([...consecutiveFailedCards, card])];
            const shouldOpen = !isCircuitBreakerOpen && cards.length >= snapshot.config.limits.breaker;
            return [
                (0,repository_transitions/* updateRepository */.Ir)({ consecutiveFailedCards: cards }),
                shouldOpen
                    ? [
                        (0,repository_transitions/* updateRepository */.Ir)({ isCircuitBreakerOpen: true }),
                        (0,repository_transitions/* notifyRepository */.yK)({ kind: "circuit-breaker-opened", cards }),
                    ]
                    : null,
            ];
        }
    }
}
const handleSignals = (cardStates) => ({ snapshot }) => cardStates
    .flatMap(({ signals, card }) => signals.map((signal) => ({ signal, card })))
    .filter(({ signal }) => signal.at > snapshot.storedState.signalsUntil)
    .toSorted((a, b) => a.signal.at - b.signal.at)
    .map(({ signal, card }) => (context) => [
    handleSignal(context, signal, card),
    (0,repository_transitions/* updateRepository */.Ir)({ signalsUntil: Math.max(context.repositoryState.signalsUntil, signal.at) }),
]);
const handleCardSignals = ({ cards }) => handleSignals(cards.map(({ cardState }) => cardState));

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/dry-run.js
// A dry run applies the card's rules to a state that the card never shows, up to its first verification. Nothing is pushed.














/** Far above the number of any real order, because order numbers are part of artifact names. */
const FIRST_ORDER_NUMBER = 1_000_000;
const MAX_ORDERS_PER_DRY_RUN = 100;
/** A longer wait ends the dry run. */
const dry_run_MAX_WAIT_MS = 2 * values/* MINUTE */.pY;
function beginDryRun({ snapshot, repositoryState }, { card, by: actor, at }) {
    const observed = snapshot.cards.find(({ issue }) => issue.number === card);
    if (!observed?.issue.open)
        return { result: { kind: "dry-run-needs-open-issue" }, transition: null };
    const { number, position } = observed.issue;
    const column = position?.column ?? null;
    if ((0,columns/* isIntakeColumn */.xn)(column))
        return { result: { kind: "dry-run-card-started", card: number }, transition: null };
    if (repositoryState.dryRun)
        return { result: { kind: "dry-run-in-progress", card: repositoryState.dryRun.cardState.card }, transition: null };
    const dryRuns = repositoryState.dryRuns + 1;
    const initial = (0,card_state/* createCardState */.wZ)(number, snapshot.now);
    const counts = { ...initial.counts, orders: FIRST_ORDER_NUMBER + dryRuns * MAX_ORDERS_PER_DRY_RUN };
    const { cardState } = (0,transitions/* applyTransition */.c$)((0,card_context/* createCardContext */.a$)(observed, snapshot, { ...initial, counts, column }), (cardContext) => (0,intake/* admitCard */.k9)(cardContext, actor, at));
    const dryRun = { cardState: { ...cardState, outbox: [] }, base: null, writes: [], outcome: null };
    return { result: null, transition: (0,repository_transitions/* updateRepository */.Ir)({ dryRuns, dryRun }) };
}
/** The card is in the column that the dry run has chosen, and receives no command. */
function createDryRunSnapshot(observed, { cardState }) {
    return {
        ...observed,
        issue: { ...observed.issue, position: { item: "", column: cardState.column, movedAt: 0 } },
        storedState: { ...cardState, processedEvents: { since: Number.MAX_SAFE_INTEGER, keys: [] } },
    };
}
function syncDryRun({ snapshot, repositoryState: { dryRun } }) {
    if (!dryRun)
        return null;
    const { card } = dryRun.cardState;
    const isCardPresent = snapshot.unread.includes(card) || snapshot.cards.some(({ issue }) => issue.number === card);
    if (dryRun.outcome || !isCardPresent || snapshot.persistentError !== null)
        return (0,repository_transitions/* updateRepository */.Ir)({ dryRun: null });
    const cardContext = snapshot.dryRun &&
        reconcileCard(createDryRunSnapshot(snapshot.dryRun, dryRun), { ...snapshot, milestoneCards: new Map() })?.context;
    if (!cardContext)
        return (0,repository_transitions/* markRepositoryInFlight */.pg)();
    // A usage limit or a rejected credential affects real cards too. The circuit breaker ignores dry runs.
    const signals = cardContext.cardState.signals.filter((signal) => "credential" in signal);
    return [
        (0,repository_transitions/* markRepositoryInFlight */.pg)(),
        handleSignals([{ card, signals }]),
        (context) => countDryRunSpend(context, cardContext),
        (context) => advanceDryRun(context, dryRun, cardContext),
    ];
}
function countDryRunSpend({ snapshot, repositoryState }, { cardState: { spent } }) {
    const { spend, dryRuns } = repositoryState;
    if (spent.day !== (0,values/* getUtcDay */.BP)(snapshot.now))
        return null;
    return (0,repository_transitions/* updateRepository */.Ir)({
        spend: { ...spend, [spent.day]: { ...spend[spent.day], [`dry-${dryRuns}`]: spent.usdThatDay } },
    });
}
function advanceDryRun(context, dryRun, reconciled) {
    const previous = dryRun.cardState;
    const { head, branch } = reconciled.cardState.work;
    const result = reconciled.observed.order?.result;
    const build = head !== previous.work.head && result?.kind === "read" ? result : null;
    // The reviewers' run takes the commit from the builder's bundle.
    const built = (0,transitions/* applyTransition */.c$)(reconciled, build && (0,updates/* updateBranch */.Ub)({ unpushedWork: { order: build.result.order, artifact: build.artifact } }));
    const cardContext = (0,transitions/* applyTransition */.c$)(scheduleDryRun(context, dryRun, built), setDesiredColumn);
    const { cardState } = cardContext;
    const writes = [
        ...dryRun.writes,
        build && { kind: "push", branch, subject: (0,commit_message/* getCommitSubject */.mN)(built.cardState) },
        ...cardState.outbox.map(({ write }) => write.kind === "notify" ? { kind: "comment", notification: write.notification } : null),
        cardState.column === previous.column ? null : { kind: "move", column: cardState.column },
    ];
    return (0,repository_transitions/* updateRepository */.Ir)({
        dryRun: {
            cardState: { ...cardState, outbox: [], from: null, processedEvents: previous.processedEvents },
            base: build ? (previous.order?.base ?? null) : dryRun.base,
            writes: writes.filter((write) => write !== null),
            outcome: getDryRunOutcome(cardContext),
        },
    });
}
/** Schedules the card as if it were the only one, within the repository's real budget. */
function scheduleDryRun(context, dryRun, cardContext) {
    const { cardState } = cardContext;
    if (cardState.phase.kind !== "step" || cardState.phase.step === "fix")
        return cardContext;
    const isolated = {
        ...context,
        snapshot: { ...context.snapshot, unread: [], tooNew: [], unreadStates: [] },
        // An order that has just been charged must no longer count as reserved.
        repositoryState: { ...context.repositoryState, dryRun: { ...dryRun, cardState } },
        cards: [cardContext],
        skippedCards: [],
    };
    return (0,repository_transitions/* applyRepositoryTransition */.kX)(isolated, scheduleOrders).cards[0] ?? cardContext;
}
function getDryRunOutcome({ cardState, snapshot, requeueAt }) {
    const { phase, order, waitReason } = cardState;
    if (order || (requeueAt !== null && requeueAt < snapshot.now + dry_run_MAX_WAIT_MS))
        return null;
    if ((0,card_queries/* getBlock */.gd)(cardState))
        return { kind: "blocked" };
    if (phase.kind !== "step")
        return { kind: "verified" };
    if (phase.step === "fix")
        return { kind: "has-findings" };
    return waitReason && { kind: "waiting", reason: waitReason };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/freeze-label.js


const setFreezeLabel = (present) => (0,repository_transitions/* enqueueRepositoryWrite */.Q7)({ kind: "set-label", label: domain_names/* labels */.WD.frozen, present });
/** The deploy gate's token cannot tell the stored state from a forged one, so the gate reads the freeze from a label. */
function syncFreezeLabel({ repositoryState, snapshot }) {
    const isFrozen = repositoryState.freeze !== null;
    return isFrozen === (snapshot.storedState.freeze !== null) ? null : setFreezeLabel(isFrozen);
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/overrides.js





const MAX_STORED_OVERRIDE_COUNT = 100;
const APPROVER_COMMANDS = ["approve", "revert", "unfreeze", "rollback"];
/** An override for an unread or skipped card is left for a later iteration. */
function handleOverrides({ snapshot, skippedCards }) {
    const deferredCards = [...snapshot.unread, ...skippedCards.map(({ cardState }) => cardState.card)];
    return snapshot.overrides
        .filter(({ card }) => card === null || !deferredCards.includes(card))
        .map((override) => (context) => [
        (0,repository_transitions/* updateRepository */.Ir)({
            overrides: [...context.repositoryState.overrides, override.artifact].slice(-MAX_STORED_OVERRIDE_COUNT),
        }),
        handleOverride(context, override),
    ]);
}
function handleOverride(context, override) {
    const { snapshot, repositoryState } = context;
    const { command, by: actor, card } = override;
    const rejectOverride = (rejection) => (0,repository_transitions/* notifyRepository */.yK)({ kind: "override-rejected", command, rejection });
    const requireCard = () => {
        if (card === null)
            return rejectOverride({ kind: "card-missing" });
        return (0,repository_transitions/* findCardContext */.oS)(context, card) ? null : rejectOverride({ kind: "card-unknown", card });
    };
    const denial = (0,permissions/* checkPermission */.Yj)(snapshot, actor, APPROVER_COMMANDS.includes(command) ? "approvers" : "commanders");
    if (denial)
        return rejectOverride({ kind: "permission-denied", denial });
    if (override.dryRun) {
        const { result: rejection, transition } = beginDryRun(context, override);
        return rejection ? rejectOverride(rejection) : transition;
    }
    switch (command) {
        case "pause":
            return (0,repository_transitions/* updateRepository */.Ir)({ pausedBy: actor });
        case "resume":
            return card === null ? resumeRepository() : requireCard();
        case "freeze":
            return (0,repository_transitions/* updateRepository */.Ir)({ freeze: { kind: "by-hand", reason: { kind: "freeze-requested", actor } } });
        case "unfreeze":
            return unfreezeDeploys(context);
        case "rollback":
            if (snapshot.config.deploy === null)
                return rejectOverride({ kind: "deploy-not-configured" });
            return (0,repository_transitions/* updateRepository */.Ir)({
                freeze: repositoryState.freeze ?? { kind: "rollback", reason: { kind: "rollback-requested", actor } },
                rollbackBy: actor,
                isRollbackRequested: true,
            });
        case "approve": {
            const removed = repositoryState.removedCards.find((entry) => entry.card === card && hasUnapprovedMerge(entry));
            return removed ? approveRemovedCard(context, removed, actor) : requireCard();
        }
        case "go":
        case "cancel":
        case "revert":
            return requireCard();
        case "tick":
        case "doctor":
            return null;
    }
}
const resumeRepository = () => (0,repository_transitions/* updateRepository */.Ir)({
    pausedBy: null,
    isCircuitBreakerOpen: false,
    consecutiveFailedCards: [],
    rejectedCredentials: [],
    limited: {},
    blockedDeploy: null,
});
function unfreezeDeploys({ snapshot, repositoryState }) {
    const { freeze, blockedDeploy, redeploy, failure } = repositoryState;
    return [
        // The gate reads the label, which can outlive a lost repository state.
        snapshot.storedState.freeze === null ? setFreezeLabel(false) : null,
        (0,repository_transitions/* updateRepository */.Ir)({
            redeploy: freeze || blockedDeploy ? { tip: snapshot.tip, at: snapshot.now } : redeploy,
            freeze: null,
            // The gate may have rejected a run because of the freeze.
            blockedDeploy: null,
            failure: failure?.outcome ? null : failure,
        }),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/repository/write-failures.js



/** An unwritable card cannot show its block reason, so the control issue does, once a day. */
const notifyWriteFailures = ({ snapshot: { unwritableCards, now } }) => unwritableCards.map(({ card, message }) => (0,repository_transitions/* notifyRepositoryOnce */.NA)(`unwritable-${card}-${(0,values/* getUtcDay */.BP)(now)}`, {
    kind: "card-unwritable",
    card,
    message: (0,excerpts/* truncateQuote */.Zi)(message),
}));

;// CONCATENATED MODULE: ./build/compiled/reconciler/scheduler/write-throttle.js
// On a large board, one cause can change the `waitReason` of hundreds of cards. Writing them all at once would exhaust
// GitHub's write limits and delay the active cards, so those writes are spread over time, in the board's order.


/** Well within GitHub's limits of 80 new comments a minute and 500 an hour. */
const MAX_WRITES_PER_MINUTE = 20;
const MAX_NEW_STATES_PER_HOUR = 250;
/** Skipping such a write loses nothing, because the next iteration computes the same state. */
function hasOnlyNewWaitReason({ cardState, observed, effects }) {
    const { storedState } = observed;
    if (cardState.order !== null || cardState.outbox.length > 0 || effects.length > 0)
        return false;
    if (storedState === null)
        return (cardState.phase.kind === "step" &&
            cardState.column === observed.issue.position?.column &&
            cardState.processedEvents.keys.length === 0 &&
            observed.lost === null);
    return (!(0,external_node_util_.isDeepStrictEqual)(cardState.waitReason, storedState.waitReason) &&
        (0,external_node_util_.isDeepStrictEqual)({ ...cardState, waitReason: storedState.waitReason }, storedState));
}
/** Returns the `cards` whose state is not written in this iteration, and the time `until` which that is so. */
function selectDeferredWrites({ cards, snapshot }) {
    const { now } = snapshot;
    const storedStates = snapshot.cards.flatMap(({ storedState }) => storedState ?? []);
    const recentWriteTimes = storedStates
        .filter(({ order, changedAt }) => order === null && changedAt > now - values/* MINUTE */.pY)
        .map(({ changedAt }) => changedAt);
    const newStateCount = storedStates.filter(({ revision, changedAt }) => revision === 1 && changedAt > now - values/* HOUR */.dp).length;
    const deferrable = cards.filter(hasOnlyNewWaitReason);
    const overHourlyLimit = new Set(deferrable
        .filter(({ observed }) => observed.storedState === null)
        .slice(Math.max(0, MAX_NEW_STATES_PER_HOUR - newStateCount)));
    const overMinuteLimit = deferrable
        .filter((context) => !overHourlyLimit.has(context))
        .slice(Math.max(0, MAX_WRITES_PER_MINUTE - recentWriteTimes.length));
    return {
        cards: new Set([...overHourlyLimit, ...overMinuteLimit].map(({ cardState }) => cardState.card)),
        until: overMinuteLimit.length > 0 ? Math.min(now, ...recentWriteTimes) + values/* MINUTE */.pY : null,
    };
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/reconcile.js
// The reconciler's entry point: one snapshot in, the next states and their effects out.


















/** These follow each card's own rules, in this order. Each sees the changes of those before it. */
const REPOSITORY_RULES = [
    // Record what has happened.
    removeCompletedWrites,
    usage_accounting/* countMinutes */.l_,
    reconcileRemovedCards,
    handleOverrides,
    handleCardSignals,
    usage_accounting/* countCardSpend */.ci,
    recordReservations,
    // Start what is due.
    reconcileMergeQueue,
    reconcileDeployments,
    scheduleOrders,
    recordReservations,
    // Show the result.
    notifyRedBase,
    notifyWriteFailures,
    (0,repository_transitions/* applyToEachCard */.xW)(setDesiredColumn),
    syncDryRun,
    syncFreezeLabel,
    // Determine what the next iteration reads.
    convertDrafts,
    openMilestoneCards,
    updateTrackedCards,
    advanceCommentCursor,
];
/** The same snapshot always gives the same decision. A state that changed has the next revision. */
function reconcile(snapshot) {
    const reconciledCards = snapshot.cards.flatMap((observed) => reconcileCard(observed, snapshot) ?? []);
    const context = {
        snapshot,
        repositoryState: snapshot.storedState,
        cards: reconciledCards.flatMap(({ context, isSkipped }) => (isSkipped ? [] : context)),
        skippedCards: reconciledCards.flatMap(({ context, isSkipped }) => (isSkipped ? context : [])),
        effects: [],
        hasWorkInFlight: false,
        runWaits: [],
    };
    return toDecision((0,repository_transitions/* applyRepositoryTransition */.kX)(context, REPOSITORY_RULES));
}
function removeCompletedWrites({ repositoryState, snapshot }) {
    return (0,repository_transitions/* updateRepository */.Ir)({ outbox: repositoryState.outbox.filter(({ id }) => !snapshot.completedOutboxIds.has(id)) });
}
function toDecision(context) {
    const { snapshot, cards, skippedCards } = context;
    const deferred = selectDeferredWrites(context);
    const decisions = [
        ...cards.map(({ observed, effects, cardState }) => ({
            observed,
            effects,
            cardState: deferred.cards.has(cardState.card)
                ? observed.storedState
                : withNextRevision(cardState, observed.storedState, snapshot.now),
        })),
        ...skippedCards.map(({ observed, effects }) => ({ observed, effects, cardState: null })),
    ];
    const decisionsByCard = new Map(decisions.map((decision) => [decision.observed.issue.number, decision]));
    const allCards = [...cards, ...skippedCards];
    const requeueTimes = [...allCards.map(({ requeueAt }) => requeueAt), deferred.until].filter((time) => time !== null);
    return {
        cards: snapshot.cards.flatMap(({ issue }) => decisionsByCard.get(issue.number) ?? []),
        repositoryState: withNextRevision(context.repositoryState, snapshot.storedState, snapshot.now),
        effects: context.effects,
        hasWorkInFlight: context.hasWorkInFlight || allCards.some(({ hasWorkInFlight }) => hasWorkInFlight),
        hasUnorderedWork: context.hasWorkInFlight || allCards.some(({ hasWorkInFlight, cardState }) => hasWorkInFlight && !cardState.order),
        runWaits: [context, ...allCards].flatMap(({ runWaits }) => runWaits),
        requeueAt: requeueTimes.length > 0 ? Math.min(...requeueTimes) : null,
    };
}
/** Returns `state` itself if it equals `storedState`. */
function withNextRevision(state, storedState, now) {
    return (0,external_node_util_.isDeepStrictEqual)(state, storedState) ? state : { ...state, revision: state.revision + 1, changedAt: now };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js
var pretty_ms = __webpack_require__(64506);
;// CONCATENATED MODULE: ./build/compiled/render/plan.js


const formatInline = (text, maxLength = 600) => (0,text_escape/* sanitizeInline */.nW)((0,text_escape/* truncate */.xv)(text, maxLength));
function renderPlan(plan) {
    const criteria = plan.criteria.map(({ text, command }) => formatInline(text, 300) + (command ? ` (${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(command, 200))})` : ""));
    return joinParagraphs(formatInline(plan.goal, 1_500), truncateList(plan.steps.map((step) => formatInline(step)), 5_000)
        .map((step, index) => `${index + 1}. ${step}`)
        .join("\n"), `**Files:** ${truncateList(plan.files.map(text_escape/* formatCode */.P_), 4_000).join(", ")}`, `**Criteria**\n\n${renderList(truncateList(criteria, 3_000))}`, `**Risk:** ${plan.risk}${plan.migrations ? ", with migrations" : ""}`);
}

// EXTERNAL MODULE: ./build/compiled/render/exposures.js
var render_exposures = __webpack_require__(14173);
;// CONCATENATED MODULE: ./build/compiled/render/phrases.js
// Markdown that several messages share.


const TRY_AGAIN = "Comment `/agent resume` to try again, or `/agent <instruction>` to steer.";
const quoteMarkdown = (text) => (0,text_escape/* sanitizeMarkdown */.LO)((0,excerpts/* truncateQuote */.Zi)(text)).trimEnd().replace(/^/gm, "> ");

;// CONCATENATED MODULE: ./build/compiled/render/reasons/permission.js
/** A clause, with no full stop. */
const renderPermissionDenial = (denial) => denial.kind === "no-write-access"
    ? `\`${denial.login}\` has no write access to this repository`
    : `\`${denial.login}\` is not among the \`${denial.permission}\` in .github/shipboard.yml`;

;// CONCATENATED MODULE: ./build/compiled/render/reasons/renderers.js
function renderVariant(renderers, value, repository) {
    return renderers[value.kind](value, repository);
}

;// CONCATENATED MODULE: ./build/compiled/render/reasons/branch.js









const CI_REMEDY = "The card goes on by itself once CI is green, and `/agent resume` tries again at once.";
const NO_CI_REMEDY = "or, if this repository has none, set `ci: false` in .github/shipboard.yml.";
const HOLD_REMEDY = "To let CI run without waiting, remove that access from those jobs (`permissions: { contents: read }` makes the token read-only), or list it under `ci.allowed-secrets` in .github/shipboard.yml.";
const renderExposureList = (exposures) => (0,render_exposures/* renderExposureLines */.Fh)(exposures)
    .map((line) => `- ${line}`)
    .join("\n");
/** Returns paragraphs. */
function renderCiApprovalNotice(notice) {
    if (notice.kind === "held") {
        return [
            "CI is held until you approve, because it would run this code with:",
            renderExposureList(notice.exposures),
            `Your approval starts it, and the card merges once it is green. ${HOLD_REMEDY}`,
        ];
    }
    const { usesLocalChecks, vanishedChecks } = notice;
    return [
        usesLocalChecks && "No CI runs for the files that this card changes, so the local checks stand in for it.",
        vanishedChecks.items.length > 0 && `${(0,excerpts/* formatListExcerpt */.xh)(vanishedChecks)} reported before, but not on this commit.`,
    ].filter((paragraph) => paragraph !== false);
}
const renderBaseConflict = ({ isMilestoneBase, paths }) => `${isMilestoneBase ? "The milestone's branch" : "The default branch"} has moved, and now conflicts with this card in ${(0,excerpts/* formatListExcerpt */.xh)(paths)}.`;
const revertObstacleRenderers = {
    needless: () => "There is nothing to revert: the default branch no longer holds this card's change.",
    conflicts: ({ paths }) => `This card cannot be reverted cleanly: ${(0,excerpts/* formatListExcerpt */.xh)(paths)} changed since. Revert it by hand, or with a new card.`,
};
const mergeObstacleRenderers = {
    "up-to-date-required": () => "The branch rules require a branch to be up to date",
    "diff-unavailable": () => "The pushes could not be compared with this card's change",
    "shared-paths": ({ paths }) => `The pushes and this card both change ${(0,excerpts/* formatListExcerpt */.xh)(paths)}`,
    "inherited-failure": () => "Its CI is red where the default branch is red too",
    "merge-conflict": () => "GitHub cannot merge it cleanly",
    "other-cards-merged": () => "Other cards merged meanwhile",
};
const branchWaitReasonRenderers = {
    "branch-update": () => "its branch to be brought up to date",
    "pull-creation": () => "its pull request to open",
    ci: () => "CI",
    "ci-start": () => "CI to start",
    "commit-ci": ({ sha }) => `CI on ${(0,values/* formatShortSha */.qj)(sha)}`,
    "commit-ci-retry": ({ sha }) => `a second try of CI on ${(0,values/* formatShortSha */.qj)(sha)}`,
    "base-ci": () => "CI on the default branch",
    "base-ci-fix": ({ checks }) => `${(0,excerpts/* formatListExcerpt */.xh)(checks)} to be green on the default branch`,
    "ci-release": () => "an approver to read the pull request and comment `/agent go`",
    "manual-tests": () => "the manual tests: comment `/agent pass`, or `/agent fail <what>`",
    approval: ({ action }) => `a person's approval to ${action}: comment \`/agent approve\`, or drag the card to Approved`,
    "pull-ready-for-review": () => "its pull request to be marked ready for review",
    "required-review": () => "the approving review that the branch rules require",
    "review-dismissal": () => "a review that requested changes to be withdrawn, as the branch rules require",
    "merge-queue": () => "its turn to merge",
    "batch-ci": ({ cards }) => `CI on the batch of ${(0,format/* formatCardList */.cD)(cards)}`,
    "github-merge-queue": () => "GitHub's merge queue",
};
const branchBlockReasonRenderers = {
    "ci-timeout": ({ sha, timeoutMs, checks, lacksRequiredCheck }) => {
        const remedy = lacksRequiredCheck
            ? "The branch rules require it, so make it report on this pull request."
            : "Fix it, or name it under `ci.ignore`.";
        return `CI did not finish on ${(0,values/* formatShortSha */.qj)(sha)} within ${(0,pretty_ms/* default */.A)(timeoutMs)}: ${(0,excerpts/* formatListExcerpt */.xh)(checks)}. ${remedy} ${CI_REMEDY}`;
    },
    "ci-run-missing": ({ sha, workflows }) => `CI never started: ${(0,excerpts/* formatListExcerpt */.xh)(workflows)} did not run on ${(0,values/* formatShortSha */.qj)(sha)}, though it was triggered twice. Check that Actions may run it, or name the file under \`ci.ignore\`. ${CI_REMEDY}`,
    "ci-skipped": ({ sha, checks }) => `CI never started: every check on ${(0,values/* formatShortSha */.qj)(sha)} was skipped, neutral or ignored (${(0,excerpts/* formatListExcerpt */.xh)(checks)}). Make a test run on pull requests ${NO_CI_REMEDY} ${CI_REMEDY}`,
    "ci-absent": ({ sha, timeoutMs }) => `CI never started: no check ran on ${(0,values/* formatShortSha */.qj)(sha)} within ${(0,pretty_ms/* default */.A)(timeoutMs)}. Make CI run on pull requests ${NO_CI_REMEDY} ${CI_REMEDY}`,
    "ci-action-required": ({ pull, checks, isSignOffCheck }, { url }) => {
        const signOffHint = isSignOffCheck
            ? " If it asks for a sign-off, add one to the commits on the card's branch, and set `commit: { sign-off: true }` in .github/shipboard.yml for later cards."
            : "";
        return `${(0,excerpts/* formatListExcerpt */.xh)(checks)} needs a person to act (\`action_required\`). ${url}/pull/${pull}/checks says how.${signOffHint} ${CI_REMEDY}`;
    },
    "revert-ci-failed": ({ checks }) => `CI is red on the revert: ${(0,excerpts/* formatListExcerpt */.xh)(checks)}. Fix it on its branch. ${CI_REMEDY}`,
    "pull-closed": ({ pull, baseBranch }) => `The pull request #${pull} was closed without reaching ${(0,text_escape/* formatCode */.P_)(baseBranch)}. Close the issue to drop the card, or comment \`/agent resume\` for a new pull request.`,
    "pull-retargeted": ({ pull, baseBranch }) => `The pull request #${pull} no longer targets ${(0,text_escape/* formatCode */.P_)(baseBranch)}. Point it back, then comment \`/agent resume\`.`,
    "branch-too-large": ({ detail }) => `The branch is too large to verify. ${detail} Split the card, or raise \`limits.diff-lines\` or \`limits.diff-files\` and comment \`/agent resume\`.`,
    "branch-empty": () => "The card's branch changes nothing, so it gets no pull request. Close the issue, or comment `/agent <what is missing>`.",
    "rebuilds-exhausted": ({ conflict, rebuildCount }) => `${renderBaseConflict(conflict)} It has been rebuilt ${rebuildCount} times already.\n\n${TRY_AGAIN}`,
    "revert-base-conflict": ({ conflict }) => `${renderBaseConflict(conflict)} Resolve that on the branch, then comment \`/agent resume\`.`,
    "revert-impossible": ({ obstacle }, repository) => renderVariant(revertObstacleRenderers, obstacle, repository),
    "no-merge-method": () => "The repository's settings and rules allow no merge method. Allow one, then comment `/agent resume`.",
    "ci-rounds-exhausted": ({ lostCount, isMilestoneBase, obstacle }, repository) => {
        const base = isMilestoneBase ? "the milestone's branch" : "the default branch";
        const cause = renderVariant(mergeObstacleRenderers, obstacle, repository);
        return `This card has lost ${lostCount} rounds of CI, because other people pushed to ${base} during each. ${cause}, so it cannot merge untested. When the pushes have paused, comment \`/agent resume\` and approve it again, or merge its pull request by hand.`;
    },
    "removed-from-github-queue": ({ pull }) => `GitHub's merge queue removed #${pull}; the pull request says why. Comment \`/agent <what to change>\` or \`/agent resume\`.`,
};
const branchNotificationRenderers = {
    "approval-voided-by-push": ({ sha }) => `The approval no longer holds: ${(0,values/* formatShortSha */.qj)(sha)} was pushed after it.`,
    "approval-voided-by-conflict": ({ conflict }) => `${renderBaseConflict(conflict)} It is built again, and will then need a new approval.`,
    "merged-with-open-requests": () => "The pull request merged before the latest change requests were worked on. They need a new card.",
    "ci-unblocked": ({ hasNewHead }) => `${hasNewHead ? "The branch has a new commit" : "CI has reported"}, so the card goes on.`,
    "ci-release-requested": ({ owner, pull, sha, exposures }, { url }) => [
        `${(0,format/* formatMention */.C8)(owner)}${url}/pull/${pull} is ready${sha ? `, at ${(0,values/* formatShortSha */.qj)(sha)}` : ""}, but is held, because workflows would run its code with:`,
        renderExposureList(exposures),
        `Read it, then comment \`/agent go\`. It merges once CI is green, and asks for approval before it is deployed. ${HOLD_REMEDY}`,
    ].join("\n\n"),
    "revert-rejected": ({ actor, obstacle }, repository) => (0,format/* formatMention */.C8)(actor) + renderVariant(revertObstacleRenderers, obstacle, repository),
    "merging-on-moved-base": ({ hasDeploy }) => `The default branch moved while CI ran. Those pushes share no file with this card, so it merges without another round of CI.${hasDeploy ? " Its deploy waits for the default branch's own CI." : ""}`,
};
const branchRejectionRenderers = {
    "already-reverted": () => "the card has been reverted already",
    "revert-in-progress": () => "a revert is under way",
    "revert-of-milestone-child": ({ parent }) => `the card merged as part of its milestone. Revert #${parent}, or add a card that takes it back`,
    "nothing-to-revert": () => "nothing of this card has merged. `/agent cancel` stops it",
    "ci-release-not-permitted": ({ denial }) => `only an approver can end the hold on CI, and ${renderPermissionDenial(denial)}`,
    "ci-release-with-open-requests": () => "a change was requested. The card will ask again",
    "ci-release-stale": () => "it was given before the present commit was ready. Please comment `/agent go` again",
};

// EXTERNAL MODULE: ./build/compiled/domain/reasons/deployment.js + 2 modules
var deployment = __webpack_require__(66924);
;// CONCATENATED MODULE: ./build/compiled/render/reasons/milestone.js



const milestoneWaitReasonRenderers = {
    "milestone-empty": () => "an issue to be added to the milestone, or the milestone to be closed",
    "milestone-children": ({ startedCards, isTogether, hasDrafts }) => [
        startedCards.length > 0 &&
            `${(0,format/* formatCardList */.cD)(startedCards)} to be ${isTogether ? "merged into its branch" : "done"}`,
        hasDrafts &&
            "its drafts to be handed over: move them to To-Do one by one, or move this card there for all of them",
    ]
        .filter(Boolean)
        .join(", and for "),
    "milestone-issue-writes": () => "its issues to be written",
    "milestone-branch-update": () => "its branch to be up to date",
    "milestone-branch-restore": () => "its branch to be restored",
    "parent-unread": ({ parent }) => `its milestone's card #${parent} to be read`,
    "parent-blocked": ({ parent }) => `its milestone #${parent}, which is blocked`,
    "parent-tokens": ({ parent }) => `more tokens for its milestone #${parent} (\`limits.milestone-tokens\`)`,
    "parent-issue-writes": ({ parent }) => `the issues of its milestone #${parent} to be written`,
    "parent-branch-update": ({ parent }) => `the branch of its milestone #${parent} to be up to date`,
    "parent-release": ({ parent }) => `its milestone #${parent} to ship`,
    dependencies: ({ cards, urls }) => `${[(0,format/* formatCardList */.cD)(cards), ...urls].filter(Boolean).join(", ")}, which it depends on, to be merged or closed`,
    "dependency-cycle": () => "a circle of dependencies to be broken",
};
const milestoneBlockReasonRenderers = {
    "milestone-deleted": () => "The milestone was deleted. Close this card; its issues go on by themselves.",
    "milestone-branch-deleted": () => "The milestone's branch was deleted, with all that its cards had merged. Comment `/agent resume` to restore it, or close this card to drop the milestone's pull request.",
    "milestone-tokens-exhausted": ({ tokenCount, maxTokenCount }) => `This milestone has used ${(0,format/* formatCount */.B4)(tokenCount)} tokens, and its budget is ${(0,format/* formatCount */.B4)(maxTokenCount)} (\`limits.milestone-tokens\`). Its cards wait. Comment \`/agent resume\` to give it as many again.`,
    "dependency-cycle": ({ cycle }) => `These cards depend on each other in a circle: ${cycle.map((card) => `#${card}`).join(" → ")}. Remove one of the dependencies, then comment \`/agent resume\`.`,
};
const renderGap = ({ role, area, text }) => `- ${role}, ${(0,text_escape/* formatCode */.P_)(area)}: ${(0,text_escape/* sanitizeInline */.nW)(text)}`;
const milestoneNotificationRenderers = {
    "spec-planned": ({ owner, cards, withdrawnCards, isStarted }) => [
        `${(0,format/* formatMention */.C8)(owner)}The spec is planned as ${(0,format/* formatCardList */.cD)(cards)}.`,
        withdrawnCards.length > 0 && `Withdrawn: ${(0,format/* formatCardList */.cD)(withdrawnCards)}.`,
        !isStarted && "Hand the drafts over one by one, or all at once by moving this card to To-Do.",
    ]
        .filter(Boolean)
        .join(" "),
    "audit-finished": ({ owner, passCount, findings, omittedFindingCount, abortedPasses, gaps, omittedGapCount }) => {
        const gapItems = [
            ...abortedPasses.map((gap) => renderGap({ ...gap, text: `the whole pass was cut short. ${gap.text}` })),
            omittedFindingCount > 0 &&
                `- ${omittedFindingCount} further findings got no issue: an audit writes at most ${answers/* MAX_ISSUE_COUNT */.BK}.`,
            ...gaps.map(renderGap),
            omittedGapCount > 0 && `- …and ${omittedGapCount} more`,
        ];
        const summary = findings.length > 0 ? "faults at these lines. Each becomes a draft issue:" : "nothing.";
        return [
            `${(0,format/* formatMention */.C8)(owner)}The audit made ${passCount} passes, and found ${summary}`,
            findings.map(({ location, text }) => `- ${(0,text_escape/* formatCode */.P_)(location)} ${(0,text_escape/* sanitizeInline */.nW)(text)}`).join("\n"),
            "### Not reviewed",
            gapItems.filter(Boolean).join("\n") || "The reviewers named nothing that they left out.",
        ]
            .filter(Boolean)
            .join("\n\n");
    },
};

// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
;// CONCATENATED MODULE: ./build/compiled/render/provider-errors.js
// What a card says about a provider's error, and the remedy for each cause.


const PATH_VARIABLES = engines/* ENGINE_NAMES */.Gw.map((name) => `\`${(0,engines/* getEngineVariableName */.oW)(name, "PATH")}\``);
const explanations = {
    "invalid-credential": {
        summary: "The provider does not accept the key",
        remedy: "Store a working key in the secret",
    },
    "no-credit": {
        summary: "The provider account has no credit left",
        remedy: "Add credit or raise the spend limit in the provider's console",
    },
    "oidc-rejected": {
        summary: "The provider does not accept this workflow's OIDC sign-in",
        remedy: "Compare the ids and the audience under `providers` with the federation rule in the provider's console",
    },
    "model-not-allowed": {
        summary: "The model does not exist, or this account may not use it",
        remedy: "Allow the model in the provider's console, or set another `model` under `profiles` or `roles`",
    },
    "retention-required": {
        summary: "The model requires data retention, which this account has turned off",
        remedy: "Turn on data retention in the provider's console, or set another `model` under `profiles` or `roles`",
    },
    "cli-too-old": {
        summary: "The provider requires a newer version of the agent's program",
        remedy: `Update Shipboard, or the program in ${PATH_VARIABLES.join(" or ")} if you set one, ` +
            "or set an older `model` under `profiles` or `roles`",
    },
    "request-too-large": {
        summary: "The request is too large for the model, or for this account's rate limit",
        remedy: "Shorten or split the card, remove large images, or set a `model` with higher limits",
    },
    "safety-refusal": {
        summary: "The model declined the task under the provider's safety rules",
        remedy: "Reword the card, or set another `model` under `profiles` or `roles`",
    },
    "not-allowlisted": {
        summary: "The agent's program sent a request that Shipboard does not forward",
        remedy: `Remove ${PATH_VARIABLES.join(" and ")} if you set them, or else update Shipboard`,
    },
    overloaded: { summary: "The provider is overloaded", remedy: "Check the provider's status page" },
    other: { summary: "The provider rejected the request", remedy: "Correct what the message names" },
};
const formatProviderError = ({ cause, status, message }) => `${explanations[cause].summary}.\n\n> ${status === 200 ? "" : `Status ${status}: `}${(0,text_escape/* sanitizeInline */.nW)(message || "no message")}`;
/** `nextAction` completes the sentence "…, then …". */
const formatProviderRemedy = ({ cause }, nextAction = "comment `/agent resume`") => `${explanations[cause].remedy}, then ${nextAction}.`;
const formatCredentialError = (credential, error, nextAction) => `New work on \`${credential}\` is paused. ${formatProviderError(error)}\n\n${formatProviderRemedy(error, nextAction)}`;

;// CONCATENATED MODULE: ./build/compiled/render/reasons/repository.js





const RESUME_HINT = (0,format/* formatOverrideHint */.Vj)("resume");
const pauseReasonRenderers = {
    "stop-card": ({ card }) => `the STOP card${card === null ? "" : ` #${card}`} to be closed or moved away`,
    "pause-variable": () => "the variable `PIPELINE_PAUSED` to be removed",
    "pause-override": ({ actor }) => `the pause by \`${actor}\` to end: ${RESUME_HINT}`,
    "circuit-breaker": ({ maxFailedCount }) => `the breaker, which ${maxFailedCount} failed cards in a row have tripped: ${RESUME_HINT}`,
    "daily-budget": ({ dailyUsd }) => `the next day (UTC): the daily budget of ${(0,format/* formatUsd */.UK)(dailyUsd)} is spent (\`limits.daily-usd\`)`,
    "monthly-minutes": ({ reservedMinutes }) => {
        const reserve = reservedMinutes > 0 ? `, but for ${reservedMinutes} that are kept for a deploy and a rollback` : "";
        return `the next month: the runner minutes are used up${reserve} (\`limits.monthly-minutes\`)`;
    },
};
const overrideRejectionRenderers = {
    "permission-denied": ({ denial }) => renderPermissionDenial(denial),
    "card-missing": () => "it needs the input `card`",
    "card-unknown": ({ card }) => `#${card} is closed, or no card of the pipeline`,
    "deploy-not-configured": () => "there is nothing to roll back, because no `deploy` is configured",
    "dry-run-needs-open-issue": () => "a dry run needs an open issue as its `card`",
    "dry-run-card-started": ({ card }) => `#${card} is handed over, so it runs for real. A dry run is for a card in Draft`,
    "dry-run-in-progress": ({ card }) => `the dry run of #${card} is still under way`,
};
const repositoryNotificationRenderers = {
    "override-rejected": ({ command, rejection }, repository) => `The override \`${command}\` was not taken: ${renderVariant(overrideRejectionRenderers, rejection, repository)}.`,
    "credential-unusable": ({ credential, error }) => error
        ? formatCredentialError(credential, error, RESUME_HINT)
        : `The secret \`${credential}\` is missing, or the provider refused it. Fix it, then ${RESUME_HINT}.`,
    "circuit-breaker-opened": ({ cards }) => `The breaker has paused new work: ${(0,format/* formatCardList */.cD)(cards)} failed in a row. When the cause is fixed, ${RESUME_HINT}.`,
    "card-unwritable": ({ card, message }) => `#${card} is stopped, and cannot say so itself. GitHub answers:\n\n${quoteMarkdown(message)}\n\nIf its conversation is locked, unlock it. Then comment \`/agent resume\` on it.`,
};

;// CONCATENATED MODULE: ./build/compiled/render/reasons/deployment.js









const UNFREEZE_HINT = (0,format/* formatOverrideHint */.Vj)("unfreeze");
const freezeReasonRenderers = {
    imported: ({ text }) => text,
    "deploy-failed": ({ stage, sha }) => `${STAGE_NAMES[stage]} failed for ${(0,values/* formatShortSha */.qj)(sha)}`,
    "rolled-back": ({ sha }) => `production was rolled back to ${(0,values/* formatShortSha */.qj)(sha)}`,
    "rollback-failed": () => "a rollback failed",
    "rollback-requested": ({ actor }) => `\`${actor}\` asked for a rollback`,
    "freeze-requested": ({ actor }) => `frozen by \`${actor}\``,
    "state-lost": () => "the control ledger was lost",
};
const renderFreezeReason = (reason, repository) => renderVariant(freezeReasonRenderers, reason, repository);
const startErrorRenderers = {
    imported: ({ text }) => text,
    "gate-rejected": ({ message }) => `the gate refused it: ${(0,text_escape/* sanitizeInline */.nW)(message)}`,
    "run-ended-twice": ({ run }, repository) => `its run ended twice before it began: ${(0,format/* formatRunLink */.D8)(repository, run)}`,
};
/** Completes the clause "because …". */
const renderDeployStartError = (error, repository) => renderVariant(startErrorRenderers, error, repository);
const alarmCauseRenderers = {
    "no-good-commit": () => "No earlier good commit is on record, so there is nothing to return to.",
    "rollback-failed": ({ sha, run }, repository) => `The rollback to ${(0,values/* formatShortSha */.qj)(sha)} failed: ${(0,format/* formatRunLink */.D8)(repository, run)}`,
    "rollback-not-started": ({ sha, error }, repository) => `The rollback to ${(0,values/* formatShortSha */.qj)(sha)} did not start, because ${renderDeployStartError(error, repository)}`,
};
const renderAlarm = (alarm, repository) => `${alarm.recipients.map(format/* formatMention */.C8).join("")}**Alarm: production may be broken, and needs a person now.** ${renderVariant(alarmCauseRenderers, alarm.cause, repository)}\n\n` +
    `${formatUserCommits(alarm)}Deploys stay frozen. Once production is sound, ${UNFREEZE_HINT}.`;
const failureOutcomeRenderers = {
    imported: ({ text }) => text,
    "rolled-back": ({ sha }) => `Production was rolled back to ${(0,values/* formatShortSha */.qj)(sha)}.`,
    superseded: ({ sha }) => `${(0,values/* formatShortSha */.qj)(sha)} has been deployed since.`,
    alarm: renderAlarm,
};
// The gate rejects a commit with red CI even in a deploy by hand, so that remedy is named only for `not-run`.
const ciProblemRenderers = {
    failed: ({ checks }) => `${(0,excerpts/* formatListExcerpt */.xh)(checks)} is red there`,
    "action-required": ({ checks }) => `${(0,excerpts/* formatListExcerpt */.xh)(checks)} waits for a person there`,
    "not-run": () => "Make CI run there, or deploy by hand with the workflow Shipboard deploy",
};
const formatHoldingCards = ({ cards, isEarlier }) => (0,format/* formatCardList */.cD)(cards) + (isEarlier ? ", merged before it," : "");
const deployWaitReasonRenderers = {
    ...pauseReasonRenderers,
    "deploy-run": () => "the deploy run",
    "deploy-unapproved-cards": (reason) => `${formatHoldingCards(reason)} to be approved or reverted`,
    "deploy-unread-cards": (reason) => `${formatHoldingCards(reason)} to be readable again`,
    "deploy-removed-card": ({ card, pull }) => `a decision on pull request #${pull}, which merged unapproved and whose issue was deleted or transferred: revert it on the default branch if it must not ship, then ${(0,format/* formatOverrideHint */.Vj)("approve")} and the card \`${card}\``,
    "deploy-freeze": ({ reason }, repository) => `the freeze to end (${renderFreezeReason(reason, repository)}): by a fix, or ${UNFREEZE_HINT}`,
    "deploy-batch": () => "the rest of its batch to land",
    "redeploy-ci": ({ sha }) => `CI on the default branch, at ${(0,values/* formatShortSha */.qj)(sha)}`,
    "deploy-ci": ({ sha, problem }, repository) => `green CI on the default branch, at ${(0,values/* formatShortSha */.qj)(sha)} or later${problem ? `. ${renderVariant(ciProblemRenderers, problem, repository)}` : ""}`,
    "deploy-resume": ({ error, hasCard }, repository) => `someone to ${hasCard ? "comment `/agent resume`" : (0,format/* formatOverrideHint */.Vj)("resume")}, because ${renderDeployStartError(error, repository)}`,
};
const deploymentWaitReasonRenderers = {
    ...deployWaitReasonRenderers,
    ...milestoneWaitReasonRenderers,
};
const deploymentBlockReasonRenderers = {
    "revert-deploy-failed": () => "The revert itself failed to deploy. Comment `/agent resume` to have the fixer look at it.",
    ...milestoneBlockReasonRenderers,
};
const renderRemovedHold = (card, pulls) => `**Deploys are held:** the issue of card ${card} was deleted or transferred, and its pull request ${(0,format/* formatCardList */.cD)(pulls)} has merged without an approval to deploy. ` +
    `To ship it, ${(0,format/* formatOverrideHint */.Vj)("approve")} and the card \`${card}\`. To keep it out of production, first revert it on the default branch, then do the same.`;
const deploymentNotificationRenderers = {
    "deploy-failed": (notification, repository) => {
        const { approver, sha, run, stage, logTail, cards, outcome } = notification;
        const otherCards = cards.length > 1 ? ` It shipped ${(0,format/* formatCardList */.cD)(cards)} together; the one fix is made on #${cards.at(-1)}.` : "";
        // An alarm has its own mentions and remedy.
        const mention = (0,deployment/* isAlarm */.Ic)(outcome) ? "" : (0,format/* formatMention */.C8)(approver);
        const remedy = (0,deployment/* isAlarm */.Ic)(outcome)
            ? ""
            : ` Deploys are frozen until the fix is live. If the failure was transient, or has been fixed by hand, ${UNFREEZE_HINT}.`;
        return [
            `${mention}The deploy of ${(0,values/* formatShortSha */.qj)(sha)} failed at ${STAGE_NAMES[stage]}: ${(0,format/* formatRunLink */.D8)(repository, run)}${otherCards}`,
            (0,text_escape/* formatCodeBlock */.mU)(logTail),
            formatUserCommits(notification) + renderVariant(failureOutcomeRenderers, outcome, repository) + remedy,
        ].join("\n\n");
    },
    "card-deploy-stuck": ({ approver, reason }, repository) => `${(0,format/* formatMention */.C8)(approver)}This card is not live yet. It waits for ${renderVariant(deployWaitReasonRenderers, reason, repository)}.`,
    "live-without-approval": () => "This card's change is live: a deploy that contains it has finished. `/agent revert` takes it back.",
    "live-without-fix": () => "A later deploy has put this card's change live and stayed healthy, so there is nothing left to fix.",
    alarm: renderAlarm,
    "deploy-stuck": ({ reason }, repository) => `The next deploy waits for ${renderVariant(deployWaitReasonRenderers, reason, repository)}.`,
    "rolled-back": (notification, repository) => {
        const { actor, sha, run, freezeReason } = notification;
        return (`${(0,format/* formatMention */.C8)(actor)}Production was rolled back to ${(0,values/* formatShortSha */.qj)(sha)}: ${(0,format/* formatRunLink */.D8)(repository, run)}\n\n` +
            `${formatUserCommits(notification)}Deploys are frozen (${renderFreezeReason(freezeReason, repository)}); to end that, ${UNFREEZE_HINT}.`);
    },
    "withdrawn-deploy-rolled-back": ({ sha, run }, repository) => `A deploy began although its approval had just been withdrawn. It was cancelled, and production is back at ${(0,values/* formatShortSha */.qj)(sha)}: ${(0,format/* formatRunLink */.D8)(repository, run)}`,
    "no-rollback-target": () => `There is no earlier good deploy to roll back to. Deploys are frozen; to end that, ${UNFREEZE_HINT}.`,
    "redeploy-has-no-green-commit": () => "The freeze has ended. Nothing was deployed: no commit that may ship has green CI.",
    "redeploy-has-no-new-commit": ({ sha }) => `The freeze has ended. ${(0,values/* formatShortSha */.qj)(sha)} was rolled back and nothing newer may ship, so nothing was deployed.`,
    "issue-removed": ({ card, hadOrder, openPull }) => [
        `The issue of card ${card} was deleted or transferred.`,
        hadOrder && "Its run is cancelled.",
        openPull !== null && `Its pull request #${openPull} is closed, and its branch is kept.`,
    ]
        .filter(Boolean)
        .join(" "),
    "removed-card-holds-deploys": ({ owner, card, pulls }) => (0,format/* formatMention */.C8)(owner) + renderRemovedHold(card, pulls),
    "removed-card-approved": ({ actor, card }) => `\`${actor}\` has approved the merge of card ${card}, which no longer holds deploys.`,
    ...milestoneNotificationRenderers,
    ...repositoryNotificationRenderers,
};

;// CONCATENATED MODULE: ./build/compiled/render/findings.js




function renderFindingExcerpt(finding) {
    const { id, origin, file, line, text } = finding;
    if ((0,excerpts/* hasLog */.Xu)(finding))
        return `**Finding ${id}:** ${(0,text_escape/* formatCode */.P_)(origin)} failed.\n\n${(0,text_escape/* formatCodeBlock */.mU)(text)}`;
    const location = file === null ? "" : ` in ${(0,text_escape/* formatCode */.P_)(line === null ? file : `${file}:${line}`)}`;
    return `**Finding ${id}** (${(0,text_escape/* sanitizeInline */.nW)(origin)})${location}: ${(0,text_escape/* sanitizeInline */.nW)(text)}`;
}
const describeFinding = (finding) => renderFindingExcerpt((0,excerpts/* createFindingExcerpt */.T2)(finding));
/** The findings, and then the remedies that apply to them. */
const renderFindings = ({ items, omittedCount, hasAcceptable, hasWeakenedTest }) => [
    ...items.map(renderFindingExcerpt),
    omittedCount > 0 && `…and ${omittedCount} more.`,
    TRY_AGAIN,
    hasAcceptable && "`/agent accept <finding> <why>` overrules a finding.",
    hasWeakenedTest && "The `approved` label allows the weakened tests.",
]
    .filter(Boolean)
    .join("\n\n");
/** Both sides of each finding that a later review left open, and then all open findings. */
const renderDisputes = (headline, { disputes, findings }) => joinParagraphs(headline, ...disputes.flatMap(({ findingId, reply, note }) => [
    `On finding ${findingId}, the fixer says:`,
    quoteMarkdown(reply),
    "The reviewer answers:",
    quoteMarkdown(note ?? "No reviewer withdrew it."),
]), renderFindings(findings));

;// CONCATENATED MODULE: ./build/compiled/render/reasons/step.js








/** Shared by all questions of one comment. */
const MAX_QUESTIONS_LENGTH = 25_000;
const BASE_NAMES = {
    "default-branch": "the default branch",
    "milestone-branch": "the milestone's branch",
};
const PLAN_RISKS = {
    migrations: "has migrations",
    "high-risk": "is of high risk",
    widened: "is wider than the one that was approved",
};
const REPLY_OPENINGS = {
    fixed: "Done.",
    "not-fixed": "Not changed.",
    "needs-person": "This needs a person.",
    "needs-plan": "This needs a new plan.",
    answered: "",
    unanswered: "The fixer did not answer this point by itself. Its summary:",
};
const step_joinParagraphs = (...paragraphs) => paragraphs.join("\n\n");
const formatAcceptCommand = (findingId) => `\`/agent accept ${findingId} <why>\``;
const formatOverload = (error) => error ? formatProviderError(error) : "The provider is overloaded.";
function renderQuestions(questions) {
    const maxLength = Math.floor(MAX_QUESTIONS_LENGTH / questions.length);
    return questions.flatMap((question, index) => [
        `**${index + 1}.** ${(0,text_escape/* sanitizeMarkdown */.LO)((0,characters/* truncate */.xv)(question.text, maxLength))}`,
        `Default: ${(0,text_escape/* sanitizeInline */.nW)((0,characters/* truncate */.xv)(question.default, maxLength))}`,
    ]);
}
const stepWaitReasonRenderers = {
    "provider-overload": () => "a new try, because the model provider is overloaded",
    "base-checks": ({ failures: { commands, base, findingId } }) => `${(0,excerpts/* formatListExcerpt */.xh)(commands)} to pass on ${BASE_NAMES[base]}, or for ${formatAcceptCommand(findingId)}`,
    "plan-approval": ({ risk }) => `the \`approved\` label, because the plan ${PLAN_RISKS[risk]}`,
    "file-lock": ({ card, paths }) => `#${card} to merge, because both change ${(0,excerpts/* formatListExcerpt */.xh)(paths)}`,
    "free-slot": ({ maxParallelCount }) => `a free place: ${maxParallelCount} cards may work at once (\`limits.parallel\`)`,
    "reserved-budget": () => "running agents to finish: they hold the rest of the daily budget (`limits.daily-usd`)",
    "usage-limit-reset": ({ credential, until }) => `the usage limit of \`${credential}\` to reset, at ${(0,format/* formatTime */.fU)(until)}`,
    "credential-fix": ({ credentials }) => `someone to fix the secret ${(0,format/* formatCodeList */.bE)(credentials)}, which is missing, out of credit or was refused by the provider, and then comment \`/agent resume\``,
    "branch-snapshot": () => "its branch to be read",
};
const stepBlockReasonRenderers = {
    "card-tokens-exhausted": ({ tokenCount, maxTokenCount }) => `This card has used ${(0,format/* formatCount */.B4)(tokenCount)} tokens, and its budget is ${(0,format/* formatCount */.B4)(maxTokenCount)} (\`limits.card-tokens\`). Comment \`/agent resume\` to give it as many again.`,
    "competing-pull": ({ author, url }) => step_joinParagraphs(`An open pull request by \`${author}\` already covers this issue: ${url}`, "Close or unlink that one, then comment `/agent resume`."),
    "trusted-text-deleted": () => "The card was edited after it was handed over, and the earlier text is gone. Read it, and comment `/agent go`.",
    "credential-missing": ({ credentials }) => `New work is paused. Fix the secret ${(0,format/* formatCodeList */.bE)(credentials)}, which is missing or was refused by the provider, then comment \`/agent resume\`.`,
    "credential-rejected": ({ credential, error }) => formatCredentialError(credential, error),
    "orders-unclaimed": ({ runCount, run }, repository) => step_joinParagraphs(`${runCount} card runs ended before taking their order. The log says why: ${(0,format/* formatRunLink */.D8)(repository, run)}`, TRY_AGAIN),
    "agent-questions": ({ role, questions, isLastRound }) => step_joinParagraphs(`The ${role} asks:`, ...renderQuestions(questions), "Reply with `/agent <your answer>`, or `/agent go` to take the defaults.", ...(isLastRound
        ? ["This is the last round of questions in this step. After it, the agent decides the rest itself."]
        : [])),
    "step-failed": ({ step, isPermanent, message }) => step_joinParagraphs(`The ${step} step failed${isPermanent ? "" : " twice"}:`, quoteMarkdown(message), TRY_AGAIN),
    "replans-exhausted": ({ replanCount, message }) => step_joinParagraphs(`The plan was redone ${replanCount} times, and still does not fit:`, quoteMarkdown(message), TRY_AGAIN),
    "no-change-needed": ({ message }) => step_joinParagraphs("The agent says that no change is needed:", quoteMarkdown(message), "Close the issue if you agree, or comment `/agent <what is missing>`."),
    "usage-limit-pauses-exhausted": ({ pauseCount }) => step_joinParagraphs(`A usage limit has stopped this card ${pauseCount} times.`, TRY_AGAIN),
    "overload-retries-exhausted": ({ overloadCount, error }) => step_joinParagraphs(`The model provider was overloaded ${overloadCount} times. ${formatOverload(error)}`, TRY_AGAIN),
    "provider-rejected": ({ step, role, model, error }) => step_joinParagraphs(`The ${step} step cannot run its ${role} on ${(0,text_escape/* formatCode */.P_)(model)}. ${formatProviderError(error)}`, formatProviderRemedy(error)),
    "work-rejected": ({ violation }) => step_joinParagraphs(`The change was refused, and nothing was pushed: ${(0,gates_work/* describeWorkViolation */.Uh)(violation)}.`, TRY_AGAIN),
    "fixer-needs-person": ({ replies }) => step_joinParagraphs("The fixer needs a person.", ...replies.flatMap(({ findingId, note }) => [`**Finding ${findingId}:**`, quoteMarkdown(note)]), TRY_AGAIN),
    "fixer-changed-nothing": ({ summary, findings }) => step_joinParagraphs("The fixer changed no file, so its findings stay open. It says:", quoteMarkdown(summary), renderFindings(findings)),
    "fix-loop-detected": ({ repeatedKey, findings }) => step_joinParagraphs(`The fixer is going in circles: ${(0,text_escape/* formatCode */.P_)(repeatedKey)} has blocked two rounds running.`, renderFindings(findings)),
    "fix-attempts-exhausted": ({ attemptCount, findings }) => step_joinParagraphs(`This is still not right, and the fixer has used its ${attemptCount} attempts.`, renderFindings(findings)),
    "dispute-upheld": (reason) => renderDisputes("The fixer and the reviewer disagree.", reason),
    "finding-unresolved": (reason) => renderDisputes("The fixer is going in circles: the same finding has blocked two rounds running.", reason),
    "base-merges-exhausted": ({ mergeCount, failures: { commands, base, findingId } }) => `${(0,excerpts/* formatListExcerpt */.xh)(commands)} still fails on ${BASE_NAMES[base]}, which was merged in ${mergeCount} times. Fix it there and comment \`/agent resume\`, or waive it with ${formatAcceptCommand(findingId)}.`,
};
const stepNotificationRenderers = {
    "plan-needs-approval": ({ owner, risk }) => `${(0,format/* formatMention */.C8)(owner)}The plan ${PLAN_RISKS[risk]}. Read it in this card's ledger, then add the label \`approved\` to have it built.`,
    "unpushed-work-expired": () => "The unpushed work of an earlier attempt was no longer stored, so it was done again. GitHub keeps it for the repository's artifact retention period, and at most 90 days.",
    "injections-reported": ({ owner, reports }) => step_joinParagraphs(`${(0,format/* formatMention */.C8)(owner)}An agent met what looks like planted instructions. Please have a look:`, reports.map((report) => `- ${(0,text_escape/* sanitizeInline */.nW)(report)}`).join("\n")),
    "usage-limit-reached": ({ credential, until, fallback }) => {
        const continuation = fallback ? `\`${fallback}\` takes over` : "goes on by itself then";
        return `\`${credential}\` has reached its usage limit, which resets at ${(0,format/* formatTime */.fU)(until)}. The work so far is kept, and ${continuation}.`;
    },
    "provider-overloaded": ({ error }) => step_joinParagraphs(formatOverload(error), "The card is paused. The work so far is kept, and goes on by itself."),
    "request-replies": ({ replies }) => step_joinParagraphs(...replies.map(({ status, text }) => step_joinParagraphs(REPLY_OPENINGS[status], (0,text_escape/* sanitizeMarkdown */.LO)(text)).trim())),
    "base-checks-failed": ({ owner, base, findings }) => step_joinParagraphs(`${(0,format/* formatMention */.C8)(owner)}A check fails on ${BASE_NAMES[base]} too, without this card's change, so no agent is asked to fix it.`, ...findings.map(renderFindingExcerpt), `Fix it on ${BASE_NAMES[base]}: the card then merges that in and is verified again, by itself. If the cause was outside the repository, comment \`/agent resume\` once it is gone. To go on without the check, comment ${formatAcceptCommand(findings[0]?.id)}.`),
    "default-branch-check-failed": ({ card, command }) => `The check ${(0,text_escape/* formatCode */.P_)(command)} fails on the default branch. #${card}, and any card that runs it, waits until it is fixed there.`,
};
const stepResultRenderers = {
    done: () => "done",
    planned: () => "planned",
    passed: () => "passed",
    split: ({ issueCount }) => `${issueCount} issues`,
    audited: ({ findingCount }) => `${findingCount} findings`,
    findings: ({ findingCount }) => (findingCount === 1 ? "1 finding" : `${findingCount} findings`),
    "finding-upheld": () => "finding upheld",
    "base-check-failed": () => "a check fails on the base too",
    superseded: () => "overtaken by a push",
    "has-migrations": () => "has migrations",
    unchanged: () => "changed nothing",
    "work-rejected": () => "refused",
    "needs-plan": () => "needs a new plan",
    "not-needed": () => "no change needed",
    asked: () => "asked",
    limited: () => "paused by a usage limit",
    "credential-rejected": () => "key refused",
    "provider-rejected": () => "rejected by the provider",
    overloaded: () => "provider overloaded",
    "budget-exhausted": () => "paused by the daily budget",
    failed: () => "failed",
    cancelled: () => "stopped",
    "result-rejected": () => "result rejected",
    "result-missing": () => "no result; charged the most that it can have spent",
};
const stepRejectionRenderers = {
    "finding-not-open": ({ findingId, openIds }) => `there is no open finding ${findingId}${openIds.length > 0 ? `; the open ones are ${openIds.join(", ")}` : ""}`,
    "finding-not-acceptable": ({ findingId }) => `finding ${findingId} is a failed command or a person's request, which cannot be overruled`,
    "finding-is-setup-failure": ({ findingId }) => `finding ${findingId} is \`setup\` or \`prepare\`, without which no check can run. Fix it on the default branch`,
};

;// CONCATENATED MODULE: ./build/compiled/render/reasons/input.js








const rejectionRenderers = {
    "permission-denied": ({ denial }) => renderPermissionDenial(denial),
    "unknown-move-actor": () => "GitHub kept no record of who moved the card. Please comment `/agent approve`",
    "unknown-change-requester": () => "GitHub kept no record of who moved the card. Please comment `/agent <what to change>`",
    "moved-by-status-sync": () => "GitHub moved the card to match the issue's status, as it does when someone is assigned. To hand the card to the agents, comment `/agent go`",
    "removed-after-command": () => "the card was moved away after it",
    "card-finished": () => "the card is finished. To start it again, move it to To-Do",
    "issue-closed": () => "the issue is closed. Reopen it first",
    "not-awaiting-approval": () => "the card is not awaiting approval. It will ask once its present commit is verified",
    "removed-during-approval": () => "the card was taken off the board at about the same time. Please approve again",
    "approval-too-early": () => "it was given before the present commit was ready. Please approve again",
    "manual-tests-pending": () => "its manual tests have not passed. Try them, and comment `/agent pass` or `/agent fail <what>`",
    "manual-test-too-early": () => "the card was not awaiting approval, so its present commit cannot have been tested yet",
    "nothing-to-stop": () => "the card has merged, so there is nothing left to stop",
    "deploy-has-begun": () => "the card has merged and its deploy has begun. `/agent revert` takes it back",
    "instruction-during-revert": () => "a revert is under way, and no agent works on it",
    "instruction-after-merge": () => "the card has merged. Open a new card, or take it back with `/agent revert`",
    "instruction-after-milestone-merge": () => "the card has merged into its milestone's branch. Add a card to the milestone instead",
    ...stepRejectionRenderers,
    ...branchRejectionRenderers,
};
const syntaxErrorRenderers = {
    "resembles-command": ({ usage }) => `Did you mean \`/agent ${usage}\`? An instruction needs a few more words, and \`/agent help\` lists the commands.`,
    "has-further-text": ({ command }) => `Did you mean to ${command}, or to give an instruction? To ${command}, comment \`/agent ${command}\` with nothing after it. For an instruction, begin with another word.`,
    "too-many-commands": ({ maxCount }) => `Write at most ${maxCount} commands in one comment, or put them in a code block.`,
    "continues-quotation": () => "Leave an empty line between the quotation and `/agent`.",
    "empty-command": () => "Write an instruction or an answer after `/agent`, or a command such as `/agent help`.",
    "incomplete-accept": () => "Give the finding's number and a reason: `/agent accept 3 the input is already checked`.",
    "incomplete-fail": () => "Say what failed: `/agent fail <what>`.",
};
const renderCommandSyntaxError = (error, repository) => renderVariant(syntaxErrorRenderers, error, repository);
const renderIntakeRejection = (cause) => `This card was not started: ${cause}. Someone with write access can read the card and comment \`/agent go\`.`;
const renderGitHubError = ({ message }) => `GitHub keeps refusing or failing:\n\n${quoteMarkdown(message)}\n\n${TRY_AGAIN}`;
const inputBlockReasonRenderers = {
    cancelled: ({ actor }) => `Cancelled by \`${actor}\`. Finished work is kept; \`/agent resume\` goes on from there.`,
    "intake-denied": ({ denial }) => renderIntakeRejection(renderPermissionDenial(denial)),
    "draft-author-unknown": () => renderIntakeRejection("it was a draft item, and nothing shows who wrote it"),
    "untrusted-text": () => renderIntakeRejection("some of its text is by someone who has no write access or may not hand cards over, and nothing shows that a maintainer has read it"),
    "intake-actor-unknown": () => renderIntakeRejection("GitHub kept no record of who moved it, and people without write access can set this column from the issue"),
    "github-error": renderGitHubError,
    "github-merge-error": renderGitHubError,
};
function renderManualTests({ manualTests, manualTestCount }) {
    if (manualTestCount === 0)
        return [];
    const lines = manualTests.map((test, index) => `${index + 1}. ${(0,text_escape/* sanitizeInline */.nW)(test)}`);
    const omittedCount = manualTestCount - manualTests.length;
    if (omittedCount > 0)
        lines.push(`\n…and ${omittedCount} more, in the pull request.`);
    return ["First test it by hand, and comment `/agent pass` or `/agent fail <what>`:", lines.join("\n")];
}
function renderApprovalRequest(request, { url }) {
    const { owner, pull, head, isMerged, inheritedFailures } = request;
    const status = isMerged
        ? "has merged, and waits for your approval to be deployed"
        : `is ready for your approval${head ? `, at ${(0,values/* formatShortSha */.qj)(head)}` : ""}`;
    const redBase = `CI is red, but ${(0,format/* formatCodeList */.bE)(inheritedFailures)} is red on the default branch too, so no agent was asked. It will not merge until CI is green.`;
    return [
        `${(0,format/* formatMention */.C8)(owner)}${url}/pull/${pull} ${status}.`,
        ...(inheritedFailures.length > 0 ? [redBase] : []),
        ...(request.ciNotice ? renderCiApprovalNotice(request.ciNotice) : []),
        ...renderManualTests(request),
        ...request.previews.map((preview) => `Preview: ${(0,text_escape/* sanitizeInline */.nW)(preview)}`),
        "Comment `/agent approve`, which acts at once, or drag the card to Approved. For changes, comment `/agent <what to change>`.",
    ].join("\n\n");
}
const HELP = `Write a command on a line of its own:

| Command | Does |
| --- | --- |
| \`/agent go\` | Hands the card over, or takes the defaults of open questions |
| \`/agent <instruction>\` | Asks for a change, or answers a question |
| \`/agent approve\` | Approves a card that awaits approval |
| \`/agent cancel\`, \`/agent stop\` | Stops the card and withdraws its approval. Finished work is kept |
| \`/agent resume\` | Goes on after a stop or a failure |
| \`/agent accept <finding> <why>\` | Overrules a finding |
| \`/agent pass\`, \`/agent fail <what>\` | Records the result of the manual tests |
| \`/agent revert\` | Takes back a card that has merged |
| \`/agent status\` | Says where the card is, and what it waits for |`;
const inputNotificationRenderers = {
    "approval-requested": renderApprovalRequest,
    "deploy-approval-withdrawn": () => "The approval to deploy is withdrawn. The change has merged, so later cards cannot ship without it: comment `/agent approve` to ship it, or `/agent revert` to take it back.",
    "approved-label-removed": ({ denial }) => `The \`approved\` label was taken off: ${denial ? renderPermissionDenial(denial) : "it was set before what it would now cover"}.`,
    "command-denied": ({ denial }) => `That command was not taken: ${renderPermissionDenial(denial)}.`,
    "command-rejected": ({ actor, rejection }, repository) => `${(0,format/* formatMention */.C8)(actor)}That command was not taken: ${renderVariant(rejectionRenderers, rejection, repository)}.`,
    "command-malformed": ({ actor, error }, repository) => `${(0,format/* formatMention */.C8)(actor)}That command was not taken. ${renderCommandSyntaxError(error, repository)}`,
    "help-reply": ({ actor }) => (0,format/* formatMention */.C8)(actor) + HELP,
    "move-rejected": ({ column, rejection }, repository) => `The move to ${column} does not count: ${renderVariant(rejectionRenderers, rejection, repository)}.`,
    "verified-card-moved-back": () => "This card is built and verified, so it went back. For changes, comment `/agent <what to change>`.",
    "revert-not-started": () => "The revert was not started, because the card was moved away.",
    "revert-cancelled": () => "The revert was not started, because it was cancelled.",
    "state-recovered": () => "This card's ledger was lost, with no copy left. It was rebuilt from the branch and the pull request, so the card needs approval again.",
    "state-too-new": () => "A newer release of Shipboard wrote this card's ledger, so this one leaves the card alone. Pin the workflows to that release again.",
};

;// CONCATENATED MODULE: ./build/compiled/render/reasons/index.js






const renderImported = ({ text }) => text;
const waitReasonRenderers = {
    imported: renderImported,
    ...stepWaitReasonRenderers,
    ...branchWaitReasonRenderers,
    ...deploymentWaitReasonRenderers,
};
/** Completes the sentence "Waits for …". */
const renderWaitReason = (reason, repository) => renderVariant(waitReasonRenderers, reason, repository);
const blockReasonRenderers = {
    imported: renderImported,
    ...inputBlockReasonRenderers,
    ...stepBlockReasonRenderers,
    ...branchBlockReasonRenderers,
    ...deploymentBlockReasonRenderers,
};
/** The cause, and then its remedy. */
const renderBlockReason = (reason, repository) => renderVariant(blockReasonRenderers, reason, repository);
const renderStepOutcome = (outcome, repository) => renderVariant({ imported: renderImported, ...stepResultRenderers }, outcome, repository);
const statusRenderers = {
    finished: ({ isReverted }) => (isReverted ? "Reverted." : "Finished."),
    removed: () => "Taken out of the pipeline. To go on, move it to To-Do or comment `/agent go`.",
    blocked: ({ reason }, repository) => renderBlockReason(reason, repository),
    cancelling: () => "Its run is being stopped.",
    running: ({ agents }) => `At work: ${agents.map(({ role, engine }) => `${role} (${engine})`).join(", ")}.`,
    waiting: ({ reason }, repository) => `Waits for ${renderWaitReason(reason, repository)}.`,
    advancing: () => "Moving on to its next step.",
    closed: () => "Stopped while its issue is closed.",
};
/** One sentence, except for a blocked card, whose whole reason is given. */
const renderCardStatus = (status, repository) => renderVariant(statusRenderers, status, repository);
const notificationRenderers = {
    imported: renderImported,
    "card-blocked": ({ owner, reason }, repository) => (0,format/* formatMention */.C8)(owner) + renderBlockReason(reason, repository),
    "status-reply": ({ actor, card }, repository) => {
        const mention = (0,format/* formatMention */.C8)(actor);
        if (!card)
            return `${mention}This card has not been handed over. To start it, move it to To-Do or comment \`/agent go\`.`;
        const pull = card.pull === null ? "" : ` Its pull request is #${card.pull}.`;
        const summary = `**${card.column ?? "Off the board"}**, ${(0,format/* formatUsd */.UK)(card.spentUsd)} spent.${pull}`;
        return `${mention}${summary}\n\n${renderCardStatus(card.status, repository)}`;
    },
    ...inputNotificationRenderers,
    ...stepNotificationRenderers,
    ...branchNotificationRenderers,
    ...deploymentNotificationRenderers,
};
const renderNotification = (notification, repository) => renderVariant(notificationRenderers, notification, repository);

;// CONCATENATED MODULE: ./build/compiled/render/card-status.js
// A card's status, as its ledger, the dashboard and `shipboard status` show it.





const card_status_MAX_REASON_LENGTH = 6_000;
/** Sixty rows of the dashboard share one comment, whose length GitHub limits. */
const MAX_SUMMARY_LENGTH = 140;
const BLOCK_HEADLINES = {
    untrusted: "Waits for someone with write access to read the card and comment `/agent go`.",
    question: "Waits for an answer: `/agent <your answer>`, or `/agent go` for the defaults.",
    failed: "Waits for a person.",
    "needs-person": "Waits for a person.",
    "rejected-credential": "Waits for a working key with credit.",
};
function getStatusText(cardState, isIssueOpen, repository) {
    const status = (0,card_queries/* getCardStatus */.vw)(cardState, isIssueOpen);
    if (status.kind !== "blocked")
        return { headline: renderCardStatus(status, repository), blockReason: null, commentUrl: null };
    const { reason, commentId } = status;
    return {
        headline: BLOCK_HEADLINES[(0,reasons/* getReasonCategory */.X2)(reason)],
        blockReason: renderBlockReason(reason, repository),
        commentUrl: commentId === null ? null : `${repository.url}/issues/${cardState.card}#issuecomment-${commentId}`,
    };
}
const formatCommentLink = (commentUrl) => commentUrl === null ? "" : ` [See the comment](${commentUrl}).`;
/** Removes the markers of block quotes, which mean nothing once the lines are joined. */
const removeQuoteMarkers = (markdown) => markdown.replace(/^> ?/gm, "");
/** One line, for a table's cell. */
function renderStatusLine({ headline, blockReason, commentUrl }) {
    if (blockReason === null)
        return headline;
    return `${headline} ${formatInline(removeQuoteMarkers(blockReason), MAX_SUMMARY_LENGTH)}${formatCommentLink(commentUrl)}`;
}
/** A reason above `MAX_REASON_LENGTH` is reduced to one line, because a cut could leave a code block open. */
const renderStatusSection = ({ headline, blockReason, commentUrl }) => joinParagraphs(headline + formatCommentLink(commentUrl), blockReason &&
    (blockReason.length <= card_status_MAX_REASON_LENGTH ? blockReason : formatInline(removeQuoteMarkers(blockReason))));

;// CONCATENATED MODULE: ./build/compiled/render/milestone.js



const MAX_NODE_COUNT = 60;
/** Mermaid has no escape that holds for every character, so a title keeps only the plain ones. */
const formatNodeLabel = (title) => title
    .replace(/[^\p{L}\p{N} .,'-]/gu, " ")
    .slice(0, 40)
    .trim();
function renderMilestone(state, observed, snapshot) {
    const issues = (0,hierarchy/* listMilestoneIssues */.j9)(observed);
    if (issues.length === 0)
        return "";
    const findCard = (number) => snapshot.cards.find(({ issue }) => issue.number === number);
    const isFinished = ({ number, open }) => !open || findCard(number)?.storedState?.phase.kind === "merged-to-milestone";
    const shown = issues.slice(0, MAX_NODE_COUNT);
    const nodes = shown.map((issue) => {
        const label = isFinished(issue) ? "✓" : (findCard(issue.number)?.storedState?.column ?? "Draft");
        return `  n${issue.number}["${issue.number} ${formatNodeLabel(issue.title)}<br>${label}"]`;
    });
    const isShown = (card) => shown.some(({ number }) => number === card);
    const edges = shown.flatMap(({ number, body }) => {
        // The links of a draft are not read, so those that the pipeline wrote stand in.
        const links = findCard(number)?.issue.blockedBy.flatMap((link) => link.number ?? []) ??
            state.children.find(({ card }) => card === number)?.blockers;
        const blockers = new Set([...(links ?? []), ...listDependencies({ body, blockedBy: [] })]);
        return [...blockers].filter(isShown).map((blocker) => `  n${blocker} --> n${number}`);
    });
    return joinParagraphs(`**${issues.filter(isFinished).length} of ${issues.length}** issues are in.`, ["```mermaid", "flowchart LR", ...nodes, ...edges.slice(0, 300), "```"].join("\n"));
}

;// CONCATENATED MODULE: ./build/compiled/render/models.js

// Forty history rows share one comment, whose length GitHub limits.
const MAX_MODELS_SHOWN = 4;
const MAX_NAME_LENGTH_SHOWN = 60;
const formatName = (name) => (0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(name, MAX_NAME_LENGTH_SHOWN));
const formatModels = (models) => models
    .slice(0, MAX_MODELS_SHOWN)
    .map(({ name, isFallback }) => `${formatName(name)}${isFallback ? " (took over after a refusal)" : ""}`)
    .join(", ");
/** Returns false if every one of `models` has a price. */
function formatUnpricedModels(models) {
    const names = [...new Set(models.filter(({ isPriced }) => !isPriced).map(({ name }) => name))];
    return (names.length > 0 &&
        `No price is known for ${names.slice(0, MAX_MODELS_SHOWN).map(formatName).join(", ")}, so its cost is a high ` +
            "estimate and limits are reached early. Add it under `prices` in the config.");
}

;// CONCATENATED MODULE: ./build/compiled/render/state-comment.js
// The card's comment, as people read it.









const formatDuration = (milliseconds) => milliseconds === 0 ? "" : (0,pretty_ms/* default */.A)(Math.max(milliseconds, 1000), { secondsDecimalDigits: 0 });
const WAKE_UP_HINT = "the pipeline next wakes up. Commenting `/agent status` wakes it";
/** The dispatcher does not stay for a distant deadline, so it can take effect late. */
function renderDeadlineNote({ waitReason, work }, { config }) {
    if (waitReason?.kind === "usage-limit-reset" || waitReason?.kind === "provider-overload")
        return `If that is more than 15 minutes away, the card goes on afterwards, when ${WAKE_UP_HINT}.`;
    if (waitReason?.kind !== "commit-ci" || !work.ci || !config.ci)
        return null;
    return `CI has until ${(0,format/* formatTime */.fU)(work.ci.since + config.ci.finishWithin)}. If it still runs then, the card is blocked when ${WAKE_UP_HINT}.`;
}
function renderStateComment(cardState, observed, snapshot) {
    const { repository } = snapshot;
    const { order, history, spent, work, plan, findings } = cardState;
    const formatLogLink = (run) => (run === null ? "" : `[log](${repository.url}/actions/runs/${run})`);
    const rows = history.map((row) => [
        row.step,
        renderStepOutcome(row.outcome, repository),
        formatModels(row.models),
        formatDuration(row.milliseconds),
        (0,format/* formatUsd */.UK)(row.usd),
        formatLogLink(row.run),
    ]);
    if (order)
        rows.push([order.step, "running", "", "", "", formatLogLink(order.run)]);
    const pulls = new Set([...cardState.merges.map(({ pull }) => pull), ...(work.pull === null ? [] : [work.pull])]);
    const openFindings = findings.map(({ id, origin, file, text }) => `**${id}** (${formatInline(file ?? origin, 100)}): ${formatInline(text.slice(-300))}`);
    const isPlanAwaitingApproval = cardState.waitReason?.kind === "plan-approval";
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    return joinParagraphs(`### Shipboard: ${cardState.column ?? "off the board"}`, renderStatusSection(getStatusText(cardState, observed.issue.open, repository)), renderDeadlineNote(cardState, snapshot), milestone && renderMilestone(milestone, observed, snapshot), rows.length > 0 && renderTable(["Step", "Result", "Model", "Time", "Cost", "Run"], rows), [
        `Spent ${(0,format/* formatUsd */.UK)(spent.usd)}, ${(0,format/* formatCount */.B4)(spent.tokens)} tokens`,
        ...[...pulls].map((pull) => `pull request #${pull}`),
    ].join(" · "), formatUnpricedModels(history.flatMap(({ models }) => models)), openFindings.length > 0 && renderDetails("Open findings", renderList(truncateList(openFindings, 4_000))), plan && !milestone && renderDetails("Plan", renderPlan(plan), isPlanAwaitingApproval));
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/branch.js




/** A milestone's branch holds many cards, each within the limits. */
function getDiffLimits({ config }, cardState) {
    const cards = cardState && (0,card_queries/* getMilestone */.PQ)(cardState) ? answers/* MAX_ISSUE_COUNT */.BK : 1;
    return { files: config.limits.diffFiles * cards, lines: config.limits.diffLines * cards };
}
const readTree = async ({ mirror }, commit) => (await mirror.readCommit(commit)).tree;
/** Merges like git, but keeps both sides of a changelog file to which each only added entries. */
async function mergeWithUnion({ mirror }, ours, theirs) {
    const merged = { ...(await mirror.merge(ours, theirs)), isUnionMerged: false };
    if (merged.conflicts.length === 0 || !merged.conflicts.every((path) => changelog_files/* growingRecords */.Mh.includes(path)))
        return merged;
    const files = {};
    const commits = [(await mirror.findMergeBase(ours, theirs)) ?? ours, ours, theirs];
    const trees = await Promise.all(commits.map(async (commit) => (await mirror.readCommit(commit)).tree));
    for (const path of merged.conflicts) {
        const [before, ...sides] = await Promise.all(trees.map((tree) => mirror.readFile(tree, path)));
        if (!sides.every((side) => side !== null && (0,changelog_files/* hasOnlyAdditions */.KL)(before ?? "", side)))
            return merged;
        const text = (0,changelog_files/* mergeBothSides */.MT)((await mirror.readFile(merged.tree, path)) ?? "");
        if (text === null)
            return merged;
        files[path] = text;
    }
    return { tree: await mirror.withFiles(merged.tree, files), conflicts: [], isUnionMerged: true };
}
async function isOnlyUpdated(dispatcher, readContext, cardState, head) {
    const { mirror } = dispatcher;
    const storedHead = cardState.work.head;
    if (storedHead === null || storedHead === head)
        return false;
    const { tree, parents } = await mirror.readCommit(head);
    if (tree === (await readTree(dispatcher, storedHead))) {
        // With another merge base, the same tree would undo what the base has gained.
        const [storedFork, fork] = await Promise.all([storedHead, head].map((commit) => mirror.findMergeBase(commit, readContext.tip)));
        if (storedFork === fork)
            return true;
    }
    const [first, second] = parents;
    if (first !== storedHead || parents.length > 2)
        return false;
    if (second) {
        const merged = (await mirror.containsCommit(readContext.tip, second)) && (await mergeWithUnion(dispatcher, storedHead, second));
        return merged && merged.conflicts.length === 0 && merged.tree === tree;
    }
    const diff = await mirror.diff(await readTree(dispatcher, storedHead), tree, getDiffLimits(readContext));
    const isTicketDoc = ({ path, mode, status }) => isOwnTicketDoc(path, cardState, readContext.config) && mode === "100644" && status !== "deleted";
    return diff.kind === "changes" && diff.changes.length > 0 && diff.changes.every(isTicketDoc);
}
async function readRestoration(dispatcher, { work }, head, forkTree) {
    const { restart } = work.ciState;
    if (restart === null || restart.from !== work.head)
        return null;
    const { tree, parents } = await dispatcher.mirror.readCommit(head);
    const isRewound = tree === forkTree && parents.length === 1 && parents[0] === restart.from;
    return isRewound ? { tree: restart.tree, parents: [head] } : null;
}
async function readBranch(dispatcher, readContext, cardState, head) {
    const { mirror, cache } = dispatcher;
    const { tip } = readContext;
    const key = [head, tip, cardState.work.head === head ? "" : cardState.work.head].join();
    const cached = cache.branches.get(cardState.card);
    if (cached?.key === key)
        return cached.snapshot;
    const fork = await mirror.findMergeBase(head, tip);
    if (fork === null)
        throw new Error(`The branch ${cardState.work.branch} shares no history with the default branch.`);
    const [forkTree, tree] = await Promise.all([readTree(dispatcher, fork), readTree(dispatcher, head)]);
    const [diff, merged, onlyUpdated, restoration] = await Promise.all([
        mirror.diff(forkTree, tree, getDiffLimits(readContext, cardState)),
        fork === tip ? null : mergeWithUnion(dispatcher, head, tip),
        isOnlyUpdated(dispatcher, readContext, cardState, head),
        readRestoration(dispatcher, cardState, head, forkTree),
    ]);
    const update = merged && { ...merged, parents: [head, tip] };
    const observed = { head, tree, fork, forkTree, diff, onlyUpdated, restoration, update };
    cache.branches.set(cardState.card, { key, snapshot: observed });
    return observed;
}
/** Computes the revert of the card's merges, newest first. `head` is the revert branch's head, if it exists. */
async function readRevert(dispatcher, readContext, cardState, head) {
    const { mirror } = dispatcher;
    const [pushedOnto] = head === null ? [] : (await mirror.readCommit(head)).parents;
    const base = pushedOnto && (await mirror.containsCommit(readContext.tip, pushedOnto)) ? pushedOnto : readContext.tip;
    let onto = base;
    for (const merge of cardState.merges.toReversed()) {
        // Whatever the merge method was, the card's change runs from where its branch forked to its head.
        const [before = merge.sha] = (await mirror.readCommit(merge.sha)).parents;
        const { tree, conflicts } = await mirror.revert(onto, (await mirror.findMergeBase(before, merge.head)) ?? before, merge.head);
        if (conflicts.length > 0)
            return { kind: "conflicts", paths: conflicts };
        onto = await mirror.createCommit({ tree, parents: [onto], message: "revert", at: merge.at });
    }
    const tree = await readTree(dispatcher, onto);
    if (head === null)
        return tree === (await readTree(dispatcher, base))
            ? { kind: "needless" }
            : { kind: "ready", tree, parents: [base] };
    if (base !== pushedOnto || tree !== (await readTree(dispatcher, head))) {
        throw new Error(`The branch ${cardState.work.branch} holds something other than the revert. Delete it.`);
    }
    return { kind: "pushed" };
}

// EXTERNAL MODULE: ./build/compiled/workflows/expected-runs.js
var expected_runs = __webpack_require__(61254);
// EXTERNAL MODULE: ./build/compiled/workflows/exposure.js + 1 modules
var exposure = __webpack_require__(24176);
// EXTERNAL MODULE: ./build/compiled/workflows/workflow.js
var workflow = __webpack_require__(55890);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/workflows.js


/** Leaves out Shipboard's own workflows. */
function readWorkflowFiles({ mirror, cache, clock }, tree) {
    const { workflows, parsedWorkflows } = cache.ci;
    return workflows.get(tree, async () => [...(await mirror.readDirectory(tree, domain_names/* WORKFLOWS */.v1))]
        .filter(([path]) => (0,workflow/* isWorkflowFile */.Kr)(path) && !(0,workflow/* isShipboardWorkflow */.C2)({ file: path.slice(domain_names/* WORKFLOWS */.v1.length + 1) }))
        .map(([path, text]) => {
        const key = `${path}\n${text}`;
        const parsed = parsedWorkflows.get(key) ?? (0,workflow/* parseWorkflow */.hM)(path, text);
        parsedWorkflows.set(key, parsed);
        return parsed;
    }), { now: clock.now() });
}
const readWorkflows = async (dispatcher, tree) => (await readWorkflowFiles(dispatcher, tree)).filter(workflow/* isReadable */.hS);
const getRepositoryContext = ({ repository, identity }) => ({
    fullName: repository.fullName,
    defaultBranch: repository.defaultBranch,
    actor: identity,
});

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/commit-ci.js
// The checks of a commit, with those that are expected of it.





const NO_RUNS = { runs: [], wholeDiffWorkflows: [], isPathFiltered: false };
const getAnalysisContext = (readContext) => ({
    repository: getRepositoryContext(readContext),
    ignore: readContext.config.ci?.ignore ?? [],
});
async function listCommitPaths(dispatcher, sha) {
    const { tree, parents } = await dispatcher.mirror.readCommit(sha);
    return parents[0] ? dispatcher.mirror.listChangedPaths(await readTree(dispatcher, parents[0]), tree) : [];
}
async function computePullRuns(dispatcher, context, { sha, branch, base }) {
    const { mirror } = dispatcher;
    const [tree, fork] = await Promise.all([readTree(dispatcher, sha), mirror.findMergeBase(sha, base.tip)]);
    const mergedTree = fork === null || fork === base.tip ? tree : (await mirror.merge(sha, base.tip)).tree;
    const [headWorkflows, mergedWorkflows, pullPaths, commitPaths] = await Promise.all([
        readWorkflows(dispatcher, tree),
        readWorkflows(dispatcher, mergedTree),
        readTree(dispatcher, fork ?? base.tip).then((forkTree) => mirror.listChangedPaths(forkTree, tree)),
        listCommitPaths(dispatcher, sha),
    ]);
    const head = { branch, baseBranch: base.branch, headWorkflows, mergedWorkflows, pullPaths, commitPaths };
    return (0,expected_runs/* findPullRuns */.L)(head, context);
}
/** Asks which workflows are disabled only if an expected one has no run. */
async function removeDisabledWorkflows(dispatcher, expected, checks) {
    const { runs, wholeDiffWorkflows } = expected;
    const isComplete = runs.every((run) => (0,ci_status/* hasRun */.gb)(checks, run)) &&
        wholeDiffWorkflows.every((workflow) => (0,ci_status/* hasRun */.gb)(checks, { workflow, event: "push" }));
    if (isComplete)
        return expected;
    const disabled = await dispatcher.cache.ci.disabledWorkflows.get("", () => dispatcher.github.listDisabledWorkflows(), { now: dispatcher.clock.now() });
    return {
        ...expected,
        runs: runs.filter(({ workflow }) => !disabled.includes(workflow)),
        wholeDiffWorkflows: wholeDiffWorkflows.filter((workflow) => !disabled.includes(workflow)),
    };
}
async function readRuns(dispatcher, readContext, sha, key, compute) {
    if (readContext.config.ci === null)
        return { checks: [], expected: NO_RUNS };
    const context = getAnalysisContext(readContext);
    const [checks, expected] = await Promise.all([
        dispatcher.github.listChecks(sha),
        dispatcher.cache.ci.expectedRuns.get(JSON.stringify([key, context]), () => compute(context), {
            now: readContext.now,
        }),
    ]);
    return { checks, expected: await removeDisabledWorkflows(dispatcher, expected, checks) };
}
/** For the head of a card's or a batch's pull request. */
async function readPullCi(dispatcher, readContext, commit) {
    const { sha, branch } = commit;
    // A milestone's branch is too new to have a history of its own.
    const { defaultBranch } = readContext.repository;
    const [{ checks, expected }, externalChecks] = await Promise.all([
        readRuns(dispatcher, readContext, sha, commit, (context) => computePullRuns(dispatcher, context, commit)),
        readContext.config.ci
            ? dispatcher.cache.ci.recentExternalChecks.get(defaultBranch, () => dispatcher.github.listRecentExternalChecks(defaultBranch), { now: readContext.now })
            : [],
    ]);
    return { sha, branch, isTip: true, checks, expected: { ...expected, externalChecks } };
}
/** For a commit of the default branch. */
async function readBranchCi(dispatcher, readContext, sha) {
    const branch = readContext.repository.defaultBranch;
    const { checks, expected } = await readRuns(dispatcher, readContext, sha, { sha }, async (context) => {
        const [workflows, paths] = await Promise.all([
            readWorkflows(dispatcher, await readTree(dispatcher, sha)),
            listCommitPaths(dispatcher, sha),
        ]);
        return (0,expected_runs/* findBranchRuns */.O)(workflows, { branch, cardBranch: exposure/* CARD_BRANCH */.sv, paths }, context);
    });
    return { sha, branch, isTip: sha === readContext.tip, checks, expected: { ...expected, externalChecks: [] } };
}

// EXTERNAL MODULE: ./build/compiled/domain/ci.js
var ci = __webpack_require__(62527);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/exposures.js








async function computeExposures(dispatcher, readContext, cardState, candidate) {
    const { branch, tree, headTree, fork, mergedTree } = candidate;
    const parent = (0,card_queries/* getParentBranch */.pj)(cardState);
    const [ownFiles, mergedFiles, paths, ...otherPaths] = await Promise.all([
        readWorkflowFiles(dispatcher, tree),
        readWorkflowFiles(dispatcher, mergedTree),
        readTree(dispatcher, fork).then((forkTree) => dispatcher.mirror.listChangedPaths(forkTree, tree)),
        dispatcher.mirror.listChangedPaths(headTree, tree),
        dispatcher.mirror.listChangedPaths(headTree, mergedTree),
    ]);
    const [own, merged] = [ownFiles.filter(workflow/* isReadable */.hS), mergedFiles.filter(workflow/* isReadable */.hS)];
    const unreadable = [...ownFiles, ...mergedFiles].flatMap((file) => (0,workflow/* isReadable */.hS)(file) ? [] : (0,exposure/* findUnreadableExposures */.L3)(file));
    const pushPaths = [...paths, ...otherPaths.flat()];
    // `pull_request` runs take their workflow files from the merge, and `push` runs from the branch.
    const changesWorkflows = paths.some((path) => path.startsWith(`${domain_names/* WORKFLOWS */.v1}/`));
    const onBranch = own.map((workflow) => changesWorkflows ? workflow : { ...workflow, on: omitPullTriggers(workflow.on) });
    const repository = getRepositoryContext(readContext);
    const mergesBeforeApproval = readContext.config.approve === "before-deploy";
    const pulls = parent
        ? // A merge into a milestone's branch is a push to it, and updates the milestone's own pull request.
            [{ branch, baseBranch: parent.branch, paths, pushPaths, mergesBeforeApproval: true }, { branch: parent.branch }]
        : [{ branch, ...((0,card_queries/* getMilestone */.PQ)(cardState) ? {} : { paths, pushPaths }), mergesBeforeApproval }];
    const findAllExposures = (defaultToken) => pulls
        .map((pull) => ({ repository, defaultToken, mergesBeforeApproval: false, ...pull }))
        .flatMap((options) => [
        ...(0,exposure/* findExposures */.ID)(merged, options),
        ...(0,exposure/* findExposures */.ID)(onBranch, options).filter(({ stage }) => changesWorkflows || stage === "branch"),
    ])
        .filter(({ stage }) => stage !== "unholdable")
        .concat(unreadable);
    const worstCase = findAllExposures("write");
    if (!worstCase.some(({ name }) => name === "GITHUB_TOKEN"))
        return worstCase;
    const permission = await dispatcher.cache.ci.defaultToken.get("", () => dispatcher.github.getDefaultTokenPermission(), { now: readContext.now });
    return permission === "read" ? findAllExposures(permission) : worstCase;
}
const omitPullTriggers = ({ pull_request: _, ...others }) => others;
/** Returns what would hold the card's CI: the exposures of its next push, or else of its head. */
async function readExposures(dispatcher, readContext, cardState, branchSnapshot, order) {
    const { branch } = cardState.work;
    const pushPlan = order?.result?.kind === "read" ? order.result.work?.pushPlan : undefined;
    const draft = pushPlan?.kind === "ready" ? pushPlan : null;
    const tree = draft?.tree ?? branchSnapshot?.tree;
    const fork = branchSnapshot?.fork ?? draft?.parents[0];
    if (branch === null || tree === undefined || fork === undefined)
        return [];
    const update = branchSnapshot?.update;
    const hasCleanMerge = branchSnapshot !== null && !update?.conflicts.length;
    const mergedTree = hasCleanMerge
        ? (update?.tree ?? branchSnapshot.tree)
        : await readTree(dispatcher, (0,hierarchy/* getBase */.W1)(cardState, readContext).tip);
    const candidate = { branch, tree, headTree: branchSnapshot?.tree ?? tree, fork, mergedTree };
    const key = JSON.stringify([candidate, (0,card_queries/* getParentBranch */.pj)(cardState), readContext.config.approve]);
    const exposures = await dispatcher.cache.ci.exposures.get(key, () => computeExposures(dispatcher, readContext, cardState, candidate), { now: readContext.now });
    return (0,ci/* removeAllowedExposures */.n)(exposures, readContext.config.ci?.allowedSecrets ?? []);
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/ci.js







const ci_MAX_LOG_COUNT = 5;
const MIN_IDLE_TTL_MS = 20 * values/* SECOND */.Z2;
/** Keeps the reads for waiting cards near 60 requests a minute, whatever their number. */
const IDLE_TTL_PER_CARD_MS = 3 * values/* SECOND */.Z2;
/** A milestone's branch usually has no CI of its own, and inherits the failures of the default branch that it merges. */
async function readBaseChecks({ github }, { tip, repository }, base) {
    const checks = (0,ci_status/* selectCiChecks */.MJ)(await github.listChecks(base.tip), base.branch);
    if (checks.length > 0 || base.branch === repository.defaultBranch)
        return checks;
    return (0,ci_status/* selectCiChecks */.MJ)(await github.listChecks(tip), repository.defaultBranch);
}
async function readCi(dispatcher, readContext, cardState, commit, isIdle) {
    const { github, cache } = dispatcher;
    const { base, sha, branch } = commit;
    const ci = await readPullCi(dispatcher, readContext, commit);
    const checks = (0,ci_status/* selectCiChecks */.MJ)(ci.checks, branch);
    const failed = checks.filter(({ state }) => state === "failed");
    const isRunning = checks.some(({ state, job }) => state === "pending" && job !== null);
    const needsLogs = cardState.work.ci?.retried && (0,card_queries/* getBlock */.gd)(cardState) === null;
    const jobIds = needsLogs ? failed.flatMap(({ job }) => job?.id ?? []).slice(0, ci_MAX_LOG_COUNT) : [];
    const [baseChecks, logs, previews] = await Promise.all([
        failed.length > 0 ? readBaseChecks(dispatcher, readContext, base) : [],
        Promise.all(jobIds.map(async (id) => [id, await cache.jobLogs.get(id, () => github.getJobLog(id))])),
        cardState.phase.kind === "merging" || isIdle || (isRunning && !readContext.config.ci?.ignore.length)
            ? []
            : github.listPreviewUrls(sha),
    ]);
    return { ...ci, isIdle, onDefaultBranch: baseChecks, logs: new Map(logs), previews };
}
function readWatchedCi(dispatcher, readContext, cardState, reads) {
    const { work, phase, order, card } = cardState;
    const isBlocked = (0,card_queries/* getBlock */.gd)(cardState) !== null;
    const { mergedHead, branch, pull } = reads;
    const isActive = !isBlocked &&
        (phase.kind === "awaiting-ci" ||
            phase.kind === "merging" ||
            (order?.step === "verify" && Boolean(reads.order?.result)));
    const isWaitingForPerson = isBlocked ? getCiBlock(cardState) !== null : phase.kind === "awaiting-approval";
    const isIdle = mergedHead === null && !isActive && isWaitingForPerson && !(0,card_queries/* isRemoved */.RX)(cardState) && pull?.state === "open";
    const sha = mergedHead ?? (isActive || isIdle ? branch?.head : undefined);
    if (!sha || work.branch === null)
        return null;
    const commit = { sha, branch: work.branch, base: (0,hierarchy/* getBase */.W1)(cardState, readContext) };
    const read = () => readCi(dispatcher, readContext, cardState, commit, isIdle);
    if (!isIdle)
        return dispatcher.cache.cards.readCi(card, sha, readContext.now, read);
    const ttlMs = Math.max(MIN_IDLE_TTL_MS, dispatcher.cache.lastReadCards.length * IDLE_TTL_PER_CARD_MS);
    return dispatcher.cache.ci.idleCards.get(`${sha} ${cardState.revision}`, read, { now: readContext.now, ttlMs });
}
async function readCardCi(dispatcher, readContext, cardState, reads) {
    const [ci, exposures] = await Promise.all([
        readWatchedCi(dispatcher, readContext, cardState, reads),
        readExposures(dispatcher, readContext, cardState, reads.branch, reads.order),
    ]);
    return { ci, exposures };
}

// EXTERNAL MODULE: ./build/compiled/domain/spend-marker.js
var spend_marker = __webpack_require__(35566);
// EXTERNAL MODULE: ./build/compiled/github/artifacts.js
var github_artifacts = __webpack_require__(4047);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/artifacts.js


async function uploadData(dispatcher, name, data, retentionDays, extraFiles = {}) {
    // A name can be used only once in a run.
    if (dispatcher.writeLog.uploadedArtifacts.has(name))
        return;
    await dispatcher.artifacts.upload(name, { ...extraFiles, [domain_names/* artifactFiles */.uN.data]: Buffer.from(JSON.stringify(data)) }, retentionDays);
    dispatcher.writeLog.uploadedArtifacts.add(name);
}
function parseData(files, schema) {
    try {
        return schema.parse(JSON.parse(new TextDecoder().decode(files[domain_names/* artifactFiles */.uN.data])));
    }
    catch (cause) {
        throw new github_artifacts/* InvalidArtifactError */.S(`its ${domain_names/* artifactFiles */.uN.data} is missing, or not in the expected format`, { cause });
    }
}
/** Returns null if `artifact` has expired or fails validation. */
async function downloadData(dispatcher, artifact, schema) {
    try {
        const files = await dispatcher.artifacts.download(artifact.id, [domain_names/* artifactFiles */.uN.data]);
        return files && parseData(files, schema);
    }
    catch (error) {
        if (error instanceof github_artifacts/* InvalidArtifactError */.S)
            return null;
        throw error;
    }
}
/** An artifact's name proves nothing, because any run can use it. */
const isFromDispatcher = ({ cache, github }, { run }) => cache.dispatcherRuns.get(run, async () => (await github.getRun(run))?.workflow === "dispatch");
async function isUploaded(dispatcher, listed, name) {
    if (dispatcher.writeLog.uploadedArtifacts.has(name))
        return true;
    const named = listed.filter((artifact) => artifact.name === name);
    return (await Promise.all(named.map((artifact) => isFromDispatcher(dispatcher, artifact)))).includes(true);
}

// EXTERNAL MODULE: ./build/compiled/formats/index.js + 21 modules
var formats = __webpack_require__(77068);
// EXTERNAL MODULE: ./build/compiled/gates/conflicts.js
var conflicts = __webpack_require__(86398);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/result.js










const getStartCommit = (order) => order.head ?? order.base;
async function inspectWork(dispatcher, readContext, order, commit) {
    const { mirror } = dispatcher;
    const tree = await readTree(dispatcher, commit);
    // Changes from git's automatic merge are not attributed to the agent.
    const given = order.merge
        ? await mirror.merge(getStartCommit(order), order.base)
        : { tree: await readTree(dispatcher, getStartCommit(order)), conflicts: [] };
    const diff = await mirror.diff(given.tree, tree, getDiffLimits(readContext));
    const fullDiff = order.merge
        ? await mirror.diff(await readTree(dispatcher, order.base), tree, { files: 20_000, lines: 500_000 })
        : null;
    const marked = fullDiff?.kind === "changes" ? (0,conflicts/* listConflictMarkerPaths */.J)(fullDiff.changes) : [];
    return {
        diff: fullDiff?.kind === "too-large" ? fullDiff : diff,
        secrets: diff.kind === "changes" ? await mirror.findSecrets(diff.changes) : [],
        conflicts: given.conflicts,
        unresolved: marked.filter((path) => given.conflicts.includes(path)),
    };
}
/** Reads only `usage`, which the key proxy metered, from a result that is rejected as a whole. */
function findUsage(files, card, order) {
    try {
        return parseData(files, schemas/* object */.Ikc({ card: schemas/* literal */.euz(card), order: schemas/* literal */.euz(order.number), usage: agents/* Usage */._U })).usage;
    }
    catch {
        return null;
    }
}
async function downloadResult(dispatcher, readContext, card, order, artifact) {
    let files = null;
    try {
        files = await dispatcher.artifacts.download(artifact, [domain_names/* artifactFiles */.uN.data, domain_names/* artifactFiles */.uN.bundle]);
        if (!files)
            throw new github_artifacts/* InvalidArtifactError */.S("it has expired");
        const result = parseData(files, formats/* StoredResult */.$O);
        if (result.card !== card || result.order !== order.number)
            throw new github_artifacts/* InvalidArtifactError */.S("it belongs to another order");
        if (result.work === null || !registry/* steps */.Ci[order.step].createsCommit)
            return { kind: "read", artifact, result, work: null };
        try {
            const bundle = files[domain_names/* artifactFiles */.uN.bundle];
            if (!bundle)
                throw new mirror/* InvalidBundleError */.c("its bundle is missing");
            const parents = order.merge ? [getStartCommit(order), order.base] : [getStartCommit(order)];
            await dispatcher.mirror.unbundle(bundle, result.work, parents);
        }
        catch (error) {
            // A question or a usage limit remains valid without the unfinished work.
            if (result.outcome.kind === "built" || !(error instanceof mirror/* InvalidBundleError */.c))
                throw error;
            return { kind: "read", artifact, result, work: null };
        }
        return { kind: "read", artifact, result, work: await inspectWork(dispatcher, readContext, order, result.work) };
    }
    catch (error) {
        if (error instanceof github_artifacts/* InvalidArtifactError */.S || error instanceof mirror/* InvalidBundleError */.c)
            return { kind: "unreadable", artifact, reason: error.message, usage: files && findUsage(files, card, order) };
        throw error;
    }
}
/** Uses only the tree of `work`. The dispatcher creates the commit, so the agent controls no message or parent. */
async function planPush(dispatcher, order, work, present) {
    const { mirror } = dispatcher;
    const { tree, parents } = await mirror.readCommit(work);
    if (present === order.head)
        return { kind: "ready", tree, parents };
    // Merging after a force push would restore what a person removed.
    if (present === null || !(await mirror.containsCommit(present, getStartCommit(order))))
        return { kind: "conflict" };
    const merged = await mirror.merge(present, work);
    if (merged.conflicts.length > 0)
        return { kind: "conflict" };
    const lacksBase = order.merge && !(await mirror.containsCommit(present, order.base));
    if (!lacksBase && merged.tree === (await readTree(dispatcher, present)))
        return { kind: "pushed" };
    return { kind: "ready", tree: merged.tree, parents: lacksBase ? [present, order.base] : [present] };
}
async function readResult(dispatcher, readContext, card, order, artifact, head) {
    const cached = dispatcher.cache.results.get(card);
    const read = cached?.artifact === artifact.id ? cached : await downloadResult(dispatcher, readContext, card, order, artifact.id);
    dispatcher.cache.results.set(card, read);
    if (read.kind === "unreadable")
        return read;
    const { work, result } = read;
    return {
        ...read,
        work: work && result.work && { ...work, pushPlan: await planPush(dispatcher, order, result.work, head) },
    };
}
/** Fetches `commit` from a result's bundle, for a job that did not process that result. */
async function fetchUnpushedCommit({ artifacts, mirror, cache }, artifact, commit, parent) {
    await cache.unbundled.get(artifact, async () => {
        const bundle = (await artifacts.download(artifact, [domain_names/* artifactFiles */.uN.bundle]))?.[domain_names/* artifactFiles */.uN.bundle];
        if (!bundle)
            throw new github_artifacts/* InvalidArtifactError */.S("The dry run's commit has expired.");
        await mirror.unbundle(bundle, commit, [parent]);
    });
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/order.js






/** With more active orders than this, one list of runs costs less than a read of each. */
const MAX_SINGLE_RUN_READS = 3;
const RUN_VISIBILITY_TIMEOUT_MS = 2 * values/* MINUTE */.pY;
/** A new run may not be readable yet. It is reported as queued until `RUN_VISIBILITY_TIMEOUT_MS` has passed. */
async function readStartedRun(dispatcher, id, started) {
    const run = await dispatcher.github.getRun(id);
    if (run || dispatcher.clock.now() > started.at + RUN_VISIBILITY_TIMEOUT_MS)
        return run;
    const { workflow, title, at } = started;
    const queued = {
        id,
        workflow,
        title,
        event: "workflow_dispatch",
        actor: "ghost",
        attempt: 1,
        state: "queued",
        conclusion: null,
        createdAt: at,
        updatedAt: at,
    };
    return queued;
}
async function findRun(dispatcher, readContext, card, order) {
    const title = domain_names/* runTitles */.p8.card(card, order.number);
    // After a crash a lagging list can hide the first run, and a second is started. The one that claims the order counts.
    for (const claim of readContext.artifacts.filter(({ name }) => name === domain_names/* artifactNames */.jh.claim(card, order.number))) {
        const claimant = claim.run === order.run ? null : await dispatcher.github.getRun(claim.run);
        if (claimant?.workflow === "card" && claimant.title === title && claimant.createdAt > order.at - values/* MINUTE */.pY)
            return claimant;
    }
    const id = order.run ?? dispatcher.writeLog.startedRuns.get(domain_names/* artifactNames */.jh.order(card, order.number));
    if (id !== undefined &&
        dispatcher.cache.cardStates
            .values()
            .filter(({ state }) => state.order)
            .toArray().length > MAX_SINGLE_RUN_READS) {
        // A stale list only adds delay. A run that it shows as ended is read individually, because it may have been rerun.
        const listed = (await readContext.listCardRuns()).find((run) => run.id === id);
        if (listed && listed.state !== "ended")
            return listed;
    }
    if (id !== undefined)
        return readStartedRun(dispatcher, id, { workflow: "card", title, at: order.at });
    const runs = await readContext.listCardRuns();
    return runs.findLast((run) => run.title === title && run.createdAt > order.at - values/* MINUTE */.pY) ?? null;
}
async function readOrder(dispatcher, readContext, { card }, order, head) {
    // Prefetches the mirror's trees and loads the secret scanner. A failure recurs with the result, and is reported then.
    const start = order.head ?? order.base;
    if (registry/* steps */.Ci[order.step].createsCommit)
        Promise.all([dispatcher.mirror.listChangedPaths(start, start), dispatcher.mirror.findSecrets([])]).catch(() => { });
    const [run, uploaded] = await Promise.all([
        findRun(dispatcher, readContext, card, order),
        isUploaded(dispatcher, readContext.artifacts, domain_names/* artifactNames */.jh.order(card, order.number)),
    ]);
    const name = domain_names/* artifactNames */.jh.result(card, order.number);
    let own = readContext.artifacts.filter((artifact) => artifact.run === run?.id);
    // The list was read before the run was, so the result may have come in between.
    if (run?.state === "ended" && !own.some((artifact) => artifact.name === name))
        own = await dispatcher.artifacts.list({ run: run.id });
    const result = own.find((artifact) => artifact.name === name);
    return {
        run,
        uploaded,
        claimed: own.some((artifact) => artifact.name === domain_names/* artifactNames */.jh.claim(card, order.number)),
        spendBoundUsd: (0,spend_marker/* getSpendBoundUsd */.jp)(own.map((artifact) => artifact.name), card, order.number),
        result: result ? await readResult(dispatcher, readContext, card, order, result, head) : null,
    };
}
async function isWarm({ github, cache }, { now, config, listCardRuns }, { order, lastRun, changedAt }) {
    if (order !== null || lastRun === null || now > changedAt + config.work.warmWait)
        return false;
    // A stale list is harmless: an order that no runner claims is reissued without counting as a failure.
    const run = cache.cards.isCachingEnabled
        ? (await listCardRuns()).find(({ id }) => id === lastRun)
        : await github.getRun(lastRun);
    return run?.state === "running";
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/ticket-docs.js





async function readTicketDocs(dispatcher, { config, repository }, cardState, head) {
    if (cardState.work.verified === null || cardState.phase.kind === "step")
        return null;
    const digests = getUnwrittenTicketDocDigests(cardState, config);
    if (Object.keys(digests).length === 0)
        return null;
    const before = await readTree(dispatcher, head);
    const docs = renderTicketDocs(cardState, config, (outcome) => renderStepOutcome(outcome, repository));
    const files = Object.fromEntries(Object.entries(docs).filter(([path]) => path in digests));
    const entry = files[changelog_files/* PROGRESS */.Gd];
    if (entry !== undefined) {
        const record = await dispatcher.mirror.readFile(before, changelog_files/* PROGRESS */.Gd);
        // A progress file that is missing, or too large to read, is left unchanged.
        if (record === null || record.includes(entry))
            return { of: (0,digest/* computeDigest */.M)(digests), commit: null };
        files[changelog_files/* PROGRESS */.Gd] = `${record.trimEnd()}\n\n${entry}`;
    }
    const tree = await dispatcher.mirror.withFiles(before, files);
    return { of: (0,digest/* computeDigest */.M)(digests), commit: tree === before ? null : { tree, parents: [head] } };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/card.js









/** Identifies one requested move of the card. */
const getMoveKey = ({ from, column }) => JSON.stringify([from, column]);
function createEmptyCardSnapshot(dispatcher, issue, cardState) {
    const moved = cardState !== null && dispatcher.writeLog.moves.get(issue.number) === getMoveKey(cardState);
    return {
        issue,
        storedState: cardState,
        moved,
        lost: null,
        pull: null,
        branch: null,
        order: null,
        warm: false,
        ci: null,
        exposures: [],
        milestone: null,
        ticketDocs: null,
        merged: null,
        revert: null,
        persistentError: null,
    };
}
/** Also finds a pull request that a job opened just before it crashed. */
async function findPullNumber({ github, writeLog }, { work }) {
    if (work.pull !== null || work.branch === null || work.head === null)
        return work.pull;
    const opened = writeLog.openedPulls.get(work.branch);
    if (opened !== undefined)
        return opened;
    return (await github.findPull(work.branch))?.number ?? null;
}
/** Finds the branch and pull request of a card without a state. Null if nothing shows that it had a state. */
async function readOrphanedWork({ github }, readContext, issue, damaged) {
    const existingBranch = [...readContext.branches.keys()].findLast((name) => name.startsWith(`${domain_names/* BRANCH_PREFIX */.sM}${issue.number}-`));
    const column = issue.position?.column ?? null;
    const inPipeline = Object.values(registry/* steps */.Ci).some((step) => step.column === column) ||
        ["Awaiting approval", "Approved", "Merging", "Deploying"].includes(column ?? "");
    if (!damaged && !inPipeline)
        return null;
    const branch = existingBranch ?? (0,updates/* getBranchName */.At)(issue.number, issue.title, 1);
    const pull = await github.findPull(branch);
    if (existingBranch === undefined && pull === null)
        return damaged ? { branch: null, pull: null } : null;
    return { branch, pull: pull?.number ?? null };
}
async function readCard(dispatcher, readContext, issue, cardState, found) {
    const { work, phase, order } = cardState;
    const base = (0,hierarchy/* getBase */.W1)(cardState, readContext);
    const onBase = { ...readContext, tip: base.tip };
    const reachesBase = found?.state === "open" || (found?.state === "merged" && found.baseBranch === base.branch);
    const pull = work.pull !== null || reachesBase ? found : null;
    if (work.pull !== null && work.branch !== null)
        dispatcher.writeLog.openedPulls.delete(work.branch);
    const merged = (0,card_queries/* isMerged */.TL)(cardState);
    const justMerged = !merged && pull?.merge ? { sha: pull.merge.sha, head: pull.head } : null;
    const head = work.branch === null || merged || justMerged ? null : (readContext.branches.get(work.branch) ?? null);
    const [branch, orderSnapshot, warm, trees, ticketDocs, revert] = await Promise.all([
        head && readBranch(dispatcher, onBase, cardState, head),
        order && readOrder(dispatcher, readContext, cardState, order, head),
        isWarm(dispatcher, readContext, cardState),
        justMerged && Promise.all([readTree(dispatcher, justMerged.sha), readTree(dispatcher, justMerged.head)]),
        head && readTicketDocs(dispatcher, readContext, cardState, head),
        cardState.revertRequestedBy !== null
            ? readRevert(dispatcher, readContext, cardState, null)
            : phase.kind === "preparing-revert" && (0,card_queries/* getBlock */.gd)(cardState) === null
                ? readRevert(dispatcher, readContext, cardState, head)
                : null,
    ]);
    const mergedHead = justMerged?.head ?? null;
    return {
        ...createEmptyCardSnapshot(dispatcher, issue, cardState),
        pull,
        branch,
        order: orderSnapshot,
        warm,
        ticketDocs,
        revert,
        merged: trees && { tree: trees[0], headTree: trees[1] },
        ...(await readCardCi(dispatcher, readContext, cardState, { branch, order: orderSnapshot, pull, mergedHead })),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/compiled/formats/truncate-state.js


const truncate_state_truncateList = (items, maxLength) => items.slice(0, maxLength / 10).map((item) => (0,characters/* truncate */.xv)(item, maxLength));
/** Truncates every string in `value`, which must be data that is only shown. */
const truncateStrings = (value, maxLength) => JSON.parse(JSON.stringify(value), (_key, field) => (typeof field === "string" ? (0,characters/* truncate */.xv)(field, maxLength) : field));
const truncateText = (value, maxLength) => ({
    ...value,
    text: (0,characters/* truncate */.xv)(value.text, maxLength),
});
const truncateNote = (value, maxLength) => ({
    ...value,
    note: (0,characters/* truncate */.xv)(value.note, maxLength),
});
function truncateOutboxEntry({ id, write }, maxLength) {
    if (!("notification" in write))
        return { id, write };
    const { notification } = write;
    // Imported text is finished Markdown, in which a cut inside a line could expose an escaped mention.
    const truncated = notification.kind === "imported"
        ? { ...notification, text: (0,text_escape/* truncateLines */.SV)(notification.text, maxLength) }
        : truncateStrings(notification, maxLength);
    return { id, write: { ...write, notification: truncated } };
}
function truncateSuspension(suspension, maxLength) {
    const { block } = suspension;
    return block ? { ...suspension, block: { ...block, reason: truncateStrings(block.reason, maxLength) } } : suspension;
}
const truncatePlan = (plan, maxLength) => ({
    ...plan,
    goal: (0,characters/* truncate */.xv)(plan.goal, maxLength),
    steps: truncate_state_truncateList(plan.steps, maxLength),
    criteria: plan.criteria.map((criterion) => truncateText(criterion, maxLength)),
    manualTests: truncate_state_truncateList(plan.manualTests, maxLength),
});
const truncateReview = ({ review, rulings, ...fields }, maxLength) => ({
    ...fields,
    review: {
        findings: review.findings.map(({ proof, ...finding }) => ({
            ...truncateText(finding, maxLength),
            ...(proof !== undefined && { proof: (0,characters/* truncate */.xv)(proof, maxLength) }),
        })),
        criteria: truncateStrings(review.criteria, maxLength),
        notReviewed: truncate_state_truncateList(review.notReviewed, maxLength),
    },
    ...(rulings && { rulings: rulings.map((ruling) => truncateNote(ruling, maxLength)) }),
});
function truncateEvidence(evidence, maxLength) {
    const truncateRun = (run) => ({ ...run, output: (0,characters/* truncate */.xv)(run.output, maxLength) });
    return {
        ...evidence,
        checks: evidence.checks.map(truncateRun),
        criteria: evidence.criteria.map((criterion) => ({ ...criterion, after: truncateRun(criterion.after) })),
        reviews: evidence.reviews.map((review) => truncateReview(review, maxLength)),
    };
}
const truncateBranch = (work, maxLength) => ({
    ...work,
    summary: (0,characters/* truncate */.xv)(work.summary, maxLength),
    decisions: truncate_state_truncateList(work.decisions, maxLength),
    evidence: work.evidence && truncateEvidence(work.evidence, maxLength),
    findingHistory: work.findingHistory.map(({ finding, remarks }) => ({
        finding: truncateText(finding, maxLength),
        remarks: remarks.map((remark) => truncateNote(remark, maxLength)),
    })),
    nits: work.nits.map((nit) => truncateText(nit, maxLength)),
    finishedReviews: work.finishedReviews && {
        ...work.finishedReviews,
        reviews: work.finishedReviews.reviews.map((review) => truncateReview(review, maxLength)),
    },
});
function truncateCardState(state, maxLength) {
    const { phase, suspension, spec, plan } = state;
    const truncateFinding = (finding) => truncateText(finding, maxLength);
    return {
        ...state,
        outbox: state.outbox.map((entry) => truncateOutboxEntry(entry, maxLength)),
        phase: phase.kind === "step" ? truncateStrings(phase, maxLength) : phase,
        suspension: suspension && truncateSuspension(suspension, maxLength),
        spec: spec && { ...spec, facts: spec.facts.map((fact) => truncateText(fact, maxLength)) },
        plan: plan && truncatePlan(plan, maxLength),
        work: truncateBranch(state.work, maxLength),
        findings: state.findings.map(truncateFinding),
        requests: state.requests.map(truncateFinding),
        accepted: state.accepted.map(({ finding, by, why }) => ({
            finding: truncateFinding(finding),
            by,
            why: (0,characters/* truncate */.xv)(why, maxLength),
        })),
    };
}
function truncateRepositoryState(state, maxLength) {
    const { failure, dryRun } = state;
    return {
        ...state,
        outbox: state.outbox.map((entry) => truncateOutboxEntry(entry, maxLength)),
        failure: failure && { ...failure, log: (0,characters/* truncate */.xv)(failure.log, maxLength) },
        dryRun: dryRun && { ...dryRun, cardState: truncateCardState(dryRun.cardState, maxLength) },
    };
}

;// CONCATENATED MODULE: ./build/compiled/formats/state-comment.js
// A state as a comment: a header with a checksum, the Markdown for people, then the data as deflated JSON.








const LEDGER_MARKER = `${domain_names/* MARKER */.tl}:ledger`;
const HEADER_PATTERN = new RegExp(`^${LEDGER_MARKER} v(\\d+) (\\w+) -->`);
/** Together below GitHub's limit of 65,536 characters. */
const MAX_MARKDOWN_LENGTH = 28_000;
const MAX_DATA_LENGTH = 36_000;
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
/** The maximum lengths of text that are tried, in order, until the data fits. */
const TRUNCATION_LENGTHS = [4_000, 600, 100];
/** Its keys are the same in every version. */
const Envelope = schemas/* strictObject */.rej({ revision: schemas/* int */.Whr(), whole: schemas/* boolean */.zMY(), book: schemas/* unknown */.L5J() });
const computeChecksum = (text) => (0,external_node_crypto_.hash)("sha256", text).slice(0, 32);
const packEnvelope = (envelope) => (0,external_node_zlib_.deflateRawSync)(JSON.stringify(envelope)).toString("base64");
const truncateState = (state, maxLength) => "card" in state ? truncateCardState(state, maxLength) : truncateRepositoryState(state, maxLength);
function packState(state) {
    const { revision } = state;
    for (const maxLength of [null, ...TRUNCATION_LENGTHS]) {
        const isComplete = maxLength === null;
        const stored = (0,formats/* toStoredState */.OM)(isComplete ? state : truncateState(state, maxLength));
        const data = packEnvelope({ revision, whole: isComplete, book: stored });
        if (data.length <= MAX_DATA_LENGTH)
            return { data, isComplete };
    }
    return { data: packEnvelope({ revision, whole: false, book: null }), isComplete: false };
}
const fitMarkdown = (markdown) => (0,text_escape/* truncateLines */.SV)(markdown, MAX_MARKDOWN_LENGTH).trim();
/** Whether the comment `body` shows exactly `markdown`. */
const isShowingMarkdown = (body, markdown) => body.replace(HEADER_PATTERN, "").startsWith(`\n${fitMarkdown(markdown)}\n\n${domain_names/* MARKER */.tl}:data `);
/** `backupUrl` is shown if `state` had to be truncated. */
function encodeStateComment(state, markdown, backupUrl) {
    // `commentId` is unknown before the first write, and a reader of the comment has it anyway.
    const { data, isComplete } = packState({ ...state, commentId: null });
    const link = isComplete || !backupUrl ? "" : `\n\nLong texts are cut here. The whole ledger is [an artifact](${backupUrl}).`;
    const content = `\n${fitMarkdown(markdown)}${link}\n\n${domain_names/* MARKER */.tl}:data ${data} -->`;
    return `${LEDGER_MARKER} v${format_version/* FORMAT_VERSION */.H} ${computeChecksum(content)} -->${content}`;
}
function decodeStateComment(body, schema) {
    const text = body.replaceAll("\r\n", "\n").trim();
    const [header = "", version = "0", checksum] = HEADER_PATTERN.exec(text) ?? [];
    const content = text.slice(header.length);
    if (checksum !== computeChecksum(content))
        return { kind: "damaged" };
    if (Number(version) > format_version/* FORMAT_VERSION */.H)
        return { kind: "newer", version: Number(version) };
    try {
        const data = Buffer.from(content.slice(content.lastIndexOf(":data ") + ":data ".length, -" -->".length), "base64");
        const json = (0,external_node_zlib_.inflateRawSync)(data, { maxOutputLength: MAX_INFLATED_BYTES }).toString();
        const { revision, whole: isComplete, book: stored } = Envelope.parse(JSON.parse(json));
        return { kind: "valid", revision, isComplete, state: stored === null ? null : schema.parse(stored) };
    }
    catch {
        return { kind: "damaged" };
    }
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/state-store/store.js






const BACKUP_RETENTION_DAYS = 90;
const getBackupPrefix = (card) => domain_names/* artifactNames */.jh.ledger(card, 0).slice(0, -1);
/** Newest first. */
function listBackups(card, artifacts) {
    const prefix = getBackupPrefix(card);
    return artifacts
        .filter(({ name }) => name.startsWith(prefix))
        .map((artifact) => ({ ...artifact, revision: Number(artifact.name.slice(prefix.length)) }))
        .toSorted((a, b) => b.revision - a.revision);
}
async function downloadNewestBackup(dispatcher, store, artifacts, minRevision) {
    for (const backup of listBackups(store.card, artifacts)) {
        if (!(backup.revision >= minRevision) || !(await isFromDispatcher(dispatcher, backup)))
            continue;
        const state = await downloadData(dispatcher, backup, store.schema);
        if (state)
            return state;
    }
    return null;
}
async function loadState(dispatcher, store, { comments, identity, artifacts }) {
    const ownComments = comments.filter(({ author }) => author === identity);
    const marked = ownComments.find(({ body }) => body.startsWith(LEDGER_MARKER));
    const isTrusted = marked !== undefined && (marked.edit?.by ?? identity) === identity;
    const cached = store.cache.get(store.card);
    if (cached && isTrusted && marked.body === cached.commentBody && marked.id === cached.state.commentId)
        return { kind: "read", state: cached.state };
    const decoded = isTrusted ? decodeStateComment(marked.body, store.schema) : null;
    if (decoded?.kind === "newer")
        return decoded;
    const valid = decoded?.kind === "valid" ? decoded : null;
    if (cached) {
        // A valid but older body is a stale read. Any other body must be rewritten.
        if (!valid)
            cached.commentBody = null;
        cached.state = { ...cached.state, commentId: cached.state.commentId ?? marked?.id ?? null };
        return { kind: "read", state: cached.state };
    }
    // A newer backup means that a job crashed before it wrote the comment, or that someone restored an old body.
    const minRevision = valid ? valid.revision + (valid.isComplete ? 1 : 0) : 0;
    let backup = await downloadNewestBackup(dispatcher, store, artifacts, minRevision);
    const hadState = ownComments.some(({ body }) => body.startsWith("<!--")) ||
        comments.some(({ body }) => body.startsWith(LEDGER_MARKER));
    if (!backup && !valid?.isComplete && hadState) {
        // `artifacts` has only the repository's newest artifacts.
        const allBackups = await dispatcher.artifacts.list({ prefix: getBackupPrefix(store.card) });
        backup = await downloadNewestBackup(dispatcher, store, allBackups, valid?.revision ?? 0);
    }
    const state = backup ?? valid?.state;
    if (!state && marked)
        dispatcher.writeLog.untrackedStateComments.add(store.card);
    if (!state)
        return { kind: marked ? "lost" : "none" };
    // An edit can remove the marker too. The oldest edited comment of the pipeline that starts like one is then used.
    const comment = marked ??
        ownComments.find(({ id }) => id === state.commentId) ??
        ownComments.find(({ body, edit }) => edit && body.startsWith("<!--"));
    const restored = { ...state, commentId: comment?.id ?? null };
    const name = store.card === 0 ? "The control ledger" : `#${store.card}: its ledger`;
    if (!valid)
        logWrite(dispatcher, `${name} is restored from its copy.`);
    store.cache.set(store.card, {
        state: restored,
        commentBody: valid?.revision === state.revision ? (marked?.body ?? null) : null,
    });
    return { kind: "read", state: restored };
}
/** Uploads the backup of a new revision, which commits that revision, and then updates the comment. */
async function saveState(dispatcher, store, issue, state, markdown, { artifacts, repository, board, identity }) {
    const previous = store.cache.get(store.card);
    const cached = {
        state: { ...state, commentId: previous?.state.commentId ?? state.commentId },
        commentBody: previous?.commentBody ?? null,
    };
    if (state.revision !== previous?.state.revision) {
        try {
            const name = domain_names/* artifactNames */.jh.ledger(store.card, state.revision);
            await uploadData(dispatcher, name, (0,formats/* toStoredState */.OM)(cached.state), BACKUP_RETENTION_DAYS);
            store.cache.set(store.card, cached);
        }
        catch (error) {
            // With the storage quota full, the comment must still be able to report that.
            dispatcher.log.warning(`The ledger of #${issue} has no copy: ${(0,errors/* getErrorMessage */.u)(error)}`);
        }
    }
    const [backup] = listBackups(store.card, artifacts);
    const backupUrl = backup && `${repository.url}/actions/runs/${backup.run}#artifacts`;
    const encodingKey = `${state.revision} ${backupUrl} ${markdown}`;
    // A state that was parsed has its keys in another order, so encoding it again would rewrite an unchanged comment.
    const isCurrent = encodingKey === previous?.encodingKey ||
        (state.revision === previous?.state.revision && isShowingMarkdown(cached.commentBody ?? "", markdown));
    const body = (isCurrent && cached.commentBody) || encodeStateComment(state, markdown, backupUrl);
    if (body !== cached.commentBody) {
        const { untrackedStateComments } = dispatcher.writeLog;
        if (untrackedStateComments.has(store.card)) {
            const [read] = await board.readCards([{ issue, pull: null }]);
            const own = read?.issue.comments.find(({ author, body }) => author === identity && body.startsWith(LEDGER_MARKER));
            cached.state = { ...cached.state, commentId: own?.id ?? null };
        }
        const { commentId } = cached.state;
        const isUpdated = commentId !== null && (await dispatcher.github.updateComment(commentId, body));
        if (!isUpdated) {
            // GitHub may create the comment although the request fails.
            untrackedStateComments.add(store.card);
            cached.state = { ...cached.state, commentId: await dispatcher.github.createComment(issue, body, "pipeline") };
        }
        untrackedStateComments.delete(store.card);
        cached.commentBody = body;
    }
    cached.encodingKey = encodingKey;
    store.cache.set(store.card, cached);
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/state-store/stores.js

const getCardStore = ({ cache }, card) => ({
    card,
    schema: formats/* StoredCardState */.d4,
    cache: cache.cardStates,
});
const getRepositoryStore = ({ cache }) => ({
    card: 0,
    schema: formats/* StoredRepositoryState */.dX,
    cache: cache.repositoryStates,
});

;// CONCATENATED MODULE: ./build/compiled/reconciler/milestone/child-issues.js





const getProfileLabel = ({ profile }) => `profile:${profile}`;
const hasStateComment = ({ comments }) => comments.some(({ body }) => body.startsWith(LEDGER_MARKER));
/** Nobody has handed it over, closed it or edited it. `ownDigests` are those of the texts that the pipeline wrote. */
const isUntouchedDraft = (issue, ownDigests) => issue.open &&
    (issue.position?.column ?? "Draft") === "Draft" &&
    !hasStateComment(issue) &&
    ownDigests.includes((0,issue_text/* computeIssueDigest */.rl)(issue));
/** Null unless the card is a milestone's, is not suspended, and has issues to write. */
function getPendingIssues(cardState) {
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    return milestone?.pending && cardState.suspension === null ? { milestone, pending: milestone.pending } : null;
}
/** By planned id. `listedIssues` adds those that a job created before it crashed. */
function getIssueNumbers({ children }, listedIssues, identity) {
    const numbers = new Map(children.map(({ id, card }) => [id, card]));
    for (const issue of listedIssues.toReversed()) {
        const id = (0,issue_text/* parsePlannedId */.Jp)(issue, identity);
        if (id !== null)
            numbers.set(id, issue.number);
    }
    return numbers;
}
function canUpdate({ issue, child, previous }) {
    // A new issue gets its links and questions even if someone has already moved it.
    if (!previous)
        return issue.open;
    const ownDigests = [child.text, previous.text];
    return previous.withdrawn
        ? !hasStateComment(issue) && ownDigests.includes((0,issue_text/* computeIssueDigest */.rl)(issue))
        : isUntouchedDraft(issue, ownDigests);
}
function listChildUpdates({ children }, pending, numbers, issues) {
    const updates = pending.issues.flatMap((planned) => {
        const { id, profile, dependsOn } = planned;
        const issue = issues.get(numbers.get(id) ?? 0);
        if (!issue)
            return [];
        const blockers = dependsOn.flatMap((other) => numbers.get(other) ?? []);
        const text = (0,issue_text/* computeIssueDigest */.rl)((0,issue_text/* renderPlannedIssue */.cz)(planned));
        const child = { id, card: issue.number, text, profile, blockers, withdrawn: false };
        return [{ issue, planned, child, previous: children.find((other) => other.id === id) }];
    });
    return updates.filter(canUpdate);
}
/**
 * Returns the changes to "blocked by" links, removals first, and the children with the links that they then have. A new
 * link that would form a cycle with the remaining ones is omitted.
 */
function planLinkChanges(updates, issues) {
    const links = new Map(issues.values().map(({ number, blockedBy }) => [number, new Set(blockedBy.flatMap((link) => link.number ?? []))]));
    const changes = [];
    for (const { child, previous } of updates)
        for (const blocker of new Set(previous?.blockers).difference(new Set(child.blockers))) {
            changes.push({ card: child.card, blocker, isPresent: false });
            links.get(child.card)?.delete(blocker);
        }
    const children = updates.map(({ child, previous }) => {
        const omitted = new Set();
        for (const blocker of new Set(child.blockers).difference(new Set(previous?.blockers))) {
            if ((0,find_cycle/* findCycle */.u)(child.card, (card) => (card === child.card ? [blocker] : [...(links.get(card) ?? [])]))) {
                omitted.add(blocker);
                continue;
            }
            changes.push({ card: child.card, blocker, isPresent: true });
            links.get(child.card)?.add(blocker);
        }
        return { ...child, blockers: child.blockers.filter((blocker) => !omitted.has(blocker)) };
    });
    return { changes, children };
}
/** The board's built-in workflows may have put a new issue in another column. A person's move is kept. */
const shouldMoveToDraft = (issue) => issue.position?.column !== "Draft" && !hasStateComment(issue) && (0,move_actor/* getMoveActor */.t)(issue, null).kind !== "person";
/** The untouched drafts that a complete plan no longer contains. Fix issues are never part of a plan. */
const listDroppedChildren = ({ children }, pending, issues) => children.filter(({ id, card, text }) => {
    const issue = issues.get(card);
    const isDropped = pending.whole && !id.startsWith("fix-") && !pending.issues.some((planned) => planned.id === id);
    return isDropped && issue !== undefined && isUntouchedDraft(issue, [text]);
});

// EXTERNAL MODULE: ./build/compiled/reconciler/card/input/card-text.js
var card_text = __webpack_require__(64869);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/outbox.js










const MAX_COMMENT_LENGTH = 60_000;
const NOTE_MARKER = `${domain_names/* MARKER */.tl}:note`;
function isQuestion(notification) {
    if (notification.kind === "imported")
        return notification.isQuestion;
    return notification.kind === "card-blocked" && (0,reasons/* getReasonCategory */.X2)(notification.reason) === "question";
}
async function ensureComment({ id, text, isQuestion }, target, send) {
    const marker = `${isQuestion ? card_text/* QUESTION_MARKER */.Km : NOTE_MARKER} ${id} -->`;
    const existing = (await target.listComments()).find(({ author, body }) => author === resources/* ACTIONS_BOT */.a && body.startsWith(marker));
    return existing?.id ?? send(`${marker}\n${(0,text_escape/* truncateLines */.SV)(text, MAX_COMMENT_LENGTH)}`);
}
async function ensureIssueComment({ github }, comment, target) {
    const commentId = await ensureComment(comment, target, (body) => github.createComment(target.issue, body, "notifier"));
    return { description: "commented", commentId };
}
async function executeWrite(dispatcher, id, write, target) {
    const { github, mirror } = dispatcher;
    const { issue, repository } = target;
    switch (write.kind) {
        case "notify": {
            const text = renderNotification(write.notification, repository);
            return ensureIssueComment(dispatcher, { id, text, isQuestion: isQuestion(write.notification) }, target);
        }
        case "reply": {
            const comment = { id, text: renderNotification(write.notification, repository), isQuestion: false };
            await ensureComment(comment, target, (body) => github.replyInThread(write.pull, write.thread, body));
            return { description: "replied in a review thread" };
        }
        case "react":
            await github.addReaction({ id: write.comment, inReview: write.inReview }, write.taken ? "eyes" : "confused");
            return {};
        case "set-open":
            await github.setIssueOpen(issue, write.open);
            return { description: write.open ? "reopened" : "closed" };
        case "set-label":
            await github.setLabel(issue, write.label, write.present);
            return { description: `${write.present ? "set" : "removed"} the label ${write.label}` };
        case "close-milestone":
            await github.closeMilestone(write.milestone);
            return { description: "closed its milestone" };
        case "retitle":
            await github.updatePull(write.pull, { title: write.title });
            return {};
        case "close-pull":
            await github.updatePull(write.pull, { open: false });
            return { description: `closed pull request ${write.pull}` };
        case "dequeue":
            await github.dequeuePull(write.pull);
            return { description: `took pull request ${write.pull} out of the merge queue` };
        case "delete-branch": {
            const isDeleted = await mirror.push(`refs/heads/${write.branch}`, write.at, null);
            return isDeleted ? { description: `deleted ${write.branch}` } : {};
        }
        case "cancel-run":
            await github.cancelRun(write.run);
            return { description: `cancelled run ${write.run}` };
        case "rerun": {
            const jobs = (await github.listChecks(write.sha)).filter(({ job }) => job?.run === write.run);
            const isLatestAttempt = jobs.length > 0 && jobs.every(({ job, state }) => state !== "pending" && (job?.attempt ?? 0) <= write.attempt);
            if (isLatestAttempt)
                await github.rerunFailedJobs(write.run);
            return { description: `ran the failed jobs of run ${write.run} again` };
        }
    }
}
const isRejection = (error) => error instanceof errors/* SetupError */.w ||
    error instanceof mirror/* PushRejectedError */.$ ||
    (error instanceof api_errors/* GraphqlError */.ao && error.errors.every(({ type }) => type !== undefined)) ||
    (0,api_errors/* hasStatus */.Ro)(error, 400, 403, 404, 405, 409, 410, 422);
/** Records `id` as completed. A write that GitHub keeps rejecting is dropped, so that it does not block later ones. */
async function completeWrite(dispatcher, { id, kind, issue }, execute) {
    const { completedOutboxIds } = dispatcher.writeLog;
    try {
        const { description, commentId = null } = await execute();
        if (description)
            logWrite(dispatcher, `#${issue}: ${description}`);
        completedOutboxIds.set(id, commentId);
    }
    catch (error) {
        // An outage is retried without limit, because it must not lose an alarm or a cancellation.
        if (!isRejection(error) || dispatcher.retries.recordOutboxRejection(id))
            throw error;
        dispatcher.log.warning(`#${issue}: dropped the write "${kind}", which GitHub keeps rejecting: ${(0,errors/* getErrorMessage */.u)(error)}`);
        completedOutboxIds.set(id, null);
    }
}
/** Sends the entries of `outbox` in order. Returns true if any was still pending. */
async function flushOutbox(dispatcher, outbox, target) {
    const pending = outbox.filter(({ id }) => !dispatcher.writeLog.completedOutboxIds.has(id));
    for (const { id, write } of pending)
        await completeWrite(dispatcher, { id, kind: write.kind, issue: target.issue }, () => executeWrite(dispatcher, id, write, target));
    return pending.length > 0;
}
/** Posts a comment that no outbox holds, with the guarantees of one that does. `comment.id` must be deterministic. */
async function postCommentOnce(dispatcher, comment, target) {
    if (dispatcher.writeLog.completedOutboxIds.has(comment.id))
        return;
    await completeWrite(dispatcher, { id: comment.id, kind: "notify", issue: target.issue }, () => ensureIssueComment(dispatcher, comment, target));
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/children.js





async function readIssues(board, numbers) {
    const cards = await board.readCards([...numbers].map((issue) => ({ issue, pull: null })));
    return new Map(cards.map(({ issue }) => [issue.number, issue]));
}
async function syncChildIssue(dispatcher, { repository }, { issue, planned, child, previous }) {
    const { github } = dispatcher;
    const { number } = issue;
    if (previous && (0,issue_text/* computeIssueDigest */.rl)(issue) !== child.text)
        await github.updateIssue(number, (0,issue_text/* renderPlannedIssue */.cz)(planned));
    if (previous &&
        previous.profile !== child.profile &&
        issue.labels.some(({ name }) => name === getProfileLabel(previous))) {
        await github.setLabel(number, getProfileLabel(child), true);
        await github.setLabel(number, getProfileLabel(previous), false);
    }
    if (planned.questions.length === 0)
        return;
    await postCommentOnce(dispatcher, { id: `${number}-${(0,digest/* computeDigest */.M)(planned.questions)}`, text: (0,issue_text/* renderPlannedQuestions */.Ao)(planned), isQuestion: true }, { issue: number, repository, listComments: async () => issue.comments });
}
async function addToDraftColumn({ github }, board, issues) {
    for (const { number, open, position } of issues) {
        if (!open)
            await github.setIssueOpen(number, true);
        if (!position)
            await board.addIssue(number);
    }
    for (const issue of (await readIssues(board, issues.map(({ number }) => number))).values())
        if (issue.position && shouldMoveToDraft(issue))
            await board.moveItem(issue.position, "Draft");
}
/** Returns true if the card had issues to write. */
async function writeChildren(dispatcher, snapshot, board, observed, cardState) {
    const { github, writeLog } = dispatcher;
    const parent = cardState.card;
    const { milestone, pending } = getPendingIssues(cardState) ?? {};
    if (!milestone || !pending || writeLog.writtenChildren.get(parent)?.key === pending.key)
        return false;
    const numbers = getIssueNumbers(milestone, observed.milestone?.issues ?? [], snapshot.identity);
    for (const planned of pending.issues) {
        if (numbers.has(planned.id))
            continue;
        const key = `${parent} ${planned.id}`;
        const issue = {
            ...(0,issue_text/* renderPlannedIssue */.cz)(planned),
            labels: [getProfileLabel(planned)],
            milestone: milestone.number,
            parent,
        };
        const number = writeLog.createdIssues.get(key) ?? (await github.createIssue(issue));
        writeLog.createdIssues.set(key, number);
        numbers.set(planned.id, number);
        logWrite(dispatcher, `#${parent}: wrote #${number}`);
    }
    const issues = await readIssues(board, numbers.values());
    const updates = listChildUpdates(milestone, pending, numbers, issues);
    for (const update of updates)
        await syncChildIssue(dispatcher, snapshot, update);
    const links = planLinkChanges(updates, issues);
    for (const { card, blocker, isPresent } of links.changes)
        await github.setBlockedBy(card, blocker, isPresent);
    const newIssues = updates.filter(({ previous }) => !previous || previous.withdrawn).map(({ issue }) => issue);
    await addToDraftColumn(dispatcher, board, newIssues);
    const children = new Map([...milestone.children, ...links.children].map((child) => [child.id, child]));
    for (const child of listDroppedChildren(milestone, pending, issues)) {
        await github.closeIssueAsNotPlanned(child.card);
        children.set(child.id, { ...child, withdrawn: true });
        logWrite(dispatcher, `#${parent}: withdrew #${child.card}`);
    }
    writeLog.writtenChildren.set(parent, {
        key: pending.key,
        children: [...children.values()],
        planned: pending.issues.flatMap(({ id }) => numbers.get(id) ?? []),
    });
    return true;
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/commits.js
// Writes the commits of a push: attributed to the pipeline's account, signed off and signed where required.



/** Only GitHub can sign for an App, and only a tree that it has. So the commit first goes to a ref that no workflow sees. */
async function createSignedCommit({ mirror, github }, unsigned, message) {
    const staging = `refs/shipboard/${unsigned}`;
    await mirror.push(staging, null, unsigned);
    try {
        const { sha, signed } = await github.createCommit({ ...(await mirror.readCommit(unsigned)), message });
        if (signed)
            return sha;
        throw new errors/* SetupError */.w("The branch rules require signed commits, and GitHub signs none for a personal token. Use a GitHub App.");
    }
    finally {
        await mirror.push(staging, unsigned, null);
    }
}
async function writeCommit(dispatcher, snapshot, spec) {
    const unsigned = await dispatcher.mirror.createCommit(spec);
    if (!snapshot.rules.signedCommits)
        return unsigned;
    // GitHub signs only commits that it attributes to the App, so another author is kept as a co-author.
    const { name, email } = spec.author;
    const isOwn = email === (await dispatcher.github.getCommitAuthor(snapshot.identity)).email;
    const message = isOwn ? spec.message : `${spec.message.trimEnd()}\n\nCo-authored-by: ${name} <${email}>`;
    return createSignedCommit(dispatcher, unsigned, message);
}
/** The dispatcher writes a squash commit's message itself, so the markers in the branch's history do not reach the base. */
const isSquashMerged = ({ rules }) => rules.methods.includes("squash") && !rules.mergeQueue;
/** Recreates the commits of `base..head` that have the skip marker, and their descendants. Returns the new head. */
async function removeSkipMarkers(dispatcher, snapshot, base, head) {
    const replacements = new Map();
    const commits = await dispatcher.github.listCommits(base, head);
    // A person's commit keeps its id and signature wherever the merge method allows.
    if (isSquashMerged(snapshot) && commits.some(({ login }) => login !== snapshot.identity))
        return head;
    for (const commit of commits) {
        const message = (0,commit_message/* removeSkipMarker */.gN)(commit.message);
        if (message === commit.message && !commit.parents.some((parent) => replacements.has(parent)))
            continue;
        // The owner of a personal token has the pipeline's login, but only the pipeline's commits have the marker.
        if (message === commit.message && isSquashMerged(snapshot))
            return head;
        const parents = commit.parents.map((parent) => replacements.get(parent) ?? parent);
        const { tree, author, authoredAt } = commit;
        replacements.set(commit.sha, await writeCommit(dispatcher, snapshot, { tree, parents, message, author, at: authoredAt }));
    }
    return replacements.get(head) ?? head;
}
async function applySignOff({ github }, { config, identity }, message) {
    return config.commit.signOff ? (0,commit_message/* appendSignOff */.ZI)(message, await github.getCommitAuthor(identity)) : message;
}
/** Returns the commit that the branch of `push` is to point at. */
async function createPushCommit(dispatcher, snapshot, push) {
    const { commit, at, removeSkipMarkersSince: base } = push;
    const parents = await Promise.all(commit.parents.map((parent) => base !== undefined && parent === push.from ? removeSkipMarkers(dispatcher, snapshot, base, parent) : parent));
    const author = await dispatcher.github.getCommitAuthor(snapshot.identity);
    const message = await applySignOff(dispatcher, snapshot, push.message);
    return writeCommit(dispatcher, snapshot, { tree: commit.tree, parents, message, at, author });
}
/** Returns the pushed commit, or null if the branch is no longer at `push.from`. */
async function commits_pushCommit(dispatcher, snapshot, push) {
    const { removeSkipMarkersSince, ...fastForward } = push;
    const sha = await createPushCommit(dispatcher, snapshot, push);
    try {
        return (await dispatcher.mirror.push(`refs/heads/${push.branch}`, push.from, sha)) ? sha : null;
    }
    catch (error) {
        // Branch rules can forbid the force push that removes the markers.
        const canKeepMarkers = removeSkipMarkersSince !== undefined && isSquashMerged(snapshot);
        if (error instanceof mirror/* PushRejectedError */.$ && canKeepMarkers)
            return commits_pushCommit(dispatcher, snapshot, fastForward);
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/effects.js




async function applyPush(dispatcher, snapshot, effect) {
    const sha = await commits_pushCommit(dispatcher, snapshot, effect);
    return sha && `pushed ${(0,values/* formatShortSha */.qj)(sha)} to ${effect.branch}`;
}
/** Returns a description for the log, or null if a precondition no longer holds. */
async function executeEffect(dispatcher, snapshot, readContext, card, effect) {
    switch (effect.kind) {
        case "push":
            return applyPush(dispatcher, snapshot, effect);
        case "branch":
            return (await dispatcher.mirror.push(`refs/heads/${effect.branch}`, null, effect.sha))
                ? `began ${effect.branch}`
                : null;
        case "merge": {
            const message = await applySignOff(dispatcher, snapshot, effect.message);
            // Passing `sha` makes GitHub reject the merge if someone pushed after the snapshot was read.
            const response = await dispatcher.github.mergePull(effect.pull, { ...effect, message });
            if (response.kind === "refused")
                throw new Error(`GitHub refused to merge pull request ${effect.pull}: ${response.reason}`);
            return response.kind === "merged"
                ? `merged pull request ${effect.pull} as ${(0,values/* formatShortSha */.qj)(response.sha)}`
                : null;
        }
        case "enqueue": {
            const rejection = await dispatcher.github.enqueuePull(effect.pull, effect.sha);
            if (rejection !== null)
                throw new Error(`GitHub's merge queue refused pull request ${effect.pull}: ${rejection}`);
            return `put pull request ${effect.pull} in GitHub's merge queue`;
        }
        case "reply": {
            const listComments = async () => snapshot.cards.find(({ issue }) => issue.number === card)?.issue.comments ?? [];
            const target = { issue: card, repository: snapshot.repository, listComments };
            return (await flushOutbox(dispatcher, effect.outbox, target)) ? "replied to a command" : null;
        }
        case "add-to-board":
            await readContext.board.addIssue(card);
            return "added to the board";
        case "back-to-draft":
            return (await readContext.board.moveItem(effect.position, "Draft")) ? `${effect.position.column} → Draft` : null;
    }
}
/** How long a read may lag behind a write before that write is repeated. */
const READ_LAG_MS = 20_000;
async function applyEffect(dispatcher, snapshot, readContext, card, effect) {
    const { appliedEffects } = dispatcher.writeLog;
    const key = JSON.stringify([card, { ...effect, at: 0 }]);
    if (snapshot.now < (appliedEffects.get(key) ?? Number.NEGATIVE_INFINITY) + READ_LAG_MS)
        return false;
    const description = await executeEffect(dispatcher, snapshot, readContext, card, effect);
    if (description === null)
        return false;
    appliedEffects.set(key, snapshot.now);
    logWrite(dispatcher, `#${card}: ${description}`);
    return true;
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/work-order.js
// What a card run is given for the card's active order.








const MAX_IMAGE_COUNT = 10;
const MAX_ISSUE_TEXT_LENGTH = 4_000;
const NO_MORE_QUESTIONS = "This step has had its last round of questions. Decide whatever is still open, and say so.";
/** The newest images of `content`. Those in an outsider's comment are untrusted, and are omitted. */
const listTrustedImages = ({ body, thread }) => [body, ...thread]
    .filter(({ trustLevel }) => trustLevel === "maintainer" || trustLevel === "adopted")
    .flatMap(({ id, text }) => (0,extract_visible_text/* listImageUrls */.g9)(text).map((url) => ({ id, url })))
    .slice(-MAX_IMAGE_COUNT);
const toTextBlock = (source, images) => ({
    ...source,
    text: (0,extract_visible_text/* extractVisibleText */.JB)(source.text),
    images: images.filter(({ id }) => id === source.id).map(({ name }) => name),
});
function listOrderIssues({ issue: own, milestone, storedState }, snapshot) {
    const children = (storedState && (0,card_queries/* getMilestone */.PQ)(storedState)?.children) ?? [];
    const withdrawnCards = children.filter(({ withdrawn }) => withdrawn).map(({ card }) => card);
    return (milestone?.issues ?? [])
        .filter(({ number, open }) => number !== own.number && (open || !withdrawnCards.includes(number)))
        .map((issue) => {
        const id = (0,issue_text/* parsePlannedId */.Jp)(issue, snapshot.identity);
        const isStarted = snapshot.cards.some((card) => card.issue.number === issue.number && card.storedState !== null);
        // Anyone with the triage role can put an outsider's issue in a milestone, and nobody has handed that text over.
        const isTrusted = id !== null || snapshot.writers.has(issue.author);
        const [title, text] = isTrusted
            ? [(0,extract_visible_text/* extractVisibleLine */.av)(issue.title), (0,text_escape/* truncate */.xv)((0,extract_visible_text/* extractVisibleText */.JB)(issue.body), MAX_ISSUE_TEXT_LENGTH)]
            : [`Issue ${issue.number}`, ""];
        return { id, title, text, state: !issue.open ? "closed" : isStarted ? "started" : "draft" };
    });
}
function createWorkOrder(snapshot, observed, cardState, order, { content, images }) {
    const { number, step, trusted, base, head, merge, agents, budgetUsd, warm, run } = order;
    const { card, phase, work, spec, plan } = cardState;
    const { milestone } = content;
    const reason = phase.kind === "step" ? phase.reason : null;
    const mayAsk = !hasUsedQuestionRounds(cardState, step);
    return {
        version: format_version/* FORMAT_VERSION */.H,
        card,
        number,
        step,
        trusted,
        defaultBranch: snapshot.repository.defaultBranch,
        budgetUsd,
        base,
        head,
        merge,
        agents: [...agents],
        run: warm ? run : null,
        unpushedWork: work.unpushedWork,
        title: (0,extract_visible_text/* extractVisibleLine */.av)(content.title),
        body: toTextBlock(content.body, images),
        thread: content.thread.map((source) => toTextBlock(source, images)),
        milestone: milestone && {
            title: (0,extract_visible_text/* extractVisibleLine */.av)(milestone.title),
            spec: toTextBlock(milestone.body, []),
            thread: milestone.thread.map((source) => toTextBlock(source, [])),
        },
        issues: step === "split" ? listOrderIssues(observed, snapshot) : [],
        spec,
        plan,
        findings: cardState.findings.filter(({ source }) => source !== "base-check"),
        review: getReviewContext(cardState, order),
        accepted: cardState.accepted.map(({ finding }) => finding),
        reason: mayAsk ? reason : [reason, NO_MORE_QUESTIONS].filter(Boolean).join("\n"),
        settings: {
            ...snapshot.config.work,
            generated: (0,changelog_files/* listSharedPaths */.Ej)(snapshot.config.work),
            ...(!mayAsk && { questions: 0 }),
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/order.js





const ORDER_RETENTION_DAYS = 1;
async function uploadOrder(dispatcher, snapshot, observed, cardState, activeOrder) {
    const { card } = cardState;
    const content = (0,card_content/* getCardContent */._)(observed, cardState, snapshot);
    if (!content)
        throw new Error("The text that was handed over has been deleted from the card's history.");
    const downloads = await Promise.all(listTrustedImages(content).map(async ({ id, url }) => ({
        id,
        image: await dispatcher.github.downloadImage(card, id, url),
    })));
    const images = downloads.flatMap(({ id, image }, index) => image ? [{ id, name: `image-${index + 1}.${image.extension}`, bytes: image.bytes }] : []);
    const order = createWorkOrder(snapshot, observed, cardState, activeOrder, { content, images });
    const files = Object.fromEntries(images.map(({ name, bytes }) => [name, bytes]));
    await uploadData(dispatcher, domain_names/* artifactNames */.jh.order(card, order.number), order, ORDER_RETENTION_DAYS, files);
}
/** Uploads the active order and starts its run, unless that has been done. Returns true if it started a run. */
async function sendOrder(dispatcher, snapshot, observed, cardState) {
    const { order, card } = cardState;
    if (!order || order.stopped)
        return false;
    const observedOrder = observed.storedState?.order?.number === order.number ? observed.order : null;
    if (!observedOrder?.uploaded && !observedOrder?.claimed) {
        await uploadOrder(dispatcher, snapshot, observed, cardState, order);
        logWrite(dispatcher, `#${card}: order ${order.number}, ${order.step}${order.warm ? ", to its warm runner" : ""}`);
    }
    if (order.run !== null)
        return false;
    const run = await dispatcher.github.dispatchWorkflow("card", { card: String(card), order: String(order.number) });
    dispatcher.writeLog.startedRuns.set(domain_names/* artifactNames */.jh.order(card, order.number), run);
    logWrite(dispatcher, `#${card}: started ${snapshot.repository.url}/actions/runs/${run}`);
    return true;
}

;// CONCATENATED MODULE: ./build/compiled/reconciler/card/pull-writes.js
// What a card's state requires of its pull request.

/** Null while the branch is not at `work.head`, and where no pull request is needed. */
function planPullWrite({ issue, branch, pull }, cardState) {
    const { work, phase, suspension, outbox } = cardState;
    if (work.branch === null || work.head === null || branch?.head !== work.head || (0,card_queries/* isMerged */.TL)(cardState))
        return null;
    if (pull?.state === "open") {
        // While the card waits for a person, that person may convert the pull request to a draft.
        const isWaitingForPerson = suspension !== null || (phase.kind === "awaiting-approval" && outbox.length === 0);
        return {
            kind: "update",
            pull,
            shouldMarkReady: work.ready && pull.draft && !isWaitingForPerson,
            shouldMarkDraft: work.ciState.needsDraft && !pull.draft && !isWaitingForPerson,
        };
    }
    if (work.pull !== null || (0,card_queries/* isRemoved */.RX)(cardState) || !issue.open)
        return null;
    const isEmpty = branch.diff.kind === "changes" && branch.diff.changes.length === 0;
    return isEmpty || (0,card_queries/* getMilestone */.PQ)(cardState)?.complete === false ? null : { kind: "create", branch: work.branch };
}

// EXTERNAL MODULE: ./build/compiled/gates/sensitive.js
var sensitive = __webpack_require__(82989);
;// CONCATENATED MODULE: ./build/compiled/render/evidence.js


function formatResult({ passed, flaky, failsOnBase }) {
    if (passed)
        return flaky ? "passed when repeated (**flaky**)" : "passed";
    return failsOnBase ? "**failed**, as it does without this change" : "**failed**";
}
function renderChecks(checks) {
    if (checks.length === 0)
        return "Checks: none has `paths` that this change touches.";
    // What needs attention comes first, so that it is never cut.
    const getRank = ({ passed, flaky }) => Number(passed && !flaky);
    const results = checks
        .toSorted((a, b) => getRank(a) - getRank(b))
        .map((run) => `${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(run.command, 100))} ${formatResult(run)}`);
    return `Checks: ${truncateList(results, 1_500).join(", ")}`;
}

;// CONCATENATED MODULE: ./build/compiled/render/finding-history.js




const MAX_TEXT_LENGTH = 300;
/** Beyond this count, texts are shortened so that more findings fit in the pull request. */
const FULL_LENGTH_FINDING_COUNT = 12;
const MIN_TEXT_LENGTH = 40;
const formatLocation = ({ file, line }) => file === null ? "" : `${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(line === null ? file : `${file}:${line}`, 200))} `;
const listOverruledFindings = ({ accepted }) => accepted.map(({ finding, by, why }) => `${formatLocation(finding)}${formatInline(finding.text, MAX_TEXT_LENGTH)} Overruled by \`${by}\`: ${formatInline(why, MAX_TEXT_LENGTH)}`);
function describeOutcome({ finding, remarks }, { findings, accepted, work, phase }) {
    if (accepted.some((acceptance) => acceptance.finding.id === finding.id))
        return "overruled";
    if (findings.some(({ id }) => id === finding.id))
        return "open";
    const status = remarks.at(-1)?.status;
    if ((0,review/* isReviewFinding */.sU)(finding)) {
        if (status === "resolved" || status === "withdrawn")
            return status;
        return status === "not-fixed" ? "disputed" : "awaiting review";
    }
    const isAwaitingCi = finding.source === "ci" && phase.kind === "awaiting-ci";
    return work.verified === work.head && !isAwaitingCi ? "resolved" : "awaiting a new run";
}
function renderRecord(record, cardState, maxLength) {
    const { finding, remarks } = record;
    const { id, origin, text } = finding;
    const subject = (0,excerpts/* hasLog */.Xu)(finding)
        ? `${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(origin, 100))} failed.`
        : `(${formatInline(origin, 100)}) ${formatLocation(finding)}${formatInline(text, maxLength)}`;
    const exchange = remarks
        .filter(({ note }) => note !== "")
        .map(({ by, note }) => `**The ${by}:** ${formatInline(note, maxLength)}`);
    return [`**Finding ${id}, ${describeOutcome(record, cardState)}:** ${subject}`, ...exchange].join("<br>");
}
/** Includes the findings of a review that finished while another stopped. They get their numbers once all finish. */
function listFindingOutcomes(cardState) {
    const { findingHistory, finishedReviews, head } = cardState.work;
    const scale = Math.min(1, FULL_LENGTH_FINDING_COUNT / findingHistory.length);
    const maxLength = Math.max(MIN_TEXT_LENGTH, Math.floor(MAX_TEXT_LENGTH * scale));
    const unnumbered = (finishedReviews?.head === head ? finishedReviews.reviews : []).flatMap(({ role, review }) => review.findings
        .filter(({ blocking }) => blocking)
        .map((finding) => `**Waiting for the other reviews:** (${role}) ${formatLocation(finding)}${formatInline(finding.text, maxLength)}`));
    return [...findingHistory.map((record) => renderRecord(record, cardState, maxLength)), ...unnumbered];
}
/** Resolved nits come last, so that they are the first to be cut. */
const listNits = ({ work }) => work.nits
    .toSorted((a, b) => Number(a.isResolved) - Number(b.isResolved))
    .map((nit) => `${nit.isResolved ? "**Resolved:** " : ""}${formatLocation(nit)}${formatInline(nit.text)}`);
function listReviewGaps({ work }) {
    const reviews = work.evidence?.reviews ?? [];
    const isSecuritySkipped = reviews.length > 0 && !reviews.some(({ role }) => role === "security-reviewer");
    return [
        ...(isSecuritySkipped ? ["There was no security review, because only documentation changed."] : []),
        ...reviews.flatMap(({ role, review }) => review.notReviewed.map((text) => `${role}: ${formatInline(text)}`)),
    ];
}

;// CONCATENATED MODULE: ./build/compiled/render/test-notes.js



const MAX_LENGTH = 4_000;
const labels = {
    "deleted-file": "Deleted, as planned",
    "removed-test": "Removed or renamed",
    "skipped-new-test": "New, and may be skipped",
    "changed-skip": "An existing skip was edited",
};
/** Returns an alert for the top of the pull request, or an empty string if no test is removed or skipped. */
function renderTestNotes(changes, planFiles) {
    const items = (0,tests/* listTestNotes */._f)(changes, planFiles).map(({ kind, file, name }) => `${labels[kind]}: ${name === null ? "" : `${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(name, 200))} in `}${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(file, 200))}`);
    if (items.length === 0)
        return "";
    return `[!IMPORTANT]\nCheck these changes to tests:\n${renderList(truncateList(items, MAX_LENGTH))}`.replace(/^/gm, "> ");
}

;// CONCATENATED MODULE: ./build/compiled/render/pull.js
// The pull request's body: what a person needs in order to approve.











const START = `${domain_names/* MARKER */.tl}:pull -->`;
const END = `${domain_names/* MARKER */.tl}:end -->`;
const renderBoundedList = (items, maxLength = 5_000) => renderList(truncateList(items, maxLength));
function renderSensitiveWarning({ branch }, { config }) {
    const { work, deploy } = config;
    const paths = branch?.diff.kind === "changes" ? branch.diff.changes.map(({ path }) => path) : [];
    const listDefined = (commands) => commands.flatMap((command) => command ?? []);
    const found = (0,sensitive/* listSensitiveChanges */.a)(paths, {
        checks: listDefined([...work.checks, work.setup, work.prepare]),
        deploy: listDefined([deploy?.command, deploy?.smoke, deploy?.health]),
    });
    const lines = [...Map.groupBy(found, ({ category }) => category)].map(([category, changes]) => `> This changes what defines the ${category}: ${(0,format/* formatCodeList */.bE)(changes.map(({ path }) => (0,text_escape/* truncate */.xv)(path, 200)))}`);
    return lines.length > 0 ? `> [!WARNING]\n${lines.join("\n>\n")}` : "";
}
function describeCi({ work }, { exposures }) {
    const { hasSkipMarkers, usesLocalChecks, vanishedChecks } = work.ciState;
    if (hasSkipMarkers && exposures.length > 0)
        return joinParagraphs("CI is held until a person approves, because it would run this code with:", renderBoundedList((0,render_exposures/* describeExposures */.Ao)(exposures)));
    return joinParagraphs(usesLocalChecks && "No CI runs for these files, because of its path filters. The local checks stand in for it.", vanishedChecks.length > 0 && `${(0,format/* formatCodeList */.bE)(vanishedChecks)} reported before, but not on this commit.`);
}
const formatBaseResult = (passed) => passed === null ? "not run" : passed ? "already green" : "red";
function renderCriteriaTable({ criteria }, evidence) {
    const allVerdicts = evidence?.reviews.flatMap(({ review }) => review.criteria) ?? [];
    const rows = criteria.map(({ text, command }, index) => {
        const run = evidence?.criteria.find(({ criterion }) => criterion === index + 1);
        const verdicts = allVerdicts.filter(({ criterion }) => criterion === index + 1);
        const verdict = verdicts.find(({ met }) => !met) ?? verdicts[0];
        return [
            formatInline(text, 200) + (command ? `<br>${(0,text_escape/* formatCode */.P_)((0,text_escape/* truncate */.xv)(command, 100))}` : ""),
            run ? formatBaseResult(run.before) : "",
            run ? (run.after.passed ? "green" : "**red**") : "",
            verdict ? `${verdict.met ? "" : "**Not met:** "}${formatInline(verdict.evidence, 200)}` : "",
        ];
    });
    const wasAlreadyGreen = evidence?.criteria.some(({ before }) => before);
    return joinParagraphs(renderTable(["Criterion", "Before", "After", "Evidence"], rows), wasAlreadyGreen && "A command that was already green before the change does not prove it.");
}
function renderManagedSection(cardState, observed, snapshot) {
    const { plan, work, spent, card } = cardState;
    const footer = `Refs #${card} · ${(0,format/* formatUsd */.UK)(spent.usd)} · ${(0,format/* formatCount */.B4)(spent.tokens)} tokens`;
    if ((0,card_queries/* isReverting */.jz)(cardState))
        return joinParagraphs("Takes back what this card merged. No agent has worked on it.", footer);
    if (!plan)
        return footer;
    const { evidence } = work;
    return joinParagraphs(renderSensitiveWarning(observed, snapshot), observed.branch?.diff.kind === "changes" && renderTestNotes(observed.branch.diff.changes, plan.files), formatInline(plan.goal, 1_500), (0,text_escape/* sanitizeMarkdown */.LO)((0,text_escape/* truncate */.xv)(work.summary, 2_000)), (0,card_queries/* getMilestone */.PQ)(cardState) && renderSection("Cards", renderBoundedList(plan.steps.map((step) => formatInline(step)))), renderSection("Criteria", renderCriteriaTable(plan, evidence)), evidence ? renderChecks(evidence.checks) : "*This commit is not verified yet.*", describeCi(cardState, observed), renderSection("Test by hand", renderBoundedList(plan.manualTests.map((test) => formatInline(test)), 12_000)), renderSection("Decisions that the agent made by itself", renderBoundedList(work.decisions.map((decision) => formatInline(decision)))), renderSection("Overruled findings", renderBoundedList(listOverruledFindings(cardState))), renderSection("Findings", renderBoundedList(listFindingOutcomes(cardState), 15_000)), renderSection("Nits", renderBoundedList(listNits(cardState))), renderSection("Not reviewed", renderBoundedList(listReviewGaps(cardState), 3_000)), footer);
}
/** Replaces the managed section of `currentBody`, and keeps the text before and after it. */
function renderPullBody(currentBody, cardState, observed, snapshot) {
    const own = `${START}\n${(0,text_escape/* truncateLines */.SV)(renderManagedSection(cardState, observed, snapshot), 55_000)}\n${END}`;
    const start = currentBody.indexOf(START);
    const end = currentBody.indexOf(END, start);
    if (start === -1 || end === -1)
        return joinParagraphs(own, currentBody.trim());
    const isUnchanged = currentBody.slice(start, end + END.length).replaceAll("\r\n", "\n") === own;
    return isUnchanged ? currentBody : currentBody.slice(0, start) + own + currentBody.slice(end + END.length);
}
const renderBatchPullBody = (cards) => `${domain_names/* MARKER */.tl}:batch -->\nTests ${(0,format/* formatCardList */.cD)(cards)} together. It is never merged: each card lands by its own pull request, and this one is then closed.`;

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/pull.js





/** Makes the pull request match `cardState`. Returns true if it was opened, or its draft status changed. */
async function ensurePull(dispatcher, snapshot, observed, cardState) {
    const { github, writeLog } = dispatcher;
    const { work, card } = cardState;
    const write = planPullWrite(observed, cardState);
    if (write === null)
        return false;
    if (write.kind === "create") {
        if (writeLog.openedPulls.has(write.branch))
            return false;
        const number = await github.createPull({
            branch: write.branch,
            base: (0,hierarchy/* getBase */.W1)(cardState, snapshot).branch,
            title: (0,commit_message/* getCommitSubject */.mN)(cardState),
            body: renderPullBody("", cardState, observed, snapshot),
            draft: !work.ready,
        });
        writeLog.openedPulls.set(write.branch, number);
        logWrite(dispatcher, `#${card}: opened ${snapshot.repository.url}/pull/${number}`);
        return true;
    }
    const { pull, shouldMarkReady, shouldMarkDraft } = write;
    const body = renderPullBody(pull.body, cardState, observed, snapshot);
    await Promise.all([
        body === pull.body ? null : github.updatePull(pull.number, { body }),
        shouldMarkDraft ? github.markDraft(pull.number) : null,
        shouldMarkReady ? github.markReady(pull.number) : null,
    ]);
    if (shouldMarkReady)
        logWrite(dispatcher, `#${card}: pull request ${pull.number} is ready`);
    return shouldMarkReady || shouldMarkDraft;
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/card.js










async function moveCard(dispatcher, { board }, { issue }, cardState) {
    const { column, card } = cardState;
    if (!issue.position || column === null || column === issue.position.column)
        return false;
    // `moveItem` returns false if a person moved the card first. The next iteration reads that move.
    if (await board.moveItem(issue.position, column)) {
        dispatcher.writeLog.moves.set(card, getMoveKey(cardState));
        logWrite(dispatcher, `#${card}: ${issue.position.column ?? "no status"} → ${column}`);
    }
    return true;
}
/** Waits for all of `writes` before it throws, so that none is in flight when the next iteration reads. */
async function settleWrites(writes) {
    const settled = await Promise.allSettled(writes);
    for (const result of settled)
        if (result.status === "rejected")
            throw result.reason;
    return settled.some((result) => result.status === "fulfilled" && result.value);
}
/** Saves the state first, because every other write can be repeated from it. Returns true if anything changed. */
async function applyCard(dispatcher, snapshot, readContext, { observed, cardState, effects }) {
    const { issue, pull } = observed;
    const applyEffects = () => settleWrites(effects.map((effect) => applyEffect(dispatcher, snapshot, readContext, issue.number, effect)));
    if (!cardState)
        return applyEffects();
    await saveState(dispatcher, getCardStore(dispatcher, cardState.card), issue.number, cardState, renderStateComment(cardState, observed, snapshot), readContext);
    const listComments = async () => [...issue.comments, ...(pull?.threads ?? []).flatMap(({ comments }) => comments)];
    // The move comes last, so that the pull request and the comment exist when the card appears in its column.
    const applyVisibleWrites = async () => {
        const isPullChanged = await ensurePull(dispatcher, snapshot, observed, cardState);
        const target = { issue: issue.number, repository: snapshot.repository, listComments };
        const isFlushed = await flushOutbox(dispatcher, cardState.outbox, target);
        return (await moveCard(dispatcher, readContext, observed, cardState)) || isFlushed || isPullChanged;
    };
    const changed = await settleWrites([
        sendOrder(dispatcher, snapshot, observed, cardState),
        applyVisibleWrites(),
        writeChildren(dispatcher, snapshot, readContext.board, observed, cardState),
    ]);
    return (await applyEffects()) || changed || cardState.revision !== observed.storedState?.revision;
}
function reportNewerState(dispatcher, { repository }, { number, comments }) {
    const entry = {
        id: `${number}-too-new`,
        write: { kind: "notify", notification: { kind: "state-too-new" } },
    };
    return flushOutbox(dispatcher, [entry], { issue: number, repository, listComments: async () => comments });
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/garbage-collection.js
// A full storage quota fails every upload, so artifacts that no state references are deleted.


const CARD_ARTIFACT_PATTERN = /^shipboard-(order|claim|spend|result|ledger)-(\d+)-(\d+)(?:-\d+)?$/;
const DEPLOY_ORDER_PATTERN = /^shipboard-deploy-order-(\d+)$/;
function isUnreferenced({ id, name }, getCardState, repositoryState) {
    if (repositoryState?.overrides.includes(id))
        return true;
    const deployOrder = DEPLOY_ORDER_PATTERN.exec(name)?.[1];
    if (deployOrder)
        return Number(deployOrder) < (repositoryState?.deploying?.order.number ?? (repositoryState?.deployOrders ?? 0) + 1);
    const [, kind, card, number] = CARD_ARTIFACT_PATTERN.exec(name) ?? [];
    const cardState = getCardState(Number(card));
    if (kind === "ledger")
        return Number(number) < ((card === "0" ? repositoryState : cardState)?.revision ?? 0);
    if (!cardState || Number(number) === cardState.order?.number || Number(number) > cardState.counts.orders)
        return false;
    const references = [cardState.work.unpushedWork, ...Object.values(cardState.sessions).map(({ from }) => from)];
    return !references.some((reference) => reference?.artifact === id);
}
/** Of the 500 MB that a free account has for all its artifacts. */
const MAX_RESULT_BYTES = 300_000_000;
/** The oldest results above `MAX_RESULT_BYTES` that only sessions reference. An agent can start a new session. */
function selectEvictions(referenced, getCardState) {
    const results = referenced.filter(({ name }) => CARD_ARTIFACT_PATTERN.exec(name)?.[1] === "result");
    let excessBytes = results.reduce((sum, { bytes }) => sum + bytes, 0) - MAX_RESULT_BYTES;
    return results.toReversed().filter(({ id, name, bytes }) => {
        const cardState = getCardState(Number(CARD_ARTIFACT_PATTERN.exec(name)?.[2]));
        if (excessBytes <= 0 || !cardState || cardState.order !== null || cardState.work.unpushedWork?.artifact === id)
            return false;
        excessBytes -= bytes;
        return true;
    });
}
/** Runs concurrently with the next iteration. `writeLog.garbageCollection` settles when it has finished. */
function collectGarbage({ cache, writeLog, artifacts, log }, listed) {
    const getCardState = (card) => cache.cardStates.get(card)?.state;
    const present = listed.filter(({ id }) => !writeLog.deletedArtifacts.has(id));
    const { unreferenced = [], referenced = [] } = Object.groupBy(present, (artifact) => isUnreferenced(artifact, getCardState, cache.repositoryStates.get(0)?.state) ? "unreferenced" : "referenced");
    const garbage = [...unreferenced, ...selectEvictions(referenced, getCardState)];
    for (const { id } of garbage)
        writeLog.deletedArtifacts.add(id);
    const deleteArtifact = ({ id, name }) => artifacts.remove(id).catch((error) => log.warning(`${name} could not be deleted: ${(0,errors/* getErrorMessage */.u)(error)}`));
    writeLog.garbageCollection = writeLog.garbageCollection.then(() => (0,p_limit/* default */.A)(2).map(garbage, deleteArtifact));
}

// EXTERNAL MODULE: ./build/compiled/domain/deploy-order.js
var deploy_order = __webpack_require__(46197);
;// CONCATENATED MODULE: ./build/compiled/render/dashboard.js
// The control issue's comment.












const MAX_ROW_COUNT = 60;
function listAlerts(snapshot, repositoryState) {
    const { freeze, failure, blockedDeploy } = repositoryState;
    const { repository } = snapshot;
    const remedy = freeze?.kind === "failure" && failure?.cards.length
        ? `when the fix on #${failure.cards.at(-1)} is live, or you `
        : "when you ";
    return [
        freeze &&
            failure?.outcome &&
            (0,deployment/* isAlarm */.Ic)(failure.outcome) &&
            "**Alarm:** production may be broken. See the comments below.",
        ...(0,pause_conditions/* listAgentPauseReasons */.rF)({ snapshot, repositoryState }).map((reason) => `**New work is paused**, and waits for ${renderWaitReason(reason, repository)}.`),
        freeze &&
            `**Deploys are frozen** (${renderFreezeReason(freeze.reason, repository)}). That ends ${remedy}${(0,format/* formatOverrideHint */.Vj)("unfreeze")}.`,
        blockedDeploy &&
            `**The deploy of ${(0,values/* formatShortSha */.qj)(blockedDeploy.sha)} did not start**, because ${renderDeployStartError(blockedDeploy.reason, repository)}. To try again, ${(0,format/* formatOverrideHint */.Vj)("resume")}.`,
        ...Object.entries(repositoryState.limited).map(([name, until]) => until > snapshot.now &&
            `\`${name}\` is at its **usage limit** until ${(0,format/* formatTime */.fU)(until)}. Work on it goes on by itself then.`),
        ...repositoryState.rejectedCredentials.map((name) => `\`${name}\` is missing, out of credit or was **refused**. Fix the secret or add credit, then ${(0,format/* formatOverrideHint */.Vj)("resume")}.`),
        ...repositoryState.removedCards
            .filter(hasUnapprovedMerge)
            .map((removed) => renderRemovedHold(removed.card, listMergedPulls(removed))),
        snapshot.unread.length > 0 &&
            `${(0,format/* formatCardList */.cD)(snapshot.unread)} could not be read. The dispatcher's log says why.`,
    ].filter((text) => typeof text === "string");
}
function renderSpendChart(repositoryState) {
    const days = Object.keys(repositoryState.spend).toSorted().slice(-14);
    if (days.length === 0)
        return "";
    const axis = days.map((day) => `"${day.slice(5)}"`).join(", ");
    const bars = days.map((day) => (0,usage_accounting/* getDailySpend */.WQ)(repositoryState, day).toFixed(2)).join(", ");
    return [
        "```mermaid",
        "xychart-beta",
        '  title "Dollars by day (UTC)"',
        `  x-axis [${axis}]`,
        `  bar [${bars}]`,
        "```",
    ].join("\n");
}
function renderDashboard(snapshot, { repositoryState, cards }) {
    const { limits } = snapshot.config;
    const cardStates = cards.flatMap(({ cardState, observed }) => cardState && observed.issue.open && cardState.phase.kind !== "done" && !(0,card_queries/* isRemoved */.RX)(cardState) ? [cardState] : []);
    const rows = cardStates
        .toSorted((a, b) => Number(b.order !== null) - Number(a.order !== null))
        .slice(0, MAX_ROW_COUNT)
        .map((cardState) => {
        const needsPerson = cardState.suspension !== null || cardState.phase.kind === "awaiting-approval";
        const owner = needsPerson && cardState.intake?.owner ? `\`${cardState.intake.owner}\`` : "";
        return [
            `#${cardState.card}`,
            cardState.column ?? "",
            renderStatusLine(getStatusText(cardState, true, snapshot.repository)),
            owner,
            (0,format/* formatUsd */.UK)(cardState.spent.usd),
        ];
    });
    const live = snapshot.deploy && (0,good_commits/* getLastGoodSha */.K)(snapshot.deploy.deployments, snapshot.deploy.tag);
    const { deploying, batch } = repositoryState;
    return joinParagraphs("## Shipboard", renderList(listAlerts(snapshot, repositoryState)) || "Nothing is paused or frozen.", renderSection("Cards", rows.length > 0 ? renderTable(["Card", "Column", "Now", "For", "Spent"], rows) : "None is in the pipeline."), cardStates.length > MAX_ROW_COUNT && `…and ${cardStates.length - MAX_ROW_COUNT} more.`, batch && `CI is testing ${(0,format/* formatCardList */.cD)(batch.members.map(({ card }) => card))} together.`, renderSection("Production", joinParagraphs(live && `Last good commit: ${live}.`, deploying && `The ${deploying.order.kind} of ${(0,values/* formatShortSha */.qj)(deploying.order.sha)} is under way.`)), renderSection("Spend", joinParagraphs(`Today: ${(0,format/* formatUsd */.UK)((0,usage_accounting/* getDailySpend */.WQ)(repositoryState, (0,values/* getUtcDay */.BP)(snapshot.now)))} of ${(0,format/* formatUsd */.UK)(limits.dailyUsd)}.`, limits.monthlyMinutes !== null &&
        `Runner minutes this month: ${(0,format/* formatCount */.B4)(repositoryState.minutes.used)} of ${(0,format/* formatCount */.B4)(limits.monthlyMinutes)}.`, renderSpendChart(repositoryState))));
}

;// CONCATENATED MODULE: ./build/compiled/render/reasons/dry-run.js


const writeRenderers = {
    imported: ({ text }) => text,
    push: ({ branch, subject }) => `Push to ${branch}, and open a draft pull request: ${subject}`,
    comment: ({ notification }, repository) => `Comment: ${renderNotification(notification, repository)}`,
    move: ({ column }) => `Move the card to ${column}, and write its ledger`,
};
const renderDryRunWrite = (write, repository) => renderVariant(writeRenderers, write, repository);
const outcomeRenderers = {
    imported: ({ text }) => text,
    blocked: () => "The card would be Blocked.",
    verified: () => "The change is verified. The card would now wait for CI, and then for approval.",
    "has-findings": () => "The change has findings. The card would go to the fixer.",
    waiting: ({ reason }, repository) => `The card would wait for ${renderWaitReason(reason, repository)}.`,
};
const renderDryRunOutcome = (outcome, repository) => renderVariant(outcomeRenderers, outcome, repository);

;// CONCATENATED MODULE: ./build/compiled/render/dry-run.js






function renderDiff(diff) {
    if (diff?.kind !== "changes")
        return diff?.reason ?? "";
    const files = diff.changes.map(({ path, status, added, removed }) => [`@@ ${path} (${status})`, ...removed.map((text) => `-${text}`), ...added.map(({ text }) => `+${text}`)].join("\n"));
    return (0,text_escape/* formatCodeBlock */.mU)((0,text_escape/* truncate */.xv)(files.join("\n"), 200_000), "diff");
}
function renderDryRun({ cardState, writes, outcome }, diff, repository) {
    return joinParagraphs(`## Dry run of card ${cardState.card}`, `${outcome ? renderDryRunOutcome(outcome, repository) : ""} Nothing was written to the card, the board or a branch. The agents cost ${(0,format/* formatUsd */.UK)(cardState.spent.usd)}, for ${(0,format/* formatCount */.B4)(cardState.spent.tokens)} tokens.`, renderSection("Plan", cardState.plan ? renderPlan(cardState.plan) : ""), renderSection("Diff", renderDiff(diff)), renderSection("Findings", joinParagraphs(...cardState.findings.map(describeFinding))), renderSection("Writes that it would have made", renderList(writes.map((write) => formatInline(renderDryRunWrite(write, repository), 4_000)))));
}

;// CONCATENATED MODULE: ./build/compiled/render/control-issue.js
// The body of the control issue, and the notice that the dispatcher has stopped.


const control_issue_MAX_ERROR_LENGTH = 20_000;
const DESCRIPTION = `Shipboard keeps this repository's dashboard in a comment below, and posts alarms here. Subscribe to be told of them.

Please leave this issue, its label and that comment as they are.`;
const renderStopNotice = (errorMessage) => `**Shipboard has stopped.** Nothing is lost, and every card goes on once this is fixed:\n\n${(0,text_escape/* formatCodeBlock */.mU)((0,text_escape/* truncate */.xv)(errorMessage, control_issue_MAX_ERROR_LENGTH))}`;
const renderControlIssueBody = (notice) => `${domain_names/* MARKER */.tl}:control -->\n${notice ? `${notice}\n\n` : ""}${DESCRIPTION}`;

;// CONCATENATED MODULE: ./build/compiled/dispatcher/control-issue.js
// Finds and creates the control issue. This needs neither config nor board, so it can report an error in either.



const formatStoppedMarker = (errorDigest) => `${domain_names/* MARKER */.tl}:stopped ${errorDigest}`;
async function findControlIssue({ cache, github }) {
    if (cache.controlIssue !== null)
        return cache.controlIssue;
    const [issues, identity] = await Promise.all([github.listIssuesByLabel(domain_names/* labels */.WD.control), github.getIdentity()]);
    const found = issues.find(({ author }) => author === identity);
    cache.controlIssue = found?.number ?? null;
    cache.controlIssueBody = found?.body ?? "";
    return cache.controlIssue;
}
async function ensureControlIssue(dispatcher) {
    const issue = { title: "Shipboard control", body: renderControlIssueBody(), labels: [domain_names/* labels */.WD.control] };
    dispatcher.cache.controlIssue = (await findControlIssue(dispatcher)) ?? (await dispatcher.github.createIssue(issue));
    return dispatcher.cache.controlIssue;
}
/** Reports each distinct `error` once. A failed run alone would notify only the user who triggered it. */
async function reportStop(dispatcher, error) {
    const { github, cache } = dispatcher;
    const issue = await ensureControlIssue(dispatcher);
    const marker = formatStoppedMarker((0,digest/* computeDigest */.M)(error.message));
    if (cache.controlIssueBody.includes(marker))
        return;
    const text = renderStopNotice(error.message);
    await github.updateIssue(issue, { body: renderControlIssueBody(`${marker} -->\n${text}`) });
    await github.createComment(issue, `${domain_names/* MARKER */.tl}:note stopped -->\n${text}`, "notifier");
}
async function clearStopNotice({ github, cache }) {
    if (cache.controlIssue === null || !cache.controlIssueBody.includes(formatStoppedMarker("")))
        return;
    await github.updateIssue(cache.controlIssue, { body: renderControlIssueBody() });
    cache.controlIssueBody = "";
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/repository.js




















async function sendDeploy(dispatcher, snapshot, { deploying }) {
    if (!deploying || deploying.run !== null || deploying.withdrawnAt !== null || !snapshot.deploy)
        return false;
    const { order } = deploying;
    const name = domain_names/* artifactNames */.jh.deployOrder(order.number);
    if (snapshot.storedState.deploying?.order.number !== order.number || !snapshot.deploy.uploaded)
        await uploadData(dispatcher, name, order, 1);
    const run = await dispatcher.github.dispatchWorkflow("deploy", { sha: order.sha, order: String(order.number) });
    dispatcher.writeLog.startedRuns.set(name, run);
    logWrite(dispatcher, `Started the ${order.kind} of ${(0,values/* formatShortSha */.qj)(order.sha)}: ${snapshot.repository.url}/actions/runs/${run}`);
    return true;
}
async function sendDryRun(dispatcher, snapshot, { dryRun }) {
    if (!dryRun || !snapshot.dryRun)
        return false;
    if (dryRun.outcome)
        dispatcher.writeLog.reports.add(renderDryRun(dryRun, snapshot.dryRun.branch?.diff, snapshot.repository));
    return sendOrder(dispatcher, snapshot, snapshot.dryRun, dryRun.cardState);
}
async function replyToDoctorOverride(dispatcher, snapshot, target) {
    const override = snapshot.overrides.findLast(({ command, by }) => command === "doctor" && (0,permissions/* checkPermission */.Yj)(snapshot, by, "commanders") === null);
    if (!override || !dispatcher.runDoctor)
        return;
    const body = await dispatcher.runDoctor();
    dispatcher.writeLog.reports.add(body);
    await postCommentOnce(dispatcher, { id: `doctor-${override.artifact}`, text: body, isQuestion: false }, target);
}
async function repository_executeEffect(dispatcher, snapshot, { board }, effect) {
    const { github, writeLog } = dispatcher;
    switch (effect.kind) {
        case "push":
            return (await applyPush(dispatcher, snapshot, effect)) !== null;
        case "open-batch": {
            const body = renderBatchPullBody(effect.cards);
            const title = (0,commit_message/* formatSubject */.QK)(snapshot.config, "chore", `test ${effect.cards.length} cards together`);
            const pull = await github.createPull({
                branch: effect.branch,
                base: snapshot.repository.defaultBranch,
                title,
                body,
                draft: false,
            });
            writeLog.openedPulls.set(effect.branch, pull);
            logWrite(dispatcher, `Opened pull request ${pull} to test ${(0,format/* formatCardList */.cD)(effect.cards)} together`);
            return true;
        }
        case "open-milestone-card": {
            const { milestone, title } = effect;
            const body = (0,issue_text/* renderMilestoneCardBody */.RN)(`${snapshot.repository.url}/milestone/${milestone}`);
            const card = await github.createIssue({ title, body, labels: [domain_names/* labels */.WD.milestone], milestone });
            writeLog.createdIssues.set(`milestone ${milestone}`, card);
            logWrite(dispatcher, `Opened #${card} for milestone ${milestone}`);
            return true;
        }
        case "convert-draft":
            // The board's list can still show a converted item as a draft.
            if (writeLog.appliedEffects.has(effect.item))
                return false;
            logWrite(dispatcher, `Turned a draft item into #${await board.convertDraft(effect.item)}`);
            writeLog.appliedEffects.set(effect.item, snapshot.now);
            return true;
        case "move-tag":
            if (writeLog.appliedEffects.has(`tag ${snapshot.storedState.lastProcessedDeploymentId} ${effect.sha}`))
                return false;
            writeLog.appliedEffects.set(`tag ${snapshot.storedState.lastProcessedDeploymentId} ${effect.sha}`, snapshot.now);
            // The tag only mirrors the Deployments, and GitHub can refuse it for a commit with older workflow files.
            await github.setTag(deploy_order/* LAST_GOOD_TAG */.S4, effect.sha).then(() => logWrite(dispatcher, `Moved ${deploy_order/* LAST_GOOD_TAG */.S4} to ${(0,values/* formatShortSha */.qj)(effect.sha)}`), (error) => dispatcher.log.warning(`${deploy_order/* LAST_GOOD_TAG */.S4} could not be moved to ${(0,values/* formatShortSha */.qj)(effect.sha)}: ${(0,errors/* getErrorMessage */.u)(error)}`));
            return false;
    }
}
/** `isIdle`: no card changed in this iteration, so the dashboard is refreshed too. */
async function applyRepository(dispatcher, snapshot, readContext, decision, isIdle) {
    const { repositoryState, effects } = decision;
    const isRevised = repositoryState.revision !== snapshot.storedState.revision;
    let isChanged = false;
    await clearStopNotice(dispatcher);
    if (repositoryState.revision > 0) {
        const issue = await ensureControlIssue(dispatcher);
        const listComments = async () => (await readContext.board.readCards([{ issue, pull: null }]))[0]?.issue.comments ?? [];
        const target = { issue, repository: snapshot.repository, listComments };
        await replyToDoctorOverride(dispatcher, snapshot, target);
        if (isRevised || isIdle)
            await saveState(dispatcher, getRepositoryStore(dispatcher), issue, repositoryState, renderDashboard(snapshot, decision), readContext);
        // A rollback must not wait for a comment that fails.
        isChanged = await settleWrites([
            sendDeploy(dispatcher, snapshot, repositoryState),
            sendDryRun(dispatcher, snapshot, repositoryState),
            flushOutbox(dispatcher, repositoryState.outbox, target),
        ]);
    }
    return ((await settleWrites(effects.map((effect) => repository_executeEffect(dispatcher, snapshot, readContext, effect)))) ||
        isChanged ||
        isRevised);
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/apply/apply.js





const MAX_CONCURRENT_CARDS = 4;
/** Returns true if anything changed or failed, in which case the next iteration starts at once. */
async function applyDecision(dispatcher, snapshot, readContext, decision) {
    const { cache, retries } = dispatcher;
    const runTrackedWrite = async (card, write) => {
        try {
            const isChanged = await write();
            retries.clearFailures(card);
            if (isChanged)
                cache.cards.evict(card);
            return isChanged;
        }
        catch (error) {
            cache.cards.evict(card);
            retries.recordFailure(card, error);
            return true;
        }
    };
    for (const issue of snapshot.tooNew)
        await runTrackedWrite(issue.number, () => reportNewerState(dispatcher, snapshot, issue));
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_CARDS);
    const hasCardChanged = await settleWrites(decision.cards.map((card) => limit(() => runTrackedWrite(card.observed.issue.number, () => applyCard(dispatcher, snapshot, readContext, card)))));
    // The repository's state depends on the cards': it must not mark an override as processed that no card has stored.
    const areCardsStored = decision.cards.every(({ cardState }) => !cardState || cache.cardStates.get(cardState.card)?.state.revision === cardState.revision);
    const hasReadFailed = (snapshot.storedState.batch !== null && snapshot.batch === null) ||
        (snapshot.config.deploy !== null && snapshot.deploy === null);
    const writeRepository = () => runTrackedWrite(REPOSITORY_KEY, () => applyRepository(dispatcher, snapshot, readContext, decision, !hasCardChanged));
    let hasRepositoryChanged = false;
    // A successful write must not reset the count of a read that keeps failing.
    if (areCardsStored && hasReadFailed)
        hasRepositoryChanged = await retries.preserveFailure(REPOSITORY_KEY, writeRepository);
    else if (areCardsStored && !retries.isBackingOff(REPOSITORY_KEY))
        hasRepositoryChanged = await writeRepository();
    // Until the repository's state tracks a card, only that card's artifacts bring it into an iteration.
    if ((cache.repositoryStates.get(0)?.state.revision ?? 0) === decision.repositoryState.revision)
        collectGarbage(dispatcher, readContext.artifacts);
    return hasCardChanged || hasRepositoryChanged;
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/base-change.js



/** Null if `from` is not on the first-parent history of `to`, within the commits that GitHub lists. */
async function readBaseChange(dispatcher, readContext, from, to) {
    const chain = listFirstParents(await dispatcher.github.listCommits(from, to), to);
    if (!chain.at(-1)?.parents.includes(from))
        return null;
    const { methods } = await dispatcher.cache.shortLived.rules.get("", () => dispatcher.github.getBranchRules(readContext.repository.defaultBranch), { now: readContext.now });
    // With a personal token, its owner's own commits have the pipeline's login too. Only a merge names a pull request.
    const isMergeCommit = (commit) => methods.every((method) => method === "rebase") || /\(#\d+\)$/.test(getSubject(commit));
    const cards = new Set();
    const paths = new Set();
    let commitCount = 0;
    for (const commit of chain) {
        const card = isMergeCommit(commit) ? (0,commit_message/* findCardOfCommit */.Yj)(commit, readContext.identity) : null;
        if (card !== null) {
            cards.add(card);
            continue;
        }
        commitCount += 1;
        const trees = await Promise.all([
            readTree(dispatcher, commit.parents[0] ?? from),
            readTree(dispatcher, commit.sha),
        ]);
        for (const path of await dispatcher.mirror.listChangedPaths(...trees))
            paths.add(path);
    }
    return { cards: [...cards], commitCount, paths: [...paths] };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/batch.js




/** The batch's trees are deterministic, so each job recomputes them. */
async function readBatch(dispatcher, readContext, batch) {
    const { mirror, github, writeLog } = dispatcher;
    const trees = [await readTree(dispatcher, batch.base)];
    let head = batch.base;
    for (const member of batch.members) {
        const { tree, conflicts } = await mirror.merge(head, member.head);
        if (conflicts.length > 0)
            break;
        trees.push(tree);
        head = await mirror.createCommit({
            tree,
            parents: [head, member.head],
            message: `chore: test card ${member.card} in a batch`,
            at: batch.at,
        });
    }
    const branch = getBatchBranch(batch);
    const pushed = readContext.branches.get(branch) ?? null;
    const base = { branch: readContext.repository.defaultBranch, tip: batch.base };
    const opened = writeLog.openedPulls.get(branch);
    const [pull, pushedTree, ci, tipTree] = await Promise.all([
        pushed && github.findPull(branch),
        pushed && readTree(dispatcher, pushed),
        pushed && readPullCi(dispatcher, readContext, { sha: pushed, branch, base }),
        readTree(dispatcher, readContext.tip),
    ]);
    // Batch numbers restart at 1 after the repository's state is lost, so a closed pull request may be an older batch's.
    const own = pull?.open || pull?.number === opened ? pull : null;
    return {
        trees,
        pushed,
        pushedTree,
        pull: own ?? (opened === undefined ? null : { number: opened, open: true }),
        ci,
        tipTree,
        baseChange: trees.includes(tipTree)
            ? null
            : await readBaseChange(dispatcher, readContext, batch.base, readContext.tip),
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/commands.js



const CARD_BRANCH = new RegExp(`^${domain_names/* BRANCH_PREFIX */.sM}(\\d+)-`);
/** How far a read of comments overlaps the previous one, because the list can lag. */
const OVERLAP_MS = 3 * values/* MINUTE */.pY;
async function readCommands({ github, cache, clock }, { commentCursor }) {
    const now = clock.now();
    const since = Math.max(commentCursor, cache.commentsReadAt - OVERLAP_MS);
    const commands = (await github.listRecentComments(since)).filter(({ author, body }) => (0,events/* hasCommand */.mU)(author, body));
    const addressed = await Promise.all(commands.map(async ({ on, inPull, author, at }) => {
        if (!(await github.canWrite(author)))
            return [];
        const card = inPull ? Number(CARD_BRANCH.exec((await github.getPullBranch(on)) ?? "")?.[1]) : on;
        return Number.isInteger(card) ? [{ card, at }] : [];
    }));
    cache.commands = [...cache.commands.filter(({ at }) => at >= commentCursor && at < since), ...addressed.flat()];
    // Rounding to the minute keeps the URL stable, so that the request can be conditional.
    cache.commentsReadAt = now - (now % values/* MINUTE */.pY);
}
/** By card: the times of maintainers' recent commands. The board's list omits cards in Draft and Done. */
async function readCommandTimes(dispatcher, repositoryState) {
    const { cache, clock } = dispatcher;
    await cache.shortLived.comments.get("", () => readCommands(dispatcher, repositoryState), { now: clock.now() });
    return new Map([...Map.groupBy(cache.commands, ({ card }) => card)].map(([card, commands]) => [
        card,
        commands.map(({ at }) => at),
    ]));
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/milestones.js





async function readMilestones({ github, cache, writeLog }, { identity, now }) {
    const milestones = (await cache.shortLived.milestones.get("", github.listMilestones, { now })).filter((milestone) => (0,directive/* parseMilestoneMode */.v)(milestone) !== null);
    const labelled = milestones.length > 0
        ? (await github.listIssuesByLabel(domain_names/* labels */.WD.milestone)).filter(({ author }) => author === identity)
        : [];
    const milestoneCards = new Map();
    const withoutCard = milestones.filter(({ number }) => {
        const listed = labelled.find(({ milestone }) => milestone === number);
        const card = listed?.number ?? writeLog.createdIssues.get(`milestone ${number}`);
        if (card !== undefined && listed?.open !== false)
            milestoneCards.set(number, card);
        return card === undefined;
    });
    return { milestoneCards, withoutCard };
}
async function readMilestone({ github, writeLog }, { tip }, card, number) {
    const [resource, issues, progress] = await Promise.all([
        github.getMilestone(number),
        github.listMilestoneIssues(number),
        github.readFile(changelog_files/* PROGRESS */.Gd, tip),
    ]);
    return {
        resource,
        issues,
        keepsProgress: progress !== null,
        written: writeLog.writtenChildren.get(card) ?? null,
    };
}
const milestones_MAX_DEPENDENCY_COUNT = 300;
const canStart = (cardState) => cardState === null || (cardState.phase.kind === "step" && cardState.work.branch === null && !(0,card_queries/* isRemoved */.RX)(cardState));
/** Follows the dependencies of the cards that have not begun to build, as far as they are open. */
async function readDependencies({ board }, cards) {
    const known = new Map(cards.map(({ issue }) => [issue.number, issue]));
    const found = new Map();
    let next = cards.filter(({ storedState }) => canStart(storedState)).flatMap(({ issue }) => listDependencies(issue));
    while (next.length > 0) {
        const requested = [...new Set(next)].filter((card) => !found.has(card));
        const unknown = requested.filter((card) => !known.has(card));
        if (unknown.length > 0)
            for (const { issue } of await board.readCards(unknown.map((issue) => ({ issue, pull: null }))))
                known.set(issue.number, issue);
        next = requested.flatMap((card) => {
            const issue = known.get(card);
            const needs = issue?.open && found.size < milestones_MAX_DEPENDENCY_COUNT ? listDependencies(issue) : [];
            found.set(card, { open: issue?.open ?? false, needs });
            return needs;
        });
    }
    return found;
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/removed-card.js






const createPlaceholderIssue = (number) => ({
    number,
    open: false,
    author: "ghost",
    createdAt: 0,
    title: "",
    body: "",
    revisions: [],
    renames: [],
    labels: [],
    position: null,
    moves: [],
    comments: [],
    milestone: null,
    blockedBy: [],
    closers: [],
});
/**
 * Reads the order and the pull request of a card whose issue number no longer resolves, from its state's backup.
 * Null if it has no backup, or if the control ledger has settled it.
 */
async function readRemovedCard(dispatcher, readContext, repositoryState, card) {
    const entry = repositoryState.removedCards.find((removed) => removed.card === card);
    if (entry && isSettled(entry))
        return null;
    const readBackup = (listed) => loadState(dispatcher, getCardStore(dispatcher, card), { ...readContext, artifacts: listed, comments: [] });
    let found = await readBackup(readContext.artifacts);
    // `readContext.artifacts` has only the newest artifacts.
    if (found.kind !== "read" && (entry || repositoryState.trackedCards.includes(card)))
        found = await readBackup(await dispatcher.artifacts.list({ prefix: getBackupPrefix(card) }));
    if (found.kind !== "read")
        return null;
    const cardState = found.state;
    const pull = await findPullNumber(dispatcher, cardState);
    const head = readContext.branches.get(cardState.work.branch ?? "") ?? null;
    const [order, reads] = await Promise.all([
        cardState.order && readOrder(dispatcher, readContext, cardState, cardState.order, head),
        // The board reads a pull request only together with an issue that exists.
        pull === null ? [] : readContext.board.readCards([{ issue: await ensureControlIssue(dispatcher), pull }]),
    ]);
    return {
        ...createEmptyCardSnapshot(dispatcher, createPlaceholderIssue(card), cardState),
        order,
        pull: reads[0]?.pull ?? null,
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/cards.js
// Selects and reads the cards of one iteration. A card that fails does not affect the others.












async function observeCard(dispatcher, readContext, read, tooNew) {
    const { issue } = read;
    const found = await loadState(dispatcher, getCardStore(dispatcher, issue.number), {
        ...readContext,
        comments: issue.comments,
    });
    if (found.kind === "newer") {
        tooNew.push(issue);
        return null;
    }
    if (found.kind !== "read")
        return {
            ...createEmptyCardSnapshot(dispatcher, issue, null),
            lost: await readOrphanedWork(dispatcher, readContext, issue, found.kind === "lost"),
        };
    const cardState = found.state;
    const persistentError = dispatcher.retries.getPersistentError(issue.number);
    if (persistentError !== null && (0,card_queries/* getBlock */.gd)(cardState) === null)
        return { ...createEmptyCardSnapshot(dispatcher, issue, cardState), persistentError };
    const pull = await findPullNumber(dispatcher, cardState);
    if (pull !== (read.pull?.number ?? null))
        await dispatcher.cache.cards.refetch(readContext.board, [{ issue: issue.number, pull }], readContext.now);
    const latest = dispatcher.cache.cards.get(issue.number);
    return readCard(dispatcher, readContext, latest?.issue ?? issue, cardState, latest?.pull ?? null);
}
async function addMilestone(dispatcher, readContext, observed, { milestoneCards }) {
    const card = observed?.issue.number ?? 0;
    const stored = observed?.storedState && (0,card_queries/* getMilestone */.PQ)(observed.storedState);
    const number = stored?.number ?? milestoneCards.entries().find(([, milestoneCard]) => milestoneCard === card)?.[0];
    return observed && number !== undefined
        ? { ...observed, milestone: await readMilestone(dispatcher, readContext, card, number) }
        : observed;
}
async function addBaseChange(dispatcher, readContext, repositoryState, observed) {
    const tip = observed?.branch?.update?.parents[1];
    const round = observed && repositoryState.queueRounds[observed.issue.number];
    if (!observed?.branch || !tip || !round || round.fork === observed.branch.fork)
        return observed;
    return { ...observed, baseChange: await readBaseChange(dispatcher, readContext, observed.branch.fork, tip) };
}
/** Returns the cached state of an unread card, unless its pull request may have merged since. */
function findCompleteState({ cache }, card) {
    const cardState = cache.cardStates.get(card)?.state;
    if (!cardState)
        return null;
    const { pull, head } = cardState.work;
    if (cardState.merges.some((merge) => merge.pull === pull) || (pull === null && head === null))
        return cardState;
    const read = cache.cards.get(card)?.pull;
    return read?.merge === null && (pull === null || read.number === pull) ? cardState : null;
}
/** The cards that a state refers to: its milestone's card, or the drafts that it has handed over. */
function listRelatedCards({ storedState }) {
    if (!storedState)
        return [];
    const parent = storedState.phase.kind === "done" ? null : (0,card_queries/* getParentBranch */.pj)(storedState);
    return parent ? [parent.card] : ((0,card_queries/* getMilestone */.PQ)(storedState)?.handed ?? []);
}
async function readCards(dispatcher, readContext, repositoryState, overrides) {
    const { cache, writeLog, eventIssue } = dispatcher;
    // The board's list can lag behind the event.
    const eventCards = eventIssue === undefined ? [] : [eventIssue];
    const toCardQuery = (issue) => {
        const work = cache.cardStates.get(issue)?.state.work;
        return { issue, pull: work?.pull ?? writeLog.openedPulls.get(work?.branch ?? "") ?? null };
    };
    // Most iterations read the same cards as the previous one, so this read runs in parallel with the lists.
    const [items, commandTimes, overridden, milestones] = await Promise.all([
        readContext.board.listItems(),
        readCommandTimes(dispatcher, repositoryState),
        overrides,
        readMilestones(dispatcher, readContext),
        cache.cards.refetch(readContext.board, cache.cards
            .beginIteration([...new Set([...repositoryState.trackedCards, ...cache.lastReadCards, ...eventCards])], readContext.now)
            .map(toCardQuery), readContext.now),
    ]);
    const listed = new Map(items.flatMap((item) => (item.kind === "issue" ? [[item.number, item]] : [])));
    const names = new Set(readContext.artifacts.map(({ name }) => name));
    const getFingerprint = (card) => {
        const { order, work } = cache.cardStates.get(card)?.state ?? {};
        const hasResult = order && names.has(domain_names/* artifactNames */.jh.result(card, order.number));
        return JSON.stringify([
            listed.get(card),
            commandTimes.get(card),
            hasResult,
            readContext.branches.get(work?.branch ?? ""),
        ]);
    };
    const cards = [];
    const unread = [];
    const tooNew = [];
    const removedCards = [];
    const seen = new Set([cache.controlIssue]);
    let requested = [
        ...listed.keys(),
        ...eventCards,
        ...repositoryState.trackedCards,
        ...repositoryState.removedCards.filter((removed) => !isSettled(removed)).map(({ card }) => card),
        // A job can crash before `trackedCards` has a card with an order, and that card can leave the board's list.
        ...[...names].flatMap((name) => (0,domain_names/* findActiveCard */.KB)(name) ?? []),
        ...commandTimes.keys(),
        ...milestones.milestoneCards.values(),
        ...overridden.flatMap(({ card }) => card ?? []),
        ...(repositoryState.dryRun ? [repositoryState.dryRun.cardState.card] : []),
    ];
    while (requested.length > 0) {
        const round = [...new Set(requested)].filter((card) => !seen.has(card));
        for (const card of round)
            seen.add(card);
        await cache.cards.read(readContext.board, round.map(toCardQuery), readContext.now, getFingerprint);
        const snapshots = await (0,p_limit/* default */.A)(8).map(round, async (card) => {
            const cardRead = cache.cards.get(card);
            const read = async () => {
                if (!cardRead) {
                    const removed = await readRemovedCard(dispatcher, readContext, repositoryState, card);
                    if (removed)
                        removedCards.push(removed);
                    return [];
                }
                const withBaseChange = await addBaseChange(dispatcher, readContext, repositoryState, await observeCard(dispatcher, readContext, cardRead, tooNew));
                const observed = await addMilestone(dispatcher, readContext, withBaseChange, milestones);
                return observed && [observed];
            };
            const found = dispatcher.retries.isBackingOff(card)
                ? null
                : await read().catch((error) => dispatcher.retries.recordFailure(card, error));
            if (!found)
                unread.push(card);
            return found || [];
        });
        cards.push(...snapshots.flat());
        requested = snapshots.flat().flatMap(listRelatedCards);
    }
    // From any other column, the card either has a state and is tracked, or is not in the pipeline.
    if (eventIssue !== undefined && !(0,columns/* isIntakeColumn */.xn)(cache.cards.get(eventIssue)?.issue.position?.column ?? null))
        dispatcher.eventIssue = undefined;
    cache.lastReadCards = [...cards.map(({ issue }) => issue.number), ...unread];
    dispatcher.retries.pruneFailures(cache.lastReadCards);
    const unreadStates = unread
        .filter((card) => !tooNew.some(({ number }) => number === card))
        .flatMap((card) => findCompleteState(dispatcher, card) ?? []);
    const lastCommandAt = Math.max(0, ...[...commandTimes.values()].flat());
    removedCards.sort((a, b) => a.issue.number - b.issue.number);
    return { items, cards, unread, unreadStates, removedCards, tooNew, lastCommandAt, ...milestones };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/deploy-ci.js




const MAX_EARLIER_COMMITS = 20;
/**
 * Returns a reader of default-branch CI for one iteration. Where path filters skip a workflow, its latest run since `live`
 * counts; otherwise a change to the docs would make the red commit before it deployable.
 */
function createDeployCiReader(dispatcher, readContext, live) {
    const readCommitCi = (0,cache/* memoize */.U)(100, (sha) => readBranchCi(dispatcher, readContext, sha));
    return async (sha) => {
        const ci = await readCommitCi(sha);
        if (!ci.expected.isPathFiltered || live === null)
            return { ...ci, inherited: [] };
        const listJobs = (checks) => (0,ci_status/* selectCiChecks */.MJ)(checks, ci.branch).filter(({ job }) => job !== null);
        const coveredWorkflows = new Set([
            ...ci.expected.runs.map(({ workflow }) => workflow),
            ...listJobs(ci.checks).map(({ job }) => job?.workflow),
        ]);
        const inherited = [];
        const chain = listFirstParents(await dispatcher.github.listCommits(live, sha), sha);
        for (const commit of chain.slice(1, 1 + MAX_EARLIER_COMMITS)) {
            const earlier = await readCommitCi(commit.sha);
            const jobs = listJobs(earlier.checks).filter(({ job }) => !coveredWorkflows.has(job?.workflow));
            inherited.push(...jobs);
            for (const { job } of jobs)
                coveredWorkflows.add(job?.workflow);
            if (!earlier.expected.isPathFiltered)
                break;
        }
        return { ...ci, inherited };
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/deploy-commits.js
// The commits of the default branch that matter for a deploy, beside the cards' own merges.







const MAX_CANDIDATES = 20;
/** The index in `chain` of the newest commit that contains no part of `merge`; -1 if there is none. */
async function findIndexBefore({ mirror }, chain, merge) {
    const commit = chain.find(({ sha }) => sha === merge.sha);
    const parent = commit?.parents[0];
    if (!commit || !parent)
        return -1;
    // After a rebase merge, the parent can be another commit of the same pull request.
    const isSingleCommit = commit.parents.length > 1 || getSubject(commit).endsWith(`(#${merge.pull})`);
    const bound = isSingleCommit ? parent : await mirror.findMergeBase(parent, merge.head);
    return chain.findIndex(({ sha }) => sha === bound);
}
async function listCandidates(dispatcher, { tip }, { redeploy }, floor, firstHeld) {
    if (floor === tip)
        return [];
    if (floor === null)
        return firstHeld ? [] : [{ sha: tip, predatesRedeploy: tip === redeploy?.tip }];
    const chain = listFirstParents(await dispatcher.github.listCommits(floor, tip), tip);
    const startIndex = firstHeld ? await findIndexBefore(dispatcher, chain, firstHeld) : 0;
    if (startIndex === -1)
        return [];
    const requestIndex = chain.findIndex(({ sha }) => sha === redeploy?.tip);
    return chain
        .map(({ sha }, index) => ({ sha, predatesRedeploy: requestIndex !== -1 && index >= requestIndex }))
        .slice(startIndex, startIndex + MAX_CANDIDATES);
}
/** Reads the CI of the newest releasable merge and, only if the rules can need them, of the commits after it. */
async function readCandidates(dispatcher, readContext, repositoryState, merges, live) {
    const checks = new Map();
    const readCi = createDeployCiReader(dispatcher, readContext, live);
    const readStatus = async (sha, isTreeTested = false) => {
        if (readContext.config.ci)
            checks.set(sha, await readCi(sha));
        return getDeployCiStatus(checks.get(sha), readContext, { isTreeTested });
    };
    const releasable = listReleasable(merges);
    const newest = releasable.at(-1);
    const status = newest && (await readStatus(newest.sha, newest.tested));
    if (!repositoryState.redeploy && (!status || (0,ci_status/* isGreen */.gf)(status)))
        return { candidates: [], checks };
    const listed = await listCandidates(dispatcher, readContext, repositoryState, newest?.sha ?? live, merges[releasable.length]);
    const candidates = [];
    for (const candidate of !repositoryState.redeploy && status?.kind === "pending" ? listed.slice(0, 1) : listed) {
        candidates.push(candidate);
        if ((0,ci_status/* isGreen */.gf)(await readStatus(candidate.sha)))
            break;
    }
    // A rerun waits for the tip's CI, even where the tip may not ship.
    if (status?.kind === "failed" && !checks.has(readContext.tip))
        await readStatus(readContext.tip);
    return { candidates, checks };
}
/** The commits of `live..failed` that belong to no card, newest first. */
async function readUserCommits({ github, log }, { identity }, live, failed, merges) {
    // They only add to a comment, so a failure to list them must not delay the freeze or the rollback.
    const commits = await github.listCommits(live, failed).catch((error) => {
        log.warning(`The commits of ${live}..${failed} could not be listed: ${(0,errors/* getErrorMessage */.u)(error)}`);
        return [];
    });
    const cardMerges = new Set(merges.filter(({ sha, head }) => sha !== head).map(({ sha }) => sha));
    return listFirstParents(commits, failed).filter((commit) => !cardMerges.has(commit.sha) && (0,commit_message/* findCardOfCommit */.Yj)(commit, identity) === null);
}

// EXTERNAL MODULE: ./build/compiled/workflows/wake-triggers.js
var wake_triggers = __webpack_require__(81197);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/wake-triggers.js
// Reads which of the dispatcher's waits an event will end.




/** Returns null if `file` is missing or invalid. It uses the API, so that a job that only waits fetches no commit. */
function readWorkflowAt({ github, cache, clock }, file, commit) {
    const read = async () => {
        const content = await github.readFile(`${domain_names/* WORKFLOWS */.v1}/${file}`, commit);
        const parsed = content && (0,workflow/* parseWorkflow */.hM)(file, new TextDecoder().decode(content));
        return parsed && (0,workflow/* isReadable */.hS)(parsed) ? parsed : null;
    };
    return cache.ci.singleWorkflows.get(`${commit} ${file}`, read, { now: clock.now() });
}
/** Reads the run by id, because a stale list can show it unfinished after its event was consumed. */
async function willRunWake(dispatcher, dispatch, tip, runId) {
    const run = await dispatcher.github.getAnyRun(runId);
    if (!run || run.hasEnded || !(0,wake_triggers/* wakesOnRunEnd */.D9)(dispatch, run))
        return false;
    // A branch can rename the workflow, and which of the two names GitHub matches is undocumented.
    const versions = await Promise.all([tip, run.sha].map((commit) => readWorkflowAt(dispatcher, run.workflowFile, commit)));
    return versions.every((version) => version !== null && (0,wake_triggers/* subscribesToWorkflow */.kF)(dispatch, version));
}
/** Sends no request unless the result can let the dispatcher exit. */
async function readWakeTriggers(dispatcher, { tip, config: { columnField } }, { hasWorkInFlight, runWaits, requeueAt }) {
    if (hasWorkInFlight || (runWaits.length === 0 && requeueAt === null && columnField === null))
        return NO_WAKE_TRIGGERS;
    const dispatch = await readWorkflowAt(dispatcher, domain_names/* workflowFiles */.BF.dispatch, tip);
    if (!dispatch || !(0,wake_triggers/* hasReliableTriggers */.gb)(dispatch))
        return NO_WAKE_TRIGGERS;
    const wakingRunIds = new Set();
    for (const { runIds } of runWaits) {
        for (const runId of runIds) {
            if (!wakingRunIds.has(runId) && !(await willRunWake(dispatcher, dispatch, tip, runId)))
                continue;
            wakingRunIds.add(runId);
            break;
        }
        // One wait that no event ends keeps the dispatcher running, whatever the others are.
        if (!runIds.some((runId) => wakingRunIds.has(runId)))
            break;
    }
    const announcesDrags = columnField !== null && (0,wake_triggers/* wakesOnDrag */.bR)(dispatch, columnField) && (0,wake_triggers/* wakesOnCommand */.YT)(dispatch);
    return { hasSchedule: true, announcesDrags, wakingRunIds };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/deploy.js









/** Reads runs before Deployments, so that the Deployments of a run that has ended are final. */
async function readProduction(dispatcher, { deploying, lastProcessedDeploymentId }) {
    const { github, writeLog } = dispatcher;
    const ordered = deploying && (deploying.run ?? writeLog.startedRuns.get(domain_names/* artifactNames */.jh.deployOrder(deploying.order.number)));
    const [listed, own, tag] = await Promise.all([
        github.listRuns("deploy"),
        ordered
            ? readStartedRun(dispatcher, ordered, {
                workflow: "deploy",
                title: domain_names/* runTitles */.p8.deploy(deploying.order.sha),
                at: deploying.at,
            })
            : null,
        github.resolveRef(`tags/${deploy_order/* LAST_GOOD_TAG */.S4}`),
    ]);
    const runs = new Map([...listed, ...(own ? [own] : [])].map((run) => [run.id, run]));
    const deployments = await github.listDeployments();
    // The list of runs can lag behind a run that a person started.
    const unlisted = new Set(deployments.filter(({ id, run }) => id > lastProcessedDeploymentId && !runs.has(run)).map(({ run }) => run));
    for (const run of await Promise.all([...unlisted].map((id) => github.getRun(id))))
        if (run)
            runs.set(run.id, run);
    return {
        runs: [...runs.values()].toSorted((a, b) => b.id - a.id),
        deployments: unlisted.size > 0 ? await github.listDeployments() : deployments,
        tag,
    };
}
const containsCommit = ({ github, cache }, commit, ancestor) => cache.ancestry.get(`${commit} ${ancestor}`, () => commit === ancestor ? Promise.resolve(true) : github.containsCommit(commit, ancestor));
async function filterContained(dispatcher, commit, merges) {
    const contained = await Promise.all(merges.map((merge) => (commit ? containsCommit(dispatcher, commit, merge) : false)));
    return merges.filter((_, index) => contained[index]);
}
/** GitHub's times are whole seconds, so history itself must order the merges of one second. */
async function sortMerges(dispatcher, merges) {
    const ranked = await Promise.all(merges.map(async (merge) => {
        const peers = merges.filter((other) => other.at === merge.at && other !== merge).map(({ sha }) => sha);
        return { ...merge, rank: (await filterContained(dispatcher, merge.sha, peers)).length };
    }));
    return ranked.toSorted((a, b) => a.at - b.at || a.rank - b.rank).map(({ sha }) => sha);
}
async function readDeployResults(dispatcher, run) {
    const listed = await dispatcher.artifacts.list({ run });
    const requested = ["deploy", "gate"].flatMap((job) => listed.find(({ name }) => name === domain_names/* artifactNames */.jh.deployResult(job)) ?? []);
    const results = await Promise.all(requested.map((artifact) => downloadData(dispatcher, artifact, formats/* StoredDeployResult */.OA)));
    return [run, results.filter((result) => result !== null)];
}
async function readUsesEnvironment(dispatcher, tip) {
    const workflow = await readWorkflowAt(dispatcher, domain_names/* workflowFiles */.BF.deploy, tip);
    return !workflow || Object.values(workflow.jobs).some((job) => job.environment || job.with?.environment);
}
async function readDeploy(dispatcher, readContext, repositoryState, production, cardStates, unreadStates) {
    const { runs, deployments, tag } = production;
    const sources = { cardStates, unreadStates, removedCards: repositoryState.removedCards };
    const merges = listMerges(sources);
    const liveCommit = (0,good_commits/* getLastGoodSha */.K)(deployments, tag);
    const live = await filterContained(dispatcher, liveCommit, merges.map(({ sha }) => sha));
    const unshipped = await sortMerges(dispatcher, merges.filter(({ sha }) => !live.includes(sha)));
    const isIdle = runs.every(({ state }) => state === "ended");
    const failures = isIdle
        ? deployments.filter(({ id, kind, state }) => id > repositoryState.lastProcessedDeploymentId && kind === "deploy" && state !== "good")
        : [];
    const ended = isIdle && repositoryState.deploying
        ? runs.filter(({ id }) => id > (repositoryState.deploying?.afterRun ?? 0)).map(({ id }) => id)
        : [];
    const [failure] = failures;
    const order = repositoryState.deploying?.order;
    const started = deployments.find(({ id, kind }) => id > repositoryState.lastProcessedDeploymentId && kind === "deploy");
    const [failed, failedCommits, ordered, startedMerges, results, candidates, uploaded, usesEnvironment] = await Promise.all([
        filterContained(dispatcher, failure?.sha, unshipped),
        failure && liveCommit ? readUserCommits(dispatcher, readContext, liveCommit, failure.sha, merges) : [],
        filterContained(dispatcher, order?.kind === "deploy" ? order.sha : null, unshipped),
        filterContained(dispatcher, started?.sha, merges.map(({ sha }) => sha)),
        Promise.all([...new Set([...failures.map(({ run }) => run), ...ended])].map((run) => readDeployResults(dispatcher, run))),
        isIdle
            ? readCandidates(dispatcher, readContext, repositoryState, listPendingMerges(sources, unshipped), liveCommit)
            : { candidates: [], checks: new Map() },
        order !== undefined && isUploaded(dispatcher, readContext.artifacts, domain_names/* artifactNames */.jh.deployOrder(order.number)),
        unshipped.length > 0 ? readUsesEnvironment(dispatcher, readContext.tip) : null,
    ]);
    return {
        ...production,
        ...candidates,
        uploaded,
        usesEnvironment,
        unshipped,
        failed,
        failedCommits,
        ordered,
        started: started ? { at: started.at, merges: startedMerges } : null,
        results: new Map(results),
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/dry-run.js




/** Shows the agent's commit as if it had been pushed. */
async function readDryRun(dispatcher, readContext, { cardState, base }, real) {
    const { work } = cardState;
    const order = cardState.order && (await readOrder(dispatcher, readContext, cardState, cardState.order, work.head));
    const result = order?.result?.kind === "read" ? order.result : null;
    // Unfinished work is pushed only for inspection, and a dry run has no branch to inspect.
    if (result && result.result.outcome.kind !== "built")
        result.work = null;
    const built = result?.work && result.result.work;
    if (result?.work)
        result.work.pushPlan = { kind: "pushed" };
    const observed = {
        ...createEmptyCardSnapshot(dispatcher, real.issue, cardState),
        order,
        warm: await isWarm(dispatcher, readContext, cardState),
    };
    const head = built ?? work.head;
    if (head === null)
        return observed;
    if (!built && work.unpushedWork && base)
        await fetchUnpushedCommit(dispatcher, work.unpushedWork.artifact, head, base);
    return { ...observed, branch: await readBranch(dispatcher, readContext, cardState, head) };
}

// EXTERNAL MODULE: ./build/compiled/config/load.js
var load = __webpack_require__(37285);
;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/read-context.js




/** Users can rename and add columns while a job runs. */
const BOARD_LAYOUT_TTL_MS = 5 * values/* MINUTE */.pY;
async function readTip({ github, cache }) {
    const { defaultBranch } = await github.getRepository();
    const tip = await github.resolveRef(`heads/${defaultBranch}`);
    // `defaultBranch` is cached for a minute, which the retries of a failed iteration outlast.
    if (tip === null && cache.setup)
        throw new Error(`The default branch ${defaultBranch} was deleted or renamed.`);
    if (tip === null)
        throw new errors/* SetupError */.w(`The default branch ${defaultBranch} has no commit. Push one first.`);
    return tip;
}
async function readSetup(dispatcher) {
    const { cache, github, clock } = dispatcher;
    const tip = await readTip(dispatcher);
    const last = cache.setup;
    const config = last?.tip === tip ? last.config : await (0,load/* loadConfig */.Z)((path) => github.readFile(path, tip));
    const serializeLayout = ({ board, columns, columnField }) => JSON.stringify([board, columns, columnField]);
    const isCacheValid = last !== null &&
        serializeLayout(last.config) === serializeLayout(config) &&
        clock.now() < last.at + BOARD_LAYOUT_TTL_MS;
    cache.setup = isCacheValid
        ? { ...last, tip, config }
        : { tip, config, board: await dispatcher.openBoard(config), at: clock.now() };
    return cache.setup;
}
async function createReadContext(dispatcher) {
    const { github, artifacts, clock, writeLog } = dispatcher;
    const [repository, identity, { tip, config, board }, branches, listed] = await Promise.all([
        github.getRepository(),
        github.getIdentity(),
        readSetup(dispatcher),
        github.listBranches(),
        artifacts.list(),
    ]);
    const present = listed.filter(({ id }) => !writeLog.deletedArtifacts.has(id));
    return {
        listCardRuns: (0,cache/* memoize */.U)(1, () => github.listRuns("card")),
        now: clock.now(),
        repository,
        identity,
        tip,
        config,
        board,
        branches,
        artifacts: present,
    };
}

;// CONCATENATED MODULE: ./build/compiled/domain/repository-state.js

const createRepositoryState = (commentCursor, lastProcessedDeploymentId) => ({
    ...(0,outbox/* createVersionedState */.Jb)(),
    changedAt: 0,
    trackedCards: [],
    drafts: [],
    commentCursor,
    overrides: [],
    signalsUntil: 0,
    pausedBy: null,
    consecutiveFailedCards: [],
    isCircuitBreakerOpen: false,
    limited: {},
    rejectedCredentials: [],
    spend: {},
    reservedUsd: {},
    minutes: { month: "", used: 0, until: 0, runs: [], open: [] },
    dryRuns: 0,
    dryRun: null,
    batches: 0,
    batch: null,
    bisectCandidates: [],
    queueRounds: {},
    removedCards: [],
    deployOrders: 0,
    deploying: null,
    isInterrupted: false,
    redeploy: null,
    lastProcessedDeploymentId,
    blockedDeploy: null,
    rerun: null,
    initialGoodCommit: null,
    isRollbackRequested: false,
    rollbackBy: null,
    failure: null,
    freeze: null,
});

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/repository-state.js









/**
 * Returns the time from which comments count as commands while no control ledger stores one. A run that has not
 * succeeded may have been started by a command that nothing has recorded, however long ago.
 */
async function getInitialCommentCursor({ github }, now) {
    const runs = await github.listRuns("dispatch");
    const unfinished = runs.filter(({ conclusion }) => conclusion !== "success" && conclusion !== "skipped");
    const oldest = Math.min(now, ...unfinished.map(({ createdAt }) => createdAt));
    // A whole hour keeps the request for the comments conditional.
    return oldest - (oldest % values/* HOUR */.dp) - values/* HOUR */.dp;
}
/** Read once in a job: only the dispatcher writes it, and `saveState` overwrites any edit of its comment. */
async function readRepositoryState(dispatcher, readContext) {
    const store = getRepositoryStore(dispatcher);
    const cached = store.cache.get(store.card);
    if (cached)
        return cached.state;
    const issue = await findControlIssue(dispatcher);
    const [card] = issue === null ? [] : await readContext.board.readCards([{ issue, pull: null }]);
    const found = await loadState(dispatcher, store, { ...readContext, comments: card?.issue.comments ?? [] });
    if (found.kind === "read")
        return found.state;
    if (found.kind === "newer") {
        throw new errors/* SetupError */.w(`The control issue #${issue} was written by a newer release of Shipboard. Use that release again.`);
    }
    const [newest] = readContext.config.deploy ? await dispatcher.github.listDeployments() : [];
    const initial = createRepositoryState(await getInitialCommentCursor(dispatcher, readContext.now), newest?.id ?? 0);
    if (found.kind === "none")
        return initial;
    // The lost state may have had a pause or a freeze, so both are set. An override ends each.
    return {
        ...initial,
        pausedBy: "the loss of the control ledger",
        freeze: { kind: "by-hand", reason: { kind: "state-lost" } },
    };
}
async function readOverrides(dispatcher, readContext, repositoryState) {
    const waiting = readContext.artifacts.filter(({ name, id }) => name === domain_names/* artifactNames */.jh.override && !repositoryState.overrides.includes(id));
    const snapshots = await Promise.all(waiting.toReversed().map(async (artifact) => {
        const run = await dispatcher.github.getRun(artifact.run);
        if (run?.workflow !== "dispatch" || run.event !== "workflow_dispatch")
            return [];
        const override = await downloadData(dispatcher, artifact, formats/* StoredOverride */.QW);
        return override ? [{ ...override, artifact: artifact.id, by: run.actor, at: run.createdAt }] : [];
    }));
    return snapshots.flat();
}
/** The runs that `minutes` does not include yet. `minutes` is null for a run in progress. */
async function readUncountedRuns({ github }, { config, now }, { minutes }) {
    if (config.limits.monthlyMinutes === null)
        return [];
    const workflows = ["dispatch", "card", "relay", ...(config.deploy ? ["deploy"] : [])];
    // The relay is optional, and without its file there is no list.
    const lists = workflows.map((name) => github.listRuns(name).catch((error) => (error instanceof errors/* SetupError */.w ? [] : Promise.reject(error))));
    const listed = (await Promise.all(lists)).flat();
    const unlisted = await Promise.all(minutes.open.filter((id) => !listed.some((run) => run.id === id)).map(github.getRun));
    // Each comment of the pipeline triggers a skipped run, so recording those would never end.
    const billed = [...listed, ...unlisted.filter((run) => run !== null)].filter(({ id, conclusion, updatedAt }) => conclusion !== "skipped" &&
        updatedAt > now - 31 * values/* DAY */.d_ &&
        (minutes.open.includes(id) || (id > minutes.until && !minutes.runs.includes(id))));
    return Promise.all(billed
        .filter(({ id, state }) => state !== "queued" || minutes.open.includes(id))
        .map(async ({ id, state, updatedAt }) => ({
        run: id,
        at: updatedAt,
        minutes: state === "ended" ? await github.getRunMinutes(id) : null,
    })));
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/observe/observe.js










function listLogins({ issue, pull, milestone }) {
    const comments = [
        ...issue.comments,
        ...(pull?.comments ?? []),
        ...(pull?.threads ?? []).flatMap((thread) => thread.comments),
    ];
    return [
        issue.author,
        milestone?.resource?.creator,
        ...(milestone?.issues ?? []).map(({ author }) => author),
        issue.moves.at(-1)?.by,
        pull?.merge?.by,
        ...[...issue.revisions, ...issue.renames].map(({ by }) => by),
        ...issue.labels.map(({ set }) => set?.by),
        ...comments.flatMap(({ author, edit }) => [author, edit?.by]),
        ...(pull?.reviews ?? []).map(({ author }) => author),
    ];
}
async function readWriters({ github }, cards, overrides) {
    const logins = new Set([...cards.flatMap(listLogins), ...overrides.map(({ by }) => by)]);
    const users = [...logins].filter((login) => typeof login === "string" && !(0,resources/* isBot */.w)(login));
    const canWrite = await Promise.all(users.map((login) => github.canWrite(login)));
    return new Set(users.filter((_, index) => canWrite[index]));
}
/** Writes nothing. If the batch or the deploy cannot be read, that field is null and the rules wait. */
async function readSnapshot(dispatcher) {
    const readContext = await createReadContext(dispatcher);
    const { config, repository, tip, branches, identity } = readContext;
    const repositoryState = await readRepositoryState(dispatcher, readContext);
    const recordReadFailure = (error) => {
        dispatcher.retries.recordFailure(REPOSITORY_KEY, error);
        return null;
    };
    const reading = readOverrides(dispatcher, readContext, repositoryState);
    const [{ cards, ...board }, overrides, rules, batch, production, uncounted] = await Promise.all([
        readCards(dispatcher, readContext, repositoryState, reading),
        reading,
        dispatcher.cache.shortLived.rules.get("", () => dispatcher.github.getBranchRules(repository.defaultBranch), {
            now: readContext.now,
        }),
        repositoryState.batch && readBatch(dispatcher, readContext, repositoryState.batch).catch(recordReadFailure),
        config.deploy && readProduction(dispatcher, repositoryState).catch(recordReadFailure),
        readUncountedRuns(dispatcher, readContext, repositoryState),
    ]);
    const cardStates = cards.flatMap(({ storedState: cardState }) => cardState ?? []);
    const dryCard = cards.find(({ issue }) => issue.number === repositoryState.dryRun?.cardState.card);
    const [dependencies, dryRun, writers, deploy] = await Promise.all([
        readDependencies(readContext, cards),
        repositoryState.dryRun && dryCard
            ? readDryRun(dispatcher, readContext, repositoryState.dryRun, dryCard).catch(recordReadFailure)
            : null,
        readWriters(dispatcher, cards, overrides),
        production &&
            readDeploy(dispatcher, readContext, repositoryState, production, cardStates, board.unreadStates).catch(recordReadFailure),
    ]);
    const snapshot = {
        config,
        repository,
        tip,
        rules,
        writers,
        storedState: repositoryState,
        cards,
        overrides,
        batch,
        deploy,
        uncounted,
        branches,
        identity,
        dependencies,
        dryRun,
        ...board,
        now: dispatcher.clock.now(),
        paused: dispatcher.isPaused,
        completedOutboxIds: dispatcher.writeLog.completedOutboxIds,
        persistentError: dispatcher.retries.getPersistentError(REPOSITORY_KEY),
        unwritableCards: cards.flatMap(({ issue, storedState: cardState }) => {
            const message = cardState && (0,card_queries/* getBlock */.gd)(cardState) ? dispatcher.retries.getPersistentError(issue.number) : null;
            return message === null ? [] : { card: issue.number, message };
        }),
    };
    return { snapshot, readContext };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/poller.js
// Polling between iterations, with conditional requests, which cost no primary quota until something changes.
/** The interval as a fraction of the time since the last change, and so the most that polling adds to a wait. */
const BACKOFF_RATIO = 0.1;
class Poller {
    #dispatcher;
    /** Kept across iterations, so that consecutive iterations do not shorten the intervals. */
    #lastResults = new Map();
    constructor(dispatcher) {
        this.#dispatcher = dispatcher;
    }
    /** Returns when a probe's value changes, or at `until`. A probe's first value counts as a change. */
    async waitForChange(probes, until, changedAt) {
        const { clock } = this.#dispatcher;
        this.#lastResults = new Map([...this.#lastResults].filter(([key]) => probes.some((probe) => probe.key === key)));
        const getDueAt = ({ key, minMs, maxMs }) => {
            const readAt = this.#lastResults.get(key)?.at ?? 0;
            return readAt + Math.max(minMs, Math.min(maxMs, Math.round((readAt - changedAt) * BACKOFF_RATIO)));
        };
        for (let now = clock.now(); now < until; now = clock.now()) {
            const due = probes.filter((probe) => getDueAt(probe) <= now);
            if ((await Promise.all(due.map((probe) => this.#hasChanged(probe, now)))).includes(true))
                return;
            await clock.sleep(Math.max(0, Math.min(until, ...probes.map(getDueAt)) - clock.now()));
        }
    }
    async #hasChanged({ key, read }, at) {
        const before = this.#lastResults.get(key)?.value;
        // A probe is an optimization. If it fails, the next full iteration detects the change.
        const value = await read().then(JSON.stringify, () => before ?? "");
        this.#lastResults.set(key, { value, at });
        return value !== before;
    }
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/probes.js
// What the dispatcher polls between iterations, and how often.



const createInterval = (minSeconds, maxSeconds = minSeconds) => ({
    minMs: minSeconds * values/* SECOND */.Z2,
    maxMs: maxSeconds * values/* SECOND */.Z2,
});
const RATES = {
    /** A withdrawal races the start of a deploy. */
    urgent: {
        board: createInterval(1, 2),
        queue: createInterval(1, 2),
        override: createInterval(1, 5),
        iterationIntervalMs: 30 * values/* SECOND */.Z2,
    },
    /** Rules have timeouts that only an iteration evaluates. */
    busy: {
        board: createInterval(1, 6),
        queue: createInterval(1, 6),
        override: createInterval(1, 10),
        iterationIntervalMs: 30 * values/* SECOND */.Z2,
    },
    /** With one order's probes, under 120 requests a minute. */
    waiting: {
        board: createInterval(6),
        queue: createInterval(6),
        override: createInterval(10),
        iterationIntervalMs: 2 * values/* MINUTE */.pY,
    },
    /** Under 20 requests a minute. */
    lingering: {
        board: createInterval(10),
        queue: createInterval(15),
        override: createInterval(30),
        iterationIntervalMs: 5 * values/* MINUTE */.pY,
    },
};
function selectPollingMode({ now }, decision) {
    if (decision.runWaits.some(({ watchesBoardUntil = 0 }) => now < watchesBoardUntil))
        return "urgent";
    if (decision.hasUnorderedWork)
        return "busy";
    return decision.hasWorkInFlight || decision.runWaits.length > 0 ? "waiting" : "lingering";
}
function createPollingPlan(dispatcher, snapshot, readContext, decision) {
    const { github, artifacts } = dispatcher;
    const cardCache = dispatcher.cache.cards;
    const createProbe = (key, interval, read) => ({ key, ...interval, read });
    const createArtifactProbe = (name, interval) => createProbe(name, interval, async () => (await artifacts.list({ name })).map(({ id }) => id));
    const createRunProbe = (id, interval) => createProbe(`run ${id}`, interval, async () => (await github.getRun(id))?.state === "ended");
    const orders = [...decision.cards, decision.repositoryState.dryRun ?? { cardState: null }].flatMap(({ cardState }) => cardState?.order ? [{ card: cardState.card, ...cardState.order }] : []);
    // Green CI seldom changes, and is refetched before any write depends on it.
    const shouldPoll = ({ checks, isIdle }) => !isIdle &&
        (!cardCache.isCachingEnabled ||
            checks.length === 0 ||
            checks.some(({ state }) => state === "pending" || state === "failed"));
    const commits = new Set([
        ...decision.cards.flatMap(({ observed }) => (observed.ci && shouldPoll(observed.ci) ? observed.ci.sha : [])),
        ...(decision.cards.some(({ observed }) => observed.ci?.onDefaultBranch.length && !observed.ci.isIdle)
            ? [snapshot.tip]
            : []),
        ...(snapshot.batch?.pushed ? [snapshot.batch.pushed] : []),
        ...(snapshot.deploy?.checks.keys() ?? []),
    ]);
    const mode = selectPollingMode(snapshot, decision);
    const rates = RATES[mode];
    // These grow with the number of probes. Half of `resultInterval` adds to the latency between two steps.
    const resultInterval = createInterval(Math.max(0.8, orders.length / 2));
    const ciInterval = createInterval(Math.max(1, (commits.size - 1) * 2), 30);
    const activityInterval = createInterval(Math.min(1 + (orders.length + commits.size) / 4, 4), 30);
    const probes = [
        ...orders.map(({ card, number }) => createArtifactProbe(domain_names/* artifactNames */.jh.result(card, number), resultInterval)),
        ...orders.flatMap(({ run }) => (run === null ? [] : createRunProbe(run, createInterval(20)))),
        ...(snapshot.deploy?.runs ?? [])
            .filter(({ state }) => state !== "ended")
            .map(({ id }) => createRunProbe(id, createInterval(1, 30))),
        ...[...commits].map((sha) => createProbe(`ci ${sha}`, ciInterval, async () => {
            const checks = await github.listChecks(sha);
            cardCache.invalidateChangedCi(sha, checks);
            return checks.map(({ name, state, job }) => [name, state, job?.attempt]);
        })),
        createArtifactProbe(domain_names/* artifactNames */.jh.override, rates.override),
        createProbe("board", rates.board, () => readContext.board.getFingerprint()),
        // Each event that would wake the dispatcher queues a run behind this one, so one request detects them all.
        createProbe("queue", rates.queue, () => github.getQueueFingerprint("dispatch")),
        ...(mode === "urgent" || mode === "busy"
            ? [
                createProbe("comments", activityInterval, () => github.getActivityFingerprint()),
                createProbe("refs", activityInterval, async () => [
                    await readTip(dispatcher),
                    ...(await github.listBranches()),
                ]),
            ]
            : []),
    ];
    return { probes, iterationIntervalMs: rates.iterationIntervalMs };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/successor.js


/**
 * Dispatches the next run at `startAt`, whatever the loop is doing, so that a job that stalls until the runner kills it
 * still leaves one. The concurrency group holds that run until this job ends.
 */
function scheduleSuccessor(dispatcher, startAt) {
    const { clock, github, log } = dispatcher;
    let isDisposed = false;
    let request = null;
    const dispatchRun = async () => logWrite(dispatcher, `Handed over to run ${await github.dispatchWorkflow("dispatch", {})}`);
    void clock.sleep(startAt - clock.now()).then(() => {
        if (isDisposed || request)
            return;
        request = dispatchRun();
        request.catch((error) => log.warning(`The next run could not be started yet: ${(0,errors/* getErrorMessage */.u)(error)}`));
    });
    return {
        /** Dispatches the run now, unless the timer has done so. */
        ensureStarted() {
            request = request?.catch(dispatchRun) ?? dispatchRun();
            return request;
        },
        [Symbol.dispose]() {
            isDisposed = true;
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/loop.js
// One dispatcher job: observe, reconcile and apply, until it is idle or reaches its deadline.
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













/** `ubuntu-slim` ends a job after 15 minutes, and bills a begun minute in full. A job may upload 500 artifacts. */
const MAX_JOB_DURATION_MS = 14 * values/* MINUTE */.pY - JOB_OVERHEAD_MS;
/** Leaves time for a request that times out twice before the runner kills the job. */
const SUCCESSOR_DELAY_MS = 13 * values/* MINUTE */.pY + 20 * values/* SECOND */.Z2;
const MAX_UPLOAD_COUNT = 400;
const MAX_FAILED_ITERATIONS = 6;
/** Consecutive iterations with a change, after which the loop is throttled. */
const MAX_BURST_ITERATIONS = 30;
const loop_READ_LAG_MS = 10 * values/* SECOND */.Z2;
async function runIteration(dispatcher) {
    const { snapshot, readContext } = await readSnapshot(dispatcher);
    const decision = reconcile(snapshot);
    const changed = dispatcher.cache.cards.invalidateStaleReads(listDecisionInputs(snapshot, decision)) ||
        (await applyDecision(dispatcher, snapshot, readContext, decision));
    return { snapshot, readContext, decision, changed };
}
/** `wokenAt` is when a person's event started this job; 0 if none did. */
async function runDispatcher(dispatcher, wokenAt) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const startedAt = dispatcher.clock.now();
        const successor = __addDisposableResource(env_1, scheduleSuccessor(dispatcher, startedAt + SUCCESSOR_DELAY_MS), false);
        try {
            if ((await runLoop(dispatcher, { startedAt, wokenAt })) === "unfinished")
                await successor.ensureStarted();
        }
        catch (error) {
            if (error instanceof errors/* SetupError */.w)
                await reportSetupError(dispatcher, error).catch((reportError) => dispatcher.log.warning((0,errors/* getErrorMessage */.u)(reportError)));
            throw error;
        }
        finally {
            await dispatcher.writeLog.garbageCollection;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/** Runs the doctor unasked, because the override `doctor` cannot be read while the setup is invalid. */
async function reportSetupError(dispatcher, error) {
    if (dispatcher.runDoctor)
        dispatcher.writeLog.reports.add(await dispatcher.runDoctor());
    await reportStop(dispatcher, error);
}
/**
 * The end of a card, CI or deploy run queues a dispatcher behind this one, which would bill a minute to find nothing new.
 * One that came well before the last iteration has been answered by it. Should it have been needed, the schedule steps in.
 */
async function cancelRedundantRuns({ github }, startedAt, lastIterationAt) {
    const until = lastIterationAt - loop_READ_LAG_MS;
    if (until <= startedAt)
        return;
    const redundantRuns = (await github.listRuns("dispatch")).filter(({ state, event, createdAt }) => state === "queued" && event === "workflow_run" && createdAt > startedAt && createdAt < until);
    await Promise.all(redundantRuns.map(({ id }) => github.cancelRun(id)));
}
async function runLoop(dispatcher, times) {
    const { clock, cache, writeLog, log } = dispatcher;
    const { startedAt } = times;
    const deadline = startedAt + MAX_JOB_DURATION_MS;
    const poller = new Poller(dispatcher);
    let failures = 0;
    let burst = 0;
    let changedAt = startedAt;
    while (clock.now() < deadline && writeLog.uploadedArtifacts.size < MAX_UPLOAD_COUNT) {
        try {
            const { snapshot, readContext, decision, changed } = await runIteration(dispatcher);
            const triggers = changed ? null : await readWakeTriggers(dispatcher, readContext, decision);
            failures = 0;
            burst = changed ? burst + 1 : 0;
            if (burst > MAX_BURST_ITERATIONS)
                await clock.sleep(values/* SECOND */.Z2);
            if (triggers === null) {
                changedAt = clock.now();
                continue;
            }
            const retry = dispatcher.retries.getNextRetryAt();
            const hasUnobservedEffects = decision.effects.length > 0 || decision.cards.some(({ effects }) => effects.length > 0);
            const mustContinue = retry !== null || (hasUnobservedEffects && decision.runWaits.length > 0);
            const until = mustContinue ? Infinity : getKeepAliveDeadline(snapshot, decision, triggers, times);
            // Compared with the time of the read, so that the job exits only after an iteration that refetched every card.
            if (until <= readContext.now && cache.cards.invalidateStaleReads())
                continue;
            if (until <= readContext.now) {
                await cancelRedundantRuns(dispatcher, startedAt, readContext.now).catch((error) => log.info((0,errors/* getErrorMessage */.u)(error)));
                return "idle";
            }
            const { probes, iterationIntervalMs } = createPollingPlan(dispatcher, snapshot, readContext, decision);
            const next = clock.now() + (hasUnobservedEffects ? 2 * values/* SECOND */.Z2 : iterationIntervalMs);
            const timers = [retry, decision.requeueAt, ...decision.runWaits.map((wait) => wait.deadline)];
            const pollUntil = Math.min(next, until, deadline, ...timers.filter((time) => time !== null));
            await poller.waitForChange(probes, Math.max(pollUntil, clock.now() + 100), changedAt);
            for (const shared of Object.values(cache.shortLived))
                shared.clear();
        }
        catch (error) {
            const limited = error instanceof api_errors/* RateLimitError */.OE;
            if (error instanceof errors/* SetupError */.w || (!limited && ++failures >= MAX_FAILED_ITERATIONS))
                throw error;
            log.warning(`The iteration failed, and is retried: ${(0,errors/* getErrorMessage */.u)(error)}`);
            const resumeAt = limited ? error.until : clock.now() + values/* SECOND */.Z2 * 2 ** failures;
            await clock.sleep(Math.max(values/* SECOND */.Z2, Math.min(resumeAt, deadline) - clock.now()));
        }
    }
    return "unfinished";
}

;// CONCATENATED MODULE: ./build/compiled/dispatcher/main.js















/** After these events a user is likely to move a card next, which raises no event. */
const USER_EVENTS = ["issues", "issue_comment", "milestone", "repository_dispatch"];
function readCredential() {
    const [clientId, privateKey, token] = ["app-client-id", "app-key", "token"].map((name) => core/* getInput */.V4(name));
    if (clientId && privateKey)
        return { kind: "app", clientId, privateKey };
    if (token)
        return { kind: "token", token };
    throw new errors/* SetupError */.w(clientId || privateKey
        ? "A GitHub App needs both the variable SHIPBOARD_APP_CLIENT_ID and the secret SHIPBOARD_APP_KEY. Add the one that is missing."
        : "GITHUB_TOKEN cannot reach a board. Add a GitHub App (the variable SHIPBOARD_APP_CLIENT_ID and the secret SHIPBOARD_APP_KEY), or the secret SHIPBOARD_TOKEN.");
}
async function readEventPayload() {
    const path = process.env.GITHUB_EVENT_PATH;
    return path ? JSON.parse(await (0,promises_.readFile)(path, "utf8")) : null;
}
async function main() {
    const context = (0,runner_context/* parseRunContext */.W)(process.env);
    const credential = readCredential();
    const github = (0,connect/* connectToGitHub */.t)({
        ...context,
        githubToken: core/* getInput */.V4("github-token"),
        credential,
        onSecret: core/* setSecret */.Pq,
    });
    const url = `${context.serverUrl}/${context.repository}.git`;
    const dispatcher = createDispatcherContext({
        github: github.client,
        artifacts: github.artifacts,
        openBoard: github.openBoard,
        mirror: openMirror({ directory: (0,external_node_path_.join)(context.tempDirectory, "shipboard-mirror"), url, token: github.getGitToken }),
        async runDoctor() {
            const { runChecks, renderDiagnostics } = await __webpack_require__.e(/* import() */ 419).then(__webpack_require__.bind(__webpack_require__, 37419));
            const present = credential.kind === "app" ? ["SHIPBOARD_APP_KEY", "SHIPBOARD_APP_CLIENT_ID"] : ["SHIPBOARD_TOKEN"];
            return renderDiagnostics(await runChecks(github, { present, isWorkflowRun: true }));
        },
        clock: { now: Date.now, sleep: external_node_timers_promises_.setTimeout },
        log: log/* actionsLog */._,
        eventIssue: getEventIssue(context.event, await readEventPayload()),
        isPaused: (0,pause_conditions/* isPausedValue */.qC)(core/* getInput */.V4("paused")),
    });
    try {
        await log/* actionsLog */._.group("Moving the board on", () => runDispatcher(dispatcher, USER_EVENTS.includes(context.event) ? Date.now() : 0));
    }
    finally {
        await (0,summary/* writeSummary */.S)(renderJobSummary(dispatcher.writeLog));
    }
}


/***/ }),

/***/ 23500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ getBlockCategory),
/* harmony export */   KP: () => (/* binding */ getOriginalKind),
/* harmony export */   PQ: () => (/* binding */ getMilestone),
/* harmony export */   QN: () => (/* binding */ isInStep),
/* harmony export */   RX: () => (/* binding */ isRemoved),
/* harmony export */   TL: () => (/* binding */ isMerged),
/* harmony export */   gd: () => (/* binding */ getBlock),
/* harmony export */   jz: () => (/* binding */ isReverting),
/* harmony export */   pj: () => (/* binding */ getParentBranch),
/* harmony export */   uh: () => (/* binding */ getApprover),
/* harmony export */   vw: () => (/* binding */ getCardStatus)
/* harmony export */ });
/* harmony import */ var _reasons_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59402);

const getBlock = ({ suspension }) => suspension?.block ?? null;
/** Null if the card has no block. */
function getBlockCategory(cardState) {
    const block = getBlock(cardState);
    return block && (0,_reasons_index_js__WEBPACK_IMPORTED_MODULE_0__/* .getReasonCategory */ .X2)(block.reason);
}
const isRemoved = ({ suspension }) => suspension?.kind === "removed";
const isReverting = ({ kind }) => kind.kind === "revert";
/** The kind that a card has apart from a revert of it. */
const getOriginalKind = ({ kind }) => kind.kind === "revert" ? kind.original : kind;
function getMilestone(cardState) {
    const kind = getOriginalKind(cardState);
    return kind.kind === "milestone" ? kind.milestone : null;
}
/** Null: the card builds on the default branch. */
const getParentBranch = ({ kind }) => kind.kind === "milestone-child" ? kind.parent : null;
function getApprover({ kind, phase }) {
    if (phase.kind === "merging" || phase.kind === "deploying")
        return phase.approver;
    return kind.kind === "revert" ? kind.approver : null;
}
const isInStep = ({ phase }, step) => phase.kind === "step" && phase.step === step;
/** Its pull request has merged, and no further one has been started. */
const isMerged = ({ work, merges }) => merges.some((merge) => merge.pull === work.pull);
function getCardStatus(cardState, isIssueOpen) {
    const { phase, suspension, order, waitReason } = cardState;
    if (phase.kind === "done")
        return { kind: "finished", isReverted: isReverting(cardState) };
    if (suspension?.kind === "removed")
        return { kind: "removed" };
    if (suspension)
        return { kind: "blocked", reason: suspension.block.reason, commentId: suspension.block.commentId };
    if (order?.stopped)
        return { kind: "cancelling" };
    if (order)
        return { kind: "running", agents: order.agents.map(({ role, engine }) => ({ role, engine })) };
    if (waitReason)
        return { kind: "waiting", reason: waitReason };
    return { kind: isIssueOpen ? "advancing" : "closed" };
}


/***/ }),

/***/ 56901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ createBranchState),
/* harmony export */   H: () => (/* binding */ INITIAL_PHASE),
/* harmony export */   Rh: () => (/* binding */ createCardCycle),
/* harmony export */   wZ: () => (/* binding */ createCardState),
/* harmony export */   z_: () => (/* binding */ createAttempts)
/* harmony export */ });
/* harmony import */ var _ci_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67511);
/* harmony import */ var _outbox_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61422);


const createAttempts = () => ({
    failures: 0,
    unclaimed: 0,
    overloads: 0,
    pauses: 0,
    replans: 0,
    fixes: 0,
    ciFixes: 0,
    rebuilds: 0,
    previousFindingKeys: [],
    baseFixes: [],
    baseMerges: 0,
});
const createBranchState = () => ({
    branch: null,
    head: null,
    pull: null,
    ready: false,
    building: false,
    conflicted: false,
    unpushedWork: null,
    summary: "",
    decisions: [],
    evidence: null,
    verified: null,
    reviewedHead: null,
    findingHistory: [],
    nits: [],
    finishedReviews: null,
    equivalentHeads: [],
    hasPassedManualTests: false,
    ticketDocs: {},
    ci: null,
    ciState: (0,_ci_state_js__WEBPACK_IMPORTED_MODULE_0__/* .createCiState */ .cs)(),
});
const createCardCycle = () => ({
    spec: null,
    plan: null,
    plannedAt: 0,
    approvedPlanScope: null,
    work: createBranchState(),
    findings: [],
    foundAt: 0,
    requests: [],
    reviewed: false,
    manualResults: [],
    accepted: [],
    sessions: {},
    attempts: createAttempts(),
    tokens: 0,
    merges: [],
    revertRequestedBy: null,
    hasRevertFailed: false,
});
const INITIAL_PHASE = { kind: "step", step: "plan", reason: null, notBefore: 0 };
const createCardState = (card, now, kind = { kind: "ordinary" }) => ({
    ...(0,_outbox_js__WEBPACK_IMPORTED_MODULE_1__/* .createVersionedState */ .Jb)(),
    ...createCardCycle(),
    card,
    kind,
    phase: INITIAL_PHASE,
    suspension: null,
    waitReason: null,
    order: null,
    changedAt: now,
    column: null,
    from: null,
    lastMoveEventKey: null,
    labelUsedAt: 0,
    intake: null,
    anonymous: false,
    processedEvents: { since: 0, keys: [] },
    lastRun: null,
    counts: { orders: 0, findings: 0, branches: 0 },
    spent: { usd: 0, tokens: 0, day: "", usdThatDay: 0 },
    history: [],
    signals: [],
});


/***/ }),

/***/ 62527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ALL_SECRETS),
/* harmony export */   n: () => (/* binding */ removeAllowedExposures)
/* harmony export */ });
/** The `Exposure.name` of a job that receives every secret. `ci.allowed-secrets` cannot allow it. */
const ALL_SECRETS = "*";
/** `allowedNames` is `ci.allowed-secrets`. Secret names are case-insensitive on GitHub. */
function removeAllowedExposures(exposures, allowedNames) {
    const allowed = new Set(allowedNames.map((name) => name.toUpperCase()));
    return exposures.filter(({ name }) => name === ALL_SECRETS || !allowed.has(name.toUpperCase()));
}


/***/ }),

/***/ 61422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ createVersionedState),
/* harmony export */   KH: () => (/* binding */ wasNotified),
/* harmony export */   XR: () => (/* binding */ appendNotificationKey),
/* harmony export */   a1: () => (/* binding */ getNextOutboxId)
/* harmony export */ });
const MAX_NOTIFICATION_KEY_COUNT = 50;
const createVersionedState = () => ({
    revision: 0,
    commentId: null,
    outbox: [],
    sentNotificationKeys: [],
});
/** `now` keeps the id apart from those of a state that was lost. The repository's state has no `card`. */
const getNextOutboxId = ({ card = 0, revision, outbox }, now) => `${card}-${now.toString(36)}-${revision}-${outbox.length}`;
const wasNotified = ({ sentNotificationKeys }, key) => sentNotificationKeys.includes(key);
const appendNotificationKey = ({ sentNotificationKeys }, key) => [...sentNotificationKeys, key].slice(-MAX_NOTIFICATION_KEY_COUNT);


/***/ }),

/***/ 28071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YY: () => (/* binding */ recordExternalChecks),
/* harmony export */   _L: () => (/* binding */ getCiWatch),
/* harmony export */   bw: () => (/* binding */ getCardCiStatus),
/* harmony export */   f4: () => (/* binding */ updateCiWatch),
/* harmony export */   xJ: () => (/* binding */ recordVanishedChecks)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _ci_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64810);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44236);
/* harmony import */ var _draft_ci_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48611);
// The CI status of a card's head, given the state that its earlier heads left.




const MAX_EXTERNAL_CHECK_COUNT = 100;
/** Returns a watch that starts now, unless `work.ci` already watches `sha`. */
const getCiWatch = ({ cardState: { work }, snapshot }, sha) => work.ci?.sha === sha ? work.ci : { sha, since: snapshot.now, retried: null, inherited: [] };
/** Also starts the watch of `sha` if there is none. */
const updateCiWatch = (sha, patch = {}) => (context) => (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateBranch */ .Ub)({ ci: { ...getCiWatch(context, sha), ...patch } });
function withCardHistory(context, ci) {
    const { externalChecks, vanishedChecks } = context.cardState.work.ciState;
    const names = new Set([...ci.expected.externalChecks, ...externalChecks]).difference(new Set(vanishedChecks));
    return (0,_draft_ci_js__WEBPACK_IMPORTED_MODULE_3__/* .excludeDraftRuns */ .kk)(context, { ...ci, expected: { ...ci.expected, externalChecks: [...names] } });
}
function getCardCiStatus(context, ci) {
    const { config, rules, now } = context.snapshot;
    const { since, retried } = getCiWatch(context, ci.sha);
    const required = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(context.cardState) ? [] : rules.requiredChecks;
    return (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .getCiStatus */ .HF)(withCardHistory(context, ci), { settings: config.ci, required, since, now, retried });
}
function recordExternalChecks({ cardState }, ci) {
    const { externalChecks, vanishedChecks } = cardState.work.ciState;
    const reported = ci.checks.filter(({ job }) => job === null).map(({ name }) => name);
    return (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateCiState */ .Dn)({
        externalChecks: [...new Set([...externalChecks, ...reported])].slice(0, MAX_EXTERNAL_CHECK_COUNT),
        vanishedChecks: vanishedChecks.filter((name) => !reported.includes(name)),
    });
}
/** Requires green CI, which implies that every unreported check has passed its deadline. */
function recordVanishedChecks(context, ci) {
    const { vanishedChecks } = context.cardState.work.ciState;
    const unreported = (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .listUnreportedChecks */ .kh)(withCardHistory(context, ci), context.snapshot.config.ci?.ignore ?? []);
    return (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateCiState */ .Dn)({ vanishedChecks: [...vanishedChecks, ...unreported].slice(0, MAX_EXTERNAL_CHECK_COUNT) });
}


/***/ }),

/***/ 91243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ awaitCiRelease),
/* harmony export */   Ci: () => (/* binding */ describeCiForApproval),
/* harmony export */   Ml: () => (/* binding */ isAwaitingCiRelease),
/* harmony export */   Qk: () => (/* binding */ isCiHeld),
/* harmony export */   a8: () => (/* binding */ markPushesIfHeld),
/* harmony export */   rS: () => (/* binding */ releaseCiHold),
/* harmony export */   sX: () => (/* binding */ isMergeHeld)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_reasons_branch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16633);
/* harmony import */ var _domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5175);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85577);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64233);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26183);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44236);
/* harmony import */ var _commit_message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4310);
// Prevents CI from running a card's code with credentials before the card is approved.









/** A revert is approved by its command. A milestone's child is approved only with the whole milestone. */
function isApproved({ cardState: { kind, phase }, snapshot }) {
    switch (kind.kind) {
        case "revert":
            return true;
        case "milestone-child":
            return false;
        case "ordinary":
        case "milestone":
            return phase.kind === "merging" && (snapshot.config.approve === "before-merge" || phase.approver !== null);
    }
}
/** Whether the pipeline's pushes for this card must not start CI. */
const isCiHeld = (context) => !isApproved(context) &&
    context.observed.exposures.some(({ stage }) => stage === "branch" || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(context.cardState) !== null);
/** Whether a card that would merge before its approval needs an approver first. */
const isMergeHeld = (context) => !isApproved(context) && (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(context.cardState) === null && context.observed.exposures.length > 0;
function withSkipMarker({ removeSkipMarkersSince: _, ...push }, card) {
    const [subject = ""] = push.message.split("\n", 1);
    return { ...push, message: (0,_commit_message_js__WEBPACK_IMPORTED_MODULE_6__/* .createCommitMessage */ .DQ)(subject, card, { skipCi: true }) };
}
/** Adds `[skip ci]` to every push among the card's effects so far, if its CI is held. */
function markPushesIfHeld(context) {
    const { effects, cardState } = context;
    if (!effects.some(({ kind }) => kind === "push") || !isCiHeld(context))
        return null;
    return [
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .updateCiState */ .Dn)({ hasSkipMarkers: true }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .setEffects */ .FL)(effects.map((effect) => (effect.kind === "push" ? withSkipMarker(effect, cardState.card) : effect))),
    ];
}
/** Null if the card has merged. */
function describeCiForApproval(context) {
    const { cardState, observed } = context;
    const { usesLocalChecks, vanishedChecks } = cardState.work.ciState;
    if ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState))
        return null;
    return isCiHeld(context)
        ? { kind: "held", exposures: (0,_domain_reasons_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeExposures */ .g3)(observed.exposures) }
        : { kind: "finished", usesLocalChecks, vanishedChecks: (0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_2__/* .createListExcerpt */ .Yo)(vanishedChecks) };
}
/** With `approve: before-deploy`, a held card also needs an approver before its merge. */
function awaitCiRelease(context, pullNumber) {
    const { cardState, observed, snapshot } = context;
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterPhase */ .aO)({ kind: "awaiting-approval", since: snapshot.now, pullNumber }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .updateCiState */ .Dn)({ isAwaitingRelease: true }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .notifyCard */ .ed)({
            kind: "ci-release-requested",
            owner: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .getOwner */ .QQ)(context),
            pull: pullNumber,
            sha: cardState.work.head,
            exposures: (0,_domain_reasons_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeExposures */ .g3)(observed.exposures),
        }),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .emitSignal */ .cI)({ kind: "succeeded", at: snapshot.now }),
    ];
}
const isAwaitingCiRelease = ({ cardState }) => cardState.phase.kind === "awaiting-approval" &&
    cardState.work.ciState.isAwaitingRelease &&
    cardState.suspension === null &&
    !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState);
/** Handles `/agent go` on a card that awaits the release. */
function releaseCiHold({ cardState: { phase, requests }, snapshot }, actor, commandTime) {
    const reject = (result) => ({ result, transition: null });
    const denial = (0,_permissions_js__WEBPACK_IMPORTED_MODULE_8__/* .checkPermission */ .Yj)(snapshot, actor, "approvers");
    if (denial !== null)
        return reject({ kind: "ci-release-not-permitted", denial });
    if (phase.kind !== "awaiting-approval" || requests.length > 0)
        return reject({ kind: "ci-release-with-open-requests" });
    if (commandTime < (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .truncateToSecond */ ._5)(phase.since))
        return reject({ kind: "ci-release-stale" });
    const { pullNumber } = phase;
    return {
        result: null,
        transition: (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterPhase */ .aO)({ kind: "merging", since: commandTime, pullNumber, enqueued: false, approver: actor }),
    };
}


/***/ }),

/***/ 4310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ createCommitMessage),
/* harmony export */   IT: () => (/* binding */ createCommitBody),
/* harmony export */   QK: () => (/* binding */ formatSubject),
/* harmony export */   R6: () => (/* binding */ getCommitMessage),
/* harmony export */   VH: () => (/* binding */ getMergeSubject),
/* harmony export */   Yj: () => (/* binding */ findCardOfCommit),
/* harmony export */   ZI: () => (/* binding */ appendSignOff),
/* harmony export */   gN: () => (/* binding */ removeSkipMarker),
/* harmony export */   mN: () => (/* binding */ getCommitSubject)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _gates_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39309);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94917);
// The message of every commit that the pipeline pushes or merges.



const SKIP_CI_MARKER = "[skip ci]";
function getCommitSubject(cardState) {
    const { plan, card } = cardState;
    const subject = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizePlainText */ .VO)(plan?.subject ?? `the change of card ${card}`);
    if (!(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState))
        return subject;
    return plan === null || (0,_gates_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .isConventional */ .j)(subject) ? `revert: ${subject}` : `Revert "${subject}"`;
}
/** The subject of a commit that has no plan, such as `chore: merge main` or `Merge main`. */
function formatSubject({ commit }, type, description) {
    return commit.convention === "conventional"
        ? `${type}: ${description}`
        : description.charAt(0).toUpperCase() + description.slice(1);
}
/** The dispatcher appends the sign-off when it writes the commit, because only it knows the author. */
const createCommitBody = (card, { skipCi = false } = {}) => `${skipCi ? `${SKIP_CI_MARKER}\n\n` : ""}Refs #${card}`;
const createCommitMessage = (subject, card, options = {}) => `${subject}\n\n${createCommitBody(card, options)}`;
const getCommitMessage = (cardState, options = {}) => createCommitMessage(getCommitSubject(cardState), cardState.card, options);
/** Inverse of the option `skipCi` of `createCommitMessage`. */
const removeSkipMarker = (message) => message.replace(`\n\n${SKIP_CI_MARKER}\n\n`, "\n\n");
const appendSignOff = (message, { name, email }) => `${message}\n\nSigned-off-by: ${name} <${email}>`;
/** The pull request's title is the subject, so that a user's edit of it reaches the default branch. */
function getMergeSubject(cardState, { title, number }) {
    const subject = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCommitDirectives */ .nv)(title) || getCommitSubject(cardState);
    const suffix = ` (#${number})`;
    return subject.endsWith(suffix) ? subject : subject + suffix;
}
/** The card that `commit` belongs to. Null unless the account `identity` authored it with a `Refs` line. */
function findCardOfCommit({ login, message }, identity) {
    const card = login === identity ? /^Refs #(\d+)$/m.exec(message)?.[1] : undefined;
    return card === undefined ? null : Number(card);
}


/***/ }),

/***/ 48611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ markReady),
/* harmony export */   QM: () => (/* binding */ needsCommitAfterDraft),
/* harmony export */   VG: () => (/* binding */ shouldMarkReadyForCi),
/* harmony export */   XU: () => (/* binding */ canMarkReadyWhileHeld),
/* harmony export */   kk: () => (/* binding */ excludeDraftRuns),
/* harmony export */   n5: () => (/* binding */ requestDraft),
/* harmony export */   z0: () => (/* binding */ needsReadyEvent)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _ci_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64810);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44236);
// A card's pull request opens as a draft, for which some CI runs only in part or not at all.



const listDraftSensitiveRuns = ({ expected }) => expected.runs.filter(({ dependsOnDraft, runsOnReady }) => dependsOnDraft || runsOnReady);
/** The apply step makes the pull request match `work.ready`. */
const markReady = (ci) => ({ cardState, observed }) => {
    if (cardState.work.ready)
        return null;
    const lastRunId = Math.max(0, ...ci.checks.map(({ job }) => job?.run ?? 0));
    return [
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateBranch */ .Ub)({ ready: true }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateCiState */ .Dn)({ needsDraft: false }),
        observed.pull?.draft ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateCiState */ .Dn)({ draftRuns: { sha: ci.sha, lastRunId } }) : null,
    ];
};
const requestDraft = () => [(0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateBranch */ .Ub)({ ready: false }), (0,_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .updateCiState */ .Dn)({ needsDraft: true })];
/** Returns `ci` without the runs that saw a draft, and expecting the runs that replace them. */
function excludeDraftRuns({ cardState }, ci) {
    const { draftRuns } = cardState.work.ciState;
    if (draftRuns?.sha !== ci.sha)
        return ci;
    const sensitive = listDraftSensitiveRuns(ci);
    const checks = ci.checks.filter((check) => !check.job || check.job.run > draftRuns.lastRunId || !sensitive.some((run) => (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)([check], run)));
    const runs = ci.expected.runs.map((run) => (sensitive.includes(run) ? { ...run, runsOnPush: true } : run));
    return { ...ci, checks, expected: { ...ci.expected, runs } };
}
/** Waits for the draft's own runs, because one that appeared later would be indistinguishable from its replacement. */
function shouldMarkReadyForCi({ cardState }, ci) {
    const sensitive = listDraftSensitiveRuns(ci);
    const checks = (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .selectCiChecks */ .MJ)(ci.checks, ci.branch);
    return (!cardState.work.ready && sensitive.length > 0 && sensitive.every((run) => !run.runsOnPush || (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(checks, run)));
}
/** Whether the pull request is no longer a draft, and only a new commit can start the CI that skipped the draft. */
function needsCommitAfterDraft(context, ci) {
    const { ready, ciState } = context.cardState.work;
    const sensitive = listDraftSensitiveRuns(ci);
    if (context.observed.pull?.draft)
        return false;
    if (ready)
        return ciState.draftRuns?.sha === ci.sha && sensitive.some(({ runsOnReady }) => !runsOnReady);
    // A user has marked it ready, so it is unknown which runs saw a draft.
    const skipped = (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .selectCiChecks */ .MJ)(ci.checks, ci.branch).filter(({ state }) => state === "skipped");
    return (shouldMarkReadyForCi(context, ci) &&
        sensitive.some((run) => run.dependsOnDraft && (!run.runsOnReady || (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(skipped, run))));
}
/** While CI is held, `ready_for_review` must neither start a run nor be consumed by a commit with `[skip ci]`. */
function canMarkReadyWhileHeld({ cardState }, ci) {
    const hasRuns = (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .selectCiChecks */ .MJ)(ci.checks, ci.branch).some(({ job }) => job?.event === "pull_request");
    const mustStayDraft = ci.expected.runs.some(({ runsOnReady, runsOnPush }) => runsOnReady && (hasRuns || !runsOnPush));
    return !mustStayDraft || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(cardState) !== null;
}
/** Whether a workflow that only `ready_for_review` starts has had no such event on this head. */
const needsReadyEvent = ({ cardState }, ci) => cardState.work.ciState.draftRuns?.sha !== ci.sha &&
    ci.expected.runs.some((run) => !run.runsOnPush && !(0,_ci_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(ci.checks, run));


/***/ }),

/***/ 60528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ syncPull),
/* harmony export */   x: () => (/* binding */ clearClosedPull)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85577);
/* harmony import */ var _ci_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64810);
/* harmony import */ var _merge_queue_batch_ci_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94653);
/* harmony import */ var _milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60895);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(64233);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26183);
/* harmony import */ var _input_approval_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12552);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44236);
/* harmony import */ var _card_ci_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28071);
// Updates a card's state from its pull request, which users can merge, close or retarget at any time.











function syncPull(context) {
    const { cardState, observed, snapshot } = context;
    const { pull } = observed;
    if (!pull || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState))
        return null;
    const recordPull = (0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .updateBranch */ .Ub)({ pull: pull.number });
    const baseBranch = (0,_milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_4__/* .getBase */ .W1)(cardState, snapshot).branch;
    const isRetargeted = pull.baseBranch !== baseBranch;
    if (pull.merge && !isRetargeted)
        return [recordPull, handlePullMerged(context, pull, pull.merge)];
    if ((0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .isInactive */ .gd)(context) || (pull.state === "open" && !isRetargeted))
        return recordPull;
    const kind = pull.state === "open" ? "pull-retargeted" : "pull-closed";
    return [recordPull, (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .blockCard */ .E3)({ kind, pull: pull.number, baseBranch })];
}
/** Lets the card open a new pull request. If the branch was deleted too, `syncBranch` then restarts its work. */
function clearClosedPull({ cardState, observed: { pull } }) {
    if (!pull || pull.state === "open" || pull.number !== cardState.work.pull || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState))
        return null;
    return [
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .updateBranch */ .Ub)({ pull: null, ready: false, ci: null }),
        cardState.phase.kind === "awaiting-approval" ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .enterPhase */ .aO)({ kind: "awaiting-ci" }) : null,
    ];
}
/** Whether CI was green on exactly the merged tree, as the pull request's head or as a batch. */
function isMergedTreeTested(context, pull) {
    const { cardState, observed, snapshot } = context;
    const { ci, merged } = observed;
    const isHeadGreen = snapshot.config.ci !== null &&
        cardState.work.ready &&
        ci?.sha === pull.head &&
        (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)((0,_card_ci_status_js__WEBPACK_IMPORTED_MODULE_8__/* .getCardCiStatus */ .bw)(context, ci));
    if (isHeadGreen && merged?.tree === merged?.headTree)
        return true;
    const { batch } = snapshot.storedState;
    return (batch !== null &&
        snapshot.batch !== null &&
        merged?.tree === snapshot.batch.trees.at(-1) &&
        (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)((0,_merge_queue_batch_ci_js__WEBPACK_IMPORTED_MODULE_3__/* .getBatchCiStatus */ .X)(batch, snapshot.batch, snapshot)));
}
function isMergedByApprover(context, merge) {
    const { cardState, snapshot } = context;
    // With a personal token, a pipeline merge that raced a cancel has the token's owner as its actor.
    const hasRacedCancel = (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .isInactive */ .gd)(context) && merge.by === snapshot.identity && merge.at < cardState.changedAt + _util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
    return !hasRacedCancel && (0,_permissions_js__WEBPACK_IMPORTED_MODULE_10__/* .checkPermission */ .Yj)(snapshot, merge.by, "approvers") === null;
}
function enterMergedPhase(context, pull, merge) {
    const { cardState, snapshot } = context;
    if ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(cardState))
        return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .enterPhase */ .aO)({ kind: "merged-to-milestone" });
    const isPipelineMerge = cardState.phase.kind === "merging" && pull.head === cardState.work.head;
    const isApproved = ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState) || snapshot.config.approve === "before-merge") &&
        (isPipelineMerge || isMergedByApprover(context, merge));
    if (!isApproved && snapshot.config.deploy !== null)
        return _input_approval_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitApproval */ .Us;
    return (next) => (0,_input_approval_js__WEBPACK_IMPORTED_MODULE_5__/* .approveMergesForDeploy */ .rn)(next, isPipelineMerge ? (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getApprover */ .uh)(cardState) : merge.by);
}
function handlePullMerged(context, pull, merge) {
    const { cardState } = context;
    const { work, merges, requests, findings } = cardState;
    const tested = isMergedTreeTested(context, pull);
    const record = { sha: merge.sha, head: pull.head, pull: pull.number, at: merge.at, tested, approvedWithSha: null };
    const hasOpenRequests = requests.length > 0 || ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isInStep */ .QN)(cardState, "fix") && findings.some(({ source }) => source === "person"));
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .cancelOrder */ .N4)(),
        // `at` limits the deletion to the merged commit, so that a later push is not lost.
        work.branch ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .enqueueWrite */ .Qt)({ kind: "delete-branch", branch: work.branch, at: pull.head }) : null,
        hasOpenRequests ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .notifyCard */ .ed)({ kind: "merged-with-open-requests" }) : null,
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .unblockCard */ .Hp)(),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .updateState */ .$j)({ merges: [...merges, record], requests: [], findings: [] }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .updateBranch */ .Ub)({ head: pull.head, building: false, unpushedWork: null }),
        enterMergedPhase(context, pull, merge),
    ];
}


/***/ }),

/***/ 26183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ hasJustMerged),
/* harmony export */   A9: () => (/* binding */ isIssueOpen),
/* harmony export */   QQ: () => (/* binding */ getOwner),
/* harmony export */   a$: () => (/* binding */ createCardContext),
/* harmony export */   gd: () => (/* binding */ isInactive)
/* harmony export */ });
const createCardContext = (observed, snapshot, cardState) => ({
    snapshot,
    observed,
    cardState,
    effects: [],
    hasWorkInFlight: false,
    runWaits: [],
    requeueAt: null,
    readiness: null,
});
/** Counts a write in the outbox that will open or close the issue. */
function isIssueOpen({ observed, cardState }) {
    const pending = cardState.outbox.map(({ write }) => write).findLast((write) => write.kind === "set-open");
    return pending?.open ?? observed.issue.open;
}
/** Blocked, removed or closed. */
const isInactive = (context) => context.cardState.suspension !== null || !isIssueOpen(context);
/** This iteration has seen a merge that the stored state does not have yet. */
const hasJustMerged = ({ cardState, observed }) => cardState.merges.length > (observed.storedState?.merges.length ?? 0);
const getOwner = ({ cardState }) => cardState.intake?.owner ?? null;


/***/ }),

/***/ 31088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ isStopCard),
/* harmony export */   EZ: () => (/* binding */ isStopIssue),
/* harmony export */   GH: () => (/* binding */ createInitialContext),
/* harmony export */   eF: () => (/* binding */ recoverLostState),
/* harmony export */   hg: () => (/* binding */ startMilestoneCard)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56901);
/* harmony import */ var _domain_columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14320);
/* harmony import */ var _domain_milestone_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26033);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85577);
/* harmony import */ var _milestone_directive_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52629);
/* harmony import */ var _milestone_drafts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53054);
/* harmony import */ var _milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60895);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(64233);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(26183);
/* harmony import */ var _input_events_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15579);
/* harmony import */ var _input_intake_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40275);
/* harmony import */ var _input_move_actor_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14874);
/* harmony import */ var _input_moves_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4477);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(44236);
// How a card with no stored state gets one: for the first time, or after losing it.
















const isStopCard = (title) => title.trim().toUpperCase() === "STOP";
/** A board's workflows can put anyone's issue in To-Do, and its author can rename it there. */
const isStopIssue = ({ title, renames, author }, snapshot) => isStopCard(title) && (0,_permissions_js__WEBPACK_IMPORTED_MODULE_14__/* .isWriter */ .Ui)(snapshot, renames.at(-1)?.by ?? author);
function getInitialKind({ milestone }) {
    const resource = milestone?.resource;
    if (!resource)
        return { kind: "ordinary" };
    return {
        kind: "milestone",
        milestone: (0,_domain_milestone_state_js__WEBPACK_IMPORTED_MODULE_3__/* .createMilestoneState */ .u1)(resource.number, (0,_milestone_directive_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMilestoneMode */ .v)(resource) ?? "spec"),
    };
}
const hasStartCommand = ({ observed, snapshot, cardState }) => (0,_input_events_js__WEBPACK_IMPORTED_MODULE_8__/* .listPendingEvents */ .Tf)(observed, snapshot, cardState).some((event) => event.kind === "command" &&
    ["go", "instruction", "fail"].includes(event.command.kind) &&
    (0,_permissions_js__WEBPACK_IMPORTED_MODULE_14__/* .hasPermission */ ._m)(snapshot, event.by, "commanders"));
/** Returns null if nobody has handed the issue over. A null `column` makes `syncMove` see the hand-over as a move. */
function createInitialContext(observed, snapshot) {
    const { issue, lost } = observed;
    if (!issue.open || isStopIssue(issue, snapshot))
        return null;
    const { drafts, commentCursor } = snapshot.storedState;
    const column = issue.position?.column ?? null;
    // Older commands are only part of the thread. Those of a lost state were most likely executed, and must not repeat.
    const since = lost ? snapshot.now : Math.min(commentCursor, snapshot.now - _util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY);
    const context = (0,_context_js__WEBPACK_IMPORTED_MODULE_15__/* .createCardContext */ .a$)(observed, snapshot, {
        ...(0,_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .createCardState */ .wZ)(issue.number, snapshot.now, getInitialKind(observed)),
        anonymous: issue.position !== null && drafts.includes(issue.position.item),
        processedEvents: { since, keys: [] },
    });
    const keepColumn = (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .updateState */ .$j)({ column });
    const isMilestone = context.cardState.kind.kind === "milestone";
    if (lost)
        return (0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntakeColumn */ .xn)(column) ? context : (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .applyTransition */ .c$)(context, keepColumn);
    if (isMilestone && (0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntakeColumn */ .xn)(column) && (0,_input_move_actor_js__WEBPACK_IMPORTED_MODULE_10__/* .getMoveActor */ .t)(issue, null).kind === "person")
        return context;
    if (isMilestone || (0,_milestone_drafts_js__WEBPACK_IMPORTED_MODULE_6__/* .isStartedByParent */ .X)(observed, snapshot))
        return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .applyTransition */ .c$)(context, keepColumn);
    if ((0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntakeColumn */ .xn)(column))
        return context;
    return hasStartCommand(context) ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .applyTransition */ .c$)(context, [keepColumn, (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .removeCard */ .Lq)()]) : null;
}
/** A milestone's card starts because of its spec, and a draft because its milestone was handed over. */
function startMilestoneCard(context) {
    const { observed, snapshot } = context;
    if (!observed.milestone && !(0,_milestone_drafts_js__WEBPACK_IMPORTED_MODULE_6__/* .isStartedByParent */ .X)(observed, snapshot))
        return null;
    const owner = observed.milestone?.resource?.creator ?? (0,_milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_7__/* .findParent */ .gi)(observed, snapshot)?.cardState.intake?.owner ?? null;
    return (0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .hasOnlyTrustedAuthors */ .Ad)(context) ? (0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .admitCard */ .k9)(context, owner, null) : (0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .rejectUntrustedText */ .Lc)(context);
}
function readmitCard(context) {
    const column = context.observed.issue.position?.column ?? null;
    if ((0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntakeColumn */ .xn)(column))
        return null;
    if (!(0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .hasOnlyTrustedAuthors */ .Ad)(context))
        return (0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .rejectUntrustedText */ .Lc)(context);
    const placement = (0,_input_moves_js__WEBPACK_IMPORTED_MODULE_11__/* .isRestingColumn */ .xN)(column) ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .removeCard */ .Lq)() : (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .restoreCard */ .rS)();
    return [
        (0,_input_intake_js__WEBPACK_IMPORTED_MODULE_9__/* .admitCard */ .k9)(context, null, null),
        (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(context.cardState) ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .enterPhase */ .aO)({ kind: "awaiting-children" }) : placement,
    ];
}
function recoverLostState({ cardState, observed, snapshot }, { branch, pull }) {
    const parent = (0,_milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_7__/* .findParent */ .gi)(observed, snapshot)?.cardState;
    const parentBranch = parent && (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(parent)?.mode === "together" ? parent.work.branch : null;
    return [
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_13__/* .updateBranch */ .Ub)({ branch, pull, head: snapshot.branches.get(branch ?? "") ?? null }),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .updateState */ .$j)({ counts: { ...cardState.counts, branches: branch === null ? 0 : 1 } }),
        parent && branch !== null && parentBranch !== null
            ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_12__/* .setCardKind */ .xJ)({ kind: "milestone-child", parent: { card: parent.card, branch: parentBranch } })
            : null,
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_13__/* .notifyCard */ .ed)({ kind: "state-recovered" }),
        readmitCard,
    ];
}


/***/ }),

/***/ 12552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O7: () => (/* binding */ grantApproval),
/* harmony export */   Us: () => (/* binding */ awaitApproval),
/* harmony export */   dJ: () => (/* binding */ withdrawDeployApproval),
/* harmony export */   rn: () => (/* binding */ approveMergesForDeploy),
/* harmony export */   t9: () => (/* binding */ revokeMergeApprovals),
/* harmony export */   xA: () => (/* binding */ hasDeployBegun)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9078);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85577);
/* harmony import */ var _branch_ci_hold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91243);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26183);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44236);
/* harmony import */ var _input_result_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75517);
/* harmony import */ var _manual_tests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13529);
// Where an approval is requested, granted and withdrawn.
//
// An approval to merge is the phase `merging`, so any transition out of it (`leaveQueue`) voids the approval, and
// `listMergingCards` selects only cards in it. An approval to deploy is `Merge.approvedWithSha`, which `listReleasable`
// checks. docs/state-machine.md lists every rule that grants or voids one.









const MAX_SHOWN_TEST_COUNT = 30;
const MAX_TEST_LENGTH = 600;
function awaitApproval(context) {
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterAwaitingApproval */ .K6)(context.snapshot.now),
        notifyApprovers,
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .emitSignal */ .cI)({ kind: "succeeded", at: context.snapshot.now }),
    ];
}
function notifyApprovers(context) {
    const { cardState, observed } = context;
    const { phase, work } = cardState;
    if (phase.kind !== "awaiting-approval")
        return null;
    const manualTests = (0,_manual_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .listPendingManualTests */ .pj)(context);
    return (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .notifyCard */ .ed)({
        kind: "approval-requested",
        owner: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .getOwner */ .QQ)(context),
        pull: phase.pullNumber,
        head: work.head,
        isMerged: (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState),
        inheritedFailures: (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState) ? [] : [...(work.ci?.inherited ?? [])],
        ciNotice: (0,_branch_ci_hold_js__WEBPACK_IMPORTED_MODULE_3__/* .describeCiForApproval */ .Ci)(context),
        manualTests: manualTests.slice(0, MAX_SHOWN_TEST_COUNT).map((test) => (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(test, MAX_TEST_LENGTH)),
        manualTestCount: manualTests.length,
        previews: [...(observed.ci?.previews ?? [])],
    });
}
/** Returns why an approval that was given at `approvedAt`, for a card that asked at `requestedAt`, does not count. */
function findApprovalRejection(context, requestedAt, approvedAt) {
    const { cardState, observed } = context;
    const category = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlockCategory */ .Gy)(cardState);
    // A merged card has no work left that a cancel could have stopped.
    const isBlocked = category !== null && !((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState) && category === "needs-person");
    if (isBlocked || cardState.requests.length > 0)
        return { kind: "not-awaiting-approval" };
    // A removal from the board has no timestamp, so it may be the later of the two.
    const wasJustRemoved = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState) && observed.storedState !== null && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(observed.storedState);
    if (!observed.issue.position && wasJustRemoved)
        return { kind: "removed-during-approval" };
    if (approvedAt < (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateToSecond */ ._5)(requestedAt))
        return { kind: "approval-too-early" };
    return (0,_manual_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .listPendingManualTests */ .pj)(context).length > 0 ? { kind: "manual-tests-pending" } : null;
}
/** The caller has checked the permission of `actor`, which is null for a trusted move with no event. */
function grantApproval(context, actor, approvedAt) {
    const { cardState } = context;
    const { phase } = cardState;
    if (phase.kind !== "awaiting-approval")
        return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .rejectInput */ .Q)({ kind: "not-awaiting-approval" });
    const rejection = findApprovalRejection(context, phase.since, approvedAt);
    if (rejection)
        return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .rejectInput */ .Q)(rejection);
    const approver = actor ?? (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .getOwner */ .QQ)(context);
    return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .acceptInput */ .H)([
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .restoreCard */ .rS)(),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .unblockCard */ .Hp)(),
        (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState)
            ? approveMergesForDeploy(context, approver)
            : (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterPhase */ .aO)({ kind: "merging", since: approvedAt, pullNumber: phase.pullNumber, enqueued: false, approver }),
    ]);
}
/** Lets the card's newest merge go to production, together with its earlier ones. */
function approveMergesForDeploy({ cardState: { merges } }, approver) {
    const newest = merges.at(-1);
    if (!newest)
        return null;
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .updateState */ .$j)({
            merges: merges.map((merge) => ({ ...merge, approvedWithSha: merge.approvedWithSha ?? newest.sha })),
        }),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterPhase */ .aO)({ kind: "deploying", mergeSha: newest.sha, approver }),
    ];
}
const revokeMergeApprovals = ({ cardState: { merges } }) => (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .updateState */ .$j)({ merges: merges.map((merge) => ({ ...merge, approvedWithSha: null })) });
/** Whether a Deployment that contains the card's newest merge began before `at`, and has not been processed yet. */
function hasDeployBegun({ cardState, snapshot }, at) {
    const started = snapshot.deploy?.started;
    const newest = cardState.merges.at(-1);
    return Boolean(started && newest && started.at < (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateToSecond */ ._5)(at) && started.merges.includes(newest.sha));
}
/** Withdraws the approval of a card in the phase `deploying`, as of `withdrawnAt`. Does nothing in other phases. */
function withdrawDeployApproval(context, withdrawnAt) {
    const { cardState, snapshot } = context;
    if (cardState.phase.kind !== "deploying")
        return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .acceptInput */ .H)(null);
    if (snapshot.config.deploy === null)
        return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .rejectInput */ .Q)({ kind: "nothing-to-stop" });
    if (hasDeployBegun(context, withdrawnAt))
        return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .rejectInput */ .Q)({ kind: "deploy-has-begun" });
    return (0,_input_result_js__WEBPACK_IMPORTED_MODULE_8__/* .acceptInput */ .H)([
        revokeMergeApprovals,
        // An approval that follows the withdrawal counts, even where one iteration reads both.
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .enterAwaitingApproval */ .K6)(Math.min(withdrawnAt, snapshot.now)),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .notifyCard */ .ed)({ kind: "deploy-approval-withdrawn" }),
    ]);
}


/***/ }),

/***/ 3969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ isSpecAuthor),
/* harmony export */   _: () => (/* binding */ getCardContent)
/* harmony export */ });
/* harmony import */ var _milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60895);
/* harmony import */ var _milestone_issue_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45271);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64233);
/* harmony import */ var _card_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64869);
// The content of a card that an order contains, before hidden text is removed.




/** An issue that the pipeline wrote from a spec has the trust level of that spec's author. */
const isSpecAuthor = ({ issue }, cardState, { identity }, login) => login === identity && !cardState.anonymous && (0,_milestone_issue_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(issue, identity);
function getTrustedText(observed, cardState, snapshot) {
    const isTrusted = (login) => (0,_permissions_js__WEBPACK_IMPORTED_MODULE_3__/* .isWriter */ .Ui)(snapshot, login) || isSpecAuthor(observed, cardState, snapshot, login);
    const text = (0,_card_text_js__WEBPACK_IMPORTED_MODULE_2__/* .getCardText */ .mF)(observed.issue, observed.pull, cardState, isTrusted);
    const milestone = observed.milestone?.resource;
    if (!text || !milestone)
        return text;
    // Only people with write access can write a milestone.
    return {
        ...text,
        title: milestone.title,
        body: { id: 0, author: milestone.creator, trustLevel: "maintainer", text: milestone.description },
    };
}
/** Null if the revision that was handed over has been deleted. */
function getCardContent(observed, cardState, snapshot) {
    const own = getTrustedText(observed, cardState, snapshot);
    const parent = (0,_milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_0__/* .findParent */ .gi)(observed, snapshot);
    const spec = parent?.observed.milestone?.resource && getTrustedText(parent.observed, parent.cardState, snapshot);
    return own && { ...own, milestone: spec ? { ...spec, card: parent.cardState.card } : null };
}


/***/ }),

/***/ 64869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ QUESTION_MARKER),
/* harmony export */   mF: () => (/* binding */ getCardText),
/* harmony export */   nr: () => (/* binding */ isAllBy)
/* harmony export */ });
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26463);
/* harmony import */ var _domain_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37582);
// Selects the text that an agent may see: maintainers' text, and outsiders' text from before `intake.trustedBefore`.


const QUESTION_MARKER = `${_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER */ .tl}:question`;
function isAllBy(issue, isTrusted) {
    return [issue.author, ...issue.revisions.map(({ by }) => by), ...issue.renames.map(({ by }) => by)].every(isTrusted);
}
/** Returns the edits before the first untrusted one. A maintainer's later edit would still contain that text. */
function selectTrustedEdits(edits, trustedBefore, isTrusted) {
    // GitHub's times are whole seconds, so an edit in the second of the hand-over may have come after it.
    const first = edits.findIndex((edit) => edit.at >= trustedBefore && !isTrusted(edit.by));
    return first === -1 ? edits : edits.slice(0, first);
}
function toTextSource(comment, trustedBefore, isTrusted) {
    const source = { id: comment.id, author: comment.author, text: comment.body };
    if (comment.body.startsWith(_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER */ .tl)) {
        const asked = comment.author === _domain_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS_BOT */ .a && comment.edit === null && comment.body.startsWith(QUESTION_MARKER);
        return asked ? { ...source, trustLevel: "agent" } : null;
    }
    if (isTrusted(comment.author) && isTrusted(comment.edit?.by ?? comment.author))
        return { ...source, trustLevel: "maintainer" };
    const adopted = !(0,_domain_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w)(comment.author) && (comment.edit?.at ?? comment.createdAt) < trustedBefore;
    return adopted ? { ...source, trustLevel: "outsider" } : null;
}
/** Null if the revision that was handed over has been deleted. */
function getCardText(issue, pull, cardState, isTrusted) {
    const trustedBefore = cardState.intake?.trustedBefore ?? 0;
    const [original, ...edits] = issue.revisions;
    const trustedEdits = selectTrustedEdits(edits, trustedBefore, isTrusted);
    const text = trustedEdits.length === edits.length ? issue.body : (trustedEdits.at(-1) ?? original)?.text;
    if (text === null || text === undefined)
        return null;
    const renames = selectTrustedEdits(issue.renames, trustedBefore, isTrusted);
    const title = issue.renames[renames.length]?.from ?? issue.title;
    const isMaintainerText = !cardState.anonymous && [issue.author, ...[...trustedEdits, ...renames].map(({ by }) => by)].every(isTrusted);
    const comments = [...issue.comments, ...(pull?.comments ?? [])].toSorted((a, b) => a.id - b.id);
    return {
        title,
        body: { id: 0, author: issue.author, trustLevel: isMaintainerText ? "maintainer" : "adopted", text },
        thread: comments.flatMap((comment) => toTextSource(comment, trustedBefore, isTrusted) ?? []),
    };
}


/***/ }),

/***/ 23426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ addChangeRequest),
/* harmony export */   Nm: () => (/* binding */ includeCommentReviews),
/* harmony export */   RH: () => (/* binding */ requestCommentedChanges),
/* harmony export */   S_: () => (/* binding */ getThreadText),
/* harmony export */   UL: () => (/* binding */ requestReviewedChanges),
/* harmony export */   eL: () => (/* binding */ startRequestedChanges)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56901);
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26463);
/* harmony import */ var _domain_outbox_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(61422);
/* harmony import */ var _steps_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54219);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9078);
/* harmony import */ var _text_extract_visible_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97689);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64233);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26183);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44236);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15579);
// What people ask to be changed, collected as findings for the fixer.












const MAX_REQUEST_LENGTH = 66_000;
/** A review thread becomes at most one request. */
const addChangeRequest = (author, text, thread = null) => ({ cardState }) => {
    const { requests, findings } = cardState;
    const threadId = thread?.comments[0]?.id ?? null;
    if (threadId !== null && [...requests, ...findings].some((earlier) => earlier.thread === threadId))
        return null;
    const { result, transition } = (0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .createFindings */ .NL)(cardState, [
        {
            source: "person",
            origin: author ?? "a maintainer",
            text: (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)((0,_text_extract_visible_text_js__WEBPACK_IMPORTED_MODULE_5__/* .extractVisibleText */ .JB)(text), MAX_REQUEST_LENGTH),
            ...(thread && { file: thread.file, line: thread.line, thread: threadId }),
        },
    ]);
    return [transition, (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .updateState */ .$j)({ requests: [...requests, ...result] })];
};
/** Returns what maintainers wrote in `thread`. */
function getThreadText({ snapshot }, thread) {
    return thread.comments
        .filter(({ author, edit, body }) => (0,_permissions_js__WEBPACK_IMPORTED_MODULE_9__/* .isWriter */ .Ui)(snapshot, author) && (0,_permissions_js__WEBPACK_IMPORTED_MODULE_9__/* .isWriter */ .Ui)(snapshot, edit?.by ?? author) && !body.startsWith(_domain_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKER */ .tl))
        .map(({ author, body }) => `${author}: ${body}`)
        .join("\n\n");
}
function requestThreads(context, author, isSelected) {
    return (context.observed.pull?.threads ?? []).map((thread) => {
        const text = getThreadText(context, thread);
        return text !== "" && !thread.resolved && isSelected(thread) ? addChangeRequest(author, text, thread) : null;
    });
}
/** For a review that requests changes. */
function requestReviewedChanges(context, { id, author, body }) {
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .updateState */ .$j)({ reviewed: true }),
        body.trim() === "" ? null : addChangeRequest(author, body),
        requestThreads(context, author, (thread) => thread.comments.some((comment) => comment.review === id)),
        ({ cardState }) => cardState.requests.length > 0
            ? null
            : addChangeRequest(author, "Changes were requested; see the latest comments."),
    ];
}
/** For a review that only comments. Its threads count only where a triager can answer instead of changing code. */
function requestCommentedChanges(context, review) {
    if (_steps_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelines */ .aW[context.snapshot.config.pipeline].reviewStep !== "triage")
        return null;
    const isOpenedByReview = ({ comments: [first] }) => first?.review === review.id && !(0,_events_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCommand */ .mU)(first.author, first.body);
    return [
        requestThreads(context, review.author, isOpenedByReview),
        ({ cardState }) => cardState.requests.length > context.cardState.requests.length ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .updateState */ .$j)({ reviewed: true }) : null,
    ];
}
/** Reviews that only comment start nothing, so they are included with the next request. */
function includeCommentReviews(context, actor) {
    const { observed, snapshot } = context;
    const commentReviews = (observed.pull?.reviews ?? []).filter(({ author, state, body }) => state === "commented" && body.trim() !== "" && !(0,_events_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCommand */ .mU)(author, body) && (0,_permissions_js__WEBPACK_IMPORTED_MODULE_9__/* .isWriter */ .Ui)(snapshot, author));
    return [
        commentReviews.map(({ id, author, body }) => {
            const key = `review-${id}`;
            return ({ cardState }) => (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_10__/* .wasNotified */ .KH)(cardState, key) ? null : [(0,_updates_js__WEBPACK_IMPORTED_MODULE_7__/* .markNotified */ ._I)(key), addChangeRequest(author, body)];
        }),
        requestThreads(context, actor, (thread) => thread.comments.at(-1)?.body.startsWith(_domain_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKER */ .tl) === false),
    ];
}
/** Between steps, pending requests go to the fixer with fresh attempts. */
function startRequestedChanges(context) {
    const { cardState, snapshot } = context;
    const { requests, order, phase, reviewed } = cardState;
    if (requests.length === 0 || (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .isInactive */ .gd)(context))
        return null;
    if (order !== null || (0,_steps_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .isChangeInProgress */ .$P)(phase))
        return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .leaveQueue */ .jw)();
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .leaveQueue */ .jw)(),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .updateState */ .$j)({ attempts: (0,_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .createAttempts */ .z_)(), ...((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isMerged */ .TL)(cardState) && { work: (0,_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .createBranchState */ .Cf)() }) }),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_6__/* .enterStep */ .Rx)(reviewed ? _steps_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelines */ .aW[snapshot.config.pipeline].reviewStep : "fix"),
    ];
}


/***/ }),

/***/ 15579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iq: () => (/* binding */ discardPendingApprovals),
  mU: () => (/* binding */ hasCommand),
  Tf: () => (/* binding */ listPendingEvents),
  E9: () => (/* binding */ markProcessed)
});

// EXTERNAL MODULE: ./build/compiled/domain/names.js
var names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/domain/resources.js
var resources = __webpack_require__(37582);
// EXTERNAL MODULE: ./build/compiled/util/digest.js
var digest = __webpack_require__(7647);
// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
;// CONCATENATED MODULE: ./build/compiled/text/email.js
// What a mail client adds to a reply: the quoted message, its attribution, and a signature.
const MAX_SIGNATURE_LINES = 8;
const MAX_SIGNATURE_LINE_LENGTH = 100;
const QUOTED_MESSAGE_SEPARATOR = /^-{2,} ?(?:original|forwarded) message ?-{2,}$/i;
const SENDER_HEADER = /^\*{0,2}(?:from|von|de|van|da) ?:/i;
const DATE_HEADER = /^\*{0,2}(?:sent|date|gesendet|datum|envoyé|enviado|verzonden|inviato) ?:/i;
/** Returns the index at which a message begins that is quoted by its headers and without `>`, or `lines.length`. */
function findQuotedMessageStart(lines) {
    const start = lines.findIndex((line, index) => QUOTED_MESSAGE_SEPARATOR.test(line.trim()) ||
        (SENDER_HEADER.test(line) && DATE_HEADER.test(lines[index + 1] ?? "")));
    return start === -1 ? lines.length : start;
}
const FOOTER_START = /^(?:--|—|sent from .{1,50}|get outlook for .*|(?:\S+ ){2,4}(?:iphone|ipad|android)(?: \S+)?|.*\b(?:confidential|intended recipient).*\b(?:e-?mail|message)\b.*|.*\b(?:e-?mail|message)\b.{0,200}\b(?:confidential|intended recipient).*)$/i;
const VALEDICTION = /^(?:(?:many )?thanks|thank you|cheers|(?:best |kind |warm )?regards|all the best|best(?: wishes)?|sincerely)\b[\s,.!]*|^[–—~] ?/i;
const NAME = /^(?:\p{Lu}[\p{L}.'-]*(?: |$)){1,4}$/u;
/** Words that make a line a condition or a request, which a name or a job title is not. */
const QUALIFIER = /\b(?:only|but|not|no|don't|wait|hold|until|after|before|if|unless|once|when|first|later|except|please|today|tomorrow|\w+day|next|staging)\b| the /i;
const isQuotation = (line = "") => line.startsWith(">");
/** The text, in any language, with which a mail client introduces a quotation. It has a date or an address. */
const isAttribution = (text, next) => /^on .*wrote:$/i.test(text) || (text.endsWith(":") && /\d{4}|@/.test(text) && isQuotation(next));
function stripQuotations(lines) {
    // Mail clients wrap a long attribution, of which the first line has the year.
    const isWrapped = (index) => /\b\d{4}\b/.test(lines[index] ?? "") &&
        !/\b\d{4}\b/.test(lines[index + 1] ?? "") &&
        isAttribution(`${lines[index]} ${lines[index + 1]}`, lines[index + 2]);
    return lines.filter((line, index) => !isQuotation(line) && !isAttribution(line, lines[index + 1]) && !isWrapped(index) && !isWrapped(index - 1));
}
function isSignature(lines) {
    if (lines.some((line) => line.length > MAX_SIGNATURE_LINE_LENGTH || QUALIFIER.test(line.replace(VALEDICTION, ""))))
        return false;
    const [first = "", ...rest] = lines;
    const [name = ""] = [first.replace(VALEDICTION, ""), ...rest].filter(Boolean);
    return NAME.test(name) || (VALEDICTION.test(first) && !name.includes(" "));
}
/** Returns those of the trimmed, non-empty `lines` that the sender wrote for this reply. */
function stripEmailText(lines) {
    const footer = lines.findIndex((line) => FOOTER_START.test(line.slice(0, 500)));
    const own = stripQuotations(footer === -1 ? lines : lines.slice(0, footer)).filter((line) => !/^_{5,}$/.test(line));
    const signature = own.findIndex((_, index) => own.length - index <= MAX_SIGNATURE_LINES && isSignature(own.slice(index)));
    return signature === -1 ? own : own.slice(0, signature);
}

// EXTERNAL MODULE: ./build/compiled/text/extract-visible-text.js + 1 modules
var extract_visible_text = __webpack_require__(97689);
// EXTERNAL MODULE: ./build/compiled/text/markdown.js
var markdown = __webpack_require__(9671);
;// CONCATENATED MODULE: ./build/compiled/text/command-lines.js





const COMMAND_PREFIX = /^\/agent(?:[:,]? |[:,]?$)/i;
const VERBATIM_TAG = /<(\/?)(?:blockquote|pre|code)(?=[\s>])/gi;
const parser = (0,markdown/* createMarkdownParser */.b8)({ html: true });
/** Returns, by the number in each marker that is outside code, whether it is inside a Markdown quotation. */
function locateMarkers(tokens, marker) {
    const located = new Map();
    let quoteDepth = 0;
    let verbatimDepth = 0;
    for (const { type, nesting, content } of tokens.flatMap((token) => token.children ?? token)) {
        if (type.startsWith("blockquote"))
            quoteDepth += nesting;
        if (type !== "text" && !type.startsWith("html"))
            continue;
        for (const line of content.split("\n")) {
            const index = marker.exec(line)?.[1];
            if (index !== undefined && verbatimDepth === 0)
                located.set(Number(index), quoteDepth > 0);
            for (const [, slash] of type === "text" ? [] : line.matchAll(VERBATIM_TAG))
                verbatimDepth = Math.max(0, verbatimDepth + (slash ? -1 : 1));
        }
    }
    return located;
}
/** Marks each line of `indexes`, and lets the Markdown parser show where the marks end up. */
function selectProseLines(lines, indexes) {
    // Nothing precedes the first line, so only its own indentation can make it code.
    if (indexes.length === 1 && lines[indexes[0] ?? 0]?.startsWith("/") && indexes[0] === 0)
        return [[0, false]];
    const prefix = `m${(0,digest/* computeDigest */.M)(lines).replace(/\W|_/g, "")}n`;
    const candidates = new Set(indexes);
    const marked = lines
        .map((line, index) => (candidates.has(index) ? line.replace("/", `${prefix}${index}/`) : line))
        .join("\n");
    const marker = `${prefix}(\\d+)/`;
    const visible = new Set(Array.from((0,extract_visible_text/* extractVisibleText */.JB)(marked).matchAll(new RegExp(marker, "g")), ([, index]) => Number(index)));
    return [...locateMarkers(parser.parse(marked, {}), new RegExp(marker))].filter(([index]) => visible.has(index));
}
function findCommandLines(body) {
    if (!/\/agent/i.test(body))
        return [];
    const allLines = body.split(/\r\n?|\n/);
    const lines = allLines.slice(0, findQuotedMessageStart(allLines));
    const indexes = lines.flatMap((line, index) => (COMMAND_PREFIX.test((0,characters/* toSingleLine */.OX)(line)) ? index : []));
    if (indexes.length === 0)
        return [];
    const found = selectProseLines(lines, indexes).toSorted(([a], [b]) => a - b);
    return found.map(([index, continuesQuotation], position) => ({
        argument: (0,characters/* toSingleLine */.OX)(lines[index] ?? "").replace(COMMAND_PREFIX, ""),
        followingLines: lines.slice(index + 1, found[position + 1]?.[0]),
        continuesQuotation,
    }));
}

;// CONCATENATED MODULE: ./build/compiled/text/courtesy.js
// Text around a command that does not qualify it: courtesy words, emoji, an email's signature and its quoted reply.


/** Longer text is never only courtesy, and is not searched. */
const MAX_COURTESY_LENGTH = 300;
const COURTESY = /\b(?:please|pls|plz|kindly|(?:many )?thanks(?: a lot| again| so much| all| everyone| team| in advance)?|thank you(?: very much| so much| all)?|thx|ty|tia|cheers|(?:(?:best|kind|warm) )?regards|sincerely|(?:great|good|nice) (?:job|work)|well done)\b/g;
const PRAISE = /\b(?:lgtm|looks (?:good|great)(?: to me)?|great|nice|perfect|awesome)\b/g;
const EMOJI = /:[\w+-]+:|[:;]-?[)dp](?!\w)|<3|\+1\b|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\uFE0F|\u200D/gu;
const PUNCTUATION = /[\s.,;:!…。！()*_`"'–—-]+/g;
/** Returns the words of `line` in lower case, without courtesy words, emoji and punctuation other than `?`. */
function stripCourtesy(line) {
    const text = (0,characters/* toSingleLine */.OX)(line).toLowerCase();
    if (text.length > MAX_COURTESY_LENGTH)
        return text;
    return text.replace(EMOJI, " ").replace(COURTESY, " ").replace(PUNCTUATION, " ").trim();
}
const isCourtesy = (line) => stripCourtesy(line)
    .replace(PRAISE, "")
    .replace(/@[\w-]+/g, "")
    .trim() === "";
/** Returns the clauses of `line` as `stripCourtesy` leaves them. Punctuation and emoji end a clause. */
const splitClauses = (line) => (0,characters/* toSingleLine */.OX)(line.slice(0, MAX_COURTESY_LENGTH))
    .replace(EMOJI, ",")
    .split(/[,.;:!…。！(–—]| - /)
    .map(stripCourtesy)
    .filter(Boolean);
/** Whether the lines after a command say anything that could qualify it. */
const hasFurtherText = (followingLines) => !stripEmailText(followingLines.map(characters/* toSingleLine */.OX).filter(Boolean)).every(isCourtesy);

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/compiled/text/similar-command.js
// Distinguishes text about the pipeline, such as "retry CI", from an instruction about the code, such as "retry on a 503".


const bareKinds = ["go", "approve", "resume", "cancel", "revert", "pass", "help", "status"];
const commandWords = new Map([
    ...bareKinds.map((kind) => [kind, kind]),
    ["stop", "cancel"],
]);
const toWordMap = (words) => new Map(bareKinds.flatMap((kind) => (words[kind]?.split(" ") ?? []).map((word) => [word, kind])));
/** What people write for a command. These are suggested, never acted on. */
const synonyms = toWordMap({
    go: "start begin run og goo",
    approve: "merge ship shipit deploy release land confirm accepted",
    resume: "retry rerun re restart continue proceed try unblock",
    cancel: "abort halt pause kill quit close reject unapprove",
    revert: "undo rollback roll",
    pass: "passed tested",
    help: "commands usage",
    status: "state progress info",
});
/** These also introduce an instruction, as in "ok, now rename it", so they suggest a command only by themselves. */
const interjections = toWordMap({ approve: "lgtm looks ok okay yes", cancel: "no wait hold" });
/** Words that refer to the card or its pipeline, and to nothing in the code. */
const PIPELINE_WORDS = new Set(`it this that the my me one all everything for to on off back ahead again now right here immediately when once is good
  green work working card issue ticket task pr pull request run job agent step build ci checks deploy deployment merge
  merging approval main master production prod update`.split(/\s+/));
function isTypo(word, expected) {
    if (expected.length < 4 || word.length > 10)
        return false;
    // Two edits are a typo only if they move or repeat letters: "rename" is not "resume".
    const hasSameLetters = [...word].every((letter) => expected.includes(letter));
    return (0,mod/* distance */.Io)(word, expected) <= (hasSameLetters && word.length >= expected.length ? 2 : 1);
}
/** Returns the first word of `clause` if the others add nothing to it, as in "stop working on this". */
function findLoneVerb(clause) {
    const [verb = "", ...rest] = clause.replaceAll("?", "").trim().split(" ");
    return rest.every((word) => word === verb || PIPELINE_WORDS.has(word)) ? verb : null;
}
/** "stop logging the token" is an instruction, but "stop it now" and "stop, wrong approach" must stop the card. */
function isStopRequest(line) {
    const [clause = ""] = splitClauses(line);
    return !clause.includes("?") && commandWords.get(findLoneVerb(clause) ?? "") === "cancel";
}
function findVerbCommand(verb) {
    return commandWords.get(verb) ?? synonyms.get(verb) ?? [...commandWords].find(([word]) => isTypo(verb, word))?.[1];
}
/** `hasMoreLines`: further text follows `line`, which a verb with no object may introduce. */
function findSimilarCommand(line, hasMoreLines) {
    const clauses = splitClauses(line);
    const [first = ""] = clauses;
    if (/^(?:do not|don t|dont|never) /.test(first)) {
        const verb = findLoneVerb(first.replace(/^(?:do not|don t|dont|never) /, ""));
        return verb !== null && findVerbCommand(verb) === "approve" ? "cancel" : undefined;
    }
    const verbs = clauses.map(findLoneVerb);
    const [verb] = verbs;
    const isInterjection = interjections.has(verb ?? "");
    if (hasMoreLines)
        return verb && !isInterjection && !synonyms.has(verb) ? findVerbCommand(verb) : undefined;
    if (first === "?")
        return "help";
    if (isCourtesy(line))
        return "approve";
    if (!isInterjection)
        return verb ? findVerbCommand(verb) : undefined;
    const kinds = verbs.map((word) => (word ? (interjections.get(word) ?? findVerbCommand(word)) : undefined));
    return kinds.includes(undefined) ? undefined : kinds.at(-1);
}

;// CONCATENATED MODULE: ./build/compiled/text/commands.js



/** A comment with more commands than this is a pasted log or a list, and none of them is acted on. */
const MAX_COMMAND_COUNT = 20;
const rejectLine = (error, text) => ({ kind: "malformed", error, text });
const createSuggestion = (usage, text) => rejectLine({ kind: "resembles-command", usage }, text);
const removeSeparator = (text) => text.replace(/^(?:[\s:,.!]|[-–—]\s)+/, "");
const ACCEPT = /^accept[\s:]*(?:findings?\s+)?((?:#?f?[1-9]\d{0,8}(?:, ?(?:and )?| and )){0,19}#?f?[1-9]\d{0,8})(?=$|\s|[:,.](?!\d))/i;
function parseAccept(text) {
    const [match = "", numbers] = ACCEPT.exec(text) ?? [];
    const why = removeSeparator(text.slice(match.length));
    // "accept 2 or more arguments" is an instruction.
    if (numbers && /^or /i.test(why))
        return null;
    if (numbers && why)
        return (numbers.match(/\d+/g) ?? []).map((id) => ({ kind: "accept", finding: Number(id), why, text }));
    // "accept both date formats" is an instruction.
    const isAttempt = /^accept[\s:,.!]*(?:$|#?f?\d|\s(?:it|this|that|all|(?:the |these |both )?findings?)(?:[\s:,.!]*$|[:,.]| is\b| because\b)|\sfinding\b)/i.test(text);
    return isAttempt ? [rejectLine({ kind: "incomplete-accept" }, text)] : null;
}
/** `approve` and `revert` cannot be taken back in time, so any text that might qualify them makes them ambiguous. */
function parseIrreversible({ argument, followingLines }, text) {
    const [match = "", word] = /^(approve|revert)(?![\w-])/i.exec(argument) ?? [];
    const kind = commandWords.get(word?.toLowerCase() ?? stripCourtesy(argument));
    if (kind !== "approve" && kind !== "revert")
        return null;
    if ((!word || isCourtesy(argument.slice(match.length))) && !hasFurtherText(followingLines))
        return { kind };
    return rejectLine({ kind: "has-further-text", command: kind }, text);
}
function parseBare(argument, text) {
    const [first = "", ...rest] = stripCourtesy(argument).split(" ");
    const kind = commandWords.get(first.replace(/^(help|status)\?+$/, "$1"));
    if (kind && isCourtesy(rest.join(" ")))
        return { kind };
    if (!isStopRequest(argument))
        return null;
    // "stop, and report the row" can be the answer to a question.
    return /^\w+, (?:and|but|then) /i.test(argument) ? { kind: "cancel", text } : { kind: "cancel" };
}
function parseLine(line) {
    const { argument, followingLines } = line;
    // It may be someone else's words.
    if (line.continuesQuotation)
        return rejectLine({ kind: "continues-quotation" }, null);
    const text = [argument, ...followingLines].join("\n").trim();
    const exact = parseIrreversible(line, text) ?? parseBare(argument, text) ?? parseAccept(text);
    if (exact)
        return exact;
    if (/^fail(?=$|[\s:,.!])/i.test(text)) {
        const what = removeSeparator(text.slice("fail".length));
        return what ? { kind: "fail", what, text } : rejectLine({ kind: "incomplete-fail" }, text);
    }
    if (!/[^\s.!]/.test(text)) {
        return rejectLine({ kind: "empty-command" }, null);
    }
    const [firstLine = "", ...otherLines] = text.split("\n");
    const words = stripCourtesy(firstLine);
    const [, verb = ""] = /^(\S+) #?\d+(?: |$)/.exec(words) ?? [];
    if (!["accept", "except"].includes(verb) && isTypo(verb, "accept"))
        return createSuggestion("accept <finding> <why>", text);
    const similar = findSimilarCommand(firstLine, hasFurtherText(otherLines));
    return similar ? createSuggestion(similar, text) : { kind: "instruction", text };
}
/** Text after a later command that takes none still qualifies an earlier `approve` or `revert`. */
function attachTrailingText(line, index, lines) {
    const bareLines = lines.slice(index + 1).filter(({ argument }) => commandWords.has(stripCourtesy(argument)));
    if (!/^(?:approve|revert)$/.test(stripCourtesy(line.argument)))
        return line;
    return { ...line, followingLines: [line, ...bareLines].flatMap(({ followingLines }) => followingLines) };
}
/** Returns the commands of a comment, in the order in which they were written. */
function parseCommands(body) {
    const lines = findCommandLines(body);
    if (lines.length <= MAX_COMMAND_COUNT)
        return lines.map(attachTrailingText).flatMap(parseLine);
    return [rejectLine({ kind: "too-many-commands", maxCount: MAX_COMMAND_COUNT }, null)];
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/transitions.js
var transitions = __webpack_require__(13788);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/input/events.js
// Comments, reviews and overrides, as one list of user events.




const MAX_PROCESSED_KEY_COUNT = 200;
const listCommands = (author, body) => (0,resources/* isBot */.w)(author) || body.startsWith(names/* MARKER */.tl) ? [] : parseCommands(body);
const hasCommand = (author, body) => listCommands(author, body).length > 0;
/** The first command of a comment has the comment's own key. */
const getCommandKey = (commentKey, index) => index === 0 ? commentKey : `${commentKey}.${index}`;
function fromComment(comment, thread) {
    // Anyone with write access can put words in another's comment.
    if (comment.edit !== null && comment.edit.by !== comment.author)
        return [];
    const event = { kind: "command", by: comment.author, at: comment.createdAt, comment, thread };
    const key = `${thread ? "t" : "c"}${comment.id}`;
    return listCommands(comment.author, comment.body).map((command, index) => ({
        ...event,
        key: getCommandKey(key, index),
        command,
    }));
}
function fromReview(review) {
    const event = { key: `r${review.id}`, by: review.author, at: review.at };
    if ((0,resources/* isBot */.w)(review.author) || review.state === "dismissed")
        return [];
    const commands = review.state === "commented" ? listCommands(review.author, review.body) : [];
    if (commands.length === 0)
        return [{ ...event, kind: "review", review }];
    return commands.map((command, index) => ({
        ...event,
        kind: "command",
        key: getCommandKey(event.key, index),
        command,
        comment: null,
        thread: null,
    }));
}
function fromOverride({ command: kind, artifact, by, at, dryRun }) {
    const forCards = kind === "go" || kind === "approve" || kind === "resume" || kind === "cancel" || kind === "revert";
    if (!forCards || dryRun)
        return [];
    return [{ kind: "command", key: `o${artifact}`, by, at, command: { kind }, comment: null, thread: null }];
}
/** Returns the events that have not been processed, oldest first. */
function listPendingEvents({ issue, pull }, snapshot, { processedEvents }) {
    const known = new Set(processedEvents.keys.map(({ key }) => key));
    const comments = [...issue.comments, ...(pull?.comments ?? [])].toSorted((a, b) => a.id - b.id);
    return [
        // Within one second the order is unknown. Reviews go first, so that none undoes a cancel.
        ...(pull?.reviews ?? []).flatMap(fromReview),
        ...comments.flatMap((comment) => fromComment(comment, null)),
        ...(pull?.threads ?? []).flatMap((thread) => thread.comments.flatMap((comment) => fromComment(comment, thread))),
        ...snapshot.overrides.filter(({ card }) => card === issue.number).flatMap(fromOverride),
    ]
        .filter((event) => event.at >= processedEvents.since && !known.has(event.key))
        .toSorted((a, b) => a.at - b.at);
}
const markProcessed = ({ key, at }) => ({ cardState: { processedEvents } }) => {
    const keys = [...processedEvents.keys, { key, at }];
    const evicted = keys.length > MAX_PROCESSED_KEY_COUNT ? keys[0] : undefined;
    const since = evicted ? Math.max(processedEvents.since, evicted.at + 1) : processedEvents.since;
    return (0,transitions/* updateState */.$j)({ processedEvents: { since, keys: keys.slice(-MAX_PROCESSED_KEY_COUNT) } });
};
/** An early approving review waits for its commit to be ready. A cancel or a removal at `withdrawnAt` withdraws it. */
const discardPendingApprovals = (withdrawnAt) => ({ observed, snapshot, cardState }) => listPendingEvents(observed, snapshot, cardState)
    .filter((event) => event.kind === "review" && event.review.state === "approved" && event.at <= withdrawnAt)
    .map(markProcessed);


/***/ }),

/***/ 75517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ acceptInput),
/* harmony export */   Q: () => (/* binding */ rejectInput)
/* harmony export */ });
const acceptInput = (transition) => ({ result: null, transition });
const rejectInput = (rejection) => ({ result: rejection, transition: null });


/***/ }),

/***/ 40275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ hasOnlyTrustedAuthors),
/* harmony export */   Lc: () => (/* binding */ rejectUntrustedText),
/* harmony export */   Pf: () => (/* binding */ retryCredentials),
/* harmony export */   QG: () => (/* binding */ syncRejectedCredentials),
/* harmony export */   Sg: () => (/* binding */ resumeCard),
/* harmony export */   k9: () => (/* binding */ admitCard),
/* harmony export */   qv: () => (/* binding */ rejectIntake)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56901);
/* harmony import */ var _domain_reasons_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59402);
/* harmony import */ var _domain_resources_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37582);
/* harmony import */ var _steps_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54219);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9078);
/* harmony import */ var _milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60895);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(64233);
/* harmony import */ var _branch_sync_pull_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60528);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26183);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44236);
/* harmony import */ var _card_content_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3969);
/* harmony import */ var _card_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(64869);
// Admitting a card to the pipeline, and resuming one that was suspended.














const MAX_QUESTIONS_LENGTH = 20_000;
const RESUME_PROMPTS = {
    answered: "Your questions have been answered in the thread. Where the answer is silent, take the default.",
    "take-defaults": "Go on. Take the default for each of your questions, unless the thread answers it.",
};
function startCycle({ cardState, snapshot }) {
    if (!(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState))
        return [(0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .restartCycle */ .eZ)(), (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .enterStep */ .Rx)(_steps_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelines */ .aW[snapshot.config.pipeline].firstStep)];
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .restartCycle */ .eZ)(),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .enterPhase */ .aO)({ kind: "awaiting-children" }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_8__/* .updateMilestone */ .GF)({ complete: false, started: false, entry: "" }),
    ];
}
/** On a milestone's card that asks a question or has failed, a hand-over only resumes it. */
function startAllDrafts({ cardState }) {
    const category = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlockCategory */ .Gy)(cardState);
    const isHandOver = category === null || category === "untrusted";
    return isHandOver && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState)?.complete ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_8__/* .updateMilestone */ .GF)({ starts: "all" }) : null;
}
/** `trustedBefore` is null where nobody is known to have read the card, so that only maintainers' text counts. */
function admitCard(context, actor, trustedBefore) {
    const { cardState, observed } = context;
    const { phase, intake, work } = cardState;
    const { author, position } = observed.issue;
    const isNewCycle = phase.kind === "done" || (intake === null && work.branch === null);
    return [
        isNewCycle ? startCycle : startAllDrafts,
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .updateState */ .$j)({
            intake: {
                owner: actor ?? (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .getOwner */ .QQ)(context) ?? ((0,_domain_resources_js__WEBPACK_IMPORTED_MODULE_12__/* .isBot */ .w)(author) ? null : author),
                trustedBefore: trustedBefore ?? intake?.trustedBefore ?? null,
                urgent: position?.column === "Bug" || (position?.column !== "To-Do" && intake?.urgent === true),
            },
        }),
        (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .isIssueOpen */ .A9)(context) ? null : (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .enqueueWrite */ .Qt)({ kind: "set-open", open: true }),
        (next) => resumeCard(next, "take-defaults"),
    ];
}
/** Whether the card can start although nobody is known to have read it. */
function hasOnlyTrustedAuthors({ cardState, observed, snapshot }) {
    if (cardState.intake !== null)
        return true;
    const isCommander = (login) => (0,_permissions_js__WEBPACK_IMPORTED_MODULE_13__/* .hasPermission */ ._m)(snapshot, login, "commanders");
    if (observed.milestone)
        return isCommander(observed.milestone.resource?.creator ?? "ghost");
    const isTrusted = (login) => isCommander(login) || (0,_card_content_js__WEBPACK_IMPORTED_MODULE_9__/* .isSpecAuthor */ .Z)(observed, cardState, snapshot, login);
    return !cardState.anonymous && (0,_card_text_js__WEBPACK_IMPORTED_MODULE_10__/* .isAllBy */ .nr)(observed.issue, isTrusted);
}
function rejectIntake({ cardState }, reason) {
    const earlierBlock = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlock */ .gd)(cardState);
    // An open question must still be there for a person who may answer it.
    return [(0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .restoreCard */ .rS)(), (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .blockCard */ .E3)(reason), earlierBlock && (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .setBlock */ .uO)(earlierBlock)];
}
const rejectUntrustedText = (context) => rejectIntake(context, { kind: context.cardState.anonymous ? "draft-author-unknown" : "untrusted-text" });
function closeQuestions({ cardState: { phase } }, reason, mode) {
    if (phase.kind !== "step")
        return null;
    const questions = (0,_domain_reasons_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listQuestions */ .mL)(reason).map((question) => `- ${question.text}\n  Default: ${question.default}`);
    return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .enterPhase */ .aO)({
        ...phase,
        reason: `${RESUME_PROMPTS[mode]}\n${(0,_text_characters_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(questions.join("\n"), MAX_QUESTIONS_LENGTH)}`,
    });
}
function resetLimits({ cardState, snapshot }) {
    const { cardTokens, milestoneTokens } = snapshot.config.limits;
    const milestone = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState);
    const usedTokens = milestone ? (0,_milestone_hierarchy_js__WEBPACK_IMPORTED_MODULE_5__/* .countMilestoneTokens */ .I5)(cardState) : 0;
    // The fix that was waiting is the first of the new attempts.
    const pendingFix = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isInStep */ .QN)(cardState, "fix") && {
        [cardState.findings[0]?.source === "ci" ? "ciFixes" : "fixes"]: 1,
    };
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .updateState */ .$j)({ attempts: { ...(0,_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .createAttempts */ .z_)(), ...pendingFix } }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_8__/* .updateBranch */ .Ub)({ ci: null }),
        cardState.tokens >= cardTokens ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .updateState */ .$j)({ tokens: 0 }) : null,
        milestone && usedTokens - milestone.tokenBaseline >= milestoneTokens
            ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_8__/* .updateMilestone */ .GF)({ tokenBaseline: usedTokens })
            : null,
    ];
}
/** Ends the card's suspension, and resets the limit that caused it. */
function resumeCard({ cardState }, mode) {
    const resumption = [(0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .restoreCard */ .rS)(), (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .unblockCard */ .Hp)(), _branch_sync_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .clearClosedPull */ .x];
    const reason = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlock */ .gd)(cardState)?.reason;
    if (!reason)
        return resumption;
    const category = (0,_domain_reasons_index_js__WEBPACK_IMPORTED_MODULE_2__/* .getReasonCategory */ .X2)(reason);
    if (category === "question")
        return [resumption, (next) => closeQuestions(next, reason, mode)];
    return [resumption, resetLimits, category === "rejected-credential" ? retryCredentials : null];
}
const retryCredentials = ({ snapshot }) => snapshot.storedState.rejectedCredentials.map((credential) => (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .emitSignal */ .cI)({ kind: "credential-fixed", at: snapshot.now, credential }));
/** A credential is fixed for the whole repository, on whichever card a person says so. */
function syncRejectedCredentials({ cardState, snapshot }) {
    const { signalsUntil, rejectedCredentials } = snapshot.storedState;
    const areSignalsProcessed = signalsUntil >= (cardState.signals.at(-1)?.at ?? 0);
    const isFixed = areSignalsProcessed && rejectedCredentials.length === 0;
    return (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlockCategory */ .Gy)(cardState) === "rejected-credential" && isFixed ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_7__/* .unblockCard */ .Hp)() : null;
}


/***/ }),

/***/ 13529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ handlePassedManualTests),
/* harmony export */   B1: () => (/* binding */ recordManualResult),
/* harmony export */   pj: () => (/* binding */ listPendingManualTests)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _steps_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54219);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9078);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85577);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44236);
/* harmony import */ var _input_result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75517);







const MAX_RESULT_COUNT = 20;
const MAX_FAILURE_LENGTH = 1_000;
/** Returns the manual tests that must pass before an approval counts, and have not for the current work. */
function listPendingManualTests({ cardState, snapshot }) {
    const isRequired = _steps_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .pipelines */ .aW[snapshot.config.pipeline].requiresManualTests && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(cardState) && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState);
    return isRequired && !cardState.work.hasPassedManualTests ? (cardState.plan?.manualTests ?? []) : [];
}
/** `failure` describes what failed, and is null for a pass. */
function recordManualResult({ cardState }, by, at, failure) {
    const result = { by, at, failed: failure && (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(failure, MAX_FAILURE_LENGTH) };
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .updateState */ .$j)({ manualResults: [...cardState.manualResults, result].slice(-MAX_RESULT_COUNT) }),
        (0,_updates_js__WEBPACK_IMPORTED_MODULE_5__/* .updateBranch */ .Ub)({ hasPassedManualTests: failure === null }),
    ];
}
function handlePassedManualTests(context, by, at) {
    const { phase } = context.cardState;
    const isCurrent = phase.kind === "awaiting-approval" && at >= (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .truncateToSecond */ ._5)(phase.since);
    return isCurrent
        ? (0,_input_result_js__WEBPACK_IMPORTED_MODULE_6__/* .acceptInput */ .H)(recordManualResult(context, by, at, null))
        : (0,_input_result_js__WEBPACK_IMPORTED_MODULE_6__/* .rejectInput */ .Q)({ kind: "manual-test-too-early" });
}


/***/ }),

/***/ 14874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ getMoveEventDeadline),
/* harmony export */   t: () => (/* binding */ getMoveActor)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);

/** The most by which an event's time may differ from its move's. */
const MAX_EVENT_SKEW_MS = 2 * _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** How long after a move its event may still appear. */
const MOVE_EVENT_DELAY_MS = 3 * _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
const getMoveEventDeadline = ({ movedAt, unrecordedAt = movedAt }) => unrecordedAt + MOVE_EVENT_DELAY_MS;
/** GitHub writes an event for only some moves, so the newest event can belong to an older move. */
function getMoveActor({ position, moves }, usedEventKey) {
    if (position?.statusSync === "confirmed")
        return { kind: "automation" };
    const move = moves.at(-1);
    if (!position || !move || move.to !== position.column || Math.abs(move.at - position.movedAt) > MAX_EVENT_SKEW_MS)
        return { kind: "unknown" };
    if (move.automated)
        return { kind: "automation" };
    const eventKey = `${move.at} ${move.by} ${move.to}`;
    return move.by === null || eventKey === usedEventKey
        ? { kind: "unknown" }
        : { kind: "person", login: move.by, eventKey };
}


/***/ }),

/***/ 4477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ wasRemovedSince),
/* harmony export */   KD: () => (/* binding */ handleClosedIssue),
/* harmony export */   Mk: () => (/* binding */ isAwaitingMoveEvent),
/* harmony export */   r_: () => (/* binding */ syncMove),
/* harmony export */   tY: () => (/* binding */ suspendCard),
/* harmony export */   xN: () => (/* binding */ isRestingColumn)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14320);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64233);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26183);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13788);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44236);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12552);
/* harmony import */ var _change_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23426);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15579);
/* harmony import */ var _intake_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40275);
/* harmony import */ var _move_actor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14874);
// What it means when a card is not in its desired column.











const SENT_BACK_REQUEST = "The card was sent back for changes. Do what the latest comments ask; if they ask nothing, ask what to change.";
/** A person's move to one of these takes the card out of the pipeline. */
const isRestingColumn = (column) => column === null || column === "Draft" || column === "Blocked" || column === "Done";
function wasMovedByOthers({ cardState: { from, column: desiredColumn }, observed }) {
    const { column = null, movedAt = 0 } = observed.issue.position ?? {};
    const isOwnMovePending = !observed.moved && from?.column === column && from.movedAt === movedAt;
    return column !== desiredColumn && !isOwnMovePending;
}
/** The triage role can set an issue field or an issue's status, so access to the board says nothing about the actor. */
const requiresKnownActor = ({ snapshot, observed }) => snapshot.config.columnField !== null || observed.issue.position?.statusSync !== undefined;
/** Whether the event of a move that would be rejected without one may still appear. */
function isAwaitingMoveEvent(context) {
    const { observed, snapshot, cardState } = context;
    const { position } = observed.issue;
    if (!position || snapshot.now >= (0,_move_actor_js__WEBPACK_IMPORTED_MODULE_8__/* .getMoveEventDeadline */ .M)(position) || !wasMovedByOthers(context))
        return false;
    if ((0,_move_actor_js__WEBPACK_IMPORTED_MODULE_8__/* .getMoveActor */ .t)(observed.issue, cardState.lastMoveEventKey).kind !== "unknown")
        return false;
    if (requiresKnownActor(context))
        return !isRestingColumn(position.column);
    return position.column === "Approved" || ((0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntakeColumn */ .xn)(position.column) && !(0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .hasOnlyTrustedAuthors */ .Ad)(context));
}
function syncMove(context) {
    if (!wasMovedByOthers(context))
        return restoreUserMove(context);
    const actor = (0,_move_actor_js__WEBPACK_IMPORTED_MODULE_8__/* .getMoveActor */ .t)(context.observed.issue, context.cardState.lastMoveEventKey);
    return [
        actor.kind === "person" ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .updateState */ .$j)({ lastMoveEventKey: actor.eventKey }) : null,
        (next) => handleMove(next, actor),
    ];
}
function handleMove(context, actor) {
    const { cardState, observed, snapshot } = context;
    const { phase } = cardState;
    const { position } = observed.issue;
    if (!position)
        return suspendCard(context);
    if (position.statusSync === "confirmed")
        return handleStatusSync(context, position);
    if ((0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntakeColumn */ .xn)(position.column))
        return handleMoveToIntake(context, position, actor);
    // One of the board's built-in workflows moved it, so it returns to its desired column.
    if (actor.kind === "automation")
        return null;
    if (phase.kind === "done" || isRestingColumn(position.column))
        return suspendCard(context);
    if (position.column === "Approved")
        return handleMoveToApproved(context, position, actor);
    const isVerified = phase.kind === "awaiting-ci" || phase.kind === "awaiting-approval" || phase.kind === "merging";
    if (position.column === "Fixing" && isVerified && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState))
        return handleMoveToFixing(context, actor);
    if (cardState.suspension)
        return admitByMove(context, position, actor);
    if (position.column === "Awaiting approval" && phase.kind === "merging" && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState))
        return [(0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .cancelOrder */ .N4)(), (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .enterAwaitingApproval */ .K6)(snapshot.now)];
    if (position.column === "Awaiting approval" && phase.kind === "deploying")
        return applyMoveResult(position.column, (0,_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .withdrawDeployApproval */ .dJ)(context, position.movedAt));
    return suspendCard(context);
}
/** A move by issue-status sync neither hands a card over nor removes it. */
function handleStatusSync(context, { column, movedAt }) {
    const { cardState, observed } = context;
    // The sync can overwrite a person's move before an iteration has read it.
    const userMove = observed.issue.moves.findLast(({ automated, at }) => !automated && at >= cardState.changedAt);
    const wasRemoved = userMove !== undefined && userMove.to !== cardState.column && isRestingColumn(userMove.to);
    const isAdmitted = cardState.intake !== null || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlock */ .gd)(cardState) !== null;
    if (isAdmitted && !wasRemoved && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState) && cardState.phase.kind !== "done")
        return null;
    const removal = suspendCard(context, wasRemoved ? userMove.at : movedAt);
    if (column === null || isRestingColumn(column))
        return removal;
    return [
        removal,
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .updateState */ .$j)({ column: "Draft", from: { column, movedAt } }),
        rejectMove(column, { kind: "moved-by-status-sync" }),
    ];
}
/** A drag raises no event, so it is often read together with the closing of the issue. It still withdraws an approval. */
const handleClosedIssue = [
    (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .cancelOrder */ .N4)(),
    (context) => {
        const { position, moves } = context.observed.issue;
        if (!position || !wasMovedByOthers(context))
            return null;
        // The board's built-in workflow moves a closed issue to Done, which leaves only the event of the drag.
        const move = position.column === "Done"
            ? moves.findLast(({ automated, at }) => !automated && at > context.cardState.changedAt)
            : { to: position.column, at: position.movedAt };
        const isWithdrawal = move?.to === "Draft" || move?.to === "Blocked" || move?.to === "Awaiting approval";
        return isWithdrawal ? (0,_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .withdrawDeployApproval */ .dJ)(context, move.at).transition : null;
    },
];
/** GitHub has no conditional move, so ours can overwrite a person's. Only the events then show theirs. */
function restoreUserMove(context) {
    const { cardState, observed } = context;
    const { position, moves } = observed.issue;
    const [ownMove, userMove, earlierMove] = moves.toReversed();
    const { from, column } = cardState;
    if (!position || !from || !userMove || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState) || position.column !== column || ownMove?.to !== column)
        return null;
    const isBetween = userMove.at > from.movedAt || (userMove.at === from.movedAt && earlierMove?.to === from.column);
    if (!isBetween || userMove.automated || userMove.to === from.column || userMove.to === column)
        return null;
    if (userMove.to === null || !isRestingColumn(userMove.to))
        return null;
    return [
        suspendCard(context, userMove.at),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .updateState */ .$j)({ column: userMove.to, from: { column: position.column, movedAt: position.movedAt } }),
    ];
}
/** Whether a person removed the card after `at`, so that an event from that time must not bring it back. */
function wasRemovedSince({ cardState, observed }, at) {
    const { position } = observed.issue;
    // A pending move to Draft that is found done may be a person's. In doubt, their removal holds.
    const isPossiblyUserMove = !observed.moved && position?.column === "Draft" && cardState.column === "Draft";
    const isLater = at < (position?.movedAt ?? 0) && (0,_move_actor_js__WEBPACK_IMPORTED_MODULE_8__/* .getMoveActor */ .t)(observed.issue, null).kind !== "automation";
    return ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState) || isPossiblyUserMove) && isLater;
}
/** Takes the card out of the pipeline, and withdraws its approval. */
function suspendCard(context, removedAt = context.observed.issue.position?.movedAt ?? context.snapshot.now) {
    return [
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .removeCard */ .Lq)(),
        // A revert begins one iteration after its command, and would otherwise bring the card back.
        context.cardState.revertRequestedBy === null ? null : (0,_updates_js__WEBPACK_IMPORTED_MODULE_3__/* .notifyCard */ .ed)({ kind: "revert-not-started" }),
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .updateState */ .$j)({ revertRequestedBy: null }),
        (0,_events_js__WEBPACK_IMPORTED_MODULE_6__/* .discardPendingApprovals */ .iq)(removedAt),
        (0,_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .withdrawDeployApproval */ .dJ)(context, removedAt).transition,
        (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .cancelOrder */ .N4)(),
    ];
}
function authorizeMove(context, actor, permission) {
    const { snapshot } = context;
    if (actor.kind === "person") {
        const denial = (0,_permissions_js__WEBPACK_IMPORTED_MODULE_9__/* .checkPermission */ .Yj)(snapshot, actor.login, permission);
        return denial ? { kind: "denied", denial } : { kind: "allowed", actor: actor.login };
    }
    // A built-in workflow can put any outsider's issue in To-Do, so trust in the board's editors does not cover it.
    return actor.kind === "unknown" && snapshot.config.unknownMover === "trust" && !requiresKnownActor(context)
        ? { kind: "allowed", actor: null }
        : { kind: "unknown" };
}
const rejectMove = (column, rejection) => (0,_updates_js__WEBPACK_IMPORTED_MODULE_3__/* .notifyCard */ .ed)({ kind: "move-rejected", column, rejection });
const applyMoveResult = (column, { result, transition }) => [
    transition,
    result && rejectMove(column, result),
];
function handleMoveToIntake(context, position, actor) {
    const { cardState } = context;
    const isMilestone = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState) !== null;
    // A board that puts new items in To-Do must neither start a whole milestone nor undo a cancel.
    if (isMilestone && actor.kind === "automation")
        return null;
    const wasAddedByPipeline = actor.kind === "unknown" && cardState.from?.column === null && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState);
    if ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlock */ .gd)(cardState) && (actor.kind === "automation" || wasAddedByPipeline))
        return null;
    const isRedundant = cardState.phase.kind === "awaiting-approval" && !(0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .isInactive */ .gd)(context) && !isMilestone;
    return [
        admitByMove(context, position, actor),
        (next) => (isRedundant && !(0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .isInactive */ .gd)(next) ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_3__/* .notifyCard */ .ed)({ kind: "verified-card-moved-back" }) : null),
    ];
}
function admitByMove(context, position, actor) {
    // When a draft item is first read, any event is that of our own conversion.
    const isConverted = context.cardState.anonymous && context.observed.storedState === null;
    const authorization = authorizeMove(context, isConverted ? { kind: "unknown" } : actor, "commanders");
    switch (authorization.kind) {
        case "allowed":
            return (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .admitCard */ .k9)(context, authorization.actor, position.movedAt);
        case "denied":
            return (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .rejectIntake */ .qv)(context, { kind: "intake-denied", denial: authorization.denial });
        case "unknown":
            if (requiresKnownActor(context)) {
                const isActive = context.cardState.intake !== null && context.cardState.phase.kind !== "done";
                return isActive && !context.cardState.suspension
                    ? null
                    : (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .rejectIntake */ .qv)(context, { kind: "intake-actor-unknown" });
            }
            return (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .hasOnlyTrustedAuthors */ .Ad)(context) ? (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .admitCard */ .k9)(context, null, null) : (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .rejectUntrustedText */ .Lc)(context);
    }
}
function handleMoveToApproved(context, position, actor) {
    const { cardState } = context;
    const isApproved = cardState.phase.kind === "merging" || cardState.phase.kind === "deploying";
    if (isApproved && !(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState))
        return null;
    const authorization = authorizeMove(context, actor, "approvers");
    switch (authorization.kind) {
        case "allowed":
            return applyMoveResult("Approved", (0,_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .grantApproval */ .O7)(context, authorization.actor, position.movedAt));
        case "denied":
            return rejectMove("Approved", { kind: "permission-denied", denial: authorization.denial });
        case "unknown":
            return rejectMove("Approved", { kind: "unknown-move-actor" });
    }
}
function handleMoveToFixing(context, actor) {
    const authorization = authorizeMove(context, actor, "commanders");
    if (authorization.kind === "denied")
        return rejectMove("Fixing", { kind: "permission-denied", denial: authorization.denial });
    if (authorization.kind === "unknown" && requiresKnownActor(context))
        return rejectMove("Fixing", { kind: "unknown-change-requester" });
    // An unknown actor can do no harm here: the fixer reads only what maintainers wrote.
    const login = authorization.kind === "allowed" ? authorization.actor : null;
    return [
        (0,_intake_js__WEBPACK_IMPORTED_MODULE_7__/* .resumeCard */ .Sg)(context, "answered"),
        (next) => (0,_change_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .includeCommentReviews */ .Nm)(next, login),
        (0,_change_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .addChangeRequest */ .Fu)(login, SENT_BACK_REQUEST),
    ];
}


/***/ }),

/***/ 13788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ updateState),
/* harmony export */   BX: () => (/* binding */ enqueueEntry),
/* harmony export */   E3: () => (/* binding */ blockCard),
/* harmony export */   Hp: () => (/* binding */ unblockCard),
/* harmony export */   K6: () => (/* binding */ enterAwaitingApproval),
/* harmony export */   Lq: () => (/* binding */ removeCard),
/* harmony export */   N4: () => (/* binding */ cancelOrder),
/* harmony export */   Qt: () => (/* binding */ enqueueWrite),
/* harmony export */   Rx: () => (/* binding */ enterStep),
/* harmony export */   Xx: () => (/* binding */ startRevert),
/* harmony export */   aO: () => (/* binding */ enterPhase),
/* harmony export */   c$: () => (/* binding */ applyTransition),
/* harmony export */   cI: () => (/* binding */ emitSignal),
/* harmony export */   cl: () => (/* binding */ endRevert),
/* harmony export */   eZ: () => (/* binding */ restartCycle),
/* harmony export */   jw: () => (/* binding */ leaveQueue),
/* harmony export */   rS: () => (/* binding */ restoreCard),
/* harmony export */   uO: () => (/* binding */ setBlock),
/* harmony export */   wt: () => (/* binding */ completeCard),
/* harmony export */   xJ: () => (/* binding */ setCardKind)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
/* harmony import */ var _domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56901);
/* harmony import */ var _domain_outbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61422);
/* harmony import */ var _domain_reasons_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59402);
/* harmony import */ var _util_transition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51064);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26183);
// The card's state machine. Rules return transitions, and only `applyTransition` turns one into a new state.






function toSuspension(block, isCardRemoved) {
    if (isCardRemoved)
        return { kind: "removed", block };
    return block && { kind: "blocked", block };
}
function applyChange(context, change) {
    const { cardState } = context;
    const withState = (patch) => ({ ...context, cardState: { ...cardState, ...patch } });
    switch (change.kind) {
        case "enter-phase":
            return withState({ phase: change.phase });
        case "set-block":
            return withState({ suspension: toSuspension(change.block, (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState)) });
        case "set-removed":
            return withState({ suspension: toSuspension((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getBlock */ .gd)(cardState), change.isRemoved) });
        case "set-kind":
            return withState({ kind: change.cardKind });
        case "update-state":
            return withState(change.patch);
        case "set-effects":
            return { ...context, effects: change.effects };
        case "await-runs":
            return { ...context, runWaits: [...context.runWaits, change.wait] };
        case "mark-in-flight":
            return { ...context, hasWorkInFlight: true };
        case "requeue":
            return { ...context, requeueAt: Math.min(context.requeueAt ?? change.at, change.at) };
        case "set-readiness":
            return { ...context, readiness: change.readiness };
    }
}
const applyTransition = (context, transition) => (0,_util_transition_js__WEBPACK_IMPORTED_MODULE_3__/* .reduceTransition */ .I)(context, transition, applyChange);
const updateState = (patch) => ({ kind: "update-state", patch });
const enqueueEntry = (entry) => ({ cardState }) => updateState({ outbox: [...cardState.outbox, entry] });
const enqueueWrite = (write) => ({ cardState, snapshot }) => enqueueEntry({ id: (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_4__/* .getNextOutboxId */ .a1)(cardState, snapshot.now), write });
const MAX_SIGNAL_COUNT = 5;
const emitSignal = (signal) => ({ cardState }) => updateState({ signals: [...cardState.signals, signal].slice(-MAX_SIGNAL_COUNT) });
// Phase
const enterPhase = (phase) => ({ kind: "enter-phase", phase });
/** Leaving the phase `merging` drops the approval that it holds. */
const leaveQueue = () => ({ cardState, observed: { pull } }) => cardState.phase.kind === "merging"
    ? [
        pull?.inMergeQueue ? enqueueWrite({ kind: "dequeue", pull: pull.number }) : null,
        enterPhase({ kind: "awaiting-ci" }),
    ]
    : null;
const enterStep = (step, reason = null, notBefore = 0) => [
    leaveQueue(),
    enterPhase({ kind: "step", step, reason, notBefore }),
];
/** A card without a pull request has nothing to approve, and returns to `awaiting-ci`, which opens one. */
const enterAwaitingApproval = (since) => ({ cardState: { work } }) => enterPhase(work.pull === null ? { kind: "awaiting-ci" } : { kind: "awaiting-approval", since, pullNumber: work.pull });
/** Cancels the active order's run, and voids an approval that has not led to a merge yet. */
const cancelOrder = () => ({ cardState: { order } }) => {
    if (!order || order.stopped)
        return leaveQueue();
    const cancelRun = order.run === null ? null : enqueueWrite({ kind: "cancel-run", run: order.run });
    return [updateState({ order: { ...order, stopped: true } }), cancelRun, leaveQueue()];
};
const completeCard = () => (context) => {
    const { cardState } = context;
    const completion = [enterPhase({ kind: "done" }), unblockCard(), updateState({ waitReason: null, sessions: {} })];
    if ((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isReverting */ .jz)(cardState) || (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .isRemoved */ .RX)(cardState))
        return completion;
    const milestone = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState);
    return [
        completion,
        (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .isIssueOpen */ .A9)(context) ? enqueueWrite({ kind: "set-open", open: false }) : null,
        milestone && enqueueWrite({ kind: "close-milestone", milestone: milestone.number }),
    ];
};
/** Starts the card afresh. It keeps its suspension, and stays a milestone's card if it is one. */
const restartCycle = () => ({ cardState }) => {
    const kind = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getOriginalKind */ .KP)(cardState);
    return [
        updateState((0,_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .createCardCycle */ .Rh)()),
        enterPhase(_domain_card_state_js__WEBPACK_IMPORTED_MODULE_1__/* .INITIAL_PHASE */ .H),
        setCardKind(kind.kind === "milestone" ? kind : { kind: "ordinary" }),
    ];
};
// Suspension
const setBlock = (block) => ({ kind: "set-block", block });
const blockCard = (reason) => [
    cancelOrder(),
    (context) => {
        const { now } = context.snapshot;
        return [
            setBlock({ reason, outboxId: (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_4__/* .getNextOutboxId */ .a1)(context.cardState, now), commentId: null }),
            enqueueWrite({ kind: "notify", notification: { kind: "card-blocked", owner: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .getOwner */ .QQ)(context), reason } }),
            (0,_domain_reasons_index_js__WEBPACK_IMPORTED_MODULE_2__/* .getReasonCategory */ .X2)(reason) === "failed" ? emitSignal({ kind: "failed", at: now }) : null,
        ];
    },
];
const unblockCard = () => setBlock(null);
const removeCard = () => ({ kind: "set-removed", isRemoved: true });
/** A block from before the removal applies again. */
const restoreCard = () => ({ kind: "set-removed", isRemoved: false });
// Kind
const setCardKind = (cardKind) => ({ kind: "set-kind", cardKind });
/** A milestone's child is reverted only with its milestone. */
const startRevert = (approver) => ({ cardState }) => {
    const original = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getOriginalKind */ .KP)(cardState);
    return original.kind === "milestone-child" ? null : setCardKind({ kind: "revert", approver, original });
};
const endRevert = () => ({ cardState }) => setCardKind((0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getOriginalKind */ .KP)(cardState));


/***/ }),

/***/ 44236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f7: () => (/* binding */ addEffect),
  NL: () => (/* binding */ createFindings),
  CW: () => (/* binding */ ensureBranchName),
  At: () => (/* binding */ getBranchName),
  BE: () => (/* binding */ markInFlight),
  _I: () => (/* binding */ markNotified),
  ed: () => (/* binding */ notifyCard),
  bD: () => (/* binding */ notifyOnce),
  UB: () => (/* binding */ scheduleRequeue),
  FL: () => (/* binding */ setEffects),
  jF: () => (/* binding */ setReadiness),
  AU: () => (/* binding */ updateAttempts),
  Ub: () => (/* binding */ updateBranch),
  Dn: () => (/* binding */ updateCiState),
  GF: () => (/* binding */ updateMilestone),
  iY: () => (/* binding */ updateOrder),
  fm: () => (/* binding */ waitFor)
});

// EXTERNAL MODULE: ./build/compiled/domain/card-queries.js
var card_queries = __webpack_require__(23500);
// EXTERNAL MODULE: ./build/compiled/domain/names.js
var names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/domain/outbox.js
var outbox = __webpack_require__(61422);
;// CONCATENATED MODULE: ./build/compiled/text/slug.js
const MAX_SLUG_LENGTH = 40;
/** The readable end of a branch's name: lower-case ASCII words, joined by hyphens. */
function slugify(title) {
    const plain = title
        .slice(0, 1_000)
        .normalize("NFKD")
        .toLowerCase()
        .replaceAll("ß", "ss")
        .replace(/[\p{M}'’]/gu, "");
    const slug = plain.match(/[a-z0-9]+/g)?.join("-") ?? "card";
    if (slug.length <= MAX_SLUG_LENGTH)
        return slug;
    const lastBreak = slug.lastIndexOf("-", MAX_SLUG_LENGTH);
    return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_SLUG_LENGTH);
}

// EXTERNAL MODULE: ./build/compiled/reconciler/card/transitions.js
var transitions = __webpack_require__(13788);
;// CONCATENATED MODULE: ./build/compiled/reconciler/card/updates.js
// Transitions that leave a card's phase and suspension as they are.





const updateBranch = (patch) => ({ cardState }) => (0,transitions/* updateState */.$j)({ work: { ...cardState.work, ...patch } });
const updateCiState = (patch) => ({ cardState }) => updateBranch({ ciState: { ...cardState.work.ciState, ...patch } });
const updateAttempts = (patch) => ({ cardState }) => (0,transitions/* updateState */.$j)({ attempts: { ...cardState.attempts, ...patch } });
/** Does nothing if no order is active. */
const updateOrder = (patch) => ({ cardState: { order } }) => order && (0,transitions/* updateState */.$j)({ order: { ...order, ...patch } });
/** Does nothing unless the card is a milestone's. */
const updateMilestone = (patch) => ({ cardState }) => {
    const milestone = (0,card_queries/* getMilestone */.PQ)(cardState);
    if (!milestone)
        return null;
    const updated = { kind: "milestone", milestone: { ...milestone, ...patch } };
    return (0,transitions/* setCardKind */.xJ)(cardState.kind.kind === "revert" ? { ...cardState.kind, original: updated } : updated);
};
const waitFor = (waitReason) => (0,transitions/* updateState */.$j)({ waitReason });
const notifyCard = (notification) => (0,transitions/* enqueueWrite */.Qt)({ kind: "notify", notification });
const markNotified = (key) => ({ cardState }) => (0,outbox/* wasNotified */.KH)(cardState, key) ? null : (0,transitions/* updateState */.$j)({ sentNotificationKeys: (0,outbox/* appendNotificationKey */.XR)(cardState, key) });
const notifyOnce = (key, notification) => ({ cardState }) => (0,outbox/* wasNotified */.KH)(cardState, key) ? null : [markNotified(key), notifyCard(notification)];
const setEffects = (effects) => ({ kind: "set-effects", effects });
const addEffect = (effect) => ({ effects }) => setEffects([...effects, effect]);
const markInFlight = () => ({ kind: "mark-in-flight" });
const scheduleRequeue = (at) => ({ kind: "requeue", at });
const setReadiness = (readiness) => ({ kind: "set-readiness", readiness });
/** Numbers `findings` after the card's last one. The transition reserves those numbers. */
function createFindings({ counts }, findings) {
    return {
        result: findings.map((finding, index) => ({
            file: null,
            line: null,
            thread: null,
            ...finding,
            id: counts.findings + index + 1,
        })),
        transition: ({ cardState }) => (0,transitions/* updateState */.$j)({ counts: { ...cardState.counts, findings: counts.findings + findings.length } }),
    };
}
/** `branchCount` includes this branch. */
const getBranchName = (card, title, branchCount) => `${names/* BRANCH_PREFIX */.sM}${card}-${slugify(title)}${branchCount > 1 ? `-${branchCount}` : ""}`;
const ensureBranchName = (title) => ({ cardState: { card, work, counts } }) => {
    if (work.branch !== null)
        return null;
    const branches = counts.branches + 1;
    return [
        (0,transitions/* updateState */.$j)({ counts: { ...counts, branches } }),
        updateBranch({ branch: getBranchName(card, title, branches) }),
    ];
};


/***/ }),

/***/ 94653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ getBatchCiStatus),
/* harmony export */   k: () => (/* binding */ findBatchRunWait)
/* harmony export */ });
/* harmony import */ var _ci_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64810);

function getBatchCiStatus(batch, { ci }, { config, rules, now }) {
    if (ci === null)
        return { kind: "absent" };
    const { at: since, retried } = batch;
    return (0,_ci_status_js__WEBPACK_IMPORTED_MODULE_0__/* .getCiStatus */ .HF)(ci, { settings: config.ci, required: rules.requiredChecks, since, now, retried });
}
/** Returns null unless the batch waits for nothing but its workflow runs. */
function findBatchRunWait(batch, snapshot) {
    const status = snapshot.batch && getBatchCiStatus(batch, snapshot.batch, snapshot);
    if (status?.kind !== "pending" || status.runIds.length === 0 || batch.laggingSince !== null)
        return null;
    return { runIds: status.runIds, deadline: batch.at + (snapshot.config.ci?.finishWithin ?? 0) };
}


/***/ }),

/***/ 52629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ computeSpecDigest),
/* harmony export */   v: () => (/* binding */ parseMilestoneMode)
/* harmony export */ });
/* harmony import */ var _text_extract_visible_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97689);
/* harmony import */ var _util_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7647);


const DIRECTIVE = /^ {0,3}\/agent\s+(spec(\s+together)?|audit)[\s.!]*$/i;
/** Returns the mode of the first directive on its own line. Hidden, quoted and fenced lines are ignored. */
function parseMilestoneMode({ description }) {
    let isFenced = false;
    for (const line of (0,_text_extract_visible_text_js__WEBPACK_IMPORTED_MODULE_0__/* .extractVisibleText */ .JB)(description).replaceAll("\u00a0", " ").split(/\r?\n/)) {
        if (/^\s*(```|~~~)/.test(line))
            isFenced = !isFenced;
        const [, word, together] = (!isFenced && DIRECTIVE.exec(line)) || [];
        if (word)
            return together ? "together" : word.toLowerCase() === "audit" ? "audit" : "spec";
    }
    return null;
}
/** Ignores whitespace and the title, so that saving the milestone again does not count as a new spec. */
const computeSpecDigest = ({ description }) => (0,_util_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeDigest */ .M)(description.replace(/\s+/g, " ").trim());


/***/ }),

/***/ 53054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classifyUnstartedDraft),
/* harmony export */   X: () => (/* binding */ isStartedByParent)
/* harmony export */ });
/* harmony import */ var _domain_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14320);
/* harmony import */ var _card_input_move_actor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14874);
/* harmony import */ var _hierarchy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60895);
/* harmony import */ var _issue_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45271);
// Whether an issue of a milestone has really left Draft.




const isStartedByParent = (observed, snapshot) => (observed.issue.position?.column ?? "Draft") === "Draft" &&
    ((0,_hierarchy_js__WEBPACK_IMPORTED_MODULE_2__/* .findParent */ .gi)(observed, snapshot)?.milestone.handed.includes(observed.issue.number) ?? false);
/** A board's built-in workflow puts new items in To-Do, which must not start a draft that the pipeline wrote. */
function classifyUnstartedDraft(observed, snapshot) {
    const { issue, storedState, lost } = observed;
    if (storedState || lost || !(0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntakeColumn */ .xn)(issue.position?.column ?? null) || !(0,_issue_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlanned */ .H9)(issue, snapshot.identity))
        return null;
    const actor = (0,_card_input_move_actor_js__WEBPACK_IMPORTED_MODULE_1__/* .getMoveActor */ .t)(issue, null);
    if (actor.kind === "automation")
        return "moved-by-board";
    const milestone = (0,_hierarchy_js__WEBPACK_IMPORTED_MODULE_2__/* .findParent */ .gi)(observed, snapshot)?.milestone;
    const isNew = milestone?.pending && !milestone.children.some(({ card }) => card === issue.number);
    return actor.kind === "unknown" && isNew ? "being-written" : null;
}


/***/ }),

/***/ 60895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ countMilestoneTokens),
/* harmony export */   W1: () => (/* binding */ getBase),
/* harmony export */   gi: () => (/* binding */ findParent),
/* harmony export */   j9: () => (/* binding */ listMilestoneIssues)
/* harmony export */ });
/* harmony import */ var _domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23500);
// Lookups between a card and its milestone's card. They use stored states, so the order of cards in an iteration is irrelevant.

function findParent({ issue, storedState }, { cards }) {
    // Once a card builds on a milestone's branch, it belongs to that milestone.
    const parentBranch = storedState && (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(storedState);
    for (const observed of cards) {
        const { storedState: cardState } = observed;
        const milestone = cardState && (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState);
        if (!milestone || observed.issue.number === issue.number)
            continue;
        if (parentBranch ? cardState.card === parentBranch.card : milestone.number === issue.milestone)
            return { observed, cardState, milestone };
    }
    return null;
}
/** Returns the branch that a card builds on and merges into. */
function getBase(cardState, snapshot) {
    const parentBranch = (0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getParentBranch */ .pj)(cardState);
    if (parentBranch === null)
        return { branch: snapshot.repository.defaultBranch, tip: snapshot.tip };
    return { branch: parentBranch.branch, tip: snapshot.branches.get(parentBranch.branch) ?? snapshot.tip };
}
/** Sums the tokens of a milestone's card and its children. `updatedStates` replace the stored counts of their cards. */
const countMilestoneTokens = (cardState, updatedStates = []) => Object.values({
    ...(0,_domain_card_queries_js__WEBPACK_IMPORTED_MODULE_0__/* .getMilestone */ .PQ)(cardState)?.tokens,
    ...Object.fromEntries(updatedStates.map(({ card, spent }) => [card, spent.tokens])),
}).reduce((sum, tokens) => sum + tokens, cardState.spent.tokens);
/** Excludes the milestone's own card and the issues that were dropped. */
const listMilestoneIssues = ({ issue, milestone }) => (milestone?.issues ?? []).filter(({ number, dropped }) => number !== issue.number && !dropped);


/***/ }),

/***/ 45271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ renderPlannedQuestions),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   Jp: () => (/* binding */ parsePlannedId),
/* harmony export */   RN: () => (/* binding */ renderMilestoneCardBody),
/* harmony export */   cz: () => (/* binding */ renderPlannedIssue),
/* harmony export */   rl: () => (/* binding */ computeIssueDigest)
/* harmony export */ });
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26463);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94917);
/* harmony import */ var _util_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7647);



const ISSUE_MARKER = `${_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER */ .tl}:issue `;
const renderMilestoneCardBody = (url) => `${_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER */ .tl}:milestone -->\nThis card holds the ledger and the conversation of ${url}. To change the spec, edit the milestone's description.`;
/** The planner's id of an issue that the pipeline wrote; null for any other. */
function parsePlannedId({ author, body }, identity) {
    return author === identity && body.startsWith(ISSUE_MARKER)
        ? (body.slice(ISSUE_MARKER.length).split(" ", 1)[0] ?? null)
        : null;
}
const isPlanned = ({ author, body, revisions }, identity) => parsePlannedId({ author, body: revisions[0]?.text ?? body }, identity) !== null;
const computeIssueDigest = ({ title, body }) => (0,_util_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .M)([title.trim(), body.replaceAll("\r\n", "\n").trim()]);
function renderPlannedIssue(issue) {
    const renderSection = (title, items, marker) => items.length > 0
        ? [`### ${title}`, items.map((item) => `${marker} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeInline */ .nW)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(item, 600))}`).join("\n")]
        : [];
    const parts = [
        `${ISSUE_MARKER}${issue.id} -->\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeMarkdown */ .LO)(issue.spec).trim()}`,
        ...renderSection("Plan", issue.steps, "1."),
        ...renderSection("Acceptance criteria", issue.criteria, "-"),
        ...renderSection("Test plan", issue.tests, "-"),
    ];
    return {
        title: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizePlainText */ .VO)(issue.title).replace(/\s+/g, " "), 240) || issue.id,
        body: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .truncateLines */ .SV)(parts.join("\n\n"), 60_000),
    };
}
function renderPlannedQuestions({ questions }) {
    const list = questions.map(({ text, default: defaultAnswer }, index) => `**${index + 1}.** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeInline */ .nW)(text)}\n\nDefault: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeInline */ .nW)(defaultAnswer)}`);
    return [
        "Open questions. Answer in a comment before you hand this card over; otherwise the defaults hold.",
        ...list,
    ].join("\n\n");
}


/***/ }),

/***/ 64233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ui: () => (/* binding */ isWriter),
/* harmony export */   Yj: () => (/* binding */ checkPermission),
/* harmony export */   _m: () => (/* binding */ hasPermission)
/* harmony export */ });
/* harmony import */ var _domain_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);

const isWriter = ({ writers }, login) => !(0,_domain_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w)(login) && writers.has(login);
/** Returns null if `login` has `permission`. */
function checkPermission(access, login, permission) {
    if (!isWriter(access, login))
        return { kind: "no-write-access", login };
    const listed = access.config[permission];
    return listed === null || listed.includes(login.toLowerCase()) ? null : { kind: "not-listed", login, permission };
}
const hasPermission = (access, login, permission) => checkPermission(access, login, permission) === null;


/***/ }),

/***/ 65691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ isShortOfMinutes),
/* harmony export */   LU: () => (/* binding */ getPauseReason),
/* harmony export */   qC: () => (/* binding */ isPausedValue),
/* harmony export */   rF: () => (/* binding */ listAgentPauseReasons)
/* harmony export */ });
/* harmony import */ var _domain_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14320);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85577);
/* harmony import */ var _card_initial_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31088);
/* harmony import */ var _usage_accounting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55643);
// Why agents, merges or deploys are paused in the whole repository.




/** Covers the gate, the commands and the dispatcher, for one deploy and one rollback. */
const DEPLOY_RESERVE_MINUTES = 60;
/** An item whose issue could not be read counts, because continuing is the greater risk. */
function isStopItem(item, snapshot) {
    if (!(0,_card_initial_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isStopCard */ .Dy)(item.title))
        return false;
    const issue = item.kind === "issue" && snapshot.cards.find(({ issue }) => issue.number === item.number)?.issue;
    return !issue || issue.title !== item.title || (0,_card_initial_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isStopIssue */ .EZ)(issue, snapshot);
}
/** Interprets the value of the variable `PIPELINE_PAUSED`. */
const isPausedValue = (text) => !/^(|0|false|no|off)$/i.test(text);
function listPauseReasons({ snapshot, repositoryState: { pausedBy } }) {
    const stopItem = snapshot.items.find((item) => (0,_domain_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntakeColumn */ .xn)(item.column) && isStopItem(item, snapshot));
    const reasons = [
        stopItem ? { kind: "stop-card", card: stopItem.kind === "issue" ? stopItem.number : null } : null,
        snapshot.paused ? { kind: "pause-variable" } : null,
        pausedBy === null ? null : { kind: "pause-override", actor: pausedBy },
    ];
    return reasons.filter((reason) => reason !== null);
}
/** The kill switch. It pauses merges and deploys too; only a rollback continues. */
const getPauseReason = (context) => listPauseReasons(context)[0] ?? null;
// The dispatcher stays awake during the watch, so each of its minutes is billed twice.
const getReservedMinutes = ({ config: { deploy } }) => deploy ? DEPLOY_RESERVE_MINUTES + Math.ceil((2 * deploy.watch.over) / _util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY) : 0;
function isShortOfMinutes({ snapshot, repositoryState }) {
    const { monthlyMinutes } = snapshot.config.limits;
    return monthlyMinutes !== null && repositoryState.minutes.used + getReservedMinutes(snapshot) >= monthlyMinutes;
}
/** Returns every reason why no agent may start. */
function listAgentPauseReasons(context) {
    const { snapshot, repositoryState } = context;
    const { breaker, dailyUsd } = snapshot.config.limits;
    const reasons = [
        ...listPauseReasons(context),
        repositoryState.isCircuitBreakerOpen ? { kind: "circuit-breaker", maxFailedCount: breaker } : null,
        (0,_usage_accounting_js__WEBPACK_IMPORTED_MODULE_3__/* .getDailySpend */ .WQ)(repositoryState, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .getUtcDay */ .BP)(snapshot.now)) >= dailyUsd ? { kind: "daily-budget", dailyUsd } : null,
        isShortOfMinutes(context) ? { kind: "monthly-minutes", reservedMinutes: getReservedMinutes(snapshot) } : null,
    ];
    return reasons.filter((reason) => reason !== null);
}


/***/ }),

/***/ 23166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ updateRepository),
/* harmony export */   NA: () => (/* binding */ notifyRepositoryOnce),
/* harmony export */   Q7: () => (/* binding */ enqueueRepositoryWrite),
/* harmony export */   Xu: () => (/* binding */ awaitRepositoryRuns),
/* harmony export */   ak: () => (/* binding */ applyToCard),
/* harmony export */   bb: () => (/* binding */ enqueueRepositoryWriteOnce),
/* harmony export */   kX: () => (/* binding */ applyRepositoryTransition),
/* harmony export */   oS: () => (/* binding */ findCardContext),
/* harmony export */   pg: () => (/* binding */ markRepositoryInFlight),
/* harmony export */   xM: () => (/* binding */ addRepositoryEffect),
/* harmony export */   xW: () => (/* binding */ applyToEachCard),
/* harmony export */   yK: () => (/* binding */ notifyRepository)
/* harmony export */ });
/* harmony import */ var _domain_outbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61422);
/* harmony import */ var _util_transition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51064);
/* harmony import */ var _card_transitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13788);
// Transitions of the repository's state, and of the cards that its rules reach.



function applyChange(context, change) {
    switch (change.kind) {
        case "update-state":
            return { ...context, repositoryState: { ...context.repositoryState, ...change.patch } };
        case "transition-card": {
            const cards = context.cards.map((card) => card.cardState.card === change.card ? (0,_card_transitions_js__WEBPACK_IMPORTED_MODULE_0__/* .applyTransition */ .c$)(card, change.transition) : card);
            return { ...context, cards };
        }
        case "add-effect":
            return { ...context, effects: [...context.effects, change.effect] };
        case "await-runs":
            return { ...context, runWaits: [...context.runWaits, change.wait] };
        case "mark-in-flight":
            return { ...context, hasWorkInFlight: true };
    }
}
const applyRepositoryTransition = (context, transition) => (0,_util_transition_js__WEBPACK_IMPORTED_MODULE_1__/* .reduceTransition */ .I)(context, transition, applyChange);
const findCardContext = ({ cards }, card) => cards.find(({ cardState }) => cardState.card === card);
const updateRepository = (patch) => ({
    kind: "update-state",
    patch,
});
/** A rule in `transition` sees the card as it is when the transition is applied. */
const applyToCard = (card, transition) => ({
    kind: "transition-card",
    card,
    transition,
});
const applyToEachCard = (transition) => ({ cards }) => cards.map(({ cardState }) => applyToCard(cardState.card, transition));
const addRepositoryEffect = (effect) => ({ kind: "add-effect", effect });
const awaitRepositoryRuns = (wait) => ({ kind: "await-runs", wait });
const markRepositoryInFlight = () => ({ kind: "mark-in-flight" });
const enqueueRepositoryWrite = (write) => ({ repositoryState, snapshot }) => updateRepository({
    outbox: [...repositoryState.outbox, { id: (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_2__/* .getNextOutboxId */ .a1)(repositoryState, snapshot.now), write }],
});
/** Comments on the control issue. */
const notifyRepository = (notification) => enqueueRepositoryWrite({ kind: "notify", notification });
const enqueueRepositoryWriteOnce = (key, write) => ({ repositoryState }) => (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_2__/* .wasNotified */ .KH)(repositoryState, key)
    ? null
    : [
        updateRepository({ sentNotificationKeys: (0,_domain_outbox_js__WEBPACK_IMPORTED_MODULE_2__/* .appendNotificationKey */ .XR)(repositoryState, key) }),
        enqueueRepositoryWrite(write),
    ];
const notifyRepositoryOnce = (key, notification) => enqueueRepositoryWriteOnce(key, { kind: "notify", notification });


/***/ }),

/***/ 55643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WQ: () => (/* binding */ getDailySpend),
/* harmony export */   ci: () => (/* binding */ countCardSpend),
/* harmony export */   l_: () => (/* binding */ countMinutes),
/* harmony export */   mu: () => (/* binding */ countSpend)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23166);


const RETAINED_DAY_COUNT = 30;
const RETAINED_RUN_COUNT = 400;
const getDailySpend = ({ spend }, day) => Object.values(spend[day] ?? {}).reduce((sum, usd) => sum + usd, 0);
const countSpend = (cardStates) => ({ snapshot, repositoryState }) => {
    const yesterday = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .getUtcDay */ .BP)(snapshot.now - _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    const spend = structuredClone(repositoryState.spend);
    for (const { card, spent } of cardStates) {
        if (spent.day < yesterday)
            continue;
        const usdByCard = spend[spent.day] ?? {};
        usdByCard[card] = Math.max(usdByCard[card] ?? 0, spent.usdThatDay);
        spend[spent.day] = usdByCard;
    }
    const days = Object.keys(spend).toSorted().slice(-RETAINED_DAY_COUNT);
    return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .updateRepository */ .Ir)({
        spend: Object.fromEntries(days.map((day) => [day, day < yesterday ? { 0: getDailySpend({ spend }, day) } : (spend[day] ?? {})])),
    });
};
const countCardSpend = ({ cards, skippedCards }) => countSpend([...cards, ...skippedCards].map(({ cardState }) => cardState));
function countMinutes({ snapshot, repositoryState: { minutes: stored }, }) {
    if (snapshot.config.limits.monthlyMinutes === null)
        return null;
    const month = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .getUtcDay */ .BP)(snapshot.now).slice(0, 7);
    const endedRuns = snapshot.uncounted.filter(({ minutes }) => minutes !== null);
    const used = endedRuns
        .filter(({ at }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .getUtcDay */ .BP)(at).startsWith(month))
        .reduce((sum, { minutes }) => sum + (minutes ?? 0), stored.month === month ? stored.used : 0);
    // A long run can drop off the list of runs before it ends, so its id is stored.
    const open = snapshot.uncounted
        .filter(({ minutes }) => minutes === null)
        .map(({ run }) => run)
        .toSorted((a, b) => a - b);
    // The list of runs can lag, so the newest are stored by id, and only the older ones by an upper bound.
    const runs = [...stored.runs, ...endedRuns.map(({ run }) => run)];
    const until = Math.max(stored.until, ...runs.slice(0, -RETAINED_RUN_COUNT));
    return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .updateRepository */ .Ir)({ minutes: { month, used, until, runs: runs.slice(-RETAINED_RUN_COUNT), open } });
}


/***/ }),

/***/ 14173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ describeExposures),
/* harmony export */   CL: () => (/* binding */ describeExposureName),
/* harmony export */   Fh: () => (/* binding */ renderExposureLines)
/* harmony export */ });
/* harmony import */ var _domain_ci_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62527);
/* harmony import */ var _domain_reasons_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16633);
/* harmony import */ var _domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5175);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94917);




const descriptions = new Map([
    [_domain_ci_js__WEBPACK_IMPORTED_MODULE_3__/* .ALL_SECRETS */ .S, "every secret"],
    ["GITHUB_TOKEN", "a `GITHUB_TOKEN` that may write"],
    ["id-token", "an OIDC token (`id-token`)"],
    ["self-hosted", "a runner that may be `self-hosted`"],
]);
const describeExposureName = (name) => descriptions.get(name) ?? `the secret ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCode */ .P_)(name)}`;
/** Returns one line of Markdown for each credential. */
function renderExposureLines({ credentials, omittedCount }) {
    const lines = credentials.map(({ name, jobs }) => `${describeExposureName(name)}, in ${(0,_domain_reasons_excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .formatListExcerpt */ .xh)(jobs)}`);
    return omittedCount > 0 ? [...lines, `and ${omittedCount} more`] : lines;
}
const describeExposures = (exposures) => renderExposureLines((0,_domain_reasons_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .summarizeExposures */ .g3)(exposures));


/***/ }),

/***/ 97689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  av: () => (/* binding */ extractVisibleLine),
  JB: () => (/* binding */ extractVisibleText),
  g9: () => (/* binding */ listImageUrls)
});

// EXTERNAL MODULE: ./node_modules/markdown-it-footnote/index.mjs
var markdown_it_footnote = __webpack_require__(69938);
// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Tokenizer.js
var Tokenizer = __webpack_require__(15455);
// EXTERNAL MODULE: ./build/compiled/text/markdown.js
var text_markdown = __webpack_require__(9671);
;// CONCATENATED MODULE: ./build/compiled/text/html.js


const createNameSet = (list) => new Set(list.split(" "));
const unshown = createNameSet("template noscript object svg math video audio canvas rp");
const empty = createNameSet("img br hr input source wbr meta link area base col embed track");
const breaking = createNameSet("br hr p div li tr dt dd h1 h2 h3 h4 h5 h6 pre blockquote details summary");
/** Extracts the visible text and images of HTML. Links and images are kept as Markdown with only their URL. */
function readHtml(html) {
    const parts = [];
    // Each URL is written once: one definition can be used thousands of times.
    const images = new Set();
    const linked = new Set();
    let tag = { name: "", attributes: new Map() };
    let attribute = { name: "", value: "" };
    let hiddenBy = null;
    let link = null;
    const appendVisibleText = (text) => {
        if (!hiddenBy)
            parts.push(text);
    };
    function handleOpenTag() {
        const { name, attributes } = tag;
        if (hiddenBy) {
            if (hiddenBy.name === name)
                hiddenBy.depth++;
            return;
        }
        const isStyledAway = /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attributes.get("style") ?? "");
        if (unshown.has(name) || attributes.has("hidden") || isStyledAway) {
            if (!empty.has(name))
                hiddenBy = { name, depth: 1 };
            return;
        }
        const address = attributes.get(name === "img" ? "src" : "href")?.trim() ?? "";
        if (name === "a" && (0,text_markdown/* isWebAddress */.d3)(address))
            link = { address, from: parts.length };
        if (name === "img" && (0,text_markdown/* isWebAddress */.d3)(address)) {
            if (!images.has(address))
                appendVisibleText(`![](${address})`);
            images.add(address);
        }
        if (breaking.has(name))
            appendVisibleText("\n");
        if (name === "td" || name === "th")
            appendVisibleText(" ");
    }
    function handleCloseTag(name) {
        if (hiddenBy) {
            if (hiddenBy.name === name && --hiddenBy.depth === 0)
                hiddenBy = null;
            return;
        }
        if (breaking.has(name))
            appendVisibleText("\n");
        if (name !== "a" || !link)
            return;
        const label = parts.splice(link.from).join("");
        const isWorthNaming = label !== link.address && /[\p{L}\p{N}]/u.test(label) && !linked.has(link.address);
        appendVisibleText(isWorthNaming ? `[${label}](${link.address})` : label);
        linked.add(link.address);
        link = null;
    }
    const ignoreToken = () => { };
    const getTagName = (start, end) => html.slice(start, end).toLowerCase();
    // The tokenizer, not the parser: the parser's stack of open elements makes the cost quadratic in the nesting depth.
    const tokenizer = new Tokenizer/* default */.A({}, {
        ontext: (start, end) => appendVisibleText(html.slice(start, end)),
        ontextentity: (point) => appendVisibleText(String.fromCodePoint(point)),
        onopentagname: (start, end) => {
            tag = { name: getTagName(start, end), attributes: new Map() };
        },
        onattribname: (start, end) => {
            attribute = { name: getTagName(start, end), value: "" };
        },
        onattribdata: (start, end) => {
            attribute.value += html.slice(start, end);
        },
        onattribentity: (point) => {
            attribute.value += String.fromCodePoint(point);
        },
        onattribend: () => {
            if (!tag.attributes.has(attribute.name))
                tag.attributes.set(attribute.name, attribute.value);
        },
        onopentagend: handleOpenTag,
        onselfclosingtag: handleOpenTag,
        onclosetag: (start, end) => handleCloseTag(getTagName(start, end)),
        oncomment: ignoreToken,
        oncdata: ignoreToken,
        ondeclaration: ignoreToken,
        onprocessinginstruction: ignoreToken,
        onend: ignoreToken,
    });
    tokenizer.write(html);
    tokenizer.end();
    return { text: parts.join(""), images: [...images] };
}

;// CONCATENATED MODULE: ./build/compiled/text/extract-visible-text.js




const parser = (0,text_markdown/* createMarkdownParser */.b8)({ html: true }).use(markdown_it_footnote/* default */.A).disable(["footnote_inline", "footnote_tail"]);
const { escapeHtml } = parser.utils;
/** GitHub shows these tags as text. */
const shownAsText = /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)(?:[\s>]|\/>))/gi;
// To HTML both are white space, but only after `\n` does a quotation's `>` follow, which would end a tag early.
const normalizeRawHtml = (content) => content.replace(shownAsText, "&lt;").replaceAll("\n", "\r");
function getWebUrl(token, attribute) {
    const address = String(token.attrGet(attribute));
    return (0,text_markdown/* isWebAddress */.d3)(address) ? escapeHtml(address) : "";
}
const getFootnoteLabel = (token) => String(token.meta?.label);
function renderInlineHtml(token) {
    switch (token.type) {
        case "text":
            return escapeHtml(token.content);
        case "code_inline":
            return escapeHtml((0,text_markdown/* formatCodeSpan */.bG)(token.content));
        case "html_inline":
            return normalizeRawHtml(token.content);
        case "softbreak":
        case "hardbreak":
            return "\n";
        case "link_open":
            return `<a href="${getWebUrl(token, "href")}">`;
        case "link_close":
            return "</a>";
        case "image":
            return `<img src="${getWebUrl(token, "src")}">`;
        case "footnote_ref":
            return `[^${token.info}]`;
        default:
            return token.markup;
    }
}
/** In "use the <video> element", the tag hides the rest of its paragraph, and not the rest of the card. */
function createEndTags(tokens) {
    const tags = tokens.filter(({ type }) => type === "html_inline").map(({ content }) => content);
    const onlyNamed = tags.every((tag) => /^<(svg|math|video|audio|canvas)>$/i.test(tag));
    return onlyNamed ? tags.map((tag) => tag.replace("<", "</")).join("") : "";
}
const writer = {
    inline: (tokens) => tokens.map(renderInlineHtml).join("") + createEndTags(tokens),
    code: (content, language) => escapeHtml((0,text_markdown/* formatFencedCode */.Cq)(content, language)),
    html: normalizeRawHtml,
};
/** GitHub shows a footnote only if the text refers to it, only its first definition, and a number for its label. */
function withShownFootnotes(tokens) {
    const notes = new Map();
    const text = [];
    const open = [];
    for (const token of tokens) {
        if (token.type === "footnote_reference_open") {
            const note = [];
            if (!notes.has(getFootnoteLabel(token)))
                notes.set(getFootnoteLabel(token), note);
            open.push(note);
        }
        (open.at(-1) ?? text).push(token);
        if (token.type === "footnote_reference_close")
            open.pop();
    }
    const references = text.flatMap((token) => token.children ?? []).filter(({ type }) => type === "footnote_ref");
    const shown = [...Map.groupBy(references, getFootnoteLabel)].flatMap(([label, uses], index) => {
        const note = notes.get(label) ?? [];
        for (const token of [...uses, ...note.slice(0, 1)])
            token.info = String(index + 1);
        return note;
    });
    return [...text, ...shown];
}
const renderPage = (markdown) => readHtml((0,text_markdown/* writeMarkdown */.pW)(withShownFootnotes(parser.parse(markdown, {})), writer));
/** What a reader on GitHub sees of an issue or a comment, still laid out as Markdown. */
const extractVisibleText = (markdown) => (0,characters/* stripInvisible */._0)(renderPage(markdown).text).trim();
/** A title is not Markdown: GitHub shows all of it but the invisible characters. */
const extractVisibleLine = (title) => (0,characters/* toSingleLine */.OX)(title);
/** Returns the distinct URLs of the visible images, in order. */
const listImageUrls = (markdown) => renderPage(markdown).images;


/***/ }),

/***/ 51064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ reduceTransition)
/* harmony export */ });
/** Folds `transition` into `context`, depth first. */
function reduceTransition(context, transition, applyChange) {
    if (transition === null)
        return context;
    if (typeof transition === "function")
        return reduceTransition(context, transition(context), applyChange);
    if ("kind" in transition)
        return applyChange(context, transition);
    return transition.reduce((current, next) => reduceTransition(current, next, applyChange), context);
}


/***/ }),

/***/ 44837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ listCredentials),
/* harmony export */   L: () => (/* binding */ listReferencedSecrets)
/* harmony export */ });
/* harmony import */ var _domain_ci_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62527);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51068);
// The credentials of a job. The runner receives all of a job's secrets when the job starts, so a step's `if` hides none.


const HOSTED_RUNNER_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d)/i;
const MAX_MATRIX_SIZE = 256;
/** Returns the secrets that the expressions in `value` read, except `GITHUB_TOKEN`. */
function listReferencedSecrets(value) {
    const names = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .listExpressions */ .q2)(value).flatMap((expression) => [...expression.matchAll(/'[^']*'|(?<![\w.-])secrets\b(?:\s*\.\s*([\w-]+)|\s*\[\s*'([^']+)'\s*\])?/gi)]
        .filter(([match]) => !match.startsWith("'"))
        .map(([, property, index]) => (property ?? index ?? _domain_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_SECRETS */ .S).toUpperCase()));
    return [...new Set(names)].filter((name) => name !== "GITHUB_TOKEN");
}
/** Maps the names that a called workflow uses to the repository's secrets that its callers pass. */
function resolveSecrets(names, caller) {
    if (caller === null)
        return names;
    const { secrets } = caller.job;
    if (secrets === "inherit")
        return resolveSecrets(names, caller.caller);
    const passed = Object.entries(secrets ?? {})
        .filter(([name]) => names.includes(_domain_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_SECRETS */ .S) || names.includes(name.toUpperCase()))
        .flatMap(([, template]) => listReferencedSecrets(template));
    return resolveSecrets(passed, caller.caller);
}
function listSecrets({ job, workflow, caller }) {
    const names = job.secrets === "inherit" ? [_domain_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_SECRETS */ .S] : listReferencedSecrets([job.uses ? {} : workflow.env, job]);
    // An environment's secrets reach a called job without being passed.
    return [...resolveSecrets(names, caller), ...(job.environment ? names : [])];
}
function getPermissions({ job, workflow, caller }) {
    return job.permissions ?? workflow.permissions ?? (caller ? getPermissions(caller) : undefined);
}
function listTokens(instance, defaultPermission) {
    const permissions = getPermissions(instance);
    if (permissions === undefined)
        return defaultPermission === "read" ? [] : ["GITHUB_TOKEN"];
    if (typeof permissions === "string")
        return permissions === "read-all" ? [] : ["GITHUB_TOKEN", "id-token"];
    return Object.entries(permissions)
        .filter(([, level]) => level === "write")
        .map(([scope]) => (scope === "id-token" ? scope : "GITHUB_TOKEN"));
}
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function listMatrixValues({ job }, key) {
    const matrix = isRecord(job.strategy) ? job.strategy.matrix : undefined;
    const include = isRecord(matrix) ? (matrix.include ?? []) : undefined;
    if (!isRecord(matrix) || !Array.isArray(include))
        return [undefined];
    const axis = matrix[key] ?? [null];
    const included = include.map((entry) => (isRecord(entry) ? (entry[key] ?? null) : undefined));
    const values = new Set([...(Array.isArray(axis) ? axis : [undefined]), ...included]);
    return [...values].map((value) => (isRecord(value) ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .toCompleteValue */ .iq)(value) : value));
}
function listInputValues({ caller, known }, key) {
    const template = caller?.job.with?.[key];
    if (!caller || template === undefined)
        return [isRecord(known.inputs) ? known.inputs[key.toLowerCase()] : null];
    return listContexts(caller, template).flatMap((context) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .listPossibleValues */ .sp)(template, context));
}
/** Returns every combination of the matrix values and inputs that `template` reads. A computed value is undefined. */
function listContexts(instance, template) {
    const references = new Set(JSON.stringify(template ?? "").match(/\b(matrix|inputs)\.[\w-]+/g));
    let contexts = [instance.known];
    for (const reference of references) {
        const [name = "", key = ""] = reference.split(".");
        const values = name === "matrix" ? listMatrixValues(instance, key) : listInputValues(instance, key);
        contexts = contexts.flatMap((context) => values.map((value) => ({ ...context, [name]: { ...context[name], [key.toLowerCase()]: value } })));
        if (contexts.length > MAX_MATRIX_SIZE)
            return [instance.known];
    }
    return contexts;
}
/** A label that cannot be evaluated counts as self-hosted, and so does a runner group. */
function isHostedRunner(runsOn, known, depth = 0) {
    if (Array.isArray(runsOn))
        return runsOn.every((label) => isHostedRunner(label, known, depth));
    if (isRecord(runsOn))
        return !("group" in runsOn) && isHostedRunner(runsOn.labels, known, depth);
    if (typeof runsOn !== "string")
        return runsOn === null;
    if (!runsOn.includes("${{"))
        return HOSTED_RUNNER_LABEL.test(runsOn);
    // A matrix value can be an expression itself.
    return depth < 2 && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .listPossibleValues */ .sp)(runsOn, known).every((value) => isHostedRunner(value, known, depth + 1));
}
function canRunSelfHosted(instance) {
    const { job } = instance;
    if (job.uses)
        return JSON.stringify(job.with ?? {}).includes("self-hosted");
    return listContexts(instance, job["runs-on"]).some((known) => !isHostedRunner(job["runs-on"], known));
}
/** Returns the values of `Exposure.name` for this job. */
function listCredentials(instance, defaultPermission) {
    const runner = canRunSelfHosted(instance) ? ["self-hosted"] : [];
    return [...new Set([...listSecrets(instance), ...listTokens(instance, defaultPermission), ...runner])];
}


/***/ }),

/***/ 61254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findPullRuns),
/* harmony export */   O: () => (/* binding */ findBranchRuns)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51068);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77977);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40387);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8034);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55890);
// Finds the workflow runs that GitHub creates for a commit.





/** GitHub applies path filters to at least this many changed files, and may leave out the rest. */
const MAX_FILTERED_PATH_COUNT = 300;
/** Returns the jobs that `event` can run and that `ci.ignore` does not name. */
function listCiJobs(workflow, workflows, event, { repository, ignore }) {
    const limited = { ...event, paths: event.paths?.slice(0, MAX_FILTERED_PATH_COUNT) ?? null };
    if ((0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .isShipboardWorkflow */ .C2)(workflow) || !(0,_triggers_js__WEBPACK_IMPORTED_MODULE_3__/* .isTriggered */ .m3)(workflow, limited))
        return [];
    if ((0,_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .createWorkflowIgnoreMatcher */ .O)(ignore)(workflow.file))
        return [];
    const isIgnored = (0,_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .createIgnoreMatcher */ .t)(ignore);
    return (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRunnableJobs */ .Y)(workflow, workflows, (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .createEventValues */ .v)(repository, event)).filter(({ id, job }) => !isIgnored(String(job.name ?? id)));
}
function readsDraftFlag({ job, workflow, caller }) {
    return /pull_request\.draft/.test(JSON.stringify([job, workflow.env])) || (caller !== null && readsDraftFlag(caller));
}
const createPushRun = (workflow, isCoveredByPull) => ({
    workflow: workflow.file,
    event: "push",
    runsOnPush: true,
    runsOnReady: false,
    dependsOnDraft: false,
    isCoveredByPull,
});
function findPullRuns(head, context) {
    const { branch, baseBranch, headWorkflows, mergedWorkflows, pullPaths, commitPaths } = head;
    const listPullJobs = (workflow, action, paths) => listCiJobs(workflow, mergedWorkflows, { name: "pull_request", action, branch, baseBranch, paths }, context);
    const listPushWorkflows = (paths) => headWorkflows.filter((workflow) => listCiJobs(workflow, headWorkflows, { name: "push", branch, paths }, context).length > 0);
    const pullRuns = mergedWorkflows.flatMap((workflow) => {
        const pushJobs = listPullJobs(workflow, "synchronize", pullPaths);
        const readyJobs = listPullJobs(workflow, "ready_for_review", pullPaths);
        if (pushJobs.length + readyJobs.length === 0)
            return [];
        return [
            {
                workflow: workflow.file,
                event: "pull_request",
                runsOnPush: pushJobs.length > 0,
                runsOnReady: readyJobs.length > 0,
                dependsOnDraft: [...pushJobs, ...readyJobs].some(readsDraftFlag),
                isCoveredByPull: false,
            },
        ];
    });
    const runs = [...pullRuns, ...listPushWorkflows(commitPaths).map((workflow) => createPushRun(workflow, false))];
    const wholeDiffWorkflows = listPushWorkflows(pullPaths)
        .filter(({ on, file }) => (0,_triggers_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPathFilter */ .Ew)(on.push) && !pullRuns.some(({ workflow }) => workflow === file))
        .map(({ file }) => file);
    const unfiltered = [
        ...listPushWorkflows(null),
        ...mergedWorkflows.filter((workflow) => listPullJobs(workflow, "synchronize", null).length > 0),
    ];
    const isPathFiltered = unfiltered.some(({ file }) => !runs.some(({ workflow }) => workflow === file));
    return { runs, wholeDiffWorkflows, isPathFiltered };
}
const listStepKeys = (jobs) => jobs.flatMap(({ id, job, known }) => [
    id,
    ...job.steps.flatMap((step, index) => ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .canBeTrue */ .GK)(step.if, known) ? `${id} ${index}` : [])),
]);
/** For a commit that was pushed or merged to `branch`. `cardBranch` represents the branch that it came from. */
function findBranchRuns(workflows, { branch, cardBranch, paths }, context) {
    const push = { name: "push", branch, paths };
    const pullEvents = [
        { name: "pull_request", action: "synchronize", branch: cardBranch, baseBranch: branch, paths },
        { ...push, branch: cardBranch },
    ];
    const runs = workflows.flatMap((workflow) => {
        const listKeys = (event) => listStepKeys(listCiJobs(workflow, workflows, event, context));
        const keys = new Set(listKeys(push));
        return keys.size === 0 ? [] : createPushRun(workflow, keys.isSubsetOf(new Set(pullEvents.flatMap(listKeys))));
    });
    const unfiltered = workflows.filter((workflow) => listCiJobs(workflow, workflows, { ...push, paths: null }, context).length > 0);
    return { runs, wholeDiffWorkflows: [], isPathFiltered: unfiltered.length > runs.length };
}


/***/ }),

/***/ 24176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sv: () => (/* binding */ CARD_BRANCH),
  ID: () => (/* binding */ findExposures),
  L3: () => (/* binding */ findUnreadableExposures)
});

// EXTERNAL MODULE: ./build/compiled/workflows/expressions.js
var expressions = __webpack_require__(51068);
;// CONCATENATED MODULE: ./build/compiled/workflows/branch-code.js
// Whether a job executes code of the branch under test.

const HEAD_REFERENCE = /head|pull\/|merge_commit|\$\{\{[^}]*\b(steps|needs|env|inputs|matrix)\./i;
const FETCH_COMMAND = /\bgit\b.*\b(clone|fetch|pull|checkout|switch)\b|\bgh\s+(pr\s+checkout|repo\s+clone)\b|git\+https?:|\/(tarball|zipball|archive)\/|codeload\.github|raw\.githubusercontent\.com\/\$/;
/** Commands that read their arguments as data, and shell keywords that run nothing. */
const DATA_COMMANDS = new Set("[ [[ ]] cat cd cp cut date done echo else esac exit false fi for gh grep head jq ls mkdir mv printf read rm set sort tail tar test tr true unzip wc".split(" "));
const getActionName = ({ uses = "" }) => uses.replace(/@.*/, "").toLowerCase();
const isCheckoutAction = (step) => /checkout/.test(getActionName(step));
function isDataOnlyScript(script) {
    const withoutText = script
        .replace(/\\\n/g, " ")
        .replace(/\$\{\{.*?\}\}/g, "x")
        .replace(/^\s*#.*$/gm, "")
        .replace(/'[^']*'|"(?:[^"\\]|\\.)*"/g, (text) => (text.startsWith('"') && /\$\(|`/.test(text) ? text : "x"));
    return withoutText.split(/[\n;|`]|&&|\$\(/).every((command) => {
        const name = /^(?:\s|(?:if|then|else|elif|do|while|!)\s|\w+=\S*)*(\S*)/.exec(command)?.[1] ?? "";
        return name === "" || DATA_COMMANDS.has(name.replace(/[)"]+$/, ""));
    });
}
function checksOutBranch(step, { known }, options) {
    const { repository, ref } = step.with ?? {};
    const isOtherRepository = (0,expressions/* listPossibleValues */.sp)(repository, known).every((name) => typeof name === "string" &&
        /^[^*]+$/.test(name) &&
        name.toLowerCase() !== options.repository.fullName.toLowerCase());
    if (isOtherRepository)
        return false;
    if (!options.isDefaultRef)
        return HEAD_REFERENCE.test(String(ref ?? "").replace("refs/heads/", ""));
    const baseRef = /^\$\{\{\s*github\.(event\.pull_request\.base\.(sha|ref)|event\.repository\.default_branch)\s*\}\}$/;
    const isBase = baseRef.test(String(ref)) || String(ref).replace("refs/heads/", "") === options.repository.defaultBranch;
    return options.isMerged || !isBase;
}
/** Any step after a checkout counts: linters, build actions and package managers all execute what they find. */
function runsBranchCode(instance, source) {
    const { job, known } = instance;
    // A workflow of another repository cannot be read. It gets the branch's code by default, or through its inputs.
    if (job.uses)
        return source.isDefaultRef || /head|pull\//i.test(JSON.stringify(job.with ?? {}));
    const steps = job.steps.filter((step) => (0,expressions/* canBeTrue */.GK)(step.if, known));
    return steps.some((step, index) => {
        const action = getActionName(step);
        const laterSteps = steps.slice(index + 1);
        if (isCheckoutAction(step))
            return checksOutBranch(step, instance, source) && laterSteps.length > 0;
        // Without a checkout, these take the code from the run's own ref.
        if (source.isDefaultRef && /^\$\/|^docker\/(build-push|bake)-action/.test(action))
            return true;
        const script = step.run ?? "";
        if (FETCH_COMMAND.test(script) &&
            (source.isDefaultRef || /head|pull\/|pr\s+checkout/i.test(JSON.stringify([step, job.env]))))
            return true;
        // An artifact or a cache entry can hold whatever the branch's code wrote.
        const restoresFiles = /download-artifact/.test(action) ||
            /\bgh\s+run\s+download\b/.test(script) ||
            /downloadArtifact/.test(String(step.with?.script)) ||
            (source.isDefaultRef && /^actions\/cache/.test(action));
        return (restoresFiles &&
            [step, ...laterSteps].some(({ run, uses }) => (run ? !isDataOnlyScript(run) : uses?.startsWith("./"))));
    });
}

// EXTERNAL MODULE: ./build/compiled/workflows/credentials.js
var credentials = __webpack_require__(44837);
// EXTERNAL MODULE: ./build/compiled/workflows/jobs.js
var jobs = __webpack_require__(40387);
// EXTERNAL MODULE: ./build/compiled/workflows/triggers.js
var triggers = __webpack_require__(8034);
// EXTERNAL MODULE: ./build/compiled/workflows/workflow.js
var workflows_workflow = __webpack_require__(55890);
;// CONCATENATED MODULE: ./build/compiled/workflows/exposure.js





/** A representative name for any card's branch. */
const CARD_BRANCH = "shipboard/1-card";
/** The activity types that the pipeline raises on an open pull request. */
const PULL_ACTIONS = ["opened", "synchronize", "reopened", "ready_for_review", "edited", "review_requested"];
const UNHOLDABLE_EVENTS = [
    "create",
    "deployment",
    "deployment_status",
    "pull_request_review",
    "pull_request_review_comment",
];
/** GitHub ends a chain of `workflow_run` events after this many. */
const MAX_RUN_CHAIN_LENGTH = 3;
function listEvents(options) {
    const { defaultBranch } = options.repository;
    const { branch = CARD_BRANCH, baseBranch = defaultBranch, paths = null, pushPaths = null } = options;
    const pull = { branch, baseBranch, paths };
    const onBranch = [
        { name: "push", branch, paths: pushPaths, stage: "branch" },
        ...PULL_ACTIONS.flatMap((action) => [
            { ...pull, name: "pull_request", action, stage: "branch" },
            { ...pull, name: "pull_request_target", action, stage: "unholdable" },
        ]),
        ...UNHOLDABLE_EVENTS.map((name) => ({ ...pull, name, stage: "unholdable" })),
    ];
    if (!options.mergesBeforeApproval)
        return onBranch;
    return [
        ...onBranch,
        // Path filters do not protect merged code: the next card's merge runs it with other paths.
        { name: "push", branch: baseBranch, paths: null, stage: "merge" },
        { ...pull, name: "merge_group", paths: null, stage: "merge" },
        { ...pull, name: "pull_request", action: "closed", stage: "merge" },
        { ...pull, name: "pull_request_target", action: "closed", stage: "merge" },
    ];
}
/** GitHub accepts some YAML that the specification rejects, so each secret that an unreadable file names counts. */
function findUnreadableExposures({ file, text }) {
    const names = (0,credentials/* listReferencedSecrets */.L)(text.replace(/^[ \t]*#.*$/gm, ""));
    return names.map((name) => ({ name, workflow: file, job: "(invalid YAML)", event: "push", stage: "branch" }));
}
function findExposures(workflows, options) {
    const { repository, defaultToken } = options;
    const candidates = workflows.filter((workflow) => !(0,workflows_workflow/* isShipboardWorkflow */.C2)(workflow));
    function analyzeRun(workflow, event, source, chain) {
        const isMerged = event.stage === "merge" && (options.baseBranch ?? repository.defaultBranch) === repository.defaultBranch;
        const isDefaultRef = isMerged || (event.name !== "pull_request_target" && event.name !== "workflow_run");
        const own = (0,jobs/* listRunnableJobs */.Y)(workflow, workflows, (0,jobs/* createEventValues */.v)(repository, event, source))
            .filter((instance) => runsBranchCode(instance, { repository, isDefaultRef, isMerged }))
            .flatMap((instance) => (0,credentials/* listCredentials */.J)(instance, defaultToken).map((name) => ({
            name,
            workflow: workflow.file,
            job: instance.id,
            event: event.name,
            stage: event.stage,
        })));
        if (chain.length >= MAX_RUN_CHAIN_LENGTH)
            return own;
        // A `workflow_run` run itself belongs to the default branch.
        const completion = { ...event, branch: source ? repository.defaultBranch : event.branch };
        const chained = candidates
            .filter((next) => next !== workflow && !chain.includes(next) && (0,triggers/* isTriggeredByRun */.GE)(next, workflow, completion.branch))
            .flatMap((next) => analyzeRun(next, { ...event, name: "workflow_run" }, completion, [...chain, workflow]));
        return [...own, ...chained];
    }
    const exposures = listEvents(options).flatMap((event) => candidates
        .filter((workflow) => (0,triggers/* isTriggered */.m3)(workflow, event))
        .flatMap((workflow) => analyzeRun(workflow, event, undefined, [])));
    return [...new Map(exposures.map((exposure) => [JSON.stringify(exposure), exposure])).values()];
}


/***/ }),

/***/ 51068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GK: () => (/* binding */ canBeTrue),
/* harmony export */   iq: () => (/* binding */ toCompleteValue),
/* harmony export */   q2: () => (/* binding */ listExpressions),
/* harmony export */   sp: () => (/* binding */ listPossibleValues)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
// Evaluates workflow expressions when only some of their inputs are known.



const CONTEXT_NAMES = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
const EMBEDDED_EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
function throwUnknown() {
    throw new Error("Expression value is unknown until the workflow runs.");
}
const RUNTIME_FUNCTIONS = ["success", "failure", "cancelled", "always", "hashfiles"].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
    call: throwUnknown,
}));
/** Converts `value` for `KnownValues`, such that a key that it lacks is null and not unknown. */
const toCompleteValue = (value) => JSON.parse(JSON.stringify(value), _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.reviver);
class PartialDictionary extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.Dictionary {
    #known;
    constructor(known) {
        super();
        this.#known = known;
    }
    get(key) {
        const name = key.toLowerCase();
        const value = Object.hasOwn(this.#known, name) ? this.#known[name] : undefined;
        if (value === undefined)
            throwUnknown();
        if (value === null || typeof value !== "object")
            return _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.reviver("", value);
        if (value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.Dictionary)
            return value;
        return Array.isArray(value) ? toCompleteValue(value) : new PartialDictionary(value);
    }
    pairs = throwUnknown;
    values = throwUnknown;
}
const UNKNOWN = [true, false].map((isTruthy) => ({ value: null, isTruthy }));
function listOutcomes(node, context) {
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return listOutcomes(node.group, context);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c) {
        const results = new Set(listOutcomes(node.expr, context).map(({ isTruthy }) => !isTruthy));
        return [...results].map((isTruthy) => ({ value: new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.BooleanData */ .p.BooleanData(isTruthy), isTruthy }));
    }
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD) {
        const shortCircuitsOn = node.operator.lexeme === "||";
        const results = [];
        for (const operand of node.args) {
            const outcomes = listOutcomes(operand, context);
            const final = outcomes.filter(({ isTruthy }) => isTruthy === shortCircuitsOn || operand === node.args.at(-1));
            results.push(...final);
            if (final.length === outcomes.length)
                break;
        }
        return results;
    }
    try {
        const functions = new Map(RUNTIME_FUNCTIONS.map((definition) => [definition.name, definition]));
        const value = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(node, context, functions).evaluate();
        return [{ value, isTruthy: (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value) }];
    }
    catch {
        return UNKNOWN;
    }
}
function evaluateExpression(expression, known) {
    try {
        const tree = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(expression).lex().tokens, CONTEXT_NAMES, RUNTIME_FUNCTIONS).parse();
        return listOutcomes(tree, new PartialDictionary(known));
    }
    catch {
        return UNKNOWN;
    }
}
function getSoleExpression(text) {
    const [first] = text.matchAll(EMBEDDED_EXPRESSION);
    return first?.[0] === text ? first[1] : undefined;
}
/** False only if the `if` condition fails whatever the unknown values are. */
function canBeTrue(condition, known) {
    if (!condition?.trim())
        return true;
    const expression = getSoleExpression(condition) ?? condition;
    // Any text around `${{ }}`, even a final newline, can make the condition a non-empty string.
    if (expression.includes("${{"))
        return true;
    return evaluateExpression(expression, known).some(({ isTruthy }) => isTruthy);
}
/** Returns the values that `template` can take. An unknown part of a longer text becomes `*`, a whole one undefined. */
function listPossibleValues(template, known) {
    if (typeof template !== "string")
        return [template];
    const expression = getSoleExpression(template.trim());
    if (expression !== undefined) {
        return evaluateExpression(expression, known).map(({ value }) => value === null || value instanceof PartialDictionary
            ? undefined
            : JSON.parse(JSON.stringify(value, _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.replacer */ .p.replacer)));
    }
    const text = template.replace(EMBEDDED_EXPRESSION, (_, part) => {
        const [outcome, ...others] = evaluateExpression(part, known);
        return outcome?.value && others.length === 0 ? outcome.value.coerceString() : "*";
    });
    return [text];
}
/** Returns the source of every `${{ }}` expression in the strings of `value`, at any depth. */
function listExpressions(value) {
    if (typeof value === "string")
        return [...value.matchAll(EMBEDDED_EXPRESSION)].map(([, source = ""]) => source);
    return value !== null && typeof value === "object" ? Object.values(value).flatMap(listExpressions) : [];
}


/***/ }),

/***/ 40387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ listRunnableJobs),
/* harmony export */   v: () => (/* binding */ createEventValues)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51068);
// The jobs that an event can run, with calls to the repository's own reusable workflows expanded.

/** GitHub's limit on nested reusable workflows. */
const MAX_CALL_DEPTH = 10;
/** `source` is the event of the run that raised a `workflow_run` event. */
function createEventValues(repository, event, source) {
    const { name, action, branch, baseBranch } = event;
    const { fullName, defaultBranch, actor } = repository;
    const isPullEvent = name.startsWith("pull_request");
    const repo = { full_name: fullName, fork: undefined, default_branch: defaultBranch };
    const isMergeRef = isPullEvent && name !== "pull_request_target" && action !== "closed";
    // The number of the pull request is unknown; no sensible condition depends on it.
    const pullRef = isMergeRef ? { ref: "refs/pull/0/merge", ref_name: "0/merge" } : {};
    const branchRef = name === "push" || source ? (source ? defaultBranch : branch) : undefined;
    const pull = {
        head: { ref: branch, repo },
        base: { ref: baseBranch, repo },
        user: { login: actor },
        merged: action === "closed" ? undefined : false,
    };
    return {
        github: {
            event_name: name,
            repository: fullName,
            repository_owner: fullName.split("/")[0],
            actor: source ? undefined : actor,
            ref_type: "branch",
            ...pullRef,
            ...(branchRef !== undefined && { ref: `refs/heads/${branchRef}`, ref_name: branchRef }),
            head_ref: isPullEvent ? branch : "",
            base_ref: isPullEvent ? baseBranch : "",
            event: {
                action: source ? undefined : (action ?? null),
                ref: name === "push" ? `refs/heads/${branch}` : undefined,
                repository: repo,
                pull_request: isPullEvent ? pull : null,
                workflow_run: source ? { event: source.name, head_branch: source.branch, head_repository: repo } : null,
                inputs: null,
            },
        },
        inputs: null,
    };
}
function canJobRun(id, workflow, known, results) {
    const job = workflow.jobs[id];
    const cached = results.get(id);
    if (!job || cached !== undefined)
        return cached ?? true;
    // Ends the recursion if `needs` has a cycle.
    results.set(id, true);
    const ignoresSkippedNeeds = /\b(always|cancelled|failure|success)\s*\(/i.test(job.if ?? "");
    const result = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .canBeTrue */ .GK)(job.if, known) &&
        (ignoresSkippedNeeds || (job.needs ?? []).every((need) => canJobRun(need, workflow, known, results)));
    results.set(id, result);
    return result;
}
function getCallInputs(caller, called, known) {
    const defaults = Object.entries(called.on.workflow_call?.inputs ?? {}).map(([name, input]) => [
        name,
        input.default ?? "",
    ]);
    const entries = [...defaults, ...Object.entries(caller.with ?? {})].map(([name, template]) => {
        const values = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .listPossibleValues */ .sp)(template, known);
        return [
            String(name).toLowerCase(),
            values.length === 1 && !String(values[0]).includes("*") ? values[0] : undefined,
        ];
    });
    return Object.fromEntries(entries);
}
/** A job that calls a workflow of another repository or ref is returned as it is, with its `uses`. */
function listRunnableJobs(workflow, workflows, known, callers = []) {
    const caller = callers.at(-1) ?? null;
    const results = new Map();
    return Object.entries(workflow.jobs)
        .filter(([id]) => canJobRun(id, workflow, known, results))
        .flatMap(([id, job]) => {
        const instance = { id: caller ? `${caller.id} / ${id}` : id, job, workflow, caller, known };
        const file = /^[.$]\/\.github\/workflows\/(.+)$/.exec(job.uses ?? "")?.[1];
        const called = workflows.find((candidate) => candidate.file === file);
        const isRecursive = [...callers, instance].some((outer) => outer.workflow === called);
        if (!called || isRecursive || callers.length >= MAX_CALL_DEPTH)
            return [instance];
        const inputs = getCallInputs(job, called, known);
        return listRunnableJobs(called, workflows, { ...known, inputs }, [...callers, instance]);
    });
}


/***/ }),

/***/ 8034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ hasPathFilter),
/* harmony export */   GE: () => (/* binding */ isTriggeredByRun),
/* harmony export */   _r: () => (/* binding */ matchesBranch),
/* harmony export */   dw: () => (/* binding */ createPatternMatcher),
/* harmony export */   m3: () => (/* binding */ isTriggered)
/* harmony export */ });
const DEFAULT_PULL_TYPES = ["opened", "synchronize", "reopened"];
const WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "?", "+": "+" };
/** Filter patterns are not globs: `**` crosses slashes anywhere, and `?` and `+` quantify the preceding character. */
function compilePattern(pattern) {
    const source = pattern.replace(/\*\*\/|\*\*|\[[\w.-]+\]|\\.|./gs, (token, index) => {
        const isDanglingQuantifier = /^[?+]$/.test(token) && /^$|[*?+]/.test(pattern.charAt(index - 1));
        if (isDanglingQuantifier)
            return "";
        if (/^\[.+\]$/.test(token))
            return token;
        return WILDCARDS[token] ?? token.slice(-1).replace(/[^\w/]/, "\\$&");
    });
    try {
        return new RegExp(`^${source}$`, "s");
    }
    catch {
        // GitHub rejects a workflow with an invalid range, such as `[z-a]`.
        return /(?!)/;
    }
}
/** The last matching pattern decides, so `!` excludes what an earlier pattern included. */
function createPatternMatcher(patterns) {
    const rules = patterns.map((text) => ({
        isNegated: text.startsWith("!"),
        regex: compilePattern(text.replace(/^!/, "")),
    }));
    return (value) => rules.findLast(({ regex }) => regex.test(value))?.isNegated === false;
}
function createFilter(included, ignored = []) {
    const isIncluded = included ? createPatternMatcher(included) : () => true;
    const isIgnored = createPatternMatcher(ignored);
    return (value) => isIncluded(value) && !isIgnored(value);
}
function matchesBranch(trigger, branch) {
    const { branches, "branches-ignore": ignored } = trigger;
    const isTagsOnly = !branches && !ignored && Boolean(trigger.tags ?? trigger["tags-ignore"]);
    return !isTagsOnly && createFilter(branches, ignored)(branch);
}
const hasPathFilter = (trigger) => Boolean(trigger?.paths ?? trigger?.["paths-ignore"]);
function isTriggered({ on }, event) {
    const trigger = on[event.name];
    if (!trigger)
        return false;
    const isPullEvent = event.name === "pull_request" || event.name === "pull_request_target";
    const types = trigger.types ?? (isPullEvent ? DEFAULT_PULL_TYPES : undefined);
    if (types && event.action !== undefined && !types.includes(event.action))
        return false;
    // GitHub ignores `tags` on every event but `push`.
    const branchFilters = event.name === "push" ? trigger : { ...trigger, tags: undefined, "tags-ignore": undefined };
    if (!matchesBranch(branchFilters, event.baseBranch ?? event.branch))
        return false;
    if (event.paths === null || !hasPathFilter(trigger))
        return true;
    return event.paths.some(createFilter(trigger.paths, trigger["paths-ignore"]));
}
/** Whether a run of `source` on `branch` starts `workflow` through `workflow_run`. */
function isTriggeredByRun({ on }, source, branch) {
    const trigger = on.workflow_run;
    if (!trigger || !matchesBranch(trigger, branch))
        return false;
    const patterns = trigger.workflows ?? ["**"];
    const names = [source.name ?? [], `.github/workflows/${source.file}`, source.file].flat();
    return names.some((name) => patterns.includes(name) || createPatternMatcher(patterns)(name));
}


/***/ }),

/***/ 81197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ escapeFilterPattern),
/* harmony export */   BQ: () => (/* binding */ getWorkflowName),
/* harmony export */   D9: () => (/* binding */ wakesOnRunEnd),
/* harmony export */   YT: () => (/* binding */ wakesOnCommand),
/* harmony export */   Yo: () => (/* binding */ listAwaitedWorkflows),
/* harmony export */   bR: () => (/* binding */ wakesOnDrag),
/* harmony export */   gb: () => (/* binding */ hasReliableTriggers),
/* harmony export */   kF: () => (/* binding */ subscribesToWorkflow)
/* harmony export */ });
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26463);
/* harmony import */ var _domain_resources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37582);
/* harmony import */ var _exposure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24176);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8034);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55890);
// Which events start the installed dispatcher workflow. The conditions mirror `if` in .github/workflows/dispatch.yml.





/** The actor of `GITHUB_TOKEN`, whose runs raise no `workflow_run` event. */
const JOB_TOKEN_LOGIN = "github-actions[bot]";
/** The value that `on.workflow_run.workflows` is matched against. */
const getWorkflowName = ({ name, file }) => name ?? `${_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS */ .v1}/${file}`;
/** GitHub reads each entry of `on.workflow_run.workflows` as a filter pattern, and rejects an unescaped `C++`. */
const escapeFilterPattern = (name) => name.replace(/[\\*?+[\]]|^!/g, "\\$&");
/** Lists the workflows whose runs a card can wait for: on its branch, its pull request, or its merge. */
function listAwaitedWorkflows(workflows, defaultBranch) {
    const push = { name: "push", branch: _exposure_js__WEBPACK_IMPORTED_MODULE_1__/* .CARD_BRANCH */ .sv, paths: null };
    const pull = { ...push, baseBranch: defaultBranch, action: "synchronize" };
    const events = [
        push,
        { ...push, branch: defaultBranch },
        { ...pull, name: "pull_request" },
        { ...pull, name: "pull_request", action: "ready_for_review" },
        { ...pull, name: "pull_request_target" },
    ];
    return workflows.filter((workflow) => !(0,_workflow_js__WEBPACK_IMPORTED_MODULE_3__/* .isShipboardWorkflow */ .C2)(workflow) && events.some((event) => (0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .isTriggered */ .m3)(workflow, event)));
}
/** False if a user's `if` or `concurrency` can drop an event, or if no schedule would make up for a lost one. */
const hasReliableTriggers = (dispatch) => dispatch.on.schedule !== undefined &&
    dispatch.concurrency === undefined &&
    Object.values(dispatch.jobs).every((job) => job.if === undefined);
function hasTrigger({ on }, event, type) {
    const trigger = on[event];
    return trigger !== undefined && (trigger.types?.includes(type) ?? true);
}
/** Whether a change of the issue field `columnField` starts `dispatch`. */
const wakesOnDrag = (dispatch, columnField) => hasTrigger(dispatch, "issues", "field_added") &&
    Object.values(dispatch.jobs).every((job) => ["", columnField.toLowerCase()].includes(String(job.with?.["column-field"] ?? "").toLowerCase()));
const wakesOnCommand = (dispatch) => hasTrigger(dispatch, "issue_comment", "created");
const subscribesToWorkflow = (dispatch, source) => hasTrigger(dispatch, "workflow_run", "completed") &&
    (0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .createPatternMatcher */ .dw)(dispatch.on.workflow_run?.workflows ?? [])(getWorkflowName(source));
/** Whether the end of `run` gets a runner, given that `dispatch` subscribes to its workflow. */
function wakesOnRunEnd(dispatch, { workflowFile, branch, event, actors }) {
    const trigger = dispatch.on.workflow_run;
    if (!trigger || branch === null || !(0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesBranch */ ._r)(trigger, branch) || actors.includes(JOB_TOKEN_LOGIN))
        return false;
    return (workflowFile === _domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .workflowFiles */ .BF.deploy ||
        branch.startsWith(_domain_names_js__WEBPACK_IMPORTED_MODULE_0__/* .BRANCH_PREFIX */ .sM) ||
        (event === "push" && actors.some(_domain_resources_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)));
}


/***/ }),

/***/ 55890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ isShipboardWorkflow),
/* harmony export */   Kr: () => (/* binding */ isWorkflowFile),
/* harmony export */   hM: () => (/* binding */ parseWorkflow),
/* harmony export */   hS: () => (/* binding */ isReadable)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49567);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37428);
/* harmony import */ var _domain_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26463);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73284);
// The schema of the workflow fields that the analysis reads.





const Names = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj().transform((name) => [name])]);
/** A key without a value is null in YAML, and means the same as an absent one. */
const toOptional = (schema) => zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => value ?? undefined, schema.optional()).optional();
const Trigger = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    types: toOptional(Names),
    workflows: toOptional(Names),
    branches: toOptional(Names),
    "branches-ignore": toOptional(Names),
    tags: toOptional(Names),
    "tags-ignore": toOptional(Names),
    paths: toOptional(Names),
    "paths-ignore": toOptional(Names),
    inputs: toOptional(zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ default: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() }).catch({}))),
});
const Triggers = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((on) => typeof on === "string" || Array.isArray(on) ? Object.fromEntries([on].flat().map((name) => [name, {}])) : on, 
// An event with no value, and the list under `schedule`, filter nothing.
zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), Trigger.catch({})));
const Permissions = toOptional(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())]));
const Step = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    if: toOptional(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()),
    uses: toOptional(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    run: toOptional(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()),
    with: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish(),
});
const Job = Step.extend({
    needs: toOptional(Names),
    permissions: Permissions,
    environment: toOptional(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ name }) => name), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()])),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Step).default([]),
});
const Document = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    name: toOptional(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()),
    "run-name": toOptional(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj()),
    on: Triggers,
    permissions: Permissions,
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), Job),
});
const isWorkflowFile = (path) => /\.ya?ml$/.test(path);
function parseWorkflow(path, text) {
    const file = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path);
    try {
        const parsed = Document.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, { logLevel: "error", maxAliasCount: 10_000 }));
        return parsed.success ? { ...parsed.data, file } : { file, text, problem: zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(parsed.error) };
    }
    catch (error) {
        return { file, text, problem: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .getErrorMessage */ .u)(error) };
    }
}
const isReadable = (workflow) => "jobs" in workflow;
const isShipboardWorkflow = ({ file }) => Object.values(_domain_names_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowFiles */ .BF).includes(file);


/***/ })

};
