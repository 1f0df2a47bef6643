"use strict";
exports.id = 3967;
exports.ids = [3967];
exports.modules = {

/***/ 27362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assembleReview: () => (/* binding */ assembleReview),
/* harmony export */   notReviewed: () => (/* binding */ notReviewed),
/* harmony export */   toRawFinding: () => (/* binding */ toRawFinding)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64656);
/* harmony import */ var _reviewable_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14962);
/* harmony import */ var _findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40454);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77114);




function toRawFinding(check, finding) {
    const { quote, verdict, blocks, rests, stale, ...shown } = finding;
    const unsure = stale
        ? 'Found in an earlier run. It stands until Claude has reviewed the code again.'
        : blocks && verdict !== 'confirmed' && 'It could not be verified, so it stands.';
    return {
        ...shown,
        check,
        blocking: blocks ?? false,
        origin: 'new',
        source: 'claude',
        anchor: quote,
        ...(unsure && { detail: unsure, unverified: true }),
    };
}
function whyIncomplete(files, unverified) {
    const causes = (all) => {
        const distinct = [...new Set(all.map(({ reason }) => (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asSentence */ .KG)(reason ?? '')))];
        return distinct.filter((reason, index) => index < 3 || reason.includes('max_cost_usd')).join(' ');
    };
    const failed = files.filter((file) => file.status === 'failed');
    const due = files.filter((file) => file.status !== 'excluded').length;
    const sentences = [
        failed.length > 0 &&
            `Claude did not review ${failed.length} of ${due} file${due === 1 ? '' : 's'}. ${causes(failed)}`,
        unverified.length > 0 && `Claude could not verify ${unverified.length} of its findings. ${causes(unverified)}`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
}
function assembleReview(check, results, files, { dropped, unverified }, secret) {
    const found = results.flatMap((result) => result.findings);
    const standing = found.filter((finding) => finding.verdict !== 'rejected');
    return {
        findings: (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__/* .joinedAcrossFiles */ .EH)((0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctFlaws */ .OE)(standing).map((finding) => toRawFinding(check, finding))),
        files,
        incomplete: whyIncomplete(files, unverified),
        dropped: dropped + found.length - standing.length,
        memory: (0,_store_js__WEBPACK_IMPORTED_MODULE_3__/* .toStoredReviews */ .AT)(check, results, secret),
    };
}
/** The result when Claude could not review. Blockers from earlier runs still block. */
function notReviewed({ change, check, memory = [] }, reason) {
    const files = change.files.map((file) => {
        const excluded = (0,_reviewable_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exclusionOf */ .ah)(file);
        return {
            path: file.path,
            status: excluded === undefined ? 'failed' : 'excluded',
            reason: excluded ?? (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asSentence */ .KG)(reason),
        };
    });
    const kept = memory.filter((entry) => entry.check === check);
    const blockers = kept
        .flatMap((entry) => entry.results.flatMap((result) => result.findings))
        .filter((one) => one.blocks);
    const findings = blockers.map(({ suggestion, ...finding }) => toRawFinding(check, { ...finding, stale: true }));
    return { findings, files, incomplete: whyIncomplete(files, []), dropped: 0, memory: kept };
}


/***/ }),

/***/ 13967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewWithClaude: () => (/* binding */ reviewWithClaude)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/types/finding.ts
var types_finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/stored-reviews.ts
var stored_reviews = __webpack_require__(25226);
// EXTERNAL MODULE: ./src/claude/failure.ts
var failure = __webpack_require__(64656);
// EXTERNAL MODULE: ./src/claude/waiting.ts
var waiting = __webpack_require__(53697);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/claude/prompts.ts


const read = (file) => (0,external_node_fs_.readFileSync)(file, 'utf8').replaceAll('\r\n', '\n').trim();
// The bundler copies each file into dist/ only if its URL is written out in full.
const prompts = (0,once/* once */.O)(() => ({
    reviewer: read(__webpack_require__.ab + "reviewer.md"),
    code_review: read(__webpack_require__.ab + "code-review.md"),
    security_review: read(__webpack_require__.ab + "security-review.md"),
    verifier: read(__webpack_require__.ab + "verifier.md"),
}));

// EXTERNAL MODULE: ./src/claude/reviewable-files.ts
var reviewable_files = __webpack_require__(14962);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/claude/prices.ts
var prices = __webpack_require__(714);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/claude/review/context/file-diff.ts
var file_diff = __webpack_require__(77373);
;// CONCATENATED MODULE: ./src/claude/review/context/excerpts.ts
// Shows changed rows with as much of the code around them as there is room for.




const NEARBY_ROWS = 3;
const WIDE_ROWS = 15;
const MAX_FUNCTION_LINES = 400;
/** In a function too long to show whole. The checks that decide a bug usually stand above it. */
const LINES_ABOVE = 60;
const SHORT_FILE_ROWS = 150;
const MAX_CONTEXT_CHARACTERS = 300;
/** With less room than this, no file is worth parsing. */
const LEAST_ROOM = 50;
const TRANSLATION = /(^|\/)(locales?|translations?|i18n|l10n|lang)\/.*\.(json|ya?ml|toml|php)$|\.(pot?|xlf|xliff|arb|strings|resx)$/i;
/** Tests, docs and translations say little about a bug, so they get only the lines next to a change. */
const deservesContext = (path) => !(0,file_roles/* isSample */.RN)(path) && !TRANSLATION.test(path);
/** Someone else's text as JSON, in which it cannot open or close a tag. */
const quoted = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');
const around = (distance) => ({ diff, focus }) => focus.map((index) => (0,file_diff/* rowsAround */.hc)(diff, index, distance));
async function enclosingFunctions(excerpt, reader) {
    const { path, rows } = excerpt.diff;
    const changed = [...new Set((0,file_diff/* focusedRows */.tB)(excerpt).map((row) => row.line))];
    const between = (first, last) => rows.flatMap(({ mark, line }, index) => (mark === ' ' && line >= first && line <= last ? index : []));
    const shortestFirst = (await reader.functions(path)).toSorted((a, b) => a.end - a.start - (b.end - b.start));
    return shortestFirst.flatMap(({ start, end }) => {
        const inside = changed.filter((line) => line >= start && line <= end);
        if (inside.length === 0)
            return [];
        // These still serve when the whole function does not fit.
        const hunkStarts = inside.filter((line, index) => line !== (inside[index - 1] ?? 0) + 1);
        const above = hunkStarts.map((line) => between(Math.max(start, line - LINES_ABOVE), line));
        return [...(end - start < MAX_FUNCTION_LINES ? [between(start, end)] : []), between(start, start + 1), ...above];
    });
}
/** An import, a path in Go's list of imports, a comment, or nothing. */
const NO_LOGIC = /^\s*(?:(?:import|from|use|using|require)\b|(?:\w+ )?"[^"]*"\s*$|\/[/*]|[#*]|$)/;
/** For changes outside any function, as to a class's fields, a table of routes or a config file. */
async function aroundOtherCode({ diff, focus }, reader) {
    const functions = await reader.functions(diff.path);
    const isOtherCode = ({ line, text }) => !NO_LOGIC.test(text) && !functions.some(({ start, end }) => start <= line && line <= end);
    return focus.flatMap((at) => (diff.rows[at] && isOtherCode(diff.rows[at]) ? [(0,file_diff/* rowsAround */.hc)(diff, at, WIDE_ROWS)] : []));
}
const wholeIfShort = ({ diff: { rows } }) => (rows.length <= SHORT_FILE_ROWS ? [[...rows.keys()]] : []);
const forCode = (step) => (excerpt, reader) => deservesContext(excerpt.diff.path) ? step(excerpt, reader) : [];
/** The most useful first. */
const CONTEXT_STEPS = [
    around(1),
    forCode(enclosingFunctions),
    around(NEARBY_ROWS),
    forCode(aroundOtherCode),
    forCode(wholeIfShort),
];
const contextRow = (row) => row.text.length > MAX_CONTEXT_CHARACTERS ? `${(0,file_diff/* showRow */.mY)(row).slice(0, MAX_CONTEXT_CHARACTERS)}…` : (0,file_diff/* showRow */.mY)(row);
function showExcerpt({ diff, focus }, shown = new Set(focus)) {
    const { path, file, rows } = diff;
    const focused = new Set(focus);
    const from = file?.status === 'renamed' ? ` from=${quoted(file.oldPath)}` : '';
    const lines = [`<file path=${quoted(path)} status="${file?.status ?? 'unchanged'}"${from}>`];
    let next = 0;
    for (const index of [...shown].sort((a, b) => a - b)) {
        const row = rows[index];
        if (!row)
            continue;
        if (index > next)
            lines.push('…');
        lines.push(focused.has(index) ? (0,file_diff/* showRow */.mY)(row) : contextRow(row));
        next = index + 1;
    }
    if (next < rows.length)
        lines.push(focus.length === 0 ? '(No line changed.)' : '…');
    return `${lines.join('\n')}\n</file>`;
}
/** The size of the excerpt with no context. */
const tokensOf = (excerpt) => (0,prices/* estimateTokens */.bP)(showExcerpt(excerpt));
/** The rows in focus are always shown. Context is added a step at a time, to every file, while it fits `maxTokens`. */
async function showExcerpts(reader, excerpts, maxTokens) {
    const views = excerpts.map((excerpt) => ({ excerpt, shown: new Set(excerpt.focus) }));
    let room = maxTokens - (0,lists/* sum */.cz)(excerpts.map(tokensOf));
    for (const step of CONTEXT_STEPS) {
        for (const { excerpt, shown } of views) {
            const { rows } = excerpt.diff;
            if (room < LEAST_ROOM || shown.size === 0 || shown.size === rows.length)
                continue;
            for (const group of await step(excerpt, reader)) {
                const added = group.filter((index) => !shown.has(index));
                // As JSON, which is how a request is measured.
                const tokens = (0,prices/* estimateTokens */.bP)(JSON.stringify(added.flatMap((index) => rows[index] ?? []).map(contextRow)));
                if (added.length === 0 || tokens > room)
                    continue;
                room -= tokens;
                for (const index of added)
                    shown.add(index);
            }
        }
    }
    return `<change>\n${views.map(({ excerpt, shown }) => showExcerpt(excerpt, shown)).join('\n')}\n</change>`;
}

;// CONCATENATED MODULE: ./src/claude/review/batches.ts
// Divides a change into requests: by size, with related files together, and the riskiest first.





const MAX_CHUNK_TOKENS = 16_000;
const MAX_BATCH_TOKENS = 24_000;
const MAX_BATCH_FILES = 40;
/** Splitting fewer changed rows than this would not help a request that was too long. */
const LEAST_ROWS_TO_HALVE = 20;
/** The file's changed rows, in chunks that each fit one request. There is always at least one. */
function chunksOf(diff) {
    const chunks = [[]];
    let tokens = 0;
    for (const index of (0,file_diff/* changedRows */.CH)(diff)) {
        const row = diff.rows[index];
        const size = row ? (0,prices/* estimateTokens */.bP)((0,file_diff/* showRow */.mY)(row)) : 0;
        if (tokens + size > MAX_CHUNK_TOKENS) {
            chunks.push([]);
            tokens = 0;
        }
        chunks.at(-1)?.push(index);
        tokens += size;
    }
    return chunks.map((focus) => ({ diff, focus }));
}
const inTwo = (all) => [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
/** Two smaller batches; none when it cannot usefully be made smaller. */
function halvesOf(batch, withinFile) {
    const [only] = batch;
    if (batch.length > 1)
        return inTwo(batch);
    if (!only || !withinFile || only.focus.length < LEAST_ROWS_TO_HALVE)
        return [];
    return inTwo(only.focus).map((focus) => [{ ...only, focus }]);
}
const SENSITIVE = /auth(?!or\b|ors\b)|login|run|token|passw|permission|polic|admin|secur|crypt|payment|billing|upload|middleware/i;
const EXPOSED = /route|controller|handler|\bapi\b|views?\b|\.github\/workflows|dockerfile|migration/i;
const DANGEROUS = /\b(exec|eval|spawn|system|query|execute|deserialize|pickle|redirect|innerHTML|req|request|params)\b/i;
function riskOf(excerpt, flagged) {
    const { path } = excerpt.diff;
    const rows = (0,file_diff/* focusedRows */.tB)(excerpt);
    const signs = [
        [3, SENSITIVE.test(path)],
        [3, flagged.has(path)],
        [2, EXPOSED.test(path)],
        [2, rows.some((row) => row.mark === '-' && SENSITIVE.test(row.text))],
        [1, rows.some((row) => SENSITIVE.test(row.text))],
        [1, rows.some((row) => DANGEROUS.test(row.text))],
        [-8, (0,file_roles/* isSample */.RN)(path)],
    ];
    return signs.reduce((sum, [points, present]) => sum + (present ? points : 0), 0);
}
/** `cart` for cart.ts, cart.test.ts, test_cart.py and CartTest.java. */
const stemOf = (path) => (0,types_paths/* nameOf */.Vb)(path)
    .replace(/(?!^)\..*/, '')
    .replace(/^test_|_(test|spec)$|Tests?$/g, '')
    .toLowerCase();
const IMPORT = /^\s*(import|from|use|using|require|include|mod)\b|\brequire\(|\bfrom ['"]/;
/** A name that more files than this share, such as `index`, relates none of them. */
const MAX_SAME_NAME = 3;
/** For each excerpt, the others that share its name, that it imports, or that import it. */
function relatedFiles(all) {
    const byStem = new Map();
    for (const one of all) {
        const stem = stemOf(one.diff.path);
        byStem.set(stem, [...(byStem.get(stem) ?? []).slice(0, MAX_SAME_NAME), one]);
    }
    const relatives = new Map(all.map((one) => [one, new Set()]));
    for (const one of all) {
        const imports = one.diff.rows.slice(0, 200).filter((row) => IMPORT.test(row.text));
        const names = [stemOf(one.diff.path), ...imports.flatMap((row) => row.text.toLowerCase().match(/[\w-]+/g) ?? [])];
        for (const sameName of names.map((name) => byStem.get(name) ?? [])) {
            for (const other of sameName.length > MAX_SAME_NAME ? [] : sameName) {
                relatives.get(one)?.add(other);
                relatives.get(other)?.add(one);
            }
        }
    }
    return relatives;
}
/** `flagged` are the paths in which the scanner found something. Equal risks keep their order, and so their folders. */
function batchesOf(excerpts, flagged) {
    const relatives = relatedFiles(excerpts);
    const waiting = new Map(excerpts
        .map((one) => ({ one, risk: riskOf(one, flagged) }))
        .sort((a, b) => b.risk - a.risk)
        .map(({ one }) => [one, tokensOf(one)]));
    const fits = (files, tokens) => files <= MAX_BATCH_FILES && tokens <= MAX_BATCH_TOKENS;
    const batches = [];
    for (const [first, size] of waiting) {
        const group = { members: [first], tokens: size };
        waiting.delete(first);
        for (const relative of relatives.get(first) ?? []) {
            const tokens = waiting.get(relative);
            if (tokens === undefined || !fits(group.members.length + 1, group.tokens + tokens))
                continue;
            group.members.push(relative);
            group.tokens += tokens;
            waiting.delete(relative);
        }
        const last = batches.at(-1);
        if (last && fits(last.members.length + group.members.length, last.tokens + group.tokens)) {
            last.members.push(...group.members);
            last.tokens += group.tokens;
        }
        else
            batches.push(group);
    }
    return batches.map((batch) => batch.members);
}

// EXTERNAL MODULE: ./src/claude/review/earlier-findings.ts
var earlier_findings = __webpack_require__(24070);
// EXTERNAL MODULE: ./src/claude/review/findings/duplicates.ts
var duplicates = __webpack_require__(40454);
// EXTERNAL MODULE: ./src/claude/review/findings/replies.ts
var replies = __webpack_require__(1798);
;// CONCATENATED MODULE: ./src/claude/review/chunks.ts
// Divides each changed file into chunks, and looks up the stored result of each.











const FILES_AT_ONCE = 32;
async function whyUnread({ change }, { path, oldPath, status }) {
    const deleted = status === 'deleted';
    const size = await (deleted ? change.base?.size(oldPath ?? path) : change.head.size(path));
    if (size === undefined)
        return deleted
            ? { path, status: 'excluded', reason: 'It is deleted, and no earlier version is at hand.' }
            : { path, status: 'failed', reason: 'It could not be read.' };
    if (size <= types_change/* MAX_FILE_BYTES */.g || deleted)
        return { path, status: 'excluded', reason: 'It is a binary file.' };
    return { path, status: 'failed', reason: `It is over ${types_change/* MAX_FILE_BYTES */.g >> 20} MB: list it in exclude.` };
}
function planFileReviews({ reader, check, model }, store, guidelinesFor) {
    const { head, base, files } = reader.change;
    // The pull request's title and body are not in the key, so that editing them cannot trigger a second opinion.
    const promptHash = (0,hash/* digest */.b)(stored_reviews/* STORED_REVIEWS_VERSION */.bE, check, model, prompts(), replies/* REVIEW_SCHEMA */.t6, replies/* VERDICT_SCHEMA */.CS);
    return (0,p_limit/* default */.A)(FILES_AT_ONCE).map(files, async (file) => {
        const { path, oldPath = path } = file;
        const reason = (0,reviewable_files/* exclusionOf */.ah)(file);
        const diff = reason === undefined ? await reader.diff(path) : undefined;
        if (!diff) {
            const receipt = reason === undefined ? await whyUnread(reader, file) : { path, status: 'excluded', reason };
            return { path, receipt, chunks: [], guidelines: [] };
        }
        const guidelines = await guidelinesFor(path);
        const content = [
            await head.fingerprint(path),
            file.status === 'added' ? undefined : await base?.fingerprint(oldPath),
        ];
        const excerpts = chunksOf(diff);
        const { standing, earlier, undated } = await (0,earlier_findings.earlierFindings)(reader, store, file);
        const loading = excerpts.map(async (excerpt, index) => {
            const key = (0,hash/* digest */.b)(promptHash, guidelines, path, oldPath, content, index, excerpts.length);
            const { done, findings } = await store.load(key);
            return { key, excerpt, findings, earlier, undated: index === 0 ? undated : [], status: done ? 'reused' : 'open' };
        });
        const chunks = await Promise.all(loading);
        const loaded = chunks.flatMap(({ findings }) => findings).filter(({ verdict }) => verdict !== 'rejected');
        const isLoaded = (blocker) => loaded.some((one) => (0,duplicates/* sameFlaw */.Xn)(one, blocker) && one.severity === blocker.severity);
        chunks[0]?.findings.push(...standing.filter((blocker) => !isLoaded(blocker)));
        return { path, guidelines, chunks };
    });
}
/** A review that is silent about an undated blocker may be a second opinion on the same code, so a verifier decides. */
function keepUndatedBlockers(chunks) {
    for (const chunk of chunks)
        for (const { stale, verdict, ...blocker } of chunk.undated.splice(0))
            if (!chunk.findings.some((finding) => (0,duplicates/* sameFlaw */.Xn)(finding, blocker)))
                chunk.findings.push(blocker);
}
function receiptOf({ path, receipt, chunks }) {
    const open = chunks.find((chunk) => chunk.status === 'open');
    if (open)
        return { path, status: 'failed', reason: (0,failure/* asSentence */.KG)(open.failure?.reason ?? 'it was not reached') };
    return receipt ?? { path, status: chunks.every((chunk) => chunk.status === 'reused') ? 'reused' : 'reviewed' };
}
/** `blocks` says of a finding whether it is a blocker under today's settings. */
function storedResultOf(chunk, blocks) {
    const { key, excerpt, status } = chunk;
    const { path } = excerpt.diff;
    const unanswered = chunk.earlier.filter((old) => !chunk.findings.some((now) => now.path === old.path && now.quote === old.quote));
    const findings = [...chunk.findings, ...(status === 'open' ? unanswered : [])].map((finding) => {
        const { blocks: _, rests: { [path]: own, ...others } = {}, ...plain } = finding;
        // The key covers this file's content. A blocker must outlast a change of key, so it keeps the file's hash itself.
        const rests = blocks(finding) && own ? { [path]: own, ...others } : others;
        return { ...plain, ...(Object.keys(rests).length > 0 && { rests }), ...(blocks(finding) && { blocks: true }) };
    });
    return { key, path, findings, ...(status === 'open' && { partial: true }) };
}

;// CONCATENATED MODULE: ./src/claude/review/context/guidelines.ts



const NAMES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md'];
const MAX_CHARACTERS = 12_000;
/** The guidelines for a file: those in its folder and in each above it, the root's first. */
function guidelineFinder(policy) {
    const inFolder = (0,once/* memoize */.B)(async (folder) => {
        const paths = NAMES.map((name) => (0,types_paths/* within */.ux)(folder, name));
        const found = await Promise.all(paths.map(async (path) => ({ path, text: (await policy.text(path))?.trim() ?? '' })));
        return found.filter(({ text }) => text !== '');
    });
    return async (path) => (await Promise.all((0,types_paths/* upwardFrom */.gE)((0,types_paths/* folderOf */.yS)(path)).reverse().map(inFolder))).flat();
}
/** Short guidelines are shown whole, and long ones share the room that is left. */
async function showGuidelines(reader, all) {
    const distinct = [...new Map(all.map((guideline) => [guideline.text, guideline])).values()];
    const shown = new Map();
    let room = MAX_CHARACTERS;
    for (const guideline of distinct.toSorted((a, b) => a.text.length - b.text.length)) {
        const text = await reader.mask(guideline.text, guideline.path);
        const share = Math.floor(room / (distinct.length - shown.size));
        const body = text.length > share ? `${text.slice(0, share)}\n(The rest is left out.)` : text;
        shown.set(guideline, `<guidelines from=${quoted(guideline.path)}>\n${body}\n</guidelines>`);
        room -= Math.min(share, text.length);
    }
    return distinct.map((guideline) => shown.get(guideline)).join('\n\n');
}

// EXTERNAL MODULE: ./src/claude/review/context/reader.ts
var context_reader = __webpack_require__(95696);
// EXTERNAL MODULE: ./src/types/in-turns.ts
var in_turns = __webpack_require__(28143);
// EXTERNAL MODULE: ./src/claude/review/context/functions.ts
var functions = __webpack_require__(96434);
;// CONCATENATED MODULE: ./src/claude/review/context/callers.ts
// Finds the code that calls what a change edits or deletes, by name, so that the reviewer need not search for it.








const MAX_NAMES = 20;
const MAX_SEARCHED_FILES = 2000;
const MAX_FILE_BYTES = 256 * 1024;
/** A name that more files than this call is probably that of many functions. */
const MAX_FILES_FOR_A_NAME = 30;
const MAX_CALLS_FOR_A_NAME = 5;
const ROWS_AROUND_A_CALL = 5;
const callers_FILES_AT_ONCE = 64;
const SHORTEST_NAME = 3;
/** Extensions whose files call each other, by the first of them. */
const FAMILIES = [
    ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.vue', '.svelte'],
    ['.java', '.kt', '.scala', '.groovy'],
    ['.c', '.h', '.cc', '.cpp', '.hpp'],
];
const familyOf = (path) => FAMILIES.find((family) => family.includes((0,types_paths/* extensionOf */.je)(path)))?.[0] ?? (0,types_paths/* extensionOf */.je)(path);
/** Functions that the base has too. Every caller of a new one is in the change already. */
async function changedNames(reader, excerpt) {
    const { path, file, rows } = excerpt.diff;
    if (file?.status === 'added' || !(0,file_roles/* isSource */.__)(path) || !deservesContext(path))
        return [];
    const changed = (0,file_diff/* focusedRows */.tB)(excerpt);
    const edited = (await reader.functions(path)).filter(({ start, end }) => {
        const isInside = ({ line }) => line >= start && line <= end;
        return changed.some(isInside) && rows.some((row) => row.mark === ' ' && isInside(row));
    });
    // An edited or deleted signature comes first, since it breaks callers most often.
    const signatures = changed.filter(({ mark, text }) => mark === '-' && !/^\s*[\w$.]+\(.*\)\s*$/.test(text));
    return [...signatures.map(({ text }) => (0,functions/* declaredName */.o)(text)), ...edited.map(({ name }) => name)].filter((name) => name !== undefined && name.length >= SHORTEST_NAME);
}
/** The files of the same language, those nearest to a changed one first. */
async function filesToSearch(reader, changed) {
    const families = new Set(changed.map(familyOf));
    const folders = [...new Set(changed.map(types_paths/* folderOf */.yS))].map((folder) => folder.split('/'));
    const sharedDepth = (path) => {
        const parts = (0,types_paths/* folderOf */.yS)(path).split('/');
        return Math.max(...folders.map((folder) => [...folder, undefined].findIndex((part, at) => !part || part !== parts[at])));
    };
    return [...(await reader.paths())]
        .filter((path) => families.has(familyOf(path)) && deservesContext(path))
        .map((path) => ({ path, depth: sharedDepth(path) }))
        .sort((a, b) => b.depth - a.depth)
        .slice(0, MAX_SEARCHED_FILES)
        .map(({ path }) => path);
}
/** Ruby needs no brackets for a call, and JSX writes one as a tag. */
const callOf = (name) => {
    const word = name.replaceAll('$', '\\$');
    return new RegExp(`(?<![\\w$])${word}\\s*[(<]|[.<]${word}(?![\\w$])`);
};
const COMMENT_OR_IMPORT = /^\s*(\/\/|#|\*|import\b|from\b|use\b)/;
async function callsOf(reader, name, paths) {
    const call = callOf(name);
    const calls = [];
    for (const path of paths.slice(0, 2 * MAX_CALLS_FOR_A_NAME)) {
        const diff = await reader.diff(path);
        const declarations = new Set((await reader.functions(path)).flatMap((one) => (one.name === name ? one.start : [])));
        if (diff)
            calls.push(diff.rows.flatMap(({ mark, line, text }, index) => mark === ' ' && !declarations.has(line) && call.test(text) && !COMMENT_OR_IMPORT.test(text)
                ? { diff, index }
                : []));
    }
    return (0,in_turns/* inTurns */.g)(calls).slice(0, MAX_CALLS_FOR_A_NAME);
}
/** Untouched calls of the changed functions, as many as fit. Empty with none. */
async function showCallers(reader, excerpts, maxTokens) {
    if (maxTokens <= 0)
        return '';
    const namesByFile = await Promise.all(excerpts.map((excerpt) => changedNames(reader, excerpt)));
    const names = [...new Set((0,in_turns/* inTurns */.g)(namesByFile))].slice(0, MAX_NAMES);
    if (names.length === 0)
        return '';
    const { head } = reader.change;
    const patterns = names.map(callOf);
    const changed = excerpts.filter((_, index) => namesByFile[index]?.length).map(({ diff }) => diff.path);
    const searched = await (0,p_limit/* default */.A)(callers_FILES_AT_ONCE).map(await filesToSearch(reader, changed), async (path) => {
        const text = ((await head.size(path)) ?? 0) <= MAX_FILE_BYTES ? ((await head.text(path)) ?? '') : '';
        return { path, names: names.filter((name, index) => text.includes(name) && patterns[index]?.test(text)) };
    });
    const calls = names.map((name) => {
        const paths = searched.filter((file) => file.names.includes(name)).map(({ path }) => path);
        return callsOf(reader, name, paths.length > MAX_FILES_FOR_A_NAME ? [] : paths);
    });
    const shown = new Map();
    let room = maxTokens;
    for (const { diff, index } of (0,in_turns/* inTurns */.g)(await Promise.all(calls))) {
        const line = diff.rows[index]?.line ?? 0;
        const caller = (await reader.functions(diff.path)).findLast(({ start, end }) => start <= line && line <= end);
        const signature = diff.rows.findIndex((row) => row.line === caller?.start && row.mark !== '-');
        const focus = [...(signature < 0 ? [] : [signature]), ...(0,file_diff/* rowsAround */.hc)(diff, index, ROWS_AROUND_A_CALL)];
        const tokens = (0,prices/* estimateTokens */.bP)(JSON.stringify(showExcerpt({ diff, focus })));
        if (tokens > room)
            continue;
        room -= tokens;
        shown.set(diff, [...(shown.get(diff) ?? []), ...focus]);
    }
    const files = [...shown].map(([diff, focus]) => showExcerpt({ diff, focus }));
    return files.length > 0 ? `<callers>\n${files.join('\n')}\n</callers>` : '';
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./src/claude/review/context/search.ts
// Claude's search tool. It shows enough around each hit that the next turn need not read the file.



const ROWS_AROUND_A_HIT = 4;
const MAX_DECLARATION_ROWS = 60;
const MAX_HITS_A_FILE = 8;
/** Past this, a file's hits are listed with no lines around them. */
const CONTEXT_CHARACTERS = 10_000;
const search_MAX_CHARACTERS = 14_000;
const MAX_SEARCHED_BYTES = 1024 * 1024;
const search_FILES_AT_ONCE = 64;
async function hitsIn(reader, path, wanted) {
    const { head } = reader.change;
    if (((await head.size(path)) ?? 0) > MAX_SEARCHED_BYTES)
        return undefined;
    if (!(await head.text(path))?.toLowerCase().includes(wanted))
        return undefined;
    // Matched again once masked, or searching could spell a credential out.
    const diff = await reader.diff(path);
    const rows = diff?.rows.flatMap(({ mark, text }, at) => mark !== '-' && text.toLowerCase().includes(wanted) ? at : []);
    return diff && rows?.length ? { diff, rows } : undefined;
}
async function withContext(reader, { diff, rows }, wanted) {
    const declared = (await reader.functions(diff.path)).filter(({ name }) => name && wanted.match(/[\w$]+/g)?.includes(name.toLowerCase()));
    const bodies = declared
        .slice(0, 2)
        .flatMap(({ start, end }) => diff.rows.flatMap(({ line }, at) => (line >= start && line <= end ? at : [])).slice(0, MAX_DECLARATION_ROWS));
    const focus = rows.slice(0, MAX_HITS_A_FILE);
    return showExcerpt({ diff, focus }, new Set([...focus.flatMap((at) => (0,file_diff/* rowsAround */.hc)(diff, at, ROWS_AROUND_A_HIT)), ...bodies]));
}
/** Deployed code, then its configuration and templates, then tests and docs. */
const orderOf = (path) => (deservesContext(path) ? 0 : 2) + ((0,file_roles/* isSource */.__)(path) ? 0 : 1);
async function searchFiles(reader, paths, text, signal) {
    const wanted = text.toLowerCase();
    const ordered = paths.map((path) => ({ path, order: orderOf(path) })).sort((a, b) => a.order - b.order);
    const matched = [];
    let found = '';
    for (let at = 0; at < ordered.length && !signal.aborted; at += search_FILES_AT_ONCE) {
        const some = await Promise.all(ordered.slice(at, at + search_FILES_AT_ONCE).map(({ path }) => hitsIn(reader, path, wanted)));
        for (const hits of some.filter((one) => one !== undefined)) {
            if (found.length >= search_MAX_CHARACTERS)
                return { text: `${found}(More files match. Narrow the text or the path.)`, matched };
            const { diff, rows } = hits;
            const hasRoom = found.length < CONTEXT_CHARACTERS && deservesContext(diff.path);
            const shown = hasRoom
                ? await withContext(reader, hits, wanted)
                : showExcerpt({ diff, focus: rows.slice(0, MAX_HITS_A_FILE) });
            found += `${shown}\n${rows.length > MAX_HITS_A_FILE ? `(${rows.length - MAX_HITS_A_FILE} more hits in this file)\n` : ''}`;
            matched.push(diff.path);
        }
    }
    return { text: found.trimEnd() || `No match in ${paths.length} files.`, matched };
}

;// CONCATENATED MODULE: ./src/claude/review/context/tools.ts
// Claude's tools. They only read, and only through the Reader.







const under = (0,replies/* field */.ZZ)('string', 'A folder, file or glob. Default: everywhere.');
const TOOLS = [
    {
        name: 'read_file',
        description: 'Reads a file, up to 400 lines at a time, with any changes marked.',
        input_schema: (0,replies/* objectOf */.Xy)({
            path: (0,replies/* field */.ZZ)('string', "From the repository's root."),
            start_line: (0,replies/* field */.ZZ)('integer', 'Default: 1.'),
            end_line: (0,replies/* field */.ZZ)('integer', 'Default: the end.'),
        }, ['path']),
    },
    {
        name: 'search',
        description: 'Finds a text, in any letter case, and shows the lines around each hit: the whole function, where the hit declares it. Code comes before tests and docs. Not a regular expression.',
        input_schema: (0,replies/* objectOf */.Xy)({ text: (0,replies/* field */.ZZ)('string', 'Such as the name of a function.'), path: under }, ['text']),
    },
    { name: 'list_files', description: 'Lists file paths.', input_schema: (0,replies/* objectOf */.Xy)({ path: under }, []) },
];
const MAX_LINES = 400;
const tools_MAX_CHARACTERS = 16_000;
const MAX_LISTED = 200;
const Input = schemas/* object */.Ikc({
    path: schemas/* string */.YjP().nullish(),
    text: schemas/* string */.YjP().nullish(),
    start_line: schemas/* int */.Whr().nullish(),
    end_line: schemas/* int */.Whr().nullish(),
});
const normalizePath = (path) => external_node_path_.posix.normalize(path.trim());
async function pathsUnder(reader, given) {
    const paths = [...(await reader.paths())];
    const place = normalizePath(given ?? '').replace(/\/$/, '');
    if (place === '.' || place === '')
        return paths;
    // Taken as it is first, since brackets are common in the names of routes.
    const exact = paths.filter((path) => path === place || path.startsWith(`${place}/`));
    if (exact.length > 0)
        return exact;
    if (place.split('*').length > 8)
        throw new Error('That glob has too many wildcards.');
    return paths.filter((0,globs.matcher)([place]));
}
async function readFile({ reader, consulted }, input) {
    const path = normalizePath(input.path ?? '');
    consulted.read.add(path);
    const diff = await reader.diff(path);
    if (!diff)
        throw new Error('There is no such text file in the reviewed commit. Try list_files.');
    const start = Math.max(1, input.start_line ?? 1);
    const shown = [];
    let size = 0;
    for (const row of diff.rows) {
        if (row.line < start)
            continue;
        if (row.line > Math.max(start, input.end_line ?? row.line))
            break;
        if (shown.length >= MAX_LINES || size > tools_MAX_CHARACTERS)
            return `${shown.join('\n')}\n(More follows from line ${row.line}, of ${diff.lineCount}.)`;
        shown.push((0,file_diff/* showRow */.mY)(row));
        size += row.text.length;
    }
    return shown.join('\n') || `(The file has ${diff.lineCount} lines.)`;
}
async function search({ reader, consulted, signal }, input) {
    if (!input.text)
        throw new Error('Give the text to search for.');
    const { text, matched } = await searchFiles(reader, await pathsUnder(reader, input.path), input.text, signal);
    for (const path of matched)
        consulted.matched.add(path);
    return text;
}
async function listFiles({ reader }, input) {
    const paths = await pathsUnder(reader, input.path);
    if (paths.length <= MAX_LISTED)
        return paths.join('\n') || 'No files.';
    const depth = (path) => path.split('/').length;
    const shallowest = paths.sort((a, b) => depth(a) - depth(b)).slice(0, MAX_LISTED);
    return `${shallowest.join('\n')}\n(${paths.length - MAX_LISTED} more. Name a folder or a glob.)`;
}
const RUNNERS = new Map([
    ['read_file', readFile],
    ['search', search],
    ['list_files', listFiles],
]);
/** A mistake in the call is an answer too, so that the model can correct it. */
async function runTool(access, name, input) {
    try {
        const run = RUNNERS.get(name);
        const given = Input.safeParse(input);
        if (!run || !given.success)
            throw new Error('There is no such tool, or its input does not fit its schema.');
        return { text: await run(access, given.data), failed: false };
    }
    catch (error) {
        return { text: (0,input_error/* messageOf */.b)(error), failed: true };
    }
}

;// CONCATENATED MODULE: ./src/claude/review/context/review-prompt.ts
// What a reviewer is told before its first tool call.








/** Context fills a request up to this size for every 300 changed lines, and never beyond the second. */
const TOKENS_FOR_300_LINES = 14_000;
const MAX_TOKENS = 36_000;
/** Of the room that the changed lines leave. */
const CALLERS_SHARE = 0.3;
const MAX_TITLE = 300;
const MAX_BODY = 4000;
const MAX_LISTED_FILES = 60;
const MAX_LISTED_FINDINGS = 30;
const MAX_LISTED_MESSAGE = 300;
const section = (tag, lines) => lines.length === 0 ? [] : [`<${tag}>\n${lines.join('\n')}\n</${tag}>`];
const firstOf = (lines, count) => lines.length > count ? [...lines.slice(0, count), `(${lines.length - count} more)`] : lines;
const systemPrompt = (role, { guidelines }) => `${role}\n\n${guidelines}`.trim();
/** What is the same for every batch. */
async function showOverview(reader, pull, facts) {
    // Masked before it is cut, since half a credential is not recognised.
    const said = pull && {
        title: (await reader.mask(pull.title)).slice(0, MAX_TITLE),
        body: (await reader.mask(pull.body)).slice(0, MAX_BODY),
    };
    const files = reader.change.files
        .filter((file) => !file.excluded)
        .map((file) => `${file.status} ${quoted(file.path)}`);
    return [
        ...section('pull_request', said ? [quoted(said)] : []),
        ...section('changed_files', firstOf(files, MAX_LISTED_FILES)),
        ...section('gate_facts', await listed(reader, facts)),
    ].join('\n\n');
}
async function listed(reader, findings) {
    const lines = await Promise.all(findings.map((finding) => reader.mask(`${(0,types_finding/* placeOf */.$t)(finding)} ${finding.message}`)));
    return firstOf(lines.map((line) => quoted(line.slice(0, MAX_LISTED_MESSAGE))), MAX_LISTED_FINDINGS);
}
const LOOK_AGAIN = 'These were found before the code last changed. Report each again, at the same line, unless the code now prevents it.';
/** The role comes last, so that both reviews can read the rest from one cached prefix. */
async function reviewPrompt(run, overview, excerpts, earlier) {
    const { reader, check, scannerFindings } = run;
    const paths = new Set(excerpts.map(({ diff }) => diff.path));
    const system = systemPrompt(prompts().reviewer, run);
    const scanner = section('scanner_findings', await listed(reader, scannerFindings.filter(({ path, rule }) => path && paths.has(path) && rule !== types_finding/* REMOVED_PROTECTION */.Pk)));
    const lookAgain = section('earlier_findings', earlier.length > 0 ? [LOOK_AGAIN, ...(await listed(reader, earlier))] : []);
    // The longer role counts for both, or they would be shown different context.
    const fixed = (0,prices/* estimateTokens */.bP)(JSON.stringify([TOOLS, replies/* REVIEW_SCHEMA */.t6, system, overview, scanner, prompts().security_review]));
    const lines = (0,lists/* sum */.cz)(excerpts.map(({ focus }) => focus.length));
    const room = Math.min(MAX_TOKENS, TOKENS_FOR_300_LINES * Math.max(1, lines / 300)) - fixed;
    const callers = await showCallers(reader, excerpts, CALLERS_SHARE * (room - (0,lists/* sum */.cz)(excerpts.map(tokensOf))));
    const code = await showExcerpts(reader, excerpts, room - (0,prices/* estimateTokens */.bP)(JSON.stringify(callers)));
    const last = [...scanner, ...lookAgain].join('\n\n');
    return {
        system,
        shared: [overview, `${code}\n${callers}`.trim()],
        last: `${last}\n\n${prompts()[check]}`.trim(),
        schema: replies/* REVIEW_SCHEMA */.t6,
        fresh: true,
    };
}

// EXTERNAL MODULE: ./src/claude/review/result.ts
var result = __webpack_require__(27362);
// EXTERNAL MODULE: ./src/claude/review/run.ts
var review_run = __webpack_require__(95450);
// EXTERNAL MODULE: ./src/claude/client.ts + 1 modules
var client = __webpack_require__(57423);
;// CONCATENATED MODULE: ./src/claude/review/conversation.ts






const MAX_TOOL_TURNS = 8;
const MAX_CALLS_A_TURN = 12;
/** Once the tools have returned this many tokens, it is time to answer. */
const MAX_READ_TOKENS = 40_000;
/** Thinking counts toward these. */
const MAX_REPLY_TOKENS = 16_000;
const LEAST_REPLY_TOKENS = 3000;
const CACHED = { cache_control: { type: 'ephemeral' } };
/** Cutting text can leave half a character, which the API refuses. */
const wellFormed = (text) => Buffer.from(text).toString();
const block = (text) => ({ type: 'text', text: wellFormed(text) });
async function resultsOf(run, uses, consulted) {
    const access = { reader: run.reader, signal: run.signal, consulted };
    const results = [];
    for (const [index, { id, name, input }] of uses.entries()) {
        const { text, failed } = index < MAX_CALLS_A_TURN ? await runTool(access, name, input) : { text: 'Too many calls at once.', failed: true };
        results.push({ type: 'tool_result', tool_use_id: id, content: wellFormed(text), ...(failed && { is_error: true }) });
    }
    return results;
}
async function runConversation(run, prompt) {
    const { claude, check, model, signal } = run;
    const { system, shared, schema } = prompt;
    const consulted = { read: new Set(), matched: new Set() };
    const messages = [
        { role: 'user', content: [...shared.map((text) => ({ ...block(text), ...CACHED })), block(prompt.last)] },
    ];
    const request = {
        model,
        max_tokens: MAX_REPLY_TOKENS,
        tools: TOOLS,
        system: [{ ...block(system), ...CACHED }],
        messages,
        output_config: { format: { type: 'json_schema', schema }, ...(!model.includes('haiku') && { effort: 'medium' }) },
        ...CACHED,
    };
    const prefixes = [(0,hash/* digest */.b)(model, system), (0,hash/* digest */.b)(model, system, shared)];
    const promptTokens = (0,prices/* estimateTokens */.bP)(JSON.stringify(request));
    let { fresh } = prompt;
    const onStart = () => {
        fresh = false;
        prompt.onStart?.();
    };
    let mustAnswer = false;
    for (let turn = 0;; turn++) {
        const reply = await claude.send({
            request: mustAnswer ? { ...request, tool_choice: { type: 'none' } } : request,
            priority: () => review_run/* BUDGET_PRIORITY */.N[check][fresh ? 'fresh' : 'begun'],
            leastTokens: LEAST_REPLY_TOKENS,
            prefixes,
            onStart,
            signal,
        });
        const text = reply.message ? (0,client.textOf)(reply.message) : '';
        if (!reply.ok)
            return { text, consulted, failure: (0,failure/* failure */.V2)(reply.kind, reply.reason) };
        const { content, stop_reason } = reply.message;
        if (stop_reason === 'end_turn')
            return { text, consulted };
        if (mustAnswer)
            return { text, consulted, failure: (0,failure/* failure */.V2)('error', `Claude gave no answer in ${turn + 1} turns`) };
        // Thinking blocks go back as they came: the API refuses an edited turn.
        messages.push({ role: 'assistant', content: content });
        const uses = content.filter((part) => part.type === 'tool_use');
        const results = await resultsOf(run, uses, consulted);
        const tokens = (0,prices/* estimateTokens */.bP)(JSON.stringify([request, results]));
        mustAnswer =
            turn + 1 >= MAX_TOOL_TURNS ||
                tokens - promptTokens > MAX_READ_TOKENS ||
                claude.budget.left() < 2 * (0,prices/* worstCost */.tm)(claude.priceOf(model), tokens, LEAST_REPLY_TOKENS);
        if (results.length === 0)
            continue;
        if (mustAnswer)
            results.push(block('That was your last turn with the tools. Answer now.'));
        messages.push({ role: 'user', content: results });
    }
}

// EXTERNAL MODULE: ./src/claude/review/store.ts
var review_store = __webpack_require__(77114);
// EXTERNAL MODULE: ./src/claude/review/findings/locate-quote.ts
var locate_quote = __webpack_require__(56915);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
;// CONCATENATED MODULE: ./src/change/memory-snapshot.ts

/** These files, laid over another snapshot if one is given. */
function memorySnapshot(files, under) {
    const entries = new Map(Object.entries(files).map(([path, content]) => [path, { kind: 'file', bytes: Buffer.from(content) }]));
    const own = (0,snapshot/* snapshotOf */.eY)('', () => entries);
    if (!under)
        return own;
    const holder = (path) => (entries.has(path) ? own : under);
    return {
        paths: async () => [...new Set([...(await under.paths()), ...entries.keys()])].sort(),
        read: (path) => holder(path).read(path),
        text: (path) => holder(path).text(path),
        size: (path) => holder(path).size(path),
        fingerprint: (path) => holder(path).fingerprint(path),
    };
}

// EXTERNAL MODULE: ./src/scanner/scan-files.ts
var scan_files = __webpack_require__(59263);
// EXTERNAL MODULE: ./src/scanner/syntax.ts
var syntax = __webpack_require__(20603);
;// CONCATENATED MODULE: ./src/claude/review/findings/replacement.ts




const replacement_MAX_CHARACTERS = 2000;
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
/** Models often leave out the indentation of the first line, or of all. */
function indentedLike(original, lines) {
    const indent = indentOf(original);
    if (indentOf(lines[0]) !== '')
        return [...lines];
    const restHaveIt = lines.slice(1).every((line) => line === '' || line.startsWith(indent));
    const flushLeft = !restHaveIt || /[:{([]$/.test(lines[0] ?? '') === (indentOf(lines[1]) === indent);
    return lines.map((line, index) => (line !== '' && (index === 0 || flushLeft) ? indent + line : line));
}
/** Each finding of the scanner's, in a form that does not depend on its line; undefined if it could not look. */
async function flawsIn(head, path, text) {
    const { findings, notScanned } = await (0,scan_files/* scanFiles */.Tu)(memorySnapshot({ [path]: text }, head), [path]);
    return notScanned.length > 0 ? undefined : findings.map(({ rule, severity }) => `${rule} ${severity}`);
}
/**
 * The replacement for the quoted lines, if the file still parses with it and the scanner finds nothing new. In a
 * language with no grammar it is marked as unchecked.
 */
async function suggestionFor(head, match, replacement) {
    const { diff, rows } = match;
    if (replacement.trim() === '' || replacement.length > replacement_MAX_CHARACTERS)
        return undefined;
    const text = (await head.text(diff.path)) ?? '';
    const before = (0,change_lines/* splitLines */.uz)(text);
    // Claude must have seen these lines as they are: not deleted, masked or cut.
    if (rows.some((row) => row.mark === '-' || row.text !== before[row.line - 1]))
        return undefined;
    const [start_line, end_line] = [rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0];
    const lines = indentedLike(before[start_line - 1], (0,change_lines/* splitLines */.uz)(replacement));
    const after = before.toSpliced(start_line - 1, end_line - start_line + 1, ...lines).join('\n');
    if (after === before.join('\n'))
        return undefined;
    const [errorsBefore, errorsAfter] = [await (0,syntax/* syntaxErrors */.B)(diff.path, text), await (0,syntax/* syntaxErrors */.B)(diff.path, `${after}\n`)];
    if (errorsBefore !== undefined && (errorsAfter === undefined || errorsAfter > errorsBefore))
        return undefined;
    const [old, now] = [await flawsIn(head, diff.path, text), await flawsIn(head, diff.path, `${after}\n`)];
    const count = (flaws, flaw) => flaws.filter((one) => one === flaw).length;
    if (!old || !now || now.some((flaw) => count(now, flaw) > count(old, flaw)))
        return undefined;
    return { start_line, end_line, lines, ...(errorsBefore === undefined && { unchecked: true }) };
}

;// CONCATENATED MODULE: ./src/claude/review/findings/validate-findings.ts











/** The files that Claude may mean, likeliest first. A mistake in the path must not lose a true finding. */
function candidatePaths({ files }, path) {
    const normalized = normalizePath(path);
    const bare = normalized.replaceAll('\\', '/').replace(/^[ab]?\/|:\d[\d:-]*$/g, '');
    const renamed = files.filter((file) => file.oldPath === normalized);
    const bySuffix = files.filter((file) => file.path.endsWith(`/${bare}`));
    return new Set([
        path,
        normalized,
        bare,
        ...[...renamed, ...(bySuffix.length === 1 ? bySuffix : [])].map((file) => file.path),
    ]);
}
async function findQuote(reader, path, quote, line) {
    for (const candidate of candidatePaths(reader.change, path)) {
        const diff = await reader.diff(candidate);
        const match = diff && (0,locate_quote/* locateQuote */.tS)(diff, quote, line);
        if (match)
            return match;
    }
    return undefined;
}
const MAX_OTHER_PLACES = 10;
/** Those whose quotes are in the code. */
async function otherPlacesOf(reader, { other_places }, own) {
    const matches = await Promise.all(other_places.slice(0, MAX_OTHER_PLACES).map(({ path, evidence }) => findQuote(reader, path, evidence, 0)));
    const others = matches.flatMap((match) => (match && match.row !== own.row ? (0,locate_quote/* locationOf */.hD)(match) : []));
    return (0,lists/* distinct */.dM)(others.map(({ path, line = 1 }) => ({ path, line })));
}
/** The files that were shown beside this one, and that import it or that it imports. */
const relativesOf = (path, batch) => [...relatedFiles(batch)].flatMap(([item, others]) => item.diff.path === path ? [...others].map(({ diff }) => diff.path) : []);
/** Undefined when the quote is not in the file, or the finding is not about the change. */
async function validateFinding(run, reported, { batch, consulted }) {
    const { reader, check } = run;
    const match = await findQuote(reader, reported.path, reported.evidence, reported.line);
    if (!match)
        return undefined;
    const { path, file } = match.diff;
    if (!(0,types_paths/* isInside */.FK)(path, reader.change.folder) || (file && (0,reviewable_files/* exclusionOf */.ah)(file)))
        return undefined;
    const cause = reported.cause && (await findQuote(reader, reported.cause.path, reported.cause.evidence, 0));
    const changed = [match, cause].find((one) => one && (0,locate_quote/* touchesChange */.gf)(one));
    const changedLine = changed ?? (file && (await (0,locate_quote/* isNearChange */.LY)(reader, match)) ? match : undefined);
    if (!changedLine)
        return undefined;
    const { cwe } = reported;
    // These words go on to the verifier and the cache, before the report is masked.
    const [message, advice] = await Promise.all([reader.mask(reported.message), reader.mask(reported.advice)]);
    const severity = check === 'code_review' && reported.severity === 'critical' ? 'high' : reported.severity;
    const suggestion = await suggestionFor(reader.change.head, match, reported.replacement).catch(() => undefined);
    const otherPlaces = await otherPlacesOf(reader, reported, match);
    const cited = [
        path,
        changedLine.diff.path,
        ...(cause ? [cause.diff.path] : []),
        ...reported.related_paths.map(normalizePath),
        ...otherPlaces.map((other) => other.path),
    ];
    // A blocker also depends on all that the reviewer read, since a fix may be made in any of those files.
    const read = (0,review_run/* wouldBlock */.h)(run, { severity })
        ? [...relativesOf(path, batch), ...consulted.read, ...consulted.matched]
        : [];
    const finding = {
        ...(0,locate_quote/* locationOf */.hD)(match),
        rule: reported.category,
        severity,
        message,
        ...(cwe && check === 'security_review' && { cwe }),
        ...(advice && { advice }),
        // A replacement at one of several places would be half a fix.
        ...(otherPlaces.length > 0 ? { other_places: otherPlaces } : suggestion && { suggestion }),
        rests: await (0,review_store/* hashDependencies */.aE)(reader.change.head, [...cited, ...read]),
    };
    return { finding, changedLine };
}
/** Adds each valid, new finding to the chunk that causes it. Returns how many were invalid. */
async function addValidFindings(run, allReported, reply) {
    const { batch, chunks } = reply;
    let dropped = 0;
    for (const reported of allReported.toSorted((a, b) => (0,types_finding/* severityRank */.qs)(b.severity) - (0,types_finding/* severityRank */.qs)(a.severity))) {
        const valid = await validateFinding(run, reported, reply);
        if (!valid) {
            dropped++;
            continue;
        }
        const { finding, changedLine } = valid;
        const covers = (other) => (0,duplicates/* sameFlaw */.Xn)(other, finding) && (0,types_finding/* severityRank */.qs)(other.severity) >= (0,types_finding/* severityRank */.qs)(finding.severity);
        if ((0,duplicates/* scannerHas */.Nd)(run, finding) || chunks.some((chunk) => chunk.findings.some(covers)))
            continue;
        // The rule is part of the id, and a waiver or a thread must still hold when Claude names the same flaw differently.
        const isAgain = (old) => (0,duplicates/* sameFlaw */.Xn)(old, finding) || (!old.cwe && !finding.cwe && old.path === finding.path && old.quote === finding.quote);
        const { rule } = batch.flatMap(({ chunk }) => chunk.earlier).find(isAgain) ?? finding;
        const owner = batch.find(({ diff }) => diff === changedLine.diff) ?? batch[0];
        owner?.chunk.findings.push({ ...finding, rule });
    }
    return dropped;
}

;// CONCATENATED MODULE: ./src/claude/review/verifier.ts









const MAX_CHANGED_ROWS = 150;
const MAX_MENTIONS = 12;
const MAX_CODE_TOKENS = 16_000;
const ATTEMPTS = 2;
/** The line in question, and the changes nearest to it. */
function excerptNear(diff, line) {
    const at = Math.max(0, diff.rows.findIndex((row) => row.line === line && row.mark !== '-'));
    const nearest = (0,file_diff/* changedRows */.CH)(diff).sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    return { diff, focus: [...new Set([at, ...nearest.slice(0, MAX_CHANGED_ROWS)])] };
}
const WORDS = /[A-Za-z_$][\w$]{3,}/g;
/** The rows of a file that share most words with the claim. Their functions are added as context. */
function excerptOn(diff, words) {
    const scored = diff.rows.map(({ text, mark }, index) => ({
        index,
        score: (text.match(WORDS) ?? []).filter((word) => words.has(word)).length + (mark === ' ' ? 0 : 1),
    }));
    const best = scored.sort((a, b) => b.score - a.score).slice(0, MAX_MENTIONS);
    return { diff, focus: best.filter(({ score }, at) => score > 0 || at === 0).map(({ index }) => index) };
}
/**
 * Writes the verdict into the finding. `owner` is the changed file that caused it. When the verifier fails, the finding
 * still blocks, and the failure is returned.
 */
async function verify(run, finding, owner) {
    const { reader } = run;
    const { path, line = 1, quote, severity, cwe, message, rests: dependencyHashes = {} } = finding;
    const own = (await reader.diff(path)) ?? owner;
    const evidence = own.rows.find((row) => (0,locate_quote/* withoutSpaces */.eC)(row.text).startsWith(quote))?.text.trim();
    const others = await Promise.all([...new Set([owner.path, ...Object.keys(dependencyHashes)])].map(reader.diff));
    const words = new Set(`${evidence} ${message}`.match(WORDS));
    const excerpts = [
        excerptNear(own, line),
        ...others.flatMap((diff) => !diff || diff === own ? [] : diff === owner ? excerptNear(diff, 1) : excerptOn(diff, words)),
    ];
    // The pull request's description is left out: it is no evidence, and could talk the verifier round.
    const claim = quoted({
        path,
        line,
        evidence,
        severity,
        cwe,
        message,
    });
    const prompt = {
        system: systemPrompt(prompts().verifier, run),
        shared: [await showExcerpts(reader, excerpts, MAX_CODE_TOKENS)],
        last: `<claim>\n${claim}\n</claim>`,
        schema: replies/* VERDICT_SCHEMA */.CS,
        fresh: false,
    };
    let failed;
    for (let attempt = 0; attempt < ATTEMPTS && (!failed || failed.kind === 'bad_reply'); attempt++) {
        const { text, consulted, failure: ended } = await runConversation(run, prompt);
        const verdict = ended ? undefined : (0,replies/* readVerdict */.wk)(text);
        if (verdict) {
            const looked = await (0,review_store/* hashDependencies */.aE)(reader.change.head, [owner.path, ...consulted.read, ...consulted.matched]);
            Object.assign(finding, { verdict, rests: { ...dependencyHashes, ...looked } });
            return undefined;
        }
        failed = ended ?? (0,failure/* failure */.V2)('bad_reply', "Claude's reply held no verdict");
    }
    // After the cost ceiling or a time-out, the next run verifies it. Other failures are not tried again.
    if (failed?.kind !== 'budget' && failed?.kind !== 'aborted')
        finding.verdict = 'failed';
    return failed;
}

;// CONCATENATED MODULE: ./src/claude/review/run-batches.ts
// Sends the unreviewed chunks to Claude in batches, and has each finding that would block verified.













const BATCHES_AT_ONCE = 4;
const VERIFIERS_AT_ONCE = 4;
/** About what the prompts, the tools' results and a verification add to the code. */
const OVERHEAD_TOKENS = 8000;
const costWith = (price, batch, extraTokens) => (0,prices/* worstCost */.tm)(price, extraTokens + (0,lists/* sum */.cz)(batch.map(tokensOf)), LEAST_REPLY_TOKENS);
/** The cost of two turns: one to call tools, and one to answer. */
const likelyCost = (price, batch) => 2 * costWith(price, batch, OVERHEAD_TOKENS);
/** Smaller requests may succeed where this one failed. A refusal is often about one file alone. */
function smallerBatches(batch, { kind }, started) {
    if (kind === 'refusal')
        return halvesOf(batch, false);
    if (kind === 'too_long')
        return halvesOf(batch, true);
    return kind === 'budget' && !started ? halvesOf(batch, false) : [];
}
/** Updates the chunks in place. */
async function reviewChunks({ run, overview, chunks, earmark, onChunksDone, }) {
    const { claude, check, model, signal, scannerFindings } = run;
    const batchResult = { dropped: 0, unverified: [] };
    const price = claude.priceOf(model);
    const verifiers = (0,p_limit/* default */.A)(VERIFIERS_AT_ONCE);
    const asked = new Set();
    async function verifyAll(some) {
        const due = some
            .flatMap((chunk) => chunk.findings.map((finding) => ({ finding, owner: chunk.excerpt.diff })))
            .filter(({ finding }) => (0,review_run/* wouldBlock */.h)(run, finding) && !finding.verdict && !asked.has(finding));
        for (const { finding } of due)
            asked.add(finding);
        const failures = await verifiers.map(due, ({ finding, owner }) => verify(run, finding, owner));
        batchResult.unverified.push(...failures.filter((failed) => failed !== undefined));
    }
    async function ask(batch, onStart) {
        if (signal.aborted)
            return (0,failure/* abortedBy */.LR)(signal);
        // The client would say the same, but only after the work of building the request.
        if (claude.budget.left() < costWith(price, batch, 0))
            return claude.overBudget;
        const earlier = [...new Set(batch.flatMap(({ chunk }) => chunk.earlier))];
        const result = await runConversation(run, { ...(await reviewPrompt(run, overview, batch, earlier)), onStart });
        const { reported, whole } = (0,replies/* readReview */.ty)(result.text);
        batchResult.dropped += await addValidFindings(run, reported, { batch, chunks, consulted: result.consulted });
        return (result.failure ?? (whole ? undefined : (0,failure/* failure */.V2)('bad_reply', "Claude's reply was not the JSON that was asked for")));
    }
    async function review(batch, again = false) {
        const chunksOfBatch = [...new Set(batch.map((item) => item.chunk))];
        // Once a conversation has been paid for, newer ones must leave it enough to finish.
        const toFinish = claude.budget.earmark(review_run/* BUDGET_PRIORITY */.N[check].begun);
        let started = false;
        const onStart = () => {
            started = true;
            toFinish(likelyCost(price, batch));
        };
        let failed;
        try {
            failed = await ask(batch, onStart);
            if (!failed)
                keepUndatedBlockers(chunksOfBatch);
            await verifyAll(chunksOfBatch);
        }
        finally {
            toFinish(0);
        }
        if (!failed)
            return;
        const smaller = smallerBatches(batch, failed, started);
        for (const half of smaller)
            await review(half);
        if (smaller.length > 0)
            return;
        if (!again && (failed.kind === 'bad_reply' || (failed.kind === 'too_long' && started)))
            return review(batch, true);
        for (const chunk of chunksOfBatch)
            chunk.failure ??= failed;
    }
    await verifyAll(chunks);
    const open = chunks.filter((chunk) => chunk.status === 'open').map((chunk) => ({ ...chunk.excerpt, chunk }));
    const flagged = new Set(scannerFindings.flatMap((finding) => finding.path ?? []));
    const waiting = new Map(batchesOf(open, flagged).map((batch) => [batch, likelyCost(price, batch)]));
    const updateEarmark = () => earmark((0,lists/* sum */.cz)([...waiting.values()]));
    updateEarmark();
    await (0,p_limit/* default */.A)(BATCHES_AT_ONCE).map([...waiting.keys()], async (batch) => {
        await review(batch);
        for (const { chunk } of batch)
            if (!chunk.failure)
                chunk.status = 'reviewed';
        onChunksDone(batch.map((item) => item.chunk));
        waiting.delete(batch);
        updateEarmark();
    });
    return batchResult;
}

;// CONCATENATED MODULE: ./src/claude/review/review.ts
// One of Claude's two reviews, from the change to findings and a receipt for every file.
















/** Both reviews of a run read and mask each file once between them. */
const readers = new WeakMap();
function readerFor({ change, settings }, scanned) {
    const known = readers.get(scanned);
    const reader = known?.change === change ? known : (0,context_reader/* createReader */.W)(change, settings, scanned.secrets);
    readers.set(scanned, reader);
    return reader;
}
async function review(input, scanned, signal, earmark) {
    const { claude, check, change, settings, cache } = input;
    const model = (check === 'security_review' && settings.security_model) || settings.model;
    const reader = readerFor(input, scanned);
    // With no pull request to hold it, the branch's last result says which blockers to look at again.
    const lastRun = (0,hash/* digest */.b)('last review', check, change.root, change.folder, change.branch, settings.shard);
    const stored = [...(input.memory ?? []), ...(cache.get(lastRun, stored_reviews/* StoredReviews */.v8) ?? [])];
    const secret = settings.anthropic_api_key ?? settings.anthropic_auth_token ?? '';
    const store = (0,review_store/* openReviewStore */.W3)(change.head, cache, stored.filter((entry) => entry.check === check), secret);
    const files = await planFileReviews({ reader, check, model }, store, guidelineFinder(input.policy));
    const chunks = files.flatMap((file) => file.chunks);
    const guidelines = await showGuidelines(reader, files.flatMap((file) => file.guidelines));
    const run = {
        claude,
        check,
        model,
        settings,
        reader,
        guidelines,
        signal,
        scannerFindings: scanned.findings,
    };
    const blocks = (finding) => finding.verdict !== 'rejected' && (0,review_run/* wouldBlock */.h)(run, finding);
    const onChunksDone = (some) => {
        for (const result of some.map((chunk) => storedResultOf(chunk, blocks)))
            if (!result.partial || result.findings.length > 0)
                store.save(result);
    };
    const removed = scanned.findings.filter(({ rule }) => rule === types_finding/* REMOVED_PROTECTION */.Pk);
    const overview = await showOverview(reader, input.pull, [...removed, ...((await input.facts) ?? [])]);
    const batchResult = await reviewChunks({ run, overview, chunks, earmark, onChunksDone });
    onChunksDone(chunks.filter((chunk) => chunk.status === 'reused' && chunk.findings.length > 0));
    const assembled = (0,result.assembleReview)(check, chunks.map((chunk) => storedResultOf(chunk, blocks)), files.map(receiptOf), batchResult, secret);
    cache.set(lastRun, assembled.memory);
    return { ...assembled, ...(0,duplicates/* mergeScannerFindings */.P9)(run, assembled.findings) };
}
/** It never throws: whatever goes wrong makes the review incomplete. */
async function reviewWithClaude(input) {
    const { claude, check, settings } = input;
    // Set before the first await: code review spends nothing until security knows what it needs.
    const earmark = claude.budget.earmark(review_run/* BUDGET_PRIORITY */.N[check].fresh);
    earmark(Number.POSITIVE_INFINITY);
    const ended = new AbortController();
    const signal = AbortSignal.any([input.signal, ended.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    let timer;
    try {
        const scanned = await (0,waiting/* until */.T)(input.scan, signal);
        if (!scanned)
            return (0,result.notReviewed)(input, (0,failure/* abortedBy */.LR)(signal).reason);
        const seconds = settings.timeout_seconds;
        timer = setTimeout(() => ended.abort(`the review took too long (timeout_seconds: ${seconds})`), seconds * 1000);
        return await review(input, scanned, signal, earmark);
    }
    catch (error) {
        return (0,result.notReviewed)(input, (0,input_error/* messageOf */.b)(error));
    }
    finally {
        clearTimeout(timer);
        ended.abort();
        earmark(0);
    }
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

/***/ 28143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** The first of each list, then the second of each, and so on. */
const inTurns = (lists) => lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);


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