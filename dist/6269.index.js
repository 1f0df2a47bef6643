"use strict";
exports.id = 6269;
exports.ids = [6269];
exports.modules = {

/***/ 16269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PYTHON: () => (/* binding */ PYTHON)
/* harmony export */ });
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38278);
/* harmony import */ var _engine_operators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63727);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55593);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47960);










const REQUEST = /^(?:(?:flask|quart|bottle|cherrypy|flask\.globals)\.)?request$|(?:View|ViewSet|Handler|Mixin|Resource)\.request$/;
const HANDLER = /(?:RequestHandler|BaseHandler)$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('sqlite3 psycopg2 psycopg pymysql MySQLdb mysql pyodbc cx_Oracle oracledb asyncpg aiosqlite aiomysql pymssql duckdb sqlalchemy django.db peewee databases'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('Session AsyncSession Connection Cursor Engine cursor'), /(?:^|[?._])(?:db|database|conn|con|connection|cursor|cur|curs|engine|db\.session)$/);
const PATH = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('pathlib'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('Path'));
const HTTP_CLIENT = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('requests httpx requests.Session requests.session httpx.Client httpx.AsyncClient aiohttp.ClientSession urllib3.PoolManager'));
const XML = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('xml lxml');
const ENTITIES = 'resolves entities';
const usesShell = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(use, 'shell')?.constants?.some(Boolean) ?? false;
const commandLine = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(use, 'args') ?? use.args[0] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0;
const isPage = (use) => !['mimetype', 'content_type', 'media_type'].some((name) => (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOtherType */ .vg)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(use, name))) &&
    !(0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .reads */ .Um)(/application\/json|text\/plain/)(use);
const isSafeLoader = (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .reads */ .Um)(/Safe|BaseLoader|FullLoader/)(use);
const skipsTlsCheck = (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)('verify', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('disabled-tls-check'));
/** A response is given its type after its body. */
const retypes = ({ run, args, object, scope }) => {
    const from = run.frame.node?.at ?? 0;
    const isOwn = ({ flaw, unit, at }) => flaw === 'cross-site-scripting' && unit === scope.module.unit && at >= from;
    if (object && (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOtherType */ .vg)(args[0]) && run.hits[0] && isOwn(run.hits.at(-1)))
        run.hits.pop();
    return undefined;
};
const staysInside = (use) => {
    const facts = (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .factsAbout */ .T9)(use.receiver?.taints.filter(({ isNormal }) => isNormal) ?? [], (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .bits */ .Lz)('path-traversal'));
    if (use.name === 'relative_to')
        use.run.state.facts = (0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .bothFacts */ .nz)(use.run.state.facts, facts);
    return (0,_engine_operators_js__WEBPACK_IMPORTED_MODULE_1__/* .test */ .t6)(facts);
};
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(REQUEST, {
        'args form values json get_json cookies headers files GET POST COOKIES META FILES data query_params path_params query params forms match_info matchdict view_args post arguments rel_url': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj,
        'body text get_data query_string stream read referrer user_agent': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP,
        'url full_path base_url get_full_path build_absolute_uri': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj,
        'path path_info': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownPath */ .O4,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/(?:View|ViewSet)$/, { kwargs: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(HANDLER, {
        'get_argument get_arguments get_query_argument get_body_argument get_cookie rfile': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP,
        path: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj,
        headers: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj,
        'write finish': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)(),
        redirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/Handler\.wfile$/, { write: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/^event$/, { 'queryStringParameters pathParameters headers body': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4, { 'add_url_rule add_api_route add_route add_get add_post': _routes_js__WEBPACK_IMPORTED_MODULE_6__/* .routes */ .JZ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(DATABASE, {
        'execute executemany executescript exec_driver_sql execute_sql fetch fetchrow fetchval fetch_all fetch_one': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(0, 'sql', 'query'),
        'text literal_column RawSQL': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(),
            (use) => (use.name === 'text' ? { ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: 'sqlalchemy.text()' } : undefined),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/\.objects\b|^\?(?:objects|queryset|qs)$/, {
        raw: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(),
        extra: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .deepSink */ .Qj)('sql-injection', 'where', 'select', 'tables', 'order_by'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('pandas'), { 'read_sql read_sql_query': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(0, 'sql') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('psycopg2.sql psycopg.sql'), { SQL: [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sql */ .ll)(), () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: 'sql.SQL()' })] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4, { 'execute executemany executescript query raw fetch fetchall fetchone exec sql text run': _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .evidentSql */ .YH }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/\.query\(\)/, { 'filter where having': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .builtSql */ .Bk)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('os commands asyncio pexpect'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('subprocess')), {
        'system popen getoutput getstatusoutput create_subprocess_shell': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('command-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('subprocess'), {
        'run call check_call check_output Popen': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(usesShell, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .command */ .G5)((use) => [
                { ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, constants: ['sh'] },
                { ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, constants: ['-c'] },
                (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(commandLine(use))[0] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0,
            ])),
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)(usesShell), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .command */ .G5)((use) => [commandLine(use)])),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('os asyncio'), {
        'execl execlp create_subprocess_exec': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .command */ .G5)(({ args }) => args),
        'execv execvp execve': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .command */ .G5)(({ args }) => args.slice(1, 2)),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, { exec_command: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('builtins')), { 'eval exec': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('code-injection'), compile: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('flask jinja2 mako django.template quart'), {
        'render_template_string Template from_string': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('pickle cPickle _pickle dill cloudpickle marshal jsonpickle joblib'), {
        'load loads decode Unpickler': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('unsafe-deserialisation'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('yaml'), {
        'load load_all unsafe_load unsafe_load_all': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)(isSafeLoader), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('unsafe-deserialisation')),
        'safe_load full_load': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('io codecs os aiofiles gzip tarfile')), { open: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', 0, 'file') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('os shutil'), {
        'remove unlink rmdir listdir scandir mkdir makedirs rmtree': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal'),
        'rename replace copy copy2 copyfile copytree move': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', 0, 1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('flask quart fastapi starlette aiohttp'), {
        'send_file FileResponse': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => !/IO\(\)$/.test(args[0]?.name ?? ''), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', 0, 'path')),
        send_from_directory: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/^(?:flask\.)?request\.files/, { save: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, {
        save: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => receiver?.taints.some(({ key }) => /^request\.files/.test(key)) ?? false, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('os.path posixpath'), {
        'join expanduser': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN,
        'abspath realpath normpath': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        basename: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal'),
        'commonpath commonprefix dirname': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
        splitext: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cuts */ ._I,
        'exists isfile': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .probe */ .dy)(0),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('pathlib'), { 'Path PurePath PosixPath': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, {
        'read_text read_bytes write_text write_bytes iterdir': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0],
        'is_relative_to relative_to': staysInside,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(PATH, {
        'exists is_file': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .probe */ .dy)(_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu),
        'open unlink rmdir mkdir touch': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('path-traversal', _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0],
        joinpath: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN,
        resolve: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        'name stem suffix': Object.assign((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal'), { reads: true }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4, { 'secure_filename get_valid_filename slugify': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is, safe_join: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('flask quart django werkzeug markupsafe fastapi starlette jinja2'), {
        'make_response Response HttpResponse HttpResponseBadRequest HttpResponseNotFound HttpResponseForbidden': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((use) => isPage(use) && !/fastapi|starlette/.test(use.receiver?.name ?? ''), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)(0, 'content', 'response')),
        ],
        'HTMLResponse Markup mark_safe SafeString format_html': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)(0, 'content'),
            () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: 'Markup()' }),
        ],
        'redirect HttpResponseRedirect HttpResponsePermanentRedirect RedirectResponse': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect', 0, 'url', 'location'),
        abort: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .exits */ .co,
        'url_has_allowed_host_and_scheme is_safe_url': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .vouches */ ._L)('open-redirect', 'request-forgery'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('aiohttp fastapi starlette'), {
        Response: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .reads */ .Um)(/text\/html/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .html */ .qy)(0, 'text', 'body', 'content')),
        'HTTPFound HTTPSeeOther': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('open-redirect', 0, 'location'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(HTTP_CLIENT, {
        'get post put patch delete head options': [
            skipsTlsCheck,
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery', 0, 'url'),
            () => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: 'Response' }),
        ],
        'request stream': [skipsTlsCheck, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery', 1, 'url')],
        'Client AsyncClient': skipsTlsCheck,
        '=verify': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('urllib.request urllib2 urllib'), {
        'urlopen urlretrieve': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery', 0, 'url'),
        Request: ({ args }) => args[0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('http.client'), { 'HTTPConnection HTTPSConnection': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, {
        'search_s search_ext_s search_st': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('ldap-injection', 2, 'filterstr'),
        '=search_filter': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('ldap-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .from */ .HT)('ldap3'), /ldap|^\?conn(?:ection)?$/), { search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('ldap-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, { xpath: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(XML, {
        'XPath ETXPath find findall iterfind findtext': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xpath-injection'),
        XMLParser: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)('resolve_entities', true)(use) || ((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)('load_dtd', true)(use) && !(0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)('resolve_entities', false)(use)), (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)(ENTITIES)),
        setFeature: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /external/)(use) && (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(1, true, 1)(use), (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)(ENTITIES)),
        'parse parseString fromstring XML iterparse feed': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)(ENTITIES), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xml-external-entity')),
            (use) => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: `xml.${use.name}()` }),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('elementpath'), { 'select iter_select': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('xpath-injection', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('hashlib'), { 'md5 sha1': _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .weakHash */ .$F, new: _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .namedHash */ .u3 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/Hash\.(?:MD[245]|SHA1?)$/, { new: _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('hashes'), { 'MD5 SHA1': _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/Cipher\.(?:DES3?|ARC[24]|Blowfish)$/, { new: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/Cipher\.AES$/, { new: [_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .secret */ .rJ, (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(1, /MODE_ECB$/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('weak-cipher'))] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('algorithms modes'), { 'TripleDES ARC4 Blowfish IDEA ECB': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/^(?:numpy\.)?random(?:\.Random\(\))?$/, {
        'random randint randrange choice choices sample getrandbits randbytes uniform normalvariate gauss': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .random */ .yT,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4, { '=Content-Type =content-type =content_type =mimetype': retypes }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('ssl'), { _create_unverified_context: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('disabled-tls-check') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4, {
        '=verify_mode =cert_reqs': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /CERT_NONE$/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('disabled-tls-check')),
        '=SESSION_COOKIE_SECURE': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, { set_cookie: [_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .secret */ .rJ, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .cookie */ .lR)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(use, 'secure'))] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/^(?:flask\.session|request\.session)$/, { '=*': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .sink */ .Qk)('trust-boundary', 0, 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(/session/i, { '=*': _sinks_js__WEBPACK_IMPORTED_MODULE_7__/* .secret */ .rJ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('uuid decimal ipaddress')), {
        'int float UUID Decimal ip_address IPv4Address': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .converts */ .Rm)('throws'),
        'bool ord hash': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is,
        isinstance: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .reads */ .Um)(/,.*\b(?:str|bytes|dict|list|tuple|Mapping|Sequence)\b/)), (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .vouches */ ._L)()),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .GLOBAL */ .M_, {
        'repr chr bytearray next': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
        'any all': ({ args }) => args[0] && (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(args[0]) ? (0,_engine_operators_js__WEBPACK_IMPORTED_MODULE_1__/* .test */ .t6)((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .anyItem */ .Ym)(args[0]).ifTrue, (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .anyItem */ .Ym)(args[0]).ifFalse) : undefined,
        set: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesList */ .YR,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('html markupsafe flask cgi bleach django.utils.html saxutils nh3'), {
        'escape clean conditional_escape quoteattr strip_tags': (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', ...(use.name === 'escape' ? ['xpath-injection'] : []))(use),
        unescape: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('shlex pipes'), { 'quote join': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('urllib.parse urllib urlparse'), {
        'quote quote_plus urlencode': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'sql-injection', 'command-injection', 'ldap-injection', 'xpath-injection'),
        'unquote unquote_plus urlparse urlsplit parse_qs parse_qsl urljoin': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('json base64 binascii codecs zlib gzip ast copy'), {
        'loads load b64decode b64encode urlsafe_b64decode urlsafe_b64encode unhexlify decompress literal_eval deepcopy': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('io'), { BytesIO: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE, StringIO: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesBuilder */ .nI }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('configparser collections'), {
        'ConfigParser RawConfigParser defaultdict OrderedDict': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesObject */ .TQ,
        deque: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesList */ .YR,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('sys os'), { 'exit _exit': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .exits */ .co }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.of)('re regex'), { compile: _text_js__WEBPACK_IMPORTED_MODULE_8__/* .compiles */ .XU, escape: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .METHOD */ .Mx, {
        match: (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .matches */ .cK)({ start: true }),
        'sub subn': (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .substitutes */ .cq)('text last'),
        replace: (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .replaces */ .gx)('text'),
        format: (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formats */ .Fx)('braces'),
        write: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ receiver }) => receiver?.objects?.[0]?.held?.built !== undefined, _collections_js__WEBPACK_IMPORTED_MODULE_4__/* .addItems */ .IP),
        getvalue: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_8__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_4__/* .COLLECTIONS */ .I,
];
const ROUTE = /\.(?:route|get|post|put|patch|delete|api_route|websocket)$|^(?:route|get|post)$/;
const routeOf = ({ node, route }) => route ??
    node.notes?.find(({ name, text }) => ROUTE.test(name) && /\(\s*(?:path\s*=\s*)?[rf]?['"](?:\/|['"])/.test(text))?.text;
function parameter({ name, position, type = '', notes = [] }, handler) {
    const { node, owner, unit } = handler;
    const route = routeOf(handler);
    const isWeb = /^\s*(?:from|import) (?:django|rest_framework|fastapi|starlette|aiohttp|pyramid|sanic|falcon|flask)/m.test(unit.text);
    if (/^req(?:uest)?$/.test(name) && (isWeb || route || /\brequest\.(?:GET|POST)\b/.test(unit.text)))
        return 'request';
    if (name === 'event' && /handler/.test(node.name))
        return 'event';
    if (route) {
        if (new RegExp(`<(?:int|float|uuid|any\\(.*\\)):${name}>`).test(route))
            return 'number';
        if (!/fastapi|litestar|ninja/.test(unit.text))
            return new RegExp(`[<:{]${name}[>}:]`).test(route) ? 'input' : undefined;
        const isInjected = /Depends|Security/.test(type + notes.map(({ text }) => text).join()) ||
            /^(?:\w*(?:Session|Dep|Response|Tasks|WebSocket|Connection)|Current\w+)$/.test(type);
        return isInjected ? undefined : 'input';
    }
    if (owner?.bases.some((base) => HANDLER.test(base) || /(?:Resource|MethodView)$/.test(base)) &&
        /^(?:get|post|put|patch|delete)$/.test(node.name))
        return 'input';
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
    returnsHtml: (handler) => routeOf(handler) !== undefined &&
        (!/fastapi|litestar|ninja/.test(handler.unit.text) || /HTMLResponse/.test(routeOf(handler) ?? '')),
    isRequest: REQUEST,
    hint: /\brequest\b|@[\w.]*\b(?:route|get|post|put|patch|delete)\(/,
};


/***/ }),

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


/***/ })

};
;