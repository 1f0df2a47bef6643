"use strict";
exports.id = 7867;
exports.ids = [7867];
exports.modules = {

/***/ 97867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ GO)
/* harmony export */ });
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41358);
/* harmony import */ var _rules_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60754);
/* harmony import */ var _rules_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53913);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37237);
/* harmony import */ var _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15309);
/* harmony import */ var _rules_operands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93965);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76317);
/* harmony import */ var _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62967);
/* harmony import */ var _rules_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47960);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69774);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18628);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44119);












const REQUEST = /^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)$/;
const CONTEXT = /^(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|macaron\.Context|buffalo\.Context|web\.Controller|beego\.Controller|fasthttp\.RequestCtx)(?:\.(?:Status|Type)\(\))*$/;
const WRITER = /^(?:http\.ResponseWriter|gin\.Context\.Writer|echo\.Context\.Response\(\)(?:\.Writer)?)$/;
const DATABASE = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('database/sql sqlx pgx pgxpool gorm bun'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('sql.DB sql.Tx sql.Conn sqlx.DB sqlx.Tx pgx.Conn pgx.Tx pgxpool.Pool gorm.DB'), /(?:^|[?.])(?:db|DB|Db|tx|pool|database)$/);
const ORM = (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('gorm squirrel bun xorm'), /(?:^|[?.])(?:db|DB|tx)(?:$|\.)/);
const toWriter = ({ args }) => [args[0]?.name, args[0]?.type].some((name) => WRITER.test(name ?? ''));
const afterContext = (use) => /^c(?:tx|ontext)\b|Context\(\)/.test(use.scope.module.unit.text.slice(use.at + use.name.length + 1, use.at + use.name.length + 20))
    ? 1
    : 0;
const query = Object.assign((use) => (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(afterContext(use))(use), { notable: true });
const append = ({ args: [list = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, ...more] }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .contentsOf */ .KD)(list)[0]?.length === undefined
    ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .joinAll */ .If)([...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)(list), ...more]))
    : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newList */ .V8)([...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)(list), ...more]);
/** `fmt.Fprintf(&builder, …)` adds to the builder. */
const printsInto = (use) => {
    const [receiver, first = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, ...rest] = use.args;
    const text = use.name === 'Fprintf' ? (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .format */ .GP)(first, rest, 'percent') : (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .concatenate */ .u1)([first, ...rest]);
    return (0,_rules_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addItems */ .IP)({ ...use, receiver, object: use.node?.args[0], args: [text] });
};
/** GORM reads a string after the destination as SQL, even where an id was meant. */
const isInlineCondition = ({ args: [, condition] }) => condition?.taints.some(({ key, pasted }) => pasted ?? /(?:Param|Params|Query|Value|Vars)\.\w+$/.test(key)) ?? false;
const results = (...effects) => (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newList */ .V8)(effects.map((effect) => effect(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0));
/** With no content type, a response is a page only if it starts as one, which plain words do not. */
const mayBePage = (first) => (use) => use.run.settings.has(_engine_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IS_HTML */ .jq) || !/^[a-z][^<]*$/i.test((0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .shapeOf */ .F5)(use.args[first])) || (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .inFunctionWith */ .EY)(_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKUP */ .Lt)(use);
/** Only its host decides where a URL that is put together from parts leads. */
const spellsUrl = ({ receiver }) => {
    const host = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .ownField */ .hQ)(receiver, 'Host');
    return host && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .tainted */ .aZ)(host.taints);
};
const bytesToString = ({ args: [bytes = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0] }) => bytes.objects && !bytes.instanceOf ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .tainted */ .aZ)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .deepTaints */ .oU)(bytes)) : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .asString */ .oJ)(bytes);
const rules = [
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(REQUEST, {
        'FormValue PostFormValue PathValue Cookie Cookies Referer UserAgent Body MultipartReader': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
        BasicAuth: results(_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP, _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP, _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .nothing */ .s6),
        'Form PostForm MultipartForm Header': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        FormFile: (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newList */ .V8)([
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)({ ...use, args: [] }) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0,
            (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')({ ...use, receiver: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)(use) }) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0,
            _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0,
        ]),
        RequestURI: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAddress */ .Xj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)\.URL$/, {
        'Query RawQuery': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        'Path RawPath String RequestURI EscapedPath': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownAddress */ .Xj,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^fiber\.Ctx\.Bind\(\)$/, { 'Body JSON Query Form URI All': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fillsWithInput */ .vI)(0) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^events\.(?:APIGateway|LambdaFunctionURL|ALB)\w*Request$/, {
        'PathParameters QueryStringParameters Headers': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sources */ .Tj,
        Body: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(CONTEXT, {
        Bind: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => args.length === 0, (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .gives */ .$Z)('fiber.Ctx.Bind()')),
        'Query QueryTrim GetString DefaultQuery GetQuery QueryArray QueryMap QueryParam QueryParams Param Params PostForm DefaultPostForm GetPostForm PostFormArray FormValue FormParams GetHeader Cookie Cookies GetRawData Body URLParam Queries AllParams QueryString QueryArgs PostArgs PostBody UserValue PostFormMap GetQueryArray': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP,
        'Bind BindJSON BindQuery BindUri BindXML ShouldBind ShouldBindJSON ShouldBindQuery ShouldBindUri ShouldBindXML ShouldBindWith ShouldBindBodyWith ShouldBindHeader MustBindWith BodyParser QueryParser ParamsParser ReadJSON': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fillsWithInput */ .vI)(0),
        'File SendFile FileAttachment Attachment Download': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal'),
        FormFile: (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')({ ...use, receiver: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)(use) }),
        'SaveUploadedFile SaveFile': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal', 1),
        Redirect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect', 0, 1),
        'Data Blob': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .textMatches */ .tV)(1, /html/i), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)(2)),
        HTML: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => args.length === 2, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)(1)),
        SendString: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ scope, run }) => /html/i.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)()),
        String: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .both */ .WP)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .hasSetting */ .VY)(_engine_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IS_HTML */ .jq), (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .inFileWith */ .Cg)(/gin-gonic/)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .formattedHtml */ .ME)(1)),
        SetCookie: [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ, (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__.is)(5, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie'))],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^fiber\.Ctx$/, { Get: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^macaron\.Context$/, { Req: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .alsoRead */ .Eq)((0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .gives */ .$Z)('request')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('zip.File tar.Header'), /archive\/tar.*\.Next\(\)$|^tar\.Reader\.Next\(\)$/), { Name: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .entryName */ .MB }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^archive\/zip\.\w+Reader\(\)$|^zip\.Read(?:er|Closer)$/, {
        File: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .alsoRead */ .Eq)(() => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, type: 'zip.File' })),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('mux chi'), { 'Vars URLParam': (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP)({ ...use, args: use.args.slice(1) }) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('httprouter.Params'), { ByName: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .sP }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(DATABASE, {
        'Query QueryRow Exec Prepare Queryx QueryRowx MustExec NamedExec NamedQuery Preparex Raw': query,
        'QueryContext QueryRowContext ExecContext PrepareContext QueryxContext QueryRowxContext NamedExecContext': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(1),
        'Select Get': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .codeMatches */ .Ns)(/\.(?:Select|Get)\(&\w+,/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(1)),
        'SelectContext GetContext': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(2),
        'In Rebind Named': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .firstArgument */ .Sx,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(ORM, {
        'First Last Take Find Delete': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(isInlineCondition, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(1)),
        'Where Or Not Having Select Joins': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .builtSql */ .Bk)(),
        'Order Group OrderBy GroupBy OrderExpr Table TableExpr ColumnExpr NewRaw': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(),
        Expr: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .builtSql */ .Bk)(),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, {
        'Query QueryRow Exec Prepare QueryContext QueryRowContext ExecContext PrepareContext Queryx QueryRowx Get Select GetContext SelectContext Raw': [_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentSql */ .YH],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('os/exec execabs'), {
        Command: (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .command */ .G)(({ args }) => args),
        CommandContext: (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .command */ .G)(({ args }) => args.slice(1)),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('syscall os'), { 'Exec StartProcess': (0,_rules_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .command */ .G)(({ args }) => args.slice(1, 2)) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('crypto/ssh'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('ssh.Session'), /^\?(?:ssh)?[sS]ession$/), {
        'Run Output CombinedOutput': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('command-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('text/template html/template'), {
        // A template can call only the functions and methods that it is given, so what it can do is not known here.
        Parse: (use) => void (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .minorSink */ .xu)('code-injection', 0)(use),
        'ParseFiles ParseGlob': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('goja otto gopher-lua interp expr pongo2'), {
        'RunString Run Eval DoString FromString': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('os ioutil'), {
        'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll Chmod Truncate': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal'),
        'Rename Symlink Link': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal', 0, 1),
        Stat: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .existenceCheck */ .Dt)(0),
        Exit: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('path/filepath path'), {
        // Cleaning a rooted path leaves no `..` in it.
        Clean: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => /^\/\0/.test((0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .shapeOf */ .F5)(args[0])), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')),
        'Join Clean Abs EvalSymlinks Rel': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .normalisesPath */ .BE,
        'Base Ext': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal'),
        IsLocal: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .provesSafe */ .VP)('path-traversal'),
        'Dir FromSlash ToSlash': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
        Split: results(_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE, (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('path-traversal')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('net/http'), {
        // It refuses a request whose own path holds `..`.
        ServeFile: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => args[2]?.taints.some(({ key }) => !key.startsWith('URL.Path')) ?? false, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal', 2)),
        Redirect: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect', 2),
        NewRequest: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery', 1),
        NewRequestWithContext: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery', 2),
        MaxBytesReader: ({ args }) => args[1],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('net/http http.Client http.DefaultClient'), {
        'Get Post Head PostForm': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery'), () => _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('resty retryablehttp'), (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('resty.Client')), {
        'Get Post Put Delete Head': [(0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery'), _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .nothing */ .s6],
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, { 'Get Post': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentFetch */ .ch, 'SelectElement SelectElements FindElement FindElements': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentXpath */ .Zn }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('httputil'), { NewSingleHostReverseProxy: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('net'), { 'Dial DialTimeout': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery', 1), JoinHostPort: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .firstArgument */ .Sx }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('url.URL url.Parse'), { String: spellsUrl }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(WRITER, { 'Write WriteString': [(0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(mayBePage(0), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)()), _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .nothing */ .s6] }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/(?:ResponseWriter|Writer|Response\(\))\.Header\(\)$/, { 'Set Add': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .header */ .wx }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(CONTEXT, { 'Header Set': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .header */ .wx, Type: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .contentType */ .IM)(0) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('fmt io'), {
        Fprintf: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .both */ .WP)(toWriter, mayBePage(1)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .formattedHtml */ .ME)(1)),
        'Fprint Fprintln WriteString': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .both */ .WP)(toWriter, mayBePage(1)), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .htmlFrom */ .Ks)(1)),
        'Fprintf Fprint Fprintln WriteString': (use) => (toWriter(use) ? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0 : printsInto(use)),
        Sprintf: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formats */ .Fx)('percent'),
        Appendf: ({ args: [, template = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, ...rest] }) => (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .format */ .GP)(template, rest, 'percent'),
        'Copy CopyN CopyBuffer': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ args }) => /Buffer|Builder/.test(`${args[0]?.type} ${args[0]?.name}`), (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(0)),
        ReadFull: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(1),
        'Sprint Sprintln': ({ args }) => (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_9__/* .concatenate */ .u1)(args),
        Errorf: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('html/template'), { 'HTML JS HTMLAttr URL': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)() }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('text/template'), { Execute: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(toWriter, (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .htmlFrom */ .Ks)(1)) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('ldap'), { NewSearchRequest: (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('ldap-injection', 6) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('ldap.SearchRequest'), { '=Filter': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('ldap-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('xmlquery htmlquery'), { 'Find FindOne Query QueryAll': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('xpath xmlpath'), { 'Compile MustCompile': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('libxml2 gokogiri'), {
        'Parse ParseString ParseXml': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ scope }) => scope.module.unit.has(/NoEnt|NOENT/), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xml-external-entity')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('crypto/md5 crypto/sha1 md4'), { 'New Sum': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .weakHash */ .$F }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('crypto/des crypto/rc4 blowfish'), { 'NewCipher NewTripleDESCipher': (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, { 'CheckSignature VerifyPKCS1v15 VerifyPSS VerifyASN1': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .sets */ .cD)(_engine_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNED */ .rv) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('crypto/aes'), { NewCipher: _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^math\/rand(?:\/v2)?(?:\.New\(\))?$|^rand\.Rand$/, {
        'N Int Intn IntN Int32N Int64N UintN Int31 Int31n Int63 Int63n Int64 Uint32 Uint64 Float32 Float64 NormFloat64 Read Perm': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .random */ .yT,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .ANY */ .x4, { '=InsecureSkipVerify': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__.is)(0, true), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('sessions.Options'), { '=Secure': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__.is)(0, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie')) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('http.Cookie fiber.Cookie'), {
        '=Value': _rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ,
        '=Secure': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)((0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__.is)(0, false), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie')),
        '={}': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ run, scope, ...use }) => !(0,_rules_operands_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)({ run, scope, ...use }, 'Secure') &&
            !/\.Secure\s*=|MaxAge:\s*-1|AddCookie/.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)) &&
            (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .textMatches */ .tV)('Name', /sess|token|auth|jwt|sid\b/i)({ run, scope, ...use }), (0,_rules_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('strconv uuid net time'), {
        'Atoi ParseInt ParseUint ParseFloat ParseBool Parse ParseIP': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .converts */ .Rm)('tells'),
        'Itoa FormatInt FormatFloat FormatUint': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .harmless */ .Is,
        'Quote Unquote': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, {
        'int int32 int64 uint uint64 float64': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .harmless */ .Is,
        'string byte rune': bytesToString,
        append,
        copy: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(0),
        'make new': (use) => (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .codeMatches */ .Ns)(/^make\(\[\]\w+, 0/)(use)
            ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newList */ .V8)([])
            : {
                ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .newObject */ .dV)(),
                type: /^new\(([\w.]+)/.exec(use.scope.module.unit.text.slice(use.at, use.at + 80))?.[1],
                home: use.scope,
            },
        panic: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('errors'), { 'New Wrap Wrapf Errorf': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2 }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('log'), { 'Fatal Fatalf Fatalln Panic Panicf': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .exits */ .co }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('html html/template text/template'), {
        'EscapeString HTMLEscapeString JSEscapeString': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'xpath-injection'),
        UnescapeString: _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('net/url'), {
        'QueryEscape PathEscape': (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
        'Parse ParseRequestURI ParseQuery QueryUnescape PathUnescape': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('json xml yaml schema base64 hex io ioutil bufio archive compress csv'), {
        'NewDecoder NewReader NewScanner ReadAll LimitReader DecodeString EncodeToString': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
        Unmarshal: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(-1),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, {
        Decode: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(0),
        DecodeJSON: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .tO)(1),
        ReadFrom: (use) => (0,_rules_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addItems */ .IP)(use),
        Encode: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect'),
        IsAbs: () => _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0,
        Replace: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ receiver }) => receiver?.taints[0] !== undefined, _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE),
        ReplaceAllString: (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .substitutes */ .cq)('text first'),
        Write: (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(({ receiver }) => /Buffer|Builder/.test(receiver?.type ?? ''), _rules_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addItems */ .IP),
    }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('cmp'), { Or: ({ args }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .joinAll */ .If)(args) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('slices'), { 'Clone Compact Sorted Collect Values': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .firstArgument */ .Sx }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('maps'), { Keys: ({ args: [map = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0] }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .anyKey */ .S4)(map)) }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('regexp'), { 'MustCompile Compile': _rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .compiles */ .XU }),
    ...(0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('strings bytes'), {
        'Replace ReplaceAll': (0,_rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .replaces */ .gx)('text'),
        'NewBufferString NewBuffer': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .makesBuilder */ .nI,
        'NewReader NewReplacer Title Repeat Clone': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE,
        Cut: results(_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cuts */ ._I, (use) => (0,_rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cuts */ ._I)({ ...use, name: 'After' }), _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .nothing */ .s6),
        'CutPrefix CutSuffix SplitAfter': _rules_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .cuts */ ._I,
    }),
    ..._rules_text_js__WEBPACK_IMPORTED_MODULE_7__/* .TEXT */ .a$,
    ..._rules_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .COLLECTIONS */ .I,
];
function parameter({ type = '', position }, { node }) {
    // A gRPC service's method.
    if (position === 1 && node.owner && !node.isPrivate && /^\*\w*(?:pb|proto|v\d)\.\w+Request$/.test(type))
        return 'input';
    // Clients and transports take the same type, but only a server is also given a writer.
    const isServed = node.parameters.some((one) => /ResponseWriter/.test(one.type ?? '')) ||
        !/http\.Response\b|RoundTrip/.test(`${node.returns} ${node.name}`);
    return type === '*http.Request' && isServed && !/^(?:Do|do|RoundTrip|send)/.test(node.name) ? 'request' : undefined;
}
const GO = {
    rules,
    parameter,
    // A route may give its parameter a pattern.
    checked: ({ unit, node }) => node.parameters.length === 2 && unit.has(/\/\{\w+:/)
        ? [...unit.text.matchAll(/\/\{(\w+):[[\\]/g)].flatMap(([, name]) => [
            `mux.Vars.${name}`,
            `chi.URLParam.${name}`,
            `v5.URLParam.${name}`,
        ])
        : [],
    holdsRequest: ({ type }, owner) => type === '*http.Request' &&
        (/Context|Ctx/i.test(owner.name) || owner.fields.some((one) => one.type === 'http.ResponseWriter')),
    standardLibrary: /^(?:strings|bytes|bufio|io|path|mime|unicode|slices|maps|encoding|compress|net\/url|html)\b/,
    isRequest: (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(REQUEST, CONTEXT, WRITER),
    hint: /\.\w*Request\b|(?<!context)\.(?:Context|\w*Ctx)\b|\*[\w.]*(?:Context|Ctx)\b|"archive\/(?:zip|tar)"/,
    enforcesTypes: true,
};


/***/ })

};
;