"use strict";exports.id=1309,exports.ids=[1309],exports.modules={64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,h$:()=>notesOf});var $module0=__webpack_require__(
82920),$module1=__webpack_require__(79606),$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),$module2=__webpack_require__(91508);function shortfallOf({
checks},name){const result=checks[name];return result?.incomplete?"incomplete":result?.stopped?"stopped":void 0}function standingOf(report,name){const{status="s\
kipped"}=report.checks[name]??{},shortfall=shortfallOf(report,name);if(shortfall==="incomplete"||shortfall&&status!=="fail")return shortfall;const blocks=report.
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
 out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),72329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DR:()=>projectLines,Tq:()=>checkTitle,Wb:()=>checkLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module4=__webpack_require__(
3193),$module2=__webpack_require__(64939),$module3=__webpack_require__(30644);const TITLE_WIDTH=Math.max(...$module0.ui.map(check=>(0,$module1.EG)(check).title.
length)),SHOWN_PROJECTS=30,COMMAND_LENGTH=60,NARROW=64,checkTitle=check=>(0,$module1.EG)(check).title.padEnd(TITLE_WIDTH),shortened=command=>command.length>COMMAND_LENGTH?
`${command.slice(0,COMMAND_LENGTH-1)}\u2026`:command;function facts(check,report,{verbose}){const result=report.checks[check];if(!result)return"";if(result.status===
"skipped")return result.reason??"";const findings=report.findings.filter(finding=>finding.check===check),existing=findings.filter(({origin})=>origin==="existing").
length,fresh=findings.length-existing;return[fresh>0&&(0,$module4.hS)(fresh,"finding"),existing>0&&`${existing} existing`,...(0,$module1.EG)(check).facts?.(result)??
[],result.cached&&"cached",result.execution_time_ms!==void 0&&(0,$module3.p0)(result.execution_time_ms),result.command&&(verbose?result.command:shortened(result.
command)),result.reason].filter(Boolean).join(" \xB7 ")}function row(check,report,screen){const result=report.checks[check];if(!result)return[];const word=(0,$module2.
YP)(report,check),informs=word==="advisory"||word==="incomplete"&&(0,$module1.EG)(check).informsOnly,lead=`  ${(0,$module3.Gy)(informs?"warn":result.status,screen)}\
 ${checkTitle(check)}  ${word.padEnd(11)}`,details=facts(check,report,screen),paint=result.status==="fail"?void 0:screen.colors.dim;return screen.width>=NARROW?
(0,$module3.lG)(lead,details,screen,paint):[lead.trimEnd(),...details?(0,$module3.lG)("    ",details,screen,paint):[]]}function checkLines(report,screen){const unasked=$module0.
ui.filter(check=>(0,$module2.G7)(report,check)),names=unasked.map(check=>(0,$module1.EG)(check).title.toLowerCase()).join(", ");return[...$module0.ui.filter(check=>!unasked.
includes(check)).flatMap(check=>row(check,report,screen)),...names?(0,$module3.lG)(`  ${(0,$module3.Gy)("skipped",screen)} `,`Skipped, not asked for: ${names}`,
screen,screen.colors.dim):[]]}const failed=({checks={}})=>Object.values(checks).includes("fail");function projectLines({projects},screen){if(projects.length<2)return[];
const nameOf=({path,language})=>(0,$module3.TN)(`${path} (${language})`),column=projects.reduce((widest,project)=>Math.max(widest,nameOf(project).length),0),failedFirst=projects.
toSorted((a,b)=>Number(failed(b))-Number(failed(a)));return(0,$module3.uo)(failedFirst,SHOWN_PROJECTS,screen,project=>{const results=$module0.Lz.map(check=>`${(0,$module3.
Gy)(project.checks?.[check]??"skipped",screen)} ${(0,$module1.EG)(check).title.toLowerCase()}`).join("  ");return column+40<=screen.width?[`  ${nameOf(project).
padEnd(column)}  ${results}`]:[`  ${nameOf(project)}`,`    ${results}`]})}}),82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$Y:()=>git,Ii:()=>tryGit,V:()=>addGitVariables,V0:()=>records,_K:()=>gitEnvironment});var $module0=__webpack_require__(31421),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(16668);const addedVariables={};function addGitVariables(variables){Object.assign(addedVariables,variables)}const gitEnvironment=(extra={})=>({
...process.env,GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",LC_ALL:"C",...addedVariables,...extra}),OLDEST_GIT={major:2,minor:31},oldGitAdvice=(0,$module1.
O)(()=>{const[version,major=0,minor=0]=/(\d+)\.(\d+)\S*/.exec((0,$module0.spawnSync)("git",["--version"]).stdout?.toString()??"")??[];return version&&(Number(major)-
OLDEST_GIT.major||Number(minor)-OLDEST_GIT.minor)<0?`
This is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`:""});function git(cwd,args,{input,env}={}){return new Promise(
(resolve,reject)=>{const child=(0,$module0.spawn)("git",args,{cwd,env:gitEnvironment(env),windowsHide:!0}),out=[],err=[];child.stdout.on("data",chunk=>out.push(
chunk)),child.stderr.on("data",chunk=>err.push(chunk)),child.stdin.on("error",()=>{}).end(input),child.on("error",reject),child.on("close",code=>{if(code===0)resolve(
Buffer.concat(out).toString());else{const said=Buffer.concat(err).toString().trim()||`exit status ${code}`;reject(new Error(`git ${args[0]}: ${said}${code===1?"":
oldGitAdvice()}`))}})})}const tryGit=(cwd,args,options)=>git(cwd,args,options).then(output=>output.trim(),()=>{}),records=output=>output.split("\0").slice(0,-1)}),
97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(
77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.
isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.length}:`).update(bytes)}return hash.digest("hex")}}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(37333);const isBinary=text=>text.includes("\0")&&(text.includes("\
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),88323:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{hM:()=>CompletionReport,jw:()=>AGENTS,pB:()=>EVIDENCE_NAMES,qp:()=>EVIDENCE_LABELS});var $module1=__webpack_require__(
2503),$module0=__webpack_require__(26680);const AGENTS=["builder","inspector","reviewer","fixer"],EVIDENCE_LABELS={type_check:"Type Check",format:"Format",lint:"\
Lint",build:"Build",tests:"Tests"},EVIDENCE_NAMES=Object.keys(EVIDENCE_LABELS),Count=$module1.aig(),Evidence=$module1.Ikc({result:$module1.k5n(["PASS","FAIL","S\
KIPPED"]).optional().describe("Absent when the line gives figures alone."),errors:Count.optional(),warnings:Count.optional(),passing:Count.optional(),failing:Count.
optional(),coverage:$module1.aig().optional()}),Issue=$module1.Ikc({severity:$module1.k5n($module0.oC).optional(),must_fix:$module1.zMY(),path:$module1.YjP().optional(),
line:Count.optional(),text:$module1.YjP()}),Texts=$module1.YOg($module1.YjP()),CompletionReport=$module1.Ikc({source:$module1.YjP().describe("The file, or the p\
ull request's body."),line:$module1.Whr().describe("Of its heading."),agent:$module1.k5n(AGENTS),role:$module1.YjP().optional().describe("The remark after the a\
gent's name."),story:$module1.YjP().optional(),status:$module1.k5n(["SUCCESS","PARTIAL","FAILED","PASS","FAIL","ISSUES_FOUND","CLEAN"]),files_created:Texts,files_modified:Texts,
files_deleted:Texts,files_checked:Texts.describe("Files Verified and Files Reviewed."),tests_added:$module1.Ikc({files:Count.optional(),cases:Count.optional()}),
summary:$module1.YjP().optional(),known_gaps:Texts,evidence:$module1.jgl($module1.k5n(EVIDENCE_NAMES),Evidence).describe("Evidence and Quality Checks."),failures:Texts,
issue_counts:$module1.jgl($module1.k5n($module0.oC),Count),issues:$module1.YOg(Issue),fixed_counts:$module1.jgl($module1.k5n([...$module0.oC,"total"]),$module1.
Ikc({fixed:Count,of:Count.optional()})),fixes:$module1.YOg(Issue),commit:$module1.Ikc({hash:$module1.YjP(),message:$module1.YjP().optional()}).optional(),deferred:Texts,
ready_for:$module1.YjP().optional()})}),16846:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{pl:()=>Report,
Xe:()=>StoredState});var schemas=__webpack_require__(2503),check_names=__webpack_require__(82920),completion=__webpack_require__(88323);const Claim=schemas.Ikc(
{agent:schemas.YjP(),claim:schemas.YjP().describe("Carries the path or figure claimed."),verdict:schemas.k5n(["confirmed","contradicted","unverified"]),detail:schemas.
YjP().describe("What vetgate saw.")}),ClaimsCheck=schemas.Ikc({status:schemas.k5n(["pass","fail","skipped"]),reason:schemas.YjP().optional(),claims:schemas.YOg(
Claim),reports:schemas.YOg(completion.hM).optional().describe("The completion reports, as they were read.")});var finding=__webpack_require__(26680);const ProofCheck=schemas.
Ikc({status:schemas.k5n(["pass","fail","skipped"]),reason:schemas.YjP().optional().describe("What could not be run on the other side."),incomplete:schemas.euz(!0).
optional().describe("`min_coverage` could not be checked."),stopped:schemas.euz(!0).optional(),tests:schemas.YOg(schemas.Ikc({name:schemas.YjP(),path:schemas.YjP(),
result:schemas.k5n(["proves","passes-without","unknown"])})).describe("The new and edited tests. One that `proves` fails without the change."),coverage:schemas.
Ikc({covered:schemas.Whr(),total:schemas.Whr()}).optional().describe("Of the changed lines that can run."),execution_time_ms:schemas.Whr().min(0).optional()});var research=__webpack_require__(
93264),stored_reviews=__webpack_require__(25226),version=__webpack_require__(92025);const Status=schemas.k5n(["pass","fail","skipped"]),Count=schemas.Whr().min(
0),outcome={status:Status,reason:schemas.YjP().optional().describe("Why it was skipped or is incomplete."),incomplete:schemas.euz(!0).optional().describe("It sh\
ould have run, and could not."),stopped:schemas.euz(!0).optional().describe("The run ended before it finished, so the verdict cannot be a pass."),cached:schemas.
euz(!0).optional(),execution_time_ms:Count},ToolResult=schemas.Ikc({...outcome,retry_count:Count,command:schemas.YjP()}),TestsResult=ToolResult.extend({failing_count:Count,
flaky:schemas.YOg(schemas.YjP()),scope:schemas.k5n(["all","affected"]).optional().describe("Which tests ran."),passing_count:Count.optional().describe("Absent w\
hen a runner did not say."),skipped_count:Count.optional(),coverage:schemas.aig().optional().describe("Percent of lines, where the one test tool that ran gave i\
t.")}),FileReceipt=schemas.Ikc({path:schemas.YjP(),status:schemas.k5n(["reviewed","reused","excluded","failed"]),reason:schemas.YjP().optional()}),ReviewResult=schemas.
Ikc({...outcome,severity:schemas.k5n(["none",...finding.oC]),reviewers:schemas.YOg(schemas.k5n(["builtin","claude"])),files:schemas.YOg(FileReceipt).optional().
describe("What Claude read, one entry for every changed file."),dropped_count:Count.optional().describe("Claude's findings that quoted absent code or that the v\
erifier refuted."),credentials_only:schemas.YOg(schemas.YjP()).optional().describe("Source files in a language with no data-flow rules."),not_scanned:schemas.YOg(
schemas.Ikc({path:schemas.YjP(),reason:schemas.YjP()})).optional().describe("Files past a limit of the scanner. They were still searched for credentials.")}),ImpactCheck=schemas.
Ikc({status:Status,reason:schemas.YjP().optional(),updates:Count.describe("Package updates that no finding names.")}),Checks=schemas.Ikc({formatter:ToolResult,linter:ToolResult,
build:ToolResult,tests:TestsResult,code_review:ReviewResult,security_review:ReviewResult,proof:ProofCheck.optional(),impact:ImpactCheck.optional(),research:research.
Yp.optional(),claims:ClaimsCheck.optional()}),ProjectResult=schemas.Ikc({path:schemas.YjP(),language:schemas.YjP(),checks:schemas.jgl(schemas.k5n(check_names.Lz),
Status).optional()}),Usage=schemas.Ikc({calls:Count,input_tokens:Count,output_tokens:Count,cost_usd:schemas.aig()}),StoredState=schemas.Ikc({reviews:stored_reviews.
v8.optional(),research:research.FZ.optional(),failures:schemas.g1P(schemas.YjP(),schemas.YjP()).optional().describe("Each failed test's `failure`, by its findin\
g's id.")}),Report=schemas.Ikc({status:schemas.k5n(["pass","fail"]),execution_time_ms:Count,total_retries:Count,critical_security_issue:schemas.euz(!0).optional(),
checks:Checks,schema_version:schemas.euz(version.A),commit:schemas.YjP().optional().describe("The head commit."),base:schemas.YjP().optional().describe("The com\
mit it was compared with."),shard:schemas.YjP().optional(),requested_checks:schemas.YOg(schemas.k5n(check_names.ml)).describe("What this run was asked to run."),
story:schemas.YjP().optional(),changed_files:schemas.YOg(schemas.YjP()),projects:schemas.YOg(ProjectResult),findings:schemas.YOg(finding.wI).describe("Worst fir\
st."),unchecked:schemas.YOg(schemas.Ikc({path:schemas.YjP(),reason:schemas.YjP()})).default([]).describe("Changed source files and lockfiles that nothing checke\
d."),not_covered:schemas.YOg(schemas.Ikc({workflow:schemas.YjP(),job:schemas.YjP(),command:schemas.YjP(),reason:schemas.YjP()})).default([]).describe("Checks th\
at the repository's pull-request workflows run and the gate does not."),fixed:schemas.YOg(schemas.Ikc({path:schemas.YjP(),check:schemas.k5n(["formatter","linter"])})).
describe("Files that `fix: apply` rewrote."),patch:schemas.YjP().optional().describe("With `fix: suggest`: the format and lint fixes, for `git apply`."),notes:schemas.
YOg(schemas.YjP()).describe("What a reader should know beside the verdict."),usage:Usage.optional().describe("Calls to Claude."),memory:StoredState.optional(),errors:schemas.
YOg(schemas.YjP()).optional().describe("Only for invalid settings or no project.")})}),93264:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FZ:()=>StoredResearch,Yp:()=>ResearchCheck,m:()=>MAX_ATTEMPTS,nR:()=>ResearchResult});var $module0=__webpack_require__(
2503);const MAX_ATTEMPTS=3,ResearchResult=$module0.Ikc({factual:$module0.aig(),actionable:$module0.aig(),relevant:$module0.aig(),passed:$module0.zMY(),feedback:$module0.
YjP(),truncated:$module0.euz(!0).optional().describe("The judge saw only the start of the research.")}),StoryResult=$module0.Ikc({path:$module0.YjP(),id:$module0.
YjP().optional(),status:$module0.k5n(["pass","fail","blocked","skipped"]),reason:$module0.YjP().optional().describe("Why it has this status, in one line; for a \
blocked story, what to do next."),validationAttempts:$module0.Whr(),result:ResearchResult.optional()}),ResearchCheck=$module0.Ikc({status:$module0.k5n(["pass","\
fail","skipped"]),reason:$module0.YjP().optional(),stories:$module0.YOg(StoryResult)}),StoredResearch=$module0.Ikc({version:$module0.euz(1),stories:$module0.YOg(
$module0.Ikc({id:$module0.YjP(),path:$module0.YjP(),attempts:$module0.Whr().min(0),history:$module0.YOg($module0.YjP().regex(/^[0-5]{3}[0-9a-f]*$/)).describe("F\
or each attempt its three scores, then the digest of what was scored; no digest after a crash."),feedback:$module0.YjP().optional().describe("Of the last attemp\
t, while there is room for it."),unblocked:$module0.aig().optional().describe("The id of the last unblock comment that was applied.")}))})}),25226:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J4:()=>KEY_LENGTH,bE:()=>STORED_REVIEWS_VERSION,j8:()=>trimStoredReviews,me:()=>StoredFileReview,v8:()=>StoredReviews});
var $module2=__webpack_require__(2503),$module0=__webpack_require__(82920),$module1=__webpack_require__(26680);const STORED_REVIEWS_VERSION=1,KEY_LENGTH=11,StoredFinding=$module1.
wI.pick({rule:!0,severity:!0,cwe:!0,line:!0,end_line:!0,message:!0,advice:!0,other_places:!0,suggestion:!0}).extend({path:$module2.YjP(),quote:$module2.YjP().describe(
"The start of the first line quoted, without white space."),verdict:$module2.k5n(["confirmed","rejected","failed"]).optional().describe("Absent until a verifier\
 is asked."),blocks:$module2.euz(!0).optional(),rests:$module2.g1P($module2.YjP(),$module2.YjP()).optional().describe("The files that it depends on, and their h\
ashes."),stale:$module2.euz(!0).optional().describe("The code has changed since, and has not been reviewed again yet.")}),StoredFileReview=$module2.Ikc({key:$module2.
YjP(),path:$module2.YjP(),partial:$module2.euz(!0).optional().describe("These findings stand, but it must be reviewed again."),findings:$module2.YOg(StoredFinding)}),
StoredReview=$module2.Ikc({v:$module2.euz(STORED_REVIEWS_VERSION),check:$module2.k5n($module0.fc),salt:$module2.YjP(),clean:$module2.YjP().describe("The short k\
eys of everything reviewed with no finding, end to end."),results:$module2.YOg(StoredFileReview)}),StoredReviews=$module2.YOg(StoredReview),hasBlocker=result=>result.
findings.some(finding=>finding.blocks),withResults=(entry,change)=>({...entry,results:entry.results.map(change)}),withoutSuggestions=entry=>withResults(entry,result=>({
...result,findings:result.findings.map(({suggestion,...rest})=>rest)}));function shrunk(entry){const spare=entry.results.filter(result=>!hasBlocker(result)),dropped=new Set(
spare.slice(Math.floor(spare.length*.75)));if(dropped.size>0)return{...entry,results:entry.results.filter(result=>!dropped.has(result))};if(entry.clean!=="")return{
...entry,clean:entry.clean.slice(0,Math.floor(entry.clean.length/KEY_LENGTH*.75)*KEY_LENGTH)}}const blockersOnly=entry=>withResults(entry,result=>{const findings=result.
findings.filter(finding=>finding.blocks);return findings.length===result.findings.length?result:{...result,partial:!0,findings}}),withShortMessages=entry=>withResults(
entry,result=>({...result,findings:result.findings.map(({advice,rests,message,...rest})=>({...rest,message:message.slice(0,120),...rests&&{rests:Object.fromEntries(
Object.entries(rests).slice(0,3))}}))}));function*smallerThan(reviews){let entries=reviews.map(withoutSuggestions);yield entries;for(const check of["code_review",
"security_review"])for(;;){const next=entries.map(entry=>entry.check===check&&shrunk(entry)||entry);if(next.every((entry,index)=>entry===entries[index]))break;entries=
next,yield entries}entries=entries.filter(entry=>entry.results.length>0).map(blockersOnly),yield entries,yield entries.map(withShortMessages)}function trimStoredReviews(reviews,fits){
let smallest=reviews;for(const smaller of smallerThan(reviews)){if(fits(smallest))break;smallest=smaller}return smallest}})};
