"use strict";exports.id=2207,exports.ids=[2207],exports.modules={42207:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{questionsFor:()=>questionsFor});var $module0=__webpack_require__(80481),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(92322),$module2=__webpack_require__(
30644),$module5=__webpack_require__(16668),$module3=__webpack_require__(92266),$module4=__webpack_require__(86640);const AT_CRITICAL=["fix","skip","abort"],choiceOf=(answer,choices)=>answer===
""?void 0:choices.find(choice=>choice.startsWith(answer)||answer.startsWith(`${choice} `));function questionsFor({input,output,screen,view,signal}){const answers=(0,$module5.
O)(()=>(0,$module0.createInterface)({input,terminal:!1,signal})[Symbol.asyncIterator]()),say=lines=>output.write(`${lines.join(`
`)}
`);async function ask(prompt,read){for(;!signal.aborted;){output.write(`${(0,$module2.lG)(`${screen.colors.cyan("?")} `,prompt,screen,screen.colors.bold).join(`\

`)} `);const{done,value}=await answers().next();if(done)break;const meant=read(value.trim().toLowerCase());if(meant!==void 0)return meant}say([""])}let turn=Promise.
resolve();function inTurn(talk){const mine=turn.then(()=>(view.hide(),talk().finally(()=>view.resume())));return turn=mine.catch(()=>{}),mine}return{critical:finding=>inTurn(
async()=>{say([screen.colors.red("Critical security finding"),...(0,$module1.h)(finding,screen)]);const choice=await ask("[f]ix now, [s]kip or [a]bort?",text=>choiceOf(
text,AT_CRITICAL));return choice!=="fix"?choice??"abort":await ask("Edit the code, then press Enter to check again.",()=>choice)??"abort"}),language:()=>inTurn(
async()=>(say((0,$module2.lG)("",`No project was recognised here. vetgate knows ${$module3.G.join(", ")}.`,screen)),await ask("Which language is it? (Enter to s\
top)",text=>text===""?null:$module4.wB.shape.language.safeParse(text).data)??void 0)),goOn:failure=>inTurn(async()=>(say((0,$module2.lG)(`${(0,$module2.Gy)("fai\
l",screen)} `,failure,screen)),await ask("Go on with the other checks? [Y/n]",text=>choiceOf(text||"y",["yes","no"]))!=="no"))}}}),36406:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>reviewerList,F:()=>isLikelyBug});var $module0=__webpack_require__(26680),$module1=__webpack_require__(28143);const MAX_LINES=10,
TEST_NOTES=["focused-test","skipped-test","deleted-test","removed-assertion"],PROOF_RULES=["changed-expectation","edited-to-pass","silenced-test","weakened-test"],
isTestNote=({rule,source})=>source==="builtin"&&TEST_NOTES.includes(rule),isLikelyBug=finding=>(0,$module0.W_)(finding)&&(0,$module0.b6)(finding)&&finding.severity!==
"low"&&!isTestNote(finding),KINDS={"Removed protection":finding=>[$module0.Pk,"hidden-by-config"].includes(finding.rule)||isTestNote(finding)&&finding.severity!==
"low","Security risk":finding=>isLikelyBug(finding)&&finding.check==="security_review","Likely bug":isLikelyBug,"Changed test":({rule})=>PROOF_RULES.includes(rule),
"Contradicted claim":({rule})=>rule==="contradicted-claim",Impact:({check})=>check==="impact"};function reviewerList({findings}){const all=findings.flatMap(finding=>{
const label=!finding.blocking&&!finding.waiver&&finding.origin==="new"&&Object.keys(KINDS).find(kind=>KINDS[kind]?.(finding));return label?{label,finding}:[]}),
byKind=Object.keys(KINDS).map(kind=>all.filter(({label})=>label===kind)),chosen=new Set((0,$module1.g)(byKind).slice(0,all.length>MAX_LINES?MAX_LINES-1:MAX_LINES));
return{items:byKind.flat().filter(item=>chosen.has(item)),total:all.length}}}),92322:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Y:()=>findingSections,h:()=>findingLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module2=__webpack_require__(
26680),$module3=__webpack_require__(36406),$module4=__webpack_require__(30644);const SHOWN_BLOCKERS=100,SHOWN_OTHERS=20,INDENT="    ",placeOn=({path,line},screen)=>(0,$module4.
TN)((0,$module2.$t)({path:path===void 0?void 0:screen.pathOf(path),line}));function labels({check,project,path,severity,rule,cwe,id,origin}){return[(0,$module1.
EG)(check).title,path===void 0&&project!==void 0&&project!=="."&&`in ${project}`,!(0,$module0.TT)(check)&&severity,origin==="existing"&&"existing",rule,cwe!==void 0&&
`CWE-${cwe}`,`id ${id}`].filter(Boolean).join(" \xB7 ")}function findingLines(finding,screen){const{colors}=screen,{message,advice,detail,trace=[],other_places=[],
waiver}=finding,symbol=`  ${(0,$module4.Gy)(finding.blocking?"fail":"warn",screen)} `,place=placeOn(finding,screen),[headline="",...more]=message.trim().split(`\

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
"Waived",waived,SHOWN_OTHERS),(0,$module4.uW)("Already on the base",existingLines(existing,screen),screen)]}}),28143:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>inTurns});const inTurns=lists=>lists.flatMap(list=>list.map((item,turn)=>({item,turn}))).sort((a,b)=>a.turn-b.turn).
map(({item})=>item)})};
