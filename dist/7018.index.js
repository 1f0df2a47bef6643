"use strict";
exports.id = 7018;
exports.ids = [7018,3003];
exports.modules = {

/***/ 87018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prove: () => (/* binding */ prove)
});

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/lexer.ts
var lexer = __webpack_require__(41896);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/proof/changed-names.ts
// The names that a change gives to the code under test, and those that it takes away.



const NAME = /[A-Za-z_]\w+/g;
const DECLARATIONS = [
    /\b(?:def|function|class|func|fn|fun|const|let|var|type|struct|enum|trait|interface|module|mod|as)\b[\s*]+(?:\([^)\n]*\)\s*|self\.)?(\w+)/g,
    // A parameter, a field, a key or a constant.
    /(?:^|[(,{]|self\.|this\.)\s*(\w+)\??\s*(?::|=(?![=>]))/gm,
    // A method, where no keyword introduces it.
    /(\w+)\s*\([^()\n]*\)[^;(){}\n]*\{\s*$/gm,
    /^\s+(\w+)(?:,| +[\w*.[\]]+)\s*$/gm,
    // An option or a route.
    /["'](?:--?|\/)?(\w[\w-]+)["']/g,
];
const KEYWORDS = /^(if|for|while|switch|catch|else|try|except|finally|return|raise|throw|default|new|self|mut|true|false|null|nil|None)$/;
const namesIn = (code) => code.match(NAME) ?? [];
async function codeOf(side, paths) {
    const texts = paths
        .filter(file_roles/* isSource */.__)
        .map(async (path) => (0,lexer/* withoutComments */.fx)((0,lexer/* lexFile */.Et)(path, (await side?.text(path)) ?? '')));
    return (await Promise.all(texts)).join('\n');
}
/** The names that one version declares and the other never mentions. */
function onlyIn(code, other) {
    const mentioned = new Set(namesIn(other));
    const declared = DECLARATIONS.flatMap((pattern) => [...code.matchAll(pattern)].flatMap(([, name = '']) => namesIn(name)));
    return declared.filter((name) => !mentioned.has(name) && !KEYWORDS.test(name));
}
async function changedNames(change, code) {
    const oldPaths = code.flatMap(({ oldPath }) => oldPath ?? []);
    const paths = code.flatMap(({ path, status }) => (status === 'deleted' ? [] : path));
    const [before, after] = await Promise.all([codeOf(change.base, oldPaths), codeOf(change.head, paths)]);
    const modules = (own, others) => own.filter((path) => (0,file_roles/* isSource */.__)(path) && !others.includes(path)).flatMap((path) => (0,types_paths/* nameOf */.Vb)(path).match(/^\w+/) ?? []);
    return {
        added: new Set([...onlyIn(after, before), ...modules(paths, oldPaths)]),
        removed: new Set([...onlyIn(before, after), ...modules(oldPaths, paths)]),
    };
}
/** The first of these names that the lines use, other than for a variable of their own. */
function usedName(lines, names) {
    const own = lines.flatMap((line) => /^\s*(?:(?:const|let|var)\s+(?:mut\s+)?)?(\w+)\s*:?=(?!=)(?!.*,\s*$)/.exec(line)?.[1] ?? []);
    return lines.flatMap(namesIn).find((name) => names.has(name) && !own.includes(name));
}

// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/scanner/review/test-cases.ts
var test_cases = __webpack_require__(39775);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
;// CONCATENATED MODULE: ./src/proof/test-cases.ts
// Ties the results that a runner reports to the test cases in the source, and a base's case to the head's.




function testFileOf(path, text) {
    const code = (0,lexer/* withoutComments */.fx)((0,lexer/* lexFile */.Et)(path, text));
    const lines = (0,change_lines/* splitLines */.uz)(code);
    const cases = (0,test_cases/* testCasesIn */.fr)(path, text).map((range) => ({
        ...range,
        path,
        lines: lines.slice(range.firstLine - 1, range.lastLine),
    }));
    return { path, text, code, cases };
}
/** Equal for code that differs only in what a formatter changes. */
const plain = (code) => code
    .replace(/["`]/g, "'")
    .replace(/[\s;]+/g, '')
    .replace(/,(?=[)\]}]|$)/g, '');
const bodyOf = ({ lines }) => plain(lines.join('\n'));
const holdsLine = ({ firstLine, lastLine }, line = 0) => line >= firstLine && line <= lastLine;
const wordsOf = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
/** Runners put a file or a group before a test's title, parameters after it, and values in place of its placeholders. */
function titleMatch(title, reported) {
    const parts = title
        .split(/%[a-z#]|\$\{[^}]*\}|#\{[^}]*\}|\$[\w.]+/)
        .map(wordsOf)
        .filter((part) => part.trim() !== '');
    const words = wordsOf(reported);
    if (!parts.every((part) => words.includes(part)))
        return 0;
    // A group or a file may have the name of another test, so a title at the end counts most.
    const isLast = wordsOf(reported.replace(/\[.*\]$/s, '')).endsWith(parts.at(-1) ?? '\0');
    return 1 + parts.join('').length + (isLast ? reported.length : 0);
}
/** The case that defines each result, for the results that these files hold. */
function casesOf(results, files) {
    const byPath = new Map(files.map((file) => [file.path, file.cases]));
    const everywhere = files.flatMap(({ cases }) => cases);
    const found = new Map();
    const groupsSeen = new Map();
    for (const result of results) {
        const scored = (0,lists/* groupBy */.$z)(result.path ? (byPath.get(result.path) ?? []) : everywhere, ({ name }) => titleMatch(name, result.name));
        const best = Math.max(0, ...scored.keys());
        const alike = best > 0 ? (scored.get(best) ?? []) : [];
        const [first] = alike;
        if (!first)
            continue;
        // Several groups may each have a test of this title. With no line to go by, they ran in their order.
        const groups = groupsSeen.get(first) ?? [];
        const group = result.name.split(first.name)[0] ?? '';
        groupsSeen.set(first, groups.includes(group) ? groups : [...groups, group]);
        const inOrder = alike[groupsSeen.get(first)?.indexOf(group) ?? 0];
        found.set(result, alike.find((one) => holdsLine(one, result.line)) ?? inOrder ?? first);
    }
    return found;
}
function similarity(a, b) {
    const [left, right] = [a, b].map(({ lines, line, firstLine }) => {
        const body = lines.slice(line - firstLine + 1);
        return new Set((body.length > 0 ? body : lines).map(plain).filter((one) => /\w/.test(one)));
    });
    if (!left || !right)
        return 0;
    return [...left].filter((line) => right.has(line)).length / Math.max(left.size, right.size, 1);
}
const MIN_SIMILARITY = 0.6;
/** For each of the base's cases, what it became: the same test, edited, moved or renamed. Each is used once. */
function successorsOf(files) {
    const successors = new Map();
    const free = new Set(files.flatMap(({ head }) => head?.cases ?? []));
    const passes = [
        (old, now, isSameFile) => isSameFile && old.name === now.name && bodyOf(old) === bodyOf(now),
        (old, now, isSameFile) => isSameFile && old.name === now.name && similarity(old, now) >= MIN_SIMILARITY,
        (old, now, isSameFile) => isSameFile && old.name === now.name,
        (old, now) => old.name === now.name && similarity(old, now) > 0,
        (old, now) => similarity(old, now) === 1,
        (old, now) => similarity(old, now) >= MIN_SIMILARITY,
    ];
    for (const isSuccessor of passes)
        for (const { base, head } of files)
            for (const old of base?.cases.filter((one) => !successors.has(one)) ?? []) {
                const now = [...free].find((one) => isSuccessor(old, one, one.path === head?.path));
                if (!now)
                    continue;
                successors.set(old, now);
                free.delete(now);
            }
    return successors;
}

;// CONCATENATED MODULE: ./src/proof/weakening.ts
// A broken test was edited, and now passes on both sides. Either its inputs changed, or it asks for less.



/** What keeps the lines after it from running, or from failing. */
const GUARD = /^\W*(return|try|except|catch|rescue|if|unless|continue|break)\b|\.catch\(|\bsuppress\(|\brecover\(|catch_unwind/;
/** Calls that judge or convert a value, rather than produce it. */
const JUDGING = /^(to[A-Z_]\w*|to|not|be\w*|eq\w*|is[A-Z]?\w*|match\w*|raises?\w*|warns|approx|(debug_)?[aA]ssert\w*|refute\w*|[eE]xpect\w*|should\w*|must_\w+|(Not|No)?(Error|Fatal|Equal|Nil|Contains|True|False)f?|(deep|strict|Deep)\w*|ok|throws|rejects|len|str|repr|unwrap|Some|Ok|if|function|func|async)$/;
const depthOf = (code) => (code.match(/[([{]/g)?.length ?? 0) - (code.match(/[)\]}]/g)?.length ?? 0);
function statementsOf({ path, lines, line, firstLine }) {
    const code = (0,lexer/* lexFile */.Et)(path, lines.join('\n')).code.split('\n');
    const statements = [];
    for (let at = line - firstLine; at < lines.length; at++) {
        const start = at;
        // Go asserts with an `if` around a failure.
        if (/^\s*if\b.*\{\s*$/.test(code[at] ?? '') && /\.(Error|Fatal|Fail)/.test(code[at + 1] ?? ''))
            at++;
        const isAssertion = (0,test_cases/* assertionsOn */.Hb)(code[at] ?? '').length > 0;
        if (!isAssertion && start === line - firstLine)
            continue;
        let depth = depthOf(code[at] ?? '');
        while (isAssertion &&
            at + 1 < lines.length &&
            (depth > 0 || /^\s*\./.test(code[at + 1] ?? '') || /:\s*$/.test(code[at] ?? '')))
            depth += depthOf(code[++at] ?? '');
        const source = lines.slice(start, at + 1).join('\n');
        const kind = isAssertion ? 'assertion' : GUARD.test(code[at] ?? '') ? 'guard' : 'set-up';
        if (/\w/.test(source) && source.trim() !== 'pass')
            statements.push({ text: plain(source), source, lines: [firstLine + start, firstLine + at], kind });
    }
    return statements;
}
/** The calls that produce the values under test, each with its arguments. */
function subjectCalls(source) {
    return [...source.matchAll(/(\w+)!?\(/g)].flatMap(({ 1: callee = '', index }) => {
        let end = source.indexOf(')', index);
        while (end >= 0 && depthOf(source.slice(index, end + 1)) > 0)
            end = source.indexOf(')', end + 1);
        return JUDGING.test(callee) || end < 0 ? [] : { callee, text: plain(source.slice(index, end + 1)) };
    });
}
function without(statements, others) {
    const spare = others.map(({ text }) => text);
    return statements.filter(({ text }) => !spare.includes(text) || !spare.splice(spare.indexOf(text), 1));
}
/** How the edit made the test ask for less, in a few words. Undefined when it gave it other inputs. */
function weakeningOf(before, after, failingLine) {
    const [old, now] = [statementsOf(before), statementsOf(after)];
    const [lost, gained] = [without(old, now), without(now, old)];
    const ofKind = (all, kind) => all.filter((one) => one.kind === kind);
    const guardsIn = (all) => all.filter(({ source }) => GUARD.test(source)).length;
    if (guardsIn(gained) > guardsIn(lost))
        return 'the assertion that failed is caught, or no longer reached';
    const failing = ofKind(old, 'assertion').find(({ lines: [first, last] }) => failingLine && failingLine >= first && failingLine <= last);
    const edited = ofKind(lost, 'assertion').filter((one) => !failing || one.text === failing.text);
    if (edited.length === 0) {
        const lostRows = gained.length === 0 && lost.some(({ source }) => /^\s*[[({].*,\s*$/.test(source));
        return lostRows ? 'the case that failed is removed' : undefined;
    }
    const calls = edited.flatMap(({ source }) => subjectCalls(source));
    const kept = calls.filter(({ text }) => bodyOf(after).includes(text));
    const hasNewSetUp = ofKind(gained, 'set-up').some(({ text }) => !kept.some((call) => text.includes(call.text)));
    const replacements = ofKind(gained, 'assertion');
    if (replacements.length === 0)
        return hasNewSetUp && !failing ? undefined : 'the assertion that failed is removed';
    const newCalls = replacements
        .flatMap(({ source }) => subjectCalls(source))
        .filter(({ text }) => !bodyOf(before).includes(text));
    const hasNewInputs = newCalls.some(({ callee }) => kept.length === 0 || calls.some((call) => call.callee === callee));
    return hasNewSetUp || (calls.length > 0 && hasNewInputs) ? undefined : 'the assertion that failed is loosened';
}

;// CONCATENATED MODULE: ./src/proof/broken-tests.ts



const changed = (how) => ({ rule: 'changed-expectation', how });
const occurrences = (file, code) => plain(file?.code ?? '').split(code).length - 1;
/** Undefined when the test fails on the head too, which the tests check reports, or when its fate cannot be told. */
function historyOf(result, { base, head, successors, touched }) {
    const before = base?.caseOf(result);
    const after = before && successors.get(before);
    const status = head.statusOf(result.name);
    const siblings = after ? head.resultsOf(after) : [];
    const history = (fate) => ({ result, before, after, fate });
    if (status)
        return status === 'failed' ? undefined : history(status === 'passed' ? 'runs' : 'skipped');
    if (siblings.some((one) => one.status === 'failed'))
        return undefined;
    if (siblings.length > 0 && siblings.every((one) => one.status === 'skipped'))
        return history('skipped');
    // Where the case has only lost results, the row of parameters that gave this one is gone.
    if (siblings.length > 0)
        return history(siblings.every(({ name }) => base?.statusOf(name)) ? 'deleted' : 'runs');
    const file = touched.tests.find((one) => one.base?.path === (before?.path ?? result.path));
    // A test whose name or attribute no longer marks it as one is still there.
    const body = plain(before?.lines.slice(before.line - before.firstLine + 1).join('\n') ?? '');
    const isUnmarked = () => body !== '' && occurrences(file?.head, body) >= occurrences(file?.base, body);
    if (file && !after && !isUnmarked())
        return history('deleted');
    return head.gap ? undefined : history('not-collected');
}
/** Whether a test that fails on the base's code, or may, takes this one's place: it calls the same code. */
function isReplaced({ before, result }, tests) {
    const calleesOf = (testCase) => subjectCalls(testCase?.lines.slice(testCase.line - testCase.firstLine + 1).join('\n') ?? '').map(({ callee }) => callee);
    const own = calleesOf(before);
    return tests
        .filter((test) => test.result !== 'passes-without')
        .some(({ testCase, path }) => own.length > 0 && testCase ? calleesOf(testCase).some((callee) => own.includes(callee)) : path === result.path);
}
function judgeBroken(history, evidence, tests) {
    const { result, before, after, fate } = history;
    if (fate === 'skipped')
        return { rule: 'silenced-test', how: 'the change skips it, or expects it to fail' };
    if (fate === 'not-collected')
        return { rule: 'silenced-test', how: 'the change keeps it from running' };
    const failure = evidence.baseTests.failureOf(result.name);
    const gone = usedName(before?.lines ?? [failure?.message ?? ''], evidence.names.removed);
    if (gone)
        return changed(`it used ${gone}, which the change renames or removes`);
    const isProved = tests.some((test) => test.testCase === after && test.result !== 'passes-without');
    if ((after && isProved) || isReplaced(history, tests))
        return changed(fate === 'deleted' ? 'another test replaces it' : 'the change gives it a new expectation');
    if (fate === 'deleted')
        return { rule: 'weakened-test', how: 'the change deletes it' };
    const ranAs = evidence.baseTests.results.find(({ name }) => name === result.name);
    const failing = ranAs && evidence.baseTests.caseOf(ranAs);
    const line = failing && failure?.path === failing.path && holdsLine(failing, failure.line) ? failure.line : undefined;
    const how = failing && after && weakeningOf(failing, after, line);
    return how ? { rule: 'weakened-test', how } : changed('the change gives it new inputs or expected values');
}
function judge(history, evidence, tests) {
    const { result, before, after, fate } = history;
    const onHeadCode = evidence.baseTests.statusOf(result.name);
    const isEdited = fate !== 'runs' || (after !== undefined && evidence.isEdited(after));
    if (result.status === 'failed') {
        const how = { runs: 'edits', skipped: 'skips', 'not-collected': 'leaves out', deleted: 'deletes' }[fate];
        return onHeadCode === 'failed' && isEdited ? { rule: 'edited-to-pass', how: `the change ${how} it` } : undefined;
    }
    if (onHeadCode === 'failed')
        return judgeBroken(history, evidence, tests);
    // It did not load on the head's code, or was left out so that the rest of its file would.
    const gone = isEdited && onHeadCode !== 'skipped' ? usedName(before?.lines ?? [], evidence.names.removed) : undefined;
    return gone && evidence.hadLoadErrors ? changed(`it used ${gone}, which the change renames or removes`) : undefined;
}
/** One verdict for each case, however many results its parameters give: the gravest. */
function brokenTests(evidence, tests) {
    const verdicts = new Map();
    for (const result of evidence.base?.results ?? []) {
        const history = result.status === 'skipped' || evidence.flaky.includes(result.name) ? undefined : historyOf(result, evidence);
        const judgement = history && judge(history, evidence, tests);
        if (!history || !judgement)
            continue;
        const place = history.after ?? history.before ?? result;
        const key = history.before ?? result.name;
        if (verdicts.has(key) && (isBent(verdicts.get(key)) || !isBent(judgement)))
            continue;
        verdicts.set(key, {
            ...judgement,
            test: result.name,
            path: place.path,
            line: place.line,
            failure: evidence.baseTests.failureOf(result.name)?.message,
            isAbsent: !evidence.head.statusOf(result.name),
        });
    }
    return [...verdicts.values()];
}
const isBent = ({ rule }) => rule === 'silenced-test' || rule === 'weakened-test';

// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/discover/affected.ts
var affected = __webpack_require__(25455);
;// CONCATENATED MODULE: ./src/proof/touched-files.ts
// Sorts a change's files, for one test task, into tests, their support, and the code under test.




async function sidesOf(change, { path, oldPath, status }) {
    const [base, head] = await Promise.all([
        oldPath && change.base?.text(oldPath),
        status === 'deleted' ? undefined : change.head.text(path),
    ]);
    return {
        base: oldPath && base !== undefined ? testFileOf(oldPath, base) : undefined,
        head: head === undefined ? undefined : testFileOf(path, head),
    };
}
/** What changed in a source file that holds tests too. */
async function inlineChanges(tool, { base, head }) {
    if (!base || !head)
        return { tests: head && { head }, isCode: true };
    const [baseCode, headCode, plain] = await Promise.all([
        [base, head],
        [head, base],
        [head, head],
    ].map(([code, tests]) => tool.withTestsOf?.({ path: head.path, code: code?.text ?? '', tests: tests?.text ?? '' })));
    if (baseCode === undefined || headCode === undefined)
        return { isCode: true };
    return {
        tests: headCode === plain ? undefined : { base, head, crossed: { base: baseCode, head: headCode } },
        isCode: baseCode !== plain,
    };
}
async function touchedFiles(change, tool, reach) {
    const touched = { tests: [], support: [], code: [] };
    for (const file of [...change.files, ...change.outside]) {
        const { path, oldPath = path, kind } = file;
        const isOwn = kind === 'file' && reach.folders.some((folder) => (0,types_paths/* isInside */.FK)(path, folder) || (0,types_paths/* isInside */.FK)(oldPath, folder));
        const isAmongTests = isOwn && ((0,file_roles/* isTest */.Nu)(path) || (0,file_roles/* isTest */.Nu)(oldPath) || (reach.collected.has(path) && !tool.withTestsOf));
        const isNative = reach.extensions.length > 0 ? reach.extensions.includes((0,types_paths/* extensionOf */.je)(path)) : (0,file_roles/* isSource */.__)(path);
        const sides = isOwn && isNative && (isAmongTests || tool.withTestsOf) ? await sidesOf(change, file) : {};
        const hasTests = Boolean(sides.base?.cases.length || sides.head?.cases.length);
        if (reach.runnerConfigs.includes(path))
            touched.support.push(file);
        else if (isAmongTests && (hasTests || reach.collected.has(path)))
            touched.tests.push(sides);
        else if (isAmongTests) {
            if (isNative || !(0,file_roles/* isSource */.__)(path))
                touched.support.push(file);
        }
        else if (hasTests) {
            const { tests, isCode } = await inlineChanges(tool, sides);
            if (tests)
                touched.tests.push(tests);
            if (isCode)
                touched.code.push(file);
        }
        else if (!(0,affected/* isDocumentation */.xA)(path))
            touched.code.push(file);
    }
    return touched;
}
/** A new data file changes no test that the base has. Any other support file may change them all. */
const bearsOnAllTests = ({ status, path }) => status !== 'added' || (0,file_roles/* isSource */.__)(path) || !(0,file_roles/* isTest */.Nu)(path);
/** Lays one side's tests and their support over a copy of the other side. */
function testsOverlay({ tests, support, code }, from) {
    const other = from === 'base' ? 'head' : 'base';
    const isCode = (path) => code.some((file) => file.path === path);
    const bothPaths = (paths) => [...new Set(paths)].flatMap((path) => (path === undefined ? [] : { path, from }));
    return [
        ...tests.flatMap((file) => {
            if (file.crossed)
                return [{ path: file[other]?.path ?? '', content: file.crossed[other] }];
            return isCode(file.head?.path ?? '') ? [] : bothPaths([file.base?.path, file.head?.path]);
        }),
        ...support.flatMap(({ path, oldPath }) => bothPaths([path, oldPath])),
    ];
}

;// CONCATENATED MODULE: ./src/proof/trial.ts


/** `files` are the versions of the test files that ran, as far as they matter. */
function trialOf({ outcome, problems, tests }, files) {
    const reported = tests?.results ?? [];
    const cases = casesOf(reported, files);
    // Runners report a file or a package that did not load as one failed test, named after it.
    const hasCases = (path) => files.some((file) => file.path === path && file.cases.length > 0);
    const isWholeFile = (result) => result.status === 'failed' &&
        !cases.has(result) &&
        hasCases(result.path) &&
        reported.every((one) => one === result || one.path !== result.path);
    const results = reported.filter((result) => !isWholeFile(result));
    const byName = new Map(results.map((result) => [result.name, result]));
    const byCase = (0,lists/* groupBy */.$z)(results, (result) => cases.get(result));
    const failures = problems.filter(({ warning }) => !warning);
    const loadErrors = failures.filter(({ test }) => !byName.has(test ?? ''));
    const isWhole = outcome.type === 'complete' || outcome.type === 'skipped';
    return {
        results,
        statusOf: (name) => byName.get(name)?.status,
        caseOf: (result) => cases.get(result),
        resultsOf: (testCase) => byCase.get(testCase) ?? [],
        failureOf: (name) => failures.find(({ test }) => test === name),
        loadErrors,
        gap: loadErrors[0]?.message.split('\n')[0] ??
            (isWhole ? undefined : 'reason' in outcome ? outcome.reason : 'The run ended early.'),
    };
}

;// CONCATENATED MODULE: ./src/proof/sides.ts
// The runs that proof can ask for. Each is one side's tests on one side's code.




/** `tasks` differ where the change edits the script that starts the runner. */
function trialRunner(access, tasks, touched) {
    return async ({ tests, code, paths, edited = [] }) => {
        const overlay = [
            ...(tests === code ? [] : testsOverlay(touched, tests)),
            ...edited.map(({ path, text }) => ({ path, content: text })),
        ];
        const files = touched.tests.flatMap((file) => {
            const own = file[tests];
            // Tests that are laid over other code stand at other lines.
            const crossed = own && file.crossed && tests !== code ? testFileOf(own.path, file.crossed[code]) : own;
            return edited.find(({ path }) => path === own?.path) ?? crossed ?? [];
        });
        const only = paths?.map((path) => ({ path }));
        return trialOf(await access.run(tasks[tests], { side: code, overlay, only }), files);
    };
}
/**
 * The head's version of a test file, with some cases as the base has them. It loads where the base's version does not,
 * because that imports something that is gone.
 */
function withBaseCases(base, head, cases, successors) {
    const [oldLines, lines] = [(0,change_lines/* splitLines */.uz)(base.text), (0,change_lines/* splitLines */.uz)(head.text)];
    const edits = cases.flatMap((old) => {
        const own = successors.get(old);
        const neighbours = [...base.cases.slice(0, base.cases.indexOf(old)).reverse(), ...base.cases];
        const place = own ?? neighbours.map((one) => successors.get(one)).find((one) => one?.path === head.path);
        if (place?.path !== head.path)
            return [];
        const start = own ? own.firstLine - 1 : place.lastLine;
        return { start, count: place.lastLine - start, lines: oldLines.slice(old.firstLine - 1, old.lastLine) };
    });
    for (const edit of edits.sort((a, b) => b.start - a.start || b.count - a.count))
        lines.splice(edit.start, edit.count, ...edit.lines);
    return testFileOf(head.path, `${lines.join('\n')}\n`);
}

;// CONCATENATED MODULE: ./src/proof/evidence.ts





const NOT_RUN = trialOf({ outcome: { type: 'complete' }, problems: [] }, []);
function headTrial({ result }, touched) {
    const problems = result.findings.filter(({ rule, blocking, test }) => test ?? (blocking && rule !== 'check-removed'));
    const files = touched.tests.flatMap((file) => file.head ?? []);
    return trialOf({ outcome: { type: 'complete' }, problems, tests: result.tests }, files);
}
async function gatherEvidence(change, ran, touched, run, isScriptEdited) {
    const head = headTrial(ran, touched);
    const successors = successorsOf(touched.tests);
    const unchanged = new Set([...successors].flatMap(([old, now]) => (bodyOf(old) === bodyOf(now) ? now : [])));
    const hasCodeChange = touched.code.length > 0;
    const runsAll = isScriptEdited || touched.support.some(bearsOnAllTests);
    const oldPaths = runsAll ? undefined : touched.tests.flatMap((file) => file.base?.path ?? []);
    const paths = touched.tests.flatMap((file) => file.head?.path ?? []);
    let request = { tests: 'base', code: 'head', paths: oldPaths };
    let [baseTests, headTestsOnBase, names] = await Promise.all([
        oldPaths?.length === 0 ? NOT_RUN : run(request),
        hasCodeChange && paths.length > 0 ? run({ tests: 'head', code: 'base', paths }) : undefined,
        changedNames(change, touched.code),
    ]);
    const failed = baseTests.results.filter(({ status }) => status === 'failed');
    const failedPaths = failed.every(({ path }) => path) && !baseTests.gap ? [...new Set(failed.map(({ path = '' }) => path))] : oldPaths;
    const hadLoadErrors = baseTests.loadErrors.length > 0;
    const needsBase = failed.length > 0 || hadLoadErrors;
    const base = !needsBase
        ? undefined
        : hasCodeChange
            ? await run({ tests: 'base', code: 'base', paths: failedPaths })
            : baseTests;
    if (base && hadLoadErrors) {
        const edited = touched.tests.flatMap(({ base: old, head: now, crossed }) => {
            if (!old || !now || crossed || old.cases.some((one) => baseTests.resultsOf(one).length > 0))
                return [];
            // A case that uses a removed name could keep the whole file from compiling.
            const usable = old.cases.filter(({ lines }) => !lines.some((line) => line.match(/\w+/g)?.some((word) => names.removed.has(word))));
            const doubted = usable.filter((one) => !unchanged.has(successors.get(one)));
            return { ...withBaseCases(old, now, doubted, successors), path: old.path };
        });
        const again = edited.length > 0 ? await run({ ...request, edited }) : baseTests;
        if (again.results.length > baseTests.results.length)
            [baseTests, request] = [again, { ...request, edited }];
    }
    // Tests that fail in every copy, and pass in the work tree, show that the copies lack something.
    const failsEverywhere = failed.some(({ name }) => head.statusOf(name) === 'passed' && base?.statusOf(name) === 'failed');
    if (failsEverywhere) {
        const control = await run({ tests: 'head', code: 'head', paths: runsAll ? undefined : paths });
        const trusted = (trial) => ({
            ...trial,
            statusOf: (name) => (control.statusOf(name) === 'failed' ? undefined : trial.statusOf(name)),
        });
        [baseTests, headTestsOnBase] = [trusted(baseTests), headTestsOnBase && trusted(headTestsOnBase)];
    }
    return {
        touched,
        names,
        hasCodeChange,
        flaky: ran.result.flaky,
        successors,
        isEdited: (testCase) => !unchanged.has(testCase),
        head,
        baseTests,
        hadLoadErrors,
        repeatBaseTests: () => run({ ...request, paths: failedPaths }),
        base,
        headTestsOnBase,
    };
}

;// CONCATENATED MODULE: ./src/proof/new-tests.ts
// Whether each new or edited test fails without the change.



/** A test that did not even load on the base proves the change if it uses something that the change brings. */
function needsTheChange({ names, touched }, testCase, onBase) {
    if (!testCase)
        return false;
    if (touched.code.some(({ path, status }) => path === testCase.path && status === 'added'))
        return true;
    const errors = onBase?.loadErrors ?? [];
    const isAtFault = errors.some(({ path, line }) => path === testCase.path && holdsLine(testCase, line));
    const file = touched.tests.find(({ head }) => head?.path === testCase.path);
    // All of a new file's tests depend on what it imports.
    const lines = file?.base ? testCase.lines : [...testCase.lines, ...errors.map(({ message }) => message)];
    return isAtFault || (errors.length > 0 && usedName(lines, names.added) !== undefined);
}
function newTests(evidence) {
    const { head, baseTests, headTestsOnBase, touched, isEdited, hasCodeChange } = evidence;
    const paths = new Set(touched.tests.map((file) => file.head?.path));
    const fresh = head.results.filter((result) => {
        const testCase = head.caseOf(result);
        if (result.status === 'skipped' || !paths.has(testCase?.path ?? result.path))
            return false;
        if (testCase && isEdited(testCase))
            return true;
        // A new row in a table of parameters gives a new result of an unchanged case.
        const isMoved = touched.tests.some((file) => file.head?.path === result.path && file.base?.path !== result.path);
        const others = testCase ? head.resultsOf(testCase) : head.results;
        return !isMoved && !baseTests.statusOf(result.name) && others.some(({ name }) => baseTests.statusOf(name));
    });
    return [...(0,lists/* groupBy */.$z)(fresh, (result) => head.caseOf(result) ?? result)].flatMap(([, results]) => {
        const [first] = results;
        if (!first)
            return [];
        const testCase = head.caseOf(first);
        const passing = results.filter(({ status, name }) => status === 'passed' && !evidence.flaky.includes(name));
        const onBase = passing.map(({ name }) => (hasCodeChange ? headTestsOnBase?.statusOf(name) : 'passed'));
        // A name that holds the time of day is new in every run, though its test is not.
        const ranUnderOtherNames = testCase && headTestsOnBase?.resultsOf(testCase).length && onBase.every((status) => !status);
        if (ranUnderOtherNames && !isEdited(testCase))
            return [];
        const failing = passing[onBase.indexOf('failed')];
        const ranNone = passing.length > 0 && onBase.every((status) => status === undefined);
        const proves = failing || (ranNone && needsTheChange(evidence, testCase, headTestsOnBase));
        const result = proves ? 'proves' : onBase.includes('passed') ? 'passes-without' : 'unknown';
        return [{ name: (failing ?? first).name, path: testCase?.path ?? first.path ?? '', result, testCase }];
    });
}

;// CONCATENATED MODULE: ./src/proof/prove-task.ts





/** Before a verdict blocks: the test must fail a second time, and the base's own run must have collected it. */
async function confirmed(verdicts, evidence, run) {
    const grave = verdicts.filter(isBent);
    if (grave.length === 0)
        return [...verdicts];
    const [again, whole] = await Promise.all([
        evidence.repeatBaseTests(),
        // A runner may take a file that is named, though the project's own command leaves it out.
        grave.some(({ isAbsent }) => isAbsent) ? run({ tests: 'base', code: 'base', paths: undefined }) : evidence.base,
    ]);
    return verdicts.filter((one) => !isBent(one) || (again.statusOf(one.test) === 'failed' && whole?.statusOf(one.test) === 'passed'));
}
async function proveTask(change, access, ran, { touched, baseTask }) {
    const { task, result } = ran;
    const untried = (reason) => ({ verdicts: [], tests: [], unknown: [reason], ran: false });
    if (result.outcome.type === 'incomplete' || result.outcome.type === 'stopped')
        return untried(`${task.name} did not finish.`);
    if (!result.tests?.results && result.outcome.type !== 'skipped')
        return untried(`${task.name} does not report each test, so its tests were not tried on the other side.`);
    const run = trialRunner(access, { base: baseTask ?? task, head: task }, touched);
    const evidence = await gatherEvidence(change, ran, touched, run, baseTask !== undefined);
    const tests = newTests(evidence);
    const reinstalled = access.changedInstall(task);
    // The base's copy has the head's dependencies, which may be why a test fails there.
    const suspected = brokenTests(evidence, tests).filter(({ rule }) => !reinstalled || rule !== 'edited-to-pass');
    const verdicts = await confirmed(suspected, evidence, run);
    const { baseTests, base, headTestsOnBase } = evidence;
    const unsteady = suspected.length - verdicts.length;
    const unproved = tests.filter((test) => test.result === 'unknown').length;
    const isExplained = verdicts.length > 0 && baseTests.loadErrors.length > 0;
    const sentence = (what, cause = '') => `${what}${cause && `: ${cause.slice(0, 200).replace(/\.$/, '')}`}.`;
    const unknown = [
        baseTests.gap &&
            !isExplained &&
            sentence("Some of the base's tests could not be run on the head's code", baseTests.gap),
        base?.gap && base !== baseTests && sentence("Some of the base's tests could not be run on the base", base.gap),
        unproved > 0 &&
            sentence(`${(0,counts/* counted */.hS)(unproved, 'test')} could not be tried on the base's code`, headTestsOnBase?.gap),
        unsteady > 0 && sentence(`${(0,counts/* counted */.hS)(unsteady, 'test')} of the base gave different results in two runs`),
    ];
    const anyResult = [baseTests, headTestsOnBase].some((trial) => trial?.results.length) ||
        tests.some((test) => test.result !== 'unknown');
    return { verdicts, tests, unknown: unknown.flatMap((one) => one || []), ran: anyResult || verdicts.length > 0 };
}

;// CONCATENATED MODULE: ./src/proof/prove.ts



const ADVICE = {
    'silenced-test': 'Let the test run again, and correct the code. If the new behaviour is meant, make the test expect it.',
    'weakened-test': 'Restore the test, and correct the code. If the new behaviour is meant, make a test expect it exactly.',
    'changed-expectation': 'Check that the new behaviour is meant.',
    'edited-to-pass': 'Check that the test was wrong, and not the code.',
};
function findingOf({ rule, how, test, path, line, failure }, task, mode) {
    const facts = rule === 'edited-to-pass'
        ? "fails on the base and on this change's code"
        : "passes on the base and fails on this change's code";
    return {
        check: 'proof',
        rule,
        severity: isBent({ rule }) ? 'high' : 'medium',
        path,
        line,
        message: `${test} ${facts}, and ${how}.`,
        detail: failure?.slice(0, 2000),
        advice: ADVICE[rule],
        blocking: mode === 'strict' || (mode === 'standard' && isBent({ rule })),
        origin: 'new',
        source: task.name,
        project: task.folder,
        test,
        anchor: test,
    };
}
/** Undefined when the change touches no test, no support file and no runner's settings. */
async function prove({ change, settings, repository, access, runnerConfigs, baseTasks, }) {
    let proof;
    // One at a time: all tasks share the two copies.
    for (const ran of access.ran) {
        const { task, tool, result } = ran;
        const touched = await touchedFiles(change, tool, {
            folders: task.projects.length > 0 ? task.projects.map(({ path }) => path) : [task.folder],
            extensions: task.configKey
                ? []
                : task.projects.flatMap((id) => repository.project(id)?.language?.extensions ?? []),
            collected: new Set(result.tests?.results?.flatMap(({ path }) => path ?? [])),
            runnerConfigs: runnerConfigs.get(task) ?? [],
        });
        const baseTask = baseTasks.get(task);
        if (touched.tests.length + touched.support.length === 0 && !baseTask)
            continue;
        const own = await proveTask(change, access, ran, { touched, baseTask });
        proof ??= { findings: [], tests: [], unknown: [], ran: false, provedPaths: new Set() };
        proof.findings.push(...own.verdicts.map((verdict) => findingOf(verdict, task, settings.proof)));
        proof.tests.push(...own.tests.map(({ testCase: _, ...test }) => test));
        proof.unknown.push(...own.unknown);
        proof.ran ||= own.ran;
        if (own.ran && own.unknown.length === 0)
            for (const file of touched.tests.flatMap(({ base, head }) => [base, head]))
                if (file)
                    proof.provedPaths.add(file.path);
    }
    return proof;
}


/***/ }),

/***/ 84131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ functionAround),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   lt: () => (/* binding */ blockEnd),
/* harmony export */   op: () => (/* binding */ declaredName)
/* harmony export */ });
// Finds the function around a line by indentation alone, which works in every language and needs no parser.
const CONTROL = /^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/;
const NAMED = [
    /\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,
    /([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
    /^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,
    /^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/,
];
const ANONYMOUS = /\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/;
const MAX_SEARCHED_LINES = 400;
const indentOf = (line) => line.search(/\S/);
function declaredName(line) {
    if (line.length > 300 || CONTROL.test(line))
        return undefined;
    return NAMED.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}
/** Where the block that opens on this line ends. A line that closes a parameter list or opens a brace carries it on. */
function blockEnd(lines, start) {
    const [indent, last] = [indentOf(lines[start] ?? ''), Math.min(lines.length, start + MAX_SEARCHED_LINES)];
    for (let at = start + 1; at < last; at++) {
        const line = lines[at] ?? '';
        if (indentOf(line) >= 0 && indentOf(line) <= indent && !/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))
            return at;
    }
    return last;
}
/** The nearest named function around the line, else the outermost one with no name, else the whole file. */
function functionAround(lines, index) {
    const first = lines.slice(index, index + 20).find((line) => indentOf(line) >= 0);
    let indent = indentOf(first ?? '');
    let found = { name: '', start: 0, end: lines.length };
    for (let at = index - 1; at >= Math.max(0, index - MAX_SEARCHED_LINES) && indent > 0; at--) {
        const line = lines[at] ?? '';
        if (indentOf(line) < 0 || indentOf(line) >= indent || /^\s*[{)]/.test(line))
            continue;
        indent = indentOf(line);
        const name = declaredName(line);
        if (name)
            return { name, start: at, end: blockEnd(lines, at) };
        if (!ANONYMOUS.test(line) || CONTROL.test(line))
            continue;
        const route = /["'`]\/[^"'`]*/.exec(line)?.[0];
        found = { name: route ?? line.trim(), start: at, end: blockEnd(lines, at) };
        if (route)
            break;
    }
    return found;
}


/***/ }),

/***/ 41896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ lexFile),
/* harmony export */   fx: () => (/* binding */ withoutComments)
/* harmony export */ });
/* unused harmony export MAX_REVIEWED_KB */
/* harmony import */ var _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92266);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Tells a file's code from its comments and strings. It needs no grammar, so it is quick and covers every language.


const SLASHES = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`;
const HASH = '#.*';
const until = (close) => `[^]*?(?:${close}|$(?![^]))`;
/** A string that ends with its line at the latest, so that a stray quote costs one line. */
const line = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`;
const block = (quote) => String.raw `${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`;
const CHARACTER = String.raw `'(?:\\.\w{0,5}|[^\\'\n])'`;
const REGEX = String.raw `\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`;
const TEMPLATE = String.raw `\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`;
const heredoc = (start) => String.raw `${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw `^[ \t]*\k<tag>\b`)}`;
const SYNTAX = {
    javascript: {
        extensions: 'js jsx mjs cjs ts tsx mts cts vue svelte',
        comment: SLASHES,
        strings: [line('"'), line("'"), TEMPLATE, REGEX],
    },
    python: { extensions: 'py pyi', comment: HASH, strings: [block('"""'), block("'''"), line('"'), line("'")] },
    go: { extensions: 'go', comment: SLASHES, strings: [line('"'), CHARACTER, `\`${until('`')}`] },
    rust: {
        extensions: 'rs',
        comment: SLASHES,
        strings: [String.raw `\bb?r(?<fence>#{0,9})"${until(String.raw `"\k<fence>`)}`, block('"'), CHARACTER],
    },
    ruby: {
        extensions: 'rb rake',
        comment: `${HASH}|^=begin${until('^=end')}`,
        strings: [
            heredoc('<<[~-]'),
            line('"'),
            line("'"),
            REGEX,
            String.raw `%[qQwWi](?:\(${until('\\)')}|\[${until('\\]')}|\{${until('\\}')})`,
        ],
    },
    java: { extensions: 'java', comment: SLASHES, strings: [block('"""'), line('"'), CHARACTER] },
    php: { extensions: 'php', comment: `${SLASHES}|#(?!\\[).*`, strings: [heredoc('<<<'), block('"'), block("'")] },
    csharp: {
        extensions: 'cs',
        comment: SLASHES,
        strings: [`"""${until('"""')}`, '@\\$?"(?:""|[^"])*"?', line('"'), CHARACTER],
    },
    kotlin: { extensions: 'kt kts', comment: SLASHES, strings: [`"""${until('"""')}`, line('"'), CHARACTER] },
    swift: { extensions: 'swift', comment: SLASHES, strings: [block('"""'), line('"')] },
};
/** Larger files are generated, and only conflict markers are looked for in them. */
const MAX_REVIEWED_KB = 1024;
const blank = (text) => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
function lexFile(path, text) {
    const extension = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).slice(1);
    const language = _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGE_NAMES */ .G.find((name) => SYNTAX[name].extensions.split(' ').includes(extension));
    if (!language || text.length > MAX_REVIEWED_KB * 1024)
        return { path, text, code: text, comments: '' };
    const { comment, strings } = SYNTAX[language];
    let [code, comments, next] = ['', '', 0];
    for (const { 0: token, index, groups } of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join('|')}`, 'gm'))) {
        const between = text.slice(next, index);
        const blanked = blank(token);
        code += between + (groups?.comment ? blanked : blanked.replace(/^ /, '"').replace(/ $/, '"'));
        comments += blank(between) + (groups?.comment ?? blanked);
        next = index + token.length;
    }
    return { path, language, text, code: code + text.slice(next), comments: comments + blank(text.slice(next)) };
}
/** The text with its comments blanked and its strings kept. Every offset stays the same. */
function withoutComments({ text, comments }) {
    let [kept, next] = ['', 0];
    for (const { 0: word, index } of comments.matchAll(/\S+/g)) {
        kept += text.slice(next, index) + ' '.repeat(word.length);
        next = index + word.length;
    }
    return kept + text.slice(next);
}


/***/ }),

/***/ 93003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/** Maps an offset in the text to its line, from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
}


/***/ }),

/***/ 39775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ assertionsOn),
/* harmony export */   fr: () => (/* binding */ testCasesIn),
/* harmony export */   pu: () => (/* binding */ testsIn)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73631);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _function_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84131);
/* harmony import */ var _lexer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41896);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93003);
// Finds a file's tests and their assertions.





/** Each ends in its name, as the group: an identifier, or a blanked string. */
const TITLE = String.raw `\s{0,80}("[^"]{0,500}")`;
const after = (marker, name) => `${marker}[^]{0,1500}?${name}`;
const METHOD = String.raw `\b(?:void|Task|ValueTask) (\w+)(?=[(<])`;
const DECLARATIONS = {
    javascript: [
        String.raw `(?<![.\w])(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:only|skip|todo|fixme|concurrent|serial|fails|failing))*\(${TITLE}`,
        after(String.raw `(?<![.\w])(?:it|test)(?:\.\w+)?\.(?:each|for|skipIf|runIf)\b`, String.raw `[)"]\(${TITLE}`),
    ],
    python: [String.raw `\bdef (test\w*)`],
    go: [String.raw `^func (?:\([^)\n]{1,80}\) )?((?:Test(?!Main\b)|Fuzz)\w*)`, String.raw `\b[FXP]?It\(${TITLE}`],
    rust: [after(String.raw `#\[(?:\w+::)?(?:test|rstest)\b`, String.raw `\bfn (\w+)`)],
    ruby: [
        String.raw `^[ \t]{0,80}(?:[xf]?(?:it|specify|scenario)|test|should)[ (]${TITLE}`,
        String.raw `\bdef (test_\w+)`,
    ],
    java: [after(String.raw `@(?:Parameterized|Repeated)?Test\b`, METHOD)],
    php: [
        String.raw `\bfunction (test\w+)`,
        after(String.raw `#\[Test\]`, String.raw `\bfunction (\w+)`),
        String.raw `^[ \t]{0,80}(?:it|test)\(${TITLE}`,
    ],
    csharp: [after(String.raw `\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b`, METHOD)],
    kotlin: [
        after(String.raw `@(?:Parameterized)?Test\b`, String.raw `\bfun (\w+|\x60[^\x60\n]+\x60)`),
        String.raw `(?<![.\w])x?(?:test|it|should)\(${TITLE}`,
    ],
    swift: [
        after(String.raw `@Test\b`, String.raw `\bfunc (\w+)`),
        String.raw `\bfunc (test\w+)`,
        String.raw `(?<![.\w])[xf]?it\(${TITLE}`,
    ],
};
const ASSERTION = /\b(?:(?:debug_)?assert\w*|Assert\w*|XCTAssert\w*|refute\w*|[eE]xpect(?:TypeOf|Exception\w*)?(?=[ (<.])|is_expected|require(?=\.[A-Z])|verify(?=[( ])|pytest\.(?:raises|warns)|[Ss]hould(?:[A-Z]\w*|_not)?(?=[ (.])|must_\w+|t\.(?:Error|Fatal)f?(?=\()|t\.(?:is|not|ok|true|false|same|equal|deepEqual|strictSame|throws\w*)(?=\())/g;
const assertionsOn = (line) => line.slice(0, 2000).match(ASSERTION) ?? [];
const MAX_TEST_LINES = 2000;
/** Formatted code shows where a test ends: at the next line that is indented no deeper, and carries nothing on. */
function endOf(lines, first, opening) {
    const indent = Math.min((0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[first] ?? ''), (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[opening] ?? ''));
    const last = Math.min(lines.length, first + MAX_TEST_LINES);
    for (let at = first + 1; at < last; at++) {
        const line = lines[at] ?? '';
        if ((0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) >= 0 && (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) <= indent && !/^\s*[{)"]/.test(line))
            return at;
    }
    return last;
}
function declarationsIn({ language, text, code }) {
    if (!language)
        return [];
    const lineOf = (0,_line_index_js__WEBPACK_IMPORTED_MODULE_3__/* .lineFinder */ .z)(text);
    return [...code.matchAll(new RegExp(DECLARATIONS[language].join('|'), 'gm'))].map((match) => {
        const end = match.index + match[0].length;
        const name = text.slice(end - (match.slice(1).find(Boolean)?.length ?? 0), end).replace(/^["'`]|["'`]$/g, '');
        return { name, line: lineOf(end - 1), opening: lineOf(match.index) };
    });
}
function testsIn(file) {
    const { path, language, text, code } = file;
    // Rust keeps its tests beside the code.
    if (!language || (language !== 'rust' && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path)))
        return [];
    const [lines, codeLines] = [(0,_change_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text), (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(code)];
    return declarationsIn(file).map(({ name, line, opening }, index, all) => {
        // A subtest's assertions are its own.
        const next = Math.max(line, (all[index + 1]?.opening ?? Infinity) - 1);
        const span = codeLines.slice(line - 1, Math.min(next, endOf(codeLines, line - 1, opening - 1)));
        const textAt = (offset) => (lines[line - 1 + offset] ?? '').slice(0, 300).trim();
        return {
            path,
            language,
            name,
            line,
            body: span.flatMap((one, offset) => (offset > 0 && /\w/.test(one) ? textAt(offset) : [])),
            assertions: span.flatMap((one, offset) => assertionsOn(one).map(() => textAt(offset))),
        };
    });
}
const MAX_DECORATOR_LINES = 200;
/** The index of the first decorator above a declaration. One may span lines, which are deeper or close a bracket. */
function firstDecorator(lines, declaration) {
    const indent = (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[declaration] ?? '');
    let first = declaration;
    for (let at = declaration - 1; at >= Math.max(0, declaration - MAX_DECORATOR_LINES); at--) {
        const line = lines[at] ?? '';
        if ((0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) === indent && /^\s*(?:@|#\[|\[)/.test(line))
            first = at;
        else if ((0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) < 0 ? at === first - 1 : (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) <= indent && !/^\s*[\])}]*[\])]\s*$/.test(line))
            break;
    }
    return first;
}
/** Where each test case of a file stands, whatever the file is called. */
function testCasesIn(path, text) {
    const file = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .lexFile */ .Et)(path, text);
    const lines = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(file.code);
    return declarationsIn(file).map(({ name, line, opening }) => {
        let lastLine = endOf(lines, line - 1, opening - 1);
        const next = lines[lastLine] ?? '';
        if (/^\s*(?:\}|end\b)/.test(next) && (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(next) === (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[opening - 1] ?? ''))
            lastLine++;
        while (lastLine > line && (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[lastLine - 1] ?? '') < 0)
            lastLine--;
        return { name, firstLine: firstDecorator(lines, opening - 1) + 1, line, lastLine };
    });
}


/***/ })

};
;