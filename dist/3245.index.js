"use strict";exports.id=3245,exports.ids=[3245,8280,5899,3518],exports.modules={91507:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{S:()=>scriptsOf});var once=__webpack_require__(16668),choose=__webpack_require__(77710),path_arguments=__webpack_require__(1549),table=__webpack_require__(
89278),paths=__webpack_require__(46513),command_roles=__webpack_require__(53325),package_runs=__webpack_require__(51619),root_scripts=__webpack_require__(24655);
const SCRIPT_OF_A_CHECK=[...Object.values(command_roles.DF).flat(),...command_roles.FE],toolOf=({known})=>known[0]?.tool;function runChooser(context,ci){const{tree,
projects}=context,rootsOf=(0,once.B)(check=>(0,once.B)(folder=>(0,root_scripts.rootScriptsOf)(folder,check,context))),needed=(0,once.O)(()=>new Set(projects.flatMap(
({dependsOn})=>dependsOn))),placed=(runs,folder,workspace)=>runs.map(run=>({...run,at:{tree,folder,workspace}})),isInCi=(runs,folder)=>(0,package_runs.GO)(runs).
some(({via})=>via.some(script=>ci.runs(folder,script)));function memberRuns(at,check){const root=rootsOf(check)(at.workspace),usual=(0,package_runs.F_)(at,check),
own=check==="types"?[]:[...command_roles.DF[check],...check==="formatter"?command_roles.FE:[]],called=(root.called.get(at.folder)??[]).filter(({script})=>own.includes(
script)||!SCRIPT_OF_A_CHECK.includes(script)).flatMap(({script})=>(0,package_runs.ng)(at,script,check==="types"?"build":check));return called.length>0?check==="\
tests"||check==="build"?called:[...usual,...(0,package_runs.oN)(called,usual)]:usual.length===0||isInCi(usual,at.folder)||ci.startsToolsIn(at.folder)||check==="\
build"&&needed().has(at.folder)?usual:check!=="build"&&ci.knows(at.workspace)&&root.isUnderstood&&isInCi(root.own,at.workspace)||usual.some(({script})=>root.callsElsewhere(
script))?"left out":usual}function styleAbove({folder,workspace},check,own){const tools=table.TOOLS.filter(({kind,files})=>kind===check&&files),folders=(0,paths.
gE)(folder),configured=folders.find(above=>(0,choose.O$)(tools,tree,above).length>0);for(const above of folders.slice(1)){const hasNearerConfig=configured!==void 0&&
configured!==above&&(0,paths.FK)(configured,above),covers=command=>{const[first]=command.known,isRepeated=(0,command_roles.bv)(command)||first&&(0,package_runs.
GO)(own).map(toolOf).includes(first.tool);return own.length>0&&(above!==workspace||isRepeated)?!1:above!==workspace?!hasNearerConfig&&first?.tool.files!==void 0:
!hasNearerConfig||(0,path_arguments.O)(above,first?.tool.pathsIn?.(first.args)??[],folder)},runs=rootsOf(check)(above).shared.flatMap(run=>(0,package_runs.fQ)(run,
covers));if(runs.length>0)return placed(runs,above,above)}return[]}function runsOf(at,check){const runs=at.folder===at.workspace?rootsOf(check)(at.folder).own:memberRuns(
at,check);return runs==="left out"?{own:[],isLeftOut:!0}:{own:runs,isLeftOut:!1}}function buildRuns(at){const{folder,workspace}=at,{own,isLeftOut}=runsOf(at,"bu\
ild"),root=rootsOf("build")(workspace),hasNone=own.length===0&&!isLeftOut&&folder!==workspace,builds=root.isIndivisible&&(hasNone||root.called.has(folder))?placed(
root.own,workspace,workspace):[...placed(own,folder,workspace),...placed(hasNone?root.shared:[],workspace,workspace)],isUnused=builds.length>0&&ci.neverBuilds(workspace)&&
!needed().has(folder),typesOf=(runs2,from)=>placed(runs2.filter(run=>!(0,package_runs.Fh)(run)||!ci.knows(workspace)||isInCi([run],from)),from,workspace),runs=[
...isUnused?[]:builds,...typesOf(runsOf(at,"types").own,folder)],rootTypes=folder===workspace?[]:typesOf(rootsOf("types")(workspace).shared,workspace),leftOut=isUnused?
"The repository's workflows never run its build script.":isLeftOut?"The workspace's build script leaves this package out.":void 0;return{runs:[...runs,...rootTypes],
leftOut,isPartial:runs.length===0&&!leftOut&&!isInCi(rootTypes,workspace)}}function testRuns(at){const{folder,workspace}=at,{own,isLeftOut}=runsOf(at,"tests"),used=ci.
knows(workspace)&&isInCi(own,folder)?own.filter(run=>isInCi([run],folder)):own,{shared,isLate}=rootsOf("tests")(workspace),isSuite=command=>folder!==workspace&&
(own.length===0&&!isLeftOut||!(0,command_roles.bv)(command)),rootRuns=late=>{const runs=shared.flatMap(run=>(0,package_runs.fQ)(run,command=>isSuite(command)&&isLate(
command)===late));return placed(runs,workspace,workspace)};return{runs:[...rootRuns(!1),...placed(used,folder,workspace),...rootRuns(!0)],leftOut:isLeftOut?"The\
 workspace's test script leaves this package out.":void 0}}return({path:folder,workspace},check)=>{const at={tree,folder,workspace};if(check==="build")return buildRuns(
at);if(check==="tests")return testRuns(at);const{own,isLeftOut}=runsOf(at,check);return{runs:[...placed(own,folder,workspace),...styleAbove(at,check,own)],leftOut:isLeftOut?
"The workspace's script leaves this package out.":void 0}}}var manifest=__webpack_require__(91787),shell_line=__webpack_require__(88319),call_targets=__webpack_require__(
71453),known_tools=__webpack_require__(19369),manager_calls=__webpack_require__(86507);const MAY_BUILD=/\b(build|compile|bundle|pack|publish|tsc|rollup|webpack|tsup|tsdown|unbuild|esbuild|turbo|nx|lerna)\b/,
mayBuild=words=>MAY_BUILD.test(words.join(" "))&&!words.includes("--noEmit")&&!(0,known_tools.toolsStartedBy)(words).some(({tool})=>tool.kind==="linter"||tool.kind===
"formatter"),LIFECYCLE=["postinstall","prepare"];function ciScriptsOf(ci,context){const reached=new Set,generating=new Set,known=new Set,building=new Set,withTools=new Set,
texts=[];let isComplete=ci?.isComplete??!1;function runScript(project,script,generates){const key=`${project.path}\0${script}`;if((generates?generating:reached).
has(key))return;reached.add(key),generates&&generating.add(key);const{scripts}=(0,manifest.tn)(context.tree,project.path);for(const name of[`pre${script}`,script,
`post${script}`])for(const{calls,folder}of(0,shell_line.aV)(scripts.get(name)??""))for(const words of calls)runCommand(words,(0,paths.ux)(project.path,folder),generates)}
function runCommand(typed,folder,generates){const words=(0,known_tools.withoutLauncher)(typed);texts.push(words.join(" "));const home=(0,call_targets.MU)(folder,
context),call=(0,manager_calls.B)(words.slice((0,known_tools.coverageWrapperOf)(words).length)),targets=call?(0,call_targets.QR)(call,folder,context):[];if(call&&
[call.folder,...call.scripts,...call.filters??[]].some(word=>typeof word=="string"&&word.includes("$"))&&(isComplete=!1),mayBuild(words))for(const{workspace}of home?
[home,...targets.map(({project})=>project)]:context.projects)building.add(workspace);for(const{project,script}of targets)known.add(project.workspace),runScript(
project,script,generates);return targets.length>0}for(const{words,folder,generates=!1}of ci?.commands??[])!runCommand(words,folder,generates)&&(0,known_tools.toolsStartedBy)(
(0,known_tools.withoutLauncher)(words)).length>0&&withTools.add(folder);for(const project of context.projects.filter(({workspace})=>known.has(workspace)))for(const script of LIFECYCLE)
(0,manifest.tn)(context.tree,project.path).scripts.has(script)&&runScript(project,script,!1);return{knows:workspace=>isComplete&&known.has(workspace),runs:(folder,script)=>reached.
has(`${folder}\0${script}`),generates:(folder,script)=>generating.has(`${folder}\0${script}`),neverBuilds:workspace=>isComplete&&known.size>0&&!building.has(workspace)&&
(known.has(workspace)||!texts.some(text=>text.includes((0,paths.Vb)(workspace)))),startsToolsIn:folder=>withTools.has(folder)}}const kept=new WeakMap;function scriptsOf(repository,commands){
const earlier=kept.get(repository);if(earlier&&earlier.commands===commands)return earlier.scripts;const project=repository.graph.projects.find(({language})=>language?.
ecosystem==="javascript");if(!project)return;const context=repository.contextOf(project),ci=ciScriptsOf(commands,context),scripts={context,ci,choose:runChooser(
context,ci)};return kept.set(repository,{commands,scripts}),scripts}}),82944:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{scriptsSource:()=>scriptsSource});var manifest=__webpack_require__(91787),once=__webpack_require__(
16668),types_settings=__webpack_require__(86640),call_targets=__webpack_require__(71453),package_runs=__webpack_require__(51619),repository_scripts=__webpack_require__(
91507),package_managers=__webpack_require__(43125),programs=__webpack_require__(99784),package_script=__webpack_require__(53511),check_names=__webpack_require__(
82920),table=__webpack_require__(89278);const WORD_END=String.raw`(?=[\s;&|)]|$)`,flagOf=(programs2,flag)=>new RegExp(String.raw`(?<=\b(${programs2.join("|")})\b[^&|;]*) ${flag}${WORD_END}`,
"g"),programsOf=(...kinds)=>table.TOOLS.flatMap(({kind,id,program:[name]})=>name===id&&kinds.includes(kind)?name:[]),RUNNERS=[...programsOf("test-runner"),"tap",
"jasmine","uvu"],WATCH=new RegExp(` --watch(All)?(=true)?${WORD_END}`,"g"),SHORT_WATCH=flagOf([...RUNNERS,...programsOf("type-checker"),"rollup","webpack"],"-w(\
?! \\d)"),FIXES=[[new RegExp(` --fix${WORD_END}`,"g"),""],...table.TOOLS.flatMap(({program,fixFlags={}})=>Object.entries(fixFlags).map(([flag,instead])=>[flagOf(
program,flag),instead&&` ${instead}`]))],EXCUSE=/\s*(\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/,ENDS_IN_RUNNER=new RegExp(String.raw`(^|&& *)(\w+=\S* |(npx|nyc|c8|cross-env) )*(${RUNNERS.
join("|")}|node --test|(npm|pnpm|yarn|bun)( run)? test)\b[^&|;]*$`),IDLE=/^(true|:|exit( 0)?|echo\b[^&|;>`$]*((&&|;)\s*exit 0)?)$/,withoutWatch=line=>line.replace(
WATCH,"").replace(SHORT_WATCH,"");function asCheck(line,check){const bare=line.replace(EXCUSE,""),ending=withoutWatch(check==="tests"&&ENDS_IN_RUNNER.test(bare)?
bare:line);return check==="build"?ending:FIXES.reduce((text,[flag,instead])=>text.replace(flag,instead),ending)}const cannotFail=line=>IDLE.test(line)||EXCUSE.test(
line),FITTING={formatter:["formatter"],linter:["linter","type-checker"],build:["type-checker"],tests:["test-runner","type-checker"]},scriptTask=({folder},script,check)=>({
tool:package_script.o,folder,check,declaredBy:{source:"script",place:`the ${script} script`},args:[],options:{},canFix:!1,rewrites:(0,check_names.J6)(check)});function managerTask(at,script,check){
const{name}=(0,package_managers.d)(at.tree,at.workspace),manager=name==="deno"||(0,programs.B)(name)?name:"npm";return{...scriptTask(at,script,check),name:`${manager}\
 run ${script}`,program:[manager],args:[manager==="deno"?"task":"run",script]}}const envOf=({env,via})=>({npm_lifecycle_event:via.at(-1)??"",...env});function lineTask(at,script,command,check){
const[line,fix]=[asCheck(command.line,check),withoutWatch(command.line)];return{...scriptTask(at,script,check),name:command.words[0]??`${command.via.at(-1)} scr\
ipt`,program:[],line,env:envOf(command),...(0,check_names.J6)(check)&&line!==fix&&{canFix:!0,options:{fix}}}}function knownTask(at,script,command,known,check){const{
folder,declaredBy}=scriptTask(at,script,check),env=known.tool.kind==="test-runner"?envOf(command):{...command.env};return{...known,folder,check,declaredBy,env,globs:[
...command.globs]}}function scriptTasks(at,{script,commands,whole},check){const knownIn=({known})=>known.find(({tool})=>FITTING[check].includes(tool.kind)),splits=(0,check_names.
J6)(check)&&(commands.length>1||commands.some(({line})=>line.includes("&&")))||(check==="build"?commands.every(knownIn):commands.some(knownIn)),tasks=whole&&commands.
every(({line})=>asCheck(line,check)===line)&&!splits?[managerTask(at,script,check)]:commands.map(command=>{const known=knownIn(command);return known?knownTask(at,
script,command,known,check):lineTask(at,script,command,check)});return commands.every(({line})=>cannotFail(asCheck(line,check)))?tasks.map(task=>({...task,declaredBy:{
...task.declaredBy,source:"default"}})):tasks}function replaces(drafts,other){if(other.kind!=="linter")return drafts.length>0;const isRival=({tool})=>tool.kind!==
"type-checker"&&(tool.kind!=="linter"||!!tool.files&&tool.ecosystem===other.ecosystem);return drafts.some(({tool})=>tool===other)||!!other.files&&drafts.some(isRival)}
const scriptsSource=async(repository,settings,commands)=>{const scripts=(0,repository_scripts.S)(repository,commands);if(!scripts)return{};const{context,ci,choose}=scripts,
foldersIn=(0,once.B)(root=>(0,call_targets.lS)(root,context).map(({path})=>path));function draftsOf(run,check){const{at,script}=run;return scriptTasks(at,run,check).
map(draft=>{const{tool,declaredBy}=draft,members=(check==="tests"||tool.kind==="type-checker"&&script!=="build")&&at.folder===at.workspace?foldersIn(at.folder):
[];return{...draft,...declaredBy.source==="script"&&ci.runs(at.folder,script)&&{declaredBy:{...declaredBy,source:"workflow"}},...check==="build"&&ci.generates(at.
folder,script)&&{generates:!0},...members.length>0&&{needsBuilds:members}}})}function withoutBuild(run,project){if([settings,project.overrides].some(some=>some.
skip_build||some.build_command)||!(0,types_settings.YN)(settings,"build"))return[run];const builds=choose(project,"build").runs.filter(({at,script})=>at.folder===
run.at.folder&&script==="build");return run.commands.some(({via})=>via.includes("build"))?(0,package_runs.oN)([run],builds).map(rest=>({...rest,at:run.at})):[run]}
function onlyForEditors(project,tool){if(project.language?.ecosystem!=="javascript"||!tool.files||!ci.knows(project.workspace))return!1;const own=repository.contextOf(
project),place=tool.packages?.some(own.dependsOn)===!1&&!own.environment().find(tool.program[0]??"")&&tool.chosenBy?.(own)?.place;return place?`${place} configu\
res ${tool.program[0]}, but the project does not install it and its workflows do not run it.`:!1}const chosenFor=(0,once.B)(project=>(0,once.B)(check=>{if(project.
language?.ecosystem!=="javascript")return{drafts:[]};const at={tree:context.tree,folder:project.path,workspace:project.workspace};if(check==="build"&&(0,manifest.
tn)(at.tree,at.folder).broken)return{drafts:[managerTask(at,"build",check)]};const{runs,leftOut,isPartial}=choose(project,check);return{drafts:(check==="tests"?
runs.flatMap(run=>withoutBuild(run,project)):runs).flatMap(run=>draftsOf(run,check)),leftOut,isPartial}}));return{forProject:(project,check)=>chosenFor(project)(
check).drafts,replaces(project,check,tool){const{drafts,leftOut,isPartial}=chosenFor(project)(check);return leftOut??(!isPartial&&replaces(drafts,tool)||onlyForEditors(
project,tool))}}}}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,
sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];for(let at=0;at<words.length;at++){const word=words[at]??"",
equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith("-")?equals>0?flags.push([word.slice(0,equals),word.
slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({flags},dropped)=>flags.flatMap(([
name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.flatMap(([name,
value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.filter(
(word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&!valued?.
test(name(word))})}})};
