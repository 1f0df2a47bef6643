"use strict";
exports.id = 6343;
exports.ids = [6343];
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

/***/ 86343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerPython: () => (/* binding */ lowerPython)
});

// EXTERNAL MODULE: ./src/scanner/flow/lower/build.ts
var build = __webpack_require__(80789);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/python-declarations.ts

const bind = (node, name, value) => (0,build/* assign */.kp)(node, (0,build/* named */.KT)(name, node.start), value, 'function');
function importStatement(node) {
    const from = (0,build/* fieldText */.gF)(node, 'module_name');
    if ((0,build/* childrenOf */.LU)(node, 'wildcard_import').length > 0)
        return { kind: 'open', module: from };
    return (0,build/* block */.om)((0,build/* fields */.OA)(node, 'name').map((one) => {
        const alias = (0,build/* fieldText */.gF)(one, 'alias');
        const name = alias ? (0,build/* fieldText */.gF)(one, 'name') : (0,build/* textOf */.b6)(one);
        if (from)
            return bind(one, alias || name, (0,build/* member */.Dc)((0,build/* imported */.Tt)(from), name, one.start));
        const [top = name] = name.split('.');
        return bind(one, alias || top, (0,build/* imported */.Tt)(alias ? name : top));
    }));
}
function declarations(lower) {
    const { optional, part } = (0,build/* commonShapes */.I0)(lower);
    function parameter(node) {
        const name = (0,build/* field */.ZZ)(node, 'name') ?? (node.type === 'typed_parameter' ? node.children[0] : node) ?? node;
        if (name.type.endsWith('splat_pattern'))
            return { target: lower(name.children[0]), rest: name.type === 'list_splat_pattern' ? 'list' : 'keywords' };
        const initial = (0,build/* field */.ZZ)(node, 'value');
        // Frameworks say where a parameter comes from, and what it may be, in its default: `q: str = Query()`.
        const notes = initial?.type === 'call' ? [(0,build/* annotationOf */.lW)(initial)] : [];
        return {
            target: (0,build/* identifier */.Cv)(name),
            type: (0,build/* fieldText */.gF)(node, 'type') || undefined,
            initial: optional(node, 'value'),
            notes,
        };
    }
    function routine(node, notes = []) {
        const given = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'parameters')).filter((one) => !one.type.endsWith('_separator'));
        const self = /^(self|cls)\b/.exec((0,build/* textOf */.b6)(given[0]))?.[0];
        const name = (0,build/* fieldText */.gF)(node, 'name');
        return {
            kind: 'function',
            name,
            parameters: given.slice(self ? 1 : 0).map(parameter),
            body: node.type === 'lambda' ? (0,build/* returning */.$H)(node, part(node, 'body')) : part(node, 'body'),
            notes,
            returns: (0,build/* fieldText */.gF)(node, 'return_type') || undefined,
            self,
            isPrivate: /^_(?!_.*__$)/.test(name),
            ...(0,build/* spanOf */.ee)(node),
        };
    }
    function type(node, notes) {
        const bases = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'superclasses'), 'identifier', 'attribute').map(build/* textOf */.b6);
        const statements = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'));
        // A model's validators name the fields that they check.
        const decorators = statements.flatMap((one) => (0,build/* childrenOf */.LU)(one, 'decorator')).map(build/* annotationOf */.lW);
        return {
            kind: 'class',
            name: (0,build/* fieldText */.gF)(node, 'name'),
            bases,
            fields: statements
                .flatMap((one) => (0,build/* childrenOf */.LU)(one, 'assignment'))
                .filter((one) => (0,build/* field */.ZZ)(one, 'type'))
                .map((one) => ({
                name: (0,build/* fieldText */.gF)(one, 'left'),
                type: (0,build/* fieldText */.gF)(one, 'type'),
                notes: [
                    ...(0,build/* fields */.OA)(one, 'right').map(build/* annotationOf */.lW),
                    ...decorators.filter(({ text }) => text.includes((0,build/* fieldText */.gF)(one, 'left'))),
                ],
            })),
            body: statements.map(lower),
            notes,
            isEnum: bases.some((base) => /Enum$|Choices$/.test(base)),
            ...(0,build/* spanOf */.ee)(node),
        };
    }
    function definition(node) {
        const inner = (0,build/* field */.ZZ)(node, 'definition') ?? node;
        const notes = (0,build/* childrenOf */.LU)(node, 'decorator').map(build/* annotationOf */.lW);
        return bind(inner, (0,build/* fieldText */.gF)(inner, 'name'), inner.type === 'class_definition' ? type(inner, notes) : routine(inner, notes));
    }
    return {
        'function_definition class_definition decorated_definition': definition,
        lambda: routine,
        'import_statement import_from_statement': importStatement,
    };
}

;// CONCATENATED MODULE: ./src/scanner/flow/lower/python.ts


const lowerPython = (0,build/* lowering */.Wl)(() => ({
    ...build/* CONSTANTS */.aH,
    ...declarations(lowerPython),
    'identifier dotted_name': build/* identifier */.Cv,
    'integer float': build/* number */.ai,
    string,
    concatenated_string: (node) => (0,build/* concat */.xW)(python_all(node)),
    'module block expression_statement parenthesized_expression await as_pattern_target else_clause finally_clause': sequence,
    'list tuple set expression_list pattern_list tuple_pattern list_pattern': items,
    'list_splat list_splat_pattern': (node) => (0,build/* spread */.il)(first(node)),
    dictionary: (node) => (0,build/* record */.g1)(node, node.children.map(entry)),
    pair: (node) => (0,build/* record */.g1)(node, [entry(node)]),
    'list_comprehension set_comprehension generator_expression dictionary_comprehension': comprehension,
    attribute: (node) => (0,build/* member */.Dc)(part(node, 'object'), (0,build/* fieldText */.gF)(node, 'attribute'), (0,build/* field */.ZZ)(node, 'attribute')?.start ?? node.start),
    subscript,
    call: invocation,
    'binary_operator boolean_operator': (node) => (0,build/* fieldText */.gF)(node, 'operator') === '/'
        ? (0,build/* binary */.aw)('divide or join', part(node, 'left'), part(node, 'right'))
        : operation(node),
    comparison_operator: comparison,
    'not_operator unary_operator': unary,
    conditional_expression: ({ children: [yes, test, no] }) => (0,build/* branch */.tk)(lowerPython(test), lowerPython(yes), lowerPython(no)),
    assignment: (node) => (0,build/* assign */.kp)(node, part(node, 'left'), part(node, 'right'), 'function', (0,build/* fieldText */.gF)(node, 'type') || undefined),
    augmented_assignment: assignment,
    named_expression: (node) => (0,build/* assign */.kp)(node, part(node, 'name'), part(node, 'value'), 'function'),
    as_pattern: (node) => (0,build/* assign */.kp)(node, part(node, 'alias'), first(node), 'function'),
    if_statement: (node) => [node, ...(0,build/* fields */.OA)(node, 'alternative')].reduceRight((rest, one) => one.type === 'else_clause' ? lowerPython(one) : (0,build/* branch */.tk)(part(one, 'condition'), part(one, 'consequence'), rest), undefined) ?? build/* UNKNOWN */.HV,
    while_statement: (node) => (0,build/* block */.om)([repetition(node), part(node, 'alternative')]),
    for_statement: (node) => (0,build/* block */.om)([
        { kind: 'loop', each: { target: part(node, 'left'), over: part(node, 'right') }, body: part(node, 'body') },
        part(node, 'alternative'),
    ]),
    match_statement: (node) => ({
        kind: 'switch',
        subject: part(node, 'subject'),
        cases: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).map(matchCase),
    }),
    try_statement: (node) => ({
        kind: 'try',
        body: (0,build/* block */.om)([part(node, 'body'), ...(0,build/* childrenOf */.LU)(node, 'else_clause').map(lowerPython)]),
        handlers: (0,build/* childrenOf */.LU)(node, 'except_clause', 'except_group_clause').map((one) => lowerPython(one.children.at(-1))),
        last: lowerPython((0,build/* childrenOf */.LU)(node, 'finally_clause')[0]),
    }),
    assert_statement: (node) => (0,build/* branch */.tk)((0,build/* not */.AU)(first(node)), (0,build/* jump */.lA)(node, 'throw')),
    return_statement: leaving('return'),
    raise_statement: leaving('throw'),
    break_statement: leaving('break'),
    continue_statement: leaving('continue'),
}));
const { all: python_all, assignment, first, items, leaving, operation, part, repetition, sequence, unary } = (0,build/* commonShapes */.I0)(lowerPython);
function string(node) {
    const isRaw = /r/i.test((0,build/* textOf */.b6)(node.children[0]));
    return (0,build/* concat */.xW)((0,build/* childrenOf */.LU)(node, 'string_content', 'interpolation').map((one) => {
        if (one.type === 'string_content')
            return (0,build/* literal */.eu)(isRaw ? (0,build/* textOf */.b6)(one) : (0,build/* unescaped */.tv)((0,build/* textOf */.b6)(one)));
        const value = part(one, 'expression');
        return /[dfx]$/.test((0,build/* fieldText */.gF)(one, 'format_specifier')) ? { kind: 'cast', type: 'int', value } : value;
    }));
}
function entry(node) {
    const at = node.start;
    if (node.type === 'dictionary_splat')
        return { value: first(node), at };
    const key = node.type === 'keyword_argument' ? (0,build/* literal */.eu)((0,build/* fieldText */.gF)(node, 'name')) : part(node, 'key');
    return { key, value: part(node, 'value'), at };
}
function invocation(node) {
    const given = (0,build/* field */.ZZ)(node, 'arguments');
    const args = given?.type === 'generator_expression' ? [given] : (0,build/* childrenOf */.LU)(given);
    const isKeyword = (one) => one.type === 'keyword_argument' || one.type === 'dictionary_splat';
    const positional = args.filter((one) => !isKeyword(one)).map(lowerPython);
    return (0,build/* call */.T1)(node, part(node, 'function'), (0,build/* withKeywords */.TD)(node, positional, args.filter(isKeyword).map(entry)));
}
function subscript(node) {
    const key = (0,build/* field */.ZZ)(node, 'subscript');
    const object = part(node, 'value');
    return key?.type === 'slice'
        ? (0,build/* call */.T1)(node, (0,build/* member */.Dc)(object, '[:]', node.start), python_all(key))
        : { kind: 'index', object, key: lowerPython(key), at: node.start };
}
function comparison(node) {
    const [left, operator, right, more] = node.children;
    if (more)
        return (0,build/* block */.om)([...python_all(node), build/* UNKNOWN */.HV]);
    const made = (0,build/* binary */.aw)(operator?.type.replace('not in', 'in') ?? '', lowerPython(left), lowerPython(right));
    return operator?.type === 'not in' ? (0,build/* not */.AU)(made) : made;
}
function comprehension(node) {
    const pair = node.type === 'dictionary_comprehension' ? (0,build/* field */.ZZ)(node, 'body') : undefined;
    const made = (0,build/* named */.KT)('{}', node.start);
    const loops = (0,build/* childrenOf */.LU)(node, 'for_in_clause', 'if_clause').reduceRight((body, clause) => clause.type === 'if_clause'
        ? (0,build/* branch */.tk)(first(clause), body, (0,build/* jump */.lA)(clause, 'continue'))
        : { kind: 'loop', each: { target: part(clause, 'left'), over: part(clause, 'right') }, body, collects: true }, pair
        ? (0,build/* assign */.kp)(pair, { kind: 'index', object: made, key: part(pair, 'key'), at: pair.start }, part(pair, 'value'))
        : part(node, 'body'));
    return (0,build/* block */.om)(pair ? [(0,build/* assign */.kp)(node, made, (0,build/* record */.g1)(node, []), 'block'), loops, made] : [loops], true);
}
function matchCase(node) {
    const patterns = (0,build/* childrenOf */.LU)(node, 'case_pattern').flatMap((one) => one.children);
    const tests = patterns
        .flatMap((one) => (one.type === 'union_pattern' ? one.children : [one]))
        .map((one) => (one.type === 'dotted_name' ? build/* UNKNOWN */.HV : lowerPython(one)));
    return { tests: (0,build/* field */.ZZ)(node, 'guard') ? [build/* UNKNOWN */.HV] : tests, body: part(node, 'consequence') };
}


/***/ })

};
;