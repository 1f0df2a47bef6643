"use strict";exports.id=4939,exports.ids=[4939],exports.modules={91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
 out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`})};
