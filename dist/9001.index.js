"use strict";exports.id=9001,exports.ids=[9001,6233],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),6233:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{expand:()=>expand,macro:()=>macro,macrosAsCalls:()=>macrosAsCalls});var $module0=__webpack_require__(
80789);const macrosAsCalls=text=>text.replace(/\b(format|format_args|formatdoc|write|writeln|assert|ensure)!(?=\()/g,"$1_");function argumentsOfCall(list){return list.
children.map(one=>one.type==="assignment_expression"?{name:(0,$module0.gF)(one,"left"),tokens:one.children.slice(-1)}:{tokens:[one]})}const between=(before,after)=>after.
source.slice(before?.end??after.start,after.start).trim();function argumentsOf(tree){if(tree?.type==="arguments")return argumentsOfCall(tree);const args=[];let previous;
for(const token of(0,$module0.LU)(tree)){const gap=between(previous,token),current=args.at(-1);!current||gap.includes(",")?args.push({tokens:[token]}):/^=(?![=>])/.
test(gap)&&current.tokens.length===1?Object.assign(current,{name:(0,$module0.b6)(previous),tokens:[token]}):current.tokens.push(token),previous=token}return args}
function expression(lower,tokens){const operands=[];for(const[at,token]of tokens.entries()){const gap=between(tokens[at-1],token),last=operands.at(-1),follow=node=>operands.
splice(-1,1,node);if(token.type==="token_tree"){const inner=()=>argumentsOf(token).map(one=>expression(lower,one.tokens));last?token.source[token.start-1]==="!"?
follow(expand(lower,token,(0,$module0.b6)(tokens[at-1]),token)):(0,$module0.b6)(token).startsWith("[")?follow({kind:"index",object:last,key:inner()[0]??$module0.
HV,at:token.start}):follow((0,$module0.T1)({...token,start:tokens[0]?.start??token.start},last,inner())):operands.push((0,$module0.p_)(inner()))}else last&&/(\.|::)$/.
test(gap)?follow((0,$module0.Dc)(last,(0,$module0.b6)(token),token.start)):last&&token.type==="primitive_type"?follow({kind:"cast",type:(0,$module0.b6)(token),value:last}):
token.type!=="mutable_specifier"&&operands.push(token.type==="primitive_type"?(0,$module0.Cv)(token):lower(token))}return operands.length===1?operands[0]:{kind:"\
concat",parts:operands}}function formatted(lower,[template,...args]){const text=template?expression(lower,template.tokens):$module0.HV;if(text.kind!=="literal")
return text;let next=0;const parts=String(text.value).split(/(\{\{|\}\}|\{\w*(?::[^{}]*)?\})/).map((piece,at)=>{if(at%2===0)return(0,$module0.eu)(piece);if(piece===
"{{"||piece==="}}")return(0,$module0.eu)(piece.charAt(0));const key=/\w*/.exec(piece.slice(1))?.[0]??"",given=key===""?args[next++]:args[Number(key)]??args.find(
({name})=>name===key);return given?expression(lower,given.tokens):(0,$module0.KT)(key,template?.tokens[0]?.start??0)});return(0,$module0.xW)(parts)}function expand(lower,node,path,tree){
const name=path.replace(/.*::|!$/g,""),args=argumentsOf(tree),values=()=>args.map(one=>expression(lower,one.tokens)),subject=()=>expression(lower,args[0]?.tokens??
[]);return/^(format|format_args|formatdoc)$/.test(name)?formatted(lower,args):/^write(ln)?$/.test(name)?(0,$module0.T1)(node,(0,$module0.Dc)(subject(),"push_str",
node.start),[formatted(lower,args.slice(1))]):name==="vec"||name==="concat"?name==="vec"?(0,$module0.p_)(values()):(0,$module0.xW)(values()):/^(panic|unreachable|todo|unimplemented)$/.
test(name)?(0,$module0.lA)(node,"throw"):name==="bail"?(0,$module0.lA)(node,"return",(0,$module0.eu)(null)):name==="assert"||name==="ensure"?(0,$module0.tk)((0,$module0.
AU)(subject()),(0,$module0.lA)(node,"throw")):name==="matches"?(args[1]?.tokens??[]).reduce((rest,token)=>(0,$module0.aw)("||",rest,(0,$module0.aw)("==",subject(),
lower(token))),(0,$module0.eu)(!1)):(0,$module0.om)([...values(),$module0.HV])}const macro=(lower,node)=>expand(lower,node,(0,$module0.gF)(node,"macro"),(0,$module0.
LU)(node,"token_tree")[0])}),79001:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{lowerRust:()=>lowerRust});var build=__webpack_require__(80789);const declared=(node,name,value)=>(0,build.kp)(node,(0,build.KT)(name,node.
start),value,"block");function withAttributes(lower,parent){const lowered=[];let notes=[];for(const node of(0,build.LU)(parent)){if(node.type==="attribute_item"){
notes.push((0,build.lW)(node));continue}const made=notes.some(({text})=>/^#\[(cfg\(test\)|(\w+::)?test\b)/.test(text))?build.HV:lower(node);made.kind==="assign"&&
made.value.kind==="function"&&(made.value.notes=notes),lowered.push(made),notes=[]}return lowered}function uses(node,prefix){if(!node)return[];const pathOf=one=>[
...prefix,...(0,build.b6)(one).split("::").filter(Boolean)];if(node.type==="use_list")return node.children.flatMap(one=>uses(one,prefix));if(node.type==="scoped\
_use_list")return uses((0,build.ZZ)(node,"list"),pathOf((0,build.ZZ)(node,"path")));if(node.type==="use_wildcard")return[{kind:"open",module:pathOf(node.children[0]).
join(".")}];const whole=pathOf(node.type==="use_as_clause"?(0,build.ZZ)(node,"path"):node),path=whole.at(-1)==="self"?whole.slice(0,-1):whole,name=path.at(-1)??
"",value=path.length>1?(0,build.Dc)((0,build.Tt)(path.slice(0,-1).join(".")),name,node.start):(0,build.Tt)(name);return[declared(node,(0,build.gF)(node,"alias")||
name,value)]}function type(node,body=[]){return{kind:"class",name:(0,build.gF)(node,"name"),bases:[],fields:(0,build.LU)((0,build.ZZ)(node,"body"),"field_declar\
ation").map(one=>({name:(0,build.gF)(one,"name"),type:(0,build.gF)(one,"type")})),body,isEnum:node.type==="enum_item"&&!(0,build.LU)((0,build.ZZ)(node,"body")).
some(one=>(0,build.ZZ)(one,"body")),...(0,build.ee)(node)}}function declarations(lower){function routine(node){const body=(0,build.ZZ)(node,"body"),given=(0,build.
LU)((0,build.ZZ)(node,"parameters")).filter(one=>!/^(self_parameter|attribute_item)$/.test(one.type));return{kind:"function",name:(0,build.gF)(node,"name"),parameters:given.
map(one=>({target:lower((0,build.ZZ)(one,"pattern")??one),type:(0,build.gF)(one,"type")||void 0})),body:body&&(0,build.$H)(body.type==="block"?body.children.at(
-1)??body:body,lower(body)),returns:(0,build.gF)(node,"return_type")||void 0,isPrivate:(0,build.LU)(node,"visibility_modifier").length===0,...(0,build.ee)(node)}}
function implementation(node){const owner=/\w+/.exec((0,build.gF)(node,"type")||(0,build.gF)(node,"name"))?.[0],items2=withAttributes(lower,(0,build.ZZ)(node,"b\
ody"));return(0,build.om)(items2.map(one=>one.kind==="assign"&&one.value.kind==="function"?{...one.value,owner}:one))}function module(node){const name=(0,build.
gF)(node,"name"),body=(0,build.ZZ)(node,"body");return declared(node,name,body?type(node,withAttributes(lower,body)):(0,build.Tt)(`self.${name}`))}return{closure_expression:routine,
function_item:node=>declared(node,(0,build.gF)(node,"name"),routine(node)),"struct_item enum_item":node=>declared(node,(0,build.gF)(node,"name"),type(node)),impl_item:implementation,
trait_item:node=>(0,build.om)([declared(node,(0,build.gF)(node,"name"),type(node)),implementation(node)]),mod_item:module,use_declaration:node=>(0,build.om)(uses(
(0,build.ZZ)(node,"argument"),[])),"macro_definition type_item inner_attribute_item":()=>build.HV}}var rust_macros=__webpack_require__(6233);const WRAPPERS=/^(Some|Ok|Box::new|Arc::new|Rc::new|Cow::\w+|(?:sqlx::)?AssertSqlSafe)$/,
lowerRust=(0,build.Wl)(()=>({...declarations(lowerRust),"identifier type_identifier shorthand_field_identifier crate super":node=>(0,build.b6)(node)==="None"?(0,build.
eu)(null):(0,build.Cv)(node),self:node=>(0,build.KT)("this",node.start),"scoped_identifier scoped_type_identifier":node=>(0,build.Dc)(part(node,"path"),(0,build.
gF)(node,"name"),(0,build.ZZ)(node,"name")?.start??node.start),generic_type:node=>part(node,"type"),generic_function:node=>part(node,"function"),"integer_litera\
l float_literal":build.ai,boolean_literal:node=>(0,build.eu)((0,build.b6)(node)==="true"),"string_literal char_literal":node=>(0,build.TL)((0,build.b6)(node).startsWith(
"b")?{...node,start:node.start+1}:node),raw_string_literal:node=>(0,build.eu)((0,build.b6)(node.children[0])),unit_expression:()=>(0,build.eu)(!0),source_file:node=>(0,build.
om)(withAttributes(lowerRust,node)),block:node=>(0,build.om)(withAttributes(lowerRust,node),!0),"expression_statement parenthesized_expression await_expression \
else_clause async_block unsafe_block":sequence,"reference_expression reference_pattern mut_pattern ref_pattern":node=>lowerRust(node.children.at(-1)),"array_exp\
ression tuple_expression":items,"tuple_pattern slice_pattern":positions,tuple_struct_pattern:node=>{const inner=node.children.slice(1).map(lowerRust);return inner.
length===1?inner[0]:(0,build.p_)(inner)},captured_pattern:first,struct_pattern:node=>(0,build.g1)(node,(0,build.LU)(node,"field_pattern").map(one=>({key:(0,build.
eu)((0,build.gF)(one,"name")),value:optional(one,"pattern")??part(one,"name"),at:one.start}))),struct_expression:structure,field_expression:node=>(0,build.Dc)(part(
node,"value"),(0,build.gF)(node,"field"),(0,build.ZZ)(node,"field")?.start??node.start),index_expression:node=>({kind:"index",object:first(node),key:lowerRust(node.
children[1]),at:node.start}),type_cast_expression:node=>({kind:"cast",type:(0,build.gF)(node,"type"),value:part(node,"value")}),call_expression:invocation,macro_invocation:node=>(0,rust_macros.
macro)(lowerRust,node),try_expression:node=>checked(node,first(node),(0,build.lA)(node,"return",(0,build.eu)(null))),binary_expression:operation,unary_expression:unary,
"assignment_expression compound_assignment_expr":assignment,"let_declaration const_item static_item":node=>{const otherwise=optional(node,"alternative"),value=otherwise?
checked(node,part(node,"value"),otherwise):part(node,"value");return(0,build.kp)(node,optional(node,"pattern")??part(node,"name"),value,"block",(0,build.gF)(node,
"type")||void 0)},let_condition:node=>matches((0,build.ZZ)(node,"pattern")??node,part(node,"value")),let_chain:node=>rust_all(node).reduce((a,b)=>(0,build.aw)("\
&&",a,b),(0,build.eu)(!0)),if_expression:node=>(0,build.om)([conditional(node)],!0),"while_expression loop_expression":repetition,for_expression:node=>(0,build.
om)([{kind:"loop",each:{target:part(node,"pattern"),over:part(node,"value")},body:part(node,"body")}],!0),match_expression:choice,return_expression:leaving("ret\
urn"),break_expression:leaving("break"),continue_expression:node=>(0,build.lA)(node,"continue")})),{all:rust_all,assignment,conditional,first,items,leaving,operation,
optional,part,repetition,sequence,unary}=(0,build.I0)(lowerRust),positions=node=>(0,build.p_)(node.children.flatMap((child,at)=>[...(node.source.slice(node.children[at-
1]?.end??node.start,child.start).match(/_/g)??[]).map(()=>build.HV),lowerRust(child)]));function checked(node,value,otherwise){const held=(0,build.KT)("?",node.
start);return(0,build.om)([(0,build.tk)((0,build.AU)((0,build.kp)(node,held,value,"block")),otherwise),held],!0)}function matches(pattern,value){if(pattern.type===
"or_pattern")return pattern.children.map(one=>matches(one,value)).reduce((a,b)=>(0,build.aw)("||",a,b),(0,build.eu)(!1));const[name,shape]=pattern.children;if(pattern.
type==="tuple_pattern"&&name?.type==="or_pattern"&&!shape)return matches(name,value);if(pattern.type==="captured_pattern"&&shape)return(0,build.aw)("&&",matches(
shape,value),(0,build.om)([(0,build.kp)(pattern,lowerRust(name),value,"block"),(0,build.eu)(!0)]));if(pattern.type.endsWith("literal"))return(0,build.aw)("==",value,
lowerRust(pattern));const wrapper=(0,build.gF)(pattern,"type"),inner=pattern.children[1];if(wrapper==="Err"||(0,build.b6)(pattern)==="None")return(0,build.AU)(value);
if(WRAPPERS.test(wrapper)&&inner&&/literal$|^or_/.test(inner.type))return matches(inner,value);const bound=(0,build.kp)(pattern,lowerRust(pattern),value,"block");
return WRAPPERS.test(wrapper)?bound:(0,build.om)([bound,build.HV])}function choice(node){const subject=(0,build.KT)("match",node.start),arms=(0,build.LU)((0,build.
ZZ)(node,"body"),"match_arm").reduceRight((rest,arm)=>{const pattern=(0,build.ZZ)(arm,"pattern"),shape=pattern?.children.find(one=>!one.field),fits=shape?matches(
shape,subject):(0,build.eu)(!0),guard=optional(pattern,"condition");return(0,build.tk)(guard?(0,build.aw)("&&",fits,guard):fits,part(arm,"value"),rest??(0,build.
lA)(arm,"throw"))},void 0);return(0,build.om)([(0,build.kp)(node,subject,part(node,"value"),"block"),arms??build.HV],!0)}function invocation(node){const callee=(0,build.
ZZ)(node,"function"),name=callee?.type==="field_expression"?"":(0,build.b6)(callee);if(name.endsWith("!"))return(0,rust_macros.expand)(lowerRust,node,name,(0,build.
ZZ)(node,"arguments"));const args=rust_all((0,build.ZZ)(node,"arguments"));if(WRAPPERS.test(name))return args[0]??build.HV;if(name==="Err")return(0,build.om)([...args,
(0,build.eu)(null)]);const made=(0,build.T1)(node,lowerRust(callee),args),wanted=(0,build.b6)((0,build.ZZ)(callee,"type_arguments")?.children[0]);return wanted?
{kind:"cast",type:wanted,value:made}:made}function structure(node){const entries=(0,build.LU)((0,build.ZZ)(node,"body")).map(one=>{const value=lowerRust(one.children.
at(-1));return{key:one.type==="base_field_initializer"?void 0:(0,build.eu)((0,build.b6)(one.children[0])),value,at:one.start}});return(0,build.g1)(node,entries,
(0,build.gF)(node,"name"))}})};
