"use strict";
exports.id = 5240;
exports.ids = [5240];
exports.modules = {

/***/ 75240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JAVASCRIPT: () => (/* binding */ JAVASCRIPT)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31730);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_operators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63727);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41358);
/* harmony import */ var _engine_taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60754);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15309);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55593);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47960);












const REQUEST = /^(?:request|request\.(?:raw|req|request)|context\.(?:req|request))$/;
const CONTEXT = /^context$/;
const RESPONSE = /^(?:response|context\.(?:res|response))(?:\.(?:status|code|type|set|header|contentType|cookie|raw|writeHead)(?:\(\))?)*$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('pg mysql mysql2 mariadb mssql sqlite sqlite3 better-sqlite3 oracledb sequelize knex typeorm pg-promise tedious duckdb postgres'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('Pool PoolClient Connection Database DataSource EntityManager QueryRunner Sequelize Knex Repository'), /(?:^|[?.])_?(?:db|database|pool|conn|connection|sequelize|knex|trx|dataSource|queryRunner|entityManager|sqlite|mysql|pg)$/);
const FILES = (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('fs fs/promises fs.promises fs-extra graceful-fs Deno Bun'));
const HTTP_CLIENT = (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('axios axios.create got superagent needle ky undici http https HttpService'), /^\?httpService$/);
const requestData = (use) => {
    const callback = use.args[1];
    if (callback && (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)(0, 'data', 'message')(use))
        (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .callBack */ .s4)(use, callback, [(0,_engine_report_js__WEBPACK_IMPORTED_MODULE_3__/* .inputAt */ .MU)(use.run, use.scope.module.unit, use.at, 'request.body')]);
    return undefined;
};
const isNotANumber = (use) => (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .negated */ .vR)((0,_engine_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .test */ .t6)(use.args[0]?.ifTrue ?? (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .vouches */ ._L)()(use)?.ifTrue));
/** The second argument is the base, which an absolute first argument replaces. */
const address = (use) => ({
    taints: use.args.flatMap((arg, at) => (at === 0 || (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)(use.args[0]) === '' ? arg.taints : [])),
    name: 'URL()',
});
/** Of what a schema lets through, only free text is still input. */
function parsedBySchema({ receiver = _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, args: [input = _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) {
    const isText = ({ name = '' }) => /\.string\(\)/.test(name) && !/\.(?:regex|uuid|cuid2?|ulid|date|datetime|ip|refine|transform|pipe)\(\)/.test(name);
    const fields = (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)(receiver)[0]?.fields;
    if (!fields)
        return isText(receiver) ? input : _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    return (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({
        fields: new Map([...fields].filter(([, schema]) => isText(schema)).map(([name]) => [name, (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tainted */ .aZ)((0,_engine_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .partOf */ .BU)(input.taints, name))])),
    });
}
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(REQUEST, {
        'query body params headers cookies payload queryParams files json formData parseBody queries': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj,
        'param header get text queryParam rawBody': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP,
        'url originalUrl nextUrl': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .ownAddress */ .Xj,
        'path pathname': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .ownPath */ .O4,
        on: requestData,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^request\.file$/, { originalname: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(CONTEXT, {
        'query params headers querystring': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj,
        get: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP,
        throw: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .exits */ .co,
        html: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(),
        redirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect'),
        '=type': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
        '=body': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^event$/, {
        'queryStringParameters pathParameters multiValueQueryStringParameters headers': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj,
        body: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('h3')), { 'getQuery readBody getRouterParam getRouterParams': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sources */ .Tj }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^(?:(?:window|document)\.)?location$/, { 'search hash': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .source */ .sP }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, {
        'get post put patch delete del all use route options head createServer': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => use.name === 'createServer' ||
            use.name === 'use' ||
            use.name === 'route' ||
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .spells */ .OB)(0, /^[/*]/)(use) ||
            /route\(\)|outer/.test(use.receiver?.name ?? ''), _routes_js__WEBPACK_IMPORTED_MODULE_8__/* .routes */ .JZ),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(DATABASE, {
        'query execute exec run all each prepare raw unsafe any one many none oneOrNone manyOrNone batch literal': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(0, 'text', 'sql'),
        get: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .ANY */ .x4, {
        '$queryRawUnsafe $executeRawUnsafe whereRaw orWhereRaw andWhereRaw havingRaw orderByRaw groupByRaw joinRaw fromRaw': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)(),
        'query execute exec run all get each prepare raw unsafe queryAsync executeSql': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .evidentSql */ .YH,
        'where andWhere orWhere having andHaving': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .builtSql */ .Bk)(),
        'orderBy addOrderBy groupBy': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver }) => /QueryBuilder/.test(receiver?.name ?? ''), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)()),
        '=$where': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('sql Prisma Sequelize sequelize'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('drizzle-orm kysely')), { 'raw literal unsafe': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sql */ .ll)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('child_process shelljs'), { 'exec execSync': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('child_process execa cross-spawn Bun'), _rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_), {
        'spawn spawnSync execFile execFileSync fork execa execaSync cross-spawn': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .program */ .DM)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'shell')?.constants?.some(Boolean) ?? false),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('execa'), { 'execaCommand execaCommandSync command commandSync': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .program */ .DM)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('shell', true)(use)) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('util bluebird'), { promisify: ({ args }) => args[0], format: (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .formats */ .Fx)('percent') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('window global globalThis')), {
        eval: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
        Function: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection', -1),
        'setTimeout setInterval': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ args }) => !args[0]?.closures && args[0]?.text !== undefined, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('vm vm2 vm2.VM vm2.NodeVM'), {
        'runInContext runInNewContext runInThisContext compileFunction Script run': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('ejs pug jade handlebars Handlebars nunjucks lodash underscore dot'), {
        'compile renderString template': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('ejs pug jade'), { render: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('node-serialize serialize-to-js funcster cryo'), {
        'unserialize deserialize deepDeserialize parse': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('unsafe-deserialisation'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(FILES, {
        'readFile readFileSync writeFile writeFileSync appendFile appendFileSync createReadStream createWriteStream open openSync unlink unlinkSync rm rmSync rmdir rmdirSync readdir readdirSync mkdir mkdirSync remove outputFile readJson readTextFile file': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal'),
        'rename renameSync copyFile copyFileSync cp cpSync copy move': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal', 0, 1),
        'realpath realpathSync': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .normalisesPath */ .BE,
        'existsSync stat statSync access accessSync': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .probe */ .dy)(0),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('path path.posix path/posix path.win32 upath'), {
        'join resolve normalize': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .normalisesPath */ .BE,
        relative: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .normalisesPath */ .BE,
        format: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .joinsPath */ .LN,
        'basename extname': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('path-traversal'),
        dirname: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cuts */ ._I,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(RESPONSE, {
        'sendFile sendfile download': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => !(0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'root'), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('path-traversal')),
        'type contentType': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)(0),
        'set header setHeader': [
            ..._sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .header */ .wx,
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'Content-Type') !== undefined, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)('Content-Type')),
        ],
        writeHead: [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'Content-Type') !== undefined, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)('Content-Type')),
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'content-type') !== undefined, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .contentType */ .IM)('content-type')),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect', 'Location', 'location'),
        ],
        'send write end': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(),
        'redirect location': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect', -1),
        'cookie setCookie': [_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .cookie */ .lR)((use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .option */ .uK)(use, 'secure'))],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('NextResponse Response next/navigation'), (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('@remix-run @sveltejs')), {
        redirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('open-redirect', 0),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, { Response: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .reads */ .Um)(/text\/html/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)()) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .ANY */ .x4, { '=innerHTML =outerHTML =__html bypassSecurityTrustHtml': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(), insertAdjacentHTML: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)(1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('document'), { 'write writeln': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .html */ .qy)() }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('undici globalThis')), {
        'fetch node-fetch axios got request ky': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', 0, 'url', 'uri'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(HTTP_CLIENT), {
        'get post put patch delete head request stream': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery', 0, 'url', 'host', 'hostname'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/^\?page$|newPage\(\)$/, { goto: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('ldapjs ldapts'), /ldap\w*$/i), { search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('ldap-injection', 'filter', 1) }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('xpath'), { 'select select1 evaluate parse': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('libxmljs libxmljs2'), {
        'parseXml parseXmlString': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('noent', true), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xml-external-entity')),
        'find get': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .sink */ .Qk)('xpath-injection'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('crypto'), { createHash: _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedHash */ .u3, 'createCipher createCipheriv createDecipheriv': [_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .namedCipher */ .RQ, _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .secret */ .rJ] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('crypto-js CryptoJS')), { 'md5 sha1 MD5 SHA1': _sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(/(?:crypto-js|CryptoJS)\.(?:DES|TripleDES|RC4)$/, { encrypt: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('weak-cipher') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('Math'), { random: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .random */ .yT }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .ANY */ .x4, {
        '=rejectUnauthorized =strictSSL': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=NODE_TLS_REJECT_UNAUTHORIZED': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)(0, '0', 0), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('disabled-tls-check')),
        '=cookie': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__.is)('secure', false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_9__/* .flags */ .Mv)('insecure-cookie')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('Number')), {
        'Number BigInt': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .converts */ .Rm)('tells'),
        'parseInt parseFloat Boolean Date': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .harmless */ .Is,
        isNaN: isNotANumber,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, {
        'encodeURIComponent escape': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal', 'ldap-injection'),
        encodeURI: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('cross-site-scripting'),
        'decodeURIComponent decodeURI unescape atob structuredClone': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE,
        RegExp: _text_js__WEBPACK_IMPORTED_MODULE_10__/* .compiles */ .XU,
        'Map WeakMap': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .makesObject */ .TQ,
        'Set Array': _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .makesList */ .YR,
        Promise: settles,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('url')), { URL: address, URLSearchParams: (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('request-forgery', 'open-redirect') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('JSON Buffer Array Promise url querystring qs'), {
        'parse from resolve all concat unescape': (use) => (use.args[0]?.objects ? use.args[0] : (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE)(use)),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('he lodash validator DOMPurify dompurify')), {
        'escape-html sanitize-html xss escape encode sanitize': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .cleans */ .hT)('cross-site-scripting'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .anyOf */ .EB)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, (0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('marked')), {
        'marked parse': (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .unless */ .NJ)(({ receiver, name }) => !receiver && name === 'parse'), _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .passes */ .WE),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .GLOBAL */ .M_, { next: _routes_js__WEBPACK_IMPORTED_MODULE_8__/* .passesOn */ .VG }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('express-validator'), { 'param query body check': _routes_js__WEBPACK_IMPORTED_MODULE_8__/* .validatesField */ .o1 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .from */ .HT)('zod'), {
        object: ({ args: [shape = _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) => ({ ...shape, name: 'zod.object()' }),
        'parse parseAsync': parsedBySchema,
        'safeParse safeParseAsync': (use) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({ fields: new Map([['data', parsedBySchema(use)]]) }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.of)('process'), { exit: _effects_js__WEBPACK_IMPORTED_MODULE_7__/* .exits */ .co }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, { replace: (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .replaces */ .gx)('first'), replaceAll: (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .replaces */ .gx)('text'), match: (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .matches */ .cK)() }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_10__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_6__/* .COLLECTIONS */ .I,
];
/** A promise stands for what it is resolved with. */
function settles(use) {
    (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .callBack */ .s4)(use, use.args[0] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, []);
    return _engine_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
}
const ROLES = [
    [
        /^(?:\w+\.)?(?:Request|NextRequest|NextApiRequest|FastifyRequest|IncomingMessage|HttpRequest|VercelRequest|Auth\w*Request)\b/,
        'request',
    ],
    [/^(?:\w+\.)?(?:Response|NextApiResponse|FastifyReply|ServerResponse|VercelResponse)\b/, 'response'],
    [/^(?:Koa\.\w*Context|HttpContext\w*|RouterContext)\b/, 'context'],
    [/^APIGateway\w*Event/, 'event'],
];
const RESPONDS = /^_?(?:res|resp|response|reply|h)$/;
function parameter(given, { node, route, unit }) {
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
        (typed === 'request' && /^Request\b/.test(type) && name !== 'req' && !/['"]express['"]/.test(unit.text)))
        return undefined;
    return typed ?? (name === 'req' && !type ? 'request' : undefined);
}
const JAVASCRIPT = {
    rules,
    parameter,
    isRequest: /^(?:request|context|event|response)$/,
    hint: /\b(?:req|request|ctx)\b|@(?:Query|Param|Body|Headers|Args)\b/,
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