"use strict";exports.id=4029,exports.ids=[4029],exports.modules={34029:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{heldBy:()=>heldBy,workflowsSource:()=>workflowsSource});var $module12=__webpack_require__(32564),$module0=__webpack_require__(
13516),$module11=__webpack_require__(83646),$module1=__webpack_require__(82920),$module13=__webpack_require__(12932),$module2=__webpack_require__(14604),$module3=__webpack_require__(
48052),$module4=__webpack_require__(58111),$module9=__webpack_require__(59420),$module10=__webpack_require__(7911),$module5=__webpack_require__(50817),$module6=__webpack_require__(
91361),$module7=__webpack_require__(97261),$module8=__webpack_require__(48720);const INIT_TAKES="vetgate init makes it a task.",NO_TASK=`It is no tool that vetg\
ate knows. ${INIT_TAKES}`,AWAITED="The required check waits for its job.",runsGate=({legs})=>legs.some(({steps})=>steps.some($module5.cE));function generatorDraft({
id,workflow,files},{line,folder,env}){return{...(0,$module2.T)((0,$module9.e)(line),"build"),name:line,folder,env:(0,$module10.f3)(env),declaredBy:{source:"work\
flow",place:`the ${id} job of ${workflow}`},takes:files&&(0,$module11.matcher)(files),generates:!0,rewrites:!0}}function heldBy(settings){const keysOf=tasks=>new Set(
tasks.map(({run,folder})=>`${(0,$module0.UI)(folder)} ${run.trim()}`)),all=Object.values(settings.tasks),[plain,any]=[keysOf(all.filter(task=>!task.as_tool)),keysOf(
all)],commands=$module1.Lz.map(check=>settings[$module1.sA[check]]);return({line,folder,toolchain})=>(toolchain?any:plain).has(`${folder} ${(0,$module9.e)(line)}`)||
commands.includes(line)}async function workflowsSource(repository,settings,ci){const isHeld=heldBy(settings),open=(0,$module6.g)(ci,await(0,$module3.a)(repository,
ci)).flatMap(({job,commands})=>commands.filter(command=>(0,$module8.ne)(command)&&!isHeld(command)).map(command=>({job,command}))),taken=open.filter(({command})=>!command.
obstacle),ready=taken.filter(({command})=>!command.toolchain),{forProject,tasks}=(0,$module4.j)(ready.flatMap(({command})=>command.uses.map(use=>({...use,draft:{
...use.draft,isPartial:command.isPartial,stepLine:(0,$module9.e)(command.line)}})))),generators=ready.filter(({command})=>command.role==="generator"),gateWorkflows=new Set(
ci.jobs.filter(runsGate).map(({workflow})=>workflow)),isAwaited=({workflow,id,caller})=>ci.jobs.some(one=>one.workflow===workflow&&(0,$module12.QQ)(one.definition.
needs).includes(caller?.id??id)),explained=(job,reason)=>gateWorkflows.has(job.workflow)&&!runsGate(job)&&isAwaited(job)?`${reason} ${AWAITED}`:reason;function reasonFor(job,{
role,obstacle,toolchain}){const needsInit=toolchain?`It runs on the toolchain ${toolchain}. ${INIT_TAKES}`:role==="check"&&NO_TASK,reason=obstacle??(needsInit||
(role==="machine"?$module8.UH:void 0));if(!reason||!gateWorkflows.has(job.workflow))return reason;if(!(runsGate(job)&&role!=="check"))return explained(job,obstacle??
"It is a step of the gate's workflow, and no task.")}const firstLeg=(job,{step})=>open.find(one=>one.job===job&&one.command.step.index===step.index)?.command.leg,
listed=(0,$module13.dM)(open,({job,command})=>[job.workflow,job.id,command.step.index,command.obstacle,command.obstacle&&command.leg!==firstLeg(job,command)?"":
command.line]),notCovered=[...ci.jobs.flatMap(job=>{const{workflow,id,unreadable}=job;return unreadable?{workflow,job:id,...unreadable,reason:explained(job,unreadable.
reason)}:[]}),...listed.flatMap(({job,command})=>{const reason=reasonFor(job,command);return reason?[{workflow:job.workflow,job:job.id,command:(0,$module7.QN)(command),
reason}]:[]})],inGate=new Set(notCovered.flatMap(({workflow,command})=>gateWorkflows.has(workflow)?command:[])),isCopied=({workflow,command})=>!gateWorkflows.has(
workflow)&&inGate.has(command);return{forProject,replaces:(_,__,tool)=>tool.kind==="formatter"&&taken.some(({command})=>command.toolchain&&command.uses.some(({draft})=>draft.
tool===tool))&&`The workflow formats with another toolchain. ${INIT_TAKES}`,tasks:[...tasks,...generators.map(({job,command})=>generatorDraft(job,command))],notCovered:(0,$module13.
dM)(notCovered.filter(one=>!isCopied(one)),({workflow,job,command})=>[workflow,job,command]),portable:taken.flatMap(({job,command})=>command.role==="check"||command.
toolchain?{workflow:job.workflow,...command}:[])}}})};
