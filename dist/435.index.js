"use strict";
exports.id = 435;
exports.ids = [435];
exports.modules = {

/***/ 30644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bX: () => (/* binding */ UNPRINTABLE),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   lG: () => (/* binding */ hang),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);


const PLAIN = {
    colors: picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(false),
    width: Number.POSITIVE_INFINITY,
    verbose: false,
    pathOf: (path) => path,
};
/** What could move the cursor or reorder a line: every control but tab and line feed, and the bidirectional marks. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Someone else's text, safe to show. */
const printable = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replaceAll('\r\n', '\n').replace(UNPRINTABLE, escaped);
const oneLine = (text) => printable(text).replace(/[\t\n]+/g, ' ');
const NARROWEST = 16;
/** One paragraph, broken at spaces. A word is never split, so that paths and addresses stay whole. */
function wrap(text, width) {
    const whole = oneLine(text).trim();
    if (whole.length <= width)
        return whole ? [whole] : [];
    const lines = [];
    for (const word of whole.split(/ +/)) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + 1 + word.length <= Math.max(width, NARROWEST))
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines;
}
/** A paragraph after a lead of our own, with its later lines under its first. */
function hang(lead, text, { width }, paint = (line) => line) {
    const indent = ' '.repeat((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(lead).length);
    const [first, ...rest] = wrap(text, width - indent.length).map((line) => paint(line));
    return [first === undefined ? lead.trimEnd() : lead + first, ...rest.map((line) => indent + line)];
}
/** Raw lines, such as a tool's output, behind a bar. */
const quoted = (indent, text, { colors }) => printable(text)
    .trimEnd()
    .split('\n')
    .map((line) => `${indent}${colors.dim('│')} ${line}`.trimEnd());
const MARKS = { pass: ['✔', 'green'], fail: ['✖', 'red'], skipped: ['–', 'dim'], warn: ['!', 'yellow'] };
function mark(status, { colors }) {
    const [symbol, color] = MARKS[status];
    return colors[color](symbol);
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The first few items, and a line that counts the rest. */
function capped(items, limit, screen, show) {
    const hidden = screen.verbose ? 0 : Math.max(0, items.length - limit);
    const shown = items.slice(0, items.length - hidden).flatMap(show);
    return hidden === 0 ? shown : [...shown, ...hang('  ', `and ${hidden} more; --verbose lists them`, screen)];
}
const section = (title, lines, { colors }) => lines.length === 0 ? [] : [colors.bold(title), ...lines];
/** Blocks of lines, with an empty line between those that have any. */
const page = (blocks) => blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');


/***/ }),

/***/ 82920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ isFileCheck),
/* harmony export */   Lz: () => (/* binding */ TOOL_CHECKS),
/* harmony export */   TT: () => (/* binding */ isToolCheck),
/* harmony export */   fc: () => (/* binding */ REVIEW_CHECKS),
/* harmony export */   ml: () => (/* binding */ REQUESTABLE_CHECKS),
/* harmony export */   nq: () => (/* binding */ requestedAs),
/* harmony export */   sA: () => (/* binding */ COMMAND_SETTINGS),
/* harmony export */   u7: () => (/* binding */ CORE_CHECKS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const TOOL_CHECKS = ['formatter', 'linter', 'build', 'tests'];
const REVIEW_CHECKS = ['code_review', 'security_review'];
/** The six that every report holds. */
const CORE_CHECKS = [...TOOL_CHECKS, ...REVIEW_CHECKS];
/** Those that the `checks` setting can name. */
const REQUESTABLE_CHECKS = [...CORE_CHECKS, 'research', 'claims'];
/** In the order in which they are shown. */
const CHECKS = [...TOOL_CHECKS, 'proof', ...REVIEW_CHECKS, 'impact', 'research', 'claims'];
/** Proof runs when the tests do, and impact when the code review does. */
const requestedAs = (check) => check === 'proof' ? 'tests' : check === 'impact' ? 'code_review' : check;
/** The setting that replaces a check's tools with a shell command. */
const COMMAND_SETTINGS = {
    formatter: 'format_command',
    linter: 'lint_command',
    build: 'build_command',
    tests: 'test_command',
};
const isToolCheck = (check) => check in COMMAND_SETTINGS;
/** Formatters and linters get the changed files; build and tests cover a project whole. */
const isFileCheck = (check) => check === 'formatter' || check === 'linter';


/***/ }),

/***/ 17103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ worstOf),
/* harmony export */   y: () => (/* binding */ settledStatus)
/* harmony export */ });
/** A check with nothing left that blocks has passed only if it was complete. */
function settledStatus({ status, incomplete }, findings) {
    if (findings.some((finding) => finding.blocking))
        return 'fail';
    return incomplete ? 'skipped' : status === 'fail' ? 'pass' : status;
}
/** For a check that one job runs whole. */
const worstOf = (results) => results.reduce((worst, result) => (worst.status !== 'fail' && result.status === 'fail' ? result : worst));


/***/ }),

/***/ 79606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yu: () => (/* binding */ DECIDING_CHECKS),
  EG: () => (/* binding */ checkOf),
  UL: () => (/* binding */ checksFrom),
  ZV: () => (/* binding */ errorReport),
  uj: () => (/* binding */ resultsIn),
  kW: () => (/* binding */ skippedChecks)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/version.ts
var version = __webpack_require__(92025);
// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/types/checks/check.ts
var check = __webpack_require__(17103);
;// CONCATENATED MODULE: ./src/types/checks/claims.ts


/** The false claims come first. */
const MARKS = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' };
function listing({ claims }) {
    const groups = Object.keys(MARKS).map((verdict) => [verdict, claims.filter((one) => one.verdict === verdict)]);
    return {
        title: 'Claims',
        summary: (0,counts/* countsOf */.mQ)(Object.fromEntries(groups.map(([verdict, group]) => [verdict, group.length]))),
        items: groups
            .flatMap(([, group]) => group)
            .map(({ agent, claim, verdict, detail }) => ({
            mark: MARKS[verdict],
            lines: [`${agent}: ${claim}`, `${verdict}: ${detail}`],
        })),
    };
}
const claims = {
    title: 'Claims',
    usualFix: 'Correct the claim, or do what it says.',
    blocks: (_, { fail_on_claims }) => fail_on_claims,
    // A false claim fails this check even where it does not block.
    settle: (result) => result,
    merge: check/* worstOf */.h,
    facts: (result) => [result.claims.length > 0 && (0,counts/* counted */.hS)(result.claims.length, 'claim')],
    listings: (result) => [listing(result)],
};

;// CONCATENATED MODULE: ./src/types/checks/impact.ts


const impact = {
    title: 'Impact',
    usualFix: 'Have a maintainer look at it.',
    merge: check/* worstOf */.h,
    facts: ({ updates }) => [updates > 0 && (0,counts/* counted */.hS)(updates, 'other package update')],
};

// EXTERNAL MODULE: ./src/types/combine-results.ts
var combine_results = __webpack_require__(59983);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
;// CONCATENATED MODULE: ./src/types/checks/proof.ts




const RESULTS = {
    proves: { mark: 'pass', words: 'fails without the change' },
    'passes-without': { mark: 'skipped', words: 'passes without the change too' },
    unknown: { mark: 'warn', words: "could not be run on the base's code" },
};
function tally({ tests }) {
    const count = (result) => tests.filter((test) => test.result === result).length;
    return (0,counts/* countsOf */.mQ)({
        proving: count('proves'),
        'passing without the change': count('passes-without'),
        unknown: count('unknown'),
    });
}
function merge(results) {
    const measured = results.flatMap(({ coverage }) => coverage ?? []);
    const ran = results.filter(({ status }) => status !== 'skipped');
    return {
        status: ran.length > 0 ? (0,check/* worstOf */.h)(ran).status : 'skipped',
        reason: (0,combine_results/* joined */.oR)(results.map(({ reason }) => reason), ' ') || undefined,
        ...(results.some(({ incomplete }) => incomplete) && { incomplete: true }),
        ...(results.some(({ stopped }) => stopped) && { stopped: true }),
        tests: results.flatMap(({ tests }) => tests),
        ...(measured.length > 0 && {
            coverage: { covered: (0,lists/* sum */.cz)(measured.map((one) => one.covered)), total: (0,lists/* sum */.cz)(measured.map((one) => one.total)) },
        }),
        execution_time_ms: (0,lists/* largest */.nQ)(results.map(({ execution_time_ms = 0 }) => execution_time_ms)),
    };
}
const proof = {
    title: 'Proof',
    usualFix: 'Restore the test, and correct the code so that it passes.',
    merge,
    facts: (result) => [
        tally(result),
        result.coverage && `${result.coverage.covered} of ${result.coverage.total} changed lines covered`,
    ],
    listings: (result) => [
        {
            title: 'New and edited tests',
            summary: tally(result),
            items: result.tests.map(({ name, result }) => ({
                mark: RESULTS[result].mark,
                subject: { name },
                lines: [RESULTS[result].words],
            })),
        },
    ],
};

;// CONCATENATED MODULE: ./src/types/checks/research.ts


function storyItem({ id, path, status, reason, validationAttempts, result }) {
    const feedback = result && !result.passed && result.feedback !== reason ? result.feedback.split('\n') : [];
    return {
        mark: status === 'blocked' ? 'fail' : status,
        subject: { path },
        lines: [
            `${status}, ${(0,counts/* counted */.hS)(validationAttempts, 'attempt')}`,
            ...(result
                ? [`Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`]
                : []),
            ...(reason ? [reason] : []),
            ...feedback.map((line) => line.replace(/^- /, '')),
            ...(status === 'blocked' ? [`On a pull request, a maintainer comments: /vetgate unblock ${id ?? path}`] : []),
        ],
    };
}
const research = {
    title: 'Research',
    usualFix: "Improve the story's research as the feedback says. A blocked story also needs `/vetgate unblock`.",
    settle: (result, findings) => result.status === 'fail' && findings.length > 0 && findings.every(({ waiver }) => waiver)
        ? { ...result, status: 'skipped', reason: 'Its failures are waived.' }
        : result,
    failsAlone: ({ status }) => status === 'fail',
    merge: check/* worstOf */.h,
    facts: ({ stories }) => [stories.length > 0 && (0,counts/* counted */.hS)(stories.length, 'story', 'stories')],
    listings: ({ status, stories }) => [
        {
            title: 'Research',
            summary: (0,counts/* counted */.hS)(stories.length, 'story', 'stories'),
            open: status === 'fail',
            items: stories.map(storyItem),
        },
    ],
};

// EXTERNAL MODULE: ./src/types/finding.ts
var types_finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/skipped.ts
var skipped = __webpack_require__(46377);
;// CONCATENATED MODULE: ./src/types/checks/reviews.ts






const severityOf = (findings) => findings
    .filter(types_finding/* countsAsFlaw */.b6)
    .reduce((worst, { severity }) => ((0,types_finding/* severityRank */.qs)(severity) > (0,types_finding/* severityRank */.qs)(worst) ? severity : worst), 'none');
const settled = (result, findings) => ({
    ...result,
    status: (0,check/* settledStatus */.y)(result, findings),
    severity: severityOf(findings),
});
const review = {
    graded: true,
    skipped: skipped/* skippedReview */.$u,
    merge(results) {
        const fullest = results.reduce((best, one) => (one.reviewers.length > best.reviewers.length ? one : best));
        return { ...fullest, reason: undefined, cached: undefined, ...(0,combine_results/* combinedOutcome */.cm)(results) };
    },
    facts: ({ severity, reviewers, dropped_count }) => [
        severity !== 'none' && `highest ${severity}`,
        reviewers.map((one) => (one === 'claude' ? 'Claude' : 'built-in rules')).join(' and '),
        dropped_count !== undefined && `${(0,counts/* counted */.hS)(dropped_count, 'unconfirmed finding')} dropped`,
    ],
};
const codeReview = {
    ...review,
    title: 'Code review',
    informsOnly: true,
    usualFix: 'Change the code as the message says.',
    blocks: () => false,
    settle(unsettled, findings) {
        const result = settled(unsettled, findings);
        const fails = (0,types_finding/* severityRank */.qs)(result.severity) >= (0,types_finding/* severityRank */.qs)('medium') || result.incomplete;
        return fails ? { ...result, status: 'fail' } : result;
    },
    failsAlone: () => false,
};
function unreadFiles({ files = [], not_scanned = [] }) {
    const unread = [
        ...files
            .filter(({ status }) => status === 'failed' || status === 'excluded')
            .map(({ path, status, reason }) => ({ path, why: `Not read by Claude: ${reason ?? status}` })),
        ...not_scanned.map(({ path, reason }) => ({ path, why: `Searched for credentials only: ${reason}` })),
    ];
    return {
        title: 'Left out of part of the security review',
        summary: (0,counts/* counted */.hS)(new Set(unread.map(({ path }) => path)).size, 'file'),
        items: unread.map(({ path, why }) => ({ subject: { path }, lines: [why] })),
    };
}
const securityReview = {
    ...review,
    title: 'Security review',
    usualFix: 'Remove the flaw, or have a maintainer waive it.',
    blocks: (finding, { fail_on_severity }) => (0,types_finding/* isFlaw */.Rh)(finding)
        ? finding.origin === 'new' && (0,types_finding/* severityRank */.qs)(finding.severity) >= (0,types_finding/* severityRank */.qs)(fail_on_severity)
        : finding.blocking,
    settle: settled,
    caveats: ({ credentials_only = [], not_scanned = [] }) => [
        ...(0,name_list/* noteOn */.k)(credentials_only, (names) => `The scanner searched these for credentials only: ${names}.`, 20),
        ...(0,name_list/* noteOn */.k)(not_scanned.map(({ path, reason }) => `${path} (${reason.replace(/\.$/, '')})`), (names) => `Not scanned for flaws: ${names}.`),
    ],
    listings: (result) => [unreadFiles(result)],
};

;// CONCATENATED MODULE: ./src/types/checks/tools.ts




function settle(result, findings, all = []) {
    // A failed install has one finding, for all the checks that it kept from running.
    if (result.incomplete && all.some(({ source, blocking }) => source === 'install' && blocking))
        return { ...result, status: 'fail' };
    const status = (0,check/* settledStatus */.y)(result, findings);
    // In a merge, a check that ran nothing may arrive failed by a finding that has been waived since.
    return status === 'pass' && result.status === 'fail' && result.command === ''
        ? { ...result, status: 'skipped', reason: 'Nothing ran, and its findings are waived.' }
        : { ...result, status };
}
const retries = ({ retry_count }) => retry_count > 0 && (0,counts/* counted */.hS)(retry_count, 'retry', 'retries');
const toolCheck = (title, usualFix) => ({
    title,
    usualFix,
    runsCode: true,
    skipped: skipped/* skippedTool */.zp,
    settle,
    merge: combine_results/* combinedTool */.wz,
    facts: (result) => [retries(result)],
});
const formatter = toolCheck('Format', "Run the project's formatter on this file, or `vetgate --fix`.");
const linter = toolCheck('Lint', 'Change the code as the message says. `vetgate --fix` applies what the linter can fix itself.');
const build = toolCheck('Build', 'Correct the error. `vetgate --checks build` repeats the build locally.');
const tests = {
    title: 'Tests',
    usualFix: 'Correct the code or the test. `vetgate --checks tests` repeats the run locally.',
    runsCode: true,
    skipped: skipped/* skippedTests */.SE,
    settle,
    merge: combine_results/* combinedTests */.F7,
    facts: (result) => [
        (0,counts/* countsOf */.mQ)({
            failed: result.failing_count,
            passed: result.passing_count,
            skipped: result.skipped_count,
            flaky: result.flaky.length,
        }),
        result.scope === 'affected' && 'affected tests only',
        result.coverage !== undefined && `${result.coverage}% of lines covered`,
        retries(result),
    ],
    listings: ({ flaky }) => [
        {
            title: 'Flaky: failed, then passed unchanged',
            summary: (0,counts/* counted */.hS)(flaky.length, 'test'),
            items: flaky.map((name) => ({ subject: { name }, lines: [] })),
        },
    ],
};

;// CONCATENATED MODULE: ./src/types/checks/table.ts








const ROWS = {
    formatter: formatter,
    linter: linter,
    build: build,
    tests: tests,
    proof: proof,
    code_review: codeReview,
    security_review: securityReview,
    impact: impact,
    research: research,
    claims: claims,
};
const checkOf = (name) => ROWS[name];
/** The checks that a report holds, in their order, each with its row. */
const resultsIn = (checks) => check_names/* CHECKS */.ui.flatMap((name) => {
    const result = checks[name];
    return result ? [{ name, check: checkOf(name), result }] : [];
});
/** A report's `checks`. `resultOf` must give a result for each check that has `skipped`. */
const checksFrom = (resultOf) => Object.fromEntries(check_names/* CHECKS */.ui.flatMap((name) => {
    const result = resultOf(checkOf(name), name);
    return result ? [[name, result]] : [];
}));
/** The checks that every report holds and that can fail it. */
const DECIDING_CHECKS = check_names/* CHECKS */.ui.filter((name) => ROWS[name].skipped && !ROWS[name].informsOnly);
const skippedChecks = (reason) => checksFrom((check) => check.skipped?.(reason));
/** The report of a run that could not start. */
const errorReport = (errors) => ({
    status: 'fail',
    execution_time_ms: 0,
    total_retries: 0,
    checks: skippedChecks('The gate could not start.'),
    schema_version: version/* REPORT_VERSION */.A,
    requested_checks: [],
    changed_files: [],
    projects: [],
    findings: [],
    unchecked: [],
    not_covered: [],
    fixed: [],
    notes: [],
    errors: [...errors],
});


/***/ }),

/***/ 59983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ combinedTests),
/* harmony export */   cm: () => (/* binding */ combinedOutcome),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   wz: () => (/* binding */ combinedTool)
/* harmony export */ });
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12932);

const MAX_JOINED = 5;
/** The distinct texts, joined, and cut short when a large workspace has many. */
function joined(texts, separator) {
    const distinct = [...new Set(texts.filter(Boolean))];
    const rest = distinct.length - MAX_JOINED;
    return [...distinct.slice(0, MAX_JOINED), ...(rest > 0 ? [`(and ${rest} more)`] : [])].join(separator);
}
/** Several results of one check as one: those of a run's jobs, or of a matrix's shards. */
function combinedOutcome(parts) {
    const incomplete = parts.filter((one) => one.incomplete);
    const stopped = parts.filter((one) => one.stopped);
    const ran = parts.filter((one) => one.status !== 'skipped');
    const unlessFailed = ran.length === 0 || stopped.length > 0 ? 'skipped' : 'pass';
    const status = ran.some((one) => one.status === 'fail') ? 'fail' : unlessFailed;
    const explaining = [incomplete, stopped, status === 'skipped' ? parts : []].find((some) => some.length > 0);
    const reasons = explaining?.map((one) => one.reason);
    return {
        status,
        ...(reasons && { reason: joined(reasons, ' ') }),
        ...(incomplete.length > 0 && { incomplete: true }),
        ...(stopped.length > 0 && { stopped: true }),
        ...(ran.length > 0 && ran.every((one) => one.cached) && { cached: true }),
        execution_time_ms: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.execution_time_ms)),
    };
}
const combinedTool = (parts) => ({
    ...combinedOutcome(parts),
    retry_count: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.retry_count)),
    command: joined(parts.map((one) => one.command), '; '),
});
function combinedTests(parts) {
    const ran = parts.filter((one) => one.status !== 'skipped');
    const counted = ran.length > 0 && ran.every((one) => one.passing_count !== undefined);
    return {
        ...combinedTool(parts),
        failing_count: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts.map((one) => one.failing_count)),
        flaky: parts.flatMap((one) => one.flaky),
        ...(parts.some(({ scope }) => scope) && {
            scope: parts.some(({ scope }) => scope === 'affected') ? 'affected' : 'all',
        }),
        ...(counted && {
            passing_count: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.passing_count ?? 0)),
            skipped_count: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.skipped_count ?? 0)),
        }),
        // Percentages of different projects cannot be added.
        ...(ran.length === 1 && ran[0]?.coverage !== undefined && { coverage: ran[0].coverage }),
    };
}


/***/ }),

/***/ 3193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   mQ: () => (/* binding */ countsOf)
/* harmony export */ });
const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
/** Such as `2 failed, 31 passed`. What there is none of is left out. */
const countsOf = (counts) => Object.entries(counts)
    .flatMap(([word, count]) => (count ? `${number(count)} ${word}` : []))
    .join(', ');


/***/ }),

/***/ 26680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ko: () => (/* binding */ isCritical),
/* harmony export */   Pk: () => (/* binding */ REMOVED_PROTECTION),
/* harmony export */   Rh: () => (/* binding */ isFlaw),
/* harmony export */   W_: () => (/* binding */ isOfReview),
/* harmony export */   b6: () => (/* binding */ countsAsFlaw),
/* harmony export */   hd: () => (/* binding */ isUnplaced),
/* harmony export */   hz: () => (/* binding */ byPlace),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   qs: () => (/* binding */ severityRank),
/* harmony export */   wI: () => (/* binding */ Finding),
/* harmony export */   yf: () => (/* binding */ RawFinding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);


const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const severityRank = (severity) => severity === 'none' ? 0 : SEVERITIES.indexOf(severity) + 1;
const Line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const Finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Survives moved lines and a renamed file.'),
    check: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SEVERITIES),
    cwe: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("From the repository's root, with forward slashes."),
    line: Line.optional().describe('From 1, in the head commit.'),
    end_line: Line.optional(),
    column: Line.optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    blocking: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'existing']),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The project's folder."),
    task: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Its key under `tasks` in the config file.'),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The failed test's name."),
    failure: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe('A digest of how the test failed. A waiver in a comment holds for this alone.'),
    advice: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('How to fix it.'),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Several lines of raw text, such as a tool's last output."),
    trace: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line, note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .optional()
        .describe('The way from source to sink.'),
    other_places: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line }))
        .optional()
        .describe('Where else the same defect stands.'),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        start_line: Line,
        end_line: Line,
        lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        unchecked: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe('vetgate has no grammar with which to check that it parses.'),
    })
        .optional()
        .describe('Whole lines that replace start_line to end_line.'),
    unverified: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("Claude's finding, which no verifier has confirmed on this code."),
    waiver: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
});
/**
 * A finding as a check makes it, in the checked-out tree's lines. The gate adds the id, and decides `blocking` for
 * the reviews; for any check it clears `blocking` when the finding is waived.
 */
const RawFinding = Finding.omit({ id: true, waiver: true }).extend({
    /**
     * What tells this finding from others of its rule, whatever its line or file name. It is hashed into the id and never
     * shown. Default: the message and the text of the line.
     */
    anchor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The rule of a finding that stands for a check that could not finish. */
const INCOMPLETE = 'incomplete';
/** The scanner's rule for a guard that a change takes away. */
const REMOVED_PROTECTION = 'removed-protection';
/** These say nothing about which code is at fault, so their id, and a waiver of it, holds for one commit only. */
const isUnplaced = ({ rule }) => rule === INCOMPLETE || rule === 'command-failed';
const isOfReview = ({ check }) => _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc.some((review) => review === check);
/** Whether a review's finding is about the code, rather than about the review or the gate. */
const isFlaw = ({ source }) => source !== 'vetgate';
/** Whether a finding counts toward its review's severity. */
const countsAsFlaw = (finding) => finding.origin === 'new' && !finding.waiver && isFlaw(finding);
const isCritical = (finding) => finding.check === 'security_review' && finding.severity === 'critical' && countsAsFlaw(finding);
/** `path:line`, as editors open it; empty when the finding has no place. */
const placeOf = ({ path, line }) => path === undefined ? '' : line === undefined ? path : `${path}:${line}`;
const compareText = (a = '', b = '') => (a < b ? -1 : a > b ? 1 : 0);
const byPlace = (a, b) => compareText(a.path, b.path) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message);
const worstFirst = (a, b) => Number(b.blocking) - Number(a.blocking) ||
    Number(b.origin === 'new') - Number(a.origin === 'new') ||
    severityRank(b.severity) - severityRank(a.severity) ||
    _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(a.check) - _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(b.check) ||
    byPlace(a, b) ||
    // Findings with no place of their own would otherwise stand in the order of their shards.
    compareText(a.project, b.project);


/***/ }),

/***/ 92266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ LANGUAGE_NAMES),
/* harmony export */   c: () => (/* binding */ LANGUAGE_ALIASES)
/* harmony export */ });
/** TypeScript projects are `javascript`. */
const LANGUAGE_NAMES = [
    'javascript',
    'python',
    'go',
    'rust',
    'ruby',
    'java',
    'php',
    'csharp',
    'kotlin',
    'swift',
];
const LANGUAGE_ALIASES = {
    typescript: 'javascript',
    js: 'javascript',
    ts: 'javascript',
    py: 'python',
    golang: 'go',
    rs: 'rust',
    rb: 'ruby',
};


/***/ }),

/***/ 12932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   nQ: () => (/* binding */ largest)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first of the items whose keys are equal in value. */
const distinct = (items, keyOf = (item) => item) => [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].flatMap((group) => group.slice(0, 1));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const largest = (numbers) => numbers.reduce((most, one) => Math.max(most, one), 0);


/***/ }),

/***/ 42267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ nameList),
/* harmony export */   k: () => (/* binding */ noteOn)
/* harmony export */ });
/** `a, b and 3 more`: a list that fits in a sentence. */
function nameList(names, most = 10) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
/** A sentence about these names, or none when there are no names. */
const noteOn = (names, sentence, most) => names.length > 0 ? [sentence(nameList(names, most))] : [];


/***/ }),

/***/ 18507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The one of these names that somebody who typed `name` most likely meant. */
function nearest(name, names) {
    const typed = name.slice(0, 100).toLowerCase().replaceAll('-', '_');
    const cost = (other) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, other) - (other.includes(typed) ? other.length / 2 : 0);
    return names.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}


/***/ }),

/***/ 46513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gE: () => (/* binding */ upwardFrom),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Paths as reports hold them: from the root, with forward slashes, and `.` for the root itself.

const folderOf = (path) => {
    const slash = path.lastIndexOf('/');
    return slash < 0 ? '.' : path.slice(0, slash);
};
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name).replace(/(.)\/$/, '$1');
const isInside = (path, folder) => folder === '.' || path === folder || path.startsWith(`${folder}/`);
const relativeTo = (folder, path) => folder === '.' ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
/** The folder itself, then each above it, ending with `.`. */
function upwardFrom(folder) {
    const folders = [folder];
    for (let at = folder; at !== '.';) {
        at = folderOf(at);
        folders.push(at);
    }
    return folders;
}


/***/ }),

/***/ 43381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ fromYamlList)
/* harmony export */ });
// Inputs and flags arrive as text, so a list may be written there as YAML or JSON, or with one item on each line.
/** `[a, b]` and `- a` are YAML. `[slug].py` is a file name. */
const YAML_LIST = /^(\[\s*["'][\s\S]*\]|\[[^[\]]*\]|- [\s\S]*)$/;
/** The items of a list that is written as YAML. Any other value comes back as it is. */
async function fromYamlList(value) {
    const text = typeof value === 'string' ? value.trim() : '';
    if (!YAML_LIST.test(text))
        return value;
    const { isAlias, isScalar, isSeq, parseDocument } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const { contents, errors } = parseDocument(text, { schema: 'failsafe' });
    if (errors.length > 0 || !isSeq(contents))
        return { unreadable: text };
    // YAML takes the glob `*.js` for an alias, and `!dist` for a tag.
    return contents.items.map((item) => isAlias(item) ? `*${item.source}` : isScalar(item) ? `${item.tag ?? ''}${item.value}` : item);
}


/***/ }),

/***/ 2481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   qk: () => (/* binding */ settingShape)
/* harmony export */ });
/* unused harmony export shapeOf */
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86640);

/** What a schema holds under its defaults and its reading of text. */
function shapeOf(schema) {
    const { def } = schema._zod;
    if (def.type === 'default')
        return { ...shapeOf(def.innerType), fallback: def.defaultValue };
    if (def.type === 'optional')
        return shapeOf(def.innerType);
    if (def.type === 'pipe')
        return shapeOf(def.out);
    return { type: def.type, choices: def.type === 'enum' ? Object.keys(def.entries) : [] };
}
const settingShape = (name) => shapeOf(_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .Settings */ .wB.shape[name]);
const flagOf = (name) => `--${name.replaceAll('_', '-')}`;


/***/ }),

/***/ 81669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
// Inputs and flags arrive as text, YAML and JSON as values. Each type here takes both.

const lowered = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP({ error: 'must be text' })
    .refine((value) => value.trim() !== '', { error: 'must not be blank' })
    .refine((value) => !value.includes('\0'), { error: 'must not hold a zero byte' });
/** Text that YAML may have read as a number or a boolean, such as the story `12` or the command `true`. */
const word = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value), text);
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (lowered(value) === 'true' ? true : lowered(value) === 'false' ? false : value), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY({ error: 'must be true or false' }));
const oneOf = (choices, aliases = {}) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => {
    const name = typeof value === 'object' ? '' : String(lowered(value));
    return Object.hasOwn(aliases, name) ? aliases[name] : lowered(value);
}, zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(choices, { error: `must be one of ${choices.join(', ')}` }));
const numeric = (value) => typeof value === 'string' && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : value;
function wholeNumber(min, max) {
    const error = `must be a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr({ error }).min(min, { error }).max(max, { error }));
}
function amount(min, max) {
    const error = `must be a number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig({ error }).min(min, { error }).max(max, { error }));
}
/** A list that is written as YAML has been read by now: see `fromYamlList`. */
const items = (value, separator) => typeof value === 'string' ? value.split(separator).flatMap((item) => item.trim() || []) : value;
const listOf = (item, separator = /[\r\n]/) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => items(value, separator), zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item, { error: 'must be a list: an array, or one item per line' }));


/***/ }),

/***/ 86640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ hasClaude),
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   TC: () => (/* binding */ isFirstShard),
/* harmony export */   YN: () => (/* binding */ wants),
/* harmony export */   bq: () => (/* binding */ ProjectSettings),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _language_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92266);
/* harmony import */ var _setting_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81669);
/* harmony import */ var _task_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83248);






const language = (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_NAMES */ .G, _language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_ALIASES */ .c);
const command = (what) => _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
    .optional()
    .describe(`Shell command that replaces the project's ${what}. It runs in the project's folder; {files} becomes the changed files.`);
const commands = {
    format_command: command('formatter'),
    lint_command: command('linter'),
    build_command: command('build'),
    test_command: command('tests'),
};
const ProjectSettings = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    language: language.optional().describe('Makes the folder a project of this language alone, marker or not.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    inputs: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of files outside the project that affect it. A file that one matches affects no other project.'),
    depends_on: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).optional().describe('Folders of projects that this one depends on.'),
});
const isShard = (value) => {
    const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value) ?? []).map(Number);
    return index >= 1 && index <= count && count <= 256;
};
/** Every setting, with its default. `action.yml`, the docs, the help text and the JSON Schemas are made from it. */
const Settings = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    working_directory: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Folder to check. Default: the workspace, or the current folder.'),
    changed_files: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Files to check, relative to working_directory. Needs no git. Default: from the event or git.'),
    base: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("What to compare with. Default: the event's base; locally the first of origin/HEAD, origin/main, origin/master, main and master."),
    all: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Treat every tracked file as new.'),
    checks: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUESTABLE_CHECKS */ .ml), /[\s,]/)
        .refine((checks) => checks.length > 0, { error: 'must name at least one check' })
        .optional()
        .describe(`Checks to run, of ${_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUESTABLE_CHECKS */ .ml.join(', ')}. Default: all.`),
    language: language.optional().describe('Check projects of this language alone. Default: detected.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the build.'),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the tests.'),
    fix: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['suggest', 'apply', 'off'], { true: 'apply', false: 'off' })
        .default('suggest')
        .describe('suggest offers a patch; apply (the default in a request) rewrites changed files; off only checks.'),
    max_retries: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD)(0, 10).default(3).describe('Most fix rounds. Build and tests are retried once at most.'),
    retry_delay_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 3600).default(2).describe('Wait before a retry.'),
    retry_backoff: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fixed', 'exponential']).default('fixed').describe('exponential doubles each wait.'),
    timeout_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0.1, 86_400).default(300).describe('Limit for each command and each review.'),
    install: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe('First install what the project declares and lacks, then run setup. On by default in the Action.'),
    fail_on_severity: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC).default('high').describe('Lowest security severity that blocks.'),
    stop_on_critical: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('A new critical finding ends the running commands.'),
    baseline: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['lint', 'all', 'off'], { false: 'off' })
        .default('lint')
        .describe('lint: format, lint and scanner findings that the base has too do not block. all: nor do such tests.'),
    exclude: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default([]).describe('Globs kept out of format, lint and reviews.'),
    ..._task_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskSettings */ .Z,
    projects: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ProjectSettings, { error: 'must map project folders to their settings' })
        .default({})
        .describe('Overrides by project folder.'),
    fail_on_unchecked: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('A changed source file that no tool took blocks.'),
    test_scope: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['all', 'affected'])
        .default('all')
        .describe('affected runs only the tests that can reach a changed file, or all when that cannot be told.'),
    proof: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['standard', 'strict', 'inform', 'off'], { false: 'off' })
        .default('standard')
        .describe('standard blocks silenced and weakened tests; strict also changed expectations; inform blocks nothing.'),
    coverage: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe("Ask the project's coverage tool which changed lines the tests ran."),
    coverage_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of coverage reports that the tests write. Default: the usual places.'),
    min_coverage: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100).optional().describe('Least percentage of changed lines that the tests must run.'),
    advisories: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe("Look up new packages in GitHub's advisories. On by default in the Action."),
    require_approval: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .default([])
        .describe('Rules whose new findings block a pull request until it is approved.'),
    waivers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ id: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, reason: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm }), { error: 'must be a list of {id, reason}' })
        .default([])
        .describe('Findings that do not block, as a list of {id, reason}.'),
    anthropic_api_key: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY.'),
    anthropic_base_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https URL' })
        .optional()
        .describe("Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."),
    anthropic_auth_token: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .optional()
        .describe('A bearer token for a gateway, in place of a key. Default: VETGATE_AUTH_TOKEN.'),
    anthropic_workspace_id: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('For a key that spans workspaces. Default: ANTHROPIC_WORKSPACE_ID.'),
    model_prices: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ input: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100_000), output: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100_000) }), {
        error: 'must map models to {input, output}',
    })
        .default({})
        .describe('Dollars for a million tokens, as {model: {input, output}}.'),
    model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-sonnet-5-6').describe('Model for code review.'),
    security_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Model for security review and for verifying it. Default: model.'),
    research_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-haiku-5-5').describe('Model that scores research.'),
    max_cost_usd: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100_000).default(2).describe("Ceiling for one run's model calls, checked before each."),
    on_review_error: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fail', 'warn'])
        .default('fail')
        .describe('With warn, an incomplete Claude security review does not block.'),
    github_token: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Token for check runs and the comment. Default: the job's token."),
    comment: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('Keep one comment on the pull request up to date.'),
    name: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.default('vetgate').describe('Keeps two gates on one pull request apart.'),
    cache: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['checks', 'all', 'off'], { false: 'off' })
        .default('checks')
        .describe('checks: keep format, lint and review results. all: passing builds and tests too.'),
    cache_dir: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Default: vetgate in the user's cache folder."),
    shard: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .refine(isShard, { error: 'must look like 2/4, with at most 256 shards' })
        .optional()
        .describe("This job's share of the affected projects, such as 2/4."),
    merge_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of report files to combine and publish, in place of running checks.'),
    rerun: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe("For comment and review events: run no check, and start the gate's job again after a waiver or an approval."),
    story: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("Key in completion reports. Default: the one changed story's id, else PR-<number>, else the branch."),
    agent_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe("Globs of completion reports to verify. Default: the pull request's body."),
    fail_on_claims: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('A contradicted claim fails the gate.'),
    stories: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default(['**/.ai-sdlc/**/*.md', '**/stories/**/*.md']).describe('Globs of story files.'),
    research_command: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.optional().describe('Shell command that improves research after a failed attempt.'),
});
const SETTING_NAMES = Object.keys(Settings.shape);
/** Settings that not every source may give. */
const ONLY_FROM = {
    projects: ['config'],
    tasks: ['config'],
    setup: ['config'],
    waivers: ['config'],
    anthropic_api_key: ['input'],
    anthropic_base_url: ['input'],
    anthropic_auth_token: ['input'],
    anthropic_workspace_id: ['input'],
    require_approval: ['config'],
    model_prices: ['config'],
    rerun: ['input'],
    github_token: ['input'],
    merge_reports: ['input'],
};
const sourcesOf = (name) => ONLY_FROM[name] ?? ['input', 'flag', 'request', 'config'];
const wants = (settings, check) => settings.checks?.includes((0,_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedAs */ .nq)(check)) ?? true;
/** What belongs to no project, such as the reviews and the gate's own findings, is the first shard's work. */
const isFirstShard = ({ shard }) => Number.parseInt(shard ?? '1', 10) === 1;
const hasClaude = (settings) => Boolean(settings.anthropic_api_key ?? settings.anthropic_auth_token);


/***/ }),

/***/ 46377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ skippedReview),
/* harmony export */   SE: () => (/* binding */ skippedTests),
/* harmony export */   zp: () => (/* binding */ skippedTool)
/* harmony export */ });
const skippedTool = (reason) => ({
    status: 'skipped',
    reason,
    retry_count: 0,
    command: '',
    execution_time_ms: 0,
});
const skippedTests = (reason) => ({ ...skippedTool(reason), failing_count: 0, flaky: [] });
const skippedReview = (reason) => ({
    status: 'skipped',
    reason,
    severity: 'none',
    reviewers: [],
    execution_time_ms: 0,
});


/***/ }),

/***/ 83248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ TASK_KEYS),
/* harmony export */   Z: () => (/* binding */ TaskSettings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49567);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _nearest_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18507);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _setting_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81669);
// The settings by which a repository declares checks of its own.





const MAX_TASKS = 500;
const staysInside = (typed) => {
    const folder = typed.replaceAll('\\', '/');
    return !/^(\/|[a-z]:)/i.test(folder) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)('.', folder), '..');
};
const ConfigTask = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    run: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.describe('Shell command. {files} becomes the changed files, and {report} a file for its report.'),
    check: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz).default('linter').describe('The check that it counts toward.'),
    files: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .refine((globs) => globs.length > 0, { error: 'must hold at least one glob' })
        .optional()
        .describe('Globs from the root. It runs when such a file changed. Default: any file.'),
    folder: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .refine(staysInside, { error: 'must be a folder inside the repository' })
        .default('.')
        .describe('Where it runs.'),
    output: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['text', 'sarif', 'junit', 'checkstyle'])
        .default('text')
        .describe('How to read {report}, or else its standard output.'),
    fix: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.optional().describe('Shell command that repairs what run reports.'),
    generates: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('It fails as stale-output when it changes a file.'),
    as_tool: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe('run starts tools that vetgate knows. They run with its arguments, in place of the detected ones.'),
    once: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe('In a matrix it runs in the main leg only: not where VETGATE_MAIN_LEG is false.'),
    after: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, /[\r\n,]/)
        .default([])
        .describe('Tasks that must end first.'),
    env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[^=\0]+$/), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj(), { error: 'must map names of variables to values' })
        .default({})
        .describe('Environment variables.'),
}, { error: 'must hold settings such as `run: make lint`' });
/** A cycle of `after` that leads back to this task. */
function cycleFrom(start, waits) {
    // A Map's iteration also visits what is added on the way.
    const routes = new Map([[start, [start]]]);
    for (const [name, route] of routes)
        for (const next of waits.get(name) ?? []) {
            if (next === start)
                return [...route, start];
            if (!routes.has(next))
                routes.set(next, [...route, next]);
        }
    return undefined;
}
/** Faults in `after`. They are looked for even where other keys are wrong, so that all are named at once. */
function orderFaults(tasks) {
    const names = Object.keys(tasks);
    const waits = new Map(names.map((name) => [name, ConfigTask.shape.after.safeParse(tasks[name]?.after).data ?? []]));
    const inCycle = new Set();
    return [...waits].flatMap(([name, others]) => {
        const faults = others
            .filter((other) => !waits.has(other))
            .map((other) => `there is no task ${other}; the nearest name is ${(0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(other, names)}`);
        const cycle = inCycle.has(name) ? undefined : cycleFrom(name, waits);
        for (const member of cycle ?? [])
            inCycle.add(member);
        if (cycle)
            faults.push(`these tasks form a cycle: ${cycle.join(' after ')}`);
        return faults.map((fault) => [name, fault]);
    });
}
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const tasks = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ConfigTask, { error: 'must map names to tasks' })
    .check(zod__WEBPACK_IMPORTED_MODULE_4__/* .refine */ .YPB((all) => Object.keys(all).length <= MAX_TASKS, {
    error: `must hold at most ${MAX_TASKS} tasks`,
    abort: true,
}))
    .superRefine((all, context) => {
    for (const [name, message] of orderFaults(all))
        context.issues.push({ code: 'custom', path: [name, 'after'], message, input: undefined });
}, { when: ({ value }) => isMap(value) && Object.keys(value).length <= MAX_TASKS });
const TASK_KEYS = Object.keys(ConfigTask.shape);
const TaskSettings = {
    tasks: tasks.default({}).describe("The repository's own checks, by name. They run beside the detected tools."),
    setup: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm).default([]).describe('Shell commands that run after install, before any tool or task.'),
    skip_tools: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, /[\r\n,]/)
        .default([])
        .describe('Detected tools to leave out, named as vetgate plan shows them.'),
};


/***/ })

};
;