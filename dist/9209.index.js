"use strict";
exports.id = 9209;
exports.ids = [9209];
exports.modules = {

/***/ 79209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ GO)
/* harmony export */ });
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38278);
/* harmony import */ var _engine_strings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(988);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15309);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47960);








const REQUEST = /^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)$/;
const CONTEXT = /^(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|fasthttp\.RequestCtx)(?:\.(?:Status|Type)\(\))*$/;
const WRITER = /^(?:http\.ResponseWriter|gin\.Context\.Writer|echo\.Context\.Response\(\)(?:\.Writer)?)$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('database/sql sqlx pgx pgxpool gorm bun'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('sql.DB sql.Tx sql.Conn sqlx.DB sqlx.Tx pgx.Conn pgx.Tx pgxpool.Pool gorm.DB'), /(?:^|[?.])(?:db|DB|Db|tx|pool|database)$/);
const ORM = (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('gorm squirrel bun xorm'), /(?:^|[?.])(?:db|DB|tx)(?:$|\.)/);
const toWriter = ({ args }) => [args[0]?.name, args[0]?.type].some((name) => WRITER.test(name ?? ''));
const afterContext = (use) => /^c(?:tx|ontext)\b|Context\(\)/.test(use.scope.module.unit.text.slice(use.at + use.name.length + 1, use.at + use.name.length + 20))
    ? 1
    : 0;
const query = Object.assign((use) => (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(afterContext(use))(use), { notable: true });
const append = ({ args: [list = _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, ...more] }) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .contentsOf */ .KD)(list)[0]?.length === undefined
    ? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)([...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(list), ...more]))
    : (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newList */ .V8)([...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(list), ...more]);
/** `fmt.Fprintf(&builder, …)` adds to the builder. */
const printsInto = (use) => {
    const [receiver, first = _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, ...rest] = use.args;
    const text = use.name === 'Fprintf' ? (0,_engine_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .format */ .GP)(first, rest, 'percent') : (0,_engine_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)([first, ...rest]);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addItems */ .IP)({ ...use, receiver, object: use.node?.args[0], args: [text] });
};
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(REQUEST, {
        'FormValue PostFormValue PathValue Cookie Cookies Referer UserAgent Body BasicAuth': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
        'Form PostForm MultipartForm Header': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        FormFile: (use) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newList */ .V8)([_engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')({ ...use, receiver: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)(use) }) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0]),
        RequestURI: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)\.URL$/, {
        'Query RawQuery': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        'Path RawPath String RequestURI EscapedPath': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(CONTEXT, {
        'Query DefaultQuery GetQuery QueryArray QueryMap QueryParam QueryParams Param Params PostForm DefaultPostForm GetPostForm PostFormArray FormValue FormParams GetHeader Cookie Cookies GetRawData Body URLParam': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
        'Bind BindJSON BindQuery BindUri BindXML ShouldBind ShouldBindJSON ShouldBindQuery ShouldBindUri ShouldBindXML BodyParser QueryParser ReadJSON': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fillsWithInput */ .vI)(0),
        'File SendFile FileAttachment Attachment Download': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal'),
        'SaveUploadedFile SaveFile': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 1),
        Redirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('open-redirect', 0, 1),
        'Data Blob': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .spells */ .OB)(1, /html/i), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)(2)),
        HTML: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => args.length === 2, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)(1)),
        SendString: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ scope, run }) => /html/i.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)()),
        SetCookie: [_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ, (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__.is)(5, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie'))],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/^fiber\.Ctx$/, { Get: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('mux chi'), { 'Vars URLParam': (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)({ ...use, args: use.args.slice(1) }) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('httprouter.Params'), { ByName: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(DATABASE, {
        'Query QueryRow Exec Prepare Queryx QueryRowx MustExec NamedExec NamedQuery Preparex Raw': query,
        'QueryContext QueryRowContext ExecContext PrepareContext QueryxContext QueryRowxContext': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)(1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(ORM, { 'Where Or Not Having Select Joins': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .builtSql */ .Bk)(), 'Order Group OrderBy OrderExpr': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sql */ .ll)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        'Query QueryRow Exec Prepare QueryContext QueryRowContext ExecContext PrepareContext Queryx QueryRowx Get Select GetContext SelectContext Raw': [_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .evidentSql */ .YH],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('os/exec execabs'), {
        Command: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .command */ .G5)(({ args }) => args),
        CommandContext: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .command */ .G5)(({ args }) => args.slice(1)),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('syscall os'), { 'Exec StartProcess': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .command */ .G5)(({ args }) => args.slice(1, 2)) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('text/template html/template'), { Parse: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('goja otto gopher-lua interp'), { 'RunString Run Eval DoString': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('os ioutil'), {
        'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal'),
        Rename: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 0, 1),
        Stat: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .probe */ .dy)(0),
        Exit: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('path/filepath path'), {
        // Cleaning a rooted path leaves no `..` in it.
        Clean: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => /^\/\0/.test((0,_engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)(args[0])), (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')),
        'Join Clean Abs EvalSymlinks Rel': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .normalisesPath */ .BE,
        'Base Ext': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal'),
        IsLocal: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .vouches */ ._L)('path-traversal'),
        'Dir FromSlash ToSlash': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('net/http'), {
        ServeFile: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .reads */ .Um)(/URL\.Path\)+$/)), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('path-traversal', 2)),
        Redirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('open-redirect', 2),
        NewRequest: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery', 1),
        NewRequestWithContext: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery', 2),
        MaxBytesReader: ({ args }) => args[1],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('net/http http.Client http.DefaultClient'), {
        'Get Post Head PostForm': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('request-forgery'), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(WRITER, { 'Write WriteString': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)(), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/(?:ResponseWriter|Writer|Response\(\))\.Header\(\)$/, { 'Set Add': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .header */ .wx }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(CONTEXT, { 'Header Set': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .spells */ .OB)(0, /content-type/i), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .contentType */ .IM)(1)) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('fmt io'), {
        Fprintf: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(toWriter, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .formattedHtml */ .ME)(1)),
        'Fprint Fprintln WriteString': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(toWriter, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .htmlFrom */ .Ks)(1)),
        'Fprintf Fprint Fprintln WriteString': (use) => (toWriter(use) ? _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0 : printsInto(use)),
        Sprintf: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .formats */ .Fx)('percent'),
        'Sprint Sprintln': ({ args }) => (0,_engine_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)(args),
        Errorf: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('html/template'), { 'HTML JS HTMLAttr': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .html */ .qy)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('text/template'), { Execute: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(toWriter, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .htmlFrom */ .Ks)(1)) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('ldap'), { NewSearchRequest: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection', 6) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('ldap.SearchRequest'), { '=Filter': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('ldap-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('xmlquery htmlquery'), { 'Find FindOne Query QueryAll': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('xpath xmlpath'), { 'Compile MustCompile': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('libxml2 gokogiri'), {
        'Parse ParseString ParseXml': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ scope }) => /NoEnt|NOENT/.test(scope.module.unit.text), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .sink */ .Qk)('xml-external-entity')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('crypto/md5 crypto/sha1 md4'), { 'New Sum': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('crypto/des crypto/rc4 blowfish'), { 'NewCipher NewTripleDESCipher': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('crypto/aes'), { NewCipher: _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(/^math\/rand(?:\/v2)?(?:\.New\(\))?$/, {
        'Int Intn IntN Int31 Int31n Int63 Int63n Int64 Uint32 Uint64 Float32 Float64 NormFloat64 Read Perm': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .random */ .yT,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4, { '=InsecureSkipVerify': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, true), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('disabled-tls-check')) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('http.Cookie'), {
        '=Value': _sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ,
        '=Secure': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_4__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie')),
        '={}': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ run, scope, ...use }) => !(0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .option */ .uK)({ run, scope, ...use }, 'Secure') &&
            !/\.Secure\s*=|MaxAge:\s*-1|AddCookie/.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)) &&
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .spells */ .OB)('Name', /sess|token|auth|jwt|sid\b/i)({ run, scope, ...use }), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_5__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('strconv uuid net time'), {
        'Atoi ParseInt ParseUint ParseFloat ParseBool Parse ParseIP': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .converts */ .Rm)('tells'),
        'Itoa FormatInt FormatFloat FormatUint': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .harmless */ .Is,
        'Quote Unquote': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .GLOBAL */ .M_, {
        'int int32 int64 uint uint64 float64': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .harmless */ .Is,
        'string byte rune': ({ args }) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(args[0] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0),
        append,
        'make new': (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .reads */ .Um)(/^make\(\[\]\w+, 0/)(use)
            ? (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newList */ .V8)([])
            : {
                ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newObject */ .dV)(),
                type: /^new\(([\w.]+)/.exec(use.scope.module.unit.text.slice(use.at, use.at + 80))?.[1],
                home: use.scope,
            },
        panic: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('errors'), { 'New Wrap Wrapf Errorf': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('log'), { 'Fatal Fatalf Fatalln Panic Panicf': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('html html/template text/template'), {
        'EscapeString HTMLEscapeString JSEscapeString': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'xpath-injection'),
        UnescapeString: _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('net/url'), {
        'QueryEscape PathEscape': (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
        'Parse ParseRequestURI ParseQuery QueryUnescape PathUnescape': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .from */ .HT)('json xml yaml schema base64 hex io ioutil bufio'), {
        'NewDecoder NewReader NewScanner ReadAll LimitReader DecodeString EncodeToString': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
        Unmarshal: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(-1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .METHOD */ .Mx, {
        Decode: (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(0)(use),
        Encode: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect'),
        IsAbs: () => _engine_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0,
        ReplaceAllString: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .substitutes */ .cq)('text first'),
        Write: (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ receiver }) => /Buffer|Builder/.test(receiver?.type ?? ''), _collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addItems */ .IP),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('regexp'), { 'MustCompile Compile': _text_js__WEBPACK_IMPORTED_MODULE_6__/* .compiles */ .XU }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.of)('strings bytes'), {
        'Replace ReplaceAll': (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .replaces */ .gx)('text'),
        'NewBufferString NewBuffer': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .makesBuilder */ .nI,
        'NewReader Title Repeat Clone': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
        'CutPrefix CutSuffix SplitAfter': _effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cuts */ ._I,
    }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_3__/* .COLLECTIONS */ .I,
];
const GO = {
    rules,
    // Clients and transports take the same type, but only a server is also given a writer.
    parameter: ({ type }, { node }) => type === '*http.Request' &&
        (node.parameters.some((one) => /ResponseWriter/.test(one.type ?? '')) ||
            !/http\.Response\b|RoundTrip/.test(`${node.returns} ${node.name}`)) &&
        !/^(?:Do|do|RoundTrip|send)/.test(node.name)
        ? 'request'
        : undefined,
    isRequest: (0,_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)(REQUEST, CONTEXT, WRITER),
    hint: /http\.Request|\.(?:Context|Ctx)\b/,
    enforcesTypes: true,
};


/***/ })

};
;