"use strict";exports.id=6471,exports.ids=[6471,6990],exports.modules={86990:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{withBaseArguments:()=>withBaseArguments,z:()=>planBase});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
66404),$module2=__webpack_require__(82920),$module9=__webpack_require__(12932),$module3=__webpack_require__(27118),$module4=__webpack_require__(99460),$module5=__webpack_require__(
48254),$module6=__webpack_require__(18840),$module7=__webpack_require__(2145),$module8=__webpack_require__(90933);function testTasksOf(repository,settings,choices,affected){
const same=affected.flatMap(one=>{const project=repository.project((0,$module1.T)(one.project));return project?{...one,project}:[]}),{tasks}=(0,$module5.C)({repository,
settings:{...settings,checks:["tests"],shard:void 0,install:!1},choices,affected:same,changed:affected.flatMap(({files})=>files),isRegularFile:repository.tree.has,
recheck:()=>[],isExcluded:()=>!1});return tasks.filter(({check})=>check==="tests")}const planBase=(change,settings,affected,isWanted)=>(0,$module8.P)(change,async tree=>{
const repository=await(0,$module6.N)(tree,settings,change.folder),choices=await(0,$module3.cU)(repository,settings,await(0,$module7.R)(tree,settings)),{projects}=repository.
graph;return{folders:new Set(projects.map(({path})=>path)),projects:projects.filter(isWanted).map(project=>({project,drafts:(0,$module3.bb)(choices,project)})),
general:choices.general,portable:choices.portable,testTasks:testTasksOf(repository,settings,choices,affected)}}),startOf=({program,args,globs=[],line,options,env})=>({
program,args,globs,line,options,env}),placeOf=({check,ecosystem,tool,name,folder})=>JSON.stringify([check,ecosystem,tool,name,folder]);function withBaseArguments(plan,{
projects,general}){const before=(0,$module9.$z)([...projects.flatMap(({drafts})=>drafts),...general].map(draft=>(0,$module4.Xb)(draft)),placeOf),tasks=plan.tasks.
map(task=>{const[only,other]=(0,$module9.dM)(before.get(placeOf(task))?.map(startOf)??[]);return(0,$module2.J6)(task.check)&&only&&!other&&!(0,$module0.isDeepStrictEqual)(
only,startOf(task))?{...task,onBase:only}:task});return{...plan,tasks}}}),26471:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{compareWithBase:()=>compareWithBase});var external_node_util_=__webpack_require__(57975),config_files=__webpack_require__(93200),table=__webpack_require__(
79606),lists=__webpack_require__(12932),name_list=__webpack_require__(42267),paths=__webpack_require__(46513),choose=__webpack_require__(27118),discover_draft=__webpack_require__(
99460),tool_configs=__webpack_require__(87955),load_ci=__webpack_require__(2145),base_plan=__webpack_require__(86990);const isSame=(one,other)=>one.tool===other.
tool&&((0,discover_draft.ES)(one)===(0,discover_draft.ES)(other)||one.line!==void 0&&one.line===other.line),isTakenOver=(draft,general)=>general.some(now=>isSame(
draft,now)||now.line!==void 0&&now.line===draft.stepLine);async function delegatedBuildTest(before,head){const isBuildScript=draft=>(0,discover_draft.I)(draft)===
"build"&&draft.declaredBy.place==="the build script",project=head.graph.projects.find(({language})=>language?.ecosystem==="javascript");if(!project||!before.some(
isBuildScript))return()=>!1;const{rootScriptsOf}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.e(3341),__webpack_require__.
e(4655),__webpack_require__.e(3518)]).then(__webpack_require__.bind(__webpack_require__,24655));return draft=>isBuildScript(draft)&&rootScriptsOf(draft.folder,"\
build",head.contextOf(project)).called.size>0}const workflowOf=({declaredBy})=>/\.github\/workflows\/.+$/.exec(declaredBy.place)?.[0];function lostDrafts(before,after,head){
const[chosenBefore,chosenAfter]=[before.filter(discover_draft.lf),after.filter(discover_draft.lf)],added=chosenAfter.filter(draft=>!draft.configKey&&!chosenBefore.
some(old=>isSame(old,draft)));function isKept(draft){if(!(0,discover_draft.lf)(draft))return after.some(now=>(0,discover_draft.v5)(now)===(0,discover_draft.v5)(
draft));if(after.some(({line})=>line!==void 0&&line===draft.stepLine)||added.some(now=>(0,discover_draft.I)(now)===(0,discover_draft.I)(draft)))return!0;const workflow=workflowOf(
draft);return workflow===void 0?chosenAfter.some(now=>isSame(draft,now)):after.some(now=>isSame(draft,now)&&(head.has(workflow)||(0,external_node_util_.isDeepStrictEqual)(
now.args,draft.args)))}return before.filter(draft=>!isKept(draft))}function destinationsOf(folder,changed){const folders=changed.flatMap(({path,oldPath=path})=>{
const rest=`/${(0,paths.Mf)(folder,oldPath)}`;return oldPath!==path&&(0,paths.FK)(oldPath,folder)&&`/${path}`.endsWith(rest)?path.slice(0,-rest.length)||".":[]});
return[...new Set(folders)]}function survives({path,language},{graph,tree}){const isLeftBehind=file=>language?.extensions.includes((0,paths.je)(file))===!0&&!graph.
ownersOf(file).some(owner=>owner.language===language&&owner.path!==path&&(0,paths.FK)(owner.path,path));return tree.below(path).some(isLeftBehind)}function removal(check,lost,folder,more){
const names=[...new Set(lost.map(discover_draft.ES))].join(" and ");return{check,rule:"check-removed",severity:"high",message:`${(0,table.EG)(check).title} chec\
k removed: the base runs ${names}${folder==="."?"":` in ${folder}`}, and this change no longer asks for it.`,advice:"Restore what chose it, or have the removal \
waived.",blocking:!0,origin:"new",source:"vetgate",...more}}const invalidManifest=(path,check)=>removal(check,[],".",{rule:"invalid-manifest",path,anchor:path,message:`${path}\
 cannot be parsed, so the checks that it asks for did not run.`,advice:"Correct its syntax."});function laterSettings(settings,configs){if(!configs||configs.head.
problems.length>0)return;const[before,after]=[configs.base,configs.head].map(({values:{tasks={},skip_tools=[]}})=>({tasks,skip_tools}));return(0,external_node_util_.
isDeepStrictEqual)(before,after)?void 0:{...settings,...after}}async function lostSteps(before,after,settings,head){const orphans=before.filter(({workflow})=>!head.
has(workflow));if(orphans.length===0)return[];const isHeld=(await Promise.all([__webpack_require__.e(7928),__webpack_require__.e(3447),__webpack_require__.e(2294),
__webpack_require__.e(6785),__webpack_require__.e(4252),__webpack_require__.e(4029)]).then(__webpack_require__.bind(__webpack_require__,34029))).heldBy(settings),
lost=orphans.filter(one=>!isHeld(one)&&!after.portable.some(({line})=>line===one.line));return[...(0,lists.$z)(lost,({workflow})=>workflow)].map(([workflow,steps])=>({
...removal("linter",[],".",{anchor:workflow}),message:`Checks removed: this change deletes ${workflow}, and nothing else runs ${(0,name_list.O)([...new Set(steps.
map(({line})=>`\`${line}\``))],5)}.`,advice:"Restore it and run vetgate init, which makes tasks of its steps, or have the removal waived."}))}async function compareWithBase(change,settings,{
repository,consulted,...head},configs){const{graph,tree}=repository,changed=[...change.files,...change.outside],isConfig=await(0,tool_configs.p)(graph.languages),
causes=changed.filter(({path,status})=>status==="added"?consulted.has(path)||isConfig(path):status!=="modified"||consulted.has(path)),later=laterSettings(settings,
configs);if(causes.length===0&&!later)return{removals:[]};const choices=later||change.policy?await(0,choose.cU)(repository,later??settings,await(0,load_ci.R)(tree,
later??settings)):head.choices,touched=new Set(causes.flatMap(({path,oldPath=path})=>(0,paths.gE)((0,paths.yS)(oldPath)))),affected=new Set(head.affected.map(({
project})=>project.path)),mayLose=({path})=>affected.has(path)||(touched.has(path)||later!==void 0)&&(0,paths.FK)(path,change.folder),earlier=configs&&!configs.
base.path?{...settings,tasks:{}}:settings,base=await(0,base_plan.z)(change,earlier,head.affected,mayLose),sides=base.projects.flatMap(({project,drafts})=>{const at=folder=>graph.
nearest(folder).filter(({path,language})=>path===folder&&language===project.language),moved=()=>destinationsOf(project.path,changed).flatMap(at).find(({path})=>!base.
folders.has(path)),same=at(project.path)[0]??moved();if(!same&&!survives(project,repository))return[];const successor=same??(0,paths.gE)(project.path).flatMap(at)[0];
return{project,before:drafts,after:successor?(0,choose.bb)(choices,successor):[]}}),lostGeneral=lostDrafts([...base.general,...sides.flatMap(({before})=>before)],
[...choices.general,...sides.flatMap(({after})=>after)],tree).filter(draft=>base.general.includes(draft)&&tree.below(draft.folder).length>0),isDelegated=await delegatedBuildTest(
sides.flatMap(({before})=>before),repository),removals=[...sides.flatMap(({project,before,after})=>{const place={path:causes.find(({path,status})=>status==="mod\
ified"&&(0,paths.FK)(project.path,(0,paths.yS)(path)))?.path,project:project.path,anchor:`${project.language?.name} ${project.path}`},lost=lostDrafts(before,after,
tree).filter(draft=>!isTakenOver(draft,choices.general)&&!isDelegated(draft)),broken=causes.find(({path})=>(0,paths.FK)(project.path,(0,paths.yS)(path))&&(0,config_files.
Qr)(tree,path));return broken&&lost[0]?invalidManifest(broken.path,(0,discover_draft.v5)(lost[0])):[...(0,lists.$z)(lost,discover_draft.v5)].map(([check,drafts])=>removal(
check,drafts,project.path,place))}),...lostGeneral.map(draft=>removal((0,discover_draft.v5)(draft),[draft],draft.folder,{path:draft.configKey&&configs?.head.path,
anchor:`${(0,discover_draft.ES)(draft)} ${draft.folder}`})),...await lostSteps(base.portable,choices,later??settings,tree)];return{removals:(0,lists.dM)(removals),
base}}})};
