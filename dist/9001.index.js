"use strict";
exports.id = 9001;
exports.ids = [9001,6233];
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


/***/ }),

/***/ 79001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerRust: () => (/* binding */ lowerRust)
});

// EXTERNAL MODULE: ./src/scanner/flow/lower/build.ts
var build = __webpack_require__(80789);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/rust-declarations.ts

const declared = (node, name, value) => (0,build/* assign */.kp)(node, (0,build/* named */.KT)(name, node.start), value, 'block');
/** Attributes stand before their item in the tree. Items that exist only for tests are left out. */
function withAttributes(lower, parent) {
    const lowered = [];
    let notes = [];
    for (const node of (0,build/* childrenOf */.LU)(parent)) {
        if (node.type === 'attribute_item') {
            notes.push((0,build/* annotationOf */.lW)(node));
            continue;
        }
        const made = notes.some(({ text }) => /^#\[(cfg\(test\)|(\w+::)?test\b)/.test(text)) ? build/* UNKNOWN */.HV : lower(node);
        if (made.kind === 'assign' && made.value.kind === 'function')
            made.value.notes = notes;
        lowered.push(made);
        notes = [];
    }
    return lowered;
}
function uses(node, prefix) {
    if (!node)
        return [];
    const pathOf = (one) => [...prefix, ...(0,build/* textOf */.b6)(one).split('::').filter(Boolean)];
    if (node.type === 'use_list')
        return node.children.flatMap((one) => uses(one, prefix));
    if (node.type === 'scoped_use_list')
        return uses((0,build/* field */.ZZ)(node, 'list'), pathOf((0,build/* field */.ZZ)(node, 'path')));
    if (node.type === 'use_wildcard')
        return [{ kind: 'open', module: pathOf(node.children[0]).join('.') }];
    const whole = pathOf(node.type === 'use_as_clause' ? (0,build/* field */.ZZ)(node, 'path') : node);
    const path = whole.at(-1) === 'self' ? whole.slice(0, -1) : whole;
    const name = path.at(-1) ?? '';
    const value = path.length > 1 ? (0,build/* member */.Dc)((0,build/* imported */.Tt)(path.slice(0, -1).join('.')), name, node.start) : (0,build/* imported */.Tt)(name);
    return [declared(node, (0,build/* fieldText */.gF)(node, 'alias') || name, value)];
}
function type(node, body = []) {
    return {
        kind: 'class',
        name: (0,build/* fieldText */.gF)(node, 'name'),
        bases: [],
        fields: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'), 'field_declaration').map((one) => ({
            name: (0,build/* fieldText */.gF)(one, 'name'),
            type: (0,build/* fieldText */.gF)(one, 'type'),
        })),
        body,
        isEnum: node.type === 'enum_item' && !(0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).some((one) => (0,build/* field */.ZZ)(one, 'body')),
        ...(0,build/* spanOf */.ee)(node),
    };
}
function declarations(lower) {
    function routine(node) {
        const body = (0,build/* field */.ZZ)(node, 'body');
        const given = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'parameters')).filter((one) => !/^(self_parameter|attribute_item)$/.test(one.type));
        return {
            kind: 'function',
            name: (0,build/* fieldText */.gF)(node, 'name'),
            parameters: given.map((one) => ({
                target: lower((0,build/* field */.ZZ)(one, 'pattern') ?? one),
                type: (0,build/* fieldText */.gF)(one, 'type') || undefined,
            })),
            body: body && (0,build/* returning */.$H)(body.type === 'block' ? (body.children.at(-1) ?? body) : body, lower(body)),
            returns: (0,build/* fieldText */.gF)(node, 'return_type') || undefined,
            isPrivate: (0,build/* childrenOf */.LU)(node, 'visibility_modifier').length === 0,
            ...(0,build/* spanOf */.ee)(node),
        };
    }
    function implementation(node) {
        const owner = /\w+/.exec((0,build/* fieldText */.gF)(node, 'type') || (0,build/* fieldText */.gF)(node, 'name'))?.[0];
        const items = withAttributes(lower, (0,build/* field */.ZZ)(node, 'body'));
        return (0,build/* block */.om)(items.map((one) => (one.kind === 'assign' && one.value.kind === 'function' ? { ...one.value, owner } : one)));
    }
    function module(node) {
        const name = (0,build/* fieldText */.gF)(node, 'name');
        const body = (0,build/* field */.ZZ)(node, 'body');
        return declared(node, name, body ? type(node, withAttributes(lower, body)) : (0,build/* imported */.Tt)(`self.${name}`));
    }
    return {
        closure_expression: routine,
        function_item: (node) => declared(node, (0,build/* fieldText */.gF)(node, 'name'), routine(node)),
        'struct_item enum_item': (node) => declared(node, (0,build/* fieldText */.gF)(node, 'name'), type(node)),
        impl_item: implementation,
        trait_item: (node) => (0,build/* block */.om)([declared(node, (0,build/* fieldText */.gF)(node, 'name'), type(node)), implementation(node)]),
        mod_item: module,
        use_declaration: (node) => (0,build/* block */.om)(uses((0,build/* field */.ZZ)(node, 'argument'), [])),
        'macro_definition type_item inner_attribute_item': () => build/* UNKNOWN */.HV,
    };
}

// EXTERNAL MODULE: ./src/scanner/flow/lower/rust-macros.ts
var rust_macros = __webpack_require__(6233);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/rust.ts



// `Some` and `Ok` are transparent, and `None` and `Err` are null, so that a check of either is a plain condition.
const WRAPPERS = /^(Some|Ok|Box::new|Arc::new|Rc::new|Cow::\w+|(?:sqlx::)?AssertSqlSafe)$/;
const lowerRust = (0,build/* lowering */.Wl)(() => ({
    ...declarations(lowerRust),
    'identifier type_identifier shorthand_field_identifier crate super': (node) => (0,build/* textOf */.b6)(node) === 'None' ? (0,build/* literal */.eu)(null) : (0,build/* identifier */.Cv)(node),
    self: (node) => (0,build/* named */.KT)('this', node.start),
    'scoped_identifier scoped_type_identifier': (node) => (0,build/* member */.Dc)(part(node, 'path'), (0,build/* fieldText */.gF)(node, 'name'), (0,build/* field */.ZZ)(node, 'name')?.start ?? node.start),
    generic_type: (node) => part(node, 'type'),
    generic_function: (node) => part(node, 'function'),
    'integer_literal float_literal': build/* number */.ai,
    boolean_literal: (node) => (0,build/* literal */.eu)((0,build/* textOf */.b6)(node) === 'true'),
    'string_literal char_literal': (node) => (0,build/* quoted */.TL)((0,build/* textOf */.b6)(node).startsWith('b') ? { ...node, start: node.start + 1 } : node),
    raw_string_literal: (node) => (0,build/* literal */.eu)((0,build/* textOf */.b6)(node.children[0])),
    unit_expression: () => (0,build/* literal */.eu)(true),
    source_file: (node) => (0,build/* block */.om)(withAttributes(lowerRust, node)),
    block: (node) => (0,build/* block */.om)(withAttributes(lowerRust, node), true),
    'expression_statement parenthesized_expression await_expression else_clause async_block unsafe_block': sequence,
    'reference_expression reference_pattern mut_pattern ref_pattern': (node) => lowerRust(node.children.at(-1)),
    'array_expression tuple_expression': items,
    'tuple_pattern slice_pattern': positions,
    tuple_struct_pattern: (node) => {
        const inner = node.children.slice(1).map(lowerRust);
        return inner.length === 1 ? inner[0] : (0,build/* list */.p_)(inner);
    },
    captured_pattern: first,
    struct_pattern: (node) => (0,build/* record */.g1)(node, (0,build/* childrenOf */.LU)(node, 'field_pattern').map((one) => ({
        key: (0,build/* literal */.eu)((0,build/* fieldText */.gF)(one, 'name')),
        value: optional(one, 'pattern') ?? part(one, 'name'),
        at: one.start,
    }))),
    struct_expression: structure,
    field_expression: (node) => (0,build/* member */.Dc)(part(node, 'value'), (0,build/* fieldText */.gF)(node, 'field'), (0,build/* field */.ZZ)(node, 'field')?.start ?? node.start),
    index_expression: (node) => ({
        kind: 'index',
        object: first(node),
        key: lowerRust(node.children[1]),
        at: node.start,
    }),
    type_cast_expression: (node) => ({ kind: 'cast', type: (0,build/* fieldText */.gF)(node, 'type'), value: part(node, 'value') }),
    call_expression: invocation,
    macro_invocation: (node) => (0,rust_macros.macro)(lowerRust, node),
    try_expression: (node) => checked(node, first(node), (0,build/* jump */.lA)(node, 'return', (0,build/* literal */.eu)(null))),
    binary_expression: operation,
    unary_expression: unary,
    'assignment_expression compound_assignment_expr': assignment,
    'let_declaration const_item static_item': (node) => {
        const otherwise = optional(node, 'alternative');
        const value = otherwise ? checked(node, part(node, 'value'), otherwise) : part(node, 'value');
        return (0,build/* assign */.kp)(node, optional(node, 'pattern') ?? part(node, 'name'), value, 'block', (0,build/* fieldText */.gF)(node, 'type') || undefined);
    },
    let_condition: (node) => matches((0,build/* field */.ZZ)(node, 'pattern') ?? node, part(node, 'value')),
    let_chain: (node) => rust_all(node).reduce((a, b) => (0,build/* binary */.aw)('&&', a, b), (0,build/* literal */.eu)(true)),
    if_expression: (node) => (0,build/* block */.om)([conditional(node)], true),
    'while_expression loop_expression': repetition,
    for_expression: (node) => (0,build/* block */.om)([{ kind: 'loop', each: { target: part(node, 'pattern'), over: part(node, 'value') }, body: part(node, 'body') }], true),
    match_expression: choice,
    return_expression: leaving('return'),
    break_expression: leaving('break'),
    continue_expression: (node) => (0,build/* jump */.lA)(node, 'continue'),
}));
const { all: rust_all, assignment, conditional, first, items, leaving, operation, optional, part, repetition, sequence, unary } = (0,build/* commonShapes */.I0)(lowerRust);
/** `_` takes a position, though the tree has no node for it. */
const positions = (node) => (0,build/* list */.p_)(node.children.flatMap((child, at) => {
    const skipped = node.source.slice(node.children[at - 1]?.end ?? node.start, child.start).match(/_/g) ?? [];
    return [...skipped.map(() => build/* UNKNOWN */.HV), lowerRust(child)];
}));
function checked(node, value, otherwise) {
    const held = (0,build/* named */.KT)('?', node.start);
    return (0,build/* block */.om)([(0,build/* branch */.tk)((0,build/* not */.AU)((0,build/* assign */.kp)(node, held, value, 'block')), otherwise), held], true);
}
/** Binds what the pattern names, and is true when it matches. */
function matches(pattern, value) {
    if (pattern.type === 'or_pattern')
        return pattern.children.map((one) => matches(one, value)).reduce((a, b) => (0,build/* binary */.aw)('||', a, b), (0,build/* literal */.eu)(false));
    const [name, shape] = pattern.children;
    if (pattern.type === 'tuple_pattern' && name?.type === 'or_pattern' && !shape)
        return matches(name, value);
    if (pattern.type === 'captured_pattern' && shape)
        return (0,build/* binary */.aw)('&&', matches(shape, value), (0,build/* block */.om)([(0,build/* assign */.kp)(pattern, lowerRust(name), value, 'block'), (0,build/* literal */.eu)(true)]));
    if (pattern.type.endsWith('literal'))
        return (0,build/* binary */.aw)('==', value, lowerRust(pattern));
    const wrapper = (0,build/* fieldText */.gF)(pattern, 'type');
    const inner = pattern.children[1];
    if (wrapper === 'Err' || (0,build/* textOf */.b6)(pattern) === 'None')
        return (0,build/* not */.AU)(value);
    if (WRAPPERS.test(wrapper) && inner && /literal$|^or_/.test(inner.type))
        return matches(inner, value);
    const bound = (0,build/* assign */.kp)(pattern, lowerRust(pattern), value, 'block');
    return WRAPPERS.test(wrapper) ? bound : (0,build/* block */.om)([bound, build/* UNKNOWN */.HV]);
}
function choice(node) {
    const subject = (0,build/* named */.KT)('match', node.start);
    const arms = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'), 'match_arm').reduceRight((rest, arm) => {
        const pattern = (0,build/* field */.ZZ)(arm, 'pattern');
        const shape = pattern?.children.find((one) => !one.field);
        const fits = shape ? matches(shape, subject) : (0,build/* literal */.eu)(true);
        const guard = optional(pattern, 'condition');
        // A match is exhaustive, so nothing gets past its last arm.
        return (0,build/* branch */.tk)(guard ? (0,build/* binary */.aw)('&&', fits, guard) : fits, part(arm, 'value'), rest ?? (0,build/* jump */.lA)(arm, 'throw'));
    }, undefined);
    return (0,build/* block */.om)([(0,build/* assign */.kp)(node, subject, part(node, 'value'), 'block'), arms ?? build/* UNKNOWN */.HV], true);
}
function invocation(node) {
    const callee = (0,build/* field */.ZZ)(node, 'function');
    const name = callee?.type === 'field_expression' ? '' : (0,build/* textOf */.b6)(callee);
    if (name.endsWith('!'))
        return (0,rust_macros.expand)(lowerRust, node, name, (0,build/* field */.ZZ)(node, 'arguments'));
    const args = rust_all((0,build/* field */.ZZ)(node, 'arguments'));
    if (WRAPPERS.test(name))
        return args[0] ?? build/* UNKNOWN */.HV;
    if (name === 'Err')
        return (0,build/* block */.om)([...args, (0,build/* literal */.eu)(null)]);
    const made = (0,build/* call */.T1)(node, lowerRust(callee), args);
    const wanted = (0,build/* textOf */.b6)((0,build/* field */.ZZ)(callee, 'type_arguments')?.children[0]);
    return wanted ? { kind: 'cast', type: wanted, value: made } : made;
}
function structure(node) {
    const entries = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).map((one) => {
        const value = lowerRust(one.children.at(-1));
        return {
            key: one.type === 'base_field_initializer' ? undefined : (0,build/* literal */.eu)((0,build/* textOf */.b6)(one.children[0])),
            value,
            at: one.start,
        };
    });
    return (0,build/* record */.g1)(node, entries, (0,build/* fieldText */.gF)(node, 'name'));
}


/***/ })

};
;