"use strict";exports.id=6331,exports.ids=[6331,4994,1008],exports.modules={94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Ee:()=>isVendored,H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,gD:()=>isTranslation,jV:()=>isForDevelopment,
n9:()=>isForShow,oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
SUFFIXED_TEST_FOLDER=/[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/,TEST_NAME=/[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/,
SAMPLE_FOLDER=/^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i,SAMPLE_NAME=/\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i,
ENVIRONMENT_FOR_TESTS=/(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i,
APPLICATION_FOLDER=/^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/,SERVED=/(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path){const served=SERVED.exec(path);return(served?path.slice(0,served.index):(0,$module0.yS)(path)).split("/").some(folder=>TEST_FOLDER.test(folder)||
SUFFIXED_TEST_FOLDER.test(folder))?!0:!served&&TEST_NAME.test((0,$module0.Vb)(path))}const isTestByName=path=>TEST_NAME.test((0,$module0.Vb)(path))&&isTest(path);
function isSample(path){if(isTest(path)||SAMPLE_NAME.test(path)||ENVIRONMENT_FOR_TESTS.test((0,$module0.Vb)(path)))return!0;const telling=(0,$module0.yS)(path).
split("/").find(folder=>SAMPLE_FOLDER.test(folder)||APPLICATION_FOLDER.test(folder));return telling!==void 0&&SAMPLE_FOLDER.test(telling)}const isTranslation=path=>/(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.
test(path);function tellingPart(path){const folders=(0,$module0.yS)(path).split("/"),end=folders.findIndex(folder=>APPLICATION_FOLDER.test(folder));return[...end<
0?folders:folders.slice(0,end),(0,$module0.Vb)(path)].join("/")}const FOR_SHOW=/(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i,
SEED_DATA=/(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i,FOR_DEVELOPMENT=/(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i,
isForShow=path=>FOR_SHOW.test(tellingPart(path))||SEED_DATA.test(path),isForDevelopment=path=>FOR_DEVELOPMENT.test(tellingPart(path)),TOOLING=/(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/,
isTooling=path=>TOOLING.test(tellingPart(path)),isLockfile=path=>/\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.
test(path),SHELLS="sh bash zsh ps1 bat cmd".split(" "),PROGRAMS=`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtm\
l razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/),isSource=path=>isShell(path)||PROGRAMS.
includes((0,$module0.je)(path).slice(1)),isShell=path=>SHELLS.includes((0,$module0.je)(path).slice(1)),MINIFIED_LINE_LENGTH=500;function isMinified(path,text){return/\.[cm]?js$/.
test(path)?(0,$module1.cz)(text.split(`
`).map(({length})=>length>MINIFIED_LINE_LENGTH?length:0))>text.length/2:!1}const THIRD_PARTY_FOLDER=/(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i,
SERVED_AS_IS=/(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/,RELEASE_BANNER=/^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/,LICENCE=/licen[sc]e|copyright|\(c\)|©/i,
isVendored=path=>THIRD_PARTY_FOLDER.test(path);function isThirdParty(path,text){if(isVendored(path)||isMinified(path,text))return!0;const start=text.slice(0,1e3);
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),37085:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{WX:()=>findingsOf,fL:()=>mergeBySink,jN:()=>numbered});var $module0=__webpack_require__(26680),$module1=__webpack_require__(
52208);const MAX_STEPS=12,MAX_ANCHOR=400,MAX_LINES={high:[1/0,8,5],critical:[1/0,1/0,10]};function isLong({step},isCritical){const[lines,files]=[new Set,new Set];
for(let at=step;at;at=at.previous)lines.add(`${at.unit.path}:${at.unit.lineAt(at.at)}`),files.add(at.unit.path);return lines.size>(MAX_LINES[isCritical?"critica\
l":"high"][Math.min(files.size,3)-1]??0)}function doubtsAbout({isMinor,within},taint,isCritical){const isMixedUp=taint.hasComputedKey&&!taint.source.startsWith(
`${within}:`),mayBeChecked=isLong(taint,isCritical)||taint.isShared&&!isCritical;return[isMinor,taint.isGuessed||isMixedUp,mayBeChecked].filter(Boolean).length}
const CATALOGUE=/information_schema|sqlite_master|\bpg_[a-z]+|\bpragma\b|\bshow (?:full )?(?:tables|columns|index)/i,MAX_QUERY=800,SCHEMA_NAME=/\)\$?(?:table|column)(?:_?name)?$/i;
function severityOf(hit,taint,own){const{flaw,unit,within,isMinor}=hit;if(taint?.kind==="input"){const doubts=doubtsAbout(hit,taint,own==="critical");return doubts===
0||own==="low"?own:doubts===1||own==="critical"?"medium":void 0}if(taint?.kind!=="parameter")return own;if(isMinor)return;const isValue=taint.pasted==="quoted"||
taint.pasted==="compared"&&taint.isString,asksSchema=SCHEMA_NAME.test(taint.key)&&CATALOGUE.test(unit.text.slice(Math.max(0,hit.at-MAX_QUERY),hit.end));return flaw===
"sql-injection"&&isValue&&!asksSchema?"high":unit.isMentionedTwice(within)?void 0:"medium"}function traceOf(hit,last){const steps=hit.flaw==="weak-random"?[]:[{
unit:hit.unit,at:hit.place,note:`reaches ${hit.name}`}];for(let step=last;step;step=step.previous)steps.unshift(step);const trace=steps.map(({unit,at,note})=>({
path:unit.path,line:unit.lineAt(at),note})).filter((step,at,all)=>at===0||at===all.length-1||step.line!==all[at-1]?.line||step.path!==all[at-1]?.path);return trace.
length>MAX_STEPS?[...trace.slice(0,MAX_STEPS/2),...trace.slice(-MAX_STEPS/2)]:trace}function describe({name},taint,severity){let first=taint.step;for(;first.previous;)
first=first.previous;return taint.kind==="random"?`a ${first.note} ${taint.step.note}`:taint.kind==="input"?`${first.note} reaches ${name}`:severity==="high"?`${first.
note} is pasted into a value in the query given to ${name}`:`${first.note} reaches ${name}, though no request input was traced to it`}const UNSAFE_USES={"weak-h\
ash":"uses a hash that can no longer protect anything","weak-cipher":"uses a broken cipher or mode","insecure-cookie":"lets the cookie travel over plain HTTP","\
disabled-tls-check":"turns off the check of the server's certificate"};function findingsAt(hit,entry){const flaw=$module1.Y.find(({name})=>name===hit.flaw),{unit}=hit,
code=unit.text.slice(hit.at,Math.min(hit.end,hit.at+20*MAX_ANCHOR)).replace(/[\s'"`,;()]/g,"").slice(0,MAX_ANCHOR);return(hit.taints.length>0?hit.taints:[void 0]).
flatMap(taint=>{const severity=flaw&&severityOf(hit,taint,flaw.severity);return!flaw||!severity?[]:[{finding:{check:"security_review",source:"builtin",origin:"n\
ew",blocking:!1,rule:flaw.name,cwe:flaw.cwe,severity,path:unit.path,line:unit.lineAt(hit.place),message:`${flaw.title}: ${taint?describe(hit,taint,severity):`${hit.
name==="{}"?"leaving out Secure":hit.name} ${UNSAFE_USES[hit.flaw]}`}`,advice:flaw.advice,...taint&&{trace:traceOf(hit,taint.step)},anchor:`${hit.within}:${code}`,
entries:[entry],sources:taint?[taint.source]:[]},at:hit.place,unlessCalled:severity==="medium"?taint?.of:void 0}]})}function findingsOf(hits,entry){const opens=hits.
some(({flaw,isMinor})=>flaw==="path-traversal"&&!isMinor);return hits.filter(({flaw,isMinor,name})=>!(opens&&isMinor&&flaw==="path-traversal"&&/exist|stat|^is|access/i.
test(name))).flatMap(hit=>findingsAt(hit,entry))}function mergeBySink(all){const bySink=new Map;for(const one of all){const{rule,path,severity,sources,entries}=one.
finding,key=`${path}\0${one.at}\0${rule}`,other=bySink.get(key)?.finding;!other||(0,$module0.qs)(severity)>(0,$module0.qs)(other.severity)?bySink.set(key,{...one,
finding:{...one.finding}}):severity===other.severity&&(other.sources=[...new Set([...other.sources,...sources])].sort(),other.entries=[...new Set([...other.entries,
...entries])])}return[...bySink.values()]}function numbered(all){const counts=new Map;return all.toSorted((a,b)=>a.finding.path===b.finding.path?a.at-b.at:a.finding.
path<b.finding.path?-1:1).map(({finding})=>{const key=`${finding.path}\0${finding.rule}\0${finding.anchor}`,count=counts.get(key)??0;return counts.set(key,count+
1),count===0?finding:{...finding,anchor:`${finding.anchor}:${count}`}})}}),52208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Y:()=>FLAWS});const flaw=(name,title,cwe,severity,advice)=>({name,title,cwe,severity,advice}),FLAWS=[flaw("sql-injection","SQL injection",
89,"critical","Pass values as bound parameters, and take table and column names from a fixed list."),flaw("command-injection","Command injection",78,"critical",
"Run a fixed program with an array of arguments and no shell."),flaw("code-injection","Code injection",94,"critical","Parse the input as data, or pass it to a f\
ixed template or script as a variable."),flaw("unsafe-deserialisation","Unsafe deserialisation",502,"critical","Read a data-only format such as JSON, or use the\
 library's safe loader."),flaw("path-traversal","Path traversal",22,"high","Keep only the base name, or resolve the path and check that it is still inside the f\
older."),flaw("cross-site-scripting","Cross-site scripting",79,"high","Escape the value for HTML, or render it through a template that escapes."),flaw("request-\
forgery","Server-side request forgery",918,"high","Fix the scheme and host in code, or check the host against a list of allowed ones."),flaw("ldap-injection","L\
DAP injection",90,"high","Escape the value with the library's filter encoder, or pass it as a filter argument."),flaw("xpath-injection","XPath injection",643,"h\
igh","Bind the value as an XPath variable."),flaw("xml-external-entity","XML external entity injection",611,"high","Turn off document type declarations and exte\
rnal entities in the parser."),flaw("open-redirect","Open redirect",601,"medium","Redirect only to paths on this site, or to hosts from a fixed list."),flaw("we\
ak-hash","Weak hash",328,"medium","Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt."),flaw("weak-cipher","Weak cipher",327,"medium","Use an au\
thenticated cipher such as AES-GCM or ChaCha20-Poly1305."),flaw("weak-random","Weak random number",330,"medium","Take secrets from the platform's cryptographic \
random generator."),flaw("disabled-tls-check","Disabled TLS check",295,"medium","Leave certificate checks on, and trust a private authority by adding its certif\
icate."),flaw("insecure-cookie","Insecure cookie",614,"low","Set the Secure flag, so that the cookie travels only over HTTPS."),flaw("trust-boundary","Unchecked\
 input in the session",501,"low","Validate the value before storing it where other code will trust it."),flaw("nosql-injection","NoSQL injection",943,"high","Co\
nvert the value to a string, or compare it with `$eq`."),flaw("option-injection","Option injection",88,"high","Put `--` before the value, or refuse one that sta\
rts with `-`."),flaw("prototype-pollution","Prototype pollution",1321,"high","Use a `Map`, or refuse the keys `__proto__` and `constructor`.")]}),58516:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fl:()=>isTemplate,Le:()=>grammarOf,QS:()=>hasFlowRules,ST:()=>flowLanguageOf,oQ:()=>extensionsOf});var $module0=__webpack_require__(
46513);const GRAMMARS={".js":"javascript",".jsx":"javascript",".mjs":"javascript",".cjs":"javascript",".ts":"typescript",".mts":"typescript",".cts":"typescript",
".tsx":"tsx",".py":"python",".pyw":"python",".go":"go",".java":"java",".rb":"ruby",".rake":"ruby",".ru":"ruby",".rs":"rust",".php":"php",".phtml":"php"},grammarOf=path=>GRAMMARS[(0,$module0.
je)(path)];function flowLanguageOf(path){const grammar=grammarOf(path);return grammar==="typescript"||grammar==="tsx"?"javascript":grammar}const extensionsOf=language=>Object.
keys(GRAMMARS).filter(extension=>flowLanguageOf(`a${extension}`)===language),hasFlowRules=path=>grammarOf(path)!==void 0,isTemplate=path=>/\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.
test(path)}),50935:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{hd:()=>resolve,pA:()=>nearest,
qh:()=>indexOf});var $module0=__webpack_require__(46513),$module1=__webpack_require__(58516);function indexPaths(paths){const index={all:new Set,byName:new Map,
byFolder:new Map},add=(map,key,path)=>map.get(key)?.push(path)??map.set(key,[path]);for(const path of paths)!(0,$module1.ST)(path)&&!path.endsWith(".properties")&&
!(0,$module1.Fl)(path)||(index.all.add(path),add(index.byName,(0,$module0.Vb)(path),path),add(index.byFolder,(0,$module0.yS)(path),path));return index}const indices=new WeakMap;
function indexOf(snapshot){const index=indices.get(snapshot)??snapshot.paths().then(indexPaths);return indices.set(snapshot,index),index}function sharedLength(a,b){
let length=0;for(;length<a.length&&a[length]===b[length];)length++;return length}function nearest(index,from,tails,fits=_root=>!0){return tails.flatMap(tail=>(index.
byName.get((0,$module0.Vb)(tail))??[]).filter(path=>`/${path}`.endsWith(`/${tail}`)&&fits(path.slice(0,-tail.length-1)||"."))).sort((a,b)=>sharedLength(b,from)-
sharedLength(a,from)).slice(0,1)}const firstOf=(index,paths)=>paths.filter(path=>index.all.has(path)).slice(0,1),SCRIPT_ENDINGS=[".ts",".tsx",".js",".jsx",".mjs",
".cjs",".mts",".cts"];function javascript(index,from,spec){const spellings=base=>[base,...[base.replace(/\.[cm]?jsx?$/,""),(0,$module0.ux)(base,"index")].flatMap(
stem=>SCRIPT_ENDINGS.map(ending=>stem+ending))];if(spec.startsWith("."))return firstOf(index,spellings((0,$module0.ux)((0,$module0.yS)(from),spec)));const inner=/^(?:[@~#]\/|[~#$]|(?=(?:src|app|lib|server)\/))(.+)/.
exec(spec)?.[1];return inner?firstOf(index,(0,$module0.gE)((0,$module0.yS)(from)).flatMap(folder=>[inner,`src/${inner}`].flatMap(base=>spellings((0,$module0.ux)(
folder,base))))):[]}function python(index,from,spec){const dots=/^\.*/.exec(spec)?.[0].length??0,spellings=base=>[`${base}.py`,(0,$module0.ux)(base,"__init__.py")],
tail=spec.slice(dots).replaceAll(".","/");if(dots>0)return firstOf(index,spellings((0,$module0.ux)((0,$module0.yS)(from),"../".repeat(dots-1)+tail)));const isRoot=root=>!index.
all.has((0,$module0.ux)(root,"__init__.py"))||root===".",isNear=root=>tail.includes("/")||(0,$module0.gE)((0,$module0.yS)(from)).includes(root.replace(/(^|\/)src$/,
"")||".");return nearest(index,from,spellings(tail),root=>isRoot(root)&&isNear(root)).filter(path=>path!==from)}function go(index,from,spec){const parts=spec.split(
"/"),roots=(0,$module0.gE)((0,$module0.yS)(from)),folders=spec===""?[(0,$module0.yS)(from)]:parts.slice(1).flatMap((_,at)=>roots.map(root=>(0,$module0.ux)(root,
parts.slice(at+1).join("/")))),folder=/^(?:net|os|io|path|text|html|crypto|encoding|database|math|log|go|sync|testing|runtime|mime|archive|compress)\//.test(spec)?
void 0:folders.find(one=>index.byFolder.has(one)&&(spec===""||one!==(0,$module0.yS)(from)));return(index.byFolder.get(folder??"")??[]).filter(path=>path.endsWith(
".go")&&!path.endsWith("_test.go"))}const java=(index,from,spec,name)=>spec===""?firstOf(index,[(0,$module0.ux)((0,$module0.yS)(from),`${name}.java`)]):nearest(
index,from,[`${spec.replaceAll(".","/")}/${name}.java`]),snakeCase=name=>name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g,"_").toLowerCase();function rust(index,from,spec){
const[first="",...rest]=spec.split("."),own=/(?:^|\/)(?:mod|lib|main)\.rs$/.test(from)?(0,$module0.yS)(from):from.slice(0,-3),start={crate:(0,$module0.gE)((0,$module0.
yS)(from)).find(folder=>["lib.rs","main.rs"].some(name=>index.all.has((0,$module0.ux)(folder,name))))??/^(?:.*\/)?src(?=\/)/.exec(from)?.[0]??(0,$module0.yS)(from),
super:(0,$module0.yS)(own),self:own,this:own}[first]??(0,$module0.ux)(own,first),base=(0,$module0.ux)(start,rest.map(part=>part==="super"?"..":part).join("/"));
return firstOf(index,[`${base}.rs`,...["mod.rs","lib.rs","main.rs"].map(name=>(0,$module0.ux)(base,name))])}function php(index,from,spec,name){if(spec.endsWith(
".php")){const beside=firstOf(index,[(0,$module0.ux)((0,$module0.yS)(from),spec.replace(/^\//,""))]);return beside.length>0?beside:nearest(index,from,[spec.replace(
/^[./]+/,"")])}const folder=spec.split(".").at(-1);return/^[A-Z]/.test(name)?folder?nearest(index,from,(spec.includes(".")?[folder]:[folder,"app","src"]).map(one=>`${one}\
/${name}.php`)):nearest(index,from,[`${name.replaceAll("_","/")}.php`,`${name}.php`]):[]}const RESOLVERS={javascript,python,go,java,ruby:(index,from,_spec,name)=>nearest(
index,from,[`${snakeCase(name)}.rb`]),rust,php};function resolve(index,from,spec,name){const language=(0,$module1.ST)(from);return language?RESOLVERS[language](
index,from,spec,name):[]}}),43441:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{serve:()=>serve});var $module0=__webpack_require__(75919),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(63692);
function ask(method,path=""){const answered=$module0.workerData;for(Atomics.store(answered,0,0),$module0.parentPort?.postMessage({method,path});Atomics.load(answered,
0)===0;)Atomics.wait(answered,0,0);return($module0.parentPort&&(0,$module0.receiveMessageOnPort)($module0.parentPort))?.message}function serve(){const textNow=path=>ask(
"text",path),analyse=(0,$module1.M)({paths:async()=>ask("paths"),text:async path=>textNow(path),size:async path=>ask("size",path)},{textNow});$module0.parentPort?.
on("message",async batch=>{$module0.parentPort?.postMessage({done:await analyse(batch)})})}}),93003:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{z:()=>lineFinder});function lineFinder(text){const starts=[0];for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))starts.push(at+1);return offset=>{let[low,high]=[0,starts.length];for(;low<high;){const middle=low+high>>>1;(starts[middle]??0)<=offset?low=middle+1:high=
middle}return low}}}),28965:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isFromInput,U:()=>INPUT_NOTE});
const INPUT_NOTE="request input",isFromInput=({trace})=>trace?.[0]?.note.startsWith(INPUT_NOTE)===!0}),16668:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>memoize,O:()=>once});function once(compute){let kept;return()=>(kept??={value:compute()},kept.value)}function memoize(compute){
const kept=new Map;return key=>(kept.has(key)||kept.set(key,compute(key)),kept.get(key))}}),82920:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J6:()=>isFileCheck,Lz:()=>TOOL_CHECKS,TT:()=>isToolCheck,fc:()=>REVIEW_CHECKS,ml:()=>REQUESTABLE_CHECKS,nq:()=>requestedAs,
sA:()=>COMMAND_SETTINGS,u7:()=>CORE_CHECKS,ui:()=>CHECKS});const TOOL_CHECKS=["formatter","linter","build","tests"],REVIEW_CHECKS=["code_review","security_revie\
w"],CORE_CHECKS=[...TOOL_CHECKS,...REVIEW_CHECKS],REQUESTABLE_CHECKS=[...CORE_CHECKS,"research","claims"],CHECKS=[...TOOL_CHECKS,"proof",...REVIEW_CHECKS,"impac\
t","research","claims"],requestedAs=check=>check==="proof"?"tests":check==="impact"?"code_review":check,COMMAND_SETTINGS={formatter:"format_command",linter:"lin\
t_command",build:"build_command",tests:"test_command"},isToolCheck=check=>check in COMMAND_SETTINGS,isFileCheck=check=>check==="formatter"||check==="linter"}),26680:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,Ko:()=>isCritical,Pk:()=>REMOVED_PROTECTION,Rh:()=>isFlaw,W_:()=>isOfReview,b6:()=>countsAsFlaw,hd:()=>isUnplaced,
hz:()=>byPlace,j5:()=>INCOMPLETE,md:()=>worstFirst,oC:()=>SEVERITIES,qs:()=>severityRank,wI:()=>Finding,yf:()=>RawFinding});var $module1=__webpack_require__(2503),
$module0=__webpack_require__(82920);const SEVERITIES=["low","medium","high","critical"],severityRank=severity=>severity==="none"?0:SEVERITIES.indexOf(severity)+
1,Line=$module1.Whr().min(1),Finding=$module1.Ikc({id:$module1.YjP().describe("Survives moved lines and a renamed file."),check:$module1.k5n($module0.ui),rule:$module1.
YjP(),severity:$module1.k5n(SEVERITIES),cwe:$module1.Whr().optional(),path:$module1.YjP().optional().describe("From the repository's root, with forward slashes."),
line:Line.optional().describe("From 1, in the head commit."),end_line:Line.optional(),column:Line.optional(),message:$module1.YjP(),blocking:$module1.zMY(),origin:$module1.
k5n(["new","existing"]),source:$module1.YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),project:$module1.YjP().optional().
describe("The project's folder."),task:$module1.YjP().optional().describe("Its key under `tasks` in the config file."),test:$module1.YjP().optional().describe("\
The failed test's name."),failure:$module1.YjP().optional().describe("A digest of how the test failed. A waiver in a comment holds for this alone."),advice:$module1.
YjP().optional().describe("How to fix it."),detail:$module1.YjP().optional().describe("Several lines of raw text, such as a tool's last output."),trace:$module1.
YOg($module1.Ikc({path:$module1.YjP(),line:Line,note:$module1.YjP()})).optional().describe("The way from source to sink."),other_places:$module1.YOg($module1.Ikc(
{path:$module1.YjP(),line:Line})).optional().describe("Where else the same defect stands."),suggestion:$module1.Ikc({start_line:Line,end_line:Line,lines:$module1.
YOg($module1.YjP()),unchecked:$module1.euz(!0).optional().describe("vetgate has no grammar with which to check that it parses.")}).optional().describe("Whole li\
nes that replace start_line to end_line."),unverified:$module1.euz(!0).optional().describe("Claude's finding, which no verifier has confirmed on this code."),waiver:$module1.
Ikc({by:$module1.YjP(),reason:$module1.YjP()}).optional()}),RawFinding=Finding.omit({id:!0,waiver:!0}).extend({anchor:$module1.YjP().optional()}),INCOMPLETE="in\
complete",REMOVED_PROTECTION="removed-protection",isUnplaced=({rule})=>rule===INCOMPLETE||rule==="command-failed",isOfReview=({check})=>$module0.fc.some(review=>review===
check),isFlaw=({source})=>source!=="vetgate",countsAsFlaw=finding=>finding.origin==="new"&&!finding.waiver&&isFlaw(finding),isCritical=finding=>finding.check===
"security_review"&&finding.severity==="critical"&&countsAsFlaw(finding),placeOf=({path,line})=>path===void 0?"":line===void 0?path:`${path}:${line}`,compareText=(a="",b="")=>a<
b?-1:a>b?1:0,byPlace=(a,b)=>compareText(a.path,b.path)||(a.line??0)-(b.line??0)||(a.column??0)-(b.column??0)||compareText(a.rule,b.rule)||compareText(a.message,
b.message),worstFirst=(a,b)=>Number(b.blocking)-Number(a.blocking)||+(b.origin==="new")-+(a.origin==="new")||severityRank(b.severity)-severityRank(a.severity)||
$module0.ui.indexOf(a.check)-$module0.ui.indexOf(b.check)||byPlace(a,b)||compareText(a.project,b.project)}),13222:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>messageOf,d:()=>InputError});class InputError extends Error{problems;constructor(problems){const all=typeof problems==
"string"?[problems]:problems;super(all.join(`
`)),this.name="InputError",this.problems=all}}const messageOf=error=>error instanceof Error?error.message:String(error)}),12932:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,cz:()=>sum,dM:()=>distinct,nQ:()=>largest});function groupBy(items,keyOf){const groups=new Map;for(const item of items){
const key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}const distinct=(items,keyOf=item=>item)=>[...groupBy(items,
item=>JSON.stringify(keyOf(item))).values()].flatMap(group=>group.slice(0,1)),sum=numbers=>numbers.reduce((total,one)=>total+one,0),largest=numbers=>numbers.reduce(
(most,one)=>Math.max(most,one),0)}),46513:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FK:()=>isInside,
Mf:()=>relativeTo,Vb:()=>nameOf,gE:()=>upwardFrom,je:()=>extensionOf,ux:()=>within,yS:()=>folderOf});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.
n($module0);const folderOf=path=>{const slash=path.lastIndexOf("/");return slash<0?".":path.slice(0,slash)},nameOf=path=>path.slice(path.lastIndexOf("/")+1),extensionOf=path=>$module0.
posix.extname(path).toLowerCase(),within=(folder,name)=>$module0.posix.join(folder,name).replace(/(.)\/$/,"$1"),isInside=(path,folder)=>folder==="."||path===folder||
path.startsWith(`${folder}/`),relativeTo=(folder,path)=>folder==="."?path:$module0.posix.relative(`/${folder}`,`/${path}`)||".";function upwardFrom(folder){const folders=[
folder];for(let at=folder;at!==".";)at=folderOf(at),folders.push(at);return folders}}),70370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});class Node{value;next;constructor(value){this.value=value}}class Queue{#head;#tail;#size;constructor(){
this.clear()}enqueue(value){const node=new Node(value);this.#head?(this.#tail.next=node,this.#tail=node):(this.#head=node,this.#tail=node),this.#size++}dequeue(){
const current=this.#head;if(current)return this.#head=this.#head.next,this.#size--,this.#head||(this.#tail=void 0),current.value}peek(){if(this.#head)return this.#head.
value}clear(){this.#head=void 0,this.#tail=void 0,this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;for(;current;)yield current.
value,current=current.next}*drain(){for(;this.#head;)yield this.dequeue()}}function pLimit(concurrency){let rejectOnClear=!1;if(typeof concurrency=="object"&&({
concurrency,rejectOnClear=!1}=concurrency),validateConcurrency(concurrency),typeof rejectOnClear!="boolean")throw new TypeError("Expected `rejectOnClear` to be \
a boolean");const queue=new Queue;let activeCount=0;const resumeNext=()=>{activeCount<concurrency&&queue.size>0&&(activeCount++,queue.dequeue().run())},next=()=>{
activeCount--,resumeNext()},run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(...arguments_))();resolve(result);try{await result}catch{}
next()},enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve,queue.enqueue(queueItem)}).
then(run.bind(void 0,function_,resolve,arguments_)),activeCount<concurrency&&resumeNext()},generator=(function_,...arguments_)=>new Promise((resolve,reject)=>{enqueue(
function_,resolve,reject,arguments_)});return Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{
value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;for(;queue.size>0;)queue.dequeue().reject(abortError)}},concurrency:{
get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency),concurrency=newConcurrency,queueMicrotask(()=>{for(;activeCount<concurrency&&queue.size>
0;)resumeNext()})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,value,index);
return promises.push(promise),promise})}catch(error){for(const promise of promises)promise.catch(()=>{});throw error}return Promise.all(promises)}}}),generator}
function limitFunction(function_,options){const limit=pLimit(options),limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));return Object.defineProperty(
limitedFunction,"clearQueue",{value:limit.clearQueue}),limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===
Number.POSITIVE_INFINITY)&&concurrency>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
