"use strict";
exports.id = 5275;
exports.ids = [5275];
exports.modules = {

/***/ 65275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUST: () => (/* binding */ RUST)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(36556);
/* harmony import */ var _rules_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60754);
/* harmony import */ var _rules_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53913);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37237);
/* harmony import */ var _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(76317);
/* harmony import */ var _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62967);
/* harmony import */ var _rules_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47960);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69774);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83418);
/* harmony import */ var _values_types_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86839);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(44119);














const REQUEST = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('HttpRequest Request ServiceRequest');
const DATABASE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('rusqlite postgres tokio_postgres mysql mysql_async'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Connection Transaction PooledConn'), /\?(?:conn|connection|db|tx)$/);
const PATH = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('Path PathBuf'), /\?\w*(?:dir|path|root|base)$/i);
/** Each argument is judged as it is added, and then forgotten, so that one flaw makes one finding. */
const addsArguments = (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .notable */ .gE)((use) => {
    (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G)(({ receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, args }) => [receiver, ...args])(use);
    const forgotten = use.args.map((arg) => ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .taintsOfAll */ .ao)([arg]).length > 0 ? _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0 : arg));
    return (0,_rules_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addItems */ .IP)({ ...use, args: forgotten }) ?? use.receiver;
});
const pushesPath = (use) => {
    if (use.object)
        (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .bind */ .oI)(use.run, use.scope, use.object, { ...((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN)(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0), name: 'PathBuf' });
    return _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0;
};
const isPage = (use) => use.run.settings.has(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_HTML */ .jq) || (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/text\/html|ContentType::html|TEXT_HTML/)(use);
/** axum's response may be a tuple of a status, headers and a body. */
const answersWithTuple = (use) => {
    const tuple = use.receiver?.objects ? use.receiver : use.args[0];
    if (!tuple || !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .isList */ .Lv)(tuple))
        return undefined;
    const parts = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)(tuple);
    const site = { ...use, name: 'the response' };
    for (const [name, value = _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0] of parts.filter(_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .isList */ .Lv).flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3).map(_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)) {
        const header = name?.name ?? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .shapeOf */ .F5)(name);
        if (/location$/i.test(header))
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect')({ ...site, args: [value] });
        if (/content.type$/i.test(header) && /html/.test((0,_values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .shapeOf */ .F5)(value)))
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)(-1)({ ...site, args: parts });
    }
    return undefined;
};
/** An upload's file name is whatever the client sent, where a path's is its last part. */
const isUpload = ({ receiver, object }) => /field|multipart|disposition/i.test(`${receiver?.name}${object && (0,_ir_js__WEBPACK_IMPORTED_MODULE_13__/* .lastName */ .U)(object)}`);
const leavesPrefix = ({ receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0 }) => ({
    ...receiver,
    ifTrue: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_9__/* .factsAbout */ .T9)(receiver.taints.filter(({ isNormalised }) => isNormalised), (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_9__/* .flawBits */ .ZH)('path-traversal')),
});
const rules = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(REQUEST, {
        'match_info headers cookies': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj,
        'query_string cookie param body into_body body_string': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP,
        'uri path': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('sqlx diesel diesel.dsl'), _rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .GLOBAL */ .M_), {
        'query query_as query_scalar query_with raw_sql sql_query sql': [
            (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(),
            () => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, name: 'sqlx.query()' }),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('QueryBuilder'), { 'new push push_unseparated': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(), () => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, name: 'QueryBuilder' })] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Expr'), { 'cust cust_with_values': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Statement'), { 'from_string from_sql_and_values': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(1) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(DATABASE, {
        'execute execute_batch batch_execute prepare prepare_cached query query_one query_opt query_row query_drop query_first simple_query execute_unprepared': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        'execute execute_batch batch_execute prepare query query_one query_opt query_row query_drop query_map query_first simple_query fetch_all fetch_one': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentSql */ .YH,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Command'), {
        new: [
            (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G)(({ args }) => args),
            ({ args: [program = _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0] }) => ({ ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newList */ .V8)([{ ...program, taints: [] }]), name: 'Command' }),
        ],
        'arg args raw_arg': addsArguments,
        'current_dir env envs env_clear env_remove kill_on_drop creation_flags uid gid stdin stdout stderr': ({ receiver, }) => receiver,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('rhai mlua rlua'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Engine.new Lua.new Engine Lua')), {
        'eval run load eval_expression': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Exec'), { shell: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('command-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('Tera Handlebars Environment'), {
        'one_off render_str render_template template_from_str': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('fs File NamedFile'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('OpenOptions')), {
        'read read_to_string write open open_async create remove_file remove_dir remove_dir_all read_dir create_dir create_dir_all': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal'), () => _values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0],
        canonicalize: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        'copy rename': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('ServeFile'), { new: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('ZipArchive Archive GzDecoder Cursor BufReader'), { new: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Path PathBuf'), { 'new from': (use) => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, taints: (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .taintsOfAll */ .ao)(use.args), name: 'PathBuf' }) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('PathBuf'), { push: pushesPath }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(PATH, { join: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => !receiver?.objects?.[0]?.held?.isList, _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        join: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .taintsOfAll */ .ao)(args).length > 0, _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN),
        canonicalize: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        'file_name file_stem extension enclosed_name mangled_name': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)(isUpload), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal')),
        'with_extension with_file_name': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
        // A template escapes its fields, and the server chooses where an upload is put.
        'render render_once': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6,
        path: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => /file$/.test(receiver?.taints[0]?.key ?? ''), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .nothing */ .s6),
        strip_prefix: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => receiver?.taints.some(({ isNormalised }) => isNormalised) ?? false, leavesPrefix),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, { 'Html RawHtml PreEscaped': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)(), 'into_response =return': answersWithTuple }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Html'), { 'new from': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('reply'), { html: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('HttpResponse Response'), {
        content_type: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .contentType */ .IM)(0),
        body: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(isPage, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)()),
        'header insert_header append_header': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/(?:"[Ll]ocation"|LOCATION)[^)]*\)+$/), (use) => (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect', 0)({ ...use, args: [{ ..._values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, taints: (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .taintsOfAll */ .ao)(use.args) }] })),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Redirect'), { 'to temporary permanent found': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('reqwest ureq surf awc'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Client Client.new'), /\?(?:http_)?client$|Client\.builder\(\)/), {
        'get post put patch delete head': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery'), () => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .ANYTHING */ .n0, name: 'sent' })],
        request: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery', 1),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('TcpStream'), { connect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { search: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentLdap */ .zr, 'build evaluate findnodes': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentXpath */ .Zn }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/ldap/i, { search: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('ldap-injection', 2) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, { evaluate_xpath: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('md5 Md5 Sha1 Md4'), { 'compute new digest': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .weakHash */ .$F }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Des TdesEde3 TdesEde2 Rc4 Blowfish'), { 'new new_from_slice': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(/\becb\.(?:En|De)cryptor$/, { 'new new_from_slice': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Cipher'), { 'des_cbc des_ecb des_ede3 rc4 aes_128_ecb aes_256_ecb': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .from */ .HT)('fastrand SmallRng'), /seed_from_u64\(\)$/), {
        'sample sample_iter gen gen_range random random_range next_u32 next_u64 fill_bytes u32 u64 usize alphanumeric': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .random */ .yT,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, {
        'danger_accept_invalid_certs danger_accept_invalid_hostnames': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, true), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check')),
        set_verify: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .textMatches */ .tV)(0, /NONE$/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check')),
        'secure set_secure cookie_secure with_secure': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Cookie'), { 'new build': [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .bareCookie */ .D0)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/\("\w*(?:sess|token|auth|jwt)/i))] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Url Uri serde_json serde_urlencoded urlencoding base64 str'), {
        'parse from_str from_slice from_value from_utf8 decode': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('urlencoding'), {
        encode: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('html_escape htmlescape ammonia'), {
        'encode_text encode_safe encode_minimal clean': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .ANY */ .x4, {
        'parse parse_str': [
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .codeMatches */ .Ns)(/parse::<(?:\w+::)*(?:Ur[li]|PathBuf)>\(\)$/), _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE),
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => !/Url/.test(receiver?.name ?? ''), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .converts */ .Rm)('tells')),
        ],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Body Full Bytes'), { 'from new': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .firstArgument */ .Sx }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('String'), {
        'new with_capacity': () => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .constant */ .dY)(''),
        from: ({ args }) => args[0],
        'from_utf8 from_utf8_lossy': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Vec VecDeque HashSet'), { 'new with_capacity from': _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesList */ .YR }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('HashMap BTreeMap'), { new: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesObject */ .TQ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('Regex'), { new: _rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .compiles */ .XU }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.of)('process'), { exit: _rules_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .exits */ .co }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_12__/* .METHOD */ .Mx, { replace: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .replaces */ .gx)('text'), replace_all: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .substitutes */ .cq)('text first') }),
    ..._rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .TEXT */ .a$,
    ..._rules_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .COLLECTIONS */ .I,
];
const EXTRACTOR = /^(?:\w+::)*(?:Option<(?:\w+::)*)?(?:(?:Path|Query|Json|Form|TypedHeader)<|(?:HeaderMap|RawQuery|Multipart|CookieJar)$|MultipartForm<)/;
/** An extractor is often imported under another name, since `Path` is also the file system's. */
const unaliased = (type, text) => type.replace(/^\w+(?=<)/, (name) => new RegExp(`\\b(Path|Query|Json|Form) as ${name}\\b`).exec(text)?.[1] ?? name);
/** warp passes what its filters extracted, and state too, which is not read from a request. */
function isExtractedByWarp(type, { node, unit }) {
    if (!unit.has(/warp::/))
        return false;
    const isHandler = node.name
        ? new RegExp(`\\.(?:map|then|and_then)\\(${node.name}\\)`).test(unit.text) ||
            /Reply|Rejection/.test(node.returns ?? '')
        : /\)\s*\.(?:map|then|and_then)\((?:move )?$/.test(unit.text.slice(Math.max(0, node.at - 60), node.at));
    return (isHandler &&
        (/^(?:String|HashMap<String.*|[\w:]*(?:Bytes|Tail))$/.test(type) ||
            (/^\w+$/.test(type) && new RegExp(`Deserialize[^{;]*struct ${type}\\b|::<${type}>`).test(unit.text))));
}
/** The numbers in an extracted tuple. */
const checked = ({ node }) => node.parameters.flatMap(({ target, type = '' }, position) => (/<\((.*)\)>/.exec(type)?.[1]?.split(',') ?? []).flatMap((part, at) => (0,_values_types_js__WEBPACK_IMPORTED_MODULE_10__/* .isHarmless */ .EW)(part) ? `${(0,_ir_js__WEBPACK_IMPORTED_MODULE_13__/* .lastName */ .U)(target) || `argument ${position + 1}`}.${at}` : []));
const ROUTE = /^(?:\w+::)?(?:get|post|put|patch|delete)$/;
function parameter({ name, type = '' }, handler) {
    const { node, unit } = handler;
    if (isExtractedByWarp(type, handler))
        return 'input';
    if (EXTRACTOR.test(unaliased(type, unit.text)) && (!/HeaderMap/.test(type) || unit.has(/axum/)))
        return 'input';
    const route = node.notes?.find((note) => ROUTE.test(note.name));
    // Rocket names its parameters in the route. Any type but text checks what it is made from.
    if (route && new RegExp(`<${name}(?:\\.\\.)?>`).test(route.text))
        return /\b(?:str|String|RawStr)\b/.test(type) || new RegExp(`[?&]<${name}\\.\\.>`).test(route.text)
            ? 'input'
            : undefined;
    if (!/^(?:String|(?:\w+::)*Bytes)$/.test(type))
        return undefined;
    const isHandler = route !== undefined ||
        (/impl (?:IntoResponse|Responder)/.test(node.returns ?? '') &&
            unit.text.slice(node.at, node.end).startsWith('pub async')) ||
        new RegExp(`\\b(?:get|post|put|patch|to)\\(${node.name}\\)`).test(unit.text);
    return isHandler ? 'input' : undefined;
}
const RUST = {
    rules,
    parameter,
    checked,
    isRequest: REQUEST,
    hint: /\b(?:Path|Query|Json|Form)<|warp::|axum|actix|Request\b|Multipart|#\[(?:get|post|put|patch|delete)/,
    enforcesTypes: true,
};


/***/ })

};
;