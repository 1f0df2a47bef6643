"use strict";exports.id=6990,exports.ids=[6990],exports.modules={86990:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
only,startOf(task))?{...task,onBase:only}:task});return{...plan,tasks}}})};
