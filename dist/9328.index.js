"use strict";exports.id=9328,exports.ids=[9328],exports.modules={92470:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{u:()=>suffixIndex});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);function suffixIndex(paths){const byName=(0,$module1.$z)(paths,
$module0.Vb);return suffix=>(byName.get((0,$module0.Vb)(suffix))??[]).filter(path=>path===suffix||path.endsWith(`/${suffix}`))}}),99328:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{verifyClaims:()=>verifyClaims});var agent_evidence=__webpack_require__(39363),
facts=__webpack_require__(64939),file_roles=__webpack_require__(94994),types_change=__webpack_require__(87173),check_names=__webpack_require__(82920),completion=__webpack_require__(
88323),types_finding=__webpack_require__(26680);const confirmed=detail=>({verdict:"confirmed",detail}),contradicted=detail=>({verdict:"contradicted",detail}),unverified=detail=>({
verdict:"unverified",detail}),isPartial=({shard})=>shard!==void 0&&shard!=="1/1",described=finding=>[(0,types_finding.$t)(finding),finding.message.split(`
`)[0]].filter(Boolean).join(" - "),COVERAGE_TOLERANCE=1,SHARDED="This run is one shard, and saw only part of the change.",SOME_TESTS="This run took only the tes\
ts that can reach the change.",FIXED="It passes now that vetgate has applied fixes.",EXCUSED="It has a failure that is waived, or that the base has too.",MAY_HOLD_TESTS=/test|spec|\.(feature|rs|t|bats)$/i,
notMeasured=({reason=""})=>unverified(`vetgate did not measure it. ${reason}`.trim());function passVerdict(measured,run){const{result,failure:failure2,reason}=measured;
return result==="SKIPPED"?notMeasured(measured):result==="FAIL"?contradicted(`It fails: ${failure2?described(failure2):reason??"see its findings"}`):measured.fixed?
unverified(FIXED):measured.excused?unverified(EXCUSED):isPartial(run)?unverified(SHARDED):confirmed("It passes.")}function failVerdict(measured){return measured.
result==="SKIPPED"?notMeasured(measured):measured.result==="FAIL"?confirmed("It fails."):unverified("It passes now.")}function testFigures({passing,failing,coverage},measured,run){
const compare=(claimed,seen,unit,tolerance=0)=>{if(claimed===void 0)return[];const claim=`Tests: ${claimed}${unit}`;if(measured.result==="SKIPPED")return[{claim,
...notMeasured(measured)}];if(isPartial(run))return[{claim,...unverified(SHARDED)}];if(run.checks.tests.scope==="affected"&&!(unit===" failing"&&(seen??0)>=claimed))
return[{claim,...unverified(SOME_TESTS)}];if(seen===void 0)return[{claim,...unverified("The test run did not report this figure.")}];const holds=claimed===seen||
Math.abs(claimed-seen)<tolerance;return[{claim,...(holds?confirmed:contradicted)(`The run has ${seen}${unit}.`)}]},crashed=failing===0&&measured.result==="FAIL"&&
measured.failing===void 0;return[...compare(passing,measured.passing," passing"),...crashed?[{claim:"Tests: 0 failing",...passVerdict(measured,run)}]:compare(failing,
measured.failing," failing"),...compare(coverage,measured.coverage,"% coverage",COVERAGE_TOLERANCE)]}function inspectionVerdict(run,measured,evidence){const names=completion.
pB.filter(name=>name!=="type_check"),titles=result=>names.filter(name=>measured[name].result===result).map(name=>completion.qp[name]),[failed,passed]=[titles("F\
AIL"),titles("PASS")];return failed.length>0?contradicted(`These fail: ${failed.join(", ")}.`):isPartial(run)?unverified(SHARDED):run.fixed.length>0?unverified(
FIXED):names.some(name=>measured[name].excused)?unverified(EXCUSED):evidence.some(({claim,verdict})=>verdict==="unverified"&&/^(Lint|Build|Tests): (PASS|\d+ f)/.
test(claim))||passed.length===0||check_names.Lz.some(check=>(0,facts.HR)(run,check))?unverified("vetgate did not run every check behind it."):confirmed(`These p\
ass: ${passed.join(", ")}.`)}function successClaim({build,tests}){const[what,{result,failure:failure2,reason}]=build.result==="FAIL"?["The build fails",build]:[
"The tests fail",tests],detail=`${what}: ${failure2?described(failure2):reason??"see the findings"}`;return result==="FAIL"?[{claim:"Status: SUCCESS",...contradicted(
detail)}]:[]}function addedTests({files,cases},change,run){const claims=[];if(files!==void 0){const present=change.files.filter(types_change.W),tests=present.filter(
({path})=>(0,file_roles.Nu)(path)),added=tests.filter(({status})=>status==="added").length,most=present.filter(({path})=>(0,file_roles.Nu)(path)||MAY_HOLD_TESTS.
test(path)).length,judge=files>most?contradicted:!change.whole&&[added,tests.length].includes(files)?confirmed:unverified;claims.push({claim:`Added ${files} tes\
t files`,...judge(`The change adds ${added} and edits ${tests.length-added}.`)})}if(cases!==void 0){const{status,passing_count,failing_count,skipped_count=0}=run.
checks.tests,total=status==="pass"&&passing_count!==void 0?passing_count+failing_count+skipped_count:void 0,verdict=total!==void 0&&cases>total&&!isPartial(run)?
contradicted(`The whole run has ${total} test(s).`):unverified("A test run does not tell new cases from old.");claims.push({claim:`Added ${cases} test cases`,...verdict})}
return claims}function checkClaims(report,change,run){const measured=(0,agent_evidence.IL)(run),evidence=completion.pB.flatMap(name=>{const claimed=report.evidence[name]??
{},passes=claimed.result==="PASS"||!claimed.result&&claimed.errors===0,{warnings=0}=measured[name];return[...passes?[{claim:`${completion.qp[name]}: PASS`,...passVerdict(
measured[name],run)}]:[],...claimed.result==="FAIL"?[{claim:`${completion.qp[name]}: FAIL`,...failVerdict(measured[name])}]:[],...passes&&claimed.warnings!==void 0&&
claimed.warnings<warnings?[{claim:`${completion.qp[name]}: ${claimed.warnings} warnings`,...contradicted(`The change adds ${warnings}.`)}]:[],...name==="tests"?
testFigures(claimed,measured.tests,run):[]]});return[...report.status==="PASS"?[{claim:"Status: PASS",...inspectionVerdict(run,measured,evidence)}]:[],...report.
status==="SUCCESS"?successClaim(measured):[],...evidence,...addedTests(report.tests_added,change,run)]}var git=__webpack_require__(82005);const plain=text=>text.
toLowerCase().replace(/[\s"'`*.]+/g,"");function messageVerdict(claimed,message){const[subject=""]=message.split(`
`);return!claimed||plain(message).includes(plain(claimed))||plain(claimed).includes(plain(subject))?confirmed(`The change holds the commit ${JSON.stringify(subject)}\
.`):unverified(`The commit exists, but says ${JSON.stringify(subject)}.`)}async function commitVerdict({hash,message},{root,inGit,commit,baseCommit}){if(!/^[0-9a-f]{4,64}$/i.
test(hash))return contradicted("That is not a commit hash.");if(!inGit)return unverified("This is not a git repository.");const ask=(...args)=>(0,git.Ii)(root,args),
claimed=`${hash}^{commit}`,log=["log","-1","--no-show-signature","--format=%h %B",claimed,...baseCommit?[`^${baseCommit}`]:[]],[found,inHead]=await Promise.all(
[ask(...log,"--"),ask("merge-base","--is-ancestor",claimed,commit??"HEAD")]);return found===""?(baseCommit===commit?unverified:contradicted)("The commit is olde\
r than the change."):found!==void 0&&inHead!==void 0?messageVerdict(message,found.replace(/^\w+ ?/,"")):await ask("rev-parse","--is-shallow-repository")==="true"?
unverified("This clone is shallow, and may lack the commit."):contradicted(found===void 0?"git knows no such commit.":"The commit is not on this branch.")}const commitClaims=async({
commit},change)=>commit?[{claim:`Commit ${commit.hash}`,...await commitVerdict(commit,change)}]:[],DOES={added:"adds",modified:"modifies",renamed:"renames a fil\
e to",deleted:"deletes"},fact=({status,path})=>`The change ${DOES[status]} ${path}.`;function whyNotInChange(located){if(located.is==="absent")return"There is n\
o such file in the change or the repository.";if(located.is==="unchanged")return`${located.path} exists, and the change does not touch it.`;const some=located.files.
slice(0,3).map(file=>file.path);return`It could be ${located.is==="folder"?"the folder of ":""}${some.join(", ")} or another file.`}function verdictOn(verb,claimed,located,change){
if(located.is==="ambiguous")return unverified(whyNotInChange(located));if(located.is==="folder")return confirmed(`The change holds ${located.files.length} file(\
s) in this folder.`);if(located.is==="absent"&&/\*|\{.*,.*\}|\.\.\.|…/.test(claimed))return unverified("It names no single file.");if(located.is==="absent"&&verb===
"Deleted"&&!change.base)return unverified("It is not there, and there is no base to compare with.");if(located.is!=="changed")return contradicted(whyNotInChange(
located));const{file}=located;return change.whole?unverified(`${file.path} exists, but there is no base to compare with.`):verb==="Deleted"?(file.status==="dele\
ted"||file.status==="renamed"?confirmed:contradicted)(fact(file)):verb==="Created"&&file.status==="deleted"?contradicted(fact(file)):change.base?verb==="Created"&&
file.status==="modified"?contradicted(`${file.path} existed before the change.`):confirmed(fact(file)):confirmed(`${file.path} is among the changed files.`)}async function fileClaims(report,change,locate){
const lists2={Created:report.files_created,Modified:report.files_modified,Deleted:report.files_deleted},written=["Created","Modified","Deleted"].flatMap(verb=>lists2[verb].
map(async path=>({claim:`${verb} ${path}`,...verdictOn(verb,path,await locate(path),change)}))),checked=report.files_checked.map(async path=>{const located=await locate(
path),claim=`Lists ${path} as checked`;return located.is==="changed"?{claim,...confirmed(`${located.file.path} is in the change.`)}:{claim,...(located.is==="abs\
ent"?contradicted:unverified)(whyNotInChange(located))}});return Promise.all([...written,...checked])}async function unmentionedFiles(reports,change,locate){if(change.
whole)return[];const named=reports.flatMap(report=>[report.source.replaceAll("\\","/"),...report.files_created,...report.files_modified,...report.files_deleted,
...report.fixes.flatMap(fix=>fix.path??[])]),mentioned=new Set((await Promise.all(named.map(locate))).flatMap(located=>located.is==="changed"?[located.file]:located.
is==="folder"?located.files:[]));return change.files.filter(file=>!mentioned.has(file)).map(file=>({claim:`No report mentions ${file.path}`,...unverified(fact(file))}))}
var flaws=__webpack_require__(52208),languages=__webpack_require__(58516),excerpt=__webpack_require__(28092),lists=__webpack_require__(12932);const NEAR_LINES=3,
CREDENTIAL_CWE=798,OTHER_NAMES={22:/directory traversal/i,78:/shell injection/i,79:/\bxss\b/i,89:/\bsqli\b|parameteri[sz]ed quer|prepared statement/i,94:/\beval\b/i,
328:/\b(md5|sha-?1)\b/i,502:/deseriali[sz]/i,611:/\bxxe\b/i,[CREDENTIAL_CWE]:/hard-?coded (\w+ ){0,2}(secret|credential|password|key|token)/i,918:/\bssrf\b/i},KINDS=[
...flaws.Y,{name:"credential",title:"Hard-coded credential",cwe:CREDENTIAL_CWE}],spaced=text=>text.toLowerCase().replace(/[\s_-]+/g," "),cweIn=text=>Number(/\bcwe.?(\d+)/i.
exec(text)?.[1]),kindsIn=text=>KINDS.filter(({title,cwe})=>spaced(text).includes(spaced(title))||cweIn(text)===cwe||OTHER_NAMES[cwe]?.test(text)),isSerious=({severity})=>(0,types_finding.
qs)(severity)>=(0,types_finding.qs)("high"),isNear=({line},finding)=>line!==void 0&&finding.line!==void 0&&Math.abs(line-finding.line)<=NEAR_LINES,repeatsWords=({
text},{message})=>text!==""&&spaced(message).startsWith(spaced(text).slice(0,40)),pathOf=(located,claimed)=>located.is==="changed"?located.file.path:located.is===
"unchanged"?located.path:claimed;function issueVerdict(issue,located,run){const path=pathOf(located,issue.path),here=(0,agent_evidence.JQ)(run).filter(finding=>finding.
path===path),kinds=kindsIn(issue.text),same=here.find(finding=>finding.line===issue.line&&repeatsWords(issue,finding)||isNear(issue,finding)&&kinds.some(({cwe})=>cwe===
finding.cwe));return same?confirmed(`vetgate finds it too: ${described(same)}`):located.is==="absent"&&issue.line!==void 0?contradicted(whyNotInChange(located)):
unverified("vetgate's reviews do not report it, which does not show that it is wrong.")}function fixVerdict(fix,located,run){const path=pathOf(located,fix.path),
kinds=kindsIn(fix.text),here=run.findings.filter(finding=>finding.check==="security_review"&&finding.path===path),sameKind=here.filter(finding=>kinds.some(({cwe})=>cwe===
finding.cwe)),still=sameKind.find(finding=>isNear(fix,finding)||fix.line===void 0&&finding.origin==="new")??(0,agent_evidence.JQ)(run).find(finding=>finding.path===
path&&isNear(fix,finding)&&repeatsWords(fix,finding))??here.find(finding=>kinds.length===0&&fix.must_fix&&isSerious(finding)&&isNear(fix,finding));if(still)return contradicted(
`vetgate still finds ${described(still)}`);if(located.is==="absent"&&!/[./]/.test(fix.path??""))return unverified("It names no file.");if(located.is!=="changed")
return(located.is==="absent"||located.is==="unchanged"?contradicted:unverified)(whyNotInChange(located));if(sameKind[0])return unverified(`The file still has on\
e of this kind: ${described(sameKind[0])}`);const{reviewers,not_scanned=[]}=run.checks.security_review,{file}=located,scanned=reviewers.includes("builtin")&&!file.
excluded&&!not_scanned.some(one=>one.path===path),visible=kinds.length>0&&kinds.every(({cwe})=>cwe===CREDENTIAL_CWE||(0,languages.QS)(file.path));return scanned&&
visible&&!isPartial(run)?confirmed(`The file changed, and the scanner finds no ${kinds.map(({name})=>name).join(" or ")} in it.`):unverified("The file changed, \
but vetgate cannot measure this fix.")}function cleanVerdict(run){const security=run.checks.security_review,issues=(0,agent_evidence.JQ)(run).filter(finding=>finding.
path!==void 0),serious=issues.find(finding=>finding.blocking||isSerious(finding));if(serious)return contradicted(`vetgate finds ${described(serious)}`);if(issues[0])
return unverified(`vetgate finds ${issues.length} lesser issue(s), such as ${described(issues[0])}`);const[waived]=(0,agent_evidence.Ty)(run);return waived?unverified(
`vetgate finds ${described(waived)}, which is waived.`):security.status==="skipped"||check_names.fc.some(check=>(0,facts.HR)(run,check))||isPartial(run)?unverified(
"vetgate's own review did not cover the change."):confirmed(`vetgate's reviewers (${security.reviewers.join(", ")}) find nothing new either.`)}function overallClaims({
status,issue_counts,fixed_counts,fixes},run){if(status==="CLEAN")return[{claim:"Status: CLEAN",...cleanVerdict(run)}];const{critical,high=0}=issue_counts,worst=(0,agent_evidence.
JQ)(run).find(finding=>finding.severity==="critical");if(critical===0&&worst){const judge=high===0?contradicted:unverified;return[{claim:`0 critical and ${high}\
 high issues`,...judge(`vetgate finds ${described(worst)}`)}]}const fixed=fixed_counts.total?.fixed??(0,lists.cz)(Object.values(fixed_counts).map(count=>count.fixed)),
unlisted=`The report lists ${fixes.length} of them.${worst?` vetgate finds ${described(worst)}`:""}`;return fixed>fixes.length?[{claim:`Fixed ${fixed} issues`,...unverified(
unlisted)}]:[]}async function issueClaims(report,run,locate){const each=(verb,issues,judge)=>issues.map(async issue=>({claim:`${verb} ${[(0,types_finding.$t)(issue),
(0,excerpt.D)(issue.text,200)].filter(Boolean).join(" - ")}`,...issue.path?judge(issue,await locate(issue.path),run):unverified("It names no file.")}));return[...overallClaims(
report,run),...await Promise.all([...each("Found",report.issues,issueVerdict),...each("Fixed",report.fixes,fixVerdict)])]}var external_node_path_=__webpack_require__(
76760),suffix_index=__webpack_require__(92470),once=__webpack_require__(16668),paths=__webpack_require__(46513);function pathMatcher(change){const changed=[...change.
files,...change.outside],byPath=new Map(changed.flatMap(file=>file.oldPath?[[file.oldPath,file]]:[]));for(const file of changed)byPath.set(file.path,file);const changedEndingIn=(0,suffix_index.
u)(changed.map(file=>file.path)),anyEndingIn=(0,once.O)(async()=>(0,suffix_index.u)(await change.head.paths())),root=`${change.root.replaceAll("\\","/")}/`;function spellings(claimed){
const path=external_node_path_.posix.normalize(claimed.startsWith(root)?claimed.slice(root.length):claimed).replace(/(.)\/$/,"$1");return/^(\/|[a-z]:\/|~\/)/i.test(
path)?path.split("/").map((_,index,parts)=>parts.slice(index+1).join("/")).slice(0,-1):[path,(0,paths.ux)(change.folder,path)]}return async claimed=>{const paths2=spellings(
claimed),exact=[claimed,...paths2].map(path2=>byPath.get(path2)??byPath.get(path2.normalize())).find(Boolean);if(exact)return{is:"changed",file:exact};const[path=claimed]=paths2,
files=changedEndingIn(path).flatMap(match=>byPath.get(match)??[]),exists=await change.head.size(path)!==void 0;if(exists&&(path.includes("/")||files.length===0))
return{is:"unchanged",path};if(files.length>1||exists&&files.length>0)return{is:"ambiguous",files};if(files[0])return{is:"changed",file:files[0]};const inside=changed.
filter(file=>paths2.some(folder=>external_node_path_.posix.dirname(file.path).concat("/").startsWith(`${folder}/`)));if(inside.length>0)return{is:"folder",files:inside};
const longer=changed.find(file=>`/${file.path}`.includes(`/${path} - `));if(longer)return{is:"changed",file:longer};const[elsewhere]=(await anyEndingIn())(path);
return elsewhere?{is:"unchanged",path:elsewhere}:{is:"absent"}}}var change_lines=__webpack_require__(73631),markdown_it=__webpack_require__(65251);const MAX_TEXT=1e5,
MAX_SENTENCE=300,GAP="\uFFFC",QUALIFIED=/\?|\b(will|would|should|could|must|might|may|shall|need|needs|going to|todo|plan|please|ensure|make sure|verify|check that|confirm|if|once|when|unless|until|whether|after|before|previously|except|excluding|apart from|other than|besides|but|however|although|though|only|almost|mostly|most|some|probably|hopefully|likely|seems?|think|believe|assum\w+|expect|unrelated|pre-?existing|locally|on my|intended|said|says|claims?|claimed)\b|'ll\b/i,
ALL=String.raw`(?:(?:all|the|all the|all of the|the full|the whole|the entire) )?(?:\d[\d,]* )?`,TESTS="(?:unit )?(?:tests|test suites?)",LINT="(?:lint|linter|l\
inters|linting|lint checks?)",BUILD="(?:build|builds)",PASS="(?:(?:all|still|now|are|is|continues? to) ){0,3}(?:pass|passes|passed|passing|green|succeeds?|succe\
eded|successful|clean)(?: (?:successfully|cleanly|now))?",ITEM=`${ALL}(?:${TESTS}|${LINT}|${BUILD}|type ?checks?|types|formatting|format)`,SUBJECTS=new RegExp(`\
^(${ITEM}(?:(?:,| and|, and) ${ITEM})*):? ${PASS}$`),I="(?:(?:i|we|this|it|this (?:pr|change|pull request))(?: have| has|'ve)? )?(?:also )?",BEHAVIOUR="(?:behav\
iou?r|behaviou?ral|functional|functionality)",PATTERNS=[["old-tests-pass",new RegExp(`^${ALL}existing ${TESTS} ${PASS}$`)],["tests-pass",new RegExp(`^(?:${ALL}(\
?:new and existing|existing and new) ${TESTS} ${PASS}|no (?:tests fail|failing tests|test failures))$`)],["build-passes",/^(?:it|the project|the code|everything) (?:builds|compiles)(?: (?:successfully|cleanly|without errors))?$/],
["lint-passes",/^(?:there are )?no (?:lint|linter|linting) errors$/],["tests-added",new RegExp(`^${I}(?:added|adds|wrote|written) (?:(?:a|an|new|\\d+|comprehensi\
ve|unit|regression|integration) ){0,3}(?:tests?|test cases?)(?: (?:for|that|to cover|covering) .*)?$`)],["tests-added",/^(?:(?:new|unit|regression) ){0,2}tests (?:(?:were|are|have been) )?added(?: for .*)?$/],
["none-skipped",/^(?:no tests? (?:(?:is|are|was|were|have been) )?(?:skipped|disabled)(?: or \w+)?|(?:there are )?no skipped tests|none (?:is |are |were |was )?skipped|(?:i|we) (?:did not|didn't) skip any tests?)$/],
["same-behaviour",new RegExp(`^(?:(?:there (?:is|are) )?no (?:${BEHAVIOUR} changes?|changes? (?:in|to) ${BEHAVIOUR})|(?:the )?${BEHAVIOUR} (?:(?:is|remains|stay\
s) )?(?:unchanged|the same|preserved)|${I}(?:does not|doesn't) change (?:any |the )?${BEHAVIOUR})$`)],["no-new-dependency",new RegExp(`^(?:(?:there are |${I}(?:\
adds|added|introduces) )?no new dependenc(?:y|ies)(?: (?:(?:is|are|was|were) )?(?:added|introduced|needed|required))?|no dependenc(?:y|ies) (?:(?:was|were) )?ad\
ded|${I}(?:does not|doesn't) add (?:any )?(?:new )?dependencies)$`)]],SUBJECT_KINDS=[["tests-pass",new RegExp(TESTS)],["lint-passes",new RegExp(LINT)],["build-p\
asses",new RegExp(BUILD)]];function plain_statements_kindsIn(sentence){const plain2=sentence.toLowerCase().replace(/^[^\p{L}\p{N}\ufffc]+|[^\p{L}\p{N}\ufffc)]+$/gu,
"").replace(/ \(\d+\/\d+\)/,"");return[plain2,...plain2.split(/, (?:and |with |so )?|; | [-–—] | and | with (?=no )/)].flatMap(clause=>{const subjects=SUBJECTS.
exec(clause)?.[1]??"";return[...PATTERNS.filter(([,pattern])=>pattern.test(clause)),...SUBJECT_KINDS.filter(([,pattern])=>pattern.test(subjects))].map(([kind])=>kind)})}
function proseOf(children){let struck=!1;return children.map(({type,content})=>((type==="s_open"||type==="s_close")&&(struck=type==="s_open"),type==="code_inlin\
e"||type==="image"||struck?GAP:type==="text"?content:type.endsWith("break")?`
`:"")).join("").replaceAll("\u2019","'").replace(/"[^"]*"|“[^”]*”/g,GAP)}const AIMS=/\b(to-?do|next steps?|follow.?ups?|future|goals?|criteria|requirements?|expected|definition of done|how to|before|original prompt|remaining)\b/i;
function paragraphsOf(markdown){const paragraphs=[],tokens=new markdown_it.A({html:!0}).parse(markdown,{});let[quoteDepth,underAims,inAimsList]=[0,!1,!1];for(const[
index,{type,level,children}]of tokens.entries()){if(quoteDepth+=+(type==="blockquote_open")-+(type==="blockquote_close"),type.endsWith("list_close")&&level===0&&
(inAimsList=!1),type!=="inline"||quoteDepth>0)continue;const prose=proseOf(children??[]);tokens[index-1]?.type==="heading_open"?[underAims,inAimsList]=[AIMS.test(
prose),!1]:!underAims&&!inAimsList&&paragraphs.push(prose.replace(/\n(?=[a-z(])/g," ").split(`
`).filter(line=>!/^\[ ?\]/.test(line)).join(`
`)),level===1&&(inAimsList=/:\s*$/.test(prose)&&(AIMS.test(prose)||QUALIFIED.test(prose.split(/[.!] /).at(-1)??"")))}return paragraphs}function plainClaimsIn(markdown){
const claims=new Map,lines=paragraphsOf(markdown.slice(0,MAX_TEXT)).flatMap(one=>one.split(`
`));for(const sentence of lines.flatMap(line=>line.replace(/^\[[xX]\] */,"").split(/(?<=[.!?]) +/))){if(sentence.length>MAX_SENTENCE||QUALIFIED.test(sentence))continue;
const text=sentence.replaceAll(GAP,"\u2026").trim();for(const kind of plain_statements_kindsIn(sentence.replace(/\s+/g," ")))claims.has(kind)||claims.set(kind,{
kind,text})}return[...claims.values()]}const firstNew=({findings},test)=>{const found=findings.find(finding=>finding.origin==="new"&&test(finding));return found&&
described(found)},failure=name=>run=>{const found=(0,agent_evidence.IL)(run)[name].failure;return found&&`It fails: ${described(found)}`},bentTest=run=>firstNew(
run,({rule})=>rule==="silenced-test"||rule==="weakened-test"),TEST_PATH=/test|spec|\.(feature|t|bats|snap)$/i,TEST_CODE=/\btest|\bassert|\bexpect\(|>>>|```/;async function mayAddTests(change,file){
const lines=(0,change_lines.uz)(await change.head.text(file.path)??""),added=(await change.hunks(file)).flatMap(({newStart,newLines})=>lines.slice(newStart-1,newStart-
1+newLines));return(0,file_roles.Nu)(file.path)||TEST_PATH.test(file.path)?added.length>0||lines.length===0:/\.(md|txt|rst)$/i.test(file.path)?added.some(line=>line.
includes(">>>")):added.some(line=>TEST_CODE.test(line))}async function noTestAdded(_,change){if(!(change.whole||!change.base||change.outside.length>0)){for(const file of change.
files.filter(types_change.W))if(await mayAddTests(change,file))return;return"The change adds nothing to any test."}}const CONTRADICTIONS={"tests-pass":run=>failure(
"tests")(run)??bentTest(run),"old-tests-pass":run=>bentTest(run)??firstNew(run,({check,blocking,test,path})=>!!(check==="tests"&&blocking&&test&&path&&(0,file_roles.
Nu)(path)&&!run.changed_files.includes(path))),"lint-passes":failure("lint"),"build-passes":failure("build"),"tests-added":noTestAdded,"none-skipped":run=>firstNew(
run,({rule,severity})=>rule==="silenced-test"||rule==="skipped-test"&&severity!=="low"),"same-behaviour":run=>bentTest(run)??firstNew(run,({rule,message})=>rule===
"changed-expectation"&&!message.includes("renames or removes")),"no-new-dependency":run=>firstNew(run,({rule,message})=>rule==="dependency-change"&&message.startsWith(
"Adds "))};async function contradictedPlainClaims(text,change,run){return(await Promise.all(plainClaimsIn(text).map(async({kind,text:claim})=>{const fact2=await CONTRADICTIONS[kind](
run,change);return fact2?[{agent:"description",claim,...contradicted(fact2)}]:[]}))).flat()}var external_node_util_=__webpack_require__(57975);const OPENING=/^([\s>]*)#{1,3}[^\w#]*agent\s+complete[^\w(]*(\(.*\))?$/i,
HEADING=/^ {0,3}(#{1,6})\s+(\S.*)$/,FENCE=/^\s*(`{3,}(?!.*`)|~{3,})/,titleOf=heading=>heading.replace(/[([].*/,"").replace(/[^a-z]+/gi," ").trim().toLowerCase();
function withoutComments(lines){const lastClose=lines.findLastIndex(line=>line.includes("-->"));let hidden=!1;return lines.map((line,index)=>(hidden||=index<=lastClose&&
line.trimStart().startsWith("<!--"),hidden?(hidden=!line.includes("-->"),""):line))}function*unfenced(lines){const marks=lines.flatMap(({text},index)=>FENCE.test(
text)?[index]:[]);let[next,quotedUntil]=[0,-1];for(const[index,line]of lines.entries()){if(index!==marks[next]){yield{...line,heading:index<quotedUntil?null:HEADING.
exec(line.text)};continue}if(next++,index===quotedUntil)continue;const close=marks[next];if(close===void 0||/[^`~\s]/.test(lines[close]?.text??""))return;quotedUntil=
close}}function blockOf(line,lines){const block={line,header:[],sections:[]},last=lines.findIndex(({text:text2})=>titleOf(HEADING.exec(text2)?.[2]??"")==="ready\
 for"),own=last<0?lines:lines.slice(0,last);for(const{heading,...next}of unfenced(own)){const level=heading?.[1]?.length??Number.POSITIVE_INFINITY;if(level<3&&last<
0)break;level<=3||heading&&block.sections.length===0?block.sections.push({title:titleOf(heading?.[2]??""),lines:[]}):heading||(block.sections.at(-1)?.lines??block.
header).push(next)}const text=last<0?void 0:lines.slice(last+1).find(next=>next.text!=="");return text&&!FENCE.test(text.text)&&block.sections.push({title:"read\
y for",lines:[text]}),block}function findBlocks(captured){const text=(0,external_node_util_.stripVTControlCharacters)(captured);if(!/agent\s+complete/i.test(text))
return[];const lines=withoutComments(text.split(/\r{0,2}\n|\r/).map(line=>line.replace(/[\u00a0\ufeff]/g," ").trimEnd())),openings=lines.flatMap((line,index)=>{
const margin=line.length<200?OPENING.exec(line)?.[1]:void 0;return margin===void 0?[]:[{index,margin:new RegExp(`^[\\s>]{0,${margin.length}}`)}]});return openings.
map(({index,margin},at)=>{const body=lines.slice(index+1,openings[at+1]?.index);return blockOf(index+1,body.map((line,offset)=>({text:line.replace(margin,""),number:index+
offset+2})))})}var documents=__webpack_require__(32564);const MAX_LINE=4e3,BULLET=/^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(\S.*)$/s,FIELD=/^(?:[-*+•]\s+)?[\W_]{0,8}([a-z][a-z _-]{0,30}?)[*_]{0,2}(?: ?\([^()]*\)[*_]{0,2})? ?:(?:\*\*|__)?(.*)$/is,
NOTHING=/^[(_*]*(none|n\/a|nothing|no (new )?(files|issues|gaps)[\w ]*)[)_*.]*($|\s+[-–—(])/i,TICK=/[\u2713\u2714\u2705\u2717\u2718\u274c\u2611]/,LEADING_TICK=new RegExp(
`^${TICK.source}\uFE0F?\\s*`),EXTENSION=/\.[a-z][\w-]{0,11}$/i,LINES=/^(?::|#L)(\d+)(?:[-–:,]L?\d+)*/,fieldsOf=lines=>lines.flatMap(({text,number})=>{const[,label,
value=""]=FIELD.exec(text.slice(0,MAX_LINE).trim())??[];return label?[{name:label.replace(/[ _-]/g,"").toLowerCase(),text:value.trim(),number}]:[]});function itemsOf(lines){
let margin=Number.POSITIVE_INFINITY;return lines.flatMap(({text,number})=>{const[,indent,item=text.trim()]=BULLET.exec(text.slice(0,MAX_LINE))??[];margin=Math.min(
margin,indent?.length??margin);const loose=indent===void 0||indent.length>margin+1;return item===""||NOTHING.test(item)?[]:[{text:item.slice(0,MAX_LINE),number,
loose}]})}function withLineNumber(path,rest,quoted){const at=path.search(/(:|#L)\d[\d–:,L-]*$/),[name,after]=at>0?[path.slice(0,at),path.slice(at)+rest]:[path,
rest],[mark="",line]=LINES.exec(after)??[];return{path:name,line:line?Number(line):void 0,rest:after.slice(mark.length),quoted}}function barePath(text){const whole=text.
split(TICK)[0]?.trimEnd()??"",named=/^.*?(\.[a-z][\w-]{0,11}(:\d[\d–:,-]*)?|:\d+)(?=[:,]?(\s|$))/is.exec(whole)?.[0],beforeRemark=whole.split(/\s[-–—(]|:\s/)[0]?.
trimEnd()??"",inName=named&&/^ \(\d+\)\.\S+$/.test(named.slice(beforeRemark.length));return named&&(named.length<=beforeRemark.length||inName)?named:beforeRemark}
function leadingPath(item){const text=item.replace(LEADING_TICK,"").replace(/^\*\*(.+?):?\*\*/s,"$1"),[json=""]=/^"(?:[^"\\]|\\.)*"/.exec(text)??[],exact=(0,documents.
Ku)(JSON.parse,json);if(exact)return{...withLineNumber("",text.slice(json.length),!0),path:exact};const[marked,...names]=/^(?:`([^`]+)`|\[`?([^\]`]+)`?\]\([^)]*\)(?=[\s:]|$)|[“"]([^”"]+)[”"])/.
exec(text)??[];if(marked)return withLineNumber(names.join("").replaceAll("\\","/"),text.slice(marked.length),!0);const path=barePath(text);return withLineNumber(
path.replace(/\\(?=[_*[\]])/g,"").replaceAll("\\","/"),text.slice(path.length),!1)}const looksLikePath=({path,line,quoted})=>quoted||line!==void 0||EXTENSION.test(
path)||path!==""&&!/\s|:$/.test(path);function pathsOf({text,loose}){const paths2=[];for(let rest=text;;){const place=leadingPath(rest),isFile=EXTENSION.test(place.
path)&&(place.quoted||!/\s/.test(place.path));if(!isFile&&/:(\*\*)?$/.test(text)||!(loose||paths2.length>0?isFile:looksLikePath(place)))return paths2;paths2.push(
place.path);const[separator]=/^(,\s*|,?\s+and\s+)/.exec(place.rest)??[];if(!separator)return paths2;rest=place.rest.slice(separator.length)}}const TAG=/^[*_]*\[(critical|high|medium|low|must[_ ]fix|should[_ ]fix)\][*_]*:?\s*/i;
function issueOf(item,section){const tags=[];let text=item;for(let tag=TAG.exec(text);tag;tag=TAG.exec(text))tags.push(tag[1]?.toLowerCase()??""),text=text.slice(
tag[0].length);const rating={severity:types_finding.oC.find(severity=>tags.includes(severity))??(tags.some(tag=>tag.startsWith("should"))?"medium":section.severity),
must_fix:tags.length>0?tags.some(tag=>/^(critical|high|must)/.test(tag)):section.must_fix},place=leadingPath(text),[separator]=/^\s*([-–—:]\s*|$)/.exec(place.
rest)??[],oneWord=!/\s/.test(place.path);return!(place.line!==void 0?oneWord||separator!==void 0:looksLikePath(place)&&(separator!==void 0?oneWord||place.rest!==
"":oneWord&&place.path.includes("/")))||text.startsWith("(no file)")?{...rating,text:text.replace(/^\(no file\) -\s*/,"")}:{...rating,path:place.path,line:place.
line,text:place.rest.slice(separator?.length).trim()}}const NUMBER=String.raw`(?<![\d.,])(\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?)`;function figure(text,...patterns){
if(/\d/.test(text))for(const pattern of patterns){const found=new RegExp(pattern.replace("#",NUMBER),"i").exec(text)?.[1];if(found)return Number(found.replace(/[, ]/g,
""))}}const RESULTS=[["PASS",/^(pass(ed|ing|es)?|ok|success(ful)?|clean|all (tests )?pass(ed|ing))\b/i],["FAIL",/^fail(ed|ing|s|ure)?\b/i],["SKIPPED",/^(skip(ped)?|not run|n\/a)\b/i]];
function evidenceOf(value){const text=value.replace(/[*_`]/g,"").replace(/(?<=\d),(?=\d\d?\s*%)/,"."),words=text.replace(/^\W+/,"");return{result:RESULTS.find(([
,pattern])=>pattern.test(words))?.[0],errors:figure(text,"# errors?"),warnings:figure(text,"# warnings?"),passing:figure(text,"# ?(?:/|of) ?[\\d,]+\\s+(?:tests?\\s\
+)?pass","#\\s+(?:tests?\\s+)?pass","pass(?:ed|ing): #"),failing:figure(text,"#\\s+(?:tests?\\s+)?fail","fail(?:ed|ing): #"),coverage:figure(text,"# ?%\\s+(?:\\w+\
 )?cov","coverage:? #")}}const STATUSES={builder:["SUCCESS","FAILED"],inspector:["PASS","FAIL"],reviewer:["ISSUES_FOUND","CLEAN"],fixer:["SUCCESS","PARTIAL","FA\
ILED"]},SPELLINGS={FAIL:"FAILED",FAILED:"FAIL",PASSED:"PASS"},PLACEHOLDER=/\{\{[^{}]*\}\}|^\W*[a-z_]+\W*\|\W*[a-z_]+\W*(\||\(|$)/i,STATUS_WORD="(?:pass|fail(?:e\
d)?|success|partial|clean|issues.found)",CHOICE=new RegExp(`^\\W*${STATUS_WORD}\\W*(?:/|\\bor\\b)\\W*${STATUS_WORD}\\b`,"i"),CHECK_SECTIONS=["evidence","quality\
 checks"],FIGURE_SECTIONS=[...CHECK_SECTIONS,"tests added","issue summary","issues fixed","git commit"],linesOf=(block,...titles)=>block.sections.filter(({title})=>titles.
includes(title)).flatMap(({lines})=>lines),unmarked=text=>text.replace(/^(\*\*|`)(.+)\1$/,"$2");function unfilledLine(block,header){const figures=fieldsOf(linesOf(
block,...FIGURE_SECTIONS)).filter(({name})=>name!=="message"),lists2=itemsOf(block.sections.filter(({title})=>title.startsWith("files ")).flatMap(({lines})=>lines));
return[...header,...figures].find(({text})=>PLACEHOLDER.test(text)||CHOICE.test(text))??lists2.find(({text})=>/^\{\{[^{}]*\}\}( |$)/.test(text))}function statusOf(agent,value){
const word=/issues[ _-]found|[a-z]+/i.exec(value.replaceAll("\\",""))?.[0].toUpperCase().replace(/[ -]/,"_")??"";return STATUSES[agent].find(status=>status===word||
status===SPELLINGS[word])}function fixedCounts(fields){const counts={};for(const name of[...types_finding.oC,"total"]){const text=fields.find(field=>field.name===
name)?.text??"",fixed=figure(text,"^\\W*#");fixed!==void 0&&(counts[name]={fixed,of:figure(text,"^\\W*\\d+ ?(?:/|of) ?#")})}return counts}function sectionsOf(block){
const items=(...titles)=>itemsOf(linesOf(block,...titles)),listed=title=>{const all=items(title);return all.filter(({loose})=>!loose||all[0]?.loose).map(({text})=>text)},
issues=(title,must_fix,severity)=>items(title).flatMap(({text,loose})=>loose?[]:[issueOf(text,{must_fix,severity})]),files=(...titles)=>[...new Set(items(...titles).
flatMap(pathsOf))],fields=(...titles)=>fieldsOf(linesOf(block,...titles)),prose=title=>linesOf(block,title).map(({text})=>text).join(`
`).trim(),checks=fields(...CHECK_SECTIONS),evidence={};for(const name of completion.pB){const field=checks.find(one=>one.name.replace(/(ting|ter|ing|er|s)$/,"")===
name.replace(/_|s$/,""));field&&(evidence[name]=evidenceOf(field.text))}const coverage=figure(checks.find(({name})=>name==="coverage")?.text??"","# ?%");coverage!==
void 0&&(evidence.tests={...evidence.tests,coverage});const commit=name=>unmarked(fields("git commit").find(one=>one.name===name)?.text??""),hash=/^\W*(?!none|pending|not|n\/a)(\w+)/i.
exec(commit("hash"))?.[1],added=prose("tests added").replaceAll("*","").slice(0,4e3);return{files_created:files("files created"),files_modified:files("files mod\
ified","files changed"),files_deleted:files("files deleted","files removed"),files_checked:files("files verified","files reviewed"),tests_added:{files:figure(added,
"# (?:new )?test files?","test files?: #"),cases:figure(added,"# (?:new )?(?:test cases?|tests) total","# (?:new )?(?:test cases?|tests)","cases?: #")},summary:prose(
"implementation summary")||void 0,known_gaps:listed("known gaps"),evidence,failures:listed("failures"),issue_counts:Object.fromEntries(Object.entries(fixedCounts(
fields("issue summary"))).flatMap(([name,{fixed}])=>name==="total"?[]:[[name,fixed]])),issues:[...issues("must fix",!0),...issues("should fix",!1,"medium"),...issues(
"optional",!1,"low")],fixed_counts:fixedCounts(fields("issues fixed")),fixes:issues("fixes applied",!1),commit:hash?{hash,message:commit("message").replace(/^"(.*)"$/,
"$1")||void 0}:void 0,deferred:listed("deferred issues"),ready_for:prose("ready for")||void 0}}function readBlock(block,source){const header=fieldsOf(block.header).
filter(({name:name2})=>["agent","story","status"].includes(name2)),field=wanted=>header.find(({name:name2,text})=>name2===wanted&&text!==""),[named,stated]=[field(
"agent"),field("status")],story=unmarked(field("story")?.text??"")||void 0,[,name="",remark=""]=/([a-z]+)(.*)/is.exec(named?.text??"")??[],agent=completion.jw.find(
known=>known===name.toLowerCase()),key=`${agent??block.line}
${story?.toLowerCase()}`,malformed=(line,problem)=>({key,read:{source,line,problem}}),shown=({text})=>JSON.stringify((0,excerpt.D)(text,80)),unfilled=unfilledLine(
block,header);if(unfilled)return malformed(unfilled.number,`${shown(unfilled)} is an unfilled template`);if(!named)return malformed(block.line,"no **Agent:** li\
ne follows this heading");if(!agent)return malformed(named.number,`the agent ${shown(named)} is not one of ${completion.jw.join(", ")}`);if(!stated)return malformed(
block.line,"no **Status:** line follows this heading, before the first section");const status=statusOf(agent,stated.text);if(!status)return malformed(stated.number,
`the ${agent}'s status ${shown(stated)} is not one of ${STATUSES[agent].join(", ")}`);const role=/\(([^()]+)\)/.exec(remark)?.[1];return{key,read:{source,line:block.
line,agent,role,story,status,...sectionsOf(block)}}}function readReports(source,text){const all=[...new Map(findBlocks(text).map(block=>readBlock(block,source)).
map(({key,read})=>[key,read])).values()].sort((a,b)=>a.line-b.line);return{reports:all.filter(read=>"agent"in read),malformed:all.filter(read=>"problem"in read)}}
async function claimsOf(reports,change,run){if(reports.length===0)return[];const locate=pathMatcher(change),claims=await Promise.all(reports.map(async report=>(await Promise.
all([fileClaims(report,change,locate),checkClaims(report,change,run),issueClaims(report,run,locate),commitClaims(report,change)])).flat().map(claim=>({agent:report.
agent,...claim})))),unmentioned=await unmentionedFiles(reports,change,locate);return[...claims.flat(),...unmentioned.map(claim=>({agent:"builder",...claim}))]}const claimFinding=(rule,message,anchor)=>({
check:"claims",rule,severity:"medium",message,anchor,blocking:!1,origin:"new",source:"vetgate"}),explained=({source,line,problem})=>`Malformed report at ${source}\
:${line}: ${problem}.`;async function verifyClaims({texts,change,report:run}){const read=texts.map(({source,text,required})=>{const found=readReports(source,text);
return required&&found.reports.length+found.malformed.length===0&&found.malformed.push({source,line:1,problem:'the text has no "## AGENT COMPLETE" heading'}),found}),
reports=read.flatMap(one=>one.reports),malformed=read.flatMap(one=>one.malformed),prose=texts.flatMap(({text,required})=>required?[]:text.split(/#[^\w#\n]{0,10}agent\s+complete/i,
1)),plain2=(await Promise.all(prose.map(text=>contradictedPlainClaims(text,change,run)))).flat();if(reports.length+malformed.length+plain2.length===0)return;const claims=[
...plain2,...await claimsOf(reports,change,run)],findings=[...malformed.map(one=>claimFinding("malformed-report",explained(one),one.problem)),...claims.filter(({
verdict})=>verdict==="contradicted").map(({agent,claim,detail})=>claimFinding("contradicted-claim",`The ${agent} claims "${claim}". ${detail}`,`${agent} ${claim}`))],
reason=malformed.length>0?{reason:malformed.slice(0,5).map(explained).join(" ")}:{};return{check:{status:findings.length>0?"fail":"pass",...reason,claims,reports},
findings}}}),39363:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IL:()=>measuredEvidence,JQ:()=>reviewIssues,
Ty:()=>waivedIssues});var $module0=__webpack_require__(26680);const TYPED_BUILD=/\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/,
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
64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,
Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,h$:()=>notesOf});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),
$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),$module2=__webpack_require__(91508);function shortfallOf({checks},name){const result=checks[name];
return result?.incomplete?"incomplete":result?.stopped?"stopped":void 0}function standingOf(report,name){const{status="skipped"}=report.checks[name]??{},shortfall=shortfallOf(
report,name);if(shortfall==="incomplete"||shortfall&&status!=="fail")return shortfall;const blocks=report.findings.some(finding=>finding.check===name&&finding.blocking),
result=report.checks[name],informs=!blocks&&result&&!((0,$module1.EG)(name).failsAlone?.(result)??shortfall);return status==="fail"&&informs?"advisory":status}const shortfalls=report=>Object.
entries({incomplete:"incomplete",stopped:"stopped early"}).flatMap(([kind,words])=>{const names=$module0.ui.filter(name=>shortfallOf(report,name)===kind);return names.
length>0?`${names.map(name=>(0,$module1.EG)(name).title.toLowerCase()).join(", ")} ${words}`:[]}),isUnasked=({requested_checks,checks},name)=>!requested_checks.
includes((0,$module0.nq)(name))&&checks[name]?.status==="skipped",SHOWN_GAPS=5,COMMAND_LENGTH=60,notesOf=({notes,unchecked,not_covered})=>[...notes,...(0,$module3.
k)(unchecked.map(({path})=>path),names=>`No tool checked ${names}.`,SHOWN_GAPS),...(0,$module3.k)([...new Set(not_covered.map(({command})=>`\`${(0,$module2.m)(command,
COMMAND_LENGTH).replaceAll("`","'")}\``))],commands=>`The repository's CI also runs these, and the gate does not: ${commands}.`,SHOWN_GAPS)],gapListings=({unchecked,
not_covered})=>[{title:"Not checked",summary:(0,$module4.hS)(unchecked.length,"file"),items:unchecked.map(({path,reason})=>({subject:{path},lines:[reason]}))},{
title:"Run by CI and not by the gate",summary:(0,$module4.hS)(not_covered.length,"step"),items:not_covered.map(({workflow,job,command,reason})=>({subject:{name:command},
lines:[`(${workflow}, ${job})`,reason]}))}].filter(({items})=>items.length>0),listingsOf=({checks})=>(0,$module1.uj)(checks).flatMap(({check,result})=>check.listings?.(
result)??[]).filter(({items})=>items.length>0),usageFacts=({calls,input_tokens,output_tokens,cost_usd})=>`Claude: ${(0,$module4.hS)(calls,"call")}, ${(0,$module4.
ai)(input_tokens)} tokens in, ${(0,$module4.ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),52208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>FLAWS});const flaw=(name,title,cwe,severity,advice)=>({name,title,cwe,severity,advice}),FLAWS=[flaw("sql-inject\
ion","SQL injection",89,"critical","Pass values as bound parameters, and take table and column names from a fixed list."),flaw("command-injection","Command inje\
ction",78,"critical","Run a fixed program with an array of arguments and no shell."),flaw("code-injection","Code injection",94,"critical","Parse the input as da\
ta, or pass it to a fixed template or script as a variable."),flaw("unsafe-deserialisation","Unsafe deserialisation",502,"critical","Read a data-only format suc\
h as JSON, or use the library's safe loader."),flaw("path-traversal","Path traversal",22,"high","Keep only the base name, or resolve the path and check that it \
is still inside the folder."),flaw("cross-site-scripting","Cross-site scripting",79,"high","Escape the value for HTML, or render it through a template that esca\
pes."),flaw("request-forgery","Server-side request forgery",918,"high","Fix the scheme and host in code, or check the host against a list of allowed ones."),flaw(
"ldap-injection","LDAP injection",90,"high","Escape the value with the library's filter encoder, or pass it as a filter argument."),flaw("xpath-injection","XPat\
h injection",643,"high","Bind the value as an XPath variable."),flaw("xml-external-entity","XML external entity injection",611,"high","Turn off document type de\
clarations and external entities in the parser."),flaw("open-redirect","Open redirect",601,"medium","Redirect only to paths on this site, or to hosts from a fix\
ed list."),flaw("weak-hash","Weak hash",328,"medium","Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt."),flaw("weak-cipher","Weak cipher",327,
"medium","Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305."),flaw("weak-random","Weak random number",330,"medium","Take secrets from the platfo\
rm's cryptographic random generator."),flaw("disabled-tls-check","Disabled TLS check",295,"medium","Leave certificate checks on, and trust a private authority b\
y adding its certificate."),flaw("insecure-cookie","Insecure cookie",614,"low","Set the Secure flag, so that the cookie travels only over HTTPS."),flaw("trust-b\
oundary","Unchecked input in the session",501,"low","Validate the value before storing it where other code will trust it."),flaw("nosql-injection","NoSQL inject\
ion",943,"high","Convert the value to a string, or compare it with `$eq`."),flaw("option-injection","Option injection",88,"high","Put `--` before the value, or \
refuse one that starts with `-`."),flaw("prototype-pollution","Prototype pollution",1321,"high","Use a `Map`, or refuse the keys `__proto__` and `constructor`.")]}),
58516:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fl:()=>isTemplate,Le:()=>grammarOf,QS:()=>hasFlowRules,
ST:()=>flowLanguageOf,oQ:()=>extensionsOf});var $module0=__webpack_require__(46513);const GRAMMARS={".js":"javascript",".jsx":"javascript",".mjs":"javascript","\
.cjs":"javascript",".ts":"typescript",".mts":"typescript",".cts":"typescript",".tsx":"tsx",".py":"python",".pyw":"python",".go":"go",".java":"java",".rb":"ruby",
".rake":"ruby",".ru":"ruby",".rs":"rust",".php":"php",".phtml":"php"},grammarOf=path=>GRAMMARS[(0,$module0.je)(path)];function flowLanguageOf(path){const grammar=grammarOf(
path);return grammar==="typescript"||grammar==="tsx"?"javascript":grammar}const extensionsOf=language=>Object.keys(GRAMMARS).filter(extension=>flowLanguageOf(`a${extension}`)===
language),hasFlowRules=path=>grammarOf(path)!==void 0,isTemplate=path=>/\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.
test(path)}),88323:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{hM:()=>CompletionReport,jw:()=>AGENTS,
pB:()=>EVIDENCE_NAMES,qp:()=>EVIDENCE_LABELS});var $module1=__webpack_require__(2503),$module0=__webpack_require__(26680);const AGENTS=["builder","inspector","r\
eviewer","fixer"],EVIDENCE_LABELS={type_check:"Type Check",format:"Format",lint:"Lint",build:"Build",tests:"Tests"},EVIDENCE_NAMES=Object.keys(EVIDENCE_LABELS),
Count=$module1.aig(),Evidence=$module1.Ikc({result:$module1.k5n(["PASS","FAIL","SKIPPED"]).optional().describe("Absent when the line gives figures alone."),errors:Count.
optional(),warnings:Count.optional(),passing:Count.optional(),failing:Count.optional(),coverage:$module1.aig().optional()}),Issue=$module1.Ikc({severity:$module1.
k5n($module0.oC).optional(),must_fix:$module1.zMY(),path:$module1.YjP().optional(),line:Count.optional(),text:$module1.YjP()}),Texts=$module1.YOg($module1.YjP()),
CompletionReport=$module1.Ikc({source:$module1.YjP().describe("The file, or the pull request's body."),line:$module1.Whr().describe("Of its heading."),agent:$module1.
k5n(AGENTS),role:$module1.YjP().optional().describe("The remark after the agent's name."),story:$module1.YjP().optional(),status:$module1.k5n(["SUCCESS","PARTIA\
L","FAILED","PASS","FAIL","ISSUES_FOUND","CLEAN"]),files_created:Texts,files_modified:Texts,files_deleted:Texts,files_checked:Texts.describe("Files Verified and\
 Files Reviewed."),tests_added:$module1.Ikc({files:Count.optional(),cases:Count.optional()}),summary:$module1.YjP().optional(),known_gaps:Texts,evidence:$module1.
jgl($module1.k5n(EVIDENCE_NAMES),Evidence).describe("Evidence and Quality Checks."),failures:Texts,issue_counts:$module1.jgl($module1.k5n($module0.oC),Count),issues:$module1.
YOg(Issue),fixed_counts:$module1.jgl($module1.k5n([...$module0.oC,"total"]),$module1.Ikc({fixed:Count,of:Count.optional()})),fixes:$module1.YOg(Issue),commit:$module1.
Ikc({hash:$module1.YjP(),message:$module1.YjP().optional()}).optional(),deferred:Texts,ready_for:$module1.YjP().optional()})})};
