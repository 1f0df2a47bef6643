"use strict";exports.id=7549,exports.ids=[7549],exports.modules={35270:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{U:()=>policyFinding});var $module0=__webpack_require__(79606);const policyFinding=({check="linter",...finding})=>({...finding,check:$module0.Yu.includes(check)?
check:"linter",severity:"high",blocking:!0,origin:"new",source:"vetgate",anchor:finding.message})}),97549:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{judgeTaskChanges:()=>judgeTaskChanges});var $module2=__webpack_require__(83646),
$module0=__webpack_require__(88319),$module3=__webpack_require__(42267),$module1=__webpack_require__(35270);const DOES_NOTHING=/^(true|:|echo|printf|exit 0)( |$)/,
IGNORES_FAILURE=/^[^\n]*\|\|\s*(true|:|exit 0|echo\b[^;&|\n]*)\s*$/,STOPS_EARLY=/\n|\bset +-\w*e|\berrexit\b|\bexit\b(?! 0)/,doesNothing=({calls})=>calls.length>
0&&calls.every(words=>DOES_NOTHING.test(words.join(" ")));function cannotFail({run,output,generates}){const commands=(0,$module0.aV)(run);if(output!=="text"||generates)
return commands.every(doesNothing);const from=STOPS_EARLY.test(run.trim())?0:commands.findLastIndex(({isChained})=>!isChained);return commands.slice(from).every(
command=>doesNothing(command)||IGNORES_FAILURE.test(command.text))}const filesOf=({files},paths)=>files?paths.filter((0,$module2.matcher)(files)):paths;async function judgeTaskChanges(files,{
base,head}){if(head.problems.length>0)return{};const paths=await files.paths(),now=head.values.tasks??{},narrowed=[];return{findings:Object.entries(base.values.
tasks??{}).flatMap(([name,before])=>{const named=now[name],successors=[...named?[named]:[],...Object.values(now).filter(({run})=>run===before.run)],[after]=successors;
if(!after)return[];const taken=new Set(successors.flatMap(task=>filesOf(task,paths))),had=filesOf(before,paths),lost=had.filter(path=>!taken.has(path)),how=[successors.
every(cannotFail)&&!cannotFail(before)&&"its command can no longer fail",had.length>0&&taken.size===0&&"no file starts it any more",before.generates&&!after.generates&&
after.run===before.run&&"it no longer fails on stale output"].find(Boolean);if(!how&&lost.length>0&&narrowed.push(name),!how)return[];const message=`Check remov\
ed: this change edits the task ${name} so that ${how}.`;return(0,$module1.U)({check:before.check,rule:"check-removed",path:head.path,message,advice:"Restore the\
 task, or have the removal waived."})}),notes:(0,$module3.k)(narrowed,names=>`After this change, fewer files start these tasks: ${names}.`)}}})};
