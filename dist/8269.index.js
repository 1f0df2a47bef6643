"use strict";exports.id=8269,exports.ids=[8269],exports.modules={98269:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{readCi:()=>readCi});var follow=__webpack_require__(47690),commands_generators=__webpack_require__(2294),actions=__webpack_require__(
50817),js_yaml=__webpack_require__(33243),documents=__webpack_require__(32564),once=__webpack_require__(16668),types_paths=__webpack_require__(46513),expressions=__webpack_require__(
17309),legs=__webpack_require__(16785),matrix=__webpack_require__(64329),steps=__webpack_require__(33625);const MAX_WORKFLOW_LENGTH=1024*1024,MAX_DEPTH=10,MAX_CALLS=50,
MAX_VALUES=2e5,MAX_REINDENTED=20;function loadAsGitHub(text,reindented=0){try{return(0,js_yaml.load)(text,{schema:js_yaml.OU.withTags(js_yaml.LJ)})}catch(error){
const line=error instanceof js_yaml.tB&&error.reason==="deficient indentation"&&error.mark?.line;if(!line||reindented===MAX_REINDENTED)throw error;const lines=text.
split(`
`).map((one,at)=>at===line?" ".repeat(80)+one:one);return loadAsGitHub(lines.join(`
`),reindented+1)}}function parse(text){let values=0;const counted=(_,value)=>{if(++values>MAX_VALUES)throw new Error("too many values");return value};return JSON.
parse(JSON.stringify(loadAsGitHub(text),counted))}function documentOf(text){const document=text!==void 0&&text.length<=MAX_WORKFLOW_LENGTH?(0,documents.Ku)(parse,
text):void 0;return document===void 0?void 0:(0,documents.c_)(document)}function triggerOf({on}){if(typeof on=="string"||Array.isArray(on))return(0,documents.QQ)(
on).includes("pull_request")?{}:void 0;if(!("pull_request"in(0,documents.c_)(on)))return;const trigger=(0,documents.c_)((0,documents.fK)(on,"pull_request")),types=(0,documents.
QQ)(trigger.types);return types.length===0||types.includes("opened")||types.includes("synchronize")?trigger:void 0}function filesOf({paths,"paths-ignore":ignored}){
const globOf=pattern=>pattern.replace(/\*\*(?=[^/])/g,"**/*").replace(/(\w)\?/g,"{$1,}").replace(/^(!?)([^/]*)$/,"$1/$2");return paths?(0,documents.QQ)(paths).map(
globOf):ignored?["**",...(0,documents.QQ)(ignored).map(pattern=>globOf(`!${pattern}`))]:void 0}function readJobs(tree,paths){const documentAt=(0,once.B)(path=>documentOf(
tree.text(path)));function jobsIn(origin,root){let calls=0;const jobsOf=(parent,starts,callers)=>Object.entries((0,documents.c_)(parent.jobs)).flatMap(([id,value])=>{
const definition=(0,documents.c_)(value),job={...origin,id:callers.length>0?`${callers.at(-1)?.id} / ${id}`:id,caller:callers[0],definition,parent,legs:[]};if(typeof definition.
uses!="string")return[{...job,legs:(0,legs.xi)(definition,parent,starts,documentAt)}];const uses=(0,actions.BX)(definition.uses),scopes=(0,legs.ZK)(definition,starts);
if(scopes.length===0)return[];const isLocal=uses.startsWith("./"),called=isLocal&&callers.length<MAX_DEPTH&&++calls<=MAX_CALLS&&documentAt((0,types_paths.ux)(".",
uses)),reason=isLocal?"The workflow that it calls cannot be read.":"It is another repository's workflow.";if(!called)return[{...job,unreadable:{command:uses,reason}}];
const inner=scopes.slice(0,matrix.b).map(scope=>{const given=Object.entries((0,documents.c_)(definition.with)).map(([name,one])=>[name,(0,expressions.L$)(one,(0,expressions.
WO)(scope))??(0,expressions.GW)(one,(0,expressions.WO)(scope))]);return{inputs:(0,steps.Vc)((0,documents.fK)(called,"on","workflow_call","inputs"),Object.fromEntries(
given)),holdsSecret:scope.holdsSecret||(0,steps.hK)(definition.with)}});return jobsOf(called,inner,[...callers,job])});return withoutSkipped(jobsOf(root,[{inputs:{},
holdsSecret:!1}],[]))}return paths.flatMap(workflow=>{const root=documentAt(workflow),unreadable={command:workflow,reason:"The file is not valid YAML, or is lar\
ger than 1 MB."};if(!root)return[{workflow,id:"",definition:{},parent:{},legs:[],unreadable}];const trigger=triggerOf(root);return trigger?jobsIn({workflow,files:filesOf(
trigger)},root):[]})}function withoutSkipped(jobs){const isSkipped=({legs:legs2,unreadable,definition})=>legs2.length===0&&!unreadable&&definition["continue-on-\
error"]===void 0,skipped=new Set(jobs.filter(isSkipped).map(({id})=>id));for(const id of skipped)for(const{id:other,definition}of jobs)(0,documents.c3)([definition.
needs].flat()).includes(id)&&!/(always|cancelled|failure)\(/.test(String(definition.if))&&skipped.add(other);return jobs.filter(({id})=>!skipped.has(id))}const MAX_FOLLOWED=2e3,
pythonOf=({versions})=>Object.entries(versions).find(([key])=>key.endsWith(" python-version"))?.[1];function readCi(tree,paths){const jobs=readJobs(tree,paths),
budget={left:MAX_FOLLOWED},nodes=new Map,legs2=jobs.flatMap(job=>job.legs);for(const leg of legs2)for(const step of leg.steps){const{run:script,folder,env,unreadable}=step;
script&&!unreadable&&nodes.set(step,(0,follow.Nh)({script,folder,env},{tree,python:pythonOf(leg),budget}).flatMap(commands_generators.Sg))}const generators=legs2.
flatMap(({steps:steps2})=>(0,commands_generators.c9)(steps2.map(step=>nodes.get(step)??[]))),generating=new Set(generators.flat()),isOpaque=step=>step.unreadable!==
void 0||(0,actions.cE)(step)||step.uses?.startsWith("./")===!0&&(0,actions.AO)(step)==="unknown";return{jobs,nodes,generators,commands:[...nodes.values()].flat().
flatMap(node=>(0,follow.wf)(node).map(({typed,folder})=>({words:typed,folder,generates:generating.has(node)}))),isComplete:jobs.every(({unreadable})=>!unreadable)&&
!legs2.some(({steps:steps2})=>steps2.some(isOpaque))}}})};
