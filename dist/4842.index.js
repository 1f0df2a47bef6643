"use strict";
exports.id = 4842;
exports.ids = [4842,7423];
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
// EXTERNAL MODULE: ./src/render/text/agents.ts
var agents = __webpack_require__(74442);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/change/work-tree.ts
var work_tree = __webpack_require__(7152);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/research/judge.ts + 2 modules
var judge = __webpack_require__(17470);
// EXTERNAL MODULE: ./src/research/named-stories.ts
var named_stories = __webpack_require__(53816);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var mask = __webpack_require__(7168);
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
    const output = (await (0,mask.maskSecrets)(tail))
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

// EXTERNAL MODULE: ./src/research/tally.ts
var research_tally = __webpack_require__(58467);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/research.ts
var research = __webpack_require__(6524);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/research/state.ts
var research_state = __webpack_require__(57532);
// EXTERNAL MODULE: ./src/research/story.ts + 1 modules
var story = __webpack_require__(77046);
// EXTERNAL MODULE: ./src/research/story-file.ts
var story_file = __webpack_require__(82343);
;// CONCATENATED MODULE: ./src/research/validate-story.ts
// One story through its attempts: judge, record, let the researcher try again.








function reopen(target) {
    const open = (0,story_file/* openStory */.o)(target);
    if (!open)
        throw new Error(`${target.path}:1: the front matter no longer has an id and a title.`);
    const state = (0,research_state/* stateOf */.L4)(open.story);
    if ('problem' in state)
        throw new Error((0,story/* brokenAt */.V)(target.path, state));
    return { ...open, state };
}
function cancelled({ story, update }) {
    update(research_state/* FORGOTTEN */.Vu);
    const reason = "The story's requirements were edited during validation, so it was cancelled and the count set to 0.";
    return { story, tally: research_tally/* NO_ATTEMPTS */.RQ, outcome: { status: 'fail', reason, validationAttempts: 0 } };
}
function tallyOf(story, state, retry) {
    // A researcher that rewrites the whole file may drop the count.
    if (retry)
        return state.attempts > retry.tally.attempts ? state : retry.tally;
    return state.requirements === undefined || state.requirements === story.requirementsKey ? state : research_tally/* NO_ATTEMPTS */.RQ;
}
async function assessRetry(story, tally, retry, judge) {
    const failed = (why) => {
        const advice = tally.history.findLast((attempt) => attempt.key !== undefined)?.feedback;
        return { is: 'new', attempt: (0,attempt/* scoredZero */.RE)([why, advice].filter(Boolean).join('\n')) };
    };
    if (retry.failure)
        return failed(retry.failure);
    if ((0,research_tally/* keyOf */.TN)(story) === (0,research_tally/* keyOf */.TN)(retry.story))
        return failed('research_command did not change the research.');
    const assessment = await (0,research_tally/* assess */.no)({ ...story, researched: true }, tally, judge);
    // Going back to research that failed before is no progress, and uncounted it could go on for ever.
    return assessment.is === 'repeated' && !assessment.attempt.passed ? { ...assessment, is: 'new' } : assessment;
}
async function validate_story_attempt(target, validation, retry) {
    const unblock = `run \`vetgate unblock ${(0,shell/* quote */.h)(target.path)}\``;
    const before = reopen(target);
    const { story, state } = before;
    if (state.blocked)
        return { story, tally: state, outcome: (0,research_tally/* blocked */.Z5)(state, unblock) };
    if (retry && story.requirementsKey !== retry.story.requirementsKey)
        return cancelled(before);
    const known = tallyOf(story, state, retry);
    const judge = validation.judge(retry !== undefined);
    const assessment = await (retry ? assessRetry(story, known, retry, judge) : (0,research_tally/* assess */.no)(story, known, judge));
    if (assessment.is === 'unjudged')
        return { story, tally: known, outcome: (0,research_tally/* outcomeOf */.sG)(assessment, known, unblock) };
    // The pipeline takes no lock, and may have rewritten the story while the judge was reading.
    const after = reopen(target);
    if (after.story.requirementsKey !== story.requirementsKey)
        return cancelled(after);
    const current = after.state.attempts > state.attempts ? after.state : known;
    const tally = assessment.is === 'new' ? (0,research_tally/* counted */.hS)(current, assessment.attempt) : current;
    after.update((0,research_state/* recorded */.t2)(story, tally, assessment.attempt, unblock));
    const outcome = (0,research_tally/* outcomeOf */.sG)(assessment, tally, unblock);
    const stale = outcome.status === 'pass' && after.story.research.key !== story.research.key;
    const reason = 'The research was edited while it was being scored. Validate it again.';
    return { story, tally, outcome: stale ? { status: 'fail', reason, validationAttempts: tally.attempts } : outcome };
}
async function validateStory(target, validation) {
    const { path } = target;
    const { researcher, signal } = validation;
    let step;
    try {
        if (!(0,story_file/* openStory */.o)(target))
            return {
                path,
                status: 'skipped',
                reason: 'Not a story: its front matter has no id and title.',
                validationAttempts: 0,
            };
        step = await (0,story_file/* withLock */.k)(target, () => validate_story_attempt(target, validation), signal);
        // The lock is not held while the researcher runs, which may take minutes and may run vetgate itself.
        for (let runs = 0; researcher && runs < research/* MAX_ATTEMPTS */.m; runs++) {
            if (step.outcome.status !== 'fail' || !step.outcome.result)
                break;
            const retry = { ...step, failure: await researcher(target.file, step.outcome.result.feedback) };
            if (signal.aborted)
                break;
            step = await (0,story_file/* withLock */.k)(target, () => validate_story_attempt(target, validation, retry), signal);
        }
        return { path, id: step.story.id, ...step.outcome };
    }
    catch (error) {
        return {
            path,
            id: step?.story.id,
            status: 'fail',
            reason: (0,input_error/* messageOf */.b)(error),
            validationAttempts: step?.tally.attempts ?? 0,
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
    return (0,research_tally/* checkOf */.EG)(await Promise.all(stories.map((story) => validateStory(story, validation))), 'pass');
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
    const { settings, root, folder } = await (0,gate_settings/* resolveSettings */.M)(given);
    const cwd = (0,places/* folderOfOperands */.Ic)(given, paths);
    const claude = (0,client.createClaude)(settings);
    const check = await (0,interrupt/* interruptible */.I)((signal) => validateResearch({ paths, cwd, root, folder, settings, claude, signal }));
    const screen = (0,terminal/* screenOf */.S)(process.stdout);
    const text = () => (0,terminal/* inert */.tJ)((0,text_screen/* page */.MY)([(0,text_screen/* section */.uW)(`Research: ${check.status}`, (0,agents/* researchLines */.t)(check, screen), screen)]));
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

/***/ 74442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ claimLines),
/* harmony export */   t: () => (/* binding */ researchLines)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_CLAIMS = 40;
const VERDICTS = ['contradicted', 'unverified', 'confirmed'];
const MARK_OF = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' };
/** Each claim with what vetgate saw, the false ones first. */
function claimLines({ claims }, screen) {
    const sorted = VERDICTS.flatMap((wanted) => claims.filter(({ verdict }) => verdict === wanted));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(sorted, SHOWN_CLAIMS, screen, ({ agent, claim, verdict, detail }) => [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(MARK_OF[verdict], screen)} `, `${agent}: ${claim}`, screen),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', `${verdict}: ${detail}`, screen, verdict === 'contradicted' ? undefined : screen.colors.dim),
    ]);
}
function storyLines({ path, status, reason, validationAttempts, result }, screen) {
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(status === 'blocked' ? 'fail' : status, screen);
    const scores = result && `Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${symbol} `, `${screen.pathOf(path)} ${status}, ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(validationAttempts, 'attempt')}`, screen),
        ...[scores, reason].flatMap((text) => (text ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', text, screen) : [])),
        ...(result?.feedback && !result.passed ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)('    ', result.feedback, screen) : []),
    ];
}
const researchLines = ({ stories }, screen) => stories.flatMap((story) => storyLines(story, screen));


/***/ }),

/***/ 82095:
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
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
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
const holdsStory = (bytes) => looksLikeStory((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes) ?? bytes.toString());
const NOT_TEXT = { line: 1, problem: 'the story is not text' };
const isResearchFile = (path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === RESEARCH_FILE;
const mayBeStory = (path) => /\.(md|markdown|mdx)$/i.test(path) && !isResearchFile(path);
/** `S-1/story.md` or `S-1/S-1.md`. Any other story has the `research.md` beside it only while it is alone there. */
const hasOwnFolder = (story) => ['story.md', `${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story))}.md`.toLowerCase()].includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(story).toLowerCase());
const researchBeside = (story) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story), RESEARCH_FILE);


/***/ }),

/***/ 53816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ namedStories)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82095);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16253);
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
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(files)].map((file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), file);
        return { file, path: (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? file : path) };
    });
}


/***/ }),

/***/ 82343:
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
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60249);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44502);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);
/* harmony import */ var _front_matter_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4526);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82095);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77046);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16253);
// A story on disk, for the commands that keep their count in it.











/** A holder refreshes its lock twice in this time, so an older one was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LOCK_POLL_MS = 40;
function readBytes(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _model_change_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_FILE_BYTES */ .g)
        throw new Error(`${file} is larger than ${_model_change_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB.`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
/** Undefined for markdown that is no story. Throws, naming the file and line, when it is malformed. */
function openStory({ file, path }) {
    const bytes = readBytes(file);
    const decoded = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(bytes);
    if (!decoded)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenAt */ .V)(path, _layout_js__WEBPACK_IMPORTED_MODULE_7__/* .NOT_TEXT */ .QL));
    const story = (0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .readStory */ .Iw)(decoded.text, (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .siblingOf */ .SS)(file));
    if (!story)
        return undefined;
    if ('problem' in story)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenAt */ .V)(path, story));
    const isExact = (version, saved) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encode */ .lF)(version).equals(saved);
    function update(changes) {
        const text = decoded && (0,_front_matter_js__WEBPACK_IMPORTED_MODULE_6__/* .withFrontMatter */ .J8)(decoded.text, changes, decoded.encoding === 'latin1');
        if (!decoded || text === undefined || !isExact(decoded, bytes))
            throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`);
        if (text !== decoded.text)
            (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encode */ .lF)({ ...decoded, text }));
    }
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

/***/ 16253:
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
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60249);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82095);
// Whose `research.md` it is, on disk. sibling.ts answers the same for a commit.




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
    return stat.isFile() && stat.size <= _model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(sibling) : 'unreadable';
}


/***/ })

};
;