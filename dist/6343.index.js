"use strict";exports.id=6343,exports.ids=[6343],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),86343:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerPython:()=>lowerPython});var build=__webpack_require__(80789);const bind=(node,name,value)=>(0,build.
kp)(node,(0,build.KT)(name,node.start),value,"function");function importStatement(node){const from=(0,build.gF)(node,"module_name");return(0,build.LU)(node,"wil\
dcard_import").length>0?{kind:"open",module:from}:(0,build.om)((0,build.OA)(node,"name").map(one=>{const alias=(0,build.gF)(one,"alias"),name=alias?(0,build.gF)(
one,"name"):(0,build.b6)(one);if(from)return bind(one,alias||name,(0,build.Dc)((0,build.Tt)(from),name,one.start));const[top=name]=name.split(".");return bind(one,
alias||top,(0,build.Tt)(alias?name:top))}))}function declarations(lower){const{optional,part:part2}=(0,build.I0)(lower);function parameter(node){const name=(0,build.
ZZ)(node,"name")??(node.type==="typed_parameter"?node.children[0]:node)??node;if(name.type.endsWith("splat_pattern"))return{target:lower(name.children[0]),rest:name.
type==="list_splat_pattern"?"list":"keywords"};const initial=(0,build.ZZ)(node,"value"),notes=initial?.type==="call"?[(0,build.lW)(initial)]:[];return{target:(0,build.
Cv)(name),type:(0,build.gF)(node,"type")||void 0,initial:optional(node,"value"),notes}}function routine(node,notes=[]){const given=(0,build.LU)((0,build.ZZ)(node,
"parameters")).filter(one=>!one.type.endsWith("_separator")),self=/^(self|cls)\b/.exec((0,build.b6)(given[0]))?.[0],name=(0,build.gF)(node,"name");return{kind:"\
function",name,parameters:given.slice(self?1:0).map(parameter),body:node.type==="lambda"?(0,build.$H)(node,part2(node,"body")):part2(node,"body"),notes,returns:(0,build.
gF)(node,"return_type")||void 0,self,isPrivate:/^_(?!_.*__$)/.test(name),...(0,build.ee)(node)}}function type(node,notes){const bases=(0,build.LU)((0,build.ZZ)(
node,"superclasses"),"identifier","attribute").map(build.b6),statements=(0,build.LU)((0,build.ZZ)(node,"body")),decorators=statements.flatMap(one=>(0,build.LU)(
one,"decorator")).map(build.lW);return{kind:"class",name:(0,build.gF)(node,"name"),bases,fields:statements.flatMap(one=>(0,build.LU)(one,"assignment")).filter(one=>(0,build.
ZZ)(one,"type")).map(one=>({name:(0,build.gF)(one,"left"),type:(0,build.gF)(one,"type"),notes:[...(0,build.OA)(one,"right").map(build.lW),...decorators.filter(({
text})=>text.includes((0,build.gF)(one,"left")))]})),body:statements.map(lower),notes,isEnum:bases.some(base=>/Enum$|Choices$/.test(base)),...(0,build.ee)(node)}}
function definition(node){const inner=(0,build.ZZ)(node,"definition")??node,notes=(0,build.LU)(node,"decorator").map(build.lW);return bind(inner,(0,build.gF)(inner,
"name"),inner.type==="class_definition"?type(inner,notes):routine(inner,notes))}return{"function_definition class_definition decorated_definition":definition,lambda:routine,
"import_statement import_from_statement":importStatement}}const lowerPython=(0,build.Wl)(()=>({...build.aH,...declarations(lowerPython),"identifier dotted_name":build.
Cv,"integer float":build.ai,string,concatenated_string:node=>(0,build.xW)(python_all(node)),"module block expression_statement parenthesized_expression await as\
_pattern_target else_clause finally_clause":sequence,"list tuple set expression_list pattern_list tuple_pattern list_pattern":items,"list_splat list_splat_patte\
rn":node=>(0,build.il)(first(node)),dictionary:node=>(0,build.g1)(node,node.children.map(entry)),pair:node=>(0,build.g1)(node,[entry(node)]),"list_comprehension\
 set_comprehension generator_expression dictionary_comprehension":comprehension,attribute:node=>(0,build.Dc)(part(node,"object"),(0,build.gF)(node,"attribute"),
(0,build.ZZ)(node,"attribute")?.start??node.start),subscript,call:invocation,"binary_operator boolean_operator":node=>(0,build.gF)(node,"operator")==="/"?(0,build.
aw)("divide or join",part(node,"left"),part(node,"right")):operation(node),comparison_operator:comparison,"not_operator unary_operator":unary,conditional_expression:({
children:[yes,test,no]})=>(0,build.tk)(lowerPython(test),lowerPython(yes),lowerPython(no)),assignment:node=>(0,build.kp)(node,part(node,"left"),part(node,"right"),
"function",(0,build.gF)(node,"type")||void 0),augmented_assignment:assignment,named_expression:node=>(0,build.kp)(node,part(node,"name"),part(node,"value"),"fun\
ction"),as_pattern:node=>(0,build.kp)(node,part(node,"alias"),first(node),"function"),if_statement:node=>[node,...(0,build.OA)(node,"alternative")].reduceRight(
(rest,one)=>one.type==="else_clause"?lowerPython(one):(0,build.tk)(part(one,"condition"),part(one,"consequence"),rest),void 0)??build.HV,while_statement:node=>(0,build.
om)([repetition(node),part(node,"alternative")]),for_statement:node=>(0,build.om)([{kind:"loop",each:{target:part(node,"left"),over:part(node,"right")},body:part(
node,"body")},part(node,"alternative")]),match_statement:node=>({kind:"switch",subject:part(node,"subject"),cases:(0,build.LU)((0,build.ZZ)(node,"body")).map(matchCase)}),
try_statement:node=>({kind:"try",body:(0,build.om)([part(node,"body"),...(0,build.LU)(node,"else_clause").map(lowerPython)]),handlers:(0,build.LU)(node,"except_\
clause","except_group_clause").map(one=>lowerPython(one.children.at(-1))),last:lowerPython((0,build.LU)(node,"finally_clause")[0])}),assert_statement:node=>(0,build.
tk)((0,build.AU)(first(node)),(0,build.lA)(node,"throw")),return_statement:leaving("return"),raise_statement:leaving("throw"),break_statement:leaving("break"),continue_statement:leaving(
"continue")})),{all:python_all,assignment,first,items,leaving,operation,part,repetition,sequence,unary}=(0,build.I0)(lowerPython);function string(node){const isRaw=/r/i.
test((0,build.b6)(node.children[0]));return(0,build.xW)((0,build.LU)(node,"string_content","interpolation").map(one=>{if(one.type==="string_content")return(0,build.
eu)(isRaw?(0,build.b6)(one):(0,build.tv)((0,build.b6)(one)));const value=part(one,"expression");return/[dfx]$/.test((0,build.gF)(one,"format_specifier"))?{kind:"\
cast",type:"int",value}:value}))}function entry(node){const at=node.start;return node.type==="dictionary_splat"?{value:first(node),at}:{key:node.type==="keyword\
_argument"?(0,build.eu)((0,build.gF)(node,"name")):part(node,"key"),value:part(node,"value"),at}}function invocation(node){const given=(0,build.ZZ)(node,"argume\
nts"),args=given?.type==="generator_expression"?[given]:(0,build.LU)(given),isKeyword=one=>one.type==="keyword_argument"||one.type==="dictionary_splat",positional=args.
filter(one=>!isKeyword(one)).map(lowerPython);return(0,build.T1)(node,part(node,"function"),(0,build.TD)(node,positional,args.filter(isKeyword).map(entry)))}function subscript(node){
const key=(0,build.ZZ)(node,"subscript"),object=part(node,"value");return key?.type==="slice"?(0,build.T1)(node,(0,build.Dc)(object,"[:]",node.start),python_all(
key)):{kind:"index",object,key:lowerPython(key),at:node.start}}function comparison(node){const[left,operator,right,more]=node.children;if(more)return(0,build.om)(
[...python_all(node),build.HV]);const made=(0,build.aw)(operator?.type.replace("not in","in")??"",lowerPython(left),lowerPython(right));return operator?.type===
"not in"?(0,build.AU)(made):made}function comprehension(node){const pair=node.type==="dictionary_comprehension"?(0,build.ZZ)(node,"body"):void 0,made=(0,build.KT)(
"{}",node.start),loops=(0,build.LU)(node,"for_in_clause","if_clause").reduceRight((body,clause)=>clause.type==="if_clause"?(0,build.tk)(first(clause),body,(0,build.
lA)(clause,"continue")):{kind:"loop",each:{target:part(clause,"left"),over:part(clause,"right")},body,collects:!0},pair?(0,build.kp)(pair,{kind:"index",object:made,
key:part(pair,"key"),at:pair.start},part(pair,"value")):part(node,"body"));return(0,build.om)(pair?[(0,build.kp)(node,made,(0,build.g1)(node,[]),"block"),loops,
made]:[loops],!0)}function matchCase(node){const tests=(0,build.LU)(node,"case_pattern").flatMap(one=>one.children).flatMap(one=>one.type==="union_pattern"?one.
children:[one]).map(one=>one.type==="dotted_name"?build.HV:lowerPython(one));return{tests:(0,build.ZZ)(node,"guard")?[build.HV]:tests,body:part(node,"consequenc\
e")}}})};
