"use strict";exports.id=6422,exports.ids=[6422,9266],exports.modules={19266:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
source:"vetgate",anchor:finding.message})}),66422:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{judgeWorkflows:()=>judgeWorkflows});var dist=__webpack_require__(38815),files=__webpack_require__(31650),name_list=__webpack_require__(42267),external_node_util_=__webpack_require__(
57975),documents=__webpack_require__(32564),shell_line=__webpack_require__(88319),setting_shape=__webpack_require__(2481),settings=__webpack_require__(86640);const PROGRAM=/(^|\/)vetgate(@[\w.^~-]+)?$/,
ALWAYS=/^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\)|success\(\) \|\| failure\(\))\s*(\}\})?$/;function flagsOf(args){const valued=settings.OI.filter(name=>name!==
"fix"&&(0,setting_shape.qk)(name).type!=="boolean"),options=Object.fromEntries([...valued,"format"].map(name=>[name.replaceAll("_","-"),{type:"string"}])),{values,
positionals}=(0,external_node_util_.parseArgs)({args:[...args],options,strict:!1}),named=Object.entries(values).map(([flag,value])=>[flag.replaceAll("-","_"),value]),
[first]=positionals,operands=first==="merge"?{merge_reports:positionals}:first&&first!=="verify"&&{changed_files:positionals};return{...Object.fromEntries(named),
...operands}}function inputsOf({uses,run,with:inputs}){if(typeof uses=="string")return/vetgate/i.test(uses)?[(0,documents.c_)(inputs)]:[];const script=typeof run==
"string"?run.replace(/\$\{\{(.*?)\}\}/g,(_,inner)=>`@${inner.replace(/\W/g,"")}`):"";return(0,shell_line.aV)(script).flatMap(({calls})=>calls).flatMap(words=>{const at=words.
findIndex(word=>PROGRAM.test(word));return at<0||words.slice(0,at).some(word=>/^(i|install|add)$/.test(word))?[]:[flagsOf(words.slice(at+1))]})}const conditionsOf=holder=>[
"if","continue-on-error"].flatMap(key=>{const value=String(holder[key]??"").trim();return value===""||ALWAYS.test(value)||value===String(key==="if")?[]:`${key}:\
 ${value}`});function gateStepsIn(workflow){return Object.values((0,documents.c_)((0,documents.c_)(workflow).jobs)).map(documents.c_).flatMap(job=>(Array.isArray(
job.steps)?job.steps.map(documents.c_):[job]).flatMap(step=>inputsOf(step).map(inputs=>({inputs,conditions:[...conditionsOf(job),...conditionsOf(step)]}))))}var check_names=__webpack_require__(
82920),table=__webpack_require__(79606),finding=__webpack_require__(26680),read_settings=__webpack_require__(75419),config_changes=__webpack_require__(19266);const order=(...values)=>(before,after)=>!values.
includes(after)||values.indexOf(after)>values.indexOf(before),longer=(before,after)=>[after].flat().some(item=>![before].flat().includes(item)),replaced=(_,after)=>after!==
void 0,dropped=(_,after)=>after===void 0,LOOSENING={working_directory:[replaced],changed_files:[replaced],base:[replaced],all:[order(!0,!1)],exclude:[longer],baseline:[
order("off","lint","all")],language:[replaced,check_names.Lz],skip_tools:[longer,check_names.Lz],fail_on_unchecked:[order(!0,!1),check_names.Lz],fix:[(_,after)=>after!==
"suggest"&&after!=="off",["formatter","linter"]],format_command:[replaced,["formatter"]],lint_command:[replaced,["linter"]],build_command:[replaced,["build"]],test_command:[
replaced,["tests"]],test_scope:[order("all","affected"),["tests"]],proof:[order("strict","standard","inform","off"),["tests"]],min_coverage:[(before=0,after=0)=>!(Number(
after)>=Number(before)),["tests"]],coverage_reports:[replaced,["tests"]],fail_on_severity:[order(...finding.oC),["security_review"]],on_review_error:[order("fai\
l","warn"),["security_review"]],advisories:[order(!0,!1),["security_review"]],anthropic_api_key:[dropped,["security_review"]],anthropic_auth_token:[dropped,["se\
curity_review"]],anthropic_base_url:[replaced,["security_review"]],stories:[(before,after)=>longer(after,before),["research"]],fail_on_claims:[order(!0,!1),["cl\
aims"]],agent_reports:[before=>before!==void 0,["claims"]]};async function read({inputs,conditions},config){const given=Object.entries(inputs).filter(([name,value])=>settings.
OI.includes(name)&&value!==""&&value!==null),{values}=await(0,read_settings.sb)(Object.fromEntries(given),"input");return{settings:(0,read_settings.rO)({advisories:!0},
config,Object.fromEntries(given),values),conditions}}function runs({settings:settings2},check){const checks=Array.isArray(settings2.checks)?settings2.checks:void 0;
return!settings2.rerun&&!settings2.merge_reports&&(0,config_changes.H)({...settings2,checks},check)}function waysLooser(before,after,check,merges){const settings2=Object.
entries(LOOSENING).flatMap(([name,[isLooser,checks2]])=>{const[then,now]=[before,after].map(step=>step.settings[name]);return(checks2?.includes(check)??!0)&&!(0,external_node_util_.
isDeepStrictEqual)(then,now)&&isLooser(then,now)?name:[]});if(merges)return settings2;const{checks,shard}=after.settings;return[...settings2,...typeof checks=="\
string"&&checks!==before.settings.checks?["checks"]:[],...shard&&!before.settings.shard?["shard"]:[],...after.conditions.filter(condition=>!before.conditions.includes(
condition))]}async function loosenedBy(steps,config){const[base=[],head=[]]=await Promise.all([steps.base,steps.head].map(side=>Promise.all(side.map(step=>read(
step,config))))),known=base.flatMap(({conditions})=>conditions),merges=head.some(({settings:settings2,conditions})=>settings2.merge_reports&&conditions.every(one=>known.
includes(one))),ways=check_names.ml.filter(check=>!(0,table.EG)(check).informsOnly).flatMap(check=>base.filter(before=>runs(before,check)).flatMap(before=>head.
filter(after=>runs(after,check)).map(after=>waysLooser(before,after,check,merges)).sort((a,b)=>a.length-b.length)[0]??`${check} no longer runs`)),lostMerge=!merges&&
base.some(({settings:settings2})=>settings2.merge_reports)&&head.some(({settings:settings2})=>settings2.shard);return[...new Set([...ways,...lostMerge?["the sha\
rds are no longer merged"]:[]])]}var policy_finding=__webpack_require__(35270);const MAX_WORKFLOW_BYTES=1024*1024;async function readWorkflow(side,path){const text=await side.
text(path);if(text===void 0)return[];if(text.length>MAX_WORKFLOW_BYTES)return[{path,steps:[],fault:{message:"It is larger than 1 MB"}}];const lineCounter=new dist.
LineCounter,document=(0,dist.parseDocument)(text.replace(/\r\n?/g,`
`),{lineCounter,prettyErrors:!1}),[error]=document.errors;if(error)return[{path,steps:[],fault:{message:error.message,line:lineCounter.linePos(error.pos[0]).line}}];
const content=(0,files.bR)(()=>document.toJS()),lacks=["on","jobs"].find(key=>content!==null&&!Object.hasOwn(Object(content),key));return[{path,steps:gateStepsIn(
content),fault:lacks?{message:`It has no \`${lacks}\``}:void 0}]}function newFaults(before,after){return after.flatMap(({path,fault})=>{if(!fault||before.some(old=>old.
path===path&&old.fault))return[];const message=`This workflow no longer parses. ${fault.message.replace(/\.$/,"")}.`;return[(0,policy_finding.U)({rule:"invalid-\
workflow",path,line:fault.line,message,advice:"Correct it. GitHub runs none of its jobs until then."})]})}async function weakenedGate(before,after,config){const stepsOf=side=>side.
flatMap(({steps})=>steps),[base,head]=[stepsOf(before),stepsOf(after)],removal=(path2,message)=>(0,policy_finding.U)({rule:"check-removed",path:path2,message,advice:"\
Restore the step, or have the change waived."});if(head.length===0)return before.flatMap(({path:path2,steps})=>steps.length>0?removal(path2,"Gate removed: this \
workflow no longer runs vetgate."):[]);const ways=await loosenedBy({base,head},config),path=after.find(({steps})=>steps.length>0)?.path;return ways.length>0?[removal(
path,`Gate loosened: this change to its workflow lets more through (${ways.join("; ")}).`)]:[]}async function judgeWorkflows(sides,paths,config){const readAll=async side=>(await Promise.
all(paths.map(path=>readWorkflow(side,path)))).flat(),[before,after]=await Promise.all([readAll(sides.base),readAll(sides.head)]),faults=newFaults(before,after),
gates=[...before,...after].flatMap(({path,steps})=>steps.length>0?path:[]);return{findings:faults.length>0||!config?faults:await weakenedGate(before,after,config),
notes:(0,name_list.k)([...new Set(gates)],names=>`This change edits the gate's workflow: ${names}.`)}}})};
