"use strict";exports.id=454,exports.ids=[454,7423],exports.modules={57423:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{createClaude:()=>createClaude,parseJson:()=>parseJson,textOf:()=>textOf});var external_node_events_=__webpack_require__(
78474),promises_=__webpack_require__(58500),documents=__webpack_require__(32564),once=__webpack_require__(16668),input_error=__webpack_require__(13222),lists=__webpack_require__(
12932);const total=holds=>(0,lists.cz)(holds.map(hold=>hold.dollars));function createBudget(ceiling){let left=ceiling;const holds=new Set,waiters=new Set;function grant(dollars){
const hold={rank:Number.NEGATIVE_INFINITY,dollars};return holds.add(hold),{dollars,settle(spent){holds.delete(hold)&&(left-=spent),serve()}}}function serve(){for(const waiter of[
...waiters].sort((a,b)=>a.priority-b.priority)){const held=total([...holds].filter(hold=>hold.rank<waiter.priority));left<waiter.least?waiter.answer():(held===0||
left-held>=waiter.most)&&waiter.answer(grant(Math.min(left,waiter.most)))}}return{left:()=>left,earmark(rank){const hold={rank,dollars:0};return dollars=>{hold.
dollars=dollars,dollars>0?holds.add(hold):holds.delete(hold),serve()}},reserve:request=>new Promise(resolve=>{if(request.signal.aborted)return resolve(void 0);const giveUp=()=>waiter.
answer(),waiter={...request,answer(reservation){waiters.delete(waiter),request.signal.removeEventListener("abort",giveUp),resolve(reservation)}};request.signal.
addEventListener("abort",giveUp),waiters.add(waiter),serve()})}}var failure=__webpack_require__(64656),prices=__webpack_require__(714),waiting=__webpack_require__(
53697);const RETRY_DELAYS_MS=[250,1e3],textOf=message=>message.content.map(block=>block.type==="text"?block.text:"").join(""),parseJson=text=>(0,documents.Ku)(JSON.
parse,text);function createClaude(settings){const key=settings.anthropic_api_key??settings.anthropic_auth_token;if(!key)return;const transport=(0,once.O)(async()=>(await Promise.
all([__webpack_require__.e(284),__webpack_require__.e(3043)]).then(__webpack_require__.bind(__webpack_require__,53043))).connect(settings)),budget=createBudget(
settings.max_cost_usd),overBudget=(0,failure.V2)("budget",`the cost ceiling was reached (max_cost_usd: ${settings.max_cost_usd})`),warmUp=(0,waiting.V)(),unusable=new Map,
used={calls:0,input_tokens:0,output_tokens:0,cost_usd:0};async function attempt({request,signal,leastTokens,priority,prefixes=[],onSend,onStart}){const{model}=request,
price=(0,prices.xx)(model,settings.model_prices),size=(0,prices.bP)(JSON.stringify(request)),most=(0,prices.tm)(price,size,request.max_tokens),least=(0,prices.tm)(
price,size,leastTokens??request.max_tokens),reservation=await budget.reserve({least,most,priority:priority?.()??0,signal});if(!reservation)return signal.aborted?
(0,failure.LR)(signal):overBudget;const shortBy=most-reservation.dollars,perToken=(most-(0,prices.tm)(price,size,0))/request.max_tokens,max_tokens=request.max_tokens-
(shortBy>0?Math.ceil(shortBy/perToken):0),begun=await warmUp(prefixes,signal),started=()=>{begun(),onStart?.()};onSend?.();const sent=unusable.get(model)??await transport().
then(post=>post({...request,max_tokens},signal,started),error=>(0,failure.V2)("unusable",`no connection could be set up (${(0,input_error.b)(error)})`));begun();
const tokens="tokens"in sent?sent.tokens:void 0,cost=(0,prices.ho)(price,tokens??{});if(reservation.settle(tokens&&(!sent.ok||cost===0)?Math.max(cost,reservation.
dollars):cost),tokens&&(used.calls++,used.input_tokens+=(0,prices.Gs)(tokens),used.output_tokens+=tokens.output_tokens??0,used.cost_usd+=cost),!sent.ok){const failed=(0,failure.
V2)(sent.kind,sent.reason);return sent.kind==="unusable"&&unusable.set(model,failed),failed}const{message}=sent;return{...(message.stop_reason==="max_tokens"&&max_tokens<
request.max_tokens?overBudget:(0,failure.kh)(message))??{ok:!0},message}}async function send(call){(0,external_node_events_.setMaxListeners)(0,call.signal);let reply=await attempt(
call);for(const delay of RETRY_DELAYS_MS){if(reply.ok||reply.kind!=="transient")break;await(0,promises_.setTimeout)(delay,void 0,{signal:call.signal}).catch(()=>{}),
reply=await attempt(call)}return reply.ok?reply:{...reply,reason:withoutKey(reply.reason)}}const withoutKey=text=>text.replaceAll(key,"[redacted]");async function ask({
model,system,prompt,schema,maxTokens,signal,onSend}){const request={model,max_tokens:maxTokens,system,messages:[{role:"user",content:withoutKey(prompt)}],output_config:{
format:{type:"json_schema",schema}}},reply=await send({request,signal,onSend});if(!reply.ok)return{ok:!1,reason:reply.reason,...reply.kind==="budget"&&{overBudget:!0}};
const value=parseJson(textOf(reply.message));return value===void 0?{ok:!1,reason:"Claude's reply was not JSON"}:{ok:!0,value}}return{ask,send,budget,overBudget,
priceOf:model=>(0,prices.xx)(model,settings.model_prices),usage:()=>({...used,cost_usd:Number(used.cost_usd.toFixed(6))})}}}),64656:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KG:()=>asSentence,LR:()=>abortedBy,V2:()=>failure,kh:()=>failureOfStop,m$:()=>failureOfError});var $module1=__webpack_require__(
28092),$module0=__webpack_require__(13222);const failure=(kind,reason)=>({ok:!1,kind,reason}),asSentence=reason=>`${reason.charAt(0).toUpperCase()}${reason.slice(
1).replace(/\.$/,"")}.`;function abortedBy(signal){const reason=signal.reason;if(typeof reason=="string")return failure("aborted",reason);const timedOut=reason instanceof
Error&&reason.name==="TimeoutError";return failure("aborted",timedOut?"Claude did not answer in time":"the run was stopped before Claude answered")}function failureOfError(error,model,started){
const{status,headers,error:body}=error??{},said=(0,$module1.D)(String(body?.error?.message??(0,$module0.b)(error)).replace(/\s+/g," "),300),detail=status===void 0?
said:`${status}: ${said}`;return started?failure("transient",`Claude's reply broke off (${detail})`):status===void 0?failure(body?"transient":"error",`Claude co\
uld not be reached (${detail})`):/spend_limit/.test(String(body?.error?.details?.error_code))||status===429&&headers?.get("x-should-retry")==="false"?failure("u\
nusable",`the account's spend limit was reached (${detail}); waiting does not help`):status===401||status===403?failure("unusable",`the API refused the key (${detail}\
); check anthropic_api_key or anthropic_auth_token`):status===402?failure("unusable",`the API asks for payment (${detail})`):status===404||status===410?failure(
"unusable",`the model ${model} is unknown or retired (${detail}); check the model settings`):status===413||status===400&&/too long|too large|context (window|limit|length)/i.
test(said)?failure("too_long",`the request was too long for ${model} (${detail})`):status===429?failure("transient",`the API's rate limit was reached (${detail}\
)`):failure("error",status>=500?`Claude is unavailable (${detail})`:`the API refused the call (${detail})`)}function failureOfStop({stop_reason:stop,stop_details:details}){
switch(stop){case"end_turn":case"tool_use":case"pause_turn":return;case"max_tokens":return failure("too_long","Claude's reply was cut off (max_tokens)");case"mo\
del_context_window_exceeded":return failure("too_long","the model's context window was exceeded");case"refusal":return failure("refusal",`Claude refused to answ\
er${details?.category?` (${details.category})`:""}`);default:return failure("bad_reply",`Claude's reply ended with ${stop??"no stop reason"}`)}}}),714:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gs:()=>inputTokensOf,bP:()=>estimateTokens,ho:()=>costOf,tm:()=>worstCost,xx:()=>priceOf});const LONG_PROMPT_TOKENS=1e5,
HIGHEST_PRICE={input:10,output:50},PRICES=new Map([["claude-fable-5-2",{input:8,output:40}],["claude-fable-5-1",HIGHEST_PRICE],["claude-opus-5-6",{input:4,output:20}],
["claude-opus-5",{input:5,output:25}],["claude-sonnet-5-6",{input:2,output:10}],["claude-sonnet-5-5",{input:2,output:10}],["claude-sonnet-5",{input:2,output:10}],
["claude-haiku-5-5",{input:.1,output:.5,longPromptFactor:5}],["claude-haiku-4-5",{input:1,output:5}]]),CACHE_WRITE=1.25,CACHE_READ=.1,plainName=model=>model.replace(
/^.*?(?=claude-)|([-@]\d{8})?(-v\d+(:\d+)?)?$/g,"");function priceOf(model,configured){const prices=new Map([...PRICES,...Object.entries(configured)]);return prices.
get(model)??prices.get(plainName(model))??HIGHEST_PRICE}const inputTokensOf=tokens=>(tokens.input_tokens??0)+(tokens.cache_creation_input_tokens??0)+(tokens.cache_read_input_tokens??
0);function costOf({input,output,longPromptFactor=1},tokens){const factor=inputTokensOf(tokens)>LONG_PROMPT_TOKENS?longPromptFactor:1,cached=(tokens.cache_creation_input_tokens??
0)*CACHE_WRITE+(tokens.cache_read_input_tokens??0)*CACHE_READ;return factor*(((tokens.input_tokens??0)+cached)*input+(tokens.output_tokens??0)*output)/1e6}const worstCost=(price,inputTokens,outputTokens)=>costOf(
price,{cache_creation_input_tokens:inputTokens,output_tokens:outputTokens}),BYTES_PER_TOKEN=3,estimateTokens=text=>Math.ceil(Buffer.byteLength(text)/BYTES_PER_TOKEN)}),
40454:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EH:()=>joinedAcrossFiles,Nd:()=>scannerHas,
OE:()=>distinctFlaws,P9:()=>mergeScannerFindings,Xn:()=>sameFlaw,notRepeatedIn:()=>notRepeatedIn});var $module0=__webpack_require__(26680),$module1=__webpack_require__(
95450),$module2=__webpack_require__(1798);const FAMILIES=[[74,89,564,943],[74,77,78,88],[74,94,95,1336],[79,80,116],[22,23,36,73],[259,321,798],[326,327,328,916],
[330,338],[284,285,306,639,862,863]],sameKind=(a,b)=>a===b||FAMILIES.some(family=>family.includes(a)&&family.includes(b)),overlap=(a,b)=>a.path===b.path&&(a.line??
0)<=(b.end_line??b.line??0)&&(b.line??0)<=(a.end_line??a.line??0),sameFlaw=(a,b)=>overlap(a,b)&&(a.line!==void 0||a.quote===b.quote)&&(a.cwe&&b.cwe?sameKind(a.cwe,
b.cwe):a.rule===b.rule),hasSameCwe=(finding,scanned)=>finding.cwe!==void 0&&scanned.cwe!==void 0&&sameKind(finding.cwe,scanned.cwe),repeats=(finding,scanned)=>[
scanned,...scanned.trace??[]].some(step=>overlap(step,finding))&&(finding.cwe===void 0?$module2.e6.some(category=>category===finding.rule):hasSameCwe(finding,scanned));
function scannerHas(run,finding){return run.scannerFindings.some(scanned=>repeats(finding,scanned)?(0,$module1.h)(run,finding)?scanned.origin==="new"?(0,$module1.
h)(run,scanned):hasSameCwe(finding,scanned)&&(0,$module0.qs)(scanned.severity)>=(0,$module0.qs)(finding.severity):!0:!1)}function mergeScannerFindings(run,reported){
const nonBlocking=new Set(run.scannerFindings.filter(one=>one.origin==="existing"||!(0,$module1.h)(run,one))),absorbed=[];return{findings:reported.map(finding=>{
const scanned=finding.blocking?[...nonBlocking].find(one=>repeats(finding,one)):void 0;if(!scanned)return finding;nonBlocking.delete(scanned),absorbed.push(scanned);
const also=`The scanner reports it too, as ${scanned.severity}: ${scanned.message}`,detail=finding.detail?`${finding.detail}
${also}`:also;return{...finding,cwe:finding.cwe??scanned.cwe,trace:scanned.trace,detail}}),absorbed}}function distinctFlaws(findings){const distinct=[];for(const finding of findings.
toSorted((a,b)=>(0,$module0.qs)(b.severity)-(0,$module0.qs)(a.severity)))distinct.some(other=>sameFlaw(other,finding))||distinct.push(finding);return distinct}const wordsOf=({
message})=>new Set(message.toLowerCase().match(/[\p{L}\p{N}_]{4,}/gu)?.map(word=>word.slice(0,6)));function similarity(a,b){const[ours,theirs]=[wordsOf(a),wordsOf(
b)];return[...ours].filter(word=>theirs.has(word)).length/Math.max(1,Math.min(ours.size,theirs.size))}const SIMILAR_AT_ONE_PLACE=.25,SIMILAR_IN_ONE_FILE=.6,SIMILAR_ANYWHERE=.9,
placesOf=finding=>[finding,...finding.other_places??[],...finding.trace??[]];function isSameDefect(code,security){const together=placesOf(code).some(place=>placesOf(
security).some(other=>overlap(place,other)));if(together&&$module2.e6.some(category=>category===code.rule))return!0;const least=together?SIMILAR_AT_ONE_PLACE:code.
path===security.path?SIMILAR_IN_ONE_FILE:SIMILAR_ANYWHERE;return similarity(code,security)>=least}const notRepeatedIn=(code,security)=>code.filter(finding=>finding.
source!=="claude"||!security.some(other=>other.origin==="new"&&(0,$module0.Rh)(other)&&(other.severity!=="low"||finding.severity==="low")&&isSameDefect(finding,
other)));function joinedAcrossFiles(findings){const joined=[];for(const finding of findings){const{path="",line=1,rule,blocking}=finding,isListed=other=>(other.
other_places??[]).some(place=>overlap(place,finding)),first=joined.find(other=>!blocking&&other.rule===rule&&(isListed(other)||!other.blocking&&other.path!==path&&
similarity(other,finding)>=SIMILAR_ANYWHERE));first?isListed(first)||(first.other_places=[...first.other_places??[],{path,line}]):joined.push({...finding})}return joined}}),
1798:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{CS:()=>VERDICT_SCHEMA,Xy:()=>objectOf,ZZ:()=>field,
e6:()=>SECURITY_CATEGORIES,t6:()=>REVIEW_SCHEMA,ty:()=>readReview,wk:()=>readVerdict});var $module0=__webpack_require__(99547),$module0_default=__webpack_require__.
n($module0),$module3=__webpack_require__(2503),$module1=__webpack_require__(26680),$module2=__webpack_require__(57423);const SECURITY_CATEGORIES=["authorization",
"authentication","injection","untrusted-input","data-exposure","cryptography","insecure-configuration"],CATEGORIES=[...SECURITY_CATEGORIES,"logic-error","error-\
handling","broken-contract","concurrency","resource-use","guideline","unmet-description","other"],objectOf=(properties,required=Object.keys(properties))=>({type:"\
object",properties,required,additionalProperties:!1}),field=(type,description)=>({type,description}),nullable=schema=>({anyOf:[schema,{type:"null"}]}),place={path:field(
"string","The file's path, as shown."),evidence:field("string","The code at that place, copied exactly.")},REVIEW_SCHEMA=objectOf({findings:{type:"array",items:objectOf(
{...place,line:field("integer","Its line in the new file; for deleted code, the nearest."),message:field("string","What goes wrong, and when."),cause:nullable(objectOf(
place)),other_places:{type:"array",items:objectOf(place),description:"Where else the same defect stands."},related_paths:{type:"array",items:{type:"string"},description:"\
Other files that this depends on."},category:{type:"string",enum:CATEGORIES},cwe:nullable({type:"integer"}),severity:{type:"string",enum:$module1.oC},advice:field(
"string","How to fix it, in one sentence."),replacement:nullable({type:"string"})})}}),VERDICT_SCHEMA=objectOf({reason:field("string","The code that decides it,\
 in a few sentences."),verdict:{type:"string",enum:["confirmed","rejected"]}}),MAX_PROSE=600,prose=$module3.YjP().transform(text=>{const line=text.replace(/\s+/g,
" ").trim();return line.length>MAX_PROSE?`${line.slice(0,MAX_PROSE-1)}\u2026`:line}),caseless=$module3.YjP().toLowerCase(),Quote=$module3.Ikc({path:$module3.YjP(),
evidence:$module3.YjP()}),ReportedFinding=Quote.extend({severity:caseless.pipe($module3.k5n($module1.oC)),line:$module3.aig().catch(1),message:prose.pipe($module3.
YjP().min(1)).catch("Claude reported this code without saying why."),cause:Quote.optional().catch(void 0),other_places:$module3.YOg(Quote).catch([]),related_paths:$module3.
YOg($module3.YjP()).catch([]),category:caseless.pipe($module3.k5n(CATEGORIES)).catch("other"),cwe:$module3.Whr().min(1).optional().catch(void 0),advice:prose.catch(
""),replacement:$module3.YjP().catch("")}),Review=$module3.Ikc({findings:$module3.YOg($module3.L5J())});function parsePartial(text){try{return(0,$module0.parse)(
text)}catch{return}}function readReview(text){const json=(0,$module2.parseJson)(text),listed=Review.safeParse(json??parsePartial(text)).data?.findings,reported=(listed??
[]).flatMap(item=>ReportedFinding.safeParse(item).data??[]);return json===void 0?{reported:reported.map(finding=>({...finding,replacement:""})),whole:!1}:{reported,
whole:reported.length===listed?.length}}const Verdict=$module3.Ikc({verdict:caseless.pipe($module3.k5n(["confirmed","rejected"]))}),readVerdict=text=>Verdict.safeParse(
(0,$module2.parseJson)(text)).data?.verdict}),95450:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{N:()=>BUDGET_PRIORITY,h:()=>wouldBlock});var $module0=__webpack_require__(26680);const BUDGET_PRIORITY={security_review:{begun:0,fresh:1},code_review:{begun:2,
fresh:3}},wouldBlock=({check,settings},{severity})=>check==="security_review"&&(0,$module0.qs)(severity)>=(0,$module0.qs)(settings.fail_on_severity)}),53697:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>until,V:()=>createWarmUp});function until(promise,signal,limitMs){const ended=new AbortController;let timer;const cutOff=new Promise(
resolve=>{const end=()=>resolve(void 0);signal.aborted&&end(),signal.addEventListener("abort",end,{signal:ended.signal}),limitMs!==void 0&&(timer=setTimeout(end,
limitMs))});return Promise.race([promise,cutOff]).finally(()=>{clearTimeout(timer),ended.abort()})}const WARM_UP_MS=5e3;function createWarmUp(){const warm=new Map;
return async(prefixes,signal)=>{const earlier=prefixes.map(prefix=>warm.get(prefix));let begun=()=>{};const own=new Promise(resolve=>{begun=resolve});for(const prefix of prefixes)
warm.has(prefix)||warm.set(prefix,own);return await until(Promise.all(earlier),signal,WARM_UP_MS),begun}}})};
