"use strict";exports.id=7361,exports.ids=[7361],exports.modules={87361:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{MAX_WORKFLOW_KB:()=>MAX_WORKFLOW_KB,scanWorkflow:()=>scanWorkflow});var file_roles=__webpack_require__(94994),dist=__webpack_require__(
38815),line_index=__webpack_require__(93003);function readWorkflow(source){const document=(0,dist.parseDocument)(source,{uniqueKeys:!1,prettyErrors:!1}),lineOf=(0,line_index.
z)(source),resolve=node=>(0,dist.isAlias)(node)?node.resolve(document):node,items=node=>(0,dist.isSeq)(node)?node.items.map(resolve):[node],fields=node=>new Map(
(0,dist.isMap)(node)?node.items.map(({key,value})=>[String(key).toLowerCase(),resolve(value)]):[]);function textOf(node){if(!(0,dist.isScalar)(node)||!node.range)
return;const[start,end]=node.range,value=String(node.value??"");return{value,line:(part="",index=0)=>{let at=source.indexOf(part,start);for(let n=part?value.slice(
0,index).split(part).length:1;n>1&&at>=0;n--)at=source.indexOf(part,at+1);return lineOf(at>=0&&at<end?at:start)}}}const stringOf=node=>textOf(node)?.value??"",texts=(...nodes)=>new Map(
nodes.flatMap(node=>[...fields(node)]).flatMap(([name,node])=>[textOf(node)].flatMap(text=>text?[[name,text]]:[]))),runDefaults=parent=>fields(fields(parent.get(
"defaults")).get("run")),top=fields(document.contents),jobs=top.has("jobs")?fields(top.get("jobs")):new Map([["",top.get("runs")]]);function conditionsOf(name){
const names=new Set([name]);for(const one of names)for(const needed of items(fields(jobs.get(one)).get("needs")))names.add(stringOf(needed).toLowerCase());return[
...names].map(one=>stringOf(fields(jobs.get(one)).get("if")))}const on=top.get("on");return{triggers:(0,dist.isMap)(on)?[...fields(on).keys()]:items(on).map(stringOf),
filtersBranches:fields(fields(on).get("workflow_run")).has("branches"),damaged:document.errors.length>0,jobs:[...jobs].map(([name,node])=>{const job=fields(node),
steps=items(job.get("steps")).map(fields).map(step=>({uses:stringOf(step.get("uses")).toLowerCase(),condition:stringOf(step.get("if")),run:textOf(step.get("run")),
folder:[step,runDefaults(job),runDefaults(top)].map(one=>stringOf(one.get("working-directory"))).find(Boolean)??"",inputs:texts(step.get("with")),env:texts(top.
get("env"),job.get("env"),step.get("env"))}));return{conditions:conditionsOf(name),hasEnvironment:job.has("environment"),steps}})}}var text_rules=__webpack_require__(
40949);const TRIGGERS=["pull_request_target","workflow_run","issue_comment"],FORK_COMMIT=/pull_request\.(?:head\.sha|merge_commit_sha)|workflow_run\.(?:head_sha|head_commit\.id|pull_requests\S{1,9}head\.sha)|\bpull\/.{1,80}\/(?:head|merge)/i,
FORK_BRANCH=/pull_request\.head\.ref|github\.head_ref|workflow_run\.head_branch/i,FORK_REPOSITORY=/pull_request\.head\.repo\.|workflow_run\.head_repository\./i,
SWITCH=/\bgh pr checkout\b|\bgit (?:checkout|switch|merge|pull|clone|reset|worktree add)\b.*/g,OWN_CODE=/(?:head\.repo|head_repository)\.(?:full_name|id) ?== ?github\.|github\.repository ?== ?\S{1,40}(?:head\.repo|head_repository)\.full_name|\.fork ?(?:== ?false|!= ?true)|! ?[\w.]{1,60}\.fork\b|(?:workflow_run\.event|event_name) ?== ?'(?:push|release|schedule|workflow_dispatch)'|workflow_run\.event ?!= ?'pull_request'|\.merged(?: ?== ?true)?(?! ?[=!\w])/,
VETTED=/\.labels?\b|author_association|(?:actor|\.login) ?==|permission|\.outputs\./,INERT=/^(?:git|gh|echo|printf|cat|diff|grep|ls|cd|jq|wc|head|tail|mkdir|cp|rsync|mv|rm|test|if|then|else|fi|exit|set|\[+|#.*)$/,
BUILDS=/^\.\/|build|gradle|maven|setup-ruby|install|goreleaser|pre-commit|cypress|cargo|chromatic/,MET="\0";function requires(condition,test){const groups=/(! ?\w{0,20})?\(([^()]*)\)/g,
holds=flat=>flat.split("||").every(way=>way.includes(MET)||test.test(way));let rest=condition.replace(/\s+/g," ");for(let depth=0;depth<20;depth++)rest=rest.replace(
groups,(_,not,inner)=>!not&&holds(inner)?MET:"_");return holds(rest)}const withVariables=(text,{env})=>text.replace(/(?:env\.|\$\{?)(\w+)/g,(whole,name)=>env.get(
name.toLowerCase())?.value??whole);function checkoutLine(step){if(step.uses.startsWith("actions/checkout@")){const[ref,repository]=[step.inputs.get("ref"),step.
inputs.get("repository")],named=withVariables(ref?.value??"",step);return FORK_COMMIT.test(named)||FORK_BRANCH.test(named)?ref?.line():FORK_REPOSITORY.test(withVariables(
repository?.value??"",step))?repository?.line():void 0}const script=step.run?.value??"",fetchesFork=/\bgit fetch\b/.test(script)&&FORK_COMMIT.test(withVariables(
script,step));for(const{0:command,index}of script.matchAll(SWITCH)){const expanded=withVariables(command,step);if(command.startsWith("gh")||fetchesFork||FORK_COMMIT.
test(expanded)||FORK_REPOSITORY.test(expanded))return step.run?.line(command.slice(0,3),index)}}const runsCode=({uses,run})=>BUILDS.test(uses)||(run?.value??"").
replace(/\\\r?\n|\$\{\{[^}]{0,500}\}\}/g," ").split(/\n|&&|[;|]|\$\(/).map(command=>command.trim().replace(/^\w+=\S*\s*/,"").split(/\s/,1)[0]??"").some(program=>program!==
""&&!INERT.test(program));function mayReach(step,checkout){const folder=checkout.inputs.get("path")?.value.replace(/^\.\/|\/$/g,"")??"",texts=[step.uses,step.folder,
...[step.run,...step.inputs.values()].map(text=>text?.value??"")];return!/^\w[\w-]*$/.test(folder)||withVariables(texts.join(" "),step).split(/[^\w-]+/).includes(
folder)}function checkoutsOf(path,job,workflow,trigger){return job.steps.flatMap((step,index)=>{const line=checkoutLine(step),conditions=[...job.conditions,step.
condition];if(line===void 0||conditions.some(condition=>requires(condition,OWN_CODE)))return[];const vetted=job.hasEnvironment||conditions.some(condition=>requires(
condition,VETTED))||trigger==="workflow_run"&&workflow.filtersBranches,runs=job.steps.slice(step.run?index:index+1).some(later=>runsCode(later)&&mayReach(later,
step));return(0,text_rules.d)("workflow-fork-checkout",{path,line,severity:runs&&!vetted?"high":"medium",message:`A fork's code is checked out${runs?" and run":
""} under \`${trigger}\`, where the job has the repository's secrets and token.`,anchor:trigger})})}function forkCheckouts(path,workflow){const trigger=TRIGGERS.
find(name=>workflow.triggers.includes(name));return trigger?workflow.jobs.flatMap(job=>checkoutsOf(path,job,workflow,trigger)):[]}const OPEN="${{",LONGEST=21e3;
function*expressionsIn(text){for(let index=text.indexOf(OPEN);index>=0;){let[end,quoted]=[index+OPEN.length,!1];for(;end<text.length&&(quoted||!text.startsWith(
"}}",end));end++)text[end]==="'"&&(quoted=!quoted);yield{index,body:text.slice(index+OPEN.length,Math.min(end,index+LONGEST))},index=text.indexOf(OPEN,end)}}const NAME=String.
raw`(?<![\w.*-])[\w.*-]+`,COMPARISON="(?:[=!]=|[<>]=?)",TESTS=new RegExp(`${NAME}${COMPARISON}${NAME}|!${NAME}|${NAME}&&`,"g"),INNERMOST=/(?<![\w.])(\w*)\(([^()]*)\)((?:\.[\w*-]+)*)/g,
MAX_NESTING=50;function yieldedPaths(body){let rest=body.toLowerCase().replace(/\s+/g,"").replace(/\['([\w-]+)'\]/g,".$1").replace(/'[^']*'/g,"0").replace(/\[[^[\]]*\]/g,
".*");const groups=[],pathsOf=flat=>(flat.replace(TESTS,",").match(/[\w.*-]+/g)??[]).flatMap(name=>name.startsWith("__")?groups[Number(name.slice(2))]??[]:name);
for(let depth=0;depth<MAX_NESTING&&rest.includes("(");depth++)rest=rest.replace(INNERMOST,(_,call,inside)=>{const paths=/^(?:contains|startswith|endswith|hashfiles)$/.
test(call)?[]:pathsOf(inside);return`__${groups.push(call==="tojson"?paths.map(path=>`json:${path}`):paths)-1}`});return pathsOf(rest)}const COMMIT="(?:message|\
(?:author|committer)\\.(?:name|email))",UNTRUSTED=new RegExp(`^github\\.(?:head_ref|event\\.(?:${["(?:issue|pull_request|discussion)\\.(?:title|body)","(?:comme\
nt|review|review_comment|answer)\\.body","comment\\.(?:path|diff_hunk)","changes\\.(?:title|body)\\.from","pull_request\\.head\\.(?:ref|label|repo\\.(?:default_bra\
nch|description|homepage))",`(?:commits\\.[^.]+|(?:workflow_run\\.|check_suite\\.|merge_group\\.)?head_commit)\\.${COMMIT}`,"workflow_run\\.(?:head_branch|displa\
y_title|head_repository\\.description|pull_requests\\.[^.]+\\.head\\.ref)","check_suite\\.head_branch","pages\\.[^.]+\\.(?:page_name|title)","forkee\\.(?:descrip\
tion|homepage)"].join("|")}))$`),UNTRUSTED_OBJECT=/^github(?:\.event(?:\.(?:issue|pull_request(?:\.head)?|discussion|comment|review|commits|head_commit|workflow_run))?)?$/,
PRIVILEGED=/^(?:pull_request_target|workflow_run|issues|issue_comment|discussion|discussion_comment|gollum|fork)$/;function untrustedIn(body,step,language,seen=new Set){
return yieldedPaths(body).flatMap(marked=>{const path=marked.replace(/^(?:json:)+/,"");if(path!==marked&&language==="script")return[];if(UNTRUSTED.test(path)||path!==
marked&&UNTRUSTED_OBJECT.test(path))return[path];const variable=path.startsWith("env.")&&!seen.has(path)?step.env.get(path.slice(4)):void 0;return seen.add(path),
[...expressionsIn(variable?.value??"")].flatMap(inner=>untrustedIn(inner.body,step,language,seen))})}function scriptOf(step){return step.uses.startsWith("action\
s/github-script@")?{text:step.inputs.get("script"),language:"script"}:/^azure\/(?:cli|powershell)@/.test(step.uses)?{text:step.inputs.get("inlinescript"),language:"\
shell"}:{text:step.uses.startsWith("appleboy/ssh-action@")?step.inputs.get("script"):step.run,language:"shell"}}function injections(path,{triggers,jobs}){const severity=triggers.
some(trigger=>PRIVILEGED.test(trigger))?"critical":"high",found=new Map;for(const step of jobs.flatMap(({steps})=>steps)){const{text,language}=scriptOf(step);if(text)
for(const{index,body}of expressionsIn(text.value)){const[anchor]=untrustedIn(body,step,language);if(!anchor)continue;const line=text.line(OPEN,index),message=`\`${anchor}\
\` is pasted into a ${language==="shell"?"shell command":"script"}, so whoever writes it can run code in this job.`,cwe=language==="shell"?78:94;found.set(`${line}\
 ${anchor}`,(0,text_rules.d)("workflow-injection",{path,line,severity,cwe,message,anchor}))}}return[...found.values()]}const MAX_WORKFLOW_KB=512;function scanWorkflow(path,text){
const unread=reason=>({findings:[],notScanned:[{path,reason}]});if(text.length>MAX_WORKFLOW_KB*1024)return unread(`the workflow is larger than ${MAX_WORKFLOW_KB}\
 KB`);try{const workflow=readWorkflow(text),findings=[...injections(path,workflow),...forkCheckouts(path,workflow)];return{findings:(0,file_roles.RN)(path.replace(
/\.github\/.*/,""))?findings.map(flaw=>({...flaw,severity:"medium"})):findings,notScanned:workflow.damaged?[{path,reason:"it is not valid YAML, so only part of \
it was read"}]:[]}}catch(error){if(error instanceof RangeError)return unread("the workflow is nested too deeply");throw error}}})};
