"use strict";exports.id=4842,exports.ids=[4842,4939,7423,4994,8097],exports.modules={23219:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{UC:()=>excludedBy,VB:()=>markedPaths,cp:()=>withExclusions});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(82005),$module3=__webpack_require__(
18655),$module4=__webpack_require__(46513);const MARKS=["linguist-generated","linguist-vendored"];async function excludedBy(globs,folder){if(globs.length===0)return()=>!1;
const matches=(await Promise.all([__webpack_require__.e(4006),__webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__,83646))).matcher(globs);
return path=>matches(path)||folder!=="."&&matches((0,$module4.Mf)(folder,path))}async function markedPaths(root,{commit,files},paths){const marked=new Map,attributeFiles=(await files.
paths()).filter(path=>(0,$module4.Vb)(path)===".gitattributes"),texts=await Promise.all(attributeFiles.map(path=>files.text(path)));if(paths.length===0||!texts.
some(text=>text?.includes("linguist-")))return marked;const scratch=(0,$module3.$)();try{const env={GIT_INDEX_FILE:(0,$module1.join)(scratch,"index")};await(0,$module2.
$Y)(root,["read-tree","--no-sparse-checkout",commit],{env});const input=paths.map(path=>`${path}\0`).join(""),answer=(0,$module2.V0)(await(0,$module2.$Y)(root,[
"check-attr","--cached","--stdin","-z",...MARKS],{env,input}));for(let at=0;at<answer.length;at+=3){const[path="",mark="",value]=answer.slice(at,at+3);(value===
"set"||value==="true")&&marked.set(path,mark)}return marked}finally{(0,$module0.rmSync)(scratch,{recursive:!0,force:!0})}}function withExclusions(files,isExcluded,marked){
return files.map(file=>{const mark=marked.get(file.path);return isExcluded(file.path)?{...file,excluded:"It matches the exclude setting."}:mark?{...file,excluded:`\
.gitattributes marks it ${mark}.`,generated:!0}:file})}}),73631:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Pp:()=>diffLines,YK:()=>hunksBetween,aA:()=>hunkAt,hi:()=>oldLineOf,uz:()=>splitLines});var $module0=__webpack_require__(61318);function splitLines(text){const lines=text.
split(/\r?\n/);return lines.at(-1)===""&&lines.pop(),lines}const MAX_EDITS=3e3;function diffLines(before,after){const sharedWith=(lines,other)=>{const known=new Set(
other);return lines.flatMap((line,index)=>known.has(line)?[index]:[])},[left,right]=[sharedWith(before,after),sharedWith(after,before)],parts=(0,$module0.E)(left,
right,{comparator:(a,b)=>before[a]===after[b],maxEditLength:MAX_EDITS});if(!parts)return[middleReplaced(before,after)];const hunks=[];let[oldNext,newNext,l,r]=[
0,0,0,0];const match=(oldIndex,newIndex)=>{(oldIndex>oldNext||newIndex>newNext)&&hunks.push({oldStart:oldNext+1,oldLines:oldIndex-oldNext,newStart:newNext+1,newLines:newIndex-
newNext}),oldNext=oldIndex+1,newNext=newIndex+1};for(const{added,removed,count}of parts)if(added)r+=count;else if(removed)l+=count;else for(let i=0;i<count;i++)
match(left[l++]??0,right[r++]??0);return match(before.length,after.length),hunks}function middleReplaced(before,after){const shortest=Math.min(before.length,after.
length);let start=0;for(;start<shortest&&before[start]===after[start];)start++;let end=0;for(;end<shortest-start&&before.at(-1-end)===after.at(-1-end);)end++;return{
oldStart:start+1,oldLines:before.length-start-end,newStart:start+1,newLines:after.length-start-end}}const hunksBetween=(before,after)=>diffLines(splitLines(before),
splitLines(after)),hunkAt=(hunks,line)=>hunks.find(hunk=>line>=hunk.newStart&&line<hunk.newStart+hunk.newLines);function oldLineOf(hunks,line){let shift=0;for(const hunk of hunks){
if(line<hunk.newStart)break;if(line<hunk.newStart+hunk.newLines)return;shift+=hunk.oldLines-hunk.newLines}return line+shift}}),71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{r:()=>readStatus,s:()=>STATUS_ARGUMENTS});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(31650),$module2=__webpack_require__(82005),$module3=__webpack_require__(24767);const FIELDS={1:8,u:10},STATUS_ARGUMENTS=[
"status","--porcelain=v2","-z","--branch","--no-ahead-behind","--no-renames","--untracked-files=all"];async function readStatus(root){const output=await(0,$module2.
$Y)(root,STATUS_ARGUMENTS),status={modified:[],staged:[],untracked:[],installed:[]};for(const record of(0,$module2.V0)(output)){const fields=record.split(" "),[
kind="",name="",value=""]=fields;if(kind==="#"&&name==="branch.oid"&&value!=="(initial)"&&(status.commit=value),kind==="#"&&name==="branch.head"&&value!=="(deta\
ched)"&&(status.branch=value),kind==="?"&&!record.endsWith("/")&&status[(0,$module3.j)(record.slice(2))?"installed":"untracked"].push(record.slice(2)),!(kind in
FIELDS)||name[1]===".")continue;const path=fields.slice(FIELDS[kind]).join(" ");status.modified.push(path),kind==="1"&&name[0]!=="."&&status.staged.push(path)}return{
...status,untracked:status.untracked.filter(path=>!(0,$module1.Qs)((0,$module0.join)(root,path)))}}}),92470:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>suffixIndex});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);function suffixIndex(paths){
const byName=(0,$module1.$z)(paths,$module0.Vb);return suffix=>(byName.get((0,$module0.Vb)(suffix))??[]).filter(path=>path===suffix||path.endsWith(`/${suffix}`))}}),
24767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>walk,j:()=>isInstalled});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
31650),$module3=__webpack_require__(13222);const INSTALLED=/(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/,
isInstalled=path=>INSTALLED.test(path),MAX_FILES=5e5;function walk(root){const files=[],folders=[""];for(let folder=folders.pop();folder!==void 0;folder=folders.
pop()){const entries=(0,$module0.readdirSync)((0,$module1.join)(root,folder),{withFileTypes:!0});if(!(folder&&entries.some(({name})=>name==="CACHEDIR.TAG"||name===
"pyvenv.cfg"))){for(const entry of entries)isInstalled(entry.name)||(entry.isDirectory()?folders.push(`${folder}${entry.name}/`):entry.isFile()&&!(0,$module2.Qs)(
(0,$module1.join)(root,folder,entry.name))&&files.push(folder+entry.name));if(files.length>MAX_FILES)throw new $module3.d(`${root} holds more than ${MAX_FILES} \
files. Set working_directory to the project's folder.`)}}return files.sort()}}),7152:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{_E:()=>workTree,b$:()=>readCheckout,nt:()=>holdFromDisk});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n(
$module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(
82005),$module4=__webpack_require__(26268),$module5=__webpack_require__(50658),$module6=__webpack_require__(71572),$module7=__webpack_require__(24767);const HELD_BYTES=64*
1024*1024;function holdFromDisk(root,paths,entries){let room=HELD_BYTES;for(const path of paths){const stat=(0,$module2._N)((0,$module1.join)(root,path));stat?.
isSymbolicLink()?entries.set(path,{kind:"link"}):stat?.isDirectory()&&entries.get(path)?.kind==="submodule"?entries.set(path,{kind:"submodule"}):stat?.isFile()?
stat.size>room?entries.set(path,{kind:"file"}):(room-=stat.size,entries.set(path,{kind:"file",bytes:(0,$module0.readFileSync)((0,$module1.join)(root,path))})):entries.
delete(path)}}async function readCheckout(root,inGit){if(!inGit)return{entries:new Map((0,$module7.G)(root).map(path=>[path,{kind:"file"}]))};const[listing,status]=await Promise.
all([(0,$module3.$Y)(root,["ls-files","--stage","-v","-z"]),(0,$module6.r)(root)]),entries=(0,$module5.yO)(listing,1),staged=new Map(status.staged.flatMap(path=>entries.
get(path)?.kind==="file"?[[path,entries.get(path)?.id??""]]:[]));holdFromDisk(root,[...status.modified,...status.untracked],entries);const unwatched=(0,$module3.
V0)(listing).filter(record=>/^[a-zS]/.test(record)).map(record=>record.slice(record.indexOf("	")+1));return{entries,status,staged,unwatched:unwatched.filter(path=>(0,$module2.
_N)((0,$module1.join)(root,path)))}}async function workTree(root){const place=await(0,$module4.x)(root),{entries}=await readCheckout(root,place.inGit&&place.folder===
".");return(0,$module5.eY)(root,()=>entries)}}),57423:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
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
14962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Hn:()=>holdsCredentials,Vd:()=>isProgram,ah:()=>exclusionOf});
var $module0=__webpack_require__(94994),$module1=__webpack_require__(46513);const SOURCE_MAP=/\.([cm]?[jt]s|css)\.map$/,CREDENTIALS=/^(\.(netrc|pgpass|pypirc|git-credentials|htpasswd)|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/i,
VARIABLES=/^(?!.*(example|sample|template|dist|schema))(\.env[._-].*|.*\.env)$/i,holdsCredentials=path=>CREDENTIALS.test((0,$module1.Vb)(path))||VARIABLES.test(
(0,$module1.Vb)(path))&&!(0,$module0.__)(path),INTERPRETED=/\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i,
isProgram=(path,bytes)=>bytes.toString("latin1",0,2)==="#!"||INTERPRETED.test((0,$module1.Vb)(path))||(0,$module0.__)(path)&&!isVideo(path,bytes),isVideo=(path,bytes)=>/\.m?ts$/i.
test(path)&&bytes.subarray(0,8).includes(0)&&[0,188,376].every(at=>bytes[at]===71);function exclusionOf({path,kind,excluded}){return excluded!==void 0?excluded:
kind==="link"?"It is a symbolic link.":kind==="submodule"?"It is a submodule.":(0,$module0.em)(path)?"It is a lockfile.":SOURCE_MAP.test(path)?"It is a source m\
ap.":holdsCredentials(path)?"It is a file for credentials, which only the scanner reads.":void 0}}),53697:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>until,V:()=>createWarmUp});function until(promise,signal,limitMs){const ended=new AbortController;let timer;const cutOff=new Promise(
resolve=>{const end=()=>resolve(void 0);signal.aborted&&end(),signal.addEventListener("abort",end,{signal:ended.signal}),limitMs!==void 0&&(timer=setTimeout(end,
limitMs))});return Promise.race([promise,cutOff]).finally(()=>{clearTimeout(timer),ended.abort()})}const WARM_UP_MS=5e3;function createWarmUp(){const warm=new Map;
return async(prefixes,signal)=>{const earlier=prefixes.map(prefix=>warm.get(prefix));let begun=()=>{};const own=new Promise(resolve=>{begun=resolve});for(const prefix of prefixes)
warm.has(prefix)||warm.set(prefix,own);return await until(Promise.all(earlier),signal,WARM_UP_MS),begun}}}),44842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var client=__webpack_require__(57423),gate_settings=__webpack_require__(
75306),listings=__webpack_require__(14393),text_screen=__webpack_require__(30644),exclusions=__webpack_require__(23219),work_tree=__webpack_require__(7152),once=__webpack_require__(
16668),attempt_rules=__webpack_require__(26314),judge=__webpack_require__(17470),external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(
76760),p_limit=__webpack_require__(70370),mask=__webpack_require__(7168),environment=__webpack_require__(69364),system_process=__webpack_require__(68755),scratch=__webpack_require__(
18655);const CONCURRENT_COMMANDS=8,MAX_OUTPUT_LENGTH=300;async function failureOf({end,code,tail},timeoutMs){if(end==="exited"&&code===0)return;const how={exited:`\
exited with status ${code}`,timeout:`timed out after ${timeoutMs/1e3} seconds`,aborted:"was interrupted",missing:"could not be started",killed:"was killed"}[end],
output=(await(0,mask.maskSecrets)(tail,void 0,(0,environment.VX)())).replace(/[\p{Cc}\s]+/gu," ").trim().slice(-MAX_OUTPUT_LENGTH);return`research_command ${how}${output?
`: ${output}`:"."}`}function createResearcher(command,options){const limit=(0,p_limit.A)(CONCURRENT_COMMANDS);return(file,feedback)=>limit(async()=>{const folder=(0,scratch.
$)(),env={VETGATE_STORY:file,VETGATE_FEEDBACK:(0,external_node_path_.join)(folder,"feedback.md")};try{return(0,external_node_fs_.writeFileSync)(env.VETGATE_FEEDBACK,
`${feedback}
`),await failureOf(await(0,system_process.e)(command,{...options,env}),options.timeoutMs)}finally{(0,external_node_fs_.rmSync)(folder,{recursive:!0,force:!0})}})}
var named_stories=__webpack_require__(29830),shell=__webpack_require__(13255),input_error=__webpack_require__(13222),research=__webpack_require__(93264),attempt=__webpack_require__(
35376),story_state=__webpack_require__(31546),story=__webpack_require__(23469),story_file=__webpack_require__(1573);function reopen(target){const open=(0,story_file.
o)(target);if(!open)throw new Error(`${target.path}:1: the front matter no longer has an id and a title.`);const state=(0,story_state.L4)(open.story);if("proble\
m"in state)throw new Error((0,story.V)(target.path,state));return{...open,state}}function cancelled({story:story2,update}){return update(story_state.Bd),{story:story2,
count:attempt_rules.RQ,verdict:{status:"fail",reason:"The story's requirements were edited during validation, so it was cancelled and the count set to 0.",validationAttempts:0}}}
function countOf(story2,state,retry){return retry?state.attempts>retry.count.attempts?state:retry.count:state.requirements===void 0||state.requirements===story2.
requirementsKey?state:attempt_rules.RQ}async function assessRetry(story2,count,retry,judge2){const failed=why=>{const advice=count.history.findLast(attempt2=>attempt2.
key!==void 0)?.feedback;return{is:"new",attempt:(0,attempt.RE)([why,advice].filter(Boolean).join(`
`))}};if(retry.failure)return failed(retry.failure);if((0,attempt_rules.TN)(story2)===(0,attempt_rules.TN)(retry.story))return failed("research_command did not \
change the research.");const assessment=await(0,attempt_rules.no)({...story2,researched:!0},count,judge2);return assessment.is==="repeated"&&!assessment.attempt.
passed?{...assessment,is:"new"}:assessment}async function validate_story_attempt(target,validation,retry){const unblock=`run \`vetgate unblock ${(0,shell.h)(target.
path)}\``,before=reopen(target),{story:story2,state}=before;if(state.blocked)return{story:story2,count:state,verdict:(0,attempt_rules.Z5)(state,unblock)};if(retry&&
story2.requirementsKey!==retry.story.requirementsKey)return cancelled(before);const known=countOf(story2,state,retry),judge2=validation.judge(retry!==void 0),assessment=await(retry?
assessRetry(story2,known,retry,judge2):(0,attempt_rules.no)(story2,known,judge2));if(assessment.is==="unjudged")return{story:story2,count:known,verdict:(0,attempt_rules.
Vj)(assessment,known,unblock)};const after=reopen(target);if(after.story.requirementsKey!==story2.requirementsKey)return cancelled(after);const current=after.state.
attempts>state.attempts?after.state:known,count=assessment.is==="new"?(0,attempt_rules.sw)(current,assessment.attempt):current;after.update((0,story_state.an)(story2,
count,assessment.attempt,unblock));const verdict=(0,attempt_rules.Vj)(assessment,count,unblock),stale=verdict.status==="pass"&&after.story.research.key!==story2.
research.key;return{story:story2,count,verdict:stale?{status:"fail",reason:"The research was edited while it was being scored. Validate it again.",validationAttempts:count.
attempts}:verdict}}async function validateStory(target,validation){const{path}=target,{researcher,signal}=validation;let last;try{if(!(0,story_file.o)(target))return{
path,status:"skipped",reason:"Not a story: its front matter has no id and title.",validationAttempts:0};last=await(0,story_file.k)(target,()=>validate_story_attempt(
target,validation),signal);for(let runs=0;researcher&&runs<research.m&&!(last.verdict.status!=="fail"||!last.verdict.result);runs++){const retry={...last,failure:await researcher(
target.file,last.verdict.result.feedback)};if(signal.aborted)break;last=await(0,story_file.k)(target,()=>validate_story_attempt(target,validation,retry),signal)}
return{path,id:last.story.id,...last.verdict}}catch(error){return{path,id:last?.story.id,status:"fail",reason:(0,input_error.b)(error),validationAttempts:last?.
count.attempts??0}}}async function validateResearch({paths,cwd,root,folder=".",settings,claude,signal}){const stories=(0,named_stories.R)(paths,cwd,root),{research_command:command,
research_model:model,timeout_seconds}=settings,isExcluded=await(0,exclusions.UC)(settings.exclude,folder),newJudge=()=>claude?(0,judge.q)({claude,model,signal,isExcluded,
snapshot:(0,once.O)(()=>(0,work_tree._E)(root))}):judge.S,first=newJudge(),validation={judge:retry=>retry?newJudge():first,researcher:command?createResearcher(command,
{cwd,timeoutMs:timeout_seconds*1e3,signal}):void 0,signal};return(0,attempt_rules.EG)(await Promise.all(stories.map(story2=>validateStory(story2,validation))),"\
pass")}var interrupt=__webpack_require__(44741),places=__webpack_require__(44392),report_outcome=__webpack_require__(15587),terminal=__webpack_require__(71028);
async function run({given,operands:paths,format}){const{settings,root,folder}=await(0,gate_settings.y)(given),cwd=(0,places.Ic)(given,paths),claude=(0,client.createClaude)(
settings),check=await(0,interrupt.I)(signal=>validateResearch({paths,cwd,root,folder,settings,claude,signal})),screen=(0,terminal.S)(process.stdout),text=()=>(0,terminal.
tJ)((0,text_screen.MY)([[`Research: ${check.status}`],...(0,listings.B)({checks:{research:check}},screen)]));return{code:check.status==="fail"?1:0,stdout:format===
"json"?(0,report_outcome.o_)(check):text()}}}),44741:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{I:()=>interruptible});const GRACE_MS=15e3;function interruptible(work){const controller=new AbortController;return new Promise((resolve,reject)=>{let crash;function stop(){
controller.abort(),setTimeout(()=>reject(crash??new Error("it was interrupted, and did not stop in time")),GRACE_MS)}for(const name of["SIGINT","SIGTERM","SIGHU\
P"])process.on(name,stop);process.removeAllListeners("uncaughtException").on("uncaughtException",error=>{crash??=error,stop()}),work(controller.signal).then(result=>crash?
reject(crash):resolve(result),reject)})}}),32564:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Ku:()=>parseWith,QQ:()=>stringsIn,c3:()=>listOf,c_:()=>tableOf,fK:()=>valueAt,hN:()=>parseYaml,pE:()=>loadYamlFor});function parseWith(parse,text){try{return text===
void 0?void 0:parse(text)}catch{return}}let yaml;async function loadYamlFor(tree,name){!yaml&&tree.below(".").some(path=>path.endsWith(name))&&(yaml=await __webpack_require__.
e(8815).then(__webpack_require__.t.bind(__webpack_require__,38815,19)))}function parseYaml(text){const parser=yaml;if(text!==void 0){if(!parser)throw new Error(
"the language was not prepared for this tree");return parseWith(source=>parser.parse(source,{logLevel:"error"}),text)}}const tableOf=value=>typeof value=="objec\
t"&&value!==null&&!Array.isArray(value)?value:{},listOf=value=>Array.isArray(value)?value:[],valueAt=(value,...keys)=>keys.reduce((inner,key)=>tableOf(inner)[key],
value),stringsIn=value=>typeof value=="string"?[value]:typeof value=="object"&&value?Object.values(value).flatMap(stringsIn):[]}),91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>clip,m:()=>clippedLine});var $module0=__webpack_require__(30644);function clip(text,maxBytes){return text.length*
3<=maxBytes||Buffer.byteLength(text)<=maxBytes?text:`${Buffer.from(text.slice(0,maxBytes)).toString("utf8",0,Math.max(0,maxBytes-3)).replace(/\ufffd+$/,"")}\u2026`}
const clippedLine=(text,maxBytes)=>clip((0,$module0.g$)(clip(text,maxBytes*4)).replace(/\s+/g," ").trim(),maxBytes)}),64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,
h$:()=>notesOf});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),
$module2=__webpack_require__(91508);function shortfallOf({checks},name){const result=checks[name];return result?.incomplete?"incomplete":result?.stopped?"stoppe\
d":void 0}function standingOf(report,name){const{status="skipped"}=report.checks[name]??{},shortfall=shortfallOf(report,name);if(shortfall==="incomplete"||shortfall&&
status!=="fail")return shortfall;const blocks=report.findings.some(finding=>finding.check===name&&finding.blocking),result=report.checks[name],informs=!blocks&&
result&&!((0,$module1.EG)(name).failsAlone?.(result)??shortfall);return status==="fail"&&informs?"advisory":status}const shortfalls=report=>Object.entries({incomplete:"\
incomplete",stopped:"stopped early"}).flatMap(([kind,words])=>{const names=$module0.ui.filter(name=>shortfallOf(report,name)===kind);return names.length>0?`${names.
map(name=>(0,$module1.EG)(name).title.toLowerCase()).join(", ")} ${words}`:[]}),isUnasked=({requested_checks,checks},name)=>!requested_checks.includes((0,$module0.
nq)(name))&&checks[name]?.status==="skipped",SHOWN_GAPS=5,COMMAND_LENGTH=60,notesOf=({notes,unchecked,not_covered})=>[...notes,...(0,$module3.k)(unchecked.map(({
path})=>path),names=>`No tool checked ${names}.`,SHOWN_GAPS),...(0,$module3.k)([...new Set(not_covered.map(({command})=>`\`${(0,$module2.m)(command,COMMAND_LENGTH).
replaceAll("`","'")}\``))],commands=>`The repository's CI also runs these, and the gate does not: ${commands}.`,SHOWN_GAPS)],gapListings=({unchecked,not_covered})=>[
{title:"Not checked",summary:(0,$module4.hS)(unchecked.length,"file"),items:unchecked.map(({path,reason})=>({subject:{path},lines:[reason]}))},{title:"Run by CI\
 and not by the gate",summary:(0,$module4.hS)(not_covered.length,"step"),items:not_covered.map(({workflow,job,command,reason})=>({subject:{name:command},lines:[
`(${workflow}, ${job})`,reason]}))}].filter(({items})=>items.length>0),listingsOf=({checks})=>(0,$module1.uj)(checks).flatMap(({check,result})=>check.listings?.(
result)??[]).filter(({items})=>items.length>0),usageFacts=({calls,input_tokens,output_tokens,cost_usd})=>`Claude: ${(0,$module4.hS)(calls,"call")}, ${(0,$module4.
ai)(input_tokens)} tokens in, ${(0,$module4.ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),14393:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>listingSections});var $module0=__webpack_require__(64939),$module1=__webpack_require__(30644);const SHOWN_ITEMS=40;
function itemLines({mark:standing,subject,lines:[first,...rest]},screen){const name=subject&&("path"in subject?screen.pathOf(subject.path):subject.name),paint=standing===
"fail"?void 0:screen.colors.dim;return[...(0,$module1.lG)(standing?`  ${(0,$module1.Gy)(standing,screen)} `:"  ",[name,first].filter(Boolean).join(" "),screen),
...rest.flatMap(line=>(0,$module1.lG)("    ",line,screen,paint))]}const listingSections=(report,screen,more=[])=>[...(0,$module0.Vy)(report),...more].map(({title,
items})=>(0,$module1.uW)(title,(0,$module1.uo)(items,SHOWN_ITEMS,screen,item=>itemLines(item,screen)),screen))}),17470:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S:()=>NO_KEY,q:()=>createJudge});var external_node_events_=__webpack_require__(78474),external_node_fs_=__webpack_require__(
73024),p_limit=__webpack_require__(70370),schemas=__webpack_require__(2503),json_schema_processors=__webpack_require__(98439),mask=__webpack_require__(7168),system_cache=__webpack_require__(
6975),environment=__webpack_require__(69364),hash=__webpack_require__(97277),once=__webpack_require__(16668),types_research=__webpack_require__(93264),attempt=__webpack_require__(
35376),change_lines=__webpack_require__(73631),suffix_index=__webpack_require__(92470),reviewable_files=__webpack_require__(14962),file_roles=__webpack_require__(
94994),find=__webpack_require__(71187),paths=__webpack_require__(46513);const MAX_NAMES=40,NAME=/`([A-Za-z_$][\w$]{2,60}(?:(?:\.|::|#|->)[A-Za-z_$][\w$]{0,60}){0,4})(?:\([^`\n]{0,100}\))?`/g,
WORD=/[A-Za-z_$][\w$]*/g;function wordsOf(lines){const words=new Map;for(const[index,line]of lines.entries())for(const word of line.match(WORD)??[])words.has(word)||
words.set(word,index+1);return words}function namesIn(research,files,paths2){return[...new Set([...research.matchAll(NAME)].map(([,name=""])=>name))].filter(name=>!paths2.
has(name)).slice(0,MAX_NAMES).map(name=>{const parts=name.match(WORD)??[],file=files.find(({words})=>parts.every(part=>words.has(part)));return`- ${name}: ${file?
`occurs at ${file.path}:${file.words.get(parts.at(-1)??"")}`:"in no cited file"}`})}const MAX_CITATIONS=80,MAX_LINES=30,LINES_FROM_ONE=6,MAX_LINE_LENGTH=200,MAX_QUOTED_CHARACTERS=16e3,
MAX_QUOTED_FILE_BYTES=1024*1024,CITATION=/^(.+?)(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?(?:[:,][\d,-]+)?)?$/,WORDS=/[\p{L}\p{N}_@.][\p{L}\p{N}_@+$./\\-]*(?:(?::L?|#L)\d+(?:[-–]L?\d+)?)?/gu,
LINES_IN_WORDS=/`? \(?lines? (\d+(?:[-–]\d+)?)/gi;function candidatesIn(research){const text=research.replace(/\b[a-z]{3,8}:\/\/\S+/gi," ").replace(LINES_IN_WORDS,
(all,lines)=>`:${lines}${all[0]==="`"?"`":""}`),spans=/`([^`\n]{1,300})`/g,whole=new Set([...text.matchAll(spans)].map(([,span=""])=>span).filter(span=>/^[^'"=;]+\.\w+(:[\d-]+)?$/.
test(span))),words=[...text.matchAll(WORDS)].map(([word])=>word.replace(/[.\\]+$/,""));return[...new Set([...whole,...words])].flatMap(candidate=>{const[,path="",
from,to=from]=CITATION.exec(candidate.slice(0,400))??[],clean=path.replaceAll("\\","/").replace(/^(\.{0,2}\/)+/,"");return!/[./]/.test(clean)&&!from?[]:[{path:clean,
marked:whole.has(candidate),...from&&{from:Number(from),to:Math.max(Number(from),Number(to))}}]})}const isSurelyPath=({path,from,marked})=>/^\S+\.[a-z]\w{0,7}$/i.
test(path)&&(path.includes("/")||from!==void 0||marked&&(0,file_roles.__)(path)),mayHoldSecrets=path=>(0,reviewable_files.Hn)(path)||/^\.(env|npmrc$)/i.test((0,paths.
Vb)(path)),resolved=(path,matches)=>matches.includes(path)?path:matches.length===1?matches[0]:void 0;function describe({path,from,to=0},matches,lines){const found=resolved(
path,matches);if(matches.length===0)return["no such file"];if(!found)return[`${matches.length} files have this name, such as ${matches.slice(0,3).join(", ")}`];
const exists=found===path?"exists":`exists as ${found}`;if(!lines)return[`${exists}; its lines are not shown`];if(from===void 0)return[exists];if(from<1||from>lines.
length)return[`${exists}, but has only ${lines.length} lines`];const shown=lines.slice(from-1,from-1+(to===from?LINES_FROM_ONE:Math.min(to-from+1,MAX_LINES)));return[
to>lines.length?`${exists}, and ends at line ${lines.length}`:exists,shown.map((line,offset)=>`  ${from+offset}| ${line.slice(0,MAX_LINE_LENGTH)}`).join(`
`)]}function citationChecker(snapshot,isExcluded){const index=(0,once.O)(async()=>(0,suffix_index.u)(await(await snapshot()).paths())),read=(0,once.B)(async path=>{
const files=await snapshot(),text=(await files.size(path)??0)<=MAX_QUOTED_FILE_BYTES?await files.text(path):void 0;if(text===void 0)return;const secrets=(await(0,find.
dL)(text,path)).flatMap(secret=>(0,find.Xe)(text,secret));if(mayHoldSecrets(path)||isExcluded?.(path))return{path,secrets};const lines=(0,change_lines.uz)(secrets.
length>0?await(0,mask.maskSecrets)(text,path):text);return{path,secrets,lines,words:wordsOf(lines)}});return async research=>{const endingIn=await index(),all=candidatesIn(
research).map(citation=>({citation,matches:endingIn(citation.path)})).filter(({citation,matches})=>matches.length>0||isSurelyPath(citation)),cited=await Promise.
all(all.slice(0,MAX_CITATIONS).map(async one=>{const found=resolved(one.citation.path,one.matches);return{...one,file:found===void 0?void 0:await read(found)}})),
entries=[];let room=MAX_QUOTED_CHARACTERS;for(const{citation,matches,file}of cited){const{path,from,to}=citation,[result,quoted=""]=describe(citation,matches,file?.
lines);entries.push(`- ${path}${from===void 0?"":`:${from}`}${to===from?"":`-${to}`}: ${result}`),quoted&&quoted.length<=room&&entries.push(quoted),quoted.length<=
room&&(room-=quoted.length)}all.length>MAX_CITATIONS&&entries.push(`${all.length-MAX_CITATIONS} more citations were not checked.`);const files=[...new Set(cited.
flatMap(({file})=>file??[]))],searched=files.flatMap(({path,words})=>words?{path,words}:[]),names=searched.length>0?namesIn(research,searched,new Set(all.map(one=>one.
citation.path))):[];return{text:[...entries,...names.length>0?["","Names:",...names]:[]].join(`
`)||"The research cites no file.",secrets:files.flatMap(({secrets})=>secrets)}}}const MAX_RESEARCH_BYTES=4e4,MAX_REQUIREMENTS_BYTES=24e3,MAX_REMARK_LENGTH=800,MAX_REPLY_TOKENS=3e3,
TIME_LIMIT_MS=3e4,CONCURRENT_CALLS=50,NO_KEY={why:"No API key, so Claude did not score the research."},SCALE=new URL(__webpack_require__(32040),__webpack_require__.
b),instructions=(0,once.O)(()=>(0,external_node_fs_.readFileSync)(SCALE,"utf8")),Remark=schemas.Ikc({reason:schemas.YjP(),score:schemas.euz([0,1,2,3,4,5]),suggestion:schemas.
YjP()}),Reply=schemas.Ikc({factual:Remark,actionable:Remark,relevant:Remark}),replySchema=(0,once.O)(()=>{const{$schema:_,...schema}=json_schema_processors.bl(Reply);
return schema});async function excerpt(text,maxBytes,known){const bytes=Buffer.from(await(0,mask.maskSecrets)(text.slice(0,maxBytes*2),void 0,known)),cut=bytes.
length>maxBytes||text.length>maxBytes*2;return{text:bytes.subarray(0,maxBytes).toString()+(cut?`
[The rest was cut.]`:""),cut}}function resultFrom(reply,cut){const scores=Object.fromEntries(attempt.Yf.map(name=>[name,reply[name].score])),brief=text=>text.replace(
/[\p{Cc}\s]+/gu," ").trim().slice(0,MAX_REMARK_LENGTH),advice=(0,attempt.m4)(scores).map(name=>`- ${name} (${scores[name]}/5): ${brief(reply[name].reason)}
  Next: ${brief(reply[name].suggestion)}`),feedback=[(0,attempt.YG)(scores),...advice,...cut?["The research was truncated: the judge saw about its first 10,000 \
tokens."]:[]].join(`
`);return{...(0,attempt.lD)(scores,feedback),...cut&&{truncated:!0}}}function createJudge(options){const{claude,model,signal,cache=system_cache.D,timeLimitMs=TIME_LIMIT_MS}=options,
evidenceFor=citationChecker(options.snapshot,options.isExcluded),limit=(0,p_limit.A)(CONCURRENT_CALLS);(0,external_node_events_.setMaxListeners)(0,signal);async function ask(prompt){
const late=new AbortController;let timer;const answer=await claude.ask({model,system:instructions(),prompt,schema:replySchema(),maxTokens:MAX_REPLY_TOKENS,signal:AbortSignal.
any([signal,late.signal]),onSend:()=>{timer??=setTimeout(()=>late.abort(),timeLimitMs)}});return clearTimeout(timer),!answer.ok&&late.signal.aborted?{ok:!1,reason:`\
it timed out after ${timeLimitMs/1e3} seconds`}:answer}return async(story,round=0)=>{const evidence=await evidenceFor((await excerpt(story.research.text,MAX_RESEARCH_BYTES)).
text),secrets=[...evidence.secrets,...(0,environment.VX)()],research=await excerpt(story.research.text,MAX_RESEARCH_BYTES,secrets),requirements=await excerpt(`T\
itle: ${story.title}

${story.requirements}`,MAX_REQUIREMENTS_BYTES,secrets),citations=await(0,mask.maskSecrets)(evidence.text,void 0,secrets),parts={story:requirements.text,research:research.
text,citations},mark=(0,hash.b)(parts).slice(0,8),prompt=Object.entries(parts).map(([name,text])=>`<${name}-${mark}>
${text}
</${name}-${mark}>`).join(`

`),key=(0,hash.b)("research",model,instructions(),prompt,round),cached=cache.get(key,types_research.nR);if(cached)return{is:"scored",result:cached};const answer=await limit(
()=>ask(prompt));if(!answer.ok)return{is:answer.overBudget||signal.aborted?"stopped":"crashed",reason:answer.reason};const reply=Reply.safeParse(answer.value);if(!reply.
success)return{is:"crashed",reason:"its reply did not hold three scores from 0 to 5"};const result=resultFrom(reply.data,research.cut);return cache.set(key,result),
{is:"scored",result}}}}),45609:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EZ:()=>frontMatterOf,
KA:()=>mayBeStory,KF:()=>isResearchFile,OJ:()=>mentionsKeys,QL:()=>NOT_TEXT,U2:()=>holdsStory,fR:()=>hasOwnFolder,oo:()=>researchBeside,pk:()=>looksLikeStory});
var $module1=__webpack_require__(36290),$module0=__webpack_require__(46513);const RESEARCH_FILE="research.md";function frontMatterOf(text){const start=/^\s*---[ \t]*(\r{0,2}\n|\r)/.
exec(text)?.[0].length;if(start===void 0)return;const close=/(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start));return close?{start,end:start+
close.index,body:start+close.index+close[0].length}:{start,end:text.length}}function mentionsKeys(text,...keys){const parts=frontMatterOf(text),yaml=parts?text.
slice(parts.start,parts.end):"";return yaml.trimStart().startsWith("*")?!1:keys.every(key=>new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`,"m").test(yaml))}
const looksLikeStory=text=>text!==void 0&&mentionsKeys(text,"id","title"),holdsStory=bytes=>looksLikeStory((0,$module1.g)(bytes)??bytes.toString()),NOT_TEXT={line:1,
problem:"the story is not text"},isResearchFile=path=>(0,$module0.Vb)(path)===RESEARCH_FILE,mayBeStory=path=>/\.(md|markdown|mdx)$/i.test(path)&&!isResearchFile(
path),hasOwnFolder=story=>["story.md",`${(0,$module0.Vb)((0,$module0.yS)(story))}.md`.toLowerCase()].includes((0,$module0.Vb)(story).toLowerCase()),researchBeside=story=>(0,$module0.
ux)((0,$module0.yS)(story),RESEARCH_FILE)}),29830:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{R:()=>namedStories});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(13222),$module3=__webpack_require__(45609),$module4=__webpack_require__(40739);const storiesUnder=folder=>[...(0,$module4.
Zo)(folder),...(0,$module0.readdirSync)(folder,{withFileTypes:!0}).filter(entry=>entry.isDirectory()&&![".git","node_modules"].includes(entry.name)).flatMap(entry=>storiesUnder(
(0,$module1.join)(folder,entry.name)))];function filesNamed(path){return(0,$module0.statSync)(path).isDirectory()?storiesUnder(path).sort():[((0,$module3.KF)((0,$module4.
df)(path))?(0,$module4.Zo)((0,$module1.dirname)(path)).find($module4.v5):void 0)??path]}function namedStories(paths,cwd,root){const problems=[],files=paths.flatMap(
typed=>{const path=(0,$module1.resolve)(cwd,typed),found=(0,$module0.existsSync)(path)?filesNamed(path):void 0;return found?.length||problems.push(`${typed}: ${found?
"this folder holds no story":"no such file"}.`),(found??[]).map(file=>(0,$module0.realpathSync)(file))});if(problems.length>0)throw new $module2.d(problems);return[
...new Set(files)].map(file=>{const path=(0,$module1.relative)((0,$module0.realpathSync)(root),file);return{file,path:(0,$module4.df)(path.startsWith(`..${$module1.
sep}`)||(0,$module1.isAbsolute)(path)?file:path)}})}}),1573:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{k:()=>withLock,o:()=>openStory});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(58500),$module2_default=__webpack_require__.n($module2),$module10=__webpack_require__(27775),$module3=__webpack_require__(
83648),$module3_default=__webpack_require__.n($module3),$module4=__webpack_require__(44502),$module11=__webpack_require__(36290),$module9=__webpack_require__(87173),
$module5=__webpack_require__(48504),$module6=__webpack_require__(45609),$module7=__webpack_require__(23469),$module8=__webpack_require__(40739);const STALE_LOCK_MS=5e3,
LOCK_POLL_MS=40;function readBytes(file){if((0,$module0.statSync)(file).size>$module9.g)throw new Error(`${file} is larger than ${$module9.g/2**20} MB.`);return(0,$module0.
readFileSync)(file)}function encodeLike(original,text){const marked=(0,$module10.s)(original);if(!marked)return Buffer.from(text);const bytes=Buffer.from(`\uFEFF${text}`,
marked==="utf-8"?"utf8":"utf16le");return marked==="utf-16be"?bytes.swap16():bytes}function withKeys(bytes,text,changes){const decodes=encodeLike(bytes,text).equals(
bytes),updated=(0,$module5.J8)(decodes?text:bytes.toString("latin1"),changes,!decodes);if(updated!==void 0)return decodes?encodeLike(bytes,updated):Buffer.from(
updated,"latin1")}function openStory({file,path}){const bytes=readBytes(file),text=(0,$module11.g)(bytes);if(text===void 0)throw new Error((0,$module7.V)(path,$module6.
QL));const story=(0,$module7.Iw)(text,(0,$module8.SS)(file));if(!story)return;if("problem"in story)throw new Error((0,$module7.V)(path,story));return{story,update:changes=>{
const updated=withKeys(bytes,text,changes);if(!updated)throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`);updated.
equals(bytes)||(0,$module4.v)(file,updated)}}}async function withLock({file},work,signal){const options={lockfilePath:(0,$module1.join)((0,$module1.dirname)(file),
`.${(0,$module1.basename)(file)}.lock`),realpath:!1,stale:STALE_LOCK_MS,onCompromised:()=>{}};for(;;){const release=await $module3_default().lock(file,options).
catch(error=>{if(error.code!=="ELOCKED")throw error});if(release)try{return await work()}finally{await release().catch(()=>{})}await(0,$module2.setTimeout)(LOCK_POLL_MS,
void 0,{signal})}}}),40739:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{SS:()=>siblingOf,Zo:()=>storiesIn,
df:()=>slashed,v5:()=>ownsResearchOnDisk});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module3=__webpack_require__(87173),$module2=__webpack_require__(45609);const slashed=path=>path.replaceAll(
$module1.sep,"/"),storiesIn=folder=>(0,$module0.readdirSync)(folder,{withFileTypes:!0}).filter(entry=>entry.isFile()&&(0,$module2.KA)(entry.name)).map(entry=>(0,$module1.
join)(folder,entry.name)).filter(file=>(0,$module2.U2)((0,$module0.readFileSync)(file))),ownsResearchOnDisk=file=>(0,$module2.fR)(slashed(file))||storiesIn((0,$module1.
dirname)(file)).every(other=>other===file);function siblingOf(file){const sibling=(0,$module2.oo)(slashed(file)),stat=(0,$module0.lstatSync)(sibling,{throwIfNoEntry:!1});
if(!(!stat||!ownsResearchOnDisk(file)))return stat.isFile()&&stat.size<=$module3.g?(0,$module0.readFileSync)(sibling):"unreadable"}}),94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ee:()=>isVendored,H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,
gD:()=>isTranslation,jV:()=>isForDevelopment,n9:()=>isForShow,oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(
46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
SUFFIXED_TEST_FOLDER=/[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/,TEST_NAME=/[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/,
SAMPLE_FOLDER=/^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i,SAMPLE_NAME=/\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i,
ENVIRONMENT_FOR_TESTS=/(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i,
APPLICATION_FOLDER=/^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/,SERVED=/(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path){const served=SERVED.exec(path);return(served?path.slice(0,served.index):(0,$module0.yS)(path)).split("/").some(folder=>TEST_FOLDER.test(folder)||
SUFFIXED_TEST_FOLDER.test(folder))?!0:!served&&TEST_NAME.test((0,$module0.Vb)(path))}const isTestByName=path=>TEST_NAME.test((0,$module0.Vb)(path))&&isTest(path);
function isSample(path){if(isTest(path)||SAMPLE_NAME.test(path)||ENVIRONMENT_FOR_TESTS.test((0,$module0.Vb)(path)))return!0;const telling=(0,$module0.yS)(path).
split("/").find(folder=>SAMPLE_FOLDER.test(folder)||APPLICATION_FOLDER.test(folder));return telling!==void 0&&SAMPLE_FOLDER.test(telling)}const isTranslation=path=>/(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.
test(path);function tellingPart(path){const folders=(0,$module0.yS)(path).split("/"),end=folders.findIndex(folder=>APPLICATION_FOLDER.test(folder));return[...end<
0?folders:folders.slice(0,end),(0,$module0.Vb)(path)].join("/")}const FOR_SHOW=/(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i,
SEED_DATA=/(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i,FOR_DEVELOPMENT=/(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i,
isForShow=path=>FOR_SHOW.test(tellingPart(path))||SEED_DATA.test(path),isForDevelopment=path=>FOR_DEVELOPMENT.test(tellingPart(path)),TOOLING=/(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/,
isTooling=path=>TOOLING.test(tellingPart(path)),isLockfile=path=>/\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.
test(path),SHELLS="sh bash zsh ps1 bat cmd".split(" "),PROGRAMS=`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtm\
l razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/),isSource=path=>isShell(path)||PROGRAMS.
includes((0,$module0.je)(path).slice(1)),isShell=path=>SHELLS.includes((0,$module0.je)(path).slice(1)),MINIFIED_LINE_LENGTH=500;function isMinified(path,text){return/\.[cm]?js$/.
test(path)?(0,$module1.cz)(text.split(`
`).map(({length})=>length>MINIFIED_LINE_LENGTH?length:0))>text.length/2:!1}const THIRD_PARTY_FOLDER=/(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i,
SERVED_AS_IS=/(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/,RELEASE_BANNER=/^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/,LICENCE=/licen[sc]e|copyright|\(c\)|©/i,
isVendored=path=>THIRD_PARTY_FOLDER.test(path);function isThirdParty(path,text){if(isVendored(path)||isMinified(path,text))return!0;const start=text.slice(0,1e3);
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),7168:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{maskSecrets:()=>maskSecrets});var $module0=__webpack_require__(71187);const MASK="\
[REDACTED]",MAX_REPEATED_VALUES=500,SHORTEST_VALUE=4,BESIDE_ELLIPSIS=/[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g,withoutEnds=(text,values)=>values.
length>0&&/\.{3}|…/.test(text)?text.replace(BESIDE_ELLIPSIS,end=>values.some(value=>value.includes(end))?MASK:end):text;async function maskSecrets(text,path,known=[]){
const found=await(0,$module0.dL)(text,path);let[masked,next]=["",0];for(const{start,end}of found)end<=next||(masked+=text.slice(next,start)+text.slice(Math.max(
start,next),end).replace(/[^\r\n]+/g,MASK),next=end);masked+=text.slice(next);const values=[...[...new Set(found.flatMap(secret=>(0,$module0.Xe)(text,secret)))].
slice(0,MAX_REPEATED_VALUES),...known.flatMap(value=>value.split(`
`).map(line=>line.trim()))].filter(value=>value.length>=SHORTEST_VALUE).sort((a,b)=>b.length-a.length);for(const value of values)masked=masked.replaceAll(value,
MASK);return withoutEnds(masked,values)}}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{v:()=>writeAtomically});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){(0,$module0.mkdirSync)((0,$module1.
dirname)(path),{recursive:!0}),$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,content)})}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
`,"CACHEDIR.TAG":`Signature: 8a477f597d28d172789f06886806bc55
`};function defaultCacheFolder(){const{XDG_CACHE_HOME,LOCALAPPDATA}=process.env;return XDG_CACHE_HOME?(0,$module2.join)(XDG_CACHE_HOME,"vetgate"):process.platform===
"win32"&&LOCALAPPDATA?(0,$module2.join)(LOCALAPPDATA,"vetgate","Cache"):(0,$module2.join)((0,$module1.homedir)(),process.platform==="darwin"?"Library/Caches":".\
cache","vetgate")}function expiringFolder(name){const folder=(0,$module2.join)(defaultCacheFolder(),name);(0,$module0.mkdirSync)(folder,{recursive:!0});for(const old of(0,$module0.
readdirSync)(folder).map(entry=>(0,$module2.join)(folder,entry)))Date.now()-((0,$module3._N)(old)?.mtimeMs??Date.now())>KEPT_MS&&(0,$module0.rmSync)(old,{recursive:!0,
force:!0});return folder}function makeHiddenFolder(folder){(0,$module0.mkdirSync)(folder,{recursive:!0});for(const[name,content]of Object.entries(MARKERS))(0,$module3.
_N)((0,$module2.join)(folder,name))?.size!==content.length&&(0,$module0.writeFileSync)((0,$module2.join)(folder,name),content)}}),6975:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>NO_CACHE,b:()=>openCache});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(44502),$module3=__webpack_require__(31704),$module4=__webpack_require__(
31650),$module5=__webpack_require__(97277);const NO_CACHE={get:()=>{},set:()=>{},prune:()=>{}},MAX_CACHE_BYTES=100*1024*1024,BLOCK_BYTES=4096;function openCache(folder,maxBytes=MAX_CACHE_BYTES){
const entries=(0,$module1.join)(folder,"results-v1"),fileOf=key=>(0,$module1.join)(entries,(0,$module5.b)(key));let written=!1;return{get:(key,schema)=>(0,$module4.
bR)(()=>{const content=(0,$module0.readFileSync)(fileOf(key),"utf8"),body=content.slice(content.indexOf(`
`)+1);if(content.startsWith((0,$module5.b)(key,body)))return(0,$module4.bR)(()=>(0,$module0.utimesSync)(fileOf(key),new Date,new Date)),schema?schema.parse(JSON.
parse(body)):JSON.parse(body)}),set(key,value){const body=JSON.stringify(value);written||(0,$module4.bR)(()=>(0,$module3.Bj)(entries)),written=!0,(0,$module4.bR)(
()=>(0,$module2.v)(fileOf(key),`${(0,$module5.b)(key,body)}
${body}`))},prune(){if(!written)return;const files=((0,$module4.bR)(()=>(0,$module0.readdirSync)(entries))??[]).flatMap(name=>{const stat=(0,$module4.bR)(()=>(0,$module0.
statSync)((0,$module1.join)(entries,name)));return stat&&!(name in $module3.Q$)?[{name,bytes:Math.max(stat.size,BLOCK_BYTES),used:stat.mtimeMs}]:[]});let total=0;
for(const{name,bytes}of files.sort((a,b)=>b.used-a.used))total+=bytes,total>maxBytes&&(0,$module4.bR)(()=>(0,$module0.rmSync)((0,$module1.join)(entries,name)))}}}}),
82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$Y:()=>git,Ii:()=>tryGit,V:()=>addGitVariables,
V0:()=>records,_K:()=>gitEnvironment});var $module0=__webpack_require__(31421),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(16668);
const addedVariables={};function addGitVariables(variables){Object.assign(addedVariables,variables)}const gitEnvironment=(extra={})=>({...process.env,GIT_OPTIONAL_LOCKS:"\
0",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",LC_ALL:"C",...addedVariables,...extra}),OLDEST_GIT={major:2,minor:31},oldGitAdvice=(0,$module1.O)(()=>{const[
version,major=0,minor=0]=/(\d+)\.(\d+)\S*/.exec((0,$module0.spawnSync)("git",["--version"]).stdout?.toString()??"")??[];return version&&(Number(major)-OLDEST_GIT.
major||Number(minor)-OLDEST_GIT.minor)<0?`
This is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`:""});function git(cwd,args,{input,env}={}){return new Promise(
(resolve,reject)=>{const child=(0,$module0.spawn)("git",args,{cwd,env:gitEnvironment(env),windowsHide:!0}),out=[],err=[];child.stdout.on("data",chunk=>out.push(
chunk)),child.stderr.on("data",chunk=>err.push(chunk)),child.stdin.on("error",()=>{}).end(input),child.on("error",reject),child.on("close",code=>{if(code===0)resolve(
Buffer.concat(out).toString());else{const said=Buffer.concat(err).toString().trim()||`exit status ${code}`;reject(new Error(`git ${args[0]}: ${said}${code===1?"":
oldGitAdvice()}`))}})})}const tryGit=(cwd,args,options)=>git(cwd,args,options).then(output=>output.trim(),()=>{}),records=output=>output.split("\0").slice(0,-1)}),
97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(
77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.
isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.length}:`).update(bytes)}return hash.digest("hex")}}),68755:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>run});var external_node_child_process_=__webpack_require__(31421),external_node_util_=__webpack_require__(57975),
excerpt=__webpack_require__(28092);const HEAD_BYTES=32*1024*1024,TAIL_BYTES=256*1024,HEAD_LINES=1e6;function linesIn(chunk){let count=0;for(let at=chunk.indexOf(
10);at>=0;at=chunk.indexOf(10,at+1))count++;return count}function boundedOutput(headLimit=HEAD_BYTES,tailLimit=TAIL_BYTES){const head=[],tail=[];let headBytes=0,
headLines=0,tailBytes=0,cut=!1;return{add(chunk){if(headBytes<headLimit&&headLines<HEAD_LINES){head.push(chunk),headBytes+=chunk.length,headLines+=linesIn(chunk);
return}for(tail.push(chunk),tailBytes+=chunk.length;tail[0]&&tailBytes-tail[0].length>=tailLimit;)tailBytes-=tail[0].length,tail.shift(),cut=!0},text:()=>Buffer.
concat([...head,...cut?[Buffer.from(`
[output cut]
`)]:[],...tail]).toString(),cut:()=>cut}}var environment=__webpack_require__(69364),watchdog=__webpack_require__(47022);const WINDOWS=process.platform==="win32",
DRAIN_MS=1e3,process_TAIL_BYTES=16*1024,plain=text=>text.includes("\x1B")?(0,external_node_util_.stripVTControlCharacters)(text.replaceAll("\x1B(B","")):text;function kill(pid){
try{process.kill(pid,"SIGKILL")}catch{}}async function endTree({pid}){if(pid===void 0)return;if(WINDOWS)return void(0,external_node_child_process_.spawnSync)("t\
askkill",["/pid",String(pid),"/t","/f"],{stdio:"ignore"});const descendants=await __webpack_require__.e(7359).then(__webpack_require__.bind(__webpack_require__,
17359)).then(({default:list})=>list(pid)).catch(()=>[]);for(const target of[-pid,...descendants])kill(target)}async function start(command,{cwd,env}){const isLine=typeof command==
"string",launch=WINDOWS&&!isLine?(await __webpack_require__.e(546).then(__webpack_require__.t.bind(__webpack_require__,80546,23))).default:external_node_child_process_.
spawn,waits=isLine&&!WINDOWS,[program="",...args]=isLine?[waits?`read -r _ || exit; exec </dev/null; ${command}`:command]:command;(0,watchdog.M5)();const child=launch(
program,args,{cwd,env:(0,environment.Qc)({PWD:cwd,...env}),shell:isLine,stdio:[waits?"pipe":"ignore","pipe","pipe"],detached:!WINDOWS,windowsHide:!0}),{pid}=child;
return pid!==void 0&&((0,watchdog.S5)(pid),child.on("close",()=>(0,watchdog.S5)(pid))),child.stdin?.on("error",()=>{}).end(`
`),child}async function run(command,options){const silent={code:null,stdout:"",stderr:"",tail:"",cut:!1};if(options.signal?.aborted)return{...silent,end:"aborte\
d"};let child;try{child=await start(command,options)}catch(error){return{...silent,end:"missing",tail:String(error)}}const[stdout,stderr,tail]=[boundedOutput(),
boundedOutput(),boundedOutput(0,process_TAIL_BYTES)];for(const[stream,output]of[[child.stdout,stdout],[child.stderr,stderr]])stream?.on("data",chunk=>{output.add(
chunk),tail.add(chunk)});let end,ending;const stop=why=>{end??=why,ending??=endTree(child)},abort=()=>stop("aborted");let timer=setTimeout(()=>stop("timeout"),options.
timeoutMs);options.signal?.addEventListener("abort",abort),options.signal?.aborted&&abort();const code=await new Promise(resolve=>{child.on("error",error=>{end??=
"missing",tail.add(Buffer.from(error.message)),resolve(null)}),child.on("exit",status=>{clearTimeout(timer),timer=setTimeout(()=>{child.pid!==void 0&&!WINDOWS&&
kill(-child.pid),resolve(status)},DRAIN_MS)}),child.on("close",resolve)});return clearTimeout(timer),options.signal?.removeEventListener("abort",abort),child.stdout?.
destroy(),child.stderr?.destroy(),await ending,{end:end??(code===null?"killed":"exited"),code,stdout:plain(stdout.text()),stderr:plain(stderr.text()),tail:(0,excerpt.
p)(plain(tail.text()),process_TAIL_BYTES),cut:stdout.cut()||stderr.cut()}}}),18655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$:()=>scratchFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31704),$module4=__webpack_require__(31650);const newFolderIn=parent=>$module0.realpathSync.native((0,$module0.mkdtempSync)((0,$module2.join)(parent,"vetgate-"))),
scratchFolder=()=>(0,$module4.bR)(()=>newFolderIn(process.env.RUNNER_TEMP||(0,$module1.tmpdir)()))??newFolderIn((0,$module3.vZ)("scratch"))}),13255:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>batches,h:()=>quote});const SAFE=/^[\w@%+=:,./-]+$/;function quote(word,platform=process.platform){return platform!==
"win32"?SAFE.test(word)?word:`'${word.replaceAll("'","'\\''")}'`:/^[\w@+:./\\-]+$/.test(word)?word:`"${word.replaceAll('"','""').replaceAll("%",'"^%"')}"`}const maxArgumentBytes=platform=>platform===
"win32"?6e3:1e5;function batches(files,copies=1,platform=process.platform){const parts=[];let room=0;for(const file of files){const bytes=(Buffer.byteLength(quote(
file,platform))+1)*copies;bytes>room&&(parts.push([]),room=maxArgumentBytes(platform)),parts.at(-1)?.push(file),room-=bytes}return parts}}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(37333);const isBinary=text=>text.includes("\0")&&(text.includes("\
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),47022:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M5:()=>startWatchdog,NJ:()=>removeIfKilled,S5:()=>endWithVetgate});var $module0=__webpack_require__(31421),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(31650),$module2=__webpack_require__(13255);const SCRIPT=`end() {
  for group; do kill -s STOP -- "-$group"; done
  left=$(ps -A -o pid= -o ppid= -o pgid= | awk -v groups=" $* " '
    { parent[$1] = $2; if (index(groups, " " $3 " ")) ours[$1] }
    END { for (p in parent) { n = 0; for (q = p; q in parent && n++ < 99; q = parent[q]) if (q in ours) { print p; break } } }')
  for group; do kill -s KILL -- "-$group"; done
  [ -z "$left" ] || kill -s KILL $left
}
while IFS= read -r line; do last=$line; done
eval "$last"`,groups=new Set,paths=new Set;let pipe;const isAlive=group=>(0,$module1.bR)(()=>process.kill(-group,0))===!0;function send(){for(const group of groups)
isAlive(group)||groups.delete(group);const steps=[...groups.size>0?[`end ${[...groups].join(" ")}`]:[],...paths.size>0?[`rm -rf -- ${[...paths].map(path=>(0,$module2.
h)(path)).join(" ")}`]:[]];pipe?.write(`${steps.join("; ")}
`)}function startWatchdog(){if(pipe||process.platform==="win32")return;const env={PATH:`${process.env.PATH}:/usr/bin:/bin`},child=(0,$module0.spawn)("/bin/sh",[
"-c",SCRIPT],{cwd:"/",env,detached:!0,stdio:["pipe","ignore","ignore"]});child.on("error",()=>{}).unref(),pipe=child.stdin?.on("error",()=>{}).unref()}function endWithVetgate(group){
pipe&&(groups.add(group),send())}function removeIfKilled(path){return path.includes(`
`)||paths.add(path),send(),()=>{paths.delete(path),send()}}}),28092:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>firstCharacters,p:()=>lastCharacters});const WORD_CHARACTER=/[^\s"',]/,LONGEST_WORD=200;function boundaryFrom(text,start,step){const isInWord=at2=>WORD_CHARACTER.
test(text[at2-1]??"")&&WORD_CHARACTER.test(text[at2]??"");let at=start;for(;isInWord(at)&&Math.abs(at-start)<LONGEST_WORD;)at+=step;return at}const firstCharacters=(text,most)=>text.
slice(0,boundaryFrom(text,most,-1)),lastCharacters=(text,most)=>text.slice(boundaryFrom(text,Math.max(0,text.length-most),1))}),32040:((module,__unused_webpack_exports,__webpack_require__)=>{
module.exports=__webpack_require__.p+"00384e58eeb681f87f89.md"})};
