"use strict";
exports.id = 2652;
exports.ids = [2652];
exports.modules = {

/***/ 72652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareStory: () => (/* binding */ compareStory)
/* harmony export */ });
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45609);
/* harmony import */ var _research_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52196);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23469);



async function siblingOf(change, snapshot, story) {
    const path = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .researchBeside */ .oo)(story);
    // A snapshot holds regular files alone, so a link shows only among the changed files.
    const present = (await snapshot.size(path)) !== undefined ||
        (snapshot === change.head && change.files.some((file) => file.path === path && file.status !== 'deleted'));
    if (!present || !(await (0,_research_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .ownsResearch */ .b)(snapshot, story)))
        return undefined;
    return (await snapshot.read(path)) ?? 'unreadable';
}
async function read(change, snapshot, { path, text }) {
    const sibling = await siblingOf(change, snapshot, path);
    const story = (0,_story_js__WEBPACK_IMPORTED_MODULE_2__/* .readStory */ .Iw)(text, sibling);
    if (story && 'id' in story)
        return { story, key: story.research.key };
    return { broken: story, key: (0,_story_js__WEBPACK_IMPORTED_MODULE_2__/* .readBody */ .x8)(text, sibling).research.key };
}
const LOST_ID = { line: 1, problem: 'the research changed, and the front matter lost its id or title' };
/** Undefined when it is no story. */
async function compareStory(change, version, old) {
    const { path } = version;
    const head = await read(change, change.head, version);
    const base = old && change.base && (await read(change, change.base, old));
    const rewritten = head.key !== base?.key;
    if (head.story) {
        const wasResearched = base?.broken !== undefined || base?.story?.researched === true;
        const { story } = head;
        return { path, id: story.id, story, researchChanged: story.researched && (rewritten || !wasResearched) };
    }
    // Front matter that was broken before the change is not the change's fault, until it touches the research.
    if (head.broken)
        return { path, story: head.broken, researchChanged: rewritten || !base?.broken };
    return base?.story && rewritten ? { path, story: LOST_ID, researchChanged: true } : undefined;
}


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


/***/ })

};
;