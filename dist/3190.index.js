"use strict";exports.id=3190,exports.ids=[3190],exports.modules={91507:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{S:()=>scriptsOf});var once=__webpack_require__(16668),choose=__webpack_require__(77710),path_arguments=__webpack_require__(1549),table=__webpack_require__(89278),
paths=__webpack_require__(46513),command_roles=__webpack_require__(53325),package_runs=__webpack_require__(51619),root_scripts=__webpack_require__(24655);const SCRIPT_OF_A_CHECK=[
...Object.values(command_roles.DF).flat(),...command_roles.FE],toolOf=({known})=>known[0]?.tool;function runChooser(context,ci){const{tree,projects}=context,rootsOf=(0,once.
B)(check=>(0,once.B)(folder=>(0,root_scripts.rootScriptsOf)(folder,check,context))),needed=(0,once.O)(()=>new Set(projects.flatMap(({dependsOn})=>dependsOn))),placed=(runs,folder,workspace)=>runs.
map(run=>({...run,at:{tree,folder,workspace}})),isInCi=(runs,folder)=>(0,package_runs.GO)(runs).some(({via})=>via.some(script=>ci.runs(folder,script)));function memberRuns(at,check){
const root=rootsOf(check)(at.workspace),usual=(0,package_runs.F_)(at,check),own=check==="types"?[]:[...command_roles.DF[check],...check==="formatter"?command_roles.
FE:[]],called=(root.called.get(at.folder)??[]).filter(({script})=>own.includes(script)||!SCRIPT_OF_A_CHECK.includes(script)).flatMap(({script})=>(0,package_runs.
ng)(at,script,check==="types"?"build":check));return called.length>0?check==="tests"||check==="build"?called:[...usual,...(0,package_runs.oN)(called,usual)]:usual.
length===0||isInCi(usual,at.folder)||ci.startsToolsIn(at.folder)||check==="build"&&needed().has(at.folder)?usual:check!=="build"&&ci.knows(at.workspace)&&root.isUnderstood&&
isInCi(root.own,at.workspace)||usual.some(({script})=>root.callsElsewhere(script))?"left out":usual}function styleAbove({folder,workspace},check,own){const tools=table.
TOOLS.filter(({kind,files})=>kind===check&&files),folders=(0,paths.gE)(folder),configured=folders.find(above=>(0,choose.O$)(tools,tree,above).length>0);for(const above of folders.
slice(1)){const hasNearerConfig=configured!==void 0&&configured!==above&&(0,paths.FK)(configured,above),covers=command=>{const[first]=command.known,isRepeated=(0,command_roles.
bv)(command)||first&&(0,package_runs.GO)(own).map(toolOf).includes(first.tool);return own.length>0&&(above!==workspace||isRepeated)?!1:above!==workspace?!hasNearerConfig&&
first?.tool.files!==void 0:!hasNearerConfig||(0,path_arguments.O)(above,first?.tool.pathsIn?.(first.args)??[],folder)},runs=rootsOf(check)(above).shared.flatMap(
run=>(0,package_runs.fQ)(run,covers));if(runs.length>0)return placed(runs,above,above)}return[]}function runsOf(at,check){const runs=at.folder===at.workspace?rootsOf(
check)(at.folder).own:memberRuns(at,check);return runs==="left out"?{own:[],isLeftOut:!0}:{own:runs,isLeftOut:!1}}function buildRuns(at){const{folder,workspace}=at,
{own,isLeftOut}=runsOf(at,"build"),root=rootsOf("build")(workspace),hasNone=own.length===0&&!isLeftOut&&folder!==workspace,builds=root.isIndivisible&&(hasNone||
root.called.has(folder))?placed(root.own,workspace,workspace):[...placed(own,folder,workspace),...placed(hasNone?root.shared:[],workspace,workspace)],isUnused=builds.
length>0&&ci.neverBuilds(workspace)&&!needed().has(folder),typesOf=(runs2,from)=>placed(runs2.filter(run=>!(0,package_runs.Fh)(run)||!ci.knows(workspace)||isInCi(
[run],from)),from,workspace),runs=[...isUnused?[]:builds,...typesOf(runsOf(at,"types").own,folder)],rootTypes=folder===workspace?[]:typesOf(rootsOf("types")(workspace).
shared,workspace),leftOut=isUnused?"The repository's workflows never run its build script.":isLeftOut?"The workspace's build script leaves this package out.":void 0;
return{runs:[...runs,...rootTypes],leftOut,isPartial:runs.length===0&&!leftOut&&!isInCi(rootTypes,workspace)}}function testRuns(at){const{folder,workspace}=at,{
own,isLeftOut}=runsOf(at,"tests"),used=ci.knows(workspace)&&isInCi(own,folder)?own.filter(run=>isInCi([run],folder)):own,{shared,isLate}=rootsOf("tests")(workspace),
isSuite=command=>folder!==workspace&&(own.length===0&&!isLeftOut||!(0,command_roles.bv)(command)),rootRuns=late=>{const runs=shared.flatMap(run=>(0,package_runs.
fQ)(run,command=>isSuite(command)&&isLate(command)===late));return placed(runs,workspace,workspace)};return{runs:[...rootRuns(!1),...placed(used,folder,workspace),
...rootRuns(!0)],leftOut:isLeftOut?"The workspace's test script leaves this package out.":void 0}}return({path:folder,workspace},check)=>{const at={tree,folder,
workspace};if(check==="build")return buildRuns(at);if(check==="tests")return testRuns(at);const{own,isLeftOut}=runsOf(at,check);return{runs:[...placed(own,folder,
workspace),...styleAbove(at,check,own)],leftOut:isLeftOut?"The workspace's script leaves this package out.":void 0}}}var manifest=__webpack_require__(91787),shell_line=__webpack_require__(
88319),call_targets=__webpack_require__(71453),known_tools=__webpack_require__(19369),manager_calls=__webpack_require__(86507);const MAY_BUILD=/\b(build|compile|bundle|pack|publish|tsc|rollup|webpack|tsup|tsdown|unbuild|esbuild|turbo|nx|lerna)\b/,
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
context,ci)};return kept.set(repository,{commands,scripts}),scripts}}),63190:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readScriptCall:()=>readScriptCall});var $module0=__webpack_require__(91787),$module1=__webpack_require__(
82920),$module2=__webpack_require__(46513),$module3=__webpack_require__(71453),$module4=__webpack_require__(86267),$module5=__webpack_require__(19369),$module6=__webpack_require__(
86507),$module7=__webpack_require__(51619),$module8=__webpack_require__(91507);const LIMITS_COVERAGE=/threshold|check-?coverage|--100\b/i,HOLDS_LIMITS=/^(\.(nyc|c8)rc.*|.*\.config\.\w+|bunfig\.toml)$/,
REPORTING=/^(run|--run|--ci|--verbose|--silent|--(experimental-test-)?coverage.*|--reporters?=.*)$/;function onlyAddsCoverage(one,other,{path},tree){const[mine,
theirs]=[one,other].map(({known:[runner],env})=>runner?.tool.kind==="test-runner"?JSON.stringify([runner.tool.id,runner.args.filter(word=>!REPORTING.test(word)),
env]):void 0);if(mine===void 0||mine!==theirs)return!1;const configs=tree.namesIn(path).flatMap(name=>HOLDS_LIMITS.test(name)?tree.text((0,$module2.ux)(path,name)):
[]),{scripts:_,...settings}=(0,$module0.tn)(tree,path).fields;return!LIMITS_COVERAGE.test([one.line,JSON.stringify(settings),...configs].join(`
`))}function readScriptCall(typed,folder,repository,ci){const scripts=(0,$module8.S)(repository,ci),words=(0,$module5.withoutLauncher)(typed),call=(0,$module6.B)(
words.slice((0,$module5.coverageWrapperOf)(words).length));if(!scripts||!call)return;const{context,choose}=scripts,seen=new Set,isRun=(project,command)=>$module1.
Lz.some(check=>{const runs=choose(project,check).runs.filter(({at})=>at.folder===project.path);return(0,$module7.GO)(runs).some(other=>other.line===command.line||
onlyAddsCoverage(command,other,project,context.tree))});function leavesOf({project,script},extra){const{path,workspace}=project;return seen.has(`${path}\0${script}`)?
[]:(seen.add(`${path}\0${script}`),(0,$module4.K)({tree:context.tree,folder:path,workspace},script,extra).flatMap(command=>{if(isRun(project,command))return[];const targets2=command.
call?(0,$module3.QR)(command.call,path,context):[];return targets2.length===0?{script:command.line,folder:path,env:{...command.env}}:targets2.flatMap(target=>leavesOf(
target,command.call?.extra??[]))}))}const targets=(0,$module3.QR)(call,folder,context);return targets.length===0?words.includes("--if-present")?[]:void 0:targets.
flatMap(target=>leavesOf(target,call.extra))}})};
