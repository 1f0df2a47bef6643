"use strict";
exports.id = 1516;
exports.ids = [1516,7423,3646];
exports.modules = {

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
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/claude/budget.ts
const total = (holds) => holds.reduce((sum, hold) => sum + hold.dollars, 0);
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
        for (const waiter of [...waiters].sort((a, b) => a.rank - b.rank)) {
            const held = total([...holds].filter((hold) => hold.rank < waiter.rank));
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
        reserve: (claim) => new Promise((resolve) => {
            if (claim.signal.aborted)
                return resolve(undefined);
            const giveUp = () => waiter.answer();
            const waiter = {
                ...claim,
                answer(reservation) {
                    waiters.delete(waiter);
                    claim.signal.removeEventListener('abort', giveUp);
                    resolve(reservation);
                },
            };
            claim.signal.addEventListener('abort', giveUp);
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
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Undefined with no API key. All calls through one client share `max_cost_usd`. */
function createClaude(settings) {
    const key = settings.anthropic_api_key;
    if (!key)
        return undefined;
    const transport = (0,once/* once */.O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(9959), __webpack_require__.e(3043)]).then(__webpack_require__.bind(__webpack_require__, 53043))).connect(settings));
    const budget = createBudget(settings.max_cost_usd);
    const overBudget = (0,failure/* failure */.V2)('budget', `the cost ceiling was reached (max_cost_usd: ${settings.max_cost_usd})`);
    const warmUp = (0,waiting/* createWarmUp */.V0)();
    const unusable = new Map();
    const used = { calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 };
    async function attempt({ request, signal, leastTokens, rank, prefixes = [], onSend, onStart }) {
        const { model } = request;
        const size = (0,prices/* estimateTokens */.bP)(JSON.stringify(request));
        const most = (0,prices/* worstCost */.tm)(model, size, request.max_tokens);
        const least = (0,prices/* worstCost */.tm)(model, size, leastTokens ?? request.max_tokens);
        const reservation = await budget.reserve({ least, most, rank: rank?.() ?? 0, signal });
        if (!reservation)
            return signal.aborted ? (0,failure/* abortedBy */.LR)(signal) : overBudget;
        const max_tokens = request.max_tokens - Math.ceil((most - reservation.dollars) / (0,prices/* priceOf */.xx)(model).output);
        const begun = await warmUp(prefixes, signal);
        const started = () => {
            begun();
            onStart?.();
        };
        onSend?.();
        const sent = unusable.get(model) ?? (await (await transport())({ ...request, max_tokens }, signal, started));
        begun();
        const tokens = 'tokens' in sent ? sent.tokens : undefined;
        const cost = (0,prices/* costOf */.ho)(model, tokens ?? {});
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
        const squeezed = message.stop_reason === 'max_tokens' && max_tokens < request.max_tokens;
        return { ...((squeezed ? overBudget : (0,failure/* failureOfStop */.kh)(message)) ?? { ok: true }), message };
    }
    async function send(call) {
        (0,external_node_events_.setMaxListeners)(0, call.signal);
        let reply = await attempt(call);
        for (const delay of RETRY_DELAYS_MS) {
            if (reply.ok || reply.kind !== 'transient')
                break;
            await (0,waiting/* pause */.v7)(delay, call.signal);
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
    return { ask, send, budget, overBudget, usage: () => ({ ...used, cost_usd: Number(used.cost_usd.toFixed(6)) }) };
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
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38250);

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
    const { status, error: body } = (error ?? {});
    const said = String(body?.error?.message ?? (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error))
        .replace(/\s+/g, ' ')
        .slice(0, 300);
    const detail = status === undefined ? said : `${status}: ${said}`;
    if (started)
        return failure('transient', `Claude's reply broke off (${detail})`);
    if (status === undefined)
        return failure(body ? 'transient' : 'error', `Claude could not be reached (${detail})`);
    if (status === 401 || status === 403)
        return failure('unusable', `the API refused the key (${detail}); check anthropic_api_key`);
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
const perMillion = (input, output) => ({ input: input / 1e6, output: output / 1e6 });
const PRICES = new Map([
    ['claude-opus-5-6', perMillion(4, 20)],
    ['claude-sonnet-5-6', perMillion(2, 10)],
    ['claude-haiku-5-5', perMillion(0.1, 0.5)],
]);
const DEAREST = [...PRICES.values()].reduce((a, b) => (b.output > a.output ? b : a));
const CACHE_WRITE = 1.25;
const CACHE_READ = 0.1;
/** A dated name costs what its model does, and an unknown model what the dearest does. */
const priceOf = (model) => PRICES.get(model.replace(/-\d{8}$/, '')) ?? DEAREST;
const inputTokensOf = (tokens) => (tokens.input_tokens ?? 0) + (tokens.cache_creation_input_tokens ?? 0) + (tokens.cache_read_input_tokens ?? 0);
function costOf(model, tokens) {
    const { input, output } = priceOf(model);
    const cached = (tokens.cache_creation_input_tokens ?? 0) * CACHE_WRITE + (tokens.cache_read_input_tokens ?? 0) * CACHE_READ;
    return ((tokens.input_tokens ?? 0) + cached) * input + (tokens.output_tokens ?? 0) * output;
}
/** The most that a call of this size can cost: nothing is read from the cache, and all is written to it. */
const worstCost = (model, inputTokens, outputTokens) => costOf(model, { cache_creation_input_tokens: inputTokens, output_tokens: outputTokens });
/** On the high side for source code, so that a limit holds without a call to count tokens. */
const BYTES_PER_TOKEN = 3;
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);


/***/ }),

/***/ 41516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewWithClaude: () => (/* binding */ reviewWithClaude)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/review-memory.ts
var review_memory = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/claude/client.ts + 1 modules
var client = __webpack_require__(57423);
;// CONCATENATED MODULE: ./src/claude/replies.ts
// What Claude is asked to answer, and how its answers are read.




const SECURITY_CATEGORIES = [
    'authorization',
    'authentication',
    'injection',
    'untrusted-input',
    'data-exposure',
    'cryptography',
    'insecure-configuration',
];
const CATEGORIES = [
    ...SECURITY_CATEGORIES,
    'logic-error',
    'error-handling',
    'broken-contract',
    'concurrency',
    'resource-use',
    'guideline',
    'other',
];
// Written as plain JSON schemas, since the API refuses the bounds that zod would add.
const objectOf = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required, additionalProperties: false });
const field = (type, description) => ({ type, description });
const nullable = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const place = {
    path: field('string', "The file's path, as shown."),
    evidence: field('string', 'The code at that place, copied exactly.'),
};
/** One schema for both reviews, because a different one would end the shared cached prefix. */
const REVIEW_SCHEMA = objectOf({
    findings: {
        type: 'array',
        items: objectOf({
            ...place,
            line: field('integer', 'Its line in the new file; for deleted code, the nearest.'),
            message: field('string', 'What goes wrong, and when.'),
            cause: nullable(objectOf(place)),
            related_paths: { type: 'array', items: { type: 'string' }, description: 'Other files that this rests on.' },
            category: { type: 'string', enum: CATEGORIES },
            cwe: nullable({ type: 'integer' }),
            severity: { type: 'string', enum: model_finding/* SEVERITIES */.oC },
            advice: field('string', 'How to fix it, in one sentence.'),
            replacement: nullable({ type: 'string' }),
        }),
    },
});
const VERDICT_SCHEMA = objectOf({
    reason: field('string', 'The code that decides it, in a few sentences.'),
    verdict: { type: 'string', enum: ['confirmed', 'rejected'] },
});
const MAX_PROSE = 600;
const prose = schemas/* string */.YjP().transform((text) => {
    const line = text.replace(/\s+/g, ' ').trim();
    return line.length > MAX_PROSE ? `${line.slice(0, MAX_PROSE - 1)}…` : line;
});
const caseless = schemas/* string */.YjP().toLowerCase();
const Quote = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), evidence: schemas/* string */.YjP() });
/** Only what places and ranks a finding is strict: a slip in the rest must not lose it. */
const Claimed = Quote.extend({
    severity: caseless.pipe(schemas/* enum */.k5n(model_finding/* SEVERITIES */.oC)),
    line: schemas/* number */.aig().catch(1),
    message: prose.pipe(schemas/* string */.YjP().min(1)).catch('Claude reported this code without saying why.'),
    cause: Quote.optional().catch(undefined),
    related_paths: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    category: caseless.pipe(schemas/* enum */.k5n(CATEGORIES)).catch('other'),
    cwe: schemas/* int */.Whr().min(1).optional().catch(undefined),
    advice: prose.catch(''),
    replacement: schemas/* string */.YjP().catch(''),
});
const Review = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(schemas/* unknown */.L5J()) });
function salvage(text) {
    try {
        return (0,main.parse)(text);
    }
    catch {
        return undefined; // nested too deeply
    }
}
/** Every finding that can be read, even from a reply that was cut off; `whole` when nothing was lost. */
function readReview(text) {
    const json = (0,client.parseJson)(text);
    const listed = Review.safeParse(json ?? salvage(text)).data?.findings;
    const claims = (listed ?? []).flatMap((item) => Claimed.safeParse(item).data ?? []);
    // Half a replacement may parse, and still be wrong.
    if (json === undefined)
        return { claims: claims.map((claim) => ({ ...claim, replacement: '' })), whole: false };
    return { claims, whole: claims.length === listed?.length };
}
const Verdict = schemas/* object */.Ikc({ verdict: caseless.pipe(schemas/* enum */.k5n(['confirmed', 'rejected'])) });
const readVerdict = (text) => Verdict.safeParse((0,client.parseJson)(text)).data?.verdict;

;// CONCATENATED MODULE: ./src/claude/session.ts

/** Near the cost ceiling, security comes before code review, and finishing before starting. */
const RANKS = {
    security_review: { begun: 0, fresh: 1 },
    code_review: { begun: 2, fresh: 3 },
};
const wouldBlock = ({ check, settings }, { severity }) => check === 'security_review' && (0,model_finding/* severityRank */.qs)(severity) >= (0,model_finding/* severityRank */.qs)(settings.fail_on_severity);

;// CONCATENATED MODULE: ./src/claude/duplicates.ts



/** CWEs that reviewers use for the same flaw. */
const FAMILIES = [
    [74, 89, 564, 943],
    [74, 77, 78, 88],
    [74, 94, 95, 1336],
    [79, 80, 116],
    [22, 23, 36, 73],
    [259, 321, 798],
    [326, 327, 328, 916],
    [330, 338],
    [284, 285, 306, 639, 862, 863],
];
const sameKind = (a, b) => a === b || FAMILIES.some((family) => family.includes(a) && family.includes(b));
const overlap = (a, b) => a.path === b.path && (a.line ?? 0) <= (b.end_line ?? b.line ?? 0) && (b.line ?? 0) <= (a.end_line ?? a.line ?? 0);
const sameFlaw = (a, b) => overlap(a, b) &&
    (a.line !== undefined || a.quote === b.quote) &&
    (a.cwe && b.cwe ? sameKind(a.cwe, b.cwe) : a.rule === b.rule);
const isNamedAlike = (finding, scanned) => finding.cwe !== undefined && scanned.cwe !== undefined && sameKind(finding.cwe, scanned.cwe);
/** A security finding with no CWE is taken for whatever the scanner saw at its place. */
const repeats = (finding, scanned) => [scanned, ...(scanned.trace ?? [])].some((step) => overlap(step, finding)) &&
    (finding.cwe === undefined
        ? SECURITY_CATEGORIES.some((category) => category === finding.rule)
        : isNamedAlike(finding, scanned));
/** Whether the scanner has reported this flaw. A finding that would block never gives way to one that would not. */
function scannerHas(session, finding) {
    return session.scanned.some((scanned) => {
        if (!repeats(finding, scanned))
            return false;
        if (!wouldBlock(session, finding))
            return true;
        if (scanned.origin === 'new')
            return wouldBlock(session, scanned);
        return isNamedAlike(finding, scanned) && (0,model_finding/* severityRank */.qs)(scanned.severity) >= (0,model_finding/* severityRank */.qs)(finding.severity);
    });
}
/**
 * Where only Claude's finding of a flaw blocks, it takes in the scanner's: its words, its trace and its CWE.
 * `absorbed` are the scanner's findings that the report then leaves out.
 */
function absorbing(session, drafts) {
    const lesser = new Set(session.scanned.filter((one) => one.origin === 'existing' || !wouldBlock(session, one)));
    const absorbed = [];
    const findings = drafts.map((draft) => {
        const scanned = draft.blocking ? [...lesser].find((one) => repeats(draft, one)) : undefined;
        if (!scanned)
            return draft;
        lesser.delete(scanned);
        absorbed.push(scanned);
        const also = `The scanner reports it too, as ${scanned.severity}: ${scanned.message}`;
        const detail = draft.detail ? `${draft.detail}\n${also}` : also;
        return { ...draft, cwe: draft.cwe ?? scanned.cwe, trace: scanned.trace, detail };
    });
    return { findings, absorbed };
}
/** The most severe finding of each flaw. */
function distinctFlaws(findings) {
    const distinct = [];
    for (const finding of findings.toSorted((a, b) => (0,model_finding/* severityRank */.qs)(b.severity) - (0,model_finding/* severityRank */.qs)(a.severity)))
        if (!distinct.some((other) => sameFlaw(other, finding)))
            distinct.push(finding);
    return distinct;
}

;// CONCATENATED MODULE: ./src/claude/evidence.ts
/** Models reflow and re-indent what they quote, so white space does not count. */
const squash = (text) => text.replace(/\s+/g, '');
const saysSomething = (text) => /[\p{L}\p{N}]/u.test(text);
const isChanged = (row) => row.mark !== ' ';
const MAX_OCCURRENCES = 1000;
function occurrences(rows, wanted) {
    const texts = rows.map((row) => squash(row.text));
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
/** In the new file, the old one, or the two as they were shown. The claimed line wins, then a change, then nearness. */
function find(diff, quote, line) {
    const wanted = squash(quote);
    if (wanted.length < 3 || !saysSomething(wanted))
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
function locate(diff, quote, line) {
    const bare = quote.replace(CODE_MARKS, '').replace(GUTTER, '');
    for (const pieces of [[quote], [bare], bare.split(ELLIPSIS)]) {
        const found = pieces.filter(saysSomething).map((piece) => find(diff, piece, line));
        const [rows] = found;
        if (!rows || found.includes(undefined))
            continue;
        const telling = rows.filter((row) => saysSomething(row.text));
        const present = telling.filter((row) => row.mark !== '-');
        const row = present.find((one) => one.line === line) ?? present.find(isChanged) ?? telling.find(isChanged) ?? telling[0];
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
/** The place as a finding holds it. Deleted code is reported at the line that took its place. */
function describePlace({ diff, rows, row }) {
    const line = Math.min(row.line, diff.lineCount);
    const end = rows.findLast((one) => one.mark !== '-')?.line ?? 0;
    return {
        path: diff.path,
        quote: squash(row.text).slice(0, MAX_QUOTE),
        ...(line > 0 && { line }),
        ...(end > line && { end_line: end }),
    };
}

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/claude/memory.ts




const MAX_RESTS = 16;
const memory_short = (...parts) => Buffer.from((0,hash/* digest */.b)(...parts), 'hex')
    .toString('base64url')
    .slice(0, review_memory/* KEY_LENGTH */.J4);
const stampOf = async (head, path) => memory_short(await head.fingerprint(path));
/** The first few of these files, each with its fingerprint. An absent file has one too, since it may appear. */
async function restingOn(head, paths) {
    const plausible = [...new Set(paths)].filter((path) => path.length <= 300 && !/^(\/|\.\.?(\/|$))/.test(path));
    const stamps = plausible.slice(0, MAX_RESTS).map(async (path) => [path, await stampOf(head, path)]);
    return Object.fromEntries(await Promise.all(stamps));
}
async function isCurrent(head, { stale, rests = {} }) {
    const same = await Promise.all(Object.entries(rests).map(async ([path, stamp]) => (await stampOf(head, path)) === stamp));
    return !stale && same.every(Boolean);
}
const KEYS = new RegExp(`.{${review_memory/* KEY_LENGTH */.J4}}`, 'g');
function openStore(head, cache, memory) {
    const entries = memory.map(({ salt, clean, results }) => ({
        salt,
        clean: new Set(clean.match(KEYS)),
        results: new Map(results.map((result) => [result.key, result])),
    }));
    const remembered = memory.flatMap((entry) => entry.results);
    const blockersOf = (path) => {
        const findings = remembered.flatMap((result) => (result.path === path ? result.findings : []));
        return distinctFlaws(findings.filter((finding) => finding.blocks));
    };
    function resultsFor(key) {
        const handedOn = entries.flatMap(({ salt, clean, results }) => {
            const name = memory_short(salt, key);
            return clean.has(name) ? { findings: [] } : (results.get(name) ?? []);
        });
        return [...handedOn, cache.get(key, review_memory/* KeptResult */.kv) ?? []].flat();
    }
    return {
        async recall(key) {
            const findings = new Map();
            let done = false;
            // Where the sources disagree, whatever any of them found stands.
            for (const result of resultsFor(key)) {
                const current = await Promise.all(result.findings.map((finding) => isCurrent(head, finding)));
                done ||= !result.partial && current.every(Boolean);
                for (const finding of result.findings.filter((_, index) => current[index])) {
                    const name = (0,hash/* digest */.b)(finding.path, finding.line, finding.quote, finding.rule, finding.severity);
                    if (!findings.get(name)?.verdict)
                        findings.set(name, { ...finding });
                }
            }
            return { done, findings: [...findings.values()] };
        },
        blockersOf,
        strays: (0,once/* once */.O)(async () => {
            const paths = [...new Set(remembered.map(({ path }) => path))];
            const sizes = await Promise.all(paths.map((path) => head.size(path)));
            const gone = paths.filter((_, index) => sizes[index] === undefined);
            return gone.flatMap((path) => blockersOf(path).filter((finding) => finding.path === path));
        }),
        keep: (result) => cache.set(result.key, result),
    };
}
/** The results in the compact form that is handed on. */
function toMemory(check, all) {
    const known = all.filter((result) => !result.partial || result.findings.length > 0);
    if (known.length === 0)
        return [];
    // Keys this short could be made to collide, if an author could know the salt before choosing the content.
    const salt = memory_short(known.map((result) => result.key));
    const named = known.map((result) => ({ ...result, key: memory_short(salt, result.key) }));
    const clean = named.flatMap(({ key, findings }) => (findings.length === 0 ? [key] : [])).join('');
    return [{ v: review_memory/* MEMORY_VERSION */.zn, check, salt, clean, results: named.filter(({ findings }) => findings.length > 0) }];
}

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
// EXTERNAL MODULE: ./src/scanner/flow/grammars.ts
var grammars = __webpack_require__(48245);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/scanner/flow/limits.ts
var limits = __webpack_require__(34755);
// EXTERNAL MODULE: ./src/scanner/flow/parse.ts
var parse = __webpack_require__(15544);
;// CONCATENATED MODULE: ./src/scanner/syntax.ts
// Questions about a file's syntax, for the languages that have a grammar.




const FUNCTIONS = new Set([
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
    const grammar = (0,languages/* grammarOf */.Le)(path);
    try {
        return grammar && (0,parse/* parse */.q)(await (0,grammars/* parserFor */.D)(grammar), text);
    }
    catch (error) {
        if (error instanceof limits/* PastLimit */.IJ)
            return undefined;
        throw error;
    }
}
/** How many places do not parse. Undefined with no grammar, or past the scanner's limits. */
const syntaxErrors = async (path, text) => (await parsed(path, text))?.errors;
/** The first and last line (from 1) of every function, nested ones too, in the order in which they start. */
async function functionRanges(path, text) {
    const root = (await parsed(path, text))?.root;
    const lineAt = (0,parse/* lineFinder */.z)(text);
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

;// CONCATENATED MODULE: ./src/claude/replacement.ts




const MAX_CHARACTERS = 2000;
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
    const { findings, notScanned } = await (0,scan_files/* scanFiles */.T)(memorySnapshot({ [path]: text }, head), [path]);
    return notScanned.length > 0 ? undefined : findings.map(({ rule, severity }) => `${rule} ${severity}`);
}
/** The replacement for the quoted lines, if the file still parses with it and the scanner finds nothing new. */
async function suggestionFor(head, place, replacement) {
    const { diff, rows } = place;
    if (replacement.trim() === '' || replacement.length > MAX_CHARACTERS)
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
    const [errorsBefore, errorsAfter] = [await syntaxErrors(diff.path, text), await syntaxErrors(diff.path, `${after}\n`)];
    if (errorsBefore === undefined || errorsAfter === undefined || errorsAfter > errorsBefore)
        return undefined;
    const [old, now] = [await flawsIn(head, diff.path, text), await flawsIn(head, diff.path, `${after}\n`)];
    const count = (flaws, flaw) => flaws.filter((one) => one === flaw).length;
    if (!old || !now || now.some((flaw) => count(now, flaw) > count(old, flaw)))
        return undefined;
    return { start_line, end_line, lines };
}

// EXTERNAL MODULE: ./src/claude/scope.ts
var scope = __webpack_require__(86378);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
;// CONCATENATED MODULE: ./src/claude/file-diff.ts

const NO_LINES = { raw: [], shown: [] };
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
            add(mark, next, after.shown[next - 1]);
    };
    for (const { oldStart, oldLines, newStart, newLines } of (0,change_lines/* diffLines */.Pp)(before.raw, after.raw)) {
        addUpTo(newStart, ' ');
        for (const text of before.shown.slice(oldStart - 1, oldStart - 1 + oldLines))
            add('-', newStart, text);
        addUpTo(newStart + newLines, '+');
    }
    addUpTo(after.raw.length + 1, ' ');
    return rows;
}
const changedRows = ({ rows }) => rows.flatMap((row, index) => (row.mark === ' ' ? [] : [index]));
const focusedRows = ({ diff, focus }) => focus.flatMap((index) => diff.rows[index] ?? []);
const showRow = ({ mark, line, text }) => (mark === '-' ? `- ${text}` : `${line}${mark} ${text}`);

// EXTERNAL MODULE: ./src/claude/prices.ts
var prices = __webpack_require__(714);
;// CONCATENATED MODULE: ./src/claude/excerpts.ts
// Shows changed rows with as much of the code around them as there is room for.


const NEARBY_ROWS = 3;
const WIDE_ROWS = 15;
const MAX_FUNCTION_LINES = 150;
const SHORT_FILE_ROWS = 150;
/** Where the imports are. */
const TOP_ROWS = 20;
const MAX_CONTEXT_CHARACTERS = 300;
/** When a step has not fitted this many files, the rest are not worth parsing for it. */
const MAX_MISSES = 3;
/** Someone else's text as JSON, in which it cannot open or close a tag. */
const quoted = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');
const around = (distance) => ({ diff, focus }, shown) => {
    for (const index of focus)
        for (let at = Math.max(0, index - distance); at <= index + distance && at < diff.rows.length; at++)
            shown.add(at);
};
const enclosingFunctions = async (excerpt, shown, reader) => {
    const changed = [...new Set(focusedRows(excerpt).map((row) => row.line))];
    const lines = new Set();
    for (const { start, end } of await reader.functions(excerpt.diff.path)) {
        if (!changed.some((line) => line >= start && line <= end))
            continue;
        // Of a very long function, the signature.
        const last = end - start < MAX_FUNCTION_LINES ? end : start + NEARBY_ROWS;
        for (let line = start; line <= last; line++)
            lines.add(line);
    }
    for (const [index, row] of excerpt.diff.rows.entries())
        if (row.mark === ' ' && lines.has(row.line))
            shown.add(index);
};
const topOrWhole = ({ diff: { rows } }, shown) => {
    for (let at = 0; at < (rows.length <= SHORT_FILE_ROWS ? rows.length : TOP_ROWS); at++)
        shown.add(at);
};
/** The most useful first. */
const WIDENINGS = [around(1), around(NEARBY_ROWS), enclosingFunctions, topOrWhole, around(WIDE_ROWS)];
function show({ diff, focus }, shown) {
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
        const cut = !focused.has(index) && row.text.length > MAX_CONTEXT_CHARACTERS;
        lines.push(cut ? `${showRow(row).slice(0, MAX_CONTEXT_CHARACTERS)}…` : showRow(row));
        next = index + 1;
    }
    if (next < rows.length)
        lines.push(focus.length === 0 ? '(No line changed.)' : '…');
    return `${lines.join('\n')}\n</file>`;
}
/** Of the excerpt with no context. */
const tokensOf = (excerpt) => (0,prices/* estimateTokens */.bP)(show(excerpt, new Set(excerpt.focus)));
/** The rows in focus are always shown. Context is added a step at a time, to every file, while it fits `maxTokens`. */
async function showExcerpts(reader, excerpts, maxTokens) {
    const views = excerpts.map((excerpt) => {
        const shown = new Set(excerpt.focus);
        return { excerpt, shown, text: show(excerpt, shown) };
    });
    let room = maxTokens - views.reduce((sum, view) => sum + (0,prices/* estimateTokens */.bP)(view.text), 0);
    for (const widen of WIDENINGS) {
        let misses = 0;
        for (const view of views) {
            if (misses >= MAX_MISSES)
                break;
            const { excerpt } = view;
            if (room <= 0 || excerpt.focus.length === 0 || view.shown.size === excerpt.diff.rows.length)
                continue;
            const shown = new Set(view.shown);
            await widen(excerpt, shown, reader);
            if (shown.size === view.shown.size)
                continue;
            const text = show(excerpt, shown);
            const extra = (0,prices/* estimateTokens */.bP)(text) - (0,prices/* estimateTokens */.bP)(view.text);
            if (extra > room) {
                misses++;
                continue;
            }
            room -= extra;
            Object.assign(view, { shown, text });
        }
    }
    return `<change>\n${views.map((view) => view.text).join('\n')}\n</change>`;
}

;// CONCATENATED MODULE: ./src/claude/splitting.ts
// Divides a change into requests: by size, with related files together, and the riskiest first.





const MAX_PART_TOKENS = 16_000;
const MAX_BATCH_TOKENS = 24_000;
const MAX_BATCH_FILES = 40;
/** With fewer changed rows than this, length is not what is wrong. */
const LEAST_ROWS_TO_HALVE = 20;
/** The file's changed rows, in parts that each fit one request. There is always at least one. */
function partsOf(diff) {
    const parts = [[]];
    let tokens = 0;
    for (const index of changedRows(diff)) {
        const row = diff.rows[index];
        const size = row ? (0,prices/* estimateTokens */.bP)(showRow(row)) : 0;
        if (tokens + size > MAX_PART_TOKENS) {
            parts.push([]);
            tokens = 0;
        }
        parts.at(-1)?.push(index);
        tokens += size;
    }
    return parts.map((focus) => ({ diff, focus }));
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
const SENSITIVE = /auth(?!or\b|ors\b)|login|session|token|passw|permission|polic|admin|secur|crypt|payment|billing|upload|middleware/i;
const EXPOSED = /route|controller|handler|\bapi\b|views?\b|\.github\/workflows|dockerfile|migration/i;
const DANGEROUS = /\b(exec|eval|spawn|system|query|execute|deserialize|pickle|redirect|innerHTML|req|request|params)\b/i;
function riskOf(excerpt, flagged) {
    const { path } = excerpt.diff;
    const rows = focusedRows(excerpt);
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
const stemOf = (path) => (0,model_paths/* nameOf */.Vb)(path)
    .replace(/(?!^)\..*/, '')
    .replace(/^test_|_(test|spec)$|Tests?$/g, '')
    .toLowerCase();
const IMPORT = /^\s*(import|from|use|using|require|include|mod)\b|\brequire\(|\bfrom ['"]/;
/** A name that more files than this share, such as `index`, relates none of them. */
const MAX_NAMESAKES = 3;
/** For each excerpt, the others that share its name, that it imports, or that import it. */
function relativesAmong(all) {
    const byStem = new Map();
    for (const one of all) {
        const stem = stemOf(one.diff.path);
        byStem.set(stem, [...(byStem.get(stem) ?? []).slice(0, MAX_NAMESAKES), one]);
    }
    const relatives = new Map(all.map((one) => [one, new Set()]));
    for (const one of all) {
        const imports = one.diff.rows.slice(0, 200).filter((row) => IMPORT.test(row.text));
        const names = [stemOf(one.diff.path), ...imports.flatMap((row) => row.text.toLowerCase().match(/[\w-]+/g) ?? [])];
        for (const namesakes of names.map((name) => byStem.get(name) ?? [])) {
            for (const other of namesakes.length > MAX_NAMESAKES ? [] : namesakes) {
                relatives.get(one)?.add(other);
                relatives.get(other)?.add(one);
            }
        }
    }
    return relatives;
}
/** `flagged` are the paths in which the scanner found something. Equal risks keep their order, and so their folders. */
function batchesOf(excerpts, flagged) {
    const relatives = relativesAmong(excerpts);
    const waiting = new Map(excerpts
        .map((one) => ({ one, risk: riskOf(one, flagged) }))
        .sort((a, b) => b.risk - a.risk)
        .map(({ one }) => [one, tokensOf(one)]));
    const fits = (files, tokens) => files <= MAX_BATCH_FILES && tokens <= MAX_BATCH_TOKENS;
    const batches = [];
    for (const [first, size] of waiting) {
        const family = { members: [first], tokens: size };
        waiting.delete(first);
        for (const relative of relatives.get(first) ?? []) {
            const tokens = waiting.get(relative);
            if (tokens === undefined || !fits(family.members.length + 1, family.tokens + tokens))
                continue;
            family.members.push(relative);
            family.tokens += tokens;
            waiting.delete(relative);
        }
        const last = batches.at(-1);
        if (last && fits(last.members.length + family.members.length, last.tokens + family.tokens)) {
            last.members.push(...family.members);
            last.tokens += family.tokens;
        }
        else
            batches.push(family);
    }
    return batches.map((batch) => batch.members);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./src/claude/tools.ts
// Claude's tools. They only read, and only through the Reader.






const under = field('string', 'A folder, file or glob. Default: everywhere.');
const TOOLS = [
    {
        name: 'read_file',
        description: 'Reads a file, up to 400 lines at a time, with any changes marked.',
        input_schema: objectOf({ path: field('string', "From the repository's root."), start_line: field('integer', 'Default: 1.') }, ['path']),
    },
    {
        name: 'search',
        description: 'Finds the lines that contain a text, in any letter case. Not a regular expression.',
        input_schema: objectOf({ text: field('string', 'Such as the name of a function.'), path: under }, ['text']),
    },
    { name: 'list_files', description: 'Lists file paths.', input_schema: objectOf({ path: under }, []) },
];
const MAX_LINES = 400;
const tools_MAX_CHARACTERS = 16_000;
const MAX_MATCHES = 50;
const MAX_MATCHES_A_FILE = 10;
const MAX_LISTED = 200;
const MAX_SEARCHED_BYTES = 1024 * 1024;
const FILES_AT_ONCE = 64;
const Input = schemas/* object */.Ikc({ path: schemas/* string */.YjP().nullish(), text: schemas/* string */.YjP().nullish(), start_line: schemas/* int */.Whr().nullish() });
const tidyPath = (path) => external_node_path_.posix.normalize(path.trim());
async function pathsUnder(reader, given) {
    const paths = [...(await reader.paths())];
    const place = tidyPath(given ?? '').replace(/\/$/, '');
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
    const path = tidyPath(input.path ?? '');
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
        if (shown.length >= MAX_LINES || size > tools_MAX_CHARACTERS)
            return `${shown.join('\n')}\n(More follows from line ${row.line}, of ${diff.lineCount}.)`;
        shown.push(showRow(row));
        size += row.text.length;
    }
    return shown.join('\n') || `(The file has ${diff.lineCount} lines.)`;
}
async function matchesIn(reader, path, wanted) {
    const { head } = reader.change;
    if (((await head.size(path)) ?? 0) > MAX_SEARCHED_BYTES)
        return [];
    if (!(await head.text(path))?.toLowerCase().includes(wanted))
        return [];
    // Matched again once masked, or searching could spell a credential out.
    const matches = ((await reader.diff(path))?.rows ?? []).flatMap(({ mark, line, text }) => {
        const at = mark === '-' ? -1 : text.toLowerCase().indexOf(wanted);
        return at < 0 ? [] : [`${path}:${line}: ${text.slice(Math.max(0, at - 100), at + 150).trim()}`];
    });
    const more = matches.length - MAX_MATCHES_A_FILE;
    return more > 0 ? [...matches.slice(0, MAX_MATCHES_A_FILE), `(${more} more in ${path})`] : matches;
}
async function search({ reader, consulted, signal }, input) {
    const wanted = input.text?.toLowerCase();
    if (!wanted)
        throw new Error('Give the text to search for.');
    const paths = await pathsUnder(reader, input.path);
    const found = [];
    for (let at = 0; at < paths.length && !signal.aborted; at += FILES_AT_ONCE) {
        const some = paths.slice(at, at + FILES_AT_ONCE);
        const results = await Promise.all(some.map(async (path) => ({ path, lines: await matchesIn(reader, path, wanted) })));
        for (const { path, lines } of results.filter((result) => result.lines.length > 0)) {
            if (found.length >= MAX_MATCHES)
                return `${found.join('\n')}\n(More files match. Narrow the text or the path.)`;
            consulted.matched.add(path);
            found.push(...lines);
        }
    }
    return found.join('\n') || `No match in ${paths.length} files.`;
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

;// CONCATENATED MODULE: ./src/claude/admission.ts










/** Likeliest first. A slip in the path must not lose a finding whose quote is true. */
function filesMeant({ files }, path) {
    const tidy = tidyPath(path);
    const bare = tidy.replaceAll('\\', '/').replace(/^[ab]?\/|:\d[\d:-]*$/g, '');
    const renamed = files.filter((file) => file.oldPath === tidy);
    const endingSo = files.filter((file) => file.path.endsWith(`/${bare}`));
    return new Set([
        path,
        tidy,
        bare,
        ...[...renamed, ...(endingSo.length === 1 ? endingSo : [])].map((file) => file.path),
    ]);
}
async function placeOfQuote(reader, path, quote, line) {
    for (const candidate of filesMeant(reader.change, path)) {
        const diff = await reader.diff(candidate);
        const place = diff && locate(diff, quote, line);
        if (place)
            return place;
    }
    return undefined;
}
/** The files that were shown beside this one, and that import it or that it imports. */
const relativesOf = (path, batch) => [...relativesAmong(batch)].flatMap(([item, others]) => item.diff.path === path ? [...others].map(({ diff }) => diff.path) : []);
/** Undefined when the quote is not in the file, or the finding is not about the change. */
async function admit(session, claim, { batch, consulted }) {
    const { reader, check } = session;
    const place = await placeOfQuote(reader, claim.path, claim.evidence, claim.line);
    if (!place)
        return undefined;
    const { path, file } = place.diff;
    if (!(0,model_paths/* isInside */.FK)(path, reader.change.folder) || (file && (0,scope/* exclusionOf */.ah)(file)))
        return undefined;
    const cause = claim.cause && (await placeOfQuote(reader, claim.cause.path, claim.cause.evidence, 0));
    const changed = [place, cause].find((one) => one && touchesChange(one));
    const source = changed ?? (file && (await isNearChange(reader, place)) ? place : undefined);
    if (!source)
        return undefined;
    const { cwe } = claim;
    // These words go on to the verifier and the cache, before the report is masked.
    const [message, advice] = await Promise.all([reader.mask(claim.message), reader.mask(claim.advice)]);
    const severity = check === 'code_review' && claim.severity === 'critical' ? 'high' : claim.severity;
    const suggestion = await suggestionFor(reader.change.head, place, claim.replacement).catch(() => undefined);
    const cited = [path, source.diff.path, ...(cause ? [cause.diff.path] : []), ...claim.related_paths.map(tidyPath)];
    // What the reviewer read for a whole batch is a wide net, worth casting only for a blocker.
    const read = wouldBlock(session, { severity })
        ? [...relativesOf(path, batch), ...consulted.read, ...consulted.matched]
        : [];
    const finding = {
        ...describePlace(place),
        rule: claim.category,
        severity,
        message,
        ...(cwe && check === 'security_review' && { cwe }),
        ...(advice && { advice }),
        ...(suggestion && { suggestion }),
        rests: await restingOn(reader.change.head, [...cited, ...read]),
    };
    return { finding, source };
}
/** Adds each claim that holds, and is not known yet, to the part that it is owed to. Returns how many did not hold. */
async function admitClaims(session, claims, origin) {
    const { batch, parts } = origin;
    let dropped = 0;
    for (const claim of claims.toSorted((a, b) => (0,model_finding/* severityRank */.qs)(b.severity) - (0,model_finding/* severityRank */.qs)(a.severity))) {
        const admitted = await admit(session, claim, origin);
        if (!admitted) {
            dropped++;
            continue;
        }
        const { finding, source } = admitted;
        const covers = (other) => sameFlaw(other, finding) && (0,model_finding/* severityRank */.qs)(other.severity) >= (0,model_finding/* severityRank */.qs)(finding.severity);
        if (scannerHas(session, finding) || parts.some((part) => part.findings.some(covers)))
            continue;
        // The rule is part of the id, and a waiver must outlast a second opinion on what to call the flaw.
        const { rule } = batch.flatMap(({ part }) => part.earlier).find((old) => sameFlaw(old, finding)) ?? finding;
        const owner = batch.find(({ diff }) => diff === source.diff) ?? batch[0];
        owner?.part.findings.push({ ...finding, rule });
    }
    return dropped;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/claude/prompts.ts


const read = (file) => (0,external_node_fs_.readFileSync)(file, 'utf8').replaceAll('\r\n', '\n').trim();
// The bundler copies each file into dist/ only if its URL is written out in full.
const prompts = (0,once/* once */.O)(() => ({
    reviewer: read(__webpack_require__.ab + "reviewer.md"),
    code_review: read(__webpack_require__.ab + "code-review.md"),
    security_review: read(__webpack_require__.ab + "security-review.md"),
    verifier: read(__webpack_require__.ab + "verifier.md"),
}));

;// CONCATENATED MODULE: ./src/claude/context.ts
// What a reviewer is told before its first tool call.






/** Context fills a request up to this size for every 300 changed lines, and never beyond the second. */
const TOKENS_FOR_300_LINES = 14_000;
const MAX_TOKENS = 36_000;
const MAX_TITLE = 300;
const MAX_BODY = 4000;
const MAX_LISTED_FILES = 60;
const MAX_LISTED_FINDINGS = 30;
const section = (tag, lines) => lines.length === 0 ? [] : [`<${tag}>\n${lines.join('\n')}\n</${tag}>`];
const firstOf = (lines, count) => lines.length > count ? [...lines.slice(0, count), `(${lines.length - count} more)`] : lines;
const systemPrompt = (role, { guidelines }) => `${role}\n\n${guidelines}`.trim();
/** What is the same for every part of the change. */
async function showOverview(reader, pull) {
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
    ].join('\n\n');
}
const listed = (findings) => firstOf(findings.map((finding) => quoted(`${(0,model_finding/* placeOf */.$t)(finding)} ${finding.message}`)), MAX_LISTED_FINDINGS);
const LOOK_AGAIN = 'These were found before the code last changed. Report each again, at the same line, unless the code now prevents it.';
/** The role comes last, so that both reviews can read the rest from one cached prefix. */
async function openingFor(session, overview, excerpts, earlier) {
    const { reader, check, scanned } = session;
    const paths = new Set(excerpts.map(({ diff }) => diff.path));
    const system = systemPrompt(prompts().reviewer, session);
    const scanner = section('scanner_findings', listed(scanned.filter(({ path }) => path && paths.has(path))));
    const lookAgain = section('earlier_findings', earlier.length > 0 ? [LOOK_AGAIN, ...listed(earlier)] : []);
    // The longer role counts for both, or they would be shown different context.
    const fixed = (0,prices/* estimateTokens */.bP)(JSON.stringify([TOOLS, REVIEW_SCHEMA, system, overview, scanner, prompts().security_review]));
    const lines = excerpts.reduce((sum, { focus }) => sum + focus.length, 0);
    const room = Math.min(MAX_TOKENS, TOKENS_FOR_300_LINES * Math.max(1, lines / 300)) - fixed;
    const code = await showExcerpts(reader, excerpts, room);
    const last = await reader.mask([...scanner, ...lookAgain].join('\n\n'));
    return {
        system,
        shared: [overview, code],
        last: `${last}\n\n${prompts()[check]}`.trim(),
        schema: REVIEW_SCHEMA,
        fresh: true,
    };
}

// EXTERNAL MODULE: ./src/claude/failure.ts
var failure = __webpack_require__(64656);
;// CONCATENATED MODULE: ./src/claude/loop.ts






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
async function resultsOf(session, uses, consulted) {
    const access = { reader: session.reader, signal: session.signal, consulted };
    const results = [];
    for (const [index, { id, name, input }] of uses.entries()) {
        const { text, failed } = index < MAX_CALLS_A_TURN ? await runTool(access, name, input) : { text: 'Too many calls at once.', failed: true };
        results.push({ type: 'tool_result', tool_use_id: id, content: wellFormed(text), ...(failed && { is_error: true }) });
    }
    return results;
}
async function converse(session, opening) {
    const { claude, check, model, signal } = session;
    const { system, shared, schema } = opening;
    const consulted = { read: new Set(), matched: new Set() };
    const messages = [
        { role: 'user', content: [...shared.map((text) => ({ ...block(text), ...CACHED })), block(opening.last)] },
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
    const openingTokens = (0,prices/* estimateTokens */.bP)(JSON.stringify(request));
    let { fresh } = opening;
    const onStart = () => {
        fresh = false;
        opening.onStart?.();
    };
    let mustAnswer = false;
    for (let turn = 0;; turn++) {
        const reply = await claude.send({
            request: mustAnswer ? { ...request, tool_choice: { type: 'none' } } : request,
            rank: () => RANKS[check][fresh ? 'fresh' : 'begun'],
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
        const results = await resultsOf(session, uses, consulted);
        const tokens = (0,prices/* estimateTokens */.bP)(JSON.stringify([request, results]));
        mustAnswer =
            turn + 1 >= MAX_TOOL_TURNS ||
                tokens - openingTokens > MAX_READ_TOKENS ||
                claude.budget.left() < 2 * (0,prices/* worstCost */.tm)(model, tokens, LEAST_REPLY_TOKENS);
        if (results.length === 0)
            continue;
        if (mustAnswer)
            results.push(block('That was your last turn with the tools. Answer now.'));
        messages.push({ role: 'user', content: results });
    }
}

;// CONCATENATED MODULE: ./src/claude/verifier.ts









const MAX_CHANGED_ROWS = 150;
const MAX_CODE_TOKENS = 8000;
const ATTEMPTS = 2;
/** The line in question, and the changes nearest to it. */
function excerptNear(diff, line) {
    const at = Math.max(0, diff.rows.findIndex((row) => row.line === line && row.mark !== '-'));
    const nearest = changedRows(diff).sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    return { diff, focus: [...new Set([at, ...nearest.slice(0, MAX_CHANGED_ROWS)])] };
}
/**
 * Writes the verdict into the finding, which `owner`'s change gave rise to. A verifier that fails clears nothing: the
 * finding stands, and the failure is returned.
 */
async function verify(session, finding, owner) {
    const { reader } = session;
    const { path, line = 1, quote, severity, cwe, message, rests = {} } = finding;
    const own = (await reader.diff(path)) ?? owner;
    const excerpts = [excerptNear(own, line), ...(own === owner ? [] : [excerptNear(owner, 1)])];
    const evidence = own.rows.find((row) => squash(row.text).startsWith(quote))?.text.trim();
    // The pull request's own account is left out: it can only plead.
    const claim = quoted({
        path,
        line,
        evidence,
        severity,
        cwe,
        message,
        see_also: Object.keys(rests).filter((other) => other !== path),
    });
    const opening = {
        system: systemPrompt(prompts().verifier, session),
        shared: [await showExcerpts(reader, excerpts, MAX_CODE_TOKENS)],
        last: `<claim>\n${claim}\n</claim>`,
        schema: VERDICT_SCHEMA,
        fresh: false,
    };
    let failed;
    for (let attempt = 0; attempt < ATTEMPTS && (!failed || failed.kind === 'bad_reply'); attempt++) {
        const { text, consulted, failure: ended } = await converse(session, opening);
        const verdict = ended ? undefined : readVerdict(text);
        if (verdict) {
            const looked = await restingOn(reader.change.head, [...consulted.read, ...consulted.matched]);
            Object.assign(finding, { verdict, rests: { ...rests, ...looked } });
            return undefined;
        }
        failed = ended ?? (0,failure/* failure */.V2)('bad_reply', "Claude's reply held no verdict");
    }
    // Stopped by the ceiling or the clock, the verification is left for the next run. Otherwise it has had its chance.
    if (failed?.kind !== 'budget' && failed?.kind !== 'aborted')
        finding.verdict = 'failed';
    return failed;
}

;// CONCATENATED MODULE: ./src/claude/batches.ts
// Sends the open parts to Claude, and has each would-be blocker verified.











const BATCHES_AT_ONCE = 4;
const VERIFIERS_AT_ONCE = 4;
/** About what the prompts, the tools' results and a verification add to the code. */
const OVERHEAD_TOKENS = 8000;
const costWith = (model, batch, extraTokens) => (0,prices/* worstCost */.tm)(model, batch.reduce((sum, item) => sum + tokensOf(item), extraTokens), LEAST_REPLY_TOKENS);
/** Of two turns: one to read, and one to answer. */
const likelyCost = (model, batch) => 2 * costWith(model, batch, OVERHEAD_TOKENS);
/** Smaller requests may succeed where this one failed. A refusal is often about one file alone. */
function smallerTries(batch, { kind }, started) {
    if (kind === 'refusal')
        return halvesOf(batch, false);
    if (kind === 'too_long')
        return halvesOf(batch, true);
    return kind === 'budget' && !started ? halvesOf(batch, false) : [];
}
/** Updates the parts in place. */
async function reviewParts({ session, overview, parts, earmark, finished }) {
    const { claude, check, model, signal, scanned } = session;
    const tally = { dropped: 0, unverified: [] };
    const verifiers = (0,p_limit/* default */.A)(VERIFIERS_AT_ONCE);
    const asked = new Set();
    async function verifyAll(some) {
        const due = some
            .flatMap((part) => part.findings.map((finding) => ({ finding, owner: part.excerpt.diff })))
            .filter(({ finding }) => wouldBlock(session, finding) && !finding.verdict && !asked.has(finding));
        for (const { finding } of due)
            asked.add(finding);
        const failures = await verifiers.map(due, ({ finding, owner }) => verify(session, finding, owner));
        tally.unverified.push(...failures.filter((failed) => failed !== undefined));
    }
    async function ask(batch, onStart) {
        if (signal.aborted)
            return (0,failure/* abortedBy */.LR)(signal);
        // The client would say the same, but only after the work of building the request.
        if (claude.budget.left() < costWith(model, batch, 0))
            return claude.overBudget;
        const earlier = [...new Set(batch.flatMap(({ part }) => part.earlier))];
        const ending = await converse(session, { ...(await openingFor(session, overview, batch, earlier)), onStart });
        const { claims, whole } = readReview(ending.text);
        tally.dropped += await admitClaims(session, claims, { batch, parts, consulted: ending.consulted });
        return (ending.failure ?? (whole ? undefined : (0,failure/* failure */.V2)('bad_reply', "Claude's reply was not the JSON that was asked for")));
    }
    async function review(batch, again = false) {
        const own = [...new Set(batch.map((item) => item.part))];
        // Once a conversation has been paid for, newer ones must leave it enough to finish.
        const toFinish = claude.budget.earmark(RANKS[check].begun);
        let started = false;
        const onStart = () => {
            started = true;
            toFinish(likelyCost(model, batch));
        };
        let failed;
        try {
            failed = await ask(batch, onStart);
            await verifyAll(own);
        }
        finally {
            toFinish(0);
        }
        if (!failed)
            return;
        const smaller = smallerTries(batch, failed, started);
        for (const half of smaller)
            await review(half);
        if (smaller.length > 0)
            return;
        if (!again && (failed.kind === 'bad_reply' || (failed.kind === 'too_long' && started)))
            return review(batch, true);
        for (const part of own)
            part.failure ??= failed;
    }
    await verifyAll(parts);
    const open = parts.filter((part) => part.status === 'open').map((part) => ({ ...part.excerpt, part }));
    const flagged = new Set(scanned.flatMap((finding) => finding.path ?? []));
    const waiting = new Map(batchesOf(open, flagged).map((batch) => [batch, likelyCost(model, batch)]));
    const updateEarmark = () => earmark([...waiting.values()].reduce((sum, cost) => sum + cost, 0));
    updateEarmark();
    await (0,p_limit/* default */.A)(BATCHES_AT_ONCE).map([...waiting.keys()], async (batch) => {
        await review(batch);
        for (const { part } of batch)
            if (!part.failure)
                part.status = 'reviewed';
        finished(batch.map((item) => item.part));
        waiting.delete(batch);
        updateEarmark();
    });
    return tally;
}

;// CONCATENATED MODULE: ./src/claude/guidelines.ts



const NAMES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md'];
const guidelines_MAX_CHARACTERS = 12_000;
/** The guidelines for a file: those in its folder and in each above it, the root's first. */
function guidelineFinder(policy) {
    const inFolder = (0,once/* memoize */.B)(async (folder) => {
        const paths = NAMES.map((name) => (0,model_paths/* within */.ux)(folder, name));
        const found = await Promise.all(paths.map(async (path) => ({ path, text: (await policy.text(path))?.trim() ?? '' })));
        return found.filter(({ text }) => text !== '');
    });
    return async (path) => (await Promise.all((0,model_paths/* upwardFrom */.gE)((0,model_paths/* folderOf */.yS)(path)).reverse().map(inFolder))).flat();
}
/** Short guidelines are shown whole, and long ones share the room that is left. */
async function showGuidelines(reader, all) {
    const distinct = [...new Map(all.map((guideline) => [guideline.text, guideline])).values()];
    const shown = new Map();
    let room = guidelines_MAX_CHARACTERS;
    for (const guideline of distinct.toSorted((a, b) => a.text.length - b.text.length)) {
        const text = await reader.mask(guideline.text, guideline.path);
        const share = Math.floor(room / (distinct.length - shown.size));
        const body = text.length > share ? `${text.slice(0, share)}\n(The rest is left out.)` : text;
        shown.set(guideline, `<guidelines from=${quoted(guideline.path)}>\n${body}\n</guidelines>`);
        room -= Math.min(share, text.length);
    }
    return distinct.map((guideline) => shown.get(guideline)).join('\n\n');
}

;// CONCATENATED MODULE: ./src/claude/outcome.ts




function toDraft(check, finding) {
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
        const distinct = [...new Set(all.map(({ reason }) => (0,failure/* asSentence */.KG)(reason ?? '')))];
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
function outcomeOf(check, results, files, { dropped, unverified }) {
    const found = results.flatMap((result) => result.findings);
    const standing = found.filter((finding) => finding.verdict !== 'rejected');
    return {
        findings: distinctFlaws(standing).map((finding) => toDraft(check, finding)),
        files,
        incomplete: whyIncomplete(files, unverified),
        dropped: dropped + found.length - standing.length,
        memory: toMemory(check, results),
    };
}
/** Nothing was reviewed, and nothing is forgotten. */
function notReviewed({ change, check, memory = [] }, reason) {
    const files = change.files.map((file) => {
        const excluded = (0,scope/* exclusionOf */.ah)(file);
        return {
            path: file.path,
            status: excluded === undefined ? 'failed' : 'excluded',
            reason: excluded ?? (0,failure/* asSentence */.KG)(reason),
        };
    });
    const kept = memory.filter((entry) => entry.check === check);
    const blockers = kept
        .flatMap((entry) => entry.results.flatMap((result) => result.findings))
        .filter((one) => one.blocks);
    const findings = blockers.map(({ suggestion, ...finding }) => toDraft(check, { ...finding, stale: true }));
    return { findings, files, incomplete: whyIncomplete(files, []), dropped: 0, memory: kept };
}

// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var scanner_mask = __webpack_require__(7168);
;// CONCATENATED MODULE: ./src/claude/reader.ts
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
    return bytes && (0,scope/* isProgram */.Vd)(path, bytes) ? bytes.toString() : undefined;
}
/** Undefined without git. */
async function committedPaths({ root, inGit, commit, base }) {
    if (!inGit)
        return undefined;
    const sides = [base, commit === undefined ? undefined : (0,snapshot/* commitSnapshot */.Ge)(root, commit)];
    return new Set((await Promise.all(sides.map((side) => side?.paths() ?? []))).flat());
}
function createReader(change, settings, secrets) {
    const known = [...secrets, settings.anthropic_api_key ?? [], settings.github_token ?? []].flat();
    const mask = (text, path) => (0,scanner_mask.maskSecrets)(text, path, known);
    const changed = new Map([...change.outside, ...change.files].map((file) => [file.path, file]));
    const isWithheld = (path) => (0,scope/* holdsCredentials */.Hn)(path) || changed.get(path)?.excluded !== undefined;
    const paths = (0,once/* once */.O)(async () => {
        const [isExcluded, committed] = await Promise.all([
            (0,exclusions/* excludedBy */.UC)(settings.exclude, change.folder),
            committedPaths(change),
        ]);
        // An untracked file that is no part of the change is the user's own business.
        const belongs = (path) => changed.has(path) || (committed?.has(path) ?? true);
        return new Set((await change.head.paths()).filter((path) => belongs(path) && !isWithheld(path) && !isExcluded(path)));
    });
    async function side(snapshot, path) {
        const text = snapshot && (await textOf(snapshot, path));
        if (text === undefined)
            return undefined;
        return { raw: (0,change_lines/* splitLines */.uz)(text), shown: (0,change_lines/* splitLines */.uz)(await mask(text, path)).map(visible) };
    }
    const diff = (0,once/* memoize */.B)(async (path) => {
        const file = changed.get(path);
        const deleted = file?.status === 'deleted';
        const underReview = file && (0,model_paths/* isInside */.FK)(path, change.folder);
        if (underReview ? isWithheld(path) : !(await paths()).has(path))
            return undefined;
        const oldPath = file?.oldPath ?? path;
        const hasPast = file && file.status !== 'added' && !(0,scope/* holdsCredentials */.Hn)(oldPath);
        const [after, before] = await Promise.all([
            deleted ? NO_LINES : side(change.head, path),
            hasPast ? side(change.base, oldPath) : undefined,
        ]);
        if (!after || (deleted && !before))
            return undefined;
        return { path, file, rows: rowsBetween(file ? (before ?? NO_LINES) : after, after), lineCount: after.raw.length };
    });
    // A file that cannot be parsed is still reviewed, with less context.
    const functions = (0,once/* memoize */.B)(async (path) => functionRanges(path, (await change.head.text(path)) ?? '').catch(() => []));
    return { change, mask, paths, diff, functions };
}

// EXTERNAL MODULE: ./src/claude/waiting.ts
var waiting = __webpack_require__(53697);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
;// CONCATENATED MODULE: ./src/claude/work.ts
// What a review has to do: each changed file in parts, with what is already known about each.










const work_FILES_AT_ONCE = 32;
async function whyUnread({ change }, { path, oldPath, status }) {
    const deleted = status === 'deleted';
    const size = await (deleted ? change.base?.size(oldPath ?? path) : change.head.size(path));
    if (size === undefined)
        return deleted
            ? { path, status: 'excluded', reason: 'It is deleted, and no earlier version is at hand.' }
            : { path, status: 'failed', reason: 'It could not be read.' };
    if (size <= model_change/* MAX_FILE_BYTES */.g || deleted)
        return { path, status: 'excluded', reason: 'It is a binary file.' };
    return { path, status: 'failed', reason: `It is over ${model_change/* MAX_FILE_BYTES */.g >> 20} MB: list it in exclude.` };
}
/** Those whose quote is still there, at its new line. */
async function relocated(reader, findings) {
    const moved = findings.map(async ({ suggestion, line, end_line, ...finding }) => {
        const diff = await reader.diff(finding.path);
        const place = diff && locate(diff, finding.quote, line ?? 1);
        return place ? [{ ...finding, ...describePlace(place), stale: true }] : [];
    });
    return (await Promise.all(moved)).flat();
}
function planWork({ reader, check, model }, store, guidelinesFor) {
    const { head, base, files } = reader.change;
    // The title and body are no part of a key: editing them must not buy another verdict.
    const asked = (0,hash/* digest */.b)(review_memory/* MEMORY_VERSION */.zn, check, model, prompts(), REVIEW_SCHEMA, VERDICT_SCHEMA);
    return (0,p_limit/* default */.A)(work_FILES_AT_ONCE).map(files, async (file) => {
        const { path, oldPath = path } = file;
        const reason = (0,scope/* exclusionOf */.ah)(file);
        const diff = reason === undefined ? await reader.diff(path) : undefined;
        if (!diff) {
            const receipt = reason === undefined ? await whyUnread(reader, file) : { path, status: 'excluded', reason };
            return { path, receipt, parts: [], guidelines: [] };
        }
        const guidelines = await guidelinesFor(path);
        const content = [
            await head.fingerprint(path),
            file.status === 'added' ? undefined : await base?.fingerprint(oldPath),
        ];
        const excerpts = partsOf(diff);
        const strays = file.status === 'added' || file.status === 'renamed' ? await store.strays() : [];
        const earlier = await relocated(reader, [...store.blockersOf(path), ...strays.map((one) => ({ ...one, path }))]);
        const parts = excerpts.map(async (excerpt, index) => {
            const key = (0,hash/* digest */.b)(asked, guidelines, path, oldPath, content, index, excerpts.length);
            const { done, findings } = await store.recall(key);
            return { key, excerpt, findings, earlier, status: done ? 'reused' : 'open' };
        });
        return { path, guidelines, parts: await Promise.all(parts) };
    });
}
function receiptOf({ path, receipt, parts }) {
    const open = parts.find((part) => part.status === 'open');
    if (open)
        return { path, status: 'failed', reason: (0,failure/* asSentence */.KG)(open.failure?.reason ?? 'it was not reached') };
    return receipt ?? { path, status: parts.every((part) => part.status === 'reused') ? 'reused' : 'reviewed' };
}
/** `blocks` says of a finding whether it is a blocker under today's settings. */
function resultOf(part, blocks) {
    const { key, excerpt, status } = part;
    const { path } = excerpt.diff;
    const unanswered = part.earlier.filter((old) => !part.findings.some((now) => now.path === old.path && now.quote === old.quote));
    const findings = [...part.findings, ...(status === 'open' ? unanswered : [])].map((finding) => {
        // The key already holds the file's own content.
        const { blocks: _, rests: { [path]: own, ...rests } = {}, ...plain } = finding;
        return { ...plain, ...(Object.keys(rests).length > 0 && { rests }), ...(blocks(finding) && { blocks: true }) };
    });
    return { key, path, findings, ...(status === 'open' && { partial: true }) };
}

;// CONCATENATED MODULE: ./src/claude/review.ts
// One of Claude's two reviews, from the change to findings and a receipt for every file.















/** Both reviews of a run read and mask each file once between them. */
const readers = new WeakMap();
function readerFor({ change, settings }, scanned) {
    const known = readers.get(scanned);
    const reader = known?.change === change ? known : createReader(change, settings, scanned.secrets);
    readers.set(scanned, reader);
    return reader;
}
async function review(input, scanned, signal, earmark) {
    const { claude, check, change, settings, cache } = input;
    const model = (check === 'security_review' && settings.security_model) || settings.model;
    const reader = readerFor(input, scanned);
    // With no pull request to hold it, the branch's last result says which blockers to look at again.
    const lastRun = (0,hash/* digest */.b)('last review', check, change.root, change.folder, change.branch, settings.shard);
    const remembered = [...(input.memory ?? []), ...(cache.get(lastRun, review_memory/* ReviewMemory */.gu) ?? [])];
    const store = openStore(change.head, cache, remembered.filter((entry) => entry.check === check));
    const work = await planWork({ reader, check, model }, store, guidelineFinder(input.policy));
    const parts = work.flatMap((file) => file.parts);
    const guidelines = await showGuidelines(reader, work.flatMap((file) => file.guidelines));
    const session = { claude, check, model, settings, reader, guidelines, signal, scanned: scanned.findings };
    const blocks = (finding) => finding.verdict !== 'rejected' && wouldBlock(session, finding);
    const finished = (some) => {
        for (const result of some.map((part) => resultOf(part, blocks)))
            if (!result.partial || result.findings.length > 0)
                store.keep(result);
    };
    const overview = await showOverview(reader, input.pull);
    const tally = await reviewParts({ session, overview, parts, earmark, finished });
    finished(parts.filter((part) => part.status === 'reused' && part.findings.length > 0));
    const outcome = outcomeOf(check, parts.map((part) => resultOf(part, blocks)), work.map(receiptOf), tally);
    cache.set(lastRun, outcome.memory);
    return { ...outcome, ...absorbing(session, outcome.findings) };
}
/** It never throws: whatever goes wrong makes the review incomplete. */
async function reviewWithClaude(input) {
    const { claude, check, settings } = input;
    // Set before the first await: code review spends nothing until security knows what it needs.
    const earmark = claude.budget.earmark(RANKS[check].fresh);
    earmark(Number.POSITIVE_INFINITY);
    const ending = new AbortController();
    const end = () => ending.abort(input.signal.reason);
    (0,external_node_events_.setMaxListeners)(0, ending.signal);
    input.signal.addEventListener('abort', end);
    if (input.signal.aborted)
        end();
    let timer;
    try {
        const scanned = await (0,waiting/* until */.TG)(input.scan, ending.signal);
        if (!scanned)
            return notReviewed(input, (0,failure/* abortedBy */.LR)(ending.signal).reason);
        const seconds = settings.timeout_seconds;
        timer = setTimeout(() => ending.abort(`the review took too long (timeout_seconds: ${seconds})`), seconds * 1000);
        return await review(input, scanned, ending.signal, earmark);
    }
    catch (error) {
        return notReviewed(input, (0,input_error/* messageOf */.b)(error));
    }
    finally {
        clearTimeout(timer);
        input.signal.removeEventListener('abort', end);
        ending.abort();
        earmark(0);
    }
}


/***/ }),

/***/ 86378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ holdsCredentials),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   ah: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);


const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/;
const CREDENTIALS = /^(\.env(\.(local|dev|development|test|staging|prod|production))*|\.netrc|\.pgpass|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
/** Masking knows credentials by their shape, and these files hold some that have none. */
const holdsCredentials = (path) => CREDENTIALS.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
/** Served or run, though not in a programming language. */
const INTERPRETED = /\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i;
/** Control characters in a comment make a program look binary, and it still runs. */
const isProgram = (path, bytes) => bytes.toString('latin1', 0, 2) === '#!' || INTERPRETED.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) && !isVideo(path, bytes));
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
    if ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(path))
        return 'It is a lockfile.';
    if (SOURCE_MAP.test(path))
        return 'It is a source map.';
    return holdsCredentials(path) ? 'It is a file for credentials, which only the scanner reads.' : undefined;
}


/***/ }),

/***/ 53697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TG: () => (/* binding */ until),
/* harmony export */   V0: () => (/* binding */ createWarmUp),
/* harmony export */   v7: () => (/* binding */ pause)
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
const pause = (ms, signal) => until(new Promise(() => { }), signal, ms);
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

/***/ 9349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   _X: () => (/* binding */ trimReviewMemory),
/* harmony export */   gu: () => (/* binding */ ReviewMemory),
/* harmony export */   kv: () => (/* binding */ KeptResult),
/* harmony export */   zn: () => (/* binding */ MEMORY_VERSION)
/* harmony export */ });
/* unused harmony export KeptFinding */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);



const MEMORY_VERSION = 1;
/** Characters in each short key of `clean`. */
const KEY_LENGTH = 11;
/** A finding of Claude's whose quote was found in the code. */
const KeptFinding = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI.pick({
    rule: true,
    severity: true,
    cwe: true,
    line: true,
    end_line: true,
    message: true,
    advice: true,
    suggestion: true,
}).extend({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The start of the first line quoted, without white space.'),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    rests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('Other files that it rests on, and their fingerprints.'),
    stale: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
});
/** What is known about one changed file, or one part of a long one. */
const KeptResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partial: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('These findings stand, but it must be reviewed again.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(KeptFinding),
});
const Entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(MEMORY_VERSION),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc),
    salt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The short keys of everything reviewed with no finding, end to end.'),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(KeptResult),
});
/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
const ReviewMemory = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Entry);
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
const blockersAlone = (entry) => withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks);
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings };
});
const terse = (entry) => withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
        ...rest,
        message: message.slice(0, 120),
        ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
}));
/** Ever smaller memories, giving up first what costs least to do without. */
function* smallerThan(memory) {
    let entries = memory.map(withoutSuggestions);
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
    entries = entries.filter((entry) => entry.results.length > 0).map(blockersAlone);
    yield entries;
    yield entries.map(terse);
}
/** The memory with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
function trimReviewMemory(memory, fits) {
    let smallest = memory;
    for (const smaller of smallerThan(memory)) {
        if (fits(smallest))
            break;
        smallest = smaller;
    }
    return smallest;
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
/* harmony export */   q: () => (/* binding */ parse),
/* harmony export */   z: () => (/* binding */ lineFinder)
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
function parse(parser, text, respelt = text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is longer than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF} characters`);
    const tree = parser.parse(respelt, null, { progressCallback: (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .startClock */ .Lc)() });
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
/** A function from an offset in the text to its line, counted from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ }),

/***/ 7168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskSecrets: () => (/* binding */ maskSecrets)
/* harmony export */ });
/* harmony import */ var _secrets_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68900);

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

/***/ 83646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matcher: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/**
 * A test for paths, as people expect globs to work: a folder's name covers what is in it, a pattern with no slash
 * matches at any depth, a leading `/` anchors it, and a later `!pattern` takes paths back.
 */
function matcher(globs) {
    const rules = globs.map((glob) => {
        const negated = glob.startsWith('!');
        const pattern = (negated ? glob.slice(1) : glob).replace(/\/+$/, '');
        const full = (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`) || '**';
        return { negated, matches: picomatch__WEBPACK_IMPORTED_MODULE_0___default()([full, `${full}/**`], { dot: true }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
}


/***/ })

};
;