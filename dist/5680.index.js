"use strict";exports.id=5680,exports.ids=[5680],exports.modules={85680:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{rerun:()=>rerun});var schemas=__webpack_require__(2503),github_api=__webpack_require__(67030),approvals=__webpack_require__(
70047),accept=__webpack_require__(20565),comments=__webpack_require__(66645),promises_=__webpack_require__(58500),check_run=__webpack_require__(35867);const RUNS="\
/repos/{owner}/{repo}/actions/runs",POLL_MS=1e4,WorkflowRun=schemas.Ikc({id:schemas.aig(),name:schemas.YjP().nullish(),path:schemas.YjP().optional(),event:schemas.
YjP(),head_sha:schemas.YjP(),status:schemas.YjP().nullish(),conclusion:schemas.YjP().nullish()});async function findGateRun(api,gate,head){const[{workflow_runs},
checkRuns]=await Promise.all([api.call(`GET ${RUNS}`,{head_sha:head,per_page:100},schemas.Ikc({workflow_runs:schemas.YOg(WorkflowRun)})),(0,check_run.lo)(api,(0,check_run.
$_)(gate.name),head).catch(()=>[])]),runs=workflow_runs.filter(({event,head_sha})=>head_sha===head&&/^pull_request(_target)?$/.test(event)).sort((a,b)=>b.id-a.id),
known=runs.find(({id})=>checkRuns.some(({details_url})=>details_url?.endsWith(`/runs/${id}`)))??runs.find(({path})=>path===gate.workflow)??runs.find(({name})=>name===
gate.name);return known&&runs.find(({path})=>path===known.path)}async function whenEnded(api,run,deadline,signal){let latest=run;for(;latest.status!=="completed";){
if(Date.now()>=deadline)return;await(0,promises_.setTimeout)(Math.min(POLL_MS,deadline-Date.now()),void 0,{signal}),latest=await api().call(`GET ${RUNS}/{run_id\
}`,{run_id:run.id},WorkflowRun)}return latest}async function startAgain(api,{id,conclusion}){const started=async()=>(await api.call(`GET ${RUNS}/{run_id}`,{run_id:id},
WorkflowRun)).status!=="completed"||void 0,route=`POST ${RUNS}/{run_id}/${conclusion==="success"?"rerun":"rerun-failed-jobs"}`;await api.add(route,{run_id:id},schemas.
L5J(),started)}var input_error=__webpack_require__(13222),action_event=__webpack_require__(33566),log=__webpack_require__(58592);const EVENTS=["issue_comment","\
pull_request_review","pull_request_review_comment"],REQUEST_MS=2e4,Payload=schemas.Ikc({action:schemas.YjP().optional(),issue:schemas.Ikc({number:schemas.Whr(),
pull_request:schemas.L5J().optional()}).optional(),pull_request:schemas.Ikc({number:schemas.Whr()}).optional(),comment:comments.Mw.optional(),review:comments.p_.
optional()}),Pull=schemas.Ikc({number:schemas.Whr(),state:schemas.YjP().optional(),user:schemas.Ikc({login:schemas.YjP()}).nullish(),head:schemas.Ikc({sha:schemas.
YjP(),repo:schemas.Ikc({full_name:schemas.YjP()}).nullish()})});async function mayClear(api,{issue,comment,review},pull){const author=pull.user?.login,firstInThread=comment?.
in_reply_to_id?(await(0,comments.NT)(api,pull.number)).filter(({id})=>id===comment.in_reply_to_id):[],{waivers,unblocks,notes}=await(0,accept.u)(api,{comments:issue&&
comment?[comment]:[],reviews:review?[review]:[],threadComments:!issue&&comment?[...firstInThread,comment]:[]},author);for(const note of notes)(0,log.FF)(note);const reviews=review?
[{...review,state:review.state?.toUpperCase()}]:[];return waivers.length+unblocks.length>0||await(0,approvals.S)(api,reviews,{head:pull.head.sha,author})!==void 0}
async function rerunFor(payload,number,connection,{inputs,job,signal}){const api=()=>connection(REQUEST_MS,signal),pull=await api().call("GET /repos/{owner}/{re\
po}/pulls/{pull_number}",{pull_number:number},Pull);if(pull.state==="closed")return"The pull request is closed.";const withdrawn=payload.action==="dismissed";if(!withdrawn&&
!await mayClear(api(),payload,pull))return"This is no command or approval that counts.";const found=await findGateRun(api(),{name:inputs.name,workflow:job.workflow},
pull.head.sha);if(!found)return"The gate has not run on the head commit yet.";const run=await whenEnded(api,found,Date.now()+inputs.timeout_seconds*1e3,signal);
if(!run)return(0,log.FF)("The gate is still running after timeout_seconds. If it fails, start it again by hand."),"The gate was not started again.";if(run.conclusion===
"success"!==withdrawn)return"The verdict would stay as it is.";try{await startAgain(api(),run)}catch(error){const fromFork=pull.head.repo?.full_name.toLowerCase()!==
job.repository.toLowerCase();if(!(0,github_api.isRefusal)(error)||!fromFork||payload.issue)throw error;return(0,log.FF)("A review of a fork's pull request gets \
a read-only token. Start the gate again by hand, or waive in a comment."),"The gate was not started again."}return`Started run ${run.id} again.`}async function rerun(step,env){
if(!EVENTS.includes(env.GITHUB_EVENT_NAME??""))throw new input_error.d(`rerun: is only for the events ${EVENTS.join(", ")}.`);if(!step.connection)throw new input_error.
d("github_token: is needed for rerun.");const payload=(0,action_event.rD)(env.GITHUB_EVENT_PATH,Payload),number=payload.issue?.pull_request?payload.issue.number:
payload.pull_request?.number;if(number===void 0)return(0,log.kc)("This comment is not on a pull request.");(0,log.kc)(await rerunFor(payload,number,step.connection,
step).catch(error=>{throw new Error(`The gate was not started again: ${(0,github_api.explain)(error,"actions: write` or `pull-requests: read")}.`)}))}})};
