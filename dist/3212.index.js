"use strict";exports.id=3212,exports.ids=[3212],exports.modules={3292:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{qg:()=>parse});function getLineColFromPtr(string,ptr){let lines=string.slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+1]}
function makeCodeBlock(string,line,column){let lines=string.split(/\r?\n/),codeblock="",numberLen=(Math.log10(line+1)|0)+1;for(let i=line-1;i<=line+1;i++){let l=lines[i-
1];l&&(codeblock+=i.toString().padEnd(numberLen," "),codeblock+=":  ",codeblock+=l,codeblock+=`
`,i===line&&(codeblock+=" ".repeat(numberLen+column+2),codeblock+=`^
`))}return codeblock}class TomlError extends Error{line;column;codeblock;constructor(message,options){const[line,column]=getLineColFromPtr(options.toml,options.
ptr),codeblock=makeCodeBlock(options.toml,line,column);super(`Invalid TOML document: ${message}

${codeblock}`,options),this.line=line,this.column=column,this.codeblock=codeblock}static x(message,ctx,ptr){throw new TomlError(message,{toml:ctx.s,ptr:ptr??ctx.
p})}}function parseString(ctx){let startPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p++),first=c,isLiteral=c===39,isMultiline=c===ctx.s.charCodeAt(ctx.p)&&c===ctx.s.charCodeAt(
ctx.p+1);isMultiline&&((c=ctx.s.charCodeAt(ctx.p+=2))===10?ctx.p++:c===13&&ctx.s.charCodeAt(ctx.p+1)===10&&(ctx.p+=2));let parsed="",sliceStart=ctx.p,state=0;for(;ctx.
p<ctx.s.length;ctx.p++)if(c=ctx.s.charCodeAt(ctx.p),isMultiline&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10))state=state&&3;else if(c<32&&c!==9||c===127)TomlError.
x("control characters are not allowed in strings",ctx);else if((!state||state===3)&&c===first&&(!isMultiline||ctx.s.charCodeAt(ctx.p+1)===first&&ctx.s.charCodeAt(
ctx.p+2)===first)){if(isMultiline&&(ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++,ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++),!state){let s=ctx.s.slice(sliceStart,
ctx.p);parsed=parsed?parsed+s:s}return ctx.p+=isMultiline?3:1,parsed}else if(!state)!isLiteral&&c===92&&(parsed+=ctx.s.slice(sliceStart,sliceStart=ctx.p),state=
1);else if(state===1)if(c===120||c===117||c===85){let errPtr=ctx.p++-1,value=0,len=c===120?2:c===117?4:8;for(let j=0;j<len;j++,ctx.p++){let hex=ctx.s.charCodeAt(
ctx.p),digit=hex>=48&&hex<=57?hex-48:hex>=65&&hex<=70?hex-65+10:hex>=97&&hex<=102?hex-97+10:-1;digit<0&&TomlError.x("invalid non-hex character in unicode escape",
ctx),value=value<<4|digit}(value<0||value>1114111||value>=55296&&value<=57343)&&TomlError.x("invalid unicode escape",ctx,errPtr),parsed+=String.fromCodePoint(value),
sliceStart=ctx.p--,state=0}else isMultiline&&(c===32||c===9)?state=2:(c===98?parsed+="\b":c===116?parsed+="	":c===110?parsed+=`
`:c===102?parsed+="\f":c===114?parsed+="\r":c===101?parsed+="\x1B":c===34?parsed+='"':c===92?parsed+="\\":TomlError.x("unrecognised escape sequence",ctx),sliceStart=
ctx.p+1,state=0);else c!==32&&c!==9&&(state===2&&TomlError.x("invalid escape: only line-ending whitespace may be escaped",ctx,sliceStart),state=!isLiteral&&c===
92?1:0,sliceStart=ctx.p);TomlError.x("unfinished string",ctx,startPtr)}let DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
class TomlDate extends Date{#hasDate=!1;#hasTime=!1;#offset=null;constructor(date,fasttype,unsafeDelim){let hasDate=!0,hasTime=!0,offset="Z",c;if(typeof date=="\
string")if(fasttype)prep:{if(fasttype<3){if(+date.slice(11,13)>23){date="";break prep}fasttype===2?(offset=null,date+="Z"):(c=date.charCodeAt(date.length-1))!==
90&&c!==122&&(offset=date.slice(date.length-6)),unsafeDelim&&(date=date.slice(0,10)+"T"+date.slice(11))}else fasttype===4&&(date=+date.slice(0,2)>23?"":`0000-01\
-01T${date}Z`);hasDate=fasttype!==4,hasTime=fasttype!==3}else{let match=date.match(DATE_TIME_RE);match?(match[1]||(hasDate=!1,date=`0000-01-01T${date}`),hasTime=
!!match[2],hasTime&&date[10]===" "&&(date=date.replace(" ","T")),match[2]&&+match[2]>23?date="":(offset=match[3]||null,!offset&&hasTime&&(date+="Z"))):date=""}super(
date),isNaN(this.getTime())||(this.#hasDate=hasDate,this.#hasTime=hasTime,this.#offset=offset)}isDateTime(){return this.#hasDate&&this.#hasTime}isLocal(){return!this.#hasDate||
!this.#hasTime||!this.#offset}isDate(){return this.#hasDate&&!this.#hasTime}isTime(){return this.#hasTime&&!this.#hasDate}isValid(){return this.#hasDate||this.#hasTime}toISOString(){
let iso=super.toISOString();if(this.isDate())return iso.slice(0,10);if(this.isTime())return iso.slice(11,23);if(this.#offset===null)return iso.slice(0,-1);if(this.#offset===
"Z"||this.#offset==="z")return iso;let offset=+this.#offset.slice(1,3)*60+ +this.#offset.slice(4,6);return offset=this.#offset[0]==="-"?offset:-offset,new Date(
this.getTime()-offset*6e4).toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="Z"){let date=new TomlDate(jsDate);return date.#offset=
offset,date}static wrapAsLocalDateTime(jsDate){let date=new TomlDate(jsDate);return date.#offset=null,date}static wrapAsLocalDate(jsDate){let date=new TomlDate(
jsDate);return date.#hasTime=!1,date.#offset=null,date}static wrapAsLocalTime(jsDate){let date=new TomlDate(jsDate);return date.#hasDate=!1,date.#offset=null,date}}
function isDigit(char,base=10){return base===16?char>47&&char<58||char>64&&char<71||char>96&&char<103:char>47&&char<48+base}function isEndOfValue(char,delim){return char===
32||char===9||char===10||char===13||delim&&(char===delim||char===44)||char===35}function extractValue(ctx,end){let errPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p);if(c===
91||c===123){ctx.d--||TomlError.x("document contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(ctx);return ctx.
d++,value}return c===34||c===39?parseString(ctx):c===116?((ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(++ctx.p)!==117||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.
x("invalid value",ctx,errPtr),ctx.p++,!0):c===102?((ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(
++ctx.p)!==101)&&TomlError.x("invalid value",ctx,errPtr),ctx.p++,!1):c===43||c===45?parseNumber(ctx,ctx.p,ctx.s.charCodeAt(++ctx.p),44-c,end):ctx.s.charCodeAt(ctx.
p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45?parseDate(ctx,c,end):ctx.s.charCodeAt(ctx.p+2)===58?parseTime(ctx,c,end):parseNumber(ctx,ctx.p,c,0,end)}function parseNumber(ctx,startPtr,startChr,sign,endChr){
let c=startChr,state=0,hasUnderscores=!1;if(c===105)return(ctx.s.charCodeAt(++ctx.p)!==110||ctx.s.charCodeAt(++ctx.p)!==102)&&TomlError.x("invalid value",ctx,startPtr),
ctx.p++,(sign||1)/0;if(c===110)return(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==110)&&TomlError.x("invalid value",ctx,startPtr),ctx.p++,NaN;if(c===
48){if(++ctx.p>=ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(ctx.p),endChr))return ctx.bi===!0?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(ctx,startPtr,
16,endChr);if(c===98)return parseIntegerBaseN(ctx,startPtr,2,endChr);if(c===111)return parseIntegerBaseN(ctx,startPtr,8,endChr)}c===46?state=2:c===101||c===69?state=
4:TomlError.x("illegal leading zero",ctx,startPtr)}else isDigit(c)||TomlError.x("invalid value",ctx,startPtr);for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.
p),!isEndOfValue(c,endChr));)state||(state=1),c===95?(state&1||TomlError.x("illegal underscore",ctx),state+=11,hasUnderscores=!0):state===1&&c===46?state=2:(state===
1||state===3)&&(c===101||c===69)?state=4:state===4&&(c===43||c===45)?state=6:isDigit(c)?state>9?state-=11:state&1||state++:TomlError.x("illegal character in num\
eric literal",ctx);if(!state){let val=(startChr-48)*(sign||1);return ctx.bi===!0?BigInt(val):val}state&1||TomlError.x("unfinished numeric value",ctx,startPtr);let str=ctx.
s.slice(startPtr,ctx.p);return hasUnderscores&&(str=str.replaceAll("_","")),state>1?parseFloat(str):parseInteger(ctx,str,10,startPtr)}function parseIntegerBaseN(ctx,startPtr,base,endChr){
let c,underscore=1;for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)c===95?(underscore&1&&TomlError.x("illegal underscore",ctx),underscore=
3):isDigit(c,base)?underscore&1&&underscore--:TomlError.x("illegal character in numeric literal",ctx);underscore&1&&TomlError.x("unfinished numeric value",ctx);
let str=ctx.s.slice(startPtr+2,ctx.p);return underscore&&(str=str.replaceAll("_","")),parseInteger(ctx,str,base,startPtr)}function parseInteger(ctx,str,base,startPtr){
if(ctx.bi!==!0)int:{let val=parseInt(str,base);if(!Number.isSafeInteger(val)){if(ctx.bi)break int;TomlError.x("integer value cannot be represented losslessly",ctx,
startPtr)}return val}return BigInt(base===10?str:(base===2?"0b":base===8?"0o":"0x")+str)}function parseDate(ctx,c,endChr){let startPtr=ctx.p++,unsafeSeparator;if(!isDigit(
c)||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++)))return parseNumber(ctx,ctx.p=startPtr,c,0,endChr);
if(ctx.p+=5,isDigit(ctx.s.charCodeAt(ctx.p++))||TomlError.x("invalid date-time: date part is malformed",ctx,startPtr),ctx.p>=ctx.s.length||((c=ctx.s.charCodeAt(
ctx.p))!==32||(unsafeSeparator=!0,!isDigit(ctx.s.charCodeAt(ctx.p+1))))&&c!==84&&c!==116){let t2=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t2,3,!1,startPtr)}
if(ctx.s.charCodeAt(ctx.p+=3)!==58&&TomlError.x("invalid date-time: time part is malformed",ctx,startPtr),ctx.s.charCodeAt(ctx.p+=3)===58&&(ctx.p+=3),ctx.s.charCodeAt(
ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););if(c=ctx.s.charCodeAt(ctx.p)){if(c===90||c===122){let t2=ctx.s.slice(startPtr,++ctx.p);return readDate(ctx,
t2,1,unsafeSeparator,startPtr,"[+00:00]")}if(c===43||c===45){let t2=ctx.s.slice(startPtr,ctx.p+=6);return readDate(ctx,t2,1,unsafeSeparator,startPtr,!ctx.ld&&"["+
ctx.s.slice(ctx.p-6,ctx.p)+"]")}}let t=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){let start=ctx.
p;if(!isDigit(c)||!isDigit(ctx.s.charCodeAt(++ctx.p)))return parseNumber(ctx,--ctx.p,c,0,endChr);if(ctx.s.charCodeAt(ctx.p+=4)===58&&(ctx.p+=3),ctx.s.charCodeAt(
ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););let t=ctx.s.slice(start,ctx.p);return readDate(ctx,t,4,!1,start)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){
if(ctx.ld){let date=new TomlDate(str,type,unsafeDelim);return date.isValid()||TomlError.x("invalid date",ctx,errPtr),date}try{switch(temporalSuffix&&(str+=temporalSuffix),
type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.PlainDateTime.from(str);case 3:return Temporal.PlainDate.from(str);case 4:return Temporal.
PlainTime.from(str)}}catch(e){TomlError.x(e instanceof Error?e.message:""+e,ctx,errPtr)}}function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.
charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.s.charCodeAt(ctx.p+1)===10){ctx.p++;break}(c<32&&c!==9||c===127)&&TomlError.x("control characters are not allow\
ed in comments",ctx)}}function skipVoid(ctx,banNewLines,banComments){let c;for(;ctx.p<ctx.s.length;){for(;ctx.p<ctx.s.length&&((c=ctx.s.charCodeAt(ctx.p))===32||
c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10));)ctx.p++;if(banComments||c!==35)break;skipComment(ctx)}}function parseKey(ctx,end=61){let startPtr,
state=0,parsed=[],sliceStart,c=ctx.s.charCodeAt(startPtr=ctx.p);do{if(c===end)return state||TomlError.x("unexpected end of key",ctx),state===1&&parsed.push(ctx.
s.slice(sliceStart,ctx.p)),ctx.p++,parsed;c===46?(state||TomlError.x("illegal empty bare key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=0):
!state&&(c===34||c===39)?(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(ctx.p+2)&&TomlError.x("illegal quoted key: multiline strings are not allowed",ctx),
parsed.push(parseString(ctx)),state=2,ctx.p--):c===32||c===9?state===1&&(parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=2):state===2||c<48&&c!==45||c>57&&c<65||
c>90&&c<97&&c!==95||c>122?TomlError.x("illegal character in key",ctx):state||(state=1,sliceStart=ctx.p)}while(c=ctx.s.charCodeAt(++ctx.p));TomlError.x("incomple\
te key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){let startPtr=ctx.p++,res=Object.create(null),seen=new Set,c;for(;ctx.p<ctx.s.
length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===125)return ctx.p++,res;let k,t=res,hasOwn=!1,errPtr=ctx.p,key=parseKey(ctx);for(let i=0;i<key.length;i++){
i&&(t=hasOwn?t[k]:t[k]=Object.create(null)),k=key[i],(hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!="object"||seen.has(t[k]))&&TomlError.x("trying to redefine an al\
ready defined value",ctx,errPtr);let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.x("document contains an unsafe prope\
rty",ctx,errPtr);break}!hasOwn&&unsafe&&Object.defineProperty(t,k,{enumerable:!0,configurable:!0,writable:!0})}hasOwn&&TomlError.x("trying to redefine an alread\
y defined value",ctx,errPtr),skipVoid(ctx,!0,!0);let value=extractValue(ctx,125);if(t&&typeof(t[k]=value)=="object"&&seen.add(value),skipVoid(ctx),(c=ctx.s.charCodeAt(
ctx.p++))===125)return res;c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",ctx,startPtr)}function parseArray(ctx){
let startPtr=ctx.p++,res=[],c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===93)return ctx.p++,res;if(res.push(extractValue(ctx,93)),skipVoid(
ctx),(c=ctx.s.charCodeAt(ctx.p++))===93)return res;c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}
function peekTable(ctx,key,table,meta,type){let t=table,m=meta,k,hasOwn=!1,state;for(let i=0;i<key.length;i++){if(i){if(t=hasOwn?t[k]:t[k]=Object.create(null),m=
(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===2){let l=t.length-1;t=t[l],m=m[l].c}}if(k=key[i],(hasOwn=Object.hasOwn(t,k))&&m[k]?.
t===0&&m[k]?.d)return null;if(!hasOwn){let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,
configurable:!0,writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i<key.length-1&&type===2?3:type,d:!1,i:0,c:Object.
create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&state.t===3)||(type===2&&(state.d||(state.d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.
i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),state.d))return null;if(state.d=!0,type===1)t=hasOwn?t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;
return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying to redefine an already defined table or \
value":"document contains an unsafe property",ctx,ptr)}function parse(toml,options={}){let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??
!1,ld:options.useLegacyDate??!0,uk:options.unsafeKeyBehaviour==="throw"?2:options.unsafeKeyBehaviour==="drop"?1:0},res=Object.create(null),meta=Object.create(null),
tmp,skipping=!1,tbl=res,m=meta;for(toml.charCodeAt(0)===65279&&ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.charCodeAt(
++ctx.p)===91;tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&(toml.charCodeAt(ctx.p)!==93&&TomlError.x("expected end of table array d\
eclaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta,isTableArray?2:1);p?(m=p[2],tbl=p[1]):(validateTablePeek(ctx,p,tmp),skipping=!0)}else{tmp=ctx.p;let k=parseKey(
ctx),p=peekTable(ctx,k,tbl,m,0);!p&&!skipping&&validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=v)}skipVoid(
ctx,!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.x("each key-value declaration must be followe\
d by an end-of-line",ctx),skipVoid(ctx)}return res}let BARE_KEY=/^[a-z0-9-_]+$/i,HAS_WELLFORMED=!!"".isWellFormed;function extendedTypeOf(obj){let type=typeof obj;
if(type==="object"){if(Array.isArray(obj))return"array";if(typeof obj.getUTCDate=="function"&&obj instanceof Date)return"date";if(globalThis.Temporal){if(obj.until){
if(obj instanceof Temporal.ZonedDateTime)return"temporal/tz+uc";if(obj instanceof Temporal.PlainDateTime||obj instanceof Temporal.PlainDate)return"temporal/uc";
if(obj instanceof Temporal.PlainTime||obj instanceof Temporal.Instant)return"temporal";if(obj instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(obj.
toPlainDate&&obj instanceof Temporal.PlainMonthDay||obj.negated&&obj instanceof Temporal.Duration)return"temporal/x"}}return type}function isArrayOfTables(obj){
for(let i=0;i<obj.length;i++)if(extendedTypeOf(obj[i])!=="object")return!1;return obj.length!=0}function formatWellFormedStringUnchecked(s){return JSON.stringify(
s).replaceAll("\x7F","\\u007f")}function formatString(s){return formatWellFormedStringUnchecked(HAS_WELLFORMED?s.toWellFormed():s)}function formatKey(s){if(BARE_KEY.
test(s))return s;if(HAS_WELLFORMED&&!s.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return formatWellFormedStringUnchecked(s)}function stringifyValue(val,type,depth,numberAsFloat,strictTemporal){
if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(type){case"number":if(isNaN(val))return"nan";if(val===1/0)return"\
inf";if(val===-1/0)return"-inf";if(Number.isInteger(val)&&(numberAsFloat||!Number.isSafeInteger(val)))return val.toFixed(1);case"bigint":case"boolean":case"temp\
oral":return val.toString();case"string":return formatString(val);case"date":if(isNaN(val.getTime()))throw new TypeError("cannot serialize invalid date");return val.
toISOString();case"object":return stringifyInlineTable(val,depth,numberAsFloat,strictTemporal);case"array":return stringifyArray(val,depth,numberAsFloat,strictTemporal);case"\
temporal/tz+uc":if(strictTemporal){let tz=val.timeZoneId,tzc=tz.charCodeAt(0);if(tzc!==43&&tzc!==45&&(tzc!==85&&tzc!==71&&tzc!==90&&tzc!==69||tz!=="UTC"&&tz!=="\
UCT"&&tz!=="Universal"&&tz!=="Zulu"&&!tz.startsWith("GMT")&&tz!=="Greenwich"&&!tz.startsWith("Etc/")))throw new TypeError("Temporal objects with an IANA timezon\
e are not allowed in Temporal strict mode")}case"temporal/uc":if(strictTemporal&&val.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-def\
ault calendar are not allowed in Temporal strict mode");return val.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("U\
nsupported "+val[Symbol.toStringTag])}}function stringifyInlineTable(obj,depth,numberAsFloat,strictTemporal){let keys=Object.keys(obj);if(keys.length===0)return"\
{}";let res="{ ";for(let i=0;i<keys.length;i++){let k=keys[i];i&&(res+=", "),res+=formatKey(k)+" = "+stringifyValue(obj[k],extendedTypeOf(obj[k]),depth-1,numberAsFloat,
strictTemporal)}return res+" }"}function stringifyArray(array,depth,numberAsFloat,strictTemporal){if(array.length===0)return"[]";let res="[ ";for(let i=0;i<array.
length;i++){if(i&&(res+=", "),array[i]===null||array[i]===void 0)throw new TypeError("arrays cannot contain null or undefined values");res+=stringifyValue(array[i],
extendedTypeOf(array[i]),depth-1,numberAsFloat,strictTemporal)}return res+" ]"}function stringifyArrayTable(array,key,depth,numberAsFloat,strictTemporal){if(depth===
0)throw new Error("Could not stringify the object: maximum object depth exceeded");let res="";for(let i=0;i<array.length;i++)res+=`${res&&`
`}[[${key}]]
`,res+=stringifyTable(0,array[i],key,depth,numberAsFloat,strictTemporal);return res}function stringifyTable(tableKey,obj,prefix,depth,numberAsFloat,strictTemporal){
if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let preamble="",tables="",keys=Object.keys(obj);for(let i=0;i<keys.
length;i++){let k=keys[i];if(obj[k]!==null&&obj[k]!==void 0){let type=extendedTypeOf(obj[k]);if(type==="symbol"||type==="function")throw new TypeError(`cannot s\
erialize values of type '${type}'`);let key=formatKey(k);if(type==="array"&&isArrayOfTables(obj[k]))tables+=(tables&&`
`)+stringifyArrayTable(obj[k],prefix?`${prefix}.${key}`:key,depth-1,numberAsFloat,strictTemporal);else if(type==="object"){let tblKey=prefix?`${prefix}.${key}`:
key;tables+=(tables&&`
`)+stringifyTable(tblKey,obj[k],tblKey,depth-1,numberAsFloat,strictTemporal)}else preamble+=key,preamble+=" = ",preamble+=stringifyValue(obj[k],type,depth,numberAsFloat,
strictTemporal),preamble+=`
`}}return tableKey&&(preamble||!tables)&&(preamble=preamble?`[${tableKey}]
${preamble}`:`[${tableKey}]`),preamble&&tables?`${preamble}
${tables}`:preamble||tables}function stringify(obj,{maxDepth=1e3,numbersAsFloat=!1,strictTemporal=!1}={}){if(extendedTypeOf(obj)!=="object")throw new TypeError(
"stringify can only be called with an object");let str=stringifyTable(0,obj,"",maxDepth,numbersAsFloat,strictTemporal);return str[str.length-1]!==`
`?str+`
`:str}const dist={parse,stringify,TomlDate,TomlError}}),88989:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{dK:()=>forEachChild,qg:()=>parse});function forEachChild(node,callback){switch(node.type){case"Script":case"CompoundList":case"AndOr":for(const command of node.
commands)callback(command);return;case"Statement":callback(node.command);return;case"Command":for(const child of node.prefix)callback(child);node.name&&callback(
node.name);for(const child of node.suffix)callback(child);return;case"Pipeline":for(const prefix of node.prefixes)callback(prefix);for(const command of node.commands)
callback(command);return;case"Redirected":callback(node.command);for(const redirect of node.redirects)callback(redirect);return;case"If":callback(node.clause),callback(
node.then);for(const branch of node.elif)callback(branch);node.else&&callback(node.else);return;case"Elif":callback(node.clause),callback(node.then);return;case"\
For":case"Select":if(callback(node.name),node.wordlist)for(const word of node.wordlist)callback(word);callback(node.body);return;case"While":callback(node.clause),
callback(node.body);return;case"Function":case"Coproc":node.name&&callback(node.name),callback(node.body);return;case"Subshell":case"BraceGroup":callback(node.body);
return;case"Case":callback(node.word);for(const item of node.items)callback(item);return;case"CaseItem":for(const pattern of node.pattern)callback(pattern);callback(
node.body);return;case"ArithmeticFor":{const initialize=node.initialize;initialize&&callback(initialize);const test=node.test;test&&callback(test);const update=node.
update;update&&callback(update),callback(node.body);return}case"Word":case"Glob":case"ArithmeticWord":case"HereDocBody":case"BraceExpansion":case"ExtendedGlob":{
const parts=node.parts;if(parts)for(const part of parts)callback(part);return}case"DoubleQuoted":case"LocaleString":for(const part of node.parts)callback(part);
return;case"ParameterExpansion":node.index&&callback(node.index),node.operation&&callback(node.operation);return;case"Default":case"Remove":case"Transform":callback(
node.operand);return;case"CaseModification":node.operand&&callback(node.operand);return;case"Replace":callback(node.pattern),callback(node.replacement);return;case"\
Slice":callback(node.offset),node.length&&callback(node.length);return;case"Assignment":{const index=node.index;index&&callback(index),callback(node.value);return}case"\
ArrayValue":for(const element of node.elements)callback(element);return;case"Redirect":case"HereString":node.descriptor&&callback(node.descriptor),node.target&&
callback(node.target);return;case"HereDoc":node.descriptor&&callback(node.descriptor),node.delimiter&&callback(node.delimiter),callback(node.body);return;case"C\
ommandExpansion":case"ProcessSubstitution":case"ArithmeticCommandExpansion":{const script=node.script;script&&callback(script);return}case"ArithmeticExpansion":case"\
ArithmeticCommand":case"ArithmeticGroup":case"TestCommand":case"TestGroup":{const expression=node.expression;expression&&callback(expression);return}case"Arithm\
eticBinary":case"TestBinary":callback(node.left),callback(node.right);return;case"ArithmeticUnary":case"TestUnary":callback(node.operand);return;case"Arithmetic\
Ternary":callback(node.test),callback(node.consequent),callback(node.alternate);return;case"TestLogical":for(const operand of node.operands)callback(operand);return;case"\
TestNot":for(const negation of node.negations)callback(negation);callback(node.operand);return;case"Literal":case"SingleQuoted":case"AnsiCQuoted":case"SimpleExp\
ansion":case"Names":case"Unknown":case"FileDescriptor":case"FileDescriptorVariable":case"HereDocDelimiter":case"Time":case"Negation":return;default:{const exhaustive=node;
throw new TypeError(`Unexpected syntax node: ${exhaustive}`)}}}function isOctal(code){return code>=48&&code<=55}function isHex(code){return code>=48&&code<=57||
code>=65&&code<=70||code>=97&&code<=102}function unicodeEscape(point){return point<=1114111?String.fromCodePoint(point):point>2147483647?"":"\uFFFD".repeat(point<
2097152?4:point<67108864?5:6)}const utf8=new TextDecoder("utf-8",{ignoreBOM:!0});function decodeBytes(bytes){return utf8.decode(new Uint8Array(bytes))}function readByteEscape(source,pos,limit){
if(source.charCodeAt(pos)!==92||pos+2>limit)return;const escaped=source.charCodeAt(pos+1),digitsStart=pos+2;let end=digitsStart;if(escaped===120){if(digitsStart<
limit&&source.charCodeAt(digitsStart)===123){for(end++;end<limit&&isHex(source.charCodeAt(end));)end++;return{value:Number.parseInt(source.slice(Math.max(digitsStart+
1,end-2),end)||"0",16),end:end<limit&&source.charCodeAt(end)===125?end+1:end}}for(;end<limit&&end-digitsStart<2&&isHex(source.charCodeAt(end));)end++;return end===
digitsStart?void 0:{value:Number.parseInt(source.slice(digitsStart,end),16),end}}if(isOctal(escaped)){for(;end<limit&&end-digitsStart<2&&isOctal(source.charCodeAt(
end));)end++;return{value:Number.parseInt(source.slice(pos+1,end),8)&255,end}}}function decodeAnsiCQuoted(source,start,limit){let pos=start,value="",bytes=[],nul=-1;
for(;pos<limit&&source.charCodeAt(pos)!==39;){const escapeStart=pos,byte=readByteEscape(source,pos,limit);if(byte&&byte.value>=128){bytes.push(byte.value),pos=byte.
end;continue}if(bytes.length>0&&(value+=decodeBytes(bytes),bytes=[]),byte){byte.value===0&&nul===-1&&(nul=value.length),value+=String.fromCharCode(byte.value),pos=
byte.end;continue}if(source.charCodeAt(pos)!==92||pos+1>=limit){const runStart=pos;for(;pos<limit;){const code=source.charCodeAt(pos);if(code===39||code===92&&pos+
1<limit)break;pos++}value+=source.slice(runStart,pos);continue}pos++;const escaped=source[pos++];switch(escaped){case"a":value+="\x07";break;case"b":value+="\b";
break;case"e":case"E":value+="\x1B";break;case"f":value+="\f";break;case"n":value+=`
`;break;case"r":value+="\r";break;case"t":value+="	";break;case"v":value+="\v";break;case"\\":value+="\\";break;case"'":value+="'";break;case'"':value+='"';break;case"\
?":value+="?";break;case`
`:break;case"c":{const code=pos<limit?source.charCodeAt(pos):39;if(code===39){value+=source.slice(escapeStart,pos);break}if(pos++,code===92){const pair=pos<limit&&
source.charCodeAt(pos)===92;pair&&pos++,value+="",!pair&&pos<limit&&(value+=source[pos],pos++);break}const control=code===63?127:code&31;control===0&&code<128&&
nul===-1&&(nul=value.length),value+=String.fromCharCode(control);break}case"u":case"U":{const digitsStart=pos,maxDigits=escaped==="u"?4:8;for(;pos<limit&&pos-digitsStart<
maxDigits&&isHex(source.charCodeAt(pos));)pos++;if(pos===digitsStart){value+=`\\${escaped}`;break}const point=Number.parseInt(source.slice(digitsStart,pos),16);
point===0&&nul===-1&&(nul=value.length),value+=unicodeEscape(point);break}default:value+=`\\${escaped}`;break}}bytes.length>0&&(value+=decodeBytes(bytes)),nul!==
-1&&(value=value.slice(0,nul));const closed=pos<limit;return closed&&pos++,{value,end:pos,closed}}class ScriptExpansionImpl{static _resolveScript;type;pos;end;text;#window;#script=void 0;constructor(type,pos,end,text,window){
this.type=type,this.pos=pos,this.end=end,this.text=text,this.#window=window}get script(){const window=this.#window;if(window!==void 0){const script=ScriptExpansionImpl.
_resolveScript(window.source,window.start,window.end,window.depth,window.parenBoundary,window.context);window.context===void 0&&(script.source=window.source),this.
script=script}return this.#script}set script(script){this.#script=script,this.#window=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.
text,script:this.script}}}class ProcessSubstitutionImpl extends ScriptExpansionImpl{operator;constructor(pos,end,text,operator,window){super("ProcessSubstitutio\
n",pos,end,text,window),this.operator=operator}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,operator:this.operator,script:this.script}}}
class ArithmeticExpansionImpl{static _resolveExpression;type="ArithmeticExpansion";pos;end;text;#window;#expression=void 0;constructor(pos,end,text,window){this.
pos=pos,this.end=end,this.text=text,this.#window=window}get expression(){const window=this.#window;return window!==void 0&&(this.expression=ArithmeticExpansionImpl.
_resolveExpression(window.body,window.offset,window.source,window.depth,window.context,window.depth+1)),this.#expression}set expression(expression){this.#expression=
expression,this.#window=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,expression:this.expression}}}const MAX_SYNTAX_NESTING=256;
function dequoteValue(parts){let s="";for(const c of parts)s+=c.type==="Literal"?c.value:c.text;return s}function unescapeBareValue(text){const first=text.indexOf(
"\\");if(first===-1)return text;let s="",start=0;for(let i=first;i<text.length;i++)if(text.charCodeAt(i)===92){if(s+=text.slice(start,i),i++,i>=text.length){s+=
"\\",start=i;break}text.charCodeAt(i)!==10&&(s+=text[i]),start=i+1}return s+text.slice(start)}function continuedExpansionValue(text){let pos=1;for(;text[pos]===
"\\"&&text[pos+1]===`
`;)pos+=2;return pos===1||text[pos]!=="("?text:text[0]+text.slice(pos)}function wordPartsValue(parts){let value="";for(const part of parts)switch(part.type){case"\
Literal":case"Glob":case"SingleQuoted":case"AnsiCQuoted":value+=part.value;break;case"DoubleQuoted":case"LocaleString":value+=dequoteValue(part.parts);break;case"\
CommandExpansion":value+=part.text[0]==="$"?continuedExpansionValue(part.text):part.text;break;case"ExtendedGlob":value+=continuedExpansionValue(part.text);break;default:
value+=part.text;break}return value}class WordImpl{type="Word";text;pos;end;#source;#resolver;#depth;#parts;#value=null;constructor(text,pos,end,source,resolver,depth=0){
this.text=text,this.pos=pos,this.end=end,this.#source=source,this.#resolver=resolver,this.#depth=depth,this.#parts=resolver===void 0?void 0:null}get value(){if(this.#value===
null){const parts=this.#source===void 0&&this.#parts===null?void 0:this.parts;this.#value=parts?wordPartsValue(parts):unescapeBareValue(this.text)}return this.#value}get parts(){
return this.#parts===null&&(this.#parts=this.#resolver?.(this.#source??"",this,this.#depth)??void 0),this.#parts}set parts(v){this.#parts=v??void 0}toJSON(){return{
type:this.type,text:this.text,pos:this.pos,end:this.end,parts:this.parts,value:this.value}}}function createSubstitutionContext(parent){const boundaries=parent===
void 0?void 0:substitutionBoundaries(parent),failures=parent===void 0?void 0:substitutionFailures(parent);return{boundaries,failures,wordParts:void 0,embeddedParts:void 0,
arrayParts:void 0}}function substitutionBoundaries(context){return context.boundaries??(context.boundaries=new Map)}function substitutionFailures(context){return context.
failures??(context.failures=new Map)}const CH_TAB=9,CH_NL=10,CH_SPACE=32,CH_BANG=33,CH_DQUOTE=34,CH_HASH=35,CH_DOLLAR=36,CH_PERCENT=37,CH_AMP=38,CH_SQUOTE=39,CH_LPAREN=40,
CH_RPAREN=41,CH_STAR=42,CH_PLUS=43,CH_COMMA=44,CH_DASH=45,CH_DOT=46,CH_SLASH=47,CH_0=48,CH_9=57,CH_COLON=58,CH_SEMI=59,CH_LT=60,CH_EQ=61,CH_GT=62,CH_QUESTION=63,
CH_AT=64,CH_A=65,CH_Z=90,CH_LBRACKET=91,CH_BACKSLASH=92,CH_RBRACKET=93,CH_CARET=94,CH_UNDERSCORE=95,CH_BACKTICK=96,CH_a=97,CH_z=122,CH_LBRACE=123,CH_PIPE=124,CH_RBRACE=125,
CH_TILDE=126;function skipLineContinuations(source,pos,end){for(;pos+1<end&&source.charCodeAt(pos)===CH_BACKSLASH&&source.charCodeAt(pos+1)===CH_NL;)pos+=2;return pos}
function hasGlobCharacters(text){return/[*?[]/.test(text)}const bracketSyntax=new Uint8Array(128);bracketSyntax[CH_BANG]=1,bracketSyntax[CH_CARET]=1,bracketSyntax[CH_LBRACKET]=
1,bracketSyntax[CH_RBRACKET]=1,bracketSyntax[CH_COLON]=1,bracketSyntax[CH_DOT]=1,bracketSyntax[CH_EQ]=1,bracketSyntax[CH_DASH]=1,bracketSyntax[CH_BACKSLASH]=1;function bracketEnds(source,start,end,parts,offset){
let close=end-1;for(;close>start&&source.charCodeAt(close)!==CH_RBRACKET;)close--;if(close===start)return null;const positions=[],kinds=[],members=[];let partIndex=0,
symbols=!1;for(let pos=start;pos<end;pos++){for(;parts&&partIndex<parts.length&&parts[partIndex].end<=pos+offset;)partIndex++;const part=parts?.[partIndex],tokenPos=pos;
let kind=0;if(part&&part.pos<=pos+offset&&part.type!=="Literal")pos=part.end-offset-1;else{if(kind=source.charCodeAt(pos),kind===CH_BACKSLASH&&pos+1<end&&source.
charCodeAt(pos+1)===CH_NL){pos++;continue}(kind>=128||!bracketSyntax[kind])&&(kind=0)}const last=kinds.length-1;if(kind===0&&last>=0&&kinds[last]===0){members[last]++;
continue}last>=0&&kinds[last]===CH_LBRACKET&&(kind===CH_COLON||kind===CH_EQ||kind===CH_DOT)&&(symbols=!0),positions.push(tokenPos),kinds.push(kind),members.push(
1)}const count=kinds.length;let symbolEnd;if(symbols){symbolEnd=new Int32Array(count).fill(-1);let close2=-1,colon=-1,eq=-1,dot=-1;for(let i=count-1;i>=0;i--){const kind=kinds[i+
2];if(kind===CH_RBRACKET?close2=i+2:kinds[i+3]===CH_RBRACKET&&(kind===CH_COLON?colon=i+2:kind===CH_EQ?eq=i+2:kind===CH_DOT&&(dot=i+2)),kinds[i]!==CH_LBRACKET)continue;
const type=kinds[i+1],found=type===CH_COLON?colon:type===CH_EQ?eq:type===CH_DOT?dot:-1;found!==-1&&(type===CH_DOT||close2===-1||close2>found)&&(symbolEnd[i]=found+
2)}}const subBracket=open=>symbolEnd===void 0?-1:symbolEnd[open],endFrom=new Int32Array(count+2).fill(-1),resume=(next,range)=>{if(next>=count)return-1;if(range&&
kinds[next]===CH_DASH&&next+1<count&&kinds[next+1]!==CH_RBRACKET){let last=next+1;if(kinds[last]===CH_BACKSLASH){if(last+1>=count)return-1;last++}let after=last+
1;if(kinds[last]===CH_LBRACKET&&kinds[last+1]===CH_DOT){const symbol=subBracket(last);symbol!==-1&&(after=symbol)}else if(kinds[last]===0&&members[last]>1)return endFrom[last];
return after>=count?-1:kinds[after]===CH_RBRACKET?after+1:endFrom[after]}return kinds[next]===CH_RBRACKET?next+1:endFrom[next]};for(let t=count-1;t>=0;t--){const kind=kinds[t];
let after=t+1,range=!0;if(kind===CH_BACKSLASH){if(t+1>=count)continue;after=t+2}else if(kind===CH_LBRACKET){const type=kinds[t+1];if(type===CH_COLON||type===CH_EQ||
type===CH_DOT){const symbol=subBracket(t);symbol!==-1&&(after=symbol,range=type===CH_DOT)}}endFrom[t]=resume(after,range)}const ends=new Map;for(let t=0;t<count;t++){
if(kinds[t]!==CH_LBRACKET)continue;let first=t+1;if((kinds[first]===CH_BANG||kinds[first]===CH_CARET)&&first++,first>=count)continue;const close2=kinds[first]===
CH_RBRACKET?resume(first+1,!0):endFrom[first];close2!==-1&&ends.set(positions[t],positions[close2-1]+1)}return ends}function appendRange(source,start,end,parts,index,offset,result){
for(;start<end;){for(;parts&&index<parts.length&&parts[index].end<=start+offset;)index++;const part=parts?.[index];if(part&&part.pos===start+offset&&part.end<=end+
offset){result.push(part),start=part.end-offset,index++;continue}const stop=part?Math.min(end,(part.pos>start+offset?part.pos:part.end)-offset):end,text=source.
slice(start,stop);result.push({type:"Literal",pos:start+offset,end:stop+offset,text,value:unescapeBareValue(text)}),start=stop}return index}function parseGlobParts(source,start,end,parts,offset=0){
let result,brackets,partIndex=0,emittedIndex=0,literalStart=start;for(let pos=start;pos<end;pos++){for(;parts&&partIndex<parts.length&&parts[partIndex].end<=pos+
offset;)partIndex++;const part=parts?.[partIndex];if(part&&part.pos<=pos+offset&&part.type!=="Literal"){pos=part.end-offset-1;continue}const character=source.charCodeAt(
pos);if(character===CH_BACKSLASH){pos++;continue}let globEnd;if(character===CH_STAR||character===CH_QUESTION){const limit=part?Math.min(end,part.end-offset):end,
next=skipLineContinuations(source,pos+1,limit);if(next<limit&&source.charCodeAt(next)===CH_LPAREN)continue;if(globEnd=pos+1,character===CH_STAR)for(;globEnd<limit&&
source.charCodeAt(globEnd)===CH_STAR;){const next2=skipLineContinuations(source,globEnd+1,limit);if(next2<limit&&source.charCodeAt(next2)===CH_LPAREN)break;globEnd++}}else if(character===
CH_LBRACKET){brackets===void 0&&(brackets=bracketEnds(source,pos,end,parts,offset));const close=brackets?.get(pos);if(close===void 0)continue;globEnd=close}else
continue;result||(result=[]),emittedIndex=appendRange(source,literalStart,pos,parts,emittedIndex,offset,result);const text=source.slice(pos,globEnd);let glob;if(character===
CH_LBRACKET){const interior=[];emittedIndex=appendRange(source,pos+1,globEnd-1,parts,emittedIndex,offset,interior),glob={type:"Glob",kind:"bracket",pos:pos+offset,
end:globEnd+offset,text,value:"["+wordPartsValue(interior)+"]",parts:interior}}else glob={type:"Glob",kind:character===CH_STAR?"star":"question",pos:pos+offset,
end:globEnd+offset,text,value:text,parts:void 0};result.push(glob),literalStart=globEnd,pos=globEnd-1}return result?(appendRange(source,literalStart,end,parts,emittedIndex,
offset,result),result):parts??void 0}const Token={Word:0,Assignment:1,Semi:2,Newline:3,Pipe:4,And:5,Or:6,Amp:7,LParen:8,RParen:9,LBrace:10,RBrace:11,Bang:12,If:13,
Then:14,Else:15,Elif:16,Fi:17,Do:18,Done:19,For:20,While:21,Until:22,In:23,Case:24,Esac:25,Function:26,DoubleSemi:27,SemiAmp:28,DoubleSemiAmp:29,Select:30,DblLBracket:31,
DblRBracket:32,EOF:33,ArithCmd:34,Coproc:35,Redirect:36};class TokenValue{token=Token.EOF;_value="";_owner;pos=0;end=0;fileDescriptor=void 0;variableName=void 0;descriptorEnd=0;delimiterQuoted=!1;content=void 0;targetPos=0;targetEnd=0;assignmentOperatorPos=-1;raw=!1;keywordEligible=!1;constructor(owner=null){
this._owner=owner}get value(){return this._value??(this._value=this._owner===null?"":this._owner._tokenValue(this.pos,this.end,this.raw))}set value(v){this._value=
v}reset(){this.token=Token.EOF,this._value="",this.pos=0,this.end=0,this.fileDescriptor=void 0,this.variableName=void 0,this.descriptorEnd=0,this.delimiterQuoted=
!1,this.content=void 0,this.targetPos=0,this.targetEnd=0,this.assignmentOperatorPos=-1,this.raw=!1,this.keywordEligible=!1}copyFrom(other){this.token=other.token,
this._value=other._value,this.pos=other.pos,this.end=other.end,this.fileDescriptor=other.fileDescriptor,this.variableName=other.variableName,this.descriptorEnd=
other.descriptorEnd,this.delimiterQuoted=other.delimiterQuoted,this.content=other.content,this.targetPos=other.targetPos,this.targetEnd=other.targetEnd,this.assignmentOperatorPos=
other.assignmentOperatorPos,this.raw=other.raw,this.keywordEligible=other.keywordEligible}}const RESERVED_WORDS=new Map([["if",Token.If],["then",Token.Then],["e\
lse",Token.Else],["elif",Token.Elif],["fi",Token.Fi],["do",Token.Do],["done",Token.Done],["for",Token.For],["while",Token.While],["until",Token.Until],["in",Token.
In],["case",Token.Case],["esac",Token.Esac],["function",Token.Function],["select",Token.Select],["coproc",Token.Coproc],["!",Token.Bang],["{",Token.LBrace],["}",
Token.RBrace]]);function requiresFunctionKeyword(name){return RESERVED_WORDS.has(name)||name==="time"||name==="[["||name==="]]"||name.includes("=")}const charType=new Uint8Array(
128);charType[CH_PIPE]=1,charType[CH_AMP]=1,charType[CH_SEMI]=1,charType[CH_LPAREN]=1,charType[CH_RPAREN]=1,charType[CH_LT]=1,charType[CH_GT]=1,charType[CH_SPACE]=
1,charType[CH_TAB]=1,charType[CH_NL]=1,charType[CH_BACKSLASH]=2,charType[CH_SQUOTE]=2,charType[CH_DQUOTE]=2,charType[CH_DOLLAR]=2,charType[CH_BACKTICK]=2,charType[CH_LBRACE]=
2;function skipBlanks(source,pos,end){for(;pos<end;){const ch=source.charCodeAt(pos);if(ch===CH_SPACE||ch===CH_TAB)pos++;else if(ch===CH_BACKSLASH&&pos+1<end&&source.
charCodeAt(pos+1)===CH_NL)pos+=2;else break}return pos}function isMetachar(ch){return ch<128&&(charType[ch]&1)!==0}function opensCaseStatement(src,pos,end){let p=skipLineContinuations(
src,pos,end);if(p<end&&!isMetachar(src.charCodeAt(p)))return!1;const subject=p=skipBlanks(src,p,end);for(;p<end&&(src.charCodeAt(p)>=128||charType[src.charCodeAt(
p)]===0);)p++;if(p>=end)return!0;const next=src.charCodeAt(p);if(next===CH_SEMI||next===CH_AMP||next===CH_PIPE||next===CH_RPAREN)return!1;if(p===subject)return next!==
CH_NL;if(next!==CH_SPACE&&next!==CH_TAB&&next!==CH_NL)return!0;for(p=skipBlanks(src,p,end);p<end&&src.charCodeAt(p)===CH_NL;)p=skipBlanks(src,p+1,end);if(p>=end||
src.charCodeAt(p)===CH_HASH)return!0;const after=skipLineContinuations(src,p+2,end);return src.startsWith("in",p)&&(after>=end||isMetachar(src.charCodeAt(after)))}
const arithmeticWordDelimiter=new Uint8Array(128);for(const ch of[CH_TAB,CH_NL,CH_SPACE,CH_BANG,CH_PERCENT,CH_AMP,CH_LPAREN,CH_RPAREN,CH_STAR,CH_PLUS,CH_COMMA,CH_DASH,
CH_SLASH,CH_COLON,CH_LT,CH_EQ,CH_GT,CH_QUESTION,CH_CARET,CH_PIPE])arithmeticWordDelimiter[ch]=1;function hasEmbeddedWordStructure(source,start,end){for(let pos=start;pos<
end;pos++){const ch=source.charCodeAt(pos);if(ch===CH_BACKSLASH||ch===CH_SQUOTE||ch===CH_DQUOTE||ch===CH_DOLLAR||ch===CH_BACKTICK||(ch===CH_LT||ch===CH_GT)&&pos+
1<end&&source.charCodeAt(pos+1)===CH_LPAREN)return!0}return!1}function findUnnested(s,target,pairTernaries=!1,findNestedEnd){let depth=0,ternaryDepth=0;for(let i=0;i<
s.length;i++){const c=s.charCodeAt(i);if(c===CH_BACKSLASH){i++;continue}if(c===CH_LBRACE){depth++;continue}if(c===CH_RBRACE){depth>0&&depth--;continue}if(c===CH_SQUOTE){
for(i++;i<s.length&&s.charCodeAt(i)!==CH_SQUOTE;)i++;continue}if(c===CH_DQUOTE){for(i++;i<s.length;){const quoted=s.charCodeAt(i);if(quoted===CH_DQUOTE)break;if(quoted===
CH_BACKSLASH){i+=2;continue}const nestedEnd2=findNestedEnd?.(i,!0)??i;if(nestedEnd2>i){i=nestedEnd2;continue}i++}continue}const nestedEnd=findNestedEnd?.(i,!1)??
i;if(nestedEnd>i){i=nestedEnd-1;continue}if(pairTernaries&&depth===0){if(c===CH_QUESTION){ternaryDepth++;continue}if(c===CH_COLON&&ternaryDepth>0){ternaryDepth--;
continue}}if(c===target&&depth===0)return i}return-1}const isIdChar=new Uint8Array(128);for(let i=CH_a;i<=CH_z;i++)isIdChar[i]=3;for(let i=CH_A;i<=CH_Z;i++)isIdChar[i]=
3;for(let i=CH_0;i<=CH_9;i++)isIdChar[i]=2;isIdChar[CH_UNDERSCORE]=3;const extglobPrefix=new Uint8Array(128);extglobPrefix[CH_QUESTION]=1,extglobPrefix[CH_AT]=1,
extglobPrefix[CH_STAR]=1,extglobPrefix[CH_PLUS]=1,extglobPrefix[CH_BANG]=1,extglobPrefix[CH_EQ]=1;function isExtglobOpen(prefix){return prefix<128&&prefix!==CH_EQ&&
extglobPrefix[prefix]===1}const extglobOp={[CH_QUESTION]:"?",[CH_AT]:"@",[CH_STAR]:"*",[CH_PLUS]:"+",[CH_BANG]:"!"};function isDQChild(p){const t=p.type;return t===
"Literal"||t==="SimpleExpansion"||t==="ParameterExpansion"||t==="CommandExpansion"||t==="ArithmeticExpansion"}function isAllDigitsRange(src,start,end){for(let i=start;i<
end;i++){const c=src.charCodeAt(i);if(c<CH_0||c>CH_9)return!1}return end>start}const ASSIGNMENT_INVALID=-1,ASSIGNMENT_NAME_START=0,ASSIGNMENT_NAME=1,ASSIGNMENT_AFTER_INDEX=2,
ASSIGNMENT_AFTER_PLUS=3,ASSIGNMENT_INDEX_BASE=4;function joinWordParts(head,tail){const last=head[head.length-1],first=tail[0];let start=0;last?.type==="Literal"&&
first?.type==="Literal"&&last.end===first.pos&&(head[head.length-1]={type:"Literal",pos:last.pos,end:first.end,text:last.text+first.text,value:last.value+first.
value},start=1);for(let i=start;i<tail.length;i++)head.push(tail[i]);return head}function isMatchedAssignment(state){return state<ASSIGNMENT_INVALID}function assignmentOperatorPos(state){
return-state-2}function scanAssignmentPrefix(src,start,end,initialState){let state=initialState;for(let i=start;i<end&&state>=0;i++){const c=src.charCodeAt(i);if(state>=
ASSIGNMENT_INDEX_BASE)c===CH_LBRACKET?state++:c===CH_RBRACKET&&--state===ASSIGNMENT_INDEX_BASE&&(state=ASSIGNMENT_AFTER_INDEX);else if(state===ASSIGNMENT_NAME_START)
state=c<128&&isIdChar[c]&1?ASSIGNMENT_NAME:ASSIGNMENT_INVALID;else if(state===ASSIGNMENT_NAME){if(c<128&&isIdChar[c]&2)continue;c===CH_LBRACKET?state=ASSIGNMENT_INDEX_BASE+
1:c===CH_PLUS?state=ASSIGNMENT_AFTER_PLUS:state=c===CH_EQ?-i-2:ASSIGNMENT_INVALID}else state===ASSIGNMENT_AFTER_INDEX&&c===CH_PLUS?state=ASSIGNMENT_AFTER_PLUS:state=
c===CH_EQ?-i-2:ASSIGNMENT_INVALID}return state}function setToken(out,token,value,pos=0,end=0){out.token=token,out._value=value,out.pos=pos,out.end=end,out.fileDescriptor=
void 0,out.variableName=void 0,out.descriptorEnd=0,out.delimiterQuoted=!1,out.content=void 0,out.assignmentOperatorPos=-1,out.raw=!1,out.keywordEligible=!1}function setSpanToken(out,token,pos,end,raw){
out.token=token,out._value=null,out.pos=pos,out.end=end,out.fileDescriptor=void 0,out.variableName=void 0,out.descriptorEnd=0,out.delimiterQuoted=!1,out.content=
void 0,out.assignmentOperatorPos=-1,out.raw=raw,out.keywordEligible=!1}function matchReservedWord(src,start,len){switch(src.charCodeAt(start)){case CH_BANG:return len===
1?Token.Bang:void 0;case CH_LBRACE:return len===1?Token.LBrace:void 0;case CH_RBRACE:return len===1?Token.RBrace:void 0;case 105:{if(len!==2)return;const c=src.
charCodeAt(start+1);return c===102?Token.If:c===110?Token.In:void 0}case 102:return len===2?src.charCodeAt(start+1)===105?Token.Fi:void 0:len===3?src.startsWith(
"for",start)?Token.For:void 0:len===8&&src.startsWith("function",start)?Token.Function:void 0;case 116:return len===4&&src.startsWith("then",start)?Token.Then:void 0;case 101:
return len!==4?void 0:src.startsWith("else",start)?Token.Else:src.startsWith("elif",start)?Token.Elif:src.startsWith("esac",start)?Token.Esac:void 0;case 100:return len===
2?src.charCodeAt(start+1)===111?Token.Do:void 0:len===4&&src.startsWith("done",start)?Token.Done:void 0;case 99:return len===4?src.startsWith("case",start)?Token.
Case:void 0:len===6&&src.startsWith("coproc",start)?Token.Coproc:void 0;case 119:return len===5&&src.startsWith("while",start)?Token.While:void 0;case 117:return len===
5&&src.startsWith("until",start)?Token.Until:void 0;case 115:return len===6&&src.startsWith("select",start)?Token.Select:void 0;default:return}}const LexContext={
Normal:0,CommandStart:1,TestMode:2,CommandPrefix:3,Declaration:4,ArrayElement:5,FunctionName:6,CasePattern:7,EvalArgument:8};function isBraceCommandOpener(after){
return after===CH_SPACE||after===CH_TAB||after===CH_NL||after===CH_PIPE}class Lexer{static _findSubstitutionEnd;src;srcEnd;parenBoundary;pos;current;nextState;hasPeek;pendingHereDocs;substitutionContext;_errors=null;_buildParts=!1;_buildValue=!1;_nestingDepth=0;constructor(src,start=0,end=src.
length,parenBoundary=!1,context=createSubstitutionContext()){if(this.src=src,this.srcEnd=end,this.parenBoundary=parenBoundary,this.pos=start,this.current=new TokenValue(
this),this.nextState=new TokenValue(this),this.hasPeek=!1,this.pendingHereDocs=null,this.substitutionContext=context,start===0&&src.charCodeAt(0)===CH_HASH&&src.
charCodeAt(1)===CH_BANG){const nl=src.indexOf(`
`);this.pos=nl===-1?this.srcEnd:nl+1}}getSource(){return this.src}fork(start,end,parenBoundary=!1){const lexer=new Lexer(this.src,start,end,parenBoundary,this.substitutionContext);
return lexer._nestingDepth=this._nestingDepth,lexer}getSubstitutionContext(){return this.substitutionContext}get errors(){return this._errors??(this._errors=[])}commandExpansion(pos,text,start,inner,parenBoundary=!1){
const window=this.scriptWindow(this.src,start,start+inner.length,parenBoundary);return new ScriptExpansionImpl("CommandExpansion",pos,this.pos,text,window)}decodedCommandExpansion(pos,text,inner){
const window=this.scriptWindow(inner,0,inner.length,!1,!0);return new ScriptExpansionImpl("CommandExpansion",pos,this.pos,text,window)}processSubstitution(pos,text,operator,inner){
const window=this.scriptWindow(this.src,pos+2,pos+2+inner.length,!this._unbalanced);return new ProcessSubstitutionImpl(pos,this.pos,text,operator,window)}scriptWindow(source,start,end,parenBoundary,decoded=!1){
if(this._nestingDepth>MAX_SYNTAX_NESTING)return;const context=decoded?void 0:this.substitutionContext;return{source,start,end,depth:this._nestingDepth+1,parenBoundary,
context}}getPos(){return this.pos}findSubstitutionEnd(start,end,depth=this._nestingDepth+1){return Lexer._findSubstitutionEnd===void 0?-1:Lexer._findSubstitutionEnd(
this.src,start,end,depth,this.substitutionContext)}_tokenValue(pos,end,raw){return raw?this.src.slice(pos,end):this.wordValueOf(pos,end)}wordValueOf(start,end){
const savedPos=this.pos,savedEnd=this.srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedBuildValue=this.
_buildValue,savedUnbalanced=this._unbalanced,errorCount=this._errors===null?0:this._errors.length;this.pos=start,this.srcEnd=end,this._buildValue=!0,this.readWordText(),
this.pos<end&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=ASSIGNMENT_INDEX_BASE&&(this.pos=start,this.readWordText(!0));const value=this._wordText;
return this.pos=savedPos,this.srcEnd=savedEnd,this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._buildValue=
savedBuildValue,this._unbalanced=savedUnbalanced,this._errors!==null&&(this._errors.length=errorCount),value}findClosingBracket(start,end=this.srcEnd){const limit=Math.
min(end,this.srcEnd);let window=this._bracketWindow;if((!window||window.limit!==limit)&&(window={limit,depth:this._nestingDepth,last:this.src.lastIndexOf("]",limit-
1)},this._bracketWindow=window),start>window.last||(window.depth!==this._nestingDepth&&(window={limit,depth:this._nestingDepth,last:window.last},this._bracketWindow=
window),window.failed?.has(start)))return-1;const unmatched=[],close=this.findClosingShellDelimiter(start,end,CH_RBRACKET,!1,!0,unmatched);if(close===-1){const failed=window.
failed??(window.failed=new Set);for(const starts of unmatched)for(const pos of starts)failed.add(pos)}return close}findClosingArithmeticBracket(start,end=this.srcEnd){
const limit=Math.min(end,this.srcEnd);let window=this._arithmeticBracketWindow;return(!window||window.end!==limit||window.depth!==this._nestingDepth)&&(window={
end:limit,depth:this._nestingDepth,failed:new Set},this._arithmeticBracketWindow=window),window.failed.has(start)?-1:this.findClosingShellDelimiter(start,end,CH_RBRACKET,
!1,!1,void 0,window.failed)}findClosingBrace(start,end=this.srcEnd){return this.findClosingShellDelimiter(start,end,CH_RBRACE)}findClosingParenthesis(start,end=this.
srcEnd){const savedPos=this.pos,savedEnd=this.srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedUnbalanced=this.
_unbalanced;this.pos=start,this.srcEnd=Math.min(end,this.srcEnd),this.extractBalanced();const close=this._unbalanced?-1:this.pos-1;return this.pos=savedPos,this.
srcEnd=savedEnd,this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._unbalanced=savedUnbalanced,close}findArithmeticExpansionEnd(start,end=this.
srcEnd){const scanner=this.fork(start,end);return scanner.pos=start+1,scanner.scanArithmeticBody(),scanner.pos}findArithmeticWordEnd(start,end=this.srcEnd){const scanner=this.
fork(start,end);return scanner.pos=start,scanner.scanArithmeticWordEnd()}scanArithmeticWordEnd(){for(;this.pos<this.srcEnd;){const ch=this.src.charCodeAt(this.pos);
if(ch===CH_DOLLAR){this.readDollar();continue}if(ch===CH_BACKTICK){this.readBacktickExpansion();continue}if(ch===CH_SQUOTE){this.pos++,this.skipSQ();continue}if(ch===
CH_DQUOTE){this.pos++,this.skipDQ();continue}if(ch===CH_BACKSLASH){this.pos+=2;continue}if(ch===CH_LBRACKET){const close=this.findClosingBracket(this.pos+1);if(close!==
-1){this.pos=close+1;continue}}if((ch===CH_LT||ch===CH_GT)&&this.src.charCodeAt(this.pos+1)===CH_LPAREN){this.pos+=2,this.extractBalanced();continue}if(ch<128&&
arithmeticWordDelimiter[ch])break;this.pos++}return this.pos}findExtglobEnd(start){const src=this.src,len=this.srcEnd,savedPos=this.pos,savedUnbalanced=this._unbalanced;
let depth=1,pos=start;for(;pos<len;){const ch=src.charCodeAt(pos);if(ch===CH_RPAREN&&--depth===0)break;if(ch===CH_LPAREN&&depth++,ch===CH_BACKSLASH)pos+=2;else if(ch===
CH_SQUOTE||ch===CH_DQUOTE)this.pos=pos+1,ch===CH_SQUOTE?this.skipSQ():this.skipDQ(),pos=this.pos;else if(ch===CH_BACKTICK){for(pos++;pos<len&&src.charCodeAt(pos)!==
CH_BACKTICK;)pos+=src.charCodeAt(pos)===CH_BACKSLASH?2:1;pos++}else ch===CH_DOLLAR&&src.charCodeAt(pos+1)===CH_SQUOTE?pos=decodeAnsiCQuoted(src,pos+2,len).end:pos+=
ch===CH_DOLLAR&&src.charCodeAt(pos+1)===CH_DOLLAR?2:1}return this.pos=savedPos,this._unbalanced=savedUnbalanced,pos<len?pos:-1}findClosingShellDelimiter(start,end,closing,array=!1,braces=!0,bracketStarts,failedBrackets){
const savedPos=this.pos,savedEnd=this.srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedUnbalanced=this.
_unbalanced;this.srcEnd=Math.min(end,this.srcEnd);const delimiters=[closing];bracketStarts?.push([]);const failedStarts=failedBrackets?[start]:void 0;let pos=start,
wordStart=!0,invalid=-1;for(;pos<this.srcEnd;){const expected=delimiters[delimiters.length-1];bracketStarts&&expected===CH_RBRACKET&&bracketStarts[bracketStarts.
length-1].push(pos);const ch=this.src.charCodeAt(pos);if(ch===CH_BACKSLASH){pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)!==CH_NL&&(wordStart=!1),pos+=2;continue}
if(ch===CH_HASH&&array&&delimiters.length===1&&wordStart){for(;pos<this.srcEnd&&this.src.charCodeAt(pos)!==CH_NL;)pos++;continue}if(ch===CH_SQUOTE){this.pos=pos+
1,this.skipSQ(),pos=this.pos,wordStart=!1;continue}if(ch===CH_DQUOTE){this.pos=pos+1,this.skipDQ(),pos=this.pos,wordStart=!1;continue}if(ch===CH_BACKTICK){for(pos++;pos<
this.srcEnd&&this.src.charCodeAt(pos)!==CH_BACKTICK;)this.src.charCodeAt(pos)===CH_BACKSLASH&&pos++,pos++;pos<this.srcEnd&&pos++,wordStart=!1;continue}if(ch===CH_DOLLAR&&
pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)===CH_LPAREN||(ch===CH_LT||ch===CH_GT)&&pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)===CH_LPAREN){this.pos=pos+2,this.
extractBalanced(),pos=this.pos,wordStart=!1;continue}if(ch===CH_DOLLAR&&pos+1<this.srcEnd){const after=this.src.charCodeAt(pos+1);if(after===CH_SQUOTE){pos=decodeAnsiCQuoted(
this.src,pos+2,this.srcEnd).end,wordStart=!1;continue}if(after===CH_DOLLAR){pos+=2,wordStart=!1;continue}if(after===CH_LBRACE&&braces){delimiters.push(CH_RBRACE),
bracketStarts?.push([]),pos+=2,wordStart=!1;continue}}if(array&&delimiters.length===1&&(ch===CH_LBRACKET&&wordStart?(delimiters.push(CH_RBRACKET),bracketStarts?.
push([])):invalid===-1&&(ch===CH_SEMI||ch===CH_AMP||ch===CH_PIPE||ch===CH_LT||ch===CH_GT||ch===CH_LPAREN&&!isExtglobOpen(this.src.charCodeAt(pos-1)))&&(invalid=
pos)),expected===CH_RBRACKET&&ch===CH_LBRACKET)delimiters.push(CH_RBRACKET),bracketStarts?.push([]),failedStarts?.push(pos+1);else if(expected===CH_RPAREN&&ch===
CH_LPAREN)delimiters.push(CH_RPAREN),bracketStarts?.push([]);else if(ch===expected){if(delimiters.pop(),failedStarts?.pop(),bracketStarts?.pop(),delimiters.length===
0)return this.pos=savedPos,this.srcEnd=savedEnd,this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._unbalanced=
savedUnbalanced,invalid!==-1&&this.errors.push({message:`unexpected '${this.src[invalid]}' in array assignment`,pos:invalid}),pos;wordStart=!1,pos++;continue}wordStart=
ch<128&&(charType[ch]&1)!==0,pos++}if(failedStarts)for(const start2 of failedStarts)failedBrackets.add(start2);return this.pos=savedPos,this.srcEnd=savedEnd,this.
_bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._unbalanced=savedUnbalanced,-1}scanBraceExpansion(start,results){
const src=this.src,len=this.srcEnd,cached=results.get(start);if(cached!==void 0)return cached;const savedPos=this.pos,savedUnbalanced=this._unbalanced,errorCount=this.
_errors===null?0:this._errors.length,frames=[start,0];let pos=start+1;for(;pos<len;){const ch=src.charCodeAt(pos),type=ch<128?charType[ch]:0;if(type===0){if(pos++,
ch===CH_RBRACE){const hasSep=frames.pop();if(results.set(frames.pop(),hasSep?pos:-1),frames.length===0)break}else(ch===44||ch===46&&src.charCodeAt(pos)===46)&&(frames[frames.
length-1]=1);continue}const next=pos+1<len?src.charCodeAt(pos+1):0;if(type&1)if(next===CH_LPAREN&&(ch===CH_LT||ch===CH_GT))this.pos=pos+2,this.extractBalanced(),
pos=this.pos;else if(ch===CH_LPAREN&&isExtglobOpen(src.charCodeAt(pos-1))){const close=this.findExtglobEnd(pos+1);if(close===-1)break;pos=close+1}else break;else if(ch===
CH_BACKSLASH)pos+=2;else if(ch===CH_SQUOTE)this.pos=pos+1,this.skipSQ(),pos=this.pos;else if(ch===CH_DQUOTE)this.pos=pos+1,this.skipDQ(),pos=this.pos;else if(ch===
CH_BACKTICK){for(pos++;pos<len&&src.charCodeAt(pos)!==CH_BACKTICK;)pos+=src.charCodeAt(pos)===CH_BACKSLASH?2:1;pos++}else if(ch===CH_LBRACE)frames.push(pos,0),pos++;else if(next===
CH_SQUOTE)pos=decodeAnsiCQuoted(src,pos+2,len).end;else if(next===CH_LBRACE){const close=this.findClosingBrace(pos+2,len);if(close===-1)break;pos=close+1}else next===
CH_LPAREN?(this.pos=pos+2,this.extractBalanced(),pos=this.pos):pos++}this.pos=savedPos,this._unbalanced=savedUnbalanced,this._errors!==null&&(this._errors.length=
errorCount);for(let index=0;index<frames.length;index+=2)results.set(frames[index],-1);return results.get(start)}skipSubshellBody(){return this.extractBalanced(
!1),this._unbalanced?-1:this.pos}skipCompoundBody(closeToken){const frames=[{close:closeToken,phase:closeToken===Token.Esac?"case-pattern":"commands"}];let commandStart=!0;
for(;;){const phase=frames[frames.length-1].phase;let ctx=commandStart?LexContext.CommandStart:LexContext.Normal;phase==="function-name"?ctx=LexContext.FunctionName:
phase==="case-pattern"&&commandStart&&(ctx=LexContext.CasePattern);const value=this.next(ctx),token=value.token;if(token===Token.EOF)return-1;const last=frames.
length-1,frame=frames[last];if(frame.phase==="function-name"){if(token===Token.Newline)continue;frame.phase="function-body",commandStart=!0;continue}else if(frame.
phase==="function-body"){if(token===Token.Newline)continue;if(frame.phase="commands",commandStart=!0,token===Token.LParen&&this.peek(LexContext.Normal).token===
Token.RParen){this.next(LexContext.Normal),frame.phase="function-body";continue}}else if(frame.phase==="coproc-command"){if(token===Token.Newline)continue;if(token===
Token.Word){frame.phase="coproc-body",commandStart=!0;continue}frame.phase="commands",commandStart=!0}else if(frame.phase==="coproc-body"){if(token===Token.Newline||
(frame.phase=token===Token.Word&&value.keywordEligible&&value.value==="time"?"time-command":"commands",commandStart=!0,frame.phase==="time-command"))continue}else if(frame.
phase==="time-command"){if(token===Token.Word&&value.keywordEligible&&value.value==="-p"){frame.phase="time-command-after-p";continue}if(token===Token.Word&&value.
keywordEligible&&value.value==="--"){frame.phase="commands";continue}frame.phase="commands",commandStart=!0}else if(frame.phase==="time-command-after-p"){if(token===
Token.Word&&value.keywordEligible&&value.value==="--"){frame.phase="commands";continue}frame.phase="commands",commandStart=!0}else if(frame.phase==="for-header"){
if(token===Token.ArithCmd||token===Token.Semi||token===Token.Newline){commandStart=!0;continue}if(token===Token.Do||token===Token.LBrace){frame.close=token===Token.
Do?Token.Done:Token.RBrace,frame.phase="commands",commandStart=!0;continue}}else if(frame.phase==="case-word"){if(token===Token.Newline)continue;frame.phase="ca\
se-in",commandStart=!1;continue}else if(frame.phase==="case-in"){if(token===Token.Newline){commandStart=!0;continue}frame.phase="case-pattern",commandStart=!0;continue}else if(frame.
phase==="case-pattern"){if(token===Token.Esac&&commandStart){if(frames.pop(),frames.length===0)return value.end;commandStart=!1;continue}token===Token.RParen?(frame.
phase="commands",commandStart=!0):commandStart=token===Token.Newline;continue}if(token===frame.close){if(frames.pop(),frames.length===0)return value.end;commandStart=
!1;continue}if(commandStart)switch(token){case Token.LParen:frames.push({close:Token.RParen,phase:"commands"});break;case Token.LBrace:frames.push({close:Token.
RBrace,phase:"commands"});break;case Token.If:frames.push({close:Token.Fi,phase:"commands"});break;case Token.For:frames.push({close:Token.Done,phase:"for-heade\
r"});break;case Token.While:case Token.Until:case Token.Select:frames.push({close:Token.Done,phase:"commands"});break;case Token.Case:frames.push({close:Token.Esac,
phase:"case-word"});break;case Token.DblLBracket:if(!this.skipTestCommandBody())return-1;commandStart=!1;continue;case Token.Assignment:case Token.Redirect:case Token.
Bang:case Token.Then:case Token.Else:case Token.Elif:case Token.Do:case Token.In:break;case Token.Semi:case Token.Newline:case Token.Pipe:case Token.And:case Token.
Or:case Token.Amp:case Token.DoubleSemi:case Token.SemiAmp:case Token.DoubleSemiAmp:break;case Token.Function:frame.phase="function-name";break;case Token.Coproc:
frame.phase="coproc-command";break;default:token===Token.Word&&value.keywordEligible&&value.value==="time"?(frame.phase="time-command",commandStart=!0):commandStart=
!1;continue}switch(token){case Token.Semi:case Token.Newline:case Token.Pipe:case Token.And:case Token.Or:case Token.Amp:commandStart=!0;break;case Token.DoubleSemi:case Token.
SemiAmp:case Token.DoubleSemiAmp:frame.close===Token.Esac&&(frame.phase="case-pattern"),commandStart=!0;break;case Token.RParen:commandStart=!0;break}}}skipTestGroup(){
let depth=1;for(;;){const value=this.next(LexContext.TestMode);if(value.token===Token.EOF)return-1;if(value.token===Token.DblRBracket)return this.unshift(value),
-1;if(value.token===Token.LParen)depth++;else if(value.token===Token.RParen&&--depth===0)return value.end}}skipTestCommandBody(){for(;;){const token=this.next(LexContext.
TestMode).token;if(token===Token.DblRBracket)return!0;if(token===Token.EOF)return!1}}buildWordParts(startPos){return this._buildParts=!0,this.pos=startPos,this.
readWordText(),this.pos<this.srcEnd&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=ASSIGNMENT_INDEX_BASE&&(this.pos=startPos,this.readWordText(
!0)),this._wordParts}buildEmbeddedWordParts(startPos,arithmetic=!1){return this._buildParts=!0,this.pos=startPos,this.readInnerWordText(!1,arithmetic),this._wordParts}buildArrayElementParts(startPos){
const close=this.findClosingBracket(startPos+1);if(close===-1)return this.buildWordParts(startPos);const src=this.src;this._buildParts=!0;const head=hasEmbeddedWordStructure(
src,startPos,close+1)?this.parseSubFieldWord(startPos,close+1,"embedded"):void 0;this.pos=close+1,this.readWordText(!1,LexContext.ArrayElement);const end=this.pos,
operator=skipLineContinuations(src,close+1,end),after=src.charCodeAt(operator),keyed=after===CH_EQ||after===CH_PLUS&&src.charCodeAt(operator+1)===CH_EQ;let headParts=head?.
parts,tailParts=this._wordParts;if(keyed&&(tailParts=parseGlobParts(src,close+1,end,tailParts)??tailParts),!headParts&&!tailParts)return keyed?null:parseGlobParts(
src,startPos,end,void 0)??null;const headText=src.slice(startPos,close+1);headParts||(headParts=[{type:"Literal",pos:startPos,end:close+1,text:headText,value:head?.
value??headText}]),tailParts||(tailParts=end>close+1?[{type:"Literal",pos:close+1,end,text:src.slice(close+1,end),value:this._wordText}]:[]);let parts=joinWordParts(
headParts,tailParts);return keyed||(parts=parseGlobParts(src,startPos,end,parts)??parts),parts.length>1||parts[0].type!=="Literal"?parts:null}buildHereDocParts(bodyPos,bodyEnd){
this._buildParts=!0;const src=this.src,parts=[];let hasExpansion=!1,litBuf="",litStart=bodyPos,i=bodyPos;const flushLit=()=>{i>litStart&&(parts.push({type:"Lite\
ral",pos:litStart,end:i,value:litBuf,text:src.slice(litStart,i)}),litBuf="")};for(;i<bodyEnd;){const ch=src.charCodeAt(i);if(ch===92){if(i+1<bodyEnd){const nc=src.
charCodeAt(i+1);if(nc===CH_NL){i+=2;continue}if(nc===36||nc===96||nc===92){litBuf+=String.fromCharCode(nc),i+=2;continue}}litBuf+="\\",i++;continue}if(ch===36&&
src.charCodeAt(i+1)!==CH_SQUOTE&&src.charCodeAt(i+1)!==CH_DQUOTE){flushLit(),litStart=i,this.pos=i,this.readDollar(),this._resultPart?(hasExpansion=!0,parts.push(
this._resultPart),litStart=this.pos):litBuf+=src.slice(i,this.pos),i=this.pos;continue}if(ch===96){flushLit(),litStart=i,this.pos=i,this.readBacktickExpansion(),
this._resultPart?(hasExpansion=!0,parts.push(this._resultPart),litStart=this.pos):litBuf+=src.slice(i,this.pos),i=this.pos;continue}litBuf+=src[i],i++}return flushLit(),
hasExpansion?parts:null}registerHereDocTarget(target){if(this.pendingHereDocs!==null){for(const hd of this.pendingHereDocs)if(!hd.target){hd.target=target;return}}}readTestRegexWord(){
this.hasPeek=!1,this.skipSpacesAndTabs();const src=this.src,len=this.srcEnd,start=this.pos;let depth=0;for(;this.pos<len;){const ch=src.charCodeAt(this.pos);if(ch===
CH_LPAREN){depth++,this.pos++;continue}if(ch===CH_BACKSLASH){this.pos+=this.pos+1<len?2:1;continue}if(ch===CH_SQUOTE){const quotePos=this.pos++,ansiC=quotePos>start&&
src.charCodeAt(quotePos-1)===CH_DOLLAR;for(;this.pos<len&&src.charCodeAt(this.pos)!==CH_SQUOTE;)ansiC&&src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos+1<len&&
this.pos++,this.pos++;this.pos<len?this.pos++:this.errors.push({message:ansiC?"unterminated ANSI-C quote":"unterminated single quote",pos:quotePos});continue}if(ch===
CH_DQUOTE){this.pos++,this.readDoubleQuoted();continue}if(ch===CH_BACKTICK){this.readBacktickExpansion();continue}if(depth>0){ch===CH_RPAREN&&depth--,this.pos++;
continue}if(ch===CH_DOLLAR){this.readDollar();continue}if((ch===CH_LT||ch===CH_GT)&&this.pos+1<len&&src.charCodeAt(this.pos+1)===CH_LPAREN){const subPos=this.pos;
this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated process substitution",pos:subPos});continue}if(ch<128&&charType[ch]&
1&&ch!==CH_PIPE)break;this.pos++}return setToken(this.current,Token.Word,src.slice(start,this.pos),start,this.pos),this.current}readCStyleForExprs(){this.hasPeek=
!1;const src=this.src,len=this.srcEnd;for(;this.pos<len&&(src.charCodeAt(this.pos)===CH_SPACE||src.charCodeAt(this.pos)===CH_TAB);)this.pos++;const openPos=this.
pos;this.pos<len&&src.charCodeAt(this.pos)===CH_LPAREN&&this.pos++;const starts=[this.pos,0,0],parts=["","","",0,0,0];let partIdx=0,depth=1,partStart=this.pos,extra=!1;
const setPart=end=>{const raw=src.slice(partStart,end);parts[partIdx]=raw.trim(),parts[3+partIdx]=starts[partIdx]+raw.length-raw.trimStart().length};for(;this.pos<
len&&depth>0;){const c=src.charCodeAt(this.pos);if(c===CH_LPAREN)depth++,this.pos++;else if(c===CH_RPAREN){if(depth--,depth===0){for(extra||setPart(this.pos),partIdx<
2&&this.errors.push({message:"expected three arithmetic expressions in for header",pos:this.pos}),this.pos++;this.pos<len&&(src.charCodeAt(this.pos)===CH_SPACE||
src.charCodeAt(this.pos)===CH_TAB);)this.pos++;this.pos<len&&src.charCodeAt(this.pos)===CH_RPAREN&&this.pos++;break}this.pos++}else if(c===CH_SEMI&&depth===1){if(partIdx===
2){extra||(setPart(this.pos),this.errors.push({message:"expected three arithmetic expressions in for header",pos:this.pos})),extra=!0,this.pos++;continue}setPart(
this.pos),partIdx++,this.pos++,partStart=this.pos,starts[partIdx]=partStart}else c===CH_DOLLAR?this.readDollar():c===CH_BACKTICK?this.readBacktickExpansion():c===
CH_BACKSLASH?this.pos+=this.pos+1<len?2:1:c===CH_SQUOTE?(this.pos++,this.skipSQ()):c===CH_DQUOTE?(this.pos++,this.skipDQ()):this.pos++}return depth>0&&(extra||setPart(
this.pos),this.errors.push({message:"unterminated arithmetic for header",pos:openPos})),parts}peek(ctx=LexContext.Normal){return this.hasPeek||(this.readNext(this.
nextState,ctx),this.hasPeek=!0),this.nextState}peekFollow(closers){if(!this.hasPeek){const ctx=closers[this.current.token]?LexContext.CommandStart:LexContext.Normal;
this.readNext(this.nextState,ctx),this.hasPeek=!0}return this.nextState}next(ctx=LexContext.Normal){if(this.hasPeek){this.hasPeek=!1;const temp=this.current;return this.
current=this.nextState,this.nextState=temp,this.current}return this.readNext(this.current,ctx),this.current}unshift(tok){this.nextState.copyFrom(tok),this.hasPeek=
!0}readNext(out,ctx){const src=this.src,len=this.srcEnd;let pos=this.pos,ch=0;for(;pos=skipBlanks(src,pos,len),!(pos>=len);){if(ch=src.charCodeAt(pos),ch===CH_NL&&
ctx===LexContext.TestMode){this.pos=pos+1,this.consumePendingHereDocs(),pos=this.pos;continue}if(ch!==CH_HASH)break;do pos++;while(pos<len&&src.charCodeAt(pos)!==
CH_NL)}if(this.pos=pos,pos>=len){this.consumePendingHereDocs(),setToken(out,Token.EOF,"",pos,pos);return}const tokenStart=pos;if(ch===CH_NL){this.pos++,this.consumePendingHereDocs(),
setToken(out,Token.Newline,`
`,tokenStart,this.pos);return}if(ctx===LexContext.TestMode&&(ch===CH_LT||ch===CH_GT)&&!(this.pos+1<this.srcEnd&&src.charCodeAt(this.pos+1)===CH_LPAREN)){this.pos++,
setToken(out,Token.Word,ch===CH_LT?"<":">",tokenStart,this.pos),out.keywordEligible=!0;return}ch<128&&charType[ch]&1&&this.tryReadOperator(out,ch,ctx,tokenStart)||
ch===CH_LBRACKET&&ctx===LexContext.ArrayElement&&this.readArrayElement(out,tokenStart)||this.readWord(out,ctx,tokenStart)}tryReadOperator(out,ch,ctx,tokenStart){
const src=this.src,pos=this.pos;switch(ch){case CH_LPAREN:if(ctx===LexContext.CommandStart&&pos+1<this.srcEnd&&src.charCodeAt(pos+1)===CH_LPAREN){const savedErrors=this.
errors.length;if(this.readArithmeticCommand(out,tokenStart),!this._notArithmetic)return!0;this.errors.length=savedErrors,this.pos=tokenStart}return this.pos++,setToken(
out,Token.LParen,"(",tokenStart,this.pos),!0;case CH_RPAREN:return this.pos++,setToken(out,Token.RParen,")",tokenStart,this.pos),!0;case CH_LT:case CH_GT:return this.
readRedirection(out,ch,tokenStart)}const nextPos=skipLineContinuations(src,pos+1,this.srcEnd),next=nextPos<this.srcEnd?src.charCodeAt(nextPos):0;switch(ch){case CH_SEMI:
if(next===CH_SEMI){const thirdPos=skipLineContinuations(src,nextPos+1,this.srcEnd);return thirdPos<this.srcEnd&&src.charCodeAt(thirdPos)===CH_AMP?(this.pos=thirdPos+
1,setToken(out,Token.DoubleSemiAmp,";;&",tokenStart,this.pos),!0):(this.pos=nextPos+1,setToken(out,Token.DoubleSemi,";;",tokenStart,this.pos),!0)}return next===
CH_AMP?(this.pos=nextPos+1,setToken(out,Token.SemiAmp,";&",tokenStart,this.pos),!0):(this.pos++,setToken(out,Token.Semi,";",tokenStart,this.pos),!0);case CH_PIPE:
return next===CH_PIPE?(this.pos=nextPos+1,setToken(out,Token.Or,"||",tokenStart,this.pos),!0):next===CH_AMP?(this.pos=nextPos+1,setToken(out,Token.Pipe,"|&",tokenStart,
this.pos),!0):(this.pos++,setToken(out,Token.Pipe,"|",tokenStart,this.pos),!0);case CH_AMP:if(next===CH_AMP)return this.pos=nextPos+1,setToken(out,Token.And,"&&",
tokenStart,this.pos),!0;if(next===CH_GT){this.pos=nextPos+1;const thirdPos=skipLineContinuations(src,this.pos,this.srcEnd),append=thirdPos<this.srcEnd&&src.charCodeAt(
thirdPos)===CH_GT;return append&&(this.pos=thirdPos+1),this.readRedirectTarget(out,append?"&>>":"&>",tokenStart)}return this.pos++,setToken(out,Token.Amp,"&",tokenStart,
this.pos),!0;default:return!1}}readHereOperator(secondLessThan){this.pos=secondLessThan+1;const thirdPos=skipLineContinuations(this.src,this.pos,this.srcEnd),third=thirdPos<
this.srcEnd?this.src.charCodeAt(thirdPos):0;return third!==CH_LT&&third!==CH_DASH?"<<":(this.pos=thirdPos+1,third===CH_LT?"<<<":"<<-")}readRedirection(out,ch,tokenStart){
const src=this.src;this.pos++;const nextPos=skipLineContinuations(src,this.pos,this.srcEnd),next=nextPos<this.srcEnd?src.charCodeAt(nextPos):0;if(next===CH_LPAREN&&
nextPos===this.pos)return this.readProcessSubstitution(out,tokenStart),!0;let op="";if(ch===CH_LT)if(next===CH_LT){if(op=this.readHereOperator(nextPos),op!=="<<\
<"){this.skipSpacesAndTabs();const targetPos=this.pos;(this.pos>=this.srcEnd||src.charCodeAt(this.pos)!==CH_HASH)&&this.readHereDocDelimiter();const hasTarget=this.
pos>targetPos;return hasTarget&&(this.pendingHereDocs??(this.pendingHereDocs=[])).push({delimiter:this._hereDelim,strip:op==="<<-",quoted:this._hereQuoted}),setToken(
out,Token.Redirect,op,tokenStart,this.pos),out.content=hasTarget?this._hereDelim:void 0,out.delimiterQuoted=hasTarget&&this._hereQuoted,out.targetPos=targetPos,
out.targetEnd=hasTarget?this.pos:targetPos,!0}}else next===CH_GT?(op="<>",this.pos=nextPos+1):next===CH_AMP?(op="<&",this.pos=nextPos+1):op="<";else next===CH_GT?
(op=">>",this.pos=nextPos+1):next===CH_AMP?(op=">&",this.pos=nextPos+1):next===CH_PIPE?(op=">|",this.pos=nextPos+1):op=">";return this.readRedirectTarget(out,op,
tokenStart)}readRedirectTarget(out,op,tokenStart){const src=this.src;if(this.skipSpacesAndTabs(),this.pos<this.srcEnd){const nc=src.charCodeAt(this.pos),targetPos=this.
pos;return nc!==CH_NL&&nc!==CH_HASH&&this.readRedirectTargetText(),this.redirectToken(out,op,tokenStart,targetPos),!0}return this.redirectToken(out,op,tokenStart,
this.pos),!0}readRedirectTargetText(){const savedBuildValue=this._buildValue;this._buildValue=!0,this.readWordText(),this._buildValue=savedBuildValue}redirectToken(out,operator,tokenStart,targetPos){
const hasTarget=this.pos>targetPos&&(this._wordText.length>0||this._wordQuoted);setToken(out,Token.Redirect,operator,tokenStart,this.pos),out.content=hasTarget?
this._wordText:void 0,out.targetPos=targetPos,out.targetEnd=hasTarget?this.pos:targetPos}readProcessSubstitution(out,tokenStart){this.pos=tokenStart,this.readWordText(
!1,LexContext.Normal,!0),setSpanToken(out,Token.Word,tokenStart,this.pos,this._wordRaw)}readHereDocDelimiter(){const src=this.src,len=this.srcEnd,savedBuildValue=this.
_buildValue;this._buildValue=!0;let delimiter="",quoted=!1;for(;this.pos<len;){const c=src.charCodeAt(this.pos);if(c===CH_SQUOTE){for(quoted=!0,this.pos++;this.
pos<len&&src.charCodeAt(this.pos)!==CH_SQUOTE;)delimiter+=src[this.pos],this.pos++;this.pos<len&&this.pos++}else if(c===CH_DQUOTE){for(quoted=!0,this.pos++;this.
pos<len&&src.charCodeAt(this.pos)!==CH_DQUOTE;){if(src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos+1<len){const next=src.charCodeAt(this.pos+1);if(next===CH_NL){
this.pos+=2;continue}(next===CH_DOLLAR||next===CH_BACKTICK||next===CH_DQUOTE||next===CH_BACKSLASH)&&this.pos++}delimiter+=src[this.pos],this.pos++}this.pos<len&&
this.pos++}else if(c===CH_BACKSLASH){if(this.pos+1<len&&src.charCodeAt(this.pos+1)===CH_NL){this.pos+=2;continue}quoted=!0,this.pos++,this.pos<len?(delimiter+=src[this.
pos],this.pos++):delimiter+="\\"}else if(c===CH_BACKTICK){const btStart=this.pos;for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)src.charCodeAt(
this.pos)===CH_BACKSLASH&&this.pos++,this.pos++;this.pos<len&&this.pos++,delimiter+=src.slice(btStart,this.pos)}else if(c===CH_DOLLAR){const next=this.pos+1<len?
src.charCodeAt(this.pos+1):0;(next===CH_SQUOTE||next===CH_DQUOTE)&&(quoted=!0),this.readDollar(),delimiter+=this._resultText}else{if(c<128&&charType[c]&1)break;
delimiter+=src[this.pos],this.pos++}}this._buildValue=savedBuildValue,this._hereDelim=delimiter,this._hereQuoted=quoted}consumePendingHereDocs(){const pending=this.
pendingHereDocs;if(!(pending===null||pending.length===0)){for(const hd of pending){const bodyPos=this.pos,bodyEnd=this.skipHereDocBody(hd.delimiter,hd.strip,this.
parenBoundary,hd.quoted);hd.target&&(hd.target.body.pos=bodyPos,hd.target.body.end=bodyEnd,hd.target.body.text=this.src.slice(bodyPos,bodyEnd),this.hereDocClosingPos!==
-1&&(hd.target.closing={pos:this.hereDocClosingPos,end:this.hereDocClosingEnd}))}pending.length=0}}hereDocClosingPos=-1;hereDocClosingEnd=-1;matchHereDocDelimiter(delimiter,lineStart,end,join){
const src=this.src;let pos=lineStart;for(let i=0;i<delimiter.length;){if(join&&src.charCodeAt(pos)===CH_BACKSLASH&&pos+1<end&&src.charCodeAt(pos+1)===CH_NL){pos+=
2;continue}if(pos>=end||src.charCodeAt(pos)!==delimiter.charCodeAt(i))return-1;pos++,i++}return pos}logicalLineEnd(from,end,join){const src=this.src;let lineEnd=src.
indexOf(`
`,from);for(;lineEnd!==-1&&lineEnd<end;){if(!join)return lineEnd;let backslashes=lineEnd;for(;backslashes>from&&src.charCodeAt(backslashes-1)===CH_BACKSLASH;)backslashes--;
if((lineEnd-backslashes)%2===0)return lineEnd;from=lineEnd+1,lineEnd=src.indexOf(`
`,from)}return end}skipHereDocBody(delimiter,strip,parenEnds=!1,quoted=!1){this.hereDocClosingPos=-1,this.hereDocClosingEnd=-1;const src=this.src,len=this.srcEnd;
for(;this.pos<len;){let lineStart=this.pos;const lineEnd=this.logicalLineEnd(lineStart,len,!quoted);for(;;){const before=lineStart;if(strip)for(;lineStart<lineEnd&&
src.charCodeAt(lineStart)===CH_TAB;)lineStart++;if(quoted||(lineStart=skipLineContinuations(src,lineStart,lineEnd)),lineStart===before)break}let afterDelim=this.
matchHereDocDelimiter(delimiter,lineStart,lineEnd,!quoted);if(afterDelim!==-1&&!quoted&&(afterDelim=skipLineContinuations(src,afterDelim,lineEnd)),afterDelim===
lineEnd){const bodyEnd=this.pos;return(!parenEnds||!this.parenBoundary||lineEnd!==len)&&(this.hereDocClosingPos=lineStart,this.hereDocClosingEnd=lineEnd),this.pos=
lineEnd<len?lineEnd+1:lineEnd,bodyEnd}if(parenEnds&&afterDelim!==-1){let paren=afterDelim;for(;paren<lineEnd&&src.charCodeAt(paren)!==CH_RPAREN;)paren++;if(paren<
lineEnd||this.parenBoundary&&lineEnd===len){const bodyEnd=this.pos;return this.pos=afterDelim,bodyEnd}}this.pos=lineEnd<len?lineEnd+1:lineEnd}return this.pos}_wordText="";_wordRaw=!1;_wordQuoted=!1;_wordHasExpansions=!1;_wordKeywordEligible=!1;_wordAssignmentState;_bracketWindow;_arithmeticBracketWindow;_wordParts=null;_resultText="";_resultIsRaw=!0;_resultHasExpansion=!1;_resultPart;_unbalanced=!1;_notArithmetic=!1;_arithUnterminated=!1;_dqText="";_dqHasExpansions=!1;_dqParts=null;_dqEnd=0;_hereDelim="";_hereQuoted=!1;readWord(out,ctx,tokenStart=0){
const errorStart=this._errors===null?0:this._errors.length;if(this.readWordText(!1,ctx,!0),ctx===LexContext.Normal){const next=this.pos<this.srcEnd?this.src.charCodeAt(
this.pos):0;if(!this._wordRaw||next!==CH_LT&&next!==CH_GT){setSpanToken(out,Token.Word,tokenStart,this.pos,this._wordRaw),out.keywordEligible=this._wordKeywordEligible;
return}}this.classifyWord(out,ctx,tokenStart,errorStart)}isRedirectVariable(start,end){const src=this.src;for(let i=start;i<end;i++){const c=src.charCodeAt(i);if(c===
CH_LBRACKET&&i>start)return i+2<end&&src.charCodeAt(end-1)===CH_RBRACKET&&this.findClosingShellDelimiter(i+1,end,CH_RBRACKET)===end-1;if(c>=128||!(isIdChar[c]&(i===
start?1:2)))return!1}return end>start}readArrayElement(out,tokenStart){const close=this.findClosingBracket(tokenStart+1);return close===-1?!1:(this.pos=close+1,
this.readWordText(),setSpanToken(out,Token.Word,tokenStart,this.pos,!0),!0)}classifyWord(out,ctx,tokenStart,errorStart){const src=this.src,raw=this._wordRaw,hasExpansions=this.
_wordHasExpansions,quoted=this._wordQuoted,keywordEligible=this._wordKeywordEligible;let assignmentState=this._wordAssignmentState;const wordEnd=this.pos,wordLen=wordEnd-
tokenStart;if(ctx===LexContext.CasePattern){let token=Token.Word;if(keywordEligible){const reserved=raw?matchReservedWord(src,tokenStart,wordLen):RESERVED_WORDS.
get(this.wordValueOf(tokenStart,wordEnd));reserved===Token.Esac&&(token=reserved)}setSpanToken(out,token,tokenStart,wordEnd,raw),out.keywordEligible=keywordEligible;
return}let value=null;if(!raw&&!hasExpansions&&keywordEligible&&(ctx===LexContext.CommandStart||ctx===LexContext.TestMode)){const nextCh=wordEnd<this.srcEnd?src.
charCodeAt(wordEnd):0;(!quoted||nextCh===CH_LT||nextCh===CH_GT)&&(value=this.wordValueOf(tokenStart,wordEnd))}if(ctx===LexContext.CommandStart&&keywordEligible){
if(raw){if(wordLen<=8){const reserved=matchReservedWord(src,tokenStart,wordLen);if(reserved!==void 0){setSpanToken(out,reserved,tokenStart,wordEnd,!0);return}}if(wordLen===
2&&src.charCodeAt(tokenStart)===CH_LBRACKET&&src.charCodeAt(tokenStart+1)===CH_LBRACKET){setSpanToken(out,Token.DblLBracket,tokenStart,wordEnd,!0);return}}else if(value!==
null&&value.length>0){const fc=value.charCodeAt(0);if(fc>=CH_a&&fc<=CH_z&&value.length<=8||fc===CH_BANG||fc===CH_LBRACE||fc===CH_RBRACE){const reserved=RESERVED_WORDS.
get(value);if(reserved!==void 0){setToken(out,reserved,value,tokenStart,wordEnd);return}}if(fc===CH_LBRACKET&&value==="[["){setToken(out,Token.DblLBracket,value,
tokenStart,wordEnd);return}}}if(ctx===LexContext.CommandStart||ctx===LexContext.CommandPrefix||ctx===LexContext.Declaration){if(assignmentState===void 0){let eq=-1,
bracket=!1;for(let i=tokenStart+1;i<wordEnd;i++){const c=src.charCodeAt(i);if(c===CH_EQ){eq=i;break}c===CH_LBRACKET&&(bracket=!0)}(eq!==-1||ctx!==LexContext.Declaration&&
bracket)&&(assignmentState=scanAssignmentPrefix(src,tokenStart,wordEnd,ASSIGNMENT_NAME_START))}if(assignmentState!==void 0){if(ctx!==LexContext.Declaration&&assignmentState>=
ASSIGNMENT_INDEX_BASE){if(wordEnd<this.srcEnd&&(this._errors!==null&&(this._errors.length=errorStart),this.pos=tokenStart,this.readWordText(!0,ctx,!0),this.pos>
wordEnd)){this.classifyWord(out,ctx,tokenStart,errorStart);return}(this._errors===null||this._errors.length===errorStart)&&this.errors.push({message:"unterminat\
ed array subscript",pos:src.indexOf("[",tokenStart)})}if(isMatchedAssignment(assignmentState)){setSpanToken(out,Token.Assignment,tokenStart,wordEnd,raw),value!==
null&&(out._value=value),out.assignmentOperatorPos=assignmentOperatorPos(assignmentState);return}}}if((ctx===LexContext.CommandStart||ctx===LexContext.TestMode)&&
keywordEligible){if(raw){if(wordLen===2&&src.charCodeAt(tokenStart)===CH_RBRACKET&&src.charCodeAt(tokenStart+1)===CH_RBRACKET){setSpanToken(out,Token.DblRBracket,
tokenStart,wordEnd,!0);return}}else if(value==="]]"){setToken(out,Token.DblRBracket,value,tokenStart,wordEnd);return}}if(!hasExpansions&&this.pos<this.srcEnd){const nc=src.
charCodeAt(this.pos);if((nc===CH_LT||nc===CH_GT)&&raw){const fc=src.charCodeAt(tokenStart);if(fc>=CH_0&&fc<=CH_9&&isAllDigitsRange(src,tokenStart,wordEnd)){const fd=Number.
parseInt(src.slice(tokenStart,wordEnd),10);if(this.readRedirection(out,nc,tokenStart)){out.fileDescriptor=fd,out.descriptorEnd=wordEnd;return}}if(fc===CH_LBRACE&&
src.charCodeAt(wordEnd-1)===CH_RBRACE&&this.isRedirectVariable(tokenStart+1,wordEnd-1)){const varname=src.slice(tokenStart+1,wordEnd-1);if(this.readRedirection(
out,nc,tokenStart)){out.variableName=varname,out.descriptorEnd=wordEnd;return}}}}setSpanToken(out,Token.Word,tokenStart,wordEnd,raw),value!==null&&(out._value=value),
out.keywordEligible=keywordEligible}readWordText(subscripts=!1,ctx=LexContext.Normal,scanning=!1){const src=this.src,len=this.srcEnd;let pos=this.pos;const fastStart=pos;
let exitCh=0;for(;pos<len;){const c=src.charCodeAt(pos);if(c<128&&charType[c]){exitCh=c;break}pos++}if(pos>=len||charType[exitCh]&1&&!(exitCh===CH_LPAREN&&pos>fastStart&&
extglobPrefix[src.charCodeAt(pos-1)])&&!((exitCh===CH_LT||exitCh===CH_GT)&&src.charCodeAt(pos+1)===CH_LPAREN)&&!subscripts){this.pos=pos,this._wordText=(this._buildParts||
this._buildValue)&&pos>fastStart?src.slice(fastStart,pos):"",this._wordRaw=!0,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=!0,this._wordAssignmentState=
void 0,this._buildParts&&(this._wordParts=hasGlobCharacters(this._wordText)&&ctx!==LexContext.ArrayElement?parseGlobParts(src,fastStart,pos,void 0)??null:null);
return}const bp=this._buildParts,bt=bp||this._buildValue;let text=bt&&pos>fastStart?src.slice(fastStart,pos):"",quoted=!1,hasExpansions=!1,keywordEligible=!0,valueIsRaw=!0,
lastValueChar=pos>fastStart?src.charCodeAt(pos-1):0,assignmentState=scanAssignmentPrefix(src,fastStart,pos,ASSIGNMENT_NAME_START),parts,litBuf="",litStart=0,hasGlobs=!1,
braceResults;for(bp&&(parts=[],litBuf=text,litStart=fastStart,hasGlobs=text.length>0&&hasGlobCharacters(text));pos<len;){const ch=src.charCodeAt(pos);if(ch>=128||
!charType[ch]){const runStart=pos;for(pos++;pos<len;){const c=src.charCodeAt(pos);if(c<128&&charType[c])break;pos++}if(lastValueChar=src.charCodeAt(pos-1),assignmentState=
scanAssignmentPrefix(src,runStart,pos,assignmentState),bt){const chunk=src.slice(runStart,pos);text+=chunk,bp&&(litBuf+=chunk,hasGlobs=hasGlobs||hasGlobCharacters(
chunk))}continue}if(charType[ch]&1){if(subscripts&&assignmentState>=ASSIGNMENT_INDEX_BASE){const close=this.findClosingBracket(pos);if(close!==-1){const spanEnd=close+
1;if(assignmentState=assignmentState===ASSIGNMENT_INDEX_BASE+1?ASSIGNMENT_AFTER_INDEX:assignmentState-1,lastValueChar=src.charCodeAt(close),bt){const chunk=src.
slice(pos,spanEnd);text+=chunk,bp&&(litBuf+=chunk,hasGlobs=hasGlobs||hasGlobCharacters(chunk))}pos=spanEnd;continue}}if(ch===CH_LPAREN&&lastValueChar<128&&extglobPrefix[lastValueChar]){
if(ctx===LexContext.FunctionName||assignmentState>=ASSIGNMENT_INDEX_BASE&&(ctx===LexContext.CommandStart||ctx===LexContext.CommandPrefix)||ctx===LexContext.CommandStart&&
lastValueChar===CH_BANG&&keywordEligible&&src.charCodeAt(fastStart)===CH_BANG&&skipLineContinuations(src,fastStart+1,len)===pos)break;const prefixChar=lastValueChar;
if(prefixChar===CH_EQ&&scanning&&!((ctx===LexContext.CommandStart||ctx===LexContext.CommandPrefix||ctx===LexContext.Declaration||ctx===LexContext.EvalArgument)&&
isMatchedAssignment(assignmentState)&&skipLineContinuations(src,assignmentOperatorPos(assignmentState)+1,len)===pos))break;const innerStart=pos+1,close=prefixChar===
CH_EQ?this.findClosingShellDelimiter(innerStart,len,CH_RPAREN,!0):this.findExtglobEnd(innerStart);if(close===-1&&!scanning&&!subscripts&&assignmentState>=ASSIGNMENT_INDEX_BASE||
ctx===LexContext.CommandStart&&prefixChar!==CH_EQ&&close!==-1&&skipBlanks(src,innerStart,close)===close)break;keywordEligible=!1;const patternEnd=close===-1?len:
close;if(pos=close===-1?len:close+1,close===-1&&this.errors.push({message:"unterminated extended glob",pos:innerStart-2}),lastValueChar=src.charCodeAt(pos-1),bt){
const eg="("+src.slice(innerStart,pos);if(text+=eg,bp&&prefixChar!==CH_EQ){let prefixPos=innerStart-2;for(;src.charCodeAt(prefixPos)===CH_NL&&src.charCodeAt(prefixPos-
1)===CH_BACKSLASH;)prefixPos-=2;if(litBuf.length>0){const trimmed=litBuf.slice(0,-1);prefixPos>litStart&&parts.push({type:"Literal",pos:litStart,end:prefixPos,value:trimmed,
text:src.slice(litStart,prefixPos)}),litBuf=""}const op=extglobOp[prefixChar];parts.push({type:"ExtendedGlob",pos:prefixPos,end:pos,text:src.slice(prefixPos,pos),
operator:op,pattern:src.slice(innerStart,patternEnd),parts:this.subFieldParts(innerStart,patternEnd)}),litStart=pos}else bp&&(litBuf+=eg,hasGlobs=hasGlobs||hasGlobCharacters(
eg))}continue}if((ch===CH_LT||ch===CH_GT)&&pos+1<len&&src.charCodeAt(pos+1)===CH_LPAREN){const psStart=pos;assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID),keywordEligible=!1,hasExpansions=!0,this.pos=pos+2;const inner=this.extractBalanced();if(this._unbalanced&&this.errors.push(
{message:"unterminated process substitution",pos:psStart}),pos=this.pos,lastValueChar=src.charCodeAt(pos-1),bt){const raw=src.slice(psStart,pos);text+=raw,bp&&(psStart>
litStart&&(parts.push({type:"Literal",pos:litStart,end:psStart,value:litBuf,text:src.slice(litStart,psStart)}),litBuf=""),parts.push(this.processSubstitution(psStart,
raw,ch===CH_LT?"<":">",inner)),litStart=pos)}continue}break}if(ch===CH_BACKSLASH){pos++,pos<len?src.charCodeAt(pos)===CH_NL?(pos++,valueIsRaw=!1):(assignmentState>=
0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,valueIsRaw=!1,lastValueChar=src.charCodeAt(pos),bt&&
(text+=src[pos],bp&&(litBuf+=src[pos])),pos++):(assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=
!1,lastValueChar=CH_BACKSLASH,bt&&(text+="\\",bp&&(litBuf+="\\")));continue}if(ch===CH_SQUOTE){const sqStart=pos;assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,valueIsRaw=!1,pos++;const start=pos;for(;pos<len&&src.charCodeAt(pos)!==CH_SQUOTE;)pos++;pos>start&&
(lastValueChar=src.charCodeAt(pos-1));const value=bt?src.slice(start,pos):"";bt&&(text+=value),pos<len?pos++:this.errors.push({message:"unterminated single quot\
e",pos:start-1}),bp&&(sqStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:sqStart,value:litBuf,text:src.slice(litStart,sqStart)}),litBuf=""),parts.push(
{type:"SingleQuoted",pos:sqStart,end:pos,value,text:src.slice(sqStart,pos)}),litStart=pos);continue}if(ch===CH_DQUOTE){const dqStart=pos;if(assignmentState>=0&&
assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,valueIsRaw=!1,pos++,this.pos=pos,this.readDoubleQuoted(),
pos=this.pos,this._dqEnd>dqStart+1&&(lastValueChar=src.charCodeAt(this._dqEnd-1)),this._dqHasExpansions&&(hasExpansions=!0),bt&&(text+=this._dqText),bp){dqStart>
litStart&&(parts.push({type:"Literal",pos:litStart,end:dqStart,value:litBuf,text:src.slice(litStart,dqStart)}),litBuf="");const dqText=src.slice(dqStart,pos);parts.
push({type:"DoubleQuoted",pos:dqStart,end:pos,text:dqText,parts:this._dqParts??[{type:"Literal",pos:dqStart+1,end:this._dqEnd,value:this._dqText,text:src.slice(
dqStart+1,this._dqEnd)}]}),litStart=pos}continue}if(ch===CH_DOLLAR){keywordEligible=!1;const dollarStart=pos;assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID);const next=pos+1<len?src.charCodeAt(pos+1):0;(next===CH_SQUOTE||next===CH_DQUOTE)&&(quoted=!0),this.pos=pos,this.readDollar(),
pos=this.pos,this._resultIsRaw||(valueIsRaw=!1),pos>dollarStart&&(lastValueChar=src.charCodeAt(pos-1)),this._resultHasExpansion&&(hasExpansions=!0),bt&&(text+=this.
_resultText),bp&&(this._resultPart?(dollarStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:dollarStart,value:litBuf,text:src.slice(litStart,dollarStart)}),
litBuf=""),parts.push(this._resultPart),litStart=pos):litBuf+=this._resultText);continue}if(ch===CH_BACKTICK){keywordEligible=!1;const btStart=pos;assignmentState>=
0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),this.pos=pos,this.readBacktickExpansion(),pos=this.pos,valueIsRaw=!1,lastValueChar=
src.charCodeAt(pos-1),hasExpansions=!0,bt&&(text+=this._resultText),bp&&(btStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,value:litBuf,text:src.
slice(litStart,btStart)}),litBuf=""),parts.push(this._resultPart),litStart=pos);continue}if(ch===CH_LBRACE){assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID);const first=pos+1<len?src.charCodeAt(pos+1):0,braceEnd=first<=CH_SPACE||first===CH_RBRACE?-1:this.scanBraceExpansion(pos,braceResults??
(braceResults=new Map));if(braceEnd>0){if(keywordEligible=!1,lastValueChar=src.charCodeAt(braceEnd-1),bt){const braceText=src.slice(pos,braceEnd);text+=braceText,
bp&&(pos>litStart&&(parts.push({type:"Literal",pos:litStart,end:pos,value:litBuf,text:src.slice(litStart,pos)}),litBuf=""),parts.push({type:"BraceExpansion",pos,
end:braceEnd,text:braceText,parts:this.subFieldParts(pos+1,braceEnd-1)}),litStart=braceEnd)}pos=braceEnd;continue}lastValueChar=CH_LBRACE,bt&&(text+="{",bp&&(litBuf+=
"{")),pos++;continue}pos++}bp&&pos>litStart&&parts.push({type:"Literal",pos:litStart,end:pos,value:litBuf,text:src.slice(litStart,pos)}),this.pos=pos,this._wordText=
text,this._wordRaw=valueIsRaw,this._wordQuoted=quoted,this._wordHasExpansions=hasExpansions,this._wordKeywordEligible=keywordEligible,this._wordAssignmentState=
assignmentState,bp&&(this._wordParts=parts.length>1||parts.length===1&&parts[0].type!=="Literal"?parts:null,hasGlobs&&ctx!==LexContext.ArrayElement&&(this._wordParts=
parseGlobParts(src,fastStart,pos,this._wordParts)??null))}readInnerWordText(insideDoubleQuotes=!1,arithmetic=!1,globs=!1){const src=this.src,len=this.srcEnd;let pos=this.
pos;const start=pos;let text="";const bp=this._buildParts;let parts,litBuf="",litStart=0,preserveLiteral=!1,hasGlobs=!1,singleQuoted=!1;for(bp&&(parts=[],litStart=
pos);pos<len;){const ch=src.charCodeAt(pos);if(ch===CH_BACKSLASH){if(pos++,pos<len)if(src.charCodeAt(pos)===CH_NL)pos++;else{const next=src.charCodeAt(pos);insideDoubleQuotes&&
next!==CH_DOLLAR&&next!==CH_BACKTICK&&next!==CH_DQUOTE&&next!==CH_BACKSLASH&&next!==CH_RBRACE&&(text+="\\",bp&&(litBuf+="\\"),preserveLiteral=!0);const escaped=src[pos++];
text+=escaped,bp&&(litBuf+=escaped)}continue}if(ch===CH_SQUOTE&&!insideDoubleQuotes){const sqStart=pos;pos++;const start2=pos;for(;pos<len&&src.charCodeAt(pos)!==
CH_SQUOTE;)pos++;const value=src.slice(start2,pos);text+=value,pos<len&&pos++,bp&&(sqStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:sqStart,value:litBuf,
text:src.slice(litStart,sqStart)}),litBuf=""),parts.push({type:"SingleQuoted",pos:sqStart,end:pos,value,text:src.slice(sqStart,pos)}),litStart=pos);continue}if(ch===
CH_DQUOTE){const dqStart=pos;if(pos++,this.pos=pos,this.readDoubleQuoted(insideDoubleQuotes),pos=this.pos,text+=this._dqText,bp){dqStart>litStart&&(parts.push({
type:"Literal",pos:litStart,end:dqStart,value:litBuf,text:src.slice(litStart,dqStart)}),litBuf="");const dqText=src.slice(dqStart,pos);parts.push({type:"DoubleQ\
uoted",pos:dqStart,end:pos,text:dqText,parts:this._dqParts??[{type:"Literal",pos:dqStart+1,end:this._dqEnd,value:this._dqText,text:src.slice(dqStart+1,this._dqEnd)}]}),
litStart=pos}continue}if(ch===CH_DOLLAR&&!(singleQuoted&&src.charCodeAt(pos+1)===CH_SQUOTE)){const dollarStart=pos;this.pos=pos,this.readDollar(insideDoubleQuotes),
pos=this.pos,text+=this._resultText,bp&&(this._resultPart?(dollarStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:dollarStart,value:litBuf,text:src.
slice(litStart,dollarStart)}),litBuf=""),parts.push(this._resultPart),litStart=pos):litBuf+=this._resultText);continue}if(ch===CH_BACKTICK){const btStart=pos;this.
pos=pos,this.readBacktickExpansion(insideDoubleQuotes),pos=this.pos,text+=this._resultText,bp&&(btStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,
value:litBuf,text:src.slice(litStart,btStart)}),litBuf=""),parts.push(this._resultPart),litStart=pos);continue}if(!insideDoubleQuotes&&!arithmetic&&(ch===CH_LT||
ch===CH_GT)&&pos+1<len&&src.charCodeAt(pos+1)===CH_LPAREN){const psStart=pos;this.pos=pos+2;const inner=this.extractBalanced();pos=this.pos;const raw=src.slice(
psStart,pos);text+=raw,bp&&(psStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:psStart,value:litBuf,text:src.slice(litStart,psStart)}),litBuf=""),parts.
push(this.processSubstitution(psStart,raw,ch===CH_LT?"<":">",inner)),litStart=pos);continue}ch===CH_SQUOTE&&(singleQuoted=!singleQuoted),text+=src[pos],bp&&(litBuf+=
src[pos],globs&&(ch===CH_STAR||ch===CH_QUESTION||ch===CH_LBRACKET)&&(hasGlobs=!0)),pos++}bp&&pos>litStart&&parts.push({type:"Literal",pos:litStart,end:pos,value:litBuf,
text:src.slice(litStart,pos)}),this.pos=pos,this._wordText=text,this._wordRaw=!1,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=!1,bp&&
(this._wordParts=parts.length>1||parts.length===1&&(parts[0].type!=="Literal"||preserveLiteral)?parts:null,hasGlobs&&(this._wordParts=parseGlobParts(src,start,pos,
this._wordParts)??null))}subFieldParts(start,end){if(!(this._nestingDepth>=MAX_SYNTAX_NESTING))return hasEmbeddedWordStructure(this.src,start,end)?this.parseSubFieldWord(
start,end).parts:parseGlobParts(this.src,start,end,void 0)}parseSubFieldWord(start,end,context="word",arithmetic=!1){if(start>=end)return new WordImpl("",start,
start);if(this._nestingDepth>=MAX_SYNTAX_NESTING)return new WordImpl(this.src.slice(start,end),start,end);this._nestingDepth++;const savedEnd=this.srcEnd,savedBracketWindow=this.
_bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedPos=this.pos,savedText=this._wordText,savedParts=this._wordParts,savedQuoted=this.
_wordQuoted,savedKeywordEligible=this._wordKeywordEligible;this.srcEnd=end,this.pos=start,this.readInnerWordText(context==="quoted",arithmetic,context==="word");
const word=new WordImpl(this.src.slice(start,end),start,end);return this._buildParts&&(word.parts=this._wordParts??void 0),this.srcEnd=savedEnd,this._bracketWindow=
savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this.pos=savedPos,this._wordText=savedText,this._wordParts=savedParts,this._wordQuoted=
savedQuoted,this._wordKeywordEligible=savedKeywordEligible,this._nestingDepth--,word}skipSQ(){for(;this.pos<this.srcEnd&&this.src.charCodeAt(this.pos)!==CH_SQUOTE;)
this.pos++;this.pos<this.srcEnd&&this.pos++}skipAnsiCQuoted(){const quotePos=this.pos-1,result=decodeAnsiCQuoted(this.src,this.pos,this.srcEnd);this.pos=result.
end,result.closed||this.errors.push({message:"unterminated ANSI-C quote",pos:quotePos})}skipDQ(){const src=this.src,len=this.srcEnd;if(this._unbalanced=!1,this.
_nestingDepth<MAX_SYNTAX_NESTING)for(;this.pos<len;){const ch=src.charCodeAt(this.pos);if(ch===CH_DQUOTE){this.pos++;return}if(ch===CH_BACKSLASH){this.pos=Math.
min(this.pos+2,len);continue}if(ch===CH_BACKTICK)break;if(ch===CH_DOLLAR){const next=src.charCodeAt(this.pos+1);if(next===CH_LPAREN||next===CH_LBRACE||next===CH_DOLLAR)
break}this.pos++}this.extractBalanced(!0,!0)}skipSpacesAndTabs(){this.pos=skipBlanks(this.src,this.pos,this.srcEnd)}readDoubleQuoted(unescapeAll=!1){const src=this.
src,len=this.srcEnd,contentStart=this.pos;let hasExpansions=!1;const bp=this._buildParts,bt=bp||this._buildValue;if(!bp){let p=this.pos;for(;p<len;){const c=src.
charCodeAt(p);if(c===CH_DQUOTE){this._dqText=bt?src.slice(contentStart,p):"",this._dqEnd=p,this.pos=p+1,this._dqHasExpansions=!1,this._dqParts=null;return}if(c===
CH_DOLLAR||c===CH_BACKTICK||c===CH_BACKSLASH)break;p++}}let text="",parts=null,litBuf="",litStart=bp?this.pos:0;for(;this.pos<len&&src.charCodeAt(this.pos)!==CH_DQUOTE;){
const runStart=this.pos;for(;this.pos<len;){const c=src.charCodeAt(this.pos);if(c===CH_DQUOTE||c===CH_BACKSLASH||c===CH_DOLLAR||c===CH_BACKTICK)break;this.pos++}
if(bt&&this.pos>runStart){const chunk=src.slice(runStart,this.pos);text+=chunk,bp&&(litBuf+=chunk)}if(this.pos>=len||src.charCodeAt(this.pos)===CH_DQUOTE)break;
const ch=src.charCodeAt(this.pos);if(ch===CH_BACKSLASH){if(this.pos++,this.pos<len){const next=src.charCodeAt(this.pos);if(next===CH_NL){this.pos++;continue}if(bt)
if(unescapeAll||next===CH_DOLLAR||next===CH_BACKTICK||next===CH_DQUOTE||next===CH_BACKSLASH){const c=src[this.pos];text+=c,bp&&(litBuf+=c)}else{const pair="\\"+
src[this.pos];text+=pair,bp&&(litBuf+=pair)}this.pos++}continue}if(ch===CH_DOLLAR){const afterDollar=this.pos+1<len?src.charCodeAt(this.pos+1):0;if(afterDollar===
CH_DQUOTE||afterDollar===CH_SQUOTE){bt&&(text+="$",bp&&(litBuf+="$")),this.pos++;continue}const expStart=this.pos;if(this.readDollar(!0),bt&&(text+=this._resultText),
this._resultHasExpansion&&(hasExpansions=!0),bp){const rp=this._resultPart;rp&&isDQChild(rp)?(parts||(parts=[]),expStart>litStart&&(parts.push({type:"Literal",pos:litStart,
end:expStart,value:litBuf,text:src.slice(litStart,expStart)}),litBuf=""),parts.push(rp),litStart=this.pos):litBuf+=this._resultText}continue}if(ch===CH_BACKTICK){
const btStart=this.pos;this.readBacktickExpansion(!0),bt&&(text+=this._resultText),hasExpansions=!0,bp&&this._resultPart&&isDQChild(this._resultPart)&&(parts||(parts=
[]),btStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,value:litBuf,text:src.slice(litStart,btStart)}),litBuf=""),parts.push(this._resultPart),
litStart=this.pos);continue}}bp&&parts&&this.pos>litStart&&parts.push({type:"Literal",pos:litStart,end:this.pos,value:litBuf,text:src.slice(litStart,this.pos)}),
this._dqEnd=this.pos,this.pos<len?this.pos++:this.errors.push({message:"unterminated double quote",pos:contentStart-1}),this._dqText=text,this._dqHasExpansions=
hasExpansions,this._dqParts=parts}readDollar(insideDoubleQuotes=!1){const dollarPos=this.pos;this.pos++;const src=this.src,len=this.srcEnd,bt=this._buildParts||
this._buildValue;if(this.pos>=len){this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=void 0;return}const logicalPos=skipLineContinuations(
src,this.pos,len);logicalPos>this.pos&&src.charCodeAt(logicalPos)===CH_LPAREN&&src.charCodeAt(logicalPos+1)!==CH_LPAREN&&(this.pos=logicalPos);const ch=src.charCodeAt(
this.pos);if(ch===CH_LPAREN){if(this.pos+1<len&&src.charCodeAt(this.pos+1)===CH_LPAREN){const savedPos=this.pos,savedErrors=this.errors.length;if(this.readArithmeticExpansion(
dollarPos),!this._notArithmetic)return;this.errors.length=savedErrors,this.pos=savedPos}this.readCommandSubstitution(dollarPos);return}if(ch===CH_LBRACE){const after=this.
pos+1<len?src.charCodeAt(this.pos+1):0;if(after===CH_SPACE||after===CH_TAB||after===CH_NL){this.readBraceCommandSubstitution();return}if(after===CH_PIPE){this.readValueSubstitution();
return}this.readParameterExpansion(insideDoubleQuotes);return}if(ch===CH_SQUOTE){if(this.pos++,bt){const value=this.readAnsiCQuoted();this._resultText=value,this.
_resultPart=this._buildParts?{type:"AnsiCQuoted",pos:dollarPos,end:this.pos,text:src.slice(dollarPos,this.pos),value}:void 0}else this.skipAnsiCQuoted(),this._resultText=
"",this._resultPart=void 0;this._resultIsRaw=!1,this._resultHasExpansion=!1;return}if(ch===CH_DQUOTE){if(this.pos++,this.readDoubleQuoted(insideDoubleQuotes),this.
_resultText=this._dqText,this._resultIsRaw=!1,this._resultHasExpansion=this._dqHasExpansions,this._buildParts){const text=src.slice(dollarPos,this.pos);this._resultPart=
{type:"LocaleString",pos:dollarPos,end:this.pos,text,parts:this._dqParts??[{type:"Literal",pos:dollarPos+2,end:this._dqEnd,value:this._dqText,text:src.slice(dollarPos+
2,this._dqEnd)}]}}else this._resultPart=void 0;return}if(ch===CH_AT||ch===CH_STAR||ch===CH_HASH||ch===CH_QUESTION||ch===CH_DASH||ch===CH_DOLLAR||ch===CH_BANG||ch>=
CH_0&&ch<=CH_9){this.pos++;const text=bt?src.slice(this.pos-2,this.pos):"";this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=
this._buildParts?{type:"SimpleExpansion",pos:dollarPos,end:this.pos,text}:void 0;return}if(ch<128&&isIdChar[ch]&1){const namePos=this.pos-1;for(;this.pos<len;){
const c=src.charCodeAt(this.pos);if(c<128&&isIdChar[c]&2)this.pos++;else break}const text=bt?src.slice(namePos,this.pos):"";this._resultText=text,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:dollarPos,end:this.pos,text}:void 0;return}if(ch===CH_LBRACKET){const errorCount=this.
_errors===null?0:this._errors.length,close=this.findClosingArithmeticBracket(this.pos+1);if(close!==-1){const bodyStart=this.pos+1,body=src.slice(bodyStart,close);
this.pos=close+1;const text=bt?src.slice(dollarPos,this.pos):"";this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?
this.arithmeticExpansion(bodyStart-2,text,body,bodyStart):void 0;return}this._errors!==null&&(this._errors.length=errorCount)}this._resultText="$",this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=void 0}scanArithmeticBody(){this._notArithmetic=!1,this._arithUnterminated=!1,this.pos+=2;let depth=1,parenDepth=0,
parentParenDepth=0,parenDepths,reported=!1;const src=this.src,len=this.srcEnd,start=this.pos;for(;this.pos<len&&depth>0;){const c=src.charCodeAt(this.pos);if(c===
CH_BACKSLASH)this.pos+=this.pos+1<len?2:1;else if(c===CH_SQUOTE)this.pos++,this.skipSQ();else if(c===CH_DQUOTE)this.pos++,this.skipDQ();else if(c===CH_BACKTICK){
for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos++,this.pos++;this.pos<len&&this.pos++}else if(c===
CH_DOLLAR&&this.pos+2<len&&src.charCodeAt(this.pos+1)===CH_LPAREN&&src.charCodeAt(this.pos+2)!==CH_LPAREN){const dollarPos=this.pos;this.pos+=2,this.extractBalanced(),
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos})}else if(c===CH_DOLLAR&&this.pos+1<len&&src.charCodeAt(this.pos+1)===
CH_LBRACE){const close=this.findClosingBrace(this.pos+2,len);this.pos=close===-1?len:close+1}else if((c===CH_LT||c===CH_GT)&&this.pos+1<len&&src.charCodeAt(this.
pos+1)===CH_LPAREN)this.pos+=2,this.extractBalanced();else if(c===CH_LPAREN)src.charCodeAt(this.pos-1)===CH_DOLLAR&&src.charCodeAt(this.pos+1)===CH_LPAREN?(depth===
1?parentParenDepth=parenDepth:(parenDepths??(parenDepths=[])).push(parenDepth),depth++,parenDepth=0,depth+this._nestingDepth>MAX_SYNTAX_NESTING&&!reported&&(this.
errors.push({message:"maximum arithmetic expansion nesting depth exceeded",pos:this.pos-1}),reported=!0),this.pos+=2):(++parenDepth+depth-1+this._nestingDepth>MAX_SYNTAX_NESTING&&
!reported&&(this.errors.push({message:"maximum arithmetic expression nesting depth exceeded",pos:this.pos}),reported=!0),this.pos++);else if(c===CH_RPAREN&&parenDepth>
0)parenDepth--,this.pos++;else if(c===CH_RPAREN&&this.pos+1<len&&src.charCodeAt(this.pos+1)===CH_RPAREN){if(--depth===0){this.pos+=2;break}parenDepth=depth===1?
parentParenDepth:parenDepths.pop(),this.pos+=2}else{if(c===CH_RPAREN&&depth===1)return this._notArithmetic=!0,"";this.pos++}}const bt=this._buildParts||this._buildValue;
return depth>0?(this._arithUnterminated=!0,bt?src.slice(start,this.pos):""):bt?src.slice(start,this.pos-2):""}readArithmeticExpansion(dollarPos){const bodyStart=this.
pos+2,body=this.scanArithmeticBody();if(this._notArithmetic)return;this._arithUnterminated&&this.errors.push({message:"unterminated arithmetic expansion",pos:dollarPos});
const text=this._buildParts||this._buildValue?this.src.slice(dollarPos,this.pos):"";this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this.
_resultPart=this._buildParts?this.arithmeticExpansion(dollarPos,text,body,bodyStart):void 0}arithmeticExpansion(pos,text,body,bodyStart){return new ArithmeticExpansionImpl(
pos,this.pos,text,{source:this.src,body,offset:bodyStart,depth:this._nestingDepth,context:this.substitutionContext})}readArithmeticCommand(out,tokenStart){const savedBuildValue=this.
_buildValue;this._buildValue=!0;const body=this.scanArithmeticBody();this._buildValue=savedBuildValue,this._arithUnterminated&&this.errors.push({message:"unterm\
inated arithmetic command",pos:tokenStart}),setToken(out,Token.ArithCmd,body,tokenStart,this.pos)}readCommandSubstitution(dollarPos){const openPos=this.pos;this.
pos++;const inner=this.extractBalanced();this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos});const bt=this._buildParts||
this._buildValue,rawText=bt?this.src.slice(dollarPos,this.pos):"",text=!bt||openPos===dollarPos+1?rawText:"$"+this.src.slice(openPos,this.pos);this._resultText=
text,this._resultIsRaw=openPos===dollarPos+1,this._resultHasExpansion=!0,this._buildParts?this._resultPart=this.commandExpansion(dollarPos,rawText,openPos+1,inner,
!this._unbalanced):this._resultPart=void 0}readBraceCommandSubstitution(){this.readBraceSubstitution(1)}readValueSubstitution(){this.readBraceSubstitution(2)}readBraceSubstitution(skip){
const dollarPos=this.pos-1;this.pos+=skip;const src=this.src,len=this.srcEnd;let depth=1;const start=this.pos;for(;this.pos<len;){const c=src.charCodeAt(this.pos);
if(c===CH_LBRACE)depth++;else if(c===CH_RBRACE){if(--depth===0){this.pos++;break}}else if(c===CH_SQUOTE){this.pos++,this.skipSQ();continue}else if(c===CH_DQUOTE){
this.pos++,this.skipDQ();continue}else c===CH_BACKSLASH&&this.pos++;this.pos++}if(this._resultIsRaw=!0,this._resultHasExpansion=!0,this._buildParts||this._buildValue){
const rawInner=src.slice(start,this.pos-1),inner=rawInner.trim(),text=src.slice(dollarPos,this.pos);if(this._resultText=text,this._buildParts){const innerStart=start+
(rawInner.length-rawInner.trimStart().length);this._resultPart=this.commandExpansion(dollarPos,text,innerStart,inner)}else this._resultPart=void 0}else this._resultText=
"",this._resultPart=void 0}readBacktickExpansion(insideDoubleQuotes=!1){this.pos++;const src=this.src,len=this.srcEnd,start=this.pos;if(!this._buildParts&&!this.
_buildValue){for(;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos+1<len&&this.pos++,this.pos++;this.pos<
len?this.pos++:this.errors.push({message:"unterminated backtick",pos:start-1}),this._resultText="",this._resultIsRaw=!1,this._resultHasExpansion=!0,this._resultPart=
void 0;return}let inner="",hasEscapes=!1;for(;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;){if(src.charCodeAt(this.pos)===CH_BACKSLASH){hasEscapes=!0;break}
this.pos++}if(!hasEscapes)inner=src.slice(start,this.pos);else for(inner=src.slice(start,this.pos);this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)if(src.
charCodeAt(this.pos)===CH_BACKSLASH){if(this.pos++,this.pos<len){const c=src.charCodeAt(this.pos);c===CH_DOLLAR||c===CH_BACKTICK||c===CH_BACKSLASH||insideDoubleQuotes&&
c===CH_DQUOTE?inner+=src[this.pos]:inner+="\\"+src[this.pos],this.pos++}}else{const runStart=this.pos;for(;this.pos<len;){const c=src.charCodeAt(this.pos);if(c===
CH_BACKTICK||c===CH_BACKSLASH)break;this.pos++}inner+=src.slice(runStart,this.pos)}this.pos<len?this.pos++:this.errors.push({message:"unterminated backtick",pos:start-
1});const text=src.slice(start-1,this.pos);this._resultText=inner,this._resultHasExpansion=!0,this._buildParts?this._resultPart=hasEscapes?this.decodedCommandExpansion(
start-1,text,inner):this.commandExpansion(start-1,text,start,inner):this._resultPart=void 0}readParameterExpansion(insideDoubleQuotes){const src=this.src,len=this.
srcEnd,start=this.pos;this.pos++;let depth=1,reported=!1;for(;this.pos<len&&depth>0;){const ch=src.charCodeAt(this.pos);if(ch===CH_DOLLAR){const next=this.pos+1<
len?src.charCodeAt(this.pos+1):0;if(next===CH_LBRACE){depth++,this._nestingDepth+depth>MAX_SYNTAX_NESTING&&!reported&&(this.errors.push({message:"maximum parame\
ter expansion nesting depth exceeded",pos:this.pos}),reported=!0),this.pos+=2;continue}if(next===CH_DOLLAR){this.pos+=2;continue}if(next===CH_LPAREN){const dollarPos=this.
pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos});continue}}else if(ch===CH_BACKTICK){
for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos++,this.pos++;this.pos<len&&this.pos++;continue}else if(ch===
CH_RBRACE){if(--depth===0){this.pos++;break}}else if(ch===CH_BACKSLASH)this.pos+1<len&&this.pos++;else if(ch===CH_SQUOTE){this.pos++,this.pos>start+1&&src.charCodeAt(
this.pos-2)===CH_DOLLAR?this.skipAnsiCQuoted():this.skipSQ();continue}else if(ch===CH_DQUOTE){this.pos++,this.skipDQ();continue}this.pos++}const closed=depth===
0;closed||this.errors.push({message:"unterminated parameter expansion",pos:start-1});const text=this._buildParts||this._buildValue?src.slice(start-1,this.pos):"";
if(this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._buildParts){const inner=src.slice(start+1,closed?this.pos-1:this.pos);this._resultPart=
this.parseParamInner(text,inner,start+1,insideDoubleQuotes)}else this._resultPart=void 0}parseParamInner(text,inner,innerStart,insideDoubleQuotes){const result={
type:"ParameterExpansion",pos:innerStart-2,end:this.pos,text,parameter:"",parameterPos:innerStart,parameterEnd:innerStart,prefix:void 0,index:void 0,operation:void 0},
ilen=inner.length;if(ilen===0)return result;const sub=(a,b,context="word")=>this.parseSubFieldWord(innerStart+a,innerStart+b,context),closeBracket=start=>{const close=this.
findClosingBracket(innerStart+start,innerStart+ilen);return close===-1?-1:close-innerStart};let i=0;if(ilen>1&&inner.charCodeAt(0)===CH_BANG&&(result.prefix="!",
i=1),ilen>1&&inner.charCodeAt(0)===CH_HASH){const nameEnd=this.scanParamName(inner,1);let parameterEnd=nameEnd,indexEnd=-1;if(parameterEnd<ilen&&inner.charCodeAt(
parameterEnd)===CH_LBRACKET&&(indexEnd=closeBracket(parameterEnd+1),indexEnd!==-1&&(parameterEnd=indexEnd+1)),nameEnd>1&&parameterEnd===ilen)return result.prefix=
"#",result.parameter=inner.slice(1,nameEnd),result.parameterPos=innerStart+1,result.parameterEnd=innerStart+nameEnd,indexEnd!==-1&&(result.index=sub(nameEnd+1,indexEnd,
"embedded")),result}const nameStart=i;if(i=this.scanParamName(inner,i),result.parameter=inner.slice(nameStart,i),result.parameterPos=innerStart+nameStart,result.
parameterEnd=innerStart+i,i<ilen&&inner.charCodeAt(i)===CH_LBRACKET){const closeB=closeBracket(i+1);closeB!==-1&&(result.index=sub(i+1,closeB,"embedded"),i=closeB+
1)}if(i>=ilen)return result;const pos=innerStart+i,end=innerStart+ilen,opChar=inner.charCodeAt(i),nextChar=inner.charCodeAt(i+1),defaultChar=inner[opChar===CH_COLON?
i+1:i];if(defaultChar==="-"||defaultChar==="="||defaultChar==="+"||defaultChar==="?"){const operandStart=i+(opChar===CH_COLON?2:1);return result.operation={type:"\
Default",pos,end,operatorEnd:innerStart+operandStart,operator:opChar===CH_COLON?`:${defaultChar}`:defaultChar,operand:sub(operandStart,ilen,insideDoubleQuotes?"\
quoted":"word")},result}if(opChar===CH_COLON){i++;const sliceStart=innerStart+i,colonIdx=findUnnested(inner.slice(i),CH_COLON,!0,(index,quoted)=>this.findNestedShellEnd(
sliceStart+index,end,quoted)-sliceStart);return result.operation={type:"Slice",pos,end,operatorEnd:sliceStart,operator:":",offset:sub(i,colonIdx===-1?ilen:i+colonIdx,
"embedded"),length:colonIdx===-1?void 0:sub(i+colonIdx+1,ilen,"embedded")},result}if(opChar===CH_HASH||opChar===CH_PERCENT){const doubled=nextChar===opChar,operator=opChar===
CH_HASH?doubled?"##":"#":doubled?"%%":"%",operandStart=i+(doubled?2:1);return result.operation={type:"Remove",pos,end,operatorEnd:innerStart+operandStart,operator,
operand:sub(operandStart,ilen)},result}if(opChar===CH_SLASH){i++;let operator="/";(nextChar===CH_SLASH||nextChar===CH_HASH||nextChar===CH_PERCENT)&&(operator=nextChar===
CH_SLASH?"//":nextChar===CH_HASH?"/#":"/%",i++);let separatorStart=i;nextChar===CH_SLASH&&(separatorStart=skipLineContinuations(inner,i,ilen),inner.charCodeAt(separatorStart)===
CH_SLASH&&separatorStart++);const sepIdx=findUnnested(inner.slice(separatorStart),CH_SLASH),patternEnd=sepIdx===-1?ilen:separatorStart+sepIdx;return result.operation=
{type:"Replace",pos,end,operatorEnd:innerStart+i,operator,pattern:sub(i,patternEnd),replacement:sub(sepIdx===-1?ilen:patternEnd+1,ilen)},result}if(opChar===CH_CARET||
opChar===CH_COMMA){const doubled=nextChar===opChar,operator=opChar===CH_CARET?doubled?"^^":"^":doubled?",,":",",operandStart=i+(doubled?2:1);return result.operation=
{type:"CaseModification",pos,end,operatorEnd:innerStart+operandStart,operator,operand:operandStart===ilen?void 0:sub(operandStart,ilen)},result}return result.prefix===
"!"&&result.index===void 0&&i+1===ilen&&(opChar===CH_AT||opChar===CH_STAR)?(result.operation={type:"Names",pos,end,operatorEnd:end,operator:opChar===CH_AT?"@":"\
*"},result):opChar===CH_AT?(result.operation={type:"Transform",pos,end,operatorEnd:pos+1,operator:"@",operand:sub(i+1,ilen)},result):(result.operation={type:"Un\
known",pos,end,operatorEnd:end,operator:inner.slice(i)},result)}findNestedShellEnd(start,end,quoted){const ch=this.src.charCodeAt(start);if(ch===CH_BACKTICK){let pos=start+
1;for(;pos<end;){const current=this.src.charCodeAt(pos);if(current===CH_BACKSLASH){pos+=2;continue}if(pos++,current===CH_BACKTICK)return pos}return end}let close;
if(ch===CH_DOLLAR){const next=start+1;if(next<end&&this.src.charCodeAt(next)===CH_LBRACE)close=this.findClosingBrace(next+1,end);else{const open=skipLineContinuations(
this.src,next,end);if(open>=end||this.src.charCodeAt(open)!==CH_LPAREN)return start;close=this.findClosingParenthesis(open+1,end)}}else{const open=start+1;if(quoted||
ch!==CH_LT&&ch!==CH_GT||open>=end||this.src.charCodeAt(open)!==CH_LPAREN)return start;close=this.findClosingParenthesis(open+1,end)}return close===-1?end:close+
1}scanParamName(s,start){let i=start;if(i>=s.length)return i;const c=s.charCodeAt(i);if(c===CH_AT||c===CH_STAR||c===CH_HASH||c===CH_QUESTION||c===CH_DASH||c===CH_DOLLAR||
c===CH_BANG)return i+1;if(c>=CH_0&&c<=CH_9){for(;i<s.length&&s.charCodeAt(i)>=CH_0&&s.charCodeAt(i)<=CH_9;)i++;return i}if(c>=CH_a&&c<=CH_z||c>=CH_A&&c<=CH_Z||c===
CH_UNDERSCORE)for(i++;i<s.length;){const ch=s.charCodeAt(i);if(ch>=CH_a&&ch<=CH_z||ch>=CH_A&&ch<=CH_Z||ch>=CH_0&&ch<=CH_9||ch===CH_UNDERSCORE)i++;else break}return i}readAnsiCQuoted(){
const quotePos=this.pos-1,result=decodeAnsiCQuoted(this.src,this.pos,this.srcEnd);return this.pos=result.end,result.closed||this.errors.push({message:"untermina\
ted ANSI-C quote",pos:quotePos}),result.value}extractBalanced(useGrammar=!0,quoteOnly=!1){const src=this.src,len=this.srcEnd,bt=this._buildParts||this._buildValue;
let depth=quoteOnly?0:1;const start=this.pos;this._unbalanced=!1;const knownEnd=useGrammar&&!quoteOnly?this.substitutionContext.boundaries?.get(start):void 0;if(knownEnd!==
void 0&&knownEnd<=len&&this._nestingDepth<MAX_SYNTAX_NESTING)return this.pos=knownEnd,bt?src.slice(start,knownEnd-1):"";let wordStart=!0;for(;!quoteOnly&&this.pos<
len;){const c=src.charCodeAt(this.pos);if(c===CH_RPAREN){const result=bt?src.slice(start,this.pos):"";return this.pos++,result}else{if(c===CH_LPAREN||c===CH_BACKSLASH||
c===CH_SQUOTE||c===CH_DQUOTE||c===CH_BACKTICK||c===CH_DOLLAR&&(src.charCodeAt(this.pos+1)===CH_SQUOTE||src.charCodeAt(this.pos+1)===CH_DOLLAR||src.charCodeAt(this.
pos+1)===CH_LBRACE))break;if(c===CH_HASH&&wordStart)break;if(c===99&&wordStart&&this.pos+3<len&&src.charCodeAt(this.pos+1)===97&&src.charCodeAt(this.pos+2)===115&&
src.charCodeAt(this.pos+3)===101&&(this.pos+4>=len||src.charCodeAt(this.pos+4)<128&&charType[src.charCodeAt(this.pos+4)]&1))break;if(c===CH_LT&&this.pos+1<len){
const next=src.charCodeAt(this.pos+1);if(next===CH_LT||next===CH_BACKSLASH)break}wordStart=c<128&&(charType[c]&1)!==0,this.pos++}}const errorCount=this._errors?.
length??0;let caseDepth=0,caseParens=0,argumentCases=0;const wordStartAfterParen=[];let pendingDelims=null,scripts,arithBase=-1,arithExtent=start>=2&&src.charCodeAt(
start)===CH_LPAREN&&src.charCodeAt(start-1)===CH_LPAREN&&src.charCodeAt(start-2)===CH_DOLLAR,substitutions=0,reported=!1;const quotes=quoteOnly?[{close:CH_DQUOTE,
depth:0}]:[];let quotedDepth=quoteOnly?1:0,parameterDepth=0,arithmeticOpens,continuedDollarPos=-1,continuedParenPos=-1,escapedEnd=-1,lastParenEnd=-1,checkedGrammar=!1;
for(;this.pos<len&&(depth>0||quotes.length>0);){let ch=src.charCodeAt(this.pos);const quote=quotes.length===0?void 0:quotes[quotes.length-1];if(quote!==void 0&&
quote.depth===depth){let commandOpen=!1;if(ch===CH_BACKSLASH){this.pos=Math.min(this.pos+2,len);continue}if(ch===quote.close){if(quotes.pop(),ch===CH_DQUOTE?quotedDepth--:
parameterDepth--,this.pos++,quoteOnly&&depth===0&&quotes.length===0)return"";continue}if(ch===CH_DQUOTE)quotes.push({close:CH_DQUOTE,depth}),quotedDepth++;else if(ch===
CH_SQUOTE&&quote.close===CH_RBRACE){this.pos++,this.skipSQ();continue}else if(ch===CH_BACKTICK){for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)
src.charCodeAt(this.pos)===CH_BACKSLASH&&this.pos++,this.pos<len&&this.pos++;this.pos<len&&this.pos++;continue}else if(ch===CH_DOLLAR){const next=src.charCodeAt(
this.pos+1);if(next===CH_SQUOTE&&quote.close===CH_RBRACE){this.pos+=2,this.skipAnsiCQuoted();continue}if(next===CH_LBRACE)quotes.push({close:CH_RBRACE,depth}),parameterDepth++,
this.pos++;else if(next===CH_LPAREN)this.pos++,ch=CH_LPAREN,commandOpen=!0;else if(next===CH_DOLLAR){this.pos+=src.charCodeAt(this.pos+2)===CH_LPAREN?1:2;continue}}
if(!reported&&this._nestingDepth+Math.max(quotedDepth,parameterDepth)>MAX_SYNTAX_NESTING&&(this.errors.push({message:"maximum word nesting depth exceeded",pos:this.
pos}),reported=!0),!commandOpen){for(this.pos++;this.pos<len;){const c=src.charCodeAt(this.pos);if(c===CH_BACKSLASH||c===CH_DQUOTE||c===CH_DOLLAR||c===CH_BACKTICK||
c===CH_RBRACE||c===CH_SQUOTE)break;this.pos++}continue}}if(ch===CH_HASH&&lastParenEnd!==-1&&!arithExtent&&arithBase<0&&useGrammar&&!checkedGrammar&&this._nestingDepth+
(scripts?.length??0)<MAX_SYNTAX_NESTING&&skipBlanks(src,lastParenEnd,len)===this.pos){checkedGrammar=!0;const scope=scripts?.[scripts.length-1],end=this.findSubstitutionEnd(
scope?.start??start,len,this._nestingDepth+(scripts?.length??0)+1);if(end!==-1){if(scope===void 0)return this.pos=end,bt?src.slice(start,end-1):"";this.pos=end-
1,depth=scope.depth+1,caseDepth=0,caseParens=0,argumentCases=0,wordStartAfterParen.length=scope.parens+1,ch=CH_RPAREN}}if(ch===CH_LPAREN){const prev=this.pos>start&&
this.pos!==escapedEnd?src.charCodeAt(this.pos-1):0,commandDollarPos=prev===CH_DOLLAR?this.pos-1:this.pos===continuedParenPos?continuedDollarPos:-1,wordParen=commandDollarPos!==
-1||prev===CH_LT||prev===CH_GT||prev===CH_EQ||prev===CH_AT||prev===CH_QUESTION||prev===CH_STAR||prev===CH_PLUS||prev===CH_BANG||prev===CH_LPAREN&&wordStartAfterParen[wordStartAfterParen.
length-1]===!1||arithExtent&&this.pos===start,script=commandDollarPos!==-1&&src.charCodeAt(this.pos+1)!==CH_LPAREN||(prev===CH_LT||prev===CH_GT)&&arithBase<0&&!arithExtent;
script&&((scripts??(scripts=[])).push({start:this.pos+1,dollar:commandDollarPos,depth,parens:wordStartAfterParen.length,caseDepth,caseParens,argumentCases,arithBase,
arithExtent,substitutions,checkedGrammar,pendingDelims}),caseDepth=0,caseParens=0,argumentCases=0,arithBase=-1,arithExtent=!1,checkedGrammar=!1,pendingDelims=null),
wordStartAfterParen.push(!wordParen),wordStart=!0,!script&&arithBase<0&&this.pos+1<len&&src.charCodeAt(this.pos+1)===CH_LPAREN&&(arithBase=depth),commandDollarPos!==
-1&&(script?substitutions++:(arithmeticOpens??(arithmeticOpens=[])).push(depth),substitutions+(arithmeticOpens?.length??0)+this._nestingDepth+(quoteOnly?0:1)>MAX_SYNTAX_NESTING&&
!reported&&(this.errors.push({message:"maximum command substitution nesting depth exceeded",pos:commandDollarPos}),reported=!0)),continuedDollarPos=-1,continuedParenPos=
-1,depth++,caseDepth>0&&caseParens++,this.pos++}else if(ch===CH_RPAREN){if(caseDepth>0&&caseParens===0)this.pos++,wordStart=!0;else{if(caseDepth>0&&caseParens--,
depth--,depth===0&&!quoteOnly){const result=bt?src.slice(start,this.pos):"";return this.pos++,result}if(depth<=arithBase&&(arithBase=-1),arithmeticOpens!==void 0)
for(;arithmeticOpens.length>0&&arithmeticOpens[arithmeticOpens.length-1]>=depth;)arithmeticOpens.pop();wordStart=wordStartAfterParen.pop()??!0,this.pos++;const scope=scripts?.[scripts.
length-1];scope!==void 0&&scope.depth===depth&&(scripts.pop(),caseDepth=scope.caseDepth,caseParens=scope.caseParens,argumentCases=scope.argumentCases,arithBase=
scope.arithBase,arithExtent=scope.arithExtent,substitutions=scope.substitutions,checkedGrammar=scope.checkedGrammar,pendingDelims=scope.pendingDelims)}lastParenEnd=
this.pos}else if(ch===CH_BACKSLASH){if(this.pos>start&&src.charCodeAt(this.pos-1)===CH_DOLLAR){const logicalPos=skipLineContinuations(src,this.pos,len);logicalPos>
this.pos&&src.charCodeAt(logicalPos)===CH_LPAREN&&src.charCodeAt(logicalPos+1)!==CH_LPAREN&&(continuedDollarPos=this.pos-1,continuedParenPos=logicalPos)}this.pos++,
this.pos<len&&(src.charCodeAt(this.pos)!==CH_NL&&(wordStart=!1),this.pos++),escapedEnd=this.pos}else if(ch===CH_DOLLAR){const next=src.charCodeAt(++this.pos);next===
CH_SQUOTE?(this.pos++,this.skipAnsiCQuoted()):next===CH_DOLLAR?this.pos++:next===CH_LBRACE&&!isBraceCommandOpener(src.charCodeAt(this.pos+1))&&(quotes.push({close:CH_RBRACE,
depth}),parameterDepth++,this.pos++),wordStart=!1}else if(ch===CH_SQUOTE)this.pos++,this.skipSQ(),wordStart=!1;else if(ch===CH_DQUOTE)quotes.push({close:CH_DQUOTE,
depth}),quotedDepth++,this.pos++,wordStart=!1;else if(ch===CH_BACKTICK){for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==CH_BACKTICK;)src.charCodeAt(this.
pos)===CH_BACKSLASH&&this.pos++,this.pos<len&&this.pos++;this.pos<len&&this.pos++,wordStart=!1}else if(ch===CH_LT&&arithBase<0){const second=skipLineContinuations(
src,this.pos+1,len);if(second>=len||src.charCodeAt(second)!==CH_LT){this.pos++,wordStart=!0;continue}const op=this.readHereOperator(second);op!=="<<<"&&(this.skipSpacesAndTabs(),
this.readHereDocDelimiter(),(this._hereDelim||this._hereQuoted)&&(pendingDelims??(pendingDelims=[])).push({delimiter:this._hereDelim,strip:op==="<<-",quoted:this.
_hereQuoted})),wordStart=!1}else if(ch===CH_NL&&pendingDelims){this.pos++;for(const hd of pendingDelims)this.skipHereDocBody(hd.delimiter,hd.strip,!0,hd.quoted);
pendingDelims=null,wordStart=!0}else if(ch===CH_HASH&&arithBase<0&&!arithExtent&&wordStart)for(;this.pos<len&&src.charCodeAt(this.pos)!==CH_NL;)this.pos++;else{
const wStart=this.pos;for(;this.pos<len;){const wc=src.charCodeAt(this.pos);if(wc<128&&charType[wc])break;this.pos++}if(this.pos>wStart){if(this.pos-wStart===4&&
wordStart&&arithBase<0&&!arithExtent){const c0=src.charCodeAt(wStart);c0===99&&src.charCodeAt(wStart+1)===97&&src.charCodeAt(wStart+2)===115&&src.charCodeAt(wStart+
3)===101?opensCaseStatement(src,this.pos,len)?caseDepth++:argumentCases++:c0===101&&src.charCodeAt(wStart+1)===115&&src.charCodeAt(wStart+2)===97&&src.charCodeAt(
wStart+3)===99&&(argumentCases>0?argumentCases--:caseDepth>0&&--caseDepth===0&&(caseParens=0))}wordStart=!1}else{const wc=src.charCodeAt(this.pos);wordStart=wc<
128&&(charType[wc]&1)!==0,this.pos++}}}if(useGrammar&&!quoteOnly&&this._nestingDepth<MAX_SYNTAX_NESTING){const end=this.findSubstitutionEnd(start,len);if(end!==
-1){const errors=this._errors;if(errors!==null&&errors.length>errorCount){const kept=errors.slice(errorCount).filter(error=>error.pos<end);errors.length=errorCount,
errors.push(...kept)}return this.pos=end,bt?src.slice(start,end-1):""}}return this._unbalanced=!0,quoteOnly&&scripts!==void 0&&scripts.length>0&&this.errors.push(
{message:"unterminated command substitution",pos:scripts[0].dollar}),bt?src.slice(start,this.pos):""}}function opPrec(op){switch(op){case",":return 1;case"=":case"\
+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"&=":case"|=":case"^=":return 2;case"||":return 4;case"&&":return 5;case"|":return 6;case"^":return 7;case"\
&":return 8;case"==":case"!=":return 9;case"<":case"<=":case">":case">=":return 10;case"<<":case">>":return 11;case"+":case"-":return 12;case"*":case"/":case"%":
return 13;case"**":return 14;case"?":return 3;default:return-1}}function trimEnd(src,start,end){for(;end>start;){const c=src.charCodeAt(end-1);if(c!==CH_SPACE&&
c!==CH_TAB&&c!==CH_NL)break;end--}return end}function opRightAssoc(op){switch(op){case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"\
&=":case"|=":case"^=":case"**":return!0;default:return!1}}function parseArithmeticExpression(src,offset=0,collector,nestingDepth=0){let pos=0;const len=src.length,
initialWordCount=collector?.embeddedWords.length??0;function makeWord(start2,end,embedded=!1){const node={type:"ArithmeticWord",pos:start2+offset,end:end+offset,
value:src.slice(start2,end),parts:void 0};return embedded&&collector?.embeddedWords.push(node),node}function skipWS(){for(;pos<len;){const c=src.charCodeAt(pos);
if(c===CH_SPACE||c===CH_TAB||c===CH_NL)pos++;else break}}function tryReadBinOp(){if(pos>=len)return null;const c=src.charCodeAt(pos),nc=pos+1<len?src.charCodeAt(
pos+1):0,nnc=pos+2<len?src.charCodeAt(pos+2):0;switch(c){case CH_COMMA:return pos++,",";case CH_EQ:return nc===CH_EQ?(pos+=2,"=="):(pos++,"=");case CH_BANG:return nc===
CH_EQ?(pos+=2,"!="):null;case CH_LT:return nc===CH_LT?nnc===CH_EQ?(pos+=3,"<<="):(pos+=2,"<<"):nc===CH_EQ?(pos+=2,"<="):(pos++,"<");case CH_GT:return nc===CH_GT?
nnc===CH_EQ?(pos+=3,">>="):(pos+=2,">>"):nc===CH_EQ?(pos+=2,">="):(pos++,">");case CH_PLUS:return nc===CH_EQ?(pos+=2,"+="):nc===CH_PLUS?null:(pos++,"+");case CH_DASH:
return nc===CH_EQ?(pos+=2,"-="):nc===CH_DASH?null:(pos++,"-");case CH_STAR:return nc===CH_STAR?(pos+=2,"**"):nc===CH_EQ?(pos+=2,"*="):(pos++,"*");case CH_SLASH:
return nc===CH_EQ?(pos+=2,"/="):(pos++,"/");case CH_PERCENT:return nc===CH_EQ?(pos+=2,"%="):(pos++,"%");case CH_PIPE:return nc===CH_PIPE?(pos+=2,"||"):nc===CH_EQ?
(pos+=2,"|="):(pos++,"|");case CH_AMP:return nc===CH_AMP?(pos+=2,"&&"):nc===CH_EQ?(pos+=2,"&="):(pos++,"&");case CH_CARET:return nc===CH_EQ?(pos+=2,"^="):(pos++,
"^");case CH_QUESTION:return pos++,"?";default:return null}}function skipTruncatedUnary(){for(skipWS();pos<len;){const c2=src.charCodeAt(pos);if(c2!==CH_BANG&&c2!==
CH_TILDE&&c2!==CH_PLUS&&c2!==CH_DASH||src.charCodeAt(pos+1)===CH_EQ)break;pos++,skipWS()}if(src.charCodeAt(pos)===CH_LPAREN){let groups=1;for(pos++;pos<len&&groups>
0;){const wordEnd=collector?.findArithmeticWordEnd?.(pos+offset,offset+len)??pos+offset;if(wordEnd>pos+offset){pos=wordEnd-offset;continue}const c2=src.charCodeAt(
pos++);c2===CH_LPAREN?groups++:c2===CH_RPAREN&&groups--}}else pos<len&&src.charCodeAt(pos)!==CH_RPAREN&&src.charCodeAt(pos)!==CH_COLON&&parseAtom(0);skipWS();const c=src.
charCodeAt(pos);(c===CH_PLUS||c===CH_DASH)&&src.charCodeAt(pos+1)===c&&(pos+=2)}function recoverExpression(minPrec){skipWS();const start2=pos;if(start2===len)return makeWord(
start2,start2);const wordCount=collector?.embeddedWords.length??0;let ternaries=0;for(;;){if(skipTruncatedUnary(),skipWS(),src.charCodeAt(pos)===CH_COLON&&ternaries>
0){ternaries--,pos++;continue}const saved=pos,op=tryReadBinOp();if(op===null||ternaries===0&&opPrec(op)<minPrec){pos=saved;break}op==="?"&&ternaries++}return collector&&
(collector.embeddedWords.length=wordCount),makeWord(start2,trimEnd(src,start2,pos))}function parseBinExpr(minPrec,depth){if(depth>MAX_SYNTAX_NESTING)return recoverExpression(
minPrec);let left=parseUnaryExpr(depth);for(;skipWS(),!(pos>=len);){const saved=pos,op=tryReadBinOp();if(!op)break;if(op==="?"){if(opPrec(op)<minPrec){pos=saved;
break}const consequent=parseBinExpr(1,depth+1);skipWS(),pos<len&&src.charCodeAt(pos)===CH_COLON&&pos++;const alternate=parseBinExpr(3,depth+1);left={type:"Arith\
meticTernary",pos:left.pos,end:alternate.end,test:left,consequent,alternate};continue}const prec=opPrec(op);if(prec<minPrec){pos=saved;break}const nextPrec=opRightAssoc(
op)?prec:prec+1,right=parseBinExpr(nextPrec,depth+1);left={type:"ArithmeticBinary",pos:left.pos,end:right.end,operator:op,left,right}}return left}function parseUnaryExpr(depth){
if(skipWS(),depth>MAX_SYNTAX_NESTING)return recoverExpression(15);if(pos>=len)return makeWord(pos,pos);const start2=pos,c=src.charCodeAt(pos),nc=pos+1<len?src.charCodeAt(
pos+1):0;if(c===CH_PLUS&&nc===CH_PLUS){pos+=2;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"++",
operand,prefix:!0}}if(c===CH_DASH&&nc===CH_DASH){pos+=2;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"\
--",operand,prefix:!0}}if(c===CH_BANG){pos++;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"!",
operand,prefix:!0}}if(c===CH_TILDE){pos++;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"~",operand,
prefix:!0}}if(c===CH_PLUS&&nc!==CH_PLUS&&nc!==CH_EQ){pos++;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,
operator:"+",operand,prefix:!0}}if(c===CH_DASH&&nc!==CH_DASH&&nc!==CH_EQ){pos++;const operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,
end:operand.end,operator:"-",operand,prefix:!0}}return parsePostfixExpr(depth)}function parsePostfixExpr(depth){const operand=parseAtom(depth);if(skipWS(),pos+1<
len){const c=src.charCodeAt(pos),nc=src.charCodeAt(pos+1);if(c===CH_PLUS&&nc===CH_PLUS)return pos+=2,{type:"ArithmeticUnary",pos:operand.pos,end:pos+offset,operator:"\
++",operand,prefix:!1};if(c===CH_DASH&&nc===CH_DASH)return pos+=2,{type:"ArithmeticUnary",pos:operand.pos,end:pos+offset,operator:"--",operand,prefix:!1}}return operand}
function parseAtom(depth){if(skipWS(),pos>=len)return makeWord(pos,pos);const c=src.charCodeAt(pos);if(c===CH_LPAREN){const start3=pos;pos++;const expr=parseBinExpr(
0,depth+1);return skipWS(),pos<len&&src.charCodeAt(pos)===CH_RPAREN&&pos++,{type:"ArithmeticGroup",pos:start3+offset,end:pos+offset,expression:expr}}if(c===CH_DOLLAR){
const start3=pos,wordCount2=collector?.embeddedWords.length??0,atom2=readDollarAtom(),wordEnd2=collector?.findArithmeticWordEnd?.(start3+offset,offset+len)??pos+
offset;return wordEnd2>pos+offset?(collector&&(collector.embeddedWords.length=wordCount2),pos=wordEnd2-offset,makeWord(start3,pos,!0)):atom2}if(c===96||c===34||
c===39){const start3=pos;return pos=(collector?.findArithmeticWordEnd?.(start3+offset,offset+len)??start3+offset+1)-offset,makeWord(start3,pos,!0)}const start2=pos,
wordCount=collector?.embeddedWords.length??0,atom=readWordAtom(),wordEnd=collector?.findArithmeticWordEnd?.(start2+offset,offset+len)??pos+offset;return wordEnd>
pos+offset?(collector&&(collector.embeddedWords.length=wordCount),pos=wordEnd-offset,makeWord(start2,pos,!0)):atom}function readDollarAtom(){const start2=pos;if(pos++,
pos>=len)return makeWord(start2,pos);const c=src.charCodeAt(pos);if(c===CH_LPAREN)if(pos+1<len&&src.charCodeAt(pos+1)===CH_LPAREN){const expansionEnd=collector?.
findArithmeticExpansionEnd(start2+offset,offset+len)??-1;if(expansionEnd!==-1)pos=expansionEnd-offset;else{pos+=2;let depth=1;for(;pos<len&&depth>0;)src.charCodeAt(
pos)===CH_LPAREN&&src.charCodeAt(pos+1)===CH_LPAREN?(depth++,pos+=2):src.charCodeAt(pos)===CH_RPAREN&&src.charCodeAt(pos+1)===CH_RPAREN?(depth--,pos+=2):pos++}}else{
pos++;const close=collector?.findClosingParenthesis(pos+offset,offset+len)??-1;if(close!==-1)pos=close-offset+1;else{let depth=1;for(;pos<len&&depth>0;){const ch=src.
charCodeAt(pos++);ch===CH_LPAREN?depth++:ch===CH_RPAREN&&depth--}}const text=src.slice(start2,pos);return collector?collector.commandExpansion(start2+offset,pos+
offset,text):new ScriptExpansionImpl("ArithmeticCommandExpansion",start2+offset,pos+offset,text)}else if(c===CH_LBRACE){const close=collector?.findClosingBrace(
pos+offset+1,offset+len)??-1;if(close!==-1)pos=close-offset+1;else{pos++;let depth=1;for(;pos<len&&depth>0;){const ch=src.charCodeAt(pos++);ch===CH_LBRACE?depth++:
ch===CH_RBRACE&&depth--}}}else for(;pos<len;){const ch=src.charCodeAt(pos);if(ch>=CH_a&&ch<=CH_z||ch>=CH_A&&ch<=CH_Z||ch>=CH_0&&ch<=CH_9||ch===CH_UNDERSCORE)pos++;else
break}return makeWord(start2,pos,c===CH_LPAREN||c===CH_LBRACE)}function readWordAtom(){const start2=pos;for(;pos<len;){const c=src.charCodeAt(pos);if(c>=CH_0&&c<=
CH_9||c>=CH_A&&c<=CH_Z||c>=CH_a&&c<=CH_z||c===CH_UNDERSCORE||c===35)pos++;else break}if(pos>start2&&pos<len&&src.charCodeAt(pos)===CH_LBRACKET){const close=collector?.
findClosingBracket?.(pos+offset+1,offset+len)??-1;if(close!==-1)pos=close-offset+1;else{pos++;let depth=1;for(;pos<len&&depth>0;){const c=src.charCodeAt(pos);c===
CH_LBRACKET?depth++:c===CH_RBRACKET&&depth--,pos++}}return makeWord(start2,pos,!0)}return pos===start2&&pos++,makeWord(start2,pos)}if(skipWS(),pos>=len)return null;
const start=pos,result=parseBinExpr(0,nestingDepth);return skipWS(),pos<len?(collector&&(collector.embeddedWords.length=initialWordCount),makeWord(start,trimEnd(
src,start,len),collector!==void 0)):result}const computeBareWordParts=(_source,word)=>hasGlobCharacters(word.text)?parseGlobParts(word.text,0,word.text.length,void 0,
word.pos):void 0;function wordPartsResolver(context){return context.wordParts??(context.wordParts=(source,word,depth)=>computeWordParts(source,word,depth,context))}
function embeddedPartsResolver(context){return context.embeddedParts??(context.embeddedParts=(source,word,depth)=>computeEmbeddedWordParts(source,word,depth,context))}
function arrayPartsResolver(context){return context.arrayParts??(context.arrayParts=(source,word,depth)=>computeArrayElementParts(source,word,depth,context))}function computeWordParts(source,word,depth=0,context=createSubstitutionContext()){
const lexer=new Lexer(source,word.pos,word.end,!1,context);return lexer._nestingDepth=depth,lexer.buildWordParts(word.pos)??void 0}function computeEmbeddedWordParts(source,word,depth=0,context,arithmetic=!1){
if(!hasEmbeddedWordStructure(source,word.pos,word.end))return;const lexer=new Lexer(source,word.pos,word.end,!1,context);return lexer._nestingDepth=depth,lexer.
buildEmbeddedWordParts(word.pos,arithmetic)??void 0}function computeArrayElementParts(source,word,depth=0,context){const lexer=new Lexer(source,word.pos,word.end,
!1,context);return lexer._nestingDepth=depth,lexer.buildArrayElementParts(word.pos)??void 0}function computeHereDocBodyParts(source,word,depth=0,context){const lexer=new Lexer(
source,word.pos,word.end,!1,context);return lexer._nestingDepth=depth,lexer.buildHereDocParts(word.pos,word.end)??void 0}function parseArithmeticWithParts(body,offset,source,depth,context,embeddedDepth=depth){
if(!hasEmbeddedWordStructure(source,offset,offset+body.length))return parseArithmeticExpression(body,offset,void 0,depth)??void 0;const embeddedWords=[],lexer=new Lexer(
source,0,source.length,!1,context);lexer._nestingDepth=depth;const expression=parseArithmeticExpression(body,offset,{embeddedWords,commandExpansion:(pos,end,text)=>new ScriptExpansionImpl(
"ArithmeticCommandExpansion",pos,end,text,{source,start:pos+2,end:end-1,depth:depth+1,parenBoundary:!0,context}),findClosingBracket:(start,end)=>lexer.findClosingBracket(
start,end),findClosingBrace:(start,end)=>lexer.findClosingBrace(start,end),findClosingParenthesis:(start,end)=>lexer.findClosingParenthesis(start,end),findArithmeticExpansionEnd:(start,end)=>lexer.
findArithmeticExpansionEnd(start,end),findArithmeticWordEnd:(start,end)=>lexer.findArithmeticWordEnd(start,end)},depth)??void 0;if(embeddedDepth<=MAX_SYNTAX_NESTING)
for(const node of embeddedWords)node.parts=computeEmbeddedWordParts(source,node,embeddedDepth,context,!0);return expression}class ArrayValueImpl{type="ArrayValu\
e";pos;end;#source;#depth;#context;#elements;constructor(source,pos,end,depth,context){this.pos=pos,this.end=end,this.#source=source,this.#depth=depth,this.#context=
context}get elements(){if(this.#elements)return this.#elements;const lexer=new Lexer(this.#source,this.pos+1,this.end-1,!1,this.#context);lexer._nestingDepth=this.#depth;
const elements=[];for(;lexer.peek(LexContext.ArrayElement).token!==Token.EOF;){const token=lexer.next(LexContext.ArrayElement);if(token.token!==Token.Word&&token.
token!==Token.Assignment)continue;const text=token.raw?token.value:this.#source.slice(token.pos,token.end),indexed=text.charCodeAt(0)===91,context=lexer.getSubstitutionContext(),
source=!indexed&&token.raw&&token.keywordEligible?void 0:this.#source,resolver=source===void 0?computeBareWordParts:indexed?arrayPartsResolver(context):wordPartsResolver(
context);elements.push(new WordImpl(text,token.pos,token.end,source,resolver,this.#depth))}return this.#elements=elements,elements}toJSON(){return{type:this.type,
pos:this.pos,end:this.end,elements:this.elements}}}class AssignmentImpl{type="Assignment";pos;end;text;#source;#depth;#context;#operatorPos;#name=null;#append;#index;#value=null;constructor(text,pos,end,source,operatorPos,depth,context){
this.pos=pos,this.end=end,this.text=text,this.#source=source,this.#operatorPos=operatorPos,this.#depth=depth,this.#context=context}get name(){return this.#name??
this.resolveTarget()}get append(){return this.#name===null&&this.resolveTarget(),this.#append}get index(){return this.#name===null&&this.resolveTarget(),this.#index}get value(){
if(this.#value!==null)return this.#value;const start=this.#operatorPos+1,arrayStart=skipLineContinuations(this.#source,start,this.end);return this.#value=this.#source.
charCodeAt(arrayStart)===40&&this.#source.charCodeAt(this.end-1)===41?new ArrayValueImpl(this.#source,arrayStart,this.end,this.#depth,this.#context):new WordImpl(
this.#source.slice(start,this.end),start,this.end,this.#source,wordPartsResolver(this.#context),this.#depth),this.#value}resolveTarget(){const equal=this.#operatorPos-
this.pos;let nameEnd=equal,appendPos=equal;for(;appendPos>=2&&this.text.charCodeAt(appendPos-2)===92&&this.text.charCodeAt(appendPos-1)===10;)appendPos-=2;this.
text.charCodeAt(appendPos-1)===43&&(this.#append=!0,nameEnd=appendPos-1);const bracket=this.text.indexOf("[");if(bracket>0&&bracket<nameEnd){const close=this.text.
lastIndexOf("]",equal);if(close>bracket){const start=this.pos+bracket+1,end=this.pos+close;this.#index=new WordImpl(this.#source.slice(start,end),start,end,this.#source,
embeddedPartsResolver(this.#context),this.#depth),nameEnd=bracket}}const name=this.text.slice(0,nameEnd);return this.#name=name.includes(`\\
`)?name.split(`\\
`).join(""):name}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,name:this.name,append:this.append,index:this.index,value:this.value}}}const isArgument=item=>item.
type==="Word"||item.type==="Assignment";class CommandImpl{type="Command";pos;end;name;prefix;suffix;#args;#redirects;constructor(pos,end,name,prefix,suffix){this.
pos=pos,this.end=end,this.name=name,this.prefix=prefix,this.suffix=suffix}get args(){if(this.#args===void 0){const suffix=this.suffix;this.#args=suffix.every(isArgument)?
suffix:suffix.filter(isArgument)}return this.#args}get redirects(){if(this.#redirects===void 0){const redirects=[];for(const item of this.prefix)item.type!=="As\
signment"&&redirects.push(item);for(const item of this.suffix)isArgument(item)||redirects.push(item);this.#redirects=redirects}return this.#redirects}toJSON(){return{
type:this.type,pos:this.pos,end:this.end,name:this.name,prefix:this.prefix,suffix:this.suffix}}}class HereDocBodyImpl{type="HereDocBody";pos;end;text="";#source;#depth;#context;#parts;constructor(source,pos,quoted,depth,context){
this.pos=pos,this.end=pos,this.#source=source,this.#depth=depth,this.#context=context,this.#parts=quoted?void 0:null}get parts(){return this.#parts===null&&(this.#parts=
computeHereDocBodyParts(this.#source,this,this.#depth,this.#context)),this.#parts}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,parts:this.
parts}}}Lexer._findSubstitutionEnd=findSubstitutionEnd,ScriptExpansionImpl._resolveScript=parseRegion,ArithmeticExpansionImpl._resolveExpression=parseArithmeticWithParts;
function isDeclarationCommand(name){switch(name.length){case 5:return name==="local"||name==="alias";case 6:return name==="export";case 7:return name==="declare"||
name==="typeset";case 8:return name==="readonly";default:return!1}}class ArithmeticCommandImpl{type="ArithmeticCommand";pos;end;body;#source;#depth;#context;#expression=null;constructor(pos,end,body,source,depth,context){
this.pos=pos,this.end=end,this.body=body,this.#source=source,this.#depth=depth,this.#context=context}get expression(){return this.#expression===null&&(this.#expression=
parseArithmeticWithParts(this.body,this.pos+2,this.#source,this.#depth,this.#context)),this.#expression}set expression(v){this.#expression=v??void 0}toJSON(){return{
type:this.type,pos:this.pos,end:this.end,expression:this.expression,body:this.body}}}class ArithmeticForImpl{type="ArithmeticFor";pos;end;body;#initStr;#testStr;#updateStr;#initPos;#testPos;#updatePos;#source;#depth;#context;#initialize=null;#test=null;#update=null;constructor(pos,end,body,initStr,testStr,updateStr,initPos,testPos,updatePos,source,depth,context){
this.pos=pos,this.end=end,this.body=body,this.#initStr=initStr,this.#testStr=testStr,this.#updateStr=updateStr,this.#initPos=initPos,this.#testPos=testPos,this.#updatePos=
updatePos,this.#source=source,this.#depth=depth,this.#context=context}get initialize(){return this.#initialize===null&&(this.#initStr?this.#initialize=parseArithmeticWithParts(
this.#initStr,this.#initPos,this.#source,this.#depth,this.#context):this.#initialize=void 0),this.#initialize}set initialize(v){this.#initialize=v??void 0}get test(){
return this.#test===null&&(this.#testStr?this.#test=parseArithmeticWithParts(this.#testStr,this.#testPos,this.#source,this.#depth,this.#context):this.#test=void 0),
this.#test}set test(v){this.#test=v??void 0}get update(){return this.#update===null&&(this.#updateStr?this.#update=parseArithmeticWithParts(this.#updateStr,this.#updatePos,
this.#source,this.#depth,this.#context):this.#update=void 0),this.#update}set update(v){this.#update=v??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.
end,initialize:this.initialize,test:this.test,update:this.update,body:this.body}}}const CASE_TERMINATORS={[Token.DoubleSemi]:";;",[Token.SemiAmp]:";&",[Token.DoubleSemiAmp]:"\
;;&"},REDIRECT_OPS={">":">",">>":">>","<":"<","<>":"<>","<&":"<&",">&":">&",">|":">|","&>":"&>","&>>":"&>>"},listTerminators=new Uint8Array(37);listTerminators[Token.
EOF]=1,listTerminators[Token.RParen]=1,listTerminators[Token.RBrace]=1,listTerminators[Token.Then]=1,listTerminators[Token.Else]=1,listTerminators[Token.Elif]=1,
listTerminators[Token.Fi]=1,listTerminators[Token.Do]=1,listTerminators[Token.Done]=1,listTerminators[Token.Esac]=1,listTerminators[Token.DoubleSemi]=1,listTerminators[Token.
SemiAmp]=1,listTerminators[Token.DoubleSemiAmp]=1;const compoundClosers=new Uint8Array(37);compoundClosers[Token.RParen]=1,compoundClosers[Token.RBrace]=1,compoundClosers[Token.
DblRBracket]=1,compoundClosers[Token.Fi]=1,compoundClosers[Token.Done]=1,compoundClosers[Token.Esac]=1,compoundClosers[Token.ArithCmd]=1;function isTestNegation(t){
return t.token===Token.Word&&t.keywordEligible&&t.value==="!"}const commandStarts=new Uint8Array(37);commandStarts[Token.Word]=1,commandStarts[Token.Assignment]=
1,commandStarts[Token.Bang]=1,commandStarts[Token.LParen]=1,commandStarts[Token.LBrace]=1,commandStarts[Token.DblLBracket]=1,commandStarts[Token.If]=1,commandStarts[Token.
For]=1,commandStarts[Token.While]=1,commandStarts[Token.Until]=1,commandStarts[Token.Case]=1,commandStarts[Token.Function]=1,commandStarts[Token.Select]=1,commandStarts[Token.
ArithCmd]=1,commandStarts[Token.Coproc]=1,commandStarts[Token.Redirect]=1;const UNARY_TEST_OPS={"-a":1,"-b":1,"-c":1,"-d":1,"-e":1,"-f":1,"-g":1,"-h":1,"-k":1,"\
-p":1,"-r":1,"-s":1,"-t":1,"-u":1,"-v":1,"-w":1,"-x":1,"-z":1,"-n":1,"-o":1,"-N":1,"-S":1,"-L":1,"-G":1,"-O":1,"-R":1},BINARY_TEST_OPS={"==":1,"!=":1,"=~":1,"=":1,
"-eq":1,"-ne":1,"-lt":1,"-le":1,"-gt":1,"-ge":1,"-nt":1,"-ot":1,"-ef":1,"<":1,">":1},EMPTY_REDIRECTS=[],EMPTY_PREFIXES=[],EMPTY_ELIFS=[];function parse(source){
return new Parser(source,0,source.length).run()}function parseRegion(source,start,end,depth=0,parenBoundary=!1,context){return new Parser(source,start,end,depth,
parenBoundary,void 0,context).run()}class SubstitutionLexer extends Lexer{boundaries;pending;context;constructor(source,boundary,boundaries,pending,context,parenBoundary=!0){
super(source,boundary.start,boundary.end,parenBoundary,context),this._nestingDepth=boundary.depth,this.boundaries=boundaries,this.pending=pending,this.context=context}fork(start,end,parenBoundary=!1){
return new SubstitutionLexer(this.getSource(),{start,end,depth:this._nestingDepth},this.boundaries,this.pending,this.context,parenBoundary)}findSubstitutionEnd(start,end,depth=this.
_nestingDepth+1){const known=this.context.boundaries?.get(start);if(known!==void 0)return known<=end?known:-1;const boundary=this.boundaries.get(start);return boundary!==
void 0?boundary<=end?boundary:-1:(this.boundaries.has(start)||(this.boundaries.set(start,void 0),this.pending.push({start,end,depth})),-1)}}function findSubstitutionEnd(source,start,end,depth,context){
if(end<=(context.failures?.get(start)??-1))return-1;const boundaries=new Map([[start,void 0]]),pending=[{start,end,depth}];for(;pending.length>0;){const count=pending.
length,boundary=pending[count-1],lexer=new SubstitutionLexer(source,boundary,boundaries,pending,context),found=new Parser(source,boundary.start,boundary.end,boundary.
depth,!0,lexer).findSubstitutionEnd();if(pending.length===count){if(boundaries.set(boundary.start,found),found!==-1)substitutionBoundaries(context).set(boundary.
start,found);else{const failures=substitutionFailures(context);failures.set(boundary.start,Math.max(failures.get(boundary.start)??-1,boundary.end))}pending.pop()}}
return boundaries.get(start)??-1}class Parser{tok;source;start;end;depth;errors=null;syntaxDepth=0;constructor(source,start,end,depth=0,parenBoundary=!1,lexer,context){
this.tok=lexer??new Lexer(source,start,end,parenBoundary,createSubstitutionContext(context)),this.tok._nestingDepth=depth,this.source=source,this.start=start,this.
end=end,this.depth=depth}run(){const start=this.start;this.depth>MAX_SYNTAX_NESTING&&this.error("maximum substitution nesting depth exceeded",start);let shebang;
if(start===0&&this.source.charCodeAt(0)===35&&this.source.charCodeAt(1)===33){const nl=this.source.indexOf(`
`);shebang=nl===-1?this.source:this.source.slice(0,nl)}const commands=this.list();for(;;){const unexpected=this.tok.peek(LexContext.CommandStart);if(unexpected.
token===Token.EOF||(this.unexpectedToken(unexpected),!listTerminators[unexpected.token]&&unexpected.token!==Token.In))break;this.tok.next(LexContext.CommandStart);
let separator=this.tok.peek(LexContext.CommandStart).token;if(separator!==Token.Semi&&separator!==Token.Newline&&separator!==Token.Amp)break;for(;separator===Token.
Semi||separator===Token.Newline||separator===Token.Amp;)this.tok.next(LexContext.CommandStart),separator=this.tok.peek(LexContext.CommandStart).token;const recovered=this.
list();for(let i=0;i<recovered.length;i++)commands.push(recovered[i])}const lexerErrors=this.tok._errors;if(lexerErrors!==null&&lexerErrors.length>0){const errors=this.
errors??(this.errors=[]);for(let i=0;i<lexerErrors.length;i++)errors.push(lexerErrors[i])}return this.errors!==null&&this.errors.length>1&&this.errors.sort((a,b)=>a.
pos-b.pos),{type:"Script",pos:start,end:this.end,shebang,commands,errors:this.errors??void 0}}error(message,pos){(this.errors??(this.errors=[])).push({message,pos})}unexpectedToken(t){
this.error(`unexpected token '${t.token===Token.Newline?"newline":t.value}'`,t.pos)}findSubstitutionEnd(){return this.list(),this.acceptEnd(Token.RParen)}skipSemi(){
this.tok.peek(LexContext.Normal).token===Token.Semi&&this.tok.next(LexContext.Normal)}accept(token,ctx=LexContext.Normal){return this.tok.peek(ctx).token===token?
this.tok.next(ctx):null}acceptEnd(token,ctx=LexContext.Normal){return this.tok.peek(ctx).token===token?this.tok.next(ctx).end:-1}skipNewlines(ctx=LexContext.Normal){
for(;this.tok.peek(ctx).token===Token.Newline;)this.tok.next(ctx)}doBody(hasDo){const body=this.list(),emptyPos=hasDo?this.emptyListPos(body):-1;return emptyPos>=
0&&this.error("expected command after 'do'",emptyPos),body}emptyListPos(commands){return commands.length===0?this.tok.peek(LexContext.CommandStart).pos:-1}makeStatement(command){
return{type:"Statement",pos:command.pos,end:command.end,command,background:void 0}}list(){const commands=[];this.skipNewlines(LexContext.CommandStart);let t=this.
tok.peek(LexContext.CommandStart).token;if(listTerminators[t]||!commandStarts[t])return commands;const first=this.andOr();for(first&&commands.push(this.makeStatement(
first));t=this.tok.peekFollow(compoundClosers).token,!(t!==Token.Semi&&t!==Token.Newline&&t!==Token.Amp);){const isBackground=t===Token.Amp,sepEnd=this.tok.next(
LexContext.Normal).end;if(isBackground){const stmt=commands[commands.length-1];stmt.background=!0,stmt.end=sepEnd}if(this.skipNewlines(LexContext.CommandStart),
t=this.tok.peek(LexContext.CommandStart).token,listTerminators[t]||!commandStarts[t])break;const node=this.andOr();node&&commands.push(this.makeStatement(node))}
return commands}andOr(){const first=this.pipeline();if(!first)return null;let t=this.tok.peek(LexContext.Normal).token;if(t!==Token.And&&t!==Token.Or)return first;
const commands=[first],operators=[];do{const operatorToken=this.tok.next(LexContext.Normal),operator=operatorToken.token===Token.And?"&&":"||";this.skipNewlines(
LexContext.CommandStart);const next=this.pipeline();if(!next){this.error(`expected command after '${operator}'`,operatorToken.end);break}operators.push(operator),
commands.push(next),t=this.tok.peek(LexContext.Normal).token}while(t===Token.And||t===Token.Or);return{type:"AndOr",pos:first.pos,end:commands[commands.length-1].
end,commands,operators}}withRedirects(command){const redirects=this.collectTrailingRedirects();return redirects.length===0?command:{type:"Redirected",pos:command.
pos,end:redirects[redirects.length-1].end,command,redirects}}pipeline(){let prefixes;for(;;){const token=this.tok.peek(LexContext.CommandStart),isTime=token.token===
Token.Word&&token.keywordEligible&&token.value==="time";if(token.token!==Token.Bang&&!isTime)break;const prefix=this.tok.next(LexContext.CommandStart),pos2=prefix.
pos,keywordEnd=prefix.end;let posix,endOfOptions;if(isTime){let flag=this.tok.peek(LexContext.CommandStart);flag.token===Token.Word&&flag.keywordEligible&&flag.
value==="-p"&&(this.tok.next(LexContext.CommandStart),posix={pos:flag.pos,end:flag.end},flag=this.tok.peek(LexContext.CommandStart)),flag.token===Token.Word&&flag.
keywordEligible&&flag.value==="--"&&(this.tok.next(LexContext.CommandStart),endOfOptions={pos:flag.pos,end:flag.end})}prefixes===void 0&&(prefixes=[]),prefixes.
push(isTime?{type:"Time",pos:pos2,end:endOfOptions?.end??posix?.end??keywordEnd,keywordEnd,posix,endOfOptions}:{type:"Negation",pos:pos2,end:keywordEnd})}const command=this.
pipelineCommands();if(!prefixes)return command;const pos=prefixes[0].pos;return command?.type==="Pipeline"?(command.prefixes=prefixes,command.pos=pos,command):{
type:"Pipeline",pos,end:command?command.end:prefixes[prefixes.length-1].end,prefixes,commands:command?[command]:[],operators:[]}}pipelineCommands(){const first=this.
command();if(!first)return null;if(this.tok.peek(LexContext.Normal).token!==Token.Pipe)return first;const commands=[first],operators=[];for(;this.tok.peek(LexContext.
Normal).token===Token.Pipe;){const pipeToken=this.tok.next(LexContext.Normal),operator=pipeToken.value==="|&"?"|&":"|";this.skipNewlines(LexContext.CommandStart);
const cmd=this.command();if(!cmd){this.error(`expected command after '${operator}'`,pipeToken.end);break}operators.push(operator),commands.push(cmd)}return commands.
length===1?commands[0]:{type:"Pipeline",pos:first.pos,end:commands[commands.length-1].end,prefixes:EMPTY_PREFIXES,commands,operators}}command(){let compound;switch(this.
tok.peek(LexContext.CommandStart).token){case Token.LParen:compound=this.subshell();break;case Token.LBrace:compound=this.braceGroup();break;case Token.If:compound=
this.ifClause();break;case Token.For:compound=this.forClause();break;case Token.While:compound=this.whileClause();break;case Token.Until:compound=this.untilClause();
break;case Token.Case:compound=this.caseClause();break;case Token.Function:return this.functionDef();case Token.Select:compound=this.selectClause();break;case Token.
DblLBracket:compound=this.testCommand();break;case Token.ArithCmd:compound=this.arithCommand();break;case Token.Coproc:return this.coprocCommand();case Token.Word:case Token.
Assignment:case Token.Redirect:return this.simpleCommandOrFunction(!1);default:return null}return this.withRedirects(compound)}collectTrailingRedirects(){let redirects=EMPTY_REDIRECTS;
for(;this.tok.peekFollow(compoundClosers).token===Token.Redirect;)redirects===EMPTY_REDIRECTS&&(redirects=[]),redirects.push(this.readRedirect(LexContext.Normal));
return redirects}arithCommand(){const tok=this.tok.next(LexContext.CommandStart);return new ArithmeticCommandImpl(tok.pos,tok.end,tok.value,this.source,this.depth,
this.tok.getSubstitutionContext())}coprocCommand(){const start=this.tok.next(LexContext.CommandStart),pos=start.pos,first=this.tok.peek(LexContext.CommandStart);
let name;if(first.token===Token.Word){const lookahead=this.tok.fork(first.end,this.end);switch(lookahead.peek(LexContext.CommandStart).token){case Token.LParen:
lookahead.next(LexContext.CommandStart),lookahead.peek(LexContext.Normal).token!==Token.RParen&&(name=this.readWord(LexContext.CommandStart));break;case Token.LBrace:case Token.
If:case Token.For:case Token.While:case Token.Until:case Token.Case:case Token.Select:case Token.DblLBracket:case Token.ArithCmd:name=this.readWord(LexContext.CommandStart)}}
const cmd=first.token===Token.Word&&name===void 0?this.simpleCommandOrFunction(!0):this.command();if(cmd&&cmd.type!=="Function"&&cmd.type!=="Coproc")return{type:"\
Coproc",pos,end:cmd.end,name,body:cmd};this.error("expected command after 'coproc'",cmd?.pos??start.end);const body=cmd?this.makeCompoundList([this.makeStatement(
cmd)]):{type:"CompoundList",pos:start.end,end:start.end,commands:[]};return{type:"Coproc",pos,end:body.end,name,body}}subshell(){return this.subshellBody(this.tok.
next(LexContext.CommandStart).pos)}subshellBody(pos){if(this.syntaxDepth>=MAX_SYNTAX_NESTING){this.error("maximum subshell nesting depth exceeded",pos);const closeEnd2=this.
tok.skipSubshellBody();closeEnd2<0&&this.error("expected ')' to close subshell",this.tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"Subshell",
pos,end:end2,body:this.makeCompoundList([])}}this.syntaxDepth++;const commands=this.list();this.syntaxDepth--,commands.length===0&&this.error("expected command \
in subshell",pos);const closeEnd=this.acceptEnd(Token.RParen,LexContext.Normal);closeEnd<0&&this.error("expected ')' to close subshell",this.tok.getPos());const end=closeEnd>=
0?closeEnd:pos;return{type:"Subshell",pos,end,body:this.makeCompoundList(commands)}}braceGroup(){const pos=this.tok.next(LexContext.CommandStart).pos;if(this.syntaxDepth>=
MAX_SYNTAX_NESTING){this.error("maximum brace group nesting depth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.RBrace);closeEnd2<0&&this.error(
"expected '}' to close brace group",this.tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"BraceGroup",pos,end:end2,body:this.makeCompoundList([])}}
this.syntaxDepth++;const commands=this.list();this.syntaxDepth--,commands.length===0&&this.error("expected command in brace group",pos);const closeEnd=this.acceptEnd(
Token.RBrace,LexContext.Normal);closeEnd<0&&this.error("expected '}' to close brace group",this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return{type:"Br\
aceGroup",pos,end,body:this.makeCompoundList(commands)}}ifClause(){const pos=this.tok.next(LexContext.CommandStart).pos;if(this.syntaxDepth>=MAX_SYNTAX_NESTING){
this.error("maximum if nesting depth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.Fi);closeEnd2<0&&this.error("expected 'fi' to close 'if'",this.
tok.getPos());const end=closeEnd2>=0?closeEnd2:pos;return{type:"If",pos,end,clause:this.makeCompoundList([]),then:this.makeCompoundList([]),elif:EMPTY_ELIFS,else:void 0}}
this.syntaxDepth++;let command,branchPos=pos;for(;;){const clauseCommands=this.list(),emptyClausePos=this.emptyListPos(clauseCommands),clause=this.makeCompoundList(
clauseCommands);this.skipSemi();const thenToken=this.accept(Token.Then,LexContext.CommandStart);thenToken?emptyClausePos>=0&&this.error(`expected command after \
'${branchPos===pos?"if":"elif"}'`,emptyClausePos):this.error("expected 'then'",this.tok.getPos());const thenCommands=this.list(),then_=this.makeCompoundList(thenCommands);
thenToken&&thenCommands.length===0&&(this.error("expected command after 'then'",this.tok.peek(LexContext.CommandStart).pos),then_.pos=thenToken.end,then_.end=thenToken.
end),command?(command.elif===EMPTY_ELIFS&&(command.elif=[]),command.elif.push({type:"Elif",pos:branchPos,end:then_.end,clause,then:then_})):command={type:"If",pos,
end:pos,clause,then:then_,elif:EMPTY_ELIFS,else:void 0},this.skipSemi();const elif=this.accept(Token.Elif,LexContext.CommandStart);if(!elif)break;branchPos=elif.
pos}if(this.accept(Token.Else,LexContext.CommandStart)){const elseCommands=this.list(),emptyElsePos=this.emptyListPos(elseCommands);emptyElsePos>=0&&this.error(
"expected command after 'else'",emptyElsePos),command.else=this.makeCompoundList(elseCommands),this.skipSemi()}const closeEnd=this.acceptEnd(Token.Fi,LexContext.
CommandStart);return closeEnd<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos()),command.end=closeEnd>=0?closeEnd:branchPos,this.syntaxDepth--,command}forClause(){
const pos=this.tok.next(LexContext.CommandStart).pos;if(this.tok.peek(LexContext.Normal).token===Token.LParen)return this.cStyleFor(pos);const name=this.readRequiredWord(
"for");let wordlist;if(this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.In)for(this.tok.next(LexContext.CommandStart),
wordlist=[];this.tok.peek(LexContext.Normal).token===Token.Word;)wordlist.push(this.readWord(LexContext.Normal));if(this.skipSemi(),this.skipNewlines(LexContext.
CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.LBrace){const bg=this.braceGroup();return{type:"For",pos,end:bg.end,name,wordlist,body:bg.body}}
const hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.getPos()),this.syntaxDepth>=MAX_SYNTAX_NESTING){this.
error("maximum for nesting depth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<0&&this.error("expected 'done' to close 'for'",this.
tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"For",pos,end:end2,name,wordlist,body:this.makeCompoundList([])}}this.syntaxDepth++;const body=this.
doBody(hasDo);this.syntaxDepth--,this.skipSemi();const closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<0&&this.error("expected 'done' to cl\
ose 'for'",this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return{type:"For",pos,end,name,wordlist,body:this.makeCompoundList(body)}}cStyleFor(pos){const[
initStr,testStr,updateStr,initPos,testPos,updatePos]=this.tok.readCStyleForExprs();if(this.tok.peek(LexContext.CommandStart).token===Token.Semi&&this.tok.next(LexContext.
CommandStart),this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.LBrace){const bg=this.braceGroup();return new ArithmeticForImpl(
pos,bg.end,bg.body,initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.tok.getSubstitutionContext())}const hasDo=this.accept(Token.Do,
LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.getPos()),this.syntaxDepth>=MAX_SYNTAX_NESTING){this.error("maximum for nesting de\
pth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());const end2=closeEnd2>=
0?closeEnd2:pos;return new ArithmeticForImpl(pos,end2,this.makeCompoundList([]),initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.
tok.getSubstitutionContext())}this.syntaxDepth++;const body=this.doBody(hasDo);this.syntaxDepth--;const closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);
closeEnd<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return new ArithmeticForImpl(pos,end,this.makeCompoundList(
body),initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.tok.getSubstitutionContext())}whileClause(){return this.whileOrUntil("whil\
e")}untilClause(){return this.whileOrUntil("until")}whileOrUntil(kind){const pos=this.tok.next(LexContext.CommandStart).pos;if(this.syntaxDepth>=MAX_SYNTAX_NESTING){
this.error(`maximum ${kind} nesting depth exceeded`,pos);const closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<0&&this.error(`expected 'done' to close\
 '${kind}'`,this.tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"While",pos,end:end2,kind,clause:this.makeCompoundList([]),body:this.makeCompoundList(
[])}}this.syntaxDepth++;const clauseCommands=this.list(),emptyClausePos=this.emptyListPos(clauseCommands),clause=this.makeCompoundList(clauseCommands);this.skipSemi();
const hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;hasDo?emptyClausePos>=0&&this.error(`expected command after '${kind}'`,emptyClausePos):this.error(
"expected 'do'",this.tok.getPos());const body=this.doBody(hasDo);this.skipSemi();const closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<0&&this.
error(`expected 'done' to close '${kind}'`,this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return this.syntaxDepth--,{type:"While",pos,end,kind,clause,body:this.
makeCompoundList(body)}}caseClause(){const pos=this.tok.next(LexContext.CommandStart).pos,word=this.readRequiredWord("case");if(this.skipNewlines(LexContext.CommandStart),
this.accept(Token.In,LexContext.CommandStart)||this.error("expected 'in' after 'case' word",this.tok.getPos()),this.skipNewlines(LexContext.CasePattern),this.syntaxDepth>=
MAX_SYNTAX_NESTING){this.error("maximum case nesting depth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.Esac);closeEnd2<0&&this.error("expecte\
d 'esac' to close 'case'",this.tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"Case",pos,end:end2,word,items:[]}}this.syntaxDepth++;const items=[];
let invalid=!1,t=this.tok.peek(LexContext.CasePattern).token;for(;t!==Token.Esac&&t!==Token.EOF;){const itemPos=this.tok.peek(LexContext.Normal).pos;this.accept(
Token.LParen,LexContext.Normal);const pattern=[];let expectWord=!0,next=this.tok.peek(LexContext.Normal);for(;next.token!==Token.RParen&&next.token!==Token.EOF;){
next.token===(expectWord?Token.Word:Token.Pipe)?expectWord=!expectWord:invalid||(this.unexpectedToken(next),invalid=!0);const tok=this.tok.next(LexContext.Normal);
tok.token===Token.Word&&pattern.push(this.toWord(tok)),next=this.tok.peek(LexContext.Normal)}expectWord&&next.token===Token.RParen&&!invalid&&(this.unexpectedToken(
next),invalid=!0);const rparenEnd=this.acceptEnd(Token.RParen,LexContext.Normal),cmds=this.list(),bodyPos=rparenEnd>=0?rparenEnd:pattern.length>0?pattern[pattern.
length-1].end:itemPos,itemEnd=cmds.length>0?cmds[cmds.length-1].end:bodyPos,item={type:"CaseItem",pos:itemPos,end:itemEnd,pattern,body:cmds.length>0?this.makeCompoundList(
cmds):{type:"CompoundList",pos:bodyPos,end:bodyPos,commands:[]},terminator:void 0},after=this.tok.peek(LexContext.CommandStart);if(t=after.token,t===Token.DoubleSemi||
t===Token.SemiAmp||t===Token.DoubleSemiAmp){const termTok=this.tok.next(LexContext.CommandStart);item.terminator=CASE_TERMINATORS[termTok.token],item.end=termTok.
end}else t!==Token.Esac&&t!==Token.EOF&&!invalid&&(this.unexpectedToken(after),invalid=!0);items.push(item),this.skipNewlines(LexContext.CasePattern),t=this.tok.
peek(LexContext.CasePattern).token}const closeEnd=this.acceptEnd(Token.Esac,LexContext.CommandStart);closeEnd<0&&this.error("expected 'esac' to close 'case'",this.
tok.getPos());const end=closeEnd>=0?closeEnd:pos;return this.syntaxDepth--,{type:"Case",pos,end,word,items}}selectClause(){const pos=this.tok.next(LexContext.CommandStart).
pos,name=this.readRequiredWord("select");let wordlist;if(this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.In)for(this.
tok.next(LexContext.CommandStart),wordlist=[];this.tok.peek(LexContext.Normal).token===Token.Word;)wordlist.push(this.readWord(LexContext.Normal));if(this.skipSemi(),
this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.LBrace){const bg=this.braceGroup();return{type:"Select",pos,end:bg.
end,name,wordlist,body:bg.body}}const hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.getPos()),this.syntaxDepth>=
MAX_SYNTAX_NESTING){this.error("maximum select nesting depth exceeded",pos);const closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<0&&this.error("expec\
ted 'done' to close 'select'",this.tok.getPos());const end2=closeEnd2>=0?closeEnd2:pos;return{type:"Select",pos,end:end2,name,wordlist,body:this.makeCompoundList(
[])}}this.syntaxDepth++;const body=this.doBody(hasDo);this.syntaxDepth--,this.skipSemi();const closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<
0&&this.error("expected 'done' to close 'select'",this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return{type:"Select",pos,end,name,wordlist,body:this.makeCompoundList(
body)}}testCommand(){const pos=this.tok.next(LexContext.CommandStart).pos,expr=this.parseTestOr(),closeEnd=this.acceptEnd(Token.DblRBracket,LexContext.TestMode);
closeEnd<0&&this.error("expected ']]' to close '[['",this.tok.getPos());const end=closeEnd>=0?closeEnd:pos;return{type:"TestCommand",pos,end,expression:expr}}parseTestOr(){
const first=this.parseTestAnd();if(this.tok.peek(LexContext.TestMode).token!==Token.Or)return first;const operands=[first];do this.tok.next(LexContext.TestMode),
operands.push(this.parseTestAnd());while(this.tok.peek(LexContext.TestMode).token===Token.Or);return{type:"TestLogical",pos:first.pos,end:operands[operands.length-
1].end,operator:"||",operands}}parseTestAnd(){const first=this.parseTestNot();if(this.tok.peek(LexContext.TestMode).token!==Token.And)return first;const operands=[
first];do this.tok.next(LexContext.TestMode),operands.push(this.parseTestNot());while(this.tok.peek(LexContext.TestMode).token===Token.And);return{type:"TestLog\
ical",pos:first.pos,end:operands[operands.length-1].end,operator:"&&",operands}}parseTestNot(){let t=this.tok.peek(LexContext.TestMode);if(!isTestNegation(t))return this.
parseTestPrimary();const negations=[];for(;isTestNegation(t);){const bang=this.tok.next(LexContext.TestMode);negations.push({type:"Negation",pos:bang.pos,end:bang.
end}),t=this.tok.peek(LexContext.TestMode)}const operand=this.parseTestPrimary();return{type:"TestNot",pos:negations[0].pos,end:operand.end,negations,operand}}parseTestPrimary(){
if(this.tok.peek(LexContext.TestMode).token===Token.LParen){const openPos=this.tok.next(LexContext.TestMode).pos;if(this.syntaxDepth>=MAX_SYNTAX_NESTING){this.error(
"maximum test group nesting depth exceeded",openPos);const closeEnd2=this.tok.skipTestGroup();closeEnd2<0&&this.error("expected ')' to close test group",this.tok.
getPos());const end2=closeEnd2>=0?closeEnd2:openPos,operand=new WordImpl("",openPos,openPos);return{type:"TestGroup",pos:openPos,end:end2,expression:{type:"Test\
Unary",pos:openPos,end:openPos,operator:"-n",operand}}}this.syntaxDepth++;const expr=this.parseTestOr();this.syntaxDepth--;const closeEnd=this.acceptEnd(Token.RParen,
LexContext.TestMode);closeEnd<0&&this.error("expected ')' to close test group",this.tok.getPos());const end=closeEnd>=0?closeEnd:openPos;return{type:"TestGroup",
pos:openPos,end,expression:expr}}const first=this.tok.next(LexContext.TestMode);(first.token===Token.And||first.token===Token.Or)&&this.unexpectedToken(first);const val=first.
value,firstPos=first.pos,firstEnd=first.end;if(first.keywordEligible&&UNARY_TEST_OPS[val]===1){if(this.tok.peek(LexContext.TestMode).token===Token.Word){const operand2=this.
readTestOperand();return{type:"TestUnary",pos:firstPos,end:operand2.end,operator:val,operand:operand2}}this.error("expected operand after unary test operator",firstEnd);
const operand=new WordImpl("",firstEnd,firstEnd);return{type:"TestUnary",pos:firstPos,end:firstEnd,operator:val,operand}}const nt=this.tok.peek(LexContext.TestMode);
if(nt.token===Token.Word&&nt.keywordEligible&&BINARY_TEST_OPS[nt.value]===1){const op=this.tok.next(LexContext.TestMode).value;let right;if(op==="=~"){const token=this.
tok.readTestRegexWord();right=new WordImpl(this.source.slice(token.pos,token.end),token.pos,token.end,this.source,embeddedPartsResolver(this.tok.getSubstitutionContext()),
this.depth)}else right=this.readTestOperand();const left=this.toWordFromPosEnd(first,firstPos,firstEnd);return{type:"TestBinary",pos:firstPos,end:right.end,operator:op,
left,right}}const w=this.toWordFromPosEnd(first,firstPos,firstEnd);return{type:"TestUnary",pos:firstPos,end:w.end,operator:"-n",operand:w}}readTestOperand(){const t=this.
tok.next(LexContext.TestMode);return t.keywordEligible&&(t.value==="<"||t.value===">")&&this.error(`unexpected argument '${t.value}' to conditional operator`,t.
pos),this.toWord(t)}functionDef(){const pos=this.tok.next(LexContext.CommandStart).pos,name=this.readWord(LexContext.FunctionName);let body;if(this.tok.peek(LexContext.
CommandStart).token===Token.LParen){const openPos=this.tok.next(LexContext.CommandStart).pos;this.tok.peek(LexContext.CommandStart).token===Token.RParen?(this.tok.
next(LexContext.CommandStart),this.skipNewlines(LexContext.CommandStart),body=this.commandAsBody()):body=this.withRedirects(this.subshellBody(openPos))}else this.
skipNewlines(LexContext.CommandStart),body=this.commandAsBody();return{type:"Function",pos,end:body.end,name,body}}simpleCommandOrFunction(coproc){const prefix=[],
cmdPos=this.tok.peek(LexContext.CommandStart).pos;let lastEnd=cmdPos,ctx=LexContext.CommandStart;for(;;){const t=this.tok.peek(ctx).token;if(t===Token.Assignment){
const assignment=this.tok.next(ctx);lastEnd=assignment.end,prefix.push(this.parseAssignment(assignment))}else if(t===Token.Redirect){const redirect=this.readRedirect(
ctx);prefix.push(redirect),lastEnd=redirect.end}else break;ctx=LexContext.CommandPrefix}if(this.tok.peek(LexContext.Normal).token!==Token.Word)return new CommandImpl(
cmdPos,lastEnd,void 0,prefix,[]);const nameToken=this.tok.next(LexContext.Normal),keyword=nameToken.keywordEligible?nameToken.value:"",name=this.toWord(nameToken);
ctx=isDeclarationCommand(keyword)?LexContext.Declaration:keyword==="eval"||keyword==="let"?LexContext.EvalArgument:LexContext.Normal,lastEnd=name.end;const suffix=[];
if(coproc)for(;this.tok.peek(LexContext.CommandPrefix).token===Token.Assignment;){const token=this.tok.next(LexContext.CommandPrefix),word=ctx===LexContext.Declaration?
this.parseAssignment(token):this.toWord(token);suffix.push(word),lastEnd=word.end}if(this.tok.peek(ctx).token===Token.LParen&&suffix.length===0&&(this.tok.next(
LexContext.Normal),this.tok.peek(LexContext.Normal).token===Token.RParen)){this.tok.next(LexContext.Normal),this.skipNewlines(LexContext.CommandStart);const body=this.
commandAsBody();return{type:"Function",pos:name.pos,end:body.end,name,body}}for(;;){const st=this.tok.peek(ctx).token;if(st===Token.Word||st===Token.Assignment){
const token=this.tok.next(ctx),w=st===Token.Assignment?this.parseAssignment(token):this.toWord(token);suffix.push(w),lastEnd=w.end}else if(st===Token.Redirect){
const redirect=this.readRedirect(ctx);suffix.push(redirect),lastEnd=redirect.end}else break}return new CommandImpl(cmdPos,lastEnd,name,prefix,suffix)}readRedirect(ctx){
const t=this.tok.next(ctx),tPos=t.pos,tEnd=t.end,descriptor=t.fileDescriptor!==void 0?{type:"FileDescriptor",pos:tPos,end:t.descriptorEnd,value:t.fileDescriptor}:
t.variableName!==void 0?{type:"FileDescriptorVariable",pos:tPos,end:t.descriptorEnd,name:t.variableName}:void 0,hasTarget=t.targetEnd>t.targetPos;if(hasTarget||
this.error("expected redirect target",t.targetPos),t.value==="<<"||t.value==="<<-"){const r={type:"HereDoc",pos:tPos,end:tEnd,operator:t.value,descriptor,delimiter:hasTarget?
{type:"HereDocDelimiter",pos:t.targetPos,end:t.targetEnd,text:this.source.slice(t.targetPos,t.targetEnd),value:t.content??"",quoted:t.delimiterQuoted}:void 0,body:new HereDocBodyImpl(
this.source,tEnd,t.delimiterQuoted,this.depth,this.tok.getSubstitutionContext()),closing:void 0};return hasTarget&&this.tok.registerHereDocTarget(r),r}const target=hasTarget?
new WordImpl(this.source.slice(t.targetPos,t.targetEnd),t.targetPos,t.targetEnd,this.source,wordPartsResolver(this.tok.getSubstitutionContext()),this.depth):void 0;
return t.value==="<<<"?{type:"HereString",pos:tPos,end:tEnd,operator:"<<<",descriptor,target}:{type:"Redirect",pos:tPos,end:tEnd,operator:REDIRECT_OPS[t.value]??
">",descriptor,target}}commandAsBody(){const cmd=this.command();return cmd&&cmd.type!=="Command"&&cmd.type!=="Function"&&cmd.type!=="Coproc"?cmd:(this.error("ex\
pected compound command as function body",cmd?.pos??this.tok.getPos()),this.makeCompoundList(cmd?[this.makeStatement(cmd)]:[]))}readWord(ctx){return this.toWord(
this.tok.next(ctx))}readRequiredWord(keyword){const t=this.tok.peek(LexContext.Normal);return t.token===Token.Word?this.toWord(this.tok.next(LexContext.Normal)):
(t.token!==Token.EOF&&this.error(`expected word after '${keyword}'`,t.pos),new WordImpl("",t.pos,t.pos))}toWord(tok){const text=tok.raw?tok.value:this.source.slice(
tok.pos,tok.end),source=tok.raw&&tok.keywordEligible?void 0:this.source;return new WordImpl(text,tok.pos,tok.end,source,source===void 0?computeBareWordParts:wordPartsResolver(
this.tok.getSubstitutionContext()),this.depth)}toWordFromPosEnd(tok,pos,end){return tok.pos===pos&&tok.end===end?this.toWord(tok):new WordImpl(this.source.slice(
pos,end),pos,end,this.source,wordPartsResolver(this.tok.getSubstitutionContext()),this.depth)}parseAssignment(token){const text=token.raw?token.value:this.source.
slice(token.pos,token.end);return new AssignmentImpl(text,token.pos,token.end,this.source,token.assignmentOperatorPos,this.depth,this.tok.getSubstitutionContext())}makeCompoundList(commands){
const p=this.tok.getPos(),pos=commands.length>0?commands[0].pos:p,end=commands.length>0?commands[commands.length-1].end:p;return{type:"CompoundList",pos,end,commands}}}})};
