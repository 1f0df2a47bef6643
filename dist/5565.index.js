"use strict";exports.id=5565,exports.ids=[5565],exports.modules={71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{r:()=>readStatus,s:()=>STATUS_ARGUMENTS});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
31650),$module2=__webpack_require__(82005),$module3=__webpack_require__(24767);const FIELDS={1:8,u:10},STATUS_ARGUMENTS=["status","--porcelain=v2","-z","--branc\
h","--no-ahead-behind","--no-renames","--untracked-files=all"];async function readStatus(root){const output=await(0,$module2.$Y)(root,STATUS_ARGUMENTS),status={
modified:[],staged:[],untracked:[],installed:[]};for(const record of(0,$module2.V0)(output)){const fields=record.split(" "),[kind="",name="",value=""]=fields;if(kind===
"#"&&name==="branch.oid"&&value!=="(initial)"&&(status.commit=value),kind==="#"&&name==="branch.head"&&value!=="(detached)"&&(status.branch=value),kind==="?"&&!record.
endsWith("/")&&status[(0,$module3.j)(record.slice(2))?"installed":"untracked"].push(record.slice(2)),!(kind in FIELDS)||name[1]===".")continue;const path=fields.
slice(FIELDS[kind]).join(" ");status.modified.push(path),kind==="1"&&name[0]!=="."&&status.staged.push(path)}return{...status,untracked:status.untracked.filter(
path=>!(0,$module1.Qs)((0,$module0.join)(root,path)))}}}),24767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{G:()=>walk,j:()=>isInstalled});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(13222);const INSTALLED=/(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/,
isInstalled=path=>INSTALLED.test(path),MAX_FILES=5e5;function walk(root){const files=[],folders=[""];for(let folder=folders.pop();folder!==void 0;folder=folders.
pop()){const entries=(0,$module0.readdirSync)((0,$module1.join)(root,folder),{withFileTypes:!0});if(!(folder&&entries.some(({name})=>name==="CACHEDIR.TAG"||name===
"pyvenv.cfg"))){for(const entry of entries)isInstalled(entry.name)||(entry.isDirectory()?folders.push(`${folder}${entry.name}/`):entry.isFile()&&!(0,$module2.Qs)(
(0,$module1.join)(root,folder,entry.name))&&files.push(folder+entry.name));if(files.length>MAX_FILES)throw new $module3.d(`${root} holds more than ${MAX_FILES} \
files. Set working_directory to the project's folder.`)}}return files.sort()}}),29589:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var built_in=__webpack_require__(364),planning=__webpack_require__(38510),discover_shards=__webpack_require__(
63114),projects_repository=__webpack_require__(66404),command_line=__webpack_require__(57554),task_environment=__webpack_require__(31209),check_names=__webpack_require__(
82920),name_list=__webpack_require__(42267),task=__webpack_require__(36792),load_change=__webpack_require__(85664),gate_settings=__webpack_require__(75306),unchecked_notes=__webpack_require__(
56775);const DEFAULT_SHARDS=4;async function commandOf(task2,repository){return{tool:task2.name,command:await(0,command_line.Xg)(task2,repository),declared_by:task2.
declaredBy.place,folder:task2.folder,...task2.scope!=="project"&&{files:task2.files.length},...!(0,task_environment.o)(task2,(0,task_environment.p)(repository,task2))&&
{missing:!0}}}const lineOf=({commands})=>commands.map(command_line.h9).join(" && ");async function planGate(given,mostShards=DEFAULT_SHARDS){const config=await(0,gate_settings.
y)(given),{settings}=config,change=await(0,load_change.C)(config),{plan,repository,affected,recognized}=await(0,planning.bJ)(change,settings);if((0,planning.z6)(
settings)&&!recognized)throw(0,planning.ji)(change);const folders=new Set(affected.map(({project})=>project.path)),count=Math.max(1,Math.min(mostShards,folders.
size)),shards=new Map([...(0,discover_shards.I)(affected,count,repository.tree)].map(([project,index])=>[(0,task.$)((0,projects_repository.T)(project)),index])),
installs=new Map(plan.installs.flatMap(step=>step.projects.map(id=>[(0,task.$)(id),lineOf(step)]))),commands=new Map;for(const task2 of plan.tasks)commands.set(
task2.id,await commandOf(task2,repository));const summaryOf=project=>{const checks2=check_names.Lz.map(check=>{const planned=project.checks[check];return[check,
"skip"in planned?planned:{run:planned.tasks.map(id=>commands.get(id))}]});return{path:project.path,language:project.language??"unknown",reason:project.reason,shard:settings.
shard??`${shards.get((0,task.$)(project))}/${count}`,install:installs.get((0,task.$)(project)),checks:Object.fromEntries(checks2)}},reviewersOf=check=>{const absence=(0,built_in.
YB)(check,{settings,change});return(0,built_in.oo)(check,{settings,change})??(absence?`Built in. Not Claude: ${absence}.`:"Built in, and Claude.")},listed=new Set(
plan.projects.flatMap(({checks:checks2})=>Object.values(checks2).flatMap(one=>"tasks"in one?one.tasks:[]))),others=plan.tasks.filter(({id})=>!listed.has(id)),isPrerequisite=({
check,ecosystem})=>check==="build"&&ecosystem!=="general",prerequisites=new Set(others.filter(isPrerequisite).flatMap(({projects})=>projects.map(({path})=>path)));
return{schema_version:1,base:change.baseCommit,changed_files:change.files.length,projects:plan.projects.map(summaryOf),tasks:others.flatMap(task2=>{const command=commands.
get(task2.id);return command&&!isPrerequisite(task2)?{check:task2.check,...command}:[]}),setup:plan.installs.filter(({projects})=>projects.length===0).map(lineOf),
not_covered:plan.notCovered,unchecked:plan.unchecked,reviews:{code_review:reviewersOf("code_review"),security_review:reviewersOf("security_review")},matrix:{include:Array.
from({length:count},(_,index)=>({shard:`${index+1}/${count}`}))},notes:[...(0,name_list.k)([...prerequisites],names=>`Built first, because their outputs are abs\
ent: ${names}.`),...await(0,unchecked_notes.K)(change,config,repository)]}}var table=__webpack_require__(79606),counts=__webpack_require__(3193),checks=__webpack_require__(
72329),text_screen=__webpack_require__(30644);const MOST_UNCHECKED=10,leadOf=title=>`  ${title.padEnd(7)}  `;function commandLines(check,planned,home,screen){const{
tool,command,declared_by,folder,files,missing}=planned,lead=leadOf((0,table.EG)(check).title),indent=" ".repeat(lead.length),remarks=[`${tool}, from ${declared_by}`,
folder!==home&&`in ${folder}`,files!==void 0&&(0,counts.hS)(files,"file"),missing&&"not installed"].filter(Boolean);return[...command.split(`
`).map((line,at)=>`${at===0?lead:indent}${(0,text_screen.TN)(line)}`),...(0,text_screen.lG)(indent,remarks.join("; "),screen,missing?screen.colors.red:screen.colors.
dim)]}function projectLines(project,sharded,screen){const{bold,dim}=screen.colors;return[`${bold((0,text_screen.TN)(project.path))} (${project.language}${sharded?
`, shard ${project.shard}`:""})`,...(0,text_screen.lG)("  ",project.reason,screen,dim),...project.install?(0,text_screen.lG)(leadOf("Install"),project.install,screen):
[],...check_names.Lz.flatMap(check=>{const[lead,planned]=[leadOf((0,table.EG)(check).title),project.checks[check]];return"skip"in planned?(0,text_screen.lG)(lead,
`skipped: ${planned.skip}`,screen,dim):planned.run.flatMap(one=>commandLines(check,one,project.path,screen))})]}function renderPlan(plan,screen){const shards=plan.
matrix.include.length,headline=[`${(0,counts.hS)(plan.changed_files,"changed file")}${plan.base?` since ${plan.base.slice(0,12)}`:""}`,(0,counts.hS)(plan.projects.
length,"affected project"),...shards>1?[(0,counts.hS)(shards,"shard")]:[]];return(0,text_screen.MY)([[...(0,text_screen.lG)("",headline.join(", "),screen,screen.
colors.bold),...plan.notes.flatMap(note=>(0,text_screen.lG)(`  ${(0,text_screen.Gy)("warn",screen)} `,note,screen))],...plan.projects.map(project=>projectLines(
project,shards>1,screen)),(0,text_screen.uW)("Tasks of no project",[...plan.setup.flatMap(line=>(0,text_screen.lG)(leadOf("Setup"),line,screen)),...plan.tasks.flatMap(
task2=>commandLines(task2.check,task2,".",screen))],screen),(0,text_screen.uW)("Not covered: the repository's CI runs these, and the gate does not",plan.not_covered.
flatMap(({workflow,job,command,reason})=>[...(0,text_screen.lG)("  ",command,screen),...(0,text_screen.lG)("    ",`${workflow}, ${job}: ${reason}`,screen,screen.
colors.dim)]),screen),(0,text_screen.uW)("Unchecked",(0,text_screen.uo)(plan.unchecked,MOST_UNCHECKED,screen,({path,reason})=>(0,text_screen.lG)("  ",`${path}: ${reason}`,
screen)),screen),check_names.fc.flatMap(check=>(0,text_screen.lG)(`${(0,checks.Tq)(check)}  `,plan.reviews[check],screen))])}var setting_types=__webpack_require__(
81669),report_outcome=__webpack_require__(15587),terminal=__webpack_require__(71028);const Shards=(0,setting_types.rD)(1,256).optional();async function run({given,
format,shards}){const{data,error}=Shards.safeParse(shards),problems=[...given.problems??[],...error?[`--shards ${error.issues[0]?.message}.`]:[]],plan=await planGate(
{...given,problems},data);return{code:0,stdout:format==="json"?(0,report_outcome.o_)(plan):(0,terminal.tJ)(renderPlan(plan,(0,terminal.S)(process.stdout)))}}}),
64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,
Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,h$:()=>notesOf});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),
$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),$module2=__webpack_require__(91508);function shortfallOf({checks},name){const result=checks[name];
return result?.incomplete?"incomplete":result?.stopped?"stopped":void 0}function standingOf(report,name){const{status="skipped"}=report.checks[name]??{},shortfall=shortfallOf(
report,name);if(shortfall==="incomplete"||shortfall&&status!=="fail")return shortfall;const blocks=report.findings.some(finding=>finding.check===name&&finding.blocking),
result=report.checks[name],informs=!blocks&&result&&!((0,$module1.EG)(name).failsAlone?.(result)??shortfall);return status==="fail"&&informs?"advisory":status}const shortfalls=report=>Object.
entries({incomplete:"incomplete",stopped:"stopped early"}).flatMap(([kind,words])=>{const names=$module0.ui.filter(name=>shortfallOf(report,name)===kind);return names.
length>0?`${names.map(name=>(0,$module1.EG)(name).title.toLowerCase()).join(", ")} ${words}`:[]}),isUnasked=({requested_checks,checks},name)=>!requested_checks.
includes((0,$module0.nq)(name))&&checks[name]?.status==="skipped",SHOWN_GAPS=5,COMMAND_LENGTH=60,notesOf=({notes,unchecked,not_covered})=>[...notes,...(0,$module3.
k)(unchecked.map(({path})=>path),names=>`No tool checked ${names}.`,SHOWN_GAPS),...(0,$module3.k)([...new Set(not_covered.map(({command})=>`\`${(0,$module2.m)(command,
COMMAND_LENGTH).replaceAll("`","'")}\``))],commands=>`The repository's CI also runs these, and the gate does not: ${commands}.`,SHOWN_GAPS)],gapListings=({unchecked,
not_covered})=>[{title:"Not checked",summary:(0,$module4.hS)(unchecked.length,"file"),items:unchecked.map(({path,reason})=>({subject:{path},lines:[reason]}))},{
title:"Run by CI and not by the gate",summary:(0,$module4.hS)(not_covered.length,"step"),items:not_covered.map(({workflow,job,command,reason})=>({subject:{name:command},
lines:[`(${workflow}, ${job})`,reason]}))}].filter(({items})=>items.length>0),listingsOf=({checks})=>(0,$module1.uj)(checks).flatMap(({check,result})=>check.listings?.(
result)??[]).filter(({items})=>items.length>0),usageFacts=({calls,input_tokens,output_tokens,cost_usd})=>`Claude: ${(0,$module4.hS)(calls,"call")}, ${(0,$module4.
ai)(input_tokens)} tokens in, ${(0,$module4.ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),72329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DR:()=>projectLines,Tq:()=>checkTitle,Wb:()=>checkLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(
79606),$module4=__webpack_require__(3193),$module2=__webpack_require__(64939),$module3=__webpack_require__(30644);const TITLE_WIDTH=Math.max(...$module0.ui.map(
check=>(0,$module1.EG)(check).title.length)),SHOWN_PROJECTS=30,COMMAND_LENGTH=60,NARROW=64,checkTitle=check=>(0,$module1.EG)(check).title.padEnd(TITLE_WIDTH),shortened=command=>command.
length>COMMAND_LENGTH?`${command.slice(0,COMMAND_LENGTH-1)}\u2026`:command;function facts(check,report,{verbose}){const result=report.checks[check];if(!result)return"";
if(result.status==="skipped")return result.reason??"";const findings=report.findings.filter(finding=>finding.check===check),existing=findings.filter(({origin})=>origin===
"existing").length,fresh=findings.length-existing;return[fresh>0&&(0,$module4.hS)(fresh,"finding"),existing>0&&`${existing} existing`,...(0,$module1.EG)(check).
facts?.(result)??[],result.cached&&"cached",result.execution_time_ms!==void 0&&(0,$module3.p0)(result.execution_time_ms),result.command&&(verbose?result.command:
shortened(result.command)),result.reason].filter(Boolean).join(" \xB7 ")}function row(check,report,screen){const result=report.checks[check];if(!result)return[];
const word=(0,$module2.YP)(report,check),informs=word==="advisory"||word==="incomplete"&&(0,$module1.EG)(check).informsOnly,lead=`  ${(0,$module3.Gy)(informs?"w\
arn":result.status,screen)} ${checkTitle(check)}  ${word.padEnd(11)}`,details=facts(check,report,screen),paint=result.status==="fail"?void 0:screen.colors.dim;return screen.
width>=NARROW?(0,$module3.lG)(lead,details,screen,paint):[lead.trimEnd(),...details?(0,$module3.lG)("    ",details,screen,paint):[]]}function checkLines(report,screen){
const unasked=$module0.ui.filter(check=>(0,$module2.G7)(report,check)),names=unasked.map(check=>(0,$module1.EG)(check).title.toLowerCase()).join(", ");return[...$module0.
ui.filter(check=>!unasked.includes(check)).flatMap(check=>row(check,report,screen)),...names?(0,$module3.lG)(`  ${(0,$module3.Gy)("skipped",screen)} `,`Skipped,\
 not asked for: ${names}`,screen,screen.colors.dim):[]]}const failed=({checks={}})=>Object.values(checks).includes("fail");function projectLines({projects},screen){
if(projects.length<2)return[];const nameOf=({path,language})=>(0,$module3.TN)(`${path} (${language})`),column=projects.reduce((widest,project)=>Math.max(widest,
nameOf(project).length),0),failedFirst=projects.toSorted((a,b)=>Number(failed(b))-Number(failed(a)));return(0,$module3.uo)(failedFirst,SHOWN_PROJECTS,screen,project=>{
const results=$module0.Lz.map(check=>`${(0,$module3.Gy)(project.checks?.[check]??"skipped",screen)} ${(0,$module1.EG)(check).title.toLowerCase()}`).join("  ");return column+
40<=screen.width?[`  ${nameOf(project).padEnd(column)}  ${results}`]:[`  ${nameOf(project)}`,`    ${results}`]})}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
`,"CACHEDIR.TAG":`Signature: 8a477f597d28d172789f06886806bc55
`};function defaultCacheFolder(){const{XDG_CACHE_HOME,LOCALAPPDATA}=process.env;return XDG_CACHE_HOME?(0,$module2.join)(XDG_CACHE_HOME,"vetgate"):process.platform===
"win32"&&LOCALAPPDATA?(0,$module2.join)(LOCALAPPDATA,"vetgate","Cache"):(0,$module2.join)((0,$module1.homedir)(),process.platform==="darwin"?"Library/Caches":".\
cache","vetgate")}function expiringFolder(name){const folder=(0,$module2.join)(defaultCacheFolder(),name);(0,$module0.mkdirSync)(folder,{recursive:!0});for(const old of(0,$module0.
readdirSync)(folder).map(entry=>(0,$module2.join)(folder,entry)))Date.now()-((0,$module3._N)(old)?.mtimeMs??Date.now())>KEPT_MS&&(0,$module0.rmSync)(old,{recursive:!0,
force:!0});return folder}function makeHiddenFolder(folder){(0,$module0.mkdirSync)(folder,{recursive:!0});for(const[name,content]of Object.entries(MARKERS))(0,$module3.
_N)((0,$module2.join)(folder,name))?.size!==content.length&&(0,$module0.writeFileSync)((0,$module2.join)(folder,name),content)}}),82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Y:()=>git,Ii:()=>tryGit,V:()=>addGitVariables,V0:()=>records,_K:()=>gitEnvironment});var $module0=__webpack_require__(
31421),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(16668);const addedVariables={};function addGitVariables(variables){Object.assign(
addedVariables,variables)}const gitEnvironment=(extra={})=>({...process.env,GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",LC_ALL:"C",
...addedVariables,...extra}),OLDEST_GIT={major:2,minor:31},oldGitAdvice=(0,$module1.O)(()=>{const[version,major=0,minor=0]=/(\d+)\.(\d+)\S*/.exec((0,$module0.spawnSync)(
"git",["--version"]).stdout?.toString()??"")??[];return version&&(Number(major)-OLDEST_GIT.major||Number(minor)-OLDEST_GIT.minor)<0?`
This is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`:""});function git(cwd,args,{input,env}={}){return new Promise(
(resolve,reject)=>{const child=(0,$module0.spawn)("git",args,{cwd,env:gitEnvironment(env),windowsHide:!0}),out=[],err=[];child.stdout.on("data",chunk=>out.push(
chunk)),child.stderr.on("data",chunk=>err.push(chunk)),child.stdin.on("error",()=>{}).end(input),child.on("error",reject),child.on("close",code=>{if(code===0)resolve(
Buffer.concat(out).toString());else{const said=Buffer.concat(err).toString().trim()||`exit status ${code}`;reject(new Error(`git ${args[0]}: ${said}${code===1?"":
oldGitAdvice()}`))}})})}const tryGit=(cwd,args,options)=>git(cwd,args,options).then(output=>output.trim(),()=>{}),records=output=>output.split("\0").slice(0,-1)}),
97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(
77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.
isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.length}:`).update(bytes)}return hash.digest("hex")}}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(37333);const isBinary=text=>text.includes("\0")&&(text.includes("\
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),28092:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>firstCharacters,p:()=>lastCharacters});const WORD_CHARACTER=/[^\s"',]/,LONGEST_WORD=200;function boundaryFrom(text,start,step){
const isInWord=at2=>WORD_CHARACTER.test(text[at2-1]??"")&&WORD_CHARACTER.test(text[at2]??"");let at=start;for(;isInWord(at)&&Math.abs(at-start)<LONGEST_WORD;)at+=
step;return at}const firstCharacters=(text,most)=>text.slice(0,boundaryFrom(text,most,-1)),lastCharacters=(text,most)=>text.slice(boundaryFrom(text,Math.max(0,text.
length-most),1))})};
