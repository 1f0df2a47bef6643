"use strict";exports.id=6443,exports.ids=[6443],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$H:()=>returning,AU:()=>not,Cv:()=>identifier,Dc:()=>member,HV:()=>UNKNOWN,I0:()=>commonShapes,KT:()=>named,LU:()=>childrenOf,OA:()=>fields,Rr:()=>countedLoop,
T1:()=>call,TD:()=>withKeywords,TL:()=>quoted,Tt:()=>imported,Wl:()=>lowering,ZZ:()=>field,aH:()=>CONSTANTS,ai:()=>number,aw:()=>binary,b6:()=>textOf,ee:()=>spanOf,
eu:()=>literal,g1:()=>record,gF:()=>fieldText,il:()=>spread,kp:()=>assign,lA:()=>jump,lW:()=>annotationOf,om:()=>block,p_:()=>list,tk:()=>branch,tv:()=>unescaped,
xW:()=>concat});const UNKNOWN={kind:"unknown"},textOf=node=>node?.source.slice(node.start,node.end)??"",field=(node,name)=>node?.children.find(child=>child.field===
name),fields=(node,name)=>node?.children.filter(child=>child.field===name)??[],fieldText=(node,name)=>textOf(field(node,name)),childrenOf=(node,...types)=>node?.
children.filter(child=>types.length===0||types.includes(child.type))??[],spanOf=node=>({at:node.start,end:node.end}),literal=value=>({kind:"literal",value}),named=(name,at)=>({
kind:"name",name,at}),identifier=node=>named(textOf(node),node.start),member=(object,name,at)=>({kind:"member",object,name,at}),block=(body,scoped=!1)=>({kind:"\
block",body,scoped}),list=items=>({kind:"list",items}),not=value=>({kind:"not",value}),spread=value=>({kind:"spread",value}),imported=module=>({kind:"import",module}),
branch=(test,yes,no)=>({kind:"if",test,yes,no}),call=(from,callee,args)=>({kind:"call",callee,args,at:from.start,end:from.end}),record=(from,entries,type)=>({kind:"\
record",entries,type,at:from.start,end:from.end}),jump=(from,to,value)=>({kind:"jump",to,value,...spanOf(from)}),assign=(from,target,value,declare,type)=>({kind:"\
assign",target,value,declare,type,at:from.start,end:from.end}),OPERATORS={"===":"==","!==":"!=",and:"&&",or:"||",is:"==","is not":"!=","//":"/"},binary=(operator,left,right)=>({
kind:"binary",operator:OPERATORS[operator]??operator,left,right});function number(node){const value=Number(textOf(node).replace(/_|(?<=\d)([lLfFdDn]|[iuf](8|16|32|64|size))$/g,
""));return literal(Number.isNaN(value)?1:value)}const ESCAPES={n:`
`,t:"	",r:"\r","\n":""},unescaped=text=>text.includes("\\")?text.replace(/\\([ntr\n\\'"`$])/g,(_,letter)=>ESCAPES[letter]??letter):text,quoted=node=>literal(unescaped(
textOf(node).slice(1,-1))),concat=parts=>parts.every(part=>part.kind==="literal")?literal(parts.map(part=>part.value).join("")):{kind:"concat",parts};function annotationOf(node){
const text=textOf(node);return{name:/[\w.:]+/.exec(text)?.[0]??"",text}}const withKeywords=(from,args,entries)=>entries.length===0?args:[...args,{...record(from,
entries),keywords:!0}];function returning(from,node){const tail=inner=>returning(from,inner);switch(node.kind){case"jump":return node;case"block":return{...node,
body:node.body.map((inner,at)=>at===node.body.length-1?tail(inner):inner)};case"if":return branch(node.test,tail(node.yes),node.no&&tail(node.no));case"switch":
return{...node,cases:node.cases.map(({tests,body})=>({tests,body:tail(body)}))};default:return"end"in node?{kind:"jump",to:"return",value:node,at:node.at,end:node.
end}:jump(from,"return",node)}}function lowering(table){let lowerings;const lower=node=>{if(!node)return UNKNOWN;lowerings??=new Map(Object.entries(table()).flatMap(
([types,one])=>types.split(" ").map(type=>[type,one])));const known=lowerings.get(node.type);return known?known(node):node.children.length===0?UNKNOWN:block([...node.
children.map(lower),UNKNOWN])};return lower}function commonShapes(lower){const part=(node,name)=>lower(field(node,name)),optional=(node,name)=>field(node,name)&&
part(node,name),all=node=>node?.children.map(lower)??[],first=node=>lower(node.children[0]);return{part,optional,all,first,sequence:node=>node.children.length===
1?first(node):block(all(node)),scope:node=>block(all(node),!0),items:node=>list(all(node)),operation:node=>binary(fieldText(node,"operator"),part(node,"left"),part(
node,"right")),conditional:node=>branch(part(node,"condition"),part(node,"consequence"),optional(node,"alternative")),repetition:node=>({kind:"loop",test:optional(
node,"condition"),body:part(node,"body")}),leaving:to=>node=>jump(node,to,node.children[0]&&first(node)),assignment:node=>{const[target,value]=[part(node,"left"),
part(node,"right")],operator=fieldText(node,"operator").slice(0,-1);return assign(node,target,operator?binary(operator,target,value):value)},step:node=>{const target=lower(
node.children.find(child=>child.field!=="operator"));return assign(node,target,{kind:"cast",type:"int",value:UNKNOWN})},unary:node=>{const operand=lower(node.children.
at(-1)),operator=/^(not\b|.)/.exec(textOf(node))?.[0]??"";return operator==="!"||operator==="not"?not(operand):"&*<".includes(operator)?operand:binary(operator===
"-"?"-":"^",literal(0),operand)}}}const countedLoop=(start,test,body,update)=>block([...start,{kind:"loop",test,body:block([...update,body])}],!0),CONSTANTS={true:()=>literal(
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),26443:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerGo:()=>lowerGo});var $module0=__webpack_require__(80789);const lowerGo=(0,$module0.
Wl)(()=>({...$module0.aH,identifier:$module0.Cv,"int_literal float_literal":$module0.ai,"interpreted_string_literal rune_literal":$module0.TL,raw_string_literal:node=>(0,$module0.
eu)((0,$module0.b6)(node).slice(1,-1)),"source_file statement_list expression_statement parenthesized_expression literal_element go_statement var_declaration va\
r_spec_list const_declaration type_declaration import_declaration import_spec_list":sequence,block:scope,expression_list:node=>node.children.length===1?first(node):
{kind:"list",items:all(node),results:!0},composite_literal:node=>composite((0,$module0.ZZ)(node,"body")??node,(0,$module0.gF)(node,"type"),node),literal_value:node=>composite(
node,"",node),selector_expression:node=>(0,$module0.Dc)(part(node,"operand"),(0,$module0.gF)(node,"field"),(0,$module0.ZZ)(node,"field")?.start??node.start),index_expression:node=>({
kind:"index",object:part(node,"operand"),key:part(node,"index"),at:node.start}),slice_expression:node=>(0,$module0.T1)(node,(0,$module0.Dc)(part(node,"operand"),
"[:]",node.start),[]),"type_conversion_expression type_assertion_expression":conversion,call_expression:node=>(0,$module0.T1)(node,part(node,"function"),all((0,$module0.
ZZ)(node,"arguments"))),variadic_argument:node=>(0,$module0.il)(first(node)),binary_expression:operation,unary_expression:unary,"inc_statement dec_statement":step,
assignment_statement:assignment,send_statement:node=>(0,$module0.kp)(node,part(node,"channel"),part(node,"value")),short_var_declaration:node=>(0,$module0.kp)(node,
part(node,"left"),part(node,"right"),"block"),"var_spec const_spec":variables,if_statement:node=>(0,$module0.om)([part(node,"initializer"),conditional(node)],!0),
for_statement:loop,expression_switch_statement:node=>(0,$module0.om)([part(node,"initializer"),expressionSwitch(node)],!0),"type_switch_statement select_stateme\
nt":node=>(0,$module0.om)([(0,$module0.kp)(node,part(node,"alias"),part(node,"value"),"block"),choice(node,$module0.HV,()=>[$module0.HV])],!0),return_statement:leaving(
"return"),break_statement:node=>(0,$module0.lA)(node,"break"),continue_statement:node=>(0,$module0.lA)(node,"continue"),func_literal:routine,"function_declarati\
on method_declaration":node=>{const made=routine(node);return made.owner?made:(0,$module0.kp)(node,(0,$module0.KT)(made.name,node.start),made,"block")},type_spec:node=>structure(
node),import_spec:importSpec})),{all,assignment,conditional,first,leaving,operation,optional,part,scope,sequence,step,unary}=(0,$module0.I0)(lowerGo);function conversion(node){
const[type,value]=[(0,$module0.ZZ)(node,"type"),part(node,"operand")];if(type?.type!=="generic_type")return{kind:"cast",type:(0,$module0.b6)(type),value};const[
first2="",second]=(0,$module0.gF)(type,"type").split("."),callee=(0,$module0.KT)(first2,node.start);return(0,$module0.T1)(node,second?(0,$module0.Dc)(callee,second,
node.start):callee,[value])}function composite(body,type,whole){if(/^\[/.test(type)||body.children[0]?.type==="literal_element")return(0,$module0.p_)(all(body));
const entries=body.children.map(({children:[key,value],start})=>({key:key?.children[0]?.type==="identifier"&&!type.startsWith("map[")?(0,$module0.eu)((0,$module0.
b6)(key)):lowerGo(key),value:lowerGo(value),at:start}));return(0,$module0.g1)(whole,entries,type||void 0)}function variables(node){const names=(0,$module0.OA)(node,
"name").map($module0.Cv),isUnnamed=(0,$module0.ZZ)(node,"type")?.type==="struct_type",type=isUnnamed?`struct${node.start}`:(0,$module0.gF)(node,"type")||void 0,
value=optional(node,"value"),zero=type==="string"?(0,$module0.eu)(""):type?.startsWith("[]")?(0,$module0.p_)([]):$module0.HV;if(value&&names.length>1)return(0,$module0.
kp)(node,{kind:"list",items:names,results:!0},value,"block");const made=names.map(name=>(0,$module0.kp)(node,name,value??zero,"block",type));return(0,$module0.om)(
isUnnamed?[structure(node,type),...made]:made)}function loop(node){const body=part(node,"body"),head=node.children.find(one=>one.field!=="body");if(head?.type===
"for_clause")return(0,$module0.Rr)([part(head,"initializer")],optional(head,"condition"),body,[part(head,"update")]);if(head?.type!=="range_clause")return{kind:"\
loop",test:head&&lowerGo(head),body};const over=(0,$module0.T1)(head,(0,$module0.Dc)(part(head,"right"),"entries",head.start),[]);return(0,$module0.om)([{kind:"\
loop",each:{target:(0,$module0.p_)(all((0,$module0.ZZ)(head,"left"))),over},body}],!0)}const bodyOf=one=>(0,$module0.om)(one.children.filter(inner=>!inner.field).
map(lowerGo),!0),casesOf=node=>node.children.filter(one=>one.type.endsWith("_case")),choice=(node,subject,tests)=>({kind:"switch",subject,cases:casesOf(node).map(
one=>({tests:one.type==="default_case"?[]:tests(one),body:bodyOf(one)})),breaks:!0});function expressionSwitch(node){if((0,$module0.ZZ)(node,"value"))return choice(
node,part(node,"value"),one=>all((0,$module0.ZZ)(one,"value")));const otherwise=(0,$module0.LU)(node,"default_case").map(bodyOf)[0]??$module0.HV,body=(0,$module0.
LU)(node,"expression_case").reduceRight((rest,one)=>(0,$module0.tk)(all((0,$module0.ZZ)(one,"value")).reduce((a,b)=>(0,$module0.aw)("||",a,b),(0,$module0.eu)(!1)),
bodyOf(one),rest),otherwise);return{kind:"switch",subject:$module0.HV,cases:[{tests:[],body}],breaks:!0}}function parameters(node){const shape={type:(0,$module0.
gF)(node,"type"),rest:node.type.startsWith("variadic")?"list":void 0},names=(0,$module0.OA)(node,"name").map($module0.Cv);return(names.length>0?names:[$module0.
HV]).map(target=>({target,...shape}))}function routine(node){const receiver=(0,$module0.ZZ)(node,"receiver")?.children[0],name=(0,$module0.gF)(node,"name"),result=(0,$module0.
ZZ)(node,"result");return{kind:"function",name,parameters:(0,$module0.LU)((0,$module0.ZZ)(node,"parameters")).flatMap(parameters),body:optional(node,"body"),returns:result?.
type==="parameter_list"?void 0:(0,$module0.b6)(result)||void 0,self:(0,$module0.gF)(receiver,"name")||void 0,owner:/\w+/.exec((0,$module0.gF)(receiver,"type"))?.[0],
isPrivate:/^[a-z]/.test(name),...(0,$module0.ee)(node)}}function structure(node,name=(0,$module0.gF)(node,"name")){const shape=(0,$module0.ZZ)(node,"type"),declared=(0,$module0.
LU)(shape?.children[0],"field_declaration"),made={kind:"class",name,bases:shape?.type==="type_identifier"?[(0,$module0.b6)(shape)]:declared.filter(one=>!(0,$module0.
ZZ)(one,"name")).map(one=>(0,$module0.gF)(one,"type")),fields:declared.flatMap(one=>(0,$module0.OA)(one,"name").map(each=>({name:(0,$module0.b6)(each),type:(0,$module0.
gF)(one,"type"),notes:(0,$module0.OA)(one,"tag").map($module0.lW)}))),body:[],...(0,$module0.ee)(node)};return(0,$module0.kp)(node,(0,$module0.KT)(name,node.start),
made,"block")}function importSpec(node){const module=(0,$module0.gF)(node,"path").slice(1,-1),usual=/([^/]+?)(?:[/.]v\d+)?$/.exec(module)?.[1]?.replace(/^go-|[-.]go$/,
""),name=(0,$module0.gF)(node,"name")||usual||module;return name==="."?{kind:"open",module}:(0,$module0.kp)(node,(0,$module0.KT)(name,node.start),(0,$module0.Tt)(
module),"block")}})};
