"use strict";
exports.id = 1909;
exports.ids = [1909];
exports.modules = {

/***/ 61909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandsIn: () => (/* binding */ commandsIn)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);
// `/vetgate waive` and `/vetgate unblock`, as people write them in comments.

const COMMAND = /^\/vetgate[ \t]+(waive|unblock)(?:[ \t]+(\S.*))?$/i;
const FINDING_ID = /^[0-9a-f]{12}$/;
/** HTML that can quote or hide what follows it, across paragraphs. */
const ENCLOSING = /<(?:!--|(?:blockquote|code|del|details|div|pre|q|s|strike)\b)/i;
/** The writer's own lines: those that are not quoted, listed, in code or hidden. */
function ownLines(body) {
    const lines = [];
    const tokens = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true }).parse(body, {});
    for (const [index, { type, level, content, children }] of tokens.entries()) {
        if (type === 'html_block' && ENCLOSING.test(content.replace(/<!--[\s\S]*?-->/g, '')))
            break;
        if (type !== 'inline' || level !== 1 || tokens[index - 1]?.type !== 'paragraph_open')
            continue;
        const written = content.split('\n').map((line) => line.trim());
        // A line break that is not a token lies inside a code span, a tag or a link's title.
        const breaks = children?.filter((child) => /^(soft|hard)break$/.test(child.type)).length ?? 0;
        if (children?.some((child) => child.type === 'html_inline' && ENCLOSING.test(child.content)))
            return [...lines, ...written.slice(0, 1)];
        lines.push(...(breaks === written.length - 1 ? written : written.slice(0, 1)));
    }
    return lines;
}
/**
 * A waiver's reason is empty when none was given, or the placeholder was left in. In a finding's own thread, `threadId`
 * is its id, which the command may leave out.
 */
function commandsIn(body, threadId) {
    return ownLines(body).flatMap((line) => {
        const [, verb, rest = ''] = COMMAND.exec(line) ?? [];
        if (!verb || (!rest && !threadId))
            return [];
        if (verb.toLowerCase() === 'unblock')
            return [{ verb: 'unblock', story: rest.replaceAll('`', '') }];
        const [first = '', ...words] = rest.split(/\s+/);
        const named = first.replaceAll('`', '').toLowerCase();
        const [id, reason] = threadId && !FINDING_ID.test(named) ? [threadId, rest] : [named, words.join(' ')];
        return [{ verb: 'waive', id, reason: reason === '<reason>' ? '' : reason }];
    });
}


/***/ })

};
;