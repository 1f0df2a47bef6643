"use strict";exports.id=1478,exports.ids=[1478,5104,9424,7030],exports.modules={33566:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{SB:()=>whyCommandsMayNotRun,ez:()=>pullNumberOf,j_:()=>readEvent,pv:()=>pullOf,rD:()=>readPayload});var $module0=__webpack_require__(73024),
$module0_default=__webpack_require__.n($module0),$module5=__webpack_require__(2503),$module7=__webpack_require__(961),$module8=__webpack_require__(37428),$module1=__webpack_require__(
67030),$module2=__webpack_require__(33657),$module3=__webpack_require__(18400),$module6=__webpack_require__(36290),$module4=__webpack_require__(13222);const Payload=$module5.
Ikc({repository:$module5.Ikc({default_branch:$module5.YjP().optional()}).nullish(),pull_request:$module3.uX.optional(),merge_group:$module5.Ikc({head_sha:$module3.
$R,head_ref:$module5.YjP().optional(),base_sha:$module3.$R,base_ref:$module5.YjP().optional()}).optional(),issue:$module5.Ikc({number:$module5.Whr(),pull_request:$module5.
L5J().optional()}).optional(),workflow_run:$module5.Ikc({event:$module5.YjP().optional(),head_sha:$module3.$R,head_branch:$module5.YjP().nullish(),head_repository:$module3.
LN}).optional(),before:$module5.YjP().optional(),forced:$module5.zMY().optional(),commits:$module5.YOg($module5.L5J()).optional()}),UNPRIVILEGED=/^pull_request(_review(_comment|_thread)?)?$/,
whyCommandsMayNotRun=({name,fork})=>fork&&!UNPRIVILEGED.test(name)?`A fork's code is never run under ${name}, which holds the repository's secrets. Run it under\
 pull_request, and set checks to code_review and security_review here.`:void 0,pullOf=event=>"pull"in event?event.pull:void 0,pullNumberOf=event=>event.kind==="\
pull"?event.pull.number:event.kind==="queue"?event.number:void 0;function readPayload(path,schema){try{return schema.parse(path?JSON.parse((0,$module6.g)((0,$module0.
readFileSync)(path))||"{}"):{})}catch(error){const why=error instanceof $module7.G?$module8.S1(error):(0,$module4.b)(error);throw new $module4.d(`The event in G\
ITHUB_EVENT_PATH cannot be read: ${why}`)}}async function pullOfIssue(name,number,api){if(!api)throw new $module4.d(`github_token: is needed to find the pull re\
quest of a ${name} event.`);return(0,$module3.Cs)(api,number).catch(error=>{throw new $module4.d(`The pull request of this ${name} event is not known: ${(0,$module1.
explain)(error,"pull-requests: read")}.`)})}async function subjectOf(name,payload,api){const{pull_request,merge_group,issue,workflow_run:run,before="",forced,commits}=payload;
if(pull_request)return{kind:"pull",pull:pull_request,before:$module3.$R.safeParse(before).data};if(merge_group){const{head_ref="",base_ref,base_sha:parent}=merge_group,
[number,target]=[(0,$module2.JU)(head_ref)?.number,base_ref?.replace(/^refs\/heads\//,"")],[pull,ahead]=await Promise.all([api&&number?(0,$module3.Cs)(api,number).
catch(()=>{}):void 0,api&&target?(0,$module2.Yn)(api,target,parent).catch(()=>[]):[]]);return{kind:"queue",target,parent,number,pull,ahead}}if(issue?.pull_request)
return{kind:"pull",pull:await pullOfIssue(name,issue.number,api)};if(run){const branch=`${run.head_repository?.full_name.split("/")[0]}:${run.head_branch}`,proposed=run.
event?.startsWith("pull_request")??!1,pull=proposed&&api&&await(0,$module3.oM)(api,run.head_sha,branch).catch(()=>{});return pull?{kind:"pull",pull}:{kind:"run",
proposed}}if(/^(pull_request|merge_group|workflow_run)/.test(name))throw new $module4.d(`The ${name} event in GITHUB_EVENT_PATH does not say what to check.`);return name!==
"push"?{kind:"checkout"}:{kind:"push",before:!forced&&/[^0]/.test(before)&&$module3.$R.safeParse(before).success?before:void 0,commits:commits?.length??0}}async function readEvent(env,api){
const name=env.GITHUB_EVENT_NAME??"",sha=env.GITHUB_SHA??"",payload=readPayload(env.GITHUB_EVENT_PATH,Payload),subject=await subjectOf(name,payload,api),pull=subject.
kind==="pull"?subject.pull:void 0,run=payload.workflow_run,branch=run?run.head_branch??void 0:/^refs\/heads\/(.+)$/.exec(env.GITHUB_REF??"")?.[1],home=(pull?.base.
repo?.full_name??env.GITHUB_REPOSITORY)?.toLowerCase(),source=pull?pull.head.repo:run?.head_repository;return{...subject,name,head:pull?.head.sha??payload.merge_group?.
head_sha??run?.head_sha??sha,sha,branch,defaultBranch:payload.repository?.default_branch??(name==="schedule"?branch:void 0),fork:!!(pull??run)&&(!source||source.
full_name.toLowerCase()!==home)}}}),58592:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FF:()=>logWarning,
kc:()=>logText,rr:()=>logAnnotations,sc:()=>logProgress,vV:()=>logError});var $module0=__webpack_require__(77598),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(96421),$module2=__webpack_require__(91508),$module3=__webpack_require__(30644),$module4=__webpack_require__(79606);const PER_LEVEL=10,
defused=text=>(0,$module3.g$)(text).replaceAll("##[","## [");function logText(text){const token=(0,$module0.randomUUID)();$module1.pq(`::stop-commands::${token}\

${(0,$module3.g$)(text).trimEnd()}
::${token}::`)}const logError=text=>$module1.z3(defused(text),{title:"vetgate"}),logWarning=text=>$module1.$e(defused(text),{title:"vetgate"});function logProgress(event){
if(event.type==="started")$module1.pq(`${(0,$module4.EG)(event.check).title}: started`);else if(event.type==="finished"&&(0,$module4.EG)(event.check).informsOnly)
$module1.pq(`${(0,$module4.EG)(event.check).title}: done (${(0,$module3.p0)(event.ms)})`);else if(event.type==="finished")$module1.pq(`${(0,$module4.EG)(event.check).
title}: ${event.status} (${(0,$module3.p0)(event.ms)})`);else{const title=event.check==="install"?"Install":(0,$module4.EG)(event.check).title,end=event.code===
null?"ended early":`exit status ${event.code}`;$module1.Oh(defused((0,$module2.m)(`${title} in ${event.folder} (${end}): ${event.command}`,200))),logText(`$ ${event.
command}
${event.text}`),$module1.N4()}}function logAnnotations(annotations){const levels={failure:$module1.z3,warning:$module1.$e,notice:$module1.lm};for(const[level,say]of Object.
entries(levels))for(const one of annotations.filter(({annotation_level})=>annotation_level===level).slice(0,PER_LEVEL-1))say(defused(one.message),{title:defused(
one.title),file:defused(one.path),startLine:one.start_line,endLine:one.end_line,startColumn:one.start_column})}}),39673:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{main:()=>main});var external_node_fs_=__webpack_require__(73024),clip=__webpack_require__(
91508),findings=__webpack_require__(75392),table=__webpack_require__(79606),finding=__webpack_require__(26680);const MAX_ANNOTATIONS=500;function annotationOf(finding2,path){
const{line=1,column,blocking,waiver,detail}=finding2,end=Math.max(line,finding2.end_line??line),after=waiver?[`Waived by ${waiver.by}: ${waiver.reason}`]:blocking?
[`Fix: ${(0,findings.Nv)(finding2)}`,`Or waive: ${(0,findings.nA)(finding2)}`]:[finding2.advice];return{path,start_line:line,end_line:end,...column&&end===line&&
{start_column:column,end_column:column},annotation_level:blocking?"failure":waiver||finding2.severity==="low"?"notice":"warning",title:(0,clip.m)(`${(0,table.EG)(
finding2.check).title}: ${finding2.rule}`,255),message:[finding2.message||finding2.rule,...after].flatMap(part=>part?[(0,clip.$)(part,2e3)]:[]).join(`
`)||finding2.id,...detail&&{raw_details:(0,clip.$)(detail,4e3)}}}const annotationsOf=findings2=>findings2.filter(finding2=>finding2.path&&(finding2.blocking||finding2.
origin==="new")).sort(finding.md).slice(0,MAX_ANNOTATIONS).map(finding2=>annotationOf(finding2,finding2.path??""));var github_api=__webpack_require__(67030),markdown=__webpack_require__(
98631),render_text=__webpack_require__(70893),input_error=__webpack_require__(13222),read_settings=__webpack_require__(75419),log=__webpack_require__(58592);const GRACE_MS=6500;
function cancellation(){const controller=new AbortController,cancel=()=>{setTimeout(()=>process.exit(1),GRACE_MS).unref(),controller.abort()};for(const name of[
"SIGINT","SIGTERM","SIGHUP"])process.on(name,cancel);return process.on("uncaughtException",error=>{controller.signal.aborted||(0,log.vV)(`vetgate failed unexpec\
tedly: ${(0,input_error.b)(error)}`),cancel()}),controller.signal}var action_event=__webpack_require__(33566),mod=__webpack_require__(21916),settings=__webpack_require__(
86640);function looksLikeSetting(name){const typed=name.replaceAll("-","_");return(0,mod.Io)(typed,(0,mod.kp)(typed,settings.OI))<=Math.floor((typed.length-1)/4)}
function readInputs(env,workspace){const values=Object.entries(env).flatMap(([variable,value])=>{const name=/^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase();return name&&
value?.trim()&&looksLikeSetting(name)?[[name,value.trim()]]:[]});return{source:"input",values:Object.fromEntries(values),cwd:workspace,defaults:{install:!0,advisories:!0}}}
var external_node_os_=__webpack_require__(48161);function readJob(env){const address=(value,usual)=>(value||usual).replace(/\/+$/,""),repository=env.GITHUB_REPOSITORY??
"",serverUrl=address(env.GITHUB_SERVER_URL,"https://github.com"),apiUrl=address(env.GITHUB_API_URL,"https://api.github.com"),run=Number(env.GITHUB_RUN_ID)||0;return{
repository,serverUrl,apiUrl,graphqlUrl:address(env.GITHUB_GRAPHQL_URL,`${apiUrl.replace(/\/v3$/,"")}/graphql`),repositoryUrl:`${serverUrl}/${repository}`,actor:env.
GITHUB_ACTOR??"",run,runUrl:`${serverUrl}/${repository}/actions/runs/${run}`,workflow:/\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF??"")?.[0],workspace:env.
GITHUB_WORKSPACE||process.cwd(),temp:env.RUNNER_TEMP||(0,external_node_os_.tmpdir)()}}var external_node_path_=__webpack_require__(76760),core=__webpack_require__(
96421),agent=__webpack_require__(23736),json=__webpack_require__(15104),sarif=__webpack_require__(43729);const MAX_OUTPUT_BYTES=12e4,MAX_SUMMARY_BYTES=5e5;function writeOutputs(report,temp){
(0,core.uH)("status",report.status),(0,core.uH)("critical_security_issue",report.critical_security_issue===!0),(0,core.uH)("agent_report",(0,agent.renderAgent)(
report,MAX_OUTPUT_BYTES)),(0,external_node_fs_.mkdirSync)(temp,{recursive:!0});const folder=(0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp,
"vetgate-")),save=(name,content)=>((0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder,name),content),(0,external_node_path_.join)(folder,name));
(0,core.uH)("report_path",save("report.json",(0,json.renderJson)(report))),(0,core.uH)("sarif_path",save("report.sarif",(0,sarif.renderSarif)(report))),(0,core.
uH)("patch_path",report.patch?save("fixes.patch",report.patch):"")}function writeSummary(report,options){const file=process.env.GITHUB_STEP_SUMMARY;file&&(0,external_node_fs_.
appendFileSync)(file,(0,markdown.renderMarkdown)(report,{...options,maxBytes:MAX_SUMMARY_BYTES}))}var external_node_crypto_=__webpack_require__(77598),check_run=__webpack_require__(
35867),merge_queue=__webpack_require__(33657),read_pull_request=__webpack_require__(80231),report_comment=__webpack_require__(65026),schemas=__webpack_require__(
2503),inert=__webpack_require__(11624),counts=__webpack_require__(3193),comments=__webpack_require__(66645),pushes=__webpack_require__(96553),threads_marker=__webpack_require__(
39987);const FEW_EDITS=3,MAX_UPDATES=30,THREADS=`query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    reviewThreads(last: 100) { nodes { id comments(first: 1) { nodes { id } } } }
  } }
}`,Nodes=node=>schemas.Ikc({nodes:schemas.YOg(node)});async function mutate(api,calls){const variables=calls.map(({type},index)=>`$input${index}: ${type}!`).join(
", "),fields=calls.map(({mutation},index)=>`call${index}: ${mutation}(input: $input${index}) { clientMutationId }`),inputs=Object.fromEntries(calls.map(({input},index)=>[
`input${index}`,input]));return await api.graphql(`mutation (${variables}) { ${fields.join(" ")} }`,inputs,schemas.Ikc({})).catch(()=>{})!==void 0}async function edit(api,updates){
const calls=updates.map(({comment,body})=>({mutation:"updatePullRequestReviewComment",type:"UpdatePullRequestReviewCommentInput",input:{pullRequestReviewCommentId:comment.
node_id,body}}));if(!(updates.length>FEW_EDITS&&await mutate(api,calls)))for(const{comment,body}of updates)await api.call("PATCH /repos/{owner}/{repo}/pulls/com\
ments/{comment_id}",{comment_id:comment.id,body},schemas.L5J())}async function resolve(api,pull,updates){if(updates.length===0)return;const Id=schemas.Ikc({id:schemas.
YjP()}),reviewThreads=Nodes(Id.extend({comments:Nodes(Id)})),Reply=schemas.Ikc({repository:schemas.Ikc({pullRequest:schemas.Ikc({reviewThreads})})}),calls=((await api.
graphql(THREADS,{owner:api.owner,name:api.repo,number:pull},Reply).catch(()=>{}))?.repository.pullRequest.reviewThreads.nodes??[]).flatMap(({id,comments:comments2})=>{
const update=updates.find(({comment})=>comment.node_id===comments2.nodes[0]?.id);return update?update.resolved?{mutation:"resolveReviewThread",type:"ResolveRevi\
ewThreadInput",input:{threadId:id}}:{mutation:"unresolveReviewThread",type:"UnresolveReviewThreadInput",input:{threadId:id}}:[]});calls.length>0&&await mutate(api,
calls)}async function updateThreads(api,pull,all){const updates=all.slice(0,MAX_UPDATES);await edit(api,updates),await resolve(api,pull,updates.filter(({resolved})=>resolved!==
void 0))}var layout=__webpack_require__(86632),reviewer_list=__webpack_require__(36406),hash=__webpack_require__(97277);const MAX_THREADS=15,MAX_FILES=100,MAX_REPLACEMENT_BYTES=2e4;
async function suggestionOf({id,path,suggestion},diff){if(!path||!suggestion)return;const{start_line:start,end_line:end,unchecked}=suggestion,replacement=suggestion.
lines.map(line=>`${line.replace(/\r$/,"")}
`).join(""),fence=(0,inert.Lt)(replacement,3);if(start>end||Buffer.byteLength(replacement)>MAX_REPLACEMENT_BYTES||fence.length>20)return;const shown=await diff(
path,start,end);if(!shown||shown.map(line=>`${line}
`).join("")===replacement)return;const caution=unchecked&&"This replacement was not checked: vetgate cannot parse this language.",block=(0,layout.Bv)(`${fence}s\
uggestion
${replacement}${fence}`,caution);return{start,end,hash:(0,hash.b)(path,id,replacement).slice(0,12),block}}function threadBody(finding2,marker,suggestion){const{
id,blocking,message,advice}=finding2,summary=`**${(0,findings.I)(finding2)}:** ${(0,inert.Qq)(message,1e3)}`;if(marker.kind==="suggestion")return`${(0,threads_marker.
w)(marker)}
${(0,layout.Bv)(summary,suggestion)}`;const footer=(0,layout.oR)([blocking?"**Blocks the merge**":"Does not block",`id ${(0,inert.aY)(id)}`,`a maintainer can re\
ply ${(0,inert.aY)("/vetgate waive <reason>")}`]),fix=(blocking||advice)&&`**Fix:** ${(0,inert.Qq)((0,findings.Nv)(finding2))}`;return`${(0,threads_marker.w)(marker)}\

${(0,layout.Bv)(summary,(0,layout.oR)([(0,findings.RA)(finding2),fix],"<br>"),suggestion,`<sub>${footer}</sub>`)}`}async function wantedThreads(findings2,name,diff){
const open=findings2.filter(({waiver,origin,blocking})=>!waiver&&(origin==="new"||blocking)),fixable=open.filter(one=>one.suggestion&&!(0,reviewer_list.F)(one)&&
one.source!=="claude"),threads=[],files=new Set;for(const finding2 of[...open.filter(reviewer_list.F),...fixable]){const{id,check,path,line,source}=finding2;if(!path)
continue;if(threads.length===MAX_THREADS||files.add(path).size>MAX_FILES)break;const offered=await suggestionOf(finding2,diff),suggestion=threads.some(other=>offered&&
other.marker.suggestion&&other.path===path&&other.start<=offered.end&&offered.start<=other.end)?void 0:offered,kind=(0,reviewer_list.F)(finding2)?"finding":"sug\
gestion",range=suggestion??(kind==="finding"&&line&&await diff(path,line,line)&&{start:line,end:line});if(!range)continue;const marker={v:1,name,id,check,kind,suggestion:suggestion?.
hash,...source==="claude"&&{claude:!0}};threads.push({marker,path,start:range.start,end:range.end,body:threadBody(finding2,marker,suggestion?.block)})}return threads}
function isPosted({marker:wanted},posted){return posted.some(({body})=>{if(wanted.suggestion&&body.startsWith((0,comments.xL)("suggestion",wanted.suggestion)))return!0;
const old=(0,threads_marker.$)(body);return old?.name!==wanted.name||old.id!==wanted.id||old.kind!==wanted.kind?!1:old.kind==="finding"||old.suggestion===wanted.
suggestion&&!old.closed})}function closing(comment,old,status){const summary=comment.body.split(/\r?\n/)[1]??"",marker=(0,threads_marker.w)({...old,suggestion:void 0,
closed:!0});return{comment,body:`${marker}
${status}

> ${summary}`,resolved:!0}}function updatesFor(posted,report,wanted,{name,head}){const wasRechecked=(0,pushes.Q)(report),findings2=new Map(report.findings.map(finding2=>[
finding2.id,finding2]));return posted.flatMap(comment=>{const old=(0,threads_marker.$)(comment.body);if(old?.name!==name)return[];const finding2=findings2.get(old.
id),isOpen=finding2&&!finding2.waiver&&(finding2.origin==="new"||finding2.blocking);if(old.closed){const marker={...old,closed:void 0};return isOpen&&old.kind===
"finding"?{comment,body:threadBody(finding2,marker),resolved:!1}:[]}if(finding2?.waiver)return closing(comment,old,`**Waived** by ${(0,inert.aY)(finding2.waiver.
by,80)}.`);if(!isOpen)return wasRechecked(old)?closing(comment,old,`\u2705 **Fixed** as of ${(0,inert.aY)(head.slice(0,7))}.`):[];const now=wanted.find(({marker})=>marker.
id===old.id),stillOffered=now?now.marker.suggestion===old.suggestion:finding2.suggestion!==void 0;return!old.suggestion||stillOffered?[]:old.kind==="suggestion"?
closing(comment,old,"**Withdrawn:** the code has changed since."):{comment,body:threadBody(finding2,{...old,suggestion:void 0})}})}async function postReview(api,threads,run,landed){
const review={pull_number:run.pull,commit_id:run.head,event:"COMMENT",body:`${(0,comments.xL)("review",run.name)}
${(0,inert.Qq)(run.name,100)} has ${(0,counts.hS)(threads.length,"comment")} on the code.`,comments:threads.map(({path,start,end,body})=>({path,line:end,side:"R\
IGHT",...start<end&&{start_line:start,start_side:"RIGHT"},body}))};await api.add("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews",review,schemas.L5J(),async()=>await landed()||
void 0)}async function publishThreads(api,report,run,diff){const listPosted=async()=>(0,comments.D5)(api,await(0,comments.NT)(api,run.pull),comments._8),[wanted,
posted]=await Promise.all([diff?wantedThreads(report.findings,run.name,diff):[],listPosted()]),fresh=wanted.filter(thread=>!isPosted(thread,posted)),landed=async()=>{
const now=await listPosted();return fresh.some(thread=>isPosted(thread,now))};fresh.length>0&&await postReview(api,fresh,run,landed),await updateThreads(api,run.
pull,updatesFor(posted,report,wanted,run))}var git=__webpack_require__(82005),once=__webpack_require__(16668);function pullDiff({root,forkPoint,head}){const diff=(...args)=>(0,git.
$Y)(root,["-c","diff.suppressBlankEmpty=false","diff","--find-renames","--no-ext-diff","--no-textconv","--no-color","--no-relative",forkPoint,head,...args]),oldNames=(0,once.
O)(async()=>{const fields=(0,git.V0)(await diff("--name-status","-z","--diff-filter=R"));return new Map(fields.flatMap((path,index)=>index%3===2?[[path,fields[index-
1]??path]]:[]))}),hunksOf=(0,once.B)(async path=>{const oldName=(await oldNames()).get(path)??path;return(await diff("--unified=3","--inter-hunk-context=0","--d\
iff-algorithm=myers","--",path,oldName)).split(/\n(?=@@ )/).slice(1).map(hunk=>({first:Number(/\+(\d+)/.exec(hunk)?.[1]),lines:hunk.split(/\r?\n/).flatMap(line=>/^[ +]/.
test(line)?line.slice(1):[])}))});return async(path,start,end)=>{const hunk=(await hunksOf(path).catch(()=>[])).find(({first,lines})=>start>=first&&end<first+lines.
length);return hunk?.lines.slice(start-hunk.first,end-hunk.first+1)}}var types_host=__webpack_require__(72863);const BEGIN_MS=1e4,PUBLISH_MS=22e3,CANCEL_MS=5e3,
CANCELLED={conclusion:"cancelled",title:"Cancelled",summary:"The job was cancelled before a verdict."},markdownOptions=({repositoryUrl,runUrl},name)=>({name,repositoryUrl,
runUrl});function refusalAdvice(permission,event,{actor},token){return permission==="checks: write"&&/^(ghp|github_pat)_/.test(token)?", which no personal token\
 can have: use the job's token or a GitHub App's":event.name!=="pull_request"?"":event.fork?", which GitHub does not give to a pull request from a fork":actor===
"dependabot[bot]"?", which Dependabot's runs get only where the job's `permissions` grant it":""}function createPublisher(connection,event,job,signal,token=""){
const[started,key]=[Date.now(),(0,external_node_crypto_.randomUUID)()],warnings=[];let opening,closed=!1,atStart;const author=(0,action_event.pv)(event)?.user?.
login;function warn(what,error,permission){const why=(0,github_api.isRefusal)(error)?refusalAdvice(permission,event,job,token):"";signal.aborted||warnings.push(
`${what}: ${(0,github_api.explain)(error,permission)}${why}. The verdict is not affected.`)}const open=({name,head})=>(0,check_run.G2)(connection(BEGIN_MS),{name:(0,check_run.
$_)(name),head,key,url:job.runUrl});function securityState({memory,requested_checks},head){const[own,earlier]=[memory,atStart?.memory].map(one=>one?.reviews?.filter(
({check})=>check==="security_review")),reviews=own?.length?own:earlier;return reviews?.length&&requested_checks.includes("security_review")?(0,check_run.r1)(head,
reviews):void 0}async function finishCheckRun(api,report,target){const annotations=annotationsOf(report.findings);let sent=0;try{const retry=error=>(0,github_api.
isRefusal)(error)?Promise.reject(error):open(target);opening=opening?.catch(retry)??open(target);const id=await opening,result={conclusion:report.status==="pass"?
"success":"failure",title:(0,markdown.verdictLine)(report).replace(/^./,letter=>letter.toUpperCase()),summary:(0,markdown.renderMarkdown)(report,markdownOptions(
job,target.name)),text:securityState(report,target.head)};await(0,check_run.we)(api,id,result),closed=!0,await(0,check_run.fz)(api,id,result,annotations,count=>{
sent=count})}catch(error){!target.comment&&!event.fork&&(0,github_api.isRefusal)(error)||warn(closed?"Some annotations are missing":"The check run was not publi\
shed",error,"checks: write")}return annotations.slice(sent)}async function publishOnPullRequest(api,report,{name,head,diff},number){const run={name,pull:number,
author,head,run:job.run,started,storedAtStart:atStart?.inComment};let step="The comment was not published";try{if(!await(0,report_comment.p8)(api,report,run,markdownOptions(
job,name)))return void warnings.push("The comment was left alone: the pull request has a newer commit or a newer run.");step="Review threads were not updated",await publishThreads(
api,report,run,diff&&pullDiff(diff))}catch(error){warn(step,error,"pull-requests: write")}}return{async begin(target){if(!target.shard&&!signal.aborted&&(opening=
open(target)),opening?.catch(()=>{}),event.kind==="queue"&&event.number)return(0,merge_queue.Qf)(connection,[event.number,...event.ahead],target.name,signal);if(event.
kind!=="pull")return types_host.o;const pull={number:event.pull.number,author,head:event.head,before:event.before};atStart=await(0,read_pull_request.D)(connection,
pull,target.name,signal);const{waivers,unblocks,notes,memory,approver}=atStart;return{waivers,unblocks,notes,memory,approverOf:approver}},async publish(report,target){
if(target.shard)return{warnings,annotations:[]};await opening?.catch(()=>{});const api=connection(PUBLISH_MS,signal),[annotations]=await Promise.all([finishCheckRun(
api,report,target),event.kind==="pull"&&target.comment&&publishOnPullRequest(api,report,target,event.pull.number)]);return{warnings,annotations}},async cancel(){
const id=await opening?.catch(()=>{});id!==void 0&&!closed&&await(0,check_run.we)(connection(CANCEL_MS),id,CANCELLED).catch(()=>{})}}}function gitSetting(key,value){
const count=Number(process.env.GIT_CONFIG_COUNT)||0;return{GIT_CONFIG_COUNT:String(count+1),[`GIT_CONFIG_KEY_${count}`]:key,[`GIT_CONFIG_VALUE_${count}`]:value}}
const GIVE_UP_WHEN_STALLED={GIT_HTTP_LOW_SPEED_LIMIT:"1",GIT_HTTP_LOW_SPEED_TIME:"120"};function isOwnRepository(url,{repository}){const bare=url.toLowerCase().
replace(/(\.git)?\/*$/,"");return url.startsWith("file:")||(0,external_node_path_.isAbsolute)(url)||["/",":"].some(separator=>bare.endsWith(separator+repository.
toLowerCase()))}function openRemote(root,job,token){const addresses=(0,once.O)(async()=>{const origin=await(0,git.Ii)(root,["config","--get","remote.origin.url"]);
return origin&&isOwnRepository(origin,job)?[origin,job.repositoryUrl]:[job.repositoryUrl,job.repositoryUrl]}),credentials=(0,once.O)(async()=>{const kept=await(0,git.
Ii)(root,["config","--get-urlmatch","http.extraheader",job.repositoryUrl]);if(!token||/^authorization:/i.test(kept??""))return{};const basic=Buffer.from(`x-acce\
ss-token:${token}`).toString("base64");return gitSetting(`http.${job.serverUrl}/.extraheader`,`Authorization: Basic ${basic}`)});async function runRemoteCommand(args){
const env={...GIVE_UP_WHEN_STALLED,...await credentials()},complaints=[];for(const address of await addresses())try{return await(0,git.$Y)(root,args(address),{env})}catch(error){
complaints.push((0,input_error.b)(error).replace(/^git \S+: /,"").split(`
`)[0])}throw new Error([...new Set(complaints)].join("; "))}return{async allowLazyFetches(){await(0,git.Ii)(root,["config","--get-regexp","^(remote\\..*\\.promiso\
r|extensions\\.partialclone)$"])&&(0,git.V)(await credentials())},async fetch(commits,depth){const quiet=["--quiet","--no-tags","--no-recurse-submodules","--no-\
write-fetch-head","--no-auto-gc"];await runRemoteCommand(address=>["fetch",...quiet,...depth?[`--depth=${depth}`]:[],"--",address,...commits])},async tip(...refs){
const names=refs.flatMap(ref=>[`${ref}^{}`,ref]),listing=await runRemoteCommand(address=>["ls-remote","--",address,...names]),commits=new Map(listing.split(/\r?\n/).
map(line=>[line.split("	")[1],line.split("	")[0]]));return names.map(name=>commits.get(name)).find(Boolean)}}}var gate=__webpack_require__(68545),advisories=__webpack_require__(
69424),check_names=__webpack_require__(82920);const everything=(head,why)=>({head,notes:[`Every file was checked: ${why}.`]}),defaultTip=async({defaultBranch},commits)=>defaultBranch===
void 0?commits.tip("HEAD"):commits.tip(`refs/heads/${defaultBranch}`).catch(async error=>{const fetched=await commits.local(`refs/remotes/origin/${defaultBranch}`);
if(!fetched)throw error;return fetched});async function againstDefault(event,head,commits){const name=event.defaultBranch??"the default branch",occasion=event.kind===
"push"?"first or forced push":`${event.name} run`,unrelated=`a ${occasion} has no earlier commit of ${name} to compare with`;if(!event.fork&&event.branch!==void 0&&
event.branch===event.defaultBranch)return everything(head,unrelated);const tip=await defaultTip(event,commits),base=tip&&await commits.forkPoint(head,tip);return base?
base!==head?{base,head,notes:[`Compared with ${name}, since this is a ${occasion}.`]}:event.kind!=="push"?everything(head,`this commit is part of ${name}`):{base,
head,notes:[`This push holds nothing that ${name} does not.`]}:everything(head,`this commit shares no history with ${name}`)}async function branchRange(event,head,commits){
if((await commits.parents(head)).length===0)return everything(head,"this is the first commit");if(event.kind==="push"&&event.before){const base=await commits.forkPoint(
head,event.before,{commits:event.commits}).catch(()=>{});if(base===event.before&&base!==head)return{base,head}}return againstDefault(event,head,commits).catch(error=>everything(
head,`the commit to compare with could not be fetched (${(0,input_error.b)(error)})`))}const WHOLE_HISTORY=2**31-1,SOME_HISTORY=300,DEEPER=[SOME_HISTORY,10*SOME_HISTORY],
SPARE_DEPTH=20;function commitsOf(root,remote){const shallowFile=(0,once.O)(async()=>(0,external_node_path_.resolve)(root,(await(0,git.$Y)(root,["rev-parse","--\
git-path","shallow"])).trim())),shallowCommits=async()=>{const file=await shallowFile();return new Set((0,external_node_fs_.existsSync)(file)?(0,external_node_fs_.
readFileSync)(file,"utf8").split(`
`).filter(Boolean):[])},local=name=>(0,git.Ii)(root,["rev-parse","--verify","--quiet","--end-of-options",`${name}^{commit}`]),checkedOutDepth=(0,once.O)(async()=>Number(
await(0,git.Ii)(root,["rev-list","--count","HEAD"]))||0);async function fetch(wanted,depth){const cut=await shallowCommits(),lacking=async commit=>(await(0,git.
Ii)(root,["rev-list","--max-parents=0",commit,"--"]))?.split(`
`).filter(one=>cut.has(one))??[commit],from=[...new Set((await Promise.all(wanted.map(lacking))).flat())];from.length!==0&&await remote.fetch(from,cut.size>0?Math.
min(WHOLE_HISTORY,depth+await checkedOutDepth()):void 0)}const ensureFetched=async(wanted,commits=0)=>{(await Promise.all(wanted.map(local))).includes(void 0)&&
await fetch(wanted,commits+SPARE_DEPTH)};async function isCutShort(head,other,base){const cut=await shallowCommits();if(cut.size===0||!base)return cut.size>0;const since=Number.
parseInt(await(0,git.$Y)(root,["rev-list","--timestamp","--max-count=1",base]),10);return(await(0,git.$Y)(root,["rev-list","--timestamp","--left-right",`${head}\
...${other}`])).split(`
`).some(line=>{const[,time,side,commit=""]=/^(\d+) ([<>])(\w+)$/.exec(line)??[];return cut.has(commit)&&(side==="<"||Number(time)>=since)})}return{local,ensureFetched,
tip:remote.tip,deepen:commit=>fetch([commit],SOME_HISTORY),async parents(commit){const[header=""]=(await(0,git.$Y)(root,["cat-file","commit",commit])).split(`

`);return[...header.matchAll(/^parent (\w+)$/gm)].map(([,parent=""])=>parent)},async forkPoint(head,other,{commits=0,cheaply=!1}={}){await ensureFetched([head,other],
commits);const depths=[...DEEPER.map(depth=>depth+commits),...cheaply?[]:[WHOLE_HISTORY]];for(;;){const base=await(0,git.Ii)(root,["merge-base",head,other]);if(!await isCutShort(
head,other,base))return base;const depth=depths.shift();if(depth===void 0)return cheaply?void 0:base;await fetch([head,other],depth)}}}}async function baseTip({
base},commits){const offline=()=>commits.local(`refs/remotes/origin/${base.ref}`);return await commits.tip(`refs/heads/${base.ref}`).catch(offline)??base.sha}async function pullRange(pull,eventCommit,checkedOut,commits){
const head=pull.head.sha,expected={commits:pull.commits??0},[first,second]=await commits.parents(checkedOut);if(checkedOut===eventCommit&&first&&second===head){
await commits.ensureFetched([head,first],expected.commits);const forkPoint2=await commits.forkPoint(head,first,{...expected,cheaply:!0}).catch(()=>{});return{base:first,
head,policy:first,forkPoint:forkPoint2}}let policy=await baseTip(pull,commits),forkPoint=await commits.forkPoint(head,policy,expected);const merged=forkPoint===
head;if(merged&&(policy=pull.base.sha,forkPoint=await commits.forkPoint(head,policy,expected)),!forkPoint)throw new input_error.d(`The pull request has no commi\
t in common with ${pull.base.ref}, so its changes are not known.`);const range={base:forkPoint,head,policy,forkPoint};return checkedOut===head?range:!merged&&await commits.
forkPoint(checkedOut,head,{cheaply:!0}).catch(()=>{})===head?{...range,base:await commits.forkPoint(checkedOut,policy)??forkPoint}:{...range,detached:head}}const NO_PULL="\
This commit's pull request was not found, so there is no comment and no waiver, and the config file is the default branch's. Finding it takes the permission `pu\
ll-requests: read`.";async function queueRange({head,parent,target,pull},commits){const tip=target===void 0?parent:await commits.tip(`refs/heads/${target}`);if(!tip)
throw new Error(`the repository has no branch ${target}`);const base=await commits.forkPoint(head,tip,{commits:pull?.commits});if(!base)throw new Error(`the ent\
ry has no commit in common with ${target}`);return base!==head?{base,head,policy:tip}:(await commits.ensureFetched([parent]),{base:parent,head,policy:parent})}async function eventRange(event,checkedOut,commits,given){
if(event.kind==="pull")return pullRange(event.pull,event.sha,checkedOut,commits);const head=event.kind==="queue"||event.kind==="run"?event.head:checkedOut,detached=head===
checkedOut?void 0:head;if(event.kind==="queue")return{...await queueRange(event,commits),detached};const proposed=event.kind==="run"&&event.proposed,policy=event.
fork||proposed?await defaultTip(event,commits):void 0;if((event.fork||proposed)&&!policy)throw new Error("the repository has no default branch");await commits.ensureFetched(
policy?[head,policy]:[head]);const range=!given.all&&!given.base&&!given.merge_reports?await branchRange(event,head,commits):{head};return{...range,detached,policy,
notes:[...proposed?[NO_PULL]:[],...range.notes??[]]}}async function namedBase(name,tree,commits){const branch=name.replace(/^(refs\/remotes\/)?origin\//,""),deepened=async()=>(await commits.
deepen(tree),commits.local(name)),fetched=async()=>{const commit2=/^[0-9a-f]{40,64}$/.test(name)?name:await commits.tip(`refs/heads/${branch}`,`refs/tags/${name}`,
name);return commit2?(await commits.ensureFetched([commit2]),commit2):deepened()},commit=await commits.local(name)??await commits.local(`refs/remotes/origin/${name}`)??
await fetched().catch(error=>{throw new input_error.d(`base: "${name}" could not be fetched: ${(0,input_error.b)(error)}`)});if(!commit)throw new input_error.d(
`base: git knows no branch, tag or commit "${name}". Set base to another, or leave it out.`);const base=await commits.forkPoint(tree,commit);if(!base)throw new input_error.
d(`base: ${name} has no commit in common with the checked-out one.`);return base}function withoutGit(root,event,given){if(given.merge_reports)return{head:event.
head};if((0,external_node_fs_.readdirSync)(root).length===0)throw new input_error.d("The repository is not checked out. Add a step with actions/checkout before \
this one.");if(given.changed_files||given.all)return{head:event.head};throw new input_error.d(`${root} is not a git checkout, so the change is not known. Run ac\
tions/checkout first, with git installed, and point working_directory at it; or set changed_files or all.`)}async function findRange(root,given,event,job){const remote=openRemote(
root,job,given.github_token),commits=commitsOf(root,remote),checkedOut=await commits.local("HEAD");if(!checkedOut)return withoutGit(root,event,given);try{await remote.
allowLazyFetches();const range=await eventRange(event,checkedOut,commits,given),named=given.base&&!given.all&&await namedBase(given.base,range.detached??checkedOut,
commits),elsewhere=`The workspace holds ${checkedOut.slice(0,7)}, not the commit that this ${event.name} event is about, so no tool can run on the change.`,runsTools=!given.
merge_reports&&(given.checks?.some(check_names.TT)??!0);return{...range,base:given.all?void 0:named||range.base,notes:[...range.notes??[],...range.detached&&runsTools?
[elsewhere]:[]]}}catch(error){throw error instanceof input_error.d?error:new input_error.d(`The commits of this ${event.name} event could not be fetched, so not\
hing was checked: ${(0,input_error.b)(error)}. github_token needs the permission contents: read; or check out with fetch-depth: 0.`)}}async function merge({given,
job},globs,host){const[{mergeGate},{glob}]=await Promise.all([__webpack_require__.e(2273).then(__webpack_require__.bind(__webpack_require__,72273)),__webpack_require__.
e(3382).then(__webpack_require__.bind(__webpack_require__,73382))]),patterns=process.platform==="win32"?globs.map(pattern=>pattern.replaceAll("\\","/")):globs,files=await glob(
patterns,{cwd:job.workspace,absolute:!0,dot:!0,followSymbolicLinks:!1}),problems=files.length===0?[`merge_reports: no file matches ${globs.join(", ")}. The jobs\
 that write the reports may have failed early.`]:[];return mergeGate({...given,problems},files.sort(),host)}async function runStep(step,event,publisher){const{name,
comment,shard,merge_reports}=step.inputs,target={name,comment,shard,head:event.head},number=(0,action_event.ez)(event),pull=(0,action_event.pv)(event),host={signal:step.
signal,progress:log.sc,advisories:(0,advisories.advisorySource)(step.connection??(0,github_api.connect)(step.job),step.signal),pull:number===void 0?void 0:{number,
title:pull?.title??"",body:pull?.body??""},forbidden:(0,action_event.SB)(event),async range(root,given){const{forkPoint,...range}=await findRange(root,given,event,
step.job);return Object.assign(target,{head:range.head,diff:forkPoint&&{root,forkPoint,head:range.head}}),range},async begin({name:name2,comment:comment2,shard:shard2}){
Object.assign(target,{name:name2,comment:comment2,shard:merge_reports?void 0:shard2});const state=await publisher?.begin(target)??types_host.o;return event.kind===
"pull"||event.kind==="queue"?{approverOf:async()=>{},...state}:state}};if(!merge_reports)return{report:await(0,gate.R)(step.given,host),target};const report=await merge(
step,merge_reports,host);return{report:event.fork?{...report,memory:void 0}:report,target}}const LOOK_UP_MS=1e4;function trustWorkspace(workspace){const owner=(0,external_node_fs_.
statSync)(workspace,{throwIfNoEntry:!1})?.uid;process.getuid&&owner!==process.getuid()&&Object.assign(process.env,gitSetting("safe.directory",workspace))}async function decide(step){
const{job,inputs,signal,connection}=step;let publisher,head="";try{const event=await(0,action_event.j_)(process.env,connection?.(LOOK_UP_MS,signal));return head=
event.head,publisher=connection&&createPublisher(connection,event,job,signal,inputs.github_token),signal.addEventListener("abort",()=>publisher?.cancel()),{...await runStep(
step,event,publisher),publisher}}catch(error){const problems=error instanceof input_error.d?error.problems:[`vetgate failed unexpectedly: ${(0,input_error.b)(error)}`];
return{report:(0,table.ZV)(problems),target:{...inputs,head},publisher}}}function attempt(what,write){try{write()}catch(error){(0,log.FF)(`${what} could not be \
written: ${(0,input_error.b)(error)}`)}}async function rerunOnly(step){try{await(await __webpack_require__.e(5680).then(__webpack_require__.bind(__webpack_require__,
85680))).rerun(step,process.env),process.exitCode=0}catch(error){(0,log.vV)((0,input_error.b)(error)),process.exitCode=error instanceof input_error.d?2:1}}async function main(){
process.exitCode=1;const job=readJob(process.env),given=readInputs(process.env,job.workspace),inputs=(0,read_settings.rO)((await(0,read_settings.sb)(given.values,
"input")).values);trustWorkspace(job.workspace);const signal=cancellation(),connection=inputs.github_token?(0,github_api.connect)({...job,token:inputs.github_token}):
void 0,step={given,inputs,job,connection,signal};if(inputs.rerun)return rerunOnly(step);const{report,target,publisher}=await decide(step);if(attempt("The output\
s",()=>writeOutputs(report,job.temp)),(0,log.kc)((0,render_text.renderText)(report)),signal.aborted)return(0,log.vV)("Cancelled before a verdict.");process.exitCode=
report.errors?.length?2:report.status==="pass"?0:1;const{warnings,annotations}=await publisher?.publish(report,target)??{warnings:[],annotations:annotationsOf(report.
findings)};attempt("The job summary",()=>writeSummary(report,{...markdownOptions(job,target.name),warnings})),warnings.length>0&&(0,log.FF)(warnings.join(`
`));const paths=new Set(report.fixed.map(({path})=>path));paths.size>0&&(0,log.FF)(`Fixed on the runner only, until a later step commits them: ${[...paths].slice(
0,50).join(", ")}`),(0,log.rr)(annotations),report.status==="fail"&&(0,log.vV)([`${target.name}: ${(0,markdown.verdictLine)(report)}`,...report.errors??[]].join(
`
`))}}),71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{r:()=>readStatus,s:()=>STATUS_ARGUMENTS});
var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(31650),$module2=__webpack_require__(82005),
$module3=__webpack_require__(24767);const FIELDS={1:8,u:10},STATUS_ARGUMENTS=["status","--porcelain=v2","-z","--branch","--no-ahead-behind","--no-renames","--un\
tracked-files=all"];async function readStatus(root){const output=await(0,$module2.$Y)(root,STATUS_ARGUMENTS),status={modified:[],staged:[],untracked:[],installed:[]};
for(const record of(0,$module2.V0)(output)){const fields=record.split(" "),[kind="",name="",value=""]=fields;if(kind==="#"&&name==="branch.oid"&&value!=="(initi\
al)"&&(status.commit=value),kind==="#"&&name==="branch.head"&&value!=="(detached)"&&(status.branch=value),kind==="?"&&!record.endsWith("/")&&status[(0,$module3.
j)(record.slice(2))?"installed":"untracked"].push(record.slice(2)),!(kind in FIELDS)||name[1]===".")continue;const path=fields.slice(FIELDS[kind]).join(" ");status.
modified.push(path),kind==="1"&&name[0]!=="."&&status.staged.push(path)}return{...status,untracked:status.untracked.filter(path=>!(0,$module1.Qs)((0,$module0.join)(
root,path)))}}}),24767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>walk,j:()=>isInstalled});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(13222);const INSTALLED=/(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/,
isInstalled=path=>INSTALLED.test(path),MAX_FILES=5e5;function walk(root){const files=[],folders=[""];for(let folder=folders.pop();folder!==void 0;folder=folders.
pop()){const entries=(0,$module0.readdirSync)((0,$module1.join)(root,folder),{withFileTypes:!0});if(!(folder&&entries.some(({name})=>name==="CACHEDIR.TAG"||name===
"pyvenv.cfg"))){for(const entry of entries)isInstalled(entry.name)||(entry.isDirectory()?folders.push(`${folder}${entry.name}/`):entry.isFile()&&!(0,$module2.Qs)(
(0,$module1.join)(root,folder,entry.name))&&files.push(folder+entry.name));if(files.length>MAX_FILES)throw new $module3.d(`${root} holds more than ${MAX_FILES} \
files. Set working_directory to the project's folder.`)}}return files.sort()}}),69424:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{advisorySource:()=>advisorySource});var $module0=__webpack_require__(67030);const LOOK_UP_MS=2e4,
advisorySource=(connection,signal)=>query=>connection(LOOK_UP_MS,signal).listByCursor("GET /advisories",{...query,is_withdrawn:!1}).catch(error=>{if((0,$module0.
statusOf)(error)!==404)throw new Error((0,$module0.explain)(error))})}),67030:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{connect:()=>connect,explain:()=>explain,isRefusal:()=>isRefusal,statusOf:()=>statusOf});var promises_=__webpack_require__(
58500),schemas=__webpack_require__(2503),errors=__webpack_require__(961),once=__webpack_require__(16668),excerpt=__webpack_require__(28092),input_error=__webpack_require__(
13222);function timeSpans(){let spans=[];return{add(from,to){spans=[...spans.filter(span=>span.from<from).map(span=>({...span,to:Math.min(span.to,from)})),{from,
to}]},total:()=>spans.reduce((sum,{from,to})=>sum+to-from,0)}}const MAX_FAILING_MS=22e3,LAST_TRY_MS=2e3,ATTEMPT_MS=8e3,BACKOFF_MS=[300,1200],PAGE_SIZE=100,MAX_PAGES=50,
HttpError=schemas.Ikc({status:schemas.aig(),response:schemas.Ikc({headers:schemas.g1P(schemas.YjP(),schemas.L5J())})}),statusOf=error=>HttpError.safeParse(error).
data?.status;function retryAfterMs(error){const headers=HttpError.safeParse(error).data?.response.headers??{},after=String(headers["retry-after"]??"");return after?
(/^\d+$/.test(after)?Number(after)*1e3:Date.parse(after)-Date.now())||0:headers["x-ratelimit-remaining"]==="0"?Number(headers["x-ratelimit-reset"])*1e3-Date.now()||
6e4:statusOf(error)===429||/rate limit/i.test((0,input_error.b)(error))?6e4:void 0}const isRefusal=error=>[403,404].includes(statusOf(error)??0)&&retryAfterMs(error)===
void 0;function connect({apiUrl,graphqlUrl,repository,token}){const[owner="",repo=""]=repository.split("/"),client=(0,once.O)(async()=>new(await Promise.all([__webpack_require__.
e(6752),__webpack_require__.e(1845)]).then(__webpack_require__.bind(__webpack_require__,61845))).GitHub({auth:token,baseUrl:apiUrl}));let notBefore=0,login;const failing=timeSpans();
return(ms,signal)=>{const deadline=Date.now()+Math.min(ms,Math.max(LAST_TRY_MS,MAX_FAILING_MS-failing.total()));async function send(route,params,delay){const wait=Math.
max(delay,notBefore-Date.now());if(Date.now()+wait>=deadline)throw new Error(notBefore>Date.now()?"its rate limit asks for a longer wait":"it did not answer in \
time");wait>0&&await(0,promises_.setTimeout)(wait,void 0,{signal});const{request}=await client(),timeout=AbortSignal.timeout(Math.max(1,Math.min(ATTEMPT_MS,deadline-
Date.now()))),{data,headers}=await request(route,{...route.includes("{owner}")&&{owner,repo},...params,request:{signal:signal?AbortSignal.any([signal,timeout]):
timeout}}).finally(()=>timeout.aborted);return{data,next:/<([^>]+)>; *rel="next"/.exec(headers.link??"")?.[1]}}async function retrying(route,params,landed){for(let attempt=0;;attempt++)
try{return await send(route,params,attempt>0&&!landed?BACKOFF_MS[attempt-1]??0:0)}catch(error){const asked=retryAfterMs(error);asked!==void 0&&(notBefore=Math.max(
notBefore,Date.now()+asked));const unclear=(statusOf(error)??500)>=500;if(signal?.aborted||asked===void 0&&!unclear)throw error;if(unclear&&landed){await(0,promises_.
setTimeout)(BACKOFF_MS[attempt]??0,void 0,{signal});const data=await landed();if(data!==void 0)return{data}}if(attempt===BACKOFF_MS.length)throw error}}const sendTimed=(...request)=>{
const from=Date.now();return retrying(...request).catch(error=>{throw failing.add(from,Date.now()),error})},graphql=async(query,variables,data)=>{const reply=await sendTimed(
`POST ${graphqlUrl}`,{query,variables});return schemas.Ikc({data,errors:schemas.ZmZ().optional()}).safeParse(reply.data).data?.data};return{owner,repo,graphql,call:async(route,params,reply)=>reply.
parse((await sendTimed(route,params)).data),add:async(route,params,reply,landed)=>reply.parse((await sendTimed(route,params,landed)).data),async list(route,params,item){
const items=[];for(let page=1;page<=MAX_PAGES;page++){const{data,next}=await sendTimed(route,{...params,per_page:PAGE_SIZE,page});if(items.push(...schemas.YOg(item).
parse(data)),!next)return items}throw new Error(`it lists more than ${MAX_PAGES*PAGE_SIZE} entries`)},async listByCursor(route,params){const items=[];let after;
for(let page=1;page<=MAX_PAGES;page++){const{data,next}=await sendTimed(route,{...params,per_page:PAGE_SIZE,after});if(items.push(...schemas.YOg(schemas.L5J()).
parse(data)),!next)return items;if(after=new URL(next,apiUrl).searchParams.get("after")??void 0,!after)throw new Error("its link to the next page has no cursor")}
throw new Error(`it lists more than ${MAX_PAGES*PAGE_SIZE} entries`)},async viewer(){const Viewer=schemas.Ikc({viewer:schemas.Ikc({login:schemas.YjP()})});return login??=
(await graphql("{ viewer { login } }",{},Viewer).catch(()=>{}))?.viewer.login,login??"github-actions[bot]"}}}}function explain(error,permission){if(permission&&
isRefusal(error))return`the token lacks the permission \`${permission}\``;const status=statusOf(error);if(status===401)return"GitHub did not accept `github_toke\
n`";const words=error instanceof errors.G?"its reply was not understood":(0,excerpt.D)((0,input_error.b)(error),200);return`GitHub failed (${status?`${status}: `:
""}${words})`}}),70047:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>approverAmong});var $module0=__webpack_require__(
38339);const MAX_APPROVERS=10;async function approverAmong(api,reviews,{head,author}){if(!head||!author)return;const decisive=reviews.filter(({state=""})=>["APP\
ROVED","CHANGES_REQUESTED","DISMISSED"].includes(state)),approvals=[...new Map(decisive.map(review=>[review.user?.login,review])).values()].filter(({state,commit_id,
user})=>state==="APPROVED"&&commit_id===head&&user?.type!=="Bot").sort((a,b)=>+(a.author_association==="NONE")-+(b.author_association==="NONE")).flatMap(({user})=>user&&
user.login.toLowerCase()!==author.toLowerCase()?user.login:[]);for(const login of approvals.slice(0,MAX_APPROVERS))if(!await(0,$module0.D)(api,login,author))return login}}),
35867:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$_:()=>checkRunName,G2:()=>openCheckRun,fz:()=>annotate,
lo:()=>listCheckRuns,r1:()=>checkRunState,we:()=>closeCheckRun,xm:()=>storedInCheckRuns});var $module3=__webpack_require__(2503),$module0=__webpack_require__(91508),
$module1=__webpack_require__(67030),$module2=__webpack_require__(57487);const BATCH=50,RUN="/repos/{owner}/{repo}/check-runs",checkRunName=gate=>`${(0,$module0.
m)(gate,200)} report`,Created=$module3.Ikc({id:$module3.aig(),external_id:$module3.YjP().nullish(),details_url:$module3.YjP().nullish(),output:$module3.Ikc({text:$module3.
YjP().nullish()}).nullish()});async function listCheckRuns(api,name,commit){const{check_runs}=await api.call("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
{ref:commit,check_name:name,filter:"all",per_page:100},$module3.Ikc({check_runs:$module3.YOg(Created.extend({name:$module3.YjP()}))}));return check_runs.filter(
run=>run.name===name).sort((a,b)=>b.id-a.id)}const checkRunState=(head,reviews)=>(0,$module2.J)({run:0,started:0,latest:{head,findings:[]},memory:{reviews}});async function storedInCheckRuns(api,gate,commits){
for(const commit of commits){const state=(await listCheckRuns(api,checkRunName(gate),commit).catch(()=>[])).map(({output})=>(0,$module2.u)(`
${output?.text??""}`)).find(Boolean);if(state)return state.memory.reviews??[]}return[]}async function openCheckRun(api,{name,head,key,url}){const landed=async()=>(await listCheckRuns(
api,name,head)).find(run=>run.external_id===key),params={name,head_sha:head,external_id:key,details_url:url,status:"in_progress"};return(await api.add(`POST ${RUN}`,
params,Created,landed)).id}async function closeCheckRun(api,id,{conclusion,...shown}){const close=output=>api.call(`PATCH ${RUN}/{check_run_id}`,{check_run_id:id,
status:"completed",conclusion,output},$module3.L5J());await close(shown).catch(error=>{if((0,$module1.statusOf)(error)!==422)throw error;return close()})}async function annotate(api,id,{
title,summary,text},annotations,sent){for(let start=0;start<annotations.length;start+=BATCH){const batch=annotations.slice(start,start+BATCH),landed=async()=>{const page={
check_run_id:id,per_page:BATCH,page:start/BATCH+1};return(await api.call(`GET ${RUN}/{check_run_id}/annotations`,page,$module3.YOg($module3.L5J())))[0]},params={
check_run_id:id,output:{title,summary,text,annotations:batch}};await api.add(`PATCH ${RUN}/{check_run_id}`,params,$module3.L5J(),landed),sent(start+batch.length)}}}),
20565:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>acceptedCommands});var clip=__webpack_require__(
91508),once=__webpack_require__(16668),comments=__webpack_require__(66645),marker=__webpack_require__(39987),schemas=__webpack_require__(2503);const EDITOR="que\
ry ($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }",wasUpdated=({created_at="",updated_at=""})=>Date.parse(updated_at)-Date.parse(
created_at)>=1e3;async function wasEditedInReview(api,comment,trusted){if(comment.updated_at&&!wasUpdated(comment))return!1;const Edit=schemas.Ikc({lastEditedAt:schemas.
YjP().nullable(),editor:schemas.Ikc({login:schemas.YjP()}).nullable()});try{const edit=(await api.graphql(EDITOR,{id:comment.node_id},schemas.Ikc({node:Edit})))?.
node;return edit?edit.lastEditedAt!==null&&![edit.editor?.login,`${edit.editor?.login}[bot]`].includes(trusted??""):wasUpdated(comment)}catch{return!0}}var permission=__webpack_require__(
38339);const MAX_OUTSIDERS=10,MAX_NOTES=5,mayHoldCommand=({body,user})=>/\/vetgate\s/i.test(body)&&user?.type!=="Bot"&&!body.startsWith(comments._8);async function threadIdOf(api,comment,{
threadComments}){const[first]=await(0,comments.D5)(api,threadComments.filter(({id})=>id===comment.in_reply_to_id),comments._8);if(!(!first||await wasEditedInReview(
api,first,first.user?.login)))return(0,marker.$)(first.body)?.id}async function acceptedCommands(api,discussion,author){const accepted={waivers:[],unblocks:[],notes:[]},
{comments:comments2,reviews,threadComments}=discussion,candidates=[...threadComments,...reviews,...comments2].filter(mayHoldCommand);if(candidates.length===0)return accepted;
const{commandsIn}=await Promise.all([__webpack_require__.e(5251),__webpack_require__.e(1909)]).then(__webpack_require__.bind(__webpack_require__,61909)),refusalOf=(0,once.
B)(login=>(0,permission.D)(api,login,author)),outsiders=new Set;async function whyNotCounted(comment,login){const isKnown=/^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.
author_association??"");!isKnown&&outsiders.size<MAX_OUTSIDERS&&outsiders.add(login);const refusal=isKnown||outsiders.has(login)?await refusalOf(login):"too man\
y people have given commands";return refusal||((comments2.includes(comment)?wasUpdated(comment):await wasEditedInReview(api,comment))?"the comment was edited; w\
rite a new one":void 0)}for(const comment of candidates.toReversed()){const by=comment.user?.login;if(by)for(const command of commandsIn(comment.body,await threadIdOf(
api,comment,discussion))){const subject=command.verb==="waive"?command.id:command.story;if(command.verb==="waive"&&accepted.waivers.some(({id})=>id===subject))continue;
const fault=command.verb==="unblock"&&!comments2.includes(comment)?"it must be a comment of its own, outside a review":command.verb==="waive"&&!command.reason?"\
it gives no reason":await whyNotCounted(comment,by);fault?accepted.notes.push(`\`/vetgate ${command.verb} ${(0,clip.$)(subject,60)}\` by ${by} does not count: ${fault}\
.`):command.verb==="waive"?accepted.waivers.push({id:subject,by,reason:(0,clip.$)(command.reason,1e3)}):accepted.unblocks.unshift({story:subject,commentId:comment.
id})}}return{...accepted,notes:[...new Set(accepted.notes)].slice(0,MAX_NOTES)}}}),38339:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{D:()=>whyMayNotWaive});var $module1=__webpack_require__(2503),$module0=__webpack_require__(67030);async function whyMayNotWaive(api,login,author){
try{const{permission}=await api.call("GET /repos/{owner}/{repo}/collaborators/{username}/permission",{username:login},$module1.Ikc({permission:$module1.YjP()}));
return permission==="admin"?void 0:permission!=="write"&&permission!=="maintain"?"that takes write access":author===void 0?"the pull request's author is not kno\
wn":login.toLowerCase()===author.toLowerCase()?"the pull request's author must be an admin for that":void 0}catch(error){return(0,$module0.statusOf)(error)===404?
"that takes write access":`their access is not known, as ${(0,$module0.explain)(error,"metadata: read")}`}}}),66645:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D5:()=>ownComments,Mw:()=>Comment,NT:()=>listThreadComments,_8:()=>MARKER_START,af:()=>listReviews,fg:()=>listComments,
p_:()=>Review,xL:()=>marker});var $module0=__webpack_require__(2503);const Comment=$module0.Ikc({id:$module0.aig(),node_id:$module0.YjP().optional(),body:$module0.
YjP().nullish().transform(body=>body??""),user:$module0.Ikc({login:$module0.YjP(),type:$module0.YjP().optional()}).nullish(),author_association:$module0.YjP().optional(),
created_at:$module0.YjP().optional(),updated_at:$module0.YjP().optional(),in_reply_to_id:$module0.aig().nullish()}),MARKER_START="<!-- vetgate:",marker=(kind,key)=>`${MARKER_START}${kind}\
 ${Buffer.from(key).toString("hex")} -->`,listComments=(api,pull)=>api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{issue_number:pull},Comment),
listThreadComments=(api,pull)=>api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments",{pull_number:pull},Comment),Review=Comment.extend({state:$module0.
YjP().optional(),commit_id:$module0.YjP().nullish()}),listReviews=(api,pull)=>api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews",{pull_number:pull},
Review);async function ownComments(api,comments,start){const marked=comments.filter(({body})=>body.startsWith(start));if(marked.length===0)return[];const viewer=await api.
viewer();return marked.filter(({user})=>user?.login===viewer||user?.login===`${viewer}[bot]`)}}),33657:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JU:()=>queueEntryOf,Qf:()=>readQueue,Yn:()=>entriesAhead});var $module2=__webpack_require__(2503),$module3=__webpack_require__(
16668),$module0=__webpack_require__(18400),$module1=__webpack_require__(80231);const LOOK_UP_MS=1e4,MAX_LISTED_FILES=3e3;function queueEntryOf(ref){const[,number,
parent=""]=/\/pr-(\d+)-([^/]*)$/.exec(ref)??[];return number?{number:Number(number),parent}:void 0}async function entriesAhead(api,branch,parent){const refs=await api.
call("GET /repos/{owner}/{repo}/git/matching-refs/{ref}",{ref:`heads/gh-readonly-queue/${branch}/`},$module2.YOg($module2.Ikc({ref:$module2.YjP(),object:$module2.
Ikc({sha:$module2.YjP()})}))),byCommit=new Map(refs.map(({ref,object})=>[object.sha,queueEntryOf(ref)])),ahead=new Set;for(let entry=byCommit.get(parent);entry&&
!ahead.has(entry.number);entry=byCommit.get(entry.parent))ahead.add(entry.number);return[...ahead]}async function filesOf(api,number){const File=$module2.Ikc({filename:$module2.
YjP(),previous_filename:$module2.YjP().optional()}),files=await api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/files",{pull_number:number},File).catch(
()=>{});if(!(!files||files.length>=MAX_LISTED_FILES))return new Set(files.flatMap(({filename,previous_filename=filename})=>[filename,previous_filename]))}async function readQueue(connection,numbers,name,signal){
const api=()=>connection(LOOK_UP_MS,signal),entries=await Promise.all(numbers.map(async number=>{const pull=await(0,$module0.Cs)(api(),number).catch(()=>{}),ref={
number,author:pull?.user?.login,head:pull?.head.sha};return{number,...await(0,$module1.D)(connection,ref,name,signal)}})),files=(0,$module3.B)(number=>filesOf(api(),
number)),stories=entries.flatMap(({memory})=>memory.research?.stories??[]);return{waivers:entries.flatMap(({waivers})=>waivers),unblocks:entries.flatMap(({unblocks})=>unblocks),
notes:entries.flatMap(({notes})=>notes),queued:entries[0]?.head,memory:{reviews:entries.flatMap(({memory})=>memory.reviews??[]),research:{version:1,stories},failures:Object.
fromEntries(entries.flatMap(({memory})=>Object.entries(memory.failures??{})))},async approverOf(path){const changesIt=await Promise.all(entries.map(async({number})=>entries.
length===1||!path||((await files(number))?.has(path)??!0))),approvers=await Promise.all(entries.filter((_,index)=>changesIt[index]).map(entry=>entry.approver()));
return approvers.includes(void 0)?void 0:approvers[0]}}}}),18400:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$R:()=>Sha,Cs:()=>getPull,LN:()=>Repository,oM:()=>pullOfCommit,uX:()=>Pull});var $module0=__webpack_require__(2503);const Sha=$module0.YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/),
Repository=$module0.Ikc({full_name:$module0.YjP()}).nullish(),Side=$module0.Ikc({sha:Sha,ref:$module0.YjP(),repo:Repository}),Pull=$module0.Ikc({number:$module0.
Whr(),title:$module0.YjP().nullish(),body:$module0.YjP().nullish(),user:$module0.Ikc({login:$module0.YjP()}).nullish(),commits:$module0.Whr().optional(),head:Side,
base:Side}),getPull=(api,number)=>api.call("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:number},Pull);async function pullOfCommit(api,sha,branch){
const among=pulls=>pulls.find(pull=>pull.head.sha===sha);return among(await api.list("GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls",{commit_sha:sha},Pull))??
among(await api.list("GET /repos/{owner}/{repo}/pulls",{head:branch,state:"open"},Pull))}}),80231:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>readPullRequest});var $module7=__webpack_require__(16668),$module6=__webpack_require__(12932),$module0=__webpack_require__(
67030),$module1=__webpack_require__(70047),$module2=__webpack_require__(35867),$module3=__webpack_require__(20565),$module4=__webpack_require__(66645),$module5=__webpack_require__(
65026);const READ_MS=1e4;async function readPullRequest(connection,pull,name,signal){const api=connection(READ_MS,signal),failures=new Set,orNone=list=>list.catch(
error=>(failures.add(`Waivers and earlier results in comments could not be read: ${(0,$module0.explain)(error,"pull-requests: read")}.`),[])),[comments,reviews,
threadComments]=await Promise.all([orNone((0,$module4.fg)(api,pull.number)),orNone((0,$module4.af)(api,pull.number)),orNone((0,$module4.NT)(api,pull.number))]),
state=(0,$module5.Tw)(await(0,$module5.oT)(api,comments,name)),{author=state?.author,head=state?.latest.head}=pull,[accepted,inCheckRun]=await Promise.all([(0,$module3.
u)(api,{comments,reviews,threadComments},author),(0,$module2.xm)(api,name,(0,$module6.dM)([head,pull.before,state?.latest.head].flatMap(commit=>commit??[])))]),
stored=(0,$module6.dM)([...state?.memory.reviews??[],...inCheckRun]);return{...accepted,notes:[...failures,...accepted.notes],head,memory:{...state?.memory,...stored.
length>0&&{reviews:stored}},inComment:state?.memory,approver:(0,$module7.O)(()=>(0,$module1.S)(connection(READ_MS,signal),reviews,{head,author}))}}}),65026:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{oT:()=>gateComments,Tw:()=>latestState,p8:()=>publishComment});var schemas=__webpack_require__(2503),markdown=__webpack_require__(
98631),github_api=__webpack_require__(67030),github_comments=__webpack_require__(66645),github_pull=__webpack_require__(18400),encoding=__webpack_require__(57487),
external_node_util_=__webpack_require__(57975),check_names=__webpack_require__(82920);function reviewsOf({stored,atStart,own}){const kept=check_names.fc.flatMap(
check=>{const[now=[],then,mine]=[stored,atStart,own].map(one=>one?.reviews?.filter(r=>r.check===check));return mine?.length&&(0,external_node_util_.isDeepStrictEqual)(
now,then)?[]:now}),all=[...own?.reviews??[],...kept];return all.length>0?all:void 0}function follows(own,stored){if(own.unblocked!==stored.unblocked)return(own.
unblocked??0)>(stored.unblocked??0);const before=own.history.slice(0,-1),continued=before.length>0?[stored.history,stored.history.slice(1)]:[stored.history];return(0,external_node_util_.
isDeepStrictEqual)(own.history,stored.history)||continued.some(one=>(0,external_node_util_.isDeepStrictEqual)(one,before))}function researchOf({stored,own}){if(!own?.
research||!stored?.research)return own?.research??stored?.research;const{stories}=own.research,left=new Set(stored.research.stories),paths=new Set(stories.map(({
path})=>path)),counts=stories.map(count=>{const earlier=[...left].find(({path})=>path===count.path)??[...left].find(({id,path})=>id===count.id&&!paths.has(path));
return earlier&&left.delete(earlier),!earlier||follows(count,earlier)?count:earlier});return{...own.research,stories:[...counts,...left]}}const mergeStoredState=versions=>({
reviews:reviewsOf(versions),research:researchOf(versions),failures:versions.own?.failures??versions.stored?.failures});var pushes=__webpack_require__(96553);const COMMENT="\
/repos/{owner}/{repo}/issues/comments/{comment_id}",gateComments=(api,comments,name)=>(0,github_comments.D5)(api,comments,(0,github_comments.xL)("comment",name)),
latestState=own=>own.flatMap(({body})=>(0,encoding.u)(body)??[]).sort((a,b)=>a.run-b.run||a.started-b.started).at(-1),isNewer=(state,current)=>state.latest.head===
current.head||state.run===current.run?state.started>current.started:state.run>current.run;function bodyOf(report,current,state,options){const earlier=state?.latest.
head===current.head?state.earlier:state?.latest,{latest,since}=(0,pushes.w)(report,current.head,earlier),memory=mergeStoredState({stored:state?.memory,atStart:current.
storedAtStart,own:report.memory}),first=`${(0,github_comments.xL)("comment",current.name)}
`,last=`
${(0,encoding.J)({run:current.run,started:current.started,author:current.author,latest,earlier,memory})}`,maxBytes=markdown.MAX_COMMENT_BYTES-first.length-last.
length;return first+(0,markdown.renderMarkdown)(report,{...options,since,maxBytes})+last}async function publishComment(api,report,current,options){const find=async()=>gateComments(
api,await(0,github_comments.fg)(api,current.pull),current.name),pull=await(0,github_pull.Cs)(api,current.pull).catch(()=>{});if(pull&&pull.head.sha!==current.head)
return!1;const own=await find(),state=latestState(own);if(state&&isNewer(state,current))return!1;const body=bodyOf(report,current,state,options),post=()=>api.add(
"POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{issue_number:current.pull,body},github_comments.Mw,async()=>(await find())[0]),[kept,...copies]=own;
kept?await api.call(`PATCH ${COMMENT}`,{comment_id:kept.id,body},schemas.L5J()).catch(error=>{if((0,github_api.statusOf)(error)!==404)throw error;return post()}):
await post();for(const{id}of copies.slice(0,5))await api.call(`DELETE ${COMMENT}`,{comment_id:id},schemas.L5J()).catch(()=>{});return!0}}),57487:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>readState,J:()=>writeState});var external_node_zlib_=__webpack_require__(38522),comments=__webpack_require__(66645),
schemas=__webpack_require__(2503),check_names=__webpack_require__(82920),report=__webpack_require__(16846);const FindingRecord=schemas.Ikc({id:schemas.YjP(),check:schemas.
k5n(check_names.ui),blocking:schemas.zMY(),claude:schemas.euz(!0).optional().describe("Only a review by Claude can show that it is gone."),label:schemas.YjP().optional()}),
Push=schemas.Ikc({head:schemas.YjP(),findings:schemas.YOg(FindingRecord),only:schemas.k5n(["blockers","nothing"]).optional().describe("What was kept, when not a\
ll findings fitted.")}),HiddenState=schemas.Ikc({run:schemas.aig(),started:schemas.aig(),author:schemas.YjP().optional().describe("The pull request's, which a m\
erge queue's event does not name."),latest:Push,earlier:Push.optional().describe("The push before, so that a re-run shows the same new and fixed findings."),memory:schemas.
Ikc({reviews:report.Xe.shape.reviews.catch(void 0),research:report.Xe.shape.research.catch(void 0),failures:report.Xe.shape.failures.catch(void 0)})});var stored_reviews=__webpack_require__(
25226);const BUDGET_BYTES=2e4,CEILING_BYTES=52e3,eachPush=trim=>state=>({...state,latest:trim(state.latest),earlier:state.earlier&&trim(state.earlier)}),withMemory=(state,memory)=>({
...state,memory:{...state.memory,...memory}}),withResults=(state,change)=>withMemory(state,{reviews:state.memory.reviews?.map(entry=>({...entry,results:change(entry.
results)}))}),withoutLabels=eachPush(push=>({...push,findings:push.findings.map(({label:_,...seen})=>seen)})),blockingOnly=eachPush(push=>({...push,findings:push.
findings.filter(seen=>seen.blocking),only:push.only??"blockers"})),fewerReviews=(state,fits)=>{const holding=reviews=>withMemory(state,{reviews});return holding(
(0,stored_reviews.j8)(state.memory.reviews??[],reviews=>fits(holding(reviews))))},withoutPushes=eachPush(({head})=>({head,findings:[],only:"nothing"})),withoutBlockerMessages=state=>withResults(
state,results=>results.map(result=>({...result,findings:result.findings.map(({rests:_,...finding})=>({...finding,message:"Claude reported this in an earlier run\
, among too many to keep their words."}))})));function firstFindings(results,most){let room=most;return results.flatMap(result=>{const findings=result.findings.
slice(0,room);return room-=findings.length,findings.length===0?[]:findings.length<result.findings.length?{...result,findings,partial:!0}:result})}const TRIM_STEPS=[
[BUDGET_BYTES,withoutLabels],[BUDGET_BYTES,blockingOnly],[BUDGET_BYTES,state=>({...state,earlier:void 0})],[BUDGET_BYTES,fewerReviews],[CEILING_BYTES,withoutPushes],
[CEILING_BYTES,withoutBlockerMessages],[CEILING_BYTES,(state,fits)=>{const{research}=state.memory;for(let most=2e3;;most=Math.floor(most*.8)){const fewer=withMemory(
withResults(state,results=>firstFindings(results,most)),{research:research&&{...research,stories:research.stories.slice(0,most)}});if(most===0||fits(fewer))return fewer}}]],
withinBudget=(state,sizeOf)=>TRIM_STEPS.reduce((kept,[bytes,trim])=>{const fits=one=>sizeOf(one)<=bytes;return fits(kept)?kept:trim(kept,fits)},state),START=`${comments.
_8}state v1 `,STORED=new RegExp(`\\n${START}([A-Za-z0-9+/=]+) -->\\s*$`),MAX_INFLATED_BYTES=16*1024*1024,encode=state=>`${START}${(0,external_node_zlib_.deflateRawSync)(
JSON.stringify(state),{level:9}).toString("base64")} -->`;function readState(body){try{const packed=Buffer.from(STORED.exec(body)?.[1]??"","base64");return HiddenState.
parse(JSON.parse((0,external_node_zlib_.inflateRawSync)(packed,{maxOutputLength:MAX_INFLATED_BYTES}).toString()))}catch{return}}const writeState=state=>encode(withinBudget(
state,one=>encode(one).length))}),96553:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>recheckedIn,
w:()=>comparePushes});var $module0=__webpack_require__(91508),$module1=__webpack_require__(64939),$module2=__webpack_require__(97277),$module3=__webpack_require__(
26680);const MAX_LABELS=50;function stableId(finding){const{id,check,rule,project,path}=finding;return check==="research"?(0,$module2.b)(check,path).slice(0,12):
(0,$module3.hd)(finding)?(0,$module2.b)(check,rule,project).slice(0,12):id}function recheckedIn(report){const broken=new Set(report.findings.filter($module3.hd).
map(({check})=>check));return({check,claude})=>{const result=report.checks[check];return!result||result.status==="skipped"||(0,$module1.HR)(report,check)||broken.
has(check)?!1:!claude||"reviewers"in result&&result.reviewers.includes("claude")}}function comparePushes(report,head,earlier){const wasRechecked=recheckedIn(report),
present=new Set(report.findings.map(stableId)),own=report.findings.filter(finding=>finding.blocking||finding.origin==="new"),gone=earlier?.findings.filter(({id})=>!present.
has(id))??[],findings=[...own.map((finding,index)=>({id:stableId(finding),check:finding.check,blocking:finding.blocking,...finding.source==="claude"&&{claude:!0},
label:index<MAX_LABELS?(0,$module0.m)(`${finding.path?`\`${(0,$module3.$t)(finding)}\``:""} ${finding.message}`,140):void 0})),...gone.filter(seen=>!wasRechecked(
seen))],latest={head,findings};if(!earlier||earlier.only==="nothing")return{latest};const known=new Set(earlier.findings.map(({id})=>id)),added=own.filter(finding=>!known.
has(stableId(finding))&&(finding.blocking||!earlier.only)),fixed=gone.filter(wasRechecked).map(({label})=>label);return{latest,since:{commit:earlier.head,added:new Set(
added.map(({id})=>id)),fixed}}}}),39987:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>readThreadMarker,
w:()=>writeThreadMarker});var $module2=__webpack_require__(2503),$module0=__webpack_require__(82920),$module1=__webpack_require__(66645);const ThreadMarker=$module2.
Ikc({v:$module2.euz(1),name:$module2.YjP(),id:$module2.YjP(),check:$module2.k5n($module0.ui),claude:$module2.euz(!0).optional(),suggestion:$module2.YjP().optional(),
kind:$module2.k5n(["finding","suggestion"]),closed:$module2.euz(!0).optional()}),writeThreadMarker=thread=>(0,$module1.xL)("thread",JSON.stringify(thread)),WRITTEN=new RegExp(
`^${$module1._8}thread ([0-9a-f]+) -->`);function readThreadMarker(body){try{return ThreadMarker.parse(JSON.parse(Buffer.from(WRITTEN.exec(body)?.[1]??"","hex").
toString()))}catch{return}}}),39363:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IL:()=>measuredEvidence,
JQ:()=>reviewIssues,Ty:()=>waivedIssues});var $module0=__webpack_require__(26680);const TYPED_BUILD=/\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/,
TYPE_CHECKER=/^(tsc|tsgo|mypy|pyright)$/,isTypeError=({rule,source=""})=>/^TS\d+$/.test(rule)||TYPE_CHECKER.test(source);function resultOf({status,incomplete,reason},findings){
const failure=findings.find(({blocking,rule})=>blocking&&rule!==$module0.j5);return status==="skipped"||incomplete&&!failure?{result:"SKIPPED",reason:reason??"I\
t did not run."}:status==="fail"?{result:"FAIL",failure,reason}:{result:"PASS",excused:findings.some(({waiver})=>waiver)}}function typeCheck({checks,findings},build){
const errors=findings.filter(finding=>finding.blocking&&isTypeError(finding));return errors.length>0?{result:"FAIL",errors:errors.length,failure:errors[0]}:build.
result==="SKIPPED"||TYPED_BUILD.test(checks.build.command)?build:{result:"SKIPPED",reason:"The build is not known to check types."}}function measuredEvidence(report){
const{tests}=report.checks,findingsOf=check=>report.findings.filter(finding=>finding.check===check),measured=check=>({...resultOf(report.checks[check],findingsOf(
check)),fixed:report.fixed.some(fix=>fix.check===check),...check==="tests"&&tests.failing_count>0&&{excused:!0}}),withFigures=(check,figures)=>{const result=measured(
check);return result.result==="SKIPPED"||report.checks[check].incomplete?result:{...figures,...result}},lint=findingsOf("linter").filter(({origin,waiver})=>origin===
"new"&&!waiver),errors=lint.filter(finding=>finding.blocking).length,counted=tests.status==="pass"||tests.failing_count>0;return{type_check:typeCheck(report,measured(
"build")),format:measured("formatter"),lint:withFigures("linter",{errors:errors||void 0,warnings:lint.length-errors}),build:measured("build"),tests:withFigures(
"tests",counted?{passing:tests.passing_count,failing:tests.failing_count,coverage:tests.coverage}:{})}}const reviewIssues=({findings})=>findings.filter(one=>(0,$module0.
W_)(one)&&!one.waiver&&(one.blocking||one.origin==="new"&&(0,$module0.Rh)(one))),waivedIssues=({findings})=>findings.filter(one=>(0,$module0.W_)(one)&&one.waiver)}),
23736:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{renderAgent:()=>renderAgent});var check_names=__webpack_require__(82920),table=__webpack_require__(79606),completion=__webpack_require__(88323),finding=__webpack_require__(
26680);const numbered=items=>items.map((item,index)=>`${index+1}. ${item}`),orNone=lines=>lines.length>0?lines:["None"],ifAny=(heading,lines)=>lines.length>0?[[
heading,lines]]:[],LIST_LIMITS=[Number.POSITIVE_INFINITY,1e3,300,100,30,10,5],written=({agent,status,sections,next},story,limit)=>["## AGENT COMPLETE",`**Agent:\
** ${agent}
**Story:** ${story}
**Status:** ${status}`,...sections.map(([heading,lines])=>[`### ${heading}`,...lines.slice(0,limit)].join(`
`)),`### Ready For
${next}
`].join(`

`);function writeBlocks(blocks,story,maxBytes){let text="";for(const limit of LIST_LIMITS)if(text=blocks.map(block=>written(block,story,limit)).join(`
`),Buffer.byteLength(text)<=maxBytes)break;return text}var agent_evidence=__webpack_require__(39363),screen=__webpack_require__(30644);const MAX_TEXT=500,STRUCTURE=/(?<=critical|high|medium|low|total):|:(?=\*\*)|(?<=#)#|(?<=<)!(?=--)/gi;
function inlineText(text){const line=text.replace(/[\p{Cc}\s]+/gu," ").replace(STRUCTURE," $&").replaceAll(":**",": **").trim();return line.length>MAX_TEXT?`${line.
slice(0,MAX_TEXT).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:line}const ONE_WORD=/^(?!(none|nothing|n\/a)$)[\p{L}\p{N}_@.][\p{L}\p{N}_@+=$()[\]./-]*(?<=[\p{L}\p{N}])$/iu,
WITH_SPACES=/^(\w[\w/-]* )+\w[\w/-]*\.[a-z]\w{0,7}$/i;function pathText(path){return(ONE_WORD.test(path)||WITH_SPACES.test(path))&&inlineText(`${path}:`)===`${path}\
:`?path:path===inlineText(path)&&!/[`\\:]/.test(path)?`\`${path}\``:JSON.stringify(path).replace(/[:#`<\p{Cc}]|[^\S ]/gu,screen.Mk)}var facts=__webpack_require__(
64939);const placed=({path,line,message})=>`${path===void 0?"(no file)":pathText(path)}${path&&line?`:${line}`:""} - ${inlineText(message)}`;function evidenceText(name,{
result,errors,warnings,passing,failing,coverage}){const figures=all=>Object.entries(all).flatMap(([unit,count])=>count===void 0?[]:[`${count}${unit}`]).join(", ");
if(name==="tests"&&(passing!==void 0||failing))return figures({" passing":passing," failing":failing,"% coverage":coverage});const remark=figures({" errors":name===
"type_check"&&result==="PASS"?0:errors," warnings":warnings,"% coverage":coverage});return remark?`${result} (${remark})`:result}const CHECK_OF={format:"formatt\
er",lint:"linter",build:"build",tests:"tests"};function evidence(report,names){const measured=(0,agent_evidence.IL)(report);return names.map(name=>{const check=name===
"type_check"?void 0:report.checks[CHECK_OF[name]],text=check?.incomplete&&check.status==="fail"?"FAIL (incomplete)":evidenceText(name,measured[name]);return`- *\
*${completion.qp[name]}:** ${text}`})}const waivers=findings=>ifAny("Waived",findings.flatMap(({waiver,...finding2})=>waiver?`- ${placed(finding2)} (${inlineText(
`${waiver.by} - ${waiver.reason}`)})`:[])),because=(report,check)=>inlineText(`${(0,table.EG)(check).title}: ${report.checks[check]?.reason??report.checks[check]?.
status}`),blockers=(report,isCovered)=>report.findings.filter(({check,blocking})=>blocking&&isCovered(check));function inspector(report){const found=blockers(report,
check=>(0,check_names.TT)(check)||check==="proof"),unexplained=check_names.Lz.filter(check=>{const{status:status2,stopped}=report.checks[check];return stopped||
status2==="fail"&&!found.some(finding2=>finding2.check===check)}),failures=[...(report.errors??[]).map(inlineText),...found.map(finding2=>`${placed(finding2)} (${(0,table.
EG)(finding2.check).title})`),...unexplained.map(check=>because(report,check))],failed=new Set([...found,...report.unchecked].map(({path})=>path)),files=check_names.
Lz.some(check=>report.checks[check].status!=="skipped")&&!check_names.Lz.some(check=>(0,facts.HR)(report,check))?report.changed_files.filter(path=>!failed.has(path)):
[],notes=[...(0,facts.h$)(report).map(inlineText),...report.findings.flatMap(finding2=>finding2.check==="proof"&&!finding2.blocking&&!finding2.waiver?placed(finding2):
[]),...blockers(report,check=>["research","claims","impact"].includes(check)).map(({message})=>`Also blocks the merge: ${inlineText(message)}`)],sections=[["Evi\
dence",evidence(report,["type_check","lint","build","tests","format"])],["Files Verified",files.map(path=>`- ${pathText(path)} \u2713`)],...ifAny("Failures",numbered(
failures)),...waivers(report.findings.filter(({check})=>(0,check_names.TT)(check))),...ifAny("Notes",notes.map(note=>`- ${note}`))],[status,next]=failures.length>
0?["FAIL","Builder"]:["PASS","Reviewer"];return{agent:"inspector",status,sections,next}}function unreadPaths({checks:{security_review:security,code_review:code}}){
const receipts=[security,code].flatMap(({files=[]})=>files),missed=receipts.filter(({status})=>status==="excluded"||status==="failed");return new Set((receipts.
length>0?missed:security.not_scanned??[]).map(({path})=>path))}function reviewer(report){const issues=(0,agent_evidence.JQ)(report),rated=(...severities)=>severities.
flatMap(severity=>issues.filter(issue=>issue.severity===severity)),mustFix=rated("critical","high"),ran=check_names.fc.some(check=>report.checks[check].status!==
"skipped"),gaps=check_names.fc.filter(check=>report.checks[check].status==="skipped"||(0,facts.HR)(report,check)),byClaude=check_names.fc.some(check=>report.checks[check].
reviewers.includes("claude")),unread=unreadPaths(report),files=ran?report.changed_files.filter(path=>!unread.has(path)):[],sections=[["Issue Summary",finding.oC.
toReversed().map(level=>`- **${level.toUpperCase()}:** ${rated(level).length}`)],["Must Fix (CRITICAL + HIGH)",orNone(numbered(mustFix.map(issue=>`[${issue.severity.
toUpperCase()}] ${placed(issue)}`)))],["Should Fix (MEDIUM)",orNone(numbered(rated("medium").map(placed)))],...ifAny("Optional (LOW)",numbered(rated("low").map(
placed))),["Files Reviewed",files.map(path=>`- ${pathText(path)} \u2713`)],...waivers((0,agent_evidence.Ty)(report)),...ifAny("Not Checked",[...gaps.map(check=>`\
- ${because(report,check)}`),...ran&&!byClaude?["- Claude did not review. The built-in reviewers ran alone."]:[]])],hadWork=report.changed_files.length>0||report.
errors!==void 0,unreviewed=!ran&&hadWork||check_names.fc.some(check=>(0,facts.HR)(report,check)),status=issues.length>0||report.checks.security_review.status===
"fail"||unreviewed?"ISSUES_FOUND":"CLEAN",next=mustFix.length>0||issues.some(issue=>issue.blocking)?"Fixer":"Orchestrator";return{agent:"reviewer",status,sections,
next}}function fixer(report){const{fixed}=report,left=blockers(report,check_names.J6),resolved=fixed.filter(fix=>!left.some(({path,check})=>path===fix.path&&check===
fix.check)),fixes=fixed.map(({path,check})=>placed({path,message:check==="formatter"?"Formatted":"Applied the linter's fixes"})),sections=[["Issues Fixed",[`- *\
*LOW:** ${resolved.length}/${fixed.length} fixed`,`- **Total:** ${resolved.length} issues resolved`]],["Fixes Applied",numbered(fixes.map(fix=>`[LOW] ${fix}`))],
["Files Modified",[...new Set(fixed.map(({path})=>`- ${pathText(path)}`))]],["Quality Checks",evidence(report,completion.pB.filter(name=>name!=="build"))],["Def\
erred Issues",orNone(numbered(left.map(placed)))]],unchecked=check_names.Lz.filter(check_names.J6).some(check=>(0,facts.HR)(report,check)),broken=[report.checks.
build,report.checks.tests].some(({status})=>status==="fail");return{agent:"fixer",status:left.length>0||unchecked||broken?"PARTIAL":"SUCCESS",sections,next:"Orc\
hestrator"}}function renderAgent(report,maxBytes=Number.POSITIVE_INFINITY){const blocks=[inspector(report),reviewer(report),...report.fixed.length>0?[fixer(report)]:
[]];return writeBlocks(blocks,inlineText(report.story??"")||"unknown",maxBytes)}}),15104:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{renderJson:()=>renderJson});var $module0=__webpack_require__(26680);const asLine=finding=>[[(0,$module0.
$t)(finding),finding.message].filter(Boolean).join(": "),finding.detail].filter(Boolean).join(`
`);function asVulnerability(finding){const[,title=finding.rule,rest=finding.message]=/^([^:\n]{1,60}): (.+)$/s.exec(finding.message)??[];return finding.path?`${title}\
 in ${(0,$module0.$t)(finding)} - ${rest}`:finding.message}function renderJson(report){const of=check=>report.findings.filter(one=>one.check===check&&(one.blocking||
one.origin==="new"&&!one.waiver)),{formatter,linter,build,code_review,security_review}=report.checks,json={...report,checks:{...report.checks,formatter:{...formatter,
issues:of("formatter").map(asLine)},linter:{...linter,issues:of("linter").map(asLine)},build:{...build,errors:of("build").map(asLine)},code_review:{...code_review,
findings:of("code_review").filter($module0.Rh).map(asLine)},security_review:{...security_review,vulnerabilities:of("security_review").filter($module0.Rh).map(asVulnerability)}}};
return`${JSON.stringify(json,null,2)}
`}}),43729:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{renderSarif:()=>renderSarif});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module2=__webpack_require__(26680),$module6=__webpack_require__(
92025),$module3=__webpack_require__(91508),$module4=__webpack_require__(64939),$module5=__webpack_require__(11624);const MAX_RESULTS=25e3,SECURITY_SEVERITY={low:"\
2.0",medium:"5.5",high:"8.0",critical:"9.5"},message=words=>({text:(0,$module3.$)(words,4e3).replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")||"(no message)"}),
ruleId=({check,rule:rule2})=>(0,$module3.$)(`${check}/${rule2}`,255);function location({path="",line=1,end_line,column}){return{physicalLocation:{artifactLocation:{
uri:(0,$module5.O0)(path),uriBaseId:"%SRCROOT%"},region:{startLine:line,startColumn:column,endLine:end_line&&Math.max(line,end_line)}}}}function rule(worst){const security=worst.
check==="security_review",title=`${(0,$module1.EG)(worst.check).title}: ${worst.rule}`,advice=worst.advice??(0,$module1.EG)(worst.check).usualFix;return{id:ruleId(
worst),shortDescription:message((0,$module3.$)(title,500)),fullDescription:message((0,$module3.$)(`${title}. ${advice}`,1e3)),help:message(advice),properties:{tags:[
security?"security":worst.check,...worst.cwe?[`external/cwe/cwe-${worst.cwe}`]:[]],"security-severity":security?SECURITY_SEVERITY[worst.severity]:void 0}}}const levelOf=({
blocking,severity})=>blocking?"error":severity==="low"?"note":"warning";function result(finding){const{trace,other_places}=finding,steps=trace?.map(step=>({location:{
...location(step),message:message(step.note)}}));return{ruleId:ruleId(finding),level:levelOf(finding),message:message(finding.message),locations:[location(finding)],
relatedLocations:other_places?.map((other,id)=>({id,...location(other)})),partialFingerprints:{primaryLocationLineHash:`${finding.id}:1`,"vetgate/v1":finding.id},
baselineState:finding.origin==="new"?"new":"unchanged",codeFlows:steps?.length?[{threadFlows:[{locations:steps}]}]:void 0,properties:{severity:finding.severity,
blocking:finding.blocking}}}function notifications(report,leftOut){const say=level=>words=>({level,message:message(words)}),unfinished=$module0.ui.filter(name=>(0,$module4.
HR)(report,name));return[...(report.errors??[]).map(say("error")),...unfinished.map(name=>`${(0,$module1.EG)(name).title} is ${(0,$module4.HR)(report,name)}. ${report.
checks[name]?.reason??""}`).map(say("error")),...report.findings.filter(({path,waiver})=>!path&&!waiver).map(finding=>say(levelOf(finding))(finding.message)),...leftOut>
0?[say("warning")(`${leftOut} more findings are in the JSON report.`)]:[],...(0,$module4.h$)(report).map(say("note")),...report.findings.flatMap(({waiver,...finding})=>waiver?
say("note")(`Waived by ${waiver.by} (${waiver.reason}): ${(0,$module2.$t)(finding)} ${finding.message}`):[]),...report.fixed.map(({path,check})=>`The ${check} f\
ixed ${path}.`).map(say("note"))]}function renderSarif(report){const placed=report.findings.filter(({path,waiver})=>path&&!waiver),shown=placed.slice(0,MAX_RESULTS),
mildestFirst=shown.toSorted((a,b)=>(0,$module2.qs)(a.severity)-(0,$module2.qs)(b.severity)),worstOfRule=new Map(mildestFirst.map(finding=>[ruleId(finding),finding])),
run={tool:{driver:{name:"vetgate",semanticVersion:$module6.x,rules:[...worstOfRule.values()].map(rule)}},invocations:[{executionSuccessful:!report.errors?.length,
toolExecutionNotifications:notifications(report,placed.length-shown.length)}],results:shown.map(result),properties:{status:report.status}};return`${JSON.stringify(
{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[run]},null,2)}
`}}),70893:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{renderText:()=>renderText});var $module6=__webpack_require__(3193),$module0=__webpack_require__(64939),$module1=__webpack_require__(36406),$module2=__webpack_require__(
72329),$module3=__webpack_require__(92322),$module4=__webpack_require__(14393),$module5=__webpack_require__(30644);const SHOWN_NAMES=30,SCREENFUL=24;function verdictLines(report,screen){
const{bold,green,red}=screen.colors,blockers=report.findings.filter(({blocking})=>blocking).length,{total}=(0,$module1.C)(report),why=[blockers>0&&(0,$module6.hS)(
blockers,"finding blocks","findings block"),report.critical_security_issue&&"critical security issue",...(0,$module0.Tn)(report),report.status==="pass"&&"nothin\
g blocks",total>0&&`${(0,$module6.hS)(total,"point")} for the reviewer`,(0,$module6.hS)(report.changed_files.length,"file"),report.shard&&`shard ${report.shard}`,
(0,$module5.p0)(report.execution_time_ms)],word=bold(report.status==="pass"?green("PASS"):red("FAIL"));return(0,$module5.lG)(`${(0,$module5.Gy)(report.status,screen)}\
 ${word}  `,why.filter(Boolean).join(" \xB7 "),screen)}const PATCH_ADVICE="The format and lint tools can mend some of this: run again with --fix to rewrite the \
files.";function errorLines(errors,screen){const lead=`${(0,$module5.Gy)("fail",screen)} `;return errors.flatMap(error=>error.split(`
`).flatMap((line,index)=>(0,$module5.lG)(index?"  ":lead,line,screen)))}function renderText(report,screen=$module5.tZ){const{usage}=report,notes=(0,$module0.h$)(
report).flatMap(note=>(0,$module5.lG)(`  ${(0,$module5.Gy)("warn",screen)} `,note,screen)),fixed=((title,all)=>(0,$module5.uW)(title,(0,$module5.uo)(all,SHOWN_NAMES,
screen,name=>(0,$module5.lG)("  ",name,screen)),screen))("Fixed in place",[...new Set(report.fixed.map(({path})=>screen.pathOf(path)))]);if(report.errors)return(0,$module5.
MY)([errorLines(report.errors,screen),notes,fixed]);const verdict=verdictLines(report,screen),blocks=[[...verdict,...notes],(0,$module2.Wb)(report,screen),(0,$module5.
uW)("Projects",(0,$module2.DR)(report,screen),screen),...(0,$module3.Y)(report.findings,screen),...(0,$module4.B)(report,screen,screen.verbose?(0,$module0.GR)(report):
[]),fixed,report.patch?(0,$module5.lG)(`${screen.colors.green("\u2192")} `,PATCH_ADVICE,screen):[],usage&&usage.calls>0?(0,$module5.lG)("",(0,$module0.fC)(usage),
screen,screen.colors.dim):[]];return(0,$module5.MY)([...blocks,blocks.flat().length>SCREENFUL?verdict:[]])}}),92322:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>findingSections,h:()=>findingLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),
$module2=__webpack_require__(26680),$module3=__webpack_require__(36406),$module4=__webpack_require__(30644);const SHOWN_BLOCKERS=100,SHOWN_OTHERS=20,INDENT="   \
 ",placeOn=({path,line},screen)=>(0,$module4.TN)((0,$module2.$t)({path:path===void 0?void 0:screen.pathOf(path),line}));function labels({check,project,path,severity,
rule,cwe,id,origin}){return[(0,$module1.EG)(check).title,path===void 0&&project!==void 0&&project!=="."&&`in ${project}`,!(0,$module0.TT)(check)&&severity,origin===
"existing"&&"existing",rule,cwe!==void 0&&`CWE-${cwe}`,`id ${id}`].filter(Boolean).join(" \xB7 ")}function findingLines(finding,screen){const{colors}=screen,{message,
advice,detail,trace=[],other_places=[],waiver}=finding,symbol=`  ${(0,$module4.Gy)(finding.blocking?"fail":"warn",screen)} `,place=placeOn(finding,screen),[headline="",
...more]=message.trim().split(`
`);return[...place?[symbol+colors.cyan(place)]:[],...(0,$module4.lG)(place?INDENT:symbol,headline,screen),...more.length>0?(0,$module4.TL)(INDENT,more.join(`
`),screen):[],...detail?(0,$module4.TL)(INDENT,detail,screen):[],...trace.flatMap(step=>(0,$module4.lG)(`${INDENT}\u21B3 `,`${placeOn(step,screen)} ${step.note}`,
screen)),...other_places.flatMap(other=>(0,$module4.lG)(INDENT,`Also at ${placeOn(other,screen)}`,screen)),...advice?(0,$module4.lG)(`${INDENT}${colors.green("\u2192")}\
 `,advice,screen):[],...waiver?(0,$module4.lG)(INDENT,`Waived by ${waiver.by}: ${waiver.reason}`,screen):[],...(0,$module4.lG)(INDENT,labels(finding),screen,colors.
dim)]}function existingLines(existing,screen){if(screen.verbose||existing.length===0)return existing.flatMap(finding=>findingLines(finding,screen));const counts=$module0.
ui.flatMap(check=>{const{length}=existing.filter(finding=>finding.check===check);return length===0?[]:[`${length} in ${(0,$module1.EG)(check).title.toLowerCase()}`]});
return(0,$module4.lG)("  ",`${counts.join(", ")}. Old findings do not block; --verbose lists them.`,screen,screen.colors.dim)}function findingSections(findings,screen){
const list=(title,some,limit)=>(0,$module4.uW)(title,(0,$module4.uo)(some,limit,screen,finding=>findingLines(finding,screen)),screen),blockers=findings.filter(({
blocking})=>blocking),waived=findings.filter(({blocking,waiver})=>!blocking&&waiver),others=findings.filter(({blocking,waiver})=>!blocking&&!waiver),listed=(0,$module3.
C)({findings}).items.map(({finding})=>finding),fresh=others.filter(finding=>finding.origin==="new"&&!listed.includes(finding)),existing=others.filter(({origin})=>origin===
"existing");return[list("What blocks",blockers,SHOWN_BLOCKERS),list("For the reviewer",listed,SHOWN_OTHERS),list("Advisory, not blocking",fresh,SHOWN_OTHERS),list(
"Waived",waived,SHOWN_OTHERS),(0,$module4.uW)("Already on the base",existingLines(existing,screen),screen)]}}),14393:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>listingSections});var $module0=__webpack_require__(64939),$module1=__webpack_require__(30644);const SHOWN_ITEMS=40;
function itemLines({mark:standing,subject,lines:[first,...rest]},screen){const name=subject&&("path"in subject?screen.pathOf(subject.path):subject.name),paint=standing===
"fail"?void 0:screen.colors.dim;return[...(0,$module1.lG)(standing?`  ${(0,$module1.Gy)(standing,screen)} `:"  ",[name,first].filter(Boolean).join(" "),screen),
...rest.flatMap(line=>(0,$module1.lG)("    ",line,screen,paint))]}const listingSections=(report,screen,more=[])=>[...(0,$module0.Vy)(report),...more].map(({title,
items})=>(0,$module1.uW)(title,(0,$module1.uo)(items,SHOWN_ITEMS,screen,item=>itemLines(item,screen)),screen))}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{v:()=>writeAtomically});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){
(0,$module0.mkdirSync)((0,$module1.dirname)(path),{recursive:!0}),$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,
content)})}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,
Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(48161),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
`,"CACHEDIR.TAG":`Signature: 8a477f597d28d172789f06886806bc55
`};function defaultCacheFolder(){const{XDG_CACHE_HOME,LOCALAPPDATA}=process.env;return XDG_CACHE_HOME?(0,$module2.join)(XDG_CACHE_HOME,"vetgate"):process.platform===
"win32"&&LOCALAPPDATA?(0,$module2.join)(LOCALAPPDATA,"vetgate","Cache"):(0,$module2.join)((0,$module1.homedir)(),process.platform==="darwin"?"Library/Caches":".\
cache","vetgate")}function expiringFolder(name){const folder=(0,$module2.join)(defaultCacheFolder(),name);(0,$module0.mkdirSync)(folder,{recursive:!0});for(const old of(0,$module0.
readdirSync)(folder).map(entry=>(0,$module2.join)(folder,entry)))Date.now()-((0,$module3._N)(old)?.mtimeMs??Date.now())>KEPT_MS&&(0,$module0.rmSync)(old,{recursive:!0,
force:!0});return folder}function makeHiddenFolder(folder){(0,$module0.mkdirSync)(folder,{recursive:!0});for(const[name,content]of Object.entries(MARKERS))(0,$module3.
_N)((0,$module2.join)(folder,name))?.size!==content.length&&(0,$module0.writeFileSync)((0,$module2.join)(folder,name),content)}}),31650:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$r:()=>targetOf,Qs:()=>isOwnOutput,WU:()=>repositoryAround,_N:()=>statOf,b$:()=>isDiskFull,bR:()=>orNothing,lQ:()=>isFolder,
m3:()=>copyFile});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(16668);function orNothing(action){try{return action()}catch{return}}const statOf=path=>orNothing(()=>(0,$module0.lstatSync)(
path,{throwIfNoEntry:!1})),targetOf=path=>orNothing(()=>(0,$module0.statSync)(path,{throwIfNoEntry:!1})),isFolder=path=>targetOf(path)?.isDirectory()===!0;function repositoryAround(folder){
return statOf((0,$module1.join)(folder,".git"))?folder:(0,$module1.dirname)(folder)===folder?void 0:repositoryAround((0,$module1.dirname)(folder))}function isDiskFull(folder){
const disk=orNothing(()=>(0,$module0.statfsSync)(folder));return disk!==void 0&&disk.blocks>0&&disk.bavail===0}function copyFile(from,to){(0,$module0.mkdirSync)(
(0,$module1.dirname)(to),{recursive:!0}),(0,$module0.copyFileSync)(from,to,$module0.constants.COPYFILE_FICLONE)}const outputFiles=(0,$module2.O)(()=>[1,2].flatMap(
stream=>orNothing(()=>(0,$module0.fstatSync)(stream,{bigint:!0}))??[]).filter(stat=>stat.isFile())),isOwnOutput=path=>outputFiles().some(({dev,ino})=>{const stat=orNothing(
()=>(0,$module0.lstatSync)(path,{bigint:!0}));return stat?.ino===ino&&stat.dev===dev})}),16668:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>memoize,O:()=>once});function once(compute){let kept;return()=>(kept??={value:compute()},kept.value)}function memoize(compute){
const kept=new Map;return key=>(kept.has(key)||kept.set(key,compute(key)),kept.get(key))}}),28092:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>firstCharacters,p:()=>lastCharacters});const WORD_CHARACTER=/[^\s"',]/,LONGEST_WORD=200;function boundaryFrom(text,start,step){
const isInWord=at2=>WORD_CHARACTER.test(text[at2-1]??"")&&WORD_CHARACTER.test(text[at2]??"");let at=start;for(;isInWord(at)&&Math.abs(at-start)<LONGEST_WORD;)at+=
step;return at}const firstCharacters=(text,most)=>text.slice(0,boundaryFrom(text,most,-1)),lastCharacters=(text,most)=>text.slice(boundaryFrom(text,Math.max(0,text.
length-most),1))}),13222:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>messageOf,d:()=>InputError});
class InputError extends Error{problems;constructor(problems){const all=typeof problems=="string"?[problems]:problems;super(all.join(`
`)),this.name="InputError",this.problems=all}}const messageOf=error=>error instanceof Error?error.message:String(error)}),92025:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>REPORT_VERSION,x:()=>VERSION});const VERSION="1.1.0",REPORT_VERSION=1})};
