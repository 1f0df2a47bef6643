"use strict";exports.id=5486,exports.ids=[5486],exports.modules={26314:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{EG:()=>checkOf,Ix:()=>isFailed,RQ:()=>NO_ATTEMPTS,TN:()=>keyOf,Vj:()=>verdictOf,Z5:()=>blocked,hD:()=>blockedReason,no:()=>assess,qo:()=>isExhausted,sw:()=>withAttempt});
var $module0=__webpack_require__(97277),$module1=__webpack_require__(93264),$module2=__webpack_require__(35376);const KEPT_ATTEMPTS=6,NO_ATTEMPTS={attempts:0,history:[]},
endsInPass=({history})=>history.at(-1)?.passed===!0,isExhausted=count=>count.attempts>=$module1.m&&!endsInPass(count),withAttempt=(count,attempt)=>({attempts:(endsInPass(
count)?0:count.attempts)+1,history:[...count.history,attempt].slice(-KEPT_ATTEMPTS)}),keyOf=story=>(0,$module0.b)(story.research.key,story.requirementsKey).slice(
0,12);async function assess(story,count,judge,round){if(!story.researched)return{is:"unjudged",status:"skipped",reason:"The story has no research, and claims no\
ne."};const key=keyOf(story),earlier=count.history.findLast(attempt=>attempt.key===key);if(earlier)return{is:"repeated",attempt:earlier};const fresh=attempt=>({
is:"new",attempt});if(story.research.unreadable)return fresh((0,$module2.RE)("research.md is unreadable: it is not text, is too large or is a link. Save it as U\
TF-8 markdown.",key));if(story.research.text==="")return fresh((0,$module2.RE)('The research is empty. Write it in research.md, or under "## Research" in the st\
ory.',key));if("why"in judge)return{is:"unjudged",status:"skipped",reason:judge.why};const judged=await judge(story,round);return judged.is==="scored"?fresh({...judged.
result,key}):judged.is==="crashed"?fresh((0,$module2.RE)(`The judge failed: ${judged.reason}. The research was not scored.`)):{is:"unjudged",status:"fail",reason:`\
The research was not scored: ${judged.reason}.`}}const firstLine=text=>text.split(`
`)[0]??"";function blockedReason({attempts,history},unblock){const round=history.slice(-attempts),last=round.findLast(attempt=>attempt.key!==void 0),advice=last?.
feedback.split(`
`).slice(1)??[];return[`Research failed validation ${$module1.m} times.`,...last?[`Below ${$module2.Yn}: ${(0,$module2.m4)(last).join(", ")}.`]:[],...round.map(
(attempt,index)=>{const outcome=attempt.key?(0,$module2.vr)(attempt):`not scored. ${firstLine(attempt.feedback)}`;return`Attempt ${attempts-round.length+index+1}\
: ${outcome.replace(/\.$/,"")}.`}),...advice,`Next steps: improve the research by hand, or clarify or split the story; then ${unblock}.`].join(`
`)}const blocked=(count,unblock)=>{const last=count.history.at(-1);return{status:"blocked",reason:blockedReason(count,unblock),validationAttempts:count.attempts,
...last&&{result:(0,$module2.Bg)(last)}}};function verdictOf(assessment,count,unblock){const validationAttempts=count.attempts;if(assessment.is==="unjudged")return{
status:assessment.status,reason:assessment.reason,validationAttempts};if(isExhausted(count))return blocked(count,unblock);const result=(0,$module2.Bg)(assessment.
attempt),reason=assessment.is==="repeated"&&{reason:"The research is unchanged, so it keeps its earlier scores."};return{status:result.passed?"pass":"fail",...reason,
validationAttempts,result}}const isFailed=({status})=>status==="fail"||status==="blocked";function checkOf(stories,whenNoneJudged){return stories.some(isFailed)?
{status:"fail",stories}:stories.some(({status})=>status==="pass")?{status:"pass",stories}:{status:whenNoneJudged,reason:[...new Set(stories.map(({reason})=>reason))].
join(" "),stories}}}),35376:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bg:()=>resultOf,RE:()=>scoredZero,
YG:()=>summaryOf,Yf:()=>DIMENSIONS,Yn:()=>PASS_MARK,lD:()=>scored,m4:()=>weakDimensions,vr:()=>scoresText});const DIMENSIONS=["factual","actionable","relevant"],
PASS_MARK=4,weakDimensions=scores=>DIMENSIONS.filter(name=>scores[name]<PASS_MARK),scoresText=scores=>DIMENSIONS.map(name=>`${name} ${scores[name]}`).join(", "),
summaryOf=scores=>`Research scored ${scoresText(scores)}; each needs ${PASS_MARK}.`,scored=({factual,actionable,relevant},feedback,key)=>({factual,actionable,relevant,
passed:Math.min(factual,actionable,relevant)>=PASS_MARK,feedback,key}),scoredZero=(feedback,key)=>scored({factual:0,actionable:0,relevant:0},feedback,key),resultOf=({
factual,actionable,relevant,passed,feedback,truncated})=>({factual,actionable,relevant,passed,feedback,...truncated&&{truncated}})}),48504:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J8:()=>withFrontMatter,Xz:()=>readFrontMatter,mh:()=>lineAt});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(38815),$module2=__webpack_require__(13222),$module3=__webpack_require__(45609);const lineAt=(text,offset)=>text.slice(0,
offset).split(/\r{0,2}\n|\r/).length,parse=yaml=>(0,$module1.parseDocument)(yaml.replace(/\r(?=\r\n)/g," ").replace(/\r(?!\n)/g,`
`),{prettyErrors:!1,logLevel:"silent"}),pairOf=({contents},key)=>(0,$module1.isMap)(contents)?contents.items.find(pair=>(0,$module1.isScalar)(pair.key)&&pair.key.
value===key):void 0,rangeOf=node=>((0,$module1.isNode)(node)?node.range:void 0)??[];function readFrontMatter(text,{start,end,body}){if(body===void 0)return{line:lineAt(
text,start)-1,problem:"the front matter has no closing ---"};const document=parse(text.slice(start,end)),lineOf=(offset=0)=>lineAt(text,Math.min(start+offset,end-
1)),broken=(why,offset)=>({line:lineOf(offset),problem:`the front matter is not valid YAML (${why})`}),[error]=document.errors;if(error)return broken(error.message,
error.pos[0]);try{return{values:(0,$module1.isMap)(document.contents)?document.toJS():{},lineOf:key=>lineOf(rangeOf(pairOf(document,key)?.key)[0])}}catch(cause){
return broken((0,$module2.b)(cause))}}const READABLE={version:"1.1",lineWidth:0},QUOTED={...READABLE,defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"PLAIN",doubleQuotedAsJSON:!0},
escaped=yaml=>yaml.replace(/[^\n -~]/gu,character=>`\\U${character.codePointAt(0)?.toString(16).padStart(8,"0")}`),readable=values=>(0,$module1.stringify)(values,
{...READABLE,aliasDuplicateObjects:!1}),quoted=values=>escaped((0,$module1.stringify)(values,{...QUOTED,aliasDuplicateObjects:!1})),suitsBlocks=value=>typeof value==
"string"?!/\s$|(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/u.test(value):Object.values(value??{}).every(suitsBlocks);function spliced(yaml,key,value,write,eol){const pair=pairOf(
parse(yaml),key),margin=/^ *(?=[^\s#])/m.exec(yaml)?.[0]??"",entry=value===void 0?"":write({[key]:value}).replace(/^(?=[^\n])(?<![^\n])/gm,margin).replaceAll(`
`,eol);if(!pair)return yaml+entry;const[keyStart=0,keyEnd=0]=rangeOf(pair.key),[start=keyEnd,end=keyEnd]=rangeOf(pair.value),old=yaml.slice(start,end);if((0,$module1.
isScalar)(pair.value)&&/^[^|>\r\n][^\r\n]*$/.test(old)&&value!==void 0){const word=readable({value}).slice(7,-1),mark=typeof value=="string"?/^["']/.exec(old)?.[0]??
"":"";if(/^\w[\w-]*$/.test(word))return yaml.slice(0,start)+mark+word+mark+yaml.slice(end)}const last=yaml.slice(0,Math.max(end,keyEnd)).trimEnd().length,lineEnd=last+
(/^[^\r\n]*(\r{0,2}\n|\r)?/.exec(yaml.slice(last))?.[0].length??0);return yaml.slice(0,keyStart-margin.length)+entry+yaml.slice(lineEnd)}function reprinted(yaml,changes,eol){
const document=parse(yaml);for(const[key,value]of Object.entries(changes))value===void 0?document.delete(key):document.set(key,value);return document.toString({
lineWidth:0}).replaceAll(`
`,eol)}function withFrontMatter(text,changes,ascii=!1){const parts=(0,$module3.EZ)(text),before=parts&&readFrontMatter(text,parts);if(!parts||!before||"problem"in
before)return;const yaml=text.slice(parts.start,parts.end),eol=/\r{0,2}\n|\r/.exec(text)?.[0]??`
`,plain=JSON.parse(JSON.stringify(changes)),wanted=Object.fromEntries(Object.entries({...before.values,...plain}).filter(([key])=>key in plain||!(key in changes))),
edits=Object.keys(changes).filter(key=>!(0,$module0.isDeepStrictEqual)(before.values[key],plain[key])),writers=ascii||!suitsBlocks(plain)?[quoted]:[readable,quoted],
{contents}=parse(yaml),ways=(0,$module1.isMap)(contents)&&contents.flow?[()=>reprinted(yaml,changes,eol)]:writers.map(write=>()=>edits.reduce((so,key)=>spliced(
so,key,plain[key],write,eol),yaml));for(const way of ways){const updated=text.slice(0,parts.start)+way()+text.slice(parts.end),after=readFrontMatter(updated,(0,$module3.
EZ)(updated)??parts);if("values"in after&&(0,$module0.isDeepStrictEqual)(after.values,wanted))return updated}}}),31546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bd:()=>RESET_ATTEMPTS,L4:()=>stateOf,an:()=>keysAfterAttempt,be:()=>keysAfterUnblock});var $module1=__webpack_require__(
2503),$module2=__webpack_require__(35376),$module0=__webpack_require__(26314);const STATE_VERSION=1,Before=$module1.Ikc({status:$module1.L5J().optional(),blocked_reason:$module1.
L5J().optional(),blocked_at:$module1.L5J().optional()}),Score=$module1.aig().min(0).max(5).default(0),Stored=$module1.Ikc({validationState:$module1.Ikc({version:$module1.
euz(STATE_VERSION,{error:"it was written by another version of vetgate"}),requirements:$module1.YjP().optional(),beforeBlocking:Before.optional()}).nullish(),validationAttempts:$module1.
vkY(value=>typeof value=="string"&&/^\d+$/.test(value)?Number(value):value,$module1.Whr().min(0).nullish()),validationHistory:$module1.YOg($module1.Ikc({factual:Score,
actionable:Score,relevant:Score,feedback:$module1.YjP().default(""),truncated:$module1.euz(!0).optional(),key:$module1.YjP().optional()})).nullish()});function stateOf({
frontMatter:{values,lineOf}}){const stored=Stored.safeParse(values);if(!stored.success){const[issue]=stored.error.issues,key=String(issue?.path[0]);return{line:lineOf(
key),problem:`${key} cannot be used (${issue?.message}); correct or remove it`}}const{validationAttempts,validationHistory,validationState}=stored.data,history=(validationHistory??
[]).map(entry=>({...(0,$module2.lD)(entry,entry.feedback,entry.key),truncated:entry.truncated})),count={attempts:validationAttempts??0,history},marked=validationState?.
beforeBlocking!==void 0&&values.status==="blocked";return{...count,requirements:validationState?.requirements,blocked:marked||(0,$module0.qo)(count)}}function keysAfterAttempt(story,count,last,unblock){
const blocks=(0,$module0.qo)(count);return{validationAttempts:count.attempts,lastValidationResult:(0,$module2.Bg)(last),validationHistory:count.history.map(attempt=>({
...(0,$module2.Bg)(attempt),key:attempt.key})),validationState:{version:STATE_VERSION,requirements:story.requirementsKey,beforeBlocking:blocks?Before.parse(story.
frontMatter.values):void 0},...blocks&&{status:"blocked",blocked_reason:(0,$module0.hD)(count,unblock),blocked_at:new Date().toISOString()}}}const RESET_ATTEMPTS={
validationAttempts:0,lastValidationResult:void 0,validationHistory:void 0,validationState:void 0};function keysAfterUnblock({frontMatter:{values}}){const before=Stored.
shape.validationState.safeParse(values.validationState).data?.beforeBlocking??{status:"backlog"},{status,blocked_reason,blocked_at}=before;return{...values.status===
"blocked"&&{status},blocked_reason,blocked_at}}}),23469:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{V:()=>brokenAt,x8:()=>readBody,Iw:()=>readStory});var hash=__webpack_require__(97277),system_text=__webpack_require__(36290),front_matter=__webpack_require__(48504),
layout=__webpack_require__(45609),markdown_it=__webpack_require__(65251);const parser=new markdown_it.A("commonmark",{html:!1}).disable("inline"),RESEARCH=/^research$/,
AFTER_RESEARCH=/^(implementation plan|plan review|review notes)$/,REQUIREMENTS=/^(user story|acceptance criteria)$/,RULE=/^\s*([-*_=])(\s*\1){2,}$/,MAX_OPEN_FENCES=20,
cleanLines=text=>text.split(/\r{0,2}\n|\r/).map(line=>line.trimEnd());function withoutComments(text){const end=text.lastIndexOf("-->")+3;return text.slice(0,end).
replace(/^ {0,3}<!--[\s\S]*?-->/gm,comment=>comment.replace(/[^\n]/g,""))+text.slice(end)}function headingsOf(body){const lines=withoutComments(body.join(`
`)).split(`
`);for(let pass=0;;pass++){const tokens=parser.parse(lines.join(`
`),{}),open=tokens.find(({type,level,map,markup,content})=>{if(type!=="fence"||level>0||!map)return!1;const closed=map[1]-map[0]>1&&lines[map[1]-1]?.trimStart().
startsWith(markup);return/^## /m.test(content)&&(!closed||new RegExp(`^${markup}\\w`,"m").test(content))});if(open?.map&&pass<MAX_OPEN_FENCES){lines[open.map[0]]=
"";continue}return new Map(tokens.flatMap(({type,tag,level,map},index)=>{if(type!=="heading_open"||tag!=="h2"||level>0||!map)return[];const title=(tokens[index+
1]?.content??"").replace(/[^\p{L}\p{N}]+/gu," ");return[[map[0],title.trim().toLowerCase()]]}))}}function sectionsOf(body){const lines=cleanLines(body),headings=headingsOf(
lines),parts={requirements:[],research:[],later:[]},seen=new Set;let part="requirements",researchLine;for(const[index,line]of lines.entries()){const title=headings.
get(index)??"";if(RESEARCH.test(title)&&researchLine===void 0){part="research",researchLine=index;continue}AFTER_RESEARCH.test(title)?part="later":part==="later"&&
REQUIREMENTS.test(title)&&!seen.has(title)&&(part="requirements"),part==="requirements"&&seen.add(title),RULE.test(line)||parts[part].push(line)}return{requirements:parts.
requirements.join(`
`).trim(),research:parts.research.join(`
`),researchLine}}const STAMP=/^[*_]*generated(?:[*_]*(?::.{0,60})?| (?:on |at )?\d.{0,40})$/i;function researchText(text){const kept=withoutComments(cleanLines(
text).join(`
`)).split(`
`).filter(line=>!RULE.test(line)&&!STAMP.test(line));return kept.some(line=>!line.startsWith("#")&&/[\p{L}\p{N}]/u.test(line))?kept.join(`
`).trim():""}const keyOf=text=>(0,hash.b)(text.normalize().replace(/\s+/g," ").trim()).slice(0,12),withoutTicks=text=>text.replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[[xX]\]/gm,
"$1[ ]");function readBody(text,sibling){const start=(0,layout.EZ)(text)?.body??0,{requirements,research:inline,researchLine}=sectionsOf(text.slice(start)),beside=sibling===
"unreadable"?void 0:sibling?(0,system_text.g)(sibling):"";if(beside===void 0)return{requirements,research:{text:"",unreadable:!0,key:(0,hash.b)(sibling).slice(0,
12)}};const own=researchText(beside),chosen=own||researchText(inline),line=own?void 0:researchLine===void 0?1:(0,front_matter.mh)(text,start)+researchLine;return{
requirements,research:{text:chosen,unreadable:!1,key:keyOf(chosen),line}}}const word=value=>value===null||typeof value=="object"?"":String(value??"").trim();function readStory(text,sibling){
const parts=(0,layout.EZ)(text);if(!parts||!((0,layout.OJ)(text,"id")||(0,layout.OJ)(text,"title")))return;const frontMatter=(0,front_matter.Xz)(text,parts);if("\
problem"in frontMatter)return frontMatter;const{values}=frontMatter,[id,title]=[word(values.id),word(values.title)];if(!id||!title)return;const{requirements,research}=readBody(
text,sibling),claimed=/^(true|yes)$/i.test(word(values.research_complete));return{id,title,requirements,requirementsKey:keyOf(`${title}
${withoutTicks(requirements)}`),research,researched:claimed||research.unreadable||research.text!=="",frontMatter}}const brokenAt=(path,{line,problem})=>`${path}\
:${line}: ${problem}.`}),93264:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FZ:()=>StoredResearch,
Yp:()=>ResearchCheck,m:()=>MAX_ATTEMPTS,nR:()=>ResearchResult});var $module0=__webpack_require__(2503);const MAX_ATTEMPTS=3,ResearchResult=$module0.Ikc({factual:$module0.
aig(),actionable:$module0.aig(),relevant:$module0.aig(),passed:$module0.zMY(),feedback:$module0.YjP(),truncated:$module0.euz(!0).optional().describe("The judge \
saw only the start of the research.")}),StoryResult=$module0.Ikc({path:$module0.YjP(),id:$module0.YjP().optional(),status:$module0.k5n(["pass","fail","blocked",
"skipped"]),reason:$module0.YjP().optional().describe("Why it has this status, in one line; for a blocked story, what to do next."),validationAttempts:$module0.
Whr(),result:ResearchResult.optional()}),ResearchCheck=$module0.Ikc({status:$module0.k5n(["pass","fail","skipped"]),reason:$module0.YjP().optional(),stories:$module0.
YOg(StoryResult)}),StoredResearch=$module0.Ikc({version:$module0.euz(1),stories:$module0.YOg($module0.Ikc({id:$module0.YjP(),path:$module0.YjP(),attempts:$module0.
Whr().min(0),history:$module0.YOg($module0.YjP().regex(/^[0-5]{3}[0-9a-f]*$/)).describe("For each attempt its three scores, then the digest of what was scored; \
no digest after a crash."),feedback:$module0.YjP().optional().describe("Of the last attempt, while there is room for it."),unblocked:$module0.aig().optional().describe(
"The id of the last unblock comment that was applied.")}))})})};
