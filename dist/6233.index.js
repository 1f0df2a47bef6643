"use strict";
exports.id = 6233;
exports.ids = [6233];
exports.modules = {

/***/ 80789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ returning),
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   I0: () => (/* binding */ commonShapes),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Rr: () => (/* binding */ countedLoop),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   TD: () => (/* binding */ withKeywords),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   Tt: () => (/* binding */ imported),
/* harmony export */   Wl: () => (/* binding */ lowering),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   aH: () => (/* binding */ CONSTANTS),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   gF: () => (/* binding */ fieldText),
/* harmony export */   il: () => (/* binding */ spread),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   lA: () => (/* binding */ jump),
/* harmony export */   lW: () => (/* binding */ annotationOf),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   tv: () => (/* binding */ unescaped),
/* harmony export */   xW: () => (/* binding */ concat)
/* harmony export */ });
const UNKNOWN = { kind: 'unknown' };
const textOf = (node) => node?.source.slice(node.start, node.end) ?? '';
const field = (node, name) => node?.children.find((child) => child.field === name);
const fields = (node, name) => node?.children.filter((child) => child.field === name) ?? [];
const fieldText = (node, name) => textOf(field(node, name));
const childrenOf = (node, ...types) => node?.children.filter((child) => types.length === 0 || types.includes(child.type)) ?? [];
const spanOf = (node) => ({ at: node.start, end: node.end });
const literal = (value) => ({ kind: 'literal', value });
const named = (name, at) => ({ kind: 'name', name, at });
const identifier = (node) => named(textOf(node), node.start);
const member = (object, name, at) => ({ kind: 'member', object, name, at });
const block = (body, scoped = false) => ({ kind: 'block', body, scoped });
const list = (items) => ({ kind: 'list', items });
const not = (value) => ({ kind: 'not', value });
const spread = (value) => ({ kind: 'spread', value });
const imported = (module) => ({ kind: 'import', module });
const branch = (test, yes, no) => ({ kind: 'if', test, yes, no });
const call = (from, callee, args) => ({
    kind: 'call',
    callee,
    args,
    at: from.start,
    end: from.end,
});
const record = (from, entries, type) => ({
    kind: 'record',
    entries,
    type,
    at: from.start,
    end: from.end,
});
const jump = (from, to, value) => ({
    kind: 'jump',
    to,
    value,
    ...spanOf(from),
});
const assign = (from, target, value, declare, type) => ({
    kind: 'assign',
    target,
    value,
    declare,
    type,
    at: from.start,
    end: from.end,
});
const OPERATORS = {
    '===': '==',
    '!==': '!=',
    and: '&&',
    or: '||',
    is: '==',
    'is not': '!=',
    '//': '/',
};
const binary = (operator, left, right) => ({
    kind: 'binary',
    operator: OPERATORS[operator] ?? operator,
    left,
    right,
});
function number(node) {
    const value = Number(textOf(node).replace(/_|(?<=\d)([lLfFdDn]|[iuf](8|16|32|64|size))$/g, ''));
    return literal(Number.isNaN(value) ? 1 : value);
}
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\n': '' };
/** Only the escapes that matter to a query, a path or a pattern; `\d` in a loosely written pattern stays. */
const unescaped = (text) => text.includes('\\') ? text.replace(/\\([ntr\n\\'"`$])/g, (_, letter) => ESCAPES[letter] ?? letter) : text;
const quoted = (node) => literal(unescaped(textOf(node).slice(1, -1)));
const concat = (parts) => parts.every((part) => part.kind === 'literal')
    ? literal(parts.map((part) => part.value).join(''))
    : { kind: 'concat', parts };
function annotationOf(node) {
    const text = textOf(node);
    return { name: /[\w.:]+/.exec(text)?.[0] ?? '', text };
}
/** Positional arguments, with the keyword ones gathered in a record after them. */
const withKeywords = (from, args, entries) => entries.length === 0 ? args : [...args, { ...record(from, entries), keywords: true }];
/** Makes explicit the return of a body's last value. */
function returning(from, node) {
    const tail = (inner) => returning(from, inner);
    switch (node.kind) {
        case 'jump':
            return node;
        case 'block':
            return { ...node, body: node.body.map((inner, at) => (at === node.body.length - 1 ? tail(inner) : inner)) };
        case 'if':
            return branch(node.test, tail(node.yes), node.no && tail(node.no));
        case 'switch':
            return { ...node, cases: node.cases.map(({ tests, body }) => ({ tests, body: tail(body) })) };
        default:
            return 'end' in node
                ? { kind: 'jump', to: 'return', value: node, at: node.at, end: node.end }
                : jump(from, 'return', node);
    }
}
/** A lowering from its table. A node that the table lacks, such as an error, is searched for what it holds. */
function lowering(table) {
    let lowerings;
    const lower = (node) => {
        if (!node)
            return UNKNOWN;
        lowerings ??= new Map(Object.entries(table()).flatMap(([types, one]) => types.split(' ').map((type) => [type, one])));
        const known = lowerings.get(node.type);
        if (known)
            return known(node);
        return node.children.length === 0 ? UNKNOWN : block([...node.children.map(lower), UNKNOWN]);
    };
    return lower;
}
/** The constructs that most grammars shape alike. */
function commonShapes(lower) {
    const part = (node, name) => lower(field(node, name));
    const optional = (node, name) => field(node, name) && part(node, name);
    const all = (node) => node?.children.map(lower) ?? [];
    const first = (node) => lower(node.children[0]);
    return {
        part,
        optional,
        all,
        first,
        sequence: (node) => (node.children.length === 1 ? first(node) : block(all(node))),
        scope: (node) => block(all(node), true),
        items: (node) => list(all(node)),
        operation: (node) => binary(fieldText(node, 'operator'), part(node, 'left'), part(node, 'right')),
        conditional: (node) => branch(part(node, 'condition'), part(node, 'consequence'), optional(node, 'alternative')),
        repetition: (node) => ({ kind: 'loop', test: optional(node, 'condition'), body: part(node, 'body') }),
        leaving: (to) => (node) => jump(node, to, node.children[0] && first(node)),
        /** `a = b`, and `a += b` as `a = a + b`. */
        assignment: (node) => {
            const [target, value] = [part(node, 'left'), part(node, 'right')];
            const operator = fieldText(node, 'operator').slice(0, -1);
            return assign(node, target, operator ? binary(operator, target, value) : value);
        },
        /** `a++` and its kin leave a number that is no longer known. */
        step: (node) => {
            const target = lower(node.children.find((child) => child.field !== 'operator'));
            return assign(node, target, { kind: 'cast', type: 'int', value: UNKNOWN });
        },
        unary: (node) => {
            const operand = lower(node.children.at(-1));
            const operator = /^(not\b|.)/.exec(textOf(node))?.[0] ?? '';
            if (operator === '!' || operator === 'not')
                return not(operand);
            return '&*<'.includes(operator) ? operand : binary(operator === '-' ? '-' : '^', literal(0), operand);
        },
    };
}
/** A loop in the style of C. */
const countedLoop = (start, test, body, update) => block([...start, { kind: 'loop', test, body: block([...update, body]) }], true);
const CONSTANTS = {
    true: () => literal(true),
    false: () => literal(false),
    'null nil none undefined null_literal': () => literal(null),
};


/***/ }),

/***/ 6233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   expand: () => (/* binding */ expand),
/* harmony export */   macro: () => (/* binding */ macro),
/* harmony export */   macrosAsCalls: () => (/* binding */ macrosAsCalls)
/* harmony export */ });
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80789);

/** Text of the same length, in which the macros that take plain expressions read as functions. */
const macrosAsCalls = (text) => text.replace(/\b(format|format_args|formatdoc|write|writeln|assert|ensure)!(?=\()/g, '$1_');
/** Parsed arguments are each one token. */
function argumentsOfCall(list) {
    return list.children.map((one) => one.type === 'assignment_expression'
        ? { name: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(one, 'left'), tokens: one.children.slice(-1) }
        : { tokens: [one] });
}
const between = (before, after) => after.source.slice(before?.end ?? after.start, after.start).trim();
function argumentsOf(tree) {
    if (tree?.type === 'arguments')
        return argumentsOfCall(tree);
    const args = [];
    let previous;
    for (const token of (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(tree)) {
        const gap = between(previous, token);
        const current = args.at(-1);
        if (!current || gap.includes(','))
            args.push({ tokens: [token] });
        else if (/^=(?![=>])/.test(gap) && current.tokens.length === 1)
            Object.assign(current, { name: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(previous), tokens: [token] });
        else
            current.tokens.push(token);
        previous = token;
    }
    return args;
}
function expression(lower, tokens) {
    const operands = [];
    for (const [at, token] of tokens.entries()) {
        const gap = between(tokens[at - 1], token);
        const last = operands.at(-1);
        const follow = (node) => operands.splice(-1, 1, node);
        if (token.type === 'token_tree') {
            const inner = () => argumentsOf(token).map((one) => expression(lower, one.tokens));
            if (!last)
                operands.push((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(inner()));
            else if (token.source[token.start - 1] === '!')
                follow(expand(lower, token, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(tokens[at - 1]), token));
            else if ((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(token).startsWith('['))
                follow({ kind: 'index', object: last, key: inner()[0] ?? _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, at: token.start });
            else
                follow((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)({ ...token, start: tokens[0]?.start ?? token.start }, last, inner()));
        }
        else if (last && /(\.|::)$/.test(gap))
            follow((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(last, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(token), token.start));
        else if (last && token.type === 'primitive_type')
            follow({ kind: 'cast', type: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(token), value: last });
        else if (token.type !== 'mutable_specifier')
            operands.push(token.type === 'primitive_type' ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv)(token) : lower(token));
    }
    return operands.length === 1 ? operands[0] : { kind: 'concat', parts: operands };
}
function formatted(lower, [template, ...args]) {
    const text = template ? expression(lower, template.tokens) : _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (text.kind !== 'literal')
        return text;
    let next = 0;
    const parts = String(text.value)
        .split(/(\{\{|\}\}|\{\w*(?::[^{}]*)?\})/)
        .map((piece, at) => {
        if (at % 2 === 0)
            return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(piece);
        if (piece === '{{' || piece === '}}')
            return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(piece.charAt(0));
        const key = /\w*/.exec(piece.slice(1))?.[0] ?? '';
        const given = key === '' ? args[next++] : (args[Number(key)] ?? args.find(({ name }) => name === key));
        return given ? expression(lower, given.tokens) : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(key, template?.tokens[0]?.start ?? 0);
    });
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(parts);
}
function expand(lower, node, path, tree) {
    const name = path.replace(/.*::|!$/g, '');
    const args = argumentsOf(tree);
    const values = () => args.map((one) => expression(lower, one.tokens));
    const subject = () => expression(lower, args[0]?.tokens ?? []);
    if (/^(format|format_args|formatdoc)$/.test(name))
        return formatted(lower, args);
    if (/^write(ln)?$/.test(name))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(subject(), 'push_str', node.start), [formatted(lower, args.slice(1))]);
    if (name === 'vec' || name === 'concat')
        return name === 'vec' ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(values()) : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(values());
    if (/^(panic|unreachable|todo|unimplemented)$/.test(name))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'throw');
    if (name === 'bail')
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'return', (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(null));
    if (name === 'assert' || name === 'ensure')
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .branch */ .tk)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .not */ .AU)(subject()), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'throw'));
    if (name === 'matches')
        return (args[1]?.tokens ?? []).reduce((rest, token) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .binary */ .aw)('||', rest, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .binary */ .aw)('==', subject(), lower(token))), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(false));
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([...values(), _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]);
}
const macro = (lower, node) => expand(lower, node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'macro'), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'token_tree')[0]);


/***/ })

};
;