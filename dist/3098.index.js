"use strict";exports.id=3098,exports.ids=[3098],exports.modules={3098:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{analyseFlow:()=>analyseFlow});var $module0=__webpack_require__(37085),$module1=__webpack_require__(58516);async function analyseFlow(snapshot,paths,options={}){
const entries=paths.filter($module1.QS);if(entries.length===0)return{findings:[],notScanned:[]};const{analyseInBatches}=await Promise.all([__webpack_require__.e(
2051),__webpack_require__.e(3692),__webpack_require__.e(1570)]).then(__webpack_require__.bind(__webpack_require__,61570)),batches=await analyseInBatches(snapshot,
entries,options),called=new Set(batches.flatMap(batch=>batch.called)),standing=batches.flatMap(({placed})=>placed).filter(({unlessCalled=""})=>!called.has(unlessCalled));
return{findings:(0,$module0.jN)((0,$module0.fL)(standing)),notScanned:batches.flatMap(({notScanned})=>notScanned)}}}),37085:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{WX:()=>findingsOf,fL:()=>mergeBySink,jN:()=>numbered});var $module0=__webpack_require__(26680),$module1=__webpack_require__(
52208);const MAX_STEPS=12,MAX_ANCHOR=400,MAX_LINES={high:[1/0,8,5],critical:[1/0,1/0,10]};function isLong({step},isCritical){const[lines,files]=[new Set,new Set];
for(let at=step;at;at=at.previous)lines.add(`${at.unit.path}:${at.unit.lineAt(at.at)}`),files.add(at.unit.path);return lines.size>(MAX_LINES[isCritical?"critica\
l":"high"][Math.min(files.size,3)-1]??0)}function doubtsAbout({isMinor,within},taint,isCritical){const isMixedUp=taint.hasComputedKey&&!taint.source.startsWith(
`${within}:`),mayBeChecked=isLong(taint,isCritical)||taint.isShared&&!isCritical;return[isMinor,taint.isGuessed||isMixedUp,mayBeChecked].filter(Boolean).length}
const CATALOGUE=/information_schema|sqlite_master|\bpg_[a-z]+|\bpragma\b|\bshow (?:full )?(?:tables|columns|index)/i,MAX_QUERY=800,SCHEMA_NAME=/\)\$?(?:table|column)(?:_?name)?$/i;
function severityOf(hit,taint,own){const{flaw,unit,within,isMinor}=hit;if(taint?.kind==="input"){const doubts=doubtsAbout(hit,taint,own==="critical");return doubts===
0||own==="low"?own:doubts===1||own==="critical"?"medium":void 0}if(taint?.kind!=="parameter")return own;if(isMinor)return;const isValue=taint.pasted==="quoted"||
taint.pasted==="compared"&&taint.isString,asksSchema=SCHEMA_NAME.test(taint.key)&&CATALOGUE.test(unit.text.slice(Math.max(0,hit.at-MAX_QUERY),hit.end));return flaw===
"sql-injection"&&isValue&&!asksSchema?"high":unit.isMentionedTwice(within)?void 0:"medium"}function traceOf(hit,last){const steps=hit.flaw==="weak-random"?[]:[{
unit:hit.unit,at:hit.place,note:`reaches ${hit.name}`}];for(let step=last;step;step=step.previous)steps.unshift(step);const trace=steps.map(({unit,at,note})=>({
path:unit.path,line:unit.lineAt(at),note})).filter((step,at,all)=>at===0||at===all.length-1||step.line!==all[at-1]?.line||step.path!==all[at-1]?.path);return trace.
length>MAX_STEPS?[...trace.slice(0,MAX_STEPS/2),...trace.slice(-MAX_STEPS/2)]:trace}function describe({name},taint,severity){let first=taint.step;for(;first.previous;)
first=first.previous;return taint.kind==="random"?`a ${first.note} ${taint.step.note}`:taint.kind==="input"?`${first.note} reaches ${name}`:severity==="high"?`${first.
note} is pasted into a value in the query given to ${name}`:`${first.note} reaches ${name}, though no request input was traced to it`}const UNSAFE_USES={"weak-h\
ash":"uses a hash that can no longer protect anything","weak-cipher":"uses a broken cipher or mode","insecure-cookie":"lets the cookie travel over plain HTTP","\
disabled-tls-check":"turns off the check of the server's certificate"};function findingsAt(hit,entry){const flaw=$module1.Y.find(({name})=>name===hit.flaw),{unit}=hit,
code=unit.text.slice(hit.at,Math.min(hit.end,hit.at+20*MAX_ANCHOR)).replace(/[\s'"`,;()]/g,"").slice(0,MAX_ANCHOR);return(hit.taints.length>0?hit.taints:[void 0]).
flatMap(taint=>{const severity=flaw&&severityOf(hit,taint,flaw.severity);return!flaw||!severity?[]:[{finding:{check:"security_review",source:"builtin",origin:"n\
ew",blocking:!1,rule:flaw.name,cwe:flaw.cwe,severity,path:unit.path,line:unit.lineAt(hit.place),message:`${flaw.title}: ${taint?describe(hit,taint,severity):`${hit.
name==="{}"?"leaving out Secure":hit.name} ${UNSAFE_USES[hit.flaw]}`}`,advice:flaw.advice,...taint&&{trace:traceOf(hit,taint.step)},anchor:`${hit.within}:${code}`,
entries:[entry],sources:taint?[taint.source]:[]},at:hit.place,unlessCalled:severity==="medium"?taint?.of:void 0}]})}function findingsOf(hits,entry){const opens=hits.
some(({flaw,isMinor})=>flaw==="path-traversal"&&!isMinor);return hits.filter(({flaw,isMinor,name})=>!(opens&&isMinor&&flaw==="path-traversal"&&/exist|stat|^is|access/i.
test(name))).flatMap(hit=>findingsAt(hit,entry))}function mergeBySink(all){const bySink=new Map;for(const one of all){const{rule,path,severity,sources,entries}=one.
finding,key=`${path}\0${one.at}\0${rule}`,other=bySink.get(key)?.finding;!other||(0,$module0.qs)(severity)>(0,$module0.qs)(other.severity)?bySink.set(key,{...one,
finding:{...one.finding}}):severity===other.severity&&(other.sources=[...new Set([...other.sources,...sources])].sort(),other.entries=[...new Set([...other.entries,
...entries])])}return[...bySink.values()]}function numbered(all){const counts=new Map;return all.toSorted((a,b)=>a.finding.path===b.finding.path?a.at-b.at:a.finding.
path<b.finding.path?-1:1).map(({finding})=>{const key=`${finding.path}\0${finding.rule}\0${finding.anchor}`,count=counts.get(key)??0;return counts.set(key,count+
1),count===0?finding:{...finding,anchor:`${finding.anchor}:${count}`}})}}),52208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Y:()=>FLAWS});const flaw=(name,title,cwe,severity,advice)=>({name,title,cwe,severity,advice}),FLAWS=[flaw("sql-injection","SQL injection",
89,"critical","Pass values as bound parameters, and take table and column names from a fixed list."),flaw("command-injection","Command injection",78,"critical",
"Run a fixed program with an array of arguments and no shell."),flaw("code-injection","Code injection",94,"critical","Parse the input as data, or pass it to a f\
ixed template or script as a variable."),flaw("unsafe-deserialisation","Unsafe deserialisation",502,"critical","Read a data-only format such as JSON, or use the\
 library's safe loader."),flaw("path-traversal","Path traversal",22,"high","Keep only the base name, or resolve the path and check that it is still inside the f\
older."),flaw("cross-site-scripting","Cross-site scripting",79,"high","Escape the value for HTML, or render it through a template that escapes."),flaw("request-\
forgery","Server-side request forgery",918,"high","Fix the scheme and host in code, or check the host against a list of allowed ones."),flaw("ldap-injection","L\
DAP injection",90,"high","Escape the value with the library's filter encoder, or pass it as a filter argument."),flaw("xpath-injection","XPath injection",643,"h\
igh","Bind the value as an XPath variable."),flaw("xml-external-entity","XML external entity injection",611,"high","Turn off document type declarations and exte\
rnal entities in the parser."),flaw("open-redirect","Open redirect",601,"medium","Redirect only to paths on this site, or to hosts from a fixed list."),flaw("we\
ak-hash","Weak hash",328,"medium","Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt."),flaw("weak-cipher","Weak cipher",327,"medium","Use an au\
thenticated cipher such as AES-GCM or ChaCha20-Poly1305."),flaw("weak-random","Weak random number",330,"medium","Take secrets from the platform's cryptographic \
random generator."),flaw("disabled-tls-check","Disabled TLS check",295,"medium","Leave certificate checks on, and trust a private authority by adding its certif\
icate."),flaw("insecure-cookie","Insecure cookie",614,"low","Set the Secure flag, so that the cookie travels only over HTTPS."),flaw("trust-boundary","Unchecked\
 input in the session",501,"low","Validate the value before storing it where other code will trust it."),flaw("nosql-injection","NoSQL injection",943,"high","Co\
nvert the value to a string, or compare it with `$eq`."),flaw("option-injection","Option injection",88,"high","Put `--` before the value, or refuse one that sta\
rts with `-`."),flaw("prototype-pollution","Prototype pollution",1321,"high","Use a `Map`, or refuse the keys `__proto__` and `constructor`.")]})};
