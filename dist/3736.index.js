"use strict";exports.id=3736,exports.ids=[3736,4939],exports.modules={39363:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{IL:()=>measuredEvidence,JQ:()=>reviewIssues,Ty:()=>waivedIssues});var $module0=__webpack_require__(26680);const TYPED_BUILD=/\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/,
TYPE_CHECKER=/^(tsc|tsgo|mypy|pyright)$/,isTypeError=({rule,source=""})=>/^TS\d+$/.test(rule)||TYPE_CHECKER.test(source);function resultOf({status,incomplete,reason},findings){
const failure=findings.find(({blocking,rule})=>blocking&&rule!==$module0.j5);return status==="skipped"||incomplete&&!failure?{result:"SKIPPED",reason:reason??"I\
t did not run."}:status==="fail"?{result:"FAIL",failure,reason}:{result:"PASS",excused:findings.some(({waiver})=>waiver)}}function typeCheck({checks,findings},build){
const errors=findings.filter(finding=>finding.blocking&&isTypeError(finding));return errors.length>0?{result:"FAIL",errors:errors.length,failure:errors[0]}:build.
result==="SKIPPED"||TYPED_BUILD.test(checks.build.command)?build:{result:"SKIPPED",reason:"The build is not known to check types."}}function measuredEvidence(report){
const{tests}=report.checks,findingsOf=check=>report.findings.filter(finding=>finding.check===check),measured=check=>({...resultOf(report.checks[check],findingsOf(
check)),fixed:report.fixed.some(fix=>fix.check===check),...check==="tests"&&tests.failing_count>0&&{excused:!0}}),withFigures=(check,figures)=>{const result=measured(
check);return result.result==="SKIPPED"||report.checks[check].incomplete?result:{...figures,...result}},lint=findingsOf("linter").filter(({origin,waiver})=>origin===
"new"&&!waiver),errors=lint.filter(finding=>finding.blocking).length,counted=tests.status==="pass"||tests.failing_count>0;return{type_check:typeCheck(report,measured(
"build")),format:measured("formatter"),lint:withFigures("linter",{errors:errors||void 0,warnings:lint.length-errors}),build:measured("build"),tests:withFigures(
"tests",counted?{passing:tests.passing_count,failing:tests.failing_count,coverage:tests.coverage}:{})}}const reviewIssues=({findings})=>findings.filter(one=>(0,$module0.
W_)(one)&&!one.waiver&&(one.blocking||one.origin==="new"&&(0,$module0.Rh)(one))),waivedIssues=({findings})=>findings.filter(one=>(0,$module0.W_)(one)&&one.waiver)}),
23736:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{renderAgent:()=>renderAgent});var check_names=__webpack_require__(82920),table=__webpack_require__(79606),completion=__webpack_require__(88323),finding=__webpack_require__(
26680);const numbered=items=>items.map((item,index)=>`${index+1}. ${item}`),orNone=lines=>lines.length>0?lines:["None"],ifAny=(heading,lines)=>lines.length>0?[[
heading,lines]]:[],LIST_LIMITS=[Number.POSITIVE_INFINITY,1e3,300,100,30,10,5],written=({agent,status,sections,next},story,limit)=>["## AGENT COMPLETE",`**Agent:\
** ${agent}
**Story:** ${story}
**Status:** ${status}`,...sections.map(([heading,lines])=>[`### ${heading}`,...lines.slice(0,limit)].join(`
`)),`### Ready For
${next}
`].join(`

`);function writeBlocks(blocks,story,maxBytes){let text="";for(const limit of LIST_LIMITS)if(text=blocks.map(block=>written(block,story,limit)).join(`
`),Buffer.byteLength(text)<=maxBytes)break;return text}var agent_evidence=__webpack_require__(39363),screen=__webpack_require__(30644);const MAX_TEXT=500,STRUCTURE=/(?<=critical|high|medium|low|total):|:(?=\*\*)|(?<=#)#|(?<=<)!(?=--)/gi;
function inlineText(text){const line=text.replace(/[\p{Cc}\s]+/gu," ").replace(STRUCTURE," $&").replaceAll(":**",": **").trim();return line.length>MAX_TEXT?`${line.
slice(0,MAX_TEXT).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:line}const ONE_WORD=/^(?!(none|nothing|n\/a)$)[\p{L}\p{N}_@.][\p{L}\p{N}_@+=$()[\]./-]*(?<=[\p{L}\p{N}])$/iu,
WITH_SPACES=/^(\w[\w/-]* )+\w[\w/-]*\.[a-z]\w{0,7}$/i;function pathText(path){return(ONE_WORD.test(path)||WITH_SPACES.test(path))&&inlineText(`${path}:`)===`${path}\
:`?path:path===inlineText(path)&&!/[`\\:]/.test(path)?`\`${path}\``:JSON.stringify(path).replace(/[:#`<\p{Cc}]|[^\S ]/gu,screen.Mk)}var facts=__webpack_require__(
64939);const placed=({path,line,message})=>`${path===void 0?"(no file)":pathText(path)}${path&&line?`:${line}`:""} - ${inlineText(message)}`;function evidenceText(name,{
result,errors,warnings,passing,failing,coverage}){const figures=all=>Object.entries(all).flatMap(([unit,count])=>count===void 0?[]:[`${count}${unit}`]).join(", ");
if(name==="tests"&&(passing!==void 0||failing))return figures({" passing":passing," failing":failing,"% coverage":coverage});const remark=figures({" errors":name===
"type_check"&&result==="PASS"?0:errors," warnings":warnings,"% coverage":coverage});return remark?`${result} (${remark})`:result}const CHECK_OF={format:"formatt\
er",lint:"linter",build:"build",tests:"tests"};function evidence(report,names){const measured=(0,agent_evidence.IL)(report);return names.map(name=>{const check=name===
"type_check"?void 0:report.checks[CHECK_OF[name]],text=check?.incomplete&&check.status==="fail"?"FAIL (incomplete)":evidenceText(name,measured[name]);return`- *\
*${completion.qp[name]}:** ${text}`})}const waivers=findings=>ifAny("Waived",findings.flatMap(({waiver,...finding2})=>waiver?`- ${placed(finding2)} (${inlineText(
`${waiver.by} - ${waiver.reason}`)})`:[])),because=(report,check)=>inlineText(`${(0,table.EG)(check).title}: ${report.checks[check]?.reason??report.checks[check]?.
status}`),blockers=(report,isCovered)=>report.findings.filter(({check,blocking})=>blocking&&isCovered(check));function inspector(report){const found=blockers(report,
check=>(0,check_names.TT)(check)||check==="proof"),unexplained=check_names.Lz.filter(check=>{const{status:status2,stopped}=report.checks[check];return stopped||
status2==="fail"&&!found.some(finding2=>finding2.check===check)}),failures=[...(report.errors??[]).map(inlineText),...found.map(finding2=>`${placed(finding2)} (${(0,table.
EG)(finding2.check).title})`),...unexplained.map(check=>because(report,check))],failed=new Set([...found,...report.unchecked].map(({path})=>path)),files=check_names.
Lz.some(check=>report.checks[check].status!=="skipped")&&!check_names.Lz.some(check=>(0,facts.HR)(report,check))?report.changed_files.filter(path=>!failed.has(path)):
[],notes=[...(0,facts.h$)(report).map(inlineText),...report.findings.flatMap(finding2=>finding2.check==="proof"&&!finding2.blocking&&!finding2.waiver?placed(finding2):
[]),...blockers(report,check=>["research","claims","impact"].includes(check)).map(({message})=>`Also blocks the merge: ${inlineText(message)}`)],sections=[["Evi\
dence",evidence(report,["type_check","lint","build","tests","format"])],["Files Verified",files.map(path=>`- ${pathText(path)} \u2713`)],...ifAny("Failures",numbered(
failures)),...waivers(report.findings.filter(({check})=>(0,check_names.TT)(check))),...ifAny("Notes",notes.map(note=>`- ${note}`))],[status,next]=failures.length>
0?["FAIL","Builder"]:["PASS","Reviewer"];return{agent:"inspector",status,sections,next}}function unreadPaths({checks:{security_review:security,code_review:code}}){
const receipts=[security,code].flatMap(({files=[]})=>files),missed=receipts.filter(({status})=>status==="excluded"||status==="failed");return new Set((receipts.
length>0?missed:security.not_scanned??[]).map(({path})=>path))}function reviewer(report){const issues=(0,agent_evidence.JQ)(report),rated=(...severities)=>severities.
flatMap(severity=>issues.filter(issue=>issue.severity===severity)),mustFix=rated("critical","high"),ran=check_names.fc.some(check=>report.checks[check].status!==
"skipped"),gaps=check_names.fc.filter(check=>report.checks[check].status==="skipped"||(0,facts.HR)(report,check)),byClaude=check_names.fc.some(check=>report.checks[check].
reviewers.includes("claude")),unread=unreadPaths(report),files=ran?report.changed_files.filter(path=>!unread.has(path)):[],sections=[["Issue Summary",finding.oC.
toReversed().map(level=>`- **${level.toUpperCase()}:** ${rated(level).length}`)],["Must Fix (CRITICAL + HIGH)",orNone(numbered(mustFix.map(issue=>`[${issue.severity.
toUpperCase()}] ${placed(issue)}`)))],["Should Fix (MEDIUM)",orNone(numbered(rated("medium").map(placed)))],...ifAny("Optional (LOW)",numbered(rated("low").map(
placed))),["Files Reviewed",files.map(path=>`- ${pathText(path)} \u2713`)],...waivers((0,agent_evidence.Ty)(report)),...ifAny("Not Checked",[...gaps.map(check=>`\
- ${because(report,check)}`),...ran&&!byClaude?["- Claude did not review. The built-in reviewers ran alone."]:[]])],hadWork=report.changed_files.length>0||report.
errors!==void 0,unreviewed=!ran&&hadWork||check_names.fc.some(check=>(0,facts.HR)(report,check)),status=issues.length>0||report.checks.security_review.status===
"fail"||unreviewed?"ISSUES_FOUND":"CLEAN",next=mustFix.length>0||issues.some(issue=>issue.blocking)?"Fixer":"Orchestrator";return{agent:"reviewer",status,sections,
next}}function fixer(report){const{fixed}=report,left=blockers(report,check_names.J6),resolved=fixed.filter(fix=>!left.some(({path,check})=>path===fix.path&&check===
fix.check)),fixes=fixed.map(({path,check})=>placed({path,message:check==="formatter"?"Formatted":"Applied the linter's fixes"})),sections=[["Issues Fixed",[`- *\
*LOW:** ${resolved.length}/${fixed.length} fixed`,`- **Total:** ${resolved.length} issues resolved`]],["Fixes Applied",numbered(fixes.map(fix=>`[LOW] ${fix}`))],
["Files Modified",[...new Set(fixed.map(({path})=>`- ${pathText(path)}`))]],["Quality Checks",evidence(report,completion.pB.filter(name=>name!=="build"))],["Def\
erred Issues",orNone(numbered(left.map(placed)))]],unchecked=check_names.Lz.filter(check_names.J6).some(check=>(0,facts.HR)(report,check)),broken=[report.checks.
build,report.checks.tests].some(({status})=>status==="fail");return{agent:"fixer",status:left.length>0||unchecked||broken?"PARTIAL":"SUCCESS",sections,next:"Orc\
hestrator"}}function renderAgent(report,maxBytes=Number.POSITIVE_INFINITY){const blocks=[inspector(report),reviewer(report),...report.fixed.length>0?[fixer(report)]:
[]];return writeBlocks(blocks,inlineText(report.story??"")||"unknown",maxBytes)}}),91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$:()=>clip,m:()=>clippedLine});var $module0=__webpack_require__(30644);function clip(text,maxBytes){return text.length*3<=maxBytes||Buffer.
byteLength(text)<=maxBytes?text:`${Buffer.from(text.slice(0,maxBytes)).toString("utf8",0,Math.max(0,maxBytes-3)).replace(/\ufffd+$/,"")}\u2026`}const clippedLine=(text,maxBytes)=>clip(
(0,$module0.g$)(clip(text,maxBytes*4)).replace(/\s+/g," ").trim(),maxBytes)}),64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
 out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),88323:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{hM:()=>CompletionReport,jw:()=>AGENTS,pB:()=>EVIDENCE_NAMES,qp:()=>EVIDENCE_LABELS});var $module1=__webpack_require__(2503),$module0=__webpack_require__(26680);
const AGENTS=["builder","inspector","reviewer","fixer"],EVIDENCE_LABELS={type_check:"Type Check",format:"Format",lint:"Lint",build:"Build",tests:"Tests"},EVIDENCE_NAMES=Object.
keys(EVIDENCE_LABELS),Count=$module1.aig(),Evidence=$module1.Ikc({result:$module1.k5n(["PASS","FAIL","SKIPPED"]).optional().describe("Absent when the line gives\
 figures alone."),errors:Count.optional(),warnings:Count.optional(),passing:Count.optional(),failing:Count.optional(),coverage:$module1.aig().optional()}),Issue=$module1.
Ikc({severity:$module1.k5n($module0.oC).optional(),must_fix:$module1.zMY(),path:$module1.YjP().optional(),line:Count.optional(),text:$module1.YjP()}),Texts=$module1.
YOg($module1.YjP()),CompletionReport=$module1.Ikc({source:$module1.YjP().describe("The file, or the pull request's body."),line:$module1.Whr().describe("Of its \
heading."),agent:$module1.k5n(AGENTS),role:$module1.YjP().optional().describe("The remark after the agent's name."),story:$module1.YjP().optional(),status:$module1.
k5n(["SUCCESS","PARTIAL","FAILED","PASS","FAIL","ISSUES_FOUND","CLEAN"]),files_created:Texts,files_modified:Texts,files_deleted:Texts,files_checked:Texts.describe(
"Files Verified and Files Reviewed."),tests_added:$module1.Ikc({files:Count.optional(),cases:Count.optional()}),summary:$module1.YjP().optional(),known_gaps:Texts,
evidence:$module1.jgl($module1.k5n(EVIDENCE_NAMES),Evidence).describe("Evidence and Quality Checks."),failures:Texts,issue_counts:$module1.jgl($module1.k5n($module0.
oC),Count),issues:$module1.YOg(Issue),fixed_counts:$module1.jgl($module1.k5n([...$module0.oC,"total"]),$module1.Ikc({fixed:Count,of:Count.optional()})),fixes:$module1.
YOg(Issue),commit:$module1.Ikc({hash:$module1.YjP(),message:$module1.YjP().optional()}).optional(),deferred:Texts,ready_for:$module1.YjP().optional()})})};
