"use strict";
exports.id = 9353;
exports.ids = [9353];
exports.modules = {

/***/ 59353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUST: () => (/* binding */ RUST)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15309);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47960);








const REQUEST = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('HttpRequest Request ServiceRequest');
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('rusqlite postgres tokio_postgres mysql mysql_async'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Connection Transaction PooledConn'), /\?(?:conn|connection|db|tx)$/);
const PATH = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('Path PathBuf'), /\?\w*(?:dir|path|root|base)$/i);
/** Each argument is judged as it is added, and then forgotten, so that one flaw makes one finding. */
const addsArguments = (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .notable */ .gE)((use) => {
    (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .command */ .G5)(({ receiver = _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, args }) => [receiver, ...args])(use);
    const forgotten = use.args.map((arg) => ((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)([arg]).length > 0 ? _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0 : arg));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addItems */ .IP)({ ...use, args: forgotten }) ?? use.receiver;
});
const pushesPath = (use) => {
    if (use.object)
        (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .bind */ .oI)(use.run, use.scope, use.object, { ...((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .joinsPath */ .LN)(use) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0), name: 'PathBuf' });
    return _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0;
};
const isPage = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .reads */ .Um)(/text\/html|ContentType::html|TEXT_HTML/)(use);
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(REQUEST, {
        'match_info headers cookies': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        'query_string cookie param body into_body body_string': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
        'uri path': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('sqlx diesel diesel.dsl'), _rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_), {
        'query query_as query_scalar query_with raw_sql sql_query sql': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(),
            () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, name: 'sqlx.query()' }),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('QueryBuilder'), { 'new push': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(), () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, name: 'QueryBuilder' })] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Statement'), { 'from_string from_sql_and_values': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(DATABASE, {
        'execute execute_batch batch_execute prepare prepare_cached query query_one query_opt query_row query_drop query_first simple_query execute_unprepared': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        'execute execute_batch batch_execute prepare query query_one query_opt query_row query_drop query_map query_first simple_query fetch_all fetch_one': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .evidentSql */ .YH,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Command'), {
        new: [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .command */ .G5)(({ args }) => args),
            ({ args: [program = _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0] }) => ({ ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newList */ .V8)([{ ...program, taints: [] }]), name: 'Command' }),
        ],
        'arg args raw_arg': addsArguments,
        'current_dir env envs stdin stdout stderr': ({ receiver }) => receiver,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('rhai mlua rlua'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Engine.new Lua.new Engine Lua')), {
        'eval run load eval_expression': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Tera'), { 'one_off render_str': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('fs File NamedFile'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('OpenOptions')), {
        'read read_to_string write open open_async create remove_file remove_dir remove_dir_all read_dir create_dir create_dir_all': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal'), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0],
        'copy rename': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Path PathBuf'), { 'new from': (use) => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, taints: (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(use.args), name: 'PathBuf' }) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('PathBuf'), { push: pushesPath }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(PATH, { join: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ receiver }) => !receiver?.objects?.[0]?.held?.isList, _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .joinsPath */ .LN) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        join: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(args).length > 0, _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .joinsPath */ .LN),
        canonicalize: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .normalisesPath */ .BE,
        'file_name file_stem extension': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, { 'Html RawHtml PreEscaped': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('reply'), { html: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('HttpResponse Response'), {
        body: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(isPage, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)()),
        'header insert_header append_header': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .reads */ .Um)(/(?:"[Ll]ocation"|LOCATION)[^)]*\)+$/), (use) => (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('open-redirect', 0)({ ...use, args: [{ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, taints: (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(use.args) }] })),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Redirect'), { 'to temporary permanent found': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('open-redirect') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('reqwest ureq surf awc'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Client Client.new'), /\?(?:http_)?client$/), {
        'get post put patch delete head': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery'), () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, name: 'sent' })],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/ldap/i, { search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection', 2) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, { evaluate_xpath: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('md5 Md5 Sha1 Md4'), { 'compute new digest': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Des TdesEde3 TdesEde2 Rc4 Blowfish'), { 'new new_from_slice': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Cipher'), { 'des_cbc des_ecb des_ede3 rc4 aes_128_ecb aes_256_ecb': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('fastrand SmallRng'), /seed_from_u64\(\)$/), {
        'gen gen_range random random_range next_u32 next_u64 fill_bytes u32 u64 usize alphanumeric': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .random */ .yT,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        'danger_accept_invalid_certs danger_accept_invalid_hostnames': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, true), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')),
        set_verify: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .spells */ .OB)(0, /NONE$/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')),
        'secure set_secure cookie_secure with_secure': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Cookie'), { 'new build': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Url Uri serde_json serde_urlencoded urlencoding base64 str'), {
        'parse from_str from_slice from_value from_utf8 decode': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('urlencoding'), {
        encode: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('html_escape htmlescape ammonia'), {
        'encode_text encode_safe encode_minimal clean': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, { 'parse parse_str': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ receiver }) => !/Url/.test(receiver?.name ?? ''), (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .converts */ .Rm)('tells')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('String'), {
        'new with_capacity': () => (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(''),
        from: ({ args }) => args[0],
        'from_utf8 from_utf8_lossy': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Vec VecDeque HashSet'), { 'new with_capacity from': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .makesList */ .YR }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('HashMap BTreeMap'), { new: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .makesObject */ .TQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('Regex'), { new: _text_js__WEBPACK_IMPORTED_MODULE_6__/* .compiles */ .XU }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('process'), { exit: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, { replace: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .replaces */ .gx)('text'), replace_all: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .substitutes */ .cq)('text first') }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_3__/* .COLLECTIONS */ .I,
];
const EXTRACTOR = /^(?:\w+::)*(?:Option<(?:\w+::)*)?(?:(?:Path|Query|Json|Form|TypedHeader)<|(?:HeaderMap|RawQuery|Multipart|CookieJar)$)/;
const ROUTE = /^(?:\w+::)?(?:get|post|put|patch|delete)$/;
function parameter({ name, type = '' }, { node, unit }) {
    if (EXTRACTOR.test(type) && (!/HeaderMap/.test(type) || /axum/.test(unit.text)))
        return 'input';
    const route = node.notes?.find((note) => ROUTE.test(note.name));
    // Rocket names its parameters in the route. Any type but text checks what it is made from.
    if (route && new RegExp(`<${name}(?:\\.\\.)?>`).test(route.text))
        return /\b(?:str|String|RawStr)\b/.test(type) ? 'input' : undefined;
    const isHandler = route !== undefined || new RegExp(`\\b(?:get|post|put|patch|to)\\(${node.name}\\)`).test(unit.text);
    return isHandler && /^(?:String|(?:\w+::)*Bytes)$/.test(type) ? 'input' : undefined;
}
const RUST = {
    rules,
    parameter,
    isRequest: REQUEST,
    hint: /\b(?:Path|Query|Json|Form)<|#\[(?:get|post|put|patch|delete)/,
    enforcesTypes: true,
};


/***/ })

};
;