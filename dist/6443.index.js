"use strict";
exports.id = 6443;
exports.ids = [6443];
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

/***/ 26443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lowerGo: () => (/* binding */ lowerGo)
/* harmony export */ });
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80789);

const lowerGo = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .lowering */ .Wl)(() => ({
    ..._build_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANTS */ .aH,
    identifier: _build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv,
    'int_literal float_literal': _build_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
    'interpreted_string_literal rune_literal': _build_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL,
    raw_string_literal: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node).slice(1, -1)),
    'source_file statement_list expression_statement parenthesized_expression literal_element go_statement var_declaration var_spec_list const_declaration type_declaration import_declaration import_spec_list': sequence,
    block: scope,
    expression_list: (node) => node.children.length === 1 ? first(node) : { kind: 'list', items: all(node), results: true },
    composite_literal: (node) => composite((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type'), node),
    literal_value: (node) => composite(node, '', node),
    selector_expression: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(part(node, 'operand'), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'field'), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'field')?.start ?? node.start),
    index_expression: (node) => ({
        kind: 'index',
        object: part(node, 'operand'),
        key: part(node, 'index'),
        at: node.start,
    }),
    slice_expression: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(part(node, 'operand'), '[:]', node.start), []),
    'type_conversion_expression type_assertion_expression': conversion,
    call_expression: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, part(node, 'function'), all((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'arguments'))),
    variadic_argument: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)(first(node)),
    binary_expression: operation,
    unary_expression: unary,
    'inc_statement dec_statement': step,
    assignment_statement: assignment,
    send_statement: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, part(node, 'channel'), part(node, 'value')),
    short_var_declaration: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, part(node, 'left'), part(node, 'right'), 'block'),
    'var_spec const_spec': variables,
    if_statement: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([part(node, 'initializer'), conditional(node)], true),
    for_statement: loop,
    expression_switch_statement: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([part(node, 'initializer'), expressionSwitch(node)], true),
    'type_switch_statement select_statement': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, part(node, 'alias'), part(node, 'value'), 'block'), choice(node, _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, () => [_build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV])], true),
    return_statement: leaving('return'),
    break_statement: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'break'),
    continue_statement: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'continue'),
    func_literal: routine,
    'function_declaration method_declaration': (node) => {
        const made = routine(node);
        return made.owner ? made : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(made.name, node.start), made, 'block');
    },
    type_spec: (node) => structure(node),
    import_spec: importSpec,
}));
const { all, assignment, conditional, first, leaving, operation, optional, part, scope, sequence, step, unary } = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .commonShapes */ .I0)(lowerGo);
/** The grammar cannot tell a call of a generic function from a conversion to a generic type. */
function conversion(node) {
    const [type, value] = [(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'type'), part(node, 'operand')];
    if (type?.type !== 'generic_type')
        return { kind: 'cast', type: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(type), value };
    const [first = '', second] = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(type, 'type').split('.');
    const callee = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(first, node.start);
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, second ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(callee, second, node.start) : callee, [value]);
}
function composite(body, type, whole) {
    if (/^\[/.test(type) || body.children[0]?.type === 'literal_element')
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(all(body));
    const entries = body.children.map(({ children: [key, value], start }) => ({
        key: key?.children[0]?.type === 'identifier' && !type.startsWith('map[') ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(key)) : lowerGo(key),
        value: lowerGo(value),
        at: start,
    }));
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(whole, entries, type || undefined);
}
function variables(node) {
    const names = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(node, 'name').map(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv);
    const isUnnamed = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'type')?.type === 'struct_type';
    const type = isUnnamed ? `struct${node.start}` : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type') || undefined;
    const value = optional(node, 'value');
    const zero = type === 'string' ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)('') : type?.startsWith('[]') ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([]) : _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (value && names.length > 1)
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, { kind: 'list', items: names, results: true }, value, 'block');
    const made = names.map((name) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, name, value ?? zero, 'block', type));
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(isUnnamed ? [structure(node, type), ...made] : made);
}
function loop(node) {
    const body = part(node, 'body');
    const head = node.children.find((one) => one.field !== 'body');
    if (head?.type === 'for_clause')
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .countedLoop */ .Rr)([part(head, 'initializer')], optional(head, 'condition'), body, [part(head, 'update')]);
    if (head?.type !== 'range_clause')
        return { kind: 'loop', test: head && lowerGo(head), body };
    const over = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(head, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(part(head, 'right'), 'entries', head.start), []);
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([{ kind: 'loop', each: { target: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(all((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(head, 'left'))), over }, body }], true);
}
const bodyOf = (one) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(one.children.filter((inner) => !inner.field).map(lowerGo), true);
const casesOf = (node) => node.children.filter((one) => one.type.endsWith('_case'));
const choice = (node, subject, tests) => ({
    kind: 'switch',
    subject,
    cases: casesOf(node).map((one) => ({ tests: one.type === 'default_case' ? [] : tests(one), body: bodyOf(one) })),
    breaks: true,
});
function expressionSwitch(node) {
    if ((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'value'))
        return choice(node, part(node, 'value'), (one) => all((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(one, 'value')));
    const otherwise = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'default_case').map(bodyOf)[0] ?? _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    const body = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'expression_case').reduceRight((rest, one) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .branch */ .tk)(all((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(one, 'value')).reduce((a, b) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .binary */ .aw)('||', a, b), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(false)), bodyOf(one), rest), otherwise);
    return { kind: 'switch', subject: _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, cases: [{ tests: [], body }], breaks: true };
}
function parameters(node) {
    const shape = {
        type: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type'),
        rest: node.type.startsWith('variadic') ? 'list' : undefined,
    };
    const names = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(node, 'name').map(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv);
    return (names.length > 0 ? names : [_build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]).map((target) => ({ target, ...shape }));
}
function routine(node) {
    const receiver = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'receiver')?.children[0];
    const name = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name');
    const result = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'result');
    return {
        kind: 'function',
        name,
        parameters: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'parameters')).flatMap(parameters),
        body: optional(node, 'body'),
        returns: result?.type === 'parameter_list' ? undefined : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(result) || undefined,
        self: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(receiver, 'name') || undefined,
        owner: /\w+/.exec((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(receiver, 'type'))?.[0],
        isPrivate: /^[a-z]/.test(name),
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node),
    };
}
function structure(node, name = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name')) {
    const shape = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'type');
    const declared = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(shape?.children[0], 'field_declaration');
    const made = {
        kind: 'class',
        name,
        bases: shape?.type === 'type_identifier'
            ? [(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(shape)]
            : declared.filter((one) => !(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(one, 'name')).map((one) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(one, 'type')),
        fields: declared.flatMap((one) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(one, 'name').map((each) => ({
            name: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(each),
            type: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(one, 'type'),
            notes: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(one, 'tag').map(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW),
        }))),
        body: [],
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node),
    };
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(name, node.start), made, 'block');
}
function importSpec(node) {
    const module = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'path').slice(1, -1);
    const usual = /([^/]+?)(?:[/.]v\d+)?$/.exec(module)?.[1]?.replace(/^go-|[-.]go$/, '');
    const name = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name') || usual || module;
    return name === '.' ? { kind: 'open', module } : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(name, node.start), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .imported */ .Tt)(module), 'block');
}


/***/ })

};
;