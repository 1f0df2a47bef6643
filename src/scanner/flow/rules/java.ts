import { store } from '../engine/assign.js'
import type { Use } from '../engine/library.js'
import { change, isList, itemsOf, listContents, newList, newObject, taintsOfAll } from '../engine/objects.js'
import { concatenate } from '../engine/strings.js'
import { ANYTHING, constant, constantOf, shapeOf, type Value } from '../engine/value.js'
import { COLLECTIONS } from './collections.js'
import {
  cleans,
  converts,
  exits,
  harmless,
  hasSetting,
  is,
  joinsPath,
  listsArguments,
  makesBuilder,
  makesList,
  makesObject,
  normalisesPath,
  only,
  ownAddress,
  passes,
  RECEIVER,
  random,
  sets,
  source,
  sources,
  spells,
  unless,
} from './effects.js'
import { ANY, anyOf, type Effect, from, type Handler, type LanguageTable, METHOD, of, on } from './rule.js'
import {
  builtSql,
  command,
  contentType,
  deepSink,
  evidentSql,
  flags,
  header,
  html,
  htmlFrom,
  namedCipher,
  namedHash,
  probe,
  secret,
  sink,
  sql,
  weakHash,
} from './sinks.js'
import { compiles, formats, replaces, TEXT } from './text.js'

const REQUEST = of(
  'HttpServletRequest ServletRequest HttpServletRequestWrapper WebRequest NativeWebRequest MultipartHttpServletRequest ServerRequest ServerHttpRequest HttpServerRequest RoutingContext UriInfo',
)
const RESPONSE = of('HttpServletResponse ServletResponse')
const WRITER = /(?:ServletResponse|^\?resp?(?:onse)?)\.get(?:Writer|OutputStream)\(\)(?:\.append\(\))*$/
const DATABASE = anyOf(
  of(
    'Statement Connection JdbcTemplate JdbcOperations NamedParameterJdbcTemplate JdbcClient DatabaseClient EntityManager Session Handle DSLContext QueryRunner SQLiteDatabase createStatement getConnection',
  ),
  /(?:jdbc(?:template)?|entitymanager|\?stmt|\?statement)$/i,
)
const FILE = of('File Path toFile toPath getCanonicalFile')
const XML_PARSER = anyOf(
  of(
    'DocumentBuilder SAXParser XMLReader SAXReader SAXBuilder XMLInputFactory newDocumentBuilder newSAXParser getXMLReader createXMLReader XMLInputFactory.newInstance XMLInputFactory.newFactory',
  ),
)
const HARDENED = 'hardened XML parser'

const path = (...picks: (number | string)[]): Effect[] => [
  sink('path-traversal', ...picks),
  (use) => ({ ...ANYTHING, name: `${use.name}()` }),
]

const newProcess: Effect = ({ args }) => ({ ...newList(args.flatMap(itemsOf)), name: 'ProcessBuilder()' })
const setsCommand: Effect = ({ run, receiver = ANYTHING, args }) => {
  if (args.length > 0) change(run.state, receiver, () => listContents(args.flatMap(itemsOf)))
  return receiver
}

/** A builder's list is read when it starts, and a list that it was given stays live until then. */
const started = ({ receiver }: Use): Value[] => (receiver && isList(receiver) ? [receiver] : [])

/** `Properties.load` of a resource that the repository holds makes its entries known. */
const loadsProperties: Effect = ({ run, scope, receiver, args }) => {
  const text = run.program.resource(scope.module.unit, shapeOf(args[0]))
  for (const [, key = '', value = ''] of receiver
    ? (text?.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)$/gm) ?? [])
    : [])
    if (receiver) store(run, receiver, constant(key), { ...ANYTHING, text: value.trim() })
  return ANYTHING
}

/** Any constructor: streams, readers, URLs and other wrappers hold what they are made from. */
const wraps: Effect = only(({ name }) => /^[A-Z]/.test(name) && !/Exception$|Error$/.test(name), passes)

const rules = [
  ...on(REQUEST, {
    'getParameter getParameterValues getHeader getHeaders getQueryString getCookies getReader getInputStream getPart getParts getParam queryParam pathVariable pathParam getBodyAsString':
      source,
    'getParameterMap getParameterNames getHeaderNames getQueryParams getQueryParameters getPathParameters': sources,
    'getRequestURI getRequestURL getPathInfo getServletPath': ownAddress,
  }),
  ...on(of('io.javalin.http.Context spark.Request'), {
    'queryParam queryParams formParam pathParam params header cookie body': source,
  }),

  ...on(DATABASE, {
    'execute executeQuery executeUpdate executeLargeUpdate addBatch prepareStatement prepareCall nativeSQL query queryForObject queryForList queryForMap queryForRowSet queryForInt queryForLong queryForStream update batchUpdate createQuery createNativeQuery createSQLQuery createUpdate sql fetch rawQuery execSQL':
      sql(),
  }),
  ...on(METHOD, {
    'execute executeQuery executeUpdate addBatch prepareStatement prepareCall query queryForObject queryForList queryForMap queryForRowSet update batchUpdate createQuery createNativeQuery createSQLQuery':
      evidentSql,
    createQuery: builtSql(),
  }),

  ...on(anyOf(of('Runtime getRuntime')), {
    exec: [
      only(({ args }) => !isList(args[0]), sink('command-injection')),
      command(({ args }) => args.slice(0, 1)),
      deepSink('command-injection', 1),
    ],
  }),
  ...on(ANY, {
    ProcessBuilder: [
      command(({ args }) => args),
      (use) =>
        taintsOfAll(use.args).length > 0
          ? newProcess({ ...use, args: use.args.flatMap(itemsOf).map((arg) => ({ ...arg, taints: [] })) })
          : use.args[0]?.objects
            ? { ...use.args[0], name: 'ProcessBuilder()' }
            : newProcess(use),
    ],
  }),
  ...on(from('ProcessBuilder'), {
    command: only(
      ({ args }) => args.length > 0,
      command(({ args }) => args),
    ),
    start: command(started),
  }),
  ...on(of('ProcessBuilder'), {
    command: (use) => (taintsOfAll(use.args).length > 0 ? use.receiver : setsCommand(use)),
  }),
  ...on(of('CommandLine'), { parse: sink('command-injection') }),
  ...on(
    of(
      'ScriptEngine getEngineByName getEngineByExtension GroovyShell Eval MVEL Ognl ExpressionParser SpelExpressionParser ELProcessor JexlEngine Interpreter',
    ),
    { 'eval evaluate me parseExpression parseRaw createExpression createScript getValue': sink('code-injection') },
  ),
  ...on(anyOf(of('InitialContext Context')), { lookup: sink('code-injection') }),
  ...on(of('ObjectInputStream XMLDecoder'), {
    setObjectInputFilter: sets('filtered'),
    'readObject readUnshared': [
      only(unless(hasSetting('filtered')), sink('unsafe-deserialisation', RECEIVER)),
      () => ANYTHING,
    ],
  }),
  ...on(of('XStream SerializationUtils'), {
    'allowTypes allowTypesByWildcard addPermission': sets('filtered'),
    'fromXML deserialize': only(unless(hasSetting('filtered')), sink('unsafe-deserialisation')),
  }),
  ...on(of('Yaml'), {
    'load loadAll': only(
      ({ scope }) => !/SafeConstructor/.test(scope.module.unit.text),
      sink('unsafe-deserialisation'),
    ),
  }),

  ...on(ANY, {
    'FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile FileSystemResource ZipFile': path(),
    File: joinsPath,
  }),
  ...on(of('Paths Path'), {
    'get of': (use) => ({ ...(joinsPath({ ...use, receiver: undefined }) ?? ANYTHING), name: 'Path' }),
  }),
  ...on(anyOf(FILE, /\bPath\b/), {
    'exists isFile isDirectory': probe(RECEIVER),
    'delete createNewFile listFiles list mkdir mkdirs renameTo': path(RECEIVER),
    'getName getFileName': cleans('path-traversal'),
    'resolve resolveSibling': (use) => ({ ...(joinsPath(use) ?? ANYTHING), name: 'Path' }),
  }),
  ...on(METHOD, {
    'getCanonicalPath getCanonicalFile toRealPath': normalisesPath,
    normalize: (use) => ({ ...(normalisesPath(use) ?? ANYTHING), name: 'Path' }),
    'toPath toFile toAbsolutePath getAbsolutePath getPath toURI toUri toURL': passes,
    transferTo: only(({ args }) => FILE.test(args[0]?.type ?? args[0]?.name ?? ''), sink('path-traversal')),
  }),
  ...on(of('Files FileUtils'), {
    'readAllBytes readString readAllLines lines newInputStream newOutputStream newBufferedReader newBufferedWriter newByteChannel write writeString delete deleteIfExists createFile createDirectories list walk readFileToString readFileToByteArray writeStringToFile writeByteArrayToFile forceDelete deleteDirectory':
      path(),
    'copy move copyFile': [
      only(
        ({ args }) => !/Stream/.test(`${args[0]?.name}${args[0]?.type}${args[0]?.taints[0]?.key}`),
        sink('path-traversal'),
      ),
      ...path(1),
    ],
  }),
  ...on(of('FilenameUtils'), { 'getName getBaseName getExtension': cleans('path-traversal') }),

  ...on(RESPONSE, {
    sendRedirect: sink('open-redirect'),
    setContentType: contentType(0),
    'setHeader addHeader': header,
  }),
  ...on(WRITER, { 'print println write append printf format': [htmlFrom(0), ({ receiver }) => receiver] }),
  ...on(/ResponseEntity.*contentType\(\)$/, {
    body: only(({ scope, node }) => /HTML|html/.test(scope.module.unit.text.slice(node?.at, node?.end)), html()),
  }),
  ...on(ANY, {
    RedirectView: sink('open-redirect'),
    'ModelAndView =return': only(spells(0, /^redirect:/), sink('open-redirect')),
  }),
  ...on(anyOf(of('ResponseEntity Response'), /ResponseEntity\.\w+\(\)$/), {
    'ok body': only(spells(0, /<\w+[\s>]/), html()),
  }),
  ...on(of('Response'), { 'seeOther temporaryRedirect': sink('open-redirect') }),
  ...on(anyOf(of('URL toURL')), {
    'openConnection openStream getContent': [sink('request-forgery', RECEIVER), () => ANYTHING],
  }),
  ...on(anyOf(of('RestTemplate RestOperations Jsoup'), /^\?restTemplate$/), {
    'getForObject getForEntity postForObject postForEntity exchange connect': sink('request-forgery'),
  }),
  ...on(from('HttpRequest WebClient RestClient Request.Builder'), {
    'uri url newBuilder create': [
      sink('request-forgery'),
      (use) => ({ ...ANYTHING, name: `HttpRequest.${use.name}()` }),
    ],
  }),
  ...on(ANY, { 'HttpGet HttpPost HttpPut HttpDelete': sink('request-forgery') }),
  ...on(of('DirContext InitialDirContext LdapContext InitialLdapContext LdapTemplate'), {
    search: sink('ldap-injection', 1),
  }),
  ...on(of('XPath newXPath'), { 'evaluate compile evaluateExpression': [sink('xpath-injection'), () => ANYTHING] }),
  ...on(METHOD, {
    'selectNodes selectSingleNode': sink('xpath-injection'),
    'setFeature setProperty setAttribute': only(
      (use) =>
        (spells(0, /disallow-doctype|SECURE_PROCESSING/)(use) && is(1, true)(use)) ||
        (spells(0, /external|SUPPORT_?DTD/i)(use) && !is(1, true)(use)),
      sets(HARDENED),
    ),
    setEntityResolver: sets(HARDENED),
  }),
  ...on(XML_PARSER, {
    'parse read build createXMLStreamReader createXMLEventReader': [
      only(unless(hasSetting(HARDENED)), sink('xml-external-entity')),
      () => ANYTHING,
    ],
  }),

  ...on(of('MessageDigest'), { getInstance: namedHash }),
  ...on(of('DigestUtils Hashing'), { 'md5 md5Hex md5DigestAsHex sha1 sha1Hex shaHex': weakHash }),
  ...on(of('Cipher'), { getInstance: namedCipher }),
  ...on(anyOf(/(?:^|\.)(?:Random\(\)|Math|ThreadLocalRandom\.current\(\)|RandomStringUtils|RandomUtils)$/), {
    'random nextInt nextLong nextFloat nextDouble nextGaussian nextBytes randomAlphanumeric randomNumeric randomAlphabetic':
      random,
  }),
  ...on(ANY, {
    'Cookie SecretKeySpec IvParameterSpec GCMParameterSpec PBEKeySpec': secret,
    NoopHostnameVerifier: flags('disabled-tls-check'),
  }),
  ...on(METHOD, {
    'setSecure secure': only(is(0, false), flags('insecure-cookie')),
    'setHostnameVerifier setDefaultHostnameVerifier hostnameVerifier setSSLHostnameVerifier': only(
      ({ scope, node }) =>
        /->\s*true|Noop|ALLOW_ALL|\{\s*return true;/.test(scope.module.unit.text.slice(node?.at, node?.end)),
      flags('disabled-tls-check'),
    ),
    init: only(
      ({ scope, args }) =>
        args.length === 3 && /checkServerTrusted\([^)]*\)[^{;]*\{\s*(?:\/\/.*\s*)*\}/.test(scope.module.unit.text),
      flags('disabled-tls-check'),
    ),
  }),
  ...on(of('HttpSession getSession'), { 'setAttribute putValue': [secret, sink('trust-boundary', 0, 1)] }),

  ...on(of('Integer Long Short Double Float UUID LocalDate'), {
    'parseInt parseLong parseShort parseDouble parseFloat valueOf fromString parse': converts('throws'),
    'toString toHexString': harmless,
  }),
  ...on(ANY, {
    'BigDecimal BigInteger parseBoolean': harmless,
    'htmlEscape escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 encodeForHTML encodeForHTMLAttribute encodeForJavaScript forHtml forHtmlContent forHtmlAttribute forJavaScript escapeEcmaScript':
      cleans('cross-site-scripting'),
    'StringBuilder StringBuffer StringWriter StringJoiner': makesBuilder,
    'ArrayList LinkedList Vector ArrayDeque HashSet LinkedHashSet TreeSet Stack': makesList,
    'HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap Properties': makesObject,
    getResourceAsStream: ({ args }) => ({ ...ANYTHING, text: shapeOf(args[0]) }),
  }),
  ...on(of('Properties'), { load: loadsProperties }),
  ...on(of('URLEncoder UriUtils'), {
    encode: cleans('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
  }),
  ...on(of('Arrays List Set Stream Collections ImmutableList ImmutableSet Lists Sets'), {
    'asList of singletonList singleton newArrayList newHashSet': listsArguments,
  }),
  ...on(of('Map ImmutableMap'), {
    of: ({ args }) =>
      newObject({
        fields: new Map(
          args.flatMap((key, at) =>
            at % 2 === 0 ? [[String(constantOf(key)), args[at + 1] ?? ANYTHING] as const] : [],
          ),
        ),
      }),
  }),
  ...on(of('Optional Objects'), { 'of ofNullable requireNonNull requireNonNullElse': ({ args }) => args[0] }),
  ...on(of('URI IOUtils StreamUtils StringUtils'), { 'create toByteArray copyToString cleanPath': passes }),
  ...on(of('String'), {
    format: formats('percent'),
    join: ({ args: [separator = ANYTHING, ...items] }) =>
      concatenate(items.flatMap(itemsOf).flatMap((item, at) => (at > 0 ? [separator, item] : [item]))),
    copyValueOf: passes,
  }),
  ...on(of('MessageFormat'), { format: formats('braces') }),
  ...on(of('Pattern'), { compile: compiles }),
  ...on(of('System'), { exit: exits }),
  ...on(METHOD, {
    formatted: formats('percent'),
    replace: (use) =>
      use.args.length === 3 && typeof constantOf(use.args[1]) !== 'string' ? passes(use) : replaces('text')(use),
    replaceAll: replaces('pattern'),
    replaceFirst: replaces('first'),
    'decodeBase64 encodeBase64 encodeBase64String encodeToString readValue readTree fromJson': passes,
  }),
  ...on(ANY, { '*': wraps }),
  ...TEXT,
  ...COLLECTIONS,
]

const INPUT =
  /^(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|RequestPart|MatrixVariable|QueryParam|PathParam|FormParam|HeaderParam|CookieParam|BeanParam|QueryValue|Body)$/
const mappingOf = ({ node }: Handler): string | undefined =>
  node.notes?.find(({ name }) =>
    /^(?:Get|Post|Put|Patch|Delete|Request)Mapping$|^(?:GET|POST|PUT|PATCH|DELETE)$/.test(name),
  )?.text

export const JAVA: LanguageTable = {
  rules,
  parameter: ({ notes = [], type = '' }, handler) =>
    notes.some(({ name }) => INPUT.test(name.replace(/.*\./, ''))) ||
    (mappingOf(handler) && notes.length === 0 && /^(?:String|MultipartFile|\w+(?:Form|Dto|DTO))$/.test(type))
      ? 'input'
      : undefined,
  returnsHtml: (handler) => {
    const notes = [...(handler.node.notes ?? []), ...(handler.owner?.notes ?? [])].map(({ text }) => text).join()
    return (
      mappingOf(handler) !== undefined &&
      handler.node.returns === 'String' &&
      (/produces/i.test(notes) ? /html/i.test(notes) : /@ResponseBody|@RestController/.test(notes))
    )
  },
  isRequest: REQUEST,
  hint: /Request\b|Mapping\b|Param\b/,
  implicitThis: true,
  enforcesTypes: true,
}
