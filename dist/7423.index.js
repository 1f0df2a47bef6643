"use strict";
exports.id = 7423;
exports.ids = [7423];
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