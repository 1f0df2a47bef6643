"use strict";
exports.id = 891;
exports.ids = [891];
exports.modules = {

/***/ 55593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ routes),
/* harmony export */   VG: () => (/* binding */ passesOn),
/* harmony export */   o1: () => (/* binding */ validatesField)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31730);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9759);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52531);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74303);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
// Handlers that are passed to a router, and what the middleware before them has checked.







const CHECKS_SHAPE = /\.(?:isInt|isFloat|isNumeric|isUUID|isIn|isAlpha|isAlphanumeric|isMongoId|isBoolean|toInt|matches)\(\)/;
const PLACES = {
    param: ['params'],
    query: ['query'],
    body: ['body'],
    check: ['params', 'query', 'body'],
};
/** express-validator's chains, each of which keeps the field that it checks in its name. */
const validatesField = ({ name, args }) => (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .library */ .Yv)(`${name}:${(0,_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .shapeOf */ .F5)(args[0])}:`);
function factsOfValidator({ name = '' }) {
    const [place = '', field] = name.split(':');
    return CHECKS_SHAPE.test(name)
        ? new Map((PLACES[place] ?? []).map((one) => [`request.${one}.${field}`, _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5]))
        : _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_FACTS */ .Kj;
}
/** What holds whenever the middleware calls `next`. */
function factsOfMiddleware({ run, scope, at }, middleware) {
    if (middleware.closures?.[0]?.node.parameters.length !== 3)
        return factsOfValidator(middleware);
    const passes = [];
    (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isolated */ .My)(run.state, () => (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withRun */ .Yq)(run, { hits: [], settings: new Set(), matters: false, passes }, () => run.invoke(run, scope, middleware, ['request', 'response', 'next'].map(_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .library */ .Yv), at)));
    return passes.length > 0 ? passes.reduce(_engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedFacts */ .TA) : _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_FACTS */ .Kj;
}
const passesOn = ({ run, args }) => {
    if (args.length === 0)
        run.passes?.push(run.state.facts);
    return undefined;
};
/** Its function arguments handle requests. */
const routes = (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .notable */ .gE)((use) => {
    const { run, name } = use;
    if (run.summarising > 0)
        return undefined;
    const args = use.args.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3);
    const route = `${name} ${args.map(_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi).find((one) => typeof one === 'string') ?? ''}`;
    // A handler or middleware may be in another file.
    run.matters ||= args.some((arg) => !arg.closures && !arg.constants);
    let facts = _engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_FACTS */ .Kj;
    for (const arg of args) {
        for (const closure of arg.closures ?? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(arg, 'handler')?.closures ?? [])
            run.roots.push({ closure, route, facts: facts.size > 0 ? facts : undefined });
        if (arg !== args.at(-1))
            facts = (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .bothFacts */ .nz)(facts, factsOfMiddleware(use, arg));
    }
    return (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_4__/* .library */ .Yv)(`${(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOfUse */ .gE)(use)}()`);
});


/***/ }),

/***/ 50891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUBY: () => (/* binding */ RUBY)
/* harmony export */ });
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38278);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15309);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55593);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47960);








const SELF = /^$|^\?this$|Controller(?:\.\w+)?$/;
const REQUEST = /^(?:request|Rack\.Request\.new\(\))$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('PG Mysql2 SQLite3 Sequel TinyTds'), /(?:^|[?.@$])(?:connection|conn|db|DB|database)(?:\(\))?$/);
/** With one string, Ruby starts a shell; with several, it runs the program itself. */
const isOneString = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .positional */ .n8)(use).length === 1 && !(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .positional */ .n8)(use)[0]);
const inWebCode = ({ scope: { module: { unit }, }, }) => /controller|helper|\bapi\b|\.ru$/i.test(unit.path) ||
    /Controller\b|Sinatra|sinatra|Grape|Roda|^\s*(?:get|post|put|delete) ['"]\//m.test(unit.text);
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(SELF, { 'params cookies': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(inWebCode, _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .sources */ .Tj) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        'require permit permit! to_unsafe_h expect': ({ receiver }) => receiver?.taints[0] && { ...receiver, taints: receiver.taints.map((taint) => ({ ...taint, isBag: true })) },
        // What the server signed, and where it put an upload, are its own.
        'signed encrypted tempfile path': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(({ receiver }) => /^(?:params|cookies)/.test(receiver?.taints[0]?.key ?? '') && !receiver?.name, _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .harmless */ .Is),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(REQUEST, {
        'params query_parameters request_parameters GET POST headers cookies': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .sources */ .Tj,
        'body raw_post query_string user_agent': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .source */ .sP,
        'url fullpath original_url path path_info': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, {
        'get post put patch delete': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .spells */ .OB)(0, /^\//), _routes_js__WEBPACK_IMPORTED_MODULE_4__/* .routes */ .JZ),
        halt: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .exits */ .co,
        'exit abort': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .exits */ .co,
        content_type: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .contentType */ .IM)(0),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, {
        'find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(({ receiver, name }) => !/^(?:Array|Time|Date)/.test(receiver?.name ?? '') && (name !== 'pluck' || !receiver?.objects), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)()),
        'where not rewhere find_by find_by! exists? select delete_all destroy_all calculate sum': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .builtSql */ .Bk)(),
        'where order': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .positional */ .n8)(use).length === 1, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)()),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Arel Sequel'), { 'sql lit': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(DATABASE, {
        'execute exec exec_query exec_params query select_all select_one select_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, { 'execute exec exec_query query prepare select_all': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .evidentSql */ .YH }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Kernel Process Open3 IO PTY')), {
        '`': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('command-injection'),
        'system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .program */ .DM)(isOneString),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Kernel')), { open: (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(({ args }) => !args[0]?.text, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('command-injection')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, {
        'eval instance_eval class_eval module_eval': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection'),
        '=inline': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        'constantize safe_constantize': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .minorSink */ .xu)('code-injection', _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIVER */ .iu),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('ERB Erubi.Engine'), { new: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Marshal YAML Psych Oj'), {
        'load restore unsafe_load load_stream object_load': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('unsafe-deserialisation'),
        safe_load: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('File IO Dir FileUtils'), {
        'read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir mkdir_p': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal'), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0],
        'cp mv copy rename': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(SELF, { send_file: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal'), open: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('File'), {
        join: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .joinsPath */ .LN,
        'expand_path realpath absolute_path': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .normalisesPath */ .BE,
        'basename extname': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('Pathname'), /\broot\(\)/), {
        'join new': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .joinsPath */ .LN,
        'cleanpath realpath expand_path': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .normalisesPath */ .BE,
        basename: (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('path-traversal'),
        'read binread': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, { html_safe: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)(_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(SELF, {
        raw: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)(), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0],
        render: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 'file'), (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .reads */ .Um)(/text\/html/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)('body', 'plain', 'text'))],
        'redirect_to redirect': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((use) => !(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__.is)('allow_other_host', false)(use), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('open-redirect')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Net.HTTP HTTParty RestClient Faraday HTTP Excon Typhoeus OpenURI')), {
        'get get_response post post_form put delete head start new open_uri': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery', 0, 'url'),
            () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('URI'), {
        open: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery'),
        'parse join decode_www_form_component': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .WE,
        'encode_www_form_component encode_www_form': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('LDAP.Filter'), {
        'construct from_rfc2254': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection'),
        eq: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection', 1), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/ldap|LDAP/, { search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection', 'filter') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, { 'xpath at_xpath': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('XPath'), { 'first match each': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('Nokogiri LibXML'), { 'XML parse string': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .reads */ .Um)(/noent|dtdload/i), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xml-external-entity')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/Digest\.(?:MD5|SHA1)$/, { 'hexdigest digest base64digest new': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('OpenSSL.Cipher Cipher.Cipher'), { new: _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .namedCipher */ .RQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Random Random.new Kernel')), { rand: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .random */ .yT }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, { sample: (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(({ receiver }) => receiver?.taints.length === 0, _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .random */ .yT) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, {
        '=verify_mode =ssl_verify_mode': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .spells */ .OB)(0, /VERIFY_NONE$/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')),
        '=ssl': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__.is)('verify', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')),
        '=verify_ssl': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/cookies/, { '=*': [_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ, (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_3__.is)('secure', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie'))] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, {
        set_cookie: [
            _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ,
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(use, 'secure') !== undefined && (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__.is)('secure', false)(use), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie')),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, {
        'Integer Float': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .converts */ .Rm)('throws'),
        'URI Pathname Array': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .WE,
        'format sprintf': (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .formats */ .Fx)('percent'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, {
        'h html_escape escape_html escapeHTML sanitize strip_tags': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('cross-site-scripting'),
        shellescape: (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('command-injection'),
        parameterize: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .harmless */ .Is,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Shellwords'), { 'escape join shelljoin': (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .cleans */ .hT)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('JSON Base64 CGI'), { 'parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape': _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .WE }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Regexp'), { new: _text_js__WEBPACK_IMPORTED_MODULE_6__/* .compiles */ .XU }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Hash'), { new: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .makesObject */ .TQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Array Set'), { new: _effects_js__WEBPACK_IMPORTED_MODULE_3__/* .makesList */ .YR }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, { 'gsub gsub!': (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .replaces */ .gx)('text'), sub: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .replaces */ .gx)('first') }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_2__/* .COLLECTIONS */ .I,
];
const RUBY = {
    rules,
    parameter: (_parameter, { route }) => (route === undefined ? undefined : 'input'),
    returnsHtml: ({ route, unit }) => route !== undefined && !/Grape|content_type[ (]+(?::json|['"]application\/json)/.test(unit.text),
    isRequest: REQUEST,
    hint: /`|%x/,
    implicitThis: true,
};


/***/ })

};
;