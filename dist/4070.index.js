"use strict";
exports.id = 4070;
exports.ids = [4070];
exports.modules = {

/***/ 77373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ changedRows),
/* harmony export */   M7: () => (/* binding */ rowsBetween),
/* harmony export */   hc: () => (/* binding */ rowsAround),
/* harmony export */   mY: () => (/* binding */ showRow),
/* harmony export */   o: () => (/* binding */ NO_LINES),
/* harmony export */   tB: () => (/* binding */ focusedRows)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73631);

const NO_LINES = { raw: [], masked: [] };
const MAX_ROW = 2000;
function rowsBetween(before, after) {
    const rows = [];
    const add = (mark, line, text = '') => {
        for (let at = 0; at === 0 || at < text.length; at += MAX_ROW)
            rows.push({ mark, line, text: text.slice(at, at + MAX_ROW) });
    };
    let next = 1;
    const addUpTo = (end, mark) => {
        for (; next < end; next++)
            add(mark, next, after.masked[next - 1]);
    };
    for (const { oldStart, oldLines, newStart, newLines } of (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .diffLines */ .Pp)(before.raw, after.raw)) {
        addUpTo(newStart, ' ');
        for (const text of before.masked.slice(oldStart - 1, oldStart - 1 + oldLines))
            add('-', newStart, text);
        addUpTo(newStart + newLines, '+');
    }
    addUpTo(after.raw.length + 1, ' ');
    return rows;
}
const changedRows = ({ rows }) => rows.flatMap((row, index) => (row.mark === ' ' ? [] : [index]));
const focusedRows = ({ diff, focus }) => focus.flatMap((index) => diff.rows[index] ?? []);
/** The indexes of the rows within `distance` of this one. */
const rowsAround = ({ rows }, index, distance) => Array.from({ length: 2 * distance + 1 }, (_, offset) => index - distance + offset).filter((at) => at in rows);
const showRow = ({ mark, line, text }) => (mark === '-' ? `- ${text}` : `${line}${mark} ${text}`);


/***/ }),

/***/ 96434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ declaredName),
/* harmony export */   v: () => (/* binding */ functionsIn)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73631);
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _scanner_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20603);
// Where a file's functions are, and what they are called. It only chooses context, so a guess is good enough.



const MAX_SIGNATURE_LENGTH = 300;
/** Annotations and decorators come before the name. */
const SIGNATURE_LINES = 5;
const AFTER_KEYWORD = /\b(?:def|fn|fun|func|function\*?)\s+(?:\([^()]*\)\s*|self\.|<[^<>]*>\s*)?&?([\w$]+)/;
const ASSIGNED = /([\w$]+)(?::[^=]+)?\s*[=:]\s*(?:async\s*)?(?:function\b|[(<].*(?:=>|\($)|\($|[\w$]+\s*=>)/;
const METHOD = /^\s*(?:[\w$<>[\],.?*&:]+\s+)*[*&#]?([\w$]+)(?:<[^()]*>)?\s*\((?![^()]*(?:=>|\bfunction\b|['"`]))(?:[^;]*\{\s*|[^;]*\)|[^;)]*)$/;
const STATEMENT = /^\W*(?:if|else|for|foreach|while|switch|when|catch|using|lock|return|new|throw|await|guard|try)\b/;
/** The name of the function that this line declares. */
function declaredName(line) {
    if (line.length > MAX_SIGNATURE_LENGTH || STATEMENT.test(line))
        return undefined;
    return (AFTER_KEYWORD.exec(line) ?? ASSIGNED.exec(line) ?? METHOD.exec(line))?.[1];
}
/** For a language with no grammar: a function ends where the indentation returns to that of its signature. */
function rangesByIndentation(lines) {
    const ranges = [];
    const open = [];
    for (const [index, line] of [...lines, '}'].entries()) {
        const indent = line.search(/\S/);
        if (indent < 0 || /^\s*[{)]/.test(line))
            continue;
        for (let last = open.at(-1); last && last.indent >= indent; last = open.at(-1)) {
            open.pop();
            const end = Math.min(lines.length, /^\s*(\}|end\b)/.test(line) ? index + 1 : index);
            if (index > last.start)
                ranges.push({ start: last.start, end });
        }
        if (declaredName(line))
            open.push({ start: index + 1, indent });
    }
    return ranges.sort((a, b) => a.start - b.start);
}
/** Nested ones too, in the order in which they start. */
async function functionsIn(path, text) {
    const lines = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text);
    const parsed = await (0,_scanner_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .functionRanges */ .H)(path, text);
    const ranges = parsed.length > 0 || !(0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__)(path) ? parsed : rangesByIndentation(lines);
    return ranges.map((range) => {
        const signature = lines
            .slice(range.start - 1, range.start - 1 + SIGNATURE_LINES)
            .find((line) => !/^\s*[@[]/.test(line));
        return { ...range, name: declaredName(signature ?? '') };
    });
}


/***/ }),

/***/ 95696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ createReader)
/* harmony export */ });
/* harmony import */ var _change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23219);
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73631);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50658);
/* harmony import */ var _scanner_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7168);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69364);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);
/* harmony import */ var _reviewable_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14962);
/* harmony import */ var _file_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77373);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96434);
// Everything that Claude is shown of the repository passes through here, and is masked.










/** Characters that hide or reorder text, or that could pass for the start of a new row. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it finds
const INVISIBLE = /[\0-\x08\x0b-\x1f\x85\u2028-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
const visible = (line) => line.replace(INVISIBLE, (char) => `<U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`);
async function textOf(snapshot, path) {
    const text = await snapshot.text(path);
    if (text !== undefined)
        return text;
    const bytes = await snapshot.read(path);
    return bytes && (0,_reviewable_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isProgram */ .Vd)(path, bytes) ? bytes.toString() : undefined;
}
/** Undefined without git. */
async function committedPaths({ root, inGit, commit, base }) {
    if (!inGit)
        return undefined;
    const sides = [base, commit === undefined ? undefined : (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .commitSnapshot */ .Ge)(root, commit)];
    return new Set((await Promise.all(sides.map((side) => side?.paths() ?? []))).flat());
}
function createReader(change, settings, secrets) {
    const known = [
        ...secrets,
        ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .secretValues */ .VX)(),
        settings.anthropic_api_key ?? [],
        settings.anthropic_auth_token ?? [],
        settings.github_token ?? [],
    ].flat();
    const mask = (text, path) => (0,_scanner_mask_js__WEBPACK_IMPORTED_MODULE_2__.maskSecrets)(text, path, known);
    const changed = new Map([...change.outside, ...change.files].map((file) => [file.path, file]));
    const isWithheld = (path) => (0,_reviewable_files_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsCredentials */ .Hn)(path) || changed.get(path)?.excluded !== undefined;
    const paths = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(async () => {
        const [isExcluded, committed] = await Promise.all([
            (0,_change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__/* .excludedBy */ .UC)(settings.exclude, change.folder),
            committedPaths(change),
        ]);
        // Untracked files outside the change are private to the user.
        const belongs = (path) => changed.has(path) || (committed?.has(path) ?? true);
        return new Set((await change.head.paths()).filter((path) => belongs(path) && !isWithheld(path) && !isExcluded(path)));
    });
    async function side(snapshot, path) {
        const text = snapshot && (await textOf(snapshot, path));
        if (text === undefined)
            return undefined;
        return { raw: (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .splitLines */ .uz)(text), masked: (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .splitLines */ .uz)(await mask(text, path)).map(visible) };
    }
    const diff = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .B)(async (path) => {
        const file = changed.get(path);
        const deleted = file?.status === 'deleted';
        const underReview = file && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, change.folder);
        if (underReview ? isWithheld(path) : !(await paths()).has(path))
            return undefined;
        const oldPath = file?.oldPath ?? path;
        const hasPast = file && file.status !== 'added' && !(0,_reviewable_files_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsCredentials */ .Hn)(oldPath);
        const [after, before] = await Promise.all([
            deleted ? _file_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LINES */ .o : side(change.head, path),
            hasPast ? side(change.base, oldPath) : undefined,
        ]);
        if (!after || (deleted && !before))
            return undefined;
        return { path, file, rows: (0,_file_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsBetween */ .M7)(file ? (before ?? _file_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LINES */ .o) : after, after), lineCount: after.raw.length };
    });
    // A file that cannot be parsed is still reviewed, with less context.
    const functions = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .B)(async (path) => (0,_functions_js__WEBPACK_IMPORTED_MODULE_7__/* .functionsIn */ .v)(path, (await change.head.text(path)) ?? '').catch(() => []));
    return { change, mask, paths, diff, functions };
}


/***/ }),

/***/ 24070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   earlierBlockers: () => (/* binding */ earlierBlockers),
/* harmony export */   earlierFindings: () => (/* binding */ earlierFindings)
/* harmony export */ });
/* harmony import */ var _context_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95696);
/* harmony import */ var _findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40454);
/* harmony import */ var _findings_locate_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56915);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77114);




/** The findings whose quoted code is still there, moved to its new line. */
async function relocated(reader, findings) {
    const moved = findings.map(async ({ suggestion, other_places, line, end_line, ...finding }) => {
        const diff = await reader.diff(finding.path);
        const match = diff && (0,_findings_locate_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .locateQuote */ .tS)(diff, finding.quote, line ?? 1);
        return match ? [{ ...finding, ...(0,_findings_locate_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(match), stale: true }] : [];
    });
    return (await Promise.all(moved)).flat();
}
async function earlierFindings(reader, store, { path, status }) {
    const known = store.findingsOf(path);
    const current = await Promise.all(known.map((finding) => finding.blocks && (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .isCurrent */ .Oz)(reader.change.head, finding)));
    const unchanged = known.filter((_, index) => current[index]);
    const standing = (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctFlaws */ .OE)(unchanged.filter((finding) => finding.rests?.[path]));
    const others = (findings) => (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctFlaws */ .OE)(findings).filter((finding) => !standing.some((blocker) => (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .sameFlaw */ .Xn)(blocker, finding)));
    const moved = status === 'added' || status === 'renamed' ? await store.findingsOfRemovedFiles() : [];
    return {
        standing: standing.map(({ stale, ...blocker }) => blocker),
        earlier: await relocated(reader, others([...known, ...moved.map((finding) => ({ ...finding, path }))])),
        undated: await relocated(reader, others(unchanged)),
    };
}
/** For a run that cannot ask Claude: its blockers from earlier runs, where the code that they quote is still there. */
async function earlierBlockers(change, settings, stored) {
    const added = change.files.filter(({ status }) => status === 'added' || status === 'renamed');
    const changed = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
    const candidates = stored
        .flatMap(({ results }) => results)
        .flatMap(({ path, findings }) => findings.flatMap((finding) => (finding.blocks ? { owner: path, finding } : [])))
        .map(async ({ owner, finding }) => {
        if ((await change.head.size(finding.path)) !== undefined)
            return changed.has(owner) ? [finding] : [];
        // Its file is gone, and its code may have moved. A blocker about deleted code is still in the file's diff.
        return [finding, ...added.map(({ path }) => ({ ...finding, path }))];
    });
    const found = await relocated((0,_context_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .createReader */ .W)(change, settings, []), (await Promise.all(candidates)).flat());
    return (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctFlaws */ .OE)(found);
}


/***/ }),

/***/ 56915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LY: () => (/* binding */ isNearChange),
/* harmony export */   eC: () => (/* binding */ withoutSpaces),
/* harmony export */   gf: () => (/* binding */ touchesChange),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   tS: () => (/* binding */ locateQuote)
/* harmony export */ });
/** Models reflow and re-indent what they quote, so white space does not count. */
const withoutSpaces = (text) => text.replace(/\s+/g, '');
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const isChanged = (row) => row.mark !== ' ';
const MAX_OCCURRENCES = 1000;
function occurrences(rows, wanted) {
    const texts = rows.map((row) => withoutSpaces(row.text));
    const whole = texts.join('');
    const found = [];
    let [first, offset] = [0, 0];
    for (let at = whole.indexOf(wanted); at >= 0 && found.length < MAX_OCCURRENCES; at = whole.indexOf(wanted, at + 1)) {
        while (offset + (texts[first]?.length ?? 0) <= at)
            offset += texts[first++]?.length ?? 0;
        let last = first;
        for (let end = offset; end < at + wanted.length;)
            end += texts[last++]?.length ?? 0;
        found.push(rows.slice(first, last));
    }
    return found;
}
/** Searches the new file, the old one and the diff. Prefers a match at `line`, then a changed one, then the nearest. */
function find(diff, quote, line) {
    const wanted = withoutSpaces(quote);
    if (wanted.length < 3 || !hasWords(wanted))
        return undefined;
    const without = (mark) => diff.rows.filter((row) => row.mark !== mark);
    const score = (rows) => {
        const distance = rows.reduce((least, row) => Math.min(least, Math.abs(row.line - line)), Number.MAX_SAFE_INTEGER);
        return distance === 0 ? 0 : (rows.some(isChanged) ? 1 : 3) + distance / (distance + 1);
    };
    const all = [without('-'), without('+'), diff.rows].flatMap((rows) => occurrences(rows, wanted));
    return all.sort((a, b) => score(a) - score(b))[0];
}
const GUTTER = /^[ \t]*(\d+[+:]|\d+ |[-+])/gm;
const CODE_MARKS = /^\s*(```+\w*\n|`)|`+\s*$/g;
const ELLIPSIS = /^[ \t]*(?:\.\.\.|…)[ \t]*$/m;
/** Undefined unless all of the quote is in the file. */
function locateQuote(diff, quote, line) {
    const bare = quote.replace(CODE_MARKS, '').replace(GUTTER, '');
    for (const pieces of [[quote], [bare], bare.split(ELLIPSIS)]) {
        const found = pieces.filter(hasWords).map((piece) => find(diff, piece, line));
        const [rows] = found;
        if (!rows || found.includes(undefined))
            continue;
        const withWords = rows.filter((row) => hasWords(row.text));
        const present = withWords.filter((row) => row.mark !== '-');
        const row = present.find((one) => one.line === line) ?? present.find(isChanged) ?? withWords.find(isChanged) ?? withWords[0];
        if (row)
            return { diff, rows, row };
    }
    return undefined;
}
const touchesChange = ({ rows }) => rows.some(isChanged);
const NEARBY_LINES = 3;
/** Whether untouched lines may have gone wrong through a change in their own file. */
async function isNearChange(reader, { diff, row }) {
    // A guard that was taken away, such as a middleware, may have stood anywhere in the file.
    const removal = diff.rows.some((one, index) => one.mark === '-' && (diff.rows[index + 1]?.mark ?? ' ') === ' ');
    if (removal)
        return true;
    const changed = diff.rows.filter(isChanged);
    const functions = (await reader.functions(diff.path)).filter(({ start, end }) => start <= row.line && row.line <= end);
    const ranges = functions.length > 0 ? functions : [{ start: row.line - NEARBY_LINES, end: row.line + NEARBY_LINES }];
    return changed.some(({ line }) => ranges.some(({ start, end }) => start <= line && line <= end));
}
const MAX_QUOTE = 100;
/** The location fields of a finding. Deleted code is reported at the line that took its place. */
function locationOf({ diff, rows, row }) {
    const line = Math.min(row.line, diff.lineCount);
    const end = rows.findLast((one) => one.mark !== '-')?.line ?? 0;
    return {
        path: diff.path,
        quote: withoutSpaces(row.text).slice(0, MAX_QUOTE),
        ...(line > 0 && { line }),
        ...(end > line && { end_line: end }),
    };
}


/***/ }),

/***/ 77114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ toStoredReviews),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   W3: () => (/* binding */ openReviewStore),
/* harmony export */   aE: () => (/* binding */ hashDependencies)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25226);
// Earlier results, keyed by content, prompt and model. They come from the cache and from the pull request's comment.



const MAX_DEPENDENCIES = 16;
const shortHash = (...parts) => Buffer.from((0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(...parts), 'hex')
    .toString('base64url')
    .slice(0, _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_LENGTH */ .J4);
const fileHash = async (head, path) => shortHash(await head.fingerprint(path));
/** Hashes of the files that a finding depends on. An absent file has one too, since a later commit may add it. */
async function hashDependencies(head, paths) {
    const plausible = [...new Set(paths)].filter((path) => path.length <= 300 && !/^(\/|\.\.?(\/|$))/.test(path));
    const hashes = plausible.slice(0, MAX_DEPENDENCIES).map(async (path) => [path, await fileHash(head, path)]);
    return Object.fromEntries(await Promise.all(hashes));
}
/** Whether the files that a finding depends on are as they were. */
async function isCurrent(head, { rests: dependencyHashes = {} }) {
    const same = await Promise.all(Object.entries(dependencyHashes).map(async ([path, hash]) => (await fileHash(head, path)) === hash));
    return same.every(Boolean);
}
const KEYS = new RegExp(`.{${_types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_LENGTH */ .J4}}`, 'g');
function openReviewStore(head, cache, stored, secret) {
    const entries = stored.map(({ salt, clean, results }) => ({
        salt,
        clean: new Set(clean.match(KEYS)),
        results: new Map(results.map((result) => [result.key, result])),
    }));
    const storedResults = stored.flatMap((entry) => entry.results);
    const findingsOf = (path) => {
        const findings = storedResults.flatMap((result) => (result.path === path ? result.findings : []));
        return findings.filter((one) => one.blocks || (one.severity !== 'low' && one.verdict !== 'rejected'));
    };
    function resultsFor(key) {
        const fromComment = entries.flatMap(({ salt, clean, results }) => {
            const name = shortHash(secret, salt, key);
            return clean.has(name) ? { findings: [] } : (results.get(name) ?? []);
        });
        return [...fromComment, cache.get(key, _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .StoredFileReview */ .me) ?? []].flat();
    }
    return {
        async load(key) {
            const findings = new Map();
            let done = false;
            // Where the cache and the comment disagree, a finding in either one counts.
            for (const result of resultsFor(key)) {
                const current = await Promise.all(result.findings.map((finding) => !finding.stale && isCurrent(head, finding)));
                done ||= !result.partial && current.every(Boolean);
                for (const finding of result.findings.filter((_, index) => current[index])) {
                    const name = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(finding.path, finding.line, finding.quote, finding.rule, finding.severity);
                    if (!findings.get(name)?.verdict)
                        findings.set(name, { ...finding });
                }
            }
            return { done, findings: [...findings.values()] };
        },
        findingsOf,
        findingsOfRemovedFiles: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(async () => {
            const paths = [...new Set(storedResults.map(({ path }) => path))];
            const sizes = await Promise.all(paths.map((path) => head.size(path)));
            const gone = paths.filter((_, index) => sizes[index] === undefined);
            return gone.flatMap((path) => findingsOf(path).filter((finding) => finding.path === path));
        }),
        save: (result) => cache.set(result.key, result),
    };
}
/**
 * The results in the compact form that the comment stores. Their keys are hashed with `secret`, the API key, so that
 * someone who can edit the comment cannot mark other content as reviewed.
 */
function toStoredReviews(check, all, secret) {
    const known = all.filter((result) => !result.partial || result.findings.length > 0);
    if (known.length === 0)
        return [];
    // Keys this short could be made to collide, if an author could know the salt before choosing the content.
    const salt = shortHash(known.map((result) => result.key));
    const named = known.map((result) => ({ ...result, key: shortHash(secret, salt, result.key) }));
    const clean = named.flatMap(({ key, findings }) => (findings.length === 0 ? [key] : [])).join('');
    return [
        { v: _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED_REVIEWS_VERSION */ .bE, check, salt, clean, results: named.filter(({ findings }) => findings.length > 0) },
    ];
}


/***/ }),

/***/ 14962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ holdsCredentials),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   ah: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Which files Claude sees. Only a path or a setting decides it, never what a file says about itself.


const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/;
const CREDENTIALS = /^(\.env(\.(local|dev|development|test|staging|prod|production))*|\.netrc|\.pgpass|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
/** Masking knows credentials by their shape, and these files hold some that have none. */
const holdsCredentials = (path) => CREDENTIALS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
/** Served or run, though not in a programming language. */
const INTERPRETED = /\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i;
/** Control characters in a comment make a program look binary, and it still runs. */
const isProgram = (path, bytes) => bytes.toString('latin1', 0, 2) === '#!' || INTERPRETED.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) || ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__)(path) && !isVideo(path, bytes));
/** An MPEG transport stream shares TypeScript's extension. It starts a packet every 188 bytes. */
const isVideo = (path, bytes) => /\.m?ts$/i.test(path) && bytes.subarray(0, 8).includes(0) && [0, 188, 376].every((at) => bytes[at] === 0x47);
/** Why the file is left out, as far as that is known without reading it. */
function exclusionOf({ path, kind, excluded }) {
    if (excluded !== undefined)
        return excluded;
    if (kind === 'link')
        return 'It is a symbolic link.';
    if (kind === 'submodule')
        return 'It is a submodule.';
    if ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockfile */ .em)(path))
        return 'It is a lockfile.';
    if (SOURCE_MAP.test(path))
        return 'It is a source map.';
    return holdsCredentials(path) ? 'It is a file for credentials, which only the scanner reads.' : undefined;
}


/***/ }),

/***/ 48245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parserFor),
/* harmony export */   P: () => (/* binding */ besideBundle)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
// Loads tree-sitter and each grammar at first need: from beside the bundle, else from node_modules.




/** A file or folder that the bundle has beside it. Undefined when running from source. */
function besideBundle(name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), name);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : undefined;
}
// Every path is computed, so that the bundler does not take it for an asset to relocate.
const locate = (folder, name) => besideBundle(['tree-sitter', name].join('/')) ??
    (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), ['..', '..', '..', 'node_modules', folder, name].join('/'));
const runtime = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(async () => {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locate('web-tree-sitter', 'web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    return loaded;
});
const parserFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async (grammar) => {
    const { Parser, Language } = await runtime();
    const language = await Language.load(locate('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(language);
});


/***/ }),

/***/ 34755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ PastLimit),
/* harmony export */   Lc: () => (/* binding */ startClock),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   SF: () => (/* binding */ MAX_CHARACTERS),
/* harmony export */   gn: () => (/* binding */ tooSlow),
/* harmony export */   zG: () => (/* binding */ MAX_SYNTAX_NODES)
/* harmony export */ });
const MAX_CHARACTERS = 2_000_000;
const MAX_NESTING = 400;
const MAX_SYNTAX_NODES = 1_000_000;
const MAX_SECONDS = 20;
const UNCOUNTED_MS = 500;
/** A file is past one of the limits; the message says which. */
class PastLimit extends Error {
}
/** A function that says whether the time for one file is used up. Time spent waiting on a busy machine is not. */
function startClock() {
    const started = performance.now();
    // Asking the system is slow, and most files are done long before it matters.
    let used;
    return () => {
        if (performance.now() - started < UNCOUNTED_MS)
            return false;
        used ??= process.cpuUsage();
        return performance.now() - started > MAX_SECONDS * 1000 && process.cpuUsage(used).user > MAX_SECONDS * 1e6;
    };
}
const tooSlow = () => new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`);


/***/ }),

/***/ 15544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34755);


const LEAF = [];
const COMMENTS = new Set(['comment', 'line_comment', 'block_comment']);
/** Kinds that never have children, and are half of all nodes. */
const WORD = /^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/;
/** By a grammar's number for the kind. Every question to the cursor crosses into WebAssembly, so each is asked once. */
const kindsFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((_parser) => new Map());
function kindAt(cursor) {
    const type = cursor.nodeType;
    return { type, isNamed: cursor.nodeIsNamed, isComment: COMMENTS.has(type), isWord: WORD.test(type) };
}
function copyTree(cursor, kinds, source, broken) {
    const root = { type: cursor.nodeType, field: undefined, start: 0, end: cursor.endIndex, children: [], source };
    const parents = [root];
    let errors = root.type === 'ERROR' ? 1 : 0;
    let count = 0;
    // Long chains such as `a + b + c …` or `else if` nest one level a link, and get more room than brackets do.
    const depths = [0];
    for (let more = cursor.gotoFirstChild(); more;) {
        const parent = parents[parents.length - 1];
        const field = cursor.currentFieldName ?? undefined;
        if (broken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
            errors++;
        const id = cursor.nodeTypeId;
        if (!kinds.has(id))
            kinds.set(id, kindAt(cursor));
        const { type, isNamed, isComment, isWord } = kinds.get(id);
        if ((isNamed || field !== undefined) && !isComment) {
            if (++count > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG)
                throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG} syntax nodes`);
            const node = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: LEAF, source };
            parent.children.push(node);
            if (!isWord && cursor.gotoFirstChild()) {
                const depth = depths[depths.length - 1] + (type === parent.type && field ? 0.25 : 1);
                if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
                    throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1} levels deep`);
                node.children = [];
                parents.push(node);
                depths.push(depth);
                continue;
            }
        }
        while (more && !cursor.gotoNextSibling()) {
            parents.pop();
            depths.pop();
            more = parents.length > 0 && cursor.gotoParent();
        }
    }
    return { root, errors };
}
/** Throws PastLimit for a text that is too large, too deep or too slow. */
function parse(parser, text, preprocessed = text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is longer than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF} characters`);
    const tree = parser.parse(preprocessed, null, { progressCallback: (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .startClock */ .Lc)() });
    if (!tree) {
        parser.reset();
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooSlow */ .gn)();
    }
    const cursor = tree.walk();
    try {
        return copyTree(cursor, kindsFor(parser), text, tree.rootNode.hasError);
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}


/***/ }),

/***/ 7168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskSecrets: () => (/* binding */ maskSecrets)
/* harmony export */ });
/* harmony import */ var _secrets_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71187);

const MASK = '[REDACTED]';
/** Each value costs a pass over the text. Past this many, a value is masked only where it was recognised. */
const MAX_REPEATED_VALUES = 500;
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_VALUE = 4;
/** Test runners shorten a long value to its two ends, which are most of a key. */
const BESIDE_ELLIPSIS = /[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g;
const withoutEnds = (text, values) => values.length > 0 && /\.{3}|…/.test(text)
    ? text.replace(BESIDE_ELLIPSIS, (end) => (values.some((value) => value.includes(end)) ? MASK : end))
    : text;
/** The text with its credentials, and the `known` values, replaced. Every line stays where it was. */
async function maskSecrets(text, path, known = []) {
    const found = await (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findSecrets */ .dL)(text, path);
    let [masked, next] = ['', 0];
    for (const { start, end } of found) {
        if (end <= next)
            continue;
        masked += text.slice(next, start) + text.slice(Math.max(start, next), end).replace(/[^\r\n]+/g, MASK);
        next = end;
    }
    masked += text.slice(next);
    const repeated = [...new Set(found.flatMap((secret) => (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(text, secret)))].slice(0, MAX_REPEATED_VALUES);
    const values = [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
        .filter((value) => value.length >= SHORTEST_VALUE)
        .sort((a, b) => b.length - a.length);
    for (const value of values)
        masked = masked.replaceAll(value, MASK);
    return withoutEnds(masked, values);
}


/***/ }),

/***/ 20603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ syntaxErrors),
/* harmony export */   H: () => (/* binding */ functionRanges)
/* harmony export */ });
/* harmony import */ var _flow_grammars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48245);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58516);
/* harmony import */ var _flow_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34755);
/* harmony import */ var _flow_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15544);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93003);
// Questions about a file's syntax, for the languages that have a grammar.





const FUNCTIONS = new Set([
    'anonymous_function',
    'arrow_function',
    'closure_expression',
    'constructor_declaration',
    'func_literal',
    'function_declaration',
    'function_definition',
    'function_expression',
    'function_item',
    'generator_function',
    'generator_function_declaration',
    'lambda_expression',
    'method',
    'method_declaration',
    'method_definition',
    'singleton_method',
]);
async function parsed(path, text) {
    const grammar = (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .grammarOf */ .Le)(path);
    try {
        return grammar && (0,_flow_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .q)(await (0,_flow_grammars_js__WEBPACK_IMPORTED_MODULE_0__/* .parserFor */ .D)(grammar), text);
    }
    catch (error) {
        if (error instanceof _flow_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PastLimit */ .IJ)
            return undefined;
        throw error;
    }
}
/** How many places do not parse. Undefined with no grammar, or past the scanner's limits. */
const syntaxErrors = async (path, text) => (await parsed(path, text))?.errors;
/** The first and last line (from 1) of every function, nested ones too, in the order in which they start. */
async function functionRanges(path, text) {
    const root = (await parsed(path, text))?.root;
    const lineAt = (0,_line_index_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .z)(text);
    const ranges = [];
    const waiting = root ? [root] : [];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
        if (FUNCTIONS.has(node.type))
            ranges.push({ start: lineAt(node.start), end: lineAt(node.end - 1) });
        for (const child of node.children.toReversed())
            waiting.push(child);
    }
    return ranges;
}


/***/ }),

/***/ 25226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   bE: () => (/* binding */ STORED_REVIEWS_VERSION),
/* harmony export */   j8: () => (/* binding */ trimStoredReviews),
/* harmony export */   me: () => (/* binding */ StoredFileReview),
/* harmony export */   v8: () => (/* binding */ StoredReviews)
/* harmony export */ });
/* unused harmony export StoredFinding */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);



const STORED_REVIEWS_VERSION = 1;
/** Characters in each short key of `clean`. */
const KEY_LENGTH = 11;
/** A finding of Claude's whose quote was found in the code. */
const StoredFinding = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI.pick({
    rule: true,
    severity: true,
    cwe: true,
    line: true,
    end_line: true,
    message: true,
    advice: true,
    other_places: true,
    suggestion: true,
}).extend({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The start of the first line quoted, without white space.'),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    // The dependency hashes. `rests` is their key in version 1 of the format.
    rests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The files that it depends on, and their hashes.'),
    stale: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
});
/** What is known about one changed file, or one part of a long one. */
const StoredFileReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partial: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('These findings stand, but it must be reviewed again.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFinding),
});
const StoredReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(STORED_REVIEWS_VERSION),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc),
    salt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The short keys of everything reviewed with no finding, end to end.'),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFileReview),
});
/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
const StoredReviews = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredReview);
const hasBlocker = (result) => result.findings.some((finding) => finding.blocks);
const withResults = (entry, change) => ({
    ...entry,
    results: entry.results.map(change),
});
const withoutSuggestions = (entry) => withResults(entry, (result) => ({ ...result, findings: result.findings.map(({ suggestion, ...rest }) => rest) }));
/** Drops a quarter of what is not a blocker. Results are riskiest first, so it takes from the end. */
function shrunk(entry) {
    const spare = entry.results.filter((result) => !hasBlocker(result));
    const dropped = new Set(spare.slice(Math.floor(spare.length * 0.75)));
    if (dropped.size > 0)
        return { ...entry, results: entry.results.filter((result) => !dropped.has(result)) };
    if (entry.clean === '')
        return undefined;
    return { ...entry, clean: entry.clean.slice(0, Math.floor((entry.clean.length / KEY_LENGTH) * 0.75) * KEY_LENGTH) };
}
const blockersOnly = (entry) => withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks);
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings };
});
const withShortMessages = (entry) => withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
        ...rest,
        message: message.slice(0, 120),
        ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
}));
/** Ever smaller versions, dropping the least useful data first. */
function* smallerThan(reviews) {
    let entries = reviews.map(withoutSuggestions);
    yield entries;
    for (const check of ['code_review', 'security_review']) {
        for (;;) {
            const next = entries.map((entry) => (entry.check === check && shrunk(entry)) || entry);
            if (next.every((entry, index) => entry === entries[index]))
                break;
            entries = next;
            yield entries;
        }
    }
    entries = entries.filter((entry) => entry.results.length > 0).map(blockersOnly);
    yield entries;
    yield entries.map(withShortMessages);
}
/** The reviews with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
function trimStoredReviews(reviews, fits) {
    let smallest = reviews;
    for (const smaller of smallerThan(reviews)) {
        if (fits(smallest))
            break;
        smallest = smaller;
    }
    return smallest;
}


/***/ })

};
;