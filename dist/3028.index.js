"use strict";exports.id=3028,exports.ids=[3028],exports.modules={52208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Y:()=>FLAWS});const flaw=(name,title,cwe,severity,advice)=>({name,title,cwe,severity,advice}),FLAWS=[flaw("sql-injection","SQL injection",89,"critical","Pass v\
alues as bound parameters, and take table and column names from a fixed list."),flaw("command-injection","Command injection",78,"critical","Run a fixed program \
with an array of arguments and no shell."),flaw("code-injection","Code injection",94,"critical","Parse the input as data, or pass it to a fixed template or scri\
pt as a variable."),flaw("unsafe-deserialisation","Unsafe deserialisation",502,"critical","Read a data-only format such as JSON, or use the library's safe loade\
r."),flaw("path-traversal","Path traversal",22,"high","Keep only the base name, or resolve the path and check that it is still inside the folder."),flaw("cross-\
site-scripting","Cross-site scripting",79,"high","Escape the value for HTML, or render it through a template that escapes."),flaw("request-forgery","Server-side\
 request forgery",918,"high","Fix the scheme and host in code, or check the host against a list of allowed ones."),flaw("ldap-injection","LDAP injection",90,"hi\
gh","Escape the value with the library's filter encoder, or pass it as a filter argument."),flaw("xpath-injection","XPath injection",643,"high","Bind the value \
as an XPath variable."),flaw("xml-external-entity","XML external entity injection",611,"high","Turn off document type declarations and external entities in the \
parser."),flaw("open-redirect","Open redirect",601,"medium","Redirect only to paths on this site, or to hosts from a fixed list."),flaw("weak-hash","Weak hash",
328,"medium","Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt."),flaw("weak-cipher","Weak cipher",327,"medium","Use an authenticated cipher su\
ch as AES-GCM or ChaCha20-Poly1305."),flaw("weak-random","Weak random number",330,"medium","Take secrets from the platform's cryptographic random generator."),flaw(
"disabled-tls-check","Disabled TLS check",295,"medium","Leave certificate checks on, and trust a private authority by adding its certificate."),flaw("insecure-c\
ookie","Insecure cookie",614,"low","Set the Secure flag, so that the cookie travels only over HTTPS."),flaw("trust-boundary","Unchecked input in the session",501,
"low","Validate the value before storing it where other code will trust it."),flaw("nosql-injection","NoSQL injection",943,"high","Convert the value to a string\
, or compare it with `$eq`."),flaw("option-injection","Option injection",88,"high","Put `--` before the value, or refuse one that starts with `-`."),flaw("proto\
type-pollution","Prototype pollution",1321,"high","Use a `Map`, or refuse the keys `__proto__` and `constructor`.")]}),60754:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>COLLECTIONS,IP:()=>addItems,Vp:()=>joinItems,ec:()=>callsLater,yJ:()=>put});var $module0=__webpack_require__(40113),
$module1=__webpack_require__(9349),$module2=__webpack_require__(14141),$module3=__webpack_require__(41358),$module13=__webpack_require__(36556),$module4=__webpack_require__(
69774),$module5=__webpack_require__(63063),$module6=__webpack_require__(14326),$module7=__webpack_require__(42203),$module8=__webpack_require__(18628),$module9=__webpack_require__(
83418),$module10=__webpack_require__(44119),$module11=__webpack_require__(15309),$module12=__webpack_require__(93965),$module14=__webpack_require__(76317);const isData=value=>value!==
void 0&&(value.objects!==void 0||value.taints.length>0),onData=effect=>(0,$module11.j6)(use=>isData((0,$module12.et)(use).subject),effect),receiverOf=({run,scope,
object,receiver=$module10.n0},fresh=$module4.dV)=>(0,$module0.lJ)(run,scope,object,receiver,fresh),keyOf=parts=>parts.length===1?parts[0]??$module10.n0:(0,$module8.
u1)(parts),get=use=>{const{run,scope,receiver=$module10.n0,args,at}=use,[key,other]=args;if(!key)return isData(receiver)?receiver.objects?(0,$module4.Ym)(receiver):
receiver:void 0;if(!isData(receiver)&&(key.taints.length===0||!/^[^()]*[A-Z_]{4}$|\b(?:Map|map)\b/.test(`${receiver.type??receiver.name}`)))return;const sectioned=other&&
(0,$module4.hQ)(receiver,String((0,$module10.yi)(keyOf([key,other]))));if(sectioned)return sectioned;const found=(0,$module2.v)(run,scope,receiver,key,at);if(/^(?:int|float)$/.
test((0,$module4.hQ)(args.at(-1),"type")?.name??""))return $module10.n0;const isPresent=(0,$module4.hQ)(receiver,String((0,$module10.yi)(key)))!==void 0;return other&&
!isPresent&&!other.closures?(0,$module10.fj)(found,other):found},put=use=>{const value=use.args.at(-1);if(use.args.length<2||!value||!use.receiver?.objects&&(0,$module4.
oU)(value).length===0)return;const receiver=receiverOf(use);return(0,$module0.M_)(use.run,receiver,keyOf(use.args.slice(0,-1)),value),receiver};function reorder(use,edit){
const{receiver=$module10.n0}=use;if(receiver.objects?.length!==1||(0,$module4.KD)(receiver)[0]?.length===void 0)return;const items=(0,$module4.S3)(receiver),result=edit(
items);return(0,$module4.gc)(use.run.state,receiver,()=>(0,$module4.HI)(items)),result??$module10.n0}const addText=use=>{const before=(0,$module4.oJ)(use.receiver??
$module10.n0),receiver=receiverOf(use);return use.object&&use.args[0]&&(0,$module3.aM)(use.run,use.scope,(0,$module13.U)(use.object),use.args[0]),(0,$module4.gc)(
use.run.state,receiver,contents=>({...contents,built:(0,$module8.u1)([contents.built??{...before,objects:void 0},...use.args])})),receiver},addItems=use=>{const{
receiver:before,name,args}=use;if(before?.constants??before?.text??(0,$module4.KD)(before)[0]?.built??/Buil|Buff|Writer/.test(before?.type??""))return addText(use);
if(!before?.objects&&(0,$module4.ao)(args).length===0)return;const receiver=receiverOf(use,()=>(0,$module4.c3)($module10.n0)),items=/All$|^extend|^args$/.test(name)?
args.flatMap(arg=>(0,$module4.Lv)(arg)?(0,$module4.S3)(arg):[(0,$module4.Ym)(arg)]):args;return(0,$module4.gc)(use.run.state,receiver,contents=>items.reduce($module4.
mp,contents)),receiver},insert=use=>{const[first,second]=use.args,position=second?(0,$module10.yi)(first):0;return!(0,$module4.Lv)(use.receiver)&&second?(0,$module4.
KD)(use.receiver)[0]?.built?addText(use):put(use):(typeof position=="number"?reorder(use,items=>{items.splice(position,0,second??first??$module10.n0)}):void 0)??
addItems(use)},remove=usual=>use=>{const position=use.args[0]?(0,$module10.yi)(use.args[0]):usual;if(typeof position=="number")return reorder(use,items=>items.splice(
position,1)[0])??get({...use,args:[]});const found=get(use);return typeof position=="string"&&use.receiver&&(0,$module4.su)(use.receiver,position)&&(0,$module4.
gc)(use.run.state,use.receiver,contents=>(0,$module4.ZH)(contents,position,$module10.n0)),found},mergeInto=use=>{const{subject,rest}=(0,$module12.et)(use);if(!(!subject.
objects||(0,$module4.Lv)(subject))){for(const other of rest)(0,$module4.gc)(use.run.state,subject,contents=>{const merged={...contents,fields:new Map([...contents.
fields,...(0,$module4.KD)(other)[0]?.fields??[]])};return other.taints.length>0?(0,$module4.ZH)(merged,void 0,(0,$module4.Ym)(other)):merged});return subject}},
entries=use=>{const{subject}=(0,$module12.et)(use),item=subject.objects?(0,$module4.Ym)(subject):(0,$module10.aZ)((0,$module9.BU)(subject.taints,"#item")),isSequence=(0,$module4.
Lv)(subject)||use.scope.module.unit.language==="go";return(0,$module4.c3)((0,$module4.V8)([(0,$module4.Lv)(subject)?$module10.n0:(0,$module4.S4)(subject),isSequence?
(0,$module4.Ym)(subject):item]))};function callArgument({run,scope,at,node},callee,values){const inner=(0,$module6.pq)(scope,"block"),args=values.map((value,position)=>(inner.
cells.set(`#${position}`,(0,$module7.No)(value)),{kind:"name",name:`#${position}`,at}));return run.evaluate(run,inner,{kind:"call",callee,args,at,end:node?.end??
at})}const namesFunction=(node,value)=>(node?.kind==="name"||node?.kind==="member")&&(value?.closures??value?.name)!==void 0&&!isData(value);function byName(use,item){
const callee=use.node?.args[0];if(callee?.kind==="member"&&callee.name.startsWith("equals"))return callArgument(use,callee,[item]);if(namesFunction(callee,use.args[0]))
return/^get[A-Z]|^Boolean$/.test(callee.name)?item:callArgument(use,callee,[item])}const callsLater=position=>use=>{const[callee,args]=[use.node?.args[position],
use.args.slice(position+1)];return namesFunction(callee,use.args[position])&&(0,$module4.ao)(args).length>0?callArgument(use,callee,args):void 0},iterating=finish=>use=>{
const callback=use.args.find(arg=>arg.closures),whole=use.receiver&&use.receiver.module===void 0?use.receiver:use.args.find(isData)??$module10.n0,item=(0,$module4.
Ym)(whole);if(!callback)return isData(whole)||use.name.endsWith("Match")?finish(item,byName(use,item)??item,whole):void 0;const language=use.scope.module.unit.language,
takesPair=callback.closures?.[0]?.node.parameters.length===2&&/ruby|java$/.test(language)&&!(0,$module4.Lv)(whole)&&!/index|object/.test(use.name),args=/^(?:reduce|inject|fold)$/.
test(use.name)?[$module10.n0,item]:takesPair?[(0,$module4.S4)(whole),item]:[item];return finish(item,(0,$module1.s4)(use,callback,args),whole)},kept=(item,given)=>(0,$module10.
yL)(given.ifTrue??$module9.Kj,item),chosen=(items,given)=>({...items,ifFalse:given.ifFalse}),continues=use=>{const[callback]=use.args.filter(arg=>arg.closures);
return callback&&(0,$module1.s4)(use,callback,[use.receiver??$module10.n0])},joinItems=use=>{const all=[use.receiver??$module10.n0,...use.args],keyed=use.scope.
module.unit.language==="python"&&use.args.find(one=>(0,$module4.hQ)(one,$module4.Rk)),items=all.find($module4.Lv)??(keyed?(0,$module4.S4)(keyed):all.find(one=>one.
taints.length>0));if(!items)return;const separator=all.find(one=>one!==items&&one.constants)??(0,$module10.dY)("");return(0,$module8.u1)((0,$module4.S3)(items).
flatMap((item,at)=>at===0?[item]:[separator,item]))},COLLECTIONS=[...(0,$module14.on)($module14.Mx,{"get Get getAll getlist getall get_all getFirst getOrDefault\
 fetch dig at getString getProperty require getone":get,"set Set put putIfAbsent setdefault setProperty store":put,"push append appendleft << addAll addLast off\
er extend push_back":addItems,"add Add":use=>use.args.length===2?insert(use):addItems(use),"push_str WriteString write_str":addText,"insert unshift addFirst pre\
pend":insert,"pop removeLast pollLast":onData(remove(-1)),"shift poll popleft remove removeFirst delete":onData(remove(0)),"clear Reset":use=>reorder(use,items=>{
items.splice(0)}),"update putAll merge merge! assign":mergeInto,"first last next nextElement peek sample":onData(use=>(0,$module4.Ym)(use.receiver??$module10.n0)),
getKey:onData(({receiver})=>receiver&&(0,$module4.Lv)(receiver)?(0,$module4.S3)(receiver)[0]:receiver),getValue:onData(({receiver})=>receiver&&(0,$module4.Lv)(receiver)?
(0,$module4.S3)(receiver)[1]:receiver),"forEach each each_pair each_value each_with_index each_with_object for_each ifPresent":iterating((_item,_given,whole)=>whole),
"flatMap flat_map filter_map reduce inject fold transform_values":iterating((_item,given)=>(0,$module4.c3)((0,$module4.Ym)(given.objects?given:(0,$module4.c3)(given)))),
"select keep_if":(0,$module11.j6)(({args})=>args.some(arg=>arg.closures),iterating((item,given)=>chosen((0,$module4.c3)(kept(item,given)),given))),reject:iterating(
(item,given)=>chosen((0,$module4.c3)(kept(item,(0,$module10.vR)(given))),(0,$module10.vR)(given))),"find detect":(0,$module11.j6)(({args})=>args.some(arg=>arg.closures),
iterating((item,given)=>({...kept(item,given),ifTrue:given.ifTrue,ifFalse:given.ifFalse}))),"every all? allMatch all":(0,$module11.j6)(({args})=>args.length>0,iterating(
(_item,given)=>(0,$module5.t6)(given.ifTrue))),"is_some_and is_ok_and":iterating((_item,given)=>(0,$module5.t6)(given.ifTrue)),"some any? anyMatch any":iterating(
(item,given,whole)=>(0,$module5.t6)(given.ifTrue,(given===item?whole:given).ifFalse)),"none? noneMatch":iterating((_item,given)=>(0,$module5.t6)(given.ifFalse,given.
ifTrue)),"then and_then thenApply thenAccept tap yield_self":continues,"unwrap_or orElse unwrap_or_else orElseGet":({receiver=$module10.n0,args})=>(0,$module10.
If)([receiver.objects&&!receiver.instanceOf?(0,$module4.Ym)(receiver):receiver,...args.filter(arg=>!arg.closures)])}),...(0,$module14.on)($module14.x4,{"map col\
lect":use=>{const isWhole=/rust|java$/.test(use.scope.module.unit.language)&&!use.receiver?.objects;return iterating((_item,given)=>isWhole?given:(0,$module4.c3)(
given))(use)},filter:iterating((item,given,whole)=>chosen(whole.objects?(0,$module4.c3)(kept(item,given)):kept(item,given),given)),"keys keySet names":onData(use=>(0,$module4.
c3)((0,$module4.S4)((0,$module12.et)(use).subject))),"values values_at":onData(use=>(0,$module4.c3)((0,$module4.Ym)((0,$module12.et)(use).subject))),"entries it\
ems entrySet enumerate lists":onData(entries),"iter into_iter iterator stream toList toArray to_a to_vec to_h to_hash to_dict to_unsafe_h dict list tuple copy c\
lone cloned copied dup freeze frozenset compact uniq flatten flat permit findFirst findAny unmodifiableList unmodifiableSet unmodifiableMap":onData($module11.FB),
"sort sorted reverse reversed toSorted":onData(use=>{const{subject}=(0,$module12.et)(use);return(0,$module4.Lv)(subject)?(0,$module4.c3)((0,$module4.Ym)(subject)):
subject}),concat:use=>{const{subject,rest}=(0,$module12.et)(use);return(0,$module4.Lv)(subject)&&rest.length===0&&use.scope.module.unit.language==="rust"?joinItems(
use):(0,$module4.Lv)(subject)?(0,$module4.V8)([subject,...rest].flatMap($module4.S3)):(0,$module8.u1)([subject,...rest])},"join Join":joinItems,"fromEntries zip":use=>(0,$module10.
aZ)(use.args.map(arg=>(0,$module4.oU)(arg)).reduce($module9.A4,[]))})]}),53913:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{D:()=>program,G:()=>command});var $module0=__webpack_require__(69774),$module1=__webpack_require__(44119),$module2=__webpack_require__(15309),
$module3=__webpack_require__(93965),$module4=__webpack_require__(62967);const SHELL=/(?:^|[/\\])(?:sh|bash|zsh|dash|ksh|ash|fish|cmd|powershell|pwsh)(?:\.exe)?$/i,
INTERPRETER=/(?:^|[/\\])(?:python[\d.]*|node|ruby|perl|php)$/,SCRIPT_FLAG=/^(?:-[a-z]*c|\/[ck]|-command)$/i,spelt=(value,pattern)=>value.constants?.some(one=>pattern.
test(String(one)))??!1;function dangerousArguments(given){const[program2,...rest]=given.flatMap($module0.S3);if(!program2)return[];const isShell=spelt(program2,
SHELL)||(0,$module1.F5)(program2)===$module1.vs&&program2.taints.length===0,flag=rest.findIndex(arg=>isShell&&spelt(arg,SCRIPT_FLAG)||spelt(program2,INTERPRETER)&&
spelt(arg,/^-[cer]$/)),script=flag<0?[]:rest.slice(flag+1,spelt(program2,/cmd|powershell|pwsh/i)?void 0:flag+2);return[...(0,$module0.oU)(program2).filter(({kind})=>kind===
"input"),...(0,$module0.ao)(script)]}const TAKES_DANGEROUS_OPTIONS=/(?:^|[/\\])(?:git|hg|svn|ssh|scp|rsync|curl|wget|tar|zip|find|rg|sendmail|yt-dlp|youtube-dl)$/;
function optionArguments(given){const[program2,...rest]=given.flatMap($module0.S3);if(!program2||!spelt(program2,TAKES_DANGEROUS_OPTIONS))return[];const end=rest.
findIndex(arg=>spelt(arg,/^--(?:end-of-options)?$/));return rest.slice(0,end<0?void 0:end).filter((arg,at)=>(0,$module1.F5)(arg).startsWith($module1.vs)&&!spelt(
rest[at-1]??$module1.n0,/^-[a-zA-Z]$|^--(?:branch|message|author|grep|url|output|data|header)$/)).flatMap(({taints})=>taints.filter(({isNormalised})=>!isNormalised))}
const runs=(argumentsOf,usesShell=()=>!1)=>use=>{const given=argumentsOf(use);return usesShell(use)?(0,$module4.O6)("command-injection",()=>(0,$module0.ao)(given))(
use):((0,$module4.O6)("option-injection",()=>optionArguments(given))(use),(0,$module4.O6)("command-injection",()=>dangerousArguments(given))(use))},command=argumentsOf=>(0,$module2.
gE)(runs(argumentsOf)),program=usesShell=>(0,$module2.gE)(runs(use=>(0,$module3.n8)(use).filter(arg=>!arg.objects||(0,$module0.Lv)(arg)||(0,$module0.oJ)(arg)!==
arg),usesShell))}),37237:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cg:()=>inFileWith,EY:()=>inFunctionWith,
NJ:()=>unless,Ns:()=>codeMatches,VY:()=>hasSetting,WP:()=>both,is:()=>is,tV:()=>textMatches});var $module0=__webpack_require__(93965);const is=(pick,...values)=>use=>(0,$module0.
Ng)(use,pick)?.constants?.every(one=>values.includes(one))??!1,textMatches=(pick,pattern)=>use=>{const value=(0,$module0.Ng)(use,pick);return value!==void 0&&(value.
constants?.map(String)??[value.text??value.name??""]).some(text=>pattern.test(text))},codeMatches=pattern=>({scope,node,span})=>pattern.test(scope.module.unit.text.
slice((node??span)?.at??0,(node??span)?.end??0)),inFunctionWith=pattern=>({scope,run})=>pattern.test(scope.module.unit.text.slice(run.frame.node?.at,run.frame.node?.
end)),inFileWith=pattern=>({scope})=>scope.module.unit.has(pattern),both=(...conditions)=>use=>conditions.every(condition=>condition(use)),unless=condition=>use=>!condition(
use),hasSetting=name=>({run})=>run.settings.has(name)}),15309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$Z:()=>gives,BE:()=>normalisesPath,Bt:()=>chains,Cj:()=>listsArguments,Eq:()=>alsoRead,FB:()=>same,GS:()=>fill,Is:()=>harmless,LN:()=>joinsPath,MB:()=>entryName,
NX:()=>guessedSources,O4:()=>ownPath,Pc:()=>encodedAddress,Rm:()=>converts,Sx:()=>firstArgument,TQ:()=>makesObject,Tj:()=>sources,V2:()=>failure,VP:()=>provesSafe,
WE:()=>passes,Xj:()=>ownAddress,YR:()=>makesList,_I:()=>cuts,cD:()=>sets,co:()=>exits,gE:()=>notable,hT:()=>cleans,j6:()=>only,kU:()=>incidental,kv:()=>asserts,
l0:()=>keeps,nI:()=>makesBuilder,s6:()=>nothing,sP:()=>source,tO:()=>fills,vI:()=>fillsWithInput,yT:()=>random});var $module0=__webpack_require__(40113),$module1=__webpack_require__(
9349),$module2=__webpack_require__(41358),$module9=__webpack_require__(36556),$module3=__webpack_require__(69774),$module4=__webpack_require__(63063),$module5=__webpack_require__(
18628),$module6=__webpack_require__(83418),$module7=__webpack_require__(44119),$module8=__webpack_require__(93965);const notable=effect=>Object.assign(effect,{notable:!0}),
incidental=effect=>use=>effect(use),alsoRead=effect=>Object.assign(use=>effect(use),{reads:!0}),only=(condition,effect)=>Object.assign(use=>condition(use)?effect(
use):void 0,{notable:effect.notable,reads:effect.reads}),sets=name=>({run})=>{run.settings.add(name)};function input(use,more){const key=(0,$module7.yi)(use.args[0]),
path=(0,$module1.gE)(use).replace(/^.*[/?]|\(\)/g,"").split(".").slice(-2).join("."),isKeyed=typeof key=="string",name=isKeyed?`${path}.${key}`:path;return(0,$module2.
MU)(use.run,use.scope.module.unit,use.at,name,{...more,isCollection:more.isCollection&&!isKeyed})}const sourceOf=more=>Object.assign(use=>input(use,more),{reads:!0}),
source=sourceOf({}),sources=sourceOf({isCollection:!0}),guessedSources=sourceOf({isCollection:!0,isGuessed:!0}),ownAddress=sourceOf({safe:$module6.SR}),encodedAddress=sourceOf(
{safe:$module6.SR,isUrlEncoded:!0}),ownPath=sourceOf({safe:$module6.SR|(0,$module6.ZH)("path-traversal")}),entryName=sourceOf({safe:$module6.B5&~(0,$module6.ZH)(
"path-traversal")});function fill(use,position,value){const target=use.node?.args.at(position),before=use.args.at(position);!target||!before||((0,$module0.oI)(use.
run,use.scope,target,{...before,constants:void 0,taints:(0,$module6.A4)(before.taints,value.taints)}),use.run.frame.node?.parameters.some(one=>(0,$module9.U)(one.
target)===(0,$module9.U)(target))&&(0,$module3.gc)(use.run.state,before,contents=>(0,$module3.ZH)(contents,$module3.DD,value)))}const fillsWithInput=position=>use=>(fill(
use,position,input(use,{isCollection:!0})),$module7.n0),fills=position=>use=>(fill(use,position,(0,$module7.aZ)((0,$module3.ao)((0,$module8.bw)(use)))),$module7.
n0),result=(use,taints)=>({taints,name:`${(0,$module1.gE)(use)}()`}),isRecord=value=>!(0,$module3.Lv)(value)&&((0,$module3.KD)(value)[0]?.fields.size??0)>1,passes=use=>result(
use,(0,$module3.ao)((0,$module8.bw)(use).map(one=>isRecord(one)?(0,$module0.Ty)((0,$module7.aZ)((0,$module3.oU)(one))):one))),keeps=use=>{const subject=(0,$module3.
oJ)((0,$module8.et)(use).subject),shape=(0,$module7.F5)(subject);return{...subject,constants:void 0,module:void 0,text:shape===$module7.vs?void 0:shape}},same=use=>(0,$module8.
et)(use).subject,cuts=use=>(0,$module7.aZ)((0,$module6.BU)((0,$module3.ao)([(0,$module8.et)(use).subject]),`#${use.name}${use.args.map($module7.yi).join("").replaceAll(
".","")}`)),cleans=(...flaws)=>use=>result(use,(0,$module6.L0)((0,$module6.BU)((0,$module3.ao)((0,$module8.bw)(use)),`#${use.name}`),()=>(0,$module6.ZH)(...flaws))),
harmless=use=>{const taints=(0,$module3.ao)((0,$module8.bw)(use));return result(use,(0,$module6.L0)(taints,()=>$module6.B5))},converts=failure2=>use=>{const facts=(0,$module6.
T9)((0,$module8.et)(use).subject.taints,$module6.B5);return failure2==="throws"&&(use.run.state.facts=(0,$module6.nz)(use.run.state.facts,facts)),{...harmless(use)??
$module7.n0,ifTrue:facts}},provesSafe=(...flaws)=>use=>(0,$module4.t6)((0,$module6.nz)((0,$module6.T9)((0,$module3.ao)((0,$module8.bw)(use)),flaws.length>0?(0,$module6.
ZH)(...flaws):$module6.B5),use.args[0]?.ifTrue)),asserts=({run,args})=>(run.state.facts=(0,$module6.nz)(run.state.facts,args[0]?.ifTrue),$module7.n0),joined=use=>(0,$module5.
u1)((0,$module8.bw)(use).filter(one=>one.module===void 0&&!one.closures).flatMap((one,at)=>at>0?[(0,$module7.dY)("/"),one]:[one])),joinsPath=use=>result(use,joined(
use).taints.map(taint=>({...taint,isNormalised:!1}))),normalisesPath=use=>result(use,joined(use).taints.map(taint=>({...taint,isNormalised:!0}))),exits=({run})=>(run.
state.ended=!0,$module7.n0),nothing=()=>$module7.n0,firstArgument=({args})=>args[0],chains=({receiver})=>receiver,gives=name=>()=>({...$module7.n0,name}),failure=()=>({
...$module7.n0,truthy:!0}),makesObject=use=>({...(0,$module3.dV)(),...result(use,(0,$module3.ao)(use.args))}),makesList=use=>use.args[0]?.objects?use.args[0]:{...(0,$module3.
V8)([]),taints:(0,$module3.ao)(use.args)},listsArguments=({args})=>args.length===1&&args[0]?.objects?args[0]:(0,$module3.V8)(args),makesBuilder=({args:[first]})=>(0,$module3.
dV)({fields:new Map,built:first&&typeof(0,$module7.yi)(first)!="number"?(0,$module3.oJ)(first):(0,$module7.dY)("")}),random=notable(use=>{const{unit}=use.scope.
module,step={unit,at:use.at,note:`predictable number from ${use.name}`},drawn=(0,$module7.aZ)([{kind:"random",key:`random${use.at}`,source:use.name,safe:0,step}]);
return/^(nextBytes|Read|fill_bytes)$/.test(use.name)&&fill(use,0,drawn),drawn})}),93965:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ng:()=>picked,bw:()=>operands,et:()=>subjectOf,iu:()=>RECEIVER,n8:()=>positional,uK:()=>option});var $module0=__webpack_require__(2051),$module1=__webpack_require__(
69774),$module2=__webpack_require__(44119);const RECEIVER="(receiver)",positional=({args})=>args.filter(arg=>arg.name!==$module0.d6&&!arg.closures),option=(use,name)=>use.
args.map(arg=>(0,$module1.hQ)(arg,name)).find(Boolean);function picked(use,pick){return pick===RECEIVER?use.receiver:typeof pick=="number"?positional(use).at(pick):
option(use,pick)}const operands=use=>use.receiver?[use.receiver,...use.args]:use.args;function subjectOf(use){const{receiver,args}=use,isMethod=receiver&&(receiver.
taints.length>0||receiver.objects||receiver.constants||receiver.text||receiver.regex),isStatic=!receiver||receiver.module!==void 0||/^(?:[a-z.]+\.)?[A-Z]\w*[a-z]$|^(?:_|str|char)$/.
test(receiver.name??"");return isMethod||!isStatic?{subject:receiver??$module2.n0,rest:args}:{subject:args[0]??$module2.n0,rest:args.slice(1)}}}),62967:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$F:()=>weakHash,$v:()=>mongoFilter,Bk:()=>builtSql,D0:()=>bareCookie,Dt:()=>existenceCheck,FQ:()=>evidentHtml,IM:()=>contentType,
Ks:()=>htmlFrom,Lt:()=>MARKUP,ME:()=>formattedHtml,Mv:()=>flags,O6:()=>reaches,Qj:()=>deepSink,Qk:()=>sink,RQ:()=>namedCipher,Tz:()=>sessionEntry,YH:()=>evidentSql,
Zn:()=>evidentXpath,ch:()=>evidentFetch,f8:()=>namesNoPage,fW:()=>SESSION,lR:()=>cookie,ll:()=>sql,qy:()=>html,rJ:()=>secret,u3:()=>namedHash,uf:()=>isPath,vg:()=>namesOtherType,
wx:()=>header,xu:()=>minorSink,zr:()=>evidentLdap});var $module0=__webpack_require__(9349),$module1=__webpack_require__(41358),$module9=__webpack_require__(36556),
$module2=__webpack_require__(69774),$module3=__webpack_require__(18628),$module4=__webpack_require__(83418),$module5=__webpack_require__(44119),$module6=__webpack_require__(
37237),$module7=__webpack_require__(15309),$module8=__webpack_require__(93965);const EVIDENCE={"sql-injection":/\b(?:select|insert|update|delete|where|from|like|in|asc|desc|order by|limit|join)\b|[=<>]/i,
"cross-site-scripting":/<\/?\w/,"command-injection":/^[a-z][\w./-]* (?:.*[-/|]|\0)/,"path-traversal":/[/\\]/,"request-forgery":/^https?:/,"xpath-injection":/\/.*\[/,
"ldap-injection":/\(\w+=/},DATABASE_CALL=/^\$?(?:db|database|cursor|pool|pdo|wpdb)\.(?:query|execute|exec)$/i;function isEvident(flaw,{args,object,name},taints){
if(flaw==="sql-injection"&&object&&DATABASE_CALL.test(`${(0,$module9.U)(object)}.${name}`))return!0;const texts=args.flatMap(arg=>[arg,...(0,$module2.KD)(arg).flatMap(
({fields})=>[...fields.values()])]).map(one=>(0,$module2.oJ)(one).text??"");return flaw==="path-traversal"&&taints.some(({isNormalised})=>isNormalised!==void 0)||
texts.some(text=>EVIDENCE[flaw]?.test(text))}const PREPARED=/(?:[pP]repare\w*|Stmt\w*)\(\)(?:\.\w+\(\))*$|\b(?:Stmt|NamedStmt|PreparedStatement|PDOStatement)$/;
function reaches(flaw,taintsOf){const effect=use=>{use.run.needsImports||=use.args.some(arg=>!arg.constants&&(arg.text!==void 0||arg.name?.endsWith("()")))&&!/^(?:get|all|filter)$/.
test(use.name)&&use.run.entry.unit.has(use.run.entry.unit.conventions.hint);const taints=taintsOf(use),isBound=flaw==="sql-injection"&&[use.receiver?.name,use.receiver?.
type].some(name=>PREPARED.test(name??""));if(taints.length===0||isBound)return;const isGuess=use.isGuess===!0&&!isEvident(flaw,use,taints);(0,$module1.gl)(use.run,
use.scope.module.unit,flaw,{...(0,$module0.zU)(use),isMinor:isGuess},taints)};return(0,$module4.ZH)(flaw)&$module1.kf?(0,$module7.gE)(effect):effect}const allPicked=(use,picks)=>(picks.
length>0?picks:[0]).flatMap(pick=>(0,$module8.Ng)(use,pick)??[]),hostSetIn=url=>/\bUR[LI]\b/.test(`${url.name} ${url.type}`)?["hostname","host","Host"].map(name=>(0,$module2.
hQ)(url,name)).find(Boolean):void 0,sink=(flaw,...picks)=>reaches(flaw,use=>allPicked(use,picks).flatMap(value=>(hostSetIn(value)??(0,$module2.oJ)(value)).taints)),
deepSink=(flaw,...picks)=>reaches(flaw,use=>(0,$module2.ao)(allPicked(use,picks))),sql=(...picks)=>reaches("sql-injection",use=>allPicked(use,picks).flatMap(value=>(0,$module1.
yM)((0,$module2.Lv)(value)?(0,$module2.S3)(value)[0]??$module5.n0:value))),evidentSql=(0,$module7.kU)(reaches("sql-injection",use=>{const query=use.args.flatMap(
arg=>[arg,(0,$module2.hQ)(arg,"text")??(0,$module2.hQ)(arg,"sql")??$module5.n0]).find($module3.mY);return query?(0,$module2.oJ)(query).taints:[]})),builtSql=(...picks)=>reaches(
"sql-injection",use=>allPicked(use,picks).flatMap(value=>/[\s=]/.test((0,$module5.F5)((0,$module2.oJ)(value)))?(0,$module2.oJ)(value).taints.filter(({pasted})=>pasted):
[])),html=(...picks)=>reaches("cross-site-scripting",use=>allPicked(use,picks).flatMap($module1.yM)),htmlFrom=first=>reaches("cross-site-scripting",use=>(0,$module2.
ao)(use.args.slice(first))),formattedHtml=first=>reaches("cross-site-scripting",({args})=>(0,$module3.GP)(args[first]??$module5.n0,args.slice(first+1),"percent").
taints),MARKUP=/<\/?\w+[\s>]/,evidentHtml=(pick=0)=>(0,$module7.j6)((0,$module6.tV)(pick,MARKUP),html(pick)),evident=(flaw,shape)=>reaches(flaw,use=>use.args.flatMap(
arg=>[(0,$module2.oJ)(arg),(0,$module2.hQ)(arg,"filter")??$module5.n0]).flatMap(value=>shape.test(value.text??"")?value.taints:[])),evidentLdap=evident("ldap-in\
jection",/^\([&|!(]*\w+[~<>]?=/),evidentXpath=evident("xpath-injection",/^[\w(]*\.?\/.*\[[^\]]*[=,]/),CLIENT=/^(?!.*(?:redis|cache|db|s3|store|test))(?:.*(?:http|client)|.*[._]session)(?:\(\))?$/i,
ADDRESS=/ur[li]$|link$|endpoint|webhook/i,evidentFetch=(0,$module7.j6)(({receiver,object,node,args})=>{const given=node?.args[0];return given!==void 0&&args[0]?.
taints[0]!==void 0&&ADDRESS.test((0,$module9.U)(given))&&[receiver?.name,object&&(0,$module9.U)(object)].some(name=>CLIENT.test(name??""))},sink("request-forger\
y")),namesOtherType=value=>{const text=value?.constants||value?.text?(0,$module5.F5)(value):value?.name??"";return/json|plain|text$|csv|octet|image|pdf|javascript|event-stream|txt|css|zip/i.
test(text)&&!/html|svg/i.test(text)},namesNoPage=type=>type!==void 0&&!type.taints[0]&&!/html|svg/i.test(`${(0,$module5.F5)(type)} ${type.name}`),contentType=pick=>use=>{
const type=(0,$module8.Ng)(use,pick),isOther=namesOtherType(type);namesNoPage(type)&&use.run.settings.add($module1.mK),use.run.settings.add(isOther?$module1.Wr:
$module1.jq),use.run.settings.delete(isOther?$module1.jq:$module1.Wr)},header=[(0,$module7.j6)((0,$module6.tV)(0,/content.?type$/i),contentType(1)),(0,$module7.
j6)((0,$module6.tV)(0,/(^|\.)location$/i),sink("open-redirect",1)),(0,$module7.j6)((0,$module6.WP)((0,$module6.tV)(0,/disposition$/i),(0,$module6.tV)(1,/^attachment/)),
(0,$module7.cD)($module1.Wr))],isPath=({args:[first]})=>first?.taints.some(({pasted,isNormalised})=>pasted!==void 0||isNormalised!==void 0)??!1,mayBeOperator=({
key,pasted})=>!pasted&&/^(?:request|req)\.(?:body|json|get_json|payload)\b[^#]*$/.test(key),mongoFilter=reaches("nosql-injection",({args:[filter=$module5.n0]})=>[
filter,...(0,$module2.KD)(filter).flatMap(({fields})=>[...fields].flatMap(([name,value])=>name==="where"?[]:value))].flatMap(({taints})=>taints).filter(mayBeOperator)),
NEARBY=300,OPTS_OUT=/\b(?:if|unless)\b[^\n{]*(?:insecure|verif|unauthori|self.?signed|skip|ignore|trust)[^\n{]*(?:\{\s*|\n\s*)[^\n]*$|(?:insecure|verif|unauthori|self.?signed)[^\n{]*\s*\?\s[^\n]*$/i,
flags=flaw=>(0,$module7.gE)(use=>{const{unit}=use.scope.module,isAskedFor=flaw==="disabled-tls-check"&&OPTS_OUT.test(unit.text.slice(Math.max(0,use.at-NEARBY),use.
at));unit===use.run.entry.unit&&!isAskedFor&&(0,$module1.wy)(use.run,unit,flaw,(0,$module0.zU)(use),[])}),PROTECTS=/passw|pwd|secret|token|credential|signature|\bsign|api_?key|salt|auth(?!or\b)/i,
IDENTIFIES=/etag|cache|checksum|fingerprint|gravatar|avatar|dedup|content.?md5|usedforsecurity|websocket|shard|bucket|colou?r/i,weakHash=(0,$module7.j6)(({run,scope,
at,args})=>{const{node}=run.frame,digestsInput=args.every(arg=>arg.constants??arg.name?.match(/md5|sha/i))?run.settings.has($module1.pq):(0,$module2.ao)(args).some(
({kind})=>kind==="input"),around=scope.module.unit.text.slice(node?.at??Math.max(0,at-NEARBY),node?.end??at+NEARBY);return/usedforsecurity\s*=\s*False/.test(around)?
!1:IDENTIFIES.test(around)?/passw/i.test(around):PROTECTS.test(around)||digestsInput},flags("weak-hash")),namedHash=(0,$module7.j6)((0,$module6.tV)(0,/^(?:md[245]|sha-?1?|ripemd-?(?:128)?)$/i),
weakHash),namedCipher=(0,$module7.j6)((0,$module6.tV)(0,/^(?:des|3des|tripledes|rc[24]|arcfour|blowfish|bf\b|idea|aes$|(?!rsa).*[-/]ecb)/i),flags("weak-cipher")),
secret=use=>{(0,$module1.cx)(use.run,(0,$module2.ao)(use.args),use.scope.module.unit,use.at,`a secret by ${use.name}`)},SESSION=/sess|token|auth|jwt|sid\b|remember/i,
bareCookie=holdsSession=>(0,$module7.j6)((0,$module6.WP)(holdsSession,(0,$module6.NJ)((0,$module6.EY)(/secure|max_?age\W+(?:0|-1)|remov/i))),flags("insecure-coo\
kie")),cookie=secureOf=>(0,$module7.j6)(use=>{const secure=secureOf(use);return secure?secure.constants?.every(one=>one===!1)??!1:use.args.slice(2).every(arg=>arg.
constants??(arg.objects&&!arg.objects[0]?.held?.rest))&&((0,$module6.tV)(0,SESSION)(use)||(0,$module6.tV)("key",SESSION)(use))&&(0,$module5.F5)(use.args[1])!==""},
flags("insecure-cookie")),sessionEntry=(key,value)=>use=>sink("trust-boundary",key,...(0,$module6.tV)(key,/user|role|admin|auth|account|tenant|perm/i)(use)?[value]:
[])(use),minorSink=(flaw,pick)=>use=>((0,$module1.gl)(use.run,use.scope.module.unit,flaw,{...(0,$module0.zU)(use),isMinor:!0},(0,$module8.Ng)(use,pick)?.taints.
filter(({kind})=>kind==="input")??[]),$module5.n0),existenceCheck=pick=>minorSink("path-traversal",pick)}),47960:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fx:()=>formats,XU:()=>compiles,a$:()=>TEXT,cK:()=>matches,cq:()=>substitutes,gV:()=>prefixed,gx:()=>replaces});var $module0=__webpack_require__(
9349),$module1=__webpack_require__(41358),$module2=__webpack_require__(69774),$module3=__webpack_require__(63063),$module4=__webpack_require__(71859),$module5=__webpack_require__(
18628),$module6=__webpack_require__(83418),$module7=__webpack_require__(44119),$module8=__webpack_require__(37237),$module9=__webpack_require__(15309),$module10=__webpack_require__(
93965),$module11=__webpack_require__(76317);const PATH=(0,$module6.ZH)("path-traversal"),OPTION=(0,$module6.ZH)("option-injection"),patternOf=value=>value?.regex??
(value&&value.taints.length===0&&value.constants?(0,$module7.F5)(value):void 0),compiles=({args:[pattern]})=>({...$module7.n0,regex:patternOf(pattern)});function matching(text,pattern,anchors){
const ifMatched=pattern===void 0?$module6.B5:(0,$module4.jR)(pattern,anchors),ifAbsent=pattern===void 0?$module6.B5:anchors.start?0:(0,$module4.yh)(pattern),groups=pattern===
void 0?0:(0,$module4.jR)(pattern,{start:!0,end:!0});return{taints:(0,$module6.L0)((0,$module6.BU)(text.taints,"#match"),()=>groups),ifTrue:(0,$module6.T9)(text.
taints,ifMatched),ifFalse:(0,$module6.T9)(text.taints,ifAbsent)}}const matches=(anchors={})=>use=>{const all=(0,$module10.bw)(use),text=all.map($module2.oJ).find(
one=>one.taints.length>0);if(!text)return;const pattern=all.find(one=>one.regex)?.regex??all.map(patternOf).find(one=>one!==void 0);return pattern!==void 0||/match|^test$|=~/i.
test(use.name)?matching(text,pattern,anchors):void 0},matcher=({receiver,args:[text=$module7.n0]})=>({taints:text.taints,regex:receiver?.regex});function replaced(text,old,by,style){
const literal=(0,$module7.yi)(old),pattern=old?.regex??(style==="pattern"?patternOf(old):void 0),[whole,put]=[(0,$module7.yi)(text),(0,$module7.yi)(by)];if(pattern===
void 0&&typeof whole=="string"&&typeof literal=="string"&&typeof put=="string"&&whole.length*put.length<1e4)return(0,$module7.dY)(style==="first"?whole.replace(
literal,()=>put):whole.replaceAll(literal,()=>put));const isOnce=pattern===void 0?style==="first":pattern.startsWith("(?#once)"),removes=pattern!==void 0?(0,$module4.
yh)(pattern):typeof literal=="string"?(0,$module4.xO)(literal)|(literal==="."?PATH:0):old?.name&&style==="pattern"?$module6.B5:0,rebuilds=/^\\?\.\\?\.\\?[/\\]/.
test(pattern??String(literal))&&put===""?PATH:0,taints=(0,$module6.A4)((0,$module6.L0)((0,$module2.oU)(text).map(taint=>taint.isJson?{...taint,isJson:!1}:taint),
()=>isOnce?0:removes&~rebuilds),by?.taints??[]),shape=(0,$module7.F5)(text);return{taints,text:shape===$module7.vs?void 0:shape}}const replaces=style=>use=>{const{
subject,rest}=(0,$module10.et)(use);return replaced((0,$module2.oJ)(subject),rest[0],rest[1],style)},substitutes=order=>use=>{const[pattern,first=$module7.n0,second=$module7.
n0]=use.receiver?.module!==void 0||use.receiver?.name==="re"?use.args:(0,$module10.bw)(use);return order==="text first"?replaced(first,pattern,second,"pattern"):
replaced(second,pattern,first,"pattern")},FIXED_SITE=/^(?:https?:\/\/[^/]+\/|\/\w)/;function prefixed(text,prefix){const[whole,start]=[(0,$module7.yi)(text),(0,$module7.
yi)(prefix)];if(typeof whole=="string"&&typeof start=="string")return(0,$module7.dY)(whole.startsWith(start));const shapes=(0,$module2.S3)(prefix).flatMap(one=>one.
constants?.map(String)??[(0,$module7.F5)(one)]),isSite=shapes.every(shape=>FIXED_SITE.test(shape)||shape.startsWith($module7.vs)),option=shapes.every(shape=>/^[\w/]/.
test(shape))?OPTION:0,ifTrue=(0,$module6.T9)(text.taints,({isNormalised})=>(isNormalised?PATH:0)|(isSite?$module6.SR:0)|option),ifFalse=(0,$module6.T9)(text.taints,
({isNormalised})=>(isNormalised&&shapes.some(shape=>shape.startsWith(".."))?PATH:0)|(shapes.includes("-")?OPTION:0)|(shapes.includes("//")?(0,$module6.ZH)("open\
-redirect"):0));return(0,$module3.t6)(ifTrue,ifFalse)}const binary=judge=>use=>{const{subject,rest}=(0,$module10.et)(use);return rest[0]&&judge((0,$module2.oJ)(
subject),rest[0])},suffixed=(text,suffix)=>(0,$module3.t6)((0,$module6.T9)(text.taints.filter(({hostOf})=>hostOf),(0,$module7.F5)(suffix).startsWith(".")||!suffix.
constants?$module6.SR:0)),changesCase=change=>use=>{const known=(0,$module7.yi)((0,$module10.et)(use).subject);return typeof known=="string"&&use.args.length<2?
(0,$module7.dY)(change(known)):(0,$module9.l0)(use)},splits=use=>{const{subject,rest}=(0,$module10.et)(use),[whole,separator]=[(0,$module7.yi)(subject),(0,$module7.
yi)(rest[0])];if(typeof whole=="string"&&typeof separator=="string"&&separator!=="")return(0,$module2.V8)(whole.split(separator).map($module7.dY));const{taints}=(0,$module2.
oJ)(subject);return subject.text&&/^[\w/.-]+ /.test(subject.text)&&(separator??" ")===" "?(0,$module2.V8)(subject.text.split(" ").map(word=>word.includes($module7.
vs)?(0,$module7.aZ)(taints):(0,$module7.dY)(word))):(0,$module7.aZ)((0,$module6.L0)((0,$module6.BU)(taints,"#split"),()=>separator==="/"||separator==="."?PATH:0))},
characterAt=use=>{const[text,at]=[(0,$module7.yi)(use.receiver),(0,$module7.yi)(use.args[0])];return typeof text=="string"&&typeof at=="number"?(0,$module7.dY)(
text.charAt(at)):(0,$module7.aZ)((0,$module2.ao)((0,$module10.bw)(use)))},formats=style=>use=>{const{subject,rest}=(0,$module10.et)(use),[template=$module7.n0,...args]=/Locale/.
test(subject.name??"")?rest:[subject,...rest];return(0,$module5.GP)(template,args.flatMap($module2.S3),style)},withoutOperators=value=>({...value,taints:(0,$module6.
L0)(value.taints,()=>(0,$module6.ZH)("nosql-injection"))});function converted(use){const isText=/^(?:toString|String|str)$/.test(use.name);if(!use.args[0]?.taints.
length||use.receiver?.taints.length||isText){const subject=(0,$module2.oJ)(isText&&!use.receiver?.taints.length&&use.args[0]?use.args[0]:(0,$module10.et)(use).subject);
return isText?withoutOperators(subject.objects&&use.args[0]?(0,$module9.WE)(use)??subject:subject):subject}return/jw[tse]|jose|passw|crypt|token|hash|argon/i.test(
(0,$module0.gE)(use))?$module7.n0:(0,$module9.WE)(use)}const serialises=use=>{const json=(0,$module9.hT)("cross-site-scripting")(use)??$module7.n0,isJson=(0,$module2.
ao)((0,$module10.bw)(use)).some(({safe})=>(safe&(0,$module6.ZH)("cross-site-scripting"))===0)&&!/go|ruby/.test(use.scope.module.unit.language);return{...json,taints:json.
taints.map(taint=>({...taint,isJson}))}},unwraps=({run,receiver=$module7.n0})=>(run.state.facts=(0,$module6.nz)(run.state.facts,receiver.ifTrue),{...receiver,constants:receiver.
constants?.includes(null)?void 0:receiver.constants}),VALIDATOR=/^(?:is_?(?:valid|safe|allowed|trusted|uuid|alpha|numeric|int|in$|mongo|whitelisted|ip(?:v[46])?$|fqdn|slug|hex|iso|date|semver|hash$)|valid(?:ate)?(?:$|[_A-Z?])|(?:check|assert|ensure|verify)_?(?:valid|safe|allowed))/i,
validator=(0,$module9.j6)(use=>VALIDATOR.test(use.name)&&use.args.length>0,use=>{const answer=(0,$module9.VP)()(use);return/^is|\?$/i.test(use.name)||(use.run.state.
facts=(0,$module6.nz)(use.run.state.facts,answer?.ifTrue)),(0,$module1.z_)(use.run,use.name,use.args),answer&&{...answer,name:`${use.name}()`}}),TEXT=[...(0,$module11.
on)($module11.x4,{"toString to_s to_str to_string to_owned into as_str as_ref as_bytes as_deref as_slice as_path into_inner String str valueOf getBytes toCharAr\
ray Bytes bytes encode decode chars intern squish html_safe presence force_encoding to_sym borrow lock deref ok ok_or ok_or_else map_err context with_context un\
wrap_or_default to_string_lossy display into_owned to_path_buf as_os_str components":(0,$module9.j6)(use=>use.args.length>0||use.receiver!==void 0,converted),"t\
rim strip lstrip rstrip chomp trimStart trimEnd trim_start trim_end Trim TrimSpace TrimLeft TrimRight TrimPrefix TrimSuffix removeprefix removesuffix strip_pref\
ix trim_start_matches trimToEmpty trimToNull stripLeading stripTrailing defaultString defaultIfBlank defaultIfEmpty trim_end_matches trim_matches strip_suffix d\
elete_prefix delete_suffix truncate ljust rjust zfill capitalize title padStart padEnd dedent repeat normalize":$module9.l0,"toLowerCase lower downcase to_lower\
case to_ascii_lowercase ToLower casefold":changesCase(text=>text.toLowerCase()),"toUpperCase upper upcase to_uppercase to_ascii_uppercase ToUpper":changesCase(text=>text.
toUpperCase()),"substring substr slice [:] subList partition rpartition Cut take skip":use=>(0,$module10.et)(use).subject.objects&&!(0,$module2.oJ)((0,$module10.
et)(use).subject).taints[0]?(0,$module2.c3)((0,$module7.aZ)((0,$module2.ao)([(0,$module10.et)(use).subject]))):(0,$module9._I)(use),"split rsplit Split SplitN F\
ields split_whitespace splitlines splitn split_once shellsplit":splits,charAt:characterAt,"includes include? contains Contains ContainsAny ContainsRune contains\
Key contains_key has has_key? key? member? hasOwnProperty hasOwn":use=>{const{subject,rest}=(0,$module10.et)(use),[part]=rest,characters=use.name==="ContainsAny"?
[...(0,$module7.F5)(part)]:void 0;return part&&(0,$module3.R7)((0,$module2.oJ)(subject),characters?{...$module7.n0,constants:characters}:part)},"exclude?":binary(
(whole,part)=>(0,$module7.vR)((0,$module3.R7)(whole,part))),"in? presence_in":binary((part,whole)=>({...(0,$module3.R7)(whole,part)})),"indexOf Index":binary((whole,part)=>({
...(0,$module3.R7)(whole,part),constants:void 0,isPosition:!0})),"compare_digest timingSafeEqual secure_compare fixed_length_secure_compare isEqual":(0,$module9.
j6)((0,$module8.EY)(/hmac/i),(0,$module9.cD)($module1.rv)),"equals equalsIgnoreCase EqualFold eq eql? eq_ignore_ascii_case compare_digest":binary($module3.T5),"\
startsWith startswith start_with? starts_with starts_with? HasPrefix":binary(prefixed),"endsWith endswith end_with? ends_with HasSuffix":binary(suffixed),"test \
match match? =~ is_match MatchString Match FindString FindStringSubmatch captures search exec scan findall":matches(),fullmatch:matches({start:!0,end:!0}),matches:use=>{
const answer=matches({start:!0,end:!0})(use);return answer&&(0,$module3.t6)(answer.ifTrue,answer.ifFalse)},matcher,"isdigit isnumeric isdecimal isalnum isalpha \
isidentifier isNumeric isAlphanumeric isAlpha isInteger isSafeInteger isFinite isDigit isLetterOrDigit isLetter IsDigit IsLetter is_alphanumeric is_ascii_alphan\
umeric is_ascii_digit is_numeric is_alphabetic is_ascii_alphabetic is_ascii_hexdigit is_ascii_lowercase is_ascii_uppercase is_digit isAlphabetic IsNumber isDigi\
ts":(0,$module9.VP)(),"isEmpty is_empty empty? blank? nil? isBlank":use=>({...(0,$module7.vR)((0,$module10.et)(use).subject),constants:void 0}),"issubset subset\
? isSubsetOf is_subset":use=>(0,$module9.VP)()({...use,args:[]}),"containsAll issuperset superset?":use=>(0,$module9.VP)()({...use,receiver:void 0}),"assert inv\
ariant isTrue checkArgument checkState":$module9.kv,"length size len count strlen":use=>(0,$module3.t6)(void 0,(0,$module7.O9)((0,$module10.et)(use).subject)),"\
getClass hashCode charCodeAt lastIndexOf compareTo to_i to_f to_d to_date toFixed intValue longValue getInt getLong getBoolean getint as_i64 as_u64 as_f64 as_bo\
ol hexdigest digest hex typeof abs round floor ceil":$module9.Is,"stringify dumps to_json toJson writeValueAsString Marshal MarshalIndent":serialises,"*":validator}),
...(0,$module11.on)($module11.Mx,{"unwrap expect orElseThrow":unwraps,"is_ok is_some isPresent present?":({receiver})=>(0,$module3.t6)(receiver?.ifTrue,receiver&&
(0,$module7.O9)(receiver)),"is_err is_none":({receiver})=>(0,$module3.t6)(receiver?.ifFalse,receiver?.ifTrue),find:(0,$module9.j6)(({receiver})=>receiver?.regex!==
void 0,matches())})]})};
