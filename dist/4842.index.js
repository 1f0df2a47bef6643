"use strict";
exports.id = 4842;
exports.ids = [4842,4939,7423,8097];
exports.modules = {

/***/ 23219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ excludedBy),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   cp: () => (/* binding */ withExclusions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82005);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18655);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);





const MARKS = ['linguist-generated', 'linguist-vendored'];
/** A test for the `exclude` globs, which may start from the root or from the checked folder. */
async function excludedBy(globs, folder) {
    if (globs.length === 0)
        return () => false;
    const matches = (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__, 83646))).matcher(globs);
    return (path) => matches(path) || (folder !== '.' && matches((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(folder, path)));
}
/**
 * Which of the paths a commit's `.gitattributes` mark as generated or vendored, with the mark. It is the base's, so
 * that a change cannot mark its own files.
 */
async function markedPaths(root, { commit, files }, paths) {
    const marked = new Map();
    const attributeFiles = (await files.paths()).filter((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === '.gitattributes');
    const texts = await Promise.all(attributeFiles.map((path) => files.text(path)));
    if (paths.length === 0 || !texts.some((text) => text?.includes('linguist-')))
        return marked;
    // `check-attr --source` needs git 2.40; an index of our own works everywhere.
    const scratch = (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchFolder */ .$)();
    try {
        const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index') };
        await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env });
        const input = paths.map((path) => `${path}\0`).join('');
        const answer = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['check-attr', '--cached', '--stdin', '-z', ...MARKS], { env, input }));
        for (let at = 0; at < answer.length; at += 3) {
            const [path = '', mark = '', value] = answer.slice(at, at + 3);
            if (value === 'set' || value === 'true')
                marked.set(path, mark);
        }
        return marked;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
function withExclusions(files, isExcluded, marked) {
    return files.map((file) => {
        const mark = marked.get(file.path);
        if (isExcluded(file.path))
            return { ...file, excluded: 'It matches the exclude setting.' };
        return mark ? { ...file, excluded: `.gitattributes marks it ${mark}.`, generated: true } : file;
    });
}


/***/ }),

/***/ 73631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   aA: () => (/* binding */ hunkAt),
/* harmony export */   hi: () => (/* binding */ oldLineOf),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);

/** Lines as git and compilers count them, without their ends. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** Past this many edits the exact diff takes seconds, so the middle of the file counts as replaced. */
const MAX_EDITS = 3000;
/** The differences between two lists of lines, with no context. */
function diffLines(before, after) {
    // A line that only one side has can match nothing. Leaving those out keeps a rewritten file quick to compare.
    const sharedWith = (lines, other) => {
        const known = new Set(other);
        return lines.flatMap((line, index) => (known.has(line) ? [index] : []));
    };
    const [left, right] = [sharedWith(before, after), sharedWith(after, before)];
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(left, right, {
        comparator: (a, b) => before[a] === after[b],
        maxEditLength: MAX_EDITS,
    });
    if (!parts)
        return [middleReplaced(before, after)];
    const hunks = [];
    let [oldNext, newNext, l, r] = [0, 0, 0, 0];
    const match = (oldIndex, newIndex) => {
        if (oldIndex > oldNext || newIndex > newNext)
            hunks.push({
                oldStart: oldNext + 1,
                oldLines: oldIndex - oldNext,
                newStart: newNext + 1,
                newLines: newIndex - newNext,
            });
        oldNext = oldIndex + 1;
        newNext = newIndex + 1;
    };
    for (const { added, removed, count } of parts) {
        if (added)
            r += count;
        else if (removed)
            l += count;
        else
            for (let i = 0; i < count; i++)
                match(left[l++] ?? 0, right[r++] ?? 0);
    }
    match(before.length, after.length);
    return hunks;
}
function middleReplaced(before, after) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && before[start] === after[start])
        start++;
    let end = 0;
    while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return {
        oldStart: start + 1,
        oldLines: before.length - start - end,
        newStart: start + 1,
        newLines: after.length - start - end,
    };
}
const hunksBetween = (before, after) => diffLines(splitLines(before), splitLines(after));
/** The hunk that added or changed this line of the new text. */
const hunkAt = (hunks, line) => hunks.find((hunk) => line >= hunk.newStart && line < hunk.newStart + hunk.newLines);
/** Where a line of the new text was in the old; undefined when it was added or changed. */
function oldLineOf(hunks, line) {
    let shift = 0;
    for (const hunk of hunks) {
        if (line < hunk.newStart)
            break;
        if (line < hunk.newStart + hunk.newLines)
            return undefined;
        shift += hunk.oldLines - hunk.newLines;
    }
    return line + shift;
}


/***/ }),

/***/ 92470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ suffixIndex)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);


/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
function suffixIndex(paths) {
    const byName = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, _types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb);
    return (suffix) => (byName.get((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
}


/***/ }),

/***/ 24767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk),
/* harmony export */   j: () => (/* binding */ isInstalled)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);




/** What package managers and tools put into a project. Untracked, it is never part of a change. */
const INSTALLED = /(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/;
const isInstalled = (path) => INSTALLED.test(path);
const MAX_FILES = 500_000;
/** Every regular file below a folder that is not under git. Links are not followed. */
function walk(root) {
    const files = [];
    const folders = [''];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true });
        // Cargo, Python's venv and others mark the folders that they fill.
        if (folder && entries.some(({ name }) => name === 'CACHEDIR.TAG' || name === 'pyvenv.cfg'))
            continue;
        for (const entry of entries) {
            if (isInstalled(entry.name))
                continue;
            if (entry.isDirectory())
                folders.push(`${folder}${entry.name}/`);
            else if (entry.isFile() && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, entry.name)))
                files.push(folder + entry.name);
        }
        if (files.length > MAX_FILES)
            throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`${root} holds more than ${MAX_FILES} files. Set working_directory to the project's folder.`);
    }
    return files.sort();
}


/***/ }),

/***/ 37876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nt: () => (/* binding */ holdFromDisk),
  b$: () => (/* binding */ readCheckout),
  _E: () => (/* binding */ workTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/change/locate.ts
var locate = __webpack_require__(26268);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/change/walk.ts
var walk = __webpack_require__(24767);
;// CONCATENATED MODULE: ./src/change/status.ts




/** How many fields stand before the path in each kind of record. */
const FIELDS = { '1': 8, u: 10 };
async function readStatus(root) {
    const output = await (0,git/* git */.$Y)(root, [
        'status',
        '--porcelain=v2',
        '-z',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--untracked-files=all',
    ]);
    const status = { modified: [], staged: [], untracked: [], installed: [] };
    for (const record of (0,git/* records */.V0)(output)) {
        const fields = record.split(' ');
        const [kind = '', name = '', value = ''] = fields;
        if (kind === '#' && name === 'branch.oid' && value !== '(initial)')
            status.commit = value;
        if (kind === '#' && name === 'branch.head' && value !== '(detached)')
            status.branch = value;
        // A trailing slash marks another repository inside this one.
        if (kind === '?' && !record.endsWith('/'))
            status[(0,walk/* isInstalled */.j)(record.slice(2)) ? 'installed' : 'untracked'].push(record.slice(2));
        if (!(kind in FIELDS) || name[1] === '.')
            continue;
        const path = fields.slice(FIELDS[kind]).join(' ');
        status.modified.push(path);
        if (kind === '1' && name[0] !== '.')
            status.staged.push(path);
    }
    // With `vetgate > log.txt` the log is no part of the change, and restoring it would lose the result.
    return { ...status, untracked: status.untracked.filter((path) => !(0,files/* isOwnOutput */.Qs)((0,external_node_path_.join)(root, path))) };
}

;// CONCATENATED MODULE: ./src/change/work-tree.ts








/** Past this much uncommitted content, the rest is read from disk when it is needed. */
const HELD_BYTES = 64 * 1024 * 1024;
/** Reads these files now, so that a tool that rewrites them cannot change what is reviewed. */
function holdFromDisk(root, paths, entries) {
    let room = HELD_BYTES;
    for (const path of paths) {
        const stat = (0,files/* statOf */._N)((0,external_node_path_.join)(root, path));
        if (stat?.isSymbolicLink())
            entries.set(path, { kind: 'link' });
        else if (stat?.isDirectory() && entries.get(path)?.kind === 'submodule')
            entries.set(path, { kind: 'submodule' });
        else if (!stat?.isFile())
            entries.delete(path);
        else if (stat.size > room)
            entries.set(path, { kind: 'file' });
        else {
            room -= stat.size;
            entries.set(path, { kind: 'file', bytes: (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)) });
        }
    }
}
async function readCheckout(root, inGit) {
    if (!inGit)
        return { entries: new Map((0,walk/* walk */.G)(root).map((path) => [path, { kind: 'file' }])) };
    const [listing, status] = await Promise.all([(0,git/* git */.$Y)(root, ['ls-files', '--stage', '-v', '-z']), readStatus(root)]);
    const entries = (0,snapshot/* listedEntries */.yO)(listing, 1);
    const staged = new Map(status.staged.flatMap((path) => (entries.get(path)?.kind === 'file' ? [[path, entries.get(path)?.id ?? '']] : [])));
    holdFromDisk(root, [...status.modified, ...status.untracked], entries);
    const unwatched = (0,git/* records */.V0)(listing)
        .filter((record) => /^[a-zS]/.test(record))
        .map((record) => record.slice(record.indexOf('\t') + 1));
    // In a sparse checkout most of them are absent.
    return { entries, status, staged, unwatched: unwatched.filter((path) => (0,files/* statOf */._N)((0,external_node_path_.join)(root, path))) };
}
/** The files in a folder: those that git tracks or would track, or without git all of them. */
async function workTree(root) {
    const place = await (0,locate/* locate */.x)(root);
    const { entries } = await readCheckout(root, place.inGit && place.folder === '.');
    return (0,snapshot/* snapshotOf */.eY)(root, () => entries);
}


/***/ }),

/***/ 57423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createClaude: () => (/* binding */ createClaude),
  parseJson: () => (/* binding */ parseJson),
  textOf: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
;// CONCATENATED MODULE: ./src/claude/budget.ts

const total = (holds) => (0,lists/* sum */.cz)(holds.map((hold) => hold.dollars));
function createBudget(ceiling) {
    let left = ceiling;
    const holds = new Set();
    const waiters = new Set();
    function grant(dollars) {
        const hold = { rank: Number.NEGATIVE_INFINITY, dollars };
        holds.add(hold);
        return {
            dollars,
            settle(spent) {
                if (holds.delete(hold))
                    left -= spent;
                serve();
            },
        };
    }
    function serve() {
        for (const waiter of [...waiters].sort((a, b) => a.priority - b.priority)) {
            const held = total([...holds].filter((hold) => hold.rank < waiter.priority));
            if (left < waiter.least)
                waiter.answer();
            else if (held === 0 || left - held >= waiter.most)
                waiter.answer(grant(Math.min(left, waiter.most)));
        }
    }
    return {
        left: () => left,
        earmark(rank) {
            const hold = { rank, dollars: 0 };
            return (dollars) => {
                hold.dollars = dollars;
                if (dollars > 0)
                    holds.add(hold);
                else
                    holds.delete(hold);
                serve();
            };
        },
        reserve: (request) => new Promise((resolve) => {
            if (request.signal.aborted)
                return resolve(undefined);
            const giveUp = () => waiter.answer();
            const waiter = {
                ...request,
                answer(reservation) {
                    waiters.delete(waiter);
                    request.signal.removeEventListener('abort', giveUp);
                    resolve(reservation);
                },
            };
            request.signal.addEventListener('abort', giveUp);
            waiters.add(waiter);
            serve();
        }),
    };
}

// EXTERNAL MODULE: ./src/claude/failure.ts
var failure = __webpack_require__(64656);
// EXTERNAL MODULE: ./src/claude/prices.ts
var prices = __webpack_require__(714);
// EXTERNAL MODULE: ./src/claude/waiting.ts
var waiting = __webpack_require__(53697);
;// CONCATENATED MODULE: ./src/claude/client.ts









const RETRY_DELAYS_MS = [250, 1000];
const textOf = (message) => message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
const parseJson = (text) => (0,documents/* parseWith */.Ku)(JSON.parse, text);
/** Undefined with no API key or token. All calls through one client share `max_cost_usd`. */
function createClaude(settings) {
    const key = settings.anthropic_api_key ?? settings.anthropic_auth_token;
    if (!key)
        return undefined;
    const transport = (0,once/* once */.O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(284), __webpack_require__.e(3043)]).then(__webpack_require__.bind(__webpack_require__, 53043))).connect(settings));
    const budget = createBudget(settings.max_cost_usd);
    const overBudget = (0,failure/* failure */.V2)('budget', `the cost ceiling was reached (max_cost_usd: ${settings.max_cost_usd})`);
    const warmUp = (0,waiting/* createWarmUp */.V)();
    const unusable = new Map();
    const used = { calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 };
    async function attempt({ request, signal, leastTokens, priority, prefixes = [], onSend, onStart, }) {
        const { model } = request;
        const price = (0,prices/* priceOf */.xx)(model, settings.model_prices);
        const size = (0,prices/* estimateTokens */.bP)(JSON.stringify(request));
        const most = (0,prices/* worstCost */.tm)(price, size, request.max_tokens);
        const least = (0,prices/* worstCost */.tm)(price, size, leastTokens ?? request.max_tokens);
        const reservation = await budget.reserve({ least, most, priority: priority?.() ?? 0, signal });
        if (!reservation)
            return signal.aborted ? (0,failure/* abortedBy */.LR)(signal) : overBudget;
        const shortBy = most - reservation.dollars;
        const perToken = (most - (0,prices/* worstCost */.tm)(price, size, 0)) / request.max_tokens;
        const max_tokens = request.max_tokens - (shortBy > 0 ? Math.ceil(shortBy / perToken) : 0);
        const begun = await warmUp(prefixes, signal);
        const started = () => {
            begun();
            onStart?.();
        };
        onSend?.();
        const sent = unusable.get(model) ??
            (await transport().then((post) => post({ ...request, max_tokens }, signal, started), (error) => (0,failure/* failure */.V2)('unusable', `no connection could be set up (${(0,input_error/* messageOf */.b)(error)})`)));
        begun();
        const tokens = 'tokens' in sent ? sent.tokens : undefined;
        const cost = (0,prices/* costOf */.ho)(price, tokens ?? {});
        // A reply that broke off was billed for an unknown part of its output, and a proxy may count nothing.
        reservation.settle(tokens && (!sent.ok || cost === 0) ? Math.max(cost, reservation.dollars) : cost);
        if (tokens) {
            used.calls++;
            used.input_tokens += (0,prices/* inputTokensOf */.Gs)(tokens);
            used.output_tokens += tokens.output_tokens ?? 0;
            used.cost_usd += cost;
        }
        if (!sent.ok) {
            const failed = (0,failure/* failure */.V2)(sent.kind, sent.reason);
            if (sent.kind === 'unusable')
                unusable.set(model, failed);
            return failed;
        }
        const { message } = sent;
        const cutByBudget = message.stop_reason === 'max_tokens' && max_tokens < request.max_tokens;
        return { ...((cutByBudget ? overBudget : (0,failure/* failureOfStop */.kh)(message)) ?? { ok: true }), message };
    }
    async function send(call) {
        (0,external_node_events_.setMaxListeners)(0, call.signal);
        let reply = await attempt(call);
        for (const delay of RETRY_DELAYS_MS) {
            if (reply.ok || reply.kind !== 'transient')
                break;
            // An abort ends the wait, and the next attempt reports it.
            await (0,promises_.setTimeout)(delay, undefined, { signal: call.signal }).catch(() => { });
            reply = await attempt(call);
        }
        return reply.ok ? reply : { ...reply, reason: withoutKey(reply.reason) };
    }
    const withoutKey = (text) => text.replaceAll(key, '[redacted]');
    async function ask({ model, system, prompt, schema, maxTokens, signal, onSend }) {
        const request = {
            model,
            max_tokens: maxTokens,
            system,
            messages: [{ role: 'user', content: withoutKey(prompt) }],
            output_config: { format: { type: 'json_schema', schema } },
        };
        const reply = await send({ request, signal, onSend });
        if (!reply.ok)
            return { ok: false, reason: reply.reason, ...(reply.kind === 'budget' && { overBudget: true }) };
        const value = parseJson(textOf(reply.message));
        return value === undefined ? { ok: false, reason: "Claude's reply was not JSON" } : { ok: true, value };
    }
    return {
        ask,
        send,
        budget,
        overBudget,
        priceOf: (model) => (0,prices/* priceOf */.xx)(model, settings.model_prices),
        usage: () => ({ ...used, cost_usd: Number(used.cost_usd.toFixed(6)) }),
    };
}


/***/ }),

/***/ 64656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KG: () => (/* binding */ asSentence),
/* harmony export */   LR: () => (/* binding */ abortedBy),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   kh: () => (/* binding */ failureOfStop),
/* harmony export */   m$: () => (/* binding */ failureOfError)
/* harmony export */ });
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13222);

const failure = (kind, reason) => ({ ok: false, kind, reason });
const asSentence = (reason) => `${reason.charAt(0).toUpperCase()}${reason.slice(1).replace(/\.$/, '')}.`;
function abortedBy(signal) {
    const reason = signal.reason;
    if (typeof reason === 'string')
        return failure('aborted', reason);
    const timedOut = reason instanceof Error && reason.name === 'TimeoutError';
    return failure('aborted', timedOut ? 'Claude did not answer in time' : 'the run was stopped before Claude answered');
}
/** What an error from the SDK means. It has already retried 408, 409, 429, 5xx and failed connections twice. */
function failureOfError(error, model, started) {
    const { status, headers, error: body } = (error ?? {});
    const said = String(body?.error?.message ?? (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error))
        .replace(/\s+/g, ' ')
        .slice(0, 300);
    const detail = status === undefined ? said : `${status}: ${said}`;
    if (started)
        return failure('transient', `Claude's reply broke off (${detail})`);
    if (status === undefined)
        return failure(body ? 'transient' : 'error', `Claude could not be reached (${detail})`);
    const isSpendLimit = /spend_limit/.test(String(body?.error?.details?.error_code)) ||
        (status === 429 && headers?.get('x-should-retry') === 'false');
    if (isSpendLimit)
        return failure('unusable', `the account's spend limit was reached (${detail}); waiting does not help`);
    if (status === 401 || status === 403)
        return failure('unusable', `the API refused the key (${detail}); check anthropic_api_key or anthropic_auth_token`);
    if (status === 402)
        return failure('unusable', `the API asks for payment (${detail})`);
    if (status === 404 || status === 410)
        return failure('unusable', `the model ${model} is unknown or retired (${detail}); check the model settings`);
    if (status === 413 || (status === 400 && /too long|too large|context (window|limit|length)/i.test(said)))
        return failure('too_long', `the request was too long for ${model} (${detail})`);
    if (status === 429)
        return failure('transient', `the API's rate limit was reached (${detail})`);
    return failure('error', status >= 500 ? `Claude is unavailable (${detail})` : `the API refused the call (${detail})`);
}
/** Undefined when the model ended its turn of its own accord. */
function failureOfStop({ stop_reason: stop, stop_details: details }) {
    switch (stop) {
        case 'end_turn':
        case 'tool_use':
        case 'pause_turn':
            return undefined;
        case 'max_tokens':
            return failure('too_long', "Claude's reply was cut off (max_tokens)");
        case 'model_context_window_exceeded':
            return failure('too_long', "the model's context window was exceeded");
        case 'refusal':
            return failure('refusal', `Claude refused to answer${details?.category ? ` (${details.category})` : ''}`);
        default:
            return failure('bad_reply', `Claude's reply ended with ${stop ?? 'no stop reason'}`);
    }
}


/***/ }),

/***/ 714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ inputTokensOf),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   tm: () => (/* binding */ worstCost),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
const LONG_PROMPT_TOKENS = 100_000;
const HIGHEST_PRICE = { input: 10, output: 50 };
const PRICES = new Map([
    ['claude-fable-5-2', { input: 8, output: 40 }],
    ['claude-fable-5-1', HIGHEST_PRICE],
    ['claude-opus-5-6', { input: 4, output: 20 }],
    ['claude-opus-5', { input: 5, output: 25 }],
    ['claude-sonnet-5-6', { input: 2, output: 10 }],
    ['claude-sonnet-5-5', { input: 2, output: 10 }],
    ['claude-sonnet-5', { input: 2, output: 10 }],
    ['claude-haiku-5-5', { input: 0.1, output: 0.5, longPromptFactor: 5 }],
    ['claude-haiku-4-5', { input: 1, output: 5 }],
]);
const CACHE_WRITE = 1.25;
/** Some models charge less, so this errs on the side of the ceiling. */
const CACHE_READ = 0.1;
/** Without what clouds and gateways add, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
const plainName = (model) => model.replace(/^.*?(?=claude-)|([-@]\d{8})?(-v\d+(:\d+)?)?$/g, '');
/** An unknown model costs what the most expensive known one does. */
function priceOf(model, configured) {
    const prices = new Map([...PRICES, ...Object.entries(configured)]);
    return prices.get(model) ?? prices.get(plainName(model)) ?? HIGHEST_PRICE;
}
const inputTokensOf = (tokens) => (tokens.input_tokens ?? 0) + (tokens.cache_creation_input_tokens ?? 0) + (tokens.cache_read_input_tokens ?? 0);
function costOf({ input, output, longPromptFactor = 1 }, tokens) {
    const factor = inputTokensOf(tokens) > LONG_PROMPT_TOKENS ? longPromptFactor : 1;
    const cached = (tokens.cache_creation_input_tokens ?? 0) * CACHE_WRITE + (tokens.cache_read_input_tokens ?? 0) * CACHE_READ;
    return (factor * (((tokens.input_tokens ?? 0) + cached) * input + (tokens.output_tokens ?? 0) * output)) / 1e6;
}
/** The most that a call of this size can cost: nothing is read from the cache, and all is written to it. */
const worstCost = (price, inputTokens, outputTokens) => costOf(price, { cache_creation_input_tokens: inputTokens, output_tokens: outputTokens });
/** On the high side for source code, so that a limit holds without a call to count tokens. */
const BYTES_PER_TOKEN = 3;
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);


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

/***/ 53697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ until),
/* harmony export */   V: () => (/* binding */ createWarmUp)
/* harmony export */ });
/** The promise's value, or undefined as soon as the signal aborts or the time is up. */
function until(promise, signal, limitMs) {
    const ended = new AbortController();
    let timer;
    const cutOff = new Promise((resolve) => {
        const end = () => resolve(undefined);
        if (signal.aborted)
            end();
        signal.addEventListener('abort', end, { signal: ended.signal });
        if (limitMs !== undefined)
            timer = setTimeout(end, limitMs);
    });
    return Promise.race([promise, cutOff]).finally(() => {
        clearTimeout(timer);
        ended.abort();
    });
}
/** A slow first call must not hold the others up for longer than a cache hit is worth. */
const WARM_UP_MS = 5000;
/**
 * A cached prefix can be read only once the first reply to it has begun. So the first call with a prefix goes ahead,
 * and the others wait until it calls the function that it is given.
 */
function createWarmUp() {
    const warm = new Map();
    return async (prefixes, signal) => {
        const earlier = prefixes.map((prefix) => warm.get(prefix));
        let begun = () => { };
        const own = new Promise((resolve) => {
            begun = resolve;
        });
        for (const prefix of prefixes)
            if (!warm.has(prefix))
                warm.set(prefix, own);
        await until(Promise.all(earlier), signal, WARM_UP_MS);
        return begun;
    };
}


/***/ }),

/***/ 44842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/claude/client.ts + 1 modules
var client = __webpack_require__(57423);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/render/text/listings.ts
var listings = __webpack_require__(14393);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/change/work-tree.ts + 1 modules
var work_tree = __webpack_require__(37876);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/research/attempt-rules.ts
var attempt_rules = __webpack_require__(26314);
// EXTERNAL MODULE: ./src/research/judge.ts + 2 modules
var judge = __webpack_require__(17470);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var mask = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var system_process = __webpack_require__(68755);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/research/researcher.ts







/** Each is usually a whole coding agent. */
const CONCURRENT_COMMANDS = 8;
const MAX_OUTPUT_LENGTH = 300;
async function failureOf({ end, code, tail }, timeoutMs) {
    if (end === 'exited' && code === 0)
        return undefined;
    const how = {
        exited: `exited with status ${code}`,
        timeout: `timed out after ${timeoutMs / 1000} seconds`,
        aborted: 'was interrupted',
        missing: 'could not be started',
        killed: 'was killed',
    }[end];
    const output = (await (0,mask.maskSecrets)(tail, undefined, (0,environment/* secretValues */.VX)()))
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .slice(-MAX_OUTPUT_LENGTH);
    return `research_command ${how}${output ? `: ${output}` : '.'}`;
}
function createResearcher(command, options) {
    const limit = (0,p_limit/* default */.A)(CONCURRENT_COMMANDS);
    return (file, feedback) => limit(async () => {
        const folder = (0,scratch/* scratchFolder */.$)();
        const env = { VETGATE_STORY: file, VETGATE_FEEDBACK: (0,external_node_path_.join)(folder, 'feedback.md') };
        try {
            (0,external_node_fs_.writeFileSync)(env.VETGATE_FEEDBACK, `${feedback}\n`);
            return await failureOf(await (0,system_process/* run */.e)(command, { ...options, env }), options.timeoutMs);
        }
        finally {
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        }
    });
}

// EXTERNAL MODULE: ./src/research/story/named-stories.ts
var named_stories = __webpack_require__(29830);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/research.ts
var research = __webpack_require__(93264);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/research/story/state.ts
var story_state = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/research/story/story.ts + 1 modules
var story = __webpack_require__(23469);
// EXTERNAL MODULE: ./src/research/story/story-file.ts
var story_file = __webpack_require__(1573);
;// CONCATENATED MODULE: ./src/research/validate-story.ts
// One story through its attempts: judge, record, let the researcher try again.








function reopen(target) {
    const open = (0,story_file/* openStory */.o)(target);
    if (!open)
        throw new Error(`${target.path}:1: the front matter no longer has an id and a title.`);
    const state = (0,story_state/* stateOf */.L4)(open.story);
    if ('problem' in state)
        throw new Error((0,story/* brokenAt */.V)(target.path, state));
    return { ...open, state };
}
function cancelled({ story, update }) {
    update(story_state/* RESET_ATTEMPTS */.Bd);
    const reason = "The story's requirements were edited during validation, so it was cancelled and the count set to 0.";
    return { story, count: attempt_rules/* NO_ATTEMPTS */.RQ, verdict: { status: 'fail', reason, validationAttempts: 0 } };
}
function countOf(story, state, retry) {
    // A researcher that rewrites the whole file may drop the count.
    if (retry)
        return state.attempts > retry.count.attempts ? state : retry.count;
    return state.requirements === undefined || state.requirements === story.requirementsKey ? state : attempt_rules/* NO_ATTEMPTS */.RQ;
}
async function assessRetry(story, count, retry, judge) {
    const failed = (why) => {
        const advice = count.history.findLast((attempt) => attempt.key !== undefined)?.feedback;
        return { is: 'new', attempt: (0,attempt/* scoredZero */.RE)([why, advice].filter(Boolean).join('\n')) };
    };
    if (retry.failure)
        return failed(retry.failure);
    if ((0,attempt_rules/* keyOf */.TN)(story) === (0,attempt_rules/* keyOf */.TN)(retry.story))
        return failed('research_command did not change the research.');
    const assessment = await (0,attempt_rules/* assess */.no)({ ...story, researched: true }, count, judge);
    // Going back to research that failed before is no progress, and uncounted it could go on for ever.
    return assessment.is === 'repeated' && !assessment.attempt.passed ? { ...assessment, is: 'new' } : assessment;
}
async function validate_story_attempt(target, validation, retry) {
    const unblock = `run \`vetgate unblock ${(0,shell/* quote */.h)(target.path)}\``;
    const before = reopen(target);
    const { story, state } = before;
    if (state.blocked)
        return { story, count: state, verdict: (0,attempt_rules/* blocked */.Z5)(state, unblock) };
    if (retry && story.requirementsKey !== retry.story.requirementsKey)
        return cancelled(before);
    const known = countOf(story, state, retry);
    const judge = validation.judge(retry !== undefined);
    const assessment = await (retry ? assessRetry(story, known, retry, judge) : (0,attempt_rules/* assess */.no)(story, known, judge));
    if (assessment.is === 'unjudged')
        return { story, count: known, verdict: (0,attempt_rules/* verdictOf */.Vj)(assessment, known, unblock) };
    // The pipeline takes no lock, and may have rewritten the story while the judge was reading.
    const after = reopen(target);
    if (after.story.requirementsKey !== story.requirementsKey)
        return cancelled(after);
    const current = after.state.attempts > state.attempts ? after.state : known;
    const count = assessment.is === 'new' ? (0,attempt_rules/* withAttempt */.sw)(current, assessment.attempt) : current;
    after.update((0,story_state/* keysAfterAttempt */.an)(story, count, assessment.attempt, unblock));
    const verdict = (0,attempt_rules/* verdictOf */.Vj)(assessment, count, unblock);
    const stale = verdict.status === 'pass' && after.story.research.key !== story.research.key;
    const reason = 'The research was edited while it was being scored. Validate it again.';
    return { story, count, verdict: stale ? { status: 'fail', reason, validationAttempts: count.attempts } : verdict };
}
async function validateStory(target, validation) {
    const { path } = target;
    const { researcher, signal } = validation;
    let last;
    try {
        if (!(0,story_file/* openStory */.o)(target))
            return {
                path,
                status: 'skipped',
                reason: 'Not a story: its front matter has no id and title.',
                validationAttempts: 0,
            };
        last = await (0,story_file/* withLock */.k)(target, () => validate_story_attempt(target, validation), signal);
        // The lock is not held while the researcher runs, which may take minutes and may run vetgate itself.
        for (let runs = 0; researcher && runs < research/* MAX_ATTEMPTS */.m; runs++) {
            if (last.verdict.status !== 'fail' || !last.verdict.result)
                break;
            const retry = { ...last, failure: await researcher(target.file, last.verdict.result.feedback) };
            if (signal.aborted)
                break;
            last = await (0,story_file/* withLock */.k)(target, () => validate_story_attempt(target, validation, retry), signal);
        }
        return { path, id: last.story.id, ...last.verdict };
    }
    catch (error) {
        return {
            path,
            id: last?.story.id,
            status: 'fail',
            reason: (0,input_error/* messageOf */.b)(error),
            validationAttempts: last?.count.attempts ?? 0,
        };
    }
}

;// CONCATENATED MODULE: ./src/research/validate.ts








/** Scores each story's research, and keeps the count in the story. Throws an InputError for a path that is not there. */
async function validateResearch({ paths, cwd, root, folder = '.', settings, claude, signal, }) {
    const stories = (0,named_stories/* namedStories */.R)(paths, cwd, root);
    const { research_command: command, research_model: model, timeout_seconds } = settings;
    const isExcluded = await (0,exclusions/* excludedBy */.UC)(settings.exclude, folder);
    const newJudge = () => claude ? (0,judge/* createJudge */.q)({ claude, model, signal, isExcluded, snapshot: (0,once/* once */.O)(() => (0,work_tree/* workTree */._E)(root)) }) : judge/* NO_KEY */.S;
    const first = newJudge();
    const validation = {
        judge: (retry) => (retry ? newJudge() : first),
        researcher: command ? createResearcher(command, { cwd, timeoutMs: timeout_seconds * 1000, signal }) : undefined,
        signal,
    };
    return (0,attempt_rules/* checkOf */.EG)(await Promise.all(stories.map((story) => validateStory(story, validation))), 'pass');
}

// EXTERNAL MODULE: ./src/cli/interrupt.ts
var interrupt = __webpack_require__(44741);
// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/validate-research.ts









async function run({ given, operands: paths, format }) {
    const { settings, root, folder } = await (0,gate_settings/* resolveRunConfig */.y)(given);
    const cwd = (0,places/* folderOfOperands */.Ic)(given, paths);
    const claude = (0,client.createClaude)(settings);
    const check = await (0,interrupt/* interruptible */.I)((signal) => validateResearch({ paths, cwd, root, folder, settings, claude, signal }));
    const screen = (0,terminal/* screenOf */.S)(process.stdout);
    const text = () => (0,terminal/* inert */.tJ)((0,text_screen/* page */.MY)([[`Research: ${check.status}`], ...(0,listings/* listingSections */.B)({ checks: { research: check } }, screen)]));
    return { code: check.status === 'fail' ? 1 : 0, stdout: format === 'json' ? (0,report_outcome/* jsonOf */.o_)(check) : text() };
}


/***/ }),

/***/ 44741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/** Time to end the commands and restore files. Should it run out, the next run restores them. */
const GRACE_MS = 15_000;
/**
 * Runs work that cleans up after itself. An interrupt, or an error that nothing caught, aborts its signal and then
 * waits for it. A second interrupt changes nothing, since npm passes on the one that the terminal has sent already.
 */
function interruptible(work) {
    const controller = new AbortController();
    return new Promise((resolve, reject) => {
        let crash;
        function stop() {
            controller.abort();
            setTimeout(() => reject(crash ?? new Error('it was interrupted, and did not stop in time')), GRACE_MS);
        }
        for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(name, stop);
        process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => {
            crash ??= error;
            stop();
        });
        work(controller.signal).then((result) => (crash ? reject(crash) : resolve(result)), reject);
    });
}


/***/ }),

/***/ 32564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ parseWith),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pE: () => (/* binding */ loadYamlFor)
/* harmony export */ });
function parseWith(parse, text) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch {
        return undefined;
    }
}
let yaml;
/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
async function loadYamlFor(tree, name) {
    if (!yaml && tree.below('.').some((path) => path.endsWith(name)))
        yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
}
function parseYaml(text) {
    const parser = yaml;
    if (text === undefined)
        return undefined;
    if (!parser)
        throw new Error('the language was not prepared for this tree');
    return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text);
}
const tableOf = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const valueAt = (value, ...keys) => keys.reduce((inner, key) => tableOf(inner)[key], value);
/** Every string in a value, at any depth. */
const stringsIn = (value) => typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
        ? Object.values(value).flatMap(stringsIn)
        : [];


/***/ }),

/***/ 91508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   m: () => (/* binding */ clippedLine)
/* harmony export */ });
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
// GitHub's limits count bytes.

/** At most this many bytes of UTF-8, cut between characters. */
function clip(text, maxBytes) {
    if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes)
        return text;
    const kept = Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, Math.max(0, maxBytes - 3));
    return `${kept.replace(/\ufffd+$/, '')}…`;
}
/** Printable, on one line, and within the bytes. */
const clippedLine = (text, maxBytes) => clip((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(clip(text, maxBytes * 4))
    .replace(/\s+/g, ' ')
    .trim(), maxBytes);


/***/ }),

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ isUnasked),
/* harmony export */   GR: () => (/* binding */ gapListings),
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   Vy: () => (/* binding */ listingsOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   h$: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42267);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
// What every rendering says of a report, in plain words that are all vetgate's own.





/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const result = checks[name];
    return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const result = report.checks[name];
    const informs = !blocks && result && !((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).failsAlone?.(result) ?? shortfall);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title.toLowerCase()).join(', ')} ${words}` : [];
});
/** A check that nobody asked for gets no row. */
const isUnasked = ({ requested_checks, checks }, name) => !requested_checks.includes((0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedAs */ .nq)(name)) && checks[name]?.status === 'skipped';
const SHOWN_GAPS = 5;
const COMMAND_LENGTH = 60;
/** The report's notes, and in brief what no tool checked. They may quote users' text. */
const notesOf = ({ notes, unchecked, not_covered }) => [
    ...notes,
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)(unchecked.map(({ path }) => path), (names) => `No tool checked ${names}.`, SHOWN_GAPS),
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)([...new Set(not_covered.map(({ command }) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clippedLine */ .m)(command, COMMAND_LENGTH).replaceAll('`', "'")}\``))], (commands) => `The repository's CI also runs these, and the gate does not: ${commands}.`, SHOWN_GAPS),
];
/** The reasons behind the last two of those notes. */
const gapListings = ({ unchecked, not_covered }) => [
    {
        title: 'Not checked',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unchecked.length, 'file'),
        items: unchecked.map(({ path, reason }) => ({ subject: { path }, lines: [reason] })),
    },
    {
        title: 'Run by CI and not by the gate',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(not_covered.length, 'step'),
        items: not_covered.map(({ workflow, job, command, reason }) => ({
            subject: { name: command },
            lines: [`(${workflow}, ${job})`, reason],
        })),
    },
].filter(({ items }) => items.length > 0);
const listingsOf = ({ checks }) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsIn */ .uj)(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0);
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(calls, 'call')}, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(input_tokens)} tokens in, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ }),

/***/ 14393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ listingSections)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_ITEMS = 40;
function itemLines({ mark: standing, subject, lines: [first, ...rest] }, screen) {
    const name = subject && ('path' in subject ? screen.pathOf(subject.path) : subject.name);
    const paint = standing === 'fail' ? undefined : screen.colors.dim;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(standing ? `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(standing, screen)} ` : '  ', [name, first].filter(Boolean).join(' '), screen),
        ...rest.flatMap((line) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', line, screen, paint)),
    ];
}
const listingSections = (report, screen, more = []) => [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .listingsOf */ .Vy)(report), ...more].map(({ title, items }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(items, SHOWN_ITEMS, screen, (item) => itemLines(item, screen)), screen));


/***/ }),

/***/ 17470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ NO_KEY),
  q: () => (/* binding */ createJudge)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var mask = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/research.ts
var types_research = __webpack_require__(93264);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/suffix-index.ts
var suffix_index = __webpack_require__(92470);
// EXTERNAL MODULE: ./src/claude/reviewable-files.ts
var reviewable_files = __webpack_require__(14962);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/secrets/find.ts + 9 modules
var find = __webpack_require__(71187);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/research/cited-names.ts
// A path that exists proves little: invented functions are usually placed in real files.
const MAX_NAMES = 40;
const NAME = /`([A-Za-z_$][\w$]{2,60}(?:(?:\.|::|#|->)[A-Za-z_$][\w$]{0,60}){0,4})(?:\([^`\n]{0,100}\))?`/g;
const WORD = /[A-Za-z_$][\w$]*/g;
function wordsOf(lines) {
    const words = new Map();
    for (const [index, line] of lines.entries())
        for (const word of line.match(WORD) ?? [])
            if (!words.has(word))
                words.set(word, index + 1);
    return words;
}
/** Where each name that the research writes as code, and that is no path, first occurs in the files that it cites. */
function namesIn(research, files, paths) {
    const names = [...new Set([...research.matchAll(NAME)].map(([, name = '']) => name))];
    return names
        .filter((name) => !paths.has(name))
        .slice(0, MAX_NAMES)
        .map((name) => {
        const parts = name.match(WORD) ?? [];
        const file = files.find(({ words }) => parts.every((part) => words.has(part)));
        return `- ${name}: ${file ? `occurs at ${file.path}:${file.words.get(parts.at(-1) ?? '')}` : 'in no cited file'}`;
    });
}

;// CONCATENATED MODULE: ./src/research/citations.ts
// Checks the paths that research cites against the repository, so that the judge need not take its word.









const MAX_CITATIONS = 80;
const MAX_LINES = 30;
/** One cited line is often a signature, and what is said of it shows in the next few. */
const LINES_FROM_ONE = 6;
const MAX_LINE_LENGTH = 200;
const MAX_QUOTED_CHARACTERS = 16_000;
const MAX_QUOTED_FILE_BYTES = 1024 * 1024;
const CITATION = /^(.+?)(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?(?:[:,][\d,-]+)?)?$/;
const WORDS = /[\p{L}\p{N}_@.][\p{L}\p{N}_@+$./\\-]*(?:(?::L?|#L)\d+(?:[-–]L?\d+)?)?/gu;
const LINES_IN_WORDS = /`? \(?lines? (\d+(?:[-–]\d+)?)/gi;
/** Everything that may be a path, in order. Code spans come whole too, since a path may hold spaces and brackets. */
function candidatesIn(research) {
    const text = research
        .replace(/\b[a-z]{3,8}:\/\/\S+/gi, ' ')
        .replace(LINES_IN_WORDS, (all, lines) => `:${lines}${all[0] === '`' ? '`' : ''}`);
    const spans = /`([^`\n]{1,300})`/g;
    const whole = new Set([...text.matchAll(spans)].map(([, span = '']) => span).filter((span) => /^[^'"=;]+\.\w+(:[\d-]+)?$/.test(span)));
    const words = [...text.matchAll(WORDS)].map(([word]) => word.replace(/[.\\]+$/, ''));
    return [...new Set([...whole, ...words])].flatMap((candidate) => {
        const [, path = '', from, to = from] = CITATION.exec(candidate.slice(0, 400)) ?? [];
        const clean = path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '');
        if (!/[./]/.test(clean) && !from)
            return [];
        return [
            {
                path: clean,
                marked: whole.has(candidate),
                ...(from && { from: Number(from), to: Math.max(Number(from), Number(to)) }),
            },
        ];
    });
}
/** `story.title`, and/or and Node.js are not worth reporting as missing files. */
const isSurelyPath = ({ path, from, marked }) => /^\S+\.[a-z]\w{0,7}$/i.test(path) && (path.includes('/') || from !== undefined || (marked && (0,file_roles/* isSource */.__)(path)));
/** Wider than what a reviewer may not read, since a judge loses little by it. */
const mayHoldSecrets = (path) => (0,reviewable_files/* holdsCredentials */.Hn)(path.toLowerCase()) || /^\.(env|npmrc$)/i.test((0,paths/* nameOf */.Vb)(path));
/** The one file that a citation means. */
const resolved = (path, matches) => matches.includes(path) ? path : matches.length === 1 ? matches[0] : undefined;
/** What is known of a citation, and its lines. `lines` is absent when the file may not be quoted. */
function describe({ path, from, to = 0 }, matches, lines) {
    const found = resolved(path, matches);
    if (matches.length === 0)
        return ['no such file'];
    if (!found)
        return [`${matches.length} files have this name, such as ${matches.slice(0, 3).join(', ')}`];
    const exists = found === path ? 'exists' : `exists as ${found}`;
    if (!lines)
        return [`${exists}; its lines are not shown`];
    if (from === undefined)
        return [exists];
    if (from < 1 || from > lines.length)
        return [`${exists}, but has only ${lines.length} lines`];
    const shown = lines.slice(from - 1, from - 1 + (to === from ? LINES_FROM_ONE : Math.min(to - from + 1, MAX_LINES)));
    return [
        to > lines.length ? `${exists}, and ends at line ${lines.length}` : exists,
        shown.map((line, offset) => `  ${from + offset}| ${line.slice(0, MAX_LINE_LENGTH)}`).join('\n'),
    ];
}
function citationChecker(snapshot, isExcluded) {
    const index = (0,once/* once */.O)(async () => (0,suffix_index/* suffixIndex */.u)(await (await snapshot()).paths()));
    const read = (0,once/* memoize */.B)(async (path) => {
        const files = await snapshot();
        const text = ((await files.size(path)) ?? 0) <= MAX_QUOTED_FILE_BYTES ? await files.text(path) : undefined;
        if (text === undefined)
            return undefined;
        const secrets = (await (0,find/* findSecrets */.dL)(text, path)).flatMap((secret) => (0,find/* piecesOf */.Xe)(text, secret));
        if (mayHoldSecrets(path) || isExcluded?.(path))
            return { path, secrets };
        // The whole file is masked, since a cited range may hold the middle of a private key.
        const lines = (0,change_lines/* splitLines */.uz)(secrets.length > 0 ? await (0,mask.maskSecrets)(text, path) : text);
        return { path, secrets, lines, words: wordsOf(lines) };
    });
    return async (research) => {
        const endingIn = await index();
        const all = candidatesIn(research)
            .map((citation) => ({ citation, matches: endingIn(citation.path) }))
            .filter(({ citation, matches }) => matches.length > 0 || isSurelyPath(citation));
        const cited = await Promise.all(all.slice(0, MAX_CITATIONS).map(async (one) => {
            const found = resolved(one.citation.path, one.matches);
            return { ...one, file: found === undefined ? undefined : await read(found) };
        }));
        const entries = [];
        let room = MAX_QUOTED_CHARACTERS;
        for (const { citation, matches, file } of cited) {
            const { path, from, to } = citation;
            const [result, quoted = ''] = describe(citation, matches, file?.lines);
            entries.push(`- ${path}${from === undefined ? '' : `:${from}`}${to === from ? '' : `-${to}`}: ${result}`);
            if (quoted && quoted.length <= room)
                entries.push(quoted);
            if (quoted.length <= room)
                room -= quoted.length;
        }
        if (all.length > MAX_CITATIONS)
            entries.push(`${all.length - MAX_CITATIONS} more citations were not checked.`);
        const files = [...new Set(cited.flatMap(({ file }) => file ?? []))];
        const searched = files.flatMap(({ path, words }) => (words ? { path, words } : []));
        const names = searched.length > 0 ? namesIn(research, searched, new Set(all.map((one) => one.citation.path))) : [];
        return {
            text: [...entries, ...(names.length > 0 ? ['', 'Names:', ...names] : [])].join('\n') || 'The research cites no file.',
            secrets: files.flatMap(({ secrets }) => secrets),
        };
    };
}

;// CONCATENATED MODULE: ./src/research/judge.ts












/** About 10,000 tokens. */
const MAX_RESEARCH_BYTES = 40_000;
const MAX_REQUIREMENTS_BYTES = 24_000;
const MAX_REMARK_LENGTH = 800;
const MAX_REPLY_TOKENS = 3000;
const TIME_LIMIT_MS = 30_000;
const CONCURRENT_CALLS = 50;
const NO_KEY = { why: 'No API key, so Claude did not score the research.' };
const SCALE = new URL(/* asset import */ __webpack_require__(32040), __webpack_require__.b);
const instructions = (0,once/* once */.O)(() => (0,external_node_fs_.readFileSync)(SCALE, 'utf8'));
const Remark = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), score: schemas/* literal */.euz([0, 1, 2, 3, 4, 5]), suggestion: schemas/* string */.YjP() });
const Reply = schemas/* object */.Ikc({ factual: Remark, actionable: Remark, relevant: Remark });
const replySchema = (0,once/* once */.O)(() => {
    const { $schema: _, ...schema } = json_schema_processors/* toJSONSchema */.bl(Reply);
    return schema;
});
/** Masks before it cuts, so that the cut cannot leave half a secret that is no longer recognised. */
async function excerpt(text, maxBytes, known) {
    const bytes = Buffer.from(await (0,mask.maskSecrets)(text.slice(0, maxBytes * 2), undefined, known));
    const cut = bytes.length > maxBytes || text.length > maxBytes * 2;
    return { text: bytes.subarray(0, maxBytes).toString() + (cut ? '\n[The rest was cut.]' : ''), cut };
}
function resultFrom(reply, cut) {
    const scores = Object.fromEntries(attempt/* DIMENSIONS */.Yf.map((name) => [name, reply[name].score]));
    const brief = (text) => text
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .slice(0, MAX_REMARK_LENGTH);
    const advice = (0,attempt/* weakDimensions */.m4)(scores).map((name) => `- ${name} (${scores[name]}/5): ${brief(reply[name].reason)}\n  Next: ${brief(reply[name].suggestion)}`);
    const feedback = [
        (0,attempt/* summaryOf */.YG)(scores),
        ...advice,
        ...(cut ? ['The research was truncated: the judge saw about its first 10,000 tokens.'] : []),
    ].join('\n');
    return { ...(0,attempt/* scored */.lD)(scores, feedback), ...(cut && { truncated: true }) };
}
function createJudge(options) {
    const { claude, model, signal, cache = system_cache/* NO_CACHE */.DQ, timeLimitMs = TIME_LIMIT_MS } = options;
    const evidenceFor = citationChecker(options.snapshot, options.isExcluded);
    const limit = (0,p_limit/* default */.A)(CONCURRENT_CALLS);
    (0,external_node_events_.setMaxListeners)(0, signal);
    async function ask(prompt) {
        const late = new AbortController();
        let timer;
        const answer = await claude.ask({
            model,
            system: instructions(),
            prompt,
            schema: replySchema(),
            maxTokens: MAX_REPLY_TOKENS,
            signal: AbortSignal.any([signal, late.signal]),
            // Waiting for other calls to free the budget must not use up one of the story's attempts.
            onSend: () => {
                timer ??= setTimeout(() => late.abort(), timeLimitMs);
            },
        });
        clearTimeout(timer);
        return !answer.ok && late.signal.aborted
            ? { ok: false, reason: `it timed out after ${timeLimitMs / 1000} seconds` }
            : answer;
    }
    return async (story, round = 0) => {
        const evidence = await evidenceFor((await excerpt(story.research.text, MAX_RESEARCH_BYTES)).text);
        const secrets = [...evidence.secrets, ...(0,environment/* secretValues */.VX)()];
        const research = await excerpt(story.research.text, MAX_RESEARCH_BYTES, secrets);
        const requirements = await excerpt(`Title: ${story.title}\n\n${story.requirements}`, MAX_REQUIREMENTS_BYTES, secrets);
        const citations = await (0,mask.maskSecrets)(evidence.text, undefined, secrets);
        const parts = { story: requirements.text, research: research.text, citations };
        // A text cannot hold its own digest, so it cannot close its tag and pose as the next part.
        const mark = (0,hash/* digest */.b)(parts).slice(0, 8);
        const prompt = Object.entries(parts)
            .map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`)
            .join('\n\n');
        const key = (0,hash/* digest */.b)('research', model, instructions(), prompt, round);
        const cached = cache.get(key, types_research/* ResearchResult */.nR);
        if (cached)
            return { is: 'scored', result: cached };
        const answer = await limit(() => ask(prompt));
        if (!answer.ok)
            return { is: answer.overBudget || signal.aborted ? 'stopped' : 'crashed', reason: answer.reason };
        const reply = Reply.safeParse(answer.value);
        if (!reply.success)
            return { is: 'crashed', reason: 'its reply did not hold three scores from 0 to 5' };
        const result = resultFrom(reply.data, research.cut);
        cache.set(key, result);
        return { is: 'scored', result };
    };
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

/***/ 29830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ namedStories)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13222);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45609);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40739);
// From what was typed to story files: a story, its research.md, or a folder of stories.





const storiesUnder = (folder) => [
    ...(0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)(folder),
    ...(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
        .flatMap((entry) => storiesUnder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))),
];
function filesNamed(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory())
        return storiesUnder(path).sort();
    const story = (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isResearchFile */ .KF)((0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path)) ? (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)).find(_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .ownsResearchOnDisk */ .v5) : undefined;
    return [story ?? path];
}
/** Each story once, named from `root`. Throws an InputError for every path that leads to nothing. */
function namedStories(paths, cwd, root) {
    const problems = [];
    const files = paths.flatMap((typed) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed);
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? filesNamed(path) : undefined;
        if (!found?.length)
            problems.push(`${typed}: ${found ? 'this folder holds no story' : 'no such file'}.`);
        return (found ?? []).map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
    });
    if (problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(files)].map((file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), file);
        return { file, path: (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? file : path) };
    });
}


/***/ }),

/***/ 1573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock),
/* harmony export */   o: () => (/* binding */ openStory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27775);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44502);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36290);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87173);
/* harmony import */ var _front_matter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48504);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45609);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23469);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40739);
// A story on disk, for the commands that keep their count in it.












/** A holder refreshes its lock twice in this time, so an older one was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LOCK_POLL_MS = 40;
function readBytes(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _types_change_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_FILE_BYTES */ .g)
        throw new Error(`${file} is larger than ${_types_change_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB.`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
function encodeLike(original, text) {
    const marked = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__/* .getBOMEncoding */ .s)(original);
    if (!marked)
        return Buffer.from(text);
    const bytes = Buffer.from(`\ufeff${text}`, marked === 'utf-8' ? 'utf8' : 'utf16le');
    return marked === 'utf-16be' ? bytes.swap16() : bytes;
}
/** The file with these keys set, and every other byte as it was. Undefined when that cannot be done. */
function withKeys(bytes, text, changes) {
    // Bytes that do not survive decoding are edited one for one, and only ASCII is added.
    const decodes = encodeLike(bytes, text).equals(bytes);
    const updated = (0,_front_matter_js__WEBPACK_IMPORTED_MODULE_5__/* .withFrontMatter */ .J8)(decodes ? text : bytes.toString('latin1'), changes, !decodes);
    if (updated === undefined)
        return undefined;
    return decodes ? encodeLike(bytes, updated) : Buffer.from(updated, 'latin1');
}
/** Undefined for markdown that is no story. Throws, naming the file and line, when it is malformed. */
function openStory({ file, path }) {
    const bytes = readBytes(file);
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .decodeText */ .g)(bytes);
    if (text === undefined)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .brokenAt */ .V)(path, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .NOT_TEXT */ .QL));
    const story = (0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .readStory */ .Iw)(text, (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .siblingOf */ .SS)(file));
    if (!story)
        return undefined;
    if ('problem' in story)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .brokenAt */ .V)(path, story));
    const update = (changes) => {
        const updated = withKeys(bytes, text, changes);
        if (!updated)
            throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`);
        if (!updated.equals(bytes))
            (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, updated);
    };
    return { story, update };
}
/** Runs `work` while no other vetgate process reads or writes this story's count. */
async function withLock({ file }, work, signal) {
    const options = {
        lockfilePath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)}.lock`),
        realpath: false,
        stale: STALE_LOCK_MS,
        // Every write reads the story again first, so a lock lost to a long pause costs a second judgement at most.
        onCompromised: () => { },
    };
    for (;;) {
        const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lock(file, options).catch((error) => {
            if (error.code !== 'ELOCKED')
                throw error;
        });
        if (release) {
            try {
                return await work();
            }
            finally {
                await release().catch(() => { });
            }
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(LOCK_POLL_MS, undefined, { signal });
    }
}


/***/ }),

/***/ 40739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ siblingOf),
/* harmony export */   Zo: () => (/* binding */ storiesIn),
/* harmony export */   df: () => (/* binding */ slashed),
/* harmony export */   v5: () => (/* binding */ ownsResearchOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87173);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45609);
// Whose `research.md` it is, on disk. research-owner.ts answers the same for a commit.




const slashed = (path) => path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
/** The stories directly in a folder. */
const storiesIn = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeStory */ .KA)(entry.name))
    .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))
    .filter((file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsStory */ .U2)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
const ownsResearchOnDisk = (file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOwnFolder */ .fR)(slashed(file)) || storiesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)).every((other) => other === file);
function siblingOf(file) {
    const sibling = (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .researchBeside */ .oo)(slashed(file));
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(sibling, { throwIfNoEntry: false });
    if (!stat || !ownsResearchOnDisk(file))
        return undefined;
    return stat.isFile() && stat.size <= _types_change_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(sibling) : 'unreadable';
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

/***/ 44502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);



/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
function writeAtomically(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // The library ignores a short write, as on a full disk, and would put half a file in place. writeFileSync throws.
    write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, '', { fsync: false, tmpfileCreated: (draft) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content) });
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   I5: () => (/* binding */ defaultCacheFolder),
/* harmony export */   bp: () => (/* binding */ openCache),
/* harmony export */   vZ: () => (/* binding */ expiringFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97277);






const NO_CACHE = { get: () => undefined, set: () => { }, prune: () => { } };
const MAX_CACHE_BYTES = 100 * 1024 * 1024;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const BLOCK_BYTES = 4096;
const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' };
function defaultCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME, 'vetgate');
    if (process.platform === 'win32' && LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(LOCALAPPDATA, 'vetgate', 'Cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate');
}
/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
function expiringFolder(name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(defaultCacheFolder(), name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const old of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry)))
        if (Date.now() - ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(old)?.mtimeMs ?? Date.now()) > KEPT_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(old, { recursive: true, force: true });
    return folder;
}
/** A `cache_dir` inside the work tree must not become part of the next change, with git or without. */
function hide(folder) {
    for (const [name, content] of Object.entries(MARKERS))
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))?.size)
            (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
}
function openCache(folder, maxBytes = MAX_CACHE_BYTES) {
    const entries = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'results-v1');
    const fileOf = (key) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, (0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key));
    let written = false;
    return {
        get: (key, schema) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => {
            const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fileOf(key), 'utf8');
            const body = content.slice(content.indexOf('\n') + 1);
            if (!content.startsWith((0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)))
                return undefined;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(fileOf(key), new Date(), new Date()));
            return schema ? schema.parse(JSON.parse(body)) : JSON.parse(body);
        }),
        set(key, value) {
            const body = JSON.stringify(value);
            if (!written)
                (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => hide(entries));
            written = true;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(fileOf(key), `${(0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)}\n${body}`));
        },
        prune() {
            if (!written)
                return;
            const files = ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(entries)) ?? []).flatMap((name) => {
                const stat = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
                return stat && !(name in MARKERS) ? [{ name, bytes: Math.max(stat.size, BLOCK_BYTES), used: stat.mtimeMs }] : [];
            });
            let total = 0;
            for (const { name, bytes } of files.sort((a, b) => b.used - a.used)) {
                total += bytes;
                if (total > maxBytes)
                    (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
            }
        },
    };
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Qs: () => (/* binding */ isOwnOutput),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bR: () => (/* binding */ orNothing),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);



/** For a call whose failure means no more than "nothing there". */
function orNothing(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Of a link itself, not of its target. Undefined also when a file stands where the path has a folder. */
const statOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }));
/** Of what a link leads to. */
const targetOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
const isFolder = (path) => targetOf(path)?.isDirectory() === true;
function isDiskFull(folder) {
    const disk = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder));
    return disk !== undefined && disk.blocks > 0 && disk.bavail === 0;
}
function copyFile(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
}
const outputFiles = (0,_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => [1, 2]
    .flatMap((stream) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()));
/** Whether this process's own output is redirected to that file. */
const isOwnOutput = (path) => outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { bigint: true }));
    return stat?.ino === ino && stat.dev === dev;
});


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   V: () => (/* binding */ addGitVariables),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   _K: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


const addedVariables = {};
/** For every later git command that vetgate itself runs. The project's commands never get them. */
function addGitVariables(variables) {
    Object.assign(addedVariables, variables);
}
/** Without optional locks git never writes the user's index; without a prompt it never waits. */
const gitEnvironment = (extra = {}) => ({
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...addedVariables,
    ...extra,
});
/** The first with GIT_CONFIG_COUNT, through which a fetch gets its token. */
const OLDEST_GIT = { major: 2, minor: 31 };
/** A sentence to follow one of git's errors, when git is too old. Otherwise empty. */
const oldGitAdvice = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => {
    const [version, major = 0, minor = 0] = /(\d+)\.(\d+)\S*/.exec((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['--version']).stdout?.toString() ?? '') ?? [];
    const isOld = version && (Number(major) - OLDEST_GIT.major || Number(minor) - OLDEST_GIT.minor) < 0;
    return isOld
        ? `\nThis is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`
        : '';
});
/** Standard output of a git command. Throws git's own message when it fails. */
function git(cwd, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env: gitEnvironment(env), windowsHide: true });
        const out = [];
        const err = [];
        child.stdout.on('data', (chunk) => out.push(chunk));
        child.stderr.on('data', (chunk) => err.push(chunk));
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (code) => {
            if (code === 0)
                resolve(Buffer.concat(out).toString());
            else {
                const said = Buffer.concat(err).toString().trim() || `exit status ${code}`;
                // Many calls only ask a question, and status 1 is their answer.
                reject(new Error(`git ${args[0]}: ${said}${code === 1 ? '' : oldGitAdvice()}`));
            }
        });
    });
}
/** Trimmed output, or undefined when git fails. */
const tryGit = (cwd, args, options) => git(cwd, args, options).then((output) => output.trim(), () => undefined);
/** The records of `-z` output. */
const records = (output) => output.split('\0').slice(0, -1);


/***/ }),

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts) {
        const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '');
        hash.update(`${bytes.length}:`).update(bytes);
    }
    return hash.digest('hex');
}


/***/ }),

/***/ 16668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** A function that computes its value at the first call, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}
/** A function that computes once for each key. */
function memoize(compute) {
    const kept = new Map();
    return (key) => {
        if (!kept.has(key))
            kept.set(key, compute(key));
        return kept.get(key);
    };
}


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

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ scratchFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6975);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);





const newFolderIn = (parent) => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'vetgate-')));
/** A new folder outside the tree, with no link in its path. The caller removes it. */
const scratchFolder = () => 
// A container may have no temporary folder, or a read-only one.
(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => newFolderIn(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())) ?? newFolderIn((0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .expiringFolder */ .vZ)('scratch'));


/***/ }),

/***/ 13255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ batches),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
const SAFE = /^[\w@%+=:,./-]+$/;
/** One word for the platform's shell, whatever it holds. */
function quote(word, platform = process.platform) {
    if (platform !== 'win32')
        return SAFE.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    // cmd.exe expands %NAME% even inside quotes, so each % steps outside them.
    return /^[\w@+:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""').replaceAll('%', '"^%"')}"`;
}
/** Linux takes 128 kB in one argument, which is what a shell line is. cmd.exe takes 8,191 characters in all. */
const maxArgumentBytes = (platform) => (platform === 'win32' ? 6000 : 100_000);
/** The files, split so that each part fits on a command line `copies` times. */
function batches(files, copies = 1, platform = process.platform) {
    const parts = [];
    let room = 0;
    for (const file of files) {
        const bytes = (Buffer.byteLength(quote(file, platform)) + 1) * copies;
        if (bytes > room) {
            parts.push([]);
            room = maxArgumentBytes(platform);
        }
        parts.at(-1)?.push(file);
        room -= bytes;
    }
    return parts;
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text) => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'));
/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
function decodeText(bytes) {
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
    return isBinary(text) ? undefined : text;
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

/***/ 32040:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "00384e58eeb681f87f89.md";

/***/ })

};
;