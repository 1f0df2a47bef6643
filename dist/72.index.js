"use strict";
exports.id = 72;
exports.ids = [72];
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

/***/ 80072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PYTHON: () => (/* binding */ PYTHON)
});

// EXTERNAL MODULE: ./src/scanner/flow/engine/classes.ts
var classes = __webpack_require__(14586);
// EXTERNAL MODULE: ./src/scanner/flow/engine/library.ts
var library = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/scanner/flow/engine/names.ts + 1 modules
var engine_names = __webpack_require__(27623);
// EXTERNAL MODULE: ./src/scanner/flow/ir.ts
var ir = __webpack_require__(36556);
// EXTERNAL MODULE: ./src/scanner/flow/rules/collections.ts
var collections = __webpack_require__(60754);
// EXTERNAL MODULE: ./src/scanner/flow/rules/commands.ts
var commands = __webpack_require__(53913);
// EXTERNAL MODULE: ./src/scanner/flow/rules/conditions.ts
var conditions = __webpack_require__(37237);
// EXTERNAL MODULE: ./src/scanner/flow/rules/effects.ts
var effects = __webpack_require__(15309);
// EXTERNAL MODULE: ./src/scanner/flow/rules/operands.ts
var operands = __webpack_require__(93965);
// EXTERNAL MODULE: ./src/scanner/flow/rules/routes.ts
var routes = __webpack_require__(55593);
// EXTERNAL MODULE: ./src/scanner/flow/rules/rule.ts
var rule = __webpack_require__(76317);
// EXTERNAL MODULE: ./src/scanner/flow/rules/sinks.ts
var sinks = __webpack_require__(62967);
// EXTERNAL MODULE: ./src/scanner/flow/rules/templates.ts
var templates = __webpack_require__(6180);
// EXTERNAL MODULE: ./src/scanner/flow/rules/text.ts
var rules_text = __webpack_require__(47960);
// EXTERNAL MODULE: ./src/scanner/flow/values/objects.ts
var objects = __webpack_require__(69774);
// EXTERNAL MODULE: ./src/scanner/flow/values/operators.ts
var operators = __webpack_require__(63063);
// EXTERNAL MODULE: ./src/scanner/flow/values/strings.ts
var strings = __webpack_require__(18628);
// EXTERNAL MODULE: ./src/scanner/flow/values/taint.ts
var values_taint = __webpack_require__(83418);
// EXTERNAL MODULE: ./src/scanner/flow/values/value.ts
var value = __webpack_require__(44119);
// EXTERNAL MODULE: ./src/scanner/flow/engine/report.ts
var report = __webpack_require__(41358);
;// CONCATENATED MODULE: ./src/scanner/flow/tables/python-forms.ts
// Forms and serialisers: Django, its REST framework, WTForms and marshmallow. Only their free text is still input.








const FREE_TEXT = 'text field';
const textFields = ({ run, scope, receiver, at, name: whole }) => {
    run.needsImports = true;
    const form = receiver && (0,classes/* classOf */.Kl)(run, receiver);
    if (!form)
        return undefined;
    const names = [...(0,classes/* ancestryOf */.Rq)(run, form)].flatMap(({ members }) => [...members.cells.keys()]);
    const free = names.filter((name) => (0,classes/* memberOfClass */.YO)(run, form, name)?.name === FREE_TEXT &&
        !names.includes(`clean_${name}`) &&
        !names.includes(`validate_${name}`));
    if (free.length === 0)
        return undefined;
    return (0,objects/* newObject */.dV)({
        fields: new Map(free.map((name) => [name, (0,report/* inputAt */.MU)(run, scope.module.unit, at, `${whole}.${name}`)])),
    });
};
const FORMS = [
    ...(0,rule.on)(/(?:forms|serializers|wtforms|fields)$/, {
        'CharField URLField StringField TextAreaField SearchField HiddenField Str String Url URL': (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions/* codeMatches */.Ns)(/Regex|AnyOf|OneOf|IPAddress|UUID|validate_|read_only|validators=\[[a-z]\w*[,\]]/)), () => (0,value/* library */.Yv)(FREE_TEXT)),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'cleaned_data validated_data': (0,effects/* alsoRead */.Eq)(textFields),
        load: (0,effects/* only */.j6)(({ receiver, args }) => receiver?.instanceOf !== undefined && args[0]?.taints[0] !== undefined, textFields),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        validate_on_submit: ({ run }) => {
            run.needsImports = true;
            return undefined;
        },
    }),
    ...(0,rule.on)(new RegExp(`^${FREE_TEXT}$`), {
        data: (0,effects/* alsoRead */.Eq)(({ run, scope, at, object }) => (0,report/* inputAt */.MU)(run, scope.module.unit, at, `form.${object ? (0,ir/* lastName */.U)(object) : 'field'}`)),
    }),
];

;// CONCATENATED MODULE: ./src/scanner/flow/tables/python.ts




















const REQUEST = /^(?:(?:flask|quart|bottle|cherrypy|flask\.globals)\.)?request$|(?:View|ViewSet|Handler|Mixin|Resource)\.request$/;
const HANDLER = /(?:RequestHandler|BaseHandler)$/;
const DATABASE = (0,rule/* anyOf */.EB)((0,rule/* from */.HT)('sqlite3 psycopg2 psycopg pymysql MySQLdb mysql pyodbc cx_Oracle oracledb asyncpg aiosqlite aiomysql pymssql duckdb sqlalchemy django.db peewee databases'), (0,rule.of)('Session AsyncSession Connection Cursor Engine cursor'), /(?:^|[?._])(?:db|database|conn|con|connection|cursor|cur|curs|engine|db\.session)$/);
const PATH = (0,rule/* anyOf */.EB)((0,rule/* from */.HT)('pathlib'), (0,rule.of)('Path'));
const HTTP_CLIENT = (0,rule/* anyOf */.EB)((0,rule.of)('requests httpx requests.Session requests.session httpx.Client httpx.AsyncClient aiohttp.ClientSession urllib3 urllib3.PoolManager'));
const XML = (0,rule/* from */.HT)('xml lxml');
const ENTITIES = 'resolves entities';
const usesShell = (use) => (0,operands/* option */.uK)(use, 'shell')?.constants?.some(Boolean) ?? false;
const commandLine = (use) => (0,operands/* option */.uK)(use, 'args') ?? use.args[0] ?? value/* ANYTHING */.n0;
const isPage = (use) => !['mimetype', 'content_type', 'media_type'].some((name) => (0,sinks/* namesOtherType */.vg)((0,operands/* option */.uK)(use, name))) &&
    !(0,conditions/* codeMatches */.Ns)(/application\/json|text\/plain/)(use);
/** A loader is judged by what it is or extends, whatever it is called here. One that cannot be found gets the benefit. */
function isSafeLoader(use) {
    const loader = (0,operands/* option */.uK)(use, 'Loader') ?? (0,operands/* positional */.n8)(use)[1];
    if (!loader)
        return false;
    const own = loader.isClass ? [...(0,classes/* ancestryOf */.Rq)(use.run, loader.isClass)] : [];
    const names = own.flatMap(({ node, members }) => node.bases.map((base) => (0,engine_names/* lookUp */.TE)(use.run, members, base, use.at).name ?? base));
    use.run.needsImports = true;
    return !(own.length > 0 ? names : [loader.name ?? '']).some((name) => /yaml\.(?:\w+\.)?C?(?:Unsafe)?Loader$/.test(name));
}
/** `Markup(text).unescape()` and `.striptags()` use the class only to turn markup into text. */
const staysMarkup = ({ scope, node }) => !/^\.(?:unescape|striptags)\(/.test(scope.module.unit.text.slice(node?.end, (node?.end ?? 0) + 12));
const entries = (use) => (0,objects/* listOf */.c3)((0,objects/* newObject */.dV)({ fields: new Map(['name', 'filename'].map((name) => [name, (0,effects/* entryName */.MB)(use) ?? value/* ANYTHING */.n0])) }));
const skipsTlsCheck = (0,effects/* only */.j6)((0,conditions.is)('verify', false), (0,sinks/* flags */.Mv)('disabled-tls-check'));
/** A response is given its type after its body. */
const retypes = ({ run, args, object, scope }) => {
    const from = run.frame.node?.at ?? 0;
    const isOwn = ({ flaw, unit, at }) => flaw === 'cross-site-scripting' && unit === scope.module.unit && at >= from;
    if (object && (0,sinks/* namesOtherType */.vg)(args[0]) && run.hits[0] && isOwn(run.hits.at(-1)))
        run.hits.pop();
    return undefined;
};
const staysInside = (use) => {
    const facts = (0,values_taint/* factsAbout */.T9)(use.receiver?.taints.filter(({ isNormalised }) => isNormalised) ?? [], (0,values_taint/* flawBits */.ZH)('path-traversal'));
    if (use.name === 'relative_to')
        use.run.state.facts = (0,values_taint/* bothFacts */.nz)(use.run.state.facts, facts);
    return (0,operators/* test */.t6)(facts);
};
const rules = [
    ...(0,rule.on)(REQUEST, {
        'args form values json get_json cookies headers files GET POST COOKIES META FILES data query_params path_params query params forms match_info matchdict view_args post arguments rel_url media get_media json_body multipart': effects/* sources */.Tj,
        'body text get_data query_string stream read referrer user_agent get_param get_param_as_list get_header get_cookie bounded_stream': effects/* source */.sP,
        'url full_path base_url get_full_path build_absolute_uri': effects/* ownAddress */.Xj,
        'path path_info': effects/* ownPath */.O4,
    }),
    ...(0,rule.on)(/(?:View|ViewSet)$/, { kwargs: effects/* sources */.Tj }),
    ...(0,rule.on)(HANDLER, {
        'get_argument get_arguments get_query_argument get_body_argument get_cookie rfile': effects/* source */.sP,
        path: effects/* ownAddress */.Xj,
        headers: effects/* sources */.Tj,
        'write finish': (0,sinks/* html */.qy)(),
        redirect: (0,sinks/* sink */.Qk)('open-redirect'),
    }),
    ...(0,rule.on)(/Handler\.wfile$/, { write: (0,sinks/* html */.qy)() }),
    ...(0,rule.on)(/^event$/, {
        'queryStringParameters pathParameters headers body': effects/* sources */.Tj,
        get: (0,effects/* only */.j6)((0,conditions/* textMatches */.tV)(0, /Parameters$|^headers$|^body$/), (use) => (0,effects/* sources */.Tj)({ ...use, name: (0,value/* shapeOf */.F5)(use.args[0]), args: [] })),
    }),
    ...(0,rule.on)((0,rule.of)('WebSocket'), { 'receive_text receive_json receive_bytes': effects/* source */.sP, 'query_params path_params': effects/* sources */.Tj }),
    ...(0,rule.on)(rule/* ANY */.x4, { 'QUERY_STRING wsgi.input': effects/* source */.sP }),
    ...FORMS,
    ...(0,rule.on)(/RequestParser\(\)$/, { parse_args: effects/* sources */.Tj }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        'add_task submit to_thread run_in_threadpool enqueue': (0,collections/* callsLater */.ec)(0),
        run_in_executor: (0,collections/* callsLater */.ec)(1),
        'Thread Process': (use) => (0,library/* callBack */.s4)(use, (0,operands/* option */.uK)(use, 'target') ?? value/* ANYTHING */.n0, (0,objects/* itemsOf */.S3)((0,operands/* option */.uK)(use, 'args') ?? value/* ANYTHING */.n0)),
        delay: (use) => (use.receiver?.closures ? (0,library/* callBack */.s4)(use, use.receiver, use.args) : undefined),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, { 'add_url_rule add_api_route add_route add_get add_post': routes/* routes */.JZ }),
    ...(0,rule.on)(DATABASE, {
        'execute executemany executescript exec_driver_sql execute_sql fetch fetchrow fetchval fetch_all fetch_one': (0,sinks/* sql */.ll)(0, 'sql', 'query'),
        'text literal_column RawSQL': [
            (0,sinks/* sql */.ll)(),
            (use) => (use.name === 'text' ? { ...value/* ANYTHING */.n0, name: 'sqlalchemy.text()' } : undefined),
        ],
    }),
    ...(0,rule.on)(/\.objects\b|^\?(?:objects|queryset|qs)$/, {
        raw: (0,sinks/* sql */.ll)(),
        extra: (0,sinks/* deepSink */.Qj)('sql-injection', 'where', 'select', 'tables', 'order_by'),
    }),
    ...(0,rule.on)((0,rule.of)('pandas'), { 'read_sql read_sql_query': (0,sinks/* sql */.ll)(0, 'sql') }),
    ...(0,rule.on)((0,rule.of)('psycopg2.sql psycopg.sql'), { SQL: [(0,sinks/* sql */.ll)(), () => ({ ...value/* ANYTHING */.n0, name: 'sql.SQL()' })] }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        'execute executemany executescript query raw fetch fetchall fetchone fetchrow fetchval fetch_all fetch_one exec sql text run execute_query execute_sql read_sql': sinks/* evidentSql */.YH,
    }),
    ...(0,rule.on)(/\.query\(\)/, { 'filter where having': (0,effects/* incidental */.kU)((0,sinks/* builtSql */.Bk)()) }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule.of)('os commands asyncio pexpect'), (0,rule.of)('subprocess')), {
        'system popen getoutput getstatusoutput create_subprocess_shell': (0,sinks/* sink */.Qk)('command-injection'),
    }),
    ...(0,rule.on)((0,rule.of)('subprocess'), {
        'run call check_call check_output Popen': [
            (0,effects/* only */.j6)(usesShell, (0,commands/* command */.G)((use) => [
                { ...value/* ANYTHING */.n0, constants: ['sh'] },
                { ...value/* ANYTHING */.n0, constants: ['-c'] },
                (0,objects/* itemsOf */.S3)(commandLine(use))[0] ?? value/* ANYTHING */.n0,
            ])),
            (0,effects/* only */.j6)((0,conditions/* unless */.NJ)(usesShell), (0,commands/* command */.G)((use) => [commandLine(use)])),
        ],
    }),
    ...(0,rule.on)((0,rule.of)('os asyncio'), {
        'execl execlp create_subprocess_exec': (0,commands/* command */.G)(({ args }) => args),
        'spawnl spawnlp': (0,commands/* command */.G)(({ args }) => args.slice(1)),
        'execv execvp execve': (0,commands/* command */.G)(({ args }) => args.slice(1, 2)),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { exec_command: (0,sinks/* sink */.Qk)('command-injection') }),
    ...(0,rule.on)((0,rule/* from */.HT)('fabric invoke'), { 'run sudo local': (0,sinks/* sink */.Qk)('command-injection') }),
    ...(0,rule.on)((0,rule.of)('pandas numexpr sympy'), { 'eval evaluate sympify': (0,sinks/* sink */.Qk)('code-injection') }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('builtins')), { 'eval exec': (0,sinks/* sink */.Qk)('code-injection'), compile: effects/* passes */.WE }),
    ...(0,rule.on)((0,rule/* from */.HT)('flask jinja2 mako django.template quart'), {
        'render_template_string Template from_string': (0,effects/* only */.j6)(({ receiver }) => !/Sandboxed/.test(receiver?.name ?? ''), (0,sinks/* sink */.Qk)('code-injection')),
    }),
    ...(0,rule.on)((0,rule.of)('pickle cPickle _pickle dill cloudpickle marshal jsonpickle joblib'), {
        'load loads decode Unpickler': (0,sinks/* sink */.Qk)('unsafe-deserialisation'),
    }),
    ...(0,rule.on)((0,rule.of)('pickle'), { dumps: effects/* harmless */.Is }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'namelist getnames': (use) => (0,objects/* listOf */.c3)((0,effects/* entryName */.MB)(use) ?? value/* ANYTHING */.n0),
        'infolist getmembers': (0,effects/* only */.j6)(({ args }) => args.length === 0, entries),
    }),
    ...(0,rule.on)((0,rule.of)('UploadFile FileStorage'), { filename: effects/* source */.sP }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule/* from */.HT)('pymongo motor flask_pymongo'), /mongo/i), {
        'find find_one find_one_and_update update_one update_many delete_one delete_many': sinks/* mongoFilter */.$v,
    }),
    ...(0,rule.on)((0,rule.of)('pandas'), { read_pickle: (0,sinks/* sink */.Qk)('unsafe-deserialisation') }),
    ...(0,rule.on)((0,rule.of)('numpy'), { load: (0,effects/* only */.j6)((0,conditions.is)('allow_pickle', true), (0,sinks/* sink */.Qk)('unsafe-deserialisation')) }),
    ...(0,rule.on)((0,rule.of)('torch'), { load: (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions.is)('weights_only', true)), (0,sinks/* sink */.Qk)('unsafe-deserialisation')) }),
    ...(0,rule.on)((0,rule.of)('yaml'), {
        'load load_all unsafe_load unsafe_load_all': (0,effects/* only */.j6)((0,conditions/* unless */.NJ)(isSafeLoader), (0,sinks/* sink */.Qk)('unsafe-deserialisation')),
        'safe_load full_load': effects/* passes */.WE,
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('io codecs os aiofiles')), { open: (0,sinks/* sink */.Qk)('path-traversal', 0, 'file') }),
    // These take a file's name or an open file.
    ...(0,rule.on)((0,rule.of)('pandas gzip tarfile zipfile Image shutil'), {
        'read_csv read_excel read_json read_parquet open ZipFile unpack_archive': (0,effects/* only */.j6)(sinks/* isPath */.uf, (0,sinks/* sink */.Qk)('path-traversal')),
    }),
    ...(0,rule.on)((0,rule.of)('tarfile zipfile'), { 'open ZipFile': effects/* passes */.WE }),
    ...(0,rule.on)((0,rule/* from */.HT)('tarfile'), {
        extractall: (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions/* inFunctionWith */.EY)(/filter|members/)), (0,sinks/* sink */.Qk)('path-traversal', operands/* RECEIVER */.iu)),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { 'extractall to_csv to_excel savefig': (0,sinks/* sink */.Qk)('path-traversal', 0, 'path') }),
    ...(0,rule.on)((0,rule.of)('os shutil'), {
        'remove unlink rmdir listdir scandir mkdir makedirs rmtree': (0,sinks/* sink */.Qk)('path-traversal'),
        'rename replace copy copy2 copyfile copytree move': (0,sinks/* sink */.Qk)('path-traversal', 0, 1),
    }),
    ...(0,rule.on)((0,rule/* from */.HT)('flask quart fastapi starlette aiohttp'), {
        'send_file FileResponse': (0,effects/* only */.j6)(({ args }) => !/IO\(\)$/.test(args[0]?.name ?? ''), (0,sinks/* sink */.Qk)('path-traversal', 0, 'path')),
        send_from_directory: (0,sinks/* sink */.Qk)('path-traversal'),
    }),
    ...(0,rule.on)(/^(?:flask\.)?request\.files/, { save: (0,sinks/* sink */.Qk)('path-traversal') }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        save: (0,effects/* only */.j6)(({ receiver }) => receiver?.taints.some(({ key }) => /^request\.files/.test(key)) ?? false, (0,sinks/* sink */.Qk)('path-traversal')),
    }),
    ...(0,rule.on)((0,rule.of)('os.path posixpath'), {
        'join expanduser': effects/* joinsPath */.LN,
        'abspath realpath normpath': effects/* normalisesPath */.BE,
        basename: (0,effects/* cleans */.hT)('path-traversal'),
        'commonpath commonprefix dirname': effects/* passes */.WE,
        splitext: (use) => (0,objects/* newList */.V8)([(0,effects/* cuts */._I)(use) ?? value/* ANYTHING */.n0, (0,effects/* cleans */.hT)('path-traversal')(use) ?? value/* ANYTHING */.n0]),
        split: (use) => (0,objects/* newList */.V8)([(0,effects/* passes */.WE)(use) ?? value/* ANYTHING */.n0, (0,effects/* cleans */.hT)('path-traversal')(use) ?? value/* ANYTHING */.n0]),
        'exists isfile': (0,sinks/* existenceCheck */.Dt)(0),
    }),
    ...(0,rule.on)((0,rule.of)('pathlib'), { 'Path PurePath PosixPath': effects/* joinsPath */.LN }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'read_text read_bytes write_text write_bytes iterdir': [(0,sinks/* sink */.Qk)('path-traversal', operands/* RECEIVER */.iu), () => value/* ANYTHING */.n0],
        'is_relative_to relative_to': staysInside,
    }),
    ...(0,rule.on)(PATH, {
        'exists is_file': (0,sinks/* existenceCheck */.Dt)(operands/* RECEIVER */.iu),
        'open unlink rmdir mkdir touch': [(0,sinks/* sink */.Qk)('path-traversal', operands/* RECEIVER */.iu), () => value/* ANYTHING */.n0],
        joinpath: effects/* joinsPath */.LN,
        'parts parent': (0,effects/* alsoRead */.Eq)(effects/* chains */.Bt),
        absolute: effects/* chains */.Bt,
        resolve: effects/* normalisesPath */.BE,
        'name stem suffix': Object.assign((0,effects/* cleans */.hT)('path-traversal'), { reads: true }),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, { 'secure_filename get_valid_filename slugify': effects/* harmless */.Is, safe_join: (0,effects/* cleans */.hT)('path-traversal') }),
    ...(0,rule.on)((0,rule/* from */.HT)('flask quart django werkzeug markupsafe fastapi starlette jinja2'), {
        'make_response Response HttpResponse HttpResponseBadRequest HttpResponseNotFound HttpResponseForbidden': [
            (0,effects/* only */.j6)((use) => isPage(use) && !/fastapi|starlette/.test(use.receiver?.name ?? ''), (0,sinks/* html */.qy)(0, 'content', 'response')),
        ],
        'render render_template TemplateResponse render_to_string': templates/* rendersTemplate */.q,
        'HTMLResponse Markup mark_safe SafeString format_html': [
            (0,effects/* only */.j6)(staysMarkup, (0,sinks/* html */.qy)(0, 'content')),
            () => ({ ...value/* ANYTHING */.n0, name: 'Markup()' }),
        ],
        'redirect HttpResponseRedirect HttpResponsePermanentRedirect RedirectResponse': (0,sinks/* sink */.Qk)('open-redirect', 0, 'url', 'location'),
        abort: effects/* exits */.co,
        'url_has_allowed_host_and_scheme is_safe_url': (0,effects/* provesSafe */.VP)('open-redirect', 'request-forgery'),
    }),
    ...(0,rule.on)(/^Markup\(\)$/, { 'format join': effects/* chains */.Bt }),
    ...(0,rule.on)(/^\?templates$/, { TemplateResponse: templates/* rendersTemplate */.q }),
    ...(0,rule.on)((0,rule/* from */.HT)('sanic bottle'), {
        html: (0,sinks/* html */.qy)(),
        redirect: (0,sinks/* sink */.Qk)('open-redirect'),
        'file file_stream': (0,sinks/* sink */.Qk)('path-traversal'),
        template: (0,sinks/* sink */.Qk)('code-injection'),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        '=Location =location': (0,effects/* only */.j6)(({ receiver, object }) => /resp|headers/i.test(`${receiver?.name}${object && (0,ir/* lastName */.U)(object)}`), (0,sinks/* sink */.Qk)('open-redirect')),
    }),
    // Outside a framework, Jinja escapes nothing unless it is told to.
    ...(0,rule.on)(/^jinja2\.(?:Template|Environment\(\)\.from_string)\(\)$/, {
        render: (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions/* inFileWith */.Cg)(/autoescape(?! ?= ?False)|\| ?e(?:scape)?\b/)), effects/* passes */.WE),
    }),
    ...(0,rule.on)((0,rule.of)('markdown markdown2'), { markdown: effects/* passes */.WE }),
    ...(0,rule.on)((0,rule/* from */.HT)('aiohttp fastapi starlette'), {
        Response: (0,effects/* only */.j6)((0,conditions/* codeMatches */.Ns)(/text\/html/), (0,sinks/* html */.qy)(0, 'text', 'body', 'content')),
        'HTTPFound HTTPSeeOther': (0,sinks/* sink */.Qk)('open-redirect', 0, 'location'),
    }),
    ...(0,rule.on)(HTTP_CLIENT, {
        'get post put patch delete head options': [
            skipsTlsCheck,
            (0,sinks/* sink */.Qk)('request-forgery', 0, 'url'),
            () => ({ ...value/* ANYTHING */.n0, name: 'Response' }),
        ],
        'request stream': [skipsTlsCheck, (0,sinks/* sink */.Qk)('request-forgery', 1, 'url')],
        'Client AsyncClient': [skipsTlsCheck, (0,sinks/* sink */.Qk)('request-forgery', 'base_url')],
        '=verify': (0,effects/* only */.j6)((0,conditions.is)(0, false), (0,sinks/* flags */.Mv)('disabled-tls-check')),
    }),
    ...(0,rule.on)((0,rule.of)('urllib.request urllib2 urllib'), {
        'urlopen urlretrieve': (0,sinks/* sink */.Qk)('request-forgery', 0, 'url'),
        Request: ({ args }) => args[0],
    }),
    ...(0,rule.on)((0,rule/* from */.HT)('tornado.httpclient'), { fetch: (0,sinks/* sink */.Qk)('request-forgery') }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { 'get post put': sinks/* evidentFetch */.ch, 'search search_s': sinks/* evidentLdap */.zr }),
    ...(0,rule.on)((0,rule.of)('http.client'), { 'HTTPConnection HTTPSConnection': (0,sinks/* sink */.Qk)('request-forgery') }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'search_s search_ext_s search_st': (0,sinks/* sink */.Qk)('ldap-injection', 2, 'filterstr'),
        '=search_filter': (0,sinks/* sink */.Qk)('ldap-injection'),
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule/* from */.HT)('ldap3'), /ldap|^\?conn(?:ection)?$/), { search: (0,sinks/* sink */.Qk)('ldap-injection', 1) }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { xpath: (0,sinks/* sink */.Qk)('xpath-injection') }),
    ...(0,rule.on)(XML, {
        'XPath ETXPath find findall iterfind findtext': (0,sinks/* sink */.Qk)('xpath-injection'),
        XMLParser: (0,effects/* only */.j6)((use) => (0,conditions.is)('resolve_entities', true)(use) || ((0,conditions.is)('load_dtd', true)(use) && !(0,conditions.is)('resolve_entities', false)(use)), (0,effects/* sets */.cD)(ENTITIES)),
        setFeature: (0,effects/* only */.j6)((use) => (0,conditions/* textMatches */.tV)(0, /external/)(use) && (0,conditions.is)(1, true, 1)(use), (0,effects/* sets */.cD)(ENTITIES)),
        'parse parseString fromstring XML iterparse feed': [
            (0,effects/* only */.j6)((0,conditions/* hasSetting */.VY)(ENTITIES), (0,sinks/* sink */.Qk)('xml-external-entity')),
            (use) => ({ ...value/* ANYTHING */.n0, name: `xml.${use.name}()` }),
        ],
    }),
    ...(0,rule.on)((0,rule.of)('elementpath'), { 'select iter_select': (0,sinks/* sink */.Qk)('xpath-injection', 1) }),
    ...(0,rule.on)((0,rule.of)('hashlib'), { 'md5 sha1': sinks/* weakHash */.$F, new: sinks/* namedHash */.u3 }),
    ...(0,rule.on)(/Hash\.(?:MD[245]|SHA1?)$/, { new: sinks/* weakHash */.$F }),
    ...(0,rule.on)((0,rule.of)('hashes'), { 'MD5 SHA1': sinks/* weakHash */.$F }),
    ...(0,rule.on)(/Cipher\.(?:DES3?|ARC[24]|Blowfish)$/, { new: (0,sinks/* flags */.Mv)('weak-cipher') }),
    ...(0,rule.on)(/Cipher\.AES$/, { new: [sinks/* secret */.rJ, (0,effects/* only */.j6)((0,conditions/* textMatches */.tV)(1, /MODE_ECB$/), (0,sinks/* flags */.Mv)('weak-cipher'))] }),
    ...(0,rule.on)((0,rule.of)('algorithms modes'), { 'TripleDES ARC4 Blowfish IDEA ECB': (0,sinks/* flags */.Mv)('weak-cipher') }),
    ...(0,rule.on)(/^(?:numpy\.)?random(?:\.Random\(\))?$/, {
        'random randint randrange choice choices sample getrandbits randbytes uniform normalvariate gauss': effects/* random */.yT,
    }),
    ...(0,rule.on)(rule/* ANY */.x4, { '=Content-Type =content-type =content_type =mimetype': retypes }),
    ...(0,rule.on)((0,rule/* from */.HT)('aiohttp'), { 'TCPConnector get post': (0,effects/* only */.j6)((0,conditions.is)('ssl', false), (0,sinks/* flags */.Mv)('disabled-tls-check')) }),
    ...(0,rule.on)((0,rule.of)('ssl'), { _create_unverified_context: (0,sinks/* flags */.Mv)('disabled-tls-check') }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        '=verify_mode =cert_reqs': (0,effects/* only */.j6)((0,conditions/* textMatches */.tV)(0, /CERT_NONE$/), (0,sinks/* flags */.Mv)('disabled-tls-check')),
        '=verify_certs =verify_ssl =validate_certs =validate_cert =ssl_verify': (0,effects/* only */.j6)((0,conditions.is)(0, false), (0,sinks/* flags */.Mv)('disabled-tls-check')),
        '=SESSION_COOKIE_SECURE': (0,effects/* only */.j6)((0,conditions.is)(0, false), (0,sinks/* flags */.Mv)('insecure-cookie')),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { set_cookie: [sinks/* secret */.rJ, (0,sinks/* cookie */.lR)((use) => (0,operands/* option */.uK)(use, 'secure'))] }),
    ...(0,rule.on)(/^(?:flask\.session|request\.session)$/, { '=*': (0,sinks/* sessionEntry */.Tz)(1, 0) }),
    ...(0,rule.on)(/session/i, { '=*': sinks/* secret */.rJ }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('uuid decimal ipaddress')), {
        'int float UUID Decimal ip_address IPv4Address': (0,effects/* converts */.Rm)('throws'),
        'bool ord hash': effects/* harmless */.Is,
        isinstance: [
            (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions/* codeMatches */.Ns)(/,.*\b(?:str|bytes|dict|list|tuple|Mapping|Sequence)\b/)), (0,effects/* provesSafe */.VP)()),
            (0,effects/* only */.j6)((0,conditions/* codeMatches */.Ns)(/, ?str\)/), (0,effects/* provesSafe */.VP)('nosql-injection')),
        ],
    }),
    ...(0,rule.on)(rule/* GLOBAL */.M_, {
        'repr chr bytearray next': effects/* passes */.WE,
        'any all': ({ args }) => args[0] && (0,objects/* isList */.Lv)(args[0]) ? (0,operators/* test */.t6)((0,objects/* anyItem */.Ym)(args[0]).ifTrue, (0,objects/* anyItem */.Ym)(args[0]).ifFalse) : undefined,
        set: effects/* makesList */.YR,
    }),
    ...(0,rule.on)((0,rule.of)('html markupsafe flask cgi bleach django.utils.html saxutils nh3'), {
        'escape clean conditional_escape quoteattr strip_tags': (use) => (0,effects/* cleans */.hT)('cross-site-scripting', ...(use.name === 'escape' ? ['xpath-injection'] : []))(use),
        unescape: effects/* passes */.WE,
    }),
    ...(0,rule.on)((0,rule.of)('string'), { Template: effects/* firstArgument */.Sx }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { 'substitute safe_substitute format_map': (use) => (0,strings/* concatenate */.u1)((0,operands/* operands */.bw)(use)) }),
    ...(0,rule.on)((0,rule.of)('shlex pipes'), { 'quote join': (0,effects/* cleans */.hT)('command-injection') }),
    ...(0,rule.on)((0,rule.of)('urllib.parse urllib urlparse'), {
        'quote quote_plus urlencode': (0,effects/* cleans */.hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'sql-injection', 'command-injection', 'ldap-injection', 'xpath-injection'),
        'unquote unquote_plus urlparse urlsplit parse_qs parse_qsl urljoin': effects/* passes */.WE,
    }),
    ...(0,rule.on)((0,rule.of)('json orjson bytes base64 binascii codecs zlib gzip ast copy'), {
        'fromhex loads load b64decode b64encode urlsafe_b64decode urlsafe_b64encode unhexlify decompress literal_eval deepcopy': effects/* passes */.WE,
    }),
    ...(0,rule.on)((0,rule.of)('io'), { BytesIO: effects/* passes */.WE, StringIO: effects/* makesBuilder */.nI }),
    ...(0,rule.on)((0,rule.of)('configparser collections'), {
        'ConfigParser RawConfigParser defaultdict OrderedDict': effects/* makesObject */.TQ,
        deque: effects/* makesList */.YR,
    }),
    ...(0,rule.on)((0,rule.of)('sys os'), { 'exit _exit': effects/* exits */.co }),
    ...(0,rule.on)((0,rule.of)('re regex'), { compile: rules_text/* compiles */.XU, escape: (0,effects/* cleans */.hT)('command-injection') }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        match: (0,rules_text/* matches */.cK)({ start: true }),
        'sub subn': (0,rules_text/* substitutes */.cq)('text last'),
        replace: (0,rules_text/* replaces */.gx)('text'),
        format: (0,rules_text/* formats */.Fx)('braces'),
        write: (0,effects/* only */.j6)(({ receiver }) => receiver?.objects?.[0]?.held?.built !== undefined, collections/* addItems */.IP),
        getvalue: effects/* passes */.WE,
    }),
    ...rules_text/* TEXT */.a$,
    ...collections/* COLLECTIONS */.I,
];
const ROUTE = /\.(?:route|get|post|put|patch|delete|api_route|websocket)$|^(?:route|get|post)$/;
const routeOf = ({ node, route }) => route ??
    node.notes?.find(({ name, text }) => ROUTE.test(name) && /\(\s*(?:path\s*=\s*)?[rf]?['"](?:\/|['"])/.test(text))?.text;
function parameter({ name, position, type = '', notes = [] }, handler) {
    const { node, owner, unit } = handler;
    const route = routeOf(handler);
    const isWeb = unit.has(/^[ \t]*(?:from|import) (?:django|rest_framework|fastapi|starlette|aiohttp|pyramid|sanic|falcon|flask)/m);
    if (/^req(?:uest)?$/.test(name) && (isWeb || route || unit.has(/\brequest\.(?:GET|POST)\b/)))
        return 'request';
    if (name === 'event' && /handler/.test(node.name))
        return 'event';
    if (node.notes?.some((note) => /\bexpose$/.test(note.name)))
        return 'input';
    // A GraphQL resolver's arguments, where they are declared as text.
    if (/^resolve_|^mutate$/.test(node.name) ||
        node.notes?.some((note) => /^strawberry\.(?:field|mutation)$/.test(note.name)))
        return type === 'str' || new RegExp(`\\b${name.replace(/\W/g, '')} ?= ?(?:graphene\\.)?String\\(`).test(unit.text)
            ? 'input'
            : undefined;
    if (route) {
        // Any converter but these two holds its value to a shape, also one that the application defines.
        if (new RegExp(`<(?!string\\b|str\\b|path\\b)[^<>:]+:${name}>`).test(route))
            return 'number';
        // These frameworks decode a path before they match it, so that even `%2F` ends a segment.
        const isSegment = unit.has(/fastapi|flask/) && new RegExp(`<(?:string:)?${name}>|\\{${name}\\}`).test(route);
        const input = isSegment ? 'segment' : 'input';
        if (!unit.has(/fastapi|litestar|ninja/))
            return new RegExp(`[<:{]${name}[>}:]`).test(route) ? input : undefined;
        const isInjected = /Depends|Security/.test(type + notes.map(({ text }) => text).join()) ||
            /^(?:\w*(?:Session|Dep|Response|Tasks|WebSocket|Connection)|Current\w+)$/.test(type);
        return isInjected ? undefined : input;
    }
    if (owner?.bases.some((base) => HANDLER.test(base) || /(?:Resource|MethodView)$/.test(base)) &&
        /^(?:get|post|put|patch|delete)$/.test(node.name))
        return unit.text.includes(`<int:${name}>`) || /(?:^|_)id$/.test(name) ? undefined : 'input';
    // Django passes what the URL captured after the request. An id is taken to be captured as a number.
    const isView = position > 0 &&
        node.parameters[0]?.target.kind === 'name' &&
        node.parameters[0].target.name === 'request' &&
        (owner
            ? /^(?:get|post|put|patch|delete)$/.test(node.name)
            : /views?(?:\.py$|\/)/.test(unit.path) && !unit.isMentionedTwice(node.name));
    return isView && isWeb && !node.isPrivate && !/(?:^|_)(?:id|pk)$|^k?w?args$/.test(name) && (!type || type === 'str')
        ? 'input'
        : undefined;
}
const PYTHON = {
    rules,
    parameter,
    providerOf: ({ type = '', notes = [] }) => /\bDepends\((\w+)\)/.exec([type, ...notes.map(({ text }) => text)].join())?.[1],
    checked: ({ unit }) => unit.has(/RequestParser/)
        ? [...unit.text.matchAll(/add_argument\(\s*['"](\w+)[^)]*(?:type=(?:int|float|bool)|choices=)/g)].map(([, name]) => `RequestParser.parse_args.${name}`)
        : [],
    returnsHtml: (handler) => routeOf(handler) !== undefined &&
        (!handler.unit.has(/fastapi|litestar|ninja/) || /HTMLResponse/.test(routeOf(handler) ?? '')),
    standardLibrary: /^(?:base64|binascii|codecs|copy|textwrap|unicodedata|urllib\.parse|os\.path|os\.fs\w+|posixpath|email|quopri|bz2|lzma|zlib|gzip|io|csv|shlex|string|itertools|html|tomllib|bytes|memoryview)\b/,
    isRequest: REQUEST,
    readsInput: /\breq(?:uest)?\b|\bevent\b|[._]data\b|QUERY_STRING|wsgi\.input|parse_args|namelist|getnames|infolist|getmembers|\.filename\b|\breceive_|self\.(?:get_\w*(?:argument|cookie)|kwargs|path|headers|rfile)/g,
    afterName: /\(| ?=|['"][\]:]| as /,
    hint: /\breq(?:uest)?\.\w|[(,]\s{0,40}req(?:uest)?[,:)]|Handler\)|handler\(event|(?:cleaned|validated)_data\b|self\.kwargs|@(?:\w+\.)?expose\b|\b(?:graphene|strawberry|flask\w*|fastapi|wtforms|namelist|getnames|infolist|getmembers|QUERY_STRING|wsgi\.input)\b|@[\w.]*\b(?:route|get|post|put|patch|delete)\(/,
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