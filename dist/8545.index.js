"use strict";exports.id=8545,exports.ids=[8545,4994],exports.modules={21416:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{l:()=>elapsedSince});const elapsedSince=start=>Math.round(performance.now()-start)}),53542:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LE:()=>MALICIOUS_DEPENDENCY,UQ:()=>isExcludedBySetting,Wb:()=>isDependencyFile,be:()=>formatOf});const ROWS=Object.entries(
{npm:["npm","lock",/\/(package-lock|npm-shrinkwrap)\.json$/],pnpm:["npm","lock",/\/pnpm-lock\.yaml$/],yarn:["npm","lock",/\/yarn\.lock$/],bun:["npm","lock",/\/bun\.lock$/],
packageJson:["npm","manifest",/\/package\.json$/],uv:["pip","lock",/\/uv\.lock$/],poetry:["pip","lock",/\/poetry\.lock$/],pdm:["pip","lock",/\/pdm\.lock$/],requirements:[
"pip","lock",/\/(([\w.-]+[-_])?(requirements|constraints)([-_.][\w.-]+)?|requirements\/[\w.-]+)\.txt$/],pyproject:["pip","manifest",/\/pyproject\.toml$/],goMod:[
"go","lock",/\/go\.mod$/],goSum:["go","checksums",/\/go\.sum$/],cargo:["rust","lock",/\/Cargo\.lock$/],cargoToml:["rust","manifest",/\/Cargo\.toml$/],bundler:["\
rubygems","lock",/\/(Gemfile\.lock|gems\.locked)$/],gemfile:["rubygems","manifest",/\/(Gemfile|gems\.rb|[\w-]+\.gemspec)$/],composer:["composer","lock",/\/composer\.lock$/],
composerJson:["composer","manifest",/\/composer\.json$/],maven:["maven","lock",/\/pom\.xml$/],gradleScript:["maven","lock",/\/build\.gradle(\.kts)?$/],gradleCatalog:[
"maven","lock",/\.versions\.toml$/],gradleLock:["maven","lock",/\/gradle\.lockfile$/],nuget:["nuget","lock",/\/packages\.lock\.json$/],msbuild:["nuget","manifes\
t",/(\.(cs|fs|vb)proj|\/Directory\.(Packages|Build)\.props|\/packages\.config)$/],unknown:["other","lock",/\/(bun\.lockb|(deno|Pipfile|Podfile|mix|pubspec|paket)\.lock|Package\.resolved|pylock\.([\w-]+\.)?toml)$/]}),
INSTALLED=/\/(node_modules|vendor|site-packages)\//;function formatOf(path){const rooted=`/${path}`,row=ROWS.find(([,[,,pattern]])=>pattern.test(rooted));return row&&
!INSTALLED.test(rooted)?{name:row[0],registry:row[1][0],role:row[1][1]}:void 0}const isDependencyFile=path=>formatOf(path)!==void 0,isExcludedBySetting=({excluded,
generated})=>!!excluded&&!generated,MALICIOUS_DEPENDENCY="malicious-dependency"}),38417:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{G:()=>reportingBadInput});var $module0=__webpack_require__(79606),$module1=__webpack_require__(13222);async function reportingBadInput(run){
try{return await run()}catch(error){if(error instanceof $module1.d)return(0,$module0.ZV)(error.problems);throw error}}}),24051:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>withApprovals,K:()=>withBlocking});var $module0=__webpack_require__(79606);const withBlocking=(findings,settings)=>findings.
map(finding=>({...finding,blocking:(0,$module0.EG)(finding.check).blocks?.(finding,settings)??finding.blocking}));function withApprovals(findings,rules,{approverOf}){
return Promise.all(findings.map(async finding=>{if(!(rules.includes(finding.rule)&&finding.origin==="new"&&!finding.blocking)||await approverOf?.(finding.path))
return finding;const advice=`require_approval names ${finding.rule}, so someone with write access, other than the author, must approve the latest commit.`;return{
...finding,blocking:!0,advice}}))}}),61238:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>identified});
var $module3=__webpack_require__(73631),$module0=__webpack_require__(97277),$module2=__webpack_require__(16668),$module1=__webpack_require__(26680);const ID_LENGTH=12;
async function identified(drafts,textOf,commit){const sorted=drafts.toSorted((a,b)=>+(b.origin==="new")-+(a.origin==="new")||(0,$module1.hz)(a,b)),seen=new Map,
findings=[];let lines=async()=>[],openPath;for(const{anchor,...draft}of sorted){const{check,path,line,rule,message,project,source,severity}=draft;path!==openPath&&
(lines=(0,$module2.B)(async one=>(0,$module3.uz)(await textOf({check:one,path})??""))),openPath=path;const code=anchor===void 0&&line?(await lines(check))[line-
1]?.trim():void 0,wording=(path?message.replaceAll(path,""):message).replace(/\b\d+\b/g,"#"),identity=(0,$module0.b)(check,rule,project,anchor??[wording,code],source===
"builtin"&&severity,(0,$module1.hd)(draft)&&commit),earlier=seen.get(identity)??0;seen.set(identity,earlier+1),findings.push({id:(0,$module0.b)(identity,earlier).
slice(0,ID_LENGTH),...draft})}return findings}}),82803:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A:()=>maskFor,p:()=>redacted});var $module0=__webpack_require__(69364),$module1=__webpack_require__(16668);function maskFor(found){return(0,$module1.B)(async text=>text.
trim()===""?text:(await Promise.all([__webpack_require__.e(1187),__webpack_require__.e(8097)]).then(__webpack_require__.bind(__webpack_require__,7168))).maskSecrets(
text,void 0,[...(0,$module0.VX)(),...await found]))}const PROSE=new Set(["message","detail","advice","note","notes","test","name","reason","command","flaky","cl\
aim","feedback","reports","errors"]);async function masked(value,mask,isProse){if(typeof value=="string")return isProse?mask(value):value;if(typeof value!="obje\
ct"||value===null)return value;const entries=[];for(const[key,inner]of Object.entries(value))inner!==void 0&&entries.push([key,await masked(inner,mask,isProse||
PROSE.has(key))]);return Array.isArray(value)?entries.map(([,item])=>item):Object.fromEntries(entries)}async function redacted(report,mask){const findings=await Promise.
all(report.findings.map(async finding=>{const text=finding.suggestion?.lines.join(`
`);return text===void 0||await mask(text)===text?finding:{...finding,suggestion:void 0}}));return await masked({...report,findings},mask,!1)}}),13771:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>failuresToStore,r:()=>waived});var $module0=__webpack_require__(97277);const MAX_STORED_FAILURES=100;function waived(findings,settings,{
waivers,memory}){const configured=new Map(settings.waivers.map(({id,reason})=>[id.toLowerCase(),{by:"the config file",reason}])),commented=new Map(waivers.map(({
id,by,reason})=>[id.toLowerCase(),{by,reason}]));return findings.map(finding=>{const agreed=commented.has(finding.id)&&!configured.has(finding.id)?memory.failures?.[finding.
id]:void 0,id=agreed&&agreed!==finding.failure?(0,$module0.b)(finding.id,finding.failure).slice(0,finding.id.length):finding.id,waiver=commented.get(id)??configured.
get(id);return waiver?{...finding,id,blocking:!1,waiver}:{...finding,id}})}function failuresToStore(findings,{waivers,memory}){const agreed=waivers.map(({id})=>id.
toLowerCase()).flatMap(id=>memory.failures?.[id]?[[id,memory.failures[id]]]:[]),current=findings.flatMap(({id,failure})=>failure?[[id,failure]]:[]).slice(0,MAX_STORED_FAILURES);
return agreed.length+current.length>0?Object.fromEntries([...current,...agreed]):void 0}}),68545:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>runGate});var external_node_os_=__webpack_require__(48161),checks_run=__webpack_require__(21416),discover_planning=__webpack_require__(
38510),external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),promises_=__webpack_require__(58500),cache_folder=__webpack_require__(
31704),system_files=__webpack_require__(31650),hash=__webpack_require__(97277),watchdog=__webpack_require__(47022),input_error=__webpack_require__(13222),journal=__webpack_require__(
72935);const POLL_MS=100,REFRESH_MS=1e3,STALE_MS=15e3,journalFolders=({root,gitFolder})=>[...gitFolder?[(0,external_node_path_.join)(gitFolder,"vetgate","run")]:
[],(0,external_node_path_.join)((0,cache_folder.I5)(),"runs",(0,hash.b)(root).slice(0,16),"run")],hasJournal=folder=>(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(folder,journal.R)),isLocked=place=>journalFolders(place).some(hasJournal);async function take(folder){const{lockSync}=(await __webpack_require__.e(3648).then(
__webpack_require__.t.bind(__webpack_require__,83648,23))).default,parent=(0,external_node_path_.dirname)(folder);(0,external_node_fs_.mkdirSync)(parent,{recursive:!0});
const unlock=lockSync(parent,{realpath:!1,stale:STALE_MS,update:REFRESH_MS,onCompromised(){}}),forget=(0,watchdog.NJ)(`${parent}.lock`);return{folder,wasKilled:hasJournal(
folder),release(){hasJournal(folder)||(0,system_files.bR)(()=>(0,external_node_fs_.rmSync)(folder,{recursive:!0})),(0,system_files.bR)(()=>(0,external_node_fs_.
rmdirSync)(parent)),forget(),(0,system_files.bR)(unlock)}}}async function lockTree(place,waitMs,signal){const deadline=Date.now()+Math.max(waitMs,STALE_MS+2*REFRESH_MS),
folders=journalFolders(place).sort((a,b)=>Number(hasJournal(b))-Number(hasJournal(a)));for(;folders[0]!==void 0&&!signal.aborted;)try{return await take(folders[0])}catch(error){
if(error.code!=="ELOCKED")folders.shift();else if(Date.now()<deadline)await(0,promises_.setTimeout)(POLL_MS);else throw new input_error.d(`Another vetgate run i\
s still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`)}}var types_finding=__webpack_require__(26680),types_host=__webpack_require__(
72863),types_settings=__webpack_require__(86640),bad_input=__webpack_require__(38417),external_node_events_=__webpack_require__(78474),built_in=__webpack_require__(
364),listed_files=__webpack_require__(98729),system_text=__webpack_require__(36290);const MAX_REPORT_BYTES=16*1024*1024,MAY_CLAIM=/agent\s+complete|test|lint|build|compile|behavio|functional|dependenc|skipped/i;
async function namedFiles(patterns,cwd){const{glob,isDynamicPattern}=await __webpack_require__.e(3382).then(__webpack_require__.bind(__webpack_require__,73382)),
named=patterns.filter(name=>(0,system_files.$r)((0,external_node_path_.resolve)(cwd,name))?.isFile()),globs=patterns.filter(name=>!named.includes(name)),absent=globs.
filter(name=>!isDynamicPattern(name));if(absent.length>0)throw new input_error.d(absent.map(name=>`agent_reports: ${name} is not an existing file.`));const matches=await glob(
globs,{cwd,absolute:!0,dot:!0,ignore:["**/node_modules/**","**/.git/**"]});return[...new Set([...named,...matches.sort()].map(name=>(0,external_node_path_.resolve)(
cwd,name)))]}async function claimTexts({settings,change,host}){if(!(0,types_settings.YN)(settings,"claims")||!(0,types_settings.TC)(settings))return[];const texts=Object.
entries({"the pull request's body":settings.agent_reports?void 0:host.pull?.body,"the agent's last message":host.lastMessage}).flatMap(([source,text])=>text&&MAY_CLAIM.
test(text)?{source,text,required:!1}:[]);if(!settings.agent_reports)return texts;const reports=(await namedFiles(settings.agent_reports,(0,external_node_path_.join)(
change.root,change.folder))).map(file=>{const text=(0,external_node_fs_.statSync)(file).size>MAX_REPORT_BYTES?void 0:(0,system_text.g)((0,external_node_fs_.readFileSync)(
file));if(text===void 0)throw new input_error.d(`agent_reports: ${file} is not a text file of at most 16 MB.`);return{source:(0,listed_files._f)(change.root,file)??
file,text,required:!0}});return[...texts,...reports]}async function readClaims(run){const texts=await claimTexts(run);return async report=>{if(texts.length===0)
return{};const{verifyClaims}=await Promise.all([__webpack_require__.e(5251),__webpack_require__.e(9328)]).then(__webpack_require__.bind(__webpack_require__,99328)),
verified=await verifyClaims({texts,change:run.change,report});return verified?{checks:{claims:verified.check},findings:verified.findings}:{}}}var files=__webpack_require__(
76705);async function runImpact({change,settings}){if(!(0,types_settings.YN)(settings,"code_review")||!(0,types_settings.TC)(settings)||!change.base||change.whole)
return{};if(!change.files.some(({path,oldPath=path})=>(0,files.Ig)(path)||(0,files.Ig)(oldPath)))return{};const{findings,updates}=await(await __webpack_require__.
e(7822).then(__webpack_require__.bind(__webpack_require__,47822))).checkImpact(change);return findings.length+updates>0?{checks:{impact:{status:"pass",updates}},
findings}:{}}var stories_in_change=__webpack_require__(79111);async function runResearch(run){const{change,settings,claude,cache,host}=run,stories=await(0,stories_in_change.
E)(change,settings),pull=host.pull&&`PR-${host.pull.number}`,story=settings.story??(stories.length===1?stories[0]?.id:void 0)??pull??change.branch;if(!(0,types_settings.
YN)(settings,"research")||!(0,types_settings.TC)(settings)||!stories.some(one=>one.researchChanged))return{story};const started=performance.now();host.progress?.(
{type:"started",check:"research"});const[{gateResearch},{memory,unblocks}]=await Promise.all([Promise.all([__webpack_require__.e(8815),__webpack_require__.e(5251),
__webpack_require__.e(1187),__webpack_require__.e(5486),__webpack_require__.e(9159)]).then(__webpack_require__.bind(__webpack_require__,49159)),run.pullRequest]),
judged=await gateResearch({change,settings,claude,cache,memory:memory.research,unblocks,signal:host.signal}),status=judged?.check.status??"skipped";return host.
progress?.({type:"finished",check:"research",status,ms:(0,checks_run.l)(started)}),judged?{checks:{research:judged.check},findings:judged.findings,story,stored:{
research:judged.memory}}:{story}}var check_names=__webpack_require__(82920),table=__webpack_require__(79606),name_list=__webpack_require__(42267),skipped=__webpack_require__(
46377),dependencies_files=__webpack_require__(53542);async function sourceFromEnvironment(signal){const[{advisorySource},{connect}]=await Promise.all([__webpack_require__.
e(9424).then(__webpack_require__.bind(__webpack_require__,69424)),__webpack_require__.e(7030).then(__webpack_require__.bind(__webpack_require__,67030))]),{GITHUB_API_URL,
GITHUB_TOKEN,GH_TOKEN}=process.env;return advisorySource(connect({apiUrl:GITHUB_API_URL||"https://api.github.com",graphqlUrl:"",repository:"",token:GITHUB_TOKEN||
GH_TOKEN||""}),signal)}async function review({change,settings,host}){if(!change.files.some(({path})=>(0,dependencies_files.Wb)(path)))return{findings:[],unchecked:[]};
const source=settings.advisories?host.advisories??await sourceFromEnvironment(host.signal):void 0;return(await __webpack_require__.e(2949).then(__webpack_require__.
bind(__webpack_require__,32949))).reviewDependencies(change,source)}const reviews=new WeakMap;function dependencyReview(run){const made=reviews.get(run.change)??
review(run);return reviews.set(run.change,made),made}async function whyNotInstall(run){if(!run.settings.advisories)return;const{findings,incomplete}=await dependencyReview(
run),why=(await run.finalize(findings.filter(({rule})=>rule===dependencies_files.LE))).find(({waiver})=>!waiver)?.message??(run.settings.on_review_error==="fail"&&
incomplete);return why?`Nothing was installed: ${why}`:void 0}function leftIncomplete(review2,reason,blocking2){const{check,result,findings}=review2,finding={check,
rule:types_finding.j5,severity:"high",message:`${(0,table.EG)(check).title} incomplete: ${reason}`,advice:"Run the job again. It goes on from what is left.",blocking:blocking2,
origin:"new",source:"vetgate",anchor:""};return{...review2,result:{...result,incomplete:!0,reason:result.incomplete?`${result.reason} ${reason}`:reason},findings:check===
"security_review"?[...findings,finding]:findings}}const crashed=(review2,error)=>leftIncomplete(review2,`A reviewer crashed: ${(0,input_error.b)(error)}`,!0);function withAnswer(own,claude,{
stop,settings}){const read=claude.files.filter(({status})=>status==="reviewed"||status==="reused"),result={...own.result,files:claude.files,...(read.length>0||claude.
findings.length>0)&&{reviewers:["builtin","claude"]},...claude.dropped>0&&{dropped_count:claude.dropped},cached:claude.incomplete||read.some(({status})=>status===
"reviewed")?void 0:own.result.cached},scanned=own.findings.filter(finding=>!claude.absorbed?.includes(finding)),review2={...own,result,findings:[...scanned,...claude.
findings],memory:claude.memory};return claude.incomplete?stop.signal.aborted?{...review2,result:{...result,status:"skipped",stopped:!0,reason:String(stop.signal.
reason)}}:leftIncomplete(review2,claude.incomplete,settings.on_review_error==="fail"):review2}async function withEarlierBlockers(own,{change,settings,pullRequest}){
const stored=(await pullRequest).memory.reviews?.filter(({check})=>check===own.check)??[];if(own.check!=="security_review"||stored.length===0)return own;const[{
earlierBlockers},{toRawFinding}]=await Promise.all([Promise.all([__webpack_require__.e(9547),__webpack_require__.e(1187),__webpack_require__.e(454),__webpack_require__.
e(4070),__webpack_require__.e(1008)]).then(__webpack_require__.bind(__webpack_require__,24070)),Promise.all([__webpack_require__.e(9547),__webpack_require__.e(454),
__webpack_require__.e(7362)]).then(__webpack_require__.bind(__webpack_require__,27362))]),blockers=await earlierBlockers(change,settings,stored);return{...own,findings:[
...own.findings,...blockers.map(blocker=>toRawFinding(own.check,blocker))]}}async function factsFor(run){const notes=await run.builtIn.code_review.then(({findings})=>findings,
()=>[]);return[...(await runImpact(run).catch(()=>({}))).findings??[],...notes.filter(({severity})=>severity!=="low")]}async function withoutRepeats(code,security){
if(!code.findings.some(({source})=>source==="claude"))return code.findings;const{notRepeatedIn}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(454)]).then(__webpack_require__.bind(__webpack_require__,40454));return notRepeatedIn(code.findings,security.findings)}async function withClaude(own,run){const{
check}=own,{claude,change,settings,cache,host,stop}=run;if(!claude||(0,built_in.YB)(check,run))return withEarlierBlockers(own,run);const scan=run.builtIn.security_review,
policy=change.policy??change.head;try{const[{reviewWithClaude},{memory}]=await Promise.all([Promise.all([__webpack_require__.e(9547),__webpack_require__.e(1187),
__webpack_require__.e(2223),__webpack_require__.e(454),__webpack_require__.e(4070),__webpack_require__.e(3967)]).then(__webpack_require__.bind(__webpack_require__,
13967)),run.pullRequest]),input={claude,check,change,settings,scan,policy,cache,pull:host.pull,memory:memory.reviews};return withAnswer(own,await reviewWithClaude(
{...input,facts:factsFor(run),signal:stop.signal}),run)}catch(error){return crashed(own,error)}}async function builtIn(check,run){const skip=(0,built_in.oo)(check,
run);if(skip)return{check,result:(0,skipped.$u)(skip),findings:[]};run.host.progress?.({type:"started",check});const result={status:"pass",severity:"none",reviewers:[
"builtin"],files:[],execution_time_ms:0};try{const found=await run.builtIn[check];return{check,result:{...result,cached:found.cached,...(0,built_in.T)(found)},findings:found.
findings}}catch(error){return crashed({check,result,findings:[]},error)}}async function withDependencies(own,run){if((0,built_in.oo)(own.check,run))return own;const{
findings,unchecked,incomplete}=await dependencyReview(run),review2={...own,unchecked,findings:[...own.findings,...findings]};return incomplete?leftIncomplete(review2,
incomplete,run.settings.on_review_error==="fail"):review2}async function stopOnCritical(run,{findings}){!run.settings.stop_on_critical||!findings.some(({severity})=>severity===
"critical")||(await run.finalize(findings)).some(finding=>(0,types_finding.Ko)(finding)&&!finding.unverified)&&run.stop.abort("Stopped by a critical security fi\
nding (stop_on_critical).")}async function runReviews(run){const started=performance.now();async function complete(own){const{check}=own;if((0,built_in.oo)(check,
run))return own;const review2=await withClaude(own,run);review2!==own&&await stopOnCritical(run,review2);const result={...review2.result,execution_time_ms:(0,checks_run.
l)(started)};if(run.host.progress){const{status}=(0,table.EG)(check).settle?.(result,await run.finalize(review2.findings))??result;run.host.progress({type:"fini\
shed",check,status,ms:result.execution_time_ms})}return{...review2,result}}const[scanned,read]=await Promise.all([builtIn("security_review",run).then(own=>withDependencies(
own,run)),builtIn("code_review",run)]);await stopOnCritical(run,scanned);const[security,code]=await Promise.all([complete(scanned),complete(read)]),absences=check_names.
fc.flatMap(check=>(0,built_in.oo)(check,run)?[]:(0,built_in.YB)(check,run)??[]),gap=(0,built_in.oo)("security_review",run)?void 0:await run.change.historyGap(),
scan=(0,built_in.oo)("security_review",run)?void 0:await run.builtIn.security_review.catch(()=>{});return{checks:{code_review:code.result,security_review:security.
result},findings:[...await withoutRepeats(code,security),...security.findings],notes:[...absences.map(why=>`Claude did not review this change: ${why}. The built\
-in reviewers ran alone.`),...gap?[`${gap}, so not all of its commits were searched for credentials.`]:[],...(0,name_list.k)(scan?.callersLeftOut??[],names=>`Th\
e scanner reached its limit on callers, so it did not follow input that reaches the change through ${names}.`)],unchecked:security.unchecked,stored:(security.memory??
code.memory)&&{reviews:[...security.memory??[],...code.memory??[]]}}}var choose=__webpack_require__(27118),tools_table=__webpack_require__(40019),combine_results=__webpack_require__(
59983),walk=__webpack_require__(24767),types_paths=__webpack_require__(46513),dependencies=__webpack_require__(74893),task_result=__webpack_require__(49295),snapshot=__webpack_require__(
50658),file_stamps=__webpack_require__(75644),once=__webpack_require__(16668),runner_context=__webpack_require__(21953),ignored_files=__webpack_require__(60970);
const INSTALL_RECORDS=[".package-lock.json",".modules.yaml",".yarn-state.yml",".yarn-integrity","composer/installed.json",".prisma/client/index.d.ts"],MAX_FILES=2e4,
HASHED_BYTES=1024*1024;function filesBelow(root,path){const[files2,folders]=(0,system_files._N)((0,external_node_path_.join)(root,path))?.isDirectory()?[[],[path]]:
[[path],[]];for(const folder of folders)for(const entry of(0,system_files.bR)(()=>(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root,folder),{withFileTypes:!0}))??
[]){if(files2.length>MAX_FILES)return files2;const inner=`${folder}/${entry.name}`;entry.isDirectory()?(0,ignored_files.d8)(root,inner)&&folders.push(inner):files2.
push(inner)}return files2.sort()}function ignoredDigests(context){const{change,plan,repository,toolOf}=context,{root}=change,built=new Set(plan.tasks.flatMap(({
check,projects})=>check==="build"?projects.map(({path})=>path):[])),isBuiltNow=path=>(0,ignored_files.Mz)(path)&&built.has(repository.graph.nearest((0,types_paths.
yS)(path))[0]?.path??""),hashOf=(0,once.B)(key=>{const file=key.slice(key.indexOf("\0")+1);return((0,system_files._N)(file)?.size??0)>HASHED_BYTES?key:(0,hash.b)(
(0,system_files.bR)(()=>(0,snapshot.XF)(file)))}),fingerprint=path=>`${path} ${hashOf(`${(0,file_stamps.Zs)((0,external_node_path_.join)(root,path))}\0${(0,external_node_path_.
join)(root,path)}`)}`;return async(task,reads)=>{const readsFolders=task.kind!=="formatter"||(0,runner_context.Sb)(task,toolOf(task)),files2=(await context.ignored()).
filter(reads).flatMap(path=>(0,dependencies.Kk)(root,path)?INSTALL_RECORDS.map(name=>`${path}/${name}`):!(0,ignored_files.d8)(root,path)||isBuiltNow(path)?[]:readsFolders||
(0,system_files._N)((0,external_node_path_.join)(root,path))?.isFile()?filesBelow(root,path):[]);return files2.length>MAX_FILES?void 0:(0,hash.b)(files2.filter(
path=>(0,system_files._N)((0,external_node_path_.join)(root,path))).map(fingerprint))}}var affected=__webpack_require__(25455),projects_graph=__webpack_require__(
83414),system_process=__webpack_require__(68755),programs=__webpack_require__(99784),lists=__webpack_require__(12932),version=__webpack_require__(92025),task_environment=__webpack_require__(
31209);const FORMAT=3,TOOL_VARIABLES=/^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/,
OUTSIDE="";function inputDigests({change,repository}){const{graph}=repository,{entries}=change.checkout,homeOf=path=>graph.nearest((0,types_paths.yS)(path))[0]?.
path??OUTSIDE,byFolder=(0,once.O)(()=>(0,lists.$z)([...entries.keys()].sort(),homeOf)),digestOf=paths=>(0,hash.b)(paths.map(path=>`${path} ${(0,snapshot.ax)(change.
root,path,entries.get(path)??{kind:"file"})}`)),folderDigest=(0,once.B)(folder=>digestOf(byFolder().get(folder)??[]));return async task=>{const projects=(0,projects_graph.
O)(graph,(0,runner_context.UW)(repository,task)),isOwnFolder=!(0,check_names.J6)(task.check)||projects.length===0,reach=task.configKey?["."]:[...projects.flatMap(
({path,reads=[]})=>[path,...reads]),...isOwnFolder?[task.folder]:[]],isRead=folder=>folder===OUTSIDE||reach.some(path=>(0,types_paths.FK)(path,folder)||(0,types_paths.
FK)(folder,path)),mappedTo=await(0,affected.o4)(projects),inputs=projects.some(({overrides})=>overrides.inputs)?[...entries.keys()].filter(path=>mappedTo(path).
length>0):[];return{key:(0,hash.b)([...byFolder().keys()].filter(isRead).map(folderDigest),digestOf(inputs.sort())),reads:path=>isRead(homeOf(path))||mappedTo(path).
length>0}}}function programsNamedIn(line,{root,checkout},folder){const fileOf=word=>{if(!word.includes("/"))return(0,programs.B)(word);const path=(0,external_node_path_.
resolve)(root,folder,word);return checkout.entries.has((0,listed_files._f)(root,path)??"")?void 0:(0,programs.W)([(0,external_node_path_.dirname)(path)],(0,external_node_path_.
basename)(path))};return(line.match(/[\w./+@-]+/g)??[]).flatMap(word=>(0,system_files.$r)(fileOf(word)??"")??[]).map(({size,mtimeMs})=>`${size} ${mtimeMs}`).join()}
function versionFinder(context){const{change,settings,signal}=context,ask=(0,once.B)(async question=>{const[folder,command,env]=JSON.parse(question),timeoutMs=settings.
timeout_seconds*1e3,{code,stdout,stderr}=await(0,system_process.e)(command,{cwd:(0,external_node_path_.join)(change.root,folder),env,timeoutMs,signal});return code===
0?stdout.trim()||stderr.trim():void 0});return async task=>{const{line,folder,program}=task;if(line)return programsNamedIn(line,change,folder);const environment=(0,task_environment.
p)(context.repository,task),command=[...(0,task_environment.o)(task,environment)??[],...context.toolOf(task).versionArgs??["--version"]];return environment.version?.(
program[0]??"")??ask(JSON.stringify([folder,command,{...environment.env,...task.env}]))}}function keyFinder(context){const{change,settings}=context,inputsOf=inputDigests(
context);return async task=>{const{id,after,ownInstall,...work}=task,described=JSON.stringify(work).replaceAll(change.root,""),variables=Object.entries(process.
env).filter(([name])=>TOOL_VARIABLES.test(name)||described.includes(`$${name}`)||described.includes(`\${${name}`)),{fix,baseline,exclude,proof,test_scope,coverage,
min_coverage}=settings,covers=coverage||min_coverage!==void 0,usesChange=task.check==="tests"?test_scope==="affected":(0,check_names.J6)(task.check)||task.kind!==
"build"||task.scope!=="project",{key,reads}=await inputsOf(task),changed=change.files.flatMap(({path,oldPath})=>reads(path)?[path,oldPath]:[]),judgement=[fix,baseline,
exclude,proof,test_scope,covers,usesChange&&[change.baseCommit,changed]],platform=[FORMAT,version.x,process.version,process.platform,process.arch];return{key:(0,hash.
b)(platform,described,variables.sort(),judgement,key),reads}}}function isKeepable(task,result){const{outcome,retries,findings,fixed}=result;return outcome.type!==
"ran"&&outcome.type!=="skipped"||retries+fixed.length>0||findings.some(types_finding.hd)?!1:(0,check_names.J6)(task.check)||!(0,task_result.WN)(result)&&!findings.
some(({test})=>test)}const quotedIn=({findings,rewrites})=>[...findings.flatMap(({message,detail})=>[message,detail]),...rewrites.map(({before})=>before)].join(
`
`);function resultCache(context,cache,holdsSecret){const{change,settings,plan}=context,[keyOf,versionOf,ignoredOf]=[keyFinder(context),versionFinder(context),ignoredDigests(
context)],awaited=new Set(plan.tasks.flatMap(({after})=>after)),computed=[];let treeWasFixed=!1;async function cached(task,compute){const{key,reads}=await keyOf(
task),[version2,before,kept]=[versionOf(task),await ignoredOf(task,reads),cache.get(key)],lastBuilt=(0,hash.b)("last built",change.root,task.check,task.folder,task.
name,task.args,task.line),isInPlace=({outputs:outputs2})=>outputs2.length===0||cache.get(lastBuilt)===key&&outputs2.every(path=>(0,system_files._N)((0,external_node_path_.
join)(change.root,path)));if(kept&&kept.ignored===before&&isInPlace(kept)&&kept.version===await version2)return kept.result.outcome.type==="ran"?{...kept.result,
outcome:{type:"cached"}}:kept.result;const makesOutputs=task.check==="build"||awaited.has(task.id);makesOutputs&&cache.set(lastBuilt,key);const result=await compute(),
[known,ignored]=[await version2,await ignoredOf(task,reads)];if(known===void 0||ignored===void 0||ignored!==before&&!makesOutputs||!isKeepable(task,result)||result.
findings.length>0&&await holdsSecret(quotedIn(result)))return result;const outputs=(makesOutputs?await context.ignored():[]).filter(path=>(0,types_paths.FK)(path,
task.folder)&&!(0,walk.j)(path)&&!(0,dependencies.Kk)(change.root,path));return computed.push({key,reads,entry:{result,version:known,ignored,outputs}}),result}return{
async through(task,compute){const result=await((settings.cache==="all"||settings.cache==="checks"&&(0,check_names.J6)(task.check))&&!treeWasFixed?cached(task,compute):
compute());return treeWasFixed||=result.fixed.length>0,result},async save(){const touched=computed.length>0?await context.guard.touched():[];for(const{key,entry,
reads}of computed)touched.some(reads)||cache.set(key,entry)}}}const toolChecks=resultFor=>({formatter:(0,combine_results.wz)(resultFor("formatter")),linter:(0,combine_results.
wz)(resultFor("linter")),build:(0,combine_results.wz)(resultFor("build")),tests:(0,combine_results.F7)(resultFor("tests"))});function asCheckResult(result,signal,execution_time_ms=0){
const{outcome,tests}=result;return outcome.type==="stopped"?{...(0,skipped.SE)(String(signal.reason)),stopped:!0}:{status:outcome.type==="skipped"||outcome.type===
"unavailable"?"skipped":(0,task_result.WN)(result)?"fail":"pass",reason:"reason"in outcome?outcome.reason:void 0,incomplete:outcome.type==="incomplete"||outcome.
type==="not-installed"||void 0,cached:outcome.type==="cached"||void 0,command:result.command,retry_count:result.retries,execution_time_ms,failing_count:Math.max(
tests?.failed??0,new Set(result.findings.flatMap(({test})=>test??[])).size),flaky:result.flaky,scope:result.scope,passing_count:tests?.passed,skipped_count:tests?.
skipped,coverage:tests?.coverage}}function partsOf({plan,signal},results,check,ms=0){const ran=[...results].flatMap(([task,result])=>task.check===check?asCheckResult(
result,signal,ms):[]);if(ran.length>0)return ran;const reasons=plan.projects.flatMap(({checks})=>"skip"in checks[check]?checks[check].skip:[]),general=plan.skipped[check]??
(reasons.length===0?"No project is affected.":void 0);return(general?[general]:reasons).map(skipped.SE)}function projectResults({plan,signal},results){const byId=new Map(
[...results].map(([{id},result])=>[id,asCheckResult(result,signal)]));return plan.projects.map(({path,language="unknown",checks})=>{const statusOf=work=>(0,combine_results.
cm)("skip"in work?[]:work.tasks.flatMap(id=>byId.get(id)??[])).status;return{path,language,checks:Object.fromEntries(check_names.Lz.map(check=>[check,statusOf(checks[check])]))}})}
function allFindings(graph,results){const ownerOf=(task,{path})=>(path&&graph.nearest((0,types_paths.yS)(path))[0]||task.projects[0])?.path??task.folder;return(0,lists.
dM)([...results].flatMap(([task,{findings}])=>findings.map(one=>({...one,project:ownerOf(task,one)}))))}const fixedFiles=results=>["formatter","linter"].flatMap(
check=>{const own=[...results].filter(([task])=>task.check==="formatter"==(check==="formatter"));return[...new Set(own.flatMap(([,{fixed}])=>fixed))].sort().map(
path=>({path,check}))}),notCovered=results=>[...results].flatMap(([{ifUnavailable},{outcome}])=>ifUnavailable&&outcome.type==="unavailable"?{...ifUnavailable,reason:outcome.
reason}:[]);var system_scratch=__webpack_require__(18655),work_files=__webpack_require__(59643),copies_clone=__webpack_require__(41391),git=__webpack_require__(
82005);async function gitFolders(root){const plain=(0,external_node_path_.join)(root,".git");if((0,system_files.lQ)(plain)&&!process.env.GIT_DIR)return{own:plain,
shared:plain};const[own="",shared=""]=(await(0,git.$Y)(root,["rev-parse","--git-dir","--git-common-dir"])).split(`
`);return{own:(0,external_node_path_.resolve)(root,own),shared:(0,external_node_path_.resolve)(root,shared)}}async function makeRepository(root,copy,commit){const{
own,shared}=await gitFolders(root),write=(path,text)=>{(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(copy,".git",
path)),{recursive:!0}),(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(copy,".git",path),`${text}
`)};write("HEAD",commit??"ref: refs/heads/main"),write("objects/info/alternates",(0,external_node_path_.join)(shared,"objects")),commit?.length===64&&write("con\
fig",`[core]
repositoryformatversion = 1
[extensions]
objectformat = sha256`),await(0,copies_clone.QM)((0,external_node_path_.join)(shared,"refs"),(0,external_node_path_.join)(copy,".git","refs"),[]);for(const name of[
"packed-refs","shallow","info/exclude"])(0,system_files._N)((0,external_node_path_.join)(shared,name))&&(0,system_files.m3)((0,external_node_path_.join)(shared,
name),(0,external_node_path_.join)(copy,".git",name));for(const name of(0,external_node_fs_.readdirSync)(own).filter(one=>/^(index$|sharedindex\.)/.test(one)))(0,system_files.
bR)(()=>(0,system_files.m3)((0,external_node_path_.join)(own,name),(0,external_node_path_.join)(copy,".git",name)))}const indexOf=copy=>({GIT_INDEX_FILE:(0,external_node_path_.
join)(copy,".git","index")});async function readCommit(root,copy,commit){await(0,git.$Y)(root,["-c","core.splitIndex=false","-c","core.sparseCheckout=false","re\
ad-tree",commit],{env:indexOf(copy)})}async function checkOut(root,copy,paths){const args=[...["-c","core.sparseCheckout=false","-c","core.autocrlf=false"],"che\
ckout-index","--force",`--prefix=${copy}/`,"-z","--stdin"],options={env:{...indexOf(copy),GIT_LFS_SKIP_SMUDGE:"1"},input:paths.map(path=>`${path}\0`).join("")};
await(0,git.$Y)(root,args,options).catch(error=>{if(!/unable to read sha1 file|is not in the cache/.test((0,input_error.b)(error)))throw error})}const listIndex=(root,copy)=>(0,git.
$Y)(root,["ls-files","--stage","-v","-z"],{env:indexOf(copy)}),FILES_PER_TURN=500;function copyFromTree(root,copy,path,keepsTime){const[from,to]=[(0,external_node_path_.
join)(root,path),(0,external_node_path_.join)(copy,path)],stat=(0,system_files._N)(from);stat?.isSymbolicLink()&&((0,external_node_fs_.mkdirSync)((0,external_node_path_.
dirname)(to),{recursive:!0}),(0,system_files.bR)(()=>(0,external_node_fs_.symlinkSync)((0,copies_clone.aW)((0,external_node_fs_.readlinkSync)(from),[[root,copy]]),
to))),stat?.isFile()&&((0,system_files.m3)(from,to),stat.mode&128||(0,external_node_fs_.chmodSync)(to,stat.mode|128),keepsTime&&(0,external_node_fs_.utimesSync)(
to,stat.atime,stat.mtime))}function dependencyFolders({root,checkout},ignored,files2){const usual=[...new Set([...checkout.entries.keys()].filter(path=>/\.(json|toml|txt)$/.
test(path)).map(types_paths.yS))].flatMap(folder=>dependencies.wI.map(name=>(0,types_paths.ux)(folder,name))),found=[...new Set([...ignored,...usual])].filter(path=>(0,dependencies.
Kk)(root,path)),all=[...files2],isOwn=folder=>all.some(path=>path.startsWith(`${folder}/`));return found.filter(path=>!isOwn(path)&&!found.some(other=>other!==path&&
(0,types_paths.FK)(path,other)))}async function makeCopy(change,side,scratch,holdsHeadCode){const{root,checkout,baseCommit=""}=change,copy=(0,external_node_path_.
join)(scratch,(0,external_node_path_.basename)(root)||"tree");(0,external_node_fs_.mkdirSync)(copy),change.inGit&&await makeRepository(root,copy,side==="base"?baseCommit:
checkout.status?.commit);let fromTree=await(0,work_files.ny)(change),committed=[];if(side==="base"){await readCommit(root,copy,baseCommit);const entries=(0,snapshot.
yO)(await listIndex(root,copy),1);committed=[...entries].flatMap(([path,{kind}])=>kind==="submodule"?[]:path);const unmoved=(0,work_files.Pu)(change).filter(path=>entries.
has(path)&&!change.files.some(file=>file.path===path));fromTree=fromTree.filter(path=>unmoved.some(submodule=>(0,types_paths.FK)(path,submodule)))}const[files2,
isFromTree]=[new Set([...committed,...fromTree]),new Set(fromTree)],stamps=new Map,stampsOf=path=>`${(0,file_stamps.Zs)((0,external_node_path_.join)(copy,path))}\
 ${isFromTree.has(path)&&(0,file_stamps.Zs)((0,external_node_path_.join)(root,path))}`;async function restore(paths){const stale=[...paths].filter(path=>files2.
has(path)&&(!stamps.has(path)||stamps.get(path)!==stampsOf(path)));for(const[index,path]of stale.entries())stamps.has(path)&&(0,system_files.bR)(()=>(0,external_node_fs_.
rmSync)((0,external_node_path_.join)(copy,path),{recursive:!0,force:!0})),isFromTree.has(path)&&copyFromTree(root,copy,path,!stamps.has(path)),index%FILES_PER_TURN===
FILES_PER_TURN-1&&await(0,promises_.setImmediate)();const ofCommit=stale.filter(path=>!isFromTree.has(path));ofCommit.length>0&&await checkOut(root,copy,ofCommit);
for(const path of stale)stamps.set(path,stampsOf(path))}await restore(files2);const moves=[[root,copy]],lacks=new Set,provided=new Map;return{root:copy,files:files2,
moves,lacks,restore,async provide(ignored,own){for(const path of ignored.filter(one=>!files2.has(one)&&(0,ignored_files.d8)(root,one))){if(side==="base"&&(0,system_files.
_N)((0,external_node_path_.join)(copy,path)))continue;!(side==="base"&&holdsHeadCode(path))&&await(0,ignored_files.Sr)(root,copy,path)||lacks.add(path)}for(const path of dependencyFolders(
change,ignored,files2))provided.has(path)&&(provided.get(path)||!own)||(provided.set(path,own),await(0,dependencies.vM)((0,external_node_path_.join)(root,path),
moves,own))},async isolate(environment){if((0,copies_clone.aW)(environment,moves)!==environment||!(0,system_files._N)((0,external_node_path_.join)(environment,"\
pyvenv.cfg")))return;const clone=(0,external_node_path_.join)(scratch,`.environment-${moves.length}`);await(0,dependencies.Rd)(environment,clone,moves),moves.unshift(
[environment,clone])}}}const liesInCopy=(copy,path)=>!(0,types_paths.gE)(path).slice(1).some(folder=>(0,system_files._N)((0,external_node_path_.join)(copy,folder))?.
isSymbolicLink());function remove(copy,path){(0,system_files.bR)(()=>(0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy,path),{recursive:!0,force:!0}));
for(const folder of(0,types_paths.gE)(path).slice(1,-1))(0,system_files.bR)(()=>(0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(copy,folder)))}async function lay(change,copy,file){
if("from"in file&&file.from==="ignored")return(0,ignored_files.Sr)(change.root,copy,file.path);const target=(0,external_node_path_.join)(copy,file.path),stat=(0,system_files.
_N)(target)??(0,system_files._N)((0,external_node_path_.join)(change.root,file.path)),content="content"in file?file.content:await change[file.from]?.read(file.source??
file.path);return content==null?remove(copy,file.path):((0,system_files.bR)(()=>(0,external_node_fs_.rmSync)(target,{recursive:!0,force:!0})),(0,external_node_fs_.
mkdirSync)((0,external_node_path_.dirname)(target),{recursive:!0}),(0,external_node_fs_.writeFileSync)(target,content,{mode:stat?.isFile()?stat.mode|128:void 0}))}
async function withOverlay(change,copy,overlay,action){const files2=overlay.filter(({path})=>liesInCopy(copy.root,path));try{for(const file of files2)await lay(
change,copy.root,file);return await action()}finally{for(const{path}of files2)copy.files.has(path)||remove(copy.root,path);await copy.restore(files2.map(({path})=>path))}}
const REMOVAL_MS=12e4;function openCopies(change,holdsHeadCode){const scratches=[],uses=new Set,provided={};let listing;const ignored=()=>listing??=(0,ignored_files.
_b)(change,"."),copyOf=(0,once.B)(side=>{const scratch=(0,system_scratch.$)();return scratches.push({path:scratch,forget:(0,watchdog.NJ)(scratch)}),makeCopy(change,
side,scratch,holdsHeadCode)});function withCopy({side,overlay=[],folder=".",ownDependencies},action){const earlier=provided[side],wanted={ignored:ignored(),own:ownDependencies!==
void 0||earlier?.own===!0},needsMore=wanted.ignored!==earlier?.ignored||wanted.own!==earlier.own;provided[side]=wanted;const scope=!needsMore&&!ownDependencies?.
environments.length&&overlay.every(({path})=>(0,types_paths.FK)(path,folder))?folder:".",overlapping=[...uses].filter(use2=>use2.side===side&&((0,types_paths.FK)(
use2.folder,scope)||(0,types_paths.FK)(scope,use2.folder))),turn=Promise.all(overlapping.map(({ended})=>ended)).then(async()=>{const[copy,paths]=await Promise.all(
[copyOf(side),wanted.ignored]);needsMore&&await copy.provide(paths,wanted.own);for(const environment of ownDependencies?.environments??[])await copy.isolate(environment);
return earlier&&await copy.restore([...copy.files].filter(path=>(0,types_paths.FK)(path,scope))),withOverlay(change,copy,overlay,()=>action(copy))}),use={side,folder:scope,
ended:turn.catch(()=>{})};return uses.add(use),use.ended.then(()=>uses.delete(use)),turn}return{withCopy,ignored,treeWasBuilt(){listing=void 0},async remove(){const isLarge=process.
platform!=="win32"&&Object.values(provided).some(({own})=>own);for(const{path,forget}of scratches)isLarge&&await(0,system_process.e)(["rm","-rf","--",path],{cwd:"\
/",timeoutMs:REMOVAL_MS}),(0,system_files.bR)(()=>(0,external_node_fs_.rmSync)(path,{recursive:!0,force:!0})),forget()}}}const stemOf=path=>path.replace(/\.[^/]*$/,
"");function reachTest(change,{graph},plan){const changed=(0,once.O)(()=>{const owners=[...change.files,...change.outside].flatMap(({path,oldPath=path})=>[path,
oldPath].flatMap(graph.ownersOf));return new Set([...owners,...plan.projects].map(({path})=>path))});return(0,once.B)(folder=>{const projects=(0,projects_graph.
O)(graph,graph.nearest(folder));return projects.length===0||projects.some(({path})=>changed().has(path))})}function headCodeTest(change,isReached){const stems=(0,once.
O)(()=>new Set(change.files.map(({path})=>stemOf(path))));return path=>stems().has(stemOf(path))||(0,ignored_files.Mz)(path)&&isReached((0,types_paths.yS)(path))}
var atomic_write=__webpack_require__(44502),runner_rewrite=__webpack_require__(13890);function artifactTest(names,{entries,status}){const isNamed=place=>names.has(
(0,types_paths.Vb)(place))||names.has(`*${(0,types_paths.je)(place)}`),tracked=(0,once.O)(()=>{const untracked=new Set(status?.untracked);return new Set([...entries.
keys()].flatMap(path=>untracked.has(path)?[]:(0,types_paths.gE)(path).slice(1).filter(isNamed)))});return path=>(0,types_paths.gE)(path).some(place=>isNamed(place)&&
!tracked().has(place))}var guard_backups=__webpack_require__(55187);const withSize=(content,size)=>[content,content.replace(/\r\n/g,`
`),content.replace(/\r?\n/g,`\r
`)].find(({length})=>length===size);async function committedFiles(change,paths,stamps){const found=new Map,repositoryOf=path=>(0,work_files.Pu)(change).find(one=>(0,types_paths.
FK)(path,one))??".";for(const[repository,own]of(0,lists.$z)(change.inGit?paths:[],repositoryOf)){const scratch=(0,system_scratch.$)(),input=own.map(path=>`${(0,types_paths.
Mf)(repository,path)}\0`).join("");await(0,git.Ii)(`${change.root}/${repository}`,["checkout-index","-z","--stdin",`--prefix=${scratch}/`],{input});for(const path of own){
const content=(0,runner_rewrite.$E)(scratch,(0,types_paths.Mf)(repository,path)),original=typeof content=="string"?withSize(content,(0,file_stamps.F3)(stamps.get(
path)??"")):void 0;original!==void 0&&found.set(path,original)}(0,external_node_fs_.rmSync)(scratch,{recursive:!0,force:!0})}return found}const SAVED_BYTES=256*
1024*1024;function editedSinceRead({root,checkout},stamps){return[...stamps].flatMap(([path,stamp])=>{const now=(0,file_stamps.rm)(stamp)>performance.timeOrigin?
(0,snapshot.XF)((0,external_node_path_.join)(root,path)):void 0,{id,bytes}=(now&&checkout.entries.get(path))??{};return now&&(bytes?!bytes.equals(now):id&&id!==
(0,snapshot.zA)(now))?path:[]})}function replace(root,{path,before,after},mode){if((0,runner_rewrite.$E)(root,path)!==before)return!1;const file=(0,external_node_path_.
join)(root,path);if(after===null?(0,external_node_fs_.rmSync)(file):(0,atomic_write.v)(file,(0,runner_rewrite.$$)(after)),after!==null&&mode&&(0,external_node_fs_.
chmodSync)(file,mode),after===null)for(const folder of(0,types_paths.gE)(path).slice(1,-1))(0,system_files.bR)(()=>(0,external_node_fs_.rmdirSync)((0,external_node_path_.
join)(root,folder)));return!0}function openGuard(change,lock,inCi){const{root,inGit,checkout}=change,{entries,status,unwatched=[]}=checkout,save=(0,journal._)(root,
lock?.folder),backups=(0,guard_backups.s)(),fixed=new Map,unknown=new Set;let editedEarly=[];const uncommitted=(0,once.O)(async()=>{await begin();const inner=await Promise.
all((0,work_files.Pu)(change).map(path=>(0,work_files.tl)(root,path,["--modified","--others"])));return new Set(status?[...status.modified,...status.untracked,...unwatched,
...editedEarly,...inner.flat()]:entries.keys())});let wholeRun;const begin=()=>wholeRun??=(0,work_files.ny)(change).then(paths=>{const watch=(0,work_files.NT)(root,
inGit,paths);return editedEarly=editedSinceRead(change,watch.stamps),watch});function accept({path,before,after}){entries.get(path)?.id||(0,system_files.bR)(()=>backups.
keep(`before-fix/${path}`,before)),fixed.set(path,after)}async function record(folder){const[{stamps:first},unsaved]=await Promise.all([begin(),uncommitted()]),
watch=(0,work_files.NT)(root,inGit,[...first.keys(),...fixed.keys()],folder),isDirty=path=>unsaved.has(path)||watch.stamps.get(path)!==first.get(path);let room=SAVED_BYTES;
const fits=path=>{const stat=(0,system_files._N)((0,external_node_path_.join)(root,path));return!stat?.isFile()||stat.size>room?!1:(room-=stat.size,!0)},saved=save(
[...watch.stamps.keys()].filter(path=>isDirty(path)&&fits(path)));return{async changes(thorough){const[touched,created]=[watch.touched(),await watch.created(thorough)],
committed=await committedFiles(change,touched.filter(path=>!isDirty(path)),watch.stamps);return(0,runner_rewrite.Jk)(root,[...touched,...created],path=>watch.stamps.
get(path)?committed.get(path)??saved.contentOf(path):null)},end(changes){for(const rewrite of changes.undo)replace(root,(0,runner_rewrite.TY)(rewrite),(0,file_stamps.
p8)(watch.stamps.get(rewrite.path)??""));changes.keep.forEach(accept);for(const{path,before}of changes.unknown.filter(one=>one.before!==null))backups.keep(path,
before),unknown.add(path);saved.drop()}}}async function changedSinceBegin(watch,touched){const held=path=>fixed.has(path)?fixed.get(path):entries.get(path)?.bytes?.
toString("latin1");if(touched.length===0)return[];const unsaved=await uncommitted(),committed=await committedFiles(change,touched.filter(path=>!unsaved.has(path)),
watch.stamps);return(0,runner_rewrite.Jk)(root,touched,path=>held(path)===void 0?committed.get(path):held(path))}const atEnd=(0,once.O)(async()=>{const watch=await wholeRun;
return watch&&{watch,touched:watch.touched(),created:await watch.created()}});return{begin,record,apply(fixes){const applied=fixes.filter(fix=>replace(root,fix));
return applied.forEach(accept),applied},async touched(){const end=await atEnd();return end?[...end.touched,...end.created,...editedEarly]:[]},async close(artifacts){
const end=inGit?await atEnd():void 0;if(!end)return[];const{watch,touched,created}=end,isArtifact=artifactTest(artifacts,checkout),[changed,made]=[await changedSinceBegin(
watch,touched),created.filter(path=>!fixed.has(path))];if(inCi){for(const rewrite of changed)replace(root,(0,runner_rewrite.TY)(rewrite),(0,file_stamps.p8)(watch.
stamps.get(rewrite.path)??""));for(const path of made.filter(isArtifact))(0,system_files.bR)(()=>(0,external_node_fs_.rmSync)((0,external_node_path_.join)(root,
path)))}const named=changed.map(({path})=>path).filter(path=>!unknown.has(path)&&!isArtifact(path));return[...(0,name_list.k)(made.filter(path=>!isArtifact(path)),
list=>`New during the run, and not ignored by git: ${list}.`),...(0,name_list.k)(named,list=>`${list} changed during the run${inCi?", which is undone":""}.`),...(0,name_list.
k)([...unknown],list=>`${list} changed during the run. The versions from before are in ${backups.folder()}.`)]}}}var install=__webpack_require__(35405),base_side=__webpack_require__(
38195),attempt=__webpack_require__(47050),config_edits=__webpack_require__(78705),config_files=__webpack_require__(93200),parsed_output=__webpack_require__(28974),
types_change=__webpack_require__(87173),attempt_outcome=__webpack_require__(42002),in_copy=__webpack_require__(45025);const IGNORE_FILE=/^\.(?!gitignore$).*ignore$|suppressions|baseline|_todo\.yml$/;
async function baseConfigs({change,repository,toolOf},task){const tool=toolOf(task),paths=[...change.files,...change.outside].flatMap(({path,oldPath=path})=>[path,
oldPath]),edited=(0,runner_context.Sb)(task,tool)?[...await(0,config_edits.pm)(change,repository),...paths.filter(path=>IGNORE_FILE.test((0,types_paths.Vb)(path)))]:
await(0,config_edits.BR)(change,[tool]),isNear=folder=>(0,types_paths.FK)(task.folder,folder)||(0,types_paths.FK)(folder,task.folder);return[...new Set(edited)].
filter(path=>isNear((0,config_files.hd)(path,tool.configFiles)??(0,types_paths.yS)(path))).map(path=>({path,from:"base"}))}async function hiddenByConfig(context,task,onHead){
const{change,settings}=context;if(settings.proof==="off"||!change.base||!(0,attempt_outcome.hY)(onHead))return[];const overlay=await baseConfigs(context,task);if(overlay.
length===0&&!task.onBase)return[];const onBase=await Promise.all(overlay.map(({path})=>change.base?.size(path))),isNested=overlay.some(({path})=>path!==task.declaredBy.
place);if(!task.onBase&&!isNested&&onBase.every(size=>size===void 0))return[];const given=new Set(task.files),isTaken=path=>task.scope==="project"?(0,types_paths.
FK)(path,task.folder)&&(0,base_side.mi)(context.toolOf(task),path):given.has(path),files2=change.files.flatMap(file=>(0,types_change.W)(file)&&!file.excluded&&isTaken(
file.path)?file.path:[]).filter(path=>!overlay.some(config=>config.path===path));if(files2.length===0)return[];const strict=await(0,in_copy.wX)(context,{...task,
...task.onBase},{side:"head",files:files2,overlay}),keyOf=({path,line,rule})=>`${path} ${rule} ${rule===parsed_output.Kv?"":line}`,rewritten=run=>(run.rewrites??
[]).map(({path})=>({path,rule:parsed_output.Kv,message:""})),shown=new Set([...(0,attempt_outcome.e9)(onHead.problems),...rewritten(onHead)].map(keyOf)),where=overlay.
map(({path})=>path).join(", ")||task.declaredBy.place;return[...(0,attempt_outcome.e9)(strict.problems),...(0,attempt_outcome.hY)(strict)?rewritten(strict):[]].
filter(problem=>files2.includes(problem.path??"")&&!problem.suspected&&!shown.has(keyOf(problem))).map(problem=>{const message=`The base's settings report this,\
 and the change's do not. ${problem.rule===parsed_output.Kv?"This file is not formatted.":`${problem.rule}: ${problem.message.split(`
`)[0]}`}`;return{...(0,task_result.hD)(task,{...problem,rule:"hidden-by-config",message}),blocking:settings.proof==="strict",advice:`Fix the problem, or make su\
re that the edit to ${where} is meant.`}})}async function pause({settings,signal},earlierWaits){const factor=settings.retry_backoff==="exponential"?2**earlierWaits:
1;await(0,promises_.setTimeout)(settings.retry_delay_seconds*factor*1e3,void 0,{signal}).catch(()=>{})}async function withRetry(context,run){const first=await run();
return(0,attempt_outcome.Pc)(first)||!(0,attempt_outcome.r3)(first)||context.settings.max_retries===0?{first}:(await pause(context,0),{first,second:await run()})}
async function runBuild(context,task){const{change}=context,onlyChanged=(0,base_side.Ku)(context)&&(0,base_side.cE)(task),narrows=onlyChanged&&change.files.length>
0,files2=narrows?task.files.filter(path=>(0,base_side.Hq)(change,path)):task.files;if(narrows&&files2.length===0)return(0,task_result.$)({type:"skipped",reason:`\
No changed file for ${task.name}.`});const counts=({path,warning})=>path===void 0||(0,base_side.Hq)(change,path)||!(onlyChanged||warning),{first,second}=await withRetry(
context,async()=>{const tried=await(0,attempt.C)(context,task,{files:files2});return{...tried,problems:tried.problems.filter(counts)}}),last=second&&second.outcome.
type!=="aborted"?second:first,findings=last.problems.map(problem=>(0,task_result.hD)(task,problem)),hidden=task.kind==="type-checker"?await hiddenByConfig(context,
task,last):[];return(0,task_result.Bg)(task,last,[...findings,...hidden],second?1:0)}var change_lines=__webpack_require__(73631),tree=__webpack_require__(66820),
tool_configs=__webpack_require__(87955);async function borrowedFiles(context,task,onBase){const{change,repository}=context,stoppers=new Set(onBase.outcome.type===
"stopped-early"?(0,attempt_outcome.e9)(onBase.problems).map(({path})=>path):[]),languages=(0,runner_context.UW)(repository,task).flatMap(({language})=>language??
[]),isConfig=await(0,tool_configs.p)(languages),files2=[...change.files,...change.outside].flatMap(({path,oldPath=path})=>[path,oldPath]).filter(path=>stoppers.
has(path)||isConfig(path)||languages.some(({isShared})=>isShared((0,types_paths.Vb)(path)))),outputs=await context.withCopy({side:"base"},async({lacks})=>[...lacks]);
return[...[...new Set(files2)].map(path=>({path,from:"head"})),...outputs.map(path=>({path,from:"ignored"}))]}const gistOf=({rule,message,warning})=>`${warning?
"warning":"error"} ${rule} ${message.replace(/\b\d+(\.\d+)?\b/g,"#")}`;function alsoOnBase(head,base,hunks,matched=new Set){const textAt=({lines},line=0)=>(lines[line-
1]??"").replace(/\s+/g,""),passage=(line=0,start,count)=>{const index=hunks.findIndex(hunk=>line>=hunk[start]&&line<hunk[start]+hunk[count]);return index<0?void 0:
index},passes=[[line=>line?(0,change_lines.hi)(hunks,line):0,line=>line??0],[line=>textAt(head,line),line=>textAt(base,line)],[line=>passage(line,"newStart","ne\
wLines"),line=>passage(line,"oldStart","oldLines")],[line=>line===1?1:void 0,line=>line===1?1:void 0]];for(const[onHead,onBase]of passes){const open=base.problems.
filter(problem=>!matched.has(problem)&&onBase(problem.line)!==void 0),unused=(0,lists.$z)(open,problem=>`${onBase(problem.line)} ${gistOf(problem)}`);for(const problem of head.
problems){const old=matched.has(problem)?void 0:unused.get(`${onHead(problem.line)} ${gistOf(problem)}`)?.pop();old&&matched.add(old).add(problem)}}return new Set(
head.problems.filter(problem=>matched.has(problem)))}const PASSAGE=3,OFFSETS=Array.from({length:PASSAGE},(_,index)=>index);function passagesIn(lines){const filled=lines.
flatMap((text,index)=>text.trim()?[{line:index+1,text:text.trim()}]:[]),positions=new Map(filled.map(({line},position)=>[line,position]));return line=>OFFSETS.flatMap(
offset=>{const start=(positions.get(line)??-1)-offset,passage=start<0?[]:filled.slice(start,start+PASSAGE);return passage.length===PASSAGE?[offset,...passage.map(
({text})=>text)].join(`
`):[]})}async function removedPassages({change,toolOf},task,extensions){const removed=[];for(const file of change.files){const{path,oldPath,kind,excluded}=file,
isAlike=extensions.has((0,types_paths.je)(path))&&(0,types_paths.FK)(path,task.folder)&&(0,base_side.mi)(toolOf(task),path);if(!oldPath||kind!=="file"||excluded||
!isAlike)continue;const hunks=(await change.hunks(file)).filter(({oldLines})=>oldLines>0),around=passagesIn(hunks.length>0?(0,change_lines.uz)(await change.base?.
text(oldPath)??""):[]);for(const{oldStart,oldLines}of hunks)for(let line=oldStart;line<oldStart+oldLines;line++){const origin={path:oldPath,line};for(const passage of around(
line))removed.push({passage,origin})}}return(0,lists.$z)(removed,({passage})=>passage)}async function originsOf(context,task,suspects){const origins=new Map,removed=await removedPassages(
context,task,new Set(suspects.map(({path})=>(0,types_paths.je)(path)))),taken=new Set;for(const{path,text,lines}of removed.size>0?suspects:[]){const[oldPath,now]=[
(0,base_side.S3)(context.change,path),(0,change_lines.uz)(text)],hunks=(0,change_lines.Pp)((0,change_lines.uz)((oldPath&&await context.change.base?.text(oldPath))??
""),now),around=passagesIn(now);for(const line of new Set(lines.filter(one=>(0,change_lines.aA)(hunks,one)))){const origin=around(line).flatMap(passage=>removed.
get(passage)??[]).find(({origin:origin2})=>origin2.path!==oldPath&&!taken.has(origin2))?.origin;origin&&(taken.add(origin),origins.set(path,(origins.get(path)??
new Map).set(line,origin)))}}return origins}const sourcesOf=origins=>[...new Set([...origins.values()].flatMap(byLine=>[...byLine.values()].map(({path})=>path)))],
SYNTAX_RULE=/^(?!no-).*(syntax|pars(e|ing))|^(E999|E902|E0001)$/i,SYNTAX_MESSAGE=/syntax ?error|invalid[- ]syntax|pars(e|ing) error|(cannot|failed to|unable to) parse/i,
isSyntaxError=({rule,message,warning})=>!warning&&(SYNTAX_RULE.test(rule)||SYNTAX_MESSAGE.test(message));function hiddenBySyntaxError(head,base,hunks){return base.
some(isSyntaxError)&&!head.some(isSyntaxError)?head.filter(({line})=>line!==void 0&&!(0,change_lines.aA)(hunks,line)):[]}function filesToCompare({change,toolOf},task,troubled){
const own=new Set(task.files),paths=task.scope!=="project"&&troubled.every(path=>own.has(path))?troubled:[...task.files,...troubled.filter(path=>(0,base_side.mi)(
toolOf(task),path))];return[...new Set(paths.flatMap(path=>(0,base_side.S3)(change,path)??[]))]}async function runOnBase(context,task,files2,onHead){const first=await(0,in_copy.
wX)(context,task,{side:"base",files:files2}),bothStopped=[first,onHead].every(({outcome})=>outcome.type==="stopped-early");if((0,attempt_outcome.wP)(first)||!(0,attempt_outcome.
r3)(first)||bothStopped)return first;const overlay=await borrowedFiles(context,task,first),headTask={...task,onBase:void 0},second=overlay.length>0?await(0,in_copy.
wX)(context,headTask,{side:"base",files:files2,overlay}):first;if(!(0,attempt_outcome.wP)(second))return first;const isBorrowed=problem=>overlay.some(({path})=>path===
problem.path);return{problems:[...first.problems.filter(isBorrowed),...second.problems.filter(problem=>!isBorrowed(problem))],code:second.code}}function asOnHead(problems,oldPath,path){
const reworded=message=>message.replaceAll(oldPath,path).replaceAll((0,types_paths.Vb)(oldPath),(0,types_paths.Vb)(path));return oldPath===path?problems:problems.
map(problem=>({...problem,message:reworded(problem.message)}))}async function baselineOf(context,task,onHead){const{change}=context,matched=new Set;if(!(0,base_side.
Ku)(context))return{old:matched};const byPath=(0,lists.$z)(onHead.problems,problem=>problem.path??"");byPath.delete("");const troubled=[...byPath.keys()].filter(
path=>(0,base_side.Ci)(change,context.toolOf(task),path)),suspects=[...byPath].filter(([path])=>(0,base_side.Hq)(change,path)).map(([path,own])=>({path,text:(0,tree.
c)(change.root,path)??"",lines:own.map(({line=0})=>line)})),origins=await originsOf(context,task,suspects);if(troubled.length+origins.size===0)return{old:matched};
const files2=[...new Set([...filesToCompare(context,task,troubled),...sourcesOf(origins)])];if(files2.length===0&&task.scope!=="project")return{old:matched};const{
problems:found,code:baseStatus}=await runOnBase(context,task,files2,onHead),onBase=new Map((0,lists.$z)(found,problem=>problem.path));for(const path of troubled){
const oldPath=(0,base_side.S3)(change,path)??path,head={problems:byPath.get(path)??[],lines:(0,change_lines.uz)((0,tree.c)(change.root,path)??"")},base={problems:asOnHead(
onBase.get(oldPath)??[],oldPath,path),lines:(0,base_side.Hq)(change,path)?(0,change_lines.uz)(await change.base?.text(oldPath)??""):head.lines};onBase.set(oldPath,
base.problems);const hunks=(0,change_lines.Pp)(base.lines,head.lines);alsoOnBase(head,base,hunks,matched);for(const problem of hiddenBySyntaxError(head.problems,
base.problems,hunks))matched.add(problem)}for(const problem of onHead.problems){const origin=matched.has(problem)?void 0:origins.get(problem.path??"")?.get(problem.
line??0),isSame=old2=>old2.line===origin?.line&&!matched.has(old2)&&gistOf(old2)===gistOf(problem),old=origin&&onBase.get(origin.path)?.find(isSame);old&&matched.
add(old).add(problem)}return{old:matched,baseStatus}}var parse_output=__webpack_require__(45923);const exactLines=text=>text.match(/[^\n]*\n|[^\n]+/g)??[],range=(start,count)=>Array.
from({length:count},(_,index)=>start+index);function editsOf({before,after}){const[old,fixed]=[exactLines(before),exactLines(after)];return(0,change_lines.Pp)(old,
fixed).map(({oldStart,oldLines,newStart,newLines})=>{const removed=old.slice(oldStart-1,oldStart-1+oldLines),added=fixed.slice(newStart-1,newStart-1+newLines),beside=Math.
max(1,Math.min(oldStart,old.length)),neighbour=old.slice(beside-1,beside),lines=oldLines>0?added:beside<oldStart?[...neighbour,...added]:[...added,...neighbour];
return{start_line:oldLines>0?oldStart:beside,end_line:oldLines>0?oldStart+oldLines-1:beside,lines:lines.map(line=>line.replace(/\r?\n$/,"")),wrong:oldLines>0?range(
oldStart,oldLines):[beside],shape:JSON.stringify([removed,added,oldLines>0?"":neighbour])}})}function wrongLinesOf(rewrite){const lines=exactLines(rewrite?.before??
"");return new Map((rewrite?editsOf(rewrite):[]).flatMap(({wrong})=>wrong.map(line=>[line,lines[line-1]])))}function newlyWrong(head,edits,base,cameWrong=()=>!1){
const lines=exactLines(head.before),suspects=edits.map(({wrong})=>wrong.filter(line=>!cameWrong(line,lines[line-1]??"")));if(!base)return suspects.map(([line])=>line);
const hunks=(0,change_lines.YK)(base.before,head.before),oldEdits=editsOf(base),wasWrong=new Set(oldEdits.flatMap(edit=>edit.wrong)),firstNew=suspects.map(wrong=>wrong.
find(line=>!wasWrong.has((0,change_lines.hi)(hunks,line)??0))),spare=new Map,count=(shape,by)=>spare.set(shape,(spare.get(shape)??0)+by).get(shape)??0;for(const{
shape}of oldEdits)count(shape,1);for(const[index,{shape}]of edits.entries())firstNew[index]===void 0&&count(shape,-1);return edits.map(({shape},index)=>firstNew[index]===
void 0||count(shape,-1)>=0?void 0:firstNew[index])}const MAX_LINES=100,substanceOf=lines=>lines.join("").replace(/[\s'"`,;\\]+/g,"").toLowerCase(),indentOf=lines=>/^\s*/.
exec(lines.find(line=>line.trim())??"")?.[0];function suggestionFinder(rewrite,isFormatter){if(!(0,runner_rewrite.KH)(rewrite))return()=>{};const texts=(0,runner_rewrite.
CB)(rewrite),lines=texts.before.split(/\r?\n/),edits=editsOf(texts),dependent=edits.filter(({start_line,end_line,lines:after})=>{const before=lines.slice(start_line-
1,end_line),movesBlock=/\.(pyi?|ya?ml)$/.test(rewrite.path)&&indentOf(before)!==indentOf(after);return!isFormatter||movesBlock||substanceOf(before)!==substanceOf(
after)}),[start=0,end=-1]=[dependent[0]?.start_line,dependent.at(-1)?.end_line],joint=()=>{const merged=lines.slice(start-1,end);for(const edit of edits.filter(
one=>one.start_line>=start&&one.end_line<=end).reverse())merged.splice(edit.start_line-start,edit.end_line-edit.start_line+1,...edit.lines);return{start_line:start,
end_line:end,lines:merged}},whole=end-start<MAX_LINES?joint():void 0;return line=>{const edit=edits.find(({start_line,end_line})=>line>=start_line&&line<=end_line);
return line>=start&&line<=end?edit&&whole:edit&&{start_line:edit.start_line,end_line:edit.end_line,lines:edit.lines}}}function unformatted(task,path,line){const message=`${(0,parse_output.
Wy)(task)} would rewrite ${line?"this":"this file"}.`;return{...(0,task_result.hD)(task,{path,line,rule:parsed_output.Kv,message}),advice:"Run `vetgate --fix`, \
or apply the suggested patch."}}async function repairedFiles(context,task,files2){const{change}=context,oldPaths=files2.map(({path})=>(0,base_side.S3)(change,path)??
path),{problems,tail}=await(0,in_copy.wX)(context,task,{side:"base",files:oldPaths}),said=[...problems,...tail.split(`
`).map(message=>({rule:"",message,path:void 0}))].filter(isSyntaxError),repaired=new Map;for(const[index,{path,texts}]of files2.entries()){const oldPath=oldPaths[index]??
path;said.some(one=>one.path===oldPath||one.message.includes((0,types_paths.Mf)(task.folder,oldPath)))&&repaired.set(path,(0,change_lines.YK)(await change.base?.
text(oldPath)??"",texts.before))}return repaired}async function formatFindings(context,task,rewrites){const oldPathOf=path=>(0,base_side.Ku)(context)?(0,base_side.
Ci)(context.change,context.toolOf(task),path):void 0,files2=rewrites.map(rewrite=>{const texts=(0,runner_rewrite.CB)(rewrite);return{path:rewrite.path,texts,edits:editsOf(
texts),rewrite}}),suspects=files2.map(({path,texts,edits})=>({path,text:texts.before,lines:edits.flatMap(({wrong})=>wrong)})),origins=await originsOf(context,task,
(0,base_side.Ku)(context)?suspects:[]),oldPaths=[...new Set([...rewrites.flatMap(({path})=>oldPathOf(path)??[]),...sourcesOf(origins)])],fixer=oldPaths.length>0?
await(0,in_copy.wX)(context,task,{side:"base",files:oldPaths,fix:!0}):void 0,onBase=new Map((fixer&&(0,attempt_outcome.hY)(fixer)?fixer.rewrites:[]).map(one=>[one.
path,(0,runner_rewrite.CB)(one)])),unfixed=files2.filter(({path})=>oldPathOf(path)&&!onBase.has(oldPathOf(path)??"")),repaired=fixer?.code&&unfixed.length>0?await repairedFiles(
context,task,unfixed):new Map,wrongIn=(0,once.B)(path=>wrongLinesOf(onBase.get(path)));return files2.flatMap(({path,texts,edits,rewrite})=>{const repairs=repaired.
get(path),suggestionAt=context.settings.fix==="suggest"?suggestionFinder(rewrite,task.check==="formatter"):void 0,cameWrong=(line,text)=>{const isKept=edit=>edit.
start_line===line&&edit.lines.includes(text.trimEnd());if(repairs&&(!(0,change_lines.aA)(repairs,line)||edits.some(isKept)))return!0;const origin=origins.get(path)?.
get(line);return origin!==void 0&&wrongIn(origin.path).get(origin.line)===text},firstNew=newlyWrong(texts,edits,onBase.get(oldPathOf(path)??""),cameWrong);return edits.
map(({start_line,end_line},index)=>{const line=firstNew[index];if(line===void 0)return(0,task_result.AJ)(unformatted(task,path,start_line));const suggestion=suggestionAt?.(
line);return{...unformatted(task,path,line),end_line:end_line>line?end_line:void 0,suggestion}})})}function wholeFileFinding(context,task,{path="",line}){const finding=unformatted(
task,path,line);return(0,base_side.Ku)(context)&&!(0,base_side.Hq)(context.change,path)?(0,task_result.AJ)(finding):finding}var crashes=__webpack_require__(46813);
const SHORT_REPEAT_MS=5e3;async function madeBy(context,task,fix,tried,changes){const signal=(0,attempt_outcome.hY)(tried)&&!context.signal.aborted?context.signal:
AbortSignal.timeout(SHORT_REPEAT_MS),overlay=changes.map(({path,before})=>({path,content:before===null?null:(0,runner_rewrite.$$)(before)})),request={side:"head",
files:task.files,fix,overlay,exact:!0},repeat=await(0,in_copy.wX)({...context,signal},task,request).catch(()=>{}),written=new Map([...repeat?.others??[],...repeat?.
rewrites.map(({path,after})=>[path,after])??[]]);return{own:changes.filter(({path,before,after})=>{const again=written.get(path);return again===void 0||again===
before?!1:again===after||task.generates&&after!==null||!(0,attempt_outcome.hY)(tried)&&after!==null&&again?.startsWith(after)}),isSure:repeat!==void 0&&repeat.outcome.
type===tried.outcome.type}}async function runInWorkTree(context,task,{fix=!1,keeps}){const recording=await context.guard.record(task.generates?".":task.folder).
catch(input_error.b);if(typeof recording=="string"){const reason=`${task.name} may rewrite files, and their originals could not be saved first: ${recording}.`;return{
tried:(0,attempt_outcome.DY)(reason),written:[],kept:[]}}const ended=await(0,attempt.C)(context,task,{fix}),changes=await recording.changes(task.generates),given=new Set(
task.files),kept=(0,attempt_outcome.hY)(ended)?changes.filter(one=>keeps(one,ended)&&(task.generates||one.after!==null)):[],keep=(0,crashes.V)(task,ended,kept)?
[]:kept,unwanted=changes.filter(one=>!keep.includes(one)),{own,isSure}=context.inCi||unwanted.length===0?{own:unwanted,isSure:!0}:await madeBy(context,task,fix,
ended,unwanted);recording.end({undo:own,keep,unknown:unwanted.filter(one=>!own.includes(one))});const written=[...keep,...isSure?own:unwanted],outcome=(0,crashes.
V)(task,ended,written.filter(({path})=>given.has(path)))??ended.outcome;return{tried:{...ended,outcome},written,kept:keep}}var line_ends=__webpack_require__(7353);
const MAX_COPIED_FILES=2e4,LACKS_SOMETHING=/no such file|not found|cannot find|can't open|ENOENT|failed to (read|load)|^fatal: /im,CHECK_FLAG=/ --(check(-only)?|diff|dry-run|list-different|verify-no-changes)(?![\w-])/,
onlyChecks=({line="",args})=>CHECK_FLAG.test(` ${line} ${args.join(" ")}`),isWanted=({change,settings},path)=>settings.fix==="apply"&&(0,base_side.Hq)(change,path);
async function inCopy(context,task,fix){const{root}=context.change,{others,rewrites,...tried}=await(0,in_copy.wX)(context,task,{side:"head",files:task.files,fix});
if(!(0,attempt_outcome.hY)(tried))return{...tried,rewrites:[],fixed:[],strays:[]};const fixes=rewrites.filter(({path})=>isWanted(context,path)).map(one=>(0,line_ends.
W)(root,one)),strays=[...others].flatMap(([path,after])=>{const now=(0,runner_rewrite.$E)(root,path);return now===null||now===after?[]:path});return{...tried,rewrites,
fixed:context.guard.apply(fixes).map(({path})=>path),strays}}async function inWorkTree(context,task,fix){const given=new Set(task.files),keeps=({path})=>given.has(
path)&&isWanted(context,path),{tried,written,kept}=await runInWorkTree(context,task,{fix,keeps}),changes=(0,attempt_outcome.hY)(tried)?written.filter(({before})=>before!==
null):[];return{...tried,rewrites:changes.filter(({path})=>given.has(path)),fixed:kept.map(({path})=>path),strays:changes.flatMap(({path})=>given.has(path)?[]:path)}}
async function whereItBelongs(context,task,fix){if(!fix&&!task.rewrites)return{...await(0,attempt.C)(context,task,{}),rewrites:[],fixed:[],strays:[]};if((fix?!context.
toolOf(task).slowFix:task.check==="formatter"&&!onlyChecks(task))&&context.change.checkout.entries.size<=MAX_COPIED_FILES){const run=await inCopy(context,task,fix);
if(!(run.code&&run.rewrites.length+run.problems.length===0&&LACKS_SOMETHING.test(run.tail)))return run}return inWorkTree(context,task,fix)}async function runSafely(context,task,fix=!1){
const run=await whereItBelongs(context,task,fix),isClean=(0,attempt_outcome.Pc)(run)&&run.rewrites.length===0;if(fix||isClean||!(0,attempt_outcome.hY)(run)||run.
fixed.length>0)return run;const troubled=[...run.problems,...run.rewrites].flatMap(({path})=>path??[]),suspects=run.outcome.type==="failed"?task.files:[...new Set(
troubled)];return(await(0,line_ends.H)(context.change,suspects)).length===0?run:inCopy(context,task,!1)}function troubledFiles(task,problems){const troubled=new Set(
problems.map(problem=>problem.path));return task.files.filter(path=>troubled.has(path))}async function checkAndFix(context,task){let[last,retries,waits]=[await runSafely(
context,task),0,0];if(context.settings.fix!=="apply")return{last,retries,fixed:[]};const fixed=new Set(last.fixed),isFixable=path=>(0,base_side.Hq)(context.change,
path);for(;retries<context.settings.max_retries&&(0,attempt_outcome.hY)(last);){const files2=task.canFix?troubledFiles(task,last.problems).filter(isFixable):[],
fixer=files2.length>0?await runSafely(context,{...task,files:files2},!0):void 0;if(fixer&&!(0,attempt_outcome.hY)(fixer))return{last:{...fixer,problems:last.problems},
retries,fixed:[...fixed]};const rewrites=[...last.rewrites,...fixer?.rewrites??[]].filter(({path})=>isFixable(path)),isOwnFixer=task.check==="formatter"&&task.line&&
!task.canFix;if(rewrites.length===0&&!(isOwnFixer&&!(0,attempt_outcome.Pc)(last)))break;(retries>0||rewrites.length===0)&&await pause(context,waits++),retries++,
last=await runSafely(context,task);for(const path of[...fixer?.fixed??[],...last.fixed])fixed.add(path)}return{last,retries,fixed:[...fixed]}}async function leftAlone(context,task,files2){
const fixer=files2.length>0?await(0,in_copy.wX)(context,task,{side:"head",files:files2,fix:!0}):void 0;return new Set(fixer&&(0,attempt_outcome.wP)(fixer)?files2.
filter(file=>!fixer.rewrites.some(({path})=>path===file)):[])}async function judgeLayout(context,task,tried){const{fix}=context.settings,flagged=tried.problems.
filter(({rule,path,warning})=>rule===parsed_output.Kv&&path&&!warning),rewrites=task.canFix&&tried.rewrites.length===0?await(0,in_copy.hm)(context,task,"head",troubledFiles(
task,flagged)):tried.rewrites,[located,own]=[new Set(rewrites.map(({path})=>path)),new Set(task.files)],named=flagged.filter(({path=""})=>!located.has(path)&&(own.
has(path)||task.rewrites)),suspects=named.filter(({suspected})=>suspected),cleared=await leftAlone(context,task,troubledFiles(task,suspects)),strays=(0,base_side.
Ku)(context)||fix==="apply"?[]:tried.strays,wholeFiles=[...named.filter(({path=""})=>!cleared.has(path)),...strays.map(path=>({path,rule:parsed_output.Kv,message:""}))].
map(problem=>wholeFileFinding(context,task,problem));return{findings:[...await formatFindings(context,task,rewrites),...wholeFiles],rewrites}}function withSuggestions(findings,rewrites){
const finders=new Map(rewrites.map(rewrite=>[rewrite.path,suggestionFinder(rewrite,!1)]));return findings.map(finding=>{const{path="",line=0,origin}=finding;return origin===
"new"?{...finding,suggestion:finders.get(path)?.(line)}:finding})}async function judgeProblems(context,task,tried){const{old,baseStatus}=await baselineOf(context,
task,tried),findings=tried.problems.map(problem=>old.has(problem)?(0,task_result.AJ)((0,task_result.hD)(task,problem)):(0,task_result.hD)(task,problem));if(context.
settings.fix!=="suggest"||!task.canFix||context.toolOf(task).slowFix)return{findings,rewrites:[],baseStatus};const fresh=findings.filter(({origin})=>origin==="n\
ew"),rewrites=await(0,in_copy.hm)(context,task,"head",troubledFiles(task,fresh));return{findings:withSuggestions(findings,rewrites),rewrites,baseStatus}}function unlessFailedAnew(task,tried,{
findings,baseStatus}){if(!(task.line!==void 0&&baseStatus&&(tried.code??0)>baseStatus)||!(0,attempt_outcome.wP)(tried)||findings.some(({blocking:blocking2})=>blocking2))
return tried;const reason=`${(0,parse_output.ov)(task,tried.code)} Its old problems gave status ${baseStatus} on the base.`;return{...tried,outcome:{type:"faile\
d",reason}}}async function upgradeOf(context,task,tried){if(!(!(0,base_side.Ku)(context)||tried.problems.length+tried.rewrites.length===0))return(await __webpack_require__.
e(7798).then(__webpack_require__.bind(__webpack_require__,17798))).movedVersion(context,task)}function withUpgradeAdvice(finding,name){const why=`The change mov\
es ${name} to another version. The old one is not installed, so no problem counts as old.`;return{...finding,advice:`${why} ${finding.advice??"Fix this along wi\
th the upgrade."}`}}async function runFileCheck(context,task){const{last,retries,fixed}=await checkAndFix(context,task);if(last.outcome.type==="aborted")return{
...task_result.yd,fixed};const named=last.problems.flatMap(({path})=>path??[]),isExcluded=named.length>0?await context.change.excludes([...new Set(named)]):()=>!1,
problems=last.problems.filter(({path})=>!path||!isExcluded(path)),isLayout=({rule,path})=>rule===parsed_output.Kv&&path!==void 0,{name,oldInstall}=await upgradeOf(
context,task,last)??{},upgraded=oldInstall?void 0:name,judged=oldInstall?{...task,onBase:{...task.onBase,ownInstall:oldInstall}}:task,judging=upgraded?{...context,
settings:{...context.settings,baseline:"off"}}:context,layout=await judgeLayout(judging,judged,{...last,problems}),others=await judgeProblems(judging,judged,{...last,
problems:problems.filter(one=>!isLayout(one))});if(context.signal.aborted&&problems.length>0)return{...task_result.yd,fixed};const findings=[...layout.findings,
...others.findings].filter(({origin,path=""})=>origin==="new"||(0,base_side.Hq)(context.change,path)),needsFix=new Set(findings.flatMap(({path,origin})=>origin===
"new"?path:[])),offered=new Map([...others.rewrites,...layout.rewrites].map(rewrite=>[rewrite.path,rewrite])),rewrites=context.settings.fix==="suggest"?[...offered.
values()].filter(({path})=>needsFix.has(path)):[],all=[...upgraded?findings.map(finding=>withUpgradeAdvice(finding,upgraded)):findings,...await hiddenByConfig(context,
task,last)],ended=unlessFailedAnew(task,(0,parse_output.n8)(task,last,findings),{...others,findings});return{...(0,task_result.Bg)(task,ended,all,retries),rewrites,
fixed}}function staleOutput(task,rewrite){const{path,before,after}=rewrite,texts=(0,runner_rewrite.CB)(rewrite),line=before?(0,change_lines.YK)(texts.before,texts.
after)[0]?.oldStart:void 0,verb=before===null?"creates":after===null?"removes":"changes";return{...(0,task_result.hD)(task,{path,line,rule:"stale-output",message:`${path}\
 is out of date: ${task.name} ${verb} it.`}),anchor:`${task.name} ${path}`,advice:"Run `vetgate --fix`, or apply the suggested patch."}}async function runGenerator(context,task){
const{fix}=context.settings,{tried,written,kept}=await runInWorkTree(context,task,{keeps:(_,one)=>fix==="apply"&&(0,attempt_outcome.Pc)(one)}),problems=tried.problems.
map(problem=>(0,task_result.hD)(task,problem));if(fix==="apply"||!(0,attempt_outcome.Pc)(tried))return{...(0,task_result.Bg)(task,tried,problems,0),fixed:kept.map(
({path})=>path)};const isArtifact=artifactTest(new Set((0,runner_context.Ns)(context,task)),context.change.checkout),converted=new Map((await(0,line_ends.H)(context.
change,written.map(({path})=>path))).map(({path,content})=>[path,content.toString("latin1")])),stale=written.map(one=>({...one,before:converted.get(one.path)??one.
before})).filter(({path,before,after})=>before!==after&&!(before===null&&isArtifact(path))),findings=[...problems,...stale.map(rewrite=>staleOutput(task,rewrite))];
return{...(0,task_result.Bg)(task,tried,findings,0),rewrites:fix==="suggest"?stale:[]}}var test_access=__webpack_require__(46423);const VOLATILE=/0x[0-9a-f]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\d[T ][\d:.]+|(?<![.\d])\d{10,}|\d+(\.\d+)? ?m?s\b|(:|\bline )\d+|[^\s\\/]*[\\/]\S*/gi,
CONTEXT_LINE=/^\s*(at |File "|from \S+:\d|#\d+ |❯ |>? *\d* \|)/,COMPARED_LINES=12;function failureDigest({message}){const lines=message.split(`
`).filter((line,index)=>index===0||line.trim()&&!CONTEXT_LINE.test(line));return(0,hash.b)(lines.slice(0,COMPARED_LINES).map(line=>line.slice(0,500).replace(VOLATILE,
"").trim())).slice(0,12)}const failureKey=problem=>`${problem.test} ${failureDigest(problem)}`;function namedAsOnHead({change},task){const moves=new Map(change.
files.map(({path,oldPath})=>[oldPath,path])),stemOf2=path=>(0,types_paths.Mf)(task.folder,path).replace(/\.\w+$/,""),spellings=path=>[stemOf2(path),stemOf2(path).
replaceAll("/","."),(0,types_paths.Vb)(stemOf2(path))];return problem=>{const{path:oldPath="",test="",message}=problem,path=moves.get(oldPath)??oldPath,at=path===
oldPath?-1:spellings(oldPath).findIndex(spelling=>test.includes(spelling));if(at<0)return problem;const renamed=test.replace(spellings(oldPath)[at]??"",()=>spellings(
path)[at]??"");return{...problem,test:renamed,message:message.replace(test,()=>renamed)}}}async function failingOnBase(context,task,tried){const definedIn=new Map(
tried.tests?.results?.map(({name,path})=>[name,path])),named=(0,attempt_outcome.e9)(tried.problems).flatMap(({test,path})=>test?{name:test,path:definedIn.get(test)??
path}:[]);if(!(0,base_side.Ku)(context)||named.length===0)return new Set;const isMoved=named.some(({path=""})=>((0,base_side.S3)(context.change,path)??path)!==path);
let last=await(0,test_access.VG)(context,task,{side:"base",only:isMoved?void 0:named});return!(0,attempt_outcome.Pc)(last)&&(0,attempt_outcome.r3)(last)&&!last.
problems.some(({test})=>test)&&!isMoved&&named.length>1&&(last=await(0,test_access.VG)(context,task,{side:"base"})),new Set((0,attempt_outcome.e9)(last.problems).
map(namedAsOnHead(context,task)).map(failureKey))}function clears(first,second){const skipped2=new Set(second.tests?.results?.flatMap(({name,status})=>status===
"skipped"?name:[])),isAsLarge=(0,attempt_outcome.B1)(second)>=(0,attempt_outcome.B1)(first)&&!first.problems.some(({test=""})=>skipped2.has(test));return(0,attempt_outcome.
Pc)(second)&&second.outcome.type!=="skipped"&&isAsLarge}function bothFailed(first,second){const named=(0,attempt_outcome.e9)(second.problems);if(named.length>0&&
((0,attempt_outcome.e9)(first.problems).length===0||first.outcome.type==="incomplete"))return second;const known=new Set(first.problems.map(({test})=>test));return{
...first,problems:[...first.problems,...named.filter(({test})=>test&&!known.has(test))]}}async function findingsOf(context,task,tried){const failed=(0,attempt_outcome.
e9)(tried.problems);if(failed.length===0)return[];const excusesOld=context.settings.baseline==="all",reinstalled=(0,test_access.M0)(context,task),old=reinstalled||
context.signal.aborted?new Set:await failingOnBase(context,task,tried);return failed.map(problem=>{const finding={...(0,task_result.hD)(task,problem),failure:problem.
test&&failureDigest(problem)};return reinstalled&&excusesOld?{...finding,advice:`It cannot be tried on the base, since ${reinstalled} changes what is installed.`}:
!problem.test||!old.has(failureKey(problem))?finding:excusesOld?(0,task_result.AJ)(finding):{...finding,origin:"existing",advice:"It fails on the base too. Repa\
ir it, or set baseline to all."}})}async function runTests(context,task){const{first,second}=await withRetry(context,()=>(0,attempt.C)(context,task,{isVerdict:!0}));
if(first.outcome.type==="skipped"&&first.scope!=="affected")return(await __webpack_require__.e(7179).then(__webpack_require__.bind(__webpack_require__,77179))).
judgeEmptyRun(context,task,first);if(first.outcome.type==="skipped"&&context.change.files.some(({path,oldPath=path})=>/test|spec/i.test(oldPath+path)))return runTests(
{...context,settings:{...context.settings,test_scope:"all"}},task);if(second&&clears(first,second)){const names=(0,attempt_outcome.e9)(first.problems).map(({test})=>test??
first.command);return{...(0,task_result.Bg)(task,second,[],1),flaky:names.length>0?[...new Set(names)]:[first.command]}}const last=second?bothFailed(first,second):
first,findings=await findingsOf(context,task,last);return(0,task_result.Bg)(task,(0,parse_output.n8)(task,last,findings),findings,second?1:0)}function obstacleTo({
change},task){const given=task.scope==="project"?[]:task.files.filter(path=>(0,base_side.Hq)(change,path)),absent=[task.folder,...given].find(path=>!(0,system_files.
_N)((0,external_node_path_.join)(change.root,path)));if(absent?.includes("\uFFFD"))return`${absent} cannot be handed to ${task.name}, since its name is not UTF-\
8. Rename it.`;if(absent)return`${absent} is not in the work tree. If the checkout is sparse, add it with \`git sparse-checkout add\`.`}function withoutProgram({
toolOf,failedOwnInstalls},task){const cause=failedOwnInstalls.get(task.ownInstall?.binFolder??"");return task.ifUnavailable?(0,task_result.$)({type:"unavailable",
reason:cause??`${task.program[0]} is not installed.`}):(0,task_result.Gk)(task,[(0,parse_output.YT)(task,toolOf(task)),...cause?[cause]:[]].join(" "))}async function runTask(context,task,cache){
if(context.signal.aborted)return task_result.yd;try{const obstacle=obstacleTo(context,task);if(obstacle)return(0,task_result.Gk)(task,obstacle);if(!(0,task_environment.
o)(task,(0,task_environment.p)(context.repository,task)))return withoutProgram(context,task);const result=await cache.through(task,async()=>{if(await context.guard.
begin(),(0,check_names.J6)(task.check)&&!task.generates)return runFileCheck(context,task);const run=task.generates?runGenerator:task.check==="build"?runBuild:runTests,
started=performance.now(),ran=await run(context,task);return(task.generates||task.check==="build"&&!(0,base_side.cE)(task))&&context.treeWasBuilt(),{...ran,ms:Math.
round(performance.now()-started)}}),cause=task.line!==void 0&&context.failedOwnInstalls.get(task.ownInstall?.binFolder??"");return cause&&result.outcome.type===
"incomplete"?(0,task_result.Gk)(task,`${result.outcome.reason} ${cause}`):result}catch(error){return(0,task_result.Gk)(task,`${task.name} could not be run: ${(0,input_error.
b)(error)}`)}}var task_order=__webpack_require__(25565);const NOT_COMPILED="No build compiles it: it is behind a feature, a build tag or a platform, or nothing \
includes it.";function uncheckedFiles({change,repository},results){const tasks=[...results].map(([task,result])=>({task,isFailedBuild:task.check==="build"&&(0,task_result.
WN)(result),projects:(0,runner_context.UW)(repository,task),given:new Set(task.files),compiled:result.compiled&&new Set(result.compiled),ignored:new Set(result.
outcome.type==="skipped"?task.files:result.ignored)}));return change.files.flatMap(file=>{const{path,excluded}=file,owner=repository.graph.ownersOf(path).find(({
language})=>language?.extensions.includes((0,types_paths.je)(path)));if(!(0,types_change.W)(file)||excluded||!owner)return[];const own=tasks.filter(({projects})=>projects.
includes(owner));if(own.some(({compiled,isFailedBuild})=>isFailedBuild||compiled?.has(path)))return[];if(own.some(({compiled})=>compiled))return{path,reason:NOT_COMPILED};
const takers=tasks.filter(({task,given})=>given.has(path)&&task.check!=="tests");return own.some(({task})=>task.check==="build"&&task.scope==="project")||takers.
length===0||takers.some(({ignored})=>!ignored.has(path))?[]:{path,reason:`It is ignored by ${[...new Set(takers.map(({task})=>task.name))].join(" and ")}.`}})}async function toolFinder({
tasks}){const tools=new Map(await Promise.all(tasks.map(async task=>[task.id,await(0,tools_table.Sh)(task)])));return({id})=>tools.get(id)}async function runPlan(input,context,failedInstalls){
const{plan,settings,signal}=context,holdsSecret=async text=>await input.mask(text)!==text,cache=resultCache(context,input.cache,holdsSecret),results=new Map(plan.
tasks.map(task=>[task,task_result.yd])),pending=new Set(plan.tasks),starts={},spans={},began=Date.now(),asked=new Set;await(0,task_order.l)(context,async task=>{
const{check}=task;starts[check]===void 0&&input.progress?.({type:"started",check}),starts[check]??=performance.now();const result=(signal.aborted?void 0:(0,install.
ou)(task,failedInstalls))?install.ZB:await runTask(context,task,cache),earlier=results.get(task)??task_result.yd,retries=Math.min(settings.max_retries,earlier.retries+
result.retries);results.set(task,{...result,retries,fixed:[...earlier.fixed,...result.fixed]}),pending.delete(task);const ms=Math.round(performance.now()-starts[check]);
return spans[check]=ms,input.progress&&![...pending].some(one=>one.check===check)&&input.progress({type:"finished",check,status:(0,combine_results.cm)(partsOf(context,
results,check)).status,ms}),(0,task_result.WN)(result)&&retries>0&&pending.size>0&&!asked.has(check)&&!signal.aborted&&(asked.add(check),await input.onFailure?.(
`${(0,table.EG)(check).title} still fails after ${retries} ${retries===1?"retry":"retries"}.`)),result}),await cache.save(),await input.afterTasks?.((0,test_access.
hN)(context,results,began));const hasFixes=[...results.values()].some(({rewrites})=>rewrites.length>0);return{checks:toolChecks(check=>partsOf(context,results,check,
spans[check])),findings:[...signal.aborted?[]:(0,install.GL)(context,failedInstalls),...allFindings(context.repository.graph,results)],projects:projectResults(context,
results),fixed:fixedFiles(results),not_covered:notCovered(results),unchecked:uncheckedFiles(context,results),...hasFixes?await(await Promise.all([__webpack_require__.
e(5341),__webpack_require__.e(4288)]).then(__webpack_require__.bind(__webpack_require__,54288))).offeredPatch(context,results,holdsSecret):{notes:[]}}}async function runTools(input){
const{change,settings,signal,inCi,mask}=input;let shown=Promise.resolve();const progress=event=>{event.type!=="command"||!input.progress||(shown=shown.then(async()=>input.
progress?.({...event,command:await mask(event.command),text:await mask(event.text)})))},guard=openGuard(change,input.lock,inCi),installs=settings.install?input.
plan.installs:[];installs.length>0&&await guard.begin();const refusal=installs.length>0?await input.beforeInstall?.():void 0,failedInstalls=await(0,install.OB)(
{change,settings,signal,progress},installs,refusal),{plan,repository}=installs.length>0?await input.replan():input,installsOwn=settings.install&&!refusal,failedOwnInstalls=await(0,install.
M6)({change,settings,signal,progress},installsOwn?plan.tasks:[]),isReached=reachTest(change,repository,plan),toolOf=await toolFinder(plan),{remove:remove2,...copies}=openCopies(
change,headCodeTest(change,isReached)),context={change,settings,signal,inCi,plan,repository,guard,progress,toolOf,isReached,failedOwnInstalls,...copies};try{const run=await runPlan(
input,context,failedInstalls),artifacts=new Set(plan.tasks.flatMap(task=>(0,runner_context.Ns)(context,task)));return{...run,notes:[...run.notes,...await guard.
close(artifacts)]}}finally{await remove2(),await shown}}var proof_coverage_reports=__webpack_require__(5930),file_roles=__webpack_require__(94994);const GUESSES=[
"deleted-test","removed-assertion"],commandOf=({program,args,globs,line,env})=>({program,args,globs,line,env});function editedTasks(tasks,{baseTestTasks=[]}){const isSame=(a,b)=>JSON.
stringify(commandOf(a))===JSON.stringify(commandOf(b));return new Map(tasks.flatMap(task=>{const alike=baseTestTasks.filter(({tool,folder})=>tool===task.tool&&folder===
task.folder),[old]=alike.filter(one=>!tasks.some(other=>isSame(one,other)));return old&&!alike.some(one=>isSame(one,task))?[[task,{...task,...commandOf(old),options:old.
options}]]:[]}))}async function proveTests({change,settings},planning,access){if(settings.proof==="off"||!change.base)return;const runnerConfigs=new Map(await Promise.
all(access.ran.map(async({task,tool})=>[task,await(0,config_edits.BR)(change,[tool])]))),baseTasks=editedTasks(access.ran.map(({task})=>task),planning);if(!access.
ran.some(({task,tool,result})=>{const collected=new Set(result.tests?.results?.map(({path})=>path));return change.files.some(({path,oldPath=path})=>(0,file_roles.
Nu)(path)||(0,file_roles.Nu)(oldPath)||collected.has(path))||tool.withTestsOf||runnerConfigs.get(task)?.length||baseTasks.has(task)}))return;const{prove}=await __webpack_require__.
e(4758).then(__webpack_require__.bind(__webpack_require__,54758));return prove({change,settings,repository:planning.repository,access,runnerConfigs,baseTasks})}
async function measure({change,settings},access){const{coverage,min_coverage,coverage_reports}=settings,reports=await(0,proof_coverage_reports.u)(change,access,
coverage_reports),isAsked=coverage||min_coverage!==void 0||coverage_reports!==void 0;if(reports.length===0&&!isAsked)return{findings:[],faults:[]};const{measureCoverage,
isMeasured}=await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(9586)]).then(__webpack_require__.bind(__webpack_require__,49586)),measured=await measureCoverage(
change,reports,min_coverage);if(!isAsked||!change.files.some(isMeasured))return{...measured,faults:[]};const faults=measured.coverage||measured.faults.length>0?
measured.faults:["The tests wrote no coverage report. Install the project's coverage tool, or set coverage_reports."],findings=min_coverage===void 0?[]:faults.map(
fault=>({check:"proof",rule:types_finding.j5,severity:"high",message:`min_coverage cannot be checked. ${fault}`,advice:"Make the tests write an LCOV, Cobertura,\
 JaCoCo or Go report.",blocking:!0,origin:"new",source:"vetgate"}));return{coverage:measured.coverage,findings:[...measured.findings,...findings],faults}}async function runProof(run,planning,access){
if(access.ran.length===0)return{};const started=performance.now(),{coverage,faults,findings}=await measure(run,access),proof=await proveTests(run,planning,access);
if(!proof&&!coverage&&faults.length===0)return{};const isStopped=run.stop.signal.aborted;return{checks:{proof:{status:proof?.ran||coverage?"pass":"skipped",reason:[
...new Set([...proof?.unknown??[],...faults])].slice(0,5).join(" ")||void 0,...findings.some(({rule})=>rule===types_finding.j5)&&{incomplete:!0},...isStopped&&{
status:"skipped",stopped:!0,reason:String(run.stop.signal.reason)},tests:proof?.tests??[],coverage,execution_time_ms:(0,checks_run.l)(started)}},findings:[...proof?.
findings??[],...findings],supersedes:({rule,path=""})=>GUESSES.includes(rule)&&proof?.provedPaths.has(path)===!0}}function forbidden(settings,reason){const findings=check_names.
Lz.filter(check=>!(0,choose.dw)(check,settings)).map(check=>({check,rule:types_finding.j5,severity:"high",message:reason,blocking:!0,origin:"new",source:"vetgat\
e"})),results=check_names.Lz.map(check=>{const off=(0,choose.dw)(check,settings);return[check,{...(0,table.EG)(check).skipped?.(off??reason),...!off&&{status:"f\
ail",incomplete:!0}}]});return{checks:Object.fromEntries(results),findings}}const uncheckedFinding=({path,reason})=>({check:"linter",rule:"unchecked-file",severity:"\
medium",path,message:`Nothing checked this file. ${reason}`,advice:"Declare a task that takes it, or add it to exclude.",blocking:!0,origin:"new",source:"vetgat\
e",anchor:path});async function runToolChecks(run){const{change,settings,planning,host,stop,cache,lock,mask}=run;if("forbidden"in planning)return forbidden(settings,
planning.forbidden);const{questions}=host;let proof={},{plan}=planning;const tools=await runTools({change,settings,cache,lock,mask,signal:stop.signal,inCi:run.range!==
void 0,progress:host.progress,plan,repository:planning.repository,async replan(){const again=await planning.replan();return plan=again.plan,again},beforeInstall:()=>whyNotInstall(
run),async afterTasks(access){proof=await runProof(run,planning,access)},onFailure:questions&&(async failure=>{await questions.goOn(failure)||stop.abort("Stoppe\
d at the terminal after a failure.")})}),unchecked=(0,lists.dM)([...plan.unchecked,...tools.unchecked],({path})=>path);return{...proof,...tools,checks:{...tools.
checks,...proof.checks},findings:[...tools.findings,...proof.findings??[],...settings.fail_on_unchecked?unchecked.map(uncheckedFinding):[]],unchecked,not_covered:[
...plan.notCovered,...tools.not_covered]}}const STAGES=[runToolChecks,runReviews,runImpact,runResearch],LATE_STAGES=[readClaims];var system_cache=__webpack_require__(
6975),redaction=__webpack_require__(82803),blocking=__webpack_require__(24051);function nearestLine(hunks,line){const hunk=(0,change_lines.aA)(hunks,line);return hunk?
Math.max(1,hunk.oldStart+Math.min(line-hunk.newStart,hunk.oldLines-1)):(0,change_lines.hi)(hunks,line)??line}function movedSuggestion(hunks,suggestion){if(!suggestion)
return;const{start_line:start,end_line:end}=suggestion,crossed=hunks.some(({newStart,newLines})=>newLines>0?newStart<=end&&newStart+newLines>start:newStart>start&&
newStart<=end),start_line=(0,change_lines.hi)(hunks,start);return crossed||!start_line?void 0:{...suggestion,start_line,end_line:start_line+end-start}}function onShownLines(findings,found,shown,mayDiffer){
const hunksFor=check=>(0,once.B)(async path=>{if(!mayDiffer(path))return[];const[from,to]=await Promise.all([found({check,path}),shown(path)]);return from===void 0||
from===to?[]:to===void 0?void 0:(0,change_lines.YK)(to,from)}),[afterTools,asReviewed]=[hunksFor("linter"),hunksFor("security_review")];return Promise.all(findings.
map(async finding=>{const{path,line,end_line,trace,other_places}=finding;if(path===void 0||line===void 0)return finding;const hunksOf=(0,check_names.TT)(finding.
check)?afterTools:asReviewed,hunks=await hunksOf(path);if(!hunks)return{...finding,line:void 0,end_line:void 0,column:void 0,suggestion:void 0};const moved=async place=>({
...place,line:nearestLine(await hunksOf(place.path)??[],place.line)});return{...finding,line:nearestLine(hunks,line),end_line:end_line&&nearestLine(hunks,end_line),
suggestion:movedSuggestion(hunks,finding.suggestion),trace:trace&&await Promise.all(trace.map(moved)),other_places:other_places&&await Promise.all(other_places.
map(moved))}}))}var identity=__webpack_require__(61238),waivers=__webpack_require__(13771);async function finalizeFindings(run,raw,fixed=new Set){const{change,settings,
range:range2}=run,current=async path=>fixed.has(path)?(0,tree.c)(change.root,path):change.head.text(path),found=async({check,path=""})=>(0,check_names.TT)(check)?
current(path):change.head.text(path),shown=range2?(change.reported??change.head).text:current,pullRequest=await run.pullRequest,withIds=await(0,identity.A)(raw,
found,pullRequest.queued??change.commit),placed=await onShownLines(withIds,found,shown,path=>change.reported!==void 0||fixed.has(path)),judged=await(0,blocking.
D)((0,blocking.K)(placed,settings),run.host.pull?settings.require_approval:[],pullRequest);return(0,waivers.r)(judged,settings,pullRequest)}var load_change=__webpack_require__(
85664),config_file=__webpack_require__(93392);const WORKFLOW=/^\.github\/workflows\/[^/]+\.ya?ml$/;async function differingWorkflows(base,head){const paths=[...new Set(
[...await base.paths(),...await head.paths()])].filter(path=>WORKFLOW.test(path)),differs=await Promise.all(paths.map(async path=>await base.fingerprint(path)!==
await head.fingerprint(path)));return paths.filter((_,index)=>differs[index])}async function judgeWorkflowChanges({change,settings},{policy,configs}){const base=(settings.
base??settings.all)&&change.policy||change.base,named=[...change.files,...change.outside].map(({path})=>path),differing=base?await differingWorkflows(base,change.
head):[],paths=policy?differing:differing.filter(path=>named.includes(path));if(!base||paths.length===0)return{};const{judgeWorkflows}=await Promise.all([__webpack_require__.
e(8815),__webpack_require__.e(7928),__webpack_require__.e(7262)]).then(__webpack_require__.bind(__webpack_require__,17262)),values={base:configs?.base.values??{},
head:configs?.head.values??{}};return judgeWorkflows({base,head:change.head},paths,policy?values:void 0)}async function judgeConfigChanges(run,{configs}){const{
change,settings,planning}=run;if(!change.base||!(0,types_settings.TC)(settings))return{};const files2=[...change.files,...change.outside],toolConfigs=[...files2.
flatMap(({path})=>(0,types_paths.Vb)(path)===".gitattributes"?path:[]),..."plan"in planning?await(0,config_edits.pm)(change,planning.repository):[]],notes=(0,name_list.
k)(toolConfigs,names=>`This change edits the configuration of its own tools: ${names}.`),configPaths=[...config_file.iE,...[configs?.base,configs?.head].flatMap(
side=>side?.source??[])],config=files2.find(({path,oldPath=""})=>configPaths.includes(path)||configPaths.includes(oldPath));if(!config)return{notes};const{configFindings,
configNote}=await __webpack_require__.e(9266).then(__webpack_require__.bind(__webpack_require__,19266)),tasks=configs&&await(await __webpack_require__.e(7549).then(
__webpack_require__.bind(__webpack_require__,97549))).judgeTaskChanges(change.head,configs);return{findings:configs&&[...await configFindings(run,configs),...tasks?.
findings??[]],notes:[configNote(config.path,configs),...tasks?.notes??[],...notes]}}var unchecked_notes=__webpack_require__(56775),verdict=__webpack_require__(15950);
const DETACHED="The work tree does not hold the change's commit, so no tool can run on it. Check that commit out.";async function readInputs({config,...start}){
const{settings,range:range2}=config,stop=new AbortController;(0,external_node_events_.setMaxListeners)(0,stop.signal);const interrupt=()=>stop.abort("The run wa\
s interrupted.");start.host.signal.aborted&&interrupt(),start.host.signal.addEventListener("abort",interrupt,{once:!0});const cache=settings.cache==="off"?system_cache.
D:(0,system_cache.b)(settings.cache_dir??(0,cache_folder.I5)()),change=await(0,load_change.C)(config),onlyHistory=change.files.every(file=>file.excluded)&&(await change.
history()).length>0;return{...start,settings,range:range2,stop,cache,change,onlyHistory}}async function sideBySide({stop},parts){return await Promise.allSettled(
parts.map(part=>part.catch(()=>stop.abort("The gate failed.")))),Promise.all(parts)}async function withContributions(run,report,parts){const all=Object.assign({},
...parts),{checks:_,findings:__,notes,stored,supersedes,...fields}=all,raw=parts.flatMap(({findings=[]})=>findings).filter(finding=>!supersedes?.(finding)),memory=parts.
flatMap(part=>part.stored??[]);return{...report,...fields,checks:Object.assign({},report.checks,...parts.map(({checks})=>checks)),findings:[...report.findings,...await run.
finalize(raw,new Set(all.fixed?.map(({path})=>path)))],unchecked:(0,lists.dM)([...report.unchecked,...parts.flatMap(({unchecked=[]})=>unchecked)],({path})=>path),
notes:[...parts.flatMap(part=>part.notes??[]),...report.notes],...run.range&&memory.length>0&&{memory:Object.assign({},...memory)}}}async function checkOnce(start,lock){
const began=performance.now(),{config}=start,inputs=await readInputs(start),{settings,change,host,range:range2}=inputs,forbidden2=host.forbidden??(range2?.detached&&
(0,discover_planning.z6)(settings)?DETACHED:void 0),planning=forbidden2?{forbidden:forbidden2}:await(0,discover_planning.Di)(change,settings,config.configs),planned="\
plan"in planning&&(0,discover_planning.z6)(settings)?planning:void 0;if(planned&&!planned.recognized&&planned.removals.length===0){const language=await host.questions?.
language();if(!language)throw(0,discover_planning.ji)(change);return checkOnce({...start,config:Object.assign(config,{settings:{...settings,language}})},lock)}const builtIn2=(0,built_in.
gw)(inputs),mask=(0,redaction.A)((0,built_in.VY)(inputs,builtIn2)),run={...inputs,planning,lock,builtIn:builtIn2,mask,finalize:(findings,fixed)=>finalizeFindings(
inputs,findings,fixed)},lateStages=await Promise.all(LATE_STAGES.map(read=>read(run))),parts=await sideBySide(run,[...STAGES.map(stage=>stage(run)),judgeConfigChanges(
run,config),judgeWorkflowChanges(run,config)]);run.cache.prune();const usage=run.claude?.usage(),empty={execution_time_ms:0,checks:(0,table.kW)("It did not run."),
schema_version:version.A,commit:change.commit,base:change.baseCommit,shard:settings.shard,requested_checks:check_names.ml.filter(check=>(0,types_settings.YN)(settings,
check)),changed_files:change.files.map(({path})=>path),projects:[],findings:[],unchecked:[],not_covered:[],fixed:[],notes:[...config.notes,...(await run.pullRequest).
notes??[],...await(0,unchecked_notes.K)(change,config,planned?.repository)],usage:usage?.calls?usage:void 0},early=await withContributions(run,empty,[{findings:planned?.
removals},...parts]),report=await withContributions(run,early,await Promise.all(lateStages.map(judge=>judge((0,verdict.LD)(early))))),failures=range2&&(0,waivers.
e)(report.findings,await run.pullRequest),memory=failures?{...report.memory,failures}:report.memory;return(0,redaction.p)((0,verdict.LD)({...report,memory,execution_time_ms:(0,checks_run.
l)(began)}),mask)}var gate_settings=__webpack_require__(75306);async function checkAlone(start){const{config,host}=start,lock=(0,discover_planning.z6)(config.settings)||
isLocked(config)?await lockTree(config,config.settings.timeout_seconds*1e3,host.signal):void 0;try{const notes=lock?.wasKilled?await(await __webpack_require__.e(
6276).then(__webpack_require__.bind(__webpack_require__,96276))).recover(config.root,lock):[];return config.notes.push(...notes),await checkOnce(start,lock)}finally{
lock?.release()}}function userName(){try{return(0,external_node_os_.userInfo)().username}catch{return"the user"}}async function answersTo(report,questions){const critical=report.
findings.filter(types_finding.Ko),skips=[];for(const finding of critical){const answer=await questions.critical(finding);if(answer==="abort")return;if(answer===
"fix")break;skips.push({id:finding.id,by:userName(),reason:"Skipped at the terminal."})}return critical.length>0?skips:void 0}function runGate(given,host){const began=performance.
now();return(0,bad_input.G)(async()=>{const config=await(0,gate_settings.y)(given,host.range),{settings}=config;let pullRequest=host.begin?.(settings)??Promise.
resolve(types_host.o);const claude=(0,types_settings.Bu)(settings)?(await __webpack_require__.e(7423).then(__webpack_require__.bind(__webpack_require__,57423))).
createClaude(settings):void 0,fixed=new Map;for(;;){const report=await checkAlone({config,host,pullRequest,claude});for(const one of report.fixed)fixed.set(`${one.
check} ${one.path}`,one);const skips=host.questions&&!host.signal.aborted?await answersTo(report,host.questions):void 0,interrupted=host.signal.aborted&&{status:"\
fail",notes:["The run was interrupted.",...report.notes]};if(!skips||interrupted)return{...report,...interrupted,fixed:[...fixed.values()],execution_time_ms:(0,checks_run.
l)(began)};pullRequest=pullRequest.then(earlier=>({...earlier,waivers:[...earlier.waivers,...skips]}))}})}}),15950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LD:()=>decide,Vt:()=>caveatsOf,XM:()=>NO_TOOL_RAN});var $module2=__webpack_require__(17103),$module0=__webpack_require__(
79606),$module1=__webpack_require__(26680),$module3=__webpack_require__(12932);function settledChecks(checks,findings){const of=name=>findings.filter(finding=>finding.
check===name);return(0,$module0.UL)((check,name)=>{const result=checks[name];return result&&(check.settle?.(result,of(name),findings)??{...result,status:(0,$module2.
y)(result,of(name))})})}const NO_TOOL_RAN="No tool ran: nothing was formatted, linted, built or tested.";function caveatsOf(checks){const results=(0,$module0.uj)(
checks);return[...results.some(({result})=>result.command)?[]:[NO_TOOL_RAN],...results.flatMap(({check,result})=>check.caveats?.(result)??[])]}function decide(undecided){
const findings=undecided.findings.toSorted($module1.md),checks=settledChecks(undecided.checks,findings),fails=findings.some(finding=>finding.blocking)||(0,$module0.
uj)(checks).some(({check,result})=>check.failsAlone?.(result)??result.stopped),{execution_time_ms,checks:_,...rest}=undecided;return{status:fails?"fail":"pass",
execution_time_ms,total_retries:(0,$module3.cz)((0,$module0.uj)(checks).map(({result})=>result.retry_count??0)),...findings.some($module1.Ko)&&{critical_security_issue:!0},
checks,...rest,findings,notes:[...new Set([...caveatsOf(checks),...undecided.notes])]}}}),76705:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ig:()=>mayHaveImpact,_2:()=>isWorkflow,b4:()=>isMigration,sL:()=>isAgentFile,tt:()=>agentFolderOf});var $module0=__webpack_require__(
53542);const MIGRATION_LANGUAGE=/\.(sql|rb|py|php|[cm]?[jt]s)$/i,MIGRATION_NAMES=[/\/[\w.-]*migrat(e|ions?)[\w.-]*\/(.+\/)?(v|version|m)?\d[^/]*(\/(migration|up)\.\w+)?$/i,
/\/(alembic|migrations?)\/(.+\/)?versions\/(?!__init__).+\.py$/,/\/V\d[\d._]*__[^/]+\.sql$|\/\d[^/]*\.up\.sql$/],WAY_BACK=/[./](down|undo|rollback)\.\w+$|[_-](down|undo|rollback)\.sql$|\/U\d[\d._]*__[^/]+$/i,
isMigration=path=>MIGRATION_LANGUAGE.test(path)&&!WAY_BACK.test(path)&&MIGRATION_NAMES.some(name=>name.test(`/${path}`)),isWorkflow=path=>/^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/.
test(path),AGENT_FILE=/\/((AGENTS(\.override)?|CLAUDE(\.local)?|GEMINI)\.md|\.mcp\.json|\.(cursor|windsurf|cline|roo)rules|\.aider\.conf\.yml|opencode\.jsonc?)$/,
AGENT_FOLDER=/\/(\.(claude|codex|gemini|cursor|windsurf|clinerules|roo|agents|opencode)\/|\.github\/(copilot-instructions\.md|(instructions|agents|prompts|skills|hooks)\/)|\.vscode\/mcp\.json$)/,
isAgentFile=path=>AGENT_FILE.test(`/${path}`)||AGENT_FOLDER.test(`/${path}`),agentFolderOf=path=>path.slice(0,Math.max(0,((AGENT_FOLDER.exec(`/${path}`)??AGENT_FILE.
exec(`/${path}`))?.index??0)-1)),mayHaveImpact=path=>(0,$module0.Wb)(path)||isMigration(path)||isWorkflow(path)||isAgentFile(path)}),5930:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>MAX_REPORT_MB,u:()=>coverageReports});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module4=__webpack_require__(
36290),$module3=__webpack_require__(46513);const MAX_REPORT_MB=64,USUAL_PLACES=["lcov.info","coverage.lcov","coverage/lcov.info","coverage.xml","cobertura.xml",
"coverage/cobertura-coverage.xml","coverage.out","cover.out","target/site/jacoco/jacoco.xml","build/reports/jacoco/test/jacocoTestReport.xml"],CLOCK_SLACK_MS=20;
async function coverageReports({root,folder:checked},access,globs){const folders=[...new Set(access.ran.flatMap(({task})=>[task.folder,...task.projects.map(({path})=>path)]))],
started=Math.min(...access.ran.map(one=>one.started))-CLOCK_SLACK_MS,folderOfReport=path=>folders.filter(folder=>folder==="."||path.startsWith(`${folder}/`)).sort(
(a,b)=>b.length-a.length)[0]??checked,inTree=(globs?await(await __webpack_require__.e(3382).then(__webpack_require__.bind(__webpack_require__,73382))).glob([...new Set(
[".",checked,...folders])].flatMap(folder=>globs.map(glob=>(0,$module3.ux)(folder,glob))),{cwd:root,dot:!0,ignore:["**/node_modules/**"]}):folders.flatMap(folder=>USUAL_PLACES.
map(name=>(0,$module3.ux)(folder,name)))).flatMap(path=>{const stat=(0,$module2.$r)((0,$module1.join)(root,path));if(!stat?.isFile()||stat.mtimeMs<started)return[];
const text=stat.size>MAX_REPORT_MB*2**20?void 0:(0,$module4.g)((0,$module0.readFileSync)((0,$module1.join)(root,path)));return{name:path,folder:folderOfReport(path),
text}});return[...access.coverageReports.map(report=>({...report,name:"The coverage tool's report"})),...inTree]}}),79111:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>touchedStories});var $module0=__webpack_require__(23219),$module1=__webpack_require__(45609),$module2=__webpack_require__(
52196);async function touchedStory(change,path,oldPath){if(await change.head.size(path)===void 0)return;const text=await change.head.text(path),oldText=oldPath===
void 0?void 0:await change.base?.text(oldPath);if(text===void 0){const bytes=await change.head.read(path);return(0,$module1.pk)(oldText)||bytes!==void 0&&(0,$module1.
U2)(bytes)?{path,story:$module1.QL,researchChanged:!0}:void 0}if(!(0,$module1.pk)(text)&&!(0,$module1.pk)(oldText))return;const{compareStory}=await Promise.all(
[__webpack_require__.e(8815),__webpack_require__.e(5251),__webpack_require__.e(2652)]).then(__webpack_require__.bind(__webpack_require__,72652));return compareStory(
change,{path,text},oldPath&&oldText?{path:oldPath,text:oldText}:void 0)}async function touchedStories(change,settings){const named=[...new Set(change.files.flatMap(
({path,oldPath})=>[path,oldPath??path]))],owners=await Promise.all(named.filter($module1.KF).map(path=>(0,$module2.K)(change.head,path))),markdown=new Set([...named.
filter($module1.KA),...owners.flat()]);if(markdown.size===0)return[];const oldPaths=new Map(change.files.map(({path,oldPath})=>[path,oldPath]));return(await Promise.
all([...markdown].filter(await(0,$module0.UC)(settings.stories,change.folder)).map(path=>touchedStory(change,path,oldPaths.has(path)?oldPaths.get(path):path)))).
filter(one=>one!==void 0)}}),45609:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EZ:()=>frontMatterOf,
KA:()=>mayBeStory,KF:()=>isResearchFile,OJ:()=>mentionsKeys,QL:()=>NOT_TEXT,U2:()=>holdsStory,fR:()=>hasOwnFolder,oo:()=>researchBeside,pk:()=>looksLikeStory});
var $module1=__webpack_require__(36290),$module0=__webpack_require__(46513);const RESEARCH_FILE="research.md";function frontMatterOf(text){const start=/^\s*---[ \t]*(\r{0,2}\n|\r)/.
exec(text)?.[0].length;if(start===void 0)return;const close=/(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start));return close?{start,end:start+
close.index,body:start+close.index+close[0].length}:{start,end:text.length}}function mentionsKeys(text,...keys){const parts=frontMatterOf(text),yaml=parts?text.
slice(parts.start,parts.end):"";return yaml.trimStart().startsWith("*")?!1:keys.every(key=>new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`,"m").test(yaml))}
const looksLikeStory=text=>text!==void 0&&mentionsKeys(text,"id","title"),holdsStory=bytes=>looksLikeStory((0,$module1.g)(bytes)??bytes.toString()),NOT_TEXT={line:1,
problem:"the story is not text"},isResearchFile=path=>(0,$module0.Vb)(path)===RESEARCH_FILE,mayBeStory=path=>/\.(md|markdown|mdx)$/i.test(path)&&!isResearchFile(
path),hasOwnFolder=story=>["story.md",`${(0,$module0.Vb)((0,$module0.yS)(story))}.md`.toLowerCase()].includes((0,$module0.Vb)(story).toLowerCase()),researchBeside=story=>(0,$module0.
ux)((0,$module0.yS)(story),RESEARCH_FILE)}),52196:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{K:()=>ownersOf,b:()=>ownsResearch});var $module0=__webpack_require__(46513),$module1=__webpack_require__(45609);async function markdownBeside(snapshot,path){const folder=(0,$module0.
yS)(path);return(await snapshot.paths()).filter(other=>other!==path&&(0,$module1.KA)(other)&&(0,$module0.yS)(other)===folder)}async function ownsResearch(snapshot,story){
if((0,$module1.fR)(story))return!0;for(const other of await markdownBeside(snapshot,story))if((0,$module1.pk)(await snapshot.text(other)))return!1;return!0}async function ownersOf(snapshot,research){
const beside=await markdownBeside(snapshot,research),owns=await Promise.all(beside.map(path=>ownsResearch(snapshot,path)));return beside.filter((_,index)=>owns[index])}}),
42002:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$x:()=>incomplete,B1:()=>testsRun,DY:()=>notStarted,
Pc:()=>hasPassed,e9:()=>failures,hY:()=>hasEnded,r3:()=>isRetryable,wP:()=>isWhole});const incomplete=(reason,retryable=!1)=>({type:"incomplete",reason,retryable}),
notStarted=reason=>({outcome:incomplete(reason),problems:[],code:null,command:"",tail:""}),failures=problems=>problems.filter(problem=>!problem.warning),hasEnded=({
outcome})=>!["aborted","incomplete","unavailable"].includes(outcome.type),isWhole=({outcome})=>outcome.type==="complete"||outcome.type==="skipped",hasPassed=tried=>isWhole(
tried)&&failures(tried.problems).length===0,isRetryable=({outcome})=>outcome.type==="incomplete"?outcome.retryable:outcome.type!=="aborted"&&outcome.type!=="una\
vailable",testsRun=({tests})=>(tests?.passed??0)+(tests?.failed??0)}),47050:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C:()=>attempt});var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),snapshot=__webpack_require__(
50658),system_process=__webpack_require__(68755),system_scratch=__webpack_require__(18655),check_names=__webpack_require__(82920),lists=__webpack_require__(12932),
attempt_outcome=__webpack_require__(42002),base_side=__webpack_require__(38195),cache_folder=__webpack_require__(31704),system_files=__webpack_require__(31650),
hash=__webpack_require__(97277),paths=__webpack_require__(46513),runner_context=__webpack_require__(21953),task_environment=__webpack_require__(31209);const made=folder=>(0,system_files.
bR)(()=>((0,external_node_fs_.mkdirSync)(folder,{recursive:!0}),folder));async function callFor(context,task,target,files,scratch){const{change,settings,repository}=context,
{args,globs,options,check,line}=task,tool=context.toolOf(task),cwd=(0,external_node_path_.join)(target.copy?.root??change.root,target.folder??task.folder),inCopy=target.
copy!==void 0,keepsCache=!inCopy&&settings.cache!=="off",covers=target.isVerdict&&(settings.coverage||settings.min_coverage!==void 0),call={args:globs?.length?(await __webpack_require__.
e(4995).then(__webpack_require__.bind(__webpack_require__,84995))).expandGlobs(args,globs,cwd):args,options,check,line,files,cwd,workTree:(0,external_node_path_.
join)(change.root,task.folder),inCopy,report:(0,external_node_path_.join)(scratch,"report"),get cacheFolder(){return keepsCache&&(0,system_files.bR)(()=>made((0,external_node_path_.
join)((0,cache_folder.vZ)("tools"),(0,hash.b)(change.root,task.id).slice(0,16))))||(made((0,external_node_path_.join)(scratch,"cache"))??scratch)},coverageFolder:covers?
made((0,external_node_path_.join)(scratch,"coverage")):void 0,started:Date.now(),environment:(0,task_environment.p)(repository,task)};for(const[name,text]of Object.
entries(tool.supportFiles??{}))(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(scratch,name),text);return inCopy&&tool.prepareCopy?.(call),call}
async function affectedCommand(context,task,call){const{change,settings,repository}=context,[project]=(0,runner_context.UW)(repository,task),files=[...change.files,
...change.outside],isTraceable=!change.whole&&files.length>0&&files.every(({kind})=>kind==="file");if(settings.test_scope!=="affected"||!project||!isTraceable)return;
const paths2=[...new Set(files.flatMap(({path,oldPath=path})=>[path,oldPath]))];return context.toolOf(task).affectedTests?.(paths2,call,repository.contextOf(project)).
catch(()=>{})}function commandFor({toolOf},task,call,{fix,only,folder=task.folder}){const tool=toolOf(task),tests=only?.map(({name,path})=>({name,path:path&&(0,paths.
Mf)(folder,path)}));return(tests&&tool.selectTests?.(tests,call))??(fix&&tool.fix?tool.fix(call):tool.command(call))}var command_line=__webpack_require__(57554),
environment=__webpack_require__(69364),clone=__webpack_require__(41391);const SITE_CUSTOMIZE=`import os, sys

def _redirect():
    from importlib.machinery import PathFinder
    tree, copy = os.environ["VETGATE_WORK_TREE"], os.environ["VETGATE_COPY"]

    def moved(path):
        real = os.path.realpath(path)
        inside = os.path.isabs(path) and (real + os.sep).startswith(tree + os.sep)
        installed = "site-packages" in real or (real + os.sep).startswith(os.path.realpath(sys.base_prefix) + os.sep)
        return copy + real[len(tree):] if inside and not installed else path

    class Finder:
        @staticmethod
        def find_spec(name, path=None, target=None):
            others = [one for one in sys.meta_path if one not in (Finder, PathFinder) and hasattr(one, "find_spec")]
            for other in others if path is None else []:
                spec = "editable" in repr(other).lower() and other.find_spec(name, None)
                if spec and spec.origin and moved(spec.origin) != spec.origin:
                    from importlib.util import spec_from_file_location
                    if not os.path.exists(moved(spec.origin)):
                        raise ModuleNotFoundError("No module named %r" % name, name=name)
                    return spec_from_file_location(name, moved(spec.origin))

    here = os.path.dirname(__file__)
    sys.path[:] = [moved(path) for path in sys.path if path != here]
    sys.meta_path.insert(0, Finder)
    own = PathFinder.find_spec("sitecustomize")
    if own:
        from importlib.util import module_from_spec
        own.loader.exec_module(module_from_spec(own))
        sys.path[:] = [moved(path) for path in sys.path]

_redirect()
`;function movedLine(line,moves){const pattern=from=>new RegExp(`(?<![\\w./])${from.replace(/[^\w/]/g,"\\$&")}(?![\\w.-])`,"g");return moves.reduce((text,[from,
to])=>text.replace(pattern(from),()=>to),line)}function relocated(command,variables,moves,scratch){const inCopy=path=>(0,system_files._N)((0,clone.aW)(path,moves))?
(0,clone.aW)(path,moves):path,pointing=Object.entries((0,environment.Qc)(variables)).flatMap(([name,value=""])=>name!=="PWD"&&moves.some(([from])=>value.includes(
from))?[[name,value.split(external_node_path_.delimiter).map(inCopy).join(external_node_path_.delimiter)]]:[]),env={...variables,...Object.fromEntries(pointing)},
[workTree="",copy=""]=moves.at(-1)??[],python=(0,external_node_path_.join)(scratch,"python");(0,external_node_fs_.mkdirSync)(python),(0,external_node_fs_.writeFileSync)(
(0,external_node_path_.join)(python,"sitecustomize.py"),SITE_CUSTOMIZE);const PYTHONPATH=[python,env.PYTHONPATH??process.env.PYTHONPATH].filter(Boolean).join(external_node_path_.
delimiter),hasEnvironment=!!(env.VIRTUAL_ENV??process.env.VIRTUAL_ENV??process.env.UV_PROJECT_ENVIRONMENT??(0,system_files._N)((0,external_node_path_.join)(copy,
".venv")));return{command:typeof command=="string"?movedLine(command,moves):command.map(inCopy),env:{...env,...hasEnvironment&&{UV_NO_SYNC:"1"},PYTHONPATH,VETGATE_WORK_TREE:workTree,
VETGATE_COPY:copy}}}var crashes=__webpack_require__(46813),parse_output=__webpack_require__(45923),problem_paths=__webpack_require__(97896);const NONE_AFFECTED={
outcome:{type:"skipped",reason:"No test can reach the change."},scope:"affected",problems:[],code:null,command:"",tail:""},isFreeText=({line,options})=>line!==void 0&&
(options?.output??"text")==="text",COVERAGE_REPORT=/(^|[\\/])[^\\/.]+$|\.(info|lcov|xml|out|txt|cov|coverprofile)$/,reportsIn=folder=>(0,external_node_fs_.readdirSync)(
folder,{recursive:!0,encoding:"utf8"}).filter(path=>COVERAGE_REPORT.test(path)).flatMap(path=>(0,snapshot.XF)((0,external_node_path_.join)(folder,path))?.toString()??
[]);async function start(context,task,target,files,rerunAs){const{change,settings,signal}=context,{copy,folder=task.folder}=target,root=copy?.root??change.root,
tool=context.toolOf(task),scratch=(0,system_scratch.$)();try{const call=await callFor(context,{...task,line:rerunAs??task.line},target,files,scratch),affected=target.
isVerdict?await affectedCommand(context,task,call):void 0;if(affected==="none")return NONE_AFFECTED;const program=(0,task_environment.o)(task,call.environment)??
[],command=rerunAs??(0,command_line.fK)(program,affected??commandFor(context,task,call,target)),env={...task.check!=="tests"&&{NO_COLOR:"1"},...call.environment.
env,...task.env,...tool.env?.(call)},here=copy?relocated(command,env,copy.moves,scratch):{command,env},seconds=target.seconds??settings.timeout_seconds,ended=await(0,system_process.
e)(here.command,{cwd:call.cwd,env:here.env,timeoutMs:seconds*1e3,signal}),{code}=ended,shown={code,command:(0,command_line.oN)(task,command,call,change.root),tail:(0,problem_paths.
L)((0,parse_output.w$)(ended.tail),root)};context.progress({type:"command",check:task.check,folder,command:shown.command,code,text:ended.tail});const isFixing=target.
fix||task.generates||task.rewrites&&(0,check_names.J6)(task.check),abnormal=(0,parse_output.Wh)(task,tool,ended,seconds)??(isFixing?(0,crashes.r)(task,ended,call.
cwd):void 0);if(abnormal||target.fix){const exit=code===0?{type:"complete"}:{type:"failed",reason:(0,parse_output.ov)(task,code)};return{...shown,problems:[],outcome:abnormal??
exit}}const known={[Symbol.iterator]:()=>change.checkout.entries.keys()},where={root,workTree:change.root,folder,known,isChanged:path=>(0,base_side.Hq)(change,path)};
return{...shown,...await(0,parse_output.Fw)(task,tool,ended,call,output=>(0,problem_paths.G)(output,where,isFreeText(task))),scope:target.isVerdict?affected?"af\
fected":"all":void 0,coverageReports:call.coverageFolder?reportsIn(call.coverageFolder):[]}}finally{(0,external_node_fs_.rmSync)(scratch,{recursive:!0,force:!0,
maxRetries:2})}}function totalOf(runs){if(runs.length<=1)return runs[0];const total=key=>(0,lists.cz)(runs.map(one=>one[key])),results=runs.every(one=>one.results)?
runs.flatMap(one=>one.results??[]):void 0;return{passed:total("passed"),failed:total("failed"),skipped:total("skipped"),results}}const WORST_FIRST=["aborted","u\
navailable","incomplete","failed","stopped-early","complete","skipped"];async function attempt(context,task,target){const starts=[];let command="";for(const files of(0,command_line.
J8)(task,target.folder??task.folder,target.files??task.files)){const first=await start(context,task,target,files),reruns=first.outcome.type==="stopped-early"&&(0,check_names.
J6)(task.check)?first.outcome.rerunAs:void 0;command||=first.command,reruns?.length||starts.push(first);for(const line of reruns??[])starts.push(await start(context,
task,target,files,line));if(!starts.every(attempt_outcome.r3))break}const rank=({outcome})=>WORST_FIRST.indexOf(outcome.type);return{...starts.reduce((worst,one)=>rank(
one)<rank(worst)?one:worst),command,code:starts.find(({code})=>code!==0)?.code??starts[0]?.code??null,problems:starts.flatMap(({problems})=>problems),tests:totalOf(
starts.flatMap(({tests})=>tests??[])),compiled:starts.every(({compiled})=>compiled)?starts.flatMap(({compiled})=>compiled??[]):void 0,ignored:starts.flatMap(({ignored})=>ignored??
[]),coverageReports:starts.flatMap(({coverageReports})=>coverageReports??[])}}}),38195:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ci:()=>judgedOnBase,Hq:()=>isChanged,Ku:()=>hasBaseline,S3:()=>pathOnBase,cE:()=>isSyntaxCheck,mi:()=>readsFile,rb:()=>folderOnBase});var $module0=__webpack_require__(
76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(31650),$module4=__webpack_require__(83646),$module3=__webpack_require__(16668),
$module2=__webpack_require__(46513);const hasBaseline=({change,settings})=>change.base!==void 0&&settings.baseline!=="off",changedByPath=(0,$module3.B)(change=>new Map(
[...change.files,...change.outside].map(file=>[file.path,file]))),isChanged=(change,path)=>changedByPath(change).has(path);function pathOnBase(change,path){const file=changedByPath(
change).get(path);return file?file.oldPath:path}const fileTest=(0,$module3.B)(({files})=>files?(0,$module4.matcher)(files):()=>!0),readsFile=(tool,path)=>fileTest(
tool)(path);function judgedOnBase(change,tool,path){const oldPath=pathOnBase(change,path);if(oldPath===void 0||(0,$module2.je)(oldPath)===(0,$module2.je)(path))
return oldPath;const stem=path.slice(0,path.length-(0,$module2.je)(path).length);return readsFile(tool,stem+(0,$module2.je)(oldPath))?oldPath:void 0}function folderOnBase(change,copy,folder){
if((0,$module1.lQ)((0,$module0.join)(copy,folder)))return folder;for(const{path,oldPath}of change.files){const rest=`/${(0,$module2.Mf)(folder,path)}`;if((0,$module2.
FK)(path,folder)&&oldPath?.endsWith(rest))return oldPath.slice(0,-rest.length)}}const isSyntaxCheck=({check,line,scope})=>check==="build"&&line===void 0&&scope!==
"project"}),41391:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{QM:()=>cloneFolder,Qj:()=>relink,
UO:()=>isWithin,aW:()=>moved,uM:()=>linkTo});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650);const liesIn=(path,folder)=>`${path}${$module1.sep}`.startsWith(folder+
$module1.sep);function moved(path,moves){const move=moves.find(([from])=>liesIn(path,from));return move?move[1]+path.slice(move[0].length):path}const linkTo=(target,path)=>(0,$module0.
symlinkSync)(target,path,"junction");function relink(from,to,moves){const written=(0,$module0.readlinkSync)(from),target=moved((0,$module1.resolve)($module0.realpathSync.
native((0,$module1.dirname)(from)),written),moves),isSame=!(0,$module1.isAbsolute)(written)&&(0,$module1.resolve)((0,$module1.dirname)(to),written)===target;linkTo(
isSame?written:target,to)}function isWithin(folder,limit){const pending=[folder];let[files,bytes]=[0,0];for(const next of pending)for(const entry of(0,$module2.
bR)(()=>(0,$module0.readdirSync)(next,{withFileTypes:!0}))??[])if(entry.isDirectory()?pending.push((0,$module1.join)(next,entry.name)):bytes+=(0,$module2._N)((0,$module1.
join)(next,entry.name))?.size??0,++files>limit.files||bytes>limit.bytes)return!1;return!0}const BINARY=/\.(so(\.\d+)*|dylib|dll|pyd|node|a|exe|wasm|jar)$/,LARGE_BYTES=1024*
1024,AT_ONCE=64;async function cloneFile(from,to){const{copyFile,link,stat}=$module0.promises,copy=()=>copyFile(from,to,$module0.constants.COPYFILE_FICLONE);return BINARY.
test(from)&&(await stat(from)).size>LARGE_BYTES?link(from,to).catch(copy):copy()}async function cloneFolder(from,to,moves,skip){const all=[[$module0.realpathSync.
native(from),to],...moves],folders=[[from,to]];let copying=[];for(const[source,target]of folders){(0,$module0.mkdirSync)(target,{recursive:!0});for(const entry of(0,$module2.
bR)(()=>(0,$module0.readdirSync)(source,{withFileTypes:!0}))??[]){if(entry.name===".git"||skip?.test(entry.name))continue;const pair=[(0,$module1.join)(source,entry.
name),(0,$module1.join)(target,entry.name)];entry.isDirectory()?folders.push(pair):entry.isSymbolicLink()?(0,$module2.bR)(()=>relink(...pair,all)):entry.isFile()&&
copying.push(cloneFile(...pair).catch(()=>{}))}copying.length<AT_ONCE||(await Promise.all(copying),copying=[])}await Promise.all(copying)}}),74893:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Kk:()=>isDependencyFolder,Rd:()=>cloneDependencies,vM:()=>provideDependencies,wI:()=>DEPENDENCY_FOLDERS});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
31650),$module3=__webpack_require__(46513),$module4=__webpack_require__(41391);const DEPENDENCY_FOLDERS=["node_modules",".venv","venv","vendor",".bundle"],isVirtualEnvironment=folder=>(0,$module2.
_N)((0,$module1.join)(folder,"pyvenv.cfg"))!==void 0,isDependencyFolder=(root,path)=>(0,$module2.lQ)((0,$module1.join)(root,path))&&(DEPENDENCY_FOLDERS.includes(
(0,$module3.Vb)(path))||path.split("/").includes(".yarn")||isVirtualEnvironment((0,$module1.join)(root,path))),CACHES=/^(\.cache|\.vite.*|\.tmp|__pycache__)$/,SMALL={
files:500,bytes:8*1024*1024},MAX_SCRIPT_BYTES=64*1024;async function linkPackages(from,to,moves){(0,$module0.mkdirSync)(to,{recursive:!0});for(const entry of(0,$module0.
readdirSync)(from,{withFileTypes:!0}).filter(({name})=>!CACHES.test(name))){const[source,target]=[(0,$module1.join)(from,entry.name),(0,$module1.join)(to,entry.
name)];entry.isSymbolicLink()?(0,$module4.Qj)(source,target,moves):entry.isFile()?(0,$module2.m3)(source,target):entry.name.startsWith("@")?await linkPackages(source,
target,moves):/^\.(?!pnpm$|store$|bun$|deno$)/.test(entry.name)?await(0,$module4.QM)(source,target,moves):(0,$module4.uM)(source,target)}}function repoint(environment,moves){
const inside=folder=>((0,$module2.bR)(()=>(0,$module0.readdirSync)(folder))??[]).map(name=>(0,$module1.join)(folder,name)),packages=[...inside((0,$module1.join)(
environment,"lib")),(0,$module1.join)(environment,"Lib")].flatMap(lib=>inside((0,$module1.join)(lib,"site-packages"))),files=[...inside((0,$module1.join)(environment,
"bin")),...packages.filter(path=>/\.(pth|egg-link)$|editable.*\.py$/.test(path))];for(const file of files){const stat=(0,$module2._N)(file),text=stat?.isFile()&&
stat.size<=MAX_SCRIPT_BYTES?(0,$module0.readFileSync)(file,"utf8"):"\0",repointed=moves.reduce((all,[from,to])=>all.replaceAll(from,()=>to),text);!text.includes(
"\0")&&repointed!==text&&(0,$module0.writeFileSync)(file,repointed)}}async function cloneDependencies(from,to,moves){(0,$module0.rmSync)(to,{recursive:!0,force:!0}),
await(0,$module4.QM)(from,to,moves,CACHES),isVirtualEnvironment(to)&&repoint(to,[[from,to],...moves])}async function provideDependencies(from,moves,own){const to=(0,$module4.
aW)(from,moves);if(!(0,$module2._N)((0,$module1.dirname)(to))?.isDirectory())return;if(own||(0,$module2._N)((0,$module1.join)(from,"composer"))!==void 0||(0,$module4.
UO)(from,SMALL))return cloneDependencies(from,to,moves);if(from.endsWith("node_modules"))return linkPackages(from,to,[[$module0.realpathSync.native(from),to],...moves]);
(0,$module4.uM)(from,to)}}),60970:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Mz:()=>isOutput,
Sr:()=>copyIgnored,_b:()=>ignoredIn,d8:()=>mayBeInput});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(24767),$module3=__webpack_require__(31650),$module4=__webpack_require__(82005),
$module5=__webpack_require__(46513),$module6=__webpack_require__(41391),$module7=__webpack_require__(74893);const MAX_FILE_BYTES=32*1024*1024,MAX_FOLDER={files:1e4,
bytes:128*1024*1024},CACHE=/^\..*cache|^(cache|tmp|logs?|coverage|htmlcov|\.(coverage.*|nyc_output|turbo|nx|nox|next|build|idea|vscode|hypothesis|DS_Store))$|\.(tsbuildinfo|log|pyc|o|class|swp)$/i,
OUTPUT=/^(_?(dist|build)([-_.].*)?|out|\.output|lib|es|esm|cjs|umd|types|typings|target|bin|obj)$/;async function ignoredIn({root,inGit},folder){const args=["ls\
-files","-z","--others","--ignored","--exclude-standard","--directory","--",folder],paths=inGit?(0,$module4.V0)(await(0,$module4.$Y)(root,args)).map(path=>path.
replace(/\/$/,"")):[],parents=new Set(paths.map($module1.dirname));return paths.filter(path=>!parents.has(path))}const isOutput=path=>OUTPUT.test((0,$module5.Vb)(
path)),mayBeInput=(root,path)=>!(0,$module2.j)(path)&&!CACHE.test((0,$module5.Vb)(path))&&!(0,$module3._N)((0,$module1.join)(root,path,"CACHEDIR.TAG"))&&!(0,$module7.
Kk)(root,path);async function copyIgnored(root,copy,path){const[from,to]=[(0,$module1.join)(root,path),(0,$module1.join)(copy,path)],stat=(0,$module3._N)(from);
return stat&&(stat.isDirectory()?!(0,$module6.UO)(from,MAX_FOLDER):stat.size>MAX_FILE_BYTES)?!1:((0,$module3.bR)(()=>(0,$module0.rmSync)(to,{recursive:!0,force:!0})),
stat?.isDirectory()?await(0,$module6.QM)(from,to,[[root,copy]]):stat?.isFile()?(0,$module3.bR)(()=>(0,$module3.m3)(from,to)):stat?.isSymbolicLink()&&(0,$module3.
lQ)((0,$module1.dirname)(to))&&(0,$module3.bR)(()=>(0,$module6.Qj)(from,to,[[root,copy]])),!0)}}),46813:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V:()=>cutShort,r:()=>crashOf});var $module0=__webpack_require__(31650),$module1=__webpack_require__(42002);const UNWRITABLE=/no space left on device|disk quota exceeded|not enough space on the disk|read-only file system/i,
CRASH=/^(Traceback \(most recent call last\)|goroutine \d+ \[running\]|thread '.*' .*panicked at|Exception in thread "|Unhandled exception\.|Node\.js v\d+\.|FATAL ERROR: |\s+from \S+:\d+:in |PHP Fatal error: +(Uncaught|Allowed memory))|Segmentation fault|\(core dumped\)/m,
SIGNALLED={from:129,to:159};function crashOf({name},{code,tail},cwd){const cause=(0,$module0.b$)(cwd)?"the disk is full":code!==0&&UNWRITABLE.exec(tail)?.[0].toLowerCase();
return cause?(0,$module1.$x)(`${name} could not write (${cause}), so no fix of it is kept.`):code&&(CRASH.test(tail)||code>=SIGNALLED.from&&code<=SIGNALLED.to)?
(0,$module1.$x)(`${name} crashed, so no fix of it is kept. See its last lines.`,!0):void 0}const lettersOf=text=>(text??"").replace(/[^\w\x80-\xff]+/g,"").toLowerCase();
function lostItsEnd({before,after}){const[was,is]=[lettersOf(before),lettersOf(after)];return is.length<was.length&&!is.includes(lettersOf(before?.match(/.*\w.*/g)?.
at(-1)??""))}function cutShort(task,tried,rewrites){if(task.generates||!(0,$module1.hY)(tried))return;const isUnexplained=tried.outcome.type==="failed"&&task.line!==
void 0&&!task.canFix,losesText=task.check==="formatter"||isUnexplained?lostItsEnd:()=>!1,damaged=rewrites.find(one=>one.after===null||tried.code!==0&&(losesText(
one)||one.after===""&&tried.code!==1));return damaged&&(0,$module1.$x)(`${task.name} left ${damaged.path} cut short, so no fix of it is kept. See its last lines\
.`)}}),45025:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Qc:()=>isolationFor,hm:()=>fixesOn,
wX:()=>runInCopy});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(46513),$module3=__webpack_require__(47050),$module11=__webpack_require__(42002),$module4=__webpack_require__(38195),$module10=__webpack_require__(
21953),$module5=__webpack_require__(13890),$module6=__webpack_require__(31209),$module7=__webpack_require__(59643),$module8=__webpack_require__(46813),$module9=__webpack_require__(
7353);function isolationFor({repository,toolOf},tasks){const unknown=tasks.filter(task=>(0,$module10.Sb)(task,toolOf(task))),environments=unknown.flatMap(task=>(0,$module6.
p)(repository,task).env.VIRTUAL_ENV??[]);return unknown.length>0?{environments:[...new Set(environments)]}:void 0}async function runInCopy(context,given,request){
const{change}=context,{side,files,fix,exact}=request,task=side==="base"?{...given,...given.onBase}:given,overlay=[...side==="head"&&!exact?await(0,$module9.H)(change,
files):[],...request.overlay??[]],ownDependencies=side==="head"&&task.check==="formatter"&&!task.generates?void 0:isolationFor(context,[task]),scope=task.generates||
side==="base"||files.some(path=>!(0,$module2.FK)(path,task.folder))?".":task.folder;return context.withCopy({side,overlay,folder:scope,ownDependencies},async copy=>{
const{root}=copy,folder=side==="head"?task.folder:(0,$module4.rb)(change,root,task.folder);if(folder===void 0)return{...(0,$module11.DY)(`The base has no folder\
 ${task.folder}.`),rewrites:[],others:new Map};const originals=new Map(files.map(path=>[path,(0,$module5.$E)(root,path)])),known=[...copy.files,...files,...overlay.
map(({path})=>path)],watch=(0,$module7.NT)(root,change.inGit,known,scope),tried=await(0,$module3.C)(context,task,{copy,folder,files,fix}),[touched,created]=[watch.
touched(),await watch.created(task.generates)],rewrites=(0,$module5.Jk)(root,touched,path=>originals.get(path)),others=new Map([...touched,...created].flatMap(path=>originals.
has(path)?[]:[[path,(0,$module5.$E)(root,path)]]));for(const path of created)(0,$module0.rmSync)((0,$module1.join)(root,path),{force:!0});return{...tried,outcome:(0,$module8.
V)(task,tried,rewrites)??tried.outcome,rewrites,others}})}async function fixesOn(context,task,side,files,overlay){const fixer=files.length>0?await runInCopy(context,
task,{side,overlay,files,fix:!0}):void 0;return fixer&&(0,$module11.hY)(fixer)?fixer.rewrites:[]}}),7353:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>asCommitted,W:()=>asCheckedOut});var $module0=__webpack_require__(82005),$module2=__webpack_require__(16668),$module1=__webpack_require__(
13890);const conversionTest=(0,$module2.B)(async({root,inGit})=>{if(!inGit)return()=>!1;const autocrlf=await(0,$module0.Ii)(root,["config","--type=bool-or-str",
"core.autocrlf"]),listing=await(0,$module0.$Y)(root,["ls-files","-z","--eol","--cached","--others","--exclude-standard"]),converted=(0,$module0.V0)(listing).flatMap(
record=>{const[,index,tree,attribute="",path=""]=/^i\/(\S*)\s+w\/(\S*)\s+attr\/([^\t]*)\t(.*)/s.exec(record)??[];return(attribute.trim()===""?autocrlf==="true":
/^text(=auto)?\s*$/.test(attribute)&&(autocrlf==="true"||process.platform==="win32"))&&tree==="crlf"&&index!=="crlf"&&index!=="mixed"?path:[]}),paths=new Set(converted);
return path=>paths.has(path)});async function asCommitted(change,files){const withCrlf=files.flatMap(path=>{const content=(0,$module1.$E)(change.root,path);return content?.
includes(`\r
`)?{path,content:(0,$module1.$$)(content.replaceAll(`\r
`,`
`))}:[]});if(withCrlf.length===0)return[];const isConverted=await conversionTest(change);return withCrlf.filter(({path})=>isConverted(path))}function asCheckedOut(root,{
path,before,after}){const now=(0,$module1.$E)(root,path);return now&&now!==before&&now.replaceAll(`\r
`,`
`)===before?{path,before:now,after:after?.replace(/\r?\n/g,`\r
`)??null}:{path,before,after}}}),55187:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{s:()=>openBackups});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(31704),$module3=__webpack_require__(31650),$module6=__webpack_require__(16668),$module4=__webpack_require__(18655),$module5=__webpack_require__(
13890);const newFolder=()=>(0,$module3.bR)(()=>(0,$module0.mkdtempSync)((0,$module1.join)((0,$module2.vZ)("kept"),`${new Date().toISOString().slice(0,10)}-`)))??
(0,$module4.$)();function openBackups(){const folder=(0,$module6.O)(newFolder);return{folder,keep(path,content){content===null||(0,$module3._N)((0,$module1.join)(
folder(),path))||((0,$module0.mkdirSync)((0,$module1.dirname)((0,$module1.join)(folder(),path)),{recursive:!0}),(0,$module0.writeFileSync)((0,$module1.join)(folder(),
path),(0,$module5.$$)(content)))}}}}),72935:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>JOURNAL_FILE,
_:()=>openJournal});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(44502),$module3=__webpack_require__(31650),$module4=__webpack_require__(13890);const JOURNAL_FILE="journal.json";function openJournal(root,folder){
const active=new Set;let copies=0;return paths=>{if(!folder)throw new Error("neither the git folder nor the cache folder can be written");const write=()=>{const journal={
version:2,saved:[...active].flatMap(names2=>[...names2])};journal.saved.length>0?(0,$module2.v)((0,$module1.join)(folder,JOURNAL_FILE),JSON.stringify(journal)):
(0,$module0.rmSync)((0,$module1.join)(folder,JOURNAL_FILE),{force:!0})},names=new Map(paths.map(path=>[path,`copy-${++copies}`]));(0,$module0.mkdirSync)(folder,
{recursive:!0});for(const[path,name]of names)(0,$module3.m3)((0,$module1.join)(root,path),(0,$module1.join)(folder,name));return active.add(names),write(),{contentOf:path=>names.
has(path)?(0,$module4.$E)(folder,names.get(path)??""):void 0,drop(){active.delete(names),write()}}}}}),35405:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GL:()=>installFindings,M6:()=>runOwnInstalls,OB:()=>runInstalls,ZB:()=>NOT_INSTALLED,ou:()=>failedInstallOf});var $module0=__webpack_require__(
76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(68755),$module2=__webpack_require__(82920),$module10=__webpack_require__(28092),
$module3=__webpack_require__(26680),$module11=__webpack_require__(12932),$module4=__webpack_require__(86640),$module12=__webpack_require__(36792),$module5=__webpack_require__(
38195),$module6=__webpack_require__(57554),$module7=__webpack_require__(45923),$module8=__webpack_require__(97896),$module9=__webpack_require__(49295);const MAX_CAUSE=300,
ERROR_LINE=/error|\bERR|failed|cannot|could not|not found|no matching|[×✖]/i,SAYS_NOTHING=/^npm (error|ERR!)( (code|errno|syscall|path) .*)?$|complete log|^\W*(npm )?warn|ELIFECYCLE|--help\b/i;
function causeIn(tail){const lines=tail.split(`
`).map(line=>line.trim()).filter(line=>line&&!SAYS_NOTHING.test(line));return(0,$module10.D)(lines.find(line=>ERROR_LINE.test(line))??lines.at(-1)??"",MAX_CAUSE).
replace(/\.$/,"")}const isOutOfStep=({outOfStep},{code,stdout,stderr})=>!!(outOfStep&&code&&new RegExp(outOfStep.pattern,"im").test(`${stdout}
${stderr}`));function failureOf({change,settings},step,command,ended){const{folder,advice,outOfStep,projects}=step,tail=(0,$module8.L)((0,$module7.w$)(ended.tail),
change.root),shown=`\`${(0,$module6.h9)(command)}\`${folder==="."?"":` in ${folder}`}`;if(outOfStep&&isOutOfStep(step,ended)){const message=`${outOfStep.lockfile}\
 is out of step with its manifest, so ${shown} refuses it. Run \`${outOfStep.fix}\`, and commit the lockfile.`;return{step,message,tail,path:change.checkout.entries.
has(outOfStep.lockfile)?outOfStep.lockfile:void 0}}const cause=causeIn(tail),how={missing:`${command[0]} is not installed. Install it first${advice?` (${advice}\
)`:""}`,timeout:`${shown} ran past ${settings.timeout_seconds} s. Raise timeout_seconds`}[ended.end],what=projects.length>0?"Dependencies could not be installed":
"Setup failed";return{step,message:`${what}: ${how??`${shown} failed${cause&&`: ${cause}`}`}.`,tail}}async function runCommand({change,settings,signal,progress},{
folder,env},command){const ended=await(0,$module1.e)(command,{cwd:(0,$module0.join)(change.root,folder),env,timeoutMs:settings.timeout_seconds*1e3,signal});return progress(
{type:"command",check:"install",folder,command:(0,$module6.h9)(command),code:ended.code,text:ended.tail}),ended}async function runStep(context,step){const{check,
lockfile="",manifests=[]}=step.outOfStep??{};if(check&&[lockfile,...manifests].some(path=>(0,$module5.Hq)(context.change,path))){const ended=await runCommand(context,
step,check);if(isOutOfStep(step,ended))return failureOf(context,step,check,ended)}for(const command of step.commands){const ended=await runCommand(context,step,
command);if(ended.code!==0)return failureOf(context,step,command,ended)}}async function runOwnInstalls(context,tasks){const failures=new Map;for(const{binFolder,
commands}of(0,$module11.dM)(tasks.flatMap(({ownInstall})=>ownInstall??[]))){const failure=await runStep(context,{folder:".",commands,projects:[{path:"."}]});failure&&
failures.set(binFolder,`Its own environment could not be made: ${causeIn(failure.tail)||failure.message}.`)}return failures}async function runInstalls(context,steps,refusal){
if(refusal)return steps.map(step=>({step,message:refusal,tail:""}));const failures=[];for(const step of steps){const isSetup=step.projects.length===0,[earlier]=failures,
failure=isSetup&&earlier?{...earlier,step}:await runStep(context,step);failure&&failures.push(failure)}return failures}function failedInstallOf(task,failures){const own=new Set(
task.projects.map($module12.$));return failures.find(({step:{projects}})=>projects.length===0||projects.some(id=>own.has((0,$module12.$)(id))))}const NOT_INSTALLED=(0,$module9.
$)({type:"not-installed",reason:"Not run, since the install failed."});function installFindings({plan,settings},failures){return(0,$module11.dM)(failures,({message})=>message).
map(failure=>{const stopped=new Set(plan.tasks.filter(task=>failedInstallOf(task,[failure])).map(({check})=>check)),checks=$module2.Lz.filter(check=>stopped.size>
0?stopped.has(check):(0,$module4.YN)(settings,check));return{check:checks.includes("build")?"build":checks[0]??"build",rule:$module3.j5,severity:"high",path:failure.
path,message:failure.message,detail:failure.tail||void 0,blocking:!0,origin:"new",source:"install",project:failure.step.folder,anchor:"install"}})}}),45923:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fw:()=>parseOutput,Wh:()=>abnormalEnd,Wy:()=>labelOf,YT:()=>notInstalled,n8:()=>unlessStoppedEarly,ov:()=>failedExit,
w$:()=>lastLines});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module7=__webpack_require__(37333),$module1=__webpack_require__(
31650),$module6=__webpack_require__(28974),$module2=__webpack_require__(82920),$module4=__webpack_require__(28092),$module3=__webpack_require__(13222),$module5=__webpack_require__(
42002);const MAX_REPORT_MB=128,TAIL_LINES=30,NOT_FOUND=process.platform==="win32"?9009:127,CMD_NOT_FOUND=/^'.+' is not recognized as an internal or external command/m,
MISSING_PROGRAM=/([^\s:'‘]+)['’]?(?:: (?:(?:command )?not found|No such file or directory)$| is not recognized as an)/gm,lastLines=text=>text.trimEnd().split(
/\r?\n|\r/).slice(-TAIL_LINES).map(line=>(0,$module4.p)(line,500)).join(`
`).trim(),settingFor=({configKey,check})=>configKey?`tasks.${configKey}.run`:$module2.sA[check],labelOf=({name,line,declaredBy})=>line&&!line.includes(`
`)&&declaredBy.source==="settings"?`\`${line}\``:name,notInstalled=(task,{install})=>`${task.name} is not installed. Install it (${install}), or set ${settingFor(
task)}.`;function abnormalEnd(task,tool,ended,seconds){const{name}=task;if(ended.end==="aborted")return{type:"aborted"};if(ended.end==="timeout")return(0,$module5.
$x)(`${name} timed out after ${seconds} s. Raise timeout_seconds if it needs longer.`);if(ended.end==="missing")return(0,$module5.$x)(notInstalled(task,tool));if(ended.
end==="killed")return(0,$module5.$x)(`${name} crashed, or was killed by the system.`,!0);if(ended.code!==NOT_FOUND&&!(ended.code===1&&CMD_NOT_FOUND.test(ended.tail)))
return;const program=[...lastLines(ended.tail).matchAll(MISSING_PROGRAM)].at(-1)?.[1],needed=program?`${program}, which`:"a program that",advice=`${task.declaredBy.
source==="settings"?"correct":"set"} ${settingFor(task)}`;return(0,$module5.$x)(`${labelOf(task)} needs ${needed} is not installed. Install that, or ${advice}.`)}
const failedExit=(task,code)=>`${labelOf(task)} failed with exit status ${code}.`;function withinLimit(problems){return problems.length<=$module6.aZ?problems:[...(0,$module5.
e9)(problems),...problems.filter(({warning})=>warning)].slice(0,$module6.aZ)}function outcomeOf(task,parsed,code,isCut){const{outcome={type:"complete"},problems}=parsed;
if(outcome.type==="unavailable"&&task.ifUnavailable)return outcome;if(outcome.type==="broken"||outcome.type==="unavailable"){const cause=outcome.reason.replace(
/\.$/,"");return(0,$module5.$x)(`${task.name} could not run: ${cause}. Repair that, or set ${settingFor(task)}.`,!0)}return outcome.type==="stopped-early"&&outcome.
rerunAs&&(0,$module2.J6)(task.check)?outcome:(0,$module5.e9)(problems).length>0?{type:outcome.type==="stopped-early"||isCut&&code!==0?"stopped-early":"complete"}:
outcome.type==="skipped"?outcome:outcome.type==="stopped-early"&&code===0?(0,$module5.$x)(`${task.name} ended with status 0 before it had finished. Look for cod\
e that ends the process.`,!0):code===0||outcome.type==="harmless-exit"?{type:"complete"}:(0,$module2.J6)(task.check)&&!task.rewrites?(0,$module5.$x)(`${failedExit(
task,code)} See its last lines, or set ${settingFor(task)}.`,!0):{type:"failed",reason:failedExit(task,code)}}function readReport(file){const size=(0,$module1._N)(
file)?.size;if(size!==void 0){if(size>MAX_REPORT_MB*2**20)throw new Error(`its report is larger than ${MAX_REPORT_MB} MB`);return(0,$module7.Jv)((0,$module0.readFileSync)(
file))}}async function parseOutput(task,tool,{code:status,stdout,stderr,cut},call,place){const code=status??1;let parsed;try{parsed=await tool.parse({code,stdout,
stderr,report:readReport(call.report)},call)}catch(error){const cause=(0,$module4.D)((0,$module3.b)(error).replace(/\s+/g," "),100),reason=`${task.name} ended w\
ith status ${code} and output that cannot be read (${cause}).`;return{problems:[],outcome:(0,$module5.$x)(`${reason} See its last lines, or set ${settingFor(task)}\
.`,!0)}}const isCut=cut||parsed.problems.length>$module6.aZ,placed=place({...parsed,problems:withinLimit(parsed.problems)});return{...placed,outcome:outcomeOf(task,
placed,code,isCut)}}function unlessStoppedEarly(task,tried,findings){if(tried.outcome.type!=="stopped-early"||findings.some(({blocking})=>blocking))return tried;
const[{path,line}={}]=(0,$module5.e9)(tried.problems),problem=`an old problem${path?` in ${[path,line].filter(Boolean).join(":")}`:""}`,advice=`Fix that, or set\
 ${settingFor(task)} to a command that carries on past it.`;return{...tried,outcome:(0,$module5.$x)(`${task.name} stopped at ${problem}, so the rest went unchec\
ked. ${advice}`)}}}),13890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$$:()=>bytesOf,$E:()=>contentOf,
CB:()=>textsOf,Jk:()=>rewritesOf,KH:()=>isText,TY:()=>reversed});var $module0=__webpack_require__(4573),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(50658),$module3=__webpack_require__(31650);function contentOf(root,path){const file=(0,$module1.
join)(root,path);return(0,$module3._N)(file)?(0,$module2.XF)(file)?.toString("latin1"):null}const bytesOf=content=>Buffer.from(content??"","latin1"),textsOf=({before,
after})=>({before:bytesOf(before).toString(),after:bytesOf(after).toString()}),isText=({before,after})=>(0,$module0.isUtf8)(bytesOf(before))&&(0,$module0.isUtf8)(
bytesOf(after)),reversed=({path,before,after})=>({path,before:after,after:before}),rewritesOf=(root,paths,originalOf)=>paths.flatMap(path=>{const[before,after]=[
originalOf(path),contentOf(root,path)];return before===void 0||after===void 0||before===after?[]:{path,before,after}})}),25565:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>runInOrder,T:()=>withEarlier});var external_node_os_=__webpack_require__(48161),shards=__webpack_require__(63114),
check_names=__webpack_require__(82920),paths=__webpack_require__(46513);const clash=(a,b)=>a.lock!==void 0&&a.lock===b.lock||a.rewrites!==void 0&&b.rewrites!==void 0&&
((0,paths.FK)(a.rewrites,b.rewrites)||(0,paths.FK)(b.rewrites,a.rewrites));function chainWeights(tasks){const waiting=new Map,chains=new Map;for(const task of tasks.
toReversed()){const chain=task.weight+(waiting.get(task)??0);chains.set(task,chain);for(const earlier of task.after)waiting.set(earlier,Math.max(waiting.get(earlier)??
0,chain))}return chains}async function schedule(tasks,slots){const chains=chainWeights(tasks),pending=new Set(tasks.toSorted((a,b)=>(chains.get(b)??0)-(chains.get(
a)??0))),running=new Map,isReady=task=>task.after.every(earlier=>!pending.has(earlier)&&!running.has(earlier))&&![...running.keys()].some(other=>clash(task,other));
try{for(;pending.size>0||running.size>0;){for(const task of pending){if(running.size>=slots)break;isReady(task)&&(pending.delete(task),running.set(task,task.run().
finally(()=>running.delete(task))))}if(running.size===0)throw new Error("Tasks wait for each other.");await Promise.race(running.values())}}finally{await Promise.
allSettled(running.values())}}const RELATIVE_COST={formatter:1,linter:2,build:3,tests:4};function withEarlier(all,tasks){const ids=new Set(tasks.map(({id})=>id));
for(const{id,after}of all.toReversed())if(ids.has(id))for(const earlier of after)ids.add(earlier);return all.filter(({id})=>ids.has(id))}async function runInOrder({
plan,settings,repository},run){const results=new Map,mayRewrite=({check,rewrites,canFix,generates})=>generates||(0,check_names.J6)(check)&&(rewrites||settings.fix===
"apply"&&canFix);async function runAll(tasks){const scheduled=new Map;for(const task of tasks)scheduled.set(task.id,{after:task.after.flatMap(id=>scheduled.get(
id)??[]),weight:RELATIVE_COST[task.check]*(0,shards.m)(task.folder,repository.tree),lock:task.lock,rewrites:task.generates?".":mayRewrite(task)?task.folder:void 0,
run:async()=>{results.set(task,await run(task))}});await schedule([...scheduled.values()],Math.max(2,(0,external_node_os_.availableParallelism)()))}const rewriters=plan.
tasks.filter(mayRewrite),[formatters,linters]=["formatter","linter"].map(check=>rewriters.filter(task=>task.check===check&&!task.generates)),runFirstTime=tasks=>runAll(
withEarlier(plan.tasks,tasks).filter(task=>!results.has(task)));await runFirstTime(rewriters.filter(({generates})=>generates)),await runFirstTime(formatters),await runFirstTime(
rewriters);const fixedBy=tasks=>new Set(tasks.flatMap(task=>results.get(task)?.fixed??[])),linted=fixedBy(linters),again=formatters.filter(({files})=>files.some(
path=>linted.has(path)));await runAll(again);const formatted=fixedBy(again);await runAll(linters.filter(task=>results.get(task)?.findings.some(({path})=>formatted.
has(path)))),await runFirstTime(plan.tasks)}}),49295:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$:()=>emptyResult,AJ:()=>asExisting,Bg:()=>resultOf,Gk:()=>incompleteResult,WN:()=>hasFailed,hD:()=>findingOf,yd:()=>STOPPED});var $module0=__webpack_require__(
28092);const hasFailed=({findings,outcome})=>outcome.type==="not-installed"||findings.some(({blocking})=>blocking),emptyResult=outcome=>({outcome,findings:[],command:"",
retries:0,coverageReports:[],flaky:[],rewrites:[],fixed:[]}),STOPPED=emptyResult({type:"stopped"}),SEVERITY={formatter:"low",linter:"medium",build:"high",tests:"\
high"},MAX_MESSAGE=2e3;function findingOf({check,name,folder,configKey},problem){const{rule,path,test,warning}=problem,[message="",...rest]=problem.message.trim().
split(/\r?\n/),line=path!==void 0&&(problem.line??0)>=1?problem.line:void 0;return{check,rule,severity:warning?"low":SEVERITY[check],path,line,end_line:line&&(problem.
endLine??0)>line?problem.endLine:void 0,column:line&&(problem.column??0)>=1?problem.column:void 0,message:(0,$module0.D)(test&&!message.includes(test)?`${test}:\
 ${message}`:message,MAX_MESSAGE),detail:(0,$module0.D)(rest.join(`
`).trim(),MAX_MESSAGE)||void 0,blocking:!warning,origin:"new",source:name,task:configKey,project:folder,test,anchor:test}}const asExisting=finding=>({...finding,
origin:"existing",blocking:!1}),unplaced=(task,rule,message,detail)=>({...findingOf(task,{rule,message}),severity:"high",detail:detail||void 0,anchor:task.name});
function incompleteResult(task,cause,tail=""){const reason=task.folder==="."?cause:`In ${task.folder}: ${cause}`;return{...emptyResult({type:"incomplete",reason}),
findings:[unplaced(task,"incomplete",reason,tail)]}}function resultOf(task,tried,findings,retries){const{outcome,command,tail,tests,compiled,ignored,scope,coverageReports=[]}=tried;
if(outcome.type==="aborted")return STOPPED;if(outcome.type==="incomplete"){const result=incompleteResult(task,outcome.reason,tail);return{...result,findings:[...findings,
...result.findings],command,retries}}return{...emptyResult(outcome.type==="skipped"||outcome.type==="unavailable"?outcome:{type:"ran"}),findings:outcome.type===
"failed"?[...findings,unplaced(task,"command-failed",outcome.reason,tail)]:findings,command,retries,tests,scope,coverageReports,compiled,ignored}}}),46423:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M0:()=>changedInstall,VG:()=>runTestsInCopy,hN:()=>testAccess});var $module0=__webpack_require__(97277),$module9=__webpack_require__(
16668),$module1=__webpack_require__(13222),$module11=__webpack_require__(12932),$module2=__webpack_require__(46513),$module3=__webpack_require__(47050),$module10=__webpack_require__(
42002),$module4=__webpack_require__(38195),$module8=__webpack_require__(21953),$module5=__webpack_require__(60970),$module6=__webpack_require__(45025),$module7=__webpack_require__(
25565);function changedInstall({change,repository},task){const projects=(0,$module8.UW)(repository,task);return[...change.files,...change.outside].find(({path})=>projects.
some(project=>project.language?.installsFrom?.(path,project,repository.tree.has)))?.path}const SELF_BUILDING=["go","rust"],INTERPRETED=["javascript","python","r\
uby","php"],makesOutput=task=>!(0,$module4.cE)(task)&&(task.check==="tests"||task.line!==void 0||!SELF_BUILDING.includes(task.ecosystem)),lastBuilt=(0,$module9.
B)(_=>new Map);async function needsBuild(context,build,side,copy,state){const last=lastBuilt(context.plan).get(`${side} ${build.id}`);if(last!==void 0)return last!==
state;const isOwn=path=>(0,$module2.FK)(path,build.folder),outputs=(await context.ignored()).filter(path=>isOwn(path)&&(0,$module5.d8)(context.change.root,path));
return outputs.length===0?build.kind!=="type-checker":!(side==="head"?state==="":!context.isReached(build.folder))||build.check==="tests"||[...copy.lacks].some(
isOwn)||!outputs.some($module5.Mz)}async function runTestsInCopy(context,task,request){const{side,overlay=[],only,fromSource,seconds}=request,builds=(0,$module7.
T)(context.plan.tasks,[task]).filter(one=>one.id!==task.id&&makesOutput(one)),state=overlay.length===0||fromSource?"":(0,$module0.b)(overlay);try{const ownDependencies=(0,$module6.
Qc)(context,[task,...builds]);return await context.withCopy({side,overlay,ownDependencies},async copy=>{const run=(one,target={})=>{const folder=side==="head"?one.
folder:(0,$module4.rb)(context.change,copy.root,one.folder);return folder===void 0?(0,$module10.DY)(`The base has no folder ${one.folder}.`):(0,$module3.C)(context,
one,{copy,folder,...target})};for(const build of builds)await needsBuild(context,build,side,copy,state)&&(await run(build),lastBuilt(context.plan).set(`${side} ${build.
id}`,state));return run(task,{only,seconds})})}catch(error){return(0,$module10.DY)(`${task.name} could not be run in a copy: ${(0,$module1.b)(error)}`)}}function secondsInCopy({
plan,settings},task,results){const whole=settings.timeout_seconds,took=(0,$module11.cz)((0,$module7.T)(plan.tasks,[task]).map(one=>results.get(one)?.ms??0))/1e3,
least=whole/(INTERPRETED.includes(task.ecosystem)?10:3);return Math.min(whole,Math.ceil(Math.max(least,10*took)))}function testAccess(context,results,started){const ran=[
...results].flatMap(([task,result])=>task.check==="tests"?{task,tool:context.toolOf(task),result,started}:[]),isSource=({path=""})=>context.repository.tree.has(
path),fromSource=new Set(ran.flatMap(({task,result})=>INTERPRETED.includes(task.ecosystem)&&result.tests?.results?.every(isSource)?task.id:[]));return{ran,coverageReports:ran.
flatMap(({task,result})=>result.coverageReports.map(text=>({text,folder:task.folder}))),run:(task,{isTimed,...request})=>runTestsInCopy(context,task,{...request,
fromSource:fromSource.has(task.id),seconds:isTimed?secondsInCopy(context,task,results):void 0}),changedInstall:task=>changedInstall(context,task)}}}),59643:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{NT:()=>watchFiles,Pu:()=>submodulesOf,ny:()=>workFiles,tl:()=>listedIn});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(24767),$module2=__webpack_require__(75644),$module3=__webpack_require__(31650),$module4=__webpack_require__(82005),$module6=__webpack_require__(
16668),$module5=__webpack_require__(46513);const submodulesOf=(0,$module6.B)(({root,checkout})=>[...checkout.entries].flatMap(([path,{kind}])=>kind==="submodule"&&
(0,$module3._N)((0,$module0.join)(root,path,".git"))?path:[]));async function listedIn(root,submodule,flags){const listing=await(0,$module4.$Y)((0,$module0.join)(
root,submodule),["ls-files","-z","--exclude-standard",...flags]).catch(()=>"");return(0,$module4.V0)(listing).flatMap(path=>(0,$module1.j)(path)?[]:`${submodule}\
/${path}`)}const workFiles=(0,$module6.B)(async change=>{const own=[...change.checkout.entries].flatMap(([path,{kind}])=>kind==="submodule"?[]:path),inner=submodulesOf(
change).map(path=>listedIn(change.root,path,["--cached","--others"]));return[...own,...(await Promise.all(inner)).flat()]}),CLOCK_LAG_MS=20;function watchFiles(root,inGit,paths,folder="\
."){const began=Date.now()-CLOCK_LAG_MS,stamped=all=>new Map([...all].map(path=>[path,(0,$module2.Zs)(`${root}/${path}`)])),stamps=stamped([...paths].filter(path=>(0,$module5.
FK)(path,folder))),parents=new Set([folder]);for(const path of stamps.keys())for(let at=(0,$module5.yS)(path);!parents.has(at);at=(0,$module5.yS)(at))parents.add(
at);const folders=stamped(parents),differing=known=>[...known].flatMap(([path,stamp])=>(0,$module2.Zs)(`${root}/${path}`)===stamp?[]:path);return{stamps,touched:()=>differing(
stamps),async created(thorough){return!thorough&&differing(folders).length===0?[]:(inGit?(0,$module4.V0)(await(0,$module4.$Y)(root,["ls-files","-z","--others","\
--exclude-standard","--",folder])):(0,$module1.G)(root)).filter(path=>{const stat=stamps.has(path)||!(0,$module5.FK)(path,folder)?void 0:(0,$module3._N)((0,$module0.
join)(root,path));return stat?.isFile()&&stat.ctimeMs>=began&&!(0,$module1.j)(path)&&!(0,$module3.Qs)((0,$module0.join)(root,path))})}}}}),94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ee:()=>isVendored,H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,
gD:()=>isTranslation,jV:()=>isForDevelopment,n9:()=>isForShow,oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(
46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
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
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),6975:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>NO_CACHE,b:()=>openCache});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(44502),$module3=__webpack_require__(31704),$module4=__webpack_require__(
31650),$module5=__webpack_require__(97277);const NO_CACHE={get:()=>{},set:()=>{},prune:()=>{}},MAX_CACHE_BYTES=100*1024*1024,BLOCK_BYTES=4096;function openCache(folder,maxBytes=MAX_CACHE_BYTES){
const entries=(0,$module1.join)(folder,"results-v1"),fileOf=key=>(0,$module1.join)(entries,(0,$module5.b)(key));let written=!1;return{get:(key,schema)=>(0,$module4.
bR)(()=>{const content=(0,$module0.readFileSync)(fileOf(key),"utf8"),body=content.slice(content.indexOf(`
`)+1);if(content.startsWith((0,$module5.b)(key,body)))return(0,$module4.bR)(()=>(0,$module0.utimesSync)(fileOf(key),new Date,new Date)),schema?schema.parse(JSON.
parse(body)):JSON.parse(body)}),set(key,value){const body=JSON.stringify(value);written||(0,$module4.bR)(()=>(0,$module3.Bj)(entries)),written=!0,(0,$module4.bR)(
()=>(0,$module2.v)(fileOf(key),`${(0,$module5.b)(key,body)}
${body}`))},prune(){if(!written)return;const files=((0,$module4.bR)(()=>(0,$module0.readdirSync)(entries))??[]).flatMap(name=>{const stat=(0,$module4.bR)(()=>(0,$module0.
statSync)((0,$module1.join)(entries,name)));return stat&&!(name in $module3.Q$)?[{name,bytes:Math.max(stat.size,BLOCK_BYTES),used:stat.mtimeMs}]:[]});let total=0;
for(const{name,bytes}of files.sort((a,b)=>b.used-a.used))total+=bytes,total>maxBytes&&(0,$module4.bR)(()=>(0,$module0.rmSync)((0,$module1.join)(entries,name)))}}}}),
75644:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F3:()=>sizeIn,Zs:()=>stampOf,p8:()=>modeIn,
rm:()=>changeTimeIn});var $module0=__webpack_require__(31650);function stampOf(path){const stat=(0,$module0._N)(path);return stat?`${stat.size} ${stat.mode} ${stat.
ctimeMs} ${stat.mtimeMs} ${stat.ino}`:""}const sizeIn=stamp=>Number.parseInt(stamp,10),modeIn=stamp=>Number(stamp.split(" ")[1]),changeTimeIn=stamp=>Number(stamp.
split(" ",3)[2])}),68755:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>run});var external_node_child_process_=__webpack_require__(
31421),external_node_util_=__webpack_require__(57975),excerpt=__webpack_require__(28092);const HEAD_BYTES=32*1024*1024,TAIL_BYTES=256*1024,HEAD_LINES=1e6;function linesIn(chunk){
let count=0;for(let at=chunk.indexOf(10);at>=0;at=chunk.indexOf(10,at+1))count++;return count}function boundedOutput(headLimit=HEAD_BYTES,tailLimit=TAIL_BYTES){
const head=[],tail=[];let headBytes=0,headLines=0,tailBytes=0,cut=!1;return{add(chunk){if(headBytes<headLimit&&headLines<HEAD_LINES){head.push(chunk),headBytes+=
chunk.length,headLines+=linesIn(chunk);return}for(tail.push(chunk),tailBytes+=chunk.length;tail[0]&&tailBytes-tail[0].length>=tailLimit;)tailBytes-=tail[0].length,
tail.shift(),cut=!0},text:()=>Buffer.concat([...head,...cut?[Buffer.from(`
[output cut]
`)]:[],...tail]).toString(),cut:()=>cut}}var environment=__webpack_require__(69364),watchdog=__webpack_require__(47022);const WINDOWS=process.platform==="win32",
DRAIN_MS=1e3,process_TAIL_BYTES=16*1024,plain=text=>text.includes("\x1B")?(0,external_node_util_.stripVTControlCharacters)(text.replaceAll("\x1B(B","")):text;function kill(pid){
try{process.kill(pid,"SIGKILL")}catch{}}async function endTree({pid}){if(pid===void 0)return;if(WINDOWS)return void(0,external_node_child_process_.spawnSync)("t\
askkill",["/pid",String(pid),"/t","/f"],{stdio:"ignore"});const descendants=await __webpack_require__.e(7359).then(__webpack_require__.bind(__webpack_require__,
17359)).then(({default:list})=>list(pid)).catch(()=>[]);for(const target of[-pid,...descendants])kill(target)}async function start(command,{cwd,env}){const isLine=typeof command==
"string",launch=WINDOWS&&!isLine?(await __webpack_require__.e(546).then(__webpack_require__.t.bind(__webpack_require__,80546,23))).default:external_node_child_process_.
spawn,waits=isLine&&!WINDOWS,[program="",...args]=isLine?[waits?`read -r _ || exit; exec </dev/null; ${command}`:command]:command;(0,watchdog.M5)();const child=launch(
program,args,{cwd,env:(0,environment.Qc)({PWD:cwd,...env}),shell:isLine,stdio:[waits?"pipe":"ignore","pipe","pipe"],detached:!WINDOWS,windowsHide:!0}),{pid}=child;
return pid!==void 0&&((0,watchdog.S5)(pid),child.on("close",()=>(0,watchdog.S5)(pid))),child.stdin?.on("error",()=>{}).end(`
`),child}async function run(command,options){const silent={code:null,stdout:"",stderr:"",tail:"",cut:!1};if(options.signal?.aborted)return{...silent,end:"aborte\
d"};let child;try{child=await start(command,options)}catch(error){return{...silent,end:"missing",tail:String(error)}}const[stdout,stderr,tail]=[boundedOutput(),
boundedOutput(),boundedOutput(0,process_TAIL_BYTES)];for(const[stream,output]of[[child.stdout,stdout],[child.stderr,stderr]])stream?.on("data",chunk=>{output.add(
chunk),tail.add(chunk)});let end,ending;const stop=why=>{end??=why,ending??=endTree(child)},abort=()=>stop("aborted");let timer=setTimeout(()=>stop("timeout"),options.
timeoutMs);options.signal?.addEventListener("abort",abort),options.signal?.aborted&&abort();const code=await new Promise(resolve=>{child.on("error",error=>{end??=
"missing",tail.add(Buffer.from(error.message)),resolve(null)}),child.on("exit",status=>{clearTimeout(timer),timer=setTimeout(()=>{child.pid!==void 0&&!WINDOWS&&
kill(-child.pid),resolve(status)},DRAIN_MS)}),child.on("close",resolve)});return clearTimeout(timer),options.signal?.removeEventListener("abort",abort),child.stdout?.
destroy(),child.stderr?.destroy(),await ending,{end:end??(code===null?"killed":"exited"),code,stdout:plain(stdout.text()),stderr:plain(stderr.text()),tail:(0,excerpt.
p)(plain(tail.text()),process_TAIL_BYTES),cut:stdout.cut()||stderr.cut()}}}),47022:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M5:()=>startWatchdog,NJ:()=>removeIfKilled,S5:()=>endWithVetgate});var $module0=__webpack_require__(31421),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(31650),$module2=__webpack_require__(13255);const SCRIPT=`end() {
  for group; do kill -s STOP -- "-$group"; done
  left=$(ps -A -o pid= -o ppid= -o pgid= | awk -v groups=" $* " '
    { parent[$1] = $2; if (index(groups, " " $3 " ")) ours[$1] }
    END { for (p in parent) { n = 0; for (q = p; q in parent && n++ < 99; q = parent[q]) if (q in ours) { print p; break } } }')
  for group; do kill -s KILL -- "-$group"; done
  [ -z "$left" ] || kill -s KILL $left
}
while IFS= read -r line; do last=$line; done
eval "$last"`,groups=new Set,paths=new Set;let pipe;const isAlive=group=>(0,$module1.bR)(()=>process.kill(-group,0))===!0;function send(){for(const group of groups)
isAlive(group)||groups.delete(group);const steps=[...groups.size>0?[`end ${[...groups].join(" ")}`]:[],...paths.size>0?[`rm -rf -- ${[...paths].map(path=>(0,$module2.
h)(path)).join(" ")}`]:[]];pipe?.write(`${steps.join("; ")}
`)}function startWatchdog(){if(pipe||process.platform==="win32")return;const env={PATH:`${process.env.PATH}:/usr/bin:/bin`},child=(0,$module0.spawn)("/bin/sh",[
"-c",SCRIPT],{cwd:"/",env,detached:!0,stdio:["pipe","ignore","ignore"]});child.on("error",()=>{}).unref(),pipe=child.stdin?.on("error",()=>{}).unref()}function endWithVetgate(group){
pipe&&(groups.add(group),send())}function removeIfKilled(path){return path.includes(`
`)||paths.add(path),send(),()=>{paths.delete(path),send()}}}),72863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{o:()=>NO_PULL_REQUEST});const NO_PULL_REQUEST={waivers:[],unblocks:[],memory:{}}})};
