"use strict";exports.id=3692,exports.ids=[3692],exports.modules={63692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{M:()=>entryAnalyser});var promises_=__webpack_require__(58500),once=__webpack_require__(16668),input_error=__webpack_require__(13222),file_roles=__webpack_require__(
94994),ir=__webpack_require__(36556),objects=__webpack_require__(69774),values_scope=__webpack_require__(14326),state=__webpack_require__(42203),values_taint=__webpack_require__(
83418),types=__webpack_require__(86839),values_value=__webpack_require__(44119),classes=__webpack_require__(14586),deferred=__webpack_require__(63111),limits=__webpack_require__(
34755),declared=__webpack_require__(75278),operators=__webpack_require__(63063),strings=__webpack_require__(18628),engine_assign=__webpack_require__(40113),functions=__webpack_require__(
2051);const BUILDER="#builder";function build(run,builder,name,[value=values_value.n0]){return name==="build"?{...builder,name:void 0}:((0,objects.gc)(run.state,
builder,contents=>(0,objects.ZH)(contents,name,value)),builder)}function generated(run,receiver,name,args){if(name==="builder"&&receiver.isClass)return{...(0,objects.
dV)(),instanceOf:receiver.isClass,name:BUILDER};if(!receiver.objects||args.length!==1||!/^set[A-Z]/.test(name))return;const property=name.charAt(3).toLowerCase()+
name.slice(4);return(0,classes.Kl)(run,receiver)?.node.fields.some(field=>field.name===property)?build(run,receiver,property,args):void 0}var library=__webpack_require__(
9349),members=__webpack_require__(14141),modules=__webpack_require__(6063),names=__webpack_require__(27623);function evaluateAll(run,scope,nodes){const values=[];
for(const node of nodes){const value=run.evaluate(run,scope,node.kind==="spread"?node.value:node);node.kind!=="spread"?values.push(value):values.push(...(0,objects.
Lv)(value)?(0,objects.S3)(value):[(0,objects.Ym)(value)])}return values}const isOwn=value=>value?.closures!==void 0||value?.isClass!==void 0;function callOwn(run,scope,callee,args,at){
return callee.isClass?(0,functions.YU)(run,scope,callee.isClass,args,at):(0,functions.lA)(run,scope,callee,args,at)}function methodOf(run,scope,receiver,name,at){
if(receiver.module!==void 0)return(0,members.h)(run,scope,receiver,name,{at,object:{kind:"name",name:"",at}});const field=(0,objects.hQ)(receiver,name),own=field&&
(0,deferred.s$)(run,field);if(own&&(isOwn(own)||own.name&&!receiver.name)&&!(receiver.instanceOf&&(scope.module.unit.conventions.implicitThis||scope.module.unit.
language==="php")))return{...own,self:own.self??receiver};if(receiver.closures&&/^(call|apply|accept|test|run|get)$/.test(name)&&scope.module.unit.language!=="j\
avascript")return receiver;const type2=(0,classes.Kl)(run,receiver);if(!type2)return;if(receiver.isClass&&name==="new"&&scope.module.unit.language==="ruby")return receiver;
const found=receiver.isClass&&scope.module.unit.language==="ruby"&&(0,classes.YO)(run,type2,`self.${name}`)||(0,classes.YO)(run,type2,name,receiver.name==="supe\
r");if(found&&isOwn(found)&&found.closures?.every(({node})=>!node.body)!==!0)return{...found,self:receiver};const closures=(0,classes.bb)(run,type2,name);return closures.
length>0?{...values_value.n0,closures,self:{...values_value.n0,taints:receiver.taints}}:void 0}function callMethod(run,scope,node,receiver,args){const{name,at,object}=node.
callee;if(receiver.closures&&scope.module.unit.language==="javascript"){const[self,...rest]=args;if(name==="bind"&&rest.length===0)return{...receiver,self};if(name===
"call"||name==="apply")return(0,functions.lA)(run,scope,{...receiver,self},name==="call"?rest:rest.flatMap(objects.S3),at)}if(receiver.name===BUILDER)return build(
run,receiver,name,args);const method=methodOf(run,scope,receiver,name,at);if(method&&isOwn(method))return callOwn(run,scope,method,args,at);if(method?.name&&!method.
name.startsWith("?")&&!method.name.endsWith(`.${name}`))return callValue(run,scope,node,method,args);if(args.length===0&&(receiver.objects||receiver.type)){const property=name.
replace(/^(?:get|is)([A-Z])/,(_,letter)=>letter.toLowerCase()),type2=(0,classes.Kl)(run,receiver);if(type2&&(0,objects.hQ)(receiver,property)||type2?.node.fields.
some(field=>field.name===property))return(0,members.h)(run,scope,receiver,property,{at})}return scope.module.unit.language==="java"&&generated(run,receiver,name,
args)||(0,library.GI)({run,scope,node,name,at,receiver,args,object})}function callValue(run,scope,node,given,args){const at="at"in node.callee?node.callee.at:node.
at,callee=given.module!==void 0&&given.home?.module.unit.language==="javascript"&&(0,modules.yN)(run,given.home.module.unit,given.module,"default")||given;if(callee.
name==="super"){const owner=(0,values_scope.vs)(scope),inherited=owner&&scope.module.unit.language!=="python"&&(0,classes.YO)(run,owner,run.frame.node?.name??"",
!0);return inherited?(0,functions.lA)(run,scope,{...inherited,self:(0,values_scope.Uv)(scope)},args,at):callee}if(isOwn(callee))return callOwn(run,scope,callee,
args,at);const path=callee.name??`?${(0,ir.U)(node.callee)}`,dot=path.lastIndexOf("."),receiver=dot<0?void 0:(0,values_value.Yv)(path.slice(0,dot));return(0,library.
GI)({run,scope,node,name:path.slice(dot+1),at,receiver,args})}function evaluateCall(run,scope,node){const{callee}=node,target=callee.kind==="name"?(0,names.TE)(
run,scope,callee.name,callee.at):run.evaluate(run,scope,callee.kind==="member"?callee.object:callee),args=evaluateAll(run,scope,node.args);if(run.state.ended)return values_value.
n0;const perform=now=>(callee.kind==="member"?callMethod:callValue)(now,scope,node,(0,deferred.s$)(now,target),args);return run.lazy&&(target.deferred||target.module!==
void 0||isOwn(target))?(0,deferred.v6)(run,perform):perform(run)}var control=__webpack_require__(62395);const CLOCK_EVERY=4096;function evaluate(run,scope,node){
if(--run.stepsLeft%CLOCK_EVERY===0&&run.isLate())throw(0,limits.gn)();switch(node.kind){case"unknown":return values_value.n0;case"literal":return(0,values_value.
dY)(node.value);case"regex":return{taints:values_taint.Mc,regex:node.source};case"name":return(0,names.MQ)(run,scope,node);case"member":return(0,members.h)(run,
scope,evaluate(run,scope,node.object),node.name,node);case"index":return(0,members.v)(run,scope,evaluate(run,scope,node.object),evaluate(run,scope,node.key),node.
at);case"call":return evaluateCall(run,scope,node);case"concat":return(0,strings.u1)(node.parts.map(part=>evaluate(run,scope,part)));case"binary":return node.operator===
"&&"||node.operator==="||"||node.operator==="??"?(0,control.Yx)(run,scope,node):(0,operators.NX)(node.operator,evaluate(run,scope,node.left),evaluate(run,scope,
node.right));case"not":return(0,values_value.vR)(evaluate(run,scope,node.value));case"list":return(0,objects.V8)(evaluateAll(run,scope,node.items));case"spread":
return(0,objects.c3)((0,objects.Ym)(evaluate(run,scope,node.value)));case"record":return record(run,scope,node);case"cast":{const value=evaluate(run,scope,node.
value);return(0,types.EW)(node.type)?{...(0,strings.i)(value),ifTrue:value.ifTrue}:(0,declared.b)(scope,value,node.type)}case"import":return(0,modules.dw)(scope,
node.module);case"open":return scope.module.opened.push(node.module),values_value.n0;case"assign":return(0,engine_assign.mU)(run,scope,node);case"function":return closure(
run,scope,node);case"class":return type(run,scope,node);case"block":return(0,control.K2)(run,scope,node);case"if":return(0,control.Sw)(run,condition(run,scope,node.
test),()=>evaluate(run,scope,node.yes),()=>node.no?evaluate(run,scope,node.no):(0,values_value.dY)(null));case"switch":return(0,control.oK)(run,scope,node);case"\
loop":return(0,control.HW)(run,scope,node);case"try":return(0,control.TX)(run,scope,node);case"jump":return(0,control.lA)(run,scope,node)}}function condition(run,scope,test){
const{frame}=run,{isTesting}=frame;frame.isTesting=!0;const value=evaluate(run,scope,test);return frame.isTesting=isTesting,value}function record(run,scope,node){
const fields=new Map;let rest,taints=values_taint.Mc;const made=node.type?(0,declared.b)(scope,values_value.n0,node.type):values_value.n0;for(const entry of node.
entries){const key=entry.key&&evaluate(run,scope,entry.key),value2=evaluate(run,scope,entry.value),name=(0,values_value.yi)(key);if(name!==void 0)fields.set(String(
name),value2),(0,library.xk)(run,scope,made,String(name),value2,{at:entry.at,end:entry.at+String(name).length});else if(key)rest=(0,values_value.H2)(rest,value2),
(0,objects.oU)(key).length>0&&fields.set(objects.Rk,key);else{const{fields:more,rest:others}=(0,objects.KD)(value2)[0]??objects.wg;for(const[each,held]of more)fields.
set(each,held);rest=(0,values_value.H2)(rest,others),taints=(0,values_taint.A4)(taints,value2.taints)}}const value={type:made.type,home:made.home,objects:(0,objects.
dV)({fields,rest}).objects,taints,truthy:node.type?!0:void 0,name:node.keywords?functions.d6:void 0};return node.type&&(0,library.xk)(run,scope,made,"{}",value,
node),value}function closure(run,scope,node){const made={node,scope};return run.state.closures++,node.owner&&scope.module.methods.set(node.name,[...scope.module.
methods.get(node.name)??[],made]),scope.module===run.entry&&run.summarising===0&&!run.visited.has(node)&&run.roots.push({closure:made}),{taints:values_taint.Mc,
closures:[made]}}function type(run,scope,node){const members2=(0,values_scope.pq)(scope,"class"),made={node,members:members2};members2.owner=made,run.state.closures++;
for(const member of node.body)evaluate(run,members2,member),run.state.ended=!1;return{taints:values_taint.Mc,isClass:made}}var report=__webpack_require__(41358),
engine_run=__webpack_require__(9759);function constructWithAnything(run,type2,filters){const made=type2.members.cells.get((0,classes.UP)(type2))?.held?.closures?.[0],
self={...(0,objects.dV)(),instanceOf:type2,type:type2.node.bases[0]},args=made?.node.parameters.map(()=>values_value.n0)??[];made&&(0,functions.Ve)(run,made,args,
self),(0,objects.gc)(run.state,self,contents=>({...contents,fields:new Map([...contents.fields].map(([name,value])=>[name,(0,declared.U)(value)]))})),run.hits=[];
for(const filter of filters){const closure2=(0,classes.YO)(run,type2,filter)?.closures?.[0];run.settings.add(report.vZ),closure2&&(0,engine_run.Yq)(run,{rootName:filter},
()=>(0,functions.Ve)(run,closure2,[],self)),run.settings.delete(report.vZ),run.state.ended=!1}return self}function instanceOf(run,type2,filters){const byFilters=run.
instances.get(type2)??new Map;run.instances.set(type2,byFilters);const kept=byFilters.get(filters.join());if(kept)return kept;const{misses}=run.program,settings=new Set(
run.entry.settings),apart={hits:[],roots:[],settings,needsImports:!1,frame:(0,engine_run.tu)(),stepsLeft:engine_run.rh},made=(0,state.My)(run.state,()=>(0,engine_run.
Yq)(run,apart,()=>{const mark=(0,state.S$)(run.state);return{outcome:(0,state.Fg)(run.state,mark,constructWithAnything(run,type2,filters)),hits:run.hits,roots:run.
roots,settings,needsImports:run.needsImports,misses:run.program.misses-misses}}));return byFilters.set(filters.join(),made),made}function replayConstructor(run,{
outcome,hits,roots,settings,needsImports,misses}){for(const[cell,held]of outcome.changes)(0,state.M9)(run.state,cell,held);for(const setting of settings)run.settings.
add(setting);return run.state.facts=(0,values_taint.nz)(run.state.facts,outcome.facts),run.hits.push(...hits),run.roots.push(...roots),run.needsImports||=needsImports,
run.program.misses+=misses,outcome.value}const MAX_CALLS=2;function relevantAmong(unit,functions2){const{text,conventions}=unit;if(!conventions.readsInput)return new Set(
functions2);const places=[...conventions.notablePlaces(text),...[...unit.has(conventions.hint)?text.matchAll(conventions.readsInput):[]].map(({index})=>index)],
isInside=(place,{at,end})=>place>=at&&place<end,relevant=new Set(functions2.filter(node=>places.some(place=>isInside(place,node)))),outside=places.filter(place=>!functions2.
some(node=>isInside(place,node))),names2=new Set(outside.flatMap(place=>/^\w+ as (\w+)/.exec(text.slice(place,place+100))?.[1]??[])),wordsIn=new Map(functions2.
map(node=>[node,text.slice(node.at,node.end).match(/\b\w+(?=\()|\bself\b/g)??[]]));for(let calls=0;calls<MAX_CALLS;calls++){for(const{name}of relevant)names2.add(
name==="__init__"?"self":name);for(const[node,words]of wordsIn)!relevant.has(node)&&words.some(word=>names2.has(word))&&relevant.add(node)}return relevant}function isExported(run,node){
const holds=(value,depth)=>value?.closures?.some(closure2=>closure2.node===node)||depth>0&&(0,objects.KD)(value).some(({fields})=>[...fields.values()].some(inner=>holds(
inner,depth-1)));return holds((0,modules.v1)(run.entry),2)}function hasUnseenCallers(run,{node,scope}){if(!node.name)return isExported(run,node);const{unit}=scope.
module;return!(node.isPrivate||(0,values_scope.lh)(scope).kind==="function"||unit.language==="javascript"&&!scope.owner&&!isExported(run,node))||!unit.isMentionedTwice(
node.name)}const MAX_PROVIDERS=2;function provided(run,scope,name,depth){const closure2=(0,names.TE)(run,scope,name,0).closures?.[0],value=closure2?(0,functions.
Ve)(run,closure2,argumentsFor(run,{closure:closure2,route:name},depth)):values_value.n0;return run.state.ended=!1,value}function argumentsFor(run,{closure:closure2,
route,middleware},depth=0){const{node,scope}=closure2,{unit}=scope.module,nearby=name=>run.program.resource(unit,[name])?.text,handler={node,owner:scope.owner?.
node,route,unit,nearby};return node.parameters.map((parameter,position)=>{const{target,type:type2,notes}=parameter,name=(0,ir.U)(target)||`argument ${position+1}`,
role=unit.conventions.parameter({...parameter,name,position},handler),at="at"in target?target.at:node.at;run.needsImports||=role!==void 0||/Request|Ctx\b|Context\b(?<!^context\.Context)/.
test(type2??"");const left=role==="request"||role==="response"?middleware?.[role]:void 0;if(role&&!/^(?:input|segment|guess)$/.test(role))return{...(0,values_value.
Yv)(role),objects:left?.objects};const provider=route!==void 0||node.notes?.length?unit.conventions.providerOf?.(parameter):void 0;if(provider)return depth<MAX_PROVIDERS?
provided(run,scope,provider,depth+1):values_value.n0;if((0,types.ft)(type2,notes))return values_value.n0;if(role)return type2&&(0,classes.Sr)(run,scope,type2)?values_value.
n0:(0,report.MU)(run,unit,at,name,{isSegment:role==="segment",isGuessed:role==="guess"});if(type2&&!(0,types.mg)(type2)||parameter.rest||depth>0||!hasUnseenCallers(
run,closure2))return values_value.n0;const step={unit,at,note:`parameter ${name} of ${node.name||"the function"}`},taint={kind:"parameter",key:`(${node.at})${name}`,
source:`${run.rootName}(${position})`,of:(0,values_taint.Ki)(unit,node.at),safe:0,step,isString:(0,types.mg)(type2)};return(0,values_value.aZ)([taint])})}function filtersBefore(node,type2){
return(type2.node.notes??[]).flatMap(({name,text})=>{const[filters="",only]=name==="before"&&!node.isPrivate?text.split(/\b(?=only:|except:)/):[];return only&&new RegExp(
`\\b${node.name.replace(/\W/g,"")}\\b`).test(only)===only.startsWith("except")?[]:filters.match(/(?<=:)\w+/g)??[]})}function analyseRoot(run,root){const{node,scope}=root.
closure,{unit}=scope.module,fresh={roots:[],frame:(0,engine_run.tu)(),stepsLeft:engine_run.rh,rootName:node.name||root.route||run.rootName,settings:new Set(run.
settings)};root.middleware?.mayHaveChecked&&fresh.settings.add(report.YL),(0,engine_run.Yq)(run,fresh,()=>{const type2=scope.owner??(node.owner?(0,classes.Ep)(run,
scope,node.owner):void 0),instance=type2&&instanceOf(run,type2,filtersBefore(node,type2));(0,state.My)(run.state,()=>{(0,values_scope.lh)(scope).kind!=="functio\
n"&&(run.state.facts=values_taint.Kj);const handler={node,owner:scope.owner?.node,route:root.route,unit},checked=unit.conventions.checked?.(handler).map(key=>[key,
values_taint.B5]);run.state.facts=(0,values_taint.nz)(root.middleware?.facts??run.state.facts,new Map(checked));const args=argumentsFor(run,root),self=instance?
replayConstructor(run,instance):node.owner?(0,objects.dV)():void 0,earlier=run.hits.length;if((0,functions.Ve)(run,root.closure,args,self,unit.conventions.returnsHtml?.(
handler)),node.name&&root.route===void 0&&!hasUnseenCallers(run,root.closure))for(const hit of run.hits.slice(earlier))hit.helper=(0,values_taint.Ki)(unit,node.
at);self&&run.rules.afterwards?.(run,handler,self);for(const inner of unvisited(run))analyseRoot(run,inner)})})}function*unvisited(run){for(const root of[...run.
roots.filter(({route})=>route!==void 0),...run.roots])run.visited.has(root.closure.node)||(run.visited.add(root.closure.node),yield root)}const newRun=(program,entry,rules,isLate)=>({
program,entry,rules,state:(0,state.om)(),frame:(0,engine_run.tu)(),hits:[],roots:[],visited:new Set,instances:new Map,resolving:new Set,rootName:"",settings:entry.
settings,summarising:0,lazy:!1,staysInFile:!1,stepsLeft:engine_run.rh,needsImports:!1,isLate,evaluate,invoke:functions.lA});function skimTopLevel(run){run.program.
entryOnly=!0,(0,engine_run.Yq)(run,{defersImports:!0},()=>(0,modules.Pr)(run,run.entry)),run.program.entryOnly=!1}function isHandler({closure:{node,scope},route}){
const{unit}=scope.module,handler={node,owner:scope.owner?.node,route,unit};return node.notes?.some(({text})=>unit.conventions.hint.test(text))===!0||node.parameters.
some((one,position)=>unit.conventions.parameter({...one,name:(0,ir.U)(one.target),position},handler))}function settleIrrelevant({entry:{unit},roots},settled,names2){
for(const{closure:{node}}of roots)names2&&!names2.test(node.name)&&!names2.test(unit.text.slice(node.at,node.end))&&settled.set(node,[]);const relevant=relevantAmong(
unit,roots.map(({closure:closure2})=>closure2.node));for(const root of roots)root.route!==void 0&&relevant.add(root.closure.node);for(const root of roots)!relevant.
has(root.closure.node)&&!isHandler(root)&&settled.set(root.closure.node,[])}function analyseUnit(program,unit,rules,settled,isLate,{names:names2,stopsAtMiss}){const run=newRun(
program,(0,values_scope.h_)(unit),rules,isLate),settles=(part,work)=>{const{misses}=program;Object.assign(run,{hits:[],needsImports:!1}),work();const isFinal=program.
entryOnly?!run.needsImports||program.misses===0:program.misses===misses;return isFinal&&settled.set(part==="top level"&&run.needsImports?"busy top level":part,run.
hits),isFinal};deferred.yk.set(program,run),program.misses=0;try{let isDone=!0;if(settled.has("top level")?skimTopLevel(run):isDone=settles("top level",()=>(0,modules.
Pr)(run,run.entry)),!isDone&&!program.entryOnly)return!1;program.entryOnly&&settleIrrelevant(run,settled,names2);for(const root of unvisited(run))if(settled.has(
root.closure.node)||(isDone=settles(root.closure.node,()=>analyseRoot(run,root))&&isDone),!isDone&&stopsAtMiss)break;return isDone}finally{deferred.yk.delete(program)}}
var findings=__webpack_require__(37085),front_ends=__webpack_require__(59295),languages=__webpack_require__(58516),p_limit=__webpack_require__(70370),paths=__webpack_require__(
46513),line_index=__webpack_require__(93003),grammars=__webpack_require__(48245),parse=__webpack_require__(15544),resolve=__webpack_require__(50935);const MAX_HELD_CHARACTERS=5e6,
UNIT_OVERHEAD=5e3,GO_DECLARATION=/^(?:func (?:\([^)]*\) )?|type |var |const |\t(?=\w+ +(?:[\w.*[\]]+ +)?(?:=|struct|interface)))(\w+)/gm;function makeUnit(path,text,{
parser,lower,preprocess,rules,language}){const shown=text.replace(/\r(?!\n)/g,`
`),lowered=lower((0,parse.q)(parser,text,preprocess?.(shown)??shown).root),lines=(0,once.O)(()=>(0,line_index.z)(text)),repeated=(0,once.O)(()=>{const seen=new Set;
return new Set((text.match(/[\w$]+/g)??[]).filter(word=>seen.has(word)||!seen.add(word)))}),answers=new Map;return{path,text,language,conventions:rules,body:lowered.
kind==="block"?lowered.body:[lowered],lineAt:offset=>lines()(offset),isMentionedTwice:name=>repeated().has(name.replace(/\W/g,"")),has(pattern){return answers.has(
pattern.source)||answers.set(pattern.source,pattern.test(text)),answers.get(pattern.source)===!0}}}const loaded=new Map([[void 0,void 0]]);async function loadToolsFor(path){
const[grammar,language]=[(0,languages.Le)(path),(0,languages.ST)(path)];!grammar||!language||loaded.has(grammar)||loaded.set(grammar,{...await(0,front_ends.w)(language),
parser:await(0,grammars.D)(grammar),language})}function newProgram(snapshot,index,textNow,parsed){const sources=new Map,missed=new Set,found=new Map,reading=(0,p_limit.
A)(16);let held=0,resolved=(0,once.B)(key=>(0,resolve.hd)(index,...key.split("\0")));function keep(path,text=""){held+=text.length/10,sources.set(path,{text:text.
length>limits.SF?"":text,tools:loaded.get((0,languages.Le)(path))})}function known(path){const earlier=sources.has(path)?void 0:parsed?.get(path);earlier&&keep(
path,earlier.text),textNow&&!program.entryOnly&&!sources.has(path)&&loaded.has((0,languages.Le)(path))&&keep(path,textNow(path));const source=program.entryOnly?
void 0:sources.get(path);return!source&&!program.complete&&(program.entryOnly||missed.add(path),program.misses++),source}function unitOf(path,source){if(source?.
tools&&!source.unit){held+=source.text.length+UNIT_OVERHEAD;try{const earlier=parsed?.get(path);source.unit=earlier?{...earlier}:makeUnit(path,source.text,source.
tools),parsed?.set(path,source.unit)}catch(error){if(!(error instanceof limits.IJ))throw error;source.unit=error}}return source?.unit&&!(source.unit instanceof limits.
IJ)?[source.unit]:[]}function mayDeclare(path,source,name){return path.endsWith(".go")?(source.declares??=new Set([...source.text.matchAll(GO_DECLARATION)].map(
match=>match[1]??"")),source.declares.has(name)):!0}const implementers=(0,once.B)(key=>{const[folder="",name=""]=key.split("\0"),near=[folder,(0,paths.ux)(folder,
"impl")].flatMap(one=>index.byFolder.get(one)??[]);return[...new Set([...(0,resolve.pA)(index,folder,[`${name}Impl.java`,`Default${name}.java`]),...near.length<=
60?near:[]])]}),program={misses:0,called:new Set,entered:new Set,unitsFor(from,spec,name){const isByName=/^(?:java|ruby|php)$/.test(from.language)&&!spec.endsWith(
".php"),key=`${from.path}\0${spec}\0${isByName||from.language==="go"?name:""}`,kept=program.entryOnly?void 0:found.get(key);if(kept)return kept;const units=[];let isWhole=!0;
for(const path of resolved(`${from.path}\0${spec}\0${isByName?name:""}`)){if(path===from.path&&spec==="")continue;const source=known(path);isWhole&&=source!==void 0,
source&&mayDeclare(path,source,name)&&units.push(...unitOf(path,source))}return isWhole&&found.set(key,units),units},implementersOf:(from,name)=>{const declares=new RegExp(
`\\b(?:implements|extends)\\b[^{;]{0,200}\\b${name.replace(/\W/g,"")}\\b`);return implementers(`${(0,paths.yS)(from.path)}\0${name}`).flatMap(path=>declares.test(
known(path)?.text??"")?unitOf(path,known(path)):[])},resource(from,endings){const[path]=(0,resolve.pA)(index,from.path,endings),source=path?known(path):void 0;return path&&
source?{path,text:source.text}:void 0},async open(path,text){await loadToolsFor(path);const source=sources.get(path)??{text,tools:loaded.get((0,languages.Le)(path))};
sources.set(path,source);const[unit]=unitOf(path,source);if(!unit)throw source.unit;return unit},async readMissed(){const paths2=[...missed];missed.clear();const texts=await Promise.
all(paths2.map(path=>reading(()=>snapshot.text(path))));for(const[at,path]of paths2.entries())await loadToolsFor(path),keep(path,texts[at])},startEntry(){program.
called.clear(),program.entered.clear(),missed.clear(),!(held<MAX_HELD_CHARACTERS)&&(held=0,sources.clear(),found.clear(),parsed?.clear(),resolved=(0,once.B)(key=>(0,resolve.
hd)(index,...key.split("\0"))))}};return program}const MAX_ROUNDS=40,SHORT_ROUNDS=10,MAX_SKIMMED=2e5,MAX_SKIMMED_NESTING=100;function isOrdinary(text){if(text.length>
MAX_SKIMMED||/^.{2000}/m.test(text))return!1;let depth=0;for(const[bracket]of text.matchAll(/[()[\]{}]/g))if(depth+="([{".includes(bracket)?1:-1,depth>MAX_SKIMMED_NESTING)
return!1;return!0}async function analyseEntry(program,rules,path,text,names2){const unit=await program.open(path,text),isAlone=(0,file_roles.rc)(path),isLate=(0,limits.
Lc)(),settled=new Map;for(let round=0;round<=MAX_ROUNDS+1;round++){program.entryOnly=round===0||isAlone,program.complete=round>MAX_ROUNDS||isAlone;const stopsAtMiss=round>
0&&round<=SHORT_ROUNDS;if(analyseUnit(program,unit,rules,settled,isLate,{names:names2,stopsAtMiss}))break;await program.readMissed()}const judged=hit=>program.entered.
has(hit.helper??"")&&hit.taints[0]?.kind==="input"?{...hit,isMinor:!0}:hit;return(0,findings.fL)([...settled.values()].flatMap(hits=>(0,findings.WX)(hits.map(judged),
path)))}function unscanned(path,error){return error instanceof limits.IJ?{path,reason:error.message}:error instanceof RangeError?{path,reason:"it is nested too \
deeply to analyse"}:{path,reason:`the analysis failed: ${(0,input_error.b)(error)}`,crashed:!0}}function entryAnalyser(files,{textNow,focus,parsed}){const programOf=(0,once.
O)(async()=>newProgram(files,await(0,resolve.qh)(files),textNow,parsed));return async paths2=>{const result={placed:[],called:[],notScanned:[]};for(const path of paths2){
const language=(0,languages.ST)(path),size=await files.size(path);if(!(!language||size===void 0)){try{const text=size>4*limits.SF?void 0:await files.text(path);
if(text===void 0)throw new limits.IJ(size>limits.SF?`it is longer than ${limits.SF} characters`:"it is not text");const{rules}=await(0,front_ends.w)(language);if(!rules.
hint.test(text)&&rules.notablePlaces(text).length===0&&isOrdinary(text))continue;const program=await programOf();program.startEntry();for(const one of await analyseEntry(
program,rules,path,text,focus?.get(path)))result.placed.push(one);(0,file_roles.RN)(path)||result.called.push(...program.called)}catch(error){result.notScanned.
push(unscanned(path,error))}await(0,promises_.setImmediate)()}}return result}}}),59295:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{w:()=>frontEndFor});var $module0=__webpack_require__(16668),$module1=__webpack_require__(76317);const PARTS={javascript:async()=>[(await __webpack_require__.
e(3575).then(__webpack_require__.bind(__webpack_require__,93575))).lowerJavaScript,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.
e(1525)]).then(__webpack_require__.bind(__webpack_require__,1525))).JAVASCRIPT],python:async()=>[(await __webpack_require__.e(6343).then(__webpack_require__.bind(
__webpack_require__,86343))).lowerPython,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(72)]).then(__webpack_require__.
bind(__webpack_require__,80072))).PYTHON],go:async()=>[(await __webpack_require__.e(6443).then(__webpack_require__.bind(__webpack_require__,26443))).lowerGo,(await Promise.
all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(7867)]).then(__webpack_require__.bind(__webpack_require__,97867))).GO],java:async()=>[
(await __webpack_require__.e(8054).then(__webpack_require__.bind(__webpack_require__,8054))).lowerJava,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.
e(3028),__webpack_require__.e(5709)]).then(__webpack_require__.bind(__webpack_require__,75709))).JAVA],ruby:async()=>[(await __webpack_require__.e(6789).then(__webpack_require__.
bind(__webpack_require__,26789))).lowerRuby,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(6917)]).then(__webpack_require__.
bind(__webpack_require__,66917))).RUBY],php:async()=>[(await __webpack_require__.e(607).then(__webpack_require__.bind(__webpack_require__,40607))).lowerPhp,(await Promise.
all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(293)]).then(__webpack_require__.bind(__webpack_require__,20293))).PHP],rust:async()=>[
(await __webpack_require__.e(9001).then(__webpack_require__.bind(__webpack_require__,79001))).lowerRust,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.
e(3028),__webpack_require__.e(5275)]).then(__webpack_require__.bind(__webpack_require__,65275))).RUST,(await __webpack_require__.e(6233).then(__webpack_require__.
bind(__webpack_require__,6233))).macrosAsCalls]},frontEndFor=(0,$module0.B)(async language=>{const[lower,table,preprocess]=await PARTS[language]();return{lower,
preprocess,rules:(0,$module1.wE)(table)}})}),48245:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>parserFor,P:()=>besideBundle});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(98995),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
73136),$module3_default=__webpack_require__.n($module3),$module4=__webpack_require__(16668);function besideBundle(name){const path=(0,$module2.join)((0,$module2.
dirname)((0,$module3.fileURLToPath)(require("url").pathToFileURL(__filename).href)),name);return(0,$module0.existsSync)(path)?path:void 0}const locate=(folder,name)=>besideBundle(
["tree-sitter",name].join("/"))??(0,$module2.join)((0,$module2.dirname)((0,$module3.fileURLToPath)(require("url").pathToFileURL(__filename).href)),["..","..",".\
.","node_modules",folder,name].join("/")),load=path=>(0,$module1.createRequire)(path)(path),runtime=(0,$module4.O)(async()=>{const loaded=load(locate("web-tree-\
sitter","web-tree-sitter.cjs"));return await loaded.Parser.init(),loaded}),parserFor=(0,$module4.B)(async grammar=>{const{Parser,Language}=await runtime(),language=await Language.
load(locate("@vscode/tree-sitter-wasm/wasm",`tree-sitter-${grammar}.wasm`));return new Parser().setLanguage(language)})}),34755:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{IJ:()=>PastLimit,Lc:()=>startClock,M1:()=>MAX_NESTING,SF:()=>MAX_CHARACTERS,gn:()=>tooSlow,zG:()=>MAX_SYNTAX_NODES});
const MAX_CHARACTERS=2e6,MAX_NESTING=400,MAX_SYNTAX_NODES=1e6,MAX_SECONDS=20,UNCOUNTED_MS=500;class PastLimit extends Error{}function startClock(){const started=performance.
now();let used;return()=>performance.now()-started<UNCOUNTED_MS?!1:(used??=process.cpuUsage(),performance.now()-started>MAX_SECONDS*1e3&&process.cpuUsage(used).
user>MAX_SECONDS*1e6)}const tooSlow=()=>new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)}),15544:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>parse});var $module0=__webpack_require__(16668),$module1=__webpack_require__(34755);const LEAF=[],COMMENTS=new Set(
["comment","line_comment","block_comment"]),WORD=/^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/,
kindsFor=(0,$module0.B)(_parser=>new Map);function kindAt(cursor){const type=cursor.nodeType;return{type,isNamed:cursor.nodeIsNamed,isComment:COMMENTS.has(type),
isWord:WORD.test(type)}}function copyTree(cursor,kinds,source,broken){const root={type:cursor.nodeType,field:void 0,start:0,end:cursor.endIndex,children:[],source},
parents=[root];let errors=root.type==="ERROR"?1:0,count=0;const depths=[0];for(let more=cursor.gotoFirstChild();more;){const parent=parents[parents.length-1],field=cursor.
currentFieldName??void 0;broken&&(cursor.nodeIsMissing||cursor.nodeType==="ERROR")&&errors++;const id=cursor.nodeTypeId;kinds.has(id)||kinds.set(id,kindAt(cursor));
const{type,isNamed,isComment,isWord}=kinds.get(id);if((isNamed||field!==void 0)&&!isComment){if(++count>$module1.zG)throw new $module1.IJ(`it has more than ${$module1.
zG} syntax nodes`);const node={type,field,start:cursor.startIndex,end:cursor.endIndex,children:LEAF,source};if(parent.children.push(node),!isWord&&cursor.gotoFirstChild()){
const depth=depths[depths.length-1]+(type===parent.type&&field?.25:1);if(depth>$module1.M1)throw new $module1.IJ(`it is nested more than ${$module1.M1} levels d\
eep`);node.children=[],parents.push(node),depths.push(depth);continue}}for(;more&&!cursor.gotoNextSibling();)parents.pop(),depths.pop(),more=parents.length>0&&cursor.
gotoParent()}return{root,errors}}function parse(parser,text,preprocessed=text){if(text.length>$module1.SF)throw new $module1.IJ(`it is longer than ${$module1.SF}\
 characters`);const tree=parser.parse(preprocessed,null,{progressCallback:(0,$module1.Lc)()});if(!tree)throw parser.reset(),(0,$module1.gn)();const cursor=tree.
walk();try{return copyTree(cursor,kindsFor(parser),text,tree.rootNode.hasError)}finally{cursor.delete(),tree.delete()}}}),76317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,HT:()=>from,M_:()=>GLOBAL,Mx:()=>METHOD,of:()=>of,on:()=>on,wE:()=>compile,x4:()=>ANY});var $module0=__webpack_require__(
16668);const ANY=/(?:)/,GLOBAL=/^$/,METHOD=/./,named=(names,ending)=>Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g,"\\$&").replaceAll(
" ","|")})${ending}`),{words:names.split(" ").map(name=>name.replace(/\..*/,""))}),of=names=>named(names,"(?:\\(\\))?$"),from=names=>named(names,"(?:$|[.(/])"),
anyOf=(...patterns)=>Object.assign(new RegExp(patterns.map(({source})=>source).join("|")),{words:patterns.every(({words})=>words)?patterns.flatMap(({words=[]})=>words):
void 0}),on=(receiver,effects)=>Object.entries(effects).flatMap(([names,some])=>names.split(" ").flatMap(name=>[some].flat().map(apply=>({on:receiver,name,apply})))),
SQL_TEXT=/\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g;function compile({
rules,...table}){const indexed=chosen=>{const index=new Map;for(const rule of chosen){const name=rule.name.replace(/^=(?!~)/,"");index.set(name,[...index.get(name)??
[],rule])}return index},isWrite=({name})=>/^=(?!~)/.test(name),notable=indexed(rules.filter(({apply})=>apply.notable)),names=[...notable.keys()].filter(name=>/^[\w$]/.
test(name)).map(name=>name.replace(/\W/g,"\\$&")),mentions=new RegExp(`(?<![\\w$])(?:${names.join("|")})(?=${table.afterName?.source??"(?!\\w)"})`,"g");return{...table,
calls:indexed(rules.filter(rule=>!isWrite(rule))),reads:indexed(rules.filter(rule=>rule.apply.reads)),writes:indexed(rules.filter(isWrite)),notablePlaces(text){
const isLive=(0,$module0.B)(name=>notable.get(name)?.some(({on:on2})=>on2.words?.some(word=>text.includes(word))??!0));return[...[...text.matchAll(mentions)].filter(
([name])=>isLive(name)),...text.matchAll(SQL_TEXT)].map(({index})=>index)}}}})};
