import { store } from '../engine/assign.js'
import { classOf, memberOfClass } from '../engine/classes.js'
import { IS_HTML } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import { lastName } from '../ir.js'
import { COLLECTIONS, put } from '../rules/collections.js'
import { command } from '../rules/commands.js'
import {
  both,
  codeMatches,
  hasSetting,
  inFileWith,
  inFunctionWith,
  is,
  textMatches,
  unless,
} from '../rules/conditions.js'
import {
  cleans,
  converts,
  entryName,
  exits,
  gives,
  harmless,
  incidental,
  joinsPath,
  listsArguments,
  makesBuilder,
  makesList,
  makesObject,
  normalisesPath,
  nothing,
  only,
  ownAddress,
  passes,
  random,
  sets,
  source,
  sources,
} from '../rules/effects.js'
import { RECEIVER } from '../rules/operands.js'
import { routes } from '../rules/routes.js'
import { ANY, anyOf, from, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  bareCookie,
  builtSql,
  contentType,
  deepSink,
  evidentLdap,
  evidentSql,
  evidentXpath,
  existenceCheck,
  flags,
  header,
  html,
  htmlFrom,
  isPath,
  MARKUP,
  namedCipher,
  namedHash,
  SESSION,
  secret,
  sessionEntry,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { render } from '../rules/templates.js'
import { compiles, formats, replaces, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import { isList, itemsOf, listContents, newList, newObject, taintsOfAll, updateContents } from '../values/objects.js'
import { concatenate } from '../values/strings.js'
import { ANYTHING, constant, constantOf, shapeOf, type Value } from '../values/value.js'

const REQUEST = of(
  'HttpServletRequest ServletRequest HttpServletRequestWrapper WebRequest NativeWebRequest MultipartHttpServletRequest ServerRequest ServerHttpRequest HttpServerRequest RoutingContext RoutingContext.request UriInfo HttpExchange ContainerRequestContext',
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
    'Transformer newTransformer newValidator DocumentBuilder SAXParser XMLReader SAXReader SAXBuilder XMLInputFactory newDocumentBuilder newSAXParser getXMLReader createXMLReader XMLInputFactory.newInstance XMLInputFactory.newFactory',
  ),
)
const HARDENED = 'hardened XML parser'

const path = (...picks: (number | string)[]): Effect[] => [
  sink('path-traversal', ...picks),
  (use) => ({ ...ANYTHING, name: `${use.name}()` }),
]

const newProcess: Effect = ({ args }) => ({ ...newList(args.flatMap(itemsOf)), name: 'ProcessBuilder()' })
const setsCommand: Effect = ({ run, receiver = ANYTHING, args }) => {
  if (args.length > 0) updateContents(run.state, receiver, () => listContents(args.flatMap(itemsOf)))
  return receiver
}

/** A builder's list is read when it starts, and a list that it was given stays live until then. */
const started = ({ receiver }: Use): Value[] => (receiver && isList(receiver) ? [receiver] : [])

/** `Properties.load` of a resource that the repository holds makes its entries known. */
const loadsProperties: Effect = ({ run, scope, receiver, args }) => {
  const name = shapeOf(args[0]).replace(/^\//, '')
  const text = name.endsWith('.properties') ? run.program.resource(scope.module.unit, [name])?.text : undefined
  for (const [, key = '', value = ''] of receiver
    ? (text?.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)$/gm) ?? [])
    : [])
    if (receiver) store(run, receiver, constant(key), { ...ANYTHING, text: value.trim() })
  return ANYTHING
}

/** Any constructor: streams, readers, URLs and other wrappers hold what they are made from. */
const wraps: Effect = only(({ name }) => /^[A-Z]/.test(name) && !/Exception$|Error$/.test(name), passes)

/** A response's text is a page if its type says so, or it holds markup and has no other type. */
const isPage = (use: Use): boolean =>
  !codeMatches(/TEXT_PLAIN|JSON|text\/plain|json"/)(use) &&
  (codeMatches(/TEXT_HTML|text\/html/)(use) ||
    inFunctionWith(/[pP]roduces[ (={]+(?:"text\/html|\w+\.TEXT_HTML)/)(use) ||
    textMatches(0, MARKUP)(use))

/** A Spring controller returns a template's name, and has put its values in the model. */
const rendersView: Effect = ({ run, scope, args }) => {
  const model = run.frame.node?.parameters.find(({ type }) => /^Model(?:Map)?$/.test(type ?? ''))
  const name = constantOf(args[0])
  if (model && typeof name === 'string') render(run, scope.module.unit, name, [run.evaluate(run, scope, model.target)])
  return undefined
}

/** MyBatis pastes `${name}` into the query that a mapper's method is annotated with. */
const runsAnnotatedQuery: Effect = (use) => {
  const mapper = taintsOfAll(use.args).length > 0 && use.receiver && classOf(use.run, use.receiver)
  const method = mapper ? memberOfClass(use.run, mapper, use.name)?.closures?.[0]?.node : undefined
  const query = method?.notes?.find(({ name }) => /^(?:Select|Update|Delete|Insert)$/.test(name))?.text
  const pasted = method?.parameters.flatMap(({ target, notes }, at) =>
    query?.includes(`\${${/"(\w+)"/.exec(notes?.[0]?.text ?? '')?.[1] ?? lastName(target)}}`) ? at : [],
  )
  return pasted?.length ? sql(...pasted)(use) : undefined
}

/** The container refuses a request whose own path leaves the application. */
const isOwnPath = ({ args }: Use): boolean =>
  args[0]?.taints.every(({ key }) => /\.get(?:RequestURI|ServletPath|PathInfo)\b/.test(key)) ?? false

const rules = [
  ...on(REQUEST, {
    'getParameter getParameterValues getHeader getHeaders getQueryString getCookies getReader getInputStream getPart getParts getParam param queryParam pathVariable pathParam getBodyAsString getRequestBody getFormAttribute getHeaderString getEntityStream bodyToMono':
      source,
    'getParameterMap getParameterNames getHeaderNames getQueryParams getQueryParameters getPathParameters getRequestHeaders queryParams pathParams':
      sources,
    'getRequestURI getRequestURL getPathInfo getServletPath': ownAddress,
  }),
  ...on(/(?:Zip|Jar|Archive|Tar)Entry(?:\(\))?$|\.getNext\w*Entry\(\)$/, { getName: entryName }),
  ...on(METHOD, { 'getOriginalFilename getSubmittedFileName': only(({ receiver }) => !receiver?.taints[0], source) }),
  ...on(of('io.javalin.http.Context spark.Request'), {
    'header cookie': only(({ args }) => args.length > 1, nothing),
    'queryParam queryParams formParam formParams pathParam params header headers cookie body bodyAsClass uploadedFile':
      source,
  }),
  ...on(of('io.javalin.http.Context spark.Response'), {
    html: html(),
    redirect: sink('open-redirect'),
    type: contentType(0),
  }),
  ...on(ANY, {
    'get post put patch delete': only(both(textMatches(0, /^\//), inFileWith(/io\.javalin|\bspark\./)), routes),
  }),
  ...on(ANY, {
    'GET POST PUT PATCH DELETE route andRoute handler blockingHandler': only(
      inFileWith(/RouterFunction|io\.vertx\.ext\.web/),
      routes,
    ),
  }),
  ...on(/(?:RoutingContext\.response|HttpServerResponse)/, {
    putHeader: header,
    end: only(hasSetting(IS_HTML), html()),
    sendFile: sink('path-traversal'),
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
  ...on(from('DSLContext DSL'), { 'where and or having': builtSql() }),
  ...on(of('DSL JpaSort'), { 'field condition table sql unsafe': [sql(), nothing] }),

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
    {
      'eval evaluate me parseExpression parseRaw createExpression createScript getValue': only(
        unless(inFunctionWith(/SimpleEvaluationContext/)),
        sink('code-injection'),
      ),
    },
  ),
  ...on(of('Velocity VelocityEngine'), { evaluate: sink('code-injection', 3) }),
  ...on(of('Context Context.create'), { eval: sink('code-injection', 1) }),
  ...on(of('Jinjava Handlebars'), { 'render compileInline': sink('code-injection') }),
  ...on(ANY, { Template: only(({ args }) => args.length > 2, sink('code-injection', 1)) }),
  ...on(of('Kryo'), {
    readClassAndObject: only(inFileWith(/setRegistrationRequired\(false/), sink('unsafe-deserialisation')),
  }),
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
  ...on(of('ObjectMapper'), {
    readValue: incidental(only(inFileWith(/enableDefaultTyping\(|LaissezFaire/), sink('unsafe-deserialisation'))),
  }),
  ...on(of('Yaml'), {
    'load loadAll': only(({ scope }) => !scope.module.unit.has(/SafeConstructor/), sink('unsafe-deserialisation')),
  }),

  ...on(ANY, {
    'FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile FileSystemResource PathResource ClassPathResource ZipFile':
      path(),
    UrlResource: only(isPath, sink('path-traversal')),
    'getResource getResourceAsStream getRequestDispatcher': only(
      both(isPath, unless(isOwnPath), unless(textMatches(0, /\?/))),
      sink('path-traversal'),
    ),
    File: joinsPath,
  }),
  ...on(of('Paths Path'), {
    'get of': (use) => ({ ...(joinsPath({ ...use, receiver: undefined }) ?? ANYTHING), name: 'Path' }),
  }),
  ...on(anyOf(FILE, /\bPath\b|^\?\w*(?:DIR|Dir|ROOT|[rR]oot|Location)$/), {
    'exists isFile isDirectory': existenceCheck(RECEIVER),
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
  ...on(of('Files FileUtils FileSystemUtils'), {
    'readAllBytes readString readAllLines lines newInputStream newOutputStream newBufferedReader newBufferedWriter newByteChannel write writeString delete deleteIfExists createFile createDirectories list walk readFileToString readFileToByteArray writeStringToFile writeByteArrayToFile forceDelete deleteDirectory deleteRecursively deleteQuietly createDirectory newDirectoryStream':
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
  ...on(ANY, {
    RedirectView: sink('open-redirect'),
    'ModelAndView =return': only(textMatches(0, /^redirect:/), sink('open-redirect')),
    '=return': rendersView,
  }),
  ...on(of('Model ModelMap'), { addAttribute: put }),
  ...on(anyOf(from('ResponseEntity Response ServerResponse'), of('HttpHeaders')), {
    'ok body entity': only(isPage, html()),
    ok: gives('ResponseEntity.ok()'),
    'location setLocation seeOther temporaryRedirect': sink('open-redirect'),
    'header add set': only(textMatches(0, /(^|\.)location$/i), sink('open-redirect', 1)),
  }),
  ...on(of('ImageIO'), {
    read: only(({ args }) => /URL/.test(`${args[0]?.name}${args[0]?.type}`), sink('request-forgery')),
  }),
  ...on(anyOf(from('ClientBuilder'), of('Client')), { target: sink('request-forgery') }),
  ...on(of('UriComponentsBuilder UriBuilder'), { 'fromHttpUrl fromUriString fromUri': passes }),
  ...on(from('UriComponentsBuilder UriBuilder'), { host: passes }),
  ...on(anyOf(of('URL toURL')), {
    'openConnection openStream getContent': [sink('request-forgery', RECEIVER), () => ANYTHING],
  }),
  ...on(anyOf(of('RestTemplate RestOperations Jsoup'), /^\?restTemplate$/), {
    'getForObject getForEntity postForObject postForEntity postForLocation headForHeaders exchange connect':
      sink('request-forgery'),
  }),
  ...on(from('HttpRequest WebClient RestClient Request.Builder'), {
    'uri url newBuilder create': [
      sink('request-forgery'),
      (use) => ({ ...ANYTHING, name: `HttpRequest.${use.name}()` }),
    ],
  }),
  ...on(ANY, { 'HttpGet HttpPost HttpPut HttpDelete': sink('request-forgery') }),
  ...on(of('DirContext InitialDirContext LdapContext InitialLdapContext LdapTemplate'), {
    'search authenticate': sink('ldap-injection', 1),
  }),
  ...on(METHOD, { 'search filter searchForObject searchForEntry': evidentLdap, 'evaluate compile': evidentXpath }),
  ...on(of('XPath newXPath'), { 'evaluate compile evaluateExpression': [sink('xpath-injection'), () => ANYTHING] }),
  ...on(METHOD, {
    'selectNodes selectSingleNode': sink('xpath-injection'),
    'setFeature setProperty setAttribute': only(
      (use) =>
        (textMatches(0, /disallow-doctype|SECURE_PROCESSING/)(use) && is(1, true)(use)) ||
        (textMatches(0, /external|SUPPORT_?DTD/i)(use) && !is(1, true)(use)),
      sets(HARDENED),
    ),
    setEntityResolver: sets(HARDENED),
  }),
  ...on(XML_PARSER, {
    'transform validate parse read build createXMLStreamReader createXMLEventReader': [
      only(unless(hasSetting(HARDENED)), sink('xml-external-entity')),
      () => ANYTHING,
    ],
  }),

  ...on(of('MessageDigest'), { getInstance: namedHash }),
  ...on(of('DigestUtils Hashing'), { 'md5 md5Hex md5DigestAsHex sha1 sha1Hex shaHex': weakHash }),
  ...on(of('Cipher'), { getInstance: namedCipher }),
  ...on(anyOf(/(?:^|\.)(?:Random\(\)|Math|ThreadLocalRandom\.current\(\)|RandomStringUtils|RandomUtils)$/), {
    'ints longs doubles random nextInt nextLong nextFloat nextDouble nextGaussian nextBytes randomAlphanumeric randomNumeric randomAlphabetic':
      random,
  }),
  ...on(ANY, {
    'Cookie SecretKeySpec IvParameterSpec GCMParameterSpec PBEKeySpec': secret,
    'NoopHostnameVerifier TrustAllStrategy': flags('disabled-tls-check'),
    Cookie: only(inFunctionWith(/addCookie/), bareCookie(textMatches(0, SESSION))),
  }),
  ...on(METHOD, {
    'setSecure secure': only(is(0, false), flags('insecure-cookie')),
    'loadTrustMaterial trustManager setHostnameVerifier setDefaultHostnameVerifier hostnameVerifier setSSLHostnameVerifier':
      only(
        ({ scope, node }) =>
          /->\s*true|Noop|ALLOW_ALL|Insecure|TrustAllStrategy\.|\{\s*return true;/.test(
            scope.module.unit.text.slice(node?.at, node?.end),
          ),
        flags('disabled-tls-check'),
      ),
    init: only(
      ({ scope, args }) =>
        args.length === 3 && scope.module.unit.has(/checkServerTrusted\([^)]*\)[^{;]*\{\s*(?:\/\/.*\s*)*\}/),
      flags('disabled-tls-check'),
    ),
  }),
  ...on(of('ResponseCookie'), { from: [secret, bareCookie(textMatches(0, SESSION))] }),
  ...on(of('HttpSession getSession'), { 'setAttribute putValue': [secret, sessionEntry(0, 1)] }),

  ...on(of('Integer Long Short Double Float UUID LocalDate'), {
    'parseInt parseLong parseShort parseDouble parseFloat valueOf fromString parse': converts('throws'),
    'toString toHexString': harmless,
  }),
  ...on(ANY, {
    // Any class but String makes one of its own from the text, as an enum does.
    valueOf: only(
      ({ receiver }) => !/String$/.test(receiver?.name ?? ''),
      (use) => converts('throws')({ ...use, receiver: undefined }),
    ),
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
  ...on(of('URI IOUtils StreamUtils StringUtils FileCopyUtils FilenameUtils'), {
    'create toByteArray toInputStream copyToString copyToByteArray cleanPath concat': passes,
  }),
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
  ...on(METHOD, { '*': runsAnnotatedQuery }),
  ...on(ANY, { '*': wraps }),
  ...TEXT,
  ...COLLECTIONS,
]

const INPUT =
  /^(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|RequestPart|MatrixVariable|QueryParam|PathParam|FormParam|HeaderParam|CookieParam|BeanParam|QueryValue|Body)$/
const mappingOf = ({ node }: Handler): string | undefined =>
  node.notes?.find(({ name }) =>
    /^(?:Get|Post|Put|Patch|Delete)(?:Mapping)?$|^RequestMapping$|^(?:GET|POST|PUT|PATCH|DELETE)$/.test(name),
  )?.text

/** What Spring binds with no annotation. Other types may come from a resolver, as the signed-in user does. */
const BOUND =
  /^(?:String|MultipartFile|InputStream|Reader|(?:Http|Request)Entity<.*|(?!Page)\w+(?:Form|Dto|DTO|Request|Criteria|Filter|Query|Params|Command))$/

function parameter(
  { name, notes = [], type = '', position }: Parameters<LanguageTable['parameter']>[0],
  handler: Handler,
): string | undefined {
  const { node, route, unit } = handler
  // A route may give its variable a pattern.
  const variable =
    /^@PathParam\W+(\w+)|^@PathVariable\W+(\w+)"/
      .exec(notes[0]?.text ?? '')
      ?.slice(1)
      .find(Boolean) ?? name.replace(/\W/g, '')
  const declared = [...(node.notes ?? []), ...(handler.owner?.notes ?? [])].map(({ text }) => text).join()
  if (new RegExp(`\\{${variable}: ?(?:[\\\\\\w]|\\[(?!\\^))`).test(declared)) return undefined
  if (notes.some(({ name }) => INPUT.test(name.replace(/.*\./, '')))) return 'input'
  if (unit.has(/io\.javalin/) && (route !== undefined || type === 'Context')) return 'io.javalin.http.Context'
  if (route !== undefined && node.parameters.length === 1 && !type)
    return unit.has(/io\.vertx/) ? 'RoutingContext' : 'ServerRequest'
  if (route !== undefined && node.parameters.length === 2) return position === 0 ? 'spark.Request' : 'spark.Response'
  const mapping = mappingOf(handler)
  if (!mapping || REQUEST.test(type) || notes.some(({ name }) => !/^(?:Valid|Validated|NotNull|Nullable)$/.test(name)))
    return undefined
  // In JAX-RS the parameter with no annotation is the body. As a `File`, the server has chosen its place.
  return BOUND.test(type) || (/^@(?:POST|PUT|PATCH)/.test(mapping) && type !== 'File') ? 'input' : undefined
}

export const JAVA: LanguageTable = {
  rules,
  parameter,
  returnsHtml: (handler) => {
    const notes = [...(handler.node.notes ?? []), ...(handler.owner?.notes ?? [])].map(({ text }) => text).join()
    if (handler.route !== undefined) return handler.node.parameters.length === 2
    return (
      mappingOf(handler) !== undefined &&
      handler.node.returns === 'String' &&
      (/produces/i.test(notes) ? /html/i.test(notes) : /@ResponseBody|@RestController/.test(notes))
    )
  },
  standardLibrary:
    /^(?:java\.\w+\.)*(?:Arrays|Base64|URLDecoder|Normalizer|Objects|String|ByteBuffer|StandardCharsets|Charset|HexFormat|IDN)\./,
  isRequest: REQUEST,
  hint: /(?:Request|Mapping|Param|RoutingContext|HttpExchange|UriInfo|(?:Zip|Jar|Archive)Entry|MultipartFile)\b|javalin|spark|vertx|RouterFunction|@(?:POST|PUT|PATCH|Get|Post|Put)\b/,
  implicitThis: true,
  enforcesTypes: true,
}
