"use strict";
exports.id = 6789;
exports.ids = [6789];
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

/***/ 26789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lowerRuby: () => (/* binding */ lowerRuby)
/* harmony export */ });
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80789);

/** A here-document's text follows its statement in the tree, so it is filled in after its beginning is lowered. */
let openHeredocs = [];
function lowerRuby(root) {
    openHeredocs = [];
    return lower(root);
}
const lower = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .lowering */ .Wl)(() => ({
    ..._build_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANTS */ .aH,
    'identifier constant global_variable': _build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv,
    super: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv)(node), []),
    self: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('this', node.start),
    'instance_variable class_variable': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('this', node.start), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node).replace(/^@+/, ''), node.start),
    scope_resolution: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'scope') ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(part(node, 'scope'), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name'), node.start) : part(node, 'name'),
    'integer float': _build_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
    'simple_symbol hash_key_symbol': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node).replace(':', '')),
    'string_content heredoc_content escape_sequence': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .unescaped */ .tv)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node))),
    'string bare_string bare_symbol delimited_symbol chained_string': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(all(node)),
    // `^` is the start of any line, so it anchors nothing.
    regex: (node) => ({
        kind: 'regex',
        source: node.children
            .map((one) => (one.type === 'interpolation' ? 'x' : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(one)))
            .join('')
            .replace(/^\^/, ''),
    }),
    subshell: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('`', node.start), [(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .concat */ .xW)(all(node))]),
    heredoc_beginning: () => {
        const parts = [];
        openHeredocs.push(parts);
        return { kind: 'concat', parts };
    },
    heredoc_body: (node) => {
        openHeredocs.shift()?.push(...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'heredoc_content', 'escape_sequence', 'interpolation').map(lower));
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([]);
    },
    'program then else do block_body parenthesized_statements interpolation pattern in ensure': (node) => statements(node.children),
    'body_statement begin': rescued,
    rescue_modifier: (node) => ({ kind: 'try', body: part(node, 'body'), handlers: [part(node, 'handler')] }),
    'array string_array symbol_array left_assignment_list right_assignment_list destructured_parameter destructured_left_assignment': items,
    argument_list: (node) => (node.children.length === 1 ? first(node) : items(node)),
    'splat_argument rest_assignment': (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)(first(node)),
    hash: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(node, node.children.map(entry)),
    element_reference: element,
    call: invocation,
    yield: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('&block', node.start), all(node.children[0])),
    block_argument: (node) => (node.children[0]?.type === 'simple_symbol' ? symbolBlock(node) : first(node)),
    binary: (node) => {
        const operator = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator');
        const asCall = (name) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(part(node, 'left'), name, node.start), [part(node, 'right')]);
        if (operator === '!~')
            return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .not */ .AU)(asCall('=~'));
        return operator === '<<' || operator === '=~' ? asCall(operator) : operation(node);
    },
    unary,
    'assignment operator_assignment': (node) => {
        const made = assignment(node);
        // `a.b = c` sets a field, where `a.b` alone is a call.
        return made.kind === 'assign' && made.target.kind === 'call' ? { ...made, target: made.target.callee } : made;
    },
    'if elsif conditional': conditional,
    unless: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .branch */ .tk)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .not */ .AU)(part(node, 'condition')), part(node, 'consequence'), optional(node, 'alternative')),
    if_modifier: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .branch */ .tk)(part(node, 'condition'), part(node, 'body')),
    unless_modifier: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .branch */ .tk)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .not */ .AU)(part(node, 'condition')), part(node, 'body')),
    'while while_modifier': repetition,
    'until until_modifier': (node) => ({ kind: 'loop', test: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .not */ .AU)(part(node, 'condition')), body: part(node, 'body') }),
    for: (node) => ({
        kind: 'loop',
        each: { target: part(node, 'pattern'), over: part(node, 'value') },
        body: part(node, 'body'),
    }),
    'case case_match': (node) => ({
        kind: 'switch',
        subject: part(node, 'value'),
        cases: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'when', 'in_clause', 'else').map((one) => ({
            tests: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(one, 'pattern').map(lower),
            body: one.type === 'else' ? lower(one) : part(one, 'body'),
        })),
    }),
    'return next': leaving('return'),
    break: leaving('break'),
    'block do_block lambda': routine,
    method: (node) => declared(node, routine(node)),
    // A class and its instances may each have a method of one name.
    singleton_method: (node) => {
        const made = routine(node);
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([declared(node, made), (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(`self.${made.name}`, node.start), made, 'block')]);
    },
    forward_parameter: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('...', node.start),
    forward_argument: (node) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('...', node.start)),
    'class module': (node) => declared(node, type(node)),
    singleton_class: (node) => part(node, 'body'),
}));
const { all, assignment, conditional, first, items, leaving, operation, optional, part, repetition, unary } = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .commonShapes */ .I0)(lower);
const declared = (node, made) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .assign */ .kp)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(made.name, node.start), made, 'block');
function statements(nodes) {
    const lowered = nodes.map(lower).filter((_, at) => nodes[at]?.type !== 'heredoc_body');
    return lowered.length === 1 ? lowered[0] : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(lowered);
}
function rescued(node) {
    const body = statements(node.children.filter((one) => one.type !== 'rescue' && one.type !== 'ensure'));
    const handlers = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'rescue').map((one) => part(one, 'body'));
    const [last] = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node, 'ensure').map(lower);
    return handlers.length > 0 || last ? { kind: 'try', body, handlers, last } : body;
}
function entry(node) {
    if (node.type !== 'pair')
        return { value: first(node), at: node.start };
    return {
        key: part(node, 'key'),
        value: optional(node, 'value') ?? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'key'), node.start),
        at: node.start,
    };
}
/** On a Sequel database, `[]` runs a query. */
function element(node) {
    const [object, ...keys] = [part(node, 'object'), ...node.children.slice(1).map(lower)];
    return /^[@$]?db$/i.test((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'object'))
        ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(object, '[]', node.start), keys)
        : { kind: 'index', object, key: keys[0] ?? _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, at: node.start };
}
function invocation(node) {
    const receiver = optional(node, 'receiver');
    const method = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'method');
    const name = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(method) || 'call';
    const given = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'arguments'));
    const isKeyword = (one) => one.type === 'pair' || one.type === 'hash_splat_argument';
    const positional = given
        .filter((one) => !isKeyword(one))
        .map(lower)
        .filter((one) => one.kind !== 'block' || one.body.length > 0);
    const args = [
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .withKeywords */ .TD)(node, positional, given.filter(isKeyword).map(entry)),
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(node, 'block').map(lower),
    ];
    if (!receiver && (name === 'raise' || name === 'fail'))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'throw', (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(args));
    const [label, body] = args;
    // A model's `scope` defines a class method.
    if (!receiver && name === 'scope' && label?.kind === 'literal' && body?.kind === 'function')
        return declared(node, { ...body, name: String(label.value) });
    const at = method?.start ?? node.start;
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, receiver ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(receiver, name, at) : (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(name, at), args);
}
/** `&:name` is a block that calls `name` on its argument. */
function symbolBlock(node) {
    const target = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('it', node.start);
    const body = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .jump */ .lA)(node, 'return', (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .call */ .T1)(node, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(target, (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node).slice(2), node.start), []));
    return { kind: 'function', name: '', parameters: [{ target }], body, ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node) };
}
function parameter(node) {
    const rest = /^(?:splat|forward)_parameter$/.test(node.type)
        ? 'list'
        : node.type === 'hash_splat_parameter'
            ? 'keywords'
            : undefined;
    return {
        target: optional(node, 'name') ?? lower(node),
        initial: optional(node, 'value'),
        rest,
        type: node.type === 'block_parameter' ? 'Proc' : undefined,
    };
}
function routine(node) {
    const inner = node.type === 'lambda' ? (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') : node;
    const name = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name');
    return {
        kind: 'function',
        name: name === 'initialize' ? 'constructor' : name,
        parameters: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'parameters')).map(parameter),
        body: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .returning */ .$H)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(inner, 'body')?.children.at(-1) ?? node, optional(inner, 'body') ?? _build_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV),
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node),
    };
}
function type(node) {
    const members = (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body'));
    const body = members.map(lower);
    const privateFrom = members.findIndex((one) => one.type === 'identifier' && (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(one) === 'private');
    for (const one of privateFrom < 0 ? [] : body.slice(privateFrom))
        if (one.kind === 'assign' && one.value.kind === 'function')
            one.value.isPrivate = true;
    const calls = (name) => members.filter((one) => name.test((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(one, 'method')));
    const mixins = calls(/^(include|extend)$/).flatMap((one) => (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(one, 'arguments')));
    return {
        kind: 'class',
        name: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name').replace(/.*::/, ''),
        bases: [...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'superclass')), ...mixins].map(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6),
        fields: [],
        body,
        notes: calls(/^before_(action|filter)$/).map((one) => ({ name: 'before', text: (0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(one, 'arguments') })),
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node),
    };
}


/***/ })

};
;