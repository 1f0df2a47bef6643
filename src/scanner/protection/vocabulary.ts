// How protection and the things that it protects are spelt, in any language. Patterns named `…Words` or `…_WORDS` are
// tested against `wordsOf(text)`.
import type { FlawName } from '../flow/flaws.js'

/** Lower-case words with spaces between: `is path inside` for `isPathInside(`. */
export const wordsOf = (text: string): string =>
  (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(' ').toLowerCase()

export interface Threat {
  flaw: FlawName
  /** Names of functions that make a value harmless. */
  sanitiserWords?: RegExp
  /** Words of a condition, or of the message or comment beside it. */
  checkWords: RegExp
  /** Code in a condition that only such a check has. */
  checkCode?: RegExp
  sink: RegExp
}

/** In a browser only markup and redirects need protection; a check of who may do what only hides a button. */
export const FRONT_END = /\.(?:[jt]sx|vue|svelte)$|(?:^|\/)(?:static|public|assets|client|frontend|ui|www)\/.*\.[jt]s$/

/** Marks that turn a template's or a component's escaping off. */
export const RAW_OUTPUT =
  /\{!!|\{\{\{|\{\{&|<%==|<%-(?=[^%]*%>)|\|\s*(?:safe|raw|safeHTML|noescape|Safe)\b|(?<![\w>:.]|\w )raw[ (](?=[@\w])|\.html_safe\b|\bv-html\b|dangerouslySetInnerHTML|\{@html\b|\[innerHTML\]|\.(?:inner|outer)HTML\s*\+?=(?!=)|insertAdjacentHTML|\.html\((?!\))|th:utext|escape(?:Xml)?="false"|\btemplate\.HTML\(|\b(?:mark_safe|Markup|SafeString|HtmlString|Html\.Raw|bypassSecurityTrustHtml|unsafeHTML)\(|\?no_esc|\bnofilter\b|autoescape (?:off|false)/g

export const SQL_TEXT =
  /\b(?:SELECT\b.*\bFROM|INSERT INTO|UPDATE \S+ SET|DELETE FROM|WHERE|ORDER BY|LIKE|VALUES|AND \S+ [=<>])|\b(?:select\b.*\bfrom|where \S+ ?(?:=|like|in\b)|order by)|\.where\(\s*["']\S+ (?:=|I?LIKE|IN)/

/** The more particular come first: `escapeShellArg` is not about HTML. */
export const THREATS: readonly Threat[] = [
  {
    flaw: 'ldap-injection',
    sanitiserWords: /ldap.*(?:escape|encode)|(?:escape|encode).*(?:ldap|filter chars|\bdn\b)|^escape filter$/,
    checkWords: /ldap injection/,
    sink: /ldap|[("'](?:uid|cn|mail|sAMAccountName)=/i,
  },
  {
    flaw: 'command-injection',
    sanitiserWords:
      /escapeshell|shell ?(?:escape|quote|words escape)|(?:shlex|pipes) (?:quote|join)|(?:escape|quote|saniti[sz]e) (?:shell|cmd|command|arg)/,
    checkWords: /(?:command|shell|argument|option) injection|\brce\b|code execution/,
    checkCode: /(?:starts?_?with\??|HasPrefix)\((?:[\w.$]+, ?)?["']-["']/i,
    sink: /(?<![.\w])(?:exec|system|popen|passthru|shell_exec|proc_open)\(|\b(?:execSync|execFile\w*|spawn\w*|execa|subprocess\.\w+|os\.(?:system|popen)|child_process\.exec|exec\.Command\w*|ProcessBuilder|Open3\.\w+|IO\.popen|Command::new|getRuntime\(\)\.exec)\(/,
  },
  {
    flaw: 'sql-injection',
    sanitiserWords:
      /real escape|(?<!html )escape string|escape (?:id|identifier|literal|sql)\b|(?:saniti[sz]e|esc) sql|sql (?:escape|quote|safe)|\bqstr$|quote (?:ident\w*|name|table|column|literal)|\b(?:db|pdo|conn|connection|mysql|pool) (?:quote|escape)$|^addslashes$/,
    checkWords: /sql injection/,
    sink: new RegExp(
      `${SQL_TEXT.source}|\\b(?:whereRaw|orderByRaw|find_by_sql|executeQuery|mysqli?_query|Arel\\.sql)\\(`,
    ),
  },
  {
    flaw: 'path-traversal',
    sanitiserWords:
      /\bbasename$|path base$|filename utils get name|safe ?join|secure ?join|(?:saniti[sz]ed?|secure|safe|clean|valid|normali[sz]e) (?:\w+ )?(?:file ?name|path ?(?:name)?|dir)\b|path\w* (?:\w+ )?(?:clean|saniti[sz]e)|\bvalidate (?:\w+ ){0,2}path$/,
    checkWords:
      /traversal|zip ?slip|\b(?:is|path) (?:path )?(?:within|inside|sub ?(?:path|dir\w*)|relative to)|within (?:dir|root|base)|(?:safe|valid|allowed|malicious|illegal|unsafe|invalid) (?:file ?|relative )?(?:path\b|file ?name)|filepath is local|common(?:path|prefix)|outside (?:of )?(?:the )?(?:\w+ )?(?:dir|folder|root)|(?:real ?path|canonical|resolved?|abs ?path|normali[sz]ed?)\b.*\b(?:starts? ?with|has prefix)|(?:starts? ?with|has prefix|strpos)\b.*\b(?:root|dir|directory|folder|base(?! 64) ?(?:dir|path)?)\b/,
    checkCode: /["'][/\\]*\.\.[/\\]*["']|\\\.\\\./,
    sink: /\b(?:File|IO|FileUtils|Files|fs\w*|os|ioutil|shutil|Storage)(?:\.|::)(?:promises\.)?(?:[Rr]ead|[Ww]rite|[Oo]pen|[Cc]reate|[Rr]emove|[Dd]elete|unlink|rm|[Cc]opy|cp|move|mv|[Rr]ename|[Mm]kdir|makedirs|bin|new\w*(?:Stream|Reader|Writer)|get|put)\w*[( ]|(?<![.\w])(?:open|fopen|unlink|readfile|file_(?:get|put)_contents|move_uploaded_file|(?:read|write)File\w*|File(?:In|Out)putStream|FileResponse)\(|\b(?:send_file|sendFile|ServeFile|rmtree|extract(?:all)?|(?:read|write)_(?:text|bytes))\b|\b(?:include|require)(?:_once)?\b[^;]*\$|\b(?:filepath\.Join|path\.(?:join|resolve)|File\.join|Paths\.get|new File)\(/,
  },
  {
    flaw: 'request-forgery',
    sanitiserWords: /\bssrf\b/,
    checkWords:
      /\bssrf\b|request forgery|\b(?:private|internal|local|reserved|blocked|public|global) (?:ip|url|host\w*|addr\w*|network)|\bis (?:private|loopback|link local)(?: ip|$)|loopback|(?:allowed|trusted|valid|safe) (?:hosts?|domains?)\b|(?:safe|valid|validate|allowed|check) (?:\w+ )?url\b/,
    sink: /\b(?:fetch|axios(?:\.\w+)?|got|urlopen|curl_\w+|requests\.\w+|httpx?\.(?:[Gg]et|[Pp]ost|NewRequest\w*|request)|Net::HTTP\S*|URI\.open|openConnection|\w*[cC]lient(?:\.|->)(?:[Gg]et|[Pp]ost\w*|Do|request|send))\(/,
  },
  {
    flaw: 'open-redirect',
    sanitiserWords: /(?:safe|saniti[sz]e) (?:redirect|return|next|back)/,
    checkWords:
      /open redirect|same (?:site|origin|host)|allowed host and scheme|(?:safe|valid|local|validate) (?:\w+ )?redirect|(?:is|valid) (?:local|relative) url|valid back url/,
    sink: /[rR]edirect\w*[( ]|Location:/,
  },
  {
    flaw: 'cross-site-scripting',
    sanitiserWords:
      /^(?:\w+ )*(?:e|h)$|html ?(?:special ?chars|entities|esc\w*|encode)|\besc(?:ape(?:[dr]|js)?)?\b|^bleach$|^format html$|encode (?:for )?(?:html|entities)|^(?:encode uri|he encode|\w+ q)$|\bquote string$|^(?:white|allow) ?list |for html|replace entities|saniti[sz]|purif|strip ?(?:all )?tags|\bxss\b|\bkses\b|(?:bleach|jsoup|nh 3) clean|clean html|^c out$|text to html/,
    checkWords: /\bxss\b|cross site scripting|html injection|safe scheme/,
    checkCode: /["'/^]javascript:/i,
    sink: new RegExp(
      String.raw`${RAW_OUTPUT.source}|<\?=|\b(?:echo|print)\b(?!\()|["'\x60][^"'\x60]*<\/?[a-z][a-z\d]*[\s>]|\b(?:out|getWriter\(\))\.(?:print\w*|write)\(|\bdocument\.write\(|\bhref=\{(?!\{)`,
    ),
  },
  {
    flaw: 'prototype-pollution',
    checkWords: /prototype pollution/,
    checkCode: /["']__proto__["']/,
    sink: /\]\s*=(?!=)/,
  },
  {
    flaw: 'code-injection',
    checkWords: /(?:code|template) injection/,
    sink: /(?<![.\w])(?:eval|unserialize)\(|\bnew Function\(|\bpickle\.loads?\(|\bMarshal\.load\b|\.constantize\b|\brender_template_string\(/,
  },
]

/** These names say that a value is made harmless, and the sink that it goes to says against what. */
export const GENERAL_SANITISER_WORDS =
  /(?:^| )(?:escape|saniti[sz]e|quote)(?: (?:string|input|value|name|text|param))?$/
/** A conversion to a number protects only a value that is pasted into a query or a command. */
export const CONVERSION_WORDS = /^(?:int|intval|parse int|number|to i|integer(?: parse int)?|strconv atoi)$/
export const NOT_SANITISER_WORDS =
  /^is |\bun ?(?:escape|saniti)|decode|reg ?ex|\bre escape|css escape|\b(?:on|handle|is|should|close) escape|escape (?:key|pressed|like)/

/** A test of a value against a list or a pattern. What it protects is known only from the sink after it. */
export const ALLOW_LIST_WORDS =
  /allow(?:ed| ?list)|white ?list|permitted|(?:black|deny|block) ?list|\b(?:is|ensure|assert) (?:valid|safe)|\bvalidate\b|\bin array\b|preg match|fullmatch|\bre match|match string|\bisalnum|\bisdigit|\bis numeric|ctype/
export const ALLOW_LIST_CODE =
  /\/\^.*\/\w*\.test\(|[A-Z_]{4}\.(?:test|includes?\??|has|contains|match\w*)\(|\]\.include|\bnot in (?:[[({]|[A-Z_]{4})|[!=]~ ?\/|\.match(?:es|\?)\(/

/** Decorators, filters and middleware that keep callers out. */
export const ACCESS_GUARD_WORDS =
  /\b(?:login|auth|admin|staff|member|superuser|permissions?|roles?|jwt|token|csrf|owner) (?:\w+ )?(?:required|guard|only|middleware|protect\w*|valid)\b|^(?:require[sd]?|req|ensure|verify|check|must(?: be)?|is|has|with|needs?|validated?) (?:\w+ )?(?:login|log(?:ged)? in|sign(?:ed)? in|auth\w*|admin\w*|staff|superuser|permissions?|perm|roles?|owner|token|jwt|csrf|access|scopes?|granted)\b|^require user|^(?:pre |load and )?authori[sz]e|^authenticated?\b|^(?:auth|secured|roles allowed|user passes test|protect from forgery|get current (?:active )?(?:super)?user|validated request)$|^valid \w+ /

/** Conditions and calls that ask who the caller is, or what they may do. */
export const ACCESS_CHECK_WORDS =
  /\b(?:is|role) (?:site |super )?(?:admin|superuser|staff|owner|authenticated|authori[sz]ed|granted)\b|\buser admin$|\b(?:has|check|require|ensure|verify|assert)\w* (?:\w+ ){0,2}(?:perms?|permissions?|access|role|privileges?|admin|owner\w*|auth(?!enticator)\w*|csrf|token|capability|grant|acl)\b|\bvalidate (?:\w+ )?(?:auth\w*|permissions?|access)\b|\bis \w+ble (?:by|to)\b|\bauthori[sz]e\b|deny access|\bcan(?:not)? (?:access|edit|view|read|write|delete|update|manage|modify|admin\w*|create|upload|download)\b|\b(?:user|privileges \w+) can\b|\ballowed to\b|\bgate (?:allows|denies)|[cx]srf\b/
const CALLER = String.raw`\bcurrent_?(?:[uU]ser|ability)\b|\breq(?:uest)?\.user\b|\bauth\(\)->(?:user|id)\b|\bAuth::(?:user|id)\b`
export const IS_CALLER = new RegExp(CALLER)
/** `not note.visible_to(request.user)` */
export const ASKS_ABOUT_CALLER = new RegExp(String.raw`(?:!|\bnot )[\w$@.:>?-]+\((?:self\.)?(?:${CALLER})[,)]`)
/** A comparison of two ids asks whether a record belongs to the caller, or to what the caller may reach. */
export const SAME_OWNER_WORDS = /\b\w+ id\b.*\bid\b|\b(?:owner|creator|author|user)\b.*\b(?:request|req|current) user\b/
export const REFUSAL_WORDS =
  /\b40[13]\b|forbidden|unauthori[sz]ed|(?:permission|access) denied|not (?:authori[sz]ed|allowed|permitted)|(?:no|not enough|insufficient) (?:privileges|permissions?)|deny access/

/** What a check says of a value that it turns away. */
export const REJECTION_WORDS =
  /\b(?:invalid|illegal|unsafe|not (?:allowed|permitted)|disallowed|refus\w+|blocked|bad request|validation (?:error|exception)|illegal argument|400|422)\b/

/** A comment, a message or a test's title that names an attack says what the code beside it is for. */
export const ATTACK_WORDS =
  /\b(?:xss|ssrf|csrf|xxe|idor|rce|cve|cwe|ghsa|(?:path|directory) traversal|traversal (?:attack|sequence|attempt)s?|zip ?slip|cross site|open redirect|prototype pollution|request forgery|mass assignment|privilege escalation|denial of service|dns rebinding|session fixation|code execution|attackers?|malicious\w*|exploit\w*|vulnerab\w+|smuggl\w+|spoof\w*|defen[cs]e in depth|untrusted|user controlled|dos|bypassed)\b|\b(?<!(?:dependency|constructor|service|property|prompt) )injections?\b|\b(?:prevent|avoid|against|block|reject|refuse|stop)\w* (?:\w+ ){0,4}(?:attack|(?<!dependency )inject|bypass|escalation|traversal|tamper|unauthori[sz]ed)|^security\b|\bfor security\b|\bsecurity (?:check|reason|risk|fix|issue|measure)/

/** The name of a function that is there to protect. */
export const PROTECTIVE_WORDS =
  /\b(?:safe|unsafe|secure|validate|is valid|(?:is|check|ensure) (?:\w+ )?(?:allowed|blocked|trusted|dangerous)|harden|redact|(?:allow|deny|block|white|black) ?list)\b/

/** Calls that ordinary commits seldom drop from a function that remains. */
export const PROTECTIVE_CALL_WORDS =
  /\b(?:check(?! .*(?:update|version|package|stat))|^(?:user )?can|quote|urlencode|encode uri|valid(?:ate|ator)?|verify|ensure|(?:un)?safe(?:ly)?|secur(?:e|ity)|\w+ filter \w+|sandboxed|scoped|owned|clean|strip (?!prefix|suffix)\w+|masked|redact\w*|allowed|permissions?|permitted|authori[sz]ed?|deny|forbid|restrict\w*|guard|realpath|normpath|canonical\w*|in array|preg match)\b/
/** Names of any kind that they seldom drop. */
export const SECURITY_WORDS =
  /\b(?:[cx]srf|xss|ssrf|saniti[sz]\w+|html (?:encode|entities)|purif\w+|(?:allow|white|black|deny|block) ?list\w*|forbidden|unsafe|escape|denied|require post|throttl\w+|rate ?limit\w*|sandbox\w*|noopener)\b/
/** Of those, the ones about who may do what. */
export const ACCESS_WORDS =
  /\b(?:can|perms?|permissions?|privileges?|acl|grant(?:ed)?|access|auth|authenticat\w+|authori[sz]\w+|admin|nonce|token|denied|forbid\w*)\b/
/** Code that reads the request. */
export const REQUEST_CODE = /\$_(?:GET|POST|REQUEST|COOKIE|FILES)\b|\breq(?:uest)?(?:\.|->)|\bparams\[/

/** Words that mark a name as the careful one of two, as in `safeFetch` and `fetch`. */
export const CAREFUL_WORDS = /\b(?:safe|safely|secure|saniti[sz]ed|escaped|validated|filter|sandboxed|scoped|owned)\b/g

/** Whose data a look-up is limited to. */
export const OWNER =
  /\b\w*(?:[uU]ser|[oO]wner|[aA]ccount|[tT]enant|[wW]orkspace|[oO]rgani[sz]ation|[oO]rg|[tT]eam|[rR]epo|[rR]epository|[sS]ite|[pP]roject)(?:_|\??\.|->|\(\)(?:->|\.)get)?(?:id|Id|ID)\b|\bcurrent_?(?:[uU]ser|ability)\b|\breq(?:uest)?\.user\b/g
export const LOOK_UP = /\b(?:[fF]ind|[gG]et|[dD]elete|[rR]emove|[dD]estroy|[uU]pdate|[wW]here|filter)\w*[(!]|\bWHERE\b/

/** Options that harden a call or a response, with the CWE of going without. */
export const HARDENING: readonly (readonly [pattern: RegExp, cwe: number])[] = [
  [
    /resolve_entities ?= ?False|disallow-doctype-decl|external-general-entities|ACCESS_EXTERNAL_DTD|SUPPORT_DTD|defusedxml|libxml_disable_entity_loader/,
    611,
  ],
  [/Content-Security-Policy|X-Content-Type-Options/i, 79],
  [/(?<=[,[(] ?)["'](?:--|--end-of-options)["'](?=,)/, 88],
  [
    /\bcurrent_user\.\w+(?=\.(?:find|where))|@\w+\.\w+s(?=\.find\w*\(params)|user(?:\(\))?->\w+\(\)(?=->find)|\bpolicy_scope\b/,
    639,
  ],
  [/allow_other_host: false|only_path: true/, 601],
  [/SafeConstructor|SafeLoader|\bsafe_load\b|allowed_classes|weights_only ?= ?True|SandboxedEnvironment/, 502],
  [/\bhttp_?only["']? ?(?:[:=]|=>) ?true/i, 1004],
  [/autoescape ?[=: ] ?true|\bescape["']?: ?true|\bsanitize["']?: ?true|\bhtml: ?false|ESCAPE_HTML/i, 79],
  [/(?:[rR]eplace\w*|g?sub!?)\(.*["']&(?:lt|quot);["']|\.text\(.+\)\.html\(\)/, 79],
  [/(?:[rR]eplace\w*|g?sub!?)\(.{0,30}(?:\\\.\\\.|["']\.\.[/\\]*["'])|TrimLeft\(.*"\.\/"/, 22],
  [/(?:[rR]eplace\w*|g?sub!?)\(\s*r?["'/]{1,2}\[\^(?:\\w|a-z|A-Z|0-9)/, 20],
  [/(?:[rR]eplace\w*|g?sub!?)\("'", ?"(?:''|\\+')"/, 89],
  [/(?:[rR]eplace\w*|g?sub!?)\(.{0,20}(?:["'/]\[\\r\\n|["']\\r["'])/, 93],
  [
    /(?:allow|follow)_?redirects["']? ?(?:[:=]|=>) ?false|FOLLOWLOCATION, (?:false|0)|ErrUseLastResponse|redirect: ["']manual/i,
    918,
  ],
  [/\b[lL]stat(?:Sync)?\(|isSymbolicLink|\bis_?(?:sym)?link\(|EvalSymlinks|NOFOLLOW/, 59],
  [/hash_equals|compare_digest|timingSafeEqual|ConstantTimeCompare|secure_compare|constant_time_compare/, 208],
  [/session_regenerate_id|session(?:\(\))?(?:->|\.)regenerate\(|\breset_session\b|\bcycle_key\(|changeSessionId/, 384],
  [/\bFILTER_(?:SANITIZE|VALIDATE)_\w+/, 20],
  [/Same_?Site\W{0,9}(?:\w+\.SameSite)?(?:Lax|Strict)/i, 352],
  [/MaxBytesReader/, 770],
  [/Object\.create\(null\)/, 1321],
]
