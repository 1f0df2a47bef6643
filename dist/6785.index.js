"use strict";exports.id=6785,exports.ids=[6785],exports.modules={50817:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{AO:()=>roleOfAction,BX:()=>withLocalPath,YV:()=>SERVICE,cE:()=>isGate,eX:()=>onlyReports,hM:()=>scriptOfAction,lB:()=>PUBLISHER,oE:()=>isSetUp,qj:()=>actionOf});
var $module0=__webpack_require__(32564);const withLocalPath=uses=>uses.replace(/^\$\//,"./"),actionOf=uses=>withLocalPath(String(uses??"")).replace(/@.*/s,"").toLowerCase(),
isGate=({uses})=>actionOf(uses).endsWith("/vetgate"),isSetUp=action=>/(^|[/-])(set-?up|install(er)?|toolchain|mise-action|mise|xcode-select|cargo-binstall)([/-]|$)/.
test(action),BYSTANDER=/^actions\/(checkout|upload-|labeler|stale|first-interaction|create-github-app-token)|cache|codecov|coveralls|codacy|harden-runner|alls-green|paths-filter|changed-files|skip-duplicate|cancel-|problem-matcher|comment|notif|slack|discord|test-(report|results?|summary)|(junit|coverage)-report|\/coverage$|upload-sarif|codeql-action\/(init|autobuild)|autofix-ci|pre-commit-ci|free-disk|tmate|dependabot|auto-?merge|labeler|auto-assign|add-to-project|^docker\/metadata-action$|\/vetgate$/,
SERVICE=/(^|[/-])(mongo|redis|valkey|postgres|mysql|mariadb|couchdb|elasticsearch|rabbitmq|memcached)/,onlyReports=({uses,with:inputs})=>/^(github\/codeql-action\/analyze|ossf\/scorecard-action|codspeedhq\/action|preactjs\/compressed-size-action)$/.
test(actionOf(uses))||actionOf(uses)==="aquasecurity/trivy-action"&&!Number(inputs["exit-code"])||actionOf(uses)==="securego/gosec"&&/-no-fail/.test(inputs.args??
""),PUBLISHER=/release|publish|deploy|pages|login|auth|credentials|attest|auto-commit|create-pull-request|-push$/;function roleOfAction({uses,with:inputs,definition}){
const action=actionOf(uses);return action==="actions/download-artifact"||action==="actions/checkout"&&(inputs.repository||/base|^(main|master)$/.test(String((0,$module0.
fK)(definition,"with","ref"))))?"variant":/^(pre-commit\/action|j178\/prek-action|tox-dev\/action-pre-commit-uv)$/.test(action)?"hooks":action==="actions/github\
-script"?/setFailed|require\(|import\(/.test(inputs.script??"")?"unknown":"idle":action==="docker/build-push-action"?inputs.push==="true"?"publish":"unknown":isSetUp(
action)||SERVICE.test(action)||inputs["install-only"]==="true"?"machine":BYSTANDER.test(action)?"idle":PUBLISHER.test(action)?"publish":"unknown"}const WRAPPERS=[
[/^actions-rs(-plus)?\/cargo$/,({command,args=""})=>`cargo ${command} ${args}`],[/^actions-rs(-plus)?\/clippy(-check)?$/,({args=""})=>`cargo clippy ${args}`],[/^actions-rust-lang\/rustfmt$/,
()=>"cargo fmt --all --check"],[/^gradle\/(gradle-build-action|actions\/setup-gradle)$/,inputs=>inputs.arguments&&`./gradlew ${inputs.arguments}`],[/^(nick-(fields|invision)\/retry|wandalen\/wretry\.action)$/,
({command})=>command],[/^(coactions\/setup-xvfb|gabrielbb\/xvfb-action)$/,({run})=>run]],scriptOfAction=(uses,inputs)=>WRAPPERS.find(([pattern])=>pattern.test(actionOf(
uses)))?.[1](inputs)}),17309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GW:()=>interpolate,
HV:()=>UNKNOWN,L$:()=>resolved,WO:()=>contextsOf,bC:()=>interpolateAll,un:()=>WORKSPACE,v9:()=>holds});var $module0=__webpack_require__(17928),$module1=__webpack_require__(
12049),$module2=__webpack_require__(96856),$module3=__webpack_require__(32564),$module4=__webpack_require__(16668);const UNKNOWN="${GITHUB_EXPRESSION}",WORKSPACE="\
${GITHUB_WORKSPACE}",NAMES="github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" "),PLACEHOLDER=/\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/g,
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
fromEntries(Object.entries((0,$module3.c_)(resolved(values,contexts))).map(([name,value])=>[name,interpolate(value,contexts)]))}),16785:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,Bw:()=>mainLegs,Ke:()=>unusualVersion,ZK:()=>scopesOf,xi:()=>legsOf});var $module4=__webpack_require__(
32564),$module5=__webpack_require__(12932),$module0=__webpack_require__(50817),$module1=__webpack_require__(17309),$module2=__webpack_require__(64329),$module3=__webpack_require__(
33625);const UNUSUAL=/nightly|beta|alpha|rc|dev|head|tip|canary|-ea|miri|pypy|graal|jruby|truffle|\dt$/i;function unusualVersion({versions}){const runtime=/graalvm|nsolid/.
exec(Object.keys(versions).join())?.[0];return runtime||Object.values(versions).find(version=>version!==$module1.HV&&UNUSUAL.test(version))}const systemOf=runsOn=>/windows/i.
test(runsOn)?"Windows":/macos/i.test(runsOn)?"macOS":"Linux";function versionsOf(steps,scope){const contexts=(0,$module1.WO)(scope),pairs=steps.flatMap(({uses,with:inputs})=>{
const action=(0,$module0.qj)(uses);if(!(0,$module0.oE)(action)&&!action.startsWith("./"))return[];const named=/rust-toolchain@(?!master|v\d|[0-9a-f]{40})(.+)/.exec(
String(uses))?.[1];return Object.entries({...named&&{toolchain:named},...(0,$module4.c_)(inputs)}).filter(([input])=>/(version|^toolchain)$/.test(input)).map(([
input,value])=>[`${action} ${input}`,(0,$module1.GW)(value,contexts)])});return Object.fromEntries(pairs)}function byOrdinariness(a,b){const oddness=leg=>(leg.system===
"Linux"?0:4)+(unusualVersion(leg)?2:0)+(/arm/.test(leg.runsOn)?1:0),versions=leg=>Object.values(leg.versions).join(" ").replace(/\d+/g,number=>number.padStart(6,
"0")),extras=leg=>Object.keys((0,$module4.c_)(leg.matrix)).length,newer=+(versions(b)>versions(a))-+(versions(b)<versions(a));return oddness(a)-oddness(b)||extras(
a)-extras(b)||newer}const mainLegs=legs=>legs.toSorted(byOrdinariness),placeOf=({runsOn,versions})=>JSON.stringify([runsOn,versions]);function referencesOf({run,
uses,env,with:inputs,...rest},inherited){if(run===void 0&&!(0,$module0.qj)(uses).startsWith("./"))return"";const text=JSON.stringify([run,env,inputs,rest["worki\
ng-directory"],inherited]);return(0,$module5.dM)(text.match(/\b(matrix|inputs)\.[\w.-]*\w/g)??[]).map(name=>`\${{ toJSON(${name}) }}`).join()}function wayOf(references,{
runsOn,versions},scope){const numbers=Object.values(versions).flatMap(one=>[one,/\d+(\.\d+)?/.exec(one)?.[0]??one]);return[runsOn,...numbers,...numbers.map(one=>one.
replace(".",""))].reduce((text,one)=>text.replaceAll(one,""),references&&(0,$module1.GW)(references,(0,$module1.WO)(scope)))}function scopesOf(job,starts){return starts.
flatMap(start=>((0,$module2.E)((0,$module4.fK)(job,"strategy","matrix"),(0,$module1.WO)(start))??[void 0]).map(matrix=>({...start,matrix}))).slice(0,$module2.b).
filter(scope=>(0,$module3.x5)(job,scope)!==!1)}function legsOf(job,workflow,starts,documentAt){const definitions=(0,$module3.FZ)(job),defaults={...(0,$module4.c_)(
(0,$module4.fK)(workflow,"defaults","run")),...(0,$module4.c_)((0,$module4.fK)(job,"defaults","run"))},inherited=[workflow.env,job.env],all=scopesOf(job,starts).
map(start=>{const contexts=(0,$module1.WO)(start),runsOn=(0,$module4.QQ)(job["runs-on"]).flatMap(label=>(0,$module4.QQ)((0,$module1.L$)(label,contexts)??$module1.
HV)).join(" "),system=systemOf(runsOn),shared=(0,$module1.bC)(workflow.env,contexts),env={...shared,...(0,$module1.bC)(job.env,(0,$module1.WO)({...start,env:shared}))},
secret=start.holdsSecret||(0,$module3.hK)(inherited),scope={...start,system,env,defaults,holdsSecret:secret,isUncertain:!1,checkout:"",documentAt},active=new Set(
definitions.flatMap((step,index)=>(0,$module3.x5)(step,scope)===!1?[]:index)),versions=versionsOf(definitions.filter((_,index)=>active.has(index)),scope);return{
leg:{matrix:start.matrix,runsOn,system,versions,active,steps:[]},scope}}),references=definitions.map(step=>referencesOf(step,inherited)),read=definitions.map(()=>new Set),
ranked=all.toSorted((a,b)=>byOrdinariness(a.leg,b.leg));for(const alike of(0,$module5.$z)(ranked,({leg})=>placeOf(leg)).values()){const unread=alike.flatMap(({leg,
scope})=>[...leg.active].flatMap(index=>{const way=wayOf(references[index]??"",leg,scope);return(leg.system!=="Linux"||unusualVersion(leg)?read[index]?.size:read[index]?.
has(way))?[]:{leg,scope,index,way}}));for(const{leg,scope,index,way}of unread)(0,$module3.jg)(definitions[index]??{},index,scope,leg.steps),read[index]?.add(way)}
return all.map(({leg})=>leg)}}),53467:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{L:()=>argumentsOfInputs,
k:()=>scriptOfLintAction});var $module0=__webpack_require__(13255);const cargoAudit={run:"cargo audit",install:"cargo install --locked cargo-audit"},LINT_ACTIONS={
"codespell-project/actions-codespell":{inputs:{skip:"--skip=",builtin:"--builtin=",ignore_words_list:"--ignore-words-list=",ignore_words_file:"--ignore-words=",
uri_ignore_words_list:"--uri-ignore-words-list=",exclude_file:"--exclude-file=",config:"--config=",check_filenames:"--check-filenames",check_hidden:"--check-hid\
den",path:"*"}},"crate-ci/typos":{inputs:{config:"--config=",isolated:"--isolated",files:"*"}},"davidanson/markdownlint-cli2-action":{inputs:{config:"--config ",
globs:"*"}},"dominikh/staticcheck-action":{inputs:{"build-tags":"-tags=",checks:"-checks=",packages:"*"},defaults:{packages:"./..."}},"hadolint/hadolint-action":{
inputs:{config:"--config=","failure-threshold":"--failure-threshold=",ignore:"--ignore,"}},"ibiqlik/action-yamllint":{inputs:{config_file:"--config-file=",config_data:"\
--config-data=",strict:"--strict",file_or_dir:"*"}},"ludeeus/action-shellcheck":{inputs:{severity:"--severity=",scandir:"*"}},"zizmorcore/zizmor-action":{inputs:{
persona:"--persona=","min-severity":"--min-severity=","min-confidence":"--min-confidence=",config:"--config="}},"actions-rs/audit-check":cargoAudit,"bufbuild/bu\
f-lint-action":{run:"buf lint",inputs:{input:"*"}},"citation-file-format/cffconvert-github-action":{run:"cffconvert",install:"pipx install cffconvert",inputs:{args:"\
*"}},"docker://ergebnis/composer-normalize-action":{run:"composer normalize",install:`composer global config --no-plugins allow-plugins.ergebnis/composer-normal\
ize true
composer global require ergebnis/composer-normalize`,inputs:{args:"*"}},"embarkstudios/cargo-deny-action":{run:"cargo deny",install:"cargo install --locked carg\
o-deny",inputs:{"manifest-path":"--manifest-path=",arguments:"*",command:"*","command-arguments":"*"},defaults:{arguments:"--all-features",command:"check"}},"go\
lang/govulncheck-action":{run:"govulncheck",install:"go install golang.org/x/vuln/cmd/govulncheck@latest",inputs:{"work-dir":"-C ","go-package":"*"},defaults:{"\
go-package":"./..."}},"karancode/yamllint-github-action":{run:"yamllint",inputs:{yamllint_config_filepath:"--config-file=",yamllint_strict:"--strict",yamllint_file_or_dir:"\
*"},defaults:{yamllint_file_or_dir:"."}},"nosborn/github-action-markdown-cli":{run:"markdownlint",inputs:{config_file:"--config=",ignore_path:"--ignore-path=",dot:"\
--dot",files:"*"}},"obi1kenobi/cargo-semver-checks-action":{run:"cargo semver-checks",install:"cargo install --locked cargo-semver-checks",inputs:{"manifest-pat\
h":"--manifest-path="}},"py-actions/flake8":{run:"flake8",inputs:{"max-line-length":"--max-line-length=",args:"*",path:"*"}},"docker://rhysd/actionlint":{run:"a\
ctionlint",inputs:{args:"*"}},"rustsec/audit-check":cargoAudit,"securego/gosec":{run:"gosec",install:"go install github.com/securego/gosec/v2/cmd/gosec@latest",
inputs:{args:"*"}}},HARMLESS_INPUT=/version|token|cache|check-latest|checkout|log-level|[-_](comment|format)$/,rowOf=action=>{const name=action.replace(/(?<=^docker:\/\/.*):.*/,
"");return Object.hasOwn(LINT_ACTIONS,name)?LINT_ACTIONS[name]:void 0};function argumentsOfInputs(action,given){const{inputs={},defaults={}}=rowOf(action)??{};return Object.
entries(inputs).flatMap(([name,flag])=>{const value=(given[name]||defaults[name]||"").trim();return value===""||value==="false"?[]:flag==="*"?value.split(/\s+/):
flag.endsWith(",")?value.split(/[\s,]+/).map(item=>`${flag.slice(0,-1)}=${item}`):flag.endsWith("=")?flag+value:flag.endsWith(" ")?[flag.trim(),value]:flag})}function scriptOfLintAction(action,given){
const{run,install,inputs={}}=rowOf(action)??{},words=argumentsOfInputs(action,given),isUnderstood=Object.keys(given).every(name=>name in inputs||HARMLESS_INPUT.
test(name))&&!words.some(word=>/[$"']|^-no-fail$/.test(word));if(!(!run||!isUnderstood))return[install??[],[run,...words.map(word=>(0,$module0.h)(word,"linux"))].
join(" ")].flat().join(`
`)}}),64329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>expandMatrix,b:()=>MAX_LEGS});
var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),$module2=__webpack_require__(32564),$module1=__webpack_require__(17309);
const MAX_LEGS=256,matches=(pattern,value)=>typeof pattern=="object"&&pattern!==null?Object.entries(pattern).every(([key,inner])=>matches(inner,Object(value)[key])):
String(pattern)===String(value);function expandMatrix(definition,contexts){if(definition===void 0)return[{}];const entries=Object.entries((0,$module2.c_)((0,$module1.
L$)(definition,contexts))).map(([key,values])=>[key,(0,$module1.L$)(values,contexts)]);if(entries.length===0||entries.some(([,values])=>!Array.isArray(values)))
return;const{include,exclude,...axes}=Object.fromEntries(entries);let legs=Object.keys(axes).length>0?[{}]:[];for(const[key,values]of Object.entries(axes)){if(legs.
length*(0,$module2.c3)(values).length>MAX_LEGS*8)return;legs=legs.flatMap(leg=>(0,$module2.c3)(values).map(value=>({...leg,[key]:(0,$module1.L$)(value,contexts)})))}
legs=legs.filter(leg=>!(0,$module2.c3)(exclude).some(pattern=>matches(pattern,leg)));const added=(0,$module2.c3)(include).slice(0,MAX_LEGS).map($module2.c_).filter(
extra=>{const fits=leg=>Object.keys(axes).every(key=>!(key in extra)||(0,$module0.isDeepStrictEqual)(extra[key],leg[key])),fitting=legs.filter(fits);for(const leg of fitting)
Object.assign(leg,extra);return fitting.length===0});return[...legs,...added].slice(0,MAX_LEGS)}}),33625:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FZ:()=>stepsIn,Vc:()=>inputsOf,hK:()=>holdsSecret,jg:()=>readStep,x5:()=>isEnforced});var $module4=__webpack_require__(
32564),$module0=__webpack_require__(46513),$module1=__webpack_require__(50817),$module2=__webpack_require__(17309),$module3=__webpack_require__(53467);const MAX_DEPTH=10,
MAX_STEPS=1e3,holdsSecret=value=>/\$\{\{[^}]*\b(secrets\b|github\.token)/i.test(JSON.stringify(value??null)),RUN_TOKEN=/\b(secrets\.GITHUB_TOKEN|github\.token)\b/gi,
givesActionSecret=({with:inputs,env})=>holdsSecret(JSON.stringify([inputs,env]).replace(RUN_TOKEN,"")),FAILED=["== 'failure'","!= 'success'"];function stepsIn(job){
const steps=(0,$module4.c3)(job.steps).flatMap(step=>(0,$module4.fK)(step,"parallel")??[step]).map($module4.c_),failing=steps.filter(step=>/\bexit [1-9]|setFailed/.
test(JSON.stringify([step.run,step.with])));return steps.map(step=>{const{"continue-on-error":_,...enforced}=step;return failing.some(one=>FAILED.some(test=>String(
one.if).includes(`steps.${step.id}.outcome ${test}`)))?enforced:step})}function isEnforced(definition,scope){const{if:condition,"continue-on-error":mayFail}=definition;
if(condition===void 0&&mayFail===void 0)return!0;const contexts=(0,$module2.WO)(scope);return mayFail!==void 0&&(0,$module2.v9)(mayFail,contexts)?!1:condition===
void 0||(0,$module2.v9)(condition,contexts)}const inputsOf=(declared,given)=>({...Object.fromEntries(Object.entries((0,$module4.c_)(declared)).map(([name,input])=>[
name,(0,$module4.fK)(input,"default")??""])),...given});function withExports(env,script){const names=[...script.matchAll(/(\w+)(?==|<<)/g)].map(([name])=>[name,
$module2.HV]),lines=script.matchAll(/^echo +["']?(\w+)=([^"'$`\n]*?)["']? *>> *"?\$\{?GITHUB_ENV/gm);return{...Object.fromEntries(names),...env,...Object.fromEntries(
[...lines].map(line=>line.slice(1)))}}function folderOf(typed,checkout){const path=typed.replace(`${$module2.un}/`,"").replace($module2.un,"."),inside=checkout&&
`${path}/`.startsWith(`${checkout}/`)?path.slice(checkout.length+1):path;return(0,$module0.ux)(".",inside||".")}const VERSIONED_PROGRAM=/(?<![\w./-])(php|python)\$\{\{ *matrix\.[\w.-]+ *\}\}(?= -| \S*[/.]| artisan)/g;
function stepOf(definition,index,scope,isUncertain){const outer=(0,$module2.WO)(scope),env=definition.env?{...scope.env,...(0,$module2.bC)(definition.env,outer)}:
scope.env,contexts=definition.env?(0,$module2.WO)({...scope,env}):outer,inputs=(0,$module2.bC)(definition.with,contexts),uses=typeof definition.uses=="string"?(0,$module1.
BX)(definition.uses):void 0,options=uses?inputs:{...scope.defaults,...definition},script=uses?(0,$module1.hM)(uses,inputs):(0,$module2.GW)(String(definition.run??
"").replace(VERSIONED_PROGRAM,"$1"),contexts),run=script??(0,$module3.k)((0,$module1.qj)(uses),inputs),hasSecret=script===void 0&&!uses?.startsWith("./")?givesActionSecret(
definition):holdsSecret([definition.env,definition.run,!uses||definition.with]),shell=uses?"sh":(0,$module2.GW)(options.shell??"sh",contexts);return{index,definition,
name:(0,$module2.GW)(definition.name,contexts),...run===void 0?{uses}:{run},with:inputs,env,folder:folderOf((0,$module2.GW)(options["working-directory"]??options.
workdir,contexts),scope.checkout),holdsSecret:scope.holdsSecret||hasSecret,isUncertain:scope.isUncertain||isUncertain,...!/^(ba)?sh\b/.test(shell)&&{unreadable:`\
It is written for ${shell.split(" ")[0]}.`},...definition.background===!0&&{unreadable:"It runs in the background."}}}function readStep(definition,index,scope,steps,depth=0){
const enforced=isEnforced(definition,scope);if(enforced===!1||(definition.run??definition.uses)===void 0)return;const step=stepOf(definition,index,scope,enforced===
void 0);step.run?.includes("GITHUB_ENV")&&(scope.env=withExports(scope.env,step.run)),(0,$module1.qj)(step.uses)==="actions/checkout"&&!step.with.repository&&(scope.
checkout||=(step.with.path??"").replace(`${$module2.un}/`,""));const actionPath=step.uses?.startsWith("./")?folderOf(step.uses,scope.checkout):void 0,action=actionPath&&
["action.yml","action.yaml"].map(name=>scope.documentAt((0,$module0.ux)(actionPath,name))).find(Boolean);if((0,$module4.fK)(action,"name")==="vetgate")return void steps.
push({...step,uses:"vetgate/vetgate"});if(!action||(0,$module4.fK)(action,"runs","using")!=="composite")return void steps.push(step);if(depth>=MAX_DEPTH||steps.
length>=MAX_STEPS)return void(steps.length<=MAX_STEPS&&steps.push({...step,unreadable:"Its actions are nested too deeply."}));const inputs=inputsOf(action.inputs,
step.with),inner={...scope,inputs:(0,$module2.bC)(inputs,(0,$module2.WO)(scope)),env:step.env,defaults:{},actionPath,holdsSecret:step.holdsSecret,isUncertain:step.
isUncertain};steps.push({...step,uses:void 0,run:""});for(const one of(0,$module4.c3)((0,$module4.fK)(action,"runs","steps")))readStep((0,$module4.c_)(one),index,
inner,steps,depth+1)}})};
