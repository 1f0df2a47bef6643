"use strict";exports.id=3575,exports.ids=[3575],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),93575:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerJavaScript:()=>lowerJavaScript});var build=__webpack_require__(80789);
const typeOf=(node,name="type")=>(0,build.b6)((0,build.ZZ)(node,name)?.children[0])||void 0,notesOf=node=>(0,build.OA)(node,"decorator").map(build.lW),moduleOf=node=>(0,build.
gF)(node,"source").slice(1,-1),isProperty=parameter=>/\b(private|public|protected|readonly)\s/.test((0,build.b6)(parameter));function importStatement(node){const required=(0,build.
LU)(node,"import_require_clause")[0],from=(0,build.Tt)(moduleOf(required??node)),bind=(name,value)=>(0,build.kp)(node,(0,build.Cv)(name??node),value,"block");return required?
bind(required.children[0],from):(0,build.om)((0,build.LU)((0,build.LU)(node,"import_clause")[0]).flatMap(one=>one.type==="identifier"?bind(one,(0,build.Dc)(from,
"default",one.start)):one.type==="namespace_import"?bind(one.children[0],from):one.children.map(name=>bind((0,build.ZZ)(name,"alias")??(0,build.ZZ)(name,"name"),
(0,build.Dc)(from,(0,build.gF)(name,"name"),name.start)))))}function declarations(lower){const{optional,part:part2}=(0,build.I0)(lower);function parameter(node){
const pattern=(0,build.ZZ)(node,"pattern")??(0,build.ZZ)(node,"left")??node,target=lower(pattern),shape={type:typeOf(node),initial:optional(node,"value")??optional(
node,"right"),notes:notesOf(node)};return target.kind==="spread"?{target:target.value,rest:"list"}:{target,...shape}}function routine(node){const given=(0,build.
ZZ)(node,"parameters")?.children??(0,build.OA)(node,"parameter"),inner=(0,build.ZZ)(node,"body"),body=inner?.type==="statement_block"?lower(inner):(0,build.$H)(
inner??node,lower(inner)),name=(0,build.gF)(node,"name"),properties=(name==="constructor"?given.filter(isProperty):[]).map(one=>(0,build.kp)(one,(0,build.Dc)((0,build.
KT)("this",one.start),(0,build.gF)(one,"pattern"),one.start),part2(one,"pattern")));return{kind:"function",name,parameters:given.filter(one=>(0,build.gF)(one,"p\
attern")!=="this").map(parameter),body:properties.length>0?(0,build.om)([...properties,body]):body,notes:notesOf(node),returns:typeOf(node,"return_type"),isPrivate:name.
startsWith("#")||(0,build.b6)((0,build.LU)(node,"accessibility_modifier")[0])==="private",...(0,build.ee)(node)}}function type(node){const heritage=(0,build.b6)(
(0,build.LU)(node,"class_heritage")[0]),bases=/extends\s+([\w.$]+)/.exec(heritage)?.slice(1)??[],made={kind:"class",name:(0,build.gF)(node,"name"),bases,fields:[],
body:[],notes:notesOf(node),...(0,build.ee)(node)};let notes=[];for(const one of(0,build.LU)((0,build.ZZ)(node,"body"))){if(one.type==="decorator"){notes.push((0,build.
lW)(one));continue}const name=(0,build.gF)(one,"name")||(0,build.gF)(one,"property"),value=one.type==="method_definition"?routine(one):optional(one,"value");/^get \w/.
test((0,build.b6)(one))&&notes.push({name:"property",text:""}),value?.kind==="function"?Object.assign(value,{name,notes:[...notes,...notesOf(one)]}):made.fields.
push({name,type:typeOf(one),notes:notesOf(one)}),value&&made.body.push((0,build.kp)(one,(0,build.KT)(name,one.start),value,"block")),notes=[]}return made}const declared=(node,value)=>(0,build.
kp)(node,(0,build.KT)((0,build.gF)(node,"name"),node.start),value,"block");function exportStatement(node){const exported=(name,value)=>(0,build.kp)(node,(0,build.
Dc)((0,build.KT)("exports",node.start),name,node.start),value),declaration=(0,build.ZZ)(node,"declaration");if(declaration){const lowered=lower(declaration);lowered.
kind==="assign"&&lowered.value.kind==="class"&&lowered.value.notes?.push(...notesOf(node));const names=(lowered.kind==="block"?lowered.body:[lowered]).flatMap(one=>one.
kind==="assign"&&one.target.kind==="name"?[one.target]:[]),isDefault=/\bdefault\b/.test(node.source.slice(node.start,declaration.start));return(0,build.om)([lowered,
...names.map(name=>exported(isDefault?"default":name.name,name))])}const from=(0,build.ZZ)(node,"source")&&(0,build.Tt)(moduleOf(node)),clause=(0,build.LU)(node,
"export_clause")[0],namespace=(0,build.LU)(node,"namespace_export")[0];return from&&namespace?exported((0,build.b6)(namespace.children[0]),from):clause?(0,build.
om)(clause.children.map(one=>{const name=(0,build.gF)(one,"name");return exported((0,build.gF)(one,"alias")||name,from?(0,build.Dc)(from,name,one.start):(0,build.
KT)(name,one.start))})):from?{kind:"open",module:moduleOf(node)}:exported("default",lower(node.children.at(-1)))}const enumeration=node=>(0,build.g1)(node,(0,build.
LU)((0,build.ZZ)(node,"body")).map(one=>({key:(0,build.eu)((0,build.gF)(one,"name")||(0,build.b6)(one)),value:part2(one,"value"),at:one.start})));return{"arrow_\
function function_expression generator_function method_definition":routine,"function_declaration generator_function_declaration":node=>declared(node,routine(node)),
class:type,"class_declaration abstract_class_declaration":node=>declared(node,type(node)),enum_declaration:node=>declared(node,enumeration(node)),import_statement:importStatement,
export_statement:exportStatement}}const lowerJavaScript=(0,build.Wl)(()=>({...build.aH,...declarations(lowerJavaScript),"identifier this super shorthand_propert\
y_identifier shorthand_property_identifier_pattern":build.Cv,number:build.ai,string:build.TL,"string_fragment escape_sequence":node=>(0,build.eu)((0,build.tv)((0,build.
b6)(node))),regex:node=>({kind:"regex",source:`${/g/.test((0,build.gF)(node,"flags"))?"":"(?#once)"}${(0,build.gF)(node,"pattern")}`}),template_string:node=>(0,build.
xW)(javascript_all(node)),"program expression_statement parenthesized_expression sequence_expression template_substitution await_expression non_null_expression \
else_clause jsx_expression computed_property_name":sequence,"as_expression satisfies_expression":first,type_assertion:node=>lowerJavaScript(node.children.at(-1)),
"type_alias_declaration interface_declaration ambient_declaration function_signature":()=>build.HV,statement_block:scope,"array array_pattern":items,"object obj\
ect_pattern":node=>(0,build.g1)(node,node.children.map(entry)),"spread_element rest_pattern":node=>(0,build.il)(first(node)),assignment_pattern:node=>part(node,
"left"),member_expression:node=>(0,build.Dc)(part(node,"object"),(0,build.gF)(node,"property"),(0,build.ZZ)(node,"property")?.start??node.start),subscript_expression:node=>({
kind:"index",object:part(node,"object"),key:part(node,"index"),at:node.start}),call_expression:invocation,new_expression:node=>(0,build.T1)(node,part(node,"cons\
tructor"),javascript_all((0,build.ZZ)(node,"arguments"))),binary_expression:comparison,unary_expression:node=>(0,build.gF)(node,"operator")==="typeof"?(0,build.
T1)(node,(0,build.KT)("typeof",node.start),[part(node,"argument")]):unary(node),update_expression:step,"assignment_expression augmented_assignment_expression":assignment,
"lexical_declaration variable_declaration":node=>(0,build.om)((0,build.LU)(node,"variable_declarator").map(one=>declarator(one,node))),"if_statement ternary_exp\
ression":conditional,"while_statement do_statement":repetition,for_statement:node=>(0,build.Rr)([part(node,"initializer")],part(node,"condition"),part(node,"bod\
y"),[part(node,"increment")]),for_in_statement:node=>{const right=part(node,"right"),over=(0,build.gF)(node,"operator")==="in"?(0,build.T1)(node,(0,build.Dc)(right,
"keys",node.start),[]):right;return(0,build.om)([{kind:"loop",each:{target:part(node,"left"),over},body:part(node,"body")}],!0)},switch_statement:node=>({kind:"\
switch",subject:part(node,"value"),cases:(0,build.LU)((0,build.ZZ)(node,"body")).map(one=>({tests:(0,build.OA)(one,"value").map(lowerJavaScript),body:(0,build.om)(
(0,build.OA)(one,"body").map(lowerJavaScript))})),fallsThrough:!0,breaks:!0}),try_statement:node=>({kind:"try",body:part(node,"body"),handlers:(0,build.OA)(node,
"handler").map(one=>part(one,"body")),last:part((0,build.ZZ)(node,"finalizer"),"body")}),return_statement:leaving("return"),throw_statement:leaving("throw"),break_statement:leaving(
"break"),continue_statement:leaving("continue"),jsx_attribute:node=>(0,build.g1)(node,[{key:(0,build.eu)((0,build.b6)(node.children[0])),value:lowerJavaScript(node.
children[1]),at:node.start}])})),{all:javascript_all,assignment,conditional,first,items,leaving,operation,part,repetition,scope,sequence,step,unary}=(0,build.I0)(
lowerJavaScript);function entry(node){const at=node.start,key=(0,build.ZZ)(node,"key");if(key){const value=part(node,"value"),name2=key.type==="property_identif\
ier"?(0,build.b6)(key):void 0;return name2&&value.kind==="function"&&(value.name||=name2),{key:name2?(0,build.eu)(name2):lowerJavaScript(key),value,at}}if(node.
type==="method_definition")return{key:(0,build.eu)((0,build.gF)(node,"name")),value:lowerJavaScript(node),at};if(node.type==="spread_element"||node.type==="rest\
_pattern")return{value:first(node),at};const name=(0,build.ZZ)(node,"left")??node;return{key:(0,build.eu)((0,build.b6)(name)),value:(0,build.Cv)(name),at}}function invocation(node){
const callee=(0,build.ZZ)(node,"function"),given=(0,build.ZZ)(node,"arguments");if(given?.type==="template_string")return tagged(node,given);const args=javascript_all(
given),[module]=args;return/^(require|import)$/.test(callee?.children.length?"":(0,build.b6)(callee))&&module?.kind==="literal"?(0,build.Tt)(String(module.value)):
(0,build.T1)(node,lowerJavaScript(callee),args)}function tagged(node,template){return(0,build.gF)(node,"function")==="String.raw"||(0,build.gF)(node,"function")===
"dedent"?lowerJavaScript(template):(0,build.om)([...javascript_all(template),part(node,"function"),build.HV])}function declarator(node,declaration){const value=part(
node,"value");return value.kind==="function"&&(value.name=(0,build.gF)(node,"name")),(0,build.kp)(node,part(node,"name"),value,declaration.type==="lexical_decla\
ration"?"block":"function",(0,build.b6)((0,build.ZZ)(node,"type")?.children[0])||void 0)}function comparison(node){const[left,operator]=[(0,build.ZZ)(node,"left"),
(0,build.gF)(node,"operator")];if((0,build.gF)(left,"operator")!=="typeof"||!/^.(number|boolean|string).$/.test((0,build.gF)(node,"right")))return operation(node);
const check=(0,build.T1)(node,(0,build.KT)((0,build.gF)(node,"right").includes("string")?"isString":"isFinite",node.start),[part(left,"argument")]);return operator.
startsWith("!")?(0,build.AU)(check):check}})};
