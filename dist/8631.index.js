"use strict";exports.id=8631,exports.ids=[8631],exports.modules={98631:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{MAX_COMMENT_BYTES:()=>MAX_COMMENT_BYTES,renderMarkdown:()=>renderMarkdown,verdictLine:()=>verdictLine});var types_counts=__webpack_require__(
3193),render_facts=__webpack_require__(64939),check_names=__webpack_require__(82920),table=__webpack_require__(79606),screen=__webpack_require__(30644),inert=__webpack_require__(
11624),layout=__webpack_require__(86632);const SYMBOLS={pass:"\u2705",fail:"\u274C",skipped:"\u2796",incomplete:"\u26A0\uFE0F",stopped:"\u23F9\uFE0F",advisory:"\
\u26A0\uFE0F"},badge=(standing,symbol=SYMBOLS[standing])=>`${symbol}\xA0${standing}`;function symbolOf(report,name){const standing=(0,render_facts.YP)(report,name),
fails=standing==="incomplete"&&report.checks[name]?.status==="fail"&&!(0,table.EG)(name).informsOnly;return SYMBOLS[fails?"fail":standing]}function tally(report,name){
const counts={blocking:0,advisory:0,waived:0,existing:0};for(const{check,blocking,waiver,origin}of report.findings)check===name&&counts[blocking?"blocking":waiver?
"waived":origin==="new"?"advisory":"existing"]++;return(0,layout.oR)(Object.entries(counts).map(([kind,count])=>{const words=`${(0,types_counts.ai)(count)} ${kind}`;
return count>0&&(kind==="blocking"?`**${words}**`:words)}),", ")}const briefly=command=>command.length<=32?command:`${/^.{1,28}(?=\s)|^.{1,28}/.exec(command)?.[0]??
""} \u2026`;function checkRow(report,name){const result=report.checks[name];if(!result)return[];const details=(0,layout.oR)([tally(report,name),result.reason&&(0,inert.
Qq)(result.reason,300),...(0,table.EG)(name).facts?.(result)??[],result.command&&(0,inert.aY)(briefly(result.command)),result.cached&&"cached"]),{execution_time_ms:ms,
status}=result,time=ms!==void 0&&status!=="skipped"?(0,screen.p0)(ms):"";return[(0,table.EG)(name).title,badge((0,render_facts.YP)(report,name),symbolOf(report,
name)),details,time.replaceAll(" ","\xA0")]}function checksTable(report){const names=check_names.ui.filter(name=>report.checks[name]&&!(0,render_facts.G7)(report,
name));if(names.length===0)return"";const glance=names.map(name=>`${symbolOf(report,name)}\xA0${(0,table.EG)(name).title}`),rows=(0,layout.tp)(["Check","Result",
"Details","Time"],names,names.length,name=>checkRow(report,name));return(0,layout.TM)((0,layout.oR)(glance),rows,(0,render_facts.Tn)(report).length>0)}function projectResults({
projects},{limit}){if(projects.length<2)return"";const failed=projects.filter(({checks={}})=>Object.values(checks).includes("fail")),rows=(0,layout.tp)(["Projec\
t","Language",...check_names.Lz.map(name=>(0,table.EG)(name).title)],[...new Set([...failed,...projects])],limit,({path,language,checks})=>[(0,inert.aY)(path),(0,inert.
Qq)(language,40),...check_names.Lz.map(name=>badge(checks?.[name]??"skipped"))]);return(0,layout.TM)((0,layout.oR)([(0,types_counts.hS)(projects.length,"project"),
failed.length>0&&`${(0,types_counts.ai)(failed.length)} failing`],", "),rows)}var markdown_findings=__webpack_require__(75392);const MARKS={pass:"\u2705",fail:"\
\u274C",skipped:"\u2796",warn:"\u2754"},SHOWN_LINES=12;function itemText({mark,subject,lines:[first,...rest]}){const name=subject&&(0,inert.aY)("path"in subject?
subject.path:subject.name),lead=(0,layout.oR)([mark&&MARKS[mark],name,first&&(0,inert.Qq)(first,300)]," ");return(0,layout.oR)([lead,...rest.slice(0,SHOWN_LINES).
map(line=>(0,inert.Qq)(line,500))],"<br>")}const listing=({title,summary,open,items},{limit})=>(0,layout.TM)((0,layout.oR)([title,summary],": "),(0,layout.e5)(items,
limit,itemText),open);var reviewer_list=__webpack_require__(36406);const MAX_COMMENT_BYTES=65e3,LIST_LIMITS=[1e3,300,100,50,20,10,5,2,0];function verdictLine(report){
if(report.errors?.length)return"could not run";const blocking=report.findings.filter(finding=>finding.blocking).length;if(blocking>0)return`failed, ${(0,types_counts.
hS)(blocking,"finding blocks","findings block")} this change`;const ran=Object.values(report.checks).some(check=>check&&check.status!=="skipped"),gaps=(0,render_facts.
Tn)(report).join("; ");if(report.status==="fail")return(0,layout.oR)(["failed",gaps],", ");const{total}=(0,reviewer_list.C)(report),passed=(0,layout.oR)(["passe\
d",total>0&&`${(0,types_counts.hS)(total,"point")} for the reviewer`],", with ");return(0,layout.oR)([passed,gaps||!ran&&"no check ran"],", but ")}function sinceLastPush({
since,limit}){if(!since||since.added.size+since.fixed.length===0)return[];const described=since.fixed.filter(label=>label!==void 0);return[`**Since the last pus\
h** (${(0,inert.aY)(since.commit.slice(0,7))}): ${(0,types_counts.ai)(since.added.size)} new, ${(0,types_counts.ai)(since.fixed.length)} fixed`,described.slice(
0,Math.min(limit,5)).map(label=>`- Fixed: ${(0,inert.Qq)(label,200)}`).join(`
`)]}function rewritten({fixed},{runUrl,limit}){const paths=[...new Set(fixed.map(({path})=>path))];if(paths.length===0)return"";const where=runUrl?" on the runn\
er only. The branch is unchanged until a later step commits the fixes":"";return(0,layout.xE)(runUrl?"WARNING":"NOTE",(0,layout.Bv)(`Fixed ${(0,types_counts.hS)(
paths.length,"file")}${where}.`,(0,layout.e5)(paths,limit,inert.aY)))}function offeredPatch({patch},{runUrl,limit}){if(!patch)return"";const how=`Run ${(0,inert.
aY)("vetgate --fix")} to apply them${runUrl?`, or ${(0,inert.aY)("git apply")} the file that the output ${(0,inert.aY)("patch_path")} names`:""}.`;return(0,layout.
TM)("Format and lint fixes are ready",(0,layout.Bv)(how,limit>0&&(0,inert.DV)(patch,limit*100,"diff")))}function footer(report,{runUrl}){const facts=(0,layout.oR)(
[report.commit&&`Commit ${(0,inert.aY)(report.commit.slice(0,7))}`,report.shard&&`shard ${(0,inert.Qq)(report.shard,10)}`,!report.errors&&(0,types_counts.hS)(report.
changed_files.length,"changed file"),!report.errors&&(0,screen.p0)(report.execution_time_ms),report.usage&&report.usage.calls>0&&(0,render_facts.fC)(report.usage),
runUrl&&`[Log](${runUrl})`]);return facts&&`<sub>${facts}</sub>`}function sections(report,view){const remarks=(kind,lines=[])=>{const say=line=>(0,inert.Qq)(line,
view.limit<5?400:2e3);return lines.length===0?"":(0,layout.xE)(kind,lines.length===1?lines.map(say).join(""):(0,layout.e5)(lines,Math.max(view.limit,10),say))},
list=(0,reviewer_list.C)(report),listed=new Set(list.items.map(({finding})=>finding)),caveats=[remarks("NOTE",(0,render_facts.h$)(report)),remarks("WARNING",view.
warnings),rewritten(report,view)],findings=[...(0,markdown_findings.mN)(report.findings,view),...(0,markdown_findings.lv)(list,view)];return[`## ${report.status===
"pass"?"\u2705":"\u274C"} ${(0,inert.Qq)(view.name??"vetgate",100)}: ${verdictLine(report)}`,remarks("CAUTION",report.errors),...report.status==="pass"?[...caveats,
...findings]:[...findings,...caveats],...sinceLastPush(view),checksTable(report),...(0,render_facts.Vy)(report).flatMap(one=>one.open?listing(one,view):[]),offeredPatch(
report,view),...(0,markdown_findings.jE)(report.findings.filter(finding=>!listed.has(finding)),view),...[...(0,render_facts.Vy)(report),...(0,render_facts.GR)(report)].
flatMap(one=>one.open?[]:listing(one,view)),projectResults(report,view),footer(report,view)].filter(Boolean)}function renderMarkdown(report,options={}){const fits=parts2=>Buffer.
byteLength((0,layout.Bv)(...parts2))<(options.maxBytes??MAX_COMMENT_BYTES);let parts=[];for(const limit of LIST_LIMITS)if(parts=sections(report,{...options,commit:report.
commit,limit}),fits(parts))break;for(;parts.length>1&&!fits(parts);)parts.pop();return`${(0,layout.Bv)(...parts)}
`}}),75392:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>kindOf,Nv:()=>howToFix,RA:()=>otherPlaces,
jE:()=>otherFindings,lv:()=>forReviewer,mN:()=>blockers,nA:()=>waiveLine});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module5=__webpack_require__(
3193),$module2=__webpack_require__(26680),$module3=__webpack_require__(11624),$module4=__webpack_require__(86632);const howToFix=finding=>finding.advice??(0,$module1.
EG)(finding.check).usualFix,waiveLine=({id})=>`/vetgate waive ${id} <reason>`;function place(at,{repositoryUrl,commit}){const label=(0,$module3.aY)((0,$module2.
$t)(at));return!label||!at.path||!repositoryUrl||!commit?label:`[${label}](${repositoryUrl}/blob/${(0,$module3.O0)(`${commit}/${at.path}`)}${at.line?`#L${at.line}`:
""})`}const kindOf=({check,severity})=>(0,$module1.EG)(check).graded?`${(0,$module1.EG)(check).title}, ${severity}`:(0,$module1.EG)(check).title,SHOWN_PLACES=10,
otherPlaces=({other_places=[]},view={})=>other_places.length>0?`Also at ${other_places.slice(0,SHOWN_PLACES).map(other=>place(other,view)).join(", ")}.`:"",newMark=(finding,view)=>view.
since?.added.has(finding.id)?"\u{1F195} ":"";function inFull(finding,index,view){const{trace=[],detail,suggestion}=finding,lines=[(0,$module4.oR)([`**${newMark(
finding,view)}${kindOf(finding)}**`,place(finding,view)||finding.project&&(0,$module3.aY)(finding.project),(0,$module3.aY)(finding.rule,80),finding.cwe!==void 0&&
`CWE-${finding.cwe}`]),(0,$module3.Qq)(finding.message,1e3),otherPlaces(finding,view),`**Fix:** ${(0,$module3.Qq)(howToFix(finding))}`,`**Or waive:** ${(0,$module3.
aY)(waiveLine(finding))}`],evidence=(0,$module4.Bv)(trace.length>0&&(0,$module4.e5)(trace,10,step=>`${place(step,view)} ${(0,$module3.Qq)(step.note,200)}`),detail&&
(0,$module3.DV)(detail,3e3),suggestion&&suggestion.lines.length>0&&(0,$module4.Bv)(`Replace with${suggestion.unchecked?" (not checked, as vetgate cannot parse t\
his language)":""}:`,(0,$module3.DV)(suggestion.lines.join(`
`),1e3))),title=trace.length>0?"How the input gets there":detail?"Details":"Replacement",marker=`${index+1}. `,body=(0,$module4.Bv)((0,$module4.oR)(lines,"<br>"),
evidence&&(0,$module4.TM)(title,evidence));return marker+body.replaceAll(`
`,`
${" ".repeat(marker.length)}`)}function findingsTable(findings,view,last){return(0,$module4.tp)(["Check","Where","Finding",...last?[last[0]]:[]],findings,view.limit,
finding=>[newMark(finding,view)+kindOf(finding),place(finding,view),(0,$module4.oR)([(0,$module3.Qq)(finding.message,400),otherPlaces(finding,view),(0,$module3.
aY)(finding.rule,80)]," "),...last?[last[1](finding)]:[]])}function blockers(findings,view){const all=findings.filter(finding=>finding.blocking);if(all.length===
0)return[];const most=check=>Math.min(Math.max(1,view.limit),(0,$module1.EG)(check).graded?8:3),chosen=new Set($module0.ui.flatMap(name=>all.filter(({check})=>check===
name).slice(0,most(name)))),rest=all.filter(finding=>!chosen.has(finding)),fixOrWaive=finding=>(0,$module4.oR)([finding.advice&&(0,$module3.Qq)(finding.advice,200),
(0,$module3.aY)(waiveLine(finding))],"<br>");return["### What blocks",...all.filter(finding=>chosen.has(finding)).map((finding,index)=>inFull(finding,index,view)),
rest.length>0?(0,$module4.TM)((0,$module5.hS)(rest.length,"more blocker"),findingsTable(rest,view,["Fix or waive",fixOrWaive])):"","<sub>A waiver is a comment o\
n the pull request, by an admin or by someone with write access other than its author. It counts from the next run.</sub>"]}function forReviewer({items,total},view){
if(total===0)return[];const lines=items.map(({label,finding})=>{const lead=(0,$module4.oR)([`**${newMark(finding,view)}${label}**`,place(finding,view)]," in ");
return(0,$module4.oR)([`${lead}:`,(0,$module3.Qq)(finding.message,view.limit<5?200:600),view.limit>=5&&otherPlaces(finding,view)]," ")}),rest=total>items.length?
[`${(0,$module5.ai)(total-items.length)} more, among the advisory findings below.`]:[];return["### For the reviewer",[...lines,...rest].map(line=>`- ${line}`).join(
`
`)]}function otherFindings(findings,view){const others=findings.filter(finding=>!finding.blocking),waived=others.filter(finding=>finding.waiver),advisory=others.
filter(finding=>!finding.waiver&&finding.origin==="new"),existing=others.filter(finding=>!finding.waiver&&finding.origin==="existing"),waiver=({waiver:waiver2})=>waiver2?
`${(0,$module3.aY)(waiver2.by,80)}: ${(0,$module3.Qq)(waiver2.reason,300)}`:"",advice=finding=>(0,$module3.Qq)(finding.advice??"",300);return[waived.length>0&&(0,$module4.
TM)((0,$module5.hS)(waived.length,"waived finding"),findingsTable(waived,view,["Waived by",waiver]),!0),advisory.length>0&&(0,$module4.TM)(`${(0,$module5.hS)(advisory.
length,"advisory finding")}, not blocking`,findingsTable(advisory,view,advisory.some(advice)?["Fix",advice]:void 0)),existing.length>0&&(0,$module4.TM)(`${(0,$module5.
hS)(existing.length,"existing finding")}, already on the base`,findingsTable(existing,view))].filter(section=>section!==!1)}}),11624:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DV:()=>codeBlock,Lt:()=>fenceFor,O0:()=>encodePath,Qq:()=>text,aY:()=>code});var $module0=__webpack_require__(91508),
$module1=__webpack_require__(30644);const fenceFor=(text2,least)=>"`".repeat((text2.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length+1),least));function code(words,maxBytes=300){
const line=(0,$module0.m)(words,maxBytes).replace(/`{20,}/g,"`\u2026`"),[fence,pad]=[fenceFor(line,1),line.includes("`")?" ":""];return line&&`${fence}${pad}${line}${pad}${fence}`}
function codeBlock(words,maxBytes,language="text"){const body=(0,$module0.$)((0,$module1.g$)(words).trimEnd(),maxBytes).replace(/`{20,}/g,"`\u2026`"),fence=fenceFor(
body,3);return`${fence}${language}
${body}
${fence}`}const ACTIVE=/@[\w-]|:\/\/|www\.|#\d|\bGH-\d/i,escaped=word=>word.replace(/[\\*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi,"\\$&").replace(/&(?=[#\w]+;)/g,"&\
amp;").replaceAll("<","&lt;").replaceAll("`","&#96;");function text(words,maxBytes=600){const parts=(0,$module0.m)(words,maxBytes).split(/(`[^`\s](?:[^`]*[^`\s])?`| )/).
filter(Boolean).map(part=>/^`[^`]+`$/.test(part)?code(part.slice(1,-1),maxBytes):ACTIVE.test(part)?code(part,maxBytes):escaped(part));return parts.map((part,index)=>part.
startsWith("`")&&parts[index-1]?.endsWith("`")?` ${part}`:part).join("").replace(/^[#>+=|:-]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}const encodePath=path=>Buffer.
from(path).toString().split("/").map(part=>encodeURIComponent(part).replace(/[!'()*]/g,char=>`%${char.charCodeAt(0).toString(16).toUpperCase()}`)).join("/")}),86632:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bv:()=>blocks,TM:()=>folded,e5:()=>bullets,oR:()=>joined,tp:()=>table,xE:()=>alert});var $module0=__webpack_require__(
3193);const joined=(parts,separator=" \xB7 ")=>parts.filter(Boolean).join(separator),blocks=(...parts)=>joined(parts,`

`),more=(total,shown)=>total>shown&&`_${(0,$module0.ai)(total-shown)}${shown>0?" more":""} in the JSON report._`,bullets=(items,limit,line)=>blocks(items.slice(
0,limit).map(item=>`- ${line(item)}`).join(`
`),more(items.length,limit));function table(head,items,limit,cells){const row=all=>`| ${all.map(cell=>cell.replaceAll("|","\\|")).join(" | ")} |`,rows=items.slice(
0,limit).map(cells);return blocks(rows.length>0&&[head,head.map(()=>":--"),...rows].map(row).join(`
`),more(items.length,limit))}const folded=(title,body,open=!1)=>`<details${open?" open":""}><summary>${title}</summary>

${body}

</details>`,alert=(kind,body)=>`> [!${kind}]
${body.replace(/^/gm,"> ")}`}),36406:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>reviewerList,
F:()=>isLikelyBug});var $module0=__webpack_require__(26680),$module1=__webpack_require__(28143);const MAX_LINES=10,TEST_NOTES=["focused-test","skipped-test","de\
leted-test","removed-assertion"],PROOF_RULES=["changed-expectation","edited-to-pass","silenced-test","weakened-test"],isTestNote=({rule,source})=>source==="buil\
tin"&&TEST_NOTES.includes(rule),isLikelyBug=finding=>(0,$module0.W_)(finding)&&(0,$module0.b6)(finding)&&finding.severity!=="low"&&!isTestNote(finding),KINDS={"\
Removed protection":finding=>[$module0.Pk,"hidden-by-config"].includes(finding.rule)||isTestNote(finding)&&finding.severity!=="low","Security risk":finding=>isLikelyBug(
finding)&&finding.check==="security_review","Likely bug":isLikelyBug,"Changed test":({rule})=>PROOF_RULES.includes(rule),"Contradicted claim":({rule})=>rule==="\
contradicted-claim",Impact:({check})=>check==="impact"};function reviewerList({findings}){const all=findings.flatMap(finding=>{const label=!finding.blocking&&!finding.
waiver&&finding.origin==="new"&&Object.keys(KINDS).find(kind=>KINDS[kind]?.(finding));return label?{label,finding}:[]}),byKind=Object.keys(KINDS).map(kind=>all.
filter(({label})=>label===kind)),chosen=new Set((0,$module1.g)(byKind).slice(0,all.length>MAX_LINES?MAX_LINES-1:MAX_LINES));return{items:byKind.flat().filter(item=>chosen.
has(item)),total:all.length}}}),28143:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>inTurns});
const inTurns=lists=>lists.flatMap(list=>list.map((item,turn)=>({item,turn}))).sort((a,b)=>a.turn-b.turn).map(({item})=>item)})};
