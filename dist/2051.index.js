"use strict";exports.id=2051,exports.ids=[2051],exports.modules={40113:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{M_:()=>store,Ty:()=>blurred,lJ:()=>objectAt,mU:()=>assignment,oI:()=>bind});var $module12=__webpack_require__(36556),$module0=__webpack_require__(75278),$module1=__webpack_require__(
69774),$module2=__webpack_require__(14326),$module3=__webpack_require__(42203),$module4=__webpack_require__(83418),$module5=__webpack_require__(44119),$module6=__webpack_require__(
14586),$module7=__webpack_require__(63111),$module8=__webpack_require__(9349),$module9=__webpack_require__(14141),$module10=__webpack_require__(27623),$module11=__webpack_require__(
41358);function assignment(run,scope,node){const{misses}=run.program,seen=run.evaluate(run,scope,node.value),value=run.defersImports&&run.program.misses>misses&&
!run.frame.node&&node.value.kind!=="class"&&node.target.kind!=="member"?(0,$module7.v6)(run,later=>later.evaluate(later,scope,node.value)):seen;if(run.state.ended)
return value;const isEmptyStruct=node.value.kind==="unknown"&&node.type!==void 0&&scope.module.unit.language==="go";return bind(run,scope,node.target,isEmptyStruct?
(0,$module1.dV)():value,node.declare,node.type,node),value}function bindName(run,scope,{name,at},given,declare){const found=declare?void 0:(0,$module2.NB)(scope,
name),self=found&&(0,$module10.C5)(found,name)&&(0,$module2.Uv)(scope);if(self){(0,$module1.gc)(run.state,self,contents=>(0,$module1.ZH)(contents,name,given));return}
const home=(found?.kind==="class"&&found.cells.get(name)?.held?.closures?void 0:found)??(declare==="block"?scope:(0,$module2.lh)(scope)),cell=(0,$module2.oI)(home,
name);let value=given;value.taints.length>0&&/^\w/.test(name)&&!value.taints.every(({step})=>step.note.endsWith(` ${name}`))&&(value={...value,taints:(0,$module4.
p$)(value.taints,scope.module.unit,at,`is stored in ${name}`)}),(home.kind==="module"||home.kind==="class")&&home===scope&&/[a-z]/.test(name)&&(value=(0,$module0.
U)(value)),home.kind==="class"&&value.closures&&cell.held?.closures&&(value={...value,closures:[...cell.held.closures,...value.closures]}),!declare&&cell.held?.
type&&!value.type&&scope.module.unit.conventions.enforcesTypes&&(value={...value,type:cell.held.type,home:cell.held.home}),(0,$module3.M9)(run.state,cell,value)}
function objectAt(run,scope,node,value,fresh=$module1.dV){if(value.objects)return value;const made={...value,constants:void 0,objects:fresh().objects};return node&&
!value.isClass&&!value.module&&!value.deferred&&/^(name|member|index)$/.test(node.kind)&&bind(run,scope,node,made),made}const blurred=value=>value.taints.length===
0?value:{...value,taints:value.taints.map(taint=>({...taint,hasComputedKey:!0}))};function store(run,object,key,given){const name=(0,$module5.yi)(key),value=name===
void 0?blurred(given):given;(0,$module1.gc)(run.state,object,contents=>{const changed=(0,$module1.ZH)(contents,name===void 0?void 0:String(name),value);return key.
taints.length===0?changed:(0,$module1.ZH)(changed,$module1.Rk,(0,$module5.H2)(contents.fields.get($module1.Rk),blurred(key))??key)})}function noteOverwrite({state},{
taints},key,value){const name=(0,$module5.yi)(key),keys=taints.flatMap(one=>name!==void 0?(0,$module4.gu)(`${one.key}.${name}`):key.taints.some(own=>own.key===`${one.
key}.#key`)?one.key:[]),mask=(0,$module4.mA)((0,$module1.oU)(value));keys.length>0&&(state.facts=(0,$module4.nz)(state.facts,new Map(keys.map(one=>[one,mask]))))}
function bindField(run,scope,target,value,span){const owner=run.evaluate(run,scope,target.object),key=target.kind==="member"?(0,$module5.dY)(target.name):run.evaluate(
run,scope,target.key);span&&(0,$module8.xk)(run,scope,owner,String((0,$module5.yi)(key)??""),value,span,target,key),span&&owner.taints.length>0&&noteOverwrite(run,
owner,key,value);const type=scope.module.unit.language==="ruby"&&target.kind==="member"&&(0,$module12.U)(target.object)!=="this"&&owner.instanceOf,setter=type&&
(0,$module6.YO)(run,type,`${(0,$module5.yi)(key)}=`);setter?run.invoke(run,scope,{...setter,self:owner},[value],target.at):owner.isClass&&target.kind==="member"?
(0,$module3.M9)(run.state,(0,$module2.oI)(owner.isClass.members,target.name),value):store(run,objectAt(run,scope,target.object,owner),key,value)}function result(value,at,target){
if(at===0)return value;const isError=/err/i.test((0,$module12.U)(target));return{taints:$module4.Mc,ifTrue:isError?value.ifFalse:value.ifTrue,ifFalse:isError?value.
ifTrue:value.ifFalse}}function bind(run,scope,target,given,declare,type,span){const value=(0,$module0.b)(scope,given,type);switch(span&&(0,$module11.aM)(run,scope,
(0,$module12.U)(target),value),target.kind){case"name":bindName(run,scope,target,value,declare);return;case"member":case"index":bindField(run,scope,target,value,
span);return;case"list":for(const[at,item]of target.items.entries())item.kind==="spread"?bind(run,scope,item.value,(0,$module1.c3)((0,$module1.Ym)(value)),declare):
target.results&&!isTuple(value,target.items.length)?bind(run,scope,item,result(value,at,item),declare,void 0,span):bind(run,scope,item,(0,$module9.v)(run,scope,
value,(0,$module5.dY)(at),span?.at??0),declare,void 0,span);return;case"record":for(const{key,value:inner,at}of target.entries){const name=key?.kind==="literal"?
String(key.value):void 0;bind(run,scope,inner,name?(0,$module9.h)(run,scope,value,name,{at}):key?$module5.n0:value,declare)}}}const isTuple=(value,length)=>(0,$module1.
Lv)(value)&&value.objects?.[0]?.held?.length===length&&!value.name}),14586:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ep:()=>classNamed,Kl:()=>classOf,Rq:()=>ancestryOf,Sr:()=>isChoice,UP:()=>constructorName,YO:()=>memberOfClass,bb:()=>implementationsOf,wK:()=>fieldOfClass});
var $module0=__webpack_require__(14326),$module1=__webpack_require__(83418),$module2=__webpack_require__(86839),$module3=__webpack_require__(63111),$module4=__webpack_require__(
6063),$module5=__webpack_require__(9759);const MAX_ANCESTORS=8,knownTypes=new WeakMap;function typeNamed(run,scope,type){const[top,...rest]=(0,$module2.wV)(type).
split(".");if(!top||run.lazy)return;let outer=scope;for(;outer.parent&&!((0,$module0.$f)(outer,top)?.isClass??(0,$module0.$f)(outer,top)?.deferred);)outer=outer.
parent;if((0,$module0.$f)(outer,top)?.type)return;const known=knownTypes.get(outer)?.get(type);if(known)return known;const path=rest.reduce((object,name)=>({kind:"\
member",object,name,at:0}),{kind:"name",name:top,at:0}),key=`${scope.module.unit.path} ${type}`;if(run.resolving.has(key))return;run.resolving.add(key);const{misses}=run.
program,found=(0,$module5.Yq)(run,{staysInFile:!1},()=>(0,$module3.s$)(run,run.evaluate(run,outer,path)));return run.resolving.delete(key),run.program.misses===
misses&&run.frame.node&&run.resolving.size===0&&knownTypes.set(outer,(knownTypes.get(outer)??new Map).set(type,found)),found}const classNamed=(run,scope,type)=>typeNamed(
run,scope,type)?.isClass;function isChoice(run,scope,type){const found=typeNamed(run,scope,type);return found?.isClass?.node.isEnum===!0||/\bLiteral\b/.test(found?.
name??"")}const constructorName=({members})=>members.module.unit.language==="python"?"__init__":"constructor",classOf=(run,value)=>value.instanceOf??value.isClass??
(value.type&&value.home?classNamed(run,value.home,value.type):void 0);function basesOf(run,type){if(type.bases||run.lazy)return type.bases??[];const{misses}=run.
program;type.bases=[];const bases=type.node.bases.flatMap(base=>classNamed(run,type.members.parent??type.members,base)??[]);return type.bases=run.program.misses===
misses?bases:void 0,bases}function*ancestryOf(run,start){const line=[start];for(const one of line){yield one;for(const base of basesOf(run,one))line.length<MAX_ANCESTORS&&
!line.includes(base)&&line.push(base)}}function separateMethods(run,{members:{module}},name){const neighbours=module.unit.language==="go"&&!run.staysInFile?run.
program.unitsFor(module.unit,"",name).map(unit=>(0,$module4.cD)(run,unit)):[];return[...new Set([module,run.entry,...neighbours])].flatMap(one=>one.methods.get(
name)??[])}function memberOfClass(run,start,name,inheritedOnly=!1){for(const one of ancestryOf(run,start)){if(inheritedOnly&&one===start)continue;const held=(0,$module0.
$f)(one.members,name);if(held)return(0,$module3.s$)(run,held);if(!/^(go|rust)$/.test(one.members.module.unit.language))continue;const closures=separateMethods(run,
one,name).filter(({node})=>node.owner===one.node.name);if(closures.length>0)return{taints:$module1.Mc,closures}}}function fieldOfClass(run,start,name){for(const one of ancestryOf(
run,start)){const field=one.node.fields.find(each=>each.name===name);if(field)return{field,scope:one.members}}}function implementationsOf(run,type,name){const{unit}=type.
members.module;return unit.language!=="java"?type.node.fields.length>0?[]:separateMethods(run,type,name):[...[type.members.module,...run.program.implementersOf(
unit,type.node.name).map(one=>(0,$module4.cD)(run,one))].map(({top})=>top),...type.members.parent?[type.members.parent]:[]].flatMap(scope=>[...scope.cells.values()]).
flatMap(({held})=>held?.isClass?.node.bases.some(base=>(0,$module2.wV)(base)===type.node.name)?(0,$module0.$f)(held.isClass.members,name)?.closures??[]:[])}}),62395:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HW:()=>loop,K2:()=>sequence,Sw:()=>choose,TX:()=>tryCatch,Yx:()=>logical,lA:()=>jump,oK:()=>switchCases,s3:()=>withJumpTarget});
var $module0=__webpack_require__(69774),$module1=__webpack_require__(63063),$module2=__webpack_require__(14326),$module3=__webpack_require__(42203),$module4=__webpack_require__(
83418),$module5=__webpack_require__(44119),$module6=__webpack_require__(40113),$module7=__webpack_require__(9349),$module8=__webpack_require__(41358),$module9=__webpack_require__(
9759);const MAX_REPEATED_NESTING=3,FALSY={...$module5.n0,truthy:!1};function choose(run,test,yes,no){if(run.state.ended)return $module5.n0;const path=truth2=>()=>(run.
state.facts=(0,$module4.nz)(run.state.facts,truth2?test.ifTrue:(0,$module5.O9)(test)),truth2?yes():no()),truth=(0,$module5.D)(test);return truth===void 0?(0,$module3.
J0)(run.state,[path(!0),path(!1)]):path(truth)()}function logical(run,scope,{operator,left,right}){const first=run.evaluate(run,scope,left),second=()=>run.evaluate(
run,scope,right);return operator==="&&"?choose(run,first,second,()=>FALSY):choose(run,first,()=>({...first,truthy:!0}),second)}const isHoisted=node=>node.kind===
"assign"&&node.declare==="block"&&node.value.kind==="function";function sequence(run,outer,{body,scoped}){const scope=scoped?(0,$module2.pq)(outer,"block"):outer;
for(const node of body)isHoisted(node)&&run.evaluate(run,scope,node);let value=$module5.n0;for(const node of body){if(scope.module.unit.body===body&&(run.state.
ended=!1),run.state.ended||(0,$module9.U0)(run))break;isHoisted(node)||(value=run.evaluate(run,scope,node))}return value}function jump(run,scope,node){const given=node.
value?run.evaluate(run,scope,node.value):(0,$module5.dY)(null),value=run.rules.returned?.(run,scope,given)??given;if(run.state.ended)return $module5.n0;node.to===
"return"&&((0,$module8.BM)(run,scope,node,value),(0,$module7.xk)(run,scope,$module5.n0,"return",value,node));const exit=node.to==="throw"?void 0:run.frame.exits[node.
to]??run.frame.exits.return,{born,closures}=run.frame,deadFrom=node.to==="return"&&closures===run.state.closures?born:void 0;return exit?.outcomes.push((0,$module3.
Fg)(run.state,exit.mark,node.to==="continue"?$module5.n0:value,deadFrom)),run.state.ended=!0,$module5.n0}function withJumpTarget(run,kind,work){const{state,frame}=run,
exit={mark:(0,$module3.S$)(state),outcomes:[]},outer=frame.exits[kind];frame.exits[kind]=exit;const value=work();return frame.exits[kind]=outer,exit.outcomes.length===
0?value:(state.ended||exit.outcomes.push((0,$module3.Fg)(state,exit.mark,value)),(0,$module3.h1)(state,exit.mark,exit.outcomes))}function itemOf(run,scope,over,node){
return scope.module.unit.language==="python"&&over.objects&&!(0,$module0.Lv)(over)?(0,$module0.S4)(over):over.name&&"at"in node&&(0,$module7.SX)(run,scope,over,
"chunk",{at:node.at})||(0,$module0.Ym)(over)}function loop(run,scope,node){const{state,frame}=run,over=node.each&&run.evaluate(run,scope,node.each.over),values=[];
let skipped;const body=()=>{node.each&&over&&(0,$module6.oI)(run,scope,node.each.target,itemOf(run,scope,over,node.each.over),"block",node.each.type);const value=run.
evaluate(run,scope,node.body);return state.ended||values.push(value),skipped=frame.exits.continue?.outcomes[0]?.facts,value},pass=()=>{let checked=state.facts;const once=()=>(withJumpTarget(
run,"continue",body),state.ended||(checked=state.facts),$module5.n0);choose(run,node.test?run.evaluate(run,scope,node.test):$module5.n0,once,()=>$module5.n0),over&&
(state.facts=(0,$module4.nz)(state.facts,checked))};return frame.loops++,withJumpTarget(run,"break",()=>{const mark=(0,$module3.S$)(state);return pass(),state.journal.
slice(mark.length).some(({cell,before})=>before&&cell.born<mark.born)&&!state.ended&&frame.loops<=MAX_REPEATED_NESTING&&run.stepsLeft>0&&pass(),$module5.n0}),frame.
loops--,node.collects?{...(0,$module0.c3)((0,$module5.If)(values)),ifFalse:skipped}:$module5.n0}function switchCases(run,scope,node){const{state}=run,subject=run.
evaluate(run,scope,node.subject),tests=node.cases.map(one=>one.tests.map(test=>{const value=run.evaluate(run,scope,test);return node.subject.kind==="unknown"||(0,$module5.
yi)(subject)===!0?value:(0,$module1.T5)(subject,value)})),certain=tests.findIndex(some=>some.some(test=>(0,$module5.D)(test)===!0)),cases=()=>{const mark=(0,$module3.
S$)(state),outcomes=[];let falling=[];const unmatched=()=>{if(certain>=0)return[];const facts=tests.flat().reduce((all,test)=>(0,$module4.nz)(all,test.ifFalse),
mark.facts);return[{changes:new Map,facts,value:$module5.n0}]};for(const[at,{body}]of node.cases.entries()){const own=tests[at]??[],entries=own.filter(test=>(0,$module5.
D)(test)!==!1&&(certain<0||at<=certain)).map(test=>({changes:new Map,facts:(0,$module4.nz)(mark.facts,test.ifTrue),value:$module5.n0}));(0,$module3.h1)(state,mark,
[...falling,...own.length===0?unmatched():entries]);const value=state.ended?$module5.n0:run.evaluate(run,scope,body),ends=state.ended?[]:[(0,$module3.Fg)(state,
mark,value)];node.fallsThrough?falling=ends:outcomes.push(...ends)}return(0,$module3.h1)(state,mark,[...outcomes,...falling,...tests.some(own=>own.length===0)?[]:
unmatched()])};return state.ended?$module5.n0:node.breaks?withJumpTarget(run,"break",cases):cases()}function tryCatch(run,scope,{body,handlers,last}){const{state}=run,
mark=(0,$module3.S$)(state),value=run.evaluate(run,scope,body),reached=(0,$module3.Fg)(state,mark,value),outcomes=state.ended?[]:[reached];for(const handler of handlers){
(0,$module3.h1)(state,mark,[{...reached,facts:mark.facts},{changes:new Map,facts:mark.facts,value}]);const handled=run.evaluate(run,scope,handler);state.ended||
outcomes.push((0,$module3.Fg)(state,mark,handled))}last&&outcomes.length===0&&((0,$module3.h1)(state,mark,[reached]),run.evaluate(run,scope,last),(0,$module3.Kr)(
state,mark));const result=(0,$module3.h1)(state,mark,outcomes);return last&&!state.ended&&run.evaluate(run,scope,last),result}}),63111:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s$:()=>force,v6:()=>defer,yk:()=>running});var $module0=__webpack_require__(42203),$module1=__webpack_require__(83418),
$module2=__webpack_require__(44119),$module3=__webpack_require__(9759);const running=new WeakMap;function defer(run,work){const{program}=run;let kept,isBusy=!1;
const deferred=()=>{const current=running.get(program);if(kept||isBusy||!current)return kept??$module2.n0;const misses=program.misses;isBusy=!0;try{const value=(0,$module0.
My)(current.state,()=>(0,$module3.Yq)(current,{staysInFile:!1},()=>force(current,work(current))));return program.misses===misses&&(kept=value),value}finally{isBusy=
!1}};return{taints:$module1.Mc,deferred}}function force(run,value){if(!value.deferred||run.lazy)return value;const forced=value.deferred();return value.type&&!forced.
type?{...forced,type:value.type,home:forced.module?forced.home:value.home}:forced}}),2051:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ve:()=>enter,YU:()=>construct,d6:()=>KEYWORDS,lA:()=>invoke});var $module11=__webpack_require__(36556),$module0=__webpack_require__(75278),
$module1=__webpack_require__(69774),$module2=__webpack_require__(14326),$module3=__webpack_require__(42203),$module4=__webpack_require__(18628),$module5=__webpack_require__(
83418),$module6=__webpack_require__(44119),$module7=__webpack_require__(40113),$module8=__webpack_require__(14586),$module9=__webpack_require__(62395),$module10=__webpack_require__(
41358),$module12=__webpack_require__(9759);const MAX_DEPTH=12,MAX_QUIET_DEPTH=2,MAX_QUIET_SIZE=2500,MAX_HELPER_SIZE=900,MAX_SUMMARY_DEPTH=2,ABSTRACT=/NotImplemented|not implemented|UnsupportedOperation|unimplemented!|todo!/i,
ESCAPER=/escap|saniti[sz]|quote|encode/i,CHECKER=/^_?is_?(?:safe|valid|allowed|trusted|local|relative)/i,INTRICATE=400,KEYWORDS="keywords",isNested=scope=>(0,$module2.
lh)(scope).kind==="function",sourceOf=({node,scope})=>scope.module.unit.text.slice(node.at,node.end);function bindParameters(run,scope,{parameters},args){const keywordsAt=args.
findIndex(arg=>arg.name===KEYWORDS),keywords=args[keywordsAt],byName=parameters.some(({target,rest})=>rest==="keywords"||(0,$module1.hQ)(keywords,(0,$module11.U)(
target))),positional=byName?args.filter((_,at)=>at!==keywordsAt):args;for(const[at,{target,type,initial,rest}]of parameters.entries()){const given=rest==="list"?
(0,$module1.V8)(positional.slice(at)):rest==="keywords"?keywords:(byName?(0,$module1.hQ)(keywords,(0,$module11.U)(target)):void 0)??positional[at],spread=keywords?.
taints.length?(0,$module6.aZ)(keywords.taints):void 0;(0,$module7.oI)(run,scope,target,given??spread??(initial?run.evaluate(run,scope,initial):$module6.n0),"blo\
ck",type)}}const asReceiver=(self,{scope})=>({...self,name:self.name==="super"?void 0:self.name,instanceOf:self.instanceOf??(self.isClass?void 0:scope.owner)});
function enter(run,closure,args,self,returnsHtml=!1){const{node}=closure,{body}=node;if(!body)return $module6.n0;const{closures}=run.state,start=(0,$module3.S$)(
run.state),scope=(0,$module2.pq)(closure.scope,"function");if(self&&(node.name||closure.scope.kind==="class"))for(const name of["this",node.self])name&&scope.cells.
set(name,(0,$module3.No)(asReceiver(self,closure)));const block=args.at(-1);block?.closures&&node.name&&scope.module.unit.language==="ruby"&&scope.cells.set("&b\
lock",(0,$module3.No)(block));const caller=run.frame;run.frame={node,caller,depth:caller.depth+1,exits:{},loops:0,returnsHtml,born:start.born,closures},bindParameters(
run,scope,node,args);const value=(0,$module9.s3)(run,"return",()=>(run.evaluate(run,scope,body),(0,$module6.dY)(null)));run.frame=caller,run.state.closures===closures&&
(0,$module3.hK)(run.state,start),run.state.ended&&ABSTRACT.test(sourceOf(closure))&&(run.state.ended=!1);const isEmpty=value.constants?.length===1&&value.constants[0]===
null&&!node.returns;return(0,$module0.b)(closure.scope,isEmpty?$module6.n0:value,node.returns)}const quiet=new WeakMap;function isLongAndQuiet(closure){const{node,
scope}=closure;return node.end-node.at<=MAX_HELPER_SIZE?!1:(quiet.has(node)||quiet.set(node,!scope.module.unit.conventions.hint.test(sourceOf(closure))),quiet.get(
node)===!0)}function summary(run,closure){const{node,scope}=closure,level=run.summarising+1,kept=scope.module.summaries.get(node)?.[level];if(!kept&&(isNested(scope)||
level>MAX_SUMMARY_DEPTH||run.lazy||isLongAndQuiet(closure)))return(0,$module0.b)(scope,$module6.n0,node.returns);const misses=run.program.misses,settings=new Set,
apart={summarising:level,staysInFile:scope.module!==run.entry,hits:[],frame:(0,$module12.tu)(),settings,stepsLeft:$module12.rh/10,rootName:node.name},made=kept??
(0,$module3.My)(run.state,()=>{run.state.facts=$module5.Kj;const self=scope.owner&&{...(0,$module1.dV)(),instanceOf:scope.owner};return{value:(0,$module12.Yq)(run,
apart,()=>enter(run,closure,node.parameters.map(()=>$module6.n0),self)),settings,ends:run.state.ended}});!kept&&run.program.misses===misses&&scope.module.summaries.
set(node,Object.assign(scope.module.summaries.get(node)??[],{[level]:made}));for(const setting of made.settings)run.settings.add(setting);return run.state.ended||=
made.ends,(0,$module1.zP)(made.value)}function isRunning(run,node){for(let frame=run.frame;frame;frame=frame.caller)if(frame.node===node)return!0;return!1}function isWorthEntering(run,{
node,scope},values){if(run.frame.depth>=MAX_DEPTH||run.stepsLeft<=0)return!1;if(isNested(scope)&&run.summarising===0&&(run.settings.has($module10.pq)||run.frame.
depth<=MAX_QUIET_DEPTH))return!0;const{isRequest}=scope.module.unit.conventions,hasInput=value=>value.name!==void 0&&isRequest.test(value.name)||value.type!==void 0&&
isRequest.test(value.type)||(0,$module1.oU)(value).some(({kind})=>kind==="input");if(values.some(hasInput))return run.needsImports=!0,!0;const isTelling=value=>!!(value.
constants??value.closures??value.text??value.objects??value.taints[0]);return run.summarising===0&&run.frame.depth<=MAX_QUIET_DEPTH&&node.end-node.at<(values.some(
({taints})=>taints[0])?MAX_QUIET_SIZE:MAX_HELPER_SIZE)&&values.some(isTelling)}function follow(run,closure,args,self){const{node}=closure;if(isRunning(run,node))
return $module6.n0;const{unit}=closure.scope.module;if(unit!==run.entry.unit&&run.program.called.add((0,$module5.Ki)(unit,node.at)),!isWorthEntering(run,closure,
self?[self,...args]:args))return summary(run,closure);unit===run.entry.unit&&run.summarising===0&&!run.passes&&run.program.entered.add((0,$module5.Ki)(unit,node.
at));const value=enter(run,closure,args,self),isLong=node.end-node.at>INTRICATE;(isLong||/exists/i.test(node.name)||args.some(({taints})=>taints[0]?.isCollection))&&
(0,$module10.z_)(run,node.name,args,{receiver:self,isTested:isLong&&run.frame.isTesting}),args.some(({taints})=>taints[0]?.kind==="input")&&$module10.xe.test(sourceOf(
closure))&&(run.state.facts=(0,$module5.nz)(run.state.facts,(0,$module5.T9)((0,$module1.ao)(args),(0,$module5.ZH)("request-forgery"))));const isIntricate=isLong&&
(0,$module6.D)(value)===void 0;return CHECKER.test(node.name)&&isIntricate?{...value,ifTrue:(0,$module5.nz)(value.ifTrue,(0,$module5.T9)((0,$module1.ao)(args),$module5.
B5))}:ESCAPER.test(node.name)&&/\b(for|while|each\w*|map|chars)\b/.test(sourceOf(closure))?(0,$module4.uN)(value,$module5.B5):value}function invoke(run,scope,{closures=[],
self},given,at){const fitting=closures.filter(({node})=>node.parameters.length===given.length),chosen=fitting.length>0?fitting:closures.slice(0,1),note=`is pass\
ed to ${chosen[0]?.node.name||"a function"}`,args=given.map(arg=>arg.taints.length===0?arg:{...arg,taints:(0,$module5.p$)(arg.taints,scope.module.unit,at,note)}),
paths=chosen.map(closure=>()=>follow(run,closure,args,self));return paths.length===1&&paths[0]?paths[0]():(0,$module3.J0)(run.state,paths)}function construct(run,scope,type,args,at){
const{node}=type,{language}=type.members.module.unit;if(node.isEnum)return $module6.n0;if(language==="go"||language==="rust")return{...args[0]??$module6.n0,instanceOf:type};
const base=[...(0,$module8.Rq)(run,type)].at(-1)?.node.bases[0],self={...(0,$module1.dV)(),instanceOf:type,name:base&&`${base}()`,truthy:language==="python"?void 0:
!0},made=(0,$module8.YO)(run,type,(0,$module8.UP)(type));if(made?.closures)return invoke(run,scope,{...made,self},args,at),run.state.ended=!1,self;const keywords=args.
find(arg=>arg.name===KEYWORDS),inOrder=args.filter(arg=>arg!==keywords).map((arg,index)=>[node.fields[index]?.name,arg]);for(const[name,value]of[...inOrder,...(0,$module1.
KD)(keywords)[0]?.fields??[]])name&&(0,$module1.gc)(run.state,self,contents=>(0,$module1.ZH)(contents,name,value));return keywords&&language==="python"?{...self,
taints:keywords.taints}:self}}),9349:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GI:()=>callLibrary,
SX:()=>applyReadRules,XM:()=>pathOf,gE:()=>pathOfUse,s4:()=>callBack,xk:()=>applyWriteRules,zU:()=>siteOf});var $module7=__webpack_require__(36556),$module0=__webpack_require__(
69774),$module1=__webpack_require__(42203),$module2=__webpack_require__(83418),$module3=__webpack_require__(86839),$module4=__webpack_require__(44119),$module5=__webpack_require__(
14586),$module6=__webpack_require__(41358),$module8=__webpack_require__(9759);const MAX_PATH=120;function pathOf(object,hint,name){return object?`${(object.name?.
startsWith("?")?object.type??object.name:object.name??object.type)??`?${hint}`}.${name}`.slice(-MAX_PATH):name}const hintOf=use=>use.object?(0,$module7.U)(use.object):
"",pathOfUse=use=>pathOf(use.receiver,hintOf(use),use.name);function siteOf({node,span,at,name}){const callback=node?.args.find(arg=>arg.kind==="function");return{
at:(node??span)?.at??at,end:callback?.at??(node??span)?.end??at,place:at,name}}const PLAIN_WORD=/^[A-Za-z][a-z]*$/;function libraryBases({run,receiver}){const type=receiver?.
type&&receiver.home&&!receiver.name?.includes("(")?(0,$module5.Kl)(run,receiver):receiver?.instanceOf;return type?[...(0,$module5.Rq)(run,type)].flatMap(({node})=>node.
bases.map($module3.wV)):[]}function apply(rules,use){if(!rules)return;const{receiver}=use,spellings=receiver?[receiver.name,receiver.type,`?${hintOf(use)}`]:[""];
let bases;for(const rule of rules){let matched=spellings.filter(spelling=>spelling!==void 0&&rule.on.test(spelling));if(matched.length===0&&rule.apply.reads&&receiver&&
!receiver.taints[0]&&(bases??=libraryBases(use),matched=bases.filter(base=>rule.on.test(base))),matched.length===0)continue;const variable=matched.includes(spellings[2])&&
receiver?.module===void 0?hintOf(use):void 0,fitsAnything=rule.on.test("#"),isKnown=!receiver||!fitsAnything&&matched.some((one="")=>!/^[?$]/.test(one)&&one!==variable);
use.isGuess=!isKnown&&PLAIN_WORD.test(use.name);const value=rule.apply(use);if(value)return value}}function applyReadRules(run,scope,receiver,name,{at,object}){
const rules=run.rules.reads.get(name)??(receiver?.name==="request"?run.rules.reads.get("*"):void 0);return rules&&apply(rules,{run,scope,name,at,receiver,object,
args:[]})}function applyWriteRules(run,scope,receiver,name,value,span,target,key=$module4.n0){const{writes}=run.rules;target||(0,$module6.aM)(run,scope,name,value);
const use={run,scope,name:name||"an entry",at:target?.at??span.at,span,receiver,object:target?.object,args:[value,key]};apply(writes.get(name),use),target&&apply(
writes.get("*"),use)}function callBack({run,scope,at},callback,args){if(!callback.closures)return $module4.n0;let result=$module4.n0;const call=()=>(result=(0,$module8.
Yq)(run,{settings:new Set(run.settings)},()=>run.invoke(run,scope,callback,args,at)),result);return(0,$module1.J0)(run.state,[call,()=>$module4.n0]),result}const GIVES_SOMETHING_ELSE=/^(?:get|find|fetch|query|load|lookup|search|select|list|count|len|create|insert|update|save|delete|open|stat|is|has|can|verify|check|sign|auth|url_for|reverse|render|json|route|redirect|t$|_+$|n?gettext|trans|time|date|strp?f?time|type|range|now|new$)|escape|saniti[sz]|clean|safe|secure|purif|slug|quote|hash|digest|sum|crypt|token|valid|uuid|path$|url$|error|exception/i,
RESPONSE_FLAWS=(0,$module2.ZH)("cross-site-scripting","open-redirect");function passedOn(use){const{receiver,args,name,scope}=use,input=args.flatMap(arg=>(0,$module0.
oJ)(arg).taints.filter(({kind})=>kind==="input"));if(input.length===0||GIVES_SOMETHING_ELSE.test(name))return $module2.Mc;const parts=(0,$module2.BU)(input,`#${name}`).
map(taint=>({...taint,isNormalised:void 0}));return scope.module.unit.conventions.standardLibrary?.test(pathOfUse(use))?parts:(!receiver||receiver.module!==void 0||
/^[\w@/-]+$/.test(receiver.name??""))&&!/^[A-Z]/.test(scope.module.unit.language==="go"?"":name)?parts.map(taint=>({...taint,isGuessed:!0,safe:taint.safe|RESPONSE_FLAWS})):
$module2.Mc}function unknownCall(use){const{run,receiver,args,name,scope}=use,own=receiver?.taints??$module2.Mc,isTested=run.frame.isTesting&&!run.rules.calls.has(
name);(0,$module6.z_)(run,name,args,{receiver,isTested});for(const arg of args)(arg.closures?.some(({node,scope:home})=>!node.name&&home.kind!=="module")||arg.closures&&
own.length>0)&&callBack(use,arg,[(0,$module4.aZ)(own)]);const{isRequest}=scope.module.unit.conventions;run.needsImports||=args.some(arg=>isRequest.test(arg.name??
"")||arg.taints.some(({pasted})=>pasted==="quoted"||pasted==="compared"));let kept=args.length===0&&receiver!==void 0&&/^(go|java|ruby|rust)$/.test(scope.module.
unit.language)&&receiver?(0,$module0.Ax)(receiver,name):(0,$module2.BU)(own.filter(({kind})=>kind!=="parameter"),`#${name}`);scope.module.unit.language==="ruby"&&
args.some(arg=>!arg.constants&&!arg.closures)&&(kept=$module2.Mc);const random=(0,$module0.ao)(args).filter(({kind})=>kind==="random");return(0,$module4.yL)(run.
state.facts,{taints:(0,$module2.A4)((0,$module2.A4)(kept,random),passedOn(use)),name:`${pathOfUse(use)}()`})}function callLibrary(use){const{rules}=use.run;use.
args[0]&&/^set[A-Z_]/i.test(use.name)&&(0,$module6.aM)(use.run,use.scope,use.name,use.args[0]);const value=apply(rules.calls.get(use.name),use)??apply(rules.calls.
get("*"),use);return value?(0,$module4.yL)(use.run.state.facts,value):unknownCall(use)}}),14141:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>readMember,v:()=>readIndex});var $module12=__webpack_require__(36556),$module0=__webpack_require__(75278),$module1=__webpack_require__(
69774),$module2=__webpack_require__(63063),$module3=__webpack_require__(71859),$module4=__webpack_require__(18628),$module5=__webpack_require__(83418),$module6=__webpack_require__(
86839),$module7=__webpack_require__(44119),$module8=__webpack_require__(14586),$module9=__webpack_require__(63111),$module10=__webpack_require__(9349),$module11=__webpack_require__(
6063);const GETTER=/(?:^|_)property$/,taintsOfField=({state},object,name)=>(0,$module5.L0)((0,$module1.Ax)(object,name),({key})=>state.facts.get((0,$module5.gu)(
key))??0);function ofInstance(run,object,name,own){const type=(0,$module8.Kl)(run,object);if(!type)return;const{field,scope}=!object.isClass&&(0,$module8.wK)(run,
type,name)||{},held=own??(0,$module8.YO)(run,type,name,object.name==="super");if(held?.closures)return{...held,self:held.self??object};if(!field||!scope)return object.
taints.length===0?held:void 0;const isFixed=()=>(0,$module6.ft)(field.type,field.notes)||(0,$module8.Sr)(run,scope,field.type??""),taints=object.taints.length===
0||isFixed()?$module5.Mc:taintsOfField(run,object,name),value=taints.length>0?{...own,constants:void 0,taints:(0,$module5.A4)(own?.taints??$module5.Mc,taints)}:
held??$module7.n0;return scope.module.unit.conventions.holdsRequest?.(field,type.node)?(0,$module7.Yv)("request"):value.type?value:(0,$module0.b)(scope,value,field.
type)}function inModule(run,scope,object,name,access){const found=(0,$module11.pJ)(run,object,name);if(found&&!found.module)return found;const{unit}=object.home?.
module??scope.module,whole=!found&&unit.language==="javascript"&&(0,$module11.yN)(run,unit,object.module??"","default");return whole&&!whole.module?readMember(run,
scope,whole,name,access):(0,$module10.SX)(run,scope,object,name,access)??found}function readIn({module:{unit}},field){return field.taints.every(({step})=>step.unit===
unit)?field:{...field,taints:field.taints.map(one=>one.step.unit===unit?one:{...one,isShared:!0})}}function readMember(run,scope,object,name,access){const isEarly=run.
lazy||object.module!==void 0&&scope.kind==="module"&&!access.object?.kind.startsWith("n");if(object.module!==void 0&&isEarly||object.deferred)return(0,$module9.
v6)(run,later=>readMember(later,scope,(0,$module9.s$)(later,object),name,{...access,object:{kind:"name",name:"",at:0}}));if(name==="length"&&((0,$module1.Lv)(object)||
(0,$module7.O9)(object)))return(0,$module2.t6)(void 0,(0,$module7.O9)(object));const held=(0,$module1.su)(object,name),own=held&&(object.type||object.instanceOf?
readIn(scope,(0,$module9.s$)(run,held)):(0,$module9.s$)(run,held)),found=object.module!==void 0?inModule(run,scope,object,name,access):ofInstance(run,object,name,
own)??(own?void 0:(0,$module10.SX)(run,scope,object,name,access));if(found?.closures?.[0]?.node.notes?.some(note=>GETTER.test(note.name)))return run.invoke(run,
scope,found,[],access.at);if(found)return(0,$module7.yL)(run.state.facts,found);const taints=taintsOfField(run,object,name);return own?(0,$module7.yL)(run.state.
facts,taints.length>0?{...own,constants:void 0,taints:(0,$module5.A4)(own.taints,taints)}:own):object.taints.some(({kind})=>kind==="input")?(0,$module7.yL)(run.
state.facts,{taints,name:object.name}):{...(0,$module7.Yv)((0,$module10.XM)(object,access.object?(0,$module12.U)(access.object):"",name)),taints}}function readIndex(run,scope,object,key,at){
const[text,position]=[(0,$module7.yi)(object),(0,$module7.yi)(key)];if(typeof text=="string"&&typeof position=="number")return(0,$module7.dY)(text.at(position)??
null);if(object.closures&&scope.module.unit.language==="go")return object;if(key.regex)return(0,$module4.uN)(object,(0,$module3.jR)(key.regex,{start:!0,end:!0}));
if(typeof position=="number"&&position<0){const length=(0,$module1.KD)(object)[0]?.length;return length===void 0?{...(0,$module1.Ym)(object),taints:(0,$module5.
BU)((0,$module1.oU)(object),"#last")}:readIndex(run,scope,object,(0,$module7.dY)(Math.max(0,length+position)),at)}if(position!==void 0){const item2=readMember(run,
scope,object,String(position),{at});return object.taints.length>0&&typeof position=="number"?{...item2,taints:(0,$module5.A4)(item2.taints,(0,$module5.BU)(object.
taints,String(position)))}:item2}const item=(0,$module7.yL)(run.state.facts,object.objects||object.taints.length===0?(0,$module1.Ym)(object):(0,$module7.aZ)((0,$module5.
BU)(object.taints,"#item"))),random=key.taints.filter(({kind})=>kind==="random"),isTable=key.taints.length>0&&item.taints.length===0;return{...item,truthy:void 0,
constants:void 0,taints:(0,$module5.A4)(item.taints,random),ifTrue:isTable?(0,$module5.T9)(key.taints,$module5.B5):void 0}}}),6063:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Pr:()=>runTopLevel,cD:()=>moduleOf,dw:()=>importValue,hb:()=>inOpened,pJ:()=>moduleMember,v1:()=>exportsOf,yN:()=>exportOf});
var $module0=__webpack_require__(69774),$module1=__webpack_require__(14326),$module2=__webpack_require__(42203),$module3=__webpack_require__(83418),$module4=__webpack_require__(
63111),$module5=__webpack_require__(41358),$module6=__webpack_require__(9759);const MAX_REEXPORTS=4,modules=new WeakMap,importValue=(scope,module)=>({taints:$module3.
Mc,name:module.replace(/^node:/,""),module,home:scope.module.top});function runTopLevel(run,module){if(module.unit.language==="javascript"){const exported=(0,$module0.
dV)();module.top.cells.set("exports",(0,$module2.No)(exported)),module.top.cells.set("module",(0,$module2.No)((0,$module0.dV)({fields:new Map([["exports",exported]])})))}
run.evaluate(run,module.top,{kind:"block",body:module.unit.body}),run.state.ended=!1}function moduleOf(run,unit){if(unit===run.entry.unit)return run.entry;const kept=modules.
get(unit);if(kept)return kept;const module=(0,$module1.h_)(unit);modules.set(unit,module);const apart={lazy:!0,hits:[],frame:(0,$module6.tu)(),settings:module.settings,
summarising:1,stepsLeft:0};return(0,$module2.My)(run.state,()=>{run.state.facts=$module3.Kj,(0,$module6.Yq)(run,apart,()=>runTopLevel(run,module))}),module}const exportsOf=module=>(0,$module0.
hQ)((0,$module1.$f)(module.top,"module"),"exports");function nested(scope,name,depth=0){const own=(0,$module1.$f)(scope,name);return own||depth>3?own:[...scope.
cells.values()].map(({held})=>held?.isClass&&nested(held.isClass.members,name,depth+1)).find(Boolean)}function declaredIn(run,module,name){if(module.unit.language===
"ruby")return nested(module.top,name);if(module.unit.language==="go"&&(0,$module1.$f)(module.top,name)?.module)return;if(module.unit.language!=="javascript")return(0,$module1.
$f)(module.top,name);const whole=exportsOf(module),exported=whole&&(0,$module4.s$)(run,whole);return(0,$module0.hQ)(exported,name)??(name==="default"?exported:void 0)}
function exportOf(run,from,spec,name,depth=0,searched){if(!run.staysInFile)for(const unit of run.program.unitsFor(from,spec,name)){const module=moduleOf(run,unit),
found=declaredIn(run,module,name)??(spec===""?void 0:inOpened(run,module,name,depth+1,searched));if(found){for(const setting of module.settings)run.settings.add(
setting);return unit.has($module5.xe)&&run.settings.add($module5.C3),(0,$module4.s$)(run,found)}}}function inOpened(run,module,name,depth=0,searched=new Map){if(!(depth>=
(searched.get(module)??MAX_REEXPORTS+1))){searched.set(module,depth);for(const spec of module.opened){const found=exportOf(run,module.unit,spec,name,depth,searched);
if(found)return found}}}function moduleMember(run,{module="",home,name:path},name){if(!home)return;const{unit}=home.module,found=exportOf(run,unit,module,name);
return found||unit.language==="go"?found:unit.language!=="javascript"?importValue(home,module.endsWith(".")?module+name:`${module}.${name}`):name==="default"?{...importValue(
home,module),name:path,module:void 0}:void 0}}),27623:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{C5:()=>isInstanceField,TE:()=>lookUp,MQ:()=>readName});var objects=__webpack_require__(69774),values_scope=__webpack_require__(14326),values_taint=__webpack_require__(
83418),values_value=__webpack_require__(44119);const BUILT_IN_NAMES=new Set(`_ append bool byte cap close copy delete error float64 int int32 int64 len make max\
 min new panic recover rune string
  Array ArrayList Arrays Boolean Collections Double Exception File Hash HashMap Integer JSON List Long Map Math Object
  Objects Optional Rails Set String StringBuilder System Time Vec`.split(/\s+/));var classes=__webpack_require__(14586),deferred=__webpack_require__(63111),library=__webpack_require__(
9349),members=__webpack_require__(14141),modules=__webpack_require__(6063);const isInstanceField=(scope,name)=>scope.owner?.node.fields.some(field=>field.name===
name)??!1;function outsideFile(run,scope,name){const{language}=scope.module.unit;return BUILT_IN_NAMES.has(name)?void 0:language==="rust"&&/^(crate|super|this)$/.
test(name)||language==="java"&&/^(?:org|com|io|net|dev|edu)$/.test(name)?(0,modules.dw)(scope,name):(language==="go"||/^(?:java|ruby|php)$/.test(language)&&/^[A-Z]/.
test(name)?(0,modules.yN)(run,scope.module.unit,"",name):void 0)??(0,modules.hb)(run,scope.module,name)}function lookUp(run,scope,name,at){const home=(0,values_scope.
NB)(scope,name),self=home?.kind==="function"||home?.kind==="block"?void 0:(0,values_scope.Uv)(scope);if(home?.kind==="class"&&self&&isInstanceField(home,name))return(0,members.
h)(run,scope,self,name,{at});if(home){const held=(0,deferred.s$)(run,(0,values_scope.$f)(home,name)??values_value.n0);return home.kind==="class"&&held.closures&&
self?{...held,self}:held}if(name==="super")return{...self??values_value.n0,name:"super"};if(name==="new"&&self?.isClass&&scope.module.unit.language==="ruby")return self;
if(name==="Self"&&run.frame.node?.owner)return lookUp(run,scope,run.frame.node.owner,at);if(name==="Self"&&scope.module.unit.language==="php")return self??{...values_value.
n0,isClass:(0,values_scope.vs)(scope)};if(name.startsWith("$")&&scope.module.unit.language==="php")return(0,values_value.Yv)(name);if(run.lazy)return(0,deferred.
v6)(run,later=>lookUp(later,scope,name,at));const owner=scope.module.unit.conventions.implicitThis?(0,values_scope.vs)(scope):void 0,inherited=owner&&((0,objects.
hQ)(self,name)??(0,classes.YO)(run,self?.instanceOf??owner,name));return inherited?inherited.closures?{...inherited,self}:inherited:outsideFile(run,scope,name)??
(0,values_value.Yv)(name)}function readName(run,scope,{name,at}){const value=lookUp(run,scope,name,at),[closure]=value.closures??[];if(scope.module.unit.language===
"ruby"&&closure?.node.name===name)return run.invoke(run,scope,value,[],at);const ifEmpty=value.objects?.[0]?.held?.ifEmpty;if(ifEmpty?.size&&!value.taints[0])return{
...value,ifFalse:(0,values_taint.nz)(value.ifFalse,ifEmpty)};const filled=(0,objects.hQ)(value,objects.DD);if(filled)return(0,values_value.yL)(run.state.facts,{
...value,taints:(0,values_taint.A4)(value.taints,filled.taints)});const isGlobal=value.name===name&&!value.module&&!value.type;return(0,values_value.yL)(run.state.
facts,isGlobal&&(0,library.SX)(run,scope,void 0,name,{at})||value)}}),41358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BM:()=>checkReturn,C3:()=>IMPORTS_SCREEN,MU:()=>inputAt,Wr:()=>NOT_HTML,YL:()=>REQUEST_CHECKED,aM:()=>checkSecretName,cx:()=>reachSecret,
gl:()=>reach,jq:()=>IS_HTML,kf:()=>WITHOUT_INPUT,mK:()=>MAY_NOT_BE_HTML,pq:()=>READS_INPUT,qj:()=>VALIDATES_REQUEST,rv:()=>SIGNED,vZ:()=>IN_FILTER,wy:()=>noteHit,
xe:()=>SCREENS_ADDRESSES,yM:()=>markupTaints,z_:()=>noteCheck});var $module5=__webpack_require__(12932),$module3=__webpack_require__(28965),$module0=__webpack_require__(
69774),$module1=__webpack_require__(83418),$module2=__webpack_require__(44119),$module4=__webpack_require__(9759);const NOT_HTML="not html",IS_HTML="html",MAY_NOT_BE_HTML="\
may not be html",SIGNED="signed",IN_FILTER="in a filter",REQUEST_CHECKED="request checked",READS_INPUT="reads input";function inputAt(run,unit,at,key,more={}){run.
needsImports=!0,run.settings.add(READS_INPUT);const step={unit,at,note:`${$module3.U} ${key}`};return(0,$module2.aZ)([{kind:"input",key,source:`${run.rootName}:${key}`,
safe:0,step,...more}])}function noteHit(run,unit,flaw,site,taints){run.hits.push({...site,flaw,unit,within:(0,$module4.AQ)(run),taints})}const WITHOUT_INPUT=(0,$module1.
ZH)("sql-injection","command-injection","code-injection","unsafe-deserialisation"),SCREENS_ADDRESSES=/\b(?:is_?(?:private|loopback|global|site_?local|link_?local|non_?public)\w*|(?:private|loopback)\?|request-filtering-agent|ssrf\w*|advocate|(?:safe|restricted|guarded)_?(?:url|http|curl|dial|client|transport|agent|fetch)\w*|NoPrivateNetwork\w*|private_address_check|FILTER_FLAG_NO_PRIV_RANGE|169\.254\.\d)|\.range\(\)/i,
IMPORTS_SCREEN="imports a screen of addresses",CHECK_NAME=/^_?(?:is[_A-Z]|has[_A-Z]|can\b|can[_A-Z]|check|verify|ensure|assert)|saniti[sz]|exists|allowed|valid|permitted|\?$|or_?(?:404|fail|throw)$|^find\w*!$/i,
CHECKS_RECEIVER=/valid|^save!?$|^full_clean$/i,NOT_OF_CONTENT=/empty|blank|nil|null|present|string|array|instance|isset|password/i,VALIDATES_REQUEST=/^(?!.*(?:token|jwt|csrf|auth|session|user|key|result)).*(?:validat|saniti[sz]|celebrate|schema)/i;
function noteCheck(run,name,given,{receiver,isTested}={}){const checksItself=receiver&&CHECKS_RECEIVER.test(name),args=checksItself?[receiver,...given]:given,{isRequest}=run.
entry.unit.conventions;if(args.some(arg=>arg.name&&isRequest.test(arg.name))&&VALIDATES_REQUEST.test(name)&&run.settings.add(REQUEST_CHECKED),!args.some(arg=>arg.
taints[0]??arg.objects)||!(isTested||checksItself||CHECK_NAME.test(name))||NOT_OF_CONTENT.test(name))return;const field=args.map($module2.yi).find(one=>typeof one==
"string");for(const{key,isCollection}of(0,$module0.ao)(args))run.settings.add(`checked ${isCollection&&field?`${key}.${field}`:key}`)}function mayBeChecked({settings},{
key}){return settings.has(REQUEST_CHECKED)?!0:key.split(".").some((_,at,parts)=>settings.has(`checked ${parts.slice(0,at+1).join(".")}`))}const OWN_HEADER=/header(?!.*(?:referr?er|user.?agent))|HTTP_X_/i;
function reach(run,unit,flaw,site,taints){const bit=(0,$module1.ZH)(flaw);if(flaw==="cross-site-scripting"&&run.settings.has(NOT_HTML)||flaw==="unsafe-deseriali\
sation"&&run.settings.has(SIGNED))return;const counts=({kind,pasted,isUrlEncoded})=>kind==="input"&&!(isUrlEncoded&&flaw==="cross-site-scripting")||kind==="para\
meter"&&(bit&WITHOUT_INPUT)!==0&&(pasted!==void 0||flaw!=="sql-injection"),live=taints.filter(taint=>counts(taint)&&((taint.safe|(0,$module1.JC)(run.state.facts,
taint))&bit)===0);if(live.length===0)return;run.needsImports=!0;const isScreened=flaw==="request-forgery"&&unit.has(SCREENS_ADDRESSES),{at=0,end=0}=run.frame.node??
{};if(isScreened&&SCREENS_ADDRESSES.test(unit.text.slice(at,end)))return;const mayBeScreened=isScreened||flaw==="request-forgery"&&(run.settings.has(IMPORTS_SCREEN)||
run.settings.has(SIGNED)),mayBeHarmless=taint=>mayBeChecked(run,taint)||flaw==="cross-site-scripting"&&(run.settings.has(MAY_NOT_BE_HTML)||OWN_HEADER.test(taint.
key))||flaw==="path-traversal"&&taint.isSegment===!0,isDoubtful=taint=>mayBeScreened||(bit&WITHOUT_INPUT)===0&&mayBeHarmless(taint);for(const[isMinor,some]of(0,$module5.
$z)(live,isDoubtful))noteHit(run,unit,flaw,isMinor?{...site,isMinor}:site,some)}const markupTaints=value=>(0,$module0.oJ)(value).taints.filter(taint=>!taint.isCollection);
function reachSecret(run,taints,unit,at,use){for(const taint of taints){if(taint.kind!=="random")continue;let origin=taint.step;for(;origin.previous;)origin=origin.
previous;const step={unit,at,note:`is used as ${use}`,previous:taint.step},site={at:origin.at,end:origin.at+taint.source.length,place:origin.at,name:taint.source};
(origin.unit===run.entry.unit||unit===run.entry.unit)&&noteHit(run,origin.unit,"weak-random",site,[{...taint,step}])}}const SECRET=/token(?!s|i[sz]|_?(?:count|ind|len|id))|secret|passw(?:or)?d|passcode|nonce|salt|(?:^|_)otp|Otp|session_?(?:id|key)|api_?key|csrf|(?:reset|verif[a-z]*|auth[a-z]*|confirm[a-z]*|activation|recovery|access|private|encryption|signing|security|invite)_?(?:code|key)|^(?:pin|iv|sid)$/i;
function checkSecretName(run,scope,name,value){if(!value.taints.some(({kind})=>kind==="random")&&!value.objects)return;const{taints}=(0,$module0.oJ)(value);taints[0]&&
SECRET.test(name)&&reachSecret(run,taints,scope.module.unit,taints[0].step.at,name)}function checkReturn(run,scope,node,value){if(checkSecretName(run,scope,run.
frame.node?.name??"",value),!run.frame.returnsHtml)return;const parts=(0,$module0.Lv)(value)&&scope.module.unit.language==="python"?(0,$module0.S3)(value):[value],
isPage=parts.length===1?!(0,$module0.Lv)(value):!parts.some(part=>(0,$module0.hQ)(part,"Content-Type")),site={at:node.at,end:node.end,place:node.at,name:"the re\
sponse"};isPage&&parts[0]&&reach(run,scope.module.unit,"cross-site-scripting",site,markupTaints(parts[0]))}}),9759:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AQ:()=>functionName,U0:()=>willRunAgain,Yq:()=>withRun,rh:()=>MAX_STEPS,tu:()=>topFrame});const topFrame=()=>({depth:0,
exits:{},loops:0}),MAX_STEPS=6e4;function withRun(run,replaced,work){const before={};for(const key in replaced)before[key]=run[key];Object.assign(run,replaced);
try{return work()}finally{Object.assign(run,before)}}function functionName(run){for(let frame=run.frame;frame;frame=frame.caller)if(frame.node?.name)return frame.
node.name;return run.rootName}const willRunAgain=({program,needsImports,summarising,frame})=>program.entryOnly===!0&&needsImports&&program.misses>0&&summarising===
0&&frame.node!==void 0}),36556:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>lastName});
function lastName(node){return node.kind==="name"||node.kind==="member"?node.name:node.kind==="call"?lastName(node.callee):node.kind==="index"&&node.key.kind===
"literal"?String(node.key.value):""}}),75278:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>withoutConstants,
b:()=>declared});var $module0=__webpack_require__(18628),$module1=__webpack_require__(86839);function declared(scope,value,type){if(!type)return value;if((scope.
module.unit.conventions.enforcesTypes||/uuid/i.test(type))&&(0,$module1.EW)(type))return value.constants||value.ifTrue||value.ifFalse?value:(0,$module0.i)(value);
const base=(0,$module1.wV)(type);return base===""||value.module?value:{...value,type:base,home:scope}}const withoutConstants=value=>value.constants?.some(one=>typeof one!=
"string"||one==="")||value.truthy!==void 0?{...value,constants:void 0,truthy:void 0}:value}),69774:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ax:()=>taintsOfPart,DD:()=>FILLED,HI:()=>listContents,KD:()=>contentsOf,Lv:()=>isList,Rk:()=>KEYS,S3:()=>itemsOf,S4:()=>anyKey,
V8:()=>newList,Ym:()=>anyItem,ZH:()=>withField,ao:()=>taintsOfAll,c3:()=>listOf,dV:()=>newObject,gc:()=>updateContents,hQ:()=>ownField,mp:()=>withItem,oJ:()=>asString,
oU:()=>deepTaints,su:()=>stored,wg:()=>EMPTY,zP:()=>copyOf});var $module0=__webpack_require__(42203),$module1=__webpack_require__(83418),$module2=__webpack_require__(
44119);const MAX_FIELDS=300,MAX_ITEMS=32,MAX_DEPTH=3,EMPTY={fields:new Map},newObject=(contents=EMPTY)=>({taints:$module1.Mc,objects:[(0,$module0.No)(contents)]});
function listContents(items){const fields=new Map(items.slice(0,MAX_ITEMS).map((item,at)=>[String(at),item]));return items.length>MAX_ITEMS?{fields,isList:!0,rest:(0,$module2.
If)(items.slice(MAX_ITEMS))}:{fields,isList:!0,length:items.length}}const newList=items=>newObject(listContents(items)),listOf=item=>newObject({...EMPTY,isList:!0,
rest:item}),contentsOf=value=>value?.objects?.map(cell=>cell.held??EMPTY)??[],isList=value=>value?.objects?.[0]?.held?.isList===!0,valuesIn=({fields,rest})=>rest?
[...fields.values(),rest]:[...fields.values()],itemsOf=value=>isList(value)?contentsOf(value).flatMap(valuesIn):[value];function stored(value,key){let found;for(const{
held}of value?.objects??[])found=(0,$module2.H2)(found,(0,$module2.H2)(held?.fields.get(key),held?.rest));return found}const ownField=(value,key)=>value?.objects?.[0]?.
held?.fields.get(key);function anyItem(value){const text=(0,$module2.yi)(value);if(typeof text=="string"&&text.length>1)return{...$module2.n0,constants:[...text]};
const own=value.taints.length>0?[(0,$module2.aZ)(value.taints.map(taint=>({...taint,isCollection:!1})))]:[],item=(0,$module2.If)([...contentsOf(value).flatMap(valuesIn),
...own]);return item.constants?.length===1?(0,$module2.fj)(item,$module2.n0):item}function anyKey(value){return(0,$module2.aZ)((0,$module1.A4)((0,$module1.BU)(value.
taints,"#key"),ownField(value,KEYS)?.taints??$module1.Mc))}const KEYS="#keys",FILLED="#filled";function withField(contents,key,value){return key===void 0||contents.
fields.size>MAX_FIELDS&&!contents.fields.has(key)?{...contents,rest:(0,$module2.H2)(contents.rest,value),ifEmpty:void 0}:{...contents,fields:new Map(contents.fields).
set(key,value),ifEmpty:void 0}}function withItem(contents,item){const{length}=contents;return length===void 0||length>=MAX_ITEMS?{...withField(contents,void 0,item),
length:void 0}:{...withField(contents,String(length),item),length:length+1}}function updateContents(state,value,edit){for(const cell of value.objects??[])(0,$module0.
M9)(state,cell,edit(cell.held??EMPTY))}const copyOf=value=>value.objects?{...value,objects:contentsOf(value).map(contents=>(0,$module0.No)(contents))}:value;function asString(value){
const built=value.objects?.[0]?.held?.built;return built?{...built,taints:(0,$module1.A4)(built.taints,value.taints)}:value}function deepTaints(value){let{taints,
objects:level}=value,seen;for(let depth=0;level&&depth<MAX_DEPTH;depth++){let next;const visit=inner=>{if(taints=(0,$module1.A4)(taints,inner.taints),!!inner.objects){
seen??=new Set,next??=[];for(const cell of inner.objects)!seen.has(cell)&&seen.add(cell)&&next.push(cell)}};for(const{held=EMPTY}of level)held.fields.forEach(visit),
held.rest&&visit(held.rest),held.built&&(taints=(0,$module1.A4)(taints,held.built.taints));level=next}return taints}const taintsOfAll=values=>values.reduce((all,value)=>(0,$module1.
A4)(all,deepTaints(value)),$module1.Mc),MEASURES=/^(?:length|size|byteLength|content_?length|port|temp_?file(?:_?path)?|tmp_name)$/i,PARENT=/^(?:get)?parent(?:s|file)?$/i,
HOST=/^(?:get_?)?(?:host(?:_?name|_str)?|netloc|origin|authority|domain)$/i;function taintsOfPart(whole,name){if(whole.taints.length===0||MEASURES.test(name))return $module1.
Mc;const own=whole.taints.filter(taint=>taint.kind!=="parameter");if(PARENT.test(name))return own;const parts=(0,$module1.BU)(own,name);return/^(?:searchParams|query)$/.
test(name)?parts.map(taint=>({...taint,safe:taint.safe&~$module1.SR})):HOST.test(name)?parts.map((taint,at)=>({...taint,hostOf:own[at]?.key})):parts}}),63063:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{NX:()=>operate,R7:()=>containment,T5:()=>equality,t6:()=>test});var $module0=__webpack_require__(69774),$module1=__webpack_require__(
71859),$module2=__webpack_require__(18628),$module3=__webpack_require__(83418),$module4=__webpack_require__(44119);const ARITHMETIC={"+":(a,b)=>a+b,"-":(a,b)=>a-
b,"*":(a,b)=>a*b,"/":(a,b)=>a%b===0?a/b:void 0,"%":(a,b)=>a>=0&&b>0?a%b:void 0,"<":(a,b)=>a<b,">":(a,b)=>a>b,"<=":(a,b)=>a<=b,">=":(a,b)=>a>=b},test=(ifTrue,ifFalse)=>({
taints:$module3.Mc,ifTrue,ifFalse}),isInput=value=>(0,$module0.oU)(value).some(taint=>taint.kind==="input");function equality(left,right){const[a,b]=[(0,$module4.
yi)(left),(0,$module4.yi)(right)];if(a!==void 0&&b!==void 0&&(typeof a==typeof b||a===null||b===null))return(0,$module4.dY)(a===b);const[subject,other,fixed]=b!==
void 0||!isInput(right)?[left,right,b]:[right,left,a];if(subject.isPosition&&fixed===-1)return test(subject.ifFalse,subject.ifTrue);if(fixed===!0||subject.isPosition&&
fixed===0)return test(subject.ifTrue,subject.isPosition?void 0:subject.ifFalse);if(fixed===0&&subject.ifFalse)return test(subject.ifFalse,subject.ifTrue);if(fixed===
null||fixed===!1)return(0,$module4.D)(subject)===!0?(0,$module4.dY)(!1):test((0,$module4.O9)(subject),subject.ifTrue);if(isInput(other))return test((0,$module3.
T9)([...left.taints,...right.taints],(0,$module3.mA)(left.taints)|(0,$module3.mA)(right.taints)));if(other.name?.endsWith("ParentDir"))return test(void 0,(0,$module3.
T9)(subject.taints,(0,$module3.ZH)("path-traversal")));if(fixed==="__proto__")return test(void 0,(0,$module3.T9)(subject.taints,(0,$module3.ZH)("prototype-pollu\
tion")));const ifOther=typeof fixed=="string"&&fixed.length===1?(0,$module3.T9)(subject.taints,(0,$module1.xO)(fixed)):void 0;return test((0,$module3.T9)(subject.
taints,$module3.B5),ifOther)}const withWhole=taint=>[taint,{...taint,key:taint.key.replace(/\.#split$/,"")}];function containment(whole,part){const[text,piece]=[
(0,$module4.yi)(whole),(0,$module4.yi)(part)];if(typeof text=="string"&&typeof piece=="string")return(0,$module4.dY)(text.includes(piece));if(part.taints.length>
0&&(0,$module0.S3)(whole).some(one=>(0,$module4.yi)(one)==="__proto__"))return test(void 0,(0,$module3.T9)(part.taints,(0,$module3.ZH)("prototype-pollution")));
if(part.taints.length>0&&!isInput(whole))return test((0,$module3.T9)(part.taints,$module3.B5));const mask=(0,$module0.S3)(part).flatMap(one=>one.constants??[]).
reduce((all,one)=>all|(0,$module1.xO)(String(one)),0),inside=(0,$module3.T9)(whole.taints.filter(taint=>taint.isNormalised&&!part.constants),(0,$module3.ZH)("pa\
th-traversal"));return test(inside,(0,$module3.T9)((0,$module0.oU)(whole).flatMap(withWhole),mask))}function addition(left,right){if(/^Pathname|\.root\(\)/.test(
left.name??""))return{...(0,$module2.u1)([left,right]),name:"Pathname"};if(!(0,$module0.Lv)(left))return(0,$module2.u1)([left,right]);const items=[...(0,$module0.
S3)(left),...(0,$module0.S3)(right)];return(0,$module0.KD)(left)[0]?.length===void 0?(0,$module0.c3)((0,$module4.If)(items)):(0,$module0.V8)(items)}const isInRange=start=>start===
"a"||start==="A"||start==="0";function operate(operator,left,right){const[a,b]=[(0,$module4.yi)(left),(0,$module4.yi)(right)],folded=typeof a=="number"&&typeof b==
"number"?ARITHMETIC[operator]?.(a,b):void 0;if(folded!==void 0)return(0,$module4.dY)(folded);switch(operator){case"==":return equality(left,right);case"!=":return(0,$module4.
vR)(equality(left,right));case"in":return containment(right,left);case"+":return typeof b=="number"&&!left.text&&left.taints.length===0?$module4.n0:addition(left,
right);case">":case">=":return isInRange(b)?test((0,$module3.T9)(left.taints,$module3.B5)):left.isPosition||b===0?test(left.ifTrue,left.ifFalse):$module4.n0;case"\
<":return isInRange(b)?test(void 0,(0,$module3.T9)(left.taints,$module3.B5)):left.isPosition?test(left.ifFalse,left.ifTrue):$module4.n0;case"<=":return left.objects?
test((0,$module3.T9)((0,$module0.oU)(left),$module3.B5)):$module4.n0;case"-":return{...(0,$module2.i)((0,$module4.aZ)((0,$module0.ao)([left,right]))),ifFalse:(0,$module3.
T9)((0,$module0.oU)(left),$module3.B5)};case"%":if(typeof a=="string"||left.text)return(0,$module2.GP)(left,(0,$module0.S3)(right),"percent");break;case"divide \
or join":return typeof b=="string"||right.taints.length>0||right.text?{taints:(0,$module0.ao)([left,right]).map(taint=>({...taint,isNormalised:!1})),name:"pathl\
ib.Path()"}:operate("/",left,right)}return(0,$module2.i)((0,$module4.aZ)((0,$module0.ao)([left,right])))}}),71859:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{jR:()=>safeIfMatched,xO:()=>safeIfMissing,yh:()=>safeIfAbsent});var $module0=__webpack_require__(83418);const NEEDS=[
{mask:(0,$module0.ZH)("sql-injection"),any:`'"(;`,repairs:["'"]},{mask:(0,$module0.ZH)("xpath-injection"),any:`'"[`,repairs:["'",'"']},{mask:(0,$module0.ZH)("co\
mmand-injection"),any:";&|`$\n",repairs:[";&|`$"]},{mask:(0,$module0.ZH)("code-injection","unsafe-deserialisation"),any:"'\"`[{;=",repairs:["()"]},{mask:(0,$module0.
ZH)("path-traversal"),any:"/\\",repairs:["/","."]},{mask:(0,$module0.ZH)("cross-site-scripting","xml-external-entity"),any:'<"',repairs:["<"]},{mask:(0,$module0.
ZH)("ldap-injection"),any:"*()",repairs:["*()"]},{mask:$module0.SR,any:":/\\@",repairs:["/"]},{mask:(0,$module0.ZH)("trust-boundary"),any:`<'"`,repairs:[]}],ATOM=/\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\.|\(\?(?:#once\)|[:=!]|<[=!]|P?<\w+>|[a-z]+\))|\{[\d,]*\}|[\s\S]/g,
atomsOf=pattern=>(pattern.slice(0,2e3).match(ATOM)??[]).filter(atom=>!/^\(\?.*\)$/.test(atom));function accepts(atom,character){if(atom===".")return!0;if(atom.length===
1)return atom===character&&!"^$()|*+?".includes(atom);if(!/^[[\\]/.test(atom))return!1;try{return new RegExp(`^${atom.replace(/\[:\w+:\]|\\p\{\w+\}|\\h/g,"\\w")}\
$`).test(character)}catch{return!1}}const isOpen=atom=>/^(\.|\[.+|\\[SWDP].*)$/s.test(atom),masksWhere=holds=>NEEDS.filter(holds).reduce((mask,need)=>mask|need.
mask,0);function safeIfMatched(pattern,anchors){const atoms=atomsOf(pattern).filter(atom=>!/^[()]/.test(atom)),starts=anchors.start||/^(\^|\\A)$/.test(atoms[0]??
""),ends=anchors.end||/^(\$|\\[zZ])$/.test(atoms.at(-1)??"");if(!starts)return 0;const plain=atoms.join("").replace(/^(\^|\\A)|\\/g,""),site=/^(https?\??:\/\/(?!\.[*+])[^/]+\/|\/(\[\^\/|[\w!]|\[[\w-]+\]))/.
test(plain)||/^\^?\\?\/\(\?!/.test(pattern)?$module0.SR:0;if(!ends)return site;const open=atoms.filter(isOpen),allows=character=>open.some(atom=>accepts(atom,character)),
mask=masksWhere(({any})=>![...any].some(allows)),first=atoms.find(atom=>!/^(\^|\\A)$/.test(atom))??".",shaped=(0,$module0.ZH)("nosql-injection")|(accepts(first,
"-")?0:(0,$module0.ZH)("option-injection"))|(allows("_")?0:(0,$module0.ZH)("prototype-pollution"));return site|mask|shaped|(allows(".")||atoms.includes("\\.")?0:
(0,$module0.ZH)("path-traversal"))}function safeIfAbsent(pattern){const choices=atomsOf(pattern).filter(atom=>!/^[()+*]/.test(atom)).join("\0").split("\0|\0"),singles=choices.
filter(choice=>!choice.includes("\0")),bars=character=>singles.some(atom=>accepts(atom,character));return(choices.some(choice=>/^\\\.\0(\\\.|\{2)/.test(choice))?
(0,$module0.ZH)("path-traversal"):0)|safeWithout(bars)}function safeWithout(bars){const mask=masksWhere(({any,repairs})=>[any,...repairs].some(set=>[...set].every(
bars)));return NEEDS.every(need=>mask&need.mask)?$module0.B5:mask}function safeIfMissing(text){if(text.includes(".."))return(0,$module0.ZH)("path-traversal");if(text===
"://"||text==="//")return(0,$module0.ZH)("open-redirect");const series=text===";"?(0,$module0.ZH)("command-injection"):text==="*"?(0,$module0.ZH)("ldap-injectio\
n"):0;return text.length===1&&text!=="."?series|safeWithout(character=>character===text):0}}),14326:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$f:()=>heldIn,NB:()=>scopeWith,Uv:()=>thisOf,h_:()=>newModule,lh:()=>functionScope,oI:()=>cellIn,pq:()=>innerScope,vs:()=>enclosingClass});
var $module0=__webpack_require__(42203);const innerScope=(parent,kind)=>({kind,cells:new Map,parent,module:parent.module});function newModule(unit){const module={
unit,methods:new Map,opened:[],settings:new Set,summaries:new Map};return module.top={kind:"module",cells:new Map,module},module}function scopeWith(from,name){const seesMembers=from.
module.unit.conventions.implicitThis;for(let scope=from;scope;scope=scope.parent)if(scope.cells.has(name)&&(scope.kind!=="class"||seesMembers||scope===from))return scope}
function functionScope(from){let scope=from;for(;scope.kind==="block"&&scope.parent;)scope=scope.parent;return scope}function enclosingClass(from){for(let scope=from;scope;scope=
scope.parent)if(scope.owner)return scope.owner}function cellIn(scope,name){const cell=scope.cells.get(name)??(0,$module0.No)();return scope.cells.set(name,cell),
cell}const heldIn=(scope,name)=>scope?.cells.get(name)?.held,thisOf=scope=>heldIn(scopeWith(scope,"this"),"this")}),42203:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fg:()=>capture,J0:()=>branches,Kr:()=>rewind,M9:()=>write,My:()=>isolated,No:()=>newCell,S$:()=>checkpointOf,h1:()=>merge,
hK:()=>forgetVariables,om:()=>newState});var $module0=__webpack_require__(83418),$module1=__webpack_require__(44119);const NO_CHANGES=new Map;let births=0;const newState=()=>({
journal:[],facts:$module0.Kj,ended:!1,closures:0}),newCell=held=>({held,born:births++}),checkpointOf=state=>({length:state.journal.length,born:births,facts:state.
facts});function write(state,cell,held){state.journal.push({cell,before:cell.held}),cell.held=held}const isContents=held=>held.fields!==void 0,isVariableSince=(born,cell)=>cell.
born>=born&&!(cell.held&&isContents(cell.held));function capture(state,mark,value,deadFrom=Number.POSITIVE_INFINITY){const{journal,facts}=state;let changes;for(let at=mark.
length;at<journal.length;at++){const{cell}=journal[at];!cell.held||isVariableSince(deadFrom,cell)||(changes??=new Map,changes.set(cell,cell.held))}return{changes:changes??
NO_CHANGES,facts,value}}function forgetVariables({journal},mark){for(const entry of journal.splice(mark.length))isVariableSince(mark.born,entry.cell)||journal.push(
entry)}function rewind(state,mark,bornBefore=Number.POSITIVE_INFINITY){for(;state.journal.length>mark.length;){const{cell,before}=state.journal.pop();cell.born<
bornBefore&&(cell.held=before)}state.facts=mark.facts,state.ended=!1}function merge(state,mark,outcomes){if(rewind(state,mark),state.ended=outcomes.length===0,state.
ended)return $module1.n0;const facts=outcomes.map(outcome=>outcome.facts).reduce($module0.TA),left=(outcome,value)=>outcome.facts===facts?value:(0,$module1.Nk)(
outcome.facts,value),kept=(outcome,held)=>held.ifEmpty||held.fields.size===0&&!held.rest&&!held.built?{...held,ifEmpty:(0,$module0.nz)(held.ifEmpty,outcome.facts)}:
held,merged=new Set;for(const{changes}of outcomes)for(const cell of changes.keys()){if(merged.has(cell))continue;merged.add(cell);let all;for(const outcome of outcomes){
const held=outcome.changes.get(cell)??(cell.born<mark.born?cell.held:void 0);held&&(isContents(held)?all=all?(0,$module1.Lq)(all,kept(outcome,held)):kept(outcome,
held):all=all?(0,$module1.fj)(all,left(outcome,held)):left(outcome,held))}all&&all!==cell.held&&write(state,cell,all)}return state.facts=facts,(0,$module1.If)(outcomes.
map(outcome=>left(outcome,outcome.value)))}function branches(state,paths){const mark=checkpointOf(state),outcomes=[];for(const path of paths){const value=path();
state.ended||outcomes.push(capture(state,mark,value)),rewind(state,mark)}return merge(state,mark,outcomes)}function isolated(state,work){const mark=checkpointOf(
state),{ended}=state;state.ended=!1;try{return work()}finally{rewind(state,mark,mark.born),state.ended=ended}}}),18628:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GP:()=>format,i:()=>asNumber,mY:()=>looksLikeSql,u1:()=>concatenate,uN:()=>withoutFlaws});var $module0=__webpack_require__(
69774),$module1=__webpack_require__(83418),$module2=__webpack_require__(44119);const MAX_TEXT=600,QUOTED_VALUE=/(?:(?:[=<>]|\blike)\s*['"]|(?:[(,]|\b(?:between|and|password|by|to))\s*N?')%?$/i,
COMPARED_VALUE=/(?:[=<>]|\blike)\s*$/i,IN_SCRIPT=/<script[^<]*$/i,HOST_SETTLED=/^(?:[a-z\0]+:\/\/[^/?#]+[/?#]|\/[^/\\]|[?#]|[^/:?#]+(?:\/(?:[^/]|$)|[?#])|\0$)/i;
function placed(taints,before,afterInput){const tail=before.slice(-40),place=QUOTED_VALUE.test(tail)?"quoted":COMPARED_VALUE.test(tail)?"compared":"text",safe=HOST_SETTLED.
test(before.replace(/^redirect:/,""))&&!(afterInput&&before===$module2.vs)?$module1.SR:0;return taints.map(taint=>({...taint,pasted:taint.pasted===void 0||taint.
pasted==="text"&&place==="quoted"?place:taint.pasted,safe:(taint.safe|safe)&~(taint.isJson&&IN_SCRIPT.test(before)?(0,$module1.ZH)("cross-site-scripting"):0),isCollection:!1,
isNormalised:taint.isNormalised&&before===""}))}function concatenate(parts){let text="",taints=$module1.Mc,isConstant=!0;for(const whole of parts){const part=(0,$module0.
oJ)(whole),own=part.instanceOf?part.taints:(0,$module0.oU)(part);own.length>0&&(taints=(0,$module1.A4)(taints,placed(own,text,taints.length>0))),isConstant&&=(0,$module2.
yi)(part)!==void 0,text+=(0,$module2.F5)(part),text.length>MAX_TEXT&&(text=`${text.slice(0,MAX_TEXT/2)}${$module2.vs}${text.slice(1-MAX_TEXT/2)}`,isConstant=!1)}
return isConstant?(0,$module2.dY)(text):{taints,text}}const withoutFlaws=(value,mask)=>(0,$module2.aZ)((0,$module1.L0)((0,$module0.oU)(value),()=>mask)),asNumber=value=>withoutFlaws(
value,$module1.B5),PERCENT=/%(?:\((\w+)\)|[<{](\w+)[>}]|(\d+)\$|\[(\d+)\])?[-+ #0-9.,]*([a-zA-Z%])?/g,BRACES=/\{(\w*)[^{}:]*(?::[^{}]*?([dfx])?)?\}/g;function format(template,args,style){
const text=(0,$module2.F5)(template);if(text===$module2.vs||template.taints.length>0)return concatenate([template,...args]);const parts=[];let[from,next]=[0,0];
for(const match of text.matchAll(style==="percent"?PERCENT:BRACES)){const verb=match.at(-1)??"";if(verb==="%"||verb==="n"&&style==="percent")continue;const key=match.
slice(1,-1).find(Boolean),position=key===void 0?next++:Number(key)-(style==="percent"?1:0),last=args.at(-1)??$module2.n0,given=Number.isNaN(position)?(0,$module0.
su)(last,key??"")??(0,$module2.aZ)(last.taints):args[position]??$module2.n0,quoted=verb==="q"?withoutFlaws(given,(0,$module1.ZH)("xpath-injection")):given;parts.
push({...$module2.n0,text:text.slice(from,match.index)},/[dfxXeiot]/.test(verb)?asNumber(given):quoted),from=match.index+match[0].length}return concatenate([...parts,
(0,$module2.dY)(text.slice(from))])}const SQL=/^[\s(\0]*(?:select\s[\s\S]*\bfrom\b|insert\s+(?:\w+\s+){0,2}into\b|update\s[\s\S]*\bset\b|delete\s+from\b|replace\s+into\b|with\s[\s\S]*\bselect\b|(?:create|drop|alter)\s+(?:table|database|user|index|view|schema)\b|\{?\s*call\s+[\w.]+\s*\()/i,
looksLikeSql=value=>value!==void 0&&SQL.test((0,$module2.F5)((0,$module0.oJ)(value)))}),83418:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A4:()=>mergeTaints,B5:()=>EVERY_FLAW,BU:()=>partOf,JC:()=>knownSafe,Ki:()=>functionId,Kj:()=>NO_FACTS,L0:()=>cleaned,
Mc:()=>NO_TAINTS,SR:()=>URL_FLAWS,T9:()=>factsAbout,TA:()=>sharedFacts,ZH:()=>flawBits,gu:()=>overwritten,mA:()=>safeFrom,nz:()=>bothFacts,p$:()=>withStep});var $module0=__webpack_require__(
52208);const functionId=({path},at)=>`${path}:${at}`,BITS=new Map($module0.Y.map(({name},at)=>[name,1<<at])),flawBits=(...flaws)=>flaws.reduce((mask,flaw)=>mask|
(BITS.get(flaw)??0),0),EVERY_FLAW=2**$module0.Y.length-1&~flawBits("weak-random"),URL_FLAWS=flawBits("request-forgery","open-redirect"),MAX_TAINTS=24,NO_TAINTS=[];
function mergeTaints(a,b){if(a===b||b.length===0)return a;if(a.length===0)return b;const covers=(one,other)=>one.key===other.key&&one.pasted===other.pasted&&(one.
safe&~other.safe)===0&&(!one.isGuessed||other.isGuessed===!0),added=b.filter(one=>!a.some(other=>covers(other,one)));if(added.length===0)return a;const all=[...a,
...added];return all.length<=MAX_TAINTS?all:all.sort((one,other)=>+(other.kind==="input")-+(one.kind==="input")).slice(0,MAX_TAINTS)}function cleaned(taints,maskOf){
return taints.every(taint=>(maskOf(taint)&~taint.safe)===0)?taints:taints.map(taint=>({...taint,safe:taint.safe|maskOf(taint)})).filter(taint=>taint.kind==="ran\
dom"||taint.safe!==EVERY_FLAW)}const MAX_KEY=160,partOf=(taints,name)=>taints.length===0?taints:taints.map(taint=>({...taint,key:taint.key.length>MAX_KEY?taint.
key:`${taint.key}.${name}`,source:/^[#\d]/.test(name)||taint.key.length>MAX_KEY?taint.source:`${taint.source}.${name}`,isCollection:!1,isJson:!1,isUrlEncoded:!1,
isString:taint.isString&&name.startsWith("#")})),withStep=(taints,unit,at,note)=>taints.map(taint=>({...taint,step:{unit,at,note,previous:taint.step}})),NO_FACTS=new Map,
MAX_FACTS=100;function bothFacts(a=NO_FACTS,b=NO_FACTS){if(a===b||b.size===0)return a;if(a.size===0)return b;const all=new Map(a.size>MAX_FACTS?[...a].slice(-MAX_FACTS):
a);for(const[key,mask]of b)all.set(key,mask|(all.get(key)??0));return all}function sharedFacts(a=NO_FACTS,b=NO_FACTS){return a===b?a:a.size===0||b.size===0?NO_FACTS:
new Map([...a].map(([key,mask])=>[key,mask&(b.get(key)??0)]).filter(([,mask])=>mask!==0))}function factsAbout(taints,maskOf){if(taints.length===0)return NO_FACTS;
const facts=new Map;for(const taint of taints){const mask=typeof maskOf=="number"?maskOf:maskOf(taint);facts.set(taint.key,mask),taint.hostOf&&facts.set(taint.hostOf,
mask&URL_FLAWS)}return facts}const safeFrom=taints=>taints.reduce((mask,{safe})=>mask&safe,EVERY_FLAW),overwritten=key=>`=${key}`;function knownSafe(facts,{key}){
let mask=facts.get(key)??0;for(let dot=key.lastIndexOf(".");dot>0;dot=key.lastIndexOf(".",dot-1))mask|=facts.get(key.slice(0,dot))??0;return mask}}),86839:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EW:()=>isHarmless,ft:()=>isValidated,mg:()=>isStringType,wV:()=>baseType});var $module0=__webpack_require__(16668);const SCALAR=/^(?:[ui](?:8|16|32|64|128|size)|f(?:32|64)|u?int\d*|float\d*|long|short|double|number|bigint|bool(?:ean)?|integer|big(?:integer|decimal)|decimal|uuid\d?|ulid|guid|objectid|(?:naive|local|offset|zoned)?date(?:time)?|time|instant|duration|utc|(?:positive|nonnegative|strict|con)(?:int|float)|nonzero\w+|ip(?:v4|v6|vany)?addr(?:ess)?|inetaddress)$/i,
CONTAINER=/^(?:option(?:al)?|list|set|vec|array|sequence|collection|tuple|union|none|null|undefined|result|promise|path|query|json|form|mut|readonly|web|typing|uuid|primitive|chrono|extract|axum|java|util|lang|math)$/i,
isHarmless=(0,$module0.B)(type=>{if(/^(?:Optional\[)?(?:typing\.)?Literal\[|^(?:\|?\s*(?:'[^']*'|"[^"]*")\s*)+$/.test(type))return!0;if(/\bu8\s*[\]>;]|\buint8\b/.
test(type))return!1;const words=(/^Annotated\[([^,]+)/.exec(type)?.[1]??/^(?:\w+::)*Result<([^,]+)/.exec(type)?.[1]??type).match(/\w+/g)??[];return words.some(word=>SCALAR.
test(word))&&words.every(word=>SCALAR.test(word)||CONTAINER.test(word))}),isStringType=type=>/^(?:Option(?:al)?[<[])?&?(?:'\w+ )?(?:[Ss]tring|str)\b(?!\[)/.test(
type??""),SEE_THROUGH=/^(?:\w+(?:::|\.))*(?:Option|Optional|Annotated|Arc|Rc|Box|Mutex|RwLock|Result|Promise|Readonly|Partial|Data|State|Extension|Json|Query|Form|Path)\s*[<[]\s*/,
baseType=(0,$module0.B)(type=>{const bare=type.replace(/^(?:[&*"'\s]|(?<=')\w+ |(?:mut|dyn|impl|final) )+/,"");return SEE_THROUGH.test(bare)?baseType(bare.replace(
SEE_THROUGH,"")):(/^[\w$.:]*/.exec(bare)?.[0]??"").replaceAll("::",".")}),VALIDATED=/@Pattern\b|@\w*validator\(|\b(?:regex|pattern)\s*=|\b(?:oneof=|alphanum|alpha\b|uuid|numeric)|[",](?:hostname|fqdn|ip|hexadecimal)\w*[",]|@(?:Is(?:UUID|In|Enum|Int|Number\w*|Alpha\w*|MongoId|Date\w*)|Matches)\b|Parse(?:Int|UUID|Bool|Float|Enum)Pipe/,
isValidated=(type,notes=[])=>type!==void 0&&(isHarmless(type)||VALIDATED.test(type))||notes.some(({text})=>VALIDATED.test(text))}),44119:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>truthOf,F5:()=>shapeOf,H2:()=>joinMaybe,If:()=>joinAll,Lq:()=>joinContents,Nk:()=>withPathFacts,O9:()=>factsIfFalse,
Yv:()=>library,aZ:()=>tainted,dY:()=>constant,fj:()=>join,n0:()=>ANYTHING,vR:()=>negated,vs:()=>HOLE,yL:()=>applyFacts,yi:()=>constantOf});var $module0=__webpack_require__(
83418);const HOLE="\0",ANYTHING={taints:$module0.Mc},MAX_CHOICES=8,constant=value=>({taints:$module0.Mc,constants:[value]}),tainted=taints=>taints.length===0?ANYTHING:
{taints},library=name=>({taints:$module0.Mc,name}),constantOf=value=>value?.constants?.length===1?value.constants[0]:void 0,shapeOf=value=>value?.text??(value?.
constants?String(value.constants.find(one=>one!==null&&one!=="")??""):HOLE);function truthOf(value){return value.truthy!==void 0||!value.constants?value.truthy:
value.constants.every(Boolean)?!0:value.constants.some(Boolean)?void 0:!1}function factsIfFalse({taints,ifFalse,name,text,objects,isMixed}){const[first]=taints,
hosts=taints.filter(({hostOf})=>hostOf);if(hosts.length>0)return(0,$module0.nz)(ifFalse,(0,$module0.T9)(hosts,$module0.SR));const isDerived=isMixed||objects||text!==
void 0||name?.endsWith(")")||first?.isCollection;return first&&taints.length===1&&!isDerived?(0,$module0.nz)(ifFalse,(0,$module0.T9)(taints,$module0.B5)):ifFalse}
const negated=value=>{const truth=truthOf(value),constants=truth===void 0?void 0:[!truth];return{taints:$module0.Mc,constants,ifTrue:factsIfFalse(value),ifFalse:value.
ifTrue}};function applyFacts(facts,value){if(facts.size===0||value.taints.length===0)return value;const taints=(0,$module0.L0)(value.taints,taint=>(0,$module0.JC)(
facts,taint));return taints===value.taints?value:{...value,taints}}const withPathFacts=(facts,value)=>({...applyFacts(facts,value),ifTrue:(0,$module0.nz)(facts,
value.ifTrue),ifFalse:(0,$module0.nz)(facts,value.ifFalse)});function either(a,b){if(!a||!b||a===b)return a??b;const added=a.length<MAX_CHOICES?b.filter(one=>!a.
includes(one)):[];return added.length===0?a:a.concat(added).slice(0,MAX_CHOICES)}function join(a,b){if(a===b)return a;const truthA=truthOf(a),truthB=truthOf(b),
constants=a.constants&&b.constants&&either(a.constants,b.constants),given=(truth,ofA,ofB)=>truthA===!truth?ofB:truthB===!truth?ofA:ofA&&ofB&&(0,$module0.TA)(ofA,
ofB),typed=a.type||a.module?a:b,shape=a.text??b.text??(a.constants&&!constants?shapeOf(a):void 0);return{taints:(0,$module0.A4)(a.taints,b.taints),constants:constants&&
constants.length<MAX_CHOICES?constants:void 0,text:a.text??b.text??(shape&&shape.length>12?shape:void 0),regex:a.regex??b.regex,truthy:truthA===truthB?truthA:void 0,
ifTrue:given(!0,a.ifTrue,b.ifTrue),ifFalse:given(!1,a.ifFalse,b.ifFalse),isMixed:a.isMixed||b.isMixed||a.taints.length!==b.taints.length,name:a.name??b.name,type:typed.
type,home:typed.home,module:typed.module,objects:either(a.objects,b.objects),closures:either(a.closures,b.closures),self:a.self??b.self,isClass:a.isClass??b.isClass,
instanceOf:a.instanceOf??b.instanceOf,deferred:a.deferred&&(b.deferred||b.constants)?a.deferred:a.constants&&b.deferred}}const joinMaybe=(a,b)=>a&&b?join(a,b):a??
b,joinAll=values=>values.length===0?ANYTHING:values.reduce(join);function joinFields(a,b){if(a===b)return a;const fields=new Map(a);return b.forEach((value,key)=>{
const other=a.get(key);other!==value&&fields.set(key,other?join(other,value):value)}),fields}function joinContents(a,b){return a===b?a:{fields:joinFields(a.fields,
b.fields),rest:joinMaybe(a.rest,b.rest),isList:a.isList,length:a.length===b.length?a.length:void 0,built:joinMaybe(a.built,b.built),ifEmpty:a.ifEmpty&&b.ifEmpty?
(0,$module0.TA)(a.ifEmpty,b.ifEmpty):a.ifEmpty??b.ifEmpty}}})};
