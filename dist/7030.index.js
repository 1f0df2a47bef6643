"use strict";exports.id=7030,exports.ids=[7030],exports.modules={67030:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{connect:()=>connect,explain:()=>explain,isRefusal:()=>isRefusal,statusOf:()=>statusOf});var promises_=__webpack_require__(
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
""}${words})`}})};
