"use strict";
exports.id = 9443;
exports.ids = [9443];
exports.modules = {

/***/ 21416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ elapsedSince)
/* harmony export */ });
const elapsedSince = (start) => Math.round(performance.now() - start);


/***/ }),

/***/ 53542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LE: () => (/* binding */ MALICIOUS_DEPENDENCY),
/* harmony export */   UQ: () => (/* binding */ isExcludedBySetting),
/* harmony export */   Wb: () => (/* binding */ isDependencyFile),
/* harmony export */   be: () => (/* binding */ formatOf)
/* harmony export */ });
const FORMATS = {
    npm: ['npm', 'lock', /\/(package-lock|npm-shrinkwrap)\.json$/],
    pnpm: ['npm', 'lock', /\/pnpm-lock\.yaml$/],
    yarn: ['npm', 'lock', /\/yarn\.lock$/],
    bun: ['npm', 'lock', /\/bun\.lock$/],
    packageJson: ['npm', 'manifest', /\/package\.json$/],
    uv: ['pip', 'lock', /\/uv\.lock$/],
    poetry: ['pip', 'lock', /\/poetry\.lock$/],
    pdm: ['pip', 'lock', /\/pdm\.lock$/],
    requirements: [
        'pip',
        'lock',
        /\/(([\w.-]+[-_])?(requirements|constraints)([-_.][\w.-]+)?|requirements\/[\w.-]+)\.txt$/,
    ],
    pyproject: ['pip', 'manifest', /\/pyproject\.toml$/],
    goMod: ['go', 'lock', /\/go\.mod$/],
    goSum: ['go', 'checksums', /\/go\.sum$/],
    cargo: ['rust', 'lock', /\/Cargo\.lock$/],
    cargoToml: ['rust', 'manifest', /\/Cargo\.toml$/],
    bundler: ['rubygems', 'lock', /\/(Gemfile\.lock|gems\.locked)$/],
    gemfile: ['rubygems', 'manifest', /\/(Gemfile|gems\.rb|[\w-]+\.gemspec)$/],
    composer: ['composer', 'lock', /\/composer\.lock$/],
    composerJson: ['composer', 'manifest', /\/composer\.json$/],
    maven: ['maven', 'lock', /\/pom\.xml$/],
    gradleScript: ['maven', 'lock', /\/build\.gradle(\.kts)?$/],
    gradleCatalog: ['maven', 'lock', /\.versions\.toml$/],
    gradleLock: ['maven', 'lock', /\/gradle\.lockfile$/],
    nuget: ['nuget', 'lock', /\/packages\.lock\.json$/],
    msbuild: ['nuget', 'manifest', /(\.(cs|fs|vb)proj|\/Directory\.(Packages|Build)\.props|\/packages\.config)$/],
    unknown: [
        'other',
        'lock',
        /\/(bun\.lockb|(deno|Pipfile|Podfile|mix|pubspec|paket)\.lock|Package\.resolved|pylock\.([\w-]+\.)?toml)$/,
    ],
};
const ROWS = Object.entries(FORMATS);
/** An installed package's own manifest says nothing about what the repository installs. */
const INSTALLED = /\/(node_modules|vendor|site-packages)\//;
function formatOf(path) {
    const rooted = `/${path}`;
    const row = ROWS.find(([, [, , pattern]]) => pattern.test(rooted));
    return row && !INSTALLED.test(rooted)
        ? { name: row[0], registry: row[1][0], role: row[1][1] }
        : undefined;
}
const isDependencyFile = (path) => formatOf(path) !== undefined;
/** Lockfiles and migrations are often marked as generated, and are read all the same. */
const isExcludedBySetting = ({ excluded, generated }) => !!excluded && !generated;
const MALICIOUS_DEPENDENCY = 'malicious-dependency';


/***/ }),

/***/ 38417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportingBadInput)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);


/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
async function reportingBadInput(run) {
    try {
        return await run();
    }
    catch (error) {
        if (error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d)
            return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .errorReport */ .ZV)(error.problems);
        throw error;
    }
}


/***/ }),

/***/ 24051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withApprovals),
/* harmony export */   K: () => (/* binding */ withBlocking)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);

const withBlocking = (findings, settings) => findings.map((finding) => ({
    ...finding,
    blocking: (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOf */ .EG)(finding.check).blocks?.(finding, settings) ?? finding.blocking,
}));
/** On a pull request, a new finding under a rule of `require_approval` blocks until the head commit is approved. */
function withApprovals(findings, rules, { approverOf }) {
    return Promise.all(findings.map(async (finding) => {
        const needsOne = rules.includes(finding.rule) && finding.origin === 'new' && !finding.blocking;
        if (!needsOne || (await approverOf?.(finding.path)))
            return finding;
        const advice = `require_approval names ${finding.rule}, so someone with write access, other than the author, must approve the latest commit.`;
        return { ...finding, blocking: true, advice };
    }));
}


/***/ }),

/***/ 61238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ identified)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73631);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);




const ID_LENGTH = 12;
/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
async function identified(drafts, textOf, commit) {
    const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byPlace */ .hz)(a, b));
    const seen = new Map();
    const findings = [];
    let lines = async () => [];
    let openPath;
    for (const { anchor, ...draft } of sorted) {
        const { check, path, line, rule, message, project, source, severity } = draft;
        if (path !== openPath)
            lines = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)(async (one) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)((await textOf({ check: one, path })) ?? ''));
        openPath = path;
        const code = anchor === undefined && line ? (await lines(check))[line - 1]?.trim() : undefined;
        const wording = (path ? message.replaceAll(path, '') : message).replace(/\b\d+\b/g, '#');
        // A flaw waived in a test must not stay waived once it moves into code where it is graver.
        const identity = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(check, rule, project, anchor ?? [wording, code], source === 'builtin' && severity, (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnplaced */ .hd)(draft) && commit);
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        findings.push({ id: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(identity, earlier).slice(0, ID_LENGTH), ...draft });
    }
    return findings;
}


/***/ }),

/***/ 82803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ maskFor),
/* harmony export */   p: () => (/* binding */ redacted)
/* harmony export */ });
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


/** Masks the job's secrets, the credentials that the scanner found, and anything else shaped like one. */
function maskFor(found) {
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)(async (text) => text.trim() === ''
        ? text
        : (await Promise.all(/* import() */[__webpack_require__.e(1187), __webpack_require__.e(8097)]).then(__webpack_require__.bind(__webpack_require__, 7168))).maskSecrets(text, undefined, [...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretValues */ .VX)(), ...(await found)]));
}
/** Fields whose text comes from tools, files, the model or people. Ids, hashes and paths are left as they are. */
const PROSE = new Set([
    'message',
    'detail',
    'advice',
    'note',
    'test',
    'reason',
    'command',
    'flaky',
    'claim',
    'feedback',
    'reports',
    'errors',
]);
/** One value at a time: thousands of findings masked at once would hold far more memory than the report. */
async function masked(value, mask, isProse) {
    if (typeof value === 'string')
        return isProse ? mask(value) : value;
    if (typeof value !== 'object' || value === null)
        return value;
    const entries = [];
    for (const [key, inner] of Object.entries(value))
        if (inner !== undefined)
            entries.push([key, await masked(inner, mask, isProse || PROSE.has(key))]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
/** The report with no secret's value in it. A suggestion that holds one is dropped: masked, it would damage the code. */
async function redacted(report, mask) {
    const findings = await Promise.all(report.findings.map(async (finding) => {
        const text = finding.suggestion?.lines.join('\n');
        return text === undefined || (await mask(text)) === text ? finding : { ...finding, suggestion: undefined };
    }));
    return (await masked({ ...report, findings }, mask, false));
}


/***/ }),

/***/ 13771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ failuresToStore),
/* harmony export */   r: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);

/** The comment has little room, and a change with more failed tests than this is not merged by waiving them. */
const MAX_STORED_FAILURES = 100;
function waived(findings, settings, { waivers, memory }) {
    const configured = new Map(settings.waivers.map(({ id, reason }) => [id.toLowerCase(), { by: 'the config file', reason }]));
    const commented = new Map(waivers.map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]));
    return findings.map((finding) => {
        // A waived test that now fails in another way is a new finding, with an id of its own to waive.
        const agreed = commented.has(finding.id) && !configured.has(finding.id) ? memory.failures?.[finding.id] : undefined;
        const id = agreed && agreed !== finding.failure
            ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(finding.id, finding.failure).slice(0, finding.id.length)
            : finding.id;
        const waiver = commented.get(id) ?? configured.get(id);
        return waiver ? { ...finding, id, blocking: false, waiver } : { ...finding, id };
    });
}
/** How each test failed, for the next run. For a waived test it stays the failure that its waiver was given for. */
function failuresToStore(findings, { waivers, memory }) {
    const agreed = waivers
        .map(({ id }) => id.toLowerCase())
        .flatMap((id) => (memory.failures?.[id] ? [[id, memory.failures[id]]] : []));
    const current = findings.flatMap(({ id, failure }) => (failure ? [[id, failure]] : [])).slice(0, MAX_STORED_FAILURES);
    return agreed.length + current.length > 0 ? Object.fromEntries([...current, ...agreed]) : undefined;
}


/***/ }),

/***/ 19443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/checks/run.ts
var checks_run = __webpack_require__(21416);
// EXTERNAL MODULE: ./src/discover/planning.ts + 1 modules
var discover_planning = __webpack_require__(38510);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/runner/guard/journal.ts
var journal = __webpack_require__(72935);
;// CONCATENATED MODULE: ./src/runner/guard/tree-lock.ts









const POLL_MS = 100;
const REFRESH_MS = 1000;
/** A lock that has not been refreshed for this long was left by a killed run. */
const STALE_MS = 15_000;
/** In the git folder the journal survives a cleared cache. The second place serves a read-only or absent one. */
const journalFolders = ({ root, gitFolder }) => [
    ...(gitFolder ? [(0,external_node_path_.join)(gitFolder, 'vetgate', 'run')] : []),
    (0,external_node_path_.join)((0,system_cache/* defaultCacheFolder */.I5)(), 'runs', (0,hash/* digest */.b)(root).slice(0, 16), 'run'),
];
const hasJournal = (folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, journal/* JOURNAL_FILE */.R));
const isLocked = (place) => journalFolders(place).some(hasJournal);
/** Throws ELOCKED while another run has it, and another error when the place cannot be written. */
async function take(folder) {
    const { lockSync } = (await __webpack_require__.e(/* import() */ 3648).then(__webpack_require__.t.bind(__webpack_require__, 83648, 23))).default;
    const parent = (0,external_node_path_.dirname)(folder);
    (0,external_node_fs_.mkdirSync)(parent, { recursive: true });
    // The lock lies beside the parent, so that removing the parent cannot race with taking the lock.
    const unlock = lockSync(parent, { realpath: false, stale: STALE_MS, update: REFRESH_MS, onCompromised() { } });
    const forget = (0,watchdog/* removeIfKilled */.NJ)(`${parent}.lock`);
    return {
        folder,
        wasKilled: hasJournal(folder),
        release() {
            if (!hasJournal(folder))
                (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)(folder, { recursive: true }));
            (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmdirSync)(parent));
            forget();
            (0,system_files/* orNothing */.bR)(unlock);
        },
    };
}
/** Waits for any other run in this work tree. Undefined when no place can be written, or on an interrupt. */
async function lockTree(place, waitMs, signal) {
    const deadline = Date.now() + Math.max(waitMs, STALE_MS + 2 * REFRESH_MS);
    const folders = journalFolders(place).sort((a, b) => Number(hasJournal(b)) - Number(hasJournal(a)));
    while (folders[0] !== undefined && !signal.aborted) {
        try {
            return await take(folders[0]);
        }
        catch (error) {
            if (error.code !== 'ELOCKED')
                folders.shift();
            else if (Date.now() < deadline)
                await (0,promises_.setTimeout)(POLL_MS);
            else
                throw new input_error/* InputError */.d(`Another vetgate run is still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`);
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/types/finding.ts
var types_finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/host.ts
var types_host = __webpack_require__(72863);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/checks/reviews/built-in.ts + 1 modules
var built_in = __webpack_require__(364);
// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/checks/claims.ts







const MAX_REPORT_BYTES = 16 * 1024 * 1024;
/** Most descriptions claim nothing, and then no parser is loaded. */
const MAY_CLAIM = /agent\s+complete|test|lint|build|compile|behavio|functional|dependenc|skipped/i;
/** The absolute paths that names and globs stand for. A glob may match nothing; a plain name must exist. */
async function namedFiles(patterns, cwd) {
    const { glob, isDynamicPattern } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const named = patterns.filter((name) => (0,system_files/* targetOf */.$r)((0,external_node_path_.resolve)(cwd, name))?.isFile());
    const globs = patterns.filter((name) => !named.includes(name));
    const absent = globs.filter((name) => !isDynamicPattern(name));
    if (absent.length > 0)
        throw new input_error/* InputError */.d(absent.map((name) => `agent_reports: ${name} is not an existing file.`));
    const matches = await glob(globs, { cwd, absolute: true, dot: true, ignore: ['**/node_modules/**', '**/.git/**'] });
    return [...new Set([...named, ...matches.sort()].map((name) => (0,external_node_path_.resolve)(cwd, name)))];
}
async function claimTexts({ settings, change, host }) {
    if (!(0,types_settings/* wants */.YN)(settings, 'claims') || !(0,types_settings/* isFirstShard */.TC)(settings))
        return [];
    const prose = Object.entries({
        "the pull request's body": settings.agent_reports ? undefined : host.pull?.body,
        "the agent's last message": host.lastMessage,
    });
    const texts = prose.flatMap(([source, text]) => text && MAY_CLAIM.test(text) ? { source, text, required: false } : []);
    if (!settings.agent_reports)
        return texts;
    const reports = (await namedFiles(settings.agent_reports, (0,external_node_path_.join)(change.root, change.folder))).map((file) => {
        const text = (0,external_node_fs_.statSync)(file).size > MAX_REPORT_BYTES ? undefined : (0,system_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(file));
        if (text === undefined)
            throw new input_error/* InputError */.d(`agent_reports: ${file} is not a text file of at most 16 MB.`);
        return { source: (0,listed_files/* pathFromRoot */._f)(change.root, file) ?? file, text, required: true };
    });
    return [...texts, ...reports];
}
/** Reads the claims before any tool can rewrite them. The function that it returns judges them by the run's report. */
async function readClaims(run) {
    const texts = await claimTexts(run);
    return async (report) => {
        if (texts.length === 0)
            return {};
        const { verifyClaims } = await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(9328)]).then(__webpack_require__.bind(__webpack_require__, 99328));
        const verified = await verifyClaims({ texts, change: run.change, report });
        return verified ? { checks: { claims: verified.check }, findings: verified.findings } : {};
    };
}

// EXTERNAL MODULE: ./src/impact/files.ts
var files = __webpack_require__(76705);
;// CONCATENATED MODULE: ./src/checks/impact.ts


/** It runs when the code review does, and needs a base to compare with. */
async function runImpact({ change, settings }) {
    if (!(0,types_settings/* wants */.YN)(settings, 'code_review') || !(0,types_settings/* isFirstShard */.TC)(settings) || !change.base || change.whole)
        return {};
    if (!change.files.some(({ path, oldPath = path }) => (0,files/* mayHaveImpact */.Ig)(path) || (0,files/* mayHaveImpact */.Ig)(oldPath)))
        return {};
    const { findings, updates } = await (await __webpack_require__.e(/* import() */ 7822).then(__webpack_require__.bind(__webpack_require__, 47822))).checkImpact(change);
    return findings.length + updates > 0 ? { checks: { impact: { status: 'pass', updates } }, findings } : {};
}

// EXTERNAL MODULE: ./src/research/stories-in-change.ts
var stories_in_change = __webpack_require__(79111);
;// CONCATENATED MODULE: ./src/checks/research.ts



/** A change that touches no story's research loads nothing of the judge. */
async function runResearch(run) {
    const { change, settings, claude, cache, host } = run;
    const stories = await (0,stories_in_change/* touchedStories */.E)(change, settings);
    const pull = host.pull && `PR-${host.pull.number}`;
    const story = settings.story ?? (stories.length === 1 ? stories[0]?.id : undefined) ?? pull ?? change.branch;
    if (!(0,types_settings/* wants */.YN)(settings, 'research') || !(0,types_settings/* isFirstShard */.TC)(settings) || !stories.some((one) => one.researchChanged))
        return { story };
    const started = performance.now();
    host.progress?.({ type: 'started', check: 'research' });
    const [{ gateResearch }, { memory, unblocks }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(1187), __webpack_require__.e(5486), __webpack_require__.e(9159)]).then(__webpack_require__.bind(__webpack_require__, 49159)),
        run.pullRequest,
    ]);
    // A critical finding does not end the judge: that would use up one of the story's attempts.
    const judged = await gateResearch({
        change,
        settings,
        claude,
        cache,
        memory: memory.research,
        unblocks,
        signal: host.signal,
    });
    const status = judged?.check.status ?? 'skipped';
    host.progress?.({ type: 'finished', check: 'research', status, ms: (0,checks_run/* elapsedSince */.l)(started) });
    if (!judged)
        return { story };
    return { checks: { research: judged.check }, findings: judged.findings, story, stored: { research: judged.memory } };
}

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/skipped.ts
var skipped = __webpack_require__(46377);
// EXTERNAL MODULE: ./src/dependencies/files.ts
var dependencies_files = __webpack_require__(53542);
;// CONCATENATED MODULE: ./src/checks/dependencies.ts

/** On the command line. The advisories need no token, but one raises the limit on requests. */
async function sourceFromEnvironment(signal) {
    const [{ advisorySource }, { connect }] = await Promise.all([
        __webpack_require__.e(/* import() */ 9424).then(__webpack_require__.bind(__webpack_require__, 69424)),
        __webpack_require__.e(/* import() */ 7030).then(__webpack_require__.bind(__webpack_require__, 67030)),
    ]);
    const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
    const apiUrl = GITHUB_API_URL || 'https://api.github.com';
    return advisorySource(connect({ apiUrl, graphqlUrl: '', repository: '', token: GITHUB_TOKEN || GH_TOKEN || '' }), signal);
}
async function review({ change, settings, host }) {
    if (!change.files.some(({ path }) => (0,dependencies_files/* isDependencyFile */.Wb)(path)))
        return { findings: [], unchecked: [] };
    const source = settings.advisories ? (host.advisories ?? (await sourceFromEnvironment(host.signal))) : undefined;
    return (await __webpack_require__.e(/* import() */ 4274).then(__webpack_require__.bind(__webpack_require__, 94274))).reviewDependencies(change, source);
}
const reviews = new WeakMap();
/** Made once for a run, since both the security review and `install` wait for it. */
function dependencyReview(run) {
    const made = reviews.get(run.change) ?? review(run);
    reviews.set(run.change, made);
    return made;
}
/** Why nothing may be installed: the change brings in known malware that nobody has waived, or that cannot be told. */
async function whyNotInstall(run) {
    if (!run.settings.advisories)
        return undefined;
    const { findings, incomplete } = await dependencyReview(run);
    const malware = await run.finalize(findings.filter(({ rule }) => rule === dependencies_files/* MALICIOUS_DEPENDENCY */.LE));
    const why = malware.find(({ waiver }) => !waiver)?.message ?? (run.settings.on_review_error === 'fail' && incomplete);
    return why ? `Nothing was installed: ${why}` : undefined;
}

;// CONCATENATED MODULE: ./src/checks/reviews/review.ts



function leftIncomplete(review, reason, blocking) {
    const { check, result, findings } = review;
    const finding = {
        check,
        rule: types_finding/* INCOMPLETE */.j5,
        severity: 'high',
        message: `${(0,table/* checkOf */.EG)(check).title} incomplete: ${reason}`,
        advice: 'Run the job again. It goes on from what is left.',
        blocking,
        origin: 'new',
        source: 'vetgate',
        anchor: '',
    };
    return {
        ...review,
        result: { ...result, incomplete: true, reason: result.incomplete ? `${result.reason} ${reason}` : reason },
        findings: check === 'security_review' ? [...findings, finding] : findings,
    };
}
const crashed = (review, error) => leftIncomplete(review, `A reviewer crashed: ${(0,input_error/* messageOf */.b)(error)}`, true);

// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
;// CONCATENATED MODULE: ./src/checks/reviews/with-claude.ts
// Adds Claude's part to a review that the built-in reviewers began.




function withAnswer(own, claude, { stop, settings }) {
    const read = claude.files.filter(({ status }) => status === 'reviewed' || status === 'reused');
    const result = {
        ...own.result,
        files: claude.files,
        ...((read.length > 0 || claude.findings.length > 0) && { reviewers: ['builtin', 'claude'] }),
        ...(claude.dropped > 0 && { dropped_count: claude.dropped }),
        cached: claude.incomplete || read.some(({ status }) => status === 'reviewed') ? undefined : own.result.cached,
    };
    const scanned = own.findings.filter((finding) => !claude.absorbed?.includes(finding));
    const review = { ...own, result, findings: [...scanned, ...claude.findings], memory: claude.memory };
    if (!claude.incomplete)
        return review;
    if (!stop.signal.aborted)
        return leftIncomplete(review, claude.incomplete, settings.on_review_error === 'fail');
    return { ...review, result: { ...result, status: 'skipped', stopped: true, reason: String(stop.signal.reason) } };
}
/** Running again without a key must not clear what Claude has found on this pull request. */
async function withEarlierBlockers(own, { change, settings, pullRequest }) {
    const stored = (await pullRequest).memory.reviews?.filter(({ check }) => check === own.check) ?? [];
    if (own.check !== 'security_review' || stored.length === 0)
        return own;
    const [{ earlierBlockers }, { toRawFinding }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(1187), __webpack_require__.e(454), __webpack_require__.e(4070), __webpack_require__.e(3003)]).then(__webpack_require__.bind(__webpack_require__, 24070)),
        Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(454), __webpack_require__.e(7362)]).then(__webpack_require__.bind(__webpack_require__, 27362)),
    ]);
    const blockers = await earlierBlockers(change, settings, stored);
    return { ...own, findings: [...own.findings, ...blockers.map((blocker) => toRawFinding(own.check, blocker))] };
}
/** What the gate has measured that bears on a review. A failure here is reported by the check that has it. */
async function factsFor(run) {
    const notes = await run.builtIn.code_review.then(({ findings }) => findings, () => []);
    const impact = await runImpact(run).catch(() => ({}));
    return [...(impact.findings ?? []), ...notes.filter(({ severity }) => severity !== 'low')];
}
/** A defect that both reviews report is the security review's. */
async function withoutRepeats(code, security) {
    if (!code.findings.some(({ source }) => source === 'claude'))
        return code.findings;
    const { notRepeatedIn } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(454)]).then(__webpack_require__.bind(__webpack_require__, 40454));
    return notRepeatedIn(code.findings, security.findings);
}
async function withClaude(own, run) {
    const { check } = own;
    const { claude, change, settings, cache, host, range, stop } = run;
    if (!claude || (0,built_in/* whyNoClaude */.YB)(check, run))
        return withEarlierBlockers(own, run);
    const scan = run.builtIn.security_review;
    const commit = range?.policy;
    const policy = commit ? (0,snapshot/* commitSnapshot */.Ge)(change.root, commit) : change.head;
    try {
        const [{ reviewWithClaude }, { memory }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(1187), __webpack_require__.e(2223), __webpack_require__.e(454), __webpack_require__.e(4070), __webpack_require__.e(3967)]).then(__webpack_require__.bind(__webpack_require__, 13967)),
            run.pullRequest,
        ]);
        const input = { claude, check, change, settings, scan, policy, cache, pull: host.pull, memory: memory.reviews };
        return withAnswer(own, await reviewWithClaude({ ...input, facts: factsFor(run), signal: stop.signal }), run);
    }
    catch (error) {
        return crashed(own, error);
    }
}

;// CONCATENATED MODULE: ./src/checks/reviews/run-reviews.ts










async function builtIn(check, run) {
    const skip = (0,built_in/* whyNoReview */.oo)(check, run);
    if (skip)
        return { check, result: (0,skipped/* skippedReview */.$u)(skip), findings: [] };
    run.host.progress?.({ type: 'started', check });
    const result = {
        status: 'pass',
        severity: 'none',
        reviewers: ['builtin'],
        files: [],
        execution_time_ms: 0,
    };
    try {
        const found = await run.builtIn[check];
        return { check, result: { ...result, cached: found.cached, ...(0,built_in/* scanFacts */.T)(found) }, findings: found.findings };
    }
    catch (error) {
        return crashed({ check, result, findings: [] }, error);
    }
}
async function withDependencies(own, run) {
    if ((0,built_in/* whyNoReview */.oo)(own.check, run))
        return own;
    const { findings, unchecked, incomplete } = await dependencyReview(run);
    const review = { ...own, unchecked, findings: [...own.findings, ...findings] };
    return incomplete ? leftIncomplete(review, incomplete, run.settings.on_review_error === 'fail') : review;
}
async function stopOnCritical(run, { findings }) {
    if (!run.settings.stop_on_critical || !findings.some(({ severity }) => severity === 'critical'))
        return;
    if ((await run.finalize(findings)).some((finding) => (0,types_finding/* isCritical */.Ko)(finding) && !finding.unverified))
        run.stop.abort('Stopped by a critical security finding (stop_on_critical).');
}
/** Both reviews, side by side. They read the Change, never the work tree, so they need not wait for any tool. */
async function runReviews(run) {
    const started = performance.now();
    async function complete(own) {
        const { check } = own;
        if ((0,built_in/* whyNoReview */.oo)(check, run))
            return own;
        const review = await withClaude(own, run);
        if (review !== own)
            await stopOnCritical(run, review);
        const result = { ...review.result, execution_time_ms: (0,checks_run/* elapsedSince */.l)(started) };
        if (run.host.progress) {
            const { status } = (0,table/* checkOf */.EG)(check).settle?.(result, await run.finalize(review.findings)) ?? result;
            run.host.progress({ type: 'finished', check, status, ms: result.execution_time_ms });
        }
        return { ...review, result };
    }
    const [scanned, read] = await Promise.all([
        builtIn('security_review', run).then((own) => withDependencies(own, run)),
        builtIn('code_review', run),
    ]);
    await stopOnCritical(run, scanned);
    // Security asks first, so that it is served first near the cost ceiling.
    const [security, code] = await Promise.all([complete(scanned), complete(read)]);
    const absences = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => ((0,built_in/* whyNoReview */.oo)(check, run) ? [] : ((0,built_in/* whyNoClaude */.YB)(check, run) ?? [])));
    const gap = (0,built_in/* whyNoReview */.oo)('security_review', run) ? undefined : await run.change.historyGap();
    const scan = (0,built_in/* whyNoReview */.oo)('security_review', run)
        ? undefined
        : await run.builtIn.security_review.catch(() => undefined);
    return {
        checks: { code_review: code.result, security_review: security.result },
        findings: [...(await withoutRepeats(code, security)), ...security.findings],
        notes: [
            ...absences.map((why) => `Claude did not review this change: ${why}. The built-in reviewers ran alone.`),
            ...(gap ? [`${gap}, so not all of its commits were searched for credentials.`] : []),
            ...(0,name_list/* noteOn */.k)(scan?.callersLeftOut ?? [], (names) => `The scanner reached its limit on callers, so it did not follow input that reaches the change through ${names}.`),
        ],
        unchecked: security.unchecked,
        stored: (security.memory ?? code.memory) && { reviews: [...(security.memory ?? []), ...(code.memory ?? [])] },
    };
}

// EXTERNAL MODULE: ./src/discover/choose.ts + 4 modules
var choose = __webpack_require__(27118);
// EXTERNAL MODULE: ./src/tools/table.ts
var tools_table = __webpack_require__(40019);
// EXTERNAL MODULE: ./src/types/combine-results.ts
var combine_results = __webpack_require__(59983);
// EXTERNAL MODULE: ./src/change/walk.ts
var walk = __webpack_require__(24767);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/runner/copies/dependencies.ts
var dependencies = __webpack_require__(74893);
// EXTERNAL MODULE: ./src/runner/task-result.ts
var task_result = __webpack_require__(49295);
// EXTERNAL MODULE: ./src/system/file-stamps.ts
var file_stamps = __webpack_require__(75644);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/runner/context.ts
var runner_context = __webpack_require__(21953);
// EXTERNAL MODULE: ./src/runner/copies/ignored-files.ts
var ignored_files = __webpack_require__(60970);
;// CONCATENATED MODULE: ./src/runner/cache/ignored-inputs.ts
// Tools also read what git ignores: generated code, local settings, a sibling's build, and what is installed.











/** Package managers rewrite these at each install. Prisma generates into the last. */
const INSTALL_RECORDS = [
    '.package-lock.json',
    '.modules.yaml',
    '.yarn-state.yml',
    '.yarn-integrity',
    'composer/installed.json',
    '.prisma/client/index.d.ts',
];
const MAX_FILES = 20_000;
/** A generator writes the same bytes with a new time, so small files count by their content. */
const HASHED_BYTES = 1024 * 1024;
function filesBelow(root, path) {
    const [files, folders] = (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path))?.isDirectory() ? [[], [path]] : [[path], []];
    for (const folder of folders)
        for (const entry of (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) ?? []) {
            if (files.length > MAX_FILES)
                return files;
            const inner = `${folder}/${entry.name}`;
            if (!entry.isDirectory())
                files.push(inner);
            else if ((0,ignored_files/* mayBeInput */.d8)(root, inner))
                folders.push(inner);
        }
    return files.sort();
}
/** Finds a digest of the ignored files that a task may read. Undefined when they are too many to tell. */
function ignoredDigests(context) {
    const { change, plan, repository, toolOf } = context;
    const { root } = change;
    const built = new Set(plan.tasks.flatMap(({ check, projects }) => (check === 'build' ? projects.map(({ path }) => path) : [])));
    // What this run builds follows from files that are in the key already.
    const isBuiltNow = (path) => (0,ignored_files/* isOutput */.Mz)(path) && built.has(repository.graph.nearest((0,types_paths/* folderOf */.yS)(path))[0]?.path ?? '');
    const hashOf = (0,once/* memoize */.B)((key) => {
        const file = key.slice(key.indexOf('\0') + 1);
        return ((0,system_files/* statOf */._N)(file)?.size ?? 0) > HASHED_BYTES ? key : (0,hash/* digest */.b)((0,system_files/* orNothing */.bR)(() => (0,snapshot/* readRegularFile */.XF)(file)));
    });
    const fingerprint = (path) => `${path} ${hashOf(`${(0,file_stamps/* stampOf */.Zs)((0,external_node_path_.join)(root, path))}\0${(0,external_node_path_.join)(root, path)}`)}`;
    return async (task, reads) => {
        // A formatter reads its config and the file in hand.
        const readsFolders = task.kind !== 'formatter' || (0,runner_context/* isUnknownCommand */.Sb)(task, toolOf(task));
        const files = (await context.ignored()).filter(reads).flatMap((path) => {
            if ((0,dependencies/* isDependencyFolder */.Kk)(root, path))
                return INSTALL_RECORDS.map((name) => `${path}/${name}`);
            if (!(0,ignored_files/* mayBeInput */.d8)(root, path) || isBuiltNow(path))
                return [];
            return readsFolders || (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path))?.isFile() ? filesBelow(root, path) : [];
        });
        return files.length > MAX_FILES
            ? undefined
            : (0,hash/* digest */.b)(files.filter((path) => (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path))).map(fingerprint));
    };
}

// EXTERNAL MODULE: ./src/discover/affected.ts
var affected = __webpack_require__(25455);
// EXTERNAL MODULE: ./src/projects/graph.ts
var projects_graph = __webpack_require__(83414);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var system_process = __webpack_require__(68755);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/version.ts
var version = __webpack_require__(92025);
// EXTERNAL MODULE: ./src/runner/task-environment.ts
var task_environment = __webpack_require__(31209);
;// CONCATENATED MODULE: ./src/runner/cache/key.ts
















/** Of a stored TaskResult. */
const FORMAT = 3;
/** Variables that toolchains read their options from. */
const TOOL_VARIABLES = /^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/;
/** What belongs to no project. */
const OUTSIDE = '';
/** Finds a digest of every file that a task can be expected to read. */
function inputDigests({ change, repository }) {
    const { graph } = repository;
    const { entries } = change.checkout;
    const homeOf = (path) => graph.nearest((0,types_paths/* folderOf */.yS)(path))[0]?.path ?? OUTSIDE;
    const byFolder = (0,once/* once */.O)(() => (0,lists/* groupBy */.$z)([...entries.keys()].sort(), homeOf));
    const digestOf = (paths) => (0,hash/* digest */.b)(paths.map((path) => `${path} ${(0,snapshot/* fingerprintOf */.ax)(change.root, path, entries.get(path) ?? { kind: 'file' })}`));
    const folderDigest = (0,once/* memoize */.B)((folder) => digestOf(byFolder().get(folder) ?? []));
    return async (task) => {
        const projects = (0,projects_graph/* withDependencies */.O)(graph, (0,runner_context/* projectsOf */.UW)(repository, task));
        const isOwnFolder = !(0,check_names/* isFileCheck */.J6)(task.check) || projects.length === 0;
        const reach = task.configKey
            ? ['.']
            : [...projects.flatMap(({ path, reads = [] }) => [path, ...reads]), ...(isOwnFolder ? [task.folder] : [])];
        const isRead = (folder) => folder === OUTSIDE || reach.some((path) => (0,types_paths/* isInside */.FK)(path, folder) || (0,types_paths/* isInside */.FK)(folder, path));
        const mappedTo = await (0,affected/* inputMapper */.o4)(projects);
        const inputs = projects.some(({ overrides }) => overrides.inputs)
            ? [...entries.keys()].filter((path) => mappedTo(path).length > 0)
            : [];
        return {
            key: (0,hash/* digest */.b)([...byFolder().keys()].filter(isRead).map(folderDigest), digestOf(inputs.sort())),
            reads: (path) => isRead(homeOf(path)) || mappedTo(path).length > 0,
        };
    };
}
/** A shell line has no version, so the programs that it names stand in for one. The repository's own are in the key. */
function programsNamedIn(line, { root, checkout }, folder) {
    const fileOf = (word) => {
        if (!word.includes('/'))
            return (0,programs/* programOnPath */.B)(word);
        const path = (0,external_node_path_.resolve)(root, folder, word);
        return checkout.entries.has((0,listed_files/* pathFromRoot */._f)(root, path) ?? '') ? undefined : (0,programs/* programIn */.W)([(0,external_node_path_.dirname)(path)], (0,external_node_path_.basename)(path));
    };
    const stats = (line.match(/[\w./+@-]+/g) ?? []).flatMap((word) => (0,system_files/* targetOf */.$r)(fileOf(word) ?? '') ?? []);
    return stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join();
}
function versionFinder(context) {
    const { change, settings, signal } = context;
    const ask = (0,once/* memoize */.B)(async (question) => {
        const [folder, command, env] = JSON.parse(question);
        const timeoutMs = settings.timeout_seconds * 1000;
        const { code, stdout, stderr } = await (0,system_process/* run */.e)(command, { cwd: (0,external_node_path_.join)(change.root, folder), env, timeoutMs, signal });
        return code === 0 ? stdout.trim() || stderr.trim() : undefined;
    });
    return async (task) => {
        const { line, folder, program } = task;
        if (line)
            return programsNamedIn(line, change, folder);
        const environment = (0,task_environment/* environmentOf */.p)(context.repository, task);
        const command = [...((0,task_environment/* programOf */.o)(task, environment) ?? []), ...(context.toolOf(task).versionArgs ?? ['--version'])];
        return (environment.version?.(program[0] ?? '') ??
            ask(JSON.stringify([folder, command, { ...environment.env, ...task.env }])));
    };
}
/** Finds a digest of everything but the tool's version that can change a task's result. */
function keyFinder(context) {
    const { change, settings } = context;
    const inputsOf = inputDigests(context);
    return async (task) => {
        // These depend on the plan's other tasks, or on the machine.
        const { id, after, ownInstall, ...work } = task;
        const described = JSON.stringify(work).replaceAll(change.root, '');
        const variables = Object.entries(process.env).filter(([name]) => TOOL_VARIABLES.test(name) || described.includes(`$${name}`) || described.includes(`\${${name}`));
        const { fix, baseline, exclude, proof, test_scope, coverage, min_coverage } = settings;
        const covers = coverage || min_coverage !== undefined;
        // A plain build or a whole test run gives the same result against any base.
        const usesChange = task.check === 'tests'
            ? test_scope === 'affected'
            : (0,check_names/* isFileCheck */.J6)(task.check) || task.kind !== 'build' || task.scope !== 'project';
        const { key, reads } = await inputsOf(task);
        const changed = change.files.flatMap(({ path, oldPath }) => (reads(path) ? [path, oldPath] : []));
        const judgement = [fix, baseline, exclude, proof, test_scope, covers, usesChange && [change.baseCommit, changed]];
        const platform = [FORMAT, version/* VERSION */.x, process.version, process.platform, process.arch];
        return { key: (0,hash/* digest */.b)(platform, described, variables.sort(), judgement, key), reads };
    };
}

;// CONCATENATED MODULE: ./src/runner/cache/result-cache.ts











function isKeepable(task, result) {
    const { outcome, retries, findings, fixed } = result;
    if ((outcome.type !== 'ran' && outcome.type !== 'skipped') || retries + fixed.length > 0 || findings.some(types_finding/* isUnplaced */.hd))
        return false;
    return (0,check_names/* isFileCheck */.J6)(task.check) || (!(0,task_result/* hasFailed */.WN)(result) && !findings.some(({ test }) => test));
}
const quotedIn = ({ findings, rewrites }) => [...findings.flatMap(({ message, detail }) => [message, detail]), ...rewrites.map(({ before }) => before)].join('\n');
/** `holdsSecret` keeps a result that quotes a credential off the disk. */
function resultCache(context, cache, holdsSecret) {
    const { change, settings, plan } = context;
    const [keyOf, versionOf, ignoredOf] = [keyFinder(context), versionFinder(context), ignoredDigests(context)];
    const awaited = new Set(plan.tasks.flatMap(({ after }) => after));
    const computed = [];
    let treeWasFixed = false;
    async function cached(task, compute) {
        const { key, reads } = await keyOf(task);
        const [version, before, kept] = [versionOf(task), await ignoredOf(task, reads), cache.get(key)];
        const lastBuilt = (0,hash/* digest */.b)('last built', change.root, task.check, task.folder, task.name, task.args, task.line);
        // A remembered build is of use only while what it made is still there, and no other build has replaced it.
        const isInPlace = ({ outputs }) => outputs.length === 0 || (cache.get(lastBuilt) === key && outputs.every((path) => (0,system_files/* statOf */._N)((0,external_node_path_.join)(change.root, path))));
        if (kept && kept.ignored === before && isInPlace(kept) && kept.version === (await version))
            return kept.result.outcome.type === 'ran' ? { ...kept.result, outcome: { type: 'cached' } } : kept.result;
        const makesOutputs = task.check === 'build' || awaited.has(task.id);
        if (makesOutputs)
            cache.set(lastBuilt, key);
        const result = await compute();
        const [known, ignored] = [await version, await ignoredOf(task, reads)];
        if (known === undefined || ignored === undefined || (ignored !== before && !makesOutputs))
            return result;
        if (!isKeepable(task, result) || (result.findings.length > 0 && (await holdsSecret(quotedIn(result)))))
            return result;
        const outputs = (makesOutputs ? await context.ignored() : []).filter((path) => (0,types_paths/* isInside */.FK)(path, task.folder) && !(0,walk/* isInstalled */.j)(path) && !(0,dependencies/* isDependencyFolder */.Kk)(change.root, path));
        computed.push({ key, reads, entry: { result, version: known, ignored, outputs } });
        return result;
    }
    return {
        async through(task, compute) {
            const isCached = settings.cache === 'all' || (settings.cache === 'checks' && (0,check_names/* isFileCheck */.J6)(task.check));
            const result = await (isCached && !treeWasFixed ? cached(task, compute) : compute());
            treeWasFixed ||= result.fixed.length > 0;
            return result;
        },
        async save() {
            const touched = computed.length > 0 ? await context.guard.touched() : [];
            for (const { key, entry, reads } of computed)
                if (!touched.some(reads))
                    cache.set(key, entry);
        },
    };
}

;// CONCATENATED MODULE: ./src/runner/check-results.ts






const toolChecks = (resultFor) => ({
    formatter: (0,combine_results/* combinedTool */.wz)(resultFor('formatter')),
    linter: (0,combine_results/* combinedTool */.wz)(resultFor('linter')),
    build: (0,combine_results/* combinedTool */.wz)(resultFor('build')),
    tests: (0,combine_results/* combinedTests */.F7)(resultFor('tests')),
});
function asCheckResult(result, signal, execution_time_ms = 0) {
    const { outcome, tests } = result;
    if (outcome.type === 'stopped')
        return { ...(0,skipped/* skippedTests */.SE)(String(signal.reason)), stopped: true };
    return {
        // A skip stays one under a finding, so that waiving the finding does not make it a pass.
        status: outcome.type === 'skipped' || outcome.type === 'unavailable' ? 'skipped' : (0,task_result/* hasFailed */.WN)(result) ? 'fail' : 'pass',
        reason: 'reason' in outcome ? outcome.reason : undefined,
        incomplete: outcome.type === 'incomplete' || outcome.type === 'not-installed' || undefined,
        cached: outcome.type === 'cached' || undefined,
        command: result.command,
        retry_count: result.retries,
        execution_time_ms,
        failing_count: Math.max(tests?.failed ?? 0, new Set(result.findings.flatMap(({ test }) => test ?? [])).size),
        flaky: result.flaky,
        scope: result.scope,
        passing_count: tests?.passed,
        skipped_count: tests?.skipped,
        coverage: tests?.coverage,
    };
}
/** A result for each task of the check, or else for each reason why it has none. */
function partsOf({ plan, signal }, results, check, ms = 0) {
    const ran = [...results].flatMap(([task, result]) => (task.check === check ? asCheckResult(result, signal, ms) : []));
    if (ran.length > 0)
        return ran;
    const reasons = plan.projects.flatMap(({ checks }) => ('skip' in checks[check] ? checks[check].skip : []));
    const general = plan.skipped[check] ?? (reasons.length === 0 ? 'No project is affected.' : undefined);
    return (general ? [general] : reasons).map(skipped/* skippedTests */.SE);
}
function projectResults({ plan, signal }, results) {
    const byId = new Map([...results].map(([{ id }, result]) => [id, asCheckResult(result, signal)]));
    return plan.projects.map(({ path, language = 'unknown', checks }) => {
        const statusOf = (work) => (0,combine_results/* combinedOutcome */.cm)('skip' in work ? [] : work.tasks.flatMap((id) => byId.get(id) ?? [])).status;
        return { path, language, checks: Object.fromEntries(check_names/* TOOL_CHECKS */.Lz.map((check) => [check, statusOf(checks[check])])) };
    });
}
/** Each once: a compiler builds what a project needs too, so every dependent repeats the errors of a broken one. */
function allFindings(graph, results) {
    const ownerOf = (task, { path }) => ((path && graph.nearest((0,types_paths/* folderOf */.yS)(path))[0]) || task.projects[0])?.path ?? task.folder;
    return (0,lists/* distinct */.dM)([...results].flatMap(([task, { findings }]) => findings.map((one) => ({ ...one, project: ownerOf(task, one) }))));
}
const fixedFiles = (results) => ['formatter', 'linter'].flatMap((check) => {
    // The report names two kinds of fixer, and a generator counts as a linter.
    const own = [...results].filter(([task]) => (task.check === 'formatter') === (check === 'formatter'));
    return [...new Set(own.flatMap(([, { fixed }]) => fixed))].sort().map((path) => ({ path, check }));
});
const notCovered = (results) => [...results].flatMap(([{ ifUnavailable }, { outcome }]) => ifUnavailable && outcome.type === 'unavailable' ? { ...ifUnavailable, reason: outcome.reason } : []);

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/runner/work-files.ts
var work_files = __webpack_require__(59643);
// EXTERNAL MODULE: ./src/runner/copies/clone.ts
var copies_clone = __webpack_require__(41391);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
;// CONCATENATED MODULE: ./src/runner/copies/repository.ts
// Tools find the root by its `.git` folder, list files through its index, and read versions from its history.






/** The folder of this work tree's own state, and the one that all work trees of the repository share. */
async function gitFolders(root) {
    const plain = (0,external_node_path_.join)(root, '.git');
    if ((0,system_files/* isFolder */.lQ)(plain) && !process.env.GIT_DIR)
        return { own: plain, shared: plain };
    const [own = '', shared = ''] = (await (0,git/* git */.$Y)(root, ['rev-parse', '--git-dir', '--git-common-dir'])).split('\n');
    return { own: (0,external_node_path_.resolve)(root, own), shared: (0,external_node_path_.resolve)(root, shared) };
}
/** Makes the copy a repository at that commit. It borrows the objects, and has no remote, hook or credential. */
async function makeRepository(root, copy, commit) {
    const { own, shared } = await gitFolders(root);
    const write = (path, text) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(copy, '.git', path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(copy, '.git', path), `${text}\n`);
    };
    write('HEAD', commit ?? 'ref: refs/heads/main');
    write('objects/info/alternates', (0,external_node_path_.join)(shared, 'objects'));
    if (commit?.length === 64)
        write('config', '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256');
    await (0,copies_clone/* cloneFolder */.QM)((0,external_node_path_.join)(shared, 'refs'), (0,external_node_path_.join)(copy, '.git', 'refs'), []);
    for (const name of ['packed-refs', 'shallow', 'info/exclude'])
        if ((0,system_files/* statOf */._N)((0,external_node_path_.join)(shared, name)))
            (0,system_files/* copyFile */.m3)((0,external_node_path_.join)(shared, name), (0,external_node_path_.join)(copy, '.git', name));
    for (const name of (0,external_node_fs_.readdirSync)(own).filter((one) => /^(index$|sharedindex\.)/.test(one)))
        (0,system_files/* orNothing */.bR)(() => (0,system_files/* copyFile */.m3)((0,external_node_path_.join)(own, name), (0,external_node_path_.join)(copy, '.git', name)));
}
const indexOf = (copy) => ({ GIT_INDEX_FILE: (0,external_node_path_.join)(copy, '.git', 'index') });
async function readCommit(root, copy, commit) {
    await (0,git/* git */.$Y)(root, ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', 'read-tree', commit], {
        env: indexOf(copy),
    });
}
/** Writes these files of the copy's index, with the line ends that were committed. */
async function checkOut(root, copy, paths) {
    const config = ['-c', 'core.sparseCheckout=false', '-c', 'core.autocrlf=false'];
    const args = [...config, 'checkout-index', '--force', `--prefix=${copy}/`, '-z', '--stdin'];
    const options = {
        env: { ...indexOf(copy), GIT_LFS_SKIP_SMUDGE: '1' },
        input: paths.map((path) => `${path}\0`).join(''),
    };
    await (0,git/* git */.$Y)(root, args, options).catch((error) => {
        // Git goes on past a file that the clone lacks, and the rest is still worth having.
        if (!/unable to read sha1 file|is not in the cache/.test((0,input_error/* messageOf */.b)(error)))
            throw error;
    });
}
const listIndex = (root, copy) => (0,git/* git */.$Y)(root, ['ls-files', '--stage', '-v', '-z'], { env: indexOf(copy) });

;// CONCATENATED MODULE: ./src/runner/copies/copy.ts












const FILES_PER_TURN = 500;
/** `keepsTime` lets `make` see what the work tree's sees. A later version must be newer than what was built from it. */
function copyFromTree(root, copy, path, keepsTime) {
    const [from, to] = [(0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copy, path)];
    const stat = (0,system_files/* statOf */._N)(from);
    if (stat?.isSymbolicLink()) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(to), { recursive: true });
        (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.symlinkSync)((0,copies_clone/* moved */.aW)((0,external_node_fs_.readlinkSync)(from), [[root, copy]]), to));
    }
    if (!stat?.isFile())
        return;
    (0,system_files/* copyFile */.m3)(from, to);
    if (!(stat.mode & 0o200))
        (0,external_node_fs_.chmodSync)(to, stat.mode | 0o200);
    if (keepsTime)
        (0,external_node_fs_.utimesSync)(to, stat.atime, stat.mtime);
}
/** A project may have forgotten to ignore its dependencies, or be without git. */
function dependencyFolders({ root, checkout }, ignored, files) {
    const folders = new Set([...checkout.entries.keys()].filter((path) => /\.(json|toml|txt)$/.test(path)).map(types_paths/* folderOf */.yS));
    const usual = [...folders].flatMap((folder) => dependencies/* DEPENDENCY_FOLDERS */.wI.map((name) => (0,types_paths/* within */.ux)(folder, name)));
    const found = [...new Set([...ignored, ...usual])].filter((path) => (0,dependencies/* isDependencyFolder */.Kk)(root, path));
    // Go's `vendor` is committed, and is then a part of each side like any other.
    const all = [...files];
    const isOwn = (folder) => all.some((path) => path.startsWith(`${folder}/`));
    return found.filter((path) => !isOwn(path) && !found.some((other) => other !== path && (0,types_paths/* isInside */.FK)(path, other)));
}
/** `holdsHeadCode` says which ignored paths were built from what the change touches. */
async function makeCopy(change, side, scratch, holdsHeadCode) {
    const { root, checkout, baseCommit = '' } = change;
    // Some tools take a project's name from its folder.
    const copy = (0,external_node_path_.join)(scratch, (0,external_node_path_.basename)(root) || 'tree');
    (0,external_node_fs_.mkdirSync)(copy);
    if (change.inGit)
        await makeRepository(root, copy, side === 'base' ? baseCommit : checkout.status?.commit);
    let fromTree = await (0,work_files/* workFiles */.ny)(change);
    let committed = [];
    if (side === 'base') {
        await readCommit(root, copy, baseCommit);
        const entries = (0,snapshot/* listedEntries */.yO)(await listIndex(root, copy), 1);
        committed = [...entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path));
        const unmoved = (0,work_files/* submodulesOf */.Pu)(change).filter((path) => entries.has(path) && !change.files.some((file) => file.path === path));
        fromTree = fromTree.filter((path) => unmoved.some((submodule) => (0,types_paths/* isInside */.FK)(path, submodule)));
    }
    const [files, isFromTree] = [new Set([...committed, ...fromTree]), new Set(fromTree)];
    const stamps = new Map();
    const stampsOf = (path) => `${(0,file_stamps/* stampOf */.Zs)((0,external_node_path_.join)(copy, path))} ${isFromTree.has(path) && (0,file_stamps/* stampOf */.Zs)((0,external_node_path_.join)(root, path))}`;
    async function restore(paths) {
        const stale = [...paths].filter((path) => files.has(path) && (!stamps.has(path) || stamps.get(path) !== stampsOf(path)));
        for (const [index, path] of stale.entries()) {
            if (stamps.has(path))
                (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, path), { recursive: true, force: true }));
            if (isFromTree.has(path))
                copyFromTree(root, copy, path, !stamps.has(path));
            if (index % FILES_PER_TURN === FILES_PER_TURN - 1)
                await (0,promises_.setImmediate)();
        }
        const ofCommit = stale.filter((path) => !isFromTree.has(path));
        if (ofCommit.length > 0)
            await checkOut(root, copy, ofCommit);
        for (const path of stale)
            stamps.set(path, stampsOf(path));
    }
    await restore(files);
    const moves = [[root, copy]];
    const lacks = new Set();
    const provided = new Map();
    return {
        root: copy,
        files,
        moves,
        lacks,
        restore,
        async provide(ignored, own) {
            for (const path of ignored.filter((one) => !files.has(one) && (0,ignored_files/* mayBeInput */.d8)(root, one))) {
                // The base's own build may have written it by now.
                if (side === 'base' && (0,system_files/* statOf */._N)((0,external_node_path_.join)(copy, path)))
                    continue;
                const isThere = !(side === 'base' && holdsHeadCode(path)) && (await (0,ignored_files/* copyIgnored */.Sr)(root, copy, path));
                if (!isThere)
                    lacks.add(path);
            }
            for (const path of dependencyFolders(change, ignored, files)) {
                if (provided.has(path) && (provided.get(path) || !own))
                    continue;
                provided.set(path, own);
                await (0,dependencies/* provideDependencies */.vM)((0,external_node_path_.join)(root, path), moves, own);
            }
        },
        async isolate(environment) {
            if ((0,copies_clone/* moved */.aW)(environment, moves) !== environment || !(0,system_files/* statOf */._N)((0,external_node_path_.join)(environment, 'pyvenv.cfg')))
                return;
            const clone = (0,external_node_path_.join)(scratch, `.environment-${moves.length}`);
            await (0,dependencies/* cloneDependencies */.Rd)(environment, clone, moves);
            moves.unshift([environment, clone]);
        },
    };
}

;// CONCATENATED MODULE: ./src/runner/copies/overlay.ts





/** Shared dependencies are links, behind which lie the user's own files. */
const liesInCopy = (copy, path) => !(0,types_paths/* upwardFrom */.gE)(path)
    .slice(1)
    .some((folder) => (0,system_files/* statOf */._N)((0,external_node_path_.join)(copy, folder))?.isSymbolicLink());
/** An empty folder would still be a package to Python, so folders go with their last file. */
function remove(copy, path) {
    (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, path), { recursive: true, force: true }));
    for (const folder of (0,types_paths/* upwardFrom */.gE)(path).slice(1, -1))
        (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(copy, folder)));
}
async function lay(change, copy, file) {
    if ('from' in file && file.from === 'ignored')
        return (0,ignored_files/* copyIgnored */.Sr)(change.root, copy, file.path);
    const target = (0,external_node_path_.join)(copy, file.path);
    const stat = (0,system_files/* statOf */._N)(target) ?? (0,system_files/* statOf */._N)((0,external_node_path_.join)(change.root, file.path));
    const content = 'content' in file ? file.content : await change[file.from]?.read(file.source ?? file.path);
    if (content === null || content === undefined)
        return remove(copy, file.path);
    (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)(target, { recursive: true, force: true }));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
    return (0,external_node_fs_.writeFileSync)(target, content, { mode: stat?.isFile() ? stat.mode | 0o200 : undefined });
}
/** Runs `action` while the overlay lies on the copy. Whatever it does to those paths is undone with the overlay. */
async function withOverlay(change, copy, overlay, action) {
    const files = overlay.filter(({ path }) => liesInCopy(copy.root, path));
    try {
        for (const file of files)
            await lay(change, copy.root, file);
        return await action();
    }
    finally {
        for (const { path } of files)
            if (!copy.files.has(path))
                remove(copy.root, path);
        await copy.restore(files.map(({ path }) => path));
    }
}

;// CONCATENATED MODULE: ./src/runner/copies/copies.ts










const REMOVAL_MS = 120_000;
function openCopies(change, holdsHeadCode) {
    const scratches = [];
    const uses = new Set();
    const provided = {};
    let listing;
    const ignored = () => (listing ??= (0,ignored_files/* ignoredIn */._b)(change, '.'));
    const copyOf = (0,once/* memoize */.B)((side) => {
        const scratch = (0,system_scratch/* scratchFolder */.$)();
        scratches.push({ path: scratch, forget: (0,watchdog/* removeIfKilled */.NJ)(scratch) });
        return makeCopy(change, side, scratch, holdsHeadCode);
    });
    function withCopy({ side, overlay = [], folder = '.', ownDependencies }, action) {
        const earlier = provided[side];
        const wanted = { ignored: ignored(), own: ownDependencies !== undefined || earlier?.own === true };
        const needsMore = wanted.ignored !== earlier?.ignored || wanted.own !== earlier.own;
        provided[side] = wanted;
        const isLocal = !needsMore && !ownDependencies?.environments.length && overlay.every(({ path }) => (0,types_paths/* isInside */.FK)(path, folder));
        const scope = isLocal ? folder : '.';
        const overlapping = [...uses].filter((use) => use.side === side && ((0,types_paths/* isInside */.FK)(use.folder, scope) || (0,types_paths/* isInside */.FK)(scope, use.folder)));
        const turn = Promise.all(overlapping.map(({ ended }) => ended)).then(async () => {
            const [copy, paths] = await Promise.all([copyOf(side), wanted.ignored]);
            if (needsMore)
                await copy.provide(paths, wanted.own);
            for (const environment of ownDependencies?.environments ?? [])
                await copy.isolate(environment);
            if (earlier)
                await copy.restore([...copy.files].filter((path) => (0,types_paths/* isInside */.FK)(path, scope)));
            return withOverlay(change, copy, overlay, () => action(copy));
        });
        const use = { side, folder: scope, ended: turn.catch(() => { }) };
        uses.add(use);
        void use.ended.then(() => uses.delete(use));
        return turn;
    }
    return {
        withCopy,
        ignored,
        treeWasBuilt() {
            listing = undefined;
        },
        async remove() {
            // With cloned dependencies there are many thousands of files, and `rm` is several times faster than Node.
            const isLarge = process.platform !== 'win32' && Object.values(provided).some(({ own }) => own);
            for (const { path, forget } of scratches) {
                if (isLarge)
                    await (0,system_process/* run */.e)(['rm', '-rf', '--', path], { cwd: '/', timeoutMs: REMOVAL_MS });
                // A tool may leave read-only files. The system clears its temporary folder in time.
                (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)(path, { recursive: true, force: true }));
                forget();
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/runner/copies/head-code.ts




const stemOf = (path) => path.replace(/\.[^/]*$/, '');
/** Whether the change can alter what is built in a folder. */
function reachTest(change, { graph }, plan) {
    const changed = (0,once/* once */.O)(() => {
        const owners = [...change.files, ...change.outside].flatMap(({ path, oldPath = path }) => [path, oldPath].flatMap(graph.ownersOf));
        return new Set([...owners, ...plan.projects].map(({ path }) => path));
    });
    return (0,once/* memoize */.B)((folder) => {
        const projects = (0,projects_graph/* withDependencies */.O)(graph, graph.nearest(folder));
        return projects.length === 0 || projects.some(({ path }) => changed().has(path));
    });
}
/** Whether an ignored path was built from the change's code, so that a copy of the base must do without it. */
function headCodeTest(change, isReached) {
    const stems = (0,once/* once */.O)(() => new Set(change.files.map(({ path }) => stemOf(path))));
    // `a.js` beside a changed `a.ts` is compiled from it.
    return (path) => stems().has(stemOf(path)) || ((0,ignored_files/* isOutput */.Mz)(path) && isReached((0,types_paths/* folderOf */.yS)(path)));
}

// EXTERNAL MODULE: ./src/system/atomic-write.ts
var atomic_write = __webpack_require__(44502);
// EXTERNAL MODULE: ./src/runner/rewrite.ts
var runner_rewrite = __webpack_require__(13890);
;// CONCATENATED MODULE: ./src/runner/guard/artifacts.ts


/** Whether a path lies in what a tool leaves behind. A `build` or `bin` that holds tracked files is the user's own. */
function artifactTest(names, { entries, status }) {
    const isNamed = (place) => names.has((0,types_paths/* nameOf */.Vb)(place)) || names.has(`*${(0,types_paths/* extensionOf */.je)(place)}`);
    const tracked = (0,once/* once */.O)(() => {
        const untracked = new Set(status?.untracked);
        return new Set([...entries.keys()].flatMap((path) => (untracked.has(path) ? [] : (0,types_paths/* upwardFrom */.gE)(path).slice(1).filter(isNamed))));
    });
    return (path) => (0,types_paths/* upwardFrom */.gE)(path).some((place) => isNamed(place) && !tracked().has(place));
}

// EXTERNAL MODULE: ./src/runner/guard/backups.ts
var guard_backups = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/runner/guard/committed-files.ts








/** Git writes the line ends that its settings ask for, and takes a file with the other kind as unchanged too. */
const withSize = (content, size) => [content, content.replace(/\r\n/g, '\n'), content.replace(/\r?\n/g, '\r\n')].find(({ length }) => length === size);
/** What files with no uncommitted work held when they had these stamps. They come from git's index. */
async function committedFiles(change, paths, stamps) {
    const found = new Map();
    const repositoryOf = (path) => (0,work_files/* submodulesOf */.Pu)(change).find((one) => (0,types_paths/* isInside */.FK)(path, one)) ?? '.';
    for (const [repository, own] of (0,lists/* groupBy */.$z)(change.inGit ? paths : [], repositoryOf)) {
        const scratch = (0,system_scratch/* scratchFolder */.$)();
        const input = own.map((path) => `${(0,types_paths/* relativeTo */.Mf)(repository, path)}\0`).join('');
        await (0,git/* tryGit */.Ii)(`${change.root}/${repository}`, ['checkout-index', '-z', '--stdin', `--prefix=${scratch}/`], { input });
        for (const path of own) {
            const content = (0,runner_rewrite/* contentOf */.$E)(scratch, (0,types_paths/* relativeTo */.Mf)(repository, path));
            const original = typeof content === 'string' ? withSize(content, (0,file_stamps/* sizeIn */.F3)(stamps.get(path) ?? '')) : undefined;
            if (original !== undefined)
                found.set(path, original);
        }
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/runner/guard/guard.ts
// All that vetgate itself writes in the work tree goes through here.















/** Uncommitted files past this total are not saved. A change to one of them is never undone. */
const SAVED_BYTES = 256 * 1024 * 1024;
/** Files that were saved after the change was read, and before they got these stamps. */
function editedSinceRead({ root, checkout }, stamps) {
    return [...stamps].flatMap(([path, stamp]) => {
        const now = (0,file_stamps/* changeTimeIn */.rm)(stamp) > performance.timeOrigin ? (0,snapshot/* readRegularFile */.XF)((0,external_node_path_.join)(root, path)) : undefined;
        const { id, bytes } = (now && checkout.entries.get(path)) ?? {};
        return now && (bytes ? !bytes.equals(now) : id && id !== (0,snapshot/* blobId */.zA)(now)) ? path : [];
    });
}
/** Writes `after` if the file still holds `before`: anything else is somebody's newer work. */
function replace(root, { path, before, after }, mode) {
    if ((0,runner_rewrite/* contentOf */.$E)(root, path) !== before)
        return false;
    const file = (0,external_node_path_.join)(root, path);
    if (after === null)
        (0,external_node_fs_.rmSync)(file);
    else
        (0,atomic_write/* writeAtomically */.v)(file, (0,runner_rewrite/* bytesOf */.$$)(after));
    if (after !== null && mode)
        (0,external_node_fs_.chmodSync)(file, mode);
    if (after === null)
        for (const folder of (0,types_paths/* upwardFrom */.gE)(path).slice(1, -1))
            (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(root, folder)));
    return true;
}
function openGuard(change, lock, inCi) {
    const { root, inGit, checkout } = change;
    const { entries, status, unwatched = [] } = checkout;
    const save = (0,journal/* openJournal */._)(root, lock?.folder);
    const backups = (0,guard_backups/* openBackups */.s)();
    const fixed = new Map();
    const unknown = new Set();
    let editedEarly = [];
    const uncommitted = (0,once/* once */.O)(async () => {
        await begin();
        const inner = await Promise.all((0,work_files/* submodulesOf */.Pu)(change).map((path) => (0,work_files/* listedIn */.tl)(root, path, ['--modified', '--others'])));
        return new Set(status
            ? [...status.modified, ...status.untracked, ...unwatched, ...editedEarly, ...inner.flat()]
            : entries.keys());
    });
    let wholeRun;
    const begin = () => (wholeRun ??= (0,work_files/* workFiles */.ny)(change).then((paths) => {
        const watch = (0,work_files/* watchFiles */.NT)(root, inGit, paths);
        editedEarly = editedSinceRead(change, watch.stamps);
        return watch;
    }));
    function accept({ path, before, after }) {
        // Git has no copy of the uncommitted work that a fix replaces.
        if (!entries.get(path)?.id)
            (0,system_files/* orNothing */.bR)(() => backups.keep(`before-fix/${path}`, before));
        fixed.set(path, after);
    }
    async function record(folder) {
        const [{ stamps: first }, unsaved] = await Promise.all([begin(), uncommitted()]);
        const watch = (0,work_files/* watchFiles */.NT)(root, inGit, [...first.keys(), ...fixed.keys()], folder);
        // Git's index holds the original of any other file.
        const isDirty = (path) => unsaved.has(path) || watch.stamps.get(path) !== first.get(path);
        let room = SAVED_BYTES;
        const fits = (path) => {
            const stat = (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path));
            if (!stat?.isFile() || stat.size > room)
                return false;
            room -= stat.size;
            return true;
        };
        const saved = save([...watch.stamps.keys()].filter((path) => isDirty(path) && fits(path)));
        return {
            async changes(thorough) {
                const [touched, created] = [watch.touched(), await watch.created(thorough)];
                const committed = await committedFiles(change, touched.filter((path) => !isDirty(path)), watch.stamps);
                return (0,runner_rewrite/* rewritesOf */.Jk)(root, [...touched, ...created], (path) => watch.stamps.get(path) ? (committed.get(path) ?? saved.contentOf(path)) : null);
            },
            end(changes) {
                for (const rewrite of changes.undo)
                    replace(root, (0,runner_rewrite/* reversed */.TY)(rewrite), (0,file_stamps/* modeIn */.p8)(watch.stamps.get(rewrite.path) ?? ''));
                changes.keep.forEach(accept);
                for (const { path, before } of changes.unknown.filter((one) => one.before !== null)) {
                    backups.keep(path, before);
                    unknown.add(path);
                }
                saved.drop();
            },
        };
    }
    /** How files differ from what was checked out, or from what a fix made of them. */
    async function changedSinceBegin(watch, touched) {
        const held = (path) => fixed.has(path) ? fixed.get(path) : entries.get(path)?.bytes?.toString('latin1');
        if (touched.length === 0)
            return [];
        const unsaved = await uncommitted();
        const committed = await committedFiles(change, touched.filter((path) => !unsaved.has(path)), watch.stamps);
        return (0,runner_rewrite/* rewritesOf */.Jk)(root, touched, (path) => (held(path) === undefined ? committed.get(path) : held(path)));
    }
    const atEnd = (0,once/* once */.O)(async () => {
        const watch = await wholeRun;
        return watch && { watch, touched: watch.touched(), created: await watch.created() };
    });
    return {
        begin,
        record,
        apply(fixes) {
            const applied = fixes.filter((fix) => replace(root, fix));
            applied.forEach(accept);
            return applied;
        },
        async touched() {
            const end = await atEnd();
            return end ? [...end.touched, ...end.created, ...editedEarly] : [];
        },
        async close(artifacts) {
            const end = inGit ? await atEnd() : undefined;
            if (!end)
                return [];
            const { watch, touched, created } = end;
            const isArtifact = artifactTest(artifacts, checkout);
            const [changed, made] = [await changedSinceBegin(watch, touched), created.filter((path) => !fixed.has(path))];
            if (inCi) {
                for (const rewrite of changed)
                    replace(root, (0,runner_rewrite/* reversed */.TY)(rewrite), (0,file_stamps/* modeIn */.p8)(watch.stamps.get(rewrite.path) ?? ''));
                for (const path of made.filter(isArtifact))
                    (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path)));
            }
            const named = changed.map(({ path }) => path).filter((path) => !unknown.has(path) && !isArtifact(path));
            return [
                ...(0,name_list/* noteOn */.k)(made.filter((path) => !isArtifact(path)), (list) => `New during the run, and not ignored by git: ${list}.`),
                ...(0,name_list/* noteOn */.k)(named, (list) => `${list} changed during the run${inCi ? ', which is undone' : ''}.`),
                ...(0,name_list/* noteOn */.k)([...unknown], (list) => `${list} changed during the run. The versions from before are in ${backups.folder()}.`),
            ];
        },
    };
}

// EXTERNAL MODULE: ./src/types/task.ts
var types_task = __webpack_require__(36792);
// EXTERNAL MODULE: ./src/runner/baseline/base-side.ts
var base_side = __webpack_require__(38195);
// EXTERNAL MODULE: ./src/runner/command-line.ts
var command_line = __webpack_require__(57554);
// EXTERNAL MODULE: ./src/runner/parse-output.ts
var parse_output = __webpack_require__(45923);
// EXTERNAL MODULE: ./src/runner/problem-paths.ts
var problem_paths = __webpack_require__(97896);
;// CONCATENATED MODULE: ./src/runner/install.ts












const MAX_CAUSE = 300;
const ERROR_LINE = /error|\bERR|failed|cannot|could not|not found|no matching|[×✖]/i;
/** Lines that only say that there was an error, or where its log is. */
const SAYS_NOTHING = /^npm (error|ERR!)( (code|errno|syscall|path) .*)?$|complete log|^\W*(npm )?warn|ELIFECYCLE/i;
/** The line of an installer's output that most likely says what went wrong. */
function causeIn(tail) {
    const lines = tail
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line && !SAYS_NOTHING.test(line));
    return (lines.find((line) => ERROR_LINE.test(line)) ?? lines.at(-1) ?? '').slice(0, MAX_CAUSE).replace(/\.$/, '');
}
const isOutOfStep = ({ outOfStep }, { code, stdout, stderr }) => Boolean(outOfStep && code && new RegExp(outOfStep.pattern, 'im').test(`${stdout}\n${stderr}`));
function failureOf({ change, settings }, step, command, ended) {
    const { folder, advice, outOfStep, projects } = step;
    const tail = (0,problem_paths/* withoutRoot */.L)((0,parse_output/* lastLines */.w$)(ended.tail), change.root);
    const shown = `\`${(0,command_line/* shownCommand */.h9)(command)}\`${folder === '.' ? '' : ` in ${folder}`}`;
    if (outOfStep && isOutOfStep(step, ended)) {
        const message = `${outOfStep.lockfile} is out of step with its manifest, so ${shown} refuses it. Run \`${outOfStep.fix}\`, and commit the lockfile.`;
        return {
            step,
            message,
            tail,
            path: change.checkout.entries.has(outOfStep.lockfile) ? outOfStep.lockfile : undefined,
        };
    }
    const cause = causeIn(tail);
    const how = {
        missing: `${command[0]} is not installed. Install it first${advice ? ` (${advice})` : ''}`,
        timeout: `${shown} ran past ${settings.timeout_seconds} s. Raise timeout_seconds`,
    }[ended.end];
    const what = projects.length > 0 ? 'Dependencies could not be installed' : 'Setup failed';
    return { step, message: `${what}: ${how ?? `${shown} failed${cause && `: ${cause}`}`}.`, tail };
}
async function runCommand({ change, settings, signal, progress }, { folder, env }, command) {
    const ended = await (0,system_process/* run */.e)(command, {
        cwd: (0,external_node_path_.join)(change.root, folder),
        env,
        timeoutMs: settings.timeout_seconds * 1000,
        signal,
    });
    progress({
        type: 'command',
        check: 'install',
        folder,
        command: (0,command_line/* shownCommand */.h9)(command),
        code: ended.code,
        text: ended.tail,
    });
    return ended;
}
async function runStep(context, step) {
    const { check, lockfile = '', manifests = [] } = step.outOfStep ?? {};
    if (check && [lockfile, ...manifests].some((path) => (0,base_side/* isChanged */.Hq)(context.change, path))) {
        const ended = await runCommand(context, step, check);
        if (isOutOfStep(step, ended))
            return failureOf(context, step, check, ended);
    }
    for (const command of step.commands) {
        const ended = await runCommand(context, step, command);
        if (ended.code !== 0)
            return failureOf(context, step, command, ended);
    }
    return undefined;
}
/** Makes the tasks' own environments. A failure blocks nothing yet, since the project or PATH may have the program. */
async function runOwnInstalls(context, tasks) {
    const failures = new Map();
    for (const { binFolder, commands } of (0,lists/* distinct */.dM)(tasks.flatMap(({ ownInstall }) => ownInstall ?? []))) {
        const failure = await runStep(context, { folder: '.', commands, projects: [{ path: '.' }] });
        if (failure)
            failures.set(binFolder, `Its own environment could not be made: ${causeIn(failure.tail) || failure.message}.`);
    }
    return failures;
}
/** One step at a time, since package managers share their stores. `refusal` is a reason to run none. */
async function runInstalls(context, steps, refusal) {
    if (refusal)
        return steps.map((step) => ({ step, message: refusal, tail: '' }));
    const failures = [];
    for (const step of steps) {
        // A line of `setup` may need all that comes before it, and would only fail for the same cause.
        const isSetup = step.projects.length === 0;
        const [earlier] = failures;
        const failure = isSetup && earlier ? { ...earlier, step } : await runStep(context, step);
        if (failure)
            failures.push(failure);
    }
    return failures;
}
function failedInstallOf(task, failures) {
    const own = new Set(task.projects.map(types_task/* projectKey */.$));
    return failures.find(({ step: { projects } }) => projects.length === 0 || projects.some((id) => own.has((0,types_task/* projectKey */.$)(id))));
}
const NOT_INSTALLED = (0,task_result/* emptyResult */.$)({
    type: 'not-installed',
    reason: 'Not run, since the install failed.',
});
/** One finding for each failure, however many tasks it stops. It stands under the build, or another check that it stops. */
function installFindings({ plan, settings }, failures) {
    return (0,lists/* distinct */.dM)(failures, ({ message }) => message).map((failure) => {
        const stopped = new Set(plan.tasks.filter((task) => failedInstallOf(task, [failure])).map(({ check }) => check));
        const checks = check_names/* TOOL_CHECKS */.Lz.filter((check) => (stopped.size > 0 ? stopped.has(check) : (0,types_settings/* wants */.YN)(settings, check)));
        return {
            check: checks.includes('build') ? 'build' : (checks[0] ?? 'build'),
            rule: types_finding/* INCOMPLETE */.j5,
            severity: 'high',
            path: failure.path,
            message: failure.message,
            detail: failure.tail || undefined,
            blocking: true,
            origin: 'new',
            source: 'install',
            project: failure.step.folder,
            anchor: 'install',
        };
    });
}

// EXTERNAL MODULE: ./src/runner/attempt.ts + 2 modules
var attempt = __webpack_require__(47050);
// EXTERNAL MODULE: ./src/discover/config-edits.ts
var config_edits = __webpack_require__(78705);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/runner/fixes/in-copy.ts
var in_copy = __webpack_require__(45025);
;// CONCATENATED MODULE: ./src/runner/baseline/hidden-by-config.ts










/** A shell line may start a tool that vetgate does not know, with files such as these. */
const IGNORE_FILE = /^\.(?!gitignore$).*ignore$|suppressions|baseline|_todo\.yml$/;
/** The base's versions of the task's config files that the change edits, adds or removes. */
async function baseConfigs({ change, repository, toolOf }, task) {
    const tool = toolOf(task);
    const paths = [...change.files, ...change.outside].flatMap(({ path, oldPath = path }) => [path, oldPath]);
    const edited = (0,runner_context/* isUnknownCommand */.Sb)(task, tool)
        ? [...(await (0,config_edits/* editedToolConfigs */.pm)(change, repository)), ...paths.filter((path) => IGNORE_FILE.test((0,types_paths/* nameOf */.Vb)(path)))]
        : await (0,config_edits/* changedConfigsOf */.BR)(change, [tool]);
    const isNear = (folder) => (0,types_paths/* isInside */.FK)(task.folder, folder) || (0,types_paths/* isInside */.FK)(folder, task.folder);
    return [...new Set(edited)]
        .filter((path) => isNear((0,config_files/* governedFolder */.hd)(path, tool.configFiles) ?? (0,types_paths/* folderOf */.yS)(path)))
        .map((path) => ({ path, from: 'base' }));
}
/** Problems in changed files that the base's settings report, and the change's settings do not. */
async function hiddenByConfig(context, task, onHead) {
    const { change, settings } = context;
    if (settings.proof === 'off' || !change.base || !(0,parse_output/* hasEnded */.hY)(onHead))
        return [];
    const overlay = await baseConfigs(context, task);
    if (overlay.length === 0 && !task.onBase)
        return [];
    // A tool that the change brings in has no settings on the base.
    const onBase = await Promise.all(overlay.map(({ path }) => change.base?.size(path)));
    const isNested = overlay.some(({ path }) => path !== task.declaredBy.place);
    if (!task.onBase && !isNested && onBase.every((size) => size === undefined))
        return [];
    const given = new Set(task.files);
    const isTaken = (path) => task.scope === 'project' ? (0,types_paths/* isInside */.FK)(path, task.folder) && (0,base_side/* readsFile */.mi)(context.toolOf(task), path) : given.has(path);
    const files = change.files
        .flatMap((file) => ((0,types_change/* isPresent */.W)(file) && !file.excluded && isTaken(file.path) ? file.path : []))
        .filter((path) => !overlay.some((config) => config.path === path));
    if (files.length === 0)
        return [];
    const strict = await (0,in_copy/* runInCopy */.wX)(context, { ...task, ...task.onBase }, { side: 'head', files, overlay });
    const keyOf = ({ path, line, rule }) => `${path} ${rule} ${rule === parsed_output/* UNFORMATTED */.Kv ? '' : line}`;
    const rewritten = (run) => (run.rewrites ?? []).map(({ path }) => ({ path, rule: parsed_output/* UNFORMATTED */.Kv, message: '' }));
    const shown = new Set([...(0,parse_output/* failures */.e9)(onHead.problems), ...rewritten(onHead)].map(keyOf));
    const where = overlay.map(({ path }) => path).join(', ') || task.declaredBy.place;
    return [...(0,parse_output/* failures */.e9)(strict.problems), ...((0,parse_output/* hasEnded */.hY)(strict) ? rewritten(strict) : [])]
        .filter((problem) => files.includes(problem.path ?? '') && !problem.suspected && !shown.has(keyOf(problem)))
        .map((problem) => {
        const said = problem.rule === parsed_output/* UNFORMATTED */.Kv
            ? 'This file is not formatted.'
            : `${problem.rule}: ${problem.message.split('\n')[0]}`;
        const message = `The base's settings report this, and the change's do not. ${said}`;
        return {
            ...(0,task_result/* findingOf */.hD)(task, { ...problem, rule: 'hidden-by-config', message }),
            blocking: settings.proof === 'strict',
            advice: `Fix the problem, or make sure that the edit to ${where} is meant.`,
        };
    });
}

;// CONCATENATED MODULE: ./src/runner/checks/retry.ts


/** The wait before a retry, given how many waits came before it. An interrupt ends it. */
async function pause({ settings, signal }, earlierWaits) {
    const factor = settings.retry_backoff === 'exponential' ? 2 ** earlierWaits : 1;
    await (0,promises_.setTimeout)(settings.retry_delay_seconds * factor * 1000, undefined, { signal }).catch(() => { });
}
/** Runs a build or tests, and once more, unchanged, if that fails. */
async function withRetry(context, run) {
    const first = await run();
    if ((0,parse_output/* hasPassed */.Pc)(first) || !(0,parse_output/* isRetryable */.r3)(first) || context.settings.max_retries === 0)
        return { first };
    await pause(context, 0);
    return { first, second: await run() };
}

;// CONCATENATED MODULE: ./src/runner/checks/build-check.ts





/** Runs a build, and once more if it fails. */
async function runBuild(context, task) {
    const { change } = context;
    // What a syntax check says of an untouched file, it would say on the base.
    const onlyChanged = (0,base_side/* hasBaseline */.Ku)(context) && (0,base_side/* isSyntaxCheck */.cE)(task);
    const narrows = onlyChanged && change.files.length > 0;
    const files = narrows ? task.files.filter((path) => (0,base_side/* isChanged */.Hq)(change, path)) : task.files;
    if (narrows && files.length === 0)
        return (0,task_result/* emptyResult */.$)({ type: 'skipped', reason: `No changed file for ${task.name}.` });
    const counts = ({ path, warning }) => path === undefined || (0,base_side/* isChanged */.Hq)(change, path) || !(onlyChanged || warning);
    const { first, second } = await withRetry(context, async () => {
        const tried = await (0,attempt/* attempt */.C)(context, task, { files });
        return { ...tried, problems: tried.problems.filter(counts) };
    });
    const last = second && second.outcome.type !== 'aborted' ? second : first;
    const findings = last.problems.map((problem) => (0,task_result/* findingOf */.hD)(task, problem));
    const hidden = task.kind === 'type-checker' ? await hiddenByConfig(context, task, last) : [];
    return (0,task_result/* resultOf */.Bg)(task, last, [...findings, ...hidden], second ? 1 : 0);
}

// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/projects/tree.ts
var tree = __webpack_require__(66820);
// EXTERNAL MODULE: ./src/discover/tool-configs.ts
var tool_configs = __webpack_require__(87955);
;// CONCATENATED MODULE: ./src/runner/baseline/borrowed-files.ts
// A linter that cannot read the base would make every old problem new. What the base lacks is borrowed from the head.




/** The changed configs, the changed files that stopped the tool, and the outputs of builds. */
async function borrowedFiles(context, task, onBase) {
    const { change, repository } = context;
    const stoppers = new Set(onBase.outcome.type === 'stopped-early' ? (0,parse_output/* failures */.e9)(onBase.problems).map(({ path }) => path) : []);
    const languages = (0,runner_context/* projectsOf */.UW)(repository, task).flatMap(({ language }) => language ?? []);
    const isConfig = await (0,tool_configs/* toolConfigTest */.p)(languages);
    const files = [...change.files, ...change.outside]
        .flatMap(({ path, oldPath = path }) => [path, oldPath])
        .filter((path) => stoppers.has(path) || isConfig(path) || languages.some(({ isShared }) => isShared((0,types_paths/* nameOf */.Vb)(path))));
    const outputs = await context.withCopy({ side: 'base' }, async ({ lacks }) => [...lacks]);
    return [
        ...[...new Set(files)].map((path) => ({ path, from: 'head' })),
        ...outputs.map((path) => ({ path, from: 'ignored' })),
    ];
}

;// CONCATENATED MODULE: ./src/runner/baseline/matching.ts


/** Messages quote line numbers and lengths, which an edit elsewhere changes. */
const gistOf = ({ rule, message, warning }) => `${warning ? 'warning' : 'error'} ${rule} ${message.replace(/\b\d+(\.\d+)?\b/g, '#')}`;
/**
 * The head's problems that the base has too. Each old problem excuses one new one at most, tried from the surest
 * match to the loosest: the same untouched line, the same text elsewhere, the same edited passage. `matched` gains
 * the problems of both sides that are paired.
 */
function alsoOnBase(head, base, hunks, matched = new Set()) {
    const textAt = ({ lines }, line = 0) => (lines[line - 1] ?? '').replace(/\s+/g, '');
    const passage = (line = 0, start, count) => {
        const index = hunks.findIndex((hunk) => line >= hunk[start] && line < hunk[start] + hunk[count]);
        return index < 0 ? undefined : index;
    };
    const passes = [
        [(line) => (line ? (0,change_lines/* oldLineOf */.hi)(hunks, line) : 0), (line) => line ?? 0],
        [(line) => textAt(head, line), (line) => textAt(base, line)],
        [(line) => passage(line, 'newStart', 'newLines'), (line) => passage(line, 'oldStart', 'oldLines')],
        // What is said about a whole file sits on its first line, whatever that holds.
        [(line) => (line === 1 ? 1 : undefined), (line) => (line === 1 ? 1 : undefined)],
    ];
    for (const [onHead, onBase] of passes) {
        const open = base.problems.filter((problem) => !matched.has(problem) && onBase(problem.line) !== undefined);
        const unused = (0,lists/* groupBy */.$z)(open, (problem) => `${onBase(problem.line)} ${gistOf(problem)}`);
        for (const problem of head.problems) {
            const old = matched.has(problem) ? undefined : unused.get(`${onHead(problem.line)} ${gistOf(problem)}`)?.pop();
            if (old)
                matched.add(old).add(problem);
        }
    }
    return new Set(head.problems.filter((problem) => matched.has(problem)));
}

;// CONCATENATED MODULE: ./src/runner/baseline/moved-code.ts
// Splitting a file moves its old problems into another, where they would count as new.




/** Lines that are not blank. Fewer may be alike by chance, as when one file loses a problem and another gains it. */
const PASSAGE = 3;
const OFFSETS = Array.from({ length: PASSAGE }, (_, index) => index);
/** For a line, the texts of the passages that hold it, each marked with the line's place in it. */
function passagesIn(lines) {
    const filled = lines.flatMap((text, index) => (text.trim() ? [{ line: index + 1, text: text.trim() }] : []));
    const positions = new Map(filled.map(({ line }, position) => [line, position]));
    return (line) => OFFSETS.flatMap((offset) => {
        const start = (positions.get(line) ?? -1) - offset;
        const passage = start < 0 ? [] : filled.slice(start, start + PASSAGE);
        return passage.length === PASSAGE ? [offset, ...passage.map(({ text }) => text)].join('\n') : [];
    });
}
async function removedPassages({ change, toolOf }, task, extensions) {
    const removed = [];
    for (const file of change.files) {
        const { path, oldPath, kind, excluded } = file;
        const isAlike = extensions.has((0,types_paths/* extensionOf */.je)(path)) && (0,types_paths/* isInside */.FK)(path, task.folder) && (0,base_side/* readsFile */.mi)(toolOf(task), path);
        if (!oldPath || kind !== 'file' || excluded || !isAlike)
            continue;
        const hunks = (await change.hunks(file)).filter(({ oldLines }) => oldLines > 0);
        const around = passagesIn(hunks.length > 0 ? (0,change_lines/* splitLines */.uz)((await change.base?.text(oldPath)) ?? '') : []);
        for (const { oldStart, oldLines } of hunks)
            for (let line = oldStart; line < oldStart + oldLines; line++) {
                const origin = { path: oldPath, line };
                for (const passage of around(line))
                    removed.push({ passage, origin });
            }
    }
    return (0,lists/* groupBy */.$z)(removed, ({ passage }) => passage);
}
/** By file and line, where the change took these lines from. A line that was removed once is the origin of one. */
async function originsOf(context, task, suspects) {
    const origins = new Map();
    const removed = await removedPassages(context, task, new Set(suspects.map(({ path }) => (0,types_paths/* extensionOf */.je)(path))));
    const taken = new Set();
    for (const { path, text, lines } of removed.size > 0 ? suspects : []) {
        const [oldPath, now] = [(0,base_side/* pathOnBase */.S3)(context.change, path), (0,change_lines/* splitLines */.uz)(text)];
        const hunks = (0,change_lines/* diffLines */.Pp)((0,change_lines/* splitLines */.uz)((oldPath && (await context.change.base?.text(oldPath))) ?? ''), now);
        const around = passagesIn(now);
        for (const line of new Set(lines.filter((one) => (0,change_lines/* hunkAt */.aA)(hunks, one)))) {
            const candidates = around(line).flatMap((passage) => removed.get(passage) ?? []);
            const origin = candidates.find(({ origin }) => origin.path !== oldPath && !taken.has(origin))?.origin;
            if (!origin)
                continue;
            taken.add(origin);
            origins.set(path, (origins.get(path) ?? new Map()).set(line, origin));
        }
    }
    return origins;
}
const sourcesOf = (origins) => [
    ...new Set([...origins.values()].flatMap((byLine) => [...byLine.values()].map(({ path }) => path))),
];

;// CONCATENATED MODULE: ./src/runner/baseline/syntax-errors.ts
// A file that does not parse hides its other problems. When the change repairs it, they show, and are not new.

const SYNTAX_RULE = /^(?!no-).*(syntax|pars(e|ing))|^(E999|E902|E0001)$/i;
const SYNTAX_MESSAGE = /syntax ?error|invalid[- ]syntax|pars(e|ing) error|(cannot|failed to|unable to) parse/i;
const isSyntaxError = ({ rule, message, warning }) => !warning && (SYNTAX_RULE.test(rule) || SYNTAX_MESSAGE.test(message));
/** The problems of a repaired file that stand on lines which the change left alone. */
function hiddenBySyntaxError(head, base, hunks) {
    const isRepaired = base.some(isSyntaxError) && !head.some(isSyntaxError);
    return isRepaired ? head.filter(({ line }) => line !== undefined && !(0,change_lines/* hunkAt */.aA)(hunks, line)) : [];
}

;// CONCATENATED MODULE: ./src/runner/baseline/lint-baseline.ts











/** The base's versions of just the files that have problems, and of what led the tool to them. */
function filesToCompare({ change, toolOf }, task, troubled) {
    const own = new Set(task.files);
    const direct = task.scope !== 'project' && troubled.every((path) => own.has(path));
    const paths = direct ? troubled : [...task.files, ...troubled.filter((path) => (0,base_side/* readsFile */.mi)(toolOf(task), path))];
    return [...new Set(paths.flatMap((path) => (0,base_side/* pathOnBase */.S3)(change, path) ?? []))];
}
/** What the tool finds in the base's copy, with borrowed files if it cannot get through without them. */
async function problemsOnBase(context, task, files, onHead) {
    const first = await (0,in_copy/* runInCopy */.wX)(context, task, { side: 'base', files });
    const bothStopped = [first, onHead].every(({ outcome }) => outcome.type === 'stopped-early');
    if ((0,parse_output/* isWhole */.wP)(first) || !(0,parse_output/* isRetryable */.r3)(first) || bothStopped)
        return first.problems;
    const overlay = await borrowedFiles(context, task, first);
    // The head's configs go with the head's arguments.
    const headTask = { ...task, onBase: undefined };
    const second = overlay.length > 0 ? await (0,in_copy/* runInCopy */.wX)(context, headTask, { side: 'base', files, overlay }) : first;
    if (!(0,parse_output/* isWhole */.wP)(second))
        return first.problems;
    // What it says of a borrowed file is about the head.
    const isBorrowed = (problem) => overlay.some(({ path }) => path === problem.path);
    return [...first.problems.filter(isBorrowed), ...second.problems.filter((problem) => !isBorrowed(problem))];
}
/** Words the base's problems as the head would, where they name a file that the change has moved. */
function asOnHead(problems, oldPath, path) {
    const reworded = (message) => message.replaceAll(oldPath, path).replaceAll((0,types_paths/* nameOf */.Vb)(oldPath), (0,types_paths/* nameOf */.Vb)(path));
    return oldPath === path ? problems : problems.map((problem) => ({ ...problem, message: reworded(problem.message) }));
}
/** The problems that the same tool finds on the base too. If it cannot run there, none is excused. */
async function oldProblems(context, task, onHead) {
    const { change } = context;
    const matched = new Set();
    if (!(0,base_side/* hasBaseline */.Ku)(context))
        return matched;
    const byPath = (0,lists/* groupBy */.$z)(onHead.problems, (problem) => problem.path ?? '');
    byPath.delete('');
    const troubled = [...byPath.keys()].filter((path) => (0,base_side/* judgedOnBase */.Ci)(change, context.toolOf(task), path));
    const suspects = [...byPath]
        .filter(([path]) => (0,base_side/* isChanged */.Hq)(change, path))
        .map(([path, own]) => ({ path, text: (0,tree/* textOnDisk */.c)(change.root, path) ?? '', lines: own.map(({ line = 0 }) => line) }));
    const origins = await originsOf(context, task, suspects);
    if (troubled.length + origins.size === 0)
        return matched;
    const files = [...new Set([...filesToCompare(context, task, troubled), ...sourcesOf(origins)])];
    if (files.length === 0 && task.scope !== 'project')
        return matched;
    const found = await problemsOnBase(context, task, files, onHead);
    const onBase = new Map((0,lists/* groupBy */.$z)(found, (problem) => problem.path));
    for (const path of troubled) {
        const oldPath = (0,base_side/* pathOnBase */.S3)(change, path) ?? path;
        const head = { problems: byPath.get(path) ?? [], lines: (0,change_lines/* splitLines */.uz)((0,tree/* textOnDisk */.c)(change.root, path) ?? '') };
        const base = {
            problems: asOnHead(onBase.get(oldPath) ?? [], oldPath, path),
            lines: (0,base_side/* isChanged */.Hq)(change, path) ? (0,change_lines/* splitLines */.uz)((await change.base?.text(oldPath)) ?? '') : head.lines,
        };
        onBase.set(oldPath, base.problems);
        const hunks = (0,change_lines/* diffLines */.Pp)(base.lines, head.lines);
        alsoOnBase(head, base, hunks, matched);
        for (const problem of hiddenBySyntaxError(head.problems, base.problems, hunks))
            matched.add(problem);
    }
    for (const problem of onHead.problems) {
        const origin = matched.has(problem) ? undefined : origins.get(problem.path ?? '')?.get(problem.line ?? 0);
        const isSame = (old) => old.line === origin?.line && !matched.has(old) && gistOf(old) === gistOf(problem);
        const old = origin && onBase.get(origin.path)?.find(isSame);
        if (old)
            matched.add(old).add(problem);
    }
    return matched;
}

;// CONCATENATED MODULE: ./src/runner/fixes/format-lines.ts

/** With their ends, since a wrong or missing line end is a difference too. */
const exactLines = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const range = (start, count) => Array.from({ length: count }, (_, index) => start + index);
function editsOf({ before, after }) {
    const [old, fixed] = [exactLines(before), exactLines(after)];
    return (0,change_lines/* diffLines */.Pp)(old, fixed).map(({ oldStart, oldLines, newStart, newLines }) => {
        const removed = old.slice(oldStart - 1, oldStart - 1 + oldLines);
        const added = fixed.slice(newStart - 1, newStart - 1 + newLines);
        // A suggestion replaces at least one line, so an insertion takes the line after it along, or the last one.
        const beside = Math.max(1, Math.min(oldStart, old.length));
        const neighbour = old.slice(beside - 1, beside);
        const lines = oldLines > 0 ? added : beside < oldStart ? [...neighbour, ...added] : [...added, ...neighbour];
        return {
            start_line: oldLines > 0 ? oldStart : beside,
            end_line: oldLines > 0 ? oldStart + oldLines - 1 : beside,
            lines: lines.map((line) => line.replace(/\r?\n$/, '')),
            wrong: oldLines > 0 ? range(oldStart, oldLines) : [beside],
            shape: JSON.stringify([removed, added, oldLines > 0 ? '' : neighbour]),
        };
    });
}
/** The text of each line that a fixer would change. */
function wrongLinesOf(rewrite) {
    const lines = exactLines(rewrite?.before ?? '');
    return new Map((rewrite ? editsOf(rewrite) : []).flatMap(({ wrong }) => wrong.map((line) => [line, lines[line - 1]])));
}
/**
 * For each edit, the first of its lines that the change made wrong; undefined when the base had it all. A line that
 * was wrong on the base and is untouched is old, and so is the very same mistake after a move. `cameWrong` knows the
 * lines that were moved here from another file.
 */
function newlyWrong(head, edits, base, cameWrong = () => false) {
    const lines = exactLines(head.before);
    const suspects = edits.map(({ wrong }) => wrong.filter((line) => !cameWrong(line, lines[line - 1] ?? '')));
    if (!base)
        return suspects.map(([line]) => line);
    const hunks = (0,change_lines/* hunksBetween */.YK)(base.before, head.before);
    const oldEdits = editsOf(base);
    const wasWrong = new Set(oldEdits.flatMap((edit) => edit.wrong));
    const firstNew = suspects.map((wrong) => wrong.find((line) => !wasWrong.has((0,change_lines/* oldLineOf */.hi)(hunks, line) ?? 0)));
    const spare = new Map();
    const count = (shape, by) => spare.set(shape, (spare.get(shape) ?? 0) + by).get(shape) ?? 0;
    for (const { shape } of oldEdits)
        count(shape, 1);
    for (const [index, { shape }] of edits.entries())
        if (firstNew[index] === undefined)
            count(shape, -1);
    return edits.map(({ shape }, index) => firstNew[index] === undefined || count(shape, -1) >= 0 ? undefined : firstNew[index]);
}

;// CONCATENATED MODULE: ./src/runner/fixes/suggestions.ts


/** Nobody reviews a longer one in a comment. The patch still has it. */
const MAX_LINES = 100;
/** What a formatter must keep. Brackets are counted too, since it may add a pair around several lines. */
const substanceOf = (lines) => lines
    .join('')
    .replace(/[\s'"`,;\\]+/g, '')
    .toLowerCase();
const indentOf = (lines) => /^\s*/.exec(lines.find((line) => line.trim()) ?? '')?.[0];
/**
 * For a line of the file, the whole fix that covers it. A formatter's edit that changes only layout stands alone. All
 * other edits of a file may depend on each other, so they are one fix.
 */
function suggestionFinder(rewrite, isFormatter) {
    if (!(0,runner_rewrite/* isText */.KH)(rewrite))
        return () => undefined;
    const texts = (0,runner_rewrite/* textsOf */.CB)(rewrite);
    const lines = texts.before.split(/\r?\n/);
    const edits = editsOf(texts);
    const dependent = edits.filter(({ start_line, end_line, lines: after }) => {
        const before = lines.slice(start_line - 1, end_line);
        // Where indentation is syntax, a block's lines must move together.
        const movesBlock = /\.(pyi?|ya?ml)$/.test(rewrite.path) && indentOf(before) !== indentOf(after);
        return !isFormatter || movesBlock || substanceOf(before) !== substanceOf(after);
    });
    const [start = 0, end = -1] = [dependent[0]?.start_line, dependent.at(-1)?.end_line];
    const joint = () => {
        const merged = lines.slice(start - 1, end);
        for (const edit of edits.filter((one) => one.start_line >= start && one.end_line <= end).reverse())
            merged.splice(edit.start_line - start, edit.end_line - edit.start_line + 1, ...edit.lines);
        return { start_line: start, end_line: end, lines: merged };
    };
    const whole = end - start < MAX_LINES ? joint() : undefined;
    return (line) => {
        const edit = edits.find(({ start_line, end_line }) => line >= start_line && line <= end_line);
        if (line >= start && line <= end)
            return edit && whole;
        return edit && { start_line: edit.start_line, end_line: edit.end_line, lines: edit.lines };
    };
}

;// CONCATENATED MODULE: ./src/runner/fixes/format-findings.ts













function unformatted(task, path, line) {
    const message = `${(0,parse_output/* labelOf */.Wy)(task)} would rewrite ${line ? 'this' : 'this file'}.`;
    return {
        ...(0,task_result/* findingOf */.hD)(task, { path, line, rule: parsed_output/* UNFORMATTED */.Kv, message }),
        advice: 'Run `vetgate --fix`, or apply the suggested patch.',
    };
}
/** Those of these files that the formatter cannot parse on the base, with what the change did to them. */
async function repairedFiles(context, task, files) {
    const { change } = context;
    const oldPaths = files.map(({ path }) => (0,base_side/* pathOnBase */.S3)(change, path) ?? path);
    const { problems, tail } = await (0,in_copy/* runInCopy */.wX)(context, task, { side: 'base', files: oldPaths });
    const said = [...problems, ...tail.split('\n').map((message) => ({ rule: '', message, path: undefined }))].filter(isSyntaxError);
    const repaired = new Map();
    for (const [index, { path, texts }] of files.entries()) {
        const oldPath = oldPaths[index] ?? path;
        if (said.some((one) => one.path === oldPath || one.message.includes((0,types_paths/* relativeTo */.Mf)(task.folder, oldPath))))
            repaired.set(path, (0,change_lines/* hunksBetween */.YK)((await change.base?.text(oldPath)) ?? '', texts.before));
    }
    return repaired;
}
/** A finding for each place that a formatter would change. Those that the base had too are existing. */
async function formatFindings(context, task, rewrites) {
    const oldPathOf = (path) => (0,base_side/* hasBaseline */.Ku)(context) ? (0,base_side/* judgedOnBase */.Ci)(context.change, context.toolOf(task), path) : undefined;
    const files = rewrites.map((rewrite) => {
        const texts = (0,runner_rewrite/* textsOf */.CB)(rewrite);
        return {
            path: rewrite.path,
            texts,
            edits: editsOf(texts),
            rewrite,
        };
    });
    const suspects = files.map(({ path, texts, edits }) => ({
        path,
        text: texts.before,
        lines: edits.flatMap(({ wrong }) => wrong),
    }));
    const origins = await originsOf(context, task, (0,base_side/* hasBaseline */.Ku)(context) ? suspects : []);
    const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])];
    const fixer = oldPaths.length > 0 ? await (0,in_copy/* runInCopy */.wX)(context, task, { side: 'base', files: oldPaths, fix: true }) : undefined;
    const onBase = new Map((fixer && (0,parse_output/* hasEnded */.hY)(fixer) ? fixer.rewrites : []).map((one) => [one.path, (0,runner_rewrite/* textsOf */.CB)(one)]));
    const unfixed = files.filter(({ path }) => oldPathOf(path) && !onBase.has(oldPathOf(path) ?? ''));
    const repaired = fixer?.code && unfixed.length > 0 ? await repairedFiles(context, task, unfixed) : new Map();
    const wrongIn = (0,once/* memoize */.B)((path) => wrongLinesOf(onBase.get(path)));
    return files.flatMap(({ path, texts, edits, rewrite }) => {
        const repairs = repaired.get(path);
        const suggestionAt = context.settings.fix === 'suggest' ? suggestionFinder(rewrite, task.check === 'formatter') : undefined;
        const cameWrong = (line, text) => {
            // A line that an edit keeps as it is only stands beside an insertion.
            const isKept = (edit) => edit.start_line === line && edit.lines.includes(text.trimEnd());
            if (repairs && (!(0,change_lines/* hunkAt */.aA)(repairs, line) || edits.some(isKept)))
                return true;
            const origin = origins.get(path)?.get(line);
            return origin !== undefined && wrongIn(origin.path).get(origin.line) === text;
        };
        const firstNew = newlyWrong(texts, edits, onBase.get(oldPathOf(path) ?? ''), cameWrong);
        return edits.map(({ start_line, end_line }, index) => {
            const line = firstNew[index];
            if (line === undefined)
                return (0,task_result/* asExisting */.AJ)(unformatted(task, path, start_line));
            const suggestion = suggestionAt?.(line);
            return { ...unformatted(task, path, line), end_line: end_line > line ? end_line : undefined, suggestion };
        });
    });
}
/**
 * A file that is called unformatted with no way to see where. If the change touched it, it blocks, since new
 * unformatted lines cannot be told from old ones.
 */
function wholeFileFinding(context, task, { path = '', line }) {
    const finding = unformatted(task, path, line);
    return (0,base_side/* hasBaseline */.Ku)(context) && !(0,base_side/* isChanged */.Hq)(context.change, path) ? (0,task_result/* asExisting */.AJ)(finding) : finding;
}

// EXTERNAL MODULE: ./src/runner/fixes/crashes.ts
var crashes = __webpack_require__(46813);
;// CONCATENATED MODULE: ./src/runner/fixes/in-work-tree.ts






/** After an interrupt or a time-out, a repeat gets only this long. */
const SHORT_REPEAT_MS = 5000;
/**
 * Which of these changes the command made, and not an editor or an agent. It is run again in a copy of the tree as it
 * was, and owns what it writes there too.
 */
async function madeBy(context, task, fix, tried, changes) {
    const signal = (0,parse_output/* hasEnded */.hY)(tried) && !context.signal.aborted ? context.signal : AbortSignal.timeout(SHORT_REPEAT_MS);
    const overlay = changes.map(({ path, before }) => ({ path, content: before === null ? null : (0,runner_rewrite/* bytesOf */.$$)(before) }));
    const request = { side: 'head', files: task.files, fix, overlay, exact: true };
    const repeat = await (0,in_copy/* runInCopy */.wX)({ ...context, signal }, task, request).catch(() => undefined);
    const written = new Map([
        ...(repeat?.others ?? []),
        ...(repeat?.rewrites.map(({ path, after }) => [path, after]) ?? []),
    ]);
    const own = changes.filter(({ path, before, after }) => {
        const again = written.get(path);
        if (again === undefined || again === before)
            return false;
        // Generated files may hold a time or a path. A command that was ended may have written only the start of a file.
        return (again === after ||
            (task.generates && after !== null) ||
            (!(0,parse_output/* hasEnded */.hY)(tried) && after !== null && again?.startsWith(after)));
    });
    return { own, isSure: repeat !== undefined && repeat.outcome.type === tried.outcome.type };
}
/** Runs a command that may rewrite files in the work tree. `keeps` says which of its changes are wanted there. */
async function runInWorkTree(context, task, { fix = false, keeps }) {
    const recording = await context.guard.record(task.generates ? '.' : task.folder).catch(input_error/* messageOf */.b);
    if (typeof recording === 'string') {
        const reason = `${task.name} may rewrite files, and their originals could not be saved first: ${recording}.`;
        return { tried: (0,parse_output/* notStarted */.DY)(reason), written: [], kept: [] };
    }
    const ended = await (0,attempt/* attempt */.C)(context, task, { fix });
    const changes = await recording.changes(task.generates);
    const given = new Set(task.files);
    const kept = (0,parse_output/* hasEnded */.hY)(ended)
        ? changes.filter((one) => keeps(one, ended) && (task.generates || one.after !== null))
        : [];
    const keep = (0,crashes/* cutShort */.V)(task, ended, kept) ? [] : kept;
    const unwanted = changes.filter((one) => !keep.includes(one));
    const { own, isSure } = context.inCi || unwanted.length === 0
        ? { own: unwanted, isSure: true }
        : await madeBy(context, task, fix, ended, unwanted);
    recording.end({ undo: own, keep, unknown: unwanted.filter((one) => !own.includes(one)) });
    // Where the repeat proved nothing, any change may be the command's, and the check must not pass over it.
    const written = [...keep, ...(isSure ? own : unwanted)];
    const outcome = (0,crashes/* cutShort */.V)(task, ended, written.filter(({ path }) => given.has(path))) ?? ended.outcome;
    return { tried: { ...ended, outcome }, written, kept: keep };
}

// EXTERNAL MODULE: ./src/runner/fixes/line-ends.ts
var line_ends = __webpack_require__(7353);
;// CONCATENATED MODULE: ./src/runner/fixes/run-safely.ts







/** A larger repository takes seconds to copy. */
const MAX_COPIED_FILES = 20_000;
/** A command may need what no copy has, such as a folder beside the repository. */
const LACKS_SOMETHING = /no such file|not found|cannot find|can't open|ENOENT|failed to (read|load)|^fatal: /im;
const CHECK_FLAG = / --(check(-only)?|diff|dry-run|list-different|verify-no-changes)(?![\w-])/;
/** Whether a command says that it changes nothing. */
const onlyChecks = ({ line = '', args }) => CHECK_FLAG.test(` ${line} ${args.join(' ')}`);
const isWanted = ({ change, settings }, path) => settings.fix === 'apply' && (0,base_side/* isChanged */.Hq)(change, path);
async function inCopy(context, task, fix) {
    const { root } = context.change;
    const { others, rewrites, ...tried } = await (0,in_copy/* runInCopy */.wX)(context, task, { side: 'head', files: task.files, fix });
    if (!(0,parse_output/* hasEnded */.hY)(tried))
        return { ...tried, rewrites: [], fixed: [], strays: [] };
    const fixes = rewrites.filter(({ path }) => isWanted(context, path)).map((one) => (0,line_ends/* asCheckedOut */.W)(root, one));
    const strays = [...others].flatMap(([path, after]) => {
        const now = (0,runner_rewrite/* contentOf */.$E)(root, path);
        return now === null || now === after ? [] : path;
    });
    return { ...tried, rewrites, fixed: context.guard.apply(fixes).map(({ path }) => path), strays };
}
async function inWorkTree(context, task, fix) {
    const given = new Set(task.files);
    const keeps = ({ path }) => given.has(path) && isWanted(context, path);
    const { tried, written, kept } = await runInWorkTree(context, task, { fix, keeps });
    const changes = (0,parse_output/* hasEnded */.hY)(tried) ? written.filter(({ before }) => before !== null) : [];
    return {
        ...tried,
        rewrites: changes.filter(({ path }) => given.has(path)),
        fixed: kept.map(({ path }) => path),
        strays: changes.flatMap(({ path }) => (given.has(path) ? [] : path)),
    };
}
async function whereItBelongs(context, task, fix) {
    if (!fix && !task.rewrites)
        return { ...(await (0,attempt/* attempt */.C)(context, task, {})), rewrites: [], fixed: [], strays: [] };
    // What is expected to write runs in a copy. The rest seldom write, and need the work tree's builds and caches.
    const isWriter = fix ? !context.toolOf(task).slowFix : task.check === 'formatter' && !onlyChecks(task);
    if (isWriter && context.change.checkout.entries.size <= MAX_COPIED_FILES) {
        const run = await inCopy(context, task, fix);
        const isOutOfPlace = run.code && run.rewrites.length + run.problems.length === 0 && LACKS_SOMETHING.test(run.tail);
        if (!isOutOfPlace)
            return run;
    }
    return inWorkTree(context, task, fix);
}
/** Runs a formatter's or linter's check, or its fixer. */
async function runSafely(context, task, fix = false) {
    const run = await whereItBelongs(context, task, fix);
    const isClean = (0,parse_output/* hasPassed */.Pc)(run) && run.rewrites.length === 0;
    if (fix || isClean || !(0,parse_output/* hasEnded */.hY)(run) || run.fixed.length > 0)
        return run;
    const troubled = [...run.problems, ...run.rewrites].flatMap(({ path }) => path ?? []);
    const suspects = run.outcome.type === 'failed' ? task.files : [...new Set(troubled)];
    if ((await (0,line_ends/* asCommitted */.H)(context.change, suspects)).length === 0)
        return run;
    return inCopy(context, task, false);
}

;// CONCATENATED MODULE: ./src/runner/checks/file-check.ts











function troubledFiles(task, problems) {
    const troubled = new Set(problems.map((problem) => problem.path));
    return task.files.filter((path) => troubled.has(path));
}
/** Checks, and with `fix: apply` fixes and checks again, until it is clean or fixing changes nothing. */
async function checkAndFix(context, task) {
    let [last, retries, waits] = [await runSafely(context, task), 0, 0];
    if (context.settings.fix !== 'apply')
        return { last, retries, fixed: [] };
    const fixed = new Set(last.fixed);
    const isFixable = (path) => (0,base_side/* isChanged */.Hq)(context.change, path);
    while (retries < context.settings.max_retries && (0,parse_output/* hasEnded */.hY)(last)) {
        const files = task.canFix ? troubledFiles(task, last.problems).filter(isFixable) : [];
        const fixer = files.length > 0 ? await runSafely(context, { ...task, files }, true) : undefined;
        if (fixer && !(0,parse_output/* hasEnded */.hY)(fixer))
            return { last: { ...fixer, problems: last.problems }, retries, fixed: [...fixed] };
        const rewrites = [...last.rewrites, ...(fixer?.rewrites ?? [])].filter(({ path }) => isFixable(path));
        // A format command is its own fixer, so its failure is tried again even when nothing changed.
        const isOwnFixer = task.check === 'formatter' && task.line && !task.canFix;
        if (rewrites.length === 0 && !(isOwnFixer && !(0,parse_output/* hasPassed */.Pc)(last)))
            break;
        if (retries > 0 || rewrites.length === 0)
            await pause(context, waits++);
        retries++;
        last = await runSafely(context, task);
        for (const path of [...(fixer?.fixed ?? []), ...last.fixed])
            fixed.add(path);
    }
    return { last, retries, fixed: [...fixed] };
}
/** Those of these files that the task's fixer leaves as they are. A fixer that fails clears none. */
async function leftAlone(context, task, files) {
    const fixer = files.length > 0 ? await (0,in_copy/* runInCopy */.wX)(context, task, { side: 'head', files, fix: true }) : undefined;
    return new Set(fixer && (0,parse_output/* isWhole */.wP)(fixer) ? files.filter((file) => !fixer.rewrites.some(({ path }) => path === file)) : []);
}
/** Findings for files that differ from their formatted selves, and the text that would mend them. */
async function judgeLayout(context, task, tried) {
    const { fix } = context.settings;
    const flagged = tried.problems.filter(({ rule, path, warning }) => rule === parsed_output/* UNFORMATTED */.Kv && path && !warning);
    const rewrites = task.canFix && tried.rewrites.length === 0
        ? await (0,in_copy/* fixesOn */.hm)(context, task, 'head', troubledFiles(task, flagged))
        : tried.rewrites;
    const [located, own] = [new Set(rewrites.map(({ path }) => path)), new Set(task.files)];
    // An unknown command answers for all that it names; a known formatter only for the files that it was given.
    const named = flagged.filter(({ path = '' }) => !located.has(path) && (own.has(path) || task.rewrites));
    const suspects = named.filter(({ suspected }) => suspected);
    const cleared = await leftAlone(context, task, troubledFiles(task, suspects));
    const strays = (0,base_side/* hasBaseline */.Ku)(context) || fix === 'apply' ? [] : tried.strays;
    const unlocated = [
        ...named.filter(({ path = '' }) => !cleared.has(path)),
        ...strays.map((path) => ({ path, rule: parsed_output/* UNFORMATTED */.Kv, message: '' })),
    ];
    const wholeFiles = unlocated.map((problem) => wholeFileFinding(context, task, problem));
    return { findings: [...(await formatFindings(context, task, rewrites)), ...wholeFiles], rewrites };
}
function withSuggestions(findings, rewrites) {
    const finders = new Map(rewrites.map((rewrite) => [rewrite.path, suggestionFinder(rewrite, false)]));
    return findings.map((finding) => {
        const { path = '', line = 0, origin } = finding;
        return origin === 'new' ? { ...finding, suggestion: finders.get(path)?.(line) } : finding;
    });
}
async function judgeProblems(context, task, tried) {
    const old = await oldProblems(context, task, tried);
    const findings = tried.problems.map((problem) => old.has(problem) ? (0,task_result/* asExisting */.AJ)((0,task_result/* findingOf */.hD)(task, problem)) : (0,task_result/* findingOf */.hD)(task, problem));
    if (context.settings.fix !== 'suggest' || !task.canFix || context.toolOf(task).slowFix)
        return { findings, rewrites: [] };
    const fresh = findings.filter(({ origin }) => origin === 'new');
    const rewrites = await (0,in_copy/* fixesOn */.hm)(context, task, 'head', troubledFiles(task, fresh));
    return { findings: withSuggestions(findings, rewrites), rewrites };
}
/** The base's copy would run the new version too, and so excuse all that the upgrade brings to light. */
async function upgradeOf(context, task, tried) {
    if (!(0,base_side/* hasBaseline */.Ku)(context) || tried.problems.length + tried.rewrites.length === 0)
        return undefined;
    return (await __webpack_require__.e(/* import() */ 7798).then(__webpack_require__.bind(__webpack_require__, 17798))).movedVersion(context, task);
}
function withUpgradeAdvice(finding, name) {
    const why = `The change moves ${name} to another version. The old one is not installed, so no problem counts as old.`;
    return { ...finding, advice: `${why} ${finding.advice ?? 'Fix this along with the upgrade.'}` };
}
/** Runs a formatter or a linter. */
async function runFileCheck(context, task) {
    const { last, retries, fixed } = await checkAndFix(context, task);
    if (last.outcome.type === 'aborted')
        return { ...task_result/* STOPPED */.yd, fixed };
    const named = last.problems.flatMap(({ path }) => path ?? []);
    const isExcluded = named.length > 0 ? await context.change.excludes([...new Set(named)]) : () => false;
    const problems = last.problems.filter(({ path }) => !path || !isExcluded(path));
    const isLayout = ({ rule, path }) => rule === parsed_output/* UNFORMATTED */.Kv && path !== undefined;
    const upgraded = await upgradeOf(context, task, last);
    const judging = upgraded ? { ...context, settings: { ...context.settings, baseline: 'off' } } : context;
    const layout = await judgeLayout(judging, task, { ...last, problems });
    const others = await judgeProblems(judging, task, { ...last, problems: problems.filter((one) => !isLayout(one)) });
    if (context.signal.aborted && problems.length > 0)
        return { ...task_result/* STOPPED */.yd, fixed };
    // A tool that reads a whole project finds its whole backlog. Only what is old in the changed files is worth a mention.
    const findings = [...layout.findings, ...others.findings].filter(({ origin, path = '' }) => origin === 'new' || (0,base_side/* isChanged */.Hq)(context.change, path));
    const needsFix = new Set(findings.flatMap(({ path, origin }) => (origin === 'new' ? path : [])));
    const offered = new Map([...others.rewrites, ...layout.rewrites].map((rewrite) => [rewrite.path, rewrite]));
    const rewrites = context.settings.fix === 'suggest' ? [...offered.values()].filter(({ path }) => needsFix.has(path)) : [];
    const advised = upgraded ? findings.map((finding) => withUpgradeAdvice(finding, upgraded)) : findings;
    const all = [...advised, ...(await hiddenByConfig(context, task, last))];
    return { ...(0,task_result/* resultOf */.Bg)(task, (0,parse_output/* unlessStoppedEarly */.n8)(task, last, findings), all, retries), rewrites, fixed };
}

;// CONCATENATED MODULE: ./src/runner/checks/generator-check.ts








function staleOutput(task, rewrite) {
    const { path, before, after } = rewrite;
    const texts = (0,runner_rewrite/* textsOf */.CB)(rewrite);
    const line = before ? (0,change_lines/* hunksBetween */.YK)(texts.before, texts.after)[0]?.oldStart : undefined;
    const verb = before === null ? 'creates' : after === null ? 'removes' : 'changes';
    return {
        ...(0,task_result/* findingOf */.hD)(task, {
            path,
            line,
            rule: 'stale-output',
            message: `${path} is out of date: ${task.name} ${verb} it.`,
        }),
        anchor: `${task.name} ${path}`,
        advice: 'Run `vetgate --fix`, or apply the suggested patch.',
    };
}
/**
 * Runs a task that fails when it changes a file. What it writes is the patch, or with `fix: apply` stays. It runs in
 * the work tree, since what a bundler writes depends on where its dependencies lie.
 */
async function runGenerator(context, task) {
    const { fix } = context.settings;
    const { tried, written, kept } = await runInWorkTree(context, task, {
        keeps: (_, one) => fix === 'apply' && (0,parse_output/* hasPassed */.Pc)(one),
    });
    const problems = tried.problems.map((problem) => (0,task_result/* findingOf */.hD)(task, problem));
    if (fix === 'apply' || !(0,parse_output/* hasPassed */.Pc)(tried))
        return { ...(0,task_result/* resultOf */.Bg)(task, tried, problems, 0), fixed: kept.map(({ path }) => path) };
    const isArtifact = artifactTest(new Set((0,runner_context/* artifactsOf */.Ns)(context, task)), context.change.checkout);
    // With core.autocrlf, git would see no change in a file that only lost its CRs.
    const converted = new Map((await (0,line_ends/* asCommitted */.H)(context.change, written.map(({ path }) => path))).map(({ path, content }) => [path, content.toString('latin1')]));
    const stale = written
        .map((one) => ({ ...one, before: converted.get(one.path) ?? one.before }))
        .filter(({ path, before, after }) => before !== after && !(before === null && isArtifact(path)));
    const findings = [...problems, ...stale.map((rewrite) => staleOutput(task, rewrite))];
    return { ...(0,task_result/* resultOf */.Bg)(task, tried, findings, 0), rewrites: fix === 'suggest' ? stale : [] };
}

// EXTERNAL MODULE: ./src/runner/test-access.ts
var test_access = __webpack_require__(46423);
;// CONCATENATED MODULE: ./src/runner/baseline/test-baseline.ts





/** Addresses, ids, dates, durations, line numbers and paths. */
const VOLATILE = /0x[0-9a-f]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\d[T ][\d:.]+|(?<![.\d])\d{10,}|\d+(\.\d+)? ?m?s\b|(:|\bline )\d+|[^\s\\/]*[\\/]\S*/gi;
/** A frame of a stack, or a numbered line of quoted source. */
const CONTEXT_LINE = /^\s*(at |File "|from \S+:\d|#\d+ |❯ |>? *\d* \|)/;
const COMPARED_LINES = 12;
/** Tells one failure of a test from another, and is the same from run to run. */
function failureDigest({ message }) {
    // Many runners print the values only after a first line that is the same for every assertion.
    const lines = message.split('\n').filter((line, index) => index === 0 || (line.trim() && !CONTEXT_LINE.test(line)));
    return (0,hash/* digest */.b)(lines.slice(0, COMPARED_LINES).map((line) => line.slice(0, 500).replace(VOLATILE, '').trim())).slice(0, 12);
}
/** The same test failing for another reason, such as a file that the base's copy lacks, is not the same failure. */
const failureKey = (problem) => `${problem.test} ${failureDigest(problem)}`;
/** Many runners name a test by its file or its module, which the change may have moved. */
function namedAsOnHead({ change }, task) {
    const moves = new Map(change.files.map(({ path, oldPath }) => [oldPath, path]));
    const stemOf = (path) => (0,types_paths/* relativeTo */.Mf)(task.folder, path).replace(/\.\w+$/, '');
    const spellings = (path) => [stemOf(path), stemOf(path).replaceAll('/', '.'), (0,types_paths/* nameOf */.Vb)(stemOf(path))];
    return (problem) => {
        const { path: oldPath = '', test = '', message } = problem;
        const path = moves.get(oldPath) ?? oldPath;
        const at = path === oldPath ? -1 : spellings(oldPath).findIndex((spelling) => test.includes(spelling));
        if (at < 0)
            return problem;
        const renamed = test.replace(spellings(oldPath)[at] ?? '', () => spellings(path)[at] ?? '');
        return { ...problem, test: renamed, message: message.replace(test, () => renamed) };
    };
}
/** Reruns the failed tests on the base. Returns the `failureKey` of each that fails there. */
async function failingOnBase(context, task, tried) {
    const definedIn = new Map(tried.tests?.results?.map(({ name, path }) => [name, path]));
    const named = (0,parse_output/* failures */.e9)(tried.problems).flatMap(({ test, path }) => test ? { name: test, path: definedIn.get(test) ?? path } : []);
    if (!(0,base_side/* hasBaseline */.Ku)(context) || named.length === 0)
        return new Set();
    const isMoved = named.some(({ path = '' }) => ((0,base_side/* pathOnBase */.S3)(context.change, path) ?? path) !== path);
    let last = await (0,test_access/* runTestsInCopy */.VG)(context, task, { side: 'base', only: isMoved ? undefined : named });
    // Some runners refuse a selection that names a test which the change added.
    const refused = !(0,parse_output/* hasPassed */.Pc)(last) && (0,parse_output/* isRetryable */.r3)(last) && !last.problems.some(({ test }) => test);
    if (refused && !isMoved && named.length > 1)
        last = await (0,test_access/* runTestsInCopy */.VG)(context, task, { side: 'base' });
    return new Set((0,parse_output/* failures */.e9)(last.problems).map(namedAsOnHead(context, task)).map(failureKey));
}

;// CONCATENATED MODULE: ./src/runner/checks/test-check.ts






/** Whether the retry is the same whole run, and passes. One that runs fewer tests proves nothing. */
function clears(first, second) {
    const skipped = new Set(second.tests?.results?.flatMap(({ name, status }) => (status === 'skipped' ? name : [])));
    const isAsLarge = (0,parse_output/* testsRun */.B1)(second) >= (0,parse_output/* testsRun */.B1)(first) && !first.problems.some(({ test = '' }) => skipped.has(test));
    return (0,parse_output/* hasPassed */.Pc)(second) && second.outcome.type !== 'skipped' && isAsLarge;
}
/** Of two failed runs, the first is reported, with the tests that only the second saw fail. */
function bothFailed(first, second) {
    const named = (0,parse_output/* failures */.e9)(second.problems);
    if (named.length > 0 && ((0,parse_output/* failures */.e9)(first.problems).length === 0 || first.outcome.type === 'incomplete'))
        return second;
    const known = new Set(first.problems.map(({ test }) => test));
    return { ...first, problems: [...first.problems, ...named.filter(({ test }) => test && !known.has(test))] };
}
async function findingsOf(context, task, tried) {
    const failed = (0,parse_output/* failures */.e9)(tried.problems);
    if (failed.length === 0)
        return [];
    const excusesOld = context.settings.baseline === 'all';
    const reinstalled = (0,test_access/* changedInstall */.M0)(context, task);
    const old = reinstalled || context.signal.aborted ? new Set() : await failingOnBase(context, task, tried);
    return failed.map((problem) => {
        const finding = { ...(0,task_result/* findingOf */.hD)(task, problem), failure: problem.test && failureDigest(problem) };
        if (reinstalled && excusesOld)
            return { ...finding, advice: `It cannot be tried on the base, since ${reinstalled} changes what is installed.` };
        if (!problem.test || !old.has(failureKey(problem)))
            return finding;
        const advice = 'It fails on the base too. Repair it, or set baseline to all.';
        return excusesOld ? (0,task_result/* asExisting */.AJ)(finding) : { ...finding, origin: 'existing', advice };
    });
}
/** Runs tests, all of them once more if any fails, and then what still fails on the base. */
async function runTests(context, task) {
    const { first, second } = await withRetry(context, () => (0,attempt/* attempt */.C)(context, task, { isVerdict: true }));
    if (first.outcome.type === 'skipped' && first.scope !== 'affected')
        return (await __webpack_require__.e(/* import() */ 7179).then(__webpack_require__.bind(__webpack_require__, 77179))).judgeEmptyRun(context, task, first);
    // No test reaches a test that is gone, or one that the runner does not find. Only a whole run shows either.
    if (first.outcome.type === 'skipped' &&
        context.change.files.some(({ path, oldPath = path }) => /test|spec/i.test(oldPath + path)))
        return runTests({ ...context, settings: { ...context.settings, test_scope: 'all' } }, task);
    if (second && clears(first, second)) {
        const names = (0,parse_output/* failures */.e9)(first.problems).map(({ test }) => test ?? first.command);
        return { ...(0,task_result/* resultOf */.Bg)(task, second, [], 1), flaky: names.length > 0 ? [...new Set(names)] : [first.command] };
    }
    const last = second ? bothFailed(first, second) : first;
    const findings = await findingsOf(context, task, last);
    return (0,task_result/* resultOf */.Bg)(task, (0,parse_output/* unlessStoppedEarly */.n8)(task, last, findings), findings, second ? 1 : 0);
}

;// CONCATENATED MODULE: ./src/runner/run-task.ts












/** Why a task cannot start. Some tools would pass over a file that git knows and they cannot open. */
function obstacleTo({ change }, task) {
    const given = task.scope === 'project' ? [] : task.files.filter((path) => (0,base_side/* isChanged */.Hq)(change, path));
    const absent = [task.folder, ...given].find((path) => !(0,system_files/* statOf */._N)((0,external_node_path_.join)(change.root, path)));
    if (absent?.includes('\uFFFD'))
        return `${absent} cannot be handed to ${task.name}, since its name is not UTF-8. Rename it.`;
    if (absent)
        return `${absent} is not in the work tree. If the checkout is sparse, add it with \`git sparse-checkout add\`.`;
    return undefined;
}
function withoutProgram({ toolOf, failedOwnInstalls }, task) {
    const cause = failedOwnInstalls.get(task.ownInstall?.binFolder ?? '');
    if (task.ifUnavailable)
        return (0,task_result/* emptyResult */.$)({ type: 'unavailable', reason: cause ?? `${task.program[0]} is not installed.` });
    return (0,task_result/* incompleteResult */.Gk)(task, [(0,parse_output/* notInstalled */.YT)(task, toolOf(task)), ...(cause ? [cause] : [])].join(' '));
}
/** Never throws: a task that cannot be run is incomplete. */
async function runTask(context, task, cache) {
    if (context.signal.aborted)
        return task_result/* STOPPED */.yd;
    try {
        const obstacle = obstacleTo(context, task);
        if (obstacle)
            return (0,task_result/* incompleteResult */.Gk)(task, obstacle);
        if (!(0,task_environment/* programOf */.o)(task, (0,task_environment/* environmentOf */.p)(context.repository, task)))
            return withoutProgram(context, task);
        return await cache.through(task, async () => {
            await context.guard.begin();
            if ((0,check_names/* isFileCheck */.J6)(task.check) && !task.generates)
                return runFileCheck(context, task);
            const run = task.generates ? runGenerator : task.check === 'build' ? runBuild : runTests;
            const result = await run(context, task);
            if (task.generates || (task.check === 'build' && !(0,base_side/* isSyntaxCheck */.cE)(task)))
                context.treeWasBuilt();
            return result;
        });
    }
    catch (error) {
        return (0,task_result/* incompleteResult */.Gk)(task, `${task.name} could not be run: ${(0,input_error/* messageOf */.b)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/runner/task-order.ts + 1 modules
var task_order = __webpack_require__(25565);
;// CONCATENATED MODULE: ./src/runner/unchecked.ts




const NOT_COMPILED = 'No build compiles it: it is behind a feature, a build tag or a platform, or nothing includes it.';
/** Changed source files that the plan gave to tools, and that those say they left out. */
function uncheckedFiles({ change, repository }, results) {
    const tasks = [...results].map(([task, result]) => ({
        task,
        isFailedBuild: task.check === 'build' && (0,task_result/* hasFailed */.WN)(result),
        projects: (0,runner_context/* projectsOf */.UW)(repository, task),
        given: new Set(task.files),
        compiled: result.compiled && new Set(result.compiled),
        ignored: new Set(result.outcome.type === 'skipped' ? task.files : result.ignored),
    }));
    return change.files.flatMap((file) => {
        const { path, excluded } = file;
        const owner = repository.graph
            .ownersOf(path)
            .find(({ language }) => language?.extensions.includes((0,types_paths/* extensionOf */.je)(path)));
        if (!(0,types_change/* isPresent */.W)(file) || excluded || !owner)
            return [];
        const own = tasks.filter(({ projects }) => projects.includes(owner));
        // A build that fails does not say what it compiled.
        if (own.some(({ compiled, isFailedBuild }) => isFailedBuild || compiled?.has(path)))
            return [];
        if (own.some(({ compiled }) => compiled))
            return { path, reason: NOT_COMPILED };
        const takers = tasks.filter(({ task, given }) => given.has(path) && task.check !== 'tests');
        const isBuilt = own.some(({ task }) => task.check === 'build' && task.scope === 'project');
        if (isBuilt || takers.length === 0 || takers.some(({ ignored }) => !ignored.has(path)))
            return [];
        return { path, reason: `It is ignored by ${[...new Set(takers.map(({ task }) => task.name))].join(' and ')}.` };
    });
}

;// CONCATENATED MODULE: ./src/runner/run-tools.ts















async function toolFinder({ tasks }) {
    const tools = new Map(await Promise.all(tasks.map(async (task) => [task.id, await (0,tools_table/* toolFor */.Sh)(task)])));
    return ({ id }) => tools.get(id);
}
/** Runs the plan's tasks, and tells the front door as each check starts and ends. */
async function runPlan(input, context, failedInstalls) {
    const { plan, settings, signal } = context;
    const holdsSecret = async (text) => (await input.mask(text)) !== text;
    const cache = resultCache(context, input.cache, holdsSecret);
    const results = new Map(plan.tasks.map((task) => [task, task_result/* STOPPED */.yd]));
    const pending = new Set(plan.tasks);
    const starts = {};
    const spans = {};
    const began = Date.now();
    const asked = new Set();
    await (0,task_order/* runInOrder */.l)(context, async (task) => {
        const { check } = task;
        if (starts[check] === undefined)
            input.progress?.({ type: 'started', check });
        starts[check] ??= performance.now();
        const failure = signal.aborted ? undefined : failedInstallOf(task, failedInstalls);
        const result = failure ? NOT_INSTALLED : await runTask(context, task, cache);
        const earlier = results.get(task) ?? task_result/* STOPPED */.yd;
        const retries = Math.min(settings.max_retries, earlier.retries + result.retries);
        results.set(task, { ...result, retries, fixed: [...earlier.fixed, ...result.fixed] });
        pending.delete(task);
        const ms = Math.round(performance.now() - starts[check]);
        spans[check] = ms;
        if (input.progress && ![...pending].some((one) => one.check === check))
            input.progress({ type: 'finished', check, status: (0,combine_results/* combinedOutcome */.cm)(partsOf(context, results, check)).status, ms });
        if ((0,task_result/* hasFailed */.WN)(result) && retries > 0 && pending.size > 0 && !asked.has(check) && !signal.aborted) {
            asked.add(check);
            await input.onFailure?.(`${(0,table/* checkOf */.EG)(check).title} still fails after ${retries} ${retries === 1 ? 'retry' : 'retries'}.`);
        }
        return result;
    });
    await cache.save();
    await input.afterTasks?.((0,test_access/* testAccess */.hN)(context, results, began));
    const hasFixes = [...results.values()].some(({ rewrites }) => rewrites.length > 0);
    return {
        checks: toolChecks((check) => partsOf(context, results, check, spans[check])),
        findings: [
            ...(signal.aborted ? [] : installFindings(context, failedInstalls)),
            ...allFindings(context.repository.graph, results),
        ],
        projects: projectResults(context, results),
        fixed: fixedFiles(results),
        not_covered: notCovered(results),
        unchecked: uncheckedFiles(context, results),
        ...(hasFixes
            ? await (await Promise.all(/* import() */[__webpack_require__.e(5341), __webpack_require__.e(4288)]).then(__webpack_require__.bind(__webpack_require__, 54288))).offeredPatch(context, results, holdsSecret)
            : { notes: [] }),
    };
}
/** Installs, and runs every task of the plan. */
async function runTools(input) {
    const { change, settings, signal, inCi, mask } = input;
    let shown = Promise.resolve();
    const progress = (event) => {
        if (event.type !== 'command' || !input.progress)
            return;
        shown = shown.then(async () => input.progress?.({ ...event, command: await mask(event.command), text: await mask(event.text) }));
    };
    const guard = openGuard(change, input.lock, inCi);
    const installs = settings.install ? input.plan.installs : [];
    if (installs.length > 0)
        await guard.begin();
    const refusal = installs.length > 0 ? await input.beforeInstall?.() : undefined;
    const failedInstalls = await runInstalls({ change, settings, signal, progress }, installs, refusal);
    const { plan, repository } = installs.length > 0 ? await input.replan() : input;
    const installsOwn = settings.install && !refusal;
    const failedOwnInstalls = await runOwnInstalls({ change, settings, signal, progress }, installsOwn ? plan.tasks : []);
    const isReached = reachTest(change, repository, plan);
    const toolOf = await toolFinder(plan);
    const { remove, ...copies } = openCopies(change, headCodeTest(change, isReached));
    const context = {
        change,
        settings,
        signal,
        inCi,
        plan,
        repository,
        guard,
        progress,
        toolOf,
        isReached,
        failedOwnInstalls,
        ...copies,
    };
    try {
        const run = await runPlan(input, context, failedInstalls);
        const artifacts = new Set(plan.tasks.flatMap((task) => (0,runner_context/* artifactsOf */.Ns)(context, task)));
        return { ...run, notes: [...run.notes, ...(await guard.close(artifacts))] };
    }
    finally {
        await remove();
        await shown;
    }
}

// EXTERNAL MODULE: ./src/proof/coverage/reports.ts
var proof_coverage_reports = __webpack_require__(5930);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
;// CONCATENATED MODULE: ./src/checks/proof.ts





/** The built-in review's guesses at what proof knows. */
const GUESSES = ['deleted-test', 'removed-assertion'];
const commandOf = ({ program, args, globs, line, env }) => ({ program, args, globs, line, env });
/** The test tasks that the base would start in another way, each as the base has it. */
function editedTasks(tasks, { baseTestTasks = [] }) {
    const isSame = (a, b) => JSON.stringify(commandOf(a)) === JSON.stringify(commandOf(b));
    return new Map(tasks.flatMap((task) => {
        const alike = baseTestTasks.filter(({ tool, folder }) => tool === task.tool && folder === task.folder);
        const [old] = alike.filter((one) => !tasks.some((other) => isSame(one, other)));
        return old && !alike.some((one) => isSame(one, task))
            ? [[task, { ...task, ...commandOf(old), options: old.options }]]
            : [];
    }));
}
/** A change that touches no test loads none of proof's code. */
async function proveTests({ change, settings }, planning, access) {
    if (settings.proof === 'off' || !change.base)
        return undefined;
    const runnerConfigs = new Map(await Promise.all(access.ran.map(async ({ task, tool }) => [task, await (0,config_edits/* changedConfigsOf */.BR)(change, [tool])])));
    const baseTasks = editedTasks(access.ran.map(({ task }) => task), planning);
    const touchesTests = access.ran.some(({ task, tool, result }) => {
        const collected = new Set(result.tests?.results?.map(({ path }) => path));
        const isTests = change.files.some(({ path, oldPath = path }) => (0,file_roles/* isTest */.Nu)(path) || (0,file_roles/* isTest */.Nu)(oldPath) || collected.has(path));
        return isTests || tool.withTestsOf || runnerConfigs.get(task)?.length || baseTasks.has(task);
    });
    if (!touchesTests)
        return undefined;
    const { prove } = await __webpack_require__.e(/* import() */ 7018).then(__webpack_require__.bind(__webpack_require__, 87018));
    return prove({ change, settings, repository: planning.repository, access, runnerConfigs, baseTasks });
}
async function measure({ change, settings }, access) {
    const { coverage, min_coverage, coverage_reports } = settings;
    const reports = await (0,proof_coverage_reports/* coverageReports */.u)(change, access, coverage_reports);
    const isAsked = coverage || min_coverage !== undefined || coverage_reports !== undefined;
    if (reports.length === 0 && !isAsked)
        return { findings: [], faults: [] };
    const { measureCoverage, isMeasured } = await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(9586)]).then(__webpack_require__.bind(__webpack_require__, 49586));
    const measured = await measureCoverage(change, reports, min_coverage);
    if (!isAsked || !change.files.some(isMeasured))
        return { ...measured, faults: [] };
    const absence = "The tests wrote no coverage report. Install the project's coverage tool, or set coverage_reports.";
    const faults = measured.coverage || measured.faults.length > 0 ? measured.faults : [absence];
    const findings = min_coverage === undefined
        ? []
        : faults.map((fault) => ({
            check: 'proof',
            rule: types_finding/* INCOMPLETE */.j5,
            severity: 'high',
            message: `min_coverage cannot be checked. ${fault}`,
            advice: 'Make the tests write an LCOV, Cobertura, JaCoCo or Go report.',
            blocking: true,
            origin: 'new',
            source: 'vetgate',
        }));
    return { coverage: measured.coverage, findings: [...measured.findings, ...findings], faults };
}
/** It runs after the tests, while the runner still has its copies of both sides. */
async function runProof(run, planning, access) {
    if (access.ran.length === 0)
        return {};
    const started = performance.now();
    const { coverage, faults, findings } = await measure(run, access);
    const proof = await proveTests(run, planning, access);
    if (!proof && !coverage && faults.length === 0)
        return {};
    const isStopped = run.stop.signal.aborted;
    const result = {
        status: proof?.ran || coverage ? 'pass' : 'skipped',
        reason: [...new Set([...(proof?.unknown ?? []), ...faults])].slice(0, 5).join(' ') || undefined,
        ...(findings.some(({ rule }) => rule === types_finding/* INCOMPLETE */.j5) && { incomplete: true }),
        ...(isStopped && { status: 'skipped', stopped: true, reason: String(run.stop.signal.reason) }),
        tests: proof?.tests ?? [],
        coverage,
        execution_time_ms: (0,checks_run/* elapsedSince */.l)(started),
    };
    return {
        checks: { proof: result },
        findings: [...(proof?.findings ?? []), ...findings],
        supersedes: ({ rule, path = '' }) => GUESSES.includes(rule) && proof?.provedPaths.has(path) === true,
    };
}

;// CONCATENATED MODULE: ./src/checks/tools.ts








/** Where the change's code may not run, every check that needs it is incomplete. */
function forbidden(settings, reason) {
    const findings = check_names/* TOOL_CHECKS */.Lz.filter((check) => !(0,choose/* switchedOff */.dw)(check, settings)).map((check) => ({
        check,
        rule: types_finding/* INCOMPLETE */.j5,
        severity: 'high',
        message: reason,
        blocking: true,
        origin: 'new',
        source: 'vetgate',
    }));
    const results = check_names/* TOOL_CHECKS */.Lz.map((check) => {
        const off = (0,choose/* switchedOff */.dw)(check, settings);
        return [check, { ...(0,table/* checkOf */.EG)(check).skipped?.(off ?? reason), ...(!off && { status: 'fail', incomplete: true }) }];
    });
    return { checks: Object.fromEntries(results), findings };
}
const uncheckedFinding = ({ path, reason }) => ({
    check: 'linter',
    rule: 'unchecked-file',
    severity: 'medium',
    path,
    message: `Nothing checked this file. ${reason}`,
    advice: 'Declare a task that takes it, or add it to exclude.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: path,
});
/** Format, lint, build and tests are four views of one pass of the runner. */
async function runToolChecks(run) {
    const { change, settings, planning, host, stop, cache, lock, mask } = run;
    if ('forbidden' in planning)
        return forbidden(settings, planning.forbidden);
    const { questions } = host;
    let proof = {};
    let { plan } = planning;
    const tools = await runTools({
        change,
        settings,
        cache,
        lock,
        mask,
        signal: stop.signal,
        inCi: run.range !== undefined,
        progress: host.progress,
        plan,
        repository: planning.repository,
        async replan() {
            const again = await planning.replan();
            plan = again.plan;
            return again;
        },
        beforeInstall: () => whyNotInstall(run),
        async afterTasks(access) {
            proof = await runProof(run, planning, access);
        },
        onFailure: questions &&
            (async (failure) => {
                if (!(await questions.goOn(failure)))
                    stop.abort('Stopped at the terminal after a failure.');
            }),
    });
    const unchecked = (0,lists/* distinct */.dM)([...plan.unchecked, ...tools.unchecked], ({ path }) => path);
    return {
        ...proof,
        ...tools,
        checks: { ...tools.checks, ...proof.checks },
        findings: [
            ...tools.findings,
            ...(proof.findings ?? []),
            ...(settings.fail_on_unchecked ? unchecked.map(uncheckedFinding) : []),
        ],
        unchecked,
        not_covered: [...plan.notCovered, ...tools.not_covered],
    };
}

;// CONCATENATED MODULE: ./src/checks/table.ts





/** These run side by side. Each gives the results of one or more checks. */
const STAGES = [
    runToolChecks,
    runReviews,
    runImpact,
    runResearch,
];
/** These read their input before any stage starts, and judge it by the report that the stages gave. */
const LATE_STAGES = [readClaims];

// EXTERNAL MODULE: ./src/gate/change-of.ts
var change_of = __webpack_require__(98737);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/findings/blocking.ts
var blocking = __webpack_require__(24051);
;// CONCATENATED MODULE: ./src/gate/findings/head-lines.ts



/** A line that the shown text lacks, such as one that only the base added, goes to the nearest that it has. */
function nearestLine(hunks, line) {
    const hunk = (0,change_lines/* hunkAt */.aA)(hunks, line);
    if (!hunk)
        return (0,change_lines/* oldLineOf */.hi)(hunks, line) ?? line;
    return Math.max(1, hunk.oldStart + Math.min(line - hunk.newStart, hunk.oldLines - 1));
}
function movedSuggestion(hunks, suggestion) {
    if (!suggestion)
        return undefined;
    const { start_line: start, end_line: end } = suggestion;
    const crossed = hunks.some(({ newStart, newLines }) => newLines > 0 ? newStart <= end && newStart + newLines > start : newStart > start && newStart <= end);
    const start_line = (0,change_lines/* oldLineOf */.hi)(hunks, start);
    return crossed || !start_line ? undefined : { ...suggestion, start_line, end_line: start_line + end - start };
}
/**
 * Moves each finding from the text that it was found in to the text that the reader has: the pull request's head commit
 * rather than its merge, or a file as `fix: apply` left it. `shown` is asked only for paths where the two may differ.
 */
function onShownLines(findings, found, shown, mayDiffer) {
    const hunksFor = (check) => (0,once/* memoize */.B)(async (path) => {
        if (!mayDiffer(path))
            return [];
        const [from, to] = await Promise.all([found({ check, path }), shown(path)]);
        return from === undefined || from === to ? [] : to === undefined ? undefined : (0,change_lines/* hunksBetween */.YK)(to, from);
    });
    const [afterTools, asReviewed] = [hunksFor('linter'), hunksFor('security_review')];
    return Promise.all(findings.map(async (finding) => {
        const { path, line, end_line, trace, other_places } = finding;
        if (path === undefined || line === undefined)
            return finding;
        const hunksOf = (0,check_names/* isToolCheck */.TT)(finding.check) ? afterTools : asReviewed;
        const hunks = await hunksOf(path);
        if (!hunks)
            return { ...finding, line: undefined, end_line: undefined, column: undefined, suggestion: undefined };
        const moved = async (place) => ({
            ...place,
            line: nearestLine((await hunksOf(place.path)) ?? [], place.line),
        });
        return {
            ...finding,
            line: nearestLine(hunks, line),
            end_line: end_line && nearestLine(hunks, end_line),
            suggestion: movedSuggestion(hunks, finding.suggestion),
            trace: trace && (await Promise.all(trace.map(moved))),
            other_places: other_places && (await Promise.all(other_places.map(moved))),
        };
    }));
}

// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/waivers.ts
var waivers = __webpack_require__(13771);
;// CONCATENATED MODULE: ./src/gate/findings/steps.ts






/** From what the checks found to what the report says. `fixed`: the files that `fix: apply` rewrote. */
async function finalizeFindings(run, raw, fixed = new Set()) {
    const { change, settings, range } = run;
    const current = async (path) => fixed.has(path) ? (0,tree/* textOnDisk */.c)(change.root, path) : change.head.text(path);
    const found = async ({ check, path = '' }) => ((0,check_names/* isToolCheck */.TT)(check) ? current(path) : change.head.text(path));
    const shown = range ? (change.reported ?? change.head).text : current;
    // An id comes from the text that was checked, so it goes first: a merge queue entry then gives the same one.
    const pullRequest = await run.pullRequest;
    const withIds = await (0,identity/* identified */.A)(raw, found, pullRequest.queued ?? change.commit);
    const placed = await onShownLines(withIds, found, shown, (path) => change.reported !== undefined || fixed.has(path));
    const judged = await (0,blocking/* withApprovals */.D)((0,blocking/* withBlocking */.K)(placed, settings), run.host.pull ? settings.require_approval : [], pullRequest);
    return (0,waivers/* waived */.r)(judged, settings, pullRequest);
}

// EXTERNAL MODULE: ./src/gate/load-change.ts + 4 modules
var load_change = __webpack_require__(85664);
// EXTERNAL MODULE: ./src/gate/config-file.ts
var config_file = __webpack_require__(93392);
;// CONCATENATED MODULE: ./src/gate/policy/policy.ts





const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
async function differingWorkflows(base, head) {
    const paths = [...new Set([...(await base.paths()), ...(await head.paths())])].filter((path) => WORKFLOW.test(path));
    const differs = await Promise.all(paths.map(async (path) => (await base.fingerprint(path)) !== (await head.fingerprint(path))));
    return paths.filter((_, index) => differs[index]);
}
/** Every shard does this, and it does not go by the changed files: the change may have set those very inputs. */
async function judgeWorkflowChanges({ change, settings }, { configs }) {
    const isRedirected = settings.base ?? settings.all;
    const base = (isRedirected && change.policy) || change.base;
    const named = [...change.files, ...change.outside].map(({ path }) => path);
    const differing = base ? await differingWorkflows(base, change.head) : [];
    const paths = configs ? differing : differing.filter((path) => named.includes(path));
    if (!base || paths.length === 0)
        return {};
    const { judgeWorkflows } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6422)]).then(__webpack_require__.bind(__webpack_require__, 66422));
    return judgeWorkflows({ base, head: change.head }, paths, configs?.base.values);
}
/** Points out each change to a config, and blocks one that breaks the gate's own or removes a check from it. */
async function judgeConfigChanges(run, { configs }) {
    const { change, settings, planning } = run;
    if (!change.base || !(0,types_settings/* isFirstShard */.TC)(settings))
        return {};
    const files = [...change.files, ...change.outside];
    const toolConfigs = [
        ...files.flatMap(({ path }) => ((0,types_paths/* nameOf */.Vb)(path) === '.gitattributes' ? path : [])),
        ...('plan' in planning ? await (0,config_edits/* editedToolConfigs */.pm)(change, planning.repository) : []),
    ];
    const notes = (0,name_list/* noteOn */.k)(toolConfigs, (names) => `This change edits the configuration of its own tools: ${names}.`);
    const config = files.find(({ path, oldPath = '' }) => config_file/* CONFIG_PATHS */.iE.includes(path) || config_file/* CONFIG_PATHS */.iE.includes(oldPath));
    if (!config)
        return { notes };
    const { configFindings, configNote } = await __webpack_require__.e(/* import() */ 9266).then(__webpack_require__.bind(__webpack_require__, 19266));
    return {
        findings: configs && (await configFindings(run, configs)),
        notes: [configNote(config.path, configs), ...notes],
    };
}

// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
;// CONCATENATED MODULE: ./src/gate/pipeline.ts


















const DETACHED = "The work tree does not hold the change's commit, so no tool can run on it. Check that commit out.";
async function readInputs({ config, ...start }) {
    const { settings, range } = config;
    const stop = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, stop.signal);
    const interrupt = () => stop.abort('The run was interrupted.');
    if (start.host.signal.aborted)
        interrupt();
    start.host.signal.addEventListener('abort', interrupt, { once: true });
    const cache = settings.cache === 'off' ? system_cache/* NO_CACHE */.DQ : (0,system_cache/* openCache */.bp)(settings.cache_dir ?? (0,system_cache/* defaultCacheFolder */.I5)());
    const change = await (0,load_change/* changeOf */.C)(config);
    const onlyHistory = change.files.every((file) => file.excluded) && (await change.history()).length > 0;
    return { ...start, settings, range, stop, cache, change, onlyHistory };
}
/** Every part ends before the first failure is thrown, so that no command outlives the run. */
async function sideBySide({ stop }, parts) {
    await Promise.allSettled(parts.map((part) => part.catch(() => stop.abort('The gate failed.'))));
    return Promise.all(parts);
}
async function withContributions(run, report, parts) {
    const all = Object.assign({}, ...parts);
    const { checks: _, findings: __, notes, stored, supersedes, ...fields } = all;
    const raw = parts.flatMap(({ findings = [] }) => findings).filter((finding) => !supersedes?.(finding));
    const memory = parts.flatMap((part) => part.stored ?? []);
    return {
        ...report,
        ...fields,
        checks: Object.assign({}, report.checks, ...parts.map(({ checks }) => checks)),
        findings: [...report.findings, ...(await run.finalize(raw, new Set(all.fixed?.map(({ path }) => path))))],
        unchecked: (0,lists/* distinct */.dM)([...report.unchecked, ...parts.flatMap(({ unchecked = [] }) => unchecked)], ({ path }) => path),
        notes: [...parts.flatMap((part) => part.notes ?? []), ...report.notes],
        ...(run.range && memory.length > 0 && { memory: Object.assign({}, ...memory) }),
    };
}
/** One run of the gate: Settings → Change → Plan → results → Report. */
async function checkOnce(start, lock) {
    const began = performance.now();
    const { config } = start;
    const inputs = await readInputs(start);
    const { settings, change, host, range } = inputs;
    const forbidden = host.forbidden ?? (range?.detached && (0,discover_planning/* wantsTools */.z6)(settings) ? DETACHED : undefined);
    const planning = forbidden ? { forbidden } : await (0,discover_planning/* planWithRemovals */.Di)(change, settings, config.configs);
    const planned = 'plan' in planning && (0,discover_planning/* wantsTools */.z6)(settings) ? planning : undefined;
    if (planned && !planned.recognized && planned.removals.length === 0) {
        const language = await host.questions?.language();
        if (!language)
            throw (0,discover_planning/* noProjectError */.ji)(change);
        return checkOnce({ ...start, config: Object.assign(config, { settings: { ...settings, language } }) }, lock);
    }
    const builtIn = (0,built_in/* startBuiltIn */.gw)(inputs);
    const mask = (0,redaction/* maskFor */.A)((0,built_in/* secretsIn */.VY)(inputs, builtIn));
    const finalize = (findings, fixed) => finalizeFindings(inputs, findings, fixed);
    const run = { ...inputs, planning, lock, builtIn, mask, finalize };
    const lateStages = await Promise.all(LATE_STAGES.map((read) => read(run)));
    const parts = await sideBySide(run, [
        ...STAGES.map((stage) => stage(run)),
        judgeConfigChanges(run, config),
        judgeWorkflowChanges(run, config),
    ]);
    run.cache.prune();
    const usage = run.claude?.usage();
    const empty = {
        execution_time_ms: 0,
        checks: (0,table/* skippedChecks */.kW)('It did not run.'),
        schema_version: version/* REPORT_VERSION */.A,
        commit: change.commit,
        base: change.baseCommit,
        shard: settings.shard,
        requested_checks: check_names/* REQUESTABLE_CHECKS */.ml.filter((check) => (0,types_settings/* wants */.YN)(settings, check)),
        changed_files: change.files.map(({ path }) => path),
        projects: [],
        findings: [],
        unchecked: [],
        not_covered: [],
        fixed: [],
        notes: [
            ...config.notes,
            ...((await run.pullRequest).notes ?? []),
            ...(await (0,change_of/* coverageNotes */.e)(change, config, planned?.repository)),
        ],
        usage: usage?.calls ? usage : undefined,
    };
    const early = await withContributions(run, empty, [{ findings: planned?.removals }, ...parts]);
    const report = await withContributions(run, early, await Promise.all(lateStages.map((judge) => judge((0,verdict/* decide */.LD)(early)))));
    const failures = range && (0,waivers/* failuresToStore */.e)(report.findings, await run.pullRequest);
    const memory = failures ? { ...report.memory, failures } : report.memory;
    return (0,redaction/* redacted */.p)((0,verdict/* decide */.LD)({ ...report, memory, execution_time_ms: (0,checks_run/* elapsedSince */.l)(began) }), mask);
}

// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
;// CONCATENATED MODULE: ./src/gate/gate.ts










/** One run with the work tree to itself, after undoing whatever a killed run left there. */
async function checkAlone(start) {
    const { config, host } = start;
    const needsLock = (0,discover_planning/* wantsTools */.z6)(config.settings) || isLocked(config);
    const lock = needsLock ? await lockTree(config, config.settings.timeout_seconds * 1000, host.signal) : undefined;
    try {
        const killed = lock?.wasKilled;
        const notes = killed ? await (await __webpack_require__.e(/* import() */ 6276).then(__webpack_require__.bind(__webpack_require__, 96276))).recover(config.root, lock) : [];
        config.notes.push(...notes);
        return await checkOnce(start, lock);
    }
    finally {
        lock?.release();
    }
}
function userName() {
    try {
        return (0,external_node_os_.userInfo)().username;
    }
    catch {
        return 'the user';
    }
}
/** Asks about each critical finding. Returns the skips to run again with; undefined to leave the report as it is. */
async function answersTo(report, questions) {
    const critical = report.findings.filter(types_finding/* isCritical */.Ko);
    const skips = [];
    for (const finding of critical) {
        const answer = await questions.critical(finding);
        if (answer === 'abort')
            return undefined;
        if (answer === 'fix')
            break;
        skips.push({ id: finding.id, by: userName(), reason: 'Skipped at the terminal.' });
    }
    return critical.length > 0 ? skips : undefined;
}
/** The gate. Bad input gives a report with `errors`. */
function runGate(given, host) {
    const began = performance.now();
    return (0,bad_input/* reportingBadInput */.G)(async () => {
        const config = await (0,gate_settings/* resolveRunConfig */.y)(given, host.range);
        const { settings } = config;
        let pullRequest = host.begin?.(settings) ?? Promise.resolve(types_host/* NO_PULL_REQUEST */.o);
        const claude = (0,types_settings/* hasClaude */.Bu)(settings) ? (await __webpack_require__.e(/* import() */ 7423).then(__webpack_require__.bind(__webpack_require__, 57423))).createClaude(settings) : undefined;
        const fixed = new Map();
        for (;;) {
            const report = await checkAlone({ config, host, pullRequest, claude });
            for (const one of report.fixed)
                fixed.set(`${one.check} ${one.path}`, one);
            const skips = host.questions && !host.signal.aborted ? await answersTo(report, host.questions) : undefined;
            const interrupted = host.signal.aborted && {
                status: 'fail',
                notes: ['The run was interrupted.', ...report.notes],
            };
            if (!skips || interrupted)
                return { ...report, ...interrupted, fixed: [...fixed.values()], execution_time_ms: (0,checks_run/* elapsedSince */.l)(began) };
            pullRequest = pullRequest.then((earlier) => ({ ...earlier, waivers: [...earlier.waivers, ...skips] }));
        }
    });
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   XM: () => (/* binding */ NO_TOOL_RAN)
/* harmony export */ });
/* harmony import */ var _types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17103);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12932);




function settledChecks(checks, findings) {
    const of = (name) => findings.filter((finding) => finding.check === name);
    return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .checksFrom */ .UL)((check, name) => {
        const result = checks[name];
        return (result && (check.settle?.(result, of(name), findings) ?? { ...result, status: (0,_types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__/* .settledStatus */ .y)(result, of(name)) }));
    });
}
const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.';
/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
function caveatsOf(checks) {
    const results = (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks);
    return [
        ...(results.some(({ result }) => result.command) ? [] : [NO_TOOL_RAN]),
        ...results.flatMap(({ check, result }) => check.caveats?.(result) ?? []),
    ];
}
/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
function decide(undecided) {
    const findings = undecided.findings.toSorted(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const checks = settledChecks(undecided.checks, findings);
    const fails = findings.some((finding) => finding.blocking) ||
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).some(({ check, result }) => check.failsAlone?.(result) ?? result.stopped);
    const { execution_time_ms, checks: _, ...rest } = undecided;
    return {
        status: fails ? 'fail' : 'pass',
        execution_time_ms,
        total_retries: (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).map(({ result }) => result.retry_count ?? 0)),
        ...(findings.some(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isCritical */ .Ko) && { critical_security_issue: true }),
        checks,
        ...rest,
        findings,
        notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
    };
}


/***/ }),

/***/ 76705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ig: () => (/* binding */ mayHaveImpact),
/* harmony export */   _2: () => (/* binding */ isWorkflow),
/* harmony export */   b4: () => (/* binding */ isMigration),
/* harmony export */   sL: () => (/* binding */ isAgentFile)
/* harmony export */ });
/* harmony import */ var _dependencies_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53542);
// Which files the impact check reads. Every run loads this, so it holds nothing but names.

const MIGRATION_LANGUAGE = /\.(sql|rb|py|php|[cm]?[jt]s)$/i;
const MIGRATION_NAMES = [
    // In a folder of migrations, with a number or a date in its own name or, as with Prisma, in its folder's.
    /\/[\w.-]*migrat(e|ions?)[\w.-]*\/(.+\/)?(v|version|m)?\d[^/]*(\/(migration|up)\.\w+)?$/i,
    /\/(alembic|migrations?)\/(.+\/)?versions\/(?!__init__).+\.py$/,
    // Flyway's, and the usual names of a pair for up and down.
    /\/V\d[\d._]*__[^/]+\.sql$|\/\d[^/]*\.up\.sql$/,
];
const WAY_BACK = /[./_-](down|undo|rollback)\.\w+$|\/U\d[\d._]*__[^/]+$/i;
const isMigration = (path) => MIGRATION_LANGUAGE.test(path) && !WAY_BACK.test(path) && MIGRATION_NAMES.some((name) => name.test(`/${path}`));
const isWorkflow = (path) => /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/.test(path);
const AGENT_FILE = /\/((AGENTS(\.override)?|CLAUDE(\.local)?|GEMINI)\.md|\.mcp\.json|\.(cursor|windsurf|cline|roo)rules|\.aider\.conf\.yml|opencode\.jsonc?)$/;
const AGENT_FOLDER = /\/(\.(claude|codex|gemini|cursor|windsurf|clinerules|roo|agents|opencode)\/|\.github\/(copilot-instructions\.md|(instructions|agents|prompts|skills|hooks)\/)|\.vscode\/mcp\.json$)/;
const isAgentFile = (path) => AGENT_FILE.test(`/${path}`) || AGENT_FOLDER.test(`/${path}`);
const mayHaveImpact = (path) => (0,_dependencies_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDependencyFile */ .Wb)(path) || isMigration(path) || isWorkflow(path) || isAgentFile(path);


/***/ }),

/***/ 5930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_REPORT_MB),
/* harmony export */   u: () => (/* binding */ coverageReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
// Finds the coverage reports that this run's tests wrote.





const MAX_REPORT_MB = 64;
const USUAL_PLACES = [
    'lcov.info',
    'coverage.lcov',
    'coverage/lcov.info',
    'coverage.xml',
    'cobertura.xml',
    'coverage/cobertura-coverage.xml',
    'coverage.out',
    'cover.out',
    'target/site/jacoco/jacoco.xml',
    'build/reports/jacoco/test/jacocoTestReport.xml',
];
/** File times are coarser than the clock. */
const CLOCK_SLACK_MS = 20;
async function coverageReports({ root, folder: checked }, access, globs) {
    const folders = [
        ...new Set(access.ran.flatMap(({ task }) => [task.folder, ...task.projects.map(({ path }) => path)])),
    ];
    const started = Math.min(...access.ran.map((one) => one.started)) - CLOCK_SLACK_MS;
    const folderOfReport = (path) => folders
        .filter((folder) => folder === '.' || path.startsWith(`${folder}/`))
        .sort((a, b) => b.length - a.length)[0] ?? checked;
    const paths = globs
        ? await (await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382))).glob([...new Set(['.', checked, ...folders])].flatMap((folder) => globs.map((glob) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, glob))), { cwd: root, dot: true, ignore: ['**/node_modules/**'] })
        : folders.flatMap((folder) => USUAL_PLACES.map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, name)));
    const inTree = paths.flatMap((path) => {
        const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        if (!stat?.isFile() || stat.mtimeMs < started)
            return [];
        const text = stat.size > MAX_REPORT_MB * 2 ** 20 ? undefined : (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
        return { name: path, folder: folderOfReport(path), text };
    });
    return [...access.coverageReports.map((report) => ({ ...report, name: "The coverage tool's report" })), ...inTree];
}


/***/ }),

/***/ 79111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ touchedStories)
/* harmony export */ });
/* harmony import */ var _change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23219);
/* harmony import */ var _story_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45609);
/* harmony import */ var _story_research_owner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52196);
// Every run of the gate asks this, so no parser is loaded until a changed file looks like a story.



async function touchedStory(change, path, oldPath) {
    if ((await change.head.size(path)) === undefined)
        return undefined;
    const text = await change.head.text(path);
    const oldText = oldPath === undefined ? undefined : await change.base?.text(oldPath);
    if (text === undefined) {
        // A few stray bytes must not hide a story from the judge.
        const bytes = await change.head.read(path);
        const isStory = (0,_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(oldText) || (bytes !== undefined && (0,_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsStory */ .U2)(bytes));
        return isStory ? { path, story: _story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_TEXT */ .QL, researchChanged: true } : undefined;
    }
    if (!(0,_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(text) && !(0,_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(oldText))
        return undefined;
    const { compareStory } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(2652)]).then(__webpack_require__.bind(__webpack_require__, 72652));
    return compareStory(change, { path, text }, oldPath && oldText ? { path: oldPath, text: oldText } : undefined);
}
async function touchedStories(change, settings) {
    const named = [...new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]))];
    const owners = await Promise.all(named.filter(_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isResearchFile */ .KF).map((path) => (0,_story_research_owner_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersOf */ .K)(change.head, path)));
    const markdown = new Set([...named.filter(_story_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeStory */ .KA), ...owners.flat()]);
    if (markdown.size === 0)
        return [];
    const oldPaths = new Map(change.files.map(({ path, oldPath }) => [path, oldPath]));
    const touched = await Promise.all([...markdown]
        .filter(await (0,_change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__/* .excludedBy */ .UC)(settings.stories, change.folder))
        .map((path) => touchedStory(change, path, oldPaths.has(path) ? oldPaths.get(path) : path)));
    return touched.filter((one) => one !== undefined);
}


/***/ }),

/***/ 45609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ frontMatterOf),
/* harmony export */   KA: () => (/* binding */ mayBeStory),
/* harmony export */   KF: () => (/* binding */ isResearchFile),
/* harmony export */   OJ: () => (/* binding */ mentionsKeys),
/* harmony export */   QL: () => (/* binding */ NOT_TEXT),
/* harmony export */   U2: () => (/* binding */ holdsStory),
/* harmony export */   fR: () => (/* binding */ hasOwnFolder),
/* harmony export */   oo: () => (/* binding */ researchBeside),
/* harmony export */   pk: () => (/* binding */ looksLikeStory)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What can be told of a story without a parser, so that a repository with no stories loads none.


const RESEARCH_FILE = 'research.md';
function frontMatterOf(text) {
    const start = /^\s*---[ \t]*(\r{0,2}\n|\r)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    const close = /(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start));
    return close
        ? { start, end: start + close.index, body: start + close.index + close[0].length }
        : { start, end: text.length };
}
/** Whether its front matter names these keys, even in YAML that is broken. */
function mentionsKeys(text, ...keys) {
    const parts = frontMatterOf(text);
    const yaml = parts ? text.slice(parts.start, parts.end) : '';
    // Research and plans open with a rule and `*Generated: …*`, and their code samples have keys too.
    if (yaml.trimStart().startsWith('*'))
        return false;
    return keys.every((key) => new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`, 'm').test(yaml));
}
const looksLikeStory = (text) => text !== undefined && mentionsKeys(text, 'id', 'title');
/** Also when other bytes make the file binary. */
const holdsStory = (bytes) => looksLikeStory((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes) ?? bytes.toString());
const NOT_TEXT = { line: 1, problem: 'the story is not text' };
const isResearchFile = (path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === RESEARCH_FILE;
const mayBeStory = (path) => /\.(md|markdown|mdx)$/i.test(path) && !isResearchFile(path);
/** `S-1/story.md` or `S-1/S-1.md`. Any other story has the `research.md` beside it only while it is alone there. */
const hasOwnFolder = (story) => ['story.md', `${(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story))}.md`.toLowerCase()].includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(story).toLowerCase());
const researchBeside = (story) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story), RESEARCH_FILE);


/***/ }),

/***/ 52196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ownersOf),
/* harmony export */   b: () => (/* binding */ ownsResearch)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45609);


async function markdownBeside(snapshot, path) {
    const folder = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path);
    return (await snapshot.paths()).filter((other) => other !== path && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeStory */ .KA)(other) && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(other) === folder);
}
async function ownsResearch(snapshot, story) {
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOwnFolder */ .fR)(story))
        return true;
    for (const other of await markdownBeside(snapshot, story))
        if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(await snapshot.text(other)))
            return false;
    return true;
}
/** The files that this `research.md` belongs to, if they are stories. */
async function ownersOf(snapshot, research) {
    const beside = await markdownBeside(snapshot, research);
    const owns = await Promise.all(beside.map((path) => ownsResearch(snapshot, path)));
    return beside.filter((_, index) => owns[index]);
}


/***/ }),

/***/ 47050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ attempt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var system_process = __webpack_require__(68755);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/runner/baseline/base-side.ts
var base_side = __webpack_require__(38195);
// EXTERNAL MODULE: ./src/system/cache.ts
var cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/runner/context.ts
var runner_context = __webpack_require__(21953);
// EXTERNAL MODULE: ./src/runner/task-environment.ts
var task_environment = __webpack_require__(31209);
;// CONCATENATED MODULE: ./src/runner/call.ts
// What a tool is told about one start, and the command that it answers with.








/** The folder, once it exists. Undefined when it cannot be made. */
const made = (folder) => (0,system_files/* orNothing */.bR)(() => {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    return folder;
});
/** `scratch` is the call's own folder. */
async function callFor(context, task, target, files, scratch) {
    const { change, settings, repository } = context;
    const { args, globs, options, check, line } = task;
    const tool = context.toolOf(task);
    const cwd = (0,external_node_path_.join)(target.copy?.root ?? change.root, target.folder ?? task.folder);
    const inCopy = target.copy !== undefined;
    const keepsCache = !inCopy && settings.cache !== 'off';
    const covers = target.isVerdict && (settings.coverage || settings.min_coverage !== undefined);
    const call = {
        args: globs?.length ? (await __webpack_require__.e(/* import() */ 4995).then(__webpack_require__.bind(__webpack_require__, 84995))).expandGlobs(args, globs, cwd) : args,
        options,
        check,
        line,
        files,
        cwd,
        workTree: (0,external_node_path_.join)(change.root, task.folder),
        inCopy,
        report: (0,external_node_path_.join)(scratch, 'report'),
        // Few tools ask for it, so it is made only then.
        get cacheFolder() {
            const kept = keepsCache && (0,system_files/* orNothing */.bR)(() => made((0,external_node_path_.join)((0,cache/* expiringFolder */.vZ)('tools'), (0,hash/* digest */.b)(change.root, task.id).slice(0, 16))));
            return kept || (made((0,external_node_path_.join)(scratch, 'cache')) ?? scratch);
        },
        coverageFolder: covers ? made((0,external_node_path_.join)(scratch, 'coverage')) : undefined,
        started: Date.now(),
        environment: (0,task_environment/* environmentOf */.p)(repository, task),
    };
    for (const [name, text] of Object.entries(tool.supportFiles ?? {}))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(scratch, name), text);
    if (inCopy)
        tool.prepareCopy?.(call);
    return call;
}
/** With `test_scope: affected`: the command for the tests that can reach the change. Undefined: all of them run. */
async function affectedCommand(context, task, call) {
    const { change, settings, repository } = context;
    const [project] = (0,runner_context/* projectsOf */.UW)(repository, task);
    const files = [...change.files, ...change.outside];
    // No runner follows imports through a link or into a submodule.
    const isTraceable = !change.whole && files.length > 0 && files.every(({ kind }) => kind === 'file');
    if (settings.test_scope !== 'affected' || !project || !isTraceable)
        return undefined;
    const paths = [...new Set(files.flatMap(({ path, oldPath = path }) => [path, oldPath]))];
    return context
        .toolOf(task)
        .affectedTests?.(paths, call, repository.contextOf(project))
        .catch(() => undefined);
}
function commandFor({ toolOf }, task, call, { fix, only, folder = task.folder }) {
    const tool = toolOf(task);
    const tests = only?.map(({ name, path }) => ({ name, path: path && (0,paths/* relativeTo */.Mf)(folder, path) }));
    return (tests && tool.selectTests?.(tests, call)) ?? (fix && tool.fix ? tool.fix(call) : tool.command(call));
}

// EXTERNAL MODULE: ./src/runner/command-line.ts
var command_line = __webpack_require__(57554);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/runner/copies/clone.ts
var clone = __webpack_require__(41391);
;// CONCATENATED MODULE: ./src/runner/copies/relocation.ts
// A command that is started in a copy must not find its way back to the work tree: it would show the change's
// problems as the base's, and rewrite the user's files.





/**
 * Python loads this at its start. An editable install, in any environment and made by any installer, then imports the
 * copy's code. The environment's own `sitecustomize` still runs.
 */
const SITE_CUSTOMIZE = `import os, sys

def _redirect():
    from importlib.machinery import PathFinder
    tree, copy = os.environ["VETGATE_WORK_TREE"], os.environ["VETGATE_COPY"]

    def moved(path):
        real = os.path.realpath(path)
        inside = os.path.isabs(path) and (real + os.sep).startswith(tree + os.sep)
        installed = "site-packages" in real or (real + os.sep).startswith(os.path.realpath(sys.base_prefix) + os.sep)
        return copy + real[len(tree):] if inside and not installed else path

    class Finder:
        @staticmethod
        def find_spec(name, path=None, target=None):
            others = [one for one in sys.meta_path if one not in (Finder, PathFinder) and hasattr(one, "find_spec")]
            for other in others if path is None else []:
                spec = "editable" in repr(other).lower() and other.find_spec(name, None)
                if spec and spec.origin and moved(spec.origin) != spec.origin:
                    from importlib.util import spec_from_file_location
                    if not os.path.exists(moved(spec.origin)):
                        raise ModuleNotFoundError("No module named %r" % name, name=name)
                    return spec_from_file_location(name, moved(spec.origin))

    here = os.path.dirname(__file__)
    sys.path[:] = [moved(path) for path in sys.path if path != here]
    sys.meta_path.insert(0, Finder)
    own = PathFinder.find_spec("sitecustomize")
    if own:
        from importlib.util import module_from_spec
        own.loader.exec_module(module_from_spec(own))
        sys.path[:] = [moved(path) for path in sys.path]

_redirect()
`;
function movedLine(line, moves) {
    const pattern = (from) => new RegExp(`(?<![\\w./])${from.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
    return moves.reduce((text, [from, to]) => text.replace(pattern(from), () => to), line);
}
/** A command and its variables for a start in a copy. `scratch` is a folder of that start's own. */
function relocated(command, variables, moves, scratch) {
    const inCopy = (path) => ((0,system_files/* statOf */._N)((0,clone/* moved */.aW)(path, moves)) ? (0,clone/* moved */.aW)(path, moves) : path);
    const pointing = Object.entries((0,environment/* childEnvironment */.Qc)(variables)).flatMap(([name, value = '']) => name !== 'PWD' && moves.some(([from]) => value.includes(from))
        ? [[name, value.split(external_node_path_.delimiter).map(inCopy).join(external_node_path_.delimiter)]]
        : []);
    const env = { ...variables, ...Object.fromEntries(pointing) };
    const [workTree = '', copy = ''] = moves.at(-1) ?? [];
    const python = (0,external_node_path_.join)(scratch, 'python');
    (0,external_node_fs_.mkdirSync)(python);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(python, 'sitecustomize.py'), SITE_CUSTOMIZE);
    const PYTHONPATH = [python, env.PYTHONPATH ?? process.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
    // `uv run` would otherwise install the copy into the environment that it finds.
    const hasEnvironment = Boolean(env.VIRTUAL_ENV ?? process.env.VIRTUAL_ENV ?? process.env.UV_PROJECT_ENVIRONMENT ?? (0,system_files/* statOf */._N)((0,external_node_path_.join)(copy, '.venv')));
    return {
        command: typeof command === 'string' ? movedLine(command, moves) : command.map(inCopy),
        env: {
            ...env,
            ...(hasEnvironment && { UV_NO_SYNC: '1' }),
            PYTHONPATH,
            VETGATE_WORK_TREE: workTree,
            VETGATE_COPY: copy,
        },
    };
}

// EXTERNAL MODULE: ./src/runner/fixes/crashes.ts
var crashes = __webpack_require__(46813);
// EXTERNAL MODULE: ./src/runner/parse-output.ts
var parse_output = __webpack_require__(45923);
// EXTERNAL MODULE: ./src/runner/problem-paths.ts
var problem_paths = __webpack_require__(97896);
;// CONCATENATED MODULE: ./src/runner/attempt.ts















const NONE_AFFECTED = {
    outcome: { type: 'skipped', reason: 'No test can reach the change.' },
    scope: 'affected',
    problems: [],
    code: null,
    command: '',
    tail: '',
};
/** Whether nothing is known of the form of a task's output. */
const isFreeText = ({ line, options }) => line !== undefined && (options?.output ?? 'text') === 'text';
/** Tools write pages and raw data beside their reports. */
const COVERAGE_REPORT = /(^|[\\/])[^\\/.]+$|\.(info|lcov|xml|out|txt|cov|coverprofile)$/;
const reportsIn = (folder) => (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => COVERAGE_REPORT.test(path))
    .flatMap((path) => (0,snapshot/* readRegularFile */.XF)((0,external_node_path_.join)(folder, path))?.toString() ?? []);
/** One start of a task's program. `rerunAs` is a shell line in place of its command. */
async function start(context, task, target, files, rerunAs) {
    const { change, settings, signal } = context;
    const { copy, folder = task.folder } = target;
    const root = copy?.root ?? change.root;
    const tool = context.toolOf(task);
    const scratch = (0,system_scratch/* scratchFolder */.$)();
    try {
        const call = await callFor(context, { ...task, line: rerunAs ?? task.line }, target, files, scratch);
        const affected = target.isVerdict ? await affectedCommand(context, task, call) : undefined;
        if (affected === 'none')
            return NONE_AFFECTED;
        const program = (0,task_environment/* programOf */.o)(task, call.environment) ?? [];
        const command = rerunAs ?? (0,command_line/* withProgram */.fK)(program, affected ?? commandFor(context, task, call, target));
        // A project's tests may be about colour, and would fail with it switched off.
        const colour = task.check !== 'tests' && { NO_COLOR: '1' };
        const env = { ...colour, ...call.environment.env, ...task.env, ...tool.env?.(call) };
        const here = copy ? relocated(command, env, copy.moves, scratch) : { command, env };
        const seconds = settings.timeout_seconds;
        const ended = await (0,system_process/* run */.e)(here.command, { cwd: call.cwd, env: here.env, timeoutMs: seconds * 1000, signal });
        const { code } = ended;
        const shown = {
            code,
            command: (0,command_line/* reportedLine */.oN)(task, command, call, change.root),
            tail: (0,problem_paths/* withoutRoot */.L)((0,parse_output/* lastLines */.w$)(ended.tail), root),
        };
        context.progress({ type: 'command', check: task.check, folder, command: shown.command, code, text: ended.tail });
        const isFixing = target.fix || task.generates || (task.rewrites && (0,check_names/* isFileCheck */.J6)(task.check));
        const abnormal = (0,parse_output/* abnormalEnd */.Wh)(task, tool, ended, seconds) ?? (isFixing ? (0,crashes/* crashOf */.r)(task, ended, call.cwd) : undefined);
        if (abnormal || target.fix) {
            const exit = code === 0 ? { type: 'complete' } : { type: 'failed', reason: (0,parse_output/* failedExit */.ov)(task, code) };
            return { ...shown, problems: [], outcome: abnormal ?? exit };
        }
        const known = { [Symbol.iterator]: () => change.checkout.entries.keys() };
        const where = { root, workTree: change.root, folder, known, isChanged: (path) => (0,base_side/* isChanged */.Hq)(change, path) };
        return {
            ...shown,
            ...(await (0,parse_output/* parseOutput */.Fw)(task, tool, ended, call, (output) => (0,problem_paths/* placed */.G)(output, where, isFreeText(task)))),
            scope: target.isVerdict ? (affected ? 'affected' : 'all') : undefined,
            coverageReports: call.coverageFolder ? reportsIn(call.coverageFolder) : [],
        };
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 2 });
    }
}
function totalOf(runs) {
    if (runs.length <= 1)
        return runs[0];
    const total = (key) => (0,lists/* sum */.cz)(runs.map((one) => one[key]));
    const results = runs.every((one) => one.results) ? runs.flatMap((one) => one.results ?? []) : undefined;
    return { passed: total('passed'), failed: total('failed'), skipped: total('skipped'), results };
}
const WORST_FIRST = [
    'aborted',
    'unavailable',
    'incomplete',
    'failed',
    'stopped-early',
    'complete',
    'skipped',
];
/** Runs a task once over all its files. A start that stops early is replaced by those that its tool names. */
async function attempt(context, task, target) {
    const starts = [];
    let command = '';
    for (const files of (0,command_line/* fileBatches */.J8)(task, target.folder ?? task.folder, target.files ?? task.files)) {
        const first = await start(context, task, target, files);
        const reruns = first.outcome.type === 'stopped-early' && (0,check_names/* isFileCheck */.J6)(task.check) ? first.outcome.rerunAs : undefined;
        command ||= first.command;
        if (!reruns?.length)
            starts.push(first);
        for (const line of reruns ?? [])
            starts.push(await start(context, task, target, files, line));
        if (!starts.every(parse_output/* isRetryable */.r3))
            break;
    }
    const rank = ({ outcome }) => WORST_FIRST.indexOf(outcome.type);
    return {
        ...starts.reduce((worst, one) => (rank(one) < rank(worst) ? one : worst)),
        command,
        code: starts.find(({ code }) => code !== 0)?.code ?? starts[0]?.code ?? null,
        problems: starts.flatMap(({ problems }) => problems),
        tests: totalOf(starts.flatMap(({ tests }) => tests ?? [])),
        compiled: starts.every(({ compiled }) => compiled) ? starts.flatMap(({ compiled }) => compiled ?? []) : undefined,
        ignored: starts.flatMap(({ ignored }) => ignored ?? []),
        coverageReports: starts.flatMap(({ coverageReports }) => coverageReports ?? []),
    };
}


/***/ }),

/***/ 38195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ judgedOnBase),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Ku: () => (/* binding */ hasBaseline),
/* harmony export */   S3: () => (/* binding */ pathOnBase),
/* harmony export */   cE: () => (/* binding */ isSyntaxCheck),
/* harmony export */   mi: () => (/* binding */ readsFile),
/* harmony export */   rb: () => (/* binding */ folderOnBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83646);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);





const hasBaseline = ({ change, settings }) => change.base !== undefined && settings.baseline !== 'off';
const changedByPath = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((change) => new Map([...change.files, ...change.outside].map((file) => [file.path, file])));
const isChanged = (change, path) => changedByPath(change).has(path);
/** Where the base has a file of the head; undefined when the change adds it. */
function pathOnBase(change, path) {
    const file = changedByPath(change).get(path);
    return file ? file.oldPath : path;
}
const fileTest = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(({ files }) => (files ? (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_4__.matcher)(files) : () => true));
const readsFile = (tool, path) => fileTest(tool)(path);
/** As `pathOnBase`, unless the file has only now become one for this tool, as from `a.txt` to `a.py`. */
function judgedOnBase(change, tool, path) {
    const oldPath = pathOnBase(change, path);
    if (oldPath === undefined || (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(oldPath) === (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path))
        return oldPath;
    const stem = path.slice(0, path.length - (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path).length);
    return readsFile(tool, stem + (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(oldPath)) ? oldPath : undefined;
}
/** Where a copy of the base has a folder, which the change may have moved. */
function folderOnBase(change, copy, folder) {
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(copy, folder)))
        return folder;
    for (const { path, oldPath } of change.files) {
        const rest = `/${(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(folder, path)}`;
        if ((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, folder) && oldPath?.endsWith(rest))
            return oldPath.slice(0, -rest.length);
    }
    return undefined;
}
/** A build that looks at each file alone, and makes nothing. */
const isSyntaxCheck = ({ check, line, scope }) => check === 'build' && line === undefined && scope !== 'project';


/***/ }),

/***/ 41391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QM: () => (/* binding */ cloneFolder),
/* harmony export */   Qj: () => (/* binding */ relink),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   aW: () => (/* binding */ moved),
/* harmony export */   uM: () => (/* binding */ linkTo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




const liesIn = (path, folder) => `${path}${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
/** Where the first move that covers a path takes it. */
function moved(path, moves) {
    const move = moves.find(([from]) => liesIn(path, from));
    return move ? move[1] + path.slice(move[0].length) : path;
}
// A junction needs no privilege on Windows; elsewhere the type is ignored.
const linkTo = (target, path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(target, path, 'junction');
/** Makes a link like the one at `from`. If that leads to something which the copy has too, this leads to the copy's. */
function relink(from, to, moves) {
    const written = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(from);
    const target = moved((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(from)), written), moves);
    const isSame = !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(written) && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(to), written) === target;
    linkTo(isSame ? written : target, to);
}
/** Whether a folder holds no more than this many files and bytes. It stops counting at the limit. */
function isWithin(folder, limit) {
    const pending = [folder];
    let [files, bytes] = [0, 0];
    for (const next of pending)
        for (const entry of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(next, { withFileTypes: true })) ?? []) {
            if (entry.isDirectory())
                pending.push((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(next, entry.name));
            else
                bytes += (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(next, entry.name))?.size ?? 0;
            if (++files > limit.files || bytes > limit.bytes)
                return false;
        }
    return true;
}
/** Installers replace these whole and nothing edits them, so a large one can be shared by a hard link. */
const BINARY = /\.(so(\.\d+)*|dylib|dll|pyd|node|a|exe|wasm|jar)$/;
const LARGE_BYTES = 1024 * 1024;
const AT_ONCE = 64;
async function cloneFile(from, to) {
    const copy = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
    return BINARY.test(from) && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(from)).size > LARGE_BYTES ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.link)(from, to).catch(copy) : copy();
}
/** Copies a folder, by sharing blocks where the file system can. What cannot be read is left out. */
async function cloneFolder(from, to, moves, skip) {
    const all = [[node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(from), to], ...moves];
    const folders = [[from, to]];
    let copying = [];
    for (const [source, target] of folders) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
        for (const entry of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(source, { withFileTypes: true })) ?? []) {
            if (entry.name === '.git' || skip?.test(entry.name))
                continue;
            const pair = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, entry.name)];
            if (entry.isDirectory())
                folders.push(pair);
            else if (entry.isSymbolicLink())
                (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => relink(...pair, all));
            else if (entry.isFile())
                copying.push(cloneFile(...pair).catch(() => { }));
        }
        if (copying.length < AT_ONCE)
            continue;
        await Promise.all(copying);
        copying = [];
    }
    await Promise.all(copying);
}


/***/ }),

/***/ 74893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kk: () => (/* binding */ isDependencyFolder),
/* harmony export */   Rd: () => (/* binding */ cloneDependencies),
/* harmony export */   vM: () => (/* binding */ provideDependencies),
/* harmony export */   wI: () => (/* binding */ DEPENDENCY_FOLDERS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41391);
// A copy needs what is installed. Known tools only read it, so links serve them. Any other command may install or
// generate there, so it gets a clone.





const DEPENDENCY_FOLDERS = ['node_modules', '.venv', 'venv', 'vendor', '.bundle'];
const isVirtualEnvironment = (folder) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyvenv.cfg')) !== undefined;
const isDependencyFolder = (root, path) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) &&
    (DEPENDENCY_FOLDERS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path)) ||
        path.split('/').includes('.yarn') ||
        isVirtualEnvironment((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
/** Tools keep results here by absolute path, or by a time that the copy does not share. */
const CACHES = /^(\.cache|\.vite.*|\.tmp|__pycache__)$/;
/** Cloning this much takes no longer than linking. */
const SMALL = { files: 500, bytes: 8 * 1024 * 1024 };
const MAX_SCRIPT_BYTES = 64 * 1024;
/** Each package becomes a link. Workspace members lead to the copy's, and generated folders such as `.prisma` are cloned. */
async function linkPackages(from, to, moves) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to, { recursive: true });
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(from, { withFileTypes: true }).filter(({ name }) => !CACHES.test(name))) {
        const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, entry.name)];
        if (entry.isSymbolicLink())
            (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .relink */ .Qj)(source, target, moves);
        else if (entry.isFile())
            (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .copyFile */ .m3)(source, target);
        else if (entry.name.startsWith('@'))
            await linkPackages(source, target, moves);
        else if (/^\.(?!pnpm$|store$|bun$|deno$)/.test(entry.name))
            await (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneFolder */ .QM)(source, target, moves);
        else
            (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .linkTo */ .uM)(source, target);
    }
}
/** A virtual environment holds its own path in its scripts, and the project's in an editable install's `.pth` file. */
function repoint(environment, moves) {
    const inside = (folder) => ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const packages = [...inside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, 'lib')), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, 'Lib')].flatMap((lib) => inside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lib, 'site-packages')));
    const files = [
        ...inside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, 'bin')),
        ...packages.filter((path) => /\.(pth|egg-link)$|editable.*\.py$/.test(path)),
    ];
    for (const file of files) {
        const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file);
        const text = stat?.isFile() && stat.size <= MAX_SCRIPT_BYTES ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '\0';
        const repointed = moves.reduce((all, [from, to]) => all.replaceAll(from, () => to), text);
        if (!text.includes('\0') && repointed !== text)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, repointed);
    }
}
async function cloneDependencies(from, to, moves) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(to, { recursive: true, force: true });
    await (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneFolder */ .QM)(from, to, moves, CACHES);
    if (isVirtualEnvironment(to))
        repoint(to, [[from, to], ...moves]);
}
/** Gives the copy one folder of dependencies. `moves` start with the work tree's. */
async function provideDependencies(from, moves, own) {
    const to = (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .moved */ .aW)(from, moves);
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to))?.isDirectory())
        return;
    // Composer finds the project from its own real path, which through a link is the work tree.
    const needsClone = own || (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, 'composer')) !== undefined || (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(from, SMALL);
    if (needsClone)
        return cloneDependencies(from, to, moves);
    if (from.endsWith('node_modules'))
        return linkPackages(from, to, [[node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(from), to], ...moves]);
    (0,_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .linkTo */ .uM)(from, to);
}


/***/ }),

/***/ 60970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ isOutput),
/* harmony export */   Sr: () => (/* binding */ copyIgnored),
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   d8: () => (/* binding */ mayBeInput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24767);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82005);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41391);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74893);
// What git ignores, and a copy may still need: generated code, local settings, and the outputs of builds.








const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_FOLDER = { files: 10_000, bytes: 128 * 1024 * 1024 };
const CACHE = /^\..*cache|^(cache|tmp|logs?|coverage|htmlcov|\.(coverage.*|nyc_output|turbo|nx|nox|next|build|idea|vscode|hypothesis|DS_Store))$|\.(tsbuildinfo|log|pyc|o|class|swp)$/i;
/** The usual names of what a build writes. */
const OUTPUT = /^(_?(dist|build)([-_.].*)?|out|\.output|lib|es|esm|cjs|umd|types|typings|target|bin|obj)$/;
/** The files that git ignores below a folder. A folder that it ignores whole stands for its files. */
async function ignoredIn({ root, inGit }, folder) {
    const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory', '--', folder];
    const paths = inGit ? (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, args)).map((path) => path.replace(/\/$/, '')) : [];
    // Git also lists a folder that holds nothing but ignored files, and then those files too.
    const parents = new Set(paths.map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname));
    return paths.filter((path) => !parents.has(path));
}
const isOutput = (path) => OUTPUT.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path));
/** Whether an ignored path may be read by a tool: it is no cache, no log and no folder of dependencies. */
const mayBeInput = (root, path) => !(0,_change_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstalled */ .j)(path) &&
    !CACHE.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path)) &&
    !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path, 'CACHEDIR.TAG')) &&
    !(0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .isDependencyFolder */ .Kk)(root, path);
/** Puts an ignored file or folder into a copy, in place of what is there. False when it is too large. */
async function copyIgnored(root, copy, path) {
    const [from, to] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(copy, path)];
    const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(from);
    if (stat && (stat.isDirectory() ? !(0,_clone_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(from, MAX_FOLDER) : stat.size > MAX_FILE_BYTES))
        return false;
    (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(to, { recursive: true, force: true }));
    if (stat?.isDirectory())
        await (0,_clone_js__WEBPACK_IMPORTED_MODULE_6__/* .cloneFolder */ .QM)(from, to, [[root, copy]]);
    else if (stat?.isFile())
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .copyFile */ .m3)(from, to));
    else if (stat?.isSymbolicLink() && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to)))
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,_clone_js__WEBPACK_IMPORTED_MODULE_6__/* .relink */ .Qj)(from, to, [[root, copy]]));
    return true;
}


/***/ }),

/***/ 46813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ cutShort),
/* harmony export */   r: () => (/* binding */ crashOf)
/* harmony export */ });
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31650);
/* harmony import */ var _parse_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45923);
// A fixer writes in place, so one that fails may leave half a file, often with the exit status of any other problem.


const UNWRITABLE = /no space left on device|disk quota exceeded|not enough space on the disk|read-only file system/i;
/** What Python, Go, Rust, the JVM, .NET, Node, Ruby, PHP and the shell print when a program dies. */
const CRASH = /^(Traceback \(most recent call last\)|goroutine \d+ \[running\]|thread '.*' .*panicked at|Exception in thread "|Unhandled exception\.|Node\.js v\d+\.|FATAL ERROR: |\s+from \S+:\d+:in |PHP Fatal error: +(Uncaught|Allowed memory))|Segmentation fault|\(core dumped\)/m;
/** A shell's status for a command that a signal ended. */
const SIGNALLED = { from: 129, to: 159 };
/** Why a command that may have rewritten files cannot be trusted, by how it ended. */
function crashOf({ name }, { code, tail }, cwd) {
    const cause = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDiskFull */ .b$)(cwd) ? 'the disk is full' : code !== 0 && UNWRITABLE.exec(tail)?.[0].toLowerCase();
    if (cause)
        return (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_1__/* .incomplete */ .$x)(`${name} could not write (${cause}), so no fix of it is kept.`);
    const hasCrashed = code && (CRASH.test(tail) || (code >= SIGNALLED.from && code <= SIGNALLED.to));
    return hasCrashed ? (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_1__/* .incomplete */ .$x)(`${name} crashed, so no fix of it is kept. See its last lines.`, true) : undefined;
}
const lettersOf = (text) => (text ?? '').replace(/[^\w\x80-\xff]+/g, '').toLowerCase();
/** A formatter may reorder a file and drop some of it, but then the file's last words are still somewhere. */
function lostItsEnd({ before, after }) {
    const [was, is] = [lettersOf(before), lettersOf(after)];
    return is.length < was.length && !is.includes(lettersOf(before?.match(/.*\w.*/g)?.at(-1) ?? ''));
}
/** As `crashOf`, by what it wrote. No fixer has a reason to remove a file, or to fail and leave less than it found. */
function cutShort(task, tried, rewrites) {
    if (task.generates || !(0,_parse_output_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(tried))
        return undefined;
    const isUnexplained = tried.outcome.type === 'failed' && task.line !== undefined && !task.canFix;
    const losesText = task.check === 'formatter' || isUnexplained ? lostItsEnd : () => false;
    const damaged = rewrites.find((one) => one.after === null || (tried.code !== 0 && (losesText(one) || (one.after === '' && tried.code !== 1))));
    return (damaged && (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_1__/* .incomplete */ .$x)(`${task.name} left ${damaged.path} cut short, so no fix of it is kept. See its last lines.`));
}


/***/ }),

/***/ 45025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ isolationFor),
/* harmony export */   hm: () => (/* binding */ fixesOn),
/* harmony export */   wX: () => (/* binding */ runInCopy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47050);
/* harmony import */ var _baseline_base_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38195);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21953);
/* harmony import */ var _parse_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45923);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13890);
/* harmony import */ var _task_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31209);
/* harmony import */ var _work_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59643);
/* harmony import */ var _crashes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46813);
/* harmony import */ var _line_ends_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7353);












/** What a copy needs before these tasks may run in it. */
function isolationFor({ repository, toolOf }, tasks) {
    const unknown = tasks.filter((task) => (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .isUnknownCommand */ .Sb)(task, toolOf(task)));
    const environments = unknown.flatMap((task) => (0,_task_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentOf */ .p)(repository, task).env.VIRTUAL_ENV ?? []);
    return unknown.length > 0 ? { environments: [...new Set(environments)] } : undefined;
}
/** Runs a task's check or fixer in a copy, and tells what it wrote there. The base's task runs on the base. */
async function runInCopy(context, given, request) {
    const { change } = context;
    const { side, files, fix, exact } = request;
    const task = side === 'base' ? { ...given, ...given.onBase } : given;
    const overlay = [...(side === 'head' && !exact ? await (0,_line_ends_js__WEBPACK_IMPORTED_MODULE_10__/* .asCommitted */ .H)(change, files) : []), ...(request.overlay ?? [])];
    // A format command runs in the head's copy on every change, and there it has only the head's code to generate from.
    const ownDependencies = side === 'head' && task.check === 'formatter' && !task.generates ? undefined : isolationFor(context, [task]);
    const scope = task.generates || side === 'base' || files.some((path) => !(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, task.folder)) ? '.' : task.folder;
    return context.withCopy({ side, overlay, folder: scope, ownDependencies }, async (copy) => {
        const { root } = copy;
        const folder = side === 'head' ? task.folder : (0,_baseline_base_side_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOnBase */ .rb)(change, root, task.folder);
        if (folder === undefined)
            return { ...(0,_parse_output_js__WEBPACK_IMPORTED_MODULE_5__/* .notStarted */ .DY)(`The base has no folder ${task.folder}.`), rewrites: [], others: new Map() };
        const originals = new Map(files.map((path) => [path, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .contentOf */ .$E)(root, path)]));
        const known = [...copy.files, ...files, ...overlay.map(({ path }) => path)];
        const watch = (0,_work_files_js__WEBPACK_IMPORTED_MODULE_8__/* .watchFiles */ .NT)(root, change.inGit, known, scope);
        const tried = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(context, task, { copy, folder, files, fix });
        const [touched, created] = [watch.touched(), await watch.created(task.generates)];
        const rewrites = (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .rewritesOf */ .Jk)(root, touched, (path) => originals.get(path));
        const others = new Map([...touched, ...created].flatMap((path) => (originals.has(path) ? [] : [[path, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .contentOf */ .$E)(root, path)]])));
        for (const path of created)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { force: true });
        return { ...tried, outcome: (0,_crashes_js__WEBPACK_IMPORTED_MODULE_9__/* .cutShort */ .V)(task, tried, rewrites) ?? tried.outcome, rewrites, others };
    });
}
/** How a task's fixer would rewrite these files of one side. */
async function fixesOn(context, task, side, files, overlay) {
    const fixer = files.length > 0 ? await runInCopy(context, task, { side, overlay, files, fix: true }) : undefined;
    return fixer && (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_5__/* .hasEnded */ .hY)(fixer) ? fixer.rewrites : [];
}


/***/ }),

/***/ 7353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ asCommitted),
/* harmony export */   W: () => (/* binding */ asCheckedOut)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13890);
// With core.autocrlf a checkout has CRLF where the commit has LF. Tools are to judge what is committed.



/** Whether git turns a file's CRLF into LF as it commits, though no attribute asked for CRLF in the checkout. */
const conversionTest = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)(async ({ root, inGit }) => {
    if (!inGit)
        return () => false;
    const autocrlf = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['config', '--type=bool-or-str', 'core.autocrlf']);
    const listing = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['ls-files', '-z', '--eol', '--cached', '--others', '--exclude-standard']);
    const converted = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).flatMap((record) => {
        const [, index, tree, attribute = '', path = ''] = /^i\/(\S*)\s+w\/(\S*)\s+attr\/([^\t]*)\t(.*)/s.exec(record) ?? [];
        const isText = attribute.trim() === ''
            ? autocrlf === 'true'
            : /^text(=auto)?\s*$/.test(attribute) && (autocrlf === 'true' || process.platform === 'win32');
        return isText && tree === 'crlf' && index !== 'crlf' && index !== 'mixed' ? path : [];
    });
    const paths = new Set(converted);
    return (path) => paths.has(path);
});
/** Those of these files whose line ends git will change, with the content that it will commit. */
async function asCommitted(change, files) {
    const withCrlf = files.flatMap((path) => {
        const content = (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .contentOf */ .$E)(change.root, path);
        return content?.includes('\r\n') ? { path, content: (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(content.replaceAll('\r\n', '\n')) } : [];
    });
    if (withCrlf.length === 0)
        return [];
    const isConverted = await conversionTest(change);
    return withCrlf.filter(({ path }) => isConverted(path));
}
/** A fix of the committed content, as a fix of the file in the work tree. */
function asCheckedOut(root, { path, before, after }) {
    const now = (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .contentOf */ .$E)(root, path);
    const wasConverted = now && now !== before && now.replaceAll('\r\n', '\n') === before;
    return wasConverted ? { path, before: now, after: after?.replace(/\r?\n/g, '\r\n') ?? null } : { path, before, after };
}


/***/ }),

/***/ 55187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ openBackups)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6975);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18655);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13890);







const newFolder = () => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .expiringFolder */ .vZ)('kept'), `${new Date().toISOString().slice(0, 10)}-`))) ??
    (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchFolder */ .$)();
function openBackups() {
    const folder = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(newFolder);
    return {
        folder,
        keep(path, content) {
            if (content === null || (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder(), path)))
                return;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder(), path)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder(), path), (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_5__/* .bytesOf */ .$$)(content));
        },
    };
}


/***/ }),

/***/ 72935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   _: () => (/* binding */ openJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44502);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13890);
// While a command may rewrite the work tree, the originals of uncommitted files lie on disk, in case vetgate is killed.





const JOURNAL_FILE = 'journal.json';
/** Gives a function that saves files of the work tree. It throws when it cannot. */
function openJournal(root, folder) {
    const active = new Set();
    let copies = 0;
    return (paths) => {
        if (!folder)
            throw new Error('neither the git folder nor the cache folder can be written');
        const write = () => {
            const journal = { version: 2, saved: [...active].flatMap((names) => [...names]) };
            if (journal.saved.length > 0)
                (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, JOURNAL_FILE), JSON.stringify(journal));
            else
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, JOURNAL_FILE), { force: true });
        };
        const names = new Map(paths.map((path) => [path, `copy-${++copies}`]));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        for (const [path, name] of names)
            (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .copyFile */ .m3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        active.add(names);
        write();
        return {
            contentOf: (path) => (names.has(path) ? (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(folder, names.get(path) ?? '') : undefined),
            drop() {
                active.delete(names);
                write();
            },
        };
    };
}


/***/ }),

/***/ 45923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ incomplete),
/* harmony export */   B1: () => (/* binding */ testsRun),
/* harmony export */   DY: () => (/* binding */ notStarted),
/* harmony export */   Fw: () => (/* binding */ parseOutput),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   Wh: () => (/* binding */ abnormalEnd),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   YT: () => (/* binding */ notInstalled),
/* harmony export */   e9: () => (/* binding */ failures),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   n8: () => (/* binding */ unlessStoppedEarly),
/* harmony export */   ov: () => (/* binding */ failedExit),
/* harmony export */   r3: () => (/* binding */ isRetryable),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _tools_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28974);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82920);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);
// From a ProcessResult to a ParsedOutput: how a command ended, and what its tool reads in its output.





const MAX_REPORT_BYTES = 128 * 1024 * 1024;
const TAIL_LINES = 30;
/** A shell's status for a command that it cannot find. */
const NOT_FOUND = process.platform === 'win32' ? 9009 : 127;
/** `cmd.exe /c` exits with 1 for one, like any linter. */
const CMD_NOT_FOUND = /^'.+' is not recognized as an internal or external command/m;
const incomplete = (reason, retryable = false) => ({
    type: 'incomplete',
    reason,
    retryable,
});
const notStarted = (reason) => ({
    outcome: incomplete(reason),
    problems: [],
    code: null,
    command: '',
    tail: '',
});
const lastLines = (text) => text
    .trimEnd()
    .split(/\r?\n|\r/)
    .slice(-TAIL_LINES)
    .map((line) => line.slice(-500))
    .join('\n')
    .trim();
/** What the user can edit to run another command. */
const settingFor = ({ configKey, check }) => configKey ? `tasks.${configKey}.run` : _types_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMAND_SETTINGS */ .sA[check];
/** How messages name a task. */
const labelOf = ({ name, line, declaredBy }) => line && declaredBy.source === 'settings' ? `\`${line}\`` : name;
const notInstalled = (task, { install }) => `${task.name} is not installed. Install it (${install}), or set ${settingFor(task)}.`;
/** Undefined when the command ran to its end. */
function abnormalEnd(task, tool, ended, seconds) {
    const { name } = task;
    if (ended.end === 'aborted')
        return { type: 'aborted' };
    if (ended.end === 'timeout')
        return incomplete(`${name} timed out after ${seconds} s. Raise timeout_seconds if it needs longer.`);
    if (ended.end === 'missing')
        return incomplete(notInstalled(task, tool));
    if (ended.end === 'killed')
        return incomplete(`${name} crashed, or was killed by the system.`, true);
    if (ended.code !== NOT_FOUND && !(ended.code === 1 && CMD_NOT_FOUND.test(ended.tail)))
        return undefined;
    const advice = task.declaredBy.source === 'settings' ? 'correct it' : `set ${settingFor(task)}`;
    return incomplete(`${name} needs a program that is not installed. Install that, or ${advice}.`);
}
const failedExit = (task, code) => `${labelOf(task)} failed with exit status ${code}.`;
const failures = (problems) => problems.filter((problem) => !problem.warning);
function withinLimit(problems) {
    if (problems.length <= _tools_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_PROBLEMS */ .aZ)
        return problems;
    return [...failures(problems), ...problems.filter(({ warning }) => warning)].slice(0, _tools_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_PROBLEMS */ .aZ);
}
function outcomeOf(task, parsed, code, isCut) {
    const { outcome = { type: 'complete' }, problems } = parsed;
    if (outcome.type === 'unavailable' && task.ifUnavailable)
        return outcome;
    if (outcome.type === 'broken' || outcome.type === 'unavailable') {
        const cause = outcome.reason.replace(/\.$/, '');
        return incomplete(`${task.name} could not run: ${cause}. Repair that, or set ${settingFor(task)}.`, true);
    }
    if (outcome.type === 'stopped-early' && outcome.rerunAs && (0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isFileCheck */ .J6)(task.check))
        return outcome;
    if (failures(problems).length > 0)
        return { type: outcome.type === 'stopped-early' || (isCut && code !== 0) ? 'stopped-early' : 'complete' };
    if (outcome.type === 'skipped')
        return outcome;
    if (outcome.type === 'stopped-early' && code === 0)
        return incomplete(`${task.name} ended with status 0 before it had finished. Look for code that ends the process.`, true);
    if (code === 0 || outcome.type === 'harmless-exit')
        return { type: 'complete' };
    // A known formatter or linter names what it finds, so this one has not looked.
    return (0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isFileCheck */ .J6)(task.check) && !task.rewrites
        ? incomplete(`${failedExit(task, code)} See its last lines, or set ${settingFor(task)}.`, true)
        : { type: 'failed', reason: failedExit(task, code) };
}
/** `place` turns the tool's paths into paths from the root. */
async function parseOutput(task, tool, { code: status, stdout, stderr, cut }, call, place) {
    const code = status ?? 1;
    let parsed;
    try {
        const size = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(call.report)?.size;
        const report = size === undefined || size > MAX_REPORT_BYTES ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(call.report, 'utf8');
        parsed = await tool.parse({ code, stdout, stderr, report }, call);
    }
    catch (error) {
        const cause = (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error).replace(/\s+/g, ' ').slice(0, 100);
        const reason = `${task.name} ended with status ${code} and output that cannot be read (${cause}).`;
        return { problems: [], outcome: incomplete(`${reason} See its last lines, or set ${settingFor(task)}.`, true) };
    }
    const isCut = cut || parsed.problems.length > _tools_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_PROBLEMS */ .aZ;
    const placed = place({ ...parsed, problems: withinLimit(parsed.problems) });
    return { ...placed, outcome: outcomeOf(task, placed, code, isCut) };
}
/** Whether it did its work, or failed in a way of its own. */
const hasEnded = ({ outcome }) => !['aborted', 'incomplete', 'unavailable'].includes(outcome.type);
/** Whether it checked everything, and named every problem. */
const isWhole = ({ outcome }) => outcome.type === 'complete' || outcome.type === 'skipped';
const hasPassed = (tried) => isWhole(tried) && failures(tried.problems).length === 0;
const isRetryable = ({ outcome }) => outcome.type === 'incomplete' ? outcome.retryable : outcome.type !== 'aborted' && outcome.type !== 'unavailable';
const testsRun = ({ tests }) => (tests?.passed ?? 0) + (tests?.failed ?? 0);
/** When the problems that stopped a tool are all excused, what lay behind them is still unchecked. */
function unlessStoppedEarly(task, tried, findings) {
    if (tried.outcome.type !== 'stopped-early' || findings.some(({ blocking }) => blocking))
        return tried;
    const [{ path, line } = {}] = failures(tried.problems);
    const problem = `an old problem${path ? ` in ${[path, line].filter(Boolean).join(':')}` : ''}`;
    const advice = `Fix that, or set ${settingFor(task)} to a command that carries on past it.`;
    return { ...tried, outcome: incomplete(`${task.name} stopped at ${problem}, so the rest went unchecked. ${advice}`) };
}


/***/ }),

/***/ 13890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Jk: () => (/* binding */ rewritesOf),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   TY: () => (/* binding */ reversed)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




/** Undefined for what cannot be read as a file: a link, a folder, or a file past the size limit. */
function contentOf(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file) ? (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readRegularFile */ .XF)(file)?.toString('latin1') : null;
}
const bytesOf = (content) => Buffer.from(content ?? '', 'latin1');
/** With the byte-order mark and the line ends. It is exact only where `isText` holds. */
const textsOf = ({ before, after }) => ({
    before: bytesOf(before).toString(),
    after: bytesOf(after).toString(),
});
/** Whether a patch or a suggestion, which are UTF-8, can carry it. */
const isText = ({ before, after }) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytesOf(before)) && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytesOf(after));
const reversed = ({ path, before, after }) => ({ path, before: after, after: before });
/** How these files of a tree differ from what `originalOf` gives. One with an unknown side is left out. */
const rewritesOf = (root, paths, originalOf) => paths.flatMap((path) => {
    const [before, after] = [originalOf(path), contentOf(root, path)];
    return before === undefined || after === undefined || before === after ? [] : { path, before, after };
});


/***/ }),

/***/ 25565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ runInOrder),
  T: () => (/* binding */ withEarlier)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/discover/shards.ts
var shards = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/runner/scheduler.ts

const clash = (a, b) => (a.lock !== undefined && a.lock === b.lock) ||
    (a.rewrites !== undefined &&
        b.rewrites !== undefined &&
        ((0,paths/* isInside */.FK)(a.rewrites, b.rewrites) || (0,paths/* isInside */.FK)(b.rewrites, a.rewrites)));
/** For each task, its own weight and that of the heaviest chain that waits for it. */
function chainWeights(tasks) {
    const waiting = new Map();
    const chains = new Map();
    for (const task of tasks.toReversed()) {
        const chain = task.weight + (waiting.get(task) ?? 0);
        chains.set(task, chain);
        for (const earlier of task.after)
            waiting.set(earlier, Math.max(waiting.get(earlier) ?? 0, chain));
    }
    return chains;
}
/** Runs the tasks, at most `slots` at once and the longest chain first. */
async function schedule(tasks, slots) {
    const chains = chainWeights(tasks);
    const pending = new Set(tasks.toSorted((a, b) => (chains.get(b) ?? 0) - (chains.get(a) ?? 0)));
    const running = new Map();
    const isReady = (task) => task.after.every((earlier) => !pending.has(earlier) && !running.has(earlier)) &&
        ![...running.keys()].some((other) => clash(task, other));
    try {
        while (pending.size > 0 || running.size > 0) {
            for (const task of pending) {
                if (running.size >= slots)
                    break;
                if (!isReady(task))
                    continue;
                pending.delete(task);
                running.set(task, task.run().finally(() => running.delete(task)));
            }
            if (running.size === 0)
                throw new Error('Tasks wait for each other.');
            await Promise.race(running.values());
        }
    }
    finally {
        await Promise.allSettled(running.values());
    }
}

;// CONCATENATED MODULE: ./src/runner/task-order.ts




const RELATIVE_COST = { formatter: 1, linter: 2, build: 3, tests: 4 };
/** These tasks and all that they wait for, in the plan's order. */
function withEarlier(all, tasks) {
    const ids = new Set(tasks.map(({ id }) => id));
    for (const { id, after } of all.toReversed())
        if (ids.has(id))
            for (const earlier of after)
                ids.add(earlier);
    return all.filter(({ id }) => ids.has(id));
}
/**
 * Runs every task of the plan. Those that may rewrite files go first, so that the rest see the tree at rest. `run` is
 * called a second time for a task whose files another has fixed since.
 */
async function runInOrder({ plan, settings, repository }, run) {
    const results = new Map();
    const mayRewrite = ({ check, rewrites, canFix, generates }) => generates || ((0,check_names/* isFileCheck */.J6)(check) && (rewrites || (settings.fix === 'apply' && canFix)));
    async function runAll(tasks) {
        const scheduled = new Map();
        for (const task of tasks)
            scheduled.set(task.id, {
                after: task.after.flatMap((id) => scheduled.get(id) ?? []),
                weight: RELATIVE_COST[task.check] * (0,shards/* weightOf */.m)(task.folder, repository.tree),
                lock: task.lock,
                rewrites: task.generates ? '.' : mayRewrite(task) ? task.folder : undefined,
                run: async () => void results.set(task, await run(task)),
            });
        await schedule([...scheduled.values()], Math.max(2, (0,external_node_os_.availableParallelism)()));
    }
    const rewriters = plan.tasks.filter(mayRewrite);
    const [formatters, linters] = ['formatter', 'linter'].map((check) => rewriters.filter((task) => task.check === check && !task.generates));
    const runFirstTime = (tasks) => runAll(withEarlier(plan.tasks, tasks).filter((task) => !results.has(task)));
    await runFirstTime(rewriters.filter(({ generates }) => generates));
    await runFirstTime(formatters);
    await runFirstTime(rewriters);
    // A linter's fix may need formatting in turn, and that moves the lines of what the linter still finds.
    const fixedBy = (tasks) => new Set(tasks.flatMap((task) => results.get(task)?.fixed ?? []));
    const linted = fixedBy(linters);
    const again = formatters.filter(({ files }) => files.some((path) => linted.has(path)));
    await runAll(again);
    const formatted = fixedBy(again);
    await runAll(linters.filter((task) => results.get(task)?.findings.some(({ path }) => formatted.has(path))));
    await runFirstTime(plan.tasks);
}


/***/ }),

/***/ 49295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ emptyResult),
/* harmony export */   AJ: () => (/* binding */ asExisting),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Gk: () => (/* binding */ incompleteResult),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   yd: () => (/* binding */ STOPPED)
/* harmony export */ });
const hasFailed = ({ findings, outcome }) => outcome.type === 'not-installed' || findings.some(({ blocking }) => blocking);
const emptyResult = (outcome) => ({
    outcome,
    findings: [],
    command: '',
    retries: 0,
    coverageReports: [],
    flaky: [],
    rewrites: [],
    fixed: [],
});
const STOPPED = emptyResult({ type: 'stopped' });
const SEVERITY = { formatter: 'low', linter: 'medium', build: 'high', tests: 'high' };
const MAX_MESSAGE = 2000;
function findingOf({ check, name, folder, configKey }, problem) {
    const { rule, path, test, warning } = problem;
    const [message = '', ...rest] = problem.message.trim().split(/\r?\n/);
    const line = path !== undefined && (problem.line ?? 0) >= 1 ? problem.line : undefined;
    return {
        check,
        rule,
        severity: warning ? 'low' : SEVERITY[check],
        path,
        line,
        end_line: line && (problem.endLine ?? 0) > line ? problem.endLine : undefined,
        column: line && (problem.column ?? 0) >= 1 ? problem.column : undefined,
        message: (test && !message.includes(test) ? `${test}: ${message}` : message).slice(0, MAX_MESSAGE),
        detail: rest.join('\n').trim().slice(0, MAX_MESSAGE) || undefined,
        blocking: !warning,
        origin: 'new',
        source: name,
        task: configKey,
        project: folder,
        test,
        anchor: test,
    };
}
const asExisting = (finding) => ({ ...finding, origin: 'existing', blocking: false });
const unplaced = (task, rule, message, detail) => ({
    ...findingOf(task, { rule, message }),
    severity: 'high',
    detail: detail || undefined,
    anchor: task.name,
});
function incompleteResult(task, cause, tail = '') {
    const reason = task.folder === '.' ? cause : `In ${task.folder}: ${cause}`;
    return { ...emptyResult({ type: 'incomplete', reason }), findings: [unplaced(task, 'incomplete', reason, tail)] };
}
/** What an attempt comes to, given its problems as findings. A failure that nothing explains keeps its last lines. */
function resultOf(task, tried, findings, retries) {
    const { outcome, command, tail, tests, compiled, ignored, scope, coverageReports = [] } = tried;
    if (outcome.type === 'aborted')
        return STOPPED;
    if (outcome.type === 'incomplete') {
        const result = incompleteResult(task, outcome.reason, tail);
        return { ...result, findings: [...findings, ...result.findings], command, retries };
    }
    return {
        ...emptyResult(outcome.type === 'skipped' || outcome.type === 'unavailable' ? outcome : { type: 'ran' }),
        findings: outcome.type === 'failed' ? [...findings, unplaced(task, 'command-failed', outcome.reason, tail)] : findings,
        command,
        retries,
        tests,
        scope,
        coverageReports,
        compiled,
        ignored,
    };
}


/***/ }),

/***/ 46423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ changedInstall),
/* harmony export */   VG: () => (/* binding */ runTestsInCopy),
/* harmony export */   hN: () => (/* binding */ testAccess)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16668);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47050);
/* harmony import */ var _baseline_base_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38195);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21953);
/* harmony import */ var _copies_ignored_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60970);
/* harmony import */ var _fixes_in_copy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45025);
/* harmony import */ var _parse_output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45923);
/* harmony import */ var _task_order_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25565);
// What proof and the test baseline need of the runner: the tests that ran, and more runs of them on either side.











/**
 * A changed file that alters what is installed. The base's copy has the head's install, so a test that an upgrade broke
 * would fail there too.
 */
function changedInstall({ change, repository }, task) {
    const projects = (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .projectsOf */ .UW)(repository, task);
    return [...change.files, ...change.outside].find(({ path }) => projects.some((project) => project.language?.installsFrom?.(path, project, repository.tree.has)))?.path;
}
/** Their test commands compile what they need. */
const SELF_BUILDING = ['go', 'rust'];
const INTERPRETED = ['javascript', 'python', 'ruby', 'php'];
const makesOutput = (task) => !(0,_baseline_base_side_js__WEBPACK_IMPORTED_MODULE_4__/* .isSyntaxCheck */ .cE)(task) && (task.check === 'tests' || task.line !== undefined || !SELF_BUILDING.includes(task.ecosystem));
/** For each side and task, the overlay that lay on the copy when the task last ran there. */
const lastBuilt = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .B)((_) => new Map());
/** Whether the copy lacks what this build would make now. `state` stands for the overlay, where builds read it. */
async function needsBuild(context, build, side, copy, state) {
    const last = lastBuilt(context.plan).get(`${side} ${build.id}`);
    if (last !== undefined)
        return last !== state;
    const isOwn = (path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, build.folder);
    const outputs = (await context.ignored()).filter((path) => isOwn(path) && (0,_copies_ignored_files_js__WEBPACK_IMPORTED_MODULE_5__/* .mayBeInput */ .d8)(context.change.root, path));
    // A type checker that wrote nothing in the work tree only checks.
    if (outputs.length === 0)
        return build.kind !== 'type-checker';
    const isSameCode = side === 'head' ? state === '' : !context.isReached(build.folder);
    return !isSameCode || build.check === 'tests' || [...copy.lacks].some(isOwn) || !outputs.some(_copies_ignored_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutput */ .Mz);
}
/** `fromSource`: the tests run as they are written, so laying other tests over a copy calls for no new build. */
async function runTestsInCopy(context, task, request, fromSource = false) {
    const { side, overlay = [], only } = request;
    const builds = (0,_task_order_js__WEBPACK_IMPORTED_MODULE_8__/* .withEarlier */ .T)(context.plan.tasks, [task]).filter((one) => one.id !== task.id && makesOutput(one));
    const state = overlay.length === 0 || fromSource ? '' : (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(overlay);
    try {
        const ownDependencies = (0,_fixes_in_copy_js__WEBPACK_IMPORTED_MODULE_6__/* .isolationFor */ .Qc)(context, [task, ...builds]);
        return await context.withCopy({ side, overlay, ownDependencies }, async (copy) => {
            const run = (one, tests) => {
                const folder = side === 'head' ? one.folder : (0,_baseline_base_side_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOnBase */ .rb)(context.change, copy.root, one.folder);
                if (folder === undefined)
                    return (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_7__/* .notStarted */ .DY)(`The base has no folder ${one.folder}.`);
                return (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(context, one, { copy, folder, only: tests });
            };
            for (const build of builds) {
                if (!(await needsBuild(context, build, side, copy, state)))
                    continue;
                await run(build);
                lastBuilt(context.plan).set(`${side} ${build.id}`, state);
            }
            return run(task, only);
        });
    }
    catch (error) {
        return (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_7__/* .notStarted */ .DY)(`${task.name} could not be run in a copy: ${(0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`);
    }
}
function testAccess(context, results, started) {
    const ran = [...results].flatMap(([task, result]) => task.check === 'tests' ? { task, tool: context.toolOf(task), result, started } : []);
    const isSource = ({ path = '' }) => context.repository.tree.has(path);
    const fromSource = new Set(ran.flatMap(({ task, result }) => INTERPRETED.includes(task.ecosystem) && result.tests?.results?.every(isSource) ? task.id : []));
    return {
        ran,
        coverageReports: ran.flatMap(({ task, result }) => result.coverageReports.map((text) => ({ text, folder: task.folder }))),
        run: (task, request) => runTestsInCopy(context, task, request, fromSource.has(task.id)),
        changedInstall: (task) => changedInstall(context, task),
    };
}


/***/ }),

/***/ 59643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NT: () => (/* binding */ watchFiles),
/* harmony export */   Pu: () => (/* binding */ submodulesOf),
/* harmony export */   ny: () => (/* binding */ workFiles),
/* harmony export */   tl: () => (/* binding */ listedIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24767);
/* harmony import */ var _system_file_stamps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75644);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
// The files of a work tree, or of a copy, and how they change. Paths are from the root.







/** The submodules that are checked out. */
const submodulesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)(({ root, checkout }) => [...checkout.entries].flatMap(([path, { kind }]) => kind === 'submodule' && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path, '.git')) ? path : []));
/** What `git ls-files` lists in a submodule, given these flags. */
async function listedIn(root, submodule, flags) {
    const listing = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, submodule), ['ls-files', '-z', '--exclude-standard', ...flags]).catch(() => '');
    return (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(listing).flatMap((path) => ((0,_change_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j)(path) ? [] : `${submodule}/${path}`));
}
/** Every file and link that git tracks or would track, those of submodules too. */
const workFiles = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)(async (change) => {
    const own = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path));
    const inner = submodulesOf(change).map((path) => listedIn(change.root, path, ['--cached', '--others']));
    return [...own, ...(await Promise.all(inner)).flat()];
});
/** File systems stamp with a clock that lags a little. */
const CLOCK_LAG_MS = 20;
/** Watches those of these files that lie in `folder`. When nothing changes, it starts no process. */
function watchFiles(root, inGit, paths, folder = '.') {
    const began = Date.now() - CLOCK_LAG_MS;
    const stamped = (all) => new Map([...all].map((path) => [path, (0,_system_file_stamps_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(`${root}/${path}`)]));
    const stamps = stamped([...paths].filter((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(path, folder)));
    const parents = new Set([folder]);
    for (const path of stamps.keys())
        for (let at = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path); !parents.has(at); at = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(at))
            parents.add(at);
    const folders = stamped(parents);
    const differing = (known) => [...known].flatMap(([path, stamp]) => ((0,_system_file_stamps_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(`${root}/${path}`) === stamp ? [] : path));
    return {
        stamps,
        touched: () => differing(stamps),
        async created(thorough) {
            if (!thorough && differing(folders).length === 0)
                return [];
            const listed = inGit
                ? (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, ['ls-files', '-z', '--others', '--exclude-standard', '--', folder]))
                : (0,_change_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(root);
            return listed.filter((path) => {
                const stat = stamps.has(path) || !(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(path, folder) ? undefined : (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
                return stat?.isFile() && stat.ctimeMs >= began && !(0,_change_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j)(path) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
            });
        },
    };
}


/***/ }),

/***/ 94994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   YI: () => (/* binding */ isThirdParty),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   oM: () => (/* binding */ isMinified)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What a file is for, judged by its path.


const TEST_FOLDER = /^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|configs?))$|[-_.](?:tests?|e2e)$/i;
const SUFFIXED_TEST_FOLDER = /[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/;
const TEST_NAME = /[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/;
const SAMPLE_FOLDER = /^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$/i;
const SAMPLE_NAME = /\.(?:md|mdx|markdown|rst|adoc|rdoc)$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i;
const ENVIRONMENT_FOR_TESTS = /(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)/i;
/** Under these a folder is a package or a route, whatever it is called: `com/example`, `pages/docs`. */
const APPLICATION_FOLDER = /^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/;
const SERVED = /(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path) {
    const served = SERVED.exec(path);
    const folders = (served ? path.slice(0, served.index) : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).split('/');
    if (folders.some((folder) => TEST_FOLDER.test(folder) || SUFFIXED_TEST_FOLDER.test(folder)))
        return true;
    return !served && TEST_NAME.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A test, an example or documentation: not part of what is deployed. */
function isSample(path) {
    if (isTest(path) || SAMPLE_NAME.test(path) || ENVIRONMENT_FOR_TESTS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return true;
    const telling = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)
        .split('/')
        .find((folder) => SAMPLE_FOLDER.test(folder) || APPLICATION_FOLDER.test(folder));
    return telling !== undefined && SAMPLE_FOLDER.test(telling);
}
const isTranslation = (path) => /(?:^|\/)(?:locales?|langs?|i18n|l10n|translations)\/.*\.(?:ya?ml|json|php|po|properties|xlf|xml)$/i.test(path);
const isLockfile = (path) => /\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.test(path);
const SHELLS = 'sh bash zsh ps1 bat cmd'.split(' ');
const PROGRAMS = `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtml razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/);
/** Written in a programming language. */
const isSource = (path) => isShell(path) || PROGRAMS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const isShell = (path) => SHELLS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const MINIFIED_LINE_LENGTH = 500;
function isMinified(path, text) {
    if (!/\.[cm]?js$/.test(path))
        return false;
    const inLongLines = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(text.split('\n').map(({ length }) => (length > MINIFIED_LINE_LENGTH ? length : 0)));
    return inLongLines > text.length / 2;
}
const THIRD_PARTY_FOLDER = /(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i;
const SERVED_AS_IS = /(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/;
const RELEASE_BANNER = /^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/;
const LICENCE = /licen[sc]e|copyright|\(c\)|©/i;
const isVendored = (path) => THIRD_PARTY_FOLDER.test(path);
/** A copy of another project's release: in a folder for those, minified, or a script under a version and a licence. */
function isThirdParty(path, text) {
    if (isVendored(path) || isMinified(path, text))
        return true;
    const start = text.slice(0, 1000);
    return (SERVED_AS_IS.test(path) &&
        (/[-@/]v?\d+\.\d+\.\d+/.test(path) || (RELEASE_BANNER.test(start) && LICENCE.test(start))));
}


/***/ }),

/***/ 75644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ sizeIn),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   p8: () => (/* binding */ modeIn),
/* harmony export */   rm: () => (/* binding */ changeTimeIn)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31650);

/** Changes whenever a file is written, replaced or removed, or a folder gains or loses an entry. Empty for nothing. */
function stampOf(path) {
    const stat = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .statOf */ ._N)(path);
    return stat ? `${stat.size} ${stat.mode} ${stat.ctimeMs} ${stat.mtimeMs} ${stat.ino}` : '';
}
const sizeIn = (stamp) => Number.parseInt(stamp, 10);
const modeIn = (stamp) => Number(stamp.split(' ')[1]);
/** When the file or its metadata last changed, in milliseconds since 1970. */
const changeTimeIn = (stamp) => Number(stamp.split(' ', 3)[2]);


/***/ }),

/***/ 68755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/system/bounded-output.ts
const HEAD_BYTES = 32 * 1024 * 1024;
const TAIL_BYTES = 256 * 1024;
/** Readers split the text, and a short line costs far more than its bytes. */
const HEAD_LINES = 1_000_000;
function linesIn(chunk) {
    let count = 0;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1))
        count++;
    return count;
}
/** Keeps the start and the end of a stream, however much flows through it. */
function boundedOutput(headLimit = HEAD_BYTES, tailLimit = TAIL_BYTES) {
    const head = [];
    const tail = [];
    let headBytes = 0;
    let headLines = 0;
    let tailBytes = 0;
    let cut = false;
    return {
        add(chunk) {
            if (headBytes < headLimit && headLines < HEAD_LINES) {
                head.push(chunk);
                headBytes += chunk.length;
                headLines += linesIn(chunk);
                return;
            }
            tail.push(chunk);
            tailBytes += chunk.length;
            while (tail[0] && tailBytes - tail[0].length >= tailLimit) {
                tailBytes -= tail[0].length;
                tail.shift();
                cut = true;
            }
        },
        text: () => Buffer.concat([...head, ...(cut ? [Buffer.from('\n[output cut]\n')] : []), ...tail]).toString(),
        cut: () => cut,
    };
}

// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
;// CONCATENATED MODULE: ./src/system/process.ts





const WINDOWS = process.platform === 'win32';
/** How long a background process that inherited the pipes may hold up a command that has exited. */
const DRAIN_MS = 1000;
const process_TAIL_BYTES = 16 * 1024;
// rustfmt writes ESC ( B, which Node's function leaves half of.
const plain = (text) => text.includes('\x1b') ? (0,external_node_util_.stripVTControlCharacters)(text.replaceAll('\x1b(B', '')) : text;
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}
async function endTree({ pid }) {
    if (pid === undefined)
        return;
    if (WINDOWS)
        return void (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    // Descendants that left the process group can only be found while their parents live.
    const descendants = await __webpack_require__.e(/* import() */ 7359).then(__webpack_require__.bind(__webpack_require__, 17359)).then(({ default: list }) => list(pid)).catch(() => []);
    for (const target of [-pid, ...descendants])
        kill(target);
}
async function start(command, { cwd, env }) {
    const isLine = typeof command === 'string';
    // Only Windows needs cross-spawn, for `.cmd` shims. For a shell line it would take exit status 1 for a missing program.
    const launch = WINDOWS && !isLine ? (await __webpack_require__.e(/* import() */ 546).then(__webpack_require__.t.bind(__webpack_require__, 80546, 23))).default : external_node_child_process_.spawn;
    // A shell line waits for a word from vetgate, so that a kill cannot come between its start and the watchdog's notice.
    const waits = isLine && !WINDOWS;
    const [program = '', ...args] = isLine
        ? [waits ? `read -r _ || exit; exec </dev/null; ${command}` : command]
        : command;
    (0,watchdog/* startWatchdog */.M5)();
    const child = launch(program, args, {
        cwd,
        env: (0,environment/* childEnvironment */.Qc)({ PWD: cwd, ...env }),
        shell: isLine,
        stdio: [waits ? 'pipe' : 'ignore', 'pipe', 'pipe'],
        detached: !WINDOWS,
        windowsHide: true,
    });
    const { pid } = child;
    if (pid !== undefined) {
        (0,watchdog/* endWithVetgate */.S5)(pid);
        child.on('close', () => (0,watchdog/* endWithVetgate */.S5)(pid));
    }
    child.stdin?.on('error', () => { }).end('\n');
    return child;
}
/** Runs a project's command with no input and no secrets. A time-out or the signal ends its whole process tree. */
async function run(command, options) {
    const silent = { code: null, stdout: '', stderr: '', tail: '', cut: false };
    if (options.signal?.aborted)
        return { ...silent, end: 'aborted' };
    let child;
    try {
        child = await start(command, options);
    }
    catch (error) {
        return { ...silent, end: 'missing', tail: String(error) };
    }
    const [stdout, stderr, tail] = [boundedOutput(), boundedOutput(), boundedOutput(0, process_TAIL_BYTES)];
    for (const [stream, output] of [
        [child.stdout, stdout],
        [child.stderr, stderr],
    ])
        stream?.on('data', (chunk) => {
            output.add(chunk);
            tail.add(chunk);
        });
    let end;
    let ending;
    const stop = (why) => {
        end ??= why;
        ending ??= endTree(child);
    };
    const abort = () => stop('aborted');
    let timer = setTimeout(() => stop('timeout'), options.timeoutMs);
    options.signal?.addEventListener('abort', abort);
    if (options.signal?.aborted)
        abort();
    const code = await new Promise((resolve) => {
        child.on('error', (error) => {
            end ??= 'missing';
            tail.add(Buffer.from(error.message));
            resolve(null);
        });
        child.on('exit', (status) => {
            clearTimeout(timer);
            timer = setTimeout(() => {
                if (child.pid !== undefined && !WINDOWS)
                    kill(-child.pid);
                resolve(status);
            }, DRAIN_MS);
        });
        child.on('close', resolve);
    });
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', abort);
    child.stdout?.destroy();
    child.stderr?.destroy();
    await ending;
    return {
        end: end ?? (code === null ? 'killed' : 'exited'),
        code,
        stdout: plain(stdout.text()),
        stderr: plain(stderr.text()),
        tail: plain(tail.text()).slice(-process_TAIL_BYTES),
        cut: stdout.cut() || stderr.cut(),
    };
}


/***/ }),

/***/ 47022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ startWatchdog),
/* harmony export */   NJ: () => (/* binding */ removeIfKilled),
/* harmony export */   S5: () => (/* binding */ endWithVetgate)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13255);
// Nothing in this process runs after SIGKILL. So a small shell waits on a pipe, which the system closes when vetgate
// ends in any way, and then runs the last line that it was sent.



/** `end` kills process groups, and the descendants that have left them, which can be found only while their parents live. */
const SCRIPT = `end() {
  for group; do kill -s STOP -- "-$group"; done
  left=$(ps -A -o pid= -o ppid= -o pgid= | awk -v groups=" $* " '
    { parent[$1] = $2; if (index(groups, " " $3 " ")) ours[$1] }
    END { for (p in parent) { n = 0; for (q = p; q in parent && n++ < 99; q = parent[q]) if (q in ours) { print p; break } } }')
  for group; do kill -s KILL -- "-$group"; done
  [ -z "$left" ] || kill -s KILL $left
}
while IFS= read -r line; do last=$line; done
eval "$last"`;
const groups = new Set();
const paths = new Set();
let pipe;
const isAlive = (group) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .orNothing */ .bR)(() => process.kill(-group, 0)) === true;
function send() {
    // The id of a group that has ended may be given to another.
    for (const group of groups)
        if (!isAlive(group))
            groups.delete(group);
    const steps = [
        ...(groups.size > 0 ? [`end ${[...groups].join(' ')}`] : []),
        ...(paths.size > 0 ? [`rm -rf -- ${[...paths].map((path) => (0,_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(path)).join(' ')}`] : []),
    ];
    pipe?.write(`${steps.join('; ')}\n`);
}
/** Call it before the first command starts, so that no command is ever unwatched. */
function startWatchdog() {
    if (pipe || process.platform === 'win32')
        return;
    const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` };
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SCRIPT], { cwd: '/', env, detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    child.on('error', () => { }).unref();
    pipe = child.stdin?.on('error', () => { }).unref();
}
/** Ends this process group when vetgate ends. Call it again once the group's leader has exited. */
function endWithVetgate(group) {
    if (!pipe)
        return;
    groups.add(group);
    send();
}
/** Removes a temporary folder if vetgate is killed before the returned function is called. */
function removeIfKilled(path) {
    // The watchdog reads lines.
    if (!path.includes('\n'))
        paths.add(path);
    send();
    return () => {
        paths.delete(path);
        send();
    };
}


/***/ }),

/***/ 72863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ NO_PULL_REQUEST)
/* harmony export */ });
const NO_PULL_REQUEST = { waivers: [], unblocks: [], memory: {} };


/***/ })

};
;