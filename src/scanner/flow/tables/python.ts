import { ancestryOf } from '../engine/classes.js'
import { callBack } from '../engine/library.js'
import { lookUp } from '../engine/names.js'
import { REQUEST_CHECKED } from '../engine/report.js'
import type { Effect, SinkHit, Use } from '../engine/run.js'
import { lastName } from '../ir.js'
import { addItems, COLLECTIONS, callsLater } from '../rules/collections.js'
import { command } from '../rules/commands.js'
import { codeMatches, hasSetting, inFileWith, inFunctionWith, is, textMatches, unless } from '../rules/conditions.js'
import {
  alsoRead,
  chains,
  cleans,
  converts,
  cuts,
  encodedAddress,
  entryName,
  exits,
  firstArgument,
  harmless,
  incidental,
  joinsPath,
  makesBuilder,
  makesList,
  makesObject,
  normalisesPath,
  only,
  ownAddress,
  ownPath,
  passes,
  provesSafe,
  random,
  sets,
  source,
  sources,
} from '../rules/effects.js'
import { operands, option, positional, RECEIVER } from '../rules/operands.js'
import { routes } from '../rules/routes.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  builtSql,
  cookie,
  deepSink,
  evidentFetch,
  evidentLdap,
  evidentSql,
  existenceCheck,
  flags,
  html,
  isPath,
  mongoFilter,
  namedHash,
  namesNoPage,
  namesOtherType,
  secret,
  sessionEntry,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { rendersTemplate } from '../rules/templates.js'
import { compiles, formats, matches, replaces, substitutes, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import { anyItem, isList, itemsOf, listOf, newList, newObject } from '../values/objects.js'
import { test } from '../values/operators.js'
import { concatenate } from '../values/strings.js'
import { bothFacts, factsAbout, flawBits } from '../values/taint.js'
import { ANYTHING, shapeOf } from '../values/value.js'
import { FORMS } from './python-forms.js'

const REQUEST =
  /^(?:(?:flask|quart|bottle|cherrypy|flask\.globals)\.)?request$|(?:View|ViewSet|Handler|Mixin|Resource)\.request$/
const HANDLER = /(?:RequestHandler|BaseHandler)$/
const DATABASE = anyOf(
  from(
    'sqlite3 psycopg2 psycopg pymysql MySQLdb mysql pyodbc cx_Oracle oracledb asyncpg aiosqlite aiomysql pymssql duckdb sqlalchemy django.db peewee databases',
  ),
  of('Session AsyncSession Connection Cursor Engine cursor'),
  /(?:^|[?._])(?:db|database|conn|con|connection|cursor|cur|curs|engine|db\.session)$/,
)
const PATH = anyOf(from('pathlib'), of('Path'))
const HTTP_CLIENT = anyOf(
  of(
    'requests httpx requests.Session requests.session httpx.Client httpx.AsyncClient aiohttp.ClientSession urllib3 urllib3.PoolManager',
  ),
)
const XML = from('xml lxml')
const ENTITIES = 'resolves entities'

const usesShell = (use: Use): boolean => option(use, 'shell')?.constants?.some(Boolean) ?? false
const commandLine = (use: Use) => option(use, 'args') ?? use.args[0] ?? ANYTHING
const isPage = (use: Use): boolean =>
  !['mimetype', 'content_type', 'media_type'].some((name) => namesNoPage(option(use, name))) &&
  !codeMatches(/application\/json|text\/plain/)(use)
/** A loader is judged by what it is or extends, whatever it is called here. One that cannot be found gets the benefit. */
function isSafeLoader(use: Use): boolean {
  const loader = option(use, 'Loader') ?? positional(use)[1]
  if (!loader) return false
  const own = loader.isClass ? [...ancestryOf(use.run, loader.isClass)] : []
  const names = own.flatMap(({ node, members }) =>
    node.bases.map((base) => lookUp(use.run, members, base, use.at).name ?? base),
  )
  use.run.needsImports = true
  return !(own.length > 0 ? names : [loader.name ?? '']).some((name) =>
    /yaml\.(?:\w+\.)?C?(?:Unsafe)?Loader$/.test(name),
  )
}

/** `Markup(text).unescape()` and `.striptags()` use the class only to turn markup into text. */
const staysMarkup = ({ scope, node }: Use): boolean =>
  !/^\.(?:unescape|striptags)\(/.test(scope.module.unit.text.slice(node?.end, (node?.end ?? 0) + 12))

const entries: Effect = (use) =>
  listOf(newObject({ fields: new Map(['name', 'filename'].map((name) => [name, entryName(use) ?? ANYTHING])) }))

const isUpload = ({ receiver }: Use): boolean => receiver?.taints[0]?.key.startsWith('request.FILES') ?? false

const skipsTlsCheck = only(is('verify', false), flags('disabled-tls-check'))

/** A response is given its type after its body. */
const retypes: Effect = ({ run, args, object, scope }) => {
  const from = run.frame.node?.at ?? 0
  const isOwn = ({ flaw, unit, at }: SinkHit): boolean =>
    flaw === 'cross-site-scripting' && unit === scope.module.unit && at >= from
  if (
    object &&
    (namesOtherType(args[0]) || /^attachment/.test(shapeOf(args[0]))) &&
    run.hits[0] &&
    isOwn(run.hits.at(-1) as SinkHit)
  )
    run.hits.pop()
  return undefined
}

const staysInside: Effect = (use) => {
  const facts = factsAbout(
    use.receiver?.taints.filter(({ isNormalised }) => isNormalised) ?? [],
    flawBits('path-traversal'),
  )
  if (use.name === 'relative_to') use.run.state.facts = bothFacts(use.run.state.facts, facts)
  return test(facts)
}

const rules = [
  ...on(REQUEST, {
    'args form values json get_json cookies headers files GET POST COOKIES META FILES data query_params path_params query params forms match_info matchdict view_args post arguments rel_url media get_media json_body multipart':
      sources,
    'body text get_data query_string stream read referrer user_agent get_param get_param_as_list get_header get_cookie bounded_stream':
      source,
    'url full_path base_url': ownAddress,
    'get_full_path build_absolute_uri': encodedAddress,
    'path path_info': ownPath,
  }),
  ...on(/(?:View|ViewSet)$/, { kwargs: sources }),
  ...on(HANDLER, {
    'get_argument get_arguments get_query_argument get_body_argument get_cookie rfile': source,
    path: ownAddress,
    headers: sources,
    'write finish': html(),
    redirect: sink('open-redirect'),
  }),
  ...on(/Handler\.wfile$/, { write: html() }),
  ...on(/^event$/, {
    'queryStringParameters pathParameters headers body': sources,
    get: only(textMatches(0, /Parameters$|^headers$|^body$/), (use) =>
      sources({ ...use, name: shapeOf(use.args[0]), args: [] }),
    ),
  }),
  ...on(of('WebSocket'), { 'receive_text receive_json receive_bytes': source, 'query_params path_params': sources }),
  ...on(ANY, { 'QUERY_STRING wsgi.input': source }),
  ...FORMS,
  ...on(/RequestParser\(\)$/, { parse_args: sources }),
  ...on(ANY, {
    'add_task submit to_thread run_in_threadpool enqueue': callsLater(0),
    run_in_executor: callsLater(1),
    'Thread Process': (use) =>
      callBack(use, option(use, 'target') ?? ANYTHING, itemsOf(option(use, 'args') ?? ANYTHING)),
    delay: (use) => (use.receiver?.closures ? callBack(use, use.receiver, use.args) : undefined),
  }),
  ...on(ANY, { 'add_url_rule add_api_route add_route add_get add_post': routes }),

  ...on(DATABASE, {
    'execute executemany executescript exec_driver_sql execute_sql fetch fetchrow fetchval fetch_all fetch_one': sql(
      0,
      'sql',
      'query',
    ),
    'text literal_column RawSQL': [
      sql(),
      (use) => (use.name === 'text' ? { ...ANYTHING, name: 'sqlalchemy.text()' } : undefined),
    ],
  }),
  ...on(/\.objects\b|^\?(?:objects|queryset|qs)$/, {
    raw: sql(),
    extra: deepSink('sql-injection', 'where', 'select', 'tables', 'order_by'),
  }),
  ...on(of('pandas'), { 'read_sql read_sql_query': sql(0, 'sql') }),
  ...on(of('psycopg2.sql psycopg.sql'), { SQL: [sql(), () => ({ ...ANYTHING, name: 'sql.SQL()' })] }),
  ...on(ANY, {
    'execute executemany executescript query raw fetch fetchall fetchone fetchrow fetchval fetch_all fetch_one exec sql text run execute_query execute_sql read_sql':
      evidentSql,
  }),
  ...on(/\.query\(\)/, { 'filter where having': incidental(builtSql()) }),

  ...on(anyOf(of('os commands asyncio pexpect'), of('subprocess')), {
    'system popen getoutput getstatusoutput create_subprocess_shell': sink('command-injection'),
  }),
  ...on(of('subprocess'), {
    'run call check_call check_output Popen': [
      only(
        usesShell,
        command((use) => [
          { ...ANYTHING, constants: ['sh'] },
          { ...ANYTHING, constants: ['-c'] },
          itemsOf(commandLine(use))[0] ?? ANYTHING,
        ]),
      ),
      only(
        unless(usesShell),
        command((use) => [commandLine(use)]),
      ),
    ],
  }),
  ...on(of('os asyncio'), {
    'execl execlp create_subprocess_exec': command(({ args }) => args),
    'spawnl spawnlp': command(({ args }) => args.slice(1)),
    'execv execvp execve': command(({ args }) => args.slice(1, 2)),
  }),
  ...on(METHOD, { exec_command: sink('command-injection') }),
  ...on(from('fabric invoke'), { 'run sudo local': sink('command-injection') }),
  ...on(of('pandas numexpr sympy'), { 'eval evaluate sympify': sink('code-injection') }),
  ...on(anyOf(GLOBAL, of('builtins')), { 'eval exec': sink('code-injection'), compile: passes }),
  ...on(from('flask jinja2 mako django.template quart'), {
    'render_template_string Template from_string': only(
      ({ receiver }) => !/Sandboxed/.test(receiver?.name ?? ''),
      sink('code-injection'),
    ),
  }),
  ...on(of('pickle cPickle _pickle dill cloudpickle marshal jsonpickle joblib'), {
    'load loads decode Unpickler': sink('unsafe-deserialisation'),
  }),
  ...on(of('pickle'), { dumps: harmless }),
  ...on(METHOD, {
    'namelist getnames': (use) => listOf(entryName(use) ?? ANYTHING),
    'infolist getmembers': only(({ args }) => args.length === 0, entries),
  }),
  ...on(of('UploadFile FileStorage'), { filename: source }),
  // Django keeps only the last part of an upload's name.
  ...on(METHOD, { name: only(isUpload, alsoRead(cleans('path-traversal'))), temporary_file_path: harmless }),
  ...on(anyOf(from('pymongo motor flask_pymongo'), /mongo/i), {
    'find update_one update_many delete_one delete_many': mongoFilter,
  }),
  ...on(METHOD, { 'find_one find_one_and_update': mongoFilter }),
  // A form that was given the request may have checked any of its fields.
  ...on(METHOD, {
    is_valid: only(inFunctionWith(/\((?:data=)?(?:self\.)?request\.(?:GET|POST|data)\b/), sets(REQUEST_CHECKED)),
  }),
  ...on(of('pandas'), { read_pickle: sink('unsafe-deserialisation') }),
  ...on(of('numpy'), { load: only(is('allow_pickle', true), sink('unsafe-deserialisation')) }),
  ...on(of('torch'), { load: only(unless(is('weights_only', true)), sink('unsafe-deserialisation')) }),
  ...on(of('yaml'), {
    'load load_all unsafe_load unsafe_load_all': only(unless(isSafeLoader), sink('unsafe-deserialisation')),
    'safe_load full_load': passes,
  }),

  ...on(anyOf(GLOBAL, of('io codecs os aiofiles')), { open: sink('path-traversal', 0, 'file') }),
  // These take a file's name or an open file.
  ...on(of('pandas gzip tarfile zipfile Image shutil'), {
    'read_csv read_excel read_json read_parquet open ZipFile unpack_archive': only(isPath, sink('path-traversal')),
  }),
  ...on(of('tarfile zipfile'), { 'open ZipFile': passes }),
  ...on(from('tarfile'), {
    extractall: only(unless(inFunctionWith(/filter|members/)), sink('path-traversal', RECEIVER)),
  }),
  ...on(METHOD, { 'extractall to_csv to_excel savefig': sink('path-traversal', 0, 'path') }),
  ...on(of('os shutil'), {
    'remove unlink rmdir listdir scandir mkdir makedirs rmtree': sink('path-traversal'),
    'rename replace copy copy2 copyfile copytree move': sink('path-traversal', 0, 1),
  }),
  ...on(from('flask quart fastapi starlette aiohttp'), {
    'send_file FileResponse': only(
      ({ args }) => !/IO\(\)$/.test(args[0]?.name ?? ''),
      sink('path-traversal', 0, 'path'),
    ),
    send_from_directory: sink('path-traversal'),
  }),
  ...on(/^(?:flask\.)?request\.files/, { save: sink('path-traversal') }),
  ...on(METHOD, {
    save: only(
      ({ receiver }) => receiver?.taints.some(({ key }) => /^request\.files/.test(key)) ?? false,
      sink('path-traversal'),
    ),
  }),
  ...on(of('os.path posixpath'), {
    'join expanduser': joinsPath,
    'abspath realpath normpath': normalisesPath,
    basename: cleans('path-traversal'),
    'commonpath commonprefix dirname': passes,
    splitext: (use) => newList([cuts(use) ?? ANYTHING, cleans('path-traversal')(use) ?? ANYTHING]),
    split: (use) => newList([passes(use) ?? ANYTHING, cleans('path-traversal')(use) ?? ANYTHING]),
    'exists isfile': existenceCheck(0),
  }),
  ...on(of('pathlib'), { 'Path PurePath PosixPath': joinsPath }),
  ...on(METHOD, {
    'read_text read_bytes write_text write_bytes iterdir': [sink('path-traversal', RECEIVER), () => ANYTHING],
    'is_relative_to relative_to': staysInside,
  }),
  ...on(PATH, {
    'exists is_file': existenceCheck(RECEIVER),
    'open unlink rmdir mkdir touch': [sink('path-traversal', RECEIVER), () => ANYTHING],
    joinpath: joinsPath,
    'parts parent': alsoRead(chains),
    absolute: chains,
    resolve: normalisesPath,
    'name stem suffix': Object.assign(cleans('path-traversal'), { reads: true }),
  }),
  ...on(ANY, { 'secure_filename get_valid_filename slugify': harmless, safe_join: cleans('path-traversal') }),

  ...on(from('flask quart django werkzeug markupsafe fastapi starlette jinja2'), {
    'make_response Response HttpResponse HttpResponseBadRequest HttpResponseNotFound HttpResponseForbidden': [
      only((use) => isPage(use) && !/fastapi|starlette/.test(use.receiver?.name ?? ''), html(0, 'content', 'response')),
    ],
    'render render_template TemplateResponse render_to_string': rendersTemplate,
    'HTMLResponse Markup mark_safe SafeString format_html': [
      only(staysMarkup, html(0, 'content')),
      () => ({ ...ANYTHING, name: 'Markup()' }),
    ],
    'redirect HttpResponseRedirect HttpResponsePermanentRedirect RedirectResponse': sink(
      'open-redirect',
      0,
      'url',
      'location',
    ),
    abort: exits,
    'url_has_allowed_host_and_scheme is_safe_url': provesSafe('open-redirect', 'request-forgery'),
  }),
  ...on(/^Markup\(\)$/, { 'format join': chains }),
  ...on(/^\?templates$/, { TemplateResponse: rendersTemplate }),
  ...on(from('sanic bottle'), {
    html: html(),
    redirect: sink('open-redirect'),
    'file file_stream': sink('path-traversal'),
    template: sink('code-injection'),
  }),
  ...on(ANY, {
    '=Location =location': only(
      ({ receiver, object }) => /resp|headers/i.test(`${receiver?.name}${object && lastName(object)}`),
      sink('open-redirect'),
    ),
  }),
  // Outside a framework, Jinja escapes nothing unless it is told to.
  ...on(/^jinja2\.(?:Template|Environment\(\)\.from_string)\(\)$/, {
    render: only(unless(inFileWith(/autoescape(?! ?= ?False)|\| ?e(?:scape)?\b/)), passes),
  }),
  ...on(of('markdown markdown2'), { markdown: passes }),
  ...on(from('aiohttp fastapi starlette'), {
    Response: only(codeMatches(/text\/html/), html(0, 'text', 'body', 'content')),
    'HTTPFound HTTPSeeOther': sink('open-redirect', 0, 'location'),
  }),
  ...on(HTTP_CLIENT, {
    'get post put patch delete head options': [
      skipsTlsCheck,
      sink('request-forgery', 0, 'url'),
      () => ({ ...ANYTHING, name: 'Response' }),
    ],
    'request stream': [skipsTlsCheck, sink('request-forgery', 1, 'url')],
    'Client AsyncClient': [skipsTlsCheck, sink('request-forgery', 'base_url')],
    '=verify': only(is(0, false), flags('disabled-tls-check')),
  }),
  ...on(of('urllib.request urllib2 urllib'), {
    'urlopen urlretrieve': sink('request-forgery', 0, 'url'),
    Request: ({ args }) => args[0],
  }),
  ...on(from('tornado.httpclient'), { fetch: sink('request-forgery') }),
  ...on(METHOD, { 'get post put': evidentFetch, 'search search_s': evidentLdap }),
  ...on(of('http.client'), { 'HTTPConnection HTTPSConnection': sink('request-forgery') }),
  ...on(METHOD, {
    'search_s search_ext_s search_st': sink('ldap-injection', 2, 'filterstr'),
    '=search_filter': sink('ldap-injection'),
  }),
  ...on(anyOf(from('ldap3'), /ldap|^\?conn(?:ection)?$/), { search: sink('ldap-injection', 1) }),
  ...on(METHOD, { xpath: sink('xpath-injection') }),
  ...on(XML, {
    'XPath ETXPath find findall iterfind findtext': sink('xpath-injection'),
    XMLParser: only(
      (use) => is('resolve_entities', true)(use) || (is('load_dtd', true)(use) && !is('resolve_entities', false)(use)),
      sets(ENTITIES),
    ),
    setFeature: only((use) => textMatches(0, /external/)(use) && is(1, true, 1)(use), sets(ENTITIES)),
    'parse parseString fromstring XML iterparse feed': [
      only(hasSetting(ENTITIES), sink('xml-external-entity')),
      (use) => ({ ...ANYTHING, name: `xml.${use.name}()` }),
    ],
  }),
  ...on(of('elementpath'), { 'select iter_select': sink('xpath-injection', 1) }),

  ...on(of('hashlib'), { 'md5 sha1': weakHash, new: namedHash }),
  ...on(/Hash\.(?:MD[245]|SHA1?)$/, { new: weakHash }),
  ...on(of('hashes'), { 'MD5 SHA1': weakHash }),
  ...on(/Cipher\.(?:DES3?|ARC[24]|Blowfish)$/, { new: flags('weak-cipher') }),
  ...on(/Cipher\.AES$/, { new: [secret, only(textMatches(1, /MODE_ECB$/), flags('weak-cipher'))] }),
  ...on(of('algorithms modes'), { 'TripleDES ARC4 Blowfish IDEA ECB': flags('weak-cipher') }),
  ...on(/^(?:numpy\.)?random(?:\.Random\(\))?$/, {
    'random randint randrange choice choices sample getrandbits randbytes uniform normalvariate gauss': random,
  }),
  ...on(ANY, { '=Content-Type =content-type =content_type =mimetype =Content-Disposition': retypes }),
  ...on(from('aiohttp'), { 'TCPConnector get post': only(is('ssl', false), flags('disabled-tls-check')) }),
  ...on(of('ssl'), { _create_unverified_context: flags('disabled-tls-check') }),
  ...on(ANY, {
    '=verify_mode =cert_reqs': only(textMatches(0, /CERT_NONE$/), flags('disabled-tls-check')),
    '=verify_certs =verify_ssl =validate_certs =validate_cert =ssl_verify': only(
      is(0, false),
      flags('disabled-tls-check'),
    ),
    '=SESSION_COOKIE_SECURE': only(is(0, false), flags('insecure-cookie')),
  }),
  ...on(METHOD, { set_cookie: [secret, cookie((use) => option(use, 'secure'))] }),
  ...on(/^(?:flask\.session|request\.session)$/, { '=*': sessionEntry(1, 0) }),
  ...on(/session/i, { '=*': secret }),

  ...on(anyOf(GLOBAL, of('uuid decimal ipaddress')), {
    'int float UUID Decimal ip_address IPv4Address': converts('throws'),
    'bool ord hash': harmless,
    isinstance: [
      only(unless(codeMatches(/,.*\b(?:str|bytes|dict|list|tuple|Mapping|Sequence)\b/)), provesSafe()),
      only(codeMatches(/, ?str\)/), provesSafe('nosql-injection')),
    ],
  }),
  ...on(GLOBAL, {
    'repr chr bytearray next': passes,
    'any all': ({ args }) =>
      args[0] && isList(args[0]) ? test(anyItem(args[0]).ifTrue, anyItem(args[0]).ifFalse) : undefined,
    set: makesList,
  }),
  ...on(of('html markupsafe flask cgi bleach django.utils.html saxutils nh3'), {
    'escape clean conditional_escape quoteattr strip_tags': (use) =>
      cleans('cross-site-scripting', ...(use.name === 'escape' ? (['xpath-injection'] as const) : []))(use),
    unescape: passes,
  }),
  ...on(of('string'), { Template: firstArgument }),
  ...on(METHOD, { 'substitute safe_substitute format_map': (use) => concatenate(operands(use)) }),
  ...on(of('shlex pipes'), { 'quote join': cleans('command-injection') }),
  ...on(METHOD, { urlencode: only(({ args }) => args.length === 0, cleans('cross-site-scripting', 'open-redirect')) }),
  ...on(of('urllib.parse urllib urlparse'), {
    'quote quote_plus urlencode': cleans(
      'cross-site-scripting',
      'request-forgery',
      'open-redirect',
      'sql-injection',
      'command-injection',
      'ldap-injection',
      'xpath-injection',
    ),
    'unquote unquote_plus urlparse urlsplit parse_qs parse_qsl urljoin': passes,
  }),
  ...on(of('json orjson bytes base64 binascii codecs zlib gzip ast copy'), {
    'fromhex loads load b64decode b64encode urlsafe_b64decode urlsafe_b64encode unhexlify decompress literal_eval deepcopy':
      passes,
  }),
  ...on(of('io'), { BytesIO: passes, StringIO: makesBuilder }),
  ...on(of('configparser collections'), {
    'ConfigParser RawConfigParser defaultdict OrderedDict': makesObject,
    deque: makesList,
  }),
  ...on(of('sys os'), { 'exit _exit': exits }),
  ...on(of('re regex'), { compile: compiles, escape: cleans('command-injection') }),
  ...on(METHOD, {
    match: matches({ start: true }),
    'sub subn': substitutes('text last'),
    replace: replaces('text'),
    format: formats('braces'),
    write: only(({ receiver }) => receiver?.objects?.[0]?.held?.built !== undefined, addItems),
    getvalue: passes,
  }),
  ...TEXT,
  ...COLLECTIONS,
]

const ROUTE = /\.(?:route|get|post|put|patch|delete|api_route|websocket)$|^(?:route|get|post)$/
const routeOf = ({ node, route }: Handler): string | undefined =>
  route ??
  node.notes?.find(({ name, text }) => ROUTE.test(name) && /\(\s*(?:path\s*=\s*)?[rf]?['"](?:\/|['"])/.test(text))?.text

function parameter(
  { name, position, type = '', notes = [] }: Parameters<LanguageTable['parameter']>[0],
  handler: Handler,
): string | undefined {
  const { node, owner, unit } = handler
  const route = routeOf(handler)
  const isWeb = unit.has(
    /^[ \t]*(?:from|import) (?:django|rest_framework|fastapi|starlette|aiohttp|pyramid|sanic|falcon|flask)/m,
  )
  if (/^req(?:uest)?$/.test(name) && (isWeb || route || unit.has(/\brequest\.(?:GET|POST)\b/))) return 'request'
  if (name === 'event' && /handler/.test(node.name)) return 'event'
  if (
    node.notes?.some((note) => /\bexpose$/.test(note.name)) &&
    unit.has(/cherrypy|pecan|\btg\b|flask_a(?:dmin|ppbuilder)/)
  )
    return 'input'
  // A GraphQL resolver's arguments, where they are declared as text.
  if (
    (/^resolve_|^mutate$/.test(node.name) && unit.has(/graphene|graphql|ariadne|strawberry/)) ||
    node.notes?.some((note) => /^strawberry\.(?:field|mutation)$/.test(note.name))
  )
    return type === 'str' || new RegExp(`\\b${name.replace(/\W/g, '')} ?= ?(?:graphene\\.)?String\\(`).test(unit.text)
      ? 'input'
      : undefined
  if (route) {
    // Any converter but these two holds its value to a shape, also one that the application defines.
    if (new RegExp(`<(?!string\\b|str\\b|path\\b)[^<>:]+:${name}>`).test(route)) return 'number'
    // These frameworks decode a path before they match it, so that even `%2F` ends a segment.
    const isSegment = unit.has(/fastapi|flask/) && new RegExp(`<(?:string:)?${name}>|\\{${name}\\}`).test(route)
    const input = isSegment ? 'segment' : 'input'
    if (!unit.has(/fastapi|litestar|ninja/)) return new RegExp(`[<:{]${name}[>}:]`).test(route) ? input : undefined
    const isInjected =
      /Depends|Security/.test(type + notes.map(({ text }) => text).join()) ||
      /^(?:\w*(?:Session|Dep|Response|Tasks|WebSocket|Connection)|Current\w+)$/.test(type)
    return isInjected ? undefined : input
  }
  if (
    owner?.bases.some((base) => HANDLER.test(base) || /(?:Resource|MethodView)$/.test(base)) &&
    /^(?:get|post|put|patch|delete)$/.test(node.name)
  )
    return unit.text.includes(`<int:${name}>`) || /(?:^|_)id$/.test(name) ? undefined : 'input'
  // Django passes what the URL captured after the request. An id is taken to be captured as a number.
  const isView =
    position > 0 &&
    node.parameters[0]?.target.kind === 'name' &&
    node.parameters[0].target.name === 'request' &&
    (owner
      ? /^(?:get|post|put|patch|delete)$/.test(node.name)
      : /views?(?:\.py$|\/)/.test(unit.path) && !unit.isMentionedTwice(node.name))
  return isView && isWeb && !node.isPrivate && !/(?:^|_)(?:id|pk)$|^k?w?args$/.test(name) && (!type || type === 'str')
    ? captured(name, handler.nearby?.('urls.py'))
    : undefined
}

/** A function that takes a request may be a view's helper. Django's routes say which names a URL fills, and with what. */
function captured(name: string, routes?: string): string {
  if (routes === undefined) return 'input'
  const shapes = [...routes.matchAll(new RegExp(`P<${name}>(\\[\\^|.)|<(?:(\\w+):)?${name}>`, 'g'))]
  if (shapes.length === 0) return 'guess'
  const isOpen = ([, start, converter = 'str']: RegExpExecArray): boolean =>
    start ? /^(?:\.|\[\^)/.test(start) : /^(?:str|path)$/.test(converter)
  return shapes.some(isOpen) ? 'input' : 'number'
}

export const PYTHON: LanguageTable = {
  rules,
  parameter,
  providerOf: ({ type = '', notes = [] }) =>
    /\bDepends\((\w+)\)/.exec([type, ...notes.map(({ text }) => text)].join())?.[1],
  checked: ({ unit }) =>
    unit.has(/RequestParser/)
      ? [...unit.text.matchAll(/add_argument\(\s*['"](\w+)[^)]*(?:type=(?:int|float|bool)|choices=)/g)].map(
          ([, name]) => `RequestParser.parse_args.${name}`,
        )
      : [],
  returnsHtml: (handler) =>
    routeOf(handler) !== undefined &&
    (!handler.unit.has(/fastapi|litestar|ninja/) || /HTMLResponse/.test(routeOf(handler) ?? '')),
  standardLibrary:
    /^(?:base64|binascii|codecs|copy|textwrap|unicodedata|urllib\.parse|os\.path|os\.fs\w+|posixpath|email|quopri|bz2|lzma|zlib|gzip|io|csv|shlex|string|itertools|html|tomllib|bytes|memoryview)\b/,
  isRequest: REQUEST,
  readsInput:
    /\breq(?:uest)?\b|\bevent\b|[._]data\b|QUERY_STRING|wsgi\.input|parse_args|namelist|getnames|infolist|getmembers|\.filename\b|\breceive_|self\.(?:get_\w*(?:argument|cookie)|kwargs|path|headers|rfile)/g,
  afterName: /\(| ?=|['"][\]:]| as /,
  hint: /\breq(?:uest)?\.\w|[(,]\s{0,40}req(?:uest)?[,:)]|Handler\)|handler\(event|(?:cleaned|validated)_data\b|self\.kwargs|@(?:\w+\.)?expose\b|\b(?:graphene|strawberry|flask\w*|fastapi|wtforms|namelist|getnames|infolist|getmembers|QUERY_STRING|wsgi\.input)\b|@[\w.]*\b(?:route|get|post|put|patch|delete)\(/,
}
