"use strict";
exports.id = 8993;
exports.ids = [8993];
exports.modules = {

/***/ 52208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ FLAWS)
/* harmony export */ });
const flaw = (name, title, cwe, severity, advice) => ({ name, title, cwe, severity, advice });
const FLAWS = [
    flaw('sql-injection', 'SQL injection', 89, 'critical', 'Pass values as bound parameters, and take table and column names from a fixed list.'),
    flaw('command-injection', 'Command injection', 78, 'critical', 'Run a fixed program with an array of arguments and no shell.'),
    flaw('code-injection', 'Code injection', 94, 'critical', 'Parse the input as data, or pass it to a fixed template or script as a variable.'),
    flaw('unsafe-deserialisation', 'Unsafe deserialisation', 502, 'critical', "Read a data-only format such as JSON, or use the library's safe loader."),
    flaw('path-traversal', 'Path traversal', 22, 'high', 'Keep only the base name, or resolve the path and check that it is still inside the folder.'),
    flaw('cross-site-scripting', 'Cross-site scripting', 79, 'high', 'Escape the value for HTML, or render it through a template that escapes.'),
    flaw('request-forgery', 'Server-side request forgery', 918, 'high', 'Fix the scheme and host in code, or check the host against a list of allowed ones.'),
    flaw('ldap-injection', 'LDAP injection', 90, 'high', "Escape the value with the library's filter encoder, or pass it as a filter argument."),
    flaw('xpath-injection', 'XPath injection', 643, 'high', 'Bind the value as an XPath variable.'),
    flaw('xml-external-entity', 'XML external entity injection', 611, 'high', 'Turn off document type declarations and external entities in the parser.'),
    flaw('open-redirect', 'Open redirect', 601, 'medium', 'Redirect only to paths on this site, or to hosts from a fixed list.'),
    flaw('weak-hash', 'Weak hash', 328, 'medium', 'Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt.'),
    flaw('weak-cipher', 'Weak cipher', 327, 'medium', 'Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305.'),
    flaw('weak-random', 'Weak random number', 330, 'medium', "Take secrets from the platform's cryptographic random generator."),
    flaw('disabled-tls-check', 'Disabled TLS check', 295, 'medium', 'Leave certificate checks on, and trust a private authority by adding its certificate.'),
    flaw('insecure-cookie', 'Insecure cookie', 614, 'low', 'Set the Secure flag, so that the cookie travels only over HTTPS.'),
    flaw('trust-boundary', 'Unchecked input in the session', 501, 'low', 'Validate the value before storing it where other code will trust it.'),
    flaw('nosql-injection', 'NoSQL injection', 943, 'high', 'Convert the value to a string, or compare it with `$eq`.'),
    flaw('option-injection', 'Option injection', 88, 'high', 'Put `--` before the value, or refuse one that starts with `-`.'),
    flaw('prototype-pollution', 'Prototype pollution', 1321, 'high', 'Use a `Map`, or refuse the keys `__proto__` and `constructor`.'),
];


/***/ }),

/***/ 84131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ functionAround),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   lt: () => (/* binding */ blockEnd),
/* harmony export */   op: () => (/* binding */ declaredName)
/* harmony export */ });
// Finds the function around a line by indentation alone, which works in every language and needs no parser.
const CONTROL = /^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/;
const NAMED = [
    /\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,
    /([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
    /^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,
    /^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/,
];
const ANONYMOUS = /\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/;
const MAX_SEARCHED_LINES = 400;
const indentOf = (line) => line.search(/\S/);
function declaredName(line) {
    if (line.length > 300 || CONTROL.test(line))
        return undefined;
    return NAMED.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}
/** Where the block that opens on this line ends. A line that closes a parameter list or opens a brace carries it on. */
function blockEnd(lines, start) {
    const [indent, last] = [indentOf(lines[start] ?? ''), Math.min(lines.length, start + MAX_SEARCHED_LINES)];
    for (let at = start + 1; at < last; at++) {
        const line = lines[at] ?? '';
        if (indentOf(line) >= 0 && indentOf(line) <= indent && !/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))
            return at;
    }
    return last;
}
/** The nearest named function around the line, else the outermost one with no name, else the whole file. */
function functionAround(lines, index) {
    const first = lines.slice(index, index + 20).find((line) => indentOf(line) >= 0);
    let indent = indentOf(first ?? '');
    let found = { name: '', start: 0, end: lines.length };
    for (let at = index - 1; at >= Math.max(0, index - MAX_SEARCHED_LINES) && indent > 0; at--) {
        const line = lines[at] ?? '';
        if (indentOf(line) < 0 || indentOf(line) >= indent || /^\s*[{)]/.test(line))
            continue;
        indent = indentOf(line);
        const name = declaredName(line);
        if (name)
            return { name, start: at, end: blockEnd(lines, at) };
        if (!ANONYMOUS.test(line) || CONTROL.test(line))
            continue;
        const route = /["'`]\/[^"'`]*/.exec(line)?.[0];
        found = { name: route ?? line.trim(), start: at, end: blockEnd(lines, at) };
        if (route)
            break;
    }
    return found;
}


/***/ }),

/***/ 28993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  removedProtection: () => (/* binding */ removedProtection)
});

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/change.ts
var change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/scanner/deployed.ts
var deployed = __webpack_require__(98950);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/flow/flaws.ts
var flaws = __webpack_require__(52208);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/scanner/function-outline.ts
var function_outline = __webpack_require__(84131);
// EXTERNAL MODULE: ./src/scanner/pairing.ts
var pairing = __webpack_require__(92598);
// EXTERNAL MODULE: ./src/scanner/text-rules.ts
var text_rules = __webpack_require__(40949);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/scanner/lexer.ts
var lexer = __webpack_require__(41896);
;// CONCATENATED MODULE: ./src/scanner/protection/edits.ts
// A changed file as the search for removed protection sees it. Comments and layout are left out, so that code which
// was commented out is removed, and code that was only indented is not.


/** A longer line is data or minified code. */
const MAX_LINE = 1000;
function versionOf(path, text, helpers) {
    const lines = (0,change_lines/* splitLines */.uz)((0,lexer/* withoutComments */.fx)((0,lexer/* lexFile */.Et)(path, text))).map((line) => line.slice(0, MAX_LINE));
    return { path, lines, written: (0,change_lines/* splitLines */.uz)(text), helpers };
}
const indices = (start, count) => Array.from({ length: count }, (_, at) => start - 1 + at);
function editsOf(path, oldText, newText, helpers) {
    const [before, after] = [versionOf(path, oldText, helpers.before), versionOf(path, newText, helpers.after)];
    const bare = ({ lines }) => lines.map((line) => line.replace(/\s/g, ''));
    return (0,change_lines/* diffLines */.Pp)(bare(before), bare(after)).map(({ oldStart, oldLines, newStart, newLines }) => ({
        before,
        after,
        removed: indices(oldStart, oldLines),
        added: indices(newStart, newLines),
        at: newStart - 1,
    }));
}
const linesAt = ({ lines }, at) => at.map((one) => lines[one] ?? '');
const KEYWORDS = new Set(`if unless elif elsif else not and or in is self this true false True False nil null None undefined return err const let
  var new await typeof len strings os path fs String str raise throw next to_s php echo`.split(/\s+/));
/** The variables and fields that code names. Plain strings and the names of called functions are left out. */
function variablesIn(code) {
    const bare = code.replace(/(?<!\[)(["'])[^"'${]*\1/g, '');
    return (bare.match(/(?<![\w])[A-Za-z_]\w*(?![\w(]|[?!]\()/g) ?? []).filter((name) => !KEYWORDS.has(name));
}
const callsIn = (code) => (code.match(/\b\w+(?=[?!]?\()|(?<=[^|]\| ?)\w+|(?<=^\s*@)[\w.]+/gm) ?? []).filter((name) => !KEYWORDS.has(name));

;// CONCATENATED MODULE: ./src/scanner/protection/vocabulary.ts
/** Lower-case words with spaces between: `is path inside` for `isPathInside(`. */
const wordsOf = (text) => (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(' ').toLowerCase();
/** Marks that turn a template's or a component's escaping off. */
const RAW_OUTPUT = /\{!!|\{\{\{|\{\{&|<%==|<%-(?=[^%]*%>)|\|\s*(?:safe|raw|safeHTML|noescape|Safe|Str2html)\b|\braw[ (](?=[@\w])|\.html_safe\b|\bv-html\b|dangerouslySetInnerHTML|\{@html\b|\[innerHTML\]|\.(?:inner|outer)HTML\s*\+?=(?!=)|insertAdjacentHTML|\.html\((?!\))|th:utext|escape(?:Xml)?="false"|\btemplate\.HTML\(|\b(?:mark_safe|Markup|SafeString|HtmlString|Html\.Raw|bypassSecurityTrustHtml|unsafeHTML)\(|\?no_esc|\bnofilter\b|autoescape (?:off|false)/g;
const SQL_TEXT = /\b(?:SELECT\b.*\bFROM|INSERT INTO|UPDATE \S+ SET|DELETE FROM|WHERE|ORDER BY|LIKE|VALUES|AND \S+ [=<>])|\b(?:select\b.*\bfrom|where \S+ ?(?:=|like|in\b)|order by)|\.where\(\s*["']\S+ (?:=|I?LIKE|IN)/;
/** The more particular come first: `escapeShellArg` is not about HTML. */
const THREATS = [
    {
        flaw: 'ldap-injection',
        sanitiserWords: /ldap.*(?:escape|encode)|(?:escape|encode).*(?:ldap|filter chars|\bdn\b)|^escape filter$/,
        checkWords: /ldap injection/,
        sink: /ldap|[("'](?:uid|cn|mail|sAMAccountName)=/i,
    },
    {
        flaw: 'command-injection',
        sanitiserWords: /escapeshell|shell ?(?:escape|quote|words escape)|(?:shlex|pipes) (?:quote|join)|(?:escape|quote|saniti[sz]e) (?:shell|cmd|command|arg)/,
        checkWords: /(?:command|shell|argument|option) injection|\brce\b|code execution/,
        checkCode: /(?:starts?_?with\??|HasPrefix)\((?:[\w.$]+, ?)?["']-["']/i,
        sink: /(?<![.\w])(?:exec|system|popen|passthru|shell_exec|proc_open)\(|\b(?:execSync|execFile\w*|spawn\w*|execa|subprocess\.\w+|os\.(?:system|popen)|child_process\.exec|exec\.Command\w*|ProcessBuilder|Open3\.\w+|IO\.popen|Command::new|getRuntime\(\)\.exec)\(/,
    },
    {
        flaw: 'sql-injection',
        sanitiserWords: /real escape|escape string|escape (?:id|identifier|literal|sql)\b|(?:saniti[sz]e|esc) sql|sql (?:escape|quote|safe)|\bqstr$|quote (?:ident\w*|name|table|column|literal)|\b(?:db|pdo|conn|connection|mysql|pool) (?:quote|escape)$|^addslashes$/,
        checkWords: /sql injection/,
        sink: new RegExp(`${SQL_TEXT.source}|\\b(?:whereRaw|orderByRaw|find_by_sql|executeQuery|mysqli?_query|Arel\\.sql)\\(`),
    },
    {
        flaw: 'path-traversal',
        sanitiserWords: /\bbasename$|filepath base$|filename utils get name|safe ?join|secure ?join|(?:saniti[sz]ed?|secure|safe|clean|valid|normali[sz]e) (?:\w+ )?(?:file ?name|path ?(?:name)?|dir)\b|path\w* (?:\w+ )?(?:clean|saniti[sz]e)/,
        checkWords: /traversal|zip ?slip|\b(?:is|path) (?:path )?(?:within|inside|sub ?(?:path|dir\w*)|relative to)|within (?:dir|root|base)|(?:safe|valid|allowed|malicious|illegal|unsafe|invalid) (?:file ?)?(?:path|file ?name)|filepath is local|common(?:path|prefix)|outside (?:of )?(?:the )?(?:\w+ )?(?:dir|folder|root)|(?:real ?path|canonical|resolved?|abs ?path|normali[sz]ed?)\b.*\b(?:starts? ?with|has prefix)|(?:starts? ?with|has prefix|strpos)\b.*\b(?:root|dir|directory|folder|base ?(?:dir|path)?)\b/,
        checkCode: /["'][/\\]*\.\.[/\\]*["']|\\\.\\\./,
        sink: /\b(?:File|IO|FileUtils|Files|fs\w*|os|ioutil|shutil|Storage)(?:\.|::)(?:promises\.)?(?:[Rr]ead|[Ww]rite|[Oo]pen|[Cc]reate|[Rr]emove|[Dd]elete|unlink|rm|[Cc]opy|cp|move|mv|[Rr]ename|[Mm]kdir|makedirs|bin|new\w*(?:Stream|Reader|Writer)|get|put)\w*[( ]|(?<![.\w])(?:open|fopen|unlink|readfile|file_(?:get|put)_contents|move_uploaded_file|(?:read|write)File\w*|File(?:In|Out)putStream|FileResponse)\(|\b(?:send_file|sendFile|ServeFile|rmtree|extract(?:all)?|(?:read|write)_(?:text|bytes))\b|\b(?:include|require)(?:_once)?\b[^;]*\$|\b(?:filepath\.Join|path\.(?:join|resolve)|File\.join|Paths\.get|new File)\(/,
    },
    {
        flaw: 'request-forgery',
        sanitiserWords: /\bssrf\b/,
        checkWords: /\bssrf\b|request forgery|\b(?:private|internal|local|reserved|blocked|public) (?:ip|url|host\w*|addr\w*|network)|\bis (?:private|loopback|link local)(?: ip|$)|loopback|(?:allowed|trusted|valid|safe) (?:hosts?|domains?)\b|(?:safe|valid|validate|allowed|check) (?:\w+ )?url\b/,
        sink: /\b(?:fetch|axios(?:\.\w+)?|got|urlopen|curl_\w+|requests\.\w+|httpx?\.(?:[Gg]et|[Pp]ost|NewRequest\w*|request)|Net::HTTP\S*|URI\.open|openConnection|\w*[cC]lient(?:\.|->)(?:[Gg]et|[Pp]ost\w*|Do|request|send))\(/,
    },
    {
        flaw: 'open-redirect',
        sanitiserWords: /(?:safe|saniti[sz]e) (?:redirect|return|next|back)/,
        checkWords: /open redirect|same (?:site|origin|host)|allowed host and scheme|(?:safe|valid|local|validate) (?:\w+ )?redirect|(?:is|valid) (?:local|relative) url|valid back url/,
        sink: /[rR]edirect\w*[( ]|Location:/,
    },
    {
        flaw: 'cross-site-scripting',
        sanitiserWords: /^(?:\w+ )*(?:e|h)$|html ?(?:special ?chars|entities|esc\w*|encode)|\besc(?:ape[dr]?)?\b|encode (?:for )?(?:html|uri$|entities)|for html|replace entities|saniti[sz]|purif|strip ?(?:all )?tags|\bxss\b|\bkses\b|(?:bleach|jsoup|nh 3) clean|clean html|^c out$|text to html/,
        checkWords: /\bxss\b|cross site scripting|html injection|safe scheme/,
        checkCode: /["'/^]javascript:/i,
        sink: new RegExp(String.raw `${RAW_OUTPUT.source}|<\?=|\b(?:echo|print)\b(?!\()|["'\x60][^"'\x60]*<\/?[a-z][a-z\d]*[\s>]|\b(?:out|getWriter\(\))\.(?:print\w*|write)\(|\bdocument\.write\(`),
    },
    {
        flaw: 'prototype-pollution',
        sanitiserWords: /^$/,
        checkWords: /prototype pollution/,
        checkCode: /["']__proto__["']/,
        sink: /\]\s*=(?!=)/,
    },
    {
        flaw: 'code-injection',
        sanitiserWords: /^$/,
        checkWords: /(?:code|template) injection/,
        sink: /(?<![.\w])(?:eval|unserialize)\(|\bnew Function\(|\bpickle\.loads?\(|\bMarshal\.load\b|\.constantize\b|\brender_template_string\(/,
    },
];
/** These names say that a value is made harmless, and the sink that it goes to says against what. */
const GENERAL_SANITISER_WORDS = /(?:^| )(?:escape|saniti[sz]e)(?: (?:string|input|value|name|text|param))?$/;
/** A conversion to a number protects only a value that is pasted into a query or a command. */
const CONVERSION_WORDS = /^(?:int|intval|parse int|number|to i|integer(?: parse int)?|strconv atoi)$/;
const NOT_SANITISER_WORDS = /\bun ?(?:escape|saniti)|decode|reg ?ex|\bre escape|css escape|\b(?:on|handle|is|should|close) escape|escape (?:key|pressed|like)/;
/** A test of a value against a list or a pattern. What it protects is known only from the sink after it. */
const ALLOW_LIST_WORDS = /allow(?:ed| ?list)|white ?list|permitted|(?:black|deny|block) ?list|\b(?:is|ensure|assert) (?:valid|safe)|\bvalidate\b|\bin array\b|preg match|fullmatch|\bre match|match string|\bisalnum|\bisdigit|\bis numeric|ctype/;
const ALLOW_LIST_CODE = /\/\^.*\/\w*\.test\(|[A-Z_]{4}\.(?:test|includes?\??|has|contains|match\w*)\(|\]\.include|\bnot in (?:[[({]|[A-Z_]{4})|[!=]~ ?\/|\.match(?:es|\?)\(/;
/** Decorators, filters and middleware that keep callers out. */
const ACCESS_GUARD_WORDS = /\b(?:login|auth|admin|staff|member|superuser|permissions?|roles?|jwt|token|csrf|owner) (?:\w+ )?(?:required|guard|only|middleware|protect\w*|valid)\b|^(?:require[sd]?|req|ensure|verify|check|must(?: be)?|is|has|with|needs?|validated?) (?:\w+ )?(?:login|log(?:ged)? in|sign(?:ed)? in|auth\w*|admin\w*|staff|superuser|permissions?|perm|roles?|owner|token|jwt|csrf|access|scopes?|granted)\b|^require user|^(?:pre |load and )?authori[sz]e|^authenticated?\b|^(?:auth|secured|roles allowed|user passes test|protect from forgery|get current (?:active )?(?:super)?user|validated request)$/;
/** Conditions and calls that ask who the caller is, or what they may do. */
const ACCESS_CHECK_WORDS = /\b(?:is|role) (?:site |super )?(?:admin|superuser|staff|owner|authenticated|authori[sz]ed|granted)\b|\buser admin$|\b(?:has|check|require|ensure|verify|assert)\w* (?:\w+ ){0,2}(?:perms?|permissions?|access|role|privileges?|admin|owner\w*|auth\w*|csrf|capability)\b|\bauthori[sz]e\b|deny access|\bcan(?:not)? (?:access|edit|view|read|write|delete|update|manage|modify|admin\w*|create|upload|download)\b|\b(?:user|privileges \w+) can\b|\ballowed to\b|\bgate (?:allows|denies)|\bcsrf\b/;
const REFUSAL_WORDS = /\b40[13]\b|forbidden|unauthori[sz]ed|(?:permission|access) denied|not (?:authori[sz]ed|allowed|permitted)|no privileges|deny access/;
/** A comment or a message that names an attack says what the code beside it is for. */
const ATTACK_WORDS = /\b(?:xss|ssrf|csrf|xxe|idor|rce|cve|ghsa|traversal|zip ?slip|cross site|open redirect|prototype pollution|request forgery)\b|\b(?:sql|command|shell|argument|code|template|html|ldap|header) injection|\b(?:prevent|avoid|against)\w* (?:\w+ ){0,4}(?:attack|injection|bypass|escalation)/;
/** Options that harden a call or a response, with the CWE of going without. */
const HARDENING = [
    [
        /resolve_entities ?= ?False|disallow-doctype-decl|external-general-entities|ACCESS_EXTERNAL_DTD|SUPPORT_DTD|defusedxml|libxml_disable_entity_loader/,
        611,
    ],
    [/Content-Security-Policy|X-Content-Type-Options/i, 79],
    [/(?<=[,[(] ?)["'](?:--|--end-of-options)["'](?=,)/, 88],
    [
        /\b(?:user|owner|account|tenant)(?:_?id)?["']? ?(?:[:=,]|=>|==) ?(?:current_user|(?:req|request)\.user|\$?user(?:\.|->)|[aA]uth(?:\(\)|::))\w*|\bcurrent_user\.\w+(?=\.(?:find|where))|\bpolicy_scope\b/,
        639,
    ],
    [/allow_other_host: false|only_path: true/, 601],
    [/SafeConstructor|SafeLoader|\bsafe_load\b|allowed_classes|weights_only ?= ?True|SandboxedEnvironment/, 502],
    [/\bhttp_?only["']? ?(?:[:=]|=>) ?true/i, 1004],
    [/autoescape ?[=: ] ?true|\bescape["']?: ?true|\bsanitize["']?: ?true|\bhtml: ?false/i, 79],
];

;// CONCATENATED MODULE: ./src/scanner/protection/recognise.ts
// The protection that one line of code shows.




const MISSING_AUTHORISATION = 862;
const cweOf = ({ flaw }) => flaws/* FLAWS */.Y.find(({ name }) => name === flaw)?.cwe ?? 0;
function argumentAt(line, start) {
    let depth = 0;
    for (let at = start; at < line.length; at++) {
        const character = line.charAt(at);
        if ('([{'.includes(character))
            depth++;
        else if (')]}'.includes(character) ? depth-- === 0 : character === ',' && depth === 0)
            return line.slice(start, at);
    }
    return line.slice(start);
}
const CALL = /(?<![\w$])((?:\$?\w+(?:\.|->|::|:))?\w+)(?:\(|(?<=\b(?:h|sanitize|html_escape|c:out)) (?:value=|(?=[@\w])))|\((int)\) ?/g;
/** A template's filter or a Ruby method, after the value. */
const SUFFIX = /(?<![\w.@$])([\w.@$[\]:'"]+)(?: ?\| ?(\w+)|\.(shellescape|to_i)\b|\?(html)\b)/g;
function sanitisers({ lines, helpers }, line) {
    const code = lines[line] ?? '';
    const uses = [
        ...[...code.matchAll(CALL)].map((match) => [match[1] ?? match[2], argumentAt(code, match.index + match[0].length)]),
        ...[...code.matchAll(SUFFIX)].map(([, value, ...names]) => [names.find(Boolean), value]),
    ];
    return uses.flatMap(([name = '', value = '']) => {
        const words = wordsOf(name);
        const threat = THREATS.find(({ sanitiserWords }) => sanitiserWords.test(words));
        const helper = name.replace(/.*\W/, '');
        if (!threat && helpers.has(helper) && !(0,function_outline/* declaredName */.op)(code) && !CONDITION.test(code))
            return { form: 'sanitiser', name, line, cwe: helpers.get(helper), subjects: variablesIn(value) };
        const isVague = CONVERSION_WORDS.test(words);
        if ((!threat && !isVague) || NOT_SANITISER_WORDS.test(words) || name === (0,function_outline/* declaredName */.op)(code))
            return [];
        const isGeneral = threat?.flaw === 'cross-site-scripting' && GENERAL_SANITISER_WORDS.test(words);
        const cwe = threat && !isGeneral ? cweOf(threat) : undefined;
        return { form: 'sanitiser', name, line, cwe, subjects: variablesIn(value), isVague };
    });
}
const CONDITION = /\b(?:if|unless|elif|elsif|elseif|assert|abort_if|abort_unless)\b(.*)|^\s*(?:&&|\|\||and\b|or\b)(.*)|(.*)(?:&&|\|\|)\s*$/;
/** A call whose result is not used, or only as an error, is made for the exception that it may raise. */
const STATEMENT_CALL = /^\s*(?:await |err :?= )?([\w$.:>-]*?(?:check|ensure|verify|assert|validate|require|authori[sz]e|deny)\w*(?:[!(]| (?![=:|&?+])).*)/i;
const LEAVES = /\b(?:return|throw|raise|abort\w*|continue|next|exit|die|halt|panic|assert|fail|redirect\w*|head|bail)\b/;
/** A test for an empty value or an error says nothing about what the value holds. */
const testsContent = (condition) => /\w[?!]?\(|[!=]~| in /.test(condition) &&
    !/\b(?:empty|isset|len|blank|nil|exists?\w*|isinstance|is (?:array|dir|file))\b/.test(wordsOf(condition));
const statementAt = (lines, line) => lines.slice(line, Math.min(line + 6, (0,function_outline/* blockEnd */.lt)(lines, line))).join('\n');
/** If the line turns values away for what they hold, their variables. */
function refusalOn({ lines }, line) {
    const code = lines[line] ?? '';
    const condition = CONDITION.exec(code)
        ?.slice(1)
        .find(Boolean)
        ?.split(/\s(?:return|throw|raise)\b/)[0];
    const test = condition && LEAVES.test(statementAt(lines, line)) ? condition : STATEMENT_CALL.exec(code)?.[1];
    return test && testsContent(test) ? variablesIn(test) : undefined;
}
function checks({ lines, written, helpers }, line) {
    const code = lines[line] ?? '';
    const condition = CONDITION.exec(code)?.slice(1).find(Boolean);
    const call = condition || (0,function_outline/* declaredName */.op)(code) || /[(,]\s*$/.test(lines[line - 1] ?? '')
        ? undefined
        : STATEMENT_CALL.exec(code)?.[1];
    if (!condition && !call)
        return [];
    const statement = statementAt(lines, line);
    const comment = written
        .slice(Math.max(0, line - 2), line)
        .filter((_, at, all) => !lines[line - all.length + at]?.trim());
    const around = wordsOf([...comment, statement].join(' ').slice(0, 1000));
    const refuses = call !== undefined || LEAVES.test(statement);
    const parts = (condition ?? call ?? '').split(/\s(?:return|throw|raise)\b/)[0]?.split(/&&|\|\||\b(?:and|or)\b/) ?? [];
    return parts.flatMap((part) => {
        const [name, words] = [part.replace(/^[\s(!]+|[\s{:;]+$/g, ''), wordsOf(part)];
        const found = { form: 'check', name, line, subjects: variablesIn(part) };
        const own = THREATS.find(({ checkWords, checkCode }) => checkWords.test(words) || checkCode?.test(part));
        if (own)
            return { ...found, cwe: cweOf(own), isVague: !refuses };
        const helper = callsIn(part).find((one) => helpers.has(one));
        if (helper)
            return { ...found, cwe: helpers.get(helper), isVague: !refuses };
        const isForbidden = REFUSAL_WORDS.test(around);
        if (refuses &&
            (ACCESS_CHECK_WORDS.test(words) || (isForbidden && /user|owner|role|admin|perm|\bcan\b/.test(words))))
            return { ...found, cwe: MISSING_AUTHORISATION, isStrong: isForbidden || call !== undefined };
        if (!refuses || !testsContent(part))
            return [];
        const purpose = `${ATTACK_WORDS.test(around) ? around : ''} ${wordsOf((0,function_outline/* functionAround */.OC)(lines, line).name)}`;
        const told = THREATS.find(({ checkWords }) => checkWords.test(purpose));
        if (told)
            return { ...found, cwe: cweOf(told) };
        return ALLOW_LIST_WORDS.test(words) || ALLOW_LIST_CODE.test(part) ? { ...found, isVague: true } : [];
    });
}
const DECORATOR = /^\s*(?:@|#\[|\[[A-Z])/;
const ROUTE = /(?:\.|::|->)(?:get|post|put|patch|delete|del|all|any|route|handle\w*|path)\(\s*(?:["'`][/:]|$)|\bRoute::|^\s*(?:re_)?path\(/i;
/** These put a guard on a group of routes, or on all of a class's. */
const GROUP = /\.use\(|\bgroup\(|middleware\(|\bbefore_(?:action|filter)\b|_classes\b|Router\(|include_router|^\s*class .*[(,]|^\s*(?:load_and_authorize|protect_from)/i;
/** The line that declares the route whose arguments this line continues, or the line itself. */
function routeLine(lines, line) {
    for (let at = line; at >= Math.max(0, line - 5); at--) {
        if (ROUTE.test(lines[at] ?? '') || DECORATOR.test(lines[at] ?? ''))
            return at;
        if (!/[,([]\s*$/.test(lines[at - 1] ?? ''))
            return undefined;
    }
    return undefined;
}
function guards({ lines }, line) {
    const code = lines[line] ?? '';
    const onClass = DECORATOR.test(code) && /\bclass\b/.test(lines.slice(line, line + 6).find((one) => !DECORATOR.test(one)) ?? '');
    const isStrong = GROUP.test(code) || onClass;
    if ((!isStrong && routeLine(lines, line) === undefined) || /\bskip_/.test(code))
        return [];
    const names = (/middleware/i.test(code) ? code : code.replace(/(["'`]).*?\1/g, '')).match(/\b\w+\b(?!\.\w)/g) ?? [];
    const route = /["'`][/:][^"'`]*/.exec(lines.slice(routeLine(lines, line) ?? line, line + 1).join())?.[0];
    return names
        .filter((name) => ACCESS_GUARD_WORDS.test(wordsOf(name)))
        .map((name) => ({
        form: 'guard',
        name,
        line,
        cwe: MISSING_AUTHORISATION,
        subjects: route ? [route] : [],
        isStrong,
    }));
}
const options = (code, line) => HARDENING.flatMap(([pattern, cwe]) => {
    const name = pattern.exec(code)?.[0];
    return name ? { form: 'option', name, line, cwe, subjects: [] } : [];
});
function protectionOn(file, line) {
    const code = file.lines[line] ?? '';
    if (!/\w/.test(code) || /^\s*(?:import|from|use|using)\b|= require\(/.test(code))
        return [];
    const guarding = guards(file, line);
    return [...sanitisers(file, line), ...(guarding.length > 0 ? guarding : checks(file, line)), ...options(code, line)];
}

;// CONCATENATED MODULE: ./src/scanner/protection/remains.ts
// Whether the code that a removed protection stood before is still there.




const MAX_LINES_TO_SINK = 80;
const NEARBY_LINES = 12;
/** Templates that print values as they are. */
const UNESCAPED_TEMPLATE = /\.(?:jinja2?|j2|jspf?|tag|vm|ftl)$/;
/** Calls that protect nothing, so that putting one in a sanitiser's place does not replace it. */
const PLAIN_CALL = /^(?:[jJ]oin|resolve|format|[sS]printf|concat|toString|to_s|trim|strip|get|append|push|print\w*|write|File|Path|\w*[eE]xists|isset|empty)$/;
/** The first sink, from this line on, that the variables reach through assignments. */
function sinkAfter(file, start, end, { subjects, cwe }) {
    const { path, lines } = file;
    const threats = THREATS.filter((threat) => cwe === undefined || cweOf(threat) === cwe);
    const carriers = new Set(subjects);
    for (let line = start; line < Math.min(end, start + MAX_LINES_TO_SINK); line++) {
        const code = lines[line] ?? '';
        if (!variablesIn(code).some((name) => carriers.has(name)) || /\b(?:log\w*|console)\b/i.test(code))
            continue;
        if (protectionOn(file, line).some((one) => one.form === 'sanitiser' && one.subjects.some((name) => carriers.has(name)) && line > start))
            continue;
        const statement = /[,(+.]\s*$/.test(lines[line - 1] ?? '') ? `${lines[line - 1]} ${code}` : code;
        const threat = threats.find(({ sink, flaw }) => sink.test(statement) || (flaw === 'cross-site-scripting' && UNESCAPED_TEMPLATE.test(path)));
        // A value that is bound to a query is no part of its text.
        if (threat && !(threat.flaw === 'sql-injection' && /[=(,] ?(?:\?|\$\d|:\w)/.test(statement)))
            return { line, threat };
        const assigned = /(\w+)(?:, \w+)?(?:: [\w<>]+)? ?[:+.]?=(?![=>])/.exec(code)?.[1];
        if (assigned)
            carriers.add(assigned);
    }
    return undefined;
}
/** The added lines near the edit, in its function. */
function addedNear(edit, edits) {
    const { start, end } = (0,function_outline/* functionAround */.OC)(edit.after.lines, edit.at);
    const [from, to] = [Math.max(start, edit.at - NEARBY_LINES), Math.min(end, edit.at + 2 * NEARBY_LINES)];
    return [...new Set([...edit.added, ...edits.flatMap(({ added }) => added.filter((at) => at >= from && at < to))])];
}
/** Whether the lines call something that the file's removed lines did not, which may do the protection's work now. */
function callsSomethingNew(lines, edits) {
    const known = new Set(edits.flatMap(({ before, removed }) => linesAt(before, removed).flatMap(callsIn)));
    return lines.flatMap(callsIn).some((name) => !known.has(name) && !PLAIN_CALL.test(name));
}
/** The head's version of the function that held the line, unless the edit took that function away. */
function sameFunction({ before, after, at }, line) {
    const [old, now] = [(0,function_outline/* functionAround */.OC)(before.lines, line), (0,function_outline/* functionAround */.OC)(after.lines, at)];
    const had = new Set(before.lines.slice(line + 1, old.end).map((one) => one.trim()));
    const goesOn = after.lines.slice(at, now.end).some((one) => /\w.*\W+\w/.test(one) && had.has(one.trim()));
    return old.name === now.name && goesOn ? now : undefined;
}
const unsanitised = (lost, edit, edits) => {
    const { before, after } = edit;
    const { subjects } = lost;
    const old = before.lines[lost.line] ?? '';
    const holdsValue = (at) => {
        const names = variablesIn(after.lines[at] ?? '');
        return subjects.every((name) => names.includes(name));
    };
    const cleansInPlace = subjects.length > 0 && new RegExp(`^\\W*${subjects.join('\\W+')}\\W* =`).test(old);
    const holdsOwner = (at) => edit.added.length === 1 && variablesIn(after.lines[at] ?? '').includes(subjects[0] ?? '');
    const line = subjects.length > 0 ? (addedNear(edit, edits).find(holdsValue) ?? edit.added.find(holdsOwner)) : undefined;
    if (line === undefined && !(cleansInPlace && sameFunction(edit, lost.line)))
        return undefined;
    if (callsSomethingNew(linesAt(after, line === undefined ? edit.added : [line]), edits))
        return undefined;
    const from = line ?? edit.at;
    const { name, end } = (0,function_outline/* functionAround */.OC)(after.lines, from);
    // Outside a function, as in a template, a later line that names the value is another matter.
    const isOutput = name === '' && line !== undefined && !/^\s*[\w$ ]+=/.test(after.lines[line] ?? '');
    return sinkAfter(after, from, isOutput ? from + 1 : end, { ...lost, subjects: subjects.slice(-1) }) ?? { line: from };
};
const unchecked = (lost, edit, edits) => {
    const { after, at } = edit;
    const outline = sameFunction(edit, lost.line);
    if (!outline)
        return undefined;
    const isAccess = lost.cwe === MISSING_AUTHORISATION;
    const mentionsSubject = (line) => variablesIn(line).some((name) => lost.subjects.includes(name));
    if (callsSomethingNew(linesAt(after, addedNear(edit, edits)).filter((line) => isAccess || mentionsSubject(line)), edits))
        return undefined;
    if (isAccess)
        return { line: at };
    const isUsed = after.lines.slice(outline.start, outline.end).some(mentionsSubject);
    return sinkAfter(after, at, outline.end, lost) ?? (isUsed ? { line: at } : undefined);
};
const unguarded = (lost, edit, edits) => {
    const { before, after, removed, added, at } = edit;
    const route = routeLine(before.lines, lost.line) ?? lost.line;
    const isDecorator = DECORATOR.test(before.lines[route] ?? '');
    const guarded = isDecorator
        ? before.lines.findIndex((line, index) => index > lost.line && (/\bclass \w/.test(line) || (!DECORATOR.test(line) && (0,function_outline/* declaredName */.op)(line))))
        : route;
    const old = before.lines[guarded] ?? '';
    // A diff may pair the first line of a deleted route with that of the next one.
    const title = isDecorator
        ? (0,function_outline/* declaredName */.op)(old)
        : /["'`][/:][^"'`]*["'`]/.exec(before.lines.slice(route, lost.line + 1).join())?.[0];
    const uses = ({ lines }) => lines.filter((line) => title && line.includes(title) && (!isDecorator || (0,function_outline/* declaredName */.op)(line) === title)).length;
    if (uses(after) < uses(before))
        return undefined;
    const label = isDecorator ? (0,function_outline/* declaredName */.op)(old) : /\w+\(\s*["'`][^"'`]*["'`]|class \w+/.exec(old)?.[0];
    const line = added.find((index) => label && after.lines[index]?.includes(label));
    const inItsPlace = linesAt(after, line === undefined || isDecorator ? added : [line]);
    const had = new Set(linesAt(before, removed).flatMap(variablesIn));
    const isRenamed = inItsPlace.some((code) => variablesIn(code).some((name) => !had.has(name)));
    if (isRenamed || callsSomethingNew(inItsPlace, edits))
        return undefined;
    if (!edits.some((one) => one.removed.includes(guarded)))
        return { line: at };
    // A line that only put a guard on a group is gone, and the routes after it are not.
    const isAlone = lost.isStrong && !isDecorator && removed.length <= 3 && !/["'`]\//.test(old);
    return line === undefined && !isAlone ? undefined : { line: line ?? at };
};
const unhardened = (lost, edit, edits) => {
    const old = callsIn(edit.before.lines[lost.line] ?? '');
    const line = edit.added.find((at) => callsIn(edit.after.lines[at] ?? '').some((name) => old.includes(name)));
    if (callsSomethingNew(linesAt(edit.after, edit.added), edits))
        return undefined;
    if (line !== undefined)
        return { line, isSameCall: true };
    return edit.removed.length <= 3 && sameFunction(edit, lost.line) ? { line: edit.at } : undefined;
};
const FINDERS = {
    sanitiser: unsanitised,
    check: unchecked,
    guard: unguarded,
    option: unhardened,
};
/** Undefined when the protected code went too, or something else took the protection's place. `edits` are the file's. */
const exposureOf = (lost, edit, edits) => FINDERS[lost.form](lost, edit, edits);

;// CONCATENATED MODULE: ./src/scanner/protection/rewrites.ts
// Edits that take protection away by changing code, not by deleting it.




const rawMarks = (path, code) => [
    // `<%-` prints raw only in EJS. It trims in ERB, and escapes in Underscore's templates.
    ...(code.match(RAW_OUTPUT) ?? []).filter((mark) => mark !== '<%-' || path.endsWith('.ejs')),
    ...((/\.(?:haml|pug|jade|slim)$/.test(path) && code.match(/(?<!\s\S*\s)(?:!=|==) |!\{/g)) || []),
];
/** Markup that the application made or cleaned itself, and translations. */
const MEANT_AS_MARKUP_WORDS = /html|markup|markdown|render|icon|svg|saniti|purif|escape|safe|json|\b(?:t|trans|translate|lang|gettext|i 18 n)\b/;
function escapingTurnedOff({ before, after, removed, added }) {
    const marksIn = (lines) => lines.flatMap((line) => rawMarks(after.path, line)).length;
    const old = linesAt(before, removed);
    if (old.length === 0 || marksIn(linesAt(after, added)) <= marksIn(old))
        return [];
    const oldCalls = new Set(old.flatMap(callsIn));
    return added.flatMap((line) => {
        const code = after.lines[line] ?? '';
        const [mark] = rawMarks(after.path, code);
        if (!mark)
            return [];
        const at = code.indexOf(mark);
        const follows = /^(?:\||\.html_safe|\?no_esc|nofilter)/.test(mark);
        const value = follows
            ? (code
                .slice(0, at)
                .split(/\{\{|<%=|\{(?=\$)|\$\{| = /)
                .at(-1) ?? '')
            : (code
                .slice(at + mark.length)
                .replace(/^=(?:"|\{\{ ?__html:)/, '')
                .split(/%>|!!\}|\}\}|"[ >]|;/)[0] ?? '');
        const names = variablesIn(value.replace(/<[^>]*>/g, ''));
        const wasEscaped = old.some((one) => rawMarks(after.path, one).length < rawMarks(after.path, code).length &&
            names.every((name) => variablesIn(one).includes(name)));
        if (names.length === 0 ||
            !wasEscaped ||
            /\b__\(|\b_\(/.test(value) ||
            callsIn(value).some((name) => !oldCalls.has(name)))
            return [];
        const isSure = !MEANT_AS_MARKUP_WORDS.test(wordsOf(value));
        return { line, cwe: 79, what: `turns off the escaping of \`${value.trim().slice(0, 60)}\``, isSure };
    });
}
const PLACEHOLDER = /(?<=[=<>(,]|LIKE|like|IN|LIMIT) ?(?:\?|\$\d+|[:@][a-z]\w*|%s(?!.*["'] %)|%\(\w+\)s)(?![\w.])/g;
const PASTED = /(?:[=<>(,]|LIKE|like|LIMIT) ?\\?['"]?%?(?:[$#]?\{([^}]+)\}|(\$[a-z_][\w>-]*)|["'] ?[+.] ?([$\w.>-]+)|(%[sv])(?='))/g;
function boundValuePasted({ before, after, removed, added, at }) {
    const [old, now] = [linesAt(before, removed).join('\n'), linesAt(after, added).join('\n')];
    const count = (text, pattern) => text.match(pattern)?.length ?? 0;
    const isQuery = SQL_TEXT.test(after.lines.slice(Math.max(0, at - 3), at + added.length).join('\n'));
    if (!isQuery || count(now, PLACEHOLDER) >= count(old, PLACEHOLDER))
        return [];
    return added.flatMap((line) => {
        const code = after.lines[line] ?? '';
        const value = [...code.matchAll(PASTED)]
            .find(([whole]) => !old.includes(whole))
            ?.slice(1)
            .find(Boolean);
        // A constant, a list of placeholders, and the result of a call may all be safe.
        if (!value || !SQL_TEXT.test(code) || /^[A-Z_.]+$|\(|[pP]laceholder|[bB]ind|[mM]arks|sql|[cC]lause/.test(value))
            return [];
        if (protectionOn(after, line).length > 0)
            return [];
        return { line, cwe: 89, what: `pastes \`${value}\` into a query that had it as a bound parameter`, isSure: true };
    });
}
const SAYS_YES = /^(?:(?:return )?(?:true|True|next\(\))|return (?:nil|Ok\(\(\)\)|\$next\(\$request\))|pass);?$/;
function firstStatement(lines, start) {
    const inline = /(?:=>|\{) ?([^{}]+?)[ };]*$/.exec(lines[start] ?? '')?.[1];
    const body = lines.slice(start + 1, (0,function_outline/* blockEnd */.lt)(lines, start)).filter((line) => !/^\s*(?:[{)]|"""|$)/.test(line));
    return (inline ?? body[0] ?? '').trim();
}
function guardEmptied({ before, after, at }) {
    const start = [at, at - 1].find((line) => (0,function_outline/* declaredName */.op)(after.lines[line] ?? '')) ?? (0,function_outline/* functionAround */.OC)(after.lines, at).start;
    const name = (0,function_outline/* declaredName */.op)(after.lines[start] ?? '');
    if (!name)
        return [];
    const words = wordsOf(name);
    const now = firstStatement(after.lines, start);
    const returned = /^(?:return )?\$?(\w+);?$/.exec(now)?.[1] ?? '';
    const sanitises = THREATS.find(({ sanitiserWords }) => sanitiserWords.test(words));
    const passesAll = sanitises ? variablesIn(after.lines[start] ?? '').includes(returned) : SAYS_YES.test(now);
    const oldStart = passesAll ? before.lines.findIndex((line) => (0,function_outline/* declaredName */.op)(line) === name) : -1;
    const old = firstStatement(before.lines, oldStart);
    if (oldStart < 0 || old === now || /^(?:return )?false;?$/i.test(old))
        return [];
    const threat = sanitises ?? THREATS.find(({ checkWords }) => checkWords.test(words));
    const isAccess = ACCESS_GUARD_WORDS.test(words) || ACCESS_CHECK_WORDS.test(words);
    if (!threat && !isAccess && !/\b(?:safe|valid|allowed|trusted|verify|validate|permitted)\b/.test(words))
        return [];
    const cwe = threat ? cweOf(threat) : isAccess ? MISSING_AUTHORISATION : 20;
    return [
        {
            line: start,
            cwe,
            what: `makes \`${name}\` let everything through`,
            isSure: cwe !== 20 || /safe|allowed|trusted|verify/.test(words),
        },
    ];
}
const MAX_COMMENTED_LINES = 40;
const EXEMPTION = /\bskip_before_action :(?:authenticate|authori[sz]e|require_|verify_authenticity)\w*|@csrf_exempt|\[AllowAnonymous\]|\bAllowAny\b|\.permitAll\(\)|@PermitAll|csrf\(\)\.disable\(\)/;
/** Only a small edit counts: a new route that is public from the start has lost nothing. */
function exemptionAdded({ before, after, removed, added }) {
    if (added.length > 2 || linesAt(before, removed).some((line) => EXEMPTION.test(line)))
        return [];
    return added.flatMap((line) => {
        const mark = /^\s*(?:from|import)\b/.test(after.lines[line] ?? '')
            ? undefined
            : EXEMPTION.exec(after.lines[line] ?? '')?.[0];
        const cwe = /csrf|authenticity/.test(mark ?? '') ? 352 : MISSING_AUTHORISATION;
        return mark ? { line, cwe, what: `exempts existing code from a guard with \`${mark}\``, isSure: false } : [];
    });
}
/** Deleted code whose own comment names an attack, in a function that goes on without it. */
function commentedCodeRemoved(edit, isStillWritten) {
    const { before, after, removed, added, at } = edit;
    const size = (lines) => lines.join('').replace(/\W/g, '').length;
    const first = removed[0] ?? 0;
    if (size(linesAt(before, removed)) <= size(linesAt(after, added)) || removed.length > MAX_COMMENTED_LINES)
        return [];
    const comment = before.written
        .slice(Math.max(0, first - 3), first + removed.length)
        .find((line) => /^\s*(?:\/\/|#|\/?\*)/.test(line) && ATTACK_WORDS.test(wordsOf(line)) && !isStillWritten(line.trim()));
    const last = removed.findLast((line) => /\w/.test(before.lines[line] ?? '')) ?? first;
    if (!comment ||
        linesAt(before, removed).some(function_outline/* declaredName */.op) ||
        (0,function_outline/* functionAround */.OC)(before.lines, last).name !== (0,function_outline/* functionAround */.OC)(after.lines, at).name)
        return [];
    const threat = THREATS.find(({ checkWords }) => checkWords.test(wordsOf(comment)));
    const what = `removes code whose comment says "${comment.replace(/^\W+/, '').slice(0, 100).trim()}"`;
    return [{ line: at, cwe: threat ? cweOf(threat) : 693, what, isSure: false }];
}
const rewritesIn = (edit) => [escapingTurnedOff, boundValuePasted, guardEmptied, exemptionAdded].flatMap((find) => find(edit));

;// CONCATENATED MODULE: ./src/scanner/protection/weakened.ts
// Protection that is still there and lets more through. That is often meant, so most of it only informs.




const PRIVILEGE_WORDS = /\b(?:admin\w*|staff|superuser|owner|roles?|permissions?)\b/;
const SIGN_IN_WORDS = /\b(?:login|log(?:ged)? in|sign(?:ed)? in|auth|authenticated?|user)\b/;
/** Past this many lines an edit may hold several routes, and which guard took which one's place cannot be told. */
const MAX_SWAPPED_LINES = 3;
const guardsOn = (file, lines) => lines.flatMap((line) => protectionOn(file, line)).filter(({ form }) => form === 'guard');
/** A guard that asked for a privilege gives way to one that asks only for a signed-in user. */
function guardLowered({ before, after, removed, added }) {
    if (removed.length === 0 || Math.max(removed.length, added.length) > MAX_SWAPPED_LINES)
        return [];
    const old = guardsOn(before, removed).find(({ name }) => PRIVILEGE_WORDS.test(wordsOf(name)));
    const now = old && guardsOn(after, added).find(({ name }) => SIGN_IN_WORDS.test(wordsOf(name)));
    const code = linesAt(after, added).join(' ');
    if (!now || PRIVILEGE_WORDS.test(wordsOf(code.replace(/(["'`])\/.*?\1/g, ''))))
        return [];
    const what = `replaces the guard \`${old.name}\` with \`${now.name}\`, which any signed-in user may pass`;
    return [{ line: now.line, cwe: MISSING_AUTHORISATION, what, isSure: false }];
}
const MAX_GUARD_LINES = 40;
const YES = /\breturn true;?\s*\}?$|(?:\|\||\bor) true;?$/i;
/** A call that is named as a check may refuse by throwing. */
const WAY_OUT = /\b(?:return|throw|raise|abort|check|ensure|verify|assert|deny|require|authori[sz]e)\b/;
/** Every way out of the function, the last line included, gives true. */
function alwaysSaysYes(lines, start) {
    const body = lines.slice(start + 1, (0,function_outline/* blockEnd */.lt)(lines, start)).filter((line) => /\w/.test(line) && line.trim() !== 'end');
    const exits = body.filter((line) => WAY_OUT.test(wordsOf(line)));
    const last = body.at(-1) ?? '';
    return (body.length <= MAX_GUARD_LINES &&
        /^\s*return\b/.test(last) &&
        last.search(/\S/) === body[0]?.search(/\S/) &&
        exits.every((line) => YES.test(line.trim())));
}
/** A guard keeps its tests, but none of them refuses any more. One that lost a test is told of as a removal. */
function refusalTurned({ before, after, at, removed, added }) {
    if (removed.length !== 1 || added.length !== 1 || !YES.test(linesAt(after, added).join().trim()))
        return [];
    const { name, start } = (0,function_outline/* functionAround */.OC)(after.lines, at);
    const words = wordsOf(name);
    if (!ACCESS_GUARD_WORDS.test(words) && !ACCESS_CHECK_WORDS.test(words))
        return [];
    const oldStart = before.lines.findIndex((line) => (0,function_outline/* declaredName */.op)(line) === name);
    if (oldStart < 0 || !alwaysSaysYes(after.lines, start) || alwaysSaysYes(before.lines, oldStart))
        return [];
    return [{ line: start, cwe: MISSING_AUTHORISATION, what: `makes \`${name}\` always say yes`, isSure: true }];
}
const ALLOWED_PLACES_WORDS = /\b(?:allow(?:ed)?|trusted|permitted|white ?list\w*) (?:\w+ )?(?:hosts|origins|domains|ips|proxies|urls)\b/;
const WILDCARD = /["'](?:\*|\.\*|0\.0\.0\.0\/0)["']/;
/** A list of hosts or origins that gains an entry for all of them. */
function wildcardAllowed({ before, after, removed, added }) {
    if (linesAt(before, removed).some((line) => WILDCARD.test(line)))
        return [];
    return added.flatMap((line) => {
        if (!WILDCARD.test(after.lines[line] ?? ''))
            return [];
        const statement = after.lines.slice(Math.max(0, line - 10), line + 1).join('\n');
        const name = /(\w+)["']? ?[:=] ?[[(][^\])]*["'](?:\*|\.\*|0\.0\.0\.0\/0)["'].*$/.exec(statement.slice(-1000))?.[1] ?? '';
        const isOld = ALLOWED_PLACES_WORDS.test(wordsOf(name)) && before.lines.some((one) => one.includes(name));
        return isOld ? { line, cwe: 183, what: `adds a wildcard to the allow-list \`${name}\``, isSure: false } : [];
    });
}
const weakeningsIn = (edit) => [guardLowered, refusalTurned, wildcardAllowed].flatMap((find) => find(edit));

;// CONCATENATED MODULE: ./src/scanner/protection/removed.ts
// Protection that the base has and the head does not, while what it protected is still there.
















/** A larger file is generated or data. */
const MAX_CHARACTERS = 500_000;
/** Past this many changed lines a file was rewritten, and which line took which one's place cannot be told. */
const MAX_EDITED_LINES = 3000;
const MAX_FINDINGS_IN_FILE = 5;
const removed_NEARBY_LINES = 40;
/** In a browser only markup and redirects need protection; a check of who may do what only hides a button. */
const FRONT_END = /\.(?:[jt]sx|vue|svelte)$|(?:^|\/)(?:static|public|assets|client|frontend|ui|www)\/.*\.[jt]s$/;
const keyOf = ({ form, name, subjects }) => `${form} ${form === 'check' ? wordsOf(name) : `${name} ${subjects}`}`;
function differences(edit) {
    // A condition that was only wrapped differently is still there.
    const now = wordsOf(linesAt(edit.after, edit.added).join(' '));
    const had = edit.removed.flatMap((line) => protectionOn(edit.before, line));
    const has = edit.added.flatMap((line) => protectionOn(edit.after, line));
    const pairs = (0,pairing/* pairUp */.O)(had, has, [
        { key: keyOf },
        { key: ({ form, name }) => (form === 'guard' ? undefined : `${form} ${name}`) },
    ]);
    const kept = new Set([...pairs].flat());
    const others = (all) => all.filter((one) => !kept.has(one)).map((one) => ({ ...one, edit }));
    return {
        lost: others(had).filter(({ form, name }) => form !== 'check' || !name.includes('(') || !now.includes(wordsOf(name))),
        gained: others(has),
    };
}
/** Whether the new protection is the old one in another place, or stands where the old one stood. */
function replaces(gained, lost) {
    const sameFile = gained.edit.after === lost.edit.after;
    const distance = sameFile ? Math.abs(gained.line - lost.edit.at) : Infinity;
    const isAlike = gained.cwe === lost.cwe ||
        (lost.cwe !== MISSING_AUTHORISATION && gained.cwe !== MISSING_AUTHORISATION && !(gained.cwe && lost.cwe));
    if (!isAlike)
        return false;
    // A guard that a new route brings with it does nothing for an old route.
    if (gained.form === 'guard')
        return (gained.isStrong === true ||
            distance <= 3 ||
            lost.isStrong === true ||
            (lost.form !== 'guard' && gained.edit.added.length <= 3));
    const shape = ({ name }) => callsIn(name).join() || wordsOf(name);
    return distance <= removed_NEARBY_LINES || shape(gained) === shape(lost);
}
/** External entities, deserialisation and option injection. */
const SERIOUS_WITHOUT_OPTION = [611, 502, 88];
const FORM_NAMES = { sanitiser: 'the sanitiser', check: 'the check', guard: 'the guard', option: 'the option' };
function lossOf(lost, edits, gains) {
    const { edit, form, cwe } = lost;
    const { path } = edit.after;
    if (gains.some((gained) => replaces(gained, lost)) ||
        (cwe !== undefined && cwe !== 79 && cwe !== 601 && (FRONT_END.test(path) || (0,languages/* isTemplate */.Fl)(path))))
        return undefined;
    // Escaping is rightly dropped together with the raw output that needed it.
    const marks = (lines) => rawMarks(path, lines.join('\n')).length;
    if (marks(linesAt(edit.after, edit.added)) < marks(linesAt(edit.before, edit.removed)))
        return undefined;
    const exposure = exposureOf(lost, edit, edits);
    if (!exposure)
        return undefined;
    const { line, threat, isSameCall } = exposure;
    if (lost.isVague && (!threat || (form === 'sanitiser' && !/sql|command/.test(threat.flaw))))
        return undefined;
    const title = flaws/* FLAWS */.Y.find(({ name }) => name === threat?.flaw)?.title;
    const remains = title
        ? `, and the value still goes where it can cause ${title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
        : ' from code that remains';
    // Protection of the same kind that the change adds somewhere else may cover this place too.
    const mayHaveMoved = gains.some((gained) => gained.cwe === cwe && !gained.isVague && gained.form !== 'guard');
    const isSerious = threat
        ? threat.flaw !== 'open-redirect'
        : form === 'guard' || lost.isStrong === true || (isSameCall === true && SERIOUS_WITHOUT_OPTION.includes(cwe ?? 0));
    return {
        line,
        cwe: threat ? cweOf(threat) : (cwe ?? 79),
        what: `removes ${FORM_NAMES[form]} \`${lost.name.slice(0, 80)}\`${remains}`,
        isSure: isSerious && !mayHaveMoved,
    };
}
/** A check that the data-flow rules do not understand leaves a flaw on the base too, which would pass as an old one. */
function checksLostOnFlows(edit, flows) {
    const { before, after, at } = edit;
    const steps = flows.flatMap((flaw) => (flaw.trace ?? []).flatMap(({ path, line }) => path === after.path && flaw.origin === 'existing' ? { flaw, line: line - 1 } : []));
    if (steps.length === 0 || linesAt(after, edit.added).some((line) => /\w/.test(line)))
        return [];
    const { end } = (0,function_outline/* functionAround */.OC)(after.lines, at);
    return edit.removed.flatMap((index) => {
        const code = before.lines[index]?.trim() ?? '';
        const subjects = refusalOn(before, index) ?? [];
        const step = steps.find(({ line }) => line >= at && line < end && variablesIn(after.lines[line] ?? '').some((name) => subjects.includes(name)));
        if (!step?.flaw.cwe || after.lines.some((line) => line.trim() === code))
            return [];
        const what = `removes the check \`${code.slice(0, 80)}\`, and input still reaches the sink at ${(0,finding/* placeOf */.$t)(step.flaw)}`;
        return {
            line: step.line,
            cwe: step.flaw.cwe,
            what,
            isSure: (0,finding/* severityRank */.qs)(step.flaw.severity) >= (0,finding/* severityRank */.qs)('high'),
        };
    });
}
const MAX_HELPER_LINES = 50;
/** A short function that holds protection is protection under any name. Only those that `other` lacks are noted. */
function noteHelpers(file, edited, other) {
    for (const start of edited) {
        const name = (0,function_outline/* declaredName */.op)(file.lines[start] ?? '');
        const end = name ? (0,function_outline/* blockEnd */.lt)(file.lines, start) : start;
        if (!name || end - start > MAX_HELPER_LINES || other.lines.some((line) => line.includes(name)))
            continue;
        const inside = file.lines.slice(start + 1, end).flatMap((_, at) => protectionOn(file, start + 1 + at));
        const check = inside.find(({ form, isVague, cwe }) => form === 'check' && !isVague && cwe !== MISSING_AUTHORISATION);
        if (check)
            file.helpers.set(name, check.cwe);
    }
}
function findingsOf({ path, lines }, losses) {
    const findings = new Map();
    for (const { line, cwe, what, isSure } of losses.toSorted((a, b) => Number(b.isSure) - Number(a.isSure))) {
        const anchor = `${cwe} ${(0,function_outline/* functionAround */.OC)(lines, line).name || lines[line]?.trim()}`;
        const place = { path, line: Math.min(line + 1, lines.length) };
        if (!findings.has(anchor))
            findings.set(anchor, (0,text_rules/* textFinding */.d)('removed-protection', {
                ...place,
                cwe,
                anchor,
                severity: isSure ? 'high' : 'medium',
                message: `The change ${what}.`,
            }));
    }
    const all = [...findings.values()].slice(0, MAX_FINDINGS_IN_FILE);
    return (0,file_roles/* isSample */.RN)(path) || (0,file_roles/* isVendored */.Ee)(path) ? all.map(deployed/* lowered */.DM) : all;
}
/** `flows` are the head's data flows. An old one that lost a check is the change's doing, whatever the check is called. */
async function removedProtection({ base, head }, files, flows) {
    const code = files.filter(({ kind, path }) => kind === 'file' && ((0,file_roles/* isSource */.__)(path) || (0,languages/* isTemplate */.Fl)(path)));
    const helpers = { before: new Map(), after: new Map() };
    const editsByFile = new Map();
    for (const file of code) {
        const { path, oldPath } = file;
        const [before = '', after = ''] = await Promise.all([oldPath && base?.text(oldPath), head.text(path)]);
        if (Math.max(before.length, after.length) > MAX_CHARACTERS ||
            ((0,file_roles/* isThirdParty */.YI)(path, after || before) && !(0,file_roles/* isVendored */.Ee)(path)))
            continue;
        const edits = editsOf(path, before, after, helpers);
        if (edits.flatMap(({ added, removed }) => [...added, ...removed]).length <= MAX_EDITED_LINES)
            editsByFile.set(file, edits);
    }
    const edited = [...editsByFile].flatMap(([file, edits]) => file.oldPath && (0,change/* isPresent */.W)(file) && edits.length > 0 ? [edits] : []);
    const deployed = [...editsByFile].flatMap(([{ path }, edits]) => ((0,file_roles/* isSample */.RN)(path) ? [] : edits));
    for (const { before, after, removed } of deployed)
        noteHelpers(before, removed, after);
    const lost = new Map(edited.flat().map((edit) => [edit, edit.removed.length > 0 ? differences(edit).lost : []]));
    // Most changes lose nothing, and then what they add need not be read.
    const gains = (0,once/* once */.O)(() => {
        for (const { before, after, added } of deployed)
            noteHelpers(after, added, before);
        return deployed.flatMap((edit) => differences(edit).gained);
    });
    const written = (0,once/* once */.O)(() => new Set(deployed.flatMap(({ after }, at) => after === deployed[at - 1]?.after ? [] : after.written.map((line) => line.trim()))));
    // The same check leaving several files while a new one appears is being centralised.
    const filesLosing = (one) => new Set([...lost.values()]
        .flat()
        .filter(({ name }) => callsIn(name).join() === callsIn(one.name).join())
        .map(({ edit }) => edit.after)).size;
    const addsFile = code.some(({ oldPath, path }) => !oldPath && !(0,file_roles/* isSample */.RN)(path));
    return edited.flatMap((edits) => {
        const losses = edits.flatMap((edit) => [
            ...rewritesIn(edit),
            ...weakeningsIn(edit),
            ...checksLostOnFlows(edit, flows),
            ...(lost.get(edit) ?? []).flatMap((one) => {
                const loss = lossOf(one, edits, gains());
                return loss ? { ...loss, isSure: loss.isSure && !(addsFile && filesLosing(one) > 1) } : [];
            }),
        ]);
        const told = losses.length > 0
            ? losses
            : edits
                .flatMap((edit) => commentedCodeRemoved(edit, (line) => written().has(line)))
                .filter(({ cwe }) => !gains().some((gained) => gained.cwe === cwe));
        return edits[0] ? findingsOf(edits[0].after, told) : [];
    });
}


/***/ })

};
;