"use strict";
exports.id = 3732;
exports.ids = [3732];
exports.modules = {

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
/** Gives each new item the old one that it continues, surest round first. An old item is used once: a copy stays alone. */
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

/***/ 3732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanChange: () => (/* binding */ scanChange)
});

// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/v8.ts
var v8 = __webpack_require__(85643);
// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/moves.ts
var scanner_moves = __webpack_require__(35836);
// EXTERNAL MODULE: ./src/scanner/pairing.ts
var pairing = __webpack_require__(92598);
// EXTERNAL MODULE: ./src/scanner/scan-flows.ts
var scan_flows = __webpack_require__(51241);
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
    const [from, to] = [(0,scan_flows/* startOf */.GH)(before).path, (0,scan_flows/* startOf */.GH)(after).path];
    const sameInput = (after.sources ?? []).every((source) => before.sources?.includes(source));
    return ((0,finding/* severityRank */.qs)(after.severity) <= (0,finding/* severityRank */.qs)(before.severity) &&
        ((0,file_roles/* isSample */.RN)(to) || !(0,file_roles/* isSample */.RN)(from)) &&
        (sameInput || onlyRenamed(before, after, moves)));
}
/** The code along each flaw's way, whatever its layout. In another file, only the same code is the same flaw. */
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
/** Those of `after`, found on the head, that continue one of `before`, found on the base. */
async function existingFlaws(change, base, before, after) {
    if (before.length === 0)
        return new Set();
    const moves = await (0,scanner_moves/* movesOf */.c)(change, after.flatMap((flaw) => [flaw.path, (0,scan_flows/* startOf */.GH)(flaw).path]));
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
// EXTERNAL MODULE: ./src/scanner/scan-files.ts
var scan_files = __webpack_require__(59263);
// EXTERNAL MODULE: ./src/scanner/scan-texts.ts
var scan_texts = __webpack_require__(19912);
// EXTERNAL MODULE: ./src/scanner/secrets/credentials.ts
var credentials = __webpack_require__(7290);
;// CONCATENATED MODULE: ./src/scanner/secrets/history.ts



const ADVICE = 'Revoke it: anyone who can fetch the branch can still read that commit. Then rewrite the branch without it.';
/** Credentials that a commit of the change added and a later one removed. `present` are the head's findings. */
async function removedCredentials(change, files, present) {
    const asked = new Set(files.map(({ path }) => path));
    const leftOut = new Set(change.files.map(({ path }) => path).filter((path) => !asked.has(path)));
    const past = [];
    for (const { commit, path, text } of (await change.history()).toReversed()) {
        if (leftOut.has(path) || !(0,model_paths/* isInside */.FK)(path, change.folder))
            continue;
        const where = `was committed in ${commit.slice(0, 7)}, and is still in the history though a later commit removed it`;
        past.push(await (0,credentials/* credentialsIn */.W)(path, (await text()) ?? '', where));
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
        .map(({ line: _, ...finding }) => ({ ...finding, advice: ADVICE }));
    return { findings, secrets: past.flatMap(({ secrets }) => secrets) };
}

;// CONCATENATED MODULE: ./src/scanner/scan-change.ts










const filesOf = (flaw) => [flaw.path, ...(flaw.trace ?? []).map(({ path }) => path)];
/** A controller, a service and a repository are two imports apart, and an index file adds a third. */
const MAX_DISTANCE = 3;
/** Direct callers are always followed. Theirs are followed only while they are this few, which keeps a small change quick. */
const MAX_DISTANT_CALLERS = 50;
const MANY_FILES = 1000;
/** Untouched files that call into the changed ones, and so may hold the input for a changed sink or guard. */
async function callersOf(change, paths) {
    const known = new Set(change.files.map(({ path }) => path));
    const callers = [];
    let called = change.whole ? [] : paths.filter((path) => (0,languages/* hasFlowRules */.QS)(path) || (0,languages/* isTemplate */.Fl)(path));
    for (let distance = 1; distance <= MAX_DISTANCE && called.length > 0 && callers.length < MAX_DISTANT_CALLERS; distance++) {
        const importers = await (await (0,scan_flows/* flowEngine */.LQ)()).importersOf(change.head, called);
        // A test that the change did not touch can bring no finding that blocks.
        called = importers.filter((path) => !known.has(path) && !(0,file_roles/* isSample */.RN)(path));
        if (distance > 1 && callers.length + called.length > MAX_DISTANT_CALLERS)
            break;
        callers.push(...called);
        for (const path of called)
            known.add(path);
    }
    // In a library no caller brings input, and analysing them all would cost more than the change itself.
    return callers.length > 0 && (await (await (0,scan_flows/* flowEngine */.LQ)()).anyReadsInput(change.head, [...paths, ...callers]))
        ? callers
        : [];
}
/** The security rules on what `files` bring in. With `baseline`, flaws that the base has too are marked as existing. */
async function scanChange(change, files, { baseline }) {
    if (files.length >= MANY_FILES)
        await (0,v8/* collectSooner */.n)();
    const { base, head } = change;
    const paths = files.filter(model_change/* isPresent */.W).map(({ path }) => path);
    const oldPaths = files.flatMap(({ oldPath }) => oldPath ?? []);
    const [texts, callers] = await Promise.all([(0,scan_texts.scanTexts)(head, paths), callersOf(change, paths)]);
    const [flows, removed] = await Promise.all([
        // Short of a whole repository, the cores and the memory are left to the project's tools.
        (0,scan_flows/* scanFlows */.R)(head, [...paths, ...callers], { workers: change.whole }),
        removedCredentials(change, files, texts.findings),
    ]);
    const asked = new Set(paths);
    const isTouched = (flaw) => filesOf(flaw).some((path) => asked.has(path));
    const before = [];
    if (base && baseline && texts.findings.length > 0)
        before.push((await (0,scan_texts.scanTexts)(base, oldPaths)).findings);
    if (base && flows.findings.some((flaw) => baseline || !isTouched(flaw))) {
        const changed = new Set(change.files.map(({ path }) => path));
        const untouched = [...callers, ...flows.findings.flatMap(filesOf).filter((path) => !changed.has(path))];
        before.push((await (0,scan_flows/* scanFlows */.R)(base, [...new Set([...oldPaths, ...untouched])])).findings);
    }
    const existing = base && (await existingFlaws(change, base, before.flat(), [...flows.findings, ...texts.findings]));
    // Away from the changed files, only a flaw that the base provably lacks is the change's doing.
    const belongs = (flaw) => isTouched(flaw) || (existing?.has(flaw) === false && filesOf(flaw).some((path) => (0,model_paths/* isInside */.FK)(path, change.folder)));
    const judged = ({ findings, notScanned }) => ({
        findings: findings
            .filter(belongs)
            .map((flaw) => (baseline && existing?.has(flaw) ? { ...flaw, origin: 'existing' } : flaw)),
        notScanned: notScanned.filter(({ path }) => asked.has(path)),
    });
    const scans = [judged(flows), judged(texts), { findings: removed.findings, notScanned: [] }];
    return (0,scan_files/* resultOf */.B)(paths, scans, [...texts.secrets, ...removed.secrets]);
}


/***/ }),

/***/ 85643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ collectSooner),
/* harmony export */   t: () => (/* binding */ inlineLess)
/* harmony export */ });
// V8's defaults suit a server with spare cores and memory. Long analyses change two of its heuristics.
async function setFlag(flag) {
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 23));
    setFlagsFromString(flag);
}
/** Inlining a recursive interpreter into itself keeps the compiler on the cores that workers need. */
const inlineLess = () => setFlag('--max-inlined-bytecode-size-cumulative=50');
/** Left alone, the heap grows to four times what is in use before it is collected. */
const collectSooner = () => setFlag('--heap-growing-percent=20');


/***/ })

};
;