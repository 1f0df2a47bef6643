import { memberOfClass } from '../engine/classes.js'
import { callBack } from '../engine/library.js'
import { IN_FILTER } from '../engine/report.js'
import type { Effect, Run, Use } from '../engine/run.js'
import { lastName } from '../ir.js'
import { COLLECTIONS } from '../rules/collections.js'
import { program } from '../rules/commands.js'
import { codeMatches, hasSetting, inFileWith, is, textMatches, unless } from '../rules/conditions.js'
import {
  cleans,
  converts,
  entryName,
  exits,
  firstArgument,
  harmless,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  notable,
  nothing,
  only,
  ownAddress,
  passes,
  random,
  source,
  sources,
} from '../rules/effects.js'
import { option, positional, RECEIVER } from '../rules/operands.js'
import { routes } from '../rules/routes.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  bareCookie,
  builtSql,
  contentType,
  evidentFetch,
  evidentHtml,
  evidentLdap,
  evidentSql,
  evidentXpath,
  flags,
  html,
  minorSink,
  namedCipher,
  namedHash,
  SESSION,
  secret,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { render } from '../rules/templates.js'
import { compiles, formats, replaces, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import { deepTaints, isList, listOf, newObject, ownField } from '../values/objects.js'
import { thisOf } from '../values/scope.js'
import { ANYTHING, constant, shapeOf, type Value } from '../values/value.js'

const SELF = /^$|^\?this$|Controller(?:\.\w+)?$/
const REQUEST = /^(?:request|Rack\.Request\.new\(\))$/
const DATABASE = anyOf(
  from('PG Mysql2 SQLite3 Sequel TinyTds'),
  /(?:^|[?.@$])(?:connection|conn|db|DB|database)(?:\(\))?$/,
)

/** With one string, Ruby starts a shell; with several, it runs the program itself. */
const isOneString = (use: Use): boolean => positional(use).length === 1 && !isList(positional(use)[0])
const inWebCode = ({
  scope: {
    module: { unit },
  },
}: Use): boolean =>
  /controller|helper|\bapi\b|\.ru$/i.test(unit.path) ||
  unit.has(/Controller\b|Sinatra|sinatra|Grape|Roda|^[ \t]*(?:get|post|put|patch|delete)[ (]['"]\//m)

const asCollection = (value: Value): Value => ({
  ...value,
  taints: value.taints.map((taint) => ({ ...taint, isCollection: true })),
})
const staysHash: Effect = ({ receiver }) => (receiver?.taints[0]?.isCollection ? receiver : undefined)
const isOwnName = ({ receiver }: Use): boolean => /^[A-Z]/.test(receiver?.name ?? receiver?.isClass?.node.name ?? '')
/** A constant that a controller calls these methods on is an Active Record model. */
const onModel = (effect: Effect): Effect =>
  notable((use) => effect({ ...use, isGuess: use.isGuess && !(isOwnName(use) && inWebCode(use)) }))
const joinsPathname: Effect = (use) => ({ ...(joinsPath(use) ?? ANYTHING), name: 'Pathname' })

/** A method that input names in full. A socket's `send` is another. */
const callsByName: Effect = only(
  ({ args, object }) =>
    !args[0]?.text && !/sock|ws$|conn|client|channel|mail|queue/i.test(object ? lastName(object) : ''),
  minorSink('code-injection', 0),
)

const performsJob: Effect = (use) => {
  const job = use.receiver?.isClass
  const perform = job && memberOfClass(use.run, job, 'perform')
  return perform && callBack(use, { ...perform, self: { ...newObject(), instanceOf: job } }, use.args)
}

/** `^a-z` stands for every character but these. */
const keepsOnly: Effect = (use) =>
  replaces('pattern')({ ...use, args: [constant(`[${shapeOf(use.args[0])}]`), ...use.args.slice(1)] })

/** Unlike Rails, Sinatra escapes nothing unless it is told to. */
const rendersSinatraView: Effect = ({ run, scope, args: [name, options] }) => {
  const { unit } = scope.module
  const escapes = !unit.has(/require ['"]sinatra|Sinatra::/) || unit.has(/escape_html|escape:|erubi/i)
  const contexts = [thisOf(scope) ?? ANYTHING, ownField(options, 'locals') ?? ANYTHING]
  if (name?.constants) render(run, unit, shapeOf(name), contexts, escapes)
  return undefined
}

const fillsArray: Effect = (use) => {
  const block = use.args.find((arg) => arg.closures)
  return block && listOf(callBack(use, block, []))
}

/** Rails' router sets two parameters itself. Grape checks those that are declared just before an endpoint. */
function checked({ node, unit }: Handler): string[] {
  if (/_(?:controller|helper)\.rb$|\/controllers\/concerns\//.test(unit.path) && !unit.has(/Sinatra|Grape|Roda/))
    return ['params.controller', 'params.action']
  if (!unit.has(/\b(?:requires|optional) :/)) return []
  const before = unit.text.slice(Math.max(0, node.at - 2000), node.at)
  const declared = before.split(/^[ \t]*(?:get|post|put|patch|delete)\b/m).at(-2) ?? ''
  return [
    ...declared.matchAll(/\b(?:requires|optional) :(\w+),.*(?:values:|regexp:|type: (?:Integer|Float|Boolean|Date))/g),
  ].map(([, name]) => `params.${name}`)
}

/** Rails renders the view that is named after the action, with the controller's instance variables. */
function rendersView(run: Run, { node, unit }: Handler, self: Value): void {
  const folder = /controllers\/(.+)_controller\.rb$/.exec(unit.path)?.[1]
  if (folder && deepTaints(self).length > 0) render(run, unit, `views/${folder}/${node.name}`, [self])
}

const rules = [
  ...on(SELF, { 'params cookies': only(inWebCode, sources) }),
  ...on(METHOD, {
    // Like a hash, a symbol is quoted by a query builder.
    'require permit permit! to_unsafe_h expect to_sym': ({ receiver }) => receiver?.taints[0] && asCollection(receiver),
    'slice except compact_blank symbolize_keys with_indifferent_access reverse_merge with_defaults': staysHash,
    // What the server signed, and where it put an upload, are its own.
    'signed encrypted tempfile path open': only(
      ({ receiver }) => /^(?:params|cookies)/.test(receiver?.taints[0]?.key ?? '') && !receiver?.name,
      harmless,
    ),
  }),
  ...on(/^\?(?:r|req)$/, { params: only(inWebCode, sources) }),
  ...on(ANY, { 'QUERY_STRING HTTP_USER_AGENT HTTP_REFERER HTTP_X_FORWARDED_FOR rack.input': source }),
  ...on(METHOD, { original_filename: only(({ receiver }) => !receiver?.taints[0], source) }),
  ...on(/^\?entry$/, { 'name full_name': only(inFileWith(/Zip::|TarReader/), entryName) }),
  ...on(REQUEST, {
    'params query_parameters request_parameters GET POST headers cookies': sources,
    'body raw_post query_string user_agent': source,
    'url fullpath original_url path path_info': ownAddress,
  }),
  ...on(GLOBAL, {
    'get post put patch delete': only((use) => textMatches(0, /^\//)(use) || inFileWith(/Grape/)(use), routes),
    'declared to': firstArgument,
    halt: [evidentHtml(-1), exits],
    'erb haml slim': [only(({ args }) => args[0]?.text !== undefined, sink('code-injection')), rendersSinatraView],
    'exit abort': exits,
    content_type: contentType(0),
  }),

  ...on(ANY, {
    'find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by': only(
      ({ receiver, name }) =>
        !/^(?:Array|Time|Date)/.test(receiver?.name ?? '') && (name !== 'pluck' || !receiver?.objects),
      onModel(sql()),
    ),
    'where not rewhere find_by find_by! exists? select delete_all destroy_all calculate sum': builtSql(),
    'select minimum maximum average sum': only(isOwnName, onModel(sql())),
    'where order': only((use) => positional(use).length === 1, onModel(sql())),
  }),
  ...on(/arel_table|^\?\w*table$/, { 'matches does_not_match': nothing }),
  ...on(ANY, { sanitize_sql_like: passes, '[]': sql() }),
  ...on(of('Arel Sequel'), { 'sql lit': [sql(), () => ANYTHING] }),
  ...on(DATABASE, {
    'execute exec exec_query exec_params query select_all select_one select_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch':
      sql(),
  }),
  ...on(ANY, { 'execute exec exec_query query prepare select_all': evidentSql }),

  ...on(anyOf(GLOBAL, of('Kernel Process Open3 IO PTY')), {
    '`': sink('command-injection'),
    'system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3': program(isOneString),
    'pipeline pipeline_r pipeline_w pipeline_rw pipeline_start': sink('command-injection', 0, 1, 2),
  }),
  ...on(anyOf(GLOBAL, of('Kernel')), { open: only(({ args }) => !args[0]?.text, sink('command-injection')) }),
  ...on(ANY, {
    'eval instance_eval class_eval module_eval': sink('code-injection'),
    '=inline': sink('code-injection'),
  }),
  ...on(METHOD, {
    'exec!': sink('command-injection'),
    'send public_send __send__': callsByName,
    'constantize safe_constantize': minorSink('code-injection', RECEIVER),
  }),
  ...on(of('ERB Erubi.Engine Haml.Engine Haml.Template'), { new: sink('code-injection') }),
  ...on(of('Marshal YAML Psych Oj'), {
    'load restore unsafe_load load_stream object_load': only(
      unless(codeMatches(/permitted_classes/)),
      sink('unsafe-deserialisation'),
    ),
    safe_load: passes,
  }),

  ...on(of('File IO Dir FileUtils CSV'), {
    'read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir mkdir_p children touch remove_entry':
      [sink('path-traversal'), () => ANYTHING],
    'cp mv copy rename': sink('path-traversal', 0, 1),
  }),
  ...on(SELF, { send_file: sink('path-traversal'), open: sink('path-traversal') }),
  ...on(of('File'), {
    join: joinsPath,
    'expand_path realpath absolute_path': normalisesPath,
    'basename extname': cleans('path-traversal'),
  }),
  ...on(anyOf(from('Pathname'), /\broot\(\)/), {
    'join new': joinsPath,
    'cleanpath realpath expand_path': normalisesPath,
    basename: cleans('path-traversal'),
    'read binread readlines write binwrite open delete unlink rmtree children': [
      sink('path-traversal', RECEIVER),
      nothing,
    ],
  }),
  ...on(METHOD, {
    join: only(({ receiver, args }) => !isList(receiver) && args[0]?.taints[0] !== undefined, joinsPathname),
  }),

  ...on(METHOD, { html_safe: [html(RECEIVER), () => ANYTHING] }),
  ...on(of('SafeBuffer'), { new: [html(), nothing] }),
  ...on(SELF, {
    raw: [html(), () => ANYTHING],
    render: [
      sink('path-traversal', 'file'),
      only(codeMatches(/text\/html/), html('body', 'plain', 'text')),
      minorSink('path-traversal', 'template'),
    ],
    'redirect_to redirect': only((use) => !is('allow_other_host', false)(use), sink('open-redirect')),
  }),
  ...on(
    anyOf(
      of('Net.HTTP HTTParty RestClient RestClient.Request Faraday HTTP HTTPX Excon Typhoeus OpenURI Down'),
      /^HTTPX?\.[a-z]/,
    ),
    {
      'get get_response post post_form put delete head start new open_uri execute download': [
        only(is('verify', false), flags('disabled-tls-check')),
        sink('request-forgery', 0, 'url'),
        () => ANYTHING,
      ],
    },
  ),
  ...on(/^URI(?:\.parse)?\(\)$/, { 'open read': [sink('request-forgery', RECEIVER), nothing] }),
  ...on(METHOD, { 'get post': evidentFetch, search: evidentLdap, 'search at': evidentXpath }),
  ...on(of('URI'), {
    open: sink('request-forgery'),
    'parse join decode_www_form_component': passes,
    'encode_www_form_component encode_www_form': cleans('cross-site-scripting', 'request-forgery', 'open-redirect'),
  }),
  ...on(of('LDAP.Filter'), {
    'construct from_rfc2254': sink('ldap-injection'),
    eq: [sink('ldap-injection', 1), () => ANYTHING],
  }),
  ...on(/ldap|LDAP/, { search: sink('ldap-injection', 'filter') }),
  ...on(METHOD, { 'xpath at_xpath': sink('xpath-injection') }),
  ...on(of('XPath'), { 'first match each': sink('xpath-injection', 1) }),
  ...on(from('Nokogiri LibXML'), {
    'XML parse string': only(codeMatches(/noent|dtdload/i), sink('xml-external-entity')),
  }),

  ...on(/Digest\.(?:MD5|SHA1)$/, { 'hexdigest digest base64digest new': weakHash }),
  ...on(of('OpenSSL.Digest'), { 'new digest hexdigest': namedHash }),
  ...on(of('OpenSSL.Cipher Cipher.Cipher'), { new: namedCipher }),
  ...on(/Cipher\.[A-Z]\w+$/, { new: only(codeMatches(/DES|RC[24]|BF|ECB/), flags('weak-cipher')) }),
  ...on(anyOf(GLOBAL, of('Random Random.new Kernel')), { rand: random }),
  ...on(METHOD, { sample: only(({ receiver }) => receiver?.taints.length === 0, random) }),
  ...on(ANY, {
    '=verify_mode =ssl_verify_mode': only(textMatches(0, /VERIFY_NONE$/), flags('disabled-tls-check')),
    '=ssl': only(is('verify', false), flags('disabled-tls-check')),
    '=verify_ssl': only(is(0, false), flags('disabled-tls-check')),
  }),
  ...on(/cookies/, {
    '=*': [
      secret,
      only(is('secure', false), flags('insecure-cookie')),
      bareCookie((use) => option(use, 'value') !== undefined && textMatches(1, SESSION)(use)),
    ],
  }),
  ...on(ANY, {
    set_cookie: [
      secret,
      only((use) => option(use, 'secure') !== undefined && is('secure', false)(use), flags('insecure-cookie')),
    ],
  }),

  ...on(GLOBAL, {
    'Integer Float': converts('throws'),
    'URI Pathname Array': passes,
    'format sprintf': formats('percent'),
  }),
  ...on(ANY, {
    'h html_escape escape_html escapeHTML sanitize strip_tags': cleans('cross-site-scripting'),
    shellescape: cleans('command-injection'),
    parameterize: harmless,
  }),
  ...on(of('Shellwords'), { 'escape join shelljoin': cleans('command-injection') }),
  ...on(of('JSON Base64 CGI Zlib Zlib.Inflate Rack.Utils'), {
    'inflate gunzip parse_query parse_nested_query parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape':
      passes,
  }),
  ...on(of('Regexp'), { new: compiles }),
  ...on(of('Hash'), { new: makesObject }),
  ...on(of('Array Set'), { new: [fillsArray, makesList] }),
  ...on(METHOD, {
    'gsub gsub!': replaces('text'),
    sub: replaces('first'),
    'tr delete': only(textMatches(0, /^\^/), keepsOnly),
  }),
  ...on(SELF, { 'head render redirect_to': only(hasSetting(IN_FILTER), exits) }),
  ...on(METHOD, { 'perform_later perform_now perform_async': performsJob }),
  ...TEXT,
  ...COLLECTIONS,
]

export const RUBY: LanguageTable = {
  rules,
  parameter: (_parameter, { route }) => (route === undefined ? undefined : 'input'),
  returnsHtml: ({ route, unit }) =>
    route !== undefined && !unit.has(/Grape|content_type[ (]+(?::json|['"]application\/json)/),
  checked,
  afterwards: rendersView,
  standardLibrary: /^(?:Base64|CGI|URI|Zlib|StringIO|String|Shellwords|CSV)\b/,
  isRequest: REQUEST,
  hint: /`|%x|\b(?:params|request|cookies|env|original_filename|TarReader)\b|Zip::|\b(?:get|post|put|patch|delete)[ (]['"]\//,
  implicitThis: true,
}
