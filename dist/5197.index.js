"use strict";
exports.id = 5197;
exports.ids = [5197];
exports.modules = {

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
// EXTERNAL MODULE: ./src/research/judge.ts + 2 modules
var research_judge = __webpack_require__(17470);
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
    const plain = key ? (0,attempt/* summaryOf */.YG)(scores) : 'The judge failed.';
    return (0,attempt/* scored */.lD)(scores, feedback ?? plain, key);
}
/** The entry's count, or none when an unblock comment is newer than the last one applied. */
function recall(entry, id, unblocks) {
    // People go on after the id, as they do after a waiver's.
    const isNamed = ({ story }) => [id, entry?.id ?? id].some((name) => `${story.toLowerCase()} `.startsWith(`${name.toLowerCase()} `));
    const asked = unblocks.filter(isNamed).map(({ commentId }) => commentId);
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










const NOT_ASKED = { why: 'A run over every file has Claude score research only when checks names it.' };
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
    const assessment = await (0,research_tally/* assess */.no)(story, known, judge, known.unblocked);
    const tally = assessment.is === 'new' ? (0,research_tally/* counted */.hS)(known, assessment.attempt) : known;
    return { outcome: (0,research_tally/* outcomeOf */.sG)(assessment, tally, unblock), entry: entryOf(story.id, path, { ...known, ...tally }) };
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
    const options = { model: settings.research_model, snapshot: async () => change.head, isExcluded, cache, signal };
    const unasked = change.whole && !settings.checks?.includes('research');
    const judge = !claude ? research_judge/* NO_KEY */.S : unasked ? NOT_ASKED : (0,research_judge/* createJudge */.q)({ claude, ...options });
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


/***/ })

};
;