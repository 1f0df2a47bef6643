"use strict";
exports.id = 5426;
exports.ids = [5426,3131];
exports.modules = {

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

/***/ 35836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ movesOf)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73631);
// Where the base's files and lines went.

/** Lines can be asked for only in `paths`. */
async function movesOf(change, paths) {
    const changed = new Map([...change.files, ...change.outside].map((file) => [file.path, file]));
    const hunks = new Map();
    for (const path of new Set(paths)) {
        const file = changed.get(path);
        if (file?.oldPath)
            hunks.set(path, await change.hunks(file));
    }
    const oldPath = (path) => (changed.has(path) ? changed.get(path)?.oldPath : path);
    const oldLine = (path, line) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .oldLineOf */ .hi)(hunks.get(path) ?? [], line);
    return {
        oldPath,
        oldLine,
        baseFile: ({ path }, side) => (side === 'after' ? oldPath(path) : path),
        baseLine: ({ path, line = 0 }, side) => JSON.stringify(side === 'after' ? [oldPath(path), oldLine(path, line)] : [path, line]),
        replaces(path, line, oldLine) {
            const hunk = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAt */ .aA)(hunks.get(path) ?? [], line);
            return hunk !== undefined && oldLine >= hunk.oldStart && oldLine < hunk.oldStart + hunk.oldLines;
        },
        nearLine(path, oldLine) {
            const hunk = hunks.get(path)?.findLast(({ oldStart }) => oldStart <= oldLine);
            if (!hunk)
                return oldLine;
            const beyond = oldLine - hunk.oldStart - hunk.oldLines;
            if (beyond >= 0)
                return hunk.newStart + hunk.newLines + beyond;
            return Math.max(1, hunk.newLines > 0 ? hunk.newStart : hunk.newStart - 1);
        },
    };
}


/***/ }),

/***/ 92598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ pairUp)
/* harmony export */ });
/** Keeps a round linear when thousands of items share a key and none is accepted. */
const MAX_TRIES = 200;
/** Matches each new item with an old one, trying the rounds in order. An old item matches once, so a copy counts as new. */
function pairUp(before, after, rounds) {
    const pairs = new Map();
    const unused = new Set(before);
    for (const { key, accepts } of rounds) {
        const waiting = new Map();
        for (const old of [...unused].reverse()) {
            const name = key(old, 'before');
            if (name !== undefined && !waiting.get(name)?.push(old))
                waiting.set(name, [old]);
        }
        for (const item of after) {
            const candidates = pairs.has(item) ? undefined : waiting.get(key(item, 'after'));
            const old = candidates?.slice(-MAX_TRIES).findLast((one) => accepts?.(one, item) ?? true);
            if (old === undefined)
                continue;
            candidates?.splice(candidates.lastIndexOf(old), 1);
            unused.delete(old);
            pairs.set(item, old);
        }
    }
    return pairs;
}


/***/ }),

/***/ 28965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ INPUT_NOTE)
/* harmony export */ });
/** How the first step of a trace starts when its source is input. */
const INPUT_NOTE = 'request input';


/***/ }),

/***/ 65426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanChange: () => (/* binding */ scanChange)
});

;// CONCATENATED MODULE: ./src/system/v8.ts
/**
 * Makes V8 collect garbage sooner. Left alone, the heap grows to four times what is in use, which took the benchmark of
 * 6,000 changed files from under 300 MB to 390 MB.
 */
async function collectSooner() {
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 23));
    setFlagsFromString('--heap-growing-percent=20');
}

// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/scanner/deployed.ts
var deployed = __webpack_require__(98950);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/moves.ts
var scanner_moves = __webpack_require__(35836);
// EXTERNAL MODULE: ./src/scanner/pairing.ts
var pairing = __webpack_require__(92598);
;// CONCATENATED MODULE: ./src/scanner/baseline.ts
// Which of the head's flaws the base has too.







/** A source's key holds the name of its function or route, so a rename changes every key and no input. */
function onlyRenamed(before, after, moves) {
    const [from, to, old, now] = [before.trace?.[0], after.trace?.[0], before.sources ?? [], after.sources ?? []];
    if (!from || !to || old.length !== now.length || now.some((source) => old.includes(source)))
        return false;
    if (moves.oldPath(to.path) !== from.path)
        return false;
    const replaced = from.note === to.note && moves.replaces(to.path, to.line, from.line);
    return replaced || moves.oldLine(to.path, to.line) === from.line;
}
/** No higher in severity, reached by no new input, and not moved out of a test into deployed code. */
function noWorse(before, after, moves) {
    const [from, to] = [(0,deployed/* sourceOf */.vz)(before).path, (0,deployed/* sourceOf */.vz)(after).path];
    const sameInput = (after.sources ?? []).every((source) => before.sources?.includes(source));
    return ((0,finding/* severityRank */.qs)(after.severity) <= (0,finding/* severityRank */.qs)(before.severity) &&
        ((0,file_roles/* isSample */.RN)(to) || !(0,file_roles/* isSample */.RN)(from)) &&
        (sameInput || onlyRenamed(before, after, moves)));
}
/** The code on each finding's trace, without its layout. It recognises a flaw that moved to another file. */
async function codeAlong(snapshot, flaws) {
    const linesOf = (0,once/* memoize */.B)(async (path) => (0,lines/* splitLines */.uz)((await snapshot.text(path)) ?? ''));
    const codeOf = async ({ path, line = 0 }) => ((await linesOf(path))[line - 1] ?? '').slice(0, 500).replace(/^\s*export |[\s;'"]/g, '');
    const all = [];
    for (const flaw of flaws) {
        // A credential is its value, wherever it stands.
        const steps = flaw.cwe === 798 ? [] : [...(flaw.trace ?? []), flaw];
        all.push([flaw, (await Promise.all(steps.map(codeOf))).join('\n')]);
    }
    return all;
}
/** The head's findings (`after`) that match one of the base's (`before`). */
async function existingFlaws(change, base, before, after) {
    if (before.length === 0)
        return new Set();
    const moves = await (0,scanner_moves/* movesOf */.c)(change, after.flatMap((flaw) => [flaw.path, (0,deployed/* sourceOf */.vz)(flaw).path]));
    const code = new Map([...(await codeAlong(base, before)), ...(await codeAlong(change.head, after))]);
    const changed = new Set(change.files.flatMap(({ oldPath }) => oldPath ?? []));
    const accepts = (old, flaw) => noWorse(old, flaw, moves);
    const keyOf = (...parts) => JSON.stringify(parts);
    const rounds = [
        { key: (flaw, side) => keyOf(flaw.rule, flaw.anchor, moves.baseLine(flaw, side)) },
        // A sink's anchor changes with the name of its function, and with a look-alike above it.
        { key: (flaw, side) => flaw.sources && keyOf(flaw.rule, moves.baseLine(flaw, side)) },
        { key: (flaw, side) => keyOf(flaw.rule, flaw.anchor, moves.baseFile(flaw, side)), accepts },
        {
            // A flaw can have left only a file that changed.
            key: (flaw, side) => side === 'after' || changed.has(flaw.path) ? keyOf(flaw.rule, flaw.anchor, code.get(flaw)) : undefined,
            accepts,
        },
    ];
    return new Set([...(0,pairing/* pairUp */.O)(before, after, rounds)].filter(([flaw, old]) => accepts(old, flaw)).map(([flaw]) => flaw));
}

// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/scanner/result.ts
var result = __webpack_require__(28965);
// EXTERNAL MODULE: ./src/scanner/scan-files.ts
var scan_files = __webpack_require__(59263);
// EXTERNAL MODULE: ./src/scanner/scan-flows.ts
var scan_flows = __webpack_require__(51241);
// EXTERNAL MODULE: ./src/scanner/scan-texts.ts + 1 modules
var scan_texts = __webpack_require__(82223);
// EXTERNAL MODULE: ./src/scanner/search.ts
var scanner_search = __webpack_require__(43072);
// EXTERNAL MODULE: ./src/scanner/secrets/credentials.ts
var credentials = __webpack_require__(7290);
;// CONCATENATED MODULE: ./src/scanner/secrets/history.ts



const REWRITE = 'Revoke it: anyone who can fetch the branch can still read that commit. Then rewrite the branch without it.';
function wordingFor({ kind, commit }) {
    const short = commit.slice(0, 7);
    if (kind === 'message')
        return { where: `is in the message of commit ${short}`, advice: REWRITE };
    if (kind === 'staged')
        return {
            where: 'is staged, though the work tree no longer has it',
            advice: 'Stage the file again before you commit.',
        };
    return {
        where: `was committed in ${short}, and is still in the history though a later commit removed it`,
        advice: REWRITE,
    };
}
/** Credentials that are not in the head's files, but in the change's commits or in git's index. `present` are the head's. */
async function pastCredentials(change, files, present) {
    const asked = new Set(files.map(({ path }) => path));
    const leftOut = new Set(change.files.map(({ path }) => path).filter((path) => !asked.has(path)));
    const past = [];
    for (const version of (await change.history()).toReversed()) {
        const { kind, path, text } = version;
        if (kind !== 'message' && (leftOut.has(path) || !(0,types_paths/* isInside */.FK)(path, change.folder)))
            continue;
        const { where, advice } = wordingFor(version);
        const { findings, secrets } = await (0,credentials/* credentialsIn */.W)(path, (await text()) ?? '', where);
        // A message is prose, where words after "token:" are seldom a secret.
        const counted = findings.filter(({ rule }) => kind !== 'message' || rule !== 'generic-secret');
        past.push({ findings: counted.map((finding) => ({ ...finding, advice })), secrets });
    }
    const candidates = past.flatMap(({ findings }) => findings);
    if (candidates.length === 0)
        return { findings: [], secrets: [] };
    const oldPaths = [...files.flatMap(({ oldPath }) => oldPath ?? []), ...candidates.map(({ path }) => path)];
    const onBase = change.base ? (await (0,scan_texts.scanTexts)(change.base, [...new Set(oldPaths)])).findings : [];
    const known = new Set(onBase.map(({ anchor }) => anchor));
    const reported = new Set(present.map(({ anchor, severity }) => `${anchor} ${severity}`));
    const findings = candidates
        .filter(({ anchor, severity }) => {
        const key = `${anchor} ${severity}`;
        return !known.has(anchor) && !reported.has(`${anchor} critical`) && !reported.has(key) && reported.add(key);
    })
        // Its line is not one of the head's.
        .map(({ line: _, ...finding }) => finding);
    return { findings, secrets: past.flatMap(({ secrets }) => secrets) };
}

;// CONCATENATED MODULE: ./src/scanner/scan-change.ts
// The security rules on a change: what it brings in, and what protection it takes away.














const MANY_FILES = 1000;
const filesOf = ({ path, trace = [], entries = [] }) => [
    path,
    ...trace.map((step) => step.path),
    ...entries,
];
/** The data flows that pass through the changed files, or that the change opened elsewhere. */
async function changedFlows(change, files, search, baseline) {
    const { base, head } = change;
    const paths = files.filter(types_change/* isPresent */.W).map(({ path }) => path);
    if (!paths.some((path) => (0,languages/* hasFlowRules */.QS)(path) || (0,languages/* isTemplate */.Fl)(path)))
        return { findings: [], notScanned: [] };
    const { paths: callers, focus, leftOut, } = change.whole
        ? { paths: [], focus: undefined, leftOut: [] }
        : await (await __webpack_require__.e(/* import() */ 8458).then(__webpack_require__.bind(__webpack_require__, 68458))).callersOf(change, search, files, baseline);
    // Short of a whole repository, the cores and the memory are left to the project's tools.
    const { findings, notScanned } = await (0,scan_flows/* scanFlows */.R)(head, [...paths, ...callers], { workers: change.whole, focus });
    const asked = new Set(paths);
    const isTouched = (flaw) => filesOf(flaw).some((path) => asked.has(path));
    const own = {
        findings: findings.filter(isTouched),
        notScanned: notScanned.filter(({ path }) => asked.has(path)),
        callersLeftOut: leftOut,
    };
    if (!base || findings.length === 0 || (!baseline && own.findings.length === findings.length))
        return own;
    // The base is analysed from the files where the head's flaws were found, and from those that a flaw may have left.
    const [changed, involved] = [new Set(change.files.map(({ path }) => path)), new Set(findings.flatMap(filesOf))];
    const compare = async (some) => {
        const entries = [
            ...some.flatMap(({ oldPath }) => oldPath ?? []),
            ...[...involved].filter((path) => !changed.has(path)),
        ];
        const before = (await (0,scan_flows/* scanFlows */.R)(base, entries, { focus })).findings;
        return [before, await existingFlaws(change, base, before, findings)];
    };
    const near = files.filter(({ path }) => involved.has(path));
    let [before, existing] = await compare(near);
    if (near.length < files.length && own.findings.some((flaw) => !existing.has(flaw)))
        [before, existing] = await compare(files);
    // Away from the changed files, the change is to blame only if no input at all reached the sink before.
    const sinkOf = ({ rule, path, line }) => `${rule} ${path}:${line}`;
    const reached = new Set(before.filter(({ trace }) => trace?.[0]?.note.startsWith(result/* INPUT_NOTE */.U)).map(sinkOf));
    const isOpened = (flaw) => !existing.has(flaw) && !reached.has(sinkOf(flaw)) && filesOf(flaw).some((path) => (0,types_paths/* isInside */.FK)(path, change.folder));
    return {
        ...own,
        findings: marked(findings.filter((flaw) => isTouched(flaw) || isOpened(flaw)), baseline ? existing : undefined),
    };
}
const marked = (findings, existing) => findings.map((flaw) => (existing?.has(flaw) ? { ...flaw, origin: 'existing' } : flaw));
async function changedTexts(change, files, baseline) {
    const { base, head, root } = change;
    const generated = change.files.filter((file) => file.generated);
    const all = [...new Set([...files, ...generated])];
    const scanned = await (0,scan_texts.scanTexts)(head, all.filter(types_change/* isPresent */.W).map(({ path }) => path), root);
    // A file that the base marks as generated or vendored is searched for credentials alone.
    const isMarked = (path) => generated.some((file) => file.path === path);
    const findings = scanned.findings.filter(({ path, cwe }) => cwe === 798 || !isMarked(path));
    const [past, before] = await Promise.all([
        pastCredentials(change, all, findings),
        base && baseline && findings.length > 0
            ? (0,scan_texts.scanTexts)(base, all.flatMap(({ oldPath }) => oldPath ?? []))
            : undefined,
    ]);
    const existing = base && before && (await existingFlaws(change, base, before.findings, findings));
    return {
        findings: [...marked(findings, existing), ...past.findings],
        notScanned: scanned.notScanned.map((file) => (isMarked(file.path) ? { ...file, isExcusable: true } : file)),
        secrets: [...scanned.secrets, ...past.secrets],
    };
}
/** A new data flow already tells of the protection that its code lost, and tells it better. */
function withLosses(found, losses) {
    const isTold = (loss) => found.some((flaw) => flaw.origin === 'new' &&
        flaw.cwe === loss.cwe &&
        (0,finding/* severityRank */.qs)(flaw.severity) >= (0,finding/* severityRank */.qs)(loss.severity) &&
        [flaw, ...(flaw.trace ?? [])].some(({ path }) => path === loss.path));
    return (0,scan_files/* eachOnce */.B)(found, losses.filter((loss) => !isTold(loss)));
}
/** With `baseline`, flaws that the base has too are marked as existing. */
async function scanChange(change, files, { baseline }) {
    if (files.length >= MANY_FILES)
        await collectSooner();
    const search = (0,scanner_search/* searchIn */.C7)(change);
    const [flows, texts, imported] = await Promise.all([
        changedFlows(change, files, search, baseline),
        changedTexts(change, files, baseline),
        (0,deployed/* newlyDeployed */.U7)(change, files).then((paths) => (0,scan_flows/* scanFlows */.R)(change.head, paths)),
    ]);
    const edited = files.some(({ path, oldPath }) => oldPath && ((0,file_roles/* isSource */.__)(path) || (0,languages/* isTemplate */.Fl)(path)));
    const losses = edited
        ? await (await __webpack_require__.e(/* import() */ 8993).then(__webpack_require__.bind(__webpack_require__, 28993))).removedProtection(change, files, flows.findings)
        : [];
    const found = (0,scan_files/* eachOnce */.B)((0,scan_files/* eachOnce */.B)(flows.findings, imported.findings.filter((one) => one.severityIfDeployed)), texts.findings);
    const isKept = ({ rule, path, severity }) => rule !== 'removed-protection' || severity === 'high' || !(0,file_roles/* isSample */.RN)(path);
    const findings = (await (0,deployed/* withDeployed */.jy)(change.head, search, withLosses(found, losses))).filter(isKept);
    const paths = files.filter(types_change/* isPresent */.W).map(({ path }) => path);
    const result = (0,scan_files/* resultOf */.Bg)(paths, { findings, notScanned: [...flows.notScanned, ...texts.notScanned] }, texts.secrets);
    return { ...result, callersLeftOut: flows.callersLeftOut };
}


/***/ }),

/***/ 59263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ eachOnce),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Tu: () => (/* binding */ scanFiles)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _deployed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98950);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58516);
/* harmony import */ var _scan_flows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51241);
/* harmony import */ var _scan_texts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82223);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43072);







const incomplete = ({ path, reason, crashed }) => ({
    check: 'security_review',
    rule: _types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .INCOMPLETE */ .j5,
    severity: 'high',
    path,
    message: `Security review incomplete: ${reason}`,
    advice: crashed
        ? 'This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.'
        : 'Split or simplify the file, or have the finding waived once a person has read it. If it is generated, mark it `linguist-generated` in `.gitattributes` on the base branch.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: path,
});
/** What a caller gets for `paths`, with each unscanned file named once. */
function resultOf(paths, { findings, notScanned }, secrets) {
    const unscanned = new Map(notScanned.map((file) => [file.path, file]));
    return {
        findings: [
            // A commit's message has no path.
            ...findings.map(({ sources: _, entries: __, severityIfDeployed: ___, path, ...finding }) => ({
                ...finding,
                ...(path && { path }),
            })),
            ...[...unscanned.values()].filter(({ crashed, isExcusable }) => crashed || !isExcusable).map(incomplete),
        ],
        notScanned: [...unscanned.values()].map(({ path, reason }) => ({ path, reason })),
        credentialsOnly: paths.filter((path) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isSource */ .__)(path) && !(0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFlowRules */ .QS)(path) && !unscanned.has(path)),
        secrets: [...new Set(secrets)],
    };
}
/** Every security rule, on whole files. `root` is the work tree's folder, where the content of Git LFS files is. */
async function scanFiles(snapshot, paths, root) {
    const [flows, texts] = await Promise.all([
        (0,_scan_flows_js__WEBPACK_IMPORTED_MODULE_4__/* .scanFlows */ .R)(snapshot, paths, { workers: true }),
        (0,_scan_texts_js__WEBPACK_IMPORTED_MODULE_5__.scanTexts)(snapshot, paths, root),
    ]);
    const findings = await (0,_deployed_js__WEBPACK_IMPORTED_MODULE_1__/* .withDeployed */ .jy)(snapshot, (0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .searchByReading */ .cR)(snapshot), eachOnce(flows.findings, texts.findings));
    return resultOf(paths, { findings, notScanned: [...flows.notScanned, ...texts.notScanned] }, texts.secrets);
}
/** Findings of several rules for one flaw on one line become the first of the most severe. */
function eachOnce(first, others) {
    const keyOf = ({ path, line, cwe }) => `${path}:${line}:${cwe}`;
    const weightOf = ({ origin, severity }) => (origin === 'new' ? (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(severity) : 0);
    const weights = (some) => new Map(some.toSorted((a, b) => weightOf(a) - weightOf(b)).map((one) => [keyOf(one), weightOf(one)]));
    const [ofFirst, ofOthers] = [weights(first), weights(others)];
    return [
        ...first.filter((one) => weightOf(one) >= (ofOthers.get(keyOf(one)) ?? 0)),
        ...others.filter((one) => weightOf(one) > (ofFirst.get(keyOf(one)) ?? -1)),
    ];
}


/***/ }),

/***/ 51241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ scanFlows)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16668);
/* harmony import */ var _deployed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98950);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _scan_texts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82223);





/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
async function scanFlows(snapshot, paths, options = {}) {
    const code = paths.filter(_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS);
    if (code.length === 0)
        return { findings: [], notScanned: [] };
    const { analyseFlow } = await __webpack_require__.e(/* import() */ 3098).then(__webpack_require__.bind(__webpack_require__, 3098));
    const { findings, notScanned } = await analyseFlow(snapshot, code, options);
    // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
    const shadowed = (flaw) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)((0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(flaw).path) && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(flaw.path);
    const deployed = findings.some(shadowed)
        ? (await analyseFlow(snapshot, code.filter((path) => !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path)), options)).findings
        : [];
    const placeOf = ({ rule, path, line, anchor }) => JSON.stringify([rule, path, line, anchor]);
    const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]));
    const samplesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)(async (path) => (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .undeployedLines */ .vA)(path, (await snapshot.text(path)) ?? ''));
    const capped = async (found) => {
        const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found;
        const { path, line = 0 } = (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(flaw);
        return (await samplesOf(path))(line) ? (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .lowered */ .DM)(flaw) : flaw;
    };
    const excused = async (file) => ({
        ...file,
        isExcusable: await (0,_scan_texts_js__WEBPACK_IMPORTED_MODULE_3__.isExcusable)(snapshot, file.path),
    });
    return { findings: await Promise.all(findings.map(capped)), notScanned: await Promise.all(notScanned.map(excused)) };
}


/***/ }),

/***/ 43072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ searchIn),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   cR: () => (/* binding */ searchByReading)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82005);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
// Finds the files that hold a word, so that the scanner reads few files beyond the changed ones.




const READS_AT_ONCE = 32;
const escapeRegExp = (text) => text.replace(/\W/g, '\\$&');
const searchByReading = (snapshot) => async (words, extensions) => {
    const pattern = new RegExp(words.map(escapeRegExp).join('|'));
    const paths = (await snapshot.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    const holds = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(READS_AT_ONCE).map(paths, async (path) => pattern.test((await snapshot.text(path)) ?? ''));
    return paths.filter((_, at) => holds[at]);
};
/** Below this many files, reading them is quicker than starting git. */
const FEW_FILES = 200;
const MAX_WORDS = 200;
/** Untouched files are the base commit's, which git searches many times faster than they can be read from it. */
const searchIn = ({ root, baseCommit, head, files, outside }) => async (words, extensions) => {
    const paths = (await head.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    if (!baseCommit || paths.length < FEW_FILES || words.length > MAX_WORDS)
        return searchByReading(head)(words, extensions);
    const args = [
        'grep',
        '-lzIF',
        '--no-color',
        ...words.flatMap((word) => ['-e', word]),
        baseCommit,
        '--',
        ...extensions.map((one) => `*${one}`),
    ];
    const listing = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args, { env: { GIT_LITERAL_PATHSPECS: '0' } }).catch((error) => 
    // With no match git prints nothing, and exits with 1.
    (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error).endsWith('exit status 1') ? '' : undefined);
    if (listing === undefined)
        return searchByReading(head)(words, extensions);
    const found = new Set([
        ...(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).map((one) => one.slice(baseCommit.length + 1)),
        ...[...files, ...outside].map(({ path }) => path),
    ]);
    return paths.filter((path) => found.has(path));
};


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
;