// PHP's own functions, Laravel, Symfony and Doctrine, and the parts of WordPress that plugins use.

import { callBack } from '../engine/library.js'
import { inputAt, NOT_HTML, REQUEST_CHECKED } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import { COLLECTIONS, joinItems } from '../rules/collections.js'
import { command, program } from '../rules/commands.js'
import { both, codeMatches, inFileWith, is, textMatches, unless } from '../rules/conditions.js'
import {
  alsoRead,
  asserts,
  cleans,
  converts,
  entryName,
  exits,
  fill,
  firstArgument,
  gives,
  guessedSources,
  harmless,
  joinsPath,
  keeps,
  normalisesPath,
  nothing,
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
import { routes } from '../rules/routes.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  builtSql,
  contentType,
  evidentHtml,
  evidentSql,
  existenceCheck,
  flags,
  formattedHtml,
  html,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { render } from '../rules/templates.js'
import { formats, matches, prefixed, replaces, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import { anyItem, anyKey, isList, itemsOf, listOf, newObject, taintsOfAll } from '../values/objects.js'
import { containment, test } from '../values/operators.js'
import { withoutFlaws } from '../values/strings.js'
import { bothFacts, EVERY_FLAW, flawBits, NO_TAINTS, partOf } from '../values/taint.js'
import {
  ANYTHING,
  constant,
  constantOf,
  factsIfFalse,
  library,
  negated,
  shapeOf,
  tainted,
  type Value,
} from '../values/value.js'

const REQUEST =
  /^(?:request(?:\(\))?|\?\$?request)$|(?:^|\.)(?:\w*Request|ServerRequestInterface|Input)$|\.get(?:Current|Main)?Request\(\)$/
const PARAMETER_BAG = /(?:[rR]equest(?:\(\))?)\.(?:query|request|cookies|headers|attributes|files|getPayload\(\))$/
const DATABASE = anyOf(
  of(
    'PDO mysqli SQLite3 DB DB.connection Connection getConnection getPdo EntityManager EntityManagerInterface getEntityManager wpdb',
  ),
  /(?:^|[?.$])(?:db|pdo|dbh|conn|connection|mysqli|wpdb|em)$/,
)
/** A file that writes any field back into the request is an input filter, whose callers may have run it first. */
const CLEANS_IN_PLACE = /\$_(?:GET|POST|REQUEST)\[\$\w+\]\s*=(?!=)/
/** The file refuses to run by itself. WordPress's plugins do too, and WordPress checks nothing for them. */
const ONLY_INCLUDED = /! ?defined ?\([^)]*\)\s*\)\s*\{?\s*(?:die|exit)\b/
const QUERY_BUILDER = /QueryBuilder|[?$]qb\b/

/** PHP's string and array functions take as an argument what other languages' methods take as a receiver. */
const asMethod =
  (effect: Effect, subject = 0): Effect =>
  (use) =>
    effect({ ...use, receiver: use.args[subject] ?? ANYTHING, args: use.args.filter((_, at) => at !== subject) })

/** A pattern stands between delimiters, with its flags after them. */
const asPattern = (value: Value | undefined): Value => ({
  ...ANYTHING,
  regex: value?.constants && /^(.)(.*)\1[a-zA-Z]*$/s.exec(shapeOf(value))?.[2],
})

const pregMatch: Effect = (use) => {
  const [pattern, text = ANYTHING] = use.args
  const result = matches()({ ...use, name: 'match', receiver: undefined, args: [asPattern(pattern), text] })
  if (result) fill(use, 2, result)
  return test(result?.ifTrue, result?.ifFalse)
}

const replacesText: Effect = (use) => {
  const [old = ANYTHING, by = ANYTHING, text = ANYTHING] = use.args
  const olds = use.name.startsWith('preg') ? [{ ...asPattern(old), name: 'pattern' }] : itemsOf(old)
  const style = use.name.startsWith('preg') ? 'pattern' : 'text'
  return olds.reduce((receiver, one) => replaces(style)({ ...use, receiver, args: [one, by] }) ?? receiver, text)
}

/** `strpos` gives false when the part is absent, and 0 when the text starts with it. */
const findsPart: Effect = ({ args: [whole = ANYTHING, part = ANYTHING] }) => ({
  taints: NO_TAINTS,
  isPosition: true,
  ifTrue: prefixed(whole, part).ifTrue,
  ifFalse: containment(whole, part).ifFalse,
})

/** `isset($known[$key])` tests the key against a list. */
const hasEntry: Effect = ({ run, scope, node, args: [value = ANYTHING] }) => {
  const entry = node?.args[0]
  if (entry?.kind !== 'index') return test(undefined, factsIfFalse(value))
  return test(
    containment(run.evaluate(run, scope, entry.object), run.evaluate(run, scope, entry.key)).ifTrue,
    factsIfFalse(value),
  )
}

/** A function in another file is seldom found. One with such a name throws or exits. */
const REFUSAL =
  /^_?(?:\w+_)?(?:die|abort|halt|fatal(?:_?error)?|deny(?:_access)?|access_?denied|forbidden|not_?found|bad_?request|404|(?:raise|throw)_?(?:error|exception))$/i
const FILTERS_TO_SHAPE = /FILTER_(?:VALIDATE_(?:INT|FLOAT|BOOL|IP|REGEXP|EMAIL)|SANITIZE_NUMBER)/
const escapesHtml = cleans('cross-site-scripting', 'xpath-injection')

/** Only the name of an upload is the client's; the server chooses where it is put. */
const uploads: Effect = (use) => {
  const name = source({ ...use, name: '$_FILES.name' }) ?? ANYTHING
  const file = newObject({
    fields: new Map([
      ['name', withoutFlaws(name, flawBits('path-traversal'))],
      ['full_path', name],
    ]),
  })
  return newObject({ fields: new Map(), rest: file })
}

const serverVariables: Effect = (use) => {
  const entry = (effect: Effect) => (name: string) =>
    [name, effect({ ...use, name: `$_SERVER.${name}` }) ?? ANYTHING] as const
  const own = [entry(ownAddress)('REQUEST_URI'), ...['PHP_SELF', 'PATH_INFO'].map(entry(ownPath))]
  return newObject({
    fields: new Map([
      ...own,
      ...['QUERY_STRING', 'HTTP_REFERER', 'HTTP_USER_AGENT', 'HTTP_X_FORWARDED_FOR'].map(entry(source)),
    ]),
  })
}

const NARROWING_RULE =
  /\b(?:integer|numeric|boolean|uuid|ulid|alpha\w*|in:|regex:|date\w*|exists:|ip\w*|digits\w*|Rule::(?:in|enum|exists))/

/** Laravel's validation throws unless each field fits its rules. */
const validates: Effect = (use) => {
  const { run, scope, node } = use
  const code = scope.module.unit.text.slice(node?.at, node?.end)
  const narrowed = [...code.matchAll(/['"](\w+)['"]\s*=>(.*)/g)].filter(([, , rule = '']) => NARROWING_RULE.test(rule))
  run.state.facts = bothFacts(run.state.facts, new Map(narrowed.map(([, name]) => [`request.${name}`, EVERY_FLAW])))
  return requestField({ ...use, args: [] })
}

/** However a framework's request is asked for a field, it is the same input. */
const requestField: Effect = ({ run, scope, at, args }) => {
  const key = constantOf(args[0])
  const isKeyed = typeof key === 'string'
  const taints = inputAt(run, scope.module.unit, at, isKeyed ? `request.${key}` : 'request', {
    isCollection: !isKeyed,
  }).taints
  return { taints }
}

const NOT_INPUT = /^(?:user|session|server|query|request|cookies|headers|attributes|files|route)$/

/** Laravel's request has each field as a property too. */
const requestProperty: Effect = alsoRead((use) =>
  use.node || NOT_INPUT.test(use.name) ? undefined : requestField({ ...use, args: [constant(use.name)] }),
)

const setsHeader: Effect = (use) => {
  const text = shapeOf(use.args[0])
  if (/^content-type/i.test(text)) return contentType(0)(use)
  if (/^content-disposition: ?attachment/i.test(text)) return sets(NOT_HTML)(use)
  // The text of the header is no part of the address.
  const isAddress = /^location: ?\0/i.test(text)
  return isAddress ? sink('open-redirect')({ ...use, args: [tainted(use.args[0]?.taints ?? [])] }) : undefined
}

const rendersView: Effect = ({ run, scope, args: [name, ...contexts] }) => {
  const template = shapeOf(name)
  if (name?.constants && run.needsImports)
    render(run, scope.module.unit, template.endsWith('.twig') ? template : template.replaceAll('.', '/'), contexts)
  return ANYTHING
}

const compacts: Effect = ({ run, scope, at, args }) =>
  newObject({
    fields: new Map(
      args.map(shapeOf).map((name) => [name, run.evaluate(run, scope, { kind: 'name', name: `$${name}`, at })]),
    ),
  })

const piece = ({ args, name }: Use): Value => tainted(partOf(taintsOfAll(args.slice(0, 2)), `#${name}`))

const rules = [
  ...on(GLOBAL, {
    '$_GET $_POST $_REQUEST $_COOKIE': [only(inFileWith(CLEANS_IN_PLACE), guessedSources), sources],
    defined: only(both(inFileWith(ONLY_INCLUDED), unless(is(0, 'ABSPATH', 'WPINC'))), sets(REQUEST_CHECKED)),
    $_FILES: alsoRead(uploads),
    $_SERVER: alsoRead(serverVariables),
    request: only(({ args }) => args.length > 0, requestField),
    filter_input: (use) =>
      codeMatches(FILTERS_TO_SHAPE)(use) ? ANYTHING : requestField({ ...use, args: use.args.slice(1) }),
    file_get_contents: only(is(0, 'php://input'), (use) => source({ ...use, args: [] })),
  }),
  ...on(REQUEST, {
    'input get query post all only except json string str cookie header getContent getQueryParams getParsedBody toArray getVar getPost getGet getParam getQuery getStringParam getValues':
      requestField,
    validate: validates,
    'getRequestUri getPathInfo fullUrl': ownAddress,
    '*': requestProperty,
  }),
  ...on(PARAMETER_BAG, { 'get all getString': requestField }),
  ...on(METHOD, {
    validate: only(({ args }) => args.length > 1 && REQUEST.test(args[0]?.name ?? ''), validates),
    getNameIndex: entryName,
    // The server chooses where an upload is put.
    'getRealPath getPathname path store hashName guessExtension': nothing,
  }),

  ...on(DATABASE, {
    'query exec prepare multi_query real_query querySingle select selectOne statement unprepared raw executeQuery executeStatement executeUpdate fetchAllAssociative fetchAssociative fetchOne fetchAll createQuery createNativeQuery get_results get_row get_var get_col':
      [sql(), ({ name }) => library(`${name}()`)],
    'insert update delete': builtSql(),
    'quote escape real_escape_string escapeString quoteIdentifier': cleans('sql-injection'),
  }),
  ...on(GLOBAL, {
    'mysql_query pg_query sqlite_query': [sql(0, 1), nothing],
    'mysqli_query mysqli_multi_query mysqli_prepare sqlsrv_query oci_parse odbc_exec': [sql(1), nothing],
    'mysqli_real_escape_string mysql_real_escape_string pg_escape_string pg_escape_literal addslashes esc_sql':
      cleans('sql-injection'),
  }),
  ...on(METHOD, {
    'whereRaw orWhereRaw havingRaw orderByRaw groupByRaw selectRaw fromRaw': sql(),
    'query exec execute prepare fetchAll fetchOne': evidentSql,
  }),
  ...on(QUERY_BUILDER, { 'where andWhere orWhere having andHaving': builtSql(), 'orderBy addOrderBy groupBy': sql() }),

  ...on(GLOBAL, {
    'system exec shell_exec passthru popen': [sink('command-injection'), nothing],
    proc_open: program(({ args }) => !isList(args[0])),
    'escapeshellarg escapeshellcmd': cleans('command-injection'),
    'eval create_function': sink('code-injection', -1),
    unserialize: only(unless(codeMatches(/allowed_classes/)), sink('unsafe-deserialisation')),
    'include fopen readfile file file_put_contents unlink rmdir mkdir scandir opendir show_source highlight_file': [
      sink('path-traversal'),
      nothing,
    ],
    // A name that is all input may be a URL too; either is high.
    file_get_contents: [
      only(unless(textMatches(0, /^https?:/)), sink('path-traversal')),
      only(textMatches(0, /^https?:/), sink('request-forgery')),
      nothing,
    ],
    // A path that starts with `zip://` stays inside its archive.
    'copy rename': [only(unless(textMatches(0, /^zip:/)), sink('path-traversal', 0)), sink('path-traversal', 1)],
    move_uploaded_file: sink('path-traversal', 1),
    'file_exists is_file is_dir': existenceCheck(0),
    basename: cleans('path-traversal'),
    realpath: normalisesPath,
    pathinfo: only(codeMatches(/PATHINFO_(?:EXTENSION|BASENAME|FILENAME)/), cleans('path-traversal')),
    'storage_path public_path base_path resource_path': joinsPath,
    'echo print_r': only(({ args }) => args.length === 1, html()),
    printf: formattedHtml(0),
    header: setsHeader,
    'redirect wp_redirect': sink('open-redirect'),
    'curl_init fsockopen wp_remote_get wp_remote_post': [sink('request-forgery'), nothing],
    curl_setopt: [
      only(textMatches(1, /CURLOPT_URL$/), sink('request-forgery', 2)),
      only(both(textMatches(1, /SSL_VERIFY/), is(2, false, 0)), flags('disabled-tls-check')),
    ],
    'ldap_search ldap_list': sink('ldap-injection', 2),
    ldap_escape: cleans('ldap-injection'),
    simplexml_load_string: only(codeMatches(/LIBXML_NOENT/), sink('xml-external-entity')),
    'md5 sha1': [weakHash, harmless],
    'rand mt_rand uniqid': random,
    '*': only(({ name }) => REFUSAL.test(name), exits),
    abort_unless: asserts,
    abort_if: (use) => asserts({ ...use, args: [negated(use.args[0] ?? ANYTHING)] }),
    view: rendersView,
    compact: compacts,
    response: [evidentHtml(), gives('response()')],
  }),
  ...on(of('Process'), { 'fromShellCommandline run': only(({ args }) => !isList(args[0]), sink('command-injection')) }),
  ...on(ANY, {
    Process: command(({ args }) => args.slice(0, 1)),
    Response: only(unless(codeMatches(/json|text\/plain/i)), html()),
    HtmlString: html(),
    RedirectResponse: sink('open-redirect'),
    BinaryFileResponse: sink('path-traversal'),
    loadXML: only(codeMatches(/LIBXML_NOENT/), sink('xml-external-entity')),
    createTemplate: sink('code-injection'),
  }),
  ...on(of('Blade'), { 'render compileString': sink('code-injection') }),
  ...on(of('DOMXPath'), { 'query evaluate': sink('xpath-injection') }),
  ...on(of('File response Response'), { 'get put delete download file': sink('path-traversal') }),
  ...on(of('redirect Redirect'), { 'to away': sink('open-redirect') }),
  ...on(/Controller(?:\(\))?$/, {
    redirect: sink('open-redirect'),
    file: sink('path-traversal'),
    'render renderView': rendersView,
  }),
  ...on(anyOf(from('Http GuzzleHttp'), of('HttpClientInterface')), {
    'get post put patch delete head': [sink('request-forgery'), nothing],
    request: [sink('request-forgery', 1), nothing],
  }),

  ...on(GLOBAL, {
    'htmlspecialchars htmlentities e strip_tags esc_html esc_attr esc_url wp_kses wp_kses_post sanitize_text_field json_encode':
      escapesHtml,
    'urlencode rawurlencode http_build_query': cleans(
      'cross-site-scripting',
      'request-forgery',
      'open-redirect',
      'path-traversal',
      'sql-injection',
    ),
    'intval floatval absint boolval hash crc32 bin2hex number_format date strtotime password_hash sanitize_key':
      harmless,
    isset: hasEntry,
    empty: (use) => negated(hasEntry(use) ?? ANYTHING),
    settype: only(textMatches(1, /^(?:int|float|double|bool)/), converts('throws')),
    'is_numeric is_int ctype_digit ctype_alnum ctype_alpha ctype_xdigit': provesSafe(),
    filter_var: [
      only(codeMatches(FILTERS_TO_SHAPE), converts('tells')),
      only(codeMatches(/FILTER_SANITIZE/), escapesHtml),
      firstArgument,
    ],
    'in_array array_key_exists': ({ args: [part = ANYTHING, whole = ANYTHING] }) => containment(whole, part),
    'str_contains strpos stripos strstr': findsPart,
    str_starts_with: ({ args: [text = ANYTHING, prefix = ANYTHING] }) => prefixed(text, prefix),
    preg_match: pregMatch,
    'str_replace str_ireplace preg_replace': replacesText,
    'sprintf vsprintf': formats('percent'),
    'implode join': joinItems,
    'substr mb_substr': piece,
    'explode preg_split': (use) => listOf(piece(use)),
    'trim ltrim rtrim strtolower strtoupper mb_strtolower ucfirst ucwords nl2br stripslashes wp_unslash strval':
      asMethod(keeps),
    'urldecode rawurldecode base64_decode json_decode html_entity_decode htmlspecialchars_decode parse_url dirname gzinflate gzuncompress hex2bin iconv mb_convert_encoding array_merge array_values array_unique array_filter array_pop array_shift end reset':
      passes,
    array_keys: ({ args: [whole = ANYTHING] }) => listOf(anyKey(whole)),
    array_map: (use) => {
      const [callback = ANYTHING, items = ANYTHING] = use.args
      const keepsText = is(0, 'trim', 'strtolower', 'strtoupper', 'strval', 'urldecode')(use)
      return keepsText ? items : callback.closures ? listOf(callBack(use, callback, [anyItem(items)])) : ANYTHING
    },
  }),
  ...on(of('Route'), { 'get post put patch delete any': routes }),
  ...TEXT,
  ...COLLECTIONS,
]

function parameter(
  { name, type = '', notes = [] }: Parameters<LanguageTable['parameter']>[0],
  { node, owner, route, unit }: Handler,
): string | undefined {
  if (/Request(?:Interface)?$/.test(type) && !/Guzzle|Psr7/.test(type)) return 'request'
  if (notes.some((note) => /^Map(?:Query|Request)/.test(note.name))) return 'input'
  if (type !== '' && type !== 'string') return undefined
  const bare = name.slice(1).replace(/\W/g, '')
  const declared = route ?? node.notes?.find((note) => note.name === 'Route')?.text
  // A route may hold its parameter to a pattern.
  if (declared?.includes(`{${bare}}`))
    return new RegExp(`['"]${bare}['"] ?(?:=>?|:|,)`).test(route ? unit.text : declared) ? 'number' : 'input'
  if (declared !== undefined) return undefined
  // Laravel's routes are in another file. An id is taken to be held to digits there.
  const isAction =
    owner?.name.endsWith('Controller') &&
    unit.path.includes('Http/Controllers/') &&
    !node.isPrivate &&
    !unit.isMentionedTwice(node.name)
  return isAction && !/id$/i.test(bare) && node.name !== 'constructor' ? 'input' : undefined
}

export const PHP: LanguageTable = {
  rules,
  parameter,
  isRequest: /^request$/,
  hint: /\$_(?:GET|POST|REQUEST|COOKIE|FILES|SERVER)\b|\$request\b|->request\b|\brequest\(|\b(?:Request|Input|Route)::|Route\(|php:\/\/input|filter_input|Http.Controllers|ZipArchive/,
  afterName: /\(/,
  enforcesTypes: true,
}
