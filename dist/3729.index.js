"use strict";exports.id=3729,exports.ids=[3729,4939],exports.modules={91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$:()=>clip,m:()=>clippedLine});var $module0=__webpack_require__(30644);function clip(text,maxBytes){return text.length*3<=maxBytes||Buffer.byteLength(text)<=maxBytes?
text:`${Buffer.from(text.slice(0,maxBytes)).toString("utf8",0,Math.max(0,maxBytes-3)).replace(/\ufffd+$/,"")}\u2026`}const clippedLine=(text,maxBytes)=>clip((0,$module0.
g$)(clip(text,maxBytes*4)).replace(/\s+/g," ").trim(),maxBytes)}),64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,h$:()=>notesOf});
var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),$module2=__webpack_require__(
91508);function shortfallOf({checks},name){const result=checks[name];return result?.incomplete?"incomplete":result?.stopped?"stopped":void 0}function standingOf(report,name){
const{status="skipped"}=report.checks[name]??{},shortfall=shortfallOf(report,name);if(shortfall==="incomplete"||shortfall&&status!=="fail")return shortfall;const blocks=report.
findings.some(finding=>finding.check===name&&finding.blocking),result=report.checks[name],informs=!blocks&&result&&!((0,$module1.EG)(name).failsAlone?.(result)??
shortfall);return status==="fail"&&informs?"advisory":status}const shortfalls=report=>Object.entries({incomplete:"incomplete",stopped:"stopped early"}).flatMap(
([kind,words])=>{const names=$module0.ui.filter(name=>shortfallOf(report,name)===kind);return names.length>0?`${names.map(name=>(0,$module1.EG)(name).title.toLowerCase()).
join(", ")} ${words}`:[]}),isUnasked=({requested_checks,checks},name)=>!requested_checks.includes((0,$module0.nq)(name))&&checks[name]?.status==="skipped",SHOWN_GAPS=5,
COMMAND_LENGTH=60,notesOf=({notes,unchecked,not_covered})=>[...notes,...(0,$module3.k)(unchecked.map(({path})=>path),names=>`No tool checked ${names}.`,SHOWN_GAPS),
...(0,$module3.k)([...new Set(not_covered.map(({command})=>`\`${(0,$module2.m)(command,COMMAND_LENGTH).replaceAll("`","'")}\``))],commands=>`The repository's CI\
 also runs these, and the gate does not: ${commands}.`,SHOWN_GAPS)],gapListings=({unchecked,not_covered})=>[{title:"Not checked",summary:(0,$module4.hS)(unchecked.
length,"file"),items:unchecked.map(({path,reason})=>({subject:{path},lines:[reason]}))},{title:"Run by CI and not by the gate",summary:(0,$module4.hS)(not_covered.
length,"step"),items:not_covered.map(({workflow,job,command,reason})=>({subject:{name:command},lines:[`(${workflow}, ${job})`,reason]}))}].filter(({items})=>items.
length>0),listingsOf=({checks})=>(0,$module1.uj)(checks).flatMap(({check,result})=>check.listings?.(result)??[]).filter(({items})=>items.length>0),usageFacts=({
calls,input_tokens,output_tokens,cost_usd})=>`Claude: ${(0,$module4.hS)(calls,"call")}, ${(0,$module4.ai)(input_tokens)} tokens in, ${(0,$module4.ai)(output_tokens)}\
 out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),11624:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DV:()=>codeBlock,Lt:()=>fenceFor,O0:()=>encodePath,Qq:()=>text,aY:()=>code});var $module0=__webpack_require__(91508),$module1=__webpack_require__(30644);const fenceFor=(text2,least)=>"\
`".repeat((text2.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length+1),least));function code(words,maxBytes=300){const line=(0,$module0.m)(words,maxBytes).
replace(/`{20,}/g,"`\u2026`"),[fence,pad]=[fenceFor(line,1),line.includes("`")?" ":""];return line&&`${fence}${pad}${line}${pad}${fence}`}function codeBlock(words,maxBytes,language="\
text"){const body=(0,$module0.$)((0,$module1.g$)(words).trimEnd(),maxBytes).replace(/`{20,}/g,"`\u2026`"),fence=fenceFor(body,3);return`${fence}${language}
${body}
${fence}`}const ACTIVE=/@[\w-]|:\/\/|www\.|#\d|\bGH-\d/i,escaped=word=>word.replace(/[\\*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi,"\\$&").replace(/&(?=[#\w]+;)/g,"&\
amp;").replaceAll("<","&lt;").replaceAll("`","&#96;");function text(words,maxBytes=600){const parts=(0,$module0.m)(words,maxBytes).split(/(`[^`\s](?:[^`]*[^`\s])?`| )/).
filter(Boolean).map(part=>/^`[^`]+`$/.test(part)?code(part.slice(1,-1),maxBytes):ACTIVE.test(part)?code(part,maxBytes):escaped(part));return parts.map((part,index)=>part.
startsWith("`")&&parts[index-1]?.endsWith("`")?` ${part}`:part).join("").replace(/^[#>+=|:-]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}const encodePath=path=>Buffer.
from(path).toString().split("/").map(part=>encodeURIComponent(part).replace(/[!'()*]/g,char=>`%${char.charCodeAt(0).toString(16).toUpperCase()}`)).join("/")}),43729:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{renderSarif:()=>renderSarif});var $module0=__webpack_require__(82920),$module1=__webpack_require__(
79606),$module2=__webpack_require__(26680),$module6=__webpack_require__(92025),$module3=__webpack_require__(91508),$module4=__webpack_require__(64939),$module5=__webpack_require__(
11624);const MAX_RESULTS=25e3,SECURITY_SEVERITY={low:"2.0",medium:"5.5",high:"8.0",critical:"9.5"},message=words=>({text:(0,$module3.$)(words,4e3).replace(/[\\[\]]/g,
"\\$&").replace(/[{}]/g,"$&$&")||"(no message)"}),ruleId=({check,rule:rule2})=>(0,$module3.$)(`${check}/${rule2}`,255);function location({path="",line=1,end_line,
column}){return{physicalLocation:{artifactLocation:{uri:(0,$module5.O0)(path),uriBaseId:"%SRCROOT%"},region:{startLine:line,startColumn:column,endLine:end_line&&
Math.max(line,end_line)}}}}function rule(worst){const security=worst.check==="security_review",title=`${(0,$module1.EG)(worst.check).title}: ${worst.rule}`,advice=worst.
advice??(0,$module1.EG)(worst.check).usualFix;return{id:ruleId(worst),shortDescription:message((0,$module3.$)(title,500)),fullDescription:message((0,$module3.$)(
`${title}. ${advice}`,1e3)),help:message(advice),properties:{tags:[security?"security":worst.check,...worst.cwe?[`external/cwe/cwe-${worst.cwe}`]:[]],"security-\
severity":security?SECURITY_SEVERITY[worst.severity]:void 0}}}const levelOf=({blocking,severity})=>blocking?"error":severity==="low"?"note":"warning";function result(finding){
const{trace,other_places}=finding,steps=trace?.map(step=>({location:{...location(step),message:message(step.note)}}));return{ruleId:ruleId(finding),level:levelOf(
finding),message:message(finding.message),locations:[location(finding)],relatedLocations:other_places?.map((other,id)=>({id,...location(other)})),partialFingerprints:{
primaryLocationLineHash:`${finding.id}:1`,"vetgate/v1":finding.id},baselineState:finding.origin==="new"?"new":"unchanged",codeFlows:steps?.length?[{threadFlows:[
{locations:steps}]}]:void 0,properties:{severity:finding.severity,blocking:finding.blocking}}}function notifications(report,leftOut){const say=level=>words=>({level,
message:message(words)}),unfinished=$module0.ui.filter(name=>(0,$module4.HR)(report,name));return[...(report.errors??[]).map(say("error")),...unfinished.map(name=>`${(0,$module1.
EG)(name).title} is ${(0,$module4.HR)(report,name)}. ${report.checks[name]?.reason??""}`).map(say("error")),...report.findings.filter(({path,waiver})=>!path&&!waiver).
map(finding=>say(levelOf(finding))(finding.message)),...leftOut>0?[say("warning")(`${leftOut} more findings are in the JSON report.`)]:[],...(0,$module4.h$)(report).
map(say("note")),...report.findings.flatMap(({waiver,...finding})=>waiver?say("note")(`Waived by ${waiver.by} (${waiver.reason}): ${(0,$module2.$t)(finding)} ${finding.
message}`):[]),...report.fixed.map(({path,check})=>`The ${check} fixed ${path}.`).map(say("note"))]}function renderSarif(report){const placed=report.findings.filter(
({path,waiver})=>path&&!waiver),shown=placed.slice(0,MAX_RESULTS),mildestFirst=shown.toSorted((a,b)=>(0,$module2.qs)(a.severity)-(0,$module2.qs)(b.severity)),worstOfRule=new Map(
mildestFirst.map(finding=>[ruleId(finding),finding])),run={tool:{driver:{name:"vetgate",semanticVersion:$module6.x,rules:[...worstOfRule.values()].map(rule)}},invocations:[
{executionSuccessful:!report.errors?.length,toolExecutionNotifications:notifications(report,placed.length-shown.length)}],results:shown.map(result),properties:{
status:report.status}};return`${JSON.stringify({$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[run]},null,2)}
`}})};
