"use strict";
exports.id = 607;
exports.ids = [607];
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

/***/ 40607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerPhp: () => (/* binding */ lowerPhp)
});

// EXTERNAL MODULE: ./src/scanner/flow/lower/build.ts
var build = __webpack_require__(80789);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/php-declarations.ts

/** `\A\B` is `B` from the module `A`. */
function importedName(name, at) {
    const parts = name.split('\\').filter(Boolean);
    const last = parts.pop() ?? '';
    return parts.length > 0 ? (0,build/* member */.Dc)((0,build/* imported */.Tt)(parts.join('.')), last, at) : (0,build/* named */.KT)(last, at);
}
const qualifiedName = (node) => importedName((0,build/* textOf */.b6)(node), node.start);
const typeOf = (node, name = 'type') => (0,build/* fieldText */.gF)(node, name)
    .replace(/^[?\\]+/, '')
    .replaceAll('\\', '.') || undefined;
const attributesOf = (node) => (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'attributes')).flatMap((group) => group.children.map(build/* annotationOf */.lW));
const MAX_COMMENT = 1500;
/** Symfony's older routes stand in the comment before a method. */
function routesInComment({ source, start }) {
    const before = source.slice(Math.max(0, start - MAX_COMMENT), start).trimEnd();
    const comment = before.endsWith('*/') ? before.slice(before.lastIndexOf('/*')) : '';
    return comment.includes('@Route(') ? [{ name: 'Route', text: comment }] : [];
}
function useDeclaration(node) {
    const group = (0,build/* field */.ZZ)(node, 'body');
    const prefix = group ? `${(0,build/* textOf */.b6)(node.children[0])}\\` : '';
    return (0,build/* block */.om)((0,build/* childrenOf */.LU)(group ?? node, 'namespace_use_clause').flatMap((one) => {
        const name = prefix + (0,build/* textOf */.b6)(one.children.find((child) => !child.field));
        const alias = (0,build/* fieldText */.gF)(one, 'alias') || name.replace(/.*\\/, '');
        return name.includes('\\') ? (0,build/* assign */.kp)(one, (0,build/* named */.KT)(alias, one.start), importedName(name, one.start), 'block') : [];
    }));
}
function declarations(lower) {
    const { optional } = (0,build/* commonShapes */.I0)(lower);
    const declared = (node, name, value) => (0,build/* assign */.kp)(node, (0,build/* named */.KT)(name, node.start), value, 'block');
    const promoted = (node) => (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'parameters'), 'property_promotion_parameter');
    const fieldName = (node) => (0,build/* fieldText */.gF)(node, 'name').slice(1);
    function routine(node) {
        const name = (0,build/* fieldText */.gF)(node, 'name');
        const body = optional(node, 'body');
        const properties = promoted(node).map((one) => (0,build/* assign */.kp)(one, (0,build/* member */.Dc)((0,build/* named */.KT)('this', one.start), fieldName(one), one.start), lower((0,build/* field */.ZZ)(one, 'name'))));
        return {
            kind: 'function',
            name: name === '__construct' ? 'constructor' : name,
            parameters: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'parameters')).map((one) => ({
                target: lower((0,build/* field */.ZZ)(one, 'name')),
                type: typeOf(one),
                initial: optional(one, 'default_value'),
                rest: one.type === 'variadic_parameter' ? 'list' : undefined,
                notes: attributesOf(one),
            })),
            body: body && (node.type === 'arrow_function' ? (0,build/* returning */.$H)(node, body) : (0,build/* block */.om)([...properties, body])),
            notes: [...attributesOf(node), ...(node.type === 'method_declaration' ? routesInComment(node) : [])],
            returns: typeOf(node, 'return_type')?.replace(/^(?:void|self|static|mixed|array)$/, '') || undefined,
            isPrivate: /private|protected/.test((0,build/* textOf */.b6)((0,build/* childrenOf */.LU)(node, 'visibility_modifier')[0])),
            ...(0,build/* spanOf */.ee)(node),
        };
    }
    function type(node) {
        const members = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'));
        const inherited = [...(0,build/* childrenOf */.LU)(node, 'base_clause'), ...members.filter((one) => one.type === 'use_declaration')];
        const properties = members.filter((one) => one.type === 'property_declaration' && (0,build/* childrenOf */.LU)(one, 'static_modifier').length === 0);
        const made = {
            kind: 'class',
            name: (0,build/* fieldText */.gF)(node, 'name'),
            bases: inherited
                .flatMap((one) => (0,build/* childrenOf */.LU)(one, 'name', 'qualified_name'))
                .map((one) => (0,build/* textOf */.b6)(one).replace(/.*\\/, '')),
            fields: [
                ...properties.flatMap((one) => (0,build/* childrenOf */.LU)(one, 'property_element').map((each) => ({ name: fieldName(each), type: typeOf(one) }))),
                ...members.flatMap(promoted).map((one) => ({ name: fieldName(one), type: typeOf(one) })),
            ],
            body: members.filter((one) => /^(?:method|const)_declaration$/.test(one.type)).map(lower),
            notes: attributesOf(node),
            isEnum: node.type === 'enum_declaration',
            ...(0,build/* spanOf */.ee)(node),
        };
        return declared(node, made.name, made);
    }
    return {
        'anonymous_function arrow_function': routine,
        'function_definition method_declaration': (node) => {
            const made = routine(node);
            return declared(node, made.name, made);
        },
        'class_declaration trait_declaration interface_declaration enum_declaration': type,
        const_element: (node) => declared(node, (0,build/* textOf */.b6)(node.children[0]), lower(node.children[1])),
        namespace_use_declaration: useDeclaration,
        namespace_definition: (node) => optional(node, 'body') ?? build/* UNKNOWN */.HV,
    };
}

;// CONCATENATED MODULE: ./src/scanner/flow/lower/php.ts
// Variables keep their `$`, which sets them apart from functions and classes. Fields lose it.


const lowerPhp = (0,build/* lowering */.Wl)(() => ({
    ...build/* CONSTANTS */.aH,
    ...declarations(lowerPhp),
    variable_name: (node) => (0,build/* named */.KT)((0,build/* textOf */.b6)(node) === '$this' ? 'this' : (0,build/* textOf */.b6)(node), node.start),
    'name qualified_name': (node) => (/^die$/i.test((0,build/* textOf */.b6)(node)) ? (0,build/* jump */.lA)(node, 'throw') : qualifiedName(node)),
    relative_scope: (node) => (0,build/* named */.KT)((0,build/* textOf */.b6)(node) === 'parent' ? 'super' : 'Self', node.start),
    boolean: (node) => (0,build/* literal */.eu)(/true/i.test((0,build/* textOf */.b6)(node))),
    'integer float': build/* number */.ai,
    'string_content escape_sequence nowdoc_string': (node) => (0,build/* literal */.eu)((0,build/* unescaped */.tv)((0,build/* textOf */.b6)(node))),
    'string encapsed_string heredoc_body nowdoc_body': (node) => (0,build/* concat */.xW)(php_all(node)),
    'heredoc nowdoc': (node) => part(node, 'value'),
    shell_command_expression: (node) => (0,build/* call */.T1)(node, (0,build/* named */.KT)('shell_exec', node.start), [(0,build/* concat */.xW)(php_all(node))]),
    program: (node) => (0,build/* block */.om)(statements(node)),
    'compound_statement colon_block': (node) => (0,build/* block */.om)(statements(node)),
    'expression_statement parenthesized_expression sequence_expression error_suppression_expression by_ref else_clause clone_expression': sequence,
    'echo_statement print_intrinsic': (node) => printing(node, node.children.flatMap(operandsOf)),
    exit_statement: (node) => (0,build/* block */.om)([printing(node, node.children), (0,build/* jump */.lA)(node, 'throw')]),
    'include_expression include_once_expression require_expression require_once_expression': inclusion,
    array_creation_expression: array,
    list_literal: (node) => (0,build/* list */.p_)((0,build/* childrenOf */.LU)(node, 'variable_name').map(lowerPhp)),
    variadic_unpacking: (node) => (0,build/* spread */.il)(first(node)),
    'member_access_expression nullsafe_member_access_expression': (node) => access(part(node, 'object'), (0,build/* field */.ZZ)(node, 'name')),
    scoped_property_access_expression: (node) => (0,build/* member */.Dc)(part(node, 'scope'), (0,build/* fieldText */.gF)(node, 'name').slice(1), node.start),
    class_constant_access_expression: (node) => (0,build/* member */.Dc)(first(node), (0,build/* textOf */.b6)(node.children[1]), node.start),
    subscript_expression: (node) => {
        const [, key] = node.children;
        // In a string, `$a[key]` needs no quotes.
        const isBare = key?.type === 'name' && /[a-z]/.test((0,build/* textOf */.b6)(key));
        return { kind: 'index', object: first(node), key: isBare ? (0,build/* literal */.eu)((0,build/* textOf */.b6)(key)) : lowerPhp(key), at: node.start };
    },
    function_call_expression: (node) => /^die$/i.test((0,build/* fieldText */.gF)(node, 'function'))
        ? (0,build/* block */.om)([
            printing(node, (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'arguments')).flatMap((one) => one.children)),
            (0,build/* jump */.lA)(node, 'throw'),
        ])
        : (0,build/* call */.T1)(node, part(node, 'function'), argumentsOf(node)),
    'member_call_expression nullsafe_member_call_expression': (node) => (0,build/* call */.T1)(node, access(part(node, 'object'), (0,build/* field */.ZZ)(node, 'name')), argumentsOf(node)),
    scoped_call_expression: (node) => (0,build/* call */.T1)(node, access(part(node, 'scope'), (0,build/* field */.ZZ)(node, 'name')), argumentsOf(node)),
    object_creation_expression: (node) => (0,build/* call */.T1)(node, first(node), argumentsOf(node)),
    cast_expression: (node) => /^(?:int|float|double|bool)/.test((0,build/* fieldText */.gF)(node, 'type'))
        ? { kind: 'cast', type: 'int', value: part(node, 'value') }
        : part(node, 'value'),
    binary_expression: (node) => {
        const operator = (0,build/* fieldText */.gF)(node, 'operator').toLowerCase();
        const [left, right] = [part(node, 'left'), part(node, 'right')];
        return operator === '.' ? (0,build/* concat */.xW)([left, right]) : (0,build/* binary */.aw)(operator === '+' ? '*' : operator, left, right);
    },
    unary_op_expression: unary,
    update_expression: step,
    'assignment_expression reference_assignment_expression': (node) => {
        const target = (0,build/* field */.ZZ)(node, 'left');
        const isAppend = target?.type === 'subscript_expression' && target.children.length === 1;
        return isAppend
            ? (0,build/* call */.T1)(node, (0,build/* member */.Dc)(first(target), 'push', node.start), [part(node, 'right')])
            : (0,build/* assign */.kp)(node, lowerPhp(target), part(node, 'right'), target?.type === 'variable_name' ? 'function' : undefined);
    },
    augmented_assignment_expression: (node) => (0,build/* fieldText */.gF)(node, 'operator') === '.='
        ? (0,build/* assign */.kp)(node, part(node, 'left'), (0,build/* concat */.xW)([part(node, 'left'), part(node, 'right')]))
        : assignment(node),
    conditional_expression: (node) => (0,build/* field */.ZZ)(node, 'body')
        ? (0,build/* branch */.tk)(part(node, 'condition'), part(node, 'body'), part(node, 'alternative'))
        : (0,build/* binary */.aw)('||', part(node, 'condition'), part(node, 'alternative')),
    if_statement: (node) => [node, ...(0,build/* fields */.OA)(node, 'alternative')].reduceRight((rest, one) => one.type === 'else_clause' ? lowerPhp(one) : (0,build/* branch */.tk)(part(one, 'condition'), part(one, 'body'), rest), undefined) ?? build/* UNKNOWN */.HV,
    'while_statement do_statement': repetition,
    for_statement: (node) => (0,build/* countedLoop */.Rr)([part(node, 'initialize')], optional(node, 'condition'), part(node, 'body'), [part(node, 'update')]),
    foreach_statement: (node) => {
        const [, target] = node.children;
        const each = target?.type === 'pair'
            ? { target: (0,build/* list */.p_)(php_all(target)), over: (0,build/* call */.T1)(node, (0,build/* member */.Dc)(first(node), 'entries', node.start), []) }
            : { target: lowerPhp(target), over: first(node) };
        return { kind: 'loop', each, body: part(node, 'body') };
    },
    switch_statement: (node) => ({
        kind: 'switch',
        subject: part(node, 'condition'),
        cases: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'), 'case_statement', 'default_statement').map((one) => ({
            tests: (0,build/* fields */.OA)(one, 'value').map(lowerPhp),
            body: (0,build/* block */.om)(statements(one)),
        })),
        fallsThrough: true,
        breaks: true,
    }),
    match_expression: (node) => ({
        kind: 'switch',
        subject: part(node, 'condition'),
        cases: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).map((one) => ({
            tests: php_all((0,build/* field */.ZZ)(one, 'conditional_expressions')),
            body: part(one, 'return_expression'),
        })),
    }),
    try_statement: (node) => ({
        kind: 'try',
        body: part(node, 'body'),
        handlers: (0,build/* childrenOf */.LU)(node, 'catch_clause').map((one) => part(one, 'body')),
        last: part((0,build/* childrenOf */.LU)(node, 'finally_clause')[0], 'body'),
    }),
    return_statement: leaving('return'),
    throw_expression: leaving('throw'),
    break_statement: (node) => (0,build/* jump */.lA)(node, 'break'),
    continue_statement: (node) => (0,build/* jump */.lA)(node, 'continue'),
}));
const { all: php_all, assignment, first, leaving, optional, part, repetition, sequence, step, unary } = (0,build/* commonShapes */.I0)(lowerPhp);
const operandsOf = (node) => node.type === 'sequence_expression' ? node.children.flatMap(operandsOf) : [node];
const printing = (node, values) => (0,build/* call */.T1)(node, (0,build/* named */.KT)('echo', node.start), [(0,build/* concat */.xW)(values.map(lowerPhp))]);
/** The grammar shows `<?= $a ?>` as a tag and then an ordinary statement. */
const statements = (node) => node.children
    .filter((one) => one.field !== 'value')
    .map((one) => one.type === 'expression_statement' && /<\?=\s*$/.test(one.source.slice(Math.max(0, one.start - 20), one.start))
    ? printing(one, one.children.flatMap(operandsOf))
    : lowerPhp(one));
const access = (object, name) => name?.type === 'name'
    ? (0,build/* member */.Dc)(object, (0,build/* textOf */.b6)(name), name.start)
    : { kind: 'index', object, key: lowerPhp(name), at: name?.start ?? 0 };
function argumentsOf(node) {
    const given = (0,build/* childrenOf */.LU)((0,build/* childrenOf */.LU)(node, 'arguments')[0], 'argument');
    const lowered = (one) => lowerPhp(one.children.at(-1));
    const keywords = given
        .filter((one) => (0,build/* field */.ZZ)(one, 'name'))
        .map((one) => ({ key: (0,build/* literal */.eu)((0,build/* fieldText */.gF)(one, 'name')), value: lowered(one), at: one.start }));
    return (0,build/* withKeywords */.TD)(node, given.filter((one) => !(0,build/* field */.ZZ)(one, 'name')).map(lowered), keywords);
}
function array(node) {
    if (node.children.every((one) => one.children.length === 1))
        return (0,build/* list */.p_)(node.children.map(first));
    return (0,build/* record */.g1)(node, node.children.map((one, position) => ({
        key: one.children.length === 1 ? (0,build/* literal */.eu)(position) : first(one),
        value: lowerPhp(one.children.at(-1)),
        at: one.start,
    })));
}
/** A file with a fixed name brings its functions into sight. */
function inclusion(node) {
    const module = /['"]([\w./-]+\.php)['"]\)?$/.exec((0,build/* textOf */.b6)(node))?.[1];
    const included = (0,build/* call */.T1)(node, (0,build/* named */.KT)('include', node.start), [first(node)]);
    return module ? (0,build/* block */.om)([{ kind: 'open', module }, included]) : included;
}


/***/ })

};
;