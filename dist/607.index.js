"use strict";exports.id=607,exports.ids=[607],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),40607:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerPhp:()=>lowerPhp});var build=__webpack_require__(80789);function importedName(name,at){
const parts=name.split("\\").filter(Boolean),last=parts.pop()??"";return parts.length>0?(0,build.Dc)((0,build.Tt)(parts.join(".")),last,at):(0,build.KT)(last,at)}
const qualifiedName=node=>importedName((0,build.b6)(node),node.start),typeOf=(node,name="type")=>(0,build.gF)(node,name).replace(/^[?\\]+/,"").replaceAll("\\","\
.")||void 0,attributesOf=node=>(0,build.LU)((0,build.ZZ)(node,"attributes")).flatMap(group=>group.children.map(build.lW)),MAX_COMMENT=1500;function routesInComment({
source,start}){const before=source.slice(Math.max(0,start-MAX_COMMENT),start).trimEnd(),comment=before.endsWith("*/")?before.slice(before.lastIndexOf("/*")):"";
return comment.includes("@Route(")?[{name:"Route",text:comment}]:[]}function useDeclaration(node){const group=(0,build.ZZ)(node,"body"),prefix=group?`${(0,build.
b6)(node.children[0])}\\`:"";return(0,build.om)((0,build.LU)(group??node,"namespace_use_clause").flatMap(one=>{const name=prefix+(0,build.b6)(one.children.find(
child=>!child.field)),alias=(0,build.gF)(one,"alias")||name.replace(/.*\\/,"");return name.includes("\\")?(0,build.kp)(one,(0,build.KT)(alias,one.start),importedName(
name,one.start),"block"):[]}))}function declarations(lower){const{optional:optional2}=(0,build.I0)(lower),declared=(node,name,value)=>(0,build.kp)(node,(0,build.
KT)(name,node.start),value,"block"),promoted=node=>(0,build.LU)((0,build.ZZ)(node,"parameters"),"property_promotion_parameter"),fieldName=node=>(0,build.gF)(node,
"name").slice(1);function routine(node){const name=(0,build.gF)(node,"name"),body=optional2(node,"body"),properties=promoted(node).map(one=>(0,build.kp)(one,(0,build.
Dc)((0,build.KT)("this",one.start),fieldName(one),one.start),lower((0,build.ZZ)(one,"name"))));return{kind:"function",name:name==="__construct"?"constructor":name,
parameters:(0,build.LU)((0,build.ZZ)(node,"parameters")).map(one=>({target:lower((0,build.ZZ)(one,"name")),type:typeOf(one),initial:optional2(one,"default_value"),
rest:one.type==="variadic_parameter"?"list":void 0,notes:attributesOf(one)})),body:body&&(node.type==="arrow_function"?(0,build.$H)(node,body):(0,build.om)([...properties,
body])),notes:[...attributesOf(node),...node.type==="method_declaration"?routesInComment(node):[]],returns:typeOf(node,"return_type")?.replace(/^(?:void|self|static|mixed|array)$/,
"")||void 0,isPrivate:/private|protected/.test((0,build.b6)((0,build.LU)(node,"visibility_modifier")[0])),...(0,build.ee)(node)}}function type(node){const members=(0,build.
LU)((0,build.ZZ)(node,"body")),inherited=[...(0,build.LU)(node,"base_clause"),...members.filter(one=>one.type==="use_declaration")],properties=members.filter(one=>one.
type==="property_declaration"&&(0,build.LU)(one,"static_modifier").length===0),made={kind:"class",name:(0,build.gF)(node,"name"),bases:inherited.flatMap(one=>(0,build.
LU)(one,"name","qualified_name")).map(one=>(0,build.b6)(one).replace(/.*\\/,"")),fields:[...properties.flatMap(one=>(0,build.LU)(one,"property_element").map(each=>({
name:fieldName(each),type:typeOf(one)}))),...members.flatMap(promoted).map(one=>({name:fieldName(one),type:typeOf(one)}))],body:members.filter(one=>/^(?:method|const)_declaration$/.
test(one.type)).map(lower),notes:attributesOf(node),isEnum:node.type==="enum_declaration",...(0,build.ee)(node)};return declared(node,made.name,made)}return{"an\
onymous_function arrow_function":routine,"function_definition method_declaration":node=>{const made=routine(node);return declared(node,made.name,made)},"class_d\
eclaration trait_declaration interface_declaration enum_declaration":type,const_element:node=>declared(node,(0,build.b6)(node.children[0]),lower(node.children[1])),
namespace_use_declaration:useDeclaration,namespace_definition:node=>optional2(node,"body")??build.HV}}const lowerPhp=(0,build.Wl)(()=>({...build.aH,...declarations(
lowerPhp),variable_name:node=>(0,build.KT)((0,build.b6)(node)==="$this"?"this":(0,build.b6)(node),node.start),"name qualified_name":node=>/^die$/i.test((0,build.
b6)(node))?(0,build.lA)(node,"throw"):qualifiedName(node),relative_scope:node=>(0,build.KT)((0,build.b6)(node)==="parent"?"super":"Self",node.start),boolean:node=>(0,build.
eu)(/true/i.test((0,build.b6)(node))),"integer float":build.ai,"string_content escape_sequence nowdoc_string":node=>(0,build.eu)((0,build.tv)((0,build.b6)(node))),
"string encapsed_string heredoc_body nowdoc_body":node=>(0,build.xW)(php_all(node)),"heredoc nowdoc":node=>part(node,"value"),shell_command_expression:node=>(0,build.
T1)(node,(0,build.KT)("shell_exec",node.start),[(0,build.xW)(php_all(node))]),program:node=>(0,build.om)(statements(node)),"compound_statement colon_block":node=>(0,build.
om)(statements(node)),"expression_statement parenthesized_expression sequence_expression error_suppression_expression by_ref else_clause clone_expression":sequence,
"echo_statement print_intrinsic":node=>printing(node,node.children.flatMap(operandsOf)),exit_statement:node=>(0,build.om)([printing(node,node.children),(0,build.
lA)(node,"throw")]),"include_expression include_once_expression require_expression require_once_expression":inclusion,array_creation_expression:array,list_literal:node=>(0,build.
p_)((0,build.LU)(node,"variable_name").map(lowerPhp)),variadic_unpacking:node=>(0,build.il)(first(node)),"member_access_expression nullsafe_member_access_expres\
sion":node=>access(part(node,"object"),(0,build.ZZ)(node,"name")),scoped_property_access_expression:node=>(0,build.Dc)(part(node,"scope"),(0,build.gF)(node,"nam\
e").slice(1),node.start),class_constant_access_expression:node=>(0,build.Dc)(first(node),(0,build.b6)(node.children[1]),node.start),subscript_expression:node=>{
const[,key]=node.children,isBare=key?.type==="name"&&/[a-z]/.test((0,build.b6)(key));return{kind:"index",object:first(node),key:isBare?(0,build.eu)((0,build.b6)(
key)):lowerPhp(key),at:node.start}},function_call_expression:node=>/^die$/i.test((0,build.gF)(node,"function"))?(0,build.om)([printing(node,(0,build.LU)((0,build.
ZZ)(node,"arguments")).flatMap(one=>one.children)),(0,build.lA)(node,"throw")]):(0,build.T1)(node,part(node,"function"),argumentsOf(node)),"member_call_expressi\
on nullsafe_member_call_expression":node=>(0,build.T1)(node,access(part(node,"object"),(0,build.ZZ)(node,"name")),argumentsOf(node)),scoped_call_expression:node=>(0,build.
T1)(node,access(part(node,"scope"),(0,build.ZZ)(node,"name")),argumentsOf(node)),object_creation_expression:node=>(0,build.T1)(node,first(node),argumentsOf(node)),
cast_expression:node=>/^(?:int|float|double|bool)/.test((0,build.gF)(node,"type"))?{kind:"cast",type:"int",value:part(node,"value")}:part(node,"value"),binary_expression:node=>{
const operator=(0,build.gF)(node,"operator").toLowerCase(),[left,right]=[part(node,"left"),part(node,"right")];return operator==="."?(0,build.xW)([left,right]):
(0,build.aw)(operator==="+"?"*":operator,left,right)},unary_op_expression:unary,update_expression:step,"assignment_expression reference_assignment_expression":node=>{
const target=(0,build.ZZ)(node,"left");return target?.type==="subscript_expression"&&target.children.length===1?(0,build.T1)(node,(0,build.Dc)(first(target),"pu\
sh",node.start),[part(node,"right")]):(0,build.kp)(node,lowerPhp(target),part(node,"right"),target?.type==="variable_name"?"function":void 0)},augmented_assignment_expression:node=>(0,build.
gF)(node,"operator")===".="?(0,build.kp)(node,part(node,"left"),(0,build.xW)([part(node,"left"),part(node,"right")])):assignment(node),conditional_expression:node=>(0,build.
ZZ)(node,"body")?(0,build.tk)(part(node,"condition"),part(node,"body"),part(node,"alternative")):(0,build.aw)("||",part(node,"condition"),part(node,"alternative")),
if_statement:node=>[node,...(0,build.OA)(node,"alternative")].reduceRight((rest,one)=>one.type==="else_clause"?lowerPhp(one):(0,build.tk)(part(one,"condition"),
part(one,"body"),rest),void 0)??build.HV,"while_statement do_statement":repetition,for_statement:node=>(0,build.Rr)([part(node,"initialize")],optional(node,"con\
dition"),part(node,"body"),[part(node,"update")]),foreach_statement:node=>{const[,target]=node.children;return{kind:"loop",each:target?.type==="pair"?{target:(0,build.
p_)(php_all(target)),over:(0,build.T1)(node,(0,build.Dc)(first(node),"entries",node.start),[])}:{target:lowerPhp(target),over:first(node)},body:part(node,"body")}},
switch_statement:node=>({kind:"switch",subject:part(node,"condition"),cases:(0,build.LU)((0,build.ZZ)(node,"body"),"case_statement","default_statement").map(one=>({
tests:(0,build.OA)(one,"value").map(lowerPhp),body:(0,build.om)(statements(one))})),fallsThrough:!0,breaks:!0}),match_expression:node=>({kind:"switch",subject:part(
node,"condition"),cases:(0,build.LU)((0,build.ZZ)(node,"body")).map(one=>({tests:php_all((0,build.ZZ)(one,"conditional_expressions")),body:part(one,"return_expr\
ession")}))}),try_statement:node=>({kind:"try",body:part(node,"body"),handlers:(0,build.LU)(node,"catch_clause").map(one=>part(one,"body")),last:part((0,build.LU)(
node,"finally_clause")[0],"body")}),return_statement:leaving("return"),throw_expression:leaving("throw"),break_statement:node=>(0,build.lA)(node,"break"),continue_statement:node=>(0,build.
lA)(node,"continue")})),{all:php_all,assignment,first,leaving,optional,part,repetition,sequence,step,unary}=(0,build.I0)(lowerPhp),operandsOf=node=>node.type===
"sequence_expression"?node.children.flatMap(operandsOf):[node],printing=(node,values)=>(0,build.T1)(node,(0,build.KT)("echo",node.start),[(0,build.xW)(values.map(
lowerPhp))]),statements=node=>node.children.filter(one=>one.field!=="value").map(one=>one.type==="expression_statement"&&/<\?=\s*$/.test(one.source.slice(Math.max(
0,one.start-20),one.start))?printing(one,one.children.flatMap(operandsOf)):lowerPhp(one)),access=(object,name)=>name?.type==="name"?(0,build.Dc)(object,(0,build.
b6)(name),name.start):{kind:"index",object,key:lowerPhp(name),at:name?.start??0};function argumentsOf(node){const given=(0,build.LU)((0,build.LU)(node,"argument\
s")[0],"argument"),lowered=one=>lowerPhp(one.children.at(-1)),keywords=given.filter(one=>(0,build.ZZ)(one,"name")).map(one=>({key:(0,build.eu)((0,build.gF)(one,
"name")),value:lowered(one),at:one.start}));return(0,build.TD)(node,given.filter(one=>!(0,build.ZZ)(one,"name")).map(lowered),keywords)}function array(node){return node.
children.every(one=>one.children.length===1)?(0,build.p_)(node.children.map(first)):(0,build.g1)(node,node.children.map((one,position)=>({key:one.children.length===
1?(0,build.eu)(position):first(one),value:lowerPhp(one.children.at(-1)),at:one.start})))}function inclusion(node){const module=/['"]([\w./-]+\.php)['"]\)?$/.exec(
(0,build.b6)(node))?.[1],included=(0,build.T1)(node,(0,build.KT)("include",node.start),[first(node)]);return module?(0,build.om)([{kind:"open",module},included]):
included}})};
