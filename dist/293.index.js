"use strict";
exports.id = 293;
exports.ids = [293];
exports.modules = {

/***/ 55593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ routes),
/* harmony export */   VG: () => (/* binding */ passesOn),
/* harmony export */   lD: () => (/* binding */ checksParameter),
/* harmony export */   o1: () => (/* binding */ validatesField)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9759);
/* harmony import */ var _tables_schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62789);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69774);
/* harmony import */ var _values_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71859);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44119);
// Handlers that are passed to a router, and what the middleware before them has checked.









const CHECKS_SHAPE = /\.(?:isInt|isFloat|isNumeric|isUUID|isIn|isAlpha|isAlphanumeric|isMongoId|isBoolean|toInt|matches)\(\)/;
const PLACES = {
    param: ['params'],
    query: ['query'],
    body: ['body'],
    check: ['params', 'query', 'body'],
};
/** express-validator's chains, each of which keeps the field that it checks in its name. */
const validatesField = ({ name, args }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .library */ .Yv)(`${name}:${(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(args[0])}:`);
function factsOfValidator({ name = '' }) {
    const [place = '', field] = name.split(':');
    return CHECKS_SHAPE.test(name)
        ? new Map((PLACES[place] ?? []).map((one) => [`request.${one}.${field}`, _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5]))
        : _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FACTS */ .Kj;
}
/** Fastify and hapi check a request against the schemas in a route's options. */
function factsOfOptions(options) {
    const schemas = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(options, 'schema') ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(options, 'options'), 'validate');
    return [...((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .contentsOf */ .KD)(schemas)[0]?.fields ?? [])]
        .map(([place, schema]) => (0,_tables_schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .factsOfSchema */ .W)(schema, `request.${place.replace('querystring', 'query')}`))
        .reduce(_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz, _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FACTS */ .Kj);
}
/** The fields that hold input, copied so that they outlive the run which wrote them. */
function inputIn(value, depth = 2) {
    const fields = [...((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .contentsOf */ .KD)(value)[0]?.fields ?? [])]
        .filter(([name, held]) => !/^(?:query|body|params)$/.test(name) && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .deepTaints */ .oU)(held).length > 0)
        .map(([name, held]) => [name, held.objects && depth > 0 ? { ...held, ...inputIn(held, depth - 1) } : held]);
    return { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map(fields) }), taints: value.taints };
}
const knowing = (before, facts) => ({
    ...before,
    facts: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)(before.facts, facts),
});
/** What holds whenever the middleware calls `next`. */
function through({ run, scope, at }, before, middleware, more = []) {
    if (middleware.closures?.[0]?.node.parameters.length !== 3 + more.length)
        return knowing(before, factsOfValidator(middleware));
    const request = { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .copyOf */ .zP)(before.request ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)()), name: 'request' };
    const response = { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .copyOf */ .zP)(before.response ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)()), name: 'response' };
    const passed = [];
    const passes = () => {
        passed.push({ facts: run.state.facts, request: inputIn(request), response: inputIn(response) });
    };
    (0,_values_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isolated */ .My)(run.state, () => (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_8__/* .withRun */ .Yq)(run, { hits: [], settings: new Set(), needsImports: false, passes }, () => run.invoke(run, scope, middleware, [request, response, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .library */ .Yv)('next'), ...more], at)));
    const last = passed.at(-1);
    return last ? knowing({ ...last, facts: passed.map(({ facts }) => facts).reduce(_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .sharedFacts */ .TA) }, before.facts) : before;
}
const passesOn = ({ run, args }) => {
    if (args.length === 0)
        run.passes?.();
    return undefined;
};
/** Express checks a parameter for every route that has it. */
const checksParameter = (use) => {
    const { run, scope, at, args } = use;
    if (!args[1]?.closures)
        return undefined;
    const value = (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .inputAt */ .MU)(run, scope.module.unit, at, `request.params.${(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(args[0])}`);
    run.everyRoute = through(use, run.everyRoute ?? { facts: _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FACTS */ .Kj }, args[1], [value]);
    return _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
};
const factsOfPath = (path) => new Map([...path.matchAll(/:(\w+)\((.+?)\)/g)].map(([, name, pattern = '']) => [
    `request.params.${name}`,
    // Express reads a bare `*` as `.*`.
    (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfMatched */ .jR)(pattern.replace(/(?<![.\])]|\\\w)\*/g, '.*'), { start: true, end: true }),
]));
/** Its function arguments handle requests. */
const routes = (use) => {
    const { run, name } = use;
    if (run.summarising > 0)
        return undefined;
    const args = use.args.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3);
    const path = args.map(_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi).find((one) => typeof one === 'string') ?? '';
    const route = `${name} ${path}`;
    // A handler or middleware may be in another file.
    run.needsImports ||= args.some((arg) => !arg.closures && !arg.constants);
    let middleware = [factsOfPath(path), ...args.map(factsOfOptions)].reduce(knowing, run.everyRoute ?? { facts: _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FACTS */ .Kj });
    const isForAll = name === 'use' && path === '';
    for (const arg of args) {
        for (const closure of arg.closures ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(arg, 'handler')?.closures ?? [])
            run.roots.push({ closure, route, middleware });
        if (isForAll || arg !== args.at(-1))
            middleware = through(use, middleware, arg);
    }
    if (isForAll)
        run.everyRoute = middleware;
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .library */ .Yv)(`${(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOfUse */ .gE)(use)}()`);
};


/***/ }),

/***/ 6180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render),
/* harmony export */   q: () => (/* binding */ rendersTemplate)
/* harmony export */ });
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93003);
/* harmony import */ var _templates_outputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37260);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69774);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44119);
// Templates escape what they print, except where they say otherwise. Those places are sinks for the values given to them.






const ENDINGS = [
    '',
    '.html',
    '.ejs',
    '.hbs',
    '.handlebars',
    '.mustache',
    '.njk',
    '.pug',
    '.html.erb',
    '.erb',
    '.blade.php',
    '.jsp',
];
/** Judges what the template of this name prints raw, of the fields of the contexts. */
function render(run, from, name, contexts, escapes = true) {
    const endings = ENDINGS.map((ending) => name.replace(/^\.?\//, '') + ending);
    const template = run.program.resource(from, endings);
    if (!template)
        return;
    const unit = { ...from, ...template, lineAt: (0,_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .z)(template.text) };
    for (const { names, at, end } of (0,_templates_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .rawOutputs */ .d)(template.path, template.text, escapes))
        for (const context of names ? contexts : []) {
            const { taints } = (names ?? []).reduce((whole, part) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .stored */ .su)(whole, part) ?? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .partOf */ .BU)(whole.taints, part)), context);
            (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reach */ .gl)(run, unit, 'cross-site-scripting', { at, end, place: at, name: 'unescaped output' }, taints);
        }
}
/** The first constant argument names a template, and those after it are its context. */
const rendersTemplate = ({ run, scope, args }) => {
    const at = args.findIndex((arg) => typeof (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(arg) === 'string');
    const contexts = args
        .slice(at + 1)
        .flatMap((arg) => [arg, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .stored */ .su)(arg, 'context') ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .stored */ .su)(arg, 'locals') ?? _values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0]);
    if (at >= 0 && run.needsImports)
        render(run, scope.module.unit, String((0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(args[at])), contexts);
    return undefined;
};


/***/ }),

/***/ 20293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PHP: () => (/* binding */ PHP)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _rules_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60754);
/* harmony import */ var _rules_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53913);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37237);
/* harmony import */ var _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
/* harmony import */ var _rules_routes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55593);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76317);
/* harmony import */ var _rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62967);
/* harmony import */ var _rules_templates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6180);
/* harmony import */ var _rules_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47960);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(63063);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(44119);
// PHP's own functions, Laravel, Symfony and Doctrine, and the parts of WordPress that plugins use.
















const REQUEST = /^(?:request(?:\(\))?|\?\$?request)$|(?:^|\.)(?:\w*Request|ServerRequestInterface|Input)$|\.get(?:Current|Main)?Request\(\)$/;
const PARAMETER_BAG = /(?:[rR]equest(?:\(\))?)\.(?:query|request|cookies|headers|attributes|files|getPayload\(\))$/;
const DATABASE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('PDO mysqli SQLite3 DB DB.connection Connection getConnection getPdo EntityManager EntityManagerInterface getEntityManager wpdb'), /(?:^|[?.$])(?:db|pdo|dbh|conn|connection|mysqli|wpdb|em)$/);
const QUERY_BUILDER = /QueryBuilder|[?$]qb\b/;
/** PHP's string and array functions take as an argument what other languages' methods take as a receiver. */
const asMethod = (effect, subject = 0) => (use) => effect({ ...use, receiver: use.args[subject] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, args: use.args.filter((_, at) => at !== subject) });
/** A pattern stands between delimiters, with its flags after them. */
const asPattern = (value) => ({
    ..._values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0,
    regex: value?.constants && /^(.)(.*)\1[a-zA-Z]*$/s.exec((0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(value))?.[2],
});
const pregMatch = (use) => {
    const [pattern, text = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] = use.args;
    const result = (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .matches */ .cK)()({ ...use, name: 'match', receiver: undefined, args: [asPattern(pattern), text] });
    if (result)
        (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .fill */ .GS)(use, 2, result);
    return (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_11__/* .test */ .t6)(result?.ifTrue, result?.ifFalse);
};
const replacesText = (use) => {
    const [old = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, by = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, text = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] = use.args;
    const olds = use.name.startsWith('preg') ? [{ ...asPattern(old), name: 'pattern' }] : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .itemsOf */ .S3)(old);
    const style = use.name.startsWith('preg') ? 'pattern' : 'text';
    return olds.reduce((receiver, one) => (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .replaces */ .gx)(style)({ ...use, receiver, args: [one, by] }) ?? receiver, text);
};
/** `strpos` gives false when the part is absent, and 0 when the text starts with it. */
const findsPart = ({ args: [whole = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, part = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }) => ({
    taints: _values_taint_js__WEBPACK_IMPORTED_MODULE_13__/* .NO_TAINTS */ .Mc,
    isPosition: true,
    ifTrue: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .prefixed */ .gV)(whole, part).ifTrue,
    ifFalse: (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_11__/* .containment */ .R7)(whole, part).ifFalse,
});
const FILTERS_TO_SHAPE = /FILTER_(?:VALIDATE_(?:INT|FLOAT|BOOL|IP|REGEXP|EMAIL)|SANITIZE_NUMBER)/;
const escapesHtml = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', 'xpath-injection');
/** Only the name of an upload is the client's; the server chooses where it is put. */
const uploads = (use) => {
    const name = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP)({ ...use, name: '$_FILES.name' }) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0;
    const file = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .newObject */ .dV)({
        fields: new Map([
            ['name', (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutFlaws */ .uN)(name, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_13__/* .flawBits */ .ZH)('path-traversal'))],
            ['full_path', name],
        ]),
    });
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .newObject */ .dV)({ fields: new Map(), rest: file });
};
const serverVariables = (use) => {
    const entry = (effect) => (name) => [name, effect({ ...use, name: `$_SERVER.${name}` }) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0];
    const own = ['REQUEST_URI', 'PHP_SELF', 'PATH_INFO'].map(entry(_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj));
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .newObject */ .dV)({
        fields: new Map([
            ...own,
            ...['QUERY_STRING', 'HTTP_REFERER', 'HTTP_USER_AGENT', 'HTTP_X_FORWARDED_FOR'].map(entry(_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP)),
        ]),
    });
};
const NARROWING_RULE = /\b(?:integer|numeric|boolean|uuid|ulid|alpha\w*|in:|regex:|date\w*|exists:|ip\w*|digits\w*|Rule::(?:in|enum|exists))/;
/** Laravel's validation throws unless each field fits its rules. */
const validates = (use) => {
    const { run, scope, node } = use;
    const code = scope.module.unit.text.slice(node?.at, node?.end);
    const narrowed = [...code.matchAll(/['"](\w+)['"]\s*=>(.*)/g)].filter(([, , rule = '']) => NARROWING_RULE.test(rule));
    run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_13__/* .bothFacts */ .nz)(run.state.facts, new Map(narrowed.map(([, name]) => [`request.${name}`, _values_taint_js__WEBPACK_IMPORTED_MODULE_13__/* .EVERY_FLAW */ .B5])));
    return requestField({ ...use, args: [] });
};
/** However a framework's request is asked for a field, it is the same input. */
const requestField = ({ run, scope, at, args }) => {
    const key = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constantOf */ .yi)(args[0]);
    const isKeyed = typeof key === 'string';
    const taints = (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .inputAt */ .MU)(run, scope.module.unit, at, isKeyed ? `request.${key}` : 'request', {
        isCollection: !isKeyed,
    }).taints;
    return { taints };
};
const NOT_INPUT = /^(?:user|session|server|query|request|cookies|headers|attributes|files|route)$/;
/** Laravel's request has each field as a property too. */
const requestProperty = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .alsoRead */ .Eq)((use) => use.node || NOT_INPUT.test(use.name) ? undefined : requestField({ ...use, args: [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constant */ .dY)(use.name)] }));
const setsHeader = (use) => {
    const text = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(use.args[0]);
    if (/^content-type/i.test(text))
        return (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .contentType */ .IM)(0)(use);
    if (/^content-disposition: ?attachment/i.test(text))
        return (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_HTML */ .Wr)(use);
    // The text of the header is no part of the address.
    const isAddress = /^location: ?\0/i.test(text);
    return isAddress ? (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect')({ ...use, args: [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .tainted */ .aZ)(use.args[0]?.taints ?? [])] }) : undefined;
};
const rendersView = ({ run, scope, args: [name, ...contexts] }) => {
    const template = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(name);
    if (name?.constants && run.needsImports)
        (0,_rules_templates_js__WEBPACK_IMPORTED_MODULE_8__/* .render */ .X)(run, scope.module.unit, template.endsWith('.twig') ? template : template.replaceAll('.', '/'), contexts);
    return _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0;
};
const compacts = ({ run, scope, at, args }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .newObject */ .dV)({
    fields: new Map(args.map(_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5).map((name) => [name, run.evaluate(run, scope, { kind: 'name', name: `$${name}`, at })])),
});
const piece = ({ args, name }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_13__/* .partOf */ .BU)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .taintsOfAll */ .ao)(args.slice(0, 2)), `#${name}`));
const rules = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        '$_GET $_POST $_REQUEST $_COOKIE': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj,
        $_FILES: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .alsoRead */ .Eq)(uploads),
        $_SERVER: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .alsoRead */ .Eq)(serverVariables),
        request: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => args.length > 0, requestField),
        filter_input: (use) => (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(FILTERS_TO_SHAPE)(use) ? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0 : requestField({ ...use, args: use.args.slice(1) }),
        file_get_contents: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, 'php://input'), (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP)({ ...use, args: [] })),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(REQUEST, {
        'input get query post all only except json string str cookie header getContent getQueryParams getParsedBody toArray getVar getPost getGet getParam getQuery getStringParam getValues': requestField,
        validate: validates,
        'getRequestUri getPathInfo fullUrl': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj,
        '*': requestProperty,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(PARAMETER_BAG, { 'get all getString': requestField }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        validate: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => args.length > 1 && REQUEST.test(args[0]?.name ?? ''), validates),
        getNameIndex: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .entryName */ .MB,
        // The server chooses where an upload is put.
        'getRealPath getPathname path store hashName guessExtension': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(DATABASE, {
        'query exec prepare multi_query real_query querySingle select selectOne statement unprepared raw executeQuery executeStatement executeUpdate fetchAllAssociative fetchAssociative fetchOne fetchAll createQuery createNativeQuery get_results get_row get_var get_col': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(), ({ name }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .library */ .Yv)(`${name}()`)],
        'insert update delete': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .builtSql */ .Bk)(),
        'quote escape real_escape_string escapeString quoteIdentifier': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('sql-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        'mysql_query pg_query sqlite_query': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(0, 1), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
        'mysqli_query mysqli_multi_query mysqli_prepare sqlsrv_query oci_parse odbc_exec': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(1), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
        'mysqli_real_escape_string mysql_real_escape_string pg_escape_string pg_escape_literal addslashes esc_sql': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('sql-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'whereRaw orWhereRaw havingRaw orderByRaw groupByRaw selectRaw fromRaw': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(),
        'query exec execute prepare fetchAll fetchOne': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .evidentSql */ .YH,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(QUERY_BUILDER, { 'where andWhere orWhere having andHaving': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .builtSql */ .Bk)(), 'orderBy addOrderBy groupBy': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        'system exec shell_exec passthru popen': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('command-injection'), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
        proc_open: (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .program */ .D)(({ args }) => !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .isList */ .Lv)(args[0])),
        'escapeshellarg escapeshellcmd': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('command-injection'),
        'eval create_function': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('code-injection', -1),
        unserialize: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/allowed_classes/)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('unsafe-deserialisation')),
        'include fopen readfile file file_put_contents unlink rmdir mkdir scandir opendir show_source highlight_file': [
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal'),
            _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6,
        ],
        // A name that is all input may be a URL too; either is high.
        file_get_contents: [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .textMatches */ .tV)(0, /^https?:/)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal')),
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .textMatches */ .tV)(0, /^https?:/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery')),
            _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6,
        ],
        'copy rename': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', 0, 1),
        move_uploaded_file: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', 1),
        'file_exists is_file is_dir': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .existenceCheck */ .Dt)(0),
        basename: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal'),
        realpath: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        pathinfo: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/PATHINFO_(?:EXTENSION|BASENAME|FILENAME)/), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal')),
        'storage_path public_path base_path resource_path': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN,
        'echo print_r': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => args.length === 1, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)()),
        printf: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .formattedHtml */ .ME)(0),
        header: setsHeader,
        'redirect wp_redirect': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect'),
        'curl_init fsockopen wp_remote_get wp_remote_post': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery'), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
        curl_setopt: [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .textMatches */ .tV)(1, /CURLOPT_URL$/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery', 2)),
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .textMatches */ .tV)(1, /SSL_VERIFY/), (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__.is)(2, false, 0)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('disabled-tls-check')),
        ],
        'ldap_search ldap_list': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('ldap-injection', 2),
        ldap_escape: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('ldap-injection'),
        simplexml_load_string: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/LIBXML_NOENT/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xml-external-entity')),
        'md5 sha1': [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .weakHash */ .$F, _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is],
        'rand mt_rand uniqid': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .random */ .yT,
        'abort wp_die': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .exits */ .co,
        abort_unless: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .asserts */ .kv,
        abort_if: (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .asserts */ .kv)({ ...use, args: [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .negated */ .vR)(use.args[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0)] }),
        view: rendersView,
        compact: compacts,
        response: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .evidentHtml */ .FQ)(), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .gives */ .$Z)('response()')],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Process'), { 'fromShellCommandline run': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .isList */ .Lv)(args[0]), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('command-injection')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        Process: (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G)(({ args }) => args.slice(0, 1)),
        Response: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/json|text\/plain/i)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)()),
        HtmlString: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)(),
        RedirectResponse: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect'),
        BinaryFileResponse: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal'),
        loadXML: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/LIBXML_NOENT/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xml-external-entity')),
        createTemplate: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Blade'), { 'render compileString': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('DOMXPath'), { 'query evaluate': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('File response Response'), { 'get put delete download file': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('redirect Redirect'), { 'to away': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/Controller(?:\(\))?$/, {
        redirect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect'),
        file: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal'),
        'render renderView': rendersView,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('Http GuzzleHttp'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('HttpClientInterface')), {
        'get post put patch delete head': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery'), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
        request: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery', 1), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        'htmlspecialchars htmlentities e strip_tags esc_html esc_attr esc_url wp_kses wp_kses_post sanitize_text_field json_encode': escapesHtml,
        'urlencode rawurlencode http_build_query': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal', 'sql-injection'),
        'intval floatval absint boolval strlen count isset empty hash crc32 bin2hex number_format date strtotime password_hash sanitize_key': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is,
        'is_numeric is_int ctype_digit ctype_alnum ctype_alpha ctype_xdigit': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .provesSafe */ .VP)(),
        filter_var: [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(FILTERS_TO_SHAPE), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .converts */ .Rm)('tells')),
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/FILTER_SANITIZE/), escapesHtml),
            _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .firstArgument */ .Sx,
        ],
        'in_array array_key_exists': ({ args: [part = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, whole = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_11__/* .containment */ .R7)(whole, part),
        'str_contains strpos stripos strstr': findsPart,
        str_starts_with: ({ args: [text = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, prefix = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }) => (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .prefixed */ .gV)(text, prefix),
        preg_match: pregMatch,
        'str_replace str_ireplace preg_replace': replacesText,
        'sprintf vsprintf': (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .formats */ .Fx)('percent'),
        'implode join': _rules_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .joinItems */ .Vp,
        'substr mb_substr': piece,
        'explode preg_split': (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(piece(use)),
        'trim ltrim rtrim strtolower strtoupper mb_strtolower ucfirst ucwords nl2br stripslashes wp_unslash strval': asMethod(_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .keeps */ .l0),
        'urldecode rawurldecode base64_decode json_decode html_entity_decode htmlspecialchars_decode parse_url dirname gzinflate gzuncompress hex2bin iconv mb_convert_encoding array_merge array_values array_unique array_filter array_pop array_shift end reset': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
        array_keys: ({ args: [whole = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .anyKey */ .S4)(whole)),
        array_map: (use) => {
            const [callback = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, items = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] = use.args;
            const keepsText = (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, 'trim', 'strtolower', 'strtoupper', 'strval', 'urldecode')(use);
            return keepsText ? items : callback.closures ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)((0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .callBack */ .s4)(use, callback, [(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .anyItem */ .Ym)(items)])) : _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0;
        },
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Route'), { 'get post put patch delete any': _rules_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .routes */ .JZ }),
    ..._rules_text_js__WEBPACK_IMPORTED_MODULE_9__/* .TEXT */ .a$,
    ..._rules_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .COLLECTIONS */ .I,
];
function parameter({ name, type = '', notes = [] }, { node, owner, route, unit }) {
    if (/Request(?:Interface)?$/.test(type) && !/Guzzle|Psr7/.test(type))
        return 'request';
    if (notes.some((note) => /^Map(?:Query|Request)/.test(note.name)))
        return 'input';
    if (type !== '' && type !== 'string')
        return undefined;
    const bare = name.slice(1).replace(/\W/g, '');
    const declared = route ?? node.notes?.find((note) => note.name === 'Route')?.text;
    // A route may hold its parameter to a pattern.
    if (declared?.includes(`{${bare}}`))
        return new RegExp(`['"]${bare}['"] ?(?:=>?|:|,)`).test(route ? unit.text : declared) ? 'number' : 'input';
    if (declared !== undefined)
        return undefined;
    // Laravel's routes are in another file. An id is taken to be held to digits there.
    const isAction = owner?.name.endsWith('Controller') &&
        unit.path.includes('Http/Controllers/') &&
        !node.isPrivate &&
        !unit.isMentionedTwice(node.name);
    return isAction && !/id$/i.test(bare) && node.name !== 'constructor' ? 'input' : undefined;
}
const PHP = {
    rules,
    parameter,
    isRequest: /^request$/,
    hint: /\$_(?:GET|POST|REQUEST|COOKIE|FILES|SERVER)\b|\$request\b|->request\b|\brequest\(|\b(?:Request|Input|Route)::|Route\(|php:\/\/input|filter_input|Http.Controllers|ZipArchive/,
    afterName: /\(/,
    enforcesTypes: true,
};


/***/ }),

/***/ 62789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ SCHEMAS),
/* harmony export */   W: () => (/* binding */ factsOfSchema)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _rules_effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15309);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76317);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69774);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44119);
// JavaScript's schemas: zod, Joi, yup, TypeBox and JSON Schema. Of what one lets through, only free text is still input.







const NARROWS = /\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/;
function isFreeText(schema) {
    const type = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(schema, 'type'));
    if (type)
        return type === 'string' && !['enum', 'const', 'pattern', 'format'].some((key) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(schema, key));
    return /\.(?:string|url|String)\(\)/.test(schema.name ?? '') && !NARROWS.test(schema.name ?? '');
}
const fieldsOf = (schema) => [
    ...((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .contentsOf */ .KD)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(schema, 'properties') ?? schema)[0]?.fields ?? []),
];
const isObject = (schema) => schema.name?.endsWith('.object()') ?? false;
/** What the schema establishes about the input with this key. */
const factsOfSchema = (schema, key) => new Map(fieldsOf(schema)
    .filter(([, field]) => !isFreeText(field) && !isObject(field))
    .map(([name]) => [`${key}.${name}`, _values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERY_FLAW */ .B5]));
function letThrough(schema, input) {
    if (!isObject(schema))
        return isFreeText(schema) ? input : _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    const part = (name) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(input, name) ?? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .partOf */ .BU)(input.taints, name));
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map(fieldsOf(schema).map(([name, field]) => [name, letThrough(field, part(name))])) });
}
function parsed({ run, receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, args: [input = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) {
    for (const { key } of input.taints)
        run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .bothFacts */ .nz)(run.state.facts, factsOfSchema(receiver, key));
    return letThrough(receiver, input);
}
const parsedInto = (name) => (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map([[name, parsed(use)]]) });
const hasFields = ({ receiver }) => receiver?.objects !== undefined;
const procedure = (use) => {
    const { run, scope, at, receiver, args } = use;
    const input = letThrough((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownField */ .hQ)(receiver, 'schema') ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .inputAt */ .MU)(run, scope.module.unit, at, 'input'));
    (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .callBack */ .s4)(use, args[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, [(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map([['input', input]]) })]);
    return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
};
const SCHEMAS = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .from */ .HT)('zod joi yup typebox'), {
        'object Object keys shape': ({ args: [shape = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) => ({ ...shape, name: 'zod.object()' }),
        'array Array Optional': _rules_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .firstArgument */ .Sx,
        'strict strip passthrough partial optional required unknown': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(hasFields, _rules_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .chains */ .Bt),
        'parse parseAsync validateAsync validateSync': parsed,
        'safeParse safeParseAsync': parsedInto('data'),
        // Joi gives its result as `value`, and yup gives it bare.
        validate: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(hasFields, (use) => {
            const value = parsed(use);
            return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map([...fieldsOf(value), ['value', value]]) });
        }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)(/procedure$/i, {
        input: ({ args: [schema = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) => ({
            ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({ fields: new Map([['schema', schema]]) }),
            name: 'procedure.input()',
        }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .METHOD */ .Mx, { 'query mutation': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(({ receiver }) => receiver?.name === 'procedure.input()', procedure) }),
];


/***/ }),

/***/ 37260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ rawOutputs)
/* harmony export */ });
// Where a template prints a value without escaping it.
const VALUE = String.raw `([^\n]{1,300}?)`;
const forms = (...sources) => new RegExp(sources.map((one) => one.replaceAll(' ', String.raw `\s{0,20}`).replace('VALUE', VALUE)).join('|'), 'g');
/** Not past the end of its own tag. */
const IN_TAG = String.raw `((?:(?!%>|\}\})[^\n]){1,300}?)`;
const ERB = forms('<%== VALUE -?%>', String.raw `<%= raw\b VALUE -?%>`, String.raw `<%= ${IN_TAG}\.html_safe -?%>`);
const PLAIN_ERB = forms('<%==? VALUE -?%>');
const HAML = forms(String.raw `(?<=^ (?:[%.#\w][\w.#-]*)? )(?:!=|==|= raw\b) VALUE(?=\r?\n|$)`, String.raw `= ([^\n=]{1,300}?)\.html_safe`, String.raw `!\{ VALUE \}`);
/** JSP escapes only inside its own tags. */
const JSP = forms('<%= VALUE %>', String.raw `(?<!<\w{1,20}:[^<>]{0,300})\$\{ VALUE \}`, String.raw `<c:out value="\$\{VALUE\}"[^>]{0,80}escapeXml="false"`, String.raw `\bout\.print(?:ln)?\(VALUE\);`);
const OTHERS = forms(String.raw `\{\{-? ${IN_TAG} \| (?:safe|raw|safeHTML|noescape) -?\}\}`, String.raw `\{\{-? safeHTML VALUE -?\}\}`, String.raw `\{\{\{ VALUE \}\}\}`, String.raw `\{!! VALUE !!\}`, '<%- VALUE -?%>', String.raw `th:utext="\$\{VALUE\}"`, String.raw `\$\{([^\n}]{1,300})\?no_esc\}`);
const UNESCAPED_BLOCK = /\{%-? ?autoescape (?:off|false) ?-?%\}[\s\S]{0,5000}?\{%-? ?endautoescape/g;
const ANY_OUTPUT = forms(String.raw `\{\{-? VALUE -?\}\}`);
function patternFor(path, escapes) {
    if (path.endsWith('.erb'))
        return escapes ? ERB : PLAIN_ERB;
    if (/\.(?:haml|slim|pug|jade)$/.test(path))
        return new RegExp(HAML.source, 'gm');
    return /\.(?:jspf?|tag)$/.test(path) ? JSP : OTHERS;
}
/** `escapes`: whether ERB escapes by default, as it does in Rails. */
function rawOutputs(path, text, escapes) {
    const outputsIn = (part, pattern, offset) => [...part.matchAll(pattern)].map((match) => {
        const expression = match
            .slice(1)
            .join('')
            .replace(/^\((.*)\)$/, '$1')
            .trim();
        const isVariable = /^[@$.]?\w+(?:(?:\.|->)\w+){0,4}$/.test(expression);
        const at = offset + match.index;
        return {
            at,
            end: at + match[0].length,
            expression,
            names: isVariable ? (expression.match(/\w+/g) ?? []) : undefined,
        };
    });
    const inBlocks = [...text.matchAll(UNESCAPED_BLOCK)].flatMap(({ 0: block, index }) => outputsIn(block, ANY_OUTPUT, index));
    return [...outputsIn(text, patternFor(path, escapes), 0), ...inBlocks];
}


/***/ })

};
;