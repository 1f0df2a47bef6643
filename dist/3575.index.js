"use strict";
exports.id = 3575;
exports.ids = [3575];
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

/***/ 93575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerJavaScript: () => (/* binding */ lowerJavaScript)
});

// EXTERNAL MODULE: ./src/scanner/flow/lower/build.ts
var build = __webpack_require__(80789);
;// CONCATENATED MODULE: ./src/scanner/flow/lower/javascript-declarations.ts

const typeOf = (node, name = 'type') => (0,build/* textOf */.b6)((0,build/* field */.ZZ)(node, name)?.children[0]) || undefined;
const notesOf = (node) => (0,build/* fields */.OA)(node, 'decorator').map(build/* annotationOf */.lW);
const moduleOf = (node) => (0,build/* fieldText */.gF)(node, 'source').slice(1, -1);
const isProperty = (parameter) => /\b(private|public|protected|readonly)\s/.test((0,build/* textOf */.b6)(parameter));
function importStatement(node) {
    const required = (0,build/* childrenOf */.LU)(node, 'import_require_clause')[0];
    const from = (0,build/* imported */.Tt)(moduleOf(required ?? node));
    const bind = (name, value) => (0,build/* assign */.kp)(node, (0,build/* identifier */.Cv)(name ?? node), value, 'block');
    if (required)
        return bind(required.children[0], from);
    return (0,build/* block */.om)((0,build/* childrenOf */.LU)((0,build/* childrenOf */.LU)(node, 'import_clause')[0]).flatMap((one) => {
        if (one.type === 'identifier')
            return bind(one, (0,build/* member */.Dc)(from, 'default', one.start));
        if (one.type === 'namespace_import')
            return bind(one.children[0], from);
        return one.children.map((name) => bind((0,build/* field */.ZZ)(name, 'alias') ?? (0,build/* field */.ZZ)(name, 'name'), (0,build/* member */.Dc)(from, (0,build/* fieldText */.gF)(name, 'name'), name.start)));
    }));
}
function declarations(lower) {
    const { optional, part } = (0,build/* commonShapes */.I0)(lower);
    function parameter(node) {
        const pattern = (0,build/* field */.ZZ)(node, 'pattern') ?? (0,build/* field */.ZZ)(node, 'left') ?? node;
        const target = lower(pattern);
        const shape = {
            type: typeOf(node),
            initial: optional(node, 'value') ?? optional(node, 'right'),
            notes: notesOf(node),
        };
        return target.kind === 'spread' ? { target: target.value, rest: 'list' } : { target, ...shape };
    }
    function routine(node) {
        const given = (0,build/* field */.ZZ)(node, 'parameters')?.children ?? (0,build/* fields */.OA)(node, 'parameter');
        const inner = (0,build/* field */.ZZ)(node, 'body');
        const body = inner?.type === 'statement_block' ? lower(inner) : (0,build/* returning */.$H)(inner ?? node, lower(inner));
        const name = (0,build/* fieldText */.gF)(node, 'name');
        const properties = (name === 'constructor' ? given.filter(isProperty) : []).map((one) => (0,build/* assign */.kp)(one, (0,build/* member */.Dc)((0,build/* named */.KT)('this', one.start), (0,build/* fieldText */.gF)(one, 'pattern'), one.start), part(one, 'pattern')));
        return {
            kind: 'function',
            name,
            parameters: given.filter((one) => (0,build/* fieldText */.gF)(one, 'pattern') !== 'this').map(parameter),
            body: properties.length > 0 ? (0,build/* block */.om)([...properties, body]) : body,
            notes: notesOf(node),
            returns: typeOf(node, 'return_type'),
            isPrivate: name.startsWith('#') || (0,build/* textOf */.b6)((0,build/* childrenOf */.LU)(node, 'accessibility_modifier')[0]) === 'private',
            ...(0,build/* spanOf */.ee)(node),
        };
    }
    function type(node) {
        const heritage = (0,build/* textOf */.b6)((0,build/* childrenOf */.LU)(node, 'class_heritage')[0]);
        const bases = /extends\s+([\w.$]+)/.exec(heritage)?.slice(1) ?? [];
        const made = {
            kind: 'class',
            name: (0,build/* fieldText */.gF)(node, 'name'),
            bases,
            fields: [],
            body: [],
            notes: notesOf(node),
            ...(0,build/* spanOf */.ee)(node),
        };
        let notes = [];
        for (const one of (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body'))) {
            if (one.type === 'decorator') {
                notes.push((0,build/* annotationOf */.lW)(one));
                continue;
            }
            const name = (0,build/* fieldText */.gF)(one, 'name') || (0,build/* fieldText */.gF)(one, 'property');
            const value = one.type === 'method_definition' ? routine(one) : optional(one, 'value');
            if (/^get \w/.test((0,build/* textOf */.b6)(one)))
                notes.push({ name: 'property', text: '' });
            if (value?.kind === 'function')
                Object.assign(value, { name, notes: [...notes, ...notesOf(one)] });
            else
                made.fields.push({ name, type: typeOf(one), notes: notesOf(one) });
            if (value)
                made.body.push((0,build/* assign */.kp)(one, (0,build/* named */.KT)(name, one.start), value, 'block'));
            notes = [];
        }
        return made;
    }
    const declared = (node, value) => (0,build/* assign */.kp)(node, (0,build/* named */.KT)((0,build/* fieldText */.gF)(node, 'name'), node.start), value, 'block');
    function exportStatement(node) {
        const exported = (name, value) => (0,build/* assign */.kp)(node, (0,build/* member */.Dc)((0,build/* named */.KT)('exports', node.start), name, node.start), value);
        const declaration = (0,build/* field */.ZZ)(node, 'declaration');
        if (declaration) {
            const lowered = lower(declaration);
            if (lowered.kind === 'assign' && lowered.value.kind === 'class')
                lowered.value.notes?.push(...notesOf(node));
            const names = (lowered.kind === 'block' ? lowered.body : [lowered]).flatMap((one) => one.kind === 'assign' && one.target.kind === 'name' ? [one.target] : []);
            const isDefault = /\bdefault\b/.test(node.source.slice(node.start, declaration.start));
            return (0,build/* block */.om)([lowered, ...names.map((name) => exported(isDefault ? 'default' : name.name, name))]);
        }
        const from = (0,build/* field */.ZZ)(node, 'source') && (0,build/* imported */.Tt)(moduleOf(node));
        const clause = (0,build/* childrenOf */.LU)(node, 'export_clause')[0];
        const namespace = (0,build/* childrenOf */.LU)(node, 'namespace_export')[0];
        if (from && namespace)
            return exported((0,build/* textOf */.b6)(namespace.children[0]), from);
        if (!clause)
            return from ? { kind: 'open', module: moduleOf(node) } : exported('default', lower(node.children.at(-1)));
        return (0,build/* block */.om)(clause.children.map((one) => {
            const name = (0,build/* fieldText */.gF)(one, 'name');
            return exported((0,build/* fieldText */.gF)(one, 'alias') || name, from ? (0,build/* member */.Dc)(from, name, one.start) : (0,build/* named */.KT)(name, one.start));
        }));
    }
    const enumeration = (node) => (0,build/* record */.g1)(node, (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).map((one) => ({
        key: (0,build/* literal */.eu)((0,build/* fieldText */.gF)(one, 'name') || (0,build/* textOf */.b6)(one)),
        value: part(one, 'value'),
        at: one.start,
    })));
    return {
        'arrow_function function_expression generator_function method_definition': routine,
        'function_declaration generator_function_declaration': (node) => declared(node, routine(node)),
        class: type,
        'class_declaration abstract_class_declaration': (node) => declared(node, type(node)),
        enum_declaration: (node) => declared(node, enumeration(node)),
        import_statement: importStatement,
        export_statement: exportStatement,
    };
}

;// CONCATENATED MODULE: ./src/scanner/flow/lower/javascript.ts


const lowerJavaScript = (0,build/* lowering */.Wl)(() => ({
    ...build/* CONSTANTS */.aH,
    ...declarations(lowerJavaScript),
    'identifier this super shorthand_property_identifier shorthand_property_identifier_pattern': build/* identifier */.Cv,
    number: build/* number */.ai,
    string: build/* quoted */.TL,
    'string_fragment escape_sequence': (node) => (0,build/* literal */.eu)((0,build/* unescaped */.tv)((0,build/* textOf */.b6)(node))),
    regex: (node) => ({
        kind: 'regex',
        source: `${/g/.test((0,build/* fieldText */.gF)(node, 'flags')) ? '' : '(?#once)'}${(0,build/* fieldText */.gF)(node, 'pattern')}`,
    }),
    template_string: (node) => (0,build/* concat */.xW)(javascript_all(node)),
    'program expression_statement parenthesized_expression sequence_expression template_substitution await_expression non_null_expression else_clause jsx_expression computed_property_name': sequence,
    'as_expression satisfies_expression': first,
    type_assertion: (node) => lowerJavaScript(node.children.at(-1)),
    'type_alias_declaration interface_declaration ambient_declaration function_signature': () => build/* UNKNOWN */.HV,
    statement_block: scope,
    'array array_pattern': items,
    'object object_pattern': (node) => (0,build/* record */.g1)(node, node.children.map(entry)),
    'spread_element rest_pattern': (node) => (0,build/* spread */.il)(first(node)),
    assignment_pattern: (node) => part(node, 'left'),
    member_expression: (node) => (0,build/* member */.Dc)(part(node, 'object'), (0,build/* fieldText */.gF)(node, 'property'), (0,build/* field */.ZZ)(node, 'property')?.start ?? node.start),
    subscript_expression: (node) => ({
        kind: 'index',
        object: part(node, 'object'),
        key: part(node, 'index'),
        at: node.start,
    }),
    call_expression: invocation,
    new_expression: (node) => (0,build/* call */.T1)(node, part(node, 'constructor'), javascript_all((0,build/* field */.ZZ)(node, 'arguments'))),
    binary_expression: comparison,
    unary_expression: (node) => (0,build/* fieldText */.gF)(node, 'operator') === 'typeof'
        ? (0,build/* call */.T1)(node, (0,build/* named */.KT)('typeof', node.start), [part(node, 'argument')])
        : unary(node),
    update_expression: step,
    'assignment_expression augmented_assignment_expression': assignment,
    'lexical_declaration variable_declaration': (node) => (0,build/* block */.om)((0,build/* childrenOf */.LU)(node, 'variable_declarator').map((one) => declarator(one, node))),
    'if_statement ternary_expression': conditional,
    'while_statement do_statement': repetition,
    for_statement: (node) => (0,build/* countedLoop */.Rr)([part(node, 'initializer')], part(node, 'condition'), part(node, 'body'), [part(node, 'increment')]),
    for_in_statement: (node) => {
        const right = part(node, 'right');
        const over = (0,build/* fieldText */.gF)(node, 'operator') === 'in' ? (0,build/* call */.T1)(node, (0,build/* member */.Dc)(right, 'keys', node.start), []) : right;
        return (0,build/* block */.om)([{ kind: 'loop', each: { target: part(node, 'left'), over }, body: part(node, 'body') }], true);
    },
    switch_statement: (node) => ({
        kind: 'switch',
        subject: part(node, 'value'),
        cases: (0,build/* childrenOf */.LU)((0,build/* field */.ZZ)(node, 'body')).map((one) => ({
            tests: (0,build/* fields */.OA)(one, 'value').map(lowerJavaScript),
            body: (0,build/* block */.om)((0,build/* fields */.OA)(one, 'body').map(lowerJavaScript)),
        })),
        fallsThrough: true,
        breaks: true,
    }),
    try_statement: (node) => ({
        kind: 'try',
        body: part(node, 'body'),
        handlers: (0,build/* fields */.OA)(node, 'handler').map((one) => part(one, 'body')),
        last: part((0,build/* field */.ZZ)(node, 'finalizer'), 'body'),
    }),
    return_statement: leaving('return'),
    throw_statement: leaving('throw'),
    break_statement: leaving('break'),
    continue_statement: leaving('continue'),
    jsx_attribute: (node) => (0,build/* record */.g1)(node, [
        { key: (0,build/* literal */.eu)((0,build/* textOf */.b6)(node.children[0])), value: lowerJavaScript(node.children[1]), at: node.start },
    ]),
}));
const { all: javascript_all, assignment, conditional, first, items, leaving, operation, part, repetition, scope, sequence, step, unary, } = (0,build/* commonShapes */.I0)(lowerJavaScript);
function entry(node) {
    const at = node.start;
    const key = (0,build/* field */.ZZ)(node, 'key');
    if (key) {
        const value = part(node, 'value');
        const name = key.type === 'property_identifier' ? (0,build/* textOf */.b6)(key) : undefined;
        if (name && value.kind === 'function')
            value.name ||= name;
        return { key: name ? (0,build/* literal */.eu)(name) : lowerJavaScript(key), value, at };
    }
    if (node.type === 'method_definition')
        return { key: (0,build/* literal */.eu)((0,build/* fieldText */.gF)(node, 'name')), value: lowerJavaScript(node), at };
    if (node.type === 'spread_element' || node.type === 'rest_pattern')
        return { value: first(node), at };
    const name = (0,build/* field */.ZZ)(node, 'left') ?? node;
    return { key: (0,build/* literal */.eu)((0,build/* textOf */.b6)(name)), value: (0,build/* identifier */.Cv)(name), at };
}
function invocation(node) {
    const callee = (0,build/* field */.ZZ)(node, 'function');
    const given = (0,build/* field */.ZZ)(node, 'arguments');
    if (given?.type === 'template_string')
        return tagged(node, given);
    const args = javascript_all(given);
    const [module] = args;
    if (/^(require|import)$/.test(callee?.children.length ? '' : (0,build/* textOf */.b6)(callee)) && module?.kind === 'literal')
        return (0,build/* imported */.Tt)(String(module.value));
    return (0,build/* call */.T1)(node, lowerJavaScript(callee), args);
}
/** A tag gets the values apart from the text, which is how tagged queries and markup stay safe. */
function tagged(node, template) {
    if ((0,build/* fieldText */.gF)(node, 'function') === 'String.raw' || (0,build/* fieldText */.gF)(node, 'function') === 'dedent')
        return lowerJavaScript(template);
    return (0,build/* block */.om)([...javascript_all(template), part(node, 'function'), build/* UNKNOWN */.HV]);
}
function declarator(node, declaration) {
    const value = part(node, 'value');
    if (value.kind === 'function')
        value.name = (0,build/* fieldText */.gF)(node, 'name');
    return (0,build/* assign */.kp)(node, part(node, 'name'), value, declaration.type === 'lexical_declaration' ? 'block' : 'function', (0,build/* textOf */.b6)((0,build/* field */.ZZ)(node, 'type')?.children[0]) || undefined);
}
/** `typeof a === 'number'` is a check that `a` is a number. */
function comparison(node) {
    const [left, operator] = [(0,build/* field */.ZZ)(node, 'left'), (0,build/* fieldText */.gF)(node, 'operator')];
    if ((0,build/* fieldText */.gF)(left, 'operator') !== 'typeof' || !/^.(number|boolean|string).$/.test((0,build/* fieldText */.gF)(node, 'right')))
        return operation(node);
    const check = (0,build/* call */.T1)(node, (0,build/* named */.KT)((0,build/* fieldText */.gF)(node, 'right').includes('string') ? 'isString' : 'isFinite', node.start), [
        part(left, 'argument'),
    ]);
    return operator.startsWith('!') ? (0,build/* not */.AU)(check) : check;
}


/***/ })

};
;