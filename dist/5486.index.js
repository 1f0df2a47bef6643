"use strict";
exports.id = 5486;
exports.ids = [5486];
exports.modules = {

/***/ 26314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   Ix: () => (/* binding */ isFailed),
/* harmony export */   RQ: () => (/* binding */ NO_ATTEMPTS),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   hD: () => (/* binding */ blockedReason),
/* harmony export */   no: () => (/* binding */ assess),
/* harmony export */   qo: () => (/* binding */ isExhausted),
/* harmony export */   sw: () => (/* binding */ withAttempt)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _types_research_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93264);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35376);
// The rules of attempts, the same whether the count is kept in a story or in a pull request's comment.



const KEPT_ATTEMPTS = 6;
const NO_ATTEMPTS = { attempts: 0, history: [] };
const endsInPass = ({ history }) => history.at(-1)?.passed === true;
const isExhausted = (count) => count.attempts >= _types_research_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ATTEMPTS */ .m && !endsInPass(count);
/** Research that follows a pass has three attempts again. */
const withAttempt = (count, attempt) => ({
    attempts: (endsInPass(count) ? 0 : count.attempts) + 1,
    history: [...count.history, attempt].slice(-KEPT_ATTEMPTS),
});
/** Relevance is to the requirements, so scores hold only while both stay the same. */
const keyOf = (story) => (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(story.research.key, story.requirementsKey).slice(0, 12);
async function assess(story, count, judge, round) {
    if (!story.researched)
        return { is: 'unjudged', status: 'skipped', reason: 'The story has no research, and claims none.' };
    const key = keyOf(story);
    const earlier = count.history.findLast((attempt) => attempt.key === key);
    if (earlier)
        return { is: 'repeated', attempt: earlier };
    const fresh = (attempt) => ({ is: 'new', attempt });
    if (story.research.unreadable)
        return fresh((0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .scoredZero */ .RE)('research.md is unreadable: it is not text, is too large or is a link. Save it as UTF-8 markdown.', key));
    if (story.research.text === '')
        return fresh((0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .scoredZero */ .RE)('The research is empty. Write it in research.md, or under "## Research" in the story.', key));
    if ('why' in judge)
        return { is: 'unjudged', status: 'skipped', reason: judge.why };
    const judged = await judge(story, round);
    if (judged.is === 'scored')
        return fresh({ ...judged.result, key });
    if (judged.is === 'crashed')
        return fresh((0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .scoredZero */ .RE)(`The judge failed: ${judged.reason}. The research was not scored.`));
    return { is: 'unjudged', status: 'fail', reason: `The research was not scored: ${judged.reason}.` };
}
const firstLine = (text) => text.split('\n')[0] ?? '';
/** The failed dimensions, every score, and what to do. `unblock` is how, where this story's count is kept. */
function blockedReason({ attempts, history }, unblock) {
    const round = history.slice(-attempts);
    const last = round.findLast((attempt) => attempt.key !== undefined);
    const advice = last?.feedback.split('\n').slice(1) ?? [];
    return [
        `Research failed validation ${_types_research_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ATTEMPTS */ .m} times.`,
        ...(last ? [`Below ${_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .PASS_MARK */ .Yn}: ${(0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .weakDimensions */ .m4)(last).join(', ')}.`] : []),
        ...round.map((attempt, index) => {
            const outcome = attempt.key ? (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .scoresText */ .vr)(attempt) : `not scored. ${firstLine(attempt.feedback)}`;
            return `Attempt ${attempts - round.length + index + 1}: ${outcome.replace(/\.$/, '')}.`;
        }),
        ...advice,
        `Next steps: improve the research by hand, or clarify or split the story; then ${unblock}.`,
    ].join('\n');
}
const blocked = (count, unblock) => {
    const last = count.history.at(-1);
    const reason = blockedReason(count, unblock);
    return { status: 'blocked', reason, validationAttempts: count.attempts, ...(last && { result: (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .resultOf */ .Bg)(last) }) };
};
/** `tally` already counts the assessment. */
function verdictOf(assessment, count, unblock) {
    const validationAttempts = count.attempts;
    if (assessment.is === 'unjudged')
        return { status: assessment.status, reason: assessment.reason, validationAttempts };
    if (isExhausted(count))
        return blocked(count, unblock);
    const result = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .resultOf */ .Bg)(assessment.attempt);
    const reason = assessment.is === 'repeated' && {
        reason: 'The research is unchanged, so it keeps its earlier scores.',
    };
    return { status: result.passed ? 'pass' : 'fail', ...reason, validationAttempts, result };
}
const isFailed = ({ status }) => status === 'fail' || status === 'blocked';
/** `whenNoneJudged`: the command passes then, and the gate's check is skipped. */
function checkOf(stories, whenNoneJudged) {
    if (stories.some(isFailed))
        return { status: 'fail', stories };
    if (stories.some(({ status }) => status === 'pass'))
        return { status: 'pass', stories };
    return { status: whenNoneJudged, reason: [...new Set(stories.map(({ reason }) => reason))].join(' '), stories };
}


/***/ }),

/***/ 35376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   RE: () => (/* binding */ scoredZero),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   Yf: () => (/* binding */ DIMENSIONS),
/* harmony export */   Yn: () => (/* binding */ PASS_MARK),
/* harmony export */   lD: () => (/* binding */ scored),
/* harmony export */   m4: () => (/* binding */ weakDimensions),
/* harmony export */   vr: () => (/* binding */ scoresText)
/* harmony export */ });
const DIMENSIONS = ['factual', 'actionable', 'relevant'];
const PASS_MARK = 4;
const weakDimensions = (scores) => DIMENSIONS.filter((name) => scores[name] < PASS_MARK);
const scoresText = (scores) => DIMENSIONS.map((name) => `${name} ${scores[name]}`).join(', ');
/** The first line of any feedback on scores. */
const summaryOf = (scores) => `Research scored ${scoresText(scores)}; each needs ${PASS_MARK}.`;
const scored = ({ factual, actionable, relevant }, feedback, key) => ({
    factual,
    actionable,
    relevant,
    passed: Math.min(factual, actionable, relevant) >= PASS_MARK,
    feedback,
    key,
});
const scoredZero = (feedback, key) => scored({ factual: 0, actionable: 0, relevant: 0 }, feedback, key);
const resultOf = ({ factual, actionable, relevant, passed, feedback, truncated }) => ({
    factual,
    actionable,
    relevant,
    passed,
    feedback,
    ...(truncated && { truncated }),
});


/***/ }),

/***/ 48504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ withFrontMatter),
/* harmony export */   Xz: () => (/* binding */ readFrontMatter),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13222);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45609);
// Reads a story's front matter, and changes some of its keys while every other byte stays.




const lineAt = (text, offset) => text.slice(0, offset).split(/\r{0,2}\n|\r/).length;
/** Of the same length, so that offsets hold. */
const parse = (yaml) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(yaml.replace(/\r(?=\r\n)/g, ' ').replace(/\r(?!\n)/g, '\n'), {
    prettyErrors: false,
    logLevel: 'silent',
});
const pairOf = ({ contents }, key) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(contents) ? contents.items.find((pair) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(pair.key) && pair.key.value === key) : undefined;
const rangeOf = (node) => ((0,yaml__WEBPACK_IMPORTED_MODULE_1__.isNode)(node) ? node.range : undefined) ?? [];
function readFrontMatter(text, { start, end, body }) {
    if (body === undefined)
        return { line: lineAt(text, start) - 1, problem: 'the front matter has no closing ---' };
    const document = parse(text.slice(start, end));
    const lineOf = (offset = 0) => lineAt(text, Math.min(start + offset, end - 1));
    const broken = (why, offset) => ({
        line: lineOf(offset),
        problem: `the front matter is not valid YAML (${why})`,
    });
    const [error] = document.errors;
    if (error)
        return broken(error.message, error.pos[0]);
    try {
        const values = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(document.contents) ? document.toJS() : {};
        return { values, lineOf: (key) => lineOf(rangeOf(pairOf(document, key)?.key)[0]) };
    }
    catch (cause) {
        return broken((0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(cause));
    }
}
/** Pipelines read stories as YAML 1.1, in which a bare `no` or date is not text. */
const READABLE = { version: '1.1', lineWidth: 0 };
const QUOTED = {
    ...READABLE,
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
};
const escaped = (yaml) => yaml.replace(/[^\n -~]/gu, (character) => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`);
const readable = (values) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.stringify)(values, { ...READABLE, aliasDuplicateObjects: false });
const quoted = (values) => escaped((0,yaml__WEBPACK_IMPORTED_MODULE_1__.stringify)(values, { ...QUOTED, aliasDuplicateObjects: false }));
/** In a block, trailing blank lines and control characters blur where the value ends. */
const suitsBlocks = (value) => typeof value === 'string'
    ? !/\s$|(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)
    : Object.values(value ?? {}).every(suitsBlocks);
function spliced(yaml, key, value, write, eol) {
    const pair = pairOf(parse(yaml), key);
    const margin = /^ *(?=[^\s#])/m.exec(yaml)?.[0] ?? '';
    const entry = value === undefined
        ? ''
        : write({ [key]: value })
            .replace(/^(?=[^\n])(?<![^\n])/gm, margin)
            .replaceAll('\n', eol);
    if (!pair)
        return yaml + entry;
    const [keyStart = 0, keyEnd = 0] = rangeOf(pair.key);
    const [start = keyEnd, end = keyEnd] = rangeOf(pair.value);
    const old = yaml.slice(start, end);
    // A word or number is replaced alone, so that its quotes and the comment after it stay.
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(pair.value) && /^[^|>\r\n][^\r\n]*$/.test(old) && value !== undefined) {
        const word = readable({ value }).slice('value: '.length, -1);
        const mark = typeof value === 'string' ? (/^["']/.exec(old)?.[0] ?? '') : '';
        if (/^\w[\w-]*$/.test(word))
            return yaml.slice(0, start) + mark + word + mark + yaml.slice(end);
    }
    const last = yaml.slice(0, Math.max(end, keyEnd)).trimEnd().length;
    const lineEnd = last + (/^[^\r\n]*(\r{0,2}\n|\r)?/.exec(yaml.slice(last))?.[0].length ?? 0);
    return yaml.slice(0, keyStart - margin.length) + entry + yaml.slice(lineEnd);
}
/** For front matter written as one `{…}`, which has no line to splice. */
function reprinted(yaml, changes, eol) {
    const document = parse(yaml);
    for (const [key, value] of Object.entries(changes))
        if (value === undefined)
            document.delete(key);
        else
            document.set(key, value);
    return document.toString({ lineWidth: 0 }).replaceAll('\n', eol);
}
/**
 * The story with these keys set; undefined removes one. `ascii` is for an encoding that cannot hold every character.
 * The result is read back before it is returned: undefined when no way of writing leaves the other keys as they were.
 */
function withFrontMatter(text, changes, ascii = false) {
    const parts = (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .frontMatterOf */ .EZ)(text);
    const before = parts && readFrontMatter(text, parts);
    if (!parts || !before || 'problem' in before)
        return undefined;
    const yaml = text.slice(parts.start, parts.end);
    const eol = /\r{0,2}\n|\r/.exec(text)?.[0] ?? '\n';
    const plain = JSON.parse(JSON.stringify(changes));
    const wanted = Object.fromEntries(Object.entries({ ...before.values, ...plain }).filter(([key]) => key in plain || !(key in changes)));
    const edits = Object.keys(changes).filter((key) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before.values[key], plain[key]));
    const writers = ascii || !suitsBlocks(plain) ? [quoted] : [readable, quoted];
    const { contents } = parse(yaml);
    const ways = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(contents) && contents.flow
        ? [() => reprinted(yaml, changes, eol)]
        : writers.map((write) => () => edits.reduce((so, key) => spliced(so, key, plain[key], write, eol), yaml));
    for (const way of ways) {
        const updated = text.slice(0, parts.start) + way() + text.slice(parts.end);
        const after = readFrontMatter(updated, (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .frontMatterOf */ .EZ)(updated) ?? parts);
        if ('values' in after && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(after.values, wanted))
            return updated;
    }
    return undefined;
}


/***/ }),

/***/ 31546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ RESET_ATTEMPTS),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   an: () => (/* binding */ keysAfterAttempt),
/* harmony export */   be: () => (/* binding */ keysAfterUnblock)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35376);
/* harmony import */ var _attempt_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26314);
// The attempts, as stored in a story's front matter.



const STATE_VERSION = 1;
/** What blocking overwrote. */
const Before = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    blocked_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    blocked_at: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
});
const Score = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(5).default(0);
const Stored = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    validationState: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(STATE_VERSION, { error: 'it was written by another version of vetgate' }),
        requirements: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        beforeBlocking: Before.optional(),
    })
        .nullish(),
    validationAttempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).nullish()),
    validationHistory: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        factual: Score,
        actionable: Score,
        relevant: Score,
        feedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
        truncated: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
        key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    }))
        .nullish(),
});
function stateOf({ frontMatter: { values, lineOf } }) {
    const stored = Stored.safeParse(values);
    if (!stored.success) {
        const [issue] = stored.error.issues;
        const key = String(issue?.path[0]);
        return { line: lineOf(key), problem: `${key} cannot be used (${issue?.message}); correct or remove it` };
    }
    const { validationAttempts, validationHistory, validationState } = stored.data;
    const history = (validationHistory ?? []).map((entry) => ({ ...(0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .scored */ .lD)(entry, entry.feedback, entry.key), truncated: entry.truncated }));
    const count = { attempts: validationAttempts ?? 0, history };
    const marked = validationState?.beforeBlocking !== undefined && values.status === 'blocked';
    return { ...count, requirements: validationState?.requirements, blocked: marked || (0,_attempt_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .isExhausted */ .qo)(count) };
}
/** The keys to write after an attempt. */
function keysAfterAttempt(story, count, last, unblock) {
    const blocks = (0,_attempt_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .isExhausted */ .qo)(count);
    return {
        validationAttempts: count.attempts,
        lastValidationResult: (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .resultOf */ .Bg)(last),
        validationHistory: count.history.map((attempt) => ({ ...(0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .resultOf */ .Bg)(attempt), key: attempt.key })),
        validationState: {
            version: STATE_VERSION,
            requirements: story.requirementsKey,
            beforeBlocking: blocks ? Before.parse(story.frontMatter.values) : undefined,
        },
        ...(blocks && {
            status: 'blocked',
            blocked_reason: (0,_attempt_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .blockedReason */ .hD)(count, unblock),
            blocked_at: new Date().toISOString(),
        }),
    };
}
const RESET_ATTEMPTS = {
    validationAttempts: 0,
    lastValidationResult: undefined,
    validationHistory: undefined,
    validationState: undefined,
};
/** The keys that undo blocking. A status that someone has changed since then stays. */
function keysAfterUnblock({ frontMatter: { values } }) {
    const before = Stored.shape.validationState.safeParse(values.validationState).data?.beforeBlocking ?? {
        status: 'backlog',
    };
    const { status, blocked_reason, blocked_at } = before;
    return { ...(values.status === 'blocked' && { status }), blocked_reason, blocked_at };
}


/***/ }),

/***/ 23469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ brokenAt),
  x8: () => (/* binding */ readBody),
  Iw: () => (/* binding */ readStory)
});

// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/research/story/front-matter.ts
var front_matter = __webpack_require__(48504);
// EXTERNAL MODULE: ./src/research/story/layout.ts
var layout = __webpack_require__(45609);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
;// CONCATENATED MODULE: ./src/research/story/sections.ts
// Divides a story's body into its requirements and its research.

const parser = new markdown_it/* default */.A('commonmark', { html: false }).disable('inline');
const RESEARCH = /^research$/;
const AFTER_RESEARCH = /^(implementation plan|plan review|review notes)$/;
const REQUIREMENTS = /^(user story|acceptance criteria)$/;
const RULE = /^\s*([-*_=])(\s*\1){2,}$/;
/** Each open fence costs another pass over the text. */
const MAX_OPEN_FENCES = 20;
/** Lines as they read, however the file was saved. */
const cleanLines = (text) => text.split(/\r{0,2}\n|\r/).map((line) => line.trimEnd());
/** Blanks comments, and keeps the number of lines. One that starts inside a line is part of that line's text. */
function withoutComments(text) {
    const end = text.lastIndexOf('-->') + 3;
    return (text.slice(0, end).replace(/^ {0,3}<!--[\s\S]*?-->/gm, (comment) => comment.replace(/[^\n]/g, '')) + text.slice(end));
}
/** The titles of the second-level headings, by line. */
function headingsOf(body) {
    const lines = withoutComments(body.join('\n')).split('\n');
    for (let pass = 0;; pass++) {
        const tokens = parser.parse(lines.join('\n'), {});
        // Research that stops inside a code sample leaves a fence open. It would hide the sections that follow, up to the
        // end of the file or of the next sample.
        const open = tokens.find(({ type, level, map, markup, content }) => {
            if (type !== 'fence' || level > 0 || !map)
                return false;
            const closed = map[1] - map[0] > 1 && lines[map[1] - 1]?.trimStart().startsWith(markup);
            return /^## /m.test(content) && (!closed || new RegExp(`^${markup}\\w`, 'm').test(content));
        });
        if (open?.map && pass < MAX_OPEN_FENCES) {
            lines[open.map[0]] = '';
            continue;
        }
        return new Map(tokens.flatMap(({ type, tag, level, map }, index) => {
            if (type !== 'heading_open' || tag !== 'h2' || level > 0 || !map)
                return [];
            const title = (tokens[index + 1]?.content ?? '').replace(/[^\p{L}\p{N}]+/gu, ' ');
            return [[map[0], title.trim().toLowerCase()]];
        }));
    }
}
function sectionsOf(body) {
    const lines = cleanLines(body);
    const headings = headingsOf(lines);
    const parts = { requirements: [], research: [], later: [] };
    const seen = new Set();
    let part = 'requirements';
    let researchLine;
    for (const [index, line] of lines.entries()) {
        const title = headings.get(index) ?? '';
        // Research and plans have headings of their own, so only these few end a section.
        if (RESEARCH.test(title) && researchLine === undefined) {
            part = 'research';
            researchLine = index;
            continue;
        }
        if (AFTER_RESEARCH.test(title))
            part = 'later';
        else if (part === 'later' && REQUIREMENTS.test(title) && !seen.has(title))
            part = 'requirements';
        if (part === 'requirements')
            seen.add(title);
        if (!RULE.test(line))
            parts[part].push(line);
    }
    return { requirements: parts.requirements.join('\n').trim(), research: parts.research.join('\n'), researchLine };
}
/** `*Generated: …*` or `Generated on 2026-…`, and not a sentence about generated code. */
const STAMP = /^[*_]*generated(?:[*_]*(?::.{0,60})?| (?:on |at )?\d.{0,40})$/i;
/** Research without the comments and date stamps that a pipeline puts around it. Empty when nothing else is there. */
function researchText(text) {
    const lines = withoutComments(cleanLines(text).join('\n')).split('\n');
    const kept = lines.filter((line) => !RULE.test(line) && !STAMP.test(line));
    return kept.some((line) => !line.startsWith('#') && /[\p{L}\p{N}]/u.test(line)) ? kept.join('\n').trim() : '';
}

;// CONCATENATED MODULE: ./src/research/story/story.ts





/** Rewrapping and trailing spaces are no edit. */
const keyOf = (text) => (0,hash/* digest */.b)(text.normalize().replace(/\s+/g, ' ').trim()).slice(0, 12);
const withoutTicks = (text) => text.replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[[xX]\]/gm, '$1[ ]');
/** Needs no valid front matter. */
function readBody(text, sibling) {
    const start = (0,layout/* frontMatterOf */.EZ)(text)?.body ?? 0;
    const { requirements, research: inline, researchLine } = sectionsOf(text.slice(start));
    const beside = sibling === 'unreadable' ? undefined : sibling ? (0,system_text/* decodeText */.g)(sibling) : '';
    if (beside === undefined)
        return { requirements, research: { text: '', unreadable: true, key: (0,hash/* digest */.b)(sibling).slice(0, 12) } };
    const own = researchText(beside);
    const chosen = own || researchText(inline);
    const line = own ? undefined : researchLine === undefined ? 1 : (0,front_matter/* lineAt */.mh)(text, start) + researchLine;
    return { requirements, research: { text: chosen, unreadable: false, key: keyOf(chosen), line } };
}
const word = (value) => (value === null || typeof value === 'object' ? '' : String(value ?? '').trim());
/** Undefined for markdown that is not a story. */
function readStory(text, sibling) {
    const parts = (0,layout/* frontMatterOf */.EZ)(text);
    // A document may open with a rule; only what names a story's key is front matter.
    if (!parts || !((0,layout/* mentionsKeys */.OJ)(text, 'id') || (0,layout/* mentionsKeys */.OJ)(text, 'title')))
        return undefined;
    const frontMatter = (0,front_matter/* readFrontMatter */.Xz)(text, parts);
    if ('problem' in frontMatter)
        return frontMatter;
    const { values } = frontMatter;
    const [id, title] = [word(values.id), word(values.title)];
    if (!id || !title)
        return undefined;
    const { requirements, research } = readBody(text, sibling);
    const claimed = /^(true|yes)$/i.test(word(values.research_complete));
    return {
        id,
        title,
        requirements,
        requirementsKey: keyOf(`${title}\n${withoutTicks(requirements)}`),
        research,
        researched: claimed || research.unreadable || research.text !== '',
        frontMatter,
    };
}
const brokenAt = (path, { line, problem }) => `${path}:${line}: ${problem}.`;


/***/ }),

/***/ 93264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ StoredResearch),
/* harmony export */   Yp: () => (/* binding */ ResearchCheck),
/* harmony export */   m: () => (/* binding */ MAX_ATTEMPTS),
/* harmony export */   nR: () => (/* binding */ ResearchResult)
/* harmony export */ });
/* unused harmony export StoryResult */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const MAX_ATTEMPTS = 3;
const ResearchResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    factual: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    actionable: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    relevant: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    feedback: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    truncated: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional().describe('The judge saw only the start of the research.'),
});
const StoryResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['pass', 'fail', 'blocked', 'skipped']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Why it has this status, in one line; for a blocked story, what to do next.'),
    validationAttempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    result: ResearchResult.optional(),
});
const ResearchCheck = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['pass', 'fail', 'skipped']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    stories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(StoryResult),
});
/** What a pull request remembers of each story between pushes. It rides in the comment, so it is kept small. */
const StoredResearch = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    stories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
        history: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-5]{3}[0-9a-f]*$/))
            .describe('For each attempt its three scores, then the digest of what was scored; no digest after a crash.'),
        feedback: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Of the last attempt, while there is room for it.'),
        unblocked: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().describe('The id of the last unblock comment that was applied.'),
    })),
});


/***/ })

};
;