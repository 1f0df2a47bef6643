"use strict";
exports.id = 1187;
exports.ids = [1187];
exports.modules = {

/***/ 58516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   Le: () => (/* binding */ grammarOf),
/* harmony export */   QS: () => (/* binding */ hasFlowRules),
/* harmony export */   ST: () => (/* binding */ flowLanguageOf),
/* harmony export */   oQ: () => (/* binding */ extensionsOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);

const GRAMMARS = {
    '.js': 'javascript',
    '.jsx': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
    '.py': 'python',
    '.pyw': 'python',
    '.go': 'go',
    '.java': 'java',
    '.rb': 'ruby',
    '.rake': 'ruby',
    '.ru': 'ruby',
    '.rs': 'rust',
    '.php': 'php',
    '.phtml': 'php',
};
const grammarOf = (path) => GRAMMARS[(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)];
function flowLanguageOf(path) {
    const grammar = grammarOf(path);
    return grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar;
}
const extensionsOf = (language) => Object.keys(GRAMMARS).filter((extension) => flowLanguageOf(`a${extension}`) === language);
const hasFlowRules = (path) => grammarOf(path) !== undefined;
const isTemplate = (path) => /\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.test(path);


/***/ }),

/***/ 71187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dM: () => (/* binding */ distinct),
  dL: () => (/* binding */ findSecrets),
  Xe: () => (/* binding */ piecesOf)
});

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
;// CONCATENATED MODULE: ./src/scanner/secrets/literals.ts
// The ways in which languages and settings formats give a literal to a name.
const GAP = String.raw `[ \t]{0,60}`;
const BREAK = String.raw `\s{0,80}`;
const CLOSE = String.raw `(?:\\?["'\x60])?[\])]?`;
const TYPE = String.raw `(?::${GAP}[\w&'<>[\]?.| ]{1,30}?|[ \t]{1,60}(?:string|\[\]byte)|\[\d{0,4}\]| \{ get; (?:\w{3,4}; )?\})`;
const OPERATOR = String.raw `(?:[=!]==?|=>|:=|\|\|=?|\?\?=?|\?[:=]|[:=]|or\b)`;
const WRAPPER = String.raw `(?:(?:\[\]byte|String::from|Some|Buffer\.from|SecretStr|Secret::new)\(|[bru@])?`;
/** As Kubernetes and others list variables: `name: X`, then `value: …`. */
const NEXT_LINE = String.raw `["']?\r?\n${GAP}value: `;
const quoted = (lead) => new RegExp(String.raw `(?:${lead})${WRAPPER}\\?(?<quote>["'\x60])(?<value>[^\s"'\x60]{7,500}?[^\s"'\x60\\])\\?\k<quote>`, 'y');
const unquoted = (lead) => new RegExp(String.raw `(?:${lead})(?<value>(?:(?!\\[nrt])[^\s"'\x60]){8,500})(?=["'\x60]|${GAP}(?:[\r\n#\\]|$)| [-\w])`, 'y');
const ASSIGNED = quoted(String.raw `${CLOSE}${TYPE}?${GAP}${OPERATOR}${BREAK}|(?:\.equals)?\(|["'][ \t]{1,9}value=|${NEXT_LINE}`);
/** A default beside a look-up, or a pair: `getenv("KEY", "…")`. */
const SECOND_ARGUMENT = quoted(String.raw `["'](?:,${BREAK}(?:default ?= ?)?|\) \{ )`);
/** `#define KEY "…"`, and Gradle's or Ruby's `password "…"`. */
const SPACED = quoted(String.raw `[ \t]{1,60}(?!\x60)`);
const SETTING = unquoted(`${NEXT_LINE}|${GAP}(?::-|[:?]?=|:)${GAP}`);
const DOCKER = unquoted(' ');
/** In a query, a connection string or a flag. */
const PARAMETER = /=(?<value>[^\s"'`;&<>(),\\]{8,500})(?=[;&"'`\s]|$)/y;
const ELEMENT = />(?<value>[^\s<>]{8,500})(?=<\/)/y;
/** Each form with what must stand before the name. */
const FORMS = [
    [ASSIGNED, /(?:)/],
    [SECOND_ARGUMENT, /[({]\s*["'][\w.:-]*$/],
    [SPACED, /(?:\n[ \t]*|#define )[\w-]*$/],
    [PARAMETER, /(?:[?&;"']|--|; )[\w-]*$/],
    [ELEMENT, /<[\w.:-]*$/],
    [DOCKER, /\nENV \w*$/],
    // A line that was commented out leaks as much as one that was not.
    [SETTING, /(?:#|\/\/) ?\w*$/],
];
/** The literal given to the name that ends at `at`. `bare`: values need no quotes, as in settings files and scripts. */
function literalAfter(text, at, bare) {
    for (const [form, before] of FORMS) {
        form.lastIndex = at;
        const match = form.exec(text);
        const value = match?.groups?.value;
        if (!value)
            continue;
        const lead = at < 100 ? `\n${text.slice(0, at)}` : text.slice(at - 100, at);
        if (!before.test(lead) && !(bare && form === SETTING && !/[?&][\w-]*$/.test(lead)))
            continue;
        // `${NAME:-default}` leaves its brace on the value.
        const whole = form === SETTING && /\$\{[\w.-]*$/.test(lead) ? value.replace(/\}$/, '') : value;
        return { value: whole, start: at + match[0].lastIndexOf(value) };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/scanner/secrets/names.ts
// What a variable's name says about its value.
const words = (list) => new Set(list.split(/\s+/));
/** Words that may follow the telling one. After any other, as in `passwordLabel`, the name is about something else. */
const NEUTRAL = words(`value val str string text raw bytes hex b base plain prod production live dev development staging
  old new default fallback primary secondary v const`);
const SECRET_KEYS = words(`api secret private priv access auth signing sign encryption encrypt decryption crypt crypto
  cipher master app application client service account admin hmac aes jwt session subscription consumer shared webhook
  deploy server role license licence`);
const HARMLESS = words(`public pub publishable hash hashed digest checksum encrypted sealed anon page next continuation
  cursor sync csrf xsrf cancel cancellation idempotency site cache sort primary foreign partition row object storage gpg
  pgp host translation search index unique lookup routing group project metadata verification verify authenticity
  websocket amz`);
/** `API_KEY_BILLING` is a key, where `API_KEY_HEADER` is about one. */
const QUALIFIED = /^(?:\w+ )?(?:api key|secret|password|(?:api|auth|access) token) \w+$/;
const ABOUT = words(`id uuid guid name label url uri path file header type field param prefix suffix regex pattern chars
  characters charset alphabet sha md fingerprint address arn version ref salt iv`);
const MADE_UP = words('test fake dummy mock example sample demo invalid expected insecure');
function kindOf(last, before) {
    if (/(?:password|passwd|passphrase)$|^(?:pass|pwd|pw|dbpass)$/.test(last))
        return 'password';
    if (/(?:secret|token)$|^(?:credentials?|auth)$/.test(last))
        return 'secret';
    if (last === 'key')
        return SECRET_KEYS.has(before) ? 'secret' : 'other-key';
    return last.endsWith('key') && SECRET_KEYS.has(last.slice(0, -3)) ? 'secret' : undefined;
}
function classifyName(name) {
    const parts = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((part) => part.toLowerCase());
    while (NEUTRAL.has(parts.at(-1) ?? ''))
        parts.pop();
    const [last = '', before = ''] = parts.toReversed();
    const qualified = QUALIFIED.test(parts.join(' ')) && !parts.some((part) => ABOUT.has(part) || HARMLESS.has(part));
    const kind = kindOf(last, before) ?? (qualified ? 'other-key' : undefined);
    if (!kind || HARMLESS.has(before))
        return undefined;
    // A build inlines `NEXT_PUBLIC_…` into the page, on purpose.
    const doubtful = parts.some((part) => MADE_UP.has(part) || part === 'public') || (kind === 'other-key' && !before);
    return { kind, doubtful };
}

// EXTERNAL MODULE: ./src/scanner/secrets/realism.ts
var secrets_realism = __webpack_require__(4987);
;// CONCATENATED MODULE: ./src/scanner/secrets/assignments.ts
// A literal given to a name that says it is secret.



const NAME_END = /(?:key|secret|token|pass|pwd|credential|auth)[\w-]{0,30}(?![\w-])/gi;
/** A call, an index, or the name of another secret. */
const CODE = /^[\w.:>-]+[([].*[)\]][,;]?$|^[A-Za-z_]+(?:(?:\.|::)[A-Za-z_]\w*)+[([]|(?:Key|KEY|Token|TOKEN|_key|_token)\W?$/;
/** As Laravel lists them: `required|min:8`. */
const VALIDATION_RULES = /(?:^|\|)(?:required\w*|nullable|sometimes|string|confirmed|min:\d+)(?:[|:]|$)/;
/** As in `5/m` or `10/hour`, under the name of the action that is limited. */
const RATE_LIMIT = /^\d+\/\d*(?:[smhd]|sec|second|min|minute|hour|day)(?:[/,;]|$)/;
/** Documentation search publishes a read-only key beside its index's name. */
const SEARCH_WIDGET = /^[ \t]*["']?indexName["']?:/m;
/** Variables that are set beside this one are for a test run, as in a CI job. */
const TEST_ENVIRONMENT = /^[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?test/m;
const COMMENT_LINE = /\n[ \t]*(?:#(?!define)|;|\/\/|\* |>>>)(?:(?!\*\/).)*$/;
const LONGEST_RUN = 520;
/** Of digests and UUIDs, which under a password's name are seldom passwords. */
const IDENTIFIER_LENGTHS = [32, 36, 40, 64, 128];
function realismOf(value, { kind }, name) {
    // Signed tokens are judged by their claims, elsewhere.
    if ((0,secrets_realism/* isPlaceholder */.wK)(value) ||
        (0,secrets_realism/* isPublishable */.oB)(value) ||
        /^eyJ.*\.eyJ/.test(value) ||
        CODE.test(value) ||
        VALIDATION_RULES.test(value) ||
        RATE_LIMIT.test(value))
        return undefined;
    const inEnvironment = name === name.toUpperCase();
    const hex = /^[\da-f-]+$/i.test(value);
    if (kind === 'password')
        return hex && IDENTIFIER_LENGTHS.includes(value.length) && !inEnvironment ? 'doubtful' : (0,secrets_realism/* passwordRealism */.l1)(value);
    if (kind === 'secret')
        return (0,secrets_realism/* looksRandom */.EZ)(value) ? 'real' : undefined;
    return (0,secrets_realism/* looksRandom */.EZ)(value, 24) && /^[\w+/=-]+$/.test(value) && (inEnvironment || !hex) ? 'real' : undefined;
}
/** `bare`: values need no quotes here, as in settings files and shell scripts. */
function assignedSecrets(text, bare) {
    const found = [];
    const stop = /[\s"'`;&<]|$/g;
    let [searched, nextStop] = [0, -1];
    for (const { index, 0: ending } of text.matchAll(NAME_END)) {
        const after = index + ending.length;
        if (nextStop < after) {
            stop.lastIndex = after;
            nextStop = stop.exec(text)?.index ?? text.length;
        }
        // No literal can end in time inside a long unbroken run, which may hold a name every few characters.
        const literal = index < searched || nextStop - after > LONGEST_RUN ? undefined : literalAfter(text, after, bare);
        if (!literal)
            continue;
        const { value, start } = literal;
        const end = start + value.length;
        // `api.key` is a whole name; in `config.key` the first part is only an object.
        const name = /(?:(?:api|secret|access|private)\.)?[\w-]*$/i.exec(text.slice(Math.max(0, index - 60), after))?.[0] ?? '';
        const meaning = classifyName(name);
        const realism = meaning && realismOf(value, meaning, name);
        if (!realism)
            continue;
        const searchKey = /^[\da-f]{32}$/.test(value) && SEARCH_WIDGET.test(text.slice(Math.max(0, start - 200), end + 200));
        // API documentation shows made-up passwords. A generated one counts wherever it stands.
        const illustrates = !(0,secrets_realism/* looksRandom */.EZ)(value, 12) && COMMENT_LINE.test(text.slice(Math.max(0, index - 200), index));
        const forTests = bare && TEST_ENVIRONMENT.test(text.slice(Math.max(0, start - 400), end + 400));
        const doubtful = meaning.doubtful || forTests || realism === 'doubtful' || searchKey || illustrates;
        found.push({
            rule: 'generic-secret',
            what: meaning.kind === 'password' ? 'A password' : 'A secret',
            doubtful,
            start,
            end,
        });
        searched = end;
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scanner/secrets/secret.ts
/** The offsets of a value that ends its match. */
function tailOf(match, value) {
    const end = match.index + match[0].length;
    return { start: end - value.length, end };
}

;// CONCATENATED MODULE: ./src/scanner/secrets/base64.ts
// Credentials that a format stores in base64: a Kubernetes Secret, a kubeconfig, a Docker login, a service account.

/** A whole value after its name, on the same line or as a YAML block on the next. */
const ENCODED = /(?<![\w.-])([\w.-]{1,80})["']?[ \t]{0,9}[:=][ \t]{0,9}(?:[|>]-?\s{1,80})?["']?([A-Za-z\d+/]{11,40000}={0,2})(?=["'\s,]|$)/g;
const KUBERNETES_SECRET = /\bkind["']?: ?["']?Secret\b/;
/** The starts of `-----BEGIN` and of a JSON object, once encoded. */
const KEY_OR_JSON = /^(?:LS0tLS1CRUdJTi|eyJ|ew[o0])/;
const WORTH_DECODING = /[=: "'](?:LS0tLS1CRUdJTi|eyJ|ew[o0])|"auths"|Secret\b/;
/** A Docker login holds a second layer. */
const MAX_LAYERS = 2;
function decodeBase64(value) {
    const text = value.length % 4 === 0 ? Buffer.from(value, 'base64').toString('latin1') : '';
    return /^[ -~\t\r\n]+$/.test(text) ? text : undefined;
}
/** Each secret spans the encoded value. `find` searches plain text. */
async function encodedSecrets(text, find, layer = 1) {
    if (layer > MAX_LAYERS || !WORTH_DECODING.test(text))
        return [];
    const isSecretObject = KUBERNETES_SECRET.test(text);
    const found = [];
    for (const match of text.matchAll(ENCODED)) {
        const [, name = '', value = ''] = match;
        const isLogin = name === 'auth';
        const decoded = isSecretObject || isLogin || KEY_OR_JSON.test(value) ? decodeBase64(value) : undefined;
        if (!decoded)
            continue;
        // The name says what a bare value is.
        const plain = isLogin
            ? `password: "${decoded.replace(/^[^:]*:/, '')}"`
            : /\s/.test(decoded.trim())
                ? decoded
                : `${name}: "${decoded.trim()}"`;
        const inner = [...(await find(plain)), ...(await encodedSecrets(decoded, find, layer + 1))];
        const secret = inner.find(({ doubtful }) => !doubtful) ?? inner[0];
        if (secret)
            found.push({ ...secret, what: `${secret.what} in base64`, at: undefined, ...tailOf(match, value) });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scanner/secrets/embedded.ts
// Secrets that their surroundings give away: a URL, an authorisation header, a signed token, a call's argument.


const URL_PASSWORD = /:\/\/[^\s:/@"'`<>]{0,100}:([^\s/@"'`<>]{6,200})(?=@([\w.[\]${}-]{1,200}))/g;
const NOT_DEPLOYED = /^(?:[^.]*|127\..*|0\.0\.0\.0|(?:.*\.)?(?:example(?:\.\w+)?|test|invalid|localhost|docker\.internal))$/;
function* urlPasswords(text) {
    for (const match of text.matchAll(URL_PASSWORD)) {
        const [, value = '', host = ''] = match;
        const realism = (0,secrets_realism/* passwordRealism */.l1)(value);
        if (!realism)
            continue;
        const doubtful = realism === 'doubtful' || (NOT_DEPLOYED.test(host) && !(0,secrets_realism/* looksRandom */.EZ)(value, 12));
        yield { rule: 'url-password', what: 'A password in a URL', doubtful, ...tailOf(match, value) };
    }
}
const decoded = (base64) => Buffer.from(base64, 'base64').toString('latin1');
const SIGNED_TOKEN = /(?<![\w-])eyJ[\w-]{10,1000}\.(eyJ[\w-]{6,8000})\.[\w-]{20,1400}/g;
function* signedTokens(text) {
    for (const match of text.matchAll(SIGNED_TOKEN)) {
        const claims = decoded(match[1] ?? '');
        if (/"John Doe"|"1234567890"|"iss":"(?:joe|supabase-demo)"/.test(claims))
            continue;
        const expiry = Number(/"exp": ?(\d+)/.exec(claims)?.[1] ?? Number.POSITIVE_INFINITY);
        const doubtful = expiry * 1000 < Date.now() || /"role": ?"anon"/.test(claims);
        yield { rule: 'generic-secret', what: 'A signed web token', doubtful, ...tailOf(match, match[0]) };
    }
}
const HEADER = /\b(Bearer|Basic|Token|token) (?!eyJ)([\w+/.~-]{16,500}={0,2})(?![\w(])/g;
function* headers(text) {
    for (const match of text.matchAll(HEADER)) {
        const [, scheme, value = ''] = match;
        const named = scheme === 'Bearer' || /authorization/i.test(text.slice(Math.max(0, match.index - 30), match.index));
        const password = /^[ -~]*?:([ -~]+)$/.exec(scheme === 'Basic' ? decoded(value) : '')?.[1] ?? '';
        if (scheme === 'Basic' ? (0,secrets_realism/* passwordRealism */.l1)(password) === 'real' : named && (0,secrets_realism/* looksRandom */.EZ)(value))
            yield { rule: 'generic-secret', what: 'A credential in an authorisation header', ...tailOf(match, value) };
    }
}
/** Calls and formats that take a secret with no name beside it. The value is the only group. */
const UNNAMED = [
    /\b(?:jwt\.(?:sign|verify|encode|decode)|JWT\.(?:en|de)code|createHmac)\((?:[^\n(){},]{1,80}|\{[^\n{}]{0,200}\}), ?["']([^\s"']{8,200})(?=["'])/g,
    /\b(?:HMAC(?:256|384|512)|hmacShaKeyFor|SecretKeySpec|from_secret|SignedString|NewCookieStore|Fernet|hmac\.new|cookieParser)\((?:\[\]byte\(|b)?["']([^\s"']{8,200})(?=["'])/g,
    /\b(?:getConnection\([^\n,]{1,200},|(?:BasicAuth|NetworkCredential|PasswordAuthentication|PasswordCredentials|\.login|auth=)\()\s{0,20}[^\n,()]{1,80},\s{0,20}["']([^\s"']{8,200})(?=["'])/g,
    /\bsk_test_([A-Za-z\d]{20,250})/g,
    /\b(?:IDENTIFIED BY|WITH (?:ENCRYPTED )?PASSWORD) '([^\s']{8,200})(?=')/g,
];
function* unnamed(text) {
    for (const pattern of UNNAMED)
        for (const match of text.matchAll(pattern)) {
            const value = match[1] ?? '';
            const realism = (0,secrets_realism/* passwordRealism */.l1)(value);
            if (realism)
                yield { rule: 'generic-secret', what: 'A secret', doubtful: realism !== 'real', ...tailOf(match, value) };
        }
}
const embeddedSecrets = (text) => [urlPasswords, signedTokens, headers, unnamed].flatMap((search) => [...search(text)]);

;// CONCATENATED MODULE: ./src/scanner/secrets/private-keys.ts
const BEGIN = /-----BEGIN (?:[A-Z\d]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g;
/** Four times the largest RSA key in use. */
const LONGEST_KEY = 50_000;
/** An Ed25519 key, the shortest, fills one line of this length. */
const KEY_LINE = /(?<!\\)[A-Za-z\d+/]{60}/;
/** What may stand between the header and the key: besides punctuation, escaped line breaks and PGP's own headers. */
const LEAD_IN = /\\[rn]|(?:Version|Comment): .*|&#\w+;|\b[a-z](?=["'])|\.append/gi;
/** The key of a certificate that nobody trusts, or of a developer's own setup. */
const THROWAWAY = /localhost|self[-_]?signed|snakeoil|^dev\//i;
/** Keys as files hold them, and as strings do: with `\n`, indented, or joined from one literal a line. */
function privateKeys(text, path) {
    const found = [];
    for (const { index: at, 0: header } of text.matchAll(BEGIN)) {
        const from = at + header.length;
        const rest = text.slice(from, from + LONGEST_KEY);
        const footer = rest.indexOf('-----');
        const body = footer < 0 ? (/^[\s\w+/=\\]*/.exec(rest)?.[0] ?? '') : rest.slice(0, footer);
        const first = body.slice(0, 600).search(KEY_LINE);
        if (first < 0 || body.includes('...'))
            continue;
        const encrypted = header.includes('ENCRYPTED') || body.includes('ENCRYPTED');
        if (!encrypted && /\w/.test(body.slice(0, first).replace(LEAD_IN, '')))
            continue;
        if (new Set(body.slice(first, first + 200)).size < 16)
            continue;
        found.push({
            rule: 'private-key',
            what: encrypted ? 'An encrypted private key' : 'A private key',
            doubtful: encrypted || THROWAWAY.test(path),
            at,
            start: from + first,
            end: from + body.trimEnd().length,
        });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scanner/secrets/providers.ts
// Formats that secretlint's recommended rules lack, or know only in part. Every repeat is bounded.


/** No pattern may capture: its place in the joined expression tells which one matched. */
const PROVIDERS = [
    // A signed URL shows the id by design.
    ['An AWS access key', /A[KS]IA(?<!(?:Credential|AccessKeyId)=....)[A-Z\d]{16}/],
    ['An Amazon Bedrock API key', /ABSK[A-Za-z\d+/]{100,300}={0,2}/],
    ['An age secret key', /AGE-SECRET-KEY-1[A-Z\d]{58}/],
    ['An Airtable token', /pat[A-Za-z\d]{14}\.[a-f\d]{64}/],
    ['An Alibaba Cloud access key', /LTAI[A-Za-z\d]{20}/],
    ['An Anthropic API key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{40,200}/],
    ['An Atlassian token', /ATATT3[\w=-]{100,250}/],
    ['A Brevo API key', /xkeysib-[a-f\d]{64}-[A-Za-z\d]{16}/],
    ['A Buildkite token', /bkua_[a-f\d]{40}/],
    ['A CircleCI token', /CCIPAT_\w{40,80}/],
    ['A DigitalOcean token', /do[opr]_v1_[a-f\d]{64}/],
    ['A Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{60,80}/],
    ['A Doppler token', /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{1,35}\.)?[A-Za-z\d]{40,44}/],
    ['A Fly.io token', /fo1_[\w-]{43}/],
    ['A GitLab token', /gl(?:ptt|rt|dt|cbt|oas|soat|agent)-[\w-]{20,128}/],
    ['A Google API key', /AIza[\w-]{35}/],
    ['A Google OAuth secret', /GOCSPX-[\w-]{28}|ya29\.[\w-]{60,400}/],
    ['A Heroku API key', /HRKU-[\w-]{36,80}/],
    ['A Hugging Face token', /hf_[A-Za-z\d]{34}/],
    ['A JFrog token', /AKCp[A-Za-z\d]{69}/],
    ['A LangSmith API key', /lsv2_(?:pt|sk)_[a-f\d]{32}_[a-f\d]{10}/],
    ['A Mailchimp API key', /[a-f\d]{32}-us\d{1,2}/],
    ['A Netlify token', /nfp_[A-Za-z\d]{36}/],
    ['A New Relic key', /NRAK-[A-Z\d]{27}/],
    ['A NuGet API key', /oy2[a-z\d]{43}/],
    ['An OpenAI API key', /sk-(?:proj|svcacct|admin)-[\w-]{40,250}|sk-[A-Za-z\d]{48}/],
    ['An OpenRouter API key', /sk-or-v1-[a-f\d]{64}/],
    ['A Perplexity API key', /pplx-[A-Za-z\d]{48}/],
    ['A PlanetScale credential', /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/],
    ['A Postman API key', /PMAK-[a-f\d]{24}-[a-f\d]{34}/],
    ['A Pulumi token', /pul-[a-f\d]{40}/],
    ['A PyPI token', /pypi-Ag[\w-]{50,1000}/],
    ['A Replicate token', /r8_[A-Za-z\d]{37}/],
    ['A RubyGems API key', /rubygems_[a-f\d]{48}/],
    ['A SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/],
    ['A Sentry token', /sntryu_[a-f\d]{64}|sntrys_eyJ[\w+/=]{60,400}/],
    ['A SonarQube token', /sq[apu]_[a-f\d]{40}/],
    ['A Square credential', /sq0(?:atp|csp)-[\w-]{22,43}/],
    ['A Stripe secret key', /[sr]k_live_[A-Za-z\d]{20,250}/],
    ['A Stripe webhook secret', /whsec_[A-Za-z\d+/]{32,64}/],
    ['A Supabase secret', /sbp_[a-f\d]{40}|sb_secret_[\w-]{30,60}/],
    ['A Tailscale key', /tskey-[a-z]{3,8}-[A-Za-z\d]{8,20}-[A-Za-z\d]{20,64}/],
    ['A Telegram bot token', /(?:bot)?\d{8,10}:AA[\w-]{33}/],
    ['A Terraform Cloud token', /[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/],
    ['A Twilio API key', /SK[a-f\d]{32}/],
    ['An xAI API key', /xai-[A-Za-z\d]{80}/],
];
/** Formats that only the name before them gives away. The value is the last group. */
const NAMED_PROVIDERS = [
    [
        'An AWS secret key',
        /(?:secret_?access|aws_?secret)_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+=])/gi,
    ],
    ['An Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
];
const TOKEN = new RegExp(String.raw `(?<![A-Za-z\d])(?:${PROVIDERS.map(([, format]) => `(${format.source})`).join('|')})(?![A-Za-z\d])`, 'g');
/** Firebase ships its Google key to every browser and phone, next to these. */
const FIREBASE = /^[ \t]*["']?(?:authDomain["']?\s?:|mobilesdk_app_id"|<key>GCM_SENDER_ID|messagingSenderId)/m;
/** The name that a key is given says the same, as does one that a build puts into the page. */
const PUBLIC_NAME = /(?:firebase\w*key|(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC)_\w*(?:FIREBASE|MAPS)\w*)\W{1,9}$/i;
const AWS_SECRET = /(?<![\w/+%])(?=[\w/+]{0,39}[A-Z])(?=[\w/+]{0,39}[a-z])[A-Za-z\d/+]{40}(?![\w/+=%])/g;
const AWS_REACH = 500;
/** An AWS key's id opens nothing by itself, and stands in links and policies. With its secret nearby, both count. */
const hasAwsSecret = (text, at) => (text.slice(Math.max(0, at - AWS_REACH), at + AWS_REACH).match(AWS_SECRET) ?? []).some((one) => (0,secrets_realism/* looksRandom */.EZ)(one) && !(0,secrets_realism/* isPlaceholder */.wK)(one));
function isDoubtful(text, { 0: token, index }) {
    if (/^A[KS]IA/.test(token))
        return !hasAwsSecret(text, index);
    if (!token.startsWith('AIza'))
        return false;
    return (PUBLIC_NAME.test(text.slice(Math.max(0, index - 80), index)) ||
        FIREBASE.test(text.slice(Math.max(0, index - 1000), index + 300)));
}
function providerTokens(text) {
    const found = [];
    for (const match of text.matchAll(TOKEN)) {
        const what = PROVIDERS.find((_, index) => match[index + 1] !== undefined)?.[0] ?? 'A token';
        const doubtful = isDoubtful(text, match);
        found.push({ rule: 'provider-credential', what, doubtful, ...tailOf(match, match[0]) });
    }
    for (const [what, format] of NAMED_PROVIDERS)
        for (const match of text.matchAll(format))
            found.push({ rule: 'provider-credential', what, ...tailOf(match, match[1] ?? '') });
    return found;
}

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/scanner/secrets/secretlint.ts

/**
 * By rule: what it finds, and how that starts. Left out are the comment filter, which would let a change hide its own
 * secret, and the rules for AWS, key files and URLs, which have wider ones here.
 */
const SECRETLINT_RULES = {
    '1password': ['A 1Password service account token', /ops_ey/],
    anthropic: ['An Anthropic API key', /sk-ant-/],
    databricks: ['A Databricks token', /dapi/],
    docker: ['A Docker Hub token', /dckr_pat_/],
    figma: ['A Figma token', /figd_/],
    github: ['A GitHub token', /gh[pousr]_|github_pat_/],
    gitlab: ['A GitLab token', /glpat-/],
    grafana: ['A Grafana token', /glc_|glsa_/],
    groq: ['A Groq API key', /gsk_/],
    'hashicorp-vault': ['A Vault token', /hv[sbr]\./],
    huggingface: ['A Hugging Face token', /hf_/],
    linear: ['A Linear API key', /lin_api_/],
    notion: ['A Notion token', /ntn_/],
    npm: ['An npm token', /npm_(?![a-z]+_)/],
    openai: ['An OpenAI API key', /sk-(?!ant-)/],
    sendgrid: ['A SendGrid API key', /SG\./],
    shopify: ['A Shopify token', /shp(?:pa|ca|at|ss)_/],
    slack: ['A Slack token or webhook', /xox[bpaor]-|xapp-|https:\/\/hooks\.slack\.com\//],
    vercel: ['A Vercel token', /vc[piark]_/],
};
const FORMATS = Object.entries(SECRETLINT_RULES);
const CANDIDATE = new RegExp(String.raw `(?<![A-Za-z\d])(?:${FORMATS.map(([, [, start]]) => `(${start.source})`).join('|')})[\w+/=.-]{20,1500}`, 'g');
const loadRules = (0,once/* once */.O)(async () => (await __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577))).rules);
// The rules are called directly: secretlint's core keeps a profile of every call, and searches it at the next.
async function rangesIn(content, name) {
    const rule = (await loadRules()).find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
    if (!rule)
        throw new Error(`secretlint has no rule for ${name}`);
    const ranges = [];
    const context = {
        createTranslator: () => () => undefined,
        report: ({ range }) => ranges.push(range),
    };
    await rule.create(context, {}).file?.({ content });
    return ranges;
}
async function secretlintTokens(text) {
    const found = [];
    for (const match of text.matchAll(CANDIDATE)) {
        const format = FORMATS.find((_, index) => match[index + 1] !== undefined);
        if (!format)
            continue;
        const [name, [what]] = format;
        for (const [start = 0, end = 0] of await rangesIn(match[0], name))
            found.push({ rule: 'provider-credential', what, start: match.index + start, end: match.index + end });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scanner/secrets/find.ts









const RANK = {
    'private-key': 0,
    'provider-credential': 1,
    'url-password': 2,
    'generic-secret': 3,
};
const LONGEST_SAMPLE = 3000;
function isRealLooking({ rule, start, end }, text) {
    if (rule === 'private-key')
        return true;
    const value = text.slice(start, end);
    if ((0,secrets_realism/* isPlaceholder */.wK)(value) || (0,secrets_realism/* isPlaceholder */.wK)(decodeBase64(value) ?? ''))
        return false;
    // A token's prefix may be words; what follows it is not.
    const tail = value.slice(-32);
    return rule !== 'provider-credential' || ((0,secrets_realism/* wordiness */.nm)(tail) < 0.8 && !/[Tt](?:oken|est)|T(?:OKEN|EST)/.test(tail));
}
/** Of those that overlap, the one whose rule knows most. */
function distinct(secrets) {
    const kept = [];
    for (const secret of secrets) {
        const last = kept.at(-1);
        if (!last || secret.start >= last.end)
            kept.push(secret);
        else if (RANK[secret.rule] < RANK[last.rule])
            kept[kept.length - 1] = secret;
    }
    return kept;
}
/** A help page shows made-up tokens in its code samples. A provider's token or a key counts there too. */
function doubtingSamples(secrets, page) {
    return secrets.map((secret) => {
        const before = page.slice(Math.max(0, secret.start - LONGEST_SAMPLE), secret.start);
        const isShown = /^<\w/.test(before.match(/<\/?(?:pre|code|samp)(?=[\s>])/g)?.at(-1) ?? '');
        return isShown && secret.rule === 'generic-secret' ? { ...secret, doubtful: true } : secret;
    });
}
async function plainSecrets(written, path) {
    const text = written.replace(/\r(?!\n)/g, '\n');
    // An escaped line break ends in a letter, which would join the token after it.
    const spaced = text.replace(/\\[nrt]/g, '  ');
    // A source map holds code, whatever its name.
    const bare = (0,file_roles/* isShell */.H7)(path) || !((0,file_roles/* isSource */.__)(path) || path.endsWith('.map'));
    const candidates = [
        ...privateKeys(text, path),
        ...providerTokens(spaced),
        ...(await secretlintTokens(spaced)),
        ...embeddedSecrets(text).filter(({ rule }) => rule === 'url-password' || !(0,file_roles/* isLockfile */.em)(path)),
        // A translation file gives the word "password" its text in another language.
        ...((0,file_roles/* isLockfile */.em)(path) || (0,file_roles/* isTranslation */.gD)(path) ? [] : assignedSecrets(text, bare)),
    ];
    const real = candidates.filter((secret) => isRealLooking(secret, text));
    return (0,languages/* isTemplate */.Fl)(path) || /\.html?$/.test(path) ? doubtingSamples(real, text) : real;
}
/** The credentials in a text, in order; they may overlap. Takes time in proportion to its length. */
async function findSecrets(text, path = '') {
    const found = [
        ...(await encodedSecrets(text, (decoded) => plainSecrets(decoded, path))),
        ...(await plainSecrets(text, path)),
    ];
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
}
/** The pieces to keep out of any output: a key is quoted line by line. */
const piecesOf = (text, { rule, start, end }) => rule === 'private-key'
    ? (text
        .slice(start, end)
        .replace(/\\[nr]/g, ' ')
        .match(/[A-Za-z\d+/=]{12,}/g) ?? [])
    : [text.slice(start, end)];


/***/ }),

/***/ 4987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   l1: () => (/* binding */ passwordRealism),
/* harmony export */   nm: () => (/* binding */ wordiness),
/* harmony export */   oB: () => (/* binding */ isPublishable),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
// Tells values that a generator made from names, placeholders and hashes.
/** For each letter, those that commonly follow it in English words and identifiers. */
const FOLLOWERS = `abcdgiklmnprstuvy baeiloruy cacehiklortu dadeiorsu eacdefglmnpqrstvwxy faefilortu gaehilnorsu haeiotu
  iabcdefglmnoprstvz jeosu keis ladeilostuy mabeimopu nacdefgikostuvy obcdfgiklmnoprstuvw paehiloprstu qu
  racdegikmnorstuvy sacehikopstuwy taehiorstuy uabceilmnprst vaeio waehino xept yeops zae`;
const COMMON_PAIRS = new Set(FOLLOWERS.split(/\s+/).flatMap((row) => [...row.slice(1)].map((next) => row[0] + next)));
/** The share of neighbouring characters that could be part of a word: about 0.2 when random, 0.8 in a name. */
function wordiness(value) {
    const shouted = !/[a-z]/.test(value);
    let [common, all] = [0, 0];
    for (let i = 1; i < value.length; i++) {
        const pair = value.slice(i - 1, i + 1);
        if (/[-_./: ]/.test(pair) || /^[a-z][A-Z][a-z]{2}/.test(value.slice(i - 1, i + 3)))
            continue;
        all++;
        const spelt = shouted || /[a-z]$/.test(pair);
        if (spelt && COMMON_PAIRS.has(pair.toLowerCase()))
            common++;
    }
    return all === 0 ? 1 : common / all;
}
/** Mostly runs such as `0000` or `abcdef`, or one piece said again and again. */
function isPattern(value) {
    let steps = 0;
    for (let i = 1; i < value.length; i++) {
        const step = value.charCodeAt(i) - value.charCodeAt(i - 1);
        if (step === 0 || step === 1)
            steps++;
    }
    const tail = value.slice(-16);
    // Base64 writes a run of zero bytes as `A`s.
    if (/([^A])\1{6}/.test(value))
        return true;
    return steps > value.length * 0.45 || (tail.length === 16 && /^(.{1,8})\1+.{0,3}$/.test(tail));
}
const FILLERS = 'example sample dummy fake mock placeholder redacted change replace insert your todo fixme invalid foobar notareal deadbeef xxxxx';
const spellings = (word) => [
    word,
    word.toUpperCase(),
    word.replace(/^./, (first) => first.toUpperCase()),
];
// Only in the spellings that people use: a random value holds `fAkE` now and then.
const FILLER = new RegExp(FILLERS.split(' ').flatMap(spellings).join('|'));
const CHANGE_ME = /ch[a4]n[g69][e3][-_]?m[e3]/i;
const GAP = /\.\.\.|\*\*\*|…|[$#%]\{|\{\{|\$\(|<%|^<.*>$|^\[.*\]$|\{\w*\}|%\(?\w*\)?[sdv]$|^%\w+%$|^__\w+__$|^@\w+@$/;
const VARIABLE = /^\$(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_]*|[a-z]+(?:[A-Z][a-z]+)+|env:\w+)$|\$[A-Z]+_[A-Z]/;
/** Parts of keys that vendors and standards print in their own manuals. */
const DOCUMENTED = /4eC39HqLyjWD|BQokikJOvBiI|Eby8vdM02xNO|C2y6yDjf5\/R|QWxhZGRpbjpv|16C7e42F292c|dGhlIHNhbXBs|JBSWY3DPEHPK|QlRSJy5AXX1c|r8TRc9ZXAvcV|7jqbg9cupMkZ/;
const isPlaceholder = (value) => [FILLER, CHANGE_ME, GAP, VARIABLE, DOCUMENTED].some((pattern) => pattern.test(value)) || isPattern(value);
/** A digest, a ciphertext, or something else that is safe to publish. */
const isPublishable = (value) => /^(?:\$+(?:\d[a-z]?|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|[PHSy])\$|(?:pbkdf2|bcrypt|argon2|scrypt|sha\d+|md5|h1)\w*[-:$=]|\{\w+\}|ENC[[(]|encrypted:|vault:|AQAAAA|AQICAH|Ag[A-D].{300}|pk[_.]|phc_|pub[-_a-f\d]|sb_publishable_|ssh-|age1|6L[\w-]{38}$|0x[\da-fA-F]{40}$)/.test(value);
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const LOCATION = /^\w+:\/\/|^(?:arn|urn|data):|^[.~]{1,2}\/|^(?:\/[a-z_.-]+){2}|\.[a-z]{2,4}$|\\[dswux]|\[\w-\w|\(\?/;
/** Whether it reads as generated: neither words, nor a number, a path or a pattern. */
function looksRandom(value, shortest = 16) {
    if (value.length < shortest || !/^[!-~]+$/.test(value) || LOCATION.test(value))
        return false;
    if (UUID.test(value))
        return true;
    const mixed = /[a-z]/i.test(value) && (/\d/.test(value) || (/[a-z]/.test(value) && /[A-Z]/.test(value)));
    if (!mixed)
        return /^[a-z]{24,}$/i.test(value) && wordiness(value) < 0.55;
    return /[^-_./:]{10}/.test(value) && new Set(value).size >= 8 && wordiness(value) < 0.6;
}
/** How much a value under a password's name reads as one that is in use. */
function passwordRealism(value) {
    if (looksRandom(value, 12) && !/passw|secret/i.test(value))
        return 'real';
    if (!/^[!-~]{8,64}$/.test(value) || !/\d/.test(value) || !/[a-z]/i.test(value) || LOCATION.test(value))
        return undefined;
    // A name with a digit in it: `new_password1`, `auth.v2.Password`.
    if (/^[\w.:/-]+$/.test(value) && /[-_.:/]/.test(value) && /passw|pwd|secret|[.:/]/i.test(value))
        return undefined;
    const kinds = [/[a-z]/, /[A-Z]/, /[^\w.-]/].filter((kind) => kind.test(value)).length;
    if (/pass|p[@4]ss|pwd|secret|s3cr|test|admin|demo|default|local|^dev|qwerty|hunter2/i.test(value))
        return kinds >= 2 ? 'doubtful' : undefined;
    return kinds >= 2 ? 'real' : 'doubtful';
}


/***/ })

};
;