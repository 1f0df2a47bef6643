"use strict";exports.id=8054,exports.ids=[8054],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),8054:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerJava:()=>lowerJava});var build=__webpack_require__(80789);const modifiersOf=node=>(0,build.
LU)(node,"modifiers")[0],notesOf=node=>(0,build.LU)(modifiersOf(node)).map(build.lW);function parameter(node){return node.type==="spread_parameter"?{target:(0,build.
Cv)(node.children.at(-1)??node),rest:"list"}:{target:(0,build.Cv)((0,build.ZZ)(node,"name")??node),type:(0,build.gF)(node,"type")||void 0,notes:notesOf(node)}}function routine(lower,node){
const given=(0,build.ZZ)(node,"parameters"),body=(0,build.ZZ)(node,"body"),isExpression=node.type==="lambda_expression"&&body?.type!=="block";return{kind:"funct\
ion",name:node.type==="constructor_declaration"?"constructor":(0,build.gF)(node,"name"),parameters:(given?.type==="identifier"?[given]:(0,build.LU)(given)).map(
parameter),body:body&&(isExpression?(0,build.$H)(body,lower(body)):lower(body)),notes:notesOf(node),returns:(0,build.gF)(node,"type")||void 0,isPrivate:/\bprivate\b/.
test((0,build.b6)(modifiersOf(node))),...(0,build.ee)(node)}}const instanceFields=node=>/\bstatic\b/.test((0,build.b6)(modifiersOf(node)))?[]:(node.type==="form\
al_parameter"?[node]:(0,build.OA)(node,"declarator")).map(one=>({name:(0,build.gF)(one,"name"),type:(0,build.gF)(node,"type"),notes:notesOf(node)}));function classOf(lower,node,body){
const members=(0,build.LU)(body).flatMap(one=>one.type==="enum_body_declarations"?one.children:[one]),interfaces=(0,build.LU)(node,"super_interfaces","extends_i\
nterfaces").flatMap(one=>(0,build.LU)(one.children[0]));return{kind:"class",name:(0,build.gF)(node,"name"),bases:[...(0,build.LU)((0,build.ZZ)(node,"superclass")),
...interfaces].map(build.b6),fields:[...(0,build.LU)((0,build.ZZ)(node,"parameters")),...members.filter(one=>one.type==="field_declaration")].flatMap(instanceFields),
body:members.map(lower),notes:notesOf(node),isEnum:node.type==="enum_declaration",...(0,build.ee)(node)}}function importDeclaration(node){const path=(0,build.b6)(
node.children[0]);if((0,build.LU)(node,"asterisk").length>0)return{kind:"open",module:path};const dot=path.lastIndexOf("."),name=path.slice(dot+1);return dot<0?
build.HV:(0,build.kp)(node,(0,build.KT)(name,node.start),(0,build.Dc)((0,build.Tt)(path.slice(0,dot)),name,node.start),"block")}function declarations(lower){const declared=(node,made)=>(0,build.
kp)(node,(0,build.KT)(made.name,node.start),made,"block");return{lambda_expression:node=>routine(lower,node),"method_declaration constructor_declaration":node=>declared(
node,routine(lower,node)),"class_declaration interface_declaration enum_declaration record_declaration":node=>declared(node,classOf(lower,node,(0,build.ZZ)(node,
"body"))),import_declaration:importDeclaration,package_declaration:()=>build.HV}}const lowerJava=(0,build.Wl)(()=>({...build.aH,...declarations(lowerJava),"iden\
tifier this super":build.Cv,"decimal_integer_literal hex_integer_literal decimal_floating_point_literal":build.ai,"string_literal character_literal":node=>(0,build.
b6)(node).startsWith('"""')?(0,build.eu)((0,build.b6)(node).slice(3,-3)):(0,build.TL)(node),"program expression_statement parenthesized_expression finally_claus\
e":sequence,"block constructor_body":scope,array_initializer:items,array_creation_expression:node=>optional(node,"value")??(0,build.p_)([]),class_literal:node=>(0,build.
Dc)(typeName(node.children[0]??node),"class",node.start),field_access:node=>(0,build.Dc)(part(node,"object"),(0,build.gF)(node,"field"),(0,build.ZZ)(node,"field")?.
start??node.start),array_access:node=>({kind:"index",object:part(node,"array"),key:part(node,"index"),at:node.start}),cast_expression:node=>({kind:"cast",type:(0,build.
gF)(node,"type"),value:part(node,"value")}),method_invocation:node=>{const name=(0,build.ZZ)(node,"name")??node,object=optional(node,"object");return(0,build.T1)(
node,object?(0,build.Dc)(object,(0,build.b6)(name),name.start):(0,build.Cv)(name),java_all((0,build.ZZ)(node,"arguments")))},method_reference:node=>(0,build.Dc)(
first(node),(0,build.b6)(node.children[1]),node.start),explicit_constructor_invocation:node=>(0,build.T1)(node,part(node,"constructor"),java_all((0,build.ZZ)(node,
"arguments"))),object_creation_expression:creation,binary_expression:operation,unary_expression:unary,update_expression:step,assignment_expression:assignment,"l\
ocal_variable_declaration field_declaration constant_declaration":node=>(0,build.om)((0,build.OA)(node,"declarator").map(one=>variable(one,node))),resource:node=>variable(
node,node),"if_statement ternary_expression":conditional,"while_statement do_statement":repetition,for_statement:node=>(0,build.Rr)((0,build.OA)(node,"init").map(
lowerJava),optional(node,"condition"),part(node,"body"),(0,build.OA)(node,"update").map(lowerJava)),enhanced_for_statement:node=>(0,build.om)([{kind:"loop",each:{
target:part(node,"name"),over:part(node,"value"),type:(0,build.gF)(node,"type")},body:part(node,"body")}],!0),switch_expression:choice,"try_statement try_with_r\
esources_statement":node=>({kind:"try",body:(0,build.om)([part(node,"resources"),part(node,"body")],!0),handlers:(0,build.LU)(node,"catch_clause").map(one=>part(
one,"body")),last:lowerJava((0,build.LU)(node,"finally_clause")[0])}),return_statement:leaving("return"),throw_statement:leaving("throw"),yield_statement:leaving(
"break"),break_statement:node=>(0,build.lA)(node,"break"),continue_statement:node=>(0,build.lA)(node,"continue")})),{all:java_all,assignment,conditional,first,items,
leaving,operation,optional,part,repetition,scope,sequence,step,unary}=(0,build.I0)(lowerJava);function typeName(node){const[top="",...rest]=(0,build.b6)(node).replace(
/<[\s\S]*/,"").split(".");return rest.reduce((object,name)=>(0,build.Dc)(object,name.trim(),node.start),(0,build.KT)(top,node.start))}function creation(node){const type=(0,build.
ZZ)(node,"type")??node,args=java_all((0,build.ZZ)(node,"arguments")),body=(0,build.LU)(node,"class_body")[0];return body?(0,build.om)([...args,(0,build.T1)(node,
{...classOf(lowerJava,node,body),bases:[(0,build.b6)(type)]},[])]):(0,build.T1)(node,typeName(type),args)}function variable(node,declaration){const type=(0,build.
gF)(declaration,"type");return(0,build.kp)(node,part(node,"name"),optional(node,"value")??build.HV,"block",type==="var"?void 0:type)}function choice(node){const groups=(0,build.
LU)((0,build.ZZ)(node,"body")),cases=groups.flatMap(group=>{const labels=(0,build.LU)(group,"switch_label"),body=(0,build.om)(group.children.slice(labels.length).
map(lowerJava));return labels.map((label,at)=>({tests:java_all(label),body:at===labels.length-1?body:build.HV}))});return{kind:"switch",subject:part(node,"condi\
tion"),cases,fallsThrough:groups[0]?.type!=="switch_rule",breaks:!0}}})};
