"use strict";
exports.id = 8054;
exports.ids = [8054];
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

/***/ 8054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerJava: () => (/* binding */ lowerJava)
});

// EXTERNAL MODULE: ./src/scanner/flow/lower/build.ts
var build = __webpack_require__(80789);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/java-declarations.ts

const modifiersOf = (node) => (0,build/* childrenOf */.LU)(node, 'modifiers')[0];
const notesOf = (node) => (0,build/* childrenOf */.LU)(modifiersOf(node)).map(build/* annotationOf */.lW);
function parameter(node) {
    if (node.type === 'spread_parameter')
        return { target: (0,build/* identifier */.Cv)(node.children.at(-1) ?? node), rest: 'list' };
    return {
        target: (0,build/* identifier */.Cv)((0,build/* field */.ZZ)(node, 'name') ?? node),
        type: (0,build/* fieldText */.gF)(node, 'type') || undefined,
        notes: notesOf(node),
    };
}
function routine(lower, node) {
    const given = (0,build/* field */.ZZ)(node, 'parameters');
    const body = (0,build/* field */.ZZ)(node, 'body');
    const isExpression = node.type === 'lambda_expression' && body?.type !== 'block';
    return {
        kind: 'function',
        name: node.type === 'constructor_declaration' ? 'constructor' : (0,build/* fieldText */.gF)(node, 'name'),
        parameters: (given?.type === 'identifier' ? [given] : (0,build/* childrenOf */.LU)(given)).map(parameter),
        body: body && (isExpression ? (0,build/* returning */.$H)(body, lower(body)) : lower(body)),
        notes: notesOf(node),
        returns: (0,build/* fieldText */.gF)(node, 'type') || undefined,
        isPrivate: /\bprivate\b/.test((0,build/* textOf */.b6)(modifiersOf(node))),
        ...(0,build/* spanOf */.ee)(node),
    };
}
const instanceFields = (node) => /\bstatic\b/.test((0,build/* textOf */.b6)(modifiersOf(node)))
    ? []
    : (node.type === 'formal_parameter' ? [node] : (0,build/* fields */.OA)(node, 'declarator')).map((one) => ({
        name: (0,build/* fieldText */.gF)(one, 'name'),
        type: (0,build/* fieldText */.gF)(node, 'type'),
        notes: notesOf(node),
    }));
function classOf(lower, node, body) {
    const members = (0,build/* childrenOf */.LU)(body).flatMap((one) => (one.type === 'enum_body_declarations' ? one.children : [one]));
    const interfaces = (0,build/* childrenOf */.LU)(node, 'super_interfaces', 'extends_interfaces').flatMap((one) => (0,build/* childrenOf */.LU)(one.children[0]));
    return {
        kind: 'class',
        name: (0,build/* fieldText */.gF)(node, 'name'),
        bases: [...(0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'superclass')), ...interfaces].map(build/* textOf */.b6),
        fields: [
            ...(0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'parameters')),
            ...members.filter((one) => one.type === 'field_declaration'),
        ].flatMap(instanceFields),
        body: members.map(lower),
        notes: notesOf(node),
        isEnum: node.type === 'enum_declaration',
        ...(0,build/* spanOf */.ee)(node),
    };
}
function importDeclaration(node) {
    const path = (0,build/* textOf */.b6)(node.children[0]);
    if ((0,build/* childrenOf */.LU)(node, 'asterisk').length > 0)
        return { kind: 'open', module: path };
    const dot = path.lastIndexOf('.');
    const name = path.slice(dot + 1);
    return dot < 0
        ? build/* UNKNOWN */.HV
        : (0,build/* assign */.kp)(node, (0,build/* named */.KT)(name, node.start), (0,build/* member */.Dc)((0,build/* imported */.Tt)(path.slice(0, dot)), name, node.start), 'block');
}
function declarations(lower) {
    const declared = (node, made) => (0,build/* assign */.kp)(node, (0,build/* named */.KT)(made.name, node.start), made, 'block');
    return {
        lambda_expression: (node) => routine(lower, node),
        'method_declaration constructor_declaration': (node) => declared(node, routine(lower, node)),
        'class_declaration interface_declaration enum_declaration record_declaration': (node) => declared(node, classOf(lower, node, (0,build/* field */.ZZ)(node, 'body'))),
        import_declaration: importDeclaration,
        package_declaration: () => build/* UNKNOWN */.HV,
    };
}

;// CONCATENATED MODULE: ./src/scanner/flow/lower/java.ts


const lowerJava = (0,build/* lowering */.Wl)(() => ({
    ...build/* CONSTANTS */.aH,
    ...declarations(lowerJava),
    'identifier this super': build/* identifier */.Cv,
    'decimal_integer_literal hex_integer_literal decimal_floating_point_literal': build/* number */.ai,
    'string_literal character_literal': (node) => (0,build/* textOf */.b6)(node).startsWith('"""') ? (0,build/* literal */.eu)((0,build/* textOf */.b6)(node).slice(3, -3)) : (0,build/* quoted */.TL)(node),
    'program expression_statement parenthesized_expression finally_clause': sequence,
    'block constructor_body': scope,
    array_initializer: items,
    array_creation_expression: (node) => optional(node, 'value') ?? (0,build/* list */.p_)([]),
    class_literal: (node) => (0,build/* member */.Dc)(typeName(node.children[0] ?? node), 'class', node.start),
    field_access: (node) => (0,build/* member */.Dc)(part(node, 'object'), (0,build/* fieldText */.gF)(node, 'field'), (0,build/* field */.ZZ)(node, 'field')?.start ?? node.start),
    array_access: (node) => ({ kind: 'index', object: part(node, 'array'), key: part(node, 'index'), at: node.start }),
    cast_expression: (node) => ({ kind: 'cast', type: (0,build/* fieldText */.gF)(node, 'type'), value: part(node, 'value') }),
    method_invocation: (node) => {
        const name = (0,build/* field */.ZZ)(node, 'name') ?? node;
        const object = optional(node, 'object');
        return (0,build/* call */.T1)(node, object ? (0,build/* member */.Dc)(object, (0,build/* textOf */.b6)(name), name.start) : (0,build/* identifier */.Cv)(name), java_all((0,build/* field */.ZZ)(node, 'arguments')));
    },
    method_reference: (node) => (0,build/* member */.Dc)(first(node), (0,build/* textOf */.b6)(node.children[1]), node.start),
    explicit_constructor_invocation: (node) => (0,build/* call */.T1)(node, part(node, 'constructor'), java_all((0,build/* field */.ZZ)(node, 'arguments'))),
    object_creation_expression: creation,
    binary_expression: operation,
    unary_expression: unary,
    update_expression: step,
    assignment_expression: assignment,
    'local_variable_declaration field_declaration constant_declaration': (node) => (0,build/* block */.om)((0,build/* fields */.OA)(node, 'declarator').map((one) => variable(one, node))),
    resource: (node) => variable(node, node),
    'if_statement ternary_expression': conditional,
    'while_statement do_statement': repetition,
    for_statement: (node) => (0,build/* countedLoop */.Rr)((0,build/* fields */.OA)(node, 'init').map(lowerJava), optional(node, 'condition'), part(node, 'body'), (0,build/* fields */.OA)(node, 'update').map(lowerJava)),
    enhanced_for_statement: (node) => (0,build/* block */.om)([
        {
            kind: 'loop',
            each: { target: part(node, 'name'), over: part(node, 'value'), type: (0,build/* fieldText */.gF)(node, 'type') },
            body: part(node, 'body'),
        },
    ], true),
    switch_expression: choice,
    'try_statement try_with_resources_statement': (node) => ({
        kind: 'try',
        body: (0,build/* block */.om)([part(node, 'resources'), part(node, 'body')], true),
        handlers: (0,build/* childrenOf */.LU)(node, 'catch_clause').map((one) => part(one, 'body')),
        last: lowerJava((0,build/* childrenOf */.LU)(node, 'finally_clause')[0]),
    }),
    return_statement: leaving('return'),
    throw_statement: leaving('throw'),
    yield_statement: leaving('break'),
    break_statement: (node) => (0,build/* jump */.lA)(node, 'break'),
    continue_statement: (node) => (0,build/* jump */.lA)(node, 'continue'),
}));
const { all: java_all, assignment, conditional, first, items, leaving, operation, optional, part, repetition, scope, sequence, step, unary, } = (0,build/* commonShapes */.I0)(lowerJava);
function typeName(node) {
    const [top = '', ...rest] = (0,build/* textOf */.b6)(node)
        .replace(/<[\s\S]*/, '')
        .split('.');
    return rest.reduce((object, name) => (0,build/* member */.Dc)(object, name.trim(), node.start), (0,build/* named */.KT)(top, node.start));
}
function creation(node) {
    const type = (0,build/* field */.ZZ)(node, 'type') ?? node;
    const args = java_all((0,build/* field */.ZZ)(node, 'arguments'));
    const body = (0,build/* childrenOf */.LU)(node, 'class_body')[0];
    if (!body)
        return (0,build/* call */.T1)(node, typeName(type), args);
    return (0,build/* block */.om)([...args, (0,build/* call */.T1)(node, { ...classOf(lowerJava, node, body), bases: [(0,build/* textOf */.b6)(type)] }, [])]);
}
function variable(node, declaration) {
    const type = (0,build/* fieldText */.gF)(declaration, 'type');
    return (0,build/* assign */.kp)(node, part(node, 'name'), optional(node, 'value') ?? build/* UNKNOWN */.HV, 'block', type === 'var' ? undefined : type);
}
function choice(node) {
    const groups = (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'));
    const cases = groups.flatMap((group) => {
        const labels = (0,build/* childrenOf */.LU)(group, 'switch_label');
        const body = (0,build/* block */.om)(group.children.slice(labels.length).map(lowerJava));
        return labels.map((label, at) => ({ tests: java_all(label), body: at === labels.length - 1 ? body : build/* UNKNOWN */.HV }));
    });
    return {
        kind: 'switch',
        subject: part(node, 'condition'),
        cases,
        fallsThrough: groups[0]?.type !== 'switch_rule',
        breaks: true,
    };
}


/***/ })

};
;