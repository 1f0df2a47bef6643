"use strict";exports.id=435,exports.ids=[435],exports.modules={30644:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Gy:()=>mark,MY:()=>page,Mk:()=>escaped,TL:()=>quoted,TN:()=>oneLine,bX:()=>UNPRINTABLE,g$:()=>printable,lG:()=>hang,p0:()=>duration,tZ:()=>PLAIN,uW:()=>section,
uo:()=>capped});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(57336),$module1_default=__webpack_require__.
n($module1);const PLAIN={colors:$module1_default().createColors(!1),width:Number.POSITIVE_INFINITY,verbose:!1,pathOf:path=>path},UNPRINTABLE=/[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
escaped=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`,printable=text=>(0,$module0.stripVTControlCharacters)(text).replaceAll(`\r
`,`
`).replace(UNPRINTABLE,escaped),oneLine=text=>printable(text).replace(/[\t\n]+/g," "),NARROWEST=16;function wrap(text,width){const whole=oneLine(text).trim();if(whole.
length<=width)return whole?[whole]:[];const lines=[];for(const word of whole.split(/ +/)){const last=lines.at(-1);last!==void 0&&last.length+1+word.length<=Math.
max(width,NARROWEST)?lines[lines.length-1]=`${last} ${word}`:lines.push(word)}return lines}function hang(lead,text,{width},paint=line=>line){const indent=" ".repeat(
(0,$module0.stripVTControlCharacters)(lead).length),[first,...rest]=wrap(text,width-indent.length).map(line=>paint(line));return[first===void 0?lead.trimEnd():lead+
first,...rest.map(line=>indent+line)]}const quoted=(indent,text,{colors})=>printable(text).trimEnd().split(`
`).map(line=>`${indent}${colors.dim("\u2502")} ${line}`.trimEnd()),MARKS={pass:["\u2714","green"],fail:["\u2716","red"],skipped:["\u2013","dim"],warn:["!","yell\
ow"]};function mark(status,{colors}){const[symbol,color]=MARKS[status];return colors[color](symbol)}function duration(ms){if(ms<1e3)return`${Math.round(ms)} ms`;
const seconds=Math.round(ms/1e3);return seconds<60?`${(ms/1e3).toFixed(1)} s`:`${Math.floor(seconds/60)} min ${seconds%60} s`}function capped(items,limit,screen,show){
const hidden=screen.verbose?0:Math.max(0,items.length-limit),shown=items.slice(0,items.length-hidden).flatMap(show);return hidden===0?shown:[...shown,...hang(" \
 ",`and ${hidden} more; --verbose lists them`,screen)]}const section=(title,lines,{colors})=>lines.length===0?[]:[colors.bold(title),...lines],page=blocks=>blocks.
filter(lines=>lines.length>0).map(lines=>`${lines.join(`
`)}
`).join(`
`)}),82920:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J6:()=>isFileCheck,Lz:()=>TOOL_CHECKS,
TT:()=>isToolCheck,fc:()=>REVIEW_CHECKS,ml:()=>REQUESTABLE_CHECKS,nq:()=>requestedAs,sA:()=>COMMAND_SETTINGS,u7:()=>CORE_CHECKS,ui:()=>CHECKS});const TOOL_CHECKS=[
"formatter","linter","build","tests"],REVIEW_CHECKS=["code_review","security_review"],CORE_CHECKS=[...TOOL_CHECKS,...REVIEW_CHECKS],REQUESTABLE_CHECKS=[...CORE_CHECKS,
"research","claims"],CHECKS=[...TOOL_CHECKS,"proof",...REVIEW_CHECKS,"impact","research","claims"],requestedAs=check=>check==="proof"?"tests":check==="impact"?"\
code_review":check,COMMAND_SETTINGS={formatter:"format_command",linter:"lint_command",build:"build_command",tests:"test_command"},isToolCheck=check=>check in COMMAND_SETTINGS,
isFileCheck=check=>check==="formatter"||check==="linter"}),17103:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{h:()=>worstOf,y:()=>settledStatus});function settledStatus({status,incomplete},findings){return findings.some(finding=>finding.blocking)?"fail":incomplete?"ski\
pped":status==="fail"?"pass":status}const worstOf=results=>results.reduce((worst,result)=>worst.status!=="fail"&&result.status==="fail"?result:worst)}),79606:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Yu:()=>DECIDING_CHECKS,EG:()=>checkOf,UL:()=>checksFrom,ZV:()=>errorReport,uj:()=>resultsIn,kW:()=>skippedChecks});var check_names=__webpack_require__(
82920),version=__webpack_require__(92025),counts=__webpack_require__(3193),check=__webpack_require__(17103);const MARKS={contradicted:"fail",unverified:"warn",confirmed:"\
pass"};function listing({claims:claims2}){const groups=Object.keys(MARKS).map(verdict=>[verdict,claims2.filter(one=>one.verdict===verdict)]);return{title:"Claim\
s",summary:(0,counts.mQ)(Object.fromEntries(groups.map(([verdict,group])=>[verdict,group.length]))),items:groups.flatMap(([,group])=>group).map(({agent,claim,verdict,
detail})=>({mark:MARKS[verdict],lines:[`${agent}: ${claim}`,`${verdict}: ${detail}`]}))}}const claims={title:"Claims",usualFix:"Correct the claim, or do what it\
 says.",blocks:(_,{fail_on_claims})=>fail_on_claims,settle:result=>result,merge:check.h,facts:result=>[result.claims.length>0&&(0,counts.hS)(result.claims.length,
"claim")],listings:result=>[listing(result)]},impact={title:"Impact",usualFix:"Have a maintainer look at it.",merge:check.h,facts:({updates})=>[updates>0&&(0,counts.
hS)(updates,"other package update")]};var combine_results=__webpack_require__(59983),lists=__webpack_require__(12932);const RESULTS={proves:{mark:"pass",words:"\
fails without the change"},"passes-without":{mark:"skipped",words:"passes without the change too"},unknown:{mark:"warn",words:"could not be run on the base's co\
de"}};function tally({tests:tests2}){const count=result=>tests2.filter(test=>test.result===result).length;return(0,counts.mQ)({proving:count("proves"),"passing \
without the change":count("passes-without"),unknown:count("unknown")})}function merge(results){const measured=results.flatMap(({coverage})=>coverage??[]),ran=results.
filter(({status})=>status!=="skipped");return{status:ran.length>0?(0,check.h)(ran).status:"skipped",reason:(0,combine_results.oR)(results.map(({reason})=>reason),
" ")||void 0,...results.some(({incomplete})=>incomplete)&&{incomplete:!0},...results.some(({stopped})=>stopped)&&{stopped:!0},tests:results.flatMap(({tests:tests2})=>tests2),
...measured.length>0&&{coverage:{covered:(0,lists.cz)(measured.map(one=>one.covered)),total:(0,lists.cz)(measured.map(one=>one.total))}},execution_time_ms:(0,lists.
nQ)(results.map(({execution_time_ms=0})=>execution_time_ms))}}const proof={title:"Proof",usualFix:"Restore the test, and correct the code so that it passes.",merge,
facts:result=>[tally(result),result.coverage&&`${result.coverage.covered} of ${result.coverage.total} changed lines covered`],listings:result=>[{title:"New and \
edited tests",summary:tally(result),items:result.tests.map(({name,result:result2})=>({mark:RESULTS[result2].mark,subject:{name},lines:[RESULTS[result2].words]}))}]};
function storyItem({id,path,status,reason,validationAttempts,result}){const feedback=result&&!result.passed&&result.feedback!==reason?result.feedback.split(`
`):[];return{mark:status==="blocked"?"fail":status,subject:{path},lines:[`${status}, ${(0,counts.hS)(validationAttempts,"attempt")}`,...result?[`Factual ${result.
factual}/5 \xB7 Actionable ${result.actionable}/5 \xB7 Relevant ${result.relevant}/5`]:[],...reason?[reason]:[],...feedback.map(line=>line.replace(/^- /,"")),...status===
"blocked"?[`On a pull request, a maintainer comments: /vetgate unblock ${id??path}`]:[]]}}const research={title:"Research",usualFix:"Improve the story's researc\
h as the feedback says. A blocked story also needs `/vetgate unblock`.",settle:(result,findings)=>result.status==="fail"&&findings.length>0&&findings.every(({waiver})=>waiver)?
{...result,status:"skipped",reason:"Its failures are waived."}:result,failsAlone:({status})=>status==="fail",merge:check.h,facts:({stories})=>[stories.length>0&&
(0,counts.hS)(stories.length,"story","stories")],listings:({status,stories})=>[{title:"Research",summary:(0,counts.hS)(stories.length,"story","stories"),open:status===
"fail",items:stories.map(storyItem)}]};var types_finding=__webpack_require__(26680),name_list=__webpack_require__(42267),skipped=__webpack_require__(46377);const severityOf=findings=>findings.
filter(types_finding.b6).reduce((worst,{severity})=>(0,types_finding.qs)(severity)>(0,types_finding.qs)(worst)?severity:worst,"none"),settled=(result,findings)=>({
...result,status:(0,check.y)(result,findings),severity:severityOf(findings)}),review={graded:!0,skipped:skipped.$u,merge(results){return{...results.reduce((best,one)=>one.
reviewers.length>best.reviewers.length?one:best),reason:void 0,cached:void 0,...(0,combine_results.cm)(results)}},facts:({severity,reviewers,dropped_count})=>[severity!==
"none"&&`highest ${severity}`,reviewers.map(one=>one==="claude"?"Claude":"built-in rules").join(" and "),dropped_count!==void 0&&`${(0,counts.hS)(dropped_count,
"unconfirmed finding")} dropped`]},codeReview={...review,title:"Code review",informsOnly:!0,usualFix:"Change the code as the message says.",blocks:()=>!1,settle(unsettled,findings){
const result=settled(unsettled,findings);return(0,types_finding.qs)(result.severity)>=(0,types_finding.qs)("medium")||result.incomplete?{...result,status:"fail"}:
result},failsAlone:()=>!1};function unreadFiles({files=[],not_scanned=[]}){const unread=[...files.filter(({status})=>status==="failed"||status==="excluded").map(
({path,status,reason})=>({path,why:`Not read by Claude: ${reason??status}`})),...not_scanned.map(({path,reason})=>({path,why:`Searched for credentials only: ${reason}`}))];
return{title:"Left out of part of the security review",summary:(0,counts.hS)(new Set(unread.map(({path})=>path)).size,"file"),items:unread.map(({path,why})=>({subject:{
path},lines:[why]}))}}const securityReview={...review,title:"Security review",usualFix:"Remove the flaw, or have a maintainer waive it.",blocks:(finding,{fail_on_severity})=>(0,types_finding.
Rh)(finding)?finding.origin==="new"&&(0,types_finding.qs)(finding.severity)>=(0,types_finding.qs)(fail_on_severity):finding.blocking,settle:settled,caveats:({credentials_only=[],
not_scanned=[]})=>[...(0,name_list.k)(credentials_only,names=>`The scanner searched these for credentials only: ${names}.`,20),...(0,name_list.k)(not_scanned.map(
({path,reason})=>`${path} (${reason.replace(/\.$/,"")})`),names=>`Not scanned for flaws: ${names}.`)],listings:result=>[unreadFiles(result)]};function settle(result,findings,all=[]){
if(result.incomplete&&all.some(({source,blocking})=>source==="install"&&blocking))return{...result,status:"fail"};const status=(0,check.y)(result,findings);return status===
"pass"&&result.status==="fail"&&result.command===""?{...result,status:"skipped",reason:"Nothing ran, and its findings are waived."}:{...result,status}}const retries=({
retry_count})=>retry_count>0&&(0,counts.hS)(retry_count,"retry","retries"),toolCheck=(title,usualFix)=>({title,usualFix,runsCode:!0,skipped:skipped.zp,settle,merge:combine_results.
wz,facts:result=>[retries(result)]}),formatter=toolCheck("Format","Run the project's formatter on this file, or `vetgate --fix`."),linter=toolCheck("Lint","Chan\
ge the code as the message says. `vetgate --fix` applies what the linter can fix itself."),build=toolCheck("Build","Correct the error. `vetgate --checks build` \
repeats the build locally."),tests={title:"Tests",usualFix:"Correct the code or the test. `vetgate --checks tests` repeats the run locally.",runsCode:!0,skipped:skipped.
SE,settle,merge:combine_results.F7,facts:result=>[(0,counts.mQ)({failed:result.failing_count,passed:result.passing_count,skipped:result.skipped_count,flaky:result.
flaky.length}),result.scope==="affected"&&"affected tests only",result.coverage!==void 0&&`${result.coverage}% of lines covered`,retries(result)],listings:({flaky})=>[
{title:"Flaky: failed, then passed unchanged",summary:(0,counts.hS)(flaky.length,"test"),items:flaky.map(name=>({subject:{name},lines:[]}))}]},ROWS={formatter,linter,
build,tests,proof,code_review:codeReview,security_review:securityReview,impact,research,claims},checkOf=name=>ROWS[name],resultsIn=checks=>check_names.ui.flatMap(
name=>{const result=checks[name];return result?[{name,check:checkOf(name),result}]:[]}),checksFrom=resultOf=>Object.fromEntries(check_names.ui.flatMap(name=>{const result=resultOf(
checkOf(name),name);return result?[[name,result]]:[]})),DECIDING_CHECKS=check_names.ui.filter(name=>ROWS[name].skipped&&!ROWS[name].informsOnly),skippedChecks=reason=>checksFrom(
check2=>check2.skipped?.(reason)),errorReport=errors=>({status:"fail",execution_time_ms:0,total_retries:0,checks:skippedChecks("The gate could not start."),schema_version:version.
A,requested_checks:[],changed_files:[],projects:[],findings:[],unchecked:[],not_covered:[],fixed:[],notes:[],errors:[...errors]})}),59983:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F7:()=>combinedTests,cm:()=>combinedOutcome,oR:()=>joined,wz:()=>combinedTool});var $module0=__webpack_require__(12932);
const MAX_JOINED=5;function joined(texts,separator){const distinct=[...new Set(texts.filter(Boolean))],rest=distinct.length-MAX_JOINED;return[...distinct.slice(
0,MAX_JOINED),...rest>0?[`(and ${rest} more)`]:[]].join(separator)}function combinedOutcome(parts){const incomplete=parts.filter(one=>one.incomplete),stopped=parts.
filter(one=>one.stopped),ran=parts.filter(one=>one.status!=="skipped"),unlessFailed=ran.length===0||stopped.length>0?"skipped":"pass",status=ran.some(one=>one.status===
"fail")?"fail":unlessFailed,reasons=[incomplete,stopped,status==="skipped"?parts:[]].find(some=>some.length>0)?.map(one=>one.reason);return{status,...reasons&&{
reason:joined(reasons," ")},...incomplete.length>0&&{incomplete:!0},...stopped.length>0&&{stopped:!0},...ran.length>0&&ran.every(one=>one.cached)&&{cached:!0},execution_time_ms:(0,$module0.
nQ)(parts.map(one=>one.execution_time_ms))}}const combinedTool=parts=>({...combinedOutcome(parts),retry_count:(0,$module0.nQ)(parts.map(one=>one.retry_count)),command:joined(
parts.map(one=>one.command),"; ")});function combinedTests(parts){const ran=parts.filter(one=>one.status!=="skipped"),counted=ran.length>0&&ran.every(one=>one.passing_count!==
void 0);return{...combinedTool(parts),failing_count:(0,$module0.cz)(parts.map(one=>one.failing_count)),flaky:parts.flatMap(one=>one.flaky),...parts.some(({scope})=>scope)&&
{scope:parts.some(({scope})=>scope==="affected")?"affected":"all"},...counted&&{passing_count:(0,$module0.cz)(ran.map(one=>one.passing_count??0)),skipped_count:(0,$module0.
cz)(ran.map(one=>one.skipped_count??0))},...ran.length===1&&ran[0]?.coverage!==void 0&&{coverage:ran[0].coverage}}}}),3193:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{ai:()=>number,hS:()=>counted,mQ:()=>countsOf});const number=count=>String(count).replace(/\B(?=(\d{3})+$)/g,","),counted=(count,one,many=`${one}\
s`)=>`${number(count)} ${count===1?one:many}`,countsOf=counts=>Object.entries(counts).flatMap(([word,count])=>count?`${number(count)} ${word}`:[]).join(", ")}),
26680:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,Ko:()=>isCritical,Pk:()=>REMOVED_PROTECTION,
Rh:()=>isFlaw,W_:()=>isOfReview,b6:()=>countsAsFlaw,hd:()=>isUnplaced,hz:()=>byPlace,j5:()=>INCOMPLETE,md:()=>worstFirst,oC:()=>SEVERITIES,qs:()=>severityRank,wI:()=>Finding,
yf:()=>RawFinding});var $module1=__webpack_require__(2503),$module0=__webpack_require__(82920);const SEVERITIES=["low","medium","high","critical"],severityRank=severity=>severity===
"none"?0:SEVERITIES.indexOf(severity)+1,Line=$module1.Whr().min(1),Finding=$module1.Ikc({id:$module1.YjP().describe("Survives moved lines and a renamed file."),
check:$module1.k5n($module0.ui),rule:$module1.YjP(),severity:$module1.k5n(SEVERITIES),cwe:$module1.Whr().optional(),path:$module1.YjP().optional().describe("Fro\
m the repository's root, with forward slashes."),line:Line.optional().describe("From 1, in the head commit."),end_line:Line.optional(),column:Line.optional(),message:$module1.
YjP(),blocking:$module1.zMY(),origin:$module1.k5n(["new","existing"]),source:$module1.YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude\
` or `vetgate`."),project:$module1.YjP().optional().describe("The project's folder."),task:$module1.YjP().optional().describe("Its key under `tasks` in the conf\
ig file."),test:$module1.YjP().optional().describe("The failed test's name."),failure:$module1.YjP().optional().describe("A digest of how the test failed. A wai\
ver in a comment holds for this alone."),advice:$module1.YjP().optional().describe("How to fix it."),detail:$module1.YjP().optional().describe("Several lines of\
 raw text, such as a tool's last output."),trace:$module1.YOg($module1.Ikc({path:$module1.YjP(),line:Line,note:$module1.YjP()})).optional().describe("The way fr\
om source to sink."),other_places:$module1.YOg($module1.Ikc({path:$module1.YjP(),line:Line})).optional().describe("Where else the same defect stands."),suggestion:$module1.
Ikc({start_line:Line,end_line:Line,lines:$module1.YOg($module1.YjP()),unchecked:$module1.euz(!0).optional().describe("vetgate has no grammar with which to check\
 that it parses.")}).optional().describe("Whole lines that replace start_line to end_line."),unverified:$module1.euz(!0).optional().describe("Claude's finding, \
which no verifier has confirmed on this code."),waiver:$module1.Ikc({by:$module1.YjP(),reason:$module1.YjP()}).optional()}),RawFinding=Finding.omit({id:!0,waiver:!0}).
extend({anchor:$module1.YjP().optional()}),INCOMPLETE="incomplete",REMOVED_PROTECTION="removed-protection",isUnplaced=({rule})=>rule===INCOMPLETE||rule==="comma\
nd-failed",isOfReview=({check})=>$module0.fc.some(review=>review===check),isFlaw=({source})=>source!=="vetgate",countsAsFlaw=finding=>finding.origin==="new"&&!finding.
waiver&&isFlaw(finding),isCritical=finding=>finding.check==="security_review"&&finding.severity==="critical"&&countsAsFlaw(finding),placeOf=({path,line})=>path===
void 0?"":line===void 0?path:`${path}:${line}`,compareText=(a="",b="")=>a<b?-1:a>b?1:0,byPlace=(a,b)=>compareText(a.path,b.path)||(a.line??0)-(b.line??0)||(a.column??
0)-(b.column??0)||compareText(a.rule,b.rule)||compareText(a.message,b.message),worstFirst=(a,b)=>Number(b.blocking)-Number(a.blocking)||+(b.origin==="new")-+(a.
origin==="new")||severityRank(b.severity)-severityRank(a.severity)||$module0.ui.indexOf(a.check)-$module0.ui.indexOf(b.check)||byPlace(a,b)||compareText(a.project,
b.project)}),92266:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>LANGUAGE_NAMES,c:()=>LANGUAGE_ALIASES});
const LANGUAGE_NAMES=["javascript","python","go","rust","ruby","java","php","csharp","kotlin","swift"],LANGUAGE_ALIASES={typescript:"javascript",js:"javascript",
ts:"javascript",py:"python",golang:"go",rs:"rust",rb:"ruby"}}),12932:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{$z:()=>groupBy,cz:()=>sum,dM:()=>distinct,nQ:()=>largest});function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(
item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}const distinct=(items,keyOf=item=>item)=>[...groupBy(items,item=>JSON.stringify(
keyOf(item))).values()].flatMap(group=>group.slice(0,1)),sum=numbers=>numbers.reduce((total,one)=>total+one,0),largest=numbers=>numbers.reduce((most,one)=>Math.
max(most,one),0)}),42267:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>nameList,k:()=>noteOn});
function nameList(names,most=10){const shown=names.slice(0,most).join(", ");return names.length>most?`${shown} and ${names.length-most} more`:shown}const noteOn=(names,sentence,most)=>names.
length>0?[sentence(nameList(names,most))]:[]}),18507:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{p:()=>nearest});var $module0=__webpack_require__(21916);function nearest(name,names){const typed=name.slice(0,100).toLowerCase().replaceAll("-","_"),cost=other=>(0,$module0.
Io)(typed,other)-(other.includes(typed)?other.length/2:0);return names.reduce((best,other)=>cost(other)<cost(best)?other:best)}}),46513:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FK:()=>isInside,Mf:()=>relativeTo,Vb:()=>nameOf,gE:()=>upwardFrom,je:()=>extensionOf,ux:()=>within,yS:()=>folderOf});
var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0);const folderOf=path=>{const slash=path.lastIndexOf("/");return slash<0?
".":path.slice(0,slash)},nameOf=path=>path.slice(path.lastIndexOf("/")+1),extensionOf=path=>$module0.posix.extname(path).toLowerCase(),within=(folder,name)=>$module0.
posix.join(folder,name).replace(/(.)\/$/,"$1"),isInside=(path,folder)=>folder==="."||path===folder||path.startsWith(`${folder}/`),relativeTo=(folder,path)=>folder===
"."?path:$module0.posix.relative(`/${folder}`,`/${path}`)||".";function upwardFrom(folder){const folders=[folder];for(let at=folder;at!==".";)at=folderOf(at),folders.
push(at);return folders}}),43381:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>fromYamlList});
const YAML_LIST=/^(\[\s*["'][\s\S]*\]|\[[^[\]]*\]|- [\s\S]*)$/;async function fromYamlList(value){const text=typeof value=="string"?value.trim():"";if(!YAML_LIST.
test(text))return value;const{isAlias,isScalar,isSeq,parseDocument}=await __webpack_require__.e(8815).then(__webpack_require__.t.bind(__webpack_require__,38815,
19)),{contents,errors}=parseDocument(text,{schema:"failsafe"});return errors.length>0||!isSeq(contents)?{unreadable:text}:contents.items.map(item=>isAlias(item)?
`*${item.source}`:isScalar(item)?`${item.tag??""}${item.value}`:item)}}),2481:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{iP:()=>flagOf,qk:()=>settingShape});var $module0=__webpack_require__(86640);function shapeOf(schema){const{def}=schema._zod;return def.type===
"default"?{...shapeOf(def.innerType),fallback:def.defaultValue}:def.type==="optional"?shapeOf(def.innerType):def.type==="pipe"?shapeOf(def.out):{type:def.type,choices:def.
type==="enum"?Object.keys(def.entries):[]}}const settingShape=name=>shapeOf($module0.wB.shape[name]),flagOf=name=>`--${name.replaceAll("_","-")}`}),81669:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jt:()=>flag,Qq:()=>text,Vm:()=>word,c3:()=>listOf,rD:()=>wholeNumber,vj:()=>amount,yL:()=>oneOf});var $module0=__webpack_require__(
2503);const lowered=value=>typeof value=="string"?value.trim().toLowerCase():value,text=$module0.YjP({error:"must be text"}).refine(value=>value.trim()!=="",{error:"\
must not be blank"}).refine(value=>!value.includes("\0"),{error:"must not hold a zero byte"}),word=$module0.vkY(value=>typeof value=="number"||typeof value=="bo\
olean"?String(value):value,text),flag=$module0.vkY(value=>lowered(value)==="true"?!0:lowered(value)==="false"?!1:value,$module0.zMY({error:"must be true or fals\
e"})),oneOf=(choices,aliases={})=>$module0.vkY(value=>{const name=typeof value=="object"?"":String(lowered(value));return Object.hasOwn(aliases,name)?aliases[name]:
lowered(value)},$module0.k5n(choices,{error:`must be one of ${choices.join(", ")}`})),numeric=value=>typeof value=="string"&&/^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(
value)?Number(value):value;function wholeNumber(min,max){const error=`must be a whole number from ${min} to ${max}`;return $module0.vkY(numeric,$module0.Whr({error}).
min(min,{error}).max(max,{error}))}function amount(min,max){const error=`must be a number from ${min} to ${max}`;return $module0.vkY(numeric,$module0.aig({error}).
min(min,{error}).max(max,{error}))}const items=(value,separator)=>typeof value=="string"?value.split(separator).flatMap(item=>item.trim()||[]):value,listOf=(item,separator=/[\r\n]/)=>$module0.
vkY(value=>items(value,separator),$module0.YOg(item,{error:"must be a list: an array, or one item per line"}))}),86640:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bu:()=>hasClaude,OI:()=>SETTING_NAMES,TC:()=>isFirstShard,YN:()=>wants,bq:()=>ProjectSettings,u0:()=>sourcesOf,wB:()=>Settings});
var $module5=__webpack_require__(2503),$module0=__webpack_require__(82920),$module1=__webpack_require__(26680),$module2=__webpack_require__(92266),$module3=__webpack_require__(
81669),$module4=__webpack_require__(83248);const language=(0,$module3.yL)($module2.G,$module2.c),command=what=>$module3.Vm.optional().describe(`Shell command th\
at replaces the project's ${what}. It runs in the project's folder; {files} becomes the changed files.`),commands={format_command:command("formatter"),lint_command:command(
"linter"),build_command:command("build"),test_command:command("tests")},ProjectSettings=$module5.rej({language:language.optional().describe("Makes the folder a \
project of this language alone, marker or not."),...commands,skip_build:$module3.Jt.optional(),skip_tests:$module3.Jt.optional(),inputs:(0,$module3.c3)($module3.
Qq).optional().describe("Globs of files outside the project that affect it. A file that one matches affects no other project."),depends_on:(0,$module3.c3)($module3.
Qq).optional().describe("Folders of projects that this one depends on.")}),isShard=value=>{const[,index=0,count=0]=(/^(\d+)\/(\d+)$/.exec(value)??[]).map(Number);
return index>=1&&index<=count&&count<=256},Settings=$module5.rej({working_directory:$module3.Qq.optional().describe("Folder to check. Default: the workspace, or\
 the current folder."),changed_files:(0,$module3.c3)($module3.Qq).optional().describe("Files to check, relative to working_directory. Needs no git. Default: fro\
m the event or git."),base:$module3.Vm.optional().describe("What to compare with. Default: the event's base; locally the first of origin/HEAD, origin/main, orig\
in/master, main and master."),all:$module3.Jt.default(!1).describe("Treat every tracked file as new."),checks:(0,$module3.c3)((0,$module3.yL)($module0.ml),/[\s,]/).
refine(checks=>checks.length>0,{error:"must name at least one check"}).optional().describe(`Checks to run, of ${$module0.ml.join(", ")}. Default: all.`),language:language.
optional().describe("Check projects of this language alone. Default: detected."),...commands,skip_build:$module3.Jt.default(!1).describe("Skip the build."),skip_tests:$module3.
Jt.default(!1).describe("Skip the tests."),fix:(0,$module3.yL)(["suggest","apply","off"],{true:"apply",false:"off"}).default("suggest").describe("suggest offers\
 a patch; apply (the default in a request) rewrites changed files; off only checks."),max_retries:(0,$module3.rD)(0,10).default(3).describe("Most fix rounds. Bu\
ild and tests are retried once at most."),retry_delay_seconds:(0,$module3.vj)(0,3600).default(2).describe("Wait before a retry."),retry_backoff:(0,$module3.yL)(
["fixed","exponential"]).default("fixed").describe("exponential doubles each wait."),timeout_seconds:(0,$module3.vj)(.1,86400).default(300).describe("Limit for \
each command and each review."),install:$module3.Jt.default(!1).describe("First install what the project declares and lacks, then run setup. On by default in th\
e Action."),fail_on_severity:(0,$module3.yL)($module1.oC).default("high").describe("Lowest security severity that blocks."),stop_on_critical:$module3.Jt.default(
!0).describe("A new critical finding ends the running commands."),baseline:(0,$module3.yL)(["lint","all","off"],{false:"off"}).default("lint").describe("lint: f\
ormat, lint and scanner findings that the base has too do not block. all: nor do such tests."),exclude:(0,$module3.c3)($module3.Qq).default([]).describe("Globs \
kept out of format, lint and reviews."),...$module4.Z,projects:$module5.g1P($module5.YjP(),ProjectSettings,{error:"must map project folders to their settings"}).
default({}).describe("Overrides by project folder."),fail_on_unchecked:$module3.Jt.default(!1).describe("A changed source file that no tool took blocks."),test_scope:(0,$module3.
yL)(["all","affected"]).default("all").describe("affected runs only the tests that can reach a changed file, or all when that cannot be told."),proof:(0,$module3.
yL)(["standard","strict","inform","off"],{false:"off"}).default("standard").describe("standard blocks silenced and weakened tests; strict also changed expectati\
ons; inform blocks nothing."),coverage:$module3.Jt.default(!1).describe("Ask the project's coverage tool which changed lines the tests ran."),coverage_reports:(0,$module3.
c3)($module3.Qq).optional().describe("Globs of coverage reports that the tests write. Default: the usual places."),min_coverage:(0,$module3.vj)(0,100).optional().
describe("Least percentage of changed lines that the tests must run."),advisories:$module3.Jt.default(!1).describe("Look up new packages in GitHub's advisories.\
 On by default in the Action."),require_approval:(0,$module3.c3)($module3.Qq).default([]).describe("Rules whose new findings block a pull request until it is ap\
proved."),waivers:$module5.YOg($module5.rej({id:$module3.Qq,reason:$module3.Vm}),{error:"must be a list of {id, reason}"}).default([]).describe("Findings that d\
o not block, as a list of {id, reason}."),anthropic_api_key:$module3.Qq.optional().describe("Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY."),anthropic_base_url:$module5.
OZ5({protocol:/^https?$/,error:"must be an http or https URL"}).optional().describe("Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."),anthropic_auth_token:$module3.
Qq.optional().describe("A bearer token for a gateway, in place of a key. Default: VETGATE_AUTH_TOKEN."),anthropic_workspace_id:$module3.Qq.optional().describe("\
For a key that spans workspaces. Default: ANTHROPIC_WORKSPACE_ID."),model_prices:$module5.g1P($module5.YjP(),$module5.rej({input:(0,$module3.vj)(0,1e5),output:(0,$module3.
vj)(0,1e5)}),{error:"must map models to {input, output}"}).default({}).describe("Dollars for a million tokens, as {model: {input, output}}."),model:$module3.Qq.
default("claude-sonnet-5-6").describe("Model for code review."),security_model:$module3.Qq.optional().describe("Model for security review and for verifying it. \
Default: model."),research_model:$module3.Qq.default("claude-haiku-5-5").describe("Model that scores research."),max_cost_usd:(0,$module3.vj)(0,1e5).default(2).
describe("Ceiling for one run's model calls, checked before each."),on_review_error:(0,$module3.yL)(["fail","warn"]).default("fail").describe("With warn, an inc\
omplete Claude security review does not block."),github_token:$module3.Qq.optional().describe("Token for check runs and the comment. Default: the job's token."),
comment:$module3.Jt.default(!0).describe("Keep one comment on the pull request up to date."),name:$module3.Vm.default("vetgate").describe("Keeps two gates on on\
e pull request apart."),cache:(0,$module3.yL)(["checks","all","off"],{false:"off"}).default("checks").describe("checks: keep format, lint and review results. al\
l: passing builds and tests too."),cache_dir:$module3.Qq.optional().describe("Default: vetgate in the user's cache folder."),shard:$module3.Qq.refine(isShard,{error:"\
must look like 2/4, with at most 256 shards"}).optional().describe("This job's share of the affected projects, such as 2/4."),merge_reports:(0,$module3.c3)($module3.
Qq).optional().describe("Globs of report files to combine and publish, in place of running checks."),rerun:$module3.Jt.default(!1).describe("For comment and rev\
iew events: run no check, and start the gate's job again after a waiver or an approval."),story:$module3.Vm.optional().describe("Key in completion reports. Defa\
ult: the one changed story's id, else PR-<number>, else the branch."),agent_reports:(0,$module3.c3)($module3.Qq).optional().describe("Globs of completion report\
s to verify. Default: the pull request's body."),fail_on_claims:$module3.Jt.default(!1).describe("A contradicted claim fails the gate."),stories:(0,$module3.c3)(
$module3.Qq).default(["**/.ai-sdlc/**/*.md","**/stories/**/*.md"]).describe("Globs of story files."),research_command:$module3.Vm.optional().describe("Shell com\
mand that improves research after a failed attempt.")}),SETTING_NAMES=Object.keys(Settings.shape),ONLY_FROM={projects:["config"],tasks:["config"],setup:["config"],
waivers:["config"],anthropic_api_key:["input"],anthropic_base_url:["input"],anthropic_auth_token:["input"],anthropic_workspace_id:["input"],require_approval:["c\
onfig"],model_prices:["config"],rerun:["input"],github_token:["input"],merge_reports:["input"]},sourcesOf=name=>ONLY_FROM[name]??["input","flag","request","conf\
ig"],wants=(settings,check)=>settings.checks?.includes((0,$module0.nq)(check))??!0,isFirstShard=({shard})=>Number.parseInt(shard??"1",10)===1,hasClaude=settings=>!!(settings.
anthropic_api_key??settings.anthropic_auth_token)}),46377:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$u:()=>skippedReview,SE:()=>skippedTests,zp:()=>skippedTool});const skippedTool=reason=>({status:"skipped",reason,retry_count:0,command:"",execution_time_ms:0}),
skippedTests=reason=>({...skippedTool(reason),failing_count:0,flaky:[]}),skippedReview=reason=>({status:"skipped",reason,severity:"none",reviewers:[],execution_time_ms:0})}),
83248:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>TASK_KEYS,Z:()=>TaskSettings});var $module4=__webpack_require__(
2503),$module5=__webpack_require__(49567),$module0=__webpack_require__(82920),$module1=__webpack_require__(18507),$module2=__webpack_require__(46513),$module3=__webpack_require__(
81669);const MAX_TASKS=500,staysInside=typed=>{const folder=typed.replaceAll("\\","/");return!/^(\/|[a-z]:)/i.test(folder)&&!(0,$module2.FK)((0,$module2.ux)(".",
folder),"..")},ConfigTask=$module4.rej({run:$module3.Vm.describe("Shell command. {files} becomes the changed files, and {report} a file for its report."),check:(0,$module3.
yL)($module0.Lz).default("linter").describe("The check that it counts toward."),files:(0,$module3.c3)($module3.Qq).refine(globs=>globs.length>0,{error:"must hol\
d at least one glob"}).optional().describe("Globs from the root. It runs when such a file changed. Default: any file."),folder:$module3.Qq.refine(staysInside,{error:"\
must be a folder inside the repository"}).default(".").describe("Where it runs."),output:(0,$module3.yL)(["text","sarif","junit","checkstyle"]).default("text").
describe("How to read {report}, or else its standard output."),fix:$module3.Vm.optional().describe("Shell command that repairs what run reports."),generates:$module3.
Jt.default(!1).describe("It fails as stale-output when it changes a file."),as_tool:$module3.Jt.default(!1).describe("run starts tools that vetgate knows. They \
run with its arguments, in place of the detected ones."),once:$module3.Jt.default(!1).describe("In a matrix it runs in the main leg only: not where VETGATE_MAIN\
_LEG is false."),after:(0,$module3.c3)($module3.Vm,/[\r\n,]/).default([]).describe("Tasks that must end first."),env:$module4.g1P($module4.YjP().regex(/^[^=\0]+$/),
$module5.Yj(),{error:"must map names of variables to values"}).default({}).describe("Environment variables.")},{error:"must hold settings such as `run: make lin\
t`"});function cycleFrom(start,waits){const routes=new Map([[start,[start]]]);for(const[name,route]of routes)for(const next of waits.get(name)??[]){if(next===start)
return[...route,start];routes.has(next)||routes.set(next,[...route,next])}}function orderFaults(tasks2){const names=Object.keys(tasks2),waits=new Map(names.map(
name=>[name,ConfigTask.shape.after.safeParse(tasks2[name]?.after).data??[]])),inCycle=new Set;return[...waits].flatMap(([name,others])=>{const faults=others.filter(
other=>!waits.has(other)).map(other=>`there is no task ${other}; the nearest name is ${(0,$module1.p)(other,names)}`),cycle=inCycle.has(name)?void 0:cycleFrom(name,
waits);for(const member of cycle??[])inCycle.add(member);return cycle&&faults.push(`these tasks form a cycle: ${cycle.join(" after ")}`),faults.map(fault=>[name,
fault])})}const isMap=value=>typeof value=="object"&&value!==null&&!Array.isArray(value),tasks=$module4.g1P($module4.YjP(),ConfigTask,{error:"must map names to \
tasks"}).check($module4.YPB(all=>Object.keys(all).length<=MAX_TASKS,{error:`must hold at most ${MAX_TASKS} tasks`,abort:!0})).superRefine((all,context)=>{for(const[
name,message]of orderFaults(all))context.issues.push({code:"custom",path:[name,"after"],message,input:void 0})},{when:({value})=>isMap(value)&&Object.keys(value).
length<=MAX_TASKS}),TASK_KEYS=Object.keys(ConfigTask.shape),TaskSettings={tasks:tasks.default({}).describe("The repository's own checks, by name. They run besid\
e the detected tools."),setup:(0,$module3.c3)($module3.Vm).default([]).describe("Shell commands that run after install, before any tool or task."),skip_tools:(0,$module3.
c3)($module3.Qq,/[\r\n,]/).default([]).describe("Detected tools to leave out, named as vetgate plan shows them.")}})};
