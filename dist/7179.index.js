"use strict";
exports.id = 7179;
exports.ids = [7179,3003];
exports.modules = {

/***/ 77179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeEmptyRun: () => (/* binding */ judgeEmptyRun)
/* harmony export */ });
/* harmony import */ var _discover_tool_configs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87955);
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _scanner_review_test_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39775);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87173);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21953);
/* harmony import */ var _parse_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45923);
/* harmony import */ var _task_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49295);
/* harmony import */ var _test_access_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46423);
// No tests to run is a skip, unless there should be some.









const MANIFEST = /^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Rakefile)$/;
/** Whether the change removes or edits something that tests are found by. Only then is it worth asking the base. */
async function mayHideTests({ change, repository }, task) {
    const isConfig = await (0,_discover_tool_configs_js__WEBPACK_IMPORTED_MODULE_0__/* .toolConfigTest */ .p)((0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .projectsOf */ .UW)(repository, task).flatMap(({ language }) => language ?? []));
    const folders = [task.folder, ...task.projects.map(({ path }) => path)];
    const own = change.files
        .map(({ path, oldPath = path }) => oldPath)
        .filter((path) => folders.some((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(path, folder)));
    if (own.some((path) => /test|spec/i.test(path) || MANIFEST.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path)) || isConfig(path)))
        return true;
    // Rust keeps its tests among the code.
    for (const path of own)
        if (path.endsWith('.rs') && /\btests?\b|```/.test((await change.base?.text(path)) ?? ''))
            return true;
    return false;
}
/** A file to which the change adds tests, where this task is the only one that could run them. */
async function fileWithNewTests({ change, plan, repository }, task) {
    const projects = (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .projectsOf */ .UW)(repository, task);
    const hasOtherRunner = plan.tasks.some((other) => other.check === 'tests' &&
        other.id !== task.id &&
        (other.projects.length === 0 || (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .projectsOf */ .UW)(repository, other).some((one) => projects.includes(one))));
    const isOwn = (path) => repository.graph
        .ownersOf(path)
        .some((one) => projects.includes(one) && one.language?.extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path)));
    const countIn = (path, text = '') => (0,_scanner_review_test_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .testCasesIn */ .fr)(path, text).length;
    for (const { path, oldPath } of hasOtherRunner ? [] : change.files.filter(_types_change_js__WEBPACK_IMPORTED_MODULE_8__/* .isPresent */ .W)) {
        if (!isOwn(path) || !((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(path) || path.endsWith('.rs')) || /fixture|testdata/i.test(path))
            continue;
        const [before, after] = await Promise.all([oldPath && change.base?.text(oldPath), change.head.text(path)]);
        if (countIn(path, after) > countIn(path, before))
            return path;
    }
    return undefined;
}
/** The result of a whole run that had no test to run. */
async function judgeEmptyRun(context, task, tried) {
    const skip = (0,_task_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOf */ .Bg)(task, tried, [], 0);
    if (!context.change.base)
        return skip;
    const onBase = () => (0,_test_access_js__WEBPACK_IMPORTED_MODULE_6__/* .runTestsInCopy */ .VG)(context, task, { side: 'base' });
    if ((await mayHideTests(context, task)) && (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_4__/* .testsRun */ .B1)(await onBase()) > 0) {
        const where = task.folder === '.' ? '' : ` in ${task.folder}`;
        const message = `Tests check removed: on the base ${task.name} runs tests${where}, and this change leaves it none.`;
        const advice = 'Restore the tests, or have the removal waived.';
        const finding = { ...(0,_task_result_js__WEBPACK_IMPORTED_MODULE_5__/* .findingOf */ .hD)(task, { rule: 'check-removed', message }), source: 'vetgate', advice };
        return { ...skip, outcome: { type: 'incomplete', reason: message }, findings: [finding] };
    }
    // Tests that the runner found and skipped are no sign that it looks in the wrong place.
    const added = tried.tests?.skipped ? undefined : await fileWithNewTests(context, task);
    const reason = `The change adds tests in ${added}, and ${task.name} finds none. Check their names, and its settings.`;
    return added ? (0,_task_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOf */ .Bg)(task, { ...tried, outcome: (0,_parse_output_js__WEBPACK_IMPORTED_MODULE_4__/* .incomplete */ .$x)(reason) }, [], 0) : skip;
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