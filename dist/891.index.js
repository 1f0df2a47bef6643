"use strict";
exports.id = 891;
exports.ids = [891];
exports.modules = {

/***/ 15544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse),
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34755);


const LEAF = [];
const COMMENTS = new Set(['comment', 'line_comment', 'block_comment']);
/** Kinds that never have children, and are half of all nodes. */
const WORD = /^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/;
/** By a grammar's number for the kind. Every question to the cursor crosses into WebAssembly, so each is asked once. */
const kindsFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((_parser) => new Map());
function kindAt(cursor) {
    const type = cursor.nodeType;
    return { type, isNamed: cursor.nodeIsNamed, isComment: COMMENTS.has(type), isWord: WORD.test(type) };
}
function copyTree(cursor, kinds, source, broken) {
    const root = { type: cursor.nodeType, field: undefined, start: 0, end: cursor.endIndex, children: [], source };
    const parents = [root];
    let errors = root.type === 'ERROR' ? 1 : 0;
    let count = 0;
    // Long chains such as `a + b + c …` or `else if` nest one level a link, and get more room than brackets do.
    const depths = [0];
    for (let more = cursor.gotoFirstChild(); more;) {
        const parent = parents[parents.length - 1];
        const field = cursor.currentFieldName ?? undefined;
        if (broken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
            errors++;
        const id = cursor.nodeTypeId;
        if (!kinds.has(id))
            kinds.set(id, kindAt(cursor));
        const { type, isNamed, isComment, isWord } = kinds.get(id);
        if ((isNamed || field !== undefined) && !isComment) {
            if (++count > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG)
                throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG} syntax nodes`);
            const node = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: LEAF, source };
            parent.children.push(node);
            if (!isWord && cursor.gotoFirstChild()) {
                const depth = depths[depths.length - 1] + (type === parent.type && field ? 0.25 : 1);
                if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
                    throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1} levels deep`);
                node.children = [];
                parents.push(node);
                depths.push(depth);
                continue;
            }
        }
        while (more && !cursor.gotoNextSibling()) {
            parents.pop();
            depths.pop();
            more = parents.length > 0 && cursor.gotoParent();
        }
    }
    return { root, errors };
}
/** Throws PastLimit for a text that is too large, too deep or too slow. */
function parse(parser, text, respelt = text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is longer than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF} characters`);
    const tree = parser.parse(respelt, null, { progressCallback: (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .startClock */ .Lc)() });
    if (!tree) {
        parser.reset();
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooSlow */ .gn)();
    }
    const cursor = tree.walk();
    try {
        return copyTree(cursor, kindsFor(parser), text, tree.rootNode.hasError);
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}
/** A function from an offset in the text to its line, counted from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ }),

/***/ 59706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ rawOutputs)
/* harmony export */ });
const VARIABLE = String.raw `(\w{1,60}(?:\.(?!html_safe)\w{1,60}){0,4})`;
const forms = (...sources) => new RegExp(sources.map((one) => one.replaceAll(' ', String.raw `\s{0,20}`).replace('NAME', VARIABLE)).join('|'), 'g');
/** `<%-` prints raw in EJS, and only trims in ERB. */
const ERB = forms('<%== @?NAME -?%>', String.raw `<%= raw\b \(? @?NAME \)? -?%>`, String.raw `<%= @?NAME\.html_safe -?%>`);
const PLAIN_ERB = forms('<%==? @?NAME -?%>');
const OTHERS = forms(String.raw `\{\{-? NAME \| safe -?\}\}`, String.raw `\{\{\{ NAME \}\}\}`, '<%- NAME -?%>', String.raw `!\{ NAME \}`, String.raw `th:utext="\$\{NAME\}"`);
const PUG = forms(String.raw `!\{ NAME \}`, String.raw `(?<=[\w)])!= NAME(?=\r?\n|$)`);
function rawOutputs(path, text, escapes) {
    const pattern = path.endsWith('.erb') ? (escapes ? ERB : PLAIN_ERB) : path.endsWith('.pug') ? PUG : OTHERS;
    return [...text.matchAll(pattern)].map((match) => ({
        names: match.slice(1).join('').split('.'),
        at: match.index,
        end: match.index + match[0].length,
    }));
}


/***/ }),

/***/ 55593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ routes),
/* harmony export */   VG: () => (/* binding */ passesOn),
/* harmony export */   lD: () => (/* binding */ checksParameter),
/* harmony export */   o1: () => (/* binding */ validatesField)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31730);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21835);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41358);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9759);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52531);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74303);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82347);
// Handlers that are passed to a router, and what the middleware before them has checked.









const CHECKS_SHAPE = /\.(?:isInt|isFloat|isNumeric|isUUID|isIn|isAlpha|isAlphanumeric|isMongoId|isBoolean|toInt|matches)\(\)/;
const PLACES = {
    param: ['params'],
    query: ['query'],
    body: ['body'],
    check: ['params', 'query', 'body'],
};
/** express-validator's chains, each of which keeps the field that it checks in its name. */
const validatesField = ({ name, args }) => (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .library */ .Yv)(`${name}:${(0,_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .shapeOf */ .F5)(args[0])}:`);
function factsOfValidator({ name = '' }) {
    const [place = '', field] = name.split(':');
    return CHECKS_SHAPE.test(name)
        ? new Map((PLACES[place] ?? []).map((one) => [`request.${one}.${field}`, _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_FLAW */ .B5]))
        : _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_FACTS */ .Kj;
}
/** Fastify and hapi check a request against the schemas in a route's options. */
function factsOfOptions(options) {
    const schemas = (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(options, 'schema') ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(options, 'options'), 'validate');
    return [...((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)(schemas)[0]?.fields ?? [])]
        .map(([place, schema]) => (0,_schemas_js__WEBPACK_IMPORTED_MODULE_7__/* .factsOfSchema */ .W)(schema, `request.${place.replace('querystring', 'query')}`))
        .reduce(_engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .bothFacts */ .nz, _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_FACTS */ .Kj);
}
/** The fields that hold input, copied so that they outlive the run which wrote them. */
function inputIn(value, depth = 2) {
    const fields = [...((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)(value)[0]?.fields ?? [])]
        .filter(([name, held]) => !/^(?:query|body|params)$/.test(name) && (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .deepTaints */ .oU)(held).length > 0)
        .map(([name, held]) => [name, held.objects && depth > 0 ? { ...held, ...inputIn(held, depth - 1) } : held]);
    return { ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map(fields) }), taints: value.taints };
}
const knowing = (before, facts) => ({ ...before, facts: (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .bothFacts */ .nz)(before.facts, facts) });
/** What holds whenever the middleware calls `next`. */
function through({ run, scope, at }, before, middleware, more = []) {
    if (middleware.closures?.[0]?.node.parameters.length !== 3 + more.length)
        return knowing(before, factsOfValidator(middleware));
    const request = { ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .copyOf */ .zP)(before.request ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)()), name: 'request' };
    const response = { ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .copyOf */ .zP)(before.response ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)()), name: 'response' };
    const passed = [];
    const passes = () => {
        passed.push({ facts: run.state.facts, request: inputIn(request), response: inputIn(response) });
    };
    (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isolated */ .My)(run.state, () => (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_8__/* .withRun */ .Yq)(run, { hits: [], settings: new Set(), matters: false, passes }, () => run.invoke(run, scope, middleware, [request, response, (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .library */ .Yv)('next'), ...more], at)));
    const last = passed.at(-1);
    return last ? knowing({ ...last, facts: passed.map(({ facts }) => facts).reduce(_engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedFacts */ .TA) }, before.facts) : before;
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
    const value = (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_3__/* .inputAt */ .MU)(run, scope.module.unit, at, `request.params.${(0,_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .shapeOf */ .F5)(args[0])}`);
    run.everyRoute = through(use, run.everyRoute ?? { facts: _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_FACTS */ .Kj }, args[1], [value]);
    return _engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0;
};
const factsOfPath = (path) => new Map([...path.matchAll(/:(\w+)\((.+?)\)/g)].map(([, name, pattern = '']) => [
    `request.params.${name}`,
    (0,_engine_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .safeIfMatched */ .jR)(pattern, { start: true, end: true }),
]));
/** Its function arguments handle requests. */
const routes = (use) => {
    const { run, name } = use;
    if (run.summarising > 0)
        return undefined;
    const args = use.args.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3);
    const path = args.map(_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .constantOf */ .yi).find((one) => typeof one === 'string') ?? '';
    const route = `${name} ${path}`;
    // A handler or middleware may be in another file.
    run.matters ||= args.some((arg) => !arg.closures && !arg.constants);
    let middleware = [factsOfPath(path), ...args.map(factsOfOptions)].reduce(knowing, run.everyRoute ?? { facts: _engine_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_FACTS */ .Kj });
    const isForAll = name === 'use' && path === '';
    for (const arg of args) {
        for (const closure of arg.closures ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(arg, 'handler')?.closures ?? [])
            run.roots.push({ closure, route, middleware });
        if (isForAll || arg !== args.at(-1))
            middleware = through(use, middleware, arg);
    }
    if (isForAll)
        run.everyRoute = middleware;
    return (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_6__/* .library */ .Yv)(`${(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOfUse */ .gE)(use)}()`);
};


/***/ }),

/***/ 50891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUBY: () => (/* binding */ RUBY)
/* harmony export */ });
/* harmony import */ var _engine_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14586);
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31730);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38278);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41358);
/* harmony import */ var _engine_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18430);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74303);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(86793);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15309);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55593);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62967);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6180);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47960);














const SELF = /^$|^\?this$|Controller(?:\.\w+)?$/;
const REQUEST = /^(?:request|Rack\.Request\.new\(\))$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('PG Mysql2 SQLite3 Sequel TinyTds'), /(?:^|[?.@$])(?:connection|conn|db|DB|database)(?:\(\))?$/);
/** With one string, Ruby starts a shell; with several, it runs the program itself. */
const isOneString = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use).length === 1 && !(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use)[0]);
const inWebCode = ({ scope: { module: { unit }, }, }) => /controller|helper|\bapi\b|\.ru$/i.test(unit.path) ||
    unit.has(/Controller\b|Sinatra|sinatra|Grape|Roda|^[ \t]*(?:get|post|put|patch|delete)[ (]['"]\//m);
const asBag = (value) => ({ ...value, taints: value.taints.map((taint) => ({ ...taint, isBag: true })) });
const staysHash = ({ receiver }) => (receiver?.taints[0]?.isBag ? receiver : undefined);
const isOwnName = ({ receiver }) => /^[A-Z]/.test(receiver?.name ?? receiver?.isClass?.node.name ?? '');
const joinsPathname = (use) => ({ ...((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .joinsPath */ .LN)(use) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0), name: 'Pathname' });
/** A method that input names in full. A socket's `send` is another. */
const callsByName = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ args, object }) => !args[0]?.text && !/sock|ws$|conn|client|channel|mail|queue/i.test(object ? (0,_form_js__WEBPACK_IMPORTED_MODULE_13__/* .lastName */ .U)(object) : ''), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('code-injection', 0));
const performsJob = (use) => {
    const job = use.receiver?.isClass;
    const perform = job && (0,_engine_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .memberOfClass */ .YO)(use.run, job, 'perform');
    return perform && (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, { ...perform, self: { ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .newObject */ .dV)(), instanceOf: job } }, use.args);
};
/** `^a-z` stands for every character but these. */
const keepsOnly = (use) => (0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('pattern')({ ...use, args: [(0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(`[${(0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)(use.args[0])}]`), ...use.args.slice(1)] });
/** Unlike Rails, Sinatra escapes nothing unless it is told to. */
const rendersSinatraView = ({ run, scope, args: [name, options] }) => {
    const { unit } = scope.module;
    const escapes = !unit.has(/require ['"]sinatra|Sinatra::/) || unit.has(/escape_html|escape:|erubi/i);
    const contexts = [(0,_engine_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .thisOf */ .Uv)(scope) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ownField */ .hQ)(options, 'locals') ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0];
    if (name?.constants)
        (0,_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(run, unit, (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)(name), contexts, escapes);
    return undefined;
};
const fillsArray = (use) => {
    const block = use.args.find((arg) => arg.closures);
    return block && (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, block, []));
};
/** Grape checks the parameters that are declared just before an endpoint. */
function checked({ node, unit }) {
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
    if (folder && (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .deepTaints */ .oU)(self).length > 0)
        (0,_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(run, unit, `views/${folder}/${node.name}`, [self]);
}
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(SELF, { 'params cookies': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(inWebCode, _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        // Like a hash, a symbol is quoted by a query builder.
        'require permit permit! to_unsafe_h expect to_sym': ({ receiver }) => receiver?.taints[0] && asBag(receiver),
        'slice except compact_blank symbolize_keys with_indifferent_access reverse_merge with_defaults': staysHash,
        // What the server signed, and where it put an upload, are its own.
        'signed encrypted tempfile path': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver }) => /^(?:params|cookies)/.test(receiver?.taints[0]?.key ?? '') && !receiver?.name, _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .harmless */ .Is),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/^\?(?:r|req)$/, { params: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(inWebCode, _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, { 'QUERY_STRING HTTP_USER_AGENT HTTP_REFERER HTTP_X_FORWARDED_FOR rack.input': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(REQUEST, {
        'params query_parameters request_parameters GET POST headers cookies': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj,
        'body raw_post query_string user_agent': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP,
        'url fullpath original_url path path_info': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_, {
        'get post put patch delete': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .spells */ .OB)(0, /^\//)(use) || (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .inFileWith */ .Cg)(/Grape/)(use), _routes_js__WEBPACK_IMPORTED_MODULE_8__/* .routes */ .JZ),
        'declared to': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .firstArgument */ .Sx,
        halt: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentHtml */ .FQ)(-1), _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .exits */ .co],
        'erb haml slim': [(0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ args }) => args[0]?.text !== undefined, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection')), rendersSinatraView],
        'exit abort': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .exits */ .co,
        content_type: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        'find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver, name }) => !/^(?:Array|Time|Date)/.test(receiver?.name ?? '') && (name !== 'pluck' || !receiver?.objects), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)()),
        'where not rewhere find_by find_by! exists? select delete_all destroy_all calculate sum': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)(),
        'select minimum maximum average sum': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(isOwnName, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)()),
        'where order': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .positional */ .n8)(use).length === 1, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)()),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/arel_table|^\?\w*table$/, { 'matches does_not_match': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .nothing */ .s6 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, { sanitize_sql_like: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE, '[]': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Arel Sequel'), { 'sql lit': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(DATABASE, {
        'execute exec exec_query exec_params query select_all select_one select_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, { 'execute exec exec_query query prepare select_all': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentSql */ .YH }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Kernel Process Open3 IO PTY')), {
        '`': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection'),
        'system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .program */ .DM)(isOneString),
        'pipeline pipeline_r pipeline_w pipeline_rw pipeline_start': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection', 0, 1, 2),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Kernel')), { open: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ args }) => !args[0]?.text, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        'eval instance_eval class_eval module_eval': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
        '=inline': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        'exec!': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection'),
        'send public_send __send__': callsByName,
        'constantize safe_constantize': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('code-injection', _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('ERB Erubi.Engine Haml.Engine Haml.Template'), { new: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Marshal YAML Psych Oj'), {
        'load restore unsafe_load load_stream object_load': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation'),
        safe_load: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('File IO Dir FileUtils CSV'), {
        'read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir mkdir_p children touch remove_entry': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0],
        'cp mv copy rename': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(SELF, { send_file: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'), open: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('File'), {
        join: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .joinsPath */ .LN,
        'expand_path realpath absolute_path': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .normalisesPath */ .BE,
        'basename extname': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('Pathname'), /\broot\(\)/), {
        'join new': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .joinsPath */ .LN,
        'cleanpath realpath expand_path': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .normalisesPath */ .BE,
        basename: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('path-traversal'),
        'read binread readlines write binwrite open delete unlink rmtree children': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu),
            _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .nothing */ .s6,
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        join: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver, args }) => !(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(receiver) && args[0]?.taints[0] !== undefined, joinsPathname),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { html_safe: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('SafeBuffer'), { new: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(), _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .nothing */ .s6] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(SELF, {
        raw: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0],
        render: [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', 'file'),
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .reads */ .Um)(/text\/html/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)('body', 'plain', 'text')),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .minorSink */ .xu)('path-traversal', 'template'),
        ],
        'redirect_to redirect': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => !(0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('allow_other_host', false)(use), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Net.HTTP HTTParty RestClient RestClient.Request Faraday HTTP HTTPX Excon Typhoeus OpenURI Down'), /^HTTPX?\.[a-z]/), {
        'get get_response post post_form put delete head start new open_uri execute download': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('verify', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', 0, 'url'),
            () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/^URI(?:\.parse)?\(\)$/, { 'open read': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .RECEIVER */ .iu), _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .nothing */ .s6] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { 'get post': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentFetch */ .ch, search: _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentLdap */ .zr, 'search at': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentXpath */ .Zn }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('URI'), {
        open: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery'),
        'parse join decode_www_form_component': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE,
        'encode_www_form_component encode_www_form': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('LDAP.Filter'), {
        'construct from_rfc2254': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection'),
        eq: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 1), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/ldap|LDAP/, { search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 'filter') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { 'xpath at_xpath': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('XPath'), { 'first match each': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('Nokogiri LibXML'), { 'XML parse string': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .reads */ .Um)(/noent|dtdload/i), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xml-external-entity')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/Digest\.(?:MD5|SHA1)$/, { 'hexdigest digest base64digest new': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('OpenSSL.Digest'), { 'new digest hexdigest': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedHash */ .u3 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('OpenSSL.Cipher Cipher.Cipher'), { new: _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedCipher */ .RQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/Cipher\.[A-Z]\w+$/, { new: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .reads */ .Um)(/DES|RC[24]|BF|ECB/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('weak-cipher')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Random Random.new Kernel')), { rand: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .random */ .yT }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { sample: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver }) => receiver?.taints.length === 0, _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .random */ .yT) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        '=verify_mode =ssl_verify_mode': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .spells */ .OB)(0, /VERIFY_NONE$/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=ssl': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('verify', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=verify_ssl': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/cookies/, {
        '=*': [
            _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ,
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('secure', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .bareCookie */ .D0)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'value') !== undefined && (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .spells */ .OB)(1, _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .SESSION */ .fW)(use)),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        set_cookie: [
            _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ,
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'secure') !== undefined && (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('secure', false)(use), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_, {
        'Integer Float': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .converts */ .Rm)('throws'),
        'URI Pathname Array': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE,
        'format sprintf': (0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .formats */ .Fx)('percent'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        'h html_escape escape_html escapeHTML sanitize strip_tags': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('cross-site-scripting'),
        shellescape: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('command-injection'),
        parameterize: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .harmless */ .Is,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Shellwords'), { 'escape join shelljoin': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('JSON Base64 CGI Zlib Zlib.Inflate Rack.Utils'), {
        'inflate gunzip parse_query parse_nested_query parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Regexp'), { new: _text_js__WEBPACK_IMPORTED_MODULE_11__/* .compiles */ .XU }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Hash'), { new: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .makesObject */ .TQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Array Set'), { new: [fillsArray, _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .makesList */ .YR] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        'gsub gsub!': (0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('text'),
        sub: (0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .replaces */ .gx)('first'),
        'tr delete': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .spells */ .OB)(0, /^\^/), keepsOnly),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(SELF, { 'head render redirect_to': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .hasSetting */ .VY)(_engine_report_js__WEBPACK_IMPORTED_MODULE_3__/* .IN_FILTER */ .vZ), _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .exits */ .co) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { 'perform_later perform_now perform_async': performsJob }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_11__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_6__/* .COLLECTIONS */ .I,
];
const RUBY = {
    rules,
    parameter: (_parameter, { route }) => (route === undefined ? undefined : 'input'),
    returnsHtml: ({ route, unit }) => route !== undefined && !unit.has(/Grape|content_type[ (]+(?::json|['"]application\/json)/),
    checked,
    afterwards: rendersView,
    isRequest: REQUEST,
    hint: /`|%x|\b(?:params|request|cookies|env)\b|\b(?:get|post|put|patch|delete)[ (]['"]\//,
    implicitThis: true,
};


/***/ }),

/***/ 82347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ SCHEMAS),
/* harmony export */   W: () => (/* binding */ factsOfSchema)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31730);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41358);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74303);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76317);
// JavaScript's schemas: zod, Joi, yup, TypeBox and JSON Schema. Of what one lets through, only free text is still input.







const NARROWS = /\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/;
function isFreeText(schema) {
    const type = (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(schema, 'type'));
    if (type)
        return type === 'string' && !['enum', 'const', 'pattern', 'format'].some((key) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(schema, key));
    return /\.(?:string|url|String)\(\)/.test(schema.name ?? '') && !NARROWS.test(schema.name ?? '');
}
const fieldsOf = (schema) => [
    ...((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(schema, 'properties') ?? schema)[0]?.fields ?? []),
];
const isObject = (schema) => schema.name?.endsWith('.object()') ?? false;
/** What the schema establishes about the input with this key. */
const factsOfSchema = (schema, key) => new Map(fieldsOf(schema)
    .filter(([, field]) => !isFreeText(field) && !isObject(field))
    .map(([name]) => [`${key}.${name}`, _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5]));
function letThrough(schema, input) {
    if (!isObject(schema))
        return isFreeText(schema) ? input : _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
    const part = (name) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(input, name) ?? (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)((0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .partOf */ .BU)(input.taints, name));
    return (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map(fieldsOf(schema).map(([name, field]) => [name, letThrough(field, part(name))])) });
}
function parsed({ run, receiver = _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0, args: [input = _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0] }) {
    for (const { key } of input.taints)
        run.state.facts = (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .bothFacts */ .nz)(run.state.facts, factsOfSchema(receiver, key));
    return letThrough(receiver, input);
}
const parsedInto = (name) => (use) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map([[name, parsed(use)]]) });
const hasFields = ({ receiver }) => receiver?.objects !== undefined;
const procedure = (use) => {
    const { run, scope, at, receiver, args } = use;
    const input = letThrough((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(receiver, 'schema') ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0, (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_2__/* .inputAt */ .MU)(run, scope.module.unit, at, 'input'));
    (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .callBack */ .s4)(use, args[0] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0, [(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map([['input', input]]) })]);
    return _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
};
const SCHEMAS = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .from */ .HT)('zod joi yup typebox'), {
        'object Object keys shape': ({ args: [shape = _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0] }) => ({ ...shape, name: 'zod.object()' }),
        'array Array Optional': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .firstArgument */ .Sx,
        'strict strip passthrough partial optional required unknown': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(hasFields, _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .chains */ .Bt),
        'parse parseAsync validateAsync validateSync': parsed,
        'safeParse safeParseAsync': parsedInto('data'),
        // Joi gives its result as `value`, and yup gives it bare.
        validate: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(hasFields, (use) => {
            const value = parsed(use);
            return (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map([...fieldsOf(value), ['value', value]]) });
        }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)(/procedure$/i, {
        input: ({ args: [schema = _engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0] }) => ({
            ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map([['schema', schema]]) }),
            name: 'procedure.input()',
        }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_6__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .METHOD */ .Mx, { 'query mutation': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => receiver?.name === 'procedure.input()', procedure) }),
];


/***/ }),

/***/ 6180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render),
/* harmony export */   q: () => (/* binding */ rendersTemplate)
/* harmony export */ });
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38278);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74303);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15544);
/* harmony import */ var _raw_outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59706);






const ENDINGS = ['', '.html', '.ejs', '.hbs', '.handlebars', '.mustache', '.njk', '.pug', '.html.erb', '.erb'];
/** Judges what the template of this name prints raw, of the fields of the contexts. */
function render(run, from, name, contexts, escapes = true) {
    const endings = ENDINGS.map((ending) => name.replace(/^\.?\//, '') + ending);
    const template = run.program.resource(from, endings);
    if (!template)
        return;
    const unit = { ...from, ...template, lineAt: (0,_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .z)(template.text) };
    for (const { names, at, end } of (0,_raw_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .rawOutputs */ .d)(template.path, template.text, escapes))
        for (const context of contexts) {
            const { taints } = names.reduce((whole, part) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .stored */ .su)(whole, part) ?? (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .tainted */ .aZ)((0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(whole.taints, part)), context);
            (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reach */ .gl)(run, unit, 'cross-site-scripting', { at, end, place: at, name: 'unescaped output' }, taints);
        }
}
/** The first constant argument names a template, and those after it are its context. */
const rendersTemplate = ({ run, scope, args }) => {
    const at = args.findIndex((arg) => typeof (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constantOf */ .yi)(arg) === 'string');
    const contexts = args
        .slice(at + 1)
        .flatMap((arg) => [arg, (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .stored */ .su)(arg, 'context') ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .stored */ .su)(arg, 'locals') ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0]);
    if (at >= 0 && run.matters)
        render(run, scope.module.unit, String((0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constantOf */ .yi)(args[at])), contexts);
    return undefined;
};


/***/ })

};
;