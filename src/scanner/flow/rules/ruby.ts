import type { Use } from '../engine/library.js'
import { isList } from '../engine/objects.js'
import { ANYTHING } from '../engine/value.js'
import { COLLECTIONS } from './collections.js'
import {
  cleans,
  converts,
  exits,
  harmless,
  is,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  only,
  option,
  ownAddress,
  passes,
  positional,
  RECEIVER,
  random,
  reads,
  source,
  sources,
  spells,
} from './effects.js'
import { routes } from './routes.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from './rule.js'
import {
  builtSql,
  contentType,
  evidentSql,
  flags,
  html,
  minorSink,
  namedCipher,
  program,
  secret,
  sink,
  sql,
  weakHash,
} from './sinks.js'
import { compiles, formats, replaces, TEXT } from './text.js'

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
  /Controller\b|Sinatra|sinatra|Grape|Roda|^\s*(?:get|post|put|delete) ['"]\//m.test(unit.text)

const rules = [
  ...on(SELF, { 'params cookies': only(inWebCode, sources) }),
  ...on(METHOD, {
    'require permit permit! to_unsafe_h expect': ({ receiver }) =>
      receiver?.taints[0] && { ...receiver, taints: receiver.taints.map((taint) => ({ ...taint, isBag: true })) },
    // What the server signed, and where it put an upload, are its own.
    'signed encrypted tempfile path': only(
      ({ receiver }) => /^(?:params|cookies)/.test(receiver?.taints[0]?.key ?? '') && !receiver?.name,
      harmless,
    ),
  }),
  ...on(REQUEST, {
    'params query_parameters request_parameters GET POST headers cookies': sources,
    'body raw_post query_string user_agent': source,
    'url fullpath original_url path path_info': ownAddress,
  }),
  ...on(GLOBAL, {
    'get post put patch delete': only(spells(0, /^\//), routes),
    halt: exits,
    'exit abort': exits,
    content_type: contentType(0),
  }),

  ...on(ANY, {
    'find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by': only(
      ({ receiver, name }) =>
        !/^(?:Array|Time|Date)/.test(receiver?.name ?? '') && (name !== 'pluck' || !receiver?.objects),
      sql(),
    ),
    'where not rewhere find_by find_by! exists? select delete_all destroy_all calculate sum': builtSql(),
    'where order': only((use) => positional(use).length === 1, sql()),
  }),
  ...on(of('Arel Sequel'), { 'sql lit': [sql(), () => ANYTHING] }),
  ...on(DATABASE, {
    'execute exec exec_query exec_params query select_all select_one select_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch':
      sql(),
  }),
  ...on(ANY, { 'execute exec exec_query query prepare select_all': evidentSql }),

  ...on(anyOf(GLOBAL, of('Kernel Process Open3 IO PTY')), {
    '`': sink('command-injection'),
    'system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3': program(isOneString),
  }),
  ...on(anyOf(GLOBAL, of('Kernel')), { open: only(({ args }) => !args[0]?.text, sink('command-injection')) }),
  ...on(ANY, {
    'eval instance_eval class_eval module_eval': sink('code-injection'),
    '=inline': sink('code-injection'),
  }),
  ...on(METHOD, {
    'constantize safe_constantize': minorSink('code-injection', RECEIVER),
  }),
  ...on(of('ERB Erubi.Engine'), { new: sink('code-injection') }),
  ...on(of('Marshal YAML Psych Oj'), {
    'load restore unsafe_load load_stream object_load': sink('unsafe-deserialisation'),
    safe_load: passes,
  }),

  ...on(of('File IO Dir FileUtils'), {
    'read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir mkdir_p':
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
    'read binread': [sink('path-traversal', RECEIVER), () => ANYTHING],
  }),

  ...on(METHOD, { html_safe: [html(RECEIVER), () => ANYTHING] }),
  ...on(SELF, {
    raw: [html(), () => ANYTHING],
    render: [sink('path-traversal', 'file'), only(reads(/text\/html/), html('body', 'plain', 'text'))],
    'redirect_to redirect': only((use) => !is('allow_other_host', false)(use), sink('open-redirect')),
  }),
  ...on(anyOf(of('Net.HTTP HTTParty RestClient Faraday HTTP Excon Typhoeus OpenURI')), {
    'get get_response post post_form put delete head start new open_uri': [
      sink('request-forgery', 0, 'url'),
      () => ANYTHING,
    ],
  }),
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
  ...on(from('Nokogiri LibXML'), { 'XML parse string': only(reads(/noent|dtdload/i), sink('xml-external-entity')) }),

  ...on(/Digest\.(?:MD5|SHA1)$/, { 'hexdigest digest base64digest new': weakHash }),
  ...on(of('OpenSSL.Cipher Cipher.Cipher'), { new: namedCipher }),
  ...on(anyOf(GLOBAL, of('Random Random.new Kernel')), { rand: random }),
  ...on(METHOD, { sample: only(({ receiver }) => receiver?.taints.length === 0, random) }),
  ...on(ANY, {
    '=verify_mode =ssl_verify_mode': only(spells(0, /VERIFY_NONE$/), flags('disabled-tls-check')),
    '=ssl': only(is('verify', false), flags('disabled-tls-check')),
    '=verify_ssl': only(is(0, false), flags('disabled-tls-check')),
  }),
  ...on(/cookies/, { '=*': [secret, only(is('secure', false), flags('insecure-cookie'))] }),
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
  ...on(of('JSON Base64 CGI'), { 'parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape': passes }),
  ...on(of('Regexp'), { new: compiles }),
  ...on(of('Hash'), { new: makesObject }),
  ...on(of('Array Set'), { new: makesList }),
  ...on(METHOD, { 'gsub gsub!': replaces('text'), sub: replaces('first') }),
  ...TEXT,
  ...COLLECTIONS,
]

export const RUBY: LanguageTable = {
  rules,
  parameter: (_parameter, { route }) => (route === undefined ? undefined : 'input'),
  returnsHtml: ({ route, unit }) =>
    route !== undefined && !/Grape|content_type[ (]+(?::json|['"]application\/json)/.test(unit.text),
  isRequest: REQUEST,
  hint: /`|%x/,
  implicitThis: true,
}
