"use strict";exports.id=9266,exports.ids=[9266],exports.modules={19266:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{H:()=>runsCheck,configFindings:()=>configFindings,configNote:()=>configNote});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(23219),$module2=__webpack_require__(13516),$module3=__webpack_require__(82920),$module4=__webpack_require__(79606),$module8=__webpack_require__(
42267),$module5=__webpack_require__(46513),$module6=__webpack_require__(86640),$module7=__webpack_require__(35270);function runsCheck(values,check,folder){const skip=check===
"build"?"skip_build":check==="tests"?"skip_tests":void 0,project=folder===void 0?void 0:values.projects?.[folder];return(0,$module6.YN)(values,check)&&!(skip&&(values[skip]||
project?.[skip]))}function hasTasks(planning,check,folder){return folder===void 0||"forbidden"in planning||!(0,$module3.TT)(check)?!0:planning.repository.graph.
nearest((0,$module2.UI)(folder)).some(project=>!("skip"in planning.choices.forProject(project,check)))}function switchedOffChecks({planning},{base,head}){const folders=[
void 0,...Object.keys(head.values.projects??{})];return $module3.ml.flatMap(check=>{const lost=folders.filter(folder=>runsCheck(base.values,check,folder)&&!runsCheck(
head.values,check,folder)&&hasTasks(planning,check,folder));if(lost.length===0)return[];const where=lost.includes(void 0)?"":` for ${lost.join(", ")}`,message=`${(0,$module4.
EG)(check).title} check removed: this change to the config file turns it off${where}.`;return[(0,$module7.U)({check,rule:"check-removed",path:head.path,message,
advice:"Keep it on, or have the removal waived."})]})}async function totalExclusion(change,{base,head}){const paths=(await change.head.paths()).filter(path=>(0,$module5.
FK)(path,change.folder)),coversAll=async({values})=>paths.every(await(0,$module1.UC)(values.exclude??[],change.folder));return!await coversAll(head)||await coversAll(
base)?[]:[(0,$module7.U)({rule:"check-removed",path:head.path,message:"Checks removed: this change to the config file excludes every file from format, lint and \
reviews.",advice:"Narrow it, or have the removal waived."})]}async function configFindings(run,configs){const{problems,path}=configs.head,advice="Once merged, t\
his file would stop every run. Correct it.";return problems.length>0?problems.map(message=>(0,$module7.U)({rule:"invalid-config",path,message,advice})):[...switchedOffChecks(
run,configs),...await totalExclusion(run.change,configs)]}function configNote(path,configs){if(!configs)return`This change edits the gate's config file, ${path}\
. This run used the edited file.`;if(!configs.base.path)return`This change adds the gate's config file, ${path}. This run used its tasks and setup only.`;const[
before,after]=[configs.base,configs.head].map(({values})=>({...values})),edited=Object.keys({...before,...after}).filter(name=>!(0,$module0.isDeepStrictEqual)(before?.[name],
after?.[name])),names=edited.length>0?` (${(0,$module8.O)(edited)})`:"";return`This change edits the gate's config file, ${path}${names}. This run used the base\
's.`}}),35270:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>policyFinding});var $module0=__webpack_require__(
79606);const policyFinding=({check="linter",...finding})=>({...finding,check:$module0.Yu.includes(check)?check:"linter",severity:"high",blocking:!0,origin:"new",
source:"vetgate",anchor:finding.message})})};
