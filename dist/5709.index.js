"use strict";
exports.id = 5709;
exports.ids = [5709];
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

/***/ 75709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JAVA: () => (/* binding */ JAVA)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14586);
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
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(18628);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(44119);

















const REQUEST = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('HttpServletRequest ServletRequest HttpServletRequestWrapper WebRequest NativeWebRequest MultipartHttpServletRequest ServerRequest ServerHttpRequest HttpServerRequest RoutingContext RoutingContext.request UriInfo HttpExchange ContainerRequestContext');
const RESPONSE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('HttpServletResponse ServletResponse');
const WRITER = /(?:ServletResponse|^\?resp?(?:onse)?)\.get(?:Writer|OutputStream)\(\)(?:\.append\(\))*$/;
const DATABASE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Statement Connection JdbcTemplate JdbcOperations NamedParameterJdbcTemplate JdbcClient DatabaseClient EntityManager Session Handle DSLContext QueryRunner SQLiteDatabase createStatement getConnection'), /(?:jdbc(?:template)?|entitymanager|\?stmt|\?statement)$/i);
const FILE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('File Path toFile toPath getCanonicalFile');
const XML_PARSER = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Transformer newTransformer newValidator DocumentBuilder SAXParser XMLReader SAXReader SAXBuilder XMLInputFactory newDocumentBuilder newSAXParser getXMLReader createXMLReader XMLInputFactory.newInstance XMLInputFactory.newFactory'));
const HARDENED = 'hardened XML parser';
const path = (...picks) => [
    (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', ...picks),
    (use) => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, name: `${use.name}()` }),
];
const newProcess = ({ args }) => ({ ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .newList */ .V8)(args.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .itemsOf */ .S3)), name: 'ProcessBuilder()' });
const setsCommand = ({ run, receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, args }) => {
    if (args.length > 0)
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .updateContents */ .gc)(run.state, receiver, () => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .listContents */ .HI)(args.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .itemsOf */ .S3)));
    return receiver;
};
/** A builder's list is read when it starts, and a list that it was given stays live until then. */
const started = ({ receiver }) => (receiver && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .isList */ .Lv)(receiver) ? [receiver] : []);
/** `Properties.load` of a resource that the repository holds makes its entries known. */
const loadsProperties = ({ run, scope, receiver, args }) => {
    const name = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(args[0]).replace(/^\//, '');
    const text = name.endsWith('.properties') ? run.program.resource(scope.module.unit, [name])?.text : undefined;
    for (const [, key = '', value = ''] of receiver
        ? (text?.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)$/gm) ?? [])
        : [])
        if (receiver)
            (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .store */ .M_)(run, receiver, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constant */ .dY)(key), { ..._values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, text: value.trim() });
    return _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0;
};
/** Any constructor: streams, readers, URLs and other wrappers hold what they are made from. */
const wraps = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ name }) => /^[A-Z]/.test(name) && !/Exception$|Error$/.test(name), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE);
/** A response's text is a page if its type says so, or it holds markup and has no other type. */
const isPage = (use) => !(0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .codeMatches */ .Ns)(/TEXT_PLAIN|JSON|text\/plain|json"/)(use) &&
    ((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .codeMatches */ .Ns)(/TEXT_HTML|text\/html/)(use) ||
        (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFunctionWith */ .EY)(/[pP]roduces[ (={]+(?:"text\/html|\w+\.TEXT_HTML)/)(use) ||
        (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .MARKUP */ .Lt)(use));
/** A Spring controller returns a template's name, and has put its values in the model. */
const rendersView = ({ run, scope, args }) => {
    const model = run.frame.node?.parameters.find(({ type }) => /^Model(?:Map)?$/.test(type ?? ''));
    const name = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constantOf */ .yi)(args[0]);
    if (model && typeof name === 'string')
        (0,_rules_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(run, scope.module.unit, name, [run.evaluate(run, scope, model.target)]);
    return undefined;
};
/** MyBatis pastes `${name}` into the query that a mapper's method is annotated with. */
const runsAnnotatedQuery = (use) => {
    const mapper = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .taintsOfAll */ .ao)(use.args).length > 0 && use.receiver && (0,_engine_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .classOf */ .Kl)(use.run, use.receiver);
    const method = mapper ? (0,_engine_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOfClass */ .YO)(use.run, mapper, use.name)?.closures?.[0]?.node : undefined;
    const query = method?.notes?.find(({ name }) => /^(?:Select|Update|Delete|Insert)$/.test(name))?.text;
    const pasted = method?.parameters.flatMap(({ target, notes }, at) => query?.includes(`\${${/"(\w+)"/.exec(notes?.[0]?.text ?? '')?.[1] ?? (0,_ir_js__WEBPACK_IMPORTED_MODULE_16__/* .lastName */ .U)(target)}}`) ? at : []);
    return pasted?.length ? (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(...pasted)(use) : undefined;
};
/** The container refuses a request whose own path leaves the application. */
const isOwnPath = ({ args }) => args[0]?.taints.every(({ key }) => /\.get(?:RequestURI|ServletPath|PathInfo)\b/.test(key)) ?? false;
const rules = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(REQUEST, {
        'getParameter getParameterValues getHeader getHeaders getQueryString getCookies getReader getInputStream getPart getParts getParam param queryParam pathVariable pathParam getBodyAsString getRequestBody getFormAttribute getHeaderString getEntityStream bodyToMono': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP,
        'getParameterMap getParameterNames getHeaderNames getQueryParams getQueryParameters getPathParameters getRequestHeaders queryParams pathParams': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sources */ .Tj,
        'getRequestURI getRequestURL getPathInfo getServletPath': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .ownAddress */ .Xj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/(?:Zip|Jar|Archive|Tar)Entry(?:\(\))?$|\.getNext\w*Entry\(\)$/, { getName: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .entryName */ .MB }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { 'getOriginalFilename getSubmittedFileName': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver }) => !receiver?.taints[0], _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('io.javalin.http.Context spark.Request'), {
        'header cookie': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => args.length > 1, _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6),
        'queryParam queryParams formParam formParams pathParam params header headers cookie body bodyAsClass uploadedFile': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .source */ .sP,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('io.javalin.http.Context spark.Response'), {
        html: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(),
        redirect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect'),
        type: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'get post put patch delete': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .both */ .WP)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /^\//), (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/io\.javalin|\bspark\./)), _rules_routes_js__WEBPACK_IMPORTED_MODULE_8__/* .routes */ .JZ),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'GET POST PUT PATCH DELETE route andRoute handler blockingHandler': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/RouterFunction|io\.vertx\.ext\.web/), _rules_routes_js__WEBPACK_IMPORTED_MODULE_8__/* .routes */ .JZ),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(/(?:RoutingContext\.response|HttpServerResponse)/, {
        putHeader: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .header */ .wx,
        end: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)(_engine_report_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_HTML */ .jq), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)()),
        sendFile: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(DATABASE, {
        'execute executeQuery executeUpdate executeLargeUpdate addBatch prepareStatement prepareCall nativeSQL query queryForObject queryForList queryForMap queryForRowSet queryForInt queryForLong queryForStream update batchUpdate createQuery createNativeQuery createSQLQuery createUpdate sql fetch rawQuery execSQL': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'execute executeQuery executeUpdate addBatch prepareStatement prepareCall query queryForObject queryForList queryForMap queryForRowSet update batchUpdate createQuery createNativeQuery createSQLQuery': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentSql */ .YH,
        createQuery: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)(),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('DSLContext DSL'), { 'where and or having': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('DSL JpaSort'), { 'field condition table sql unsafe': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(), _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .nothing */ .s6] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Runtime getRuntime')), {
        exec: [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .isList */ .Lv)(args[0]), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection')),
            (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G)(({ args }) => args.slice(0, 1)),
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .deepSink */ .Qj)('command-injection', 1),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        ProcessBuilder: [
            (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G)(({ args }) => args),
            (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .taintsOfAll */ .ao)(use.args).length > 0
                ? newProcess({ ...use, args: use.args.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .itemsOf */ .S3).map((arg) => ({ ...arg, taints: [] })) })
                : use.args[0]?.objects
                    ? { ...use.args[0], name: 'ProcessBuilder()' }
                    : newProcess(use),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('ProcessBuilder'), {
        command: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => args.length > 0, (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G)(({ args }) => args)),
        start: (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G)(started),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ProcessBuilder'), {
        command: (use) => ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .taintsOfAll */ .ao)(use.args).length > 0 ? use.receiver : setsCommand(use)),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('CommandLine'), { parse: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ScriptEngine getEngineByName getEngineByExtension GroovyShell Eval MVEL Ognl ExpressionParser SpelExpressionParser ELProcessor JexlEngine Interpreter'), {
        'eval evaluate me parseExpression parseRaw createExpression createScript getValue': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFunctionWith */ .EY)(/SimpleEvaluationContext/)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Velocity VelocityEngine'), { evaluate: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection', 3) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Context Context.create'), { eval: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection', 1) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Jinjava Handlebars'), { 'render compileInline': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { Template: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => args.length > 2, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection', 1)) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Kryo'), {
        readClassAndObject: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/setRegistrationRequired\(false/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('InitialContext Context')), { lookup: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ObjectInputStream XMLDecoder'), {
        setObjectInputFilter: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sets */ .cD)('filtered'),
        'readObject readUnshared': [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)('filtered')), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation', _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu)),
            () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('XStream SerializationUtils'), {
        'allowTypes allowTypesByWildcard addPermission': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sets */ .cD)('filtered'),
        'fromXML deserialize': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)('filtered')), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ObjectMapper'), {
        readValue: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .incidental */ .kU)((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFileWith */ .Cg)(/enableDefaultTyping\(|LaissezFaire/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation'))),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Yaml'), {
        'load loadAll': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ scope }) => !scope.module.unit.has(/SafeConstructor/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile FileSystemResource PathResource ClassPathResource ZipFile': path(),
        UrlResource: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .isPath */ .uf, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal')),
        'getResource getResourceAsStream getRequestDispatcher': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .both */ .WP)(_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .isPath */ .uf, (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)(isOwnPath)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal')),
        File: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Paths Path'), {
        'get of': (use) => ({ ...((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN)({ ...use, receiver: undefined }) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0), name: 'Path' }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)(FILE, /\bPath\b|^\?\w*(?:DIR|Dir|ROOT|[rR]oot|Location)$/), {
        'exists isFile isDirectory': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .existenceCheck */ .Dt)(_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
        'delete createNewFile listFiles list mkdir mkdirs renameTo': path(_rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
        'getName getFileName': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('path-traversal'),
        'resolve resolveSibling': (use) => ({ ...((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .joinsPath */ .LN)(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0), name: 'Path' }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'getCanonicalPath getCanonicalFile toRealPath': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .normalisesPath */ .BE,
        normalize: (use) => ({ ...((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .normalisesPath */ .BE)(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0), name: 'Path' }),
        'toPath toFile toAbsolutePath getAbsolutePath getPath toURI toUri toURL': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
        transferTo: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => FILE.test(args[0]?.type ?? args[0]?.name ?? ''), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Files FileUtils FileSystemUtils'), {
        'readAllBytes readString readAllLines lines newInputStream newOutputStream newBufferedReader newBufferedWriter newByteChannel write writeString delete deleteIfExists createFile createDirectories list walk readFileToString readFileToByteArray writeStringToFile writeByteArrayToFile forceDelete deleteDirectory deleteRecursively deleteQuietly createDirectory newDirectoryStream': path(),
        'copy move copyFile': [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => !/Stream/.test(`${args[0]?.name}${args[0]?.type}${args[0]?.taints[0]?.key}`), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal')),
            ...path(1),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('FilenameUtils'), { 'getName getBaseName getExtension': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('path-traversal') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(RESPONSE, {
        sendRedirect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect'),
        setContentType: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
        'setHeader addHeader': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .header */ .wx,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(WRITER, { 'print println write append printf format': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .htmlFrom */ .Ks)(0), ({ receiver }) => receiver] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        RedirectView: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect'),
        'ModelAndView =return': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /^redirect:/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect')),
        '=return': rendersView,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Model ModelMap'), { addAttribute: _rules_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .put */ .yJ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('ResponseEntity Response ServerResponse'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('HttpHeaders')), {
        'ok body entity': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(isPage, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)()),
        ok: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .gives */ .$Z)('ResponseEntity.ok()'),
        'location setLocation seeOther temporaryRedirect': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect'),
        'header add set': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /(^|\.)location$/i), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect', 1)),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ImageIO'), {
        read: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ args }) => /URL/.test(`${args[0]?.name}${args[0]?.type}`), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('ClientBuilder'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Client')), { target: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('UriComponentsBuilder UriBuilder'), { 'fromHttpUrl fromUriString fromUri': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('UriComponentsBuilder UriBuilder'), { host: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('URL toURL')), {
        'openConnection openStream getContent': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', _rules_operands_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('RestTemplate RestOperations Jsoup'), /^\?restTemplate$/), {
        'getForObject getForEntity postForObject postForEntity postForLocation headForHeaders exchange connect': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .from */ .HT)('HttpRequest WebClient RestClient Request.Builder'), {
        'uri url newBuilder create': [
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery'),
            (use) => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, name: `HttpRequest.${use.name}()` }),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { 'HttpGet HttpPost HttpPut HttpDelete': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('DirContext InitialDirContext LdapContext InitialLdapContext LdapTemplate'), {
        'search authenticate': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 1),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { 'search filter searchForObject searchForEntry': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentLdap */ .zr, 'evaluate compile': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentXpath */ .Zn }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('XPath newXPath'), { 'evaluate compile evaluateExpression': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection'), () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'selectNodes selectSingleNode': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection'),
        'setFeature setProperty setAttribute': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((use) => ((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /disallow-doctype|SECURE_PROCESSING/)(use) && (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)(1, true)(use)) ||
            ((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, /external|SUPPORT_?DTD/i)(use) && !(0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)(1, true)(use)), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sets */ .cD)(HARDENED)),
        setEntityResolver: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .sets */ .cD)(HARDENED),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(XML_PARSER, {
        'transform validate parse read build createXMLStreamReader createXMLEventReader': [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)(HARDENED)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xml-external-entity')),
            () => _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('MessageDigest'), { getInstance: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedHash */ .u3 }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('DigestUtils Hashing'), { 'md5 md5Hex md5DigestAsHex sha1 sha1Hex shaHex': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .weakHash */ .$F }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Cipher'), { getInstance: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedCipher */ .RQ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .anyOf */ .EB)(/(?:^|\.)(?:Random\(\)|Math|ThreadLocalRandom\.current\(\)|RandomStringUtils|RandomUtils)$/), {
        'ints longs doubles random nextInt nextLong nextFloat nextDouble nextGaussian nextBytes randomAlphanumeric randomNumeric randomAlphabetic': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .random */ .yT,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        'Cookie SecretKeySpec IvParameterSpec GCMParameterSpec PBEKeySpec': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ,
        'NoopHostnameVerifier TrustAllStrategy': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check'),
        Cookie: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .inFunctionWith */ .EY)(/addCookie/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .bareCookie */ .D0)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .SESSION */ .fW))),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        'setSecure secure': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__.is)(0, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
        'loadTrustMaterial trustManager setHostnameVerifier setDefaultHostnameVerifier hostnameVerifier setSSLHostnameVerifier': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ scope, node }) => /->\s*true|Noop|ALLOW_ALL|Insecure|TrustAllStrategy\.|\{\s*return true;/.test(scope.module.unit.text.slice(node?.at, node?.end)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        init: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ scope, args }) => args.length === 3 && scope.module.unit.has(/checkServerTrusted\([^)]*\)[^{;]*\{\s*(?:\/\/.*\s*)*\}/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('ResponseCookie'), { from: [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .bareCookie */ .D0)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textMatches */ .tV)(0, _rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .SESSION */ .fW))] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('HttpSession getSession'), { 'setAttribute putValue': [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sessionEntry */ .Tz)(0, 1)] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Integer Long Short Double Float UUID LocalDate'), {
        'parseInt parseLong parseShort parseDouble parseFloat valueOf fromString parse': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .converts */ .Rm)('throws'),
        'toString toHexString': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .harmless */ .Is,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, {
        // Any class but String makes one of its own from the text, as an enum does.
        valueOf: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(({ receiver }) => !/String$/.test(receiver?.name ?? ''), (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .converts */ .Rm)('throws')({ ...use, receiver: undefined })),
        'BigDecimal BigInteger parseBoolean': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .harmless */ .Is,
        'htmlEscape escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 encodeForHTML encodeForHTMLAttribute encodeForJavaScript forHtml forHtmlContent forHtmlAttribute forJavaScript escapeEcmaScript': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('cross-site-scripting'),
        'StringBuilder StringBuffer StringWriter StringJoiner': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .makesBuilder */ .nI,
        'ArrayList LinkedList Vector ArrayDeque HashSet LinkedHashSet TreeSet Stack': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .makesList */ .YR,
        'HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap Properties': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .makesObject */ .TQ,
        getResourceAsStream: ({ args }) => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, text: (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .shapeOf */ .F5)(args[0]) }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Properties'), { load: loadsProperties }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('URLEncoder UriUtils'), {
        encode: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Arrays List Set Stream Collections ImmutableList ImmutableSet Lists Sets'), {
        'asList of singletonList singleton newArrayList newHashSet': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .listsArguments */ .Cj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Map ImmutableMap'), {
        of: ({ args }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .newObject */ .dV)({
            fields: new Map(args.flatMap((key, at) => at % 2 === 0 ? [[String((0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constantOf */ .yi)(key)), args[at + 1] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0]] : [])),
        }),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Optional Objects'), { 'of ofNullable requireNonNull requireNonNullElse': ({ args }) => args[0] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('URI IOUtils StreamUtils StringUtils FileCopyUtils FilenameUtils'), {
        'create toByteArray toInputStream copyToString copyToByteArray cleanPath concat': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('String'), {
        format: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formats */ .Fx)('percent'),
        join: ({ args: [separator = _values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .ANYTHING */ .n0, ...items] }) => (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_13__/* .concatenate */ .u1)(items.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_12__/* .itemsOf */ .S3).flatMap((item, at) => (at > 0 ? [separator, item] : [item]))),
        copyValueOf: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('MessageFormat'), { format: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formats */ .Fx)('braces') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('Pattern'), { compile: _rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .compiles */ .XU }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.of)('System'), { exit: _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .exits */ .co }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, {
        formatted: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formats */ .Fx)('percent'),
        replace: (use) => use.args.length === 3 && typeof (0,_values_value_js__WEBPACK_IMPORTED_MODULE_14__/* .constantOf */ .yi)(use.args[1]) !== 'string' ? (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE)(use) : (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('text')(use),
        replaceAll: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('pattern'),
        replaceFirst: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('first'),
        'decodeBase64 encodeBase64 encodeBase64String encodeToString readValue readTree fromJson': _rules_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .METHOD */ .Mx, { '*': runsAnnotatedQuery }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4, { '*': wraps }),
    ..._rules_text_js__WEBPACK_IMPORTED_MODULE_11__/* .TEXT */ .a$,
    ..._rules_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .COLLECTIONS */ .I,
];
const INPUT = /^(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|RequestPart|MatrixVariable|QueryParam|PathParam|FormParam|HeaderParam|CookieParam|BeanParam|QueryValue|Body)$/;
const mappingOf = ({ node }) => node.notes?.find(({ name }) => /^(?:Get|Post|Put|Patch|Delete)(?:Mapping)?$|^RequestMapping$|^(?:GET|POST|PUT|PATCH|DELETE)$/.test(name))?.text;
/** What Spring binds with no annotation. Other types may come from a resolver, as the signed-in user does. */
const BOUND = /^(?:String|MultipartFile|InputStream|Reader|(?:Http|Request)Entity<.*|(?!Page)\w+(?:Form|Dto|DTO|Request|Criteria|Filter|Query|Params|Command))$/;
function parameter({ name, notes = [], type = '', position }, handler) {
    const { node, route, unit } = handler;
    // A route may give its variable a pattern.
    if (new RegExp(`\\{${name.replace(/\W/g, '')}: ?[[\\\\]`).test(mappingOf(handler) ?? ''))
        return undefined;
    if (notes.some(({ name }) => INPUT.test(name.replace(/.*\./, ''))))
        return 'input';
    if (unit.has(/io\.javalin/) && (route !== undefined || type === 'Context'))
        return 'io.javalin.http.Context';
    if (route !== undefined && node.parameters.length === 1 && !type)
        return unit.has(/io\.vertx/) ? 'RoutingContext' : 'ServerRequest';
    if (route !== undefined && node.parameters.length === 2)
        return position === 0 ? 'spark.Request' : 'spark.Response';
    const mapping = mappingOf(handler);
    if (!mapping || REQUEST.test(type) || notes.some(({ name }) => !/^(?:Valid|Validated|NotNull|Nullable)$/.test(name)))
        return undefined;
    // In JAX-RS the parameter with no annotation is the body. As a `File`, the server has chosen its place.
    return BOUND.test(type) || (/^@(?:POST|PUT|PATCH)/.test(mapping) && type !== 'File') ? 'input' : undefined;
}
const JAVA = {
    rules,
    parameter,
    returnsHtml: (handler) => {
        const notes = [...(handler.node.notes ?? []), ...(handler.owner?.notes ?? [])].map(({ text }) => text).join();
        if (handler.route !== undefined)
            return handler.node.parameters.length === 2;
        return (mappingOf(handler) !== undefined &&
            handler.node.returns === 'String' &&
            (/produces/i.test(notes) ? /html/i.test(notes) : /@ResponseBody|@RestController/.test(notes)));
    },
    standardLibrary: /^(?:java\.\w+\.)*(?:Arrays|Base64|URLDecoder|Normalizer|Objects|String|ByteBuffer|StandardCharsets|Charset|HexFormat|IDN)\./,
    isRequest: REQUEST,
    hint: /(?:Request|Mapping|Param|RoutingContext|HttpExchange|UriInfo|(?:Zip|Jar|Archive)Entry|MultipartFile)\b|javalin|spark|vertx|RouterFunction|@(?:POST|PUT|PATCH|Get|Post|Put)\b/,
    implicitThis: true,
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