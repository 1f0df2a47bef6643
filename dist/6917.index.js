"use strict";
exports.id = 6917;
exports.ids = [6917];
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

/***/ 66917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUBY: () => (/* binding */ RUBY)
/* harmony export */ });
/* harmony import */ var _engine_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14586);
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41358);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(36556);
/* harmony import */ var _rules_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60754);
/* harmony import */ var _rules_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53913);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37237);
/* harmony import */ var _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15309);
/* harmony import */ var _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93965);
/* harmony import */ var _rules_routes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55593);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76317);
/* harmony import */ var _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62967);
/* harmony import */ var _rules_templates_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6180);
/* harmony import */ var _rules_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47960);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69774);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(14326);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(44119);

















const SELF = /^$|^\?this$|Controller(?:\.\w+)?$/;
const REQUEST = /^(?:request|Rack\.Request\.new\(\))$/;
const DATABASE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('PG Mysql2 SQLite3 Sequel TinyTds'), /(?:^|[?.@$])(?:connection|conn|db|DB|database)(?:\(\))?$/);
/** With one string, Ruby starts a shell; with several, it runs the program itself. */
const isOneString = (use) => (0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use).length === 1 && !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .isList */ .Lv)((0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use)[0]);
const inWebCode = ({ scope: { module: { unit }, }, }) => /controller|helper|\bapi\b|\.ru$/i.test(unit.path) ||
    unit.has(/Controller\b|Sinatra|sinatra|Grape|Roda|^[ \t]*(?:get|post|put|patch|delete)[ (]['"]\//m);
const asCollection = (value) => ({
    ...value,
    taints: value.taints.map((taint) => ({ ...taint, isCollection: true })),
});
const staysHash = ({ receiver }) => (receiver?.taints[0]?.isCollection ? receiver : undefined);
const isOwnName = ({ receiver }) => /^[A-Z]/.test(receiver?.name ?? receiver?.isClass?.node.name ?? '');
/** A constant that a controller calls these methods on is an Active Record model. */
const onModel = (effect) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .notable */ .gE)((use) => effect({ ...use, isGuess: use.isGuess && !(isOwnName(use) && inWebCode(use)) }));
const joinsPathname = (use) => ({ ...((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN)(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0), name: 'Pathname' });
/** A method that input names in full. A socket's `send` is another. */
const callsByName = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args, object }) => !args[0]?.text && !/sock|ws$|conn|client|channel|mail|queue/i.test(object ? (0,_ir_js__WEBPACK_IMPORTED_MODULE_16__/* .lastName */ .U)(object) : ''), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('code-injection', 0));
const performsJob = (use) => {
    const job = use.receiver?.isClass;
    const perform = job && (0,_engine_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .memberOfClass */ .YO)(use.run, job, 'perform');
    return perform && (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, { ...perform, self: { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .newObject */ .dV)(), instanceOf: job } }, use.args);
};
/** `^a-z` stands for every character but these. */
const keepsOnly = (use) => (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('pattern')({ ...use, args: [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constant */ .dY)(`[${(0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(use.args[0])}]`), ...use.args.slice(1)] });
/** Unlike Rails, Sinatra escapes nothing unless it is told to. */
const rendersSinatraView = ({ run, scope, args: [name, options] }) => {
    const { unit } = scope.module;
    const escapes = !unit.has(/require ['"]sinatra|Sinatra::/) || unit.has(/escape_html|escape:|erubi/i);
    const contexts = [(0,_values_scope_js__WEBPACK_IMPORTED_MODULE_13__/* .thisOf */ .Uv)(scope) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .ownField */ .hQ)(options, 'locals') ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0];
    if (name?.constants)
        (0,_rules_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(run, unit, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(name), contexts, escapes);
    return undefined;
};
const fillsArray = (use) => {
    const block = use.args.find((arg) => arg.closures);
    return block && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .listOf */ .c3)((0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, block, []));
};
/** Rails' router sets two parameters itself. Grape checks those that are declared just before an endpoint. */
function checked({ node, unit }) {
    if (/_(?:controller|helper)\.rb$|\/controllers\/concerns\//.test(unit.path) && !unit.has(/Sinatra|Grape|Roda/))
        return ['params.controller', 'params.action'];
    if (!unit.has(/\b(?:requires|optional) :/))
        return [];
    const before = unit.text.slice(Math.max(0, node.at - 2000), node.at);
    const declared = before.split(/^[ \t]*(?:get|post|put|patch|delete)\b/m).at(-2) ?? '';
    return [
        ...declared.matchAll(/\b(?:requires|optional) :(\w+),.*(?:values:|regexp:|type: (?:Integer|Float|Boolean|Date))/g),
    ].map(([, name]) => `params.${name}`);
}
/** Rails renders the view that is named after the action, with the controller's instance variables. */
function rendersView(run, { node, unit }, self) {
    const folder = /controllers\/(.+)_controller\.rb$/.exec(unit.path)?.[1];
    if (folder && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .deepTaints */ .oU)(self).length > 0)
        (0,_rules_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(run, unit, `views/${folder}/${node.name}`, [self]);
}
const rules = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(SELF, { 'params cookies': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(inWebCode, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sources */ .Tj) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        // Like a hash, a symbol is quoted by a query builder.
        'require permit permit! to_unsafe_h expect to_sym': ({ receiver }) => receiver?.taints[0] && asCollection(receiver),
        'slice except compact_blank symbolize_keys with_indifferent_access reverse_merge with_defaults': staysHash,
        // What the server signed, and where it put an upload, are its own.
        'signed encrypted tempfile path': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver }) => /^(?:params|cookies)/.test(receiver?.taints[0]?.key ?? '') && !receiver?.name, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .harmless */ .Is),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/^\?(?:r|req)$/, { params: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(inWebCode, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sources */ .Tj) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { 'QUERY_STRING HTTP_USER_AGENT HTTP_REFERER HTTP_X_FORWARDED_FOR rack.input': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { original_filename: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver }) => !receiver?.taints[0], _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/^\?entry$/, { 'name full_name': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/Zip::|TarReader/), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .entryName */ .MB) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(REQUEST, {
        'params query_parameters request_parameters GET POST headers cookies': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sources */ .Tj,
        'body raw_post query_string user_agent': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP,
        'url fullpath original_url path path_info': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .ownAddress */ .Xj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        'get post put patch delete': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((use) => (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /^\//)(use) || (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/Grape/)(use), _rules_routes_js__WEBPACK_IMPORTED_MODULE_8__/* .routes */ .JZ),
        'declared to': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .firstArgument */ .Sx,
        halt: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentHtml */ .FQ)(-1), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .exits */ .co],
        'erb haml slim': [(0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => args[0]?.text !== undefined, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection')), rendersSinatraView],
        'exit abort': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .exits */ .co,
        content_type: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver, name }) => !/^(?:Array|Time|Date)/.test(receiver?.name ?? '') && (name !== 'pluck' || !receiver?.objects), onModel((0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)())),
        'where not rewhere find_by find_by! exists? select delete_all destroy_all calculate sum': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)(),
        'select minimum maximum average sum': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(isOwnName, onModel((0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)())),
        'where order': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((use) => (0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use).length === 1, onModel((0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)())),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/arel_table|^\?\w*table$/, { 'matches does_not_match': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6 }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { sanitize_sql_like: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE, '[]': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Arel Sequel'), { 'sql lit': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(DATABASE, {
        'execute exec exec_query exec_params query select_all select_one select_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { 'execute exec exec_query query prepare select_all': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentSql */ .YH }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Kernel Process Open3 IO PTY')), {
        '`': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection'),
        'system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3': (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .program */ .D)(isOneString),
        'pipeline pipeline_r pipeline_w pipeline_rw pipeline_start': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection', 0, 1, 2),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Kernel')), { open: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => !args[0]?.text, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'eval instance_eval class_eval module_eval': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
        '=inline': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'exec!': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection'),
        'send public_send __send__': callsByName,
        'constantize safe_constantize': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('code-injection', _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ERB Erubi.Engine Haml.Engine Haml.Template'), { new: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Marshal YAML Psych Oj'), {
        'load restore unsafe_load load_stream object_load': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation'),
        safe_load: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('File IO Dir FileUtils CSV'), {
        'read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir mkdir_p children touch remove_entry': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0],
        'cp mv copy rename': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(SELF, { send_file: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'), open: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('File'), {
        join: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN,
        'expand_path realpath absolute_path': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .normalisesPath */ .BE,
        'basename extname': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('path-traversal'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('Pathname'), /\broot\(\)/), {
        'join new': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN,
        'cleanpath realpath expand_path': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .normalisesPath */ .BE,
        basename: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('path-traversal'),
        'read binread readlines write binwrite open delete unlink rmtree children': [
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
            _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6,
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        join: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver, args }) => !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .isList */ .Lv)(receiver) && args[0]?.taints[0] !== undefined, joinsPathname),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { html_safe: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('SafeBuffer'), { new: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(SELF, {
        raw: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0],
        render: [
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', 'file'),
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .codeMatches */ .Ns)(/text\/html/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)('body', 'plain', 'text')),
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('path-traversal', 'template'),
        ],
        'redirect_to redirect': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((use) => !(0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)('allow_other_host', false)(use), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Net.HTTP HTTParty RestClient RestClient.Request Faraday HTTP HTTPX Excon Typhoeus OpenURI Down'), /^HTTPX?\.[a-z]/), {
        'get get_response post post_form put delete head start new open_uri execute download': [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)('verify', false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', 0, 'url'),
            () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/^URI(?:\.parse)?\(\)$/, { 'open read': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { 'get post': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentFetch */ .ch, search: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentLdap */ .zr, 'search at': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentXpath */ .Zn }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('URI'), {
        open: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery'),
        'parse join decode_www_form_component': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
        'encode_www_form_component encode_www_form': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('LDAP.Filter'), {
        'construct from_rfc2254': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection'),
        eq: [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 1), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/ldap|LDAP/, { search: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 'filter') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { 'xpath at_xpath': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('XPath'), { 'first match each': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('Nokogiri LibXML'), {
        'XML parse string': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .codeMatches */ .Ns)(/noent|dtdload/i), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xml-external-entity')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/Digest\.(?:MD5|SHA1)$/, { 'hexdigest digest base64digest new': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .weakHash */ .$F }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('OpenSSL.Digest'), { 'new digest hexdigest': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedHash */ .u3 }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('OpenSSL.Cipher Cipher.Cipher'), { new: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedCipher */ .RQ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/Cipher\.[A-Z]\w+$/, { new: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .codeMatches */ .Ns)(/DES|RC[24]|BF|ECB/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('weak-cipher')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Random Random.new Kernel')), { rand: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .random */ .yT }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { sample: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver }) => receiver?.taints.length === 0, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .random */ .yT) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        '=verify_mode =ssl_verify_mode': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /VERIFY_NONE$/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=ssl': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)('verify', false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=verify_ssl': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)(0, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/cookies/, {
        '=*': [
            _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ,
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)('secure', false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .bareCookie */ .D0)((use) => (0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'value') !== undefined && (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(1, _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .SESSION */ .fW)(use)),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        set_cookie: [
            _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ,
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((use) => (0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'secure') !== undefined && (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)('secure', false)(use), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .GLOBAL */ .M_, {
        'Integer Float': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .converts */ .Rm)('throws'),
        'URI Pathname Array': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
        'format sprintf': (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formats */ .Fx)('percent'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'h html_escape escape_html escapeHTML sanitize strip_tags': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('cross-site-scripting'),
        shellescape: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('command-injection'),
        parameterize: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .harmless */ .Is,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Shellwords'), { 'escape join shelljoin': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('command-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('JSON Base64 CGI Zlib Zlib.Inflate Rack.Utils'), {
        'inflate gunzip parse_query parse_nested_query parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Regexp'), { new: _rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .compiles */ .XU }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Hash'), { new: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .makesObject */ .TQ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Array Set'), { new: [fillsArray, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .makesList */ .YR] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'gsub gsub!': (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('text'),
        sub: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('first'),
        'tr delete': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /^\^/), keepsOnly),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(SELF, { 'head render redirect_to': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)(_engine_report_js__WEBPACK_IMPORTED_MODULE_2__/* .IN_FILTER */ .vZ), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .exits */ .co) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { 'perform_later perform_now perform_async': performsJob }),
    ..._rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .TEXT */ .a$,
    ..._rules_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .COLLECTIONS */ .I,
];
const RUBY = {
    rules,
    parameter: (_parameter, { route }) => (route === undefined ? undefined : 'input'),
    returnsHtml: ({ route, unit }) => route !== undefined && !unit.has(/Grape|content_type[ (]+(?::json|['"]application\/json)/),
    checked,
    afterwards: rendersView,
    standardLibrary: /^(?:Base64|CGI|URI|Zlib|StringIO|String|Shellwords|CSV)\b/,
    isRequest: REQUEST,
    hint: /`|%x|\b(?:params|request|cookies|env|original_filename|TarReader)\b|Zip::|\b(?:get|post|put|patch|delete)[ (]['"]\//,
    implicitThis: true,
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