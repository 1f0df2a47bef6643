"use strict";exports.id=4252,exports.ids=[4252],exports.modules={81090:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{L:()=>classify});var $module4=__webpack_require__(12932),$module0=__webpack_require__(47690),$module1=__webpack_require__(2294),$module2=__webpack_require__(58111),
$module3=__webpack_require__(63043),$module5=__webpack_require__(59420);const EXCUSED=/\|\|\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/,isChecking=({role})=>role==="ch\
eck"||role==="filter",isKnown=({role})=>role==="tool"||role==="covered";function roleOfWhole(node,parts){const has=(...roles)=>parts.some(({role})=>roles.includes(
role)),byName=(0,$module3.$s)(node.words),name=node.words.join(" "),isNamedAsCheck=/test|check|lint|verify|e2e/.test(name)&&!/[ .:_-](start|stop|up|down)$/.test(
name),buildsImage=parts.some(({line})=>/^docker build/.test(line)),checks=isNamedAsCheck||(has("check","tool","covered","mixed")||buildsImage)&&byName==="check";
if(has("publish","withheld"))return checks&&!(0,$module3.AN)(node.words)?"withheld":"publish";if(has("variant"))return checks?"mixed":"variant";if(has("machine",
"mixed"))return checks?"mixed":"machine";if(has("diff"))return"mixed";if(has("report"))return"report";if(has("check"))return byName;if(has("tool","covered","set\
up"))return has("setup")?has("tool","covered")?"check":"setup":has("tool")?"tool":"covered";if(isNamedAsCheck&&has("files","filter"))return"check";if(has("insta\
ll"))return"install";if(has("files"))return has("filter")&&byName==="check"&&node.words.length>0?"check":"files";const isQuiet=/\b(if|for|case) /.test(node.line)&&
!/\b(exit(?! 0)|false)\b/.test(node.line),endsIdly=/\|[^&;|]*$/.test(node.line)&&!/&&|\|\|/.test(node.line)&&parts.at(-1)?.role==="idle"&&node.words.length===0;
return has("filter")&&!isQuiet&&!endsIdly?"check":"idle"}function ofEnvironments(node,nodes,how){const runner=node.typed.slice(0,node.typed.length-node.words.length+
1),flag=node.words[0]==="nox"?"-s":"-e",targets=(0,$module4.$z)(nodes,({target})=>target);return[...targets].flatMap(([target,own])=>{const parts=own.flatMap(one=>classify(
one,how)).filter(({role})=>role!=="report");if(!parts.some(({role})=>!/^(tool|covered|idle|install|files|machine|variant)$/.test(role)))return parts.filter(isKnown);
const line=target&&targets.size>1?(0,$module5.$)([...runner,flag,target]):node.line,rest=parts.filter(({line:text})=>!/\bpip\b/.test(text));return[{...node,line,
role:roleOfWhole(node,rest),uses:parts.flatMap(({uses})=>uses),isScript:!0}]})}function commandsOf(node,how){const{line,folder,env,words,typed,inner}=node,downloads=typed[0]===
"npx"&&!how.repository.contextsIn(folder).some(context=>context.dependsOn(words[0]??"")),as=role2=>[{line,folder,env,role:role2,uses:[],downloads}],whole=parts2=>as(
roleOfWhole(node,parts2)).map(command=>({...command,uses:parts2.flatMap(({uses:uses2})=>uses2),isScript:!0,downloads:parts2.some(one=>one.downloads)}));if((0,$module3.
AN)(words))return as("publish");if((0,$module1._x)(node))return as("diff");if((0,$module3.f4)(line)){const checks=inner?.nodes.filter(one=>(0,$module3.kp)(one.words)===
"check").length??0;return as(checks>1&&!/&\s*$/.test(line)?"mixed":"machine")}const role=words.length>0?(0,$module3.kp)(words):"filter",called=node.isPlain&&role!==
"machine"?how.scriptCall(typed,folder):void 0;if(called?.length===0)return as("covered");if(called){const following={tree:how.repository.tree,budget:{left:called.
length}},nodes=called.flatMap(one=>(0,$module0.Nh)({...one,env:{...env,...one.env}},following));return whole(nodes.flatMap(one=>classify(one,{...how,scriptCall:()=>{}})))}
const uses=(0,$module2.W4)(node,how);if(uses.length>0)return[{line:line.includes("$")?(0,$module5.$)(typed,node.globs):line,folder,env,role:"tool",uses}];if(role===
"hooks")return as(how.repository.tree.has(".pre-commit-config.yaml")?"covered":"check");if(role==="install"&&folder!=="."&&how.repository.graph.nearest(folder)[0]?.
path!==folder)return as("setup");if(role==="check"&&!inner)return as((0,$module3.$s)(words)==="check"&&words.includes("install")?"mixed":(0,$module3.$s)(words));
if(!inner||role!=="filter"&&role!=="check")return as(words.length>0?role:"check");if(inner.kind==="environments")return ofEnvironments(node,inner.nodes,how);const parts=inner.
nodes.flatMap(one=>classify(one,how)),tiesLines=({role:role2,line:text})=>role2==="publish"||role2==="machine"&&!/install/.test(text);if(inner.kind==="lines")return parts.
some(isKnown)&&!parts.some(tiesLines)?parts:whole(parts);const summary=whole(parts);return summary.every(isKnown)?parts.filter(isKnown):summary}function classify(node,how){
const commands=commandsOf(node,how);return EXCUSED.test(node.line)?commands.filter(command=>!isChecking(command)&&!isKnown(command)):commands}}),48052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>classifyingFor});var $module0=__webpack_require__(46513),$module1=__webpack_require__(83811);const isFixture=(folder,{
tree,graph})=>tree.has((0,$module0.ux)(folder,"package.json"))&&graph.nearest(folder)[0]?.path!==folder;async function classifyingFor(repository,ci){const hasScripts=repository.
graph.languages.some(({ecosystem})=>ecosystem==="javascript"),scripts=hasScripts?await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.
e(3341),__webpack_require__.e(4655),__webpack_require__.e(3190)]).then(__webpack_require__.bind(__webpack_require__,63190)):void 0,known=hasScripts?await Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.e(3341),__webpack_require__.e(9369)]).then(__webpack_require__.bind(__webpack_require__,
19369)):void 0;return{repository,wrapped:words=>known?.toolsStartedBy(words)??[],tools:await(0,$module1.j)(repository),scriptCall:(words,folder)=>isFixture(folder,
repository)?void 0:scripts?.readScriptCall(words,folder,repository,ci)}}}),58111:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W4:()=>toolsStartedBy,j:()=>declaredUses,jj:()=>useOf});var $module0=__webpack_require__(99784),$module1=__webpack_require__(46513),$module2=__webpack_require__(
99460),$module3=__webpack_require__(7911);function projectsOf(draft,repository){const{tool,folder}=draft,own=repository.graph.projects.filter(({language})=>language?.
ecosystem===tool.ecosystem),nearest=(0,$module1.gE)(folder).find(above=>own.some(({path})=>path===above)),reached=own.filter(({path})=>path===nearest||(0,$module1.
FK)(path,folder)),members=reached.filter(({path,workspace})=>tool.files||path===nearest||(0,$module1.FK)(folder,workspace)),hasWork=project=>(0,$module2.tw)(draft,
repository.contextOf(project)).length>0;return[members,reached].find(projects=>projects.some(hasWork))??[]}function useOf(draft,repository){if(draft.tool.ecosystem===
"general")return(0,$module2.tw)(draft,repository.contextsIn(draft.folder)[0]).length>0?[{draft,projects:new Set}]:[];const projects=projectsOf(draft,repository);
return projects.length>0?[{draft,projects:new Set(projects)}]:[]}function toolsStartedBy(node,{repository,tools,declaredBy,wrapped}){const{typed,words,folder,fetches,
isPlain,globs,env}=node;if(!isPlain)return[];const isAtHand=({packages=[],program:[name=""]})=>repository.contextsIn(folder).some(context=>packages.some(context.
dependsOn))||!!(0,$module0.B)(name),[program="",...rest]=words,spellings=[typed,words,[program.replace(/^(\.\/)?bin\/|\.phar$/g,""),...rest]],direct=tools.flatMap(
tool=>{const args=spellings.map(argv=>tool.recognize?.(argv)).find(Boolean);return args?{tool,args:[...args]}:[]});return(direct.length>0?direct:wrapped(words)).
flatMap(start=>{if(fetches&&!isAtHand(start.tool))return[];const draft={...start,folder,declaredBy,env:(0,$module3.kL)(env),globs:start.tool.files?[]:[...globs]};
return useOf(draft,repository)})}const declaredUses=uses=>({forProject:(project,check)=>uses.flatMap(({draft,projects})=>projects.has(project)&&(0,$module2.v5)(
draft)===check?draft:[]),tasks:uses.flatMap(({draft,projects})=>projects.size===0?draft:[])})}),91361:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>readJobCommands});var shell_line=__webpack_require__(88319),lists=__webpack_require__(12932),classify=__webpack_require__(
81090),known_tools=__webpack_require__(58111),variables=__webpack_require__(7911),actions=__webpack_require__(50817),legs=__webpack_require__(16785),lint_actions=__webpack_require__(
53467),obstacles=__webpack_require__(48720);const isNarrowed=({args})=>args.some((word,at)=>word.startsWith("-")?/^(-[mkp]|-run|--(lib|doc|bins?|test|package))(=|$)/.
test(word):!(args[at-1]?.startsWith("-")&&!/[/:]/.test(word))&&word!=="."&&word!=="./..."),runsAllTests=({uses,role})=>role==="covered"||uses.some(({draft})=>draft.
tool.kind==="test-runner"&&!isNarrowed(draft));function partialRunTest(jobs){const all=jobs.flatMap(({job:job2,commands})=>commands.filter(obstacles.ne).map(command=>({
job:job2,command}))),draftsWhere=isLeft=>all.flatMap(({command:{obstacle,toolchain,uses}})=>!!(obstacle??toolchain)===isLeft?uses.map(({draft})=>draft):[]),[taken,
left]=[draftsWhere(!1),draftsWhere(!0)],isTaken=draft=>taken.some(({tool,args})=>tool===draft.tool&&args.join()===draft.args.join()),hasUnreadTests=jobs.some(({
job:job2})=>job2.unreadable)||all.some(({job:job2,command})=>/^(check|mixed)$/.test(command.role)&&/test|tox|nox/.test(command.line+job2.id)),isPartial=({tool})=>(tool.
kind==="test-runner"||tool.kind==="type-checker")&&taken.every(draft=>draft.tool!==tool||isNarrowed(draft))&&(hasUnreadTests||left.some(draft=>draft.tool===tool&&
!isTaken(draft)));return({uses})=>uses.some(({draft})=>isPartial(draft))}var paths=__webpack_require__(46513),expressions=__webpack_require__(17309),job=__webpack_require__(
30457),job_command=__webpack_require__(97261);const NAMED_AS_SET_UP=/^(install|set ?up|prepare|configure|initiali[sz]e|download|start|warm)\b(?!.*(\band\b|&))/i,
WRITES_FILE=/^(?:echo|printf|cat) [^|]*[^2&>]>>? *([\w.][\w./-]*)$/m,MOVES_FILE=/^(?:sudo )?(?:cp|mv|ln|chmod|tar|unzip|install)(?: [-+]\S+| \d+)* ([\w.][^\s$]*)/,
isChecking=({role})=>/^(tool|covered|check|mixed)$/.test(role),isUnknown=({role})=>role==="check";function roleOf(command,all,tree){const[earlier,later]=[all.slice(
0,all.indexOf(command)),all.slice(all.indexOf(command))],{role,line,folder,step}=command,checks=role==="tool"||/^(check|mixed)$/.test(role)&&job_command.Mh.test(
step.name),{run,env,if:condition}=step.definition;if(role!=="tool"&&job.w.test(JSON.stringify([run,env,role==="filter"&&condition])))return"idle";if(/GITHUB_(ENV|PATH)/.
test(line)&&!checks)return"machine";if(/GITHUB_OUTPUT/.test(role==="check"&&!job_command.Mh.test(line)?step.run??"":line)&&!checks)return"idle";const isTracked=word=>tree.
has((0,paths.ux)(folder,word))||tree.below((0,paths.ux)(folder,word)).length>0,written=role==="idle"?WRITES_FILE.exec(line)?.[1]:void 0;if(written)return isTracked(
written)?"variant":"files";const moved=MOVES_FILE.exec(line)?.[1],followsBuild=earlier.some(one=>isChecking(one)&&/\b(build|compile|package|pack)\b/.test(one.line));
return moved&&followsBuild&&!isTracked(moved)?"variant":/^(check|mixed)$/.test(role)&&command.uses.length===0&&NAMED_AS_SET_UP.test(step.name)&&!/\b(tests?|checks?|lint)$/i.
test(step.name)&&!line.includes(expressions.HV)&&later.some(one=>one.step!==step&&isChecking(one)&&!one.step.holdsSecret)&&!followsBuild?"machine":role!=="files"?
role==="filter"?"check":role:/\bsed\b/.test(line)||/^(rm|mv) /.test(line)&&line.split(" ").slice(1).some(isTracked)?"variant":role}function withWholeSetUps(commands){
return commands.flatMap(command=>{const{step}=command,own=commands.filter(one=>one.step===step);if(!(own.some(({role,line})=>role==="machine"&&/\b(curl|wget|docker|systemctl|service) /.
test(line))&&own.some(isChecking)&&own.every(one=>!isChecking(one)||one.role==="check"&&!job_command.Mh.test(one.line+step.name))&&/\b(start|launch|set ?up|install|wait|until|sleep)\b/i.
test(`${step.name} ${step.run}`)&&commands.slice(commands.indexOf(command)).some(one=>one.step!==step&&isChecking(one))))return command;const whole={line:step.run?.
trim()??"",folder:step.folder,env:step.env};return command===own[0]?{...command,...whole,role:"machine"}:[]})}function withCoverageRuns(commands){const report=commands.
find(({role})=>role==="report"),[run,...others]=commands.slice(0,report?commands.indexOf(report):0).filter(one=>isChecking(one)&&/\bcoverage run |\b(nyc|c8|(py)?test)\b/.
test(one.line));if(!report||!run||others.length>0||run.folder!==report.folder||run.role==="mixed")return[...commands];const both={...run,line:`${run.line} && ${report.
line}`,role:"check",step:report.step};return commands.flatMap(one=>one===report?both:one===run&&run.role==="check"?[]:one)}function withWholeSequences(commands){
const joined=[];for(const one of commands){const last=joined.at(-1);last?.step===one.step&&last.folder===one.folder&&[last,one].every(isUnknown)&&/\b(start|serve|up)\b/.
test(last.line)?joined.splice(-1,1,{...last,line:`${last.line} && ${one.line}`}):joined.push(one)}return joined}function withRolesInJob(commands,tree){const placed=commands.
map(one=>({...one,role:roleOf(one,commands,tree)}));return withWholeSequences(withCoverageRuns(withWholeSetUps(placed)))}const SELECTS=/^rustup (?:default|override set) (\S+)$/,
PLAIN_NAME=/^(?!stable$|miri$)\w[\w.-]*$/,ofAction=leg=>Object.entries(leg.versions).find(([key,version])=>/ toolchain$/.test(key)&&version===(0,legs.Ke)(leg))?.[1];
function selectedBy({line,env}){const name=SELECTS.exec(line)?.[1]?.replace(/^"?\$\{?(\w+)\}?"?$/,(text,variable)=>env[variable]??text);return name&&PLAIN_NAME.
test(name)?name:void 0}function onToolchain(command,toolchain){const env={...command.env,[variables.Di]:toolchain},isBeside=command.role==="tool"&&command.uses.
some(({draft})=>/build|test/.test(draft.tool.kind));return{...command,toolchain,env,role:isBeside?"check":command.role}}function withRustToolchains(commands,{legs:legs2}){
let selected;return commands.flatMap(command=>{const{leg,step,env,line}=command,isOnlyHere=legs2.every(other=>!other.active.has(step.index)||other.system==="Lin\
ux"&&ofAction(other)===ofAction(leg));if(isOnlyHere&&selectedBy(command))return selected=selectedBy(command),[];const ofJob=isOnlyHere&&!/^cargo \+stable /.test(
line)?selected??ofAction(leg):void 0,toolchain=env[variables.Di]??ofJob;return toolchain&&PLAIN_NAME.test(toolchain)?onToolchain(command,toolchain):command})}var external_node_util_=__webpack_require__(
57975),documents=__webpack_require__(32564),roles=__webpack_require__(63043);const OTHER_SERVICES="It needs other services, or other variables for them, than th\
e tests that the gate runs.",SERVER=/\b(docker(-compose| compose)? (\S+ )*?(up|run)|(service|systemctl) .*\bstart|\w+-server|\w+[.:-](start|up))\b/,isServer=({role,
line,step})=>role==="machine"&&(step.uses?actions.YV.test((0,actions.qj)(step.uses)):(0,roles.f4)(line)||SERVER.test(line));function needsOf({job:job2,commands},command){
const{leg,env}=command,servers=(0,job_command.wP)(command,commands).filter(isServer);return{services:[...Object.entries((0,documents.c_)(job2.definition.services)).
map(([name,one])=>{const{image,env:settings,ports}=(0,documents.c_)(one);return(0,expressions.GW)(JSON.stringify([name,image??one,settings,ports]),(0,expressions.
WO)({matrix:leg.matrix}))}),...servers.map(({line})=>line)],variables:(0,variables.BU)(env)}}const differ=(a,b)=>b.services.length>0&&a.services.some(one=>!b.services.
includes(one))||Object.entries(a.variables).some(([name,value])=>(b.variables[name]??value)!==value);function withOneSetOfServices(jobs){const runs=jobs.flatMap(
read=>read.commands.flatMap(command=>(0,job_command.Uc)(command)&&!command.obstacle?{command,needs:needsOf(read,command)}:[])).toSorted((a,b)=>Number(runsAllTests(
b.command))-Number(runsAllTests(a.command))||Math.sign(a.needs.services.length)-Math.sign(b.needs.services.length)),shared=[],apart=new Set;for(const{command,needs}of runs)
shared.some(other=>other.command.line===command.line&&other.command.folder===command.folder?!(0,external_node_util_.isDeepStrictEqual)(needs,other.needs):differ(
needs,other.needs))?apart.add(command):shared.push({command,needs});return jobs.map(({job:job2,commands})=>({job:job2,commands:commands.map(one=>apart.has(one)?
{...one,obstacle:OTHER_SERVICES}:one)}))}function usesOfAction(step,{tools,repository,declaredBy}){const action=(0,actions.qj)(step.uses),text=`tool ${step.with.
args??""} ${step.with.src??""}`.replace(/\s+/g," "),args=[...(0,shell_line.aV)(text)[0]?.words.slice(1)??[],...(0,lint_actions.L)(action,step.with)];if(args.some(
word=>word.includes("$"))||step.with["install-only"]==="true")return[];const named=tools.filter(({actions:actions2})=>actions2?.some(one=>one.toLowerCase()===action)),
draftOf=(tool,own)=>(0,known_tools.jj)({tool,folder:step.folder,args:[...own],declaredBy,env:(0,variables.kL)(step.env)},repository),recognized=tools.flatMap(tool=>{
const own=named.some(({program})=>program[0]===tool.program[0])&&tool.recognize?.([tool.program[0]??"",...args]);return own&&args.length>0?draftOf(tool,own):[]});
return recognized.length>0?recognized:named.slice(0,1).flatMap(tool=>draftOf(tool,args))}function actionCommand(step,how){const command={line:step.uses??"",folder:step.
folder,env:step.env,uses:usesOfAction(step,how)},role=(0,actions.AO)(step);return command.uses.length>0?{...command,role:"tool"}:{...command,role:role==="unknow\
n"?"action":role==="hooks"?"covered":role}}function generatorOf(nodes,how){const parts=nodes.map(node=>({node,commands:(0,classify.L)(node,how)})),has=(commands,roles2)=>commands.
some(({role})=>roles2.test(role)),own=parts.filter(({commands})=>has(commands,/^(check|setup)$/)),[first]=own;if(!first||own.some(({node,commands})=>node.folder!==
first.node.folder||has(commands,/^(publish|mixed|machine)$/)))return;const formats=({uses})=>uses.some(({draft})=>draft.tool.kind==="formatter"),kept=parts.filter(
part=>own.includes(part)||part.node.isPlain&&part.node.folder===first.node.folder&&part.commands.some(formats)),{folder,env}=first.node;return{role:"generator",
line:kept.map(({node})=>node.line).join(" && "),folder,env,uses:[]}}function commandsOfLeg(leg,ci,how){const replaced=new Map;return leg.steps.flatMap(step=>{const{
folder,env,unreadable,run=""}=step;return unreadable?[{line:step.uses??run.trim(),folder,env,role:"action",uses:[],step,leg}]:step.uses?[{...actionCommand(step,
how),step,leg}]:(ci.nodes.get(step)??[]).flatMap(node=>{const own=(0,classify.L)(node,how),group=ci.generators.find(nodes=>nodes.includes(node)),head=group?.[0];
if(!group||!head)return own;head===node&&replaced.set(head,generatorOf(group,how));const generator=replaced.get(head),known=own.filter(({role})=>role==="tool"||
role==="covered");return generator?[...head===node?[generator]:[],...known]:own.map(one=>({...one,generates:one.role==="covered"}))}).map(command=>({...command,
step,leg}))})}function counts(command,{id,definition,legs:legs2}){const uses=pattern=>legs2.some(({steps})=>steps.some(step=>pattern.test((0,actions.qj)(step.uses))));
return command.role==="idle"||command.role==="diff"||uses(/^autofix-ci\/|auto-commit/)||definition.outputs!==void 0&&/^(config|prepar|set-?up|plan|changes)|matrix|metadata/i.
test(id)&&command.role==="check"&&!/\b(test|lint|check)/i.test(command.step.name)?!1:command.role==="action"||!uses(/^github\/codeql-action\/init$/)}function readJobCommands(ci,how){
const read=ci.jobs.map(job2=>{const declaredBy={source:"workflow",place:`the ${job2.id} job of ${job2.workflow}`},commands=(0,legs.Bw)(job2.legs).flatMap(leg=>withRustToolchains(
withRolesInJob(commandsOfLeg(leg,ci,{...how,declaredBy}),how.repository.tree),job2));return{job:job2,commands:commands.filter(command=>counts(command,job2))}}),
obstacleOf=(0,obstacles.Uz)(read,how.repository.tree),placed=read.map(({job:job2,commands})=>({job:job2,commands:commands.map(command=>({...command,obstacle:obstacleOf(
job2,command,commands)}))})),jobs=withOneSetOfServices(placed).map(({job:job2,commands})=>({job:job2,commands:(0,lists.dM)(commands.filter(command=>!(command.role===
"covered"&&(0,obstacles.Ys)(command))),({line,folder,env,role,step,obstacle,uses})=>[step.index,line,folder,obstacle,role==="tool"?[uses.map(({draft})=>draft.args),
env.GOOS,env.GOARCH]:role==="check"&&env])})),isPartial=partialRunTest(jobs);return jobs.map(({job:job2,commands})=>({job:job2,commands:commands.map(one=>({...one,
isPartial:isPartial(one)}))}))}}),97261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IL:()=>makesSomething,
L8:()=>firstElsewhere,Mh:()=>NAMED_AS_CHECK,QN:()=>shownLine,Uc:()=>mayTest,wP:()=>earlierInLeg});var $module0=__webpack_require__(17309),$module1=__webpack_require__(
16785);const mayTest=({uses,role})=>role==="covered"||role==="check"||uses.some(({draft})=>draft.tool.kind==="test-runner"),NAMED_AS_CHECK=/(?<!la)test|lint|check(?!out|sum)/i,
MAKES=/\b((re)?build|compile|(re)?generate|create|start|configure|update|install|prepare|set ?up)\b/i,makesSomething=({line,step})=>MAKES.test(`${step.name} ${line.
split(`
`)[0]}`),earlierInLeg=(command,all)=>all.slice(0,all.indexOf(command)).filter(({leg})=>leg===command.leg);function firstElsewhere({step,leg},all){const first=all.
find(one=>one.step.index===step.index);return first&&(0,$module1.$t)(first.leg)!==(0,$module1.$t)(leg)?first:void 0}const MAX_SHOWN=300;function shownLine({line,
step}){const text=(line.includes($module0.HV)?String(step.definition.run??line):line).trim();return text.length>MAX_SHOWN?`${text.slice(0,MAX_SHOWN)}\u2026`:text}}),
30457:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{w:()=>SUMS_UP_JOBS});const SUMS_UP_JOBS=/needs\.[\w*-]+\.result|toJSON\(needs\)/i}),
48720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FW:()=>RUNNER_TARGET,OR:()=>mayPush,PG:()=>PUSHING,
UH:()=>CHANGES_MACHINE,Uz:()=>obstacleFinder,Ys:()=>isWithheld,ay:()=>UNKNOWN_ACTION,b8:()=>ONLY_REPORTS,iK:()=>writePermissions,ne:()=>isCheck});var $module8=__webpack_require__(
32564),$module0=__webpack_require__(82920),$module1=__webpack_require__(46513),$module2=__webpack_require__(63043),$module9=__webpack_require__(7911),$module3=__webpack_require__(
99460),$module4=__webpack_require__(50817),$module5=__webpack_require__(97261),$module6=__webpack_require__(16785),$module7=__webpack_require__(33625);const HOLDS_SECRET="\
It holds a secret.",UNKNOWN_ACTION="vetgate does not know this action.",CHANGES_MACHINE="It changes the machine, a database or git.",ONLY_REPORTS="It uploads al\
erts or figures, and fails on none of them.",MAY_PUBLISH="It may publish or deploy.",MAX_VARIANTS=6,PUBLISHING_NAME=/^(?!.*(test|check|lint|build|dry|verify|smoke|label|\blocal(ly)?\b)).*(publish|deploy|release)/i,
MEASURING_NAME=/(^|[-_ ])(bench(marks?)?|perf(ormance)?|codspeed|asv)([-_ ]|$)/i,ACTS=/\bdocker(-compose| compose)? (run(?!.* (-d|--detach)\b)|build|buildx|exec)|migrat|\bsudo (-\S+ |\w+=\S* )*(\S*\/\S+|make|(ba)?sh|env|\S+ (test|run))\b/,
REWRITES_MANIFEST=/\bcargo .*(minimal-versions|(no|remove)-dev-deps|--rust-version|--version-range)/,isCheck=({role,line})=>/^(tool|covered|check|generator|action|mixed|withheld|report)$/.
test(role)||role==="machine"&&ACTS.test(line),isWithheld=({obstacle})=>obstacle===HOLDS_SECRET||obstacle===MAY_PUBLISH;function writePermissions({definition,parent}){
const granted=definition.permissions??parent.permissions;return(0,$module8.QQ)(granted).includes("write-all")?["contents"]:Object.entries((0,$module8.c_)(granted)).
flatMap(([name,level])=>level==="write"?name:[])}const PUSHING=/^(contents|packages|pages|deployments)$/,mayPush=job=>writePermissions(job).some(name=>PUSHING.test(
name)),RUNNER_TARGET="x86_64-unknown-linux-gnu",needsOnlyTarget=line=>/\bcargo (\+\S+ )?(hack )?(check|clippy|doc|build .*--target[= ]"?(wasm|thumb|\S+-none))/.
test(line);function buildsElsewhere(line){const target=/--target[= ]"?(\w+-\w+-\w[\w-]*|wasm)/.exec(line)?.[1];return/^cross /.test(line)||!!target&&target!==RUNNER_TARGET&&
!needsOnlyTarget(line)}const isUndone=({line},later)=>/^(npm|pnpm|yarn|bun) /.test(line)&&later.some(one=>/^npm ci\b|^rm .*node_modules/.test(one.line)),inContainer=({
definition})=>definition.container!==void 0;function needsTheRun({line,env}){return[...line.matchAll(/\$\{?(\w+)/g)].map(([,name=""])=>name).some(name=>/^(GITHUB|RUNNER)_/.
test(name)||/[$`]/.test(env[name]??""))}function ofWideMatrix({step},all){const ways=all.filter(one=>one.step.index===step.index).map(one=>JSON.stringify([one.step.
run,one.role==="tool"||one.env]));return new Set(ways).size>MAX_VARIANTS?`Its matrix runs it in more than ${MAX_VARIANTS} ways.`:void 0}const isStatic=command=>!(0,$module5.
Uc)(command)&&command.uses.some(({draft})=>(0,$module0.J6)((0,$module3.v5)(draft)));function needsItsToolchain(command,all){const first=!isStatic(command)&&(0,$module5.
L8)(command,all),keyOf=({line,folder,env})=>JSON.stringify([line,folder,(0,$module9.kL)(env)]);return!!first&&!all.some(one=>one.leg===first.leg&&keyOf(one)===keyOf(
command))}function namesOlderToolchain(command,jobs){const{line,leg}=command,words=line.split(/[^\d.]+/),hasLater=(key,version)=>jobs.some(({commands})=>commands.
some(({leg:{versions}})=>(versions[key]??"").localeCompare(version,"en",{numeric:!0})>0));return isCheck(command)&&!isStatic(command)&&Object.entries(leg.versions).
some(([key,one])=>/^\d/.test(one)&&words.includes(one)&&hasLater(key,one))}function obstacleFinder(jobs,tree){const hasPlainJob=jobs.some(({job,commands})=>!inContainer(
job)&&commands.some(one=>one.leg.system==="Linux"&&(0,$module5.Uc)(one)&&/test|spec|check|rake|verify|tox|gradle|mvn/.test(one.line+job.id)));function ofPlace(job,{
leg,folder,line,toolchain}){const version=toolchain?void 0:(0,$module6.Ke)(leg);return version?`It runs on the toolchain ${version}.`:/\bcargo (\+\S+ )?(miri|fuzz run)\b/.
test(line)?"It is too slow for a task.":REWRITES_MANIFEST.test(line)?"It rewrites the manifest or the lockfile, or installs a toolchain.":buildsElsewhere(line)?
"It builds for another platform.":hasPlainJob&&leg.system!=="Linux"?`It runs on ${leg.system}.`:hasPlainJob&&inContainer(job)?"It runs in a container.":(0,$module1.
FK)(folder,"..")||folder.startsWith("/")||tree.below(folder).length===0?"Its folder is not in the repository.":void 0}function ofUnknownCheck(command,earlier,all){
const{step}=command;return needsTheRun(command)?"It needs values that only a run of the workflow has.":step.isUncertain||/^exit [1-9]/.test(command.line)?"Wheth\
er it runs depends on the run of the workflow.":earlier.some(one=>(0,$module2.f4)(one.line))?"It needs a server that its job starts.":ofWideMatrix(command,all)}
return(job,command,all)=>{const{role,step,leg}=command;if(role==="action"&&(0,$module4.eX)(step))return ONLY_REPORTS;if(step.holdsSecret||role==="action"&&mayPush(
job)&&(0,$module7.hK)(step.definition))return HOLDS_SECRET;const isNamedSo=PUBLISHING_NAME.test(job.id)||PUBLISHING_NAME.test(`${job.id} ${job.definition.name??
""}`);if(job.definition.environment!==void 0||isNamedSo&&role!=="tool"||role==="withheld"||role!=="tool"&&PUBLISHING_NAME.test(step.name)&&role!=="covered")return MAY_PUBLISH;
const own=all.filter(one=>one.leg===leg),earlier=own.slice(0,own.indexOf(command));if(earlier.some((one,at)=>one.role==="variant"&&!isUndone(one,earlier.slice(at))))
return"It runs after its job has changed the dependencies or the files.";const place=step.unreadable??ofPlace(job,command);return place||(isCheck(command)&&needsItsToolchain(
command,all)?"Its matrix runs it so on another toolchain only.":namesOlderToolchain(command,jobs)?"It names the version of its toolchain.":(0,$module5.Uc)(command)&&
earlier.some(one=>one.role==="mixed"&&(0,$module5.IL)(one))?"It needs what an earlier step makes, and that step also changes the machine, a database or git.":MEASURING_NAME.
test(job.id)?"Its job measures speed or size.":role==="action"?UNKNOWN_ACTION:role==="mixed"?"It also changes the machine, a database or git.":role==="report"?"\
It reads the coverage of an earlier step. See min_coverage.":role==="machine"&&isCheck(command)&&!own.slice(earlier.length+1).some(one=>one.role!=="machine"&&isCheck(
one)&&!one.step.holdsSecret)?CHANGES_MACHINE:role==="tool"&&leg!==all[0]?.leg?ofWideMatrix(command,all):/^(check|generator|setup)$/.test(role)?ofUnknownCheck(command,
earlier,all):void 0)}}})};
