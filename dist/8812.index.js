"use strict";exports.id=8812,exports.ids=[8812],exports.modules={52208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Y:()=>FLAWS});const flaw=(name,title,cwe,severity,advice)=>({name,title,cwe,severity,advice}),FLAWS=[flaw("sql-injection","SQL injection",89,"critical","Pass v\
alues as bound parameters, and take table and column names from a fixed list."),flaw("command-injection","Command injection",78,"critical","Run a fixed program \
with an array of arguments and no shell."),flaw("code-injection","Code injection",94,"critical","Parse the input as data, or pass it to a fixed template or scri\
pt as a variable."),flaw("unsafe-deserialisation","Unsafe deserialisation",502,"critical","Read a data-only format such as JSON, or use the library's safe loade\
r."),flaw("path-traversal","Path traversal",22,"high","Keep only the base name, or resolve the path and check that it is still inside the folder."),flaw("cross-\
site-scripting","Cross-site scripting",79,"high","Escape the value for HTML, or render it through a template that escapes."),flaw("request-forgery","Server-side\
 request forgery",918,"high","Fix the scheme and host in code, or check the host against a list of allowed ones."),flaw("ldap-injection","LDAP injection",90,"hi\
gh","Escape the value with the library's filter encoder, or pass it as a filter argument."),flaw("xpath-injection","XPath injection",643,"high","Bind the value \
as an XPath variable."),flaw("xml-external-entity","XML external entity injection",611,"high","Turn off document type declarations and external entities in the \
parser."),flaw("open-redirect","Open redirect",601,"medium","Redirect only to paths on this site, or to hosts from a fixed list."),flaw("weak-hash","Weak hash",
328,"medium","Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt."),flaw("weak-cipher","Weak cipher",327,"medium","Use an authenticated cipher su\
ch as AES-GCM or ChaCha20-Poly1305."),flaw("weak-random","Weak random number",330,"medium","Take secrets from the platform's cryptographic random generator."),flaw(
"disabled-tls-check","Disabled TLS check",295,"medium","Leave certificate checks on, and trust a private authority by adding its certificate."),flaw("insecure-c\
ookie","Insecure cookie",614,"low","Set the Secure flag, so that the cookie travels only over HTTPS."),flaw("trust-boundary","Unchecked input in the session",501,
"low","Validate the value before storing it where other code will trust it."),flaw("nosql-injection","NoSQL injection",943,"high","Convert the value to a string\
, or compare it with `$eq`."),flaw("option-injection","Option injection",88,"high","Put `--` before the value, or refuse one that starts with `-`."),flaw("proto\
type-pollution","Prototype pollution",1321,"high","Use a `Map`, or refuse the keys `__proto__` and `constructor`.")]}),84131:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{OC:()=>functionAround,_j:()=>indentOf,lt:()=>blockEnd,op:()=>declaredName});const CONTROL=/^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/,
NAMED=[/\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,/([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
/^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,/^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/],ANONYMOUS=/\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/,
MAX_SEARCHED_LINES=400,indentOf=line=>line.search(/\S/);function declaredName(line){if(!(line.length>300||CONTROL.test(line)))return NAMED.map(pattern=>pattern.
exec(line)?.[1]).find(Boolean)}function blockEnd(lines,start){const[indent,last]=[indentOf(lines[start]??""),Math.min(lines.length,start+MAX_SEARCHED_LINES)];for(let at=start+
1;at<last;at++){const line=lines[at]??"";if(indentOf(line)>=0&&indentOf(line)<=indent&&!/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))return at}return last}
function functionAround(lines,index){const first=lines.slice(index,index+20).find(line=>indentOf(line)>=0);let indent=indentOf(first??""),found={name:"",start:0,
end:lines.length};for(let at=index-1;at>=Math.max(0,index-MAX_SEARCHED_LINES)&&indent>0;at--){const line=lines[at]??"";if(indentOf(line)<0||indentOf(line)>=indent||
/^\s*[{)]/.test(line))continue;indent=indentOf(line);const name=declaredName(line);if(name)return{name,start:at,end:blockEnd(lines,at)};if(!ANONYMOUS.test(line)||
CONTROL.test(line))continue;const route=/["'`]\/[^"'`]*/.exec(line)?.[0];if(found={name:route??line.trim(),start:at,end:blockEnd(lines,at)},route)break}return found}}),
28812:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{removedProtection:()=>removedProtection});var once=__webpack_require__(16668),types_change=__webpack_require__(87173),finding=__webpack_require__(26680),deployed=__webpack_require__(
98950),file_roles=__webpack_require__(94994),languages=__webpack_require__(58516),function_outline=__webpack_require__(84131),text_rules=__webpack_require__(40949),
change_lines=__webpack_require__(73631),lexer=__webpack_require__(41896);const MAX_LINE=1e3,DOCSTRING=/(?<=:\r?\n[ \t]{1,40})"""[\s\S]{0,5000}?"""/g,ANNOTATION=/^(\s{0,40}) \* (@[A-Z].{0,300})/;
function versionOf(path,text,helpers){const code=(0,lexer.fx)((0,lexer.Et)(path,text)),written=(0,change_lines.uz)(text),lines=(0,change_lines.uz)(path.endsWith(
".py")?code.replace(DOCSTRING,all=>all.replace(/\S/g," ")):code).map((line,at)=>path.endsWith(".php")&&ANNOTATION.exec(written[at]??"")?.slice(1).join("")||line.
slice(0,MAX_LINE));return{path,lines,written,helpers}}const indices=(start,count)=>Array.from({length:count},(_,at)=>start-1+at);function editsOf(path,oldText,newText,helpers){
const[before,after]=[versionOf(path,oldText,helpers.before),versionOf(path,newText,helpers.after)],bare=({lines})=>lines.map(squeezed);return(0,change_lines.Pp)(
bare(before),bare(after)).map(({oldStart,oldLines,newStart,newLines})=>({before,after,removed:indices(oldStart,oldLines),added:indices(newStart,newLines),at:newStart-
1}))}const linesAt=({lines},at)=>at.map(one=>lines[one]??""),squeezed=(code="")=>code.replace(/\s/g,""),sizeOf=lines=>lines.join("").replace(/\W/g,"").length,shrinkage=({
before,after,removed,added})=>sizeOf(linesAt(before,removed))-sizeOf(linesAt(after,added)),KEYWORDS=new Set(`if unless elif elsif else not and or in is self thi\
s true false True False nil null None undefined return err const let
  var new await typeof len strings os path fs String str raise throw next to_s php echo`.split(/\s+/)),BEFORE_CODE=/(?:\[|v-html=|\]=)$/;function variablesIn(code){
return(code.replace(/(?:\bf)?(["'])(?:\\.|(?!\1).)*\1/g,(text,_,at)=>/[${]|<[%?]/.test(text)||BEFORE_CODE.test(code.slice(Math.max(0,at-7),at))?text.replace(/^f/,
""):"").match(/(?<![\w])[A-Za-z_]\w*(?![\w(]|[?!]\()/g)??[]).filter(name=>!KEYWORDS.has(name))}const namesIn=code=>code.match(/[A-Za-z_]\w+/g)??[],callsIn=code=>(code.
match(/\b\w+(?=[?!]?\()|(?<=[^|]\| ?)\w+|(?<=^\s*@)[\w.]+(?=\s*$)/gm)??[]).filter(name=>!KEYWORDS.has(name));var flaws=__webpack_require__(52208);const wordsOf=text=>(text.
match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)??[]).join(" ").toLowerCase(),FRONT_END=/\.(?:[jt]sx|vue|svelte)$|(?:^|\/)(?:static|public|assets|client|frontend|ui|www)\/.*\.[jt]s$/,
RAW_OUTPUT=/\{!!|\{\{\{|\{\{&|<%==|<%-(?=[^%]*%>)|\|\s*(?:safe|raw|safeHTML|noescape|Safe)\b|(?<![\w>:.]|\w )raw[ (](?=[@\w])|\.html_safe\b|\bv-html\b|dangerouslySetInnerHTML|\{@html\b|\[innerHTML\]|\.(?:inner|outer)HTML\s*\+?=(?!=)|insertAdjacentHTML|\.html\((?!\))|th:utext|escape(?:Xml)?="false"|\btemplate\.HTML\(|\b(?:mark_safe|Markup|SafeString|HtmlString|Html\.Raw|bypassSecurityTrustHtml|unsafeHTML)\(|\?no_esc|\bnofilter\b|autoescape (?:off|false)/g,
SQL_TEXT=/\b(?:SELECT\b.*\bFROM|INSERT INTO|UPDATE \S+ SET|DELETE FROM|WHERE|ORDER BY|LIKE|VALUES|AND \S+ [=<>])|\b(?:select\b.*\bfrom|where \S+ ?(?:=|like|in\b)|order by)|\.where\(\s*["']\S+ (?:=|I?LIKE|IN)/,
THREATS=[{flaw:"ldap-injection",sanitiserWords:/ldap.*(?:escape|encode)|(?:escape|encode).*(?:ldap|filter chars|\bdn\b)|^escape filter$/,checkWords:/ldap injection/,
sink:/ldap|[("'](?:uid|cn|mail|sAMAccountName)=/i},{flaw:"command-injection",sanitiserWords:/escapeshell|shell ?(?:escape|quote|words escape)|(?:shlex|pipes) (?:quote|join)|(?:escape|quote|saniti[sz]e) (?:shell|cmd|command|arg)/,
checkWords:/(?:command|shell|argument|option) injection|\brce\b|code execution/,checkCode:/(?:starts?_?with\??|HasPrefix)\((?:[\w.$]+, ?)?["']-["']/i,sink:/(?<![.\w])(?:exec|system|popen|passthru|shell_exec|proc_open)\(|\b(?:execSync|execFile\w*|spawn\w*|execa|subprocess\.\w+|os\.(?:system|popen)|child_process\.exec|exec\.Command\w*|ProcessBuilder|Open3\.\w+|IO\.popen|Command::new|getRuntime\(\)\.exec)\(/},
{flaw:"sql-injection",sanitiserWords:/real escape|(?<!html )escape string|escape (?:id|identifier|literal|sql)\b|(?:saniti[sz]e|esc) sql|sql (?:escape|quote|safe)|\bqstr$|quote (?:ident\w*|name|table|column|literal)|\b(?:db|pdo|conn|connection|mysql|pool) (?:quote|escape)$|^addslashes$/,
checkWords:/sql injection/,sink:new RegExp(`${SQL_TEXT.source}|\\b(?:whereRaw|orderByRaw|find_by_sql|executeQuery|mysqli?_query|Arel\\.sql)\\(`)},{flaw:"path-tr\
aversal",sanitiserWords:/\bbasename$|path base$|filename utils get name|safe ?join|secure ?join|(?:saniti[sz]ed?|secure|safe|clean|valid|normali[sz]e) (?:\w+ )?(?:file ?name|path ?(?:name)?|dir)\b|path\w* (?:\w+ )?(?:clean|saniti[sz]e)|\bvalidate (?:\w+ ){0,2}path$/,
checkWords:/traversal|zip ?slip|\b(?:is|path) (?:path )?(?:within|inside|sub ?(?:path|dir\w*)|relative to)|within (?:dir|root|base)|(?:safe|valid|allowed|malicious|illegal|unsafe|invalid) (?:file ?|relative )?(?:path\b|file ?name)|filepath is local|common(?:path|prefix)|outside (?:of )?(?:the )?(?:\w+ )?(?:dir|folder|root)|(?:real ?path|canonical|resolved?|abs ?path|normali[sz]ed?)\b.*\b(?:starts? ?with|has prefix)|(?:starts? ?with|has prefix|strpos)\b.*\b(?:root|dir|directory|folder|base(?! 64) ?(?:dir|path)?)\b/,
checkCode:/["'][/\\]*\.\.[/\\]*["']|\\\.\\\./,sink:/\b(?:File|IO|FileUtils|Files|fs\w*|os|ioutil|shutil|Storage)(?:\.|::)(?:promises\.)?(?:[Rr]ead|[Ww]rite|[Oo]pen|[Cc]reate|[Rr]emove|[Dd]elete|unlink|rm|[Cc]opy|cp|move|mv|[Rr]ename|[Mm]kdir|makedirs|bin|new\w*(?:Stream|Reader|Writer)|get|put)\w*[( ]|(?<![.\w])(?:open|fopen|unlink|readfile|file_(?:get|put)_contents|move_uploaded_file|(?:read|write)File\w*|File(?:In|Out)putStream|FileResponse)\(|\b(?:send_file|sendFile|ServeFile|rmtree|extract(?:all)?|(?:read|write)_(?:text|bytes))\b|\b(?:include|require)(?:_once)?\b[^;]*\$|\b(?:filepath\.Join|path\.(?:join|resolve)|File\.join|Paths\.get|new File)\(/},
{flaw:"request-forgery",sanitiserWords:/\bssrf\b/,checkWords:/\bssrf\b|request forgery|\b(?:private|internal|local|reserved|blocked|public|global) (?:ip|url|host\w*|addr\w*|network)|\bis (?:private|loopback|link local)(?: ip|$)|loopback|(?:allowed|trusted|valid|safe) (?:hosts?|domains?)\b|(?:safe|valid|validate|allowed|check) (?:\w+ )?url\b/,
sink:/\b(?:fetch|axios(?:\.\w+)?|got|urlopen|curl_\w+|requests\.\w+|httpx?\.(?:[Gg]et|[Pp]ost|NewRequest\w*|request)|Net::HTTP\S*|URI\.open|openConnection|\w*[cC]lient(?:\.|->)(?:[Gg]et|[Pp]ost\w*|Do|request|send))\(/},
{flaw:"open-redirect",sanitiserWords:/(?:safe|saniti[sz]e) (?:redirect|return|next|back)/,checkWords:/open redirect|same (?:site|origin|host)|allowed host and scheme|(?:safe|valid|local|validate) (?:\w+ )?redirect|(?:is|valid) (?:local|relative) url|valid back url/,
sink:/[rR]edirect\w*[( ]|Location:/},{flaw:"cross-site-scripting",sanitiserWords:/^(?:\w+ )*(?:e|h)$|html ?(?:special ?chars|entities|esc\w*|encode)|\besc(?:ape(?:[dr]|js)?)?\b|^bleach$|^format html$|encode (?:for )?(?:html|entities)|^(?:encode uri|he encode|\w+ q)$|\bquote string$|^(?:white|allow) ?list |for html|replace entities|saniti[sz]|purif|strip ?(?:all )?tags|\bxss\b|\bkses\b|(?:bleach|jsoup|nh 3) clean|clean html|^c out$|text to html/,
checkWords:/\bxss\b|cross site scripting|html injection|safe scheme/,checkCode:/["'/^]javascript:/i,sink:new RegExp(String.raw`${RAW_OUTPUT.source}|<\?=|\b(?:echo|print)\b(?!\()|["'\x60][^"'\x60]*<\/?[a-z][a-z\d]*[\s>]|\b(?:out|getWriter\(\))\.(?:print\w*|write)\(|\bdocument\.write\(|\bhref=\{(?!\{)`)},
{flaw:"prototype-pollution",checkWords:/prototype pollution/,checkCode:/["']__proto__["']/,sink:/\]\s*=(?!=)/},{flaw:"code-injection",checkWords:/(?:code|template) injection/,
sink:/(?<![.\w])(?:eval|unserialize)\(|\bnew Function\(|\bpickle\.loads?\(|\bMarshal\.load\b|\.constantize\b|\brender_template_string\(/}],GENERAL_SANITISER_WORDS=/(?:^| )(?:escape|saniti[sz]e|quote)(?: (?:string|input|value|name|text|param))?$/,
CONVERSION_WORDS=/^(?:int|intval|parse int|number|to i|integer(?: parse int)?|strconv atoi)$/,NOT_SANITISER_WORDS=/^is |\bun ?(?:escape|saniti)|decode|reg ?ex|\bre escape|css escape|\b(?:on|handle|is|should|close) escape|escape (?:key|pressed|like)/,
ALLOW_LIST_WORDS=/allow(?:ed| ?list)|white ?list|permitted|(?:black|deny|block) ?list|\b(?:is|ensure|assert) (?:valid|safe)|\bvalidate\b|\bin array\b|preg match|fullmatch|\bre match|match string|\bisalnum|\bisdigit|\bis numeric|ctype/,
ALLOW_LIST_CODE=/\/\^.*\/\w*\.test\(|[A-Z_]{4}\.(?:test|includes?\??|has|contains|match\w*)\(|\]\.include|\bnot in (?:[[({]|[A-Z_]{4})|[!=]~ ?\/|\.match(?:es|\?)\(/,
ACCESS_GUARD_WORDS=/\b(?:login|auth|admin|staff|member|superuser|permissions?|roles?|jwt|token|csrf|owner) (?:\w+ )?(?:required|guard|only|middleware|protect\w*|valid)\b|^(?:require[sd]?|req|ensure|verify|check|must(?: be)?|is|has|with|needs?|validated?) (?:\w+ )?(?:login|log(?:ged)? in|sign(?:ed)? in|auth\w*|admin\w*|staff|superuser|permissions?|perm|roles?|owner|token|jwt|csrf|access|scopes?|granted)\b|^require user|^(?:pre |load and )?authori[sz]e|^authenticated?\b|^(?:auth|secured|roles allowed|user passes test|protect from forgery|get current (?:active )?(?:super)?user|validated request)$|^valid \w+ /,
ACCESS_CHECK_WORDS=/\b(?:is|role) (?:site |super )?(?:admin|superuser|staff|owner|authenticated|authori[sz]ed|granted)\b|\buser admin$|\b(?:has|check|require|ensure|verify|assert)\w* (?:\w+ ){0,2}(?:perms?|permissions?|access|role|privileges?|admin|owner\w*|auth(?!enticator)\w*|csrf|token|capability|grant|acl)\b|\bvalidate (?:\w+ )?(?:auth\w*|permissions?|access)\b|\bis \w+ble (?:by|to)\b|\bauthori[sz]e\b|deny access|\bcan(?:not)? (?:access|edit|view|read|write|delete|update|manage|modify|admin\w*|create|upload|download)\b|\b(?:user|privileges \w+) can\b|\ballowed to\b|\bgate (?:allows|denies)|[cx]srf\b/,
CALLER=String.raw`\bcurrent_?(?:[uU]ser|ability)\b|\breq(?:uest)?\.user\b|\bauth\(\)->(?:user|id)\b|\bAuth::(?:user|id)\b`,IS_CALLER=new RegExp(CALLER),ASKS_ABOUT_CALLER=new RegExp(
String.raw`(?:!|\bnot )[\w$@.:>?-]+\((?:self\.)?(?:${CALLER})[,)]`),SAME_OWNER_WORDS=/\b\w+ id\b.*\bid\b|\b(?:owner|creator|author|user)\b.*\b(?:request|req|current) user\b/,
REFUSAL_WORDS=/\b40[13]\b|forbidden|unauthori[sz]ed|(?:permission|access) denied|not (?:authori[sz]ed|allowed|permitted)|(?:no|not enough|insufficient) (?:privileges|permissions?)|deny access/,
REJECTION_WORDS=/\b(?:invalid|illegal|unsafe|not (?:allowed|permitted)|disallowed|refus\w+|blocked|bad request|validation (?:error|exception)|illegal argument|400|422)\b/,
ATTACK_WORDS=/\b(?:xss|ssrf|csrf|xxe|idor|rce|cve|cwe|ghsa|(?:path|directory) traversal|traversal (?:attack|sequence|attempt)s?|zip ?slip|cross site|open redirect|prototype pollution|request forgery|mass assignment|privilege escalation|denial of service|dns rebinding|session fixation|code execution|attackers?|malicious\w*|exploit\w*|vulnerab\w+|smuggl\w+|spoof\w*|defen[cs]e in depth|untrusted|user controlled|dos|bypassed)\b|\b(?<!(?:dependency|constructor|service|property|prompt) )injections?\b|\b(?:prevent|avoid|against|block|reject|refuse|stop)\w* (?:\w+ ){0,4}(?:attack|(?<!dependency )inject|bypass|escalation|traversal|tamper|unauthori[sz]ed)|^security\b|\bfor security\b|\bsecurity (?:check|reason|risk|fix|issue|measure)/,
PROTECTIVE_WORDS=/\b(?:safe|unsafe|secure|validate|is valid|(?:is|check|ensure) (?:\w+ )?(?:allowed|blocked|trusted|dangerous)|harden|redact|(?:allow|deny|block|white|black) ?list)\b/,
PROTECTIVE_CALL_WORDS=/\b(?:check(?! .*(?:update|version|package|stat))|^(?:user )?can|quote|urlencode|encode uri|valid(?:ate|ator)?|verify|ensure|(?:un)?safe(?:ly)?|secur(?:e|ity)|\w+ filter \w+|sandboxed|scoped|owned|clean|strip (?!prefix|suffix)\w+|masked|redact\w*|allowed|permissions?|permitted|authori[sz]ed?|deny|forbid|restrict\w*|guard|realpath|normpath|canonical\w*|in array|preg match)\b/,
SECURITY_WORDS=/\b(?:[cx]srf|xss|ssrf|saniti[sz]\w+|html (?:encode|entities)|purif\w+|(?:allow|white|black|deny|block) ?list\w*|forbidden|unsafe|escape|denied|require post|throttl\w+|rate ?limit\w*|sandbox\w*|noopener)\b/,
ACCESS_WORDS=/\b(?:can|perms?|permissions?|privileges?|acl|grant(?:ed)?|access|auth|authenticat\w+|authori[sz]\w+|admin|nonce|token|denied|forbid\w*)\b/,REQUEST_CODE=/\$_(?:GET|POST|REQUEST|COOKIE|FILES)\b|\breq(?:uest)?(?:\.|->)|\bparams\[/,
CAREFUL_WORDS=/\b(?:safe|safely|secure|saniti[sz]ed|escaped|validated|filter|sandboxed|scoped|owned)\b/g,OWNER=/\b\w*(?:[uU]ser|[oO]wner|[aA]ccount|[tT]enant|[wW]orkspace|[oO]rgani[sz]ation|[oO]rg|[tT]eam|[rR]epo|[rR]epository|[sS]ite|[pP]roject)(?:_|\??\.|->|\(\)(?:->|\.)get)?(?:id|Id|ID)\b|\bcurrent_?(?:[uU]ser|ability)\b|\breq(?:uest)?\.user\b/g,
LOOK_UP=/\b(?:[fF]ind|[gG]et|[dD]elete|[rR]emove|[dD]estroy|[uU]pdate|[wW]here|filter)\w*[(!]|\bWHERE\b/,HARDENING=[[/resolve_entities ?= ?False|disallow-doctype-decl|external-general-entities|ACCESS_EXTERNAL_DTD|SUPPORT_DTD|defusedxml|libxml_disable_entity_loader/,
611],[/Content-Security-Policy|X-Content-Type-Options/i,79],[/(?<=[,[(] ?)["'](?:--|--end-of-options)["'](?=,)/,88],[/\bcurrent_user\.\w+(?=\.(?:find|where))|@\w+\.\w+s(?=\.find\w*\(params)|user(?:\(\))?->\w+\(\)(?=->find)|\bpolicy_scope\b/,
639],[/allow_other_host: false|only_path: true/,601],[/SafeConstructor|SafeLoader|\bsafe_load\b|allowed_classes|weights_only ?= ?True|SandboxedEnvironment/,502],
[/\bhttp_?only["']? ?(?:[:=]|=>) ?true/i,1004],[/autoescape ?[=: ] ?true|\bescape["']?: ?true|\bsanitize["']?: ?true|\bhtml: ?false|ESCAPE_HTML/i,79],[/(?:[rR]eplace\w*|g?sub!?)\(.*["']&(?:lt|quot);["']|\.text\(.+\)\.html\(\)/,
79],[/(?:[rR]eplace\w*|g?sub!?)\(.{0,30}(?:\\\.\\\.|["']\.\.[/\\]*["'])|TrimLeft\(.*"\.\/"/,22],[/(?:[rR]eplace\w*|g?sub!?)\(\s*r?["'/]{1,2}\[\^(?:\\w|a-z|A-Z|0-9)/,
20],[/(?:[rR]eplace\w*|g?sub!?)\("'", ?"(?:''|\\+')"/,89],[/(?:[rR]eplace\w*|g?sub!?)\(.{0,20}(?:["'/]\[\\r\\n|["']\\r["'])/,93],[/(?:allow|follow)_?redirects["']? ?(?:[:=]|=>) ?false|FOLLOWLOCATION, (?:false|0)|ErrUseLastResponse|redirect: ["']manual/i,
918],[/\b[lL]stat(?:Sync)?\(|isSymbolicLink|\bis_?(?:sym)?link\(|EvalSymlinks|NOFOLLOW/,59],[/hash_equals|compare_digest|timingSafeEqual|ConstantTimeCompare|secure_compare|constant_time_compare/,
208],[/session_regenerate_id|session(?:\(\))?(?:->|\.)regenerate\(|\breset_session\b|\bcycle_key\(|changeSessionId/,384],[/\bFILTER_(?:SANITIZE|VALIDATE)_\w+/,20],
[/Same_?Site\W{0,9}(?:\w+\.SameSite)?(?:Lax|Strict)/i,352],[/MaxBytesReader/,770],[/Object\.create\(null\)/,1321]],MISSING_AUTHORISATION=862,MISSING_VALIDATION=20,
cweOf=({flaw})=>flaws.Y.find(({name})=>name===flaw)?.cwe??0;function argumentAt(line,start){let depth=0;for(let at=start;at<line.length;at++){const character=line.
charAt(at);if("([{".includes(character))depth++;else if(")]}".includes(character)?depth--===0:character===","&&depth===0)return line.slice(start,at)}return line.
slice(start)}const CALL=/(?<![\w$])((?:\$?\w+(?:\.|->|::|:))?\w+)(?:\(|(?<=\b(?:h|sanitize|html_escape|c:out)) (?:value=|(?=[@\w])))|\((int)\) ?/g,SUFFIX=/(?:\| ?(\w+)|\.(shellescape|to_i)\b|\?(html)\b)(?<=(?<![\w.@$|]|\| )([\w.@$[\]:'"]{1,80})(?: ?\| ?\w+){0,4}? ?[|.?] ?\w+)/g;
function sanitisers({path,lines,helpers},line){const code=lines[line]??"";return[...[...code.matchAll(CALL)].map(({0:call,1:name,2:cast,index})=>[name??cast,argumentAt(
code,index+call.length)||(/[\w$.]+(?=\.\w+\($)/.exec(code.slice(Math.max(0,index-80),index+call.length))?.[0]??"")]),...[...code.matchAll(SUFFIX)].map(([,filter,
method,builtIn,value])=>[filter??method??builtIn,value])].flatMap(([name="",value=""])=>{if(name.length===1&&/\.(?:[cm]?[jt]sx?|go)$/.test(path))return[];const words=wordsOf(
name),threat=THREATS.find(({sanitiserWords})=>sanitiserWords?.test(words)),helper=name.replace(/.*\W/,"");if(!threat&&helpers.has(helper)&&!(0,function_outline.
op)(code)&&!CONDITION.test(code)&&!FILTER.test(code)){const cwe2=helpers.get(helper),isVague2=cwe2===MISSING_VALIDATION;return{form:isVague2?"check":"sanitiser",
name,line,cwe:cwe2,subjects:variablesIn(value),value,isVague:isVague2}}const isVague=CONVERSION_WORDS.test(words);if(!threat&&!isVague||NOT_SANITISER_WORDS.test(
words)||name===(0,function_outline.op)(code))return[];const isGeneral=threat?.flaw==="cross-site-scripting"&&GENERAL_SANITISER_WORDS.test(words),cwe=threat&&!isGeneral?
cweOf(threat):void 0;return{form:"sanitiser",name,line,cwe,subjects:variablesIn(value),value,isVague}})}const CONDITION=/\b(?:if|unless|elif|elsif|elseif|assert|abort_if|abort_unless)\b(.*)|^\s*(?:&&|\|\||and\b|or\b)(.*)|(.*)(?:&&|\|\|)\s*$/,
STATEMENT_CALL=/^\s*(?:await |err :?= )?([\w$.:>-]*?(?:check|ensure|verify|assert|validate|require|authori[sz]e|deny)\w*(?:[!(]| (?![=:|&?+])).*)/i,FILTER=/\.(?:filter|select|reject)\b(.*)/,
LEAVES=/\b(?:return|throw|raise|abort\w*|continue|break|next|exit|die|halt|panic|assert|fail|redirect\w*|head|bail)\b/,testsContent=condition=>/\w[?!]?\(|[!=]~| in /.
test(condition)&&!/\b(?:empty|isset|len|blank|nil|exists?\w*|isinstance|is (?:array|dir|file))\b/.test(wordsOf(condition)),statementAt=(lines,line)=>lines.slice(
line,Math.min(line+6,(0,function_outline.lt)(lines,line))).join(`
`);function refusalOn({lines},line){const code=lines[line]??"",condition=CONDITION.exec(code)?.slice(1).find(Boolean)?.split(/\s(?:return|throw|raise)\b/)[0],test=condition&&
LEAVES.test(statementAt(lines,line))?condition:STATEMENT_CALL.exec(code)?.[1];return test&&testsContent(test)?variablesIn(test):void 0}function checks({lines,written,
helpers},line){const code=lines[line]??"",call=!(0,function_outline.op)(code)&&!/[(,]\s*$/.test(lines[line-1]??"")?STATEMENT_CALL.exec(code)?.[1]?.split(/ (?:if|unless) /)[0]:
void 0,filter=FILTER.exec(code)?.[1],condition=call?void 0:CONDITION.exec(code)?.slice(1).find(Boolean)??filter;if(!condition&&!call)return[];const statement=statementAt(
lines,line),comment=written.slice(Math.max(0,line-2),line).filter((_,at,all)=>!lines[line-all.length+at]?.trim()),around=wordsOf([...comment,statement].join(" ").
slice(0,1e3)),end=(0,function_outline.lt)(lines,line),otherwise=lines.slice(end,end+3).join(`
`),refusesOthers=/^\W*else\b/.test(otherwise)&&REFUSAL_WORDS.test(wordsOf(otherwise)),refuses=(call??filter)!==void 0||LEAVES.test(statement)||refusesOthers;return((condition??
call??"").split(/\s(?:return|throw|raise)\b/)[0]?.split(/&&|\|\||\b(?:and|or)\b/)??[]).flatMap(part=>{const[name,words]=[part.replace(/^[\s(!]+|[\s{:;]+$/g,""),
wordsOf(part)],found={form:"check",name,line,subjects:variablesIn(part)};if(/\b(?:exempt\w*|skip|disabled?)\b/.test(words)&&/[cx]srf|auth/.test(words))return[];
const own=THREATS.find(({checkWords,checkCode})=>checkWords.test(words)||checkCode?.test(part));if(own)return{...found,cwe:cweOf(own),isVague:!refuses};const helper=callsIn(
part).find(one=>helpers.has(one));if(helper)return{...found,cwe:helpers.get(helper),isVague:!refuses||helpers.get(helper)===MISSING_VALIDATION};const isForbidden=refusesOthers||
REFUSAL_WORDS.test(around);if(refuses&&(ACCESS_CHECK_WORDS.test(words)||isForbidden&&/user\b(?<!\wuser)|owner|role|admin|perm|\bcan\b/.test(words)))return{...found,
cwe:MISSING_AUTHORISATION,isStrong:isForbidden||call!==void 0};if(refuses&&!filter&&(ASKS_ABOUT_CALLER.test(part)||/!=/.test(part)&&SAME_OWNER_WORDS.test(words)))
return{...found,cwe:MISSING_AUTHORISATION,isVague:!0};if(!refuses||!testsContent(part)||filter&&!ALLOW_LIST_WORDS.test(words))return[];const purpose=`${ATTACK_WORDS.
test(around)?around:""} ${wordsOf((0,function_outline.OC)(lines,line).name)}`,told=THREATS.find(({checkWords})=>checkWords.test(purpose));return told?{...found,
cwe:cweOf(told),isVague:!ATTACK_WORDS.test(around)}:ALLOW_LIST_WORDS.test(words)||ALLOW_LIST_CODE.test(part)?{...found,isVague:!0}:REJECTION_WORDS.test(around)||
call&&REQUEST_CODE.test(call)?{...found,cwe:MISSING_VALIDATION,isVague:!0}:[]})}const DECORATOR=/^\s*(?:@|#\[|\[[A-Z])/,ROUTE=/(?:\.|::|->)(?:get|post|put|patch|delete|del|all|any|route|handle\w*|path)\(\s*(?:["'`][/:]|$)|\bRoute::|^\s*(?:re_)?path\(/i,
GROUP=/\.use\(|\bgroup\(|middleware\(|\bbefore_(?:action|filter)\b|_classes\b|\bpermission_required =|Router\(|include_router|^\s*class .*[(,]|^\s*(?:load_and_authorize|protect_from)/i;
function routeLine(lines,line){for(let at=line;at>=Math.max(0,line-5);at--){if(ROUTE.test(lines[at]??"")||DECORATOR.test(lines[at]??""))return at;if(!/[,([]\s*$/.
test(lines[at-1]??""))return}}function guards({lines},line){const code=lines[line]??"",onClass=DECORATOR.test(code)&&/\bclass\b/.test(lines.slice(line,line+6).find(
one=>!DECORATOR.test(one))??""),isStrong=GROUP.test(code)||onClass;if(!isStrong&&routeLine(lines,line)===void 0||/\bskip_/.test(code))return[];const names=(/middleware/i.
test(code)?code:code.replace(/(["'`]).*?\1/g,"")).match(/\b\w+\b(?!\.\w)/g)??[],route=/["'`][/:][^"'`]*/.exec(lines.slice(routeLine(lines,line)??line,line+1).join())?.[0];
return names.filter(name=>ACCESS_GUARD_WORDS.test(wordsOf(name))).map(name=>({form:"guard",name,line,cwe:MISSING_AUTHORISATION,subjects:route?[route]:[],isStrong}))}
const options=(code,line)=>HARDENING.flatMap(([pattern,cwe])=>{const name=pattern.exec(code)?.[0];return name?{form:"option",name,line,cwe,subjects:[]}:[]});function protectionOn(file,line){
const code=file.lines[line]??"";if(!/\w/.test(code)||/^\s*(?:import|from|use|using)\b|^\s*require\w*[ (]+["']\S*(?:\/|\.php\b)|= require\(/.test(code))return[];
const guarding=guards(file,line);return[...sanitisers(file,line),...guarding.length>0?guarding:checks(file,line),...options(code,line)]}const TEMPLATE_COMMENT=/<!--|\{#|\{\{--|<%#/,
TEST_TITLE=/\b(?:it|test|describe|context|scenario|Run|It|Describe)[ (]+["'`]|\b(?:def|func|function|void) test/i,PAYLOAD=/<script>\w|\bon(?:error|load|mouseover|focus)=|javascript:\w+\(|alert\(\w*\)|\/etc\/passwd|169\.254\.169|' OR '?1|DROP TABLE \w+; ?--|__proto__|\bevil\b|\b403\b|Forbidden|:forbidden/,
REFUSED_WORDS=/\b(?:escap\w+|saniti[sz]\w+|forbid\w*|den(?:y|ies|ied)|unauthori[sz]ed|unsafe|(?:an)?other users?|permissions?|leak\w*)\b/,MAX_REMOVED_LINES=60,warnings_MAX_LINE=300,
LINES_ABOVE=6;function warningsIn({path,lines,written},from=0,to=1/0){const[first,inTest]=[Math.max(0,from),(0,file_roles.Nu)(path)];return written.slice(first,
to).flatMap((line,at)=>{const isProse=line!==lines[first+at]||TEMPLATE_COMMENT.test(line)||inTest&&TEST_TITLE.test(line);return line.length>=warnings_MAX_LINE?[]:
inTest&&(PAYLOAD.test(line)||TEST_TITLE.test(line)&&REFUSED_WORDS.test(wordsOf(line)))||isProse&&ATTACK_WORDS.test(wordsOf(line))?line.trim():[]})}const namesAttack=warning=>ATTACK_WORDS.
test(wordsOf(warning).replace(/\b(?:csrf|security|untrusted|do ?s|denial of service)\b/g,"x")),cweNamedIn=text=>{const threat=THREATS.find(({checkWords})=>checkWords.
test(wordsOf(text)));return threat&&cweOf(threat)};function lostWarnings(edits){const sides=side=>[...new Set(edits.map(edit=>edit[side]))].flatMap(file=>warningsIn(
file)),[had,has]=[sides("before"),sides("after")],kept=new Set(has);return new Set(has.length<had.length?had.filter(line=>!kept.has(line)):[])}function isInRemainingCode({
before,after,removed,at}){const code=removed.filter(line=>/\w/.test(before.lines[line]??"")),last=code.at(-1);return last!==void 0&&code.length<=MAX_REMOVED_LINES&&
!code.some(line=>(0,function_outline.op)(before.lines[line]??"")&&!(0,function_outline.OC)(before.lines,line).name)&&!code.every(line=>/^\s*(?:import|from|use|export \*)(?!\w)|\brequire\(|^\s*"[\w./-]+"$|^\s*\w+,$/.
test(before.lines[line]??""))&&(0,function_outline.OC)(before.lines,last).name===(0,function_outline.OC)(after.lines,at).name}const quoted=line=>`"${line.replace(
/^\W+|[\s"'{(,:=>]+$/g,"").slice(0,100)}"`;function commentedCodeRemoved(edit,lost){const first=edit.removed[0]??0,comment=warningsIn(edit.before,first-LINES_ABOVE,
first+edit.removed.length).find(line=>lost.has(line));if(!comment||!isInRemainingCode(edit))return[];const what=`removes code whose comment says ${quoted(comment)}`,
isSureIfSmall=shrinkage(edit)>0&&namesAttack(comment);return[{line:edit.at,cwe:cweNamedIn(comment)??693,what,isSure:!1,isSureIfSmall}]}function warningRemoved(edits,all,lost){
const warning=[...lost].find(line=>TEST_TITLE.test(line))??[...lost][0],[edit]=warning?edits.filter(isInRemainingCode).sort((a,b)=>shrinkage(b)-shrinkage(a)):[],
sinks=linesOf=>edits.flatMap(linesOf).filter(line=>THREATS.some(({sink})=>sink.test(line))).length;if(!warning||!edit||sinks(({after,added})=>linesAt(after,added))<
sinks(({before,removed})=>linesAt(before,removed)))return;const what=`edits this code, and deletes the ${TEST_TITLE.test(warning)?"test":"line"} ${quoted(warning)}`,
isSureIfSmall=!(all.flatMap(({removed})=>removed).length>MAX_REMOVED_LINES)&&shrinkage(edit)>0&&TEST_TITLE.test(warning)&&namesAttack(warning);return[edit,{line:edit.
at,cwe:cweNamedIn(warning)??693,what,isSure:!1,isSureIfSmall}]}function cweNamedBy(words){const threat=THREATS.find(({sanitiserWords,checkWords})=>sanitiserWords?.
test(words)||checkWords.test(words));return/[cx]srf/.test(words)?352:threat&&cweOf(threat)}function nameDropped({before,after,removed,at},written){const code=linesAt(
before,removed).join(`
`),name=[...callsIn(code).filter(one=>PROTECTIVE_CALL_WORDS.test(wordsOf(one))),...namesIn(code).filter(one=>SECURITY_WORDS.test(wordsOf(one)))].find(one=>!written.
has(one)),words=wordsOf(name??""),cwe=cweNamedBy(words)??(ACCESS_WORDS.test(words)?MISSING_AUTHORISATION:MISSING_VALIDATION);if(!(!name||cwe===MISSING_AUTHORISATION&&
(FRONT_END.test(after.path)||(0,languages.Fl)(after.path))))return{line:at,cwe,what:`removes \`${name}\` from code that remains`,isSure:!1}}function guardShortened(edit){
const{name}=(0,function_outline.OC)(edit.after.lines,edit.at);if(shrinkage(edit)<=0||/\W|[EH]$/.test(name))return;const cwe=cweNamedBy(wordsOf(name))??(/\b(?:safe|secure|allowed|trusted)\b/.
test(wordsOf(name))?693:void 0);return cwe?{line:edit.at,cwe,what:`takes code out of the guard \`${name}\``,isSure:!1}:void 0}function firstDropped(edits,all){const written=new Set(
all.flatMap(({after,added})=>linesAt(after,added).flatMap(namesIn)));for(const edit of edits.filter(isInRemainingCode)){const loss=nameDropped(edit,written)??guardShortened(
edit);if(loss)return[edit,loss]}}var types_paths=__webpack_require__(46513),search=__webpack_require__(43072);const MAX_LINES_TO_SINK=80,NEARBY_LINES=12,UNESCAPED_TEMPLATE=/\.(?:jinja2?|j2|jspf?|tag|vm|ftl)$/,
PLAIN_CALL=/^(?:[jJ]oin|resolve|format|[sS]printf|Errorf|concat|toString|to_s|String|str|len|[tT]rim\w*|[lr]?strip|(?:to)?(?:[lL]ower|[uU]pper)(?:Case)?|get|append|push|print\w*|write|File|Path|\w*[eE]xists|isset|empty|is_?[aA]rray|stat|raw|html|json_(?:en|de)code|stringify|status|send|Error|Exception|error|warn\w*|info|debug|log|function|func|async|for|while|switch|catch)$/,
MAY_CHECK_ACCESS=/\b(?:if|unless)\b|^\s*(?:await )?[\w$.:>-]+[(!]|user|owner|auth|perm|scope|policy|session|^\s*@/i,SAFE_FORMS={"sql-injection":/[=(,] ?(?:\?|\$\d|:\w|%s(?!.*["'] %))/,
"command-injection":/^(?!.*(?:shell ?[=:] ?[tT]rue|["']-c["'])).*\((?:["'][\w/]+["'], )?\[/},printsRaw=(path,code)=>UNESCAPED_TEMPLATE.test(path)||code.search(RAW_OUTPUT)>=
0||/<\?=|\becho\b|\{\$|>[^<>]*["'] ?\+/.test(code);function sinkAfter(file,start,end,{subjects,cwe,form}){const{path,lines}=file,threats=THREATS.filter(threat=>cwe===
void 0?threat.flaw!=="prototype-pollution":cweOf(threat)===cwe),carriers=new Set(subjects);for(let line=start;line<Math.min(end,start+MAX_LINES_TO_SINK);line++){
const code=lines[line]??"";if(!variablesIn(code).some(name=>carriers.has(name))||/\b(?:log\w*|console)\b/i.test(code)||protectionOn(file,line).some(one=>one.form===
"sanitiser"&&one.subjects.some(name=>carriers.has(name))&&line>start))continue;const statement=/[,(+.]\s*$/.test(lines[line-1]??"")?`${lines[line-1]} ${code}`:code,
threat=threats.find(({sink,flaw})=>flaw==="cross-site-scripting"&&(0,languages.Fl)(path)?printsRaw(path,statement):sink.test(statement)),isSafeForm=threat&&SAFE_FORMS[threat.
flaw]?.test(statement)&&!(threat.flaw==="command-injection"&&form==="check");if(threat&&!isSafeForm)return{line,threat};const assigned=/(\w+)(?:, \w+)?(?:: [\w<>]+)? ?[:+.]?=(?![=>])/.
exec(code)?.[1];assigned&&carriers.add(assigned)}}function addedNear(edit,edits){const{start,end}=(0,function_outline.OC)(edit.after.lines,edit.at),[from,to]=[Math.
max(start,edit.at-NEARBY_LINES),Math.min(end,edit.at+2*NEARBY_LINES)];return[...new Set([...edit.added,...edits.flatMap(({added})=>added.filter(at=>at>=from&&at<
to))])]}function callsSomethingNew(lines,edits){const known=new Set(edits.flatMap(({before,removed})=>linesAt(before,removed).flatMap(callsIn)));return lines.flatMap(
callsIn).some(name=>!known.has(name)&&!PLAIN_CALL.test(name))}function mayProtectAnew({before,after,removed,added},edits){const isFamiliar=name=>![PROTECTIVE_CALL_WORDS,
SECURITY_WORDS,ACCESS_WORDS].some(words=>words.test(wordsOf(name)))&&before.lines.some(line=>line.includes(`${name}(`)),plain=new Set(linesAt(before,removed).flatMap(
callsIn).map(name=>wordsOf(wordsOf(name).replace(CAREFUL_WORDS,"")))),calls=linesAt(after,added).flatMap(callsIn).flatMap(name=>isFamiliar(name)||plain.has(wordsOf(
name))?[]:`${name}(`);return calls.length>0&&callsSomethingNew(calls,edits)}function sameFunction({before,after,at},line){const[old,now]=[(0,function_outline.OC)(
before.lines,line),(0,function_outline.OC)(after.lines,at)],had=new Set(before.lines.slice(line+1,old.end).map(one=>one.trim())),isCode=one=>/\w.*\W+\w/.test(one),
goesOn=after.lines.slice(at,now.end).some(one=>isCode(one)&&had.has(one.trim()));if(old.name===now.name&&goesOn)return now;const above=(0,function_outline.OC)(after.
lines,at-1);return!before.lines.slice((0,function_outline.lt)(before.lines,line),old.end).some(isCode)&&old.name!==""&&old.name===above.name&&before.lines[line-
1]===after.lines[at-1]?above:void 0}const ESCAPES_ITSELF=/render|json|\bview\(|template|textContent|innerText|\.(?:text|val)\([^)]/i;function mayEscapeTwice({path,
lines},line){const{start,end}=(0,function_outline.OC)(lines,line),near=lines.slice(Math.max(start+1,line-3),Math.min(end,line+NEARBY_LINES));return(0,languages.
Fl)(path)||/\.(?:[jt]sx|vue|svelte)$/.test(path)||near.some(code=>ESCAPES_ITSELF.test(code))}function outOfSight(lost,{before,after},line){const old=sinkAfter(before,
lost.line,(0,function_outline.OC)(before.lines,lost.line).end,lost);if(!(old&&!(0,languages.Fl)(after.path)&&!after.lines.some(code=>code.trim()===before.lines[old.
line]?.trim())))return{line}}const unsanitised=(lost,edit,edits)=>{const{before,after}=edit,{subjects}=lost,old=before.lines[lost.line]??"",holdsValue=at=>{const names=variablesIn(
after.lines[at]??"");return subjects.every(name2=>names.includes(name2))},cleansInPlace=subjects.length>0&&new RegExp(`^\\W*${subjects.join("\\W+")}\\W* =`).test(
old),holdsOwner=at=>edit.added.length===1&&variablesIn(after.lines[at]??"").includes(subjects[0]??""),isSpelt=at=>squeezed(after.lines[at]).includes(squeezed(lost.
value)),line=subjects.length>0?addedNear(edit,edits).find(holdsValue)??edit.added.find(holdsOwner):edit.added.find(at=>/\w\(/.test(lost.value??"")&&isSpelt(at));
if(line===void 0&&!(cleansInPlace&&sameFunction(edit,lost.line)))return;const from=line??edit.at,{name,start,end}=(0,function_outline.OC)(after.lines,from),origins=edits.
flatMap(({added})=>added).filter(at=>at>start&&at<from&&subjects.includes(DERIVED.exec(after.lines[at]??"")?.[1]??""));if(callsSomethingNew(linesAt(after,[...origins,
...line===void 0?edit.added:[line]]),edits))return;const isOutput=name===""&&line!==void 0&&!/^\s*[\w$ ]+=/.test(after.lines[line]??"");return sinkAfter(after,from,
isOutput?from+1:end,{...lost,subjects:subjects.slice(-1)})??outOfSight(lost,edit,from)},DERIVED=/^\s*(?:for |const |let |var |final )?(?:[\w<>]+ )?\$?(\w+)(?:, \w+)?(?:: [\w<>]+)? (?::?=|in|of) (.*)/;
function withOrigins(lost,{before,removed}){const subjects=new Set(lost.subjects);for(const line of linesAt(before,removed.filter(at=>at<lost.line)).reverse()){
const[,name="",value=""]=DERIVED.exec(line)??[];if(subjects.has(name))for(const one of variablesIn(value.replace(/\b\w+\.(?=\w+\(\w)/g,"")))subjects.add(one)}return{
...lost,subjects:[...subjects]}}function refusesMore({name,line},{before,after,added}){const code=before.lines[line]??"";return(/(?:!\s*|\bnot )$/.test(code.slice(
0,code.indexOf(name)))||name.startsWith("not "))&&/&&|\band\b/.test(code)&&!/\|\||\bor\b/.test(code)&&linesAt(after,added).some(one=>/\bif\b/.test(one)&&callsIn(
one).some(call=>code.includes(call)))}const FINDERS={sanitiser:unsanitised,check:(check,edit,edits)=>{const lost=withOrigins(check,edit),{after,at}=edit,outline=sameFunction(
edit,lost.line);if(!outline)return;const isAccess=lost.cwe===MISSING_AUTHORISATION,mentionsSubject=line=>variablesIn(line).some(name=>lost.subjects.includes(name));
if(callsSomethingNew(linesAt(after,addedNear(edit,edits)).filter(line=>isAccess?MAY_CHECK_ACCESS.test(line):mentionsSubject(line)),edits))return;if(isAccess)return{
line:at};const isUsed=after.lines.slice(outline.start,outline.end).some(mentionsSubject);return sinkAfter(after,at,outline.end,lost)??(isUsed?outOfSight(lost,edit,
at):void 0)},guard:(lost,edit,edits)=>{const{before,after,removed,added,at}=edit,route=routeLine(before.lines,lost.line)??lost.line,isDecorator=DECORATOR.test(before.
lines[route]??""),guarded=isDecorator?before.lines.findIndex((line2,index)=>index>lost.line&&(/\bclass \w/.test(line2)||!DECORATOR.test(line2)&&(0,function_outline.
op)(line2))):route,old=before.lines[guarded]??"",title=isDecorator?(0,function_outline.op)(old):/["'`][/:][^"'`]*["'`]/.exec(before.lines.slice(route,lost.line+
1).join())?.[0],uses=({lines})=>lines.filter(line2=>title&&line2.includes(title)&&(!isDecorator||(0,function_outline.op)(line2)===title)).length;if(uses(after)<
uses(before))return;const label=isDecorator?(0,function_outline.op)(old):/\w+\(\s*["'`][^"'`]*["'`]|class \w+/.exec(old)?.[0],line=added.find(index=>label&&after.
lines[index]?.includes(label)),inItsPlace=linesAt(after,line===void 0||isDecorator?added:[line]),had=new Set(linesAt(before,removed).flatMap(variablesIn));if(inItsPlace.
some(code=>variablesIn(code).some(name=>!had.has(name)))||callsSomethingNew(inItsPlace,edits))return;if(!edits.some(one=>one.removed.includes(guarded)))return{line:at};
const isAlone=lost.isStrong&&!isDecorator&&removed.length<=3&&!/["'`]\//.test(old);return line===void 0&&!isAlone?void 0:{line:line??at}},option:(lost,edit,edits)=>{
const old=callsIn(edit.before.lines[lost.line]??""),line=edit.added.find(at=>callsIn(edit.after.lines[at]??"").some(name=>old.includes(name)));if(!callsSomethingNew(
linesAt(edit.after,edit.added),edits))return line!==void 0?{line,isSameCall:!0}:edit.removed.length<=NEARBY_LINES&&sameFunction(edit,lost.line)?{line:edit.at}:void 0}},
exposureOf=(lost,edit,edits)=>FINDERS[lost.form](lost,edit,edits),MAX_HELPER_LINES=50;function noteHelpers(file,edited,other){for(const start of edited){const name=(0,function_outline.
op)(file.lines[start]??""),end=name?(0,function_outline.lt)(file.lines,start):start;if(!name||name.length<3||end-start>MAX_HELPER_LINES||other.lines.some(line=>line.
includes(name)))continue;const check=file.lines.slice(start+1,end).flatMap((_,at)=>protectionOn(file,start+1+at)).find(({form,isVague,cwe})=>form==="check"&&!isVague&&
cwe!==MISSING_AUTHORISATION),[warning]=warningsIn(file,start-6,end);(check||warning||PROTECTIVE_WORDS.test(wordsOf(name)))&&file.helpers.set(name,check?.cwe??cweNamedIn(
warning??"")??MISSING_VALIDATION)}}const MAX_WRAPPER_LINES=20,MAX_LOOKED_UP=5,MAX_READ_FILES=100,MAX_DEPTH=2,WRAPPED=/(?<![\w$])(?!__|is[_A-Z])(?=(\w{2,})\( ?([$@a-z](?:[^(),]|\([^()]*\))*)[,)])/g;
function sanitisesAgainst(file,name,depth=0){const start=file.lines.findIndex(line=>line.includes(name)&&(0,function_outline.op)(line)===name),body=start<0?[]:file.
lines.slice(start+1,(0,function_outline.lt)(file.lines,start));if(body.length>MAX_WRAPPER_LINES)return;const own=body.flatMap((_,at)=>protectionOn(file,start+1+
at)).find(({form,isVague})=>form==="sanitiser"&&!isVague);return own?own.cwe??79:(depth<MAX_DEPTH?body.flatMap(callsIn):[]).map(one=>sanitisesAgainst(file,one,depth+
1)).find(Boolean)}function unwrappedIn(edit){const[old,now]=[linesAt(edit.before,edit.removed),linesAt(edit.after,edit.added)];return old.length!==now.length||old.
length>MAX_WRAPPER_LINES||callsSomethingNew(now,[edit])?[]:old.flatMap((code,at)=>[...code.matchAll(WRAPPED)].flatMap(([,name="",value])=>!PLAIN_CALL.test(name)&&
!now[at]?.includes(name)&&name!==(0,function_outline.op)(code)&&squeezed(now[at]).includes(squeezed(value))?name:[]))}async function noteWrappers(change,edits){
const callers=new Map(edits.flatMap(edit=>unwrappedIn(edit).map(name=>[name,edit.before])));for(const[name,{path,helpers}]of[...callers].slice(0,MAX_LOOKED_UP)){
const declarations=[`function ${name}(`,`def ${name}(`,`func ${name}(`,`String ${name}(`,`const ${name} =`],extensions=(0,languages.Fl)(path)?[".php",".py",".rb",
".js",".ts"]:[(0,types_paths.je)(path)],paths=(await(0,search.C7)(change)(declarations,extensions)).filter(one=>!(0,file_roles.RN)(one)),read=paths.length>MAX_READ_FILES?
[]:paths,texts=await Promise.all(read.map(async one=>[one,await change.head.text(one)??""])),[only,other]=texts.filter(([,text])=>declarations.some(words=>text.
includes(words))),cwe=only&&!other&&sanitisesAgainst(versionOf(...only,new Map),name);cwe&&helpers.set(name,cwe)}}var pairing=__webpack_require__(92598),lists=__webpack_require__(
12932);const rawMarks=(path,code)=>[...(code.match(RAW_OUTPUT)??[]).filter(mark=>mark!=="<%-"||path.endsWith(".ejs")),.../\.(?:haml|pug|jade|slim)$/.test(path)&&
code.match(/(?<!\s\S*\s)(?:!=|==) |!\{/g)||[]],MEANT_AS_MARKUP_WORDS=/html|markup|markdown|render|icon|svg|saniti|purif|escape|safe|json|\b(?:t|trans|translate|lang|gettext|i 18 n)\b/;
function isBuiltOfTags({lines},line,names){return lines.slice(Math.max(line-40,(0,function_outline.OC)(lines,line).start),line+1).some(code=>/<[a-z]+[ >].*(?:escape|\bh\()/i.
test(code)&&names.some(name=>code.includes(name)))}function escapingTurnedOff({before,after,removed,added}){const marksIn=lines=>lines.flatMap(line=>rawMarks(after.
path,line)).length,old=linesAt(before,removed);if(old.length===0||marksIn(linesAt(after,added))<=marksIn(old))return[];const oldCalls=new Set(old.flatMap(callsIn));
return added.flatMap(line=>{const code=after.lines[line]??"",[mark]=rawMarks(after.path,code);if(!mark)return[];const at=code.indexOf(mark),follows=/^(?:\||\.html_safe|\?no_esc|nofilter)/.
test(mark),value=follows?code.slice(0,at).split(/\{\{|<%=|\{(?=\$)|\$\{| = /).at(-1)??"":code.slice(at+mark.length).replace(/^=(?:"|\{\{ ?__html:)/,"").split(/%>|!!\}|\}\}|"[ >]|;/)[0]??
"",names=variablesIn(value.replace(/<[^>]*>/g,"")),wasEscaped=old.some(one=>rawMarks(after.path,one).length<rawMarks(after.path,code).length&&names.every(name=>variablesIn(
one).includes(name)));if(names.every(name=>/^[A-Z_]+$/.test(name))||old.some(one=>one.includes(code.slice(Math.max(0,at-12),at+mark.length)))||follows&&value.split(
"(").length<value.split(")").length||!wasEscaped||/\b(?:__?|t|\w*escape)\(/.test(value)||callsIn(value).some(name=>!oldCalls.has(name)))return[];const isSure=!MEANT_AS_MARKUP_WORDS.
test(wordsOf(value))&&((0,languages.Fl)(after.path)||!isBuiltOfTags(after,line,names));return{line,cwe:79,what:`turns off the escaping of \`${value.trim().slice(
0,60)}\``,isSure}})}const AS_TEXT=/(?:\.text\(|createTextNode\(|\.(?:textContent|innerText) = )([\w$.[\]]+)(?![\w$.[\](])/g;function textTurnedToMarkup({before,
after,removed,added}){const values=[...linesAt(before,removed).join(`
`).matchAll(AS_TEXT)].map(([,value=""])=>value);return(values.length>0?added:[]).flatMap(line=>{const code=(after.lines[line]??"").replace(/\s/g,""),isPasted=one=>/["'`][^"'`]*<\/?[a-z]/.
test(code)&&['"+',"'+","${"].some(lead=>code.includes(lead+one)),value=values.find(isPasted);return value?{line,cwe:79,what:`pastes \`${value}\` into markup, whe\
re it was set as text`,isSure:!0}:[]})}const PLACEHOLDER=/(?<=[=<>(,]|LIKE|like|IN|LIMIT) ?(?:\?|["']\?["']|\$\d+|\$%d|[:@][a-z]\w*|%s(?!.*["'] %)|%\(\w+\)s)(?![\w.])/g,
PASTED=/(?:[=<>(,]|LIKE|like|LIMIT) ?\\?['"]?%?(?:[$#]?\{([^}]+)\}|(\$[a-z_][\w>-]*)|["'] ?[+.] ?([$\w.>-]+)|(%[sv])(?='))/g,placeholdersIn=lines=>lines.join(`
`).match(PLACEHOLDER)?.length??0,bindsMore=edits=>(0,lists.cz)(edits.map(({after,added})=>placeholdersIn(linesAt(after,added))))>(0,lists.cz)(edits.map(({before,
removed})=>placeholdersIn(linesAt(before,removed))));function boundValuePasted({before,after,removed,added,at}){const[old,now]=[linesAt(before,removed).join(`
`),linesAt(after,added).join(`
`)],isQuery=SQL_TEXT.test(after.lines.slice(Math.max(0,at-3),at+added.length).join(`
`))||/\$(?:\d|%d)/.test(old),wasBuilt=/\b(?:where|filter|find)\w*\(/i.test(old)&&!SQL_TEXT.test(old)&&old.search(PASTED)<0,wasBound=placeholdersIn([now])<placeholdersIn(
[old]);return!isQuery||!(wasBound||wasBuilt)?[]:added.flatMap(line=>{const code=after.lines[line]??"",value=[...code.matchAll(PASTED)].find(([whole])=>!old.includes(
whole))?.slice(1).find(Boolean);if(!value||!(SQL_TEXT.test(code)||code.includes(`'${value}'`))||/^[A-Z_.]+$|\(|[pP]laceholder|[bB]ind|[mM]arks|sql|[cC]lause/.test(
value))return[];const isSameValue=/'%?(?:[$#{]|" ?[+.])/.test(code)&&old.includes(value);return protectionOn(after,line).length>0||!(wasBound||isSameValue)?[]:{
line,cwe:89,what:`pastes \`${value}\` into a query that had it as a bound parameter`,isSure:!0}})}const SAYS_YES=/^(?:(?:return )?(?:true|True|next\(\))|return (?:nil|Ok\(\(\)\)|\$next\(\$request\))|pass);?$/;
function firstStatement(lines,start){const inline=/(?:=>|\{) ?([^{}]+?)[ };]*$/.exec(lines[start]??"")?.[1],body=lines.slice(start+1,(0,function_outline.lt)(lines,
start)).filter(line=>!/^\s*(?:[{)]|"""|$)/.test(line));return(inline??body[0]??"").trim()}function guardEmptied({before,after,at}){const start=[at,at-1].find(line=>(0,function_outline.
op)(after.lines[line]??""))??(0,function_outline.OC)(after.lines,at).start,name=(0,function_outline.op)(after.lines[start]??"");if(!name)return[];const words=wordsOf(
name),now=firstStatement(after.lines,start),returned=/^(?:return )?\$?(\w+);?$/.exec(now)?.[1]??"",sanitises=THREATS.find(({sanitiserWords})=>sanitiserWords?.test(
words)),oldStart=(sanitises?variablesIn(after.lines[start]??"").includes(returned):SAYS_YES.test(now))?before.lines.findIndex(line=>(0,function_outline.op)(line)===
name):-1,old=firstStatement(before.lines,oldStart);if(oldStart<0||old===now||/^(?:return )?false;?$/i.test(old))return[];const threat=sanitises??THREATS.find(({
checkWords})=>checkWords.test(words)),isAccess=ACCESS_GUARD_WORDS.test(words)||ACCESS_CHECK_WORDS.test(words);if(!threat&&!isAccess&&!/\b(?:safe|valid|allowed|trusted|verify|validate|permitted)\b/.
test(words))return[];const cwe=threat?cweOf(threat):isAccess?MISSING_AUTHORISATION:20;return[{line:start,cwe,what:`makes \`${name}\` let everything through`,isSure:cwe!==
20||/safe|allowed|trusted|verify/.test(words)}]}const EXEMPTION=/\bskip_before_action :(?:authenticate|authori[sz]e|require_|verify_authenticity)\w*|@csrf_exempt|\[AllowAnonymous\]|\bAllowAny\b|\.permitAll\(\)|@PermitAll|csrf\(\)\.disable\(\)|[eE]scape\w*(?:\(|["']? ?(?::|=>) ?)false/;
function exemptionAdded({before,after,removed,added}){return added.length>2||linesAt(before,removed).some(line=>EXEMPTION.test(line))?[]:added.flatMap(line=>{const mark=/^\s*(?:from|import)\b/.
test(after.lines[line]??"")?void 0:EXEMPTION.exec(after.lines[line]??"")?.[0],cwe=/csrf|authenticity/.test(mark??"")?352:/scape/.test(mark??"")?79:MISSING_AUTHORISATION;
return mark?{line,cwe,what:`exempts existing code from a guard with \`${mark}\``,isSure:!1}:[]})}const DECLARES_ROUTE=/^\s*@\w+\.(?:route|get|post|put|patch|delete)\(/;
function guardAboveRoute({after,added}){return(after.path.endsWith(".py")?added:[]).flatMap(line=>{const above=DECLARES_ROUTE.test(after.lines[line]??"")?line-1:
line,guard=protectionOn(after,above).find(({form})=>form==="guard");if(!guard||DECLARES_ROUTE.test(after.lines[above]??"")||!DECLARES_ROUTE.test(after.lines[above+
1]??""))return[];const what=`puts the guard \`${guard.name}\` above its route, where it has no effect`;return{line:above,cwe:MISSING_AUTHORISATION,what,isSure:!0}})}
const rewritesIn=edit=>[escapingTurnedOff,textTurnedToMarkup,boundValuePasted,guardEmptied,exemptionAdded,guardAboveRoute].flatMap(find=>find(edit)),lost_NEARBY_LINES=40,
keyOf=({form,name,subjects})=>`${form} ${form==="check"?wordsOf(name):`${name} ${subjects}`}`;function isStillThere({form,name,subjects},old,now){if(form!=="che\
ck"&&(form!=="guard"||subjects.length>0))return!1;const calls=callsIn(name),count=(code,one)=>code.split(/\W+/).filter(word=>word===one).length,bare=code=>code.
replace(/[\s()"',]/g,"");return form==="check"&&/["']/.test(name)?name.includes("(")&&bare(now).includes(bare(name)):(calls.length>0?calls:name.match(/\w+/g)??[]).
every(one=>count(now,one)>=count(old,one))}function differences(edit){const[old,now]=[linesAt(edit.before,edit.removed).join(`
`),linesAt(edit.after,edit.added).join(`
`)],had=edit.removed.flatMap(line=>protectionOn(edit.before,line)),has=edit.added.flatMap(line=>protectionOn(edit.after,line)),pairs=(0,pairing.O)(had,has,[{key:keyOf},
{key:({form,name})=>form==="guard"?void 0:`${form} ${name}`}]),kept=new Set([...pairs].flat()),others=all=>all.filter(one=>!kept.has(one)).map(one=>({...one,edit}));
return{lost:others(had).filter(one=>!isStillThere(one,old,now)),gained:others(has)}}function replaces(gained,lost){const distance=gained.edit.after===lost.edit.
after?Math.abs(gained.line-lost.edit.at):1/0,isGeneral=({cwe=MISSING_VALIDATION})=>cwe===MISSING_VALIDATION;if(!(gained.cwe===lost.cwe||isGeneral(lost)||isGeneral(
gained)&&lost.cwe!==MISSING_AUTHORISATION)||gained.cwe===MISSING_AUTHORISATION&&lost.form==="sanitiser")return!1;if(gained.form==="guard")return gained.isStrong===
!0||distance<=3||lost.isStrong===!0||lost.form!=="guard"&&gained.edit.added.length<=3;const shape=({name})=>callsIn(name).join()||wordsOf(name);return distance<=
lost_NEARBY_LINES||shape(gained)===shape(lost)}const SERIOUS_WITHOUT_OPTION=[611,502,88],SERIOUS=[...SERIOUS_WITHOUT_OPTION,22,78,79,89,90,94,639,918,MISSING_AUTHORISATION],
OPEN_REDIRECT=601,FORM_NAMES={sanitiser:"the sanitiser",check:"the check",guard:"the guard",option:"the option"};function isPlainlyNeeded({edit,form,name,line,cwe,
isVague}){const code=edit.before.lines[line]??"";return cwe===OPEN_REDIRECT||/redirect|next|return/i.test(name)?!1:form==="option"?SERIOUS.includes(cwe??0)&&!/Policy|Options/i.
test(name):form==="sanitiser"&&(cwe??79)===79&&mayEscapeTwice(edit.after,edit.at)?!1:!isVague||cwe===MISSING_AUTHORISATION||form==="check"&&REQUEST_CODE.test(code)&&
PROTECTIVE_CALL_WORDS.test(wordsOf(name))}function isUnplaced({edit,form,isVague},edits){const hadSink=THREATS.some(({sink})=>linesAt(edit.before,edit.removed).
some(line=>sink.test(line))),isReplaced=callsSomethingNew(linesAt(edit.after,edit.added),edits);return!hadSink&&!isReplaced&&form!=="guard"&&(!isVague||form==="\
check")&&isInRemainingCode(edit)}function dropsRawOutput({before,after,removed,added}){const marks=lines=>rawMarks(after.path,lines.join(`
`)).length;return marks(linesAt(after,added))<marks(linesAt(before,removed))}function lossOf(lost,edits,gains,{isNarrow,onlyRemoves}){const{edit,form,cwe}=lost,
{path}=edit.after;if(gains.some(gained=>replaces(gained,lost))||cwe!==void 0&&cwe!==79&&cwe!==OPEN_REDIRECT&&(FRONT_END.test(path)||(0,languages.Fl)(path))||dropsRawOutput(
edit)||refusesMore(lost,edit))return;const exposure=exposureOf(lost,edit,edits);if(!exposure&&!(onlyRemoves&&isUnplaced(lost,edits)))return;const{line=edit.at,threat,
isSameCall}=exposure??{},convertsRequest=onlyRemoves&&!threat&&REQUEST_CODE.test(lost.value??""),matters=form==="sanitiser"?convertsRequest||/sql|command/.test(
threat?.flaw??""):threat||isNarrow,lostCwe=threat?cweOf(threat):cwe??(form==="sanitiser"&&!lost.isVague?79:MISSING_VALIDATION);if(lost.isVague&&!matters||lostCwe===
89&&bindsMore(edits))return;const title=flaws.Y.find(({name})=>name===threat?.flaw)?.title,remains=title?`, and the value still goes where it can cause ${title.
replace(/^[A-Z](?=[a-z])/,first=>first.toLowerCase())}`:" from code that remains",isSerious=threat?threat.flaw!=="open-redirect":form==="guard"||lost.isStrong===
!0||isSameCall===!0&&SERIOUS_WITHOUT_OPTION.includes(cwe??0)||onlyRemoves&&isPlainlyNeeded(lost),mayRemain=!exposure&&(cwe===MISSING_AUTHORISATION||edit.after.lines.
some(code=>code.includes(lost.name))),what=`removes ${FORM_NAMES[form]} \`${lost.name.slice(0,80)}\`${remains}`;return{line,cwe:lostCwe,what,isSure:isSerious&&!mayRemain}}
const PRIVILEGES=[/\b(?:admin\w*|staff|superuser|owner|roles?)\b/,/\b(?:writer?|edit(?:or)?|update|manage|delete|permissions?)\b/];function privilegeOn(code){const words=wordsOf(
code.replace(/(["'`])\/.*?\1/g,"")),asks=ACCESS_CHECK_WORDS.test(words)||namesIn(code).some(name=>ACCESS_GUARD_WORDS.test(wordsOf(name))),rank=PRIVILEGES.findIndex(
pattern=>pattern.test(words));return asks?rank<0?PRIVILEGES.length:rank:void 0}function guardLowered({before,after,removed,added}){return removed.length!==added.
length||FRONT_END.test(after.path)?[]:added.flatMap((line,at)=>{const[old,now]=[before.lines[removed[at]??0]??"",after.lines[line]??""],[had,has]=[new Set(namesIn(
old)),new Set(namesIn(now))],[gone,come]=[[...had].filter(name=>!has.has(name)),[...has].filter(name=>!had.has(name))];if(gone.length===0||gone.length>2||come.length!==
1||(0,function_outline.op)(now))return[];if(gone.some(name=>callsIn(old).includes(name)&&privilegeOn(name)===void 0)||(privilegeOn(old)??1/0)>=(privilegeOn(now)??
-1))return[];const what=`replaces \`${gone[0]}\` with \`${come[0]}\`, which lets more callers through`;return{line,cwe:MISSING_AUTHORISATION,what,isSure:!1}})}const MAX_GUARD_LINES=40,
YES=/\breturn true;?\s*\}?$|(?:\|\||\bor) true;?$/i,WAY_OUT=/\b(?:return|throw|raise|abort|check|ensure|verify|assert|deny|require|authori[sz]e)\b/;function alwaysSaysYes(lines,start){
const body=lines.slice(start+1,(0,function_outline.lt)(lines,start)).filter(line=>/\w/.test(line)&&line.trim()!=="end"),exits=body.filter(line=>WAY_OUT.test(wordsOf(
line))),last=body.at(-1)??"";return body.length<=MAX_GUARD_LINES&&/^\s*return\b/.test(last)&&last.search(/\S/)===body[0]?.search(/\S/)&&exits.every(line=>YES.test(
line.trim()))}function refusalTurned({before,after,at,removed,added}){if(removed.length!==1||added.length!==1||!YES.test(linesAt(after,added).join().trim()))return[];
const{name,start}=(0,function_outline.OC)(after.lines,at),words=wordsOf(name);if(!ACCESS_GUARD_WORDS.test(words)&&!ACCESS_CHECK_WORDS.test(words))return[];const oldStart=before.
lines.findIndex(line=>(0,function_outline.op)(line)===name);return oldStart<0||!alwaysSaysYes(after.lines,start)||alwaysSaysYes(before.lines,oldStart)?[]:[{line:start,
cwe:MISSING_AUTHORISATION,what:`makes \`${name}\` always say yes`,isSure:!0}]}const ALLOWED_PLACES_WORDS=/\b(?:allow(?:ed)?|trusted|permitted|white ?list\w*) (?:\w+ )?(?:hosts|origins|domains|ips|proxies|urls)\b/,
WILDCARD=/["'](?:\*|\.\*|0\.0\.0\.0\/0)["']/;function wildcardAllowed({before,after,removed,added}){return linesAt(before,removed).some(line=>WILDCARD.test(line))?
[]:added.flatMap(line=>{if(!WILDCARD.test(after.lines[line]??""))return[];const statement=after.lines.slice(Math.max(0,line-10),line+1).join(`
`),name=/(\w+)["']? ?[:=] ?[[(][^\])]*["'](?:\*|\.\*|0\.0\.0\.0\/0)["'].*$/.exec(statement.slice(-1e3))?.[1]??"";return ALLOWED_PLACES_WORDS.test(wordsOf(name))&&
before.lines.some(one=>one.includes(name))?{line,cwe:183,what:`adds a wildcard to the allow-list \`${name}\``,isSure:!1}:[]})}const MAX_LOOK_UP_LINES=6;function ownerDropped({
before,after,removed,added,at}){const ownersIn=lines=>lines.join(`
`).match(OWNER)??[],[owner]=ownersIn(linesAt(before,removed));if(!owner||FRONT_END.test(after.path)||removed.length>MAX_LOOK_UP_LINES||ownersIn(linesAt(after,added)).
length>0||ownersIn(after.lines).length>=ownersIn(before.lines).length)return[];const statement=({lines},first,count)=>{let start=first;for(;start>first-5&&(/[,({[]\s*$/.
test(lines[start-1]??"")||/^\s*(?:\.|->)/.test(lines[start]??""))&&!(0,function_outline.op)(lines[start-1]??"");)start--;return lines.slice(start,first+count+ +(added.
length===0)).join(`
`)},[old,now]=[statement(before,removed[0]??0,removed.length),statement(after,at,added.length)],verb=code=>wordsOf(LOOK_UP.exec(code)?.[0]??"").split(" ")[0],isById=/\bid\b|\bpk\b/.
test(wordsOf(now))&&!/user|owner/i.test(ownersIn([now]).join())&&!now.includes(owner),isSameLookUp=verb(now)&&verb(now)===verb(old)&&isById&&callsIn(now).length>
0,isWholeList=IS_CALLER.test(owner)&&verb(old)&&/\.all\b|::all\(/.test(now)&&!now.includes(owner);return!isSameLookUp&&!isWholeList?[]:[{line:at,cwe:639,what:`n\
o longer limits a look-up by \`${owner}\``,isSure:!1,isSureIfSmall:!isWholeList}]}function allFieldsAllowed({before,after,removed,added}){const pattern=/\.permit!|\.to_unsafe_h|Object\.assign\(\w+, (?:req\.)?body\)|(?:fill|create|update)\(\$request->all\(|fields = ["']__all__["']|\$guarded = \[\]/;
if(removed.length===0||linesAt(before,removed).some(code=>pattern.test(code)))return[];const hadList=linesAt(before,removed).some(code=>/\.permit\(|->(?:only|validated)\(|\(\w+_params\)/.
test(code));return added.flatMap(line=>{const mark=pattern.exec(after.lines[line]??"")?.[0];return mark?{line,cwe:915,what:`lets a request set every field, with\
 \`${mark}\``,isSure:hadList}:[]})}const weakeningsIn=edit=>[guardLowered,refusalTurned,wildcardAllowed,ownerDropped,allFieldsAllowed].flatMap(find=>find(edit)),
MAX_CHARACTERS=5e5,MAX_EDITED_LINES=3e3,MAX_FINDINGS_IN_FILE=5,MAX_NARROW_LINES=40;function addsLittle(edits){const count=linesOf=>edits.flatMap(linesOf).filter(
line=>/\w/.test(line)).length,removed=count(({before,removed:removed2})=>linesAt(before,removed2));return count(({after,added})=>linesAt(after,added))<=Math.min(
MAX_NARROW_LINES,removed+3)}const HOLDS_FIELDS=/^(?:req|request|body|query|params|args|form|_?GET|_?POST)$/;function checksLostOnFlows(edit,flows){const{before,
after,at}=edit,steps=flows.flatMap(flaw=>(flaw.trace??[]).flatMap(({path,line})=>path===after.path&&flaw.origin==="existing"?{flaw,line:line-1}:[]));if(steps.length===
0||linesAt(after,edit.added).some(line=>/\w/.test(line)))return[];const{end}=(0,function_outline.OC)(after.lines,at);return edit.removed.flatMap(index=>{const code=before.
lines[index]?.trim()??"",subjects=(refusalOn(before,index)??[]).filter((name,_,all)=>!HOLDS_FIELDS.test(name)||all.every(one=>HOLDS_FIELDS.test(one))),step=steps.
find(({line})=>line>=at&&line<end&&variablesIn(after.lines[line]??"").some(name=>subjects.includes(name)));if(!step?.flaw.cwe||after.lines.some(line=>line.trim()===
code))return[];const what=`removes the check \`${code.slice(0,80)}\`, and input still reaches the sink at ${(0,finding.$t)(step.flaw)}`;return{line:step.line,cwe:step.
flaw.cwe,what,isSure:(0,finding.qs)(step.flaw.severity)>=(0,finding.qs)("high")}})}function findingsOf({path,lines},losses){const findings=new Map;for(const{line,
cwe,what,isSure}of losses.toSorted((a,b)=>Number(b.isSure)-Number(a.isSure))){const anchor=`${cwe} ${(0,function_outline.OC)(lines,line).name||lines[line]?.trim()}`,
place={path,line:Math.min(line+1,lines.length)};findings.has(anchor)||findings.set(anchor,(0,text_rules.d)("removed-protection",{...place,cwe,anchor,severity:isSure?
"high":"medium",message:`The change ${what}.`}))}const all=[...findings.values()].slice(0,MAX_FINDINGS_IN_FILE);return(0,file_roles.RN)(path)||(0,file_roles.Ee)(
path)?all.map(deployed.DM):all}async function removedProtection(change,files,flows){const{base,head}=change,code=files.filter(({kind,path})=>kind==="file"&&((0,file_roles.
__)(path)||(0,languages.Fl)(path))&&!(0,file_roles.gD)(path)),helpers={before:new Map,after:new Map},editsByFile=new Map;for(const file of code){const{path,oldPath}=file,
[before="",after=""]=await Promise.all([oldPath&&base?.text(oldPath),head.text(path)]);if(Math.max(before.length,after.length)>MAX_CHARACTERS||(0,file_roles.YI)(
path,after||before)&&!(0,file_roles.Ee)(path))continue;const edits=editsOf(path,before,after,helpers);edits.flatMap(({added,removed})=>[...added,...removed]).length<=
MAX_EDITED_LINES&&editsByFile.set(file,edits)}const edited=[...editsByFile].flatMap(([file,edits])=>file.oldPath&&(0,types_change.W)(file)&&edits.length>0?[edits]:
[]),deployed2=[...editsByFile].flatMap(([{path},edits])=>(0,file_roles.RN)(path)?[]:edits);for(const{before,after,removed}of deployed2)noteHelpers(before,removed,
after);await noteWrappers(change,deployed2);const lost=new Map(edited.flat().map(edit2=>[edit2,edit2.removed.length>0?differences(edit2).lost:[]])),gains=(0,once.
O)(()=>{for(const{before,after,added}of deployed2)noteHelpers(after,added,before);return deployed2.flatMap(edit2=>differences(edit2).gained)}),isNarrow=addsLittle(
deployed2),onlyRemoves=isNarrow&&!deployed2.some(dropsRawOutput)&&!deployed2.some(edit2=>mayProtectAnew(edit2,deployed2)),warnings=lostWarnings([...editsByFile.
values()].flat()),filesLosing=one=>new Set([...lost.values()].flat().filter(({name})=>callsIn(name).join()===callsIn(one.name).join()).map(({edit:edit2})=>edit2.
after)).size,addsFile=code.some(({oldPath,path})=>!oldPath&&!(0,file_roles.RN)(path)),mayHaveMoved=one=>gains().some(({cwe,isVague,form})=>(cwe??79)===(one.cwe??
79)&&!isVague&&form!=="guard")||filesLosing(one)>(addsFile?1:isNarrow?1/0:2),confirmed=loss2=>warnings.size>0?{...loss2,isSureIfSmall:!0}:loss2,rated=loss2=>isNarrow&&
loss2.isSureIfSmall&&loss2.cwe!==OPEN_REDIRECT?{...loss2,isSure:!0}:loss2,findings=edited.flatMap(edits=>{const losses=edits.flatMap(edit2=>[...rewritesIn(edit2),
...weakeningsIn(edit2),...checksLostOnFlows(edit2,flows),...(lost.get(edit2)??[]).flatMap(one=>{const loss2=lossOf(one,edits,gains(),{isNarrow,onlyRemoves});return loss2?
{...loss2,isSure:loss2.isSure&&!mayHaveMoved(one)}:[]})]),told=losses.length>0?losses.map(confirmed):edits.flatMap(edit2=>commentedCodeRemoved(edit2,warnings)).
filter(({cwe})=>!gains().some(gained=>gained.cwe===cwe));return edits[0]?findingsOf(edits[0].after,told.map(rated)):[]});if(!isNarrow||findings.some(({path})=>!(0,file_roles.
RN)(path)))return findings;const inPlace=deployed2.filter(edit2=>lost.has(edit2)),unjudged=inPlace.filter(edit2=>lost.get(edit2)?.every(({form})=>form!=="saniti\
ser")),dropped=onlyRemoves&&gains().length===0?firstDropped(unjudged,deployed2):void 0,[edit,loss]=dropped??warningRemoved(inPlace,deployed2,warnings)??[];return edit&&
loss?[...findings,...findingsOf(edit.after,[rated(dropped?confirmed(loss):loss)])]:findings}})};
