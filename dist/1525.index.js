"use strict";
exports.id = 1525;
exports.ids = [1525];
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

/***/ 1525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JAVASCRIPT: () => (/* binding */ JAVASCRIPT)
});

// EXTERNAL MODULE: ./src/scanner/flow/engine/library.ts
var library = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/scanner/flow/engine/report.ts
var report = __webpack_require__(41358);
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
// EXTERNAL MODULE: ./src/scanner/flow/values/taint.ts
var values_taint = __webpack_require__(83418);
// EXTERNAL MODULE: ./src/scanner/flow/values/value.ts
var value = __webpack_require__(44119);
// EXTERNAL MODULE: ./src/scanner/flow/ir.ts
var ir = __webpack_require__(36556);
;// CONCATENATED MODULE: ./src/scanner/flow/tables/javascript-handlers.ts
// Which parameters of a JavaScript function a framework fills from a request.

const ROLES = [
    [
        /^(?:\w+\.)?(?:Request|NextRequest|NextApiRequest|FastifyRequest|IncomingMessage|HttpRequest|VercelRequest|Auth\w*Request|\w+Request(?=$))\b/,
        'request',
    ],
    [/^(?:\w+\.)?(?:Response|NextApiResponse|FastifyReply|ServerResponse|VercelResponse)\b/, 'response'],
    [/^(?:Koa\.\w*Context|API\w*Context|HttpContext\w*|RouterContext)\b/, 'context'],
    [/^APIGateway\w*Event/, 'event'],
];
const RESPONDS = /^_?(?:res|resp|response|reply|h)$/;
/** A GraphQL resolver. Only where the schema is in the same file can its text be told from its numbers. */
const isResolver = ({ node, unit }) => node.parameters.length > 1 &&
    /^_*(?:parent|root|obj|source)?$/.test(node.parameters[0]?.target.kind === 'name' ? node.parameters[0].target.name : '?') &&
    unit.has(/\btype (?:Query|Mutation) \{/);
/** The arguments that the schema declares as anything but text or an input type. */
function checked(handler) {
    if (!isResolver(handler))
        return [];
    const args = handler.node.parameters[1];
    const whole = (args && (0,ir/* lastName */.U)(args.target)) || 'argument 2';
    return [...handler.unit.text.matchAll(/(\w+): \[?(?!String|ID|\w*Input)[A-Z]/g)].map(([, name]) => `${whole}.${name}`);
}
/** Frameworks that know a handler by its file or its place in one. */
function byConvention({ name, position, type = '' }, handler) {
    const { node, unit } = handler;
    const isExported = /\bexport (?:default )?$/.test(unit.text.slice(Math.max(0, node.at - 15), node.at));
    if (position === 0 && isExported && /(?:^|\/)(?:page|layout)\.[jt]sx?$/.test(unit.path))
        return 'page';
    if (isExported && unit.has(/^\s*['"]use server['"]/) && /^(?:FormData|string)$/.test(type))
        return 'input';
    if (position === 0 && node.name && /\+(?:page\.)?server\./.test(unit.path) && name.startsWith('argument '))
        return 'request';
    if (position === 0 && node.name === 'fetch' && (0,ir/* lastName */.U)(node.parameters[1]?.target ?? node) === 'env')
        return 'request';
    return position === 1 && isResolver(handler) ? 'input' : undefined;
}
function parameter(given, handler) {
    const role = byConvention(given, handler) ?? byShape(given, handler);
    return role === 'response' && (given.name === 'reply' || given.type === 'FastifyReply') ? 'reply' : role;
}
function byShape(given, { node, route, unit }) {
    const { name, position, type = '', notes = [], target } = given;
    const noted = notes.map((note) => note.name).join(' ');
    if (/\b(?:Query|Param|Body|Headers|Args|QueryParam|BodyParam|Path)\b/.test(noted))
        return 'input';
    if (/\bReq(?:uest)?\b/.test(noted))
        return 'request';
    if (/\bRes(?:ponse)?\b/.test(noted) ||
        (RESPONDS.test(name) && (position === 1 || position === 2 || ROLES[1]?.[0].test(type))))
        return 'response';
    const second = node.parameters[position + 1]?.target;
    const isPaired = second?.kind === 'name' && RESPONDS.test(second.name);
    const isVerb = /^(?:GET|POST|PUT|PATCH|DELETE|loader|action|load|getServerSideProps)$/.test(node.name);
    if (/^(?:ctx|c|context)$/.test(name) &&
        position === 0 &&
        (route !== undefined ||
            isVerb ||
            /\b(?:ctx\.(?:request|body\s*=|query)|c\.req\.)/.test(unit.text.slice(node.at, node.end))))
        return 'context';
    if (isPaired && (/^_?req(?:uest)?$/.test(name) || target.kind === 'record'))
        return 'request';
    if (isVerb && (position === 0 || target.kind === 'record'))
        return 'request';
    if (route !== undefined && node.parameters.length < 4 && position < 2 && !route.startsWith('use'))
        return position === 0 ? 'request' : 'response';
    if (name === 'event' && /handler/i.test(node.name || unit.text.slice(Math.max(0, node.at - 40), node.at)))
        return 'event';
    // The standard `Request` type is also what clients send, so that only the conventional name settles it.
    const typed = ROLES.find(([pattern]) => pattern.test(type))?.[1];
    if (typed === 'response' ||
        (typed === 'request' && /^Request\b/.test(type) && name !== 'req' && !unit.has(/['"]express['"]/)) ||
        (typed === 'request' && name !== 'req' && !/Next|Fastify|Incoming|Http|Vercel|Auth|^(?:\w+\.)?Request/.test(type)))
        return undefined;
    return typed ?? (name === 'req' && !type ? 'request' : undefined);
}

// EXTERNAL MODULE: ./src/scanner/flow/tables/schemas.ts
var schemas = __webpack_require__(62789);
;// CONCATENATED MODULE: ./src/scanner/flow/tables/javascript.ts


















const REQUEST = /^(?:request|request\.(?:raw|req|request)|context\.(?:req|request))$/;
const CONTEXT = /^context$/;
const RESPONSE = /^(?:response|reply|context\.(?:res|response))(?:\.(?:status|code|attachment|type|set|header|contentType|cookie|raw|writeHead)(?:\(\))?)*$/;
const DATABASE = (0,rule/* anyOf */.EB)((0,rule/* from */.HT)('pg mysql mysql2 mariadb mssql sqlite sqlite3 better-sqlite3 oracledb sequelize knex typeorm pg-promise tedious duckdb postgres cassandra-driver snowflake-sdk @libsql @planetscale @neondatabase @clickhouse @mikro-orm'), (0,rule.of)('Pool PoolClient Connection Database DataSource EntityManager QueryRunner Sequelize Knex Repository'), /(?:^|[?.])_?(?:db|DB|database|pool|conn|connection|sequelize|knex|trx|dataSource|queryRunner|entityManager|sqlite|mysql|pg)$/);
const FILES = (0,rule/* anyOf */.EB)((0,rule.of)('fs fs/promises fs.promises fs-extra graceful-fs Deno Bun'));
const HTTP_CLIENT = (0,rule/* anyOf */.EB)((0,rule.of)('axios axios.create got got.extend superagent needle ky ky.create undici http https follow-redirects.http follow-redirects.https HttpService'), /^\?httpService$/);
const requestData = (use) => {
    const callback = use.args[1];
    if (callback &&
        ((0,conditions.is)(0, 'data', 'message')(use) ||
            (use.receiver?.name === 'socket' &&
                (0,conditions/* inFileWith */.Cg)(/['"]connection['"]|['"]socket\.io['"]/)(use) &&
                !(0,conditions.is)(0, 'error', 'close', 'disconnect')(use))))
        (0,library/* callBack */.s4)(use, callback, [(0,report/* inputAt */.MU)(use.run, use.scope.module.unit, use.at, 'request.body')]);
    return undefined;
};
const isNotANumber = (use) => (0,value/* negated */.vR)((0,operators/* test */.t6)(use.args[0]?.ifTrue ?? (0,effects/* provesSafe */.VP)()(use)?.ifTrue));
/** The second argument is the base, which an absolute first argument replaces. */
const address = (use) => ({
    taints: use.args.flatMap((arg, at) => (at === 0 || /^(?:$|\/\w)/.test((0,value/* shapeOf */.F5)(use.args[0])) ? arg.taints : [])),
    name: 'URL()',
});
const encodedQuery = ({ receiver = value/* ANYTHING */.n0 }) => (0,value/* tainted */.aZ)((0,objects/* taintsOfPart */.Ax)(receiver, 'search').map((taint) => ({ ...taint, isUrlEncoded: true })));
const decodes = (use) => {
    const result = (0,effects/* passes */.WE)(use) ?? value/* ANYTHING */.n0;
    return {
        ...result,
        taints: result.taints.flatMap((taint) => (taint.isUrlEncoded ? (0,values_taint/* partOf */.BU)([taint], '#decoded') : taint)),
    };
};
/** Given text it decodes a query, where given an object it encodes one. */
const parsesQuery = ({ args: [text = value/* ANYTHING */.n0] }) => text.taints.some(({ safe }) => safe & values_taint/* URL_FLAWS */.SR) ? (0,value/* tainted */.aZ)((0,objects/* taintsOfPart */.Ax)(text, 'searchParams')) : undefined;
const picks = ({ args: [whole = value/* ANYTHING */.n0, ...names] }) => {
    const keys = names.flatMap(objects/* itemsOf */.S3).flatMap(({ constants = [] }) => constants.map(String));
    return (0,objects/* newObject */.dV)({
        fields: new Map(keys.map((key) => [key, (0,objects/* stored */.su)(whole, key) ?? (0,value/* tainted */.aZ)((0,values_taint/* partOf */.BU)(whole.taints, key))])),
    });
};
const connects = (use) => {
    (0,library/* callBack */.s4)(use, use.args[1] ?? value/* ANYTHING */.n0, [(0,value/* library */.Yv)('socket'), (0,value/* library */.Yv)('request')]);
    return value/* ANYTHING */.n0;
};
/** A function behind an API gateway returns its response as an object. */
const answersGateway = (use) => {
    const [body, headers] = ['body', 'headers'].map((name) => (0,objects/* ownField */.hQ)(use.args[0], name));
    if (!headers)
        return undefined;
    const isPage = ['Content-Type', 'content-type'].some((name) => /html/.test((0,value/* shapeOf */.F5)((0,objects/* ownField */.hQ)(headers, name))));
    if (body && isPage)
        (0,sinks/* html */.qy)()({ ...use, name: 'the response', args: [body] });
    return (0,sinks/* sink */.Qk)('open-redirect', 'Location', 'location')({ ...use, name: 'the response', args: [headers] });
};
const isNestRoute = ({ run }) => run.frame.node?.notes?.some(({ name }) => /^(?:Get|Post|Put|Patch|Delete|All)$/.test(name)) === true &&
    !run.frame.node.notes.some(({ name, text }) => name === 'Header' && /content-type/i.test(text) && !/html/.test(text));
const isNestRedirect = ({ run }) => run.frame.node?.notes?.some(({ name }) => name === 'Redirect') === true;
/** Fastify sends a string as plain text unless it is told otherwise. */
const sendsPage = ({ run, receiver }) => !receiver?.name?.startsWith('reply') || run.settings.has(report/* IS_HTML */.jq);
const isEmptyFunction = ({ args, scope }) => {
    const { at = 0, end = 0 } = args[0]?.closures?.[0]?.node ?? {};
    return /\)\s*(?:=>\s*)?(?:undefined|null|\{\s*\})$/.test(scope.module.unit.text.slice(at, end));
};
/** A promise stands for what it is resolved with. */
const settles = (use) => {
    const results = { ...(0,objects/* newList */.V8)([]), name: '#resolve' };
    (0,library/* callBack */.s4)(use, use.args[0] ?? value/* ANYTHING */.n0, [results]);
    return (0,value/* tainted */.aZ)((0,objects/* deepTaints */.oU)(results));
};
const resolves = (use) => use.node && ((0,collections/* addItems */.IP)({ ...use, receiver: use.run.evaluate(use.run, use.scope, use.node.callee) }) ?? value/* ANYTHING */.n0);
const MONGO = (0,rule/* anyOf */.EB)((0,rule/* from */.HT)('mongoose mongodb monk nedb'), (0,rule.of)('Model Collection'), /\.collection\(\)$/);
const MONGO_QUERIES = 'find findOne findOneAndUpdate findOneAndDelete findOneAndReplace updateOne updateMany deleteOne deleteMany countDocuments';
/** In `a[b][c] = value`, `b` can be `__proto__`. */
const writesThroughKey = (use) => {
    const { run, scope, object, args } = use;
    if (object?.kind !== 'index' || args[1]?.taints[0]?.kind !== 'input' || (0,conditions/* inFunctionWith */.EY)(/Object\.create\(null\)/)(use))
        return undefined;
    return (0,sinks/* sink */.Qk)('prototype-pollution')({ ...use, isGuess: false, args: [run.evaluate(run, scope, object.key)] });
};
const rules = [
    ...(0,rule.on)(MONGO, { [MONGO_QUERIES]: (0,effects/* only */.j6)((0,conditions/* unless */.NJ)((0,conditions/* inFileWith */.Cg)(/sanitizeFilter|mongo-sanitize/)), sinks/* mongoFilter */.$v) }),
    ...(0,rule.on)(rule/* ANY */.x4, { '=*': writesThroughKey, isString: (0,effects/* provesSafe */.VP)('nosql-injection') }),
    ...(0,rule.on)((0,rule.of)('lodash underscore'), { 'set setWith': (0,sinks/* minorSink */.xu)('prototype-pollution', 1) }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { entryName: effects/* entryName */.MB, originalname: effects/* source */.sP }),
    ...(0,rule.on)(/^\?(?:zip|tar)?[eE]ntry$/, { 'fileName path': (0,effects/* only */.j6)((0,conditions/* inFileWith */.Cg)(/yauzl|unzipper|tar-stream/), effects/* entryName */.MB) }),
    ...(0,rule.on)(REQUEST, {
        'query body params headers cookies payload queryParams files json formData parseBody queries': effects/* sources */.Tj,
        'param header get text queryParam rawBody querystring chunk arrayBuffer input': effects/* source */.sP,
        'file parts': (0,effects/* only */.j6)(({ node }) => node !== undefined, effects/* source */.sP),
        'url originalUrl nextUrl': effects/* ownAddress */.Xj,
        'path pathname': effects/* ownPath */.O4,
        on: requestData,
    }),
    ...(0,rule.on)(/^request\.file$/, { 'originalname buffer': effects/* source */.sP }),
    // The server chooses where an upload is put.
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'path filepath filename destination': (0,effects/* alsoRead */.Eq)((0,effects/* only */.j6)(({ receiver }) => receiver?.taints[0]?.key.startsWith('request.files') ?? false, effects/* nothing */.s6)),
    }),
    ...(0,rule.on)(/^page$/, { 'searchParams params': effects/* sources */.Tj }),
    ...(0,rule.on)(/^socket$/, { on: requestData, handshake: effects/* sources */.Tj }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        on: (0,effects/* only */.j6)((0,conditions/* both */.WP)((0,conditions.is)(0, 'connection'), (0,conditions/* inFileWith */.Cg)(/socket\.io|['"]ws['"]|\b(?:io|wss)\.on\(/)), connects),
    }),
    ...(0,rule.on)(CONTEXT, {
        'query params headers querystring': effects/* sources */.Tj,
        get: effects/* source */.sP,
        'url originalUrl href': effects/* ownAddress */.Xj,
        path: effects/* ownPath */.O4,
        throw: effects/* exits */.co,
        'render view': templates/* rendersTemplate */.q,
        html: (0,sinks/* html */.qy)(),
        redirect: (0,sinks/* sink */.Qk)('open-redirect'),
        '=type': (0,sinks/* contentType */.IM)(0),
        '=body': (0,sinks/* html */.qy)(),
    }),
    ...(0,rule.on)(/^event$/, {
        'queryStringParameters pathParameters multiValueQueryStringParameters headers': effects/* sources */.Tj,
        body: effects/* source */.sP,
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('h3')), {
        'getQuery readBody getRouterParam getRouterParams readFormData': effects/* sources */.Tj,
        sendRedirect: (0,sinks/* sink */.Qk)('open-redirect', 1),
    }),
    ...(0,rule.on)(/^(?:(?:window|document)\.)?location$/, { 'search hash': effects/* source */.sP }),
    ...(0,rule.on)(rule/* METHOD */.Mx, {
        'get post put patch delete del all use route options head createServer': (0,effects/* only */.j6)((use) => use.name === 'createServer' ||
            use.name === 'use' ||
            use.name === 'route' ||
            (0,conditions/* textMatches */.tV)(0, /^[/*]/)(use) ||
            /route\(\)|outer/.test(use.receiver?.name ?? ''), routes/* routes */.JZ),
    }),
    ...(0,rule.on)(DATABASE, {
        'query execute exec run all each prepare raw unsafe any one many none oneOrNone manyOrNone batch literal': (0,sinks/* sql */.ll)(0, 'text', 'sql'),
        get: (0,sinks/* builtSql */.Bk)(),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        '$queryRawUnsafe $executeRawUnsafe whereRaw orHavingRaw orWhereRaw andWhereRaw havingRaw orderByRaw groupByRaw joinRaw fromRaw': (0,sinks/* sql */.ll)(),
        'query execute exec run all get each prepare raw unsafe queryAsync executeSql executeQuery runAsync allAsync getAsync any one many none oneOrNone manyOrNone': sinks/* evidentSql */.YH,
        'where andWhere orWhere having andHaving': (0,sinks/* builtSql */.Bk)(),
        'orderBy addOrderBy groupBy': (0,effects/* only */.j6)(({ receiver }) => /QueryBuilder/.test(receiver?.name ?? ''), (0,sinks/* sql */.ll)()),
        '=$where': (0,sinks/* sink */.Qk)('code-injection'),
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule.of)('sql Prisma Sequelize sequelize'), (0,rule/* from */.HT)('drizzle-orm kysely')), { 'raw literal unsafe': (0,sinks/* sql */.ll)() }),
    ...(0,rule.on)((0,rule.of)('child_process shelljs'), { 'exec execSync': (0,sinks/* sink */.Qk)('command-injection') }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule.of)('child_process execa cross-spawn Bun'), rule/* GLOBAL */.M_), {
        'spawn spawnSync execFile execFileSync fork execa execaSync cross-spawn': (0,commands/* program */.D)((use) => (0,operands/* option */.uK)(use, 'shell')?.constants?.some(Boolean) ?? false),
    }),
    ...(0,rule.on)((0,rule.of)('execa'), { 'execaCommand execaCommandSync command commandSync': (0,commands/* program */.D)((use) => (0,conditions.is)('shell', true)(use)) }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule/* from */.HT)('ssh2 node-ssh'), /^\?ssh\w*$/), { 'exec execCommand': (0,sinks/* sink */.Qk)('command-injection') }),
    ...(0,rule.on)((0,rule.of)('util bluebird'), { promisify: ({ args }) => args[0], format: (0,rules_text/* formats */.Fx)('percent') }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('window global globalThis')), {
        eval: (0,sinks/* sink */.Qk)('code-injection'),
        Function: (0,sinks/* sink */.Qk)('code-injection', -1),
        'setTimeout setInterval': (0,effects/* only */.j6)(({ args }) => !args[0]?.closures && args[0]?.text !== undefined, (0,sinks/* sink */.Qk)('code-injection')),
    }),
    ...(0,rule.on)((0,rule.of)('vm vm2 vm2.VM vm2.NodeVM'), {
        'runInContext runInNewContext runInThisContext compileFunction Script run': (0,sinks/* sink */.Qk)('code-injection'),
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule.of)('ejs pug jade handlebars Handlebars lodash underscore dot eta.Eta'), (0,rule/* from */.HT)('nunjucks')), {
        'compile renderString template': (0,sinks/* sink */.Qk)('code-injection'),
    }),
    ...(0,rule.on)((0,rule.of)('ejs pug jade'), { render: (0,sinks/* sink */.Qk)('code-injection') }),
    ...(0,rule.on)((0,rule.of)('node-serialize serialize-to-js funcster cryo'), {
        'unserialize deserialize deepDeserialize parse': (0,sinks/* sink */.Qk)('unsafe-deserialisation'),
    }),
    ...(0,rule.on)((0,rule.of)('js-yaml'), {
        'load loadAll': [(0,effects/* only */.j6)((0,conditions/* codeMatches */.Ns)(/js-types|FULL_SCHEMA|unsafe/), (0,sinks/* sink */.Qk)('unsafe-deserialisation')), effects/* passes */.WE],
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { mv: (0,effects/* only */.j6)(({ receiver }) => receiver?.taints[0] !== undefined, (0,sinks/* sink */.Qk)('path-traversal')) }),
    // These take a file's name or its bytes.
    ...(0,rule.on)(rule/* ANY */.x4, { 'sharp toFile adm-zip extractAllTo': (0,effects/* only */.j6)(sinks/* isPath */.uf, (0,sinks/* sink */.Qk)('path-traversal')), 'adm-zip': effects/* passes */.WE }),
    ...(0,rule.on)(FILES, {
        'readFile readFileSync writeFile writeFileSync appendFile appendFileSync createReadStream createWriteStream open openSync unlink unlinkSync rm rmSync rmdir rmdirSync readdir readdirSync mkdir mkdirSync remove removeSync emptyDir ensureDir outputFile outputFileSync outputJson readJson readJsonSync writeJson readTextFile writeTextFile opendir truncate chmod file': (0,sinks/* sink */.Qk)('path-traversal'),
        'rename renameSync copyFile copyFileSync cp cpSync copy move': (0,sinks/* sink */.Qk)('path-traversal', 0, 1),
        'realpath realpathSync': effects/* normalisesPath */.BE,
        'existsSync stat statSync access accessSync': (0,sinks/* existenceCheck */.Dt)(0),
    }),
    ...(0,rule.on)((0,rule.of)('path path.posix path/posix path.win32 upath'), {
        // Normalising a rooted path leaves no `..` in it.
        normalize: (0,effects/* only */.j6)(({ args }) => /^\/\0/.test((0,value/* shapeOf */.F5)(args[0])), (0,effects/* cleans */.hT)('path-traversal')),
        'join resolve normalize': effects/* normalisesPath */.BE,
        relative: effects/* normalisesPath */.BE,
        format: effects/* joinsPath */.LN,
        'basename extname': (0,effects/* cleans */.hT)('path-traversal'),
        dirname: effects/* passes */.WE,
        parse: (use) => {
            const name = (0,effects/* cleans */.hT)('path-traversal')(use) ?? value/* ANYTHING */.n0;
            return (0,objects/* newObject */.dV)({
                fields: new Map([
                    ['dir', (0,effects/* passes */.WE)(use) ?? value/* ANYTHING */.n0],
                    ...['base', 'name', 'ext'].map((key) => [key, name]),
                ]),
            });
        },
    }),
    ...(0,rule.on)(RESPONSE, {
        'sendFile sendfile download': (0,effects/* only */.j6)((use) => !(0,operands/* option */.uK)(use, 'root'), (0,sinks/* sink */.Qk)('path-traversal')),
        'type contentType': (0,sinks/* contentType */.IM)(0),
        attachment: (0,effects/* sets */.cD)(report/* NOT_HTML */.Wr),
        'set header setHeader': [
            ...sinks/* header */.wx,
            (0,effects/* only */.j6)((use) => (0,operands/* option */.uK)(use, 'Content-Type') !== undefined, (0,sinks/* contentType */.IM)('Content-Type')),
        ],
        writeHead: [
            (0,effects/* only */.j6)((use) => (0,operands/* option */.uK)(use, 'Content-Type') !== undefined, (0,sinks/* contentType */.IM)('Content-Type')),
            (0,effects/* only */.j6)((use) => (0,operands/* option */.uK)(use, 'content-type') !== undefined, (0,sinks/* contentType */.IM)('content-type')),
            (0,sinks/* sink */.Qk)('open-redirect', 'Location', 'location'),
        ],
        'send write end response': (0,effects/* only */.j6)(sendsPage, (0,sinks/* html */.qy)()),
        'render view': templates/* rendersTemplate */.q,
        'redirect location': (0,sinks/* sink */.Qk)('open-redirect', -1),
        'cookie setCookie': [sinks/* secret */.rJ, (0,sinks/* cookie */.lR)((use) => (0,operands/* option */.uK)(use, 'secure'))],
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule.of)('NextResponse Response next/navigation'), (0,rule/* from */.HT)('@remix-run @sveltejs react-router')), {
        redirect: (0,sinks/* sink */.Qk)('open-redirect', 0, 1),
    }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        'Response NextResponse': (0,effects/* only */.j6)((0,conditions/* codeMatches */.Ns)(/text\/html/), (0,sinks/* html */.qy)()),
        '=return': [(0,effects/* only */.j6)(isNestRoute, (0,sinks/* evidentHtml */.FQ)()), (0,effects/* only */.j6)(isNestRedirect, (0,sinks/* sink */.Qk)('open-redirect', 'url')), answersGateway],
    }),
    ...(0,rule.on)(/^(?:\$|jQuery)\(\)/, { 'html append prepend': (0,sinks/* html */.qy)() }),
    ...(0,rule.on)(rule/* ANY */.x4, { '=innerHTML =outerHTML =__html bypassSecurityTrustHtml': (0,sinks/* html */.qy)(), insertAdjacentHTML: (0,sinks/* html */.qy)(1) }),
    ...(0,rule.on)((0,rule.of)('document'), { 'write writeln': (0,sinks/* html */.qy)() }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('undici globalThis')), {
        'fetch node-fetch cross-fetch $fetch ofetch axios got request request-promise ky ws': (0,sinks/* sink */.Qk)('request-forgery', 0, 'url', 'uri', 'baseURL'),
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(HTTP_CLIENT), {
        'get post put patch delete head request stream': (0,sinks/* sink */.Qk)('request-forgery', 0, 'url', 'host', 'hostname'),
        'create extend': (0,sinks/* sink */.Qk)('request-forgery', 'baseURL', 'prefixUrl'),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { 'get post put': sinks/* evidentFetch */.ch, search: sinks/* evidentLdap */.zr, 'select select1 evaluate': sinks/* evidentXpath */.Zn }),
    ...(0,rule.on)(/^\?page$|newPage\(\)$/, { goto: (0,sinks/* sink */.Qk)('request-forgery') }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)((0,rule/* from */.HT)('ldapjs ldapts'), /ldap\w*$/i), { search: (0,sinks/* sink */.Qk)('ldap-injection', 'filter', 1) }),
    ...(0,rule.on)((0,rule/* from */.HT)('xpath'), { 'select select1 evaluate parse useNamespaces()': (0,sinks/* sink */.Qk)('xpath-injection') }),
    ...(0,rule.on)((0,rule/* from */.HT)('libxmljs libxmljs2'), {
        'parseXml parseXmlString': (0,effects/* only */.j6)((0,conditions.is)('noent', true), (0,sinks/* sink */.Qk)('xml-external-entity')),
        'find get': (0,sinks/* sink */.Qk)('xpath-injection'),
    }),
    ...(0,rule.on)((0,rule.of)('crypto'), {
        'createHash hash': sinks/* namedHash */.u3,
        pseudoRandomBytes: effects/* random */.yT,
        'createCipher createCipheriv createDecipheriv': [sinks/* namedCipher */.RQ, sinks/* secret */.rJ],
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('crypto-js CryptoJS')), { 'md5 sha1 MD5 SHA1': sinks/* weakHash */.$F }),
    ...(0,rule.on)(/(?:crypto-js|CryptoJS)\.(?:DES|TripleDES|RC4)$/, { encrypt: (0,sinks/* flags */.Mv)('weak-cipher') }),
    ...(0,rule.on)((0,rule.of)('Math lodash underscore'), { 'random sample sampleSize': effects/* random */.yT }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        '=rejectUnauthorized =strictSSL': (0,effects/* only */.j6)((0,conditions.is)(0, false), (0,sinks/* flags */.Mv)('disabled-tls-check')),
        '=checkServerIdentity': (0,effects/* only */.j6)(isEmptyFunction, (0,sinks/* flags */.Mv)('disabled-tls-check')),
        '=NODE_TLS_REJECT_UNAUTHORIZED': (0,effects/* only */.j6)((0,conditions.is)(0, '0', 0), (0,sinks/* flags */.Mv)('disabled-tls-check')),
        '=cookie': (0,effects/* only */.j6)((0,conditions.is)('secure', false), (0,sinks/* flags */.Mv)('insecure-cookie')),
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('Number')), {
        'Number BigInt': (0,effects/* converts */.Rm)('tells'),
        'parseInt parseFloat Boolean Date': effects/* harmless */.Is,
        isNaN: isNotANumber,
    }),
    ...(0,rule.on)(rule/* GLOBAL */.M_, {
        'encodeURIComponent escape': (0,effects/* cleans */.hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal', 'ldap-injection'),
        encodeURI: (0,effects/* cleans */.hT)('cross-site-scripting'),
        'decodeURIComponent decodeURI unescape atob structuredClone': decodes,
        RegExp: rules_text/* compiles */.XU,
        'Map WeakMap': effects/* makesObject */.TQ,
        'Set Array': effects/* makesList */.YR,
        Promise: settles,
        '#resolve': resolves,
    }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('url')), {
        URL: address,
        URLSearchParams: [parsesQuery, (0,effects/* cleans */.hT)('request-forgery', 'open-redirect')],
    }),
    ...(0,rule.on)((0,rule.of)('JSON Buffer Array Promise url querystring qs'), {
        'parse from resolve all concat unescape': (use) => (use.args[0]?.objects ? use.args[0] : decodes(use)),
    }),
    ...(0,rule.on)((0,rule.of)('URL'), { search: (0,effects/* alsoRead */.Eq)(encodedQuery) }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('he lodash validator DOMPurify dompurify')), {
        'escape-html sanitize-html xss escape encode sanitize': (0,effects/* cleans */.hT)('cross-site-scripting'),
    }),
    ...(0,rule.on)((0,rule.of)('lodash underscore'), {
        pick: picks,
        'get omit cloneDeep defaults castArray': (use) => (0,effects/* cuts */._I)({ ...use, receiver: undefined }),
    }),
    ...(0,rule.on)(/^(?:markdown-it|showdown)/, { 'render makeHtml': (0,effects/* only */.j6)((0,conditions/* inFileWith */.Cg)(/html: true|showdown/), effects/* passes */.WE) }),
    ...(0,rule.on)((0,rule/* anyOf */.EB)(rule/* GLOBAL */.M_, (0,rule.of)('marked')), {
        'marked parse': (0,effects/* only */.j6)((0,conditions/* unless */.NJ)(({ receiver, name }) => !receiver && name === 'parse'), effects/* passes */.WE),
    }),
    ...(0,rule.on)(rule/* GLOBAL */.M_, { next: routes/* passesOn */.VG }),
    ...(0,rule.on)((0,rule.of)('express-validator'), { 'param query body check': routes/* validatesField */.o1 }),
    ...(0,rule.on)(/^(?:param|query|body|check):/, { '*': (use) => (0,value/* library */.Yv)(`${(0,library/* pathOfUse */.gE)(use)}()`) }),
    ...(0,rule.on)(/^\?(?:app|\w*[rR]outer)$|^express/, { param: routes/* checksParameter */.lD }),
    ...(0,rule.on)(/hasOwnProperty$/, { call: ({ args: [whole = value/* ANYTHING */.n0, key = value/* ANYTHING */.n0] }) => (0,operators/* containment */.R7)(whole, key) }),
    ...schemas/* SCHEMAS */.H,
    ...(0,rule.on)((0,rule.of)('process'), { exit: effects/* exits */.co }),
    ...(0,rule.on)(rule/* ANY */.x4, {
        'escape escapeId escapeLiteral escapeIdentifier': (0,effects/* only */.j6)(({ receiver }) => DATABASE.test(receiver?.name ?? ''), (0,effects/* cleans */.hT)('sql-injection')),
    }),
    ...(0,rule.on)(rule/* METHOD */.Mx, { replace: (0,rules_text/* replaces */.gx)('first'), replaceAll: (0,rules_text/* replaces */.gx)('text'), match: (0,rules_text/* matches */.cK)() }),
    ...rules_text/* TEXT */.a$,
    ...collections/* COLLECTIONS */.I,
];
const JAVASCRIPT = {
    rules,
    parameter: parameter,
    checked: checked,
    standardLibrary: /^(?:Buffer|Object|String|Array|TextDecoder|TextEncoder|zlib|util|querystring|url|punycode|btoa|string_decoder)\b/,
    isRequest: /^(?:request|context|event|response|reply|socket|page)$/,
    hint: /\b(?:req|request|ctx|res|event|socket|location|searchParams|use server|entryName|yauzl|unzipper|originalname|type Query|\w*[pP]rocedure|(?:app|router|fastify)\.\w+)\b|@(?:Query|Param|Body|Headers|Args)\b/,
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