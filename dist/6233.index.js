"use strict";exports.id=6233,exports.ids=[6233],exports.modules={80789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
LU)(node,"token_tree")[0])})};
