export const id = 5197;
export const ids = [5197];
export const modules = {

/***/ 92470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ suffixIndex)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70264);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);


/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
function suffixIndex(paths) {
    const byName = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, _model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb);
    return (suffix) => (byName.get((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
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
/** Control characters in a comment make a program look binary, and it still runs. */
const isProgram = (path, bytes) => bytes.toString('latin1', 0, 2) === '#!' || ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) && !isVideo(path, bytes));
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

/***/ 45197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gateResearch: () => (/* binding */ gateResearch)
});

// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/model/research.ts
var research = __webpack_require__(6524);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/research/judge.ts + 1 modules
var research_judge = __webpack_require__(94690);
// EXTERNAL MODULE: ./src/research/layout.ts
var layout = __webpack_require__(82095);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/research/tally.ts
var research_tally = __webpack_require__(58467);
;// CONCATENATED MODULE: ./src/research/memory.ts


/** A comment holds 65,536 characters, and is shared with the reviews. */
const FEEDBACK_ROOM = 6000;
const MAX_STORIES = 150;
function attemptOf(packed, feedback) {
    const [factual = 0, actionable = 0, relevant = 0] = [...packed.slice(0, 3)].map(Number);
    const scores = { factual, actionable, relevant };
    const key = packed.slice(3) || undefined;
    const plain = key ? `Research scored ${(0,attempt/* scoresText */.vr)(scores)}; each needs ${attempt/* PASS_MARK */.Yn}.` : 'The judge failed.';
    return (0,attempt/* scored */.lD)(scores, feedback ?? plain, key);
}
/** The entry's count, or none when an unblock comment is newer than the last one applied. */
function recall(entry, id, unblocks) {
    const ids = [id, entry?.id].map((name) => name?.toLowerCase());
    const asked = unblocks.filter(({ story }) => ids.includes(story.toLowerCase())).map(({ commentId }) => commentId);
    const latest = Math.max(...asked);
    if (latest > (entry?.unblocked ?? Number.NEGATIVE_INFINITY))
        return { ...research_tally/* NO_ATTEMPTS */.RQ, unblocked: latest };
    if (!entry)
        return research_tally/* NO_ATTEMPTS */.RQ;
    const { attempts, history, feedback, unblocked } = entry;
    const last = history.length - 1;
    return {
        attempts,
        unblocked,
        history: history.map((packed, at) => attemptOf(packed, at === last ? feedback : undefined)),
    };
}
const entryOf = (id, path, { attempts, history, unblocked }) => ({
    id,
    path,
    attempts,
    history: history.map(({ factual, actionable, relevant, key = '' }) => `${factual}${actionable}${relevant}${key}`),
    feedback: history.at(-1)?.feedback,
    unblocked,
});
/**
 * Finds each story's entry: by its path, so that a new id resets nothing, else by its id, so that a move resets
 * nothing. Two stories never share one.
 */
function matchEntries(entries, stories) {
    const moved = new Set(entries.filter((entry) => !stories.some(({ path }) => path === entry.path)));
    return stories.map(({ path, id }) => {
        const entry = entries.find((one) => one.path === path) ?? [...moved].find((one) => one.id === id);
        if (entry)
            moved.delete(entry);
        return entry;
    });
}
/** Past the limits, feedback goes first, then the stories that passed: they only cost another judgement. */
function memoryOf(entries) {
    const passed = ({ history }) => Number(attemptOf(history.at(-1) ?? '').passed);
    let room = FEEDBACK_ROOM;
    const stories = entries
        .filter(({ attempts, unblocked }) => attempts > 0 || unblocked !== undefined)
        .toSorted((a, b) => passed(a) - passed(b))
        .filter((entry, index) => index < MAX_STORIES || !passed(entry))
        .map(({ feedback = '', ...entry }) => {
        room -= feedback.length;
        return feedback && room >= 0 ? { ...entry, feedback } : entry;
    });
    return { version: 1, stories };
}

// EXTERNAL MODULE: ./src/research/state.ts
var state = __webpack_require__(57532);
// EXTERNAL MODULE: ./src/research/stories-in-change.ts
var stories_in_change = __webpack_require__(79111);
// EXTERNAL MODULE: ./src/research/story.ts + 1 modules
var research_story = __webpack_require__(77046);
;// CONCATENATED MODULE: ./src/research/gate-research.ts
// The `research` check. It reads only the Change, and trusts no count or score that the change's own files hold.










async function judgeStory(path, story, entry, unblocks, judge) {
    const unblock = `comment \`/vetgate unblock ${story.id}\``;
    const known = recall(entry, story.id, unblocks);
    const uncounted = (outcome) => ({
        outcome,
        entry: entryOf(story.id, path, known),
    });
    if ((0,research_tally/* isExhausted */.qo)(known))
        return uncounted((0,research_tally/* blocked */.Z5)(known, unblock));
    // A story's own state is believed only when it speaks against the story.
    const own = (0,state/* stateOf */.L4)(story);
    if ('blocked' in own && own.blocked && known.unblocked === undefined)
        return uncounted((0,research_tally/* blocked */.Z5)(own, `run \`vetgate unblock ${(0,shell/* quote */.h)(path)}\``));
    const assessment = await (0,research_tally/* assess */.no)(story, known, judge && ((asked) => judge(asked, known.unblocked)));
    const tally = assessment.is === 'new' ? (0,research_tally/* counted */.hS)(known, assessment.attempt) : known;
    return { outcome: (0,research_tally/* outcomeOf */.sG)(assessment, tally, unblock), entry: entryOf(story.id, path, { ...known, ...tally }) };
}
function findingOf({ path, story }, { status, reason, result, validationAttempts }) {
    const common = { check: 'research', severity: 'high', blocking: true, origin: 'new', source: 'vetgate' };
    if ('problem' in story)
        return { ...common, rule: 'malformed-story', path, line: story.line, message: `Malformed story: ${story.problem}.` };
    const { line } = story.research;
    const place = { path: line === undefined ? ((0,layout/* researchBeside */.oo)(path) ?? path) : path, line: line ?? 1 };
    const [summary, ...advice] = ((status === 'blocked' ? reason : (result?.feedback ?? reason)) ?? '').split('\n');
    const standing = status === 'blocked'
        ? 'is blocked'
        : result
            ? `failed attempt ${validationAttempts} of ${research/* MAX_ATTEMPTS */.m}`
            : 'was not judged';
    return {
        ...common,
        ...place,
        rule: status === 'blocked' ? 'blocked-story' : result ? 'weak-research' : 'unjudged-research',
        message: `Story ${story.id} ${standing}. ${summary}`,
        ...(advice.length > 0 && { detail: advice.join('\n') }),
        // A waiver is for this research, not for whatever replaces it.
        anchor: (0,research_tally/* keyOf */.TN)(story),
    };
}
/** Undefined when the change touches no story's research. */
async function gateResearch(input) {
    const { change, settings, claude, cache, memory, unblocks, signal } = input;
    const touched = (await (0,stories_in_change/* touchedStories */.E)(change, settings)).filter(({ researchChanged }) => researchChanged);
    if (touched.length === 0)
        return undefined;
    const isExcluded = await (0,exclusions/* excludedBy */.UC)(settings.exclude, change.folder);
    const judge = claude &&
        (0,research_judge/* createJudge */.q)({
            claude,
            model: settings.research_model,
            snapshot: async () => change.head,
            isExcluded,
            cache,
            signal,
        });
    const earlier = memory?.stories ?? [];
    const matched = matchEntries(earlier, touched);
    const judged = await Promise.all(touched.map(async (one, index) => {
        const { path, id, story } = one;
        const known = matched[index];
        const { outcome, entry } = 'problem' in story
            ? {
                outcome: {
                    status: 'fail',
                    reason: (0,research_story/* brokenAt */.V)(path, story),
                    validationAttempts: known?.attempts ?? 0,
                },
                entry: known,
            }
            : await judgeStory(path, story, known, unblocks, judge);
        const result = { path, id, ...outcome };
        return { result, entry, findings: (0,research_tally/* isFailed */.Ix)(result) ? [findingOf(one, result)] : [] };
    }));
    return {
        check: (0,research_tally/* checkOf */.EG)(judged.map(({ result }) => result), 'skipped'),
        findings: judged.flatMap(({ findings }) => findings),
        // A story that this push leaves alone keeps its count for the next.
        memory: memoryOf([
            ...judged.flatMap(({ entry }) => entry ?? []),
            ...earlier.filter((entry) => !matched.includes(entry)),
        ]),
    };
}


/***/ }),

/***/ 94690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ createJudge)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/model/research.ts
var model_research = __webpack_require__(6524);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var mask = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/suffix-index.ts
var suffix_index = __webpack_require__(92470);
// EXTERNAL MODULE: ./src/claude/scope.ts
var scope = __webpack_require__(86378);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/research/citations.ts
// Checks the paths that research cites against the repository, so that the judge need not take its word.






const MAX_CITATIONS = 80;
const MAX_LINES = 30;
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
    const whole = [...text.matchAll(spans)]
        .map(([, span = '']) => span)
        .filter((span) => /^[^'"=;]+\.\w+(:[\d-]+)?$/.test(span));
    const words = [...text.matchAll(WORDS)].map(([word]) => word.replace(/[.\\]+$/, ''));
    return [...new Set([...whole, ...words])].flatMap((candidate) => {
        const [, path = '', from, to = from] = CITATION.exec(candidate.slice(0, 400)) ?? [];
        const clean = path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '');
        if (!/[./]/.test(clean) && !from)
            return [];
        return [{ path: clean, ...(from && { from: Number(from), to: Math.max(Number(from), Number(to)) }) }];
    });
}
/** `story.title` and `and/or` are not worth reporting as missing files. */
const isSurelyPath = ({ path, from }) => /^\S+\.[a-z]\w{0,7}$/i.test(path) && (path.includes('/') || from !== undefined);
/** Wider than what a reviewer may not read, since a judge loses little by it. */
const mayHoldSecrets = (path) => (0,scope/* holdsCredentials */.Hn)(path.toLowerCase()) || /^\.(env|npmrc$)/i.test((0,paths/* nameOf */.Vb)(path));
/** Gives the evidence for a text: a line for each cited path, and the cited lines. */
function citationChecker(snapshot, isExcluded) {
    const index = (0,once/* once */.O)(async () => (0,suffix_index/* suffixIndex */.u)(await (await snapshot()).paths()));
    // The whole file is masked, since a cited range may hold the middle of a private key.
    const linesOf = (0,once/* memoize */.B)(async (path) => {
        const files = await snapshot();
        const quotable = !mayHoldSecrets(path) && !isExcluded?.(path) && ((await files.size(path)) ?? 0) <= MAX_QUOTED_FILE_BYTES;
        const text = quotable ? await files.text(path) : undefined;
        return text === undefined ? undefined : (0,lines/* splitLines */.uz)(await (0,mask.maskSecrets)(text, path));
    });
    async function check({ path, from, to = 0 }, matches) {
        const found = matches.includes(path) ? path : matches.length === 1 ? matches[0] : undefined;
        if (matches.length === 0)
            return ['no such file'];
        if (!found)
            return [`${matches.length} files have this name, such as ${matches.slice(0, 3).join(', ')}`];
        const exists = found === path ? 'exists' : `exists as ${found}`;
        if (from === undefined)
            return [exists];
        const lines = await linesOf(found);
        if (!lines)
            return [`${exists}; its lines are not shown`];
        if (from < 1 || from > lines.length)
            return [`${exists}, but has only ${lines.length} lines`];
        const shown = lines.slice(from - 1, Math.min(to, from - 1 + MAX_LINES));
        return [
            to > lines.length ? `${exists}, and ends at line ${lines.length}` : exists,
            shown.map((line, offset) => `  ${from + offset}| ${line.slice(0, MAX_LINE_LENGTH)}`).join('\n'),
        ];
    }
    return async (research) => {
        const endingIn = await index();
        const cited = candidatesIn(research)
            .map((citation) => ({ citation, matches: endingIn(citation.path) }))
            .filter(({ citation, matches }) => matches.length > 0 || isSurelyPath(citation));
        const entries = [];
        let room = MAX_QUOTED_CHARACTERS;
        for (const { citation, matches } of cited.slice(0, MAX_CITATIONS)) {
            const { path, from, to } = citation;
            const [result, quoted = ''] = await check(citation, matches);
            entries.push(`- ${path}${from === undefined ? '' : `:${from}`}${to === from ? '' : `-${to}`}: ${result}`);
            if (quoted && quoted.length <= room)
                entries.push(quoted);
            if (quoted.length <= room)
                room -= quoted.length;
        }
        if (cited.length > MAX_CITATIONS)
            entries.push(`${cited.length - MAX_CITATIONS} more citations were not checked.`);
        return entries.join('\n') || 'The research cites no file.';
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
const SCALE = new URL(/* asset import */ __webpack_require__(32040), __webpack_require__.b);
const instructions = (0,once/* once */.O)(() => (0,external_node_fs_.readFileSync)(SCALE, 'utf8'));
const Remark = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), score: schemas/* literal */.euz([0, 1, 2, 3, 4, 5]), suggestion: schemas/* string */.YjP() });
const Reply = schemas/* object */.Ikc({ factual: Remark, actionable: Remark, relevant: Remark });
const replySchema = (0,once/* once */.O)(() => {
    const { $schema: _, ...schema } = json_schema_processors/* toJSONSchema */.bl(Reply);
    return schema;
});
/** Masks before it cuts, so that the cut cannot leave half a secret that is no longer recognised. */
async function excerpt(text, maxBytes) {
    const bytes = Buffer.from(await (0,mask.maskSecrets)(text.slice(0, maxBytes * 2)));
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
        `Research scored ${(0,attempt/* scoresText */.vr)(scores)}; each needs ${attempt/* PASS_MARK */.Yn}.`,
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
        const timer = setTimeout(() => late.abort(), timeLimitMs);
        const answer = await claude.ask({
            model,
            system: instructions(),
            prompt,
            schema: replySchema(),
            maxTokens: MAX_REPLY_TOKENS,
            signal: AbortSignal.any([signal, late.signal]),
        });
        clearTimeout(timer);
        return !answer.ok && late.signal.aborted
            ? { ok: false, reason: `it timed out after ${timeLimitMs / 1000} seconds` }
            : answer;
    }
    return async (story, round = 0) => {
        const research = await excerpt(story.research.text, MAX_RESEARCH_BYTES);
        const requirements = await excerpt(`${story.title}\n\n${story.requirements}`, MAX_REQUIREMENTS_BYTES);
        const parts = { story: requirements.text, research: research.text, citations: await evidenceFor(research.text) };
        // A text cannot hold its own digest, so it cannot close its tag and pose as the next part.
        const mark = (0,hash/* digest */.b)(parts).slice(0, 8);
        const prompt = Object.entries(parts)
            .map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`)
            .join('\n\n');
        const key = (0,hash/* digest */.b)('research', model, instructions(), prompt, round);
        const cached = cache.get(key, model_research/* ResearchResult */.nR);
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
    return [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
        .filter((value) => value.length >= SHORTEST_VALUE)
        .sort((a, b) => b.length - a.length)
        .reduce((result, value) => result.replaceAll(value, MASK), masked);
}


/***/ }),

/***/ 32040:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "27690c0779c865802607.md";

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
