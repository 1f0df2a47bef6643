"use strict";exports.id=1187,exports.ids=[1187],exports.modules={71187:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{dM:()=>distinct,dL:()=>findSecrets,Xe:()=>piecesOf});var file_roles=__webpack_require__(94994),secrets_realism=__webpack_require__(4987);const GAP=String.raw`[ \t]{0,60}`,
BREAK=String.raw`\s{0,80}`,CLOSE=String.raw`(?:\\?["'\x60])?[\])]?`,TYPE=String.raw`(?::${GAP}[\w&'<>[\]?.| ]{1,30}?|[ \t]{1,60}(?:string|\[\]byte)|\[\d{0,4}\]| \{ get; (?:\w{3,4}; )?\})`,
OPERATOR=String.raw`(?:[=!]==?|=>|:=|\|\|=?|\?\?=?|\?[:=]|[:=]|or\b)`,WRAPPER=String.raw`(?:(?:\[\]byte|String::from|Some|Buffer\.from|SecretStr|Secret::new)\(|[bru@])?`,
NEXT_LINE=String.raw`["']?\r?\n${GAP}value: `,quoted=lead=>new RegExp(String.raw`(?:${lead})${WRAPPER}\\?(?<quote>["'\x60])(?<value>[^\s"'\x60]{7,500}?[^\s"'\x60\\])\\?\k<quote>`,
"y"),unquoted=lead=>new RegExp(String.raw`(?:${lead})(?<value>(?:(?!\\[nrt])[^\s"'\x60]){8,500})(?=["'\x60]|${GAP}(?:[\r\n#\\]|$)| [-\w])`,"y"),ASSIGNED=quoted(
String.raw`${CLOSE}${TYPE}?${GAP}${OPERATOR}${BREAK}|(?:\.equals)?\(|["'][ \t]{1,9}value=|${NEXT_LINE}`),SECOND_ARGUMENT=quoted(String.raw`["'](?:,${BREAK}(?:default ?= ?)?|\) \{ )`),
SPACED=quoted(String.raw`[ \t]{1,60}(?!\x60)`),SETTING=unquoted(`${NEXT_LINE}|${GAP}(?::-|[:?]?=|:)${GAP}`),DOCKER=unquoted(" "),PARAMETER=/=(?<value>[^\s"'`;&<>(),\\]{8,500})(?=[;&"'`\s]|$)/y,
ELEMENT=/>(?<value>[^\s<>]{8,500})(?=<\/)/y,BETWEEN_STRINGS=/^[,);].*[,(=:[]$|^\+.*[.([].*\+$|^\.(?:\$|\w+\()/,FORMS=[[ASSIGNED,/(?:)/],[SECOND_ARGUMENT,/[({]\s*["'][\w.:-]*$/],
[SPACED,/(?:\n[ \t]*|#define )[\w-]*$/],[PARAMETER,/(?:[?&;"']|--|; )[\w-]*$/],[ELEMENT,/<[\w.:-]*$/],[DOCKER,/\nENV \w*$/],[SETTING,/(?:#|\/\/) ?\w*$/]];function literalAfter(text,at,bare){
for(const[form,before]of FORMS){form.lastIndex=at;const match=form.exec(text),value=match?.groups?.value;if(!value||BETWEEN_STRINGS.test(value))continue;const lead=at<
100?`
${text.slice(0,at)}`:text.slice(at-100,at);if(!before.test(lead)&&!(bare&&form===SETTING&&!/[?&][\w-]*$/.test(lead))||form===SETTING&&/^ \w/.test(text.slice(form.
lastIndex,form.lastIndex+2))&&!(0,secrets_realism.EZ)(value)&&(text[at]!=="="||/\.[\w-]*$/.test(lead)))continue;return{value:form===SETTING&&/\$\{[\w.-]*$/.test(
lead)?value.replace(/\}$/,""):value,start:at+match[0].lastIndexOf(value)}}}const words=list=>new Set(list.split(/\s+/)),NEUTRAL=words(`value val str string text\
 raw bytes hex b base plain prod production live dev development staging
  old new default fallback primary secondary v const`),SECRET_KEYS=words(`api secret private priv access auth signing sign encryption encrypt decryption crypt c\
rypto
  cipher master app application client service account admin hmac aes jwt session subscription consumer shared webhook
  deploy server role license licence`),HARMLESS=words(`public pub publishable hash hashed digest checksum encrypted sealed anon page next continuation
  cursor sync csrf xsrf cancel cancellation idempotency site cache sort primary foreign partition row object storage gpg
  pgp host translation search index unique lookup routing group project metadata verification verify authenticity
  websocket amz write`),QUALIFIED=/^(?:\w+ )?(?:api key|secret|password|(?:api|auth|access) token) \w+$/,ABOUT=words(`id uuid guid name label url uri path file \
header type field param prefix suffix regex pattern chars
  characters charset alphabet sha md fingerprint address arn version ref salt iv`),MADE_UP=words("test fake dummy mock example sample demo invalid expected inse\
cure redacted masked");function kindOf(last,before){return/(?:password|passwd|passphrase)$|^(?:pass|pwd|pw|dbpass)$/.test(last)?"password":/(?:secret|token)$|^(?:credentials?|auth)$/.
test(last)?"secret":last==="key"?SECRET_KEYS.has(before)?"secret":"other-key":last.endsWith("key")&&SECRET_KEYS.has(last.slice(0,-3))?"secret":void 0}function classifyName(name){
const parts=(name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)??[]).map(part=>part.toLowerCase());for(;NEUTRAL.has(parts.at(-1)??"");)parts.pop();const[last="",before=""]=parts.
toReversed(),qualified=QUALIFIED.test(parts.join(" "))&&!parts.some(part=>ABOUT.has(part)||HARMLESS.has(part)),kind=kindOf(last,before)??(qualified?"other-key":
void 0);if(!kind||HARMLESS.has(before))return;const doubtful=parts.some(part=>MADE_UP.has(part)||part==="public")||kind==="other-key"&&!before;return{kind,doubtful}}
const NAME_END=/(?:key|secret|token|pass|pwd|credential|auth)[\w-]{0,30}(?![\w-])/gi,CODE=/^[\w.:>-]+[([].*[)\]][,;]?$|^[\w\\]+::\w+[,;]?$|^[A-Za-z_]+(?:(?:\.|::)[A-Za-z_]\w*)+[([]|(?:Key|KEY|Token|TOKEN|_key|_token)\W?$/,
VALIDATION_RULES=/(?:^|\|)(?:required\w*|nullable|sometimes|string|confirmed|min:\d+)(?:[|:]|$)/,RATE_LIMIT=/^\d+\/\d*(?:[smhd]|sec|second|min|minute|hour|day)(?:[/,;]|$)/,
LONGEST_RUN=520,DIGEST_LENGTH=30;function realismOf(value,{kind},name){if((0,secrets_realism.wK)(value)||(0,secrets_realism.oB)(value)||/^eyJ.*\.eyJ/.test(value)||
CODE.test(value)||VALIDATION_RULES.test(value)||RATE_LIMIT.test(value))return;const inEnvironment=name===name.toUpperCase(),hex=/^[\da-f-]+$/i.test(value);return kind===
"password"?hex&&value.length>=DIGEST_LENGTH&&!inEnvironment?"doubtful":(0,secrets_realism.l1)(value):kind==="secret"?(0,secrets_realism.EZ)(value)?"real":void 0:
(0,secrets_realism.EZ)(value,24)&&/^[\w+/=-]+$/.test(value)&&(inEnvironment||!hex)?"real":void 0}function assignedSecrets(text,bare){const found=[],stop=/[\s"'`;&<]|$/g;
let[searched,nextStop]=[0,-1];for(const{index,0:ending}of text.matchAll(NAME_END)){const after=index+ending.length;nextStop<after&&(stop.lastIndex=after,nextStop=
stop.exec(text)?.index??text.length);const literal=index<searched||nextStop-after>LONGEST_RUN?void 0:literalAfter(text,after,bare);if(!literal)continue;const{value,
start}=literal,end=start+value.length,name=/(?:(?:api|secret|access|private)\.)?[\w-]*$/i.exec(text.slice(Math.max(0,index-60),after))?.[0]??"",meaning=classifyName(
name),realism=meaning&&realismOf(value,meaning,name);if(!realism)continue;const isAnyKey=meaning.kind==="other-key"&&/[a-z]Key$/.test(name)&&!/^[^=]* :?= /.test(
text.slice(after,start));found.push({rule:"generic-secret",what:meaning.kind==="password"?"A password":"A secret",doubtful:meaning.doubtful||isAnyKey||realism===
"doubtful",start,end}),searched=end}return found}function tailOf(match,value){const end=match.index+match[0].length;return{start:end-value.length,end}}const ENCODED=/(?<![\w.-])([\w.-]{1,80})["']?[ \t]{0,9}[:=][ \t]{0,9}(?:[|>]-?\s{1,80})?["']?([A-Za-z\d+/]{11,40000}={0,2})(?=["'\s,]|$)/g,
KUBERNETES_SECRET=/\bkind["']?: ?["']?Secret\b/,KEY_OR_JSON=/^(?:LS0tLS1CRUdJTi|eyJ|ew[o0])/,WORTH_DECODING=/[=: "'](?:LS0tLS1CRUdJTi|eyJ|ew[o0])|"auths"|Secret\b/,
MAX_LAYERS=2;function decodeBase64(value){const text=value.length%4===0?Buffer.from(value,"base64").toString("latin1"):"";return/^[ -~\t\r\n]+$/.test(text)?text:
void 0}async function encodedSecrets(text,find,layer=1){if(layer>MAX_LAYERS||!WORTH_DECODING.test(text))return[];const isSecretObject=KUBERNETES_SECRET.test(text),
found=[];for(const match of text.matchAll(ENCODED)){const[,name="",value=""]=match,isLogin=name==="auth",decoded2=isSecretObject||isLogin||KEY_OR_JSON.test(value)?
decodeBase64(value):void 0;if(!decoded2)continue;const plain=isLogin?`password: "${decoded2.replace(/^[^:]*:/,"")}"`:/\s/.test(decoded2.trim())?decoded2:`${name}\
: "${decoded2.trim()}"`,inner=[...await find(plain),...await encodedSecrets(decoded2,find,layer+1)],secret=inner.find(({doubtful})=>!doubtful)??inner[0];secret&&
found.push({...secret,what:`${secret.what} in base64`,at:void 0,...tailOf(match,value)})}return found}const URL_PASSWORD=/:\/\/[^\s:/@"'`<>]{0,100}:([^\s/@"'`<>]{6,200})(?=@([\w.[\]${}-]{1,200}))/g,
NOT_DEPLOYED=/^(?:[^.]*|127\..*|0\.0\.0\.0|(?:.*\.)?(?:example(?:\.\w+)?|test|invalid|localhost|docker\.internal))$/;function*urlPasswords(text){for(const match of text.
matchAll(URL_PASSWORD)){const[,value="",host=""]=match,realism=(0,secrets_realism.l1)(value);if(!realism)continue;yield{rule:"url-password",what:"A password in \
a URL",doubtful:realism==="doubtful"||NOT_DEPLOYED.test(host)&&!(0,secrets_realism.EZ)(value,12),...tailOf(match,value)}}}const decoded=base64=>Buffer.from(base64,
"base64").toString("latin1"),SIGNED_TOKEN=/(?<![\w-])eyJ[\w-]{10,1000}\.(eyJ[\w-]{6,8000})\.[\w-]{20,1400}/g;function*signedTokens(text){for(const match of text.
matchAll(SIGNED_TOKEN)){const claims=decoded(match[1]??"");if(/"John Doe"|"1234567890"|"iss":"(?:joe|supabase-demo)"/.test(claims))continue;yield{rule:"generic-\
secret",what:"A signed web token",doubtful:Number(/"exp": ?(\d+)/.exec(claims)?.[1]??Number.POSITIVE_INFINITY)*1e3<Date.now()||/"role": ?"anon"/.test(claims),...tailOf(
match,match[0])}}}const HEADER=/\b(Bearer|Basic|Token|token) (?!eyJ)([\w+/.~-]{16,500}={0,2})(?![\w(])/g;function*headers(text){for(const match of text.matchAll(
HEADER)){const[,scheme,value=""]=match,named=scheme==="Bearer"||/authorization/i.test(text.slice(Math.max(0,match.index-30),match.index)),password=/^[ -~]*?:([ -~]+)$/.
exec(scheme==="Basic"?decoded(value):"")?.[1]??"";(scheme==="Basic"?(0,secrets_realism.l1)(password)==="real":named&&(0,secrets_realism.EZ)(value))&&(yield{rule:"\
generic-secret",what:"A credential in an authorisation header",...tailOf(match,value)})}}const UNNAMED=[/\b(?:jwt\.(?:sign|verify|encode|decode)|JWT\.(?:en|de)code|createHmac)\((?:[^\n(){},]{1,80}|\{[^\n{}]{0,200}\}), ?["']([^\s"']{8,200})(?=["'])/g,
/\b(?:HMAC(?:256|384|512)|hmacShaKeyFor|SecretKeySpec|from_secret|SignedString|NewCookieStore|Fernet|hmac\.new|cookieParser)\((?:\[\]byte\(|b)?["']([^\s"']{8,200})(?=["'])/g,
/\b(?:getConnection\([^\n,]{1,200},|(?:BasicAuth|NetworkCredential|PasswordAuthentication|PasswordCredentials|\.login|auth=)\()\s{0,20}[^\n,()]{1,80},\s{0,20}["']([^\s"']{8,200})(?=["'])/g,
/\bsk_test_([A-Za-z\d]{20,250})/g,/\b(?:IDENTIFIED BY|WITH (?:ENCRYPTED )?PASSWORD) '([^\s']{8,200})(?=')/g];function*unnamed(text){for(const pattern of UNNAMED)
for(const match of text.matchAll(pattern)){const value=match[1]??"",realism=(0,secrets_realism.l1)(value);realism&&(yield{rule:"generic-secret",what:"A secret",
doubtful:realism!=="real",...tailOf(match,value)})}}const embeddedSecrets=text=>[urlPasswords,signedTokens,headers,unnamed].flatMap(search=>[...search(text)]),BEGIN=/-----BEGIN (?:[A-Z\d]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g,
LONGEST_KEY=5e4,KEY_LINE=/(?<!\\)[A-Za-z\d+/]{60}/,LEAD_IN=/\\[rn]|(?:Version|Comment): .*|&#\w+;|\b[a-z](?=["'])|\.append/gi,THROWAWAY=/localhost|self[-_]?signed|snakeoil|(?:^|[/._-])dev(?:elopment)?[/._-]/i;
function privateKeys(text,path){const found=[];for(const{index:at,0:header}of text.matchAll(BEGIN)){const from=at+header.length,rest=text.slice(from,from+LONGEST_KEY),
footer=rest.indexOf("-----"),body=footer<0?/^[\s\w+/=\\]*/.exec(rest)?.[0]??"":rest.slice(0,footer),first=body.slice(0,600).search(KEY_LINE);if(first<0||body.includes(
"..."))continue;const encrypted=header.includes("ENCRYPTED")||body.includes("ENCRYPTED");!encrypted&&/\w/.test(body.slice(0,first).replace(LEAD_IN,""))||new Set(
body.slice(first,first+200)).size<16||found.push({rule:"private-key",what:encrypted?"An encrypted private key":"A private key",doubtful:encrypted||THROWAWAY.test(
path),at,start:from+first,end:from+body.trimEnd().length})}return found}const PROVIDERS=[["An AWS access key",/A[KS]IA(?<!(?:Credential|AccessKeyId)=....)[A-Z\d]{16}/],
["An Amazon Bedrock API key",/ABSK[A-Za-z\d+/]{100,300}={0,2}/],["An age secret key",/AGE-SECRET-KEY-1[A-Z\d]{58}/],["An Airtable token",/pat[A-Za-z\d]{14}\.[a-f\d]{64}/],
["An Alibaba Cloud access key",/LTAI[A-Za-z\d]{20}/],["An Anthropic API key",/sk-ant-[a-z]{3,5}\d\d-[\w-]{40,200}/],["An Atlassian token",/ATATT3[\w=-]{100,250}/],
["A Brevo API key",/xkeysib-[a-f\d]{64}-[A-Za-z\d]{16}/],["A Buildkite token",/bkua_[a-f\d]{40}/],["A CircleCI token",/CCIPAT_\w{40,80}/],["A DigitalOcean token",
/do[opr]_v1_[a-f\d]{64}/],["A Discord webhook",/discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{60,80}/],["A Doppler token",/dp\.(?:pt|st|sa|ct)\.(?:[\w-]{1,35}\.)?[A-Za-z\d]{40,44}/],
["A Fly.io token",/fo1_[\w-]{43}/],["A GitLab token",/gl(?:ptt|rt|dt|cbt|oas|soat|agent)-[\w-]{20,128}/],["A Google API key",/AIza[\w-]{35}/],["A Google OAuth s\
ecret",/GOCSPX-[\w-]{28}|ya29\.[\w-]{60,400}/],["A Heroku API key",/HRKU-[\w-]{36,80}/],["A Hugging Face token",/hf_[A-Za-z\d]{34}/],["A JFrog token",/AKCp[A-Za-z\d]{69}/],
["A LangSmith API key",/lsv2_(?:pt|sk)_[a-f\d]{32}_[a-f\d]{10}/],["A Mailchimp API key",/[a-f\d]{32}-us\d{1,2}/],["A Netlify token",/nfp_[A-Za-z\d]{36}/],["A Ne\
w Relic key",/NRAK-[A-Z\d]{27}/],["A NuGet API key",/oy2[a-z\d]{43}/],["An OpenAI API key",/sk-(?:proj|svcacct|admin)-[\w-]{40,250}|sk-[A-Za-z\d]{48}/],["An Ope\
nRouter API key",/sk-or-v1-[a-f\d]{64}/],["A Perplexity API key",/pplx-[A-Za-z\d]{48}/],["A PlanetScale credential",/pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/],["A \
Postman API key",/PMAK-[a-f\d]{24}-[a-f\d]{34}/],["A Pulumi token",/pul-[a-f\d]{40}/],["A PyPI token",/pypi-Ag[\w-]{50,1000}/],["A Replicate token",/r8_[A-Za-z\d]{37}/],
["A RubyGems API key",/rubygems_[a-f\d]{48}/],["A SendGrid API key",/SG\.[\w-]{22}\.[\w-]{43}/],["A Sentry token",/sntryu_[a-f\d]{64}|sntrys_eyJ[\w+/=]{60,400}/],
["A SonarQube token",/sq[apu]_[a-f\d]{40}/],["A Square credential",/sq0(?:atp|csp)-[\w-]{22,43}/],["A Stripe secret key",/[sr]k_live_[A-Za-z\d]{20,250}/],["A St\
ripe webhook secret",/whsec_[A-Za-z\d+/]{32,64}/],["A Supabase secret",/sbp_[a-f\d]{40}|sb_secret_[\w-]{30,60}/],["A Tailscale key",/tskey-[a-z]{3,8}-[A-Za-z\d]{8,20}-[A-Za-z\d]{20,64}/],
["A Telegram bot token",/(?:bot)?\d{8,10}:AA[\w-]{33}/],["A Terraform Cloud token",/[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/],["A Twilio API key",/SK[a-f\d]{32}/],
["An xAI API key",/xai-[A-Za-z\d]{80}/]],NAMED_PROVIDERS=[["An AWS secret key",/(?:secret_?access|aws_?secret)_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+=])/gi],
["An Azure access key",/(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g]],TOKEN=new RegExp(String.raw`(?<![A-Za-z\d])(?:${PROVIDERS.map(([,format])=>`\
(${format.source})`).join("|")})(?![A-Za-z\d])`,"g"),FIREBASE=/^[ \t]*["']?(?:authDomain["']?\s?:|mobilesdk_app_id"|<key>GCM_SENDER_ID|messagingSenderId)/m,PUBLIC_NAME=/(?:firebase\w*key|(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC)_\w*(?:FIREBASE|MAPS)\w*)\W{1,9}$/i,
PUBLIC_ADDRESS=/(?:\bsrc=|maps\.google|youtube)\S*[?&;]key=$/,AWS_SECRET=/(?<![\w/+%])(?=[\w/+]{0,39}[A-Z])(?=[\w/+]{0,39}[a-z])[A-Za-z\d/+]{40}(?![\w/+=%])/g,AWS_REACH=500,
hasAwsSecret=(text,at)=>(text.slice(Math.max(0,at-AWS_REACH),at+AWS_REACH).match(AWS_SECRET)??[]).some(one=>(0,secrets_realism.EZ)(one)&&!(0,secrets_realism.wK)(
one));function isDoubtful(text,{0:token,index}){if(/^A[KS]IA/.test(token))return!hasAwsSecret(text,index);if(!token.startsWith("AIza"))return!1;const before=text.
slice(Math.max(0,index-200),index);return PUBLIC_NAME.test(before)||PUBLIC_ADDRESS.test(before)||FIREBASE.test(text.slice(Math.max(0,index-1e3),index+300))}function providerTokens(text){
const found=[];for(const match of text.matchAll(TOKEN)){const what=PROVIDERS.find((_,index)=>match[index+1]!==void 0)?.[0]??"A token",doubtful=isDoubtful(text,match);
found.push({rule:"provider-credential",what,doubtful,...tailOf(match,match[0])})}for(const[what,format]of NAMED_PROVIDERS)for(const match of text.matchAll(format))
found.push({rule:"provider-credential",what,...tailOf(match,match[1]??"")});return found}var once=__webpack_require__(16668);const FORMATS=Object.entries({"1pas\
sword":["A 1Password service account token",/ops_ey/],anthropic:["An Anthropic API key",/sk-ant-/],databricks:["A Databricks token",/dapi/],docker:["A Docker Hu\
b token",/dckr_pat_/],figma:["A Figma token",/figd_/],github:["A GitHub token",/gh[pousr]_|github_pat_/],gitlab:["A GitLab token",/glpat-/],grafana:["A Grafana \
token",/glc_|glsa_/],groq:["A Groq API key",/gsk_/],"hashicorp-vault":["A Vault token",/hv[sbr]\./],huggingface:["A Hugging Face token",/hf_/],linear:["A Linear\
 API key",/lin_api_/],notion:["A Notion token",/ntn_/],npm:["An npm token",/npm_(?![a-z]+_)/],openai:["An OpenAI API key",/sk-(?!ant-)/],sendgrid:["A SendGrid A\
PI key",/SG\./],shopify:["A Shopify token",/shp(?:pa|ca|at|ss)_/],slack:["A Slack token or webhook",/xox[bpaor]-|xapp-|https:\/\/hooks\.slack\.com\//],vercel:["\
A Vercel token",/vc[piark]_/]}),CANDIDATE=new RegExp(String.raw`(?<![A-Za-z\d])(?:${FORMATS.map(([,[,start]])=>`(${start.source})`).join("|")})[\w+/=.-]{20,1500}`,
"g"),loadRules=(0,once.O)(async()=>(await __webpack_require__.e(1577).then(__webpack_require__.bind(__webpack_require__,31577))).rules);async function rangesIn(content,name){
const rule=(await loadRules()).find(({meta})=>meta.id===`@secretlint/secretlint-rule-${name}`);if(!rule)throw new Error(`secretlint has no rule for ${name}`);const ranges=[],
context={createTranslator:()=>()=>{},report:({range})=>ranges.push(range)};return await rule.create(context,{}).file?.({content}),ranges}async function secretlintTokens(text){
const found=[];for(const match of text.matchAll(CANDIDATE)){const format=FORMATS.find((_,index)=>match[index+1]!==void 0);if(!format)continue;const[name,[what]]=format;
for(const[start=0,end=0]of await rangesIn(match[0],name))found.push({rule:"provider-credential",what,start:match.index+start,end:match.index+end})}return found}
const RANK={"private-key":0,"provider-credential":1,"url-password":2,"generic-secret":3};function isRealLooking({rule,start,end},text){if(rule==="private-key")return!0;
const value=text.slice(start,end);if((0,secrets_realism.wK)(value)||(0,secrets_realism.wK)(decodeBase64(value)??""))return!1;const tail=value.slice(-32);return rule!==
"provider-credential"||(0,secrets_realism.nm)(tail)<.8&&!/[Tt](?:oken|est)|T(?:OKEN|EST)/.test(tail)}function distinct(secrets){const kept=[];for(const secret of secrets){
const last=kept.at(-1);!last||secret.start>=last.end?kept.push(secret):RANK[secret.rule]<RANK[last.rule]&&(kept[kept.length-1]=secret)}return kept}async function plainSecrets(written,path){
const text=written.replace(/\r(?!\n)/g,`
`),spaced=text.replace(/\\[nrt]/g,"  "),bare=(0,file_roles.H7)(path)||!((0,file_roles.__)(path)||path.endsWith(".map"));return[...privateKeys(text,path),...providerTokens(
spaced),...await secretlintTokens(spaced),...embeddedSecrets(text).filter(({rule})=>rule==="url-password"||!(0,file_roles.em)(path)),...(0,file_roles.em)(path)||
(0,file_roles.gD)(path)?[]:assignedSecrets(text,bare)].filter(secret=>isRealLooking(secret,text))}async function findSecrets(text,path=""){return[...await encodedSecrets(
text,decoded2=>plainSecrets(decoded2,path)),...await plainSecrets(text,path)].sort((a,b)=>a.start-b.start||b.end-a.end)}const piecesOf=(text,{rule,start,end})=>rule===
"private-key"?text.slice(start,end).replace(/\\[nr]/g," ").match(/[A-Za-z\d+/=]{12,}/g)??[]:[text.slice(start,end)]}),4987:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EZ:()=>looksRandom,l1:()=>passwordRealism,nm:()=>wordiness,oB:()=>isPublishable,wK:()=>isPlaceholder});const FOLLOWERS=`\
abcdgiklmnprstuvy baeiloruy cacehiklortu dadeiorsu eacdefglmnpqrstvwxy faefilortu gaehilnorsu haeiotu
  iabcdefglmnoprstvz jeosu keis ladeilostuy mabeimopu nacdefgikostuvy obcdfgiklmnoprstuvw paehiloprstu qu
  racdegikmnorstuvy sacehikopstuwy taehiorstuy uabceilmnprst vaeio waehino xept yeops zae`,COMMON_PAIRS=new Set(FOLLOWERS.split(/\s+/).flatMap(row=>[...row.slice(
1)].map(next=>row[0]+next)));function wordiness(written){const value=/[a-z]/.test(written)?written.replace(/(?<![A-Za-z\d])[A-Z]{3,}(?=_|$)/g,word=>word.toLowerCase()):
written,shouted=!/[a-z]/.test(value);let[common,all]=[0,0];for(let i=1;i<value.length;i++){const pair=value.slice(i-1,i+1);if(/[-_./: ]/.test(pair)||/^[a-z][A-Z][a-z]{2}/.
test(value.slice(i-1,i+3)))continue;all++,(shouted||/[a-z]$/.test(pair))&&COMMON_PAIRS.has(pair.toLowerCase())&&common++}return all===0?1:common/all}function isPattern(value){
let steps=0;for(let i=1;i<value.length;i++){const step=value.charCodeAt(i)-value.charCodeAt(i-1);(step===0||step===1)&&steps++}const tail=value.slice(-16);return/([^A])\1{6}/.
test(value)?!0:steps>value.length*.45||tail.length===16&&/^(.{1,8})\1+.{0,3}$/.test(tail)}const FILLERS="example sample dummy fake mock placeholder redacted cha\
nge replace insert your todo fixme invalid foobar notareal deadbeef xxxxx",spellings=word=>[word,word.toUpperCase(),word.replace(/^./,first=>first.toUpperCase())],
FILLER=new RegExp(FILLERS.split(" ").flatMap(spellings).join("|")),CHANGE_ME=/ch[a4]n[g69][e3][-_]?m[e3]/i,GAP=/\.\.\.|\*\*\*|…|[$#%]\{|\{\{|\$\(|<%|^<.*>$|^\[.*\]$|\{\w*\}|%\(?\w*\)?[sdv]$|^%\w+%$|^__\w+__$|^@\w+@$/,
VARIABLE=/^\$(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_]*|[a-z]+(?:[A-Z][a-z]+)+|env:\w+)$|\$[A-Z]+_[A-Z]/,DOCUMENTED=/4eC39HqLyjWD|BQokikJOvBiI|Eby8vdM02xNO|C2y6yDjf5\/R|QWxhZGRpbjpv|16C7e42F292c|dGhlIHNhbXBs|JBSWY3DPEHPK|QlRSJy5AXX1c|r8TRc9ZXAvcV|7jqbg9cupMkZ/,
isPlaceholder=value=>[FILLER,CHANGE_ME,GAP,VARIABLE,DOCUMENTED].some(pattern=>pattern.test(value))||isPattern(value),isPublishable=value=>/^(?:\$+(?:\d[a-z]?|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|[PHSy])\$|(?:pbkdf2|bcrypt|argon2|scrypt|sha\d+|md5|h1)\w*[-:$=]|\{\w+\}|ENC[[(]|encrypted:|vault:|AQAAAA|AQICAH|Ag[A-D].{300}|pk[_.]|phc_|pub[-_a-f\d]|sb_publishable_|ssh-|age1|6L[\w-]{38}$|0x[\da-fA-F]{40}$)/.
test(value),UUID=/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,LOCATION=/^\w+:\/\/|^(?:arn|urn|data):|^[.~]{1,2}\/|^(?:\/[a-z_.-]+){2}|\.[a-z]{2,4}$|\\[dswux]|^(?:\\*[A-Z][A-Za-z\d]{1,30}\\+){2}|\[\w-\w|\(\?/;
function looksRandom(value,shortest=16){return value.length<shortest||!/^[!-~]+$/.test(value)||LOCATION.test(value)?!1:UUID.test(value)?!0:/[a-z]/i.test(value)&&
(/\d/.test(value)||/[a-z]/.test(value)&&/[A-Z]/.test(value))?/[^-_./:]{10}/.test(value)&&new Set(value).size>=8&&wordiness(value)<.6:/^[a-z]{24,}$/i.test(value)&&
wordiness(value)<.55}function passwordRealism(value){if(looksRandom(value,12)&&!/passw|secret/i.test(value))return"real";if(!/^[!-~]{8,64}$/.test(value)||!/\d/.
test(value)||!/[a-z]/i.test(value)||LOCATION.test(value)||/^[\w.:/-]+$/.test(value)&&/[-_.:/]/.test(value)&&/passw|pwd|secret|[.:/]/i.test(value))return;const kinds=[
/[a-z]/,/[A-Z]/,/[^\w.-]/].filter(kind=>kind.test(value)).length;return/pass|p[@4]ss|pwd|secret|s3cr|test|admin|demo|default|local|^dev|qwerty|hunter2/i.test(value)?
kinds>=2?"doubtful":void 0:kinds>=2?"real":"doubtful"}})};
