"use strict";
exports.id = 9159;
exports.ids = [9159];
exports.modules = {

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

/***/ 49159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gateResearch: () => (/* binding */ gateResearch)
});

// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/types/research.ts
var research = __webpack_require__(93264);
// EXTERNAL MODULE: ./src/research/attempt-rules.ts
var attempt_rules = __webpack_require__(26314);
// EXTERNAL MODULE: ./src/research/judge.ts + 2 modules
var research_judge = __webpack_require__(17470);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
;// CONCATENATED MODULE: ./src/research/stored-attempts.ts


/** A comment holds 65,536 characters, and is shared with the reviews. */
const FEEDBACK_ROOM = 6000;
const MAX_STORIES = 150;
function attemptOf(packed, feedback) {
    const [factual = 0, actionable = 0, relevant = 0] = [...packed.slice(0, 3)].map(Number);
    const scores = { factual, actionable, relevant };
    const key = packed.slice(3) || undefined;
    const plain = key ? (0,attempt/* summaryOf */.YG)(scores) : 'The judge failed.';
    return (0,attempt/* scored */.lD)(scores, feedback ?? plain, key);
}
/** The entry's count, or none when an unblock comment is newer than the last one applied. */
function storedAttempts(entry, id, unblocks) {
    // People often write a reason after the id, as they do for a waiver.
    const isNamed = ({ story }) => [id, entry?.id ?? id].some((name) => `${story.toLowerCase()} `.startsWith(`${name.toLowerCase()} `));
    const asked = unblocks.filter(isNamed).map(({ commentId }) => commentId);
    const latest = Math.max(...asked);
    if (latest > (entry?.unblocked ?? Number.NEGATIVE_INFINITY))
        return { ...attempt_rules/* NO_ATTEMPTS */.RQ, unblocked: latest };
    if (!entry)
        return attempt_rules/* NO_ATTEMPTS */.RQ;
    const { attempts, history, feedback, unblocked } = entry;
    const last = history.length - 1;
    return {
        attempts,
        unblocked,
        history: history.map((packed, at) => attemptOf(packed, at === last ? feedback : undefined)),
    };
}
const toStoredStory = (id, path, { attempts, history, unblocked }) => ({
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
function matchStoredStories(entries, stories) {
    const moved = new Set(entries.filter((entry) => !stories.some(({ path }) => path === entry.path)));
    return stories.map(({ path, id }) => {
        const entry = entries.find((one) => one.path === path) ?? [...moved].find((one) => one.id === id);
        if (entry)
            moved.delete(entry);
        return entry;
    });
}
/** Past the limits, feedback goes first, then the stories that passed: they only cost another judgement. */
function toStoredResearch(entries) {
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

// EXTERNAL MODULE: ./src/research/stories-in-change.ts
var stories_in_change = __webpack_require__(79111);
// EXTERNAL MODULE: ./src/research/story/layout.ts
var layout = __webpack_require__(45609);
// EXTERNAL MODULE: ./src/research/story/state.ts
var state = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/research/story/story.ts + 1 modules
var story_story = __webpack_require__(23469);
;// CONCATENATED MODULE: ./src/research/gate-research.ts
// The `research` check. It reads only the Change, and trusts no count or score that the change's own files hold.










const NOT_ASKED = { why: 'A run over every file has Claude score research only when checks names it.' };
async function judgeStory(path, story, entry, unblocks, judge) {
    const unblock = `comment \`/vetgate unblock ${story.id}\``;
    const known = storedAttempts(entry, story.id, unblocks);
    const uncounted = (verdict) => ({
        verdict,
        entry: toStoredStory(story.id, path, known),
    });
    if ((0,attempt_rules/* isExhausted */.qo)(known))
        return uncounted((0,attempt_rules/* blocked */.Z5)(known, unblock));
    // The change can edit a story's front matter, so it counts only when it says that the story is blocked.
    const own = (0,state/* stateOf */.L4)(story);
    if ('blocked' in own && own.blocked && known.unblocked === undefined)
        return uncounted((0,attempt_rules/* blocked */.Z5)(own, `run \`vetgate unblock ${(0,shell/* quote */.h)(path)}\``));
    const assessment = await (0,attempt_rules/* assess */.no)(story, known, judge, known.unblocked);
    const count = assessment.is === 'new' ? (0,attempt_rules/* withAttempt */.sw)(known, assessment.attempt) : known;
    return {
        verdict: (0,attempt_rules/* verdictOf */.Vj)(assessment, count, unblock),
        entry: toStoredStory(story.id, path, { ...known, ...count }),
    };
}
function findingOf({ path, story }, { status, reason, result, validationAttempts }) {
    const common = { check: 'research', severity: 'high', blocking: true, origin: 'new', source: 'vetgate' };
    if ('problem' in story)
        return { ...common, rule: 'malformed-story', path, line: story.line, message: `Malformed story: ${story.problem}.` };
    const { line } = story.research;
    const place = { path: line === undefined ? (0,layout/* researchBeside */.oo)(path) : path, line: line ?? 1 };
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
        anchor: (0,attempt_rules/* keyOf */.TN)(story),
    };
}
/** Undefined when the change touches no story's research. */
async function gateResearch(input) {
    const { change, settings, claude, cache, memory, unblocks, signal } = input;
    const touched = (await (0,stories_in_change/* touchedStories */.E)(change, settings)).filter(({ researchChanged }) => researchChanged);
    if (touched.length === 0)
        return undefined;
    const isExcluded = await (0,exclusions/* excludedBy */.UC)(settings.exclude, change.folder);
    const options = { model: settings.research_model, snapshot: async () => change.head, isExcluded, cache, signal };
    const unasked = change.whole && !settings.checks?.includes('research');
    const judge = !claude ? research_judge/* NO_KEY */.S : unasked ? NOT_ASKED : (0,research_judge/* createJudge */.q)({ claude, ...options });
    const earlier = memory?.stories ?? [];
    const matched = matchStoredStories(earlier, touched);
    const judged = await Promise.all(touched.map(async (one, index) => {
        const { path, id, story } = one;
        const known = matched[index];
        const { verdict, entry } = 'problem' in story
            ? {
                verdict: {
                    status: 'fail',
                    reason: (0,story_story/* brokenAt */.V)(path, story),
                    validationAttempts: known?.attempts ?? 0,
                },
                entry: known,
            }
            : await judgeStory(path, story, known, unblocks, judge);
        const result = { path, id, ...verdict };
        return { result, entry, findings: (0,attempt_rules/* isFailed */.Ix)(result) ? [findingOf(one, result)] : [] };
    }));
    return {
        check: (0,attempt_rules/* checkOf */.EG)(judged.map(({ result }) => result), 'skipped'),
        findings: judged.flatMap(({ findings }) => findings),
        // A story that this push leaves alone keeps its count for the next.
        memory: toStoredResearch([
            ...judged.flatMap(({ entry }) => entry ?? []),
            ...earlier.filter((entry) => !matched.includes(entry)),
        ]),
    };
}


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

/***/ 32040:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "00384e58eeb681f87f89.md";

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