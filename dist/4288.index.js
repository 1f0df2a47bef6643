"use strict";exports.id=4288,exports.ids=[4288],exports.modules={54288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{offeredPatch:()=>offeredPatch});var $module0=__webpack_require__(4573),$module0_default=__webpack_require__.n($module0),
$module3=__webpack_require__(85725),$module4=__webpack_require__(95281),$module5=__webpack_require__(42267),$module1=__webpack_require__(13890),$module2=__webpack_require__(
45025);const MAX_EDITS=2e4;async function combinedRewrites(context,results){const combined=new Map,isFormatter=([task])=>+(task.check==="formatter"&&!task.generates);
for(const[task,{rewrites,outcome}]of[...results].sort((a,b)=>isFormatter(a)-isFormatter(b))){const formats=task.check==="formatter"&&(task.canFix||task.rewrites)&&
(outcome.type==="ran"||outcome.type==="cached"),fixed=(task.generates?[]:formats?task.files:rewrites.map(({path})=>path)).flatMap(path=>combined.get(path)??[]),
overlay=fixed.map(({path,after})=>({path,content:(0,$module1.$$)(after)})),paths=fixed.map(({path})=>path);for(const{path,after}of await(0,$module2.hm)(context,
task,"head",paths,overlay))combined.set(path,{path,before:combined.get(path)?.before??null,after});for(const rewrite of rewrites)combined.has(rewrite.path)||combined.
set(rewrite.path,rewrite)}return[...combined.values()].sort((a,b)=>a.path<b.path?-1:1)}function diffOf({path,before,after},texts){const[from,to]=[before===null?
"/dev/null":`a/${path}`,after===null?"/dev/null":`b/${path}`],options={context:3,headerOptions:$module3.jr,maxEditLength:MAX_EDITS},diff=(0,$module3.ss)(from,to,
texts.before,texts.after,void 0,void 0,options);return diff&&texts.before!==texts.after?diff:""}async function patchOf({change:{reported}},rewrite){const patch=(0,$module1.
KH)(rewrite)?diffOf(rewrite,(0,$module1.CB)(rewrite)):"";if(!reported||!patch||rewrite.before===null)return patch;const bytes=await reported.read(rewrite.path);
if(!bytes||!(0,$module0.isUtf8)(bytes))return"";const after=(0,$module4.X)(bytes.toString(),patch,{fuzzFactor:3});return after===!1?"":diffOf(rewrite,{before:bytes.
toString(),after})}async function offeredPatch(context,results,holdsSecret){const[parts,withheld]=[[],[]];for(const rewrite of await combinedRewrites(context,results)){
const patch=await patchOf(context,rewrite);await holdsSecret(patch)?withheld.push(rewrite.path):parts.push(patch)}const notes=(0,$module5.k)(withheld,names=>`Th\
e patch leaves out ${names}, because it would quote a credential.`);return{patch:parts.join("")||void 0,notes}}})};
