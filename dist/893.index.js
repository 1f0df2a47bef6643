"use strict";exports.id=893,exports.ids=[893,4939],exports.modules={91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
 out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),36406:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{C:()=>reviewerList,F:()=>isLikelyBug});var $module0=__webpack_require__(26680),$module1=__webpack_require__(28143);const MAX_LINES=10,TEST_NOTES=["focused-test",
"skipped-test","deleted-test","removed-assertion"],PROOF_RULES=["changed-expectation","edited-to-pass","silenced-test","weakened-test"],isTestNote=({rule,source})=>source===
"builtin"&&TEST_NOTES.includes(rule),isLikelyBug=finding=>(0,$module0.W_)(finding)&&(0,$module0.b6)(finding)&&finding.severity!=="low"&&!isTestNote(finding),KINDS={
"Removed protection":finding=>[$module0.Pk,"hidden-by-config"].includes(finding.rule)||isTestNote(finding)&&finding.severity!=="low","Security risk":finding=>isLikelyBug(
finding)&&finding.check==="security_review","Likely bug":isLikelyBug,"Changed test":({rule})=>PROOF_RULES.includes(rule),"Contradicted claim":({rule})=>rule==="\
contradicted-claim",Impact:({check})=>check==="impact"};function reviewerList({findings}){const all=findings.flatMap(finding=>{const label=!finding.blocking&&!finding.
waiver&&finding.origin==="new"&&Object.keys(KINDS).find(kind=>KINDS[kind]?.(finding));return label?{label,finding}:[]}),byKind=Object.keys(KINDS).map(kind=>all.
filter(({label})=>label===kind)),chosen=new Set((0,$module1.g)(byKind).slice(0,all.length>MAX_LINES?MAX_LINES-1:MAX_LINES));return{items:byKind.flat().filter(item=>chosen.
has(item)),total:all.length}}}),70893:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{renderText:()=>renderText});var $module6=__webpack_require__(3193),$module0=__webpack_require__(64939),$module1=__webpack_require__(36406),
$module2=__webpack_require__(72329),$module3=__webpack_require__(92322),$module4=__webpack_require__(14393),$module5=__webpack_require__(30644);const SHOWN_NAMES=30,
SCREENFUL=24;function verdictLines(report,screen){const{bold,green,red}=screen.colors,blockers=report.findings.filter(({blocking})=>blocking).length,{total}=(0,$module1.
C)(report),why=[blockers>0&&(0,$module6.hS)(blockers,"finding blocks","findings block"),report.critical_security_issue&&"critical security issue",...(0,$module0.
Tn)(report),report.status==="pass"&&"nothing blocks",total>0&&`${(0,$module6.hS)(total,"point")} for the reviewer`,(0,$module6.hS)(report.changed_files.length,"\
file"),report.shard&&`shard ${report.shard}`,(0,$module5.p0)(report.execution_time_ms)],word=bold(report.status==="pass"?green("PASS"):red("FAIL"));return(0,$module5.
lG)(`${(0,$module5.Gy)(report.status,screen)} ${word}  `,why.filter(Boolean).join(" \xB7 "),screen)}const PATCH_ADVICE="The format and lint tools can mend some \
of this: run again with --fix to rewrite the files.";function errorLines(errors,screen){const lead=`${(0,$module5.Gy)("fail",screen)} `;return errors.flatMap(error=>error.
split(`
`).flatMap((line,index)=>(0,$module5.lG)(index?"  ":lead,line,screen)))}function renderText(report,screen=$module5.tZ){const{usage}=report,notes=(0,$module0.h$)(
report).flatMap(note=>(0,$module5.lG)(`  ${(0,$module5.Gy)("warn",screen)} `,note,screen)),fixed=((title,all)=>(0,$module5.uW)(title,(0,$module5.uo)(all,SHOWN_NAMES,
screen,name=>(0,$module5.lG)("  ",name,screen)),screen))("Fixed in place",[...new Set(report.fixed.map(({path})=>screen.pathOf(path)))]);if(report.errors)return(0,$module5.
MY)([errorLines(report.errors,screen),notes,fixed]);const verdict=verdictLines(report,screen),blocks=[[...verdict,...notes],(0,$module2.Wb)(report,screen),(0,$module5.
uW)("Projects",(0,$module2.DR)(report,screen),screen),...(0,$module3.Y)(report.findings,screen),...(0,$module4.B)(report,screen,screen.verbose?(0,$module0.GR)(report):
[]),fixed,report.patch?(0,$module5.lG)(`${screen.colors.green("\u2192")} `,PATCH_ADVICE,screen):[],usage&&usage.calls>0?(0,$module5.lG)("",(0,$module0.fC)(usage),
screen,screen.colors.dim):[]];return(0,$module5.MY)([...blocks,blocks.flat().length>SCREENFUL?verdict:[]])}}),72329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DR:()=>projectLines,Tq:()=>checkTitle,Wb:()=>checkLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(
79606),$module4=__webpack_require__(3193),$module2=__webpack_require__(64939),$module3=__webpack_require__(30644);const TITLE_WIDTH=Math.max(...$module0.ui.map(
check=>(0,$module1.EG)(check).title.length)),SHOWN_PROJECTS=30,COMMAND_LENGTH=60,NARROW=64,checkTitle=check=>(0,$module1.EG)(check).title.padEnd(TITLE_WIDTH),shortened=command=>command.
length>COMMAND_LENGTH?`${command.slice(0,COMMAND_LENGTH-1)}\u2026`:command;function facts(check,report,{verbose}){const result=report.checks[check];if(!result)return"";
if(result.status==="skipped")return result.reason??"";const findings=report.findings.filter(finding=>finding.check===check),existing=findings.filter(({origin})=>origin===
"existing").length,fresh=findings.length-existing;return[fresh>0&&(0,$module4.hS)(fresh,"finding"),existing>0&&`${existing} existing`,...(0,$module1.EG)(check).
facts?.(result)??[],result.cached&&"cached",result.execution_time_ms!==void 0&&(0,$module3.p0)(result.execution_time_ms),result.command&&(verbose?result.command:
shortened(result.command)),result.reason].filter(Boolean).join(" \xB7 ")}function row(check,report,screen){const result=report.checks[check];if(!result)return[];
const word=(0,$module2.YP)(report,check),informs=word==="advisory"||word==="incomplete"&&(0,$module1.EG)(check).informsOnly,lead=`  ${(0,$module3.Gy)(informs?"w\
arn":result.status,screen)} ${checkTitle(check)}  ${word.padEnd(11)}`,details=facts(check,report,screen),paint=result.status==="fail"?void 0:screen.colors.dim;return screen.
width>=NARROW?(0,$module3.lG)(lead,details,screen,paint):[lead.trimEnd(),...details?(0,$module3.lG)("    ",details,screen,paint):[]]}function checkLines(report,screen){
const unasked=$module0.ui.filter(check=>(0,$module2.G7)(report,check)),names=unasked.map(check=>(0,$module1.EG)(check).title.toLowerCase()).join(", ");return[...$module0.
ui.filter(check=>!unasked.includes(check)).flatMap(check=>row(check,report,screen)),...names?(0,$module3.lG)(`  ${(0,$module3.Gy)("skipped",screen)} `,`Skipped,\
 not asked for: ${names}`,screen,screen.colors.dim):[]]}const failed=({checks={}})=>Object.values(checks).includes("fail");function projectLines({projects},screen){
if(projects.length<2)return[];const nameOf=({path,language})=>(0,$module3.TN)(`${path} (${language})`),column=projects.reduce((widest,project)=>Math.max(widest,
nameOf(project).length),0),failedFirst=projects.toSorted((a,b)=>Number(failed(b))-Number(failed(a)));return(0,$module3.uo)(failedFirst,SHOWN_PROJECTS,screen,project=>{
const results=$module0.Lz.map(check=>`${(0,$module3.Gy)(project.checks?.[check]??"skipped",screen)} ${(0,$module1.EG)(check).title.toLowerCase()}`).join("  ");return column+
40<=screen.width?[`  ${nameOf(project).padEnd(column)}  ${results}`]:[`  ${nameOf(project)}`,`    ${results}`]})}}),92322:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>findingSections,h:()=>findingLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),
$module2=__webpack_require__(26680),$module3=__webpack_require__(36406),$module4=__webpack_require__(30644);const SHOWN_BLOCKERS=100,SHOWN_OTHERS=20,INDENT="   \
 ",placeOn=({path,line},screen)=>(0,$module4.TN)((0,$module2.$t)({path:path===void 0?void 0:screen.pathOf(path),line}));function labels({check,project,path,severity,
rule,cwe,id,origin}){return[(0,$module1.EG)(check).title,path===void 0&&project!==void 0&&project!=="."&&`in ${project}`,!(0,$module0.TT)(check)&&severity,origin===
"existing"&&"existing",rule,cwe!==void 0&&`CWE-${cwe}`,`id ${id}`].filter(Boolean).join(" \xB7 ")}function findingLines(finding,screen){const{colors}=screen,{message,
advice,detail,trace=[],other_places=[],waiver}=finding,symbol=`  ${(0,$module4.Gy)(finding.blocking?"fail":"warn",screen)} `,place=placeOn(finding,screen),[headline="",
...more]=message.trim().split(`
`);return[...place?[symbol+colors.cyan(place)]:[],...(0,$module4.lG)(place?INDENT:symbol,headline,screen),...more.length>0?(0,$module4.TL)(INDENT,more.join(`
`),screen):[],...detail?(0,$module4.TL)(INDENT,detail,screen):[],...trace.flatMap(step=>(0,$module4.lG)(`${INDENT}\u21B3 `,`${placeOn(step,screen)} ${step.note}`,
screen)),...other_places.flatMap(other=>(0,$module4.lG)(INDENT,`Also at ${placeOn(other,screen)}`,screen)),...advice?(0,$module4.lG)(`${INDENT}${colors.green("\u2192")}\
 `,advice,screen):[],...waiver?(0,$module4.lG)(INDENT,`Waived by ${waiver.by}: ${waiver.reason}`,screen):[],...(0,$module4.lG)(INDENT,labels(finding),screen,colors.
dim)]}function existingLines(existing,screen){if(screen.verbose||existing.length===0)return existing.flatMap(finding=>findingLines(finding,screen));const counts=$module0.
ui.flatMap(check=>{const{length}=existing.filter(finding=>finding.check===check);return length===0?[]:[`${length} in ${(0,$module1.EG)(check).title.toLowerCase()}`]});
return(0,$module4.lG)("  ",`${counts.join(", ")}. Old findings do not block; --verbose lists them.`,screen,screen.colors.dim)}function findingSections(findings,screen){
const list=(title,some,limit)=>(0,$module4.uW)(title,(0,$module4.uo)(some,limit,screen,finding=>findingLines(finding,screen)),screen),blockers=findings.filter(({
blocking})=>blocking),waived=findings.filter(({blocking,waiver})=>!blocking&&waiver),others=findings.filter(({blocking,waiver})=>!blocking&&!waiver),listed=(0,$module3.
C)({findings}).items.map(({finding})=>finding),fresh=others.filter(finding=>finding.origin==="new"&&!listed.includes(finding)),existing=others.filter(({origin})=>origin===
"existing");return[list("What blocks",blockers,SHOWN_BLOCKERS),list("For the reviewer",listed,SHOWN_OTHERS),list("Advisory, not blocking",fresh,SHOWN_OTHERS),list(
"Waived",waived,SHOWN_OTHERS),(0,$module4.uW)("Already on the base",existingLines(existing,screen),screen)]}}),14393:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>listingSections});var $module0=__webpack_require__(64939),$module1=__webpack_require__(30644);const SHOWN_ITEMS=40;
function itemLines({mark:standing,subject,lines:[first,...rest]},screen){const name=subject&&("path"in subject?screen.pathOf(subject.path):subject.name),paint=standing===
"fail"?void 0:screen.colors.dim;return[...(0,$module1.lG)(standing?`  ${(0,$module1.Gy)(standing,screen)} `:"  ",[name,first].filter(Boolean).join(" "),screen),
...rest.flatMap(line=>(0,$module1.lG)("    ",line,screen,paint))]}const listingSections=(report,screen,more=[])=>[...(0,$module0.Vy)(report),...more].map(({title,
items})=>(0,$module1.uW)(title,(0,$module1.uo)(items,SHOWN_ITEMS,screen,item=>itemLines(item,screen)),screen))}),28143:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>inTurns});const inTurns=lists=>lists.flatMap(list=>list.map((item,turn)=>({item,turn}))).sort((a,b)=>a.turn-b.turn).
map(({item})=>item)})};
