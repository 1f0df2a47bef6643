"use strict";exports.id=9159,exports.ids=[9159],exports.modules={92470:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{u:()=>suffixIndex});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);function suffixIndex(paths){const byName=(0,$module1.$z)(paths,
$module0.Vb);return suffix=>(byName.get((0,$module0.Vb)(suffix))??[]).filter(path=>path===suffix||path.endsWith(`/${suffix}`))}}),14962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hn:()=>holdsCredentials,Vd:()=>isProgram,ah:()=>exclusionOf});var $module0=__webpack_require__(94994),$module1=__webpack_require__(
46513);const SOURCE_MAP=/\.([cm]?[jt]s|css)\.map$/,CREDENTIALS=/^(\.(netrc|pgpass|pypirc|git-credentials|htpasswd)|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/i,
VARIABLES=/^(?!.*(example|sample|template|dist|schema))(\.env[._-].*|.*\.env)$/i,holdsCredentials=path=>CREDENTIALS.test((0,$module1.Vb)(path))||VARIABLES.test(
(0,$module1.Vb)(path))&&!(0,$module0.__)(path),INTERPRETED=/\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i,
isProgram=(path,bytes)=>bytes.toString("latin1",0,2)==="#!"||INTERPRETED.test((0,$module1.Vb)(path))||(0,$module0.__)(path)&&!isVideo(path,bytes),isVideo=(path,bytes)=>/\.m?ts$/i.
test(path)&&bytes.subarray(0,8).includes(0)&&[0,188,376].every(at=>bytes[at]===71);function exclusionOf({path,kind,excluded}){return excluded!==void 0?excluded:
kind==="link"?"It is a symbolic link.":kind==="submodule"?"It is a submodule.":(0,$module0.em)(path)?"It is a lockfile.":SOURCE_MAP.test(path)?"It is a source m\
ap.":holdsCredentials(path)?"It is a file for credentials, which only the scanner reads.":void 0}}),49159:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{gateResearch:()=>gateResearch});var exclusions=__webpack_require__(23219),
shell=__webpack_require__(13255),research=__webpack_require__(93264),attempt_rules=__webpack_require__(26314),research_judge=__webpack_require__(17470),attempt=__webpack_require__(
35376);const FEEDBACK_ROOM=6e3,MAX_STORIES=150;function attemptOf(packed,feedback){const[factual=0,actionable=0,relevant=0]=[...packed.slice(0,3)].map(Number),scores={
factual,actionable,relevant},key=packed.slice(3)||void 0,plain=key?(0,attempt.YG)(scores):"The judge failed.";return(0,attempt.lD)(scores,feedback??plain,key)}function storedAttempts(entry,id,unblocks){
const isNamed=({story})=>[id,entry?.id??id].some(name=>`${story.toLowerCase()} `.startsWith(`${name.toLowerCase()} `)),asked=unblocks.filter(isNamed).map(({commentId})=>commentId),
latest=Math.max(...asked);if(latest>(entry?.unblocked??Number.NEGATIVE_INFINITY))return{...attempt_rules.RQ,unblocked:latest};if(!entry)return attempt_rules.RQ;
const{attempts,history,feedback,unblocked}=entry,last=history.length-1;return{attempts,unblocked,history:history.map((packed,at)=>attemptOf(packed,at===last?feedback:
void 0))}}const toStoredStory=(id,path,{attempts,history,unblocked})=>({id,path,attempts,history:history.map(({factual,actionable,relevant,key=""})=>`${factual}${actionable}${relevant}${key}`),
feedback:history.at(-1)?.feedback,unblocked});function matchStoredStories(entries,stories){const moved=new Set(entries.filter(entry=>!stories.some(({path})=>path===
entry.path)));return stories.map(({path,id})=>{const entry=entries.find(one=>one.path===path)??[...moved].find(one=>one.id===id);return entry&&moved.delete(entry),
entry})}function toStoredResearch(entries){const passed=({history})=>Number(attemptOf(history.at(-1)??"").passed);let room=FEEDBACK_ROOM;return{version:1,stories:entries.
filter(({attempts,unblocked})=>attempts>0||unblocked!==void 0).toSorted((a,b)=>passed(a)-passed(b)).filter((entry,index)=>index<MAX_STORIES||!passed(entry)).map(
({feedback="",...entry})=>(room-=feedback.length,feedback&&room>=0?{...entry,feedback}:entry))}}var stories_in_change=__webpack_require__(79111),layout=__webpack_require__(
45609),state=__webpack_require__(31546),story_story=__webpack_require__(23469);const NOT_ASKED={why:"A run over every file has Claude score research only when c\
hecks names it."};async function judgeStory(path,story,entry,unblocks,judge){const unblock=`comment \`/vetgate unblock ${story.id}\``,known=storedAttempts(entry,
story.id,unblocks),uncounted=verdict=>({verdict,entry:toStoredStory(story.id,path,known)});if((0,attempt_rules.qo)(known))return uncounted((0,attempt_rules.Z5)(
known,unblock));const own=(0,state.L4)(story);if("blocked"in own&&own.blocked&&known.unblocked===void 0)return uncounted((0,attempt_rules.Z5)(own,`run \`vetgate \
unblock ${(0,shell.h)(path)}\``));const assessment=await(0,attempt_rules.no)(story,known,judge,known.unblocked),count=assessment.is==="new"?(0,attempt_rules.sw)(
known,assessment.attempt):known;return{verdict:(0,attempt_rules.Vj)(assessment,count,unblock),entry:toStoredStory(story.id,path,{...known,...count})}}function findingOf({
path,story},{status,reason,result,validationAttempts}){const common={check:"research",severity:"high",blocking:!0,origin:"new",source:"vetgate"};if("problem"in story)
return{...common,rule:"malformed-story",path,line:story.line,message:`Malformed story: ${story.problem}.`};const{line}=story.research,place={path:line===void 0?
(0,layout.oo)(path):path,line:line??1},[summary,...advice]=((status==="blocked"?reason:result?.feedback??reason)??"").split(`
`),standing=status==="blocked"?"is blocked":result?`failed attempt ${validationAttempts} of ${research.m}`:"was not judged";return{...common,...place,rule:status===
"blocked"?"blocked-story":result?"weak-research":"unjudged-research",message:`Story ${story.id} ${standing}. ${summary}`,...advice.length>0&&{detail:advice.join(
`
`)},anchor:(0,attempt_rules.TN)(story)}}async function gateResearch(input){const{change,settings,claude,cache,memory,unblocks,signal}=input,touched=(await(0,stories_in_change.
E)(change,settings)).filter(({researchChanged})=>researchChanged);if(touched.length===0)return;const isExcluded=await(0,exclusions.UC)(settings.exclude,change.folder),
options={model:settings.research_model,snapshot:async()=>change.head,isExcluded,cache,signal},unasked=change.whole&&!settings.checks?.includes("research"),judge=claude?
unasked?NOT_ASKED:(0,research_judge.q)({claude,...options}):research_judge.S,earlier=memory?.stories??[],matched=matchStoredStories(earlier,touched),judged=await Promise.
all(touched.map(async(one,index)=>{const{path,id,story}=one,known=matched[index],{verdict,entry}="problem"in story?{verdict:{status:"fail",reason:(0,story_story.
V)(path,story),validationAttempts:known?.attempts??0},entry:known}:await judgeStory(path,story,known,unblocks,judge),result={path,id,...verdict};return{result,entry,
findings:(0,attempt_rules.Ix)(result)?[findingOf(one,result)]:[]}}));return{check:(0,attempt_rules.EG)(judged.map(({result})=>result),"skipped"),findings:judged.
flatMap(({findings})=>findings),memory:toStoredResearch([...judged.flatMap(({entry})=>entry??[]),...earlier.filter(entry=>!matched.includes(entry))])}}}),17470:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
{is:"scored",result}}}}),7168:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{maskSecrets:()=>maskSecrets});var $module0=__webpack_require__(71187);const MASK="[REDACTED]",MAX_REPEATED_VALUES=500,SHORTEST_VALUE=4,BESIDE_ELLIPSIS=/[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g,
withoutEnds=(text,values)=>values.length>0&&/\.{3}|…/.test(text)?text.replace(BESIDE_ELLIPSIS,end=>values.some(value=>value.includes(end))?MASK:end):text;async function maskSecrets(text,path,known=[]){
const found=await(0,$module0.dL)(text,path);let[masked,next]=["",0];for(const{start,end}of found)end<=next||(masked+=text.slice(next,start)+text.slice(Math.max(
start,next),end).replace(/[^\r\n]+/g,MASK),next=end);masked+=text.slice(next);const values=[...[...new Set(found.flatMap(secret=>(0,$module0.Xe)(text,secret)))].
slice(0,MAX_REPEATED_VALUES),...known.flatMap(value=>value.split(`
`).map(line=>line.trim()))].filter(value=>value.length>=SHORTEST_VALUE).sort((a,b)=>b.length-a.length);for(const value of values)masked=masked.replaceAll(value,
MASK);return withoutEnds(masked,values)}}),32040:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=__webpack_require__.p+"00384e58eeb681f8\
7f89.md"}),70370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});class Node{value;next;constructor(value){
this.value=value}}class Queue{#head;#tail;#size;constructor(){this.clear()}enqueue(value){const node=new Node(value);this.#head?(this.#tail.next=node,this.#tail=
node):(this.#head=node,this.#tail=node),this.#size++}dequeue(){const current=this.#head;if(current)return this.#head=this.#head.next,this.#size--,this.#head||(this.#tail=
void 0),current.value}peek(){if(this.#head)return this.#head.value}clear(){this.#head=void 0,this.#tail=void 0,this.#size=0}get size(){return this.#size}*[Symbol.
iterator](){let current=this.#head;for(;current;)yield current.value,current=current.next}*drain(){for(;this.#head;)yield this.dequeue()}}function pLimit(concurrency){
let rejectOnClear=!1;if(typeof concurrency=="object"&&({concurrency,rejectOnClear=!1}=concurrency),validateConcurrency(concurrency),typeof rejectOnClear!="boole\
an")throw new TypeError("Expected `rejectOnClear` to be a boolean");const queue=new Queue;let activeCount=0;const resumeNext=()=>{activeCount<concurrency&&queue.
size>0&&(activeCount++,queue.dequeue().run())},next=()=>{activeCount--,resumeNext()},run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve(result);try{await result}catch{}next()},enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};new Promise(internalResolve=>{
queueItem.run=internalResolve,queue.enqueue(queueItem)}).then(run.bind(void 0,function_,resolve,arguments_)),activeCount<concurrency&&resumeNext()},generator=(function_,...arguments_)=>new Promise(
(resolve,reject)=>{enqueue(function_,resolve,reject,arguments_)});return Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.
size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;for(;queue.size>0;)queue.dequeue().reject(abortError)}},
concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency),concurrency=newConcurrency,queueMicrotask(()=>{for(;activeCount<concurrency&&
queue.size>0;)resumeNext()})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,
value,index);return promises.push(promise),promise})}catch(error){for(const promise of promises)promise.catch(()=>{});throw error}return Promise.all(promises)}}}),
generator}function limitFunction(function_,options){const limit=pLimit(options),limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));return Object.
defineProperty(limitedFunction,"clearQueue",{value:limit.clearQueue}),limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||
concurrency===Number.POSITIVE_INFINITY)&&concurrency>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
