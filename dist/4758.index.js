"use strict";exports.id=4758,exports.ids=[4758],exports.modules={54758:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{prove:()=>prove});var excerpt=__webpack_require__(28092),finding=__webpack_require__(26680),lists=__webpack_require__(12932),change_lines=__webpack_require__(73631),
file_roles=__webpack_require__(94994),lexer=__webpack_require__(41896),types_paths=__webpack_require__(46513),test_cases=__webpack_require__(39775);function benchmarksAndExamples({
path,code}){const lines=path.endsWith("_test.go")?(0,change_lines.uz)(code).map(line=>line.trimEnd()):[];return lines.flatMap((text,index)=>{const name=/^func ((?:Benchmark|Example)\w*)\(/.
exec(text)?.[1];if(!name)return[];const last=text.endsWith("}")?index:lines.indexOf("}",index);return last<0?[]:{name,firstLine:index+1,line:index+1,lastLine:last+
1}})}function testFileOf(path,text){const lexed=(0,lexer.Et)(path,text),code=(0,lexer.fx)(lexed),lines=(0,change_lines.uz)(code),cases=[...(0,test_cases.fr)(path,
text),...benchmarksAndExamples(lexed)].sort((a,b)=>a.line-b.line).map(range=>({...range,path,lines:lines.slice(range.firstLine-1,range.lastLine)}));return{path,
text,code,cases}}const plain=code=>code.replace(/["`]/g,"'").replace(/[\s;]+/g,"").replace(/,(?=[)\]}]|$)/g,""),bodyOf=({lines})=>plain(lines.join(`
`)),linesInside=testCase=>testCase?.lines.slice(testCase.line-testCase.firstLine+1)??[],holdsLine=({firstLine,lastLine},line=0)=>line>=firstLine&&line<=lastLine,
wordsOf=text=>` ${text.replace(/[^\p{L}\p{N}]+/gu," ").trim()} `;function titleMatch(title,reported){const parts=title.split(/%[a-z#]|\$\{[^}]*\}|#\{[^}]*\}|\$[\w.]+/).
map(wordsOf).filter(part=>part.trim()!==""),words=wordsOf(reported);if(!parts.every(part=>words.includes(part)))return 0;const isLast=wordsOf(reported.replace(/\[.*\]$/s,
"")).endsWith(parts.at(-1)??"\0");return 1+parts.join("").length+(isLast?reported.length:0)}function casesOf(results,files){const byPath=new Map(files.map(file=>[
file.path,file.cases])),everywhere=files.flatMap(({cases})=>cases),found=new Map,groupsSeen=new Map;for(const result of results){const scored=(0,lists.$z)(result.
path?byPath.get(result.path)??[]:everywhere,({name})=>titleMatch(name,result.name)),best=Math.max(0,...scored.keys()),alike=best>0?scored.get(best)??[]:[],[first]=alike;
if(!first)continue;const groups=groupsSeen.get(first)??[],group=result.name.split(first.name)[0]??"";groupsSeen.set(first,groups.includes(group)?groups:[...groups,
group]);const inOrder=alike[groupsSeen.get(first)?.indexOf(group)??0];found.set(result,alike.find(one=>holdsLine(one,result.line))??inOrder??first)}return found}
function similarity(a,b){const[left,right]=[a,b].map(one=>{const body=linesInside(one);return new Set((body.length>0?body:one.lines).map(plain).filter(line=>/\w/.
test(line)))});return!left||!right?0:[...left].filter(line=>right.has(line)).length/Math.max(left.size,right.size,1)}const MIN_SIMILARITY=.6;function successorsOf(files){
const successors=new Map,free=new Set(files.flatMap(({head})=>head?.cases??[])),passes=[(old,now,isSameFile)=>isSameFile&&old.name===now.name&&bodyOf(old)===bodyOf(
now),(old,now,isSameFile)=>isSameFile&&old.name===now.name&&similarity(old,now)>=MIN_SIMILARITY,(old,now,isSameFile)=>isSameFile&&old.name===now.name,(old,now)=>old.
name===now.name&&similarity(old,now)>0,(old,now)=>similarity(old,now)===1,(old,now)=>similarity(old,now)>=MIN_SIMILARITY];for(const isSuccessor of passes)for(const{
base,head}of files)for(const old of base?.cases.filter(one=>!successors.has(one))??[]){const now=[...free].find(one=>isSuccessor(old,one,one.path===head?.path));
now&&(successors.set(old,now),free.delete(now))}return successors}const NAME=/[A-Za-z_]\w+/g,DECLARATIONS=[/\b(?:def|function|class|func|fn|fun|const|let|var|type|struct|enum|trait|interface|module|mod|as)\b[\s*]+(?:\([^)\n]*\)\s*|self\.)?(\w+)/g,
/(?:^|[(,{]|self\.|this\.)\s*(\w+)\??\s*(?::|=(?![=>]))/gm,/(\w+)\s*\([^()\n]*\)[^;(){}\n]*\{\s*$/gm,/^\s+(\w+)(?:,| +[\w*.[\]]+)\s*$/gm],ONE_WORD_STRING=/["'](?:--?|\/)?(\w[\w-]+)["']/g,
KEYWORDS=/^(if|for|while|switch|catch|else|try|except|finally|return|raise|throw|default|new|self|mut|true|false|null|nil|None)$/,namesIn=code=>code.match(NAME)??
[];function withoutTests({code,cases}){const isInTest=line=>cases.some(one=>holdsLine(one,line));return(0,change_lines.uz)(code).filter((_,index)=>!isInTest(index+
1)).join(`
`)}async function codeOf(side,paths,tests){const texts=paths.filter(file_roles.__).map(async path=>{const inline=tests.find(file=>file.path===path);return inline?
withoutTests(inline):(0,lexer.fx)((0,lexer.Et)(path,await side?.text(path)??""))});return(await Promise.all(texts)).join(`
`)}function onlyIn(code,other,declarations=DECLARATIONS){const mentioned=new Set(namesIn(other));return declarations.flatMap(pattern=>[...code.matchAll(pattern)].
flatMap(([,name=""])=>namesIn(name))).filter(name=>!mentioned.has(name)&&!KEYWORDS.test(name))}async function changedNames(change,{code,tests}){const oldPaths=code.
flatMap(({oldPath})=>oldPath??[]),paths=code.flatMap(({path,status})=>status==="deleted"?[]:path),[before,after]=await Promise.all([codeOf(change.base,oldPaths,
tests.flatMap(({base})=>base??[])),codeOf(change.head,paths,tests.flatMap(({head})=>head??[]))]),modules=(own,others)=>own.filter(path=>(0,file_roles.__)(path)&&
!others.includes(path)).flatMap(path=>(0,types_paths.Vb)(path).match(/^\w+/)??[]);return{added:new Set([...onlyIn(after,before),...modules(paths,oldPaths)]),removed:new Set(
[...onlyIn(before,after),...modules(oldPaths,paths)]),lostStrings:new Set(onlyIn(before,after,[ONE_WORD_STRING]))}}function usedName(lines,names){const own=lines.
flatMap(line=>/^\s*(?:(?:const|let|var)\s+(?:mut\s+)?)?(\w+)\s*:?=(?!=)(?!.*,\s*$)/.exec(line)?.[1]??[]);return lines.flatMap(namesIn).find(name=>names.has(name)&&
!own.includes(name))}const GUARD=/^\W*(return|try|except|catch|rescue|if|unless|continue|break)\b|\.catch\(|\bsuppress\(|\brecover\(|catch_unwind/,JUDGING=/^(to[A-Z_]\w*|to|not|be\w*|eq\w*|is[A-Z]?\w*|match\w*|raises?\w*|warns|approx|(debug_)?[aA]ssert\w*|refute\w*|[eE]xpect\w*|should\w*|must_\w+|(Not|No)?(Error|Fatal|Equal|Nil|Contains|True|False)f?|(deep|strict|Deep)\w*|ok|throws|rejects|len|str|repr|unwrap|Some|Ok|if|function|func|async)$/,
depthOf=code=>(code.match(/[([{]/g)?.length??0)-(code.match(/[)\]}]/g)?.length??0);function statementsOf({path,lines,line,firstLine}){const code=(0,lexer.Et)(path,
lines.join(`
`)).code.split(`
`),statements=[];for(let at=line-firstLine;at<lines.length;at++){const start=at;/^\s*if\b.*\{\s*$/.test(code[at]??"")&&/\.(Error|Fatal|Fail)/.test(code[at+1]??"")&&
at++;const isAssertion=(0,test_cases.Hb)(code[at]??"").length>0;if(!isAssertion&&start===line-firstLine)continue;let depth=depthOf(code[at]??"");for(;isAssertion&&
at+1<lines.length&&(depth>0||/^\s*\./.test(code[at+1]??"")||/:\s*$/.test(code[at]??""));)depth+=depthOf(code[++at]??"");const source=lines.slice(start,at+1).join(
`
`),kind=isAssertion?"assertion":GUARD.test(code[at]??"")?"guard":"set-up";/\w/.test(source)&&source.trim()!=="pass"&&statements.push({text:plain(source),source,
lines:[firstLine+start,firstLine+at],kind})}return statements}function subjectCalls(source){return[...source.matchAll(/(\w+)!?\(/g)].flatMap(({1:callee="",index})=>{
let end=source.indexOf(")",index);for(;end>=0&&depthOf(source.slice(index,end+1))>0;)end=source.indexOf(")",end+1);return JUDGING.test(callee)||end<0?[]:{callee,
text:plain(source.slice(index,end+1))}})}function without(statements,others){const spare=others.map(({text})=>text);return statements.filter(({text})=>!spare.includes(
text)||!spare.splice(spare.indexOf(text),1))}const EXPECTS_FAILURE=/should_panic|\bAssertion(Error|FailedError)?\b/,isInverted=(before,after,failure="")=>/assert/i.
test(failure)&&!EXPECTS_FAILURE.test(before.lines.join(`
`))&&EXPECTS_FAILURE.test(after.lines.join(`
`))&&before.lines.every(line=>bodyOf(after).includes(plain(line)));function weakeningOf(before,after,failingLine){const[old,now]=[statementsOf(before),statementsOf(
after)],[lost,gained]=[without(old,now),without(now,old)],ofKind=(all,kind)=>all.filter(one=>one.kind===kind),guardsIn=all=>all.filter(({source})=>GUARD.test(source)).
length;if(guardsIn(gained)>guardsIn(lost))return"the assertion that failed is caught, or no longer reached";const failing=ofKind(old,"assertion").find(({lines:[
first,last]})=>failingLine&&failingLine>=first&&failingLine<=last),edited=ofKind(lost,"assertion").filter(one=>!failing||one.text===failing.text);if(edited.length===
0)return gained.length===0&&lost.some(({source})=>/^\s*[[({].*,\s*$/.test(source))?"the case that failed is removed":void 0;const calls=edited.flatMap(({source})=>subjectCalls(
source)),kept=calls.filter(({text})=>bodyOf(after).includes(text)),hasNewSetUp=ofKind(gained,"set-up").some(({text})=>!kept.some(call=>text.includes(call.text))),
replacements=ofKind(gained,"assertion");if(replacements.length===0)return hasNewSetUp&&!failing?void 0:"the assertion that failed is removed";const hasNewInputs=replacements.
flatMap(({source})=>subjectCalls(source)).filter(({text})=>!bodyOf(before).includes(text)).some(({callee})=>kept.length===0||calls.some(call=>call.callee===callee));
return hasNewSetUp||calls.length>0&&hasNewInputs?void 0:"the assertion that failed is loosened"}const changed=how=>({rule:"changed-expectation",how}),occurrences=(file,code)=>plain(
file?.code??"").split(code).length-1;function historyOf(result,{base,head,successors,touched}){const before=base?.caseOf(result),after=before&&successors.get(before),
status=head.statusOf(result.name),siblings=after?head.resultsOf(after):[],history=fate=>({result,before,after,fate});if(status)return status==="failed"?void 0:history(
status==="passed"?"runs":"skipped");if(siblings.some(one=>one.status==="failed"))return;if(siblings.length>0&&siblings.every(one=>one.status==="skipped"))return history(
"skipped");if(siblings.length>0)return history(siblings.every(({name})=>base?.statusOf(name))?"deleted":"runs");const file=touched.tests.find(one=>one.base?.path===
(before?.path??result.path)),body=plain(linesInside(before).join(`
`));return file&&!after&&!(body!==""&&occurrences(file?.head,body)>=occurrences(file?.base,body))?history("deleted"):head.gap?void 0:history("not-collected")}function isReplaced({
before,result},tests){const calleesOf=testCase=>subjectCalls(linesInside(testCase).join(`
`)).map(({callee})=>callee),own=calleesOf(before);return tests.filter(test=>test.result!=="passes-without").some(({testCase,path})=>own.length>0&&testCase?calleesOf(
testCase).some(callee=>own.includes(callee)):path===result.path)}const OPTION_OR_ROUTE=/(?<=["'`\s])(?:--?|\/)\w[\w/-]*/g;function lostSubject({before,after},failure,names){
const kept=new Set(linesInside(after).join(`
`).match(/\w+/g)),dropped=all=>new Set([...all].filter(name=>!kept.has(name))),source=linesInside(before).join(`
`),inputs=[...subjectCalls(source).map(({text})=>text),...source.match(OPTION_OR_ROUTE)??[]];return usedName(before?.lines??[failure],dropped(names.removed))??usedName(
inputs,dropped(names.lostStrings))}function judgeBroken(history,evidence,tests){const{result,before,after,fate}=history;if(fate==="skipped")return{rule:"silence\
d-test",how:"the change skips it, or expects it to fail"};if(fate==="not-collected")return{rule:"silenced-test",how:"the change keeps it from running"};const failure=evidence.
baseTests.failureOf(result.name);if(before&&after&&isInverted(before,after,failure?.message))return{rule:"silenced-test",how:"the change expects it to fail"};const gone=lostSubject(
history,failure?.message??"",evidence.names);if(gone)return changed(`it used ${gone}, which the change renames or removes`);const isProved=tests.some(test=>test.
testCase===after&&test.result!=="passes-without");if(after&&isProved||isReplaced(history,tests))return changed(fate==="deleted"?"another test replaces it":"the \
change gives it a new expectation");if(fate==="deleted")return{rule:"weakened-test",how:"the change deletes it"};const ranAs=evidence.baseTests.results.find(({name})=>name===
result.name),failing=ranAs&&evidence.baseTests.caseOf(ranAs),line=failing&&failure?.path===failing.path&&holdsLine(failing,failure.line)?failure.line:void 0,how=failing&&
after&&weakeningOf(failing,after,line);return how?{rule:"weakened-test",how}:changed("the change gives it new inputs or expected values")}function judge(history,evidence,tests){
const{result,before,after,fate}=history,onHeadCode=evidence.baseTests.statusOf(result.name),isEdited=fate!=="runs"||after!==void 0&&evidence.isEdited(after);if(result.
status==="failed"){const how={runs:"edits",skipped:"skips","not-collected":"leaves out",deleted:"deletes"}[fate];return onHeadCode==="failed"&&isEdited?{rule:"e\
dited-to-pass",how:`the change ${how} it`}:void 0}if(onHeadCode==="failed")return judgeBroken(history,evidence,tests);const gone=isEdited&&onHeadCode!=="skipped"?
usedName(before?.lines??[],evidence.names.removed):void 0;return gone&&evidence.hadLoadErrors?changed(`it used ${gone}, which the change renames or removes`):void 0}
function brokenTests(evidence,tests){const verdicts=new Map;for(const result of evidence.base?.results??[]){const history=result.status==="skipped"||evidence.flaky.
includes(result.name)?void 0:historyOf(result,evidence),judgement=history&&judge(history,evidence,tests);if(!history||!judgement)continue;const place=history.after??
history.before??result,key=history.before??result.name;verdicts.has(key)&&(isBent(verdicts.get(key))||!isBent(judgement))||verdicts.set(key,{...judgement,test:result.
name,path:place.path,line:place.line,failure:evidence.baseTests.failureOf(result.name)?.message,isAbsent:!evidence.head.statusOf(result.name)})}return[...verdicts.
values()]}const isBent=({rule})=>rule==="silenced-test"||rule==="weakened-test";var counts=__webpack_require__(3193),name_list=__webpack_require__(42267);const IMPORT=/^[ \t]*(?:from \S+ import (?:\([^)]*\)|.*)|(?:import|(?:pub )?use) (?:[^{\n]*\{[^}]*\})?.*|(?:\w+ )?"[\w./-]+"$)/gm,
blank=text=>text.replace(/.+/g,"");function withoutNames(statement,missing){const listed=/(?<=[,{(]\s*|import )(\w+)(?: as \w+)?[ \t]*(?:,|(?=\s*[})])|$)/gm,rest=statement.
replace(listed,(item,name)=>missing.has(name)?"":item).replace(/,[ \t]*$(?![^(]*\))(?![^{]*\})/m,"");return/import\s*(\(\s*\))?\s*$/.test(rest)||usedName([rest],
missing)?blank(statement):rest}function loadableVersion(file,missing,errors){const faults=errors.flatMap(({path,line})=>path===file.path&&line||[]),lines=(0,change_lines.
uz)(file.text);for(const testCase of file.cases){const{firstLine,lastLine}=testCase;if(!usedName(testCase.lines,missing)&&!faults.some(line=>holdsLine(testCase,
line)))continue;const filler=(0,types_paths.je)(file.path)===".py"?lines[firstLine-1]?.replace(/\S.*/,"pass"):"";lines.fill("",firstLine-1,lastLine)[firstLine-1]=
filler??""}const text=lines.join(`
`).replace(IMPORT,(statement,offset,whole)=>usedName([statement],missing)?withoutNames(statement,missing):faults.includes(whole.slice(0,offset).split(`
`).length)?blank(statement):statement);return testFileOf(file.path,`${text}
`)}var affected=__webpack_require__(25455);async function sidesOf(change,{path,oldPath,status}){const[base,head]=await Promise.all([oldPath&&change.base?.text(oldPath),
status==="deleted"?void 0:change.head.text(path)]);return{base:oldPath&&base!==void 0?testFileOf(oldPath,base):void 0,head:head===void 0?void 0:testFileOf(path,
head)}}async function inlineChanges(tool,{base,head}){if(!base||!head)return{tests:head&&{head},isCode:!0};const[baseCode,headCode,plain2]=await Promise.all([[base,
head],[head,base],[head,head]].map(([code,tests])=>tool.withTestsOf?.({path:head.path,code:code?.text??"",tests:tests?.text??""})));return baseCode===void 0||headCode===
void 0?{isCode:!0}:{tests:headCode===plain2?void 0:{base,head,crossed:{base:baseCode,head:headCode}},isCode:baseCode!==plain2}}async function touchedFiles(change,tool,reach){
const touched={tests:[],support:[],code:[]};for(const file of[...change.files,...change.outside]){const{path,oldPath=path,kind}=file,isOwn=kind==="file"&&reach.
folders.some(folder=>(0,types_paths.FK)(path,folder)||(0,types_paths.FK)(oldPath,folder)),isAmongTests=isOwn&&((0,file_roles.Nu)(path)||(0,file_roles.Nu)(oldPath)||
reach.collected.has(path)&&!tool.withTestsOf),isNative=reach.extensions.length>0?reach.extensions.includes((0,types_paths.je)(path)):(0,file_roles.__)(path),sides=isOwn&&
isNative&&(isAmongTests||tool.withTestsOf)?await sidesOf(change,file):{},hasTests=!!(sides.base?.cases.length||sides.head?.cases.length);if(reach.runnerConfigs.
includes(path))touched.support.push(file);else if(isAmongTests&&(hasTests||reach.collected.has(path)))touched.tests.push(sides);else if(isAmongTests)(isNative||
!(0,file_roles.__)(path))&&touched.support.push(file);else if(hasTests){const{tests,isCode}=await inlineChanges(tool,sides);tests&&touched.tests.push(tests),isCode&&
touched.code.push(file)}else(0,affected.xA)(path)||touched.code.push(file)}return touched}const bearsOnAllTests=({status,path})=>status!=="added"||(0,file_roles.
__)(path)||!(0,file_roles.Nu)(path);function testsOverlay({tests,support,code},from){const other=from==="base"?"head":"base",isCode=path=>code.some(file=>file.path===
path),bothPaths=paths=>[...new Set(paths)].flatMap(path=>path===void 0?[]:{path,from});return[...tests.flatMap(file=>file.crossed?[{path:file[other]?.path??"",content:file.
crossed[other]}]:isCode(file.head?.path??"")?[]:bothPaths([file.base?.path,file.head?.path])),...support.flatMap(({path,oldPath})=>bothPaths([path,oldPath]))]}function trialOf({
outcome,problems,tests},files){const reported=tests?.results??[],cases=casesOf(reported,files),hasCases=path=>files.some(file=>file.path===path&&file.cases.length>
0),isWholeFile=result=>result.status==="failed"&&!cases.has(result)&&hasCases(result.path)&&reported.every(one=>one===result||one.path!==result.path),results=reported.
filter(result=>!isWholeFile(result)),byName=new Map(results.map(result=>[result.name,result])),byCase=(0,lists.$z)(results,result=>cases.get(result)),failures=problems.
filter(({warning})=>!warning),loadErrors=failures.filter(({test})=>!byName.has(test??"")),isWhole=outcome.type==="complete"||outcome.type==="skipped";return{results,
statusOf:name=>byName.get(name)?.status,caseOf:result=>cases.get(result),resultsOf:testCase=>byCase.get(testCase)??[],failureOf:name=>failures.find(({test})=>test===
name),loadErrors,gap:loadErrors[0]?.message.split(`
`)[0]??(isWhole?void 0:"reason"in outcome?outcome.reason:"The run ended early.")}}function asLaidOver(file,tests,code){const own=file[tests];return own&&file.crossed&&
tests!==code?testFileOf(own.path,file.crossed[code]):own}function trialRunner(access,tasks,touched){return async({tests,code,paths,edited=[]})=>{const overlay=[
...tests===code?[]:testsOverlay(touched,tests),...edited.map(({path,text})=>({path,content:text}))],files=touched.tests.flatMap(file=>edited.find(({path})=>path===
file[tests]?.path)??asLaidOver(file,tests,code)??[]),only=paths?.map(path=>({path}));return trialOf(await access.run(tasks[tests],{side:code,overlay,only,isTimed:tests===
"head"}),files)}}function withBaseCases(base,head,cases,successors){const[oldLines,lines]=[(0,change_lines.uz)(base.text),(0,change_lines.uz)(head.text)],edits=cases.
flatMap(old=>{const own=successors.get(old),neighbours=[...base.cases.slice(0,base.cases.indexOf(old)).reverse(),...base.cases],place=own??neighbours.map(one=>successors.
get(one)).find(one=>one?.path===head.path);if(place?.path!==head.path)return[];const start=own?own.firstLine-1:place.lastLine;return{start,count:place.lastLine-
start,lines:oldLines.slice(old.firstLine-1,old.lastLine)}});for(const edit of edits.sort((a,b)=>b.start-a.start||b.count-a.count))lines.splice(edit.start,edit.count,
...edit.lines);return testFileOf(head.path,`${lines.join(`
`)}
`)}const NOT_RUN=trialOf({outcome:{type:"complete"},problems:[]},[]);function headTrial({result},touched){const problems=result.findings.filter(({rule,blocking,
test})=>test??(blocking&&rule!=="check-removed")),files=touched.tests.flatMap(file=>file.head??[]);return trialOf({outcome:{type:"complete"},problems,tests:result.
tests},files)}const MAX_RELOADS=2;async function withReloads(first,{touched,names,isEdited},run){const wanted=touched.tests.flatMap(({head})=>head?.cases.filter(
isEdited)??[]);let files=touched.tests.flatMap(file=>asLaidOver(file,"head","base")??[]),trial=first;for(let round=0;round<MAX_RELOADS&&trial.loadErrors.length>
0;round++){const edited=files.map(file=>loadableVersion(file,names.added,trial.loadErrors)),isUntried=({path,name})=>wanted.some(one=>one.path===path&&one.name===
name)&&!trial.results.some(result=>trial.caseOf(result)?.name===name);if(edited.every(({text},index)=>text.trim()===files[index]?.text.trim())||!edited.some(({cases})=>cases.
some(isUntried)))break;trial=await run({tests:"head",code:"base",paths:edited.map(({path})=>path),edited}),files=edited}return trial.results.length>first.results.
length?{...trial,loadErrors:first.loadErrors}:first}function loadableBaseFiles(evidence){const{touched,names,successors,isEdited,baseTests}=evidence,usesRemovedName=({
lines})=>lines.some(line=>line.match(/\w+/g)?.some(word=>names.removed.has(word))),isEditedOrDeleted=old=>{const now=successors.get(old);return!now||isEdited(now)};
return touched.tests.flatMap(({base,head,crossed})=>{if(!base||!head||crossed||base.cases.some(one=>baseTests.resultsOf(one).length>0))return[];const cases=base.
cases.filter(one=>isEditedOrDeleted(one)&&!usesRemovedName(one));return{...withBaseCases(base,head,cases,successors),path:base.path}})}async function gatherEvidence(change,ran,touched,run,isScriptEdited){
const head=headTrial(ran,touched),successors=successorsOf(touched.tests),unchanged=new Set([...successors].flatMap(([old,now])=>bodyOf(old)===bodyOf(now)?now:[])),
isEdited=testCase=>!unchanged.has(testCase),hasCodeChange=touched.code.length>0,runsAll=isScriptEdited||touched.support.some(bearsOnAllTests),oldPaths=runsAll?void 0:
touched.tests.flatMap(file=>file.base?.path??[]),paths=touched.tests.flatMap(file=>file.head?.path??[]);let request={tests:"base",code:"head",paths:oldPaths},[baseTests,
headTestsOnBase,names]=await Promise.all([oldPaths?.length===0?NOT_RUN:run(request),hasCodeChange&&paths.length>0?run({tests:"head",code:"base",paths}):void 0,changedNames(
change,touched)]);headTestsOnBase&&=await withReloads(headTestsOnBase,{touched,names,isEdited},run);const failed=baseTests.results.filter(({status})=>status==="\
failed"),failedPaths=failed.every(({path})=>path)&&!baseTests.gap?[...new Set(failed.map(({path=""})=>path))]:oldPaths,hadLoadErrors=baseTests.loadErrors.length>
0,base=failed.length>0||hadLoadErrors?hasCodeChange?await run({tests:"base",code:"base",paths:failedPaths}):baseTests:void 0;if(base&&hadLoadErrors){const edited=loadableBaseFiles(
{touched,names,successors,isEdited,baseTests}),again=edited.length>0?await run({...request,edited}):baseTests;again.results.length>baseTests.results.length&&([baseTests,
request]=[again,{...request,edited}])}if(failed.some(({name})=>head.statusOf(name)==="passed"&&base?.statusOf(name)==="failed")){const control=await run({tests:"\
head",code:"head",paths:runsAll?void 0:paths}),trusted=trial=>({...trial,statusOf:name=>control.statusOf(name)==="failed"?void 0:trial.statusOf(name)});[baseTests,
headTestsOnBase]=[trusted(baseTests),headTestsOnBase&&trusted(headTestsOnBase)]}return{touched,names,hasCodeChange,flaky:ran.result.flaky,successors,isEdited,head,
baseTests,hadLoadErrors,repeatBaseTests:()=>run({...request,paths:failedPaths}),base,headTestsOnBase}}function needsTheChange({names,touched},testCase,onBase){if(!testCase)
return!1;if(touched.code.some(({path,status})=>path===testCase.path&&status==="added"))return!0;const errors=onBase?.loadErrors??[],isAtFault=errors.some(({path,
line})=>path===testCase.path&&holdsLine(testCase,line)),lines=touched.tests.find(({head})=>head?.path===testCase.path)?.base?testCase.lines:[...testCase.lines,...errors.
map(({message})=>message)];return isAtFault||errors.length>0&&usedName(lines,names.added)!==void 0}function newTests(evidence){const{head,baseTests,headTestsOnBase,
touched,isEdited,hasCodeChange}=evidence,paths=new Set(touched.tests.map(file=>file.head?.path)),fresh=head.results.filter(result=>{const testCase=head.caseOf(result);
if(result.status==="skipped"||!paths.has(testCase?.path??result.path))return!1;if(testCase&&isEdited(testCase))return!0;const isMoved=touched.tests.some(file=>file.
head?.path===result.path&&file.base?.path!==result.path),others=testCase?head.resultsOf(testCase):head.results;return!isMoved&&!baseTests.statusOf(result.name)&&
others.some(({name})=>baseTests.statusOf(name))});return[...(0,lists.$z)(fresh,result=>head.caseOf(result)??result)].flatMap(([,results])=>{const[first]=results;
if(!first)return[];const testCase=head.caseOf(first),passing=results.filter(({status,name})=>status==="passed"&&!evidence.flaky.includes(name)),onBase=passing.map(
({name})=>hasCodeChange?headTestsOnBase?.statusOf(name):"passed");if(testCase&&headTestsOnBase?.resultsOf(testCase).length&&onBase.every(status=>!status)&&!isEdited(
testCase))return[];const failing=passing[onBase.indexOf("failed")],ranNone=passing.length>0&&onBase.every(status=>status===void 0),result=failing||ranNone&&needsTheChange(
evidence,testCase,headTestsOnBase)?"proves":onBase.includes("passed")?"passes-without":"unknown";return[{name:(failing??first).name,path:testCase?.path??first.path??
"",result,testCase}]})}async function confirmed(verdicts,evidence,run){const grave=verdicts.filter(isBent);if(grave.length===0)return[...verdicts];const[again,whole]=await Promise.
all([evidence.repeatBaseTests(),grave.some(({isAbsent})=>isAbsent)?run({tests:"base",code:"base",paths:void 0}):evidence.base]);return verdicts.filter(one=>!isBent(
one)||again.statusOf(one.test)==="failed"&&whole?.statusOf(one.test)==="passed")}async function proveTask(change,access,ran,{touched,baseTask}){const{task,result}=ran,
untried=reason=>({verdicts:[],tests:[],unknown:[reason],ran:!1});if(result.outcome.type==="incomplete"||result.outcome.type==="stopped")return untried(`${task.name}\
 did not finish.`);if(!result.tests?.results&&result.outcome.type!=="skipped")return untried(`${task.name} gave no result for each test, so its tests were not t\
ried on the other side.`);const run=trialRunner(access,{base:baseTask??task,head:task},touched),evidence=await gatherEvidence(change,ran,touched,run,baseTask!==
void 0),tests=newTests(evidence),reinstalled=access.changedInstall(task),isInDoubt=({rule})=>reinstalled!==void 0&&rule==="edited-to-pass",broken=brokenTests(evidence,
tests),suspected=broken.filter(one=>!isInDoubt(one)),inDoubt=broken.filter(isInDoubt).map(({test})=>test),verdicts=await confirmed(suspected,evidence,run),{baseTests,
base,headTestsOnBase}=evidence,unsteady=suspected.length-verdicts.length,unproved=tests.filter(test=>test.result==="unknown").length,isExplained=verdicts.length>
0&&baseTests.loadErrors.length>0,sentence=(what,cause="")=>`${what}${cause&&`: ${(0,excerpt.D)(cause,200).replace(/\.$/,"")}`}.`,unknown=[inDoubt.length>0&&`The\
 change edits, skips or deletes ${(0,name_list.O)(inDoubt)}, which fails with the dependencies of its ${reinstalled}. The base's dependencies are not installed,\
 so it was not tried with them.`,baseTests.gap&&!isExplained&&sentence("Some of the base's tests could not be run on the head's code",baseTests.gap),base?.gap&&
base!==baseTests&&sentence("Some of the base's tests could not be run on the base",base.gap),unproved>0&&sentence(`${(0,counts.hS)(unproved,"test")} could not b\
e tried on the base's code`,headTestsOnBase?.gap),unsteady>0&&sentence(`${(0,counts.hS)(unsteady,"test")} of the base gave different results in two runs`)],anyResult=[
baseTests,headTestsOnBase].some(trial=>trial?.results.length)||tests.some(test=>test.result!=="unknown");return{verdicts,tests,unknown:unknown.flatMap(one=>one||
[]),ran:anyResult||verdicts.length>0}}const ADVICE={"silenced-test":"Let the test run again, and correct the code. If the new behaviour is meant, make the test \
expect it.","weakened-test":"Restore the test, and correct the code. If the new behaviour is meant, make a test expect it exactly.","changed-expectation":"Check\
 that the new behaviour is meant.","edited-to-pass":"Check that the test was wrong, and not the code."};function findingOf({rule,how,test,path,line,failure},task,mode){
const facts=rule==="edited-to-pass"?"fails on the base and on this change's code":"passes on the base and fails on this change's code";return{check:"proof",rule,
severity:isBent({rule})?"high":"medium",path,line,message:`${test} ${facts}, and ${how}.`,detail:failure&&(0,excerpt.D)(failure,2e3),advice:ADVICE[rule],blocking:mode===
"strict"||mode==="standard"&&isBent({rule}),origin:"new",source:task.name,project:task.folder,test,anchor:test}}const BEST_FIRST=["proves","passes-without","unk\
nown"],lastWord=(name="")=>name.match(/\w+/g)?.at(-1);function withoutRepeats({findings,tests,...proof}){const gravestFirst=findings.toSorted((a,b)=>(0,finding.
qs)(b.severity)-(0,finding.qs)(a.severity)),bestFirst=tests.toSorted((a,b)=>BEST_FIRST.indexOf(a.result)-BEST_FIRST.indexOf(b.result));return{...proof,findings:(0,lists.
dM)(gravestFirst,({path,line,test})=>[path,line,line?lastWord(test):test]),tests:(0,lists.dM)(bestFirst,({path,name})=>[path,name])}}async function prove({change,
settings,repository,access,runnerConfigs,baseTasks}){let proof;for(const ran of access.ran){const{task,tool,result}=ran,touched=await touchedFiles(change,tool,{
folders:task.projects.length>0?task.projects.map(({path})=>path):[task.folder],extensions:task.configKey?[]:task.projects.flatMap(id=>repository.project(id)?.language?.
extensions??[]),collected:new Set(result.tests?.results?.flatMap(({path})=>path??[])),runnerConfigs:runnerConfigs.get(task)??[]}),baseTask=baseTasks.get(task);if(touched.
tests.length+touched.support.length===0&&!baseTask)continue;const own=await proveTask(change,access,ran,{touched,baseTask});if(proof??={findings:[],tests:[],unknown:[],
ran:!1,provedPaths:new Set},proof.findings.push(...own.verdicts.map(verdict=>findingOf(verdict,task,settings.proof))),proof.tests.push(...own.tests.map(({testCase:_,
...test})=>test)),proof.unknown.push(...own.unknown),proof.ran||=own.ran,own.ran&&own.unknown.length===0)for(const file of touched.tests.flatMap(({base,head})=>[
base,head]))file&&proof.provedPaths.add(file.path)}return proof&&withoutRepeats(proof)}}),84131:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{OC:()=>functionAround,_j:()=>indentOf,lt:()=>blockEnd,op:()=>declaredName});const CONTROL=/^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/,
NAMED=[/\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,/([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
/^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,/^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/],ANONYMOUS=/\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/,
MAX_SEARCHED_LINES=400,indentOf=line=>line.search(/\S/);function declaredName(line){if(!(line.length>300||CONTROL.test(line)))return NAMED.map(pattern=>pattern.
exec(line)?.[1]).find(Boolean)}function blockEnd(lines,start){const[indent,last]=[indentOf(lines[start]??""),Math.min(lines.length,start+MAX_SEARCHED_LINES)];for(let at=start+
1;at<last;at++){const line=lines[at]??"";if(indentOf(line)>=0&&indentOf(line)<=indent&&!/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))return at}return last}
function functionAround(lines,index){const first=lines.slice(index,index+20).find(line=>indentOf(line)>=0);let indent=indentOf(first??""),found={name:"",start:0,
end:lines.length};for(let at=index-1;at>=Math.max(0,index-MAX_SEARCHED_LINES)&&indent>0;at--){const line=lines[at]??"";if(indentOf(line)<0||indentOf(line)>=indent||
/^\s*[{)]/.test(line))continue;indent=indentOf(line);const name=declaredName(line);if(name)return{name,start:at,end:blockEnd(lines,at)};if(!ANONYMOUS.test(line)||
CONTROL.test(line))continue;const route=/["'`]\/[^"'`]*/.exec(line)?.[0];if(found={name:route??line.trim(),start:at,end:blockEnd(lines,at)},route)break}return found}}),
41896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Et:()=>lexFile,fx:()=>withoutComments});var $module0=__webpack_require__(
92266),$module1=__webpack_require__(46513);const SLASHES=String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`,HASH="#.*",until=close=>`[^]*?(?:${close}|$(?![^]))`,line=quote=>String.
raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`,block=quote=>String.raw`${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`,CHARACTER=String.raw`'(?:\\.\w{0,5}|[^\\'\n])'`,
REGEX=String.raw`\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`,TEMPLATE=String.raw`\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`,
heredoc=start=>String.raw`${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw`^[ \t]*\k<tag>\b`)}`,SYNTAX={javascript:{extensions:"js jsx mjs cjs ts tsx mts cts \
vue svelte",comment:SLASHES,strings:[line('"'),line("'"),TEMPLATE,REGEX]},python:{extensions:"py pyi",comment:HASH,strings:[block('"""'),block("'''"),line('"'),
line("'")]},go:{extensions:"go",comment:SLASHES,strings:[line('"'),CHARACTER,`\`${until("`")}`]},rust:{extensions:"rs",comment:SLASHES,strings:[String.raw`\bb?r(?<fence>#{0,9})"${until(
String.raw`"\k<fence>`)}`,block('"'),CHARACTER]},ruby:{extensions:"rb rake",comment:`${HASH}|^=begin${until("^=end")}`,strings:[heredoc("<<[~-]"),line('"'),line(
"'"),REGEX,String.raw`%[qQwWi](?:\(${until("\\)")}|\[${until("\\]")}|\{${until("\\}")})`]},java:{extensions:"java",comment:SLASHES,strings:[block('"""'),line('"'),
CHARACTER]},php:{extensions:"php",comment:`${SLASHES}|#(?!\\[).*`,strings:[heredoc("<<<"),block('"'),block("'")]},csharp:{extensions:"cs",comment:SLASHES,strings:[
`"""${until('"""')}`,'@\\$?"(?:""|[^"])*"?',line('"'),CHARACTER]},kotlin:{extensions:"kt kts",comment:SLASHES,strings:[`"""${until('"""')}`,line('"'),CHARACTER]},
swift:{extensions:"swift",comment:SLASHES,strings:[block('"""'),line('"')]}},MAX_REVIEWED_KB=1024,blank=text=>text.replace(/[^\r\n]+/g,run=>" ".repeat(run.length));
function lexFile(path,text){const extension=(0,$module1.je)(path).slice(1),language=$module0.G.find(name=>SYNTAX[name].extensions.split(" ").includes(extension));
if(!language||text.length>MAX_REVIEWED_KB*1024)return{path,text,code:text,comments:""};const{comment,strings}=SYNTAX[language];let[code,comments,next]=["","",0];
for(const{0:token,index,groups}of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join("|")}`,"gm"))){const between=text.slice(next,index),blanked=blank(
token);code+=between+(groups?.comment?blanked:blanked.replace(/^ /,'"').replace(/ $/,'"')),comments+=blank(between)+(groups?.comment??blanked),next=index+token.
length}return{path,language,text,code:code+text.slice(next),comments:comments+blank(text.slice(next))}}function withoutComments({text,comments}){let[kept,next]=[
"",0];for(const{0:word,index}of comments.matchAll(/\S+/g))kept+=text.slice(next,index)+" ".repeat(word.length),next=index+word.length;return kept+text.slice(next)}}),
93003:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>lineFinder});function lineFinder(text){
const starts=[0];for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))starts.push(at+1);return offset=>{let[low,high]=[0,starts.length];for(;low<high;){const middle=low+high>>>1;(starts[middle]??0)<=offset?low=middle+1:high=
middle}return low}}}),39775:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Hb:()=>assertionsOn,
fr:()=>testCasesIn,pu:()=>testsIn});var $module4=__webpack_require__(73631),$module0=__webpack_require__(94994),$module2=__webpack_require__(84131),$module1=__webpack_require__(
41896),$module3=__webpack_require__(93003);const TITLE=String.raw`\s{0,80}("[^"]{0,500}")`,after=(marker,name)=>`${marker}[^]{0,1500}?${name}`,METHOD=String.raw`\b(?:void|Task|ValueTask) (\w+)(?=[(<])`,
DECLARATIONS={javascript:[String.raw`(?<![.\w])(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:only|skip|todo|fixme|concurrent|serial|fails|failing))*\(${TITLE}`,
after(String.raw`(?<![.\w])(?:it|test)(?:\.\w+)?\.(?:each|for|skipIf|runIf)\b`,String.raw`[)"]\(${TITLE}`)],python:[String.raw`\bdef (test\w*)`],go:[String.raw`^func (?:\([^)\n]{1,80}\) )?((?:Test(?!Main\b)|Fuzz)\w*)`,
String.raw`\b[FXP]?It\(${TITLE}`],rust:[after(String.raw`#\[(?:\w+::)?(?:test|rstest)\b`,String.raw`\bfn (\w+)`)],ruby:[String.raw`^[ \t]{0,80}(?:[xf]?(?:it|specify|scenario)|test|should)[ (]${TITLE}`,
String.raw`\bdef (test_\w+)`],java:[after(String.raw`@(?:Parameterized|Repeated)?Test\b`,METHOD)],php:[String.raw`\bfunction (test\w+)`,after(String.raw`#\[Test\]`,
String.raw`\bfunction (\w+)`),String.raw`^[ \t]{0,80}(?:it|test)\(${TITLE}`],csharp:[after(String.raw`\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b`,METHOD)],
kotlin:[after(String.raw`@(?:Parameterized)?Test\b`,String.raw`\bfun (\w+|\x60[^\x60\n]+\x60)`),String.raw`(?<![.\w])x?(?:test|it|should)\(${TITLE}`],swift:[after(
String.raw`@Test\b`,String.raw`\bfunc (\w+)`),String.raw`\bfunc (test\w+)`,String.raw`(?<![.\w])[xf]?it\(${TITLE}`]},ASSERTION=/\b(?:(?:debug_)?assert\w*|Assert\w*|XCTAssert\w*|refute\w*|[eE]xpect(?:TypeOf|Exception\w*)?(?=[ (<.])|is_expected|require(?=\.[A-Z])|verify(?=[( ])|pytest\.(?:raises|warns)|[Ss]hould(?:[A-Z]\w*|_not)?(?=[ (.])|must_\w+|t\.(?:Error|Fatal)f?(?=\()|t\.(?:is|not|ok|true|false|same|equal|deepEqual|strictSame|throws\w*)(?=\())/g,
assertionsOn=line=>line.slice(0,2e3).match(ASSERTION)??[],MAX_TEST_LINES=2e3;function endOf(lines,first,opening){const indent=Math.min((0,$module2._j)(lines[first]??
""),(0,$module2._j)(lines[opening]??"")),last=Math.min(lines.length,first+MAX_TEST_LINES);for(let at=first+1;at<last;at++){const line=lines[at]??"";if((0,$module2.
_j)(line)>=0&&(0,$module2._j)(line)<=indent&&!/^\s*[{)"]/.test(line))return at}return last}function declarationsIn({language,text,code}){if(!language)return[];const lineOf=(0,$module3.
z)(text);return[...code.matchAll(new RegExp(DECLARATIONS[language].join("|"),"gm"))].map(match=>{const end=match.index+match[0].length;return{name:text.slice(end-
(match.slice(1).find(Boolean)?.length??0),end).replace(/^["'`]|["'`]$/g,""),line:lineOf(end-1),opening:lineOf(match.index)}})}function testsIn(file){const{path,
language,text,code}=file;if(!language||language!=="rust"&&!(0,$module0.Nu)(path))return[];const[lines,codeLines]=[(0,$module4.uz)(text),(0,$module4.uz)(code)];return declarationsIn(
file).map(({name,line,opening},index,all)=>{const next=Math.max(line,(all[index+1]?.opening??1/0)-1),span=codeLines.slice(line-1,Math.min(next,endOf(codeLines,line-
1,opening-1))),textAt=offset=>(lines[line-1+offset]??"").slice(0,300).trim();return{path,language,name,line,body:span.flatMap((one,offset)=>offset>0&&/\w/.test(
one)?textAt(offset):[]),assertions:span.flatMap((one,offset)=>assertionsOn(one).map(()=>textAt(offset)))}})}const MAX_DECORATOR_LINES=200;function firstDecorator(lines,declaration){
const indent=(0,$module2._j)(lines[declaration]??"");let first=declaration;for(let at=declaration-1;at>=Math.max(0,declaration-MAX_DECORATOR_LINES);at--){const line=lines[at]??
"";if((0,$module2._j)(line)===indent&&/^\s*(?:@|#\[|\[)/.test(line))first=at;else if((0,$module2._j)(line)<0?at===first-1:(0,$module2._j)(line)<=indent&&!/^\s*[\])}]*[\])]\s*$/.
test(line))break}return first}function testCasesIn(path,text){const file=(0,$module1.Et)(path,text),lines=(0,$module4.uz)(file.code);return declarationsIn(file).
map(({name,line,opening})=>{let lastLine=endOf(lines,line-1,opening-1);const next=lines[lastLine]??"";for(/^\s*(?:\}|end\b)/.test(next)&&(0,$module2._j)(next)===
(0,$module2._j)(lines[opening-1]??"")&&lastLine++;lastLine>line&&(0,$module2._j)(lines[lastLine-1]??"")<0;)lastLine--;return{name,firstLine:firstDecorator(lines,
opening-1)+1,line,lastLine}})}})};
