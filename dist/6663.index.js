"use strict";exports.id=6663,exports.ids=[6663],exports.modules={71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
files. Set working_directory to the project's folder.`)}}return files.sort()}}),75295:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(
76760),work_tree=__webpack_require__(7152),config_file=__webpack_require__(93392),gate_settings=__webpack_require__(75306),tree=__webpack_require__(66820),git=__webpack_require__(
82005),input_error=__webpack_require__(13222),choose=__webpack_require__(27118),classifying=__webpack_require__(48052),read_repository=__webpack_require__(18840),
classify_jobs=__webpack_require__(91361),load_ci=__webpack_require__(2145),lists=__webpack_require__(12932),types_paths=__webpack_require__(46513),variables=__webpack_require__(
7911),workflows_actions=__webpack_require__(50817),expressions=__webpack_require__(17309),job_command=__webpack_require__(97261),workflows_steps=__webpack_require__(
33625),documents=__webpack_require__(32564),obstacles=__webpack_require__(48720),check_names=__webpack_require__(82920);const outerOf=job=>job.caller??job;function inputsOf(job){
const{if:_,...definition}=outerOf(job).definition,text=JSON.stringify(definition),needs=(0,documents.QQ)(definition.needs),actions=job.legs.flatMap(({steps})=>steps.
map(({uses})=>(0,workflows_actions.qj)(uses)));return[text,...actions].join().includes("actions/download-artifact")?needs:needs.filter(id=>text.includes(`needs.${id}\
.`))}function isLeftOut({job,commands},index){const hasSecret=job.legs.some(({steps})=>steps.some(step2=>step2.index===index&&step2.holdsSecret)),publishes=commands.
some(one=>one.step.index===index&&(one.role==="publish"||(0,obstacles.Ys)(one))),step=(0,workflows_steps.FZ)(job.definition)[index]??{},isAsked=step["continue-o\
n-error"]&&!(0,workflows_steps.hK)(step)&&JSON.stringify(job.definition).includes(`steps.${step.id}.`);return hasSecret||publishes||!(isAsked||job.legs.some(({active})=>active.
has(index)))}function needsSecretStep(read){const steps=(0,workflows_steps.FZ)(read.job.definition),rest=JSON.stringify([read.job.definition.outputs,steps.filter(
(_,index)=>!isLeftOut(read,index))]),isNeeded=({id,uses,run:run2})=>rest.includes(`steps.${id}.`)||(0,workflows_actions.qj)(uses)==="actions/checkout"||(0,workflows_actions.
oE)((0,workflows_actions.qj)(uses))||/GITHUB_(ENV|PATH)|install|set_?up/.test(String(run2)),runs2=index=>read.job.legs.some(({active})=>active.has(index));return steps.
some((step,index)=>runs2(index)&&isLeftOut(read,index)&&isNeeded(step))}const mayCallPublisher=job=>job.definition.uses!==void 0&&((0,obstacles.OR)(job)||workflows_actions.
lB.test((0,types_paths.Vb)((0,workflows_actions.qj)(job.definition.uses))));function needsItsSecrets({job:{caller,parent}},siblings){const declared=Object.values(
(0,documents.c_)((0,documents.fK)(parent,"on","workflow_call","secrets"))),called=siblings.flatMap(({job,commands})=>job.caller===caller?commands:[]);return!caller||
declared.some(one=>(0,documents.fK)(one,"required"))||called.some(one=>one.role==="publish"||(0,obstacles.Ys)(one))}function withInputs(read,siblings){const all=new Set(
[read]);for(const member of all){const{job}=member,{definition,parent}=outerOf(job),{steps:_,secrets,...rest}=definition;if(job.id===""||secrets!==void 0&&needsItsSecrets(
member,siblings)||rest.environment!==void 0||(0,workflows_steps.hK)([rest,parent.env])||mayCallPublisher(outerOf(job))||needsSecretStep(member))return;for(const id of inputsOf(
job)){const needed=siblings.filter(one=>outerOf(one.job).id===id);if(needed.length===0)return;for(const one of needed)all.add(one)}}return[...all]}const ON_PULL_REQUEST="\
github.event_name == 'pull_request'";function startOf({on},onChange){const branches=(0,documents.QQ)((0,documents.fK)(on,"pull_request","branches"));return branches.
length>0&&branches.every(name=>/^[\w./-]+$/.test(name)&&!/^(main|master)$/.test(name))?`${ON_PULL_REQUEST} && contains(fromJSON('${JSON.stringify(branches)}'), \
github.base_ref)`:JSON.stringify(on).includes('"merge_group"')?onChange:ON_PULL_REQUEST}const withoutPushing=granted=>({contents:"read",...Object.fromEntries(Object.
entries((0,documents.c_)(granted)).map(([name,level])=>[name,obstacles.PG.test(name)?"read":level]))});function copyOf(read,onChange,newId){const{definition,parent}=outerOf(
read.job),{if:condition,needs:_,secrets:__,steps,...rest}=definition,onlyIf2=startOf(parent,onChange),kept=(0,workflows_steps.FZ)(definition).filter((_2,index)=>!isLeftOut(
read,index)),own=String(condition??"").trim().replace(/^\$\{\{(.*)\}\}$/s,"$1").trim(),env={...(0,documents.c_)(parent.env),...(0,documents.c_)(rest.env)},needs=inputsOf(
read.job),copy={needs:needs.length>0?needs.map(newId):void 0,if:own&&!/\bneeds\./.test(own)?`(${onlyIf2}) && (${own})`:onlyIf2,permissions:parent.permissions??{
contents:"read",...(0,workflows_steps.hK)(kept)&&{"pull-requests":"read"}},...steps!==void 0&&{defaults:parent.defaults},...rest,...steps!==void 0&&{...(0,obstacles.
OR)(read.job)&&{permissions:withoutPushing(rest.permissions??parent.permissions)},env:Object.keys(env).length>0?env:void 0,steps:kept.length>0?kept:[{run:"exit \
0"}]}};return JSON.parse(JSON.stringify(copy).replace(/(?<=\bneeds\.)[\w-]+/g,newId))}function freeName(wanted,isTaken2){let name=wanted;for(let count=2;isTaken2(
name);count++)name=`${wanted}-${count}`;return name}function copiedJobs(jobs,taken,onChange){const keyOf2=({workflow},id)=>`${workflow} ${id}`,outer=(0,lists.dM)(
jobs,({job})=>keyOf2(job,outerOf(job).id)),ids=new Map;for(const{job}of outer)ids.set(keyOf2(job,outerOf(job).id),freeName(outerOf(job).id,name=>[...taken,...ids.
values()].includes(name)));return Object.fromEntries(outer.map(read=>{const newId=id=>ids.get(keyOf2(read.job,id))??id;return[newId(outerOf(read.job).id),copyOf(
read,onChange,newId)]}))}var task_line=__webpack_require__(59420),discover_draft=__webpack_require__(99460);const CHECK_NAMES=[["linter",/lint|audit|spell|licen[sc]e|vuln|\btypes?\b|typing|typecheck|mypy|pyright|\bvet\b|static/i],
["tests",/(?<!la)test(?! )|(?<!la)test [^"$!]|spec|e2e|smoke|fuzz|bench|coverage|mvnw? (clean )?(verify|install)|\b(tox|nox|rake|ci)$/i],["formatter",/fmt|format/i],
["build",/build|compile|\bdocs?\b|package|\bpack\b|\bdist\b/i]],checkNamed=text=>CHECK_NAMES.find(([,pattern])=>pattern.test(text))?.[0];function checkOfCommand(command,{
job,commands}){const{line,step,uses,role}=command;if(role==="generator"||command.generates)return"build";const ofTools=check_names.Lz.findLast(check2=>uses.some(
({draft})=>(0,discover_draft.v5)(draft)===check2));if((role==="tool"||command.toolchain)&&ofTools)return ofTools;if(/^cargo (\+\S+ )?(hack |fuzz )?(check|build)\b/.
test(line))return"build";const words=(line.split(`
`)[0]??"").replace(/^(test|\[) .*| --?\w\S*/g,""),check=checkNamed(words)??checkNamed(step.name)??(job.legs.length>1?checkNamed(job.id):void 0)??((0,job_command.
IL)(command)?"build":"linter"),followsBuild=(0,job_command.wP)(command,commands).some(one=>/^(tool|covered|check)$/.test(one.role)&&/\b(build|compile|package|pack)\b/.
test(one.line));return role==="check"&&followsBuild&&check!=="build"?"tests":check}const FILLER=/\b\w+=\S*|(^| )(--group \S+|-\S+)|\.(sh|py|[cm]?js)\b|\b(npm|pnpm|yarn|bunx?|env|make|npx|pipx|uvx?|run|exec|bundle|bash|sh|python3?|scripts?|vendor|bin)\b/g;
function nameOfCommand({line,step,role,isScript,uses:[use]}){const hasName=role==="check"&&!isScript&&/^[\w ]{1,30}$/.test(step.name);return((step.uses&&use?use.
draft.tool.id:hasName?step.name.replace(/^(run|execute) /i,""):line.replace(FILLER," ")).toLowerCase().match(/[a-z][a-z\d]*/g)??["check"]).slice(0,3).join("-")}
function lineOfAction({draft:{tool,args}}){const argv=[[],["run"],["check"]].map(verb=>[...tool.program,...verb,...args]).find(one=>tool.recognize?.(one));return argv&&
(0,task_line.$)(argv)}const OF_A_TOOLCHAIN=/^(RUST|CARGO_|C?GO|NODE_|PYTHON\w|JAVA_|MAVEN_|GRADLE_|RUBY\w|TZ$)/;function variablesOf({env,leg,toolchain},run2,isTool,{
job}){const workflow=JSON.stringify(job.parent),isUsedIn=(text,name)=>["env.","$","${"].some(lead=>text.includes(lead+name)),versions=Object.values(leg.versions).
filter(version2=>/\d\.\d/.test(version2)),entries=Object.entries(isTool?(0,variables.kL)(env):(0,variables.f3)(env)).flatMap(([name,value])=>{const version2=versions.
find(one=>value.includes(one));return name===variables.Di?toolchain&&!run2.includes(`cargo +${toolchain} `)?[[name,value]]:[]:isUsedIn(run2,name)?[[name,value]]:
version2?name.startsWith("TOX")?[[name,value.replace(version2,"")]]:[]:value!==""&&(OF_A_TOOLCHAIN.test(name)||!(isUsedIn(workflow,name)||workflow.includes(`"us\
es":"${value}"`)))?[[name,value]]:[]});return Object.fromEntries(entries)}function taskOfCommand(command,read){const{role,line,folder,step,uses}=command,generates=role===
"generator"||command.generates===!0,isTool=!generates&&role!=="check"&&!command.isPartial,run2=step.uses&&uses[0]?lineOfAction(uses[0]):(0,task_line.e)(line);if(!run2)
return;const check=checkOfCommand(command,read),env={...variablesOf(command,run2,isTool,read),...command.downloads&&{npm_config_yes:"true"}};return{run:run2,...isTool&&
{as_tool:!0},...check!=="linter"&&{check},...generates&&{generates},...folder!=="."&&{folder},...read.job.files&&!isTool&&{files:read.job.files},...Object.keys(
env).length>0&&{env}}}var workflows_legs=__webpack_require__(16785);const PICKS_DEPENDENCIES=/^(BUNDLE_(GEMFILE|WITH\w*)|UV_RESOLUTION|SYMFONY_REQUIRE)$/,ASKS_FOR_VERSION=/^(?!(CI_)?RUBY)\w+_VERSION$|^(rails|rack|DB|DATABASE)$/i,
NEEDS_SH=/^(\w+=|\.?\w*\/|bash )|['$`;\n]/;function variesItsSetUp({job,commands}){const isOpen=leg=>(0,workflows_legs.$t)(leg).includes(expressions.HV),needsOwnVersion=({
matrix,versions})=>matrix===void 0||/msrv|min(imum)?[-_]|oldest/i.test(job.id)||Object.keys(versions).join().includes(" toolchain");if(job.legs.some(leg=>needsOwnVersion(
leg)&&isOpen(leg)))return commands.some(one=>/build|tests/.test(checkOfCommand(one,{job,commands}))&&(0,obstacles.ne)(one));const namesItsVersion=({role,line,leg})=>role===
"check"&&Object.entries(leg.versions).some(([key,version2])=>/\d\.\d/.test(version2)&&line.includes(version2)&&job.legs.some(({versions})=>versions[key]!==version2));
if(commands.some(namesItsVersion))return!0;const isPreparing=({role})=>/^(install|machine)$/.test(role);if(commands.some(one=>isPreparing(one)&&(0,job_command.L8)(
one,commands)))return!0;const isOnWindows=({step})=>job.legs.some(({system,active})=>system==="Windows"&&active.has(step.index));if(commands.some(one=>one.role===
"check"&&NEEDS_SH.test(one.line)&&isOnWindows(one)))return!0;const preparing=new Set(commands.filter(isPreparing).map(({step})=>step.definition)),setUpOf=({matrix,
steps,versions})=>{const hasBundler=Object.keys(versions).some(key=>key.startsWith("ruby/")),picks=name=>PICKS_DEPENDENCIES.test(name)||hasBundler&&ASKS_FOR_VERSION.
test(name),own=steps.filter(({definition,uses})=>uses?(0,workflows_actions.oE)((0,workflows_actions.qj)(uses)):preparing.has(definition)),inputs=given=>Object.entries(
given).filter(([name])=>!/cache|key|^(target|component)s?$/.test(name));return JSON.stringify([(0,expressions.GW)(JSON.stringify([job.definition.services,job.definition.
container]),(0,expressions.WO)({matrix})),own.map(step=>[step.run,inputs(step.with),Object.entries(step.env).filter(([name])=>picks(name)||step.run?.includes(name))])])},
read=job.legs.filter(({steps})=>steps.length>0);return[...(0,lists.$z)(read,workflows_legs.$t).values()].some(legs=>(0,lists.dM)(legs,setUpOf).length>1)}const isTaken=command=>(0,obstacles.
ne)(command)&&!command.obstacle&&command.role!=="machine",runsOnGateToolchain=command=>isTaken(command)&&!command.toolchain,staysAStep=(command,read)=>command.obstacle===
obstacles.ay&&read.commands.some(isTaken)&&!(0,job_command.wP)(command,read.commands).some(one=>isTaken(one)&&(one.role==="check"||!(0,check_names.J6)(checkOfCommand(
one,read))))&&!JSON.stringify(command.step.with).includes("${")&&!(0,workflows_steps.hK)(command.step.definition),isLeftBehind=command=>(0,obstacles.Ys)(command)||
command.obstacle===obstacles.b8,stuckIn=read=>read.commands.filter(one=>(0,obstacles.ne)(one)&&one.obstacle&&!isLeftBehind(one)&&!staysAStep(one,read));function isCarried(command,read){
if(command.role!=="check"||!isTaken(command))return isTaken(command);const own=read.commands.filter(one=>one.leg===command.leg&&(0,obstacles.ne)(one)),left=new Set(
stuckIn(read)),stuck=own.findIndex(one=>left.has(one)),lastKnown=own.findLastIndex(one=>isTaken(one)&&one.role!=="check"),prepares=one=>!/\b(build|compile)\b/.test(
one.line)&&((0,job_command.IL)(one)||!job_command.Mh.test(one.line+one.step.name)),first=own.findIndex((one,at)=>at===stuck||at>lastKnown&&prepares(one));return stuck<
0||own.indexOf(command)<first}const CHECKING_JOB=/lint|check|test|require|valid|verif|audit|dependency-review|fuzz|scan|spell|format|build|commit|semantic|title|size-limit|\bci\b/i;
function mayBeBot(read){const{job}=read,writes=(0,obstacles.iK)(job).some(name=>name!=="security-events")||(0,workflows_steps.hK)(job.definition),names=[job.id,
job.unreadable?.command,...stuckIn(read).map(({line})=>line)];return writes&&!CHECKING_JOB.test(names.join(" "))}const VARIED="The gate runs it in only one of t\
he set-ups that its matrix has.",entryOf=({workflow,id},command)=>({workflow,job:id,command:(0,job_command.QN)(command),reason:command.obstacle??""});function sortJobs(jobs){
const sorted={carried:jobs.filter(read=>read.commands.some(one=>isCarried(one,read))),copied:[],notTaken:[],replaced:[]};for(const[workflow,own]of(0,lists.$z)(jobs,
({job})=>job.workflow)){const runsCommands=own.some(({commands})=>commands.some(one=>(0,obstacles.ne)(one)&&one.role!=="action"&&!(0,obstacles.Ys)(one))),notTaken=own.
flatMap(read=>{const{job,commands}=read,stuck=stuckIn(read),left=commands.filter(one=>(0,obstacles.ne)(one)&&isLeftBehind(one)).map(one=>entryOf(job,one)),varied=variesItsSetUp(
read)?commands.filter(isTaken):[];if(stuck.length===0&&varied.length===0&&!job.unreadable)return left;const copies=runsCommands||!mayBeBot(read)?withInputs(read,
own):void 0;if(copies)return sorted.copied.push(...copies.filter(one=>!sorted.copied.includes(one))),left;const unreadable=job.unreadable?[{workflow,job:job.id,
...job.unreadable}]:[],others=[...stuck,...varied.map(one=>({...one,obstacle:VARIED}))];return[...unreadable,...others.map(one=>entryOf(job,one)),...left]});sorted.
notTaken.push(...(0,lists.dM)(notTaken,({job,command})=>[job,command])),notTaken.length===0&&(runsCommands||own.some(one=>sorted.copied.includes(one)))&&sorted.
replaced.push(workflow)}return sorted}const isRustInstall=({toolchain,line,step},{commands})=>/^rustup target add /.test(line)||/^rustup /.test(line)&&commands.
filter(isTaken).every(one=>one.toolchain)||toolchain!==void 0&&/toolchain/.test((0,workflows_actions.qj)(step.uses)),namesIn=(text="")=>text.match(/(?<![\w$-])[a-z][\w.-]*/g)??
[],asked=(kind,steps)=>steps.flatMap(({uses,with:inputs,run:run2=""})=>/toolchain/.test((0,workflows_actions.qj)(uses))?namesIn(inputs[`${kind}s`]??inputs[kind]):
namesIn(new RegExp(`rustup ${kind} add ([\\w. ][\\w. -]*?)( -|$)`,"m").exec(run2)?.[1])),componentsFor=({line},{job})=>[...asked("component",job.legs.flatMap(({
steps})=>steps)),.../\bfmt\b/.test(line)?["rustfmt"]:[],.../\bclippy\b/.test(line)?["clippy"]:[]],targetsOf=({line,leg})=>[...asked("target",leg.steps),...line.
match(/(?<=\bcargo .*--target[= ]"?)\w[\w.-]+/g)??[]].filter(target=>target!==obstacles.FW);function rustInstalls(jobs){const all=jobs.flatMap(read=>read.commands.
filter(isTaken).map(command=>({command,read})));return[...(0,lists.$z)(all,({command})=>command.toolchain)].flatMap(([toolchain,uses])=>{const targets=(0,lists.
dM)(uses.flatMap(({command})=>targetsOf(command)));if(!toolchain)return targets.length>0?`rustup target add ${targets.join(" ")}`:[];const components=(0,lists.dM)(
uses.flatMap(({command,read})=>componentsFor(command,read))),extras=Object.entries({component:components,target:targets}).flatMap(([flag,names])=>names.length>0?
` --${flag} ${names.join(",")}`:[]);return`rustup toolchain install ${toolchain} --profile minimal${extras.join("")}`}).map(run2=>({run:run2}))}const CACHE_INPUT=/^(cache(-dependency-(path|glob)|-suffix)?|enable-cache|prune-cache)$/,
STANDS_ALONE=/^(sudo|apt|brew|docker|rustup|git|curl|wget|mkdir|cp|rm|chmod|echo|export|(python\S* -m )?pipx?\S* install|(go|cargo|gem|uv tool) install|npm (i|install) (-g|--global))/,
known=values=>{const entries=Object.entries(values).filter(([,value])=>!value.includes(expressions.HV)),written=entries.map(([name,value])=>[name,value.replaceAll(
expressions.un,"${{ github.workspace }}")]);return entries.length>0?Object.fromEntries(written):void 0},hasUnknownVersion=({step,leg})=>Object.entries(leg.versions).
some(([key,version2])=>key.startsWith(`${(0,workflows_actions.qj)(step.uses)} `)&&version2.includes(expressions.HV)),NAMES_LISTS=/^(python\S* -m )?pip[\d.]* install .*(--group |-r |\[)/;
function actionStep({step}){const inputs=Object.entries(step.with).filter(([name,value])=>value!==""&&!CACHE_INPUT.test(name));return{uses:step.uses,with:known(
Object.fromEntries(inputs))}}function stepOf(commands){const[first]=commands;if(!first)return[];const{step,folder,env}=first;if(step.uses)return hasUnknownVersion(
first)?[]:[actionStep(first)];const run2=commands.map(({line})=>line).join(`
`),used=Object.entries(env).filter(([name])=>name in(0,documents.c_)(step.definition.env)||run2.includes(name)),condition=String(step.definition.if??"");return[
{if:step.isUncertain&&/\bgithub\./.test(condition)&&!/\b(steps|needs|matrix|inputs|env)\./.test(condition)?condition:void 0,run:run2,"working-directory":folder===
"."?void 0:folder,env:known(Object.fromEntries(used))}]}function stepsOfJob(read){const leg=read.commands.find(isTaken)?.leg,own=read.commands.filter(one=>one.leg===
leg),isStep=one=>/^(machine|files)$/.test(one.role)&&!one.obstacle&&!one.line.includes(expressions.HV)&&!isRustInstall(one,read),before=own.slice(0,own.findLastIndex(
one=>isCarried(one,read))),hasOwnCheck=own.some(one=>one.role==="check"&&isCarried(one,read)),needsInstall=at=>hasOwnCheck&&NAMES_LISTS.test(own[at]?.line??"")||
before.slice(at).some(one=>isStep(one)&&!one.step.uses&&!STANDS_ALONE.test(one.line)),kept=own.filter((one,at)=>staysAStep(one,read)||at<before.length&&(isStep(
one)||one.role==="install"&&!one.obstacle&&needsInstall(at)));return[...(0,lists.$z)(kept,({step})=>step)].flatMap(([{index},commands])=>[...(0,lists.$z)(commands,
({folder})=>folder).values()].flatMap(stepOf).map(step=>({step,read,index})))}const EXTRAS=["tools","extensions","components"];function carriedSteps(jobs){const keyOf2=({
step})=>/setup|toolchain/.test((0,workflows_actions.qj)(step.uses))?(0,workflows_actions.qj)(step.uses):JSON.stringify(step).replace(/python3? -m (?=pip)/g,""),
merged=[...(0,lists.$z)(jobs.flatMap(stepsOfJob),keyOf2).values()].map(origins=>{const alike=origins.map(({step})=>step),extras=EXTRAS.flatMap(input=>{const names=(0,lists.
dM)(alike.flatMap(step=>String(step.with?.[input]??"").split(/\s*,\s*/)).filter(Boolean));return names.length>0?[[input,names.join(", ")]]:[]}),inputs=extras.length>
0&&{with:{...alike[0]?.with,...Object.fromEntries(extras)}};return[{...alike[0],...inputs},origins]});return new Map(merged)}function surroundingsOf(jobs){const parts=jobs.
toReversed().map(({job,commands})=>{const taken=commands.filter(isTaken),contexts=(0,expressions.WO)({matrix:taken[0]?.leg.matrix}),filled=value=>(0,workflows_steps.
hK)(value)?void 0:JSON.parse(JSON.stringify(value??null),(_,one)=>typeof one=="string"?(0,expressions.GW)(one,contexts):one),raw=taken.flatMap(({step})=>Object.
entries((0,documents.c_)(step.definition.env)));return{services:Object.entries((0,documents.c_)(taken.some(one=>(0,job_command.Uc)(one)||one.role==="generator")&&
job.definition.services)).flatMap(([name,one])=>filled(one)?[[name,filled(one)]]:[]),container:filled(job.definition.container)??void 0,env:taken.flatMap(({env})=>Object.
entries((0,variables.BU)(env))),stepEnv:raw.filter(([,value])=>/job\.services/.test(String(value))&&!/matrix\.|steps\./.test(String(value)))}}),merged=key=>{const entries=parts.
flatMap(part=>part[key]);return entries.length>0?Object.fromEntries(entries):void 0};return{services:merged("services"),container:parts.at(-1)?.container,env:merged(
"env"),stepEnv:merged("stepEnv")}}const runs=(check,command,read)=>runsOnGateToolchain(command)&&checkOfCommand(command,read)===check,hasTests=read=>read.commands.
some(command=>runs("tests",command,read)),keyOf=version2=>{const[action="",input=""]=version2.split(" ");return input.replace(/[-_]?version$/,"")||(/(\w+)\/action-setup|setup-(\w+)/.
exec(action)?.slice(1).join("")??"version")};function definitionOf(legs,keys){const axes=keys.map(key=>[key,(0,lists.dM)(legs.map(leg=>leg[key]))]);return axes.
reduce((count,[,values])=>count*values.length,1)===legs.length?Object.fromEntries(axes):{include:legs}}function matrixOf(jobs,steps){const firstLegs=jobs.map(({
commands})=>commands.find(runsOnGateToolchain)?.leg.versions),usual=Object.assign({},...firstLegs,...firstLegs.toReversed()),hasServices=jobs.some(({job})=>job.
definition.services||job.definition.container),versions=Object.keys(usual).filter(version2=>!usual[version2]?.includes(expressions.HV)&&steps.some(({uses})=>version2.
startsWith(`${(0,workflows_actions.qj)(uses)} `))),placeOf=leg=>({os:leg.runsOn.toLowerCase(),...Object.fromEntries([...(0,lists.$z)(versions,keyOf)].map(([key,
alike])=>[key,[leg.versions,usual].flatMap(given=>alike.map(version2=>given[version2])).find(Boolean)??""]))}),keyOfLeg=leg=>JSON.stringify(placeOf(leg)),isPossible=leg=>/^\S+$/.
test(leg.runsOn)&&!keyOfLeg(leg).includes(expressions.HV)&&(leg.system==="Linux"||!hasServices),legsWith=(check,own)=>own.flatMap(read=>read.job.legs.filter(leg=>isPossible(
leg)&&read.commands.some(one=>leg.active.has(one.step.index)&&runs(check,one,read)))),pinsVersion=({job:{legs:[leg]}})=>versions.some(one=>/^\d[\d.]*$/.test(leg?.
versions[one]??"")),varied=jobs.filter((read,at)=>at===0||read.job.legs.length>1||pinsVersion(read)),tested=legsWith("tests",varied),built=legsWith("build",varied.
filter(read=>read.commands.some(one=>one.role==="tool")||read.job.legs.length>1)),legs=(0,lists.dM)([...tested,...built],keyOfLeg).map(leg=>({leg,row:{...placeOf(
leg),checks:tested.includes(leg)?"build, tests":"build"}}));if(legs.length<2)return;const keys=Object.keys(legs[0]?.row??{}).filter(key=>key==="os"||legs.some(({
row})=>row[key]!==legs[0]?.row[key])),rows=legs.map(({row})=>Object.fromEntries(keys.map(key=>[key,row[key]??""]))),mainLeg=(0,workflows_legs.Bw)(tested.length>
0?tested:built)[0],isOtherLeg=old=>keyOfLeg(old)!==keyOfLeg(mainLeg)&&legs.some(({leg})=>keyOfLeg(leg)===keyOfLeg(old));return{definition:definitionOf(rows,keys),
keys,systems:new Set(legs.map(({leg})=>leg.system)),isMain:Object.entries(placeOf(mainLeg)).flatMap(([key,value])=>keys.includes(key)?`matrix.${key} == '${value.
replaceAll("'","''")}'`:[]).join(" && "),isCoveredBy:(old,isTool)=>isTool&&old.every(isOtherLeg)||(0,lists.dM)(old,keyOfLeg).length>1&&legs.every(({leg})=>old.some(
({system})=>system===leg.system)),hasAny:(old,check)=>legs.some(({leg,row})=>row.checks?.includes(check)&&old.some(one=>keyOfLeg(one)===keyOfLeg(leg))),withVersions(step){
const own=versions.filter(version2=>version2.startsWith(`${(0,workflows_actions.qj)(step.uses)} `)&&keys.includes(keyOf(version2)));if(own.length===0)return step;
const inputs=Object.fromEntries(own.map(version2=>[version2.split(" ")[1],`\${{ matrix.${keyOf(version2)} }}`])),uses=step.uses?.replace(/(?<=rust-toolchain@)(?!v\d|[0-9a-f]{40}).+/,
"master");return{...step,uses,with:{...step.with,...inputs}}}}}function unusedTools({repository,before,after},jobs,ci){const inScripts=jobs.flatMap(({commands})=>commands.
filter(one=>isTaken(one)&&one.role==="check")),groups=new Set(inScripts.flatMap(({uses})=>uses.flatMap(({draft})=>draft.tool.group??[]))),draftsIn=choices=>repository.
graph.projects.flatMap(project=>(0,choose.bb)(choices,project)),old=draftsIn(before),mayRun=program=>!ci?.isComplete||jobs.some(({job})=>JSON.stringify(job.definition).
includes(program))||ci.commands.some(({words})=>words.join(" ").includes(program))||old.some(({tool,declaredBy})=>tool.program[0]===program&&declaredBy.source!==
"project"),isSuperseded=({tool,folder})=>!repository.contextsIn(folder).some(context=>tool.packages?.some(context.dependsOn))&&!mayRun(tool.program[0]??"")&&old.
some(one=>/^(workflow|hook)$/.test(one.declaredBy.source)&&one.tool.kind===tool.kind&&one.tool.ecosystem===tool.ecosystem),unused=draftsIn(after).filter(draft=>{
const isLinting=(0,discover_draft.lf)(draft)&&draft.tool.files!==void 0;return old.some(({tool})=>tool===draft.tool)?isLinting&&draft.tool.packages!==void 0&&isSuperseded(
draft):isLinting||groups.has(draft.tool.group??"")});return(0,lists.dM)(unused.map(({tool})=>tool.id))}const EXAMPLES=/(^|\/)(_?examples?|samples?|demos?)\//;function untestedExamples({
graph,tree:tree2},jobs,ci){const commands=jobs.flatMap(read=>read.commands),mayBeTested=project=>project.workspace!==project.path||graph.nearest(project.path).length>
1||commands.some(({uses})=>uses.some(({draft,projects})=>draft.tool.kind==="test-runner"&&projects.has(project)))||!ci?.isComplete||ci.commands.some(({words,folder})=>EXAMPLES.
test(`${folder}/`)||words.some(word=>/example|sample|demo/.test(word))),hasTestFiles=({path})=>tree2.below(path).some(file=>/(^|[/._-])(tests?|spec)[/._-]/.test(
file.slice(path.length)));return jobs.some(hasTests)?graph.projects.filter(project=>EXAMPLES.test(`${project.path}/`)&&hasTestFiles(project)&&!mayBeTested(project)):
[]}function projectOverrides({repository,before,after},jobs,ci){const examples=untestedExamples(repository,jobs,ci),entries=repository.graph.projects.flatMap(project=>{
const isLeftOut2=check=>repository.graph.nearest(project.path).length===1&&(0,choose.eI)(before.forProject(project,check)).length===0&&(0,choose.eI)(after.forProject(
project,check)).length>0,overrides={...isLeftOut2("build")&&{skip_build:!0},...(isLeftOut2("tests")||examples.includes(project))&&{skip_tests:!0}};return Object.
keys(overrides).length>0?[[project.path,overrides]]:[]});return Object.fromEntries(entries)}const USES=/(?<=^ +(?:- )?uses: )[\w./-]+@\S+$/gm,isPinned=uses=>/@[0-9a-f]{40}$/.
test(uses);function withOldPins(text,jobs){const pins=jobs.flatMap(({legs})=>legs.flatMap(({steps})=>steps.flatMap(({uses})=>uses??[]))).filter(uses=>isPinned(uses)&&
uses.startsWith("actions/")),workflow=text.replace(USES,uses=>isPinned(uses)?uses:pins.find(pin=>(0,workflows_actions.qj)(pin)===(0,workflows_actions.qj)(uses))??
uses),unpinned=pins.length>0?(workflow.match(USES)??[]).filter(uses=>!isPinned(uses)):[];return{workflow,unpinned:(0,lists.dM)(unpinned)}}function commandFor({tool}){
if(tool.kind==="test-runner"&&tool.ecosystem!=="rust")return;const line=tool.ecosystem==="general"?tool.install.replace("--save-dev","--global"):tool.install;return/^((pipx?|go|cargo) install|npm install --global) [^,(]+$/.
test(line)?line.replace(/^pip /,"pipx "):void 0}function toolInstalls(repository,choices,checks,earlier){const drafts=[...repository.graph.projects.flatMap(project=>checks.
flatMap(check=>(0,choose.eI)(choices.forProject(project,check)))),...choices.general.filter(draft=>checks.includes((0,discover_draft.v5)(draft)))],text=JSON.stringify(
earlier),isMissing=draft=>{const{tool,folder,declaredBy}=draft,isDependency=repository.contextsIn(folder).some(context=>tool.packages?.some(context.dependsOn));
return(0,discover_draft.lf)(draft)&&declaredBy.source!=="hook"&&!draft.ownInstall&&!isDependency&&!text.includes(tool.program.at(-1)??"")};return(0,lists.dM)(drafts.
flatMap(draft=>commandFor(draft)&&isMissing(draft)?commandFor(draft)??[]:[])).map(run2=>({run:run2}))}const onlyIf=(condition,step)=>condition?[step]:[],version=(tool,file,fallback)=>file?
{[`${tool}-version-file`]:file}:{[`${tool}-version`]:fallback},PNPM_FOR_LOCKFILE={5:"7",6:"8"},javascript=(files,marker)=>{const manifests=files.text(/^package\.json$/),
pinned=manager=>new RegExp(`"packageManager"\\s*:\\s*"${manager}@`).test(manifests),lockVersion=/^lockfileVersion: '?(\d+)/m.exec(files.text(/^pnpm-lock\.yaml$/))?.[1],
pnpm=pinned("pnpm")?{package_json_file:marker}:{version:PNPM_FOR_LOCKFILE[lockVersion??""]??"10"};return[...onlyIf(files.first(/^pnpm-lock\.yaml$/)||pinned("pnp\
m"),{uses:"pnpm/action-setup@v6",with:pnpm}),{uses:"actions/setup-node@v7",with:version("node",files.first(/^\.(nvmrc|node-version)$/),"lts/*")},...onlyIf(pinned(
"yarn"),{run:"npm install --global corepack"}),...onlyIf(files.first(/^bun\.lockb?$/)||pinned("bun"),{uses:"oven-sh/setup-bun@v2"})]},python=(files,_,old)=>{const isInstalled=program=>old.
some(({uses,run:run2})=>new RegExp(`(setup-|install.*)${program}`).test(uses??run2??"")),managers=["poetry","pdm"].filter(name=>files.first(new RegExp(`^${name}\
\\.lock$`))&&!isInstalled(name));return[{uses:"actions/setup-python@v6",with:version("python",files.first(/^\.python-version$/),"3.x")},...onlyIf(files.first(/^uv\.lock$/),
{uses:"astral-sh/setup-uv@v10"}),...managers.map(name=>({run:`pipx install ${name}`}))]},GOLANGCI_ACTION="golangci/golangci-lint-action";function golangciLint(files,old){
const config=files.text(/^\.golangci\./),step=old.find(({uses})=>(0,workflows_actions.qj)(uses)===GOLANGCI_ACTION),pin=/^v\d[\d.]*$/.exec(step?.with.version??"")?.[0];
return!files.first(/^\.golangci\./)&&!step?[]:(config?/(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test(config):!pin?.startsWith("v1"))?[{uses:`${GOLANGCI_ACTION}\
@v9`,with:{"install-only":!0,...pin&&{version:pin}}}]:[{run:`go install github.com/golangci/golangci-lint/cmd/golangci-lint@${pin??"v1.64.8"}`}]}const SET_UPS=[
["Node.js",/^package\.json$/,javascript],["Deno",/^deno\.jsonc?$/,()=>[{uses:"denoland/setup-deno@v2"}]],["Python",/^(pyproject\.toml|requirements\.txt|setup\.py)$/,
python],["Go",/^go\.mod$/,(files,marker,old)=>{const sum=files.first(/^go\.sum$/);return[{uses:"actions/setup-go@v6",with:{"go-version-file":marker,...sum?{"cac\
he-dependency-path":sum}:{cache:!1}}},...golangciLint(files,old)]}],["Rust",/^Cargo\.toml$/,()=>[{run:"rustup component add rustfmt clippy"}]],["Ruby",/^Gemfile$/,
files=>{const pin=files.first(/^\.ruby-version$/);return[{uses:"ruby/setup-ruby@v1",with:pin?{"working-directory":(0,types_paths.yS)(pin)}:{"ruby-version":"ruby"}}]}],
["Java",/^(pom\.xml|build\.gradle(\.kts)?)$/,files=>[{uses:"actions/setup-java@v5",with:{distribution:"temurin",...version("java",files.first(/^\.java-version$/),
"21")}}]],["PHP",/^composer\.json$/,()=>[{uses:"shivammathur/setup-php@v2",with:{"php-version":"latest"}}]],[".NET",/\.csproj$/,files=>{const pin=files.first(/^global\.json$/),
targets=[...files.text(/\.(csproj|props)$/).matchAll(/[>;]net(\d+\.\d)\b/g)],sdks=[...new Set(targets.map(([,target])=>`${target}.x`))].join(`
`)||"10.0.x";return[{uses:"actions/setup-dotnet@v5",with:pin?{"global-json-file":pin}:{"dotnet-version":sdks}}]}],["Swift",/^Package\.swift$/,()=>[{uses:"swift-\
actions/setup-swift@v2"}]]],IGNORED=/(^|\/)(node_modules|vendor|third_party|testdata|tests?|__tests__|(__)?fixtures(__)?)\/|\$\{\{/;function toolchainsOf(tree2,folder,old){
const above=(0,types_paths.gE)(folder),paths=tree2.below(".").filter(path=>((0,types_paths.FK)(path,folder)||above.includes((0,types_paths.yS)(path)))&&!IGNORED.
test(path)).toSorted((a,b)=>a.split("/").length-b.split("/").length),all=name=>paths.filter(path=>name.test((0,types_paths.Vb)(path))),files={first:name=>all(name)[0],
text:name=>all(name).map(tree2.text).join(`
`)},toolchains=[];for(const[name,pattern,setUp]of SET_UPS){const markers=all(pattern),[marker]=markers;marker&&markers.some(path=>(0,types_paths.FK)(path,folder))&&
toolchains.push({name,steps:setUp(files,marker,old)})}return toolchains}function withoutCache(step){const action=(0,workflows_actions.qj)(step.uses),input={"act\
ions/setup-node":"package-manager-cache","astral-sh/setup-uv":"enable-cache"}[action];return input?{...step,with:{...step.with,[input]:!1}}:step}const CURRENT_VERSIONS={
checkout:7,"setup-node":7,"setup-python":6,"setup-go":6,"setup-java":5,"setup-dotnet":5};function withCurrentVersion(step){const[,action="",major]=/^actions\/([\w-]+)@v(\d+)[\d.]*$/.
exec(step.uses??"")??[],current=CURRENT_VERSIONS[action]??0;if(!(Number(major)<current))return step;const inputs=action==="setup-java"?{distribution:"zulu",...step.
with}:step.with;return{...step,uses:`actions/${action}@v${current}`,with:inputs}}const withCurrentActions=jobs=>JSON.parse(JSON.stringify(jobs),(_,value)=>typeof value?.
uses=="string"?withCurrentVersion(value):value),buildsAndTests=read=>read.commands.filter(one=>isTaken(one)&&/build|tests/.test(checkOfCommand(one,read)));function isForMainLeg({
read,index},matrix){const{legs}=read.job,active=legs.filter(leg=>leg.active.has(index));return active.length<legs.length?!matrix.isCoveredBy(active,!1):!matrix.
isCoveredBy(legs,!1)&&buildsAndTests(read).every(({role})=>/check|generator/.test(role))}function setUpSteps(jobs,copied,toolchains,repository,choices){const origins=carriedSteps(
jobs),carried=[...origins.keys()],isCarried2=step=>carried.some(({uses,run:run2})=>step.uses?(0,workflows_actions.qj)(uses)===(0,workflows_actions.qj)(step.uses):
run2===step.run),usual=toolchains.flatMap(({steps:steps2})=>steps2).filter(step=>!isCarried2(step)),isLinter=({uses,run:run2})=>/lint|clippy/.test(uses??run2??""),
early=usual.filter(step=>step.uses&&!isLinter(step)),late=usual.filter(step=>!early.includes(step)),ready=[...early,...carried,...rustInstalls(jobs),...late].map(
withoutCache),linters=toolInstalls(repository,choices,["formatter","linter"],ready),steps=[...ready,...linters,...toolInstalls(repository,choices,["build","test\
s"],ready)],matrix=matrixOf(jobs.filter(job=>!copied.includes(job)&&job.commands.some(runsOnGateToolchain)),steps),installsWhere=holds=>carried.filter(step=>(step.
run||/install/.test((0,workflows_actions.qj)(step.uses)))&&origins.get(step)?.every(holds));return{steps,matrix,lintOnly:[...late.filter(isLinter),...linters,...installsWhere(
({read})=>buildsAndTests(read).length===0)],testOnly:installsWhere(({read})=>read!==jobs[0]&&buildsAndTests(read).length===read.commands.filter(isTaken).length),
mainOnly:matrix&&installsWhere(origin=>isForMainLeg(origin,matrix))}}var external_node_util_=__webpack_require__(57975),shell=__webpack_require__(13255);const isSameRun=(one,other)=>(0,external_node_util_.
isDeepStrictEqual)({...(0,discover_draft.Xb)(one),declaredBy:void 0},{...(0,discover_draft.Xb)(other),declaredBy:void 0});function isDetected({draft,projects},{
repository,after}){const isAmong=drafts=>one=>drafts.some(other=>((0,discover_draft.lf)(other)||!other.tool.packages)&&isSameRun(one,other));return projects.size===
0?(0,discover_draft.tw)(draft,repository.contextsIn(draft.folder)[0]).every(isAmong(after.general)):[...projects].every(project=>(0,discover_draft.tw)(draft,repository.
contextOf(project)).every(isAmong((0,choose.eI)(after.forProject(project,(0,discover_draft.v5)(draft))))))}const steersScripts=({repository,before,after})=>repository.
graph.projects.some(project=>project.language?.ecosystem==="javascript"&&["formatter","linter","tests","build"].some(check=>{const later=(0,choose.eI)(after.forProject(
project,check)),now=(0,choose.eI)(before.forProject(project,check));return!now.every(one=>later.some(other=>isSameRun(one,other)))||check!=="build"&&now.length!==
later.length}));function toolFilter(commands,detected){const known2=commands.filter(({role})=>role==="tool"),needed=new Set(known2.flatMap(({uses,toolchain})=>uses.
flatMap(use=>!toolchain&&isDetected(use,detected)?[]:use.draft.tool))),isDisplaced=({packages,ecosystem,kind})=>!packages&&ecosystem!=="general"&&[...needed].some(
other=>other.ecosystem===ecosystem&&other.kind===kind),keepsScripts=steersScripts(detected);return({role,uses,step,line})=>role==="tool"?uses.some(({draft})=>needed.
has(draft.tool)||isDisplaced(draft.tool)):keepsScripts&&!step.uses&&!/pre.commit|prek/.test(line)}function tasksFor({carried},detected,matrix){const isNeeded=toolFilter(
carried.flatMap(({commands})=>commands.filter(isTaken)),detected),tasks=new Map,names=new Set;for(const read of carried){const makers=new Map,waitsFor=command=>/^(tool|covered)$/.
test(command.role)&&checkOfCommand(command,read)!=="tests"?void 0:makers.get(command.leg),isWritten=command=>/^(tool|covered)$/.test(command.role)?command.generates||
isNeeded(command)||waitsFor(command)!==void 0:isCarried(command,read),taken=read.commands.filter(isTaken),own=variesItsSetUp(read)?(0,lists.dM)(taken,({line,folder})=>[
line,folder]):taken;for(const command of own){const task=isWritten(command)&&taskOfCommand(command,read);if(!task)continue;const key=JSON.stringify([task.run,task.
folder,command.role==="covered"||task.env]),maker=waitsFor(command),name=freeName(nameOfCommand(command),one=>names.has(one)),entry=tasks.get(key)??{name,task:{
...task,...maker&&{after:[maker]}},runs:[]};tasks.set(key,entry),names.add(entry.name),entry.runs.push([read,command]),command.role==="check"&&(task.check==="bu\
ild"||(0,job_command.IL)(command))&&makers.set(command.leg,entry.name)}}return Object.fromEntries([...tasks.values()].map(({name,task,runs:runs2})=>{const legsWhere=isActive=>runs2.
flatMap(([{job},{step}])=>job.legs.filter(({active})=>active.has(step.index)===isActive)),legs=legsWhere(!0),skipped=legsWhere(!1).filter(one=>!legs.some(leg=>(0,workflows_legs.
$t)(leg)===(0,workflows_legs.$t)(one))),{check="linter",as_tool=!1}=task,isOnce=matrix&&/build|tests/.test(check)&&(!matrix.isCoveredBy(legs,as_tool)||matrix.hasAny(
skipped,check));return[name,isOnce?{...task,once:!0}:task]}))}function setupFor({carried}){const lines=carried.flatMap(({commands})=>commands.filter(({role,obstacle},at)=>role===
"setup"&&!obstacle&&commands.slice(at).some(isTaken)).map(({line,folder})=>folder==="."?(0,task_line.e)(line):`cd ${(0,shell.h)(folder,"linux")} && ${(0,task_line.
e)(line)}`));return(0,lists.dM)(lines,line=>line.replace(/(?<= (install|ci)) -.*/,""))}var settings_source=__webpack_require__(67846),dist=__webpack_require__(38815);
function yamlOf(value,spaced,comments=[]){const document=new dist.Document(value,{aliasDuplicateObjects:!1});(0,dist.visit)(document,{Seq(_,list){list.flow=list.
items.every(item=>(0,dist.isScalar)(item)&&/^\S{0,30}$/.test(String(item.value)))}});const keysIn=path=>{const map=document.getIn(path);return(0,dist.isMap)(map)?
map.items.flatMap(({key})=>(0,dist.isScalar)(key)?key:[]):[]};for(const key of spaced.flatMap(path=>keysIn(path).slice(1)))key.spaceBefore=!0;for(const[path,comment]of comments)
for(const key of keysIn(path.slice(0,-1)))key.value===path.at(-1)&&(key.commentBefore=` ${comment}`);return document.toString({lineWidth:0,singleQuote:!0,flowCollectionPadding:!1,
nullStr:""})}const WORKFLOW_PATH=".github/workflows/vetgate.yml",MAX_MINUTES=360,ACTION="vetgate/vetgate@v1",ON_CHANGE="github.event_name == 'pull_request' || g\
ithub.event_name == 'merge_group'",CHECKOUT={uses:"actions/checkout@v7",with:{"persist-credentials":!1}},MAY_PUBLISH={contents:"read",checks:"write","pull-reque\
sts":"write"},READS_ONLY={contents:"read","pull-requests":"read"},REQUIRED_NAME=`\${{ (${ON_CHANGE}) && 'gate' || 'gate (not run)' }}`,RERUN={if:"github.event_n\
ame == 'pull_request_review' || ((github.event.issue.pull_request || github.event.pull_request) && contains(github.event.comment.body, '/vetgate'))","runs-on":"\
ubuntu-latest","timeout-minutes":5,permissions:{actions:"write",checks:"read","pull-requests":"read"},steps:[{uses:ACTION,with:{rerun:!0}}]},COMMENTS=[[["on"],"\
No path filter: a required check that never starts holds up the pull request for good."],[["jobs","gate","name"],"A skipped job counts as passed, so on a commen\
t or a review it takes another name."],[["jobs","rerun"],"Starts the gate again after a waiver or an approval."]];function gateJob(parts,steps,inputs,artifact){
const{runsOn="ubuntu-latest",container,services,env,stepEnv,folder,minutes}=parts,given={...folder!=="."&&{working_directory:folder},timeout_seconds:minutes&&minutes*
60,...inputs,...artifact&&{shard:"1/1"}},upload={if:"${{ !cancelled() }}",uses:"actions/upload-artifact@v6",with:{name:artifact,path:"${{ steps.vetgate.outputs.\
report_path }}",overwrite:!0}};return{if:ON_CHANGE,"runs-on":runsOn,"timeout-minutes":Math.min(MAX_MINUTES,Math.max(30,2*(minutes??0))),permissions:artifact?READS_ONLY:
MAY_PUBLISH,container,services,env,steps:[CHECKOUT,...steps,{id:artifact&&"vetgate",uses:ACTION,with:given,env:stepEnv},...artifact?[upload]:[]]}}const WITH_KEY={
anthropic_api_key:"${{ secrets.ANTHROPIC_API_KEY }}"};function matrixJobs(parts,matrix){const isMixed=[...matrix.systems].some(system=>system!=="Linux"),onLeg=step=>parts.
mainOnly?.includes(step)?{...step,if:`env.${settings_source.r} == 'true'`}:!isMixed||!step.run?matrix.withVersions(step):/\b(sudo|apt(-get)?|docker|linux)\b/.test(
step.run)?{...step,if:"runner.os == 'Linux'"}:{...step,shell:"bash"},checks=matrix.keys.includes("checks")?"${{ matrix.checks }}":"build, tests",{if:condition,...test}=gateJob(
{...parts,runsOn:"${{ matrix.os }}",env:{...parts.env,[settings_source.r]:`\${{ ${matrix.isMain} }}`}},parts.steps.filter(step=>!parts.lintOnly?.includes(step)).
map(onLeg),{checks},"vetgate-test-${{ strategy.job-index }}"),once={checks:"formatter, linter, code_review, security_review, research, claims",...WITH_KEY};return{
lint:gateJob(parts,parts.steps.filter(step=>!parts.testOnly?.includes(step)),once,"vetgate-lint"),test:{if:condition,strategy:{"fail-fast":!1,matrix:matrix.definition},
...test}}}function lastJob(needs,mergesReports){const merge=[CHECKOUT,{uses:"actions/download-artifact@v7",with:{pattern:"vetgate-*",path:"${{ runner.temp }}/re\
ports"}},{uses:ACTION,with:{merge_reports:"${{ runner.temp }}/reports/**/report.json"}}],verdict={name:"Fail if another job did",if:"contains(needs.*.result, 'f\
ailure') || contains(needs.*.result, 'cancelled')",run:"exit 1"};return{needs,if:`always() && (${ON_CHANGE})`,"runs-on":"ubuntu-latest","timeout-minutes":5,permissions:mergesReports?
MAY_PUBLISH:{},steps:[...mergesReports?merge:[],verdict]}}function jobsOf(parts){const{matrix,steps,copied=[]}=parts,single=gateJob(parts,steps,WITH_KEY);if(!matrix&&
copied.length===0)return{gate:{name:REQUIRED_NAME,...single}};const own=matrix?matrixJobs(parts,matrix):{vetgate:single},all={...own,...copiedJobs(copied,[...Object.
keys(own),"gate","rerun"],ON_CHANGE)};return{...all,gate:{name:REQUIRED_NAME,...lastJob(Object.keys(all),matrix!==void 0)}}}function workflowFor(parts){const workflow={
name:"vetgate",on:{pull_request:{types:["opened","synchronize","reopened","edited",...parts.copied?.some(({job})=>JSON.stringify((job.caller??job).parent.on).includes(
'"labeled"'))?["labeled","unlabeled"]:[]]},merge_group:null,issue_comment:{types:["created"]},pull_request_review:{types:["submitted","dismissed"]},pull_request_review_comment:{
types:["created"]}},permissions:{},concurrency:{group:"${{ github.workflow }}-${{ github.event_name }}-${{ github.event.issue.number || github.ref }}","cancel-i\
n-progress":"${{ github.event_name == 'pull_request' }}"},jobs:{...withCurrentActions(jobsOf(parts)),rerun:RERUN}};return yamlOf(JSON.parse(JSON.stringify(workflow).
replace(/(?<=\.ports)\[(\d+)\]/g,"['$1']")),[[],["jobs"]],COMMENTS)}const INSTALLS_PROGRAM=/^((go|cargo|pipx|gem|uv tool|rustup toolchain) install|rustup target add|npm \w+ (-g|--global)) /,
byWeight=(a,b)=>Number(b.commands.some(runsOnGateToolchain))-Number(a.commands.some(runsOnGateToolchain))||Number(hasTests(b))-Number(hasTests(a))||b.commands.filter(
isTaken).length-a.commands.filter(isTaken).length||b.job.legs.length-a.job.legs.length,minutesOf=jobs=>(0,lists.nQ)(jobs.map(({job})=>Number(job.definition["tim\
eout-minutes"])||30))||void 0;async function adopt(tree2,settings,folder){const repository=await(0,read_repository.N)(tree2,settings,folder),ci=await(0,load_ci.
R)(tree2,settings),all=ci?(0,classify_jobs.g)(ci,await(0,classifying.a)(repository,ci)):[],concernsFolder=({commands})=>commands.every(one=>!isTaken(one))||commands.
some(one=>isTaken(one)&&(0,types_paths.FK)(one.folder,folder)),sorted=sortJobs(all.filter(concernsFolder)),jobs=sorted.carried.toSorted(byWeight),[before,after]=await Promise.
all([(0,choose.cU)(repository,settings,ci),(0,choose.cU)(repository,settings)]),toolchains=toolchainsOf(tree2,folder,jobs.flatMap(({commands})=>commands.map(({step})=>step))),
detected={repository,before,after},unused=unusedTools(detected,all,ci),kept=await(0,choose.cU)(repository,{...settings,skip_tools:[...settings.skip_tools,...unused]},
ci),setUp=setUpSteps(jobs,sorted.copied,toolchains,repository,kept),main=jobs[0]?.commands.find(isTaken)?.leg,runsOn=main&&/^(ubuntu|macos|windows)-[\w.-]+$/i.test(
main.runsOn)?main.runsOn.toLowerCase():void 0,tasks=tasksFor(sorted,detected,setUp.matrix),setup=setupFor(sorted),projects=projectOverrides(detected,all,ci),config={
...Object.keys(projects).length>0&&{projects},...unused.length>0&&{skip_tools:unused},...setup.length>0&&{setup},...Object.keys(tasks).length>0&&{tasks}},workflow=workflowFor(
{folder,...setUp,runsOn,minutes:minutesOf(jobs),copied:sorted.copied,...surroundingsOf(jobs)});return{...sorted,...withOldPins(workflow,ci?.jobs??[]),config:Object.
keys(config).length>0?yamlOf(config,[[],["tasks"]]):void 0,toolchains:toolchains.map(({name})=>name),tasks:Object.keys(tasks),installs:setUp.steps.flatMap(({run:run2=""})=>run2.
split(`
`).filter(line=>INSTALLS_PROGRAM.test(line)))}}var counts=__webpack_require__(3193),name_list=__webpack_require__(42267);const indented=(text,indent)=>text.trimEnd().
replace(/^(?=.)/gm,indent);function configLines({config,tasks},{path,existed}){return config?existed?[`${path} exists, and was left as it is. Add this to it:

${indented(config,"  ")}`]:[`Wrote ${path}${tasks.length>0?`, with ${(0,counts.hS)(tasks.length,"task")}: ${(0,name_list.O)(tasks)}`:""}.`]:[]}function summaryOf(adoption,{
workflow,config,branch="your default branch"}){const{toolchains,tasks,installs,unpinned,copied,notTaken,replaced}=adoption,kept=[...new Set(notTaken.map(one=>one.
workflow))],steps=[...unpinned.length>0?[`Pin these to a commit, as your other actions are. A linter such as zizmor
would block them: ${(0,name_list.O)(unpinned,30)}.`]:[],"Commit what was written and open a pull request, so that it runs once.",`Make it a required check: in t\
he repository's Settings, under Rules,
add a branch ruleset for ${branch}, turn on "Require status
checks to pass", and add the check named "gate".`,...replaced.length>0?[`On pull requests it now does all the checking of ${(0,name_list.O)(replaced)}.
Delete what you do not need for pushes or releases.`]:[],`For Claude's reviews, add the secret ANTHROPIC_API_KEY. Without it the
built-in reviewers run alone. The job that has it also runs the change's code;
vetgate's docs/github.md shows how two jobs keep the key away from it.`];return[toolchains.length>0||tasks.length>0?`Wrote ${workflow}${toolchains.length>0?`, f\
or ${toolchains.join(", ")}`:""}.`:`Wrote ${workflow}. No project was recognised:
set language, the *_command settings, tasks or checks in ${config.path}.`,...configLines(adoption,config),...installs.length>0?[`To run the gate on this machine\
, install what the workflow does:
${indented(installs.join(`
`),"  ")}`]:[],...copied.length>0?[`These stay jobs of their own, which the gate waits for: ${(0,name_list.O)([...new Set(copied.map(({job})=>job.id))],30)}.`]:
[],...notTaken.length>0?[`
Not taken, so keep ${(0,name_list.O)(kept)} for these:`,...notTaken.map(one=>`  ${one.workflow}, ${one.job}: ${one.command.replace(/\s*\n[\s\S]*/," \u2026")}
    ${one.reason}`)]:[],`
Next:`,...steps.map((step,at)=>`  ${at+1}. ${indented(step,"     ").trimStart()}`)].join(`
`)}var places=__webpack_require__(44392),report_outcome=__webpack_require__(15587);function create(root,path,text){try{(0,external_node_fs_.mkdirSync)((0,external_node_path_.
dirname)((0,external_node_path_.join)(root,path)),{recursive:!0}),(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root,path),text,{flag:"wx"})}catch(error){
throw new input_error.d(`${path} cannot be written: ${(0,input_error.b)(error)}`)}}async function run(invocation){const{given}=invocation,{root,folder:here,settings}=await(0,gate_settings.
y)(given),folder=given.values.working_directory===void 0?".":here,shown=path=>(0,places.lA)(given)((0,external_node_path_.join)(root,path)),exists=path=>(0,external_node_fs_.
existsSync)((0,external_node_path_.join)(root,path)),taken=[WORKFLOW_PATH,WORKFLOW_PATH.replace(/yml$/,"yaml")].find(exists);if(taken)throw new input_error.d(`${shown(
taken)} exists, and was left as it is. To start again, delete it.`);const adoption=await adopt((0,tree.g)(root,await(await(0,work_tree._E)(root)).paths()),settings,
folder),[usualConfig=""]=config_file.iE,oldConfig=config_file.iE.find(exists);create(root,WORKFLOW_PATH,adoption.workflow),adoption.config&&!oldConfig&&create(root,
usualConfig,adoption.config);const remoteHead=await(0,git.Ii)(root,["symbolic-ref","--short","refs/remotes/origin/HEAD"]),written={workflow:shown(WORKFLOW_PATH),
config:{path:shown(oldConfig??usualConfig),existed:oldConfig!==void 0},branch:remoteHead?.replace(/^origin\//,"")};return(0,report_outcome.us)(summaryOf(adoption,
written),invocation)}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,
I5:()=>defaultCacheFolder,Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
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
36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(
37333);const isBinary=text=>text.includes("\0")&&(text.includes("\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(
text)?void 0:text}}),28092:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>firstCharacters,
p:()=>lastCharacters});const WORD_CHARACTER=/[^\s"',]/,LONGEST_WORD=200;function boundaryFrom(text,start,step){const isInWord=at2=>WORD_CHARACTER.test(text[at2-
1]??"")&&WORD_CHARACTER.test(text[at2]??"");let at=start;for(;isInWord(at)&&Math.abs(at-start)<LONGEST_WORD;)at+=step;return at}const firstCharacters=(text,most)=>text.
slice(0,boundaryFrom(text,most,-1)),lastCharacters=(text,most)=>text.slice(boundaryFrom(text,Math.max(0,text.length-most),1))})};
