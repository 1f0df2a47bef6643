"use strict";
exports.id = 454;
exports.ids = [454,7423];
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

/***/ 40454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ joinedAcrossFiles),
/* harmony export */   Nd: () => (/* binding */ scannerHas),
/* harmony export */   OE: () => (/* binding */ distinctFlaws),
/* harmony export */   P9: () => (/* binding */ mergeScannerFindings),
/* harmony export */   Xn: () => (/* binding */ sameFlaw),
/* harmony export */   notRepeatedIn: () => (/* binding */ notRepeatedIn)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95450);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1798);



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
const hasSameCwe = (finding, scanned) => finding.cwe !== undefined && scanned.cwe !== undefined && sameKind(finding.cwe, scanned.cwe);
/** A security finding with no CWE is taken for whatever the scanner saw at its place. */
const repeats = (finding, scanned) => [scanned, ...(scanned.trace ?? [])].some((step) => overlap(step, finding)) &&
    (finding.cwe === undefined
        ? _replies_js__WEBPACK_IMPORTED_MODULE_2__/* .SECURITY_CATEGORIES */ .e6.some((category) => category === finding.rule)
        : hasSameCwe(finding, scanned));
/** Whether the scanner has reported this flaw. A finding that would block never gives way to one that would not. */
function scannerHas(run, finding) {
    return run.scannerFindings.some((scanned) => {
        if (!repeats(finding, scanned))
            return false;
        if (!(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldBlock */ .h)(run, finding))
            return true;
        if (scanned.origin === 'new')
            return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldBlock */ .h)(run, scanned);
        return hasSameCwe(finding, scanned) && (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(scanned.severity) >= (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(finding.severity);
    });
}
/**
 * When both report a flaw and only Claude's finding blocks, it takes over the scanner's message, trace and CWE.
 * `absorbed` are the scanner's findings that the report then leaves out.
 */
function mergeScannerFindings(run, reported) {
    const nonBlocking = new Set(run.scannerFindings.filter((one) => one.origin === 'existing' || !(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldBlock */ .h)(run, one)));
    const absorbed = [];
    const findings = reported.map((finding) => {
        const scanned = finding.blocking ? [...nonBlocking].find((one) => repeats(finding, one)) : undefined;
        if (!scanned)
            return finding;
        nonBlocking.delete(scanned);
        absorbed.push(scanned);
        const also = `The scanner reports it too, as ${scanned.severity}: ${scanned.message}`;
        const detail = finding.detail ? `${finding.detail}\n${also}` : also;
        return { ...finding, cwe: finding.cwe ?? scanned.cwe, trace: scanned.trace, detail };
    });
    return { findings, absorbed };
}
/** The most severe finding of each flaw. */
function distinctFlaws(findings) {
    const distinct = [];
    for (const finding of findings.toSorted((a, b) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(b.severity) - (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(a.severity)))
        if (!distinct.some((other) => sameFlaw(other, finding)))
            distinct.push(finding);
    return distinct;
}
const wordsOf = ({ message }) => new Set(message
    .toLowerCase()
    .match(/[\p{L}\p{N}_]{4,}/gu)
    ?.map((word) => word.slice(0, 6)));
/** From 0 to 1: the share of the shorter message's words that the longer has too. */
function similarity(a, b) {
    const [ours, theirs] = [wordsOf(a), wordsOf(b)];
    return [...ours].filter((word) => theirs.has(word)).length / Math.max(1, Math.min(ours.size, theirs.size));
}
const SIMILAR_AT_ONE_PLACE = 0.25;
const SIMILAR_IN_ONE_FILE = 0.6;
const SIMILAR_ANYWHERE = 0.9;
const placesOf = (finding) => [
    finding,
    ...(finding.other_places ?? []),
    ...(finding.trace ?? []),
];
function isSameDefect(code, security) {
    const together = placesOf(code).some((place) => placesOf(security).some((other) => overlap(place, other)));
    if (together && _replies_js__WEBPACK_IMPORTED_MODULE_2__/* .SECURITY_CATEGORIES */ .e6.some((category) => category === code.rule))
        return true;
    const least = together ? SIMILAR_AT_ONE_PLACE : code.path === security.path ? SIMILAR_IN_ONE_FILE : SIMILAR_ANYWHERE;
    return similarity(code, security) >= least;
}
/** The code review's findings without those that the security review has too. A low one hides no graver one. */
const notRepeatedIn = (code, security) => code.filter((finding) => finding.source !== 'claude' ||
    !security.some((other) => other.origin === 'new' &&
        (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh)(other) &&
        (other.severity !== 'low' || finding.severity === 'low') &&
        isSameDefect(finding, other)));
/**
 * Makes one finding of those that say the same of several files, as separate requests do. Blockers stay apart, since
 * each has its own verdict and its own waiver.
 */
function joinedAcrossFiles(findings) {
    const joined = [];
    for (const finding of findings) {
        const { path = '', line = 1, rule, blocking } = finding;
        const isListed = (other) => (other.other_places ?? []).some((place) => overlap(place, finding));
        const first = joined.find((other) => !blocking &&
            other.rule === rule &&
            (isListed(other) || (!other.blocking && other.path !== path && similarity(other, finding) >= SIMILAR_ANYWHERE)));
        if (!first)
            joined.push({ ...finding });
        else if (!isListed(first))
            first.other_places = [...(first.other_places ?? []), { path, line }];
    }
    return joined;
}


/***/ }),

/***/ 1798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ VERDICT_SCHEMA),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   e6: () => (/* binding */ SECURITY_CATEGORIES),
/* harmony export */   t6: () => (/* binding */ REVIEW_SCHEMA),
/* harmony export */   ty: () => (/* binding */ readReview),
/* harmony export */   wk: () => (/* binding */ readVerdict)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57423);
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
    'unmet-description',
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
            other_places: { type: 'array', items: objectOf(place), description: 'Where else the same defect stands.' },
            related_paths: { type: 'array', items: { type: 'string' }, description: 'Other files that this depends on.' },
            category: { type: 'string', enum: CATEGORIES },
            cwe: nullable({ type: 'integer' }),
            severity: { type: 'string', enum: _types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC },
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
const prose = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((text) => {
    const line = text.replace(/\s+/g, ' ').trim();
    return line.length > MAX_PROSE ? `${line.slice(0, MAX_PROSE - 1)}…` : line;
});
const caseless = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().toLowerCase();
const Quote = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
/** Only the location and the severity are required. A mistake in another field must not lose the finding. */
const ReportedFinding = Quote.extend({
    severity: caseless.pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().catch(1),
    message: prose.pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1)).catch('Claude reported this code without saying why.'),
    cause: Quote.optional().catch(undefined),
    other_places: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Quote).catch([]),
    related_paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).catch([]),
    category: caseless.pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(CATEGORIES)).catch('other'),
    cwe: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1).optional().catch(undefined),
    advice: prose.catch(''),
    replacement: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch(''),
});
const Review = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()) });
function parsePartial(text) {
    try {
        return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text);
    }
    catch {
        return undefined; // nested too deeply
    }
}
/** Every finding that can be read, even from a reply that was cut off; `whole` when nothing was lost. */
function readReview(text) {
    const json = (0,_client_js__WEBPACK_IMPORTED_MODULE_2__.parseJson)(text);
    const listed = Review.safeParse(json ?? parsePartial(text)).data?.findings;
    const reported = (listed ?? []).flatMap((item) => ReportedFinding.safeParse(item).data ?? []);
    // Half a replacement may parse, and still be wrong.
    if (json === undefined)
        return { reported: reported.map((finding) => ({ ...finding, replacement: '' })), whole: false };
    return { reported, whole: reported.length === listed?.length };
}
const Verdict = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ verdict: caseless.pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['confirmed', 'rejected'])) });
const readVerdict = (text) => Verdict.safeParse((0,_client_js__WEBPACK_IMPORTED_MODULE_2__.parseJson)(text)).data?.verdict;


/***/ }),

/***/ 95450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BUDGET_PRIORITY),
/* harmony export */   h: () => (/* binding */ wouldBlock)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

/** Near the cost ceiling, security is served before code review, and a begun conversation before a new one. */
const BUDGET_PRIORITY = {
    security_review: { begun: 0, fresh: 1 },
    code_review: { begun: 2, fresh: 3 },
};
const wouldBlock = ({ check, settings }, { severity }) => check === 'security_review' && (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(severity) >= (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(settings.fail_on_severity);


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


/***/ })

};
;