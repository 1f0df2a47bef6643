"use strict";
exports.id = 4483;
exports.ids = [4483];
exports.modules = {

/***/ 24483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JAVA: () => (/* binding */ JAVA)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38278);
/* harmony import */ var _engine_strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(988);
/* harmony import */ var _engine_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74303);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38373);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15309);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76317);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62967);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47960);









const REQUEST = (0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('HttpServletRequest ServletRequest HttpServletRequestWrapper WebRequest NativeWebRequest MultipartHttpServletRequest ServerRequest ServerHttpRequest HttpServerRequest RoutingContext UriInfo');
const RESPONSE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('HttpServletResponse ServletResponse');
const WRITER = /(?:ServletResponse|^\?resp?(?:onse)?)\.get(?:Writer|OutputStream)\(\)(?:\.append\(\))*$/;
const DATABASE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Statement Connection JdbcTemplate JdbcOperations NamedParameterJdbcTemplate JdbcClient DatabaseClient EntityManager Session Handle DSLContext QueryRunner SQLiteDatabase createStatement getConnection'), /(?:jdbc(?:template)?|entitymanager|\?stmt|\?statement)$/i);
const FILE = (0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('File Path toFile toPath getCanonicalFile');
const XML_PARSER = (0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('DocumentBuilder SAXParser XMLReader SAXReader SAXBuilder XMLInputFactory newDocumentBuilder newSAXParser getXMLReader createXMLReader XMLInputFactory.newInstance XMLInputFactory.newFactory'));
const HARDENED = 'hardened XML parser';
const path = (...picks) => [
    (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal', ...picks),
    (use) => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: `${use.name}()` }),
];
const newProcess = ({ args }) => ({ ...(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newList */ .V8)(args.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)), name: 'ProcessBuilder()' });
const setsCommand = ({ run, receiver = _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, args }) => {
    if (args.length > 0)
        (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .change */ .Zg)(run.state, receiver, () => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .listContents */ .HI)(args.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)));
    return receiver;
};
/** A builder's list is read when it starts, and a list that it was given stays live until then. */
const started = ({ receiver }) => (receiver && (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(receiver) ? [receiver] : []);
/** `Properties.load` of a resource that the repository holds makes its entries known. */
const loadsProperties = ({ run, scope, receiver, args }) => {
    const text = run.program.resource(scope.module.unit, (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .shapeOf */ .F5)(args[0]));
    for (const [, key = '', value = ''] of receiver
        ? (text?.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)$/gm) ?? [])
        : [])
        if (receiver)
            (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .store */ .M_)(run, receiver, (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(key), { ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, text: value.trim() });
    return _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0;
};
/** Any constructor: streams, readers, URLs and other wrappers hold what they are made from. */
const wraps = (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ name }) => /^[A-Z]/.test(name) && !/Exception$|Error$/.test(name), _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE);
const rules = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(REQUEST, {
        'getParameter getParameterValues getHeader getHeaders getQueryString getCookies getReader getInputStream getPart getParts getParam queryParam pathVariable pathParam getBodyAsString': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP,
        'getParameterMap getParameterNames getHeaderNames getQueryParams getQueryParameters getPathParameters': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sources */ .Tj,
        'getRequestURI getRequestURL getPathInfo getServletPath': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .ownAddress */ .Xj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('io.javalin.http.Context spark.Request'), {
        'queryParam queryParams formParam pathParam params header cookie body': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .source */ .sP,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(DATABASE, {
        'execute executeQuery executeUpdate executeLargeUpdate addBatch prepareStatement prepareCall nativeSQL query queryForObject queryForList queryForMap queryForRowSet queryForInt queryForLong queryForStream update batchUpdate createQuery createNativeQuery createSQLQuery createUpdate sql fetch rawQuery execSQL': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sql */ .ll)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .METHOD */ .Mx, {
        'execute executeQuery executeUpdate addBatch prepareStatement prepareCall query queryForObject queryForList queryForMap queryForRowSet update batchUpdate createQuery createNativeQuery createSQLQuery': _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .evidentSql */ .YH,
        createQuery: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .builtSql */ .Bk)(),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Runtime getRuntime')), {
        exec: [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => !(0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(args[0]), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('command-injection')),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .command */ .G5)(({ args }) => args.slice(0, 1)),
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .deepSink */ .Qj)('command-injection', 1),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, {
        ProcessBuilder: [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .command */ .G5)(({ args }) => args),
            (use) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(use.args).length > 0
                ? newProcess({ ...use, args: use.args.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3).map((arg) => ({ ...arg, taints: [] })) })
                : use.args[0]?.objects
                    ? { ...use.args[0], name: 'ProcessBuilder()' }
                    : newProcess(use),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .from */ .HT)('ProcessBuilder'), {
        command: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => args.length > 0, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .command */ .G5)(({ args }) => args)),
        start: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .command */ .G5)(started),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('ProcessBuilder'), {
        command: (use) => ((0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(use.args).length > 0 ? use.receiver : setsCommand(use)),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('CommandLine'), { parse: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('command-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('ScriptEngine getEngineByName getEngineByExtension GroovyShell Eval MVEL Ognl ExpressionParser SpelExpressionParser ELProcessor JexlEngine Interpreter'), { 'eval evaluate me parseExpression parseRaw createExpression createScript getValue': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('InitialContext Context')), { lookup: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('code-injection') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('ObjectInputStream XMLDecoder'), {
        setObjectInputFilter: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)('filtered'),
        'readObject readUnshared': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)('filtered')), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('unsafe-deserialisation', _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu)),
            () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('XStream SerializationUtils'), {
        'allowTypes allowTypesByWildcard addPermission': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)('filtered'),
        'fromXML deserialize': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)('filtered')), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('unsafe-deserialisation')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Yaml'), {
        'load loadAll': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ scope }) => !/SafeConstructor/.test(scope.module.unit.text), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('unsafe-deserialisation')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, {
        'FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile FileSystemResource ZipFile': path(),
        File: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Paths Path'), {
        'get of': (use) => ({ ...((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN)({ ...use, receiver: undefined }) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0), name: 'Path' }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)(FILE, /\bPath\b/), {
        'exists isFile isDirectory': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .dy)(_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu),
        'delete createNewFile listFiles list mkdir mkdirs renameTo': path(_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu),
        'getName getFileName': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal'),
        'resolve resolveSibling': (use) => ({ ...((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .joinsPath */ .LN)(use) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0), name: 'Path' }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .METHOD */ .Mx, {
        'getCanonicalPath getCanonicalFile toRealPath': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE,
        normalize: (use) => ({ ...((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisesPath */ .BE)(use) ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0), name: 'Path' }),
        'toPath toFile toAbsolutePath getAbsolutePath getPath toURI toUri toURL': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
        transferTo: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => FILE.test(args[0]?.type ?? args[0]?.name ?? ''), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Files FileUtils'), {
        'readAllBytes readString readAllLines lines newInputStream newOutputStream newBufferedReader newBufferedWriter newByteChannel write writeString delete deleteIfExists createFile createDirectories list walk readFileToString readFileToByteArray writeStringToFile writeByteArrayToFile forceDelete deleteDirectory': path(),
        'copy move copyFile': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ args }) => !/Stream/.test(`${args[0]?.name}${args[0]?.type}${args[0]?.taints[0]?.key}`), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('path-traversal')),
            ...path(1),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('FilenameUtils'), { 'getName getBaseName getExtension': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('path-traversal') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(RESPONSE, {
        sendRedirect: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect'),
        setContentType: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .contentType */ .IM)(0),
        'setHeader addHeader': _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .header */ .wx,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(WRITER, { 'print println write append printf format': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .htmlFrom */ .Ks)(0), ({ receiver }) => receiver] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(/ResponseEntity.*contentType\(\)$/, {
        body: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ scope, node }) => /HTML|html/.test(scope.module.unit.text.slice(node?.at, node?.end)), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)()),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, {
        RedirectView: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect'),
        'ModelAndView =return': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /^redirect:/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('ResponseEntity Response'), /ResponseEntity\.\w+\(\)$/), {
        'ok body': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /<\w+[\s>]/), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .html */ .qy)()),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Response'), { 'seeOther temporaryRedirect': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('open-redirect') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('URL toURL')), {
        'openConnection openStream getContent': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery', _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIVER */ .iu), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('RestTemplate RestOperations Jsoup'), /^\?restTemplate$/), {
        'getForObject getForEntity postForObject postForEntity exchange connect': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .from */ .HT)('HttpRequest WebClient RestClient Request.Builder'), {
        'uri url newBuilder create': [
            (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery'),
            (use) => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, name: `HttpRequest.${use.name}()` }),
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, { 'HttpGet HttpPost HttpPut HttpDelete': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('request-forgery') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('DirContext InitialDirContext LdapContext InitialLdapContext LdapTemplate'), {
        search: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('ldap-injection', 1),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('XPath newXPath'), { 'evaluate compile evaluateExpression': [(0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xpath-injection'), () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .METHOD */ .Mx, {
        'selectNodes selectSingleNode': (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xpath-injection'),
        'setFeature setProperty setAttribute': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((use) => ((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /disallow-doctype|SECURE_PROCESSING/)(use) && (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(1, true)(use)) ||
            ((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .spells */ .OB)(0, /external|SUPPORT_?DTD/i)(use) && !(0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(1, true)(use)), (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)(HARDENED)),
        setEntityResolver: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sets */ .cD)(HARDENED),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(XML_PARSER, {
        'parse read build createXMLStreamReader createXMLEventReader': [
            (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .unless */ .NJ)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSetting */ .VY)(HARDENED)), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('xml-external-entity')),
            () => _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0,
        ],
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('MessageDigest'), { getInstance: _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .namedHash */ .u3 }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('DigestUtils Hashing'), { 'md5 md5Hex md5DigestAsHex sha1 sha1Hex shaHex': _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .weakHash */ .$F }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Cipher'), { getInstance: _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .namedCipher */ .RQ }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)(/(?:^|\.)(?:Random\(\)|Math|ThreadLocalRandom\.current\(\)|RandomStringUtils|RandomUtils)$/), {
        'random nextInt nextLong nextFloat nextDouble nextGaussian nextBytes randomAlphanumeric randomNumeric randomAlphabetic': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .random */ .yT,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, {
        'Cookie SecretKeySpec IvParameterSpec GCMParameterSpec PBEKeySpec': _sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ,
        NoopHostnameVerifier: (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .METHOD */ .Mx, {
        'setSecure secure': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_effects_js__WEBPACK_IMPORTED_MODULE_5__.is)(0, false), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('insecure-cookie')),
        'setHostnameVerifier setDefaultHostnameVerifier hostnameVerifier setSSLHostnameVerifier': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ scope, node }) => /->\s*true|Noop|ALLOW_ALL|\{\s*return true;/.test(scope.module.unit.text.slice(node?.at, node?.end)), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check')),
        init: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(({ scope, args }) => args.length === 3 && /checkServerTrusted\([^)]*\)[^{;]*\{\s*(?:\/\/.*\s*)*\}/.test(scope.module.unit.text), (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .flags */ .Mv)('disabled-tls-check')),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('HttpSession getSession'), { 'setAttribute putValue': [_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .secret */ .rJ, (0,_sinks_js__WEBPACK_IMPORTED_MODULE_6__/* .sink */ .Qk)('trust-boundary', 0, 1)] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Integer Long Short Double Float UUID LocalDate'), {
        'parseInt parseLong parseShort parseDouble parseFloat valueOf fromString parse': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .converts */ .Rm)('throws'),
        'toString toHexString': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, {
        'BigDecimal BigInteger parseBoolean': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .harmless */ .Is,
        'htmlEscape escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 encodeForHTML encodeForHTMLAttribute encodeForJavaScript forHtml forHtmlContent forHtmlAttribute forJavaScript escapeEcmaScript': (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting'),
        'StringBuilder StringBuffer StringWriter StringJoiner': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesBuilder */ .nI,
        'ArrayList LinkedList Vector ArrayDeque HashSet LinkedHashSet TreeSet Stack': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesList */ .YR,
        'HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap Properties': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .makesObject */ .TQ,
        getResourceAsStream: ({ args }) => ({ ..._engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, text: (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .shapeOf */ .F5)(args[0]) }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Properties'), { load: loadsProperties }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('URLEncoder UriUtils'), {
        encode: (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .cleans */ .hT)('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Arrays List Set Stream Collections ImmutableList ImmutableSet Lists Sets'), {
        'asList of singletonList singleton newArrayList newHashSet': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .listsArguments */ .Cj,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Map ImmutableMap'), {
        of: ({ args }) => (0,_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)({
            fields: new Map(args.flatMap((key, at) => at % 2 === 0 ? [[String((0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constantOf */ .yi)(key)), args[at + 1] ?? _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0]] : [])),
        }),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Optional Objects'), { 'of ofNullable requireNonNull requireNonNullElse': ({ args }) => args[0] }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('URI IOUtils StreamUtils StringUtils'), { 'create toByteArray copyToString cleanPath': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('String'), {
        format: (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formats */ .Fx)('percent'),
        join: ({ args: [separator = _engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANYTHING */ .n0, ...items] }) => (0,_engine_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(items.flatMap(_engine_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3).flatMap((item, at) => (at > 0 ? [separator, item] : [item]))),
        copyValueOf: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('MessageFormat'), { format: (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formats */ .Fx)('braces') }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('Pattern'), { compile: _text_js__WEBPACK_IMPORTED_MODULE_7__/* .compiles */ .XU }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)((0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.of)('System'), { exit: _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .exits */ .co }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .METHOD */ .Mx, {
        formatted: (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formats */ .Fx)('percent'),
        replace: (use) => use.args.length === 3 && typeof (0,_engine_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constantOf */ .yi)(use.args[1]) !== 'string' ? (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE)(use) : (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .replaces */ .gx)('text')(use),
        replaceAll: (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .replaces */ .gx)('pattern'),
        replaceFirst: (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .replaces */ .gx)('first'),
        'decodeBase64 encodeBase64 encodeBase64String encodeToString readValue readTree fromJson': _effects_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_8__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4, { '*': wraps }),
    ..._text_js__WEBPACK_IMPORTED_MODULE_7__/* .TEXT */ .a$,
    ..._collections_js__WEBPACK_IMPORTED_MODULE_4__/* .COLLECTIONS */ .I,
];
const INPUT = /^(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|RequestPart|MatrixVariable|QueryParam|PathParam|FormParam|HeaderParam|CookieParam|BeanParam|QueryValue|Body)$/;
const mappingOf = ({ node }) => node.notes?.find(({ name }) => /^(?:Get|Post|Put|Patch|Delete|Request)Mapping$|^(?:GET|POST|PUT|PATCH|DELETE)$/.test(name))?.text;
const JAVA = {
    rules,
    parameter: ({ notes = [], type = '' }, handler) => notes.some(({ name }) => INPUT.test(name.replace(/.*\./, ''))) ||
        (mappingOf(handler) && notes.length === 0 && /^(?:String|MultipartFile|\w+(?:Form|Dto|DTO))$/.test(type))
        ? 'input'
        : undefined,
    returnsHtml: (handler) => {
        const notes = [...(handler.node.notes ?? []), ...(handler.owner?.notes ?? [])].map(({ text }) => text).join();
        return (mappingOf(handler) !== undefined &&
            handler.node.returns === 'String' &&
            (/produces/i.test(notes) ? /html/i.test(notes) : /@ResponseBody|@RestController/.test(notes)));
    },
    isRequest: REQUEST,
    hint: /Request\b|Mapping\b|Param\b/,
    implicitThis: true,
    enforcesTypes: true,
};


/***/ })

};
;