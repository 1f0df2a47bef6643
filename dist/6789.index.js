"use strict";exports.id=6789,exports.ids=[6789],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
!0),false:()=>literal(!1),"null nil none undefined null_literal":()=>literal(null)}}),26789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{lowerRuby:()=>lowerRuby});var $module0=__webpack_require__(80789);let openHeredocs=[];
function lowerRuby(root){return openHeredocs=[],lower(root)}const lower=(0,$module0.Wl)(()=>({...$module0.aH,"identifier constant global_variable":$module0.Cv,super:node=>(0,$module0.
T1)(node,(0,$module0.Cv)(node),[]),self:node=>(0,$module0.KT)("this",node.start),"instance_variable class_variable":node=>(0,$module0.Dc)((0,$module0.KT)("this",
node.start),(0,$module0.b6)(node).replace(/^@+/,""),node.start),scope_resolution:node=>(0,$module0.ZZ)(node,"scope")?(0,$module0.Dc)(part(node,"scope"),(0,$module0.
gF)(node,"name"),node.start):part(node,"name"),"integer float":$module0.ai,"simple_symbol hash_key_symbol":node=>(0,$module0.eu)((0,$module0.b6)(node).replace("\
:","")),"string_content heredoc_content escape_sequence":node=>(0,$module0.eu)((0,$module0.tv)((0,$module0.b6)(node))),"string bare_string bare_symbol delimited\
_symbol chained_string":node=>(0,$module0.xW)(all(node)),regex:node=>({kind:"regex",source:node.children.map(one=>one.type==="interpolation"?"x":(0,$module0.b6)(
one)).join("").replace(/^\^/,"")}),subshell:node=>(0,$module0.T1)(node,(0,$module0.KT)("`",node.start),[(0,$module0.xW)(all(node))]),heredoc_beginning:()=>{const parts=[];
return openHeredocs.push(parts),{kind:"concat",parts}},heredoc_body:node=>(openHeredocs.shift()?.push(...(0,$module0.LU)(node,"heredoc_content","escape_sequence",
"interpolation").map(lower)),(0,$module0.om)([])),"program then else do block_body parenthesized_statements interpolation pattern in ensure":node=>statements(node.
children),"body_statement begin":rescued,rescue_modifier:node=>({kind:"try",body:part(node,"body"),handlers:[part(node,"handler")]}),"array string_array symbol_\
array left_assignment_list right_assignment_list destructured_parameter destructured_left_assignment":items,argument_list:node=>node.children.length===1?first(node):
items(node),"splat_argument rest_assignment":node=>(0,$module0.il)(first(node)),hash:node=>(0,$module0.g1)(node,node.children.map(entry)),element_reference:element,
call:invocation,yield:node=>(0,$module0.T1)(node,(0,$module0.KT)("&block",node.start),all(node.children[0])),block_argument:node=>node.children[0]?.type==="simp\
le_symbol"?symbolBlock(node):first(node),binary:node=>{const operator=(0,$module0.gF)(node,"operator"),asCall=name=>(0,$module0.T1)(node,(0,$module0.Dc)(part(node,
"left"),name,node.start),[part(node,"right")]);return operator==="!~"?(0,$module0.AU)(asCall("=~")):operator==="<<"||operator==="=~"?asCall(operator):operation(
node)},unary,"assignment operator_assignment":node=>{const made=assignment(node);return made.kind==="assign"&&made.target.kind==="call"?{...made,target:made.target.
callee}:made},"if elsif conditional":conditional,unless:node=>(0,$module0.tk)((0,$module0.AU)(part(node,"condition")),part(node,"consequence"),optional(node,"al\
ternative")),if_modifier:node=>(0,$module0.tk)(part(node,"condition"),part(node,"body")),unless_modifier:node=>(0,$module0.tk)((0,$module0.AU)(part(node,"condit\
ion")),part(node,"body")),"while while_modifier":repetition,"until until_modifier":node=>({kind:"loop",test:(0,$module0.AU)(part(node,"condition")),body:part(node,
"body")}),for:node=>({kind:"loop",each:{target:part(node,"pattern"),over:part(node,"value")},body:part(node,"body")}),"case case_match":node=>({kind:"switch",subject:part(
node,"value"),cases:(0,$module0.LU)(node,"when","in_clause","else").map(one=>({tests:(0,$module0.OA)(one,"pattern").map(lower),body:one.type==="else"?lower(one):
part(one,"body")}))}),"return next":leaving("return"),break:leaving("break"),"block do_block lambda":routine,method:node=>declared(node,routine(node)),singleton_method:node=>{
const made=routine(node);return(0,$module0.om)([declared(node,made),(0,$module0.kp)(node,(0,$module0.KT)(`self.${made.name}`,node.start),made,"block")])},forward_parameter:node=>(0,$module0.
KT)("...",node.start),forward_argument:node=>(0,$module0.il)((0,$module0.KT)("...",node.start)),"class module":node=>declared(node,type(node)),singleton_class:node=>part(
node,"body")})),{all,assignment,conditional,first,items,leaving,operation,optional,part,repetition,unary}=(0,$module0.I0)(lower),declared=(node,made)=>(0,$module0.
kp)(node,(0,$module0.KT)(made.name,node.start),made,"block");function statements(nodes){const lowered=nodes.map(lower).filter((_,at)=>nodes[at]?.type!=="heredoc\
_body");return lowered.length===1?lowered[0]:(0,$module0.om)(lowered)}function rescued(node){const body=statements(node.children.filter(one=>one.type!=="rescue"&&
one.type!=="ensure")),handlers=(0,$module0.LU)(node,"rescue").map(one=>part(one,"body")),[last]=(0,$module0.LU)(node,"ensure").map(lower);return handlers.length>
0||last?{kind:"try",body,handlers,last}:body}function entry(node){return node.type!=="pair"?{value:first(node),at:node.start}:{key:part(node,"key"),value:optional(
node,"value")??(0,$module0.KT)((0,$module0.gF)(node,"key"),node.start),at:node.start}}function element(node){const[object,...keys]=[part(node,"object"),...node.
children.slice(1).map(lower)];return/^[@$]?db$/i.test((0,$module0.gF)(node,"object"))?(0,$module0.T1)(node,(0,$module0.Dc)(object,"[]",node.start),keys):{kind:"\
index",object,key:keys[0]??$module0.HV,at:node.start}}function invocation(node){const receiver=optional(node,"receiver"),method=(0,$module0.ZZ)(node,"method"),name=(0,$module0.
b6)(method)||"call",given=(0,$module0.LU)((0,$module0.ZZ)(node,"arguments")),isKeyword=one=>one.type==="pair"||one.type==="hash_splat_argument",positional=given.
filter(one=>!isKeyword(one)).map(lower).filter(one=>one.kind!=="block"||one.body.length>0),args=[...(0,$module0.TD)(node,positional,given.filter(isKeyword).map(
entry)),...(0,$module0.OA)(node,"block").map(lower)];if(!receiver&&(name==="raise"||name==="fail"))return(0,$module0.lA)(node,"throw",(0,$module0.p_)(args));const[
label,body]=args;if(!receiver&&name==="scope"&&label?.kind==="literal"&&body?.kind==="function")return declared(node,{...body,name:String(label.value)});const at=method?.
start??node.start;return(0,$module0.T1)(node,receiver?(0,$module0.Dc)(receiver,name,at):(0,$module0.KT)(name,at),args)}function symbolBlock(node){const target=(0,$module0.
KT)("it",node.start),body=(0,$module0.lA)(node,"return",(0,$module0.T1)(node,(0,$module0.Dc)(target,(0,$module0.b6)(node).slice(2),node.start),[]));return{kind:"\
function",name:"",parameters:[{target}],body,...(0,$module0.ee)(node)}}function parameter(node){const rest=/^(?:splat|forward)_parameter$/.test(node.type)?"list":
node.type==="hash_splat_parameter"?"keywords":void 0;return{target:optional(node,"name")??lower(node),initial:optional(node,"value"),rest,type:node.type==="bloc\
k_parameter"?"Proc":void 0}}function routine(node){const inner=node.type==="lambda"?(0,$module0.ZZ)(node,"body"):node,name=(0,$module0.gF)(node,"name");return{kind:"\
function",name:name==="initialize"?"constructor":name,parameters:(0,$module0.LU)((0,$module0.ZZ)(node,"parameters")).map(parameter),body:(0,$module0.$H)((0,$module0.
ZZ)(inner,"body")?.children.at(-1)??node,optional(inner,"body")??$module0.HV),...(0,$module0.ee)(node)}}function type(node){const members=(0,$module0.LU)((0,$module0.
ZZ)(node,"body")),body=members.map(lower),privateFrom=members.findIndex(one=>one.type==="identifier"&&(0,$module0.b6)(one)==="private");for(const one of privateFrom<
0?[]:body.slice(privateFrom))one.kind==="assign"&&one.value.kind==="function"&&(one.value.isPrivate=!0);const calls=name=>members.filter(one=>name.test((0,$module0.
gF)(one,"method"))),mixins=calls(/^(include|extend)$/).flatMap(one=>(0,$module0.LU)((0,$module0.ZZ)(one,"arguments")));return{kind:"class",name:(0,$module0.gF)(
node,"name").replace(/.*::/,""),bases:[...(0,$module0.LU)((0,$module0.ZZ)(node,"superclass")),...mixins].map($module0.b6),fields:[],body,notes:calls(/^before_(action|filter)$/).
map(one=>({name:"before",text:(0,$module0.gF)(one,"arguments")})),...(0,$module0.ee)(node)}}})};
