"use strict";exports.id=7262,exports.ids=[7262,9266],exports.modules={17309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{GW:()=>interpolate,HV:()=>UNKNOWN,L$:()=>resolved,WO:()=>contextsOf,bC:()=>interpolateAll,un:()=>WORKSPACE,v9:()=>holds});var $module0=__webpack_require__(17928),
$module1=__webpack_require__(12049),$module2=__webpack_require__(96856),$module3=__webpack_require__(32564),$module4=__webpack_require__(16668);const UNKNOWN="$\
{GITHUB_EXPRESSION}",WORKSPACE="${GITHUB_WORKSPACE}",NAMES="github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" "),PLACEHOLDER=/\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/g,
constant=(name,value)=>[name,{name,minArgs:0,maxArgs:0,call:()=>new $module0.p.bo(value)}],STATUS=new Map([constant("success",!0),constant("always",!0),constant(
"failure",!1),constant("cancelled",!1)]),dataOf=value=>JSON.parse(JSON.stringify(value??null),$module0.p.eD);function lookingUp(find){const unknown=()=>{throw new Error(
"only a run of the workflow has this value")},get=key=>find(key.toLowerCase())??unknown();return Object.assign(new $module0.p.bT,{get,pairs:unknown,values:unknown})}
const partly=known=>lookingUp(key=>{const value=Object.hasOwn(known,key)?known[key]:void 0;return value===void 0?void 0:value instanceof $module0.p.bT?value:dataOf(
value)}),given=(values,ifAbsent)=>lookingUp(key=>{const entry=Object.entries((0,$module3.c_)(values)).find(([name])=>name.toLowerCase()===key),value=entry?dataOf(
entry[1]):ifAbsent;return value?.coerceString().includes(UNKNOWN)?void 0:value}),PULL_REQUEST=partly({draft:!1,merged:!1,labels:[],title:"",body:"",user:{login:"\
someone"}}),EVENT=partly({action:"synchronize",inputs:null,label:null,head_commit:null,release:null,ref:null,schedule:null,pull_request:PULL_REQUEST}),GITHUB={event_name:"\
pull_request",ref:"refs/pull/1/merge",ref_name:"1/merge",ref_type:"branch",head_ref:"topic",actor:"someone",workspace:WORKSPACE,event:EVENT},PASSED=lookingUp(()=>partly(
{outcome:"success",conclusion:"success",result:"success"})),contextsOf=({matrix,inputs,env,system,actionPath})=>partly({github:partly({...GITHUB,action_path:actionPath&&
`${WORKSPACE}/${actionPath}`}),runner:partly({debug:null,os:system}),steps:PASSED,needs:PASSED,inputs:given(inputs,new $module0.p.Uv),env:given(env),matrix}),parsed=(0,$module4.
B)(expression=>{try{return new $module0.iX(new $module0.JG(expression).lex().tokens,NAMES,[...STATUS.values()]).parse()}catch{return}});function truthOf(tree,contexts){
if(tree instanceof $module1.aU)return truthOf(tree.group,contexts);if(tree instanceof $module1._c){const inner=truthOf(tree.expr,contexts);return inner===void 0?
void 0:!inner}if(tree instanceof $module1.oD){const deciding=tree.operator.lexeme==="||",parts=tree.args.map(part=>truthOf(part,contexts));return parts.includes(
deciding)?deciding:parts.includes(void 0)?void 0:!deciding}const value=evaluated(tree,contexts);return value&&(0,$module2.vN)(value)}function evaluated(tree,contexts){
try{return tree&&new $module0.oi(tree,contexts,STATUS).evaluate()}catch{return}}const wholeExpression=text=>{const[first,second]=text.trim().matchAll(PLACEHOLDER);
return first&&!second&&first[0]===text.trim()?first[1]:void 0};function holds(condition,contexts){const text=String(condition),tree=parsed(wholeExpression(text)??
text);return tree&&truthOf(tree,contexts)}const interpolate=(value,contexts)=>String(value??"").replace(PLACEHOLDER,(_,inner)=>evaluated(parsed(inner),contexts)?.
coerceString()??UNKNOWN);function resolved(value,contexts){if(typeof value!="string")return value;const whole=wholeExpression(value);if(whole===void 0)return interpolate(
value,contexts);const result=evaluated(parsed(whole),contexts);return result&&JSON.parse(JSON.stringify(result,$module0.p.$U))}const interpolateAll=(values,contexts)=>Object.
fromEntries(Object.entries((0,$module3.c_)(resolved(values,contexts))).map(([name,value])=>[name,interpolate(value,contexts)]))}),30457:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{w:()=>SUMS_UP_JOBS});const SUMS_UP_JOBS=/needs\.[\w*-]+\.result|toJSON\(needs\)/i}),64329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>expandMatrix,b:()=>MAX_LEGS});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),
$module2=__webpack_require__(32564),$module1=__webpack_require__(17309);const MAX_LEGS=256,matches=(pattern,value)=>typeof pattern=="object"&&pattern!==null?Object.
entries(pattern).every(([key,inner])=>matches(inner,Object(value)[key])):String(pattern)===String(value);function expandMatrix(definition,contexts){if(definition===
void 0)return[{}];const entries=Object.entries((0,$module2.c_)((0,$module1.L$)(definition,contexts))).map(([key,values])=>[key,(0,$module1.L$)(values,contexts)]);
if(entries.length===0||entries.some(([,values])=>!Array.isArray(values)))return;const{include,exclude,...axes}=Object.fromEntries(entries);let legs=Object.keys(
axes).length>0?[{}]:[];for(const[key,values]of Object.entries(axes)){if(legs.length*(0,$module2.c3)(values).length>MAX_LEGS*8)return;legs=legs.flatMap(leg=>(0,$module2.
c3)(values).map(value=>({...leg,[key]:(0,$module1.L$)(value,contexts)})))}legs=legs.filter(leg=>!(0,$module2.c3)(exclude).some(pattern=>matches(pattern,leg)));const added=(0,$module2.
c3)(include).slice(0,MAX_LEGS).map($module2.c_).filter(extra=>{const fits=leg=>Object.keys(axes).every(key=>!(key in extra)||(0,$module0.isDeepStrictEqual)(extra[key],
leg[key])),fitting=legs.filter(fits);for(const leg of fitting)Object.assign(leg,extra);return fitting.length===0});return[...legs,...added].slice(0,MAX_LEGS)}}),
19266:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>runsCheck,configFindings:()=>configFindings,
configNote:()=>configNote});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(23219),$module2=__webpack_require__(
13516),$module3=__webpack_require__(82920),$module4=__webpack_require__(79606),$module8=__webpack_require__(42267),$module5=__webpack_require__(46513),$module6=__webpack_require__(
86640),$module7=__webpack_require__(35270);function runsCheck(values,check,folder){const skip=check==="build"?"skip_build":check==="tests"?"skip_tests":void 0,project=folder===
void 0?void 0:values.projects?.[folder];return(0,$module6.YN)(values,check)&&!(skip&&(values[skip]||project?.[skip]))}function hasTasks(planning,check,folder){return folder===
void 0||"forbidden"in planning||!(0,$module3.TT)(check)?!0:planning.repository.graph.nearest((0,$module2.UI)(folder)).some(project=>!("skip"in planning.choices.
forProject(project,check)))}function switchedOffChecks({planning},{base,head}){const folders=[void 0,...Object.keys(head.values.projects??{})];return $module3.ml.
flatMap(check=>{const lost=folders.filter(folder=>runsCheck(base.values,check,folder)&&!runsCheck(head.values,check,folder)&&hasTasks(planning,check,folder));if(lost.
length===0)return[];const where=lost.includes(void 0)?"":` for ${lost.join(", ")}`,message=`${(0,$module4.EG)(check).title} check removed: this change to the co\
nfig file turns it off${where}.`;return[(0,$module7.U)({check,rule:"check-removed",path:head.path,message,advice:"Keep it on, or have the removal waived."})]})}
async function totalExclusion(change,{base,head}){const paths=(await change.head.paths()).filter(path=>(0,$module5.FK)(path,change.folder)),coversAll=async({values})=>paths.
every(await(0,$module1.UC)(values.exclude??[],change.folder));return!await coversAll(head)||await coversAll(base)?[]:[(0,$module7.U)({rule:"check-removed",path:head.
path,message:"Checks removed: this change to the config file excludes every file from format, lint and reviews.",advice:"Narrow it, or have the removal waived."})]}
async function configFindings(run,configs){const{problems,path}=configs.head,advice="Once merged, this file would stop every run. Correct it.";return problems.length>
0?problems.map(message=>(0,$module7.U)({rule:"invalid-config",path,message,advice})):[...switchedOffChecks(run,configs),...await totalExclusion(run.change,configs)]}
function configNote(path,configs){if(!configs)return`This change edits the gate's config file, ${path}. This run used the edited file.`;if(!configs.base.path)return`\
This change adds the gate's config file, ${path}. This run used its tasks and setup only.`;const[before,after]=[configs.base,configs.head].map(({values})=>({...values})),
edited=Object.keys({...before,...after}).filter(name=>!(0,$module0.isDeepStrictEqual)(before?.[name],after?.[name])),names=edited.length>0?` (${(0,$module8.O)(edited)}\
)`:"";return`This change edits the gate's config file, ${path}${names}. This run used the base's.`}}),35270:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>policyFinding});var $module0=__webpack_require__(79606);const policyFinding=({check="linter",...finding})=>({...finding,
check:$module0.Yu.includes(check)?check:"linter",severity:"high",blocking:!0,origin:"new",source:"vetgate",anchor:finding.message})}),17262:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{judgeWorkflows:()=>judgeWorkflows});var dist=__webpack_require__(38815),files=__webpack_require__(31650),name_list=__webpack_require__(
42267),external_node_util_=__webpack_require__(57975),documents=__webpack_require__(32564),shell_line=__webpack_require__(88319),setting_shape=__webpack_require__(
2481),settings=__webpack_require__(86640),settings_source=__webpack_require__(67846),expressions=__webpack_require__(17309),matrix=__webpack_require__(64329);const ASSIGNMENT=new RegExp(
`\\b${settings_source.r}=["']?(\\$\\{\\{.*?\\}\\}|[^\\s"';]*)`);function valueFor(workflow,job2,step){const earlier=(0,documents.c3)(job2.steps).slice(0,(0,documents.
c3)(job2.steps).indexOf(step)),inScript=({run})=>ASSIGNMENT.exec(String(run))?.[1],inEnv=({env})=>(0,documents.c_)(env)[settings_source.r],exported=earlier.map(
documents.c_).flatMap(one=>/GITHUB_ENV/.test(String(one.run))&&inScript(one)||[]);return inScript(step)??inEnv(step)??exported.at(-1)??inEnv(job2)??inEnv(workflow)}
function mainLegDoubt(workflow,job2,step){const value=valueFor(workflow,job2,step);if(value===void 0)return;const values=((0,matrix.E)((0,documents.c_)(job2.strategy).
matrix,(0,expressions.WO)({}))??[void 0]).map(matrix2=>(0,expressions.GW)(value,(0,expressions.WO)({matrix:matrix2})));if(!values.some(one=>one!=="false"&&!one.
includes(expressions.HV)))return{value:String(value),isNever:values.every(one=>one==="false")}}const PROGRAM=/(^|\/)vetgate(@[\w.^~-]+)?$/,CATCHES_FAILURE=/vetgate(?:\\\n|[^\n;])*?\|\|(?![\s\S]*\b(?:exit(?! +0\b)|false)\b)/,
ALWAYS=/^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\)|success\(\) \|\| failure\(\))\s*(\}\})?$/;function flagsOf(args){const valued=settings.OI.filter(name=>name!==
"fix"&&(0,setting_shape.qk)(name).type!=="boolean"),options=Object.fromEntries(valued.map(name=>[name.replaceAll("_","-"),{type:"string",multiple:(0,setting_shape.
qk)(name).type==="array"}])),{values,positionals}=(0,external_node_util_.parseArgs)({args:[...args],options:{...options,format:{type:"string"}},strict:!1}),named=Object.
entries(values).map(([flag,value])=>[flag.replaceAll("-","_"),Array.isArray(value)?value.join(`
`):value]),[first]=positionals,operands=first==="merge"?{merge_reports:positionals}:first&&first!=="verify"&&{changed_files:positionals};return{...Object.fromEntries(
named),...operands}}function gateCallsIn({uses,run,with:inputs}){if(typeof uses=="string")return/vetgate/i.test(uses)?[{inputs:(0,documents.c_)(inputs),conditions:[],
isAction:!0}]:[];const script=typeof run=="string"?run.replace(/\$\{\{(.*?)\}\}/g,(_,inner)=>`@${inner.replace(/\W/g,"")}`):"";return(0,shell_line.aV)(script).flatMap(
({text,calls})=>calls.flatMap(words=>{const at=words.findIndex(word=>PROGRAM.test(word));if(at<0||words.slice(0,at).some(word=>/^(i|install|add)$/.test(word)))return[];
const conditions=CATCHES_FAILURE.test(text)?["`||` after the command"]:[];return{inputs:flagsOf(words.slice(at+1)),conditions,isAction:!1}}))}const conditionsOf=holder=>[
"if","continue-on-error"].flatMap(key=>{const value=String(holder[key]??"").trim();return value===""||ALWAYS.test(value)||value===String(key==="if")?[]:`${key}:\
 ${value}`});function gateStepsIn(workflow){return Object.values((0,documents.c_)((0,documents.c_)(workflow).jobs)).map(documents.c_).flatMap(job2=>(Array.isArray(
job2.steps)?job2.steps.map(documents.c_):[job2]).flatMap(step=>gateCallsIn(step).map(call=>({...call,conditions:[...conditionsOf(job2),...conditionsOf(step),...call.
conditions],mainLeg:mainLegDoubt((0,documents.c_)(workflow),job2,step)}))))}var check_names=__webpack_require__(82920),table=__webpack_require__(79606),finding=__webpack_require__(
26680),read_settings=__webpack_require__(75419),config_changes=__webpack_require__(19266);const order=(...values)=>(before,after)=>!values.includes(after)||values.
indexOf(after)>values.indexOf(before),longer=(before,after)=>[after].flat().some(item=>![before].flat().includes(item)),replaced=(_,after)=>after!==void 0,dropped=(_,after)=>after===
void 0,LOOSENING={working_directory:[replaced],changed_files:[replaced],base:[replaced],all:[order(!0,!1)],exclude:[longer],baseline:[order("off","lint","all")],
language:[replaced,check_names.Lz],skip_tools:[longer,check_names.Lz],fail_on_unchecked:[order(!0,!1),check_names.Lz],fix:[(_,after)=>after!=="suggest"&&after!==
"off",["formatter","linter"]],format_command:[replaced,["formatter"]],lint_command:[replaced,["linter"]],build_command:[replaced,["build"]],test_command:[replaced,
["tests"]],test_scope:[order("all","affected"),["tests"]],proof:[order("strict","standard","inform","off"),["tests"]],min_coverage:[(before=0,after=0)=>!(Number(
after)>=Number(before)),["tests"]],coverage_reports:[replaced,["tests"]],fail_on_severity:[order(...finding.oC),["security_review"]],on_review_error:[order("fai\
l","warn"),["security_review"]],advisories:[order(!0,!1),["security_review"]],anthropic_api_key:[dropped,["security_review"]],anthropic_auth_token:[dropped,["se\
curity_review"]],anthropic_base_url:[replaced,["security_review"]],stories:[(before,after)=>longer(after,before),["research"]],fail_on_claims:[order(!0,!1),["cl\
aims"]],agent_reports:[before=>before!==void 0,["claims"]]};async function read({inputs,isAction,...rest},config){const given=Object.entries(inputs).filter(([name,
value])=>settings.OI.includes(name)&&value!==""&&value!==null),{values}=await(0,read_settings.sb)(Object.fromEntries(given),"input");return{settings:(0,read_settings.
rO)({advisories:isAction},config,Object.fromEntries(given),values),...rest}}function runs({settings:settings2},check){const checks=Array.isArray(settings2.checks)?
settings2.checks:void 0;return!settings2.rerun&&!settings2.merge_reports&&(0,config_changes.H)({...settings2,checks},check)}function losesOnceTasks({mainLeg:then,
settings:settings2},{mainLeg:now},check){return!now||then?.isNever||!Object.values(settings2.tasks).some(task=>task.once&&task.check===check)?!1:now.isNever||now.
value!==then?.value}function waysLooser(before,after,check,merges){const settings2=Object.entries(LOOSENING).flatMap(([name,[isLooser,checks2]])=>{const[then,now]=[
before,after].map(step=>step.settings[name]);return(checks2?.includes(check)??!0)&&!(0,external_node_util_.isDeepStrictEqual)(then,now)&&isLooser(then,now)?name:
[]});if(losesOnceTasks(before,after,check)&&settings2.push(`with this ${settings_source.r}, no leg runs the tasks that have once`),merges)return settings2;const{
checks,shard}=after.settings;return[...settings2,...typeof checks=="string"&&checks!==before.settings.checks?["checks"]:[],...shard&&!before.settings.shard?["sh\
ard"]:[],...after.conditions.filter(condition=>!before.conditions.includes(condition))]}async function loosenedBy(steps,config){const[base=[],head=[]]=await Promise.
all([steps.base,steps.head].map(side=>Promise.all(side.map(step=>read(step,config))))),known=base.flatMap(({conditions})=>conditions),merges=head.some(({settings:settings2,
conditions})=>settings2.merge_reports&&conditions.every(one=>known.includes(one))),ways=check_names.ml.filter(check=>!(0,table.EG)(check).informsOnly).flatMap(check=>base.
filter(before=>runs(before,check)).flatMap(before=>head.filter(after=>runs(after,check)).map(after=>waysLooser(before,after,check,merges)).sort((a,b)=>a.length-
b.length)[0]??`${check} no longer runs`)),lostMerge=!merges&&base.some(({settings:settings2})=>settings2.merge_reports)&&head.some(({settings:settings2})=>settings2.
shard);return[...new Set([...ways,...lostMerge?["the shards are no longer merged"]:[]])]}var job=__webpack_require__(30457);const jobsOf=workflow=>new Map(Object.
entries((0,documents.c_)((0,documents.c_)(workflow).jobs)).map(([id,job2])=>[id,(0,documents.c_)(job2)])),runsGate=job2=>gateStepsIn({jobs:{job:job2}}).length>0,
cannotFail=job2=>/^(\$\{\{ *)?false\b( *\}\})?$/.test(String(job2.if))||job2["continue-on-error"]===!0&&!runsGate(job2);function neededJobs(workflow){const jobs=jobsOf(
workflow),needsOf=job2=>[job2?.needs??[]].flat().map(String),last=[...jobs.values()].filter(({steps,env})=>job.w.test(JSON.stringify([steps,env]))),needed=new Set(
last.flatMap(needsOf));for(const id of needed)for(const next of needsOf(jobs.get(id)))needed.add(next);return[...jobs].filter(([id,job2])=>needed.has(id)&&!cannotFail(
job2))}function workOf(job2){const steps=[job2,...(0,documents.c3)(job2.steps).map(documents.c_)];return String(steps.findLast(({run})=>run)?.run??steps.findLast(
({uses})=>uses)?.uses??"").trim()}function lostJobs(before,after,tasks={}){const old=jobsOf(before),present=new Map(after.flatMap(workflow=>[...jobsOf(workflow)])),
needed=new Map(after.flatMap(neededJobs)),kept=[...[...present].filter(([id,job2])=>needed.has(id)||runsGate(job2)).flatMap(([,job2])=>[job2,...(0,documents.c3)(
job2.steps).map(documents.c_)]).map(({run,uses})=>run??uses),...Object.values(tasks).map(({run})=>run)].join(`
`),lost=neededJobs(before).filter(([id])=>!needed.has(id)),dropped2=lost.filter(([id,job2])=>present.has(id)&&(needed.size>0||!runsGate(job2))),deleted=lost.filter(
([id,job2])=>!present.has(id)&&!runsGate(job2)&&!kept.includes(workOf(job2))),isReplaced=[...needed.keys()].filter(id=>!old.has(id)).length>=deleted.length;return[
...dropped2.map(([id])=>`the last job no longer fails when the job ${id} does`),...isReplaced?[]:deleted.map(([id])=>`the job ${id} is deleted`)]}var policy_finding=__webpack_require__(
35270);const WRITTEN_BY_INIT=/\/vetgate\.ya?ml$/,MAX_WORKFLOW_BYTES=1024*1024;async function readWorkflow(side,path){const text=await side.text(path);if(text===
void 0)return[];if(text.length>MAX_WORKFLOW_BYTES)return[{path,steps:[],fault:{message:"It is larger than 1 MB"}}];const lineCounter=new dist.LineCounter,document=(0,dist.
parseDocument)(text.replace(/\r\n?/g,`
`),{lineCounter,prettyErrors:!1}),[error]=document.errors;if(error)return[{path,steps:[],fault:{message:error.message,line:lineCounter.linePos(error.pos[0]).line}}];
const content=(0,files.bR)(()=>document.toJS()),lacks=["on","jobs"].find(key=>content!==null&&!Object.hasOwn(Object(content),key));return[{path,content,steps:gateStepsIn(
content),fault:lacks?{message:`It has no \`${lacks}\``}:void 0}]}function newFaults(before,after){return after.flatMap(({path,fault})=>{if(!fault||before.some(old=>old.
path===path&&old.fault))return[];const message=`This workflow no longer parses. ${fault.message.replace(/\.$/,"")}.`;return[(0,policy_finding.U)({rule:"invalid-\
workflow",path,line:fault.line,message,advice:"Correct it. GitHub runs none of its jobs until then."})]})}async function weakenedGate(before,after,configs){const stepsOf=side=>side.
flatMap(({steps})=>steps),[base,head]=[stepsOf(before),stepsOf(after)],removal=(path2,message)=>(0,policy_finding.U)({rule:"check-removed",path:path2,message,advice:"\
Restore the step, or have the change waived."});if(head.length===0)return before.flatMap(({path:path2,steps})=>steps.length>0?removal(path2,"Gate removed: this \
workflow no longer runs vetgate."):[]);const written=before.find(({path:path2})=>WRITTEN_BY_INIT.test(path2))?.content,ways=[...await loosenedBy({base,head},configs.
base),...lostJobs(written,after.map(({content})=>content),configs.head.tasks)],path=after.find(({steps})=>steps.length>0)?.path;return ways.length>0?[removal(path,
`Gate loosened: this change to its workflow lets more through (${ways.join("; ")}).`)]:[]}async function judgeWorkflows(sides,paths,configs){const readAll=async side=>(await Promise.
all(paths.map(path=>readWorkflow(side,path)))).flat(),[before,after]=await Promise.all([readAll(sides.base),readAll(sides.head)]),faults=newFaults(before,after),
gates=[...before,...after].flatMap(({path,steps})=>steps.length>0?path:[]);return{findings:faults.length>0||!configs?faults:await weakenedGate(before,after,configs),
notes:(0,name_list.k)([...new Set(gates)],names=>`This change edits the gate's workflow: ${names}.`)}}})};
