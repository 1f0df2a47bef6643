"use strict";exports.id=3967,exports.ids=[3967],exports.modules={27362:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{assembleReview:()=>assembleReview,notReviewed:()=>notReviewed,toRawFinding:()=>toRawFinding});var $module0=__webpack_require__(
64656),$module1=__webpack_require__(14962),$module2=__webpack_require__(40454),$module3=__webpack_require__(77114);function toRawFinding(check,finding){const{quote,
verdict,blocks,rests,stale,...shown}=finding,unsure=stale?"Found in an earlier run. It stands until Claude has reviewed the code again.":blocks&&verdict!=="conf\
irmed"&&"It could not be verified, so it stands.";return{...shown,check,blocking:blocks??!1,origin:"new",source:"claude",anchor:quote,...unsure&&{detail:unsure,
unverified:!0}}}function whyIncomplete(files,unverified){const causes=all=>[...new Set(all.map(({reason})=>(0,$module0.KG)(reason??"")))].filter((reason,index)=>index<
3||reason.includes("max_cost_usd")).join(" "),failed=files.filter(file=>file.status==="failed"),due=files.filter(file=>file.status!=="excluded").length;return[failed.
length>0&&`Claude did not review ${failed.length} of ${due} file${due===1?"":"s"}. ${causes(failed)}`,unverified.length>0&&`Claude could not verify ${unverified.
length} of its findings. ${causes(unverified)}`].filter(Boolean).join(" ")||void 0}function assembleReview(check,results,files,{dropped,unverified},secret){const found=results.
flatMap(result=>result.findings),standing=found.filter(finding=>finding.verdict!=="rejected");return{findings:(0,$module2.EH)((0,$module2.OE)(standing).map(finding=>toRawFinding(
check,finding))),files,incomplete:whyIncomplete(files,unverified),dropped:dropped+found.length-standing.length,memory:(0,$module3.AT)(check,results,secret)}}function notReviewed({
change,check,memory=[]},reason){const files=change.files.map(file=>{const excluded=(0,$module1.ah)(file);return{path:file.path,status:excluded===void 0?"failed":
"excluded",reason:excluded??(0,$module0.KG)(reason)}}),kept=memory.filter(entry=>entry.check===check);return{findings:kept.flatMap(entry=>entry.results.flatMap(
result=>result.findings)).filter(one=>one.blocks).map(({suggestion,...finding})=>toRawFinding(check,{...finding,stale:!0})),files,incomplete:whyIncomplete(files,
[]),dropped:0,memory:kept}}}),13967:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{reviewWithClaude:()=>reviewWithClaude});var external_node_events_=__webpack_require__(78474),hash=__webpack_require__(97277),types_finding=__webpack_require__(
26680),input_error=__webpack_require__(13222),stored_reviews=__webpack_require__(25226),failure=__webpack_require__(64656),waiting=__webpack_require__(53697),p_limit=__webpack_require__(
70370),types_change=__webpack_require__(87173),external_node_fs_=__webpack_require__(73024),once=__webpack_require__(16668);const read=file=>(0,external_node_fs_.
readFileSync)(file,"utf8").replaceAll(`\r
`,`
`).trim(),prompts=(0,once.O)(()=>({reviewer:read(__webpack_require__.ab+"reviewer.md"),code_review:read(__webpack_require__.ab+"code-review.md"),security_review:read(
__webpack_require__.ab+"security-review.md"),verifier:read(__webpack_require__.ab+"verifier.md")}));var reviewable_files=__webpack_require__(14962),file_roles=__webpack_require__(
94994),types_paths=__webpack_require__(46513),prices=__webpack_require__(714),lists=__webpack_require__(12932),file_diff=__webpack_require__(77373);const NEARBY_ROWS=3,
WIDE_ROWS=15,MAX_FUNCTION_LINES=400,LINES_ABOVE=60,SHORT_FILE_ROWS=150,MAX_CONTEXT_CHARACTERS=300,LEAST_ROOM=50,TRANSLATION=/(^|\/)(locales?|translations?|i18n|l10n|lang)\/.*\.(json|ya?ml|toml|php)$|\.(pot?|xlf|xliff|arb|strings|resx)$/i,
deservesContext=path=>!(0,file_roles.RN)(path)&&!TRANSLATION.test(path),quoted=value=>JSON.stringify(value).replaceAll("<","\\u003c"),around=distance=>({diff,focus})=>focus.
map(index=>(0,file_diff.hc)(diff,index,distance));async function enclosingFunctions(excerpt,reader){const{path,rows}=excerpt.diff,changed=[...new Set((0,file_diff.
tB)(excerpt).map(row=>row.line))],between=(first,last)=>rows.flatMap(({mark,line},index)=>mark===" "&&line>=first&&line<=last?index:[]);return(await reader.functions(
path)).toSorted((a,b)=>a.end-a.start-(b.end-b.start)).flatMap(({start,end})=>{const inside=changed.filter(line=>line>=start&&line<=end);if(inside.length===0)return[];
const above=inside.filter((line,index)=>line!==(inside[index-1]??0)+1).map(line=>between(Math.max(start,line-LINES_ABOVE),line));return[...end-start<MAX_FUNCTION_LINES?
[between(start,end)]:[],between(start,start+1),...above]})}const NO_LOGIC=/^\s*(?:(?:import|from|use|using|require)\b|(?:\w+ )?"[^"]*"\s*$|\/[/*]|[#*]|$)/;async function aroundOtherCode({
diff,focus},reader){const functions2=await reader.functions(diff.path),isOtherCode=({line,text})=>!NO_LOGIC.test(text)&&!functions2.some(({start,end})=>start<=line&&
line<=end);return focus.flatMap(at=>diff.rows[at]&&isOtherCode(diff.rows[at])?[(0,file_diff.hc)(diff,at,WIDE_ROWS)]:[])}const wholeIfShort=({diff:{rows}})=>rows.
length<=SHORT_FILE_ROWS?[[...rows.keys()]]:[],forCode=step=>(excerpt,reader)=>deservesContext(excerpt.diff.path)?step(excerpt,reader):[],CONTEXT_STEPS=[around(1),
forCode(enclosingFunctions),around(NEARBY_ROWS),forCode(aroundOtherCode),forCode(wholeIfShort)],contextRow=row=>row.text.length>MAX_CONTEXT_CHARACTERS?`${(0,file_diff.
mY)(row).slice(0,MAX_CONTEXT_CHARACTERS)}\u2026`:(0,file_diff.mY)(row);function showExcerpt({diff,focus},shown=new Set(focus)){const{path,file,rows}=diff,focused=new Set(
focus),from=file?.status==="renamed"?` from=${quoted(file.oldPath)}`:"",lines=[`<file path=${quoted(path)} status="${file?.status??"unchanged"}"${from}>`];let next=0;
for(const index of[...shown].sort((a,b)=>a-b)){const row=rows[index];row&&(index>next&&lines.push("\u2026"),lines.push(focused.has(index)?(0,file_diff.mY)(row):
contextRow(row)),next=index+1)}return next<rows.length&&lines.push(focus.length===0?"(No line changed.)":"\u2026"),`${lines.join(`
`)}
</file>`}const tokensOf=excerpt=>(0,prices.bP)(showExcerpt(excerpt));async function showExcerpts(reader,excerpts,maxTokens){const views=excerpts.map(excerpt=>({
excerpt,shown:new Set(excerpt.focus)}));let room=maxTokens-(0,lists.cz)(excerpts.map(tokensOf));for(const step of CONTEXT_STEPS)for(const{excerpt,shown}of views){
const{rows}=excerpt.diff;if(!(room<LEAST_ROOM||shown.size===0||shown.size===rows.length))for(const group of await step(excerpt,reader)){const added=group.filter(
index=>!shown.has(index)),tokens=(0,prices.bP)(JSON.stringify(added.flatMap(index=>rows[index]??[]).map(contextRow)));if(!(added.length===0||tokens>room)){room-=
tokens;for(const index of added)shown.add(index)}}}return`<change>
${views.map(({excerpt,shown})=>showExcerpt(excerpt,shown)).join(`
`)}
</change>`}const MAX_CHUNK_TOKENS=16e3,MAX_BATCH_TOKENS=24e3,MAX_BATCH_FILES=40,LEAST_ROWS_TO_HALVE=20;function chunksOf(diff){const chunks=[[]];let tokens=0;for(const index of(0,file_diff.
CH)(diff)){const row=diff.rows[index],size=row?(0,prices.bP)((0,file_diff.mY)(row)):0;tokens+size>MAX_CHUNK_TOKENS&&(chunks.push([]),tokens=0),chunks.at(-1)?.push(
index),tokens+=size}return chunks.map(focus=>({diff,focus}))}const inTwo=all=>[all.slice(0,all.length>>1),all.slice(all.length>>1)];function halvesOf(batch,withinFile){
const[only]=batch;return batch.length>1?inTwo(batch):!only||!withinFile||only.focus.length<LEAST_ROWS_TO_HALVE?[]:inTwo(only.focus).map(focus=>[{...only,focus}])}
const SENSITIVE=/auth(?!or\b|ors\b)|login|run|token|passw|permission|polic|admin|secur|crypt|payment|billing|upload|middleware/i,EXPOSED=/route|controller|handler|\bapi\b|views?\b|\.github\/workflows|dockerfile|migration/i,
DANGEROUS=/\b(exec|eval|spawn|system|query|execute|deserialize|pickle|redirect|innerHTML|req|request|params)\b/i;function riskOf(excerpt,flagged){const{path}=excerpt.
diff,rows=(0,file_diff.tB)(excerpt);return[[3,SENSITIVE.test(path)],[3,flagged.has(path)],[2,EXPOSED.test(path)],[2,rows.some(row=>row.mark==="-"&&SENSITIVE.test(
row.text))],[1,rows.some(row=>SENSITIVE.test(row.text))],[1,rows.some(row=>DANGEROUS.test(row.text))],[-8,(0,file_roles.RN)(path)]].reduce((sum,[points,present])=>sum+
(present?points:0),0)}const stemOf=path=>(0,types_paths.Vb)(path).replace(/(?!^)\..*/,"").replace(/^test_|_(test|spec)$|Tests?$/g,"").toLowerCase(),IMPORT=/^\s*(import|from|use|using|require|include|mod)\b|\brequire\(|\bfrom ['"]/,
MAX_SAME_NAME=3;function relatedFiles(all){const byStem=new Map;for(const one of all){const stem=stemOf(one.diff.path);byStem.set(stem,[...(byStem.get(stem)??[]).
slice(0,MAX_SAME_NAME),one])}const relatives=new Map(all.map(one=>[one,new Set]));for(const one of all){const imports=one.diff.rows.slice(0,200).filter(row=>IMPORT.
test(row.text)),names=[stemOf(one.diff.path),...imports.flatMap(row=>row.text.toLowerCase().match(/[\w-]+/g)??[])];for(const sameName of names.map(name=>byStem.
get(name)??[]))for(const other of sameName.length>MAX_SAME_NAME?[]:sameName)relatives.get(one)?.add(other),relatives.get(other)?.add(one)}return relatives}function batchesOf(excerpts,flagged){
const relatives=relatedFiles(excerpts),waiting2=new Map(excerpts.map(one=>({one,risk:riskOf(one,flagged)})).sort((a,b)=>b.risk-a.risk).map(({one})=>[one,tokensOf(
one)])),fits=(files,tokens)=>files<=MAX_BATCH_FILES&&tokens<=MAX_BATCH_TOKENS,batches=[];for(const[first,size]of waiting2){const group={members:[first],tokens:size};
waiting2.delete(first);for(const relative of relatives.get(first)??[]){const tokens=waiting2.get(relative);tokens===void 0||!fits(group.members.length+1,group.tokens+
tokens)||(group.members.push(relative),group.tokens+=tokens,waiting2.delete(relative))}const last=batches.at(-1);last&&fits(last.members.length+group.members.length,
last.tokens+group.tokens)?(last.members.push(...group.members),last.tokens+=group.tokens):batches.push(group)}return batches.map(batch=>batch.members)}var earlier_findings=__webpack_require__(
24070),duplicates=__webpack_require__(40454),replies=__webpack_require__(1798);const FILES_AT_ONCE=32;async function whyUnread({change},{path,oldPath,status}){const deleted=status===
"deleted",size=await(deleted?change.base?.size(oldPath??path):change.head.size(path));return size===void 0?deleted?{path,status:"excluded",reason:"It is deleted\
, and no earlier version is at hand."}:{path,status:"failed",reason:"It could not be read."}:size<=types_change.g||deleted?{path,status:"excluded",reason:"It is\
 a binary file."}:{path,status:"failed",reason:`It is over ${types_change.g>>20} MB: list it in exclude.`}}function planFileReviews({reader,check,model},store,guidelinesFor){
const{head,base,files}=reader.change,promptHash=(0,hash.b)(stored_reviews.bE,check,model,prompts(),replies.t6,replies.CS);return(0,p_limit.A)(FILES_AT_ONCE).map(
files,async file=>{const{path,oldPath=path}=file,reason=(0,reviewable_files.ah)(file),diff=reason===void 0?await reader.diff(path):void 0;if(!diff){const receipt=reason===
void 0?await whyUnread(reader,file):{path,status:"excluded",reason};return{path,receipt,chunks:[],guidelines:[]}}const guidelines=await guidelinesFor(path),content=[
await head.fingerprint(path),file.status==="added"?void 0:await base?.fingerprint(oldPath)],excerpts=chunksOf(diff),{standing,earlier,undated}=await(0,earlier_findings.
earlierFindings)(reader,store,file),loading=excerpts.map(async(excerpt,index)=>{const key=(0,hash.b)(promptHash,guidelines,path,oldPath,content,index,excerpts.length),
{done,findings}=await store.load(key);return{key,excerpt,findings,earlier,undated:index===0?undated:[],status:done?"reused":"open"}}),chunks=await Promise.all(loading),
loaded=chunks.flatMap(({findings})=>findings).filter(({verdict})=>verdict!=="rejected"),isLoaded=blocker=>loaded.some(one=>(0,duplicates.Xn)(one,blocker)&&one.severity===
blocker.severity);return chunks[0]?.findings.push(...standing.filter(blocker=>!isLoaded(blocker))),{path,guidelines,chunks}})}function keepUndatedBlockers(chunks){
for(const chunk of chunks)for(const{stale,verdict,...blocker}of chunk.undated.splice(0))chunk.findings.some(finding=>(0,duplicates.Xn)(finding,blocker))||chunk.
findings.push(blocker)}function receiptOf({path,receipt,chunks}){const open=chunks.find(chunk=>chunk.status==="open");return open?{path,status:"failed",reason:(0,failure.
KG)(open.failure?.reason??"it was not reached")}:receipt??{path,status:chunks.every(chunk=>chunk.status==="reused")?"reused":"reviewed"}}function storedResultOf(chunk,blocks){
const{key,excerpt,status}=chunk,{path}=excerpt.diff,unanswered=chunk.earlier.filter(old=>!chunk.findings.some(now=>now.path===old.path&&now.quote===old.quote)),
findings=[...chunk.findings,...status==="open"?unanswered:[]].map(finding=>{const{blocks:_,rests:{[path]:own,...others}={},...plain}=finding,rests=blocks(finding)&&
own?{[path]:own,...others}:others;return{...plain,...Object.keys(rests).length>0&&{rests},...blocks(finding)&&{blocks:!0}}});return{key,path,findings,...status===
"open"&&{partial:!0}}}const NAMES=["REVIEW.md","AGENTS.md","CLAUDE.md"],MAX_CHARACTERS=12e3;function guidelineFinder(policy){const inFolder=(0,once.B)(async folder=>{
const paths=NAMES.map(name=>(0,types_paths.ux)(folder,name));return(await Promise.all(paths.map(async path=>({path,text:(await policy.text(path))?.trim()??""})))).
filter(({text})=>text!=="")});return async path=>(await Promise.all((0,types_paths.gE)((0,types_paths.yS)(path)).reverse().map(inFolder))).flat()}async function showGuidelines(reader,all){
const distinct=[...new Map(all.map(guideline=>[guideline.text,guideline])).values()],shown=new Map;let room=MAX_CHARACTERS;for(const guideline of distinct.toSorted(
(a,b)=>a.text.length-b.text.length)){const text=await reader.mask(guideline.text,guideline.path),share=Math.floor(room/(distinct.length-shown.size)),body=text.length>
share?`${text.slice(0,share)}
(The rest is left out.)`:text;shown.set(guideline,`<guidelines from=${quoted(guideline.path)}>
${body}
</guidelines>`),room-=Math.min(share,text.length)}return distinct.map(guideline=>shown.get(guideline)).join(`

`)}var context_reader=__webpack_require__(95696),in_turns=__webpack_require__(28143),functions=__webpack_require__(96434);const MAX_NAMES=20,MAX_SEARCHED_FILES=2e3,
MAX_FILE_BYTES=256*1024,MAX_FILES_FOR_A_NAME=30,MAX_CALLS_FOR_A_NAME=5,ROWS_AROUND_A_CALL=5,callers_FILES_AT_ONCE=64,SHORTEST_NAME=3,FAMILIES=[[".js",".jsx",".m\
js",".cjs",".ts",".tsx",".mts",".cts",".vue",".svelte"],[".java",".kt",".scala",".groovy"],[".c",".h",".cc",".cpp",".hpp"]],familyOf=path=>FAMILIES.find(family=>family.
includes((0,types_paths.je)(path)))?.[0]??(0,types_paths.je)(path);async function changedNames(reader,excerpt){const{path,file,rows}=excerpt.diff;if(file?.status===
"added"||!(0,file_roles.__)(path)||!deservesContext(path))return[];const changed=(0,file_diff.tB)(excerpt),edited=(await reader.functions(path)).filter(({start,
end})=>{const isInside=({line})=>line>=start&&line<=end;return changed.some(isInside)&&rows.some(row=>row.mark===" "&&isInside(row))});return[...changed.filter(
({mark,text})=>mark==="-"&&!/^\s*[\w$.]+\(.*\)\s*$/.test(text)).map(({text})=>(0,functions.o)(text)),...edited.map(({name})=>name)].filter(name=>name!==void 0&&
name.length>=SHORTEST_NAME)}async function filesToSearch(reader,changed){const families=new Set(changed.map(familyOf)),folders=[...new Set(changed.map(types_paths.
yS))].map(folder=>folder.split("/")),sharedDepth=path=>{const parts=(0,types_paths.yS)(path).split("/");return Math.max(...folders.map(folder=>[...folder,void 0].
findIndex((part,at)=>!part||part!==parts[at])))};return[...await reader.paths()].filter(path=>families.has(familyOf(path))&&deservesContext(path)).map(path=>({path,
depth:sharedDepth(path)})).sort((a,b)=>b.depth-a.depth).slice(0,MAX_SEARCHED_FILES).map(({path})=>path)}const callOf=name=>{const word=name.replaceAll("$","\\$");
return new RegExp(`(?<![\\w$])${word}\\s*[(<]|[.<]${word}(?![\\w$])`)},COMMENT_OR_IMPORT=/^\s*(\/\/|#|\*|import\b|from\b|use\b)/;async function callsOf(reader,name,paths){
const call=callOf(name),calls=[];for(const path of paths.slice(0,2*MAX_CALLS_FOR_A_NAME)){const diff=await reader.diff(path),declarations=new Set((await reader.
functions(path)).flatMap(one=>one.name===name?one.start:[]));diff&&calls.push(diff.rows.flatMap(({mark,line,text},index)=>mark===" "&&!declarations.has(line)&&call.
test(text)&&!COMMENT_OR_IMPORT.test(text)?{diff,index}:[]))}return(0,in_turns.g)(calls).slice(0,MAX_CALLS_FOR_A_NAME)}async function showCallers(reader,excerpts,maxTokens){
if(maxTokens<=0)return"";const namesByFile=await Promise.all(excerpts.map(excerpt=>changedNames(reader,excerpt))),names=[...new Set((0,in_turns.g)(namesByFile))].
slice(0,MAX_NAMES);if(names.length===0)return"";const{head}=reader.change,patterns=names.map(callOf),changed=excerpts.filter((_,index)=>namesByFile[index]?.length).
map(({diff})=>diff.path),searched=await(0,p_limit.A)(callers_FILES_AT_ONCE).map(await filesToSearch(reader,changed),async path=>{const text=(await head.size(path)??
0)<=MAX_FILE_BYTES?await head.text(path)??"":"";return{path,names:names.filter((name,index)=>text.includes(name)&&patterns[index]?.test(text))}}),calls=names.map(
name=>{const paths=searched.filter(file=>file.names.includes(name)).map(({path})=>path);return callsOf(reader,name,paths.length>MAX_FILES_FOR_A_NAME?[]:paths)}),
shown=new Map;let room=maxTokens;for(const{diff,index}of(0,in_turns.g)(await Promise.all(calls))){const line=diff.rows[index]?.line??0,caller=(await reader.functions(
diff.path)).findLast(({start,end})=>start<=line&&line<=end),signature=diff.rows.findIndex(row=>row.line===caller?.start&&row.mark!=="-"),focus=[...signature<0?[]:
[signature],...(0,file_diff.hc)(diff,index,ROWS_AROUND_A_CALL)],tokens=(0,prices.bP)(JSON.stringify(showExcerpt({diff,focus})));tokens>room||(room-=tokens,shown.
set(diff,[...shown.get(diff)??[],...focus]))}const files=[...shown].map(([diff,focus])=>showExcerpt({diff,focus}));return files.length>0?`<callers>
${files.join(`
`)}
</callers>`:""}var external_node_path_=__webpack_require__(76760),schemas=__webpack_require__(2503),globs=__webpack_require__(83646);const ROWS_AROUND_A_HIT=4,MAX_DECLARATION_ROWS=60,
MAX_HITS_A_FILE=8,CONTEXT_CHARACTERS=1e4,search_MAX_CHARACTERS=14e3,MAX_SEARCHED_BYTES=1024*1024,search_FILES_AT_ONCE=64;async function hitsIn(reader,path,wanted){
const{head}=reader.change;if((await head.size(path)??0)>MAX_SEARCHED_BYTES||!(await head.text(path))?.toLowerCase().includes(wanted))return;const diff=await reader.
diff(path),rows=diff?.rows.flatMap(({mark,text},at)=>mark!=="-"&&text.toLowerCase().includes(wanted)?at:[]);return diff&&rows?.length?{diff,rows}:void 0}async function withContext(reader,{
diff,rows},wanted){const bodies=(await reader.functions(diff.path)).filter(({name})=>name&&wanted.match(/[\w$]+/g)?.includes(name.toLowerCase())).slice(0,2).flatMap(
({start,end})=>diff.rows.flatMap(({line},at)=>line>=start&&line<=end?at:[]).slice(0,MAX_DECLARATION_ROWS)),focus=rows.slice(0,MAX_HITS_A_FILE);return showExcerpt(
{diff,focus},new Set([...focus.flatMap(at=>(0,file_diff.hc)(diff,at,ROWS_AROUND_A_HIT)),...bodies]))}const orderOf=path=>(deservesContext(path)?0:2)+((0,file_roles.
__)(path)?0:1);async function searchFiles(reader,paths,text,signal){const wanted=text.toLowerCase(),ordered=paths.map(path=>({path,order:orderOf(path)})).sort((a,b)=>a.
order-b.order),matched=[];let found="";for(let at=0;at<ordered.length&&!signal.aborted;at+=search_FILES_AT_ONCE){const some=await Promise.all(ordered.slice(at,at+
search_FILES_AT_ONCE).map(({path})=>hitsIn(reader,path,wanted)));for(const hits of some.filter(one=>one!==void 0)){if(found.length>=search_MAX_CHARACTERS)return{
text:`${found}(More files match. Narrow the text or the path.)`,matched};const{diff,rows}=hits,shown=found.length<CONTEXT_CHARACTERS&&deservesContext(diff.path)?
await withContext(reader,hits,wanted):showExcerpt({diff,focus:rows.slice(0,MAX_HITS_A_FILE)});found+=`${shown}
${rows.length>MAX_HITS_A_FILE?`(${rows.length-MAX_HITS_A_FILE} more hits in this file)
`:""}`,matched.push(diff.path)}}return{text:found.trimEnd()||`No match in ${paths.length} files.`,matched}}const under=(0,replies.ZZ)("string","A folder, file o\
r glob. Default: everywhere."),TOOLS=[{name:"read_file",description:"Reads a file, up to 400 lines at a time, with any changes marked.",input_schema:(0,replies.
Xy)({path:(0,replies.ZZ)("string","From the repository's root."),start_line:(0,replies.ZZ)("integer","Default: 1."),end_line:(0,replies.ZZ)("integer","Default: \
the end.")},["path"])},{name:"search",description:"Finds a text, in any letter case, and shows the lines around each hit: the whole function, where the hit decl\
ares it. Code comes before tests and docs. Not a regular expression.",input_schema:(0,replies.Xy)({text:(0,replies.ZZ)("string","Such as the name of a function."),
path:under},["text"])},{name:"list_files",description:"Lists file paths.",input_schema:(0,replies.Xy)({path:under},[])}],MAX_LINES=400,tools_MAX_CHARACTERS=16e3,
MAX_LISTED=200,Input=schemas.Ikc({path:schemas.YjP().nullish(),text:schemas.YjP().nullish(),start_line:schemas.Whr().nullish(),end_line:schemas.Whr().nullish()}),
normalizePath=path=>external_node_path_.posix.normalize(path.trim());async function pathsUnder(reader,given){const paths=[...await reader.paths()],place=normalizePath(
given??"").replace(/\/$/,"");if(place==="."||place==="")return paths;const exact=paths.filter(path=>path===place||path.startsWith(`${place}/`));if(exact.length>
0)return exact;if(place.split("*").length>8)throw new Error("That glob has too many wildcards.");return paths.filter((0,globs.matcher)([place]))}async function readFile({
reader,consulted},input){const path=normalizePath(input.path??"");consulted.read.add(path);const diff=await reader.diff(path);if(!diff)throw new Error("There is\
 no such text file in the reviewed commit. Try list_files.");const start=Math.max(1,input.start_line??1),shown=[];let size=0;for(const row of diff.rows)if(!(row.
line<start)){if(row.line>Math.max(start,input.end_line??row.line))break;if(shown.length>=MAX_LINES||size>tools_MAX_CHARACTERS)return`${shown.join(`
`)}
(More follows from line ${row.line}, of ${diff.lineCount}.)`;shown.push((0,file_diff.mY)(row)),size+=row.text.length}return shown.join(`
`)||`(The file has ${diff.lineCount} lines.)`}async function search({reader,consulted,signal},input){if(!input.text)throw new Error("Give the text to search for\
.");const{text,matched}=await searchFiles(reader,await pathsUnder(reader,input.path),input.text,signal);for(const path of matched)consulted.matched.add(path);return text}
async function listFiles({reader},input){const paths=await pathsUnder(reader,input.path);if(paths.length<=MAX_LISTED)return paths.join(`
`)||"No files.";const depth=path=>path.split("/").length;return`${paths.sort((a,b)=>depth(a)-depth(b)).slice(0,MAX_LISTED).join(`
`)}
(${paths.length-MAX_LISTED} more. Name a folder or a glob.)`}const RUNNERS=new Map([["read_file",readFile],["search",search],["list_files",listFiles]]);async function runTool(access,name,input){
try{const run=RUNNERS.get(name),given=Input.safeParse(input);if(!run||!given.success)throw new Error("There is no such tool, or its input does not fit its schem\
a.");return{text:await run(access,given.data),failed:!1}}catch(error){return{text:(0,input_error.b)(error),failed:!0}}}const TOKENS_FOR_300_LINES=14e3,MAX_TOKENS=36e3,
CALLERS_SHARE=.3,MAX_TITLE=300,MAX_BODY=4e3,MAX_LISTED_FILES=60,MAX_LISTED_FINDINGS=30,MAX_LISTED_MESSAGE=300,section=(tag,lines)=>lines.length===0?[]:[`<${tag}\
>
${lines.join(`
`)}
</${tag}>`],firstOf=(lines,count)=>lines.length>count?[...lines.slice(0,count),`(${lines.length-count} more)`]:lines,systemPrompt=(role,{guidelines})=>`${role}

${guidelines}`.trim();async function showOverview(reader,pull,facts){const said=pull&&{title:(await reader.mask(pull.title)).slice(0,MAX_TITLE),body:(await reader.
mask(pull.body)).slice(0,MAX_BODY)},files=reader.change.files.filter(file=>!file.excluded).map(file=>`${file.status} ${quoted(file.path)}`);return[...section("p\
ull_request",said?[quoted(said)]:[]),...section("changed_files",firstOf(files,MAX_LISTED_FILES)),...section("gate_facts",await listed(reader,facts))].join(`

`)}async function listed(reader,findings){const lines=await Promise.all(findings.map(finding=>reader.mask(`${(0,types_finding.$t)(finding)} ${finding.message}`)));
return firstOf(lines.map(line=>quoted(line.slice(0,MAX_LISTED_MESSAGE))),MAX_LISTED_FINDINGS)}const LOOK_AGAIN="These were found before the code last changed. R\
eport each again, at the same line, unless the code now prevents it.";async function reviewPrompt(run,overview,excerpts,earlier){const{reader,check,scannerFindings}=run,
paths=new Set(excerpts.map(({diff})=>diff.path)),system=systemPrompt(prompts().reviewer,run),scanner=section("scanner_findings",await listed(reader,scannerFindings.
filter(({path,rule})=>path&&paths.has(path)&&rule!==types_finding.Pk))),lookAgain=section("earlier_findings",earlier.length>0?[LOOK_AGAIN,...await listed(reader,
earlier)]:[]),fixed=(0,prices.bP)(JSON.stringify([TOOLS,replies.t6,system,overview,scanner,prompts().security_review])),lines=(0,lists.cz)(excerpts.map(({focus})=>focus.
length)),room=Math.min(MAX_TOKENS,TOKENS_FOR_300_LINES*Math.max(1,lines/300))-fixed,callers=await showCallers(reader,excerpts,CALLERS_SHARE*(room-(0,lists.cz)(excerpts.
map(tokensOf)))),code=await showExcerpts(reader,excerpts,room-(0,prices.bP)(JSON.stringify(callers))),last=[...scanner,...lookAgain].join(`

`);return{system,shared:[overview,`${code}
${callers}`.trim()],last:`${last}

${prompts()[check]}`.trim(),schema:replies.t6,fresh:!0}}var result=__webpack_require__(27362),review_run=__webpack_require__(95450),client=__webpack_require__(57423);
const MAX_TOOL_TURNS=8,MAX_CALLS_A_TURN=12,MAX_READ_TOKENS=4e4,MAX_REPLY_TOKENS=16e3,LEAST_REPLY_TOKENS=3e3,CACHED={cache_control:{type:"ephemeral"}},wellFormed=text=>Buffer.
from(text).toString(),block=text=>({type:"text",text:wellFormed(text)});async function resultsOf(run,uses,consulted){const access={reader:run.reader,signal:run.
signal,consulted},results=[];for(const[index,{id,name,input}]of uses.entries()){const{text,failed}=index<MAX_CALLS_A_TURN?await runTool(access,name,input):{text:"\
Too many calls at once.",failed:!0};results.push({type:"tool_result",tool_use_id:id,content:wellFormed(text),...failed&&{is_error:!0}})}return results}async function runConversation(run,prompt){
const{claude,check,model,signal}=run,{system,shared,schema}=prompt,consulted={read:new Set,matched:new Set},messages=[{role:"user",content:[...shared.map(text=>({
...block(text),...CACHED})),block(prompt.last)]}],request={model,max_tokens:MAX_REPLY_TOKENS,tools:TOOLS,system:[{...block(system),...CACHED}],messages,output_config:{
format:{type:"json_schema",schema},...!model.includes("haiku")&&{effort:"medium"}},...CACHED},prefixes=[(0,hash.b)(model,system),(0,hash.b)(model,system,shared)],
promptTokens=(0,prices.bP)(JSON.stringify(request));let{fresh}=prompt;const onStart=()=>{fresh=!1,prompt.onStart?.()};let mustAnswer=!1;for(let turn=0;;turn++){
const reply=await claude.send({request:mustAnswer?{...request,tool_choice:{type:"none"}}:request,priority:()=>review_run.N[check][fresh?"fresh":"begun"],leastTokens:LEAST_REPLY_TOKENS,
prefixes,onStart,signal}),text=reply.message?(0,client.textOf)(reply.message):"";if(!reply.ok)return{text,consulted,failure:(0,failure.V2)(reply.kind,reply.reason)};
const{content,stop_reason}=reply.message;if(stop_reason==="end_turn")return{text,consulted};if(mustAnswer)return{text,consulted,failure:(0,failure.V2)("error",`\
Claude gave no answer in ${turn+1} turns`)};messages.push({role:"assistant",content});const uses=content.filter(part=>part.type==="tool_use"),results=await resultsOf(
run,uses,consulted),tokens=(0,prices.bP)(JSON.stringify([request,results]));mustAnswer=turn+1>=MAX_TOOL_TURNS||tokens-promptTokens>MAX_READ_TOKENS||claude.budget.
left()<2*(0,prices.tm)(claude.priceOf(model),tokens,LEAST_REPLY_TOKENS),results.length!==0&&(mustAnswer&&results.push(block("That was your last turn with the to\
ols. Answer now.")),messages.push({role:"user",content:results}))}}var review_store=__webpack_require__(77114),locate_quote=__webpack_require__(56915),change_lines=__webpack_require__(
73631),snapshot=__webpack_require__(50658);function memorySnapshot(files,under2){const entries=new Map(Object.entries(files).map(([path,content])=>[path,{kind:"\
file",bytes:Buffer.from(content)}])),own=(0,snapshot.eY)("",()=>entries);if(!under2)return own;const holder=path=>entries.has(path)?own:under2;return{paths:async()=>[
...new Set([...await under2.paths(),...entries.keys()])].sort(),read:path=>holder(path).read(path),text:path=>holder(path).text(path),size:path=>holder(path).size(
path),fingerprint:path=>holder(path).fingerprint(path)}}var scan_files=__webpack_require__(59263),syntax=__webpack_require__(20603);const replacement_MAX_CHARACTERS=2e3,
indentOf=(line="")=>/^[ \t]*/.exec(line)?.[0]??"";function indentedLike(original,lines){const indent=indentOf(original);if(indentOf(lines[0])!=="")return[...lines];
const flushLeft=!lines.slice(1).every(line=>line===""||line.startsWith(indent))||/[:{([]$/.test(lines[0]??"")===(indentOf(lines[1])===indent);return lines.map((line,index)=>line!==
""&&(index===0||flushLeft)?indent+line:line)}async function flawsIn(head,path,text){const{findings,notScanned}=await(0,scan_files.Tu)(memorySnapshot({[path]:text},
head),[path]);return notScanned.length>0?void 0:findings.map(({rule,severity})=>`${rule} ${severity}`)}async function suggestionFor(head,match,replacement){const{
diff,rows}=match;if(replacement.trim()===""||replacement.length>replacement_MAX_CHARACTERS)return;const text=await head.text(diff.path)??"",before=(0,change_lines.
uz)(text);if(rows.some(row=>row.mark==="-"||row.text!==before[row.line-1]))return;const[start_line,end_line]=[rows[0]?.line??0,rows.at(-1)?.line??0],lines=indentedLike(
before[start_line-1],(0,change_lines.uz)(replacement)),after=before.toSpliced(start_line-1,end_line-start_line+1,...lines).join(`
`);if(after===before.join(`
`))return;const[errorsBefore,errorsAfter]=[await(0,syntax.B)(diff.path,text),await(0,syntax.B)(diff.path,`${after}
`)];if(errorsBefore!==void 0&&(errorsAfter===void 0||errorsAfter>errorsBefore))return;const[old,now]=[await flawsIn(head,diff.path,text),await flawsIn(head,diff.
path,`${after}
`)],count=(flaws,flaw)=>flaws.filter(one=>one===flaw).length;if(!(!old||!now||now.some(flaw=>count(now,flaw)>count(old,flaw))))return{start_line,end_line,lines,
...errorsBefore===void 0&&{unchecked:!0}}}function candidatePaths({files},path){const normalized=normalizePath(path),bare=normalized.replaceAll("\\","/").replace(
/^[ab]?\/|:\d[\d:-]*$/g,""),renamed=files.filter(file=>file.oldPath===normalized),bySuffix=files.filter(file=>file.path.endsWith(`/${bare}`));return new Set([path,
normalized,bare,...[...renamed,...bySuffix.length===1?bySuffix:[]].map(file=>file.path)])}async function findQuote(reader,path,quote,line){for(const candidate of candidatePaths(
reader.change,path)){const diff=await reader.diff(candidate),match=diff&&(0,locate_quote.tS)(diff,quote,line);if(match)return match}}const MAX_OTHER_PLACES=10;async function otherPlacesOf(reader,{
other_places},own){const others=(await Promise.all(other_places.slice(0,MAX_OTHER_PLACES).map(({path,evidence})=>findQuote(reader,path,evidence,0)))).flatMap(match=>match&&
match.row!==own.row?(0,locate_quote.hD)(match):[]);return(0,lists.dM)(others.map(({path,line=1})=>({path,line})))}const relativesOf=(path,batch)=>[...relatedFiles(
batch)].flatMap(([item,others])=>item.diff.path===path?[...others].map(({diff})=>diff.path):[]);async function validateFinding(run,reported,{batch,consulted}){const{
reader,check}=run,match=await findQuote(reader,reported.path,reported.evidence,reported.line);if(!match)return;const{path,file}=match.diff;if(!(0,types_paths.FK)(
path,reader.change.folder)||file&&(0,reviewable_files.ah)(file))return;const cause=reported.cause&&await findQuote(reader,reported.cause.path,reported.cause.evidence,
0),changedLine=[match,cause].find(one=>one&&(0,locate_quote.gf)(one))??(file&&await(0,locate_quote.LY)(reader,match)?match:void 0);if(!changedLine)return;const{
cwe}=reported,[message,advice]=await Promise.all([reader.mask(reported.message),reader.mask(reported.advice)]),severity=check==="code_review"&&reported.severity===
"critical"?"high":reported.severity,suggestion=await suggestionFor(reader.change.head,match,reported.replacement).catch(()=>{}),otherPlaces=await otherPlacesOf(
reader,reported,match),cited=[path,changedLine.diff.path,...cause?[cause.diff.path]:[],...reported.related_paths.map(normalizePath),...otherPlaces.map(other=>other.
path)],read2=(0,review_run.h)(run,{severity})?[...relativesOf(path,batch),...consulted.read,...consulted.matched]:[];return{finding:{...(0,locate_quote.hD)(match),
rule:reported.category,severity,message,...cwe&&check==="security_review"&&{cwe},...advice&&{advice},...otherPlaces.length>0?{other_places:otherPlaces}:suggestion&&
{suggestion},rests:await(0,review_store.aE)(reader.change.head,[...cited,...read2])},changedLine}}async function addValidFindings(run,allReported,reply){const{batch,
chunks}=reply;let dropped=0;for(const reported of allReported.toSorted((a,b)=>(0,types_finding.qs)(b.severity)-(0,types_finding.qs)(a.severity))){const valid=await validateFinding(
run,reported,reply);if(!valid){dropped++;continue}const{finding,changedLine}=valid,covers=other=>(0,duplicates.Xn)(other,finding)&&(0,types_finding.qs)(other.severity)>=
(0,types_finding.qs)(finding.severity);if((0,duplicates.Nd)(run,finding)||chunks.some(chunk=>chunk.findings.some(covers)))continue;const isAgain=old=>(0,duplicates.
Xn)(old,finding)||!old.cwe&&!finding.cwe&&old.path===finding.path&&old.quote===finding.quote,{rule}=batch.flatMap(({chunk})=>chunk.earlier).find(isAgain)??finding;
(batch.find(({diff})=>diff===changedLine.diff)??batch[0])?.chunk.findings.push({...finding,rule})}return dropped}const MAX_CHANGED_ROWS=150,MAX_MENTIONS=12,MAX_CODE_TOKENS=16e3,
ATTEMPTS=2;function excerptNear(diff,line){const at=Math.max(0,diff.rows.findIndex(row=>row.line===line&&row.mark!=="-")),nearest=(0,file_diff.CH)(diff).sort((a,b)=>Math.
abs(a-at)-Math.abs(b-at));return{diff,focus:[...new Set([at,...nearest.slice(0,MAX_CHANGED_ROWS)])]}}const WORDS=/[A-Za-z_$][\w$]{3,}/g;function excerptOn(diff,words){
const best=diff.rows.map(({text,mark},index)=>({index,score:(text.match(WORDS)??[]).filter(word=>words.has(word)).length+(mark===" "?0:1)})).sort((a,b)=>b.score-
a.score).slice(0,MAX_MENTIONS);return{diff,focus:best.filter(({score},at)=>score>0||at===0).map(({index})=>index)}}async function verify(run,finding,owner){const{
reader}=run,{path,line=1,quote,severity,cwe,message,rests:dependencyHashes={}}=finding,own=await reader.diff(path)??owner,evidence=own.rows.find(row=>(0,locate_quote.
eC)(row.text).startsWith(quote))?.text.trim(),others=await Promise.all([...new Set([owner.path,...Object.keys(dependencyHashes)])].map(reader.diff)),words=new Set(
`${evidence} ${message}`.match(WORDS)),excerpts=[excerptNear(own,line),...others.flatMap(diff=>!diff||diff===own?[]:diff===owner?excerptNear(diff,1):excerptOn(diff,
words))],claim=quoted({path,line,evidence,severity,cwe,message}),prompt={system:systemPrompt(prompts().verifier,run),shared:[await showExcerpts(reader,excerpts,
MAX_CODE_TOKENS)],last:`<claim>
${claim}
</claim>`,schema:replies.CS,fresh:!1};let failed;for(let attempt=0;attempt<ATTEMPTS&&(!failed||failed.kind==="bad_reply");attempt++){const{text,consulted,failure:ended}=await runConversation(
run,prompt),verdict=ended?void 0:(0,replies.wk)(text);if(verdict){const looked=await(0,review_store.aE)(reader.change.head,[owner.path,...consulted.read,...consulted.
matched]);Object.assign(finding,{verdict,rests:{...dependencyHashes,...looked}});return}failed=ended??(0,failure.V2)("bad_reply","Claude's reply held no verdict")}
return failed?.kind!=="budget"&&failed?.kind!=="aborted"&&(finding.verdict="failed"),failed}const BATCHES_AT_ONCE=4,VERIFIERS_AT_ONCE=4,OVERHEAD_TOKENS=8e3,costWith=(price,batch,extraTokens)=>(0,prices.
tm)(price,extraTokens+(0,lists.cz)(batch.map(tokensOf)),LEAST_REPLY_TOKENS),likelyCost=(price,batch)=>2*costWith(price,batch,OVERHEAD_TOKENS);function smallerBatches(batch,{
kind},started){return kind==="refusal"?halvesOf(batch,!1):kind==="too_long"?halvesOf(batch,!0):kind==="budget"&&!started?halvesOf(batch,!1):[]}async function reviewChunks({
run,overview,chunks,earmark,onChunksDone}){const{claude,check,model,signal,scannerFindings}=run,batchResult={dropped:0,unverified:[]},price=claude.priceOf(model),
verifiers=(0,p_limit.A)(VERIFIERS_AT_ONCE),asked=new Set;async function verifyAll(some){const due=some.flatMap(chunk=>chunk.findings.map(finding=>({finding,owner:chunk.
excerpt.diff}))).filter(({finding})=>(0,review_run.h)(run,finding)&&!finding.verdict&&!asked.has(finding));for(const{finding}of due)asked.add(finding);const failures=await verifiers.
map(due,({finding,owner})=>verify(run,finding,owner));batchResult.unverified.push(...failures.filter(failed=>failed!==void 0))}async function ask(batch,onStart){
if(signal.aborted)return(0,failure.LR)(signal);if(claude.budget.left()<costWith(price,batch,0))return claude.overBudget;const earlier=[...new Set(batch.flatMap(
({chunk})=>chunk.earlier))],result2=await runConversation(run,{...await reviewPrompt(run,overview,batch,earlier),onStart}),{reported,whole}=(0,replies.ty)(result2.
text);return batchResult.dropped+=await addValidFindings(run,reported,{batch,chunks,consulted:result2.consulted}),result2.failure??(whole?void 0:(0,failure.V2)(
"bad_reply","Claude's reply was not the JSON that was asked for"))}async function review2(batch,again=!1){const chunksOfBatch=[...new Set(batch.map(item=>item.chunk))],
toFinish=claude.budget.earmark(review_run.N[check].begun);let started=!1;const onStart=()=>{started=!0,toFinish(likelyCost(price,batch))};let failed;try{failed=
await ask(batch,onStart),failed||keepUndatedBlockers(chunksOfBatch),await verifyAll(chunksOfBatch)}finally{toFinish(0)}if(!failed)return;const smaller=smallerBatches(
batch,failed,started);for(const half of smaller)await review2(half);if(!(smaller.length>0)){if(!again&&(failed.kind==="bad_reply"||failed.kind==="too_long"&&started))
return review2(batch,!0);for(const chunk of chunksOfBatch)chunk.failure??=failed}}await verifyAll(chunks);const open=chunks.filter(chunk=>chunk.status==="open").
map(chunk=>({...chunk.excerpt,chunk})),flagged=new Set(scannerFindings.flatMap(finding=>finding.path??[])),waiting2=new Map(batchesOf(open,flagged).map(batch=>[
batch,likelyCost(price,batch)])),updateEarmark=()=>earmark((0,lists.cz)([...waiting2.values()]));return updateEarmark(),await(0,p_limit.A)(BATCHES_AT_ONCE).map(
[...waiting2.keys()],async batch=>{await review2(batch);for(const{chunk}of batch)chunk.failure||(chunk.status="reviewed");onChunksDone(batch.map(item=>item.chunk)),
waiting2.delete(batch),updateEarmark()}),batchResult}const readers=new WeakMap;function readerFor({change,settings},scanned){const known=readers.get(scanned),reader=known?.
change===change?known:(0,context_reader.W)(change,settings,scanned.secrets);return readers.set(scanned,reader),reader}async function review(input,scanned,signal,earmark){
const{claude,check,change,settings,cache}=input,model=check==="security_review"&&settings.security_model||settings.model,reader=readerFor(input,scanned),lastRun=(0,hash.
b)("last review",check,change.root,change.folder,change.branch,settings.shard),stored=[...input.memory??[],...cache.get(lastRun,stored_reviews.v8)??[]],secret=settings.
anthropic_api_key??settings.anthropic_auth_token??"",store=(0,review_store.W3)(change.head,cache,stored.filter(entry=>entry.check===check),secret),files=await planFileReviews(
{reader,check,model},store,guidelineFinder(input.policy)),chunks=files.flatMap(file=>file.chunks),guidelines=await showGuidelines(reader,files.flatMap(file=>file.
guidelines)),run={claude,check,model,settings,reader,guidelines,signal,scannerFindings:scanned.findings},blocks=finding=>finding.verdict!=="rejected"&&(0,review_run.
h)(run,finding),onChunksDone=some=>{for(const result2 of some.map(chunk=>storedResultOf(chunk,blocks)))(!result2.partial||result2.findings.length>0)&&store.save(
result2)},removed=scanned.findings.filter(({rule})=>rule===types_finding.Pk),overview=await showOverview(reader,input.pull,[...removed,...await input.facts??[]]),
batchResult=await reviewChunks({run,overview,chunks,earmark,onChunksDone});onChunksDone(chunks.filter(chunk=>chunk.status==="reused"&&chunk.findings.length>0));
const assembled=(0,result.assembleReview)(check,chunks.map(chunk=>storedResultOf(chunk,blocks)),files.map(receiptOf),batchResult,secret);return cache.set(lastRun,
assembled.memory),{...assembled,...(0,duplicates.P9)(run,assembled.findings)}}async function reviewWithClaude(input){const{claude,check,settings}=input,earmark=claude.
budget.earmark(review_run.N[check].fresh);earmark(Number.POSITIVE_INFINITY);const ended=new AbortController,signal=AbortSignal.any([input.signal,ended.signal]);
(0,external_node_events_.setMaxListeners)(0,signal);let timer;try{const scanned=await(0,waiting.T)(input.scan,signal);if(!scanned)return(0,result.notReviewed)(input,
(0,failure.LR)(signal).reason);const seconds=settings.timeout_seconds;return timer=setTimeout(()=>ended.abort(`the review took too long (timeout_seconds: ${seconds}\
)`),seconds*1e3),await review(input,scanned,signal,earmark)}catch(error){return(0,result.notReviewed)(input,(0,input_error.b)(error))}finally{clearTimeout(timer),
ended.abort(),earmark(0)}}}),28965:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isFromInput,
U:()=>INPUT_NOTE});const INPUT_NOTE="request input",isFromInput=({trace})=>trace?.[0]?.note.startsWith(INPUT_NOTE)===!0}),59263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>eachOnce,Bg:()=>resultOf,Tu:()=>scanFiles});var $module0=__webpack_require__(26680),$module8=__webpack_require__(
12932),$module1=__webpack_require__(98950),$module2=__webpack_require__(94994),$module3=__webpack_require__(58516),$module7=__webpack_require__(28965),$module4=__webpack_require__(
51241),$module5=__webpack_require__(82223),$module6=__webpack_require__(43072);const incomplete=({path,reason,crashed})=>({check:"security_review",rule:$module0.
j5,severity:"high",path,message:`Security review incomplete: ${reason}`,advice:crashed?"This is a fault in vetgate. Report it, and have the finding waived once \
a person has read the file.":"Split or simplify the file, or have the finding waived once a person has read it. If it is generated, mark it `linguist-generated`\
 in `.gitattributes` on the base branch.",blocking:!0,origin:"new",source:"vetgate",anchor:path}),MAX_PLACES=5;function causeOf(finding){const{rule,severity,origin,
path,anchor,sources,trace}=finding;return rule==="generic-secret"?JSON.stringify([severity,origin,path,anchor]):(0,$module7.$)(finding)&&severity!=="critical"?JSON.
stringify([rule,severity,origin,sources,trace?.[0]]):finding}function onePerCause(findings){return[...(0,$module8.$z)(findings,causeOf).values()].flatMap(([first,
...others])=>{if(!first||others.length===0)return first??[];const more=others.length>MAX_PLACES?` and ${others.length-MAX_PLACES} more`:"",places=others.slice(0,
MAX_PLACES).map($module0.$t).join(", ");return{...first,message:`${first.message.replace(/\.$/,"")}; also at ${places}${more}`}})}function resultOf(paths,{findings,
notScanned},secrets){const unscanned=new Map(notScanned.map(file=>[file.path,file]));return{findings:[...onePerCause(findings).map(({sources:_,entries:__,severityIfDeployed:___,
path,...finding})=>({...finding,...path&&{path}})),...[...unscanned.values()].filter(({crashed,isExcusable})=>crashed||!isExcusable).map(incomplete)],notScanned:[
...unscanned.values()].map(({path,reason})=>({path,reason})),credentialsOnly:paths.filter(path=>(0,$module2.__)(path)&&!(0,$module3.QS)(path)&&!unscanned.has(path)),
secrets:[...new Set(secrets)]}}async function scanFiles(snapshot,paths,root){const[flows,texts]=await Promise.all([(0,$module4.R)(snapshot,paths,{workers:!0}),(0,$module5.
scanTexts)(snapshot,paths,root)]),findings=await(0,$module1.jy)(snapshot,(0,$module6.cR)(snapshot),eachOnce(flows.findings,texts.findings));return resultOf(paths,
{findings,notScanned:[...flows.notScanned,...texts.notScanned]},texts.secrets)}function eachOnce(first,others){const keyOf=({path,line,cwe})=>`${path}:${line}:${cwe}`,
weightOf=({origin,severity})=>origin==="new"?(0,$module0.qs)(severity):0,weights=some=>new Map(some.toSorted((a,b)=>weightOf(a)-weightOf(b)).map(one=>[keyOf(one),
weightOf(one)])),[ofFirst,ofOthers]=[weights(first),weights(others)];return[...first.filter(one=>weightOf(one)>=(ofOthers.get(keyOf(one))??0)),...others.filter(
one=>weightOf(one)>(ofFirst.get(keyOf(one))??-1))]}}),51241:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{R:()=>scanFlows});var $module4=__webpack_require__(16668),$module0=__webpack_require__(98950),$module1=__webpack_require__(94994),$module2=__webpack_require__(
58516),$module3=__webpack_require__(82223);async function scanFlows(snapshot,paths,options={}){const code=paths.filter($module2.QS);if(code.length===0)return{findings:[],
notScanned:[]};const{analyseFlow}=await __webpack_require__.e(3098).then(__webpack_require__.bind(__webpack_require__,3098)),{findings,notScanned}=await analyseFlow(
snapshot,code,options),shadowed=flaw=>(0,$module1.RN)((0,$module0.vz)(flaw).path)&&!(0,$module1.RN)(flaw.path),deployed=findings.some(shadowed)?(await analyseFlow(
snapshot,code.filter(path=>!(0,$module1.RN)(path)),options)).findings:[],placeOf=({rule,path,line,anchor})=>JSON.stringify([rule,path,line,anchor]),byPlace=new Map(
deployed.map(flaw=>[placeOf(flaw),flaw])),samplesOf=(0,$module4.B)(async path=>(0,$module0.vA)(path,await snapshot.text(path)??"")),capped=async found=>{const flaw=shadowed(
found)&&byPlace.get(placeOf(found))||found,{path,line=0}=(0,$module0.vz)(flaw);return(await samplesOf(path))(line)?(0,$module0.DM)(flaw):flaw},excused=async file=>({
...file,isExcusable:await(0,$module3.isExcusable)(snapshot,file.path)});return{findings:await Promise.all(findings.map(capped)),notScanned:await Promise.all(notScanned.
map(excused))}}}),28143:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>inTurns});const inTurns=lists=>lists.
flatMap(list=>list.map((item,turn)=>({item,turn}))).sort((a,b)=>a.turn-b.turn).map(({item})=>item)})};
