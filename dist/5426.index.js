"use strict";exports.id=5426,exports.ids=[5426,4994],exports.modules={94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),35836:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>movesOf});var $module0=__webpack_require__(73631);async function movesOf(change,paths){const changed=new Map([...change.
files,...change.outside].map(file=>[file.path,file])),hunks=new Map;for(const path of new Set(paths)){const file=changed.get(path);file?.oldPath&&hunks.set(path,
await change.hunks(file))}const oldPath=path=>changed.has(path)?changed.get(path)?.oldPath:path,oldLine=(path,line)=>(0,$module0.hi)(hunks.get(path)??[],line);return{
oldPath,oldLine,baseFile:({path},side)=>side==="after"?oldPath(path):path,baseLine:({path,line=0},side)=>JSON.stringify(side==="after"?[oldPath(path),oldLine(path,
line)]:[path,line]),replaces(path,line,oldLine2){const hunk=(0,$module0.aA)(hunks.get(path)??[],line);return hunk!==void 0&&oldLine2>=hunk.oldStart&&oldLine2<hunk.
oldStart+hunk.oldLines},nearLine(path,oldLine2){const hunk=hunks.get(path)?.findLast(({oldStart})=>oldStart<=oldLine2);if(!hunk)return oldLine2;const beyond=oldLine2-
hunk.oldStart-hunk.oldLines;return beyond>=0?hunk.newStart+hunk.newLines+beyond:Math.max(1,hunk.newLines>0?hunk.newStart:hunk.newStart-1)}}}}),92598:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O:()=>pairUp});const MAX_TRIES=200;function pairUp(before,after,rounds){const pairs=new Map,unused=new Set(before);for(const{
key,accepts}of rounds){const waiting=new Map;for(const old of[...unused].reverse()){const name=key(old,"before");name!==void 0&&!waiting.get(name)?.push(old)&&waiting.
set(name,[old])}for(const item of after){const candidates=pairs.has(item)?void 0:waiting.get(key(item,"after")),old=candidates?.slice(-MAX_TRIES).findLast(one=>accepts?.(
one,item)??!0);old!==void 0&&(candidates?.splice(candidates.lastIndexOf(old),1),unused.delete(old),pairs.set(item,old))}}return pairs}}),28965:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>isFromInput,U:()=>INPUT_NOTE});const INPUT_NOTE="request input",isFromInput=({trace})=>trace?.[0]?.note.startsWith(
INPUT_NOTE)===!0}),65426:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{scanChange:()=>scanChange});async function collectSooner(){const{setFlagsFromString}=await Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,
78877,23));setFlagsFromString("--heap-growing-percent=20"),setFlagsFromString("--semi-space-growth-factor=1")}var types_change=__webpack_require__(87173),finding=__webpack_require__(
26680),types_paths=__webpack_require__(46513),lines=__webpack_require__(73631),once=__webpack_require__(16668),deployed=__webpack_require__(98950),file_roles=__webpack_require__(
94994),scanner_moves=__webpack_require__(35836),pairing=__webpack_require__(92598),result=__webpack_require__(28965);function onlyRenamed(before,after,moves){const[
from,to,old,now]=[before.trace?.[0],after.trace?.[0],before.sources??[],after.sources??[]];return!from||!to||old.length!==now.length||now.some(source=>old.includes(
source))||moves.oldPath(to.path)!==from.path?!1:from.note===to.note&&moves.replaces(to.path,to.line,from.line)||moves.oldLine(to.path,to.line)===from.line}function noWorse(before,after,moves){
const[from,to]=[(0,deployed.vz)(before).path,(0,deployed.vz)(after).path],sameInput=(after.sources??[]).every(source=>before.sources?.includes(source)),isOldGuess=after.
severity==="medium"&&(0,result.$)(before);return(0,finding.qs)(after.severity)<=(0,finding.qs)(before.severity)&&((0,file_roles.RN)(to)||!(0,file_roles.RN)(from))&&
(sameInput||isOldGuess||onlyRenamed(before,after,moves))}async function codeAlong(snapshot,flaws){const linesOf=(0,once.B)(async path=>(0,lines.uz)(await snapshot.
text(path)??"")),codeOf=async({path,line=0})=>((await linesOf(path))[line-1]??"").slice(0,500).replace(/^\s*export |[\s;'"]/g,""),all=[];for(const flaw of flaws){
const steps=flaw.cwe===798?[]:[...flaw.trace??[],flaw];all.push([flaw,(await Promise.all(steps.map(codeOf))).join(`
`)])}return all}async function existingFlaws(change,base,before,after){if(before.length===0)return new Set;const moves=await(0,scanner_moves.c)(change,after.flatMap(
flaw=>[flaw.path,(0,deployed.vz)(flaw).path])),code=new Map([...await codeAlong(base,before),...await codeAlong(change.head,after)]),changed=new Set(change.files.
flatMap(({oldPath})=>oldPath??[])),accepts=(old,flaw)=>noWorse(old,flaw,moves),keyOf=(...parts)=>JSON.stringify(parts),rounds=[{key:(flaw,side)=>keyOf(flaw.rule,
flaw.anchor,moves.baseLine(flaw,side))},{key:(flaw,side)=>flaw.sources&&keyOf(flaw.rule,moves.baseLine(flaw,side))},{key:(flaw,side)=>keyOf(flaw.rule,flaw.anchor,
moves.baseFile(flaw,side)),accepts},{key:(flaw,side)=>(0,result.$)(flaw)?keyOf(flaw.rule,flaw.message,flaw.sources,moves.baseFile(flaw,side)):void 0,accepts},{key:(flaw,side)=>side===
"after"||changed.has(flaw.path)?keyOf(flaw.rule,flaw.anchor,code.get(flaw)):void 0,accepts}];return new Set([...(0,pairing.O)(before,after,rounds)].filter(([flaw,
old])=>accepts(old,flaw)).map(([flaw])=>flaw))}var languages=__webpack_require__(58516),scan_files=__webpack_require__(59263),scan_flows=__webpack_require__(51241),
scan_texts=__webpack_require__(82223),scanner_search=__webpack_require__(43072),credentials=__webpack_require__(80819);const REWRITE="Revoke it: anyone who can \
fetch the branch can still read that commit. Then rewrite the branch without it.";function wordingFor({kind,commit}){const short=commit.slice(0,7);return kind===
"message"?{where:`is in the message of commit ${short}`,advice:REWRITE}:kind==="staged"?{where:"is staged, though the work tree no longer has it",advice:"Stage \
the file again before you commit."}:{where:`was committed in ${short}, and is still in the history though a later commit removed it`,advice:REWRITE}}async function pastCredentials(change,files,present){
const asked=new Set(files.map(({path})=>path)),leftOut=new Set(change.files.map(({path})=>path).filter(path=>!asked.has(path))),past=[];for(const version of(await change.
history()).toReversed()){const{kind,path,text}=version;if(kind!=="message"&&(leftOut.has(path)||!(0,types_paths.FK)(path,change.folder)))continue;const{where,advice}=wordingFor(
version),{findings:findings2,secrets}=await(0,credentials.W)(path,await text()??"",where),counted=findings2.filter(({rule})=>kind!=="message"||rule!=="generic-s\
ecret");past.push({findings:counted.map(finding2=>({...finding2,advice})),secrets})}const candidates=past.flatMap(({findings:findings2})=>findings2);if(candidates.
length===0)return{findings:[],secrets:[]};const oldPaths=[...files.flatMap(({oldPath})=>oldPath??[]),...candidates.map(({path})=>path)],onBase=change.base?(await(0,scan_texts.
scanTexts)(change.base,[...new Set(oldPaths)])).findings:[],known=new Set(onBase.map(({anchor})=>anchor)),reported=new Set(present.map(({anchor,severity})=>`${anchor}\
 ${severity}`));return{findings:candidates.filter(({anchor,severity})=>{const key=`${anchor} ${severity}`;return!known.has(anchor)&&!reported.has(`${anchor} cri\
tical`)&&!reported.has(key)&&reported.add(key)}).map(({line:_,...finding2})=>finding2),secrets:past.flatMap(({secrets})=>secrets)}}const FEW_FILES=100,MANY_FILES=1e3,
filesOf=({path,trace=[],entries=[]})=>[path,...trace.map(step=>step.path),...entries];async function changedFlows(change,files,search,baseline){const{base,head}=change,
paths=files.filter(types_change.W).map(({path})=>path);if(!paths.some(path=>(0,languages.QS)(path)||(0,languages.Fl)(path)))return{findings:[],notScanned:[]};const{
paths:callers,focus,leftOut}=change.whole?{paths:[],focus:void 0,leftOut:[]}:await(await __webpack_require__.e(8458).then(__webpack_require__.bind(__webpack_require__,
68458))).callersOf(change,search,files,baseline),parsed=files.length<FEW_FILES?new Map:void 0,{findings,notScanned}=await(0,scan_flows.R)(head,[...paths,...callers],
{workers:change.whole,focus,parsed}),asked=new Set(paths),isTouched=flaw=>filesOf(flaw).some(path=>asked.has(path)),own={findings:findings.filter(isTouched),notScanned:notScanned.
filter(({path})=>asked.has(path)),callersLeftOut:leftOut};if(!base||findings.length===0||!baseline&&own.findings.length===findings.length)return own;const[changed,
involved]=[new Set(change.files.map(({path})=>path)),new Set(findings.flatMap(filesOf))];for(const{path,oldPath=path}of[...change.files,...change.outside])for(const one of[
path,oldPath])parsed?.delete(one);const compare=async(some,names)=>{const entries=[...some.flatMap(({oldPath})=>oldPath??[]),...[...involved].filter(path=>!changed.
has(path))],only=names&&new Map(entries.map(path=>[path,names])),before2=(await(0,scan_flows.R)(base,entries,{focus:only??focus,parsed})).findings;return[before2,
await existingFlaws(change,base,before2,findings)]},near=files.filter(({path})=>involved.has(path)),starts=(0,scanner_search.wV)(new Set(findings.flatMap(({sources=[],
anchor=""})=>[...sources,anchor].map(key=>key.replace(/^\w+ |[:(].*/gs,"")))));let[before,existing]=await compare(near,starts);existing.size<findings.length&&([
before,existing]=await compare(near)),near.length<files.length&&own.findings.some(flaw=>!existing.has(flaw))&&([before,existing]=await compare(files));const sinkOf=({
rule,path,line})=>`${rule} ${path}:${line}`,reached=new Set(before.filter(result.$).map(sinkOf)),isOpened=flaw=>!existing.has(flaw)&&!reached.has(sinkOf(flaw))&&
filesOf(flaw).some(path=>(0,types_paths.FK)(path,change.folder));return{...own,findings:marked(findings.filter(flaw=>isTouched(flaw)||isOpened(flaw)),baseline?existing:
void 0)}}const marked=(findings,existing)=>findings.map(flaw=>existing?.has(flaw)?{...flaw,origin:"existing"}:flaw);async function changedTexts(change,files,baseline){
const{base,head,root}=change,generated=change.files.filter(file=>file.generated),all=[...new Set([...files,...generated])],scanned=await(0,scan_texts.scanTexts)(
head,all.filter(types_change.W).map(({path})=>path),root),isMarked=path=>generated.some(file=>file.path===path),findings=scanned.findings.filter(({path,cwe})=>cwe===
798||!isMarked(path)),[past,before]=await Promise.all([pastCredentials(change,all,findings),base&&baseline&&findings.length>0?(0,scan_texts.scanTexts)(base,all.
flatMap(({oldPath})=>oldPath??[])):void 0]),existing=base&&before&&await existingFlaws(change,base,before.findings,findings),inTests=({cwe,path,anchor,severityIfDeployed})=>cwe===
798&&severityIfDeployed&&`${path}:${anchor}`,known=new Set(before?.findings.map(inTests).filter(Boolean));for(const finding2 of findings)known.has(inTests(finding2))&&
existing?.add(finding2);return{findings:[...marked(findings,existing),...past.findings],notScanned:scanned.notScanned.map(file=>isMarked(file.path)?{...file,isExcusable:!0}:
file),secrets:[...scanned.secrets,...past.secrets]}}function withLosses(found,losses){const isTold=loss=>found.some(flaw=>flaw.origin==="new"&&flaw.cwe===loss.cwe&&
(0,finding.qs)(flaw.severity)>=(0,finding.qs)(loss.severity)&&[flaw,...flaw.trace??[]].some(({path})=>path===loss.path));return(0,scan_files.B)(found,losses.filter(
loss=>!isTold(loss)))}async function scanChange(change,files,{baseline}){files.length>=MANY_FILES&&await collectSooner();const search=(0,scanner_search.C7)(change),
[flows,texts,imported]=await Promise.all([changedFlows(change,files,search,baseline),changedTexts(change,files,baseline),(0,deployed.U7)(change,files).then(paths2=>(0,scan_flows.
R)(change.head,paths2))]),losses=files.some(({path,oldPath})=>oldPath&&((0,file_roles.__)(path)||(0,languages.Fl)(path)))?await(await __webpack_require__.e(8812).
then(__webpack_require__.bind(__webpack_require__,28812))).removedProtection(change,files,flows.findings):[],found=(0,scan_files.B)((0,scan_files.B)(flows.findings,
imported.findings.filter(one=>one.severityIfDeployed)),texts.findings),isKept=({rule,path,severity})=>rule!=="removed-protection"||severity==="high"||!(0,file_roles.
RN)(path),findings=(await(0,deployed.jy)(change.head,search,withLosses(found,losses))).filter(isKept),paths=files.filter(types_change.W).map(({path})=>path);return{
...(0,scan_files.Bg)(paths,{findings,notScanned:[...flows.notScanned,...texts.notScanned]},texts.secrets),callersLeftOut:flows.callersLeftOut}}}),59263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>eachOnce,Bg:()=>resultOf,Tu:()=>scanFiles});var $module0=__webpack_require__(26680),$module8=__webpack_require__(
12932),$module1=__webpack_require__(98950),$module2=__webpack_require__(94994),$module3=__webpack_require__(58516),$module7=__webpack_require__(28965),$module4=__webpack_require__(
51241),$module5=__webpack_require__(82223),$module6=__webpack_require__(43072);const incomplete=({path,reason,crashed})=>({check:"security_review",rule:$module0.
j5,severity:"high",path,message:`Security review incomplete: ${reason}`,advice:crashed?"This is a fault in vetgate. Report it, and have the finding waived once \
a person has read the file.":"Split or simplify the file, or have the finding waived once a person has read it. If it is generated, mark it `linguist-generated`\
 in `.gitattributes` on the base branch.",blocking:!0,origin:"new",source:"vetgate",anchor:path}),MAX_PLACES=5;function causeOf(finding){const{rule,severity,origin,
path,anchor,sources,trace}=finding;return rule==="generic-secret"?JSON.stringify([severity,origin,path,anchor]):(0,$module7.$)(finding)&&severity!=="critical"?JSON.
stringify([rule,severity,origin,sources,trace?.[0]]):finding}function onePerCause(findings){return[...(0,$module8.$z)(findings,causeOf).values()].flatMap(([first,
...others])=>{if(!first||others.length===0)return first??[];const more=others.length>MAX_PLACES?` and ${others.length-MAX_PLACES} more`:"",places=others.slice(0,
MAX_PLACES).map($module0.$t).join(", ");return{...first,message:`${first.message.replace(/\.$/,"")}; also at ${places}${more}`}})}function resultOf(paths,{findings,
notScanned},secrets){const unscanned=new Map(notScanned.map(file=>[file.path,file]));return{findings:[...onePerCause(findings).map(({sources:_,entries:__,severityIfDeployed:___,
path,...finding})=>({...finding,...path&&{path}})),...[...unscanned.values()].filter(({crashed,isExcusable})=>crashed||!isExcusable).map(incomplete)],notScanned:[
...unscanned.values()].map(({path,reason})=>({path,reason})),credentialsOnly:paths.filter(path=>(0,$module2.__)(path)&&!(0,$module3.QS)(path)&&!unscanned.has(path)),
secrets:[...new Set(secrets)]}}async function scanFiles(snapshot,paths,root){const[flows,texts]=await Promise.all([(0,$module4.R)(snapshot,paths,{workers:!0}),(0,$module5.
scanTexts)(snapshot,paths,root)]),findings=await(0,$module1.jy)(snapshot,(0,$module6.cR)(snapshot),eachOnce(flows.findings,texts.findings));return resultOf(paths,
{findings,notScanned:[...flows.notScanned,...texts.notScanned]},texts.secrets)}function eachOnce(first,others){const keyOf=({path,line,cwe})=>`${path}:${line}:${cwe}`,
weightOf=({origin,severity})=>origin==="new"?(0,$module0.qs)(severity):0,weights=some=>new Map(some.toSorted((a,b)=>weightOf(a)-weightOf(b)).map(one=>[keyOf(one),
weightOf(one)])),[ofFirst,ofOthers]=[weights(first),weights(others)];return[...first.filter(one=>weightOf(one)>=(ofOthers.get(keyOf(one))??0)),...others.filter(
one=>weightOf(one)>(ofFirst.get(keyOf(one))??-1))]}}),51241:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{R:()=>scanFlows});var $module4=__webpack_require__(16668),$module0=__webpack_require__(98950),$module1=__webpack_require__(94994),$module2=__webpack_require__(
58516),$module3=__webpack_require__(82223);async function scanFlows(snapshot,paths,options={}){const code=paths.filter($module2.QS);if(code.length===0)return{findings:[],
notScanned:[]};const{analyseFlow}=await __webpack_require__.e(3098).then(__webpack_require__.bind(__webpack_require__,3098)),{findings,notScanned}=await analyseFlow(
snapshot,code,options),shadowed=flaw=>(0,$module1.RN)((0,$module0.vz)(flaw).path)&&!(0,$module1.RN)(flaw.path),deployed=findings.some(shadowed)?(await analyseFlow(
snapshot,code.filter(path=>!(0,$module1.RN)(path)),options)).findings:[],placeOf=({rule,path,line,anchor})=>JSON.stringify([rule,path,line,anchor]),byPlace=new Map(
deployed.map(flaw=>[placeOf(flaw),flaw])),samplesOf=(0,$module4.B)(async path=>(0,$module0.vA)(path,await snapshot.text(path)??"")),capped=async found=>{const flaw=shadowed(
found)&&byPlace.get(placeOf(found))||found,{path,line=0}=(0,$module0.vz)(flaw);return(await samplesOf(path))(line)?(0,$module0.DM)(flaw):flaw},excused=async file=>({
...file,isExcusable:await(0,$module3.isExcusable)(snapshot,file.path)});return{findings:await Promise.all(findings.map(capped)),notScanned:await Promise.all(notScanned.
map(excused))}}})};
