"use strict";exports.id=3524,exports.ids=[3524],exports.modules={22991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{iu:()=>phraseList,m0:()=>impactFinding,mh:()=>lineAt,r4:()=>inWords});var $module0=__webpack_require__(42267);const impactFinding=(rule,facts)=>({check:"impact",
rule,severity:"medium",blocking:!1,origin:"new",source:"builtin",...facts}),lineAt=(text,index)=>index<0?void 0:text.slice(0,index).split(`
`).length,inWords=items=>items.length>1?`${items.slice(0,-1).join(", ")} and ${items.at(-1)}`:items.join("");function phraseList(phrases,most){const startOf=(phrase="")=>phrase.
slice(0,phrase.lastIndexOf(" ")+1),shortened=phrases.map((phrase,at)=>/\b(the \w+|of) $/.test(startOf(phrase))&&startOf(phrase)===startOf(phrases[at-1])?phrase.
slice(startOf(phrase).length):phrase);return(0,$module0.O)(shortened,most)}}),43524:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{workflowAccess:()=>workflowAccess});var $module0=__webpack_require__(38815),$module2=__webpack_require__(
32564),$module5=__webpack_require__(87173),$module3=__webpack_require__(12932),$module1=__webpack_require__(76705),$module4=__webpack_require__(22991);const PRIVILEGED=[
"pull_request_target","workflow_run","issue_comment"],SECRET=/(?<![\w.-])secrets\s*(?:\.\s*([\w-]+)|\[\s*'([\w-]+)'\s*\]|(?=[[)]))/gi,PINNED=/^([\da-f]{40}|v?\d.*|.*[-/@]v?\d+\.\d+.*)$/,
WRITE_ALL="write-all",DEFAULT_TOKEN="the repository's default permissions";function permissionsIn(permissions,job){return permissions===void 0?[{words:DEFAULT_TOKEN,
job,needle:`${job}:`}]:permissions===WRITE_ALL?[{words:WRITE_ALL,job,needle:WRITE_ALL}]:Object.entries((0,$module2.c_)(permissions)).flatMap(([scope,level])=>level===
"write"?{words:`${scope}: write`,job,needle:`${scope}: write`}:[])}const secretsIn=value=>(0,$module2.QQ)(value).flatMap(text=>text.match(/\$\{\{.*?\}\}/gs)??[]).
flatMap(expression=>[...expression.matchAll(SECRET)]).flatMap(([needle,dotted,name=dotted])=>/^github_token$/i.test(name??"")?[]:{words:name?`the secret ${name.
toUpperCase()}`:"every secret",needle});function branchesIn(holder){return[holder,...(0,$module2.c3)((0,$module2.fK)(holder,"steps"))].flatMap(step=>(0,$module2.
QQ)((0,$module2.fK)(step,"uses"))).flatMap(action=>{const reference=/^[\w-][^@:]*@(.+)/.exec(action)?.[1];return reference&&!PINNED.test(reference)?{words:`the \
branch ${action}`,needle:action}:[]})}function grantsIn(workflow){return[...(typeof workflow.on=="object"&&!Array.isArray(workflow.on)?Object.keys((0,$module2.c_)(
workflow.on)):(0,$module2.QQ)(workflow.on)).filter(event=>PRIVILEGED.includes(event)).map(event=>({words:`the trigger ${event}`,needle:event})),...Object.entries(
(0,$module2.c_)(workflow.jobs)).flatMap(([id,job])=>[...permissionsIn((0,$module2.fK)(job,"permissions")??workflow.permissions,id),...(0,$module2.fK)(job,"secre\
ts")==="inherit"?[{words:"every secret",needle:"inherit"}]:[],...branchesIn(job)]),...branchesIn(workflow.runs),...secretsIn(workflow)]}const read=text=>(0,$module2.
c_)((0,$module2.Ku)(source=>(0,$module0.parse)(source,{logLevel:"error",merge:!0}),text));function newGrants(base,head){const had=grantsIn(base),hadJob=job=>job!==
void 0&&Object.hasOwn((0,$module2.c_)(base.jobs),job);return grantsIn(head).filter(({words,job})=>{const earlier=had.filter(one=>!hadJob(job)||one.job===job).map(
one=>one.words);return earlier.includes(words)||job!==void 0&&earlier.includes(WRITE_ALL)?!1:words!==DEFAULT_TOKEN||hadJob(job)})}async function findingsOn({base,
head},{path,oldPath}){const text=await head.text(path)??"",before=oldPath&&(0,$module1._2)(oldPath)?await base?.text(oldPath):void 0,grants=(0,$module3.dM)(newGrants(
read(before),read(text)),({words})=>words),said=grants.map(({words})=>words.replace(/^the branch (.*)/,"$1, which follows a branch")),message=`Gives the workflo\
w ${(0,$module4.iu)(said,8)}.`,oldLines=new Set(before?.split(`
`));return grants.slice(0,1).map(({needle})=>{const added=text.split(`
`).findIndex(line2=>line2.includes(needle)&&!oldLines.has(line2)),line=added<0?(0,$module4.mh)(text,text.indexOf(needle)):added+1;return(0,$module4.m0)("workflo\
w-access",{path,line,message,anchor:JSON.stringify([path,said])})})}async function workflowAccess(change,files){const workflows=files.filter(file=>(0,$module5.W)(
file)&&(0,$module1._2)(file.path));return(await Promise.all(workflows.map(file=>findingsOn(change,file)))).flat()}})};
