"use strict";exports.id=7615,exports.ids=[7615],exports.modules={81090:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{L:()=>classify});var $module4=__webpack_require__(12932),$module0=__webpack_require__(47690),$module1=__webpack_require__(2294),$module2=__webpack_require__(58111),
$module3=__webpack_require__(63043),$module5=__webpack_require__(59420);const EXCUSED=/\|\|\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/,isChecking=({role})=>role==="ch\
eck"||role==="filter",isKnown=({role})=>role==="tool"||role==="covered";function roleOfWhole(node,parts){const has=(...roles)=>parts.some(({role})=>roles.includes(
role)),byName=(0,$module3.$s)(node.words),name=node.words.join(" "),isNamedAsCheck=/test|check|lint|verify|e2e/.test(name)&&!/[ .:_-](start|stop|up|down)$/.test(
name),buildsImage=parts.some(({line})=>/^docker build/.test(line)),checks=isNamedAsCheck||(has("check","tool","covered","mixed")||buildsImage)&&byName==="check";
if(has("publish","withheld"))return checks&&!(0,$module3.AN)(node.words)?"withheld":"publish";if(has("variant"))return checks?"mixed":"variant";if(has("machine",
"mixed"))return checks?"mixed":"machine";if(has("diff"))return"mixed";if(has("report"))return"report";if(has("check"))return byName;if(has("tool","covered","set\
up"))return has("setup")?has("tool","covered")?"check":"setup":has("tool")?"tool":"covered";if(isNamedAsCheck&&has("files","filter"))return"check";if(has("insta\
ll"))return"install";if(has("files"))return has("filter")&&byName==="check"&&node.words.length>0?"check":"files";const isQuiet=/\b(if|for|case) /.test(node.line)&&
!/\b(exit(?! 0)|false)\b/.test(node.line),endsIdly=/\|[^&;|]*$/.test(node.line)&&!/&&|\|\|/.test(node.line)&&parts.at(-1)?.role==="idle"&&node.words.length===0;
return has("filter")&&!isQuiet&&!endsIdly?"check":"idle"}function ofEnvironments(node,nodes,how){const runner=node.typed.slice(0,node.typed.length-node.words.length+
1),flag=node.words[0]==="nox"?"-s":"-e",targets=(0,$module4.$z)(nodes,({target})=>target);return[...targets].flatMap(([target,own])=>{const parts=own.flatMap(one=>classify(
one,how)).filter(({role})=>role!=="report");if(!parts.some(({role})=>!/^(tool|covered|idle|install|files|machine|variant)$/.test(role)))return parts.filter(isKnown);
const line=target&&targets.size>1?(0,$module5.$)([...runner,flag,target]):node.line,rest=parts.filter(({line:text})=>!/\bpip\b/.test(text));return[{...node,line,
role:roleOfWhole(node,rest),uses:parts.flatMap(({uses})=>uses),isScript:!0}]})}function commandsOf(node,how){const{line,folder,env,words,typed,inner}=node,downloads=typed[0]===
"npx"&&!how.repository.contextsIn(folder).some(context=>context.dependsOn(words[0]??"")),as=role2=>[{line,folder,env,role:role2,uses:[],downloads}],whole=parts2=>as(
roleOfWhole(node,parts2)).map(command=>({...command,uses:parts2.flatMap(({uses:uses2})=>uses2),isScript:!0,downloads:parts2.some(one=>one.downloads)}));if((0,$module3.
AN)(words))return as("publish");if((0,$module1._x)(node))return as("diff");if((0,$module3.f4)(line)){const checks=inner?.nodes.filter(one=>(0,$module3.kp)(one.words)===
"check").length??0;return as(checks>1&&!/&\s*$/.test(line)?"mixed":"machine")}const role=words.length>0?(0,$module3.kp)(words):"filter",called=node.isPlain&&role!==
"machine"?how.scriptCall(typed,folder):void 0;if(called?.length===0)return as("covered");if(called){const following={tree:how.repository.tree,budget:{left:called.
length}},nodes=called.flatMap(one=>(0,$module0.Nh)({...one,env:{...env,...one.env}},following));return whole(nodes.flatMap(one=>classify(one,{...how,scriptCall:()=>{}})))}
const uses=(0,$module2.W4)(node,how);if(uses.length>0)return[{line:line.includes("$")?(0,$module5.$)(typed,node.globs):line,folder,env,role:"tool",uses}];if(role===
"hooks")return as(how.repository.tree.has(".pre-commit-config.yaml")?"covered":"check");if(role==="install"&&folder!=="."&&how.repository.graph.nearest(folder)[0]?.
path!==folder)return as("setup");if(role==="check"&&!inner)return as((0,$module3.$s)(words)==="check"&&words.includes("install")?"mixed":(0,$module3.$s)(words));
if(!inner||role!=="filter"&&role!=="check")return as(words.length>0?role:"check");if(inner.kind==="environments")return ofEnvironments(node,inner.nodes,how);const parts=inner.
nodes.flatMap(one=>classify(one,how)),tiesLines=({role:role2,line:text})=>role2==="publish"||role2==="machine"&&!/install/.test(text);if(inner.kind==="lines")return parts.
some(isKnown)&&!parts.some(tiesLines)?parts:whole(parts);const summary=whole(parts);return summary.every(isKnown)?parts.filter(isKnown):summary}function classify(node,how){
const commands=commandsOf(node,how);return EXCUSED.test(node.line)?commands.filter(command=>!isChecking(command)&&!isKnown(command)):commands}}),48052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>classifyingFor});var $module0=__webpack_require__(46513),$module1=__webpack_require__(83811);const isFixture=(folder,{
tree,graph})=>tree.has((0,$module0.ux)(folder,"package.json"))&&graph.nearest(folder)[0]?.path!==folder;async function classifyingFor(repository,ci){const hasScripts=repository.
graph.languages.some(({ecosystem})=>ecosystem==="javascript"),scripts=hasScripts?await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.
e(3341),__webpack_require__.e(4655),__webpack_require__.e(3190)]).then(__webpack_require__.bind(__webpack_require__,63190)):void 0,known=hasScripts?await Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.e(3341),__webpack_require__.e(9369)]).then(__webpack_require__.bind(__webpack_require__,
19369)):void 0;return{repository,wrapped:words=>known?.toolsStartedBy(words)??[],tools:await(0,$module1.j)(repository),scriptCall:(words,folder)=>isFixture(folder,
repository)?void 0:scripts?.readScriptCall(words,folder,repository,ci)}}}),58111:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W4:()=>toolsStartedBy,j:()=>declaredUses,jj:()=>useOf});var $module0=__webpack_require__(99784),$module1=__webpack_require__(46513),$module2=__webpack_require__(
99460),$module3=__webpack_require__(7911);function projectsOf(draft,repository){const{tool,folder}=draft,own=repository.graph.projects.filter(({language})=>language?.
ecosystem===tool.ecosystem),nearest=(0,$module1.gE)(folder).find(above=>own.some(({path})=>path===above)),reached=own.filter(({path})=>path===nearest||(0,$module1.
FK)(path,folder)),members=reached.filter(({path,workspace})=>tool.files||path===nearest||(0,$module1.FK)(folder,workspace)),hasWork=project=>(0,$module2.tw)(draft,
repository.contextOf(project)).length>0;return[members,reached].find(projects=>projects.some(hasWork))??[]}function useOf(draft,repository){if(draft.tool.ecosystem===
"general")return(0,$module2.tw)(draft,repository.contextsIn(draft.folder)[0]).length>0?[{draft,projects:new Set}]:[];const projects=projectsOf(draft,repository);
return projects.length>0?[{draft,projects:new Set(projects)}]:[]}function toolsStartedBy(node,{repository,tools,declaredBy,wrapped}){const{typed,words,folder,fetches,
isPlain,globs,env}=node;if(!isPlain)return[];const isAtHand=({packages=[],program:[name=""]})=>repository.contextsIn(folder).some(context=>packages.some(context.
dependsOn))||!!(0,$module0.B)(name),[program="",...rest]=words,spellings=[typed,words,[program.replace(/^(\.\/)?bin\/|\.phar$/g,""),...rest]],direct=tools.flatMap(
tool=>{const args=spellings.map(argv=>tool.recognize?.(argv)).find(Boolean);return args?{tool,args:[...args]}:[]});return(direct.length>0?direct:wrapped(words)).
flatMap(start=>{if(fetches&&!isAtHand(start.tool))return[];const draft={...start,folder,declaredBy,env:(0,$module3.kL)(env),globs:start.tool.files?[]:[...globs]};
return useOf(draft,repository)})}const declaredUses=uses=>({forProject:(project,check)=>uses.flatMap(({draft,projects})=>projects.has(project)&&(0,$module2.v5)(
draft)===check?draft:[]),tasks:uses.flatMap(({draft,projects})=>projects.size===0?draft:[])})}),77615:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{toolsOfTask:()=>toolsOfTask});var $module0=__webpack_require__(13516),$module1=__webpack_require__(
81090),$module2=__webpack_require__(48052),$module3=__webpack_require__(47690),$module4=__webpack_require__(58111);const MAX_FOLLOWED=100;async function toolsOfTask(key,task,repository,ci){
const declaredBy={source:"workflow",place:`tasks.${key} in the config file`},how={...await(0,$module2.a)(repository,ci),declaredBy},start={script:task.run,folder:(0,$module0.
UI)(task.folder),env:task.env},commands=(0,$module3.Nh)(start,{tree:repository.tree,budget:{left:MAX_FOLLOWED}}).flatMap(node=>(0,$module1.L)(node,how));return commands.
length>0&&commands.every(({role})=>role==="tool"||role==="covered")?(0,$module4.j)(commands.flatMap(({uses})=>uses)):void 0}})};
